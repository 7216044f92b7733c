export const id = 602;
export const ids = [602];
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

/***/ 90308:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ present)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91659);
/* harmony import */ var _base_events_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(71128);
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36069);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40766);
/* harmony import */ var _base_wording_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(40697);
/* harmony import */ var _report_fold_fold_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(91343);
/* harmony import */ var _report_json_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(32794);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(84729);
/* harmony import */ var _report_publish_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4617);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(4180);
/* harmony import */ var _runner_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(3197);













/** Gives a result to the runner and to GitHub: outputs, reports, the comment, the log and the exit code. */
async function present(action, result, runtime) {
    try {
        process.exitCode = (await tell(action, result, runtime)).error ? 1 : 0;
    }
    catch (error) {
        process.exitCode = 1;
        tellBriefly(result.outcome, error, runtime);
    }
    if (runtime.cancellation.requested.aborted)
        process.stdout.write('', () => process.exit());
}
async function tell(action, { outcome, outputs: given, announce }, { redactor, late }) {
    const notes = [];
    /** A file that cannot be written must not cost the other places their report. */
    const write = (what, act) => {
        try {
            return act();
        }
        catch (error) {
            if (!(error instanceof Error && 'syscall' in error))
                throw error;
            const message = `${what} cannot be written. Check that the disk has room: ${error.message}`;
            if (!notes.some((note) => note.message === message))
                notes.push({ level: 'warning', message });
            return undefined;
        }
    };
    const reportPath = write('The JSON report', () => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,_runner_js__WEBPACK_IMPORTED_MODULE_10__/* .keptDirectory */ .Un)('report'), 'report.json'));
    const writeReports = () => {
        const report = (0,_report_publish_js__WEBPACK_IMPORTED_MODULE_8__/* .publish */ .m)((0,_report_fold_fold_js__WEBPACK_IMPORTED_MODULE_5__/* .fold */ .AU)(outcome, notes.map(_base_events_js__WEBPACK_IMPORTED_MODULE_11__/* .noted */ .ZT)), redactor);
        if (reportPath)
            write('The JSON report', () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(reportPath, `${(0,_report_json_js__WEBPACK_IMPORTED_MODULE_6__/* .renderJson */ .h)(report)}\n`));
        write('The job summary', () => writeSummary(report));
        return report;
    };
    let report = writeReports();
    const outputs = {
        ...given,
        ...action.outputsOf?.(report),
        'failure-reason': report.error?.code,
        'report-path': reportPath,
    };
    // Later steps go by these, so the step fails without them. People are told all the same.
    const [written] = await Promise.allSettled([
        Promise.resolve().then(() => Object.entries(outputs).forEach(([name, value]) => _actions_core__WEBPACK_IMPORTED_MODULE_2__.setOutput(name, value ?? ''))),
    ]);
    const note = await Promise.race([announce?.(report), late.comment]);
    if (note)
        notes.push(note);
    if (notes.length > 0)
        report = writeReports();
    await (0,_runner_js__WEBPACK_IMPORTED_MODULE_10__/* .printInertPieces */ .fE)(logOf(report));
    annotate(report);
    if (written.status === 'rejected')
        throw written.reason;
    return report;
}
/** The last resort, which leaves out all that could have been the trouble. */
function tellBriefly({ command, units, error }, cause, { redactor }) {
    const { message, remedy } = (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_3__/* .toFailure */ .w2)(cause);
    const applied = units.flatMap(({ name, status }) => (status === 'applied' ? (0,_base_wording_js__WEBPACK_IMPORTED_MODULE_12__/* .labelOf */ .Wy)(name) : []));
    const failure = {
        code: error?.code ?? 'internal-error',
        message: [
            error?.message,
            applied.length > 0 && `These units were applied: ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_12__/* .few */ .H$)(applied)}.`,
            `The result cannot be reported in full: ${message}`,
        ]
            .filter(Boolean)
            .join(' '),
        remedy: error?.remedy ?? remedy,
    };
    const report = (0,_report_publish_js__WEBPACK_IMPORTED_MODULE_8__/* .publish */ .m)((0,_report_fold_fold_js__WEBPACK_IMPORTED_MODULE_5__/* .failedOutcome */ .iS)(command, failure), redactor);
    annotate(report);
    for (const act of [() => _actions_core__WEBPACK_IMPORTED_MODULE_2__.setOutput('failure-reason', failure.code), () => writeSummary(report)]) {
        try {
            act();
        }
        catch {
            // The annotation has the code and the cause.
        }
    }
}
function* logOf(report) {
    if (report.command !== 'apply')
        yield* (0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_9__/* .renderDiffs */ .Nl)(report, { color: false });
    yield (0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_9__/* .renderTerminal */ .bF)(report, { color: false, diffs: false });
}
function writeSummary(report) {
    const summary = process.env.GITHUB_STEP_SUMMARY;
    // The runner's masks can make the text longer, and a summary over the limit is dropped whole.
    if (summary)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(summary, (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_7__/* .renderMarkdown */ .G)(report, { limit: { bytes: _base_text_js__WEBPACK_IMPORTED_MODULE_4__/* .megabyte */ .H7 - 16 * 1024 } }));
}
// GitHub shows ten annotations of a type for each step, and the verdict needs one of them.
const mostFindings = 9;
function annotate({ command, gate, notes, error }) {
    for (const severity of ['deny', 'warn']) {
        const findings = command === 'apply' ? [] : gate.findings.filter((finding) => finding.severity === severity);
        for (const { rule, unit, address, message, file, line } of findings.slice(0, mostFindings)) {
            const place = [unit, address].filter(Boolean).join(', ');
            _actions_core__WEBPACK_IMPORTED_MODULE_2__[severity === 'deny' ? 'error' : 'warning'](`${place}: ${message}`, {
                title: `tfseal: ${rule}`,
                file,
                startLine: line,
            });
        }
    }
    for (const { level, message, table } of notes)
        if (!table)
            _actions_core__WEBPACK_IMPORTED_MODULE_2__[level](message);
    if (error)
        _actions_core__WEBPACK_IMPORTED_MODULE_2__.error(`${error.message} ${error.remedy}`, { title: `tfseal: ${error.code}` });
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
/* harmony import */ var _step_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67521);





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
function scopeOf(step) {
    const { settings, github } = step;
    const { all, since } = settings;
    const { pull_request: pull, merge_group: queue } = github.payload;
    if (all)
        return { kind: 'all', reason: '`all` is set' };
    const args = (0,_config_plan_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .withMode */ .cq)(settings.engine, (0,_config_plan_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .planArguments */ .up)(settings));
    // Such a plan is asked for by hand, and is not about what was edited.
    if ((0,_config_plan_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .replaces */ .gx)(args) || !(0,_config_arguments_js__WEBPACK_IMPORTED_MODULE_4__/* .isWhole */ .wP)((0,_config_arguments_js__WEBPACK_IMPORTED_MODULE_4__/* .modeOf */ .VV)(args)))
        return { kind: 'all', reason: 'asked for' };
    if (pull && (0,_github_context_js__WEBPACK_IMPORTED_MODULE_2__/* .isUnmerged */ .sg)(github))
        return { kind: 'since', base: pull.base.sha, head: pull.head.sha, skippable: true, proposal: true };
    if (queue)
        return { kind: 'since', base: queue.base_sha, skippable: false, proposal: true };
    const isManual = github.origin.event === 'workflow_dispatch';
    const ledger = (0,_step_js__WEBPACK_IMPORTED_MODULE_3__/* .ledgerFor */ .b)(step);
    if (ledger)
        return {
            kind: 'ledger',
            read: () => ledger.read(),
            ref: github.origin.ref,
            since,
            isManual,
        };
    return since
        ? { kind: 'since', base: since, skippable: false, proposal: false, isManual }
        : { kind: 'all', reason: 'no ledger, and no `since`' };
}


/***/ }),

/***/ 67521:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ ledgerFor),
/* harmony export */   o: () => (/* binding */ onRunner)
/* harmony export */ });
/* harmony import */ var _base_memo_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59987);
/* harmony import */ var _github_deployments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41767);
/* harmony import */ var _engine_underway_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83917);



/** A runner's checkout is thrown away when the job ends. */
const onRunner = { disposable: true };
// One for each step, so that what it has read is read once.
const ledgerOf = (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_2__/* .memo */ .ph)(_github_deployments_js__WEBPACK_IMPORTED_MODULE_0__/* .deploymentLedger */ .F);
function ledgerFor({ job, settings, github, owed }) {
    if (settings.record === false)
        return undefined;
    const ledger = ledgerOf(github);
    const append = (record) => {
        if (record.kind !== 'outcome')
            return ledger.append(record);
        // While an engine is still stopping, nobody knows the outcome.
        const isKnown = (0,_engine_underway_js__WEBPACK_IMPORTED_MODULE_1__/* .underwayIn */ .b)(job).left.length === 0;
        const sent = isKnown ? ledger.append(record).finally(() => owed.delete(record)) : Promise.resolve();
        owed.set(record, sent);
        return sent;
    };
    return { ...ledger, append };
}


/***/ }),

/***/ 43574:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ handOver),
/* harmony export */   w: () => (/* binding */ takeOver)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91659);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57697);
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23659);
/* harmony import */ var _engine_underway_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83917);





const privateKey = /AGE-SECRET-KEY-[\w-]*/i;
/** Leaves the clear files, and a note on what is left to do, to the post step. */
function handOver({ job, settings, github, owed }, { outcome, commentId: id }, { key, recipients = [] }, { withText }) {
    const { log, redactor, cancellation, scratch } = job;
    const { left, waiting } = (0,_engine_underway_js__WEBPACK_IMPORTED_MODULE_3__/* .underwayIn */ .b)(job);
    const waits = [...waiting, ...left.map(({ unit }) => unit.name)].filter((name) => !log.isWithheld(name));
    for (const name of waits)
        log.withhold(name, 'the job was cancelled');
    log.flush();
    const passphrase = key && 'passphrase' in key ? key.passphrase : undefined;
    const isKey = (value) => privateKey.test(value) || value.trim() === passphrase;
    const unfinished = {
        secrets: redactor.values().filter((value) => !isKey(value)),
        patterns: [...job.config.redact, privateKey.source],
        token: github.token,
        recipients: [...recipients, ...(key && 'recipients' in key ? key.recipients : [])],
        passphrase: withText ? passphrase : undefined,
        root: job.root,
        programs: cancellation.abandoned,
        applies: left,
        verify: settings.verify === true,
        owed: [...owed.keys()],
        texts: withText ? log.withheld().map((text) => ({ ...text, waits: waits.includes(text.unit) })) : [],
        outcome,
        comment: id === undefined
            ? undefined
            : { id, settings: { 'pr-number': settings['pr-number'], 'comment-pr': settings['comment-pr'] } },
    };
    _actions_core__WEBPACK_IMPORTED_MODULE_1__.saveState('unfinished', scratch.handOver((0,_base_json_js__WEBPACK_IMPORTED_MODULE_2__/* .stringifyJson */ .sd)(unfinished)));
    const message = 'This step had to end before all was done. Its post step waits for the engine, if that still runs, and then finishes the report and the ledger.';
    return [{ level: 'notice', message }];
}
/** The same build wrote it a moment ago, in a directory that only this user can open. */
const takeOver = (path) => zod__WEBPACK_IMPORTED_MODULE_4__/* .custom */ .IeY().parse((0,_base_json_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .qF)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, 'utf8')));


/***/ }),

/***/ 35348:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ keepWithheld)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var age_encryption__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86662);
/* harmony import */ var _github_artifacts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4616);
/* harmony import */ var _seal_withheld_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(22542);
/* harmony import */ var _runner_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3197);







const retentionDays = 7;
/** Keeps the withheld text of this step, encrypted. It does not throw. */
function keepWithheld(github, log, keys) {
    const { run, repository } = github.origin;
    return (0,_seal_withheld_js__WEBPACK_IMPORTED_MODULE_5__/* .storeWithheld */ .P)(log, keys, async (file, encrypted) => {
        // No job, leg or step has a name that is its own in a run, and an artifact cannot be replaced.
        const name = `tfseal-withheld-${run.attempt}-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(4).toString('hex')}`;
        try {
            const directory = (0,_runner_js__WEBPACK_IMPORTED_MODULE_6__/* .keptDirectory */ .Un)('withheld');
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(directory, file), encrypted);
            await (0,_github_artifacts_js__WEBPACK_IMPORTED_MODULE_4__/* .uploadArtifact */ .mz)(github, name, directory, [file], retentionDays);
            const fetch = `gh run download ${run.id} --repo ${repository} --name ${name}`;
            return { where: `the artifact ${name}`, file, fetch };
        }
        catch {
            (0,_runner_js__WEBPACK_IMPORTED_MODULE_6__/* .printInert */ .C6)(`${file}\n${age_encryption__WEBPACK_IMPORTED_MODULE_3__/* .armor.encode */ .yE.encode(encrypted)}`);
            const where = `this job's log, as it could not be uploaded: save the AGE ENCRYPTED FILE block under the line ${file} as that file`;
            return { where, file };
        }
    });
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

/***/ 50834:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ piecesOf)
/* harmony export */ });
const pieceLength = 1024 * 1024;
/** Cuts a text after line ends. Writing a large one whole would take a second copy of it. */
function* piecesOf(text) {
    for (let start = 0; start < text.length;) {
        const end = text.indexOf('\n', start + pieceLength) + 1 || text.length;
        yield text.slice(start, end);
        start = end;
    }
}


/***/ }),

/***/ 60298:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bp: () => (/* binding */ assertOneKind),
/* harmony export */   Uh: () => (/* binding */ assertFitForDrift),
/* harmony export */   cq: () => (/* binding */ withMode),
/* harmony export */   gx: () => (/* binding */ replaces),
/* harmony export */   up: () => (/* binding */ planArguments)
/* harmony export */ });
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36069);
/* harmony import */ var _arguments_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34066);
/* harmony import */ var _engine_flags_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38320);
/* harmony import */ var _engine_settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27810);




/** What the inputs put on the command line of the plan that is reviewed. Variables go with the unit. */
function planArguments(inputs) {
    return [
        ...(inputs.destroy ? ['-destroy'] : []),
        ...(inputs['refresh-only'] ? ['-refresh-only'] : []),
        ...(inputs.refresh === false ? ['-refresh=false'] : []),
        ...(inputs.lock === false ? ['-lock=false'] : []),
        ...(inputs.target ?? []).map((address) => `-target=${address}`),
        ...(inputs.replace ?? []).map((address) => `-replace=${address}`),
        ...(0,_engine_flags_js__WEBPACK_IMPORTED_MODULE_1__/* .withRole */ .Tl)((0,_engine_flags_js__WEBPACK_IMPORTED_MODULE_1__/* .joinValues */ .jw)(inputs['plan-args'] ?? []), 'plan', 'passed', 'tuning'),
    ];
}
/** Those arguments, after the flags of the environment that say what kind of plan it is. */
const withMode = (settings, args) => [
    ...(0,_engine_flags_js__WEBPACK_IMPORTED_MODULE_1__/* .withRole */ .Tl)((0,_engine_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .flagsFor */ .tb)(settings, 'plan'), 'plan', 'passed'),
    ...args,
];
const replaces = (args) => args.some((arg) => arg.startsWith('-replace='));
function assertOneKind(args) {
    const mode = (0,_arguments_js__WEBPACK_IMPORTED_MODULE_3__/* .modeOf */ .VV)(args);
    if (!mode.refreshOnly || !(mode.destroy || mode.unrefreshed || replaces(args)))
        return;
    throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .invalidInput */ .aY)('`refresh-only` cannot go with `destroy`, `replace` or `refresh: false`.', 'Choose one kind of plan, in the inputs, `plan-args` and TF_CLI_ARGS together.');
}
function assertFitForDrift(args) {
    const mode = (0,_arguments_js__WEBPACK_IMPORTED_MODULE_3__/* .modeOf */ .VV)(args);
    if ((0,_arguments_js__WEBPACK_IMPORTED_MODULE_3__/* .isWhole */ .wP)(mode) && !mode.unrefreshed && !replaces(args))
        return;
    throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .invalidInput */ .aY)('A drift check needs a normal plan of the whole unit, with a refresh.', 'Take -target, -exclude, -replace, -destroy, -refresh-only and -refresh=false out of `plan-args`, TF_CLI_ARGS and TF_CLI_ARGS_plan.');
}


/***/ }),

/***/ 39834:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ findConfigFile),
/* harmony export */   p: () => (/* binding */ strayConfigNotes)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21916);
/* harmony import */ var _base_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75997);
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(36069);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(40766);
/* harmony import */ var _base_wording_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(40697);
/* harmony import */ var _file_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(11974);








const lettersOf = (text) => text.split('').sort().join('');
/** Whether a file is meant as tfseal's config, however it is spelt. */
function looksLikeConfig(name) {
    const [, stem] = /^[._]?([\w-]+?)(?:rc|[._-]?config)?\.(?:ya?ml|ylm|yam|yalm)(?:\.txt|\.ya?ml)?$/.exec(name.toLowerCase()) ?? [];
    return stem !== undefined && (isTypo(stem.replace(/[-_]/g, '')) || stem === 'terraform-seal');
}
// `tfseal2.yml` is another config, for the `config` input.
const isTypo = (stem) => !/^tfseal./.test(stem.replace(/l+$/, 'l')) &&
    ((0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_2__/* .distance */ .Io)(stem, 'tfseal') <= 1 || lettersOf(stem) === lettersOf('tfseal'));
async function configsIn(directory) {
    return ((await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)(directory).catch(_base_text_js__WEBPACK_IMPORTED_MODULE_5__/* .unlessMissing */ .F2)) ?? []).filter(looksLikeConfig).sort();
}
/** The config file at the root. A run that went on without one that was meant would go on without its rules. */
async function findConfigFile(root) {
    const [first, ...others] = await configsIn(root);
    if (first === undefined || (others.length === 0 && _file_js__WEBPACK_IMPORTED_MODULE_6__/* .configFiles */ .a.includes(first)))
        return first;
    throw others.length > 0
        ? (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_4__/* .invalidInput */ .aY)(`There are several config files: ${[first, ...others].join(', ')}.`, 'Put all settings into tfseal.yml, and delete the others.')
        : (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_4__/* .invalidInput */ .aY)(`${first} is not read: the config file is tfseal.yml.`, 'Rename it, or name it in `config`.');
}
/** Warns of config files in or above the directories of units, and in `.github`, that this run does not use. */
async function strayConfigNotes({ root, configPath }, units) {
    const directories = new Set([...units.flatMap(({ path }) => [path, ...(0,_base_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .ancestorsOf */ .Gw)(path)]), '.github']);
    directories.delete('.');
    const found = await Promise.all([...directories].map(async (path) => (await configsIn((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path))).map((name) => (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .childOf */ .GG)(path, name))));
    const unused = found.flat().filter((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path) !== (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, configPath ?? ''));
    if (unused.length === 0)
        return [];
    const message = `This run does not use ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_7__/* .few */ .H$)(unused)}, so no setting or rule in there counts. tfseal reads only ${configPath ?? 'tfseal.yml at the root of the repository'}: move the settings there, or name the file in \`config\`.`;
    return [{ level: 'warning', message }];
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
