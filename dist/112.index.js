export const id = 112;
export const ids = [112];
export const modules = {

/***/ 6112:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  collectAction: () => (/* binding */ collectAction)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/changes/counts.ts
var counts = __webpack_require__(35269);
// EXTERNAL MODULE: ./src/config/values.ts
var values = __webpack_require__(73750);
// EXTERNAL MODULE: ./src/refusal.ts
var refusal = __webpack_require__(23791);
// EXTERNAL MODULE: ./src/seal/manifest.ts
var manifest = __webpack_require__(90732);
// EXTERNAL MODULE: ./src/seal/part.ts
var seal_part = __webpack_require__(58620);
// EXTERNAL MODULE: ./src/seal/seal.ts
var seal_seal = __webpack_require__(68368);
// EXTERNAL MODULE: ./src/units/legs.ts
var units_legs = __webpack_require__(92354);
// EXTERNAL MODULE: ./src/units/order.ts
var order = __webpack_require__(35871);
// EXTERNAL MODULE: ./src/flows/conclude.ts
var conclude = __webpack_require__(93372);
;// CONCATENATED MODULE: ./src/flows/hold-back.ts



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
        throw new refusal/* Refusal */.P_('invalid-input', `${name} must be destroyed before ${waitsFor.join(', ')}, which is in another leg.`, { remedy: 'Destroy them in one job, or the dependent first in a run of its own.' });
    }
    const reasons = [...unit.reasons, `waits for ${waitsFor.join(', ')}, which this leg does not apply`];
    const nothing = { counts: counts/* noCounts */.Yi, concerns: [] };
    return { id, name, path, environment, dependsOn, reasons, status: 'provisional', ...nothing };
}

// EXTERNAL MODULE: ./src/flows/plan.ts + 8 modules
var plan = __webpack_require__(67152);
// EXTERNAL MODULE: ./src/flows/seal.ts
var seal = __webpack_require__(8552);
// EXTERNAL MODULE: ./src/ledger/record.ts
var record = __webpack_require__(97016);
// EXTERNAL MODULE: ./src/ledger/history.ts
var ledger_history = __webpack_require__(66757);
;// CONCATENATED MODULE: ./src/flows/spent-parts.ts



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
        const spent = part.units.find((unit) => unit.archive && (0,ledger_history/* lastStart */.pJ)(since, (0,record/* ledgerUnitOf */.L)(unit, 'started')));
        if (!spent)
            continue;
        throw new refusal/* Refusal */.P_('already-applied', `The plan of ${spent.name} is from an earlier attempt, and an apply of that unit has been started since.`, { remedy: 'Re-run all jobs for a fresh plan, and review that one.' });
    }
}

;// CONCATENATED MODULE: ./src/flows/collect.ts















/** Joins the parts of a matrix into one change. A leg that is missing or failed denies all of it. */
async function collectChange(job, legs, host) {
    let sealed = [];
    const result = await (0,conclude/* conclude */.Ep)('plan', job, async (outcome) => {
        const selection = await host.selection();
        outcome.notes.push(...(selection?.notes ?? []));
        outcome.environment = job.settings.environment;
        const working = legs.filter((leg) => (0,units_legs/* unitsOfLeg */.Nj)(leg).length > 0);
        if (working.length === 0 && host.unmerged)
            outcome.preview = 'There is nothing to plan.';
        const fetched = await Promise.all(working.map((leg) => fetchLeg(leg, job, host, selection)));
        const seals = fetched.flatMap(({ seal }) => seal ?? []);
        assertOneChange(seals, host.origin);
        const units = holdBack(fetched.flatMap(unitsOfPart), selection?.followers ?? []);
        await describe(outcome, fetched, units);
        outcome.commit = seals[0]?.manifest.commit ?? host.origin.commit;
        if (outcome.error)
            return;
        const manifests = seals.map(({ manifest }) => manifest);
        if (host.ledger)
            await assertUnspent(manifests, host.origin, host.ledger);
        const directory = job.scratch.directory('seal');
        for (const seal of seals) {
            for (const { name, archive } of seal.manifest.units) {
                if (!archive || !units.some((unit) => unit.name === name && unit.archive))
                    continue;
                await (0,promises_.mkdir)((0,external_node_path_.dirname)((0,external_node_path_.join)(directory, archive)), { recursive: true });
                await (0,promises_.rename)((0,external_node_path_.join)(seal.directory, archive), (0,external_node_path_.join)(directory, archive));
            }
        }
        const manifest = {
            format: 1,
            ...host.origin,
            commit: outcome.commit,
            committedAt: manifests[0]?.committedAt,
            environment: job.settings.environment,
            commentId: host.commentId,
            // The change is as old as its oldest plan.
            createdAt: manifests.map(({ createdAt }) => createdAt).sort()[0] ?? new Date().toISOString(),
            maxAgeMinutes: manifests.length > 0
                ? Math.min(...manifests.map(({ maxAgeMinutes }) => maxAgeMinutes))
                : values/* defaultMaxAgeMinutes */.kr,
            gate: { ...outcome.gate, policySha256: manifests[0]?.gate.policySha256 },
            units: (0,order/* orderedForApply */.f_)(units, manifests.flatMap((part) => part.units)),
        };
        await (0,seal/* sealChange */.o)({ directory, manifest }, job, host, outcome);
        sealed = units;
    });
    return { outcome: result, units: sealed };
}
async function fetchLeg(leg, job, host, selection) {
    const name = leg.leg ?? '';
    const directory = await host.fetchPart(name);
    const part = directory === undefined ? undefined : await (0,seal_part/* readHandover */.IY)(directory, seal_part/* partSchema */.DO);
    const seal = directory && part?.sha256
        ? await (0,seal_seal/* openSeal */.Ip)(directory, part.sha256, job.scratch.directory('part'))
        : undefined;
    const planned = new Set([...(seal?.manifest.units ?? []), ...(part?.failed ?? [])].map((unit) => unit.name));
    const lacking = (0,units_legs/* unitsOfLeg */.Nj)(leg).filter((unit) => !planned.has(unit) && !(seal && selection?.followers.includes(unit)));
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
            format: 1,
            leg: name,
            notes: [],
            wiring: {},
            ...part,
            error,
            failed: [...(part?.failed ?? []), ...failed],
        },
    };
}
function unitsOfPart({ part, seal }) {
    return (seal?.manifest.units ?? []).map((unit) => ({
        unit,
        leg: part.leg,
        wiring: part.wiring[unit.name],
    }));
}
async function describe(outcome, fetched, units) {
    const diffs = new Map();
    for (const { part, seal } of fetched) {
        for (const [name, diff] of seal ? await (0,seal_seal/* diffsOf */.eP)(seal) : [])
            diffs.set(name, diff);
        outcome.gate.findings.push(...(seal?.manifest.gate.findings ?? []));
        outcome.notes.push(...part.notes.filter(({ message }) => !outcome.notes.some((note) => note.message === message)));
        outcome.preview ??= part.preview;
    }
    const failed = fetched.flatMap(({ part }) => part.failed);
    const asPlanned = new Set(fetched.flatMap(({ seal }) => seal?.manifest.units ?? []));
    const isHeld = (unit) => !asPlanned.has(unit);
    outcome.units = [
        ...failed.map((unit) => ({ ...unit, status: 'failed', counts: counts/* noCounts */.Yi, concerns: [] })),
        ...units.map((unit) => (0,manifest/* outcomeOf */.sG)(unit, isHeld(unit) ? undefined : diffs.get(unit.name))),
    ];
    (0,plan/* judge */.S4)(outcome);
    outcome.error ??= fetched.find(({ part }) => part.error)?.part.error;
    outcome.gate.allowed = !outcome.error;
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
    throw new refusal/* Refusal */.P_('wrong-context', `The legs ${problem}.`, {
        remedy: 'Give every leg the same checkout and the `units` of the matrix, then re-run all jobs.',
    });
}

// EXTERNAL MODULE: ./src/github/context.ts
var context = __webpack_require__(19556);
// EXTERNAL MODULE: ./src/actions/comment.ts
var comment = __webpack_require__(14054);
// EXTERNAL MODULE: ./src/actions/discover.ts
var discover = __webpack_require__(11596);
// EXTERNAL MODULE: ./src/actions/handover.ts
var actions_handover = __webpack_require__(96868);
// EXTERNAL MODULE: ./src/actions/plan.ts + 3 modules
var actions_plan = __webpack_require__(64724);
;// CONCATENATED MODULE: ./src/actions/collect.ts








const collectAction = { name: 'collect', command: 'plan', run, outputsOf: actions_plan.planOutputs };
async function run(job, github) {
    const legs = job.settings.matrix?.include;
    if (!legs) {
        throw new refusal/* Refusal */.P_('invalid-input', '`matrix` is empty.', {
            remedy: 'Pass the `matrix` output of discover, and look at that job if it failed. GitHub drops a job output that contains a masked value.',
        });
    }
    const commentId = job.settings['comment-id'] ?? (0,comment/* defaultCommentId */.W)(github, job.settings);
    const handover = new actions_handover/* Handover */.w(job, github);
    const result = await collectChange(job, legs, {
        ...(0,actions_plan.sealHostFor)(job, github),
        commentId,
        unmerged: (0,context/* isUnmerged */.sg)(github),
        selection: () => handover.selection(legs[0]?.leg ?? ''),
        fetchPart: (leg) => handover.part(leg),
    });
    const toApply = result.outcome.seal ? (0,units_legs/* legsToApply */.PC)(legs, result.units, job.settings['max-units']) : [];
    return {
        ...(await (0,actions_plan.announcePlan)(job, github, commentId, result)),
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
/* harmony import */ var _flows_discover_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77486);
/* harmony import */ var _github_artifacts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4616);
/* harmony import */ var _report_outcome_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(85066);
/* harmony import */ var _report_publish_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4617);
/* harmony import */ var _units_choose_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70946);
/* harmony import */ var _units_legs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92354);
/* harmony import */ var _handover_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(96868);
/* harmony import */ var _scope_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(94703);








const discoverAction = { name: 'discover', command: 'units', run };
async function run(job, github) {
    (0,_github_artifacts_js__WEBPACK_IMPORTED_MODULE_1__/* .assertArtifactsExist */ .Rs)(github);
    const choice = await (0,_units_choose_js__WEBPACK_IMPORTED_MODULE_3__/* .chooseUnits */ .J)(job.settings, (0,_scope_js__WEBPACK_IMPORTED_MODULE_6__/* .scopeOf */ .O)(job, github));
    const { legs, tag, selection } = (0,_flows_discover_js__WEBPACK_IMPORTED_MODULE_0__/* .matrixOf */ .lQ)(choice, job, github.origin.job);
    const outcome = (0,_report_outcome_js__WEBPACK_IMPORTED_MODULE_7__/* .emptyOutcome */ .w)('units');
    (0,_flows_discover_js__WEBPACK_IMPORTED_MODULE_0__/* .describeChoice */ .be)(choice, outcome);
    await new _handover_js__WEBPACK_IMPORTED_MODULE_5__/* .Handover */ .w(job, github).storeSelection(tag, {
        ...selection,
        notes: (0,_report_publish_js__WEBPACK_IMPORTED_MODULE_2__/* .publish */ .m)(outcome, job.redactor).notes,
    });
    const rows = legs.map((leg) => [leg.leg ?? '', leg.environment ?? '', String((0,_units_legs_js__WEBPACK_IMPORTED_MODULE_4__/* .unitsOfLeg */ .Nj)(leg).length)]);
    if (legs.length > 0)
        outcome.notes.push({
            level: 'notice',
            message: 'The matrix:',
            table: [['Leg', 'Environment', 'Units'], ...rows],
        });
    return { outcome, outputs: { matrix: matrixOutput(legs, tag), count: legs.length } };
}
function matrixOutput(legs, tag) {
    return JSON.stringify({ include: legs.length > 0 ? legs : [(0,_units_legs_js__WEBPACK_IMPORTED_MODULE_4__/* .emptyLeg */ .y5)(tag)] });
}


/***/ }),

/***/ 66757:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CV: () => (/* binding */ newestCode),
/* harmony export */   em: () => (/* binding */ statusIn),
/* harmony export */   pJ: () => (/* binding */ lastStart)
/* harmony export */ });
/* harmony import */ var _units_memo_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(205);
/* harmony import */ var _entry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95641);


const byBackend = new WeakMap();
/** What an entry says of a unit. Indexed, as each of thousands of units is looked up in every entry. */
function statusIn(entry, unit) {
    let index = byBackend.get(entry);
    if (!index) {
        index = new Map();
        for (const listed of entry.units)
            (0,_units_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .addTo */ .DN)(index, listed.backend, listed);
        byBackend.set(entry, index);
    }
    return index.get(unit.backend)?.find((listed) => (0,_entry_js__WEBPACK_IMPORTED_MODULE_0__/* .sameState */ .y)(listed, unit))?.status;
}
/** The newest start of a unit, leaving out those that are known to have come to nothing. */
function lastStart(entries, unit) {
    const abandoned = new Set();
    return entries.find((entry) => {
        const status = statusIn(entry, unit);
        if (status === 'not-started')
            abandoned.add(entry.nonce);
        return status === 'started' && !abandoned.has(entry.nonce);
    });
}
/**
 * The entries that may show newer code than a plan's. A commit that needed no change counts, as it may be the
 * revert of the plan's. A re-run can record an old commit last, so the newest commit is taken as well.
 */
function newestCode(entries, unit, ref) {
    const unchanged = entries.filter((entry) => entry.ref === ref && statusIn(entry, unit) === 'unchanged');
    const [youngest] = unchanged.toSorted((a, b) => (b.committedAt ?? '').localeCompare(a.committedAt ?? ''));
    return [lastStart(entries, unit), unchanged[0], youngest].filter((entry) => entry !== undefined);
}


/***/ })

};
