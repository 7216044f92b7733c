export const id = 824;
export const ids = [824];
export const modules = {

/***/ 17824:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  applyAction: () => (/* binding */ applyAction)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/base/events.ts
var base_events = __webpack_require__(71128);
// EXTERNAL MODULE: ./src/base/json.ts
var json = __webpack_require__(23659);
// EXTERNAL MODULE: ./src/base/memo.ts
var memo = __webpack_require__(59987);
// EXTERNAL MODULE: ./src/base/refusal.ts
var refusal = __webpack_require__(36069);
// EXTERNAL MODULE: ./src/base/wording.ts
var wording = __webpack_require__(40697);
// EXTERNAL MODULE: ./src/config/to-request.ts
var to_request = __webpack_require__(98017);
// EXTERNAL MODULE: ./src/github/approval/dispatch.ts
var dispatch = __webpack_require__(76261);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 11 modules
var core = __webpack_require__(91659);
// EXTERNAL MODULE: ./node_modules/jose/dist/webapi/util/base64url.js
var base64url = __webpack_require__(71445);
// EXTERNAL MODULE: ./node_modules/jose/dist/webapi/lib/buffer_utils.js
var buffer_utils = __webpack_require__(77410);
// EXTERNAL MODULE: ./node_modules/jose/dist/webapi/lib/validate.js
var validate = __webpack_require__(47784);
// EXTERNAL MODULE: ./node_modules/jose/dist/webapi/util/errors.js
var errors = __webpack_require__(5674);
;// CONCATENATED MODULE: ./node_modules/jose/dist/webapi/util/decode_jwt.js




function decodeJwt(jwt) {
  if (typeof jwt != "string")
    throw new errors/* JWTInvalid */.Dp("JWTs must use Compact JWS serialization, JWT must be a string");
  const { 1: encodedPayload, length } = jwt.split(".");
  if (length === 5)
    throw new errors/* JWTInvalid */.Dp("Only JWTs using Compact JWS serialization can be decoded");
  if (length !== 3)
    throw new errors/* JWTInvalid */.Dp("Invalid JWT");
  if (!encodedPayload)
    throw new errors/* JWTInvalid */.Dp("JWTs must contain a payload");
  let claimsSetBytes;
  try {
    claimsSetBytes = (0,base64url/* decode */.D)(encodedPayload);
  } catch (cause) {
    throw new errors/* JWTInvalid */.Dp("Failed to base64url decode the payload", { cause });
  }
  let claimsSet;
  try {
    claimsSet = JSON.parse(buffer_utils/* strictDecoder */.u8.decode(claimsSetBytes));
  } catch (cause) {
    throw new errors/* JWTInvalid */.Dp("Failed to parse the decoded payload as JSON", { cause });
  }
  if (!(0,validate/* isObject */.Gv)(claimsSet))
    throw new errors/* JWTInvalid */.Dp("Invalid JWT Claims Set");
  return claimsSet;
}


// EXTERNAL MODULE: ./src/config/values.ts
var values = __webpack_require__(73750);
// EXTERNAL MODULE: ./src/github/client.ts
var client = __webpack_require__(96584);
// EXTERNAL MODULE: ./src/github/approval/run.ts
var run = __webpack_require__(7954);
;// CONCATENATED MODULE: ./src/github/approval/environment.ts






function environmentApprover(github, environment) {
    if (!environment) {
        throw (0,refusal/* invalidInput */.aY)('`approval: environment` needs the `environment` input.', "Set it to the name in the job's own `environment:` line, or choose another `approval`.");
    }
    return async ({ manifest }) => {
        await assertProtected(github, environment);
        assertEarlierJob(github, manifest);
        const approver = await approverOf(github, environment);
        const claimed = await assertRunsIn(github, environment);
        const evidence = `${environment} was approved in this run${claimed ? ', and the OIDC token puts this job in it' : ''}`;
        return { mode: 'environment', promise: 'exact', approver, evidence };
    };
}
const unreadable = (what) => (0,refusal/* notApproved */.f3)(`The token may not read ${what}, so no approval can be proved.`, "Add `actions: read` to the job's permissions.");
async function assertProtected({ api, repo }, name) {
    const { data } = await (0,client/* ask */.kA)('read the environment', 'actions: read', () => api.repos.getEnvironment({ ...repo, environment_name: name }).catch((error) => {
        if ((0,client/* statusOf */.c2)(error) !== 404)
            throw (0,client/* isForbidden */.US)(error) ? unreadable(`the environment ${name}`) : error;
        throw (0,refusal/* notApproved */.f3)(`The repository has no environment ${name}.`, 'Check the spelling, or run `tfseal setup` to create it with required reviewers. If your GitHub plan has none, use `approval: dispatch`.');
    }));
    // The job's token may not see teams, so the rule's list can be empty. The recorded approval is the proof.
    if (data.protection_rules?.some(({ type }) => type === 'required_reviewers'))
        return;
    throw (0,refusal/* notApproved */.f3)(`The environment ${name} has no required reviewers, so nobody had to approve this job.`, 'Run `tfseal setup` to add required reviewers to it. On a private repository that takes GitHub Enterprise; without it, use `approval: dispatch` or `approval: merge`.');
}
function assertEarlierJob(github, manifest) {
    (0,run/* assertThisRun */.g)(github, manifest);
    if (manifest.job !== github.origin.job)
        return;
    throw (0,refusal/* notApproved */.f3)('The plan was made in this job, after the job was approved, so the reviewer cannot have seen it.', 'Plan in a job of its own, with another ID, and let this one `need` it.');
}
/** One login for each approval of the environment in this run, whichever job or attempt it let through. */
async function approvalsOf({ api, repo, origin }, name) {
    const { data } = await (0,client/* ask */.kA)("read the run's approvals", 'actions: read', () => api.actions.getReviewsForRun({ ...repo, run_id: origin.run.id }).catch((error) => {
        throw (0,client/* isForbidden */.US)(error) ? unreadable("this run's approvals") : error;
    }));
    return data
        .filter(({ state, environments }) => state === 'approved' && environments.some((one) => (0,values/* sameEnvironment */.iE)(one.name, name)))
        .map(({ user }) => user.login);
}
async function approverOf(github, name) {
    const logins = await approvalsOf(github, name);
    if (logins.length > 0)
        return [...new Set(logins)].join(', ');
    throw (0,refusal/* notApproved */.f3)(`Nobody approved ${name} in this run.`, `Give the apply job the line \`environment: ${name}\`, and have a reviewer approve it. Bypassing the rule is no approval.`);
}
/** An approval names neither job nor attempt. Only the token shows that this job had to wait for one. */
async function assertRunsIn({ origin }, name) {
    if (!process.env.ACTIONS_ID_TOKEN_REQUEST_URL) {
        if (origin.run.attempt === 1)
            return false;
        throw (0,refusal/* notApproved */.f3)('In a re-run, the approval could be that of an earlier attempt, and this job has no OIDC token to show otherwise.', "Add `id-token: write` to the job's permissions, or start a new run.");
    }
    const token = await core.getIDToken('tfseal').catch((error) => {
        throw new refusal/* Refusal */.P_('github-failed', `GitHub gave this job no OIDC token: ${(0,refusal/* messageOf */.bD)(error).replace(/\s+/g, ' ')}`, {
            remedy: 'Re-run the job.',
        });
    });
    const claim = decodeJwt(token).environment;
    if (typeof claim === 'string' && (0,values/* sameEnvironment */.iE)(claim, name))
        return true;
    throw (0,refusal/* notApproved */.f3)(`This job runs ${typeof claim === 'string' ? `in the environment ${claim}` : 'in no environment'}, not in ${name}.`, `Give the job the line \`environment: ${name}\`.`);
}

// EXTERNAL MODULE: ./src/github/approval/issue.ts
var issue = __webpack_require__(69632);
// EXTERNAL MODULE: ./src/reviews/tally.ts
var tally = __webpack_require__(50927);
// EXTERNAL MODULE: ./src/seal/coverage.ts
var coverage = __webpack_require__(58243);
// EXTERNAL MODULE: ./src/ledger/standing.ts
var standing = __webpack_require__(97589);
// EXTERNAL MODULE: ./src/seal/consent.ts
var consent = __webpack_require__(35347);
// EXTERNAL MODULE: ./src/github/approval/merges.ts
var approval_merges = __webpack_require__(22890);
;// CONCATENATED MODULE: ./src/github/approval/merge-case.ts




async function caseOf(unit, fresh, merges) {
    const covering = await (0,approval_merges/* coveringOf */.Dv)(unit, merges);
    const { publications, applies, marks } = covering;
    const ruling = (0,consent/* ruleOn */.Y)(fresh, publications, applies);
    if (ruling.kind === 'approved' || ruling.obstacles[0].kind !== 'differs')
        return { ...covering, ruling };
    // It costs a request for each earlier pull request, so it is only asked where it can matter.
    const settled = await settledSince(publications, marks, merges);
    return { ...covering, ruling: (0,consent/* ruleOn */.Y)(fresh, publications, applies, settled) };
}
/**
 * A plan also shows what earlier merges had left unapplied. A run that has since brought the unit in line with the
 * code has settled what those showed, be it applied, reverted or changed again.
 */
async function settledSince(publications, marks, { commentsOf }) {
    const since = Math.min(...publications.map(({ publishedAt }) => publishedAt));
    const earlier = marks
        .filter(standing/* isSuccess */.oJ)
        .flatMap(({ unit: { id, pulls = [] }, entry }) => pulls.map((pull) => ({ id, pull, at: Date.parse(entry.recordedAt) })))
        .filter(({ at }) => at >= since);
    const settled = [];
    for (const { id, pull, at } of earlier.slice(0, coverage/* mostPulls */.cu)) {
        const before = (await commentsOf(pull)).filter(({ updatedAt }) => Date.parse(updatedAt) <= at);
        settled.push({ at, digests: before.flatMap(({ marker }) => marker.reviewed?.[id]?.digests ?? []) });
    }
    return settled;
}

// EXTERNAL MODULE: ./src/base/way-out.ts
var way_out = __webpack_require__(40611);
// EXTERNAL MODULE: ./src/apply/checks/approval.ts
var approval = __webpack_require__(13841);
// EXTERNAL MODULE: ./src/reviews/wording.ts
var reviews_wording = __webpack_require__(42005);
// EXTERNAL MODULE: ./src/seal/addressee.ts
var addressee = __webpack_require__(11879);
// EXTERNAL MODULE: ./src/ledger/approvals.ts
var approvals = __webpack_require__(65106);
;// CONCATENATED MODULE: ./src/github/approval/direct.ts





/** Records who gave the proof of an environment, a hash or an issue, so that further people can add theirs. */
async function directApprovers(host, proof, seal, own) {
    const { ledger } = host;
    const units = own.filter(({ id, name, status, plan }) => plan && status !== 'no-changes' && !proof.held?.has(name) && proof.reviewed?.has(id) !== false);
    if (units.length === 0)
        return { approvers: new Map(), doubts: [] };
    const entries = (await ledger?.read())?.entries ?? [];
    const { doubts = [], ...given } = await givenBy(proof, host, seal, entries);
    if (ledger)
        return { approvers: await (0,approvals/* addApproval */.$)(ledger, entries, seal, units, given), doubts };
    return {
        approvers: new Map(units.map(({ id }) => [id, given.approvers])),
        doubts: [...doubts, 'With `record: false`, the approvals of several runs do not add up.'],
    };
}
async function givenBy({ mode, approver, grant }, { github, environment }, { manifest }, entries) {
    if (mode === 'dispatch' || mode === 'issue') {
        const { approvers, doubts } = await alsoApproving(github, environment ?? manifest.environment);
        return { approvers: [...new Set([...(approver ? [approver] : []), ...approvers])], grant, doubts };
    }
    if (mode !== 'environment' || !environment)
        return { approvers: [] };
    // GitHub lists a run's approvals with no attempt, job or time. Those that an earlier job noted were not for this one.
    const tally = await approvalsOf(github, environment);
    const { id, attempt } = github.origin.run;
    const earlier = entries.find((entry) => entry.tally &&
        entry.run?.id === id &&
        (0,values/* sameEnvironment */.iE)(entry.environment, environment) &&
        (entry.run.attempt < attempt || Date.parse(entry.recordedAt) + 1000 < Date.parse(manifest.createdAt)));
    const candidates = [...new Set(addedTo(earlier?.tally ?? [], tally))];
    if (candidates.length === 1)
        return { approvers: candidates, tally, environment };
    const doubt = `${(0,wording/* few */.H$)(candidates)} approved ${environment} in this run, but GitHub does not say for which job or attempt, so none of these approvals counts for the review rules.`;
    return { approvers: [], tally, environment, doubts: [doubt] };
}
/** The event of such a run names its plan, so an approval of the environment is of that plan in any attempt. */
async function alsoApproving(github, environment) {
    try {
        return { approvers: environment ? await approvalsOf(github, environment) : [] };
    }
    catch (error) {
        if (!(0,refusal/* isRefusal */.vu)(error, 'not-approved'))
            throw error;
        const doubt = `Without \`actions: read\`, this job cannot see whether anyone approved ${environment} in this run.`;
        return { approvers: [], doubts: [doubt] };
    }
}
/** All of `now`, unless it is `before` and more. */
function addedTo(before, now) {
    const rest = [...now];
    for (const login of before) {
        if (!rest.includes(login))
            return now;
        rest.splice(rest.indexOf(login), 1);
    }
    return rest.length > 0 ? rest : now;
}

// EXTERNAL MODULE: ./src/plan/past.ts
var past = __webpack_require__(97035);
// EXTERNAL MODULE: ./src/plan/unreviewed.ts
var unreviewed = __webpack_require__(42997);
// EXTERNAL MODULE: ./src/reviews/at-apply.ts
var at_apply = __webpack_require__(28145);
// EXTERNAL MODULE: ./src/reviews/decide.ts
var reviews_decide = __webpack_require__(19197);
// EXTERNAL MODULE: ./src/reviews/match.ts
var match = __webpack_require__(63276);
// EXTERNAL MODULE: ./src/reviews/model.ts
var model = __webpack_require__(24432);
// EXTERNAL MODULE: ./src/github/coverage.ts
var github_coverage = __webpack_require__(57857);
// EXTERNAL MODULE: ./src/github/reviews/reviews.ts
var reviews = __webpack_require__(97664);
// EXTERNAL MODULE: ./src/github/reviews/rules.ts
var rules = __webpack_require__(55402);
// EXTERNAL MODULE: ./src/github/approval/merged-pull.ts + 1 modules
var merged_pull = __webpack_require__(19766);
;// CONCATENATED MODULE: ./src/github/approval/review-case.ts






async function rulesOf(github, commit, { configPath }) {
    const written = await (0,rules/* rulesAt */.h)(github, commit, configPath);
    return (0,model/* isUnknown */.t8)(written) ? written : written.rules;
}
function originsReader(github, { commit, line }, source) {
    const commitOf = (0,memo/* memo */.ph)(async (sha) => {
        const read = await (0,reviews/* readCommit */.kN)(github, sha);
        if ((0,model/* isUnknown */.t8)(read))
            return { rules: read, authors: [] };
        return { rules: await rulesOf(github, read.parent ?? sha, source), authors: read.authors };
    });
    return async (covering) => {
        const { unit, direct } = covering;
        const commits = [];
        for (const sha of direct)
            commits.push(await commitOf(sha));
        // The seal does not list all that it covers, so the rules at both ends hold for the rest.
        if (unit.hasMorePulls || unit.unmatched?.length === github_coverage/* mostUnmatched */.N$) {
            const { rules } = await commitOf(line.at(-1) ?? commit);
            commits.push({ rules, authors: [] }, { rules: await rulesOf(github, commit, source), authors: [] });
        }
        const pulls = coveredPulls(covering, line);
        const unshown = new Set(pulls.flatMap(({ pull, publication }) => (publication ? [] : pull.number)));
        const doubts = covering.pulls
            .filter(({ number }) => unshown.has(number))
            .flatMap(({ flaw, reviews }) => [
            ...(reviews?.doubts ?? []),
            ...(flaw && !flaw.isLabel ? [flaw.cause] : []),
        ]);
        return { pulls, commits, doubts };
    };
}
function coveredPulls({ unit, pulls, sources, publications }, line) {
    // An event's `base` can lag behind the commit that GitHub merges a pull request onto for its plan.
    const below = ({ pull, publishedAt }) => pulls.flatMap(({ number, mergeCommit, mergedAt }) => number !== pull && (mergedAt < publishedAt || !line.includes(mergeCommit)) ? number : []);
    return pulls.flatMap((merged) => {
        const { number, reviews } = merged;
        if (!reviews)
            throw new Error(`The reviews of pull request ${number} were not read.`);
        const { pull } = reviews;
        const hasNoRules = !(0,model/* isUnknown */.t8)(pull.rules) && pull.rules.length === 0;
        const isTrusted = hasNoRules || (0,merged_pull/* shownOf */.R)(merged, unit)?.isAttested;
        const found = isTrusted ? publications.find((one) => one.pull === number) : undefined;
        // One that only happens to be the branch's last can approve what it showed, and has no say in anything else.
        if (!sources.includes(number) && (hasNoRules || !found?.reviewed || found.standing === 'spent'))
            return [];
        return { pull, publication: found && { ...found, builtOn: [...found.builtOn, ...below(found)] } };
    });
}

;// CONCATENATED MODULE: ./src/github/approval/review-check.ts









/** Nothing, in a repository that neither has rules nor had any before this change. */
function rulesSourceOf(host, manifest) {
    return host.rules || manifest.ruled ? { configPath: manifest.config ?? host.configPath } : undefined;
}
const versionsIn = ({ pulls, commits }) => [
    ...pulls.map(({ pull }) => pull.rules),
    ...commits.map(({ rules }) => rules),
];
/** Holds the units of one seal to the review rules. */
function reviewCheck(host, manifest, merges, source) {
    const originsOf = originsReader(host.github, merges, source);
    const sealed = new Map((0,past/* withSuccessesIn */.bw)(manifest, merges.entries).units.map((unit) => [unit.id, unit]));
    const identified = (unit) => (0,past/* asAppliedIn */.Tx)(host.environment, sealed.get(unit.id) ?? unit, manifest);
    const presentRules = async () => {
        const committed = await rulesOf(host.github, merges.commit, source);
        // A step of the workflow may have written the config.
        return (0,model/* isUnknown */.t8)(committed) || committed.length > 0 ? committed : (host.rules ?? []);
    };
    /** `approvers` are those who approved the unit's fresh plan itself. */
    async function decide(covering, approvers = []) {
        const { unit, applies } = covering;
        const [present, origins] = [await presentRules(), await originsOf(covering)];
        const { pulls, commits, doubts } = origins;
        const about = { name: unit.name, pulls: pulls.map(({ pull }) => pull.number), doubts };
        if ((0,model/* isUnknown */.t8)(present))
            return { ...about, ...(0,tally/* undecided */.oo)({ kind: 'unit', name: unit.name }, present.cannotTell) };
        const subject = (0,match/* subjectOf */.et)(identified(unit), manifest);
        const rules = [present, ...versionsIn(origins)].flatMap(model/* knownOf */.bz);
        const asking = pulls.some(({ pull }) => pull.guarded) ? rules : (0,match/* rulesFor */.NP)(rules, subject);
        const logins = [...approvers, ...pulls.flatMap(({ pull }) => (0,reviews_decide/* whoMatters */.TG)((0,model/* knownOf */.bz)(pull.votes)))];
        const people = asking.length > 0 ? await host.people(logins, asking) : [];
        return { ...about, ...(0,at_apply/* decideApply */.B)({ subject, pulls, commits, present, approvers, applies }, people) };
    }
    async function assertUnruled(covering) {
        for (const rules of [await presentRules(), ...versionsIn(await originsOf(covering))]) {
            if ((0,model/* isUnknown */.t8)(rules))
                throw (0,refusal/* notApproved */.f3)(`The review rules cannot be read. ${rules.cannotTell}`, 'Nothing was applied. Re-run this job once they can be.');
            (0,unreviewed/* assertNoReviewNeeded */.vj)(rules, manifest, [identified(covering.unit)]);
        }
    }
    return { decide, assertUnruled };
}

;// CONCATENATED MODULE: ./src/github/approval/reviews.ts










/**
 * Adds the review rules to an approval of the seal itself. If one is not met, the whole job is refused, so that the
 * seal stays unspent for the next person to approve.
 */
function withReviews(approver, host) {
    return async (seal, own) => {
        const { manifest } = seal;
        const proof = await approver(seal, own);
        const source = rulesSourceOf(host, manifest);
        if (!source)
            return proof;
        const sealed = own.filter(({ status, archive }) => status === 'changes' || archive);
        const units = (0,addressee/* reachableUnits */.tR)((0,approval/* coveredUnits */.Q)(sealed, proof), manifest.units);
        if (units.length === 0)
            return proof;
        // It is recorded first, so that this approval is kept even if GitHub then fails.
        const direct = proof.promise === 'unreviewed' ? undefined : await directApprovers(host, proof, seal, units);
        const merges = await (0,approval_merges/* readMerges */.yc)(host.github, seal, { ledger: host.ledger, source });
        const check = reviewCheck(host, manifest, merges, source);
        if (!direct) {
            for (const unit of units)
                await check.assertUnruled(await (0,approval_merges/* coveringOf */.Dv)(unit, merges));
            return proof;
        }
        const results = [];
        for (const unit of units)
            results.push(await check.decide(await (0,approval_merges/* coveringOf */.Dv)(unit, merges), direct.approvers.get(unit.id)));
        if (!results.every(tally/* isMet */.TD)) {
            const advice = adviceOn(results, proof.mode, host.ledger !== undefined);
            throw refusalOf([...shortfallOf(results), ...direct.doubts], advice);
        }
        return {
            ...withReviewers(proof, results),
            pulls: new Map(results.map(({ name, pulls }) => [name, pulls])),
        };
    };
}
const deeds = {
    environment: 'let through',
    dispatch: 'typed',
    merge: 'merged',
    issue: 'closed',
};
/** Where a rule matched, only those who counted for it are approvers. Whoever set the apply off moves to the evidence. */
function withReviewers(proof, results) {
    const { counted } = (0,tally/* joinDecisions */.A3)(results);
    if (counted.length === 0)
        return proof;
    const approver = counted.join(', ');
    const deed = proof.approver ? ` (${deeds[proof.mode] ?? 'given'} by ${proof.approver})` : '';
    const ofUnits = results.map((unit) => [unit.name, unit.counted.length > 0 ? unit.counted : (proof.approver?.split(', ') ?? [])]);
    return {
        ...proof,
        approver,
        byRules: true,
        approversOf: new Map(ofUnits.filter(([, logins]) => logins.join(', ') !== approver)),
        evidence: `${proof.evidence}${deed}; the review rules are met by ${(0,wording/* few */.H$)(counted, 10)}`,
    };
}
const notMet = 'The review rules are not met.';
/** What is still needed, and then why an approval that somebody gave may not have counted. */
function shortfallOf(results) {
    const short = results.filter((result) => !(0,tally/* isMet */.TD)(result));
    return [
        ...(0,reviews_wording/* unmetLines */.$q)((0,tally/* joinDecisions */.A3)(short), { pulls: true, merged: true }),
        ...new Set(short.flatMap(({ doubts }) => doubts)),
    ];
}
/** The step that comes before, or in place of, an approval by hash. */
function adviceOn(results, mode, isRecorded) {
    if (results.some(({ unmet }) => unmet.some(({ kind }) => kind === 'unknown')))
        return 'Once the reviews can be checked, re-run this job.';
    if (!isRecorded)
        return 'One more person can approve by hash. For the approvals of several to add up, remove `record: false`.';
    const rerun = mode === 'environment' ? ', or approve the environment in a re-run of this job' : '';
    return `Approvals add up, so each person who is still needed can approve by hash${rerun}.`;
}
const mostInMessage = 3;
function refusalOf(lines, advice) {
    return (0,refusal/* notApproved */.f3)([notMet, ...lines.slice(0, mostInMessage)].join(' '), {
        ...(0,way_out/* approveByHash */.L)(`Nothing was applied. ${advice}`),
        detail: lines.slice(mostInMessage).join('\n') || undefined,
    });
}

;// CONCATENATED MODULE: ./src/github/approval/merge-holds.ts





const tooMany = (name) => ({
    code: 'not-approved',
    cause: `More than ${coverage/* mostPulls */.cu} pull requests have changed ${(0,wording/* labelOf */.Wy)(name)} since it was last applied.`,
    details: [],
});
const heldWith = (pull, name) => ({
    code: 'needs-review',
    cause: `Pull request ${pull} also changes ${(0,wording/* labelOf */.Wy)(name)}, whose fresh plan is not the reviewed one.`,
    details: [],
});
const merge_holds_unreviewed = (result, isRecorded) => ({
    code: 'not-approved',
    cause: [notMet, ...shortfallOf([result])].join(' '),
    details: [],
    advice: adviceOn([result], 'merge', isRecorded),
});
const unreviewedWith = (pull, name) => ({
    code: 'not-approved',
    cause: `Pull request ${pull} also changes ${(0,wording/* labelOf */.Wy)(name)}, which lacks reviews.`,
    details: [],
});
function holdOf(obstacles, { unit, pulls, direct }) {
    const [{ kind, pulls: numbers }] = obstacles;
    const details = obstacles.flatMap((obstacle) => obstacle.details);
    const flawsOf = (some) => some.flatMap(({ flaw }) => flaw ?? []);
    const pushes = direct.length > 0 ? [`Commit ${(0,wording/* few */.H$)(direct.map(wording/* short */.h0), 3)} is not the merge of a pull request.`] : [];
    const unplanned = flawsOf(pulls).filter(({ isLabel }) => !isLabel);
    const context = [...pushes, ...unplanned.slice(0, 3).map(({ cause }) => cause)];
    switch (kind) {
        case 'differs': {
            const cause = `The fresh plan does not do the same as what was reviewed in ${(0,coverage/* pullsLabel */.Rd)(numbers)}.`;
            return { code: 'needs-review', cause: [cause, ...context].join(' '), details };
        }
        case 'spent': {
            const cause = `The approval of ${(0,coverage/* pullsLabel */.Rd)(numbers)} was already used for an apply. Either that apply failed, or something has changed since, so the fresh plan needs a new approval.`;
            return { code: 'already-applied', cause, details };
        }
        case 'withheld': {
            const flaws = flawsOf(pulls.filter(({ number }) => numbers.includes(number)));
            const cause = flaws
                .slice(0, 3)
                .map((flaw) => flaw.cause)
                .join(' ');
            return { code: 'not-approved', cause, details, unlabelled: numbers };
        }
        case 'unpublished': {
            const silent = pulls.filter(({ shown }) => !shown.has(unit.id)).map(({ number }) => number);
            const unshown = silent.length > 0
                ? `${(0,wording/* labelOf */.Wy)(unit.name)} has no plan of its own on ${(0,coverage/* pullsLabel */.Rd)(silent)}. It was left out there, waited for the outputs of another unit, or was not planned with the same \`environment\` and \`workspace\`.`
                : 'No pull request that was merged since the last apply showed these changes.';
            const cause = context.join(' ') || unshown;
            const late = direct.length > 0 ? 'If it was merged a moment ago, re-run this job.' : undefined;
            return { code: 'not-approved', cause, details, advice: late ?? unplanned[0]?.advice };
        }
    }
}
/** What a report says of a unit that stays behind while others are applied. */
function reasonOf({ cause, details, unlabelled }) {
    const remedy = unlabelled ? 'Add the label. Then re-run all jobs, or the next merge applies it.' : '';
    return [cause, ...details.slice(0, 3).map((text) => `(${text})`), remedy].join(' ').trim();
}
const gravity = ['needs-review', 'already-applied', 'not-approved'];
/** The refusal of a job that can apply none of its units. `holds` are by the unit's name. */
function merge_holds_refusalOf(holds) {
    const all = [...holds.values()];
    const code = gravity.find((one) => all.some((hold) => hold.code === one)) ?? 'not-approved';
    const causes = [...new Set(all.map(({ cause }) => cause))];
    const detail = [...holds].flatMap(([name, { details }]) => details.map((text) => `${(0,wording/* labelOf */.Wy)(name)}: ${text}`));
    const unlabelled = [...new Set(all.flatMap((hold) => hold.unlabelled ?? []))];
    const relabel = `add the label to ${(0,coverage/* pullsLabel */.Rd)(unlabelled)} and re-run this job.`;
    const advice = new Set(all.flatMap((hold) => hold.advice ?? []));
    if (unlabelled.length > 0)
        advice.add(`For what lacks only the label, ${relabel}`);
    const remedy = all.every((hold) => hold.unlabelled)
        ? { remedy: `To apply it, ${relabel}` }
        : (0,way_out/* approveByHash */.L)(['Nothing was applied.', ...advice].join(' '));
    return new refusal/* Refusal */.P_(code, causes.slice(0, 5).join(' '), {
        ...remedy,
        detail: detail.join('\n') || undefined,
    });
}

;// CONCATENATED MODULE: ./src/github/approval/merge.ts








/**
 * Each pull request approves the changes that it showed. A unit is applied if all of its changes are approved, and
 * have the reviews that the rules ask for. To merge is no review.
 */
function mergeApprover(host, byMerge) {
    const { github, ledger } = host;
    return async (seal, units) => {
        const { manifest } = seal;
        (0,run/* assertThisRun */.g)(github, manifest);
        const proof = { mode: 'merge', promise: 'equivalent' };
        const held = new Map(units.filter(({ status }) => status === 'provisional').map(({ name }) => [name, waitsForOutputs]));
        const changing = units.flatMap((unit) => unit.status === 'changes' && unit.plan ? { unit, fresh: unit.plan.review } : []);
        if (changing.length === 0)
            return { ...proof, held, evidence: 'there is nothing to approve' };
        const source = rulesSourceOf(host, manifest);
        const merges = await (0,approval_merges/* readMerges */.yc)(github, seal, { ledger, byMerge, source });
        const cases = [];
        const holds = new Map();
        for (const { unit, fresh } of changing) {
            if (unit.hasMorePulls)
                holds.set(unit.name, tooMany(unit.name));
            else
                cases.push(await caseOf(unit, fresh, merges));
        }
        const check = source && reviewCheck(host, manifest, merges, source);
        const reviews = new Map();
        for (const one of cases)
            if (check && one.ruling.kind === 'approved')
                reviews.set(one, await check.decide(one));
        const approved = decide(cases, reviews, holds, ledger !== undefined);
        const { last } = merges;
        const isExcused = last.length > 0 && changing.every(({ unit }) => last.every((pull) => isBystander(pull, unit)));
        if (approved.size === 0 && !isExcused)
            throw merge_holds_refusalOf(holds);
        for (const [name, hold] of holds)
            held.set(name, reasonOf(hold));
        const met = [...approved.keys()].flatMap((one) => reviews.get(one) ?? []);
        return withReviewers({ ...proof, held, ...grantOf(approved) }, met);
    };
}
const waitsForOutputs = 'It needs outputs of a unit that is not applied yet, so no pull request could show its final plan.';
/** A merge that is in order, and is not about a unit, does not fail for what others left undone there. */
const isBystander = ({ number, isSkipped, flaw, shown }, unit) => isSkipped ||
    (!flaw && !shown.get(unit.id)?.reviewed && !(unit.hasMorePulls && unit.pulls?.includes(number)));
/** Gives the approved units with those who approve, and adds the others to `holds`. */
function decide(cases, reviews, holds, isRecorded) {
    // Its reviewers approved a pull request as a whole, so one that falls short in a unit is not relied on for another.
    const unsettled = new Map();
    for (const one of cases) {
        const { ruling, unit } = one;
        const review = reviews.get(one);
        if (ruling.kind === 'held') {
            holds.set(unit.name, holdOf(ruling.obstacles, one));
            const [{ kind, pulls }] = ruling.obstacles;
            for (const pull of kind === 'differs' ? pulls : [])
                unsettled.set(pull, heldWith(pull, unit.name));
        }
        else if (review && !(0,tally/* isMet */.TD)(review)) {
            holds.set(unit.name, merge_holds_unreviewed(review, isRecorded));
            for (const pull of review.unmet.flatMap(({ about }) => about.pull ?? []))
                if (!unsettled.has(pull))
                    unsettled.set(pull, unreviewedWith(pull, unit.name));
        }
    }
    const approved = new Map();
    for (const one of cases) {
        const { ruling, unit } = one;
        if (ruling.kind !== 'approved' || holds.has(unit.name))
            continue;
        const approvers = [...ruling.by.values()];
        const doubted = approvers.find((pulls) => pulls.every((pull) => unsettled.has(pull))) ?? [];
        const [hold] = doubted.flatMap((pull) => unsettled.get(pull) ?? []);
        if (hold)
            holds.set(unit.name, hold);
        else
            approved.set(one, (0,coverage/* ascending */.V_)(approvers.flat()));
    }
    return approved;
}
function grantOf(approved) {
    const numbers = (0,coverage/* ascending */.V_)([...approved.values()].flat());
    if (numbers.length === 0)
        return { evidence: 'no pull request approves these changes, so nothing is applied' };
    const pulls = [...approved.keys()].flatMap((one) => one.pulls);
    const mergers = numbers.flatMap((number) => pulls.find((pull) => pull.number === number)?.merger ?? []);
    return {
        evidence: `${(0,coverage/* pullsLabel */.Rd)(numbers)} ${numbers.length === 1 ? 'was' : 'were'} merged with an equivalent plan`,
        approver: [...new Set(mergers)].join(', ') || undefined,
        grant: numbers.map((number) => `pull/${number}`).join(' '),
        pulls: new Map([...approved.keys()].map((one) => [one.unit.name, one.pulls.map(({ number }) => number)])),
    };
}

// EXTERNAL MODULE: ./src/github/artifacts.ts
var artifacts = __webpack_require__(4616);
// EXTERNAL MODULE: ./src/github/audience.ts
var audience = __webpack_require__(50249);
// EXTERNAL MODULE: ./src/github/reviews/people.ts
var people = __webpack_require__(54342);
// EXTERNAL MODULE: ./src/report/fold/fold.ts + 4 modules
var fold = __webpack_require__(20707);
// EXTERNAL MODULE: ./src/rollout/rollout.ts + 22 modules
var rollout = __webpack_require__(29518);
// EXTERNAL MODULE: ./src/actions/comment.ts + 5 modules
var comment = __webpack_require__(77630);
// EXTERNAL MODULE: ./src/actions/rescue.ts
var rescue = __webpack_require__(41574);
// EXTERNAL MODULE: ./src/actions/runner.ts
var runner = __webpack_require__(3197);
// EXTERNAL MODULE: ./src/actions/step.ts
var actions_step = __webpack_require__(67521);
// EXTERNAL MODULE: ./src/actions/stored-seal.ts
var stored_seal = __webpack_require__(12984);
;// CONCATENATED MODULE: ./src/actions/apply.ts























const applyAction = { name: 'apply', command: 'apply', run: apply_run, outputsOf };
async function apply_run(step) {
    const { job, settings, github } = step;
    const { sha256, 'seal-path': sealPath } = settings;
    if (!sha256) {
        throw (0,refusal/* invalidInput */.aY)('`sha256` is empty.', "Pass the plan step's `sha256` output through the plan job's `outputs`. A preview has none, and GitHub drops a job output that contains a masked value: look for a short secret.");
    }
    if (github.origin.event === 'merge_group') {
        throw (0,refusal/* notApproved */.f3)('A merge queue tests code that may never be merged, so nothing is applied there.', 'Apply in the run that the push to the branch starts.');
    }
    const key = await (0,runner/* keyFrom */.S)(settings.key, job);
    const request = { ...(0,to_request/* applyRequest */.CG)(settings), sha256 };
    const { approval } = settings;
    const where = approval === 'dispatch' ? 'any run' : approval === 'none' ? 'this run first' : 'this run';
    const artifact = (0,memo/* once */.Oo)(() => (0,stored_seal/* findSealArtifact */.t)(github, sha256, where));
    const approver = approverFor(step, async () => (sealPath ? undefined : (await artifact()).runId));
    const host = {
        origin: github.origin,
        fetchSeal: async () => {
            if (sealPath)
                return (0,external_node_path_.resolve)(job.root, sealPath);
            const directory = job.scratch.directory('artifact');
            await (0,artifacts/* downloadArtifact */.bk)(github, await artifact(), directory);
            return directory;
        },
        key: () => (key ? Promise.resolve(key) : Promise.reject(missingKey())),
        approver,
        ledger: (0,actions_step/* ledgerFor */.b)(step),
        now: Date.now,
        idToken: (0,runner/* idTokenSource */.kn)(),
        holdsLogs: false,
        keepState: (id, encrypted) => (0,rescue/* rescue */.i)(github, id, encrypted),
    };
    const { outcome, events } = await (0,fold/* conclude */.Ep)('apply', job, (emit) => (0,rollout/* rollOut */.O)(job, request, host, emit));
    const audience = audienceFor(step, events);
    return {
        outcome: (0,fold/* fold */.AU)(outcome, unappliedIn(outcome).map(base_events/* warned */.k9)),
        audience,
        announce: (report) => (0,comment/* comment */.Im)(github, settings, report, { audience, ledger: host.ledger }),
    };
}
function approverFor(step, storedBy) {
    const { settings, github } = step;
    const mode = settings.approval ?? 'environment';
    if (settings.label && mode !== 'merge') {
        throw (0,refusal/* invalidInput */.aY)(`\`label\` is set, but \`approval: ${mode}\` does not look at labels.`, 'Set `approval: merge`, or remove `label`.');
    }
    const host = {
        github,
        ledger: (0,actions_step/* ledgerFor */.b)(step),
        environment: settings.environment,
        rules: settings.file.reviews,
        configPath: settings.config,
        people: (0,people/* peopleReader */.R)(github, settings['teams-token']),
    };
    switch (mode) {
        case 'environment':
            return withReviews(environmentApprover(github, settings.environment), host);
        case 'dispatch':
            return withReviews((0,dispatch/* dispatchApprover */.I)(github, storedBy), host);
        case 'issue':
            return withReviews((0,issue/* issueApprover */.r)(github), host);
        case 'none':
            return withReviews(() => Promise.resolve({ mode, promise: 'unreviewed', evidence: '`approval` is none' }), host);
        case 'merge':
            return mergeApprover(host, { label: settings.label, skipTypes: settings.file['skip-commit-types'] });
    }
}
function missingKey() {
    return (0,refusal/* invalidInput */.aY)('`key` is empty.', "Pass the secret that holds the private key. An environment's secrets reach only a job that names it under `environment:`.");
}
function audienceFor({ settings, github }, events) {
    const usual = (0,comment/* deployCommentId */.mD)(settings);
    const opened = events.find((event) => event.kind === 'opened');
    if (!opened)
        return { id: usual, pulls: [], commits: (0,github_coverage/* isAboutItsCommit */.TN)(github) ? [github.origin.commit] : [] };
    const { manifest } = opened.seal;
    return (0,audience/* audienceOfApply */.G)({
        manifest,
        own: opened.units,
        id: settings['comment-id'] ?? manifest.commentId ?? usual,
        approved: events.find((event) => event.kind === 'approved')?.proof.pulls,
    });
}
const mostWarnings = 5;
/** A run that ends well although it leaves merged code unapplied must not pass unnoticed. */
function unappliedIn({ units, error }) {
    const left = error ? [] : units.filter(({ status }) => status === 'remaining');
    const byReason = new Map();
    for (const unit of left)
        (0,memo/* addTo */.DN)(byReason, unit.reasons.at(-1) ?? '', unit);
    const groups = [...byReason];
    const warningOf = (some, why) => `Not applied: ${(0,wording/* few */.H$)(some.map(({ name }) => (0,wording/* labelOf */.Wy)(name)))}${/^[a-z]/.test(why) ? ` (${why}).` : `. ${why}`}`.trim();
    const others = groups.slice(mostWarnings).flatMap(([, some]) => some);
    return [
        ...groups.slice(0, mostWarnings).map(([why, some]) => warningOf(some, why)),
        ...(others.length > 0 ? [warningOf(others, '')] : []),
    ];
}
function outputsOf({ units, approval }) {
    const named = (wanted) => JSON.stringify(units.filter(({ status }) => status === wanted).map(({ name }) => name));
    return {
        applied: named('applied'),
        remaining: named('remaining'),
        approver: approval?.approver,
        outputs: (0,json/* stringifyJson */.sd)(Object.fromEntries(units.flatMap(({ name, outputs }) => (outputs ? [[name, outputs]] : [])))),
    };
}


/***/ }),

/***/ 41574:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ rescue)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var age_encryption__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86662);
/* harmony import */ var _github_artifacts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4616);
/* harmony import */ var _runner_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3197);





const rescueRetentionDays = 30;
async function rescue(github, id, encrypted) {
    const { run: thisRun, repository } = github.origin;
    const [name, file] = [`tfseal-errored-${id}-${thisRun.attempt}`, 'errored.tfstate.age'];
    // The disk may be full, the upload may fail, and "Re-run all jobs" discards the artifacts of earlier attempts.
    (0,_runner_js__WEBPACK_IMPORTED_MODULE_4__/* .printInert */ .C6)(age_encryption__WEBPACK_IMPORTED_MODULE_2__/* .armor.encode */ .yE.encode(encrypted));
    try {
        const directory = (0,_runner_js__WEBPACK_IMPORTED_MODULE_4__/* .keptDirectory */ .Un)('errored');
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, file), encrypted);
        await (0,_github_artifacts_js__WEBPACK_IMPORTED_MODULE_3__/* .uploadArtifact */ .mz)(github, name, directory, [file], rescueRetentionDays);
        return {
            where: `the artifact ${name}, and in this job's log`,
            file,
            fetch: `gh run download ${thisRun.id} --repo ${repository} --name ${name}`,
        };
    }
    catch {
        return {
            where: `this job's log, as it could not be uploaded: save the AGE ENCRYPTED FILE block as ${file}`,
            file,
        };
    }
}


/***/ }),

/***/ 12984:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ reopenSeal),
/* harmony export */   t: () => (/* binding */ findSealArtifact)
/* harmony export */ });
/* harmony import */ var _base_events_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(71128);
/* harmony import */ var _base_memo_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(59987);
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36069);
/* harmony import */ var _base_wording_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(40697);
/* harmony import */ var _config_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73750);
/* harmony import */ var _github_approval_dispatch_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76261);
/* harmony import */ var _github_artifacts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4616);
/* harmony import */ var _plan_matrix_legs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(15252);
/* harmony import */ var _report_fold_fold_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(20707);
/* harmony import */ var _seal_addressee_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(11879);
/* harmony import */ var _seal_seal_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(68368);











async function findSealArtifact(github, sha256, where) {
    const name = (0,_github_artifacts_js__WEBPACK_IMPORTED_MODULE_3__/* .sealArtifactName */ .NM)(sha256);
    const own = where === 'any run' ? undefined : (await (0,_github_artifacts_js__WEBPACK_IMPORTED_MODULE_3__/* .artifactsOfRun */ .Ye)(github)).find((one) => one.name === name);
    const found = own ?? (where === 'this run' ? undefined : await (0,_github_artifacts_js__WEBPACK_IMPORTED_MODULE_3__/* .findInRepository */ .xm)(github, name));
    if (found)
        return found;
    throw new _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_('plan-missing', `${where === 'this run' ? 'This run' : 'The repository'} has no artifact ${name}.`, {
        remedy: 'Check the hash. If the artifact has expired or was deleted, plan again. A plan made with `upload: false` needs `seal-path` here.',
    });
}
/** Gives out the legs of an earlier run's seal, for a run that applies it by its hash. */
async function reopenSeal(step, sha256) {
    const { job, settings, github } = step;
    const { environment } = settings;
    const { outcome, result } = await (0,_report_fold_fold_js__WEBPACK_IMPORTED_MODULE_5__/* .conclude */ .Ep)('plan', job, async (emit) => {
        emit({ kind: 'subject', environment });
        const artifact = await findSealArtifact(github, sha256, 'any run');
        const directory = job.scratch.directory('artifact');
        await (0,_github_artifacts_js__WEBPACK_IMPORTED_MODULE_3__/* .downloadArtifact */ .bk)(github, artifact, directory);
        const seal = await (0,_seal_seal_js__WEBPACK_IMPORTED_MODULE_7__/* .openSeal */ .Ip)(directory, sha256, job.scratch.directory('seal'));
        const { manifest } = seal;
        // A leg chooses a runner and a role, so it must not come from a seal that a pull request made.
        await (0,_github_approval_dispatch_js__WEBPACK_IMPORTED_MODULE_2__/* .dispatchApprover */ .I)(github, () => Promise.resolve(artifact.runId))(seal, []);
        const addressee = { environment, units: [] };
        const units = environment ? (0,_seal_addressee_js__WEBPACK_IMPORTED_MODULE_6__/* .unitsFor */ .P4)(manifest, addressee) : manifest.units;
        if (units.length === 0 && manifest.units.length > 0)
            throw (0,_seal_addressee_js__WEBPACK_IMPORTED_MODULE_6__/* .notAddressed */ .lf)(manifest, addressee);
        emit({ kind: 'seal-read', seal, units, details: await (0,_seal_seal_js__WEBPACK_IMPORTED_MODULE_7__/* .detailsOf */ .cz)(seal) });
        const isOwn = (leg) => !environment || !leg.environment || (0,_config_values_js__WEBPACK_IMPORTED_MODULE_1__/* .sameEnvironment */ .iE)(leg.environment, environment);
        const legs = (manifest.legs ?? legsOfOneJob(manifest)).filter(isOwn);
        emit((0,_base_events_js__WEBPACK_IMPORTED_MODULE_8__/* .noticed */ .hj)(`Run ${artifact.runId} made this plan. It is applied in ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_9__/* .plural */ .LS)(legs.length, 'job')}.`));
        return { legs, failure: undefined };
    });
    return { outcome, legs: result?.legs ?? [] };
}
/** One job planned these units, so one for each environment can apply them. */
function legsOfOneJob({ units, environment: planned = '' }) {
    const groups = new Map();
    for (const { name, environment = planned } of units)
        (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_10__/* .addTo */ .DN)(groups, environment, name);
    const legs = [...groups].map(([environment, names], index) => ({
        ...{ leg: `stored-${index + 1}`, environment, 'engine-version': '' },
        units: names.join('\n'),
    }));
    return (0,_plan_matrix_legs_js__WEBPACK_IMPORTED_MODULE_4__/* .legsToApply */ .PC)(legs, units);
}


/***/ }),

/***/ 76261:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ dispatchApprover)
/* harmony export */ });
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36069);
/* harmony import */ var _base_wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40697);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96584);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19556);
/* harmony import */ var _deployments_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16887);





/** `storedBy` gives the run that uploaded the seal, unless the user carried it. */
function dispatchApprover(github, storedBy) {
    const { api, repo, origin, payload } = github;
    const planAgain = {
        remedy: 'Plan on this branch, review that plan, and give its hash to a manual run.',
        way: { kind: 'plan-again' },
    };
    return async ({ sha256, manifest }) => {
        const typed = Object.values(payload.inputs ?? {}).some((value) => typeof value === 'string' && value.toLowerCase().includes(sha256));
        if (origin.event !== 'workflow_dispatch' || !typed) {
            throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .notApproved */ .f3)('Nobody typed this SHA-256 into a manual run.', 'Start the workflow by hand with the hash from the reviewed plan as an input, and pass that input on as `sha256`.');
        }
        if (payload.sender?.type !== 'User') {
            throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .notApproved */ .f3)('This run was started by a bot, not by a person.', 'Have a person review the plan and start the run.');
        }
        const runId = manifest.run?.id;
        if (runId === undefined || runId !== ((await storedBy()) ?? runId)) {
            throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .notApproved */ .f3)('The artifact with this plan was uploaded by another run than the one that made the plan.', planAgain);
        }
        // The manifest is the planning job's own word, and a pull request can change what that job does.
        const { data: run } = await (0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .ask */ .kA)("read the plan's run", 'actions: read', () => api.actions.getWorkflowRun({ ...repo, run_id: runId }));
        if ((0,_context_js__WEBPACK_IMPORTED_MODULE_2__/* .isPullRequestEvent */ .T5)(run.event)) {
            throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .notApproved */ .f3)('The plan is of a pull request, whose code was not merged.', planAgain);
        }
        if (run.head_branch !== (0,_base_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .branchOf */ .W0)(origin.ref) || manifest.ref !== origin.ref) {
            throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .notApproved */ .f3)(`The plan is of ${run.head_branch ?? 'no branch'}, and this run of ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .branchOf */ .W0)(origin.ref)}.`, planAgain);
        }
        const isLater = run.head_sha !== origin.commit;
        const isBehind = async () => (await (0,_deployments_js__WEBPACK_IMPORTED_MODULE_3__/* .placeCommit */ .jl)(github, origin.commit, run.head_sha)) === 'later';
        if (manifest.commit !== run.head_sha || (isLater && !(await isBehind()))) {
            throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .notApproved */ .f3)(`The plan is of commit ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .short */ .h0)(manifest.commit ?? run.head_sha)}, which does not lead to this run's ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .short */ .h0)(origin.commit)}.`, planAgain);
        }
        return {
            mode: 'dispatch',
            promise: 'exact',
            laterCommit: isLater ? origin.commit : undefined,
            approver: payload.sender.login,
            evidence: `the hash from run ${runId} was typed into this one`,
        };
    };
}


/***/ }),

/***/ 77410:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D0: () => (/* binding */ decoder),
/* harmony export */   lF: () => (/* binding */ encode),
/* harmony export */   u8: () => (/* binding */ strictDecoder),
/* harmony export */   xW: () => (/* binding */ concat),
/* harmony export */   y4: () => (/* binding */ decodeBase64)
/* harmony export */ });
/* unused harmony exports digest, encodeBase64, encoder, uint32be, uint64be */
const encoder = new TextEncoder(), decoder = new TextDecoder(), strictDecoder = new TextDecoder("utf-8", { fatal: !0 }), UINT32_RANGE = (/* unused pure expression or super */ null && (2 ** 32));
function concat(...buffers) {
  const size = buffers.reduce((acc, { length }) => acc + length, 0), buf = new Uint8Array(size);
  let i = 0;
  for (const buffer of buffers)
    buf.set(buffer, i), i += buffer.length;
  return buf;
}
function writeUInt32BE(buf, value, offset) {
  if (value < 0 || value >= UINT32_RANGE)
    throw new RangeError(`value must be >= 0 and <= ${UINT32_RANGE - 1}. Received ${value}`);
  buf.set([value >>> 24, value >>> 16, value >>> 8, value & 255], offset);
}
function uint64be(value) {
  const high = Math.floor(value / UINT32_RANGE), low = value % UINT32_RANGE, buf = new Uint8Array(8);
  return writeUInt32BE(buf, high, 0), writeUInt32BE(buf, low, 4), buf;
}
function uint32be(value) {
  const buf = new Uint8Array(4);
  return writeUInt32BE(buf, value), buf;
}
const NON_ASCII = /[^\x00-\x7f]/;
function encode(string) {
  if (typeof string == "string" && string.length >= 128) {
    if (NON_ASCII.test(string))
      throw new TypeError("non-ASCII string encountered in encode()");
    return encoder.encode(string);
  }
  const bytes = new Uint8Array(string.length);
  for (let i = 0; i < string.length; i++) {
    const code = string.charCodeAt(i);
    if (code > 127)
      throw new TypeError("non-ASCII string encountered in encode()");
    bytes[i] = code;
  }
  return bytes;
}
function encodeBase64(input, url = !1) {
  if (Uint8Array.prototype.toBase64)
    return input.toBase64({ alphabet: url ? "base64url" : "base64", omitPadding: url });
  const CHUNK_SIZE = 32768, arr = [];
  for (let i = 0; i < input.length; i += CHUNK_SIZE)
    arr.push(String.fromCharCode.apply(null, input.subarray(i, i + CHUNK_SIZE)));
  const encoded = btoa(arr.join(""));
  return url ? encoded.replace(/=/g, "").replace(/\+/g, "-").replace(/\//g, "_") : encoded;
}
function decodeBase64(encoded, url = !1) {
  if (Uint8Array.fromBase64)
    return Uint8Array.fromBase64(encoded, { alphabet: url ? "base64url" : "base64" });
  if (url) {
    if (encoded.includes("+") || encoded.includes("/"))
      throw new TypeError("Invalid base64url");
    encoded = encoded.replace(/-/g, "+").replace(/_/g, "/");
  }
  const binary = atob(encoded), bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++)
    bytes[i] = binary.charCodeAt(i);
  return bytes;
}
async function digest(algorithm, data) {
  return new Uint8Array(await crypto.subtle.digest(algorithm, data));
}



/***/ }),

/***/ 47784:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fw: () => (/* binding */ validateAlgorithms),
/* harmony export */   Gv: () => (/* binding */ isObject),
/* harmony export */   J0: () => (/* binding */ validateB64),
/* harmony export */   MV: () => (/* binding */ encodeAsciiMember),
/* harmony export */   OX: () => (/* binding */ parseJoseHeader),
/* harmony export */   fV: () => (/* binding */ isJwkSet),
/* harmony export */   fz: () => (/* binding */ isDisjoint),
/* harmony export */   h2: () => (/* binding */ decodeBase64url),
/* harmony export */   nI: () => (/* binding */ validateCrit),
/* harmony export */   qc: () => (/* binding */ JWS_RECOGNIZED)
/* harmony export */ });
/* unused harmony exports JWE_RECOGNIZED, assertNotSet, assertUint8Array, serializeJoseHeader, validateCritDuplicates */
/* harmony import */ var _util_errors_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5674);
/* harmony import */ var _util_base64url_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(71445);
/* harmony import */ var _buffer_utils_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77410);



function assertUint8Array(input, label) {
  if (!(input instanceof Uint8Array))
    throw new TypeError(`${label} must be an instance of Uint8Array`);
}
function isObject(input) {
  if (typeof input != "object" || input === null || Object.prototype.toString.call(input) !== "[object Object]")
    return !1;
  const prototype = Object.getPrototypeOf(input);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}
function isJwkSet(input) {
  return isObject(input) && Array.isArray(input.keys) && Array.from(input.keys).every(isObject);
}
function isDisjoint(...headers) {
  const parameters = /* @__PURE__ */ new Set();
  for (const header of headers)
    if (header)
      for (const parameter of Object.keys(header)) {
        if (parameters.has(parameter))
          return !1;
        parameters.add(parameter);
      }
  return !0;
}
function assertNotSet(value, name) {
  if (value !== void 0)
    throw new TypeError(`${name} can only be called once`);
}
function decodeBase64url(value, label, ErrorClass) {
  try {
    return (0,_util_base64url_js__WEBPACK_IMPORTED_MODULE_0__/* .decode */ .D)(value);
  } catch (cause) {
    throw new ErrorClass(`Failed to base64url decode the ${label}`, { cause });
  }
}
function encodeAsciiMember(value, label, ErrorClass) {
  try {
    return (0,_buffer_utils_js__WEBPACK_IMPORTED_MODULE_1__/* .encode */ .lF)(value);
  } catch (cause) {
    throw new ErrorClass(`The ${label} is not a valid base64url string`, { cause });
  }
}
function parseJoseHeader(encodedProtectedHeader, ErrorClass, message) {
  let parsed;
  try {
    parsed = JSON.parse(_buffer_utils_js__WEBPACK_IMPORTED_MODULE_1__/* .strictDecoder */ .u8.decode((0,_util_base64url_js__WEBPACK_IMPORTED_MODULE_0__/* .decode */ .D)(encodedProtectedHeader)));
  } catch (cause) {
    throw new ErrorClass(message, { cause });
  }
  if (!isObject(parsed))
    throw new ErrorClass(message);
  return parsed;
}
const JWS_RECOGNIZED = { __proto__: null, b64: !0 }, JWE_RECOGNIZED = { __proto__: null };
function validateAlgorithms(option, algorithms) {
  if (algorithms !== void 0 && (!Array.isArray(algorithms) || algorithms.some((s) => typeof s != "string")))
    throw new TypeError(`"${option}" option must be an array of strings`);
  return algorithms === void 0 ? void 0 : new Set(algorithms);
}
function validateCritDuplicates(Err, protectedHeader) {
  const { crit } = protectedHeader ?? {};
  if (Array.isArray(crit) && new Set(crit).size !== crit.length)
    throw new Err('"crit" (Critical) Header Parameter MUST NOT contain duplicate values');
}
function validateCrit(Err, recognizedDefault, recognizedOption, protectedHeader, joseHeader) {
  if (joseHeader.crit !== void 0 && protectedHeader?.crit === void 0)
    throw new Err('"crit" (Critical) Header Parameter MUST be integrity protected');
  if (!protectedHeader || protectedHeader.crit === void 0)
    return [];
  if (!Array.isArray(protectedHeader.crit) || protectedHeader.crit.length === 0 || protectedHeader.crit.some((input) => typeof input != "string" || input.length === 0))
    throw new Err('"crit" (Critical) Header Parameter MUST be an array of non-empty strings when present');
  const recognized = recognizedOption === void 0 ? recognizedDefault : { __proto__: null, ...recognizedOption, ...recognizedDefault };
  for (const parameter of protectedHeader.crit) {
    if (!(parameter in recognized))
      throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .JOSENotSupported */ .T0(`Extension Header Parameter "${parameter}" is not recognized`);
    if (!Object.hasOwn(joseHeader, parameter) || joseHeader[parameter] === void 0)
      throw new Err(`Extension Header Parameter "${parameter}" is missing`);
    if (recognized[parameter] && (!Object.hasOwn(protectedHeader, parameter) || protectedHeader[parameter] === void 0))
      throw new Err(`Extension Header Parameter "${parameter}" MUST be integrity protected`);
  }
  return protectedHeader.crit;
}
function validateB64(protectedHeader, extensions) {
  if (extensions.includes("b64")) {
    const b64 = protectedHeader.b64;
    if (typeof b64 != "boolean")
      throw new _util_errors_js__WEBPACK_IMPORTED_MODULE_2__/* .JWSInvalid */ .Ye('The "b64" (base64url-encode payload) Header Parameter must be a boolean');
    return b64;
  }
  return !0;
}
function serializeJoseHeader(Err, header) {
  let serialized, parsed;
  try {
    serialized = JSON.stringify(header), parsed = JSON.parse(serialized);
  } catch (cause) {
    throw new Err("JOSE Header is not valid JSON", { cause });
  }
  if (!isObject(parsed))
    throw new Err("JOSE Header is not a JSON object");
  return [parsed, serialized];
}



/***/ }),

/***/ 71445:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ decode)
/* harmony export */ });
/* unused harmony export encode */
/* harmony import */ var _lib_buffer_utils_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77410);

const invalid = "The input to be decoded is not correctly encoded.";
function decode(input) {
  try {
    return (0,_lib_buffer_utils_js__WEBPACK_IMPORTED_MODULE_0__/* .decodeBase64 */ .y4)(typeof input == "string" ? input : _lib_buffer_utils_js__WEBPACK_IMPORTED_MODULE_0__/* .decoder */ .D0.decode(input), !0);
  } catch (cause) {
    throw new TypeError(invalid, { cause });
  }
}
function encode(input) {
  return encodeBase64(typeof input == "string" ? encoder.encode(input) : input, !0);
}



/***/ }),

/***/ 5674:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $4: () => (/* binding */ JWKSMultipleMatchingKeys),
/* harmony export */   BT: () => (/* binding */ JWKSNoMatchingKey),
/* harmony export */   Dm: () => (/* binding */ JWKSInvalid),
/* harmony export */   Dp: () => (/* binding */ JWTInvalid),
/* harmony export */   Rb: () => (/* binding */ JOSEAlgNotAllowed),
/* harmony export */   T0: () => (/* binding */ JOSENotSupported),
/* harmony export */   Ye: () => (/* binding */ JWSInvalid),
/* harmony export */   h2: () => (/* binding */ JWSSignatureVerificationFailed),
/* harmony export */   i4: () => (/* binding */ JOSEError),
/* harmony export */   ie: () => (/* binding */ JWTClaimValidationFailed),
/* harmony export */   n: () => (/* binding */ JWTExpired),
/* harmony export */   xb: () => (/* binding */ JWKSTimeout)
/* harmony export */ });
/* unused harmony exports JWEDecryptionFailed, JWEInvalid, JWKInvalid */
class JOSEError extends Error {
  static code = "ERR_JOSE_GENERIC";
  code = "ERR_JOSE_GENERIC";
  constructor(message, options) {
    super(message, options), this.name = this.constructor.name, Error.captureStackTrace?.(this, this.constructor);
  }
}
class JWTClaimValidationFailed extends JOSEError {
  static code = "ERR_JWT_CLAIM_VALIDATION_FAILED";
  code = "ERR_JWT_CLAIM_VALIDATION_FAILED";
  claim;
  reason;
  payload;
  constructor(message, payload, claim = "unspecified", reason = "unspecified") {
    super(message, { cause: { claim, reason, payload } }), this.claim = claim, this.reason = reason, this.payload = payload;
  }
}
class JWTExpired extends JOSEError {
  static code = "ERR_JWT_EXPIRED";
  code = "ERR_JWT_EXPIRED";
  claim;
  reason;
  payload;
  constructor(message, payload, claim = "unspecified", reason = "unspecified") {
    super(message, { cause: { claim, reason, payload } }), this.claim = claim, this.reason = reason, this.payload = payload;
  }
}
class JOSEAlgNotAllowed extends JOSEError {
  static code = "ERR_JOSE_ALG_NOT_ALLOWED";
  code = "ERR_JOSE_ALG_NOT_ALLOWED";
}
class JOSENotSupported extends JOSEError {
  static code = "ERR_JOSE_NOT_SUPPORTED";
  code = "ERR_JOSE_NOT_SUPPORTED";
}
class JWEDecryptionFailed extends JOSEError {
  static code = "ERR_JWE_DECRYPTION_FAILED";
  code = "ERR_JWE_DECRYPTION_FAILED";
  constructor(message = "decryption operation failed", options) {
    super(message, options);
  }
}
class JWEInvalid extends (/* unused pure expression or super */ null && (JOSEError)) {
  static code = (/* unused pure expression or super */ null && ("ERR_JWE_INVALID"));
  code = "ERR_JWE_INVALID";
}
class JWSInvalid extends JOSEError {
  static code = "ERR_JWS_INVALID";
  code = "ERR_JWS_INVALID";
}
class JWTInvalid extends JOSEError {
  static code = "ERR_JWT_INVALID";
  code = "ERR_JWT_INVALID";
}
class JWKInvalid extends (/* unused pure expression or super */ null && (JOSEError)) {
  static code = (/* unused pure expression or super */ null && ("ERR_JWK_INVALID"));
  code = "ERR_JWK_INVALID";
}
class JWKSInvalid extends JOSEError {
  static code = "ERR_JWKS_INVALID";
  code = "ERR_JWKS_INVALID";
}
class JWKSNoMatchingKey extends JOSEError {
  static code = "ERR_JWKS_NO_MATCHING_KEY";
  code = "ERR_JWKS_NO_MATCHING_KEY";
  constructor(message = "no applicable key found in the JSON Web Key Set", options) {
    super(message, options);
  }
}
class JWKSMultipleMatchingKeys extends JOSEError {
  [Symbol.asyncIterator] = async function* () {
  };
  static code = "ERR_JWKS_MULTIPLE_MATCHING_KEYS";
  code = "ERR_JWKS_MULTIPLE_MATCHING_KEYS";
  constructor(message = "multiple matching keys found in the JSON Web Key Set", options) {
    super(message, options);
  }
}
class JWKSTimeout extends JOSEError {
  static code = "ERR_JWKS_TIMEOUT";
  code = "ERR_JWKS_TIMEOUT";
  constructor(message = "request timed out", options) {
    super(message, options);
  }
}
class JWSSignatureVerificationFailed extends JOSEError {
  static code = "ERR_JWS_SIGNATURE_VERIFICATION_FAILED";
  code = "ERR_JWS_SIGNATURE_VERIFICATION_FAILED";
  constructor(message = "signature verification failed", options) {
    super(message, options);
  }
}



/***/ })

};
