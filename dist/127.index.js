export const id = 127;
export const ids = [127];
export const modules = {

/***/ 67521:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ ledgerFor),
/* harmony export */   o: () => (/* binding */ onRunner)
/* harmony export */ });
/* harmony import */ var _base_memo_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59987);
/* harmony import */ var _github_deployments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16887);
/* harmony import */ var _engine_underway_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83917);



/** A runner's checkout is thrown away when the job ends. */
const onRunner = { disposable: true };
// One for each step, so that what it has read is read once.
const ledgerOf = (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_2__/* .memo */ .ph)(_github_deployments_js__WEBPACK_IMPORTED_MODULE_0__/* .deploymentLedger */ .Fb);
function ledgerFor({ job, settings, github, owed }) {
    if (settings.record === false)
        return undefined;
    const ledger = ledgerOf(github);
    const append = (record) => {
        if (record.kind !== 'outcome')
            return ledger.append(record);
        // While an engine is still stopping, nobody knows the outcome.
        const isKnown = (0,_engine_underway_js__WEBPACK_IMPORTED_MODULE_1__/* .underwayIn */ .b)(job).left.length === 0;
        const sent = isKnown ? ledger.append(record).finally(() => owed.delete(record)) : Promise.resolve();
        owed.set(record, sent);
        return sent;
    };
    return { ...ledger, append };
}


/***/ }),

/***/ 69632:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ whyNoPlan),
/* harmony export */   r: () => (/* binding */ issueApprover)
/* harmony export */ });
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36069);
/* harmony import */ var _base_wording_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(40697);
/* harmony import */ var _config_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73750);
/* harmony import */ var _seal_review_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98981);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96584);
/* harmony import */ var _issues_own_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(54868);
/* harmony import */ var _marker_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(34309);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(7954);








const again = `Reopen the issue, read its plan, and have someone with write access add the label ${_config_values_js__WEBPACK_IMPORTED_MODULE_1__/* .applyLabel */ .dr} and then close it.`;
/** Why an issue of ours has no plan that anybody could approve. */
function whyNoPlan({ number, labels, marker }) {
    if ((0,_issues_own_js__WEBPACK_IMPORTED_MODULE_4__/* .hasLabel */ .RX)(labels, _issues_own_js__WEBPACK_IMPORTED_MODULE_4__/* .automaticLabel */ .Eu))
        return `Issue ${number} has the label ${_issues_own_js__WEBPACK_IMPORTED_MODULE_4__/* .automaticLabel */ .Eu}: ref sync applies its plan, and nothing else does.`;
    if (marker.resolved)
        return `The finding of issue ${number} is already resolved.`;
    return marker.reviewed?.[marker.id] ? undefined : `Issue ${number} holds no plan.`;
}
function issueApprover(github) {
    return async ({ manifest }, units) => {
        if (!(0,_issues_own_js__WEBPACK_IMPORTED_MODULE_4__/* .isIssueClosing */ .pP)(github)) {
            throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .notApproved */ .f3)('This run was not started by closing an issue.', 'Use `approval: issue` in a workflow on `issues: { types: [closed] }`.');
        }
        (0,_run_js__WEBPACK_IMPORTED_MODULE_6__/* .assertThisRun */ .g)(github, manifest);
        const issue = await (0,_issues_own_js__WEBPACK_IMPORTED_MODULE_4__/* .issueOfEvent */ .zK)(github);
        if (!issue) {
            throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .notApproved */ .f3)('The closed issue is not one that tfseal opened for a unit.', 'Close a drift issue, and give this step the same kind of token as the drift check.');
        }
        const why = whyNoPlan(issue);
        if (why)
            throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .notApproved */ .f3)(why, 'If the unit drifts again, the next check says so in its issue.');
        const closing = await closingOf(github, issue);
        const { id, exact, unit: name, reviewed = {} } = issue.marker;
        const unit = units.find((sealed) => sealed.id === id || (!exact && sealed.formerId === id));
        if (!unit) {
            throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .notApproved */ .f3)(`Issue ${issue.number} is about ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_7__/* .labelOf */ .Wy)(name)}, which is not among the planned units that this job applies.`, "Pass the plan step's `environment` output to this step, and plan with the inputs of the drift check.");
        }
        const [earlier, fresh] = [reviewed[id], unit.status === 'changes' ? unit.plan?.review : undefined];
        const differences = earlier && fresh ? (0,_seal_review_js__WEBPACK_IMPORTED_MODULE_2__/* .differencesFrom */ .Jh)(earlier, fresh) : [];
        if (differences.length > 0) {
            throw new _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_('needs-review', `The fresh plan does not do the same as the one in issue ${issue.number}.`, {
                remedy: 'Nothing was applied. Run the drift check: it reopens the issue with the plan as it is now.',
                way: { kind: 'check-again', lead: 'Nothing was applied.' },
                detail: differences.join('\n'),
            });
        }
        return {
            mode: 'issue',
            promise: 'equivalent',
            approver: closing.actor.login,
            grant: `issue/${issue.number}/${closing.id}`,
            evidence: `issue ${issue.number} was closed with ${_config_values_js__WEBPACK_IMPORTED_MODULE_1__/* .applyLabel */ .dr}, and holds an equivalent plan`,
            reviewed: new Map(earlier ? [[unit.id, earlier]] : []),
        };
    };
}
/**
 * GitHub keeps no event for an edit of the body. But a new finding reopens the issue and takes the label off,
 * so a label and then a closing, both still in force, came after it. No clock is needed.
 */
async function closingOf(github, issue) {
    const { api, repo, payload } = github;
    const { number } = issue;
    const events = await (0,_client_js__WEBPACK_IMPORTED_MODULE_3__/* .ask */ .kA)("read the issue's events", 'issues: write', () => api.paginate(api.issues.listEvents, { ...repo, issue_number: number, per_page: 100 }));
    const inOrder = events.toSorted((a, b) => a.id - b.id);
    const closing = inOrder.findLast(({ event }) => event === 'closed' || event === 'reopened');
    const labelling = inOrder.findLast((event) => 'label' in event && (0,_issues_own_js__WEBPACK_IMPORTED_MODULE_4__/* .hasLabel */ .RX)([event.label.name], _config_values_js__WEBPACK_IMPORTED_MODULE_1__/* .applyLabel */ .dr));
    if (issue.open || closing?.event !== 'closed')
        throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .notApproved */ .f3)(`Issue ${number} is open again.`, again);
    if (!(0,_issues_own_js__WEBPACK_IMPORTED_MODULE_4__/* .hasLabel */ .RX)(issue.labels, _config_values_js__WEBPACK_IMPORTED_MODULE_1__/* .applyLabel */ .dr) || labelling?.event !== 'labeled' || labelling.id > closing.id)
        throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .notApproved */ .f3)(`Issue ${number} was not closed with the label ${_config_values_js__WEBPACK_IMPORTED_MODULE_1__/* .applyLabel */ .dr}.`, again);
    if (issue.dismissed)
        throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .notApproved */ .f3)(`Issue ${number} was closed as not planned, or as a duplicate.`, again);
    // The event holds the body as it was at the closing, and nobody can edit that.
    const atClosing = (0,_marker_js__WEBPACK_IMPORTED_MODULE_5__/* .readMarker */ .t7)('issue', _issues_own_js__WEBPACK_IMPORTED_MODULE_4__/* .issueMarkerSchema */ .Pj, payload.issue?.body);
    if (JSON.stringify(atClosing) !== JSON.stringify(issue.marker))
        throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .notApproved */ .f3)(`The finding of issue ${number} changed after it was closed.`, again);
    for (const [verb, { actor }] of [['closed', closing], ['labelled', labelling]]) {
        if (!(await mayWrite(github, actor)))
            throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .notApproved */ .f3)(`Issue ${number} was not ${verb} by a person with write access.`, again);
    }
    return closing;
}
/** A deleted account has no actor. */
async function mayWrite({ api, repo }, actor) {
    if (actor?.type !== 'User')
        return false;
    return (0,_client_js__WEBPACK_IMPORTED_MODULE_3__/* .ask */ .kA)(`read the role of ${actor.login}`, 'contents: read', async () => {
        try {
            const { data } = await api.repos.getCollaboratorPermissionLevel({ ...repo, username: actor.login });
            return data.permission === 'write' || data.permission === 'admin';
        }
        catch (error) {
            if ((0,_client_js__WEBPACK_IMPORTED_MODULE_3__/* .statusOf */ .c2)(error) === 404)
                return false;
            throw error;
        }
    });
}


/***/ }),

/***/ 19766:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  O: () => (/* binding */ readMergedPull),
  R: () => (/* binding */ shownOf)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(57697);
// EXTERNAL MODULE: ./src/base/wording.ts
var wording = __webpack_require__(40697);
// EXTERNAL MODULE: ./src/select/skip.ts
var skip = __webpack_require__(34837);
// EXTERNAL MODULE: ./src/github/client.ts
var client = __webpack_require__(96584);
// EXTERNAL MODULE: ./src/github/comments.ts
var comments = __webpack_require__(66645);
// EXTERNAL MODULE: ./src/github/pulls.ts
var pulls = __webpack_require__(74487);
// EXTERNAL MODULE: ./src/reviews/model.ts
var model = __webpack_require__(24432);
// EXTERNAL MODULE: ./src/github/reviews/before.ts
var reviews_before = __webpack_require__(57758);
// EXTERNAL MODULE: ./src/github/reviews/known.ts
var known = __webpack_require__(86626);
// EXTERNAL MODULE: ./src/github/reviews/published.ts
var reviews_published = __webpack_require__(60615);
// EXTERNAL MODULE: ./src/github/reviews/reviews.ts
var reviews = __webpack_require__(97664);
;// CONCATENATED MODULE: ./src/github/approval/pull-reviews.ts





/** A merged pull request with the rules that its branch had before it, and the reviews that it got. */
async function readPullReviews(github, { number, author, head, mergeCommit }, { configPath }) {
    const before = await (0,reviews_before/* commitBefore */.X)(github, { number, mergeCommit });
    const pull = await (0,reviews/* readPull */.Es)(github, { number, author, head, before, after: mergeCommit }, configPath);
    const bare = { pull: { ...pull, showings: [] }, plans: [], doubts: [] };
    if ((0,model/* isUnknown */.t8)(pull.rules) || pull.rules.length === 0)
        return bare;
    const published = await (0,reviews_published/* readPublished */.D)(github, { number, head }, (0,model/* knownOf */.bz)(pull.votes)).catch(known/* asUnknown */.p);
    if ((0,model/* isUnknown */.t8)(published))
        return { ...bare, doubts: [published.cannotTell] };
    const { plans, flaws } = published;
    return { pull: { ...pull, showings: plans }, plans, doubts: flaws.map(({ cause }) => cause) };
}

;// CONCATENATED MODULE: ./src/github/approval/merged-pull.ts







const shownOf = ({ shown, drafts }, { id, status }) => (status === 'provisional' ? drafts.get(id) : undefined) ?? shown.get(id);
/** GitHub's description leaves out that a deleted fork is null. */
const headSchema = schemas/* object */.Ikc({ repo: schemas/* object */.Ikc({ full_name: schemas/* string */.YjP() }).nullish() });
const stackSchema = schemas/* object */.Ikc({ stack: schemas/* object */.Ikc({ base: schemas/* object */.Ikc({ ref: schemas/* string */.YjP() }) }).nullish() });
/** Asks GitHub about a pull request that a seal names. `line` is the commits that lead to the seal's. */
async function readMergedPull(github, number, line, { label, skipTypes }, source) {
    const { api, repo, origin } = github;
    const { data: pull } = await (0,client/* ask */.kA)('read the pull request', 'pull-requests: read', () => api.pulls.get({ ...repo, pull_number: number }));
    const mergeCommit = pull.merge_commit_sha ?? '';
    const mergedAt = Date.parse(pull.merged_at ?? '');
    const facts = { number, merger: pull.merged_by?.login, mergedAt, head: pull.head.sha, mergeCommit };
    const reviews = source && (await readPullReviews(github, { ...facts, author: pull.user.login }, source));
    const mute = {
        ...facts,
        reviews,
        isSkipped: false,
        shown: new Map(),
        drafts: new Map(),
    };
    // The base of a pull request in a stack is the one below it.
    const branch = stackSchema.parse(pull).stack?.base.ref ?? pull.base.ref;
    if (branch !== (0,wording/* branchOf */.W0)(origin.ref))
        return {
            ...mute,
            flaw: { cause: `Pull request ${number} was merged into ${branch}, not into this branch.` },
        };
    if (!pull.merged_at || !line.includes(mergeCommit))
        return {
            ...mute,
            flaw: { cause: `The merge of pull request ${number} is not among this run's commits.` },
        };
    if (await isSkipped(github, number, skipTypes))
        return {
            ...mute,
            isSkipped: true,
            flaw: { cause: `\`skip-commit-types\` skips pull request ${number}.` },
        };
    const isAllAttested = reviews && reviews.plans.length > 0 && reviews.doubts.length === 0;
    const ofHead = (isAllAttested ? reviews.plans : await (0,comments/* ownComments */.D5)(github, number))
        .filter(({ marker }) => marker.slot === 'review' && marker.head === pull.head.sha && marker.reviewed)
        .map(({ id, marker, updatedAt }) => {
        // Each review refreshes the comment, even during the merge. Its status keeps the time of the plan.
        const attested = reviews?.plans.find((plan) => plan.id === id);
        return attested
            ? { ...attested.marker, publishedAt: attested.publishedAt, isAttested: true }
            : { ...marker, publishedAt: Date.parse(updatedAt), isAttested: false };
    });
    // An edit moves the time too, so nobody can change after the merge what it approved.
    const inTime = ofHead.filter(({ publishedAt }) => publishedAt <= mergedAt);
    const [shown, drafts] = [new Map(), new Map()];
    for (const { reviewed = {}, unchanged = [], ruled, publishedAt, base, isAttested } of inTime.toSorted(byTime)) {
        const about = { publishedAt, base, isAttested };
        for (const id of unchanged)
            shown.set(id, about);
        for (const [id, plan] of Object.entries(reviewed))
            shown.set(id, { ...about, reviewed: plan });
        for (const [id, { draft }] of Object.entries(ruled?.units ?? {}))
            if (draft)
                drafts.set(id, { ...about, reviewed: { fingerprint: draft, inputs: '' } });
    }
    const lacksLabel = label && !pull.labels.some(({ name }) => name.toLowerCase() === label.toLowerCase());
    const isFork = headSchema.parse(pull.head).repo?.full_name.toLowerCase() !== origin.repository.toLowerCase();
    const unplanned = unplannedFlaw(number, { isLate: ofHead.length > 0, isFork });
    const unlabelled = { cause: `Pull request ${number} does not have the label ${label}.`, isLabel: true };
    return {
        ...mute,
        shown,
        drafts,
        flaw: inTime.length === 0 ? unplanned : lacksLabel ? unlabelled : undefined,
    };
}
function unplannedFlaw(number, { isLate, isFork }) {
    if (isFork && !isLate)
        return {
            cause: `Pull request ${number} is from a fork, whose run may not write the comment with the plan.`,
            advice: "Next time, push the fork's commits to a branch of this repository, and merge that.",
        };
    return {
        cause: isLate
            ? `The plan on pull request ${number} was written after the merge, so the merge did not approve it.`
            : `Pull request ${number} has no comment with a successful plan of its last commit.`,
        advice: "Next time, merge only once the plan's comment is there. A required check makes sure of that.",
    };
}
const byTime = (a, b) => a.publishedAt - b.publishedAt;
async function isSkipped({ api, repo }, number, types) {
    if (types.length === 0)
        return false;
    const commits = await (0,client/* ask */.kA)("read the pull request's commits", 'pull-requests: read', () => api.paginate(api.pulls.listCommits, { ...repo, pull_number: number, per_page: 100 }));
    const subjects = commits
        .filter(({ parents }) => parents.length < 2)
        .map(({ commit }) => commit.message.split('\n')[0] ?? '');
    return commits.length < pulls/* mostListedCommits */.VT && (0,skip/* areSkippable */.e)(subjects, types);
}


/***/ }),

/***/ 22890:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dv: () => (/* binding */ coveringOf),
/* harmony export */   Qu: () => (/* binding */ pastApplyOf),
/* harmony export */   yc: () => (/* binding */ readMerges)
/* harmony export */ });
/* harmony import */ var _base_memo_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(59987);
/* harmony import */ var _base_retry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77435);
/* harmony import */ var _ledger_marks_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(17891);
/* harmony import */ var _ledger_record_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97016);
/* harmony import */ var _seal_coverage_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58243);
/* harmony import */ var _comments_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66645);
/* harmony import */ var _pulls_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(74487);
/* harmony import */ var _merged_pull_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(19766);








async function readMerges(github, { sha256, manifest }, { ledger, byMerge, source }) {
    const commit = manifest.commit ?? github.origin.commit;
    const line = manifest.line ?? [commit];
    const finder = (0,_pulls_js__WEBPACK_IMPORTED_MODULE_4__/* .pullFinder */ .YU)(github);
    const pullOf = (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_6__/* .memo */ .ph)((number) => (0,_merged_pull_js__WEBPACK_IMPORTED_MODULE_5__/* .readMergedPull */ .O)(github, number, line, byMerge ?? { skipTypes: [] }, source));
    const find = async () => {
        const found = await finder.of(commit, line, { again: true });
        return found.length > 0 ? found : undefined;
    };
    // For some seconds after a merge, GitHub may not yet know the pull request of its commit. A person takes longer.
    const numbers = await (byMerge ? (0,_base_retry_js__WEBPACK_IMPORTED_MODULE_0__/* .awaitVisible */ .J)(find) : find());
    const last = await Promise.all(numbers?.map(pullOf) ?? []);
    const commentsOf = (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_6__/* .memo */ .ph)((number) => (0,_comments_js__WEBPACK_IMPORTED_MODULE_3__/* .ownComments */ .D5)(github, number));
    const entries = (await ledger?.read())?.entries ?? [];
    const marksOfState = (0,_ledger_marks_js__WEBPACK_IMPORTED_MODULE_7__/* .stateFinder */ .UW)((0,_ledger_marks_js__WEBPACK_IMPORTED_MODULE_7__/* .marksOf */ .Ok)(entries));
    return { sha256, commit, line, last, finder, pullOf, commentsOf, entries, marksOfState };
}
async function coveringOf(unit, merges) {
    const { sha256, commit, line, last, finder, pullOf, marksOfState } = merges;
    const sources = [...(unit.pulls ?? [])];
    const direct = [];
    // A seal of an earlier release covers only its own commit.
    for (const one of unit.pulls ? (unit.unmatched ?? []) : [commit]) {
        const found = await finder.of(one, line);
        if (found.length === 0)
            direct.push(one);
        sources.push(...found);
    }
    const showing = last.flatMap(({ number, shown }) => (shown.has(unit.id) ? number : []));
    const pulls = [];
    for (const one of (0,_seal_coverage_js__WEBPACK_IMPORTED_MODULE_2__/* .ascending */ .V_)([...sources, ...showing]))
        pulls.push(await pullOf(one));
    // A second apply of this very seal is for the ledger's own check to refuse.
    const marks = marksOfState((0,_ledger_record_js__WEBPACK_IMPORTED_MODULE_1__/* .stateOf */ .L4)(unit)).filter(({ entry }) => entry.seal !== sha256);
    const attempts = marks.filter(_ledger_marks_js__WEBPACK_IMPORTED_MODULE_7__/* .isAttempt */ .k);
    const publications = publicationsOf(unit, pulls, attempts, line);
    return { unit, pulls, sources, direct, publications, applies: attempts.map(pastApplyOf), marks };
}
function publicationsOf(unit, pulls, attempts, line) {
    return pulls.flatMap((pull) => {
        const { number, flaw } = pull;
        const plan = (0,_merged_pull_js__WEBPACK_IMPORTED_MODULE_5__/* .shownOf */ .R)(pull, unit);
        if (!plan)
            return [];
        const { reviewed, publishedAt, base = '' } = plan;
        const isBelow = ({ head, mergeCommit }) => base === head || (line.includes(base) && line.indexOf(base) <= line.indexOf(mergeCommit));
        const isSpent = attempts.some((mark) => spends(mark, number));
        return {
            ...{ pull: number, reviewed, publishedAt },
            standing: isSpent ? 'spent' : flaw ? 'withholding' : 'granting',
            builtOn: pulls.filter(isBelow).map((other) => other.number),
        };
    });
}
/** Whoever approved it, an apply of all of a unit uses up the pull requests that it covered. */
const spends = ({ unit, entry }, pull) => entry.grant === `pull/${pull}` ||
    ((unit.whole === true || entry.grant !== undefined) && unit.pulls?.includes(pull) === true);
const pastApplyOf = ({ unit, entry }) => ({
    at: Date.parse(entry.recordedAt),
    succeeded: unit.status === 'applied',
    changes: unit.changes ?? [],
});


/***/ }),

/***/ 7954:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ assertThisRun)
/* harmony export */ });
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36069);

function assertThisRun({ origin }, manifest) {
    if (manifest.run?.id === origin.run.id)
        return;
    throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .notApproved */ .f3)('The plan was not made in this run, and the approval is of this run only.', 'Plan in an earlier job of the same workflow, or use `approval: dispatch`.');
}


/***/ }),

/***/ 50249:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ audienceOfApply),
/* harmony export */   m: () => (/* binding */ pullsWithUnits)
/* harmony export */ });
/* harmony import */ var _base_memo_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59987);

/** Turns the pull requests of each unit into the units of each pull request. */
function pullsWithUnits(units) {
    const byPull = new Map();
    for (const [name, pulls] of units)
        for (const number of new Set(pulls))
            (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .addTo */ .DN)(byPull, number, name);
    return [...byPull].map(([number, names]) => ({ number, units: names }));
}
function audienceOfApply({ id, manifest, own, approved }) {
    const { commit, line } = manifest;
    const told = own.filter(({ status }) => status !== 'no-changes');
    const isOlderSeal = told.some(({ pulls }) => !pulls) && !manifest.pulls?.length;
    return {
        id,
        pulls: pullsWithUnits(told.map(({ name, pulls = manifest.pulls ?? [] }) => [
            name,
            [...pulls, ...(approved?.get(name) ?? [])],
        ])),
        commits: isOlderSeal && commit ? [commit] : [...new Set(told.flatMap(({ unmatched = [] }) => unmatched))],
        line,
    };
}


/***/ }),

/***/ 57857:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N$: () => (/* binding */ mostUnmatched),
/* harmony export */   TN: () => (/* binding */ isAboutItsCommit),
/* harmony export */   v4: () => (/* binding */ Coverer)
/* harmony export */ });
/* harmony import */ var _base_memo_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59987);
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36069);
/* harmony import */ var _seal_coverage_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58243);
/* harmony import */ var _comments_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66645);
/* harmony import */ var _pulls_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74487);





const mostUnmatched = 20;
/** These runs are not about the commit at which they happen to start. */
const unpromptedEvents = ['workflow_dispatch', 'schedule', 'issues'];
const isAboutItsCommit = ({ origin }) => !unpromptedEvents.includes(origin.event);
/** Turns the commits of a trail into pull requests. It goes on without what it cannot look up, and keeps the `failure`. */
class Coverer {
    github;
    failure;
    constructor(github) {
        this.github = github;
    }
    /** By the unit's name. */
    async cover(commit, units, trail) {
        const line = trail?.line ?? [];
        const ownOf = (name) => trail && Object.hasOwn(trail.units, name) ? trail.units[name] : undefined;
        await (0,_pulls_js__WEBPACK_IMPORTED_MODULE_3__/* .pullFinder */ .YU)(this.github).expect(units.flatMap(({ name }) => ownOf(name)?.commits ?? []));
        const found = new Map();
        for (const { name } of units)
            found.set(name, await this.#follow(ownOf(name), line));
        inherit(units, found);
        // What changes for no reason in git, such as a new variable in the workflow, goes to the merge that started the run.
        const isNew = isAboutItsCommit(this.github);
        for (const { name, status } of units) {
            const own = found.get(name);
            const isUnexplained = own?.pulls.size === 0 && own.unmatched.size === 0;
            const hasMoved = ownOf(name)?.base !== commit;
            if (isUnexplained && isNew && hasMoved && status !== 'no-changes')
                found.set(name, await this.#follow({ id: '', commits: [commit], older: [], pulls: [] }, line));
        }
        return new Map([...found].map(([name, own]) => [name, coveredOf(own)]));
    }
    async #follow(own, line) {
        const found = { pulls: new Set(), unmatched: new Set() };
        const pullsOf = async (commit) => (await this.#unlessFailed(() => (0,_pulls_js__WEBPACK_IMPORTED_MODULE_3__/* .pullFinder */ .YU)(this.github).of(commit, line)))?.toReversed() ?? [];
        for (const commit of own?.commits ?? []) {
            if (found.pulls.size > _seal_coverage_js__WEBPACK_IMPORTED_MODULE_1__/* .mostPulls */ .cu)
                break;
            const pulls = await pullsOf(commit);
            if (pulls.length === 0)
                found.unmatched.add(commit);
            for (const pull of pulls)
                found.pulls.add(pull);
        }
        for (const commit of own?.older ?? []) {
            const pulls = (await pullsOf(commit)).filter((pull) => !found.pulls.has(pull));
            if (pulls.length === 0)
                continue;
            const planned = await this.#unlessFailed(() => Promise.all(pulls.map(this.#plannedBy)));
            if (!planned?.some((ids) => ids.has(own?.id ?? '')) || found.pulls.size > _seal_coverage_js__WEBPACK_IMPORTED_MODULE_1__/* .mostPulls */ .cu)
                break;
            for (const pull of pulls)
                found.pulls.add(pull);
        }
        for (const pull of own?.pulls.toReversed() ?? [])
            found.pulls.add(pull);
        return found;
    }
    #plannedBy = (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_4__/* .memo */ .ph)(async (pull) => {
        const comments = await (0,_comments_js__WEBPACK_IMPORTED_MODULE_2__/* .ownComments */ .D5)(this.github, pull);
        return new Set(comments.flatMap(({ marker }) => [...Object.keys(marker.reviewed ?? {}), ...(marker.unchanged ?? [])]));
    });
    async #unlessFailed(look) {
        try {
            return await look();
        }
        catch (error) {
            if (!(error instanceof _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_) || (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .isRefusal */ .vu)(error, 'cancelled'))
                throw error;
            this.failure ??= error;
            return undefined;
        }
    }
}
/** A unit also covers what changes the outputs of its upstreams, at any distance. */
function inherit(units, found) {
    const byName = new Map(units.map((unit) => [unit.name, unit]));
    const passesOn = ({ status, counts }) => status === 'provisional' || counts.output > 0;
    for (const unit of units.filter(({ status }) => status !== 'no-changes')) {
        const sources = new Set([unit]);
        for (const { dependsOn } of sources)
            for (const upstream of dependsOn.flatMap((name) => byName.get(name) ?? []).filter(passesOn))
                sources.add(upstream);
        const all = [...sources].flatMap(({ name }) => found.get(name) ?? []);
        found.set(unit.name, {
            pulls: new Set(all.flatMap(({ pulls }) => [...pulls])),
            unmatched: new Set(all.flatMap(({ unmatched }) => [...unmatched])),
        });
    }
}
const coveredOf = ({ pulls, unmatched }) => ({
    pulls: (0,_seal_coverage_js__WEBPACK_IMPORTED_MODULE_1__/* .ascending */ .V_)([...pulls].slice(0, _seal_coverage_js__WEBPACK_IMPORTED_MODULE_1__/* .mostPulls */ .cu)),
    unmatched: unmatched.size > 0 ? [...unmatched].slice(0, mostUnmatched) : undefined,
    hasMorePulls: pulls.size > _seal_coverage_js__WEBPACK_IMPORTED_MODULE_1__/* .mostPulls */ .cu || undefined,
});


/***/ }),

/***/ 57758:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ commitBefore)
/* harmony export */ });
/* harmony import */ var _base_memo_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59987);
/* harmony import */ var _base_retry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77435);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96584);
/* harmony import */ var _known_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86626);




/** The pull requests of one run lie side by side on the branch, and a token has 1,000 requests an hour. */
const learntBy = (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_3__/* .memo */ .ph)(() => ({
    parents: new Map(),
    merges: new Map(),
}));
/**
 * The tip of the target branch just before a pull request was merged. A rebase merge brings several commits and
 * looks like a squash, so GitHub is asked which of them the pull request brought.
 */
function commitBefore(github, { number, mergeCommit }) {
    const { api, repo } = github;
    const { merges } = learntBy(github);
    const ancestorAt = ancestorsOf(github, mergeCommit);
    const isOwn = async (distance) => {
        const commit_sha = await ancestorAt(distance);
        if (!commit_sha)
            return false;
        const known = merges.get(commit_sha);
        if (known?.includes(commit_sha))
            return known.includes(mergeCommit);
        const query = { ...repo, commit_sha, per_page: 100 };
        const pulls = await api.paginate(api.repos.listPullRequestsAssociatedWithCommit, query);
        // The layers of a stack can share one merge commit.
        const found = pulls.flatMap((pull) => (pull.merged_at ? pull.merge_commit_sha : []));
        merges.set(commit_sha, found);
        return found.includes(mergeCommit);
    };
    const cannotTell = `GitHub does not say which commits pull request ${number} brought, so the rules before its merge are not known. Re-run the job.`;
    return (0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .ask */ .kA)(`find the commit before pull request ${number}`, 'pull-requests: read', async () => {
        // Until GitHub has learnt of the merge, a commit of the pull request would pass for the one before it.
        if (!(await (0,_base_retry_js__WEBPACK_IMPORTED_MODULE_0__/* .awaitVisible */ .J)(async () => (await isOwn(0)) || undefined)))
            return { cannotTell };
        let [own, other] = [0, 1];
        while (await isOwn(other))
            [own, other] = [other, other * 2];
        while (other - own > 1) {
            const middle = Math.floor((own + other) / 2);
            if (await isOwn(middle))
                own = middle;
            else
                other = middle;
        }
        return (await ancestorAt(other)) ?? { cannotTell };
    }).catch(_known_js__WEBPACK_IMPORTED_MODULE_2__/* .asUnknown */ .p);
}
/** The commit that is so many first parents away. */
function ancestorsOf(github, start) {
    const { api, repo } = github;
    const { parents } = learntBy(github);
    return async (distance) => {
        let sha = start;
        for (let step = 0; sha && step < distance; step++) {
            if (!parents.has(sha)) {
                const query = { ...repo, sha, per_page: 100 };
                const { data } = await (0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .ask */ .kA)('list the commits of the branch', 'contents: read', () => api.repos.listCommits(query));
                for (const commit of data)
                    parents.set(commit.sha, commit.parents[0]?.sha);
            }
            sha = parents.get(sha);
        }
        return sha;
    };
}


/***/ }),

/***/ 28145:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ decideApply)
/* harmony export */ });
/* harmony import */ var _base_memo_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59987);
/* harmony import */ var _seal_review_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98981);
/* harmony import */ var _decide_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19197);
/* harmony import */ var _match_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63276);
/* harmony import */ var _model_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(24432);
/* harmony import */ var _tally_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(50927);
/* harmony import */ var _votes_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(23136);







/** Decides, change by change, whether enough people approved the fresh plan of one unit. */
function decideApply(given, people) {
    const { subject, pulls, commits, approvers } = given;
    const guardOf = (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_4__/* .memo */ .ph)((pull) => (0,_decide_js__WEBPACK_IMPORTED_MODULE_1__/* .decideGuarded */ .$s)(pull, approvers, people));
    const isReviewed = (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_4__/* .memo */ .ph)((pull) => {
        const showings = pull.showings.map(({ units, seenBy }) => ({
            units: units.filter(({ id }) => id === subject.id),
            seenBy,
        }));
        const isShown = showings.some(({ units }) => units.length > 0);
        return isShown && (0,_tally_js__WEBPACK_IMPORTED_MODULE_3__/* .isMet */ .TD)((0,_decide_js__WEBPACK_IMPORTED_MODULE_1__/* .decidePull */ .OD)({ ...pull, showings }, people, approvers));
    });
    const stancesOf = stancesIn(given);
    const isWhole = (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_4__/* .memo */ .ph)((publication) => isAccounted(publication, given));
    const voicesFor = ({ pull, publication }) => (0,_decide_js__WEBPACK_IMPORTED_MODULE_1__/* .voicesOn */ .fG)(pull, (vote) => (0,_votes_js__WEBPACK_IMPORTED_MODULE_5__/* .bindingOf */ .hJ)(vote, pull.showings, subject.id, publication?.reviewed?.fingerprint));
    function decide(change, stances) {
        const having = (...wanted) => pulls.filter((_, index) => wanted.some((stance) => stance === stances[index]));
        const involved = [
            ...having('shows', 'spent', 'unknown').flatMap(makersOf),
            ...commits.flatMap(({ authors }) => authors),
        ];
        const hold = (rules, hearing) => (0,_model_js__WEBPACK_IMPORTED_MODULE_6__/* .isUnknown */ .t8)(rules)
            ? (0,_tally_js__WEBPACK_IMPORTED_MODULE_3__/* .undecided */ .oo)(hearing.about, rules.cannotTell)
            : (0,_tally_js__WEBPACK_IMPORTED_MODULE_3__/* .tally */ .N4)((0,_match_js__WEBPACK_IMPORTED_MODULE_2__/* .rulesFor */ .NP)(rules, { ...subject, changes: [change] }), {
                ...hearing,
                approvers,
                involved,
                people,
            });
        const toPull = ({ number, rules, author, committers }, voices) => hold(rules, { about: (0,_decide_js__WEBPACK_IMPORTED_MODULE_1__/* .aboutUnit */ .SA)(subject, number), voices, authors: [author], committers });
        const toCommits = (list, voices) => list.map(({ rules, authors }) => hold(rules, { about: (0,_decide_js__WEBPACK_IMPORTED_MODULE_1__/* .aboutUnit */ .SA)(subject), voices, authors, committers: [] }));
        /** Its plan also shows what earlier merges left, so its reviewers must satisfy each that the change may come from. */
        function through(covered) {
            const { pull, publication } = covered;
            const voices = voicesFor(covered);
            // They may have approved a deletion only with what was to take its place. What took that away needs a review.
            const isPart = publication !== undefined && !isWhole(publication);
            const cutters = isPart ? having('shows', 'unknown', 'lacks').filter(mayCut) : [];
            const earlier = (...wanted) => having(...wanted).flatMap((one) => (publication?.builtOn.includes(one.pull.number) ? one.pull : []));
            // It has none of the change, but may have weakened the rules for those that follow it.
            const unreviewed = earlier('lacks').filter((one) => !(0,_tally_js__WEBPACK_IMPORTED_MODULE_3__/* .isMet */ .TD)(guardOf(one)));
            const origins = [...earlier('shows'), ...earlier('unknown').filter((one) => !isReviewed(one))];
            return (0,_tally_js__WEBPACK_IMPORTED_MODULE_3__/* .joinDecisions */ .A3)([
                toPull(pull, voices),
                guardOf(pull),
                ...origins.flatMap((one) => [toPull(one, withObjections(voices, one)), guardOf(one)]),
                ...unreviewed.map(({ rules }) => toPull({ ...pull, rules }, voices)),
                ...cutters.filter((one) => !isReviewed(one.pull)).map((one) => toPull(one.pull, voicesFor(one))),
                ...toCommits(commits, isPart ? (0,_decide_js__WEBPACK_IMPORTED_MODULE_1__/* .voicesOn */ .fG)(pull, () => 'unseen') : voices),
            ]);
        }
        const ways = having('shows').map(through);
        const met = ways.filter(_tally_js__WEBPACK_IMPORTED_MODULE_3__/* .isMet */ .TD);
        if (met.length > 0)
            return (0,_tally_js__WEBPACK_IMPORTED_MODULE_3__/* .joinDecisions */ .A3)(met);
        const [nearest] = ways.sort((a, b) => distanceOf(a) - distanceOf(b) || b.unmet.filter(explains).length - a.unmet.filter(explains).length);
        if (nearest)
            return nearest;
        const spent = having('spent');
        return (0,_tally_js__WEBPACK_IMPORTED_MODULE_3__/* .joinDecisions */ .A3)([
            ...pulls.flatMap((one) => [
                toPull(one.pull, (0,_decide_js__WEBPACK_IMPORTED_MODULE_1__/* .voicesOn */ .fG)(one.pull, () => (spent.includes(one) ? 'spent' : 'unseen'))),
                guardOf(one.pull),
            ]),
            ...toCommits([...commits, { rules: given.present, authors: spent.flatMap(makersOf) }], []),
        ]);
    }
    const whole = { address: 'its plan', digest: subject.fingerprint };
    const decided = new Map();
    for (const change of subject.changes.length > 0 ? subject.changes : [whole]) {
        const stances = stancesOf(change);
        const kind = JSON.stringify([stances, 'effects' in change ? change.effects : null]);
        if (!decided.has(kind))
            decided.set(kind, decide(change, stances));
    }
    return (0,_tally_js__WEBPACK_IMPORTED_MODULE_3__/* .joinDecisions */ .A3)([...decided.values()]);
}
const makersOf = ({ pull }) => [pull.author, ...(0,_model_js__WEBPACK_IMPORTED_MODULE_6__/* .knownOf */ .bz)(pull.committers)];
/** One that is spent was approved when it was applied, and one that showed no changes leaves none to apply. */
const mayCut = ({ publication }) => !publication || (publication.standing !== 'spent' && publication.reviewed !== undefined);
const appliedSince = ({ publishedAt }, applies) => new Set(applies.flatMap(({ at, succeeded, changes }) => (succeeded && at >= publishedAt ? changes : [])));
/** Whether every change that it showed is still planned, or has been applied. */
function isAccounted(publication, { subject, applies }) {
    const { reviewed } = publication;
    if (reviewed?.fingerprint === subject.fingerprint)
        return true;
    const digests = (reviewed?.scheme && reviewed.digests) ?? [];
    const planned = new Set(subject.changes.map(({ digest }) => digest));
    const applied = appliedSince(publication, applies);
    return (digests.length > 0 && digests.every((digest) => planned.has(digest) || applied.has((0,_seal_review_js__WEBPACK_IMPORTED_MODULE_0__/* .markOfChange */ .d)(digest))));
}
/** How each covered pull request stands to a change. */
function stancesIn(given) {
    const { subject, pulls, applies } = given;
    const judges = pulls.map(({ pull, publication }) => {
        if (!publication)
            return () => 'unknown';
        const { reviewed, standing } = publication;
        const isProvisional = pull.showings.some(({ units }) => units.some(({ id }) => id === subject.id));
        if (!reviewed)
            return () => (isProvisional ? 'unknown' : 'lacks');
        const digests = new Set(reviewed.scheme && reviewed.digests);
        const applied = appliedSince(publication, applies);
        // A change that is neither planned nor applied may live on in a later edit of the same resource.
        const isWhole = isAccounted(publication, given);
        return (digest) => {
            if (reviewed.fingerprint !== subject.fingerprint && !digests.has(digest))
                return isWhole || standing === 'spent' ? 'lacks' : 'unknown';
            return standing === 'spent' || applied.has((0,_seal_review_js__WEBPACK_IMPORTED_MODULE_0__/* .markOfChange */ .d)(digest)) ? 'spent' : 'shows';
        };
    });
    return ({ digest }) => judges.map((judge) => judge(digest));
}
/** A request for changes on an earlier pull request stands until that person approves the change here. */
function withObjections(voices, earlier) {
    const theirs = (0,_decide_js__WEBPACK_IMPORTED_MODULE_1__/* .voicesOn */ .fG)(earlier, () => 'unseen');
    if ((0,_model_js__WEBPACK_IMPORTED_MODULE_6__/* .isUnknown */ .t8)(voices))
        return voices;
    if ((0,_model_js__WEBPACK_IMPORTED_MODULE_6__/* .isUnknown */ .t8)(theirs))
        return theirs;
    return [
        ...voices,
        ...theirs.filter(({ says }) => says === 'objects'),
        ...voices.filter(({ says }) => says === 'approves'),
    ];
}
/** Whoever has approved will want to know why that was not enough. */
const explains = (unmet) => unmet.kind === 'short' && unmet.discounted.length > 0;
const distanceOf = ({ unmet }) => unmet.reduce((sum, one) => sum + (one.kind === 'short' ? one.missing : 1), 0);


/***/ }),

/***/ 35347:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ ruleOn)
/* harmony export */ });
/* harmony import */ var _base_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40697);
/* harmony import */ var _coverage_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58243);
/* harmony import */ var _review_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98981);



/** A plan reads the state some time before its comment is written, and an apply can end in between. */
const longestPreviewMs = 60 * 60_000;
/** Decides, change by change, whether the pull requests approve the fresh plan of one unit. */
function ruleOn(fresh, publications, applies, settled = []) {
    const listed = Object.entries(fresh.changes);
    const changes = listed.length > 0 ? listed : [['its plan', fresh.fingerprint]];
    const planned = new Set(changes.map(([, digest]) => digest));
    const digestsOf = ({ reviewed }) => reviewed?.fingerprint === fresh.fingerprint
        ? [...planned]
        : ((reviewed?.scheme && reviewed.digests) ?? []);
    const isItemised = (one) => !one.reviewed || digestsOf(one).length > 0;
    const shown = new Map(publications.map((one) => [one, new Set(digestsOf(one))]));
    const shows = (one, digest) => shown.get(one)?.has(digest) === true;
    const appliesOf = (digest) => applies.filter((apply) => apply.changes.includes((0,_review_js__WEBPACK_IMPORTED_MODULE_1__/* .markOfChange */ .d)(digest)));
    /** If it is planned again after that, somebody has undone it by hand, and these reviewers have not seen that. */
    const isUsedUp = (one, digest) => one.standing === 'spent' ||
        appliesOf(digest).some(({ at, succeeded }) => succeeded && at >= one.publishedAt);
    const wasApplied = (one, digest) => appliesOf(digest).some(({ at }) => at >= one.publishedAt - longestPreviewMs);
    const wasSettled = (one, digest) => settled.some(({ at, digests }) => at >= one.publishedAt && digests.includes(digest));
    /** A plan that was made on top of the code that had the change no longer has it, and no later one brings it back. */
    const wasReverted = (digest) => {
        const sources = publications.filter((one) => shows(one, digest));
        return publications.some((later) => isItemised(later) &&
            !sources.includes(later) &&
            sources.some(({ pull }) => later.builtOn.includes(pull)) &&
            !sources.some(({ builtOn }) => builtOn.includes(later.pull)));
    };
    const lostOf = (one) => digestsOf(one).filter((digest) => !planned.has(digest) && !wasApplied(one, digest) && !wasSettled(one, digest) && !wasReverted(digest));
    const granting = publications.filter(({ standing, reviewed }) => standing === 'granting' && reviewed);
    const used = publications.filter(({ standing, reviewed }) => standing === 'spent' && reviewed);
    const intact = new Set(granting.filter((one) => lostOf(one).length === 0));
    const by = new Map();
    const open = { withheld: new Open(), spent: new Open(), differs: new Open() };
    for (const [address, digest] of changes) {
        const showing = publications.filter((one) => shows(one, digest));
        const live = showing.filter((one) => !isUsedUp(one, digest));
        const approving = live.filter((one) => intact.has(one));
        const withholding = live.filter(({ standing }) => standing === 'withholding');
        if (approving.length > 0)
            by.set(address, numbersOf(approving));
        else if (withholding.length > 0)
            open.withheld.add(address, withholding);
        else if (live.length === 0 && showing.length > 0)
            open.spent.add(address, showing);
        // A failed apply leaves a plan that nobody has seen, such as the replacement of what it tainted.
        else if (granting.length === 0 && used.length > 0)
            open.spent.add(address, used);
        else
            open.differs.add(address, live);
    }
    const obstacles = [];
    const { withheld, spent, differs } = open;
    if (differs.addresses.length > 0 && granting.length > 0) {
        const known = [...planned].filter((digest) => publications.some((one) => shows(one, digest)));
        const details = (0,_review_js__WEBPACK_IMPORTED_MODULE_1__/* .differencesFrom */ .Jh)(joined(granting, [...known, ...granting.flatMap(lostOf)]), fresh);
        obstacles.push({ kind: 'differs', pulls: numbersOf(granting), details });
    }
    else if (differs.addresses.length > 0) {
        obstacles.push(differs.as('unpublished', () => 'no pull request that was merged since the last apply showed it'));
    }
    if (spent.addresses.length > 0)
        obstacles.push(spent.as('spent', (pulls) => `the approval of ${pulls} was used before`));
    if (withheld.addresses.length > 0)
        obstacles.push(withheld.as('withheld', (pulls) => `only ${pulls} showed it`));
    const [gravest, ...others] = obstacles;
    return gravest ? { kind: 'held', obstacles: [gravest, ...others] } : { kind: 'approved', by };
}
const numbersOf = (publications) => (0,_coverage_js__WEBPACK_IMPORTED_MODULE_0__/* .ascending */ .V_)(publications.map(({ pull }) => pull));
/** The changes that lack an approval for one reason. */
class Open {
    addresses = [];
    #publications = new Set();
    add(address, publications) {
        this.addresses.push(address);
        for (const one of publications)
            this.#publications.add(one);
    }
    as(kind, why) {
        const pulls = numbersOf([...this.#publications]);
        return { kind, pulls, details: [`${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .few */ .H$)(this.addresses, 10)}: ${why((0,_coverage_js__WEBPACK_IMPORTED_MODULE_0__/* .pullsLabel */ .Rd)(pulls))}`] };
    }
}
/** Several reviews as one, to name what differs from all of them. */
function joined(publications, digests) {
    const all = publications.flatMap(({ reviewed }) => reviewed ?? []);
    const hasAll = (list) => all.every((reviewed) => reviewed[list]);
    return {
        fingerprint: '',
        inputs: all.at(-1)?.inputs ?? '',
        scheme: all.find(({ scheme }) => scheme)?.scheme,
        digests: hasAll('digests') ? [...new Set(digests)] : undefined,
        causes: hasAll('causes') ? all.flatMap(({ causes = [] }) => causes) : undefined,
    };
}


/***/ })

};
