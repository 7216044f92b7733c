export const id = 672;
export const ids = [672];
export const modules = {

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

/***/ 33027:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ Scratch)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


/** The 0700 directory that holds everything in clear. It goes on every exit that runs any code, unless it is handed over. */
class Scratch {
    parent;
    #root;
    #count = 0;
    #isHandedOver = false;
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
    /** Whether a write fails for want of room. */
    isFull() {
        let probe;
        try {
            probe = this.path('probe');
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(probe, Buffer.alloc(256 * 1024));
            return false;
        }
        catch (error) {
            return error instanceof Error && 'code' in error && /^(ENOSPC|EDQUOT|EFBIG)$/.test(String(error.code));
        }
        finally {
            if (probe)
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(probe, { force: true });
        }
    }
    /** Leaves the directory to the process that is told the path of this note. That one has to remove it. */
    handOver(note) {
        const path = this.path('hand-over.json');
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(path, note, { mode: 0o600 });
        this.#isHandedOver = true;
        return path;
    }
    remove() {
        if (!this.#root || this.#isHandedOver)
            return;
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(this.#root, { recursive: true, force: true, maxRetries: 3 });
        this.#root = undefined;
    }
}


/***/ }),

/***/ 37010:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ driftOf),
/* harmony export */   _: () => (/* binding */ isOutside)
/* harmony export */ });
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23659);
/* harmony import */ var _concerns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64024);
/* harmony import */ var _counts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35269);
/* harmony import */ var _model_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(70180);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54799);





/** What an apply would have to do. A refresh that leads to no change is not drift. */
function driftOf(plan) {
    const refreshed = new Map(plan.drift.map((change) => [(0,_model_js__WEBPACK_IMPORTED_MODULE_4__/* .keyOf */ .T)(change), change]));
    const resources = (0,_counts_js__WEBPACK_IMPORTED_MODULE_2__/* .changedResources */ .IR)(plan);
    const planned = (0,_counts_js__WEBPACK_IMPORTED_MODULE_2__/* .plannedChanges */ .II)(plan);
    const outputs = new Map(plan.outputs.map((output) => [`output.${output.name}`, output]));
    const isOnlyOutputs = plan.deferred.length === 0 && planned.every(({ address }) => outputs.has(address));
    const found = planned.flatMap((change, index) => {
        const resource = resources[index];
        if (resource)
            return [{ ...change, ...causeOf(resource, refreshed.get((0,_model_js__WEBPACK_IMPORTED_MODULE_4__/* .keyOf */ .T)(resource))) }];
        const output = outputs.get(change.address);
        if (output && (isNoise(output, plan) || (isOnlyOutputs && mayMoveAlone(output, plan))))
            return [];
        const follows = output ? output.action === 'update' && output.unknown !== false : false;
        return [{ ...change, cause: follows ? 'follows' : 'code', attributes: [] }];
    });
    for (const { address } of plan.deferred)
        found.push({ address, action: 'deferred', cause: 'code', attributes: [] });
    return found.some(isOutside) ? found : found.map((object) => ({ ...object, cause: 'code' }));
}
const isOutside = ({ cause }) => cause === 'outside' || cause === 'both';
function causeOf(change, refresh) {
    if (change.action === 'create' && refresh?.action === 'delete')
        return { cause: 'outside', attributes: [] };
    if (change.action !== 'update' && change.action !== 'replace')
        return { cause: 'code', attributes: [] };
    const isKnown = (path) => path.reduce(_values_js__WEBPACK_IMPORTED_MODULE_3__/* .markAt */ .Hf, change.afterUnknown) !== true;
    const paths = (0,_concerns_js__WEBPACK_IMPORTED_MODULE_1__/* .realDifferences */ .Lk)(change);
    const planned = paths.filter(isKnown);
    const byHand = refresh ? (0,_concerns_js__WEBPACK_IMPORTED_MODULE_1__/* .realDifferences */ .Lk)(refresh) : [];
    const undone = (path) => byHand.some((other) => overlap(path, other));
    if (refresh && [...planned, ...change.replacePaths].some(undone))
        return { cause: planned.every(undone) ? 'outside' : 'both', attributes: (0,_concerns_js__WEBPACK_IMPORTED_MODULE_1__/* .driftedAttributes */ .kl)(refresh) };
    const waits = planned.length === 0 && paths.length > 0 && change.reason !== 'replace_because_tainted';
    return { cause: waits ? 'follows' : 'code', attributes: [] };
}
/** Members of a set change places, so paths are compared only as far as their first index. */
function overlap(a, b) {
    const end = a.findIndex((step) => typeof step === 'number');
    return a.slice(0, end < 0 ? b.length : Math.min(end, b.length)).every((step, depth) => step === b[depth]);
}
/** An output that only passes on what a refresh or a data source read. Another unit's outputs do count. */
function isNoise(output, plan) {
    if (output.action !== 'update' || output.unknown !== false)
        return false;
    if ((0,_concerns_js__WEBPACK_IMPORTED_MODULE_1__/* .realDifferences */ .Lk)(output).length === 0)
        return true;
    const references = referencesOf(expressionOf(output, plan));
    return (references.length > 0 && references.every((name) => name.startsWith('data.') && !isRemoteState(name)));
}
/** The plan does not say what a local or a module reads, so it may be a data source. */
function mayMoveAlone(output, plan) {
    const expression = expressionOf(output, plan);
    if (output.action !== 'update' || expression === undefined)
        return false;
    const references = referencesOf(expression);
    const isPlain = references.every((name) => name.startsWith('var.') || isRemoteState(name));
    return isPlain ? output.unknown !== false : !takesNewUpstreamValue(output, plan);
}
/** Nor does it hold a remote state's earlier outputs, so a change there shows only as a value that is new here. */
function takesNewUpstreamValue({ before, after }, { priorObjects }) {
    const [old, now] = [scalarsOf(before), scalarsOf(after)];
    const holds = (scalars, read) => scalars.some((scalar) => typeof read === 'string' && typeof scalar === 'string' && read.length >= shortestPart
        ? scalar.includes(read)
        : (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .sd)(scalar) === (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .sd)(read));
    return priorObjects
        .filter(({ type }) => type === 'terraform_remote_state')
        .flatMap(({ values }) => scalarsOf((0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(values, 'outputs') ?? null))
        .some((read) => holds(now, read) && !holds(old, read));
}
/** A shorter text turns up inside another by chance. */
const shortestPart = 4;
function scalarsOf(value) {
    if (Array.isArray(value))
        return value.flatMap(scalarsOf);
    if ((0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value))
        return Object.values(value).flatMap(scalarsOf);
    return value === null ? [] : [value];
}
const isRemoteState = (reference) => reference.startsWith('data.terraform_remote_state.');
const expressionOf = ({ name }, { configuration }) => (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(configuration, ['root_module', 'outputs', name, 'expression']);
const referencesOf = (expression) => (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .itemsOf */ .S3)((0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(expression, 'references')).filter((name) => typeof name === 'string');


/***/ }),

/***/ 66226:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   V: () => (/* binding */ actionModes),
/* harmony export */   h: () => (/* binding */ approvalWords)
/* harmony export */ });
/** The values of the `approval` input. */
const actionModes = ['environment', 'dispatch', 'merge', 'issue', 'none'];
/** The words that end "Approved …" in a report. */
const approvalWords = {
    environment: 'in an environment review',
    dispatch: 'by giving the hash to a manual run',
    merge: 'by merging the pull request',
    issue: 'by closing the issue',
    none: 'without proof',
    hash: 'by giving the hash',
    terminal: 'at the terminal',
};


/***/ }),

/***/ 31405:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ diffLines)
/* harmony export */ });
const marked = /^( *)(-\/\+|\+\/-|[-+~])(?= |$)/;
const opensHeredoc = /<<-?EOT(?: # [^"<]*)?$/;
/** Tells the engine's markers from text that only looks like one, such as a YAML list in a heredoc. */
function diffLines(diff) {
    /** Inside a heredoc: the column of its attribute's name, which is where `EOT` will stand. */
    let heredoc;
    return diff.split('\n').map((text) => {
        const indent = text.length - text.trimStart().length;
        if (indent === heredoc && text.startsWith('EOT', indent))
            heredoc = undefined;
        const symbol = marked.exec(text)?.[2];
        // The engine indents markers by an even number; the lists in its warnings are indented by one.
        const isMarker = symbol !== undefined && (heredoc === undefined ? indent % 2 === 0 : indent === heredoc + 2);
        if (heredoc === undefined && opensHeredoc.test(text))
            heredoc = isMarker ? indent + symbol.length + 1 : indent;
        return isMarker ? { text, marker: { symbol, column: indent } } : { text };
    });
}


/***/ }),

/***/ 5888:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AF: () => (/* binding */ driftHeadline),
/* harmony export */   Ir: () => (/* binding */ driftTable),
/* harmony export */   J1: () => (/* binding */ driftedObjects)
/* harmony export */ });
/* harmony import */ var _base_wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40697);
/* harmony import */ var _headline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14512);
/* harmony import */ var _markdown_escape_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19587);
/* harmony import */ var _markdown_section_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72857);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16806);





const statuses = { error: '❌ **error**', drift: '⚠️ **drift**', skipped: '➖ skipped', clean: '✅ clean' };
function driftHeadline(outcome) {
    const { tone, text } = (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .driftHeadlineOf */ .tw)(outcome);
    return (0,_markdown_section_js__WEBPACK_IMPORTED_MODULE_2__/* .fixed */ .Zu)((0,_markdown_section_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)(`## ${_headline_js__WEBPACK_IMPORTED_MODULE_0__/* .icons */ .P[tone]} ${text}`, (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .driftTallyOf */ .Nz)(outcome)));
}
function driftTable(outcome) {
    const units = ['error', 'drift', 'skipped', 'clean'].flatMap((status) => (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .unitsWith */ .Ow)(outcome, status));
    const linked = units.some(({ issue }) => issue);
    const rows = units.map((unit) => (0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .row */ .nM)([
        (0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)((0,_base_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .labelOf */ .Wy)(unit.name)),
        statuses[(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .driftStatusOf */ .lt)(unit)],
        (0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .prose */ .CS)((0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .findingOf */ .hD)(unit)),
        ...(linked ? [unit.issue ? `[#${unit.issue.number}](${unit.issue.url})` : ''] : []),
    ]));
    const top = (0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .tableHead */ .PP)(['Unit', 'Status', 'Finding', ...(linked ? ['Issue'] : [])]);
    return (0,_markdown_section_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_)(rows, (shown) => `### Units\n\n${top}\n${shown.join('\n')}`);
}
function driftedObjects({ units }) {
    const several = units.length > 1;
    const rows = units.flatMap(({ name, drift }) => (drift?.objects ?? []).map((object) => (0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .row */ .nM)([
        ...(several ? [(0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)((0,_base_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .labelOf */ .Wy)(name))] : []),
        (0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(object.address),
        (0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .prose */ .CS)((0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .causeWords */ .pQ)(object)),
        (0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .prose */ .CS)(object.action),
    ])));
    const top = (0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .tableHead */ .PP)([...(several ? ['Unit'] : []), 'Object', 'Cause', 'An apply would']);
    return (0,_markdown_section_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_)(rows, (shown) => `### What differs\n\n${top}\n${shown.join('\n')}`);
}


/***/ }),

/***/ 16806:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nz: () => (/* binding */ driftTallyOf),
/* harmony export */   Ow: () => (/* binding */ unitsWith),
/* harmony export */   hD: () => (/* binding */ findingOf),
/* harmony export */   lt: () => (/* binding */ driftStatusOf),
/* harmony export */   pQ: () => (/* binding */ causeWords),
/* harmony export */   tw: () => (/* binding */ driftHeadlineOf)
/* harmony export */ });
/* harmony import */ var _base_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40697);
/* harmony import */ var _changes_drift_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37010);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25594);



function driftStatusOf({ status }) {
    if (status === 'changes')
        return 'drift';
    if (status === 'no-changes')
        return 'clean';
    return status === 'failed' ? 'error' : 'skipped';
}
const unitsWith = ({ units }, status) => units.filter((unit) => driftStatusOf(unit) === status);
function driftHeadlineOf(outcome) {
    const count = (status) => unitsWith(outcome, status).length;
    const [drift, errors, skipped] = [count('drift'), count('error'), count('skipped')];
    const found = drift > 0 ? `Drift in ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(drift, 'unit')}` : undefined;
    if (errors > 0)
        return {
            tone: 'bad',
            text: `${found ? `${found}, and ` : ''}${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(errors, 'unit')} could not be checked`,
        };
    if (found)
        return { tone: 'warning', text: found };
    if (outcome.error)
        return {
            tone: 'bad',
            text: `Drift check ${outcome.error.code === 'cancelled' ? 'cancelled' : 'failed'}`,
        };
    if (count('clean') === 0)
        return { tone: 'review', text: 'No unit was checked' };
    return {
        tone: 'good',
        text: skipped > 0 ? `No drift, but ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(skipped, 'unit')} skipped` : 'No drift',
    };
}
function driftTallyOf(outcome) {
    if (outcome.units.length < 2)
        return undefined;
    const words = { error: 'with an error', drift: 'drifted', skipped: 'skipped', clean: 'clean' };
    const parts = ['error', 'drift', 'skipped', 'clean'].flatMap((status) => {
        const { length } = unitsWith(outcome, status);
        return length > 0 ? `${length} ${words[status]}` : [];
    });
    return `${outcome.units.length} units: ${parts.join(', ')}.`;
}
/** What was found in a unit, in a few words. */
function findingOf(unit) {
    if (unit.error)
        return unit.error.code;
    if (!unit.drift)
        return unit.reasons.join('; ');
    const { objects, atRisk } = unit.drift;
    const outside = objects.filter(_changes_drift_js__WEBPACK_IMPORTED_MODULE_0__/* .isOutside */ ._).length;
    const code = objects.filter(({ cause }) => cause === 'code' || cause === 'both').length;
    const causes = [
        outside > 0 && `${outside} changed outside`,
        code > 0 && `${code} from unapplied code`,
        atRisk.length > 0 && 'data at risk',
    ];
    return `${causes.filter(Boolean).join(', ')} (${(0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .planLineOf */ .nX)(unit)})`;
}
function causeWords({ cause, attributes }) {
    if (cause === 'code')
        return 'Unapplied code';
    if (cause === 'follows')
        return 'Follows from a change outside';
    // Some providers report an edited object as gone.
    if (attributes.length === 0)
        return 'Deleted outside Terraform, or changed beyond recognition';
    const names = (0,_base_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .few */ .H$)(attributes.map((name) => `\`${name}\``), 8);
    return `Changed outside Terraform: ${names}${cause === 'both' ? '. Also unapplied code' : ''}`;
}


/***/ }),

/***/ 14512:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ icons),
/* harmony export */   g: () => (/* binding */ headlineOf)
/* harmony export */ });
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36069);
/* harmony import */ var _base_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40697);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25594);



function headlineOf(outcome) {
    if (outcome.command === 'units')
        return selectionHeadline(outcome);
    const { command } = outcome;
    const verdict = (command === 'sync' ? syncHeadline : command === 'apply' ? applyHeadline : planHeadline)(outcome);
    if (outcome.approval?.promise !== 'unreviewed')
        return verdict;
    return {
        tone: verdict.tone === 'bad' ? 'bad' : 'warning',
        text: `${verdict.text}: nobody reviewed this plan`,
    };
}
function selectionHeadline({ error, units }) {
    if (error)
        return { tone: 'bad', text: 'Selection failed' };
    if (units.length === 0)
        return { tone: 'good', text: 'No unit is selected' };
    return { tone: 'review', text: `${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(units.length, 'unit')} selected` };
}
function planHeadline({ error, gate, units, changes }) {
    if (error && error.code !== 'denied') {
        return { tone: 'bad', text: error.code === 'cancelled' ? 'Plan cancelled' : 'Plan failed' };
    }
    if (!error && units.some(({ status }) => status === 'failed'))
        return { tone: 'bad', text: 'Plan failed' };
    if (error || !gate.allowed)
        return { tone: 'bad', text: 'Plan denied' };
    if (units.length === 0)
        return { tone: 'good', text: 'No changes: no unit was selected' };
    if (!changes)
        return { tone: 'good', text: 'No changes' };
    const { destroy } = (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .totalOf */ .e6)(units);
    if (destroy === 0)
        return { tone: 'review', text: 'Plan has changes' };
    return { tone: 'warning', text: `Plan destroys ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(destroy, 'resource')}` };
}
function applyHeadline({ error, units }) {
    const count = (status) => units.filter((unit) => unit.status === status).length;
    const [applied, remaining] = [count('applied'), count('remaining')];
    if (error?.code === 'cancelled')
        return { tone: 'bad', text: 'Apply cancelled' };
    if (error && (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .exitCodeOf */ .FO)(error.code) === 1)
        return { tone: 'bad', text: 'Apply failed' };
    if (error)
        return {
            tone: 'bad',
            text: applied ? `Apply stopped after ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(applied, 'unit')}` : 'Apply refused',
        };
    if (remaining)
        return { tone: 'warning', text: `Applied ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(applied, 'unit')}, ${remaining} remaining` };
    return { tone: 'good', text: applied ? 'Applied' : 'Nothing to apply' };
}
function syncHeadline({ error, units }) {
    const count = (...statuses) => units.filter(({ status }) => statuses.includes(status)).length;
    const counts = {
        applied: count('applied'),
        failed: count('failed'),
        pending: count('changes', 'remaining'),
    };
    const parts = Object.entries(counts).flatMap(([word, number]) => (number > 0 ? `${number} ${word}` : []));
    if (error?.code === 'cancelled')
        return { tone: 'bad', text: 'Ref sync cancelled' };
    if (parts.length === 0)
        return error ? { tone: 'bad', text: 'Ref sync failed' } : { tone: 'good', text: 'Nothing to sync' };
    return {
        tone: error ? 'bad' : counts.pending > 0 ? 'review' : 'good',
        text: `Ref sync: ${parts.join(', ')}`,
    };
}
const icons = { good: '✅', review: '📋', warning: '⚠️', bad: '❌' };


/***/ }),

/***/ 84729:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  G: () => (/* binding */ renderMarkdown)
});

// EXTERNAL MODULE: ./src/report/drift/sections.ts
var drift_sections = __webpack_require__(5888);
// EXTERNAL MODULE: ./src/report/markdown/attention.ts
var attention = __webpack_require__(40372);
// EXTERNAL MODULE: ./src/report/markdown/budget.ts
var budget = __webpack_require__(14821);
// EXTERNAL MODULE: ./src/report/markdown/diffs.ts
var diffs = __webpack_require__(97318);
// EXTERNAL MODULE: ./src/report/markdown/escape.ts
var markdown_escape = __webpack_require__(19587);
// EXTERNAL MODULE: ./src/report/markdown/section.ts
var section = __webpack_require__(72857);
;// CONCATENATED MODULE: ./src/report/markdown/graph.ts


// Past these sizes the picture is harder to read than the table.
const maxUnits = 30;
const maxEdges = 60;
const maxLabel = 60;
function dependencyGraph({ units }) {
    const names = new Set(units.map(({ name }) => name));
    const boxes = units.map(({ name, dependsOn }) => ({
        name,
        others: 0,
        dependsOn: dependsOn.filter((upstream) => names.has(upstream)),
    }));
    return (0,section/* fixed */.Zu)(draw(boxes) ?? draw(joinLeaves(boxes)));
}
/** Hundreds of units on a few shared ones still make a small picture. */
function joinLeaves(boxes) {
    const upstreams = new Set(boxes.flatMap(({ dependsOn }) => dependsOn));
    const joined = new Map();
    for (const box of boxes) {
        const key = JSON.stringify(upstreams.has(box.name) ? box.name : box.dependsOn.toSorted());
        const first = joined.get(key);
        joined.set(key, first ? { ...first, others: first.others + 1 } : box);
    }
    return [...joined.values()];
}
function draw(boxes) {
    const ids = new Map(boxes.map(({ name }, index) => [name, `u${index}`]));
    const edges = boxes.flatMap(({ name, dependsOn }) => dependsOn.map((upstream) => [upstream, name]));
    const linked = new Set(edges.flat());
    if (edges.length === 0 || edges.length > maxEdges || linked.size > maxUnits)
        return undefined;
    const nodes = boxes.flatMap(({ name, others }, index) => linked.has(name) ? `  u${index}["${label(name)}${others > 0 ? ` and ${others} more` : ''}"]` : []);
    const arrows = edges.map((edge) => `  ${edge.map((name) => ids.get(name)).join(' --> ')}`);
    return (0,markdown_escape/* fence */.EU)(['flowchart LR', ...nodes, ...arrows].join('\n'), 'mermaid');
}
/** Mermaid reads HTML, Markdown and directives in labels, so all but the plainest characters become entities. */
function label(name) {
    const characters = Array.from(name);
    const shown = characters.length > maxLabel ? ['…', ...characters.slice(-maxLabel)] : characters;
    return shown
        .map((character) => (/[\p{L}\p{N}/.…-]/u.test(character) ? character : entity(character)))
        .join('');
}
const entity = (character) => (/[ -~]/.test(character) ? `#${character.charCodeAt(0)};` : '?');

// EXTERNAL MODULE: ./src/report/markdown/overview.ts
var overview = __webpack_require__(66167);
// EXTERNAL MODULE: ./src/base/wording.ts
var wording = __webpack_require__(40697);
// EXTERNAL MODULE: ./src/report/wording.ts
var report_wording = __webpack_require__(25594);
;// CONCATENATED MODULE: ./src/report/markdown/units.ts





const reasonsShown = 3;
const isUnchanged = (unit) => unit.status === 'no-changes';
const statuses = {
    ...report_wording/* statusWords */.o7,
    changes: 'changes',
    applied: '✅ applied',
    failed: '❌ **failed**',
};
const rowsInSight = 25;
function longTable(titles, rows) {
    const table = (part) => [(0,markdown_escape/* tableHead */.PP)(titles), ...part].join('\n');
    const rest = rows.slice(rowsInSight);
    return (0,section/* paragraphs */.qN)('### Units', table(rows.slice(0, rowsInSight)), rest.length > 0 ? (0,markdown_escape/* folded */.TM)((0,wording/* plural */.LS)(rest.length, 'more unit'), table(rest)) : undefined);
}
function selectionTable(units) {
    const rows = units.map(({ name, environment = '', dependsOn, reasons }) => (0,markdown_escape/* row */.nM)([
        (0,markdown_escape/* code */.aY)((0,wording/* labelOf */.Wy)(name)),
        (0,markdown_escape/* code */.aY)(environment),
        dependsOn.map((upstream) => (0,markdown_escape/* code */.aY)((0,wording/* labelOf */.Wy)(upstream))).join(', '),
        reasons.map(markdown_escape/* prose */.CS).join('<br>'),
    ]));
    return (0,section/* list */.p_)(rows, (shown) => longTable(['Unit', 'Environment', 'After', 'Why'], shown));
}
function unitTable({ command, units }) {
    if (command === 'units')
        return selectionTable(units);
    const listed = units.length === 1 ? units : (0,report_wording/* byAttention */._p)(units).filter((unit) => !isUnchanged(unit));
    const table = (titles, cells) => {
        const rows = listed.map((unit) => (0,markdown_escape/* row */.nM)([(0,markdown_escape/* code */.aY)((0,wording/* labelOf */.Wy)(unit.name)), statuses[unit.status], (0,report_wording/* planLineOf */.nX)(unit), ...cells(unit)]));
        return (0,section/* list */.p_)(rows, (shown) => longTable(['Unit', 'Status', 'Plan', ...titles], shown));
    };
    const optional = Object.entries({
        Why: why,
        Issue: ({ issue }) => (issue ? `[#${issue.number}](${issue.url})` : ''),
        '`tfplan` SHA-256': planHash,
    }).filter(([, cell]) => listed.some((unit) => cell(unit) !== ''));
    const full = table(optional.map(([title]) => title), (unit) => optional.map(([, cell]) => cell(unit)));
    const narrow = table([], () => []);
    return { whole: full.whole, compact: narrow.whole, cut: narrow.cut };
}
/** 64 digits would squeeze every other column, so they are with the diff, if there is one. */
function planHash(unit) {
    const { planSha256 = '' } = unit;
    return (0,markdown_escape/* code */.aY)(planSha256 && (0,diffs/* hasDiff */.E)(unit) ? `${planSha256.slice(0, 12)}…` : planSha256);
}
function why({ reasons }) {
    const hidden = reasons.length - reasonsShown;
    return [...reasons.slice(0, reasonsShown).map(markdown_escape/* prose */.CS), ...(hidden > 0 ? [`and ${hidden} more`] : [])].join('<br>');
}
function unchangedUnits({ units }) {
    if (units.length === 1)
        return (0,section/* fixed */.Zu)(undefined);
    const rows = units.filter(isUnchanged).map((unit) => (0,markdown_escape/* row */.nM)([(0,markdown_escape/* code */.aY)((0,wording/* labelOf */.Wy)(unit.name)), why(unit)]));
    const summary = (0,wording/* plural */.LS)(rows.length, 'unchanged unit');
    return (0,section/* list */.p_)(rows, (shown) => (0,markdown_escape/* folded */.TM)(summary, `${(0,markdown_escape/* tableHead */.PP)(['Unit', 'Why'])}\n${shown.join('\n')}`));
}
const resourceOrder = ['failed', 'applied', 'not-started'];
function resourceTable(outcome) {
    if (!(0,report_wording/* stoppedPartWay */.ce)(outcome))
        return (0,section/* fixed */.Zu)(undefined);
    const rows = resourceOrder.flatMap((status) => (0,report_wording/* byAttention */._p)(outcome.units).flatMap(({ name, resources = [] }) => resources
        .filter((resource) => resource.status === status)
        .map(({ address, action }) => (0,markdown_escape/* row */.nM)([(0,markdown_escape/* code */.aY)((0,wording/* labelOf */.Wy)(name)), (0,markdown_escape/* code */.aY)(address), (0,markdown_escape/* prose */.CS)(action), statuses[status]]))));
    const top = (0,markdown_escape/* tableHead */.PP)(['Unit', 'Resource', 'Action', 'Result']);
    return (0,section/* list */.p_)(rows, (shown) => (0,section/* paragraphs */.qN)('### Resources', `${top}\n${shown.join('\n')}`));
}

;// CONCATENATED MODULE: ./src/report/markdown.ts








function renderMarkdown(outcome, { limit, runUrl }) {
    const room = 'bytes' in limit ? limit.bytes : limit.characters;
    const size = (text) => ('bytes' in limit ? Buffer.byteLength(text) : text.length);
    const cost = (text) => (text === '' ? 0 : size(text) + 2);
    const top = outcome.command === 'drift' ? (0,drift_sections/* driftHeadline */.AF)(outcome) : (0,overview/* headline */.Pl)(outcome);
    const body = bodyOf(outcome);
    const unitDiffs = (0,diffs/* diffs */.J)(outcome, room);
    const link = runUrl !== undefined && /^https?:\/\/[\w.:/%~-]+$/.test(runUrl) ? runUrl : undefined;
    const footer = link && `[Workflow run](${link})`;
    const whole = [top, ...body.inOrder, ...unitDiffs].map((section) => section.whole).concat(footer ?? []);
    if ((0,budget/* costOf */.ho)(whole, cost) <= room)
        return finish(whole);
    const withNotice = room - cost(top.whole) - cost(cutNotice('Diffs and lists', outcome, link));
    if (withNotice < 0)
        return finish([cost(top.whole) <= room ? top.whole : top.cut((text) => cost(text) <= room)]);
    const lists = (0,budget/* byPriority */.mu)(body.byPriority, withNotice, cost);
    const shownDiffs = (0,budget/* fairly */.MD)(unitDiffs, withNotice - (0,budget/* costOf */.ho)(lists.values(), cost), cost);
    const listsAreWhole = body.inOrder.every((section) => lists.get(section) === section.whole);
    const diffsAreWhole = unitDiffs.every((section) => shownDiffs.get(section) === section.whole);
    return finish([
        top.whole,
        ...body.inOrder.map((section) => lists.get(section)),
        cutNotice(listsAreWhole ? 'Diffs' : diffsAreWhole ? 'Lists' : 'Diffs and lists', outcome, link),
        ...unitDiffs.map((section) => shownDiffs.get(section)),
    ]);
}
function bodyOf(outcome) {
    const error = (0,overview/* failure */.V2)((0,overview/* withoutListedDenials */.o4)(outcome));
    const isDrift = outcome.command === 'drift';
    const sections = {
        facts: (0,overview/* facts */.Ix)(outcome),
        cause: error.cause,
        detail: error.detail,
        unitFailures: (0,overview/* unitFailures */.Ql)(outcome),
        nextSteps: (0,overview/* nextSteps */.Zn)(outcome),
        notes: (0,attention/* notes */.Q2)(outcome),
        denials: (0,attention/* findings */.Pg)(outcome, 'deny'),
        warnings: (0,attention/* findings */.Pg)(outcome, 'warn'),
        destroys: (0,attention/* destroys */.o8)(outcome),
        concerns: (0,attention/* otherConcerns */.sf)(outcome),
        // After a failure, what was and was not applied matters more than the checks that let it start.
        results: isDrift ? (0,section/* fixed */.Zu)(undefined) : resourceTable(outcome),
        checks: (0,overview/* checks */.AV)(outcome),
        units: isDrift ? (0,drift_sections/* driftTable */.Ir)(outcome) : unitTable(outcome),
        graph: dependencyGraph(outcome),
        unchanged: isDrift ? (0,section/* fixed */.Zu)(undefined) : unchangedUnits(outcome),
        drifted: isDrift ? (0,drift_sections/* driftedObjects */.J1)(outcome) : (0,section/* fixed */.Zu)(undefined),
    };
    const priority = [
        'facts',
        'cause',
        'destroys',
        'nextSteps',
        'checks',
        'denials',
        'notes',
        'detail',
        'unitFailures',
        'concerns',
        'warnings',
        'units',
        'results',
        'drifted',
        'unchanged',
        'graph',
    ];
    return { inOrder: Object.values(sections), byPriority: priority.map((name) => sections[name]) };
}
function cutNotice(what, outcome, link) {
    const summary = link ? ` [The run's summary](${link}) has more.` : '';
    const source = outcome.seal ? "the seal's `plan.txt`" : 'the output of `tfseal plan`';
    return `> ✂️ ${what} were cut to fit.${summary} Every diff is whole in ${source}.`;
}
function finish(parts) {
    const text = (0,section/* paragraphs */.qN)(...parts);
    return text && `${text}\n`;
}


/***/ }),

/***/ 40372:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pg: () => (/* binding */ findings),
/* harmony export */   Q2: () => (/* binding */ notes),
/* harmony export */   o8: () => (/* binding */ destroys),
/* harmony export */   sf: () => (/* binding */ otherConcerns)
/* harmony export */ });
/* harmony import */ var _base_printable_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76954);
/* harmony import */ var _base_wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40697);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25594);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19587);
/* harmony import */ var _section_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(72857);





const unitsNamed = 5;
function notes(outcome) {
    const ordered = ['warning', 'notice'].flatMap((level) => outcome.notes.filter((note) => note.level === level));
    return (0,_section_js__WEBPACK_IMPORTED_MODULE_1__/* .list */ .p_)(ordered.flatMap(noteLines), (shown) => shown.join('\n').trimStart());
}
function noteLines({ level, message, table: [titles, ...rows] = [] }) {
    const text = `\n> ${level === 'warning' ? '⚠️' : 'ℹ️'} ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(message)}`;
    if (!titles?.length)
        return [text];
    return [`${text}\n\n${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .tableHead */ .PP)(titles.map(_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS))}`, ...rows.map((cells) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .row */ .nM)(cells.map(_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)))];
}
function findings(outcome, severity) {
    const items = outcome.gate.findings
        .filter((finding) => finding.severity === severity)
        .map(({ layer, rule, unit, address, message }) => {
        const source = (0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(rule === layer || rule === '' ? layer : `${layer}/${rule}`);
        return item(source, { address, message }, whereIs(unit, outcome));
    });
    return (0,_section_js__WEBPACK_IMPORTED_MODULE_1__/* .lines */ .Mn)(severity === 'deny' ? '### Denied by the gate' : '### Gate warnings', items);
}
function destroys(outcome) {
    const title = `### ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .concernsTitle */ .Mc)(outcome)}: destroys and replacements`;
    const all = (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .concernsToShow */ .eQ)(outcome).filter(({ concern }) => (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .isDestructive */ .TI)(concern));
    const addresses = all.map(({ unit, concern }, index) => {
        const heading = unit === all[index - 1]?.unit ? '' : `# ${(0,_base_printable_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)((0,_base_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .labelOf */ .Wy)(unit))}\n`;
        return `${heading}${concern.kind === 'replace' ? '-/+' : '-'} ${(0,_base_printable_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(concern.address ?? concern.message)}`;
    });
    const compact = (0,_section_js__WEBPACK_IMPORTED_MODULE_1__/* .list */ .p_)(addresses, (shown) => (0,_section_js__WEBPACK_IMPORTED_MODULE_1__/* .paragraphs */ .qN)(title, (0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .fence */ .EU)(shown.join('\n'), 'diff')));
    const { whole } = (0,_section_js__WEBPACK_IMPORTED_MODULE_1__/* .lines */ .Mn)(title, concernItems(all, outcome));
    return { whole, compact: compact.whole, cut: compact.cut };
}
function otherConcerns(outcome) {
    const all = (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .concernsToShow */ .eQ)(outcome).filter(({ concern }) => !(0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .isDestructive */ .TI)(concern));
    const alike = new Map();
    for (const one of all) {
        const key = JSON.stringify([one.concern.kind, one.concern.address, one.concern.message]);
        alike.set(key, [...(alike.get(key) ?? []), one]);
    }
    // One line that is repeated for many units would bury those that are not.
    const groups = [...alike.values()];
    const rare = new Set(groups.filter(({ length }) => length <= unitsNamed).flat());
    const common = groups
        .filter(({ length }) => length > unitsNamed)
        .flatMap((group) => {
        const named = group.slice(0, unitsNamed).map(({ unit }) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)((0,_base_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .labelOf */ .Wy)(unit)));
        const where = `in ${named.join(', ')} and ${group.length - unitsNamed} more`;
        return group.slice(0, 1).map(({ concern }) => item(labelFor(concern), concern, where));
    });
    const single = concernItems(all.filter((one) => rare.has(one)), outcome);
    return (0,_section_js__WEBPACK_IMPORTED_MODULE_1__/* .lines */ .Mn)(`### ${(0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .concernsTitle */ .Mc)(outcome)}`, [...single, ...common]);
}
const labelFor = ({ kind }) => `**${_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .concernWords */ .iw[kind]}**`;
const whereIs = (unit, { units }) => units.length !== 1 && unit !== '' ? `in ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)((0,_base_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .labelOf */ .Wy)(unit))}` : '';
function concernItems(all, outcome) {
    return all.map(({ unit, concern }) => item(labelFor(concern), concern, whereIs(unit, outcome)));
}
function item(label, about, where) {
    const { address = '', message } = about;
    return `- ${[label, (0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .code */ .aY)(address), where].filter(Boolean).join(' ')}: ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .prose */ .CS)(message)}`;
}


/***/ }),

/***/ 14821:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MD: () => (/* binding */ fairly),
/* harmony export */   ho: () => (/* binding */ costOf),
/* harmony export */   mu: () => (/* binding */ byPriority)
/* harmony export */ });
function costOf(texts, cost) {
    return [...texts].reduce((sum, text) => sum + cost(text), 0);
}
/** Serves sections in order. One that is too long at first takes half of what is left, so the next are heard. */
function byPriority(sections, room, cost) {
    const layout = new Map();
    let left = room;
    const place = (section, forms, share) => {
        left += cost(layout.get(section) ?? '');
        const text = forms.find((form) => form !== undefined && cost(form) <= left) ??
            section.cut((candidate) => cost(candidate) <= left * share);
        layout.set(section, text);
        left -= cost(text);
    };
    for (const section of sections)
        place(section, [section.compact, section.whole], 0.5);
    for (const section of sections)
        place(section, [section.whole, section.compact], 1);
    return layout;
}
/** Below this, a cut diff would show little more than its frame. */
const leastUseful = 700;
/** Gives equal shares to as many sections, from the first, as can use one. What a short one leaves, the rest get. */
function fairly(sections, room, cost) {
    const chosen = [];
    let promised = 0;
    for (const section of sections) {
        const size = cost(section.whole);
        promised += Math.min(size, leastUseful);
        if (promised > room && chosen.length > 0)
            break;
        chosen.push({ section, size });
    }
    const layout = new Map();
    let left = room;
    for (const [index, { section, size }] of chosen.toSorted((a, b) => a.size - b.size).entries()) {
        const share = left / (chosen.length - index);
        const text = size <= share ? section.whole : section.cut((candidate) => cost(candidate) <= share);
        layout.set(section, text);
        left -= cost(text);
    }
    return layout;
}


/***/ }),

/***/ 97318:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ hasDiff),
/* harmony export */   J: () => (/* binding */ diffs)
/* harmony export */ });
/* harmony import */ var _base_printable_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76954);
/* harmony import */ var _base_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40697);
/* harmony import */ var _diff_lines_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(31405);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(25594);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19587);
/* harmony import */ var _section_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72857);






// The same in every diff, where it pushes the changes down.
const legend = /^\w+ used the selected providers[^:]*symbols:\n(?:.+\n)+\n\w+ will perform the following actions:\n\n/;
function hasDiff(unit) {
    return /\S/.test(unit.diff ?? '') && (unit.status !== 'no-changes' || unit.concerns.length > 0);
}
/** `most` is the limit of the whole report: what lies past it in a diff can never be shown, so it is not read. */
function diffs({ units }, most) {
    return (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .byAttention */ ._p)(units).flatMap((unit) => {
        if (!hasDiff(unit))
            return [];
        const text = unit.diff.replace(/^\n+/, '').trimEnd().replace(legend, '');
        const hash = unit.planSha256 && `\`tfplan\` SHA-256 ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .code */ .aY)(unit.planSha256)}`;
        const caveat = unit.status === 'provisional' ? '(provisional: planned with mocks)' : '';
        const summary = [(0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .htmlCode */ .h8)((0,_base_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .labelOf */ .Wy)(unit.name)), (0,_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .planLineOf */ .nX)(unit), caveat].filter(Boolean).join(' ');
        const frame = (shown) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .folded */ .TM)(summary, (0,_section_js__WEBPACK_IMPORTED_MODULE_3__/* .paragraphs */ .qN)((0,_escape_js__WEBPACK_IMPORTED_MODULE_1__/* .fence */ .EU)(shown, 'diff'), hash));
        return [(0,_section_js__WEBPACK_IMPORTED_MODULE_3__/* .excerpt */ .Kb)(coloured((0,_base_printable_js__WEBPACK_IMPORTED_MODULE_4__/* .head */ .d5)(text, most + 2)), frame)];
    });
}
/** A diff fence colours by the first column only, and knows a change as `!`, not `~`. */
function coloured(diff) {
    const lines = (0,_diff_lines_js__WEBPACK_IMPORTED_MODULE_5__/* .diffLines */ .P)(diff).map(({ text, marker }) => {
        if (!marker)
            return text;
        const { symbol, column } = marker;
        return symbol.replace('~', '!') + ' '.repeat(column) + text.slice(column + symbol.length);
    });
    return lines.join('\n');
}


/***/ }),

/***/ 19587:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CS: () => (/* binding */ prose),
/* harmony export */   EU: () => (/* binding */ fence),
/* harmony export */   PP: () => (/* binding */ tableHead),
/* harmony export */   TM: () => (/* binding */ folded),
/* harmony export */   aY: () => (/* binding */ code),
/* harmony export */   h8: () => (/* binding */ htmlCode),
/* harmony export */   nM: () => (/* binding */ row)
/* harmony export */ });
/* harmony import */ var _base_printable_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76954);

// GitHub finds mentions, references and links after it has undone backslash escapes. Only code is exempt,
// so every word that is not plainly a word is set as code.
const maxProse = 2000;
const plainWord = /^(?:[\p{L}\p{N}][\p{L}\p{M}\p{N}'’,/%-]*|\d+\.\d+%?|[&→←–—≈])$/u;
const looksLinked = /gh-\d|\/\/|(?<![a-z\d])[\da-f]{7,}(?![a-z\d])/i;
/** Changes the two things that are unsafe even in code. */
function defuse(text) {
    // Comments are found by a marker in their raw text.
    const unmarked = text.replaceAll('<!--', '<!\u2011-');
    // GitHub stops counting backticks at 80 in a span and at 255 in a fence.
    return unmarked.includes('`') ? unmarked.replace(/`{64}(?=`)/g, '$& ') : unmarked;
}
function ticksAround(text, least) {
    let longest = least - 1;
    for (const [run] of text.includes('`') ? text.matchAll(/`+/g) : [])
        longest = Math.max(longest, run.length);
    return '`'.repeat(longest + 1);
}
function code(text) {
    const content = defuse((0,_base_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(text)).trim();
    if (content === '')
        return '';
    const ticks = ticksAround(content, 1);
    const pad = ticks.length > 1 ? ' ' : '';
    return ticks + pad + content + pad + ticks;
}
function fence(text, language = 'text') {
    const content = defuse(text);
    const ticks = ticksAround(content, 3);
    return `${ticks}${language}\n${content}\n${ticks}`;
}
/** One line of text in which nothing but `code spans` has an effect. */
function prose(text) {
    const clipped = text.length > maxProse ? `${(0,_base_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .head */ .d5)(text, maxProse)} …` : text;
    const words = (0,_base_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(clipped).match(/(?:`[^`]+`|\S)+/g) ?? [];
    return words
        .map(word)
        .join(' ')
        .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2');
}
function word(text) {
    const [, before = '', core = '', after = ''] = /^([("']*)(.*?)([)"'.,;:!?…]*)$/.exec(text) ?? [];
    if (core === '' || (plainWord.test(core) && !looksLinked.test(core)))
        return text;
    const span = /^`([^`]+)`$/.exec(core)?.[1];
    if (span !== undefined)
        return before + code(span) + after;
    const [, whole = text, stop = ''] = /^(.*?)([.,;:]?)$/.exec(text) ?? [];
    return /[("']/.test(core) ? code(whole) + stop : before + code(core) + after;
}
/** For use inside an HTML element, where Markdown is not read. */
function htmlCode(text) {
    return `<code>${(0,_base_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)(text).replace(/[&<>"`]/g, (character) => `&#${character.charCodeAt(0)};`)}</code>`;
}
function row(cells) {
    return `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
}
function tableHead(titles) {
    return `${row(titles)}\n|${'---|'.repeat(titles.length)}`;
}
function folded(summary, body) {
    return `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`;
}


/***/ }),

/***/ 66167:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AV: () => (/* binding */ checks),
/* harmony export */   Ix: () => (/* binding */ facts),
/* harmony export */   Pl: () => (/* binding */ headline),
/* harmony export */   Ql: () => (/* binding */ unitFailures),
/* harmony export */   V2: () => (/* binding */ failure),
/* harmony export */   Zn: () => (/* binding */ nextSteps),
/* harmony export */   o4: () => (/* binding */ withoutListedDenials)
/* harmony export */ });
/* harmony import */ var _base_printable_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76954);
/* harmony import */ var _base_wording_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(40697);
/* harmony import */ var _headline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14512);
/* harmony import */ var _wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25594);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19587);
/* harmony import */ var _section_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72857);






function headline(outcome) {
    const { tone, text } = (0,_headline_js__WEBPACK_IMPORTED_MODULE_0__/* .headlineOf */ .g)(outcome);
    const totals = (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .totalsOf */ .vA)(outcome);
    const counts = [totals && `**${totals}**`, (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .tallyOf */ .sv)(outcome)].filter(Boolean).join(' ');
    const whole = (0,_section_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)(`## ${_headline_js__WEBPACK_IMPORTED_MODULE_0__/* .icons */ .P[tone]} ${text}`, counts);
    return { whole, cut: (fits) => (0,_section_js__WEBPACK_IMPORTED_MODULE_2__/* .longest */ .xS)(whole.length, (length) => (0,_base_printable_js__WEBPACK_IMPORTED_MODULE_3__/* .head */ .d5)(whole, length), fits) };
}
function facts(outcome) {
    const { seal, commit, environment, preview } = outcome;
    const expiry = (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .expiryOf */ .p1)(outcome);
    const items = [
        (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .approvalOf */ .xf)(outcome, _escape_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY),
        seal && `SHA-256 ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(seal.sha256)}`,
        seal && `Planned ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)((0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .timeOf */ .nR)(seal.createdAt))}${expiry ? `, expires ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(expiry)}` : ''}`,
        commit && `Commit ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(commit)}`,
        environment && `Environment ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(environment)}`,
        (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .provisionalOf */ .g$)(outcome),
        preview && `Not sealed, so it cannot be applied. ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .prose */ .CS)(preview)}`,
    ];
    return (0,_section_js__WEBPACK_IMPORTED_MODULE_2__/* .lines */ .Mn)(undefined, items.flatMap((item) => (item ? [`- ${item}`] : [])));
}
function failure(error, unit) {
    if (!error)
        return { cause: (0,_section_js__WEBPACK_IMPORTED_MODULE_2__/* .fixed */ .Zu)(undefined), detail: (0,_section_js__WEBPACK_IMPORTED_MODULE_2__/* .fixed */ .Zu)(undefined) };
    const title = `### Error ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)(error.code)}${unit === undefined ? '' : ` in ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .code */ .aY)((0,_base_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .labelOf */ .Wy)(unit))}`}`;
    const remedy = error.remedy && `**What to do:** ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .prose */ .CS)(error.remedy)}`;
    return {
        cause: {
            whole: (0,_section_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)(title, (0,_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .prose */ .CS)(error.message), remedy),
            cut: (fits) => (fits(title) ? title : ''),
        },
        detail: (0,_section_js__WEBPACK_IMPORTED_MODULE_2__/* .excerpt */ .Kb)(error.detail?.trimEnd() ?? ''),
    };
}
/** A denial's message repeats the first findings, for a reader who sees nothing else. Here they have a list. */
function withoutListedDenials({ error, gate }) {
    const opening = 'The gate denied the change.';
    const isListed = gate.findings.some(({ severity }) => severity === 'deny');
    return isListed && error?.message.startsWith(opening) ? { ...error, message: opening } : error;
}
/** Units that failed in the same way, as all do when a credential is missing, share one entry. */
function unitFailures(outcome) {
    const groups = new Map();
    for (const unit of outcome.units) {
        const error = (0,_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .ownFailure */ .lV)(unit, outcome);
        if (!error)
            continue;
        const key = JSON.stringify(error);
        const group = groups.get(key) ?? { error, names: [] };
        group.names.push(unit.name);
        groups.set(key, group);
    }
    const entries = (detailLength) => [...groups.values()].map(({ error, names: [name, ...others] }) => {
        const { cause, detail } = failure(error, name);
        const fits = (text) => text.length <= detailLength;
        const also = others.length > 0 ? `The same in ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .plural */ .LS)(others.length, 'other unit')}.` : undefined;
        return (0,_section_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)(cause.whole, fits(detail.whole) ? detail.whole : detail.cut(fits), also);
    });
    const short = (0,_section_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_)(entries(2000), (shown) => shown.join('\n\n'));
    return { whole: entries(Infinity).join('\n\n'), compact: short.whole, cut: short.cut };
}
function nextSteps({ nextSteps: steps }) {
    const items = steps.map(({ text, command }) => (0,_section_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)((0,_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .prose */ .CS)(text), command && (0,_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .fence */ .EU)(command, 'sh')));
    return (0,_section_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_)(items, (shown) => (0,_section_js__WEBPACK_IMPORTED_MODULE_2__/* .paragraphs */ .qN)('### Next', ...shown));
}
const results = {
    passed: '✅ passed',
    refused: '❌ **refused**',
    skipped: '➖ skipped',
    'not-reached': 'not reached',
};
function checks(outcome) {
    const rows = outcome.checks.map(({ name, result, detail }) => (0,_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .row */ .nM)([(0,_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .prose */ .CS)(name), results[result], (0,_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .prose */ .CS)(detail)]));
    return (0,_section_js__WEBPACK_IMPORTED_MODULE_2__/* .list */ .p_)(rows, (shown) => `### Checks\n\n${(0,_escape_js__WEBPACK_IMPORTED_MODULE_4__/* .tableHead */ .PP)(['Check', 'Result', 'Detail'])}\n${shown.join('\n')}`);
}


/***/ }),

/***/ 72857:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kb: () => (/* binding */ excerpt),
/* harmony export */   Mn: () => (/* binding */ lines),
/* harmony export */   Zu: () => (/* binding */ fixed),
/* harmony export */   p_: () => (/* binding */ list),
/* harmony export */   qN: () => (/* binding */ paragraphs),
/* harmony export */   xS: () => (/* binding */ longest)
/* harmony export */ });
/* harmony import */ var _base_printable_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76954);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(19587);


const paragraphs = (...parts) => parts.filter(Boolean).join('\n\n');
function fixed(text) {
    return { whole: text ?? '', cut: () => '' };
}
/** The longest `render(1…most)` that fits, to within a 256th: each try of a large text is slow. */
function longest(most, render, fits) {
    let best = '';
    let [low, high] = [1, most];
    while (high - low >= low >> 8) {
        const count = Math.floor((low + high) / 2);
        const text = render(count);
        if (fits(text))
            [best, low] = [text, count + 1];
        else
            high = count - 1;
    }
    return best;
}
/** Items that are dropped from the end, with a count of those left out. */
function list(items, frame) {
    const first = (count) => paragraphs(frame(items.slice(0, count)), `… and ${items.length - count} more.`);
    return {
        whole: items.length > 0 ? frame(items) : '',
        cut: (fits) => longest(items.length - 1, first, fits),
    };
}
function lines(title, items) {
    return list(items, (shown) => paragraphs(title, shown.join('\n')));
}
/** Preformatted text that is cut at the end of a line, unless that would lose a long stretch of it. */
function excerpt(text, frame = _escape_js__WEBPACK_IMPORTED_MODULE_0__/* .fence */ .EU) {
    const first = (length) => {
        const start = (0,_base_printable_js__WEBPACK_IMPORTED_MODULE_1__/* .head */ .d5)(text, length);
        const lineEnd = start.lastIndexOf('\n');
        return frame(`${lineEnd > 0 && length - lineEnd < 200 ? start.slice(0, lineEnd) : start}\n… (cut to fit)`);
    };
    return { whole: text && frame(text), cut: (fits) => longest(text.length - 1, first, fits) };
}


/***/ }),

/***/ 25594:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mc: () => (/* binding */ concernsTitle),
/* harmony export */   TI: () => (/* binding */ isDestructive),
/* harmony export */   _p: () => (/* binding */ byAttention),
/* harmony export */   ce: () => (/* binding */ stoppedPartWay),
/* harmony export */   e6: () => (/* binding */ totalOf),
/* harmony export */   eQ: () => (/* binding */ concernsToShow),
/* harmony export */   g$: () => (/* binding */ provisionalOf),
/* harmony export */   iw: () => (/* binding */ concernWords),
/* harmony export */   lV: () => (/* binding */ ownFailure),
/* harmony export */   nR: () => (/* binding */ timeOf),
/* harmony export */   nX: () => (/* binding */ planLineOf),
/* harmony export */   o7: () => (/* binding */ statusWords),
/* harmony export */   p1: () => (/* binding */ expiryOf),
/* harmony export */   sv: () => (/* binding */ tallyOf),
/* harmony export */   vA: () => (/* binding */ totalsOf),
/* harmony export */   xf: () => (/* binding */ approvalOf)
/* harmony export */ });
/* harmony import */ var _base_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40697);
/* harmony import */ var _changes_counts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35269);
/* harmony import */ var _config_approval_modes_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66226);



const totalOf = (units) => (0,_changes_counts_js__WEBPACK_IMPORTED_MODULE_0__/* .sumCounts */ .W_)(units.map((unit) => unit.counts));
const hasCounts = (unit) => Object.values(unit.counts).some((count) => count !== 0);
function totalsOf({ units }) {
    return units.some(hasCounts) ? `Plan: ${(0,_changes_counts_js__WEBPACK_IMPORTED_MODULE_0__/* .planLine */ .od)(totalOf(units))}.` : undefined;
}
function planLineOf(unit) {
    return hasCounts(unit) ? (0,_changes_counts_js__WEBPACK_IMPORTED_MODULE_0__/* .planLine */ .od)(unit.counts) : '';
}
const statusWords = {
    failed: 'failed',
    'not-started': 'not started',
    changes: 'with changes',
    provisional: 'provisional',
    remaining: 'remaining',
    applied: 'applied',
    'no-changes': 'unchanged',
    selected: 'selected',
};
/** Such as `3 units: 1 failed, 2 unchanged.` Left out for one unit, where the verdict says it all. */
function tallyOf({ command, units }) {
    if (command === 'units' || command === 'sync' || units.length < 2)
        return undefined;
    const parts = Object.entries(statusWords).flatMap(([status, words]) => {
        const count = units.filter((unit) => unit.status === status).length;
        return count ? [`${count} ${words}`] : [];
    });
    return `${units.length} units: ${parts.join(', ')}.`;
}
function provisionalOf({ command, units }) {
    const provisional = units.filter(({ status }) => status === 'provisional');
    if (command === 'apply' || provisional.length === 0)
        return undefined;
    const going = provisional.filter(({ continues }) => continues).length;
    const waiting = provisional.length - going;
    return [
        going > 0 &&
            `Approving also covers ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .plural */ .LS)(going, 'provisional unit')}, planned again with real outputs and applied only if equivalent.`,
        waiting === 1 &&
            '1 provisional unit is not sealed: it waits for the next run, after its upstream is applied.',
        waiting > 1 &&
            `${waiting} provisional units are not sealed: they wait for the next run, after their upstreams are applied.`,
    ]
        .filter(Boolean)
        .join(' ');
}
const isDestructive = ({ kind }) => kind === 'destroy' || kind === 'replace';
/** Failures first, then destroys, and unchanged units last. Equals keep their order. */
function byAttention(units) {
    const rank = ({ status, counts, concerns }) => {
        if (status === 'failed')
            return 0;
        if (counts.destroy > 0)
            return 1;
        if (status === 'no-changes')
            return 4;
        return concerns.length > 0 ? 2 : 3;
    };
    return units.toSorted((a, b) => rank(a) - rank(b));
}
/** Only then does a reader need each resource's result: otherwise all were applied, or none. */
function stoppedPartWay({ units, error }) {
    return units.some(({ status }) => status === 'failed' || (status === 'applied' && error !== undefined));
}
/** A unit's own failure, unless the report already gives the same one for the whole change. */
function ownFailure({ error }, outcome) {
    const repeated = error?.message === outcome.error?.message && error?.detail === outcome.error?.detail;
    return repeated ? undefined : error;
}
/** After an apply the time for a careful look is over: it keeps a record of the losses, and the warnings. */
function concernsToShow({ command, units }) {
    return byAttention(units).flatMap(({ name, status, concerns }) => concerns.flatMap((concern) => {
        const isPast = command === 'apply' || status === 'applied';
        if (!isPast || concern.kind === 'warning')
            return { unit: name, concern };
        if (!isDestructive(concern) && concern.kind !== 'forget')
            return [];
        const message = concern.message.replace(/^Will be/, status === 'applied' ? 'Was' : 'Was planned to be');
        return { unit: name, concern: { ...concern, message } };
    }));
}
const concernsTitle = ({ command }) => command === 'apply' ? 'For the record' : 'Needs a careful look';
/** A plan that has been applied no longer expires. */
const expiryOf = ({ command, error, seal }) => seal && (command !== 'apply' || error) ? timeOf(seal.expiresAt) : undefined;
const concernWords = {
    destroy: 'Destroy',
    replace: 'Replace',
    forget: 'Forget',
    'outside-change': 'Changed outside',
    'empty-state': 'Empty state',
    'partial-plan': 'Partial plan',
    'failed-check': 'Failed check',
    'secret-in-state': 'Secret in state',
    warning: 'Warning',
};
const promises = {
    exact: 'Exact: only the reviewed plan is applied, byte for byte.',
    equivalent: 'Equivalent: only a fresh plan that matches the reviewed one is applied.',
};
function approvalOf({ approval }, name) {
    if (!approval || approval.promise === 'unreviewed')
        return undefined;
    const who = approval.approver ? ` by ${name(approval.approver)},` : '';
    return `Approved${who} ${_config_approval_modes_js__WEBPACK_IMPORTED_MODULE_1__/* .approvalWords */ .h[approval.mode]}. ${promises[approval.promise]}`;
}
function timeOf(iso) {
    return iso.replace(/^(\d{4}-\d\d-\d\d)T(\d\d:\d\d:\d\d)(?:\.\d+)?Z$/, '$1 $2 UTC');
}


/***/ }),

/***/ 78453:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Do: () => (/* binding */ parseKey),
/* harmony export */   Kc: () => (/* binding */ encrypterFor),
/* harmony export */   Sm: () => (/* binding */ sealingKeys),
/* harmony export */   TZ: () => (/* binding */ generateKeyPair),
/* harmony export */   UV: () => (/* binding */ decrypterFor),
/* harmony export */   jw: () => (/* binding */ assertRecipients),
/* harmony export */   rT: () => (/* binding */ openingIdentities)
/* harmony export */ });
/* harmony import */ var age_encryption__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86662);
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36069);


const shortestPassphrase = 20;
/** Takes a key as people store it: alone, or as the whole file that `age-keygen` writes. */
async function parseKey(text, redactor) {
    const key = text.replace(/^\uFEFF/, '').trim();
    if (key === '')
        throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .invalidInput */ .aY)('The key is empty.', 'Give the private key that `tfseal keygen` made.');
    const identities = key.match(/AGE-SECRET-KEY-[\w-]*/gi)?.map((identity) => identity.toUpperCase());
    redactor.add(identities ?? (/^age1/.test(key) ? [] : [key]));
    if (identities) {
        const recipients = await Promise.all(identities.map((identity) => (0,age_encryption__WEBPACK_IMPORTED_MODULE_0__/* .identityToRecipient */ .RE)(identity))).catch(() => {
            throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .invalidInput */ .aY)('The key starts like an age identity, but is damaged or cut short.', 'Store the whole key again.');
        });
        return { identities, recipients };
    }
    // A public key that passed for a passphrase would let anyone open the plan.
    if (/\bage1[a-z\d]{50,}/i.test(key)) {
        throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .invalidInput */ .aY)('The key is a public age key.', 'Give that as `recipients`. The key starts with AGE-SECRET-KEY-.');
    }
    if (/^(-----BEGIN|AGE-PLUGIN-|ssh-)/.test(key)) {
        throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .invalidInput */ .aY)('The key is an SSH, PEM or age plugin key.', 'Make a plain age key with `tfseal keygen`.');
    }
    if (/^\$\{\{.*\}\}$/.test(key)) {
        throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .invalidInput */ .aY)('The key is a workflow expression that was not expanded.', 'Give the secret itself.');
    }
    if (Array.from(key).length < shortestPassphrase) {
        throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .invalidInput */ .aY)(`The key is no age identity, and a passphrase needs at least ${shortestPassphrase} characters.`, 'Make a key pair with `tfseal keygen`, or choose a longer passphrase.');
    }
    return { passphrase: key };
}
function assertRecipients(recipients, redactor) {
    for (const [index, recipient] of recipients.entries()) {
        if (/AGE-SECRET-KEY-/i.test(recipient)) {
            redactor.add([recipient]);
            throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .invalidInput */ .aY)('A private key was given as a recipient.', 'Give the public key (age1…) instead. If the private key was stored in clear, make a new pair.');
        }
        try {
            new age_encryption__WEBPACK_IMPORTED_MODULE_0__/* .Encrypter */ .T7().addRecipient(recipient);
        }
        catch {
            throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .invalidInput */ .aY)(`Recipient ${index + 1} is not a public age key.`, 'Copy the whole `age1…` line from `tfseal keygen`.');
        }
    }
}
async function generateKeyPair() {
    const identity = await (0,age_encryption__WEBPACK_IMPORTED_MODULE_0__/* .generateX25519Identity */ .ou)();
    return { identity, recipient: await (0,age_encryption__WEBPACK_IMPORTED_MODULE_0__/* .identityToRecipient */ .RE)(identity) };
}
function encrypterFor(key) {
    const encrypter = new age_encryption__WEBPACK_IMPORTED_MODULE_0__/* .Encrypter */ .T7();
    if ('passphrase' in key)
        encrypter.setPassphrase(key.passphrase);
    else
        new Set(key.recipients).forEach((recipient) => encrypter.addRecipient(recipient));
    return encrypter;
}
function decrypterFor(key) {
    const decrypter = new age_encryption__WEBPACK_IMPORTED_MODULE_0__/* .Decrypter */ .Hz();
    if ('passphrase' in key)
        decrypter.addPassphrase(key.passphrase);
    else
        key.identities.forEach((identity) => decrypter.addIdentity(identity));
    return decrypter;
}
/** A passphrase wraps one fresh identity, so that its slow key derivation runs once for any number of units. */
async function sealingKeys(recipients, key) {
    if (!key)
        return { recipients };
    if ('recipients' in key)
        return { recipients: [...recipients, ...key.recipients] };
    const { identity, recipient } = await generateKeyPair();
    return {
        recipients: [...recipients, recipient],
        wrappedKey: await encrypterFor(key).encrypt(`${identity}\n`),
    };
}
async function openingIdentities(key, wrappedKey) {
    if ('identities' in key)
        return key.identities;
    if (!wrappedKey) {
        throw new _base_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_('decrypt-failed', 'The key is a passphrase, but the plan was encrypted to public keys.', {
            remedy: 'Give the private key (AGE-SECRET-KEY-…) that belongs to one of the recipients.',
        });
    }
    try {
        return [(await decrypterFor(key).decrypt(wrappedKey, 'text')).trim()];
    }
    catch {
        throw new _base_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_('decrypt-failed', 'The passphrase is not the one that the plan was sealed with.', {
            remedy: 'Give plan and apply the same passphrase. If it was changed since the plan, plan again.',
        });
    }
}


/***/ })

};
