export const id = 564;
export const ids = [564];
export const modules = {

/***/ 75693:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   gz: () => (/* binding */ failed),
/* harmony export */   hT: () => (/* binding */ skipped),
/* harmony export */   lg: () => (/* binding */ checkUnit)
/* harmony export */ });
/* harmony import */ var _changes_counts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35269);
/* harmony import */ var _changes_drift_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37010);
/* harmony import */ var _engine_engine_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40026);
/* harmony import */ var _engine_state_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61599);
/* harmony import */ var _gate_protect_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76326);
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(23791);
/* harmony import */ var _conclude_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(93372);
/* harmony import */ var _plan_unit_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(86827);
/* harmony import */ var _upstreams_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(87867);









function reportOf({ name, path, environment, dependsOn }) {
    const nothing = { reasons: [], counts: _changes_counts_js__WEBPACK_IMPORTED_MODULE_0__/* .noCounts */ .Yi, concerns: [] };
    return { name, path, environment, dependsOn, status: 'not-started', ...nothing };
}
/** A unit of which this run can say neither that it has drifted nor that it is clean. */
function skipped(unit, ...reasons) {
    return { report: { ...reportOf(unit), reasons } };
}
function failed(unit, error, job) {
    return { report: { ...reportOf(unit), status: 'failed', error: (0,_conclude_js__WEBPACK_IMPORTED_MODULE_6__/* .failureOf */ .g5)(error, job) } };
}
/** Plans a unit against the outputs that its upstreams have today, even if those have drifted too. */
async function checkUnit(unit, { binary, job, upstreams }, request) {
    let needs = [];
    try {
        const engine = new _engine_engine_js__WEBPACK_IMPORTED_MODULE_2__/* .Engine */ .N(binary, unit, job, 'plan-failed');
        await upstreams.learnSecrets(unit, request.slot);
        const isTrue = async (failure) => {
            await upstreams.hidden.noteDependencies(engine, { failed: failure !== undefined });
            needs = await upstreams.missing(engine, failure);
            return needs.length === 0;
        };
        const planned = await (0,_plan_unit_js__WEBPACK_IMPORTED_MODULE_7__/* .planUnit */ .M)(engine, { ...request, isTrue: () => isTrue() }).catch(async (error) => {
            if (error instanceof _refusal_js__WEBPACK_IMPORTED_MODULE_5__/* .Refusal */ .P_ && error.code === 'plan-failed')
                await isTrue(error);
            if (needs.length === 0)
                throw error;
        });
        if (!planned || needs.length > 0)
            return skipped(unit, ...(0,_upstreams_js__WEBPACK_IMPORTED_MODULE_8__/* .describeNeeds */ .P)(needs));
        upstreams.planned.set(unit.name, planned.plan.outputs);
        return await judge(engine, planned);
    }
    catch (error) {
        return failed(unit, error, job);
    }
}
async function judge(engine, { plan, facts, report }) {
    const { unit, job } = engine;
    const drifted = (0,_changes_drift_js__WEBPACK_IMPORTED_MODULE_1__/* .driftOf */ .$)(plan);
    const own = { ...reportOf(unit), engine: report.engine };
    if (drifted.length === 0)
        return { report: { ...own, status: 'no-changes' }, facts };
    const { lineage, serial } = await (0,_engine_state_js__WEBPACK_IMPORTED_MODULE_3__/* .currentState */ .JV)(engine);
    if (lineage !== facts.state.lineage || serial !== facts.state.serial)
        return skipped(unit, 'its state was written during the check');
    const atRisk = (0,_gate_protect_js__WEBPACK_IMPORTED_MODULE_4__/* .protectRemarks */ .T)(plan, job.settings.file.gate.protect ?? []).flatMap(({ address }) => address ?? []);
    const { counts, diff } = report;
    // The list of objects tells of changes outside, and leaves out those that the plan does not undo.
    const concerns = report.concerns.filter(({ kind }) => kind !== 'outside-change' && kind !== 'secret-in-state');
    const objects = drifted.toSorted((a, b) => Number((0,_changes_drift_js__WEBPACK_IMPORTED_MODULE_1__/* .isOutside */ ._)(b)) - Number((0,_changes_drift_js__WEBPACK_IMPORTED_MODULE_1__/* .isOutside */ ._)(a)));
    return { report: { ...own, status: 'changes', counts, diff, concerns, drift: { objects, atRisk } }, facts };
}


/***/ }),

/***/ 22082:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  PX: () => (/* binding */ checkArguments),
  o4: () => (/* binding */ checkDrift),
  kT: () => (/* binding */ excuseApplies),
  Tu: () => (/* binding */ readOnly)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/engine/arguments.ts
var engine_arguments = __webpack_require__(83382);
// EXTERNAL MODULE: ./src/engine/binary.ts
var engine_binary = __webpack_require__(77437);
// EXTERNAL MODULE: ./src/job/pool.ts
var pool = __webpack_require__(75237);
// EXTERNAL MODULE: ./src/ledger/history.ts
var ledger_history = __webpack_require__(66757);
;// CONCATENATED MODULE: ./src/ledger/activity.ts

// A hosted runner ends a job after six hours, so an older start without an outcome was killed.
const longestApplyMs = 6 * 60 * 60_000;
/** Reads the recent ledger once. The result says why a plan of `commit` that took no lock cannot be trusted. */
async function recentApplies(ledger, commit) {
    const isRecent = ({ recordedAt }) => Date.now() - Date.parse(recordedAt) < longestApplyMs;
    const history = await ledger.read((seen) => !seen.every(isRecent));
    // An apply job may name an environment that the check does not, which gives the same unit another ID.
    const byName = (unit) => ({ ...unit, id: unit.name });
    const entries = history.entries.map((entry) => ({ ...entry, units: entry.units.map(byName) }));
    const ended = new Set(entries.flatMap(({ kind, nonce }) => (kind === 'outcome' ? nonce : [])));
    const places = new Map();
    return async (unit) => {
        const start = (0,ledger_history/* lastStart */.pJ)(entries, byName(unit));
        if (!start || !isRecent(start))
            return undefined;
        if (!ended.has(start.nonce))
            return 'an apply is running';
        if (!commit || !start.commit || start.commit === commit)
            return undefined;
        const place = places.get(start.commit) ?? ledger.place(start.commit, commit);
        places.set(start.commit, place);
        return (await place) === 'later' ? `the later commit ${start.commit.slice(0, 7)} was applied` : undefined;
    };
}

// EXTERNAL MODULE: ./src/refusal.ts
var refusal = __webpack_require__(23791);
// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __webpack_require__(25594);
// EXTERNAL MODULE: ./src/units/git.ts
var git = __webpack_require__(81839);
// EXTERNAL MODULE: ./src/units/unit.ts
var units_unit = __webpack_require__(70281);
// EXTERNAL MODULE: ./src/units/visits.ts
var visits = __webpack_require__(77043);
// EXTERNAL MODULE: ./src/flows/conclude.ts
var conclude = __webpack_require__(93372);
// EXTERNAL MODULE: ./src/flows/drift-unit.ts
var drift_unit = __webpack_require__(75693);
// EXTERNAL MODULE: ./src/flows/upstreams.ts
var flows_upstreams = __webpack_require__(87867);
;// CONCATENATED MODULE: ./src/flows/drift.ts













/** The checks of the code are left out, as they say nothing about the world. */
const readOnly = (job) => ({
    ...job,
    readOnly: true,
    settings: { ...job.settings, checks: [] },
});
async function checkDrift(given, host) {
    const job = readOnly(given);
    let learnt = { units: [] };
    const result = await (0,conclude/* conclude */.Ep)('drift', job, async (outcome) => {
        const args = checkArguments(job);
        const choice = await host.choose();
        outcome.environment = job.settings.environment;
        outcome.notes.push(...choice.notes);
        outcome.commit = (await (0,git/* headOf */.Uo)((0,external_node_path_.resolve)(job.settings.root, choice.selected[0]?.path ?? '.')))?.commit;
        const checked = await checkUnits(choice, job, { args, disposable: host.disposable });
        if (host.ledger)
            await excuseApplies(checked, host.ledger, outcome);
        outcome.units = checked.map(({ report }) => report);
        outcome.changes = outcome.units.some(({ status }) => status === 'changes');
        outcome.error = (0,conclude/* firstFailure */.fx)(outcome);
        learnt = { units: checked, found: choice };
    });
    return { outcome: result, ...learnt };
}
function checkArguments(job) {
    const args = (0,engine_arguments/* planArguments */.up)(job);
    const mode = (0,engine_arguments/* modeOf */.VV)(args);
    if ((0,engine_arguments/* isWhole */.wP)(mode) && !mode.unrefreshed)
        return [...args, '-lock=false'];
    throw new refusal/* Refusal */.P_('invalid-input', 'A drift check needs a normal plan of the whole unit, with a refresh.', {
        remedy: 'Take -target, -exclude, -destroy, -refresh-only and -refresh=false out of `plan-args` and TF_CLI_ARGS.',
    });
}
async function checkUnits({ all, selected, broken = [] }, job, request) {
    const watched = selected.filter(({ drift }) => drift);
    const results = new Map();
    if (watched.length > 0) {
        const binary = await (0,engine_binary/* findEngine */.G)(job.settings.tool);
        const upstreams = new flows_upstreams/* Upstreams */.j(all, binary, job);
        await (0,pool/* runPool */.k)(watched, job.settings.concurrency, visits/* planningTaskOf */.eK, async (unit, slot) => {
            job.cancellation.assertRunning();
            job.log.progress(`${(0,wording/* labelOf */.Wy)(unit.name)}: checking`);
            const own = { ...request, slot: watched.length > 1 ? slot : undefined };
            results.set(unit, await (0,drift_unit/* checkUnit */.lg)(unit, { binary, job, upstreams }, own));
        });
    }
    job.cancellation.assertRunning();
    for (const { unit, error } of broken)
        if (unit.drift)
            results.set(unit, (0,drift_unit/* failed */.gz)(unit, error, job));
    return [...broken.map(({ unit }) => unit), ...selected].map((unit) => ({
        ...(results.get(unit) ?? (0,drift_unit/* skipped */.hT)(unit, '`drift` is false')),
        unit,
        id: (0,units_unit/* idOf */.TH)(unit, job.settings.environment),
    }));
}
/** An apply that is half done looks like drift. The ledger is read last, to see those that began meanwhile. */
async function excuseApplies(units, ledger, outcome) {
    const drifted = units.filter(({ report }) => report.status === 'changes');
    if (drifted.length === 0)
        return;
    try {
        const excuseOf = await recentApplies(ledger, outcome.commit);
        for (const checked of drifted) {
            const { id, unit, facts } = checked;
            const state = { backend: facts?.backend, lineage: facts?.state.lineage };
            const excuse = await excuseOf({ id, name: unit.name, status: 'started', ...state });
            if (excuse)
                checked.report = (0,drift_unit/* skipped */.hT)(unit, excuse).report;
        }
    }
    catch (error) {
        outcome.notes.push({
            level: 'warning',
            message: `A running apply could look like drift. ${(0,refusal/* toFailure */.w2)(error).message} Here \`deployments: read\` is enough; or set \`record: false\`.`,
        });
    }
}


/***/ }),

/***/ 31564:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x3: () => (/* binding */ isSynced),
  Ex: () => (/* binding */ isTarget),
  kz: () => (/* binding */ syncRefs)
});

// EXTERNAL MODULE: ./src/engine/binary.ts
var engine_binary = __webpack_require__(77437);
// EXTERNAL MODULE: ./src/job/pool.ts
var pool = __webpack_require__(75237);
// EXTERNAL MODULE: ./src/ledger/record.ts
var record = __webpack_require__(97016);
// EXTERNAL MODULE: ./src/refusal.ts
var refusal = __webpack_require__(23791);
// EXTERNAL MODULE: ./src/units/choose.ts + 11 modules
var choose = __webpack_require__(70946);
// EXTERNAL MODULE: ./src/units/git.ts
var git = __webpack_require__(81839);
// EXTERNAL MODULE: ./src/units/given.ts
var given = __webpack_require__(83130);
// EXTERNAL MODULE: ./src/units/unit.ts
var units_unit = __webpack_require__(70281);
// EXTERNAL MODULE: ./src/units/visits.ts
var visits = __webpack_require__(77043);
// EXTERNAL MODULE: ./src/units/wording.ts
var wording = __webpack_require__(10991);
// EXTERNAL MODULE: ./src/flows/conclude.ts
var conclude = __webpack_require__(93372);
// EXTERNAL MODULE: ./src/flows/drift-unit.ts
var drift_unit = __webpack_require__(75693);
// EXTERNAL MODULE: ./src/flows/drift.ts + 1 modules
var flows_drift = __webpack_require__(22082);
// EXTERNAL MODULE: ./src/flows/upstreams.ts
var flows_upstreams = __webpack_require__(87867);
// EXTERNAL MODULE: ./src/units/configure.ts
var configure = __webpack_require__(61367);
// EXTERNAL MODULE: ./src/units/paths.ts
var paths = __webpack_require__(13547);
;// CONCATENATED MODULE: ./src/flows/sync/broken.ts


const numberOf = (path) => Number.parseInt((0,paths/* nameOf */.Vb)(path), 10);
/** A target with a broken ref is no unit, so no `dependsOn` names it. This finds those that would come first. */
function brokenBefore(broken, settings) {
    const build = (0,configure/* unitBuilder */.y7)(settings);
    return ({ path, kind, workspace }) => {
        if (broken.length === 0)
            return [];
        const declared = build({ path, kind, workspace }).dependsOn;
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

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./src/changes/drift.ts
var changes_drift = __webpack_require__(37010);
// EXTERNAL MODULE: ./src/seal/keys.ts
var keys = __webpack_require__(78453);
// EXTERNAL MODULE: ./src/flows/apply.ts + 19 modules
var apply = __webpack_require__(1837);
// EXTERNAL MODULE: ./src/flows/plan.ts + 8 modules
var plan = __webpack_require__(67152);
;// CONCATENATED MODULE: ./src/flows/sync/target.ts









const standingApproval = () => Promise.resolve({ mode: 'none', promise: 'unreviewed', evidence: 'its `.tf-ref` has `mode: sync`' });
/** Plans, grades, seals and applies one target as a change of its own, so that it cannot deny its siblings. */
async function applyTarget(unit, all, shared, host, args) {
    let directory;
    try {
        const own = (await host.jobFor?.(unit)) ?? shared;
        const environment = unit.environment ?? own.settings.environment;
        const job = { ...own, settings: { ...own.settings, environment, units: undefined } };
        const { identity, recipient } = await (0,keys.generateKeyPair)();
        job.redactor.add([identity]);
        const key = { identities: [identity], recipients: [recipient] };
        // The key goes with this process, and a state that the backend refuses has to be opened after that.
        const named = unit.recipients.length > 0 ? unit.recipients : job.settings.recipients;
        const keepers = named.length > 0 ? named : ((await host.keepers?.()) ?? []);
        const selected = [{ ...unit, recipients: [...keepers, recipient] }];
        const { outcome: planned, units: sealed } = await (0,plan/* planChange */.AS)(job, {
            origin: host.origin,
            disposable: host.disposable,
            gate: host.gate,
            choose: () => Promise.resolve({ all, selected, followers: [], notes: [] }),
            withoutKey: () => Promise.resolve(key),
            store: (seal) => Promise.resolve((directory = seal.directory)),
        });
        const report = planned.units[0] ?? (0,drift_unit/* skipped */.hT)(unit).report;
        const facts = sealed[0]?.plan;
        let automatic = host.standing && unit.ref?.mode === 'sync' && report.status === 'changes';
        if (planned.error)
            return { report: { ...report, status: 'failed', error: planned.error }, automatic, detail: planned };
        if (report.status === 'no-changes')
            return { report, facts, detail: planned };
        const { path: source, sha256 } = planned.seal ?? {};
        if (report.status !== 'changes' || !source)
            return { report: { ...report, status: 'remaining' } };
        const handChange = automatic && (await undoneHandChange(unit, report, all, job, host, args));
        if (handChange) {
            if (!host.confirm || handChange.report.status !== 'changes')
                return handChange;
            automatic = false;
            report.reasons = handChange.report.reasons;
            job.log.progress(`${unit.name}: ${undoesHandChange}`);
        }
        const approver = automatic ? standingApproval : host.confirm?.(job);
        if (!approver)
            return { report, facts, detail: planned };
        const applied = await (0,apply/* applySeal */.I)({ ...job, settings: { ...job.settings, sha256 } }, {
            origin: host.origin,
            ledger: host.ledger,
            rescue: host.rescue,
            idToken: host.gate.idToken,
            locate: () => Promise.resolve(source),
            key: () => Promise.resolve(key),
            approver,
        });
        applied.notes.unshift(...planned.notes);
        if (keepers.length === 0)
            applied.notes.push(noKeeper);
        return { report: afterApply(report, applied, automatic), facts, automatic, detail: applied };
    }
    catch (error) {
        return (0,drift_unit/* failed */.gz)(unit, error, shared);
    }
    finally {
        if (directory)
            await (0,promises_.rm)(directory, { recursive: true, force: true });
    }
}
const undoesHandChange = 'needs a review, as the plan would undo a change made by hand';
const noKeeper = {
    level: 'warning',
    message: 'Set `recipients`. If a backend refuses the state of an apply, nobody can open the rescued copy without.',
};
/** The plan lists every change made outside. A drift check tells whether it would undo one. */
async function undoneHandChange(unit, { concerns }, all, given, { disposable }, args) {
    if (!concerns.some(({ kind }) => kind === 'outside-change'))
        return undefined;
    const job = (0,flows_drift/* readOnly */.Tu)(given);
    const binary = await (0,engine_binary/* findEngine */.G)(job.settings.tool);
    const upstreams = new flows_upstreams/* Upstreams */.j(all, binary, job);
    const checked = await (0,drift_unit/* checkUnit */.lg)(unit, { binary, job, upstreams }, { args, disposable });
    const { drift, status } = checked.report;
    if (status === 'no-changes' || drift?.objects.some(changes_drift/* isOutside */._) === false)
        return undefined;
    if (drift)
        checked.report.reasons.push(undoesHandChange);
    return checked;
}
function afterApply(planned, { units, error }, automatic) {
    if (error?.code === 'not-approved')
        return { ...planned, reasons: ['not confirmed', ...planned.reasons] };
    const { resources, outputs, status } = units[0] ?? planned;
    const reasons = [...(automatic ? ['`mode: sync`, so nobody reviewed it'] : []), ...planned.reasons];
    return { ...planned, resources, outputs, reasons, error, status: error ? 'failed' : status };
}

;// CONCATENATED MODULE: ./src/flows/sync/sync.ts
















const isTarget = ({ ref }) => ref !== undefined && ref.mode !== 'disabled';
const isSynced = ({ report }) => report.status === 'applied' || report.status === 'no-changes';
async function syncRefs(job, host) {
    const { settings } = job;
    let learnt = { units: [], idle: [] };
    const result = await (0,conclude/* conclude */.Ep)('sync', job, async (outcome) => {
        const args = (0,flows_drift/* checkArguments */.PX)(job);
        const head = await (0,git/* headOf */.Uo)(settings.root);
        outcome.environment = settings.environment;
        outcome.commit = head?.commit;
        const found = await (0,choose/* chooseUnits */.J)(settings, { kind: 'all', reason: 'all targets' }, { keepGoing: true });
        const choice = await host.select(found);
        outcome.notes.push(...choice.notes);
        if (!found.selected.some(isTarget) && !found.broken?.length)
            outcome.notes.push({ level: 'notice', message: 'No unit has a `.tf-ref` that ref sync follows.' });
        const synced = await syncTargets(choice, job, host, args);
        const checked = synced.filter(({ automatic }) => !automatic);
        if (host.ledger && !host.confirm)
            await (0,flows_drift/* excuseApplies */.kT)(checked, host.ledger, outcome);
        if (host.ledger && host.records && head)
            await recordUnchanged(synced, host.ledger, { ...head, ref: host.origin.ref }, job, outcome);
        report(synced, outcome);
        const touched = new Set(synced.map(({ unit }) => unit.name));
        learnt = { units: synced, idle: found.selected.filter(({ name }) => !touched.has(name)), found };
        job.cancellation.assertRunning();
    });
    return { outcome: result, ...learnt };
}
async function syncTargets(choice, job, host, args) {
    const { all, broken = [] } = choice;
    const due = new Set(choice.selected.filter(isTarget));
    const followers = new Set(choice.followers.filter(isTarget));
    const results = new Map();
    const keep = (unit, synced) => results.set(unit.name, { ...synced, unit, id: (0,units_unit/* idOf */.TH)(unit, job.settings.environment) });
    for (const { unit, error } of broken)
        keep(unit, (0,drift_unit/* failed */.gz)(unit, error, job));
    if (due.size === 0)
        return [...results.values()];
    await host.onStart?.([...due]);
    const reading = (0,flows_drift/* readOnly */.Tu)(job);
    const binary = await (0,engine_binary/* findEngine */.G)(job.settings.tool);
    const checking = { binary, job: reading, upstreams: new flows_upstreams/* Upstreams */.j(all, binary, reading) };
    const applies = (unit) => host.confirm !== undefined || (host.standing && unit.ref?.mode === 'sync');
    const changesOutputs = (name) => {
        const upstream = results.get(name)?.report;
        return upstream?.status === 'applied' && upstream.counts.output > 0;
    };
    /** For each unit, the targets before it that did not get in step, at any distance. */
    const behind = new Map();
    const unresolvedBefore = brokenBefore(broken, job.settings);
    const stuckOf = (name) => {
        const result = results.get(name);
        return [...(behind.get(name) ?? []), ...(result && !isSynced(result) ? [name] : [])];
    };
    // A plan of one unit takes the whole provider cache, and a terminal takes one question at a time.
    const size = [...due, ...followers].some(applies) ? 1 : job.settings.concurrency;
    const taskOf = (unit) => ({ name: unit.name, after: unit.dependsOn, ...(0,visits/* placesOf */.ek)(unit) });
    await (0,pool/* runPool */.k)(all, size, taskOf, async (unit, slot) => {
        const stuck = [...new Set([...unit.dependsOn.flatMap(stuckOf), ...unresolvedBefore(unit)])];
        behind.set(unit.name, stuck);
        const follows = followers.has(unit) && unit.links.some(({ upstream }) => changesOutputs(upstream));
        if (!due.has(unit) && !follows)
            return;
        // A plan for review changes nothing, so only a failure holds it back.
        const awaited = stuck.filter((name) => applies(unit) || results.get(name)?.report.error);
        if (job.cancellation.requested.aborted)
            keep(unit, (0,drift_unit/* skipped */.hT)(unit, 'the run was cancelled'));
        else if (awaited.length > 0)
            keep(unit, (0,drift_unit/* skipped */.hT)(unit, `waits for ${(0,wording/* few */.H)(awaited)}`));
        else if (applies(unit))
            keep(unit, await applyTarget(unit, all, job, host, args));
        else {
            job.log.progress(`${unit.name}: planning`);
            const request = { args, disposable: host.disposable, slot: size > 1 ? slot : undefined };
            keep(unit, await (0,drift_unit/* checkUnit */.lg)(unit, checking, request));
        }
    });
    return [...broken.map(({ unit }) => unit), ...all].flatMap(({ name }) => results.get(name) ?? []);
}
function report(units, outcome) {
    for (const { unit, report: own, detail } of units) {
        own.reasons = [...new Set([...own.reasons, ...unit.reasons])];
        if (own.status === 'not-started')
            own.status = 'remaining';
        outcome.units.push(own);
        outcome.gate.findings.push(...(detail?.gate.findings ?? []));
        outcome.nextSteps.push(...(detail?.nextSteps ?? []));
        for (const note of detail?.notes ?? [])
            if (!outcome.notes.some(({ message }) => message === note.message))
                outcome.notes.push(note);
    }
    const applies = units.flatMap(({ detail }) => (detail?.approval ? detail : []));
    outcome.checks = applies.length === 1 ? applies.flatMap(({ checks }) => checks) : [];
    outcome.approval = (applies.find(({ approval }) => approval?.promise === 'unreviewed') ?? applies[0])
        ?.approval;
    outcome.gate.allowed = !outcome.units.some(({ error }) => error?.code === 'denied');
    outcome.changes = outcome.units.some(({ status }) => status === 'changes');
    outcome.error = (0,conclude/* firstFailure */.fx)(outcome);
}
/** One entry for them all, as each costs requests and a place in the part of the ledger that is read. */
async function recordUnchanged(units, ledger, code, { settings, redactor }, outcome) {
    const outside = (0,given/* outsideValues */.C7)(settings);
    const givenTo = (unit) => (0,given/* publicDigest */.sr)(unit, outside, (value) => redactor.scrub(value) !== value);
    const unchanged = units.flatMap(({ id, unit, report: own, facts }) => own.status === 'no-changes' && facts?.whole
        ? (0,record/* ledgerUnitOf */.L)({ ...own, id, status: 'no-changes', plan: facts, given: givenTo(unit) }, 'unchanged')
        : []);
    if (unchanged.length === 0)
        return;
    await ledger.append((0,record/* recordOf */.z)('unchanged', code, unchanged)).catch((error) => {
        const { message, remedy } = (0,refusal/* toFailure */.w2)(error);
        outcome.notes.push({
            level: 'warning',
            message: `The unchanged targets are not recorded, and will be planned again. ${message} ${remedy}`,
        });
    });
}


/***/ })

};
