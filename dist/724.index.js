export const id = 724;
export const ids = [724];
export const modules = {

/***/ 97860:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ gateSourceOf)
/* harmony export */ });
/* harmony import */ var _flows_plan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67152);
/* harmony import */ var _github_context_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19556);
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23791);
/* harmony import */ var _units_git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81839);
/* harmony import */ var _runner_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3197);





/** A pull request is graded by the rules of its base, so that it cannot loosen them for itself. */
async function gateSourceOf({ settings }, github) {
    const { pull_request: pull, merge_group: queue, sender } = github.payload;
    const waiver = (0,_flows_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .waiverOf */ .Ci)(settings, sender?.login);
    if (waiver && github.origin.event !== 'workflow_dispatch') {
        throw new _refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P_('invalid-input', '`allow-destroy` counts only in a run that a person starts by hand.', {
            remedy: 'Pass it from a workflow_dispatch input, or add an exception to tfseal.exceptions.yml.',
        });
    }
    const base = (0,_github_context_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnmerged */ .sg)(github) ? (pull?.base.sha ?? queue?.base_sha) : undefined;
    if ((0,_github_context_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnmerged */ .sg)(github) && !base) {
        throw new _refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P_('denied', 'The event names no base commit to take the rules of the gate from.', {
            remedy: 'Run the plan on pull_request or merge_group.',
        });
    }
    // A manual run or a comment can check out a pull request. The run's own commit is then its base.
    const { commit } = github.origin;
    const isOtherCode = settings['pr-number'] && (await (0,_units_git_js__WEBPACK_IMPORTED_MODULE_3__/* .headOf */ .Uo)(settings.root))?.commit !== commit;
    return {
        base: base ?? (isOtherCode ? commit : undefined),
        waiver,
        idToken: (0,_runner_js__WEBPACK_IMPORTED_MODULE_4__/* .idTokenSource */ .kn)(),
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
    job;
    github;
    #listed;
    #limit = (0,p_limit__WEBPACK_IMPORTED_MODULE_3__/* ["default"] */ .A)(8);
    constructor(job, github) {
        this.job = job;
        this.github = github;
    }
    async storeSelection(tag, selection) {
        const directory = this.job.scratch.directory('selection');
        await (0,_seal_part_js__WEBPACK_IMPORTED_MODULE_2__/* .writeHandover */ .lN)(directory, selection);
        await this.#store(`selection-${tag}`, directory, [_seal_part_js__WEBPACK_IMPORTED_MODULE_2__/* .handoverFile */ .AN]);
    }
    /** The selection that a leg came from. A matrix written by hand has none. */
    async selection(leg) {
        const found = await this.#newest(`selection-${tagOf(leg)}`);
        return found && (0,_seal_part_js__WEBPACK_IMPORTED_MODULE_2__/* .readHandover */ .IY)(await this.#download(found), _seal_part_js__WEBPACK_IMPORTED_MODULE_2__/* .selectionSchema */ .UE);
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
        const name = `tfseal-${kind}-${this.github.origin.run.attempt}`;
        await (0,_github_artifacts_js__WEBPACK_IMPORTED_MODULE_1__/* .uploadArtifact */ .mz)(this.github, name, directory, files, retentionDaysOf(this.job));
    }
    async #newest(kind) {
        this.#listed ??= (0,_github_artifacts_js__WEBPACK_IMPORTED_MODULE_1__/* .artifactsOfRun */ .Ye)(this.github);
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
        const directory = this.job.scratch.directory('artifact');
        await this.#limit(() => (0,_github_artifacts_js__WEBPACK_IMPORTED_MODULE_1__/* .downloadArtifact */ .bk)(this.github, artifact, directory));
        return directory;
    }
}
const tagOf = (leg) => leg.slice(leg.lastIndexOf('-') + 1);


/***/ }),

/***/ 64724:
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

// EXTERNAL MODULE: ./src/changes/counts.ts
var counts = __webpack_require__(35269);
// EXTERNAL MODULE: ./src/config/values.ts
var values = __webpack_require__(73750);
// EXTERNAL MODULE: ./src/flows/conclude.ts
var conclude = __webpack_require__(93372);
// EXTERNAL MODULE: ./src/refusal.ts
var refusal = __webpack_require__(23791);
// EXTERNAL MODULE: ./src/report/plan-text.ts
var plan_text = __webpack_require__(38495);
// EXTERNAL MODULE: ./src/report/publish.ts
var publish = __webpack_require__(4617);
// EXTERNAL MODULE: ./src/seal/part.ts
var part = __webpack_require__(58620);
// EXTERNAL MODULE: ./src/seal/seal.ts
var seal_seal = __webpack_require__(68368);
// EXTERNAL MODULE: ./src/units/choose.ts + 11 modules
var choose = __webpack_require__(70946);
// EXTERNAL MODULE: ./src/units/order.ts
var order = __webpack_require__(35871);
// EXTERNAL MODULE: ./src/flows/plan.ts + 8 modules
var plan = __webpack_require__(67152);
;// CONCATENATED MODULE: ./src/flows/leg.ts









/** Plans one leg of a matrix. It stores a part even if it fails, so that the one report can say why. */
async function planLeg(job, leg, host, store) {
    let draft;
    const outcome = await (0,conclude/* conclude */.Ep)('plan', job, async (filled) => {
        if (host.key && 'passphrase' in host.key) {
            throw new refusal/* Refusal */.P_('invalid-input', 'The legs of a matrix cannot share a passphrase.', {
                remedy: 'Make a key pair with `tfseal keygen`, and give each leg `recipients`.',
            });
        }
        draft = await (0,plan/* draftChange */.CC)(job, host, filled);
    });
    if (job.cancellation.requested.aborted)
        return outcome;
    try {
        const published = (0,publish/* publish */.m)(outcome, job.redactor);
        const { preview, error, notes, units } = published;
        const directory = draft?.directory ?? job.scratch.directory('part');
        const manifest = draft && {
            ...draft.manifest,
            gate: { ...draft.manifest.gate, allowed: false },
            units: draft.manifest.units.map((unit) => (error ? { ...unit, archive: undefined } : unit)),
        };
        const seal = manifest && (await (0,seal_seal/* writeSeal */.Hf)(directory, manifest, (0,plan_text/* renderPlanText */.$)(published), undefined));
        const failed = units.filter(({ status }) => status === 'failed');
        await (0,part/* writeHandover */.lN)(directory, {
            format: 1,
            leg,
            sha256: seal?.sha256,
            preview,
            error,
            notes,
            failed,
            wiring: draft?.wiring ?? {},
        });
        await store(directory, [part/* handoverFile */.AN, ...(seal ? (0,seal_seal/* filesOf */.R8)(seal) : [])]);
        outcome.preview ??= 'This is one leg of a matrix. `collect` seals the whole change.';
    }
    catch (error) {
        outcome.error ??= (0,conclude/* failureOf */.g5)(error, job);
    }
    return outcome;
}
/** A leg plans the units that it was given. Selecting again could disagree with `discover`. */
async function chooseForLeg({ settings }, selection) {
    if (!settings.units && !settings['working-directory']) {
        throw new refusal/* Refusal */.P_('invalid-input', '`leg` is set, but `units` is empty.', {
            remedy: 'Pass `units: ${{ matrix.units }}`.',
        });
    }
    const choice = await (0,choose/* chooseUnits */.J)(settings, { kind: 'all', reason: 'in this leg' });
    // `units` also matches paths and globs, but discover lists exact names.
    const listed = choice.selected.filter(({ name }) => !selection || settings.units?.includes(name));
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

// EXTERNAL MODULE: ./src/github/artifacts.ts
var artifacts = __webpack_require__(4616);
// EXTERNAL MODULE: ./src/github/context.ts
var context = __webpack_require__(19556);
// EXTERNAL MODULE: ./src/github/deployments.ts
var deployments = __webpack_require__(16887);
// EXTERNAL MODULE: ./src/github/issues/own.ts
var own = __webpack_require__(54868);
// EXTERNAL MODULE: ./src/github/marker.ts
var github_marker = __webpack_require__(14329);
// EXTERNAL MODULE: ./src/github/workflows.ts
var workflows = __webpack_require__(17665);
// EXTERNAL MODULE: ./src/job/preload.ts
var preload = __webpack_require__(35654);
// EXTERNAL MODULE: ./src/report/outcome.ts
var outcome = __webpack_require__(85066);
// EXTERNAL MODULE: ./src/units/legs.ts
var legs = __webpack_require__(92354);
// EXTERNAL MODULE: ./src/actions/comment.ts
var comment = __webpack_require__(14054);
// EXTERNAL MODULE: ./src/actions/gate.ts
var gate = __webpack_require__(97860);
// EXTERNAL MODULE: ./src/actions/handover.ts
var actions_handover = __webpack_require__(96868);
// EXTERNAL MODULE: ./src/github/approval/issue.ts
var approval_issue = __webpack_require__(69632);
// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __webpack_require__(25594);
// EXTERNAL MODULE: ./src/units/wording.ts
var units_wording = __webpack_require__(10991);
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
    throw new refusal/* Refusal */.P_('needs-review', `Issue ${number} is about ${(0,wording/* labelOf */.Wy)(marker.unit)}, which has to wait for ${(0,units_wording/* few */.H)(awaited)}.`, {
        remedy: 'Nothing was applied. Have those applied first, then re-run this job. To go ahead without them, close their issues without the label, and re-run it.',
    });
}

// EXTERNAL MODULE: ./src/units/unit.ts
var units_unit = __webpack_require__(70281);
// EXTERNAL MODULE: ./src/actions/scope.ts
var scope = __webpack_require__(94703);
;// CONCATENATED MODULE: ./src/actions/issue.ts








/** The units that the event asks for. */
function chooseForEvent(job, github) {
    return (0,own/* isIssueClosing */.pP)(github)
        ? chooseForIssue(job, github)
        : (0,choose/* chooseUnits */.J)(job.settings, (0,scope/* scopeOf */.O)(job, github));
}
const nothing = (why) => ({
    all: [],
    selected: [],
    followers: [],
    notes: [{ level: 'notice', message: `Nothing is planned. ${why}` }],
});
/** The marker only picks among the units that the checkout has. No text of the issue becomes a path or a glob. */
async function chooseForIssue({ settings }, github) {
    const issue = await (0,own/* issueOfEvent */.zK)(github);
    if (!issue)
        return nothing('The closed issue is not one that tfseal opened for a unit.');
    const why = (0,approval_issue/* whyNoPlan */.j)(issue);
    if (why)
        return nothing(why);
    const { number, marker } = issue;
    const choice = await (0,choose/* chooseUnits */.J)(settings, { kind: 'all', reason: `issue ${number} was closed` }, { keepGoing: true });
    const unit = choice.selected.find((candidate) => (0,units_unit/* idOf */.TH)(candidate, settings.environment) === marker.id);
    if (unit) {
        if (marker.kind === own/* syncKind */.ag) {
            const before = upstreamsOf(unit, choice.all).map((upstream) => (0,units_unit/* idOf */.TH)(upstream, settings.environment));
            await assertInTurn(github, issue, new Set(before));
        }
        return { all: choice.all, selected: [unit], followers: [], notes: [] };
    }
    const broken = choice.broken?.find((target) => target.unit.name === marker.unit || marker.unit.startsWith(`${target.unit.name}/`));
    if (broken)
        throw broken.error;
    const namesake = choice.selected.find(({ name }) => name === marker.unit);
    const isForAnother = namesake
        ? settings.environment && marker.environment && !(0,units_unit/* sameEnvironment */.iE)(settings.environment, marker.environment)
        : (settings.units ?? settings.environment ?? settings.workspace ?? settings['working-directory']);
    if (isForAnother)
        return nothing(`The unit of issue ${number} is not among those that this step is given.`);
    throw new refusal/* Refusal */.P_('invalid-input', `Issue ${number} is about ${(0,wording/* labelOf */.Wy)(marker.unit)}, ${namesake ? 'but with other settings than it has here' : 'which is no unit of this commit'}.`, {
        remedy: 'Give this step the same `working-directory`, `environment`, `workspace`, `var-file` and `backend-config` as the drift check. If the unit was changed or removed, run that check again.',
    });
}
/** At any distance. `all` is in dependency order, so one pass from its end finds them. */
function upstreamsOf({ dependsOn }, all) {
    const names = new Set(dependsOn);
    for (const unit of all.toReversed())
        if (names.has(unit.name))
            for (const name of unit.dependsOn)
                names.add(name);
    return all.filter(({ name }) => names.has(name));
}

// EXTERNAL MODULE: ./src/actions/key.ts
var key = __webpack_require__(62624);
// EXTERNAL MODULE: ./src/actions/runner.ts
var runner = __webpack_require__(3197);
;// CONCATENATED MODULE: ./src/actions/plan.ts






















const planAction = { name: 'plan', command: 'plan', run, outputsOf: planOutputs };
async function run(job, github) {
    const { leg } = job.settings;
    if (leg)
        return { outcome: await runLeg(job, github, leg) };
    const id = job.settings['comment-id'] ?? (0,comment/* defaultCommentId */.W)(github, job.settings);
    let result;
    const refused = await (0,conclude/* conclude */.Ep)('plan', job, async () => {
        result = await (0,plan/* planChange */.AS)(job, { ...(await hostFor(job, github)), commentId: id });
    });
    return announcePlan(job, github, id, result ?? { outcome: refused, units: [] });
}
async function runLeg(job, github, leg) {
    if ((0,legs/* isEmptyLeg */.ep)(leg))
        return (0,outcome/* emptyOutcome */.w)('plan');
    const handover = new actions_handover/* Handover */.w(job, github);
    const choose = async () => chooseForLeg(job, await handover.selection(leg));
    const host = { ...(await hostFor(job, github)), choose };
    return planLeg(job, leg, host, (directory, files) => handover.storePart(leg, directory, files));
}
async function announcePlan(job, github, id, { outcome, units }) {
    const unmerged = (0,context/* isUnmerged */.sg)(github);
    const isUploaded = job.settings.upload !== false;
    if (outcome.seal && outcome.changes && isUploaded && !unmerged && !(0,own/* isIssueClosing */.pP)(github))
        outcome.nextSteps.push(...(await (0,workflows/* dispatchSteps */.w)(github, outcome.seal.sha256, outcome)));
    const review = {
        head: github.payload.pull_request?.head.sha,
        reviewed: outcome.error ? undefined : (0,github_marker/* reviewedOf */.DD)(units),
    };
    const isReview = unmerged && !(await isMergedSince(github));
    const marker = isReview ? { id, slot: 'review', ...review } : { id, slot: 'deploy' };
    return { outcome, announce: (report) => (0,comment/* comment */.I)(github, job.settings, report, marker) };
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
    throw new refusal/* Refusal */.P_('invalid-input', "Under pull_request_target, a plan would run a fork's code with this repository's secrets.", {
        remedy: 'Use the pull_request event, or push the reviewed commits to a branch of this repository.',
    });
}
async function hostFor(job, github) {
    assertTrustedCode(github);
    const { settings } = job;
    const unmerged = (0,context/* isUnmerged */.sg)(github);
    if (!unmerged && settings.upload !== false && settings.seal !== false)
        (0,artifacts/* assertArtifactsExist */.Rs)(github);
    const hasKey = settings.recipients.length > 0 || settings.key !== undefined;
    if (hasKey && settings.upload !== false && settings.seal !== false)
        (0,preload/* preloadLater */.c)(artifacts/* preloadUpload */.Tg);
    return {
        disposable: true,
        gate: await (0,gate/* gateSourceOf */.y)(job, github),
        ...sealHostFor(job, github),
        choose: () => chooseForEvent(job, github),
        key: await (0,key/* keyOf */.T)(job),
        withoutKey: () => {
            if (unmerged)
                return Promise.resolve({ preview: 'There is no key.' });
            throw new refusal/* Refusal */.P_('invalid-input', 'There is no key to seal the plan with: `recipients` and `key` are both empty.', {
                remedy: 'Make a key pair with `tfseal keygen`, and give its public half as `recipients`. To only report, set `seal: false`.',
            });
        },
    };
}
function sealHostFor(job, github) {
    const records = !(0,context/* isUnmerged */.sg)(github) && job.settings.record !== false && !job.settings['pr-number'];
    return {
        origin: github.origin,
        store: (seal) => storeSeal(job, github, seal),
        ledger: records ? (0,deployments/* deploymentLedger */.F)(github) : undefined,
    };
}
async function storeSeal({ settings }, github, seal) {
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
/* harmony import */ var _engine_arguments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83382);
/* harmony import */ var _github_context_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19556);
/* harmony import */ var _github_deployments_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16887);
/* harmony import */ var _units_git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81839);




/** The event's `base.sha` can be older than the commit that the pull request was merged onto for this run. */
async function withTrueBase(context) {
    const pull = context.payload.pull_request;
    if (!pull || !(0,_github_context_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnmerged */ .sg)(context))
        return context;
    const [first, second] = await (0,_units_git_js__WEBPACK_IMPORTED_MODULE_3__/* .parentsOfHead */ .$1)(context.workspace);
    if (!first || second !== pull.head.sha)
        return context;
    const corrected = { ...pull, base: { ...pull.base, sha: first } };
    return { ...context, payload: { ...context.payload, pull_request: corrected } };
}
/** What the event says about where to look for changes. */
function scopeOf(job, github) {
    const { all, since, record, replace } = job.settings;
    const { pull_request: pull, merge_group: queue } = github.payload;
    if (all)
        return { kind: 'all', reason: '`all` is set' };
    // Such a plan is asked for by hand, and is not about what was edited.
    if (replace || !(0,_engine_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .isWhole */ .wP)((0,_engine_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .modeOf */ .VV)((0,_engine_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .planArguments */ .up)(job))))
        return { kind: 'all', reason: 'asked for' };
    if (pull && (0,_github_context_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnmerged */ .sg)(github))
        return { kind: 'since', base: pull.base.sha, head: pull.head.sha, skippable: true, proposal: true };
    if (queue)
        return { kind: 'since', base: queue.base_sha, skippable: false, proposal: true };
    if (record !== false)
        return {
            kind: 'ledger',
            read: (enough) => (0,_github_deployments_js__WEBPACK_IMPORTED_MODULE_2__/* .deploymentLedger */ .F)(github).read(enough),
            ref: github.origin.ref,
            since,
        };
    return since
        ? { kind: 'since', base: since, skippable: false, proposal: false }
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
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57697);
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23791);




const texts = zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP());
const failureSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    code: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .failureCodes */ .Nc),
    message: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    remedy: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    detail: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
});
const notesSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ level: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['warning', 'notice']), message: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), table: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(texts).optional() }));
const wiringSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    /** The unit's own outputs that its plan changes. Missing if that is not known. */
    changing: texts.optional(),
    /** The outputs that it reads, by upstream unit. `null` stands for all of them. */
    reads: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), texts.nullable()),
});
/** What a leg tells `collect`, beside a seal whose gate is shut so that nobody can apply it. */
const partSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    format: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz(1),
    leg: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    sha256: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    preview: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    error: failureSchema.optional(),
    notes: notesSchema,
    failed: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        ...{ name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), path: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), environment: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional() },
        ...{ dependsOn: texts, reasons: texts, error: failureSchema.optional() },
    })),
    wiring: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), wiringSchema),
});
/** What `discover` tells the legs and `collect`. */
const selectionSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    format: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz(1),
    reasons: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), texts),
    /** Units that are planned only if an output that they read changes. */
    followers: texts,
    notes: notesSchema,
});
const handoverFile = 'handover.json';
async function writeHandover(directory, content) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, handoverFile), JSON.stringify(content));
}
async function readHandover(directory, schema) {
    try {
        return schema.parse(JSON.parse(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, handoverFile), 'utf8')));
    }
    catch {
        return undefined;
    }
}


/***/ })

};
