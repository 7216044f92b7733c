export const id = 780;
export const ids = [780];
export const modules = {

/***/ 97860:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ withBases),
/* harmony export */   y: () => (/* binding */ gateSourceOf)
/* harmony export */ });
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36069);
/* harmony import */ var _config_to_request_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98017);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10308);
/* harmony import */ var _github_context_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19556);
/* harmony import */ var _select_bases_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75194);
/* harmony import */ var _runner_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3197);
/* harmony import */ var _step_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(67521);







/** A pull request is graded by the rules of its base, so that it cannot loosen them for itself. */
async function gateSourceOf({ job, settings, github }) {
    const { pull_request: pull, merge_group: queue, sender, before } = github.payload;
    const asked = (0,_config_to_request_js__WEBPACK_IMPORTED_MODULE_1__/* .waiverOf */ .Ci)(settings);
    const waiver = asked && { ...asked, by: sender?.login };
    if (waiver && github.origin.event !== 'workflow_dispatch') {
        throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .invalidInput */ .aY)('`allow-destroy` counts only in a run that a person starts by hand.', 'Pass it from a workflow_dispatch input, or add an exception to tfseal.exceptions.yml.');
    }
    const base = (0,_github_context_js__WEBPACK_IMPORTED_MODULE_3__/* .isUnmerged */ .sg)(github) ? (pull?.base.sha ?? queue?.base_sha) : undefined;
    if ((0,_github_context_js__WEBPACK_IMPORTED_MODULE_3__/* .isUnmerged */ .sg)(github) && !base) {
        throw new _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_('denied', 'The event names no base commit to take the rules of the gate from.', {
            remedy: 'Run the plan on pull_request or merge_group.',
        });
    }
    // A manual run or a comment can check out a pull request. The run's own commit is then its base.
    const { commit } = github.origin;
    const isOtherCode = settings['pr-number'] && (await (0,_git_git_js__WEBPACK_IMPORTED_MODULE_2__/* .headOf */ .Uo)(job.root, job))?.commit !== commit;
    return {
        base: base ?? (isOtherCode ? commit : undefined),
        // A new branch has only zeros there.
        previous: settings.since ?? (before && /[^0]/.test(before) ? before : undefined),
        waiver,
        idToken: (0,_runner_js__WEBPACK_IMPORTED_MODULE_5__/* .idTokenSource */ .kn)(),
    };
}
/** Units that are named, or chosen by `all`, were not looked up in the ledger. Their rules may have changed all the same. */
async function withBases(choice, step) {
    const { settings, github } = step;
    const ledger = (0,_github_context_js__WEBPACK_IMPORTED_MODULE_3__/* .isUnmerged */ .sg)(github) || settings['pr-number'] ? undefined : (0,_step_js__WEBPACK_IMPORTED_MODULE_6__/* .ledgerFor */ .b)(step);
    if (!ledger || choice.bases?.size || choice.selected.length === 0)
        return choice;
    const scope = { kind: 'ledger', read: () => ledger.read({ reuse: true }), ref: github.origin.ref };
    const found = await (0,_select_bases_js__WEBPACK_IMPORTED_MODULE_4__/* .basesOf */ .c)(choice.all, choice.all, scope, settings.environment).catch((error) => {
        // The record of the plan says so if the ledger is out of reach.
        if (!(0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .isRefusal */ .vu)(error, 'github-failed') && !(0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .isRefusal */ .vu)(error, 'invalid-input'))
            throw error;
        return [];
    });
    return {
        ...choice,
        bases: new Map([...found].flatMap(([{ name }, { last }]) => (last ? [[name, last]] : []))),
    };
}


/***/ }),

/***/ 96868:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ Handover)
/* harmony export */ });
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70370);
/* harmony import */ var _config_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73750);
/* harmony import */ var _github_artifacts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4616);
/* harmony import */ var _seal_part_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58620);




// Long enough for a failed leg to be re-run while the other parts are still within their age limit.
const retentionDaysOf = ({ settings }) => Math.ceil((settings['max-age-minutes'] ?? _config_values_js__WEBPACK_IMPORTED_MODULE_0__/* .defaultMaxAgeMinutes */ .kr) / _config_values_js__WEBPACK_IMPORTED_MODULE_0__/* .minutesInDay */ .F6);
/** How the jobs of a matrix reach each other: artifacts of the run, named by attempt because they cannot be replaced. */
class Handover {
    step;
    #listed;
    #limit = (0,p_limit__WEBPACK_IMPORTED_MODULE_3__/* ["default"] */ .A)(8);
    constructor(step) {
        this.step = step;
    }
    async storeSelection(tag, selection) {
        const directory = this.step.job.scratch.directory('selection');
        await (0,_seal_part_js__WEBPACK_IMPORTED_MODULE_2__/* .writeHandover */ .lN)(directory, selection);
        await this.#store(`selection-${tag}`, directory, [_seal_part_js__WEBPACK_IMPORTED_MODULE_2__/* .handoverFile */ .AN]);
    }
    /** The selection that a leg came from. A matrix written by hand has none. */
    async selection(leg) {
        const found = await this.#newest(`selection-${tagOf(leg)}`);
        if (!found)
            return undefined;
        return (0,_seal_part_js__WEBPACK_IMPORTED_MODULE_2__/* .readHandover */ .IY)(await this.#download(found), _seal_part_js__WEBPACK_IMPORTED_MODULE_2__/* .selectionSchema */ .UE, `The artifact ${found.name}, with the units that discover chose,`);
    }
    storePart(leg, directory, files) {
        return this.#store(`part-${leg}`, directory, files);
    }
    async part(leg) {
        const [part, selection] = [
            await this.#newest(`part-${leg}`),
            await this.#newest(`selection-${tagOf(leg)}`),
        ];
        // After "Re-run all jobs", an earlier part must not stand in for a leg that has died since.
        return part && part.attempt >= (selection?.attempt ?? 0) ? this.#download(part) : undefined;
    }
    async #store(kind, directory, files) {
        const name = `tfseal-${kind}-${this.step.github.origin.run.attempt}`;
        await (0,_github_artifacts_js__WEBPACK_IMPORTED_MODULE_1__/* .uploadArtifact */ .mz)(this.step.github, name, directory, files, retentionDaysOf(this.step));
    }
    async #newest(kind) {
        this.#listed ??= (0,_github_artifacts_js__WEBPACK_IMPORTED_MODULE_1__/* .artifactsOfRun */ .Ye)(this.step.github);
        const prefix = `tfseal-${kind}-`;
        return (await this.#listed)
            .map((artifact) => ({
            ...artifact,
            attempt: artifact.name.startsWith(prefix) ? Number(artifact.name.slice(prefix.length)) : NaN,
        }))
            .filter(({ attempt }) => attempt > 0)
            .sort((a, b) => b.attempt - a.attempt)[0];
    }
    async #download(artifact) {
        const directory = this.step.job.scratch.directory('artifact');
        await this.#limit(() => (0,_github_artifacts_js__WEBPACK_IMPORTED_MODULE_1__/* .downloadArtifact */ .bk)(this.step.github, artifact, directory));
        return directory;
    }
}
const tagOf = (leg) => leg.slice(leg.lastIndexOf('-') + 1);


/***/ }),

/***/ 37610:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ ledgerHostFor)
/* harmony export */ });
/* harmony import */ var _config_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73750);
/* harmony import */ var _github_comments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66645);
/* harmony import */ var _github_context_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19556);
/* harmony import */ var _plan_briefing_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69284);
/* harmony import */ var _step_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(67521);





/** The ledger's part in a plan. Only merged code has one. */
function ledgerHostFor(step) {
    const { job, settings, github } = step;
    const ledger = (0,_github_context_js__WEBPACK_IMPORTED_MODULE_2__/* .isUnmerged */ .sg)(github) || settings['pr-number'] ? undefined : (0,_step_js__WEBPACK_IMPORTED_MODULE_4__/* .ledgerFor */ .b)(step);
    if (!ledger)
        return {};
    const waiting = {
        patienceMs: (0,_config_values_js__WEBPACK_IMPORTED_MODULE_0__/* .millisecondsOf */ .W$)(settings['lock-timeout']),
        cancellation: job.cancellation,
        progress: (text) => job.log.progress(text),
    };
    return {
        ledger,
        brief: (choice, committedAt, emit) => (0,_plan_briefing_js__WEBPACK_IMPORTED_MODULE_3__/* .briefingOf */ .f)(choice, settings.environment, { ledger, code: { ...github.origin, committedAt }, ...waiting }, emit),
        // The list is for people, and a token that may not read it must not stop a deploy.
        pullsOf: (commit) => (0,_github_comments_js__WEBPACK_IMPORTED_MODULE_1__/* .pullOfCommit */ .oM)(github, commit).then((number) => (number === undefined ? [] : [number]), () => undefined),
    };
}


/***/ }),

/***/ 30780:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  announcePlan: () => (/* binding */ announcePlan),
  assertTrustedCode: () => (/* binding */ assertTrustedCode),
  planAction: () => (/* binding */ planAction),
  planOutputs: () => (/* binding */ planOutputs),
  sealHostFor: () => (/* binding */ sealHostFor)
});

// EXTERNAL MODULE: ./src/base/events.ts
var events = __webpack_require__(71128);
// EXTERNAL MODULE: ./src/base/refusal.ts
var refusal = __webpack_require__(36069);
// EXTERNAL MODULE: ./src/changes/counts.ts
var counts = __webpack_require__(35269);
// EXTERNAL MODULE: ./src/config/to-request.ts
var to_request = __webpack_require__(98017);
// EXTERNAL MODULE: ./src/config/values.ts
var values = __webpack_require__(73750);
// EXTERNAL MODULE: ./src/gate/verdict.ts
var verdict = __webpack_require__(15950);
// EXTERNAL MODULE: ./src/github/artifacts.ts
var artifacts = __webpack_require__(4616);
// EXTERNAL MODULE: ./src/github/context.ts
var context = __webpack_require__(19556);
// EXTERNAL MODULE: ./src/github/issues/own.ts
var own = __webpack_require__(54868);
// EXTERNAL MODULE: ./src/github/marker.ts
var github_marker = __webpack_require__(14329);
// EXTERNAL MODULE: ./src/github/workflows.ts
var workflows = __webpack_require__(17665);
// EXTERNAL MODULE: ./src/base/cancellation.ts
var cancellation = __webpack_require__(88586);
// EXTERNAL MODULE: ./src/seal/part.ts
var part = __webpack_require__(58620);
// EXTERNAL MODULE: ./src/seal/plan-text.ts
var plan_text = __webpack_require__(75368);
// EXTERNAL MODULE: ./src/seal/seal.ts
var seal_seal = __webpack_require__(68368);
// EXTERNAL MODULE: ./src/secrets/clean.ts
var secrets_clean = __webpack_require__(36196);
// EXTERNAL MODULE: ./src/select/choose.ts + 24 modules
var choose = __webpack_require__(72011);
// EXTERNAL MODULE: ./src/select/order.ts
var order = __webpack_require__(82824);
;// CONCATENATED MODULE: ./src/plan/matrix/leg.ts









/** Plans one leg of a matrix. It stores a part even if it fails, so that the one report can say why. */
async function planLeg(job, leg, plan, store, emit) {
    const notes = [];
    const listen = (event) => {
        if (event.kind === 'note')
            notes.push(event.note);
        emit(event);
    };
    const { draft, failure } = await plan(listen).then((made) => ({ draft: made, failure: (0,verdict/* failureIn */.Q6)(made.verdict) }), (error) => ({ draft: undefined, failure: (0,cancellation/* failureOf */.g5)(error, job) }));
    if (job.cancellation.requested.aborted)
        return { failure };
    try {
        const clean = (0,secrets_clean/* cleanerOf */.i)(job.redactor);
        const directory = draft?.directory ?? job.scratch.directory('part');
        const manifest = draft && {
            ...draft.manifest,
            gate: { ...draft.manifest.gate, allowed: false },
            units: draft.manifest.units.map((unit) => (failure ? { ...unit, archive: undefined } : unit)),
        };
        const seal = manifest &&
            (await (0,seal_seal/* writeSeal */.Hf)(directory, manifest, (0,plan_text/* renderPlanText */.$)(draft.diffs, job.redactor), undefined));
        const failed = (draft?.planned ?? [])
            .filter((planned) => planned.kind === 'failed')
            .map(({ unit: { name, path, environment, dependsOn }, reasons, error }) => ({
            ...{ name, path, environment, dependsOn: [...dependsOn] },
            reasons: reasons.map(clean.text),
            error: clean.failure(error),
        }));
        await (0,part/* writeHandover */.lN)(directory, {
            format: 1,
            leg,
            sha256: seal?.sha256,
            preview: draft?.preview,
            error: failure && clean.failure(failure),
            notes: notes.map(clean.note),
            failed,
            leftOut: draft?.leftOut,
            wiring: draft?.wiring ?? {},
        });
        await store(directory, [part/* handoverFile */.AN, ...(seal ? (0,seal_seal/* filesOf */.R8)(seal) : [])]);
        emit({
            kind: 'preview',
            why: draft?.preview ?? 'This is one leg of a matrix. `collect` seals the whole change.',
        });
        return { failure };
    }
    catch (error) {
        return { failure: failure ?? (0,cancellation/* failureOf */.g5)(error, job) };
    }
}
function assertNoPassphrase(key) {
    if (!key || !('passphrase' in key))
        return;
    throw (0,refusal/* invalidInput */.aY)('The legs of a matrix cannot share a passphrase.', 'Make a key pair with `tfseal keygen`, and give each leg `recipients`.');
}
/** A leg plans the units that it was given. Selecting again could disagree with `discover`. */
async function chooseForLeg(job, request, selection) {
    if (request.units.length === 0 && request.directories.length === 0) {
        throw (0,refusal/* invalidInput */.aY)('`leg` is set, but `units` is empty.', 'Pass `units: ${{ matrix.units }}`.');
    }
    const choice = await (0,choose/* chooseUnits */.Jl)(request, { kind: 'all', reason: 'in this leg' }, job);
    // `units` also matches paths and globs, but discover lists exact names.
    const listed = choice.selected.filter(({ name }) => !selection || request.units.includes(name));
    const isChosen = (name) => !selection || Object.hasOwn(selection.reasons, name);
    const units = (0,order/* bridged */.Id)(listed, choice.all, isChosen).map((unit) => ({
        ...unit,
        reasons: selection?.reasons[unit.name] ?? unit.reasons,
    }));
    const here = new Set(units.map(({ name }) => name));
    // Whether an output changes in another leg is not known here, so a follower of that leg is planned in any case.
    const isElsewhere = (name) => !here.has(name) && selection?.reasons[name] !== undefined;
    const isOptional = ({ name, links }) => selection?.followers.includes(name) === true && !links.some(({ upstream }) => isElsewhere(upstream));
    return {
        ...choice,
        notes: [],
        selected: units.filter((unit) => !isOptional(unit)),
        followers: units.filter(isOptional),
    };
}

// EXTERNAL MODULE: ./src/plan/matrix/legs.ts
var legs = __webpack_require__(15252);
// EXTERNAL MODULE: ./src/plan/plan.ts + 17 modules
var plan = __webpack_require__(85632);
// EXTERNAL MODULE: ./src/report/fold/fold.ts + 5 modules
var fold = __webpack_require__(91343);
// EXTERNAL MODULE: ./src/report/outcome.ts
var report_outcome = __webpack_require__(85066);
// EXTERNAL MODULE: ./src/actions/comment.ts
var comment = __webpack_require__(14054);
// EXTERNAL MODULE: ./src/actions/gate.ts
var gate = __webpack_require__(97860);
// EXTERNAL MODULE: ./src/actions/handover.ts
var actions_handover = __webpack_require__(96868);
// EXTERNAL MODULE: ./src/base/wording.ts
var wording = __webpack_require__(40697);
// EXTERNAL MODULE: ./src/github/approval/issue.ts
var approval_issue = __webpack_require__(69632);
;// CONCATENATED MODULE: ./src/github/issues/turn.ts



/** Refuses the plan of a ref sync issue while one of the units with these IDs is not in step with its source. */
async function assertInTurn(github, { number, marker }, before) {
    if (before.size === 0)
        return;
    const { issues, rollUps } = await (0,own/* ownIssues */.J7)(github);
    const pending = [
        ...issues.filter(own/* isPending */.mm).map((issue) => ({ ...issue.marker, at: issue.number })),
        ...rollUps.flatMap((rollUp) => rollUp.open ? rollUp.marker.lines.map((line) => ({ ...line, at: rollUp.number })) : []),
    ];
    const awaited = pending
        .filter(({ kind, id }) => (kind === own/* syncKind */.ag || kind === own/* syncErrorKind */.kW) && before.has(id))
        .map(({ unit, at }) => `${(0,wording/* labelOf */.Wy)(unit)} (issue ${at})`);
    if (awaited.length === 0)
        return;
    throw new refusal/* Refusal */.P_('needs-review', `Issue ${number} is about ${(0,wording/* labelOf */.Wy)(marker.unit)}, which has to wait for ${(0,wording/* few */.H$)(awaited)}.`, {
        remedy: 'Nothing was applied. Have those applied first, then re-run this job. To go ahead without them, close their issues without the label, and re-run it.',
    });
}

// EXTERNAL MODULE: ./src/kinds/unit.ts
var kinds_unit = __webpack_require__(38873);
// EXTERNAL MODULE: ./src/plan/graph.ts
var graph = __webpack_require__(39619);
// EXTERNAL MODULE: ./src/actions/scope.ts
var scope = __webpack_require__(94703);
;// CONCATENATED MODULE: ./src/actions/issue.ts











/** The units that the event asks for. */
function chooseForEvent(step) {
    return (0,own/* isIssueClosing */.pP)(step.github)
        ? chooseForIssue(step)
        : (0,choose/* chooseUnits */.Jl)((0,to_request/* selectRequest */.W9)(step.settings), (0,scope/* scopeOf */.O)(step), step.job);
}
const nothing = (why) => ({
    all: [],
    selected: [],
    followers: [],
    notes: [{ level: 'notice', message: `Nothing is planned. ${why}` }],
});
/** The marker only picks among the units that the checkout has. No text of the issue becomes a path or a glob. */
async function chooseForIssue({ job, settings, github }) {
    const issue = await (0,own/* issueOfEvent */.zK)(github);
    if (!issue)
        return nothing('The closed issue is not one that tfseal opened for a unit.');
    const why = (0,approval_issue/* whyNoPlan */.j)(issue);
    if (why)
        return nothing(why);
    const { number, marker } = issue;
    const choice = await (0,choose/* chooseUnits */.Jl)((0,to_request/* selectRequest */.W9)(settings), { kind: 'all', reason: `issue ${number} was closed` }, job, { keepGoing: true });
    const known = (naming) => choice.selected.find((candidate) => naming(candidate, settings.environment) === marker.id);
    const unit = known(kinds_unit/* idOf */.TH) ?? (marker.exact ? undefined : known(kinds_unit/* formerIdOf */.Gc));
    if (unit) {
        if (marker.kind === own/* syncKind */.ag) {
            const before = new graph/* Graph */.T(choice.all)
                .above(unit)
                .map((upstream) => (0,kinds_unit/* idOf */.TH)(upstream, settings.environment));
            await assertInTurn(github, issue, new Set(before));
        }
        return { all: choice.all, selected: [unit], followers: [], notes: [] };
    }
    const broken = choice.broken?.find((target) => target.unit.name === marker.unit || marker.unit.startsWith(`${target.unit.name}/`));
    if (broken)
        throw broken.error;
    const namesake = choice.selected.find(({ name }) => name === marker.unit);
    const isForAnother = namesake
        ? settings.environment && marker.environment && !(0,values/* sameEnvironment */.iE)(settings.environment, marker.environment)
        : (settings.units ?? settings.environment ?? settings.workspace ?? settings['working-directory']);
    if (isForAnother)
        return nothing(`The unit of issue ${number} is not among those that this step is given.`);
    throw (0,refusal/* invalidInput */.aY)(`Issue ${number} is about ${(0,wording/* labelOf */.Wy)(marker.unit)}, ${namesake ? 'but with other settings than it has here' : 'which is no unit of this commit'}.`, 'Give this step the same `working-directory`, `environment`, `workspace`, `var-file` and `backend-config` as the drift check. If the unit was changed or removed, run that check again.');
}

// EXTERNAL MODULE: ./src/actions/ledger.ts
var ledger = __webpack_require__(37610);
// EXTERNAL MODULE: ./src/actions/runner.ts
var runner = __webpack_require__(3197);
// EXTERNAL MODULE: ./src/actions/step.ts
var step = __webpack_require__(67521);
;// CONCATENATED MODULE: ./src/actions/plan.ts
























const planAction = { name: 'plan', command: 'plan', run, outputsOf: planOutputs };
async function run(step) {
    const { job, settings, github } = step;
    if (settings.leg)
        return runLeg(step, settings.leg);
    const commentId = settings['comment-id'] ?? (0,comment/* defaultCommentId */.W)(github, settings);
    const { outcome, result } = await (0,fold/* conclude */.Ep)('plan', job, async (emit) => {
        emit({ kind: 'subject', environment: settings.environment });
        const host = { ...(await hostFor(step)), commentId };
        return (0,plan/* planChange */.A)(job, requestOf(step), host, emit);
    });
    return announcePlan(step, commentId, outcome, result?.units ?? []);
}
const requestOf = ({ settings, github }) => ({
    ...(0,to_request/* planRequest */.NX)(settings, step/* onRunner */.o),
    isProposal: (0,context/* isUnmerged */.sg)(github),
});
async function runLeg(step, leg) {
    if ((0,legs/* isEmptyLeg */.ep)(leg))
        return { outcome: (0,fold/* fold */.AU)((0,report_outcome/* emptyOutcome */.w)('plan'), [{ kind: 'graded', verdict: (0,verdict/* verdictOf */.Vj)([]) }]) };
    const { job, settings } = step;
    const handover = new actions_handover/* Handover */.w(step);
    const choose = async () => chooseForLeg(job, (0,to_request/* selectRequest */.W9)(settings), await handover.selection(leg));
    // A leg has no permission for the ledger. `discover` has read it and compared the rules, and `collect` writes it.
    const whole = await hostFor(step);
    const host = { ...whole, choose, brief: undefined, gate: { ...whole.gate, previous: undefined } };
    const draft = async (emit) => {
        assertNoPassphrase(host.key);
        return (0,plan/* draftChange */.C)(job, requestOf(step), host, emit);
    };
    const store = (directory, files) => handover.storePart(leg, directory, files);
    const { outcome } = await (0,fold/* conclude */.Ep)('plan', job, (emit) => planLeg(job, leg, draft, store, emit));
    return { outcome };
}
async function announcePlan({ settings, github }, id, outcome, units) {
    const unmerged = (0,context/* isUnmerged */.sg)(github);
    const isApplicable = outcome.changes && settings.upload !== false && !unmerged && !(0,own/* isIssueClosing */.pP)(github);
    const steps = outcome.seal && isApplicable ? await (0,workflows/* dispatchSteps */.w)(github, outcome.seal.sha256, outcome) : [];
    const review = {
        head: github.payload.pull_request?.head.sha,
        reviewed: outcome.error ? undefined : (0,github_marker/* reviewedOf */.DD)(units),
    };
    const isReview = unmerged && !(await isMergedSince(github));
    const marker = isReview ? { id, slot: 'review', ...review } : { id, slot: 'deploy' };
    return {
        outcome: (0,fold/* fold */.AU)(outcome, steps.map(events/* advised */.BZ)),
        announce: (report) => (0,comment/* comment */.I)(github, settings, report, marker),
    };
}
/** A re-run replays the event of an open pull request, and must not overwrite the plan that was merged. */
async function isMergedSince({ api, repo, origin, payload }) {
    if (origin.run.attempt === 1 || !payload.pull_request)
        return false;
    return api.pulls.get({ ...repo, pull_number: payload.pull_request.number }).then(({ data }) => data.merged, () => false);
}
function assertTrustedCode(github) {
    if (github.origin.event !== 'pull_request_target' || !(0,context/* isFork */.B0)(github))
        return;
    throw (0,refusal/* invalidInput */.aY)("Under pull_request_target, a plan would run a fork's code with this repository's secrets.", 'Use the pull_request event, or push the reviewed commits to a branch of this repository.');
}
async function hostFor(step) {
    const { job, settings, github } = step;
    assertTrustedCode(github);
    const unmerged = (0,context/* isUnmerged */.sg)(github);
    if (!unmerged && settings.upload !== false && settings.seal !== false)
        (0,artifacts/* assertArtifactsExist */.Rs)(github);
    return {
        gate: await (0,gate/* gateSourceOf */.y)(step),
        ...sealHostFor(step),
        choose: async () => (0,gate/* withBases */.b)(await chooseForEvent(step), step),
        key: await (0,runner/* keyFrom */.S)(settings.key, job),
        withoutKey: () => {
            if (unmerged)
                return Promise.resolve({ preview: 'There is no key.' });
            throw (0,refusal/* invalidInput */.aY)('There is no key to seal the plan with: `recipients` and `key` are both empty.', 'Make a key pair with `tfseal keygen`, and give its public half as `recipients`. To only report, set `seal: false`.');
        },
    };
}
function sealHostFor(step) {
    return { origin: step.github.origin, store: (seal) => storeSeal(step, seal), ...(0,ledger/* ledgerHostFor */.v)(step) };
}
async function storeSeal({ settings, github }, seal) {
    const name = (0,artifacts/* sealArtifactName */.NM)(seal.sha256);
    const directory = (0,runner/* keptDirectory */.Un)('seal');
    await (0,seal_seal/* copySeal */.RY)(seal, directory);
    const days = Math.ceil(seal.manifest.maxAgeMinutes / values/* minutesInDay */.F6);
    if (settings.upload !== false)
        await (0,artifacts/* uploadArtifact */.mz)(github, name, directory, (0,seal_seal/* filesOf */.R8)(seal), days);
    return directory;
}
function planOutputs({ seal, units, changes, error, environment }) {
    if (error)
        return {};
    const totals = (0,counts/* sumCounts */.W_)(units.map(({ counts }) => counts));
    const environments = new Set(units.map((unit) => unit.environment ?? environment));
    return {
        sha256: seal?.sha256,
        'created-at': seal?.createdAt,
        'expires-at': seal?.expiresAt,
        changes,
        'to-add': totals.add,
        'to-change': totals.change,
        'to-destroy': totals.destroy,
        'engine-version': units.find(({ engine }) => engine)?.engine?.version,
        environment: environments.size === 1 ? [...environments][0] : undefined,
        'seal-path': seal?.path,
    };
}


/***/ }),

/***/ 94703:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ scopeOf),
/* harmony export */   c: () => (/* binding */ withTrueBase)
/* harmony export */ });
/* harmony import */ var _config_arguments_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34066);
/* harmony import */ var _config_plan_arguments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60298);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10308);
/* harmony import */ var _github_context_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19556);
/* harmony import */ var _step_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67521);





/** The event's `base.sha` can be older than the commit that the pull request was merged onto for this run. */
async function withTrueBase(context, host) {
    const pull = context.payload.pull_request;
    if (!pull || !(0,_github_context_js__WEBPACK_IMPORTED_MODULE_2__/* .isUnmerged */ .sg)(context))
        return context;
    const git = await (0,_git_git_js__WEBPACK_IMPORTED_MODULE_1__/* .findGit */ .Ct)(context.workspace, host);
    const head = await git?.commitOf('HEAD');
    const [first, second] = (head && (await git?.parentsOf(head))) ?? [];
    if (!first || second !== pull.head.sha)
        return context;
    const corrected = { ...pull, base: { ...pull.base, sha: first } };
    return { ...context, payload: { ...context.payload, pull_request: corrected } };
}
/** What the event says about where to look for changes. */
function scopeOf(step) {
    const { settings, github } = step;
    const { all, since } = settings;
    const { pull_request: pull, merge_group: queue } = github.payload;
    if (all)
        return { kind: 'all', reason: '`all` is set' };
    const args = (0,_config_plan_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .withMode */ .cq)(settings.engine, (0,_config_plan_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .planArguments */ .up)(settings));
    // Such a plan is asked for by hand, and is not about what was edited.
    if ((0,_config_plan_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .replaces */ .gx)(args) || !(0,_config_arguments_js__WEBPACK_IMPORTED_MODULE_4__/* .isWhole */ .wP)((0,_config_arguments_js__WEBPACK_IMPORTED_MODULE_4__/* .modeOf */ .VV)(args)))
        return { kind: 'all', reason: 'asked for' };
    if (pull && (0,_github_context_js__WEBPACK_IMPORTED_MODULE_2__/* .isUnmerged */ .sg)(github))
        return { kind: 'since', base: pull.base.sha, head: pull.head.sha, skippable: true, proposal: true };
    if (queue)
        return { kind: 'since', base: queue.base_sha, skippable: false, proposal: true };
    const isManual = github.origin.event === 'workflow_dispatch';
    const ledger = (0,_step_js__WEBPACK_IMPORTED_MODULE_3__/* .ledgerFor */ .b)(step);
    if (ledger)
        return {
            kind: 'ledger',
            read: () => ledger.read(),
            ref: github.origin.ref,
            since,
            isManual,
        };
    return since
        ? { kind: 'since', base: since, skippable: false, proposal: false, isManual }
        : { kind: 'all', reason: 'no ledger, and no `since`' };
}


/***/ }),

/***/ 58620:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AN: () => (/* binding */ handoverFile),
/* harmony export */   DO: () => (/* binding */ partSchema),
/* harmony export */   IY: () => (/* binding */ readHandover),
/* harmony export */   UE: () => (/* binding */ selectionSchema),
/* harmony export */   lN: () => (/* binding */ writeHandover)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(57697);
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23659);
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36069);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40766);






const texts = zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP());
const failureSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    code: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(_base_refusal_js__WEBPACK_IMPORTED_MODULE_3__/* .failureCodes */ .Nc),
    message: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    remedy: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    detail: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(),
});
const notesSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ level: zod__WEBPACK_IMPORTED_MODULE_5__/* ["enum"] */ .k5n(['warning', 'notice']), message: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), table: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(texts).optional() }));
const wiringSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    /** The unit's own outputs that its plan changes. Missing if that is not known. */
    changing: texts.optional(),
    /** The outputs that it reads, by upstream unit. `null` stands for all of them. */
    reads: zod__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), texts.nullable()),
});
/** What a leg tells `collect`, beside a seal whose gate is shut so that nobody can apply it. */
const partSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    format: zod__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz(1),
    leg: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(),
    sha256: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(),
    preview: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(),
    error: failureSchema.optional(),
    notes: notesSchema,
    failed: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        ...{ name: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), path: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), environment: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional() },
        ...{ dependsOn: texts, reasons: texts, error: failureSchema.optional() },
    })),
    /** The units of the leg that their code turned out to exclude. */
    leftOut: texts.optional(),
    wiring: zod__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), wiringSchema),
});
const briefingSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), after: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig().optional() }));
/** What `discover` tells the legs and `collect`. */
const selectionSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    format: zod__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz(1),
    reasons: zod__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), texts),
    /** Units that are planned only if an output that they read changes. */
    followers: texts,
    briefing: briefingSchema.optional(),
    notes: notesSchema,
});
const handoverFile = 'handover.json';
async function writeHandover(directory, content) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, handoverFile), JSON.stringify(content));
}
/** `what` names it in the refusal, at the start of a sentence. */
async function readHandover(directory, schema, what) {
    const text = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, handoverFile), 'utf8').catch(_base_text_js__WEBPACK_IMPORTED_MODULE_4__/* .unlessMissing */ .F2);
    const { data, error } = schema.safeParse(text && (0,_base_json_js__WEBPACK_IMPORTED_MODULE_2__/* .tryParseJson */ .Bl)(text));
    if (!error)
        return data;
    throw new _base_refusal_js__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P_('plan-missing', `${what} is damaged, or another release of tfseal wrote it.`, {
        remedy: 'Use one release of tfseal in all jobs of the workflow, and re-run all jobs.',
    });
}


/***/ })

};
