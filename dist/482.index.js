export const id = 482;
export const ids = [482];
export const modules = {

/***/ 57336:
/***/ ((module) => {

let p = process || {}, argv = p.argv || [], env = p.env || {}
let isColorSupported =
	!(!!env.NO_COLOR || argv.includes("--no-color")) &&
	(!!env.FORCE_COLOR || argv.includes("--color") || p.platform === "win32" || ((p.stdout || {}).isTTY && env.TERM !== "dumb") || !!env.CI)

let formatter = (open, close, replace = open) =>
	input => {
		let string = "" + input, index = string.indexOf(close, open.length)
		return ~index ? open + replaceClose(string, close, replace, index) + close : open + string + close
	}

let replaceClose = (string, close, replace, index) => {
	let result = "", cursor = 0
	do {
		result += string.substring(cursor, index) + replace
		cursor = index + close.length
		index = string.indexOf(close, cursor)
	} while (~index)
	return result + string.substring(cursor)
}

let createColors = (enabled = isColorSupported) => {
	let f = enabled ? formatter : () => String
	return {
		isColorSupported: enabled,
		reset: f("\x1b[0m", "\x1b[0m"),
		bold: f("\x1b[1m", "\x1b[22m", "\x1b[22m\x1b[1m"),
		dim: f("\x1b[2m", "\x1b[22m", "\x1b[22m\x1b[2m"),
		italic: f("\x1b[3m", "\x1b[23m"),
		underline: f("\x1b[4m", "\x1b[24m"),
		inverse: f("\x1b[7m", "\x1b[27m"),
		hidden: f("\x1b[8m", "\x1b[28m"),
		strikethrough: f("\x1b[9m", "\x1b[29m"),

		black: f("\x1b[30m", "\x1b[39m"),
		red: f("\x1b[31m", "\x1b[39m"),
		green: f("\x1b[32m", "\x1b[39m"),
		yellow: f("\x1b[33m", "\x1b[39m"),
		blue: f("\x1b[34m", "\x1b[39m"),
		magenta: f("\x1b[35m", "\x1b[39m"),
		cyan: f("\x1b[36m", "\x1b[39m"),
		white: f("\x1b[37m", "\x1b[39m"),
		gray: f("\x1b[90m", "\x1b[39m"),

		bgBlack: f("\x1b[40m", "\x1b[49m"),
		bgRed: f("\x1b[41m", "\x1b[49m"),
		bgGreen: f("\x1b[42m", "\x1b[49m"),
		bgYellow: f("\x1b[43m", "\x1b[49m"),
		bgBlue: f("\x1b[44m", "\x1b[49m"),
		bgMagenta: f("\x1b[45m", "\x1b[49m"),
		bgCyan: f("\x1b[46m", "\x1b[49m"),
		bgWhite: f("\x1b[47m", "\x1b[49m"),

		blackBright: f("\x1b[90m", "\x1b[39m"),
		redBright: f("\x1b[91m", "\x1b[39m"),
		greenBright: f("\x1b[92m", "\x1b[39m"),
		yellowBright: f("\x1b[93m", "\x1b[39m"),
		blueBright: f("\x1b[94m", "\x1b[39m"),
		magentaBright: f("\x1b[95m", "\x1b[39m"),
		cyanBright: f("\x1b[96m", "\x1b[39m"),
		whiteBright: f("\x1b[97m", "\x1b[39m"),

		bgBlackBright: f("\x1b[100m", "\x1b[49m"),
		bgRedBright: f("\x1b[101m", "\x1b[49m"),
		bgGreenBright: f("\x1b[102m", "\x1b[49m"),
		bgYellowBright: f("\x1b[103m", "\x1b[49m"),
		bgBlueBright: f("\x1b[104m", "\x1b[49m"),
		bgMagentaBright: f("\x1b[105m", "\x1b[49m"),
		bgCyanBright: f("\x1b[106m", "\x1b[49m"),
		bgWhiteBright: f("\x1b[107m", "\x1b[49m"),
	}
}

module.exports = createColors()
module.exports.createColors = createColors


/***/ }),

/***/ 24007:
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
var cancellation = __webpack_require__(88586);
// EXTERNAL MODULE: ./src/base/events.ts
var events = __webpack_require__(71128);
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
// EXTERNAL MODULE: ./src/github/client.ts
var client = __webpack_require__(96584);
// EXTERNAL MODULE: ./src/github/context.ts
var github_context = __webpack_require__(19556);
// EXTERNAL MODULE: ./src/report/fold/fold.ts + 5 modules
var fold = __webpack_require__(91343);
// EXTERNAL MODULE: ./src/secrets/names.ts
var names = __webpack_require__(76533);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
// EXTERNAL MODULE: ./src/report/json.ts
var json = __webpack_require__(32794);
// EXTERNAL MODULE: ./src/report/markdown.ts + 2 modules
var markdown = __webpack_require__(84729);
// EXTERNAL MODULE: ./src/report/publish.ts
var publish = __webpack_require__(4617);
// EXTERNAL MODULE: ./src/report/terminal.ts + 1 modules
var terminal = __webpack_require__(4180);
// EXTERNAL MODULE: ./src/actions/runner.ts
var runner = __webpack_require__(3197);
;// CONCATENATED MODULE: ./src/actions/present.ts












const lastWordsMs = 1500;
/** Gives a result to the runner and to GitHub: outputs, reports, the comment, the log and the exit code. */
async function present(action, { outcome, outputs: given, announce }, runtime) {
    const reportPath = (0,external_node_path_.join)((0,runner/* keptDirectory */.Un)('report'), 'report.json');
    let report = (0,publish/* publish */.m)(outcome, runtime.redactor);
    const outputs = {
        ...given,
        ...action.outputsOf?.(report),
        'failure-reason': report.error?.code,
        'report-path': reportPath,
    };
    for (const [name, value] of Object.entries(outputs))
        core.setOutput(name, value ?? '');
    writeReports(report, reportPath);
    const cancelled = runtime.cancellation.requested.aborted;
    const note = await Promise.race([
        announce?.(report),
        ...(cancelled ? [(0,promises_.setTimeout)(lastWordsMs, undefined)] : []),
    ]);
    if (note) {
        report = (0,publish/* publish */.m)((0,fold/* fold */.AU)(outcome, [(0,events/* noted */.ZT)(note)]), runtime.redactor);
        writeReports(report, reportPath);
    }
    await (0,runner/* printInertPieces */.fE)(logOf(report));
    annotate(report);
    process.exitCode = report.error ? 1 : 0;
    if (cancelled)
        process.stdout.write('', () => process.exit());
}
function* logOf(report) {
    if (report.command !== 'apply')
        yield* (0,terminal/* renderDiffs */.Nl)(report, { color: false });
    yield (0,terminal/* renderTerminal */.bF)(report, { color: false, diffs: false });
}
function writeReports(report, reportPath) {
    (0,external_node_fs_.writeFileSync)(reportPath, `${(0,json/* renderJson */.h)(report)}\n`);
    const summary = process.env.GITHUB_STEP_SUMMARY;
    // The runner's masks can make the text longer, and a summary over the limit is dropped whole.
    if (summary)
        (0,external_node_fs_.writeFileSync)(summary, (0,markdown/* renderMarkdown */.G)(report, { limit: { bytes: base_text/* megabyte */.H7 - 16 * 1024 } }));
}
// GitHub shows ten annotations of a type for each step, and the verdict needs one of them.
const mostFindings = 9;
function annotate({ command, gate, notes, error }) {
    for (const severity of ['deny', 'warn']) {
        const findings = command === 'apply' ? [] : gate.findings.filter((finding) => finding.severity === severity);
        for (const { rule, unit, address, message, file, line } of findings.slice(0, mostFindings)) {
            const place = [unit, address].filter(Boolean).join(', ');
            core[severity === 'deny' ? 'error' : 'warning'](`${place}: ${message}`, {
                title: `tfseal: ${rule}`,
                file,
                startLine: line,
            });
        }
    }
    for (const { level, message, table } of notes)
        if (!table)
            core[level](message);
    if (error)
        core.error(`${error.message} ${error.remedy}`, { title: `tfseal: ${error.code}` });
}

// EXTERNAL MODULE: ./src/actions/scope.ts
var scope = __webpack_require__(94703);
;// CONCATENATED MODULE: ./src/actions/action.ts















async function runAction(action) {
    const runtime = (0,runner/* runnerRuntime */.VS)();
    const result = await perform(action, runtime);
    runtime.scratch.remove();
    runtime.log.flush();
    await present(action, result, runtime);
}
async function perform(action, runtime) {
    try {
        const raw = Object.fromEntries(actions[action.name].inputs.map((name) => [name, core.getInput(name)]));
        runtime.redactor.add([raw.token ?? '']);
        const inputs = (0,config_inputs/* parseInputs */.T)(raw, (name) => `\`${name}\``);
        const given = (0,github_context/* readContext */.yI)();
        const { token } = inputs;
        const withToken = { ...runtime, fetchToken: token ? { serverUrl: given.serverUrl, token } : undefined };
        const context = await (0,scope/* withTrueBase */.c)(given, withToken);
        const settings = await (0,config_settings/* loadSettings */.M)(context.workspace, inputs);
        const result = await action.run({
            job: (0,job/* startJob */._)(settings, withToken),
            settings,
            github: (0,client/* connect */.Ng)(context, token),
        });
        return { ...result, outcome: (0,fold/* fold */.AU)(result.outcome, varsNote(settings).map(events/* noted */.ZT)) };
    }
    catch (error) {
        return { outcome: (0,fold/* failedOutcome */.iS)(action.command, (0,cancellation/* failureOf */.g5)(error, runtime)) };
    }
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
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(91659);
/* harmony import */ var _base_cancellation_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88586);
/* harmony import */ var _base_scratch_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(33027);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(40766);
/* harmony import */ var _seal_keys_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(78453);
/* harmony import */ var _secrets_log_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(75327);
/* harmony import */ var _secrets_redactor_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(81294);











// The runner kills a cancelled step after ten seconds. What is left of them goes to cleaning up and reporting.
const engineGraceMs = 7500;
const tempDir = () => process.env.RUNNER_TEMP ?? (0,node_os__WEBPACK_IMPORTED_MODULE_2__.tmpdir)();
/** A directory that later steps of the job can read. */
const keptDirectory = (name) => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(tempDir(), `tfseal-${name}-`));
function runnerRuntime() {
    const redactor = new _secrets_redactor_js__WEBPACK_IMPORTED_MODULE_10__/* .Redactor */ .p({ onSecret: _actions_core__WEBPACK_IMPORTED_MODULE_4__.setSecret });
    const log = new _secrets_log_js__WEBPACK_IMPORTED_MODULE_9__/* .Log */ .t({
        line: (text) => _actions_core__WEBPACK_IMPORTED_MODULE_4__.info(text
            .replace(/[\r\n]+/g, ' ')
            .replaceAll('##[', '## [')
            .replace(/^\s*::/, ': :')),
        section: (title, body) => {
            _actions_core__WEBPACK_IMPORTED_MODULE_4__.startGroup(title);
            printInert(body);
            _actions_core__WEBPACK_IMPORTED_MODULE_4__.endGroup();
        },
    }, redactor);
    const cancellation = new _base_cancellation_js__WEBPACK_IMPORTED_MODULE_5__/* .Cancellation */ .mT(engineGraceMs);
    cancellation.listen(() => log.progress('Cancelled. Waiting for the engine to stop and save its state.'));
    return {
        redactor,
        log,
        cancellation,
        scratch: new _base_scratch_js__WEBPACK_IMPORTED_MODULE_6__/* .Scratch */ .f(tempDir()),
        cacheDir: (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(tempDir(), 'tfseal-providers'),
    };
}
/** Prints text in which nothing acts as a workflow command. */
function printInert(text) {
    const token = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)();
    _actions_core__WEBPACK_IMPORTED_MODULE_4__.info(`::stop-commands::${token}\n${text}\n::${token}::`);
}
/** The same for a text that may be large. It pauses only between blocks, where a late mask still acts as one. */
async function printInertPieces(pieces) {
    let block = '';
    for (const piece of pieces) {
        block += piece;
        if (block.length < _base_text_js__WEBPACK_IMPORTED_MODULE_7__/* .megabyte */ .H7 || !piece.endsWith('\n'))
            continue;
        printInert(block.slice(0, -1));
        block = '';
        await new Promise((taken) => process.stdout.write('', taken));
    }
    printInert(block);
}
/** Asks for an OIDC token. Missing if the job may not have one. */
function idTokenSource() {
    return process.env.ACTIONS_ID_TOKEN_REQUEST_URL ? _actions_core__WEBPACK_IMPORTED_MODULE_4__.getIDToken : undefined;
}
/** The `key` input. A plan job usually has none. */
async function keyFrom(text, { redactor }) {
    return text === undefined ? undefined : (0,_seal_keys_js__WEBPACK_IMPORTED_MODULE_8__/* .parseKey */ .Do)(text, redactor);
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
        viewer ??= unpaced.graphql('query { viewer { login } }').then((reply) => zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ viewer: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP() }) }).parse(reply).viewer.login, () => 'github-actions[bot]');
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
        const answer = (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .bD)(error)
            .replace(/ - https:\S+$/, '')
            .slice(0, 300);
        if (isForbidden(error))
            throw new NotPermitted(`${purpose} (${answer})`, permission);
        throw new _base_refusal_js__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P_('github-failed', `GitHub failed to ${purpose}: ${answer}.`, {
            remedy: 'Re-run the job when GitHub answers again.',
        });
    }
}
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
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36069);
/* harmony import */ var _ledger_entry_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95641);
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
    const value = typeof payload === 'string' ? (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .tryParseJson */ .Bl)(payload) : payload;
    if (typeof value === 'object' && value !== null && 'format' in value && Number(value.format) > 1) {
        throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .invalidInput */ .aY)(`Ledger entry ${id} was written by a later release of tfseal.`, 'Use that release in this workflow too.');
    }
    return _ledger_entry_js__WEBPACK_IMPORTED_MODULE_2__/* .recordSchema */ .f.safeParse(value).data;
}


/***/ }),

/***/ 4617:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ publish)
/* harmony export */ });
/* harmony import */ var _base_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40697);
/* harmony import */ var _secrets_clean_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36196);


const published = Symbol('published');
function publish(outcome, redactor) {
    const { text: clean, ...cleaner } = (0,_secrets_clean_js__WEBPACK_IMPORTED_MODULE_0__/* .cleanerOf */ .i)(redactor);
    const { approval, error, gate } = outcome;
    return {
        [published]: true,
        command: outcome.command,
        changes: outcome.changes,
        commit: outcome.commit,
        environment: outcome.environment,
        seal: outcome.seal,
        preview: outcome.preview && clean(outcome.preview),
        units: outcome.units.map((unit) => cleanUnit(unit, redactor)),
        gate: { allowed: gate.allowed, findings: gate.findings.map(cleaner.finding) },
        checks: outcome.checks.map((check) => ({ ...check, detail: clean(check.detail) })),
        approval: approval && { ...approval, approver: approval.approver && clean(approval.approver) },
        notes: [...outcome.notes, ...withheldOutputs(outcome, redactor)].map(cleaner.note),
        nextSteps: outcome.nextSteps.map(({ text, command }) => ({
            text: clean(text),
            command: command && clean(command),
        })),
        error: error && cleaner.failure(error),
    };
}
const isSecret = (output, redactor) => output.some((part) => redactor.holdsSecret(part));
function withheldOutputs({ units }, redactor) {
    return units.flatMap(({ name, outputs = {} }) => {
        const names = Object.entries(outputs).flatMap((output) => (isSecret(output, redactor) ? output[0] : []));
        const message = `These outputs of ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .labelOf */ .Wy)(name)} hold a secret, and are left out: ${names.join(', ')}.`;
        return names.length > 0 ? [{ level: 'notice', message }] : [];
    });
}
function cleanUnit(unit, redactor) {
    const { text: clean, ...cleaner } = (0,_secrets_clean_js__WEBPACK_IMPORTED_MODULE_0__/* .cleanerOf */ .i)(redactor);
    return {
        name: unit.name,
        path: unit.path,
        environment: unit.environment,
        status: unit.status,
        dependsOn: unit.dependsOn,
        reasons: unit.reasons.map(clean),
        counts: unit.counts,
        continues: unit.continues,
        engine: unit.engine,
        planSha256: unit.planSha256,
        diff: unit.diff && clean(unit.diff),
        concerns: unit.concerns.map(cleaner.concern),
        drift: unit.drift && {
            objects: unit.drift.objects.map((object) => ({
                ...object,
                address: clean(object.address),
                attributes: object.attributes.map(clean),
            })),
            atRisk: unit.drift.atRisk.map(clean),
        },
        issue: unit.issue,
        resources: unit.resources?.map((resource) => ({ ...resource, address: clean(resource.address) })),
        outputs: unit.outputs &&
            Object.fromEntries(Object.entries(unit.outputs).filter((output) => !isSecret(output, redactor))),
        error: unit.error && cleaner.failure(unit.error),
    };
}


/***/ })

};
