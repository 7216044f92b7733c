export const id = 96;
export const ids = [96];
export const modules = {

/***/ 20558:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  UD: () => (/* binding */ compare),
  _Z: () => (/* binding */ notInPlan),
  NY: () => (/* binding */ withinPlan)
});

// EXTERNAL MODULE: ./src/base/wording.ts
var wording = __webpack_require__(40697);
// EXTERNAL MODULE: ./src/base/refusal.ts
var refusal = __webpack_require__(36069);
// EXTERNAL MODULE: ./src/github/settings/permissions.ts
var permissions = __webpack_require__(26629);
// EXTERNAL MODULE: ./src/github/settings/state.ts
var settings_state = __webpack_require__(81908);
// EXTERNAL MODULE: ./src/setup/findings.ts
var setup_findings = __webpack_require__(78627);
// EXTERNAL MODULE: ./src/setup/github/difference.ts
var difference = __webpack_require__(50090);
// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(14006);
var picomatch_default = /*#__PURE__*/__webpack_require__.n(picomatch);
// EXTERNAL MODULE: ./src/base/shell.ts
var shell = __webpack_require__(84907);
// EXTERNAL MODULE: ./src/setup/github/needs.ts
var github_needs = __webpack_require__(70492);
;// CONCATENATED MODULE: ./src/setup/github/reviewers.ts







const reviewers_area = 'environments';
const mostReviewers = 6;
const namesOf = (accounts) => accounts.map(({ name }) => name).join(', ');
function reviewersOf({ name, use }, { state, wishes }) {
    const environment = (0,settings_state/* named */.KT)(state.environments, name);
    const lookUp = (names) => (0,github_needs/* distinct */.dM)(names).flatMap((one) => (0,settings_state/* named */.KT)(state.reviewers, one) ?? []);
    const present = lookUp(environment?.rules.reviewers.map((one) => one.name) ?? []);
    const given = wishes.reviewers
        .filter((wish) => (0,settings_state/* sameName */.q)(wish.environment ?? name, name))
        .map((wish) => wish.name);
    const self = given.length === 0 && !environment?.isReviewed ? wishes.self : undefined;
    const wished = use === 'guarded' ? lookUp(self ? [self] : given) : [];
    const missing = wished.filter((one) => !present.includes(one));
    if (present.length + missing.length > mostReviewers)
        throw (0,refusal/* invalidInput */.aY)(`${name} would have ${present.length + missing.length} reviewers (${namesOf([...present, ...missing])}), and GitHub allows ${mostReviewers}.`, 'Put the people in a team, and give that as --reviewer ORG/TEAM.');
    return {
        present,
        added: missing.filter(({ access }) => access !== 'invited'),
        invited: missing.filter(({ access }) => access === 'invited'),
        lapsed: present.filter((one) => one.access === 'invited' || (one.access === 'none' && !wished.includes(one))),
        wished,
        isSelf: self !== undefined,
    };
}
/** How many people could approve, as far as it matters: 0, 1 or more. */
function headCount(reviewers) {
    const lists = reviewers.map(({ people }) => people);
    const count = (0,github_needs/* distinct */.dM)(lists.flatMap((people) => (people instanceof permissions/* Unread */.I_ ? [] : people))).length;
    return (count < 2 && lists.find((people) => people instanceof permissions/* Unread */.I_)) || count;
}
/** GitHub drops a reviewer without access in silence, so access comes first. */
function compareAccess(need, situation) {
    const { present, invited, lapsed, wished } = reviewersOf(need, situation);
    const { name: environment } = need;
    const grant = (account) => {
        const { name, type } = account;
        const line = type === 'Team'
            ? `Give the team ${name} read access, which a reviewer needs.`
            : situation.state.isOrganization
                ? `Give ${name} read access, which a reviewer needs. Someone outside the organisation gets an invitation.`
                : `Invite ${name} as a collaborator, which a reviewer has to be. In a personal repository, that gives write access.`;
        const finding = (0,setup_findings/* error */.z3)(reviewers_area, `${name} has no access to the repository.`, 'Give it under Settings → Collaborators and teams.');
        return { findings: [finding], change: { kind: 'access', account, lines: [line] } };
    };
    const again = (name) => `\`tfseal setup --reviewer ${(0,shell/* quote */.h)(`${environment}=${name}`)}\``;
    return [
        ...wished.filter(({ access }) => access === 'none').map(grant),
        (0,difference/* said */.ag)(...invited.map(({ name }) => (0,setup_findings/* warning */.$e)(reviewers_area, `${name} cannot review ${environment} yet: the invitation to the repository is pending until it is accepted.`, `When it is, run ${again(name)}.`)), ...lapsed.map(({ name }) => (0,setup_findings/* warning */.$e)(reviewers_area, `${name} is a reviewer of ${environment}, but has no access to the repository, and so cannot approve.`, `Remove the reviewer under Settings → Environments → ${environment}, or give access with ${again(name)}.`)), ...present.flatMap(({ name, access }) => access instanceof permissions/* Unread */.I_ ? (0,difference/* notChecked */.lb)(reviewers_area, `whether ${name} has access`, access) : [])),
    ];
}

;// CONCATENATED MODULE: ./src/setup/github/environments.ts








const environments_area = 'environments';
/** As GitHub creates an environment. */
const bare = {
    rules: { reviewers: [], preventsSelfReview: false, waitMinutes: 0, adminsBypass: true, branches: 'all' },
    isReviewed: false,
    patterns: [],
};
function compareEnvironment(need, situation) {
    const { name, use } = need;
    const { environments, hiddenTeams } = situation.state;
    const found = (0,settings_state/* named */.KT)(environments, name);
    const { rules, isReviewed, patterns } = found ?? bare;
    const subject = {
        ...need,
        rules,
        isReviewed,
        patterns,
        hiddenTeams,
        reviewers: reviewersOf(need, situation),
    };
    const checks = {
        guarded: [review, selfReview, bypass, branches, timer],
        deploys: [branches, timer],
        plans: [],
    };
    const gaps = checks[use].flatMap((check) => check(subject));
    const mends = gaps.flatMap(({ mend }) => mend ?? []);
    const open = gaps.filter(({ mend }) => !mend).map(({ finding }) => finding);
    const mended = gaps.filter(({ mend }) => mend).map(({ finding }) => finding);
    const target = mends.reduce((all, mend) => ({ ...all, ...mend.rules }), rules);
    const isProtected = isReviewed || target.reviewers.length > 0 || (use !== 'guarded' && target.branches !== 'all');
    if (found && mends.length === 0)
        return { differences: [(0,difference/* said */.ag)(...open)], protection: isProtected ? 'in-place' : 'lacking' };
    const sendsRules = !found || mends.some((mend) => mend.rules);
    if (sendsRules && subject.reviewers.lapsed.length > 0) {
        const why = `GitHub would drop ${namesOf(subject.reviewers.lapsed)} from the reviewers with any change. Settle that, then run \`tfseal setup\`.`;
        return {
            differences: [(0,difference/* said */.ag)(...open, ...mended.map((one) => ({ ...one, fix: why })))],
            protection: 'lacking',
        };
    }
    const change = {
        kind: 'environment',
        name,
        rules: sendsRules ? target : undefined,
        branches: mends.flatMap((mend) => mend.branches ?? []),
        lines: [...(found ? [] : [`Create the environment ${name}.`]), ...mends.map(({ line }) => line)],
    };
    const missing = (use === 'guarded' ? setup_findings/* error */.z3 : setup_findings/* warning */.$e)(environments_area, `The repository has no environment ${name}.`, difference/* runSetup */.xn);
    return {
        // Of an environment that is missing, `doctor` has nothing more to say.
        differences: [found ? (0,difference/* said */.ag)(...open) : { findings: [] }, { findings: found ? mended : [missing], change }],
        protection: isProtected ? 'planned' : 'lacking',
    };
}
function review({ name, rules, isReviewed, reviewers, hiddenTeams }) {
    const { present, added, isSelf } = reviewers;
    const fix = `Run \`tfseal setup --reviewer ${(0,shell/* quote */.h)(`${name}=NAME`)}\` with a user or ORG/TEAM. It tells if your GitHub plan has no required reviewers.`;
    const lack = (0,setup_findings/* error */.z3)(environments_area, `${name} has no required reviewers, so every apply there is refused.`, fix);
    if (added.length > 0) {
        const whom = `${namesOf(added)}${isSelf ? ' (the user of this token, as no --reviewer was given)' : ''}`;
        const line = `Require a review of ${name} by ${added.length + present.length > 1 ? 'one of ' : ''}${whom}${present.length > 0 ? `, beside ${namesOf(present)}` : ''}.`;
        const finding = isReviewed ? (0,setup_findings/* error */.z3)(environments_area, `${name} is not reviewed by ${namesOf(added)}.`, fix) : lack;
        return [{ finding, mend: { line, rules: { reviewers: [...rules.reviewers, ...added] } } }];
    }
    if (!isReviewed)
        return [{ finding: lack }];
    const seen = present.length > 0 ? `is reviewed by ${namesOf(present)}` : 'has required reviewers';
    return [
        { finding: (0,setup_findings.ok)(environments_area, `${name} ${seen}.`) },
        ...(hiddenTeams ? [{ finding: (0,difference/* notChecked */.lb)(environments_area, `which teams review ${name}`, hiddenTeams) }] : []),
    ];
}
/** Someone who is the only reviewer could never approve a run of their own. */
function selfReview({ name, rules, isReviewed, reviewers, hiddenTeams }) {
    if (!isReviewed && reviewers.added.length === 0)
        return [];
    const all = [...reviewers.present.filter((one) => !reviewers.lapsed.includes(one)), ...reviewers.added];
    const count = headCount(all);
    const message = `In ${name}, a reviewer may approve their own run.`;
    if (typeof count === 'number' && count > 1) {
        const mend = { line: `Prevent self-review in ${name}.`, rules: { preventsSelfReview: true } };
        return rules.preventsSelfReview ? [] : [{ finding: (0,setup_findings/* warning */.$e)(environments_area, message, difference/* runSetup */.xn), mend }];
    }
    const second = `Add another with \`tfseal setup --reviewer ${(0,shell/* quote */.h)(`${name}=NAME`)}\``;
    if (count instanceof permissions/* Unread */.I_ || hiddenTeams) {
        const fix = 'If it has two reviewers or more, `tfseal setup` prevents that.';
        return rules.preventsSelfReview ? [] : [{ finding: (0,setup_findings/* warning */.$e)(environments_area, message, fix) }];
    }
    if (all.length === 0)
        return [];
    if (count === 0)
        return [
            {
                finding: (0,setup_findings/* warning */.$e)(environments_area, `Nobody can approve ${name}, as ${namesOf(all)} has no members.`, 'Add people to the team.'),
            },
        ];
    const finding = rules.preventsSelfReview
        ? (0,setup_findings/* notice */.lm)(environments_area, `One person reviews ${name}, and may not approve their own run, which would wait in vain.`, `${second}.`)
        : (0,setup_findings/* notice */.lm)(environments_area, `One person reviews ${name}, and so may approve their own run.`, `${second}, which prevents that.`);
    return [{ finding }];
}
function bypass({ name, rules: { adminsBypass }, isReviewed, reviewers }) {
    if (!isReviewed && reviewers.added.length === 0)
        return [];
    if (adminsBypass === undefined) {
        const message = `Not checked: whether admins may bypass the rules of ${name}. This GitHub does not tell.`;
        return [{ finding: (0,setup_findings/* notice */.lm)(environments_area, message, `Look under Settings → Environments → ${name}.`) }];
    }
    const message = `An admin may bypass the rules of ${name}, which hands a job its secrets without a review.`;
    const mend = { line: `Do not let admins bypass the rules of ${name}.`, rules: { adminsBypass: false } };
    return adminsBypass ? [{ finding: (0,setup_findings/* warning */.$e)(environments_area, message, difference/* runSetup */.xn), mend }] : [];
}
/** A policy that someone chose is never widened. One with no entry is what an interrupted run leaves. */
function branches({ name, rules, patterns, branches: wanted }) {
    if (rules.branches === 'protected')
        return [];
    const byHand = `under Settings → Environments → ${name}`;
    const mend = { line: `Let only ${wanted.join(', ')} deploy to ${name}.`, branches: wanted };
    if (rules.branches === 'all') {
        const message = `Any branch may deploy to ${name}.`;
        const fix = `Its jobs also run for pull requests, tags or patterns of branches, so choose the branches yourself, ${byHand}.`;
        if (wanted.length === 0)
            return [{ finding: (0,setup_findings/* warning */.$e)(environments_area, message, fix) }];
        return [
            { finding: (0,setup_findings/* warning */.$e)(environments_area, message, difference/* runSetup */.xn), mend: { ...mend, rules: { branches: 'selected' } } },
        ];
    }
    if (patterns.length === 0 && wanted.length > 0)
        return [{ finding: (0,setup_findings/* error */.z3)(environments_area, `No branch may deploy to ${name}.`, difference/* runSetup */.xn), mend }];
    const globs = patterns.filter(({ type }) => type === 'branch').map((pattern) => pattern.name);
    const barred = wanted.filter((branch) => !picomatch_default().isMatch(branch, globs, { nobrace: true, nonegate: true }));
    if (barred.length === 0)
        return [];
    const message = `The workflows deploy to ${name} from ${barred.join(', ')}, but its branch policy admits only ${namesOf(patterns)}.`;
    return [
        {
            finding: (0,setup_findings/* warning */.$e)(environments_area, message, `If that is not meant, add the branch ${byHand}. \`tfseal setup\` never widens a policy.`),
        },
    ];
}
function timer({ name, rules: { waitMinutes }, maxAgeMinutes }) {
    if (waitMinutes * 2 <= maxAgeMinutes)
        return [];
    const facts = `${name} has a wait timer of ${(0,wording/* plural */.LS)(waitMinutes, 'minute')}, and a plan expires after ${maxAgeMinutes}`;
    const fix = `Raise \`max-age-minutes\`, or shorten the timer under Settings → Environments → ${name}.`;
    const finding = waitMinutes >= maxAgeMinutes
        ? (0,setup_findings/* error */.z3)(environments_area, `${facts}, so every apply there is refused.`, fix)
        : (0,setup_findings/* warning */.$e)(environments_area, `${facts}, which leaves little time to apply it.`, fix);
    return [{ finding }];
}

// EXTERNAL MODULE: ./src/setup/github/variables.ts
var github_variables = __webpack_require__(88112);
;// CONCATENATED MODULE: ./src/setup/github/keys.ts







const keys_area = 'keys';
const holds = ({ secrets }, name) => !(secrets instanceof permissions/* Unread */.I_) && secrets.has(name);
/** Whether a job there gets a value for the secret. */
const reaches = (state, { name, environment }) => [(0,github_variables/* storeAt */.f6)(state, environment), state.repository, state.organization].some((store) => holds(store, name));
/**
 * A secret cannot be read back, so only its recipients tell which key it holds. They are therefore stored first,
 * and a key is stored only if it is among them. An interrupted run can then always be taken up again.
 */
function compareKeys(situation, protectionOf) {
    const { needs, state } = situation;
    const keys = merged(needs.keys);
    const unread = [
        ...[
            state.repository,
            state.organization,
            ...keys.map(({ environment }) => (0,github_variables/* storeAt */.f6)(state, environment)),
        ].map(({ secrets }) => secrets),
        ...keys.flatMap(({ variables }) => variables).map((slot) => (0,github_variables/* storedValue */.bA)(state, slot)),
    ].find((part) => part instanceof permissions/* Unread */.I_);
    if (keys.length === 0)
        return [];
    if (unread)
        return [(0,difference/* said */.ag)((0,difference/* notChecked */.lb)(keys_area, 'the key and its recipients in GitHub', unread))];
    const unset = (need) => need.hasFallback ? [] : need.variables.filter((slot) => (0,github_variables/* plannedValue */.iz)(situation, slot) === undefined);
    const variables = (0,github_needs/* distinct */.dM)(keys.flatMap(unset).map(({ name }) => name));
    // Once a secret is there, nothing shows that the key on this machine is the same.
    const isOpen = (name) => !keys.some((need) => unset(need).some((slot) => slot.name === name) && reaches(state, need));
    const makesKey = situation.key.recipients.length === 0 && variables.some(isOpen);
    const lines = [`Make a key pair, and keep the private key in ${situation.key.path}.`];
    return [
        ...(makesKey ? [{ findings: [], change: { kind: 'key-file', lines } }] : []),
        ...variables.map((name) => compareRecipient(name, isOpen(name), situation)),
        ...keys.flatMap((need) => {
            const awaited = unset(need).map(({ name }) => name);
            return awaited.every(isOpen) ? compareSecret(need, awaited.length > 0, situation, protectionOf) : [];
        }),
        (0,difference/* said */.ag)(...(0,github_needs/* distinct */.dM)(keys.map(({ name }) => name)).flatMap((name) => exposure(name, situation))),
    ];
}
/** Several jobs may take their key from one secret. */
function merged(keys) {
    const alike = (a) => keys.filter((b) => a.name === b.name && (0,github_variables/* isSameScope */.t4)(a.environment, b.environment));
    return keys
        .filter((need) => alike(need)[0] === need)
        .map((need) => ({
        ...need,
        recipients: alike(need).flatMap(({ recipients }) => recipients),
        variables: alike(need).flatMap(({ variables }) => variables),
    }));
}
/** The lists of recipients that are settled. The key must be in each. */
function listsOf(need, situation) {
    const values = need.variables.map((slot) => (0,github_variables/* plannedValue */.iz)(situation, slot));
    return [...need.recipients, ...values.filter((value) => typeof value === 'string').map(github_needs/* recipientsIn */.uB)];
}
function compareRecipient(name, isOpen, { key }) {
    const [value] = key.recipients;
    const message = `The variable ${name} is not set, so no plan can be sealed.`;
    if (isOpen) {
        const lines = [`Set the variable ${name} of the repository to ${value ?? 'the new public key'}.`];
        const slot = { name, environment: undefined };
        return { findings: [(0,setup_findings/* error */.z3)(keys_area, message, difference/* runSetup */.xn)], change: { kind: 'variable', slot, value, lines } };
    }
    const hint = value ? ` If the secret came from ${key.path}, that is ${value}.` : '';
    const fix = `GitHub does not show which key a secret holds, so give its public key: \`tfseal setup --var ${name}=age1…\`.${hint} If the key is lost, delete the secret and run \`tfseal setup\`.`;
    return (0,difference/* said */.ag)((0,setup_findings/* error */.z3)(keys_area, message, fix));
}
function compareSecret(need, awaits, situation, protectionOf) {
    const { state, key, needs } = situation;
    const { name, environment } = need;
    const slot = { name, environment };
    const lists = listsOf(need, situation);
    const isShared = holds(state.organization, name) && !environment;
    if (holds((0,github_variables/* storeAt */.f6)(state, environment), name) || isShared)
        return [(0,difference/* said */.ag)((0,setup_findings.ok)(keys_area, `${name} is a secret of ${isShared ? 'the organisation' : (0,difference/* whereOf */.de)(slot)}.`))];
    const isInherited = reaches(state, slot);
    const lack = `${name} is not a secret of ${(0,difference/* whereOf */.de)(slot)}`;
    const held = (cause, fix) => [
        (0,difference/* said */.ag)((isInherited ? setup_findings/* notice */.lm : setup_findings/* error */.z3)(keys_area, `${lack}, and ${cause}.`, fix)),
    ];
    if (lists.length === 0 && !awaits) {
        const command = `gh secret set ${name}${environment ? ` --env ${(0,shell/* quote */.h)(environment)}` : ''}`;
        return held('the plans have no recipients that tell which key belongs there', `Store it with \`${command}\`.`);
    }
    if (!lists.every((list) => list.some((recipient) => key.recipients.includes(recipient)))) {
        const cause = key.recipients.length > 0
            ? `the key in ${key.path} is not among the recipients`
            : 'its key is not on this machine';
        const fix = `Run \`tfseal setup --key-out FILE\` with the file that holds the private key of ${(0,github_needs/* distinct */.dM)(lists.flat()).join(' or ')}. If it is lost, replace the recipients and the secrets: see docs/guides/keys.md.`;
        return held(cause, fix);
    }
    const protection = environment ? protectionOf(environment) : 'lacking';
    const isGuarded = (0,settings_state/* named */.KT)(needs.environments, environment)?.use === 'guarded';
    // Without reviewers anywhere, the key guards nothing that a workflow on any branch could not do anyway.
    const mayBeOpen = !isGuarded && !needs.environments.some(({ use }) => use === 'guarded');
    if (protection === 'lacking' && !mayBeOpen)
        return environment
            ? held(`${environment} is not protected yet`, `\`tfseal setup\` stores it once ${environment} has ${isGuarded ? 'a required reviewer' : 'a branch policy'}.`)
            : held(`it is not stored there, where any branch could read it, though ${need.place} needs it`, 'Give that job the `environment:` of its stage, then run `tfseal setup`.');
    const isSettled = need.variables.every((one) => (0,github_variables/* storedValue */.bA)(state, one) === (0,github_variables/* plannedValue */.iz)(situation, one));
    const isReady = protection !== 'planned' && isSettled && !awaits;
    const line = `Store the private key as the secret ${name} of ${(0,difference/* whereOf */.de)(slot)}.${environment ? '' : ' A workflow on any branch can read it.'}`;
    const finding = isInherited
        ? (0,setup_findings/* warning */.$e)(keys_area, `${lack}.`, difference/* runSetup */.xn)
        : (0,setup_findings/* error */.z3)(keys_area, `${lack}, so no plan can be applied.`, difference/* runSetup */.xn);
    return [{ findings: [finding], change: { kind: 'secret', slot, isReady, lines: [line] } }];
}
function exposure(name, { state, needs }) {
    if (!needs.keys.some((need) => need.name === name && (0,settings_state/* named */.KT)(needs.environments, need.environment)?.use === 'guarded'))
        return [];
    const message = (whose) => `${name} is a secret of ${whose}, so a workflow on any branch can read it without a review, and open every plan.`;
    const outside = needs.keys.find((need) => need.name === name && !need.environment);
    const first = `Once ${outside ? `${outside.place} runs in an environment too, and ` : ''}\`tfseal setup\` has stored it in each environment`;
    return [
        holds(state.repository, name) &&
            (0,setup_findings/* warning */.$e)(keys_area, message('the repository'), `${first}, run \`gh secret delete ${name}\`.`),
        holds(state.organization, name) &&
            (0,setup_findings/* warning */.$e)(keys_area, message('the organisation'), `${first}, stop sharing it with this repository.`),
    ].filter((finding) => finding !== false);
}

// EXTERNAL MODULE: ./src/config/reviews.ts
var reviews = __webpack_require__(21611);
// EXTERNAL MODULE: ./src/github/settings/reviews.ts
var settings_reviews = __webpack_require__(85940);
;// CONCATENATED MODULE: ./src/setup/github/reviews.ts









const reviews_area = 'reviews';
function compareReviews({ needs: { reviews: need }, state }) {
    const { reviews: found } = state;
    if (!need || !found)
        return [];
    const people = need.rules.map((rule, index) => examinePeople(rule, `Rule ${index + 1} of \`reviews\``, found));
    const tokens = (0,github_needs/* distinct */.dM)(need.tokens.flatMap((slot) => examineToken(slot, state)));
    const isMeetable = people.every(({ isShort }) => !isShort) && !tokens.some(({ level }) => level === 'warning');
    return [
        (0,difference/* said */.ag)(...(0,github_needs/* distinct */.dM)(people.flatMap(({ findings }) => findings)), ...tokens),
        compareStatus(need, found, isMeetable),
    ];
}
/** Only those with write access count, and an author never does. */
function examinePeople({ count, from }, subject, { writers, members }) {
    const unchecked = (unread) => ({
        findings: [(0,difference/* notChecked */.lb)(reviews_area, 'who can meet the review rules', unread)],
        isShort: false,
    });
    if (writers instanceof permissions/* Unread */.I_)
        return unchecked(writers);
    const lists = (from ?? writers).map((name) => ((0,reviews/* isTeam */.IJ)(name) ? members.get(name) : [name]));
    const unread = lists.find((list) => list instanceof permissions/* Unread */.I_);
    if (unread)
        return unchecked(unread);
    const listed = lists.flatMap((list) => (Array.isArray(list) ? list : []));
    const able = writers.filter((login) => listed.some((name) => (0,settings_state/* sameName */.q)(name, login)));
    const idle = (from ?? []).filter((_name, index) => {
        const list = lists[index];
        return !Array.isArray(list) || !list.some((name) => able.some((login) => (0,settings_state/* sameName */.q)(name, login)));
    });
    const fix = 'Check the names in tfseal.yml, or give write access under Settings → Collaborators and teams.';
    const needed = `${subject} needs ${(0,wording/* plural */.LS)(count, 'approval')}`;
    if (able.length < count) {
        const message = `${needed}, but ${able.length > 0 ? `only ${(0,wording/* few */.H$)(able)}` : 'nobody'} among its people has write access, so it cannot be met.`;
        return { findings: [(0,setup_findings/* warning */.$e)(reviews_area, message, fix)], isShort: true };
    }
    const findings = [
        idle.length > 0 &&
            (0,setup_findings/* warning */.$e)(reviews_area, `${subject} names ${(0,wording/* few */.H$)(idle)}, through which nobody with write access can approve.`, fix),
        able.length === count &&
            (0,setup_findings/* warning */.$e)(reviews_area, `${needed}, and only ${(0,wording/* few */.H$)(able)} can give one. A pull request by ${count > 1 ? 'one of them' : (0,wording/* few */.H$)(able)} can never meet it.`, 'Give one more person write access and let the rule accept them, or take the rule out.'),
    ];
    // With nobody else to write a pull request, every one would be blocked.
    return { findings: findings.filter((one) => one !== false), isShort: writers.length <= count };
}
function examineToken({ name, environment }, state) {
    const lists = [(0,github_variables/* storeAt */.f6)(state, environment), state.repository, state.organization].map(({ secrets }) => secrets);
    if (lists.some((secrets) => secrets instanceof Set && secrets.has(name)))
        return [(0,setup_findings.ok)(reviews_area, `The secret ${name} is set.`)];
    const unread = lists.find((secrets) => secrets instanceof permissions/* Unread */.I_);
    if (unread)
        return [(0,difference/* notChecked */.lb)(reviews_area, `the secret ${name}`, unread)];
    return [
        (0,setup_findings/* warning */.$e)(reviews_area, `The workflows take \`teams-token\` from the secret ${name}, which is not set, so no member of a team can approve.`, `Make a fine-grained token that has only "Members: read" for the organisation, and run \`gh secret set ${name}\`.`),
    ];
}
/** A required status that nothing can turn green would block every merge, that of the rules themselves too. */
function compareStatus({ branch }, found, isMeetable) {
    const { status, hasRules } = found;
    const what = `tfseal/review a required check of ${branch}`;
    const lack = `tfseal/review is not a required check of ${branch}, so a pull request can be merged before its plan is approved.`;
    if (status === 'required')
        return (0,difference/* said */.ag)((0,setup_findings.ok)(reviews_area, `tfseal/review is a required check of ${branch}.`));
    if (status instanceof permissions/* Unread */.I_)
        return (0,difference/* said */.ag)((0,difference/* notChecked */.lb)(reviews_area, `the required checks of ${branch}`, status));
    if (status === 'not-in-plan')
        return (0,difference/* said */.ag)((0,setup_findings/* notice */.lm)(reviews_area, 'A private repository on GitHub Free cannot require a status, so a pull request can be merged before its plan is approved. The apply job still enforces the rules.', 'Merge only when tfseal/review is green.'));
    if (status === 'set-aside')
        return (0,difference/* said */.ag)((0,setup_findings/* warning */.$e)(reviews_area, lack, `The ruleset "${(0,settings_reviews/* rulesetName */.kM)(branch)}" exists, but does not require it. \`tfseal setup\` changes no ruleset: see Settings → Rules.`));
    if (hasRules instanceof permissions/* Unread */.I_)
        return (0,difference/* said */.ag)((0,difference/* notChecked */.lb)(reviews_area, `whether ${branch} has the rules`, hasRules));
    if (!hasRules)
        return (0,difference/* said */.ag)((0,setup_findings/* notice */.lm)(reviews_area, `tfseal/review cannot be required yet: it is only written once ${branch} has the rules.`, `When tfseal.yml is on ${branch}, run \`tfseal setup\` again.`));
    if (!isMeetable)
        return (0,difference/* said */.ag)((0,setup_findings/* warning */.$e)(reviews_area, lack, 'Settle what keeps the rules from being met. Then run `tfseal setup`.'));
    const lines = [`Make ${what}, in a new ruleset. That also ends direct pushes to ${branch}.`];
    return { findings: [(0,setup_findings/* warning */.$e)(reviews_area, lack, difference/* runSetup */.xn)], change: { kind: 'status', name: branch, lines } };
}

;// CONCATENATED MODULE: ./src/setup/github/compare.ts












/** How GitHub differs from what the workflows need. `setup` makes the changes, and `doctor` reports the findings. */
function compare(situation) {
    const { environments } = situation.needs;
    const compared = new Map(environments.map((need) => [need.name.toLowerCase(), compareEnvironment(need, situation)]));
    const all = [
        ...environments.flatMap((need) => compareAccess(need, situation)),
        ...[...compared.values()].flatMap(({ differences }) => differences),
        ...compareKeys(situation, (name) => compared.get(name.toLowerCase())?.protection ?? 'lacking'),
        ...(0,github_variables/* compareVariables */.T3)(situation),
        ...situation.needs.labels.map((name) => compareLabel(name, situation)),
        ...compareReviews(situation),
    ];
    // A reviewer of several environments is given access once.
    const ids = all.map(({ change }) => change && (0,difference/* idOf */.TH)(change));
    return all.filter(({ change }, index) => !change || ids.indexOf((0,difference/* idOf */.TH)(change)) === index);
}
function compareLabel(name, { state: { labels } }) {
    if (labels instanceof permissions/* Unread */.I_)
        return (0,difference/* said */.ag)((0,difference/* notChecked */.lb)('labels', `the label ${name}`, labels));
    if (labels.some((label) => (0,settings_state/* sameName */.q)(label, name)))
        return (0,difference/* said */.ag)((0,setup_findings.ok)('labels', `The label ${name} exists.`));
    return {
        findings: [(0,setup_findings/* warning */.$e)('labels', `There is no label ${name}, which asks for an apply.`, difference/* runSetup */.xn)],
        change: { kind: 'label', name, lines: [`Create the label ${name}.`] },
    };
}
function notInPlan(needs, { name, plan }) {
    const guarded = needs.environments.filter(({ use }) => use === 'guarded').map((one) => one.name);
    const title = plan ? `GitHub ${plan.replace(/^./, (first) => first.toUpperCase())}` : 'its GitHub plan';
    const lack = guarded.length > 0
        ? `required reviewers. \`approval: environment\` needs them for ${(0,wording/* few */.H$)(guarded)}, and they take GitHub Enterprise`
        : 'environments, in which the workflows run their jobs';
    return new refusal/* Refusal */.P_('github-failed', `${name} is private, and on ${title} a private repository has no ${lack}.`, {
        remedy: `Use review rules, which ask for a second person on any GitHub plan, with \`approval: merge\`, which applies a labelled pull request when it is merged: run \`${needs.initAgain}\`${needs.reviews ? '' : ' with a --reviewer for each user or ORG/TEAM'}, then \`tfseal setup\`. With \`--approval dispatch\`, a person applies each plan by its hash.`,
    });
}
/** What is needed where the owner's plan is known to lack something. */
function withinPlan(needs, profile) {
    if (!['free', 'pro', 'team'].includes(profile.plan ?? ''))
        return needs;
    if (needs.environments.some(({ use }) => use === 'guarded'))
        throw notInPlan(needs, profile);
    if (profile.plan !== 'free')
        return needs;
    // There a job may name an environment, but gets only what the repository holds.
    const lifted = (slot) => ({ ...slot, environment: undefined });
    return {
        ...needs,
        environments: [],
        keys: needs.keys.map((key) => ({ ...lifted(key), variables: key.variables.map(lifted) })),
        variables: (0,github_needs/* distinct */.dM)(needs.variables.map(lifted)),
    };
}


/***/ }),

/***/ 50090:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $h: () => (/* binding */ noWishes),
/* harmony export */   TH: () => (/* binding */ idOf),
/* harmony export */   ag: () => (/* binding */ said),
/* harmony export */   de: () => (/* binding */ whereOf),
/* harmony export */   lb: () => (/* binding */ notChecked),
/* harmony export */   xn: () => (/* binding */ runSetup)
/* harmony export */ });
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78627);

const noWishes = { reviewers: [], self: undefined, variables: [] };
const runSetup = 'Run `tfseal setup`.';
const said = (...findings) => ({ findings });
const whereOf = ({ environment }) => environment ? `the environment ${environment}` : 'the repository';
const notChecked = (area, what, unread) => (0,_findings_js__WEBPACK_IMPORTED_MODULE_0__/* .notice */ .lm)(area, `Not checked: ${what}. The token may not ${unread.purpose}.`, unread.advice);
/** Tells a change from all others, also after GitHub has been read again. */
function idOf(change) {
    if ('slot' in change)
        return JSON.stringify([change.kind, change.slot.name, change.slot.environment]);
    return `${change.kind} ${'account' in change ? change.account.name : 'name' in change ? change.name : ''}`;
}


/***/ }),

/***/ 61119:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ survey),
/* harmony export */   p: () => (/* binding */ readLocalKey)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36069);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40766);
/* harmony import */ var _config_reviews_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(21611);
/* harmony import */ var _github_settings_read_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(38029);
/* harmony import */ var _seal_keys_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(78453);






/** Reads all that the needs speak of. */
function survey(github, profile, needs, accounts = []) {
    const environments = needs.environments.map(({ name }) => name);
    const reviews = needs.reviews && {
        ...needs.reviews,
        teams: needs.reviews.rules.flatMap(({ from = [] }) => from.filter(_config_reviews_js__WEBPACK_IMPORTED_MODULE_3__/* .isTeam */ .IJ)),
    };
    return (0,_github_settings_read_js__WEBPACK_IMPORTED_MODULE_4__/* .readState */ .un)(github, profile, { environments, accounts, labels: needs.labels.length > 0, reviews });
}
async function readLocalKey(path, redactor) {
    if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path))
        return { path, recipients: [], identities: [] };
    const key = await (0,_seal_keys_js__WEBPACK_IMPORTED_MODULE_5__/* .parseKey */ .Do)(await (0,_base_text_js__WEBPACK_IMPORTED_MODULE_2__/* .readText */ .yR)(path), redactor);
    if ('identities' in key)
        return { path, ...key };
    throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .invalidInput */ .aY)(`${path} holds no age key.`, 'Give --key-out the file that `tfseal init` made, or a new one.');
}


/***/ }),

/***/ 88112:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T3: () => (/* binding */ compareVariables),
/* harmony export */   bA: () => (/* binding */ storedValue),
/* harmony export */   f6: () => (/* binding */ storeAt),
/* harmony export */   iz: () => (/* binding */ plannedValue),
/* harmony export */   t4: () => (/* binding */ isSameScope),
/* harmony export */   uM: () => (/* binding */ missingVariables)
/* harmony export */ });
/* harmony import */ var _base_memo_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(59987);
/* harmony import */ var _config_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73750);
/* harmony import */ var _github_settings_permissions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26629);
/* harmony import */ var _github_settings_state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81908);
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(78627);
/* harmony import */ var _base_shell_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(84907);
/* harmony import */ var _difference_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(50090);
/* harmony import */ var _needs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(70492);








const area = 'variables';
const storeAt = (state, environment) => environment ? ((0,_github_settings_state_js__WEBPACK_IMPORTED_MODULE_2__/* .named */ .KT)(state.environments, environment) ?? _github_settings_state_js__WEBPACK_IMPORTED_MODULE_2__/* .emptyStore */ .VL) : state.repository;
/** The value that a job gets: its environment's, else the repository's, else the organisation's. */
function storedValue(state, { name, environment }) {
    for (const { variables } of [storeAt(state, environment), state.repository, state.organization]) {
        if (variables instanceof _github_settings_permissions_js__WEBPACK_IMPORTED_MODULE_1__/* .Unread */ .I_)
            return variables;
        if (variables.has(name))
            return variables.get(name);
    }
    return undefined;
}
/** The same, once the values of --var are stored. Those never replace one. */
function plannedValue({ state, wishes }, { name, environment }) {
    for (const scope of [environment, undefined]) {
        const { variables } = storeAt(state, scope);
        if (variables instanceof _github_settings_permissions_js__WEBPACK_IMPORTED_MODULE_1__/* .Unread */ .I_)
            return variables;
        const wish = wishes.variables.find((one) => one.name === name && isSameScope(one.environment, scope));
        const value = variables.get(name) ?? wish?.value;
        if (value !== undefined)
            return value;
    }
    return storedValue(state, { name, environment });
}
const isSameScope = (a, b) => a && b ? (0,_config_values_js__WEBPACK_IMPORTED_MODULE_0__/* .sameEnvironment */ .iE)(a, b) : !a && !b;
const flagOf = ({ name, environment }) => `--var ${(0,_base_shell_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .h)(`${environment ? `${environment}:` : ''}${name}=VALUE`)}`;
/**
 * Where the values that no job would get belong. What only the apply jobs or only the plan jobs read, each in an
 * environment, is a role, which differs between them. The rest, such as a region, is set once.
 */
function missingVariables(situation) {
    const { variables, environments } = situation.needs;
    const unset = variables.filter((slot) => !slot.isOptional && plannedValue(situation, slot) === undefined);
    return (0,_needs_js__WEBPACK_IMPORTED_MODULE_5__/* .distinct */ .dM)(unset.map(({ name, environment }) => {
        const uses = variables
            .filter((one) => one.name === name)
            .map((one) => (0,_github_settings_state_js__WEBPACK_IMPORTED_MODULE_2__/* .named */ .KT)(environments, one.environment)?.use);
        const isShared = uses.includes(undefined) || (uses.includes('plans') && uses.some((use) => use !== 'plans'));
        return { name, environment: isShared ? undefined : environment };
    }));
}
function compareVariables(situation) {
    const required = situation.needs.variables.filter(({ isOptional }) => !isOptional);
    const unread = required
        .map((slot) => plannedValue(situation, slot))
        .find((value) => value instanceof _github_settings_permissions_js__WEBPACK_IMPORTED_MODULE_1__/* .Unread */ .I_);
    const missing = new Map();
    for (const slot of missingVariables(situation))
        (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_7__/* .addTo */ .DN)(missing, slot.name, slot);
    const findings = [...missing].map(([name, slots]) => {
        const scopes = slots.flatMap(({ environment }) => environment ?? []);
        const message = `The workflows read the variable ${name}, which is not set${scopes.length > 0 ? ` for ${scopes.join(', ')}` : ''}.`;
        return (0,_findings_js__WEBPACK_IMPORTED_MODULE_3__/* .warning */ .$e)(area, message, `Run \`tfseal setup ${slots.map(flagOf).join(' ')}\`.`);
    });
    if (unread)
        findings.push((0,_difference_js__WEBPACK_IMPORTED_MODULE_4__/* .notChecked */ .lb)(area, 'the variables that the workflows read', unread));
    if (findings.length === 0 && required.length > 0)
        findings.push((0,_findings_js__WEBPACK_IMPORTED_MODULE_3__.ok)(area, `These are set: ${(0,_needs_js__WEBPACK_IMPORTED_MODULE_5__/* .distinct */ .dM)(required.map(({ name }) => name)).join(', ')}.`));
    return [...situation.wishes.variables.flatMap((wish) => compareWish(wish, situation)), (0,_difference_js__WEBPACK_IMPORTED_MODULE_4__/* .said */ .ag)(...findings)];
}
function compareWish({ value, ...slot }, { state }) {
    const { variables } = storeAt(state, slot.environment);
    const stored = variables instanceof _github_settings_permissions_js__WEBPACK_IMPORTED_MODULE_1__/* .Unread */ .I_ ? undefined : variables.get(slot.name);
    if (stored === value)
        return [];
    if (stored === undefined) {
        const lines = [`Set the variable ${slot.name} of ${(0,_difference_js__WEBPACK_IMPORTED_MODULE_4__/* .whereOf */ .de)(slot)} to ${value}.`];
        const finding = (0,_findings_js__WEBPACK_IMPORTED_MODULE_3__/* .warning */ .$e)(area, `The variable ${slot.name} of ${(0,_difference_js__WEBPACK_IMPORTED_MODULE_4__/* .whereOf */ .de)(slot)} is not set.`, _difference_js__WEBPACK_IMPORTED_MODULE_4__/* .runSetup */ .xn);
        return [{ findings: [finding], change: { kind: 'variable', slot, value, lines } }];
    }
    const command = `gh variable set ${slot.name}${slot.environment ? ` --env ${(0,_base_shell_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .h)(slot.environment)}` : ''} --body ${(0,_base_shell_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .h)(value)}`;
    const message = `The variable ${slot.name} of ${(0,_difference_js__WEBPACK_IMPORTED_MODULE_4__/* .whereOf */ .de)(slot)} has another value, ${stored}, which is kept.`;
    return [(0,_difference_js__WEBPACK_IMPORTED_MODULE_4__/* .said */ .ag)((0,_findings_js__WEBPACK_IMPORTED_MODULE_3__/* .error */ .z3)(area, message, `To replace it, run \`${command}\`.`))];
}


/***/ })

};
