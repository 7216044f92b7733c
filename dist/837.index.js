export const id = 837;
export const ids = [837,728,453];
export const modules = {

/***/ 1837:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  I: () => (/* binding */ applySeal)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./src/job/pool.ts
var pool = __webpack_require__(75237);
// EXTERNAL MODULE: ./src/refusal.ts
var refusal = __webpack_require__(23791);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:timers/promises"
var external_node_timers_promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __webpack_require__(25594);
// EXTERNAL MODULE: ./src/ledger/history.ts
var ledger_history = __webpack_require__(66757);
// EXTERNAL MODULE: ./src/ledger/record.ts
var record = __webpack_require__(97016);
;// CONCATENATED MODULE: ./src/ledger/claim.ts





const clockSkewMs = 5 * 60_000;
const isBefore = (time, moment) => time !== undefined && Date.parse(time) < Date.parse(moment) - clockSkewMs;
/** How many commits are placed by their ancestry even though their dates already put them first. */
const placedInAnyCase = 6;
const looksForOwnStart = 3;
/** One job's right to apply some units of a seal. */
class Claim {
    ledger;
    seal;
    #start;
    #units;
    #places = new Map();
    #seen = new Set();
    constructor(ledger, seal, units, remaining, grant) {
        this.ledger = ledger;
        this.seal = seal;
        this.#units = units.map((unit) => (0,record/* ledgerUnitOf */.L)(unit, 'started'));
        const listed = [...this.#units, ...remaining.map((unit) => (0,record/* ledgerUnitOf */.L)(unit, 'remaining'))];
        this.#start = { ...(0,record/* recordOf */.z)('start', seal.manifest, listed), seal: seal.sha256, grant };
    }
    /** Refuses a second apply of the seal, and an apply over newer code. */
    async check() {
        const { createdAt, committedAt = createdAt } = this.seal.manifest;
        // Each apply passed this check, so the last one before the plan is the newest code until then.
        const isSettled = (entries) => isBefore(entries.at(-1)?.recordedAt, createdAt) &&
            this.#units.every((unit) => (0,ledger_history/* lastStart */.pJ)(entries, unit));
        const { entries, cutAt } = await this.ledger.read(isSettled);
        this.#seen = new Set(entries.map(({ id }) => id));
        if (cutAt && !(isBefore(cutAt, createdAt) && isBefore(cutAt, committedAt))) {
            throw new refusal/* Refusal */.P_('superseded', 'So much was recorded since this commit that a newer apply cannot be ruled out.', {
                remedy: 'Plan again from a new commit.',
            });
        }
        for (const unit of this.#units) {
            const repeat = entries.find((entry) => entry.seal === this.seal.sha256 && startsUnit(entry, unit));
            if (repeat)
                throw alreadyApplied(unit.name, ` at ${repeat.recordedAt}`);
            const { grant } = this.#start;
            const used = grant &&
                (0,ledger_history/* lastStart */.pJ)(entries.filter((entry) => entry.grant === grant), unit);
            if (used) {
                throw new refusal/* Refusal */.P_('already-applied', `This approval was used to apply ${(0,wording/* labelOf */.Wy)(unit.name)} at ${used.recordedAt}. What the fresh plan would change has happened since, or failed then.`, {
                    remedy: 'Review the fresh plan, and approve it anew: by its hash, or in a new pull request.',
                });
            }
        }
        await this.#assertNewest(entries);
    }
    /** Records the start, then looks again: of two racing jobs, the one with the lower ID goes on. */
    async take() {
        await this.ledger.append(this.#start);
        const between = await this.#entriesSinceCheck();
        for (const unit of this.#units) {
            const rival = between.findLast((entry) => startsUnit(entry, unit));
            if (rival?.seal === this.seal.sha256)
                throw alreadyApplied(unit.name, ' by a job that was a moment faster');
            if (rival) {
                throw new refusal/* Refusal */.P_('superseded', `Another job started to apply ${(0,wording/* labelOf */.Wy)(unit.name)} while this one ran its checks.`, {
                    remedy: 'Wait for that job, then plan again.',
                });
            }
        }
        await this.#assertNewest(between);
    }
    async close(statusOf) {
        const units = this.#units.map((unit) => ({ ...unit, status: statusOf(unit.name) }));
        await this.ledger.append({ ...this.#start, kind: 'outcome', units });
    }
    /** Goes by what the check saw and not by its highest ID, because a lower one can show up late. */
    async #entriesSinceCheck() {
        const unconfirmed = (why) => new refusal/* Refusal */.P_('github-failed', `The start of the apply was recorded, but cannot be confirmed. ${why}`, {
            remedy: 'Nothing was applied, but this plan is spent. Make a new one (in a workflow, re-run all jobs).',
        });
        for (let look = 1;; look += 1) {
            const { entries } = await this.ledger
                .read((read) => this.#seen.has(read.at(-1)?.id ?? 0))
                .catch((error) => {
                throw unconfirmed((0,refusal/* toFailure */.w2)(error).message);
            });
            const mine = entries.findLast(({ nonce }) => nonce === this.#start.nonce);
            if (mine)
                return entries.filter(({ id }) => id < mine.id && !this.#seen.has(id));
            if (look === looksForOwnStart)
                throw unconfirmed('The ledger does not show it.');
            await (0,external_node_timers_promises_.setTimeout)(look * 1000);
        }
    }
    async #assertNewest(entries) {
        const { commit, committedAt = '', ref } = this.seal.manifest;
        if (!commit)
            return;
        const candidates = this.#units
            .flatMap((unit) => (0,ledger_history/* newestCode */.CV)(entries, unit, ref).map((entry) => ({ unit, entry })))
            .sort((a, b) => b.entry.id - a.entry.id);
        for (const { unit, entry } of candidates) {
            if (!entry.commit || entry.commit === commit)
                continue;
            const datedEarlier = (entry.committedAt ?? '') <= committedAt;
            // Placing costs a request, and every unit may have been applied at a commit of its own.
            const predates = datedEarlier && isBefore(entry.recordedAt, committedAt);
            if (predates && this.#places.size >= placedInAnyCase)
                continue;
            const place = this.#places.get(entry.commit) ?? (await this.ledger.place(entry.commit, commit));
            this.#places.set(entry.commit, place);
            if (place === 'earlier' || (place === 'unrelated' && datedEarlier))
                continue;
            const how = entry.kind === 'start' ? 'applied' : 'found up to date';
            throw new refusal/* Refusal */.P_('superseded', `${(0,wording/* labelOf */.Wy)(unit.name)} was ${how} at ${entry.commit.slice(0, 7)}, which is later than this plan's ${commit.slice(0, 7)}.`, {
                remedy: place === 'later'
                    ? 'Plan again from the newest commit. To roll back, revert in a new commit.'
                    : 'That commit is on another line of history. Merge it, or make a new commit to replace it, and plan again.',
            });
        }
    }
}
const startsUnit = (entry, unit) => (0,ledger_history/* statusIn */.em)(entry, unit) === 'started';
function alreadyApplied(name, when = '') {
    return new refusal/* Refusal */.P_('already-applied', `An apply of this plan of ${(0,wording/* labelOf */.Wy)(name)} was already started${when}.`, {
        remedy: 'A plan is good for one attempt. Make a new plan (in a workflow, re-run all jobs) and review that one. If that apply could not store its state, push the rescued state first: a full re-run discards its artifact.',
    });
}

// EXTERNAL MODULE: ./src/seal/archive.ts
var seal_archive = __webpack_require__(32807);
// EXTERNAL MODULE: ./src/seal/manifest.ts
var manifest = __webpack_require__(90732);
// EXTERNAL MODULE: ./src/seal/seal.ts
var seal_seal = __webpack_require__(68368);
// EXTERNAL MODULE: ./src/units/visits.ts
var visits = __webpack_require__(77043);
// EXTERNAL MODULE: ./src/units/paths.ts
var paths = __webpack_require__(13547);
// EXTERNAL MODULE: ./src/units/unit.ts
var unit = __webpack_require__(70281);
// EXTERNAL MODULE: ./src/units/wording.ts
var units_wording = __webpack_require__(10991);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/changes/counts.ts
var counts = __webpack_require__(35269);
// EXTERNAL MODULE: ./src/changes/model.ts
var model = __webpack_require__(70180);
// EXTERNAL MODULE: ./src/changes/values.ts
var values = __webpack_require__(54799);
;// CONCATENATED MODULE: ./src/changes/reality.ts



/** The `-target` addresses of a plan that reads afresh all that the saved one relies on. */
function probeTargets(plan) {
    const watched = watchedObjects(plan).map(({ address }) => address);
    if (watched.length === 0)
        return [];
    // The engine refuses a targeted plan that leaves out either end of a move.
    const required = plan.resources.flatMap(({ address, previousAddress, importing }) => {
        if (previousAddress !== undefined)
            return [previousAddress, address];
        return importing ? [address] : [];
    });
    return [...new Set([...watched, ...required])];
}
function movedObjects(saved, probe, ignore) {
    const globs = ignore.map(toRegExp);
    const current = objectsByKey(probe);
    return watchedObjects(saved).flatMap((then) => {
        const { address } = then;
        const now = current.get((0,model/* keyOf */.T)(then));
        if (!now)
            return [{ address, gone: true, attributes: [] }];
        const names = withinModules(address);
        const paths = (0,values/* differences */.tX)(then.values, now.values).filter((path) => !names.some((name) => globs.some((glob) => glob.test([name, ...path].join('.')))));
        if (paths.length === 0)
            return [];
        const sides = [then, now].map((object) => ({ value: object.values, marks: object.sensitiveValues }));
        return [{ address, gone: false, attributes: (0,values/* namePaths */.ko)(paths, sides) }];
    });
}
function watchedObjects(plan) {
    const objects = objectsByKey(plan);
    const touched = (0,counts/* changedResources */.IR)(plan)
        .filter(({ action }) => ['update', 'replace', 'delete', 'unknown'].includes(action))
        .flatMap((change) => objects.get((0,model/* keyOf */.T)(change)) ?? []);
    const readAtApply = new Set(plan.resources.filter(({ action }) => action === 'read').map(model/* keyOf */.T));
    const remoteStates = plan.priorObjects.filter((object) => object.type === 'terraform_remote_state' && !readAtApply.has((0,model/* keyOf */.T)(object)));
    return [...touched, ...remoteStates];
}
function objectsByKey(plan) {
    const objects = new Map(plan.priorObjects.map((object) => [(0,model/* keyOf */.T)(object), object]));
    for (const change of plan.resources) {
        if (change.before === null || objects.has((0,model/* keyOf */.T)(change)))
            continue;
        const { address, deposed, mode, type, before, beforeSensitive } = change;
        objects.set((0,model/* keyOf */.T)(change), {
            address,
            deposed,
            mode,
            type,
            values: before,
            sensitiveValues: beforeSensitive,
        });
    }
    return objects;
}
/** The address as seen from the root and from each module on the way down. */
function withinModules(address) {
    const outer = /^module\.[^.[]+(?:\[(?:\d+|"(?:[^"\\]|\\.)*")\])?\./.exec(address);
    return outer ? [address, ...withinModules(address.slice(outer[0].length))] : [address];
}
/** Only `*` is special, since addresses are full of brackets. A match covers all below that attribute. */
function toRegExp(glob) {
    const literals = glob.split(/\*+/).map((part) => part.replace(/[\\^$.+?()[\]{}|]/g, '\\$&'));
    return new RegExp(`^${literals.join('.*')}(?:\\.|$)`, 's');
}

// EXTERNAL MODULE: ./src/engine/backend-credentials.ts
var backend_credentials = __webpack_require__(56657);
// EXTERNAL MODULE: ./src/engine/backend.ts
var backend = __webpack_require__(87878);
// EXTERNAL MODULE: ./src/engine/binary.ts
var binary = __webpack_require__(77437);
// EXTERNAL MODULE: ./src/engine/engine.ts + 4 modules
var engine_engine = __webpack_require__(40026);
// EXTERNAL MODULE: ./src/engine/plan.ts
var engine_plan = __webpack_require__(30955);
// EXTERNAL MODULE: ./src/job/together.ts
var together = __webpack_require__(98405);
// EXTERNAL MODULE: ./src/seal/digest.ts
var digest = __webpack_require__(22153);
// EXTERNAL MODULE: ./src/seal/plan-json.ts
var plan_json = __webpack_require__(97813);
// EXTERNAL MODULE: ./src/workdir/carry.ts + 2 modules
var carry = __webpack_require__(18932);
// EXTERNAL MODULE: ./src/workdir/inputs.ts
var inputs = __webpack_require__(95847);
// EXTERNAL MODULE: ./src/workdir/modules.ts
var modules = __webpack_require__(24045);
// EXTERNAL MODULE: ./src/workdir/terragrunt-copy.ts
var terragrunt_copy = __webpack_require__(16358);
// EXTERNAL MODULE: ./src/verify/ephemeral.ts
var verify_ephemeral = __webpack_require__(43554);
;// CONCATENATED MODULE: ./src/verify/context.ts



















function wrongContext(cause, remedy) {
    return new refusal/* Refusal */.P_('wrong-context', cause, { remedy });
}
/** `slot` is given if the job has other units. */
async function prepareUnit(unit, job, restorer, slot) {
    const engine = await engineFor(unit, job);
    const [ephemeral, kept] = await (0,together/* together */.b)([
        initialiseUnit(unit, engine, restorer, slot),
        (0,plan_json/* keptPlanJson */.Q)(unit.directory).then((json) => (json === undefined ? undefined : (0,engine_plan/* readPlan */.m3)(engine, json))),
    ]);
    // `show` also proves that the unit's providers start, which must be known before another unit is applied.
    const isProbed = kept && job.settings['reality-check'] !== false && probeTargets(kept).length > 0;
    const plan = kept && (slot === undefined || isProbed)
        ? kept
        : (0,engine_plan/* readPlan */.m3)(engine, await (0,engine_plan/* planJsonOf */.Fm)(engine, (0,seal_archive/* planFileIn */.pl)(unit.directory)));
    await (0,verify_ephemeral/* assertEphemeralSet */.gi)(engine, plan, ephemeral, unit);
    return { ...unit, engine, ephemeral, plan };
}
const comparerFor = (name) => (what, planned, here, remedy) => {
    if (planned !== here)
        throw wrongContext(`${name} was planned with ${what} ${planned}, and this job has ${here}.`, remedy);
};
async function assertWorkspace(engine, planned) {
    const same = comparerFor(engine.unit.name);
    same('the workspace', planned, await engine.workspace(), 'Give both jobs the same TF_WORKSPACE.');
}
/** The unit's engine, after the checks that need no `init`. */
async function engineFor(unit, job) {
    const engine = await engineOf(unit, job);
    await (0,together/* together */.b)([assertVersion(unit, engine), assertUnedited(unit, engine)]);
    return engine;
}
async function engineOf({ facts, record }, job) {
    const { settings } = job;
    const { name, path } = record.unit;
    const same = comparerFor(name);
    if (!(0,paths/* relativeTo */.Mf)(settings.root, path) ||
        !(0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(settings.root, record.unit.assembly?.source ?? path))) {
        throw wrongContext(`The directory ${path} is not here.`, 'Check out the repository, where the plan job had it.');
    }
    same('the platform', facts.platform, binary/* platform */.i, 'Plan and apply on the same kind of runner.');
    same('the engine', facts.engine.tool, settings.tool ?? facts.engine.tool, 'Use one `tool` for both.');
    same('the checkout at', record.checkoutPath ?? settings.root, settings.root, 'The plan holds that path, through abspath() or path.cwd. Check out to the same path, or use relative paths.');
    const given = {
        backendConfig: withOverrides(record.unit.backendConfig, settings['backend-config']),
        initArgs: settings['init-args'] ?? record.unit.initArgs,
    };
    const engine = new engine_engine/* Engine */.N(await (0,binary/* findEngine */.G)(facts.engine.tool), { ...record.unit, ...given }, job, 'apply-failed');
    // `init` fails on a workspace that does not exist, and may select one when none is named.
    if (engine.env.TF_WORKSPACE)
        await assertWorkspace(engine, facts.workspace);
    return engine;
}
async function assertVersion({ facts }, engine) {
    comparerFor(engine.unit.name)(facts.engine.tool, facts.engine.version, await engine.version(), "Install that exact version; the plan's `engine-version` output has it.");
}
async function assertUnedited({ record }, engine) {
    const { name } = engine.unit;
    const carried = Object.keys(record.files);
    assertSame(record.edits, await (0,inputs/* editedInputs */.hO)(engine, record.inputs, carried), (files) => wrongContext(`These files of ${name} are not as they were planned: ${files}.`, 'Plan again. If a step changes them in one job only, list them under `carry` or `ignore`.'));
}
/** Initialises a unit as it was for its plan, and returns the names of its ephemeral variables. */
async function initialiseUnit({ facts, record, directory }, engine, restorer, slot) {
    const { job } = engine;
    const { settings } = job;
    const { name } = record.unit;
    await restorer.setAside((0,carry/* uncarriedFiles */.Fr)(engine, record.files));
    // `init` needs the lock file and any generated code, and would replace a module that has files added.
    const dataDir = (0,paths/* relativeTo */.Mf)(settings.root, engine.dataDir) ?? '';
    await restorer.restore((0,seal_archive/* filesIn */.nG)(directory), record.files, (file) => !(0,paths/* isUnder */.Jo)(record.copy ?? dataDir, file));
    let ephemeral = await (0,engine_plan/* learnVariables */.IM)(engine);
    job.redactor.add([...(await (0,backend_credentials/* backendCredentials */.L)(engine)).values()].flat());
    await engine.init({ slot, lockfile: (0,external_node_fs_.existsSync)((0,external_node_path_.join)(engine.dir, engine_engine/* lockFileName */.x)) ? 'readonly' : undefined });
    if (engine.terragrunt) {
        ephemeral = await (0,engine_plan/* learnVariables */.IM)(engine);
        await (0,terragrunt_copy/* followCopy */.FS)(engine, record, (0,seal_archive/* filesIn */.nG)(directory));
    }
    await assertWorkspace(engine, facts.workspace);
    if ((await (0,backend/* backendOf */.E)(engine)).id !== facts.backend) {
        throw wrongContext(`${name} was planned against another backend than the one that this job configures.`, 'Give apply the same `backend-config` as the plan, or none.');
    }
    const installed = await (0,modules/* installedModules */.c8)(engine);
    // A seal that names no copy has no hash of one.
    if (!record.copy)
        installed.downloaded.delete(modules/* terragruntSource */.ob);
    const hashes = await (0,modules/* hashModules */.gU)(engine, installed, Object.keys(record.files));
    assertSame(record.modules, hashes, (modules) => wrongContext(`These modules of ${name} are not the ones that were planned: ${modules}.`, 'Pin each module to a version or a commit, then plan again.'));
    for (const [file, sha256] of Object.entries(record.outside)) {
        if ((await (0,digest/* sha256OfFile */.V)(file).catch(() => undefined)) === sha256)
            continue;
        throw wrongContext(`The plan of ${name} wrote ${file}, outside the checkout, and that file is not here.`, 'Write it inside the checkout, where it travels with the plan.');
    }
    await restorer.restore((0,seal_archive/* filesIn */.nG)(directory), record.files);
    return ephemeral;
}
// Of two values for one name, `init` takes the later.
function withOverrides(planned, given = []) {
    return [...planned.filter((line) => !given.includes(line)), ...given];
}
function assertSame(planned, here, refusal) {
    const differing = Object.keys({ ...planned, ...here }).filter((name) => planned[name] !== here[name]);
    if (differing.length > 0)
        throw refusal(differing.join(', '));
}

;// CONCATENATED MODULE: ./src/verify/addressee.ts






/** The units of a seal that are this job's to apply. */
function unitsFor({ manifest }, { settings }) {
    const wanted = settings.units ? (0,paths/* matcherOf */.Ke)(settings.units) : () => true;
    return manifest.units.filter(({ name, environment }) => wanted(name) && (!environment || (0,unit/* sameEnvironment */.iE)(environment, settings.environment)));
}
const mostNamed = 20;
function listOf(units) {
    const names = units.map(({ name, environment }) => (0,wording/* labelOf */.Wy)(name) + (environment ? ` (${environment})` : ''));
    return (0,units_wording/* few */.H)(names, mostNamed);
}
function otherEnvironments({ manifest }, { settings }) {
    const others = manifest.units.filter(({ status, environment }) => status === 'changes' && environment && !(0,unit/* sameEnvironment */.iE)(environment, settings.environment));
    const message = `This job leaves the changes of other environments to their own jobs: ${listOf(others)}.`;
    return others.length > 0 ? [{ level: 'notice', message }] : [];
}
function remedyFor(units, { units: globs }) {
    const wanted = globs ? (0,paths/* matcherOf */.Ke)(globs) : () => true;
    const matched = units.filter(({ name }) => wanted(name));
    const names = [...new Set(matched.flatMap(({ environment }) => environment ?? []))];
    return names.length > 0
        ? `Apply it with the \`environment\` that it was planned for (\`--environment\` on the command line), one at a time: ${(0,units_wording/* few */.H)(names, mostNamed)}.`
        : 'Correct `units` (`--units` on the command line), so that it matches one of those names.';
}
function assertAddressed({ manifest }, own, { settings }) {
    if (!manifest.gate.allowed) {
        throw new refusal/* Refusal */.P_('denied', 'The gate did not allow this change.', {
            remedy: 'Correct its findings, then plan again.',
        });
    }
    if (own.length === 0 && manifest.units.length > 0) {
        throw wrongContext(`The seal has no unit for ${settings.environment ? `the environment ${settings.environment}` : 'a job without an environment'}${settings.units ? ' that `units` matches' : ''}. It holds ${listOf(manifest.units)}.`, remedyFor(manifest.units, settings));
    }
}

;// CONCATENATED MODULE: ./src/verify/age.ts


const minute = 60_000;
function ageLimitOf(manifest, wanted) {
    return Math.min(manifest.maxAgeMinutes, wanted ?? Infinity);
}
function checkAge({ createdAt }, limitMinutes, now) {
    const age = now - Date.parse(createdAt);
    if (age < -minute) {
        throw new refusal/* Refusal */.P_('expired', `The plan is dated ${spoken(-age)} in the future.`, {
            remedy: 'Set the clocks of the planning and the applying machine right, then plan again.',
        });
    }
    const finding = `${spoken(Math.max(age, 0))} old; the limit is ${spoken(limitMinutes * minute)}`;
    if (age <= limitMinutes * minute)
        return finding;
    throw new refusal/* Refusal */.P_('expired', `The plan is ${finding}.`, {
        remedy: 'Make a fresh plan (in a workflow, re-run all jobs) and review that one. `max-age-minutes` on the plan sets the limit.',
    });
}
function spoken(ms) {
    const [amount, unit] = ms < 2 * minute
        ? [ms / 1000, 'second']
        : ms < 180 * minute
            ? [ms / minute, 'minute']
            : [ms / (60 * minute), 'hour'];
    return (0,wording/* plural */.LS)(Math.round(amount * 10) / 10, unit);
}

// EXTERNAL MODULE: ./src/verify/approval.ts
var approval = __webpack_require__(3918);
;// CONCATENATED MODULE: ./src/verify/checklist.ts

const names = [
    'Seal found',
    'Hash',
    'Approval',
    'Ledger',
    'Age',
    'Decryption',
    'Context',
    'State',
    'Reality',
];
/** The rows that the report shows for the checks before apply. */
class Checklist {
    cancellation;
    rows = names.map((name) => ({ name, result: 'not-reached', detail: '' }));
    constructor(cancellation) {
        this.cancellation = cancellation;
    }
    async run(name, check, verdictOf) {
        const index = names.indexOf(name);
        this.cancellation.assertRunning();
        try {
            const value = await this.cancellation.whileTimeLasts(Promise.resolve().then(check));
            const verdict = verdictOf(value);
            this.rows[index] =
                typeof verdict === 'string'
                    ? { name, result: 'passed', detail: verdict }
                    : { name, result: 'skipped', detail: verdict.skipped };
            return value;
        }
        catch (error) {
            this.cancellation.assertRunning();
            this.rows[index] = { name, result: 'refused', detail: (0,refusal/* toFailure */.w2)(error).code };
            throw error;
        }
    }
}

// EXTERNAL MODULE: ./src/units/git.ts
var git = __webpack_require__(81839);
;// CONCATENATED MODULE: ./src/verify/checkout.ts


async function checkCheckout(manifest, origin, directory) {
    const [planned, here] = [manifest.repository, origin.repository];
    if (here && planned?.toLowerCase() !== here.toLowerCase()) {
        throw wrongContext(`The plan was made ${planned ? `in ${planned}` : 'outside GitHub Actions'}, and this is ${here}.`, 'Plan in this repository.');
    }
    const commit = (await (0,git/* headOf */.Uo)(directory))?.commit;
    if (commit && commit !== manifest.commit) {
        throw wrongContext(`The plan is of ${manifest.commit ? `commit ${manifest.commit}` : 'no commit'}, and the checkout is at ${commit}.`, 'Check out the commit that was planned, or plan again.');
    }
    // A checkout that was downloaded without git is, by the runner's word, the commit of the run.
    if (!commit && manifest.commit && manifest.commit !== origin.commit) {
        throw wrongContext(`The plan is of commit ${manifest.commit}, and this is no checkout of it.`, 'Check out that commit before the apply.');
    }
}

// EXTERNAL MODULE: ./src/seal/keys.ts
var keys = __webpack_require__(78453);
// EXTERNAL MODULE: ./src/seal/pack.ts
var pack = __webpack_require__(30728);
;// CONCATENATED MODULE: ./src/verify/decrypt.ts







async function decryptUnits(seal, units, key, job) {
    const identities = await (0,keys.openingIdentities)(key, await (0,seal_seal/* wrappedKeyOf */.u2)(seal));
    const decrypted = [];
    for (const sealed of units) {
        const { name, archive, plan: facts } = sealed;
        const mismatch = () => new refusal/* Refusal */.P_('hash-mismatch', `The plan of ${name} is not the one that the manifest names.`, {
            remedy: 'Do not apply this seal. Find out what made it, then plan again.',
        });
        if (!archive || !facts)
            throw mismatch();
        job.cancellation.assertRunning();
        const directory = job.scratch.directory('unit');
        const record = await (0,pack.unpackUnit)(name, (0,external_node_path_.join)(seal.directory, archive), identities, directory);
        job.redactor.add(record.secrets);
        const isProvisional = sealed.status === 'provisional';
        if (isProvisional !== (record.sequel !== undefined))
            throw mismatch();
        const planFile = isProvisional ? (0,seal_archive/* provisionalPlanIn */.xK)(directory) : (0,seal_archive/* planFileIn */.pl)(directory);
        const sha256 = await (0,digest/* sha256OfFile */.V)(planFile).catch(() => undefined);
        if (sha256 !== facts.sha256 || record.unit.path !== sealed.path)
            throw mismatch();
        decrypted.push({ sealed, facts, record, directory });
    }
    return decrypted;
}

// EXTERNAL MODULE: ./src/changes/concerns.ts
var concerns = __webpack_require__(64024);
// EXTERNAL MODULE: ./src/engine/failure.ts
var engine_failure = __webpack_require__(35528);
// EXTERNAL MODULE: ./src/engine/state.ts
var state = __webpack_require__(61599);
// EXTERNAL MODULE: ./src/verify/dependency-outputs.ts
var dependency_outputs = __webpack_require__(91);
;// CONCATENATED MODULE: ./src/verify/reality.ts








async function checkState({ engine, facts }) {
    const [then, now] = [facts.state, await (0,state/* currentState */.JV)(engine)];
    if (now.lineage === then.lineage && now.serial === then.serial)
        return;
    const replaced = then.lineage !== '' && then.lineage !== now.lineage;
    throw (0,engine_failure/* staleState */.b8)(engine.unit.name, replaced ? ': it has another lineage' : `: its serial went from ${then.serial} to ${now.serial}`);
}
// The engine's time grows with the square of its targets, and a command line has a limit.
const mostTargets = 100;
// Some providers, such as `local`, report an edited object as missing.
const missing = 'gone, or changed beyond recognition';
const ignorable = ' If an attribute moves by itself, list it under `reality-ignore`.';
const needsProbe = ({ plan, record }) => probeTargets(plan).length > 0 || Object.keys(record.dependencies).length > 0;
/**
 * Compares what the plan read with what is there now. That can rewrite carried files, so restore them afterwards.
 * `again` is for a unit that has been checked before.
 */
async function checkReality(unit, { again = false } = {}) {
    const objects = await probe(unit);
    const lines = [...objects, ...(await probeDependencies(unit, again))];
    if (lines.length === 0)
        return;
    const isUnrefreshed = unit.sealed.concerns.some(({ message }) => message === concerns/* unrefreshedWarning */.Km);
    const more = lines.length > 1 ? `, and ${lines.length - 1} more` : '';
    throw new refusal/* Refusal */.P_('reality-moved', `Something in ${(0,wording/* labelOf */.Wy)(unit.sealed.name)} was changed after the plan was made (${lines[0] ?? ''}${more}).`, {
        remedy: isUnrefreshed
            ? 'The plan was made with `refresh: false`, so the change may be older than the plan. Plan again with a refresh.'
            : `Find out who changed it and why, then plan again.${objects.length > 0 ? ignorable : ''}`,
        detail: lines.length > 1 ? lines.join('\n') : undefined,
    });
}
function unreadable(things, detail) {
    return new refusal/* Refusal */.P_('reality-moved', `${things} cannot be read again, so a change cannot be ruled out.`, {
        remedy: detail
            ? 'Correct what the engine reports. The apply job needs every credential and ephemeral variable that a plan needs.'
            : 'Plan again, with the same tfseal version and environment variables in both jobs.',
        detail,
    });
}
async function probeDependencies({ engine, plan, record }, again) {
    const moved = (0,dependency_outputs/* movedOutputs */.MC)(engine, record.dependencies);
    // With no probe, the outputs are those that `init` read, before its hooks had made any config file.
    if (probeTargets(plan).length > 0 || (!again && moved.length === 0))
        return moved;
    engine.terragrunt?.dependencies.clear();
    let detail;
    for (const verb of ['plan', 'init']) {
        const result = await engine.terragrunt?.readDependencies(verb);
        engine.job.cancellation.assertRunning();
        // Its exit says little, as a hook may fail for want of a plan file.
        if ((0,dependency_outputs/* hasReadAll */.MG)(engine, record.dependencies))
            return (0,dependency_outputs/* movedOutputs */.MC)(engine, record.dependencies);
        detail ||= result?.stderr;
    }
    throw unreadable(`The dependencies of ${(0,wording/* labelOf */.Wy)(engine.unit.name)}`, detail);
}
async function probe({ engine, plan, facts, record, ephemeral }) {
    const targets = probeTargets(plan);
    if (targets.length === 0)
        return [];
    const { name } = engine.unit;
    engine.job.log.progress(`${name}: looking for changes made since the plan`);
    // A targeted plan holds old readings of all that it left out, so its probe must leave out the same.
    const narrow = record.limits.length === 0 && targets.length <= mostTargets;
    const limits = narrow ? targets.map((address) => `-target=${address}`) : record.limits;
    const again = await (0,engine_plan/* replan */.Zb)(engine, plan, ephemeral, [
        ...(facts.destroy ? ['-destroy'] : []),
        ...limits,
    ]).catch((error) => {
        if (!(error instanceof refusal/* Refusal */.P_) || error.code !== 'apply-failed')
            throw error;
        throw unreadable(`The objects of ${(0,wording/* labelOf */.Wy)(name)}`, error.detail);
    });
    const moved = movedObjects(plan, again.plan, engine.job.settings.file['reality-ignore']);
    return moved
        .flatMap((object) => onlyWhatIsRead(object, engine.unit))
        .map(({ address, gone, attributes }) => `${address}: ${gone ? missing : attributes.join(', ')}`);
}
/** An upstream may change outputs that the unit does not read, also by an apply of this very job. */
function onlyWhatIsRead(object, { links }) {
    const label = /(?:^|\.)data\.terraform_remote_state\.([\w-]+)(?:\[.*\])?$/.exec(object.address)?.[1];
    const own = links.filter((link) => link.kind === 'remote-state' && link.label === label);
    if (object.gone || own.length === 0)
        return [object];
    const attributes = object.attributes.filter((path) => {
        const output = /^outputs\.([\w-]+)/.exec(path)?.[1];
        return output === undefined || own.some(({ outputs }) => outputs?.includes(output) ?? true);
    });
    return attributes.length > 0 ? [{ ...object, attributes }] : [];
}

// EXTERNAL MODULE: ./src/changes/plan.ts + 1 modules
var changes_plan = __webpack_require__(66369);
// EXTERNAL MODULE: ./src/gate/gate.ts
var gate_gate = __webpack_require__(4512);
// EXTERNAL MODULE: ./src/secrets/collect.ts + 4 modules
var collect = __webpack_require__(72179);
;// CONCATENATED MODULE: ./src/verify/waiting.ts







/** The gate that graded the change, if any unit has to be graded again. */
async function reopenGate(units, manifest, job, idToken) {
    const sequel = units.find(({ record }) => record.sequel)?.record.sequel;
    if (!sequel)
        return undefined;
    const gate = await (0,gate_gate/* openGate */.G)(job, { idToken, waiver: sequel.waiver });
    if (gate.policySha256 === manifest.gate.policySha256)
        return gate;
    throw wrongContext('A provisional unit has to be graded again, and this job has another policy than the plan had.', 'Give both jobs the same `config`, policy, exceptions and gate settings, or use `dependents: stop`.');
}
async function openProvisionalPlan({ directory }, job) {
    const plan = (0,changes_plan/* parsePlan */.v)(await (0,promises_.readFile)((0,seal_archive/* provisionalPlanIn */.xK)(directory), 'utf8'));
    job.redactor.add((0,collect/* secretsOfPlan */.qi)(plan));
    return plan;
}
async function prepareWaiting(unit, job, restorer, slot) {
    const provisional = await openProvisionalPlan(unit, job);
    const { env, variables } = unit.sequel;
    const asPlanned = {
        ...job,
        env: { ...job.env, ...env },
        variables: new Map([...job.variables, ...Object.entries(variables)]),
    };
    const engine = await engineFor(unit, asPlanned);
    if (engine.terragrunt)
        return { ...unit, engine };
    const ephemeral = await initialiseUnit(unit, engine, restorer, slot);
    await (0,verify_ephemeral/* assertEphemeralSet */.gi)(engine, provisional, ephemeral, unit);
    return { ...unit, engine, ephemeral };
}

;// CONCATENATED MODULE: ./src/verify/preflight.ts
















/** The nine checks, in order, each for all units before the next. It fills in the outcome as it learns. */
async function preflight(job, host, restorer, outcome) {
    const { settings } = job;
    const checks = new Checklist(job.cancellation);
    const nothing = { skipped: 'nothing to apply' };
    outcome.checks = checks.rows;
    const source = await checks.run('Seal found', host.locate, () => 'it has a manifest');
    const seal = await checks.run('Hash', () => (0,seal_seal/* openSeal */.Ip)(source, settings.sha256, job.scratch.directory('seal')), () => 'the manifest and every file match');
    const { manifest } = seal;
    const maxAge = ageLimitOf(manifest, settings['max-age-minutes']);
    const own = unitsFor(seal, job);
    const planned = own.filter(({ status, archive }) => status === 'changes' || (status === 'provisional' && archive));
    await describe(outcome, seal, own, maxAge);
    outcome.notes.push(...otherEnvironments(seal, job));
    const { units, grant, ...proof } = await checks.run('Approval', async () => {
        const given = await host.approver(seal, own);
        return { ...given, units: (0,approval/* reachableUnits */.tR)((0,approval/* coveredUnits */.Q1)(planned, given), manifest.units) };
    }, ({ promise, evidence }) => (promise === 'unreviewed' ? { skipped: evidence } : evidence));
    outcome.approval = proof;
    const remaining = own.filter((unit) => unit.status !== 'no-changes' && !units.includes(unit));
    for (const unit of outcome.units.filter(({ name }) => remaining.some((left) => left.name === name))) {
        if (unit.status === 'not-started')
            unit.reasons = [
                proof.reviewed ? 'not part of the reviewed plan' : 'waits for a unit that this job does not apply',
            ];
        unit.status = 'remaining';
    }
    const claim = host.ledger && units.length > 0 ? new Claim(host.ledger, seal, units, remaining, grant) : undefined;
    await checks.run('Ledger', async () => {
        await claim?.check();
        const spent = units.find(({ archive = '' }) => seal.spent.includes(archive));
        if (spent)
            throw alreadyApplied(spent.name);
    }, () => claim
        ? 'not started before, and no later commit applied'
        : host.ledger
            ? nothing
            : { skipped: '`record` is false' });
    const assertFresh = () => checks.run('Age', () => checkAge(manifest, maxAge, Date.now()), (finding) => finding);
    await assertFresh();
    const decrypted = await checks.run('Decryption', async () => (units.length > 0 ? decryptUnits(seal, units, await host.key(), job) : []), ({ length }) => (length > 0 ? 'each plan has its SHA-256' : nothing));
    const prepared = new Map();
    await checks.run('Context', async () => {
        assertAddressed(seal, own, job);
        await checkCheckout(manifest, host.origin, (0,external_node_path_.resolve)(settings.root, manifest.units[0]?.path ?? '.'));
        const gate = await reopenGate(decrypted, manifest, job, host.idToken);
        await forEachUnit(decrypted, job, async (unit, slot) => {
            job.log.progress(`${unit.sealed.name}: initialising`);
            const { sequel } = unit.record;
            const cache = decrypted.length > 1 ? slot : undefined;
            prepared.set(unit, await (sequel && gate
                ? prepareWaiting({ ...unit, sequel, gate }, job, restorer, cache)
                : prepareUnit(unit, job, restorer, cache)));
        });
    }, () => 'same commit, engine, platform, workspace, backend and modules');
    const ready = decrypted.flatMap((unit) => prepared.get(unit) ?? []);
    await checks.run('State', () => forEachUnit(ready.filter(({ ephemeral }) => ephemeral !== undefined), job, checkState), () => (ready.length > 0 ? 'not written since the plan' : nothing));
    const probed = settings['reality-check'] === false ? [] : ready.filter((unit) => 'plan' in unit).filter(needsProbe);
    await checks.run('Reality', () => forEachUnit(probed, job, async (unit) => {
        await restorer.restore((0,seal_archive/* filesIn */.nG)(unit.directory), unit.record.files);
        await checkReality(unit);
    }), () => {
        if (settings['reality-check'] === false)
            return { skipped: '`reality-check` is false' };
        return probed.length > 0
            ? 'nothing that the plan touches has changed'
            : { skipped: 'the plan changes no existing object' };
    });
    // The checks of a large change can outlast what was left of the limit.
    await assertFresh();
    return { units: ready, claim };
}
/** The directories and the files that a unit needs while it runs. */
function placesAtApply({ record: { unit, sequel, files }, }) {
    const read = sequel?.upstreams.map(({ path }) => path) ?? [];
    // With a saved plan, only Terragrunt goes to the upstreams again.
    const own = sequel || unit.kind === 'terragrunt' ? (0,visits/* placesOf */.ek)(unit) : { uses: [unit.path] };
    return { ...own, uses: [...own.uses, ...read, ...Object.keys(files)] };
}
function forEachUnit(units, job, work) {
    const taskOf = (unit) => ({ name: unit.sealed.name, after: [], ...placesAtApply(unit) });
    return (0,pool/* runPool */.k)(units, job.settings.concurrency, taskOf, work);
}
async function describe(outcome, seal, units, maxAge) {
    const diffs = await (0,seal_seal/* diffsOf */.eP)(seal);
    const statuses = { changes: 'not-started', 'no-changes': 'no-changes', provisional: 'remaining' };
    outcome.seal = (0,manifest/* summaryOf */.YG)(seal.manifest, seal.sha256, maxAge);
    outcome.commit = seal.manifest.commit;
    outcome.gate = seal.manifest.gate;
    outcome.changes = units.some(({ status }) => status !== 'no-changes');
    outcome.units = units.map((unit) => ({
        ...(0,manifest/* outcomeOf */.sG)(unit, diffs.get(unit.name)),
        status: unit.archive ? 'not-started' : statuses[unit.status],
    }));
}

// EXTERNAL MODULE: ./src/config/text.ts
var config_text = __webpack_require__(97235);
;// CONCATENATED MODULE: ./src/workdir/restore.ts








/** Puts the files of a plan into the checkout, and afterwards puts back the ones that were there. */
class Restorer {
    root;
    #seen = new Set();
    #displaced = new Map();
    #shelf;
    constructor(root) {
        this.root = root;
    }
    async restore(source, files, only = () => true) {
        for (const [path, { sha256, mode }] of Object.entries(files)) {
            if (!only(path))
                continue;
            const target = await this.#inside(path);
            const present = await (0,promises_.lstat)(target).catch(config_text/* unlessMissing */.F2);
            const isFirst = !this.#seen.has(target);
            this.#seen.add(target);
            if (!present?.isFile() || (await (0,digest/* sha256OfFile */.V)(target)) !== sha256) {
                // The planned lock file stays afterwards, to match `.terraform`.
                if (present && isFirst && (0,external_node_path_.basename)(target) !== engine_engine/* lockFileName */.x)
                    await this.#displace(path, target);
                await (0,promises_.rm)(target, { force: true });
                await (0,promises_.mkdir)((0,external_node_path_.dirname)(target), { recursive: true });
                await (0,promises_.copyFile)((0,external_node_path_.join)(source, path), target);
            }
            await (0,promises_.chmod)(target, mode & 0o777);
        }
    }
    /** Takes files that the plan did not have out of its way. */
    async setAside(paths) {
        for (const path of paths) {
            const target = await this.#inside(path);
            if (this.#seen.has(target))
                continue;
            this.#seen.add(target);
            await this.#displace(path, target);
        }
    }
    async putBack() {
        for (const [target, aside] of this.#displaced) {
            await (0,promises_.rm)(target, { force: true });
            await move(aside, target);
        }
        this.#displaced.clear();
        const shelf = await this.#shelf;
        this.#shelf = undefined;
        if (shelf === undefined)
            return;
        await (0,promises_.rm)(shelf, { recursive: true });
        await (0,promises_.rmdir)((0,external_node_path_.dirname)(shelf)).catch(() => undefined);
    }
    // An original waits in the checkout, to survive a kill, but not beside the file: a directory is often deployed whole.
    async #displace(path, target) {
        const home = (0,external_node_path_.join)(this.root, '.tfseal');
        this.#shelf ??= (0,promises_.mkdir)(home, { recursive: true, mode: 0o700 }).then(() => (0,promises_.mkdtemp)((0,external_node_path_.join)(home, 'displaced-')));
        const aside = (0,external_node_path_.join)(await this.#shelf, path);
        await move(target, aside);
        this.#displaced.set(target, aside);
    }
    async #inside(path) {
        const target = (0,external_node_path_.resolve)(this.root, path);
        let parent = (0,external_node_path_.dirname)(target);
        while (!(0,external_node_fs_.existsSync)(parent))
            parent = (0,external_node_path_.dirname)(parent);
        const real = (0,paths/* relativeTo */.Mf)(await (0,promises_.realpath)(this.root), await (0,promises_.realpath)(parent));
        const segments = `${real ?? ''}/${path}`.toLowerCase().split(/[\\/]/);
        if (real && (0,paths/* relativeTo */.Mf)(this.root, target) === path && !segments.includes('.git'))
            return target;
        throw new refusal/* Refusal */.P_('wrong-context', `The sealed file ${path} would be restored outside the checkout's own files.`, {
            remedy: 'Remove the link that leads out of the checkout, then plan again.',
        });
    }
}
async function move(from, to) {
    await (0,promises_.mkdir)((0,external_node_path_.dirname)(to), { recursive: true });
    try {
        await (0,promises_.rename)(from, to);
    }
    catch (error) {
        if (!(error instanceof Error && 'code' in error && error.code === 'EXDEV'))
            throw error;
        await (0,promises_.cp)(from, to, { recursive: true, verbatimSymlinks: true, preserveTimestamps: true });
        await (0,promises_.rm)(from, { recursive: true });
    }
}

// EXTERNAL MODULE: ./src/changes/json.ts
var changes_json = __webpack_require__(62315);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(57697);
// EXTERNAL MODULE: ./src/engine/arguments.ts
var engine_arguments = __webpack_require__(83382);
// EXTERNAL MODULE: ./src/engine/variables.ts + 1 modules
var variables = __webpack_require__(74930);
;// CONCATENATED MODULE: ./src/engine/apply.ts





const eventSchema = schemas/* object */.Ikc({
    type: schemas/* string */.YjP(),
    '@message': schemas/* string */.YjP(),
    hook: schemas/* object */.Ikc({ resource: schemas/* object */.Ikc({ addr: schemas/* string */.YjP() }).optional(), action: schemas/* unknown */.L5J().optional() })
        .optional(),
    diagnostic: schemas/* object */.Ikc({
        severity: schemas/* string */.YjP(),
        detail: schemas/* string */.YjP().optional(),
        address: schemas/* string */.YjP().optional(),
        range: schemas/* object */.Ikc({ filename: schemas/* string */.YjP(), start: schemas/* object */.Ikc({ line: schemas/* number */.aig() }) }).optional(),
    })
        .optional(),
});
async function applyPlan(engine, planFile, plan, ephemeral) {
    // The plan holds its variables. OpenTofu fails if the environment has another value for one of them.
    const differing = Object.entries(plan.variables)
        .filter(([name, value]) => !ephemeral.includes(name) && engine.env[`TF_VAR_${name}`] !== value)
        .map(([name]) => [`TF_VAR_${name}`, undefined]);
    // An engine that reads var files at apply refuses one that the plan overrode, unless it is overridden again.
    const readsFiles = ephemeral.length > 0 || (engine.binary.tool === 'tofu' && !plan.engineVersion.startsWith('1.8.'));
    const overridden = readsFiles ? await (0,variables/* assignedInVarFiles */.oy)(engine) : [];
    const events = [];
    const run = (variables) => engine.run(['apply', '-json', ...(0,engine_arguments/* runArguments */.OL)(engine.job.settings), ...variables, planFile], {
        env: Object.fromEntries(differing),
        onLine: (line) => {
            const event = parseEvent(line);
            events.push(event);
            const verb = progressVerbs.get(event.type);
            const { resource, action } = event.hook ?? {};
            if (verb && resource)
                engine.job.log.progress(`${engine.unit.name}: ${resource.addr}: ${String(action)} ${verb}`);
        },
    });
    const result = await (0,engine_plan/* withSavedVariables */.JW)(engine, plan, ephemeral, overridden, run);
    const errors = events.filter(({ diagnostic }) => diagnostic?.severity === 'error');
    // An engine that is interrupted at the wrong moment can exit 0 and leave an incomplete state.
    const ok = result.ok && !engine.job.cancellation.requested.aborted;
    return {
        ok,
        ended: result.exitCode !== undefined,
        resources: outcomesOf(plan, events, ok),
        log: [...events.filter(({ type }) => !unlogged.has(type)).map(textOf), result.stderr].join('\n'),
        errors: [...errors.map(textOf), result.stderr].join('\n').trim(),
        valueFreeErrors: errors.map(valueFreeTextOf).join('\n').trim(),
        stateLost: errors.some((event) => stateErrors.test(event['@message'])),
    };
}
const progressVerbs = new Map([
    ['apply_progress', 'still running'],
    ['apply_complete', 'done'],
    ['apply_errored', 'failed'],
]);
const unlogged = new Set(['version', 'planned_change', 'outputs', 'apply_progress']);
function parseEvent(line) {
    try {
        return eventSchema.parse(JSON.parse(line));
    }
    catch {
        // When it can save the state nowhere, the engine prints it. No line that is not an event is kept.
        return { type: 'outputs', '@message': '' };
    }
}
function textOf({ '@message': message, diagnostic }) {
    if (!diagnostic)
        return message;
    const { address, range, detail } = diagnostic;
    const place = [
        address && `with ${address}`,
        range && `on ${range.filename} line ${range.start.line}`,
    ].filter(Boolean);
    return [message, place.length > 0 && `  ${place.join(', ')}`, detail, '']
        .filter((part) => typeof part === 'string')
        .join('\n');
}
const stateErrors = /^Error: Failed to (save|persist|serialize) state/;
/** A provider puts the values of a failed request even in the headline. */
function valueFreeTextOf(event) {
    const { address, range } = event.diagnostic ?? {};
    const place = address ?? (range && `${range.filename} line ${range.start.line}`);
    return place ? `Error: ${place} failed.` : textOf(event);
}
/** The engine has no event for a resource that it skipped, so those come from the plan. */
function outcomesOf(plan, events, ok) {
    const steps = new Map();
    for (const { type, hook, diagnostic } of events) {
        const address = hook?.resource?.addr ?? diagnostic?.address;
        if (!address)
            continue;
        const step = steps.get(address) ?? { started: 0, done: 0, failed: false };
        if (type === 'apply_start')
            step.started += 1;
        if (type === 'apply_complete')
            step.done += 1;
        if (type === 'apply_errored' || diagnostic?.severity === 'error')
            step.failed = true;
        steps.set(address, step);
    }
    return (0,counts/* plannedChanges */.II)(plan).map(({ address, action }) => {
        const step = steps.get(address);
        if (ok)
            return { address, action, status: 'applied' };
        if (!step || (step.started === 0 && !step.failed))
            return { address, action, status: 'not-started' };
        // A replacement is two steps, and one that stopped half-way has failed.
        const complete = !step.failed && step.done >= Math.max(step.started, action === 'replace' ? 2 : 1);
        return { address, action, status: complete ? 'applied' : 'failed' };
    });
}

;// CONCATENATED MODULE: ./src/engine/apply-failure.ts




/** Why an apply failed, and how its state stands. `state` is missing if it could not be read. */
function applyFailure(engine, applied, state) {
    const name = (0,wording/* labelOf */.Wy)(engine.unit.name);
    const unlock = `If the state is still locked, make sure that no run is alive, and run \`${engine.binary.tool} force-unlock\` in the unit's directory.`;
    const goOn = 'Make a new plan, which shows what is left; this one cannot be applied again.';
    const cancelled = engine.job.cancellation.requested.aborted;
    if (!applied.ended) {
        const cause = cancelled
            ? `The run was cancelled, and the engine did not stop in ${name} in time.`
            : `The engine was killed in ${name}.`;
        return new refusal/* Refusal */.P_(cancelled ? 'cancelled' : 'apply-failed', `${cause} The state may lack what was being changed.`, {
            remedy: `${unlock} Import any object that exists but is not in the state. ${goOn}`,
        });
    }
    if (cancelled) {
        const lost = state === undefined ? [] : missingFrom(state, applied);
        const saved = !applied.stateLost && lost.length === 0;
        return new refusal/* Refusal */.P_('cancelled', `The run was cancelled while ${name} was applied. The engine stopped ${saved ? 'and saved the state' : 'without saving all that it did'}.`, {
            remedy: saved ? goOn : `Import any object that exists but is not in the state. ${goOn}`,
            detail: lost.map((address) => `${address} is not in the state`).join('\n') || undefined,
        });
    }
    const nothingRan = applied.resources.every(({ status }) => status === 'not-started');
    const failure = (0,engine_failure/* engineFailure */.FR)(engine, 'apply', state !== undefined || nothingRan ? applied.errors : applied.valueFreeErrors, 'apply-failed');
    if (failure.code !== 'apply-failed')
        return failure;
    const standing = applied.stateLost
        ? 'The state may lack what was applied: import any object that exists but is not in it.'
        : nothingRan
            ? 'No resource of this unit was changed.'
            : 'What was applied stays applied, and is in the state.';
    return new refusal/* Refusal */.P_('apply-failed', failure.message, {
        remedy: `${standing} Correct the cause. ${goOn}`,
        detail: failure.detail,
    });
}
/** The objects that the engine says it created, and that the state does not hold. */
function missingFrom(state, { resources }) {
    const addressesIn = (module) => [
        ...(0,changes_json/* itemsOf */.S3)((0,changes_json/* child */.jf)(module, 'resources')).map((resource) => (0,changes_json/* child */.jf)(resource, 'address')),
        ...(0,changes_json/* itemsOf */.S3)((0,changes_json/* child */.jf)(module, 'child_modules')).flatMap(addressesIn),
    ];
    const held = new Set(addressesIn((0,changes_json/* child */.jf)((0,changes_json/* child */.jf)((0,changes_json/* parseJson */.qF)(state), 'values'), 'root_module')));
    return resources
        .filter(({ address, action, status }) => action === 'create' && status === 'applied' && !held.has(address))
        .map(({ address }) => address);
}

// EXTERNAL MODULE: ./src/engine/hooks.ts
var hooks = __webpack_require__(3074);
;// CONCATENATED MODULE: ./src/flows/rescue.ts







/** If the engine could not store its state and left it on disk, encrypts and keeps it, and returns the failure. */
async function rescueState({ engine, record, sealed }, host, outcome, { startedAt, valueFreeErrors: detail }) {
    const path = (0,external_node_path_.join)(engine.dir, 'errored.tfstate');
    const info = await (0,promises_.stat)(path).catch(config_text/* unlessMissing */.F2);
    if (!info || info.mtimeMs < startedAt - 2000)
        return undefined;
    const state = await (0,promises_.readFile)(path);
    engine.job.redactor.add((0,collect/* secretsOfState */.CQ)(state.toString('utf8')));
    const key = await host.key();
    const encrypted = await (0,keys.encrypterFor)('passphrase' in key ? key : record).encrypt(state);
    const cause = `${(0,wording/* labelOf */.Wy)(sealed.name)} was changed, but the backend did not take its new state.`;
    const code = engine.job.cancellation.requested.aborted ? 'cancelled' : 'apply-failed';
    let kept;
    try {
        kept = await host.rescue(sealed.id, encrypted);
    }
    catch (error) {
        return new refusal/* Refusal */.P_(code, `${cause} The only copy is ${path}, in clear: ${(0,refusal/* toFailure */.w2)(error).message}`, {
            remedy: `Save that file now, and push it with \`${engine.binary.tool} state push\` before anything else is planned.`,
            detail,
        });
    }
    await (0,promises_.rm)(path);
    const { tool } = engine.binary;
    const workspace = record.unit.workspace ? `, in the workspace ${record.unit.workspace}` : '';
    outcome.nextSteps.push({
        text: `Repair the access to the backend of ${(0,wording/* labelOf */.Wy)(sealed.name)}. Do not plan it before its state is pushed.`,
    }, ...(kept.fetch ? [{ text: 'Download the encrypted state.', command: kept.fetch }] : []), {
        text: 'Decrypt it with the key of the apply.',
        command: `tfseal decrypt ${kept.file} --out errored.tfstate`,
    }, {
        text: `Push it from the unit's initialised directory${workspace}, then delete the file. If the state is still locked, run \`${tool} force-unlock\` first.`,
        command: `${tool} state push errored.tfstate`,
    });
    return new refusal/* Refusal */.P_(code, `${cause} That state is kept, encrypted, in ${kept.where}.`, {
        remedy: 'Push it by the steps in this report before you plan again, or the new objects will be created twice.',
        detail,
    });
}

;// CONCATENATED MODULE: ./src/flows/apply-unit.ts











async function applyUnit(unit, { report, outcome, host, restorer, recheck, halt }) {
    const { engine, facts, plan, record, directory } = unit;
    const { job } = engine;
    const restore = () => restorer.restore((0,seal_archive/* filesIn */.nG)(directory), record.files);
    await restore();
    if (recheck)
        await checkReality(unit, { again: true }).finally(restore);
    job.cancellation.assertRunning();
    if (halt.signal.aborted)
        return;
    report.status = 'failed';
    await (0,hooks/* runHook */.D)(engine, facts.destroy ? 'before-destroy' : 'before-apply');
    await restore();
    job.log.progress(`${report.name}: applying`);
    const startedAt = Date.now();
    const applied = await applyPlan(engine, (0,seal_archive/* planFileIn */.pl)(directory), plan, unit.ephemeral);
    report.resources = applied.resources;
    if (!applied.ok)
        halt.abort();
    const rescued = applied.ok ? undefined : await rescueState(unit, host, outcome, { ...applied, startedAt });
    // Until the new state is read, a secret that the apply generated looks like any other text.
    const state = applied.ended && !rescued && !applied.stateLost
        ? await (0,engine_plan/* showState */.bd)(engine, { finishing: true }).catch(() => undefined)
        : undefined;
    job.log.hold(`${report.name}: apply`, state === undefined ? withheld : applied.log);
    if (!applied.ok)
        throw rescued ?? applyFailure(engine, applied, state);
    if (state === undefined) {
        outcome.notes.push({
            level: 'warning',
            message: `The new state of ${(0,wording/* labelOf */.Wy)(report.name)} cannot be read, so its outputs and log are left out.`,
        });
    }
    else {
        report.outputs = publicOutputs(state);
    }
    await (0,hooks/* runHook */.D)(engine, facts.destroy ? 'after-destroy' : 'after-apply');
    if (job.settings.verify)
        await verifyConverged(unit);
    report.status = 'applied';
    job.log.progress(`${report.name}: applied`);
}
const withheld = 'The log is withheld: the new state cannot be read, so the secrets in it are not known.';
function publicOutputs(state) {
    const outputs = (0,changes_json/* entriesOf */.Mc)((0,changes_json/* child */.jf)((0,changes_json/* child */.jf)((0,changes_json/* parseJson */.qF)(state), 'values'), 'outputs'));
    return Object.fromEntries(outputs
        .filter(([, output]) => (0,changes_json/* child */.jf)(output, 'sensitive') === false)
        .map(([name, output]) => [name, (0,changes_json/* child */.jf)(output, 'value') ?? null]));
}
async function verifyConverged({ engine, plan, facts, record, ephemeral }) {
    const name = (0,wording/* labelOf */.Wy)(engine.unit.name);
    engine.job.log.progress(`${name}: verifying`);
    const mode = facts.destroy ? ['-destroy'] : record.refreshOnly ? ['-refresh-only'] : [];
    const limits = record.limits.filter((arg) => !arg.startsWith('-invoke='));
    // Planned again, an invocation would be planned again.
    if (limits.length < record.limits.length)
        return;
    const again = await (0,engine_plan/* replan */.Zb)(engine, plan, ephemeral, [...mode, ...limits]).catch((error) => {
        if (!(error instanceof refusal/* Refusal */.P_) || error.code !== 'apply-failed')
            throw error;
        throw new refusal/* Refusal */.P_('not-converged', `${name} was applied, but cannot be planned again.`, {
            remedy: 'Correct what the engine reports, then plan again.',
            detail: error.detail,
        });
    });
    if (!(0,counts/* hasChanges */.ik)(again.plan, record))
        return;
    throw new refusal/* Refusal */.P_('not-converged', `${name} was applied, but a new plan still has changes.`, {
        remedy: 'Look for a value that changes on every run, or that the provider writes in another form.',
        detail: (0,counts/* plannedChanges */.II)(again.plan)
            .map(({ address, action }) => `${action} ${address}`)
            .join('\n') || again.text,
    });
}

// EXTERNAL MODULE: ./src/flows/conclude.ts
var conclude = __webpack_require__(93372);
;// CONCATENATED MODULE: ./src/changes/matcher.ts
/** Compares text that holds mocks with real text. */
function matcherOf(replacements) {
    // The longest first, so that a mock is not taken for another that it holds.
    const mocks = [...replacements]
        .flatMap(([mock, reals]) => ([...reals].some((real) => real !== mock) ? mock : []))
        .sort((a, b) => b.length - a.length);
    const pattern = new RegExp(`(${mocks.map((mock) => mock.replace(/[^\w]/g, '\\$&')).join('|')})`);
    const holdsMock = (text) => mocks.length > 0 && pattern.test(text);
    const fits = (mocked, real) => {
        if (mocked === real || !holdsMock(mocked))
            return mocked === real;
        let ends = [0];
        for (const [index, piece] of mocked.split(pattern).entries()) {
            const texts = index % 2 === 0 ? [piece] : [...(replacements.get(piece) ?? [])];
            const after = (at) => texts.flatMap((text) => (real.startsWith(text, at) ? at + text.length : []));
            ends = [...new Set(ends.flatMap(after))];
        }
        return ends.includes(real.length);
    };
    /** The real key that a reviewed one stands for, other than those that were reviewed as they are. */
    const keyFor = (mocked, real, reviewed) => {
        if (real.has(mocked) || !holdsMock(mocked))
            return mocked;
        return [...real.keys()].find((key) => !reviewed.has(key) && fits(mocked, key)) ?? mocked;
    };
    return { holdsMock, fits, keyFor };
}

// EXTERNAL MODULE: ./src/changes/touched.ts
var changes_touched = __webpack_require__(14223);
;// CONCATENATED MODULE: ./src/changes/equivalence.ts





/** Pairs the strings of a mock with those at the same place in the real value. */
function pairUp(mock, real, into) {
    const text = typeof real === 'number' ? String(real) : real;
    if (typeof mock === 'string' && typeof text === 'string' && mock !== '')
        into.set(mock, (into.get(mock) ?? new Set()).add(text));
    const members = Array.isArray(mock) ? [...mock.entries()] : (0,changes_json/* entriesOf */.Mc)(mock);
    for (const [key, member] of members)
        pairUp(member, (0,changes_json/* child */.jf)(real, key), into);
}
/** Where a true plan departs from a provisional one with real values in place of its mocks. It names no value. */
function departures(provisional, real, known) {
    const replacements = new Map(known);
    if (provisional.timestamp && real.timestamp)
        replacements.set(provisional.timestamp, new Set([real.timestamp]));
    const matcher = matcherOf(replacements);
    const verbatim = matcherOf(new Map());
    const reviewed = entriesIn(provisional);
    const actual = entriesIn(real);
    const found = [];
    for (const [mocked, expected] of reviewed) {
        const address = matcher.keyFor(mocked, actual, reviewed);
        const entry = actual.get(address);
        actual.delete(address);
        if (entry?.action !== expected.action) {
            found.push(`${address}: reviewed as ${expected.action}, and now ${entry?.action ?? 'not planned'}`);
            continue;
        }
        const sides = [entry, expected].flatMap(({ before, after, sensitive }) => sensitive.flatMap((marks) => [before, after].map((value) => ({ value, marks }))));
        const named = (paths) => (0,values/* namePaths */.ko)(paths, sides).filter(Boolean).join(', ') || 'its value';
        const touched = expected.touched && entry.touched && [...expected.touched, ...entry.touched];
        const moved = mismatches((0,changes_touched/* only */.j)(expected.before, touched), (0,changes_touched/* only */.j)(entry.before, touched), verbatim, []);
        const changed = mismatches((0,changes_touched/* only */.j)(expected.after, touched), (0,changes_touched/* only */.j)(entry.after, touched), matcher, []);
        if (moved.length > 0)
            found.push(`${address}: changed since the review in ${named(moved)}`);
        else if (changed.length > 0)
            found.push(`${address}: differs in ${named(changed)}`);
    }
    for (const [address, { action }] of actual)
        found.push(`${address}: not reviewed, and now ${action}`);
    return found;
}
function entriesIn(plan) {
    const resource = (change, deferred) => [
        change.address + (change.deposed ? ` (deposed ${change.deposed})` : ''),
        {
            action: [
                ...(deferred ? ['deferred'] : []),
                ...change.steps,
                ...(change.importing ? ['import'] : []),
                ...(change.previousAddress ? [`move from ${change.previousAddress}`] : []),
            ].join(', '),
            before: change.before,
            after: withUnknown(change.after, change.afterUnknown),
            sensitive: [change.beforeSensitive, change.afterSensitive],
            touched: (0,changes_touched/* touchedAttributes */.a)(change),
        },
    ];
    return new Map([
        ...(0,counts/* changedResources */.IR)(plan).map((change) => resource(change, false)),
        ...plan.deferred.map((change) => resource(change, true)),
        ...plan.invocations.map(({ address, triggeredBy, values, unknown, sensitive }) => [
            address + (triggeredBy ? ` by ${triggeredBy}` : ''),
            { action: 'invoke', before: null, after: withUnknown(values, unknown), sensitive: [sensitive] },
        ]),
        ...plan.outputs
            .filter(({ action }) => action !== 'no-op')
            .map(({ name, action, before, after, unknown, sensitive }) => [
            `output.${name}`,
            { action, before, after: withUnknown(after, unknown), sensitive: [sensitive] },
        ]),
    ]);
}
function withUnknown(value, unknown) {
    if (unknown === true)
        return '\0unknown\0';
    const part = (key) => withUnknown((0,changes_json/* child */.jf)(value, key), (0,values/* markAt */.Hf)(unknown, key));
    if (Array.isArray(value))
        return value.map((_, index) => part(index));
    if ((0,changes_json/* isObject */.Gv)(value))
        return Object.fromEntries((0,changes_json/* keysOf */.YD)(value, unknown).map((key) => [key, part(key)]));
    return value ?? null;
}
function mismatches(expected, actual, matcher, path) {
    if (typeof expected === 'string')
        return typeof actual === 'string' && matcher.fits(expected, actual) ? [] : [path];
    if (Array.isArray(expected) && Array.isArray(actual)) {
        if (expected.length !== actual.length)
            return [path];
        const inOrder = expected.flatMap((item, at) => mismatches(item, actual[at] ?? null, matcher, [...path, at]));
        if (inOrder.length === 0)
            return [];
        // A set is printed in the order of its values, so an item that holds a mock may move. The others may not.
        const holdsMock = (item) => textsIn(item).some(matcher.holdsMock);
        const left = [...actual];
        for (const item of expected.filter(holdsMock)) {
            const at = left.findIndex((other) => mismatches(item, other, matcher, []).length === 0);
            if (at < 0)
                return inOrder;
            left.splice(at, 1);
        }
        const fixed = expected.filter((item) => !holdsMock(item));
        return (0,changes_json/* stringifyJson */.sd)(fixed) === (0,changes_json/* stringifyJson */.sd)(left) ? [] : inOrder;
    }
    if (!(0,changes_json/* isObject */.Gv)(expected) || !(0,changes_json/* isObject */.Gv)(actual))
        return (0,changes_json/* stringifyJson */.sd)(expected) === (0,changes_json/* stringifyJson */.sd)(actual) ? [] : [path];
    const written = new Set(Object.keys(expected));
    const extra = new Set(Object.keys(actual));
    const found = Object.entries(expected).flatMap(([mocked, member]) => {
        const key = matcher.keyFor(mocked, extra, written);
        return extra.delete(key)
            ? mismatches(member, (0,changes_json/* child */.jf)(actual, key) ?? null, matcher, [...path, key])
            : [[...path, key]];
    });
    return [...found, ...[...extra].map((key) => [...path, key])];
}
function textsIn(value) {
    if (typeof value === 'string')
        return [value];
    if (Array.isArray(value))
        return value.flatMap(textsIn);
    return (0,changes_json/* entriesOf */.Mc)(value).flatMap(([key, item]) => [key, ...textsIn(item)]);
}

// EXTERNAL MODULE: ./src/flows/missing-outputs.ts
var missing_outputs = __webpack_require__(52170);
// EXTERNAL MODULE: ./src/flows/upstreams.ts
var upstreams = __webpack_require__(87867);
;// CONCATENATED MODULE: ./src/flows/continue-unit.ts

















/** Makes the true plan of a provisional unit, and returns it if it may be applied. Nothing, if it changes nothing. */
async function continueUnit(unit, report, { outcome, restorer, engines, replacements }, slot) {
    const { engine, sequel, directory, record, gate } = unit;
    const { job } = engine;
    const name = (0,wording/* labelOf */.Wy)(report.name);
    const provisional = await openProvisionalPlan(unit, job);
    job.log.progress(`${report.name}: planning with real outputs`);
    const ephemeral = unit.ephemeral ?? (await initialiseUnit(unit, engine, restorer, slot));
    engines.set(report.name, engine);
    await checkState(unit);
    const others = new upstreams/* Upstreams */.j(sequel.upstreams.filter((other) => !engines.has(other.name)), engine.binary, job);
    await others.learnSecrets(engine.unit, slot);
    for (const upstream of new Set(sequel.mocks.map((mock) => mock.upstream))) {
        const real = await engines.get(upstream)?.outputs();
        for (const { output, json } of sequel.mocks.filter((mock) => mock.upstream === upstream))
            pairUp((0,changes_json/* parseJson */.qF)(json), real?.get(output)?.value, replacements);
    }
    await restorer.restore((0,seal_archive/* filesIn */.nG)(directory), record.files);
    const started = (0,carry/* fileClock */.Ho)(engine);
    const planFile = (0,seal_archive/* planFileIn */.pl)(directory);
    const { plan, text } = await planTruly(unit, provisional, ephemeral, planFile);
    Object.assign(report, { diff: text, counts: (0,counts/* countChanges */.xS)(plan), planSha256: await (0,digest/* sha256OfFile */.V)(planFile) });
    if (!(0,counts/* hasChanges */.ik)(plan, record))
        return undefined;
    const findings = await gate.grade({
        unit: report.name,
        plan,
        locate: { root: job.settings.root, dir: engine.unit.assembly?.source ?? engine.dir },
    });
    const denial = (0,gate_gate/* verdictOf */.V)(findings);
    const kept = outcome.gate.findings.filter((finding) => finding.unit !== report.name);
    outcome.gate = { allowed: outcome.gate.allowed && !denial, findings: [...kept, ...findings] };
    if (denial)
        throw new refusal/* Refusal */.P_('denied', `With real outputs, ${name} breaks policy. ${denial.message}`, denial);
    const places = [
        [sequel.dir, new Set([engine.dir])],
        [sequel.root, new Set([job.settings.root])],
    ];
    const found = departures(provisional, plan, new Map([...replacements, ...places]));
    const whole = (0,changes_json/* stringifyJson */.sd)(plan.raw);
    if (sequel.tokens.some((token) => whole.includes(token)))
        found.push('a mock is still in the true plan');
    found.push(...unanswered(unit));
    if (found.length > 0) {
        throw new refusal/* Refusal */.P_('needs-review', `The true plan of ${name} is not equivalent to its provisional plan.`, {
            remedy: 'Its upstreams stay applied. Start a new run, which plans it with their real outputs, and review that plan.',
            detail: found.join('\n'),
        });
    }
    // From here on, the files that belong to the plan are the true plan's.
    await (0,promises_.rm)((0,seal_archive/* filesIn */.nG)(directory), { recursive: true, force: true });
    const timeline = { started, initialised: started };
    const { files } = await (0,carry/* stageFiles */.Iz)(engine, plan, await (0,modules/* installedModules */.c8)(engine), timeline, (0,seal_archive/* filesIn */.nG)(directory));
    if (outcome.approval?.promise === 'exact')
        outcome.approval.promise = 'equivalent';
    report.reasons.push('planned again with real outputs, and equivalent to the provisional plan');
    return { ...unit, record: { ...record, files }, plan, ephemeral };
}
/** Terragrunt falls back on the user's mocks, which hold no token, for outputs that are still not there. */
function unanswered({ engine: { unit, terragrunt }, sequel }) {
    return [...(terragrunt?.dependencies ?? [])].flatMap(([directory, readings]) => {
        const pathOf = (name) => sequel.upstreams.find((other) => other.name === name)?.path ?? name;
        const links = unit.links.filter(({ upstream }) => pathOf(upstream) === directory);
        if (links.length > 0 && links.every(({ outputs }) => outputs?.length === 0))
            return [];
        return readings.some(({ outputs: real }) => real.size === 0 || links.some((link) => (0,missing_outputs/* mockedIn */.h)(link, real).length > 0))
            ? [`${directory} still lacks outputs, so a mock would be applied`]
            : [];
    });
}
async function planTruly({ engine, sequel }, provisional, ephemeral, planFile) {
    // Terragrunt hands mocks to the engine as variables, so those of the provisional plan must not be used again.
    if (engine.terragrunt)
        return (0,engine_plan/* makePlan */.Cs)(engine, planFile, [...(await (0,engine_plan/* variableArguments */.rs)(engine)), ...sequel.args]);
    const args = sequel.args.filter((arg) => !/^-var(-file)?=/.test(arg));
    return (0,engine_plan/* withSavedVariables */.JW)(engine, provisional, ephemeral, Object.keys(provisional.variables), (variables) => (0,engine_plan/* makePlan */.Cs)(engine, planFile, [...variables, ...args]));
}

;// CONCATENATED MODULE: ./src/flows/apply.ts









function applySeal(job, host) {
    return (0,conclude/* conclude */.Ep)('apply', job, async (outcome) => {
        outcome.environment = job.settings.environment;
        const restorer = new Restorer(job.settings.root);
        try {
            const checkedAt = Date.now();
            const { units, claim } = await preflight(job, host, restorer, outcome);
            job.cancellation.assertRunning();
            try {
                if (claim)
                    await job.cancellation.whileTimeLasts(claim.take());
                const continuation = { outcome, restorer, engines: new Map(), replacements: new Map() };
                await applyInOrder(units, job, outcome, async (unit, report, halt, slot) => {
                    const turn = { report, outcome, host, restorer, halt };
                    if (!('plan' in unit)) {
                        const ready = await continueUnit(unit, report, continuation, slot);
                        if (ready)
                            await applyUnit(ready, { ...turn, recheck: false });
                        else
                            report.status = 'no-changes';
                        return;
                    }
                    const recheck = job.settings['reality-check'] !== false && needsProbe(unit) && isOverdue(checkedAt);
                    await applyUnit(unit, { ...turn, recheck });
                    continuation.engines.set(report.name, unit.engine);
                });
            }
            finally {
                await Promise.all(units.map(({ directory }) => (0,promises_.rm)(directory, { recursive: true, force: true })));
                if (claim)
                    await recordOutcome(claim, job, outcome);
            }
        }
        finally {
            await restorer.putBack();
        }
        outcome.error = (0,conclude/* firstFailure */.fx)(outcome);
        if (outcome.error)
            return;
        if (outcome.units.some(({ status }) => status === 'not-started'))
            job.cancellation.assertRunning();
        if (outcome.units.some(({ status }) => status === 'remaining')) {
            outcome.nextSteps.push({
                text: 'Start a new run for the remaining units: run the workflow again, or `tfseal plan`. It plans them with real outputs, for a review of their own.',
            });
        }
    });
}
const realityHoldsMs = 5 * 60_000;
const isOverdue = (checkedAt) => Date.now() - checkedAt > realityHoldsMs;
async function applyInOrder(units, job, outcome, apply) {
    const destroying = units.some(({ facts }) => facts.destroy);
    const taskOf = (unit) => {
        const { name, dependsOn } = unit.sealed;
        const dependents = () => units.filter(({ sealed }) => sealed.dependsOn.includes(name)).map(({ sealed }) => sealed.name);
        return { name, after: destroying ? dependents() : dependsOn, ...placesAtApply(unit) };
    };
    const halt = new AbortController();
    await (0,pool/* runPool */.k)(destroying ? units.toReversed() : units, job.settings.concurrency, taskOf, async (unit, slot) => {
        const report = outcome.units.find(({ name }) => name === unit.sealed.name);
        if (!report || halt.signal.aborted || job.cancellation.requested.aborted)
            return;
        try {
            await apply(unit, report, halt, slot);
        }
        catch (error) {
            halt.abort();
            report.error = (0,conclude/* failureOf */.g5)(error, job);
        }
    });
}
async function recordOutcome(claim, { cancellation }, outcome) {
    const statuses = new Map(outcome.units.flatMap(({ name, status }) => status === 'applied' || status === 'failed' ? [[name, status]] : []));
    // A provisional unit can turn out to be up to date.
    const unchanged = new Set(outcome.units.flatMap(({ name, status }) => (status === 'no-changes' ? name : [])));
    try {
        await cancellation.whileTimeLasts(claim.close((name) => statuses.get(name) ?? (unchanged.has(name) ? 'applied' : 'not-started')));
    }
    catch (error) {
        if (statuses.size === 0)
            return;
        const message = `The ledger lacks the outcome, so these units will be planned again. ${(0,refusal/* toFailure */.w2)(error).message}`;
        outcome.notes.push({ level: 'warning', message });
    }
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


/***/ }),

/***/ 78453:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   assertRecipients: () => (/* binding */ assertRecipients),
/* harmony export */   decrypterFor: () => (/* binding */ decrypterFor),
/* harmony export */   encrypterFor: () => (/* binding */ encrypterFor),
/* harmony export */   generateKeyPair: () => (/* binding */ generateKeyPair),
/* harmony export */   openingIdentities: () => (/* binding */ openingIdentities),
/* harmony export */   parseKey: () => (/* binding */ parseKey),
/* harmony export */   sealingKeys: () => (/* binding */ sealingKeys)
/* harmony export */ });
/* harmony import */ var age_encryption__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98507);
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23791);


const shortestPassphrase = 20;
const invalid = (cause, remedy) => new _refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_('invalid-input', cause, { remedy });
/** Takes a key as people store it: alone, or as the whole file that `age-keygen` writes. */
async function parseKey(text, redactor) {
    const key = text.replace(/^\uFEFF/, '').trim();
    if (key === '')
        throw invalid('The key is empty.', 'Give the private key that `tfseal keygen` made.');
    const identities = key.match(/AGE-SECRET-KEY-[\w-]*/gi)?.map((identity) => identity.toUpperCase());
    redactor.add(identities ?? (/^age1/.test(key) ? [] : [key]));
    if (identities) {
        const recipients = await Promise.all(identities.map((identity) => (0,age_encryption__WEBPACK_IMPORTED_MODULE_0__/* .identityToRecipient */ .RE)(identity))).catch(() => {
            throw invalid('The key starts like an age identity, but is damaged or cut short.', 'Store the whole key again.');
        });
        return { identities, recipients };
    }
    // A public key that passed for a passphrase would let anyone open the plan.
    if (/\bage1[a-z\d]{50,}/i.test(key)) {
        throw invalid('The key is a public age key.', 'Give that as `recipients`. The key starts with AGE-SECRET-KEY-.');
    }
    if (/^(-----BEGIN|AGE-PLUGIN-|ssh-)/.test(key)) {
        throw invalid('The key is an SSH, PEM or age plugin key.', 'Make a plain age key with `tfseal keygen`.');
    }
    if (/^\$\{\{.*\}\}$/.test(key)) {
        throw invalid('The key is a workflow expression that was not expanded.', 'Give the secret itself.');
    }
    if (Array.from(key).length < shortestPassphrase) {
        throw invalid(`The key is no age identity, and a passphrase needs at least ${shortestPassphrase} characters.`, 'Make a key pair with `tfseal keygen`, or choose a longer passphrase.');
    }
    return { passphrase: key };
}
function assertRecipients(recipients, redactor) {
    for (const [index, recipient] of recipients.entries()) {
        if (/AGE-SECRET-KEY-/i.test(recipient)) {
            redactor.add([recipient]);
            throw invalid('A private key was given as a recipient.', 'Give the public key (age1…) instead. If the private key was stored in clear, make a new pair.');
        }
        try {
            new age_encryption__WEBPACK_IMPORTED_MODULE_0__/* .Encrypter */ .T7().addRecipient(recipient);
        }
        catch {
            throw invalid(`Recipient ${index + 1} is not a public age key.`, 'Copy the whole `age1…` line from `tfseal keygen`.');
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
        throw new _refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_('decrypt-failed', 'The key is a passphrase, but the plan was encrypted to public keys.', {
            remedy: 'Give the private key (AGE-SECRET-KEY-…) that belongs to one of the recipients.',
        });
    }
    try {
        return [(await decrypterFor(key).decrypt(wrappedKey, 'text')).trim()];
    }
    catch {
        throw new _refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_('decrypt-failed', 'The passphrase is not the one that the plan was sealed with.', {
            remedy: 'Give plan and apply the same passphrase. If it was changed since the plan, plan again.',
        });
    }
}


/***/ }),

/***/ 30728:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   packUnit: () => (/* binding */ packUnit),
/* harmony export */   unpackUnit: () => (/* binding */ unpackUnit)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57075);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_stream__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46466);
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_stream_promises__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var tar__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(98697);
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(23791);
/* harmony import */ var _archive_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(32807);
/* harmony import */ var _keys_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(78453);









/** Packs a directory that holds a plan and `files/`, with no clear copy of the archive on disk. */
async function packUnit(directory, record, target) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(directory, 'unit.json'), JSON.stringify(record, null, 2));
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(target), { recursive: true });
    const tar = (0,tar__WEBPACK_IMPORTED_MODULE_5__/* .create */ .vt)({ cwd: directory, portable: true, strict: true }, ['.']);
    const encrypted = await (0,_keys_js__WEBPACK_IMPORTED_MODULE_8__.encrypterFor)(record).encrypt(node_stream__WEBPACK_IMPORTED_MODULE_3__.Readable.toWeb(node_stream__WEBPACK_IMPORTED_MODULE_3__.Readable.from(tar, { objectMode: false })));
    await (0,node_stream_promises__WEBPACK_IMPORTED_MODULE_4__.pipeline)(encrypted, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createWriteStream)(target));
}
async function unpackUnit(name, source, identities, directory) {
    try {
        const clear = await (0,_keys_js__WEBPACK_IMPORTED_MODULE_8__.decrypterFor)({ identities }).decrypt(node_stream__WEBPACK_IMPORTED_MODULE_3__.Readable.toWeb((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(source)));
        const tar = (0,tar__WEBPACK_IMPORTED_MODULE_5__/* .extract */ .o6)({
            cwd: directory,
            strict: true,
            preserveOwner: false,
            sync: true,
            filter: (_path, entry) => 'type' in entry && ['File', 'Directory'].includes(entry.type),
        });
        for await (const chunk of clear)
            tar.write(Buffer.from(chunk));
        tar.end();
        return _archive_js__WEBPACK_IMPORTED_MODULE_7__/* .recordSchema */ .fi.parse(JSON.parse(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(directory, 'unit.json'), 'utf8')));
    }
    catch (error) {
        if (error instanceof Error && 'syscall' in error && !('code' in error && error.code === 'ENOENT'))
            throw error;
        const wrongKey = error instanceof Error && error.message.includes('no identity matched');
        throw new _refusal_js__WEBPACK_IMPORTED_MODULE_6__/* .Refusal */ .P_('decrypt-failed', wrongKey ? `The key does not open the plan of ${name}.` : `The archive of ${name} is damaged.`, {
            remedy: wrongKey
                ? 'Give the private key that belongs to a recipient of this unit, or the passphrase that sealed it. After a rotation, plan again.'
                : 'Plan again.',
        });
    }
}


/***/ })

};
