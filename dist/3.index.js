export const id = 3;
export const ids = [3];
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
/* harmony import */ var _system_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30379);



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
            return (0,_system_error_js__WEBPACK_IMPORTED_MODULE_2__/* .hasErrorCode */ .U)(error, 'ENOSPC', 'EDQUOT', 'EFBIG');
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

/***/ 40611:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ approveByHash),
/* harmony export */   r: () => (/* binding */ wayOutSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57697);

const common = {
    /** By default, each environment that the report is about. */
    environment: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    /** The part of the general words that holds in every repository. Without it, they all stay. */
    lead: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
};
/**
 * What kind of thing a person has to do. The words beside it are general, and the CLI shows only those.
 * An action words it anew, with the workflows that the repository has.
 */
const wayOutSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .discriminatedUnion */ .gMt('kind', [
    zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz('plan-again'), ...common }),
    zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz('by-hash'), ...common }),
    zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz('check-again'), ...common }),
    zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz('allow-destroy'), ...common }),
    zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ kind: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz('destroy-removed'), ...common, unit: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), base: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() }),
]);
/** The remedy of a fresh plan that a merge does not approve. */
const approveByHash = (lead = 'Nothing was applied.') => ({
    remedy: `${lead} Review the fresh plan in this report and apply it by its hash, with \`approval: dispatch\`, or open a new pull request that touches the unit.`,
    way: { kind: 'by-hash', lead },
});


/***/ }),

/***/ 65106:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ addApproval),
/* harmony export */   J: () => (/* binding */ lastingApprovals)
/* harmony export */ });
/* harmony import */ var _base_memo_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59987);
/* harmony import */ var _claim_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94649);
/* harmony import */ var _marks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17891);
/* harmony import */ var _record_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97016);




const lastsMs = 30 * 24 * 60 * 60_000;
const isRecent = ({ recordedAt }, now) => now - Date.parse(recordedAt) < lastsMs;
/** Tells whether an apply of a state was started after an entry. Even one that failed uses an approval up. */
function spentFinder(entries) {
    const attemptsOf = (0,_marks_js__WEBPACK_IMPORTED_MODULE_2__/* .stateFinder */ .UW)((0,_marks_js__WEBPACK_IMPORTED_MODULE_2__/* .marksOf */ .Ok)(entries).filter(_marks_js__WEBPACK_IMPORTED_MODULE_2__/* .isAttempt */ .k));
    return (state, { id }) => attemptsOf(state).some((attempt) => attempt.id > id);
}
/** The approvals that a checkpoint keeps. One with a `grant` stays when it is spent, or a re-run would give it anew. */
function lastingApprovals(entries, now) {
    const isSpent = spentFinder(entries);
    return entries.flatMap((entry) => {
        const approved = entry.approved?.filter((plan) => entry.grant !== undefined || !isSpent(plan, entry));
        return approved?.length && isRecent(entry, now) ? { ...entry, approved } : [];
    });
}
/**
 * Records an approval of some units of a seal. Gives, by unit ID, all whose approval of that unit's fingerprint is in
 * force. `entries` is the ledger as it was just read.
 */
async function addApproval(ledger, entries, seal, units, given) {
    const { manifest, sha256 } = seal;
    const marksOfState = (0,_marks_js__WEBPACK_IMPORTED_MODULE_2__/* .stateFinder */ .UW)((0,_marks_js__WEBPACK_IMPORTED_MODULE_2__/* .marksOf */ .Ok)(entries));
    const isSpent = spentFinder(entries);
    const repeated = entries.filter(({ kind, grant }) => kind === 'approval' && grant && grant === given.grant);
    const approved = units.flatMap((unit) => {
        const { id, name, plan, after = 0 } = unit;
        const marks = marksOfState((0,_record_js__WEBPACK_IMPORTED_MODULE_1__/* .stateOf */ .L4)(unit));
        // That apply spent the others' approvals, and to ask for them again would mislead.
        const repeat = marks.find((mark) => (0,_marks_js__WEBPACK_IMPORTED_MODULE_2__/* .isClaim */ .j_)(mark) && mark.entry.seal === sha256);
        if (repeat)
            throw (0,_claim_js__WEBPACK_IMPORTED_MODULE_0__/* .alreadyApplied */ .O)(name, ` at ${repeat.entry.recordedAt}`);
        if (!plan || repeated.some((entry) => isSpent((0,_record_js__WEBPACK_IMPORTED_MODULE_1__/* .stateOf */ .L4)(unit), entry)))
            return [];
        const outdated = marks.some((mark) => (0,_marks_js__WEBPACK_IMPORTED_MODULE_2__/* .isAttempt */ .k)(mark) &&
            mark.id > after &&
            Date.parse(mark.entry.recordedAt) > Date.parse(manifest.createdAt) - 1000);
        const { backend, lineage } = (0,_record_js__WEBPACK_IMPORTED_MODULE_1__/* .stateOf */ .L4)(unit);
        const { fingerprint } = plan.review;
        return [
            { id, name, backend, lineage: lineage || undefined, fingerprint, outdated: outdated || undefined },
        ];
    });
    if (approved.length === 0)
        return inForce(entries, sha256, units);
    const record = { ...(0,_record_js__WEBPACK_IMPORTED_MODULE_1__/* .recordOf */ .zv)('approval', manifest, []), ...given, seal: sha256, approved };
    await ledger.append(record);
    // Of two people who approve at once, at least one then sees the other. A job's own entry can be slow to show.
    const { entries: since } = await ledger.read();
    const isShown = since.some(({ nonce }) => nonce === record.nonce);
    const own = { ...record, id: (entries[0]?.id ?? 0) + 1, recordedAt: new Date().toISOString() };
    return inForce(isShown ? since : [own, ...since], sha256, units);
}
function inForce(entries, seal, units) {
    const now = Math.max(Date.now(), Date.parse(entries[0]?.recordedAt ?? '') || 0);
    const isSpent = spentFinder(entries);
    const byUnit = new Map();
    for (const entry of entries.filter((one) => isRecent(one, now)).reverse())
        for (const plan of entry.approved ?? [])
            (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_3__/* .addTo */ .DN)(byUnit, plan.id, { entry, plan });
    return new Map(units.map((unit) => {
        const counting = (byUnit.get(unit.id) ?? []).filter(({ entry, plan }) => plan.fingerprint === unit.plan?.review.fingerprint &&
            plan.backend === unit.plan.backend &&
            (!plan.outdated || entry.seal === seal) &&
            !isSpent((0,_record_js__WEBPACK_IMPORTED_MODULE_1__/* .stateOf */ .L4)(unit), entry));
        return [unit.id, [...new Set(counting.flatMap(({ entry }) => entry.approvers ?? []))]];
    }));
}


/***/ }),

/***/ 58967:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ assertBreakGlassOrder),
/* harmony export */   X: () => (/* binding */ isHotfix)
/* harmony export */ });
/* harmony import */ var _base_memo_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59987);
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36069);
/* harmony import */ var _base_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40697);
/* harmony import */ var _marks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17891);




/** An apply from a workstation of code that was not merged. It is not newer code of any branch, and hides none. */
const isHotfix = ({ entry }) => entry.breakGlass === true && entry.ref === undefined;
/** The order between workstations and workflows, which commits alone do not give. `past` has each unit's marks. */
async function assertBreakGlassOrder(ledger, manifest, past) {
    const { deployRef } = ledger;
    if (!deployRef) {
        for (const [unit, marks] of past)
            assertPlannedSince(unit, marks, manifest);
        return;
    }
    const { commit = '' } = manifest;
    const place = (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .memo */ .ph)((other) => ledger.place(other, commit));
    for (const [{ name }, marks] of past) {
        const merged = marks.filter(({ entry }) => entry.ref === deployRef);
        const unchanged = merged.filter(({ unit }) => unit.status === 'unchanged');
        for (const mark of [...(0,_marks_js__WEBPACK_IMPORTED_MODULE_2__/* .recentAttempts */ .S6)(merged), unchanged[0], (0,_marks_js__WEBPACK_IMPORTED_MODULE_2__/* .youngestOf */ .e2)(unchanged)]) {
            const other = mark?.entry.commit;
            if (!other || other === commit)
                continue;
            const lineage = await place(other);
            // A branch that was cut before an apply would undo it, however new its own commits are.
            if (lineage === 'earlier' || (lineage === 'unrelated' && !(0,_marks_js__WEBPACK_IMPORTED_MODULE_2__/* .isAttempt */ .k)(mark)))
                continue;
            const how = (0,_marks_js__WEBPACK_IMPORTED_MODULE_2__/* .isAttempt */ .k)(mark) ? 'applied' : 'found up to date';
            throw new _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_('superseded', `${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .labelOf */ .Wy)(name)} was ${how} at ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .short */ .h0)(other)}, and this plan's ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .short */ .h0)(commit)} lacks that commit.`, {
                remedy: `Merge ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .short */ .h0)(other)} or the newest ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .branchOf */ .W0)(deployRef)} into your branch, push it, and plan again. To roll back, revert in a new commit.`,
            });
        }
    }
}
/** A plan that is older than a break-glass apply would undo it unseen, even if that apply has not written the state yet. */
function assertPlannedSince({ name, after = 0 }, marks, { createdAt }) {
    const unseen = marks.find((mark) => mark.entry.breakGlass &&
        (0,_marks_js__WEBPACK_IMPORTED_MODULE_2__/* .isAttempt */ .k)(mark) &&
        mark.id > after &&
        Date.parse(mark.entry.recordedAt) > Date.parse(createdAt));
    if (!unseen)
        return;
    throw new _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_('superseded', `${unseen.entry.actor} started to apply ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .labelOf */ .Wy)(name)} from a workstation after this plan was made.`, {
        remedy: 'Merge that change if it is to stay, and review a new plan. `tfseal history` shows why it was made.',
    });
}


/***/ }),

/***/ 94649:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ Claim),
/* harmony export */   O: () => (/* binding */ alreadyApplied)
/* harmony export */ });
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36069);
/* harmony import */ var _base_retry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77435);
/* harmony import */ var _base_way_out_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40611);
/* harmony import */ var _base_wording_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(40697);
/* harmony import */ var _seal_coverage_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58243);
/* harmony import */ var _seal_review_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(98981);
/* harmony import */ var _break_glass_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(58967);
/* harmony import */ var _marks_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(17891);
/* harmony import */ var _newest_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(76363);
/* harmony import */ var _record_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(97016);
/* harmony import */ var _running_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(68074);











/** As many as a comment can have shown. */
const mostChanges = 500;
/** One job's right to apply some units of a seal. */
class Claim {
    ledger;
    seal;
    units;
    #start;
    #assertNewest;
    #started;
    #seen = new Set();
    #startId;
    constructor(ledger, seal, units, remaining, { pulls, approversOf, ...approval } = {}) {
        this.ledger = ledger;
        this.seal = seal;
        this.units = units;
        const { manifest, sha256 } = seal;
        this.#assertNewest = (0,_newest_js__WEBPACK_IMPORTED_MODULE_6__/* .newestCheck */ .p)(ledger, manifest);
        let room = mostChanges;
        this.#started = units.map((unit) => {
            const changes = Object.values(unit.plan?.review.changes ?? {}).map(_seal_review_js__WEBPACK_IMPORTED_MODULE_4__/* .markOfChange */ .d);
            const fits = changes.length > 0 && changes.length <= room;
            if (fits)
                room -= changes.length;
            const covered = { ...unit, pulls: pulls?.get(unit.name) ?? unit.pulls };
            const approvers = approversOf?.get(unit.name);
            return { ...(0,_record_js__WEBPACK_IMPORTED_MODULE_7__/* .ledgerUnitOf */ .LE)(covered, 'started'), approvers, changes: fits ? changes : undefined };
        });
        const listed = [...this.#started, ...remaining.map((unit) => (0,_record_js__WEBPACK_IMPORTED_MODULE_7__/* .ledgerUnitOf */ .LE)(unit, 'remaining'))];
        const expiresAt = new Date(Date.parse(manifest.createdAt) + manifest.maxAgeMinutes * 60_000).toISOString();
        this.#start = {
            ...(0,_record_js__WEBPACK_IMPORTED_MODULE_7__/* .recordOf */ .zv)('start', manifest, listed),
            ...(pulls && { pulls: (0,_seal_coverage_js__WEBPACK_IMPORTED_MODULE_3__/* .ascending */ .V_)([...(manifest.pulls ?? []), ...[...pulls.values()].flat()]) }),
            seal: sha256,
            expiresAt,
            ...approval,
            totals: (0,_record_js__WEBPACK_IMPORTED_MODULE_7__/* .totalsOf */ .vA)(units),
        };
    }
    /** Refuses a second apply of the seal, an apply over newer code, and one beside another. */
    async check() {
        const { entries, cutAt } = await this.ledger.read();
        (0,_newest_js__WEBPACK_IMPORTED_MODULE_6__/* .assertWithinReach */ .F)(cutAt, this.seal.manifest);
        const past = this.#pastIn(entries);
        this.#seen = new Set(past.flatMap(([, marks]) => marks.map(({ id }) => id)));
        for (const [{ name }, marks] of past) {
            const repeat = marks.find((mark) => (0,_marks_js__WEBPACK_IMPORTED_MODULE_9__/* .isClaim */ .j_)(mark) && mark.entry.seal === this.seal.sha256);
            if (repeat)
                throw alreadyApplied(name, ` at ${repeat.entry.recordedAt}`);
            const { grant } = this.#start;
            const used = grant && marks.find((mark) => (0,_marks_js__WEBPACK_IMPORTED_MODULE_9__/* .isAttempt */ .k)(mark) && mark.entry.grant === grant);
            if (used) {
                throw new _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_('already-applied', `This approval was used to apply ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_10__/* .labelOf */ .Wy)(name)} at ${used.entry.recordedAt}. Either that apply failed, or something has changed since, so the fresh plan needs a new approval.`, (0,_base_way_out_js__WEBPACK_IMPORTED_MODULE_2__/* .approveByHash */ .L)());
            }
        }
        await (0,_break_glass_js__WEBPACK_IMPORTED_MODULE_5__/* .assertBreakGlassOrder */ .U)(this.ledger, this.seal.manifest, past);
        await this.#assertNewest(past);
        await this.#assertAlone(past);
    }
    /** Records the start, then looks again: of two racing jobs, the one with the lower ID goes on. */
    async take() {
        await this.ledger.append(this.#start);
        const between = await this.#sinceCheck();
        for (const [{ name }, marks] of between) {
            const rival = marks.findLast(_marks_js__WEBPACK_IMPORTED_MODULE_9__/* .isClaim */ .j_);
            if (rival?.entry.seal === this.seal.sha256)
                throw alreadyApplied(name, ' by a job that was a moment faster');
            if (rival) {
                throw new _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_('superseded', `Another job started to apply ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_10__/* .labelOf */ .Wy)(name)} while this one ran its checks.`, {
                    remedy: 'Wait for that job, then plan again.',
                });
            }
        }
        await this.#assertNewest(between);
    }
    /** A unit with no result was not started. One that turned out to be up to date is as good as applied. */
    async close(results) {
        const statuses = new Map(results.map(({ sealed, status }) => [sealed.name, status === 'no-changes' ? 'applied' : status]));
        const units = this.#started.map((unit) => ({
            ...unit,
            status: statuses.get(unit.name) ?? 'not-started',
        }));
        await this.ledger.append({ ...this.#start, kind: 'outcome', start: this.#startId, units });
    }
    #pastIn(entries) {
        const marksOfState = (0,_marks_js__WEBPACK_IMPORTED_MODULE_9__/* .stateFinder */ .UW)((0,_marks_js__WEBPACK_IMPORTED_MODULE_9__/* .marksOf */ .Ok)(entries));
        return this.units.map((unit) => [unit, marksOfState((0,_record_js__WEBPACK_IMPORTED_MODULE_7__/* .stateOf */ .L4)(unit))]);
    }
    /** Goes by what the check saw and not by its highest ID, because a lower one can show up late. */
    async #sinceCheck() {
        const unconfirmed = (why) => new _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_('github-failed', `The start of the apply was recorded, but cannot be confirmed. ${why}`, {
            remedy: 'Nothing was applied, but this plan cannot be used again. Make a new one.',
            way: { kind: 'plan-again' },
        });
        const between = await (0,_base_retry_js__WEBPACK_IMPORTED_MODULE_1__/* .awaitVisible */ .J)(async () => {
            const { entries } = await this.ledger.read();
            const mine = entries.findLast(({ nonce }) => nonce === this.#start.nonce);
            this.#startId = mine?.id;
            const isNew = ({ id }) => id < (mine?.id ?? 0) && !this.#seen.has(id);
            return mine && this.#pastIn(entries).map(([unit, marks]) => [unit, marks.filter(isNew)]);
        }).catch((error) => {
            throw unconfirmed((0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .toFailure */ .w2)(error).message);
        });
        if (!between)
            throw unconfirmed('The record of applies does not show it.');
        return between;
    }
    /** If the other job cannot be looked up, the state lock decides. */
    async #assertAlone(past) {
        const livenessOf = (0,_running_js__WEBPACK_IMPORTED_MODULE_8__/* .livenessFinder */ .Wu)(this.ledger);
        for (const [{ name }, marks] of past) {
            for (const { entry } of (0,_marks_js__WEBPACK_IMPORTED_MODULE_9__/* .recentAttempts */ .S6)(marks).filter(_marks_js__WEBPACK_IMPORTED_MODULE_9__/* .isOpen */ .nT)) {
                if ((await livenessOf(entry)) !== 'running')
                    continue;
                throw new _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_('state-locked', `${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_10__/* .labelOf */ .Wy)(name)} is being applied by ${(0,_running_js__WEBPACK_IMPORTED_MODULE_8__/* .jobOf */ .Zw)(entry)}.`, {
                    remedy: 'Nothing was applied. Wait for that apply to end, then plan again, as it changes the state.',
                });
            }
        }
    }
}
function alreadyApplied(name, when = '') {
    return new _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_('already-applied', `An apply of this plan of ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_10__/* .labelOf */ .Wy)(name)} was already started${when}.`, {
        remedy: 'A plan is good for one attempt. Make a new plan and review that one. If that apply could not store its state, push the rescued state first: a full re-run discards its artifact.',
    });
}


/***/ }),

/***/ 95641:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ entrySchema),
/* harmony export */   f: () => (/* binding */ recordSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57697);

const unitSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    /** The unit as it is deployed: its name, environment, workspace and the settings that choose its state. */
    id: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** Its own. A unit that has none is in that of its entry. */
    environment: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    /** With `lineage`, its state, by which the unit is known after a rename. */
    backend: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    lineage: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    status: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['started', 'applied', 'failed', 'not-started', 'remaining', 'unchanged', 'pending']),
    /** Whether the plan brings the whole unit in line with its code. */
    whole: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
    destroy: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
    /** The pull requests that this plan of the unit covers. Missing if only the entry names any. */
    pulls: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig()).optional(),
    /** In an apply under review rules, who approved this unit. Missing if they are those that the entry names. */
    approvers: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()).optional(),
    /** In an apply, the start of each change's digest, if there are few enough. */
    changes: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()).optional(),
    /** A digest of the values that the job gave the unit from outside the repository. */
    given: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    /** Whether the plan changes outputs, which other units may read. */
    outputs: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
    /** The last entry about the unit that its plan takes into account. Missing if the ledger was not read first. */
    after: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional(),
});
const approvedSchema = unitSchema.pick({ id: true, name: true, backend: true, lineage: true }).extend({
    fingerprint: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** Set if the state was applied between the plan and its approval, which then holds for that seal only. */
    outdated: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
});
/** The job or process that wrote an entry. */
const writerSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    /** Who started the run. */
    actor: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    run: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ id: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), attempt: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig() }).optional(),
    job: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    runner: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    /** The process of the CLI. */
    process: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ pid: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), birth: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() }).optional(),
});
const recordSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    format: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz(1),
    /**
     * An apply writes `start` before it changes anything, and `outcome` afterwards. A plan outside a pull request
     * writes `pending` if a unit has changes or failed, and otherwise `unchanged`. Under review rules, `approval` keeps
     * an approval so that further people can add theirs.
     */
    kind: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['start', 'outcome', 'unchanged', 'pending', 'approval']),
    /** Shared by a job's start and outcome. It lets a job find its own entry after a reply was lost. */
    nonce: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    /** In an outcome, the ID of its start. */
    start: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional(),
    /** The hash of the seal. */
    seal: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    /** The end of the seal's age limit. */
    expiresAt: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    /** Names an approval that is not of one seal, such as a merge, so that it is used once. */
    grant: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    /** Set for an apply from a workstation. Its `ref` is then the deploy branch, or missing if that lacks the commit. */
    breakGlass: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
    /** The `environment` that the change was planned for. */
    environment: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    /** In a plan, the event that started its run. */
    event: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    ref: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    commit: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()
        .regex(/^[0-9a-f]{40,64}$/)
        .optional(),
    committedAt: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    ...writerSchema.shape,
    /** Who approved: in an apply that a review rule matched, those who counted for it. It is empty if GitHub does not tell which of several people approved this job. */
    approvers: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()).optional(),
    /**
     * In an approval, the plans that `approvers` approved. It counts for any plan of the unit with that fingerprint,
     * for 30 days or until an apply of that state starts. Its `units` are empty, as nothing happened to any.
     */
    approved: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(approvedSchema).optional(),
    /** In an approval of an environment, the login of each approval that the run had by then. */
    tally: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()).optional(),
    /** The pull requests whose changes the plan holds. */
    pulls: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig()).optional(),
    totals: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ add: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), change: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), destroy: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig() }).optional(),
    /** The `reason` input. */
    reason: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    units: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(unitSchema),
});
/** `id` rises with every entry. */
const entrySchema = recordSchema.extend({ id: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(), recordedAt: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() });


/***/ }),

/***/ 31197:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K7: () => (/* binding */ listingOf),
/* harmony export */   b8: () => (/* binding */ parseItem),
/* harmony export */   om: () => (/* binding */ historyOf)
/* harmony export */ });
/* unused harmony export checkpointSchema */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57697);
/* harmony import */ var _base_memo_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59987);
/* harmony import */ var _entry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95641);
/* harmony import */ var _parse_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92138);
/* harmony import */ var _pieces_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42646);





const checkpointSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    format: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz(1),
    kind: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz('checkpoint'),
    nonce: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /**
     * It stands for every entry up to this ID, and for the later ones in `covers`. It stays 40 deployments behind, or
     * up to 150 if they are of the last ten minutes, because GitHub can show a deployment late.
     */
    floor: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    covers: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig()),
    /** The time before which nothing is known, if the first checkpoint could not read the whole ledger. */
    cutAt: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    /**
     * The entries that still count, each with its deployment's `id` and `recordedAt`: each unit's last applies and
     * pending plans, recent starts, and approvals that can still be used or must not be used again.
     */
    entries: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(_entry_js__WEBPACK_IMPORTED_MODULE_0__/* .entrySchema */ .O),
});
const wholeSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .discriminatedUnion */ .gMt('kind', [_entry_js__WEBPACK_IMPORTED_MODULE_0__/* .recordSchema */ .f, checkpointSchema]);
const payloadSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .discriminatedUnion */ .gMt('kind', [_entry_js__WEBPACK_IMPORTED_MODULE_0__/* .recordSchema */ .f, checkpointSchema, _pieces_js__WEBPACK_IMPORTED_MODULE_2__/* .pieceSchema */ .SP]);
const naming = (ids, deletion) => ({
    label: `Entry ${ids.join(' + ')} in the record of applies`,
    deletion: deletion(ids),
});
function parseItem(item, deletion) {
    const payload = item.isForeign
        ? undefined
        : (0,_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .parseEntry */ .E)(payloadSchema, item.payload, naming([item.id], deletion));
    return { ...item, payload };
}
function listingOf(found, deletion) {
    const items = [...found].sort((a, b) => b.id - a.id);
    const wholes = [];
    const pieces = new Map();
    for (const { payload, ...item } of items) {
        if (payload?.kind === 'piece')
            (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_4__/* .addTo */ .DN)(pieces, `${payload.of} ${payload.nonce}`, { ...item, payload });
        else if (payload)
            wholes.push({ ...item, payload, ids: [item.id] });
    }
    for (const group of pieces.values()) {
        const [joined, ids] = [(0,_pieces_js__WEBPACK_IMPORTED_MODULE_2__/* .join */ .fj)(group.map(({ payload }) => payload)), group.map(({ id }) => id)];
        if (joined && group[0])
            wholes.push({ ...group[0], ids, payload: (0,_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .parseEntry */ .E)(wholeSchema, joined.json, naming(ids, deletion)) });
    }
    wholes.sort((a, b) => b.id - a.id);
    // The last to be written can be that of a slow run, which leaves more to be read than a reader has at hand.
    const [checkpoint] = wholes
        .flatMap(({ payload }) => (payload.kind === 'checkpoint' ? payload : []))
        .sort((a, b) => b.floor - a.floor);
    const covered = new Set(checkpoint?.covers);
    const uncovered = wholes.filter(({ id }) => id > (checkpoint?.floor ?? -1) && !covered.has(id));
    return { items, checkpoint, uncovered };
}
function historyOf({ checkpoint, uncovered }, cutAt = checkpoint?.cutAt) {
    const fresh = uncovered.flatMap(({ payload, id, recordedAt }) => payload.kind === 'checkpoint' ? [] : { ...payload, id, recordedAt });
    return { entries: [...fresh, ...(checkpoint?.entries ?? [])].sort((a, b) => b.id - a.id), cutAt };
}


/***/ }),

/***/ 76363:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ assertWithinReach),
/* harmony export */   p: () => (/* binding */ newestCheck)
/* harmony export */ });
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36069);
/* harmony import */ var _base_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40697);
/* harmony import */ var _break_glass_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58967);
/* harmony import */ var _marks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17891);




const clockSkewMs = 5 * 60_000;
const isBefore = (time, moment) => time !== undefined && Date.parse(time) < Date.parse(moment) - clockSkewMs;
/** How many commits are placed by their ancestry even though their dates already put them first. */
const placedInAnyCase = 6;
/** Refuses a plan that is older than what could be read of the ledger. */
function assertWithinReach(cutAt, { createdAt, committedAt = createdAt }) {
    if (!cutAt || (isBefore(cutAt, createdAt) && isBefore(cutAt, committedAt)))
        return;
    throw new _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_('superseded', 'So much was recorded since this commit that a newer apply cannot be ruled out.', {
        remedy: 'Plan again from a new commit.',
    });
}
/** Makes the check that refuses a plan of older code than the ledger shows. It places each commit once. */
function newestCheck(ledger, manifest) {
    const places = new Map();
    return async (past) => {
        const { commit, committedAt = '', ref } = manifest;
        if (!commit)
            return;
        const candidates = past
            .flatMap(([{ name }, marks]) => newestCode(marks, ref).map((mark) => ({ name, mark })))
            .sort((a, b) => b.mark.id - a.mark.id);
        for (const { name, mark } of candidates) {
            const { entry } = mark;
            if (!entry.commit || entry.commit === commit)
                continue;
            const datedEarlier = (entry.committedAt ?? '') <= committedAt;
            // Placing costs a request, and every unit may have been applied at a commit of its own.
            const predates = datedEarlier && isBefore(entry.recordedAt, committedAt);
            if (predates && places.size >= placedInAnyCase)
                continue;
            const place = places.get(entry.commit) ?? (await ledger.place(entry.commit, commit));
            places.set(entry.commit, place);
            if (place === 'earlier' || (place === 'unrelated' && datedEarlier))
                continue;
            const how = (0,_marks_js__WEBPACK_IMPORTED_MODULE_2__/* .isAttempt */ .k)(mark) ? 'applied' : 'found up to date';
            throw new _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_('superseded', `${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .labelOf */ .Wy)(name)} was ${how} at ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .short */ .h0)(entry.commit)}, which is later than this plan's ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .short */ .h0)(commit)}.`, {
                remedy: place === 'later'
                    ? 'Nothing is lost: the later commit includes this one. If anything is left to do, plan from the newest commit. To roll back on purpose, revert the commit and merge the revert.'
                    : 'That commit is not in the history of this one. Merge it, or make a new commit to replace it, and plan again.',
            });
        }
    };
}
/**
 * The marks that may show newer code than a plan's. A commit that needed no change counts, as it may be the
 * revert of the plan's. A re-run can record an old commit last, so the newest commit is taken as well.
 */
function newestCode(marks, ref) {
    const unchanged = marks.filter(({ entry, unit }) => entry.ref === ref && unit.status === 'unchanged');
    // A hotfix branch that was applied from a workstation must not supersede the deploy branch.
    const merged = ref === undefined ? marks : marks.filter((mark) => !(0,_break_glass_js__WEBPACK_IMPORTED_MODULE_1__/* .isHotfix */ .X)(mark));
    return [...(0,_marks_js__WEBPACK_IMPORTED_MODULE_2__/* .recentAttempts */ .S6)(merged), unchanged[0], (0,_marks_js__WEBPACK_IMPORTED_MODULE_2__/* .youngestOf */ .e2)(unchanged)].filter((mark) => mark !== undefined);
}


/***/ }),

/***/ 19362:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  p9: () => (/* binding */ PagedLedger),
  I: () => (/* binding */ kindOf),
  T0: () => (/* binding */ pageSize)
});

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/base/group-by.ts
var group_by = __webpack_require__(39338);
// EXTERNAL MODULE: ./src/ledger/approvals.ts
var approvals = __webpack_require__(65106);
// EXTERNAL MODULE: ./src/ledger/break-glass.ts
var break_glass = __webpack_require__(58967);
// EXTERNAL MODULE: ./src/ledger/marks.ts
var ledger_marks = __webpack_require__(17891);
// EXTERNAL MODULE: ./src/ledger/standing.ts
var standing = __webpack_require__(97589);
;// CONCATENATED MODULE: ./src/ledger/compact.ts





const dayMs = 24 * 60 * 60_000;
// A self-hosted runner ends a job after five days, and a run can be started again for thirty.
const longestJobMs = 5 * dayMs;
const rerunMs = 31 * dayMs;
/** Each tag that is deployed is a ref, so they cannot all be kept. */
const mostRefs = 8;
const mostPending = 3;
const mostUntold = 200;
/** What a checkpoint keeps: the entries, and the units in them, that selection or an apply can still depend on. */
function compact(entries, now, lastingRefs) {
    const marks = (0,ledger_marks/* marksOf */.Ok)(entries);
    const ofStates = (0,group_by/* groupBy */.$)(marks, ({ unit }) => `${unit.id} ${unit.backend} ${unit.lineage}`);
    const refs = new Map();
    const kept = new Set(marks.filter((mark) => (0,ledger_marks/* isClaim */.j_)(mark) && mayBeReplayed(mark, now)));
    const keep = (...some) => some.forEach((mark) => mark && kept.add(mark));
    // A job can die before it comments, and the next one to comment on its pull requests must still find its apply.
    const ofPulls = marks.filter((mark) => (0,ledger_marks/* isAttempt */.k)(mark) && (mark.unit.pulls ?? mark.entry.pulls)?.length);
    keep(...ofPulls.slice(0, mostUntold).filter(({ entry }) => now - Date.parse(entry.recordedAt) < rerunMs));
    for (const [id, ofUnit] of (0,group_by/* groupBy */.$)(marks, ({ unit }) => unit.id)) {
        const used = [...new Set(ofUnit.map(({ entry }) => entry.ref))];
        const wanted = new Set([...used.slice(0, mostRefs), ...lastingRefs]);
        refs.set(id, wanted);
        const lastEnded = ofUnit.filter(ledger_marks/* isAttempt */.k).sort((a, b) => b.entry.id - a.entry.id)[0];
        keep(lastEnded, (0,standing/* outputChangeIn */.To)(ofUnit));
        for (const ref of wanted) {
            const { base, pending } = (0,standing/* standingOf */.YP)(ofUnit, ref);
            keep(base, ...pending.slice(0, mostPending), (0,ledger_marks/* youngestOf */.e2)(pending));
        }
    }
    for (const ofState of ofStates.values()) {
        keep(...(0,ledger_marks/* recentAttempts */.S6)(ofState), ...(0,ledger_marks/* recentAttempts */.S6)(ofState.filter((mark) => !(0,break_glass/* isHotfix */.X)(mark))));
        const unchanged = ofState.filter(({ unit, entry }) => unit.status === 'unchanged' && refs.get(unit.id)?.has(entry.ref));
        for (const ofRef of (0,group_by/* groupBy */.$)(unchanged, ({ entry }) => entry.ref).values())
            keep(ofRef[0], (0,ledger_marks/* youngestOf */.e2)(ofRef));
        // A manual run can use a merge's approval for as long as that commit is the last that was applied.
        const commit = ofState.find(ledger_marks/* isAttempt */.k)?.entry.commit;
        keep(ofState.find((mark) => (0,ledger_marks/* isAttempt */.k)(mark) && mark.entry.grant && mark.entry.commit === commit));
    }
    return [...entriesOf([...kept]), ...(0,approvals/* lastingApprovals */.J)(entries, now)].sort((a, b) => b.id - a.id);
}
function mayBeReplayed(mark, now) {
    const { recordedAt, expiresAt, grant } = mark.entry;
    const age = now - Date.parse(recordedAt);
    if ((0,ledger_marks/* isOpen */.nT)(mark) && age < longestJobMs)
        return true;
    if (grant && age < rerunMs)
        return true;
    return expiresAt !== undefined && now < Date.parse(expiresAt) + dayMs / 24;
}
function entriesOf(marks) {
    return [...(0,group_by/* groupBy */.$)(marks, ({ entry }) => entry)].map(([entry, own]) => ({
        ...entry,
        start: entry.kind === 'outcome' ? own[0]?.id : undefined,
        units: own.map(({ unit }) => unit),
    }));
}

// EXTERNAL MODULE: ./src/ledger/listing.ts
var ledger_listing = __webpack_require__(31197);
// EXTERNAL MODULE: ./src/ledger/pieces.ts
var pieces = __webpack_require__(42646);
;// CONCATENATED MODULE: ./src/ledger/paged.ts




const pageSize = 100;
const checkpointEvery = 40;
/** An entry can show up late, so a checkpoint names the last ones that it covers: these many, or more if they are recent. */
const named = { least: 40, most: 150, withinMs: 10 * 60_000 };
/** Keeps a ledger in a store, so that a read takes a few pages however long the history is. */
class PagedLedger {
    store;
    mostPages;
    #last;
    #latest;
    constructor(store, 
    /** Only a ledger with no checkpoint yet is read this far. */
    mostPages = 100) {
        this.store = store;
        this.mostPages = mostPages;
    }
    async read({ reuse = false } = {}) {
        const reading = await this.#reading(reuse);
        return (0,ledger_listing/* historyOf */.om)(reading, reading.cutAt);
    }
    /** Gives the IDs of the items that hold it. */
    async append(whole) {
        const keyOf = (payload) => `${payload.nonce} ${payload.kind === 'piece' ? `${payload.of} ${payload.index}` : payload.kind}`;
        const ids = [];
        for (const payload of (0,pieces/* split */.lD)(whole)) {
            const find = async () => (await this.#reading(false)).items.find((item) => item.payload && keyOf(item.payload) === keyOf(payload))?.id;
            ids.push(await this.store.add(payload, find));
        }
        return ids;
    }
    /** Writes a checkpoint if one is due. It never drops what is known of `lastingRefs`. */
    async condense(lastingRefs) {
        const reading = await this.#reading(true);
        const { items, checkpoint, uncovered } = reading;
        const covered = new Set(checkpoint?.covers);
        const above = items.filter(({ id }) => id > (checkpoint?.floor ?? -1));
        if (above.filter(({ id }) => !covered.has(id)).length < checkpointEvery)
            return [];
        const now = Date.parse(items[0]?.recordedAt ?? '');
        const isNamed = ({ recordedAt }, index) => index < named.least || (index < named.most && now - Date.parse(recordedAt) < named.withinMs);
        const floor = above.find((item, index) => !isNamed(item, index))?.id ?? checkpoint?.floor ?? 0;
        const { entries, cutAt } = (0,ledger_listing/* historyOf */.om)(reading, reading.cutAt);
        const foreign = above.filter(({ isForeign }) => isForeign).map(({ id }) => id);
        const covers = [...covered, ...foreign, ...uncovered.flatMap(({ ids }) => ids)].filter((id) => id > floor);
        const written = await this.append({
            ...{ format: 1, kind: 'checkpoint', nonce: (0,external_node_crypto_.randomUUID)(), floor, covers: [...new Set(covers)], cutAt },
            entries: compact(entries, now, lastingRefs),
        });
        this.#latest = undefined;
        return written;
    }
    async #reading(reuse) {
        if (!reuse || !this.#latest)
            this.#latest = this.#list();
        return (this.#last = await this.#latest);
    }
    async #list() {
        const { store: { deletion }, mostPages, } = this;
        const earlier = this.#last;
        const found = new Map();
        let mayHaveCheckpoint = false;
        for (let number = 1;; number += 1) {
            const page = (await this.store.page(number)).map((item) => (0,ledger_listing/* parseItem */.b8)(item, deletion));
            for (const item of page)
                found.set(item.id, item);
            const oldest = page[pageSize - 1];
            if (!oldest)
                return (0,ledger_listing/* listingOf */.K7)(found.values(), deletion);
            if (earlier?.items.some(({ id }) => id === oldest.id)) {
                const rest = earlier.items.filter(({ id }) => id < oldest.id);
                return { ...(0,ledger_listing/* listingOf */.K7)([...found.values(), ...rest], deletion), cutAt: earlier.cutAt };
            }
            mayHaveCheckpoint ||= page.some(({ payload }) => payload && kindOf(payload) === 'checkpoint');
            if (!mayHaveCheckpoint && number < mostPages)
                continue;
            const listing = (0,ledger_listing/* listingOf */.K7)(found.values(), deletion);
            if (oldest.id <= (listing.checkpoint?.floor ?? -1))
                return listing;
            if (number === mostPages)
                return { ...listing, cutAt: oldest.recordedAt };
        }
    }
}
const kindOf = (payload) => (payload.kind === 'piece' ? payload.of : payload.kind);


/***/ }),

/***/ 92138:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ parseEntry)
/* harmony export */ });
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36069);

/** An entry that cannot be read may be the start of this very plan, or of newer code, so it is never passed over. */
function parseEntry(schema, value, { label, deletion }) {
    if (typeof value === 'object' && value !== null && 'format' in value && Number(value.format) > 1)
        throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .invalidInput */ .aY)(`${label} was written by a later release of tfseal.`, 'Use that release here too.');
    const { data, error } = schema.safeParse(value);
    if (!error)
        return data;
    const field = error.issues[0]?.path.join('.');
    throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .invalidInput */ .aY)(`${label} cannot be read: ${field ? `its \`${field}\` is missing or not valid` : 'it is no JSON object'}.`, `If a later release of tfseal wrote it, use that release. Otherwise check what was applied at that time, and delete the entry: \`${deletion}\``);
}


/***/ }),

/***/ 42646:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SP: () => (/* binding */ pieceSchema),
/* harmony export */   fj: () => (/* binding */ join),
/* harmony export */   lD: () => (/* binding */ split)
/* harmony export */ });
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38522);
/* harmony import */ var node_zlib__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_zlib__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57697);
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23659);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40766);




/** GitHub documents no limit for a payload. Its other texts end at 65,536. */
const mostBytes = 60_000;
const pieceSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    format: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz(1),
    kind: zod__WEBPACK_IMPORTED_MODULE_3__/* .literal */ .euz('piece'),
    /** The kind and the nonce of the whole. */
    of: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    nonce: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    index: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    count: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    /** A part of the whole, which is compressed with raw DEFLATE and written in base64. */
    data: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
});
/** A record that fits one payload is stored as it is. */
function split(whole) {
    const text = JSON.stringify(whole);
    if (Buffer.byteLength(text) <= mostBytes)
        return [whole];
    const data = (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.deflateRawSync)(text).toString('base64');
    const count = Math.ceil(data.length / mostBytes);
    return Array.from({ length: count }, (_, index) => ({
        ...{ format: 1, kind: 'piece', of: whole.kind, nonce: whole.nonce, index, count },
        data: data.slice(index * mostBytes, (index + 1) * mostBytes),
    }));
}
/** Nothing while a piece is missing. `json` is missing if the pieces are damaged. */
function join(pieces) {
    const byIndex = new Map(pieces.map((piece) => [piece.index, piece.data]));
    if (byIndex.size < (pieces[0]?.count ?? 1))
        return undefined;
    const data = [...byIndex].sort(([a], [b]) => a - b).map(([, text]) => text);
    try {
        const bytes = (0,node_zlib__WEBPACK_IMPORTED_MODULE_0__.inflateRawSync)(Buffer.from(data.join(''), 'base64'), { maxOutputLength: 200 * _base_text_js__WEBPACK_IMPORTED_MODULE_2__/* .megabyte */ .H7 });
        return { json: (0,_base_json_js__WEBPACK_IMPORTED_MODULE_1__/* .tryParseJson */ .Bl)(bytes.toString()) };
    }
    catch {
        return {};
    }
}


/***/ }),

/***/ 97016:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BJ: () => (/* binding */ recordPlan),
/* harmony export */   L4: () => (/* binding */ stateOf),
/* harmony export */   LE: () => (/* binding */ ledgerUnitOf),
/* harmony export */   vA: () => (/* binding */ totalsOf),
/* harmony export */   zv: () => (/* binding */ recordOf)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_events_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71128);
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36069);
/* harmony import */ var _changes_counts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35269);




function ledgerUnitOf({ id, name, environment, plan, counts, given, after, pulls }, status) {
    const facts = plan && {
        backend: plan.backend,
        lineage: plan.state.lineage || undefined,
        whole: plan.whole,
        destroy: plan.destroy || undefined,
    };
    const outputs = counts.output > 0 || undefined;
    return { id, name, environment, status, ...facts, given, outputs, after, pulls };
}
function stateOf({ id, formerId, plan }) {
    return {
        id,
        formerId,
        backend: plan?.backend,
        formerBackend: plan?.formerBackend,
        lineage: plan?.state.lineage,
    };
}
function totalsOf(units) {
    const { add, change, destroy } = (0,_changes_counts_js__WEBPACK_IMPORTED_MODULE_2__/* .sumCounts */ .W_)(units.map(({ counts }) => counts));
    return { add, change, destroy };
}
function recordOf(kind, { ref, commit, committedAt, environment, pulls, reason }, units) {
    return {
        format: 1,
        kind,
        nonce: (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)(),
        ref,
        commit,
        committedAt,
        environment,
        pulls,
        reason,
        units,
    };
}
/** One entry for all units of a plan, as each entry costs requests and a place in what is read. */
async function recordPlan(ledger, change, found, emit) {
    const { pending, seal } = found;
    const units = [
        ...pending.map((unit) => ledgerUnitOf(unit, 'pending')),
        ...found.unchanged.filter(({ plan }) => plan?.whole).map((unit) => ledgerUnitOf(unit, 'unchanged')),
    ];
    const record = recordOf(pending.length > 0 ? 'pending' : 'unchanged', change, units);
    try {
        if (units.length > 0)
            await ledger.append({ ...record, event: change.event, seal, totals: totalsOf(pending) });
    }
    catch (error) {
        const { message, remedy } = (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .toFailure */ .w2)(error);
        const effect = pending.length > 0
            ? 'The changes are not recorded as pending. If they are applied by other means and then reverted, the revert may not be planned.'
            : 'The unchanged units are not recorded, and will be planned again.';
        emit((0,_base_events_js__WEBPACK_IMPORTED_MODULE_3__/* .warned */ .k9)(`${effect} ${message} ${remedy}`));
        return;
    }
    // It only shortens later reads, and the next plan tries again.
    await ledger.condense?.().catch(() => undefined);
}


/***/ }),

/***/ 68074:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EY: () => (/* binding */ livenessOfProcess),
/* harmony export */   WF: () => (/* binding */ thisProcess),
/* harmony export */   Wu: () => (/* binding */ livenessFinder),
/* harmony export */   Zw: () => (/* binding */ jobOf),
/* harmony export */   g8: () => (/* binding */ thisMachine),
/* harmony export */   ns: () => (/* binding */ longestApplyMs)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_abandoned_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93237);
/* harmony import */ var _base_digest_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42857);
/* harmony import */ var _base_memo_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59987);




// A hosted runner ends a job after six hours.
const longestApplyMs = 6 * 60 * 60_000;
/** Looks up each start once. An old one that cannot be looked up was killed. */
function livenessFinder(ledger) {
    return (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_3__/* .memo */ .ph)(async (entry) => {
        const liveness = await ledger.livenessOf(entry);
        const isOld = Date.now() - Date.parse(entry.recordedAt) > longestApplyMs;
        return liveness === 'unknown' && isOld ? 'ended' : liveness;
    });
}
/** Stands for this machine in a shared ledger, without its name. */
const thisMachine = () => `workstation ${(0,_base_digest_js__WEBPACK_IMPORTED_MODULE_2__/* .sha256Of */ .B)((0,node_os__WEBPACK_IMPORTED_MODULE_0__.hostname)()).slice(0, 12)}`;
function thisProcess() {
    const birth = (0,_base_abandoned_js__WEBPACK_IMPORTED_MODULE_1__/* .birthOf */ .L)(process.pid);
    return birth ? { pid: process.pid, birth } : undefined;
}
/** For an entry that was written on this machine. */
function livenessOfProcess({ process: writer }) {
    if (!writer)
        return 'unknown';
    return writer.pid !== process.pid && (0,_base_abandoned_js__WEBPACK_IMPORTED_MODULE_1__/* .birthOf */ .L)(writer.pid) === writer.birth ? 'running' : 'ended';
}
function jobOf({ run, job, process, actor, breakGlass, recordedAt }) {
    if (breakGlass)
        return `${actor} from a workstation, since ${recordedAt}`;
    return `${run ? `the job ${job} of run ${run.id}` : `process ${process?.pid}`}, since ${recordedAt}`;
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


/***/ }),

/***/ 51355:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  X: () => (/* binding */ cleanText),
  i: () => (/* binding */ cleanerOf)
});

// EXTERNAL MODULE: ./src/base/printable.ts
var printable = __webpack_require__(76954);
// EXTERNAL MODULE: ./src/changes/list/text.ts
var list_text = __webpack_require__(49975);
// EXTERNAL MODULE: ./src/changes/values.ts
var values = __webpack_require__(54799);
;// CONCATENATED MODULE: ./src/secrets/like-text.ts

const literal = /"(?:[^"\\\n]|\\.)*"|\b\d[\d.]*/g;
/** A line of a heredoc is the same whatever its sign and indentation. */
const bare = (piece) => piece.startsWith('"')
    ? piece
        .slice(1, -1)
        .replace(/^(?:[ +~-]|\\t)+/, '')
        .trimEnd()
    : piece;
/** The strings and numbers of a plan's text, and its lines, as a row would write them. */
function piecesOf(text) {
    const lines = text.split('\n').map((line) => JSON.stringify(line));
    return new Set([...(text.match(literal) ?? []), ...lines]);
}
/**
 * A pattern may know a value only by what the engine prints around it, such as the list that holds it or the name on
 * the line above. A row has none of that, so it hides each value that scrubbing took out of the text.
 */
function hiddenLikeText(changes, text, scrub) {
    if (text.raw === text.clean)
        return changes;
    const left = piecesOf(text.clean);
    const shown = new Set([...left].map(bare));
    const taken = new Set([...piecesOf(text.raw)]
        .flatMap((piece) => (left.has(piece) ? [] : bare(scrub(piece))))
        .filter((piece) => !shown.has(piece)));
    const hide = (value) => value.replace(literal, (piece) => (taken.has(bare(piece)) ? values/* hiddenText */.CZ : piece));
    return changes.map((change) => ({
        ...change,
        notes: change.notes.map((note) => ({ ...note, text: hide(note.text) })),
        rows: change.rows.map((row) => ({
            ...row,
            before: row.before && hide(row.before),
            after: row.after && hide(row.after),
        })),
    }));
}

;// CONCATENATED MODULE: ./src/secrets/clean.ts




function scrubAll(text, redactor) {
    // A colour code may split a secret, and a secret may itself hold a control character: look both ways.
    const plain = (0,printable/* stripControls */.$Y)(text) === text ? text : (0,printable/* stripControls */.$Y)(redactor.scrub(text));
    const scrubbed = redactor.scrub(plain);
    if ((0,printable/* stripInvisible */._0)(scrubbed) === scrubbed)
        return scrubbed;
    const lines = scrubbed.split('\n').map((line) => {
        const joined = (0,printable/* stripInvisible */._0)(line);
        const rescrubbed = joined === line ? line : redactor.scrub(joined);
        return rescrubbed === joined ? (0,printable/* revealInvisible */.hR)(line) : rescrubbed;
    });
    return lines.join('\n');
}
const longText = 64 * 1024;
const cleaned = new WeakMap();
/** Text as it may leave the job. A plan goes into the seal and the report, and is read again only if a secret was learnt. */
function cleanText(text, redactor) {
    if (text.length < longText)
        return scrubAll(text, redactor);
    const { revision } = redactor;
    const last = cleaned.get(redactor);
    const texts = last?.revision === revision ? last.texts : new Map();
    const clean = texts.get(text) ?? scrubAll(text, redactor);
    cleaned.set(redactor, { revision, texts: texts.set(text, clean) });
    return clean;
}
/** The engine quotes the key of a map where a list of changes does not, and a pattern may count on the quotes. */
function scrubInList(text, redactor) {
    const clean = scrubAll(text, redactor);
    const quoted = redactor.hasPatterns ? clean.replace(/^([\w-]+) = /, '"$1" = ') : clean;
    return quoted === clean || redactor.scrub(quoted) === quoted ? clean : values/* hiddenText */.CZ;
}
const listed = new WeakMap();
/** Like a long text, they are read again only if a secret was learnt. */
function cleanChanges({ listChanges, changes, diff }, redactor) {
    const source = listChanges ?? changes;
    if (!source)
        return undefined;
    const { revision } = redactor;
    const last = listed.get(source);
    if (last?.redactor === redactor && last.revision === revision)
        return last.clean;
    const scrub = (text) => scrubInList(text, redactor);
    const scrubbed = typeof source === 'function' ? source(scrub) : (0,list_text/* scrubChanges */.P3)(source, scrub);
    const clean = diff && redactor.hasPatterns
        ? hiddenLikeText(scrubbed, { raw: diff, clean: cleanText(diff, redactor) }, scrub)
        : scrubbed;
    listed.set(source, { redactor, revision, clean });
    return clean;
}
/** Cleans each kind of text that both a report and a seal hold. */
function cleanerOf(redactor) {
    const text = (raw) => cleanText(raw, redactor);
    const wayOut = (way) => way && { ...way, lead: way.lead && text(way.lead) };
    // With a part of its address hidden, a block would move something else.
    const move = (one) => one && [one.from, one.to].every((end) => text(end) === end) ? one : undefined;
    return {
        text,
        move,
        unseen: ({ kind, name, detail, command }) => ({
            kind,
            name: text(name),
            detail: text(detail),
            command: command && text(command),
        }),
        changes: (unit) => cleanChanges(unit, redactor),
        note: ({ level, message, table, way }) => ({
            level,
            message: text(message),
            table: table?.map((row) => row.map(text)),
            way: wayOut(way),
        }),
        concern: ({ kind, address, message, moved }) => ({
            kind,
            address: address && text(address),
            message: text(message),
            moved: move(moved),
        }),
        finding: (finding) => ({
            ...finding,
            rule: text(finding.rule),
            address: finding.address && text(finding.address),
            message: text(finding.message),
            moved: move(finding.moved),
        }),
        failure: ({ code, message, remedy, detail, way }) => ({
            code,
            message: text(message),
            remedy: text(remedy),
            detail: detail && text(detail),
            way: wayOut(way),
        }),
    };
}


/***/ })

};
