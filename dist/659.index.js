export const id = 659;
export const ids = [659,584];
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

/***/ 66645:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B_: () => (/* binding */ markerLine),
/* harmony export */   D5: () => (/* binding */ ownComments),
/* harmony export */   Xz: () => (/* binding */ keepComment),
/* harmony export */   eT: () => (/* binding */ createComment),
/* harmony export */   kR: () => (/* binding */ bodyLimit),
/* harmony export */   qH: () => (/* binding */ markerLimit),
/* harmony export */   ur: () => (/* binding */ isShortOfRequests)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(57697);
/* harmony import */ var _ledger_happenings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45536);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39264);
/* harmony import */ var _report_markdown_needs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5007);
/* harmony import */ var _reviews_since_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4247);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(96584);
/* harmony import */ var _marker_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(34309);
/* harmony import */ var _ruled_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(21649);








const bodyLimit = 65_536;
const markerSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    /** What tells it from other comments of tfseal. After the merge it is `all`, unless `comment-id` is set. */
    id: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    /** `review` is the plan of the open pull request. What happens later goes to `deploy`, and leaves that as it was. */
    slot: zod__WEBPACK_IMPORTED_MODULE_7__/* ["enum"] */ .k5n(['review', 'deploy']),
    run: zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig(), attempt: zod__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig() }),
    /** The pull request's last commit when it was planned. */
    head: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().optional(),
    /** The commit that it was planned on. */
    base: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP().optional(),
    /** By unit ID, the digests of the plan, which `approval: merge` compares. Missing unless the plan succeeded. */
    reviewed: _marker_js__WEBPACK_IMPORTED_MODULE_5__/* .reviewedSchema */ .RL.optional(),
    /** The IDs of the units that had no changes. */
    unchanged: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()).optional(),
    /** Only where the base branch has review rules. */
    ruled: _ruled_js__WEBPACK_IMPORTED_MODULE_6__/* .ruledSchema */ ._L.optional(),
    /** What the next plan needs in order to say how it differs. */
    since: zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
        /** For each of `reviewed`, its unit's name and then the address of each of its digests. */
        names: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP())),
        /** How many reviews there were. Later ones were given on this plan. */
        votes: zod__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig().optional(),
        baselines: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(_reviews_since_js__WEBPACK_IMPORTED_MODULE_3__/* .storedBaselineSchema */ .U),
    })
        .optional(),
    /** The stages of `promotion` in which the plan has changes, in their order. */
    stages: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP()).optional(),
    /** After the merge: what each job did, as far as the ledger or its report has told. */
    happenings: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(_ledger_happenings_js__WEBPACK_IMPORTED_MODULE_0__/* .happeningSchema */ .ye).optional(),
});
const scopes = { 'pull request': 'pull-requests', issue: 'issues' };
/** What GitHub last said of the token's hourly limit. */
const requestsLeft = new WeakMap();
/** Later jobs need these for the ledger, which matters more than a comment. */
const reserve = 200;
const isShortOfRequests = (github) => (requestsLeft.get(github) ?? reserve) < reserve;
async function ownComments(github, number, on = 'pull request') {
    const { api, repo } = github;
    const comments = await (0,_client_js__WEBPACK_IMPORTED_MODULE_4__/* .ask */ .kA)(`read the comments of the ${on}`, `${scopes[on]}: read`, () => api.paginate(api.issues.listComments, { ...repo, issue_number: number, per_page: 100 }, ({ data, headers }) => {
        requestsLeft.set(github, Number(headers['x-ratelimit-remaining'] ?? reserve));
        return data;
    }));
    const own = [];
    for (const { id, body = '', user, updated_at: updatedAt } of comments) {
        const marker = (0,_marker_js__WEBPACK_IMPORTED_MODULE_5__/* .readMarker */ .t7)('comment', markerSchema, body);
        if (marker && (await github.isSelf(user?.login)))
            own.push({ id, updatedAt, marker: withNames(marker, (name, ruled) => name || ruled), body });
    }
    return own;
}
/** `find` looks for the comment after a request that failed, as GitHub may have stored it all the same. */
async function createComment({ api, repo }, number, body, find) {
    await (0,_client_js__WEBPACK_IMPORTED_MODULE_4__/* .createOnce */ .Ur)((once) => api.issues.createComment({ ...repo, issue_number: number, body, ...once }), find);
}
function markerLine(marker) {
    const { reviewed, ...rest } = withNames(marker, (name, ruled) => (name === ruled ? '' : name));
    return (0,_marker_js__WEBPACK_IMPORTED_MODULE_5__/* .writeMarker */ .en)('comment', { ...rest, reviewed: reviewed && (0,_marker_js__WEBPACK_IMPORTED_MODULE_5__/* .packed */ .xc)(reviewed) });
}
/** A unit's name that `ruled` has is not written again under `since`. */
function withNames(marker, choose) {
    const { reviewed = {}, ruled, since } = marker;
    if (!since)
        return marker;
    const known = Object.keys(reviewed).map((id) => ruled?.units?.[id]?.identities[0]?.name);
    const names = since.names.map(([name = '', ...rest], at) => [choose(name, known[at] ?? ''), ...rest]);
    return { ...marker, since: { ...since, names } };
}
function bodyOf({ runUrl }, marker, report, since) {
    const head = markerLine(marker);
    const characters = bodyLimit - head.length - (marker.ruled ? _report_markdown_needs_js__WEBPACK_IMPORTED_MODULE_2__/* .needsLimit */ .Zm : 0);
    const text = (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_1__/* .renderMarkdown */ .G)(report, { limit: { characters }, runUrl, since });
    return head + (marker.ruled ? (0,_report_markdown_needs_js__WEBPACK_IMPORTED_MODULE_2__/* .withPlaceForNeeds */ .Qf)(text) : text);
}
// The rest of a comment is for the plan.
const markerLimit = 52_000;
const sinceLimit = 10_000;
function withSince(marker, forms = []) {
    const limit = Math.min(markerLine(marker).length + sinceLimit, markerLimit);
    return { ...marker, since: forms.find((since) => markerLine({ ...marker, since }).length <= limit) };
}
/**
 * Writes the report into the comment with this marker's ID and slot, unless what is there matters more. It returns
 * what it wrote.
 */
async function keepComment(github, number, heading, report, { create, on = 'pull request', isVoid, ruledAfter, compare }) {
    const { api, repo } = github;
    const find = async () => (await ownComments(github, number, on)).find((own) => own.marker.id === heading.id && own.marker.slot === heading.slot);
    return (0,_client_js__WEBPACK_IMPORTED_MODULE_4__/* .ask */ .kA)(`comment on the ${on}`, `${scopes[on]}: write`, async () => {
        const existing = await find();
        const writes = existing ? replaces(heading, existing.marker) || (await isVoid?.(existing)) : create;
        if (!writes)
            return undefined;
        const compared = await compare?.(existing);
        const marker = withSince({ ...heading, ruled: await ruledAfter?.(existing) }, compared?.forms);
        const body = bodyOf(github, marker, report, compared?.section);
        if (existing) {
            await api.issues.updateComment({ ...repo, comment_id: existing.id, body });
        }
        else {
            await createComment(github, number, body, find);
        }
        return { marker, body };
    });
}
const replaces = ({ run }, there) => (run.id - there.run.id || run.attempt - there.run.attempt) >= 0;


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

/***/ 34309:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  xc: () => (/* binding */ packed),
  t7: () => (/* binding */ readMarker),
  DD: () => (/* binding */ reviewedOf),
  RL: () => (/* binding */ reviewedSchema),
  p1: () => (/* binding */ unchangedOf),
  rR: () => (/* binding */ withoutMarker),
  en: () => (/* binding */ writeMarker)
});

// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(57697);
;// CONCATENATED MODULE: ./src/base/base85.ts
// Printable ASCII, without what could end an HTML comment or mean something to GitHub or to `replace`.
const digits = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!"%\'()*+,./:;=?[]^_{|}~';
const weights = [4, 3, 2, 1, 0].map((power) => 85 ** power);
/** Five characters for every four bytes. The bytes are filled up with zeros, which `fromBase85` gives back. */
function toBase85(bytes) {
    const filled = Buffer.concat([bytes], Math.ceil(bytes.length / 4) * 4);
    let text = '';
    for (let at = 0; at < filled.length; at += 4)
        for (const weight of weights)
            text += digits.charAt(Math.floor(filled.readUInt32BE(at) / weight) % 85);
    return text;
}
function fromBase85(text) {
    const words = text.match(/.{5}/g) ?? [];
    const bytes = Buffer.alloc(words.length * 4);
    for (const [index, word] of words.entries()) {
        const value = weights.reduce((sum, weight, at) => sum + digits.indexOf(word.charAt(at)) * weight, 0);
        bytes.writeUInt32BE(value, index * 4);
    }
    return bytes;
}

// EXTERNAL MODULE: ./src/seal/review.ts
var review = __webpack_require__(98981);
;// CONCATENATED MODULE: ./src/github/marker.ts




/** The hidden first line by which tfseal knows its own comments and issues. Only the first line counts. */
function writeMarker(kind, data) {
    const json = JSON.stringify(data);
    const text = kind === 'comment' ? `2 ${liftDigests(json)}` : `1 ${(0,external_node_zlib_.deflateRawSync)(json).toString('base64')}`;
    return `<!-- tfseal:${kind}:${text} -->\n`;
}
/**
 * Most of a comment's marker is digests, which do not compress. So each run of hexadecimal digits follows the JSON
 * as bytes, once. In its place stands its length as a control character, of which JSON has none. A repeat is named
 * by its distance from the repeat before it, which is mostly the same.
 */
function liftDigests(json) {
    const places = new Map();
    let last = 0;
    const rest = json.replace(/(?:[\da-f]{2}){4,31}/g, (digest) => {
        const place = places.get(digest);
        if (place === undefined) {
            places.set(digest, places.size);
            return String.fromCharCode(digest.length / 2);
        }
        const distance = place - last;
        last = place;
        return `\0${distance};`;
    });
    // The best compression is slow, and only a small marker gains much by it.
    const params = { [external_node_zlib_.constants.BROTLI_PARAM_QUALITY]: rest.length < 30_000 ? 11 : 5 };
    const parts = [(0,external_node_zlib_.brotliCompressSync)(rest, { params }), Buffer.from([...places.keys()].join(''), 'hex')];
    return parts.map(toBase85).join('-');
}
const bounded = { maxOutputLength: 4 * 1024 * 1024 };
function withDigests(data) {
    const [rest = '', lifted = ''] = data.split('-');
    const bytes = fromBase85(lifted);
    const digests = [];
    let [next, last] = [0, 0];
    return (0,external_node_zlib_.brotliDecompressSync)(fromBase85(rest), bounded)
        .toString()
        .replace(/\0(-?\d+);|[^ -\uffff]/g, (length, distance) => {
        if (distance !== undefined)
            return digests[(last += Number(distance))] ?? '';
        const digest = bytes.toString('hex', next, (next += length.charCodeAt(0)));
        digests.push(digest);
        return digest;
    });
}
const withoutMarker = (body) => body.replace(/^<!-- tfseal:\S+ \S+ -->\s*/, '');
function readMarker(kind, schema, body) {
    const [, found, format, data] = /^<!-- tfseal:([a-z-]+):([12]) (\S+) -->/.exec(body ?? '') ?? [];
    if (found !== kind || data === undefined)
        return undefined;
    try {
        const json = format === '2' ? withDigests(data) : (0,external_node_zlib_.inflateRawSync)(Buffer.from(data, 'base64'), bounded).toString();
        return schema.parse(JSON.parse(json));
    }
    catch {
        return undefined;
    }
}
const reviewedSchema = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({
    fingerprint: schemas/* string */.YjP().optional(),
    inputs: schemas/* string */.YjP(),
    scheme: schemas/* literal */.euz(2).optional(),
    digests: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
    causes: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
})
    .transform(({ fingerprint, ...rest }) => ({
    fingerprint: fingerprint ?? (0,review/* fingerprintOf */.ax)(rest.digests ?? []),
    ...rest,
})));
/** Leaves out each fingerprint that `reviewedSchema` can work out again. */
const packed = (reviewed) => Object.fromEntries(Object.entries(reviewed).map(([id, { fingerprint, ...rest }]) => [
    id,
    rest.digests && fingerprint === (0,review/* fingerprintOf */.ax)(rest.digests) ? rest : { fingerprint, ...rest },
]));
// A change costs about 24 characters of the comment, a cause 5, and a unit 45.
const mostDigests = 500;
const mostCauses = 500;
const mostUnits = 700;
/**
 * The fingerprints of a plan by unit ID. The smaller plans get a digest for each change, and the others can only be
 * compared whole. Units past the limit cannot be approved through this marker.
 */
function reviewedOf(units) {
    const reviews = units
        .flatMap(({ id, status, plan }) => (plan && status === 'changes' ? [{ id, ...plan.review }] : []))
        .slice(0, mostUnits);
    const fitting = (list, most) => {
        const lists = reviews.map((review) => [review.id, Object.values(review[list] ?? {})]);
        let room = most;
        return new Map(lists.sort(([, a], [, b]) => a.length - b.length).filter(([, { length }]) => (room -= length) >= 0));
    };
    const [digests, causes] = [fitting('changes', mostDigests), fitting('causes', mostCauses)];
    return Object.fromEntries(reviews.map(({ id, fingerprint, inputs }) => [
        id,
        { fingerprint, inputs, scheme: 2, digests: digests.get(id), causes: causes.get(id) },
    ]));
}
/** The IDs of the units that a plan found to have no changes, as many as there is room for. */
function unchangedOf(units) {
    const ids = units.flatMap(({ id, status }) => (status === 'no-changes' ? id : []));
    return ids.slice(0, Math.max(mostUnits - (units.length - ids.length), 0));
}


/***/ }),

/***/ 74487:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cs: () => (/* binding */ getPull),
/* harmony export */   VT: () => (/* binding */ mostListedCommits),
/* harmony export */   YU: () => (/* binding */ pullFinder)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57697);
/* harmony import */ var _base_memo_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59987);
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36069);
/* harmony import */ var _seal_coverage_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58243);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96584);





/** GitHub lists no more of a pull request's commits. */
const mostListedCommits = 250;
const pullSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    number: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    merged_at: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullish(),
    merge_commit_sha: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullish(),
    stack: zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J().optional(),
});
/** From this many commits on, one page of closed pull requests costs less than a request for each. */
const fewestForListing = 6;
/** A job's token has 1,000 requests an hour, which all runs of the repository share. */
const mostLookups = 100;
/** Finds the pull requests that brought commits to the branch. It asks about each commit once, and not after a failure. */
class PullFinder {
    github;
    #known = new Map();
    #lookups = 0;
    #failure;
    constructor(github) {
        this.github = github;
    }
    /** Learns of many merges at once. It is only a short cut, so its failure is none. */
    async expect(commits) {
        if (new Set(commits).size >= fewestForListing)
            await this.#learnRecent().catch(() => undefined);
    }
    /** `line` is the branch, newest first. `again` asks anew if the answer was none, as GitHub may learn of a merge late. */
    async of(commit, line = [], { again = false } = {}) {
        const known = this.#known.get(commit);
        if (known && (known.length > 0 || !again))
            return known;
        if (this.#failure)
            throw this.#failure;
        if (++this.#lookups > mostLookups) {
            throw new _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_('too-large', `More than ${mostLookups} commits would have to be looked up.`, {
                remedy: 'Review the fresh plan, and apply it by its hash with `approval: dispatch`.',
            });
        }
        const { api, repo } = this.github;
        const listed = await (0,_client_js__WEBPACK_IMPORTED_MODULE_2__/* .ask */ .kA)('find the pull request of the commit', 'pull-requests: read', () => api.paginate(api.repos.listPullRequestsAssociatedWithCommit, {
            ...repo,
            commit_sha: commit,
            per_page: 100,
        })).catch((error) => {
            if (error instanceof _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_)
                this.#failure = error;
            throw error;
        });
        const merged = zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(pullSchema)
            .parse(listed)
            .filter(({ merged_at }) => merged_at);
        // A rebase merge brings several commits, and GitHub names the last as the pull request's own.
        const later = line.slice(0, Math.max(line.indexOf(commit), 0)).reverse();
        const merge = [commit, ...later].find((sha) => merged.some((one) => one.merge_commit_sha === sha));
        const pulls = merged.filter((one) => one.merge_commit_sha === merge);
        // A stack can have one merge commit for all its layers, and GitHub promises to name only one for a commit.
        if (pulls.some(({ stack }) => stack))
            await this.#learnRecent();
        for (const pull of pulls)
            this.#learn(pull);
        const numbers = this.#known.get(merge ?? commit) ?? [];
        this.#known.set(commit, numbers);
        return numbers;
    }
    #learnRecent = (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_4__/* .once */ .Oo)(async () => {
        const { api, repo } = this.github;
        const query = { state: 'closed', sort: 'updated', direction: 'desc', per_page: 100 };
        const { data } = await (0,_client_js__WEBPACK_IMPORTED_MODULE_2__/* .ask */ .kA)('list the merged pull requests', 'pull-requests: read', () => api.pulls.list({ ...repo, ...query }));
        for (const pull of zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(pullSchema).parse(data))
            this.#learn(pull);
    });
    #learn({ number, merged_at, merge_commit_sha: merge }) {
        if (merged_at && merge)
            this.#known.set(merge, (0,_seal_coverage_js__WEBPACK_IMPORTED_MODULE_1__/* .ascending */ .V_)([...(this.#known.get(merge) ?? []), number]));
    }
}
const pullFinder = (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_4__/* .memo */ .ph)((github) => new PullFinder(github));
async function getPull({ api, repo }, number) {
    const { data } = await (0,_client_js__WEBPACK_IMPORTED_MODULE_2__/* .ask */ .kA)(`read pull request ${number}`, 'pull-requests: read', () => api.pulls.get({ ...repo, pull_number: number }));
    return data;
}


/***/ }),

/***/ 21649:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _L: () => (/* binding */ ruledSchema),
/* harmony export */   dg: () => (/* binding */ ruledUnitsOf),
/* harmony export */   fV: () => (/* binding */ publicationsIn),
/* harmony export */   fz: () => (/* binding */ shownIn),
/* harmony export */   pX: () => (/* binding */ fingerprintsIn),
/* harmony export */   qu: () => (/* binding */ historyBefore)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57697);
/* harmony import */ var _changes_effects_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(87695);
/* harmony import */ var _reviews_match_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63276);
/* harmony import */ var _reviews_model_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24432);




const identitySchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    environment: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
});
/** What a comment's marker gains where review rules hold. */
const ruledSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    /** The earlier publications, oldest first. `was` is how each differs from the next, with `null` for no changes. */
    history: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ commit: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), at: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), was: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullable()) })),
    /** When these fingerprints were first published, if that was before this plan. */
    since: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().optional(),
    /** The branch that the plan was to be merged into. */
    into: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** The fingerprint of the guarded files, if the pull request edits any. */
    guarded: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** By unit ID. `null` stands for a change that may do anything. Missing if the plan is too large to be listed. */
    units: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
        identities: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(identitySchema),
        effects: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(_changes_effects_js__WEBPACK_IMPORTED_MODULE_0__/* .effectsSchema */ .ev.nullable()),
        /** Of a provisional plan: its fingerprint if it continues, or else the digest of its text. */
        draft: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    }))
        .optional(),
});
/** A provisional plan that stops is held to the rules of its unit now, and to those of its changes once they are known. */
const provisionalEffects = [{ actions: [] }];
/** What rules ask about each unit with changes. `draftOf` digests a provisional plan. */
function ruledUnitsOf(units, job, reviewed, draftOf) {
    if (units.some(({ id, status }) => status === 'changes' && !reviewed[id]))
        return undefined;
    const changing = units.filter(({ status }) => status !== 'no-changes');
    return Object.fromEntries(changing.map((unit) => {
        const subject = (0,_reviews_match_js__WEBPACK_IMPORTED_MODULE_1__/* .subjectOf */ .et)(unit, job);
        const identities = subject.identities.map(({ name, path, environment }) => ({
            name,
            path: path === name ? undefined : path,
            environment,
        }));
        const isProvisional = unit.status === 'provisional';
        if (isProvisional && !unit.plan)
            return [unit.id, { identities, effects: provisionalEffects, draft: draftOf(unit) }];
        const distinct = new Map(subject.changes.map(({ effects = null }) => [JSON.stringify(effects), effects]));
        const draft = isProvisional ? subject.fingerprint : undefined;
        return [unit.id, { identities, effects: [...distinct.values()], draft }];
    }));
}
function shownIn({ reviewed = {}, ruled }) {
    return Object.entries(ruled?.units ?? {}).map(([id, { identities, effects, draft }]) => ({
        id,
        identities,
        fingerprint: draft ?? reviewed[id]?.fingerprint ?? '',
        changes: effects.map((one) => ({ effects: one ?? undefined })),
    }));
}
function fingerprintsIn(marker) {
    const fingerprints = Object.fromEntries(shownIn(marker).map(({ id, fingerprint }) => [id, fingerprint]));
    return marker.ruled?.guarded ? { ...fingerprints, [_reviews_model_js__WEBPACK_IMPORTED_MODULE_3__/* .guardedId */ .YM]: marker.ruled.guarded } : fingerprints;
}
/** `at` is the time of the status that attests the marker. */
function publicationsIn(marker, at) {
    let fingerprints = fingerprintsIn(marker);
    const newestFirst = [{ commit: marker.head ?? '', at: marker.ruled?.since ?? at, fingerprints }];
    for (const { was, ...earlier } of marker.ruled?.history.toReversed() ?? []) {
        const then = Object.entries({ ...fingerprints, ...was });
        fingerprints = Object.fromEntries(then.flatMap(([id, one]) => (one === null ? [] : [[id, one]])));
        newestFirst.push({ ...earlier, fingerprints });
    }
    return newestFirst.reverse();
}
// A fingerprint that differs costs about 30 characters of the comment, and a publication as much as two of them.
const mostDifferences = 300;
const costOfPublication = 2;
/** The history for a marker that publishes `next`: as many of the latest publications as fit. */
function historyBefore(earlier, next) {
    const steps = earlier.map(({ commit, at, fingerprints }, index) => {
        const following = earlier[index + 1]?.fingerprints ?? next;
        const ids = Object.keys({ ...fingerprints, ...following });
        const differing = ids.filter((id) => fingerprints[id] !== following[id]);
        return { commit, at, was: Object.fromEntries(differing.map((id) => [id, fingerprints[id] ?? null])) };
    });
    const sizeOf = ({ was }) => Object.keys(was).length;
    const last = steps.at(-1);
    const since = last && sizeOf(last) === 0 ? steps.pop()?.at : undefined;
    let room = mostDifferences;
    const fitting = steps.reverse().filter((step) => (room -= costOfPublication + sizeOf(step)) >= 0);
    return { history: fitting.reverse(), since };
}


/***/ }),

/***/ 45536:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $1: () => (/* binding */ unitStates),
/* harmony export */   A7: () => (/* binding */ mayHaveChanged),
/* harmony export */   fA: () => (/* binding */ isApply),
/* harmony export */   i4: () => (/* binding */ joinHappenings),
/* harmony export */   x3: () => (/* binding */ happeningsIn),
/* harmony export */   ye: () => (/* binding */ happeningSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57697);
/* harmony import */ var _base_group_by_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(39338);
/* harmony import */ var _marks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17891);



const stateSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n([
    'failed',
    'plan-failed',
    'refused',
    'started',
    'not-started',
    'remaining',
    'waiting',
    'previewed',
    'applied',
    'unchanged',
]);
/** What most needs a person comes first. */
const unitStates = stateSchema.options;
/** What one job did in one environment to the units of one pull request. The ledger or the job's report tells it. */
const happeningSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    /** The nonce of its ledger entry, or the name of its report. */
    key: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    source: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['ledger', 'report']),
    command: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['plan', 'apply']),
    /** The ID of its entry. A report stands between the entries that it had read and the next. */
    order: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    at: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    run: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), attempt: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig() }).optional(),
    actor: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    environment: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    seal: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    approvers: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    /** Ends "It waits for …". */
    awaits: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    /** Why the job failed. */
    code: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    units: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .tuple */ .PVZ([zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), stateSchema])),
});
const mayHaveChanged = (state) => ['started', 'applied', 'failed'].includes(state);
const isApply = ({ units }) => units.some(([, state]) => mayHaveChanged(state));
/** An entry does not say why a plan has no seal. */
const stateOf = ({ status }, { seal }) => status !== 'pending' ? status : seal ? 'waiting' : undefined;
function happeningsIn(entries, pull) {
    const marks = (0,_marks_js__WEBPACK_IMPORTED_MODULE_1__/* .marksOf */ .Ok)(entries).filter(({ unit, entry }) => (unit.pulls ?? entry.pulls)?.includes(pull));
    return [...(0,_base_group_by_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$)(marks, ({ entry }) => entry)].flatMap(([entry, ofEntry]) => [...(0,_base_group_by_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$)(ofEntry, ({ unit }) => unit.environment ?? entry.environment)].map(([environment, own]) => ({
        key: entry.nonce,
        source: 'ledger',
        command: entry.kind === 'start' || entry.kind === 'outcome' ? 'apply' : 'plan',
        order: entry.id,
        at: entry.recordedAt,
        run: entry.run,
        actor: entry.actor,
        environment,
        seal: entry.seal,
        approvers: entry.approvers?.join(', '),
        units: own.flatMap(({ unit }) => {
            const state = stateOf(unit, entry);
            return state ? [[unit.name, state]] : [];
        }),
    })));
}
/** Joins what several sources know, each of which may lack a part or be behind. The oldest comes first. */
function joinHappenings(all) {
    const byKey = new Map();
    for (const next of all.toSorted((a, b) => a.order - b.order)) {
        const key = JSON.stringify([next.key, next.environment]);
        const units = new Map(byKey.get(key)?.units);
        for (const [name, state] of next.units)
            if (state !== 'started' || !units.has(name))
                units.set(name, state);
        byKey.set(key, { ...next, units: [...units] });
    }
    const joined = [...byKey.values()].sort((a, b) => a.order - b.order);
    // A job's report says all that its entries do, and more.
    const factOf = ({ command, run, seal }, name) => JSON.stringify([command, run?.id, run?.attempt, seal, name]);
    const reported = new Map(joined.flatMap((one) => one.source === 'report' ? one.units.map(([name, state]) => [factOf(one, name), state]) : []));
    return joined.flatMap((one) => {
        if (one.source === 'report')
            return one;
        const units = one.units.filter(([name, state]) => {
            const told = reported.get(factOf(one, name));
            if (told === undefined)
                return true;
            return state === 'started' ? !mayHaveChanged(told) : mayHaveChanged(state) && state !== told;
        });
        return units.length > 0 ? { ...one, units } : [];
    });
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

/***/ 24432:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   YM: () => (/* binding */ guardedId),
/* harmony export */   bz: () => (/* binding */ knownOf),
/* harmony export */   t8: () => (/* binding */ isUnknown)
/* harmony export */ });
const isUnknown = (fact) => typeof fact === 'object' && fact !== null && 'cannotTell' in fact;
/** Only for choosing what else to read. A decision takes the list itself, and refuses if it is not known. */
const knownOf = (list) => (isUnknown(list) ? [] : list);
/** The key of the guarded files among a publication's fingerprints. */
const guardedId = ':guarded';


/***/ }),

/***/ 4247:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pu: () => (/* binding */ baselinesAfter),
/* harmony export */   TN: () => (/* binding */ keyOf),
/* harmony export */   U: () => (/* binding */ storedBaselineSchema),
/* harmony export */   fG: () => (/* binding */ scrubbed),
/* harmony export */   su: () => (/* binding */ stored),
/* harmony export */   tX: () => (/* binding */ differences),
/* harmony export */   v0: () => (/* binding */ restored)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57697);
/* harmony import */ var _base_memo_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59987);


const keyOf = (unit, address = '') => `${unit}\n${address}`;
function partsOf(key) {
    const end = key.indexOf('\n');
    return { unit: key.slice(0, end), address: key.slice(end + 1) };
}
/** A later plan may know a secret in an address that an earlier one did not. */
function scrubbed(snapshot, scrub) {
    const clean = new Map();
    for (const [given, digest] of snapshot) {
        const { unit, address } = partsOf(given);
        const key = keyOf(unit, scrub(address));
        clean.set(key, (clean.get(key) ?? '') + digest);
    }
    return clean;
}
const itemisedIn = (snapshot) => new Set([...snapshot.keys()].map(partsOf).flatMap(({ unit, address }) => (address ? keyOf(unit) : [])));
/** A baseline as the difference from the marker's own plan. `null` stands for a change that it lacked. */
const storedBaselineSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    commit: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    reviewers: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()),
    was: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .tuple */ .PVZ([zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullable()])),
});
function stored({ snapshot, ...rest }, now) {
    const keys = [...new Set([...snapshot.keys(), ...now.keys()])];
    const differing = keys.filter((key) => snapshot.get(key) !== now.get(key));
    // The digests of a unit's changes say all that its own does, and each digest costs room.
    const itemised = itemisedIn(snapshot);
    return {
        ...rest,
        was: differing.map((key) => [key, itemised.has(key) ? '' : (snapshot.get(key) ?? null)]),
    };
}
function restored({ was, ...rest }, now) {
    const snapshot = new Map(now);
    for (const [key, digest] of was) {
        if (digest === null)
            snapshot.delete(key);
        else
            snapshot.set(key, digest);
    }
    return { ...rest, snapshot };
}
const mostBaselines = 3;
/**
 * The plans to compare the next one with, newest first: what each reviewer last saw, or else the last plan. `votes`
 * were given while the comment showed `last`, which is missing if that plan failed.
 */
function baselinesAfter(earlier, last, votes, head) {
    if (!last)
        return earlier;
    // A page that was loaded before a push still shows the plan of its own commit.
    const informed = votes.filter(({ commit }) => commit === last.commit || commit === head);
    const reviewers = [...new Set(informed.map(({ login }) => login))].filter((one) => !one.endsWith('[bot]'));
    const others = earlier.map((one) => ({
        ...one,
        reviewers: one.reviewers.filter((login) => !reviewers.includes(login)),
    }));
    const reviewed = [{ ...last, reviewers }, ...others].filter((one) => one.reviewers.length > 0);
    if (reviewed.length > 0)
        return reviewed.slice(0, mostBaselines);
    // A re-run is no new plan to the reader.
    return last.commit === head && earlier.length > 0 ? earlier : [{ ...last, reviewers }];
}
/** Each address once for all the units in which it fared alike. */
function differences(before, now, uncompared) {
    const isWhole = (snapshot) => {
        const itemised = itemisedIn(snapshot);
        return (unit) => snapshot.has(keyOf(unit)) && !itemised.has(keyOf(unit));
    };
    const [wasWhole, nowWhole] = [isWhole(before), isWhole(now)];
    const byKind = {
        new: new Map(),
        different: new Map(),
        gone: new Map(),
    };
    for (const key of new Set([...now.keys(), ...before.keys()])) {
        const { unit, address } = partsOf(key);
        if (uncompared.has(unit) || before.get(key) === now.get(key))
            continue;
        if ((address === '') !== (wasWhole(unit) || nowWhole(unit)))
            continue;
        (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .addTo */ .DN)(byKind[!before.has(key) ? 'new' : now.has(key) ? 'different' : 'gone'], address, unit);
    }
    return ['new', 'different', 'gone'].flatMap((kind) => [...byKind[kind]].map(([address, units]) => ({ kind, address, units })));
}


/***/ })

};
