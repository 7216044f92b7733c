export const id = 181;
export const ids = [181];
export const modules = {

/***/ 45792:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  o: () => (/* binding */ checkDrift),
  Y: () => (/* binding */ excusesFor)
});

// EXTERNAL MODULE: ./src/base/events.ts
var events = __webpack_require__(71128);
// EXTERNAL MODULE: ./src/base/pool.ts
var pool = __webpack_require__(58583);
// EXTERNAL MODULE: ./src/base/refusal.ts
var refusal = __webpack_require__(36069);
// EXTERNAL MODULE: ./src/base/wording.ts
var wording = __webpack_require__(40697);
// EXTERNAL MODULE: ./src/engine/binary.ts
var binary = __webpack_require__(77437);
// EXTERNAL MODULE: ./src/git/workflow-commit.ts
var workflow_commit = __webpack_require__(7537);
// EXTERNAL MODULE: ./src/kinds/unit.ts
var kinds_unit = __webpack_require__(38873);
// EXTERNAL MODULE: ./src/kinds/visits.ts
var visits = __webpack_require__(43651);
// EXTERNAL MODULE: ./src/base/memo.ts
var memo = __webpack_require__(59987);
// EXTERNAL MODULE: ./src/ledger/marks.ts
var marks = __webpack_require__(17891);
// EXTERNAL MODULE: ./src/ledger/running.ts
var running = __webpack_require__(68074);
;// CONCATENATED MODULE: ./src/ledger/activity.ts




/** Reads the ledger once. The result says why a plan of `commit` that took no lock cannot be trusted. */
async function recentApplies(ledger, commit) {
    const { entries } = await ledger.read();
    // An apply job may name an environment that the check does not, which gives the same unit another ID.
    const marksOfState = (0,marks/* stateFinder */.UW)((0,marks/* marksOf */.Ok)(entries).map((mark) => ({ ...mark, unit: { ...mark.unit, id: mark.unit.name } })));
    const place = (0,memo/* memo */.ph)((other) => ledger.place(other, commit ?? other));
    return async (name, state) => {
        const [last] = (0,marks/* recentAttempts */.S6)(marksOfState({ ...state, id: name, formerId: undefined }));
        if (!last || Date.now() - Date.parse(last.entry.recordedAt) >= running/* longestApplyMs */.ns)
            return undefined;
        if ((0,marks/* isOpen */.nT)(last))
            return 'an apply is running';
        const applied = last.entry.commit;
        if (!commit || !applied || applied === commit)
            return undefined;
        return (await place(applied)) === 'later' ? `the later commit ${(0,wording/* short */.h0)(applied)} was applied` : undefined;
    };
}

// EXTERNAL MODULE: ./src/ledger/record.ts
var record = __webpack_require__(97016);
// EXTERNAL MODULE: ./src/plan/upstreams.ts
var plan_upstreams = __webpack_require__(72245);
// EXTERNAL MODULE: ./src/select/choose.ts + 13 modules
var choose = __webpack_require__(14830);
// EXTERNAL MODULE: ./src/drift/unit.ts
var drift_unit = __webpack_require__(15461);
;// CONCATENATED MODULE: ./src/drift/drift.ts













/** Finds what differs from the code, and writes to no backend. The ledger is only read, for applies that run meanwhile. */
async function checkDrift(given, request, ledger, emit) {
    const job = { ...given, readOnly: true };
    const { environment } = request.select;
    const found = await (0,choose/* chooseUnits */.Jl)(request.select, choose/* everyUnit */.St, job, { keepGoing: true, onlyPlans: true });
    for (const note of (0,choose/* notesOf */.h$)(found))
        emit((0,events/* noted */.ZT)(note));
    const commit = (await (0,workflow_commit/* workflowCommit */.v)(job.root, found.selected[0]?.path ?? '.', {}, job))?.commit;
    emit({ kind: 'subject', environment, commit });
    const checked = await checkUnits(found, job, request);
    const excuses = await excusesFor(checked, ledger, { commit, environment }, emit);
    const units = checked.map((one) => excuses.get(one.unit.name) ?? one);
    emit({ kind: 'drift-checked', units });
    return { units, found, failure: (0,refusal/* firstFailure */.fx)(units.filter((one) => one.kind === 'failed')) };
}
async function checkUnits({ all, selected, broken = [] }, job, request) {
    const watched = selected.filter(({ drift }) => drift);
    const results = new Map();
    if (watched.length > 0) {
        const upstreams = new plan_upstreams/* Upstreams */.j(all, await (0,binary/* findEngine */.GO)(job.tool), job);
        await (0,pool/* runPool */.k)(watched, job.concurrency, visits/* planningTaskOf */.eK, async (unit, slot) => {
            job.cancellation.assertRunning();
            job.log.progress(`${(0,wording/* labelOf */.Wy)(unit.name)}: checking`);
            results.set(unit, await (0,drift_unit/* checkUnit */.lg)(unit, job, request, upstreams, watched.length > 1 ? slot : undefined));
        });
    }
    job.cancellation.assertRunning();
    for (const { unit, error } of broken)
        if (unit.drift)
            results.set(unit, (0,drift_unit/* failed */.gz)(unit, error, job));
    return [...broken.map(({ unit }) => unit), ...selected].map((unit) => results.get(unit) ?? (0,drift_unit/* skipped */.hT)(unit, '`drift` is false'));
}
/**
 * An apply that is half done looks like drift. The ledger is read last, to see those that began meanwhile.
 * Gives, by name, the units that are skipped for it.
 */
async function excusesFor(checked, ledger, { commit, environment }, emit) {
    const excuses = new Map();
    const drifted = checked.filter((one) => one.kind === 'drifted');
    if (!ledger || drifted.length === 0)
        return excuses;
    try {
        const excuseOf = await recentApplies(ledger, commit);
        for (const { unit, facts } of drifted) {
            const excuse = await excuseOf(unit.name, (0,record/* stateOf */.L4)({ id: (0,kinds_unit/* idOf */.TH)(unit, environment), plan: facts }));
            if (excuse)
                excuses.set(unit.name, (0,drift_unit/* skipped */.hT)(unit, excuse));
        }
    }
    catch (error) {
        const { code, message, remedy } = (0,refusal/* toFailure */.w2)(error);
        const advice = code === 'github-failed' ? 'Here `deployments: read` is enough; or set `record: false`.' : remedy;
        emit((0,events/* warned */.k9)(`tfseal cannot tell whether an apply is running, and one could look like drift. ${message} ${advice}`));
    }
    return excuses;
}


/***/ }),

/***/ 15461:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   gz: () => (/* binding */ failed),
/* harmony export */   hT: () => (/* binding */ skipped),
/* harmony export */   lg: () => (/* binding */ checkUnit)
/* harmony export */ });
/* harmony import */ var _base_cancellation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88586);
/* harmony import */ var _changes_drift_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37010);
/* harmony import */ var _config_plan_arguments_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60298);
/* harmony import */ var _gate_protect_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32980);
/* harmony import */ var _kinds_inherited_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(98045);
/* harmony import */ var _kinds_needs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(65878);
/* harmony import */ var _kinds_supported_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(86837);
/* harmony import */ var _plan_true_plan_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(82863);
var __addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
    if (value !== null && value !== void 0) {
        if (typeof value !== "object" && typeof value !== "function") throw new TypeError("Object expected.");
        var dispose, inner;
        if (async) {
            if (!Symbol.asyncDispose) throw new TypeError("Symbol.asyncDispose is not defined.");
            dispose = value[Symbol.asyncDispose];
        }
        if (dispose === void 0) {
            if (!Symbol.dispose) throw new TypeError("Symbol.dispose is not defined.");
            dispose = value[Symbol.dispose];
            if (async) inner = dispose;
        }
        if (typeof dispose !== "function") throw new TypeError("Object not disposable.");
        if (inner) dispose = function() { try { inner.call(this); } catch (e) { return Promise.reject(e); } };
        env.stack.push({ value: value, dispose: dispose, async: async });
    }
    else if (async) {
        env.stack.push({ async: true });
    }
    return value;
};
var __disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
    return function (env) {
        function fail(e) {
            env.error = env.hasError ? new SuppressedError(e, env.error, "An error was suppressed during disposal.") : e;
            env.hasError = true;
        }
        var r, s = 0;
        function next() {
            while (r = env.stack.pop()) {
                try {
                    if (!r.async && s === 1) return s = 0, env.stack.push(r), Promise.resolve().then(next);
                    if (r.dispose) {
                        var result = r.dispose.call(r.value);
                        if (r.async) return s |= 2, Promise.resolve(result).then(next, function(e) { fail(e); return next(); });
                    }
                    else s |= 1;
                }
                catch (e) {
                    fail(e);
                }
            }
            if (s === 1) return env.hasError ? Promise.reject(env.error) : Promise.resolve();
            if (env.hasError) throw env.error;
        }
        return next();
    };
})(typeof SuppressedError === "function" ? SuppressedError : function (error, suppressed, message) {
    var e = new Error(message);
    return e.name = "SuppressedError", e.error = error, e.suppressed = suppressed, e;
});








const skipped = (unit, ...reasons) => ({ kind: 'skipped', unit, reasons });
const failed = (unit, error, job) => ({
    kind: 'failed',
    unit,
    error: (0,_base_cancellation_js__WEBPACK_IMPORTED_MODULE_0__/* .failureOf */ .g5)(error, job),
});
/** Plans a unit against the outputs that its upstreams have today, even if those have drifted too. */
async function checkUnit(unit, job, request, upstreams, slot) {
    try {
        const env_1 = { stack: [], error: void 0, hasError: false };
        try {
            await (0,_kinds_supported_js__WEBPACK_IMPORTED_MODULE_6__/* .engineFor */ .E)([unit], job);
            (0,_config_plan_arguments_js__WEBPACK_IMPORTED_MODULE_2__/* .assertFitForDrift */ .Uh)((0,_config_plan_arguments_js__WEBPACK_IMPORTED_MODULE_2__/* .withMode */ .cq)((0,_kinds_inherited_js__WEBPACK_IMPORTED_MODULE_4__/* .settingsOf */ .f5)(unit), request.args));
            const found = await (0,_plan_true_plan_js__WEBPACK_IMPORTED_MODULE_7__/* .planTruly */ .Q)(unit, upstreams, request, slot);
            const current = upstreams.graph.current(unit);
            if (!found.saved)
                return skipped(current, ...(0,_kinds_needs_js__WEBPACK_IMPORTED_MODULE_5__/* .describeNeeds */ .Pf)(found.missing));
            const saved = __addDisposableResource(env_1, found.saved, true);
            upstreams.planned.set(unit.name, saved.plan.outputs);
            return await judge(current, saved);
        }
        catch (e_1) {
            env_1.error = e_1;
            env_1.hasError = true;
        }
        finally {
            const result_1 = __disposeResources(env_1);
            if (result_1)
                await result_1;
        }
    }
    catch (error) {
        return failed(unit, error, job);
    }
}
async function judge(unit, { workspace, plan, facts, summary }) {
    const drifted = (0,_changes_drift_js__WEBPACK_IMPORTED_MODULE_1__/* .driftOf */ .$)(plan);
    if (drifted.length === 0)
        return { kind: 'clean', unit, facts };
    const { lineage, serial } = await workspace.state();
    if (lineage !== facts.state.lineage || serial !== facts.state.serial)
        return skipped(unit, 'its state was written during the check');
    const atRisk = (0,_gate_protect_js__WEBPACK_IMPORTED_MODULE_3__/* .protectRemarks */ .T)(plan, workspace.job.config.gate.protect ?? []).flatMap(({ address }) => address ?? []);
    // The list of objects tells of changes outside, and leaves out those that the plan does not undo.
    const concerns = summary.concerns.filter(({ kind }) => kind !== 'outside-change' && kind !== 'secret-in-state');
    const objects = drifted.toSorted((a, b) => Number((0,_changes_drift_js__WEBPACK_IMPORTED_MODULE_1__/* .isOutside */ ._)(b)) - Number((0,_changes_drift_js__WEBPACK_IMPORTED_MODULE_1__/* .isOutside */ ._)(a)));
    return { kind: 'drifted', unit, facts, summary: { ...summary, concerns }, objects, atRisk };
}


/***/ }),

/***/ 20531:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ attemptsAmong),
/* harmony export */   j: () => (/* binding */ readAttempts)
/* harmony export */ });
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36069);
/* harmony import */ var _listing_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31197);
/* harmony import */ var _marks_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(17891);
/* harmony import */ var _paged_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19362);




/** The attempts that a query asks for, of those that started after the entry `floor`. */
function attemptsAmong(all, { from, limit, pick }, floor = -1) {
    const older = pick(all).filter((mark) => (0,_marks_js__WEBPACK_IMPORTED_MODULE_3__/* .isAttempt */ .k)(mark) && mark.id < (from?.before ?? Infinity));
    const starts = [...new Set(older.map(({ id }) => id))].filter((id) => id > floor);
    const isFull = starts.length > limit;
    const before = isFull ? (starts[limit - 1] ?? 0) : floor + 1;
    return {
        isFull,
        before,
        shown: older.filter(({ id }) => id >= before),
        left: older.filter(({ id }) => id < before),
    };
}
/** Reads the entries themselves, as a checkpoint leaves out what no longer counts. */
async function readAttempts({ page: pageOf, deletion }, query, mostPages) {
    const first = query.from?.page ?? 1;
    const items = new Map();
    const damaged = new Set();
    for (let page = first;; page += 1) {
        const listed = await pageOf(page);
        for (const raw of listed) {
            const item = (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .attempt */ .CD)(() => (0,_listing_js__WEBPACK_IMPORTED_MODULE_1__/* .parseItem */ .b8)(raw, deletion));
            if (item instanceof _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_)
                damaged.add(item.message);
            items.set(raw.id, { ...raw, page, payload: item instanceof _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_ ? undefined : item.payload });
        }
        const isEnd = listed.length < _paged_js__WEBPACK_IMPORTED_MODULE_2__/* .pageSize */ .T0;
        // The last page only completes the entries before it, which may be split or have their start there.
        const floor = isEnd ? -1 : Math.max(...listed.map(({ id }) => id));
        const marksIn = (some) => (0,_marks_js__WEBPACK_IMPORTED_MODULE_3__/* .marksOf */ .Ok)((0,_listing_js__WEBPACK_IMPORTED_MODULE_1__/* .historyOf */ .om)((0,_listing_js__WEBPACK_IMPORTED_MODULE_1__/* .listingOf */ .K7)(some, deletion)).entries);
        const plain = [...items.values()].filter(({ payload }) => payload && (0,_paged_js__WEBPACK_IMPORTED_MODULE_2__/* .kindOf */ .I)(payload) !== 'checkpoint');
        const { isFull, before, shown, left } = attemptsAmong(marksIn(plain), query, floor);
        if (!isEnd && !isFull && page - first + 1 < mostPages)
            continue;
        const notes = [...damaged].map((cause) => ({
            level: 'warning',
            message: `${cause} It is left out.`,
        }));
        if (isEnd && !isFull)
            return { marks: shown, notes };
        const edge = [...items.values()].filter(({ id }) => id >= before).sort((a, b) => a.id - b.id)[0];
        // Without its outcome, a start on a later page would look interrupted.
        const pages = [edge?.page ?? first, ...left.map(({ entry }) => items.get(entry.id)?.page ?? page)];
        const next = Math.max(Math.min(...pages), isFull ? first : first + 1);
        // A checkpoint has each unit's last apply, however long ago that was.
        const isQuiet = shown.length === 0 && !query.from;
        const marks = isQuiet ? attemptsAmong(marksIn([...items.values()]), { ...query, limit: 1 }).shown : shown;
        const cursor = {
            page: next,
            before: Math.min(before, marks.at(-1)?.id ?? before, query.from?.before ?? before),
        };
        const since = (isQuiet ? marks[0]?.entry.recordedAt : undefined) ?? edge?.recordedAt ?? '';
        return { marks, notes, rest: { cursor, since } };
    }
}


/***/ }),

/***/ 35459:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Mm: () => (/* binding */ pullList),
/* harmony export */   NM: () => (/* binding */ pageAsText),
/* harmony export */   Vz: () => (/* binding */ pageAsMarkdown),
/* harmony export */   nR: () => (/* binding */ timeOf)
/* harmony export */ });
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57336);
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(picocolors__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _base_printable_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76954);
/* harmony import */ var _secrets_clean_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51355);
/* harmony import */ var _markdown_escape_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(19587);
/* harmony import */ var _markdown_section_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72857);
/* harmony import */ var _terminal_layout_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(67221);






/** A column that is empty in every row is left out. */
function cellsOf({ columns: all, rows }, redactor) {
    const used = all.filter(({ textOf }) => rows.some((one) => textOf(one)));
    return {
        used,
        cells: rows.map((one) => used.map(({ textOf }) => (0,_base_printable_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)((0,_secrets_clean_js__WEBPACK_IMPORTED_MODULE_0__/* .cleanText */ .X)(textOf(one) ?? '', redactor)))),
    };
}
function pageAsText(page, redactor, { color }) {
    const { bold, cyan, yellow } = picocolors__WEBPACK_IMPORTED_MODULE_2___default().createColors(color);
    const clean = (text) => (0,_base_printable_js__WEBPACK_IMPORTED_MODULE_1__/* .oneLine */ .TN)((0,_secrets_clean_js__WEBPACK_IMPORTED_MODULE_0__/* .cleanText */ .X)(text, redactor));
    const { used, cells } = cellsOf(page, redactor);
    const notes = page.notes.map(({ level, message }) => `${level === 'warning' ? yellow('Warning:') : cyan('Note:')} ${clean(message)}`);
    const table = (0,_terminal_layout_js__WEBPACK_IMPORTED_MODULE_3__/* .columns */ .YB)([used.map(({ title }) => bold(title)), ...cells]);
    return (0,_markdown_section_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraphs */ .qN)(clean(page.lead), table.join('\n'), notes.join('\n'));
}
function pageAsMarkdown(page, redactor, mostBytes = Infinity) {
    const clean = (text) => (0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .prose */ .CS)((0,_secrets_clean_js__WEBPACK_IMPORTED_MODULE_0__/* .cleanText */ .X)(text, redactor));
    const { used, cells } = cellsOf(page, redactor);
    const lines = cells.map((texts) => (0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .row */ .nM)(texts.map((text, index) => (used[index]?.isCode ? _markdown_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .code */ .aY : _markdown_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .prose */ .CS)(text))));
    const table = (0,_markdown_section_js__WEBPACK_IMPORTED_MODULE_4__/* .list */ .p_)(lines, (shown) => [(0,_markdown_escape_js__WEBPACK_IMPORTED_MODULE_5__/* .tableHead */ .PP)(used.map(({ title }) => title)), ...shown].join('\n'));
    const fits = (text) => Buffer.byteLength(text) <= mostBytes;
    return (0,_markdown_section_js__WEBPACK_IMPORTED_MODULE_4__/* .paragraphs */ .qN)(`## ${page.title}`, clean(page.lead), fits(table.whole) ? table.whole : table.cut(fits), ...page.notes.map(({ level, message }) => `> ${level === 'warning' ? '⚠️' : 'ℹ️'} ${clean(message)}`));
}
const timeOf = (time) => time?.replace(/^(.{10})T(.{5}).*Z$/, '$1 $2');
const pullList = (pulls) => pulls.map((number) => `#${number}`).join(', ');


/***/ }),

/***/ 84450:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ statusPage)
/* harmony export */ });
/* harmony import */ var _base_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40697);
/* harmony import */ var _page_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35459);


/** `source` is a sentence that says which ledger was read. */
function statusPage({ units, notes }, source) {
    const counts = ['failed', 'pending', 'unknown', 'applied'].flatMap((wanted) => {
        const { length } = units.filter(({ status }) => status === wanted);
        return length > 0 ? `${length} ${wanted}` : [];
    });
    return {
        title: 'Status',
        lead: `${source} ${units.length > 0 ? `${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .plural */ .LS)(units.length, 'unit')}: ${counts.join(', ')}.` : 'There are no units.'}`,
        columns: [
            { title: 'Unit', textOf: ({ name }) => (0,_base_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .labelOf */ .Wy)(name), isCode: true },
            { title: 'Environment', textOf: ({ environment }) => environment },
            { title: 'Status', textOf: ({ status }) => status },
            { title: 'Applied commit', textOf: ({ commit }) => commit && (0,_base_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .short */ .h0)(commit), isCode: true },
            { title: 'Since (UTC)', textOf: ({ at }) => (0,_page_js__WEBPACK_IMPORTED_MODULE_0__/* .timeOf */ .nR)(at), isCode: true },
            { title: 'Pull requests', textOf: ({ pulls }) => (0,_page_js__WEBPACK_IMPORTED_MODULE_0__/* .pullList */ .Mm)(pulls) },
            { title: 'Why', textOf: ({ detail }) => detail },
        ],
        rows: units,
        notes,
    };
}


/***/ }),

/***/ 66679:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BX: () => (/* binding */ isSlip),
/* harmony export */   _7: () => (/* binding */ pathInName),
/* harmony export */   dX: () => (/* binding */ knownUnits),
/* harmony export */   y4: () => (/* binding */ rowFilterOf)
/* harmony export */ });
/* harmony import */ var _base_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75997);
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36069);
/* harmony import */ var _config_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73750);
/* harmony import */ var _kinds_code_checkout_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(54672);
/* harmony import */ var _kinds_code_trace_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57068);
/* harmony import */ var _kinds_unit_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38873);
/* harmony import */ var _broken_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(32959);
/* harmony import */ var _discover_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(6583);
/* harmony import */ var _filter_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(77760);
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(72592);
/* harmony import */ var _promotion_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(62437);











/** An older entry names no environment, but its unit's ID is a digest that holds it, so a guess can be proven. */
const usualNames = ['dev', 'development', 'test', 'qa', 'stage', 'staging', 'prod', 'production'];
/** The units of the checkout, for a report on the ledger. No broken unit stops it. `environments` are those that a workflow may name. */
async function knownUnits(request, environments, host) {
    const code = (0,_kinds_code_trace_js__WEBPACK_IMPORTED_MODULE_4__/* .codeOf */ .$)(await (0,_kinds_code_checkout_js__WEBPACK_IMPORTED_MODULE_3__/* .openCheckout */ .H)(request.root, host));
    const discovery = (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .attempt */ .CD)(() => (0,_discover_js__WEBPACK_IMPORTED_MODULE_7__/* .discover */ .k4)(code, request));
    if (discovery instanceof _base_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_) {
        const message = `The units of this checkout cannot be found, so only those with a recorded plan or apply are shown. ${discovery.message}`;
        return { code, units: new Map(), notes: [{ level: 'warning', message }] };
    }
    const broken = (0,_broken_js__WEBPACK_IMPORTED_MODULE_6__/* .brokenRefs */ .c)(discovery.broken, request);
    const link = (0,_graph_js__WEBPACK_IMPORTED_MODULE_9__/* .linker */ .c)(discovery.found, broken.map(({ unit }) => unit));
    const faults = broken.map(({ error }) => error.message);
    const found = discovery.found.map((plain) => {
        const linked = (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .attempt */ .CD)(() => link(plain));
        if (linked instanceof _base_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_)
            faults.push(linked.message);
        const item = linked instanceof _base_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_ ? plain : linked;
        return { unit: item.unit, item };
    });
    const asked = request.environment ? [request.environment] : [];
    const possible = [...usualNames, ...asked, ...(request.config.promotion ?? []), ...environments];
    const units = [...found, ...broken.map(({ unit }) => ({ unit, item: undefined }))].map(({ unit, item }) => {
        const { name, path, environment } = unit;
        const candidates = environment ? [environment] : [undefined, ...possible];
        const ids = new Map(candidates.map((candidate) => [(0,_kinds_unit_js__WEBPACK_IMPORTED_MODULE_5__/* .idOf */ .TH)(unit, candidate), candidate]));
        return [name, { name, path, environment, ids, item }];
    });
    return {
        code,
        units: new Map(units),
        notes: [...new Set(faults)].map((message) => ({ level: 'warning', message })),
    };
}
/** The directory in a unit's name, unless `tfseal.yml` gave it another name. */
const pathInName = (name) => name.replace(/[:@][^/]*$/, '');
/** As in selection, a unit with no environment is in every one. */
function rowFilterOf({ units, environment }, known) {
    const isNamed = (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .unitFilterOf */ .Ih)((0,_filter_js__WEBPACK_IMPORTED_MODULE_8__/* .globsIn */ .Lu)(units, [...known.values()]));
    return ({ name, environment: own }) => (units.includes(name) || isNamed({ name, path: known.get(name)?.path ?? pathInName(name) })) &&
        (!environment || !own || (0,_config_values_js__WEBPACK_IMPORTED_MODULE_2__/* .sameEnvironment */ .iE)(environment, own));
}
/** Whether filters that match no unit are a slip. A stage may have no units yet. */
const isSlip = ({ units, environment, config }) => units.length > 0 || (environment !== undefined && (0,_promotion_js__WEBPACK_IMPORTED_MODULE_10__/* .stageOf */ .g)(config, environment) === -1);


/***/ }),

/***/ 43918:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  c: () => (/* binding */ statusOf)
});

// EXTERNAL MODULE: ./src/base/group-by.ts
var group_by = __webpack_require__(39338);
// EXTERNAL MODULE: ./src/base/memo.ts
var memo = __webpack_require__(59987);
// EXTERNAL MODULE: ./src/base/paths.ts
var base_paths = __webpack_require__(75997);
// EXTERNAL MODULE: ./src/base/wording.ts
var wording = __webpack_require__(40697);
// EXTERNAL MODULE: ./src/config/values.ts
var values = __webpack_require__(73750);
// EXTERNAL MODULE: ./src/git/run.ts
var run = __webpack_require__(73073);
// EXTERNAL MODULE: ./src/kinds/registry.ts + 38 modules
var registry = __webpack_require__(92382);
// EXTERNAL MODULE: ./src/kinds/unit.ts
var kinds_unit = __webpack_require__(38873);
// EXTERNAL MODULE: ./src/ledger/instances.ts
var instances = __webpack_require__(30277);
// EXTERNAL MODULE: ./src/ledger/marks.ts
var marks = __webpack_require__(17891);
// EXTERNAL MODULE: ./src/ledger/running.ts
var running = __webpack_require__(68074);
// EXTERNAL MODULE: ./src/ledger/standing.ts
var ledger_standing = __webpack_require__(97589);
;// CONCATENATED MODULE: ./src/select/condition.ts

const at = ({ entry: { commit } }) => (commit ? ` at ${(0,wording/* short */.h0)(commit)}` : '');
/** What an apply that made no base leaves behind. */
function disturbedBy(mark, liveness, ownRef) {
    const { breakGlass, actor, ref } = mark.entry;
    const elsewhere = ref && ref !== ownRef ? ` from ${(0,wording/* branchOf */.W0)(ref)}` : '';
    const apply = breakGlass ? `a break-glass apply by ${actor}${at(mark)}` : `an apply${at(mark)}${elsewhere}`;
    const is = (status, detail) => ({ status, detail, mark });
    if (mark.unit.status === 'failed')
        return is('failed', `${apply} failed`);
    if (liveness === 'running')
        return is('pending', `${apply} is running`);
    if (liveness === 'ended')
        return is('failed', `${apply} was interrupted`);
    if (liveness === 'unknown')
        return is('unknown', `${apply} has no outcome: it is running, or was interrupted`);
    if (breakGlass)
        return is('pending', `no workflow has planned it since ${apply}`);
    if (mark.unit.destroy)
        return is('pending', `${apply} was a destroy, and its code is still there`);
    if (elsewhere)
        return is('pending', `it has not been planned since ${apply}`);
    if (!mark.entry.commit)
        return is('unknown', 'it was applied outside a git repository');
    return is('pending', `${apply} was targeted, a destroy, a refresh or had other settings`);
}
function waitingFor(mark) {
    const detail = mark.unit.status !== 'pending'
        ? `the apply${at(mark)} did not get to it`
        : mark.entry.seal
            ? `its plan${at(mark)} is not applied`
            : `its plan${at(mark)} failed, was denied or was only a preview`;
    return { status: 'pending', detail, mark };
}

// EXTERNAL MODULE: ./src/select/filter.ts
var filter = __webpack_require__(77760);
// EXTERNAL MODULE: ./src/select/known.ts
var select_known = __webpack_require__(66679);
// EXTERNAL MODULE: ./src/git/history.ts
var git_history = __webpack_require__(10528);
// EXTERNAL MODULE: ./src/select/config-change.ts
var config_change = __webpack_require__(99449);
// EXTERNAL MODULE: ./src/select/inputs.ts
var inputs = __webpack_require__(45283);
// EXTERNAL MODULE: ./src/select/touched.ts
var touched = __webpack_require__(41182);
// EXTERNAL MODULE: ./src/select/version-change.ts
var version_change = __webpack_require__(32581);
;// CONCATENATED MODULE: ./src/select/merged.ts










const same = { kind: 'same' };
/** One commit that is gone fails the fetch of all, so this many are then asked for one by one. */
const mostSingleFetches = 10;
/**
 * Tells whether a unit's inputs differ between a commit and `tip`. Selection compares with the files on disk, which
 * here may be those of any branch: they only say what the unit reads.
 */
async function mergedFinder({ code, units }, request, tip, bases) {
    const { git } = code.checkout;
    const wanted = tip && bases.some((base) => base !== tip) ? [...new Set([tip, ...bases])] : [];
    const present = (git && (await fetched(git, wanted).catch(run/* unlessGitFailed */.Ul))) ?? [];
    const ownFilesOf = (0,inputs/* ownFilesFinder */.s)([...units.values()].flatMap(({ item }) => item ?? []));
    const isIgnored = (0,memo/* memo */.ph)((0,base_paths/* matcherOf */.Ke)(request.config.ignore));
    const configPaths = (0,config_change/* configPathsOf */.Y)(request);
    const isConfigOfTip = (0,memo/* once */.Oo)(async () => {
        const edits = (tip && (await git?.changesSince(tip))) || [];
        return !edits.some(({ path }) => configPaths.includes(path));
    });
    const comparisonWith = (0,memo/* memo */.ph)(async (base) => {
        if (!git || !tip)
            return undefined;
        const diff = await diffBetween(git, base, tip);
        const paths = diff.paths.filter((path) => !configPaths.includes(path));
        return {
            paths,
            touchOf: (0,touched/* toucher */.r)(paths, code.boundaries, isIgnored),
            config: await (0,config_change/* configChangeIn */.E)(diff, code, request),
            version: await (0,version_change/* versionChangeIn */.U)(diff, code.checkout, isIgnored),
        };
    });
    return async (name, base) => {
        if (base === tip)
            return same;
        const missing = [base, tip].find((commit) => !commit || !present.includes(commit));
        if (!tip)
            return { kind: 'unknown', why: 'the newest commit of the branch is not known' };
        const compared = missing ? undefined : await comparisonWith(base).catch(run/* unlessGitFailed */.Ul);
        if (!compared)
            return { kind: 'unknown', why: `git cannot compare ${(0,wording/* short */.h0)(base)} with ${(0,wording/* short */.h0)(tip)} in this clone` };
        const { paths, touchOf, config, version } = compared;
        const { item, path = (0,select_known/* pathInName */._7)(name) } = units.get(name) ?? {};
        if (!item) {
            const own = paths.filter((file) => (0,base_paths/* isUnder */.Jo)(path, file) && !isIgnored(file));
            if (own.length > 0)
                return { kind: 'changed', why: `${(0,wording/* few */.H$)(own, 3)} changed` };
            return paths.length > 0 || config
                ? { kind: 'unknown', why: 'this checkout does not show what it reads' }
                : same;
        }
        const why = touchOf(item, ownFilesOf(item)).reasons[0] ?? version?.(item.unit);
        if (why)
            return { kind: 'changed', why };
        if (config && !(await isConfigOfTip()))
            return {
                kind: 'unknown',
                why: 'the config file has changed, and this checkout has another version of it',
            };
        const setting = config?.reasonFor(item.unit);
        return setting ? { kind: 'changed', why: setting } : same;
    };
}
async function fetched(git, commits) {
    if (commits.length === 0)
        return [];
    const history = new git_history/* GitHistory */.ZY(git);
    await history.prefetch(commits);
    const present = await git.present(commits);
    const missing = commits.filter((commit) => !present.includes(commit));
    for (const commit of missing.slice(0, mostSingleFetches))
        await history.find(commit);
    return missing.length > 0 ? git.present(commits) : present;
}
async function diffBetween(git, base, tip) {
    const changes = await git.changesSince(`${base}..${tip}`);
    const paths = changes.flatMap(({ path, to }) => (to ? [path, to] : path));
    return {
        ...{ base, paths, tracked: paths, renamed: new Map(), droppedSubmodules: [] },
        before: changes.flatMap(({ path, isNew }) => (isNew ? [] : path)),
        filesBefore: (files) => git.filesAt(base, files),
    };
}

;// CONCATENATED MODULE: ./src/select/status.ts
















async function statusOf(request, source, host) {
    const { ledger, ref, tip } = source;
    const [{ entries, cutAt }, known] = await Promise.all([
        ledger.read(),
        (0,select_known/* knownUnits */.dX)(request, source.environments, host),
    ]);
    const recorded = (0,instances/* instancesOf */.sG)((0,marks/* marksOf */.Ok)(entries), known.units, ref);
    const isGone = await goneFinder(known, tip);
    const [gone, present] = [recorded.filter(isGone), recorded.filter((instance) => !isGone(instance))];
    const isWanted = (0,select_known/* rowFilterOf */.y4)(request, known.units);
    assertFiltersFit(request, recorded, known);
    const names = new Set(present.filter(isWanted).map(({ name }) => name));
    const unrecorded = [...known.units.values()].filter(({ name }) => !names.has(name));
    const rows = [
        ...present,
        ...unrecorded.map(({ name, environment }) => ({ id: '', name, environment, marks: [] })),
    ]
        .filter(isWanted)
        .map((instance) => ({ ...instance, ...(0,ledger_standing/* standingOf */.YP)(instance.marks, ref) }));
    const settled = rows.filter(({ disturbance, pending }) => !disturbance && pending.length === 0);
    const sinceOf = await mergedFinder(known, request, tip, settled.flatMap(({ base }) => base?.entry.commit ?? []));
    const livenessOf = (0,running/* livenessFinder */.Wu)(ledger);
    const changedUpstreamOf = upstreamFinder(present, known);
    const conditionOf = async (row) => {
        const { base, disturbance, pending } = row;
        if (disturbance)
            return disturbedBy(disturbance, (0,marks/* isOpen */.nT)(disturbance) ? await livenessOf(disturbance.entry) : undefined, ref);
        if (pending[0])
            return waitingFor(pending[0]);
        if (!base?.entry.commit)
            return {
                status: 'unknown',
                detail: cutAt ? `nothing is recorded since ${cutAt}` : 'never applied by tfseal',
            };
        const upstream = changedUpstreamOf(row, base);
        if (upstream)
            return { status: 'pending', detail: `the outputs of ${(0,wording/* labelOf */.Wy)(upstream)} have changed since` };
        const since = await sinceOf(row.name, base.entry.commit);
        if (since.kind === 'same')
            return { status: 'applied', mark: base };
        return since.kind === 'changed'
            ? { status: 'pending', detail: `no plan of ${(0,wording/* short */.h0)(tip ?? '')} is recorded: ${since.why}` }
            : { status: 'unknown', detail: `whether it has changed since is not known: ${since.why}`, mark: base };
    };
    const units = [];
    for (const row of rows.sort(inOrderOf(request.config.promotion))) {
        const { mark, ...condition } = await conditionOf(row);
        const commit = row.disturbance?.unit.destroy ? undefined : row.base?.entry.commit;
        const { name, environment } = row;
        units.push({
            name,
            environment,
            ...condition,
            commit,
            pulls: mark ? (0,instances/* pullsOf */.w0)(mark) : [],
            at: mark?.entry.recordedAt,
        });
    }
    const others = [...new Set(entries.flatMap((entry) => entry.ref ?? []))];
    const notices = [
        ref &&
            others.length > 0 &&
            !others.includes(ref) &&
            `Nothing is recorded for ${(0,wording/* branchOf */.W0)(ref)}, only for ${(0,wording/* few */.H$)(others.map(wording/* branchOf */.W0))}. \`tfseal status --branch\` shows another branch.`,
        cutAt &&
            `The record of applies is long, and was read back to ${cutAt} only. The next deploy run that records a plan adds a summary of it, which is quicker to read.`,
        goneNotice(gone.filter(isWanted), ref),
    ];
    return {
        units,
        notes: [
            ...known.notes,
            ...notices.flatMap((message) => (message ? [{ level: 'notice', message }] : [])),
        ],
    };
}
/** An empty table would pass for one in which nothing is pending. */
function assertFiltersFit(request, recorded, { units }) {
    const others = recorded.filter(({ name }) => !units.has(name));
    const all = [...units.values(), ...others.map((other) => ({ ...other, path: (0,select_known/* pathInName */._7)(other.name) }))];
    (0,filter/* assertEachFits */.Qq)(request.units, (0,filter/* globsIn */.Lu)(request.units, all), all);
    if (all.length > 0 && (0,select_known/* isSlip */.BX)(request) && ![...all, ...recorded].some((0,select_known/* rowFilterOf */.y4)(request, units)))
        throw (0,filter/* nothingMatches */.n_)(request, all);
}
/** The checkout may be of another branch, so a unit that it lacks is gone only if the deploy branch lacks it too. */
async function goneFinder({ code, units }, tip) {
    const files = tip
        ? await code.checkout.git?.entriesAt(tip, '.', { deep: true }).catch(run/* unlessGitFailed */.Ul)
        : undefined;
    const directories = new Set(files?.flatMap(({ file }) => ((0,registry/* isAnyCode */.IJ)(file) ? (0,base_paths/* parentOf */.gN)(file) : [])));
    return ({ name, environment }) => {
        const unit = units.get(name);
        if (unit)
            return unit.environment !== undefined && !(0,values/* sameEnvironment */.iE)(unit.environment, environment);
        return files !== undefined && !directories.has((0,select_known/* pathInName */._7)(name));
    };
}
function goneNotice(gone, ref) {
    const standing = gone.filter(({ marks }) => {
        const { base, disturbance } = (0,ledger_standing/* standingOf */.YP)(marks, ref);
        const isDestroyed = disturbance?.unit.destroy && disturbance.unit.status === 'applied';
        return (base ?? disturbance) && !isDestroyed;
    });
    const names = standing.map(({ name, environment }) => (0,wording/* labelOf */.Wy)(name) + (environment ? ` (${environment})` : ''));
    return names.length > 0
        ? `The record also has units that are removed or not generated here, and whose resources may remain: ${(0,wording/* few */.H$)(names, 20)}.`
        : undefined;
}
/** Finds a unit whose outputs changed after a success of one that reads them. */
function upstreamFinder(instances, { units }) {
    const byName = (0,group_by/* groupBy */.$)(instances, ({ name }) => name);
    const changeOf = (0,memo/* memo */.ph)(({ marks }) => (0,ledger_standing/* outputChangeIn */.To)(marks));
    return ({ name, environment }, base) => {
        const unit = units.get(name)?.item?.unit;
        const feeds = (other) => units.get(other.name)?.environment !== undefined || (0,values/* sameEnvironment */.iE)(other.environment, environment);
        return (unit ? (0,kinds_unit/* upstreamsOf */._O)(unit) : []).find((upstream) => byName.get(upstream)?.some((other) => {
            const change = changeOf(other);
            return change && feeds(other) && !(0,ledger_standing/* follows */.pk)(base, change);
        }));
    };
}
function inOrderOf(promotion = []) {
    const stageOf = ({ environment }) => promotion.findIndex((stage) => (0,values/* sameEnvironment */.iE)(stage, environment));
    return (one, other) => stageOf(one) - stageOf(other) ||
        (one.environment ?? '').localeCompare(other.environment ?? '', 'en') ||
        one.name.localeCompare(other.name, 'en');
}


/***/ }),

/***/ 85213:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  k: () => (/* binding */ syncRefs)
});

// EXTERNAL MODULE: ./src/base/cancellation.ts
var cancellation = __webpack_require__(88586);
// EXTERNAL MODULE: ./src/base/events.ts
var base_events = __webpack_require__(71128);
// EXTERNAL MODULE: ./src/base/pool.ts
var pool = __webpack_require__(58583);
// EXTERNAL MODULE: ./src/base/refusal.ts
var refusal = __webpack_require__(36069);
// EXTERNAL MODULE: ./src/base/wording.ts
var wording = __webpack_require__(40697);
// EXTERNAL MODULE: ./src/drift/drift.ts + 1 modules
var drift = __webpack_require__(45792);
// EXTERNAL MODULE: ./src/drift/unit.ts
var drift_unit = __webpack_require__(15461);
// EXTERNAL MODULE: ./src/git/git.ts + 1 modules
var git = __webpack_require__(89403);
// EXTERNAL MODULE: ./src/kinds/assembled.ts
var assembled = __webpack_require__(45795);
// EXTERNAL MODULE: ./src/kinds/supported.ts
var supported = __webpack_require__(86837);
// EXTERNAL MODULE: ./src/kinds/visits.ts
var visits = __webpack_require__(43651);
// EXTERNAL MODULE: ./src/plan/upstreams.ts
var plan_upstreams = __webpack_require__(72245);
// EXTERNAL MODULE: ./src/select/choose.ts + 13 modules
var choose = __webpack_require__(14830);
// EXTERNAL MODULE: ./src/base/paths.ts
var paths = __webpack_require__(75997);
// EXTERNAL MODULE: ./src/kinds/configure.ts
var configure = __webpack_require__(86919);
;// CONCATENATED MODULE: ./src/sync/broken.ts


const numberOf = (path) => Number.parseInt((0,paths/* nameOf */.Vb)(path), 10);
/** A target with a broken ref is no unit, so no `dependsOn` names it. This finds those that would come first. */
function brokenBefore(broken, request) {
    const build = (0,configure/* unitBuilder */.y)(request);
    return ({ path, kind, workspace, variant }) => {
        if (broken.length === 0)
            return [];
        const declared = build({ path, kind, workspace, variant }).dependsOn;
        const wanted = declared.filter((pattern) => !pattern.startsWith('!'));
        const isWanted = (0,paths/* matcherOf */.Ke)(wanted);
        const isLifted = (0,paths/* matcherOf */.Ke)(declared.flatMap((pattern) => (pattern.startsWith('!') ? pattern.slice(1) : [])));
        const isDeclared = (at) => isWanted(at) || wanted.some((pattern) => (0,paths/* isUnder */.Jo)(at, pattern));
        return broken.flatMap(({ unit }) => {
            const spellings = [unit.name, unit.path];
            const isLower = (0,paths/* parentOf */.gN)(unit.path) === (0,paths/* parentOf */.gN)(path) && numberOf(unit.path) < numberOf(path);
            return (isLower || spellings.some(isDeclared)) && !spellings.some(isLifted) ? unit.name : [];
        });
    };
}

// EXTERNAL MODULE: ./src/base/group-by.ts
var group_by = __webpack_require__(39338);
// EXTERNAL MODULE: ./src/changes/counts.ts
var counts = __webpack_require__(35269);
// EXTERNAL MODULE: ./src/kinds/given.ts
var given = __webpack_require__(49034);
// EXTERNAL MODULE: ./src/kinds/unit.ts
var unit = __webpack_require__(38873);
// EXTERNAL MODULE: ./src/ledger/marks.ts
var ledger_marks = __webpack_require__(17891);
// EXTERNAL MODULE: ./src/ledger/record.ts
var record = __webpack_require__(97016);
// EXTERNAL MODULE: ./src/ledger/standing.ts
var standing = __webpack_require__(97589);
// EXTERNAL MODULE: ./src/sync/synced.ts
var sync_synced = __webpack_require__(65009);
;// CONCATENATED MODULE: ./src/sync/record.ts








const isUnchanged = (one) => one.kind === 'attempt' ? one.status === 'no-changes' : one.kind === 'clean';
/** An apply has recorded itself. */
const isPending = (one) => !isUnchanged(one) && (one.kind === 'attempt' ? !one.applied : one.kind !== 'skipped');
/** Tells the ledger of the targets that are up to date, and of those that wait for a review or failed. */
async function recordTargets(targets, code, ledger, { redactor }, { environment, outside }, emit) {
    const recordable = (one) => ({
        ...{ id: (0,unit/* idOf */.TH)(one.unit, environment), name: one.unit.name, counts: counts/* noCounts */.Yi, plan: (0,sync_synced/* factsOf */.xS)(one) },
        given: (0,given/* publicDigest */.sr)(one.unit, outside, (value) => redactor.scrub(value) !== value),
    });
    // A schedule would otherwise say the same in every run. With no ledger to read, saying it again is safe.
    const { entries } = await ledger.read({ reuse: true }).catch(() => ({ entries: [] }));
    const marks = (0,group_by/* groupBy */.$)((0,ledger_marks/* marksOf */.Ok)(entries), ({ unit }) => unit.id);
    const isNews = ({ id }) => (0,standing/* standingOf */.YP)(marks.get(id) ?? [], code.ref).pending.length === 0;
    const findings = {
        unchanged: targets.filter(isUnchanged).map(recordable),
        pending: targets.filter(isPending).map(recordable).filter(isNews),
    };
    await (0,record/* recordPlan */.BJ)(ledger, code, findings, emit);
}

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./src/changes/drift.ts
var changes_drift = __webpack_require__(37010);
// EXTERNAL MODULE: ./src/engine/binary.ts
var binary = __webpack_require__(77437);
// EXTERNAL MODULE: ./src/plan/plan.ts + 21 modules
var plan = __webpack_require__(16230);
// EXTERNAL MODULE: ./src/plan/unreviewed.ts
var unreviewed = __webpack_require__(42997);
// EXTERNAL MODULE: ./src/rollout/rollout.ts + 22 modules
var rollout = __webpack_require__(29518);
// EXTERNAL MODULE: ./src/seal/keys.ts
var keys = __webpack_require__(78453);
;// CONCATENATED MODULE: ./src/sync/target.ts












const standingApproval = () => Promise.resolve({ mode: 'none', promise: 'unreviewed', evidence: 'its `.tf-ref` has `mode: sync`' });
const undoesHandChange = 'needs a review, as the plan would undo a change made by hand';
const hasRule = 'needs a review, as a rule in `reviews` matches its plan';
const noKeeper = 'Set `recipients`. If an apply cannot write its state to the backend, tfseal keeps an encrypted copy, and needs a public key for that.';
/** Plans, grades, seals and applies one target as a change of its own, so that it cannot deny its siblings. */
async function applyTarget(unit, choice, shared, request, host) {
    const { all } = choice;
    const events = [];
    const emit = (event) => void events.push(event);
    const environment = unit.environment ?? request.plan.environment;
    let directory;
    try {
        const job = (await host.jobFor?.(unit)) ?? shared;
        const { identity, recipient } = await (0,keys/* generateKeyPair */.TZ)();
        job.redactor.add([identity]);
        const key = () => Promise.resolve({ identities: [identity], recipients: [recipient] });
        // The key goes with this process, and a state that the backend refuses has to be opened after that.
        const named = unit.recipients.length > 0 ? unit.recipients : request.plan.recipients;
        const keepers = named.length > 0 ? named : ((await host.keepers?.()) ?? []);
        const selected = [{ ...unit, recipients: [...keepers, recipient] }];
        const { rules, past } = await host.reviewing(choice);
        const planHost = {
            ...{ origin: host.origin, gate: host.gate, withoutKey: key },
            choose: () => Promise.resolve({ all, selected, followers: [], notes: [] }),
            past: past && (() => Promise.resolve(past)),
            store: (seal) => Promise.resolve(seal.directory),
        };
        const { planned: [planned], stored, failure, } = await (0,plan/* planChange */.A)(job, { ...request.plan, environment }, planHost, emit);
        directory = stored?.path;
        const isStanding = host.standing && (0,assembled/* refOf */.H8)(unit)?.mode === 'sync' && planned?.kind === 'exact';
        const attempt = { kind: 'attempt', unit, planned, events, reasons: [], automatic: isStanding };
        if (failure)
            return { ...attempt, status: 'failed', error: failure };
        if (planned?.kind === 'unchanged')
            return { ...attempt, status: 'no-changes' };
        if (planned?.kind !== 'exact' || !stored)
            return { ...attempt, status: 'remaining', events: [] };
        const { manifest } = stored.seal;
        if (host.confirm)
            (0,unreviewed/* assertNoReviewNeeded */.vj)(rules, manifest, manifest.units, unreviewed/* onOwnWord */.S_);
        if ((0,unreviewed/* needingReview */.bq)(rules, manifest, manifest.units).length > 0)
            return { ...(await checkAgain(unit, all, job, request)), heldFor: hasRule };
        const handChange = isStanding ? await undoneHandChange(planned, all, job, request) : undefined;
        if (handChange && handChange.kind !== 'drifted')
            return handChange;
        if (handChange && !host.confirm)
            return { ...handChange, heldFor: undoesHandChange };
        if (handChange)
            job.log.progress(`${unit.name}: ${undoesHandChange}`);
        const automatic = isStanding && !handChange;
        const reasons = handChange
            ? [undoesHandChange]
            : automatic
                ? ['`mode: sync`, so nobody reviewed it']
                : [];
        const approver = automatic ? standingApproval : host.confirm;
        if (!approver)
            return { ...attempt, status: 'changes' };
        const own = { ...request.apply, environment, units: [], sha256: stored.seal.sha256 };
        const applyHost = {
            ...host,
            idToken: host.gate.idToken,
            holdsLogs: true,
            fetchSeal: () => Promise.resolve(stored.path),
            key,
            approver,
        };
        const { units: [applied], failure: error, } = await (0,rollout/* rollOut */.O)(job, own, applyHost, emit).catch((cause) => ({
            units: [],
            failure: (0,cancellation/* failureOf */.g5)(cause, job),
        }));
        if (keepers.length === 0)
            emit((0,base_events/* warned */.k9)(noKeeper));
        if (error?.code === 'not-approved')
            return { ...attempt, automatic, status: 'changes', reasons: ['not confirmed', ...reasons] };
        return {
            ...attempt,
            automatic,
            reasons,
            applied,
            error,
            status: error ? 'failed' : (applied?.status ?? 'remaining'),
        };
    }
    catch (error) {
        return (0,drift_unit/* failed */.gz)(unit, error, shared);
    }
    finally {
        if (directory)
            await (0,promises_.rm)(directory, { recursive: true, force: true });
    }
}
/** The plan lists every change made outside. A drift check tells whether it would undo one. */
async function undoneHandChange({ unit, summary }, all, job, request) {
    if (!summary.concerns.some(({ kind }) => kind === 'outside-change'))
        return undefined;
    const checked = await checkAgain(unit, all, job, request);
    const isHarmless = checked.kind === 'clean' || (checked.kind === 'drifted' && !checked.objects.some(changes_drift/* isOutside */._));
    return isHarmless ? undefined : checked;
}
/** A check gives what an issue needs, by which people can approve the plan. */
async function checkAgain(unit, all, given, { check }) {
    const job = { ...given, readOnly: true };
    return (0,drift_unit/* checkUnit */.lg)(unit, job, check, new plan_upstreams/* Upstreams */.j(all, await (0,binary/* findEngine */.GO)(job.tool), job));
}

;// CONCATENATED MODULE: ./src/sync/sync.ts

















async function syncRefs(job, request, host, emit) {
    const { environment } = request.plan;
    const head = await (0,git/* headOf */.Uo)(job.root, job);
    const subject = { environment, commit: head?.commit };
    emit({ kind: 'subject', ...subject });
    const found = await (0,choose/* chooseUnits */.Jl)(request.check.select, { kind: 'all', reason: 'all targets' }, job, {
        keepGoing: true,
    });
    const choice = await host.select(found);
    for (const note of choice.notes)
        emit((0,base_events/* noted */.ZT)(note));
    if (!found.selected.some(sync_synced/* isTarget */.Ex) && !found.broken?.length)
        emit((0,base_events/* noticed */.hj)('No unit has a `.tf-ref` that ref sync follows.'));
    const synced = await syncTargets(choice, job, request, host);
    const checked = host.confirm ? [] : synced.filter((one) => one.kind !== 'attempt');
    const excuses = await (0,drift/* excusesFor */.Y)(checked, host.ledger, subject, emit);
    const units = synced.map((one) => excuses.get(one.unit.name) ?? one);
    if (host.ledger && host.records && head)
        await recordTargets(units, { ...head, ref: host.origin.ref }, host.ledger, job, request.plan, emit);
    emit({ kind: 'synced', units });
    const touched = new Set(units.map(({ unit }) => unit.name));
    const failure = job.cancellation.requested.aborted
        ? (0,refusal/* toFailure */.w2)((0,cancellation/* cancelled */.KW)())
        : (0,refusal/* firstFailure */.fx)(units.map((one) => ({ error: (0,sync_synced/* errorOf */.Mz)(one) })));
    return { units, idle: found.selected.filter(({ name }) => !touched.has(name)), found, failure };
}
async function syncTargets(choice, job, request, host) {
    const { all, broken = [] } = choice;
    const due = new Set(choice.selected.filter(sync_synced/* isTarget */.Ex));
    const followers = new Set(choice.followers.filter(sync_synced/* isTarget */.Ex));
    const results = new Map();
    const keep = (unit, synced) => results.set(unit.name, synced);
    for (const { unit, error } of broken)
        keep(unit, (0,drift_unit/* failed */.gz)(unit, error, job));
    if (due.size === 0)
        return [...results.values()];
    const binary = await (0,supported/* engineFor */.E)([...due], job);
    await host.onStart?.([...due]);
    const reading = { ...job, readOnly: true };
    const upstreams = new plan_upstreams/* Upstreams */.j(all, binary, reading);
    const applies = (unit) => host.confirm !== undefined || (host.standing && (0,assembled/* refOf */.H8)(unit)?.mode === 'sync');
    const changesOutputs = (name) => {
        const upstream = results.get(name);
        return (upstream?.kind === 'attempt' &&
            upstream.status === 'applied' &&
            (upstream.applied?.sealed.counts.output ?? 0) > 0);
    };
    /** For each unit, the targets before it that did not get in step, at any distance. */
    const behind = new Map();
    const unresolvedBefore = brokenBefore(broken, request.check.select);
    const hasFailed = (name) => {
        const result = results.get(name);
        return result !== undefined && (0,sync_synced/* errorOf */.Mz)(result) !== undefined;
    };
    const stuckOf = (name) => {
        const result = results.get(name);
        return [...(behind.get(name) ?? []), ...(result && !(0,sync_synced/* isSynced */.x3)(result) ? [name] : [])];
    };
    // A plan of one unit takes the whole provider cache, and a terminal takes one question at a time.
    const size = [...due, ...followers].some(applies) ? 1 : job.concurrency;
    const taskOf = (unit) => ({ name: unit.name, after: unit.dependsOn, ...(0,visits/* wantsOf */.dY)(unit) });
    await (0,pool/* runPool */.k)(all, size, taskOf, async (unit, slot) => {
        const stuck = [...new Set([...unit.dependsOn.flatMap(stuckOf), ...unresolvedBefore(unit)])];
        behind.set(unit.name, stuck);
        const follows = followers.has(unit) && unit.links.some(({ upstream }) => changesOutputs(upstream));
        if (!due.has(unit) && !follows)
            return;
        // A plan for review changes nothing, so only a failure holds it back.
        const awaited = stuck.filter((name) => applies(unit) || hasFailed(name));
        if (job.cancellation.requested.aborted)
            keep(unit, (0,drift_unit/* skipped */.hT)(unit, 'the run was cancelled'));
        else if (awaited.length > 0)
            keep(unit, (0,drift_unit/* skipped */.hT)(unit, `waits for ${(0,wording/* few */.H$)(awaited)}`));
        else if (applies(unit))
            keep(unit, await applyTarget(unit, choice, job, request, host));
        else {
            job.log.progress(`${unit.name}: planning`);
            keep(unit, await (0,drift_unit/* checkUnit */.lg)(unit, reading, request.check, upstreams, size > 1 ? slot : undefined));
        }
    });
    return [...broken.map(({ unit }) => unit), ...all].flatMap(({ name }) => results.get(name) ?? []);
}


/***/ }),

/***/ 65009:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ex: () => (/* binding */ isTarget),
/* harmony export */   Mz: () => (/* binding */ errorOf),
/* harmony export */   x3: () => (/* binding */ isSynced),
/* harmony export */   xS: () => (/* binding */ factsOf)
/* harmony export */ });
/* harmony import */ var _kinds_assembled_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45795);
/* harmony import */ var _plan_planned_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79821);


const isTarget = (unit) => ((0,_kinds_assembled_js__WEBPACK_IMPORTED_MODULE_0__/* .refOf */ .H8)(unit)?.mode ?? 'disabled') !== 'disabled';
const isSynced = (synced) => synced.kind === 'attempt'
    ? synced.status === 'applied' || synced.status === 'no-changes'
    : synced.kind === 'clean';
const errorOf = (synced) => ('error' in synced ? synced.error : undefined);
function factsOf(synced) {
    if (synced.kind === 'attempt')
        return synced.planned && (0,_plan_planned_js__WEBPACK_IMPORTED_MODULE_1__/* .keptOf */ .uq)(synced.planned).facts;
    return 'facts' in synced ? synced.facts : undefined;
}


/***/ })

};
