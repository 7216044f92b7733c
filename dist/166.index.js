export const id = 166;
export const ids = [166];
export const modules = {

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
    return (await Promise.all(/* import() */[__webpack_require__.e(915), __webpack_require__.e(832)]).then(__webpack_require__.bind(__webpack_require__, 58832))).default;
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
/* harmony import */ var _octokit_plugin_retry__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(49735);
/* harmony import */ var _octokit_plugin_throttling__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(86856);
/* harmony import */ var _octokit_rest__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(11303);
/* harmony import */ var bottleneck_light_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63251);
/* harmony import */ var bottleneck_light_js__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(bottleneck_light_js__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var p_retry__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(74995);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(57697);
/* harmony import */ var _base_http_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26065);
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36069);
/* harmony import */ var _config_gate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29991);










// The next version has no `merge_commit_sha`.
const apiVersion = '2022-11-28';
const requestTimeoutMs = 30_000;
const courtesyTimeoutMs = 3000;
const longestWaitSeconds = 120;
const ignore = () => undefined;
function connect(context, token) {
    const onLimit = (seconds, _options, _api, retries) => seconds <= longestWaitSeconds && retries < 3;
    const optionsFor = (timeoutMs) => {
        const timed = (url, options) => (0,_base_http_js__WEBPACK_IMPORTED_MODULE_2__/* .request */ .E)(url, { ...options, signal: AbortSignal.timeout(timeoutMs) });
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
        ? { write: new (bottleneck_light_js__WEBPACK_IMPORTED_MODULE_1___default().Group)(), notifications: new (bottleneck_light_js__WEBPACK_IMPORTED_MODULE_1___default().Group)() }
        : {};
    const api = new (_octokit_rest__WEBPACK_IMPORTED_MODULE_5__/* .Octokit */ .E.plugin(_octokit_plugin_retry__WEBPACK_IMPORTED_MODULE_6__/* .retry */ .L, _octokit_plugin_throttling__WEBPACK_IMPORTED_MODULE_7__/* .throttling */ .A))({
        ...optionsFor(requestTimeoutMs),
        throttle: { ...pauses, onRateLimit: onLimit, onSecondaryRateLimit: onLimit },
    });
    const courtesy = new _octokit_rest__WEBPACK_IMPORTED_MODULE_5__/* .Octokit */ .E(optionsFor(courtesyTimeoutMs));
    // The throttle counts a GraphQL query as a write, and would make the comment wait a second after it.
    const unpaced = new (_octokit_rest__WEBPACK_IMPORTED_MODULE_5__/* .Octokit */ .E.plugin(_octokit_plugin_retry__WEBPACK_IMPORTED_MODULE_6__/* .retry */ .L))(optionsFor(requestTimeoutMs));
    for (const client of [api, courtesy, unpaced]) {
        client.hook.before('request', ({ headers }) => {
            headers['x-github-api-version'] = apiVersion;
        });
    }
    let viewer;
    const logins = async () => {
        // REST has no way for a workflow's token to ask who it is.
        viewer ??= unpaced.graphql('query { viewer { login } }').then((reply) => zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({ viewer: zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP() }) }).parse(reply).viewer.login, (error) => {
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
const requestError = zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({
    status: zod__WEBPACK_IMPORTED_MODULE_8__/* .number */ .aig(),
    response: zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({ headers: zod__WEBPACK_IMPORTED_MODULE_8__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_8__/* .unknown */ .L5J()) }).optional(),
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

/***/ 41767:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  F: () => (/* binding */ deploymentLedger),
  j: () => (/* binding */ placeCommit)
});

// EXTERNAL MODULE: ./src/base/json.ts
var json = __webpack_require__(23659);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/ledger/marks.ts
var ledger_marks = __webpack_require__(17891);
// EXTERNAL MODULE: ./src/ledger/standing.ts
var standing = __webpack_require__(97589);
;// CONCATENATED MODULE: ./src/ledger/compact.ts


const dayMs = 24 * 60 * 60_000;
// A self-hosted runner ends a job after five days, and a run can be started again for thirty.
const longestJobMs = 5 * dayMs;
const rerunMs = 31 * dayMs;
/** Each tag that is deployed is a ref, so they cannot all be kept. */
const mostRefs = 8;
const mostPending = 3;
/** What a checkpoint keeps: the entries, and the units in them, that selection or an apply can still depend on. */
function compact(entries, now, lastingRefs) {
    const marks = (0,ledger_marks/* marksOf */.Ok)(entries);
    const ofStates = (0,ledger_marks/* groupedBy */.me)(marks, ({ unit }) => `${unit.id} ${unit.backend} ${unit.lineage}`);
    const refs = new Map();
    const kept = new Set(marks.filter((mark) => (0,ledger_marks/* isClaim */.j_)(mark) && mayBeReplayed(mark, now)));
    const keep = (...some) => some.forEach((mark) => mark && kept.add(mark));
    for (const [id, ofUnit] of (0,ledger_marks/* groupedBy */.me)(marks, ({ unit }) => unit.id)) {
        const used = [...new Set(ofUnit.map(({ entry }) => entry.ref))];
        const wanted = new Set([...used.slice(0, mostRefs), ...lastingRefs]);
        refs.set(id, wanted);
        const lastEnded = ofUnit.filter(ledger_marks/* isAttempt */.k).sort((a, b) => b.entry.id - a.entry.id)[0];
        keep(lastEnded, (0,standing/* outputChangeIn */.To)(ofUnit));
        for (const ref of wanted) {
            const { base, pending } = (0,standing/* standingOf */.YP)(ofUnit, ref);
            keep(base, ...pending.slice(0, mostPending), (0,ledger_marks/* youngestOf */.e2)(pending));
        }
    }
    for (const ofState of ofStates.values()) {
        keep(...(0,ledger_marks/* recentAttempts */.S6)(ofState));
        const unchanged = ofState.filter(({ unit, entry }) => unit.status === 'unchanged' && refs.get(unit.id)?.has(entry.ref));
        for (const ofRef of (0,ledger_marks/* groupedBy */.me)(unchanged, ({ entry }) => entry.ref).values())
            keep(ofRef[0], (0,ledger_marks/* youngestOf */.e2)(ofRef));
        // A manual run can use a merge's approval for as long as that commit is the last that was applied.
        const commit = ofState.find(ledger_marks/* isAttempt */.k)?.entry.commit;
        keep(ofState.find((mark) => (0,ledger_marks/* isAttempt */.k)(mark) && mark.entry.grant && mark.entry.commit === commit));
    }
    return entriesOf([...kept]);
}
function mayBeReplayed(mark, now) {
    const { recordedAt, expiresAt, grant } = mark.entry;
    const age = now - Date.parse(recordedAt);
    if ((0,ledger_marks/* isOpen */.nT)(mark) && age < longestJobMs)
        return true;
    if (grant && age < rerunMs)
        return true;
    return expiresAt !== undefined && now < Date.parse(expiresAt) + dayMs / 24;
}
function entriesOf(marks) {
    const entries = [...(0,ledger_marks/* groupedBy */.me)(marks, ({ entry }) => entry)].map(([entry, own]) => ({
        ...entry,
        start: entry.kind === 'outcome' ? own[0]?.id : undefined,
        units: own.map(({ unit }) => unit),
    }));
    return entries.sort((a, b) => b.id - a.id);
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(57697);
// EXTERNAL MODULE: ./src/base/memo.ts
var memo = __webpack_require__(59987);
// EXTERNAL MODULE: ./src/ledger/entry.ts
var entry = __webpack_require__(95641);
// EXTERNAL MODULE: ./src/ledger/parse.ts
var parse = __webpack_require__(92138);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
;// CONCATENATED MODULE: ./src/ledger/pieces.ts




/** GitHub documents no limit for a payload. Its other texts end at 65,536. */
const mostBytes = 60_000;
const pieceSchema = schemas/* object */.Ikc({
    format: schemas/* literal */.euz(1),
    kind: schemas/* literal */.euz('piece'),
    /** The kind and the nonce of the whole. */
    of: schemas/* string */.YjP(),
    nonce: schemas/* string */.YjP(),
    index: schemas/* number */.aig(),
    count: schemas/* number */.aig(),
    data: schemas/* string */.YjP(),
});
/** A record that fits one payload is stored as it is. */
function split(whole) {
    const text = JSON.stringify(whole);
    if (Buffer.byteLength(text) <= mostBytes)
        return [whole];
    const data = (0,external_node_zlib_.deflateRawSync)(text).toString('base64');
    const count = Math.ceil(data.length / mostBytes);
    return Array.from({ length: count }, (_, index) => ({
        ...{ format: 1, kind: 'piece', of: whole.kind, nonce: whole.nonce, index, count },
        data: data.slice(index * mostBytes, (index + 1) * mostBytes),
    }));
}
/** Nothing while a piece is missing. `json` is missing if the pieces are damaged. */
function join(pieces) {
    const byIndex = new Map(pieces.map((piece) => [piece.index, piece.data]));
    if (byIndex.size < (pieces[0]?.count ?? 1))
        return undefined;
    const data = [...byIndex].sort(([a], [b]) => a - b).map(([, text]) => text);
    try {
        const bytes = (0,external_node_zlib_.inflateRawSync)(Buffer.from(data.join(''), 'base64'), { maxOutputLength: 200 * base_text/* megabyte */.H7 });
        return { json: (0,json/* tryParseJson */.Bl)(bytes.toString()) };
    }
    catch {
        return {};
    }
}

;// CONCATENATED MODULE: ./src/ledger/listing.ts





const checkpointSchema = schemas/* object */.Ikc({
    format: schemas/* literal */.euz(1),
    kind: schemas/* literal */.euz('checkpoint'),
    nonce: schemas/* string */.YjP(),
    /** It stands for every entry up to this ID, and for the later ones in `covers`. */
    floor: schemas/* number */.aig(),
    covers: schemas/* array */.YOg(schemas/* number */.aig()),
    cutAt: schemas/* string */.YjP().optional(),
    entries: schemas/* array */.YOg(entry/* entrySchema */.O),
});
const wholeSchema = schemas/* discriminatedUnion */.gMt('kind', [entry/* recordSchema */.f, checkpointSchema]);
const payloadSchema = schemas/* discriminatedUnion */.gMt('kind', [entry/* recordSchema */.f, checkpointSchema, pieceSchema]);
const naming = (ids, deletion) => ({
    label: `Ledger entry ${ids.join(' + ')}`,
    deletion: deletion(ids),
});
function parseItem(item, deletion) {
    const payload = item.isForeign
        ? undefined
        : (0,parse/* parseEntry */.E)(payloadSchema, item.payload, naming([item.id], deletion));
    return { ...item, payload };
}
function listingOf(found, deletion) {
    const items = [...found].sort((a, b) => b.id - a.id);
    const wholes = [];
    const pieces = new Map();
    for (const { payload, ...item } of items) {
        if (payload?.kind === 'piece')
            (0,memo/* addTo */.DN)(pieces, `${payload.of} ${payload.nonce}`, { ...item, payload });
        else if (payload)
            wholes.push({ ...item, payload, ids: [item.id] });
    }
    for (const group of pieces.values()) {
        const [joined, ids] = [join(group.map(({ payload }) => payload)), group.map(({ id }) => id)];
        if (joined && group[0])
            wholes.push({ ...group[0], ids, payload: (0,parse/* parseEntry */.E)(wholeSchema, joined.json, naming(ids, deletion)) });
    }
    wholes.sort((a, b) => b.id - a.id);
    // The last to be written can be that of a slow run, which leaves more to be read than a reader has at hand.
    const [checkpoint] = wholes
        .flatMap(({ payload }) => (payload.kind === 'checkpoint' ? payload : []))
        .sort((a, b) => b.floor - a.floor);
    const covered = new Set(checkpoint?.covers);
    const uncovered = wholes.filter(({ id }) => id > (checkpoint?.floor ?? -1) && !covered.has(id));
    return { items, checkpoint, uncovered };
}
function historyOf({ checkpoint, uncovered }, cutAt = checkpoint?.cutAt) {
    const fresh = uncovered.flatMap(({ payload, id, recordedAt }) => payload.kind === 'checkpoint' ? [] : { ...payload, id, recordedAt });
    return { entries: [...fresh, ...(checkpoint?.entries ?? [])].sort((a, b) => b.id - a.id), cutAt };
}

;// CONCATENATED MODULE: ./src/ledger/paged.ts




const pageSize = 100;
/** Only a ledger with no checkpoint yet is read this far. */
const mostPages = 100;
const checkpointEvery = 40;
/** An entry can show up late, so a checkpoint names the last ones that it covers: these many, or more if they are recent. */
const named = { least: 40, most: 150, withinMs: 10 * 60_000 };
/** Keeps a ledger in a store, so that a read takes a few pages however long the history is. */
class PagedLedger {
    store;
    #last;
    #latest;
    constructor(store) {
        this.store = store;
    }
    async read({ reuse = false } = {}) {
        const reading = await this.#reading(reuse);
        return historyOf(reading, reading.cutAt);
    }
    /** Gives the IDs of the items that hold it. */
    async append(whole) {
        const keyOf = (payload) => `${payload.nonce} ${payload.kind === 'piece' ? `${payload.of} ${payload.index}` : payload.kind}`;
        const ids = [];
        for (const payload of split(whole)) {
            const find = async () => (await this.#reading(false)).items.find((item) => item.payload && keyOf(item.payload) === keyOf(payload))?.id;
            ids.push(await this.store.add(payload, find));
        }
        return ids;
    }
    /** Writes a checkpoint if one is due. It never drops what is known of `lastingRefs`. */
    async condense(lastingRefs) {
        const reading = await this.#reading(true);
        const { items, checkpoint, uncovered } = reading;
        const covered = new Set(checkpoint?.covers);
        const above = items.filter(({ id }) => id > (checkpoint?.floor ?? -1));
        if (above.filter(({ id }) => !covered.has(id)).length < checkpointEvery)
            return [];
        const now = Date.parse(items[0]?.recordedAt ?? '');
        const isNamed = ({ recordedAt }, index) => index < named.least || (index < named.most && now - Date.parse(recordedAt) < named.withinMs);
        const floor = above.find((item, index) => !isNamed(item, index))?.id ?? checkpoint?.floor ?? 0;
        const { entries, cutAt } = historyOf(reading, reading.cutAt);
        const foreign = above.filter(({ isForeign }) => isForeign).map(({ id }) => id);
        const covers = [...covered, ...foreign, ...uncovered.flatMap(({ ids }) => ids)].filter((id) => id > floor);
        const written = await this.append({
            ...{ format: 1, kind: 'checkpoint', nonce: (0,external_node_crypto_.randomUUID)(), floor, covers: [...new Set(covers)], cutAt },
            entries: compact(entries, now, lastingRefs),
        });
        this.#latest = undefined;
        return written;
    }
    async #reading(reuse) {
        if (!reuse || !this.#latest)
            this.#latest = this.#list();
        return (this.#last = await this.#latest);
    }
    async #list() {
        const { deletion } = this.store;
        const earlier = this.#last;
        const found = new Map();
        let mayHaveCheckpoint = false;
        for (let number = 1;; number += 1) {
            const page = (await this.store.page(number)).map((item) => parseItem(item, deletion));
            for (const item of page)
                found.set(item.id, item);
            const oldest = page[pageSize - 1];
            if (!oldest)
                return listingOf(found.values(), deletion);
            if (earlier?.items.some(({ id }) => id === oldest.id)) {
                const rest = earlier.items.filter(({ id }) => id < oldest.id);
                return { ...listingOf([...found.values(), ...rest], deletion), cutAt: earlier.cutAt };
            }
            mayHaveCheckpoint ||= page.some(({ payload }) => payload && kindOf(payload) === 'checkpoint');
            if (!mayHaveCheckpoint && number < mostPages)
                continue;
            const listing = listingOf(found.values(), deletion);
            if (oldest.id <= (listing.checkpoint?.floor ?? -1))
                return listing;
            if (number === mostPages)
                return { ...listing, cutAt: oldest.recordedAt };
        }
    }
}
const kindOf = (payload) => (payload.kind === 'piece' ? payload.of : payload.kind);

// EXTERNAL MODULE: ./src/github/client.ts
var client = __webpack_require__(96584);
;// CONCATENATED MODULE: ./src/github/jobs.ts

const jobsSchema = schemas/* array */.YOg(schemas/* object */.Ikc({
    name: schemas/* string */.YjP(),
    status: schemas/* string */.YjP(),
    started_at: schemas/* string */.YjP(),
    runner_name: schemas/* string */.YjP().nullish(),
}));
/** Looks up the job that wrote a ledger entry. That takes `actions: read`, which a workflow need not give. */
async function livenessOfJob(github, { run, job, runner, recordedAt }) {
    const { api, repo, origin } = github;
    if (!run)
        return 'unknown';
    if (run.id === origin.run.id) {
        const isEarlierStep = job === origin.job && runner === github.runner;
        if (run.attempt < origin.run.attempt || isEarlierStep)
            return 'ended';
    }
    const query = { ...repo, run_id: run.id, attempt_number: run.attempt, per_page: 100 };
    const listed = await api.paginate(api.actions.listJobsForWorkflowRunAttempt, query).catch(() => undefined);
    const jobs = jobsSchema.safeParse(listed).data;
    if (!jobs)
        return 'unknown';
    // GitHub shows a job under its title and not its ID, but a runner has one job at a time.
    const onRunner = jobs.filter(({ runner_name }) => runner && runner_name === runner);
    const candidates = onRunner.length > 0 ? onRunner : jobs.filter(({ name }) => name === job);
    const isAtWork = ({ status, started_at }) => status === 'in_progress' && Date.parse(started_at) <= Date.parse(recordedAt);
    if (candidates.some(isAtWork))
        return 'running';
    return candidates.length === 0 && jobs.some(isAtWork) ? 'unknown' : 'ended';
}

;// CONCATENATED MODULE: ./src/github/deployments.ts




const scope = { task: 'tfseal', environment: 'tfseal' };
/** The ledger as deployments, whose payloads nobody can edit. */
function deploymentLedger(github) {
    const { repo, origin, actor, runner, payload } = github;
    const paged = new PagedLedger(deploymentStore(github));
    const starts = new Map();
    // Only for people: GitHub shows a deployment without a status as pending. The ledger never reads one.
    const mark = (ids, state) => Promise.all(ids.map((id) => github.courtesy.repos
        .createDeploymentStatus({ ...repo, deployment_id: id, state, log_url: github.runUrl })
        .catch(() => undefined)));
    return {
        read: (options) => paged.read(options),
        async append(record) {
            const ids = await paged.append({ ...record, actor, run: origin.run, job: origin.job, runner });
            if (record.kind === 'start') {
                starts.set(record.nonce, ids);
                return;
            }
            const over = [
                ...(starts.get(record.nonce) ?? (record.start ? [record.start] : [])),
                ...ids.slice(0, -1),
            ];
            await Promise.all([mark(ids.slice(-1), stateOf(record)), mark(over, 'inactive')]);
        },
        async condense() {
            const main = payload.repository ? [`refs/heads/${payload.repository.default_branch}`] : [];
            await mark(await paged.condense([origin.ref, ...main]), 'inactive');
        },
        place: (commit, base) => placeCommit(github, commit, base),
        livenessOf: (entry) => livenessOfJob(github, entry),
    };
}
function deploymentStore({ api, repo, origin, apiUrl }) {
    const create = async (payload, once) => {
        const names = 'units' in payload ? payload.units.map(({ name }) => name).join(', ') : undefined;
        const place = payload.kind === 'piece' ? `piece ${payload.index + 1} of ${payload.count}` : 'the ledger so far';
        const { data } = await api.repos.createDeployment({
            ...repo,
            ...scope,
            ...once,
            ref: ('commit' in payload ? payload.commit : undefined) ?? origin.commit,
            description: `${kindOf(payload)}: ${names ?? place}`.slice(0, 140),
            payload,
            auto_merge: false,
            required_contexts: [],
            production_environment: false,
        });
        if (!('id' in data))
            throw new Error(data.message ?? 'no deployment was made');
        return data.id;
    };
    return {
        page: (page) => (0,client/* ask */.kA)('read the ledger', 'deployments: write', async () => {
            const { data } = await api.repos.listDeployments({ ...repo, ...scope, per_page: pageSize, page });
            return data.map(itemOf);
        }),
        add: (payload, find) => (0,client/* ask */.kA)('write to the ledger', 'deployments: write', () => (0,client/* createOnce */.Ur)((once) => create(payload, once), find)),
        // GitHub deletes only a deployment that is not active.
        deletion: (ids) => ids
            .map((id) => `${apiUrl}/repos/${origin.repository}/deployments/${id}`)
            .map((url) => `gh api ${url}/statuses -f state=inactive && gh api -X DELETE ${url}`)
            .join(' && '),
    };
}
/** Where `commit` stands, seen from `base`. */
function placeCommit({ api, repo }, commit, base) {
    const compare = (head) => api.repos.compareCommitsWithBasehead({ ...repo, basehead: `${base}...${head}`, per_page: 1 });
    return (0,client/* ask */.kA)('compare two commits', 'contents: read', async () => {
        const found = await compare(commit).catch(async (error) => {
            if ((0,client/* statusOf */.c2)(error) !== 404)
                throw error;
            // GitHub says the same while it cannot show the repository, so that is ruled out first.
            await compare(base);
            return compare(commit).catch((again) => {
                if ((0,client/* statusOf */.c2)(again) !== 404)
                    throw again;
            });
        });
        // After a force push the two may share no history, or one may be gone.
        const status = found?.data.status ?? 'diverged';
        return status === 'ahead' ? 'later' : status === 'diverged' ? 'unrelated' : 'earlier';
    });
}
function stateOf({ kind, units }) {
    if (kind === 'pending' || units.every(({ status }) => status === 'not-started'))
        return 'inactive';
    return units.every(({ status }) => status === 'applied' || status === 'unchanged') ? 'success' : 'failure';
}
function itemOf({ id, created_at: recordedAt, description, payload }) {
    const text = typeof payload === 'string' ? payload : JSON.stringify(payload);
    const fields = ['format', 'kind', 'nonce', 'units'].filter((name) => text.includes(`"${name}"`));
    const isOurs = fields.length > 1 ||
        /^\{"format":\d/.test(text) ||
        /^(start|outcome|unchanged|pending|checkpoint): /.test(description ?? '');
    return {
        id,
        recordedAt,
        isForeign: !isOurs,
        payload: typeof payload === 'string' ? (0,json/* tryParseJson */.Bl)(payload) : payload,
    };
}


/***/ })

};
