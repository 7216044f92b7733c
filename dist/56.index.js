export const id = 56;
export const ids = [56];
export const modules = {

/***/ 64389:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ parseInputs),
/* harmony export */   _: () => (/* binding */ infoOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(29396);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(57697);
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23659);
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36069);
/* harmony import */ var _approval_modes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66226);
/* harmony import */ var _engine_settings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27810);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73750);






const registry = zod__WEBPACK_IMPORTED_MODULE_5__/* .registry */ .u5();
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
const flag = (help) => input('flag', zod__WEBPACK_IMPORTED_MODULE_6__/* .stringbool */ .uEf({ truthy: ['true'], falsy: ['false'], error: 'must be true or false' }), help);
const list = (item, help, separator = /[\r\n]/) => input('list', zod__WEBPACK_IMPORTED_MODULE_6__/* .preprocess */ .vkY((value) => itemsOf(value, separator), zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(item)), help);
const args = (command, help) => text(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().transform((value, context) => {
    const { flags, problem } = (0,_engine_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .flagsIn */ .Dc)(value, [command]);
    if (problem)
        context.addIssue(problem);
    return [...flags];
}), help);
const count = zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()
    .regex(/^[1-9]\d{0,8}$/, 'must be a whole number above 0')
    .transform(Number);
const minutes = zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()
    .regex(/^\d*\.?\d+$/, 'must be a number of minutes, such as 60 or 0.5')
    .transform(Number)
    .pipe(_values_js__WEBPACK_IMPORTED_MODULE_4__/* .ageLimit */ .ZF);
const duration = zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()
    .regex(/^(\d+(\.\d+)?(ms|s|m|h))+$/, 'must be a duration with a unit, such as 30s or 5m');
const sha256 = zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()
    .transform((value) => value
    .toLowerCase()
    .replace(/[`"']/g, '')
    .replace(/^sha-?256[:\s]\s*/, ''))
    .pipe(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().regex(/^[0-9a-f]{64}$/, 'must be the 64 hexadecimal digits that the plan printed'));
const mention = zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP()
    .regex(/^@?[a-z\d][\w-]{0,38}(\/[\w.-]{1,100})?$/i, 'must be a team or a login, such as @acme/platform')
    .transform((name) => name.replace(/^@?/, '@'));
const jsonObject = zod__WEBPACK_IMPORTED_MODULE_6__/* .preprocess */ .vkY((value) => (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .tryParseJson */ .Bl)(value) ?? null, zod__WEBPACK_IMPORTED_MODULE_6__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), { error: 'must be a JSON object; pass toJSON(vars)' }));
const legs = zod__WEBPACK_IMPORTED_MODULE_6__/* .preprocess */ .vkY((value) => (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .tryParseJson */ .Bl)(value) ?? null, zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({ include: zod__WEBPACK_IMPORTED_MODULE_6__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_6__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP())).min(1) }, { error: 'must be the `matrix` output of discover' })
    .refine(({ include }) => include.every(({ leg }) => leg), 'must be the `matrix` output of discover'));
/** Every input of the actions and every flag of the CLI. All values arrive as text. */
const inputSchema = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    token: text(_values_js__WEBPACK_IMPORTED_MODULE_4__/* .word */ .Vm, 'The token for the GitHub API.'),
    config: text(_values_js__WEBPACK_IMPORTED_MODULE_4__/* .path */ .Ae, 'The config file. Default: `tfseal.yml`, if there is one.'),
    tool: text((0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .oneOf */ .yL)(_values_js__WEBPACK_IMPORTED_MODULE_4__/* .tools */ .Yl), '`terraform` or `tofu`. Default: whichever is installed, terraform first.'),
    environment: text(_values_js__WEBPACK_IMPORTED_MODULE_4__/* .word */ .Vm, 'The environment to plan or apply for.'),
    units: list(_values_js__WEBPACK_IMPORTED_MODULE_4__/* .path */ .Ae, 'Globs on the names or paths of units. Other units are left alone.'),
    concurrency: text(count, 'How many units run at once. Default: 4.'),
    'lock-timeout': text(duration, 'How long to wait for the state lock, or for an apply that is under way. Default: 5m.'),
    parallelism: text(count, "The engine's `-parallelism`."),
    variables: list(_values_js__WEBPACK_IMPORTED_MODULE_4__/* .assignment */ .mU, 'Variables as `name=value`. Apply takes only ephemeral ones from here.'),
    'backend-config': list(_values_js__WEBPACK_IMPORTED_MODULE_4__/* .word */ .Vm, "`name=value` pairs or files for `init`. Apply defaults to the plan's."),
    'init-args': args('init', "More arguments for `init`, quoted as in TF_CLI_ARGS. Apply defaults to the plan's."),
    vars: text(jsonObject, '`toJSON(vars)`: exports its `TF_VAR_*` entries and lists them in the summary.'),
    'working-directory': list(_values_js__WEBPACK_IMPORTED_MODULE_4__/* .path */ .Ae, 'The units to plan, whatever changed.'),
    all: flag('Plan every unit, whatever changed. Default: false.'),
    since: text(_values_js__WEBPACK_IMPORTED_MODULE_4__/* .word */ .Vm, 'The base commit for a unit that has none in the ledger. Default: such a unit is planned.'),
    leg: text(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().regex(/^[\w.-]{1,100}$/, 'must be the `leg` value of the matrix'), '`matrix.leg`: plan that leg of a matrix, and upload it as a part for `collect`.'),
    'max-units': text(count, 'The most units in one leg, unless they depend on each other. Default: 10 for `discover`, and no limit for `collect`.'),
    matrix: text(legs, 'The `matrix` output of `discover`.'),
    recipients: list(_values_js__WEBPACK_IMPORTED_MODULE_4__/* .word */ .Vm, 'Public age keys to encrypt the plan to.', /[\r\n,]/),
    key: text(zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(), 'A private age identity, or a passphrase of at least 20 characters.'),
    seal: flag('`false` only reports, and needs no key. Default: true.'),
    upload: flag('`false` leaves the seal at `seal-path` for you to carry. Default: true.'),
    'max-age-minutes': text(minutes, `How long the plan may be applied. Default: ${_values_js__WEBPACK_IMPORTED_MODULE_4__/* .defaultMaxAgeMinutes */ .kr}. Apply can only tighten it.`),
    workspace: text(_values_js__WEBPACK_IMPORTED_MODULE_4__/* .word */ .Vm, 'The workspace to plan in. `plan` creates a missing one; `drift` and `discover` do not.'),
    'var-file': list(_values_js__WEBPACK_IMPORTED_MODULE_4__/* .path */ .Ae, 'Var files, relative to the unit or else to the repository.'),
    target: list(_values_js__WEBPACK_IMPORTED_MODULE_4__/* .word */ .Vm, 'Addresses to limit the plan to.'),
    replace: list(_values_js__WEBPACK_IMPORTED_MODULE_4__/* .word */ .Vm, 'Addresses to replace.'),
    destroy: flag('Plan to destroy everything in the unit. Default: false.'),
    refresh: flag('`false` plans without reading real objects. Default: true.'),
    'refresh-only': flag('Plan only to update the state. Default: false.'),
    lock: flag('`false` plans without the state lock. Default: true.'),
    'plan-args': args('plan', 'More arguments for `plan`, quoted as in TF_CLI_ARGS.'),
    checks: list((0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .oneOf */ .yL)(_values_js__WEBPACK_IMPORTED_MODULE_4__/* .checkNames */ .LN), 'Any of `fmt`, `validate` and `checkov`. Default: none.', /[\s,]/),
    'allow-local-state': flag('Accept state that is kept inside the checkout. Default: false.'),
    'allow-destroy': list(_values_js__WEBPACK_IMPORTED_MODULE_4__/* .word */ .Vm, 'On a manual run, addresses that may be destroyed although they hold data.', /[\r\n]|,(?![^[]*\])/),
    reason: text(_values_js__WEBPACK_IMPORTED_MODULE_4__/* .word */ .Vm, 'Why `allow-destroy` is right. It goes into the report, the seal and the ledger.'),
    'comment-pr': text((0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .oneOf */ .yL)(['always', 'on-diff', 'never']), '`always` (default), `on-diff` or `never`.'),
    'comment-id': text(_values_js__WEBPACK_IMPORTED_MODULE_4__/* .word */ .Vm, 'Tells comments on one pull request apart. Default: the workflow and environment.'),
    'pr-number': text(count, 'The pull request to comment on. Default: that of the event or the commit.'),
    sha256: text(sha256, 'The SHA-256 of the reviewed plan.'),
    approval: text((0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .oneOf */ .yL)(_approval_modes_js__WEBPACK_IMPORTED_MODULE_2__/* .actionModes */ .V), 'The proof of approval: `environment` (default), `dispatch`, `merge`, `issue` or `none`.'),
    label: text(_values_js__WEBPACK_IMPORTED_MODULE_4__/* .word */ .Vm, 'With `approval: merge`, a label that the pull request must have.'),
    'seal-path': text(_values_js__WEBPACK_IMPORTED_MODULE_4__/* .path */ .Ae, 'A directory that holds the seal, in place of the artifact.'),
    'reality-check': flag('`false` applies even over changes made by hand since the plan. Default: true.'),
    verify: flag('Plan again after the apply, and fail if anything is left. Default: false.'),
    record: flag('`false` neither reads nor writes the ledger. Default: true.'),
    scope: text((0,_values_js__WEBPACK_IMPORTED_MODULE_4__/* .oneOf */ .yL)(['all', 'refs']), '`all` (default) checks every unit. `refs` syncs the targets of `.tf-ref` files.'),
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
    throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .invalidInput */ .aY)([...new Set(problems)].join(' '), [...new Set(wrong.map(remedyFor))].join(' '));
}
function remedyFor(name) {
    if (name === 'sha256')
        return "Copy the whole SHA-256 from the plan's report.";
    return /Default:|\(default\)/.test(infoOf(name).help)
        ? 'Correct the value, or leave it out to get the default.'
        : 'Correct the value.';
}


/***/ }),

/***/ 3409:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ startJob)
/* harmony export */ });
/* harmony import */ var _base_locks_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4861);
/* harmony import */ var _base_process_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1524);
/* harmony import */ var _secrets_environment_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16540);
/* harmony import */ var _secrets_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76533);
/* harmony import */ var _outside_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19513);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73750);






function startJob(settings, runtime) {
    const { root, file: config, tool, concurrency, parallelism, ownLockTimeout } = settings;
    const variables = new Map(settings.variables?.map(_values_js__WEBPACK_IMPORTED_MODULE_5__/* .splitAssignment */ .ko).filter((pair) => pair !== undefined));
    const vars = (0,_outside_js__WEBPACK_IMPORTED_MODULE_4__/* .exportedVars */ ._8)(settings.vars);
    const env = {
        CHECKPOINT_DISABLE: '1',
        ...Object.fromEntries(vars),
        ...(0,_base_process_js__WEBPACK_IMPORTED_MODULE_1__/* .inheritedEnvironment */ .aJ)(),
        // For hooks, and for a program that wraps the engine.
        ...Object.fromEntries([...variables].map(([name, value]) => [`TF_VAR_${name}`, value])),
        TF_IN_AUTOMATION: '1',
        TF_INPUT: '0',
    };
    runtime.redactor.addPatterns(config.redact.map((source) => new RegExp(source, 'g')));
    runtime.redactor.addPublic([
        settings.environment,
        ...config.units.flatMap(({ name, environment, environments = [] }) => [
            name,
            environment,
            ...environments,
        ]),
    ]);
    runtime.redactor.add((0,_secrets_environment_js__WEBPACK_IMPORTED_MODULE_2__/* .secretsOfEnvironment */ .O)({ ...process.env, ...env }));
    runtime.redactor.add(vars.flatMap(([name, value]) => ((0,_secrets_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isSecretName */ .e)(name) ? [value] : [])));
    return {
        ...runtime,
        ...{ root, config, configPath: settings.config, tool, concurrency, env, variables },
        runArguments: [
            ...(ownLockTimeout ? [`-lock-timeout=${ownLockTimeout}`] : []),
            ...(parallelism ? [`-parallelism=${parallelism}`] : []),
        ],
        sharesVariables: settings['working-directory']?.length !== 1,
        locks: new _base_locks_js__WEBPACK_IMPORTED_MODULE_0__/* .Locks */ .b(),
    };
}


/***/ }),

/***/ 54661:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ loadSettings)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40766);
/* harmony import */ var _engine_settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27810);
/* harmony import */ var _file_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(11974);
/* harmony import */ var _strays_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(39834);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73750);
/* harmony import */ var _yaml_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(62985);







async function loadSettings(root, inputs) {
    return merge(root, inputs, await loadConfig(root, inputs.config));
}
async function loadConfig(root, named) {
    if (named)
        return (0,_yaml_js__WEBPACK_IMPORTED_MODULE_6__/* .parseYaml */ .hN)(await (0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .readText */ .yR)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(root, named), { label: named }), named, _file_js__WEBPACK_IMPORTED_MODULE_3__/* .configSchema */ .Q);
    const name = await (0,_strays_js__WEBPACK_IMPORTED_MODULE_4__/* .findConfigFile */ .i)(root);
    if (!name)
        return _file_js__WEBPACK_IMPORTED_MODULE_3__/* .configSchema */ .Q.parse({});
    // A link that leads nowhere is refused by the second read.
    const [path, options] = [(0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(root, name), { label: name }];
    return (0,_yaml_js__WEBPACK_IMPORTED_MODULE_6__/* .parseYaml */ .hN)((await (0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .readTextIfPresent */ .Ge)(path, options)) ?? (await (0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .readText */ .yR)(path, options)), name, _file_js__WEBPACK_IMPORTED_MODULE_3__/* .configSchema */ .Q);
}
function merge(root, inputs, file) {
    const engine = (0,_engine_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .readEngineSettings */ .mr)(process.env);
    return {
        ...inputs,
        /** The checkout. Every path in a seal is relative to it. */
        root,
        file,
        tool: inputs.tool ?? file.tool,
        recipients: inputs.recipients ?? file.recipients ?? [],
        'max-age-minutes': inputs['max-age-minutes'] ?? file['max-age-minutes'],
        /** The file's limit is for plans. A seal has its own, which only the input of the apply can tighten. */
        applyWithinMinutes: inputs['max-age-minutes'] ?? Infinity,
        checks: inputs.checks ?? file.checks ?? [],
        concurrency: inputs.concurrency ?? 4,
        engine,
        /** How long a plan waits. `ownLockTimeout` is the input alone, which goes on the command line. */
        'lock-timeout': inputs['lock-timeout'] ?? (0,_engine_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .lockTimeoutIn */ .Sf)(engine) ?? _values_js__WEBPACK_IMPORTED_MODULE_5__/* .defaultLockTimeout */ .qk,
        ownLockTimeout: inputs['lock-timeout'],
    };
}


/***/ }),

/***/ 32794:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ renderJson)
/* harmony export */ });
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23659);
/* harmony import */ var _drift_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16806);


function renderJson(outcome) {
    const { seal } = outcome;
    return (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .stringifyJson */ .sd)({
        ok: outcome.error === undefined,
        command: outcome.command,
        sha256: seal?.sha256,
        createdAt: seal?.createdAt,
        expiresAt: seal?.expiresAt,
        sealPath: seal?.path,
        commit: outcome.commit,
        environment: outcome.environment,
        preview: outcome.preview,
        changes: outcome.changes,
        units: outcome.units.map((unit) => ({
            ...unit,
            status: outcome.command === 'drift' ? (0,_drift_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .driftStatusOf */ .lt)(unit) : unit.status,
            diff: undefined,
        })),
        gate: outcome.gate,
        checks: outcome.checks,
        approval: outcome.approval,
        notes: outcome.notes,
        nextSteps: outcome.nextSteps,
        error: outcome.error,
    });
}


/***/ }),

/***/ 4617:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ publish)
/* harmony export */ });
/* harmony import */ var _base_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40697);
/* harmony import */ var _secrets_clean_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36196);


const published = Symbol('published');
function publish(outcome, redactor) {
    const { text: clean, ...cleaner } = (0,_secrets_clean_js__WEBPACK_IMPORTED_MODULE_0__/* .cleanerOf */ .i)(redactor);
    const { approval, error, gate } = outcome;
    return {
        [published]: true,
        command: outcome.command,
        changes: outcome.changes,
        commit: outcome.commit,
        environment: outcome.environment,
        seal: outcome.seal,
        preview: outcome.preview && clean(outcome.preview),
        units: outcome.units.map((unit) => cleanUnit(unit, redactor)),
        gate: { allowed: gate.allowed, findings: gate.findings.map(cleaner.finding) },
        checks: outcome.checks.map((check) => ({ ...check, detail: clean(check.detail) })),
        approval: approval && { ...approval, approver: approval.approver && clean(approval.approver) },
        notes: [...outcome.notes, ...withheldOutputs(outcome, redactor)].map(cleaner.note),
        nextSteps: outcome.nextSteps.map(({ text, command }) => ({
            text: clean(text),
            command: command && clean(command),
        })),
        error: error && cleaner.failure(error),
    };
}
const isSecret = (output, redactor) => output.some((part) => redactor.holdsSecret(part));
function withheldOutputs({ units }, redactor) {
    return units.flatMap(({ name, outputs = {} }) => {
        const names = Object.entries(outputs).flatMap((output) => (isSecret(output, redactor) ? output[0] : []));
        const message = `These outputs of ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .labelOf */ .Wy)(name)} hold a secret, and are left out: ${names.join(', ')}.`;
        return names.length > 0 ? [{ level: 'notice', message }] : [];
    });
}
function cleanUnit(unit, redactor) {
    const { text: clean, ...cleaner } = (0,_secrets_clean_js__WEBPACK_IMPORTED_MODULE_0__/* .cleanerOf */ .i)(redactor);
    return {
        name: unit.name,
        path: unit.path,
        environment: unit.environment,
        status: unit.status,
        dependsOn: unit.dependsOn,
        reasons: unit.reasons.map(clean),
        counts: unit.counts,
        continues: unit.continues,
        engine: unit.engine,
        planSha256: unit.planSha256,
        diff: unit.diff && clean(unit.diff),
        concerns: unit.concerns.map(cleaner.concern),
        drift: unit.drift && {
            objects: unit.drift.objects.map((object) => ({
                ...object,
                address: clean(object.address),
                attributes: object.attributes.map(clean),
            })),
            atRisk: unit.drift.atRisk.map(clean),
        },
        issue: unit.issue,
        resources: unit.resources?.map((resource) => ({ ...resource, address: clean(resource.address) })),
        outputs: unit.outputs &&
            Object.fromEntries(Object.entries(unit.outputs).filter((output) => !isSecret(output, redactor))),
        error: unit.error && cleaner.failure(unit.error),
    };
}


/***/ }),

/***/ 4180:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Nl: () => (/* binding */ renderDiffs),
  zt: () => (/* binding */ renderFailure),
  bF: () => (/* binding */ renderTerminal)
});

// EXTERNAL MODULE: ./node_modules/picocolors/picocolors.js
var picocolors = __webpack_require__(57336);
var picocolors_default = /*#__PURE__*/__webpack_require__.n(picocolors);
// EXTERNAL MODULE: ./src/report/diff-lines.ts
var diff_lines = __webpack_require__(31405);
// EXTERNAL MODULE: ./src/report/drift/wording.ts
var wording = __webpack_require__(16806);
// EXTERNAL MODULE: ./src/base/pieces.ts
var pieces = __webpack_require__(50834);
// EXTERNAL MODULE: ./src/base/printable.ts
var printable = __webpack_require__(76954);
// EXTERNAL MODULE: ./src/report/terminal/layout.ts
var layout = __webpack_require__(67221);
// EXTERNAL MODULE: ./src/base/wording.ts
var base_wording = __webpack_require__(40697);
// EXTERNAL MODULE: ./src/report/wording.ts
var report_wording = __webpack_require__(25594);
;// CONCATENATED MODULE: ./src/report/terminal/units.ts





function units_status(value, colors) {
    const words = value === 'changes' ? value : report_wording/* statusWords */.o7[value];
    if (value === 'failed')
        return colors.red(words);
    if (value === 'applied')
        return colors.green(words);
    return value === 'no-changes' ? colors.dim(words) : colors.yellow(words);
}
function units(outcome, colors) {
    if (outcome.command === 'units')
        return selection(outcome, colors);
    if (outcome.command === 'drift')
        return checked(outcome, colors);
    const isLong = outcome.units.length > mostUnfolded;
    const listed = outcome.units.filter((unit) => !isLong || unit.status !== 'no-changes');
    const shared = sharedReasons(listed);
    const rows = (0,layout/* columns */.YB)(listed.map((unit) => [(0,layout/* label */.Pf)(unit.name), units_status(unit.status, colors), (0,report_wording/* planLineOf */.nX)(unit)]));
    const unchanged = outcome.units.length - listed.length;
    return [
        ...listed.flatMap((unit, index) => {
            const reasons = unit.reasons.filter((reason) => !shared.includes(reason));
            const shown = reasons.length > 3 ? [...reasons.slice(0, 3), `and ${reasons.length - 3} more`] : reasons;
            return [rows[index] ?? '', ...shown.map((reason) => (0,layout/* indent */.pZ)(colors.dim((0,printable/* oneLine */.TN)(reason))))];
        }),
        ...sharedLines(shared, colors),
        ...(unchanged > 0 ? [colors.dim((0,base_wording/* plural */.LS)(unchanged, 'unchanged unit'))] : []),
    ];
}
const mostUnfolded = 25;
function sharedReasons([first, ...others]) {
    if (others.length === 0)
        return [];
    return first?.reasons.filter((reason) => others.every(({ reasons }) => reasons.includes(reason))) ?? [];
}
const sharedLines = (reasons, { dim }) => reasons.map((reason) => dim(`Each of these: ${(0,printable/* oneLine */.TN)(reason)}`));
function checked(outcome, colors) {
    const paints = { clean: colors.green, drift: colors.yellow, error: colors.red, skipped: colors.dim };
    const rows = (0,layout/* columns */.YB)(outcome.units.map((unit) => {
        const found = (0,wording/* driftStatusOf */.lt)(unit);
        return [(0,layout/* label */.Pf)(unit.name), paints[found](found), (0,printable/* oneLine */.TN)((0,wording/* findingOf */.hD)(unit))];
    }));
    return outcome.units.flatMap(({ drift }, index) => [
        rows[index] ?? '',
        ...(drift?.objects ?? []).map((object) => (0,layout/* indent */.pZ)((0,printable/* oneLine */.TN)(`${object.address}: ${(0,wording/* causeWords */.pQ)(object)}`))),
    ]);
}
function selection(outcome, colors) {
    const rows = (0,layout/* columns */.YB)(outcome.units.map(({ name, environment = '', dependsOn }) => [
        (0,layout/* label */.Pf)(name),
        (0,printable/* oneLine */.TN)(environment),
        dependsOn.length > 0 ? `after ${dependsOn.map(layout/* label */.Pf).join(', ')}` : '',
    ]));
    const shared = sharedReasons(outcome.units);
    return [
        ...outcome.units.flatMap(({ reasons }, index) => [
            rows[index] ?? '',
            ...reasons
                .filter((reason) => !shared.includes(reason))
                .map((reason) => (0,layout/* indent */.pZ)(colors.dim((0,printable/* oneLine */.TN)(reason)))),
        ]),
        ...sharedLines(shared, colors),
    ];
}

// EXTERNAL MODULE: ./src/report/headline.ts
var headline = __webpack_require__(14512);
;// CONCATENATED MODULE: ./src/report/terminal.ts









/** A terminal is read from the bottom, so the diffs come first and the verdict last. */
function renderTerminal(outcome, options) {
    const colors = picocolors_default().createColors(options.color);
    const titled = (title, lines) => lines.length ? [colors.bold(title), ...lines.map(layout/* indent */.pZ)] : [];
    const blocks = [
        ...(options.diffs ? outcome.units.map((unit) => diff(unit, colors)) : []),
        titled('Units', units(outcome, colors)),
        titled('Resources', resources(outcome, colors)),
        titled('Checks', (0,layout/* columns */.YB)(outcome.checks.map((check) => checkRow(check, colors)))),
        titled(report_wording/* concernsTitle */.Mc(outcome), concerns(outcome, colors)),
        titled('Gate', findings(outcome, colors)),
        notes(outcome, colors),
        ...outcome.units.map((unit) => failure(report_wording/* ownFailure */.lV(unit, outcome), colors, unit.name)),
        verdict(outcome, colors),
        failure(outcome.error, colors),
        titled('Next', outcome.nextSteps.flatMap(({ text, command }) => command ? [text, (0,layout/* indent */.pZ)(colors.cyan(command))] : [text])),
    ];
    const texts = blocks.filter((lines) => lines.length > 0).map((lines) => lines.join('\n'));
    return `${texts.join('\n\n')}\n`;
}
/** The diffs that `renderTerminal` starts with, in pieces. Joined, a large plan's would be copied several times. */
function* renderDiffs(outcome, options) {
    const colors = picocolors_default().createColors(options.color);
    for (const unit of outcome.units) {
        const parts = diff(unit, colors);
        for (const part of parts) {
            yield* (0,pieces/* piecesOf */.X)(part);
            yield '\n';
        }
        if (parts.length > 0)
            yield '\n';
    }
}
/** Makes the text safe for a terminal, but does not redact it. */
function renderFailure(error, options) {
    return `${failure(error, picocolors_default().createColors(options.color)).join('\n')}\n`;
}
function failure(error, colors, unit) {
    if (!error)
        return [];
    const title = `Error [${error.code}]${unit === undefined ? '' : ` in ${(0,layout/* label */.Pf)(unit)}`}:`;
    return [
        `${colors.bold(colors.red(title))} ${(0,layout/* safe */.gB)(error.message)}`,
        ...(0,layout/* quoted */.TL)(error.detail, colors).map(layout/* indent */.pZ),
        `${colors.bold('What to do:')} ${(0,layout/* safe */.gB)(error.remedy)}`,
    ];
}
function verdict(outcome, colors) {
    const isDrift = outcome.command === 'drift';
    const { tone, text } = isDrift ? (0,wording/* driftHeadlineOf */.tw)(outcome) : (0,headline/* headlineOf */.g)(outcome);
    const paint = { good: colors.green, review: colors.cyan, warning: colors.yellow, bad: colors.red }[tone];
    const { seal, commit, environment, preview } = outcome;
    const facts = Object.entries({
        'SHA-256': seal?.sha256,
        Planned: seal && report_wording/* timeOf */.nR(seal.createdAt),
        Expires: report_wording/* expiryOf */.p1(outcome),
        Seal: seal?.path,
        Commit: commit,
        Environment: environment,
        'Not sealed': preview,
    }).flatMap(([name, value]) => (value ? [[colors.dim(name), (0,printable/* oneLine */.TN)(value)]] : []));
    const summary = [
        report_wording/* totalsOf */.vA(outcome),
        isDrift ? (0,wording/* driftTallyOf */.Nz)(outcome) : report_wording/* tallyOf */.sv(outcome),
        report_wording/* provisionalOf */.g$(outcome),
        report_wording/* approvalOf */.xf(outcome, printable/* oneLine */.TN),
    ];
    const details = [...summary.filter((line) => line !== undefined), ...(0,layout/* columns */.YB)(facts)];
    return [colors.bold(paint(text)), ...details.map(layout/* indent */.pZ)];
}
function diff(unit, colors) {
    if (!unit.diff?.trim() || (unit.status === 'no-changes' && unit.concerns.length === 0))
        return [];
    const [title, body] = [colors.bold(`── ${(0,layout/* label */.Pf)(unit.name)} ──`), unit.diff.replace(/^\n+/, '').trimEnd()];
    // A diff can have millions of lines, so it is taken apart only to colour it.
    if (!colors.isColorSupported)
        return [title, '', body];
    const lines = (0,diff_lines/* diffLines */.P)(body).map(({ text, marker }) => {
        if (!marker)
            return text;
        return (marker.symbol === '+' ? colors.green : marker.symbol === '~' ? colors.yellow : colors.red)(text);
    });
    return [title, '', lines.join('\n')];
}
function resources(outcome, colors) {
    if (!report_wording/* stoppedPartWay */.ce(outcome))
        return [];
    return (0,layout/* columns */.YB)(outcome.units.flatMap(({ name, resources: planned = [] }) => planned.map((resource) => [
        units_status(resource.status, colors),
        (0,printable/* oneLine */.TN)(resource.action),
        place(outcome, name, resource.address),
    ])));
}
function checkRow({ name, result, detail }, colors) {
    const paint = result === 'passed' ? colors.green : result === 'refused' ? colors.red : colors.dim;
    return [paint(result.replace('-', ' ')), (0,printable/* oneLine */.TN)(name), (0,printable/* oneLine */.TN)(detail)];
}
function concerns(outcome, colors) {
    return report_wording/* concernsToShow */.eQ(outcome).map(({ unit, concern }) => {
        const paint = report_wording/* isDestructive */.TI(concern) ? colors.red : colors.yellow;
        const kind = paint(report_wording/* concernWords */.iw[concern.kind]);
        return `${[kind, place(outcome, unit, concern.address)].join(' ').trimEnd()}: ${concern.message}`;
    });
}
function findings(outcome, colors) {
    return outcome.gate.findings.map(({ severity, layer, rule, unit, address, message }) => {
        const kind = severity === 'deny' ? colors.red('Denied') : colors.yellow('Warning');
        const source = (0,printable/* oneLine */.TN)(rule === layer || rule === '' ? layer : `${layer}/${rule}`);
        return `${`${kind} [${source}] ${place(outcome, unit, address)}`.trimEnd()}: ${message}`;
    });
}
function notes(outcome, colors) {
    return outcome.notes.flatMap(({ level, message, table = [] }) => [
        `${level === 'warning' ? colors.yellow('Warning:') : colors.cyan('Note:')} ${message}`,
        ...(0,layout/* columns */.YB)(table.map((cells) => cells.map(printable/* oneLine */.TN))).map(layout/* indent */.pZ),
    ]);
}
function place(outcome, unit, address) {
    const where = outcome.units.length !== 1 && unit !== '' ? `in ${(0,layout/* label */.Pf)(unit)}` : '';
    return (0,printable/* oneLine */.TN)([address, where].filter(Boolean).join(' '));
}


/***/ }),

/***/ 67221:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pf: () => (/* binding */ label),
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   YB: () => (/* binding */ columns),
/* harmony export */   gB: () => (/* binding */ safe),
/* harmony export */   pZ: () => (/* binding */ indent)
/* harmony export */ });
/* harmony import */ var _base_printable_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76954);
/* harmony import */ var _base_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40697);


const safe = (text) => (0,_base_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .revealInvisible */ .hR)((0,_base_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .stripControls */ .$Y)(text)).trimEnd();
/** Another program's output, set off by a bar. */
const quoted = (text, { dim }) => (text ? safe(text).split('\n') : []).map((line) => `${dim('│')} ${line}`.trimEnd());
const label = (unit) => (0,_base_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .oneLine */ .TN)((0,_base_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .labelOf */ .Wy)(unit));
const indent = (text) => `  ${text.replaceAll('\n', '\n    ')}`;
/** One very long cell sticks out, so that it does not push every other row aside. */
const maxColumn = 60;
function columns(rows) {
    const widthOf = (cell) => (0,_base_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .stripControls */ .$Y)(cell).length;
    const widths = [];
    for (const cells of rows) {
        cells.forEach((cell, index) => (widths[index] = Math.min(maxColumn, Math.max(widths[index] ?? 0, widthOf(cell)))));
    }
    const pad = (cell, index) => cell + ' '.repeat(Math.max(0, (widths[index] ?? 0) - widthOf(cell)));
    return rows.map((cells) => cells.map(pad).join('  ').trimEnd());
}


/***/ }),

/***/ 22542:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ storeWithheld)
/* harmony export */ });
/* harmony import */ var _base_memo_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59987);
/* harmony import */ var _base_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40697);
/* harmony import */ var _keys_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78453);



/** Encrypts and stores the text that the log withholds, and says for each unit why, and how to read it. */
async function storeWithheld(log, keys, store) {
    // One file for all units with the same readers, as a passphrase takes over a second for each.
    const byReaders = new Map();
    for (const entry of log.withheld())
        if (entry.text !== '')
            (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .addTo */ .DN)(byReaders, entry.recipients.toSorted().join(), entry);
    const notes = [];
    for (const [index, entries] of [...byReaders.values()].entries()) {
        const fate = await keep(entries, `withheld${index === 0 ? '' : `-${index + 1}`}.log.age`, keys, store);
        for (const { unit, why } of entries) {
            const message = `The output of ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .labelOf */ .Wy)(unit)} is withheld, as ${why} and the secrets in it are not known. ${fate}`;
            notes.push({ level: 'warning', message });
        }
    }
    return notes;
}
async function keep(entries, name, keys, store) {
    const readers = readersOf(entries[0]?.recipients ?? [], keys);
    if (!readers)
        return 'There is no key to encrypt it with, so it was dropped. To keep it next time, give a public key as `recipients`.';
    const text = entries.map(({ unit, text: printed }) => `##### ${unit}\n\n${printed}`).join('\n');
    try {
        const { where, file, fetch } = await store(name, await (0,_keys_js__WEBPACK_IMPORTED_MODULE_0__/* .encrypterFor */ .Kc)(readers).encrypt(text));
        const commands = [...(fetch ? [fetch] : []), `tfseal decrypt ${file}`].map((line) => `\`${line}\``);
        return `It is kept, encrypted, in ${where}. To read it, set TFSEAL_KEY to the key and run ${commands.join(', then ')}.`;
    }
    catch (error) {
        // The text of the error is left out, as it would quote a private key that was given as a recipient.
        const cause = error instanceof Error && 'syscall' in error ? 'written to the disk' : 'encrypted to its recipients';
        return `It could not be ${cause}, so it was dropped.`;
    }
}
function readersOf(own, { key, recipients = [] }) {
    const ofJob = [...recipients, ...(key && 'recipients' in key ? key.recipients : [])];
    const chosen = own.length > 0 ? [...own] : ofJob;
    return chosen.length > 0 ? { recipients: chosen } : key;
}


/***/ })

};
