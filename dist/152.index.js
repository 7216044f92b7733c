export const id = 152;
export const ids = [152];
export const modules = {

/***/ 86827:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  M: () => (/* binding */ planUnit)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./src/changes/concerns.ts
var changes_concerns = __webpack_require__(64024);
// EXTERNAL MODULE: ./src/changes/counts.ts
var counts = __webpack_require__(35269);
// EXTERNAL MODULE: ./src/engine/arguments.ts
var engine_arguments = __webpack_require__(83382);
// EXTERNAL MODULE: ./src/engine/backend-credentials.ts
var backend_credentials = __webpack_require__(56657);
// EXTERNAL MODULE: ./src/engine/backend.ts
var engine_backend = __webpack_require__(87878);
// EXTERNAL MODULE: ./src/engine/binary.ts
var binary = __webpack_require__(77437);
// EXTERNAL MODULE: ./src/engine/hooks.ts
var hooks = __webpack_require__(3074);
// EXTERNAL MODULE: ./src/engine/plan.ts
var engine_plan = __webpack_require__(30955);
// EXTERNAL MODULE: ./src/engine/plan-file.ts
var plan_file = __webpack_require__(6706);
// EXTERNAL MODULE: ./src/engine/state.ts
var engine_state = __webpack_require__(61599);
// EXTERNAL MODULE: ./src/job/together.ts
var together = __webpack_require__(98405);
// EXTERNAL MODULE: ./src/seal/archive.ts
var seal_archive = __webpack_require__(32807);
// EXTERNAL MODULE: ./src/seal/digest.ts
var digest = __webpack_require__(22153);
// EXTERNAL MODULE: ./src/seal/plan-json.ts
var plan_json = __webpack_require__(97813);
// EXTERNAL MODULE: ./src/seal/review.ts + 1 modules
var review = __webpack_require__(19348);
// EXTERNAL MODULE: ./src/verify/code-checks.ts
var code_checks = __webpack_require__(45532);
// EXTERNAL MODULE: ./src/changes/json.ts
var json = __webpack_require__(62315);
// EXTERNAL MODULE: ./src/secrets/collect.ts + 4 modules
var collect = __webpack_require__(72179);
;// CONCATENATED MODULE: ./src/verify/warnings.ts


const warning = (message) => ({ kind: 'warning', message });
function backendWarnings({ type, config }, credentials) {
    const unlocked = type === 's3' && !config.use_lockfile && !config.dynamodb_table;
    return [
        ...(unlocked
            ? [warning('The S3 backend has no locking, so two runs can write at once. Set `use_lockfile = true`.')]
            : []),
        ...credentials.map((name) => warning(`The backend's \`${name}\` is frozen into the plan, and apply will use it. Pass it in the environment instead.`)),
    ];
}
/** Credentials that apply will take from the plan, where they may have expired or be the plan job's own. */
function frozenCredentials(plan, ephemeral) {
    const messages = (0,json/* entriesOf */.Mc)((0,json/* child */.jf)(plan.configuration, 'provider_config')).flatMap(([provider, config]) => referencesOf((0,json/* child */.jf)(config, 'expressions'), '').flatMap(({ argument, reference }) => {
        const [kind, name = '', label = ''] = reference.split(/[.[]/);
        const inRoot = (0,json/* child */.jf)(config, 'module_address') === undefined;
        const isVariable = kind === 'var' && inRoot && !ephemeral.includes(name);
        const isSecret = (0,collect/* isSecretName */.eh)(argument) || (isVariable && plan.sensitiveVariables.includes(name));
        if (!isSecret || !(isVariable || kind === 'data'))
            return [];
        const source = isVariable ? `var.${name}` : `data.${name}.${label}`;
        return `The ${provider} provider takes \`${argument}\` from ${source}, which is frozen into the plan. Use an ephemeral value or the environment.`;
    }));
    return [...new Set(messages)].map(warning);
}
function referencesOf(expression, argument) {
    if (Array.isArray(expression))
        return expression.flatMap((block) => referencesOf(block, argument));
    if (!(0,json/* isObject */.Gv)(expression) || 'constant_value' in expression)
        return [];
    if (!Array.isArray(expression.references)) {
        return (0,json/* entriesOf */.Mc)(expression).flatMap(([name, value]) => referencesOf(value, name));
    }
    return (0,json/* itemsOf */.S3)(expression.references).flatMap((reference) => typeof reference === 'string' ? [{ argument, reference }] : []);
}
function outsideFileWarnings(paths) {
    return paths.map((path) => warning(`The plan wrote ${path}, outside the checkout, so it cannot travel. Apply refuses unless it finds the same file there.`));
}

// EXTERNAL MODULE: ./src/workdir/carry.ts + 2 modules
var carry = __webpack_require__(18932);
// EXTERNAL MODULE: ./src/workdir/inputs.ts
var workdir_inputs = __webpack_require__(95847);
// EXTERNAL MODULE: ./src/workdir/modules.ts
var workdir_modules = __webpack_require__(24045);
// EXTERNAL MODULE: ./src/flows/seal-unit.ts
var seal_unit = __webpack_require__(7651);
// EXTERNAL MODULE: ./src/flows/sequel.ts
var flows_sequel = __webpack_require__(25990);
;// CONCATENATED MODULE: ./src/flows/plan-unit.ts























/** Checks and plans one unit. Its clear plan is gone when this returns. */
async function planUnit(engine, request) {
    const directory = engine.job.scratch.directory('unit');
    try {
        return await planInto(directory, engine, request);
    }
    finally {
        await (0,promises_.rm)(directory, { recursive: true, force: true });
    }
}
async function planInto(directory, engine, request) {
    const { unit, job } = engine;
    const { checks } = job.settings;
    const mode = (0,engine_arguments/* modeOf */.VV)(request.args);
    const { mocking, sealing } = request;
    // A saved plan would apply its mocks, so it is never in the directory that is packed.
    const planFile = mocking ? job.scratch.path('mocked') : (0,seal_archive/* planFileIn */.pl)(directory);
    const started = (0,carry/* fileClock */.Ho)(engine);
    if (unit.hooks['before-plan'])
        await (0,hooks/* runHook */.D)(engine, 'before-plan').finally(() => (0,engine_plan/* learnVariables */.IM)(engine, request.args));
    let ephemeral = await (0,engine_plan/* learnVariables */.IM)(engine, request.args);
    const credentials = await (0,backend_credentials/* backendCredentials */.L)(engine);
    job.redactor.add([...credentials.values()].flat());
    await engine.init({ slot: request.slot });
    const initialised = (0,carry/* fileClock */.Ho)(engine);
    // Only now has Terragrunt fetched the code and given it its inputs.
    if (engine.terragrunt)
        ephemeral = await (0,engine_plan/* learnVariables */.IM)(engine, request.args);
    const [backend, modules] = await Promise.all([(0,engine_backend/* backendOf */.E)(engine), (0,workdir_modules/* installedModules */.c8)(engine)]);
    mocking?.onInit(backend);
    const inputs = (0,workdir_inputs/* inputPathsOf */.mM)(engine, modules);
    const tracked = await (0,workdir_inputs/* trackedFiles */.O)(engine, inputs);
    await (0,code_checks/* checkNothingTracked */.yJ)(engine, tracked.keys());
    if (request.disposable)
        (0,code_checks/* checkStateOutlivesJob */.iV)(engine, backend);
    if (checks.includes('fmt'))
        await (0,code_checks/* checkFormat */.KA)(engine);
    if (checks.includes('validate'))
        await (0,code_checks/* checkValid */.DY)(engine);
    if (checks.includes('checkov'))
        await (0,code_checks/* checkWithCheckov */.sN)(engine);
    const args = [...(await (0,engine_plan/* variableArguments */.rs)(engine)), ...request.args, ...(mocking ? ['-lock=false'] : [])];
    // A plan under OpenTofu's own encryption stays behind both keys.
    const keepJson = async (json) => {
        if (sealing && !mocking && (0,plan_file/* stampOf */.Z)(planFile))
            await (0,plan_json/* keepPlanJson */.j)(directory, json);
    };
    const { text, reading } = await (0,engine_plan/* runPlan */.Fo)(engine, planFile, args, keepJson);
    const [plan, state, sha256, edits] = await (0,together/* together */.b)([
        reading,
        (0,engine_state/* plannedState */.WZ)(engine, planFile),
        (0,digest/* sha256OfFile */.V)(planFile),
        sealing ? (0,workdir_inputs/* editedInputs */.hO)(engine, inputs, []) : {},
    ]);
    const facts = {
        engine: { tool: engine.binary.tool, version: plan.engineVersion },
        platform: binary/* platform */.i,
        workspace: await engine.workspace(),
        backend: backend.id,
        state,
        sha256: mocking ? await (0,flows_sequel/* keepProvisionalPlan */.RS)(directory, plan) : sha256,
        destroy: mode.destroy,
        whole: (0,engine_arguments/* isWhole */.wP)(mode) && plan.deferred.length === 0,
        review: (0,review/* reviewOf */.Q)(plan, job.redactor, (0,workdir_inputs/* hashInputs */._4)(engine, tracked, backend.id)),
    };
    if (mocking)
        await (0,promises_.rm)(planFile);
    const concerns = [
        ...(0,changes_concerns/* concernsOf */.L9)(plan, { targeted: mode.limits.length > 0, unrefreshed: mode.unrefreshed }),
        ...backendWarnings(backend, [...credentials.keys()]),
        ...frozenCredentials(plan, ephemeral),
    ];
    const status = (0,counts/* hasChanges */.ik)(plan, mode) ? 'changes' : 'no-changes';
    const report = {
        status,
        counts: (0,counts/* countChanges */.xS)(plan),
        engine: facts.engine,
        planSha256: facts.sha256,
        diff: text,
        concerns,
    };
    const sequel = mocking?.sequel();
    const isSealed = sequel !== undefined || ((await request.isTrue(plan)) && status === 'changes');
    if (!isSealed || !sealing)
        return { report, plan, backend, facts };
    const timeline = { started, initialised };
    const planned = {
        directory,
        plan,
        args: request.args,
        ephemeral,
        modules,
        timeline,
        inputs,
        edits,
        sequel,
        pathOf: request.pathOf,
    };
    const { archive, outside } = await (0,seal_unit/* sealUnit */.y)(engine, planned, sealing);
    concerns.push(...outsideFileWarnings(outside));
    return { report, plan, backend, facts, archive };
}


/***/ }),

/***/ 67152:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  CC: () => (/* binding */ draftChange),
  S4: () => (/* binding */ judge),
  AS: () => (/* binding */ planChange),
  Ci: () => (/* binding */ waiverOf)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/config/values.ts
var values = __webpack_require__(73750);
// EXTERNAL MODULE: ./src/engine/arguments.ts
var engine_arguments = __webpack_require__(83382);
// EXTERNAL MODULE: ./src/engine/state.ts
var state = __webpack_require__(61599);
// EXTERNAL MODULE: ./src/gate/gate.ts
var gate_gate = __webpack_require__(4512);
// EXTERNAL MODULE: ./src/job/preload.ts
var preload = __webpack_require__(35654);
// EXTERNAL MODULE: ./src/report/publish.ts
var publish = __webpack_require__(4617);
// EXTERNAL MODULE: ./src/units/git.ts
var git = __webpack_require__(81839);
// EXTERNAL MODULE: ./src/units/given.ts
var given = __webpack_require__(83130);
// EXTERNAL MODULE: ./src/units/order.ts
var order = __webpack_require__(35871);
// EXTERNAL MODULE: ./src/units/unit.ts
var units_unit = __webpack_require__(70281);
// EXTERNAL MODULE: ./src/flows/conclude.ts
var conclude = __webpack_require__(93372);
// EXTERNAL MODULE: ./src/flows/discover.ts
var discover = __webpack_require__(77486);
// EXTERNAL MODULE: ./src/engine/binary.ts
var engine_binary = __webpack_require__(77437);
// EXTERNAL MODULE: ./src/job/pool.ts
var pool = __webpack_require__(75237);
// EXTERNAL MODULE: ./src/units/visits.ts
var visits = __webpack_require__(77043);
// EXTERNAL MODULE: ./src/verify/code-checks.ts
var code_checks = __webpack_require__(45532);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./src/changes/counts.ts
var counts = __webpack_require__(35269);
// EXTERNAL MODULE: ./src/engine/engine.ts + 4 modules
var engine_engine = __webpack_require__(40026);
// EXTERNAL MODULE: ./src/refusal.ts
var refusal = __webpack_require__(23791);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/changes/json.ts
var json = __webpack_require__(62315);
// EXTERNAL MODULE: ./src/changes/values.ts
var changes_values = __webpack_require__(54799);
// EXTERNAL MODULE: ./src/units/configure.ts
var configure = __webpack_require__(61367);
// EXTERNAL MODULE: ./src/units/hcl/query.ts
var query = __webpack_require__(34067);
// EXTERNAL MODULE: ./src/units/paths.ts
var units_paths = __webpack_require__(13547);
// EXTERNAL MODULE: ./src/workdir/mocks/shape.ts
var mocks_shape = __webpack_require__(25409);
;// CONCATENATED MODULE: ./src/workdir/mocks/uses.ts





const nothing = () => undefined;
const takesList = /^(toset|tolist|element|concat|slice|flatten|sort|distinct|compact|one|contains|index|reverse|setunion)$/;
const takesMap = /^(keys|values|lookup|merge|tomap)$/;
const passesOn = /^(try|coalesce|sensitive|nonsensitive)$/;
const mostHops = 12;
function scopeOf(directory, read, files) {
    try {
        const paths = files ?? (0,external_node_fs_.readdirSync)(directory).flatMap((name) => ((0,units_paths/* isCodeFile */.KJ)(name) ? (0,external_node_path_.join)(directory, name) : []));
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
        return expression.path.slice(source.length).reduce(mocks_shape/* memberOf */.C5, shape);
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
            demand((0,mocks_shape/* memberOf */.C5)(first, after));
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
        const indexed = left?.kind === 'reference' && (0,mocks_shape/* isPlural */.Le)(left.path.at(-1) ?? '') ? at(left) : undefined;
        if (!indexed || right?.kind !== 'reference')
            return;
        const key = right.path.join('.') === 'count.index' ? '2' : textOf(right);
        if (key)
            (0,mocks_shape/* memberOf */.C5)(indexed, key);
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
            noteType(value, (0,mocks_shape/* memberOf */.C5)(shape, String((0,query/* literalOf */.Zc)(key))));
    }
    else if (inner?.kind === 'tuple') {
        inner.items.forEach((item, index) => noteType(item, (0,mocks_shape/* memberOf */.C5)(shape, String(index))));
    }
    else {
        noteType(inner, (shape.item ??= (0,mocks_shape/* anyShape */.Ym)()));
    }
}

// EXTERNAL MODULE: ./src/workdir/mocks/values.ts
var mocks_values = __webpack_require__(28596);
;// CONCATENATED MODULE: ./src/workdir/mocks/outputs.ts










function plannedOutputsOf(plan) {
    return plan.outputs.map((output) => {
        const expression = (0,changes_values/* valueAt */.fK)(plan.configuration, ['root_module', 'outputs', output.name, 'expression']);
        const [reference] = (0,json/* itemsOf */.S3)((0,json/* child */.jf)(expression, 'references'));
        const steps = typeof reference === 'string' ? reference.split('.') : [];
        return {
            ...output,
            type: (0,changes_values/* valueAt */.fK)(plan.raw, ['planned_values', 'outputs', output.name, 'type']),
            origin: steps.length === 3 && steps[0]?.includes('_') ? `${steps[0]}.${steps[2] ?? ''}` : undefined,
        };
    });
}
/** The outputs that one provisional unit sees. */
class MockOutputs {
    engine;
    read;
    inventor;
    #mocks = new Map();
    constructor(engine, read, corrections) {
        this.engine = engine;
        this.read = read;
        this.inventor = new mocks_values/* Inventor */._O(corrections);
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
            const slot = { place: [upstream, name], names: [origin, name], shape: (0,mocks_shape/* memberOf */.C5)(shape, name), before };
            const value = this.inventor.complete(output.after, output.unknown, { ...slot, given: given.get(name) });
            const isKnown = (0,changes_values/* markedPaths */.VB)(output.unknown).length === 0;
            outputs.set(name, { value, sensitive, type: isKnown ? output.type : undefined });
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
    #study({ kind, label, file, upstream }) {
        const { engine, read } = this;
        const { unit, job, home } = engine;
        const declaring = (0,external_node_path_.join)(job.settings.root, file);
        const isState = kind === 'remote-state';
        const configs = new Set([declaring, ...units_paths/* terragruntFiles */.k3.map((name) => (0,external_node_path_.join)(home, name))]);
        const scope = isState
            ? scopeOf((0,external_node_path_.dirname)(declaring), read)
            : {
                ...scopeOf(home, read, [...configs].filter((path) => (0,external_node_fs_.existsSync)(path))),
                inputsOf: engine.dir,
            };
        const labels = isState ? ['terraform_remote_state', label] : [label];
        const type = isState ? 'data' : 'dependency';
        const shape = (0,mocks_shape/* anyShape */.Ym)();
        noteUses(scope, [type, ...labels, 'outputs'], shape, read);
        const written = scope.bodies
            .flatMap((body) => (0,query/* blocksOf */.SH)(body, type))
            .filter((block) => block.labels.join() === labels.join())
            .flatMap(({ body }) => [...(0,mocks_values/* constantsIn */.to)(body.attributes.get(isState ? 'defaults' : 'mock_outputs'))]);
        const configured = (0,configure/* entryFinder */.RV)(job.settings.file)(unit.path, unit.workspace).flatMap(({ mocks }) => Object.entries(mocks?.[upstream] ?? {}));
        return { shape, given: new Map([...written, ...configured]) };
    }
}

// EXTERNAL MODULE: ./src/report/wording.ts
var wording = __webpack_require__(25594);
// EXTERNAL MODULE: ./src/secrets/collect.ts + 4 modules
var collect = __webpack_require__(72179);
// EXTERNAL MODULE: ./src/units/hcl/parse.ts + 8 modules
var parse = __webpack_require__(17502);
// EXTERNAL MODULE: ./src/workdir/link.ts
var workdir_link = __webpack_require__(9302);
// EXTERNAL MODULE: ./src/workdir/walk.ts
var walk = __webpack_require__(3535);
;// CONCATENATED MODULE: ./src/workdir/mocks/copy.ts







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
        if ((0,units_paths/* relativeTo */.Mf)(this.#checkout, this.#top) ?? (0,units_paths/* relativeTo */.Mf)(this.#top, this.#checkout)) {
            throw new refusal/* Refusal */.P_('invalid-input', 'The temporary directory is inside the checkout.', {
                remedy: 'A plan with mocks must not touch the checkout. Point TMPDIR or RUNNER_TEMP elsewhere.',
            });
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
    /** Brings in the original of a path in the copy. Returns whether the path is in the copy at all. */
    fetch(path) {
        const inside = (0,units_paths/* relativeTo */.Mf)(this.#top, path);
        if (inside)
            this.#add((0,external_node_path_.join)((0,external_node_path_.parse)(this.#checkout).root, inside), true);
        return inside !== undefined;
    }
    /** Returns a directory's real path, having proved that writing there changes only the copy. */
    assertInside(directory) {
        const real = external_node_fs_.realpathSync(directory);
        if ((0,units_paths/* relativeTo */.Mf)(this.#top, real) && !(0,units_paths/* relativeTo */.Mf)(this.#checkout, real))
            return real;
        throw new refusal/* Refusal */.P_('plan-failed', `${real} is not in the throwaway copy, so no mock may go there.`, {
            remedy: 'Replace the link that leads out of the checkout, or apply the upstream in a run of its own.',
        });
    }
    /** Gives the copy a repository of its own, at the same commit, for `get_repo_root()` and its kin. */
    async addRepository(unitPath) {
        const top = await (0,git/* topLevelOf */.Xe)((0,external_node_path_.resolve)(this.#checkout, unitPath));
        if (top === undefined)
            return;
        const ask = async (...args) => (await (0,git/* git */.$Y)(top, ...args))?.trim();
        const pathOf = async (name) => (0,external_node_path_.resolve)(top, (await ask('rev-parse', '--git-path', name)) ?? name);
        const [commit, origin, branch = 'refs/heads/detached'] = await Promise.all([
            ask('rev-parse', '--verify', 'HEAD'),
            ask('config', 'remote.origin.url'),
            ask('symbolic-ref', 'HEAD'),
        ]);
        // Written by hand, because GIT_DIR would aim `git init` at the original.
        const own = (0,external_node_path_.join)(this.#placeOf(external_node_fs_.realpathSync(top)), '.git');
        const write = (name, ...lines) => {
            external_node_fs_.mkdirSync((0,external_node_path_.dirname)((0,external_node_path_.join)(own, name)), { recursive: true });
            external_node_fs_.writeFileSync((0,external_node_path_.join)(own, name), `${lines.join('\n')}\n`);
        };
        const sha256 = ['[core]', 'repositoryformatversion = 1', '[extensions]', 'objectformat = sha256'];
        write('HEAD', `ref: ${branch}`);
        write('objects/info/alternates', await pathOf('objects'));
        write('config', ...(commit?.length === 64 ? sha256 : []), ...(origin ? ['[remote "origin"]', `url = ${JSON.stringify(origin)}`] : []));
        external_node_fs_.mkdirSync((0,external_node_path_.join)(own, 'refs'), { recursive: true });
        if (commit)
            write(branch, commit);
        for (const name of ['index', 'shallow']) {
            const original = await pathOf(name);
            if (external_node_fs_.existsSync(original))
                external_node_fs_.copyFileSync(original, (0,external_node_path_.join)(own, name));
        }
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
        if (!info || this.#filled.has(original) || (0,units_paths/* relativeTo */.Mf)(this.#top, original))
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
            const isOurs = (0,units_paths/* relativeTo */.Mf)(this.#checkout, target) !== undefined;
            const leadsBack = isOurs || !deep || !external_node_fs_.existsSync(target) || (0,units_paths/* relativeTo */.Mf)(target, this.#checkout);
            if (!isPlaced)
                (0,workdir_link/* linkLike */.I)(original, leadsBack ? this.#placeOf(target) : target, place);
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

// EXTERNAL MODULE: ./src/workdir/mocks/identifiers.ts
var identifiers = __webpack_require__(74340);
// EXTERNAL MODULE: ./src/workdir/mocks/wiring.ts
var wiring = __webpack_require__(32676);
// EXTERNAL MODULE: ./src/flows/hidden-links.ts + 3 modules
var hidden_links = __webpack_require__(64502);
// EXTERNAL MODULE: ./src/flows/missing-outputs.ts
var missing_outputs = __webpack_require__(52170);
;// CONCATENATED MODULE: ./src/flows/mock-remote-states.ts





/** Overrides, in the copy, each `terraform_remote_state` whose outputs are not final. */
async function mockRemoteStates(copy, { unit, job, home }, outputs, upstreams) {
    const concerns = [];
    const links = unit.links.filter((link) => link.kind === 'remote-state' && !(0,hidden_links/* isSuspected */.Z)(link));
    const sameBlock = (a, b) => (0,units_paths/* parentOf */.gN)(a.file) === (0,units_paths/* parentOf */.gN)(b.file) && a.label === b.label;
    const seen = new Map();
    for (const link of links) {
        const planned = upstreams.planned.get(link.upstream);
        seen.set(link, outputs.of(link, planned ? undefined : await upstreams.realOutputs(link.upstream), planned));
    }
    const isNeeded = (link) => outputs.mocks.some(({ upstream }) => upstream === link.upstream) ||
        upstreams.changing(unit).some((need) => need.link === link);
    const modules = new Map();
    for (const link of links.filter(isNeeded)) {
        // An assembled unit's own code is no longer in the directories that it came from.
        const declaring = (0,units_paths/* parentOf */.gN)(link.file);
        const isAssembled = unit.assembly && [unit.assembly.source, ...(0,units_paths/* ancestorsOf */.Gw)(unit.path)].includes(declaring);
        const directory = copy.assertInside(isAssembled ? home : (0,external_node_path_.join)(copy.root, declaring));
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
        await (0,wiring/* overrideRemoteStates */.j9)(directory, states, () => job.scratch.path('mock.tfstate'));
    return concerns;
}

// EXTERNAL MODULE: ./src/flows/plan-unit.ts + 1 modules
var plan_unit = __webpack_require__(86827);
;// CONCATENATED MODULE: ./src/flows/plan-provisional.ts
















const mostAttempts = 6;
/** Plans a unit with mocks, in a throwaway copy. The plan file is gone when this returns. */
async function planProvisional(real, upstreams, request) {
    const { unit, job } = real;
    const attempt = {
        whole: unit.carry.length > 0 || 'before-plan' in unit.hooks,
        corrections: new Map(),
    };
    for (let count = 1;; count += 1) {
        const directory = job.scratch.directory('copy');
        try {
            return await planInCopy(new Throwaway(job.settings.root, directory), real, upstreams, request, attempt);
        }
        catch (error) {
            if (!(error instanceof refusal/* Refusal */.P_) || error.code !== 'plan-failed')
                throw error;
            const found = (0,identifiers/* correctionsIn */.Je)(error.detail ?? '', [...(attempt.seen?.inventor.made.keys() ?? [])]);
            const learnt = [...found].filter(([token]) => !attempt.corrections.has(token));
            if (count === mostAttempts || (learnt.length === 0 && attempt.whole))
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
async function planInCopy(copy, { unit, job, binary }, upstreams, request, attempt) {
    await fill(copy, unit, upstreams, attempt.whole);
    const engine = new engine_engine/* Engine */.N(binary, unit, jobIn(copy, job), 'plan-failed');
    copy.assertInside(engine.home);
    const outputs = (attempt.seen = new MockOutputs(engine, await (0,parse/* hclReader */.R)(), attempt.corrections));
    const concerns = await mockRemoteStates(copy, engine, outputs, upstreams);
    if (engine.terragrunt) {
        engine.terragrunt.substitute = (directory, real) => {
            const links = unit.links.filter(({ kind, upstream }) => kind === 'terragrunt' && upstreams.pathOf(upstream) === directory);
            const seen = links.reduce((known, link) => outputs.of(link, known, upstreams.planned.get(link.upstream)), real);
            // To read one dependency, Terragrunt may evaluate that one's own dependencies.
            if (links.length > 0)
                upstreams.mocked.set(directory, seen);
            return (0,json/* stringifyJson */.sd)((0,wiring/* printed */.zd)(upstreams.mocked.get(directory) ?? real));
        };
    }
    const isUnanswered = (link) => {
        const told = upstreams.mocked.get(upstreams.pathOf(link.upstream));
        return told && link.outputs?.length !== 0 && (told.size === 0 || (0,missing_outputs/* mockedIn */.h)(link, told).length > 0);
    };
    const unmockable = upstreams.changing(unit).filter(({ link }) => (0,hidden_links/* isSuspected */.Z)(link));
    for (const { link } of unmockable) {
        const message = `It may read ${(0,wording/* labelOf */.Wy)(link.upstream)} through a remote state that the code does not name, and was planned with today's outputs.`;
        concerns.push({ kind: 'warning', message });
    }
    let continues = job.settings.file.dependents === 'continue' && unmockable.length === 0;
    const onInit = ({ localPath }) => {
        copy.assertInside(engine.dir);
        // Such a state has another identity in the copy, so the true plan could not be matched to it.
        if (localPath && copy.fetch(localPath) && !(0,units_paths/* relativeTo */.Mf)(copy.root, localPath))
            continues = false;
    };
    const sequel = () => {
        const { mocks, inventor } = outputs;
        continues &&= mocks.every(({ expected, upstream }) => expected && !upstreams.stopped.has(upstream));
        // Where Terragrunt is told too little, it takes the user's mocks, and would do so again for the true plan.
        continues &&= unit.links.every((link) => link.kind !== 'terragrunt' || !isUnanswered(link));
        if (!continues)
            return undefined;
        return {
            mocks: mocks.map(({ upstream, output, value }) => ({ upstream, output, json: (0,json/* stringifyJson */.sd)(value) })),
            upstreams: upstreams
                .above(unit)
                .filter(({ name }) => unit.links.some(({ upstream }) => upstream === name)),
            tokens: [...inventor.made.keys(), ...upstreams.tokens],
        };
    };
    const planned = await (0,plan_unit/* planUnit */.M)(engine, {
        ...request,
        // The copy's own provider directory is thrown away, so it always gets them through a cache.
        slot: request.slot ?? 0,
        isTrue: () => Promise.resolve(false),
        mocking: { onInit, sequel },
    }).catch(async (error) => {
        await upstreams.hidden.noteDependencies(engine, { failed: true });
        throw error;
    });
    await upstreams.hidden.noteDependencies(engine);
    const { mocks, inventor } = outputs;
    for (const token of inventor.made.keys())
        upstreams.tokens.add(token);
    const given = mocks.flatMap(({ source, value }) => (source === 'given' ? (0,collect/* leavesOf */.wf)(value) : []));
    const untokened = [...inventor.made].flatMap(([token, text]) => (text.includes(token) ? [] : text));
    planned.report.concerns.push(...concerns, ...mockConcerns(mocks));
    planned.report.diff = planned.report.diff?.replaceAll(copy.root, job.settings.root);
    return { ...planned, continues, marks: [...upstreams.tokens, ...untokened, ...given] };
}
async function fill(copy, unit, upstreams, whole) {
    if (whole)
        copy.add('.');
    for (const { path, reads, varFiles } of [unit, ...upstreams.above(unit)]) {
        for (const part of [path, ...reads, ...varFiles])
            copy.add(part);
        for (const directory of (0,units_paths/* ancestorsOf */.Gw)(path))
            copy.addFilesIn(directory);
    }
    // The workspace that a person selected.
    copy.add(`${unit.path}/.terraform/environment`);
    await copy.addRepository(unit.assembly?.source ?? unit.path);
}
function jobIn({ root }, job) {
    const leadsBack = ['GIT_DIR', 'GIT_WORK_TREE', 'GIT_INDEX_FILE', 'TG_WORKING_DIR', 'PWD'];
    const env = { ...job.env, ...Object.fromEntries(leadsBack.map((name) => [name, undefined])) };
    if (env.GITHUB_WORKSPACE)
        env.GITHUB_WORKSPACE = root;
    return { ...job, env, settings: { ...job.settings, root } };
}
const named = (mocks) => mocks.map(({ upstream, output }) => `${output} of ${(0,wording/* labelOf */.Wy)(upstream)}`).join(', ');
function mockConcerns(mocks) {
    const guessed = mocks.filter(({ source }) => source !== 'planned');
    return guessed.length > 0
        ? [{ kind: 'warning', message: `Planned with mocks for ${named(guessed)}.` }]
        : [];
}
function unplannable({ name, path }, mocks, error) {
    const guessed = mocks.filter(({ source }) => source !== 'planned');
    const blamed = guessed.filter(({ output }) => error.detail?.includes(output));
    const suspects = blamed.length > 0 ? blamed : guessed;
    const [first] = suspects;
    if (!first)
        return error;
    return new refusal/* Refusal */.P_('denied', `${(0,wording/* labelOf */.Wy)(name)} cannot be planned with mocks for ${named(suspects)}, so the change cannot be graded. ${error.message}`, {
        remedy: `If a mock is the cause, give a value that fits in tfseal.yml: \`units: [{ path: ${path}, mocks: { ${first.upstream}: { ${first.output}: VALUE } } }]\`. Or plan and apply the upstream first, with \`units\`.`,
        detail: error.detail,
    });
}

;// CONCATENATED MODULE: ./src/flows/attempt-unit.ts









/**
 * Plans and grades a unit: truly if it can be, and otherwise with mocks. Gives nothing for a unit that has to be
 * planned again, after an upstream that it turned out to have.
 */
function attemptUnit(unit, changing, planning) {
    const { job, binary, upstreams, request } = planning;
    const failed = (needs) => (error) => ({
        report: { status: 'failed', counts: counts/* noCounts */.Yi, concerns: [], error: (0,conclude/* failureOf */.g5)(error, job) },
        needs,
    });
    const mocked = (engine, needs) => planWithMocks(engine, planning).then((graded) => graded && { ...graded, needs }, failed(needs));
    const attempt = async () => {
        const engine = new engine_engine/* Engine */.N(binary, unit, job, 'plan-failed');
        await upstreams.learnSecrets(unit, request.slot);
        if (changing.length > 0)
            return mocked(engine, changing);
        const { planned, missing } = await planWithoutMocks(engine, planning);
        if (upstreams.hidden.cameEarly(unit, missing.length > 0))
            return undefined;
        if (!planned)
            return mocked(engine, missing);
        const { report, facts, archive, plan } = planned;
        return { report, facts, archive, needs: [], ...(await grade(engine, plan, planning)) };
    };
    return attempt().catch(failed(changing));
}
async function dropArchive({ sealing }, archive) {
    if (archive && sealing)
        await (0,promises_.rm)((0,external_node_path_.join)(sealing.directory, archive));
}
/** Gives a plan only if the unit had all the outputs that it reads. */
async function planWithoutMocks(engine, { upstreams, request }) {
    const { hidden } = upstreams;
    const missing = [];
    const isTrue = async (plan) => {
        await hidden.noteDependencies(engine);
        hidden.noteRemoteStates(engine.unit, plan);
        missing.push(...(await upstreams.missing(engine)));
        return missing.length === 0 && !hidden.cameEarly(engine.unit);
    };
    try {
        const planned = await (0,plan_unit/* planUnit */.M)(engine, { ...request, isTrue, pathOf: (name) => upstreams.pathOf(name) });
        return missing.length === 0 ? { planned, missing } : { missing };
    }
    catch (error) {
        await hidden.noteDependencies(engine, { failed: true });
        const isPlanFailure = error instanceof refusal/* Refusal */.P_ && error.code === 'plan-failed';
        const causes = isPlanFailure ? await upstreams.missing(engine, error) : [];
        if (causes.length === 0)
            throw error;
        return { missing: causes };
    }
}
async function planWithMocks(engine, planning) {
    const { upstreams, request } = planning;
    const { unit } = engine;
    const { report, facts, archive, plan, marks, continues } = await planProvisional(engine, upstreams, request);
    upstreams.hidden.noteRemoteStates(unit, plan);
    if (upstreams.hidden.cameEarly(unit)) {
        await dropArchive(request, archive);
        return undefined;
    }
    upstreams.provisional.add(unit.name);
    if (!continues)
        upstreams.stopped.add(unit.name);
    return {
        report: { ...report, status: 'provisional', planSha256: undefined, continues },
        ...(continues && { facts, archive }),
        ...(await grade(engine, plan, planning, marks)),
    };
}
/** Grades a plan that stands, and makes its outputs known to the units after it. */
async function grade({ unit, dir }, plan, { job, gate, upstreams }, mocks) {
    upstreams.planned.set(unit.name, plannedOutputsOf(plan));
    const locate = { root: job.settings.root, dir: unit.assembly?.source ?? dir };
    const findings = await gate.grade({ unit: unit.name, plan, locate, mocks });
    return { findings, variables: Object.keys(plan.variables) };
}

// EXTERNAL MODULE: ./src/flows/upstreams.ts
var flows_upstreams = __webpack_require__(87867);
;// CONCATENATED MODULE: ./src/flows/plan-units.ts







/** Plans the chosen units, upstreams first. One that fails does not stop the others, so a run shows all that is wrong. */
async function planUnits({ all, selected, followers }, job, gate, request) {
    if (selected.length + followers.length === 0)
        return [];
    const binary = await (0,engine_binary/* findEngine */.G)(job.settings.tool);
    if (job.settings.checks.includes('checkov'))
        await (0,code_checks/* findCheckov */.FJ)();
    const upstreams = new flows_upstreams/* Upstreams */.j(all, binary, job);
    const chosen = new Map([...selected, ...followers].map((unit) => [unit.name, unit]));
    const units = all.flatMap(({ name }) => chosen.get(name) ?? []);
    const optional = new Set(followers);
    const results = new Map();
    const work = async (unit, slot) => {
        job.cancellation.assertRunning();
        // A destroy runs from the dependents up, so each of them still finds today's outputs.
        const needs = (0,engine_arguments/* modeOf */.VV)(request.args).destroy ? [] : upstreams.changing(unit);
        if (optional.has(unit) && needs.length === 0)
            return;
        job.log.progress(`${unit.name}: planning`);
        if (!unit.visits && units.length > 1)
            job.log.progress(`${unit.name}: runs beside no Terragrunt unit, as the code may not show all that it reads`);
        const own = { ...request, slot: units.length > 1 ? slot : undefined };
        const result = await attemptUnit(unit, needs, { job, binary, gate, upstreams, request: own });
        if (!result)
            return;
        const { name, path, environment, dependsOn } = unit;
        const reasons = [...(optional.has(unit) ? [] : unit.reasons), ...(0,flows_upstreams/* describeNeeds */.P)(result.needs)];
        const report = { name, path, environment, dependsOn, reasons, ...result.report };
        results.set(name, { ...result, unit, report, wiring: upstreams.wiringOf(unit) });
        job.log.progress(`${name}: ${report.status.replace('-', ' ')}`);
    };
    const isSound = ({ name }) => results.get(name)?.needs.length === 0 && !results.get(name)?.report.error;
    for (let round = units; round.length > 0; round = upstreams.misplanned(units, isSound)) {
        for (const { name } of round) {
            await dropArchive(request, results.get(name)?.archive);
            results.delete(name);
        }
        await (0,pool/* runPool */.k)(round, job.settings.concurrency, visits/* planningTaskOf */.eK, work);
    }
    job.cancellation.assertRunning();
    return units.flatMap(({ name }) => results.get(name) ?? []);
}

// EXTERNAL MODULE: ./src/flows/seal.ts
var seal = __webpack_require__(8552);
// EXTERNAL MODULE: ./src/flows/seal-unit.ts
var seal_unit = __webpack_require__(7651);
// EXTERNAL MODULE: ./node_modules/@scure/base/index.js
var base = __webpack_require__(64929);
;// CONCATENATED MODULE: ./src/flows/sealing-keys.ts

// The cipher is slow to load, and the usual plan job can start its engine without it.
const loadKeys = () => Promise.all(/* import() */[__webpack_require__.e(507), __webpack_require__.e(453)]).then(__webpack_require__.bind(__webpack_require__, 78453));
/** What the plans of these units are encrypted to, or why they are not sealed. */
async function keysFor(units, job, host) {
    const { recipients, seal, file } = job.settings;
    for (const list of [recipients, ...units.map((unit) => unit.recipients)])
        if (!list.every(isPlainRecipient))
            (await loadKeys()).assertRecipients(list, job.redactor);
    if (seal === false)
        return { preview: '`seal` is false.' };
    const hasOwn = (unit) => Boolean(unit.recipients?.length);
    const covered = recipients.length > 0 || (units.length > 0 ? units.every(hasOwn) : file.units.some(hasOwn));
    const key = host.key ?? (covered ? undefined : await host.withoutKey());
    if (!key)
        return { recipients };
    return 'preview' in key ? key : (await loadKeys()).sealingKeys(recipients, key);
}
/** Whether it is an X25519 public key with a correct checksum. */
function isPlainRecipient(text) {
    const decoded = /^age1[^1]{58}$/.test(text) && base/* bech32 */.I.decodeUnsafe(text);
    return typeof decoded === 'object' && base/* bech32 */.I.fromWordsUnsafe(decoded.words)?.length === 32;
}

;// CONCATENATED MODULE: ./src/flows/plan.ts

















async function planChange(job, host) {
    let units = [];
    const result = await (0,conclude/* conclude */.Ep)('plan', job, async (outcome) => {
        const draft = await draftChange(job, host, outcome);
        if (outcome.error)
            return;
        await (0,seal/* sealChange */.o)(draft, job, host, outcome);
        units = draft.manifest.units;
    });
    return { outcome: result, units };
}
/** Selects, plans and grades. If the change may not be applied, the outcome has an error. */
async function draftChange(job, host, outcome) {
    const { settings } = job;
    const createdAt = new Date().toISOString();
    outcome.environment = settings.environment;
    const args = (0,engine_arguments/* planArguments */.up)(job);
    const choice = await host.choose();
    outcome.notes.push(...(0,discover/* notesOf */.h$)(choice));
    const head = await (0,git/* headOf */.Uo)((0,external_node_path_.resolve)(settings.root, choice.selected[0]?.path ?? '.'));
    outcome.commit = head?.commit ?? host.origin.commit;
    const found = await keysFor([...choice.selected, ...choice.followers], job, host);
    const keys = 'preview' in found ? undefined : found;
    if ('preview' in found)
        outcome.preview = found.preview;
    else
        (0,preload/* preloadLater */.c)(seal_unit/* loadPacker */.j);
    (0,preload/* preloadLater */.c)(state/* loadZip */.i0);
    const gate = await (0,gate_gate/* openGate */.G)(job, host.gate);
    outcome.notes.push(...gate.notes);
    const directory = job.scratch.directory('seal');
    const sealing = keys && { directory, recipients: keys.recipients };
    const results = await planUnits(choice, job, gate, { args, sealing, disposable: host.disposable });
    outcome.units = results.map(({ report }) => report);
    outcome.gate.findings = results.flatMap(({ findings = [] }) => findings);
    outcome.notes.push(...unusedVariables(job, results));
    judge(outcome);
    const published = (0,publish/* publish */.m)(outcome, job.redactor);
    const manifest = {
        format: 1,
        ...host.origin,
        ...head,
        environment: settings.environment,
        commentId: host.commentId,
        createdAt,
        maxAgeMinutes: settings['max-age-minutes'] ?? values/* defaultMaxAgeMinutes */.kr,
        gate: { ...published.gate, policySha256: gate.policySha256 },
        units: (0,order/* orderedForApply */.f_)(sealedUnitsOf(results, published, job), choice.all),
    };
    const wiring = Object.fromEntries(results.map((result) => [result.unit.name, result.wiring]));
    return { directory, manifest, wrappedKey: keys?.wrappedKey, wiring };
}
function waiverOf({ 'allow-destroy': addresses = [], reason = '' }, by) {
    return addresses.length > 0 ? { addresses, reason, by } : undefined;
}
function unusedVariables({ variables }, results) {
    const isUnused = (name) => results.every((result) => result.variables?.includes(name) === false);
    const unused = results.length > 0 ? [...variables.keys()].filter(isUnused) : [];
    return unused.length > 0
        ? [
            {
                level: 'warning',
                message: `No planned unit keeps these \`variables\`: ${unused.join(', ')}. Unless they are ephemeral, check their spelling.`,
            },
        ]
        : [];
}
/** One denial, or one unit that cannot be planned, denies the whole change. */
function judge(outcome) {
    outcome.changes = outcome.units.some(({ status }) => status === 'changes' || status === 'provisional');
    outcome.error = (0,conclude/* firstFailure */.fx)(outcome) ?? (0,gate_gate/* verdictOf */.V)(outcome.gate.findings);
    outcome.gate.allowed = !outcome.error;
}
/** The manifest is public, so its text comes from the published report. */
function sealedUnitsOf(results, published, job) {
    const outside = (0,given/* outsideValues */.C7)(job.settings);
    const isHidden = (value) => job.redactor.scrub(value) !== value;
    return results.flatMap(({ unit, facts, archive }, index) => {
        const report = published.units[index];
        if (report?.status !== 'changes' && report?.status !== 'no-changes' && report?.status !== 'provisional')
            return [];
        const { name, path, environment, status, dependsOn, reasons, counts, concerns, continues } = report;
        const id = (0,units_unit/* idOf */.TH)(unit, job.settings.environment);
        return [
            {
                id,
                name,
                path,
                environment,
                status,
                dependsOn,
                reasons,
                counts,
                concerns,
                continues,
                given: (0,given/* publicDigest */.sr)(unit, outside, isHidden),
                plan: facts,
                archive,
            },
        ];
    });
}


/***/ }),

/***/ 7651:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ loadPacker),
/* harmony export */   y: () => (/* binding */ sealUnit)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _changes_counts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35269);
/* harmony import */ var _engine_arguments_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83382);
/* harmony import */ var _seal_archive_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32807);
/* harmony import */ var _seal_digest_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(22153);
/* harmony import */ var _secrets_collect_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(72179);
/* harmony import */ var _verify_dependency_outputs_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(91);
/* harmony import */ var _verify_ephemeral_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(43554);
/* harmony import */ var _workdir_carry_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(18932);
/* harmony import */ var _workdir_modules_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(24045);
/* harmony import */ var _workdir_terragrunt_copy_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(16358);
/* harmony import */ var _sequel_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(25990);













const loadPacker = () => Promise.all(/* import() */[__webpack_require__.e(507), __webpack_require__.e(697), __webpack_require__.e(728)]).then(__webpack_require__.bind(__webpack_require__, 30728));
/** Encrypts a plan with all that its apply needs. `outside` are the files that it wrote and that cannot travel. */
async function sealUnit(engine, { directory, plan, args, ephemeral, modules, timeline, inputs, edits, sequel, pathOf }, sealing) {
    const { unit, job } = engine;
    const { root } = job.settings;
    const { limits, refreshOnly } = (0,_engine_arguments_js__WEBPACK_IMPORTED_MODULE_3__/* .modeOf */ .VV)(args);
    const { files, outside } = await (0,_workdir_carry_js__WEBPACK_IMPORTED_MODULE_9__/* .stageFiles */ .Iz)(engine, plan, modules, timeline, (0,_seal_archive_js__WEBPACK_IMPORTED_MODULE_4__/* .filesIn */ .nG)(directory));
    const record = {
        unit,
        recipients: unit.recipients.length > 0 ? unit.recipients : sealing.recipients,
        limits,
        refreshOnly,
        checkoutPath: holdsPath(plan, root) ? root : undefined,
        files,
        outside,
        modules: await (0,_workdir_modules_js__WEBPACK_IMPORTED_MODULE_10__/* .hashModules */ .gU)(engine, modules, Object.keys(files)),
        copy: (0,_workdir_terragrunt_copy_js__WEBPACK_IMPORTED_MODULE_11__/* .copyOf */ .zP)(engine),
        dependencies: (0,_verify_dependency_outputs_js__WEBPACK_IMPORTED_MODULE_7__/* .dependencyHashes */ .c9)(engine, pathOf),
        secrets: plan.priorObjects
            .filter(({ type }) => type === 'terraform_remote_state')
            .flatMap(({ values }) => (0,_secrets_collect_js__WEBPACK_IMPORTED_MODULE_6__/* .leavesOf */ .wf)(values))
            .filter((text) => job.redactor.scrub(text) !== text),
        ephemeral: await (0,_verify_ephemeral_js__WEBPACK_IMPORTED_MODULE_8__/* .givenVariables */ .P)(engine, ephemeral, args),
        inputs,
        edits: Object.fromEntries(Object.entries(edits).filter(([path]) => !Object.hasOwn(files, path))),
        ...(sequel && {
            sequel: { ...sequel, ...(0,_sequel_js__WEBPACK_IMPORTED_MODULE_12__/* .settingsOf */ .f5)(engine, plan, args, ephemeral) },
            files: await (0,_sequel_js__WEBPACK_IMPORTED_MODULE_12__/* .dropMocked */ .FZ)(engine, directory, files, timeline.initialised),
            checkoutPath: undefined,
            outside: {},
            dependencies: {},
        }),
    };
    const archive = archiveNameOf(unit.name);
    await (await loadPacker()).packUnit(directory, record, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(sealing.directory, archive));
    return { archive, outside: Object.keys(record.outside) };
}
function archiveNameOf(name) {
    const readable = name
        .replace(/[^A-Za-z\d]+/g, '-')
        .replace(/^-|-$/g, '')
        .slice(-80) || 'root';
    return `units/${readable}-${(0,_seal_digest_js__WEBPACK_IMPORTED_MODULE_5__/* .sha256Of */ .B)(name).slice(0, 8)}.tar.age`;
}
function holdsPath(plan, root) {
    const spellings = [root, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(root), root.replaceAll('\\', '/')];
    const values = [...(0,_changes_counts_js__WEBPACK_IMPORTED_MODULE_2__/* .changedResources */ .IR)(plan), ...plan.outputs].flatMap(({ after }) => (0,_secrets_collect_js__WEBPACK_IMPORTED_MODULE_6__/* .leavesOf */ .wf)(after));
    return values.some((text) => spellings.some((path) => text.includes(path)));
}


/***/ }),

/***/ 8552:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ sealChange)
/* harmony export */ });
/* harmony import */ var _ledger_record_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97016);
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23791);
/* harmony import */ var _report_plan_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(38495);
/* harmony import */ var _report_publish_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4617);
/* harmony import */ var _seal_manifest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(90732);
/* harmony import */ var _seal_seal_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68368);






async function sealChange(draft, job, host, outcome) {
    if (!outcome.preview) {
        const planText = (0,_report_plan_text_js__WEBPACK_IMPORTED_MODULE_5__/* .renderPlanText */ .$)((0,_report_publish_js__WEBPACK_IMPORTED_MODULE_2__/* .publish */ .m)(outcome, job.redactor));
        const seal = await (0,_seal_seal_js__WEBPACK_IMPORTED_MODULE_4__/* .writeSeal */ .Hf)(draft.directory, draft.manifest, planText, draft.wrappedKey);
        job.cancellation.assertRunning();
        outcome.seal = { ...(0,_seal_manifest_js__WEBPACK_IMPORTED_MODULE_3__/* .summaryOf */ .YG)(seal.manifest, seal.sha256), path: await host.store(seal) };
    }
    await recordUnchanged(host, draft.manifest, outcome);
}
async function recordUnchanged({ ledger, origin }, manifest, outcome) {
    // A job can check out other code than its branch has, and what that leaves unchanged says nothing of the branch.
    if (!ledger || manifest.commit !== origin.commit)
        return;
    const unchanged = manifest.units.filter(({ status, plan }) => status === 'no-changes' && plan?.whole);
    if (unchanged.length === 0)
        return;
    try {
        await ledger.append((0,_ledger_record_js__WEBPACK_IMPORTED_MODULE_0__/* .recordOf */ .z)('unchanged', manifest, unchanged.map((unit) => (0,_ledger_record_js__WEBPACK_IMPORTED_MODULE_0__/* .ledgerUnitOf */ .L)(unit, 'unchanged'))));
    }
    catch (error) {
        const { message, remedy } = (0,_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .toFailure */ .w2)(error);
        outcome.notes.push({
            level: 'warning',
            message: `The unchanged units are not recorded, and will be planned again. ${message} ${remedy}`,
        });
    }
}


/***/ }),

/***/ 25990:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FZ: () => (/* binding */ dropMocked),
/* harmony export */   RS: () => (/* binding */ keepProvisionalPlan),
/* harmony export */   f5: () => (/* binding */ settingsOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _changes_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62315);
/* harmony import */ var _engine_engine_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40026);
/* harmony import */ var _seal_archive_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(32807);
/* harmony import */ var _seal_digest_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(22153);
/* harmony import */ var _units_paths_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(13547);
/* harmony import */ var _workdir_mocks_wiring_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(32676);
/* harmony import */ var _workdir_terragrunt_copy_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(16358);










/** Writes a provisional plan's JSON where it is packed, and returns its SHA-256. */
async function keepProvisionalPlan(directory, plan) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)((0,_seal_archive_js__WEBPACK_IMPORTED_MODULE_5__/* .provisionalPlanIn */ .xK)(directory), (0,_changes_json_js__WEBPACK_IMPORTED_MODULE_3__/* .stringifyJson */ .sd)(plan.raw), { mode: 0o600 });
    return (0,_seal_digest_js__WEBPACK_IMPORTED_MODULE_6__/* .sha256OfFile */ .V)((0,_seal_archive_js__WEBPACK_IMPORTED_MODULE_5__/* .provisionalPlanIn */ .xK)(directory));
}
/** How the unit was planned, for its true plan to do the same. Ephemeral values are left to the apply job. */
function settingsOf({ job, dir }, plan, args, ephemeral) {
    const { root, 'allow-destroy': addresses = [], reason = '' } = job.settings;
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
        waiver: addresses.length > 0 ? { addresses, reason } : undefined,
    };
}
/** Drops the staged files that may hold a mock. The true plan writes its own. */
async function dropMocked(engine, directory, files, initialised) {
    const copy = (0,_workdir_terragrunt_copy_js__WEBPACK_IMPORTED_MODULE_9__/* .copyOf */ .zP)(engine);
    const isMocked = (path) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(path) === _workdir_mocks_wiring_js__WEBPACK_IMPORTED_MODULE_8__/* .overrideFile */ .ng ||
        (copy !== undefined && (0,_units_paths_js__WEBPACK_IMPORTED_MODULE_7__/* .isUnder */ .Jo)(copy, path)) ||
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(engine.job.settings.root, path)).ctimeMs > initialised;
    const dropped = Object.keys(files).filter((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(path) !== _engine_engine_js__WEBPACK_IMPORTED_MODULE_4__/* .lockFileName */ .x && isMocked(path));
    await Promise.all(dropped.map((path) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,_seal_archive_js__WEBPACK_IMPORTED_MODULE_5__/* .filesIn */ .nG)(directory), path))));
    return Object.fromEntries(Object.entries(files).filter(([path]) => !dropped.includes(path)));
}


/***/ }),

/***/ 45532:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DY: () => (/* binding */ checkValid),
/* harmony export */   FJ: () => (/* binding */ findCheckov),
/* harmony export */   KA: () => (/* binding */ checkFormat),
/* harmony export */   bz: () => (/* binding */ checkNoneCommitted),
/* harmony export */   iV: () => (/* binding */ checkStateOutlivesJob),
/* harmony export */   sN: () => (/* binding */ checkWithCheckov),
/* harmony export */   yJ: () => (/* binding */ checkNothingTracked)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(57697);
/* harmony import */ var _changes_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62315);
/* harmony import */ var _job_process_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10794);
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(23791);
/* harmony import */ var _report_wording_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(25594);
/* harmony import */ var _units_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(13547);
/* harmony import */ var _workdir_walk_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3535);









/** With no `files`, those of the whole directory. */
async function checkFormat(engine, files = []) {
    const result = await engine.run(['fmt', '-check', '-list', '-no-color', ...files]);
    if (result.ok)
        return;
    const { tool } = engine.binary;
    const name = (0,_report_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .labelOf */ .Wy)(engine.unit.name);
    // Neither a diff nor the line of an error is shown: it would quote var files.
    const errors = [...result.stderr.matchAll(/^Error: (.+)\s+on (.+?) line (\d+)/gm)].map(([, summary = '', file = '', line = '']) => `${file}:${line}: ${summary}`);
    if (errors.length > 0) {
        throw new _refusal_js__WEBPACK_IMPORTED_MODULE_4__/* .Refusal */ .P_('check-failed', `The code of ${name} does not parse.`, {
            remedy: `Correct the syntax at those lines. \`${tool} fmt\` explains each error.`,
            detail: errors.join('\n'),
        });
    }
    if (result.stdout.trim() === '') {
        throw new _refusal_js__WEBPACK_IMPORTED_MODULE_4__/* .Refusal */ .P_('check-failed', `\`${tool} fmt\` failed in ${name}.`, {
            remedy: 'Correct what it reports.',
            detail: (0,_job_process_js__WEBPACK_IMPORTED_MODULE_3__/* .outputOf */ .jH)(result),
        });
    }
    const where = engine.unit.path === '.' ? 'the top directory' : engine.unit.path;
    throw new _refusal_js__WEBPACK_IMPORTED_MODULE_4__/* .Refusal */ .P_('check-failed', `These files of ${name} are not formatted.`, {
        remedy: `Run \`${tool} fmt\` in ${where}, and commit the result.`,
        detail: (0,_job_process_js__WEBPACK_IMPORTED_MODULE_3__/* .outputOf */ .jH)(result),
    });
}
async function checkValid(engine) {
    const result = await engine.run(['validate', '-no-color']);
    if (result.ok)
        return;
    throw new _refusal_js__WEBPACK_IMPORTED_MODULE_4__/* .Refusal */ .P_('check-failed', `\`${engine.binary.tool} validate\` failed in ${(0,_report_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .labelOf */ .Wy)(engine.unit.name)}.`, {
        remedy: 'Correct what it reports.',
        detail: (0,_job_process_js__WEBPACK_IMPORTED_MODULE_3__/* .outputOf */ .jH)(result),
    });
}
const checkovCheck = zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({
    check_id: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(),
    check_name: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(),
    resource: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(),
    file_path: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP(),
    file_line_range: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_8__/* .number */ .aig()),
    check_result: zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({ suppress_comment: zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP().nullish() }),
});
const checkovResults = zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({
    failed_checks: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(checkovCheck),
    skipped_checks: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(checkovCheck),
    parsing_errors: zod__WEBPACK_IMPORTED_MODULE_8__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_8__/* .string */ .YjP()),
});
// With nothing to scan, Checkov prints only its totals.
const checkovReport = zod__WEBPACK_IMPORTED_MODULE_8__/* .union */ .KCZ([
    zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({ results: checkovResults }).transform(({ results }) => results),
    zod__WEBPACK_IMPORTED_MODULE_8__/* .object */ .Ikc({ failed: zod__WEBPACK_IMPORTED_MODULE_8__/* .literal */ .euz(0), parsing_errors: zod__WEBPACK_IMPORTED_MODULE_8__/* .literal */ .euz(0) }).transform(() => undefined),
]);
const findCheckov = () => (0,_job_process_js__WEBPACK_IMPORTED_MODULE_3__/* .requireProgram */ .qi)('checkov', 'Install Checkov first, or take it out of `checks`.');
async function checkWithCheckov({ unit, job, env, home: cwd, }) {
    const args = ['--directory', '.', '--framework', 'terraform', '--output', 'json', '--skip-download'];
    const result = await (0,_job_process_js__WEBPACK_IMPORTED_MODULE_3__/* .runProcess */ .R3)({ program: await findCheckov(), args, cwd, env }, job);
    const report = checkovReport.safeParse((0,_changes_json_js__WEBPACK_IMPORTED_MODULE_2__/* .tryParseJson */ .Bl)(result.stdout));
    if (!report.success) {
        throw new _refusal_js__WEBPACK_IMPORTED_MODULE_4__/* .Refusal */ .P_('check-failed', `Checkov gave no report for ${(0,_report_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .labelOf */ .Wy)(unit.name)}.`, {
            remedy: 'Run Checkov in that directory, and correct its set-up.',
            detail: result.stderr,
        });
    }
    const { failed_checks: failed = [], skipped_checks: skipped = [], parsing_errors: unread = [], } = report.data ?? {};
    const place = (check) => `${check.check_id} ${check.resource} (${check.file_path.replace(/^\//, '')}:${check.file_line_range[0] ?? 1})`;
    const problems = [
        ...failed.map((check) => `${place(check)}: ${check.check_name}`),
        ...skipped
            .filter(({ check_result }) => /^\s*(No comment provided)?\s*$/.test(check_result.suppress_comment ?? ''))
            .map((check) => `${place(check)}: skipped without a reason`),
        ...unread.map((file) => `${file}: Checkov cannot parse it`),
    ];
    if (problems.length === 0)
        return;
    throw new _refusal_js__WEBPACK_IMPORTED_MODULE_4__/* .Refusal */ .P_('check-failed', `Checkov objects to ${(0,_report_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .labelOf */ .Wy)(unit.name)}.`, {
        remedy: 'Correct each finding, or skip it with a reason: `#checkov:skip=ID:reason` inside the resource.',
        detail: problems.join('\n'),
    });
}
/** State and plans hold secrets in clear, and a commit keeps them for good. */
async function isStateOrPlan(root, path) {
    if ((0,_workdir_walk_js__WEBPACK_IMPORTED_MODULE_7__/* .isStateFile */ ._A)(path) || /(^|[/.])tfplan$/.test(path))
        return true;
    if (!/plan|\.out$/i.test(node_path__WEBPACK_IMPORTED_MODULE_1__.posix.basename(path)))
        return false;
    const file = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.open)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, path)).catch(() => undefined);
    try {
        const head = (await file?.read(Buffer.alloc(64), 0, 64, 0).catch(() => undefined))?.buffer.toString('latin1');
        return head !== undefined && head.startsWith('PK') && head.slice(30).startsWith('tfplan');
    }
    finally {
        await file?.close();
    }
}
function checkNothingTracked({ unit, job }, tracked) {
    const own = [...tracked].filter((path) => (0,_units_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .isUnder */ .Jo)(unit.path, path));
    return checkNoneCommitted(job.settings.root, own, `of ${(0,_report_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .labelOf */ .Wy)(unit.name)} is committed`);
}
async function checkNoneCommitted(root, paths, how) {
    const found = [];
    for (const path of paths)
        if (await isStateOrPlan(root, path))
            found.push(path);
    if (found.length === 0)
        return;
    throw new _refusal_js__WEBPACK_IMPORTED_MODULE_4__/* .Refusal */ .P_('check-failed', `A state or plan file ${how}: ${found.join(', ')}.`, {
        remedy: 'Remove it with `git rm --cached` and ignore it. If it was pushed, rotate every secret that it holds.',
    });
}
function checkStateOutlivesJob({ unit, job }, { localPath }) {
    const path = localPath && (0,_units_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .relativeTo */ .Mf)(job.settings.root, localPath);
    if (!path || job.settings['allow-local-state'])
        return;
    throw new _refusal_js__WEBPACK_IMPORTED_MODULE_4__/* .Refusal */ .P_('backend-unsafe', `${(0,_report_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .labelOf */ .Wy)(unit.name)} keeps its state in ${path}, which is lost when the job ends.`, {
        remedy: 'Give the unit a remote backend. For a throwaway test, set `allow-local-state: true`.',
    });
}


/***/ }),

/***/ 74340:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B9: () => (/* binding */ tokenOf),
/* harmony export */   H9: () => (/* binding */ identifierFor),
/* harmony export */   Je: () => (/* binding */ correctionsIn)
/* harmony export */ });
/* harmony import */ var _seal_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22153);

/** Twelve hex digits, so that it fits an AWS ID and a UUID. It is the same in every run, as a fingerprint must be. */
const tokenOf = (place) => `face${(0,_seal_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256Of */ .B)(JSON.stringify(place)).slice(0, 8)}`;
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


/***/ }),

/***/ 25409:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C5: () => (/* binding */ memberOf),
/* harmony export */   Le: () => (/* binding */ isPlural),
/* harmony export */   Ym: () => (/* binding */ anyShape),
/* harmony export */   ln: () => (/* binding */ shapeAt)
/* harmony export */ });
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


/***/ }),

/***/ 28596:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QP: () => (/* binding */ typeOf),
/* harmony export */   _O: () => (/* binding */ Inventor),
/* harmony export */   to: () => (/* binding */ constantsIn)
/* harmony export */ });
/* harmony import */ var _changes_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62315);
/* harmony import */ var _changes_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54799);
/* harmony import */ var _units_hcl_query_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34067);
/* harmony import */ var _identifiers_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74340);
/* harmony import */ var _shape_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(25409);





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
        const part = (key) => this.complete((0,_changes_json_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(value, key), (0,_changes_values_js__WEBPACK_IMPORTED_MODULE_1__/* .markAt */ .Hf)(unknown, key), below(slot, key));
        if (Array.isArray(value))
            return value.map((_, index) => part(String(index)));
        if ((0,_changes_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value))
            return Object.fromEntries((0,_changes_json_js__WEBPACK_IMPORTED_MODULE_0__/* .keysOf */ .YD)(value, unknown).map((key) => [key, part(key)]));
        return value ?? null;
    }
    #invent(slot) {
        const { shape, before = null, place } = slot;
        const part = (key) => this.#invent(below(slot, key));
        if (Array.isArray(before))
            return before.map((_, index) => part(String(index)));
        if ((0,_changes_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(before))
            return Object.fromEntries((0,_changes_json_js__WEBPACK_IMPORTED_MODULE_0__/* .keysOf */ .YD)(before).map((key) => [key, part(key)]));
        if (before !== null && typeof before !== 'string')
            return before;
        const name = place.length === 2 ? (place[1] ?? '') : '';
        const byName = (0,_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .isPlural */ .Le)(name) ? 'list' : /(^|_)(port|count)$/.test(name) ? 'number' : 'string';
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
                const token = (0,_identifiers_js__WEBPACK_IMPORTED_MODULE_2__/* .tokenOf */ .B9)(place);
                const text = this.corrections.get(token) ?? (0,_identifiers_js__WEBPACK_IMPORTED_MODULE_2__/* .identifierFor */ .H9)([...slot.names, ...shape.names], shape, token);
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
        shape: (0,_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .shapeAt */ .ln)(shape, key),
        given: (0,_changes_json_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(given, key),
        before: (0,_changes_json_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(before, key),
    };
}
/** The value of an expression that is written out in full. */
function constantOf(expression) {
    if (expression.kind === 'tuple') {
        const items = expression.items.map(constantOf);
        return items.every((item) => item !== undefined) ? items : undefined;
    }
    if (expression.kind !== 'object')
        return (0,_units_hcl_query_js__WEBPACK_IMPORTED_MODULE_4__/* .literalOf */ .Zc)(expression);
    const members = constantsIn(expression);
    return members.size === expression.entries.length ? Object.fromEntries(members) : undefined;
}
function constantsIn(expression) {
    const members = new Map();
    for (const entry of expression?.kind === 'object' ? expression.entries : []) {
        const [key, value] = [(0,_units_hcl_query_js__WEBPACK_IMPORTED_MODULE_4__/* .literalOf */ .Zc)(entry.key), constantOf(entry.value)];
        if (key !== undefined && value !== undefined)
            members.set(String(key), value);
    }
    return members;
}
/** The type that goes with a value in a state. */
function typeOf(value) {
    if (Array.isArray(value))
        return ['tuple', value.map(typeOf)];
    if ((0,_changes_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value))
        return ['object', Object.fromEntries(Object.entries(value).map(([key, item]) => [key, typeOf(item)]))];
    if (value === null || typeof value === 'string')
        return 'string';
    return typeof value === 'boolean' ? 'bool' : 'number';
}


/***/ }),

/***/ 32676:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j9: () => (/* binding */ overrideRemoteStates),
/* harmony export */   ng: () => (/* binding */ overrideFile),
/* harmony export */   zd: () => (/* binding */ printed)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _changes_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62315);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28596);




/** Overrides are merged in the order of their names, and this one has to win. */
const overrideFile = 'zzz_tfseal_override.tf.json';
/** Outputs as `output -json` prints them, and as a state holds them. */
function printed(outputs) {
    return Object.fromEntries([...outputs].map(([name, { value, sensitive, type }]) => [
        name,
        { value, sensitive, type: value === null || !type ? (0,_values_js__WEBPACK_IMPORTED_MODULE_3__/* .typeOf */ .QP)(value) : type },
    ]));
}
/** Points a module's `terraform_remote_state` blocks, by label, at local states that hold the given outputs. */
async function overrideRemoteStates(directory, states, newFile) {
    const blocks = {};
    for (const [label, outputs] of states) {
        const path = newFile();
        const header = { version: 4, terraform_version: '1.0.0', serial: 1, lineage: 'mock' };
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(path, (0,_changes_json_js__WEBPACK_IMPORTED_MODULE_2__/* .stringifyJson */ .sd)({ ...header, outputs: printed(outputs), resources: [] }), {
            mode: 0o600,
        });
        blocks[label] = { backend: 'local', workspace: 'default', config: { path } };
    }
    const override = JSON.stringify({ data: { terraform_remote_state: blocks } });
    // `wx` follows no link.
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, overrideFile), override, { flag: 'wx' });
}


/***/ })

};
