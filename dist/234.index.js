export const id = 234;
export const ids = [234];
export const modules = {

/***/ 13841:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ coveredUnits),
/* harmony export */   i: () => (/* binding */ checkApproval)
/* harmony export */ });
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36069);
/* harmony import */ var _base_way_out_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40611);
/* harmony import */ var _base_wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40697);
/* harmony import */ var _seal_addressee_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11879);
/* harmony import */ var _seal_review_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(98981);





const isApproved = Symbol();
/**
 * Proves that a person approved these very plans, or earlier ones that do the same. The host's approver knows how.
 * Under `approval: none` it proves nothing, and says so.
 */
async function checkApproval(allowed, host) {
    const { seal, own } = allowed;
    const proof = await host.approver(seal, own);
    const sealed = own.filter(({ status, archive }) => status === 'changes' || (archive && host.standIn));
    const units = (0,_seal_addressee_js__WEBPACK_IMPORTED_MODULE_2__/* .reachableUnits */ .tR)(coveredUnits(sealed, proof), seal.manifest.units);
    const remaining = own.filter((unit) => unit.status !== 'no-changes' && !units.includes(unit));
    host.emit({ kind: 'approved', proof, remaining });
    const finding = proof.promise === 'unreviewed' ? { skipped: proof.evidence } : proof.evidence;
    const { grant, pulls, approversOf, laterCommit } = proof;
    return {
        ...allowed,
        [isApproved]: true,
        units,
        remaining,
        grant,
        pulls,
        approvers: proof.approver?.split(', '),
        approversOf,
        laterCommit,
        finding,
    };
}
/**
 * The units that the proof covers: all, but for those that it has `held`, or that are missing from what was
 * `reviewed` of an earlier plan. A unit whose turn comes after an uncovered one is left out as well.
 */
function coveredUnits(units, { reviewed, held }) {
    const differences = units.flatMap(({ id, name, plan }) => {
        const earlier = reviewed?.get(id);
        return earlier && plan
            ? (0,_seal_review_js__WEBPACK_IMPORTED_MODULE_3__/* .differencesFrom */ .Jh)(earlier, plan.review).map((text) => `${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .labelOf */ .Wy)(name)}: ${text}`)
            : [];
    });
    if (differences.length > 0) {
        throw new _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_('needs-review', 'The fresh plan does not do the same as the one that was reviewed.', {
            ...(0,_base_way_out_js__WEBPACK_IMPORTED_MODULE_1__/* .approveByHash */ .L)(),
            detail: differences.join('\n'),
        });
    }
    const destroying = units.some(({ plan }) => plan?.destroy);
    const follows = (unit, other) => destroying ? other.dependsOn.includes(unit.name) : unit.dependsOn.includes(other.name);
    const left = new Set(units.filter(({ id, name }) => held?.has(name) || reviewed?.has(id) === false));
    for (const uncovered of left) {
        for (const unit of units)
            if (follows(unit, uncovered))
                left.add(unit);
    }
    return units.filter((unit) => !left.has(unit));
}


/***/ }),

/***/ 42997:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S_: () => (/* binding */ onOwnWord),
/* harmony export */   bq: () => (/* binding */ needingReview),
/* harmony export */   vj: () => (/* binding */ assertNoReviewNeeded)
/* harmony export */ });
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36069);
/* harmony import */ var _base_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40697);
/* harmony import */ var _reviews_match_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63276);



/** The units that an apply would change, and that a review rule matches. */
function needingReview(rules, manifest, units) {
    return units.filter((unit) => (unit.status === 'changes' || unit.continues) &&
        (0,_reviews_match_js__WEBPACK_IMPORTED_MODULE_1__/* .rulesFor */ .NP)(rules ?? [], (0,_reviews_match_js__WEBPACK_IMPORTED_MODULE_1__/* .subjectOf */ .et)(unit, manifest)).length > 0);
}
/** For a way to apply that proves nobody's review. `way` is the subject of "… cannot show who reviewed". */
function assertNoReviewNeeded(rules, manifest, units, { way, remedy } = {
    way: '`approval: none`',
    remedy: 'Use `approval: merge`, `environment` or `dispatch` for this job, or narrow the rule.',
}) {
    const names = needingReview(rules, manifest, units).map(({ name }) => (0,_base_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .labelOf */ .Wy)(name));
    if (names.length === 0)
        return;
    throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .notApproved */ .f3)(`A rule in \`reviews\` matches the plan of ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .few */ .H$)(names)}, and ${way} cannot show who reviewed it.`, `Nothing was applied. ${remedy}`);
}
/** Nothing tells who is at a workstation, or that anyone else has seen the plan. */
const onOwnWord = {
    way: 'an apply from the command line',
    remedy: 'Apply it through a workflow. In an emergency, `tfseal apply --ledger github --reason TEXT` skips the reviews, and puts that on the record. If GitHub is down, use `--ledger local` in its place.',
};


/***/ }),

/***/ 29518:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  O: () => (/* binding */ rollOut)
});

// EXTERNAL MODULE: ./src/base/cancellation.ts
var cancellation = __webpack_require__(88586);
// EXTERNAL MODULE: ./src/base/refusal.ts
var refusal = __webpack_require__(36069);
;// CONCATENATED MODULE: ./src/apply/host.ts
const applyChecks = [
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

;// CONCATENATED MODULE: ./src/apply/checklist.ts


const nothingToApply = { skipped: 'nothing to apply' };
/** Runs checks, and tells how each ended. */
function checklistOf({ cancellation, emit }) {
    for (const name of applyChecks)
        emit({ kind: 'checked', name, result: 'not-reached', detail: '' });
    return async (name, check) => {
        cancellation.assertRunning();
        try {
            const value = await cancellation.whileTimeLasts(Promise.resolve().then(check));
            const { finding } = value;
            if (typeof finding === 'string')
                emit({ kind: 'checked', name, result: 'passed', detail: finding });
            else
                emit({ kind: 'checked', name, result: 'skipped', detail: finding.skipped });
            return value;
        }
        catch (error) {
            cancellation.assertRunning();
            emit({ kind: 'checked', name, result: 'refused', detail: (0,refusal/* toFailure */.w2)(error).code });
            throw error;
        }
    };
}

// EXTERNAL MODULE: ./src/base/wording.ts
var wording = __webpack_require__(40697);
;// CONCATENATED MODULE: ./src/apply/checks/age.ts


const isFresh = Symbol();
const minute = 60_000;
/** Proves that the plan is within its own age limit and this job's. */
function checkAge(unspent, { now }) {
    const [age, limit] = [now() - Date.parse(unspent.seal.manifest.createdAt), unspent.maxAgeMinutes * minute];
    if (age < -minute) {
        throw new refusal/* Refusal */.P_('expired', `The plan is dated ${(0,wording/* durationOf */.cf)(-age)} in the future.`, {
            remedy: 'Set the clocks of the planning and the applying machine right, then plan again.',
        });
    }
    const finding = `${(0,wording/* durationOf */.cf)(Math.max(age, 0))} old; the limit is ${(0,wording/* durationOf */.cf)(limit)}`;
    if (age <= limit)
        return { ...unspent, [isFresh]: true, finding };
    throw new refusal/* Refusal */.P_('expired', `The plan is ${finding}.`, {
        remedy: 'Make a fresh plan and review that one. `max-age-minutes` on the plan sets the limit.',
    });
}

// EXTERNAL MODULE: ./src/apply/checks/approval.ts
var approval = __webpack_require__(13841);
// EXTERNAL MODULE: ./src/base/paths.ts
var base_paths = __webpack_require__(75997);
// EXTERNAL MODULE: ./src/base/pool.ts
var pool = __webpack_require__(58583);
// EXTERNAL MODULE: ./src/base/together.ts
var together = __webpack_require__(64171);
// EXTERNAL MODULE: ./src/changes/reality.ts
var reality = __webpack_require__(98089);
// EXTERNAL MODULE: ./src/seal/addressee.ts
var addressee = __webpack_require__(11879);
// EXTERNAL MODULE: ./src/seal/archive.ts
var archive = __webpack_require__(32807);
// EXTERNAL MODULE: ./src/seal/plan-json.ts
var plan_json = __webpack_require__(97813);
;// CONCATENATED MODULE: ./src/apply/checks/context.ts









const isReady = Symbol();
/** Proves that each plan meets here what it was made with: repository, commit, engine, files, backend and modules. */
async function checkContext({ seal, own, unpacked, laterCommit }, request, host) {
    const { machine, standIn } = host;
    if (own.length === 0 && seal.manifest.units.length > 0)
        throw (0,addressee/* notAddressed */.lf)(seal.manifest, request);
    await assertCommit({ ...seal.manifest, commit: laterCommit ?? seal.manifest.commit }, host);
    if (laterCommit)
        for (const unit of unpacked)
            await assertUntouched(unit, machine);
    machine.admit(unpacked);
    const isAlone = unpacked.length === 1;
    const started = new Set();
    const prepare = async (unit, slot) => {
        await assertSetting(unit, request, machine);
        // The plan's JSON is in the same archive as the plan file, so the hash covers both.
        const [workspace, kept] = await (0,together/* together */.b)([
            openUnit(unit, machine, slot),
            (0,plan_json/* keptPlan */.GZ)(unit.directory, host.redactor),
        ]);
        // `show` also proves that a set of providers starts, which must be known before any unit is applied.
        const isProbed = kept && request.reality.check && (0,reality/* probeTargets */.$F)(kept).length > 0;
        const providers = providersOf(unit);
        const isProven = isAlone || isProbed || started.has(providers);
        started.add(providers);
        const plan = kept && isProven ? kept : await workspace.show((0,archive/* planFileIn */.pl)(unit.directory));
        await assertVariablesSet(unit, workspace, plan);
        return { unit, workspace, plan, wants: machine.wantsOf(unit) };
    };
    const units = await (0,pool/* mapPool */.P)(unpacked, request.concurrency, (unit) => machine.wantsOf(unit), (unit, slot) => {
        const cache = isAlone ? undefined : slot;
        return unit.sealed.status !== 'changes' && standIn ? standIn(unit, seal, cache) : prepare(unit, cache);
    });
    return {
        [isReady]: true,
        units,
        finding: `same ${laterCommit ? '' : 'commit, '}files, engine, platform, workspace, backend and modules`,
    };
}
async function assertCommit({ repository, commit, units }, { origin, machine }) {
    if (origin.repository && repository?.toLowerCase() !== origin.repository.toLowerCase()) {
        const where = repository ? `in ${repository}` : 'outside GitHub Actions';
        throw (0,refusal/* wrongContext */.fD)(`The plan was made ${where}, and this is ${origin.repository}.`, 'Plan in this repository.');
    }
    const here = await machine.commitAt(units[0]?.path ?? '.', origin);
    if (here && here !== commit) {
        const cause = `The plan is of ${commit ? `commit ${commit}` : 'no commit'}, and the checkout is at ${here}.`;
        throw (0,refusal/* wrongContext */.fD)(cause, 'Check out the commit that was planned, or plan again.');
    }
    // A checkout that was downloaded without git is, by the runner's word, the commit of the run.
    if (!here && commit && commit !== origin.commit) {
        const cause = `The plan is of commit ${commit}, and this is no checkout of it.`;
        throw (0,refusal/* wrongContext */.fD)(cause, 'Check out that commit before the apply.');
    }
}
/** Compares all that can be seen before `init`. */
async function assertSetting(unit, { root, tool }, machine) {
    const { sealed, facts, record } = unit;
    if (!record.evidence)
        throw (0,refusal/* wrongContext */.fD)(`An earlier release of tfseal planned ${sealed.name} and stored no hashes of its files, so they cannot be checked.`, 'Plan again.');
    const same = comparerFor(sealed.name);
    same('the platform', facts.platform, machine.platform, 'Plan and apply on the same kind of runner.');
    same('the engine', facts.engine.tool, tool ?? facts.engine.tool, 'Use one `tool` for both.');
    const held = 'The plan holds that path, through abspath() or path.cwd. Check out to the same path, or use relative paths.';
    same('the checkout at', record.checkoutPath ?? root, root, held);
    const here = await machine.inspect(unit);
    if (!here)
        throw (0,refusal/* wrongContext */.fD)(`The directory ${sealed.path} is not here.`, 'Check out the repository, where the plan job had it.');
    same('the workspace', facts.workspace, here.workspace ?? facts.workspace, sameWorkspace);
    same(facts.engine.tool, facts.engine.version, here.version ?? facts.engine.version, install);
    const files = differing(record.evidence.tracked, here.tracked);
    const carry = 'Check out in the same way in both jobs (`lfs`, `submodules`, `sparse-checkout`, line endings). If a step changes a file in one job only, list it in tfseal.yml under `carry` (to store it with the plan) or `ignore`, and plan again.';
    if (files)
        throw (0,refusal/* wrongContext */.fD)(`These files of ${sealed.name} are not as they were planned: ${files}.`, carry);
}
/** Initialises a unit, and compares what that set up. */
async function openUnit(unit, machine, slot) {
    const { sealed, facts, record } = unit;
    const workspace = await machine.open(unit, slot);
    const here = await machine.evidence(unit);
    const { tool, version } = facts.engine;
    comparerFor(sealed.name)(tool, version, here.version ?? version, install);
    comparerFor(sealed.name)('the workspace', facts.workspace, here.workspace, sameWorkspace);
    if (here.backend !== facts.backend) {
        const cause = `${sealed.name} was planned against another backend than the one that this job configures.`;
        throw (0,refusal/* wrongContext */.fD)(cause, 'Give apply the same `backend-config` as the plan, or none. Variables such as PG_CONN_STR or AWS_ENDPOINT_URL must name the same place in both jobs.');
    }
    const modules = differing(record.modules, here.modules);
    const pin = 'Pin each module to a version or a commit, then plan again.';
    if (modules)
        throw (0,refusal/* wrongContext */.fD)(`These modules of ${sealed.name} are not the ones that were planned: ${modules}.`, pin);
    if (here.lacking.length > 0)
        throw (0,refusal/* wrongContext */.fD)(`A provider of ${sealed.name} reads ${(0,wording/* few */.H$)(here.lacking)}, which this job lacks.`, 'Credentials are never stored with a plan. Write the file in the apply job too.');
    const files = differing(record.outside, here.outside) || (0,wording/* few */.H$)(here.appeared);
    if (!files)
        return workspace;
    throw (0,refusal/* wrongContext */.fD)(`${sealed.name} names files that are not as they were for its plan: ${files}.`, "Create them inside the checkout before the plan, so that they are stored with it. If the apply does not need one, list it under `ignore` in tfseal.yml. If one is a provider's credential, read it in the `provider` block.");
}
/** For a checkout of a later commit: nothing that the unit reads, and no rule, was committed in between. */
async function assertUntouched({ sealed, record }, machine) {
    for (const { scope, listing } of record.evidence?.committed ?? []) {
        const files = differing(listing, await machine.listingOf(scope));
        if (files)
            throw (0,refusal/* wrongContext */.fD)(`Since ${sealed.name} was planned, a commit has changed ${files}.`, 'Plan again.');
    }
}
/** Units with the same engine and lock file run the same programs. */
const providersOf = ({ facts, record: { files } }) => [
    facts.engine.tool,
    ...Object.keys(files).flatMap((path) => (path.endsWith(base_paths/* lockFileName */.x5) ? files[path]?.sha256 : [])),
].join();
/** The engine would say so only at the unit's turn. */
async function assertVariablesSet(unit, workspace, plan) {
    const unset = await workspace.unsetVariables(plan, unit);
    if (unset.length === 0)
        return;
    throw (0,refusal/* wrongContext */.fD)(`${unit.sealed.name} needs ephemeral variables that this job does not set: ${unset.join(', ')}.`, 'No plan holds an ephemeral value. Give each to the apply job too, under `variables` or as TF_VAR_name.');
}
const install = "Install that exact version; the plan's `engine-version` output has it.";
const sameWorkspace = 'Give both jobs the same TF_WORKSPACE.';
const comparerFor = (name) => (what, planned, here, remedy) => {
    if (planned !== here)
        throw (0,refusal/* wrongContext */.fD)(`${name} was planned with ${what} ${planned}, and this job has ${here}.`, remedy);
};
function differing(planned, here) {
    return (0,wording/* few */.H$)(Object.keys({ ...planned, ...here }).filter((name) => planned[name] !== here[name]), 10);
}

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/base/digest.ts
var digest = __webpack_require__(42857);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
// EXTERNAL MODULE: ./src/seal/keys.ts
var keys = __webpack_require__(78453);
// EXTERNAL MODULE: ./src/seal/pack.ts
var pack = __webpack_require__(30728);
// EXTERNAL MODULE: ./src/seal/seal.ts
var seal_seal = __webpack_require__(68368);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:stream"
var external_node_stream_ = __webpack_require__(57075);
// EXTERNAL MODULE: ./node_modules/tar/dist/esm/index.min.js
var index_min = __webpack_require__(98697);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(57697);
// EXTERNAL MODULE: ./src/base/system-error.ts
var system_error = __webpack_require__(30379);
;// CONCATENATED MODULE: ./src/seal/unpack.ts










/**
 * The files that travel stay in one file until they are restored, so that each is created only once, and no name in
 * an archive decides where anything is written.
 */
const [storeName, indexName] = ['files.bin', 'files.json'];
const indexSchema = schemas/* array */.YOg(schemas/* tuple */.PVZ([schemas/* string */.YjP(), schemas/* object */.Ikc({ start: schemas/* number */.aig(), size: schemas/* number */.aig() })]));
const ownEntry = /^(tfplan|tfplan\.json\.gz|provisional\.json|unit\.json)$/;
async function unpackUnit(name, source, identities, directory) {
    try {
        await extract(await (0,keys/* decrypterFor */.UV)({ identities }).decrypt(external_node_stream_.Readable.toWeb((0,external_node_fs_.createReadStream)(source))), directory);
        return archive/* recordSchema */.fi.parse(JSON.parse((0,external_node_fs_.readFileSync)((0,external_node_path_.join)(directory, 'unit.json'), 'utf8')));
    }
    catch (error) {
        if ((0,system_error/* isSystemError */.O)(error) && !(0,base_text/* isMissing */.b2)(error))
            throw error;
        const wrongKey = error instanceof Error && error.message.includes('no identity matched');
        const cause = wrongKey
            ? `The key does not open the plan of ${name}.`
            : `The archive of ${name} is damaged.`;
        throw new refusal/* Refusal */.P_('decrypt-failed', cause, {
            remedy: wrongKey
                ? 'Give the private key that belongs to a recipient of this unit, or the passphrase that sealed it. After a rotation, plan again.'
                : 'Plan again.',
        });
    }
}
async function extract(clear, directory) {
    const index = [];
    const store = (0,external_node_fs_.openSync)((0,external_node_path_.join)(directory, storeName), 'w', 0o600);
    let stored = 0;
    const tar = new index_min/* Parser */.iX({
        strict: true,
        filter: (_path, entry) => 'type' in entry && entry.type === 'File',
        onReadEntry(entry) {
            const path = entry.path.replace(/^\.\//, '');
            if (path.startsWith('files/')) {
                index.push([path.slice('files/'.length), { start: stored, size: entry.size }]);
                stored += entry.size;
                entry.on('data', (chunk) => (0,external_node_fs_.writeFileSync)(store, chunk));
            }
            else if (ownEntry.test(path)) {
                (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(directory, path), '', { mode: 0o600 });
                entry.on('data', (chunk) => (0,external_node_fs_.appendFileSync)((0,external_node_path_.join)(directory, path), chunk));
            }
            else {
                entry.resume();
            }
        },
    });
    try {
        for await (const chunk of clear)
            tar.write(Buffer.from(chunk));
        tar.end();
    }
    finally {
        (0,external_node_fs_.closeSync)(store);
    }
    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(directory, indexName), JSON.stringify(index));
}
/** Gives a function that writes a new file with the content of a sealed one. */
function sealedFilesIn(directory) {
    const index = new Map(indexSchema.parse(JSON.parse((0,external_node_fs_.readFileSync)((0,external_node_path_.join)(directory, indexName), 'utf8'))));
    const buffer = Buffer.allocUnsafe(base_text/* megabyte */.H7);
    return (sealed, target) => {
        const entry = index.get(sealed);
        if (!entry)
            throw new refusal/* Refusal */.P_('decrypt-failed', `The archive lacks ${sealed}.`, { remedy: 'Plan again.' });
        const store = (0,external_node_fs_.openSync)((0,external_node_path_.join)(directory, storeName), 'r');
        try {
            for (let done = 0; done === 0 || done < entry.size; done += base_text/* megabyte */.H7) {
                const size = (0,external_node_fs_.readSync)(store, buffer, 0, Math.min(base_text/* megabyte */.H7, entry.size - done), entry.start + done);
                (0,external_node_fs_.writeFileSync)(target, buffer.subarray(0, size), { flag: done === 0 ? 'wx' : 'a', mode: 0o600 });
            }
        }
        finally {
            (0,external_node_fs_.closeSync)(store);
        }
    };
}

;// CONCATENATED MODULE: ./src/apply/checks/decrypt.ts










const isDecrypted = Symbol();
/** Proves that the key opens each archive, and that the plan in it has the hash that the manifest names. */
async function decrypt(fresh, host) {
    const { seal, units } = fresh;
    const identities = units.length > 0 ? await (0,keys/* openingIdentities */.rT)(await host.key(), await (0,seal_seal/* wrappedKeyOf */.u2)(seal)) : [];
    const unpacked = [];
    for (const sealed of units) {
        const { name, archive, plan: facts } = sealed;
        if (!archive || !facts)
            throw mismatch(name);
        host.cancellation.assertRunning();
        const directory = host.scratch.directory('unit');
        const record = await unpackUnit(name, (0,external_node_path_.join)(seal.directory, archive), identities, directory);
        host.redactor.add(record.secrets);
        const unit = { sealed, facts, record, directory };
        const file = (0,pack/* payloadOf */.M)(unit);
        const sha256 = file && (await (0,digest/* sha256OfFile */.V)(file).catch(base_text/* unlessMissing */.F2));
        if (sha256 !== facts.sha256 || record.unit.path !== sealed.path)
            throw mismatch(name);
        unpacked.push(unit);
    }
    const dispose = async () => {
        for (const { directory } of unpacked)
            await (0,promises_.rm)(directory, { recursive: true, force: true });
    };
    const finding = units.length > 0 ? 'each plan has its SHA-256' : nothingToApply;
    return { ...fresh, [isDecrypted]: true, [Symbol.asyncDispose]: dispose, unpacked, finding };
}
const mismatch = (name) => new refusal/* Refusal */.P_('hash-mismatch', `The plan of ${name} does not have the SHA-256 that was recorded when it was sealed.`, {
    remedy: 'Do not apply this seal. Find out what made it, then plan again.',
});

;// CONCATENATED MODULE: ./src/apply/checks/found.ts

const isFound = Symbol();
/** Proves only that the store has something to check. */
async function findSeal(host) {
    const directory = await host.fetchSeal();
    await (0,seal_seal/* readManifestBytes */.DK)(directory);
    return { [isFound]: true, directory, finding: 'it has a manifest' };
}

;// CONCATENATED MODULE: ./src/apply/checks/hash.ts


const isIntact = Symbol();
/**
 * Proves that the manifest has the hash that the job was given, and every file the manifest's. Whether a person
 * approved that hash is the next check. All later steps read a private copy.
 */
async function checkHash({ directory }, request, host) {
    const seal = await (0,seal_seal/* openSeal */.Ip)(directory, request.sha256, host.scratch.directory('seal'));
    const own = (0,addressee/* unitsFor */.P4)(seal.manifest, request);
    const maxAgeMinutes = Math.min(seal.manifest.maxAgeMinutes, request.maxAgeMinutes);
    host.emit({ kind: 'opened', seal, units: own, details: await (0,seal_seal/* detailsOf */.cz)(seal), maxAgeMinutes });
    return { [isIntact]: true, seal, own, maxAgeMinutes, finding: 'the manifest and every file match' };
}

// EXTERNAL MODULE: ./src/base/events.ts
var events = __webpack_require__(71128);
// EXTERNAL MODULE: ./src/ledger/claim.ts
var ledger_claim = __webpack_require__(94649);
;// CONCATENATED MODULE: ./src/apply/checks/ledger.ts




const isUnspent = Symbol();
/** Proves that neither the seal nor its approval was used before, that no later commit was applied, and that no other job is applying. */
async function checkLedger(approved, { ledger }) {
    const { seal, units, remaining, grant, approvers, approversOf, pulls } = approved;
    const claim = ledger && units.length > 0
        ? new ledger_claim/* Claim */.J(ledger, seal, units, remaining, { grant, approvers, approversOf, pulls })
        : undefined;
    await claim?.check();
    // The CLI removes an archive once it is applied. Such a mark can only make an apply refuse.
    const spent = units.find(({ archive = '' }) => seal.spent.includes(archive));
    if (spent)
        throw (0,ledger_claim/* alreadyApplied */.O)(spent.name);
    const unchecked = ledger ? nothingToApply : { skipped: '`record` is false' };
    return {
        ...approved,
        [isUnspent]: true,
        claim,
        finding: claim ? 'not started before, and no later commit applied' : unchecked,
    };
}
/** Records the start before `apply` runs, and its result afterwards. Of two racing jobs, only one gets to run it. */
async function onRecord({ claim }, host, apply) {
    const { cancellation } = host;
    cancellation.assertRunning();
    if (!claim)
        return apply();
    const close = (results) => cancellation.whileTimeLasts(claim.close(results)).catch((error) => {
        // Out of time, the record is left to the step that runs after this one.
        if (cancellation.overdue.aborted || results.every(({ status }) => status === 'not-started'))
            return;
        host.emit((0,events/* warned */.k9)(`The result of the apply could not be recorded, so these units will be planned again. ${(0,refusal/* toFailure */.w2)(error).message}`));
    });
    await cancellation.whileTimeLasts(claim.take()).catch(async (error) => {
        await close([]);
        throw error;
    });
    const results = await apply();
    await close(results);
    return results;
}

// EXTERNAL MODULE: ./src/changes/concerns.ts
var concerns = __webpack_require__(64024);
// EXTERNAL MODULE: ./src/engine/failure.ts + 2 modules
var failure = __webpack_require__(85874);
;// CONCATENATED MODULE: ./src/apply/checks/reality.ts







const isCleared = Symbol();
// The engine's time grows with the square of its targets, and a command line has a limit.
const mostTargets = 100;
/** Proves that nobody has changed what a plan overwrites or relies on, by reading just those objects again. */
async function checkReality(current, request, host) {
    const cleared = { ...current, [isCleared]: true };
    if (!request.reality.check)
        return { ...cleared, finding: { skipped: '`reality-check` is false' } };
    const probed = current.units.filter((unit) => 'plan' in unit).filter(needsProbe);
    await (0,pool/* mapPool */.P)(probed, request.concurrency, ({ wants }) => wants, (unit) => assertUnmoved(unit, request, host));
    if (probed.length === 0)
        return { ...cleared, finding: { skipped: 'the plan changes no existing object' } };
    return { ...cleared, finding: 'nothing that the plan touches has changed' };
}
const needsProbe = ({ plan, unit }) => (0,reality/* probeTargets */.$F)(plan).length > 0 || Object.keys(unit.record.dependencies).length > 0;
/** `again` is for a unit that has been checked before. */
async function assertUnmoved(ready, request, host, again = false) {
    const { unit, workspace, plan } = ready;
    await host.machine.restore(unit);
    const targets = (0,reality/* probeTargets */.$F)(plan);
    if (targets.length > 0)
        host.log.progress(`${unit.sealed.name}: looking for changes made since the plan`);
    const objects = targets.length > 0 ? await probe(ready, targets, request.reality.ignore) : [];
    // A probe has just read the outputs. Without one they are those that `init` read, before its hooks had made any
    // config file.
    const reread = targets.length > 0 ? 'never' : again ? 'always' : 'if-moved';
    const [first, ...rest] = [...objects, ...(await workspace.movedOutputs(unit.record.dependencies, reread))];
    if (first === undefined)
        return;
    const more = rest.length > 0 ? `, and ${rest.length} more` : '';
    const hint = objects.length > 0
        ? ' If an attribute changes by itself, list it under `reality-ignore` in tfseal.yml.'
        : '';
    const cause = `Something in ${(0,wording/* labelOf */.Wy)(unit.sealed.name)} was changed after the plan was made (${first}${more}).`;
    throw new refusal/* Refusal */.P_('reality-moved', cause, {
        remedy: unit.sealed.concerns.some(({ message }) => message === concerns/* unrefreshedWarning */.Km)
            ? 'The plan was made with `refresh: false`, so the change may be older than the plan. Plan again with a refresh.'
            : `Find out who changed it and why, then plan again.${hint}`,
        detail: rest.length > 0 ? [first, ...rest].join('\n') : undefined,
    });
}
async function probe({ unit, workspace, plan }, targets, ignore) {
    const { sealed, facts, record } = unit;
    // A targeted plan holds old readings of all that it left out, so its probe must leave out the same.
    const narrow = record.limits.length === 0 && targets.length <= mostTargets;
    const limits = narrow ? targets.map((address) => `-target=${address}`) : record.limits;
    const args = [...(facts.destroy ? ['-destroy'] : []), ...limits];
    const now = await workspace
        .probe({ file: (0,archive/* planFileIn */.pl)(unit.directory), plan }, args)
        .catch((error) => {
        throw (0,refusal/* isRefusal */.vu)(error, 'apply-failed')
            ? (0,failure/* notRereadable */.Li)(`The objects of ${(0,wording/* labelOf */.Wy)(sealed.name)}`, error.detail)
            : error;
    });
    if (!now)
        return [];
    // Some providers, such as `local`, report an edited object as missing.
    const missing = 'gone, or changed beyond recognition';
    return (0,reality/* movedObjects */.Mn)(plan, now, ignore)
        .flatMap((object) => (0,reality/* onlyWhatIsRead */.F0)(object, record.unit.links))
        .map(({ address, gone, attributes }) => `${address}: ${gone ? missing : attributes.join(', ')}`);
}

;// CONCATENATED MODULE: ./src/apply/checks/state.ts



const isCurrent = Symbol();
/** Proves that no unit's state was written since its plan. The engine would say so only at that unit's turn. */
async function checkState(ready, { concurrency }) {
    await (0,pool/* mapPool */.P)(ready.units, concurrency, ({ wants }) => wants, async ({ unit, workspace }) => {
        if (workspace)
            await assertUnwritten(unit, workspace);
    });
    return {
        ...ready,
        [isCurrent]: true,
        finding: ready.units.length > 0 ? 'not written since the plan' : nothingToApply,
    };
}
async function assertUnwritten({ sealed, facts }, workspace) {
    const [then, now] = [facts.state, await workspace.state()];
    if (now.lineage === then.lineage && now.serial === then.serial)
        return;
    const replaced = then.lineage !== '' && then.lineage !== now.lineage;
    throw (0,failure/* staleState */.b8)(sealed.name, replaced ? ': it has another lineage' : `: its serial went from ${then.serial} to ${now.serial}`);
}

;// CONCATENATED MODULE: ./src/apply/checks/verdict.ts

const isAllowed = Symbol();
/** Proves that the gate passed the whole change. The verdict is in the manifest, so the hash covers it. */
function checkVerdict(intact) {
    if (intact.seal.manifest.gate.allowed)
        return { ...intact, [isAllowed]: true };
    throw new refusal/* Refusal */.P_('denied', 'This plan did not pass the policy checks when it was made.', {
        remedy: 'Correct what its report lists as denied, then plan again.',
    });
}

// EXTERNAL MODULE: ./src/changes/counts.ts
var counts = __webpack_require__(35269);
// EXTERNAL MODULE: ./src/engine/underway.ts
var underway = __webpack_require__(83917);
;// CONCATENATED MODULE: ./src/apply/converged.ts




/** Under `verify`: proves that a new plan finds nothing left to do. */
async function assertConverged({ unit, workspace, plan }, host) {
    const { sealed, facts, record } = unit;
    const name = (0,wording/* labelOf */.Wy)(sealed.name);
    const shown = async (text) => ((await (0,underway/* underwayIn */.b)(host).mayShow(sealed.name)) ? text : undefined);
    host.log.progress(`${name}: verifying`);
    // Planned again, an invocation would be planned again.
    if (record.limits.some((arg) => arg.startsWith('-invoke=')))
        return;
    const mode = facts.destroy ? ['-destroy'] : record.refreshOnly ? ['-refresh-only'] : [];
    const again = await workspace
        .plan({ like: plan, args: [...mode, ...record.limits] })
        .catch(async (error) => {
        if (!(0,refusal/* isRefusal */.vu)(error, 'apply-failed'))
            throw error;
        const remedy = 'Correct what the engine reports, then plan again.';
        throw new refusal/* Refusal */.P_('not-converged', `${name} was applied, but cannot be planned again.`, {
            remedy,
            detail: await shown(error.detail),
        });
    });
    if (!(0,counts/* hasChanges */.ik)(again.plan, record))
        return;
    const left = (0,counts/* plannedChanges */.II)(again.plan).map(({ address, action }) => `${action} ${address}`);
    throw new refusal/* Refusal */.P_('not-converged', `${name} was applied, but a new plan still has changes.`, {
        remedy: 'Look for a value that changes on every run, or that the provider writes in another form.',
        detail: left.join('\n') || (await shown(again.text)),
    });
}

;// CONCATENATED MODULE: ./src/apply/turns.ts





// Counted from the first check, as some of what the reality check compares was read by `init`.
const realityHoldsMs = 5 * 60_000;
/** Gives each unit its turn after those that it depends on, or before them in a destroy. After a failure none starts. */
async function applyInOrder({ units }, checksBegan, request, host) {
    const destroying = units.some(({ unit }) => unit.facts.destroy);
    const all = units.map(({ unit }) => unit.sealed);
    const dependentsOf = (name) => all.flatMap((other) => (other.dependsOn.includes(name) ? other.name : []));
    const taskOf = ({ unit: { sealed }, wants }) => ({
        name: sealed.name,
        after: destroying ? dependentsOf(sealed.name) : sealed.dependsOn,
        ...wants,
    });
    const run = async (turn, slot) => {
        if (isHalted(host) || host.cancellation.requested.aborted)
            return undefined;
        if ('run' in turn)
            return turn.run(slot);
        const isLate = host.now() - checksBegan > realityHoldsMs;
        if (isLate && request.reality.check && needsProbe(turn))
            await assertUnmoved(turn, request, host, true);
        await host.machine.restore(turn.unit);
        host.cancellation.assertRunning();
        return isHalted(host) ? undefined : applyUnit(turn, request, host);
    };
    const results = new Map(all.map((sealed) => [sealed, { sealed, status: 'not-started' }]));
    await (0,pool/* runPool */.k)(destroying ? units.toReversed() : units, request.concurrency, taskOf, async (turn, slot) => {
        const { sealed } = turn.unit;
        const result = await run(turn, slot).catch((error) => ({
            sealed,
            status: 'not-started',
            error: (0,cancellation/* failureOf */.g5)(error, host),
        }));
        if (!result)
            return;
        if (result.error)
            host.halt.abort();
        results.set(sealed, result);
        host.emit({ kind: 'turn-over', result });
    });
    return [...results.values()];
}
const isHalted = ({ halt }) => halt.signal.aborted;
/** The only place where a plan is applied. From its first hook on, a unit is either applied or failed. */
async function applyUnit(ready, { verify }, host) {
    const { unit, workspace, plan } = ready;
    const { sealed, facts, directory } = unit;
    let applied;
    try {
        await workspace.hook(facts.destroy ? 'before-destroy' : 'before-apply');
        await host.machine.restore(unit);
        host.log.progress(`${sealed.name}: applying`);
        const options = { onFailure: () => host.halt.abort(), rescue: host.rescueOf(unit) };
        applied = await workspace.apply({ file: (0,archive/* planFileIn */.pl)(directory), plan }, options);
        applied.events.forEach((event) => host.emit(event));
        if (applied.failure)
            throw applied.failure;
        await workspace.hook(facts.destroy ? 'after-destroy' : 'after-apply');
        if (verify)
            await assertConverged(ready, host);
        host.log.progress(`${sealed.name}: applied`);
        return { sealed, status: 'applied', resources: applied.resources, outputs: applied.outputs };
    }
    catch (error) {
        const { resources, outputs } = applied ?? {};
        return { sealed, status: 'failed', resources, outputs, error: (0,cancellation/* failureOf */.g5)(error, host) };
    }
}

;// CONCATENATED MODULE: ./src/apply/apply.ts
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














/**
 * Applies exactly the plans of one seal, or refuses before any of them is started. Each check runs for all units
 * before the next, and only it can make the value that the next one takes.
 */
async function applySeal(request, host) {
    const env_1 = { stack: [], error: void 0, hasError: false };
    try {
        const [check, began] = [checklistOf(host), host.now()];
        const found = await check('Seal found', () => findSeal(host));
        const intact = await check('Hash', () => checkHash(found, request, host));
        const approved = await check('Approval', () => (0,approval/* checkApproval */.i)(checkVerdict(intact), host));
        const unspent = await check('Ledger', () => checkLedger(approved, host));
        const fresh = await check('Age', () => checkAge(unspent, host));
        const plans = __addDisposableResource(env_1, await check('Decryption', () => decrypt(fresh, host)), true);
        const ready = await check('Context', () => checkContext(plans, request, host));
        const current = await check('State', () => checkState(ready, request));
        const cleared = await check('Reality', () => checkReality(current, request, host));
        // The checks of a large change can outlast what was left of the limit.
        await check('Age', () => checkAge(unspent, host));
        const units = await onRecord(unspent, host, () => applyInOrder(cleared, began, request, host));
        const isCut = host.cancellation.requested.aborted && units.some(({ status }) => status === 'not-started');
        return {
            units,
            remaining: approved.remaining,
            failure: (0,refusal/* firstFailure */.fx)(units) ?? (isCut ? (0,refusal/* toFailure */.w2)((0,cancellation/* cancelled */.KW)()) : undefined),
        };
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

// EXTERNAL MODULE: ./src/base/memo.ts
var memo = __webpack_require__(59987);
// EXTERNAL MODULE: ./src/base/walk.ts
var walk = __webpack_require__(4664);
// EXTERNAL MODULE: ./src/engine/backend.ts
var backend = __webpack_require__(87878);
// EXTERNAL MODULE: ./src/engine/binary.ts
var binary = __webpack_require__(77437);
// EXTERNAL MODULE: ./src/engine/inputs.ts
var inputs = __webpack_require__(55545);
// EXTERNAL MODULE: ./src/engine/modules.ts
var modules = __webpack_require__(51699);
// EXTERNAL MODULE: ./src/engine/public-code.ts
var public_code = __webpack_require__(76479);
// EXTERNAL MODULE: ./src/git/run.ts
var run = __webpack_require__(73073);
// EXTERNAL MODULE: ./src/git/workflow-commit.ts
var workflow_commit = __webpack_require__(7537);
// EXTERNAL MODULE: external "node:timers/promises"
var external_node_timers_promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/base/chunks.ts
var chunks = __webpack_require__(66707);
// EXTERNAL MODULE: ./src/base/link.ts
var base_link = __webpack_require__(66753);
// EXTERNAL MODULE: ./src/seal/shelf.ts
var shelf = __webpack_require__(79541);
;// CONCATENATED MODULE: ./src/seal/restore.ts











/** Longer than a tick of the clock that dates a file, so that any later write gives it another date. */
const tickMs = 20;
const lookAt = (path) => external_node_fs_.lstatSync(path, { throwIfNoEntry: false });
const lookOf = (info) => (info ? `${info.ino} ${info.ctimeMs}` : 'nothing');
/** Puts the files of a plan into the checkout, and afterwards puts back the ones that were there. */
class Restorer {
    root;
    /** What was last put at each path, and how it looked then. A file that was set aside left nothing. */
    #placed = new Map();
    /** The place on the shelf of what was at a path. */
    #shelved = new Map();
    #shelf;
    constructor(root) {
        this.root = root;
    }
    /**
     * `placeOf` gives the path here of each file, or nothing for one that has to wait. Only the kind's own `copy` of
     * the code may lie outside the checkout. A file that has not been touched since the last call is not read again.
     */
    async restore({ directory, record }, placeOf, copy) {
        const prepare = (0,memo/* memo */.ph)((parent) => {
            this.#assertInside(parent, copy);
            external_node_fs_.mkdirSync(parent, { recursive: true });
        });
        const writer = (0,memo/* once */.Oo)(() => sealedFilesIn(directory));
        // A command may be meant to read what an earlier unit or a hook has written there.
        const mayBeRewritten = new Set(record.evidence?.ofCommands);
        let count = 0;
        const place = async (sealed, content, put) => {
            const path = placeOf(sealed);
            if (path === undefined)
                return;
            await (0,chunks/* breathe */.q)();
            const target = (0,external_node_path_.resolve)(this.root, path);
            const [present, last] = [lookAt(target), this.#placed.get(target)];
            if (last?.content === content && (last.look === lookOf(present) || mayBeRewritten.has(sealed)))
                return;
            if ((0,external_node_path_.basename)(target).toLowerCase() === '.git')
                throw outside(path);
            prepare((0,external_node_path_.dirname)(target));
            await put(target, present);
            this.#placed.set(target, { content, look: lookOf(lookAt(target)) });
            count += 1;
        };
        for (const [sealed, { sha256, mode }] of Object.entries(record.files)) {
            await place(sealed, `${sha256} ${mode}`, async (target, present) => {
                if (present?.isFile() && (present.mode & 0o777) === mode && (await (0,digest/* sha256OfFile */.V)(target)) === sha256)
                    return;
                if (present)
                    this.#clear(target);
                writer()(sealed, target);
                external_node_fs_.chmodSync(target, mode & 0o777);
            });
        }
        for (const [sealed, leadsTo] of Object.entries(record.evidence?.links ?? {})) {
            await place(sealed, leadsTo, (target, present) => {
                if (present?.isSymbolicLink() && external_node_fs_.readlinkSync(target) === leadsTo)
                    return;
                if (present)
                    this.#clear(target);
                (0,base_link/* linkLike */.I)((0,external_node_path_.resolve)((0,external_node_path_.dirname)(target), leadsTo), leadsTo, target);
            });
        }
        if (count > 0)
            await (0,external_node_timers_promises_.setTimeout)(tickMs);
    }
    /** Takes files that the plan did not have out of its way. Their paths are absolute. */
    setAside(paths, copy) {
        for (const target of paths) {
            if (this.#placed.has(target))
                continue;
            this.#assertInside((0,external_node_path_.dirname)(target), copy);
            this.#clear(target);
            this.#placed.set(target, { look: lookOf() });
        }
    }
    /** What the apply itself has written at a path stays, as it would have replaced the original too. */
    putBack() {
        for (const [target, aside] of this.#shelved)
            if (lookAt(target)?.isFile() && !this.#isAsPlaced(target))
                external_node_fs_.rmSync(aside, { recursive: true });
        this.#shelved.clear();
        if (this.#shelf !== undefined)
            (0,shelf/* putBack */.pK)(this.#shelf, this.root);
        this.#shelf = undefined;
    }
    #clear(target) {
        const path = (0,base_paths/* relativeTo */.Mf)(external_node_fs_.realpathSync(this.root), (0,external_node_path_.join)(external_node_fs_.realpathSync((0,external_node_path_.dirname)(target)), (0,external_node_path_.basename)(target)));
        // The planned lock file stays afterwards, to match `.terraform`.
        if (path && !this.#isAsPlaced(target) && (0,external_node_path_.basename)(target) !== base_paths/* lockFileName */.x5) {
            const aside = (0,external_node_path_.join)((this.#shelf ??= (0,shelf/* newShelf */.DG)(this.root)), path);
            external_node_fs_.rmSync(aside, { recursive: true, force: true });
            (0,shelf/* move */.Cy)(target, aside);
            this.#shelved.set(target, aside);
        }
        else {
            external_node_fs_.rmSync(target, { recursive: true });
        }
    }
    #isAsPlaced(target) {
        return this.#placed.get(target)?.look === lookOf(lookAt(target));
    }
    #assertInside(directory, copy = '.') {
        let present = directory;
        while (!external_node_fs_.existsSync(present))
            present = (0,external_node_path_.dirname)(present);
        const real = (0,external_node_path_.join)(external_node_fs_.realpathSync(present), directory.slice(present.length));
        const paths = [this.root, (0,external_node_path_.resolve)(this.root, copy)].map((top) => (0,base_paths/* relativeTo */.Mf)(external_node_fs_.realpathSync(top), real));
        if (!paths.some((path) => path && !path.toLowerCase().split('/').includes('.git')))
            throw outside(`in ${(0,base_paths/* relativeTo */.Mf)(this.root, directory) ?? directory}`);
    }
}
const outside = (file) => (0,refusal/* wrongContext */.fD)(`The sealed file ${file} would be restored outside the checkout's own files.`, 'Remove the link that leads out of the checkout, then plan again.');

// EXTERNAL MODULE: ./src/kinds/assembled.ts
var assembled = __webpack_require__(45795);
// EXTERNAL MODULE: ./src/kinds/inherited.ts
var kinds_inherited = __webpack_require__(98045);
// EXTERNAL MODULE: ./src/kinds/registry.ts + 38 modules
var registry = __webpack_require__(92382);
// EXTERNAL MODULE: ./src/engine/credential-files.ts
var credential_files = __webpack_require__(82719);
// EXTERNAL MODULE: ./src/engine/file-groups.ts
var file_groups = __webpack_require__(49043);
;// CONCATENATED MODULE: ./src/kinds/unplanned-files.ts




/** The files here that belong to a group which the plan read, and that the plan did not have. */
function unplannedFiles(workspace, record, placeOf) {
    const { root, config } = workspace.job;
    const { tracked = {}, links = {}, groups = [], uncounted = [] } = record.evidence ?? {};
    const known = [...Object.keys({ ...record.files, ...tracked, ...links }), ...uncounted];
    const planned = new Set(known.map(workspace.placesOf(record)).map((path) => (0,external_node_path_.resolve)(root, path)));
    const isIgnored = (0,base_paths/* matcherOf */.Ke)([...config.ignore, ...record.unit.ignore]);
    const own = (0,credential_files/* credentialFilesIn */.gv)(workspace.env, root);
    const grouped = groups
        .flatMap(({ base, glob }) => {
        const place = placeOf(base);
        return place === undefined ? [] : (0,file_groups/* filesOfGroup */.K2)((0,external_node_path_.resolve)(root, place), glob);
    })
        .filter((file) => !isIgnored((0,base_paths/* relativeTo */.Mf)(root, file) ?? file) && !own.includes(file));
    const carried = record.unit.carry.flatMap((glob) => (0,file_groups/* carriedBy */.ay)(workspace, glob));
    return [...grouped, ...carried].filter((file) => !planned.has(file));
}

// EXTERNAL MODULE: ./src/kinds/visits.ts
var visits = __webpack_require__(43651);
;// CONCATENATED MODULE: ./src/kinds/machine.ts



















/** The checkout in which sealed units of any kind are opened. Disposing of it puts back the files that they displaced. */
class CheckoutMachine {
    job;
    request;
    platform = binary/* platform */.iD;
    #restorer;
    #workspaces = new Map();
    #jobs = new Map();
    /** The paths that any unit of the seal puts a file at or below. */
    #carried = new Set();
    /** Each set of units that carry a file of the same path. One lock stands for all such files of a set. */
    #rivalries = new Set();
    #initialised = new Set();
    constructor(job, request) {
        this.job = job;
        this.request = request;
        this.#restorer = new Restorer(job.root);
    }
    async commitAt(path, origin) {
        // The bytes of each file are compared whatever git says, so a git that fails is like none.
        return (await (0,workflow_commit/* workflowCommit */.v)(this.job.root, path, origin, this.job).catch(run/* unlessGitFailed */.Ul))?.commit;
    }
    listingOf(scope) {
        return (0,inputs/* listingOf */.K7)(this.job, scope);
    }
    admit(units) {
        const carriers = new Map();
        for (const { sealed, record } of units)
            for (const path of Object.keys({ ...record.files, ...record.evidence?.links }))
                (0,memo/* addTo */.DN)(carriers, path, sealed.name);
        for (const [path, names] of carriers) {
            for (const place of [path, ...(0,base_paths/* ancestorsOf */.Gw)(path)])
                this.#carried.add(place);
            if (names.length > 1)
                this.#rivalries.add(names.join('\0'));
        }
    }
    async inspect(unit) {
        const { root } = this.job;
        const { record } = unit;
        if (!(0,base_paths/* relativeTo */.Mf)(root, record.unit.path) || !(0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(root, (0,assembled/* sourceOf */.vz)(record.unit))))
            return undefined;
        const workspace = await this.workspaceOf(unit);
        const paths = Object.keys(record.evidence?.tracked ?? {});
        // `init` would wait for the last of these.
        const [version, tracked] = await (0,together/* together */.b)([
            // In the directory that such a kind has yet to make, a version manager may choose another version.
            workspace.isFed ? workspace.release().then(() => undefined) : workspace.version(),
            (0,inputs/* digestsAt */.Dq)(root, paths),
            (0,public_code/* learnPublic */.m)(workspace),
            (0,registry/* kindOf */.I)(record.unit).wrapper?.at(workspace.site) ?? Promise.resolve(),
        ]);
        return {
            version,
            tracked,
            workspace: workspace.env.TF_WORKSPACE ? workspace.workspaceName() : undefined,
        };
    }
    async open(unit, slot) {
        const { record } = unit;
        const workspace = await this.workspaceOf(unit);
        if (!this.#initialised.has(workspace)) {
            this.job.log.progress(`${record.unit.name}: initialising`);
            // `init` needs the lock file and any generated code, and would replace a module that has files added.
            const own = record.copy ?? (0,base_paths/* relativeTo */.Mf)(this.job.root, workspace.dataDir) ?? '';
            const early = (path) => ((0,base_paths/* isUnder */.Jo)(own, path) ? undefined : path);
            this.#restorer.setAside(unplannedFiles(workspace, record, early));
            await this.#restorer.restore(unit, early);
            await workspace.initialise({ slot, isLocked: true });
            const late = (path) => ((0,base_paths/* isUnder */.Jo)(own, path) ? workspace.placesOf(record)(path) : undefined);
            this.#restorer.setAside(unplannedFiles(workspace, record, late), workspace.copy?.path);
            this.#initialised.add(workspace);
        }
        await this.restore(unit);
        return workspace;
    }
    async evidence(unit) {
        const { root } = this.job;
        const { files, outside, evidence } = unit.record;
        const workspace = await this.workspaceOf(unit);
        const placeOf = workspace.placesOf(unit.record);
        const carried = Object.keys({ ...files, ...evidence?.links }).map(placeOf);
        const mayComeLater = workspace.mayPrepare(unit.facts.destroy);
        // Another unit may have written a file just after this one was planned.
        const hasAppeared = (path) => (0,walk/* entryAt */._f)((0,external_node_path_.resolve)(root, path)) && !this.#carried.has(path);
        return {
            version: workspace.isFed ? await workspace.version() : undefined,
            workspace: workspace.workspaceName(),
            backend: (await (0,backend/* backendOf */.E)(workspace)).id,
            modules: await (0,modules/* hashModules */.gU)(workspace, await workspace.modules(), carried),
            outside: await (0,inputs/* digestsAt */.Dq)(root, Object.keys(outside)),
            appeared: evidence?.absent.map(placeOf).filter(hasAppeared) ?? [],
            lacking: mayComeLater
                ? []
                : (evidence?.credentials.map(placeOf).filter((path) => !(0,walk/* entryAt */._f)((0,external_node_path_.resolve)(root, path))) ?? []),
        };
    }
    async restore(unit) {
        const workspace = await this.workspaceOf(unit);
        await this.#restorer.restore(unit, workspace.placesOf(unit.record), workspace.copy?.path);
    }
    wantsOf({ record: { unit, sequel } }) {
        // A unit that has yet to be planned reads its upstreams as any plan does.
        const { uses, shares } = sequel ? (0,visits/* wantsOf */.dY)(unit) : (0,visits/* wantsAtApply */.vG)(unit);
        const upstreams = sequel?.upstreams.map(({ path }) => path) ?? [];
        const rivalries = [...this.#rivalries].filter((names) => names.split('\0').includes(unit.name));
        return { uses: [...uses, ...upstreams, ...rivalries], shares };
    }
    /** Has a unit run with other variables than the job's own. It must come before any other use of the unit. */
    runAs({ record }, job) {
        this.#jobs.set(record.unit.name, job);
    }
    /** Made once for each unit, and initialised only by `open`. */
    workspaceOf({ facts, record: { unit } }) {
        const job = this.#jobs.get(unit.name) ?? this.job;
        const { backendConfig, initArgs = unit.initArgs, inherited } = this.request;
        // Of two values for one name, `init` takes the later.
        const lines = [...unit.backendConfig.filter((line) => !backendConfig.includes(line)), ...backendConfig];
        const workspace = this.#workspaces.get(unit.name) ??
            (0,binary/* findEngine */.GO)(facts.engine.tool).then((binary) => (0,registry/* workspaceOf */.B3)((0,kinds_inherited/* inheriting */.yO)({ ...unit, backendConfig: lines, initArgs }, inherited, job.root), job, binary, 'apply-failed'));
        this.#workspaces.set(unit.name, workspace);
        return workspace;
    }
    /** The workspace of a unit that was opened here. */
    opened(name) {
        return [...this.#initialised].find(({ unit }) => unit.name === name);
    }
    [Symbol.asyncDispose]() {
        return Promise.resolve().then(() => this.#restorer.putBack());
    }
}

// EXTERNAL MODULE: ./src/base/json.ts
var base_json = __webpack_require__(23659);
// EXTERNAL MODULE: external "node:buffer"
var external_node_buffer_ = __webpack_require__(4573);
// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./src/base/printable.ts
var printable = __webpack_require__(76954);
;// CONCATENATED MODULE: ./src/changes/matcher.ts




const matcher_forms = [
    (text) => text,
    (text) => text.toUpperCase(),
    (text) => text.toLowerCase(),
    (text) => JSON.stringify(text).slice(1, -1),
    (text) => new URLSearchParams({ '': text }).toString().slice(1),
];
/** Compares text that holds mocks with real text. With `anyDigest`, one digest stands for any other of its length. */
function matcherOf(given, { anyDigest = false } = {}) {
    const replacements = new Map();
    for (const [mock, reals] of given)
        for (const form of matcher_forms)
            replacements.set(form(mock), new Set([...(replacements.get(form(mock)) ?? []), ...[...reals].map(form)]));
    // The longest first, so that a mock is not taken for another that it holds.
    const mocks = [...replacements]
        .flatMap(([mock, reals]) => ([...reals].some((real) => real !== mock) ? mock : []))
        .sort((a, b) => b.length - a.length);
    const pattern = new RegExp(`(${mocks.map((mock) => mock.replace(/[^\w]/g, '\\$&')).join('|')})`);
    const holdsMock = (text) => mocks.length > 0 && (pattern.test(text) || pattern.test(decoded(text)));
    const fitsAsWritten = (mocked, real) => {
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
    const fits = (mocked, real) => fitsAsWritten(mocked, real) ||
        (mocks.length > 0 && fitsAsWritten(decoded(mocked), decoded(real))) ||
        (anyDigest && fitsAsWritten(withoutDigests(decoded(mocked)), withoutDigests(decoded(real))));
    /** The real key that a reviewed one stands for, other than those that were reviewed as they are. */
    const keyFor = (mocked, real, reviewed) => {
        if (real.has(mocked) || !holdsMock(mocked))
            return mocked;
        return [...real.keys()].find((key) => !reviewed.has(key) && fits(mocked, key)) ?? mocked;
    };
    return { holdsMock, fits, keyFor };
}
const largestUnzipped = 16 * base_text/* megabyte */.H7;
/** Opens each part of a text that is other text in base64, as `base64encode` and `base64gzip` make it. */
function decoded(text) {
    return text.replace(/[A-Za-z\d+/]{6,}={0,2}/g, (run) => {
        const packed = Buffer.from(run, 'base64');
        if (packed.toString('base64') !== run)
            return run;
        const bytes = run.startsWith('H4sI') ? unzipped(packed) : packed;
        const isText = (0,external_node_buffer_.isUtf8)(bytes) &&
            (0,printable/* stripControls */.$Y)(bytes.toString().replaceAll('\r', '')) === bytes.toString().replaceAll('\r', '');
        return isText ? `\0${bytes === packed ? 'base64' : 'gzip'}(${decoded(bytes.toString())})\0` : run;
    });
}
function unzipped(bytes) {
    try {
        return (0,external_node_zlib_.gunzipSync)(bytes, { maxOutputLength: largestUnzipped });
    }
    catch {
        // Then it is compared as it is written.
        return bytes;
    }
}
const matcher_digest = /\b(?:[\da-f]{32,128}|[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})\b|[A-Za-z\d+/]{43}=|[A-Za-z\d+/]{86}==/g;
const withoutDigests = (text) => text.replace(matcher_digest, (found) => `\0digest ${found.length}\0`);

// EXTERNAL MODULE: ./src/changes/touched.ts
var changes_touched = __webpack_require__(14223);
// EXTERNAL MODULE: ./src/changes/values.ts
var values = __webpack_require__(54799);
;// CONCATENATED MODULE: ./src/changes/equivalence.ts







/** Pairs the strings of a mock with those at the same place in the real value. */
function pairUp(mock, real, into) {
    const text = typeof real === 'number' ? String(real) : real;
    if (typeof mock === 'string' && typeof text === 'string' && mock !== '')
        into.set(mock, (into.get(mock) ?? new Set()).add(text));
    const members = Array.isArray(mock) ? [...mock.entries()] : (0,base_json/* entriesOf */.Mc)(mock);
    for (const [key, member] of members)
        pairUp(member, (0,base_json/* child */.jf)(real, key), into);
}
/** Where a true plan departs from a provisional one with real values in place of its mocks. It names no value. */
function departures(provisional, real, known, sourcesOf = () => []) {
    const replacements = new Map(known);
    if (provisional.timestamp && real.timestamp)
        replacements.set(provisional.timestamp, new Set([real.timestamp]));
    const matcher = matcherOf(replacements);
    const verbatim = matcherOf(new Map());
    const lenient = matcherOf(replacements, { anyDigest: true });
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
        const differing = (by) => mismatches((0,changes_touched/* only */.j)(expected.after, touched), (0,changes_touched/* only */.j)(entry.after, touched), by, []);
        const sources = (attribute) => paired(sourcesOf(provisional, mocked, attribute), sourcesOf(real, address, attribute));
        const attributeOf = ([first]) => (address.startsWith('output.') ? 'value' : String(first));
        // Nobody can read a digest, so it is enough that what it is made from differs only by the mocks.
        const isExplained = (0,memo/* memo */.ph)((attribute) => {
            const all = sources(attribute);
            return (!differing(lenient).some((path) => attributeOf(path) === attribute) &&
                all.some(([then]) => textsIn(then.value).some(matcher.holdsMock)) &&
                all.every(([then, now]) => now && (now.isDerived || mismatches(then.value, now.value, matcher, []).length === 0)));
        });
        const changed = differing(matcher).filter((path) => !isExplained(attributeOf(path)));
        const unseen = sources().flatMap(([then, now]) => {
            const isExcused = then.isDerived || now?.isDerived === true || textsIn(then.value).some(matcher.holdsMock);
            return now && (isExcused || mismatches(then.value, now.value, matcher, []).length === 0)
                ? []
                : then.name;
        });
        if (moved.length > 0)
            found.push(`${address}: changed since the review in ${named(moved)}`);
        else if (changed.length > 0)
            found.push(`${address}: differs in ${named(changed)}`);
        else if (unseen.length > 0)
            found.push(`${address}: is made from ${(0,wording/* few */.H$)([...new Set(unseen)])}, which changed since the review`);
    }
    for (const [address, { action }] of actual)
        found.push(`${address}: not reviewed, and now ${action}`);
    return found;
}
/** Both lists come from the same code, so they have the same order. */
const paired = (then, now) => then.map((one, index) => [one, then.length === now.length ? now[index] : undefined]);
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
    const part = (key) => withUnknown((0,base_json/* child */.jf)(value, key), (0,values/* markAt */.Hf)(unknown, key));
    if (Array.isArray(value))
        return value.map((_, index) => part(index));
    if ((0,base_json/* isObject */.Gv)(value))
        return Object.fromEntries((0,base_json/* keysOf */.YD)(value, unknown).map((key) => [key, part(key)]));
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
        return (0,base_json/* stringifyJson */.sd)(fixed) === (0,base_json/* stringifyJson */.sd)(left) ? [] : inOrder;
    }
    if (!(0,base_json/* isObject */.Gv)(expected) || !(0,base_json/* isObject */.Gv)(actual))
        return (0,base_json/* stringifyJson */.sd)(expected) === (0,base_json/* stringifyJson */.sd)(actual) ? [] : [path];
    const written = new Set(Object.keys(expected));
    const extra = new Set(Object.keys(actual));
    const found = Object.entries(expected).flatMap(([mocked, member]) => {
        const key = matcher.keyFor(mocked, extra, written);
        return extra.delete(key)
            ? mismatches(member, (0,base_json/* child */.jf)(actual, key) ?? null, matcher, [...path, key])
            : [[...path, key]];
    });
    return [...found, ...[...extra].map((key) => [...path, key])];
}
function textsIn(value) {
    if (typeof value === 'string')
        return [value];
    if (Array.isArray(value))
        return value.flatMap(textsIn);
    return (0,base_json/* entriesOf */.Mc)(value).flatMap(([key, item]) => [key, ...textsIn(item)]);
}

// EXTERNAL MODULE: ./src/gate/gate.ts + 2 modules
var gate_gate = __webpack_require__(31498);
// EXTERNAL MODULE: ./src/gate/verdict.ts
var gate_verdict = __webpack_require__(15950);
// EXTERNAL MODULE: ./src/plan/prepare.ts
var prepare = __webpack_require__(5264);
// EXTERNAL MODULE: ./src/plan/save.ts + 3 modules
var save = __webpack_require__(29321);
// EXTERNAL MODULE: ./src/plan/seal-plan.ts
var seal_plan = __webpack_require__(59732);
// EXTERNAL MODULE: ./src/secrets/read-plan.ts
var read_plan = __webpack_require__(23945);
// EXTERNAL MODULE: ./src/kinds/needs.ts + 1 modules
var needs = __webpack_require__(65878);
// EXTERNAL MODULE: ./src/plan/evidence/behind.ts + 1 modules
var behind = __webpack_require__(76078);
// EXTERNAL MODULE: ./src/plan/evidence/trace-plan.ts + 2 modules
var trace_plan = __webpack_require__(19526);
// EXTERNAL MODULE: ./src/secrets/redactor.ts + 5 modules
var redactor = __webpack_require__(84042);
;// CONCATENATED MODULE: ./src/rollout/equivalence.ts








/** Refuses a true plan that does anything but what the provisional one showed, with real values for its mocks. */
async function assertEquivalent({ sequel, provisional, workspace }, plan, replacements) {
    const places = [
        [sequel.dir, new Set([workspace.dir])],
        [sequel.root, new Set([workspace.job.root])],
    ];
    const whole = (0,base_json/* stringifyJson */.sd)(plan.raw);
    const found = [
        ...departures(provisional, plan, new Map([...replacements, ...places]), await sourcesIn(workspace, sequel, [provisional, plan])),
        ...(sequel.tokens.some((token) => whole.includes(token))
            ? ['a mock value is still in the new plan']
            : []),
        ...unanswered(workspace, sequel),
    ];
    if (found.length === 0)
        return;
    throw new refusal/* Refusal */.P_('needs-review', `With the real outputs of the units that it depends on, the plan of ${(0,wording/* labelOf */.Wy)(workspace.unit.name)} does not do the same as the reviewed one.`, {
        remedy: 'The units that it depends on stay applied. Start a new run, which plans it with their real outputs, and review that plan.',
        way: { kind: 'plan-again', lead: 'The units that it depends on stay applied.' },
        detail: found.join('\n'),
    });
}
async function sourcesIn(workspace, { mocks }, plans) {
    const traces = new Map();
    for (const plan of plans) {
        // Here secret values are compared like any other.
        const traced = await (0,trace_plan/* tracePlan */.vp)(workspace, plan, new redactor/* Redactor */.p());
        traces.set(plan, { ...traced, byAddress: new Map(traced.unseen.map((one) => [one.address, one])) });
    }
    const isMock = (value) => typeof value !== 'string' && mocks.some(({ json }) => json === (0,base_json/* stringifyJson */.sd)(value));
    return (plan, address, attribute) => {
        const traced = traces.get(plan);
        const unseen = traced?.byAddress.get(address);
        const one = attribute && traced?.tracer.block(traced.root.locate(address), (top) => top === attribute);
        return (0,behind/* causesIn */.MC)(one ? [one] : unseen ? [unseen.open, unseen.hidden, unseen.settings] : []).flatMap((cause) => {
            if (cause.kind !== 'value')
                return [];
            const { name, value, isChanging } = cause;
            return {
                name,
                value,
                isDerived: isChanging || /(^|\.)data\.archive_file\./.test(name) || (!attribute && isMock(value)),
            };
        });
    };
}
/** The user's own mocks, which hold no token, stand in for outputs that are still not there. */
function unanswered(workspace, { upstreams }) {
    const pathOf = (name) => upstreams.find((other) => other.name === name)?.path ?? name;
    return [...workspace.fedOutputs()].flatMap(([directory, readings]) => {
        const links = workspace.unit.links.filter(({ upstream }) => pathOf(upstream) === directory);
        if (links.length > 0 && links.every(({ outputs }) => outputs?.length === 0))
            return [];
        const isLacking = (real) => real.size === 0 || links.some((link) => (0,needs/* takesUsersMocks */.AP)(link, real));
        return readings.some(isLacking) ? [`${directory} still lacks outputs, so a mock would be applied`] : [];
    });
}

;// CONCATENATED MODULE: ./src/rollout/continuation.ts
var continuation_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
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
var continuation_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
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


















/** Takes the turns of provisional units: each is planned truly, compared, sealed, and applied like any other seal. */
function continuation(job, request, host) {
    const { machine } = host;
    // Shared by all units, because a mock passes through a unit's outputs to the next one down.
    const replacements = new Map();
    let opening;
    async function run(waiting, slot) {
        const env_1 = { stack: [], error: void 0, hasError: false };
        try {
            const { unit, sequel, provisional, workspace, gate } = waiting;
            const { sealed } = unit;
            const { name } = sealed;
            job.log.progress(`${name}: planning with real outputs`);
            if (workspace.isFed)
                await openUnit(unit, machine, slot);
            await assertUnwritten(unit, workspace);
            for (const upstream of new Set(sequel.mocks.map((mock) => mock.upstream))) {
                const real = await machine.opened(upstream)?.outputs();
                for (const { output, json } of sequel.mocks.filter((mock) => mock.upstream === upstream))
                    pairUp((0,base_json/* parseJson */.qF)(json), real?.get(output)?.value, replacements);
            }
            await machine.restore(unit);
            // Mocks that were fed as variables must not be used again.
            const options = { args: sequel.args, like: workspace.isFed ? undefined : provisional };
            const saved = continuation_addDisposableResource(env_1, await (0,save/* savePlan */.h)(await (0,prepare/* surveyUnit */.Z)(workspace), options), true);
            host.emit({ kind: 'replanned', name, summary: saved.summary, planSha256: saved.facts.sha256 });
            if (!saved.hasChanges)
                return { sealed, status: 'no-changes' };
            const locate = { root: job.root, dir: workspace.codeDirectory };
            const verdict = (0,gate_verdict/* verdictOf */.Vj)(await gate.grade({ unit: name, plan: saved.plan, locate }));
            host.emit({ kind: 'regraded', name, verdict });
            if (verdict.kind === 'denied')
                throw new refusal/* Refusal */.P_('denied', `With real outputs, ${(0,wording/* labelOf */.Wy)(name)} breaks policy. ${verdict.failure.message}`, verdict.failure);
            await assertEquivalent(waiting, saved.plan, replacements);
            host.emit({ kind: 'equivalent', name });
            return await applyTrue(waiting, saved, verdict);
        }
        catch (e_1) {
            env_1.error = e_1;
            env_1.hasError = true;
        }
        finally {
            const result_1 = continuation_disposeResources(env_1);
            if (result_1)
                await result_1;
        }
    }
    /** The claim on the first seal covers this unit, and the plan is only a moment old. Every other check runs. */
    async function applyTrue({ unit, workspace, seal: first }, saved, verdict) {
        const { sealed } = unit;
        const { identity, recipient } = await (0,keys/* generateKeyPair */.TZ)();
        job.redactor.add([identity]);
        const sealing = { directory: job.scratch.directory('seal'), recipients: [recipient] };
        const { archive } = await (0,seal_plan/* sealPlan */.t)(saved, { ...workspace.unit, recipients: [] }, sealing);
        const manifest = {
            ...first.manifest,
            commit: (await machine.commitAt(sealed.path, host.origin)) ?? first.manifest.commit,
            createdAt: new Date(host.now()).toISOString(),
            gate: (0,gate_verdict/* gateOf */.Rv)(verdict),
            units: [{ ...sealed, status: 'changes', plan: saved.facts, archive }],
        };
        const { directory, sha256 } = await (0,seal_seal/* writeSeal */.Hf)(sealing.directory, manifest, [], undefined);
        const { units } = await applySeal({ ...request, sha256, reality: { check: false, ignore: [] } }, {
            ...host,
            fetchSeal: () => Promise.resolve(directory),
            approver: () => Promise.resolve({
                mode: 'hash',
                promise: 'equivalent',
                evidence: 'it does the same as the reviewed plan, which used stand-ins for outputs',
            }),
            ledger: undefined,
            key: () => Promise.resolve({ identities: [identity], recipients: [recipient] }),
            rescueOf: () => host.rescueOf(unit),
            emit: (event) => (event.kind === 'note' || event.kind === 'next-step' ? host.emit(event) : undefined),
        });
        return { status: 'not-started', ...units[0], sealed };
    }
    return async (unit, seal, slot) => {
        const { sequel } = unit.record;
        if (!sequel)
            throw new Error(`${unit.sealed.name} is not provisional.`);
        const gate = await (opening ??= reopenGate(job, seal.manifest, {
            idToken: host.idToken,
            waiver: sequel.waiver,
        }));
        const provisional = (0,read_plan/* readPlan */.m)(await (0,promises_.readFile)((0,archive/* provisionalPlanIn */.xK)(unit.directory), 'utf8'), job.redactor);
        const variables = new Map([...job.variables, ...Object.entries(sequel.variables)]);
        machine.runAs(unit, { ...job, env: { ...job.env, ...sequel.env }, variables });
        await assertSetting(unit, request, machine);
        const workspace = await machine.workspaceOf(unit);
        if (!workspace.isFed)
            await assertVariablesSet(unit, await openUnit(unit, machine, slot), provisional);
        return {
            unit,
            wants: machine.wantsOf(unit),
            workspace: workspace.isFed ? undefined : workspace,
            run: (turnSlot) => run({ unit, sequel, provisional, workspace, gate, seal }, turnSlot),
        };
    };
}
async function reopenGate(job, manifest, source) {
    const gate = await (0,gate_gate/* openGate */.G)(job, source);
    if (gate.policySha256 === manifest.gate.policySha256)
        return gate;
    throw (0,refusal/* wrongContext */.fD)('A unit that waited for the outputs of another has to be planned and checked again, but this job has another policy than the plan job had.', 'Give both jobs the same `config`, policy, exceptions and gate settings, or use `dependents: stop`.');
}

;// CONCATENATED MODULE: ./src/rollout/rollout.ts







/** Applies a seal in this checkout. Under `dependents: continue`, its provisional units get their turns too. */
async function rollOut(job, request, front, emit) {
    emit({ kind: 'subject', environment: request.environment });
    const rescueOf = ({ sealed: { id }, record }) => ({
        id,
        recipients: async () => ('passphrase' in (await front.key()) ? [] : record.recipients),
        keep: async (state) => {
            const key = await front.key();
            return front.keepState(id, await (0,keys/* encrypterFor */.Kc)('passphrase' in key ? key : record).encrypt(state));
        },
    });
    const showings = [];
    const show = async (name) => {
        if ((await (0,underway/* underwayIn */.b)(job).mayShow(name)) && !front.holdsLogs)
            job.log.flush(name);
    };
    const tell = (event) => {
        if (event.kind === 'turn-over')
            showings.push(show(event.result.sealed.name));
        emit(event);
    };
    const machine = new CheckoutMachine(job, request);
    let result;
    try {
        const host = { ...job, ...front, machine, rescueOf, halt: new AbortController(), emit: tell };
        try {
            result = await applySeal(request, { ...host, standIn: continuation(job, request, host) });
        }
        finally {
            await Promise.all(showings);
            // An engine that is still stopping may yet read the sealed files.
            if (!(0,underway/* underwayIn */.b)(job).left.some(({ printed }) => printed.abandoned))
                await machine[Symbol.asyncDispose]();
        }
    }
    catch (error) {
        if (!result)
            throw error;
        // The checkout could not be put back as it was. What was applied still counts.
        return { ...result, failure: (0,cancellation/* failureOf */.g5)(error, job) };
    }
    if (!result.failure && result.remaining.some(({ status }) => status === 'provisional')) {
        const text = 'Plan the remaining units again. They then get real outputs, and a review of their own.';
        emit((0,events/* advised */.BZ)({ text, way: { kind: 'plan-again' } }));
    }
    return result;
}


/***/ }),

/***/ 79541:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cy: () => (/* binding */ move),
/* harmony export */   DG: () => (/* binding */ newShelf),
/* harmony export */   eQ: () => (/* binding */ shelvesIn),
/* harmony export */   pK: () => (/* binding */ putBack)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_system_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30379);



const prefix = 'displaced-';
const homeIn = (root) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, '.tfseal');
/** Where a checkout's own files wait: in the checkout, to survive a kill, but not in a directory that may be deployed whole. */
function newShelf(root) {
    node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync(homeIn(root), { recursive: true, mode: 0o700 });
    return node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(homeIn(root), prefix));
}
/** Those that another process had to leave. */
function shelvesIn(root) {
    const names = node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(homeIn(root)) ? node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync(homeIn(root)) : [];
    return names.filter((name) => name.startsWith(prefix)).map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(homeIn(root), name));
}
/** Moves all that is on a shelf back, in place of what a seal put there. */
function putBack(shelf, root) {
    moveAll(shelf, root);
    node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync(shelf, { recursive: true });
    if (node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync(homeIn(root)).length === 0)
        node_fs__WEBPACK_IMPORTED_MODULE_0__.rmdirSync(homeIn(root));
}
function moveAll(from, to) {
    for (const entry of node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync(from, { withFileTypes: true })) {
        const [aside, target] = [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(from, entry.name), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(to, entry.name)];
        const isMerged = entry.isDirectory() && node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync(target, { throwIfNoEntry: false })?.isDirectory();
        if (!isMerged)
            node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync(target, { force: true });
        (isMerged ? moveAll : move)(aside, target);
    }
}
function move(from, to) {
    node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(to), { recursive: true });
    try {
        node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync(from, to);
    }
    catch (error) {
        if (!(0,_base_system_error_js__WEBPACK_IMPORTED_MODULE_2__/* .hasErrorCode */ .U)(error, 'EXDEV'))
            throw error;
        node_fs__WEBPACK_IMPORTED_MODULE_0__.cpSync(from, to, { recursive: true, verbatimSymlinks: true, preserveTimestamps: true });
        node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync(from, { recursive: true });
    }
}


/***/ })

};
