export const id = 687;
export const ids = [687];
export const modules = {

/***/ 18549:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runAction: () => (/* binding */ runAction)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 11 modules
var core = __webpack_require__(91659);
// EXTERNAL MODULE: ./src/base/cancellation.ts
var base_cancellation = __webpack_require__(88586);
// EXTERNAL MODULE: ./src/base/events.ts
var events = __webpack_require__(71128);
// EXTERNAL MODULE: ./src/base/refusal.ts
var refusal = __webpack_require__(36069);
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
// EXTERNAL MODULE: ./src/config/job.ts
var job = __webpack_require__(3409);
// EXTERNAL MODULE: ./src/config/outside.ts
var outside = __webpack_require__(19513);
// EXTERNAL MODULE: ./src/config/settings.ts
var config_settings = __webpack_require__(54661);
// EXTERNAL MODULE: ./src/engine/underway.ts
var underway = __webpack_require__(83917);
// EXTERNAL MODULE: ./src/github/client.ts
var client = __webpack_require__(96584);
// EXTERNAL MODULE: ./src/github/context.ts
var github_context = __webpack_require__(19556);
// EXTERNAL MODULE: ./src/report/fold/fold.ts + 5 modules
var fold = __webpack_require__(91343);
// EXTERNAL MODULE: ./src/secrets/names.ts
var names = __webpack_require__(76533);
// EXTERNAL MODULE: ./src/actions/present.ts
var present = __webpack_require__(90308);
// EXTERNAL MODULE: ./src/actions/runner.ts
var runner = __webpack_require__(3197);
// EXTERNAL MODULE: ./src/actions/scope.ts
var scope = __webpack_require__(94703);
// EXTERNAL MODULE: ./src/actions/unfinished.ts
var unfinished = __webpack_require__(43574);
// EXTERNAL MODULE: ./src/actions/withheld.ts
var withheld = __webpack_require__(35348);
;// CONCATENATED MODULE: ./src/actions/action.ts



















async function runAction(action) {
    const runtime = (0,runner/* runnerRuntime */.VS)();
    const opening = openStep(action, runtime);
    const failed = (error) => ({
        outcome: (0,fold/* failedOutcome */.iS)(action.command, (0,base_cancellation/* failureOf */.g5)(error, runtime)),
    });
    const { late } = runtime;
    const result = (await Promise.race([opening.then((step) => perform(action, step)).catch(failed), late.flow])) ??
        failed((0,base_cancellation/* cancelled */.KW)());
    const step = await Promise.race([opening.catch(() => undefined), late.flow]);
    const outcome = (0,fold/* fold */.AU)(result.outcome, interruptionOf(result.outcome, runtime));
    const notes = step ? await closeStep(step, { ...result, outcome }, runtime).catch(unclosed) : [];
    await (0,present/* present */.E)(action, { ...result, outcome: (0,fold/* fold */.AU)(outcome, notes.map(events/* noted */.ZT)) }, runtime);
}
async function openStep(action, runtime) {
    const raw = Object.fromEntries(actions[action.name].inputs.map((name) => [name, core.getInput(name)]));
    runtime.redactor.add([raw.token ?? '']);
    const inputs = (0,config_inputs/* parseInputs */.T)(raw, (name) => `\`${name}\``);
    const given = (0,github_context/* readContext */.yI)();
    const { token } = inputs;
    const withToken = { ...runtime, fetchToken: token ? { serverUrl: given.serverUrl, token } : undefined };
    const context = await (0,scope/* withTrueBase */.c)(given, withToken);
    const settings = await (0,config_settings/* loadSettings */.M)(context.workspace, inputs);
    return { job: (0,job/* startJob */._)(settings, withToken), settings, github: (0,client/* connect */.Ng)(context, token), owed: new Map() };
}
async function perform(action, step) {
    const result = await action.run(step);
    return { ...result, outcome: (0,fold/* fold */.AU)(result.outcome, varsNote(step.settings).map(events/* noted */.ZT)) };
}
/** A flow can run to its end without noticing a cancel. Only an apply that did so has nothing left to call off. */
function interruptionOf({ command, error }, { cancellation, crashes }) {
    if (crashes.length > 0)
        return [{ kind: 'failed', failure: (0,refusal/* toFailure */.w2)(crashes[0]) }];
    const isUnnoticed = cancellation.requested.aborted && !error && command !== 'apply';
    return isUnnoticed ? [{ kind: 'failed', failure: (0,refusal/* toFailure */.w2)((0,base_cancellation/* cancelled */.KW)()) }] : [];
}
/** Prints the logs, keeps those that are withheld, and removes the clear files, or leaves that to the post step. */
async function closeStep(step, result, runtime) {
    const { job, settings, github, owed } = step;
    const { log, scratch, cancellation } = job;
    // A key that does not parse has failed the step already.
    const key = await (0,runner/* keyFrom */.S)(settings.key, job).catch(() => undefined);
    const keys = { key, recipients: settings.recipients };
    if ((0,underway/* underwayIn */.b)(job).left.length > 0)
        return (0,unfinished/* handOver */.C)(step, result, keys, { withText: true });
    log.flush();
    await Promise.race([Promise.allSettled(owed.values()), runtime.late.uploads]);
    const isBusy = () => cancellation.abandoned.length > 0 || owed.size > 0;
    // First, to make room on a full disk.
    if (!isBusy())
        scratch.remove();
    const isAnyWithheld = log.withheld().length > 0;
    const notes = isAnyWithheld
        ? await Promise.race([(0,withheld/* keepWithheld */.h)(github, log, keys), runtime.late.uploads])
        : [];
    if (notes && !isBusy())
        return notes;
    return [...(notes ?? []), ...(0,unfinished/* handOver */.C)(step, result, keys, { withText: !notes })];
}
function unclosed(error) {
    const { message, remedy } = (0,refusal/* toFailure */.w2)(error);
    return [{ level: 'warning', message: `The step could not tidy up. ${message} ${remedy}` }];
}
function varsNote({ vars }) {
    const rows = (0,outside/* exportedVars */._8)(vars, { bothCases: false }).map(([name, value]) => [
        name,
        (0,names/* isSecretName */.e)(name) ? '***' : value,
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

/***/ 4861:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ Locks)
/* harmony export */ });
/* harmony import */ var async_mutex__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8202);
/* harmony import */ var _memo_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59987);


// A sharer takes one place of a lock, and a user takes them all. The library counts through them at each release.
const allPlaces = 1024;
/** The one mechanism for "these may not run together". Waiters are served in the order in which they came. */
class Locks {
    #lockOf = (0,_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .memo */ .ph)(() => new async_mutex__WEBPACK_IMPORTED_MODULE_0__/* .Semaphore */ .jf(allPlaces));
    areFree(wants) {
        return [...placesOf(wants)].every(([name, places]) => this.#lockOf(name).getValue() >= places);
    }
    /**
     * Runs `work` once it holds all that it wants, which it may release early. It joins every queue in one step,
     * so two holders never wait for each other.
     */
    async hold(wants, work) {
        const asked = [...placesOf(wants)].map(async ([name, places]) => {
            const [, release] = await this.#lockOf(name).acquire(places);
            return [name, release];
        });
        const releases = new Map(await Promise.all(asked));
        try {
            return await work((names) => names.forEach((name) => releases.get(name)?.()));
        }
        finally {
            releases.forEach((release) => release());
        }
    }
}
function placesOf({ uses, shares = [] }) {
    return new Map([
        ...shares.map((name) => [name, 1]),
        ...uses.map((name) => [name, allPlaces]),
    ]);
}


/***/ }),

/***/ 64389:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ parseInputs),
/* harmony export */   _: () => (/* binding */ infoOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(29396);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(57697);
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23659);
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36069);
/* harmony import */ var _approval_modes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66226);
/* harmony import */ var _arguments_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(34066);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73750);






const registry = zod__WEBPACK_IMPORTED_MODULE_4__/* .registry */ .u5();
function input(kind, schema, help) {
    const optional = schema.optional();
    registry.add(optional, { kind, help });
    return optional;
}
const itemsOf = (value, separator) => value
    .split(separator)
    .map((item) => item.trim())
    .filter((item) => item !== '' && !item.startsWith('#'));
const text = (schema, help) => input('text', schema, help);
const flag = (help) => input('flag', zod__WEBPACK_IMPORTED_MODULE_5__/* .stringbool */ .uEf({ truthy: ['true'], falsy: ['false'], error: 'must be true or false' }), help);
const list = (item, help, separator = /[\r\n]/) => input('list', zod__WEBPACK_IMPORTED_MODULE_5__/* .preprocess */ .vkY((value) => itemsOf(value, separator), zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(item)), help);
const args = (help) => text(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().transform((value) => (0,_arguments_js__WEBPACK_IMPORTED_MODULE_6__/* .splitArguments */ .vj)(value)), help);
const count = zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()
    .regex(/^[1-9]\d{0,8}$/, 'must be a whole number above 0')
    .transform(Number);
const minutes = zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()
    .regex(/^\d*\.?\d+$/, 'must be a number of minutes, such as 60 or 0.5')
    .transform(Number)
    .pipe(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .ageLimit */ .ZF);
const duration = zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()
    .regex(/^(\d+(\.\d+)?(ms|s|m|h))+$/, 'must be a duration with a unit, such as 30s or 5m');
const sha256 = zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()
    .transform((value) => value
    .toLowerCase()
    .replace(/[`"']/g, '')
    .replace(/^sha-?256[:\s]\s*/, ''))
    .pipe(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().regex(/^[0-9a-f]{64}$/, 'must be the 64 hexadecimal digits that the plan printed'));
const mention = zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP()
    .regex(/^@?[a-z\d][\w-]{0,38}(\/[\w.-]{1,100})?$/i, 'must be a team or a login, such as @acme/platform')
    .transform((name) => name.replace(/^@?/, '@'));
const jsonObject = zod__WEBPACK_IMPORTED_MODULE_5__/* .preprocess */ .vkY((value) => (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .tryParseJson */ .Bl)(value) ?? null, zod__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), { error: 'must be a JSON object; pass toJSON(vars)' }));
const legs = zod__WEBPACK_IMPORTED_MODULE_5__/* .preprocess */ .vkY((value) => (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .tryParseJson */ .Bl)(value) ?? null, zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ include: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP())).min(1) }, { error: 'must be the `matrix` output of discover' })
    .refine(({ include }) => include.every(({ leg }) => leg), 'must be the `matrix` output of discover'));
/** Every input of the actions and every flag of the CLI. All values arrive as text. */
const inputSchema = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    token: text(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .word */ .Vm, 'The token for the GitHub API.'),
    config: text(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .path */ .Ae, 'The config file. Default: `tfseal.yml`, if there is one.'),
    tool: text((0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .oneOf */ .yL)(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .tools */ .Yl), '`terraform` or `tofu`. Default: whichever is installed, terraform first.'),
    environment: text(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .word */ .Vm, 'The environment to plan or apply for.'),
    units: list(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .path */ .Ae, 'Globs on the names or paths of units. Other units are left alone.'),
    concurrency: text(count, 'How many units run at once. Default: 4.'),
    'lock-timeout': text(duration, 'How long to wait for the state lock. Default: 5m.'),
    parallelism: text(count, "The engine's `-parallelism`."),
    variables: list(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .assignment */ .mU, 'Variables as `name=value`. Apply takes only ephemeral ones from here.'),
    'backend-config': list(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .word */ .Vm, "`name=value` pairs or files for `init`. Apply defaults to the plan's."),
    'init-args': args("More arguments for `init`. Apply defaults to the plan's."),
    vars: text(jsonObject, '`toJSON(vars)`: exports its `TF_VAR_*` entries and lists them in the summary.'),
    'working-directory': list(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .path */ .Ae, 'The units to plan, whatever changed.'),
    all: flag('Plan every unit, whatever changed. Default: false.'),
    since: text(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .word */ .Vm, 'The base commit for a unit that has none in the ledger. Default: such a unit is planned.'),
    leg: text(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().regex(/^[\w.-]{1,100}$/, 'must be the `leg` value of the matrix'), '`matrix.leg`: plan that leg of a matrix, and upload it as a part for `collect`.'),
    'max-units': text(count, 'The most units in one leg, unless they depend on each other. Default: 10 for `discover`, and no limit for `collect`.'),
    matrix: text(legs, 'The `matrix` output of `discover`.'),
    recipients: list(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .word */ .Vm, 'Public age keys to encrypt the plan to.', /[\r\n,]/),
    key: text(zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP(), 'A private age identity, or a passphrase of at least 20 characters.'),
    seal: flag('`false` only reports, and needs no key. Default: true.'),
    upload: flag('`false` leaves the seal at `seal-path` for you to carry. Default: true.'),
    'max-age-minutes': text(minutes, `How long the plan may be applied. Default: ${_values_js__WEBPACK_IMPORTED_MODULE_3__/* .defaultMaxAgeMinutes */ .kr}. Apply can only tighten it.`),
    workspace: text(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .word */ .Vm, 'The workspace to plan in. `plan` creates a missing one; `drift` and `discover` do not.'),
    'var-file': list(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .path */ .Ae, 'Var files, relative to the unit or else to the repository.'),
    target: list(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .word */ .Vm, 'Addresses to limit the plan to.'),
    replace: list(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .word */ .Vm, 'Addresses to replace.'),
    destroy: flag('Plan to destroy everything in the unit. Default: false.'),
    refresh: flag('`false` plans without reading real objects. Default: true.'),
    'refresh-only': flag('Plan only to update the state. Default: false.'),
    lock: flag('`false` plans without the state lock. Default: true.'),
    'plan-args': args('More arguments for `plan`.'),
    checks: list((0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .oneOf */ .yL)(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .checkNames */ .LN), 'Any of `fmt`, `validate` and `checkov`. Default: none.', /[\s,]/),
    'allow-local-state': flag('Accept state that is kept inside the checkout. Default: false.'),
    'allow-destroy': list(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .word */ .Vm, 'On a manual run, addresses that may be destroyed although they hold data.', /[\r\n]|,(?![^[]*\])/),
    reason: text(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .word */ .Vm, 'Why `allow-destroy` is right. It goes into the report and the seal.'),
    'comment-pr': text((0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .oneOf */ .yL)(['always', 'on-diff', 'never']), '`always` (default), `on-diff` or `never`.'),
    'comment-id': text(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .word */ .Vm, 'Tells comments on one pull request apart. Default: the workflow and environment.'),
    'pr-number': text(count, 'The pull request to comment on. Default: that of the event or the commit.'),
    sha256: text(sha256, 'The SHA-256 of the reviewed plan.'),
    approval: text((0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .oneOf */ .yL)(_approval_modes_js__WEBPACK_IMPORTED_MODULE_2__/* .actionModes */ .V), 'The proof of approval: `environment` (default), `dispatch`, `merge`, `issue` or `none`.'),
    label: text(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .word */ .Vm, 'With `approval: merge`, a label that the pull request must have.'),
    'seal-path': text(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .path */ .Ae, 'A directory that holds the seal, in place of the artifact.'),
    'reality-check': flag('`false` applies even over changes made by hand since the plan. Default: true.'),
    verify: flag('Plan again after the apply, and fail if anything is left. Default: false.'),
    record: flag('`false` neither reads nor writes the ledger. Default: true.'),
    scope: text((0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .oneOf */ .yL)(['all', 'refs']), '`all` (default) checks every unit. `refs` syncs the targets of `.tf-ref` files.'),
    issues: flag('Whether to keep an issue for each finding. Default: only on the default branch.'),
    notify: list(mention, 'Teams or people to mention in those issues, such as `@acme/platform`.', /[\s,]/),
    'fail-on-drift': flag('Fail the step if a unit has drifted. Default: false.'),
});
function infoOf(name) {
    return registry.get(inputSchema.shape[name]) ?? { kind: 'text', help: '' };
}
/** An empty value is unset. Messages never quote a value, as any of them could be a pasted secret. */
function parseInputs(raw, spell) {
    const given = Object.entries(raw).flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : []));
    const result = inputSchema.safeParse(Object.fromEntries(given));
    if (result.success)
        return result.data;
    const problems = result.error.issues.map((issue) => `${spell(String(issue.path[0]))}: ${issue.message}.`);
    const wrong = inputSchema
        .keyof()
        .options.filter((name) => result.error.issues.some(({ path }) => path[0] === name));
    throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .invalidInput */ .aY)([...new Set(problems)].join(' '), [...new Set(wrong.map(remedyFor))].join(' '));
}
function remedyFor(name) {
    if (name === 'sha256')
        return "Copy the whole SHA-256 from the plan's report.";
    return /Default:|\(default\)/.test(infoOf(name).help)
        ? 'Correct the value, or leave it out to get the default.'
        : 'Correct the value.';
}


/***/ }),

/***/ 3409:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ startJob)
/* harmony export */ });
/* harmony import */ var _base_locks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4861);
/* harmony import */ var _base_process_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1524);
/* harmony import */ var _secrets_environment_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16540);
/* harmony import */ var _secrets_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76533);
/* harmony import */ var _outside_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19513);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73750);






function startJob(settings, runtime) {
    const { root, file: config, tool, concurrency, parallelism } = settings;
    const variables = new Map(settings.variables?.map(_values_js__WEBPACK_IMPORTED_MODULE_5__/* .splitAssignment */ .ko).filter((pair) => pair !== undefined));
    const vars = (0,_outside_js__WEBPACK_IMPORTED_MODULE_4__/* .exportedVars */ ._8)(settings.vars);
    const env = {
        CHECKPOINT_DISABLE: '1',
        ...Object.fromEntries(vars),
        ...(0,_base_process_js__WEBPACK_IMPORTED_MODULE_1__/* .inheritedEnvironment */ .aJ)(),
        // OpenTofu reads variables in `init` and `show` too, for its backend and its own encryption.
        ...Object.fromEntries([...variables].map(([name, value]) => [`TF_VAR_${name}`, value])),
        TF_IN_AUTOMATION: '1',
        TF_INPUT: '0',
    };
    runtime.redactor.addPatterns(config.redact.map((source) => new RegExp(source, 'g')));
    runtime.redactor.addPublic([
        settings.environment,
        ...config.units.flatMap(({ name, environment }) => [name, environment]),
    ]);
    runtime.redactor.add((0,_secrets_environment_js__WEBPACK_IMPORTED_MODULE_2__/* .secretsOfEnvironment */ .O)({ ...process.env, ...env }));
    runtime.redactor.add(vars.flatMap(([name, value]) => ((0,_secrets_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isSecretName */ .e)(name) ? [value] : [])));
    return {
        ...runtime,
        ...{ root, config, configPath: settings.config, tool, concurrency, env, variables },
        runArguments: [
            ...['-input=false', '-no-color', `-lock-timeout=${settings['lock-timeout']}`],
            ...(parallelism ? [`-parallelism=${parallelism}`] : []),
        ],
        sharesVariables: settings['working-directory']?.length !== 1,
        locks: new _base_locks_js__WEBPACK_IMPORTED_MODULE_0__/* .Locks */ .b(),
    };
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

/***/ 54661:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ loadSettings)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40766);
/* harmony import */ var _file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11974);
/* harmony import */ var _yaml_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62985);




async function loadSettings(root, inputs) {
    return merge(root, inputs, await loadConfig(root, inputs.config));
}
async function loadConfig(root, named) {
    if (named)
        return (0,_yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .parseYaml */ .hN)(await (0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .readText */ .yR)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(root, named), { label: named }), named, _file_js__WEBPACK_IMPORTED_MODULE_2__/* .configSchema */ .Q);
    for (const name of _file_js__WEBPACK_IMPORTED_MODULE_2__/* .configFiles */ .a) {
        const text = await (0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .readTextIfPresent */ .Ge)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(root, name), { label: name });
        if (text !== undefined)
            return (0,_yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .parseYaml */ .hN)(text, name, _file_js__WEBPACK_IMPORTED_MODULE_2__/* .configSchema */ .Q);
    }
    return _file_js__WEBPACK_IMPORTED_MODULE_2__/* .configSchema */ .Q.parse({});
}
function merge(root, inputs, file) {
    return {
        ...inputs,
        /** The checkout. Every path in a seal is relative to it. */
        root,
        file,
        tool: inputs.tool ?? file.tool,
        recipients: inputs.recipients ?? file.recipients ?? [],
        'max-age-minutes': inputs['max-age-minutes'] ?? file['max-age-minutes'],
        /** The file's limit is for plans. A seal has its own, which only the input of the apply can tighten. */
        applyWithinMinutes: inputs['max-age-minutes'] ?? Infinity,
        checks: inputs.checks ?? file.checks ?? [],
        concurrency: inputs.concurrency ?? 4,
        'lock-timeout': inputs['lock-timeout'] ?? '5m',
    };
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

/***/ 8202:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   jf: () => (/* binding */ Semaphore)
/* harmony export */ });
/* unused harmony exports E_ALREADY_LOCKED, E_CANCELED, E_TIMEOUT, Mutex, tryAcquire, withTimeout */
const E_TIMEOUT = new Error('timeout while waiting for mutex to become available');
const E_ALREADY_LOCKED = new Error('mutex already locked');
const E_CANCELED = new Error('request for lock canceled');

var __awaiter$2 = ( false) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};
class Semaphore {
    constructor(_value, _cancelError = E_CANCELED) {
        this._value = _value;
        this._cancelError = _cancelError;
        this._queue = [];
        this._weightedWaiters = [];
    }
    acquire(weight = 1, priority = 0) {
        if (weight <= 0)
            throw new Error(`invalid weight ${weight}: must be positive`);
        return new Promise((resolve, reject) => {
            const task = { resolve, reject, weight, priority };
            const i = findIndexFromEnd(this._queue, (other) => priority <= other.priority);
            if (i === -1 && weight <= this._value) {
                // Needs immediate dispatch, skip the queue
                this._dispatchItem(task);
            }
            else {
                this._queue.splice(i + 1, 0, task);
            }
        });
    }
    runExclusive(callback_1) {
        return __awaiter$2(this, arguments, void 0, function* (callback, weight = 1, priority = 0) {
            const [value, release] = yield this.acquire(weight, priority);
            try {
                return yield callback(value);
            }
            finally {
                release();
            }
        });
    }
    waitForUnlock(weight = 1, priority = 0) {
        if (weight <= 0)
            throw new Error(`invalid weight ${weight}: must be positive`);
        if (this._couldLockImmediately(weight, priority)) {
            return Promise.resolve();
        }
        else {
            return new Promise((resolve) => {
                if (!this._weightedWaiters[weight - 1])
                    this._weightedWaiters[weight - 1] = [];
                insertSorted(this._weightedWaiters[weight - 1], { resolve, priority });
            });
        }
    }
    isLocked() {
        return this._value <= 0;
    }
    getValue() {
        return this._value;
    }
    setValue(value) {
        this._value = value;
        this._dispatchQueue();
    }
    release(weight = 1) {
        if (weight <= 0)
            throw new Error(`invalid weight ${weight}: must be positive`);
        this._value += weight;
        this._dispatchQueue();
    }
    cancel() {
        this._queue.forEach((entry) => entry.reject(this._cancelError));
        this._queue = [];
    }
    _dispatchQueue() {
        this._drainUnlockWaiters();
        while (this._queue.length > 0 && this._queue[0].weight <= this._value) {
            this._dispatchItem(this._queue.shift());
            this._drainUnlockWaiters();
        }
    }
    _dispatchItem(item) {
        const previousValue = this._value;
        this._value -= item.weight;
        item.resolve([previousValue, this._newReleaser(item.weight)]);
    }
    _newReleaser(weight) {
        let called = false;
        return () => {
            if (called)
                return;
            called = true;
            this.release(weight);
        };
    }
    _drainUnlockWaiters() {
        if (this._queue.length === 0) {
            for (let weight = this._value; weight > 0; weight--) {
                const waiters = this._weightedWaiters[weight - 1];
                if (!waiters)
                    continue;
                waiters.forEach((waiter) => waiter.resolve());
                this._weightedWaiters[weight - 1] = [];
            }
        }
        else {
            const queuedPriority = this._queue[0].priority;
            for (let weight = this._value; weight > 0; weight--) {
                const waiters = this._weightedWaiters[weight - 1];
                if (!waiters)
                    continue;
                const i = waiters.findIndex((waiter) => waiter.priority <= queuedPriority);
                (i === -1 ? waiters : waiters.splice(0, i))
                    .forEach((waiter => waiter.resolve()));
            }
        }
    }
    _couldLockImmediately(weight, priority) {
        return (this._queue.length === 0 || this._queue[0].priority < priority) &&
            weight <= this._value;
    }
}
function insertSorted(a, v) {
    const i = findIndexFromEnd(a, (other) => v.priority <= other.priority);
    a.splice(i + 1, 0, v);
}
function findIndexFromEnd(a, predicate) {
    for (let i = a.length - 1; i >= 0; i--) {
        if (predicate(a[i])) {
            return i;
        }
    }
    return -1;
}

var __awaiter$1 = ( false) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};
class Mutex {
    constructor(cancelError) {
        this._semaphore = new Semaphore(1, cancelError);
    }
    acquire() {
        return __awaiter$1(this, arguments, void 0, function* (priority = 0) {
            const [, releaser] = yield this._semaphore.acquire(1, priority);
            return releaser;
        });
    }
    runExclusive(callback, priority = 0) {
        return this._semaphore.runExclusive(() => callback(), 1, priority);
    }
    isLocked() {
        return this._semaphore.isLocked();
    }
    waitForUnlock(priority = 0) {
        return this._semaphore.waitForUnlock(1, priority);
    }
    release() {
        if (this._semaphore.isLocked())
            this._semaphore.release();
    }
    cancel() {
        return this._semaphore.cancel();
    }
}

var __awaiter = ( false) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};
function withTimeout(sync, timeout, timeoutError = E_TIMEOUT) {
    return {
        acquire: (weightOrPriority, priority) => {
            let weight;
            if (isSemaphore(sync)) {
                weight = weightOrPriority;
            }
            else {
                weight = undefined;
                priority = weightOrPriority;
            }
            if (weight !== undefined && weight <= 0) {
                throw new Error(`invalid weight ${weight}: must be positive`);
            }
            return new Promise((resolve, reject) => __awaiter(this, void 0, void 0, function* () {
                let isTimeout = false;
                const handle = setTimeout(() => {
                    isTimeout = true;
                    reject(timeoutError);
                }, timeout);
                try {
                    const ticket = yield (isSemaphore(sync)
                        ? sync.acquire(weight, priority)
                        : sync.acquire(priority));
                    if (isTimeout) {
                        const release = Array.isArray(ticket) ? ticket[1] : ticket;
                        release();
                    }
                    else {
                        clearTimeout(handle);
                        resolve(ticket);
                    }
                }
                catch (e) {
                    if (!isTimeout) {
                        clearTimeout(handle);
                        reject(e);
                    }
                }
            }));
        },
        runExclusive(callback, weight, priority) {
            return __awaiter(this, void 0, void 0, function* () {
                let release = () => undefined;
                try {
                    const ticket = yield this.acquire(weight, priority);
                    if (Array.isArray(ticket)) {
                        release = ticket[1];
                        return yield callback(ticket[0]);
                    }
                    else {
                        release = ticket;
                        return yield callback();
                    }
                }
                finally {
                    release();
                }
            });
        },
        release(weight) {
            sync.release(weight);
        },
        cancel() {
            return sync.cancel();
        },
        waitForUnlock: (weightOrPriority, priority) => {
            let weight;
            if (isSemaphore(sync)) {
                weight = weightOrPriority;
            }
            else {
                weight = undefined;
                priority = weightOrPriority;
            }
            if (weight !== undefined && weight <= 0) {
                throw new Error(`invalid weight ${weight}: must be positive`);
            }
            return new Promise((resolve, reject) => {
                const handle = setTimeout(() => reject(timeoutError), timeout);
                (isSemaphore(sync)
                    ? sync.waitForUnlock(weight, priority)
                    : sync.waitForUnlock(priority)).then(() => {
                    clearTimeout(handle);
                    resolve();
                });
            });
        },
        isLocked: () => sync.isLocked(),
        getValue: () => sync.getValue(),
        setValue: (value) => sync.setValue(value),
    };
}
function isSemaphore(sync) {
    return sync.getValue !== undefined;
}

// eslint-disable-next-lisne @typescript-eslint/explicit-module-boundary-types
function tryAcquire(sync, alreadyAcquiredError = E_ALREADY_LOCKED) {
    // eslint-disable-next-line @typescript-eslint/no-explicit-any
    return withTimeout(sync, 0, alreadyAcquiredError);
}




/***/ })

};
