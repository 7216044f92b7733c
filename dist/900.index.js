export const id = 900;
export const ids = [900];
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
