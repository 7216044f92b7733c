export const id = 584;
export const ids = [584];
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


/***/ })

};
