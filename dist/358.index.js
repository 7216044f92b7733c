export const id = 358;
export const ids = [358,584];
export const modules = {

/***/ 96584:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cn: () => (/* reexport safe */ _failures_js__WEBPACK_IMPORTED_MODULE_5__.Cn),
/* harmony export */   Ng: () => (/* binding */ connect),
/* harmony export */   US: () => (/* reexport safe */ _failures_js__WEBPACK_IMPORTED_MODULE_5__.US),
/* harmony export */   Ur: () => (/* binding */ createOnce),
/* harmony export */   c2: () => (/* reexport safe */ _failures_js__WEBPACK_IMPORTED_MODULE_5__.c2),
/* harmony export */   connectWorkstation: () => (/* binding */ connectWorkstation),
/* harmony export */   kA: () => (/* binding */ ask),
/* harmony export */   r9: () => (/* binding */ workflowLogin)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _octokit_plugin_retry__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(49735);
/* harmony import */ var _octokit_plugin_throttling__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(86856);
/* harmony import */ var _octokit_rest__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(11303);
/* harmony import */ var bottleneck_light_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63251);
/* harmony import */ var bottleneck_light_js__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(bottleneck_light_js__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var p_retry__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(74995);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(57697);
/* harmony import */ var _base_http_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26065);
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36069);
/* harmony import */ var _config_gate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29991);
/* harmony import */ var _failures_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(8112);











// The next version has no `merge_commit_sha`.
const apiVersion = '2022-11-28';
const requestTimeoutMs = 30_000;
const courtesyTimeoutMs = 3000;
const longestWaitSeconds = 120;
const ignore = () => undefined;
function clientsFor(apiUrl, token) {
    const onLimit = (seconds, _options, _api, retries) => seconds <= longestWaitSeconds && retries < 3;
    const optionsFor = (timeoutMs) => {
        const timed = (url, options) => (0,_base_http_js__WEBPACK_IMPORTED_MODULE_2__/* .request */ .E)(url, { ...options, signal: AbortSignal.timeout(timeoutMs) });
        return {
            auth: token,
            baseUrl: apiUrl,
            userAgent: 'tfseal',
            request: { fetch: timed },
            log: { debug: ignore, info: ignore, warn: ignore, error: ignore },
        };
    };
    // The pauses between writes are for GitHub's sake. A limit that a server announces is obeyed anywhere.
    const pauses = (0,_config_gate_js__WEBPACK_IMPORTED_MODULE_4__/* .isLoopback */ .U9)(new URL(apiUrl).hostname)
        ? { write: new (bottleneck_light_js__WEBPACK_IMPORTED_MODULE_1___default().Group)(), notifications: new (bottleneck_light_js__WEBPACK_IMPORTED_MODULE_1___default().Group)() }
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
    return { api, courtesy, unpaced };
}
/** The client of a person, whose token is in GH_TOKEN. */
function connectWorkstation({ repo, apiUrl }, token) {
    const { api, courtesy } = clientsFor(apiUrl, token);
    api.hook.error('request', (error) => {
        (0,_failures_js__WEBPACK_IMPORTED_MODULE_5__/* .markAsWorkstations */ .cH)(error, `${repo.owner}/${repo.repo}`);
        throw error;
    });
    return { repo, apiUrl, api, courtesy, token };
}
const workflowLogin = 'github-actions[bot]';
function connect(context, token) {
    const { api, courtesy, unpaced } = clientsFor(context.apiUrl, token);
    let viewer;
    const logins = async () => {
        // REST has no way for a workflow's token to ask who it is.
        viewer ??= unpaced.graphql('query { viewer { login } }').then((reply) => zod__WEBPACK_IMPORTED_MODULE_9__/* .object */ .Ikc({ viewer: zod__WEBPACK_IMPORTED_MODULE_9__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP() }) }).parse(reply).viewer.login, (error) => {
            // A token that may not ask is the workflow's own. An outage says nothing, and the wrong login would be trusted.
            const status = (0,_failures_js__WEBPACK_IMPORTED_MODULE_5__/* .statusOf */ .c2)(error) ?? 0;
            if (status < 500 && !(0,_failures_js__WEBPACK_IMPORTED_MODULE_5__/* .isRateLimit */ .a5)(error))
                return workflowLogin;
            viewer = undefined;
            throw (0,_failures_js__WEBPACK_IMPORTED_MODULE_5__/* .failedTo */ .Z2)('say whose token this is', error);
        });
        const self = await viewer;
        return self.endsWith('[bot]') ? [self] : [self, `${self}[bot]`];
    };
    const isSelf = async (login) => (await logins()).includes(login ?? '');
    return { ...context, api, courtesy, token, logins, isSelf };
}

/** Runs requests, and turns their failure into one that names the permission they need. */
async function ask(purpose, permission, send) {
    try {
        return await send();
    }
    catch (error) {
        if (error instanceof _base_refusal_js__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P_)
            throw error;
        throw (0,_failures_js__WEBPACK_IMPORTED_MODULE_5__/* .isForbidden */ .US)(error) ? (0,_failures_js__WEBPACK_IMPORTED_MODULE_5__/* .notPermitted */ .go)(purpose, permission, error) : (0,_failures_js__WEBPACK_IMPORTED_MODULE_5__/* .failedTo */ .Z2)(purpose, error);
    }
}
/** Creates something once. A failed reply does not mean that nothing was stored, so look before trying again. */
async function createOnce(create, find) {
    const createOrFind = (attempt) => create({ request: { retries: 0 } }).catch(async (error) => {
        const { status = 500, response } = _failures_js__WEBPACK_IMPORTED_MODULE_5__/* .requestError */ .Un.safeParse(error).data ?? {};
        const seconds = Number(response?.headers['retry-after'] ?? attempt) || attempt;
        const giveUp = (cause) => Promise.reject(new p_retry__WEBPACK_IMPORTED_MODULE_10__/* .AbortError */ .lc(cause instanceof Error ? cause : String(cause)));
        if ((status < 500 && status !== 429) || seconds > longestWaitSeconds)
            return giveUp(error);
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(seconds * 1000);
        const found = await find().catch(giveUp);
        if (found === undefined)
            throw error;
        return found;
    });
    return (0,p_retry__WEBPACK_IMPORTED_MODULE_10__/* ["default"] */ .Ay)(createOrFind, { retries: 2, minTimeout: 0 });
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

/***/ 8112:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cn: () => (/* binding */ NotPermitted),
/* harmony export */   NJ: () => (/* binding */ unless),
/* harmony export */   US: () => (/* binding */ isForbidden),
/* harmony export */   Un: () => (/* binding */ requestError),
/* harmony export */   Z2: () => (/* binding */ failedTo),
/* harmony export */   a5: () => (/* binding */ isRateLimit),
/* harmony export */   c2: () => (/* binding */ statusOf),
/* harmony export */   cH: () => (/* binding */ markAsWorkstations),
/* harmony export */   go: () => (/* binding */ notPermitted)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57697);
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36069);


const requestError = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    status: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig(),
    response: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ headers: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J()) }).optional(),
});
function statusOf(error) {
    return requestError.safeParse(error).data?.status;
}
/** For a request to which this status is an answer. */
const unless = (status) => (error) => {
    if (statusOf(error) !== status)
        throw error;
    return undefined;
};
const isRateLimit = (error) => statusOf(error) === 429 || /rate limit/i.test((0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error));
function isForbidden(error) {
    return [403, 404].includes(statusOf(error) ?? 0) && !isRateLimit(error);
}
/** The repository of each failed request that a person made. A person has no job to give permissions to. */
const workstations = new WeakMap();
function markAsWorkstations(error, repository) {
    workstations.set(error, repository);
}
const workstationOf = (error) => (error instanceof Error ? workstations.get(error) : undefined);
class NotPermitted extends _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_ {
    constructor(purpose, permission, remedy = `Add \`${permission}\` to the job's permissions.`) {
        super('github-failed', `The token may not ${purpose}. That takes \`${permission}\`.`, { remedy });
    }
}
function notPermitted(purpose, permission, error) {
    const repository = workstationOf(error);
    return new NotPermitted(`${purpose} (${answerIn(error)})`, permission, repository && `Set GH_TOKEN to a token that has \`${permission}\` on ${repository}.`);
}
const answerIn = (error) => (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)
    .replace(/ - https:\S+$/, '')
    .replace(/\.$/, '')
    .slice(0, 300);
function failedTo(purpose, error) {
    const inJob = !workstationOf(error);
    const lasting = lastingRemedy(error, inJob);
    const again = inJob ? 'Re-run the job' : 'Run the command again';
    const when = isRateLimit(error) ? "the token's rate limit has been reset" : 'GitHub answers again';
    return new _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_('github-failed', `GitHub ${lasting ? 'refused' : 'failed'} to ${purpose}: ${answerIn(error)}.`, { remedy: lasting ?? `${again} when ${when}.` });
}
/** For an answer that a second try would get again. */
function lastingRemedy(error, inJob) {
    switch (statusOf(error)) {
        case 401:
            return inJob
                ? "The token has expired, was revoked or is for another host. Give the `token` input a valid one, or leave it out to use the job's own."
                : 'The token has expired, was revoked or is for another host. Set GH_TOKEN to a valid one, such as `gh auth token` prints.';
        case 410:
            return /issues? (are|has been) disabled/i.test((0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error))
                ? "Turn on Issues under Features in the repository's settings."
                : "What was asked for is deleted, has expired or is turned off, and will not come back by itself. Check the repository's settings, or start again from a new plan. If GitHub names its API version, update tfseal.";
        case 422:
            return 'GitHub rejects the request itself, so a second try would end the same way. Correct what its answer names. If that is nothing that you set, report this message to the tfseal project.';
        default:
            return undefined;
    }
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


/***/ }),

/***/ 65358:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MD: () => (/* binding */ describeRepository),
/* harmony export */   O9: () => (/* binding */ commitOnGitHub),
/* harmony export */   o: () => (/* binding */ deploysOf),
/* harmony export */   statusSource: () => (/* binding */ statusSource)
/* harmony export */ });
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36069);
/* harmony import */ var _base_wording_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(40697);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89403);
/* harmony import */ var _ledger_attempts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20531);
/* harmony import */ var _ledger_paged_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19362);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96584);
/* harmony import */ var _deployments_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(16887);
/* harmony import */ var _jobs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(20203);
/* harmony import */ var _pipeline_files_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(35413);
/* harmony import */ var _pipeline_pipeline_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(1154);










// With one request for the repository and one for its branch, a report takes fifteen at most.
const mostPages = 10;
const mostLookUps = 3;
/** The repository's ledger, and the deploy branch as GitHub has it now. Only one who `compares` code needs its commit. */
async function statusSource(repository, job, { branch: named, compares, defaultBranch }) {
    const { owner, repo } = repository.repo;
    const { branch: usual, environments } = await deploysOf(job, defaultBranch ?? (await describeRepository(repository)).defaultBranch);
    const branch = (0,_base_wording_js__WEBPACK_IMPORTED_MODULE_9__/* .branchOf */ .W0)(named || usual);
    const [ledger, ref] = [ledgerReader(repository), `refs/heads/${branch}`];
    const lead = `This is the record of applies in ${owner}/${repo}`;
    if (!compares)
        return { ledger, ref, environments, lead: `${lead}.`, notes: [] };
    const tip = await commitOnGitHub(repository, ref).catch((error) => {
        if (error instanceof _client_js__WEBPACK_IMPORTED_MODULE_4__/* .NotPermitted */ .Cn)
            return error;
        throw error;
    });
    if (typeof tip === 'string')
        return { ledger, ref, tip, environments, lead: `${lead}, for ${branch} at ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_9__/* .short */ .h0)(tip)}.`, notes: [] };
    if (!tip && named)
        throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .invalidInput */ .aY)(`${owner}/${repo} has no branch ${branch}.`, 'Correct `--branch`.');
    const git = await (0,_git_git_js__WEBPACK_IMPORTED_MODULE_1__/* .findGit */ .Ct)(job.root, job);
    const local = (await git?.commitOf(`refs/remotes/${await git.remote()}/${branch}`)) ?? (await git?.commitOf(ref));
    const message = `Units are compared with ${branch} as this clone has it. ${tip ? `${tip.message} ${tip.remedy}` : 'GitHub has no such branch.'}`;
    return {
        ledger,
        ref,
        tip: local,
        environments,
        lead: `${lead}, for ${branch}.`,
        notes: [{ level: 'notice', message }],
    };
}
function ledgerReader(repository) {
    const store = (0,_deployments_js__WEBPACK_IMPORTED_MODULE_5__/* .deploymentStore */ .hz)(repository, { permission: 'deployments: read' });
    const paged = new _ledger_paged_js__WEBPACK_IMPORTED_MODULE_3__/* .PagedLedger */ .p9(store, mostPages);
    let lookUps = 0;
    return {
        read: () => paged.read(),
        attempts: (query) => (0,_ledger_attempts_js__WEBPACK_IMPORTED_MODULE_2__/* .readAttempts */ .j)(store, query, mostPages),
        livenessOf: (entry) => entry.run && ++lookUps > mostLookUps
            ? Promise.resolve('unknown')
            : (0,_jobs_js__WEBPACK_IMPORTED_MODULE_6__/* .livenessOfWriter */ .q)(repository, entry, { mostPages: 1 }),
    };
}
async function describeRepository({ api, repo }) {
    const { data } = await (0,_client_js__WEBPACK_IMPORTED_MODULE_4__/* .ask */ .kA)('read the repository', 'metadata: read', () => api.repos.get(repo));
    return { defaultBranch: data.default_branch, mayPush: data.permissions?.push };
}
/** Nothing if GitHub does not have it. */
function commitOnGitHub({ api, repo }, ref) {
    return (0,_client_js__WEBPACK_IMPORTED_MODULE_4__/* .ask */ .kA)('read a commit', 'contents: read', () => api.repos.getCommit({ ...repo, ref, per_page: 1 }).then(({ data }) => data.sha, (error) => {
        if ((0,_client_js__WEBPACK_IMPORTED_MODULE_4__/* .statusOf */ .c2)(error) === 404 || (0,_client_js__WEBPACK_IMPORTED_MODULE_4__/* .statusOf */ .c2)(error) === 422)
            return undefined;
        throw error;
    }));
}
/** What the checkout's workflows say: the branch whose pushes they deploy, and the environments that they plan for. */
async function deploysOf({ root, config }, defaultBranch) {
    const where = { environments: config.promotion ?? [], branch: defaultBranch, defaultBranch };
    const { steps } = (0,_pipeline_pipeline_js__WEBPACK_IMPORTED_MODULE_8__/* .readPipeline */ .l9)(await (0,_pipeline_files_js__WEBPACK_IMPORTED_MODULE_7__/* .workflowFiles */ .BF)(root), where);
    const plans = steps.filter(({ command }) => command === 'plan');
    const pushed = plans.flatMap(({ triggers }) => triggers.flatMap(({ event, branch }) => (event === 'push' ? branch : [])));
    return {
        branch: pushed.includes(defaultBranch) ? defaultBranch : (pushed[0] ?? defaultBranch),
        environments: [...new Set(plans.flatMap(({ environment }) => environment?.value ?? []))],
    };
}


/***/ })

};
