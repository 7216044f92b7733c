export const id = 720;
export const ids = [720];
export const modules = {

/***/ 35269:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   II: () => (/* binding */ plannedChanges),
/* harmony export */   IR: () => (/* binding */ changedResources),
/* harmony export */   W_: () => (/* binding */ sumCounts),
/* harmony export */   Yi: () => (/* binding */ noCounts),
/* harmony export */   ik: () => (/* binding */ hasChanges),
/* harmony export */   od: () => (/* binding */ planLine),
/* harmony export */   xS: () => (/* binding */ countChanges)
/* harmony export */ });
const noCounts = Object.freeze({
    add: 0,
    change: 0,
    destroy: 0,
    import: 0,
    move: 0,
    forget: 0,
    output: 0,
    invoke: 0,
});
const kinds = ['add', 'change', 'destroy', 'import', 'move', 'forget', 'output', 'invoke'];
/** The resources that an apply would touch. Data sources and ephemeral values are not among them. */
function changedResources(plan) {
    return plan.resources.filter(({ mode, action, importing, previousAddress }) => {
        if (action === 'unknown')
            return true;
        if (mode === 'data' || mode === 'ephemeral' || action === 'read' || action === 'open')
            return false;
        return action !== 'no-op' || importing || previousAddress !== undefined;
    });
}
function countChanges(plan) {
    const counts = { ...noCounts, invoke: plan.invocations.length };
    counts.output = plan.outputs.filter(({ action }) => action !== 'no-op').length;
    for (const { action, steps, importing, previousAddress } of changedResources(plan)) {
        if (steps.includes('create'))
            counts.add++;
        if (steps.includes('delete'))
            counts.destroy++;
        if (steps.includes('forget'))
            counts.forget++;
        if (action === 'update' || action === 'unknown')
            counts.change++;
        if (importing)
            counts.import++;
        if (previousAddress !== undefined)
            counts.move++;
    }
    return counts;
}
function sumCounts(list) {
    const sum = { ...noCounts };
    for (const counts of list)
        for (const kind of kinds)
            sum[kind] += counts[kind];
    return sum;
}
function hasChanges(plan, options = {}) {
    if (options.refreshOnly && plan.drift.length > 0)
        return true;
    return plannedChanges(plan).length > 0 || plan.deferred.length > 0;
}
function planLine(counts) {
    if (kinds.every((kind) => counts[kind] === 0))
        return 'No changes';
    return kinds
        .filter((kind) => counts[kind] > 0 || kind === 'add' || kind === 'change' || kind === 'destroy')
        .map((kind) => {
        if (kind !== 'output')
            return `${counts[kind]} to ${kind}`;
        return counts.output === 1 ? '1 output to change' : `${counts.output} outputs to change`;
    })
        .join(', ');
}
/** One entry for each object, invocation and output. An import or move that also updates is an update. */
function plannedChanges(plan) {
    return [
        ...changedResources(plan).map(({ address, action, importing }) => {
            if (action !== 'no-op')
                return { address, action };
            return { address, action: importing ? 'import' : 'move' };
        }),
        ...plan.invocations.map(({ address }) => ({ address, action: 'invoke' })),
        ...plan.outputs
            .filter(({ action }) => action !== 'no-op')
            .map(({ name, action }) => ({ address: `output.${name}`, action })),
    ];
}


/***/ }),

/***/ 62315:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bl: () => (/* binding */ tryParseJson),
/* harmony export */   C4: () => (/* binding */ isBigNumber),
/* harmony export */   Fd: () => (/* binding */ documentIn),
/* harmony export */   Gv: () => (/* binding */ isObject),
/* harmony export */   Mc: () => (/* binding */ entriesOf),
/* harmony export */   S3: () => (/* binding */ itemsOf),
/* harmony export */   YD: () => (/* binding */ keysOf),
/* harmony export */   jf: () => (/* binding */ child),
/* harmony export */   qF: () => (/* binding */ parseJson),
/* harmony export */   sd: () => (/* binding */ stringifyJson)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var lossless_json__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(875);
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23791);



function isObject(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value) && !isBigNumber(value);
}
function isBigNumber(value) {
    return value instanceof lossless_json__WEBPACK_IMPORTED_MODULE_1__/* .LosslessNumber */ ._J;
}
/** The member of an object or a list; never an inherited one such as `constructor`. */
function child(value, key) {
    if (Array.isArray(value))
        return value[Number(key)];
    return isObject(value) && Object.hasOwn(value, key) ? value[key] : undefined;
}
function entriesOf(value) {
    return isObject(value) ? Object.entries(value) : [];
}
function itemsOf(value) {
    return Array.isArray(value) ? value : [];
}
/** The sorted keys of all those values that are objects. */
function keysOf(...values) {
    const keys = new Set();
    for (const value of values)
        if (isObject(value))
            for (const key of Object.keys(value))
                keys.add(key);
    return [...keys].sort();
}
// Big numbers pass through the native parser as tagged strings. A parser written in JavaScript
// builds each string a character at a time, which costs gigabytes on a large plan.
const tag = `${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}:`;
const taggedNumber = new RegExp(`"${tag}([^"]+)"`, 'g');
function parseJson(text) {
    assertShallow(text);
    const tagged = tagBigNumbers(text);
    if (tagged === undefined)
        return JSON.parse(text);
    return JSON.parse(tagged, (_key, value) => typeof value === 'string' && value.startsWith(tag) ? new lossless_json__WEBPACK_IMPORTED_MODULE_1__/* .LosslessNumber */ ._J(value.slice(tag.length)) : value);
}
function tryParseJson(text) {
    try {
        return parseJson(text);
    }
    catch {
        return undefined;
    }
}
/** The object or list that a string holds as JSON, which the engines print as `jsonencode(...)`. */
function documentIn(value) {
    return typeof value === 'string' && /^\s*[[{]/.test(value) ? tryParseJson(value) : undefined;
}
function stringifyJson(value) {
    const text = JSON.stringify(value ?? null, (_key, item) => isBigNumber(item) ? tag + item.value : item);
    return text.replace(taggedNumber, '$1');
}
const deepestNesting = 256;
const [quoteCode, openList, closeList, openObject, closeObject] = Buffer.from('"[]{}');
/** Lets all that walks a value recurse. It comes before parsing, where each level costs memory. */
function assertShallow(text) {
    let depth = 0;
    for (let at = 0; at < text.length && depth <= deepestNesting; at++) {
        const code = text.charCodeAt(at);
        if (code === quoteCode)
            at = nextQuote(text, at + 1);
        else if (code === openList || code === openObject)
            depth++;
        else if (code === closeList || code === closeObject)
            depth--;
    }
    if (depth <= deepestNesting)
        return;
    throw new _refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P_('too-large', `The JSON nests more than ${deepestNesting} levels deep.`, {
        remedy: 'Check that this is the right file. Pass a value that is really so deep through `jsonencode`.',
    });
}
function tagBigNumbers(text) {
    const pieces = [];
    let copied = 0;
    let quote = nextQuote(text, 0);
    let inString = false;
    for (const { 0: digits, index } of text.matchAll(/(?<=[:,[\s])-?\d[\d.]{15,}(?:[eE][+-]?\d+)?/g)) {
        for (; quote < index; quote = nextQuote(text, quote + 1))
            inString = !inString;
        if (inString || fitsDouble(digits))
            continue;
        pieces.push(text.slice(copied, index), `"${tag}${digits}"`);
        copied = index + digits.length;
    }
    return copied === 0 ? undefined : pieces.join('') + text.slice(copied);
}
function nextQuote(text, from) {
    for (let at = text.indexOf('"', from); at !== -1; at = text.indexOf('"', at + 1)) {
        let backslashes = 0;
        while (text[at - backslashes - 1] === '\\')
            backslashes++;
        if (backslashes % 2 === 0)
            return at;
    }
    return Infinity;
}
function fitsDouble(digits) {
    const number = Number(digits);
    return Math.abs(number) <= Number.MAX_SAFE_INTEGER && String(number) === digits;
}


/***/ }),

/***/ 54799:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hf: () => (/* binding */ markAt),
/* harmony export */   Im: () => (/* binding */ isEmpty),
/* harmony export */   VB: () => (/* binding */ markedPaths),
/* harmony export */   fK: () => (/* binding */ valueAt),
/* harmony export */   ko: () => (/* binding */ namePaths),
/* harmony export */   lp: () => (/* binding */ markedValues),
/* harmony export */   mP: () => (/* binding */ hasMark),
/* harmony export */   tX: () => (/* binding */ differences)
/* harmony export */ });
/* harmony import */ var _json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62315);

/** Marks (sensitive, unknown) mirror a value's shape, and `true` covers all that lies below it. */
function markAt(marks, key) {
    return marks === true ? true : (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(marks, key);
}
function hasMark(marks) {
    if (Array.isArray(marks))
        return marks.some(hasMark);
    return (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(marks) ? Object.values(marks).some(hasMark) : marks === true;
}
function markedPaths(marks, path = []) {
    if (marks === true)
        return [path];
    if (path.length === 0 && !hasMark(marks))
        return [];
    if (Array.isArray(marks))
        return marks.flatMap((mark, index) => markedPaths(mark, [...path, index]));
    return (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .keysOf */ .YD)(marks).flatMap((key) => markedPaths((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(marks, key), [...path, key]));
}
function valueAt(value, path) {
    return path.reduce(_json_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf, value);
}
function markedValues(value, marks) {
    return markedPaths(marks).map((path) => valueAt(value, path) ?? null);
}
function isEmpty(value) {
    if (Array.isArray(value))
        return value.length === 0;
    return (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value) ? Object.keys(value).length === 0 : (value ?? '') === '';
}
/** The deepest paths at which two values differ. A list that changed length differs as a whole. */
function differences(left, right, path = []) {
    if ((left ?? null) === (right ?? null))
        return [];
    if ((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isBigNumber */ .C4)(left) && (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isBigNumber */ .C4)(right) && left.value === right.value)
        return [];
    if (Array.isArray(left) && Array.isArray(right) && left.length === right.length) {
        return left.flatMap((item, index) => differences(item, right[index], [...path, index]));
    }
    if (!(0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(left ?? {}) || !(0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(right ?? {}))
        return [path];
    const below = (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .keysOf */ .YD)(left, right).flatMap((key) => differences((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(left, key), (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(right, key), [...path, key]));
    return below.length > 0 || ((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(left) && (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(right)) ? below : [path];
}
/**
 * Names paths for a reader, cut short where they would show a key of a sensitive map. Providers
 * copy such maps without their mark (`tags` to `tags_all`), so those keys are cut wherever they are.
 */
function namePaths(paths, sides) {
    const hidden = new Set(sides.flatMap(({ value, marks }) => markedValues(value, marks).flatMap(deepKeys)));
    const names = paths.map((path) => {
        const cut = path.findIndex((step, depth) => depth > 0 &&
            (hidden.has(String(step)) ||
                sides.some(({ marks }) => path.slice(0, depth).reduce(markAt, marks) === true)));
        return (cut === -1 ? path : path.slice(0, cut)).join('.');
    });
    return [...new Set(names)];
}
function deepKeys(value) {
    if (Array.isArray(value))
        return value.flatMap(deepKeys);
    return (0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .keysOf */ .YD)(value).flatMap((key) => [key, ...deepKeys((0,_json_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(value, key))]);
}


/***/ }),

/***/ 11974:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ configSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57697);
/* harmony import */ var _gate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29991);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73750);
/* harmony import */ var _yaml_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62985);




const scalar = zod__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY()], { error: 'must be a single value' });
const pattern = _values_js__WEBPACK_IMPORTED_MODULE_1__/* .word */ .Vm.refine(isRegExp, 'is not a valid regular expression');
const commands = (help) => (0,_yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .word */ .Vm).optional().describe(help);
const placeholders = 'May hold `${unit}`, `${path}`, `${workspace}`, `${environment}`, `${env.NAME}` and, in the accounts layout, `${account}` and `${module}`.';
const hooks = (0,_yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .mapping */ .pq)({
    'before-plan': commands('Runs before `init`. Files that it writes travel with the plan.'),
    'before-apply': commands('Runs after all checks, just before the unit is applied.'),
    'after-apply': commands('Runs after the unit was applied.'),
    'before-destroy': commands('Runs in place of `before-apply` for a destroy plan.'),
    'after-destroy': commands('Runs in place of `after-apply` for a destroy plan: the place for a leftovers check.'),
});
const backendConfig = zod__WEBPACK_IMPORTED_MODULE_3__/* .preprocess */ .vkY((value) => typeof value === 'object' && value !== null && !Array.isArray(value)
    ? Object.entries(value).map(([name, setting]) => `${name}=${String(setting)}`)
    : value, (0,_yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .word */ .Vm).meta({ shortForms: ['item', 'object'] }));
const commitTypes = zod__WEBPACK_IMPORTED_MODULE_3__/* .preprocess */ .vkY((value) => (Array.isArray(value) ? value : [value]).flatMap((item) => typeof item === 'string' ? item.split(/[,\n]/).filter((type) => type.trim() !== '') : [item]), (0,_yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .word */ .Vm));
const unitEntry = (0,_yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .mapping */ .pq)({
    path: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .path */ .Ae.describe('A directory or a glob, also on `path@workspace`. Later entries add to earlier ones.'),
    name: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .word */ .Vm.optional().describe('The name in reports and in the ledger. Default: the path.'),
    environment: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .word */ .Vm.optional().describe('The only environment whose apply job may apply the unit.'),
    workspaces: (0,_yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .word */ .Vm)
        .optional()
        .describe('Names or globs of workspaces. Each makes one unit, `path@workspace`.'),
    'var-files': (0,_yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .path */ .Ae).optional().describe(`Var files, relative to the unit. ${placeholders}`),
    'backend-config': backendConfig
        .optional()
        .describe(`\`name=value\` pairs or files for \`init\`. ${placeholders}`),
    env: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), scalar.transform(String))
        .optional()
        .describe('Environment variables for the engine and hooks, with the same placeholders.'),
    'depends-on': (0,_yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .path */ .Ae).optional().describe('Names or globs of units that are applied first.'),
    matrix: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), scalar.transform(String))
        .optional()
        .describe("Values for the unit's leg of a matrix run, such as a role or a runner."),
    watch: (0,_yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .path */ .Ae)
        .optional()
        .describe('Globs of more files that select the unit, relative to it or to the repository.'),
    ignore: (0,_yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .path */ .Ae)
        .optional()
        .describe('Globs of files that never select the unit, relative to it or to the repository.'),
    carry: (0,_yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .path */ .Ae)
        .optional()
        .describe('Globs, relative to the unit, of more files that travel with the plan.'),
    mocks: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .json */ .Pq9()))
        .optional()
        .describe("Values for outputs that are not known yet, by the upstream's name and then the output's."),
    recipients: (0,_yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .word */ .Vm).optional().describe('Public keys for this unit, in place of the general ones.'),
    drift: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().optional().describe('Whether `drift` checks the unit. Default: true.'),
    hooks: hooks.optional().describe('Shell commands, run in the unit. One that fails fails the unit.'),
});
const configSchema = (0,_yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .mapping */ .pq)({
    tool: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL)(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .tools */ .Yl).optional().describe('The engine. Default: whichever is installed, terraform first.'),
    layout: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL)(['plain', 'accounts'])
        .default('plain')
        .describe('`accounts` assembles each unit of an `accounts/<account>/<environment>/<module>` tree.'),
    recipients: (0,_yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .word */ .Vm).optional().describe('Public age keys that plans are encrypted to.'),
    'max-age-minutes': _values_js__WEBPACK_IMPORTED_MODULE_1__/* .ageLimit */ .ZF
        .optional()
        .describe(`How long a plan may be applied. Default: ${_values_js__WEBPACK_IMPORTED_MODULE_1__/* .defaultMaxAgeMinutes */ .kr}.`),
    checks: (0,_yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL)(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .checkNames */ .LN)).optional().describe('Checks to run on each unit before it is planned.'),
    exclude: (0,_yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .path */ .Ae).default([]).describe('Globs of directories that are never discovered as units.'),
    'skip-commit-types': commitTypes
        .default(['docs', 'ci'])
        .describe('A pull request whose commits all have one of these types is not planned. `[]` turns it off.'),
    ignore: (0,_yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .path */ .Ae).default([]).describe('Globs of files that are no input of any unit.'),
    dependents: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL)(['stop', 'continue'])
        .default('stop')
        .describe('Whether a provisional unit waits for the next run, or is applied if its true plan is equivalent.'),
    redact: (0,_yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(pattern).default([]).describe('Regular expressions whose matches are never published.'),
    'reality-ignore': (0,_yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .word */ .Vm)
        .default([])
        .describe('Globs on `address.attribute` that may change between plan and apply.'),
    gate: _gate_js__WEBPACK_IMPORTED_MODULE_0__/* .gateSchema */ .Tp,
    units: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(unitEntry).default([]).describe('Settings for units.'),
});
function isRegExp(source) {
    try {
        new RegExp(source);
        return true;
    }
    catch {
        return false;
    }
}


/***/ }),

/***/ 29991:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MF: () => (/* binding */ namespace),
/* harmony export */   Tp: () => (/* binding */ gateSchema),
/* harmony export */   U9: () => (/* binding */ isLoopback),
/* harmony export */   ds: () => (/* binding */ privateUrl)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57697);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73750);
/* harmony import */ var _yaml_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62985);



function isLoopback(host) {
    return /^(localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(host);
}
/** Plans and tokens go to these addresses, so they must not cross a network in clear. */
const privateUrl = _values_js__WEBPACK_IMPORTED_MODULE_0__/* .word */ .Vm.refine((text) => {
    if (!URL.canParse(text))
        return false;
    const { protocol, hostname, username, password } = new URL(text);
    return !username && !password && (protocol === 'https:' || (protocol === 'http:' && isLoopback(hostname)));
}, 'must be an https URL with no credentials in it (http is for loopback only)');
const seconds = zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig({ error: 'must be a number of seconds' })
    .positive('must be more than 0')
    .max(3600, 'must be at most 3600');
const namespace = _values_js__WEBPACK_IMPORTED_MODULE_0__/* .word */ .Vm.regex(/^(\*|[A-Za-z_]\w*(\.[A-Za-z_]\w*)*)$/, 'must be the name of a Rego package, or *');
const model = (0,_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .mapping */ .pq)({
    provider: (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOf */ .yL)(['openai', 'azure']).default('openai').describe('The protocol. Default: openai.'),
    url: privateUrl.describe('The base URL of an OpenAI-compatible API, or the Azure OpenAI endpoint.'),
    name: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .word */ .Vm.describe('The model, or the Azure deployment.'),
    auth: (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOf */ .yL)(['key', 'managed-identity'])
        .default('key')
        .describe('`key` (default) reads `TFSEAL_MODEL_KEY`. A managed identity is for Azure only.'),
    'api-version': _values_js__WEBPACK_IMPORTED_MODULE_0__/* .word */ .Vm.default('2024-10-21').describe('The Azure API version. Default: 2024-10-21.'),
    'max-characters': zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr({ error: 'must be a whole number' })
        .min(1000, 'must be at least 1000')
        .default(60_000)
        .describe('A larger change is split over several requests. Default: 60000.'),
    'timeout-seconds': seconds.default(60).describe('How long the model has for one unit. Default: 60.'),
}).refine(({ provider, auth }) => auth === 'key' || provider === 'azure', {
    path: ['auth'],
    error: 'a managed identity needs `provider: azure`',
});
const gateSchema = (0,_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .mapping */ .pq)({
    protect: (0,_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(_values_js__WEBPACK_IMPORTED_MODULE_0__/* .word */ .Vm)
        .optional()
        .describe('More types or addresses that must not be destroyed. `*` is a wildcard; `!` takes some out.'),
    secrets: (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOf */ .yL)(['store', 'refuse', 'ssm'])
        .optional()
        .describe('`store` (default) lists secrets that go into state, `refuse` denies them. `ssm` is an error.'),
    policy: (0,_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(_values_js__WEBPACK_IMPORTED_MODULE_0__/* .path */ .Ae).optional().describe('Directories or files of Rego policies, run with `opa`.'),
    data: (0,_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(_values_js__WEBPACK_IMPORTED_MODULE_0__/* .path */ .Ae)
        .optional()
        .describe('JSON and YAML for policies, merged into `data`. Default: the files beside the policies.'),
    namespace: (0,_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(namespace)
        .default(['main'])
        .describe('The Rego packages to evaluate, or `*` for all. Default: main.'),
    'rego-version': (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOf */ .yL)(['v1', 'v0']).default('v1').describe('The syntax of the policies. Default: v1.'),
    service: privateUrl.optional().describe('The URL of a decision service, such as `tfseal serve`.'),
    'timeout-seconds': seconds
        .default(120)
        .describe('How long `opa` or the service has for one unit. Default: 120.'),
    model: model.optional().describe('A language model that rates the risk of each unit.'),
})
    .prefault({})
    .describe('What every plan must pass. On a pull request these come from the base branch.');


/***/ }),

/***/ 64389:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TL: () => (/* binding */ parseInputs),
/* harmony export */   _U: () => (/* binding */ infoOf),
/* harmony export */   vj: () => (/* binding */ splitArguments)
/* harmony export */ });
/* harmony import */ var string_argv__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88579);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29396);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57697);
/* harmony import */ var _changes_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62315);
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23791);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73750);





const registry = zod__WEBPACK_IMPORTED_MODULE_3__/* .registry */ .u5();
function input(kind, schema, help) {
    const optional = schema.optional();
    registry.add(optional, { kind, help });
    return optional;
}
const itemsOf = (value, separator) => value
    .split(separator)
    .map((item) => item.trim())
    .filter((item) => item !== '' && !item.startsWith('#'));
const text = (schema, help) => input('text', schema, help);
const flag = (help) => input('flag', zod__WEBPACK_IMPORTED_MODULE_4__/* .stringbool */ .uEf({ truthy: ['true'], falsy: ['false'], error: 'must be true or false' }), help);
const list = (item, help, separator = /[\r\n]/) => input('list', zod__WEBPACK_IMPORTED_MODULE_4__/* .preprocess */ .vkY((value) => itemsOf(value, separator), zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(item)), help);
const args = (help) => text(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().transform((value) => splitArguments(value)), help);
const count = zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()
    .regex(/^[1-9]\d{0,8}$/, 'must be a whole number above 0')
    .transform(Number);
const minutes = zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()
    .regex(/^\d*\.?\d+$/, 'must be a number of minutes, such as 60 or 0.5')
    .transform(Number)
    .pipe(_values_js__WEBPACK_IMPORTED_MODULE_2__/* .ageLimit */ .ZF);
const duration = zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()
    .regex(/^(\d+(\.\d+)?(ms|s|m|h))+$/, 'must be a duration with a unit, such as 30s or 5m');
const sha256 = zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()
    .transform((value) => value
    .toLowerCase()
    .replace(/[`"']/g, '')
    .replace(/^sha-?256[:\s]\s*/, ''))
    .pipe(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().regex(/^[0-9a-f]{64}$/, 'must be the 64 hexadecimal digits that the plan printed'));
const mention = zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP()
    .regex(/^@?[a-z\d][\w-]{0,38}(\/[\w.-]{1,100})?$/i, 'must be a team or a login, such as @acme/platform')
    .transform((name) => name.replace(/^@?/, '@'));
const jsonObject = zod__WEBPACK_IMPORTED_MODULE_4__/* .preprocess */ .vkY((value) => (0,_changes_json_js__WEBPACK_IMPORTED_MODULE_0__/* .tryParseJson */ .Bl)(value) ?? null, zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), { error: 'must be a JSON object; pass toJSON(vars)' }));
const legs = zod__WEBPACK_IMPORTED_MODULE_4__/* .preprocess */ .vkY((value) => (0,_changes_json_js__WEBPACK_IMPORTED_MODULE_0__/* .tryParseJson */ .Bl)(value) ?? null, zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({ include: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP())).min(1) }, { error: 'must be the `matrix` output of discover' })
    .refine(({ include }) => include.every(({ leg }) => leg), 'must be the `matrix` output of discover'));
/** Every input of the actions and every flag of the CLI. All values arrive as text. */
const inputSchema = zod__WEBPACK_IMPORTED_MODULE_4__/* .object */ .Ikc({
    token: text(_values_js__WEBPACK_IMPORTED_MODULE_2__/* .word */ .Vm, 'The token for the GitHub API.'),
    config: text(_values_js__WEBPACK_IMPORTED_MODULE_2__/* .path */ .Ae, 'The config file. Default: `tfseal.yml`, if there is one.'),
    tool: text((0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .oneOf */ .yL)(_values_js__WEBPACK_IMPORTED_MODULE_2__/* .tools */ .Yl), '`terraform` or `tofu`. Default: whichever is installed, terraform first.'),
    environment: text(_values_js__WEBPACK_IMPORTED_MODULE_2__/* .word */ .Vm, 'The environment to plan or apply for.'),
    units: list(_values_js__WEBPACK_IMPORTED_MODULE_2__/* .path */ .Ae, 'Globs on unit names. Other units are left alone.'),
    concurrency: text(count, 'How many units run at once. Default: 4.'),
    'lock-timeout': text(duration, 'How long to wait for the state lock. Default: 5m.'),
    parallelism: text(count, "The engine's `-parallelism`."),
    variables: list(_values_js__WEBPACK_IMPORTED_MODULE_2__/* .assignment */ .mU, 'Variables as `name=value`. Apply takes only ephemeral ones from here.'),
    'backend-config': list(_values_js__WEBPACK_IMPORTED_MODULE_2__/* .word */ .Vm, "`name=value` pairs or files for `init`. Apply defaults to the plan's."),
    'init-args': args("More arguments for `init`. Apply defaults to the plan's."),
    vars: text(jsonObject, '`toJSON(vars)`: exports its `TF_VAR_*` entries and lists them in the summary.'),
    'working-directory': list(_values_js__WEBPACK_IMPORTED_MODULE_2__/* .path */ .Ae, 'The units to plan, whatever changed.'),
    all: flag('Plan every unit, whatever changed. Default: false.'),
    since: text(_values_js__WEBPACK_IMPORTED_MODULE_2__/* .word */ .Vm, 'The base commit for a unit that has none in the ledger. Default: such a unit is planned.'),
    leg: text(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP().regex(/^[\w.-]{1,100}$/, 'must be the `leg` value of the matrix'), '`matrix.leg`: plan that leg of a matrix, and upload it as a part for `collect`.'),
    'max-units': text(count, 'The most units in one leg, unless they depend on each other. Default: 10 for `discover`, and no limit for `collect`.'),
    matrix: text(legs, 'The `matrix` output of `discover`.'),
    recipients: list(_values_js__WEBPACK_IMPORTED_MODULE_2__/* .word */ .Vm, 'Public age keys to encrypt the plan to.', /[\r\n,]/),
    key: text(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), 'A private age identity, or a passphrase of at least 20 characters.'),
    seal: flag('`false` only reports, and needs no key. Default: true.'),
    upload: flag('`false` leaves the seal at `seal-path` for you to carry. Default: true.'),
    'max-age-minutes': text(minutes, `How long the plan may be applied. Default: ${_values_js__WEBPACK_IMPORTED_MODULE_2__/* .defaultMaxAgeMinutes */ .kr}. Apply can only tighten it.`),
    workspace: text(_values_js__WEBPACK_IMPORTED_MODULE_2__/* .word */ .Vm, 'The workspace to plan in. `plan` creates a missing one; `drift` and `discover` do not.'),
    'var-file': list(_values_js__WEBPACK_IMPORTED_MODULE_2__/* .path */ .Ae, 'Var files, relative to the unit or else to the repository.'),
    target: list(_values_js__WEBPACK_IMPORTED_MODULE_2__/* .word */ .Vm, 'Addresses to limit the plan to.'),
    replace: list(_values_js__WEBPACK_IMPORTED_MODULE_2__/* .word */ .Vm, 'Addresses to replace.'),
    destroy: flag('Plan to destroy everything in the unit. Default: false.'),
    refresh: flag('`false` plans without reading real objects. Default: true.'),
    'refresh-only': flag('Plan only to update the state. Default: false.'),
    lock: flag('`false` plans without the state lock. Default: true.'),
    'plan-args': args('More arguments for `plan`.'),
    checks: list((0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .oneOf */ .yL)(_values_js__WEBPACK_IMPORTED_MODULE_2__/* .checkNames */ .LN), 'Any of `fmt`, `validate` and `checkov`. Default: none.', /[\s,]/),
    'allow-local-state': flag('Accept state that is kept inside the checkout. Default: false.'),
    'allow-destroy': list(_values_js__WEBPACK_IMPORTED_MODULE_2__/* .word */ .Vm, 'On a manual run, addresses that may be destroyed although they hold data.', /[\r\n]|,(?![^[]*\])/),
    reason: text(_values_js__WEBPACK_IMPORTED_MODULE_2__/* .word */ .Vm, 'Why `allow-destroy` is right. It goes into the report and the seal.'),
    'comment-pr': text((0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .oneOf */ .yL)(['always', 'on-diff', 'never']), '`always` (default), `on-diff` or `never`.'),
    'comment-id': text(_values_js__WEBPACK_IMPORTED_MODULE_2__/* .word */ .Vm, 'Tells comments on one pull request apart. Default: the workflow and environment.'),
    'pr-number': text(count, 'The pull request to comment on. Default: that of the event or the commit.'),
    sha256: text(sha256, 'The SHA-256 of the reviewed plan.'),
    approval: text((0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .oneOf */ .yL)(['environment', 'dispatch', 'merge', 'issue', 'none']), 'The proof of approval: `environment` (default), `dispatch`, `merge`, `issue` or `none`.'),
    label: text(_values_js__WEBPACK_IMPORTED_MODULE_2__/* .word */ .Vm, 'With `approval: merge`, a label that the pull request must have.'),
    'seal-path': text(_values_js__WEBPACK_IMPORTED_MODULE_2__/* .path */ .Ae, 'A directory that holds the seal, in place of the artifact.'),
    'reality-check': flag('`false` applies even over changes made by hand since the plan. Default: true.'),
    verify: flag('Plan again after the apply, and fail if anything is left. Default: false.'),
    record: flag('`false` neither reads nor writes the ledger. Default: true.'),
    scope: text((0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .oneOf */ .yL)(['all', 'refs']), '`all` (default) checks every unit. `refs` syncs the targets of `.tf-ref` files.'),
    issues: flag('Whether to keep an issue for each finding. Default: only on the default branch.'),
    notify: list(mention, 'Teams or people to mention in those issues, such as `@acme/platform`.', /[\s,]/),
    'fail-on-drift': flag('Fail the step if a unit has drifted. Default: false.'),
});
function infoOf(name) {
    return registry.get(inputSchema.shape[name]) ?? { kind: 'text', help: '' };
}
/** An empty value is unset. Messages never quote a value, as any of them could be a pasted secret. */
function parseInputs(raw, spell) {
    const given = Object.entries(raw).flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : []));
    const result = inputSchema.safeParse(Object.fromEntries(given));
    if (result.success)
        return result.data;
    const problems = result.error.issues.map((issue) => `${spell(String(issue.path[0]))}: ${issue.message}.`);
    const wrong = inputSchema
        .keyof()
        .options.filter((name) => result.error.issues.some(({ path }) => path[0] === name));
    throw new _refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_('invalid-input', [...new Set(problems)].join(' '), {
        remedy: [...new Set(wrong.map(remedyFor))].join(' '),
    });
}
function remedyFor(name) {
    if (name === 'sha256')
        return "Copy the whole SHA-256 from the plan's report.";
    return /Default:|\(default\)/.test(infoOf(name).help)
        ? 'Correct the value, or leave it out to get the default.'
        : 'Correct the value.';
}
/** Splits as a shell would, also where the quotes start inside a word: `-var='a=b c'`. */
function splitArguments(line) {
    return (0,string_argv__WEBPACK_IMPORTED_MODULE_5__/* .parseArgsStringToArgv */ .R)(line).map((item) => item.replace(/^(-[\w-]+=)(["'])(.*)\2$/s, '$1$3'));
}


/***/ }),

/***/ 54661:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ loadSettings),
/* harmony export */   a: () => (/* binding */ configFiles)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11974);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97235);
/* harmony import */ var _yaml_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(62985);




const configFiles = ['tfseal.yml', 'tfseal.yaml'];
async function loadSettings(root, inputs) {
    return merge(root, inputs, await loadConfig(root, inputs.config));
}
async function loadConfig(root, named) {
    if (named)
        return (0,_yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .parseYaml */ .hN)(await (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .readText */ .yR)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(root, named), { label: named }), named, _file_js__WEBPACK_IMPORTED_MODULE_1__/* .configSchema */ .Q);
    for (const name of configFiles) {
        const text = await (0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .readTextIfPresent */ .Ge)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(root, name), { label: name });
        if (text !== undefined)
            return (0,_yaml_js__WEBPACK_IMPORTED_MODULE_3__/* .parseYaml */ .hN)(text, name, _file_js__WEBPACK_IMPORTED_MODULE_1__/* .configSchema */ .Q);
    }
    return _file_js__WEBPACK_IMPORTED_MODULE_1__/* .configSchema */ .Q.parse({});
}
function merge(root, inputs, file) {
    return {
        ...inputs,
        /** The checkout. Every path in a seal is relative to it. */
        root,
        file,
        tool: inputs.tool ?? file.tool,
        recipients: inputs.recipients ?? file.recipients ?? [],
        'max-age-minutes': inputs['max-age-minutes'] ?? file['max-age-minutes'],
        checks: inputs.checks ?? file.checks ?? [],
        concurrency: inputs.concurrency ?? 4,
        'lock-timeout': inputs['lock-timeout'] ?? '5m',
    };
}


/***/ }),

/***/ 97235:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F2: () => (/* binding */ unlessMissing),
/* harmony export */   Ge: () => (/* binding */ readTextIfPresent),
/* harmony export */   H7: () => (/* binding */ megabyte),
/* harmony export */   P$: () => (/* binding */ encodingOf),
/* harmony export */   aH: () => (/* binding */ readBytesIfPresent),
/* harmony export */   b2: () => (/* binding */ isMissing),
/* harmony export */   g7: () => (/* binding */ decodeText),
/* harmony export */   kb: () => (/* binding */ assertWithin),
/* harmony export */   yR: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38321);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23791);




const megabyte = 1024 * 1024;
/** Decodes a file as editors and PowerShell save it: UTF-8 or UTF-16, with or without a BOM, LF or CRLF. */
function decodeText(bytes) {
    const text = new TextDecoder(encodingOf(bytes)).decode(bytes);
    return text.includes('\r') ? text.replace(/\r\n?/g, '\n') : text;
}
function encodingOf([first, second]) {
    if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0))
        return 'utf-16le';
    return (first === 0xfe && second === 0xff) || (first === 0 && second !== 0) ? 'utf-16be' : 'utf-8';
}
function isMissing(error) {
    return error instanceof Error && 'code' in error && (error.code === 'ENOENT' || error.code === 'ENOTDIR');
}
/** A `catch` handler that turns "no such file" into `undefined`. */
function unlessMissing(error) {
    if (isMissing(error))
        return undefined;
    throw error;
}
function assertWithin(limit, size, label, remedy) {
    if (size <= limit)
        return;
    const show = (bytes) => `${Math.ceil((bytes / megabyte) * 10) / 10} MB`;
    throw new _refusal_js__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P_('too-large', `${label} is ${show(size)}; the limit is ${show(limit)}.`, { remedy });
}
async function readBytesIfPresent(path, { label = path, limit = megabyte } = {}) {
    const info = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.stat)(path).catch(unlessMissing);
    if (!info)
        return undefined;
    if (info.isDirectory()) {
        throw new _refusal_js__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P_('invalid-input', `${label} is a directory.`, { remedy: 'Name a file.' });
    }
    const assertSize = (size) => assertWithin(limit, size, label, 'Check that this is the right file, or make it smaller.');
    assertSize(info.size);
    if (info.isFile())
        return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(path);
    // A pipe or a device has no size until it has been read.
    const bytes = await (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__.buffer)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(path, { end: limit }));
    assertSize(bytes.length);
    return bytes;
}
async function readTextIfPresent(path, options) {
    const bytes = await readBytesIfPresent(path, options);
    return bytes && decodeText(bytes);
}
async function readText(path, options = {}) {
    const text = await readTextIfPresent(path, options);
    if (text !== undefined)
        return text;
    throw new _refusal_js__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P_('invalid-input', `${options.label ?? path} does not exist.`, {
        remedy: 'Check the spelling of the path, and the directory that it is relative to.',
    });
}


/***/ }),

/***/ 73750:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ae: () => (/* binding */ path),
/* harmony export */   F6: () => (/* binding */ minutesInDay),
/* harmony export */   LN: () => (/* binding */ checkNames),
/* harmony export */   Vm: () => (/* binding */ word),
/* harmony export */   Yl: () => (/* binding */ tools),
/* harmony export */   ZF: () => (/* binding */ ageLimit),
/* harmony export */   dr: () => (/* binding */ applyLabel),
/* harmony export */   ko: () => (/* binding */ splitAssignment),
/* harmony export */   kr: () => (/* binding */ defaultMaxAgeMinutes),
/* harmony export */   mU: () => (/* binding */ assignment),
/* harmony export */   ts: () => (/* binding */ cleanPath),
/* harmony export */   yL: () => (/* binding */ oneOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57697);


/** `./dir/`, `dir\sub` and `dir` are one path on every system. */
function cleanPath(path) {
    const normal = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(path.trim().replaceAll('\\', '/'));
    return normal.length > 1 ? normal.replace(/\/$/, '') : normal;
}
const tools = ['terraform', 'tofu'];
const checkNames = ['fmt', 'validate', 'checkov'];
/** An issue that is closed with this label approves its plan. */
const applyLabel = 'terraform/apply';
const oneOf = (values) => zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(values, { error: `must be one of ${values.join(', ')}` });
const word = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP({ error: ({ input }) => (input === undefined ? 'is missing' : 'must be text') })
    .trim()
    .min(1, 'must not be empty');
const path = word.transform(cleanPath);
const defaultMaxAgeMinutes = 60;
const minutesInDay = 24 * 60;
const longestRetentionMinutes = 90 * minutesInDay;
const ageLimit = zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig({ error: 'must be a number of minutes, with no unit and no quotes' })
    .positive('must be more than 0')
    .max(longestRetentionMinutes, `must be at most ${longestRetentionMinutes} (90 days)`);
const assignment = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(/^[A-Za-z_][\w-]*\s*=/, 'each line must be name=value');
/** Splits `name=value`, also as it is written in a var file: `name = "value"`. */
function splitAssignment(line) {
    const [, name, value = ''] = /^([A-Za-z_][\w-]*)\s*=\s*(.*)$/s.exec(line) ?? [];
    if (name === undefined)
        return undefined;
    return [name, /^"[^"\\]*"$/.test(value) ? value.slice(1, -1) : value];
}


/***/ }),

/***/ 62985:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  c3: () => (/* binding */ listOf),
  pq: () => (/* binding */ mapping),
  hN: () => (/* binding */ parseYaml)
});

// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(21916);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(57697);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/errors.js
var errors = __webpack_require__(37428);
// EXTERNAL MODULE: ./src/refusal.ts
var refusal = __webpack_require__(23791);
;// CONCATENATED MODULE: ./src/config/hints.ts

/** Where a key is valid further down, nearest first: "under `gate`", "in an entry of `units`". */
function placeBelow(shape, key) {
    const sectionsIn = (fields, prefix = '') => Object.entries(fields).flatMap(([name, schema]) => {
        const section = sectionOf(schema);
        return section ? { ...section, path: prefix + name } : [];
    });
    const sections = sectionsIn(shape);
    for (const { fields, isList, path } of sections) {
        if (Object.hasOwn(fields, key))
            return `${isList ? 'in an entry of' : 'under'} \`${path}\``;
        sections.push(...sectionsIn(fields, `${path}${isList ? '[]' : ''}.`));
    }
    return undefined;
}
function sectionOf(schema, isList = false) {
    if (schema instanceof schemas/* ZodObject */.bvH)
        return { fields: schema.shape, isList };
    if (schema instanceof schemas/* ZodArray */.naA)
        return sectionOf(schema.element, true);
    const wraps = schema instanceof schemas/* ZodOptional */.IiU || schema instanceof schemas/* ZodDefault */.XiL || schema instanceof schemas/* ZodPrefault */.xgV;
    return wraps ? sectionOf(schema.unwrap(), isList) : undefined;
}
const spaceNames = new Map([
    ['\u00A0', 'a no-break space'],
    ['\u202F', 'a narrow no-break space'],
    ['\u200B', 'a zero-width space'],
]);
/** Text that was copied from a web page can have a look-alike where YAML needs a space: in the indent or around a key. */
function falseSpaceIn(line) {
    const [, found] = /^[ -]*(?:\w[\w.-]*(?:: *)?)?((?! )[\p{Zs}\u200B\u2060\uFEFF])/u.exec(line) ?? [];
    if (!found)
        return undefined;
    const code = found.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
    return `${spaceNames.get(found) ?? 'an unusual space'} (U+${code})`;
}

;// CONCATENATED MODULE: ./src/config/yaml.ts





/** A mapping that answers an unknown key with the place where it is valid, or else the nearest valid one. */
function mapping(shape) {
    const names = Object.keys(shape);
    return schemas/* strictObject */.rej(shape, {
        error: (issue) => {
            if (issue.code !== 'unrecognized_keys')
                return undefined;
            const key = issue.keys[0] ?? '';
            const place = placeBelow(shape, key);
            if (place)
                return `unknown key "${key}". It belongs ${place}`;
            return `unknown key "${key}". The nearest valid name is "${(0,mod/* closest */.kp)(key, names)}"`;
        },
    });
}
/** A list, or its only item. */
function listOf(item) {
    const toList = (value) => (Array.isArray(value) ? value : [value]);
    return schemas/* preprocess */.vkY(toList, schemas/* array */.YOg(item)).meta({ shortForms: ['item'] });
}
const deepestNesting = 64;
function parseYaml(text, file, schema, empty = {}) {
    const lines = new dist/* LineCounter */.HN();
    const invalid = (offset, problem, remedy) => new refusal/* Refusal */.P_('invalid-input', `${file}:${lines.linePos(offset).line || 1}: ${problem}.`, { remedy });
    // The parser's own words for this fault point at something else, and often at the line before or after.
    const assertPlainSpaces = (from, to, margin) => {
        const first = Math.max(1, lines.linePos(from).line - margin);
        const near = text.split('\n').slice(first - 1, lines.linePos(to).line + margin);
        for (const [index, line] of near.entries()) {
            const space = falseSpaceIn(line);
            if (!space)
                continue;
            throw new refusal/* Refusal */.P_('invalid-input', `${file}:${first + index}: the line has ${space}, which YAML reads as text.`, {
                remedy: 'Type a plain space in its place. It often comes with text that is copied from a web page.',
            });
        }
    };
    assertShallow(text, file);
    assertUnicode(text, file);
    const document = (0,dist/* parseDocument */.Tp)(text, { lineCounter: lines, prettyErrors: false, merge: true });
    // An unquoted `!pattern` is only a warning to the parser, which then drops it.
    const syntax = document.errors[0] ?? document.warnings.find(({ code }) => code === 'TAG_RESOLVE_FAILED');
    if (syntax?.code === 'MULTIPLE_DOCS') {
        throw invalid(syntax.pos[0], 'there is more than one YAML document', 'Remove the `---` between them.');
    }
    if (syntax) {
        assertPlainSpaces(...syntax.pos, 1);
        const remedy = 'Correct the YAML. Indent with spaces, and quote a value that starts with * or !, or holds ": ".';
        throw invalid(syntax.pos[0], syntax.message, remedy);
    }
    const result = schema.safeParse(yaml_valueOf(document, file) ?? empty, { error: plainly });
    if (result.success)
        return result.data;
    const [issue] = result.error.issues;
    const path = issue?.path ?? [];
    const key = issue?.code === 'unrecognized_keys' ? issue.keys[0] : undefined;
    const where = path.length > 0 ? `${errors/* toDotPath */.sR(path)}: ` : '';
    const offset = offsetOf(document, path, key);
    assertPlainSpaces(offset, offset, 0);
    throw invalid(offset, `${where}${issue?.message ?? 'not valid'}`, 'Correct that line. docs/reference.md lists every key and its values.');
}
const kinds = {
    array: 'a list, with `- ` before each item',
    object: 'a mapping of `key: value` lines',
    record: 'a mapping of `key: value` lines',
    boolean: 'true or false',
};
function plainly(issue) {
    if (issue.code !== 'invalid_type')
        return undefined;
    return issue.input === undefined
        ? 'is missing'
        : `must be ${kinds[issue.expected] ?? `a ${issue.expected}`}`;
}
/** A pattern or a path that was misread would silently match nothing. In a comment it does no harm. */
function assertUnicode(text, file) {
    const index = text.split('\n').findIndex((line) => line.replace(/(^|\s)#.*/, '').includes('\uFFFD'));
    if (index === -1)
        return;
    throw new refusal/* Refusal */.P_('invalid-input', `${file}:${index + 1}: the line is not UTF-8.`, {
        remedy: 'Save the file as UTF-8.',
    });
}
function assertShallow(text, file) {
    // The parser recurses, and is slow to give up on a deep document.
    let depth = 0;
    for (const [token] of text.matchAll(/[[\]{}]|(?:[-?] +){64}|^ {512}/gm)) {
        depth = Math.max(0, depth + (token === ']' || token === '}' ? -1 : token.length));
        if (depth > deepestNesting) {
            throw new refusal/* Refusal */.P_('too-large', `${file} nests more than ${deepestNesting} levels deep.`, {
                remedy: 'No setting needs that depth. Check that this is the right file.',
            });
        }
    }
}
function yaml_valueOf(document, file) {
    try {
        // A key with nothing after it is a section whose lines are all commented out.
        return document.toJS({ maxAliasCount: 1000, reviver: (_key, value) => value ?? undefined });
    }
    catch (error) {
        const tooMany = error instanceof RangeError || (0,refusal/* messageOf */.bD)(error).includes('alias count');
        throw new refusal/* Refusal */.P_(tooMany ? 'too-large' : 'invalid-input', `${file}: ${(0,refusal/* messageOf */.bD)(error)}.`, {
            remedy: tooMany
                ? 'Use fewer YAML aliases inside aliases, and less nesting.'
                : 'Quote a glob that starts with *; YAML reads it as an alias.',
        });
    }
}
function offsetOf(document, path, key) {
    const node = path.length > 0 ? document.getIn(path, true) : document.contents;
    if (key !== undefined && (0,dist/* isMap */.jh)(node)) {
        const found = node.items.find((pair) => (0,dist/* isScalar */.jn)(pair.key) && String(pair.key.value) === key)?.key;
        if ((0,dist/* isNode */.Ll)(found) && found.range)
            return found.range[0];
    }
    if ((0,dist/* isNode */.Ll)(node) && node.range)
        return node.range[0];
    return path.length > 0 ? offsetOf(document, path.slice(0, -1)) : 0;
}


/***/ }),

/***/ 83382:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OL: () => (/* binding */ runArguments),
/* harmony export */   VV: () => (/* binding */ modeOf),
/* harmony export */   jw: () => (/* binding */ joinValues),
/* harmony export */   sD: () => (/* binding */ valuesOfFlag),
/* harmony export */   up: () => (/* binding */ planArguments),
/* harmony export */   wP: () => (/* binding */ isWhole)
/* harmony export */ });
/* harmony import */ var _config_inputs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64389);
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23791);


function isWhole(mode) {
    return !mode.destroy && !mode.refreshOnly && mode.limits.length === 0;
}
function runArguments(settings) {
    const parallelism = settings.parallelism ? [`-parallelism=${settings.parallelism}`] : [];
    return ['-input=false', '-no-color', `-lock-timeout=${settings['lock-timeout']}`, ...parallelism];
}
const takesValue = /^-(target|exclude|target-file|exclude-file|replace|var|var-file|invoke)$/;
const reserved = /^-(out|json|json-into|detailed-exitcode|state|chdir|show-sensitive|help|auto-approve)(=|$)/;
/** The arguments that the user's settings add to `plan`, each as one `-name=value`. */
function planArguments({ settings, env }) {
    const free = [
        ...(0,_config_inputs_js__WEBPACK_IMPORTED_MODULE_0__/* .splitArguments */ .vj)(`${env.TF_CLI_ARGS ?? ''} ${env.TF_CLI_ARGS_plan ?? ''}`),
        ...(settings['plan-args'] ?? []),
    ];
    const args = [
        ...(settings.destroy ? ['-destroy'] : []),
        ...(settings['refresh-only'] ? ['-refresh-only'] : []),
        ...(settings.refresh === false ? ['-refresh=false'] : []),
        ...(settings.lock === false ? ['-lock=false'] : []),
        ...(settings.target ?? []).map((address) => `-target=${address}`),
        ...(settings.replace ?? []).map((address) => `-replace=${address}`),
        ...joinValues(free),
    ];
    const taken = args.map((arg) => reserved.exec(arg)?.[1]).find(Boolean);
    if (taken) {
        throw new _refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_('invalid-input', `\`-${taken}\` cannot be passed to the plan.`, {
            remedy: 'Take it out of `plan-args` and TF_CLI_ARGS. tfseal decides where the plan goes and how it is shown.',
        });
    }
    const mode = modeOf(args);
    if (mode.refreshOnly && (mode.destroy || mode.unrefreshed || settings.replace)) {
        throw new _refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_('invalid-input', '`refresh-only` cannot go with `destroy`, `replace` or `refresh: false`.', {
            remedy: 'Choose one kind of plan.',
        });
    }
    return args;
}
function joinValues(args) {
    const joined = [];
    for (const arg of args) {
        const last = joined.at(-1);
        if (last !== undefined && takesValue.test(last))
            joined[joined.length - 1] = `${last}=${arg}`;
        else
            joined.push(arg.replace(/^--/, '-'));
    }
    return joined;
}
/** What `-name=value` and `-name value` give, with one dash or two. */
function valuesOfFlag(args, name) {
    const flags = args.map((arg) => arg.replace(/^--/, '-'));
    return flags.flatMap((flag, index) => {
        if (flag === `-${name}`)
            return args.slice(index + 1, index + 2);
        return flag.startsWith(`-${name}=`) ? [flag.slice(name.length + 2)] : [];
    });
}
function modeOf(args) {
    const flag = (name) => {
        const last = args.findLast((arg) => arg === `-${name}` || arg.startsWith(`-${name}=`));
        return last === undefined ? undefined : !/=(0|f|false)$/i.test(last);
    };
    return {
        destroy: flag('destroy') ?? false,
        refreshOnly: flag('refresh-only') ?? false,
        unrefreshed: flag('refresh') === false,
        limits: args.filter((arg) => /^-((target|exclude)(-file)?|invoke)=/.test(arg)),
    };
}


/***/ }),

/***/ 19556:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B0: () => (/* binding */ isFork),
/* harmony export */   T5: () => (/* binding */ isPullRequestEvent),
/* harmony export */   W0: () => (/* binding */ branchOf),
/* harmony export */   sg: () => (/* binding */ isUnmerged),
/* harmony export */   yI: () => (/* binding */ readContext)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57697);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49567);
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23791);



const side = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    sha: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    ref: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    repo: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ full_name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }).nullish(),
});
const optional = (schema) => schema.optional().catch(undefined);
const payloadSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    action: optional(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    pull_request: optional(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ number: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), merged: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().nullish(), head: side, base: side })),
    merge_group: optional(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ base_sha: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() })),
    issue: optional(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ number: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), body: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullish() })),
    repository: optional(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ default_branch: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() })),
    inputs: optional(zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J())),
    sender: optional(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), type: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() })),
});
const variables = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    GITHUB_REPOSITORY: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().includes('/'),
    GITHUB_SHA: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    GITHUB_REF: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().default(''),
    GITHUB_EVENT_NAME: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    GITHUB_EVENT_PATH: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    GITHUB_WORKSPACE: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    GITHUB_WORKFLOW: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().default(''),
    GITHUB_JOB: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    GITHUB_RUN_ID: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .ai(),
    GITHUB_RUN_ATTEMPT: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .ai().default(1),
    GITHUB_SERVER_URL: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().default('https://github.com'),
    GITHUB_API_URL: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().default('https://api.github.com'),
});
function readContext() {
    const parsed = variables.safeParse(process.env);
    if (!parsed.success) {
        throw new _refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_('invalid-input', `${String(parsed.error.issues[0]?.path[0])} is not set as a runner sets it.`, {
            remedy: 'Run this as a step of a GitHub workflow. Anywhere else, use the tfseal command.',
        });
    }
    const env = parsed.data;
    const [owner = '', repo = ''] = env.GITHUB_REPOSITORY.split('/');
    const origin = {
        repository: env.GITHUB_REPOSITORY,
        commit: env.GITHUB_SHA,
        ref: env.GITHUB_REF,
        event: env.GITHUB_EVENT_NAME,
        run: { id: env.GITHUB_RUN_ID, attempt: env.GITHUB_RUN_ATTEMPT },
        job: env.GITHUB_JOB,
    };
    return {
        origin,
        repo: { owner, repo },
        payload: payloadSchema.parse(JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(env.GITHUB_EVENT_PATH, 'utf8'))),
        workspace: env.GITHUB_WORKSPACE,
        workflow: env.GITHUB_WORKFLOW,
        serverUrl: env.GITHUB_SERVER_URL,
        apiUrl: env.GITHUB_API_URL,
        runUrl: `${env.GITHUB_SERVER_URL}/${env.GITHUB_REPOSITORY}/actions/runs/${env.GITHUB_RUN_ID}`,
    };
}
function isPullRequestEvent(event) {
    return event.startsWith('pull_request') || event === 'merge_group';
}
/** Whether the run is of code that has not been merged. */
function isUnmerged({ origin, payload }) {
    return isPullRequestEvent(origin.event) && !payload.pull_request?.merged;
}
function isFork({ origin, payload }) {
    const pull = payload.pull_request;
    return pull !== undefined && pull.head.repo?.full_name.toLowerCase() !== origin.repository.toLowerCase();
}
const branchOf = (ref) => ref.replace(/^refs\/(heads|tags)\//, '');


/***/ }),

/***/ 35654:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ preloadLater),
/* harmony export */   x: () => (/* binding */ preloadDuring)
/* harmony export */ });
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_0__);

const waiting = [];
let running = 0;
let isLoading = false;
/** Names code that a job needs only at its end. A failure to load it shows when it is really needed. */
function preloadLater(load) {
    waiting.push(load);
}
/** Loading blocks this process, so it is done only while there is a program to wait for. */
function preloadDuring(program) {
    running += 1;
    if (!isLoading)
        void loadWaiting();
    return program.finally(() => (running -= 1));
}
async function loadWaiting() {
    isLoading = true;
    while (waiting.length > 0) {
        // Two turns, as the first may end before this process has heard that the program is done.
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setImmediate)();
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_0__.setImmediate)();
        if (running === 0)
            break;
        await waiting
            .shift()?.()
            .catch(() => undefined);
    }
    isLoading = false;
}


/***/ }),

/***/ 95641:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ recordSchema),
/* harmony export */   y: () => (/* binding */ sameState)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57697);

const unitSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    /** The unit as it is deployed: its name, environment, workspace and the settings that choose its state. */
    id: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    backend: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    lineage: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    status: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['started', 'applied', 'failed', 'not-started', 'remaining', 'unchanged']),
    /** Whether the plan brings the whole unit in line with its code. */
    whole: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
    /** A digest of the values that the job gave the unit from outside the repository. */
    given: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    /** Whether the plan changes outputs, which other units may read. */
    outputs: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
});
const recordSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    format: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz(1),
    kind: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['start', 'outcome', 'unchanged']),
    /** Shared by a job's start and outcome. It lets a job find its own entry after a reply was lost. */
    nonce: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    seal: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    /** Names an approval that is not of one seal, such as a merge, so that it is used once. */
    grant: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    ref: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    commit: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()
        .regex(/^[0-9a-f]{40,64}$/)
        .optional(),
    committedAt: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    units: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(unitSchema),
});
/** Whether two entries are about one state, also if the unit was renamed in between. */
function sameState(a, b) {
    return a.backend === b.backend && (a.id === b.id || (Boolean(a.lineage) && a.lineage === b.lineage));
}


/***/ }),

/***/ 23791:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FO: () => (/* binding */ exitCodeOf),
/* harmony export */   Nc: () => (/* binding */ failureCodes),
/* harmony export */   P_: () => (/* binding */ Refusal),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   w2: () => (/* binding */ toFailure)
/* harmony export */ });
/** Codes with which tfseal declines to go on although nothing is broken: the gate, or a check before apply. */
const declined = [
    'plan-missing',
    'hash-mismatch',
    'not-approved',
    'already-applied',
    'superseded',
    'expired',
    'decrypt-failed',
    'wrong-context',
    'stale',
    'reality-moved',
    'denied',
    'needs-review',
];
const failureCodes = [
    ...declined,
    'invalid-input',
    'tool-missing',
    'check-failed',
    'backend-unsafe',
    'plan-failed',
    'state-locked',
    'apply-failed',
    'not-converged',
    'cancelled',
    'github-failed',
    'too-large',
    'internal-error',
];
class Refusal extends Error {
    code;
    remedy;
    detail;
    constructor(code, message, advice) {
        super(message);
        this.code = code;
        this.remedy = advice.remedy;
        this.detail = advice.detail;
    }
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}
function toFailure(error) {
    if (error instanceof Refusal) {
        return { code: error.code, message: error.message, remedy: error.remedy, detail: error.detail };
    }
    const fromSystem = error instanceof Error && 'syscall' in error;
    return {
        code: 'internal-error',
        message: messageOf(error),
        remedy: fromSystem
            ? 'Check that the path exists, that this user may use it and that the disk has room.'
            : 'Run it again. If it fails the same way, report this message to the tfseal project.',
    };
}
function exitCodeOf(code) {
    return declined.some((candidate) => candidate === code) ? 3 : 1;
}


/***/ }),

/***/ 85066:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ emptyOutcome)
/* harmony export */ });
function emptyOutcome(command) {
    const gate = { allowed: true, findings: [] };
    return { command, changes: false, units: [], gate, checks: [], notes: [], nextSteps: [] };
}


/***/ }),

/***/ 25594:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   Mc: () => (/* binding */ concernsTitle),
/* harmony export */   TI: () => (/* binding */ isDestructive),
/* harmony export */   Wy: () => (/* binding */ labelOf),
/* harmony export */   _p: () => (/* binding */ byAttention),
/* harmony export */   ce: () => (/* binding */ stoppedPartWay),
/* harmony export */   e6: () => (/* binding */ totalOf),
/* harmony export */   eQ: () => (/* binding */ concernsToShow),
/* harmony export */   g$: () => (/* binding */ provisionalOf),
/* harmony export */   iw: () => (/* binding */ concernWords),
/* harmony export */   lV: () => (/* binding */ ownFailure),
/* harmony export */   nR: () => (/* binding */ timeOf),
/* harmony export */   nX: () => (/* binding */ planLineOf),
/* harmony export */   o7: () => (/* binding */ statusWords),
/* harmony export */   p1: () => (/* binding */ expiryOf),
/* harmony export */   sv: () => (/* binding */ tallyOf),
/* harmony export */   vA: () => (/* binding */ totalsOf),
/* harmony export */   xf: () => (/* binding */ approvalOf)
/* harmony export */ });
/* harmony import */ var _changes_counts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35269);

const plural = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;
const totalOf = (units) => (0,_changes_counts_js__WEBPACK_IMPORTED_MODULE_0__/* .sumCounts */ .W_)(units.map((unit) => unit.counts));
const hasCounts = (unit) => Object.values(unit.counts).some((count) => count !== 0);
function totalsOf({ units }) {
    return units.some(hasCounts) ? `Plan: ${(0,_changes_counts_js__WEBPACK_IMPORTED_MODULE_0__/* .planLine */ .od)(totalOf(units))}.` : undefined;
}
function planLineOf(unit) {
    return hasCounts(unit) ? (0,_changes_counts_js__WEBPACK_IMPORTED_MODULE_0__/* .planLine */ .od)(unit.counts) : '';
}
const statusWords = {
    failed: 'failed',
    'not-started': 'not started',
    changes: 'with changes',
    provisional: 'provisional',
    remaining: 'remaining',
    applied: 'applied',
    'no-changes': 'unchanged',
    selected: 'selected',
};
/** Such as `3 units: 1 failed, 2 unchanged.` Left out for one unit, where the verdict says it all. */
function tallyOf({ command, units }) {
    if (command === 'units' || command === 'sync' || units.length < 2)
        return undefined;
    const parts = Object.entries(statusWords).flatMap(([status, words]) => {
        const count = units.filter((unit) => unit.status === status).length;
        return count ? [`${count} ${words}`] : [];
    });
    return `${units.length} units: ${parts.join(', ')}.`;
}
function provisionalOf({ command, units }) {
    const provisional = units.filter(({ status }) => status === 'provisional');
    if (command === 'apply' || provisional.length === 0)
        return undefined;
    const going = provisional.filter(({ continues }) => continues).length;
    const waiting = provisional.length - going;
    return [
        going > 0 &&
            `Approving also covers ${plural(going, 'provisional unit')}, planned again with real outputs and applied only if equivalent.`,
        waiting === 1 &&
            '1 provisional unit is not sealed: it waits for the next run, after its upstream is applied.',
        waiting > 1 &&
            `${waiting} provisional units are not sealed: they wait for the next run, after their upstreams are applied.`,
    ]
        .filter(Boolean)
        .join(' ');
}
const isDestructive = ({ kind }) => kind === 'destroy' || kind === 'replace';
/** Failures first, then destroys, and unchanged units last. Equals keep their order. */
function byAttention(units) {
    const rank = ({ status, counts, concerns }) => {
        if (status === 'failed')
            return 0;
        if (counts.destroy > 0)
            return 1;
        if (status === 'no-changes')
            return 4;
        return concerns.length > 0 ? 2 : 3;
    };
    return units.toSorted((a, b) => rank(a) - rank(b));
}
/** Only then does a reader need each resource's result: otherwise all were applied, or none. */
function stoppedPartWay({ units, error }) {
    return units.some(({ status }) => status === 'failed' || (status === 'applied' && error !== undefined));
}
/** A unit's own failure, unless the report already gives the same one for the whole change. */
function ownFailure({ error }, outcome) {
    const repeated = error?.message === outcome.error?.message && error?.detail === outcome.error?.detail;
    return repeated ? undefined : error;
}
/** The unit at the top of the repository is named `.`, which reads as punctuation. */
const labelOf = (name) => name.replace(/^\.(?=$|[@:])/, '(root)');
/** After an apply the time for a careful look is over: it keeps a record of the losses, and the warnings. */
function concernsToShow({ command, units }) {
    return byAttention(units).flatMap(({ name, status, concerns }) => concerns.flatMap((concern) => {
        const isPast = command === 'apply' || status === 'applied';
        if (!isPast || concern.kind === 'warning')
            return { unit: name, concern };
        if (!isDestructive(concern) && concern.kind !== 'forget')
            return [];
        const message = concern.message.replace(/^Will be/, status === 'applied' ? 'Was' : 'Was planned to be');
        return { unit: name, concern: { ...concern, message } };
    }));
}
const concernsTitle = ({ command }) => command === 'apply' ? 'For the record' : 'Needs a careful look';
/** A plan that has been applied no longer expires. */
const expiryOf = ({ command, error, seal }) => seal && (command !== 'apply' || error) ? timeOf(seal.expiresAt) : undefined;
const concernWords = {
    destroy: 'Destroy',
    replace: 'Replace',
    forget: 'Forget',
    'outside-change': 'Changed outside',
    'empty-state': 'Empty state',
    'partial-plan': 'Partial plan',
    'failed-check': 'Failed check',
    'secret-in-state': 'Secret in state',
    warning: 'Warning',
};
const proofs = {
    environment: 'in an environment review',
    dispatch: 'by giving the hash to a manual run',
    merge: 'by merging the pull request',
    issue: 'by closing the issue',
    hash: 'by giving the hash',
    terminal: 'at the terminal',
    none: 'without proof',
};
const promises = {
    exact: 'Exact: only the reviewed plan is applied, byte for byte.',
    equivalent: 'Equivalent: only a fresh plan that matches the reviewed one is applied.',
};
function approvalOf({ approval }, name) {
    if (!approval || approval.promise === 'unreviewed')
        return undefined;
    const who = approval.approver ? ` by ${name(approval.approver)},` : '';
    return `Approved${who} ${proofs[approval.mode]}. ${promises[approval.promise]}`;
}
function timeOf(iso) {
    return iso.replace(/^(\d{4}-\d\d-\d\d)T(\d\d:\d\d:\d\d)(?:\.\d+)?Z$/, '$1 $2 UTC');
}


/***/ }),

/***/ 72179:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  eh: () => (/* reexport */ isSecretName),
  wf: () => (/* reexport */ leaves/* leavesOf */.w),
  O0: () => (/* reexport */ secretsOfEnvironment),
  qi: () => (/* binding */ secretsOfPlan),
  Jy: () => (/* reexport */ secretsOfShownState),
  CQ: () => (/* reexport */ secretsOfState)
});

// EXTERNAL MODULE: ./src/changes/json.ts
var changes_json = __webpack_require__(62315);
// EXTERNAL MODULE: ./src/changes/values.ts
var changes_values = __webpack_require__(54799);
;// CONCATENATED MODULE: ./src/secrets/names.ts

const oneOf = (words) => `(?:${words.trim().split(/\s+/).join('|')})`;
const secretWord = new RegExp(`${oneOf('password passwd passphrase secret token credential apikey accesskey privatekey authkey')}s?\\d*(?:_|$)|` +
    `(?:^|_)${oneOf('private_key api_key access_key connection_string authorization kubeconfig_raw kube_config_raw')}(?:_|$)|` +
    `(?:^|_)${oneOf('pass pat auth creds psk dsn webhook')}$|_${oneOf('pwd pw key key_data')}$`);
/** A last word that makes the name point at a secret, or describe one. */
const aboutSecret = new RegExp(`_${oneOf(`
    file filename path dir directory url uri endpoint host port sock socket id arn name ref source
    type version length size count ttl days hours minutes seconds duration expiry expiration timeout
    enabled required policy method mode format algorithm prefix helper provider username user region
  `)}s?$`);
const harmlessKey = new RegExp(`(?:^|_)${oneOf(`
    public pub host kms partition hash range sort primary_partition row routing state backend bucket
    object s3 tag label cache idempotency topology project attribute config
  `)}_key$`);
const harmless = new Set(['google_application_credentials', 'http_tokens', 'creation_token']);
function isSecretName(name) {
    const words = name
        .replace(/([a-z\d])([A-Z])/g, '$1_$2')
        .toLowerCase()
        .replace(/[^a-z\d]+/g, '_');
    // These only look like pointers: TF_TOKEN_<host>, a webhook's URL and Vault's secret ID are credentials.
    if (/^tf_token_|^tf_encryption$|webhook_url$|(?:vault|approle)_secret_id$/.test(words))
        return true;
    return (secretWord.test(words) && !aboutSecret.test(words) && !harmlessKey.test(words) && !harmless.has(words));
}
/** The strings that stand directly under a secret-like key, at any depth. */
function secretNamedStrings(value) {
    if (Array.isArray(value))
        return value.flatMap(secretNamedStrings);
    return (0,changes_json/* entriesOf */.Mc)(value).flatMap(([key, item]) => {
        if (typeof item !== 'string')
            return secretNamedStrings(item);
        // `auth = "cognito"` is a setting, and raw state has `"password": "string"` among its types.
        const isSetting = /^(string|number|bool|dynamic|arn:.*|)$/.test(item) ||
            (/^[a-z]{1,12}$/i.test(item) && !/pass|secret|token|private|api/i.test(key));
        return !isSetting && isSecretName(key) ? [item] : [];
    });
}

;// CONCATENATED MODULE: ./src/secrets/configuration.ts



/** The secrets among a plan's variables, and among the literals that its code holds in clear. */
function sensitiveInConfiguration(plan) {
    const marks = new Map();
    for (const { address, afterSensitive } of plan.resources) {
        if (!(0,changes_values/* hasMark */.mP)(afterSensitive))
            continue;
        const block = address.replace(/\[(?:\d+|"(?:[^"\\]|\\.)*")\]/g, '');
        const known = marks.get(block);
        if (known)
            known.push(afterSensitive);
        else
            marks.set(block, [afterSensitive]);
    }
    const providers = (0,changes_json/* entriesOf */.Mc)((0,changes_json/* child */.jf)(plan.configuration, 'provider_config')).map(([, provider]) => provider);
    const inModule = (module, prefix, given) => {
        const variables = (0,changes_json/* entriesOf */.Mc)((0,changes_json/* child */.jf)(module, 'variables'));
        const scope = new Map([...variables.map(([name, v]) => [name, (0,changes_json/* child */.jf)(v, 'default')]), ...given]);
        const resources = (0,changes_json/* itemsOf */.S3)((0,changes_json/* child */.jf)(module, 'resources'));
        const ownProviders = providers.filter((provider) => ((0,changes_json/* child */.jf)(provider, 'module_address') ?? '') === prefix.slice(0, -1));
        return [
            ...variables
                .filter(([, variable]) => (0,changes_json/* child */.jf)(variable, 'sensitive') === true)
                .flatMap(([name, variable]) => [(0,changes_json/* child */.jf)(variable, 'default'), scope.get(name)]),
            ...(0,changes_json/* entriesOf */.Mc)((0,changes_json/* child */.jf)(module, 'outputs'))
                .filter(([, output]) => (0,changes_json/* child */.jf)(output, 'sensitive') === true)
                .map(([, output]) => (0,changes_json/* child */.jf)((0,changes_json/* child */.jf)(output, 'expression'), 'constant_value')),
            ...[...ownProviders, ...resources].flatMap((block) => secretArguments((0,changes_json/* child */.jf)(block, 'expressions'), scope)),
            ...resources.flatMap((resource) => {
                const address = (0,changes_json/* child */.jf)(resource, 'address');
                const instances = (typeof address === 'string' && marks.get(prefix + address)) || [];
                const literals = literalsOf((0,changes_json/* child */.jf)(resource, 'expressions') ?? null);
                return instances.flatMap((sensitive) => (0,changes_values/* markedValues */.lp)(literals, sensitive));
            }),
            ...(0,changes_json/* entriesOf */.Mc)((0,changes_json/* child */.jf)(module, 'module_calls')).flatMap(([name, call]) => {
                const passed = (0,changes_json/* entriesOf */.Mc)((0,changes_json/* child */.jf)(call, 'expressions')).map(([key, e]) => [key, configuration_valueOf(e, scope)]);
                return inModule((0,changes_json/* child */.jf)(call, 'module'), `${prefix}module.${name}.`, new Map(passed));
            }),
        ];
    };
    return inModule((0,changes_json/* child */.jf)(plan.configuration, 'root_module'), '', new Map(Object.entries(plan.variables)));
}
/** Write-only arguments are null in every change, so their names are all there is to go by. */
function secretArguments(block, scope) {
    if (Array.isArray(block))
        return block.flatMap((item) => secretArguments(item, scope));
    return (0,changes_json/* entriesOf */.Mc)(block).flatMap(([name, expression]) => {
        if (!isExpression(expression))
            return secretArguments(expression, scope);
        const value = configuration_valueOf(expression, scope);
        return name.endsWith('_wo') || (typeof value === 'string' && isSecretName(name)) ? [value] : [];
    });
}
/** A literal, or the value of the one variable that an expression reads. */
function configuration_valueOf(expression, scope) {
    const [reference, ...others] = (0,changes_json/* itemsOf */.S3)((0,changes_json/* child */.jf)(expression, 'references'));
    if (typeof reference !== 'string')
        return (0,changes_json/* child */.jf)(expression, 'constant_value');
    return others.length === 0 && reference.startsWith('var.') ? scope.get(reference.slice(4)) : undefined;
}
/** A block's literals in the shape of its value, so that the value's marks fit them. */
function literalsOf(block) {
    if (Array.isArray(block))
        return block.map(literalsOf);
    if (!(0,changes_json/* isObject */.Gv)(block) || isExpression(block))
        return (0,changes_json/* child */.jf)(block, 'constant_value') ?? null;
    return Object.fromEntries((0,changes_json/* entriesOf */.Mc)(block).map(([name, item]) => [name, literalsOf(item)]));
}
function isExpression(value) {
    return (0,changes_json/* child */.jf)(value, 'constant_value') !== undefined || Array.isArray((0,changes_json/* child */.jf)(value, 'references'));
}

// EXTERNAL MODULE: ./src/secrets/leaves.ts
var leaves = __webpack_require__(4873);
;// CONCATENATED MODULE: ./src/secrets/state.ts




/** Older engines leave out of raw state what a schema marks, and these names do not give it away. */
const sensitiveBySchema = new Map([
    ['random_password', ['result', 'bcrypt_hash']],
    ['random_bytes', ['base64', 'hex']],
    ['local_sensitive_file', ['content', 'content_base64']],
    ['aws_ssm_parameter', ['value']],
    ['azurerm_key_vault_secret', ['value']],
    ['kubernetes_secret', ['data', 'binary_data']],
    ['kubernetes_secret_v1', ['data', 'binary_data']],
    ['vault_generic_secret', ['data', 'data_json']],
    ['vault_kv_secret_v2', ['data', 'data_json']],
]);
/** From state as `state pull` prints it. Text that is no state holds no secrets. */
function secretsOfState(stateText) {
    const state = (0,changes_json/* tryParseJson */.Bl)(stateText);
    const inObjects = (0,changes_json/* itemsOf */.S3)((0,changes_json/* child */.jf)(state, 'resources')).flatMap((resource) => {
        const type = (0,changes_json/* child */.jf)(resource, 'type');
        const bySchema = (typeof type === 'string' && sensitiveBySchema.get(type)) || [];
        return (0,changes_json/* itemsOf */.S3)((0,changes_json/* child */.jf)(resource, 'instances')).map((instance) => {
            const attributes = (0,changes_json/* child */.jf)(instance, 'attributes');
            return [
                (0,changes_json/* itemsOf */.S3)((0,changes_json/* child */.jf)(instance, 'sensitive_attributes')).map((path) => follow(attributes, (0,changes_json/* itemsOf */.S3)(path))),
                bySchema.map((name) => (0,changes_json/* child */.jf)(attributes, name)),
                secretNamedStrings(attributes),
            ];
        });
    });
    return [...new Set((0,leaves/* leavesOf */.w)([inObjects, sensitiveOutputs(state)]))];
}
/** From state as `show -json` prints it. */
function secretsOfShownState(json) {
    return [...new Set((0,leaves/* leavesOf */.w)(sensitiveInShownValues((0,changes_json/* child */.jf)((0,changes_json/* tryParseJson */.Bl)(json), 'values'))))];
}
/** The sensitive parts of a `values` section, which state and a plan's prior and planned values share. */
function sensitiveInShownValues(values) {
    const inModule = (module) => [
        ...(0,changes_json/* itemsOf */.S3)((0,changes_json/* child */.jf)(module, 'resources')).flatMap((object) => (0,changes_values/* markedValues */.lp)((0,changes_json/* child */.jf)(object, 'values'), (0,changes_json/* child */.jf)(object, 'sensitive_values'))),
        ...(0,changes_json/* itemsOf */.S3)((0,changes_json/* child */.jf)(module, 'child_modules')).flatMap(inModule),
    ];
    return [...inModule((0,changes_json/* child */.jf)(values, 'root_module')), ...sensitiveOutputs(values)];
}
function sensitiveOutputs(holder) {
    return (0,changes_json/* entriesOf */.Mc)((0,changes_json/* child */.jf)(holder, 'outputs'))
        .filter(([, output]) => (0,changes_json/* child */.jf)(output, 'sensitive') === true)
        .map(([, output]) => (0,changes_json/* child */.jf)(output, 'value'));
}
function follow(value, [step, ...rest]) {
    // An attribute of dynamic type is stored as {value, type}, which paths do not mention.
    const isWrapped = (0,changes_json/* keysOf */.YD)(value).join() === 'type,value' && namesType((0,changes_json/* child */.jf)(value, 'type'));
    const inner = isWrapped ? (0,changes_json/* child */.jf)(value, 'value') : value;
    if (step === undefined)
        return inner;
    const key = (0,changes_values/* valueAt */.fK)(step, ['value', 'value']) ?? (0,changes_json/* child */.jf)(step, 'value');
    // A step that cannot be followed, such as one into a set, leaves all of this value in doubt.
    return typeof key === 'string' || typeof key === 'number' ? follow((0,changes_json/* child */.jf)(inner, key), rest) : inner;
}
function namesType(type) {
    return Array.isArray(type) || type === 'string' || type === 'number' || type === 'bool';
}

;// CONCATENATED MODULE: ./src/secrets/environment.ts


const switchValue = /^(?:true|false|yes|no|on|off|0|1|)$/i;
function secretsOfEnvironment(env) {
    const secrets = Object.entries(env).flatMap(([name, value = '']) => {
        const named = !name.startsWith('INPUT_') && isSecretName(name) && !switchValue.test(value.trim());
        return [...(named ? secretParts(name, value) : []), ...passwordsInUrls(value)];
    });
    return [...new Set(secrets)];
}
/** A cloud credentials document also names the project or subscription, which is all over a plan. */
function secretParts(name, value) {
    const parts = /credentials/i.test(name) ? secretNamedStrings((0,changes_json/* documentIn */.Fd)(value)) : [];
    return parts.length > 0 ? parts : [value];
}
function passwordsInUrls(text) {
    const inUserInfo = /:\/\/[^\s/:"']*:([^\s/"]+)@/g;
    // A long user name with no password is a token, as in https://TOKEN@github.com.
    const asUser = /https?:\/\/([\w-]{20,})@/g;
    const inQuery = /[?&](?:password|token|access_token|api_?key|secret|sig)=([^\s&#"']+)/gi;
    return [inUserInfo, asUser, inQuery]
        .flatMap((pattern) => [...text.matchAll(pattern)])
        .flatMap(([, password = '']) => [password, decoded(password)]);
}
function decoded(text) {
    try {
        return decodeURIComponent(text);
    }
    catch {
        return text;
    }
}

;// CONCATENATED MODULE: ./src/secrets/collect.ts










const collected = new WeakMap();
function secretsOfPlan(plan) {
    const secrets = collected.get(plan) ?? collect(plan);
    collected.set(plan, secrets);
    return secrets;
}
function collect(plan) {
    const remoteStates = plan.priorObjects.filter(({ type }) => type === 'terraform_remote_state');
    const sensitive = [
        [...plan.resources, ...plan.drift, ...plan.deferred].map((change) => [
            (0,changes_values/* markedValues */.lp)(change.before, change.beforeSensitive),
            (0,changes_values/* markedValues */.lp)(change.after, change.afterSensitive),
        ]),
        plan.outputs.filter((output) => output.sensitive).map(({ before, after }) => [before, after]),
        plan.invocations.map(({ values, sensitive }) => (0,changes_values/* markedValues */.lp)(values, sensitive)),
        sensitiveInShownValues((0,changes_values/* valueAt */.fK)(plan.raw, ['prior_state', 'values'])),
        sensitiveInShownValues((0,changes_json/* child */.jf)(plan.raw, 'planned_values')),
        sensitiveInConfiguration(plan),
        // Remote state drops the marks of its outputs, so only their names are left to go by.
        secretNamedStrings([
            plan.variables,
            ...remoteStates.map(({ values }) => (0,changes_json/* child */.jf)(values, 'outputs') ?? null),
        ]),
    ];
    return [...new Set((0,leaves/* leavesOf */.w)(sensitive))];
}


/***/ }),

/***/ 4873:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ leavesOf)
/* harmony export */ });
/* harmony import */ var _changes_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(62315);

/** Every string and number in a value, as text. Booleans, null and empty strings are never secrets. */
function leavesOf(value) {
    const leaves = [];
    const visit = (item) => {
        if (typeof item === 'string') {
            if (item !== '')
                leaves.push(item);
        }
        else if (typeof item === 'number' || typeof item === 'bigint' || (0,_changes_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isBigNumber */ .C4)(item)) {
            leaves.push(item.toString());
        }
        else if (typeof item === 'object' && item !== null) {
            (Array.isArray(item) ? item : Object.values(item)).forEach(visit);
        }
    };
    visit(value);
    return leaves;
}


/***/ }),

/***/ 81839:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $1: () => (/* binding */ parentsOfHead),
/* harmony export */   $Y: () => (/* binding */ git),
/* harmony export */   DZ: () => (/* binding */ splitPaths),
/* harmony export */   QX: () => (/* binding */ isAncestor),
/* harmony export */   Tl: () => (/* binding */ filesAt),
/* harmony export */   Uo: () => (/* binding */ headOf),
/* harmony export */   Xe: () => (/* binding */ topLevelOf),
/* harmony export */   xy: () => (/* binding */ lendToken)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_3__);




const run = (0,node_util__WEBPACK_IMPORTED_MODULE_3__.promisify)(node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile);
let credentials = [];
/** Lets git try a failed fetch again with a job's token, which it sends to that server alone. */
function lendToken(serverUrl, token) {
    const section = `http.${serverUrl.replace(/\/*$/, '/')}`;
    const basic = Buffer.from(`x-access-token:${token ?? ''}`).toString('base64');
    credentials = token
        ? [
            // An empty value drops the header that a checkout left behind.
            [`${section}.extraheader`, ''],
            [`${section}.extraheader`, `AUTHORIZATION: basic ${basic}`],
            // Git would send the header on to wherever it is redirected.
            [`${section}.followRedirects`, 'false'],
        ]
        : [];
}
/** In the environment, a setting is neither on disk nor in the list of processes. */
function asEnvironment(config) {
    const taken = Number(process.env.GIT_CONFIG_COUNT) || 0;
    const env = { GIT_CONFIG_COUNT: String(taken + config.length) };
    config.forEach(([key, value], index) => {
        env[`GIT_CONFIG_KEY_${taken + index}`] = key;
        env[`GIT_CONFIG_VALUE_${taken + index}`] = value;
    });
    return env;
}
async function start(cwd, args, input = '') {
    // A container job's checkout belongs to another user, which git otherwise takes for "no repository".
    const trust = process.env.GITHUB_ACTIONS === 'true' ? ['-c', 'safe.directory=*'] : [];
    const attempt = async (config) => {
        const env = {
            ...process.env,
            ...asEnvironment(config),
            GIT_TERMINAL_PROMPT: '0',
            GIT_LITERAL_PATHSPECS: '1',
            GIT_OPTIONAL_LOCKS: '0',
        };
        const running = run('git', [...trust, ...args], {
            cwd,
            env,
            encoding: 'buffer',
            maxBuffer: 512 * 1024 * 1024,
        });
        running.child.stdin?.on('error', () => undefined).end(input);
        return (await running).stdout;
    };
    return attempt([]).catch((error) => {
        // In a partial clone, which a sparse checkout is, any command may fetch from the "promisor" remote.
        const fetched = args[0] === 'fetch' || String(error).includes('promisor');
        if (fetched && credentials.length > 0)
            return attempt(credentials);
        throw error;
    });
}
/** Git's output, or nothing if git is missing, this is no repository, or the command failed. */
async function git(cwd, ...args) {
    try {
        return (await start(cwd, args)).toString();
    }
    catch {
        return undefined;
    }
}
/** The contents of files at a commit, from one process. A file that the commit lacks is left out. */
async function filesAt(cwd, commit, paths) {
    const files = new Map();
    const asked = paths.filter((path) => !path.includes('\n'));
    if (asked.length === 0)
        return files;
    const input = asked.map((path) => `${commit}:./${path}\n`).join('');
    const stdout = await start(cwd, ['cat-file', '--batch'], input).catch(() => Buffer.alloc(0));
    let at = 0;
    for (const path of asked) {
        const end = stdout.indexOf('\n', at);
        if (end < 0)
            break;
        const size = /^[0-9a-f]+ \w+ (\d+)$/.exec(stdout.toString('utf8', at, end))?.[1];
        at = end + 1;
        if (size === undefined)
            continue;
        files.set(path, stdout.subarray(at, at + Number(size)));
        at += Number(size) + 1;
    }
    return files;
}
function splitPaths(output) {
    return output.split('\0').filter(Boolean);
}
async function topLevelOf(cwd) {
    return (await git(cwd, 'rev-parse', '--show-toplevel'))?.trim();
}
/** `directory` may be missing, as that of a module which a ref yields is. */
async function headOf(directory) {
    let cwd = directory;
    while (!(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.existsSync)(cwd) && (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(cwd) !== cwd)
        cwd = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(cwd);
    const line = await git(cwd, 'log', '-1', '--no-show-signature', '--format=%H %cI');
    const [commit, time] = line?.trim().split(' ') ?? [];
    return commit && time ? { commit, committedAt: new Date(time).toISOString() } : undefined;
}
/** Read from the commit itself, because a shallow clone hides them from every other command. */
async function parentsOfHead(cwd) {
    const [header = ''] = (await git(cwd, 'cat-file', '-p', 'HEAD'))?.split('\n\n', 1) ?? [];
    return header.match(/(?<=^parent )[0-9a-f]+$/gm) ?? [];
}
async function isAncestor(cwd, older, newer) {
    return (await git(cwd, 'merge-base', '--is-ancestor', '--end-of-options', older, newer)) !== undefined;
}


/***/ })

};
