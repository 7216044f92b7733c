export const id = 13;
export const ids = [13];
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

/***/ 14054:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ comment),
/* harmony export */   W: () => (/* binding */ defaultCommentId)
/* harmony export */ });
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36069);
/* harmony import */ var _config_engine_settings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27810);
/* harmony import */ var _github_client_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96584);
/* harmony import */ var _github_comments_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66645);
/* harmony import */ var _github_context_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19556);
/* harmony import */ var _github_issues_own_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(54868);
/* harmony import */ var _github_issues_write_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(71831);







function defaultCommentId(github, settings) {
    const subject = settings['working-directory'] ?? settings.units ?? [];
    return [
        github.workflow,
        settings.environment ?? '',
        settings.workspace ?? (0,_config_engine_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .namedIn */ .$P)(settings.engine) ?? '',
        ...subject,
    ].join('/');
}
/** Keeps the report on the run's pull request, if it has one. A failure is only a note: the summary remains. */
async function comment(github, settings, report, marker) {
    const { origin, payload } = github;
    if (origin.event === 'issues' && !settings['pr-number'])
        return answerIssue(github, settings, report, marker);
    const when = settings['comment-pr'] ?? 'always';
    if (when === 'never' || origin.event === 'merge_group')
        return undefined;
    try {
        const number = settings['pr-number'] ??
            payload.pull_request?.number ??
            (await (0,_github_comments_js__WEBPACK_IMPORTED_MODULE_3__/* .pullOfCommit */ .oM)(github, report.commit ?? origin.commit));
        const create = when === 'always' || report.changes || report.error !== undefined;
        if (number !== undefined)
            await (0,_github_comments_js__WEBPACK_IMPORTED_MODULE_3__/* .keepComment */ .Xz)(github, number, { ...marker, run: origin.run }, report, { create });
        return undefined;
    }
    catch (error) {
        const { message, remedy } = (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .toFailure */ .w2)(error);
        const restricted = (0,_github_context_js__WEBPACK_IMPORTED_MODULE_4__/* .isFork */ .B0)(github)
            ? 'a fork'
            : payload.sender?.login === 'dependabot[bot]'
                ? 'Dependabot'
                : undefined;
        return restricted && error instanceof _github_client_js__WEBPACK_IMPORTED_MODULE_2__/* .NotPermitted */ .Cn
            ? {
                level: 'notice',
                message: `There is no comment, because a pull request from ${restricted} gets a read-only token. The job summary has the report.`,
            }
            : {
                level: 'warning',
                message: `There is no comment. ${message} ${remedy} Or set \`comment-pr: never\`.`,
            };
    }
}
/** Each closing of an issue of ours gets one comment, with the plan and then the result. */
async function answerIssue(github, settings, report, marker) {
    const { run } = github.origin;
    try {
        const issue = await (0,_github_issues_own_js__WEBPACK_IMPORTED_MODULE_5__/* .issueOfEvent */ .zK)(github);
        if (!issue)
            return undefined;
        // The same hand change may be made again, and a re-run must not revert that on the old approval.
        if (report.approval?.mode === 'issue' &&
            !issue.open &&
            report.units.some(({ status }) => status === 'applied'))
            await (0,_github_issues_write_js__WEBPACK_IMPORTED_MODULE_6__/* .resolveIssue */ .oy)(github, issue, 'The plan was applied.');
        if (settings['comment-pr'] === 'never' || (report.units.length === 0 && !report.error))
            return undefined;
        const own = { ...marker, id: `${marker.id}/${run.id}`, run };
        await (0,_github_comments_js__WEBPACK_IMPORTED_MODULE_3__/* .keepComment */ .Xz)(github, issue.number, own, report, { create: true, on: 'issue' });
        return undefined;
    }
    catch (error) {
        const { message, remedy } = (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .toFailure */ .w2)(error);
        return { level: 'warning', message: `The issue does not show this result. ${message} ${remedy}` };
    }
}


/***/ }),

/***/ 19013:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runPost: () => (/* binding */ runPost)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _base_abandoned_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(93237);
/* harmony import */ var _base_cancellation_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88586);
/* harmony import */ var _base_events_js__WEBPACK_IMPORTED_MODULE_23__ = __webpack_require__(71128);
/* harmony import */ var _base_process_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1524);
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(36069);
/* harmony import */ var _engine_applied_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(28097);
/* harmony import */ var _engine_apply_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(38478);
/* harmony import */ var _engine_underway_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(83917);
/* harmony import */ var _github_client_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(96584);
/* harmony import */ var _github_context_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(19556);
/* harmony import */ var _github_deployments_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(41767);
/* harmony import */ var _report_fold_fold_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(91343);
/* harmony import */ var _seal_keys_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(78453);
/* harmony import */ var _seal_shelf_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(79541);
/* harmony import */ var _comment_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(14054);
/* harmony import */ var _present_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(90308);
/* harmony import */ var _rescue_js__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(41574);
/* harmony import */ var _runner_js__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__(3197);
/* harmony import */ var _unfinished_js__WEBPACK_IMPORTED_MODULE_21__ = __webpack_require__(43574);
/* harmony import */ var _withheld_js__WEBPACK_IMPORTED_MODULE_22__ = __webpack_require__(35348);
























// GitHub gives a cancelled job five minutes.
const patienceMs = 4 * 60_000;
/** Finishes what a cancelled step handed over. It starts no unit, and signals no engine. */
async function runPost(path) {
    process.once('exit', () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path), { recursive: true, force: true, maxRetries: 3 }));
    const runtime = (0,_runner_js__WEBPACK_IMPORTED_MODULE_20__/* .runnerRuntime */ .VS)();
    const failed = (error) => ({ outcome: (0,_report_fold_fold_js__WEBPACK_IMPORTED_MODULE_14__/* .failedOutcome */ .iS)('apply', (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_7__/* .toFailure */ .w2)(error)) });
    const result = (await Promise.race([finish(path, runtime).catch(failed), runtime.late.flow])) ??
        failed(runtime.crashes[0] ?? (0,_base_cancellation_js__WEBPACK_IMPORTED_MODULE_5__/* .cancelled */ .KW)());
    await (0,_present_js__WEBPACK_IMPORTED_MODULE_18__/* .present */ .E)({ command: result.outcome.command }, result, runtime);
}
async function finish(path, runtime) {
    const left = (0,_unfinished_js__WEBPACK_IMPORTED_MODULE_21__/* .takeOver */ .w)(path);
    const { log, redactor } = runtime;
    for (const { expected } of left.applies)
        redactor.addBlockNames(expected.objects.map(({ type, name }) => `${type}.${name}`));
    redactor.add([...left.secrets, left.passphrase ?? '']);
    redactor.addPatterns(left.patterns.map((source) => new RegExp(source)));
    for (const { unit, why, recipients, text, waits } of left.texts) {
        log.hold(unit, 'before the cancel', text);
        if (!waits)
            log.withhold(unit, why, recipients);
    }
    const github = (0,_github_client_js__WEBPACK_IMPORTED_MODULE_11__/* .connect */ .Ng)((0,_github_context_js__WEBPACK_IMPORTED_MODULE_12__/* .readContext */ .yI)(), left.token);
    if (left.programs.some(_base_abandoned_js__WEBPACK_IMPORTED_MODULE_4__/* .isRunning */ .W))
        log.progress('Waiting for the engine to stop and save its state.');
    const giveUpAt = Date.now() + patienceMs;
    const hasEnded = async (program) => {
        while ((0,_base_abandoned_js__WEBPACK_IMPORTED_MODULE_4__/* .isRunning */ .W)(program) && Date.now() < giveUpAt && !runtime.cancellation.requested.aborted)
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_3__.setTimeout)(100);
        return !(0,_base_abandoned_js__WEBPACK_IMPORTED_MODULE_4__/* .isRunning */ .W)(program);
    };
    const [endings, ended] = await Promise.all([
        Promise.all(left.applies.map((ran) => finishApply(ran, left, { github, runtime, hasEnded }))),
        Promise.all(left.programs.map(hasEnded)),
    ]);
    const events = endings.flatMap((ending) => ending.events);
    for (const record of left.owed)
        events.push(...(await settle(github, record, endings)));
    for (const { unit } of left.texts)
        await (0,_engine_underway_js__WEBPACK_IMPORTED_MODULE_10__/* .underwayIn */ .b)(runtime).mayShow(unit);
    log.flush();
    events.push(...(await (0,_withheld_js__WEBPACK_IMPORTED_MODULE_22__/* .keepWithheld */ .h)(github, log, { key: keyOf(left), recipients: left.recipients })).map(_base_events_js__WEBPACK_IMPORTED_MODULE_23__/* .noted */ .ZT));
    try {
        for (const shelf of left.applies.length > 0 ? (0,_seal_shelf_js__WEBPACK_IMPORTED_MODULE_16__/* .shelvesIn */ .eQ)(left.root) : [])
            (0,_seal_shelf_js__WEBPACK_IMPORTED_MODULE_16__/* .putBack */ .pK)(shelf, left.root);
    }
    catch (error) {
        events.push((0,_base_events_js__WEBPACK_IMPORTED_MODULE_23__/* .warned */ .k9)(`The checkout's own files cannot be put back. ${(0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_7__/* .toFailure */ .w2)(error).message}`));
    }
    if (ended.includes(false))
        events.push((0,_base_events_js__WEBPACK_IMPORTED_MODULE_23__/* .warned */ .k9)('The engine has still not stopped. If its state stays locked, make sure that no run is alive, and `force-unlock` it.'));
    else if (endings.length === 0 && ended.length > 0)
        events.push((0,_base_events_js__WEBPACK_IMPORTED_MODULE_23__/* .noticed */ .hj)('The engine has stopped.'));
    const { comment: place } = left;
    return {
        outcome: (0,_report_fold_fold_js__WEBPACK_IMPORTED_MODULE_14__/* .fold */ .AU)(trueOutcome(left, endings), events),
        announce: place && ((report) => (0,_comment_js__WEBPACK_IMPORTED_MODULE_17__/* .comment */ .I)(github, place.settings, report, { id: place.id, slot: 'deploy' })),
    };
}
const keyOf = ({ passphrase }) => (passphrase === undefined ? undefined : { passphrase });
function trueOutcome({ outcome }, endings) {
    if (endings.length === 0)
        return outcome;
    const units = outcome.units.map((unit) => {
        const ending = endings.find(({ name }) => name === unit.name);
        return ending ? { ...unit, ...ending } : unit;
    });
    const isWhole = outcome.command === 'apply' && units.length > 0 && !units.some(({ status }) => status === 'not-started');
    const failure = (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_7__/* .firstFailure */ .fx)(units.length > 0 ? units : endings);
    const crash = outcome.error?.code === 'internal-error' ? outcome.error : undefined;
    return { ...outcome, units, error: crash ?? failure ?? (isWhole ? undefined : (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_7__/* .toFailure */ .w2)((0,_base_cancellation_js__WEBPACK_IMPORTED_MODULE_5__/* .cancelled */ .KW)())) };
}
async function finishApply(ran, left, { github, runtime, hasEnded }) {
    const { id, unit, binary, dir, env, recipients, expected } = ran;
    const { name } = unit;
    const engine = {
        ...{ unit, binary, dir, job: runtime },
        run: (args, options) => (0,_base_process_js__WEBPACK_IMPORTED_MODULE_6__/* .runProcess */ .R3)({
            ...options,
            program: binary.path,
            args: args[0] === 'version' ? args : [...args, ...ran.variables],
            cwd: dir,
            env,
        }, runtime),
    };
    const readers = recipients.length > 0 ? { recipients } : (keyOf(left) ?? { recipients });
    const keep = async (state) => (0,_rescue_js__WEBPACK_IMPORTED_MODULE_19__/* .rescue */ .i)(github, id, await (0,_seal_keys_js__WEBPACK_IMPORTED_MODULE_15__/* .encrypterFor */ .Kc)(readers).encrypt(state));
    const look = async () => (0,_engine_applied_js__WEBPACK_IMPORTED_MODULE_8__/* .examine */ .sb)(engine, ran, (0,_engine_apply_js__WEBPACK_IMPORTED_MODULE_9__/* .readApply */ .j)(expected.changes, await printedBy(ran, hasEnded)), keep);
    const underway = (0,_engine_underway_js__WEBPACK_IMPORTED_MODULE_10__/* .underwayIn */ .b)(runtime);
    try {
        const { resources, outputs, failure, events } = await (0,_engine_applied_js__WEBPACK_IMPORTED_MODULE_8__/* .judge */ .S4)(engine, await underway.watch(expected, look()));
        const isCut = !failure && (ran.hasHook || left.verify);
        const error = failure ? (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_7__/* .toFailure */ .w2)(failure) : isCut ? notFollowedUp(name) : undefined;
        return { name, status: error ? 'failed' : 'applied', resources, outputs, error, events };
    }
    catch (error) {
        underway.lose(name);
        return { name, status: 'failed', error: (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_7__/* .toFailure */ .w2)(error), events: [] };
    }
}
async function printedBy({ printed }, hasEnded) {
    const { abandoned } = printed;
    if (!abandoned)
        return printed;
    const exit = (await hasEnded(abandoned)) ? 'unseen' : 'none';
    const [stdout, stderr] = await Promise.all([
        (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(abandoned.stdout, 'utf8'),
        (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(abandoned.stderr, 'utf8'),
    ]);
    return { lines: stdout.split('\n'), stderr, exit, interrupted: true };
}
const notFollowedUp = (name) => ({
    code: 'cancelled',
    message: `The plan of ${name} was applied, but the run was cancelled before its hooks or \`verify\` could follow.`,
    remedy: 'Do by hand what the hooks would have done, or start a new run.',
});
/** Records the outcome once: a request of the step before may have got through after all. */
async function settle(github, record, endings) {
    const ledger = (0,_github_deployments_js__WEBPACK_IMPORTED_MODULE_13__/* .deploymentLedger */ .F)(github);
    const units = record.units.map((unit) => ({
        ...unit,
        status: endings.find(({ name }) => name === unit.name)?.status ?? unit.status,
    }));
    const own = ({ nonce }) => nonce === record.nonce;
    try {
        const entries = (await ledger.read()).entries.filter(own);
        if (entries.some(({ kind }) => kind === 'outcome'))
            return [];
        const [start] = entries;
        if (!start && units.every(({ status }) => status === 'not-started'))
            return [];
        await ledger.append({ ...record, start: start?.id, units });
        return [];
    }
    catch (error) {
        return [
            (0,_base_events_js__WEBPACK_IMPORTED_MODULE_23__/* .warned */ .k9)(`The ledger lacks the outcome, so these units will be planned again. ${(0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_7__/* .toFailure */ .w2)(error).message}`),
        ];
    }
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

/***/ 41574:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ rescue)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var age_encryption__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86662);
/* harmony import */ var _github_artifacts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4616);
/* harmony import */ var _runner_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3197);





const rescueRetentionDays = 30;
async function rescue(github, id, encrypted) {
    const { run: thisRun, repository } = github.origin;
    const [name, file] = [`tfseal-errored-${id}-${thisRun.attempt}`, 'errored.tfstate.age'];
    // The disk may be full, the upload may fail, and "Re-run all jobs" discards the artifacts of earlier attempts.
    (0,_runner_js__WEBPACK_IMPORTED_MODULE_4__/* .printInert */ .C6)(age_encryption__WEBPACK_IMPORTED_MODULE_2__/* .armor.encode */ .yE.encode(encrypted));
    try {
        const directory = (0,_runner_js__WEBPACK_IMPORTED_MODULE_4__/* .keptDirectory */ .Un)('errored');
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, file), encrypted);
        await (0,_github_artifacts_js__WEBPACK_IMPORTED_MODULE_3__/* .uploadArtifact */ .mz)(github, name, directory, [file], rescueRetentionDays);
        return {
            where: `the artifact ${name}, and in this job's log`,
            file,
            fetch: `gh run download ${thisRun.id} --repo ${repository} --name ${name}`,
        };
    }
    catch {
        return {
            where: `this job's log, as it could not be uploaded: save the AGE ENCRYPTED FILE block as ${file}`,
            file,
        };
    }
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

/***/ 66645:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D5: () => (/* binding */ ownComments),
/* harmony export */   Xz: () => (/* binding */ keepComment),
/* harmony export */   kR: () => (/* binding */ bodyLimit),
/* harmony export */   oM: () => (/* binding */ pullOfCommit)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57697);
/* harmony import */ var _base_memo_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59987);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(84729);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96584);
/* harmony import */ var _marker_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14329);





const bodyLimit = 65_536;
const markerSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /** `review` is the plan of the open pull request. What happens later goes to `deploy`, and leaves that as it was. */
    slot: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['review', 'deploy']),
    run: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), attempt: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig() }),
    /** The pull request's last commit when it was planned. */
    head: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    /** Missing unless the plan succeeded. */
    reviewed: _marker_js__WEBPACK_IMPORTED_MODULE_2__/* .reviewedSchema */ .RL.optional(),
});
const scopes = { 'pull request': 'pull-requests', issue: 'issues' };
async function ownComments(github, number, on = 'pull request') {
    const { api, repo } = github;
    const comments = await (0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .ask */ .kA)(`read the comments of the ${on}`, `${scopes[on]}: read`, () => api.paginate(api.issues.listComments, { ...repo, issue_number: number, per_page: 100 }));
    const own = [];
    for (const { id, body, user, updated_at: updatedAt } of comments) {
        const marker = (0,_marker_js__WEBPACK_IMPORTED_MODULE_2__/* .readMarker */ .t7)('comment', markerSchema, body);
        if (marker && (await github.isSelf(user?.login)))
            own.push({ id, updatedAt, marker });
    }
    return own;
}
/** Writes the report into the comment with this marker's ID and slot, unless a newer run has written there. */
async function keepComment(github, number, marker, report, { create, on = 'pull request' }) {
    const { api, repo, runUrl } = github;
    const head = (0,_marker_js__WEBPACK_IMPORTED_MODULE_2__/* .writeMarker */ .en)('comment', marker);
    const body = head + (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_0__/* .renderMarkdown */ .G)(report, { limit: { characters: bodyLimit - head.length }, runUrl });
    const find = async () => (await ownComments(github, number, on)).find((own) => own.marker.id === marker.id && own.marker.slot === marker.slot);
    await (0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .ask */ .kA)(`comment on the ${on}`, `${scopes[on]}: write`, async () => {
        const existing = await find();
        if (existing) {
            const { run } = existing.marker;
            if ((run.id - marker.run.id || run.attempt - marker.run.attempt) > 0)
                return;
            await api.issues.updateComment({ ...repo, comment_id: existing.id, body });
        }
        else if (create) {
            await (0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .createOnce */ .Ur)((once) => api.issues.createComment({ ...repo, issue_number: number, body, ...once }), find);
        }
    });
}
/** By commit. That there is none is not kept, as GitHub may learn of a merge late. */
const knownPulls = (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_4__/* .memo */ .ph)(() => new Map());
/** The pull request that was merged as this commit. */
async function pullOfCommit(github, commit) {
    const { api, repo } = github;
    const known = knownPulls(github);
    if (known.has(commit))
        return known.get(commit);
    const pulls = await (0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .ask */ .kA)('find the pull request of the commit', 'pull-requests: read', () => api.paginate(api.repos.listPullRequestsAssociatedWithCommit, {
        ...repo,
        commit_sha: commit,
        per_page: 100,
    }));
    const number = pulls.find((pull) => pull.merged_at && pull.merge_commit_sha === commit)?.number;
    if (number !== undefined)
        known.set(commit, number);
    return number;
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
/* harmony export */   tN: () => (/* binding */ ownIssueOf),
/* harmony export */   zK: () => (/* binding */ issueOfEvent)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57697);
/* harmony import */ var _config_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73750);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96584);
/* harmony import */ var _marker_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14329);




const automaticLabel = 'ref-sync-auto';
const syncKind = 'ref-sync';
const syncErrorKind = 'ref-sync-error';
const subjectSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    /** The name of the kind of issue. */
    kind: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /** The unit's ID, and its name. */
    id: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    unit: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
});
const issueMarkerSchema = subjectSchema.extend({
    /** Missing where release 1.0 gave the ID, which several states could share. */
    exact: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().optional(),
    environment: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    /** Equal for two findings that need not be told apart. */
    finding: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    reviewed: _marker_js__WEBPACK_IMPORTED_MODULE_2__/* .reviewedSchema */ .RL.optional(),
    /** Set once the finding is gone or applied. Such an issue approves nothing. */
    resolved: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().optional(),
    /** A digest of the check that wrote the issue, and where it found the unit. Only it can tell that the unit is gone. */
    seen: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ by: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), path: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() }).optional(),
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
/** Anyone can copy a marker into an issue or a pull request, so the author counts as well. */
async function recognise(github, kind, schema, issue) {
    const marker = issue.pull_request ? undefined : (0,_marker_js__WEBPACK_IMPORTED_MODULE_2__/* .readMarker */ .t7)(kind, schema, issue.body);
    return marker && (await github.isSelf(issue.user?.login)) ? ownIssueOf(issue, marker) : undefined;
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
    const lists = await Promise.all((await logins()).map((creator) => api.paginate(api.issues.listForRepo, { ...query, creator }).catch((error) => {
        // Only one of the token's possible logins exists.
        if ((0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .statusOf */ .c2)(error) === 422)
            return undefined;
        throw error;
    })));
    return lists.some(Boolean)
        ? lists.flatMap((list) => list ?? [])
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

/***/ 71831:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ko: () => (/* binding */ createIssue),
/* harmony export */   V$: () => (/* binding */ footerOf),
/* harmony export */   iB: () => (/* binding */ rewriteIssue),
/* harmony export */   oy: () => (/* binding */ resolveIssue),
/* harmony export */   wS: () => (/* binding */ closeIssue)
/* harmony export */ });
/* harmony import */ var _base_printable_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76954);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96584);
/* harmony import */ var _comments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66645);
/* harmony import */ var _marker_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14329);
/* harmony import */ var _own_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54868);





const titleLimit = 256;
const roomForResolution = 500;
const footerOf = ({ runUrl }, notify) => `\n\n${[`[Workflow run](${runUrl})`, notify.join(' ')].filter(Boolean).join(' · ')}\n`;
function bodyOf({ markerKind, marker, text, notify }, github) {
    const first = (0,_marker_js__WEBPACK_IMPORTED_MODULE_2__/* .writeMarker */ .en)(markerKind, marker);
    const last = footerOf(github, notify);
    return first + text(_comments_js__WEBPACK_IMPORTED_MODULE_1__/* .bodyLimit */ .kR - first.length - last.length - roomForResolution) + last;
}
function createIssue(github, title, labels, draft) {
    const { api, repo } = github;
    const body = bodyOf(draft, github);
    const find = async () => {
        const { issues, rollUps } = await (0,_own_js__WEBPACK_IMPORTED_MODULE_3__/* .ownIssues */ .J7)(github);
        const stored = [...issues, ...rollUps].find((issue) => issue.open && issue.body.trim() === body.trim());
        return stored && { ...stored, marker: draft.marker };
    };
    return (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .ask */ .kA)('open an issue', 'issues: write', () => (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .createOnce */ .Ur)(async (once) => {
        const { data } = await api.issues.create({
            ...repo,
            title: (0,_base_printable_js__WEBPACK_IMPORTED_MODULE_4__/* .head */ .d5)(title, titleLimit),
            body,
            labels,
            ...once,
        });
        return (0,_own_js__WEBPACK_IMPORTED_MODULE_3__/* .ownIssueOf */ .tN)(data, draft.marker);
    }, find));
}
/** Text, labels and state change in one request, so that no approval can fall between them. */
async function rewriteIssue(github, number, labels, draft) {
    const { api, repo } = github;
    return (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .ask */ .kA)('edit an issue', 'issues: write', () => api.issues.update({ ...repo, issue_number: number, state: 'open', labels, body: bodyOf(draft, github) }));
}
async function closeIssue(github, number, body, labels) {
    const { api, repo } = github;
    await (0,_client_js__WEBPACK_IMPORTED_MODULE_0__/* .ask */ .kA)('close an issue', 'issues: write', () => api.issues.update({
        ...repo,
        issue_number: number,
        state: 'closed',
        state_reason: 'completed',
        body,
        labels,
    }));
}
/** Closes an issue and takes its fingerprint out. The finding stays readable below the resolution. */
function resolveIssue(github, issue, how, labels) {
    const marker = (0,_marker_js__WEBPACK_IMPORTED_MODULE_2__/* .writeMarker */ .en)('issue', { ...issue.marker, reviewed: undefined, resolved: true });
    const resolution = issue.marker.resolved ? '' : `> ✅ ${how} [Workflow run](${github.runUrl})\n\n`;
    return closeIssue(github, issue.number, (0,_base_printable_js__WEBPACK_IMPORTED_MODULE_4__/* .head */ .d5)(marker + resolution + (0,_marker_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutMarker */ .rR)(issue.body), _comments_js__WEBPACK_IMPORTED_MODULE_1__/* .bodyLimit */ .kR), labels);
}


/***/ }),

/***/ 14329:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DD: () => (/* binding */ reviewedOf),
/* harmony export */   RL: () => (/* binding */ reviewedSchema),
/* harmony export */   en: () => (/* binding */ writeMarker),
/* harmony export */   rR: () => (/* binding */ withoutMarker),
/* harmony export */   t7: () => (/* binding */ readMarker)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57697);


/** The hidden first line by which tfseal knows its own comments and issues. Only the first line counts. */
function writeMarker(kind, data) {
    return `<!-- tfseal:${kind}:1 ${(0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.deflateRawSync)(JSON.stringify(data)).toString('base64')} -->\n`;
}
const withoutMarker = (body) => body.replace(/^<!-- tfseal:\S+ \S+ -->\s*/, '');
function readMarker(kind, schema, body) {
    const [, found, data] = /^<!-- tfseal:([a-z-]+):1 ([A-Za-z\d+/=]+) -->/.exec(body ?? '') ?? [];
    if (found !== kind || data === undefined)
        return undefined;
    try {
        const json = (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.inflateRawSync)(Buffer.from(data, 'base64'), { maxOutputLength: 4 * 1024 * 1024 });
        return schema.parse(JSON.parse(json.toString('utf8')));
    }
    catch {
        return undefined;
    }
}
const reviewedSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    fingerprint: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    inputs: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    scheme: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(2).optional(),
    digests: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional(),
    causes: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()).optional(),
}));
// A change costs about 24 characters of the comment, a cause 5, and a unit 45.
const mostDigests = 500;
const mostCauses = 500;
const mostUnits = 700;
/** The fingerprints of a plan by unit ID. Units past the limit cannot be approved through this marker. */
function reviewedOf(units) {
    const reviews = units.flatMap(({ id, status, plan }) => plan && status === 'changes' ? [{ id, ...plan.review }] : []);
    const fits = (list, most) => reviews.reduce((sum, review) => sum + Object.keys(review[list] ?? {}).length, 0) <= most;
    const [hasDigests, hasCauses] = [fits('changes', mostDigests), fits('causes', mostCauses)];
    return Object.fromEntries(reviews
        .slice(0, mostUnits)
        .map(({ id, fingerprint, inputs, changes, causes = {} }) => [
        id,
        {
            fingerprint,
            inputs,
            scheme: 2,
            digests: hasDigests ? Object.values(changes) : undefined,
            causes: hasCauses ? Object.values(causes) : undefined,
        },
    ]));
}


/***/ }),

/***/ 32794:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ renderJson)
/* harmony export */ });
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23659);
/* harmony import */ var _drift_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16806);


function renderJson(outcome) {
    const { seal } = outcome;
    return (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .sd)({
        ok: outcome.error === undefined,
        command: outcome.command,
        sha256: seal?.sha256,
        createdAt: seal?.createdAt,
        expiresAt: seal?.expiresAt,
        sealPath: seal?.path,
        commit: outcome.commit,
        environment: outcome.environment,
        preview: outcome.preview,
        changes: outcome.changes,
        units: outcome.units.map((unit) => ({
            ...unit,
            status: outcome.command === 'drift' ? (0,_drift_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .driftStatusOf */ .lt)(unit) : unit.status,
            diff: undefined,
        })),
        gate: outcome.gate,
        checks: outcome.checks,
        approval: outcome.approval,
        notes: outcome.notes,
        nextSteps: outcome.nextSteps,
        error: outcome.error,
    });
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


/***/ }),

/***/ 4180:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Nl: () => (/* binding */ renderDiffs),
  zt: () => (/* binding */ renderFailure),
  bF: () => (/* binding */ renderTerminal)
});

// EXTERNAL MODULE: ./node_modules/picocolors/picocolors.js
var picocolors = __webpack_require__(57336);
var picocolors_default = /*#__PURE__*/__webpack_require__.n(picocolors);
// EXTERNAL MODULE: ./src/report/diff-lines.ts
var diff_lines = __webpack_require__(31405);
// EXTERNAL MODULE: ./src/report/drift/wording.ts
var wording = __webpack_require__(16806);
// EXTERNAL MODULE: ./src/base/pieces.ts
var pieces = __webpack_require__(50834);
// EXTERNAL MODULE: ./src/base/printable.ts
var printable = __webpack_require__(76954);
// EXTERNAL MODULE: ./src/report/terminal/layout.ts
var layout = __webpack_require__(67221);
// EXTERNAL MODULE: ./src/base/wording.ts
var base_wording = __webpack_require__(40697);
// EXTERNAL MODULE: ./src/report/wording.ts
var report_wording = __webpack_require__(25594);
;// CONCATENATED MODULE: ./src/report/terminal/units.ts





function units_status(value, colors) {
    const words = value === 'changes' ? value : report_wording/* statusWords */.o7[value];
    if (value === 'failed')
        return colors.red(words);
    if (value === 'applied')
        return colors.green(words);
    return value === 'no-changes' ? colors.dim(words) : colors.yellow(words);
}
function units(outcome, colors) {
    if (outcome.command === 'units')
        return selection(outcome, colors);
    if (outcome.command === 'drift')
        return checked(outcome, colors);
    const isLong = outcome.units.length > mostUnfolded;
    const listed = outcome.units.filter((unit) => !isLong || unit.status !== 'no-changes');
    const shared = sharedReasons(listed);
    const rows = (0,layout/* columns */.YB)(listed.map((unit) => [(0,layout/* label */.Pf)(unit.name), units_status(unit.status, colors), (0,report_wording/* planLineOf */.nX)(unit)]));
    const unchanged = outcome.units.length - listed.length;
    return [
        ...listed.flatMap((unit, index) => {
            const reasons = unit.reasons.filter((reason) => !shared.includes(reason));
            const shown = reasons.length > 3 ? [...reasons.slice(0, 3), `and ${reasons.length - 3} more`] : reasons;
            return [rows[index] ?? '', ...shown.map((reason) => (0,layout/* indent */.pZ)(colors.dim((0,printable/* oneLine */.TN)(reason))))];
        }),
        ...sharedLines(shared, colors),
        ...(unchanged > 0 ? [colors.dim((0,base_wording/* plural */.LS)(unchanged, 'unchanged unit'))] : []),
    ];
}
const mostUnfolded = 25;
function sharedReasons([first, ...others]) {
    if (others.length === 0)
        return [];
    return first?.reasons.filter((reason) => others.every(({ reasons }) => reasons.includes(reason))) ?? [];
}
const sharedLines = (reasons, { dim }) => reasons.map((reason) => dim(`Each of these: ${(0,printable/* oneLine */.TN)(reason)}`));
function checked(outcome, colors) {
    const paints = { clean: colors.green, drift: colors.yellow, error: colors.red, skipped: colors.dim };
    const rows = (0,layout/* columns */.YB)(outcome.units.map((unit) => {
        const found = (0,wording/* driftStatusOf */.lt)(unit);
        return [(0,layout/* label */.Pf)(unit.name), paints[found](found), (0,printable/* oneLine */.TN)((0,wording/* findingOf */.hD)(unit))];
    }));
    return outcome.units.flatMap(({ drift }, index) => [
        rows[index] ?? '',
        ...(drift?.objects ?? []).map((object) => (0,layout/* indent */.pZ)((0,printable/* oneLine */.TN)(`${object.address}: ${(0,wording/* causeWords */.pQ)(object)}`))),
    ]);
}
function selection(outcome, colors) {
    const rows = (0,layout/* columns */.YB)(outcome.units.map(({ name, environment = '', dependsOn }) => [
        (0,layout/* label */.Pf)(name),
        (0,printable/* oneLine */.TN)(environment),
        dependsOn.length > 0 ? `after ${dependsOn.map(layout/* label */.Pf).join(', ')}` : '',
    ]));
    const shared = sharedReasons(outcome.units);
    return [
        ...outcome.units.flatMap(({ reasons }, index) => [
            rows[index] ?? '',
            ...reasons
                .filter((reason) => !shared.includes(reason))
                .map((reason) => (0,layout/* indent */.pZ)(colors.dim((0,printable/* oneLine */.TN)(reason)))),
        ]),
        ...sharedLines(shared, colors),
    ];
}

// EXTERNAL MODULE: ./src/report/headline.ts
var headline = __webpack_require__(14512);
;// CONCATENATED MODULE: ./src/report/terminal.ts









/** A terminal is read from the bottom, so the diffs come first and the verdict last. */
function renderTerminal(outcome, options) {
    const colors = picocolors_default().createColors(options.color);
    const titled = (title, lines) => lines.length ? [colors.bold(title), ...lines.map(layout/* indent */.pZ)] : [];
    const blocks = [
        ...(options.diffs ? outcome.units.map((unit) => diff(unit, colors)) : []),
        titled('Units', units(outcome, colors)),
        titled('Resources', resources(outcome, colors)),
        titled('Checks', (0,layout/* columns */.YB)(outcome.checks.map((check) => checkRow(check, colors)))),
        titled(report_wording/* concernsTitle */.Mc(outcome), concerns(outcome, colors)),
        titled('Gate', findings(outcome, colors)),
        notes(outcome, colors),
        ...outcome.units.map((unit) => failure(report_wording/* ownFailure */.lV(unit, outcome), colors, unit.name)),
        verdict(outcome, colors),
        failure(outcome.error, colors),
        titled('Next', outcome.nextSteps.flatMap(({ text, command }) => command ? [text, (0,layout/* indent */.pZ)(colors.cyan(command))] : [text])),
    ];
    const texts = blocks.filter((lines) => lines.length > 0).map((lines) => lines.join('\n'));
    return `${texts.join('\n\n')}\n`;
}
/** The diffs that `renderTerminal` starts with, in pieces. Joined, a large plan's would be copied several times. */
function* renderDiffs(outcome, options) {
    const colors = picocolors_default().createColors(options.color);
    for (const unit of outcome.units) {
        const parts = diff(unit, colors);
        for (const part of parts) {
            yield* (0,pieces/* piecesOf */.X)(part);
            yield '\n';
        }
        if (parts.length > 0)
            yield '\n';
    }
}
/** Makes the text safe for a terminal, but does not redact it. */
function renderFailure(error, options) {
    return `${failure(error, picocolors_default().createColors(options.color)).join('\n')}\n`;
}
function failure(error, colors, unit) {
    if (!error)
        return [];
    const title = `Error [${error.code}]${unit === undefined ? '' : ` in ${(0,layout/* label */.Pf)(unit)}`}:`;
    return [
        `${colors.bold(colors.red(title))} ${(0,layout/* safe */.gB)(error.message)}`,
        ...(0,layout/* quoted */.TL)(error.detail, colors).map(layout/* indent */.pZ),
        `${colors.bold('What to do:')} ${(0,layout/* safe */.gB)(error.remedy)}`,
    ];
}
function verdict(outcome, colors) {
    const isDrift = outcome.command === 'drift';
    const { tone, text } = isDrift ? (0,wording/* driftHeadlineOf */.tw)(outcome) : (0,headline/* headlineOf */.g)(outcome);
    const paint = { good: colors.green, review: colors.cyan, warning: colors.yellow, bad: colors.red }[tone];
    const { seal, commit, environment, preview } = outcome;
    const facts = Object.entries({
        'SHA-256': seal?.sha256,
        Planned: seal && report_wording/* timeOf */.nR(seal.createdAt),
        Expires: report_wording/* expiryOf */.p1(outcome),
        Seal: seal?.path,
        Commit: commit,
        Environment: environment,
        'Not sealed': preview,
    }).flatMap(([name, value]) => (value ? [[colors.dim(name), (0,printable/* oneLine */.TN)(value)]] : []));
    const summary = [
        report_wording/* totalsOf */.vA(outcome),
        isDrift ? (0,wording/* driftTallyOf */.Nz)(outcome) : report_wording/* tallyOf */.sv(outcome),
        report_wording/* provisionalOf */.g$(outcome),
        report_wording/* approvalOf */.xf(outcome, printable/* oneLine */.TN),
    ];
    const details = [...summary.filter((line) => line !== undefined), ...(0,layout/* columns */.YB)(facts)];
    return [colors.bold(paint(text)), ...details.map(layout/* indent */.pZ)];
}
function diff(unit, colors) {
    if (!unit.diff?.trim() || (unit.status === 'no-changes' && unit.concerns.length === 0))
        return [];
    const [title, body] = [colors.bold(`── ${(0,layout/* label */.Pf)(unit.name)} ──`), unit.diff.replace(/^\n+/, '').trimEnd()];
    // A diff can have millions of lines, so it is taken apart only to colour it.
    if (!colors.isColorSupported)
        return [title, '', body];
    const lines = (0,diff_lines/* diffLines */.P)(body).map(({ text, marker }) => {
        if (!marker)
            return text;
        return (marker.symbol === '+' ? colors.green : marker.symbol === '~' ? colors.yellow : colors.red)(text);
    });
    return [title, '', lines.join('\n')];
}
function resources(outcome, colors) {
    if (!report_wording/* stoppedPartWay */.ce(outcome))
        return [];
    return (0,layout/* columns */.YB)(outcome.units.flatMap(({ name, resources: planned = [] }) => planned.map((resource) => [
        units_status(resource.status, colors),
        (0,printable/* oneLine */.TN)(resource.action),
        place(outcome, name, resource.address),
    ])));
}
function checkRow({ name, result, detail }, colors) {
    const paint = result === 'passed' ? colors.green : result === 'refused' ? colors.red : colors.dim;
    return [paint(result.replace('-', ' ')), (0,printable/* oneLine */.TN)(name), (0,printable/* oneLine */.TN)(detail)];
}
function concerns(outcome, colors) {
    return report_wording/* concernsToShow */.eQ(outcome).map(({ unit, concern }) => {
        const paint = report_wording/* isDestructive */.TI(concern) ? colors.red : colors.yellow;
        const kind = paint(report_wording/* concernWords */.iw[concern.kind]);
        return `${[kind, place(outcome, unit, concern.address)].join(' ').trimEnd()}: ${concern.message}`;
    });
}
function findings(outcome, colors) {
    return outcome.gate.findings.map(({ severity, layer, rule, unit, address, message }) => {
        const kind = severity === 'deny' ? colors.red('Denied') : colors.yellow('Warning');
        const source = (0,printable/* oneLine */.TN)(rule === layer || rule === '' ? layer : `${layer}/${rule}`);
        return `${`${kind} [${source}] ${place(outcome, unit, address)}`.trimEnd()}: ${message}`;
    });
}
function notes(outcome, colors) {
    return outcome.notes.flatMap(({ level, message, table = [] }) => [
        `${level === 'warning' ? colors.yellow('Warning:') : colors.cyan('Note:')} ${message}`,
        ...(0,layout/* columns */.YB)(table.map((cells) => cells.map(printable/* oneLine */.TN))).map(layout/* indent */.pZ),
    ]);
}
function place(outcome, unit, address) {
    const where = outcome.units.length !== 1 && unit !== '' ? `in ${(0,layout/* label */.Pf)(unit)}` : '';
    return (0,printable/* oneLine */.TN)([address, where].filter(Boolean).join(' '));
}


/***/ }),

/***/ 67221:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pf: () => (/* binding */ label),
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   YB: () => (/* binding */ columns),
/* harmony export */   gB: () => (/* binding */ safe),
/* harmony export */   pZ: () => (/* binding */ indent)
/* harmony export */ });
/* harmony import */ var _base_printable_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76954);
/* harmony import */ var _base_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40697);


const safe = (text) => (0,_base_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .revealInvisible */ .hR)((0,_base_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .stripControls */ .$Y)(text)).trimEnd();
/** Another program's output, set off by a bar. */
const quoted = (text, { dim }) => (text ? safe(text).split('\n') : []).map((line) => `${dim('│')} ${line}`.trimEnd());
const label = (unit) => (0,_base_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)((0,_base_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .labelOf */ .Wy)(unit));
const indent = (text) => `  ${text.replaceAll('\n', '\n    ')}`;
/** One very long cell sticks out, so that it does not push every other row aside. */
const maxColumn = 60;
function columns(rows) {
    const widthOf = (cell) => (0,_base_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .stripControls */ .$Y)(cell).length;
    const widths = [];
    for (const cells of rows) {
        cells.forEach((cell, index) => (widths[index] = Math.min(maxColumn, Math.max(widths[index] ?? 0, widthOf(cell)))));
    }
    const pad = (cell, index) => cell + ' '.repeat(Math.max(0, (widths[index] ?? 0) - widthOf(cell)));
    return rows.map((cells) => cells.map(pad).join('  ').trimEnd());
}


/***/ }),

/***/ 79541:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cy: () => (/* binding */ move),
/* harmony export */   DG: () => (/* binding */ newShelf),
/* harmony export */   eQ: () => (/* binding */ shelvesIn),
/* harmony export */   pK: () => (/* binding */ putBack)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


const prefix = 'displaced-';
const homeIn = (root) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, '.tfseal');
/** Where a checkout's own files wait: in the checkout, to survive a kill, but not in a directory that may be deployed whole. */
function newShelf(root) {
    node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync(homeIn(root), { recursive: true, mode: 0o700 });
    return node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(homeIn(root), prefix));
}
/** Those that another process had to leave. */
function shelvesIn(root) {
    const names = node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(homeIn(root)) ? node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync(homeIn(root)) : [];
    return names.filter((name) => name.startsWith(prefix)).map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(homeIn(root), name));
}
/** Moves all that is on a shelf back, in place of what a seal put there. */
function putBack(shelf, root) {
    moveAll(shelf, root);
    node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync(shelf, { recursive: true });
    if (node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync(homeIn(root)).length === 0)
        node_fs__WEBPACK_IMPORTED_MODULE_0__.rmdirSync(homeIn(root));
}
function moveAll(from, to) {
    for (const entry of node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync(from, { withFileTypes: true })) {
        const [aside, target] = [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(from, entry.name), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(to, entry.name)];
        const isMerged = entry.isDirectory() && node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync(target, { throwIfNoEntry: false })?.isDirectory();
        if (!isMerged)
            node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync(target, { force: true });
        (isMerged ? moveAll : move)(aside, target);
    }
}
function move(from, to) {
    node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(to), { recursive: true });
    try {
        node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync(from, to);
    }
    catch (error) {
        if (!(error instanceof Error && 'code' in error && error.code === 'EXDEV'))
            throw error;
        node_fs__WEBPACK_IMPORTED_MODULE_0__.cpSync(from, to, { recursive: true, verbatimSymlinks: true, preserveTimestamps: true });
        node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync(from, { recursive: true });
    }
}


/***/ }),

/***/ 22542:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ storeWithheld)
/* harmony export */ });
/* harmony import */ var _base_memo_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59987);
/* harmony import */ var _base_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40697);
/* harmony import */ var _keys_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78453);



/** Encrypts and stores the text that the log withholds, and says for each unit why, and how to read it. */
async function storeWithheld(log, keys, store) {
    // One file for all units with the same readers, as a passphrase takes over a second for each.
    const byReaders = new Map();
    for (const entry of log.withheld())
        if (entry.text !== '')
            (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .addTo */ .DN)(byReaders, entry.recipients.toSorted().join(), entry);
    const notes = [];
    for (const [index, entries] of [...byReaders.values()].entries()) {
        const fate = await keep(entries, `withheld${index === 0 ? '' : `-${index + 1}`}.log.age`, keys, store);
        for (const { unit, why } of entries) {
            const message = `The output of ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .labelOf */ .Wy)(unit)} is withheld, as ${why} and the secrets in it are not known. ${fate}`;
            notes.push({ level: 'warning', message });
        }
    }
    return notes;
}
async function keep(entries, name, keys, store) {
    const readers = readersOf(entries[0]?.recipients ?? [], keys);
    if (!readers)
        return 'There is no key to encrypt it with, so it was dropped. To keep it next time, give a public key as `recipients`.';
    const text = entries.map(({ unit, text: printed }) => `##### ${unit}\n\n${printed}`).join('\n');
    try {
        const { where, file, fetch } = await store(name, await (0,_keys_js__WEBPACK_IMPORTED_MODULE_0__/* .encrypterFor */ .Kc)(readers).encrypt(text));
        const commands = [...(fetch ? [fetch] : []), `tfseal decrypt ${file}`].map((line) => `\`${line}\``);
        return `It is kept, encrypted, in ${where}. To read it, set TFSEAL_KEY to the key and run ${commands.join(', then ')}.`;
    }
    catch (error) {
        // The text of the error is left out, as it would quote a private key that was given as a recipient.
        const cause = error instanceof Error && 'syscall' in error ? 'written to the disk' : 'encrypted to its recipients';
        return `It could not be ${cause}, so it was dropped.`;
    }
}
function readersOf(own, { key, recipients = [] }) {
    const ofJob = [...recipients, ...(key && 'recipients' in key ? key.recipients : [])];
    const chosen = own.length > 0 ? [...own] : ofJob;
    return chosen.length > 0 ? { recipients: chosen } : key;
}


/***/ })

};
