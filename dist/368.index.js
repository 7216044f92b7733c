export const id = 368;
export const ids = [368];
export const modules = {

/***/ 32794:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ renderJson)
/* harmony export */ });
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23659);
/* harmony import */ var _drift_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16806);


/** The kind of a way out is no part of the report's format. */
const inWords = (told) => ({ ...told, way: undefined });
function renderJson(outcome) {
    const { seal } = outcome;
    return (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .sd)({
        /** False if there is an `error`. */
        ok: outcome.error === undefined,
        command: outcome.command,
        /** The hash of the seal, if there is one. */
        sha256: seal?.sha256,
        createdAt: seal?.createdAt,
        expiresAt: seal?.expiresAt,
        sealPath: seal?.path,
        commit: outcome.commit,
        environment: outcome.environment,
        /** Why a successful plan was not sealed. */
        preview: outcome.preview,
        /** Whether any unit has something to apply. */
        changes: outcome.changes,
        units: outcome.units.map((unit) => ({
            ...unit,
            status: outcome.command === 'drift' ? (0,_drift_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .driftStatusOf */ .lt)(unit) : unit.status,
            diff: undefined,
            changes: undefined,
            error: unit.error && inWords(unit.error),
        })),
        /** It is not `allowed` after a denial, nor after a failure before the gate had passed the change. */
        gate: outcome.gate,
        /** The checks before an apply, in order. */
        checks: outcome.checks,
        approval: outcome.approval,
        /** Warnings about the whole change, each with a `level` and a `message`. */
        notes: outcome.notes.map(inWords),
        /** How to go on. */
        nextSteps: outcome.nextSteps.map(({ text, command }) => ({ text, command })),
        /** The failure's `code`, `message` and `remedy`, and the engine's text as `detail`. */
        error: outcome.error && inWords(outcome.error),
    });
}


/***/ }),

/***/ 35074:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  O1: () => (/* binding */ renderChanges),
  Nl: () => (/* binding */ renderDiffs),
  zt: () => (/* binding */ renderFailure),
  bF: () => (/* binding */ renderTerminal)
});

// EXTERNAL MODULE: ./node_modules/picocolors/picocolors.js
var picocolors = __webpack_require__(57336);
var picocolors_default = /*#__PURE__*/__webpack_require__.n(picocolors);
// EXTERNAL MODULE: ./src/base/group-by.ts
var group_by = __webpack_require__(39338);
// EXTERNAL MODULE: ./src/changes/groups/group.ts + 4 modules
var group = __webpack_require__(94642);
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
// EXTERNAL MODULE: ./src/report/beside-diff.ts
var beside_diff = __webpack_require__(46576);
;// CONCATENATED MODULE: ./src/report/terminal/beside-diff.ts




function renames(outcome, { cyan }) {
    return (0,beside_diff/* renamesToShow */.M3)(outcome).flatMap(({ units, blocks }) => [
        `To keep these objects, add to the root module of ${units.length > 1 ? 'each of ' : ''}${(0,base_wording/* few */.H$)(units.map(layout/* label */.Pf))}:`,
        ...blocks.flatMap((block) => (0,layout/* safe */.gB)(block).split('\n')).map((line) => `  ${cyan(line)}`),
    ]);
}
function unseen(outcome, { yellow }) {
    return (0,beside_diff/* unseenToShow */.Vg)(outcome).map(({ item: { kind, name, detail, command }, units }) => {
        const where = outcome.units.length > 1 ? ` (${(0,base_wording/* few */.H$)(units.map(layout/* label */.Pf), 3)})` : '';
        const end = command ? `: ${(0,beside_diff/* commandLine */.ay)(command)}` : '.';
        return `${yellow(beside_diff/* unseenWords */.CL[kind])} ${(0,printable/* oneLine */.TN)(`${name}${where} ${detail}`)}${end}`;
    });
}

// EXTERNAL MODULE: ./src/report/hook-reports.ts
var hook_reports = __webpack_require__(90761);
;// CONCATENATED MODULE: ./src/report/terminal/hook-reports.ts



function hookReports(outcome, colors) {
    return (0,hook_reports/* hookReportsOf */.q)(outcome).map(({ text, units, hasFailed }) => [
        colors.bold(`Report of the after-plan hook${hasFailed ? ', which failed,' : ''} in ${(0,base_wording/* few */.H$)(units.map(layout/* label */.Pf))}`),
        ...(0,layout/* quoted */.TL)(text, colors).map(layout/* indent */.pZ),
    ]);
}

// EXTERNAL MODULE: ./src/base/memo.ts
var memo = __webpack_require__(59987);
// EXTERNAL MODULE: ./src/report/diff-lines.ts
var diff_lines = __webpack_require__(31405);
// EXTERNAL MODULE: ./src/report/groups.ts
var report_groups = __webpack_require__(56900);
;// CONCATENATED MODULE: ./src/report/terminal/groups.ts




const actionColors = {
    delete: 'red',
    replace: 'red',
    unknown: 'red',
    create: 'green',
};
const lineColors = { '+': 'green', '-': 'red', '~': 'yellow', '#': 'dim' };
/** One change, however many units and instances have it. A terminal has no other page, so every one is named. */
function groupLines(group, unitCount, colors) {
    const { action, members, units } = group;
    const address = (0,report_groups/* addressOf */.ci)(group);
    const title = [
        colors[actionColors[action] ?? 'yellow'](report_groups/* actionWords */.Iv[action]),
        colors.bold((0,printable/* oneLine */.TN)(address)),
        members.length > units.length ? `(${(0,base_wording/* plural */.LS)(members.length, 'instance')})` : '',
        whereIs(units, unitCount),
    ];
    const namesOf = (some) => (0,report_groups/* placesOf */.ek)(some, address)
        .map(({ instances, units: names }) => [instances, units.length > 1 ? names : []]
        .filter(({ length }) => length > 0)
        .map((list) => list.join(', '))
        .join(' in '))
        .map(printable/* oneLine */.TN)
        .join('; ');
    const isNamed = [1, unitCount].includes(units.length) && members.every((member) => member.address === address);
    const body = [
        ...(0,report_groups/* linesOf */.Dx)(group).map(({ symbol, text }) => colors[lineColors[symbol]](`${symbol} ${(0,printable/* oneLine */.TN)(text)}`)),
        ...(group.columns.length > 0
            ? table(group, namesOf, colors)
            : isNamed
                ? []
                : (0,layout/* wrapped */.ky)('In:', namesOf(members)).map(colors.dim)),
    ];
    return [title.filter(Boolean).join(' '), ...body.map((line) => line && `  ${line}`)];
}
function whereIs(units, unitCount) {
    if (unitCount === 1)
        return '';
    if (units.length === 1)
        return `in ${units.map(layout/* label */.Pf).join()}`;
    return `in ${units.length === unitCount && unitCount > 2 ? 'all ' : ''}${units.length} units`;
}
const namedInRow = 3;
function table(group, namesOf, colors) {
    const [headings = '', ...rows] = (0,layout/* columns */.YB)([
        [...group.columns.map(({ heading }) => (0,printable/* oneLine */.TN)(heading)), 'where'],
        ...group.variants.map(({ values, members }) => [
            ...values.map(printable/* oneLine */.TN),
            members.length > namedInRow ? `these ${members.length}:` : namesOf(members),
        ]),
    ]);
    return [
        '',
        colors.dim(headings),
        ...group.variants.flatMap(({ members }, index) => [
            rows[index] ?? '',
            ...(members.length > namedInRow ? (0,layout/* wrapped */.ky)(' ', namesOf(members)).map(colors.dim) : []),
        ]),
    ];
}

;// CONCATENATED MODULE: ./src/report/terminal/plans.ts







/** Each change once. Drift, and a unit whose changes are not listed, have the engine's text instead. */
function* groupedPlans({ command, units }, colors) {
    const isListed = (unit) => command !== 'drift' && Boolean(unit.changes?.length);
    const { groups } = (0,group/* groupChanges */.t)(command === 'drift' ? [] : units);
    for (const unit of units)
        if (!isListed(unit))
            yield enginesText(unit, colors);
    yield* warningsOf(units.filter(isListed), colors);
    for (const group of groups)
        yield [groupLines(group, units.length, colors).join('\n')];
    yield (0,report_groups/* legendOf */.BM)(groups).map(([placeholder, meaning]) => colors.dim(`${placeholder} is ${meaning}.`));
}
/** The engine prints its warnings after the plan, and only they start at the margin with this word. */
function warningsOf(units, colors) {
    const warned = new Map();
    for (const { name, diff = '' } of units) {
        const start = diff.indexOf('\nWarning: ');
        if (start >= 0)
            (0,memo/* addTo */.DN)(warned, diff.slice(start + 1), (0,layout/* label */.Pf)(name));
    }
    return [...warned].map(([text, names]) => [
        colors.bold(`The engine warns in ${(0,base_wording/* few */.H$)(names)}`),
        (0,layout/* quoted */.TL)(text, colors).map(layout/* indent */.pZ).join('\n'),
    ]);
}
function enginesText(unit, colors) {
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
        ...(options.diffs ? groupedPlans(outcome, colors) : []),
        titled('Units', units(outcome, colors)),
        titled('Resources', resources(outcome, colors)),
        titled('Checks', (0,layout/* columns */.YB)(outcome.checks.map((check) => checkRow(check, colors)))),
        titled(report_wording/* concernsTitle */.Mc(outcome), [
            ...concerns(outcome, colors, true),
            ...outliers(outcome, colors),
            ...concerns(outcome, colors, false),
        ]),
        titled('Looks renamed', renames(outcome, colors)),
        titled('Runs without showing in the diff', unseen(outcome, colors)),
        titled('Gate', findings(outcome, colors)),
        ...hookReports(outcome, colors),
        notes(outcome, colors),
        ...outcome.units.map((unit) => failure(report_wording/* ownFailure */.lV(unit, outcome), colors, unit.name)),
        verdict(outcome, colors),
        failure(outcome.error, colors),
        titled('Next', outcome.nextSteps.flatMap(({ text, command }) => command ? [text, (0,layout/* indent */.pZ)(colors.cyan(command))] : [text])),
    ];
    const texts = blocks.filter((lines) => lines.length > 0).map((lines) => lines.join('\n'));
    return `${texts.join('\n\n')}\n`;
}
/** The plans as the engine prints them, in pieces. Joined, a large plan's would be copied several times. */
function renderDiffs(outcome, options) {
    const colors = picocolors_default().createColors(options.color);
    return inPieces(outcome.units.map((unit) => enginesText(unit, colors)));
}
/** The grouped changes that `renderTerminal` starts with, in pieces. */
function renderChanges(outcome, options) {
    return inPieces(groupedPlans(outcome, picocolors_default().createColors(options.color)));
}
function* inPieces(blocks) {
    for (const parts of blocks) {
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
        Preview: preview,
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
function resources(outcome, colors) {
    if (!report_wording/* stoppedPartWay */.ce(outcome))
        return [];
    return (0,layout/* columns */.YB)(outcome.units.flatMap(({ name, resources: planned = [] }) => planned.map((resource) => [
        units_status(resource.status, colors),
        (0,printable/* oneLine */.TN)(resource.action),
        place(outcome, [name], resource.address),
    ])));
}
function checkRow({ name, result, detail }, colors) {
    const paint = result === 'passed' ? colors.green : result === 'refused' ? colors.red : colors.dim;
    return [paint(result.replace('-', ' ')), (0,printable/* oneLine */.TN)(name), (0,printable/* oneLine */.TN)(detail)];
}
function concerns(outcome, colors, destructive) {
    const shown = report_wording/* concernsToShow */.eQ(outcome)
        .filter(({ concern }) => report_wording/* isDestructive */.TI(concern) === destructive);
    const alike = (0,group_by/* groupBy */.$)(shown, ({ concern }) => JSON.stringify([concern.kind, concern.address, concern.message]));
    return [...alike.values()].flatMap((same) => {
        const concern = same[0]?.concern;
        if (!concern)
            return [];
        const names = [...new Set(same.map(({ unit }) => unit))];
        const paint = destructive ? colors.red : colors.yellow;
        const kind = paint(report_wording/* concernWords */.iw[concern.kind]);
        return `${[kind, place(outcome, names, concern.address)].join(' ').trimEnd()}${report_wording/* restOf */.Y6(concern.message)}`;
    });
}
function outliers(outcome, colors) {
    if (outcome.command === 'apply' || outcome.command === 'drift')
        return [];
    return (0,group/* groupChanges */.t)(outcome.units).outliers.map(({ unit, address, reason }) => `${colors.yellow('Differs')} ${place(outcome, [unit], address)}: ${(0,printable/* oneLine */.TN)(reason)}`);
}
function findings(outcome, colors) {
    return outcome.gate.findings.map(({ severity, layer, rule, unit, address, message }) => {
        const kind = severity === 'deny' ? colors.red('Denied') : colors.yellow('Warning');
        const source = (0,printable/* oneLine */.TN)(rule === layer || rule === '' ? layer : `${layer}/${rule}`);
        return `${`${kind} [${source}] ${place(outcome, [unit], address)}`.trimEnd()}: ${message}`;
    });
}
function notes(outcome, colors) {
    return outcome.notes.flatMap(({ level, message, table = [] }) => [
        `${level === 'warning' ? colors.yellow('Warning:') : colors.cyan('Note:')} ${message}`,
        ...(0,layout/* columns */.YB)(table.map((cells) => cells.map(printable/* oneLine */.TN))).map(layout/* indent */.pZ),
    ]);
}
function place(outcome, names, address) {
    const named = names.filter((name) => name !== '').map(layout/* label */.Pf);
    const isAll = named.length > 2 && named.length === outcome.units.length;
    const list = isAll ? `all ${named.length} units` : named.join(', ');
    const where = outcome.units.length !== 1 && list !== '' ? `in ${list}` : '';
    return (0,printable/* oneLine */.TN)([address, where].filter(Boolean).join(' '));
}


/***/ }),

/***/ 22542:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ storeWithheld)
/* harmony export */ });
/* harmony import */ var _base_memo_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59987);
/* harmony import */ var _base_system_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30379);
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
        const cause = (0,_base_system_error_js__WEBPACK_IMPORTED_MODULE_3__/* .isSystemError */ .O)(error) ? 'written to the disk' : 'encrypted to its recipients';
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
