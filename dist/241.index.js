export const id = 241;
export const ids = [241];
export const modules = {

/***/ 26241:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  setUp: () => (/* binding */ setUp)
});

// EXTERNAL MODULE: ./src/base/refusal.ts
var base_refusal = __webpack_require__(36069);
// EXTERNAL MODULE: ./src/base/wording.ts
var wording = __webpack_require__(40697);
// EXTERNAL MODULE: ./src/github/settings/environments.ts
var environments = __webpack_require__(31767);
// EXTERNAL MODULE: ./src/github/settings/permissions.ts
var permissions = __webpack_require__(26629);
// EXTERNAL MODULE: ./src/github/settings/reviewers.ts
var settings_reviewers = __webpack_require__(41065);
// EXTERNAL MODULE: ./src/github/settings/reviews.ts
var reviews = __webpack_require__(85940);
// EXTERNAL MODULE: ./src/github/settings/stores.ts
var stores = __webpack_require__(29527);
// EXTERNAL MODULE: ./src/setup/key-file.ts
var key_file = __webpack_require__(39729);
// EXTERNAL MODULE: ./src/setup/github/compare.ts + 4 modules
var compare = __webpack_require__(20558);
// EXTERNAL MODULE: ./src/setup/github/difference.ts
var difference = __webpack_require__(50090);
// EXTERNAL MODULE: ./src/setup/github/needs.ts
var github_needs = __webpack_require__(70492);
// EXTERNAL MODULE: ./src/github/settings/read.ts
var read = __webpack_require__(38029);
// EXTERNAL MODULE: ./src/github/settings/state.ts
var settings_state = __webpack_require__(81908);
;// CONCATENATED MODULE: ./src/setup/github/preflight.ts





/** Refuses what would be done blind, or is known to fail half-way. What a fine-grained token may write is not told. */
function assertPermitted(changes, { state }) {
    const { name, role, scopes } = state;
    const refusal = (cause, remedy) => new base_refusal/* Refusal */.P_('github-failed', cause, { remedy });
    const unread = (0,read/* unreadIn */.lA)(state);
    const writes = changes.filter(({ kind }) => kind !== 'key-file');
    if (scopes && !scopes.includes('repo') && writes.length + unread.length > 0)
        throw refusal('The token lacks the `repo` scope, which changing the settings of a repository takes.', 'Add the scope to the token. For that of `gh`, run `gh auth refresh --scopes repo`.');
    const takesAdmin = writes.some((change) => ['access', 'environment', 'status'].includes(change.kind) ||
        ('slot' in change && change.slot.environment));
    if (role && ((takesAdmin && !role.admin) || (writes.length > 0 && !role.push)))
        throw refusal(`The token's user lacks the ${takesAdmin ? 'admin' : 'write'} role in ${name}, which these changes take.`, 'Ask an admin to run `tfseal setup`. A classic token needs the `repo` scope, and a fine-grained one "Administration: write" and what docs/getting-started.md lists.');
    if (unread.length > 0)
        throw (0,permissions/* lacking */.gP)(unread);
    // Sending the rules replaces the reviewers, so all of them must have been seen.
    const blind = changes.flatMap((change) => change.kind === 'environment' && change.rules && (0,settings_state/* named */.KT)(state.environments, change.name)?.isReviewed
        ? change.name
        : []);
    if (state.hiddenTeams && blind.length > 0) {
        const purpose = `see which teams review ${(0,wording/* few */.H$)(blind)}, so a change could drop them`;
        throw (0,permissions/* lacking */.gP)([new permissions/* Unread */.I_(purpose, state.hiddenTeams.permission)]);
    }
}

// EXTERNAL MODULE: ./src/setup/github/survey.ts
var survey = __webpack_require__(61119);
// EXTERNAL MODULE: ./src/setup/github/variables.ts
var github_variables = __webpack_require__(88112);
// EXTERNAL MODULE: ./src/seal/keys.ts
var keys = __webpack_require__(78453);
;// CONCATENATED MODULE: ./src/setup/github/wishes.ts






/** Each is `NAME` or `ENV=NAME`, where NAME is a user or `org/team`, or several with commas between them. */
function parseReviewers(flags, { environments }) {
    const guarded = environments.filter(({ use }) => use === 'guarded');
    return flags.flatMap((flag) => {
        const [, environment, list = ''] = /^(?:(.+)=)?(.*)$/s.exec(flag) ?? [];
        if (guarded.length === 0)
            throw (0,base_refusal/* invalidInput */.aY)('--reviewer was given, but no apply job in the workflows waits for a reviewer.', 'Leave it out. Without `approval: environment`, name the reviewers under `reviews` in tfseal.yml; `tfseal init --reviewer` gives the line.');
        if (environment !== undefined && !(0,settings_state/* named */.KT)(guarded, environment))
            throw (0,base_refusal/* invalidInput */.aY)(`--reviewer names the environment ${environment}, where no apply job waits for a reviewer.`, `Name one of ${(0,wording/* few */.H$)(guarded.map(({ name }) => name), 10)}.`);
        return list.split(',').map((entry) => {
            const name = entry.trim().replace(/^@/, '');
            if (/^\w[\w-]*(\/\w[\w.-]*)?$/.test(name))
                return { name, environment };
            throw (0,base_refusal/* invalidInput */.aY)(`--reviewer ${flag} names no user or team.`, 'Give a login such as octocat, or a team such as acme/platform. For one environment, put `ENV=` before it.');
        });
    });
}
/** Each is `NAME=VALUE` for the repository, or `ENV:NAME=VALUE`. */
function parseVariables(flags, needs, redactor) {
    const wishes = distinctExactly(flags.map((flag) => parseVariable(flag, needs, redactor)));
    const twice = wishes.find((a) => wishes.some((b) => a !== b && a.name === b.name && (0,github_variables/* isSameScope */.t4)(a.environment, b.environment)));
    if (twice)
        throw (0,base_refusal/* invalidInput */.aY)(`--var gives ${twice.name} two values.`, 'Give one, or put `ENV:` before each.');
    return wishes;
}
const distinctExactly = (items) => [
    ...new Map(items.map((item) => [JSON.stringify(item), item])).values(),
];
function parseVariable(flag, needs, redactor) {
    const [, given, word, text = ''] = /^(?:([^=]+):)?([A-Za-z_]\w*)=(.*)$/s.exec(flag) ?? [];
    const [name, value] = [word?.toUpperCase(), text.trim()];
    if (!name || !value)
        throw (0,base_refusal/* invalidInput */.aY)('A --var lacks its name or its value.', 'Write NAME=VALUE, or ENV:NAME=VALUE for one environment.');
    assertPublic(name, value, redactor);
    const ofKeys = needs.keys.flatMap(({ variables }) => variables);
    if (ofKeys.some((slot) => slot.name === name))
        (0,keys/* assertRecipients */.jw)(value.split(/[\s,]+/), redactor);
    const all = [...needs.variables, ...ofKeys];
    const readers = all.filter((slot) => slot.name === name);
    if (readers.length === 0)
        throw (0,base_refusal/* invalidInput */.aY)(`No job of tfseal's workflows reads the variable ${name}.`, `They read ${(0,wording/* few */.H$)((0,github_needs/* distinct */.dM)(all.map((slot) => slot.name)), 20) || 'none'}. Set any other with \`gh variable set\`.`);
    if (given === undefined)
        return { name, value, environment: undefined };
    // The plan jobs of a stage run in its twin.
    const reader = [given, `${given}-plan`].flatMap((one) => readers.filter((slot) => (0,github_variables/* isSameScope */.t4)(slot.environment, one)))[0];
    if (reader)
        return { name, value, environment: reader.environment };
    const scopes = (0,github_needs/* distinct */.dM)(readers.flatMap(({ environment }) => environment ?? []));
    throw (0,base_refusal/* invalidInput */.aY)(`No job reads ${name} in a GitHub environment named ${given}.`, `${scopes.length > 0 ? `Name one of ${(0,wording/* few */.H$)(scopes, 10)}, or set` : 'Set'} it for the repository with --var ${name}=VALUE.`);
}
/** A variable is shown in the settings, and is not masked in a log. */
function assertPublic(name, value, redactor) {
    if (!/AGE-SECRET-KEY-/i.test(value) && redactor.scrub(value) === value)
        return;
    throw (0,base_refusal/* invalidInput */.aY)(`The value for ${name} holds a private key or a token, and a variable is not secret.`, 'Give a public value. `tfseal setup` stores the key itself, as a secret.');
}

;// CONCATENATED MODULE: ./src/setup/github/setup.ts















/** Each relies on those before it, so GitHub is read again after each that wrote. */
const phases = [
    ['access'],
    ['environment'],
    ['key-file'],
    ['variable', 'label'],
    ['secret'],
    ['status'],
];
const changesIn = (situation) => (0,compare/* compare */.UD)(situation).flatMap(({ change }) => change ?? []);
const leftIn = (situation) => (0,compare/* compare */.UD)(situation).flatMap(({ change, findings }) => (change ? [] : findings));
async function setUp(request, host) {
    const { github, redactor } = host;
    const { profile, keyPath } = request;
    const needs = (0,compare/* withinPlan */.NY)(request.needs, profile);
    const reviewers = parseReviewers(request.reviewers, needs);
    const variables = parseVariables(request.variables, needs, redactor);
    const self = needs.environments.some(({ use }) => use === 'guarded') ? await (0,settings_reviewers/* readSelf */.LG)(github) : undefined;
    const names = (0,github_needs/* distinct */.dM)([...reviewers.map(({ name }) => name), ...(self ? [self] : [])]);
    const accounts = await Promise.all(names.map((name) => (0,settings_reviewers/* findAccount */.vF)(github, name)));
    const wishes = { reviewers, self, variables };
    const look = async () => {
        const key = await (0,survey/* readLocalKey */.p)(keyPath, redactor);
        return { needs, wishes, key, state: await (0,survey/* survey */.F)(github, profile, needs, accounts) };
    };
    let situation = await look().catch((error) => {
        throw explained(error, request);
    });
    const made = new Map();
    let shown = changesIn(situation);
    const resultOf = (error) => ({
        changes: shown.flatMap((change) => {
            const done = made.get((0,difference/* idOf */.TH)(change));
            return (done ?? change).lines.map((description) => ({ description, made: done !== undefined }));
        }),
        findings: leftIn(situation),
        error,
    });
    try {
        assertPermitted(shown, situation);
        if (request.dryRun)
            return resultOf(unfinished(situation));
        for (const slot of (0,github_variables/* missingVariables */.uM)(situation)) {
            const value = (await host.askValue(slot)).trim();
            host.cancellation.assertRunning();
            assertPublic(slot.name, value, redactor);
            if (value)
                variables.push({ ...slot, value });
        }
        shown = changesIn(situation);
        if (shown.length === 0)
            return resultOf(unfinished(situation));
        if (!(await host.confirm(shown.flatMap(({ lines }) => lines))))
            throw (0,base_refusal/* notApproved */.f3)('The answer was not "yes".', 'Nothing was changed. Run it again when you are sure.');
        const agreed = new Set(shown.map(difference/* idOf */.TH));
        // The question may have stood for a long time.
        situation = await look();
        for (const kinds of phases) {
            const due = changesIn(situation).filter((change) => kinds.includes(change.kind) && agreed.has((0,difference/* idOf */.TH)(change)));
            assertPermitted(due, situation);
            for (const change of due) {
                host.cancellation.assertRunning();
                if (await make(change, situation, host))
                    made.set((0,difference/* idOf */.TH)(change), change);
            }
            if (due.length === 0)
                continue;
            situation = await look();
            assertKept(due, situation, made);
        }
        return resultOf(unfinished(situation));
    }
    catch (error) {
        return resultOf((0,base_refusal/* toFailure */.w2)(explained(error, request)));
    }
}
const explained = (error, { needs, profile }) => error instanceof permissions/* NotInPlan */.Io ? (0,compare/* notInPlan */._Z)(needs, profile) : error;
async function make(change, { key, state }, { github, redactor }) {
    switch (change.kind) {
        case 'access':
            await (0,settings_reviewers/* grantAccess */.$w)(github, change.account, state);
            return true;
        case 'environment':
            if (change.rules)
                await (0,environments/* writeRules */.bC)(github, change.name, change.rules);
            for (const branch of change.branches)
                await (0,environments/* allowBranch */.c6)(github, change.name, branch);
            return true;
        case 'key-file':
            return (await (0,key_file/* ensureKey */.k4)(key.path, redactor)).made;
        case 'variable':
            if (change.value)
                await (0,stores/* createVariable */.rz)(github, change.slot, change.value);
            return Boolean(change.value);
        case 'label':
            await (0,stores/* createLabel */.fp)(github, change.name);
            return true;
        case 'status':
            await (0,reviews/* requireStatus */.cu)(github, change.name);
            return true;
        case 'secret':
            if (change.isReady)
                await (0,stores/* storeSecret */.yV)(github, change.slot, key.identities.join('\n'));
            return change.isReady;
    }
}
/** GitHub answers 200 to some requests that it ignores in part. */
function assertKept(due, situation, made) {
    const ids = due.map(difference/* idOf */.TH);
    const lost = changesIn(situation).filter((change) => ids.includes((0,difference/* idOf */.TH)(change)));
    if (lost.length === 0)
        return;
    for (const change of lost)
        made.delete((0,difference/* idOf */.TH)(change));
    throw new base_refusal/* Refusal */.P_('github-failed', 'GitHub took the requests, but reading back shows that it did not keep all.', {
        detail: lost.flatMap(({ lines }) => lines).join('\n'),
        remedy: "Make these changes in the repository's settings, where GitHub says what stands in the way. Then run `tfseal setup` again for the rest.",
    });
}
function unfinished(situation) {
    const count = leftIn(situation).filter(({ level }) => level === 'error').length;
    if (count === 0)
        return undefined;
    const message = `The set-up is not complete: ${(0,wording/* plural */.LS)(count, 'error')} that \`tfseal setup\` cannot mend by itself.`;
    return { code: 'check-failed', message, remedy: 'Apply the fix of each.' };
}


/***/ })

};
