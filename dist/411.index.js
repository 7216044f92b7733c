export const id = 411;
export const ids = [411,596];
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
// EXTERNAL MODULE: ./src/plan/past.ts
var past = __webpack_require__(97035);
// EXTERNAL MODULE: ./src/plan/shared-state.ts
var shared_state = __webpack_require__(1210);
// EXTERNAL MODULE: ./src/plan/seal-change.ts
var seal_change = __webpack_require__(56283);
// EXTERNAL MODULE: ./src/plan/superseded.ts
var superseded = __webpack_require__(84191);
// EXTERNAL MODULE: ./src/seal/part.ts
var part = __webpack_require__(58620);
// EXTERNAL MODULE: ./src/plan/matrix/legs.ts
var matrix_legs = __webpack_require__(15252);
;// CONCATENATED MODULE: ./src/plan/matrix/fetch.ts




const emptyPart = (leg) => ({ format: 1, leg, notes: [], failed: [], wiring: {} });
/** A damaged part fails its own units, so that the others are still reported. */
const partIn = (directory, leg) => (0,part/* readHandover */.IY)(directory, part/* partSchema */.DO, `The plan that the matrix job ${leg} uploaded`).catch((error) => ({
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
            ? `The matrix job ${name} did not plan ${lacking.join(', ')}.`
            : `The matrix job ${name} left no plan, so the change cannot be checked as a whole.`,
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
    const { id, name, path, environment, formerly, dependsOn, plan } = unit;
    if (plan?.destroy) {
        throw (0,refusal/* invalidInput */.aY)(`${name} must be destroyed before ${waitsFor.join(', ')}, which is in another matrix job.`, 'Destroy them in one job, or the dependent first in a run of its own.');
    }
    const reasons = [...unit.reasons, `waits for ${waitsFor.join(', ')}, which this matrix job does not apply`];
    const nothing = { counts: counts/* noCounts */.Yi, concerns: [] };
    return { id, name, path, environment, formerly, dependsOn, reasons, status: 'provisional', ...nothing };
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
async function collectChange(job, { legs, selection, environment }, host, emit) {
    const working = legs.filter((leg) => (0,matrix_legs/* unitsOfLeg */.Nj)(leg).length > 0);
    for (const note of selection?.notes ?? [])
        emit((0,events/* noted */.ZT)(note));
    const fetched = await Promise.all(working.map((leg) => fetchLeg(leg, job, host, selection)));
    const [parts, seals] = [fetched.map(({ part }) => part), fetched.flatMap(({ seal }) => seal ?? [])];
    assertOneChange(seals, host.origin);
    const manifests = seals.map(({ manifest }) => manifest);
    const commit = manifests[0]?.commit ?? host.origin.commit;
    const { followers = [], briefing = {} } = selection ?? {};
    const joined = holdBack(fetched.flatMap(unitsOfPart), followers);
    const details = await detailsOfParts(seals, joined);
    const { units, ruled } = await (0,past/* withLastSuccesses */.cl)({
        environment,
        ruled: manifests.some((part) => part.ruled) || undefined,
        units: joined.map((unit) => (0,plan_briefing/* briefed */.yR)(unit, briefing)),
    }, host.ledger);
    const told = new Set(selection?.notes.map(({ message }) => message));
    for (const note of parts.flatMap(({ notes }) => notes)) {
        if (!told.has(note.message))
            emit((0,events/* noted */.ZT)(note));
        told.add(note.message);
    }
    const strays = units.filter(({ id, name }) => id !== (briefing[name]?.id ?? id)).map(({ name }) => name);
    if (strays.length > 0) {
        const remedy = 'Give `discover` the inputs and variables that choose a backend or workspace, as the plan jobs have them.';
        emit((0,events/* warned */.k9)(`\`discover\` and the plan job use different states for ${(0,wording/* few */.H$)(strays)}, so \`discover\` cannot tell what needs a plan. ${remedy}`));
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
        (0,gate_verdict/* denialOfParts */.rs)(findings, parts.map(({ error }) => error)) ??
        parts.find(({ error }) => error)?.error);
    emit({ kind: 'subject', commit });
    emit({ kind: 'gathered', failed, units, details });
    emit({ kind: 'graded', verdict });
    const committedAt = manifests[0]?.committedAt;
    const reason = manifests.find((part) => part.reason)?.reason;
    if (verdict.kind === 'denied') {
        const known = failed.flatMap(({ name }) => (briefing[name] ? { id: briefing[name].id, name } : []));
        const change = { units, commit, committedAt, environment, reason };
        await (0,seal_change/* recordDenied */.bE)(change, known, job, host, emit);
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
        ruled,
        config: manifests.find((part) => part.config)?.config,
        reason,
        // The change is as old as its oldest plan.
        createdAt: manifests.map(({ createdAt }) => createdAt).sort()[0] ?? new Date().toISOString(),
        maxAgeMinutes: manifests.length > 0
            ? Math.min(...manifests.map(({ maxAgeMinutes }) => maxAgeMinutes))
            : values/* defaultMaxAgeMinutes */.kr,
        gate: { ...(0,gate_verdict/* gateOf */.Rv)(verdict), policySha256: manifests[0]?.gate.policySha256 },
        units: (0,order/* orderedForApply */.f_)(units, manifests.flatMap((part) => part.units)),
    };
    if (host.ledger && !preview)
        await (0,superseded/* assertCurrentPlans */.o)(manifest, host.ledger);
    const directory = await gatherArchives(seals, units, job.scratch.directory('seal'));
    const draft = {
        directory,
        manifest,
        preview,
        diffs: units.map(({ name }) => ({ name, ...details.get(name) })),
    };
    return { units, stored: await (0,seal_change/* sealChange */.oV)(draft, job, host, emit) };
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
async function detailsOfParts(seals, units) {
    const asPlanned = new Set(seals.flatMap(({ manifest }) => manifest.units));
    const names = new Set(units.filter((unit) => asPlanned.has(unit)).map(({ name }) => name));
    const details = await Promise.all(seals.map(seal_seal/* detailsOf */.cz));
    return new Map(details.flatMap((ofPart) => [...ofPart]).filter(([name]) => names.has(name)));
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
        differ(manifests.map(({ commit }) => commit)) && 'planned different commits',
        differ([origin.run?.id, ...manifests.map(({ run }) => run?.id)]) && 'are not all of this run',
        differ(manifests.map(({ gate }) => gate.policySha256)) && 'were checked against different policies',
        new Set(names).size < names.length && 'planned a unit twice',
    ].find(Boolean);
    if (!problem)
        return;
    throw (0,refusal/* wrongContext */.fD)(`The matrix jobs ${problem}.`, 'Give every matrix job the same checkout and the `units` of the matrix, then re-run all jobs.');
}

// EXTERNAL MODULE: ./src/report/fold/fold.ts + 4 modules
var fold = __webpack_require__(20707);
// EXTERNAL MODULE: ./src/actions/announce.ts + 6 modules
var announce = __webpack_require__(16208);
// EXTERNAL MODULE: ./src/actions/comment.ts + 5 modules
var comment = __webpack_require__(77630);
// EXTERNAL MODULE: ./src/actions/coverage.ts + 1 modules
var coverage = __webpack_require__(91684);
// EXTERNAL MODULE: ./src/actions/discover.ts
var discover = __webpack_require__(11596);
// EXTERNAL MODULE: ./src/actions/handover.ts
var actions_handover = __webpack_require__(96868);
// EXTERNAL MODULE: ./src/actions/plan.ts + 1 modules
var plan = __webpack_require__(13262);
// EXTERNAL MODULE: ./src/actions/stored-seal.ts
var stored_seal = __webpack_require__(12984);
;// CONCATENATED MODULE: ./src/actions/collect.ts












const collectAction = { name: 'collect', command: 'plan', run, outputsOf: plan.planOutputs };
async function run(step) {
    const { job, settings, github } = step;
    if (settings.sha256) {
        const { outcome, legs } = await (0,stored_seal/* reopenSeal */.h)(step, settings.sha256);
        return { outcome, outputs: { matrix: (0,discover.matrixOutput)(legs) } };
    }
    const commentId = settings['comment-id'] ?? (0,comment/* defaultCommentId */.Wx)(github, settings);
    const handover = new actions_handover/* Handover */.w(step);
    const host = {
        ...(0,plan.sealHostFor)(step),
        commentId: (0,comment/* deployCommentId */.mD)(settings),
        unmerged: (0,context/* isUnmerged */.sg)(github),
        fetchPart: (leg) => handover.part(leg),
    };
    const { environment, matrix } = settings;
    const { outcome, result } = await (0,fold/* conclude */.Ep)('plan', job, async (emit) => {
        emit({ kind: 'subject', environment });
        const selection = await (matrix
            ? handover.selection(matrix.include[0]?.leg ?? '')
            : handover.selectionOfStage());
        const legs = matrix?.include ?? selection?.legs;
        if (!legs)
            throw (0,refusal/* invalidInput */.aY)('Another release of tfseal ran `discover`.', 'Use one release in all jobs, and re-run all jobs.');
        (0,coverage/* coverageOf */._)(step).adopt(() => Promise.resolve(selection?.trail));
        const legsOf = (units) => (0,matrix_legs/* legsToApply */.PC)(legs, units, settings['max-units']);
        const collected = await collectChange(job, { legs, selection, environment }, { ...host, legsOf }, emit);
        return { ...collected, toApply: legsOf(collected.units) };
    });
    const { units = [], toApply = [] } = result ?? {};
    return {
        ...(0,plan.unlessOutdated)(step, await (0,announce/* announcePlan */.X)(step, commentId, outcome, units)),
        outputs: { matrix: (0,discover.matrixOutput)(outcome.seal ? toApply : []) },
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
/* harmony import */ var _base_cancellation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88586);
/* harmony import */ var _base_events_js__WEBPACK_IMPORTED_MODULE_21__ = __webpack_require__(71128);
/* harmony import */ var _config_to_request_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98017);
/* harmony import */ var _git_workflow_commit_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(7537);
/* harmony import */ var _github_artifacts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4616);
/* harmony import */ var _github_issues_own_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(54868);
/* harmony import */ var _plan_matrix_discover_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68550);
/* harmony import */ var _plan_matrix_legs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(15252);
/* harmony import */ var _plan_rule_notes_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(40859);
/* harmony import */ var _report_fold_fold_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(20707);
/* harmony import */ var _report_outcome_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(85066);
/* harmony import */ var _secrets_clean_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(51355);
/* harmony import */ var _select_behind_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(91898);
/* harmony import */ var _select_choose_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(14830);
/* harmony import */ var _coverage_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(91684);
/* harmony import */ var _gate_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(97860);
/* harmony import */ var _handover_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(96868);
/* harmony import */ var _issue_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(28570);
/* harmony import */ var _ledger_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(37610);
/* harmony import */ var _past_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(38107);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(13262);
/* harmony import */ var _scope_js__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__(94703);






















const discoverAction = { name: 'discover', command: 'units', run };
async function run(step) {
    const { job, settings, github } = step;
    (0,_github_artifacts_js__WEBPACK_IMPORTED_MODULE_3__/* .assertArtifactsExist */ .Rs)(github);
    const request = { ...(0,_config_to_request_js__WEBPACK_IMPORTED_MODULE_1__/* .selectRequest */ .W9)(settings), maxUnits: settings['max-units'] };
    const [handover, clean] = [new _handover_js__WEBPACK_IMPORTED_MODULE_15__/* .Handover */ .w(step), (0,_secrets_clean_js__WEBPACK_IMPORTED_MODULE_10__/* .cleanerOf */ .i)(job.redactor)];
    const isCheckup = settings.all && settings.seal === false && !(0,_github_issues_own_js__WEBPACK_IMPORTED_MODULE_4__/* .isIssueClosing */ .pP)(github);
    const { choice, briefing, trail, past, ofRules, told } = await (isCheckup ? findForDrift(step) : findForPlan(step)).catch(async (error) => {
        // `collect` then reports this cause, and cannot take an earlier attempt's selection for this one's.
        const failed = { format: 1, reasons: {}, followers: [], notes: [] };
        if (!job.cancellation.requested.aborted)
            await handover
                .storeSelection((0,_plan_matrix_discover_js__WEBPACK_IMPORTED_MODULE_5__/* .tagOf */ .cO)(request, github.origin.job), {
                ...failed,
                error: clean.failure((0,_base_cancellation_js__WEBPACK_IMPORTED_MODULE_0__/* .failureOf */ .g5)(error, job)),
            })
                .catch(() => undefined);
        throw error;
    });
    const { legs, tag, selection } = (0,_plan_matrix_discover_js__WEBPACK_IMPORTED_MODULE_5__/* .matrixOf */ .lQ)(choice, request, github.origin.job, await (0,_plan_matrix_discover_js__WEBPACK_IMPORTED_MODULE_5__/* .versionFinder */ .lH)(job));
    const notes = [...ofRules, ...selection.notes].map(clean.note);
    await handover.storeSelection(tag, { ...selection, legs, briefing, trail, past, notes });
    const outcome = (0,_report_fold_fold_js__WEBPACK_IMPORTED_MODULE_8__/* .fold */ .AU)((0,_report_outcome_js__WEBPACK_IMPORTED_MODULE_9__/* .emptyOutcome */ .w)('units'), [
        ...[...ofRules, ...heldNotes(step, choice)].map(_base_events_js__WEBPACK_IMPORTED_MODULE_21__/* .noted */ .ZT),
        ...(0,_report_fold_fold_js__WEBPACK_IMPORTED_MODULE_8__/* .eventsOfChoice */ .Y4)(choice),
        ...told,
        ...(legs.length > 0 ? [(0,_base_events_js__WEBPACK_IMPORTED_MODULE_21__/* .noted */ .ZT)(tableOf(legs))] : []),
    ]);
    const behind = Boolean(choice.behind?.length);
    return { outcome, outputs: { matrix: matrixOutput(legs, tag), count: legs.length, behind } };
}
async function findForPlan(step) {
    const { job, settings, github } = step;
    const choice = await (0,_ledger_js__WEBPACK_IMPORTED_MODULE_17__/* .withBases */ .bL)(await (0,_issue_js__WEBPACK_IMPORTED_MODULE_16__/* .chooseForEvent */ .D)(step), step);
    const { brief } = (0,_ledger_js__WEBPACK_IMPORTED_MODULE_17__/* .ledgerHostFor */ .v$)(step);
    const [first] = choice.selected;
    const head = brief && first && (await (0,_git_workflow_commit_js__WEBPACK_IMPORTED_MODULE_2__/* .workflowCommit */ .v)(job.root, first.path, github.origin, job));
    // A scheduled run of all units may be a drift check. If it is not, `collect` refuses.
    if (!(settings.all && github.origin.event === 'schedule'))
        await (0,_plan_js__WEBPACK_IMPORTED_MODULE_19__.currencyCheckFor)(step)?.(choice, head);
    const told = [];
    const briefing = await brief?.(choice, head?.committedAt, (event) => told.push(event));
    const trail = await (0,_coverage_js__WEBPACK_IMPORTED_MODULE_13__/* .coverageOf */ ._)(step).follow(choice);
    const gate = await (0,_gate_js__WEBPACK_IMPORTED_MODULE_14__/* .gateSourceOf */ .y)(step);
    const past = await (0,_past_js__WEBPACK_IMPORTED_MODULE_18__/* .pastFor */ .K)(step, choice, gate, trail);
    return { choice, briefing, trail, past, told, ofRules: await (0,_plan_rule_notes_js__WEBPACK_IMPORTED_MODULE_7__/* .ruleNotesOf */ .n)(choice, job, gate) };
}
/** A drift check has no use for the ledger here, and reports a broken unit in that unit's own leg. */
async function findForDrift(step) {
    const options = { keepGoing: true, onlyPlans: true };
    const found = await (0,_select_choose_js__WEBPACK_IMPORTED_MODULE_12__/* .chooseUnits */ .Jl)((0,_config_to_request_js__WEBPACK_IMPORTED_MODULE_1__/* .selectRequest */ .W9)(step.settings), (0,_scope_js__WEBPACK_IMPORTED_MODULE_20__/* .scopeOf */ .Od)(step), step.job, options);
    const broken = (found.broken ?? []).map(({ unit }) => ({ ...unit, reasons: ['`all` is set'] }));
    const unlisted = broken.filter(({ name }) => !found.all.some((unit) => unit.name === name));
    const choice = { ...found, all: [...found.all, ...unlisted], selected: [...found.selected, ...broken] };
    return { choice, ofRules: [], told: [] };
}
function heldNotes(step, { behind = [], selected }) {
    const [first] = behind;
    if (!first || (0,_scope_js__WEBPACK_IMPORTED_MODULE_20__/* .occasionOf */ .zC)(step).isAimed)
        return [];
    const { environment = 'this stage' } = step.settings;
    const message = `The promotion to ${environment} has to wait, as this commit has changes that have not reached ${(0,_select_behind_js__WEBPACK_IMPORTED_MODULE_11__/* .stagesOf */ .ZL)(behind).join(' and ')}. ` +
        `Apply them in ${first.stage} first. To skip that order, start a manual run for ${environment} alone.`;
    // With units to plan, the warning that they are out of turn has the details.
    const table = selected.length > 0 ? undefined : (0,_select_behind_js__WEBPACK_IMPORTED_MODULE_11__/* .lagTable */ .HH)(behind);
    return [{ level: 'notice', message, table, way: { kind: 'plan-again', environment: first.stage } }];
}
function tableOf(legs) {
    const rows = legs.map((leg) => [
        leg.leg ?? '',
        leg.environment ?? '',
        leg['engine-version'] ?? '',
        String((0,_plan_matrix_legs_js__WEBPACK_IMPORTED_MODULE_6__/* .unitsOfLeg */ .Nj)(leg).length),
    ]);
    return {
        level: 'notice',
        message: 'The matrix:',
        table: [['Leg', 'Environment', 'Engine version', 'Units'], ...rows],
    };
}
function matrixOutput(legs, tag) {
    return JSON.stringify({ include: legs.length > 0 ? legs : [(0,_plan_matrix_legs_js__WEBPACK_IMPORTED_MODULE_6__/* .emptyLeg */ .y5)(tag)] });
}


/***/ }),

/***/ 12984:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ reopenSeal),
/* harmony export */   t: () => (/* binding */ findSealArtifact)
/* harmony export */ });
/* harmony import */ var _base_events_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(71128);
/* harmony import */ var _base_memo_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(59987);
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36069);
/* harmony import */ var _base_wording_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(40697);
/* harmony import */ var _config_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73750);
/* harmony import */ var _github_approval_dispatch_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76261);
/* harmony import */ var _github_artifacts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4616);
/* harmony import */ var _plan_matrix_legs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(15252);
/* harmony import */ var _report_fold_fold_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(20707);
/* harmony import */ var _seal_addressee_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(11879);
/* harmony import */ var _seal_seal_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(68368);











async function findSealArtifact(github, sha256, where) {
    const name = (0,_github_artifacts_js__WEBPACK_IMPORTED_MODULE_3__/* .sealArtifactName */ .NM)(sha256);
    const own = where === 'any run' ? undefined : (await (0,_github_artifacts_js__WEBPACK_IMPORTED_MODULE_3__/* .artifactsOfRun */ .Ye)(github)).find((one) => one.name === name);
    const found = own ?? (where === 'this run' ? undefined : await (0,_github_artifacts_js__WEBPACK_IMPORTED_MODULE_3__/* .findInRepository */ .xm)(github, name));
    if (found)
        return found;
    throw new _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_('plan-missing', `${where === 'this run' ? 'This run' : 'The repository'} has no artifact ${name}.`, {
        remedy: 'Check the hash. If the artifact has expired or was deleted, plan again. A plan made with `upload: false` needs `seal-path` here.',
    });
}
/** Gives out the legs of an earlier run's seal, for a run that applies it by its hash. */
async function reopenSeal(step, sha256) {
    const { job, settings, github } = step;
    const { environment } = settings;
    const { outcome, result } = await (0,_report_fold_fold_js__WEBPACK_IMPORTED_MODULE_5__/* .conclude */ .Ep)('plan', job, async (emit) => {
        emit({ kind: 'subject', environment });
        const artifact = await findSealArtifact(github, sha256, 'any run');
        const directory = job.scratch.directory('artifact');
        await (0,_github_artifacts_js__WEBPACK_IMPORTED_MODULE_3__/* .downloadArtifact */ .bk)(github, artifact, directory);
        const seal = await (0,_seal_seal_js__WEBPACK_IMPORTED_MODULE_7__/* .openSeal */ .Ip)(directory, sha256, job.scratch.directory('seal'));
        const { manifest } = seal;
        // A leg chooses a runner and a role, so it must not come from a seal that a pull request made.
        await (0,_github_approval_dispatch_js__WEBPACK_IMPORTED_MODULE_2__/* .dispatchApprover */ .I)(github, () => Promise.resolve(artifact.runId))(seal, []);
        const addressee = { environment, units: [] };
        const units = environment ? (0,_seal_addressee_js__WEBPACK_IMPORTED_MODULE_6__/* .unitsFor */ .P4)(manifest, addressee) : manifest.units;
        if (units.length === 0 && manifest.units.length > 0)
            throw (0,_seal_addressee_js__WEBPACK_IMPORTED_MODULE_6__/* .notAddressed */ .lf)(manifest, addressee);
        emit({ kind: 'seal-read', seal, units, details: await (0,_seal_seal_js__WEBPACK_IMPORTED_MODULE_7__/* .detailsOf */ .cz)(seal) });
        const isOwn = (leg) => !environment || !leg.environment || (0,_config_values_js__WEBPACK_IMPORTED_MODULE_1__/* .sameEnvironment */ .iE)(leg.environment, environment);
        const legs = (manifest.legs ?? legsOfOneJob(manifest)).filter(isOwn);
        emit((0,_base_events_js__WEBPACK_IMPORTED_MODULE_8__/* .noticed */ .hj)(`Run ${artifact.runId} made this plan. It is applied in ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_9__/* .plural */ .LS)(legs.length, 'job')}.`));
        return { legs, failure: undefined };
    });
    return { outcome, legs: result?.legs ?? [] };
}
/** One job planned these units, so one for each environment can apply them. */
function legsOfOneJob({ units, environment: planned = '' }) {
    const groups = new Map();
    for (const { name, environment = planned } of units)
        (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_10__/* .addTo */ .DN)(groups, environment, name);
    const legs = [...groups].map(([environment, names], index) => ({
        ...{ leg: `stored-${index + 1}`, environment, 'engine-version': '' },
        units: names.join('\n'),
    }));
    return (0,_plan_matrix_legs_js__WEBPACK_IMPORTED_MODULE_4__/* .legsToApply */ .PC)(legs, units);
}


/***/ }),

/***/ 76261:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ dispatchApprover)
/* harmony export */ });
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36069);
/* harmony import */ var _base_wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40697);
/* harmony import */ var _client_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96584);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(19556);
/* harmony import */ var _deployments_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16887);





/** `storedBy` gives the run that uploaded the seal, unless the user carried it. */
function dispatchApprover(github, storedBy) {
    const { api, repo, origin, payload } = github;
    const planAgain = {
        remedy: 'Plan on this branch, review that plan, and give its hash to a manual run.',
        way: { kind: 'plan-again' },
    };
    return async ({ sha256, manifest }) => {
        const typed = Object.values(payload.inputs ?? {}).some((value) => typeof value === 'string' && value.toLowerCase().includes(sha256));
        if (origin.event !== 'workflow_dispatch' || !typed) {
            throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .notApproved */ .f3)('Nobody typed this SHA-256 into a manual run.', 'Start the workflow by hand with the hash from the reviewed plan as an input, and pass that input on as `sha256`.');
        }
        if (payload.sender?.type !== 'User') {
            throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .notApproved */ .f3)('This run was started by a bot, not by a person.', 'Have a person review the plan and start the run.');
        }
        const runId = manifest.run?.id;
        if (runId === undefined || runId !== ((await storedBy()) ?? runId)) {
            throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .notApproved */ .f3)('The artifact with this plan was uploaded by another run than the one that made the plan.', planAgain);
        }
        // The manifest is the planning job's own word, and a pull request can change what that job does.
        const { data: run } = await (0,_client_js__WEBPACK_IMPORTED_MODULE_1__/* .ask */ .kA)("read the plan's run", 'actions: read', () => api.actions.getWorkflowRun({ ...repo, run_id: runId }));
        if ((0,_context_js__WEBPACK_IMPORTED_MODULE_2__/* .isPullRequestEvent */ .T5)(run.event)) {
            throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .notApproved */ .f3)('The plan is of a pull request, whose code was not merged.', planAgain);
        }
        if (run.head_branch !== (0,_base_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .branchOf */ .W0)(origin.ref) || manifest.ref !== origin.ref) {
            throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .notApproved */ .f3)(`The plan is of ${run.head_branch ?? 'no branch'}, and this run of ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .branchOf */ .W0)(origin.ref)}.`, planAgain);
        }
        const isLater = run.head_sha !== origin.commit;
        const isBehind = async () => (await (0,_deployments_js__WEBPACK_IMPORTED_MODULE_3__/* .placeCommit */ .jl)(github, origin.commit, run.head_sha)) === 'later';
        if (manifest.commit !== run.head_sha || (isLater && !(await isBehind()))) {
            throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .notApproved */ .f3)(`The plan is of commit ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .short */ .h0)(manifest.commit ?? run.head_sha)}, which does not lead to this run's ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .short */ .h0)(origin.commit)}.`, planAgain);
        }
        return {
            mode: 'dispatch',
            promise: 'exact',
            laterCommit: isLater ? origin.commit : undefined,
            approver: payload.sender.login,
            evidence: `the hash from run ${runId} was typed into this one`,
        };
    };
}


/***/ })

};
