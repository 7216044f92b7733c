export const id = 308;
export const ids = [308];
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

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   present: () => (/* binding */ present)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(91659);
/* harmony import */ var _config_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(97235);
/* harmony import */ var _report_json_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(32794);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(84729);
/* harmony import */ var _report_publish_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4617);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4180);
/* harmony import */ var _runner_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(3197);










const lastWordsMs = 1500;
/** Gives a result to the runner and to GitHub: outputs, reports, the comment, the log and the exit code. */
async function present(action, { outcome, outputs: given, announce }, runtime) {
    const reportPath = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,_runner_js__WEBPACK_IMPORTED_MODULE_9__/* .keptDirectory */ .Un)('report'), 'report.json');
    let report = (0,_report_publish_js__WEBPACK_IMPORTED_MODULE_7__/* .publish */ .m)(outcome, runtime.redactor);
    const outputs = {
        ...given,
        ...action.outputsOf?.(report),
        'failure-reason': report.error?.code,
        'report-path': reportPath,
    };
    for (const [name, value] of Object.entries(outputs))
        _actions_core__WEBPACK_IMPORTED_MODULE_3__.setOutput(name, value ?? '');
    writeReports(report, reportPath);
    const cancelled = runtime.cancellation.requested.aborted;
    const note = await Promise.race([
        announce?.(report),
        ...(cancelled ? [(0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(lastWordsMs, undefined)] : []),
    ]);
    if (note) {
        report = (0,_report_publish_js__WEBPACK_IMPORTED_MODULE_7__/* .publish */ .m)({ ...outcome, notes: [...outcome.notes, note] }, runtime.redactor);
        writeReports(report, reportPath);
    }
    await (0,_runner_js__WEBPACK_IMPORTED_MODULE_9__/* .printInertPieces */ .fE)(logOf(report));
    annotate(report);
    process.exitCode = report.error ? 1 : 0;
    if (cancelled)
        process.stdout.write('', () => process.exit());
}
function* logOf(report) {
    if (report.command !== 'apply')
        yield* (0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_8__/* .renderDiffs */ .Nl)(report, { color: false });
    yield (0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_8__/* .renderTerminal */ .bF)(report, { color: false, diffs: false });
}
function writeReports(report, reportPath) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(reportPath, `${(0,_report_json_js__WEBPACK_IMPORTED_MODULE_5__/* .renderJson */ .h)(report)}\n`);
    const summary = process.env.GITHUB_STEP_SUMMARY;
    // The runner's masks can make the text longer, and a summary over the limit is dropped whole.
    if (summary)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(summary, (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_6__/* .renderMarkdown */ .G)(report, { limit: { bytes: _config_text_js__WEBPACK_IMPORTED_MODULE_4__/* .megabyte */ .H7 - 16 * 1024 } }));
}
// GitHub shows ten annotations of a type for each step, and the verdict needs one of them.
const mostFindings = 9;
function annotate({ command, gate, notes, error }) {
    for (const severity of ['deny', 'warn']) {
        const findings = command === 'apply' ? [] : gate.findings.filter((finding) => finding.severity === severity);
        for (const { rule, unit, address, message, file, line } of findings.slice(0, mostFindings)) {
            const place = [unit, address].filter(Boolean).join(', ');
            _actions_core__WEBPACK_IMPORTED_MODULE_3__[severity === 'deny' ? 'error' : 'warning'](`${place}: ${message}`, {
                title: `tfseal: ${rule}`,
                file,
                startLine: line,
            });
        }
    }
    for (const { level, message, table } of notes)
        if (!table)
            _actions_core__WEBPACK_IMPORTED_MODULE_3__[level](message);
    if (error)
        _actions_core__WEBPACK_IMPORTED_MODULE_3__.error(`${error.message} ${error.remedy}`, { title: `tfseal: ${error.code}` });
}


/***/ }),

/***/ 32794:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ renderJson)
/* harmony export */ });
/* harmony import */ var _changes_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62315);
/* harmony import */ var _drift_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16806);


function renderJson(outcome) {
    const { seal } = outcome;
    return (0,_changes_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .sd)({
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

/***/ 29073:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Y: () => (/* binding */ stripControls),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   _0: () => (/* binding */ stripInvisible),
/* harmony export */   d5: () => (/* binding */ head),
/* harmony export */   hR: () => (/* binding */ revealInvisible)
/* harmony export */ });
/* eslint-disable no-control-regex -- control characters are this file's subject */
const escapeSequences = /(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\x1b[()][0-9A-B]/g;
const controls = /[\x00-\x08\x0b-\x1f\x7f-\x9f]/g;
const invisible = /[\p{Default_Ignorable_Code_Point}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;
/** Removes colour codes and every control character but the line feed and the tab. */
function stripControls(text) {
    return text.replace(escapeSequences, '').replace(controls, '');
}
function stripInvisible(text) {
    return text.replace(invisible, '');
}
/** Spells out the characters that could hide or reorder what a reviewer reads. */
function revealInvisible(text) {
    return text.replace(invisible, (character) => {
        return `<U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}>`;
    });
}
/** Also safe for names, which `publish` leaves as they are because they are keys. */
function oneLine(text) {
    return revealInvisible(stripControls(text)).replace(/[\n\t]+/g, ' ');
}
/** The first `length` UTF-16 units, or one fewer where that would split a surrogate pair. */
function head(text, length) {
    const splitsPair = (text.codePointAt(length - 1) ?? 0) > 0xffff;
    return text.slice(0, Math.max(0, splitsPair ? length - 1 : length));
}


/***/ }),

/***/ 4617:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ publish)
/* harmony export */ });
/* harmony import */ var _printable_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29073);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25594);


const published = Symbol('published');
function publish(outcome, redactor) {
    const clean = (text) => cleanText(text, redactor);
    const { approval, error, gate } = outcome;
    return {
        [published]: true,
        command: outcome.command,
        changes: outcome.changes,
        commit: outcome.commit,
        environment: outcome.environment,
        seal: outcome.seal,
        preview: outcome.preview && clean(outcome.preview),
        units: outcome.units.map((unit) => cleanUnit(unit, clean, redactor)),
        gate: {
            allowed: gate.allowed,
            findings: gate.findings.map((finding) => ({
                ...finding,
                rule: clean(finding.rule),
                address: finding.address && clean(finding.address),
                message: clean(finding.message),
            })),
        },
        checks: outcome.checks.map((check) => ({ ...check, detail: clean(check.detail) })),
        approval: approval && { ...approval, approver: approval.approver && clean(approval.approver) },
        notes: [...outcome.notes, ...withheldOutputs(outcome, redactor)].map(({ level, message, table }) => ({
            level,
            message: clean(message),
            table: table?.map((row) => row.map(clean)),
        })),
        nextSteps: outcome.nextSteps.map(({ text, command }) => ({
            text: clean(text),
            command: command && clean(command),
        })),
        error: error && cleanFailure(error, clean),
    };
}
const isSecret = (output, redactor) => output.some((part) => redactor.holdsSecret(part));
function withheldOutputs({ units }, redactor) {
    return units.flatMap(({ name, outputs = {} }) => {
        const names = Object.entries(outputs).flatMap((output) => (isSecret(output, redactor) ? output[0] : []));
        const message = `These outputs of ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .labelOf */ .Wy)(name)} hold a secret, and are left out: ${names.join(', ')}.`;
        return names.length > 0 ? [{ level: 'notice', message }] : [];
    });
}
function cleanUnit(unit, clean, redactor) {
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
        diff: cleanDiff(unit, redactor),
        concerns: unit.concerns.map(({ kind, address, message }) => ({
            kind,
            address: address && clean(address),
            message: clean(message),
        })),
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
        error: unit.error && cleanFailure(unit.error, clean),
    };
}
const cleanDiffs = new WeakMap();
/** A plan is published for its manifest, its seal and its report. A diff is read again only if a secret was learnt. */
function cleanDiff(unit, redactor) {
    const { diff } = unit;
    if (!diff)
        return diff;
    const { revision } = redactor;
    const last = cleanDiffs.get(unit);
    if (last?.diff === diff && last.redactor === redactor && last.revision === revision)
        return last.text;
    const text = cleanText(diff, redactor);
    cleanDiffs.set(unit, { diff, redactor, revision, text });
    return text;
}
function cleanFailure({ code, message, remedy, detail }, clean) {
    return { code, message: clean(message), remedy: clean(remedy), detail: detail && clean(detail) };
}
function cleanText(text, redactor) {
    // A colour code may split a secret, and a secret may itself hold a control character: look both ways.
    const plain = (0,_printable_js__WEBPACK_IMPORTED_MODULE_1__/* .stripControls */ .$Y)(text) === text ? text : (0,_printable_js__WEBPACK_IMPORTED_MODULE_1__/* .stripControls */ .$Y)(redactor.scrub(text));
    const scrubbed = redactor.scrub(plain);
    if ((0,_printable_js__WEBPACK_IMPORTED_MODULE_1__/* .stripInvisible */ ._0)(scrubbed) === scrubbed)
        return scrubbed;
    const lines = scrubbed.split('\n').map((line) => {
        const joined = (0,_printable_js__WEBPACK_IMPORTED_MODULE_1__/* .stripInvisible */ ._0)(line);
        const rescrubbed = joined === line ? line : redactor.scrub(joined);
        return rescrubbed === joined ? (0,_printable_js__WEBPACK_IMPORTED_MODULE_1__/* .revealInvisible */ .hR)(line) : rescrubbed;
    });
    return lines.join('\n');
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
// EXTERNAL MODULE: ./src/report/pieces.ts
var pieces = __webpack_require__(22491);
// EXTERNAL MODULE: ./src/report/printable.ts
var printable = __webpack_require__(29073);
// EXTERNAL MODULE: ./src/report/terminal/layout.ts
var layout = __webpack_require__(67221);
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
        ...(unchanged > 0 ? [colors.dim((0,report_wording/* plural */.LS)(unchanged, 'unchanged unit'))] : []),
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

// EXTERNAL MODULE: ./src/report/verdict.ts
var verdict = __webpack_require__(90687);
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
        terminal_verdict(outcome, colors),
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
function terminal_verdict(outcome, colors) {
    const isDrift = outcome.command === 'drift';
    const { tone, text } = isDrift ? (0,wording/* driftVerdictOf */.Ux)(outcome) : (0,verdict/* verdictOf */.V)(outcome);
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
/* harmony import */ var _printable_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(29073);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25594);


const safe = (text) => (0,_printable_js__WEBPACK_IMPORTED_MODULE_1__/* .revealInvisible */ .hR)((0,_printable_js__WEBPACK_IMPORTED_MODULE_1__/* .stripControls */ .$Y)(text)).trimEnd();
/** Another program's output, set off by a bar. */
const quoted = (text, { dim }) => (text ? safe(text).split('\n') : []).map((line) => `${dim('│')} ${line}`.trimEnd());
const label = (unit) => (0,_printable_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)((0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .labelOf */ .Wy)(unit));
const indent = (text) => `  ${text.replaceAll('\n', '\n    ')}`;
/** One very long cell sticks out, so that it does not push every other row aside. */
const maxColumn = 60;
function columns(rows) {
    const widthOf = (cell) => (0,_printable_js__WEBPACK_IMPORTED_MODULE_1__/* .stripControls */ .$Y)(cell).length;
    const widths = [];
    for (const cells of rows) {
        cells.forEach((cell, index) => (widths[index] = Math.min(maxColumn, Math.max(widths[index] ?? 0, widthOf(cell)))));
    }
    const pad = (cell, index) => cell + ' '.repeat(Math.max(0, (widths[index] ?? 0) - widthOf(cell)));
    return rows.map((cells) => cells.map(pad).join('  ').trimEnd());
}


/***/ })

};
