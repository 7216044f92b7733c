export const id = 213;
export const ids = [213];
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
        return (await place(applied)) === 'later'
            ? `the later commit ${applied.slice(0, 7)} was applied`
            : undefined;
    };
}

// EXTERNAL MODULE: ./src/ledger/record.ts
var record = __webpack_require__(97016);
// EXTERNAL MODULE: ./src/plan/upstreams.ts
var plan_upstreams = __webpack_require__(72245);
// EXTERNAL MODULE: ./src/select/choose.ts + 24 modules
var choose = __webpack_require__(72011);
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
        emit((0,events/* warned */.k9)(`A running apply could look like drift. ${message} ${advice}`));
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
// EXTERNAL MODULE: ./src/git/git.ts
var git = __webpack_require__(10308);
// EXTERNAL MODULE: ./src/kinds/assembled.ts
var assembled = __webpack_require__(45795);
// EXTERNAL MODULE: ./src/kinds/supported.ts
var supported = __webpack_require__(86837);
// EXTERNAL MODULE: ./src/kinds/visits.ts
var visits = __webpack_require__(43651);
// EXTERNAL MODULE: ./src/plan/upstreams.ts
var plan_upstreams = __webpack_require__(72245);
// EXTERNAL MODULE: ./src/select/choose.ts + 24 modules
var choose = __webpack_require__(72011);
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
    const marks = (0,ledger_marks/* groupedBy */.me)((0,ledger_marks/* marksOf */.Ok)(entries), ({ unit }) => unit.id);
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
// EXTERNAL MODULE: ./src/plan/plan.ts + 17 modules
var plan = __webpack_require__(85632);
// EXTERNAL MODULE: ./src/rollout/rollout.ts + 25 modules
var rollout = __webpack_require__(97011);
// EXTERNAL MODULE: ./src/seal/keys.ts
var keys = __webpack_require__(78453);
;// CONCATENATED MODULE: ./src/sync/target.ts











const standingApproval = () => Promise.resolve({ mode: 'none', promise: 'unreviewed', evidence: 'its `.tf-ref` has `mode: sync`' });
const undoesHandChange = 'needs a review, as the plan would undo a change made by hand';
const noKeeper = 'Set `recipients`. If a backend refuses the state of an apply, nobody can open the rescued copy without.';
/** Plans, grades, seals and applies one target as a change of its own, so that it cannot deny its siblings. */
async function applyTarget(unit, all, shared, request, host) {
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
        const planHost = {
            ...{ origin: host.origin, gate: host.gate, withoutKey: key },
            choose: () => Promise.resolve({ all, selected, followers: [], notes: [] }),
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
async function undoneHandChange({ unit, summary }, all, given, { check }) {
    if (!summary.concerns.some(({ kind }) => kind === 'outside-change'))
        return undefined;
    const job = { ...given, readOnly: true };
    const checked = await (0,drift_unit/* checkUnit */.lg)(unit, job, check, new plan_upstreams/* Upstreams */.j(all, await (0,binary/* findEngine */.GO)(job.tool), job));
    const isHarmless = checked.kind === 'clean' || (checked.kind === 'drifted' && !checked.objects.some(changes_drift/* isOutside */._));
    return isHarmless ? undefined : checked;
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
            keep(unit, await applyTarget(unit, all, job, request, host));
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
        return synced.planned && (0,_plan_planned_js__WEBPACK_IMPORTED_MODULE_1__/* .keptOf */ .u)(synced.planned).facts;
    return 'facts' in synced ? synced.facts : undefined;
}


/***/ })

};
