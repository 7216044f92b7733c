export const id = 489;
export const ids = [489];
export const modules = {

/***/ 14054:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ comment),
/* harmony export */   W: () => (/* binding */ defaultCommentId)
/* harmony export */ });
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36069);
/* harmony import */ var _config_engine_settings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27810);
/* harmony import */ var _github_client_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96584);
/* harmony import */ var _github_comments_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66645);
/* harmony import */ var _github_context_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19556);
/* harmony import */ var _github_issues_own_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(54868);
/* harmony import */ var _github_issues_write_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(71831);







function defaultCommentId(github, settings) {
    const subject = settings['working-directory'] ?? settings.units ?? [];
    return [
        github.workflow,
        settings.environment ?? '',
        settings.workspace ?? (0,_config_engine_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .namedIn */ .$P)(settings.engine) ?? '',
        ...subject,
    ].join('/');
}
/** Keeps the report on the run's pull request, if it has one. A failure is only a note: the summary remains. */
async function comment(github, settings, report, marker) {
    const { origin, payload } = github;
    if (origin.event === 'issues' && !settings['pr-number'])
        return answerIssue(github, settings, report, marker);
    const when = settings['comment-pr'] ?? 'always';
    if (when === 'never' || origin.event === 'merge_group')
        return undefined;
    try {
        const number = settings['pr-number'] ??
            payload.pull_request?.number ??
            (await (0,_github_comments_js__WEBPACK_IMPORTED_MODULE_3__/* .pullOfCommit */ .oM)(github, report.commit ?? origin.commit));
        const create = when === 'always' || report.changes || report.error !== undefined;
        if (number !== undefined)
            await (0,_github_comments_js__WEBPACK_IMPORTED_MODULE_3__/* .keepComment */ .Xz)(github, number, { ...marker, run: origin.run }, report, { create });
        return undefined;
    }
    catch (error) {
        const { message, remedy } = (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .toFailure */ .w2)(error);
        const restricted = (0,_github_context_js__WEBPACK_IMPORTED_MODULE_4__/* .isFork */ .B0)(github)
            ? 'a fork'
            : payload.sender?.login === 'dependabot[bot]'
                ? 'Dependabot'
                : undefined;
        return restricted && error instanceof _github_client_js__WEBPACK_IMPORTED_MODULE_2__/* .NotPermitted */ .Cn
            ? {
                level: 'notice',
                message: `There is no comment, because a pull request from ${restricted} gets a read-only token. The job summary has the report.`,
            }
            : {
                level: 'warning',
                message: `There is no comment. ${message} ${remedy} Or set \`comment-pr: never\`.`,
            };
    }
}
/** Each closing of an issue of ours gets one comment, with the plan and then the result. */
async function answerIssue(github, settings, report, marker) {
    const { run } = github.origin;
    try {
        const issue = await (0,_github_issues_own_js__WEBPACK_IMPORTED_MODULE_5__/* .issueOfEvent */ .zK)(github);
        if (!issue)
            return undefined;
        // The same hand change may be made again, and a re-run must not revert that on the old approval.
        if (report.approval?.mode === 'issue' &&
            !issue.open &&
            report.units.some(({ status }) => status === 'applied'))
            await (0,_github_issues_write_js__WEBPACK_IMPORTED_MODULE_6__/* .resolveIssue */ .oy)(github, issue, 'The plan was applied.');
        if (settings['comment-pr'] === 'never' || (report.units.length === 0 && !report.error))
            return undefined;
        const own = { ...marker, id: `${marker.id}/${run.id}`, run };
        await (0,_github_comments_js__WEBPACK_IMPORTED_MODULE_3__/* .keepComment */ .Xz)(github, issue.number, own, report, { create: true, on: 'issue' });
        return undefined;
    }
    catch (error) {
        const { message, remedy } = (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .toFailure */ .w2)(error);
        return { level: 'warning', message: `The issue does not show this result. ${message} ${remedy}` };
    }
}


/***/ }),

/***/ 67521:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ ledgerFor),
/* harmony export */   o: () => (/* binding */ onRunner)
/* harmony export */ });
/* harmony import */ var _base_memo_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59987);
/* harmony import */ var _github_deployments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41767);
/* harmony import */ var _engine_underway_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83917);



/** A runner's checkout is thrown away when the job ends. */
const onRunner = { disposable: true };
// One for each step, so that what it has read is read once.
const ledgerOf = (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_2__/* .memo */ .ph)(_github_deployments_js__WEBPACK_IMPORTED_MODULE_0__/* .deploymentLedger */ .F);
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
/* harmony import */ var _marker_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(14329);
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
            throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .notApproved */ .f3)(`Issue ${issue.number} is about ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_7__/* .labelOf */ .Wy)(name)}, which is not among this job's units of the seal.`, "Pass the plan step's `environment` output to this step, and plan with the inputs of the drift check.");
        }
        const [earlier, fresh] = [reviewed[id], unit.status === 'changes' ? unit.plan?.review : undefined];
        const differences = earlier && fresh ? (0,_seal_review_js__WEBPACK_IMPORTED_MODULE_2__/* .differencesFrom */ .Jh)(earlier, fresh) : [];
        if (differences.length > 0) {
            throw new _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_('needs-review', `The fresh plan is not equivalent to the one in issue ${issue.number}.`, {
                remedy: 'Nothing was applied. Run the drift check: it reopens the issue with the plan as it is now.',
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

/***/ 66645:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D5: () => (/* binding */ ownComments),
/* harmony export */   Xz: () => (/* binding */ keepComment),
/* harmony export */   kR: () => (/* binding */ bodyLimit),
/* harmony export */   oM: () => (/* binding */ pullOfCommit)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57697);
/* harmony import */ var _base_memo_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59987);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84729);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96584);
/* harmony import */ var _marker_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14329);





const bodyLimit = 65_536;
const markerSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /** `review` is the plan of the open pull request. What happens later goes to `deploy`, and leaves that as it was. */
    slot: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['review', 'deploy']),
    run: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), attempt: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig() }),
    /** The pull request's last commit when it was planned. */
    head: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    /** Missing unless the plan succeeded. */
    reviewed: _marker_js__WEBPACK_IMPORTED_MODULE_2__/* .reviewedSchema */ .RL.optional(),
});
const scopes = { 'pull request': 'pull-requests', issue: 'issues' };
async function ownComments(github, number, on = 'pull request') {
    const { api, repo } = github;
    const comments = await (0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .ask */ .kA)(`read the comments of the ${on}`, `${scopes[on]}: read`, () => api.paginate(api.issues.listComments, { ...repo, issue_number: number, per_page: 100 }));
    const own = [];
    for (const { id, body, user, updated_at: updatedAt } of comments) {
        const marker = (0,_marker_js__WEBPACK_IMPORTED_MODULE_2__/* .readMarker */ .t7)('comment', markerSchema, body);
        if (marker && (await github.isSelf(user?.login)))
            own.push({ id, updatedAt, marker });
    }
    return own;
}
/** Writes the report into the comment with this marker's ID and slot, unless a newer run has written there. */
async function keepComment(github, number, marker, report, { create, on = 'pull request' }) {
    const { api, repo, runUrl } = github;
    const head = (0,_marker_js__WEBPACK_IMPORTED_MODULE_2__/* .writeMarker */ .en)('comment', marker);
    const body = head + (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .renderMarkdown */ .G)(report, { limit: { characters: bodyLimit - head.length }, runUrl });
    const find = async () => (await ownComments(github, number, on)).find((own) => own.marker.id === marker.id && own.marker.slot === marker.slot);
    await (0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .ask */ .kA)(`comment on the ${on}`, `${scopes[on]}: write`, async () => {
        const existing = await find();
        if (existing) {
            const { run } = existing.marker;
            if ((run.id - marker.run.id || run.attempt - marker.run.attempt) > 0)
                return;
            await api.issues.updateComment({ ...repo, comment_id: existing.id, body });
        }
        else if (create) {
            await (0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .createOnce */ .Ur)((once) => api.issues.createComment({ ...repo, issue_number: number, body, ...once }), find);
        }
    });
}
/** By commit. That there is none is not kept, as GitHub may learn of a merge late. */
const knownPulls = (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_4__/* .memo */ .ph)(() => new Map());
/** The pull request that was merged as this commit. */
async function pullOfCommit(github, commit) {
    const { api, repo } = github;
    const known = knownPulls(github);
    if (known.has(commit))
        return known.get(commit);
    const pulls = await (0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .ask */ .kA)('find the pull request of the commit', 'pull-requests: read', () => api.paginate(api.repos.listPullRequestsAssociatedWithCommit, {
        ...repo,
        commit_sha: commit,
        per_page: 100,
    }));
    const number = pulls.find((pull) => pull.merged_at && pull.merge_commit_sha === commit)?.number;
    if (number !== undefined)
        known.set(commit, number);
    return number;
}


/***/ }),

/***/ 54868:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Eu: () => (/* binding */ automaticLabel),
/* harmony export */   J7: () => (/* binding */ ownIssues),
/* harmony export */   Pj: () => (/* binding */ issueMarkerSchema),
/* harmony export */   RX: () => (/* binding */ hasLabel),
/* harmony export */   TN: () => (/* binding */ keyOf),
/* harmony export */   ag: () => (/* binding */ syncKind),
/* harmony export */   kW: () => (/* binding */ syncErrorKind),
/* harmony export */   mm: () => (/* binding */ isPending),
/* harmony export */   pP: () => (/* binding */ isIssueClosing),
/* harmony export */   tN: () => (/* binding */ ownIssueOf),
/* harmony export */   zK: () => (/* binding */ issueOfEvent)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57697);
/* harmony import */ var _config_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73750);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96584);
/* harmony import */ var _marker_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14329);




const automaticLabel = 'ref-sync-auto';
const syncKind = 'ref-sync';
const syncErrorKind = 'ref-sync-error';
const subjectSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    /** The name of the kind of issue. */
    kind: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /** The unit's ID, and its name. */
    id: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    unit: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
});
const issueMarkerSchema = subjectSchema.extend({
    /** Missing where release 1.0 gave the ID, which several states could share. */
    exact: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().optional(),
    environment: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    /** Equal for two findings that need not be told apart. */
    finding: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    reviewed: _marker_js__WEBPACK_IMPORTED_MODULE_2__/* .reviewedSchema */ .RL.optional(),
    /** Set once the finding is gone or applied. Such an issue approves nothing. */
    resolved: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().optional(),
    /** A digest of the check that wrote the issue, and where it found the unit. Only it can tell that the unit is gone. */
    seen: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ by: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), path: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() }).optional(),
    /** Digests of the addresses that readers have been told of since the issue was last opened. */
    told: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ objects: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()), atRisk: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()) }).optional(),
});
const lineSchema = subjectSchema.extend({ summary: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() });
const rollUpSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ scope: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), lines: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(lineSchema) });
const keyOf = (kind, id) => `${kind} ${id}`;
const hasLabel = (labels, name) => labels.some((label) => label.toLowerCase() === name.toLowerCase());
// Reopening takes an approval back, so an apply that waits for its turn gets this long.
const approvalHoldsMs = 60 * 60_000;
const awaitsApply = ({ labels, closedAt }) => hasLabel(labels, _config_values_js__WEBPACK_IMPORTED_MODULE_0__/* .applyLabel */ .dr) && Date.now() - closedAt < approvalHoldsMs;
/** Whether its finding still waits for a person, or for the apply that one has asked for. */
const isPending = (issue) => !issue.marker.resolved && (issue.open || awaitsApply(issue));
function ownIssueOf(issue, marker) {
    return {
        number: issue.number,
        url: issue.html_url,
        open: issue.state === 'open',
        dismissed: issue.state_reason === 'not_planned' || issue.state_reason === 'duplicate',
        labels: issue.labels.flatMap((label) => (typeof label === 'string' ? label : (label.name ?? []))),
        body: issue.body ?? '',
        createdAt: Date.parse(issue.created_at),
        closedAt: Date.parse(issue.closed_at ?? ''),
        marker,
    };
}
/** Anyone can copy a marker into an issue or a pull request, so the author counts as well. */
async function recognise(github, kind, schema, issue) {
    const marker = issue.pull_request ? undefined : (0,_marker_js__WEBPACK_IMPORTED_MODULE_2__/* .readMarker */ .t7)(kind, schema, issue.body);
    return marker && (await github.isSelf(issue.user?.login)) ? ownIssueOf(issue, marker) : undefined;
}
/** Open and closed ones, oldest first. Labels and titles are no guide, as people change them. */
async function ownIssues(github) {
    const own = { issues: [], rollUps: [] };
    for (const listed of await (0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .ask */ .kA)('read issues', 'issues: write', () => writtenBySelf(github))) {
        const issue = await recognise(github, 'issue', issueMarkerSchema, listed);
        const rollUp = await recognise(github, 'roll-up', rollUpSchema, listed);
        if (issue)
            own.issues.push(issue);
        if (rollUp)
            own.rollUps.push(rollUp);
    }
    return own;
}
/** Listing by author spares the pages of a repository's pull requests, which would use up the rate limit. */
async function writtenBySelf({ api, repo, logins }) {
    const query = { ...repo, state: 'all', direction: 'asc', per_page: 100 };
    const lists = await Promise.all((await logins()).map((creator) => api.paginate(api.issues.listForRepo, { ...query, creator }).catch((error) => {
        // Only one of the token's possible logins exists.
        if ((0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .statusOf */ .c2)(error) === 422)
            return undefined;
        throw error;
    })));
    return lists.some(Boolean)
        ? lists.flatMap((list) => list ?? [])
        : api.paginate(api.issues.listForRepo, query);
}
const isIssueClosing = ({ origin, payload }) => origin.event === 'issues' && payload.action === 'closed';
/** The issue whose closing started this run, as it is now, if it is about a unit and tfseal wrote it. */
async function issueOfEvent(github) {
    const { api, repo, payload } = github;
    const number = isIssueClosing(github) ? payload.issue?.number : undefined;
    if (number === undefined)
        return undefined;
    const { data } = await (0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .ask */ .kA)('read the issue', 'issues: write', () => api.issues.get({ ...repo, issue_number: number }));
    return recognise(github, 'issue', issueMarkerSchema, data);
}


/***/ }),

/***/ 71831:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ko: () => (/* binding */ createIssue),
/* harmony export */   V$: () => (/* binding */ footerOf),
/* harmony export */   iB: () => (/* binding */ rewriteIssue),
/* harmony export */   oy: () => (/* binding */ resolveIssue),
/* harmony export */   wS: () => (/* binding */ closeIssue)
/* harmony export */ });
/* harmony import */ var _base_printable_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76954);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96584);
/* harmony import */ var _comments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66645);
/* harmony import */ var _marker_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14329);
/* harmony import */ var _own_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54868);





const titleLimit = 256;
const roomForResolution = 500;
const footerOf = ({ runUrl }, notify) => `\n\n${[`[Workflow run](${runUrl})`, notify.join(' ')].filter(Boolean).join(' · ')}\n`;
function bodyOf({ markerKind, marker, text, notify }, github) {
    const first = (0,_marker_js__WEBPACK_IMPORTED_MODULE_2__/* .writeMarker */ .en)(markerKind, marker);
    const last = footerOf(github, notify);
    return first + text(_comments_js__WEBPACK_IMPORTED_MODULE_1__/* .bodyLimit */ .kR - first.length - last.length - roomForResolution) + last;
}
function createIssue(github, title, labels, draft) {
    const { api, repo } = github;
    const body = bodyOf(draft, github);
    const find = async () => {
        const { issues, rollUps } = await (0,_own_js__WEBPACK_IMPORTED_MODULE_3__/* .ownIssues */ .J7)(github);
        const stored = [...issues, ...rollUps].find((issue) => issue.open && issue.body.trim() === body.trim());
        return stored && { ...stored, marker: draft.marker };
    };
    return (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .ask */ .kA)('open an issue', 'issues: write', () => (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .createOnce */ .Ur)(async (once) => {
        const { data } = await api.issues.create({
            ...repo,
            title: (0,_base_printable_js__WEBPACK_IMPORTED_MODULE_4__/* .head */ .d5)(title, titleLimit),
            body,
            labels,
            ...once,
        });
        return (0,_own_js__WEBPACK_IMPORTED_MODULE_3__/* .ownIssueOf */ .tN)(data, draft.marker);
    }, find));
}
/** Text, labels and state change in one request, so that no approval can fall between them. */
async function rewriteIssue(github, number, labels, draft) {
    const { api, repo } = github;
    return (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .ask */ .kA)('edit an issue', 'issues: write', () => api.issues.update({ ...repo, issue_number: number, state: 'open', labels, body: bodyOf(draft, github) }));
}
async function closeIssue(github, number, body, labels) {
    const { api, repo } = github;
    await (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .ask */ .kA)('close an issue', 'issues: write', () => api.issues.update({
        ...repo,
        issue_number: number,
        state: 'closed',
        state_reason: 'completed',
        body,
        labels,
    }));
}
/** Closes an issue and takes its fingerprint out. The finding stays readable below the resolution. */
function resolveIssue(github, issue, how, labels) {
    const marker = (0,_marker_js__WEBPACK_IMPORTED_MODULE_2__/* .writeMarker */ .en)('issue', { ...issue.marker, reviewed: undefined, resolved: true });
    const resolution = issue.marker.resolved ? '' : `> ✅ ${how} [Workflow run](${github.runUrl})\n\n`;
    return closeIssue(github, issue.number, (0,_base_printable_js__WEBPACK_IMPORTED_MODULE_4__/* .head */ .d5)(marker + resolution + (0,_marker_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutMarker */ .rR)(issue.body), _comments_js__WEBPACK_IMPORTED_MODULE_1__/* .bodyLimit */ .kR), labels);
}


/***/ }),

/***/ 14329:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DD: () => (/* binding */ reviewedOf),
/* harmony export */   RL: () => (/* binding */ reviewedSchema),
/* harmony export */   en: () => (/* binding */ writeMarker),
/* harmony export */   rR: () => (/* binding */ withoutMarker),
/* harmony export */   t7: () => (/* binding */ readMarker)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57697);


/** The hidden first line by which tfseal knows its own comments and issues. Only the first line counts. */
function writeMarker(kind, data) {
    return `<!-- tfseal:${kind}:1 ${(0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.deflateRawSync)(JSON.stringify(data)).toString('base64')} -->\n`;
}
const withoutMarker = (body) => body.replace(/^<!-- tfseal:\S+ \S+ -->\s*/, '');
function readMarker(kind, schema, body) {
    const [, found, data] = /^<!-- tfseal:([a-z-]+):1 ([A-Za-z\d+/=]+) -->/.exec(body ?? '') ?? [];
    if (found !== kind || data === undefined)
        return undefined;
    try {
        const json = (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.inflateRawSync)(Buffer.from(data, 'base64'), { maxOutputLength: 4 * 1024 * 1024 });
        return schema.parse(JSON.parse(json.toString('utf8')));
    }
    catch {
        return undefined;
    }
}
const reviewedSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    fingerprint: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    inputs: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    scheme: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(2).optional(),
    digests: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional(),
    causes: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional(),
}));
// A change costs about 24 characters of the comment, a cause 5, and a unit 45.
const mostDigests = 500;
const mostCauses = 500;
const mostUnits = 700;
/** The fingerprints of a plan by unit ID. Units past the limit cannot be approved through this marker. */
function reviewedOf(units) {
    const reviews = units.flatMap(({ id, status, plan }) => plan && status === 'changes' ? [{ id, ...plan.review }] : []);
    const fits = (list, most) => reviews.reduce((sum, review) => sum + Object.keys(review[list] ?? {}).length, 0) <= most;
    const [hasDigests, hasCauses] = [fits('changes', mostDigests), fits('causes', mostCauses)];
    return Object.fromEntries(reviews
        .slice(0, mostUnits)
        .map(({ id, fingerprint, inputs, changes, causes = {} }) => [
        id,
        {
            fingerprint,
            inputs,
            scheme: 2,
            digests: hasDigests ? Object.values(changes) : undefined,
            causes: hasCauses ? Object.values(causes) : undefined,
        },
    ]));
}


/***/ }),

/***/ 17665:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ dispatchSteps)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57697);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40766);
/* harmony import */ var _base_wording_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(40697);
/* harmony import */ var _config_yaml_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62985);






const workflowSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    jobs: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
        steps: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ with: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* .unknown */ .L5J()).optional() })).default([]),
    })),
});
/** The command that approves a seal, for each workflow in the repository that applies by `dispatch`. */
async function dispatchSteps({ workspace, origin }, sha256, outcome) {
    const changing = outcome.units.filter(({ status }) => status !== 'no-changes');
    const environments = new Set(changing.flatMap(({ environment = outcome.environment }) => environment ?? []));
    const directory = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(workspace, '.github', 'workflows');
    const commands = new Set();
    for (const file of (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)(directory).catch(() => [])).filter((name) => /\.ya?ml$/.test(name))) {
        const workflow = await (0,_base_text_js__WEBPACK_IMPORTED_MODULE_2__/* .readText */ .yR)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, file))
            .then((text) => (text.includes('dispatch') ? (0,_config_yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .parseYaml */ .hN)(text, file, workflowSchema) : undefined))
            .catch(() => undefined);
        for (const step of Object.values(workflow?.jobs ?? {}).flatMap(({ steps }) => steps)) {
            const [hash, chosen] = [inputIn(step.with?.sha256), inputIn(step.with?.environment)];
            if (step.with?.approval !== 'dispatch' || !hash)
                continue;
            const words = [
                file,
                '--repo',
                origin.repository,
                '--ref',
                (0,_base_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .branchOf */ .W0)(origin.ref),
                '-f',
                `${hash}=${sha256}`,
            ];
            const endings = chosen ? [...environments].map((name) => ['-f', `${chosen}=${name}`]) : [];
            for (const ending of endings.length > 0 ? endings : [[]]) {
                commands.add(`gh workflow run ${[...words, ...ending].map(quoted).join(' ')}`);
            }
        }
    }
    return [...commands].map((command) => ({ text: 'To approve and apply this plan:', command }));
}
const inputIn = (expression) => /inputs\.([\w-]+)/.exec(String(expression))?.[1];
function quoted(word) {
    return /^[\w./=@-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}


/***/ })

};
