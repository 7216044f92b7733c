export const id = 736;
export const ids = [736,584];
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


/***/ }),

/***/ 511:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EN: () => (/* binding */ planStatuses),
/* harmony export */   Kn: () => (/* binding */ writeStatus),
/* harmony export */   OG: () => (/* binding */ reviewContext),
/* harmony export */   UX: () => (/* binding */ digestOfBody),
/* harmony export */   cO: () => (/* binding */ tagOf),
/* harmony export */   nV: () => (/* binding */ planContext),
/* harmony export */   st: () => (/* binding */ attest),
/* harmony export */   uJ: () => (/* binding */ writeReviewStatus)
/* harmony export */ });
/* harmony import */ var _base_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42857);
/* harmony import */ var _base_printable_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(76954);
/* harmony import */ var _report_markdown_needs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5007);
/* harmony import */ var _reviews_history_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(61677);
/* harmony import */ var _reviews_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42005);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96584);






const planContext = 'tfseal/plan';
const reviewContext = 'tfseal/review';
const tagOf = (commentId) => (0,_base_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256Of */ .B)(commentId).slice(0, 12);
/** Covers the marker and the text, but for the section that changes with each review. */
const digestOfBody = (body) => (0,_base_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256Of */ .B)((0,_report_markdown_needs_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutNeeds */ .Uz)(body.replaceAll('\r\n', '\n')).trim()).slice(0, 32);
async function writeStatus(github, sha, context, status) {
    const { api, repo, runUrl } = github;
    const description = (0,_base_printable_js__WEBPACK_IMPORTED_MODULE_5__/* .head */ .d5)(status.description, _reviews_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .longestStatus */ .Le);
    await (0,_client_js__WEBPACK_IMPORTED_MODULE_4__/* .ask */ .kA)(`set the status ${context}`, 'statuses: write', () => api.repos.createCommitStatus({
        ...repo,
        sha,
        context,
        state: status.state,
        description,
        target_url: runUrl,
    }));
}
const writeReviewStatus = (github, commit, status) => writeStatus(github, commit, reviewContext, status);
/** A comment can be edited and a status cannot, so the status says what the comment held, and since when. */
function attest(github, pull, comment) {
    const digests = [tagOf(comment.id), digestOfBody(comment.body), (0,_reviews_history_js__WEBPACK_IMPORTED_MODULE_2__/* .digestOf */ .o)(comment.fingerprints)];
    return writeStatus(github, pull.head, planContext, {
        state: comment.isFailed ? 'failure' : 'success',
        description: `Published on #${pull.number}: ${digests.join(' ')}`,
    });
}
/** What was attested on a commit for the comments of one pull request, oldest first. Nothing if the commit is gone. */
async function planStatuses(github, number, commit) {
    const { api, repo } = github;
    const all = await (0,_client_js__WEBPACK_IMPORTED_MODULE_4__/* .ask */ .kA)("read the statuses of the pull request's commits", 'statuses: read', () => api
        .paginate(api.repos.listCommitStatusesForRef, { ...repo, ref: commit, per_page: 100 })
        .catch((error) => {
        // A commit that was pushed away can be collected. A token that lacks the permission gets a 403.
        if ([404, 422].includes((0,_client_js__WEBPACK_IMPORTED_MODULE_4__/* .statusOf */ .c2)(error) ?? 0))
            return undefined;
        throw error;
    }));
    if (!all)
        return undefined;
    const own = [];
    for (const { context, description, creator, created_at: at } of all.toSorted((a, b) => a.id - b.id)) {
        const [, pull, tag, body, digest] = /^Published on #(\d+): (\w+) (\w+) (\w+)$/.exec(description ?? '') ?? [];
        if (context !== planContext || Number(pull) !== number || !tag || !body || !digest)
            continue;
        if (await github.isSelf(creator?.login))
            own.push({ at: Date.parse(at), tag, body, digest });
    }
    return own;
}


/***/ }),

/***/ 31767:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qo: () => (/* binding */ readEnvironment),
/* harmony export */   bC: () => (/* binding */ writeRules),
/* harmony export */   c6: () => (/* binding */ allowBranch)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57697);
/* harmony import */ var _failures_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8112);
/* harmony import */ var _permissions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26629);
/* harmony import */ var _stores_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(29527);




const account = zod__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KCZ([
    zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ type: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz('User'), reviewer: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), login: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() }) }),
    zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ type: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz('Team'), reviewer: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), slug: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() }) }),
]);
/** GitHub takes and gives `can_admins_bypass`, but leaves it out of its description, and so of Octokit's types. */
const environmentSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    can_admins_bypass: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().optional(),
    deployment_branch_policy: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ protected_branches: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY() }).nullish(),
    protection_rules: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        type: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        wait_timer: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig().optional(),
        prevent_self_review: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().optional(),
        reviewers: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(account.optional().catch(undefined)).default([]),
    }))
        .default([]),
});
function readEnvironment(github, name) {
    const { api, repo } = github;
    const address = { ...repo, environment_name: name };
    return (0,_permissions_js__WEBPACK_IMPORTED_MODULE_1__/* .must */ .sb)(`read the environments of ${repo.owner}/${repo.repo}`, 'Actions: read', async () => {
        const reply = await api.repos.getEnvironment(address).catch((0,_failures_js__WEBPACK_IMPORTED_MODULE_0__/* .unless */ .NJ)(404));
        if (!reply)
            return undefined;
        const found = environmentSchema.parse(reply.data);
        const { protection_rules: all, deployment_branch_policy: policy } = found;
        const review = all.find(({ type }) => type === 'required_reviewers');
        const rules = {
            reviewers: (review?.reviewers ?? []).flatMap((one) => {
                if (!one)
                    return [];
                const name = one.type === 'User' ? one.reviewer.login : `${repo.owner}/${one.reviewer.slug}`;
                return { type: one.type, name, id: one.reviewer.id };
            }),
            preventsSelfReview: review?.prevent_self_review ?? false,
            waitMinutes: all.find(({ type }) => type === 'wait_timer')?.wait_timer ?? 0,
            adminsBypass: found.can_admins_bypass,
            branches: !policy ? 'all' : policy.protected_branches ? 'protected' : 'selected',
        };
        const listed = rules.branches === 'selected'
            ? await api.paginate(api.repos.listDeploymentBranchPolicies, { ...address, per_page: 100 })
            : [];
        const patterns = listed.map(({ name = '', type = 'branch' }) => ({ name, type }));
        return {
            name: found.name,
            rules,
            isReviewed: Boolean(review),
            patterns,
            ...(await (0,_stores_js__WEBPACK_IMPORTED_MODULE_2__/* .readStore */ .uz)(github, name)),
        };
    });
}
/** GitHub does not promise to keep what a request leaves out, so `rules` must hold all that is to stay. */
async function writeRules({ api, repo }, name, rules) {
    const { reviewers, preventsSelfReview, waitMinutes, adminsBypass, branches } = rules;
    // A rule that is merely named is refused where the plan lacks it.
    const body = {
        ...(reviewers.length > 0 && {
            reviewers: reviewers.map(({ type, id }) => ({ type, id })),
            prevent_self_review: preventsSelfReview,
        }),
        ...(waitMinutes > 0 && { wait_timer: waitMinutes }),
        ...(adminsBypass === false && { can_admins_bypass: false }),
        ...(branches !== 'all' && {
            deployment_branch_policy: {
                protected_branches: branches === 'protected',
                custom_branch_policies: branches === 'selected',
            },
        }),
    };
    await (0,_permissions_js__WEBPACK_IMPORTED_MODULE_1__/* .must */ .sb)(`set up the environment ${name}`, 'Administration: write', () => api.repos.createOrUpdateEnvironment({ ...repo, environment_name: name, ...body }));
}
async function allowBranch({ api, repo }, environment, name) {
    await (0,_permissions_js__WEBPACK_IMPORTED_MODULE_1__/* .must */ .sb)(`choose the branches of ${environment}`, 'Administration: write', () => api.repos.createDeploymentBranchPolicy({ ...repo, environment_name: environment, name, type: 'branch' }));
}


/***/ }),

/***/ 26629:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I_: () => (/* binding */ Unread),
/* harmony export */   Io: () => (/* binding */ NotInPlan),
/* harmony export */   dX: () => (/* binding */ tryTo),
/* harmony export */   gP: () => (/* binding */ lacking),
/* harmony export */   sb: () => (/* binding */ must)
/* harmony export */ });
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36069);
/* harmony import */ var _failures_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8112);


/** What a token may not do, and the permissions that it takes, as the page of a fine-grained token names them. */
class Unread {
    purpose;
    permission;
    constructor(purpose, permission) {
        this.purpose = purpose;
        this.permission = permission;
    }
    get advice() {
        const scope = this.permission.includes('Members') ? '`repo` and `read:org` scopes' : '`repo` scope';
        return `A classic token needs the ${scope}, and a fine-grained one ${this.permission}.`;
    }
}
/** GitHub's header, such as `administration=write,members=read; issues=write`, is right where this code is out of date. */
function acceptedIn(error) {
    const header = _failures_js__WEBPACK_IMPORTED_MODULE_1__/* .requestError */ .Un.safeParse(error).data?.response?.headers['x-accepted-github-permissions'];
    if (typeof header !== 'string' || !/=(read|write|admin)/.test(header))
        return undefined;
    const titleOf = (entry) => `"${entry
        .trim()
        .replace(/^actions_/, '')
        .replaceAll('_', ' ')
        .replace('=', ': ')
        .replace(/^./, (first) => first.toUpperCase())}"`;
    return header
        .split(';')
        .map((all) => all.split(',').map(titleOf).join(' and '))
        .join(', or ');
}
/** GitHub has no code for a feature that the owner's plan lacks, only these words. */
class NotInPlan extends Error {
}
/** What `send` gives, or the permission that the token lacks. Any other failure is thrown. */
async function tryTo(purpose, permission, send) {
    try {
        return await send();
    }
    catch (error) {
        if (error instanceof _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_ || error instanceof NotInPlan)
            throw error;
        if (/billing plan|upgrade to GitHub/i.test((0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)))
            throw new NotInPlan((0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error));
        if (/SAML enforcement/i.test((0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .messageOf */ .bD)(error)))
            throw new _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_('github-failed', `The token may not ${purpose}: the organisation uses single sign-on.`, {
                remedy: 'Authorise the token for the organisation, under "Configure SSO" on the page of your tokens.',
            });
        if (!(0,_failures_js__WEBPACK_IMPORTED_MODULE_1__/* .isForbidden */ .US)(error))
            throw (0,_failures_js__WEBPACK_IMPORTED_MODULE_1__/* .failedTo */ .Z2)(purpose, error);
        return new Unread(purpose, acceptedIn(error) ?? `"${permission}"`);
    }
}
function lacking(all) {
    const each = (textOf) => [...new Set(all.map(textOf))];
    const { purpose, advice } = new Unread(each((one) => one.purpose).join(', nor '), each((one) => one.permission).join(', '));
    return new _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_('github-failed', `The token may not ${purpose}. ${advice}`, {
        remedy: 'Set GH_TOKEN to such a token of an admin of the repository, as `gh auth token` prints for one.',
    });
}
async function must(purpose, permission, send) {
    const reply = await tryTo(purpose, permission, send);
    if (reply instanceof Unread)
        throw lacking([reply]);
    return reply;
}


/***/ }),

/***/ 38029:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   er: () => (/* binding */ readProfile),
/* harmony export */   lA: () => (/* binding */ unreadIn),
/* harmony export */   un: () => (/* binding */ readState)
/* harmony export */ });
/* harmony import */ var _environments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31767);
/* harmony import */ var _permissions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26629);
/* harmony import */ var _reviewers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41065);
/* harmony import */ var _reviews_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85940);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81908);
/* harmony import */ var _stores_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29527);






async function readProfile(github) {
    const { api, repo } = github;
    const name = `${repo.owner}/${repo.repo}`;
    const { data, headers } = await (0,_permissions_js__WEBPACK_IMPORTED_MODULE_1__/* .must */ .sb)(`see ${name}, or there is no such repository`, 'Metadata: read', () => api.repos.get(repo));
    const isOrganization = data.owner.type === 'Organization';
    return {
        ...{ name, isOrganization, defaultBranch: data.default_branch },
        plan: data.private ? await planOf(github, isOrganization) : undefined,
        role: data.permissions,
        scopes: headers['x-oauth-scopes']?.split(/,\s*/),
    };
}
/** What the token may not read is marked. Only without the environments is there nothing to say. */
async function readState(github, profile, subjects) {
    const { api, repo } = github;
    const { isOrganization } = profile;
    const found = await Promise.all(subjects.environments.map((one) => (0,_environments_js__WEBPACK_IMPORTED_MODULE_0__/* .readEnvironment */ .Qo)(github, one)));
    const environments = found.filter((one) => one !== undefined);
    const accounts = [...environments.flatMap(({ rules }) => rules.reviewers), ...subjects.accounts];
    const distinct = new Map(accounts.map((account) => [account.name.toLowerCase(), account]));
    const mayHideTeams = isOrganization && environments.some(({ isReviewed }) => isReviewed);
    const [teams, repository, organization, labels, reviewers, reviews] = await Promise.all([
        mayHideTeams &&
            (0,_permissions_js__WEBPACK_IMPORTED_MODULE_1__/* .tryTo */ .dX)('see teams', 'Members: read', () => api.teams.list({ org: repo.owner, per_page: 1 })),
        (0,_stores_js__WEBPACK_IMPORTED_MODULE_5__/* .readStore */ .uz)(github),
        // On GitHub Free, the jobs of a private repository get nothing of the organisation's.
        isOrganization && profile.plan !== 'free' ? (0,_stores_js__WEBPACK_IMPORTED_MODULE_5__/* .readSharedStore */ .Jc)(github) : _state_js__WEBPACK_IMPORTED_MODULE_4__/* .emptyStore */ .VL,
        subjects.labels ? labelsOf(github) : [],
        Promise.all([...distinct.values()].map((account) => (0,_reviewers_js__WEBPACK_IMPORTED_MODULE_2__/* .readReviewer */ .sI)(github, account))),
        subjects.reviews && (0,_reviews_js__WEBPACK_IMPORTED_MODULE_3__/* .readReviewSettings */ .M1)(github, subjects.reviews),
    ]);
    const hiddenTeams = teams instanceof _permissions_js__WEBPACK_IMPORTED_MODULE_1__/* .Unread */ .I_ ? teams : undefined;
    // Where GitHub has dropped every reviewer, it may keep the rule.
    const seen = environments.map((one) => hiddenTeams ? one : { ...one, isReviewed: one.rules.reviewers.length > 0 });
    return {
        ...profile,
        hiddenTeams,
        environments: seen,
        repository,
        organization,
        labels,
        reviewers,
        reviews,
    };
}
/** Only the owner is told. Anyone can see GitHub Free, where asking for rulesets gets a call to upgrade. */
async function planOf({ api, repo }, isOrganization) {
    const owner = await (0,_permissions_js__WEBPACK_IMPORTED_MODULE_1__/* .tryTo */ .dX)('read the plan', 'Plan: read', async () => isOrganization
        ? (await api.orgs.get({ org: repo.owner })).data
        : (await api.users.getAuthenticated()).data);
    if (!(owner instanceof _permissions_js__WEBPACK_IMPORTED_MODULE_1__/* .Unread */ .I_) && (0,_state_js__WEBPACK_IMPORTED_MODULE_4__/* .sameName */ .q)(owner.login, repo.owner) && owner.plan)
        return owner.plan.name;
    try {
        await (0,_permissions_js__WEBPACK_IMPORTED_MODULE_1__/* .tryTo */ .dX)('list the rulesets', 'Metadata: read', () => api.repos.getRepoRulesets({ ...repo, per_page: 1 }));
        return undefined;
    }
    catch (error) {
        if (error instanceof _permissions_js__WEBPACK_IMPORTED_MODULE_1__/* .NotInPlan */ .Io)
            return 'free';
        throw error;
    }
}
function labelsOf({ api, repo }) {
    return (0,_permissions_js__WEBPACK_IMPORTED_MODULE_1__/* .tryTo */ .dX)('list the labels', 'Issues: read', async () => (await api.paginate(api.issues.listLabelsForRepo, { ...repo, per_page: 100 })).map(({ name }) => name));
}
/** All that the token may not read. */
function unreadIn(state) {
    const stores = [...state.environments, state.repository, state.organization];
    return [
        ...stores.flatMap(({ secrets, variables }) => [secrets, variables]),
        ...state.reviewers.flatMap(({ access, people }) => [access, people]),
        state.labels,
    ].filter((part) => part instanceof _permissions_js__WEBPACK_IMPORTED_MODULE_1__/* .Unread */ .I_);
}


/***/ }),

/***/ 41065:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $w: () => (/* binding */ grantAccess),
/* harmony export */   LG: () => (/* binding */ readSelf),
/* harmony export */   sI: () => (/* binding */ readReviewer),
/* harmony export */   vF: () => (/* binding */ findAccount)
/* harmony export */ });
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36069);
/* harmony import */ var _failures_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8112);
/* harmony import */ var _permissions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26629);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81908);




const teamOf = ({ repo }, name) => ({
    org: repo.owner,
    team_slug: name.split('/')[1] ?? '',
});
/** The login of the token's user. The token of a job or an app has none. */
async function readSelf({ api }) {
    const reply = await (0,_permissions_js__WEBPACK_IMPORTED_MODULE_2__/* .tryTo */ .dX)('say whose it is', 'Metadata: read', () => api.users.getAuthenticated());
    return reply instanceof _permissions_js__WEBPACK_IMPORTED_MODULE_2__/* .Unread */ .I_ ? undefined : reply.data.login;
}
async function findAccount(github, name) {
    const { api, repo } = github;
    if (!name.includes('/')) {
        const user = await (0,_permissions_js__WEBPACK_IMPORTED_MODULE_2__/* .must */ .sb)(`look up ${name}`, 'Metadata: read', () => api.users.getByUsername({ username: name }).catch((0,_failures_js__WEBPACK_IMPORTED_MODULE_1__/* .unless */ .NJ)(404)));
        if (user?.data.type === 'User')
            return { type: 'User', name: user.data.login, id: user.data.id };
        throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .invalidInput */ .aY)(`GitHub has no user ${name}.`, `Check the spelling. A team is written ${repo.owner}/TEAM.`);
    }
    if (!(0,_state_js__WEBPACK_IMPORTED_MODULE_3__/* .sameName */ .q)(name.split('/')[0] ?? '', repo.owner))
        throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .invalidInput */ .aY)(`${name} cannot review here, as the repository belongs to ${repo.owner}.`, 'Name a user, or a team of the organisation that owns the repository.');
    const team = await (0,_permissions_js__WEBPACK_IMPORTED_MODULE_2__/* .must */ .sb)(`look up the team ${name}`, 'Members: read', () => api.teams.getByName(teamOf(github, name.toLowerCase())).catch((0,_failures_js__WEBPACK_IMPORTED_MODULE_1__/* .unless */ .NJ)(404)));
    if (team)
        return { type: 'Team', name: `${repo.owner}/${team.data.slug}`, id: team.data.id };
    throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .invalidInput */ .aY)(`GitHub shows this token no team ${name}.`, 'Write it as in the address of the team\'s page. To see teams, a classic token needs the `read:org` scope, and a fine-grained one "Members: read".');
}
async function readReviewer(github, account) {
    const { api, repo } = github;
    const { name } = account;
    if (account.type === 'User')
        return { ...account, access: await accessOfUser(github, name), people: [name] };
    const team = teamOf(github, name);
    const [access, people] = await Promise.all([
        (0,_permissions_js__WEBPACK_IMPORTED_MODULE_2__/* .tryTo */ .dX)('see which teams have access', 'Members: read', async () => (await api.teams.checkPermissionsForRepoInOrg({ ...team, ...repo }).catch((0,_failures_js__WEBPACK_IMPORTED_MODULE_1__/* .unless */ .NJ)(404)))
            ? 'granted'
            : 'none'),
        // It only matters whether there are two.
        (0,_permissions_js__WEBPACK_IMPORTED_MODULE_2__/* .tryTo */ .dX)('list the members of a team', 'Members: read', async () => (await api.teams.listMembersInOrg({ ...team, per_page: 2 })).data.map(({ login }) => login)),
    ]);
    // A token that cannot see the team gets the same 404 as a team without access.
    return { ...account, access: access === 'none' && people instanceof _permissions_js__WEBPACK_IMPORTED_MODULE_2__/* .Unread */ .I_ ? people : access, people };
}
async function accessOfUser({ api, repo }, username) {
    const has = await (0,_permissions_js__WEBPACK_IMPORTED_MODULE_2__/* .tryTo */ .dX)('see who has access', 'Metadata: read', () => api.repos.checkCollaborator({ ...repo, username }).catch((0,_failures_js__WEBPACK_IMPORTED_MODULE_1__/* .unless */ .NJ)(404)));
    if (has)
        return has instanceof _permissions_js__WEBPACK_IMPORTED_MODULE_2__/* .Unread */ .I_ ? has : 'granted';
    const invitations = await (0,_permissions_js__WEBPACK_IMPORTED_MODULE_2__/* .tryTo */ .dX)('list the invitations', 'Administration: read', () => api.paginate(api.repos.listInvitations, { ...repo, per_page: 100 }));
    if (invitations instanceof _permissions_js__WEBPACK_IMPORTED_MODULE_2__/* .Unread */ .I_)
        return 'none';
    const isPending = invitations.some(({ invitee, expired }) => !expired && (0,_state_js__WEBPACK_IMPORTED_MODULE_3__/* .sameName */ .q)(invitee?.login ?? '', username));
    return isPending ? 'invited' : 'none';
}
/** Read access is all that a reviewer needs. The request sets the role, so it is only for one who has none. */
async function grantAccess(github, { type, name }, { isOrganization }) {
    const { api, repo } = github;
    await (0,_permissions_js__WEBPACK_IMPORTED_MODULE_2__/* .must */ .sb)(`give ${name} access`, 'Administration: write', async () => {
        if (type === 'User')
            await api.repos.addCollaborator({
                ...repo,
                username: name,
                ...(isOrganization && { permission: 'pull' }),
            });
        else
            await api.teams.addOrUpdateRepoPermissionsInOrg({
                ...teamOf(github, name),
                ...repo,
                permission: 'pull',
            });
    });
}


/***/ }),

/***/ 85940:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M1: () => (/* binding */ readReviewSettings),
/* harmony export */   cu: () => (/* binding */ requireStatus),
/* harmony export */   kM: () => (/* binding */ rulesetName)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40766);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96584);
/* harmony import */ var _reviews_status_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(511);
/* harmony import */ var _failures_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(8112);
/* harmony import */ var _permissions_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26629);






const rulesetName = (branch) => `tfseal reviews of ${branch}`;
async function readReviewSettings(github, subjects) {
    const { api, repo } = github;
    const loginsOf = (people) => people.map(({ login }) => login);
    const membersOf = (team) => {
        const [org = '', team_slug = ''] = team.slice(1).split('/');
        return (0,_permissions_js__WEBPACK_IMPORTED_MODULE_5__/* .tryTo */ .dX)('list the members of a team', 'Members: read', () => api.paginate(api.teams.listMembersInOrg, { org, team_slug, per_page: 100 }).then(loginsOf, (0,_failures_js__WEBPACK_IMPORTED_MODULE_4__/* .unless */ .NJ)(404)));
    };
    const [status, hasRules, writers, members] = await Promise.all([
        statusOn(github, subjects.branch),
        isRuled(github, subjects),
        (0,_permissions_js__WEBPACK_IMPORTED_MODULE_5__/* .tryTo */ .dX)('see who has write access', 'Metadata: read', () => api
            .paginate(api.repos.listCollaborators, { ...repo, permission: 'push', per_page: 100 })
            .then(loginsOf)),
        Promise.all([...new Set(subjects.teams)].map(async (team) => [team, await membersOf(team)])),
    ]);
    return { status, hasRules, writers, members: new Map(members) };
}
/** A status can be required by a ruleset, the organisation's too, or by the older branch protection. */
async function statusOn({ api, repo }, branch) {
    const page = { ...repo, per_page: 100 };
    const read = async () => {
        const rules = await api.paginate(api.repos.getBranchRules, { ...page, branch });
        const checks = rules.flatMap((rule) => rule.type === 'required_status_checks' ? (rule.parameters?.required_status_checks ?? []) : []);
        if (checks.some(({ context }) => context === _reviews_status_js__WEBPACK_IMPORTED_MODULE_3__/* .reviewContext */ .OG))
            return 'required';
        const found = await api.repos.getBranch({ ...repo, branch }).catch((0,_failures_js__WEBPACK_IMPORTED_MODULE_4__/* .unless */ .NJ)(404));
        if (found?.data.protection.required_status_checks?.contexts.includes(_reviews_status_js__WEBPACK_IMPORTED_MODULE_3__/* .reviewContext */ .OG))
            return 'required';
        const rulesets = await api.paginate(api.repos.getRepoRulesets, page);
        return rulesets.some(({ name }) => name === rulesetName(branch)) ? 'set-aside' : 'optional';
    };
    return (0,_permissions_js__WEBPACK_IMPORTED_MODULE_5__/* .tryTo */ .dX)(`read the rules of ${branch}`, 'Contents: read', read).catch((error) => {
        if (error instanceof _permissions_js__WEBPACK_IMPORTED_MODULE_5__/* .NotInPlan */ .Io)
            return 'not-in-plan';
        throw error;
    });
}
function isRuled({ api, repo }, { branch, configPaths }) {
    return (0,_permissions_js__WEBPACK_IMPORTED_MODULE_5__/* .tryTo */ .dX)(`read the files of ${branch}`, 'Contents: read', async () => {
        for (const path of configPaths) {
            const { data } = (await api.repos.getContent({ ...repo, path, ref: branch }).catch((0,_failures_js__WEBPACK_IMPORTED_MODULE_4__/* .unless */ .NJ)(404))) ?? {};
            if (data && 'content' in data)
                return (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)((0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .decodeText */ .g7)(Buffer.from(data.content, 'base64'))).has('reviews');
        }
        return false;
    });
}
/** Rulesets add up, so a new one leaves every other rule of the branch as it is. */
async function requireStatus(github, branch) {
    const { api, repo } = github;
    const create = (once) => api.repos.createRepoRuleset({
        ...repo,
        ...once,
        name: rulesetName(branch),
        target: 'branch',
        enforcement: 'active',
        conditions: { ref_name: { include: [`refs/heads/${branch}`], exclude: [] } },
        rules: [
            {
                type: 'required_status_checks',
                parameters: {
                    required_status_checks: [{ context: _reviews_status_js__WEBPACK_IMPORTED_MODULE_3__/* .reviewContext */ .OG }],
                    strict_required_status_checks_policy: false,
                },
            },
        ],
    });
    await (0,_permissions_js__WEBPACK_IMPORTED_MODULE_5__/* .must */ .sb)(`make ${_reviews_status_js__WEBPACK_IMPORTED_MODULE_3__/* .reviewContext */ .OG} a required check`, 'Administration: write', () => (0,_client_js__WEBPACK_IMPORTED_MODULE_2__/* .createOnce */ .Ur)(create, async () => ((await statusOn(github, branch)) === 'required' ? true : undefined)));
}


/***/ }),

/***/ 81908:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KT: () => (/* binding */ named),
/* harmony export */   VL: () => (/* binding */ emptyStore),
/* harmony export */   q: () => (/* binding */ sameName)
/* harmony export */ });
/** GitHub ignores case in the names of accounts, environments and labels. */
const sameName = (a, b) => a.toLowerCase() === b.toLowerCase();
const named = (items, name) => items.find((item) => name !== undefined && sameName(item.name, name));
const emptyStore = { secrets: new Set(), variables: new Map() };


/***/ }),

/***/ 29527:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jc: () => (/* binding */ readSharedStore),
/* harmony export */   fp: () => (/* binding */ createLabel),
/* harmony export */   rz: () => (/* binding */ createVariable),
/* harmony export */   uz: () => (/* binding */ readStore),
/* harmony export */   yV: () => (/* binding */ storeSecret)
/* harmony export */ });
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96584);
/* harmony import */ var _failures_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(8112);
/* harmony import */ var _permissions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26629);



async function storeOf(whose, lists, permission) {
    const [secrets, variables] = await Promise.all([
        (0,_permissions_js__WEBPACK_IMPORTED_MODULE_2__/* .tryTo */ .dX)(`list the secrets of ${whose}`, `${permission ?? 'Secrets'}: read`, async () => new Set((await lists.secrets()).map(({ name }) => name.toUpperCase()))),
        (0,_permissions_js__WEBPACK_IMPORTED_MODULE_2__/* .tryTo */ .dX)(`read the variables of ${whose}`, `${permission ?? 'Variables'}: read`, async () => new Map((await lists.variables()).map(({ name, value }) => [name.toUpperCase(), value]))),
    ]);
    return { secrets, variables };
}
/** That of an environment, or with none, that of the repository. */
function readStore({ api, repo }, environment) {
    const page = { ...repo, per_page: 30 };
    if (environment === undefined)
        return storeOf('the repository', {
            secrets: () => api.paginate(api.actions.listRepoSecrets, page),
            variables: () => api.paginate(api.actions.listRepoVariables, page),
        });
    const address = { ...page, environment_name: environment };
    const lists = {
        secrets: () => api.paginate(api.actions.listEnvironmentSecrets, address),
        variables: () => api.paginate(api.actions.listEnvironmentVariables, address),
    };
    return storeOf('an environment', lists, 'Environments');
}
/** What the organisation shares with this repository. */
function readSharedStore({ api, repo }) {
    const page = { ...repo, per_page: 30 };
    return storeOf('the organisation', {
        secrets: () => api.paginate(api.actions.listRepoOrganizationSecrets, page),
        variables: () => api.paginate(api.actions.listRepoOrganizationVariables, page),
    });
}
/** One that exists by now is left as it is, and reading back shows its value. So a second try is safe. */
async function createVariable({ api, repo }, { name, environment }, value) {
    const create = (once) => {
        const variable = { ...repo, ...once, name, value };
        const sent = environment
            ? api.actions.createEnvironmentVariable({ ...variable, environment_name: environment })
            : api.actions.createRepoVariable(variable);
        return sent.catch((0,_failures_js__WEBPACK_IMPORTED_MODULE_1__/* .unless */ .NJ)(409));
    };
    await (0,_permissions_js__WEBPACK_IMPORTED_MODULE_2__/* .must */ .sb)(`set the variable ${name}`, `${environment ? 'Environments' : 'Variables'}: write`, () => (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .createOnce */ .Ur)(create, () => Promise.resolve(undefined)));
}
async function storeSecret({ api, repo }, { name, environment }, value) {
    await (0,_permissions_js__WEBPACK_IMPORTED_MODULE_2__/* .must */ .sb)(`store the secret ${name}`, `${environment ? 'Environments' : 'Secrets'}: write`, async () => {
        const scope = environment && { ...repo, environment_name: environment };
        const { data } = await (scope
            ? api.actions.getEnvironmentPublicKey(scope)
            : api.actions.getRepoPublicKey(repo));
        const secret = {
            secret_name: name,
            key_id: data.key_id,
            encrypted_value: await sealedBox(value, data.key),
        };
        await (scope
            ? api.actions.createOrUpdateEnvironmentSecret({ ...scope, ...secret })
            : api.actions.createOrUpdateRepoSecret({ ...repo, ...secret }));
    });
}
async function createLabel({ api, repo }, name) {
    const label = { name, color: '5c4ee5', description: 'Lets tfseal apply the reviewed plan' };
    await (0,_permissions_js__WEBPACK_IMPORTED_MODULE_2__/* .must */ .sb)(`create the label ${name}`, 'Issues: write', () => api.issues.createLabel({ ...repo, ...label }));
}
async function sealedBox(value, publicKey) {
    const { default: sodium } = await __webpack_require__.e(/* import() */ 768).then(__webpack_require__.bind(__webpack_require__, 32387));
    await sodium.ready;
    return Buffer.from(sodium.crypto_box_seal(value, Buffer.from(publicKey, 'base64'))).toString('base64');
}


/***/ }),

/***/ 5007:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qf: () => (/* binding */ withPlaceForNeeds),
/* harmony export */   Uz: () => (/* binding */ withoutNeeds),
/* harmony export */   Y: () => (/* binding */ withNeeds),
/* harmony export */   Zm: () => (/* binding */ needsLimit)
/* harmony export */ });
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19587);

const [opening, closing] = ['<!-- tfseal:needs -->\n', '<!-- /tfseal:needs -->\n'];
// No digest covers the section. It is therefore one quotation, which cannot hide the text that follows it.
const section = new RegExp(`^${opening}(?:>(?!.*<!--).*\\n)*\\n${closing}`, 'm');
const emptySection = `${opening}\n${closing}`;
/** The room that a comment keeps free for the section. */
const needsLimit = 3000;
const roomForLines = needsLimit - 600;
const icons = { success: '✅', pending: '⏳', failure: '❌' };
/** Makes a place for the section, below the report's heading. */
const withPlaceForNeeds = (report) => report.replace(/\n\n|\n?$/, () => `\n\n${emptySection}\n`);
const withoutNeeds = (body) => body.replace(section, () => emptySection);
function withNeeds(body, { state, title, lines }) {
    let room = roomForLines;
    const items = lines.map((line) => `> - ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS)(line)}\n`).filter(({ length }) => (room -= length) >= 0);
    if (items.length < lines.length)
        items.push(`> - And ${lines.length - items.length} more, which show here as these are settled.\n`);
    const text = `> ${icons[state]} **${(0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .prose */ .CS)(title)}**\n${items.length > 0 ? '>\n' : ''}${items.join('')}`;
    return body.replaceAll('\r\n', '\n').replace(section, () => `${opening}${text}\n${closing}`);
}


/***/ }),

/***/ 61677:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ seenBy),
/* harmony export */   o: () => (/* binding */ digestOf)
/* harmony export */ });
/* harmony import */ var _base_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42857);

const digestOf = (fingerprints) => (0,_base_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256Of */ .B)(JSON.stringify(Object.entries(fingerprints).sort(([a], [b]) => (a < b ? -1 : 1)))).slice(0, 32);
/** GitHub counts in seconds, so what came in the same second may have come before or after. */
function around(events, at) {
    const before = events.findLast((event) => event.at < at);
    return [...(before ? [before] : []), ...events.filter((event) => event.at === at)];
}
/** Every publication that a reviewer may have been reading. None if it may have been something else, or nothing. */
function seenBy({ publications, attestations }, { at, commit }) {
    const ofCommit = attestations.get(commit);
    if (!ofCommit || !publications.some((one) => one.at < at))
        return [];
    const seen = new Set(around(publications, at));
    // A page that was loaded before a push still shows the plan of its own commit.
    for (const { digest } of around(ofCommit, at)) {
        const stale = publications.findLast((one) => one.at <= at && digestOf(one.fingerprints) === digest);
        if (!stale)
            return [];
        seen.add(stale);
    }
    return [...seen];
}


/***/ }),

/***/ 42005:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $q: () => (/* binding */ unmetLines),
/* harmony export */   Bs: () => (/* binding */ statusLine),
/* harmony export */   Le: () => (/* binding */ longestStatus)
/* harmony export */ });
/* harmony import */ var _base_memo_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59987);
/* harmony import */ var _base_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40697);
/* harmony import */ var _config_reviews_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21611);



const reasons = {
    author: (login) => `${login} is the author, and does not count.`,
    committer: (login) => `${login} committed to the pull request, and does not count.`,
    bot: (login) => `${login} is a bot, and does not count.`,
    reader: (login) => `${login} has no write access, and does not count.`,
    'not-named': (login) => `${login} approved, but this rule asks for someone else.`,
    lapsed: (login) => `The approval of ${login} lapsed, because this has changed since.`,
    unseen: (login) => `${login} approved before this change was shown, so that approval does not count.`,
    spent: (login) => `The approval of ${login} was used by an earlier apply.`,
    dismissed: (login) => `The review of ${login} was dismissed.`,
};
const mostReasons = 5;
const longestStatus = 140;
const either = (items) => items.length > 8 ? (0,_base_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .few */ .H$)(items, 8) : new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(items);
const nameOf = (about) => about.kind === 'unit' ? (0,_base_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .labelOf */ .Wy)(about.name) : `the change to ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .few */ .H$)(about.files, 3) || 'guarded files'}`;
function scopeOf({ types, actions }) {
    if (!types && !actions)
        return '';
    return ` to ${actions ? either(actions) : 'change'} ${types ? either(types) : 'resources'}`;
}
function needOf({ rule, missing, candidates, barred }) {
    const amount = (0,_base_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(missing, missing < rule.count ? 'more approval' : 'approval');
    if (candidates)
        return candidates.length > 0 ? `${amount} from ${either(candidates)}` : amount;
    return `${amount} from anyone with write access${barred.length > 0 ? ` but ${either(barred)}` : ''}`;
}
const isHopeless = ({ candidates, missing }) => candidates !== undefined && !candidates.some(_config_reviews_js__WEBPACK_IMPORTED_MODULE_0__/* .isTeam */ .IJ) && candidates.length < missing;
/** A merged change keeps the rules from before it, so naming more people is too late for that one. */
const wayPastRule = (isMerged) => isMerged
    ? 'Revert the change. Once a run has found nothing to apply, have someone else make it again.'
    : 'Have someone else make the change, or first name more people in `reviews`.';
function detailOf(unmet, isMerged) {
    if (unmet.kind === 'unknown')
        return `the reviews cannot be checked. ${unmet.cause}`;
    if (unmet.kind === 'blocked')
        return `${unmet.by} requested changes, and has not approved since.`;
    const { rule, discounted } = unmet;
    const others = discounted.length - mostReasons;
    return [
        `needs ${needOf(unmet)}${scopeOf(rule) && `,${scopeOf(rule)}`}.`,
        ...discounted.slice(0, mostReasons).map(({ login, why }) => reasons[why](login)),
        ...(others > 0 ? [`The same goes for ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(others, 'other review')}.`] : []),
        ...(isHopeless(unmet)
            ? [
                `The rule names ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .few */ .H$)(rule.from ?? [])}, and too few of them can approve this. ${wayPastRule(isMerged)}`,
            ]
            : []),
    ].join(' ');
}
/**
 * One line of plain text for each thing that is needed, with all the units that need it. `pulls` adds the pull request,
 * for a reader who is not on its page.
 */
function unmetLines({ unmet }, { pulls = false, merged = false } = {}) {
    const groups = new Map();
    for (const one of unmet) {
        const { pull } = one.about;
        (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_2__/* .addTo */ .DN)(groups, `${pulls && pull !== undefined ? ` (#${pull})` : ''}: ${detailOf(one, merged)}`, nameOf(one.about));
    }
    return [...groups].map(([detail, names]) => `${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .few */ .H$)([...new Set(names)], 3)}${detail}`);
}
/** The description of a commit status. */
function statusLine({ counted, unmet }) {
    const gravest = unmet.find(({ kind }) => kind === 'unknown') ?? unmet.find(({ kind }) => kind === 'blocked') ?? unmet[0];
    if (!gravest)
        return fit(counted.length > 0 ? `Approved by ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .few */ .H$)(counted)}` : 'No rule asks for a review');
    if (gravest.kind === 'unknown')
        return fit(`Cannot check the reviews. ${gravest.cause}`);
    if (gravest.kind === 'blocked')
        return fit(`${gravest.by} requested changes`);
    const shortOf = (one) => (one.kind === 'short' ? needOf({ ...one, barred: [] }) : undefined);
    const alike = unmet.filter((one) => shortOf(one) === shortOf(gravest));
    const names = (0,_base_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .few */ .H$)([...new Set(alike.map(({ about }) => nameOf(about)))], 2);
    const more = alike.length < unmet.length ? '. The comment lists more' : '';
    return fit(`Needs ${shortOf(gravest) ?? ''} for ${names}${more}`);
}
/** GitHub refuses a description that is longer, or that holds a character of four bytes. */
function fit(text) {
    const plain = text.replace(/[\u{10000}-\u{10FFFF}]/gu, '?').replace(/\s+/g, ' ');
    return plain.length > longestStatus ? `${plain.slice(0, longestStatus - 1)}…` : plain;
}


/***/ }),

/***/ 70492:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dM: () => (/* binding */ distinct),
/* harmony export */   hN: () => (/* binding */ needsOf),
/* harmony export */   uB: () => (/* binding */ recipientsIn)
/* harmony export */ });
/* harmony import */ var _config_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(11974);
/* harmony import */ var _config_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73750);
/* harmony import */ var _github_pipeline_manual_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71966);
/* harmony import */ var _github_pipeline_step_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55866);
/* harmony import */ var _github_settings_state_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81908);
/* harmony import */ var _pipeline_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(78823);
/* harmony import */ var _base_shell_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(84907);







const recipientsIn = (text) => text.match(/\bage1\w+/g) ?? [];
const distinct = (items) => [
    ...new Map(items.map((item) => [JSON.stringify(item).toLowerCase(), item])).values(),
];
function needsOf(pipeline, project) {
    const steps = pipeline.steps.flatMap((step) => {
        const { job, command, environment } = step;
        if (!job.environment || job.environment.value)
            return [{ ...step, at: job.environment?.value }];
        // A name that only a run can work out. An apply is refused unless it is that of its units.
        const names = environment?.value ? [environment.value] : pipeline.environments;
        const applies = command === 'apply' ? names : [];
        return applies.map((at) => ({ ...step, at, environment: { value: at, carries: [] } }));
    });
    const applies = steps.filter(({ command }) => command === 'apply');
    const keys = distinct(applies.flatMap((apply) => keyOf(apply, steps, project)));
    const ofRecipients = steps.flatMap(({ inputs }) => (0,_github_pipeline_step_js__WEBPACK_IMPORTED_MODULE_3__/* .namesIn */ .wX)('vars', inputs.recipients?.carries ?? []));
    const { reviews: rules } = project.config;
    const required = requiredVariables(pipeline);
    return {
        // Those with reviewers come first, so that a plan which has none shows at the first write.
        environments: distinct([...applies.filter(({ approval }) => approval === 'environment'), ...applies, ...steps].flatMap(({ at }) => at ?? [])).map((name) => environmentOf(name, steps, project, pipeline.defaultBranch ?? pipeline.branch)),
        keys,
        variables: distinct(steps.flatMap(({ job, at }) => job.vars
            .filter((name) => !ofRecipients.includes(name))
            .map((name) => ({ name, environment: at, isOptional: !required.has(name) })))),
        labels: distinct(applies.flatMap(({ approval, inputs }) => approval === 'issue' ? _config_values_js__WEBPACK_IMPORTED_MODULE_1__/* .applyLabel */ .dr : (inputs.label?.value ?? []))),
        reviews: rules && {
            branch: pipeline.branch,
            configPaths: project.configPath ? [project.configPath] : _config_file_js__WEBPACK_IMPORTED_MODULE_0__/* .configFiles */ .a,
            rules,
            tokens: distinct(steps.flatMap(({ inputs, at }) => (0,_github_pipeline_step_js__WEBPACK_IMPORTED_MODULE_3__/* .namesIn */ .wX)('secrets', inputs['teams-token']?.carries ?? []).map((name) => ({ name, environment: at })))),
        },
        initAgain: initAgain(pipeline, rules !== undefined),
    };
}
const plansFor = ({ environment }, steps) => steps.filter((step) => step.command === 'plan' && (0,_github_pipeline_manual_js__WEBPACK_IMPORTED_MODULE_2__/* .covers */ .hU)(step, environment?.value));
function environmentOf(name, steps, project, defaultBranch) {
    const inside = steps.filter(({ at }) => at !== undefined && (0,_github_settings_state_js__WEBPACK_IMPORTED_MODULE_4__/* .sameName */ .q)(at, name));
    const applies = inside.filter(({ command }) => command === 'apply');
    const isGuarded = applies.some(({ approval }) => approval === 'environment');
    const triggers = inside.flatMap((step) => step.triggers);
    const isOpen = triggers.some((trigger) => (0,_pipeline_js__WEBPACK_IMPORTED_MODULE_5__/* .isOnPull */ .ll)(trigger) || /^(release|create|deployment)/.test(trigger.event) || trigger.isPattern);
    const limitOf = ({ inputs }) => Number(inputs['max-age-minutes']?.value) || undefined;
    const ofFile = project.config['max-age-minutes'] ?? _config_values_js__WEBPACK_IMPORTED_MODULE_1__/* .defaultMaxAgeMinutes */ .kr;
    // A plan that is made in the job itself is made after the wait.
    const waiting = applies.filter(({ inputs }) => !inputs['seal-path']);
    const limits = waiting.flatMap((apply) => [
        limitOf(apply) ?? Infinity,
        ...plansFor(apply, steps)
            .filter((plan) => plan.job.entry.file === apply.job.entry.file)
            .map((plan) => limitOf(plan) ?? ofFile),
    ]);
    return {
        name,
        use: isGuarded ? 'guarded' : applies.length > 0 ? 'deploys' : 'plans',
        branches: isOpen
            ? []
            : [
                ...new Set(triggers.map(({ event, branch }) => /^(push|workflow_dispatch)$/.test(event) ? branch : defaultBranch)),
            ],
        maxAgeMinutes: Math.min(...limits),
    };
}
/** A key that is fetched in the job, or chosen there from several secrets, is the user's own matter. */
function keyOf(apply, steps, project) {
    const [name, ...others] = (0,_github_pipeline_step_js__WEBPACK_IMPORTED_MODULE_3__/* .namesIn */ .wX)('secrets', apply.inputs.key?.carries ?? []);
    if (!name || others.length > 0)
        return [];
    const stage = apply.environment?.value;
    const units = project.units.filter(({ environment }) => !stage || !environment || (0,_config_values_js__WEBPACK_IMPORTED_MODULE_1__/* .sameEnvironment */ .iE)(environment, stage));
    const own = units.map(({ recipients }) => [...recipients]).filter((list) => list.length > 0);
    const takesGeneral = units.length === 0 || own.length < units.length;
    const given = (takesGeneral ? plansFor(apply, steps) : []).flatMap(({ inputs, at }) => inputs.recipients ? { ...inputs.recipients, at } : []);
    const ofFile = project.config.recipients ?? [];
    const general = [takesGeneral ? ofFile : [], ...given.map(({ value }) => recipientsIn(value ?? ''))];
    return [
        {
            name,
            environment: apply.at,
            place: (0,_pipeline_js__WEBPACK_IMPORTED_MODULE_5__/* .placeOf */ .$t)(apply),
            recipients: distinct([...own, ...general.filter((list) => list.length > 0)]),
            variables: distinct(given.flatMap(({ carries, at }) => (0,_github_pipeline_step_js__WEBPACK_IMPORTED_MODULE_3__/* .namesIn */ .wX)('vars', carries).map((one) => ({ name: one, environment: at })))),
            hasFallback: ofFile.length > 0,
        },
    ];
}
/** A variable may be unset if it only switches something, has a default, or names whom to notify. */
function requiredVariables({ workflows }) {
    const text = JSON.stringify(workflows, (key, value) => /^(if|notify)$/.test(key) ? undefined : value);
    const uses = text.replace(/\{\{\s*(vars\.\w+\s*\|\|\s*)+/gi, '').matchAll(/\bvars(?:\.|\[')(\w+)/gi);
    return new Set([...uses].map(([, name = '']) => name.toUpperCase()));
}
/** `init` keeps the files that exist, so its own have to go first. */
function initAgain({ steps, branch, defaultBranch = branch }, hasRules) {
    const files = distinct(steps.flatMap(({ job }) => [job.entry.file, job.file])).sort();
    const own = files.filter(_pipeline_js__WEBPACK_IMPORTED_MODULE_5__/* .isFromInit */ .zG).map(_pipeline_js__WEBPACK_IMPORTED_MODULE_5__/* .pathOf */ .XM);
    const [, owner, ref] = /^([\w-]+)\/tfseal\b.*@([\w./-]+)$/.exec(steps[0]?.uses ?? '') ?? [];
    const flags = `${owner && ref ? ` --owner ${owner} --ref ${ref}` : ''}${branch === defaultBranch ? '' : ` --branch ${(0,_base_shell_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .h)(branch)}`}`;
    return `${own.length > 0 ? `rm ${own.join(' ')} && ` : ''}tfseal init --approval merge${flags}${hasRules ? '' : ' --reviewer NAME'}`;
}


/***/ }),

/***/ 78823:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   Bp: () => (/* binding */ loadPipeline),
/* harmony export */   XM: () => (/* binding */ pathOf),
/* harmony export */   fP: () => (/* binding */ teamsSecret),
/* harmony export */   j$: () => (/* binding */ configPathOf),
/* harmony export */   ll: () => (/* binding */ isOnPull),
/* harmony export */   zG: () => (/* binding */ isFromInit)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _github_pipeline_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35413);
/* harmony import */ var _github_pipeline_pipeline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1154);
/* harmony import */ var _github_pipeline_simulate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3568);
/* harmony import */ var _config_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73750);





const pathOf = (file) => `.github/workflows/${file}`;
const isFromInit = (file) => /^tfseal(-(pull-request|deploy|stage|drift|review))?\.yml$/.test(file);
/** The secret from which the workflows of `init` take `teams-token`. */
const teamsSecret = 'TFSEAL_TEAMS_TOKEN';
const configPathOf = ({ root, configPath }) => configPath && (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(root, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(root, configPath)).replaceAll('\\', '/');
const placeOf = ({ job }) => `the job ${job.id} of ${pathOf(job.file)}`;
const isOnPull = ({ event }) => /^(pull_request|merge_group)/.test(event);
/** Manual runs are played on the branch whose pushes start tfseal, which is nearly always the default one. */
async function loadPipeline(root, units, defaultBranch) {
    const files = await (0,_github_pipeline_files_js__WEBPACK_IMPORTED_MODULE_1__/* .workflowFiles */ .BF)(root);
    const on = (branch) => (0,_github_pipeline_pipeline_js__WEBPACK_IMPORTED_MODULE_2__/* .readPipeline */ .l9)(files, { environments: (0,_config_values_js__WEBPACK_IMPORTED_MODULE_4__/* .environmentsIn */ .Ib)(units), branch, defaultBranch });
    const usual = on(defaultBranch);
    const pushed = usual.steps
        .flatMap(({ triggers }) => triggers)
        .flatMap(({ event, branch, isPattern }) => (event === 'push' && !isPattern ? branch : []));
    const pipeline = !pushed[0] || pushed.includes(defaultBranch) ? usual : on(pushed[0]);
    // A fault in a workflow that has nothing to do with tfseal is not for tfseal to report.
    const own = files
        .filter(({ text }) => text === undefined || /\/tfseal\b/.test(text))
        .map(({ file }) => file);
    const dangling = pipeline.workflows.flatMap(({ file, jobs }) => {
        const called = Object.values(jobs).flatMap(({ uses = '' }) => (0,_github_pipeline_simulate_js__WEBPACK_IMPORTED_MODULE_3__/* .calledFile */ .K)(uses) ?? []);
        const missing = called.find((name) => !files.some((other) => other.file === name));
        return missing ? { file, cause: `It calls ${pathOf(missing)}, which does not exist.` } : [];
    });
    const unreadable = [...pipeline.unreadable, ...dangling].filter(({ file }) => own.includes(file));
    return { ...pipeline, unreadable };
}


/***/ })

};
