export const id = 411;
export const ids = [411];
export const modules = {

/***/ 20411:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  collectAction: () => (/* binding */ collectAction)
});

// EXTERNAL MODULE: ./src/base/refusal.ts
var refusal = __webpack_require__(36069);
// EXTERNAL MODULE: ./src/github/context.ts
var context = __webpack_require__(19556);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/base/events.ts
var events = __webpack_require__(71128);
// EXTERNAL MODULE: ./src/config/values.ts
var values = __webpack_require__(73750);
// EXTERNAL MODULE: ./src/gate/verdict.ts
var gate_verdict = __webpack_require__(15950);
// EXTERNAL MODULE: ./src/seal/seal.ts
var seal_seal = __webpack_require__(68368);
// EXTERNAL MODULE: ./src/select/order.ts
var order = __webpack_require__(82824);
// EXTERNAL MODULE: ./src/plan/seal-change.ts
var seal_change = __webpack_require__(56283);
// EXTERNAL MODULE: ./src/seal/part.ts
var part = __webpack_require__(58620);
// EXTERNAL MODULE: ./src/plan/matrix/legs.ts
var matrix_legs = __webpack_require__(15252);
;// CONCATENATED MODULE: ./src/plan/matrix/fetch.ts




const emptyPart = (leg) => ({ format: 1, leg, notes: [], failed: [], wiring: {} });
/** A damaged part fails its own units, so that the others are still reported. */
const partIn = (directory, leg) => (0,part/* readHandover */.IY)(directory, part/* partSchema */.DO, `The plan that the leg ${leg} left`).catch((error) => ({
    ...emptyPart(leg),
    error: (0,refusal/* toFailure */.w2)(error),
}));
/** A leg's part. One that is missing, or that lacks a unit, comes back as a failure of those units. */
async function fetchLeg(leg, job, host, selection) {
    const name = leg.leg ?? '';
    const directory = await host.fetchPart(name);
    const part = directory === undefined ? undefined : await partIn(directory, name);
    const seal = directory && part?.sha256
        ? await (0,seal_seal/* openSeal */.Ip)(directory, part.sha256, job.scratch.directory('part'))
        : undefined;
    const planned = new Set([...(seal?.manifest.units ?? []), ...(part?.failed ?? [])].map((unit) => unit.name));
    const lacking = (0,matrix_legs/* unitsOfLeg */.Nj)(leg).filter((unit) => !planned.has(unit) && !(seal && selection?.followers.includes(unit)));
    if (part?.leg === name && lacking.length === 0)
        return { part, seal };
    const error = part?.error ?? {
        code: 'denied',
        message: part
            ? `The leg ${name} did not plan ${lacking.join(', ')}.`
            : `The leg ${name} left no plan, so the change cannot be graded as a whole.`,
        remedy: 'Look at that job: it needs the `leg`, `units` and `environment` of the matrix. Then re-run the failed jobs.',
    };
    const failed = lacking.map((unit) => ({
        name: unit,
        path: unit,
        environment: leg.environment || undefined,
        dependsOn: [],
        reasons: [],
        error,
    }));
    return {
        seal,
        part: {
            ...emptyPart(name),
            ...part,
            error,
            failed: [...(part?.failed ?? []), ...failed],
        },
    };
}

// EXTERNAL MODULE: ./src/changes/counts.ts
var counts = __webpack_require__(35269);
;// CONCATENATED MODULE: ./src/plan/matrix/hold-back.ts



/** Legs apply side by side, so a unit that has to come after another leg's changes waits for the next run. */
function holdBack(planned, followers) {
    const optional = new Set(followers);
    const done = new Map();
    /** For each unit, itself if it has something to apply, and otherwise the nearest above it that have. */
    const standsFor = new Map();
    const ordered = (0,order/* inDependencyOrder */.Vm)(planned.map((item) => ({ ...item.unit, item })));
    for (const { name, status, dependsOn, item } of ordered) {
        const upstreams = [...new Set(dependsOn.flatMap((other) => standsFor.get(other) ?? []))];
        standsFor.set(name, upstreams);
        const changing = upstreams.filter((upstream) => changesInput(upstream, item));
        // A follower that turned out to read nothing new was never part of the change.
        if (optional.has(name) && status !== 'provisional' && changing.length === 0)
            continue;
        const waitsFor = upstreams
            .filter((upstream) => changing.includes(upstream) || mustPrecede(upstream, item))
            .map(({ unit }) => unit.name);
        const held = waitsFor.length > 0;
        const decided = { ...item, held, unit: held ? waiting(item.unit, waitsFor) : item.unit };
        done.set(name, decided);
        if (decided.unit.status !== 'no-changes')
            standsFor.set(name, [decided]);
    }
    return [...done.values()].map(({ unit }) => unit);
}
/** Within a leg, the plan and the order of apply have already taken an upstream into account. */
const isUnseen = (upstream, { leg }) => upstream.unit.status !== 'no-changes' && (upstream.leg !== leg || upstream.held);
function changesInput(upstream, item) {
    const read = item.wiring?.reads[upstream.unit.name];
    if (!isUnseen(upstream, item) || read === undefined || read?.length === 0 || item.unit.plan?.destroy)
        return false;
    const changing = upstream.held ? undefined : upstream.wiring?.changing;
    return changing?.some((output) => read?.includes(output) ?? true) ?? true;
}
/** Where no output ties the two, only the order does. */
function mustPrecede(upstream, item) {
    const read = item.wiring?.reads[upstream.unit.name];
    const byOrder = read === undefined || read?.length === 0 || item.unit.plan?.destroy === true;
    return byOrder && isUnseen(upstream, item) && item.unit.status !== 'no-changes';
}
/** Its plan was made with what the upstream is about to replace, so none of it is kept. */
function waiting(unit, waitsFor) {
    const { id, name, path, environment, dependsOn, plan } = unit;
    if (plan?.destroy) {
        throw (0,refusal/* invalidInput */.aY)(`${name} must be destroyed before ${waitsFor.join(', ')}, which is in another leg.`, 'Destroy them in one job, or the dependent first in a run of its own.');
    }
    const reasons = [...unit.reasons, `waits for ${waitsFor.join(', ')}, which this leg does not apply`];
    const nothing = { counts: counts/* noCounts */.Yi, concerns: [] };
    return { id, name, path, environment, dependsOn, reasons, status: 'provisional', ...nothing };
}

// EXTERNAL MODULE: ./src/ledger/record.ts
var record = __webpack_require__(97016);
// EXTERNAL MODULE: ./src/ledger/history.ts
var ledger_history = __webpack_require__(66757);
;// CONCATENATED MODULE: ./src/plan/matrix/spent-parts.ts



// The ledger's times are GitHub's, and a part's are a runner's.
const clockSkewMs = 60_000;
/** A re-run can put an earlier attempt's plans into a new seal, of which the ledger has no start. */
async function assertUnspent(parts, origin, ledger) {
    const earlier = parts.filter(({ run }) => run?.attempt !== origin.run?.attempt);
    if (earlier.length === 0)
        return;
    const plannedAt = ({ createdAt }) => Date.parse(createdAt) - clockSkewMs;
    const oldest = Math.min(...earlier.map(plannedAt));
    const { entries } = await ledger.read((read) => read.some(({ recordedAt }) => Date.parse(recordedAt) < oldest));
    for (const part of earlier) {
        const since = entries.filter(({ commit, recordedAt }) => commit === part.commit && Date.parse(recordedAt) >= plannedAt(part));
        const spent = part.units.find((unit) => unit.archive && (0,ledger_history/* lastStart */.pJ)(since, (0,record/* ledgerUnitOf */.LE)(unit, 'started')));
        if (!spent)
            continue;
        throw new refusal/* Refusal */.P_('already-applied', `The plan of ${spent.name} is from an earlier attempt, and an apply of that unit has been started since.`, { remedy: 'Re-run all jobs for a fresh plan, and review that one.' });
    }
}

;// CONCATENATED MODULE: ./src/plan/matrix/collect.ts













/** Joins the parts of a matrix into one change. A leg that is missing or failed denies all of it. */
async function collectChange(job, { legs, environment }, host, emit) {
    const selection = await host.selection();
    const working = legs.filter((leg) => (0,matrix_legs/* unitsOfLeg */.Nj)(leg).length > 0);
    emit({ kind: 'subject', environment });
    for (const note of selection?.notes ?? [])
        emit((0,events/* noted */.ZT)(note));
    const fetched = await Promise.all(working.map((leg) => fetchLeg(leg, job, host, selection)));
    const [parts, seals] = [fetched.map(({ part }) => part), fetched.flatMap(({ seal }) => seal ?? [])];
    assertOneChange(seals, host.origin);
    const manifests = seals.map(({ manifest }) => manifest);
    const commit = manifests[0]?.commit ?? host.origin.commit;
    const units = holdBack(fetched.flatMap(unitsOfPart), selection?.followers ?? []);
    const diffs = await diffsOfParts(seals, units);
    const told = new Set(selection?.notes.map(({ message }) => message));
    for (const note of parts.flatMap(({ notes }) => notes)) {
        if (!told.has(note.message))
            emit((0,events/* noted */.ZT)(note));
        told.add(note.message);
    }
    const preview = working.length === 0 && host.unmerged
        ? 'There is nothing to plan.'
        : parts.find((part) => part.preview)?.preview;
    if (preview)
        emit({ kind: 'preview', why: preview });
    const failed = parts.flatMap((part) => part.failed);
    const findings = manifests.flatMap(({ gate }) => gate.findings);
    const verdict = (0,gate_verdict/* verdictOf */.Vj)(findings, (0,refusal/* firstFailure */.fx)(failed) ?? (0,gate_verdict/* denialOf */.Z9)(findings) ?? parts.find(({ error }) => error)?.error);
    emit({ kind: 'subject', commit });
    emit({ kind: 'gathered', failed, units, diffs });
    emit({ kind: 'graded', verdict });
    if (verdict.kind === 'denied')
        return { units: [], failure: verdict.failure };
    if (host.ledger)
        await assertUnspent(manifests, host.origin, host.ledger);
    const manifest = {
        format: 1,
        ...host.origin,
        commit,
        committedAt: manifests[0]?.committedAt,
        environment,
        commentId: host.commentId,
        // The change is as old as its oldest plan.
        createdAt: manifests.map(({ createdAt }) => createdAt).sort()[0] ?? new Date().toISOString(),
        maxAgeMinutes: manifests.length > 0
            ? Math.min(...manifests.map(({ maxAgeMinutes }) => maxAgeMinutes))
            : values/* defaultMaxAgeMinutes */.kr,
        gate: { ...(0,gate_verdict/* gateOf */.Rv)(verdict), policySha256: manifests[0]?.gate.policySha256 },
        units: (0,order/* orderedForApply */.f_)(units, manifests.flatMap((part) => part.units)),
    };
    const directory = await gatherArchives(seals, units, job.scratch.directory('seal'));
    const draft = {
        directory,
        manifest,
        preview,
        diffs: units.map(({ name }) => ({ name, diff: diffs.get(name) })),
    };
    return { units, stored: await (0,seal_change/* sealChange */.o)(draft, job, host, emit) };
}
async function gatherArchives(seals, units, directory) {
    const kept = new Set(units.map(({ archive }) => archive));
    for (const seal of seals) {
        for (const { archive } of seal.manifest.units) {
            if (!archive || !kept.has(archive))
                continue;
            await (0,promises_.mkdir)((0,external_node_path_.dirname)((0,external_node_path_.join)(directory, archive)), { recursive: true });
            await (0,promises_.rename)((0,external_node_path_.join)(seal.directory, archive), (0,external_node_path_.join)(directory, archive));
        }
    }
    return directory;
}
/** A unit that is held back is no longer the one that its leg planned, and loses its diff. */
async function diffsOfParts(seals, units) {
    const asPlanned = new Set(seals.flatMap(({ manifest }) => manifest.units));
    const names = new Set(units.filter((unit) => asPlanned.has(unit)).map(({ name }) => name));
    const diffs = await Promise.all(seals.map(seal_seal/* diffsOf */.eP));
    return new Map(diffs.flatMap((ofPart) => [...ofPart]).filter(([name]) => names.has(name)));
}
function unitsOfPart({ part, seal }) {
    return (seal?.manifest.units ?? []).map((unit) => ({
        unit,
        leg: part.leg,
        wiring: part.wiring[unit.name],
    }));
}
function assertOneChange(seals, origin) {
    const manifests = seals.map(({ manifest }) => manifest);
    const names = manifests.flatMap(({ units }) => units.map(({ name }) => name));
    const differ = (values) => new Set(values).size > 1;
    const problem = [
        differ(manifests.map(({ commit }) => commit)) && 'were planned at different commits',
        differ([origin.run?.id, ...manifests.map(({ run }) => run?.id)]) && 'are not all of this run',
        differ(manifests.map(({ gate }) => gate.policySha256)) && 'were graded by different policies',
        new Set(names).size < names.length && 'planned a unit twice',
    ].find(Boolean);
    if (!problem)
        return;
    throw (0,refusal/* wrongContext */.fD)(`The legs ${problem}.`, 'Give every leg the same checkout and the `units` of the matrix, then re-run all jobs.');
}

// EXTERNAL MODULE: ./src/report/fold/fold.ts + 5 modules
var fold = __webpack_require__(91343);
// EXTERNAL MODULE: ./src/actions/comment.ts
var comment = __webpack_require__(14054);
// EXTERNAL MODULE: ./src/actions/discover.ts
var discover = __webpack_require__(11596);
// EXTERNAL MODULE: ./src/actions/handover.ts
var actions_handover = __webpack_require__(96868);
// EXTERNAL MODULE: ./src/actions/plan.ts + 3 modules
var plan = __webpack_require__(30780);
;// CONCATENATED MODULE: ./src/actions/collect.ts









const collectAction = { name: 'collect', command: 'plan', run, outputsOf: plan.planOutputs };
async function run(step) {
    const { job, settings, github } = step;
    const legs = settings.matrix?.include;
    if (!legs) {
        throw (0,refusal/* invalidInput */.aY)('`matrix` is empty.', 'Pass the `matrix` output of discover, and look at that job if it failed. GitHub drops a job output that contains a masked value.');
    }
    const commentId = settings['comment-id'] ?? (0,comment/* defaultCommentId */.W)(github, settings);
    const handover = new actions_handover/* Handover */.w(step);
    const host = {
        ...(0,plan.sealHostFor)(step),
        commentId,
        unmerged: (0,context/* isUnmerged */.sg)(github),
        selection: () => handover.selection(legs[0]?.leg ?? ''),
        fetchPart: (leg) => handover.part(leg),
    };
    const request = { legs, environment: settings.environment };
    const { outcome, result } = await (0,fold/* conclude */.Ep)('plan', job, (emit) => collectChange(job, request, host, emit));
    const units = result?.units ?? [];
    const toApply = outcome.seal ? (0,matrix_legs/* legsToApply */.PC)(legs, units, settings['max-units']) : [];
    return {
        ...(await (0,plan.announcePlan)(step, commentId, outcome, units)),
        outputs: { matrix: (0,discover.matrixOutput)(toApply) },
    };
}


/***/ }),

/***/ 11596:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   discoverAction: () => (/* binding */ discoverAction),
/* harmony export */   matrixOutput: () => (/* binding */ matrixOutput)
/* harmony export */ });
/* harmony import */ var _base_events_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(71128);
/* harmony import */ var _config_to_request_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98017);
/* harmony import */ var _github_artifacts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4616);
/* harmony import */ var _plan_matrix_discover_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68550);
/* harmony import */ var _plan_matrix_legs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15252);
/* harmony import */ var _report_fold_fold_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(91343);
/* harmony import */ var _report_outcome_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(85066);
/* harmony import */ var _secrets_clean_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(36196);
/* harmony import */ var _select_choose_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(91994);
/* harmony import */ var _handover_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(96868);
/* harmony import */ var _scope_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(94703);











const discoverAction = { name: 'discover', command: 'units', run };
async function run(step) {
    const { job, settings, github } = step;
    (0,_github_artifacts_js__WEBPACK_IMPORTED_MODULE_1__/* .assertArtifactsExist */ .Rs)(github);
    const request = { ...(0,_config_to_request_js__WEBPACK_IMPORTED_MODULE_0__/* .selectRequest */ .W9)(settings), maxUnits: settings['max-units'] };
    const choice = await (0,_select_choose_js__WEBPACK_IMPORTED_MODULE_7__/* .chooseUnits */ .Jl)(request, (0,_scope_js__WEBPACK_IMPORTED_MODULE_9__/* .scopeOf */ .O)(step), job);
    const { legs, tag, selection } = (0,_plan_matrix_discover_js__WEBPACK_IMPORTED_MODULE_2__/* .matrixOf */ .l)(choice, request, github.origin.job);
    await new _handover_js__WEBPACK_IMPORTED_MODULE_8__/* .Handover */ .w(step).storeSelection(tag, {
        ...selection,
        notes: selection.notes.map((0,_secrets_clean_js__WEBPACK_IMPORTED_MODULE_6__/* .cleanerOf */ .i)(job.redactor).note),
    });
    const rows = legs.map((leg) => [leg.leg ?? '', leg.environment ?? '', String((0,_plan_matrix_legs_js__WEBPACK_IMPORTED_MODULE_3__/* .unitsOfLeg */ .Nj)(leg).length)]);
    const table = (0,_base_events_js__WEBPACK_IMPORTED_MODULE_10__/* .noted */ .ZT)({
        level: 'notice',
        message: 'The matrix:',
        table: [['Leg', 'Environment', 'Units'], ...rows],
    });
    const outcome = (0,_report_fold_fold_js__WEBPACK_IMPORTED_MODULE_4__/* .fold */ .AU)((0,_report_outcome_js__WEBPACK_IMPORTED_MODULE_5__/* .emptyOutcome */ .w)('units'), [
        ...(0,_report_fold_fold_js__WEBPACK_IMPORTED_MODULE_4__/* .eventsOfChoice */ .Y4)(choice),
        ...(legs.length > 0 ? [table] : []),
    ]);
    return { outcome, outputs: { matrix: matrixOutput(legs, tag), count: legs.length } };
}
function matrixOutput(legs, tag) {
    return JSON.stringify({ include: legs.length > 0 ? legs : [(0,_plan_matrix_legs_js__WEBPACK_IMPORTED_MODULE_3__/* .emptyLeg */ .y5)(tag)] });
}


/***/ }),

/***/ 66757:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CV: () => (/* binding */ newestCode),
/* harmony export */   em: () => (/* binding */ statusIn),
/* harmony export */   f4: () => (/* binding */ recentStarts),
/* harmony export */   pJ: () => (/* binding */ lastStart)
/* harmony export */ });
/* harmony import */ var _base_memo_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59987);
/* harmony import */ var _entry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95641);


const byBackend = new WeakMap();
/** What an entry says of a unit. Indexed, as each of thousands of units is looked up in every entry. */
function statusIn(entry, unit) {
    let index = byBackend.get(entry);
    if (!index) {
        index = new Map();
        for (const listed of entry.units)
            (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .addTo */ .DN)(index, listed.backend, listed);
        byBackend.set(entry, index);
    }
    return index.get(unit.backend)?.find((listed) => (0,_entry_js__WEBPACK_IMPORTED_MODULE_0__/* .sameState */ .y)(listed, unit))?.status;
}
/**
 * The starts of a unit, newest first, back to the last one that is known to have gone ahead. One with no outcome may
 * have lost a race, so it does not hide those before it. Those that came to nothing are left out.
 */
function recentStarts(entries, unit) {
    const outcomes = new Map();
    const starts = [];
    for (const entry of entries) {
        const status = statusIn(entry, unit);
        if (entry.kind === 'outcome')
            outcomes.set(entry.nonce, status);
        if (status !== 'started' || outcomes.get(entry.nonce) === 'not-started')
            continue;
        starts.push(entry);
        if (outcomes.has(entry.nonce))
            return { starts, isSettled: true };
    }
    return { starts, isSettled: false };
}
const lastStart = (entries, unit) => recentStarts(entries, unit).starts[0];
/**
 * The entries that may show newer code than a plan's. A commit that needed no change counts, as it may be the
 * revert of the plan's. A re-run can record an old commit last, so the newest commit is taken as well.
 */
function newestCode(entries, unit, ref) {
    const unchanged = entries.filter((entry) => entry.ref === ref && statusIn(entry, unit) === 'unchanged');
    const [youngest] = unchanged.toSorted((a, b) => (b.committedAt ?? '').localeCompare(a.committedAt ?? ''));
    return [...recentStarts(entries, unit).starts, unchanged[0], youngest].filter((entry) => entry !== undefined);
}


/***/ })

};
