export const id = 596;
export const ids = [596];
export const modules = {

/***/ 11596:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   discoverAction: () => (/* binding */ discoverAction),
/* harmony export */   matrixOutput: () => (/* binding */ matrixOutput)
/* harmony export */ });
/* harmony import */ var _base_events_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(71128);
/* harmony import */ var _config_to_request_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98017);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10308);
/* harmony import */ var _github_artifacts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4616);
/* harmony import */ var _plan_matrix_discover_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68550);
/* harmony import */ var _plan_matrix_legs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(15252);
/* harmony import */ var _plan_rule_notes_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(40859);
/* harmony import */ var _report_fold_fold_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(91343);
/* harmony import */ var _report_outcome_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(85066);
/* harmony import */ var _secrets_clean_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(36196);
/* harmony import */ var _select_choose_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(72011);
/* harmony import */ var _gate_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(97860);
/* harmony import */ var _handover_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(96868);
/* harmony import */ var _ledger_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(37610);
/* harmony import */ var _scope_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(94703);















const discoverAction = { name: 'discover', command: 'units', run };
async function run(step) {
    const { job, settings, github } = step;
    (0,_github_artifacts_js__WEBPACK_IMPORTED_MODULE_2__/* .assertArtifactsExist */ .Rs)(github);
    const request = { ...(0,_config_to_request_js__WEBPACK_IMPORTED_MODULE_0__/* .selectRequest */ .W9)(settings), maxUnits: settings['max-units'] };
    const choice = await (0,_select_choose_js__WEBPACK_IMPORTED_MODULE_9__/* .chooseUnits */ .Jl)(request, (0,_scope_js__WEBPACK_IMPORTED_MODULE_13__/* .scopeOf */ .O)(step), job);
    const { legs, tag, selection } = (0,_plan_matrix_discover_js__WEBPACK_IMPORTED_MODULE_3__/* .matrixOf */ .lQ)(choice, request, github.origin.job, await (0,_plan_matrix_discover_js__WEBPACK_IMPORTED_MODULE_3__/* .versionFinder */ .lH)(job));
    const told = [];
    const { brief } = (0,_ledger_js__WEBPACK_IMPORTED_MODULE_12__/* .ledgerHostFor */ .v)(step);
    const head = brief && legs.length > 0 ? await (0,_git_git_js__WEBPACK_IMPORTED_MODULE_1__/* .headOf */ .Uo)(job.root, job) : undefined;
    const briefing = await brief?.(choice, head?.committedAt, (event) => told.push(event));
    const ofRules = await (0,_plan_rule_notes_js__WEBPACK_IMPORTED_MODULE_5__/* .ruleNotesOf */ .n)(await (0,_gate_js__WEBPACK_IMPORTED_MODULE_10__/* .withBases */ .b)(choice, step), job, await (0,_gate_js__WEBPACK_IMPORTED_MODULE_10__/* .gateSourceOf */ .y)(step));
    await new _handover_js__WEBPACK_IMPORTED_MODULE_11__/* .Handover */ .w(step).storeSelection(tag, {
        ...selection,
        briefing,
        notes: [...ofRules, ...selection.notes].map((0,_secrets_clean_js__WEBPACK_IMPORTED_MODULE_8__/* .cleanerOf */ .i)(job.redactor).note),
    });
    const rows = legs.map((leg) => [
        leg.leg ?? '',
        leg.environment ?? '',
        leg['engine-version'] ?? '',
        String((0,_plan_matrix_legs_js__WEBPACK_IMPORTED_MODULE_4__/* .unitsOfLeg */ .Nj)(leg).length),
    ]);
    const table = (0,_base_events_js__WEBPACK_IMPORTED_MODULE_14__/* .noted */ .ZT)({
        level: 'notice',
        message: 'The matrix:',
        table: [['Leg', 'Environment', 'Engine version', 'Units'], ...rows],
    });
    const outcome = (0,_report_fold_fold_js__WEBPACK_IMPORTED_MODULE_6__/* .fold */ .AU)((0,_report_outcome_js__WEBPACK_IMPORTED_MODULE_7__/* .emptyOutcome */ .w)('units'), [
        ...ofRules.map(_base_events_js__WEBPACK_IMPORTED_MODULE_14__/* .noted */ .ZT),
        ...(0,_report_fold_fold_js__WEBPACK_IMPORTED_MODULE_6__/* .eventsOfChoice */ .Y4)(choice),
        ...told,
        ...(legs.length > 0 ? [table] : []),
    ]);
    return { outcome, outputs: { matrix: matrixOutput(legs, tag), count: legs.length } };
}
function matrixOutput(legs, tag) {
    return JSON.stringify({ include: legs.length > 0 ? legs : [(0,_plan_matrix_legs_js__WEBPACK_IMPORTED_MODULE_4__/* .emptyLeg */ .y5)(tag)] });
}


/***/ }),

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

/***/ 39834:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ findConfigFile),
/* harmony export */   p: () => (/* binding */ strayConfigNotes)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21916);
/* harmony import */ var _base_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75997);
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(36069);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(40766);
/* harmony import */ var _base_wording_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(40697);
/* harmony import */ var _file_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(11974);








const lettersOf = (text) => text.split('').sort().join('');
/** Whether a file is meant as tfseal's config, however it is spelt. */
function looksLikeConfig(name) {
    const [, stem] = /^[._]?([\w-]+?)(?:rc|[._-]?config)?\.(?:ya?ml|ylm|yam|yalm)(?:\.txt|\.ya?ml)?$/.exec(name.toLowerCase()) ?? [];
    return stem !== undefined && (isTypo(stem.replace(/[-_]/g, '')) || stem === 'terraform-seal');
}
// `tfseal2.yml` is another config, for the `config` input.
const isTypo = (stem) => !/^tfseal./.test(stem.replace(/l+$/, 'l')) &&
    ((0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_2__/* .distance */ .Io)(stem, 'tfseal') <= 1 || lettersOf(stem) === lettersOf('tfseal'));
async function configsIn(directory) {
    return ((await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)(directory).catch(_base_text_js__WEBPACK_IMPORTED_MODULE_5__/* .unlessMissing */ .F2)) ?? []).filter(looksLikeConfig).sort();
}
/** The config file at the root. A run that went on without one that was meant would go on without its rules. */
async function findConfigFile(root) {
    const [first, ...others] = await configsIn(root);
    if (first === undefined || (others.length === 0 && _file_js__WEBPACK_IMPORTED_MODULE_6__/* .configFiles */ .a.includes(first)))
        return first;
    throw others.length > 0
        ? (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_4__/* .invalidInput */ .aY)(`There are several config files: ${[first, ...others].join(', ')}.`, 'Put all settings into tfseal.yml, and delete the others.')
        : (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_4__/* .invalidInput */ .aY)(`${first} is not read: the config file is tfseal.yml.`, 'Rename it, or name it in `config`.');
}
/** Warns of config files in or above the directories of units, and in `.github`, that this run does not use. */
async function strayConfigNotes({ root, configPath }, units) {
    const directories = new Set([...units.flatMap(({ path }) => [path, ...(0,_base_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .ancestorsOf */ .Gw)(path)]), '.github']);
    directories.delete('.');
    const found = await Promise.all([...directories].map(async (path) => (await configsIn((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path))).map((name) => (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .childOf */ .GG)(path, name))));
    const unused = found.flat().filter((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path) !== (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, configPath ?? ''));
    if (unused.length === 0)
        return [];
    const message = `This run does not use ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_7__/* .few */ .H$)(unused)}, so no setting or rule in there counts. tfseal reads only ${configPath ?? 'tfseal.yml at the root of the repository'}: move the settings there, or name the file in \`config\`.`;
    return [{ level: 'warning', message }];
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

/***/ 69284:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  y: () => (/* binding */ briefed),
  f: () => (/* binding */ briefingOf)
});

// EXTERNAL MODULE: ./src/base/refusal.ts
var refusal = __webpack_require__(36069);
// EXTERNAL MODULE: ./src/kinds/unit.ts
var kinds_unit = __webpack_require__(38873);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/base/events.ts
var events = __webpack_require__(71128);
// EXTERNAL MODULE: ./src/base/memo.ts
var memo = __webpack_require__(59987);
// EXTERNAL MODULE: ./src/base/wording.ts
var wording = __webpack_require__(40697);
// EXTERNAL MODULE: ./src/ledger/marks.ts
var ledger_marks = __webpack_require__(17891);
// EXTERNAL MODULE: ./src/ledger/running.ts
var running = __webpack_require__(68074);
// EXTERNAL MODULE: ./src/ledger/standing.ts
var standing = __webpack_require__(97589);
;// CONCATENATED MODULE: ./src/ledger/briefing.ts







/**
 * Reads the ledger before a deploy plan, and waits for applies of its states that are under way. Gives each unit's
 * `after`, by name: the last entry that a success of this plan will replace.
 */
async function briefPlan(units, host, emit) {
    const { all, marksOfUnit, open } = await quietView(units, host, emit);
    const [aliasOf, byName] = [(0,standing/* aliasFinder */.Fd)(all), (0,ledger_marks/* groupedBy */.me)(all, ({ unit }) => unit.name)];
    const isLater = laterFinder(host);
    const afterOf = async ({ id, name, upstreams }) => {
        const marks = marksOfUnit(id);
        const { base, pending } = (0,standing/* standingOf */.YP)(marks, host.code.ref);
        const attempts = (0,ledger_marks/* recentAttempts */.S6)(marks);
        // Such a job can still change the state after this plan has looked, and be killed before it says so.
        if (attempts.some(({ entry }) => open.has(entry) && entry.commit !== host.code.commit))
            return 0;
        for (const mark of [base, attempts[0], pending[0], (0,ledger_marks/* youngestOf */.e2)(pending)])
            if (mark && (await isLater(mark)))
                return 0;
        const changes = upstreams.flatMap((upstream) => (0,standing/* outputChangeIn */.To)(marksOfUnit(upstream)) ?? []);
        // With no base its state is not known yet, and may be that of a namesake.
        const alias = base ? aliasOf(base) : byName.get(name)?.[0];
        return [...marks, ...changes, ...(alias ? [alias] : [])].reduce((last, { entry }) => Math.max(last, entry.id), 0);
    };
    return new Map(await Promise.all(units.map(async (unit) => [unit.name, await afterOf(unit)])));
}
async function quietView(units, host, emit) {
    const { cancellation, patienceMs } = host;
    const giveUpAt = Date.now() + patienceMs;
    const ids = new Set(units.flatMap(({ id, upstreams }) => [id, ...upstreams]));
    for (let round = 0;; round += 1) {
        const view = await viewOf(ids, host.ledger, round === 0);
        const [entry] = [...view.open].find(([, liveness]) => liveness === 'running') ?? [];
        if (!entry)
            return view;
        const what = `${(0,wording/* labelOf */.Wy)(entry.units.find(({ id }) => ids.has(id))?.name ?? '')} is being applied by ${(0,running/* jobOf */.Zw)(entry)}.`;
        if (Date.now() >= giveUpAt) {
            emit((0,events/* warned */.k9)(`${what} It did not end within \`lock-timeout\`, so this plan may be stale. If so, plan again.`));
            return view;
        }
        if (round === 0)
            host.progress(`${what} Waiting for it to end.`);
        const pause = Math.min(500 * 2 ** round, 20_000, giveUpAt - Date.now());
        await (0,promises_.setTimeout)(pause, undefined, { signal: cancellation.requested }).catch(() => cancellation.assertRunning());
    }
}
async function viewOf(ids, ledger, reuse) {
    const all = (0,ledger_marks/* marksOf */.Ok)((await ledger.read({ reuse })).entries);
    const byUnit = (0,ledger_marks/* groupedBy */.me)(all, ({ unit }) => unit.id);
    const marksOfUnit = (id) => byUnit.get(id) ?? [];
    const livenessOf = (0,running/* livenessFinder */.Wu)(ledger);
    const open = new Map();
    for (const { entry } of [...ids].flatMap((id) => (0,ledger_marks/* recentAttempts */.S6)(marksOfUnit(id)).filter(ledger_marks/* isOpen */.nT))) {
        const liveness = await livenessOf(entry);
        if (liveness !== 'ended')
            open.set(entry, liveness);
    }
    return { all, marksOfUnit, open };
}
/** Whether a mark is of later code on this branch. Placing costs a request, so dates and runs rule out most. */
function laterFinder({ ledger, code }) {
    const { ref, commit, committedAt = '', run } = code;
    const place = (0,memo/* memo */.ph)((other) => ledger.place(other, commit ?? other));
    return async (mark) => {
        const { entry } = mark;
        if (entry.ref !== ref || !entry.commit || entry.commit === commit)
            return false;
        const isOlder = (0,ledger_marks/* dateOf */.Q$)(mark) < Date.parse(committedAt) && (entry.run?.id ?? 0) <= (run?.id ?? Infinity);
        return !isOlder && (await place(entry.commit)) === 'later';
    };
}

;// CONCATENATED MODULE: ./src/plan/briefing.ts



/** What the ledger says of the chosen units before they are planned. It waits for their applies that are under way. */
async function briefingOf({ all, selected, followers }, environment, host, emit) {
    const ids = new Map(all.map((unit) => [unit.name, (0,kinds_unit/* idOf */.TH)(unit, environment)]));
    const units = [...selected, ...followers].map((unit) => ({
        name: unit.name,
        id: (0,kinds_unit/* idOf */.TH)(unit, environment),
        upstreams: (0,kinds_unit/* upstreamsOf */._O)(unit).flatMap((name) => ids.get(name) ?? []),
    }));
    if (units.length === 0)
        return {};
    const afters = await briefPlan(units, host, emit).catch((error) => {
        // Selection and the record of the plan both say so if the ledger is out of reach.
        if (!(0,refusal/* isRefusal */.vu)(error, 'github-failed') && !(0,refusal/* isRefusal */.vu)(error, 'invalid-input'))
            throw error;
        return undefined;
    });
    return Object.fromEntries(units.map(({ name, id }) => [name, { id, after: afters?.get(name) }]));
}
function briefed(unit, briefing) {
    const known = briefing[unit.name];
    return known?.id === unit.id ? { ...unit, after: known.after } : unit;
}


/***/ }),

/***/ 40859:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  n: () => (/* binding */ ruleNotesOf)
});

// EXTERNAL MODULE: ./src/config/strays.ts
var strays = __webpack_require__(39834);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(57697);
// EXTERNAL MODULE: ./src/base/refusal.ts
var refusal = __webpack_require__(36069);
// EXTERNAL MODULE: ./src/base/wording.ts
var wording = __webpack_require__(40697);
// EXTERNAL MODULE: ./src/config/file.ts
var file = __webpack_require__(11974);
// EXTERNAL MODULE: ./src/config/yaml.ts + 1 modules
var yaml = __webpack_require__(62985);
// EXTERNAL MODULE: ./src/git/workflow-commit.ts
var workflow_commit = __webpack_require__(7537);
// EXTERNAL MODULE: ./src/gate/files.ts
var files = __webpack_require__(1552);
// EXTERNAL MODULE: ./src/gate/rules.ts
var rules = __webpack_require__(87344);
;// CONCATENATED MODULE: ./src/gate/rule-changes.ts










const [mostLines, longestCell, mostRows] = [5, 400, 30];
/**
 * A deploy run is graded by its own rules, so a push can loosen them for itself. These notes tell its approver.
 * `bases` has, by the name of each unit, the commit that its change is counted from.
 */
async function ruleChangeNotes(job, bases) {
    // The workflow may have checked out into a directory of the workspace.
    const repository = (0,workflow_commit/* repositoryOf */._)(job.root)
        ? job.root
        : (0,workflow_commit/* repositoryOf */._)((0,external_node_path_.resolve)(job.root, job.configPath ?? '.'));
    const hasConfig = job.configPath ?? file/* configFiles */.a.some((name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(job.root, name)));
    if (bases.size === 0 || !(repository ?? hasConfig))
        return [];
    const now = await (0,rules/* readWritten */.I)((0,files/* checkoutReader */.e)(job.root), job, '');
    const groups = new Map();
    // One at a time, as each may have to be fetched.
    for (const commit of new Set(bases.values())) {
        const found = await readerAt(job, repository ?? job.root, commit)
            .then(async (read) => rowsOf(await (0,rules/* readWritten */.I)(read, job, ' as it was then'), now))
            .catch((error) => {
            job.cancellation.assertRunning();
            if (error instanceof refusal/* Refusal */.P_)
                return error;
            throw error;
        });
        const key = found instanceof refusal/* Refusal */.P_ ? found.code : JSON.stringify(found);
        groups.set(key, { found, commits: [...(groups.get(key)?.commits ?? []), commit] });
    }
    return [...groups.values()].flatMap(({ found, commits }) => {
        const units = [...bases].flatMap(([name, commit]) => (commits.includes(commit) ? (0,wording/* labelOf */.Wy)(name) : []));
        const since = `since ${(0,wording/* few */.H$)(commits.map(wording/* short */.h0), 3)}, the base of ${(0,wording/* few */.H$)(units)}`;
        if (found instanceof refusal/* Refusal */.P_) {
            const why = found.code === 'denied' ? 'That commit cannot be read or fetched.' : found.message;
            return [
                { level: 'warning', message: `tfseal cannot tell whether the rules have changed ${since}. ${why}` },
            ];
        }
        if (found.length === 0)
            return [];
        const what = (0,wording/* few */.H$)([...new Set(found.map(([rule]) => rule))], 10);
        const message = `The rules have changed ${since}: ${what}. This plan was checked against the new rules, so review that change too.`;
        return [{ level: 'warning', message, table: [['Rule', 'Before', 'Now'], ...found.slice(0, mostRows)] }];
    });
}
async function readerAt(job, repository, commit) {
    const read = await (0,files/* commitReader */.F)(repository, commit, job);
    // Given names, it takes a file that no commit holds from the disk, so one that the workflow places is no change.
    return (path, names = /(?!)/) => read((0,external_node_path_.relative)(repository, (0,external_node_path_.resolve)(job.root, path)), names);
}
function rowsOf(before, now) {
    const [old, current] = [partsOf(before), partsOf(now)];
    return [...new Set([...old.keys(), ...current.keys()])].flatMap((rule) => {
        const [was = [], is = []] = [old.get(rule), current.get(rule)];
        if (was.join('\n') === is.join('\n'))
            return [];
        const [gone, added] = [without(was, is), without(is, was)];
        if (gone.length + added.length === 0)
            return [[rule, '(in another order)', '(in another order)']];
        return [[rule, cellOf(gone), cellOf(added)]];
    });
}
function without(lines, others) {
    const counts = new Map();
    for (const line of others)
        counts.set(line, (counts.get(line) ?? 0) + 1);
    return lines.filter((line) => {
        const count = counts.get(line) ?? 0;
        counts.set(line, count - 1);
        return count <= 0;
    });
}
function cellOf(lines) {
    // Whole lines only, as a secret that is cut would not be found by the redactor.
    const shown = lines.map((line) => (line.length > longestCell ? '(a long line)' : line));
    return lines.length === 0 ? '(nothing)' : (0,wording/* few */.H$)(shown, mostLines);
}
/** Each setting and each file, as lines in which comments and layout do not count. */
function partsOf({ settings, policy, exceptions }) {
    const { gate, ...others } = settings;
    const keys = [
        ...Object.entries(gate).map(([key, value]) => [`gate.${key}`, value]),
        ...Object.entries(others),
    ];
    const itemsOf = (value) => [value ?? []].flat().map((item) => (typeof item === 'string' ? item : JSON.stringify(item)));
    return new Map([
        ...keys.map(([key, value]) => [`\`${key}\``, itemsOf(value)]),
        ...(policy?.files ?? []).map(({ label, text }) => [label, linesOf(text)]),
        ...(exceptions ? [[exceptions.file, itemsOf(entriesIn(exceptions))]] : []),
    ]);
}
const linesOf = (text) => text.split('\n').flatMap((line) => (/^\s*(#|$)/.test(line) ? [] : line.trim()));
function entriesIn({ file, text }) {
    try {
        return (0,yaml/* parseYaml */.hN)(text, file, schemas/* unknown */.L5J(), { empty: [] });
    }
    catch {
        // The gate has its own words for a file that is not valid.
        return linesOf(text);
    }
}

;// CONCATENATED MODULE: ./src/plan/rule-notes.ts


/** What a reviewer has to know about the rules that the chosen units are planned under. */
async function ruleNotesOf(choice, job, { base, previous }) {
    const units = [...choice.selected, ...choice.followers];
    const bases = units.flatMap(({ name }) => {
        const commit = choice.bases?.get(name) ?? previous;
        return commit === undefined ? [] : [[name, commit]];
    });
    // A pull request is graded by the rules of its base, and the gate itself tells of its edits.
    const changes = base === undefined ? await ruleChangeNotes(job, new Map(bases)) : [];
    return [...changes, ...(await (0,strays/* strayConfigNotes */.p)(job, units))];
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


/***/ }),

/***/ 70370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ pLimit)
});

// UNUSED EXPORTS: limitFunction

;// CONCATENATED MODULE: ./node_modules/yocto-queue/index.js
/*
How it works:
`this.#head` is an instance of `Node` which keeps track of its current value and nests another instance of `Node` that keeps the value that comes after it. When a value is provided to `.enqueue()`, the code needs to iterate through `this.#head`, going deeper and deeper to find the last value. However, iterating through every single item is slow. This problem is solved by saving a reference to the last value as `this.#tail` so that it can reference it to add a new value.
*/

class Node {
	value;
	next;

	constructor(value) {
		this.value = value;
	}
}

class Queue {
	#head;
	#tail;
	#size;

	constructor() {
		this.clear();
	}

	enqueue(value) {
		const node = new Node(value);

		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}

		this.#size++;
	}

	dequeue() {
		const current = this.#head;
		if (!current) {
			return;
		}

		this.#head = this.#head.next;
		this.#size--;

		// Clean up tail reference when queue becomes empty
		if (!this.#head) {
			this.#tail = undefined;
		}

		return current.value;
	}

	peek() {
		if (!this.#head) {
			return;
		}

		return this.#head.value;

		// TODO: Node.js 18.
		// return this.#head?.value;
	}

	clear() {
		this.#head = undefined;
		this.#tail = undefined;
		this.#size = 0;
	}

	get size() {
		return this.#size;
	}

	* [Symbol.iterator]() {
		let current = this.#head;

		while (current) {
			yield current.value;
			current = current.next;
		}
	}

	* drain() {
		while (this.#head) {
			yield this.dequeue();
		}
	}
}

;// CONCATENATED MODULE: ./node_modules/p-limit/index.js


function pLimit(concurrency) {
	let rejectOnClear = false;

	if (typeof concurrency === 'object') {
		({concurrency, rejectOnClear = false} = concurrency);
	}

	validateConcurrency(concurrency);

	if (typeof rejectOnClear !== 'boolean') {
		throw new TypeError('Expected `rejectOnClear` to be a boolean');
	}

	const queue = new Queue();
	let activeCount = 0;

	const resumeNext = () => {
		// Process the next queued function if we're under the concurrency limit
		if (activeCount < concurrency && queue.size > 0) {
			activeCount++;
			queue.dequeue().run();
		}
	};

	const next = () => {
		activeCount--;
		resumeNext();
	};

	const run = async (function_, resolve, arguments_) => {
		// Execute the function and capture the result promise
		const result = (async () => function_(...arguments_))();

		// Resolve immediately with the promise (don't wait for completion)
		resolve(result);

		// Wait for the function to complete (success or failure)
		// We catch errors here to prevent unhandled rejections,
		// but the original promise rejection is preserved for the caller
		try {
			await result;
		} catch {}

		// Decrement active count and process next queued function
		next();
	};

	const enqueue = (function_, resolve, reject, arguments_) => {
		const queueItem = {reject};

		// Queue the internal resolve function instead of the run function
		// to preserve the asynchronous execution context.
		new Promise(internalResolve => { // eslint-disable-line promise/param-names
			queueItem.run = internalResolve;
			queue.enqueue(queueItem);
		}).then(run.bind(undefined, function_, resolve, arguments_)); // eslint-disable-line promise/prefer-await-to-then

		// Start processing immediately if we haven't reached the concurrency limit
		if (activeCount < concurrency) {
			resumeNext();
		}
	};

	const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
		enqueue(function_, resolve, reject, arguments_);
	});

	Object.defineProperties(generator, {
		activeCount: {
			get: () => activeCount,
		},
		pendingCount: {
			get: () => queue.size,
		},
		clearQueue: {
			value() {
				if (!rejectOnClear) {
					queue.clear();
					return;
				}

				const abortError = AbortSignal.abort().reason;

				while (queue.size > 0) {
					queue.dequeue().reject(abortError);
				}
			},
		},
		concurrency: {
			get: () => concurrency,

			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;

				queueMicrotask(() => {
					// eslint-disable-next-line no-unmodified-loop-condition
					while (activeCount < concurrency && queue.size > 0) {
						resumeNext();
					}
				});
			},
		},
		map: {
			async value(iterable, function_) {
				const promises = [];

				try {
					Array.from(iterable, (value, index) => {
						const promise = generator(function_, value, index);
						promises.push(promise);
						return promise;
					});
				} catch (error) {
					// The iterable threw, so `Promise.all` never observes the already scheduled promises. Observe them here to avoid unhandled rejections.
					for (const promise of promises) {
						promise.catch(() => {}); // eslint-disable-line promise/prefer-await-to-then
					}

					throw error;
				}

				return Promise.all(promises);
			},
		},
	});

	return generator;
}

function limitFunction(function_, options) {
	const limit = pLimit(options);

	const limitedFunction = (...arguments_) => limit(() => function_(...arguments_));
	Object.defineProperty(limitedFunction, 'clearQueue', {
		value: limit.clearQueue,
	});

	return limitedFunction;
}

function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
		throw new TypeError('Expected `concurrency` to be a number from 1 and up');
	}
}


/***/ })

};
