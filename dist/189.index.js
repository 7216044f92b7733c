export const id = 189;
export const ids = [189];
export const modules = {

/***/ 14054:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ comment),
/* harmony export */   W: () => (/* binding */ defaultCommentId)
/* harmony export */ });
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36069);
/* harmony import */ var _github_client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96584);
/* harmony import */ var _github_comments_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66645);
/* harmony import */ var _github_context_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19556);
/* harmony import */ var _github_issues_own_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(54868);
/* harmony import */ var _github_issues_write_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(71831);






function defaultCommentId(github, settings) {
    const subject = settings['working-directory'] ?? settings.units ?? [];
    return [github.workflow, settings.environment ?? '', settings.workspace ?? '', ...subject].join('/');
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
            (await (0,_github_comments_js__WEBPACK_IMPORTED_MODULE_2__/* .pullOfCommit */ .oM)(github, report.commit ?? origin.commit));
        const create = when === 'always' || report.changes || report.error !== undefined;
        if (number !== undefined)
            await (0,_github_comments_js__WEBPACK_IMPORTED_MODULE_2__/* .keepComment */ .Xz)(github, number, { ...marker, run: origin.run }, report, { create });
        return undefined;
    }
    catch (error) {
        const { message, remedy } = (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .toFailure */ .w2)(error);
        const restricted = (0,_github_context_js__WEBPACK_IMPORTED_MODULE_3__/* .isFork */ .B0)(github)
            ? 'a fork'
            : payload.sender?.login === 'dependabot[bot]'
                ? 'Dependabot'
                : undefined;
        return restricted && error instanceof _github_client_js__WEBPACK_IMPORTED_MODULE_1__/* .NotPermitted */ .Cn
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
        const issue = await (0,_github_issues_own_js__WEBPACK_IMPORTED_MODULE_4__/* .issueOfEvent */ .zK)(github);
        if (!issue)
            return undefined;
        // The same hand change may be made again, and a re-run must not revert that on the old approval.
        if (report.approval?.mode === 'issue' &&
            !issue.open &&
            report.units.some(({ status }) => status === 'applied'))
            await (0,_github_issues_write_js__WEBPACK_IMPORTED_MODULE_5__/* .resolveIssue */ .oy)(github, issue, 'The plan was applied.');
        if (settings['comment-pr'] === 'never' || (report.units.length === 0 && !report.error))
            return undefined;
        const own = { ...marker, id: `${marker.id}/${run.id}`, run };
        await (0,_github_comments_js__WEBPACK_IMPORTED_MODULE_2__/* .keepComment */ .Xz)(github, issue.number, own, report, { create: true, on: 'issue' });
        return undefined;
    }
    catch (error) {
        const { message, remedy } = (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .toFailure */ .w2)(error);
        return { level: 'warning', message: `The issue does not show this result. ${message} ${remedy}` };
    }
}


/***/ }),

/***/ 3197:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C6: () => (/* binding */ printInert),
/* harmony export */   S: () => (/* binding */ keyFrom),
/* harmony export */   Un: () => (/* binding */ keptDirectory),
/* harmony export */   VS: () => (/* binding */ runnerRuntime),
/* harmony export */   fE: () => (/* binding */ printInertPieces),
/* harmony export */   kn: () => (/* binding */ idTokenSource)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_5___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_5__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(91659);
/* harmony import */ var _base_cancellation_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(88586);
/* harmony import */ var _base_scratch_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(33027);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(40766);
/* harmony import */ var _seal_keys_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(78453);
/* harmony import */ var _secrets_log_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(75327);
/* harmony import */ var _secrets_redactor_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(9522);













/** Milliseconds after a cancel by which each part of a step is over. The runner's second signal comes at 7500. */
const deadlines = { engine: 4500, flow: 5200, uploads: 5700, comment: 6400, exit: 6800 };
const tempDir = () => process.env.RUNNER_TEMP ?? (0,node_os__WEBPACK_IMPORTED_MODULE_3__.tmpdir)();
/** A directory that later steps of the job can read. */
const keptDirectory = (name) => (0,node_fs__WEBPACK_IMPORTED_MODULE_2__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(tempDir(), `tfseal-${name}-`));
function runnerRuntime() {
    const redactor = new _secrets_redactor_js__WEBPACK_IMPORTED_MODULE_12__/* .Redactor */ .p({ onSecret: _actions_core__WEBPACK_IMPORTED_MODULE_6__.setSecret });
    const log = new _secrets_log_js__WEBPACK_IMPORTED_MODULE_11__/* .Log */ .t({
        line: (text) => _actions_core__WEBPACK_IMPORTED_MODULE_6__.info(text
            .replace(/[\r\n]+/g, ' ')
            .replaceAll('##[', '## [')
            .replace(/^\s*::/, ': :')),
        section: (title, body) => {
            _actions_core__WEBPACK_IMPORTED_MODULE_6__.startGroup(title);
            printInert(body);
            _actions_core__WEBPACK_IMPORTED_MODULE_6__.endGroup();
        },
    }, redactor);
    const cancellation = new _base_cancellation_js__WEBPACK_IMPORTED_MODULE_7__/* .Cancellation */ .mT(deadlines.engine);
    cancellation.listen(() => log.progress('Cancelled. Waiting for the engine to stop and save its state.'));
    const cancelled = (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(cancellation.requested, 'abort');
    const after = (ms) => cancelled.then(() => (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_5__.setTimeout)(ms, undefined));
    // Whatever still hangs: an exit removes the clear plans, and the kill that is coming would not.
    void after(deadlines.exit).then(() => process.exit(process.exitCode ?? 1));
    // A crash takes the way of a cancel, so that a running engine is stopped and saves its state.
    const crashes = [];
    const crash = (error) => {
        crashes.push(error);
        cancellation.request();
    };
    process.on('uncaughtException', crash).once('beforeExit', () => {
        if (process.exitCode === undefined)
            crash(new Error('The step waited for something that never came.'));
    });
    for (const stream of [process.stdout, process.stderr])
        stream.on('error', () => undefined);
    return {
        late: {
            flow: after(deadlines.flow),
            uploads: after(deadlines.uploads),
            comment: after(deadlines.comment),
        },
        crashes,
        redactor,
        log,
        cancellation,
        scratch: new _base_scratch_js__WEBPACK_IMPORTED_MODULE_8__/* .Scratch */ .f(tempDir()),
        cacheDir: (0,node_path__WEBPACK_IMPORTED_MODULE_4__.join)(tempDir(), 'tfseal-providers'),
    };
}
/** Prints text in which nothing acts as a workflow command. */
function printInert(text) {
    const token = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)();
    _actions_core__WEBPACK_IMPORTED_MODULE_6__.info(`::stop-commands::${token}\n${text}\n::${token}::`);
}
/** The same for a text that may be large. It pauses only between blocks, where a late mask still acts as one. */
async function printInertPieces(pieces) {
    let block = '';
    for (const piece of pieces) {
        block += piece;
        if (block.length < _base_text_js__WEBPACK_IMPORTED_MODULE_9__/* .megabyte */ .H7 || !piece.endsWith('\n'))
            continue;
        printInert(block.slice(0, -1));
        block = '';
        await new Promise((taken) => process.stdout.write('', taken));
    }
    printInert(block);
}
/** Asks for an OIDC token. Missing if the job may not have one. */
function idTokenSource() {
    return process.env.ACTIONS_ID_TOKEN_REQUEST_URL ? _actions_core__WEBPACK_IMPORTED_MODULE_6__.getIDToken : undefined;
}
/** The `key` input. A plan job usually has none. */
async function keyFrom(text, { redactor }) {
    return text === undefined ? undefined : (0,_seal_keys_js__WEBPACK_IMPORTED_MODULE_10__/* .parseKey */ .Do)(text, redactor);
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

/***/ 66645:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D5: () => (/* binding */ ownComments),
/* harmony export */   Xz: () => (/* binding */ keepComment),
/* harmony export */   kR: () => (/* binding */ bodyLimit),
/* harmony export */   oM: () => (/* binding */ pullOfCommit)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57697);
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
/** The pull request that was merged as this commit. */
async function pullOfCommit({ api, repo }, commit) {
    const pulls = await (0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .ask */ .kA)('find the pull request of the commit', 'pull-requests: read', () => api.paginate(api.repos.listPullRequestsAssociatedWithCommit, {
        ...repo,
        commit_sha: commit,
        per_page: 100,
    }));
    return pulls.find((pull) => pull.merged_at && pull.merge_commit_sha === commit)?.number;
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


/***/ })

};
