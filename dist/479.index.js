export const id = 479;
export const ids = [479];
export const modules = {

/***/ 39619:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ Graph),
/* harmony export */   Z: () => (/* binding */ isSuspected)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23659);
/* harmony import */ var _changes_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54799);



/** The units of a run, with the links that the code did not tell and that show only when a unit is planned. */
class Graph {
    /** The kinds of link that each unit gained since this was last cleared. */
    gained = new Map();
    #units;
    #read = new Map();
    /** Of two units with one name, the later counts. */
    constructor(units) {
        this.#units = new Map(units.map((unit) => [unit.name, unit]));
    }
    find(name) {
        return this.#units.get(name);
    }
    /** The unit with all that has been learnt about it. */
    current(unit) {
        return this.find(unit.name) ?? unit;
    }
    pathOf = (name) => this.find(name)?.path ?? name;
    /** The units that this one depends on, at any distance. */
    above(unit) {
        const names = new Set(this.current(unit).dependsOn);
        for (const name of names)
            for (const next of this.find(name)?.dependsOn ?? [])
                names.add(next);
        return [...names].flatMap((name) => this.find(name) ?? []);
    }
    /** Whether a link that the unit has just gained makes its plan void, until that upstream has had its turn. */
    cameEarly({ name }, lacksOutputs = false) {
        const kinds = this.gained.get(name);
        return kinds !== undefined && (lacksOutputs || kinds.has('remote-state'));
    }
    /** Adds the links that the unit's kind saw while it ran. */
    async noteRevealed(workspace, { failed = false } = {}) {
        const { unit } = workspace;
        const namesAt = (directory) => {
            const there = [...this.#units.values()].filter(({ path }) => path === directory);
            const own = there.filter((other) => other.workspace === unit.workspace);
            return there.length === 0 ? [directory] : (own.length > 0 ? own : there).map(({ name }) => name);
        };
        const { links = [], strayed } = (await workspace.revealedLinks?.(namesAt, failed)) ?? {};
        if (strayed)
            this.#units.set(unit.name, { ...this.current(unit), visits: undefined });
        for (const link of links)
            this.#add(unit, link);
    }
    /** A remote state with no link may be that of any unit that this one depends on. */
    noteRemoteStates(unit, plan) {
        const { links, dependsOn } = this.current(unit);
        const labels = links.flatMap(({ kind, label }) => (kind === 'remote-state' ? label : []));
        const hidden = plan.priorObjects.filter(({ type, address }) => type === 'terraform_remote_state' &&
            !labels.includes(/terraform_remote_state\.([^.[]+)/.exec(address)?.[1] ?? address));
        if (hidden.length === 0)
            return;
        this.#read.set(unit.name, hidden.map(({ values }) => (0,_base_json_js__WEBPACK_IMPORTED_MODULE_1__/* .child */ .jf)(values, 'outputs') ?? null));
        for (const upstream of dependsOn)
            this.#suspect(unit, upstream);
    }
    /** It may also be that of a planned unit which holds the very outputs that were read. */
    matchOutputs(planned) {
        for (const [reader, states] of this.#read) {
            for (const [name, outputs] of planned) {
                const [unit, other] = [this.find(reader), this.find(name)];
                const today = outputs
                    .filter(({ action }) => action !== 'create')
                    .map(({ name, before }) => [name, before]);
                const isRead = (state) => (0,_changes_values_js__WEBPACK_IMPORTED_MODULE_2__/* .differences */ .tX)(state, Object.fromEntries(today)).length === 0;
                const follows = () => other && this.above(other).some((upstream) => upstream.name === reader);
                if (unit && today.length > 0 && name !== reader && states.some(isRead) && !follows())
                    this.#suspect(unit, name);
            }
        }
    }
    #suspect(unit, upstream) {
        if (this.current(unit).links.some((link) => link.upstream === upstream))
            return;
        this.#add(unit, { kind: 'remote-state', label: '', file: '', upstream, mocked: [] });
    }
    #add(unit, link) {
        const known = this.current(unit);
        const links = [...known.links.filter((other) => !(0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(other, link)), link];
        if (links.length === known.links.length)
            return;
        this.#units.set(unit.name, {
            ...known,
            links,
            dependsOn: [...new Set([...known.dependsOn, link.upstream])],
        });
        this.gained.set(unit.name, (this.gained.get(unit.name) ?? new Set()).add(link.kind));
    }
}
/** A suspected link names no block, so no mock can take its place. */
const isSuspected = ({ kind, label }) => kind === 'remote-state' && label === '';


/***/ }),

/***/ 41479:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C: () => (/* binding */ draftChange),
  A: () => (/* binding */ planChange)
});

// EXTERNAL MODULE: ./src/base/events.ts
var events = __webpack_require__(71128);
// EXTERNAL MODULE: ./src/base/refusal.ts
var refusal = __webpack_require__(36069);
// EXTERNAL MODULE: ./src/gate/gate.ts
var gate_gate = __webpack_require__(4512);
// EXTERNAL MODULE: ./src/gate/verdict.ts
var gate_verdict = __webpack_require__(15950);
// EXTERNAL MODULE: ./src/git/workflow-commit.ts
var workflow_commit = __webpack_require__(7537);
// EXTERNAL MODULE: ./src/kinds/given.ts
var given = __webpack_require__(49034);
// EXTERNAL MODULE: ./src/kinds/unit.ts
var kinds_unit = __webpack_require__(38873);
// EXTERNAL MODULE: ./src/secrets/clean.ts
var secrets_clean = __webpack_require__(36196);
// EXTERNAL MODULE: ./src/select/choose.ts + 13 modules
var choose = __webpack_require__(91994);
// EXTERNAL MODULE: ./src/select/order.ts
var order = __webpack_require__(82824);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/base/pool.ts
var pool = __webpack_require__(58583);
// EXTERNAL MODULE: ./src/base/wording.ts
var wording = __webpack_require__(40697);
// EXTERNAL MODULE: ./src/config/arguments.ts
var config_arguments = __webpack_require__(34066);
// EXTERNAL MODULE: ./src/engine/binary.ts
var engine_binary = __webpack_require__(77437);
// EXTERNAL MODULE: ./src/kinds/visits.ts
var visits = __webpack_require__(43651);
// EXTERNAL MODULE: ./src/base/cancellation.ts
var cancellation = __webpack_require__(88586);
// EXTERNAL MODULE: ./src/base/json.ts
var base_json = __webpack_require__(23659);
// EXTERNAL MODULE: ./src/changes/values.ts
var values = __webpack_require__(54799);
;// CONCATENATED MODULE: ./src/changes/planned-outputs.ts


function plannedOutputsOf(plan) {
    return plan.outputs.map((output) => {
        const expression = (0,values/* valueAt */.fK)(plan.configuration, ['root_module', 'outputs', output.name, 'expression']);
        const [reference] = (0,base_json/* itemsOf */.S3)((0,base_json/* child */.jf)(expression, 'references'));
        const steps = typeof reference === 'string' ? reference.split('.') : [];
        return {
            ...output,
            type: (0,values/* valueAt */.fK)(plan.raw, ['planned_values', 'outputs', output.name, 'type']),
            origin: steps.length === 3 && steps[0]?.includes('_') ? `${steps[0]}.${steps[2] ?? ''}` : undefined,
        };
    });
}

// EXTERNAL MODULE: ./src/kinds/needs.ts + 1 modules
var kinds_needs = __webpack_require__(65878);
// EXTERNAL MODULE: ./src/plan/seal-plan.ts
var seal_plan = __webpack_require__(59732);
// EXTERNAL MODULE: ./src/plan/true-plan.ts
var true_plan = __webpack_require__(82863);
;// CONCATENATED MODULE: ./src/plan/attempt.ts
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
 * Plans and grades a unit: truly if it can be, and otherwise with mocks. Gives nothing for a unit that has to be
 * planned again, after an upstream that it turned out to have.
 */
async function attemptUnit(unit, changing, planning, slot) {
    const { job, request, upstreams, sealing } = planning;
    const { graph } = upstreams;
    let needs = changing;
    const about = () => ({ unit: graph.current(unit), reasons: [...unit.reasons, ...(0,kinds_needs/* describeNeeds */.Pf)(needs)] });
    try {
        if (needs.length === 0) {
            const env_1 = { stack: [], error: void 0, hasError: false };
            try {
                const found = await (0,true_plan/* planTruly */.Q)(unit, upstreams, request, slot);
                const saved = __addDisposableResource(env_1, found.saved, true);
                needs = found.missing ?? [];
                if (graph.cameEarly(unit, !saved))
                    return undefined;
                if (saved) {
                    const { facts, summary, hasChanges } = saved;
                    const kept = hasChanges && sealing
                        ? await (0,seal_plan/* sealPlan */.t)(saved, graph.current(unit), sealing, graph.pathOf)
                        : undefined;
                    const made = { ...about(), facts, ...(await grade(saved.workspace, saved.plan, planning)) };
                    if (!hasChanges)
                        return { kind: 'unchanged', ...made, summary };
                    const concerns = [...summary.concerns, ...(kept?.concerns ?? [])];
                    return { kind: 'exact', ...made, summary: { ...summary, concerns }, archive: kept?.archive };
                }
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
        const workspace = upstreams.open(unit);
        const mocked = await planning.mocking.plan(unit, slot);
        if (!mocked)
            return undefined;
        const { plan, summary, sequel, marks } = mocked;
        return {
            kind: 'provisional',
            ...about(),
            summary,
            sequel,
            ...(await grade(workspace, plan, planning, marks)),
        };
    }
    catch (error) {
        return { kind: 'failed', ...about(), error: (0,cancellation/* failureOf */.g5)(error, job) };
    }
}
/** Grades a plan that stands, and makes its outputs known to the units after it. */
async function grade({ unit, codeDirectory }, plan, { job, gate, upstreams, ungraded }, mocks) {
    job.log.release(unit.name);
    upstreams.planned.set(unit.name, plannedOutputsOf(plan));
    const subject = { unit: unit.name, plan, locate: { root: job.root, dir: codeDirectory }, mocks };
    if (gate.sendsPlans)
        ungraded.set(unit.name, subject);
    return {
        findings: gate.sendsPlans ? [] : await gate.grade(subject),
        variables: Object.keys(plan.variables),
    };
}

// EXTERNAL MODULE: ./src/plan/code-checks.ts
var code_checks = __webpack_require__(60230);
// EXTERNAL MODULE: ./src/plan/planned.ts
var plan_planned = __webpack_require__(79821);
// EXTERNAL MODULE: ./src/base/paths.ts
var base_paths = __webpack_require__(75997);
// EXTERNAL MODULE: ./src/engine/outputs.ts
var engine_outputs = __webpack_require__(97692);
// EXTERNAL MODULE: ./src/engine/own-secrets.ts
var own_secrets = __webpack_require__(43502);
// EXTERNAL MODULE: ./src/hcl/parse.ts + 7 modules
var parse = __webpack_require__(43927);
// EXTERNAL MODULE: ./src/secrets/leaves.ts
var leaves = __webpack_require__(4873);
// EXTERNAL MODULE: ./src/secrets/withheld-failure.ts
var withheld_failure = __webpack_require__(44985);
// EXTERNAL MODULE: ./src/plan/graph.ts
var plan_graph = __webpack_require__(39619);
// EXTERNAL MODULE: ./src/plan/prepare.ts
var prepare = __webpack_require__(5264);
// EXTERNAL MODULE: ./src/plan/save.ts + 1 modules
var plan_save = __webpack_require__(89088);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/base/link.ts
var base_link = __webpack_require__(66753);
// EXTERNAL MODULE: ./src/base/walk.ts
var walk = __webpack_require__(4664);
// EXTERNAL MODULE: ./src/git/git.ts
var git_git = __webpack_require__(10308);
;// CONCATENATED MODULE: ./src/plan/provisional/copy.ts







/**
 * Parts of a checkout in a directory that is thrown away. Each file keeps its whole path below that directory,
 * so `../` finds the same neighbours, and never the originals.
 */
class Throwaway {
    /** What stands for the checkout. */
    root;
    #top;
    #checkout;
    #filled = new Set();
    constructor(checkout, directory) {
        this.#checkout = external_node_fs_.realpathSync(checkout);
        this.#top = external_node_fs_.realpathSync(directory);
        if ((0,base_paths/* relativeTo */.Mf)(this.#checkout, this.#top) ?? (0,base_paths/* relativeTo */.Mf)(this.#top, this.#checkout)) {
            throw (0,refusal/* invalidInput */.aY)('The temporary directory is inside the checkout.', 'A plan with mocks must not touch the checkout. Point TMPDIR or RUNNER_TEMP elsewhere.');
        }
        this.root = this.#placeOf(this.#checkout);
        external_node_fs_.mkdirSync(this.root, { recursive: true });
    }
    /** Copies a file or a directory, and whatever its links lead to in the checkout. */
    add(path) {
        this.#add((0,external_node_path_.resolve)(this.#checkout, path), true);
    }
    /** Copies the files of a directory, and none of its directories. */
    addFilesIn(directory) {
        const original = (0,external_node_path_.resolve)(this.#checkout, directory);
        for (const name of external_node_fs_.existsSync(original) ? external_node_fs_.readdirSync(original) : []) {
            const path = (0,external_node_path_.join)(original, name);
            if (name !== '.git' && external_node_fs_.existsSync(path) && external_node_fs_.statSync(path).isFile())
                this.add(path);
        }
    }
    /** Whether a path is in the copy, which also stands for what lies around the checkout. */
    holds(path) {
        return (0,base_paths/* relativeTo */.Mf)(this.#top, path) !== undefined;
    }
    /** Brings in the original of a path in the copy. */
    fetch(path) {
        const inside = (0,base_paths/* relativeTo */.Mf)(this.#top, path);
        if (inside)
            this.#add((0,external_node_path_.join)((0,external_node_path_.parse)(this.#checkout).root, inside), true);
    }
    /** Returns a directory's real path, having proved that writing there changes only the copy. */
    assertInside(directory) {
        const real = external_node_fs_.realpathSync(directory);
        if ((0,base_paths/* relativeTo */.Mf)(this.#top, real) && !(0,base_paths/* relativeTo */.Mf)(this.#checkout, real))
            return real;
        throw new refusal/* Refusal */.P_('plan-failed', `${real} is not in the throwaway copy, so no mock may go there.`, {
            remedy: 'Replace the link that leads out of the checkout, or apply the upstream in a run of its own.',
        });
    }
    /** Gives the copy a repository of its own, at the same commit, for `get_repo_root()` and its kin. */
    async addRepository(unitPath, host) {
        const git = await (0,git_git/* findGit */.Ct)((0,external_node_path_.resolve)(this.#checkout, unitPath), host);
        if (!git)
            return;
        const [commit, origin, branch = 'refs/heads/detached'] = await Promise.all([
            git.commitOf('HEAD'),
            git.setting('remote.origin.url'),
            git.targetOf('HEAD'),
        ]);
        // Written by hand, because GIT_DIR would aim `git init` at the original.
        const own = (0,external_node_path_.join)(this.#placeOf(external_node_fs_.realpathSync(git.top)), '.git');
        const write = (name, ...lines) => {
            external_node_fs_.mkdirSync((0,external_node_path_.dirname)((0,external_node_path_.join)(own, name)), { recursive: true });
            external_node_fs_.writeFileSync((0,external_node_path_.join)(own, name), `${lines.join('\n')}\n`);
        };
        const sha256 = ['[core]', 'repositoryformatversion = 1', '[extensions]', 'objectformat = sha256'];
        write('HEAD', `ref: ${branch}`);
        write('objects/info/alternates', await git.placeOf('objects'));
        write('config', ...(commit?.length === 64 ? sha256 : []), ...(origin ? ['[remote "origin"]', `url = ${JSON.stringify(origin)}`] : []));
        external_node_fs_.mkdirSync((0,external_node_path_.join)(own, 'refs'), { recursive: true });
        if (commit)
            write(branch, commit);
        const [index, shallow] = [await git.placeOf('index'), await git.placeOf('shallow')];
        // A split index has most of its entries in a file beside it.
        const shared = external_node_fs_.readdirSync((0,external_node_path_.dirname)(index)).filter((name) => name.startsWith('sharedindex.'));
        const copy = (original, name) => {
            if (external_node_fs_.existsSync(original))
                external_node_fs_.copyFileSync(original, (0,external_node_path_.join)(own, name));
        };
        copy(index, 'index');
        copy(shallow, 'shallow');
        for (const name of shared)
            copy((0,external_node_path_.join)((0,external_node_path_.dirname)(index), name), name);
    }
    #placeOf(original) {
        return (0,external_node_path_.join)(this.#top, (0,external_node_path_.relative)((0,external_node_path_.parse)(original).root, original));
    }
    #add(path, deep) {
        const parent = (0,external_node_path_.dirname)(path);
        if (parent === path || !external_node_fs_.existsSync(parent))
            return;
        this.#add(parent, false);
        this.#copy((0,external_node_path_.join)(external_node_fs_.realpathSync(parent), (0,external_node_path_.basename)(path)), deep);
    }
    #copy(original, deep) {
        const info = external_node_fs_.lstatSync(original, { throwIfNoEntry: false });
        if (!info || this.#filled.has(original) || (0,base_paths/* relativeTo */.Mf)(this.#top, original))
            return;
        if (deep)
            this.#filled.add(original);
        const place = this.#placeOf(original);
        const isPlaced = external_node_fs_.lstatSync(place, { throwIfNoEntry: false }) !== undefined;
        // Behind a link that leads out of the checkout, nothing has made the parent.
        if (!isPlaced)
            external_node_fs_.mkdirSync((0,external_node_path_.dirname)(place), { recursive: true });
        if (info.isSymbolicLink()) {
            const target = external_node_fs_.existsSync(original)
                ? external_node_fs_.realpathSync(original)
                : (0,external_node_path_.resolve)((0,external_node_path_.dirname)(original), external_node_fs_.readlinkSync(original));
            const isOurs = (0,base_paths/* relativeTo */.Mf)(this.#checkout, target) !== undefined;
            const leadsBack = isOurs || !deep || !external_node_fs_.existsSync(target) || (0,base_paths/* relativeTo */.Mf)(target, this.#checkout);
            if (!isPlaced)
                (0,base_link/* linkLike */.I)(original, leadsBack ? this.#placeOf(target) : target, place);
            if (leadsBack)
                this.#add(target, deep && isOurs);
        }
        else if (info.isDirectory()) {
            if (!isPlaced)
                external_node_fs_.mkdirSync(place, { recursive: true });
            for (const name of deep ? external_node_fs_.readdirSync(original) : []) {
                if (!(0,walk/* isToolDirectory */._z)(name))
                    this.#copy((0,external_node_path_.join)(original, name), true);
            }
        }
        else if (info.isFile() && !isPlaced) {
            external_node_fs_.copyFileSync(original, place, external_node_fs_.constants.COPYFILE_FICLONE);
        }
    }
}

// EXTERNAL MODULE: ./src/kinds/assembled.ts
var assembled = __webpack_require__(45795);
;// CONCATENATED MODULE: ./src/plan/provisional/fill.ts


/** Copies what the unit is known to read, or with `whole` all of the checkout. */
async function fill(copy, unit, graph, whole, host) {
    if (whole)
        copy.add('.');
    for (const { path, reads, varFiles } of [unit, ...graph.above(unit)]) {
        for (const part of [path, ...reads, ...varFiles])
            copy.add(part);
        for (const directory of (0,base_paths/* ancestorsOf */.Gw)(path))
            copy.addFilesIn(directory);
    }
    // The workspace that a person selected.
    copy.add(`${unit.path}/.terraform/environment`);
    await copy.addRepository((0,assembled/* sourceOf */.vz)(unit), host);
}
function jobIn({ root }, job) {
    const leadsBack = ['GIT_DIR', 'GIT_WORK_TREE', 'GIT_INDEX_FILE', 'TG_WORKING_DIR', 'PWD'];
    const env = { ...job.env, ...Object.fromEntries(leadsBack.map((name) => [name, undefined])) };
    if (env.GITHUB_WORKSPACE)
        env.GITHUB_WORKSPACE = root;
    return { ...job, env, root };
}

// EXTERNAL MODULE: ./src/base/digest.ts
var digest = __webpack_require__(42857);
;// CONCATENATED MODULE: ./src/plan/provisional/identifiers.ts

/** Twelve hex digits, so that it fits an AWS ID and a UUID. It is the same in every run, as a fingerprint must be. */
const tokenOf = (place) => `face${(0,digest/* sha256Of */.B)(JSON.stringify(place)).slice(0, 8)}`;
const zeroes = '00000000-0000-4000-8000-';
const account = '123456789012';
const awsPrefixes = Object.entries({
    ...{ security_group: 'sg', sg: 'sg', route_table: 'rtb', nat_gateway: 'nat', internet_gateway: 'igw' },
    ...{ transit_gateway: 'tgw', network_interface: 'eni', launch_template: 'lt', vpc_endpoint: 'vpce' },
    ...{ allocation: 'eipalloc', file_system: 'fs', volume: 'vol', ami: 'ami', instance: 'i' },
    ...{ subnet: 'subnet', vpc: 'vpc' },
});
const regional = (service, resource) => `${service}:us-east-1:${account}:${resource}`;
const arns = Object.entries({
    oidc: `iam::${account}:oidc-provider/*`,
    policy: `iam::${account}:policy/*`,
    role: `iam::${account}:role/*`,
    bucket: 's3:::*',
    kms: regional('kms', `key/${zeroes}#`),
    certificate: regional('acm', `certificate/${zeroes}#`),
    topic: regional('sns', '*'),
    queue: regional('sqs', '*'),
    function: regional('lambda', 'function:*'),
    secret: regional('secretsmanager', 'secret:*'),
    table: regional('dynamodb', 'table/*'),
    log_group: regional('logs', 'log-group:*'),
    target_group: regional('elasticloadbalancing', 'targetgroup/*/0123456789abcdef'),
    lb: regional('elasticloadbalancing', 'loadbalancer/app/*/0123456789abcdef'),
    cluster: regional('ecs', 'cluster/*'),
});
const azureTypes = Object.entries({
    log_analytics: 'Microsoft.OperationalInsights/workspaces/*',
    network_security_group: 'Microsoft.Network/networkSecurityGroups/*',
    virtual_network: 'Microsoft.Network/virtualNetworks/*',
    vnet: 'Microsoft.Network/virtualNetworks/*',
    key_vault: 'Microsoft.KeyVault/vaults/*',
    storage_account: 'Microsoft.Storage/storageAccounts/mock#',
    service_plan: 'Microsoft.Web/serverFarms/*',
    container_registry: 'Microsoft.ContainerRegistry/registries/mock#',
    kubernetes_cluster: 'Microsoft.ContainerService/managedClusters/*',
    user_assigned_identity: 'Microsoft.ManagedIdentity/userAssignedIdentities/*',
    azurerm_subnet: 'Microsoft.Network/virtualNetworks/mock/subnets/*',
});
const resourceGroup = `/subscriptions/${zeroes}000000000000/resourceGroups`;
/** The form that a name suggests. `#` stands for the token, and `*` for a name that holds it. */
function formOf(name, token) {
    const words = `_${name.toLowerCase().replace(/[^a-z\d]+/g, '_')}_`;
    const has = (word) => words.includes(`_${word}_`) || words.includes(`_${word}s_`);
    const ends = (pattern) => new RegExp(`_(${pattern})s?_$`).test(words);
    const among = (table) => table.find(([word]) => has(word))?.[1];
    const number = parseInt(token.slice(4), 16);
    if (ends('arn'))
        return `arn:aws:${among(arns) ?? `iam::${account}:role/*`}`;
    if (has('cidr'))
        return `10.${128 + (number % 128)}.0.0/16`;
    if (ends('ip|ip_address'))
        return `10.${128 + (number % 128)}.${(number >>> 8) % 256}.${1 + ((number >>> 16) % 254)}`;
    if (ends('url|uri|endpoint'))
        return 'https://*.invalid';
    if (ends('host|hostname|fqdn|domain|dns_name|domain_name'))
        return '*.invalid';
    if (ends('(tenant|client|principal|object|subscription)_id'))
        return `${zeroes}#`;
    if (!ends('id'))
        return undefined;
    const [azure, aws] = [among(azureTypes), among(awsPrefixes)];
    if (azure)
        return `${resourceGroup}/mock/providers/${azure}`;
    if (has('resource_group'))
        return `${resourceGroup}/*`;
    if (ends('account_id'))
        return String(900_000_000_000 + number);
    return aws && !has('azurerm') ? `${aws}-00000#` : undefined;
}
/** A string that looks like what the names suggest, and meets the consumer's rules if it can. */
function identifierFor(names, shape, token) {
    if (shape.choice !== undefined)
        return shape.choice;
    const starts = [shape.prefix, ...shape.patterns.map((pattern) => /^\^([\w:/-]+)/.exec(pattern)?.[1])];
    const candidates = [
        ...names.flatMap((name) => formOf(name, token) ?? []),
        'mock#',
        ...starts.flatMap((start) => (start ? [`${start}00000#`, `${start}#`] : [])),
        `${zeroes}#`,
    ].map((form) => form.replaceAll('*', 'mock-#').replaceAll('#', token));
    const fits = (text) => text.startsWith(shape.prefix ?? '') && shape.patterns.every((pattern) => matches(pattern, text));
    return candidates.find(fits) ?? candidates[0] ?? token;
}
function matches(pattern, text) {
    try {
        return new RegExp(pattern).test(text);
    }
    catch {
        return true;
    }
}
/** azurerm takes only an ID of the exact form, and its error shows one. Gives those forms, by the refused token. */
function correctionsIn(errors, tokens) {
    const corrections = new Map();
    for (const error of errors.split(/^Error: /m)) {
        const example = /ID\s+that\s+matched[^>]*>\s+(\/\S+)/.exec(error)?.[1];
        const token = tokens.find((one) => error.includes(one));
        if (example && token)
            corrections.set(token, example.replace(/[^/]+$/, `mock${token}`));
    }
    return corrections;
}

// EXTERNAL MODULE: ./src/hcl/query.ts
var query = __webpack_require__(24639);
// EXTERNAL MODULE: ./src/kinds/configure.ts
var configure = __webpack_require__(86919);
;// CONCATENATED MODULE: ./src/plan/provisional/shape.ts
const anyShape = () => ({ members: new Map(), names: [], patterns: [] });
function memberOf(shape, key) {
    shape.kind ??= /^\d+$/.test(key) ? 'list' : 'map';
    const member = shape.members.get(key) ?? anyShape();
    shape.members.set(key, member);
    return member;
}
/** All that is known about one member. */
function shapeAt(shape, key) {
    const [own, shared] = [shape.members.get(key) ?? anyShape(), shape.item ?? anyShape()];
    return {
        ...shared,
        ...own,
        members: new Map([...shared.members, ...own.members]),
        names: [...own.names, ...shared.names],
        patterns: [...own.patterns, ...shared.patterns],
    };
}
const isPlural = (name) => /[^su]s$|_(list|map)$|_by_/.test(name) && !/(dns|alias)$/.test(name);

;// CONCATENATED MODULE: ./src/plan/provisional/uses.ts





const nothing = () => undefined;
const takesList = /^(toset|tolist|element|concat|slice|flatten|sort|distinct|compact|one|contains|index|reverse|setunion)$/;
const takesMap = /^(keys|values|lookup|merge|tomap)$/;
const passesOn = /^(try|coalesce|sensitive|nonsensitive)$/;
const mostHops = 12;
function scopeOf(directory, read, files) {
    try {
        const paths = files ?? (0,external_node_fs_.readdirSync)(directory).flatMap((name) => ((0,base_paths/* isCodeFile */.KJ)(name) ? (0,external_node_path_.join)(directory, name) : []));
        return { directory, bodies: paths.map((path) => read((0,external_node_fs_.readFileSync)(path, 'utf8'), path).body) };
    }
    catch {
        // The engine says better what is wrong with the code.
        return { directory, bodies: [] };
    }
}
/** Follows the value at `source` through locals, module calls and inputs, and notes in `shape` how it is used. */
function noteUses(scope, source, shape, read, hops = 0) {
    if (hops > mostHops)
        return;
    const blocks = (type) => scope.bodies.flatMap((body) => (0,query/* blocksOf */.SH)(body, type));
    const follow = (directory, name) => (found) => {
        const callee = scopeOf(directory, read);
        const variable = callee.bodies
            .flatMap((body) => (0,query/* blocksOf */.SH)(body, 'variable'))
            .find(({ labels }) => labels[0] === name);
        noteType(variable?.body.attributes.get('type'), found);
        found.names.push(name);
        noteUses(callee, ['var', name], found, read, hops + 1);
    };
    const at = (expression) => {
        if (expression?.kind !== 'reference' || !source.every((part, i) => expression.path[i] === part))
            return undefined;
        return expression.path.slice(source.length).reduce(memberOf, shape);
    };
    const textOf = (expression) => {
        const [kind, name = ''] = expression?.kind === 'reference' ? expression.path : [];
        const defined = kind === 'var'
            ? blocks('variable')
                .find(({ labels }) => labels[0] === name)
                ?.body.attributes.get('default')
            : blocks('locals')
                .find(({ body }) => kind === 'local' && body.attributes.has(name))
                ?.body.attributes.get(name);
        const value = (0,query/* literalOf */.Zc)(defined ?? expression);
        return typeof value === 'string' ? value : undefined;
    };
    const visitCall = (name, args, demand) => {
        const [first, second] = [at(args[0]), at(args[1])];
        const [before, after] = [textOf(args[0]), textOf(args[1])];
        if (first && takesList.test(name))
            first.kind ??= 'list';
        if (first && takesMap.test(name))
            first.kind ??= 'map';
        if (first && name === 'lookup' && after)
            demand(memberOf(first, after));
        if (first && name.startsWith('cidr'))
            first.names.unshift('cidr');
        if (first && name === 'jsondecode')
            first.choice = '{}';
        if (first && name === 'startswith' && after)
            first.prefix = after;
        if (second && name === 'join')
            second.kind ??= 'list';
        if (second && name.startsWith('regex') && before)
            second.patterns.push(before);
        if (second && name === 'contains' && args[0]?.kind === 'tuple')
            second.choice ??= textOf(args[0].items[0]);
        for (const arg of args)
            visit(arg, passesOn.test(name) ? demand : nothing);
    };
    // The tree keeps neither operators nor the brackets of a computed index, so these are guesses.
    const visitPair = ([left, right]) => {
        const measured = left?.kind === 'call' && left.name === 'length' ? at(left.args[0]) : undefined;
        const bound = (0,query/* literalOf */.Zc)(right);
        if (measured && typeof bound === 'number' && bound <= 8)
            measured.length ??= bound;
        const indexed = left?.kind === 'reference' && isPlural(left.path.at(-1) ?? '') ? at(left) : undefined;
        if (!indexed || right?.kind !== 'reference')
            return;
        const key = right.path.join('.') === 'count.index' ? '2' : textOf(right);
        if (key)
            memberOf(indexed, key);
    };
    const visit = (expression, demand) => {
        const found = at(expression);
        if (found)
            demand(found);
        else if (expression.kind === 'call')
            visitCall(expression.name, expression.args, demand);
        else if (expression.kind === 'conditional') {
            visit(expression.condition, (tested) => (tested.kind ??= 'bool'));
            for (const branch of [expression.whenTrue, expression.whenFalse])
                visit(branch, demand);
        }
        else {
            if (expression.kind === 'other')
                visitPair(expression.children);
            const isText = expression.kind === 'template';
            for (const part of (0,query/* childrenOf */.LU)(expression))
                visit(part, isText ? (text) => (text.kind ??= 'string') : nothing);
        }
    };
    const visitBody = (body, type) => {
        const called = type === 'module' ? textOf(body.attributes.get('source')) : undefined;
        for (const [name, value] of body.attributes) {
            if (name === 'for_each')
                visit(value, (found) => (found.kind ??= 'map'));
            else if (name === 'count')
                visit(value, (found) => (found.kind ??= 'number'));
            else if (type === 'locals')
                visit(value, (found) => noteUses(scope, ['local', name], found, read, hops + 1));
            else if (called?.startsWith('.'))
                visit(value, follow((0,external_node_path_.resolve)(scope.directory, called), name));
            else if (name === 'inputs' && value.kind === 'object' && scope.inputsOf) {
                for (const entry of value.entries)
                    visit(entry.value, follow(scope.inputsOf, textOf(entry.key) ?? ''));
            }
            else
                visit(value, (found) => found.names.push(name));
        }
        for (const block of body.blocks)
            visitBody(block.body, block.type);
    };
    for (const body of scope.bodies)
        visitBody(body, '');
}
function noteType(type, shape) {
    const [name] = type?.kind === 'reference' ? type.path : [];
    if (name === 'string' || name === 'number' || name === 'bool')
        shape.kind = name;
    if (type?.kind !== 'call')
        return;
    const [inner] = type.args;
    if (type.name === 'optional') {
        noteType(inner, shape);
        return;
    }
    shape.kind = type.name === 'map' || type.name === 'object' ? 'map' : 'list';
    if (inner?.kind === 'object') {
        for (const { key, value } of inner.entries)
            noteType(value, memberOf(shape, String((0,query/* literalOf */.Zc)(key))));
    }
    else if (inner?.kind === 'tuple') {
        inner.items.forEach((item, index) => noteType(item, memberOf(shape, String(index))));
    }
    else {
        noteType(inner, (shape.item ??= anyShape()));
    }
}

;// CONCATENATED MODULE: ./src/plan/provisional/values.ts





/** Makes up values, and remembers the strings that it made. */
class Inventor {
    corrections;
    /** Each made-up string, by its token. */
    made = new Map();
    constructor(corrections) {
        this.corrections = corrections;
    }
    /** A planned value, with its unknown parts filled in. */
    complete(value, unknown, slot) {
        if (unknown === true)
            return slot.given ?? this.#invent(slot);
        const part = (key) => this.complete((0,base_json/* child */.jf)(value, key), (0,values/* markAt */.Hf)(unknown, key), below(slot, key));
        if (Array.isArray(value))
            return value.map((_, index) => part(String(index)));
        if ((0,base_json/* isObject */.Gv)(value))
            return Object.fromEntries((0,base_json/* keysOf */.YD)(value, unknown).map((key) => [key, part(key)]));
        return value ?? null;
    }
    #invent(slot) {
        const { shape, before = null, place } = slot;
        const part = (key) => this.#invent(below(slot, key));
        if (Array.isArray(before))
            return before.map((_, index) => part(String(index)));
        if ((0,base_json/* isObject */.Gv)(before))
            return Object.fromEntries((0,base_json/* keysOf */.YD)(before).map((key) => [key, part(key)]));
        if (before !== null && typeof before !== 'string')
            return before;
        const name = place.length === 2 ? (place[1] ?? '') : '';
        const byName = isPlural(name) ? 'list' : /(^|_)(port|count)$/.test(name) ? 'number' : 'string';
        const keys = [...shape.members.keys()];
        switch (before === null ? (shape.kind ?? byName) : 'string') {
            case 'list': {
                const length = Math.max(1, shape.length ?? 1, ...keys.map((key) => Number(key) + 1 || 0));
                return Array.from({ length: Math.min(length, 256) }, (_, index) => part(String(index)));
            }
            case 'map':
                return Object.fromEntries((keys.length > 0 ? keys : ['mock']).map((key) => [key, part(key)]));
            case 'number':
                return 1;
            case 'bool':
                return true;
            case 'string': {
                const token = tokenOf(place);
                const text = this.corrections.get(token) ?? identifierFor([...slot.names, ...shape.names], shape, token);
                this.made.set(token, text);
                return text;
            }
        }
    }
}
function below({ place, names, shape, given, before }, key) {
    return {
        place: [...place, key],
        names: [key, ...names, ...shape.names],
        shape: shapeAt(shape, key),
        given: (0,base_json/* child */.jf)(given, key),
        before: (0,base_json/* child */.jf)(before, key),
    };
}
/** The value of an expression that is written out in full. */
function constantOf(expression) {
    if (expression.kind === 'tuple') {
        const items = expression.items.map(constantOf);
        return items.every((item) => item !== undefined) ? items : undefined;
    }
    if (expression.kind !== 'object')
        return (0,query/* literalOf */.Zc)(expression);
    const members = constantsIn(expression);
    return members.size === expression.entries.length ? Object.fromEntries(members) : undefined;
}
function constantsIn(expression) {
    const members = new Map();
    for (const entry of expression?.kind === 'object' ? expression.entries : []) {
        const [key, value] = [(0,query/* literalOf */.Zc)(entry.key), constantOf(entry.value)];
        if (key !== undefined && value !== undefined)
            members.set(String(key), value);
    }
    return members;
}
/** The type that goes with a value in a state. */
function typeOf(value) {
    if (Array.isArray(value))
        return ['tuple', value.map(typeOf)];
    if ((0,base_json/* isObject */.Gv)(value))
        return ['object', Object.fromEntries(Object.entries(value).map(([key, item]) => [key, typeOf(item)]))];
    if (value === null || typeof value === 'string')
        return 'string';
    return typeof value === 'boolean' ? 'bool' : 'number';
}

;// CONCATENATED MODULE: ./src/plan/provisional/outputs.ts







/** The outputs that one provisional unit sees. */
class MockOutputs {
    engine;
    read;
    inventor;
    #mocks = new Map();
    constructor(engine, read, corrections) {
        this.engine = engine;
        this.read = read;
        this.inventor = new Inventor(corrections);
    }
    get mocks() {
        return [...this.#mocks.values()];
    }
    /** `real`, as it will be once `planned` is applied. */
    of(link, real, planned) {
        const { upstream } = link;
        const outputs = new Map(real);
        const { shape, given } = this.#study(link);
        const mock = (output, expected) => {
            const { name, before, sensitive, origin = '' } = output;
            const slot = { place: [upstream, name], names: [origin, name], shape: memberOf(shape, name), before };
            const value = this.inventor.complete(output.after, output.unknown, { ...slot, given: given.get(name) });
            const isKnown = (0,values/* markedPaths */.VB)(output.unknown).length === 0;
            // What was invented is no secret, and what is known of the rest was learnt from the upstream's plan.
            outputs.set(name, { value, sensitive: sensitive && isKnown, type: isKnown ? output.type : undefined });
            const source = isKnown ? 'planned' : given.has(name) ? 'given' : 'invented';
            if (link.outputs?.includes(name) ?? true)
                this.#mocks.set(`${upstream} ${name}`, { upstream, output: name, value, source, expected });
        };
        for (const output of planned ?? []) {
            const { name, action, after, sensitive, type } = output;
            if (action === 'delete')
                outputs.delete(name);
            else if (action === 'no-op')
                outputs.set(name, { value: after, sensitive, type });
            else
                mock(output, true);
        }
        // An output that a planned upstream will not have is a mistake, unless the user mocks it. `defaults` are no mistake.
        const mayBeAbsent = (name) => link.kind === 'remote-state' && link.mocked.includes(name)
            ? !planned && real?.size === 0
            : !planned || link.mocked.includes(name);
        for (const name of planned || real ? (link.outputs ?? [...link.mocked, ...given.keys()]) : []) {
            if (outputs.has(name) || !mayBeAbsent(name))
                continue;
            mock({ name, before: null, after: null, unknown: true, sensitive: false }, false);
        }
        return outputs;
    }
    #study(link) {
        const { engine, read } = this;
        const { unit, job } = engine;
        const { upstream } = link;
        const { type, labels, fallback, directory, files } = (0,kinds_needs/* declarationOf */.MI)(link, engine);
        const scope = { ...scopeOf(directory, read, files), inputsOf: files && engine.dir };
        const shape = anyShape();
        noteUses(scope, [type, ...labels, 'outputs'], shape, read);
        const written = scope.bodies
            .flatMap((body) => (0,query/* blocksOf */.SH)(body, type))
            .filter((block) => block.labels.join() === labels.join())
            .flatMap(({ body }) => [...constantsIn(body.attributes.get(fallback))]);
        const configured = (0,configure/* entryFinder */.RV)(job.config)(unit.path, unit.workspace).flatMap(({ mocks }) => Object.entries(mocks?.[upstream] ?? {}));
        return { shape, given: new Map([...written, ...configured]) };
    }
}

;// CONCATENATED MODULE: ./src/plan/provisional/wiring.ts




/** Overrides are merged in the order of their names, and this one has to win. */
const overrideFile = 'zzz_tfseal_override.tf.json';
/** Outputs as `output -json` prints them, and as a state holds them. */
function printed(outputs) {
    return Object.fromEntries([...outputs].map(([name, { value, sensitive, type }]) => [
        name,
        { value, sensitive, type: value === null || !type ? typeOf(value) : type },
    ]));
}
/** Points a module's `terraform_remote_state` blocks, by label, at local states that hold the given outputs. */
async function overrideRemoteStates(directory, states, newFile) {
    const blocks = {};
    for (const [label, outputs] of states) {
        const path = newFile();
        const header = { version: 4, terraform_version: '1.0.0', serial: 1, lineage: 'mock' };
        await (0,promises_.writeFile)(path, (0,base_json/* stringifyJson */.sd)({ ...header, outputs: printed(outputs), resources: [] }), {
            mode: 0o600,
        });
        blocks[label] = { backend: 'local', workspace: 'default', config: { path } };
    }
    const override = JSON.stringify({ data: { terraform_remote_state: blocks } });
    // `wx` follows no link.
    await (0,promises_.writeFile)((0,external_node_path_.join)(directory, overrideFile), override, { flag: 'wx' });
}

;// CONCATENATED MODULE: ./src/plan/provisional/remote-states.ts




/** Overrides, in the copy, each `terraform_remote_state` whose outputs are not final. */
async function mockRemoteStates(copy, workspace, outputs, upstreams) {
    const { unit, job } = workspace;
    const concerns = [];
    const links = unit.links.filter((link) => link.kind === 'remote-state' && !(0,plan_graph/* isSuspected */.Z)(link));
    const sameBlock = (a, b) => (0,base_paths/* parentOf */.gN)(a.file) === (0,base_paths/* parentOf */.gN)(b.file) && a.label === b.label;
    const seen = new Map();
    for (const link of links) {
        const planned = upstreams.planned.get(link.upstream);
        seen.set(link, outputs.of(link, planned ? undefined : await upstreams.realOutputs(link.upstream), planned));
    }
    const isNeeded = (link) => outputs.mocks.some(({ upstream }) => upstream === link.upstream) ||
        upstreams.changing(unit).some((need) => need.link === link);
    const modules = new Map();
    for (const link of links.filter(isNeeded)) {
        const directory = copy.assertInside(workspace.placeOf((0,base_paths/* parentOf */.gN)(link.file)));
        const states = modules.get(directory) ?? new Map();
        if (states.has(link.label))
            continue;
        const others = links.filter((other) => other !== link && sameBlock(other, link));
        states.set(link.label, new Map([...others, link].flatMap((one) => [...(seen.get(one) ?? [])])));
        modules.set(directory, states);
        if (others.length === 0)
            continue;
        const message = `terraform_remote_state "${link.label}" reads several units. In this plan, an output that they share has the value of ${(0,wording/* labelOf */.Wy)(link.upstream)} everywhere.`;
        concerns.push({ kind: 'warning', message });
    }
    for (const [directory, states] of modules)
        await overrideRemoteStates(directory, states, () => job.scratch.path('mock.tfstate'));
    return concerns;
}

// EXTERNAL MODULE: ./src/seal/archive.ts
var archive = __webpack_require__(32807);
// EXTERNAL MODULE: ./src/seal/recorded-unit.ts
var recorded_unit = __webpack_require__(50864);
// EXTERNAL MODULE: ./src/plan/archive.ts + 1 modules
var plan_archive = __webpack_require__(90133);
// EXTERNAL MODULE: ./src/plan/evidence/named.ts
var named = __webpack_require__(6744);
// EXTERNAL MODULE: ./src/plan/evidence/written.ts
var written = __webpack_require__(47210);
;// CONCATENATED MODULE: ./src/plan/provisional/sequel.ts











/** Keeps what the unit's true plan is later made with, and compared to. The saved plan is not among that. */
async function keepSequel(saved, known, request, sealing) {
    const { workspace, plan, timeline } = saved;
    const json = (0,base_json/* stringifyJson */.sd)(plan.raw);
    const facts = { ...saved.facts, sha256: (0,digest/* sha256Of */.B)(json) };
    if (!sealing)
        return { facts };
    const directory = workspace.job.scratch.directory('unit');
    try {
        await (0,promises_.writeFile)((0,archive/* provisionalPlanIn */.xK)(directory), json, { mode: 0o600 });
        const { record, files } = await (0,plan_archive/* recordUnit */.a)(saved, workspace.unit, sealing);
        const sequel = {
            ...settingsOf(workspace, plan, request.args, workspace.ephemeral),
            mocks: known.mocks.map(({ upstream, output, value }) => ({
                upstream,
                output,
                json: (0,base_json/* stringifyJson */.sd)(value),
            })),
            tokens: known.tokens,
            upstreams: known.upstreams.map((unit) => recorded_unit/* recordedUnitSchema */.K.parse(unit)),
            waiver: request.waiver,
        };
        // A unit that is fed its upstreams' outputs is opened after their applies, which may have made those files.
        const evidence = workspace.isFed
            ? {
                ...record.evidence,
                absent: [],
                groups: record.evidence.groups.filter(({ glob }) => glob === named/* codeFiles */.R9),
            }
            : record.evidence;
        const kept = {
            record: { ...record, sequel, evidence, checkoutPath: undefined, outside: {} },
            files: withoutMocked(files, record.copy, timeline.initialised),
        };
        return { facts, archive: await (0,plan_archive/* writeArchive */._)(directory, kept, sealing) };
    }
    finally {
        await (0,promises_.rm)(directory, { recursive: true, force: true });
    }
}
/** How the unit was planned, for its true plan to do the same. Ephemeral values are left to the apply job. */
function settingsOf({ job, dir }, plan, args, ephemeral) {
    const { root } = job;
    const names = Object.keys(plan.variables).filter((name) => !ephemeral.includes(name));
    const exported = names.flatMap((name) => {
        const value = job.env[`TF_VAR_${name}`];
        return value === undefined ? [] : [[`TF_VAR_${name}`, value]];
    });
    return {
        args: args.filter((arg) => !ephemeral.some((name) => arg.startsWith(`-var=${name}=`))),
        root,
        dir,
        env: Object.fromEntries(exported),
        variables: Object.fromEntries([...job.variables].filter(([name]) => names.includes(name))),
    };
}
/** Leaves out the files that may hold a mock. The true plan writes its own. */
function withoutMocked(files, copy, initialised) {
    const isMocked = (sealed, path) => (0,external_node_path_.basename)(sealed) === overrideFile ||
        (copy !== undefined && (0,base_paths/* isUnder */.Jo)(copy, sealed)) ||
        (0,written/* changedAt */.Ek)(path) > initialised;
    return new Map([...files].filter(([sealed, path]) => (0,external_node_path_.basename)(sealed) === base_paths/* lockFileName */.x5 || !isMocked(sealed, path)));
}

;// CONCATENATED MODULE: ./src/plan/provisional/wording.ts


const wording_named = (mocks) => mocks.map(({ upstream, output }) => `${output} of ${(0,wording/* labelOf */.Wy)(upstream)}`).join(', ');
function mockConcerns(mocks) {
    const guessed = mocks.filter(({ source }) => source !== 'planned');
    return guessed.length > 0
        ? [{ kind: 'warning', message: `Planned with mocks for ${wording_named(guessed)}.` }]
        : [];
}
function unplannable({ name, path }, mocks, error) {
    const guessed = mocks.filter(({ source }) => source !== 'planned');
    const blamed = guessed.filter(({ output }) => error.detail?.includes(output));
    const suspects = blamed.length > 0 ? blamed : guessed;
    const [first] = suspects;
    if (!first)
        return error;
    return new refusal/* Refusal */.P_('denied', `${(0,wording/* labelOf */.Wy)(name)} cannot be planned with mocks for ${wording_named(suspects)}, so the change cannot be graded. ${error.message}`, {
        remedy: `If a mock is the cause, give a value that fits in tfseal.yml: \`units: [{ path: ${path}, mocks: { ${first.upstream}: { ${first.output}: VALUE } } }]\`. Or plan and apply the upstream first, with \`units\`.`,
        detail: error.detail,
    });
}
const suspicion = ({ link }) => ({
    kind: 'warning',
    message: `It may read ${(0,wording/* labelOf */.Wy)(link.upstream)} through a remote state that the code does not name, and was planned with today's outputs.`,
});

;// CONCATENATED MODULE: ./src/plan/provisional/index.ts
var provisional_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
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
var provisional_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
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





















const mostTries = 6;
/** Plans the units of one change whose upstreams have yet to give their outputs. The only way into this folder. */
class Mocking {
    job;
    request;
    upstreams;
    sealing;
    /** The units that wait for the next run. */
    #stopped = new Set();
    /** What was last fed to any unit, by the directory of the upstream. */
    #fed = new Map();
    /** The tokens of all mocks so far. They pass through a unit's outputs to the next one down. */
    #tokens = new Set();
    constructor(job, request, upstreams, sealing) {
        this.job = job;
        this.request = request;
        this.upstreams = upstreams;
        this.sealing = sealing;
    }
    /** Plans in a throwaway copy. Gives nothing if the plan showed an upstream that has to come first. */
    async plan(unit, slot = 0) {
        const attempt = {
            whole: unit.carry.length > 0 || 'before-plan' in unit.hooks,
            corrections: new Map(),
        };
        for (let count = 1;; count += 1) {
            const directory = this.job.scratch.directory('copy');
            try {
                return await this.#planIn(new Throwaway(this.job.root, directory), this.upstreams.graph.current(unit), slot, attempt);
            }
            catch (error) {
                if (!(0,refusal/* isRefusal */.vu)(error, 'plan-failed'))
                    throw error;
                const found = correctionsIn(withheld_failure/* Withholding */.s.behind(error).detail ?? '', [
                    ...(attempt.seen?.inventor.made.keys() ?? []),
                ]);
                const learnt = [...found].filter(([token]) => !attempt.corrections.has(token));
                if (count === mostTries || (learnt.length === 0 && attempt.whole))
                    throw unplannable(unit, attempt.seen?.mocks ?? [], error);
                for (const [token, form] of learnt)
                    attempt.corrections.set(token, form);
                attempt.whole ||= learnt.length === 0;
            }
            finally {
                await (0,promises_.rm)(directory, { recursive: true, force: true });
            }
        }
    }
    async #planIn(copy, unit, slot, attempt) {
        const env_1 = { stack: [], error: void 0, hasError: false };
        try {
            const { job, request, upstreams } = this;
            const { graph } = upstreams;
            await fill(copy, unit, graph, attempt.whole, job);
            const workspace = upstreams.open(unit, jobIn(copy, job));
            copy.assertInside(workspace.home);
            const outputs = (attempt.seen = new MockOutputs(workspace, await (0,parse/* hclReader */.R)(), attempt.corrections));
            const shared = await mockRemoteStates(copy, workspace, outputs, upstreams);
            workspace.feedFrom?.((directory, real) => {
                const fed = this.#feed(unit, outputs, directory, real);
                (0,own_secrets/* addOwnSecrets */.H)(workspace, (0,engine_outputs/* secretsOfOutputs */.no)(fed));
                return (0,base_json/* stringifyJson */.sd)(printed(fed));
            });
            const save = async () => {
                // The copy's own provider directory is thrown away, so it always gets them through a cache.
                const prepared = await (0,prepare/* prepareUnit */.O)(workspace, request, slot);
                copy.assertInside(workspace.dir);
                if (prepared.backend.localPath)
                    copy.fetch(prepared.backend.localPath);
                return (0,plan_save/* savePlan */.h)(prepared, { args: [...request.args, '-lock=false'], isProvisional: true });
            };
            const saved = provisional_addDisposableResource(env_1, await save().catch(async (error) => {
                await graph.noteRevealed(workspace, { failed: true });
                throw error;
            }), true);
            const suspected = upstreams.changing(unit).filter(({ link }) => (0,plan_graph/* isSuspected */.Z)(link));
            await graph.noteRevealed(workspace);
            graph.noteRemoteStates(unit, saved.plan);
            const { mocks, inventor } = outputs;
            for (const token of inventor.made.keys())
                this.#tokens.add(token);
            if (graph.cameEarly(unit))
                return undefined;
            // A local state outside the checkout has another identity in the copy, so the true plan could not be matched to it.
            const { localPath } = saved.backend;
            const isMoved = localPath !== undefined && copy.holds(localPath) && !(0,base_paths/* relativeTo */.Mf)(copy.root, localPath);
            const continues = job.config.dependents === 'continue' &&
                suspected.length === 0 &&
                !isMoved &&
                this.#becomesReal(unit, mocks);
            upstreams.copied.add(unit.name);
            if (continues)
                this.#stopped.delete(unit.name);
            else
                this.#stopped.add(unit.name);
            const read = graph.above(unit).filter(({ name }) => unit.links.some(({ upstream }) => upstream === name));
            const known = { mocks, tokens: [...this.#tokens], upstreams: read };
            const sequel = continues ? await keepSequel(saved, known, request, this.sealing) : undefined;
            const concerns = [
                ...saved.summary.concerns,
                ...shared,
                ...suspected.map(suspicion),
                ...mockConcerns(mocks),
            ];
            const summary = { ...saved.summary, concerns, diff: saved.summary.diff.replaceAll(copy.root, job.root) };
            const given = mocks.flatMap(({ source, value }) => (source === 'given' ? (0,leaves/* leavesOf */.w)(value) : []));
            const untokened = [...inventor.made].flatMap(([token, text]) => (text.includes(token) ? [] : text));
            return { plan: saved.plan, summary, sequel, marks: [...this.#tokens, ...untokened, ...given] };
        }
        catch (e_1) {
            env_1.error = e_1;
            env_1.hasError = true;
        }
        finally {
            const result_1 = provisional_disposeResources(env_1);
            if (result_1)
                await result_1;
        }
    }
    #feed(unit, outputs, directory, real) {
        const { graph, planned } = this.upstreams;
        const links = unit.links.filter(({ kind, upstream }) => kind !== 'remote-state' && graph.pathOf(upstream) === directory);
        const seen = links.reduce((known, link) => outputs.of(link, known, planned.get(link.upstream)), real);
        // To read one upstream, a kind may read that one's own.
        if (links.length > 0)
            this.#fed.set(directory, seen);
        return this.#fed.get(directory) ?? real;
    }
    /** Whether applying this change gives every mocked output. The user's own mocks would be taken again for the true plan. */
    #becomesReal({ links }, mocks) {
        const isUnanswered = (link) => {
            const told = this.#fed.get(this.upstreams.graph.pathOf(link.upstream));
            return told !== undefined && (0,kinds_needs/* takesUsersMocks */.AP)(link, told);
        };
        const waits = (name) => this.upstreams.copied.has(name) && this.#stopped.has(name);
        return mocks.every(({ expected, upstream }) => expected && !waits(upstream)) && !links.some(isUnanswered);
    }
}

// EXTERNAL MODULE: ./src/plan/upstreams.ts
var plan_upstreams = __webpack_require__(72245);
;// CONCATENATED MODULE: ./src/plan/plan-units.ts













// A round follows only on links that the one before revealed. In a chain, that can be those of one unit a round.
const spareRounds = 8;
/** Plans the chosen units, upstreams first. One that fails does not stop the others, so a run shows all that is wrong. */
async function planUnits({ all, selected, followers }, given) {
    const { job, request, sealing } = given;
    if (selected.length + followers.length === 0)
        return { units: [], wiring: {} };
    const binary = await (0,engine_binary/* findEngine */.G)(job.tool);
    if (request.checks.includes('checkov'))
        await (0,code_checks/* findCheckov */.FJ)();
    const chosen = new Map([...selected, ...followers].map((unit) => [unit.name, unit]));
    const units = all.flatMap(({ name }) => chosen.get(name) ?? []);
    const upstreams = new plan_upstreams/* Upstreams */.j([...all, ...units], binary, job);
    const mocking = new Mocking(job, request, upstreams, sealing);
    const planning = { ...given, upstreams, mocking, ungraded: new Map() };
    const optional = new Set(followers.map(({ name }) => name));
    const results = new Map();
    const work = async (unit, slot) => {
        const { name } = unit;
        job.cancellation.assertRunning();
        // A destroy runs from the dependents up, so each of them still finds today's outputs.
        const needs = (0,config_arguments/* modeOf */.VV)(request.args).destroy ? [] : upstreams.changing(unit);
        if (optional.has(name) && needs.length === 0)
            return;
        job.log.progress(`${name}: planning`);
        const alone = units.length > 1 && (0,visits/* whyAlone */.eQ)(unit);
        if (alone)
            job.log.progress(`${name}: ${alone}`);
        const asked = optional.has(name) ? { ...unit, reasons: [] } : unit;
        const result = await attemptUnit(asked, needs, planning, units.length > 1 ? slot : undefined);
        if (!result)
            return;
        results.set(name, result);
        job.log.progress(`${name}: ${plan_planned/* statusOfKind */.i[result.kind].replace('-', ' ')}`);
    };
    const discard = async ({ name }) => {
        const earlier = results.get(name);
        const archive = earlier && (0,plan_planned/* keptOf */.u)(earlier).archive;
        if (archive && sealing)
            await (0,promises_.rm)((0,external_node_path_.join)(sealing.directory, archive));
        results.delete(name);
    };
    const isSound = ({ name }) => ['exact', 'unchanged'].includes(results.get(name)?.kind ?? '');
    const rounds = units.length + spareRounds;
    let unsettled = units;
    for (let round = 0; round < rounds && unsettled.length > 0; round++) {
        await (0,pool/* runPool */.k)(unsettled, job.concurrency, visits/* planningTaskOf */.eK, work);
        unsettled = upstreams.misplanned(units, isSound);
        for (const unit of unsettled)
            await discard(unit);
    }
    for (const unit of unsettled)
        results.set(unit.name, {
            kind: 'failed',
            unit,
            reasons: [...unit.reasons],
            error: neverSettled(unit, rounds),
        });
    // Reading them tells the redactor their secrets, which a plan shows as the values that go away.
    for (const name of new Set(units.flatMap((unit) => unit.formerUpstreams ?? [])))
        await upstreams.realOutputs(name);
    job.cancellation.assertRunning();
    const planned = await gradeTheRest(units.flatMap(({ name }) => results.get(name) ?? []), planning);
    return {
        units: planned,
        wiring: Object.fromEntries(planned.map(({ unit }) => [unit.name, upstreams.wiringOf(unit)])),
    };
}
function gradeTheRest(units, { job, gate, ungraded }) {
    // A withheld unit fails the change anyway, and its secrets may be in the other plans.
    const staysHere = units.some(({ unit }) => job.log.isWithheld(unit.name));
    return (0,p_limit/* default */.A)(job.concurrency).map(units, async (planned) => {
        const subject = ungraded.get(planned.unit.name);
        if (!subject || planned.kind === 'failed')
            return planned;
        return { ...planned, findings: await gate.grade({ ...subject, staysHere }) };
    });
}
const neverSettled = ({ name }, rounds) => ({
    code: 'plan-failed',
    message: `${(0,wording/* labelOf */.Wy)(name)} was planned ${rounds} times, and each time it or an upstream read a unit that was not known before.`,
    remedy: 'Write out the paths of its dependencies and remote states, so that they can be read from the code.',
});

// EXTERNAL MODULE: ./src/plan/seal-change.ts
var seal_change = __webpack_require__(56283);
// EXTERNAL MODULE: ./src/seal/keys.ts
var keys = __webpack_require__(78453);
;// CONCATENATED MODULE: ./src/plan/sealing-keys.ts

/** What the plans of these units are encrypted to, or why they are not sealed. */
async function keysFor(units, job, { recipients, seals }, host) {
    for (const list of [recipients, ...units.map((unit) => unit.recipients)])
        (0,keys/* assertRecipients */.jw)(list, job.redactor);
    if (!seals)
        return { preview: '`seal` is false.' };
    const hasOwn = (unit) => Boolean(unit.recipients?.length);
    const covered = recipients.length > 0 || (units.length > 0 ? units.every(hasOwn) : job.config.units.some(hasOwn));
    const key = host.key ?? (covered ? undefined : await host.withoutKey());
    if (!key)
        return { recipients };
    return 'preview' in key ? key : (0,keys/* sealingKeys */.Sm)(recipients, key);
}

;// CONCATENATED MODULE: ./src/plan/plan.ts














async function planChange(job, request, host, emit) {
    const draft = await draftChange(job, request, host, emit);
    const { verdict, planned, manifest } = draft;
    if (verdict.kind === 'denied')
        return { planned, units: [], failure: verdict.failure };
    return { planned, units: manifest.units, stored: await (0,seal_change/* sealChange */.o)(draft, job, host, emit) };
}
/** Selects, plans and grades. */
async function draftChange(job, request, host, emit) {
    const { environment, maxAgeMinutes } = request;
    const createdAt = new Date().toISOString();
    emit({ kind: 'subject', environment });
    const choice = await host.choose();
    for (const note of (0,choose/* notesOf */.h$)(choice))
        emit((0,events/* noted */.ZT)(note));
    const head = await (0,workflow_commit/* workflowCommit */.v)(job.root, choice.selected[0]?.path ?? '.', host.origin, job);
    emit({ kind: 'subject', commit: head?.commit ?? host.origin.commit });
    const found = await keysFor([...choice.selected, ...choice.followers], job, request, host);
    const [keys, preview] = 'preview' in found ? [undefined, found.preview] : [found];
    if (preview)
        emit({ kind: 'preview', why: preview });
    const gate = await (0,gate_gate/* openGate */.G)(job, host.gate);
    for (const note of gate.notes)
        emit((0,events/* noted */.ZT)(note));
    const directory = job.scratch.directory('seal');
    const sealing = keys && { directory, recipients: keys.recipients };
    const { units: planned, wiring } = await planUnits(choice, { job, request, gate, sealing });
    const made = planned.filter((unit) => unit.kind !== 'failed');
    const findings = made.flatMap((unit) => unit.findings);
    const verdict = (0,gate_verdict/* verdictOf */.Vj)(findings, (0,refusal/* firstFailure */.fx)(planned.filter((unit) => unit.kind === 'failed')));
    emit({ kind: 'planned', units: planned });
    emit({ kind: 'graded', verdict });
    const isUnused = (name) => planned.every((unit) => unit.kind !== 'failed' && !unit.variables.includes(name));
    const unused = planned.length > 0 ? [...job.variables.keys()].filter(isUnused) : [];
    if (unused.length > 0)
        emit((0,events/* warned */.k9)(`No planned unit keeps these \`variables\`: ${unused.join(', ')}. Unless they are ephemeral, check their spelling.`));
    const graph = [...choice.all, ...planned.map(({ unit }) => unit)];
    const manifest = {
        format: 1,
        ...host.origin,
        ...head,
        environment,
        commentId: host.commentId,
        createdAt,
        maxAgeMinutes,
        gate: {
            ...(0,gate_verdict/* gateOf */.Rv)(verdict),
            findings: findings.map((0,secrets_clean/* cleanerOf */.i)(job.redactor).finding),
            policySha256: gate.policySha256,
        },
        units: (0,order/* orderedForApply */.f_)(made.map((unit) => sealedUnitOf(unit, job, request)), graph),
    };
    const diffs = made.map(({ unit, summary }) => ({ name: unit.name, diff: summary.diff }));
    return { directory, manifest, diffs, preview, wrappedKey: keys?.wrappedKey, planned, verdict, wiring };
}
/** The manifest is public, so its text is redacted. */
function sealedUnitOf(planned, { redactor }, request) {
    const { unit, reasons, summary } = planned;
    const clean = (0,secrets_clean/* cleanerOf */.i)(redactor);
    const { facts, archive } = (0,plan_planned/* keptOf */.u)(planned);
    return {
        id: (0,kinds_unit/* idOf */.T)(unit, request.environment),
        ...{
            name: unit.name,
            path: unit.path,
            environment: unit.environment,
            status: plan_planned/* statusOfKind */.i[planned.kind],
        },
        dependsOn: [...unit.dependsOn],
        reasons: reasons.map(clean.text),
        counts: summary.counts,
        concerns: summary.concerns.map(clean.concern),
        continues: planned.kind === 'provisional' ? planned.sequel !== undefined : undefined,
        given: (0,given/* publicDigest */.s)(unit, request.outside, (value) => redactor.scrub(value) !== value),
        plan: facts && { ...facts, review: cleanReview(facts.review, clean.text) },
        archive,
    };
}
/** An address, or the name of a cause, may hold a secret that only a later unit told. */
function cleanReview(review, clean) {
    const cleanKeys = (digests) => {
        const seen = new Map();
        const entries = Object.entries(digests).map(([name, digest]) => {
            const key = clean(name);
            let count = (seen.get(key) ?? 0) + 1;
            while (count > 1 && Object.hasOwn(digests, `${key} (${count})`))
                count++;
            seen.set(key, count);
            return [count === 1 ? key : `${key} (${count})`, digest];
        });
        return Object.fromEntries(entries);
    };
    return { ...review, changes: cleanKeys(review.changes), causes: review.causes && cleanKeys(review.causes) };
}


/***/ }),

/***/ 56283:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ sealChange)
/* harmony export */ });
/* harmony import */ var _ledger_record_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97016);
/* harmony import */ var _seal_plan_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75368);
/* harmony import */ var _seal_seal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68368);



async function sealChange(draft, job, host, emit) {
    const { manifest } = draft;
    const stored = draft.preview ? undefined : await store(draft, job, host);
    if (stored)
        emit({ kind: 'sealed', ...stored });
    // A job can check out other code than its branch has, and what that leaves unchanged says nothing of the branch.
    if (host.ledger && manifest.commit === host.origin.commit) {
        const unchanged = manifest.units.filter(({ status }) => status === 'no-changes');
        await (0,_ledger_record_js__WEBPACK_IMPORTED_MODULE_0__/* .recordUnchanged */ .Ny)(host.ledger, manifest, unchanged, emit);
    }
    return stored;
}
async function store({ directory, manifest, diffs, wrappedKey }, job, host) {
    const seal = await (0,_seal_seal_js__WEBPACK_IMPORTED_MODULE_2__/* .writeSeal */ .Hf)(directory, manifest, (0,_seal_plan_text_js__WEBPACK_IMPORTED_MODULE_1__/* .renderPlanText */ .$)(diffs, job.redactor), wrappedKey);
    job.cancellation.assertRunning();
    return { seal, path: await host.store(seal) };
}


/***/ }),

/***/ 82863:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ planTruly)
/* harmony export */ });
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36069);
/* harmony import */ var _secrets_withheld_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44985);
/* harmony import */ var _prepare_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5264);
/* harmony import */ var _save_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(89088);




/** Plans a unit with the outputs that its upstreams have today. The caller disposes of the plan. */
async function planTruly(unit, upstreams, request, slot) {
    const { graph } = upstreams;
    const workspace = upstreams.open(unit);
    let saved;
    try {
        saved = await (0,_save_js__WEBPACK_IMPORTED_MODULE_3__/* .savePlan */ .h)(await (0,_prepare_js__WEBPACK_IMPORTED_MODULE_2__/* .prepareUnit */ .O)(workspace, request, slot), request);
        await graph.noteRevealed(workspace);
        graph.noteRemoteStates(unit, saved.plan);
        const missing = await upstreams.missing(workspace);
        if (missing.length === 0)
            return { saved };
        await saved[Symbol.asyncDispose]();
        return { missing };
    }
    catch (error) {
        await saved?.[Symbol.asyncDispose]();
        await graph.noteRevealed(workspace, { failed: true });
        const missing = (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .isRefusal */ .vu)(error, 'plan-failed')
            ? await upstreams.missing(workspace, _secrets_withheld_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Withholding */ .s.behind(error))
            : [];
        if (missing.length === 0)
            throw error;
        return { missing };
    }
}


/***/ }),

/***/ 72245:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ Upstreams)
/* harmony export */ });
/* harmony import */ var _base_retry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77435);
/* harmony import */ var _engine_own_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43502);
/* harmony import */ var _kinds_configure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86919);
/* harmony import */ var _kinds_needs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65878);
/* harmony import */ var _kinds_registry_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(33064);
/* harmony import */ var _failed_start_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(60283);
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(39619);







/** What is known about the outputs of units, as the plans of a change come in. */
class Upstreams {
    binary;
    job;
    graph;
    planned = new Map();
    /** The units that were planned in a throwaway copy, and so are not initialised in the checkout. */
    copied = new Set();
    #real = new Map();
    constructor(units, binary, job) {
        this.binary = binary;
        this.job = job;
        this.graph = new _graph_js__WEBPACK_IMPORTED_MODULE_6__/* .Graph */ .T(units);
        job.redactor.addPublic(units.flatMap(({ name, environment }) => [name, environment]));
    }
    open(unit, job = this.job) {
        const workspace = (0,_kinds_registry_js__WEBPACK_IMPORTED_MODULE_4__/* .workspaceOf */ .B3)(this.graph.current(unit), job, this.binary, 'plan-failed');
        const own = (0,_engine_own_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .ownSecretsOf */ .r)(workspace);
        // Not the unit's own field: a ref sync adds a key to that which ends with the job.
        own.recipients = (0,_kinds_configure_js__WEBPACK_IMPORTED_MODULE_2__/* .entryFinder */ .RV)(job.config)(unit.path, unit.workspace).flatMap(({ recipients = [] }) => recipients);
        own.upstreams = () => this.learnSecrets(unit);
        return workspace;
    }
    changing(unit) {
        return this.graph.current(unit).links.flatMap((link) => {
            const changed = this.#changedBy(link.upstream) ?? [];
            const outputs = changed.filter((name) => link.outputs?.includes(name) ?? true);
            return outputs.length === 0 ? [] : [{ link, outputs, why: 'changing' }];
        });
    }
    /** Today's outputs of the units whose remote state this one reads, for when no plan tells where those states are. */
    async learnSecrets(unit, slot) {
        const all = [];
        for (const { kind, upstream } of this.graph.current(unit).links) {
            if (kind !== 'remote-state')
                continue;
            const planned = this.planned
                .get(upstream)
                ?.map(({ name, before: value, sensitive }) => [name, { value, sensitive }]);
            all.push(planned ? new Map(planned) : await this.realOutputs(upstream, slot));
        }
        return all;
    }
    /** The outputs that are not there, once the unit has been run: for a failed plan its likely cause, for a good one its mocks. */
    async missing(workspace, failure) {
        const needs = [];
        for (const link of this.graph.current(workspace.unit).links) {
            const readings = link.kind === 'remote-state'
                ? [failure && (await this.realOutputs(link.upstream))]
                : (workspace.fedOutputs().get(this.graph.pathOf(link.upstream)) ?? [undefined]);
            const need = readings
                .map((real) => (0,_kinds_needs_js__WEBPACK_IMPORTED_MODULE_3__/* .needOf */ .ER)(link, real, this.planned.has(link.upstream), failure))
                .find(Boolean);
            if (need)
                needs.push(need);
        }
        return needs;
    }
    realOutputs(name, slot) {
        const unit = this.graph.find(name);
        const isInitialised = this.planned.has(name) && !this.copied.has(name);
        const job = (0,_failed_start_js__WEBPACK_IMPORTED_MODULE_5__/* .outlasting */ .j)(this.job);
        const read = async () => unit && this.open(unit, job).outputsForReader({ isInitialised, slot });
        // This job may have no right to that state. The unit's own plan then says so, if it matters.
        const known = this.#real.get(name) ?? (0,_base_retry_js__WEBPACK_IMPORTED_MODULE_0__/* .withRetries */ .L)(this.job.cancellation, read).catch(() => undefined);
        this.#real.set(name, known);
        return known;
    }
    /** The units whose plans do not stand, because a link showed only while they were made. Each is named once. */
    misplanned(units, isSound) {
        const { graph } = this;
        graph.matchOutputs(this.planned);
        const current = units.map((unit) => graph.current(unit));
        const isVoid = (unit) => graph.cameEarly(unit, !isSound(unit) || this.changing(unit).length > 0);
        const names = new Set(current.filter(isVoid).map(({ name }) => name));
        graph.gained.clear();
        for (const name of names) {
            for (const unit of current)
                if (unit.links.some(({ upstream }) => upstream === name))
                    names.add(unit.name);
            for (const known of [this.planned, this.copied, this.#real])
                known.delete(name);
        }
        return current.filter(({ name }) => names.has(name));
    }
    wiringOf({ name, links }) {
        const reads = {};
        for (const { upstream, outputs } of links) {
            const earlier = reads[upstream];
            reads[upstream] = outputs && earlier !== null ? [...(earlier ?? []), ...outputs] : null;
        }
        return { changing: this.#changedBy(name), reads };
    }
    #changedBy(name) {
        return this.planned.get(name)?.flatMap((output) => (output.action === 'no-op' ? [] : output.name));
    }
}


/***/ })

};
