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
/* harmony import */ var _base_events_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(71128);
/* harmony import */ var _config_to_request_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98017);
/* harmony import */ var _github_artifacts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4616);
/* harmony import */ var _plan_matrix_discover_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68550);
/* harmony import */ var _plan_matrix_legs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15252);
/* harmony import */ var _report_fold_fold_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(91343);
/* harmony import */ var _report_outcome_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(85066);
/* harmony import */ var _secrets_clean_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(36196);
/* harmony import */ var _select_choose_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(91994);
/* harmony import */ var _handover_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(96868);
/* harmony import */ var _scope_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(94703);











const discoverAction = { name: 'discover', command: 'units', run };
async function run(step) {
    const { job, settings, github } = step;
    (0,_github_artifacts_js__WEBPACK_IMPORTED_MODULE_1__/* .assertArtifactsExist */ .Rs)(github);
    const request = { ...(0,_config_to_request_js__WEBPACK_IMPORTED_MODULE_0__/* .selectRequest */ .W9)(settings), maxUnits: settings['max-units'] };
    const choice = await (0,_select_choose_js__WEBPACK_IMPORTED_MODULE_7__/* .chooseUnits */ .Jl)(request, (0,_scope_js__WEBPACK_IMPORTED_MODULE_9__/* .scopeOf */ .O)(step), job);
    const { legs, tag, selection } = (0,_plan_matrix_discover_js__WEBPACK_IMPORTED_MODULE_2__/* .matrixOf */ .l)(choice, request, github.origin.job);
    await new _handover_js__WEBPACK_IMPORTED_MODULE_8__/* .Handover */ .w(step).storeSelection(tag, {
        ...selection,
        notes: selection.notes.map((0,_secrets_clean_js__WEBPACK_IMPORTED_MODULE_6__/* .cleanerOf */ .i)(job.redactor).note),
    });
    const rows = legs.map((leg) => [leg.leg ?? '', leg.environment ?? '', String((0,_plan_matrix_legs_js__WEBPACK_IMPORTED_MODULE_3__/* .unitsOfLeg */ .Nj)(leg).length)]);
    const table = (0,_base_events_js__WEBPACK_IMPORTED_MODULE_10__/* .noted */ .ZT)({
        level: 'notice',
        message: 'The matrix:',
        table: [['Leg', 'Environment', 'Units'], ...rows],
    });
    const outcome = (0,_report_fold_fold_js__WEBPACK_IMPORTED_MODULE_4__/* .fold */ .AU)((0,_report_outcome_js__WEBPACK_IMPORTED_MODULE_5__/* .emptyOutcome */ .w)('units'), [
        ...(0,_report_fold_fold_js__WEBPACK_IMPORTED_MODULE_4__/* .eventsOfChoice */ .Y4)(choice),
        ...(legs.length > 0 ? [table] : []),
    ]);
    return { outcome, outputs: { matrix: matrixOutput(legs, tag), count: legs.length } };
}
function matrixOutput(legs, tag) {
    return JSON.stringify({ include: legs.length > 0 ? legs : [(0,_plan_matrix_legs_js__WEBPACK_IMPORTED_MODULE_3__/* .emptyLeg */ .y5)(tag)] });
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
/* harmony import */ var _github_deployments_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16887);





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
function scopeOf({ job, settings, github }) {
    const { all, since, record, replace } = settings;
    const { pull_request: pull, merge_group: queue } = github.payload;
    if (all)
        return { kind: 'all', reason: '`all` is set' };
    // Such a plan is asked for by hand, and is not about what was edited.
    if (replace || !(0,_config_arguments_js__WEBPACK_IMPORTED_MODULE_4__/* .isWhole */ .wP)((0,_config_arguments_js__WEBPACK_IMPORTED_MODULE_4__/* .modeOf */ .VV)((0,_config_plan_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .planArguments */ .u)(settings, job.env))))
        return { kind: 'all', reason: 'asked for' };
    if (pull && (0,_github_context_js__WEBPACK_IMPORTED_MODULE_2__/* .isUnmerged */ .sg)(github))
        return { kind: 'since', base: pull.base.sha, head: pull.head.sha, skippable: true, proposal: true };
    if (queue)
        return { kind: 'since', base: queue.base_sha, skippable: false, proposal: true };
    if (record !== false)
        return {
            kind: 'ledger',
            read: (enough) => (0,_github_deployments_js__WEBPACK_IMPORTED_MODULE_3__/* .deploymentLedger */ .F)(github).read(enough),
            ref: github.origin.ref,
            since,
        };
    return since
        ? { kind: 'since', base: since, skippable: false, proposal: false }
        : { kind: 'all', reason: 'no ledger, and no `since`' };
}


/***/ }),

/***/ 60298:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ checkArguments),
/* harmony export */   u: () => (/* binding */ planArguments)
/* harmony export */ });
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36069);
/* harmony import */ var _arguments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34066);


const reserved = /^-(out|json|json-into|detailed-exitcode|state|chdir|show-sensitive|help|auto-approve)(=|$)/;
/** The arguments that the user's settings add to `plan`, each as one `-name=value`. */
function planArguments(settings, env) {
    const free = [
        ...(0,_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .splitArguments */ .vj)(`${env.TF_CLI_ARGS ?? ''} ${env.TF_CLI_ARGS_plan ?? ''}`),
        ...(settings['plan-args'] ?? []),
    ];
    const args = [
        ...(settings.destroy ? ['-destroy'] : []),
        ...(settings['refresh-only'] ? ['-refresh-only'] : []),
        ...(settings.refresh === false ? ['-refresh=false'] : []),
        ...(settings.lock === false ? ['-lock=false'] : []),
        ...(settings.target ?? []).map((address) => `-target=${address}`),
        ...(settings.replace ?? []).map((address) => `-replace=${address}`),
        ...(0,_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .joinValues */ .jw)(free),
    ];
    const taken = args.map((arg) => reserved.exec(arg)?.[1]).find(Boolean);
    if (taken) {
        throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .invalidInput */ .aY)(`\`-${taken}\` cannot be passed to the plan.`, 'Take it out of `plan-args` and TF_CLI_ARGS. tfseal decides where the plan goes and how it is shown.');
    }
    const mode = (0,_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .modeOf */ .VV)(args);
    if (mode.refreshOnly && (mode.destroy || mode.unrefreshed || settings.replace)) {
        throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .invalidInput */ .aY)('`refresh-only` cannot go with `destroy`, `replace` or `refresh: false`.', 'Choose one kind of plan.');
    }
    return args;
}
function checkArguments(inputs, env) {
    const args = planArguments(inputs, env);
    const mode = (0,_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .modeOf */ .VV)(args);
    if ((0,_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .isWhole */ .wP)(mode) && !mode.unrefreshed)
        return [...args, '-lock=false'];
    throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .invalidInput */ .aY)('A drift check needs a normal plan of the whole unit, with a refresh.', 'Take -target, -exclude, -destroy, -refresh-only and -refresh=false out of `plan-args` and TF_CLI_ARGS.');
}


/***/ }),

/***/ 98017:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CG: () => (/* binding */ applyRequest),
/* harmony export */   Ci: () => (/* binding */ waiverOf),
/* harmony export */   NX: () => (/* binding */ planRequest),
/* harmony export */   Nn: () => (/* binding */ syncRequest),
/* harmony export */   W9: () => (/* binding */ selectRequest),
/* harmony export */   Z2: () => (/* binding */ driftRequest),
/* harmony export */   dh: () => (/* binding */ doctorRequest)
/* harmony export */ });
/* harmony import */ var _outside_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19513);
/* harmony import */ var _plan_arguments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60298);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73750);



function selectRequest(settings) {
    const { root, environment, workspace, since, units = [], variables = [], vars = {} } = settings;
    return {
        ...{ root, environment, workspace, since, units, variables, vars },
        config: settings.file,
        configPath: settings.config,
        directories: settings['working-directory'] ?? [],
        varFiles: settings['var-file'] ?? [],
        backendConfig: settings['backend-config'] ?? [],
        initArgs: settings['init-args'] ?? [],
        planArgs: settings['plan-args'] ?? [],
        outside: (0,_outside_js__WEBPACK_IMPORTED_MODULE_0__/* .outsideValues */ .C7)(settings),
    };
}
const needsLastingState = (settings, { disposable }) => disposable && !settings['allow-local-state'];
function waiverOf({ 'allow-destroy': addresses = [], reason = '' }) {
    return addresses.length > 0 ? { addresses, reason } : undefined;
}
function planRequest(settings, place) {
    return {
        args: (0,_plan_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .planArguments */ .u)(settings, process.env),
        checks: settings.checks,
        needsLastingState: needsLastingState(settings, place),
        environment: settings.environment,
        seals: settings.seal !== false,
        recipients: settings.recipients,
        maxAgeMinutes: settings['max-age-minutes'] ?? _values_js__WEBPACK_IMPORTED_MODULE_2__/* .defaultMaxAgeMinutes */ .kr,
        waiver: waiverOf(settings),
        outside: (0,_outside_js__WEBPACK_IMPORTED_MODULE_0__/* .outsideValues */ .C7)(settings),
    };
}
/** The front adds the hash. */
function applyRequest(settings) {
    const { root, tool, environment, concurrency, units = [], verify = false } = settings;
    return {
        ...{ root, tool, environment, concurrency, units, verify },
        maxAgeMinutes: settings.applyWithinMinutes,
        reality: { check: settings['reality-check'] !== false, ignore: settings.file['reality-ignore'] },
        backendConfig: settings['backend-config'] ?? [],
        initArgs: settings['init-args'],
    };
}
function driftRequest(settings, place) {
    return {
        select: selectRequest(settings),
        args: (0,_plan_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .checkArguments */ .P)(settings, process.env),
        // The checks of the code say nothing about the world.
        checks: [],
        needsLastingState: needsLastingState(settings, place),
    };
}
function syncRequest(settings, place) {
    return {
        check: driftRequest(settings, place),
        plan: planRequest(settings, place),
        apply: applyRequest(settings),
    };
}
function doctorRequest(settings) {
    return { select: selectRequest(settings), checks: settings.checks, recipients: settings.recipients };
}


/***/ }),

/***/ 4616:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NM: () => (/* binding */ sealArtifactName),
/* harmony export */   Rs: () => (/* binding */ assertArtifactsExist),
/* harmony export */   Ye: () => (/* binding */ artifactsOfRun),
/* harmony export */   bk: () => (/* binding */ downloadArtifact),
/* harmony export */   mz: () => (/* binding */ uploadArtifact),
/* harmony export */   xm: () => (/* binding */ findInRepository)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36069);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96584);




const sealArtifactName = (sha256) => `tfseal-${sha256.slice(0, 16)}`;
function assertArtifactsExist({ serverUrl }) {
    if (/^github\.com$|\.ghe\.com$|\.localhost$/i.test(new URL(serverUrl).hostname))
        return;
    throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .invalidInput */ .aY)('GitHub Enterprise Server does not have the artifact service that tfseal uses.', 'Plan with `upload: false`, carry the directory in the `seal-path` output yourself, and give it to apply as `seal-path`.');
}
// The client is most of the bundle, so a preview never loads it.
async function loadArtifactClient() {
    // Its dependencies use deprecated parts of Node, about which a workflow's author can do nothing.
    process.noDeprecation = true;
    return (await Promise.all(/* import() */[__webpack_require__.e(659), __webpack_require__.e(915), __webpack_require__.e(409)]).then(__webpack_require__.bind(__webpack_require__, 41409))).default;
}
async function withClient(github, purpose, use) {
    assertArtifactsExist(github);
    try {
        return await use(await loadArtifactClient());
    }
    catch (error) {
        throw new _base_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P_('github-failed', `GitHub failed to ${purpose}: ${(0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)}`, {
            remedy: "Check the repository's artifact storage quota, and re-run the job.",
        });
    }
}
async function uploadArtifact(github, name, directory, files, retentionDays) {
    const paths = files.map((file) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, file));
    // What is encrypted does not get smaller, and trying takes a second for every 30 MB.
    const encrypted = paths.reduce((sum, path) => sum + (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).size * (path.endsWith('.age') ? 1 : -1), 0);
    const compressionLevel = encrypted > 0 ? 0 : 1;
    await withClient(github, `store the artifact ${name}`, (client) => client.uploadArtifact(name, paths, directory, { retentionDays, compressionLevel }));
}
/** The artifacts of this run, from all its attempts. */
async function artifactsOfRun(github) {
    const { artifacts } = await withClient(github, 'list the artifacts of this run', (client) => client.listArtifacts());
    return artifacts.map(({ id, name }) => ({ id, name, runId: github.origin.run.id }));
}
/** The first artifact of that name in any run. A later one can only be a copy. */
async function findInRepository(github, name) {
    assertArtifactsExist(github);
    const { api, repo } = github;
    const artifacts = await (0,_client_js__WEBPACK_IMPORTED_MODULE_3__/* .ask */ .kA)('list artifacts', 'actions: read', () => api.paginate(api.actions.listArtifactsForRepo, { ...repo, name, per_page: 100 }));
    const [first] = artifacts.filter(({ expired }) => !expired).sort((a, b) => a.id - b.id);
    const runId = first?.workflow_run?.id;
    return first && runId !== undefined ? { id: first.id, name, runId } : undefined;
}
async function downloadArtifact(github, { id, name, runId }, path) {
    const { origin, repo, token = '' } = github;
    const findBy = { token, workflowRunId: runId, repositoryOwner: repo.owner, repositoryName: repo.repo };
    await withClient(github, `deliver the artifact ${name}`, (client) => {
        const throughRest = () => client.downloadArtifact(id, { path, findBy });
        if (runId !== origin.run.id)
            return throughRest();
        // The run's own service may not deliver what an earlier attempt stored.
        return client.downloadArtifact(id, { path }).catch((error) => {
            if (origin.run.attempt === 1)
                throw error;
            return throughRest();
        });
    });
}


/***/ }),

/***/ 96584:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cn: () => (/* binding */ NotPermitted),
/* harmony export */   Ng: () => (/* binding */ connect),
/* harmony export */   US: () => (/* binding */ isForbidden),
/* harmony export */   Ur: () => (/* binding */ createOnce),
/* harmony export */   c2: () => (/* binding */ statusOf),
/* harmony export */   kA: () => (/* binding */ ask)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _actions_github_lib_utils__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22032);
/* harmony import */ var _octokit_plugin_retry__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(49735);
/* harmony import */ var _octokit_plugin_throttling__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(86856);
/* harmony import */ var _octokit_rest__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(11303);
/* harmony import */ var bottleneck_light_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63251);
/* harmony import */ var bottleneck_light_js__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(bottleneck_light_js__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var p_retry__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(74995);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(57697);
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36069);
/* harmony import */ var _config_gate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29991);










// The next version has no `merge_commit_sha`.
const apiVersion = '2022-11-28';
const requestTimeoutMs = 30_000;
const courtesyTimeoutMs = 3000;
const longestWaitSeconds = 120;
const ignore = () => undefined;
// The toolkit's fetch knows the runner's proxy settings.
const proxiedFetch = zod__WEBPACK_IMPORTED_MODULE_5__/* .custom */ .IeY().parse(_actions_github_lib_utils__WEBPACK_IMPORTED_MODULE_1__/* .defaults */ .NT.request?.fetch ?? fetch);
function connect(context, token) {
    const onLimit = (seconds, _options, _api, retries) => seconds <= longestWaitSeconds && retries < 3;
    const optionsFor = (timeoutMs) => {
        const timed = (url, options) => proxiedFetch(url, { ...options, signal: AbortSignal.timeout(timeoutMs) });
        return {
            auth: token,
            baseUrl: context.apiUrl,
            userAgent: 'tfseal',
            request: { fetch: timed },
            log: { debug: ignore, info: ignore, warn: ignore, error: ignore },
        };
    };
    // The pauses between writes are for GitHub's sake. A limit that a server announces is obeyed anywhere.
    const pauses = (0,_config_gate_js__WEBPACK_IMPORTED_MODULE_4__/* .isLoopback */ .U9)(new URL(context.apiUrl).hostname)
        ? { write: new (bottleneck_light_js__WEBPACK_IMPORTED_MODULE_2___default().Group)(), notifications: new (bottleneck_light_js__WEBPACK_IMPORTED_MODULE_2___default().Group)() }
        : {};
    const api = new (_octokit_rest__WEBPACK_IMPORTED_MODULE_6__/* .Octokit */ .E.plugin(_octokit_plugin_retry__WEBPACK_IMPORTED_MODULE_7__/* .retry */ .L, _octokit_plugin_throttling__WEBPACK_IMPORTED_MODULE_8__/* .throttling */ .A))({
        ...optionsFor(requestTimeoutMs),
        throttle: { ...pauses, onRateLimit: onLimit, onSecondaryRateLimit: onLimit },
    });
    const courtesy = new _octokit_rest__WEBPACK_IMPORTED_MODULE_6__/* .Octokit */ .E(optionsFor(courtesyTimeoutMs));
    // The throttle counts a GraphQL query as a write, and would make the comment wait a second after it.
    const unpaced = new (_octokit_rest__WEBPACK_IMPORTED_MODULE_6__/* .Octokit */ .E.plugin(_octokit_plugin_retry__WEBPACK_IMPORTED_MODULE_7__/* .retry */ .L))(optionsFor(requestTimeoutMs));
    for (const client of [api, courtesy, unpaced]) {
        client.hook.before('request', ({ headers }) => {
            headers['x-github-api-version'] = apiVersion;
        });
    }
    let viewer;
    const logins = async () => {
        // REST has no way for a workflow's token to ask who it is.
        viewer ??= unpaced.graphql('query { viewer { login } }').then((reply) => zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ viewer: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP() }) }).parse(reply).viewer.login, (error) => {
            // A token that may not ask is the workflow's own. An outage says nothing, and the wrong login would be trusted.
            const status = statusOf(error) ?? 0;
            if (status < 500 && status !== 429 && !/rate limit/i.test((0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)))
                return 'github-actions[bot]';
            viewer = undefined;
            throw failedTo('say whose token this is', error);
        });
        const self = await viewer;
        return self.endsWith('[bot]') ? [self] : [self, `${self}[bot]`];
    };
    const isSelf = async (login) => (await logins()).includes(login ?? '');
    return { ...context, api, courtesy, token, logins, isSelf };
}
const requestError = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    status: zod__WEBPACK_IMPORTED_MODULE_5__/* .number */ .aig(),
    response: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ headers: zod__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L5J()) }).optional(),
});
function statusOf(error) {
    return requestError.safeParse(error).data?.status;
}
function isForbidden(error) {
    return [401, 403, 404].includes(statusOf(error) ?? 0) && !/rate limit/i.test((0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error));
}
class NotPermitted extends _base_refusal_js__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P_ {
    constructor(purpose, permission) {
        const remedy = `Add \`${permission}\` to the job's permissions.`;
        super('github-failed', `The token may not ${purpose}. That takes \`${permission}\`.`, { remedy });
    }
}
/** Runs requests, and turns their failure into one that names the permission they need. */
async function ask(purpose, permission, send) {
    try {
        return await send();
    }
    catch (error) {
        if (error instanceof _base_refusal_js__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P_)
            throw error;
        if (isForbidden(error))
            throw new NotPermitted(`${purpose} (${answerIn(error)})`, permission);
        throw failedTo(purpose, error);
    }
}
const answerIn = (error) => (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)
    .replace(/ - https:\S+$/, '')
    .slice(0, 300);
const failedTo = (purpose, error) => new _base_refusal_js__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P_('github-failed', `GitHub failed to ${purpose}: ${answerIn(error)}.`, {
    remedy: 'Re-run the job when GitHub answers again.',
});
/** Creates something once. A failed reply does not mean that nothing was stored, so look before trying again. */
async function createOnce(create, find) {
    const createOrFind = (attempt) => create({ request: { retries: 0 } }).catch(async (error) => {
        const { status = 500, response } = requestError.safeParse(error).data ?? {};
        const seconds = Number(response?.headers['retry-after'] ?? attempt) || attempt;
        const giveUp = (cause) => Promise.reject(new p_retry__WEBPACK_IMPORTED_MODULE_9__/* .AbortError */ .lc(cause instanceof Error ? cause : String(cause)));
        if ((status < 500 && status !== 429) || seconds > longestWaitSeconds)
            return giveUp(error);
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(seconds * 1000);
        const found = await find().catch(giveUp);
        if (found === undefined)
            throw error;
        return found;
    });
    return (0,p_retry__WEBPACK_IMPORTED_MODULE_9__/* ["default"] */ .Ay)(createOrFind, { retries: 2, minTimeout: 0 });
}


/***/ }),

/***/ 16887:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ deploymentLedger)
/* harmony export */ });
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23659);
/* harmony import */ var _ledger_entry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95641);
/* harmony import */ var _ledger_parse_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(92138);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96584);




const scope = { task: 'tfseal', environment: 'tfseal' };
const pageSize = 100;
const mostPages = 10;
/** The ledger as deployments, whose payloads nobody can edit. */
function deploymentLedger(github) {
    const { api, repo } = github;
    const read = (enough) => (0,_client_js__WEBPACK_IMPORTED_MODULE_3__/* .ask */ .kA)('read the ledger', 'deployments: write', async () => {
        const entries = new Map();
        for (let page = 1;; page += 1) {
            const { data } = await api.repos.listDeployments({ ...repo, ...scope, per_page: pageSize, page });
            for (const deployment of data) {
                const { id, created_at: recordedAt } = deployment;
                const record = recordIn(deployment, github);
                if (record)
                    entries.set(id, { ...record, id, recordedAt });
            }
            const sorted = [...entries.values()].sort((a, b) => b.id - a.id);
            if (data.length < pageSize || enough(sorted))
                return { entries: sorted };
            if (page === mostPages)
                return { entries: sorted, cutAt: data.at(-1)?.created_at };
        }
    });
    const create = async (record, once) => {
        const { data } = await api.repos.createDeployment({
            ...repo,
            ...scope,
            ...once,
            ref: record.commit ?? github.origin.commit,
            description: `${record.kind}: ${record.units.map(({ name }) => name).join(', ')}`.slice(0, 140),
            payload: record,
            auto_merge: false,
            required_contexts: [],
            production_environment: false,
        });
        if (!('id' in data))
            throw new Error(data.message ?? 'no deployment was made');
        return data.id;
    };
    const compare = (base, head) => api.repos.compareCommitsWithBasehead({ ...repo, basehead: `${base}...${head}`, per_page: 1 });
    const starts = new Map();
    // Only for people: GitHub shows a deployment without a status as pending. The ledger never reads one.
    const mark = (id, state) => github.courtesy.repos
        .createDeploymentStatus({ ...repo, deployment_id: id, state, log_url: github.runUrl })
        .catch(() => undefined);
    return {
        read,
        async append(record) {
            const find = async () => (await read(() => true)).entries.find(({ nonce, kind }) => nonce === record.nonce && kind === record.kind)?.id;
            const id = await (0,_client_js__WEBPACK_IMPORTED_MODULE_3__/* .ask */ .kA)('write to the ledger', 'deployments: write', () => (0,_client_js__WEBPACK_IMPORTED_MODULE_3__/* .createOnce */ .Ur)((once) => create(record, once), find));
            if (record.kind === 'start') {
                starts.set(record.nonce, id);
                return;
            }
            const start = starts.get(record.nonce);
            await Promise.all([mark(id, stateOf(record)), start !== undefined && mark(start, 'inactive')]);
        },
        place: (commit, base) => (0,_client_js__WEBPACK_IMPORTED_MODULE_3__/* .ask */ .kA)('compare two commits', 'contents: read', async () => {
            const found = await compare(base, commit).catch(async (error) => {
                if ((0,_client_js__WEBPACK_IMPORTED_MODULE_3__/* .statusOf */ .c2)(error) !== 404)
                    throw error;
                // GitHub says the same while it cannot show the repository, so that is ruled out first.
                await compare(base, base);
                return compare(base, commit).catch((again) => {
                    if ((0,_client_js__WEBPACK_IMPORTED_MODULE_3__/* .statusOf */ .c2)(again) !== 404)
                        throw again;
                });
            });
            // After a force push the two may share no history, or one may be gone.
            const status = found?.data.status ?? 'diverged';
            return status === 'ahead' ? 'later' : status === 'diverged' ? 'unrelated' : 'earlier';
        }),
    };
}
function stateOf({ units }) {
    if (units.every(({ status }) => status === 'not-started'))
        return 'inactive';
    return units.every(({ status }) => status === 'applied' || status === 'unchanged') ? 'success' : 'failure';
}
/** Nothing for a deployment that something else made in this environment. */
function recordIn({ id, description, payload }, { apiUrl, origin }) {
    const text = typeof payload === 'string' ? payload : JSON.stringify(payload);
    const fields = ['format', 'kind', 'nonce', 'units'].filter((name) => text.includes(`"${name}"`));
    const isOurs = fields.length > 1 ||
        /^\{"format":\d/.test(text) ||
        /^(start|outcome|unchanged): /.test(description ?? '');
    if (!isOurs)
        return undefined;
    const url = `${apiUrl}/repos/${origin.repository}/deployments/${id}`;
    return (0,_ledger_parse_js__WEBPACK_IMPORTED_MODULE_2__/* .parseEntry */ .E)(_ledger_entry_js__WEBPACK_IMPORTED_MODULE_1__/* .recordSchema */ .f, typeof payload === 'string' ? (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .tryParseJson */ .Bl)(payload) : payload, {
        label: `Ledger entry ${id}`,
        // GitHub deletes only a deployment that is not active.
        deletion: `gh api ${url}/statuses -f state=inactive && gh api -X DELETE ${url}`,
    });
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
    wiring: zod__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), wiringSchema),
});
/** What `discover` tells the legs and `collect`. */
const selectionSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    format: zod__WEBPACK_IMPORTED_MODULE_5__/* .literal */ .euz(1),
    reasons: zod__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), texts),
    /** Units that are planned only if an output that they read changes. */
    followers: texts,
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
