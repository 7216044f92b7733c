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
// EXTERNAL MODULE: ./src/base/wording.ts
var wording = __webpack_require__(40697);
// EXTERNAL MODULE: ./src/config/values.ts
var values = __webpack_require__(73750);
// EXTERNAL MODULE: ./src/gate/verdict.ts
var gate_verdict = __webpack_require__(15950);
// EXTERNAL MODULE: ./src/seal/seal.ts
var seal_seal = __webpack_require__(68368);
// EXTERNAL MODULE: ./src/select/order.ts
var order = __webpack_require__(82824);
// EXTERNAL MODULE: ./src/plan/briefing.ts + 1 modules
var plan_briefing = __webpack_require__(69284);
// EXTERNAL MODULE: ./src/plan/shared-state.ts
var shared_state = __webpack_require__(1210);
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
    const lacking = (0,matrix_legs/* unitsOfLeg */.Nj)(leg).filter((unit) => !planned.has(unit) && !part?.leftOut?.includes(unit) && !(seal && selection?.followers.includes(unit)));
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
    const ordered = (0,order/* inDependencyOrder */.Vm)(withCyclesOrdered(planned).map((item) => ({ ...item.unit, item })));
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
/** Of units in different legs that read each other, one comes after another that changes what it reads. */
function withCyclesOrdered(planned) {
    const byName = new Map(planned.map((item) => [item.unit.name, item]));
    const dependenciesOf = (name) => byName.get(name)?.unit.dependsOn ?? [];
    for (const item of planned.toReversed()) {
        const { name, plan } = item.unit;
        for (const other of plan?.destroy ? [] : Object.keys(item.wiring?.reads ?? {})) {
            const upstream = byName.get(other);
            if (!upstream || dependenciesOf(name).includes(other))
                continue;
            if (!changesInput({ ...upstream, held: false }, item) || (0,order/* leadsTo */.Rs)(other, name, dependenciesOf))
                continue;
            byName.set(name, { ...item, unit: { ...item.unit, dependsOn: [...dependenciesOf(name), other] } });
        }
    }
    return [...byName.values()];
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
// EXTERNAL MODULE: ./src/ledger/marks.ts
var marks = __webpack_require__(17891);
;// CONCATENATED MODULE: ./src/plan/matrix/spent-parts.ts



// The ledger's times are GitHub's, and a part's are a runner's.
const clockSkewMs = 60_000;
/** A re-run can put an earlier attempt's plans into a new seal, of which the ledger has no start. */
async function assertUnspent(parts, origin, ledger) {
    const earlier = parts.filter(({ run }) => run?.attempt !== origin.run?.attempt);
    if (earlier.length === 0)
        return;
    const plannedAt = ({ createdAt }) => Date.parse(createdAt) - clockSkewMs;
    const marksOfState = (0,marks/* stateFinder */.UW)((0,marks/* marksOf */.Ok)((await ledger.read()).entries).filter(marks/* isAttempt */.k));
    for (const part of earlier) {
        const isSince = ({ entry }) => entry.commit === part.commit && Date.parse(entry.recordedAt) >= plannedAt(part);
        const spent = part.units.find((unit) => unit.archive && marksOfState((0,record/* stateOf */.L4)(unit)).some(isSince));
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
    const { followers = [], briefing = {} } = selection ?? {};
    const units = holdBack(fetched.flatMap(unitsOfPart), followers).map((unit) => (0,plan_briefing/* briefed */.y)(unit, briefing));
    const diffs = await diffsOfParts(seals, units);
    const told = new Set(selection?.notes.map(({ message }) => message));
    for (const note of parts.flatMap(({ notes }) => notes)) {
        if (!told.has(note.message))
            emit((0,events/* noted */.ZT)(note));
        told.add(note.message);
    }
    const strays = units.filter(({ id, name }) => id !== (briefing[name]?.id ?? id)).map(({ name }) => name);
    if (strays.length > 0) {
        const remedy = 'Give `discover` the inputs and variables that choose a state, as the legs have them.';
        emit((0,events/* warned */.k9)(`\`discover\` means another state than the leg for ${(0,wording/* few */.H$)(strays)}, so it cannot tell when to plan. ${remedy}`));
    }
    const preview = working.length === 0 && host.unmerged
        ? 'There is nothing to plan.'
        : parts.find((part) => part.preview)?.preview;
    if (preview)
        emit({ kind: 'preview', why: preview });
    const failed = parts.flatMap((part) => part.failed);
    const findings = manifests.flatMap(({ gate }) => gate.findings);
    const verdict = (0,gate_verdict/* verdictOf */.Vj)(findings, (0,shared_state/* sharedState */.n)(manifests.flatMap((part) => part.units)) ??
        (0,refusal/* firstFailure */.fx)(failed) ??
        denialOfLegs(findings, parts) ??
        parts.find(({ error }) => error)?.error);
    emit({ kind: 'subject', commit });
    emit({ kind: 'gathered', failed, units, diffs });
    emit({ kind: 'graded', verdict });
    const committedAt = manifests[0]?.committedAt;
    if (verdict.kind === 'denied') {
        const known = failed.flatMap(({ name }) => (briefing[name] ? { id: briefing[name].id, name } : []));
        await (0,seal_change/* recordDenied */.b)({ units, commit, committedAt }, known, job, host, emit);
        return { units: [], failure: verdict.failure };
    }
    if (host.ledger)
        await assertUnspent(manifests, host.origin, host.ledger);
    const manifest = {
        format: 1,
        ...host.origin,
        commit,
        committedAt,
        environment,
        commentId: host.commentId,
        reason: manifests.find(({ reason }) => reason)?.reason,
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
/** Only the legs had the rules, and so know the remedy. */
function denialOfLegs(findings, parts) {
    const denial = (0,gate_verdict/* denialOf */.Z9)(findings);
    const remedies = new Set(parts.flatMap(({ error }) => (error?.code === 'denied' ? error.remedy : [])));
    return denial && { ...denial, remedy: [...remedies].join(' ') || denial.remedy };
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
/* harmony import */ var _base_events_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(71128);
/* harmony import */ var _config_to_request_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98017);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10308);
/* harmony import */ var _github_artifacts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4616);
/* harmony import */ var _plan_matrix_discover_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68550);
/* harmony import */ var _plan_matrix_legs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(15252);
/* harmony import */ var _plan_rule_notes_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(40859);
/* harmony import */ var _report_fold_fold_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(91343);
/* harmony import */ var _report_outcome_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(85066);
/* harmony import */ var _secrets_clean_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(36196);
/* harmony import */ var _select_choose_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(72011);
/* harmony import */ var _gate_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(97860);
/* harmony import */ var _handover_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(96868);
/* harmony import */ var _ledger_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(37610);
/* harmony import */ var _scope_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(94703);















const discoverAction = { name: 'discover', command: 'units', run };
async function run(step) {
    const { job, settings, github } = step;
    (0,_github_artifacts_js__WEBPACK_IMPORTED_MODULE_2__/* .assertArtifactsExist */ .Rs)(github);
    const request = { ...(0,_config_to_request_js__WEBPACK_IMPORTED_MODULE_0__/* .selectRequest */ .W9)(settings), maxUnits: settings['max-units'] };
    const choice = await (0,_select_choose_js__WEBPACK_IMPORTED_MODULE_9__/* .chooseUnits */ .Jl)(request, (0,_scope_js__WEBPACK_IMPORTED_MODULE_13__/* .scopeOf */ .O)(step), job);
    const { legs, tag, selection } = (0,_plan_matrix_discover_js__WEBPACK_IMPORTED_MODULE_3__/* .matrixOf */ .lQ)(choice, request, github.origin.job, await (0,_plan_matrix_discover_js__WEBPACK_IMPORTED_MODULE_3__/* .versionFinder */ .lH)(job));
    const told = [];
    const { brief } = (0,_ledger_js__WEBPACK_IMPORTED_MODULE_12__/* .ledgerHostFor */ .v)(step);
    const head = brief && legs.length > 0 ? await (0,_git_git_js__WEBPACK_IMPORTED_MODULE_1__/* .headOf */ .Uo)(job.root, job) : undefined;
    const briefing = await brief?.(choice, head?.committedAt, (event) => told.push(event));
    const ofRules = await (0,_plan_rule_notes_js__WEBPACK_IMPORTED_MODULE_5__/* .ruleNotesOf */ .n)(await (0,_gate_js__WEBPACK_IMPORTED_MODULE_10__/* .withBases */ .b)(choice, step), job, await (0,_gate_js__WEBPACK_IMPORTED_MODULE_10__/* .gateSourceOf */ .y)(step));
    await new _handover_js__WEBPACK_IMPORTED_MODULE_11__/* .Handover */ .w(step).storeSelection(tag, {
        ...selection,
        briefing,
        notes: [...ofRules, ...selection.notes].map((0,_secrets_clean_js__WEBPACK_IMPORTED_MODULE_8__/* .cleanerOf */ .i)(job.redactor).note),
    });
    const rows = legs.map((leg) => [
        leg.leg ?? '',
        leg.environment ?? '',
        leg['engine-version'] ?? '',
        String((0,_plan_matrix_legs_js__WEBPACK_IMPORTED_MODULE_4__/* .unitsOfLeg */ .Nj)(leg).length),
    ]);
    const table = (0,_base_events_js__WEBPACK_IMPORTED_MODULE_14__/* .noted */ .ZT)({
        level: 'notice',
        message: 'The matrix:',
        table: [['Leg', 'Environment', 'Engine version', 'Units'], ...rows],
    });
    const outcome = (0,_report_fold_fold_js__WEBPACK_IMPORTED_MODULE_6__/* .fold */ .AU)((0,_report_outcome_js__WEBPACK_IMPORTED_MODULE_7__/* .emptyOutcome */ .w)('units'), [
        ...ofRules.map(_base_events_js__WEBPACK_IMPORTED_MODULE_14__/* .noted */ .ZT),
        ...(0,_report_fold_fold_js__WEBPACK_IMPORTED_MODULE_6__/* .eventsOfChoice */ .Y4)(choice),
        ...told,
        ...(legs.length > 0 ? [table] : []),
    ]);
    return { outcome, outputs: { matrix: matrixOutput(legs, tag), count: legs.length } };
}
function matrixOutput(legs, tag) {
    return JSON.stringify({ include: legs.length > 0 ? legs : [(0,_plan_matrix_legs_js__WEBPACK_IMPORTED_MODULE_4__/* .emptyLeg */ .y5)(tag)] });
}


/***/ })

};
