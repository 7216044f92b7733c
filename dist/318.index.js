export const id = 318;
export const ids = [318];
export const modules = {

/***/ 37062:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CV: () => (/* binding */ mapped),
/* harmony export */   D: () => (/* binding */ truthOf),
/* harmony export */   GW: () => (/* binding */ interpolate),
/* harmony export */   JP: () => (/* binding */ readsOf),
/* harmony export */   L5: () => (/* binding */ unknown),
/* harmony export */   _O: () => (/* binding */ context),
/* harmony export */   ay: () => (/* binding */ carriedBy),
/* harmony export */   b6: () => (/* binding */ textOf),
/* harmony export */   eO: () => (/* binding */ known),
/* harmony export */   g1: () => (/* binding */ record),
/* harmony export */   oi: () => (/* binding */ plainOf),
/* harmony export */   uH: () => (/* binding */ condition)
/* harmony export */ });
/* harmony import */ var _actions_expressions__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1281);
/* harmony import */ var _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12049);
/* harmony import */ var _actions_expressions_lexer__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12083);
/* harmony import */ var _actions_expressions_result__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96856);




function dataOf(value) {
    if (typeof value !== 'object' || value === null)
        return _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .data.reviver */ .p.reviver('', value ?? null);
    return _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .data.reviver */ .p.reviver('', Array.isArray(value) ? value.map(dataOf) : mapped({ ...value }, dataOf));
}
const known = (value) => ({ kind: 'known', data: dataOf(value) });
const unknown = (...names) => ({ kind: 'unknown', reads: names, carries: names });
/** A context of which some members are known. As on GitHub, their case does not matter. */
function context(members, other = () => known(null)) {
    const byName = new Map(Object.entries(members).map(([name, value]) => [name.toLowerCase(), value]));
    return { ...unknown(), truth: true, member: (name) => byName.get(name.toLowerCase()) ?? other(name) };
}
/** A context that has no other members. */
function record(members) {
    const plain = Object.entries(members).map(([name, value]) => [name, plainOf(value)]);
    return plain.some(([, value]) => value === undefined) ? context(members) : known(Object.fromEntries(plain));
}
const mapped = (all, to) => Object.fromEntries(Object.entries(all).map(([name, value]) => [name, to(value)]));
const truthOf = (value) => (value.kind === 'known' ? (0,_actions_expressions_result__WEBPACK_IMPORTED_MODULE_3__/* .truthy */ .vN)(value.data) : value.truth);
const textOf = (value) => (value.kind === 'known' ? value.data.coerceString() : undefined);
const readsOf = (value) => (value.kind === 'known' ? [] : value.reads);
const carriedBy = (value) => (value.kind === 'known' ? [] : value.carries);
const plainOf = (value) => value.kind === 'known' ? JSON.parse(JSON.stringify(value.data, _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .data.replacer */ .p.replacer)) : undefined;
const from = (read, carried = []) => ({
    kind: 'unknown',
    reads: [...new Set(read.flatMap(readsOf))],
    carries: [...new Set(carried.flatMap(carriedBy))],
});
const contexts = 'github inputs needs matrix strategy steps env vars secrets job jobs runner'.split(' ');
const statusChecks = ['success', 'always', 'cancelled', 'failure'];
const functions = [...statusChecks, 'hashFiles'].map((name) => ({ name, minArgs: 0, maxArgs: 255 }));
const placeholder = /\$\{\{((?:'[^']*'|[^'])*?)\}\}/;
/** A YAML value, which may hold `${{ }}`. */
function interpolate(source, scope) {
    if (typeof source !== 'string')
        return known(source);
    const parts = source
        .trim()
        .split(placeholder)
        .flatMap((part, index) => (index % 2 === 1 ? evaluate(part, scope) : part ? known(part) : []));
    const [only] = parts;
    if (only && parts.length === 1)
        return only;
    const texts = parts.map(textOf);
    return texts.includes(undefined) ? from(parts, parts) : known(texts.join(''));
}
/** An `if`. `scope.success` stands for `success()`, which GitHub adds unless a status is asked for. */
function condition(source, scope) {
    const text = String(source ?? true).trim();
    const own = text.includes('${{') ? interpolate(text, scope) : evaluate(text, scope);
    const asksStatus = new RegExp(`\\b(${statusChecks.join('|')})\\s*\\(`, 'i').test(text);
    return asksStatus ? own : logical([scope.success ?? known(true), own], false);
}
function evaluate(text, scope) {
    try {
        return valueOf(new _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .Parser */ .iX(new _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .Lexer */ .JG(text).lex().tokens, contexts, functions).parse(), scope);
    }
    catch {
        // GitHub may know syntax that this version of its library does not.
        return unknown();
    }
}
function valueOf(node, scope) {
    const of = (inner) => valueOf(inner, scope);
    return node.accept({
        visitLiteral: ({ literal }) => ({ kind: 'known', data: literal }),
        visitGrouping: ({ group }) => of(group),
        visitContextAccess: ({ name }) => scope[name.lexeme.toLowerCase()] ?? unknown(name.lexeme),
        visitLogical: ({ operator, args }) => logical(args.map(of), operator.type === _actions_expressions_lexer__WEBPACK_IMPORTED_MODULE_2__/* .TokenType */ .ks.OR),
        visitUnary({ expr }) {
            const value = of(expr);
            const truth = truthOf(value);
            return truth === undefined ? from([value]) : known(!truth);
        },
        visitBinary({ left, operator, right }) {
            const values = [of(left), of(right)];
            return computed(values, (at) => new _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .Binary */ .yI(at(0), operator, at(1))) ?? from(values);
        },
        visitIndexAccess({ expr, index }) {
            const whole = of(expr);
            if (index instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .Star */ .FE) {
                return computed([whole], (at) => new _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .IndexAccess */ .p_(at(0), index)) ?? from([whole]);
            }
            const key = of(index);
            const name = textOf(key);
            if (whole.kind === 'unknown' && whole.member && name !== undefined)
                return whole.member(name);
            return computed([whole, key], (at) => new _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .IndexAccess */ .p_(at(0), at(1))) ?? from([whole, key], [whole]);
        },
        visitFunctionCall({ functionName, args }) {
            const name = functionName.lexeme.toLowerCase();
            if (name === 'success')
                return scope.success ?? known(true);
            // What is read is a run in which nothing fails.
            if (statusChecks.includes(name))
                return known(name === 'always');
            const values = args.map(of);
            const [first] = values;
            if (name === 'hashfiles')
                return from(values);
            if (first?.kind === 'unknown') {
                if (name === 'tojson')
                    return { ...from(values, values), truth: true, parsed: first };
                if (name === 'fromjson' && first.parsed)
                    return first.parsed;
            }
            const call = (at) => new _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .FunctionCall */ .R6(functionName, values.map((_, index) => at(index)));
            return computed(values, call) ?? from(values, /^(contains|\w+swith)$/.test(name) ? [] : values);
        },
    });
}
/** The library's own result, if every operand is known. */
function computed(operands, build) {
    const all = operands.flatMap((value) => (value.kind === 'known' ? value.data : []));
    if (all.length < operands.length)
        return undefined;
    const range = { start: { line: 0, column: 0 }, end: { line: 0, column: 0 } };
    const at = (index) => new _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .Literal */ .uS(all[index] ?? new _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .data.Null */ .p.Null(), { type: _actions_expressions_lexer__WEBPACK_IMPORTED_MODULE_2__/* .TokenType */ .ks.UNKNOWN, lexeme: '', range });
    return { kind: 'known', data: new _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .Evaluator */ .oi(build(at), new _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .data.Dictionary */ .p.Dictionary()).evaluate() };
}
/** `||` gives the first true operand, and `&&` the first false one. Both fall back on the last. */
function logical(operands, stopsAt) {
    const end = operands.findIndex((value) => truthOf(value) === stopsAt);
    const reached = end === -1 ? operands : operands.slice(0, end + 1);
    const last = reached.at(-1) ?? unknown();
    const open = reached.slice(0, -1).filter((value) => truthOf(value) === undefined);
    if (open.length === 0)
        return last;
    return {
        ...from([...open, last], stopsAt ? [...open, last] : [last]),
        truth: end === -1 ? undefined : stopsAt,
    };
}


/***/ }),

/***/ 35413:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BF: () => (/* binding */ workflowFiles),
/* harmony export */   VR: () => (/* binding */ workflowDirectory),
/* harmony export */   g6: () => (/* binding */ storedWorkflowFiles)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40766);



const limit = 256 * 1024;
const workflowDirectory = '.github/workflows';
const isWorkflowName = (name) => /\.ya?ml$/.test(name);
async function workflowFiles(root) {
    const directory = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, workflowDirectory);
    const names = (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)(directory).catch(_base_text_js__WEBPACK_IMPORTED_MODULE_2__/* .unlessMissing */ .F2)) ?? [];
    return Promise.all(names
        .filter(isWorkflowName)
        .sort()
        .map(async (file) => ({
        file,
        text: await (0,_base_text_js__WEBPACK_IMPORTED_MODULE_2__/* .readText */ .yR)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, file), { limit }).catch(() => undefined),
    })));
}
const mostFetched = 20;
const likely = /tfseal|terra|tofu|deploy|infra/i;
/** Those of the run's commit, for a job that has no checkout. Each costs a request, so some may stay unread. */
async function storedWorkflowFiles({ courtesy, repo, origin }) {
    const contentOf = async (path) => (await courtesy.repos.getContent({ ...repo, path, ref: origin.commit })).data;
    const listing = await contentOf(workflowDirectory);
    const entries = (Array.isArray(listing) ? listing : [])
        .filter(({ name }) => isWorkflowName(name))
        .toSorted((a, b) => Number(likely.test(b.name)) - Number(likely.test(a.name)));
    return Promise.all(entries.map(async ({ name: file, path, size }, index) => {
        const found = index < mostFetched && size <= limit ? await contentOf(path).catch(() => undefined) : undefined;
        return {
            file,
            text: found && 'content' in found ? (0,_base_text_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeText */ .g7)(Buffer.from(found.content, 'base64')) : undefined,
        };
    }));
}


/***/ }),

/***/ 96545:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ environmentsOf),
/* harmony export */   r: () => (/* binding */ runSteps)
/* harmony export */ });
/* harmony import */ var _expression_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37062);
/* harmony import */ var _step_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(55866);


/** Nothing unless each step is known to keep to one. */
function environmentsOf(steps) {
    const names = steps.flatMap(({ environment }) => environment?.value ?? []);
    return names.length > 0 && names.length === steps.length ? [...new Set(names)] : undefined;
}
/** Plays one leg of a job that has steps. `earlier` are those of the jobs that it waits for. */
function runSteps(place, id, source, earlier) {
    const { workflow, callers, concurrency } = place;
    const { steps: sources, outputs, ...head } = source;
    // An earlier step can set any other variable.
    const envOf = (env) => (0,_expression_js__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._O)((0,_expression_js__WEBPACK_IMPORTED_MODULE_0__/* .mapped */ .CV)({ ...workflow.env, ...source.env, ...env }, (value) => (0,_expression_js__WEBPACK_IMPORTED_MODULE_0__/* .interpolate */ .GW)(value, place.scope)), () => (0,_expression_js__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5)());
    const results = new Map();
    const scope = {
        ...place.scope,
        env: envOf({}),
        steps: (0,_expression_js__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._O)({}, (name) => results.get(name) ?? (0,_expression_js__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5)()),
    };
    const reached = sources.flatMap((step) => {
        const inner = { ...scope, env: envOf(step.env) };
        const when = (0,_expression_js__WEBPACK_IMPORTED_MODULE_0__/* .condition */ .uH)(step.if, inner);
        const isSkipped = (0,_expression_js__WEBPACK_IMPORTED_MODULE_0__/* .truthOf */ .D)(when) === false;
        results.set(step.id, isSkipped ? (0,_expression_js__WEBPACK_IMPORTED_MODULE_0__/* .known */ .eO)({ outcome: 'skipped', conclusion: 'skipped' }) : resultOf(step, inner));
        return isSkipped
            ? []
            : [{ step, inner, inputs: (0,_step_js__WEBPACK_IMPORTED_MODULE_1__/* .inputsOf */ .Vc)(step, inner), reads: [...(0,_expression_js__WEBPACK_IMPORTED_MODULE_0__/* .readsOf */ .JP)(when), ...(0,_step_js__WEBPACK_IMPORTED_MODULE_1__/* .readsIn */ .Pn)(step, inner)] }];
    });
    const reads = [...(0,_step_js__WEBPACK_IMPORTED_MODULE_1__/* .readsIn */ .Pn)([head, workflow.env], scope), ...reached.flatMap((step) => step.reads)];
    const job = {
        entry: callers[0] ?? { file: workflow.file, job: id },
        file: workflow.file,
        id,
        environment: (0,_step_js__WEBPACK_IMPORTED_MODULE_1__/* .optionalSetting */ .lR)(source.environment, scope),
        concurrency,
        permissions: source.permissions ?? workflow.permissions ?? place.permissions,
        secrets: (0,_step_js__WEBPACK_IMPORTED_MODULE_1__/* .namesIn */ .wX)('secrets', reads).filter((name) => name !== 'GITHUB_TOKEN'),
        vars: (0,_step_js__WEBPACK_IMPORTED_MODULE_1__/* .namesIn */ .wX)('vars', reads),
        installs: reached.flatMap(({ step, inner }) => (0,_step_js__WEBPACK_IMPORTED_MODULE_1__/* .installsOf */ .Ur)(step, inner)),
    };
    const steps = [];
    for (const { step, inner, inputs } of reached) {
        const command = (0,_step_js__WEBPACK_IMPORTED_MODULE_1__/* .commandOf */ .Nl)(step, inner);
        if (!command)
            continue;
        const [only, ...others] = environmentsOf([...earlier, ...steps]) ?? [];
        const follows = (command === 'collect' || command === 'apply' || inputs.leg) && others.length === 0;
        const environment = inputs.environment ?? (follows && only ? { value: only, carries: [] } : undefined);
        const approval = command === 'apply' ? (0,_step_js__WEBPACK_IMPORTED_MODULE_1__/* .approvalOf */ .xf)(inputs.approval) : undefined;
        steps.push({ command, uses: step.uses, job, triggers: [place.trigger], environment, approval, inputs });
    }
    return { steps, outputs: (0,_expression_js__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._O)((0,_expression_js__WEBPACK_IMPORTED_MODULE_0__/* .mapped */ .CV)(outputs, (value) => (0,_expression_js__WEBPACK_IMPORTED_MODULE_0__/* .interpolate */ .GW)(value, scope))) };
}
/** `collect` hands on a hash that it is given. */
function resultOf(step, scope) {
    const sha256 = (0,_expression_js__WEBPACK_IMPORTED_MODULE_0__/* .interpolate */ .GW)(step.with.sha256, scope);
    if ((0,_step_js__WEBPACK_IMPORTED_MODULE_1__/* .commandOf */ .Nl)(step, scope) !== 'collect' || (0,_expression_js__WEBPACK_IMPORTED_MODULE_0__/* .truthOf */ .D)(sha256) === false)
        return (0,_expression_js__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5)();
    return (0,_expression_js__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._O)({ outputs: (0,_expression_js__WEBPACK_IMPORTED_MODULE_0__/* .context */ ._O)({ sha256 }, () => (0,_expression_js__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5)()) }, () => (0,_expression_js__WEBPACK_IMPORTED_MODULE_0__/* .unknown */ .L5)());
}


/***/ }),

/***/ 71966:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DZ: () => (/* binding */ manualRuns),
/* harmony export */   eL: () => (/* binding */ manualInputs),
/* harmony export */   hU: () => (/* binding */ covers),
/* harmony export */   lK: () => (/* binding */ simulateManual)
/* harmony export */ });
/* harmony import */ var _config_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73750);
/* harmony import */ var _expression_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37062);
/* harmony import */ var _simulate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3568);
/* harmony import */ var _step_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55866);




const declaredIn = (workflow) => Object.entries(workflow.on.workflow_dispatch?.inputs ?? {});
const covers = ({ environment }, name) => name === undefined || environment?.value === undefined || (0,_config_values_js__WEBPACK_IMPORTED_MODULE_0__/* .sameEnvironment */ .iE)(environment.value, name);
/** Runs a workflow by hand. Inputs that are not given have their defaults, or else stay unknown. */
function simulateManual(repository, workflow, fields, others) {
    const inputs = {};
    for (const [name, { type, default: preset, options }] of declaredIn(workflow)) {
        const text = fields[name] ?? (others === 'default' ? String(preset ?? options?.[0] ?? '') : undefined);
        inputs[name] =
            text === undefined ? (0,_expression_js__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5)(`inputs.${name}`) : (0,_expression_js__WEBPACK_IMPORTED_MODULE_1__/* .known */ .eO)(type === 'boolean' ? text === 'true' : text);
    }
    return (0,_simulate_js__WEBPACK_IMPORTED_MODULE_2__/* .simulate */ .J)(repository, workflow, { event: 'workflow_dispatch', branch: repository.branch }, inputs);
}
/** For each input of tfseal that a manual run can set, the name that the workflow gives it. */
function manualInputs(repository, workflow, environment) {
    const reaching = (fields) => {
        const names = {};
        for (const step of simulateManual(repository, workflow, fields, 'unknown')) {
            for (const [own, { carries }] of covers(step, environment) ? Object.entries(step.inputs) : []) {
                const [name] = (0,_step_js__WEBPACK_IMPORTED_MODULE_3__/* .namesIn */ .wX)('inputs', carries);
                if (name !== undefined)
                    names[own] ??= name;
            }
        }
        return names;
    };
    // The environment may also choose between jobs, and reach no step.
    const chooses = ([name, { type, options = [] }]) => type === 'environment' ||
        options.some((option) => repository.environments.includes(option)) ||
        /^(env|environment|stage)$/i.test(name);
    const names = reaching({});
    const chooser = names.environment ?? declaredIn(workflow).find(chooses)?.[0];
    if (chooser === undefined)
        return names;
    return { ...names, ...(environment && reaching({ [chooser]: environment })), environment: chooser };
}
/** The manual runs that are seen to do what is wished. Those that go on to an apply come first. */
function manualRuns(repository, wish) {
    const runs = repository.workflows
        .filter(({ on }) => on.workflow_dispatch)
        .flatMap((workflow) => {
        const tried = fieldsFor(repository, workflow, wish).flatMap((fields) => tryRun(repository, workflow, fields, wish));
        return tried.find(({ apply }) => apply) ?? tried[0] ?? [];
    });
    return runs.toSorted((a, b) => Number(!a.apply) - Number(!b.apply));
}
/** The fields to try: those that the wish needs, and then with each other switch of the form set. */
function fieldsFor(repository, workflow, { environment, inputs }) {
    const names = manualInputs(repository, workflow, environment);
    const { options: places } = workflow.on.workflow_dispatch?.inputs[names.environment ?? ''] ?? {};
    const spelt = places?.find((place) => (0,_config_values_js__WEBPACK_IMPORTED_MODULE_0__/* .sameEnvironment */ .iE)(place, environment)) ?? environment;
    const wished = Object.entries({ environment: spelt, ...inputs });
    const needed = Object.fromEntries(wished.flatMap(([own, value]) => (names[own] && value !== undefined ? [[names[own], value]] : [])));
    const switches = declaredIn(workflow)
        .filter(([name]) => !Object.values(names).includes(name))
        .flatMap(([name, { type, options = [] }]) => (type === 'boolean' ? ['true', 'false'] : options).map((value) => ({ [name]: value })));
    const isAccepted = (fields) => declaredIn(workflow).every(([name, { required, default: preset, options }]) => {
        const value = fields[name];
        return value === undefined ? !required || preset !== undefined : (options?.includes(value) ?? true);
    });
    return [{}, ...switches.slice(0, 16)].map((extra) => ({ ...needed, ...extra })).filter(isAccepted);
}
/** Inputs that change what a plan does, and so must not come along unasked. */
const drastic = ['destroy', 'refresh-only', 'target', 'replace', 'scope'];
function tryRun(repository, workflow, fields, wish) {
    const { command, environment, inputs = {} } = wish;
    const steps = simulateManual(repository, workflow, fields, 'default').filter((step) => covers(step, environment));
    const step = steps.find((candidate) => {
        // A leg is given its units by `discover`.
        const before = candidate.inputs.leg ? steps.filter((other) => other.command === 'discover') : [];
        const gets = ([name, value]) => [candidate, ...(/^(units|all|working-directory)$/.test(name) ? before : [])].some((one) => one.inputs[name]?.value === value);
        const isPlain = (name) => name in inputs || !candidate.inputs[name] || /^(false|all)$/.test(candidate.inputs[name].value ?? '');
        return (candidate.command === command &&
            Object.entries(inputs).every(gets) &&
            drastic.every(isPlain) &&
            (!inputs.sha256 || candidate.approval === 'dispatch'));
    });
    if (!step)
        return [];
    const apply = steps.slice(steps.indexOf(step)).find((later) => later.command === 'apply');
    return [{ file: workflow.file, branch: repository.branch, fields, step, apply }];
}


/***/ }),

/***/ 1154:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  l9: () => (/* binding */ readPipeline),
  Rb: () => (/* binding */ stepsFor),
  is: () => (/* binding */ waitsFor)
});

// EXTERNAL MODULE: ./src/base/refusal.ts
var refusal = __webpack_require__(36069);
// EXTERNAL MODULE: ./src/github/pipeline/manual.ts
var manual = __webpack_require__(71966);
// EXTERNAL MODULE: ./src/github/pipeline/simulate.ts + 1 modules
var simulate = __webpack_require__(3568);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(57697);
// EXTERNAL MODULE: ./src/config/yaml.ts + 1 modules
var yaml = __webpack_require__(62985);
;// CONCATENATED MODULE: ./src/github/pipeline/workflow.ts



const scalar = schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig(), schemas/* boolean */.zMY()]);
const workflow_text = scalar.transform(String);
const list = schemas/* union */.KCZ([workflow_text.transform((one) => [one]), schemas/* array */.YOg(workflow_text)]);
const values = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J());
const concurrency = schemas/* union */.KCZ([workflow_text, schemas/* object */.Ikc({ group: workflow_text }).transform(({ group }) => group)]).optional();
const permissions = schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP())])
    .optional()
    .catch(undefined);
const inputSchema = schemas/* object */.Ikc({
    type: schemas/* string */.YjP().default('string'),
    required: schemas/* boolean */.zMY().default(false).catch(false),
    default: scalar.optional().catch(undefined),
    options: schemas/* array */.YOg(workflow_text).optional(),
});
const eventSchema = schemas/* object */.Ikc({
    branches: list.optional(),
    'branches-ignore': list.optional(),
    tags: list.optional(),
    'tags-ignore': list.optional(),
    paths: list.optional(),
    'paths-ignore': list.optional(),
    types: list.optional(),
    inputs: schemas/* record */.g1P(schemas/* string */.YjP(), inputSchema.prefault({})).default({}),
    outputs: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({ value: schemas/* unknown */.L5J() })).default({}),
});
const stepSchema = schemas/* looseObject */._H3({
    id: workflow_text.optional(),
    if: scalar.optional(),
    uses: schemas/* string */.YjP().default(''),
    with: values.default({}),
    env: values.catch({}),
});
const jobSchema = schemas/* looseObject */._H3({
    if: scalar.optional(),
    needs: list.default([]),
    uses: schemas/* string */.YjP().optional(),
    with: values.default({}),
    secrets: schemas/* union */.KCZ([schemas/* literal */.euz('inherit'), values]).default({}),
    strategy: schemas/* object */.Ikc({ matrix: schemas/* unknown */.L5J().optional() }).optional(),
    environment: schemas/* union */.KCZ([workflow_text, schemas/* object */.Ikc({ name: workflow_text }).transform(({ name }) => name)]).optional(),
    concurrency,
    permissions,
    env: values.catch({}),
    outputs: values.default({}),
    steps: schemas/* array */.YOg(stepSchema).default([]),
});
/** `on` is a name, a list of names or a mapping, in which a schedule is a list. */
function eventsIn(on) {
    const names = list.safeParse(on);
    const given = names.success
        ? names.data.map((name) => [name, {}])
        : Object.entries(values.catch({}).parse(on));
    return Object.fromEntries(given.map(([name, event]) => [name, Array.isArray(event) ? {} : (event ?? {})]));
}
const eventsSchema = schemas/* object */.Ikc({ on: schemas/* preprocess */.vkY(eventsIn, schemas/* record */.g1P(schemas/* string */.YjP(), eventSchema)) });
const jobsSchema = schemas/* object */.Ikc({
    name: workflow_text.optional(),
    concurrency,
    permissions,
    env: values.catch({}),
    jobs: schemas/* record */.g1P(schemas/* string */.YjP(), jobSchema),
});
function parseWorkflow(file, source) {
    const jobs = (0,yaml/* parseYaml */.hN)(source, file, jobsSchema);
    // `parseYaml` drops a key with nothing after it, which under `on` is an event or an input.
    const { on } = eventsSchema.parse((0,dist/* parse */.qg)(source, (_key, value) => value ?? {}, { logLevel: 'error' }));
    return { file, on, ...jobs };
}
/** Whether an event's filters let a branch through. The last pattern that matches decides. */
function admitsBranch(event, branch) {
    const matches = (patterns) => patterns.findLast((pattern) => filterPattern(pattern.replace(/^!/, '')).test(branch))?.startsWith('!') ===
        false;
    if (event.branches)
        return matches(event.branches);
    if (event['branches-ignore'])
        return !matches(event['branches-ignore']);
    return !event.tags && !event['tags-ignore'];
}
/** These are not globs: `?` and `+` repeat the character before them. */
function filterPattern(pattern) {
    const source = pattern.replace(/\\(.)|\*\*+|\*|\[[\w-]+\]|(?<=[^*?+])[?+]|\W/g, (token, escaped) => {
        if (escaped)
            return escaped.replace(/\W/, '\\$&');
        if (token.startsWith('*'))
            return token === '*' ? '[^/]*' : '.*';
        return token.length > 1 || token === '?' || token === '+' ? token : `\\${token}`;
    });
    return new RegExp(`^${source}$`);
}

;// CONCATENATED MODULE: ./src/github/pipeline/pipeline.ts




function readPipeline(files, where) {
    const unreadable = [];
    const tolerantly = (file, read) => {
        try {
            return read();
        }
        catch (error) {
            unreadable.push({ file, cause: (0,refusal/* messageOf */.bD)(error) });
            return [];
        }
    };
    const parsed = files.filter(mayMatter).flatMap(({ file, text }) => tolerantly(file, () => {
        if (text === undefined)
            throw new Error('It is too large, or not text.');
        return [parseWorkflow(file, text)];
    }));
    const repository = { ...where, workflows: parsed };
    const steps = parsed.flatMap((workflow) => tolerantly(workflow.file, () => stepsOf(repository, workflow)));
    const workflows = parsed.filter(({ file }) => !unreadable.some((other) => other.file === file));
    const callsUnseen = workflows
        .flatMap(({ jobs }) => Object.values(jobs))
        .some(({ uses }) => uses !== undefined && !files.some(({ file }) => file === (0,simulate/* calledFile */.K)(uses)));
    return {
        ...where,
        workflows,
        steps: merged(steps),
        unreadable,
        isComplete: unreadable.length === 0 && !callsUnseen,
    };
}
/** Most workflows have nothing to do with tfseal, and are not worth parsing. */
const mayMatter = ({ text }) => text === undefined || /\/tfseal\b|\.github\/workflows\//i.test(text);
const isPattern = (name) => /^!|(?<!\\)[*?+[]/.test(name);
function stepsOf(repository, workflow) {
    return Object.entries(workflow.on).flatMap(([event, filters]) => {
        if (event === 'workflow_call')
            return [];
        if (event === 'workflow_dispatch')
            return manualSteps(repository, workflow);
        if (event === 'issues' && filters.types?.includes('closed') === false)
            return [];
        const named = (filters.branches ?? []).filter((name) => !isPattern(name));
        const branches = new Set([repository.branch, ...named.map((name) => name.replaceAll('\\', ''))]);
        const patterns = [
            ...(filters.branches ?? []).filter(isPattern),
            ...(filters.tags ?? (filters['tags-ignore'] ? ['**'] : [])).map((tag) => `refs/tags/${tag}`),
        ].filter((pattern) => event === 'push' && !/^(refs\/tags\/)?!/.test(pattern));
        return [
            ...[...branches].filter((branch) => admitsBranch(filters, branch)).map((branch) => ({ event, branch })),
            ...patterns.map((branch) => ({ event, branch, isPattern: true })),
        ].flatMap((trigger) => (0,simulate/* simulate */.J)(repository, workflow, trigger));
    });
}
/** The environment and the hash decide which jobs run and how they are approved, so each case is played. */
function manualSteps(repository, workflow) {
    const chooser = (0,manual/* manualInputs */.eL)(repository, workflow).environment;
    const options = chooser
        ? (workflow.on.workflow_dispatch?.inputs[chooser]?.options ?? repository.environments)
        : [];
    return (options.length > 0 ? options : [undefined]).flatMap((name) => {
        const { sha256 } = (0,manual/* manualInputs */.eL)(repository, workflow, name);
        const place = chooser && name !== undefined ? { [chooser]: name } : {};
        const hashes = sha256 ? ['', '0'.repeat(64)].map((hash) => ({ [sha256]: hash })) : [{}];
        return hashes.flatMap((hash) => (0,manual/* simulateManual */.lK)(repository, workflow, { ...place, ...hash }, 'unknown'));
    });
}
function merged(steps) {
    const alike = new Map();
    for (const step of steps) {
        const key = JSON.stringify({ ...step, triggers: [] });
        const triggers = [...(alike.get(key)?.triggers ?? []), ...step.triggers];
        alike.set(key, {
            ...step,
            triggers: [...new Map(triggers.map((one) => [JSON.stringify(one), one])).values()],
        });
    }
    return [...alike.values()];
}
/** A step that is not known to keep to one environment counts for each. */
function stepsFor({ steps }, { command, environment, event, branch }) {
    const fits = (wanted, value) => wanted === undefined || wanted === value;
    return steps.filter((step) => fits(command, step.command) &&
        (0,manual/* covers */.hU)(step, environment) &&
        step.triggers.some((trigger) => fits(event, trigger.event) && fits(branch, trigger.branch)));
}
function waitsFor({ workflows }, { job: later }, { job: earlier }) {
    const { jobs } = workflows.find(({ file }) => file === later.entry.file) ?? {};
    const awaited = new Set(jobs?.[later.entry.job]?.needs);
    for (const id of awaited)
        for (const need of jobs?.[id]?.needs ?? [])
            awaited.add(need);
    return later.entry.file === earlier.entry.file && awaited.has(earlier.entry.job);
}


/***/ }),

/***/ 3568:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  K: () => (/* binding */ calledFile),
  J: () => (/* binding */ simulate)
});

// EXTERNAL MODULE: ./src/github/pipeline/expression.ts
var expression = __webpack_require__(37062);
// EXTERNAL MODULE: ./src/github/pipeline/job.ts
var pipeline_job = __webpack_require__(96545);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(57697);
;// CONCATENATED MODULE: ./src/github/pipeline/matrix.ts


const mostLegs = 256;
const legList = schemas/* array */.YOg(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J())).default([]);
const matrixSchema = schemas/* object */.Ikc({ include: legList, exclude: legList }).catchall(schemas/* array */.YOg(schemas/* unknown */.L5J()));
/** The `matrix` context of each leg. One that a run makes is taken to have a leg for each environment. */
function legsOf(source, scope, environments) {
    if (source === undefined)
        return [(0,expression/* context */._O)({})];
    const matrix = matrixSchema.safeParse(resolved(source, scope));
    if (matrix.success)
        return expand(matrix.data).map(expression/* known */.eO);
    const other = (name) => (0,expression/* unknown */.L5)(`matrix.${name}`);
    if (environments.length === 0)
        return [(0,expression/* context */._O)({}, other)];
    return environments.map((name) => (0,expression/* context */._O)({ environment: (0,expression/* known */.eO)(name) }, other));
}
/** Nothing if a part of it is not known. */
function resolved(source, scope) {
    if (typeof source !== 'object' || source === null)
        return (0,expression/* plainOf */.oi)((0,expression/* interpolate */.GW)(source, scope));
    const entries = Object.entries(source).map(([name, value]) => [name, resolved(value, scope)]);
    if (entries.some(([, value]) => value === undefined))
        return undefined;
    return Array.isArray(source) ? entries.map(([, value]) => value) : Object.fromEntries(entries);
}
function expand({ include, exclude, ...axes }) {
    const agrees = (leg, [name, value]) => JSON.stringify(leg[name]) === JSON.stringify(value);
    const product = Object.entries(axes).reduce((legs, [name, values]) => legs.flatMap((leg) => values.map((value) => ({ ...leg, [name]: value }))).slice(0, mostLegs), Object.keys(axes).length > 0 ? [{}] : []);
    const kept = product.filter((leg) => !exclude.some((out) => Object.entries(out).every((is) => agrees(leg, is))));
    const added = include.filter((extra) => {
        const fitting = kept.filter((leg) => Object.entries(extra).every((is) => !(is[0] in axes) || agrees(leg, is)));
        for (const leg of fitting)
            Object.assign(leg, extra);
        return fitting.length === 0;
    });
    return [...kept, ...added].slice(0, mostLegs);
}

// EXTERNAL MODULE: ./src/github/pipeline/step.ts
var step = __webpack_require__(55866);
;// CONCATENATED MODULE: ./src/github/pipeline/simulate.ts




const byName = (name) => (0,expression/* context */._O)({}, (member) => (0,expression/* unknown */.L5)(`${name}.${member.toUpperCase()}`));
const skipped = { runs: false, outputs: (0,expression/* context */._O)({}), steps: [] };
/** The steps of tfseal that a run may reach if nothing fails, each after those that it waits for. */
function simulate(repository, workflow, trigger, inputs = {}) {
    const scope = {
        github: githubOf(repository, trigger, inputs),
        inputs: (0,expression/* record */.g1)(inputs),
        secrets: byName('secrets'),
        vars: byName('vars'),
    };
    const call = { repository, trigger, workflow, scope, callers: [], concurrency: [], budget: { jobs: 2000 } };
    return [...runJobs(call).values()].flatMap(({ steps }) => steps);
}
function githubOf({ defaultBranch }, { event, branch, isPattern }, inputs) {
    const other = () => (0,expression/* unknown */.L5)();
    const isPull = ['pull_request', 'pull_request_review', 'merge_group'].includes(event);
    const isOnDefault = event === 'schedule' || event === 'issues';
    const isOnBranch = isOnDefault || event === 'push' || event === 'workflow_dispatch';
    // A pull request's own number is never what a workflow compares with.
    const refName = isPull ? '0/merge' : isOnDefault ? (defaultBranch ?? branch) : branch;
    const payload = {
        inputs: (0,expression/* context */._O)((0,expression/* mapped */.CV)(inputs, (value) => (value.kind === 'known' ? (0,expression/* known */.eO)((0,expression/* textOf */.b6)(value)) : value))),
        repository: (0,expression/* context */._O)(defaultBranch ? { default_branch: (0,expression/* known */.eO)(defaultBranch) } : {}, other),
        ...(isOnBranch && { pull_request: (0,expression/* known */.eO)(null) }),
        ...(isOnBranch && event !== 'issues' && { issue: (0,expression/* known */.eO)(null) }),
    };
    const refs = { ref: (0,expression/* known */.eO)(`refs/${isPull ? 'pull' : 'heads'}/${refName}`), ref_name: (0,expression/* known */.eO)(refName) };
    return (0,expression/* context */._O)({
        event_name: (0,expression/* known */.eO)(event),
        event: (0,expression/* context */._O)(payload, other),
        ...((isPull || isOnBranch) && !isPattern && refs),
    }, other);
}
function runJobs(outer) {
    const { workflow, scope } = outer;
    const call = { ...outer, concurrency: held(outer, workflow.concurrency, scope) };
    const ran = new Map();
    const ancestors = new Map();
    const visit = (id) => {
        const job = workflow.jobs[id];
        if (!job || ancestors.has(id))
            return;
        ancestors.set(id, new Set());
        job.needs.forEach(visit);
        const all = new Set(job.needs.flatMap((need) => [need, ...(ancestors.get(need) ?? [])]));
        ancestors.set(id, all);
        const before = [...all].map((name) => ran.get(name) ?? skipped);
        const needs = Object.fromEntries(job.needs.map((name) => [name, resultOf(ran.get(name) ?? skipped)]));
        // A skipped job skips all that follow it, also past one that ran with `always()`.
        const states = before.map(({ runs }) => runs);
        const success = states.includes(false)
            ? (0,expression/* known */.eO)(false)
            : states.includes(undefined)
                ? (0,expression/* unknown */.L5)()
                : (0,expression/* known */.eO)(true);
        const inner = { ...scope, needs: (0,expression/* context */._O)(needs) };
        const runs = (0,expression/* truthOf */.D)((0,expression/* condition */.uH)(job.if, { ...inner, success }));
        const earlier = before.flatMap(({ steps }) => steps).filter((step) => step.job.file === workflow.file);
        ran.set(id, runs === false ? skipped : { runs, ...runLegs({ ...call, scope: inner }, id, job, earlier) });
    };
    Object.keys(workflow.jobs).forEach(visit);
    return ran;
}
function resultOf({ runs, outputs }) {
    const result = runs === undefined ? (0,expression/* unknown */.L5)() : (0,expression/* known */.eO)(runs ? 'success' : 'skipped');
    return (0,expression/* context */._O)({ result, outputs });
}
const held = ({ concurrency }, group, scope) => concurrency.concat((0,step/* optionalSetting */.lR)(group, scope) ?? []);
function runLegs(call, id, job, earlier) {
    const inherited = (0,pipeline_job/* environmentsOf */.M)(earlier);
    const legs = legsOf(job.strategy?.matrix, call.scope, inherited ?? call.repository.environments).map((matrix) => {
        if (--call.budget.jobs < 0)
            throw new RangeError('it has too many jobs');
        const scope = { ...call.scope, matrix };
        const leg = { ...call, scope, concurrency: held(call, job.concurrency, scope) };
        return job.uses === undefined ? (0,pipeline_job/* runSteps */.r)(leg, id, job, earlier) : runCalled(leg, id, job);
    });
    const [only] = legs;
    return only && legs.length === 1 ? only : { outputs: (0,expression/* unknown */.L5)(), steps: legs.flatMap(({ steps }) => steps) };
}
const calledFile = (uses) => /^[.$]\/\.github\/workflows\/([^/@]+)$/.exec(uses)?.[1];
function runCalled(call, id, job) {
    const workflow = call.repository.workflows.find(({ file }) => file === calledFile(job.uses ?? ''));
    const declared = workflow?.on.workflow_call;
    if (!workflow || !declared || call.callers.some(({ file }) => file === workflow.file)) {
        return { outputs: (0,expression/* unknown */.L5)(), steps: [] };
    }
    const given = (source) => (0,expression/* interpolate */.GW)(source, call.scope);
    const defaults = (0,expression/* mapped */.CV)(declared.inputs, (input) => given(input.default ?? { boolean: false, number: 0 }[input.type] ?? ''));
    // A secret that is not passed can still come from the job's GitHub environment.
    const secrets = job.secrets === 'inherit'
        ? (call.scope.secrets ?? (0,expression/* unknown */.L5)())
        : (0,expression/* context */._O)((0,expression/* mapped */.CV)(job.secrets, given), (name) => (0,expression/* unknown */.L5)(`secrets.${name.toUpperCase()}`));
    const scope = { ...call.scope, secrets, inputs: (0,expression/* record */.g1)({ ...defaults, ...(0,expression/* mapped */.CV)(job.with, given) }) };
    const ran = runJobs({
        ...call,
        workflow,
        scope,
        permissions: job.permissions ?? call.workflow.permissions ?? call.permissions,
        callers: [...call.callers, { file: call.workflow.file, job: id }],
    });
    const jobs = (0,expression/* context */._O)((0,expression/* mapped */.CV)(Object.fromEntries(ran), resultOf));
    return {
        outputs: (0,expression/* context */._O)((0,expression/* mapped */.CV)(declared.outputs, ({ value }) => (0,expression/* interpolate */.GW)(value, { ...scope, jobs }))),
        steps: [...ran.values()].flatMap(({ steps }) => steps),
    };
}


/***/ }),

/***/ 55866:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nl: () => (/* binding */ commandOf),
/* harmony export */   Pn: () => (/* binding */ readsIn),
/* harmony export */   Ur: () => (/* binding */ installsOf),
/* harmony export */   Vc: () => (/* binding */ inputsOf),
/* harmony export */   lR: () => (/* binding */ optionalSetting),
/* harmony export */   wX: () => (/* binding */ namesIn),
/* harmony export */   xf: () => (/* binding */ approvalOf)
/* harmony export */ });
/* harmony import */ var _config_approval_modes_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66226);
/* harmony import */ var _expression_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37062);


const commands = ['discover', 'plan', 'collect', 'apply', 'drift', 'review'];
function settingOf(value) {
    if (value.kind === 'known')
        return { value: (0,_expression_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)(value), carries: [] };
    return { carries: (0,_expression_js__WEBPACK_IMPORTED_MODULE_1__/* .carriedBy */ .ay)(value) };
}
function optionalSetting(source, scope) {
    const setting = settingOf((0,_expression_js__WEBPACK_IMPORTED_MODULE_1__/* .interpolate */ .GW)(source, scope));
    return setting.value === '' ? undefined : setting;
}
function inputsOf(step, scope) {
    return Object.fromEntries(Object.entries(step.with).flatMap(([name, source]) => {
        const setting = optionalSetting(source, scope);
        return setting ? [[name.toLowerCase(), setting]] : [];
    }));
}
function commandOf({ uses, with: given }, scope) {
    const match = /\/tfseal(?:\/(\w+))?\/?(?:@|$)/i.exec(uses);
    const name = match && (match[1] ?? (0,_expression_js__WEBPACK_IMPORTED_MODULE_1__/* .textOf */ .b6)((0,_expression_js__WEBPACK_IMPORTED_MODULE_1__/* .interpolate */ .GW)(given.command, scope)));
    return commands.find((command) => command === name);
}
function approvalOf(given) {
    return given ? (_config_approval_modes_js__WEBPACK_IMPORTED_MODULE_0__/* .actionModes */ .V.find((mode) => mode === given.value) ?? 'unknown') : 'environment';
}
const installers = [
    { action: 'hashicorp/setup-terraform@', tool: 'terraform', input: 'terraform_version' },
    { action: 'opentofu/setup-opentofu@', tool: 'tofu', input: 'tofu_version' },
    { action: 'gruntwork-io/terragrunt-action@', tool: 'terragrunt', input: 'tg_version' },
];
function installsOf(step, scope) {
    return installers
        .filter(({ action }) => step.uses.toLowerCase().startsWith(action))
        .map(({ tool, input }) => ({ tool, version: optionalSetting(step.with[input], scope) }));
}
/** All that the expressions anywhere in a piece of YAML depend on. */
function readsIn(source, scope) {
    if (typeof source === 'string')
        return source.includes('${{') ? (0,_expression_js__WEBPACK_IMPORTED_MODULE_1__/* .readsOf */ .JP)((0,_expression_js__WEBPACK_IMPORTED_MODULE_1__/* .interpolate */ .GW)(source, scope)) : [];
    if (typeof source !== 'object' || source === null)
        return [];
    return Object.values(source).flatMap((inner) => readsIn(inner, scope));
}
function namesIn(context, paths) {
    const own = paths.filter((path) => path.startsWith(`${context}.`));
    return [...new Set(own.map((path) => path.slice(context.length + 1)))];
}


/***/ })

};
