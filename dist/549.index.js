export const id = 549;
export const ids = [549];
export const modules = {

/***/ 18549:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runAction: () => (/* binding */ runAction)
});

;// CONCATENATED MODULE: ./src/config/actions.ts
const commonInputs = [
    'token',
    'config',
    'tool',
    'environment',
    'units',
    'concurrency',
    'lock-timeout',
    'parallelism',
    'variables',
    'backend-config',
    'init-args',
    'vars',
];
const commonOutputs = {
    'failure-reason': 'The failure code. Empty on success.',
    'report-path': 'The path of the JSON report.',
};
const planOutputs = {
    sha256: 'The SHA-256 of the seal. Empty for a preview.',
    'created-at': 'When planning started.',
    'expires-at': 'When the seal can no longer be applied.',
    changes: '`true` if there is anything to apply.',
    'to-add': 'How many objects the plan creates.',
    'to-change': 'How many objects the plan updates.',
    'to-destroy': 'How many objects the plan destroys.',
    'engine-version': 'The version of the engine, which the apply job must match.',
    environment: 'The environment of the planned units, if they all have the same.',
    'seal-path': 'The directory that holds the seal.',
};
/** The public face of each action. The `action.yml` files and the reference are generated from it. */
const actions = {
    plan: {
        description: 'Plan, report and seal a Terraform or OpenTofu change',
        inputs: [
            ...commonInputs,
            'working-directory',
            'all',
            'since',
            'leg',
            'recipients',
            'key',
            'seal',
            'upload',
            'max-age-minutes',
            'workspace',
            'var-file',
            'target',
            'replace',
            'destroy',
            'refresh',
            'refresh-only',
            'lock',
            'plan-args',
            'checks',
            'allow-local-state',
            'allow-destroy',
            'reason',
            'record',
            'comment-pr',
            'comment-id',
            'pr-number',
        ],
        outputs: { ...planOutputs, ...commonOutputs },
    },
    apply: {
        description: 'Apply exactly the sealed plan that a person reviewed',
        inputs: [
            ...commonInputs,
            'sha256',
            'key',
            'approval',
            'label',
            'seal-path',
            'max-age-minutes',
            'reality-check',
            'verify',
            'record',
            'comment-pr',
            'comment-id',
        ],
        outputs: {
            applied: 'A JSON list of the units that were applied.',
            remaining: 'A JSON list of the units that need another plan and review.',
            approver: 'Who approved.',
            outputs: "A JSON object of each applied unit's outputs, without the sensitive ones.",
            ...commonOutputs,
        },
    },
    drift: {
        description: 'Find what differs from the code, and keep one issue for each unit',
        inputs: [
            ...commonInputs,
            'working-directory',
            'workspace',
            'var-file',
            'plan-args',
            'allow-local-state',
            'record',
            'scope',
            'recipients',
            'issues',
            'notify',
            'fail-on-drift',
        ],
        outputs: {
            drift: '`true` if any unit has drifted. Empty if the check could not start.',
            drifted: 'A JSON list of the units that have drifted.',
            applied: 'With `scope: refs`, a JSON list of the targets that were applied.',
            errored: 'A JSON list of the units that could not be checked.',
            ...commonOutputs,
        },
    },
    discover: {
        description: 'Select the units that a change affects, and split them into the legs of a matrix',
        inputs: [...commonInputs, 'all', 'since', 'max-units', 'workspace', 'var-file', 'plan-args'],
        outputs: {
            matrix: 'The legs, for `strategy.matrix`. It is valid even if there is nothing to do.',
            count: 'How many legs have units.',
            ...commonOutputs,
        },
    },
    collect: {
        description: 'Join the parts that a matrix planned into one seal and one report',
        inputs: [...commonInputs, 'matrix', 'max-units', 'record', 'comment-pr', 'comment-id', 'pr-number'],
        outputs: {
            ...planOutputs,
            matrix: 'The legs that have changes, for `strategy.matrix`. It is valid even if there is nothing to do.',
            ...commonOutputs,
        },
    },
};

// EXTERNAL MODULE: ./src/config/inputs.ts
var config_inputs = __webpack_require__(64389);
// EXTERNAL MODULE: ./src/config/settings.ts
var settings = __webpack_require__(54661);
// EXTERNAL MODULE: ./src/flows/conclude.ts
var conclude = __webpack_require__(93372);
// EXTERNAL MODULE: ./src/github/client.ts
var client = __webpack_require__(96584);
// EXTERNAL MODULE: ./src/github/context.ts
var github_context = __webpack_require__(19556);
// EXTERNAL MODULE: ./src/job/job.ts
var job_job = __webpack_require__(13160);
// EXTERNAL MODULE: ./src/job/preload.ts
var preload = __webpack_require__(35654);
// EXTERNAL MODULE: ./src/report/outcome.ts
var outcome = __webpack_require__(85066);
// EXTERNAL MODULE: ./src/secrets/collect.ts + 4 modules
var collect = __webpack_require__(72179);
// EXTERNAL MODULE: ./src/units/git.ts
var git = __webpack_require__(81839);
// EXTERNAL MODULE: ./src/actions/runner.ts
var runner = __webpack_require__(3197);
// EXTERNAL MODULE: ./src/actions/scope.ts
var scope = __webpack_require__(94703);
;// CONCATENATED MODULE: ./src/actions/action.ts













const loadPresent = () => Promise.all(/* import() */[__webpack_require__.e(119), __webpack_require__.e(659), __webpack_require__.e(379), __webpack_require__.e(308)]).then(__webpack_require__.bind(__webpack_require__, 90308));
async function runAction(action) {
    const runtime = (0,runner/* runnerRuntime */.VS)();
    (0,preload/* preloadLater */.c)(loadPresent);
    const result = await perform(action, runtime);
    runtime.scratch.remove();
    runtime.log.flush();
    await (await loadPresent()).present(action, result, runtime);
}
async function perform(action, runtime) {
    try {
        const raw = Object.fromEntries(actions[action.name].inputs.map((name) => [name, (0,runner/* inputOf */.wg)(name)]));
        runtime.redactor.add([raw.token ?? '']);
        const inputs = (0,config_inputs/* parseInputs */.TL)(raw, (name) => `\`${name}\``);
        const context = await (0,scope/* withTrueBase */.c)((0,github_context/* readContext */.yI)());
        (0,git/* lendToken */.xy)(context.serverUrl, inputs.token);
        const job = (0,job_job/* startJob */.H)(await (0,settings/* loadSettings */.M)(context.workspace, inputs), runtime);
        const result = await action.run(job, (0,client/* connect */.Ng)(context, inputs.token));
        result.outcome.notes.push(...varsNote(job));
        return result;
    }
    catch (error) {
        return { outcome: { ...(0,outcome/* emptyOutcome */.w)(action.command), error: (0,conclude/* failureOf */.g5)(error, runtime) } };
    }
}
function varsNote({ settings }) {
    const rows = (0,job_job/* exportedVars */._)(settings, { bothCases: false }).map(([name, value]) => [
        name,
        (0,collect/* isSecretName */.eh)(name) ? '***' : value,
    ]);
    return rows.length > 0
        ? [{ level: 'notice', message: 'Variables from `vars`:', table: [['Name', 'Value'], ...rows] }]
        : [];
}


/***/ }),

/***/ 3197:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C6: () => (/* binding */ printInert),
/* harmony export */   Un: () => (/* binding */ keptDirectory),
/* harmony export */   VS: () => (/* binding */ runnerRuntime),
/* harmony export */   fE: () => (/* binding */ printInertPieces),
/* harmony export */   kn: () => (/* binding */ idTokenSource),
/* harmony export */   wg: () => (/* binding */ inputOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _config_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(97235);
/* harmony import */ var _job_cancellation_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(7388);
/* harmony import */ var _job_log_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9189);
/* harmony import */ var _job_scratch_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(40613);
/* harmony import */ var _secrets_redactor_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(81294);









// The runner kills a cancelled step after ten seconds. What is left of them goes to cleaning up and reporting.
const engineGraceMs = 7500;
const tempDir = () => process.env.RUNNER_TEMP ?? (0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)();
/** A directory that later steps of the job can read. */
const keptDirectory = (name) => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(tempDir(), `tfseal-${name}-`));
// The toolkit brings an HTTP client that takes longer to load than an engine takes to start, so inputs, masks
// and the log do without it.
const inputOf = (name) => process.env[`INPUT_${name.toUpperCase()}`]?.trim() ?? '';
const print = (text) => void process.stdout.write(text + node_os__WEBPACK_IMPORTED_MODULE_2__.EOL);
const command = (name, value = '') => print(`::${name}::${value.replace(/[%\r\n]/g, encodeURIComponent)}`);
function runnerRuntime() {
    const redactor = new _secrets_redactor_js__WEBPACK_IMPORTED_MODULE_8__/* .Redactor */ .p({ onSecret: (secret) => command('add-mask', secret) });
    const log = new _job_log_js__WEBPACK_IMPORTED_MODULE_6__/* .Log */ .t({
        line: (text) => print(text
            .replace(/[\r\n]+/g, ' ')
            .replaceAll('##[', '## [')
            .replace(/^\s*::/, ': :')),
        section: (title, body) => {
            command('group', title);
            printInert(body);
            command('endgroup');
        },
    }, redactor);
    const cancellation = new _job_cancellation_js__WEBPACK_IMPORTED_MODULE_5__/* .Cancellation */ .m(engineGraceMs);
    cancellation.listen(() => log.progress('Cancelled. Waiting for the engine to stop and save its state.'));
    return {
        redactor,
        log,
        cancellation,
        scratch: new _job_scratch_js__WEBPACK_IMPORTED_MODULE_7__/* .Scratch */ .f(tempDir()),
        cacheDir: (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(tempDir(), 'tfseal-providers'),
    };
}
/** Prints text in which nothing acts as a workflow command. */
function printInert(text) {
    const token = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)();
    print(`::stop-commands::${token}\n${text}\n::${token}::`);
}
/** The same for a text that may be large. It pauses only between blocks, where a late mask still acts as one. */
async function printInertPieces(pieces) {
    let block = '';
    for (const piece of pieces) {
        block += piece;
        if (block.length < _config_text_js__WEBPACK_IMPORTED_MODULE_4__/* .megabyte */ .H7 || !piece.endsWith('\n'))
            continue;
        printInert(block.slice(0, -1));
        block = '';
        await new Promise((taken) => process.stdout.write('', taken));
    }
    printInert(block);
}
/** Asks for an OIDC token. Missing if the job may not have one. */
function idTokenSource() {
    if (!process.env.ACTIONS_ID_TOKEN_REQUEST_URL)
        return undefined;
    return async (audience) => (await Promise.all(/* import() */[__webpack_require__.e(119), __webpack_require__.e(659)]).then(__webpack_require__.bind(__webpack_require__, 91659))).getIDToken(audience);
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

/***/ 93372:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ep: () => (/* binding */ conclude),
/* harmony export */   fx: () => (/* binding */ firstFailure),
/* harmony export */   g5: () => (/* binding */ failureOf)
/* harmony export */ });
/* harmony import */ var _job_cancellation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(7388);
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23791);
/* harmony import */ var _report_outcome_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85066);



/** Runs steps that fill in an outcome. If one throws, the outcome keeps what was learnt until then. */
async function conclude(command, runtime, steps) {
    const outcome = (0,_report_outcome_js__WEBPACK_IMPORTED_MODULE_2__/* .emptyOutcome */ .w)(command);
    try {
        await steps(outcome);
    }
    catch (error) {
        outcome.error = failureOf(error, runtime);
    }
    return outcome;
}
/** After a cancel, whatever went wrong is most likely its effect. */
function failureOf(error, { cancellation }) {
    const failure = (0,_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .toFailure */ .w2)(error);
    return cancellation.requested.aborted && failure.code !== 'cancelled' ? (0,_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .toFailure */ .w2)((0,_job_cancellation_js__WEBPACK_IMPORTED_MODULE_0__/* .cancelled */ .K)()) : failure;
}
/** The failure of a whole change, from those of its units. Each unit keeps its own detail. */
function firstFailure({ units }) {
    const failures = units.flatMap(({ error }) => error ?? []);
    const [first] = failures;
    if (!first || failures.length === 1)
        return first;
    return {
        ...first,
        message: `${failures.length} units failed. The first: ${first.message}`,
        detail: undefined,
    };
}


/***/ }),

/***/ 96584:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ng: () => (/* binding */ connect),
/* harmony export */   US: () => (/* binding */ isForbidden),
/* harmony export */   Ur: () => (/* binding */ createOnce),
/* harmony export */   c2: () => (/* binding */ statusOf),
/* harmony export */   kA: () => (/* binding */ ask)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _octokit_plugin_retry__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(49735);
/* harmony import */ var _octokit_plugin_throttling__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(86856);
/* harmony import */ var _octokit_rest__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(11303);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57697);
/* harmony import */ var _job_preload_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35654);
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23791);







// The next version has no `merge_commit_sha`.
const apiVersion = '2022-11-28';
const requestTimeoutMs = 30_000;
const courtesyTimeoutMs = 3000;
const longestWaitSeconds = 120;
const ignore = () => undefined;
/** The toolkit's fetch knows the runner's proxy settings. It is large, and many plans start without a request. */
async function loadFetch() {
    const { defaults } = await Promise.all(/* import() */[__webpack_require__.e(119), __webpack_require__.e(32)]).then(__webpack_require__.bind(__webpack_require__, 22032));
    return zod__WEBPACK_IMPORTED_MODULE_3__/* .custom */ .IeY().parse(defaults.request?.fetch ?? fetch);
}
function connect(context, token) {
    (0,_job_preload_js__WEBPACK_IMPORTED_MODULE_1__/* .preloadLater */ .c)(loadFetch);
    const onLimit = (seconds, _options, _api, retries) => seconds <= longestWaitSeconds && retries < 3;
    const optionsFor = (timeoutMs) => {
        const timed = async (url, options) => (await loadFetch())(url, { ...options, signal: AbortSignal.timeout(timeoutMs) });
        return {
            auth: token,
            baseUrl: context.apiUrl,
            userAgent: 'tfseal',
            request: { fetch: timed },
            log: { debug: ignore, info: ignore, warn: ignore, error: ignore },
        };
    };
    const api = new (_octokit_rest__WEBPACK_IMPORTED_MODULE_4__/* .Octokit */ .E.plugin(_octokit_plugin_retry__WEBPACK_IMPORTED_MODULE_5__/* .retry */ .L, _octokit_plugin_throttling__WEBPACK_IMPORTED_MODULE_6__/* .throttling */ .A))({
        ...optionsFor(requestTimeoutMs),
        throttle: { onRateLimit: onLimit, onSecondaryRateLimit: onLimit },
    });
    const courtesy = new _octokit_rest__WEBPACK_IMPORTED_MODULE_4__/* .Octokit */ .E(optionsFor(courtesyTimeoutMs));
    // The throttle counts a GraphQL query as a write, and would make the comment wait a second after it.
    const unpaced = new (_octokit_rest__WEBPACK_IMPORTED_MODULE_4__/* .Octokit */ .E.plugin(_octokit_plugin_retry__WEBPACK_IMPORTED_MODULE_5__/* .retry */ .L))(optionsFor(requestTimeoutMs));
    for (const client of [api, courtesy, unpaced]) {
        client.hook.before('request', ({ headers }) => {
            headers['x-github-api-version'] = apiVersion;
        });
    }
    let viewer;
    const logins = async () => {
        // REST has no way for a workflow's token to ask who it is.
        viewer ??= unpaced.graphql('query { viewer { login } }').then((reply) => zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ viewer: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() }) }).parse(reply).viewer.login, () => 'github-actions[bot]');
        const self = await viewer;
        return self.endsWith('[bot]') ? [self] : [self, `${self}[bot]`];
    };
    const isSelf = async (login) => (await logins()).includes(login ?? '');
    return { ...context, api, courtesy, token, logins, isSelf };
}
const requestError = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    status: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    response: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ headers: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J()) }).optional(),
});
function statusOf(error) {
    return requestError.safeParse(error).data?.status;
}
function isForbidden(error) {
    return [401, 403, 404].includes(statusOf(error) ?? 0) && !/rate limit/i.test((0,_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error));
}
/** Runs requests, and turns their failure into one that names the permission they need. */
async function ask(purpose, permission, send) {
    try {
        return await send();
    }
    catch (error) {
        if (error instanceof _refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P_)
            throw error;
        const answer = (0,_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .bD)(error)
            .replace(/ - https:\S+$/, '')
            .slice(0, 300);
        if (isForbidden(error)) {
            throw new _refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P_('github-failed', `The token may not ${purpose} (${answer}). That takes \`${permission}\`.`, {
                remedy: `Add \`${permission}\` to the job's permissions.`,
            });
        }
        throw new _refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P_('github-failed', `GitHub failed to ${purpose}: ${answer}.`, {
            remedy: 'Re-run the job when GitHub answers again.',
        });
    }
}
const attempts = 3;
/** Creates something once. A failed reply does not mean that nothing was stored, so look before trying again. */
async function createOnce(create, find) {
    for (let attempt = 1;; attempt += 1) {
        try {
            return await create({ request: { retries: 0 } });
        }
        catch (error) {
            const { status = 500, response } = requestError.safeParse(error).data ?? {};
            const seconds = Number(response?.headers['retry-after'] ?? attempt) || attempt;
            if ((status < 500 && status !== 429) || seconds > longestWaitSeconds)
                throw error;
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setTimeout)(seconds * 1000);
            const found = await find();
            if (found !== undefined)
                return found;
            if (attempt === attempts)
                throw error;
        }
    }
}


/***/ }),

/***/ 16887:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ deploymentLedger)
/* harmony export */ });
/* harmony import */ var _changes_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62315);
/* harmony import */ var _ledger_entry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(95641);
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23791);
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
            for (const { id, payload, created_at: recordedAt } of data) {
                const record = parseRecord(id, payload);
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
            try {
                const { data } = await api.repos.compareCommitsWithBasehead({
                    ...repo,
                    basehead: `${base}...${commit}`,
                    per_page: 1,
                });
                return data.status === 'ahead' ? 'later' : data.status === 'diverged' ? 'unrelated' : 'earlier';
            }
            catch (error) {
                // After a force push the two may share no history, or one may be gone.
                if ((0,_client_js__WEBPACK_IMPORTED_MODULE_3__/* .statusOf */ .c2)(error) === 404)
                    return 'unrelated';
                throw error;
            }
        }),
    };
}
function stateOf({ units }) {
    if (units.every(({ status }) => status === 'not-started'))
        return 'inactive';
    return units.every(({ status }) => status === 'applied' || status === 'unchanged') ? 'success' : 'failure';
}
function parseRecord(id, payload) {
    const value = typeof payload === 'string' ? (0,_changes_json_js__WEBPACK_IMPORTED_MODULE_0__/* .tryParseJson */ .Bl)(payload) : payload;
    if (typeof value === 'object' && value !== null && 'format' in value && Number(value.format) > 1) {
        throw new _refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P_('invalid-input', `Ledger entry ${id} was written by a later release of tfseal.`, {
            remedy: 'Use that release in this workflow too.',
        });
    }
    return _ledger_entry_js__WEBPACK_IMPORTED_MODULE_1__/* .recordSchema */ .f.safeParse(value).data;
}


/***/ }),

/***/ 7388:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ cancelled),
/* harmony export */   m: () => (/* binding */ Cancellation)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23791);


const lastWordsMs = 2000;
/** Turns any number of signals into one request to stop. */
class Cancellation {
    graceMs;
    #requested = new AbortController();
    #overdue = new AbortController();
    requested = this.#requested.signal;
    /** Fires when this process is about to be killed, and must stop waiting in order to clean up. */
    overdue = this.#overdue.signal;
    constructor(graceMs) {
        this.graceMs = graceMs;
        (0,node_events__WEBPACK_IMPORTED_MODULE_0__.setMaxListeners)(0, this.requested, this.overdue);
    }
    listen(onSignal) {
        for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
            process.on(signal, () => {
                onSignal();
                if (this.requested.aborted)
                    return;
                this.#requested.abort();
                if (this.graceMs === undefined)
                    return;
                setTimeout(() => this.#overdue.abort(), this.graceMs).unref();
                // Whatever still hangs: an exit removes the clear plans, and the kill that is coming would not.
                setTimeout(() => process.exit(1), this.graceMs + lastWordsMs).unref();
            });
        }
    }
    /** Waits for something that a cancel cannot interrupt, such as a request, while there is time to report. */
    async whileTimeLasts(work) {
        const done = new AbortController();
        const outOfTime = new Promise((_resolve, reject) => {
            if (this.overdue.aborted)
                reject(cancelled());
            this.overdue.addEventListener('abort', () => reject(cancelled()), { signal: done.signal });
        });
        return Promise.race([work, outOfTime]).finally(() => done.abort());
    }
    assertRunning() {
        if (this.requested.aborted)
            throw cancelled();
    }
}
function cancelled() {
    return new _refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_('cancelled', 'The run was cancelled.', {
        remedy: 'Start a new run when you are ready.',
    });
}


/***/ }),

/***/ 13160:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ startJob),
/* harmony export */   _: () => (/* binding */ exportedVars)
/* harmony export */ });
/* harmony import */ var _config_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73750);
/* harmony import */ var _secrets_collect_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72179);


// The key, and the files through which a step speaks for its job, are not for the code under review.
const withheld = /^(INPUT_.*|TFSEAL_(KEY|GATE_TOKEN|MODEL_KEY)|ACTIONS_RUNTIME_TOKEN|GITHUB_(OUTPUT|STATE|STEP_SUMMARY|ENV|PATH))$/i;
function startJob(settings, runtime) {
    const variables = new Map(settings.variables?.map(_config_values_js__WEBPACK_IMPORTED_MODULE_0__/* .splitAssignment */ .ko).filter((pair) => pair !== undefined));
    const env = {
        CHECKPOINT_DISABLE: '1',
        ...Object.fromEntries(exportedVars(settings)),
        ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !withheld.test(name))),
        // OpenTofu reads variables in `init` and `show` too, for its backend and its own encryption.
        ...Object.fromEntries([...variables].map(([name, value]) => [`TF_VAR_${name}`, value])),
        TF_IN_AUTOMATION: '1',
        TF_INPUT: '0',
    };
    runtime.redactor.addPatterns(settings.file.redact.map((source) => new RegExp(source, 'g')));
    runtime.redactor.add((0,_secrets_collect_js__WEBPACK_IMPORTED_MODULE_1__/* .secretsOfEnvironment */ .O0)({ ...process.env, ...env }));
    runtime.redactor.add(exportedVars(settings).flatMap(([name, value]) => ((0,_secrets_collect_js__WEBPACK_IMPORTED_MODULE_1__/* .isSecretName */ .eh)(name) ? [value] : [])));
    return { ...runtime, settings, env, variables };
}
/** GitHub stores the names of variables in upper case, so each is exported in lower case as well. */
function exportedVars({ vars = {} }, { bothCases = true } = {}) {
    return Object.entries(vars).flatMap(([name, value]) => {
        if (!name.startsWith('TF_VAR_'))
            return [];
        const lower = `TF_VAR_${name.slice('TF_VAR_'.length).toLowerCase()}`;
        return bothCases && name === name.toUpperCase()
            ? [
                [name, value],
                [lower, value],
            ]
            : [[name, value]];
    });
}


/***/ }),

/***/ 9189:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ Log)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _report_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25594);


/** The only way from a flow to the log. */
class Log {
    sink;
    redactor;
    #held = [];
    constructor(sink, redactor) {
        this.sink = sink;
        this.redactor = redactor;
    }
    /** Shown at once, so it takes names and addresses and never a program's output. */
    progress(text) {
        this.sink.line(this.#clean((0,_report_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .labelOf */ .Wy)(text)));
    }
    /** Kept until `flush`, because a program can print a secret before tfseal has learnt it. */
    hold(title, body) {
        if (body.trim() !== '')
            this.#held.push({ title, body: body.trimEnd() });
    }
    flush() {
        for (const { title, body } of this.#held.splice(0))
            this.sink.section(this.#clean((0,_report_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .labelOf */ .Wy)(title)), this.#clean(body));
    }
    #clean(text) {
        return this.redactor.scrub((0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text));
    }
}


/***/ }),

/***/ 40613:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ Scratch)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


/** The 0700 directory that holds everything in clear. It goes on every exit that runs any code. */
class Scratch {
    parent;
    #root;
    #count = 0;
    constructor(parent) {
        this.parent = parent;
        process.once('exit', () => this.remove());
    }
    path(name) {
        this.#root ??= (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.parent, 'tfseal-clear-'));
        this.#count += 1;
        return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.#root, `${this.#count}-${name}`);
    }
    directory(name) {
        const path = this.path(name);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(path, { mode: 0o700 });
        return path;
    }
    remove() {
        if (this.#root)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(this.#root, { recursive: true, force: true, maxRetries: 3 });
    }
}


/***/ }),

/***/ 81294:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  p: () => (/* binding */ Redactor)
});

// EXTERNAL MODULE: ./src/changes/json.ts
var json = __webpack_require__(62315);
;// CONCATENATED MODULE: ./src/secrets/forms.ts
/** Beyond this length a value is a file, which is printed whole or by line, not inside other encodings. */
const longestNested = 8192;
const named = new Map([
    ['\n', '\\n'],
    ['\r', '\\r'],
    ['\t', '\\t'],
    ['"', '\\"'],
    ['\\', '\\\\'],
]);
const namedInGo = new Map([...named, ['\x07', '\\a'], ['\b', '\\b'], ['\f', '\\f'], ['\v', '\\v']]);
const needsEscape = /["\\]|[^\p{L}\p{M}\p{N}\p{P}\p{S} ]/gu;
function hex(character, width) {
    return (character.codePointAt(0) ?? 0).toString(16).padStart(width, '0');
}
function unicode(character) {
    return character.length > 1 ? `\\U${hex(character, 8)}` : `\\u${hex(character, 4)}`;
}
const forms_json = (text) => JSON.stringify(text).slice(1, -1);
const goJson = (text) => forms_json(text).replace(/[<>&\u2028\u2029]/g, unicode);
const goQuoted = (text) => text.replace(needsEscape, (c) => namedInGo.get(c) ?? (c < '\x80' ? `\\x${hex(c, 2)}` : unicode(c)));
const hcl = (text) => text.replace(needsEscape, (c) => named.get(c) ?? unicode(c)).replace(/([$%])\{/g, '$1$1{');
function escapes(text) {
    return [...new Set([text, forms_json(text), goJson(text), goQuoted(text), hcl(text)])];
}
/** The value as it is, and as it stands between quotes after one or two rounds of escaping. */
function quotedForms(value) {
    const once = escapes(value);
    return once.length === 1 || value.length > longestNested ? once : [...new Set(once.flatMap(escapes))];
}
function base64Of(value) {
    return Buffer.from(value).toString('base64');
}
function encodedForms(value) {
    if (value.length > longestNested)
        return [base64Of(value)];
    const base64 = [base64Of(value), base64Of(value).replace(/=+$/, ''), ...embeddedBase64(value)];
    const urlSafe = base64.map((form) => form.replaceAll('+', '-').replaceAll('/', '_'));
    return [...new Set([...urlForms(value), ...base64, ...urlSafe])];
}
/** Query, component, path and user-info encodings each leave other characters alone. */
function urlForms(value) {
    const encode = (unsafe) => value.replace(unsafe, (c) => Buffer.from(c).toString('hex').toUpperCase().replace(/../g, '%$&'));
    const strict = encode(/[^\w.~-]/gu);
    const others = [/[^\w.~!*'()-]/gu, /[^\w.~$&+=:@-]/gu, /[^\w.~$&+,;=-]/gu].map(encode);
    return [strict, strict.replaceAll('%20', '+'), ...others];
}
/** Inside a longer encoded text, such as `user:password`, a value has one of three alignments. */
function embeddedBase64(value) {
    const bytes = Buffer.from(value);
    return [0, 1, 2].map((offset) => Buffer.concat([Buffer.alloc(offset), bytes])
        .toString('base64')
        .slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + bytes.length) * 4) / 3)));
}

// EXTERNAL MODULE: ./src/secrets/leaves.ts
var leaves = __webpack_require__(4873);
;// CONCATENATED MODULE: ./src/secrets/phrases.ts
const space = 0x20;
// Long phrases are kept as overlapping pieces. That bounds the work at each position of a text,
// however repetitive it is, and finds most of a value that an error message cut short.
const pieceLength = 256;
const pieceStride = 224;
function isBlank(code) {
    return code === space || (code >= 0x09 && code <= 0x0d) || code === 0x2502;
}
/**
 * The end of the gap at `from`. A gap is what an engine may put in place of a space or a line break:
 * white space, the "│" gutter of a diagnostic, and the lone `+`, `-` or `~` of a diff.
 */
function endOfGap(text, from) {
    let at = from;
    while (isBlank(text.charCodeAt(at)) ||
        ('+-~'.includes(text.charAt(at)) && isBlank(text.charCodeAt(at + 1))))
        at++;
    return at;
}
function withPlainGaps(phrase) {
    return ` ${phrase} `.replace(/[ \t-\r│](?:[ \t-\r│]|[-+~](?=[ \t-\r│]))*/g, ' ').slice(1, -1);
}
/** Finds many phrases in one pass, however their gaps were wrapped or indented. A radix tree. */
class Phrases {
    roots = new Map();
    firstCodes = new Uint8Array(0x10000);
    /** Phrases that are nearly all gap: matched loosely, they would be found everywhere. */
    exact = new Set();
    add(phrase) {
        const plain = withPlainGaps(phrase);
        if (plain.length < 5)
            return void this.exact.add(phrase);
        for (let at = 0; at + pieceLength < plain.length; at += pieceStride) {
            this.insert(plain.slice(at, at + pieceLength));
        }
        this.insert(plain.slice(-pieceLength));
    }
    find(text) {
        const spans = this.findLoose(text);
        for (const phrase of this.exact) {
            for (let at = text.indexOf(phrase); at !== -1; at = text.indexOf(phrase, at + 1)) {
                spans.push([at, at + phrase.length]);
            }
        }
        return spans;
    }
    insert(piece) {
        let rest = piece.replace(/^ | $/g, '');
        this.firstCodes[rest.charCodeAt(0)] = 1;
        for (let siblings = this.roots;;) {
            const node = siblings.get(rest.charCodeAt(0));
            if (!node)
                return void siblings.set(rest.charCodeAt(0), { label: rest, ends: true });
            let shared = 1;
            while (shared < node.label.length && node.label[shared] === rest[shared])
                shared++;
            if (shared < node.label.length)
                split(node, shared);
            rest = rest.slice(shared);
            if (rest === '')
                return void (node.ends = true);
            siblings = node.next ??= new Map();
        }
    }
    findLoose(text) {
        const spans = [];
        for (let start = 0; start < text.length; start++) {
            if (this.firstCodes[text.charCodeAt(start)] === 0)
                continue;
            const end = this.longestAt(text, start);
            if (end === start)
                continue;
            const last = spans.at(-1);
            if (last && start < last[1])
                last[1] = Math.max(last[1], end);
            else
                spans.push([start, end]);
        }
        return spans;
    }
    longestAt(text, start) {
        let longest = start;
        let at = start;
        let node = this.roots.get(text.charCodeAt(at));
        while (node) {
            for (let index = 0; index < node.label.length; index++) {
                const wanted = node.label.charCodeAt(index);
                const found = text.charCodeAt(at);
                if (wanted === space && isBlank(found))
                    at = endOfGap(text, at);
                else if (wanted === found)
                    at++;
                else
                    return longest;
            }
            if (node.ends)
                longest = at;
            const code = text.charCodeAt(at);
            node = node.next?.get(isBlank(code) ? space : code);
        }
        return longest;
    }
}
function split(node, length) {
    const tail = { ...node, label: node.label.slice(length) };
    node.label = node.label.slice(0, length);
    node.ends = false;
    node.next = new Map([[tail.label.charCodeAt(0), tail]]);
}

;// CONCATENATED MODULE: ./src/secrets/whole-values.ts
/** The places where text is a whole value: what comes before it, and what must follow. */
const places = [
    { before: /(?<!\w)"/g, after: /\\{0,3}"(?!\w)/y },
    { before: /(?<!\w)'/g, after: /'(?!\w)/y },
    { before: /(?:=|->|":) ?/g, after: /[ \t]{0,80}$| ->| #|[,\]}]| }/my },
    // An argument of a command, such as `-var=name=value`.
    { before: / -[\w-]+=[\w.-]+=/g, after: /\s|$/y },
    { before: /^| /gm, after: / -> /y },
    // A line of its own: a list element, a line of a heredoc, or the whole text.
    { before: /^[ \t│]*(?:[-+~] +)?/gm, after: /,?[ \t]{0,80}$|,? #/my },
    { before: /^/g, after: /$/y },
    // An element of a list on one line, but not the index in an address.
    { before: /(?<![\w\]])\[ ?|, ?/g, after: /,| ?\]/y },
];
/** Values too short to be told from ordinary text, except where they stand alone. */
class WholeValues {
    values = new Set();
    lengths = new Set();
    add(value) {
        this.values.add(value);
        this.lengths.add(value.length);
    }
    /** Adds to `spans`. */
    find(text, spans) {
        if (this.values.size === 0)
            return;
        for (const { before, after } of places) {
            for (const match of text.matchAll(before)) {
                const start = match.index + match[0].length;
                for (const length of this.lengths) {
                    after.lastIndex = start + length;
                    if (after.test(text) && this.values.has(text.slice(start, start + length))) {
                        spans.push([start, start + length]);
                    }
                }
            }
        }
    }
}

;// CONCATENATED MODULE: ./src/secrets/redactor.ts





const placeholder = '(sensitive value)';
const shortestPhrase = 6;
const neverSecret = /^\s*(?:(?:true|false|null|\{\}|\[\])\s*)?$/;
const wordy = /[\p{L}\p{N}]/u;
/** Lines that any document of the kind has: PEM armour, or a key that opens a block or holds a keyword. */
const structural = /^(?:-----[A-Z\d ]+-----|"?[\w.-]{1,32}"?(?::| ?[:=] ?(?:[[\]{}|>-]+|true|false|null)| \{),?|(?:true|false|null),?)$/;
class Redactor {
    known = new Set();
    masked = new Set();
    phrases = new Phrases();
    wholeValues = new WholeValues();
    patterns = [];
    onSecret;
    /** `onSecret` hears once of each single line that is safe for a runner to mask. */
    constructor(options = {}) {
        this.onSecret = options.onSecret;
        this.addPatterns(options.patterns ?? []);
    }
    add(values) {
        for (const value of values) {
            this.learn(value);
            this.mask(value);
        }
    }
    addPatterns(patterns) {
        for (const { source, flags } of patterns) {
            this.patterns.push(new RegExp(source, `${flags.replace(/[gy]/g, '')}g`));
        }
    }
    /** Changes whenever `scrub` may give another answer. */
    get revision() {
        return this.known.size + this.patterns.length;
    }
    scrub(text) {
        if (this.revision === 0)
            return text;
        const spans = this.phrases.find(text);
        this.wholeValues.find(text, spans);
        for (const pattern of this.patterns) {
            for (const { 0: found, index } of text.matchAll(pattern)) {
                if (found !== '')
                    spans.push([index, index + found.length]);
            }
        }
        return (spans.length === 0 ? text : blankOut(text, spans));
    }
    holdsSecret(value) {
        if (typeof value === 'object' && value !== null && !(0,json/* isBigNumber */.C4)(value)) {
            return (Array.isArray(value) ? value : Object.entries(value)).some((item) => this.holdsSecret(item));
        }
        return (0,leaves/* leavesOf */.w)(value).some((text) => this.scrub(text) !== text);
    }
    learn(value) {
        if (this.known.has(value) || neverSecret.test(value))
            return;
        this.known.add(value);
        if (value.length < shortestPhrase) {
            for (const form of [...quotedForms(value), base64Of(value)])
                this.wholeValues.add(form);
        }
        else {
            for (const form of [...quotedForms(value), ...encodedForms(value)])
                this.phrases.add(form);
        }
        // A diff interleaves the lines of two values, so each line must be known by itself.
        for (const line of linesOf(value)) {
            if (line === value || neverSecret.test(line) || !wordy.test(line))
                continue;
            if (isDistinctive(line))
                for (const form of quotedForms(line))
                    this.phrases.add(form);
            else
                this.wholeValues.add(line);
        }
        for (const leaf of (0,leaves/* leavesOf */.w)((0,json/* documentIn */.Fd)(value)))
            this.learn(leaf);
    }
    mask(value) {
        if (!this.onSecret)
            return;
        const lines = linesOf(value);
        for (const line of lines) {
            const safe = lines.length === 1 ? line.length >= shortestPhrase : isDistinctive(line);
            if (!safe || this.masked.has(line))
                continue;
            this.masked.add(line);
            this.onSecret(line);
        }
    }
}
function linesOf(value) {
    return value
        .split(/[\r\n]+/)
        .map((line) => line.trim())
        .filter((line) => line !== '');
}
function isDistinctive(line) {
    return line.length >= shortestPhrase && wordy.test(line) && !structural.test(line);
}
function blankOut(text, spans) {
    // Placeholders count as matches, so that a secret such as "sensitive" cannot nest them.
    for (let at = text.indexOf(placeholder); at !== -1; at = text.indexOf(placeholder, at + 1)) {
        spans.push([at, at + placeholder.length]);
    }
    const pieces = [];
    let done = 0;
    for (const [start, end] of spans.sort((a, b) => a[0] - b[0])) {
        if (start >= done)
            pieces.push(text.slice(done, start), placeholder);
        done = Math.max(done, end);
    }
    pieces.push(text.slice(done));
    return pieces.join('');
}


/***/ })

};
