export const id = 621;
export const ids = [621];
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
/* harmony import */ var _secrets_redactor_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(84042);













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

/***/ 16887:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fb: () => (/* binding */ deploymentLedger),
/* harmony export */   _J: () => (/* binding */ ledgerOnGitHub),
/* harmony export */   hz: () => (/* binding */ deploymentStore),
/* harmony export */   jl: () => (/* binding */ placeCommit)
/* harmony export */ });
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23659);
/* harmony import */ var _ledger_paged_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19362);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96584);
/* harmony import */ var _jobs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(20203);




const scope = { task: 'tfseal', environment: 'tfseal' };
function deploymentLedger(github) {
    const { origin, actor, runner, payload, runUrl } = github;
    const main = payload.repository ? [`refs/heads/${payload.repository.default_branch}`] : [];
    return ledgerOnGitHub(github, {
        signature: { actor, run: origin.run, job: origin.job, runner },
        commit: origin.commit,
        logUrl: runUrl,
        lastingRefs: [origin.ref, ...main],
        livenessOf: (entry) => (0,_jobs_js__WEBPACK_IMPORTED_MODULE_3__/* .livenessOfJob */ .u)(github, entry),
    });
}
/** The ledger as deployments, whose payloads nobody can edit. */
function ledgerOnGitHub(github, writer) {
    const { repo } = github;
    const paged = new _ledger_paged_js__WEBPACK_IMPORTED_MODULE_1__/* .PagedLedger */ .p9(deploymentStore(github, { commit: writer.commit }));
    const starts = new Map();
    // Only for people: GitHub shows a deployment without a status as pending. The ledger never reads one.
    const mark = (ids, state) => Promise.all(ids.map((id) => github.courtesy.repos
        .createDeploymentStatus({ ...repo, deployment_id: id, state, log_url: writer.logUrl })
        .catch(() => undefined)));
    return {
        read: (options) => paged.read(options),
        async append(record) {
            const ids = await paged.append({ ...record, ...writer.signature });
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
            await mark(await paged.condense(writer.lastingRefs), 'inactive');
        },
        place: (commit, base) => placeCommit(github, commit, base),
        livenessOf: writer.livenessOf,
    };
}
/** `permission` is the one to ask for if a read fails. Most who read also have to write. */
function deploymentStore({ api, repo, apiUrl }, { commit = '', permission = 'deployments: write' }) {
    const create = async (payload, once) => {
        const units = 'units' in payload ? (payload.approved ?? payload.units) : undefined;
        const names = units?.map(({ name }) => name).join(', ');
        const place = payload.kind === 'piece' ? `piece ${payload.index + 1} of ${payload.count}` : 'the ledger so far';
        const { data } = await api.repos.createDeployment({
            ...repo,
            ...scope,
            ...once,
            ref: ('commit' in payload ? payload.commit : undefined) ?? commit,
            description: `${(0,_ledger_paged_js__WEBPACK_IMPORTED_MODULE_1__/* .kindOf */ .I)(payload)}: ${names ?? place}`.slice(0, 140),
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
        page: (page) => (0,_client_js__WEBPACK_IMPORTED_MODULE_2__/* .ask */ .kA)('read the deployments that record applies', permission, async () => {
            const { data } = await api.repos.listDeployments({ ...repo, ...scope, per_page: _ledger_paged_js__WEBPACK_IMPORTED_MODULE_1__/* .pageSize */ .T0, page });
            return data.map(itemOf);
        }),
        add: (payload, find) => (0,_client_js__WEBPACK_IMPORTED_MODULE_2__/* .ask */ .kA)('write a deployment to record plans and applies', 'deployments: write', () => (0,_client_js__WEBPACK_IMPORTED_MODULE_2__/* .createOnce */ .Ur)((once) => create(payload, once), find)),
        // GitHub deletes only a deployment that is not active.
        deletion: (ids) => ids
            .map((id) => `${apiUrl}/repos/${repo.owner}/${repo.repo}/deployments/${id}`)
            .map((url) => `gh api ${url}/statuses -f state=inactive && gh api -X DELETE ${url}`)
            .join(' && '),
    };
}
/** Where `commit` stands, seen from `base`. */
function placeCommit({ api, repo }, commit, base) {
    const compare = (head) => api.repos.compareCommitsWithBasehead({ ...repo, basehead: `${base}...${head}`, per_page: 1 });
    return (0,_client_js__WEBPACK_IMPORTED_MODULE_2__/* .ask */ .kA)('compare two commits', 'contents: read', async () => {
        const found = await compare(commit).catch(async (error) => {
            if ((0,_client_js__WEBPACK_IMPORTED_MODULE_2__/* .statusOf */ .c2)(error) !== 404)
                throw error;
            // GitHub says the same while it cannot show the repository, so that is ruled out first.
            await compare(base);
            return compare(commit).catch((again) => {
                if ((0,_client_js__WEBPACK_IMPORTED_MODULE_2__/* .statusOf */ .c2)(again) !== 404)
                    throw again;
            });
        });
        // After a force push the two may share no history, or one may be gone.
        const status = found?.data.status ?? 'diverged';
        return status === 'ahead' ? 'later' : status === 'diverged' ? 'unrelated' : 'earlier';
    });
}
/** GitHub tells Slack and the like of a `success`, so only an apply is one. */
function stateOf({ kind, units }) {
    if (kind !== 'outcome' || units.every(({ status }) => status === 'not-started'))
        return 'inactive';
    return units.every(({ status }) => status === 'applied') ? 'success' : 'failure';
}
function itemOf({ id, created_at: recordedAt, description, payload }) {
    const text = typeof payload === 'string' ? payload : JSON.stringify(payload);
    const fields = ['format', 'kind', 'nonce', 'units'].filter((name) => text.includes(`"${name}"`));
    const isOurs = fields.length > 1 ||
        /^\{"format":\d/.test(text) ||
        /^(start|outcome|unchanged|pending|approval|checkpoint): /.test(description ?? '');
    return {
        id,
        recordedAt,
        isForeign: !isOurs,
        payload: typeof payload === 'string' ? (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .tryParseJson */ .Bl)(payload) : payload,
    };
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
/* harmony export */   sT: () => (/* binding */ isOwnAuthor),
/* harmony export */   tN: () => (/* binding */ ownIssueOf),
/* harmony export */   zK: () => (/* binding */ issueOfEvent)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57697);
/* harmony import */ var _config_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73750);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96584);
/* harmony import */ var _marker_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34309);




const automaticLabel = 'ref-sync-auto';
const syncKind = 'ref-sync';
const syncErrorKind = 'ref-sync-error';
const subjectSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    /** `drift`, `drift-error`, `ref-sync` or `ref-sync-error`. A unit has at most one issue of each kind. */
    kind: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /** The unit's ID. Only this picks the unit to plan. */
    id: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /** The unit's name. */
    unit: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
});
const issueMarkerSchema = subjectSchema.extend({
    /** Missing where release 1.0 gave the ID, which several states could share. */
    exact: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().optional(),
    environment: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    /** Equal for two findings that need not be told apart. */
    finding: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /** By unit ID, the digests of the plan, which `approval: issue` compares. */
    reviewed: _marker_js__WEBPACK_IMPORTED_MODULE_2__/* .reviewedSchema */ .RL.optional(),
    /** Set once the finding is gone or applied. Such an issue approves nothing. */
    resolved: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().optional(),
    /** A digest of the check that wrote the issue, and where it found the unit. Only it can tell that the unit is gone. */
    seen: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ by: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), among: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(), path: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() }).optional(),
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
/** What was written before `token` was set still counts. Only the repository's own workflows write under that login. */
const isOwnAuthor = async (github, login) => login === _client_js__WEBPACK_IMPORTED_MODULE_1__/* .workflowLogin */ .r9 || github.isSelf(login);
/** Anyone can copy a marker into an issue or a pull request, so the author counts as well. */
async function recognise(github, kind, schema, issue) {
    const marker = issue.pull_request ? undefined : (0,_marker_js__WEBPACK_IMPORTED_MODULE_2__/* .readMarker */ .t7)(kind, schema, issue.body);
    return marker && (await isOwnAuthor(github, issue.user?.login)) ? ownIssueOf(issue, marker) : undefined;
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
    const lists = await Promise.all([...new Set([...(await logins()), _client_js__WEBPACK_IMPORTED_MODULE_1__/* .workflowLogin */ .r9])].map((creator) => api.paginate(api.issues.listForRepo, { ...query, creator }).catch((error) => {
        // Only one of the token's possible logins exists.
        if ((0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .statusOf */ .c2)(error) === 422)
            return undefined;
        throw error;
    })));
    return lists.some(Boolean)
        ? lists.flatMap((list) => list ?? []).toSorted((a, b) => a.number - b.number)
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

/***/ 20203:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ livenessOfWriter),
/* harmony export */   u: () => (/* binding */ livenessOfJob)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57697);
/* harmony import */ var _ledger_running_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68074);


const jobsSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    status: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    started_at: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    runner_name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().nullish(),
}));
const pageSize = 100;
/** As a job sees it, which knows of its own run without asking. */
function livenessOfJob(github, entry) {
    const { origin } = github;
    const { run, job, runner } = entry;
    if (run?.id === origin.run.id) {
        const isEarlierStep = job === origin.job && runner === github.runner;
        if (run.attempt < origin.run.attempt || isEarlierStep)
            return Promise.resolve('ended');
    }
    return livenessOfWriter(github, entry);
}
/**
 * Looks up the job that wrote a ledger entry. That takes `actions: read`, which a workflow need not give. A
 * workstation's process can be seen only from that machine.
 */
async function livenessOfWriter({ api, repo }, entry, { mostPages = Infinity } = {}) {
    const { run, job, runner, recordedAt } = entry;
    if (!run)
        return runner === (0,_ledger_running_js__WEBPACK_IMPORTED_MODULE_0__/* .thisMachine */ .g8)() ? (0,_ledger_running_js__WEBPACK_IMPORTED_MODULE_0__/* .livenessOfProcess */ .EY)(entry) : 'unknown';
    const query = { ...repo, run_id: run.id, attempt_number: run.attempt, per_page: pageSize };
    let pages = 0;
    const listed = await api
        .paginate(api.actions.listJobsForWorkflowRunAttempt, query, ({ data }, done) => {
        if (++pages >= mostPages)
            done();
        return data;
    })
        .catch(() => undefined);
    const jobs = jobsSchema.safeParse(listed).data;
    if (!jobs)
        return 'unknown';
    // GitHub shows a job under its title and not its ID, but a runner has one job at a time.
    const onRunner = jobs.filter(({ runner_name }) => runner && runner_name === runner);
    const candidates = onRunner.length > 0 ? onRunner : jobs.filter(({ name }) => name === job);
    const isAtWork = ({ status, started_at }) => status === 'in_progress' && Date.parse(started_at) <= Date.parse(recordedAt);
    if (candidates.some(isAtWork))
        return 'running';
    const isCut = jobs.length >= mostPages * pageSize;
    return isCut || (candidates.length === 0 && jobs.some(isAtWork)) ? 'unknown' : 'ended';
}


/***/ })

};
