export const id = 68;
export const ids = [68];
export const modules = {

/***/ 66504:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ examineBackends)
/* harmony export */ });
/* harmony import */ var _base_memo_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(59987);
/* harmony import */ var _base_wording_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(40697);
/* harmony import */ var _hcl_query_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(24639);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64049);
/* harmony import */ var _kinds_assembled_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45795);
/* harmony import */ var _kinds_code_module_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37021);
/* harmony import */ var _kinds_code_settings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(63465);
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(78627);








const area = 'backends';
const lockSettings = ['use_lockfile', 'dynamodb_table'];
/** Judges what the code says. No backend is contacted. */
function examineBackends(found, request) {
    const owners = new Map();
    const [local, unlocked, open] = [[], [], []];
    for (const item of found) {
        const { name } = item.unit;
        const [state, other] = item.trace.states();
        if (state?.name.startsWith('local:'))
            local.push(name);
        if (state?.name.startsWith('s3:') && !locks(item, request))
            unlocked.push(name);
        if (state && !other && (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_0__/* .isKnown */ .qE)(state.name) && state.within.slice(0, 1).every(_hcl_values_js__WEBPACK_IMPORTED_MODULE_0__/* .isKnown */ .qE))
            (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_5__/* .addTo */ .DN)(owners, JSON.stringify(state.terms), name);
        else
            open.push(name);
    }
    const findings = [
        ...[...owners.values()]
            .filter((names) => names.length > 1)
            .map((names) => (0,_findings_js__WEBPACK_IMPORTED_MODULE_4__/* .error */ .z3)(area, `One state is shared by ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_6__/* .few */ .H$)(names)}, so each would destroy what another made.`, 'Give each unit a state of its own in its `backend` block or `backend-config`.')),
        local.length > 0 &&
            (0,_findings_js__WEBPACK_IMPORTED_MODULE_4__/* .warning */ .$e)(area, `The state is a local file, which a workflow refuses as backend-unsafe, for ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_6__/* .few */ .H$)(local)}.`, 'Add a remote `backend` block, and run `init -migrate-state`.'),
        unlocked.length > 0 &&
            (0,_findings_js__WEBPACK_IMPORTED_MODULE_4__/* .warning */ .$e)(area, `The S3 backend has no locking, so two runs can write at once, for ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_6__/* .few */ .H$)(unlocked)}.`, 'Set `use_lockfile = true` in the backend, or `dynamodb_table` before version 1.10.'),
        open.length > 0 &&
            (0,_findings_js__WEBPACK_IMPORTED_MODULE_4__/* .notice */ .lm)(area, `The code does not tell where the state is for ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_6__/* .few */ .H$)(open)}.`, 'Make sure that each has its own, or put its `backend-config` in tfseal.yml.'),
    ].filter((finding) => finding !== false);
    return findings.length > 0 ? findings : [(0,_findings_js__WEBPACK_IMPORTED_MODULE_4__.ok)(area, 'Each unit has a remote state of its own.')];
}
function locks({ unit, trace }, request) {
    const { checkout } = trace.code;
    if (unit.kind === 'terragrunt') {
        // The backend can be text in a `generate` block, so any mention counts.
        const files = [...checkout.filesUnder(unit.path), ...trace.parts].filter((path) => /\.(hcl|tf|json)$/.test(path));
        return files.some((path) => lockSettings.some((name) => checkout.file(path).text?.includes(name)));
    }
    const declared = new _kinds_code_module_js__WEBPACK_IMPORTED_MODULE_2__/* .Module */ .nV(checkout, (0,_kinds_assembled_js__WEBPACK_IMPORTED_MODULE_1__/* .sourceOf */ .vz)(unit), (0,_kinds_assembled_js__WEBPACK_IMPORTED_MODULE_1__/* .sharedFilesOf */ .sO)(unit)).backend()?.body;
    const given = (0,_kinds_code_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .traceSettings */ .$)(trace, unit, request).backend();
    return lockSettings.some((name) => {
        const written = declared?.attributes.get(name);
        const values = given.get(name)?.() ?? (written ? [String((0,_hcl_query_js__WEBPACK_IMPORTED_MODULE_7__/* .literalOf */ .Zc)(written))] : []);
        return (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_0__/* .textsOf */ .CB)(values).some((value) => !['false', 'null', ''].includes(value));
    });
}


/***/ }),

/***/ 73068:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  diagnose: () => (/* binding */ diagnose)
});

// EXTERNAL MODULE: ./src/base/wording.ts
var wording = __webpack_require__(40697);
// EXTERNAL MODULE: ./src/config/file.ts
var file = __webpack_require__(11974);
// EXTERNAL MODULE: ./src/kinds/code/checkout.ts + 1 modules
var code_checkout = __webpack_require__(54672);
// EXTERNAL MODULE: ./src/kinds/code/trace.ts
var trace = __webpack_require__(57068);
// EXTERNAL MODULE: ./src/select/choose.ts + 24 modules
var choose = __webpack_require__(72011);
// EXTERNAL MODULE: ./src/select/discover.ts + 1 modules
var discover = __webpack_require__(6583);
// EXTERNAL MODULE: ./src/setup/findings.ts
var setup_findings = __webpack_require__(78627);
// EXTERNAL MODULE: ./src/setup/init/layout.ts
var layout = __webpack_require__(99668);
// EXTERNAL MODULE: ./src/setup/backends.ts
var backends = __webpack_require__(66504);
;// CONCATENATED MODULE: ./src/setup/doctor/environments.ts


const environments_area = 'environments';
async function examineEnvironments(names, source) {
    if ('missing' in source)
        return [(0,setup_findings/* notice */.lm)(environments_area, `The reviewers of ${(0,wording/* few */.H$)(names)} were not checked: ${source.missing}.`, source.fix)];
    const findings = [];
    for (const name of names)
        findings.push(...judge(name, await source.read(name)));
    return findings;
}
function judge(name, rules) {
    const where = `Settings → Environments → ${name}`;
    if (!rules) {
        const fix = 'Create it with required reviewers; `tfseal init` prints the command.';
        return [(0,setup_findings/* error */.z3)(environments_area, `The repository has no environment ${name}.`, fix)];
    }
    if (rules.reviewers.length === 0) {
        const fix = `Add them under ${where}. If your GitHub plan has none, use \`approval: dispatch\` or \`merge\`.`;
        return [(0,setup_findings/* error */.z3)(environments_area, `${name} has no required reviewers, so every apply there is refused.`, fix)];
    }
    const findings = [(0,setup_findings.ok)(environments_area, `${name} is reviewed by ${(0,wording/* few */.H$)(rules.reviewers, 6)}.`)];
    if (!rules.preventsSelfReview)
        findings.push((0,setup_findings/* warning */.$e)(environments_area, `In ${name}, a reviewer may approve their own run.`, `Turn on "Prevent self-review" under ${where}.`));
    if (rules.anyBranch)
        findings.push((0,setup_findings/* warning */.$e)(environments_area, `Any branch may deploy to ${name}.`, `Limit the deployment branches under ${where}.`));
    return findings;
}

// EXTERNAL MODULE: ./src/base/refusal.ts
var refusal = __webpack_require__(36069);
// EXTERNAL MODULE: ./src/gate/exceptions.ts
var gate_exceptions = __webpack_require__(12933);
// EXTERNAL MODULE: ./src/gate/policy.ts
var gate_policy = __webpack_require__(82601);
// EXTERNAL MODULE: ./src/gate/rego.ts + 1 modules
var gate_rego = __webpack_require__(79359);
// EXTERNAL MODULE: ./src/gate/rules.ts
var rules = __webpack_require__(87344);
// EXTERNAL MODULE: ./src/gate/subject.ts
var subject = __webpack_require__(35859);
;// CONCATENATED MODULE: ./src/setup/doctor/gate.ts








const gate_area = 'gate';
/** Loads the exceptions and runs the policy on an empty plan. A service or a model is not called. */
async function examineGate(job) {
    const { config, policy, exceptions } = await (0,rules/* loadRules */.A)(job, undefined);
    const findings = exceptions
        .filter((exception) => !(0,gate_exceptions/* isValid */.fn)(exception))
        .map(({ grounds }) => (0,setup_findings/* warning */.$e)(gate_area, `This has expired: ${grounds}`, 'Remove it from tfseal.exceptions.yml, or renew it.'));
    const valid = exceptions.length - findings.length;
    if (valid > 0)
        findings.push((0,setup_findings.ok)(gate_area, `${(0,wording/* plural */.LS)(valid, 'exception')} in force.`));
    if (!policy)
        return findings;
    const fix = 'Correct the policy or `gate.policy`. Until then every change is denied.';
    try {
        const rego = await (0,gate_rego/* openRego */.I)(job, policy, config);
        const remarks = await rego((0,subject/* emptySubject */.M)());
        const broken = remarks
            .filter(({ rule }) => rule === 'no-rules')
            .map(({ message }) => (0,setup_findings/* error */.z3)(gate_area, message, fix));
        findings.push(...(broken.length > 0 ? broken : [(0,setup_findings.ok)(gate_area, 'The policy loads.')]));
    }
    catch (thrown) {
        // The tools have reported a missing opa.
        if (!(thrown instanceof refusal/* Refusal */.P_ && thrown.code === 'tool-missing'))
            findings.push((0,setup_findings/* error */.z3)(gate_area, `The policy cannot be evaluated: ${(0,refusal/* messageOf */.bD)(thrown)}`, fix));
    }
    const unused = (0,gate_policy/* unusedPackageNotes */.y$)(policy, config);
    return [
        ...findings,
        ...unused.map(({ message }) => (0,setup_findings/* warning */.$e)(gate_area, message, 'Add them to `gate.namespace`.')),
    ];
}

// EXTERNAL MODULE: ./src/seal/keys.ts
var keys = __webpack_require__(78453);
;// CONCATENATED MODULE: ./src/setup/doctor/keys.ts



const keys_area = 'keys';
function examineKeys({ redactor }, general, units, key) {
    const all = [...new Set([...general, ...units.flatMap(({ recipients }) => recipients)])];
    (0,keys/* assertRecipients */.jw)(all, redactor);
    if (!key)
        return [(0,setup_findings/* notice */.lm)(keys_area, 'There is no private key here to check.', 'Give --key-file, or set TFSEAL_KEY.')];
    if ('passphrase' in key) {
        const message = 'The key is a passphrase, so the plan job must hold it too, and can decrypt.';
        return [(0,setup_findings/* notice */.lm)(keys_area, message, 'Make a key pair with `tfseal keygen`.')];
    }
    const own = key.recipients.join(', ');
    if (all.length === 0) {
        const fix = 'Add --recipient "$(gh variable get TFSEAL_RECIPIENT)".';
        return [
            (0,setup_findings/* notice */.lm)(keys_area, `There are no recipients here to compare with the key, whose public key is ${own}.`, fix),
        ];
    }
    const matches = (recipients) => recipients.some((recipient) => key.recipients.includes(recipient));
    if (!matches(all)) {
        const fix = `Add its public key, ${own}, to the recipients, or use the key that belongs to them.`;
        return [(0,setup_findings/* error */.z3)(keys_area, 'The key matches none of the recipients, so it can open no plan.', fix)];
    }
    const closed = units
        .filter(({ recipients }) => !matches(recipients.length > 0 ? recipients : general))
        .map(({ name }) => name);
    if (closed.length === 0)
        return [(0,setup_findings.ok)(keys_area, 'The key matches the recipients.')];
    const message = `The key opens some plans, but not those of ${(0,wording/* few */.H$)(closed)}.`;
    return [(0,setup_findings/* notice */.lm)(keys_area, message, 'If they have a key of their own, check that one with --key-file.')];
}

// EXTERNAL MODULE: ./src/base/memo.ts
var memo = __webpack_require__(59987);
// EXTERNAL MODULE: ./src/base/process.ts
var process = __webpack_require__(1524);
// EXTERNAL MODULE: ./src/engine/binary.ts
var engine_binary = __webpack_require__(77437);
// EXTERNAL MODULE: ./src/engine/capabilities.ts
var capabilities = __webpack_require__(70390);
// EXTERNAL MODULE: ./src/engine/constraints.ts
var constraints = __webpack_require__(47954);
// EXTERNAL MODULE: ./src/engine/installed.ts
var installed = __webpack_require__(88312);
// EXTERNAL MODULE: ./src/kinds/registry.ts + 44 modules
var registry = __webpack_require__(81188);
// EXTERNAL MODULE: ./src/kinds/supported.ts
var supported = __webpack_require__(86837);
// EXTERNAL MODULE: ./src/kinds/wanted-version.ts
var wanted_version = __webpack_require__(82509);
// EXTERNAL MODULE: ./src/plan/checkov/run.ts
var run = __webpack_require__(48648);
// EXTERNAL MODULE: ./src/setup/versions.ts
var versions = __webpack_require__(35828);
;// CONCATENATED MODULE: ./src/setup/doctor/tools.ts













const tools_area = 'tools';
/** Only the programs that this repository needs. */
async function examineTools(job, checkout, units, checks) {
    const other = (name, flag, least) => async () => tools_judge(job, name, await (0,process/* requireProgram */.qi)(name, `Install ${name}${least ? ` ${least} or later` : ''}.`), flag, least);
    const steps = [
        other('git', '--version'),
        () => examineEngines(job, checkout, units),
        job.config.gate.policy !== undefined && other('opa', 'version', versions/* oldest */.os.opa),
        checks.includes('checkov') && (async () => [(0,setup_findings.ok)(tools_area, `checkov is at ${await (0,run/* findCheckov */.FJ)()}.`)]),
    ];
    return (await Promise.all(steps.filter((step) => step !== false).map((step) => (0,setup_findings/* examine */.sb)(tools_area, step)))).flat();
}
/** Behind a version manager, each unit may start another version. */
async function examineEngines(job, checkout, units) {
    const binary = await (0,engine_binary/* findEngine */.GO)(job.tool);
    const unmet = new Map();
    const ofEngine = async (unit) => {
        const site = unit ? (0,supported/* siteOf */.z)(unit, job, binary.tool) : { dir: job.root, env: job.env, job };
        const { tool, printed } = await (0,installed/* installedAt */.oX)(binary, site);
        const wanted = unit && (0,wanted_version/* wantedVersion */.KZ)(checkout, unit, binary.tool);
        if (wanted && !(0,constraints/* allows */.NB)(wanted.range, printed)) {
            const cause = `${binary.tool} is ${printed} here, not ${(0,constraints/* toSemver */.Ud)(wanted.range)}`;
            (0,memo/* addTo */.DN)(unmet, cause, `${(0,wording/* labelOf */.Wy)(unit.name)} (${wanted.source})`);
        }
        return [(0,setup_findings.ok)(tools_area, `${tool} ${printed}`)];
    };
    const ofWrapper = async (unit) => {
        const { wrapper } = (0,registry/* kindOf */.I)(unit);
        if (!wrapper)
            return [];
        const { version = 'with no version number' } = await wrapper.at((0,supported/* siteOf */.z)(unit, job, binary.tool));
        return [(0,setup_findings.ok)(tools_area, `${wrapper.program} ${version}`)];
    };
    const findings = units.length === 0 ? await ofEngine() : [];
    for (const unit of units)
        for (const step of [ofEngine, ofWrapper])
            findings.push(...(await (0,setup_findings/* examine */.sb)(tools_area, () => step(unit))));
    const remedy = 'Use a version manager, or run a matrix and give the set-up action `matrix.engine-version`. See docs/versions.md.';
    return [
        ...new Map(findings.map((finding) => [finding.message, finding])).values(),
        ...[...unmet].map(([cause, names]) => (0,setup_findings/* warning */.$e)(tools_area, `${cause}, which is asked for by ${(0,wording/* few */.H$)(names)}.`, remedy)),
    ];
}
async function tools_judge(job, name, path, flag, least = '0') {
    const { ok: runs, version } = await (0,versions/* probe */.dy)(job, path, flag);
    if (!runs)
        return [(0,setup_findings/* error */.z3)(tools_area, `\`${path} ${flag}\` fails.`, `Install ${name} again.`)];
    if (!version)
        return [(0,setup_findings/* notice */.lm)(tools_area, `${name} does not tell its version.`, `Make sure that it is ${least} or later.`)];
    if ((0,capabilities/* isAtLeast */.du)(version, least))
        return [(0,setup_findings.ok)(tools_area, `${name} ${version}`)];
    return [(0,setup_findings/* error */.z3)(tools_area, `${name} ${version} is too old.`, `Install ${least} or later.`)];
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/kinds/placeholders.ts
var placeholders = __webpack_require__(20457);
;// CONCATENATED MODULE: ./src/setup/doctor/units.ts






const units_area = 'units';
function examinePlacement(units) {
    const open = units.filter(({ environment }) => !environment).map(({ name }) => (0,wording/* labelOf */.Wy)(name));
    if (open.length === 0 || open.length === units.length)
        return [];
    return [
        (0,setup_findings/* warning */.$e)(units_area, `No environment is set for ${(0,wording/* few */.H$)(open)}, though other units have one. The job of any environment applies such a unit.`, 'Give each unit its `environment` under `units` in tfseal.yml.'),
    ];
}
/** A missing file is no error, as a hook or a step of the job may write it. */
function examineVarFiles(units, { root, env }) {
    const missing = [];
    const unchecked = [];
    for (const unit of units) {
        for (const entry of unit.varFiles) {
            const path = (0,refusal/* unlessRefused */.J0)(() => (0,placeholders/* expand */.f)(entry, unit, env));
            if (path === undefined)
                unchecked.push(`${entry} (of ${(0,wording/* labelOf */.Wy)(unit.name)})`);
            else if (!(0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(root, path)))
                missing.push(`${path} (of ${(0,wording/* labelOf */.Wy)(unit.name)})`);
        }
    }
    const findings = [];
    if (missing.length > 0) {
        const fix = 'Unless a hook or the job writes them, correct `var-files` in tfseal.yml, whose paths are relative to the unit.';
        findings.push((0,setup_findings/* warning */.$e)(units_area, `These var files do not exist here: ${(0,wording/* few */.H$)(missing)}.`, fix));
    }
    if (unchecked.length > 0) {
        const message = `These var files were not checked, as a placeholder has no value here: ${(0,wording/* few */.H$)(unchecked)}.`;
        findings.push((0,setup_findings/* notice */.lm)(units_area, message, 'Make sure that it has one in the job.'));
    }
    return findings;
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(57697);
// EXTERNAL MODULE: ./src/setup/init/options.ts
var options = __webpack_require__(62506);
// EXTERNAL MODULE: ./src/setup/workflow.ts
var workflow = __webpack_require__(1956);
;// CONCATENATED MODULE: ./src/setup/doctor/workflows.ts




const workflows_area = 'workflows';
const directory = '.github/workflows';
/** `ofUnits` stands in for a name that only a run can work out. */
function examineWorkflows(checkout, ofUnits) {
    const files = checkout
        .fileNames(directory)
        .filter((name) => /\.ya?ml$/.test(name))
        .map((name) => checkout.file(`${directory}/${name}`))
        .filter(({ text }) => /\/tfseal[/@]/.test(text ?? ''));
    if (files.length === 0)
        return { findings: [(0,setup_findings/* notice */.lm)(workflows_area, 'No workflow uses tfseal.', 'Run `tfseal init`.')], reviewed: ofUnits };
    const reviewed = new Set();
    const findings = files.flatMap(({ path, text = '' }) => {
        const steps = (0,workflow/* readWorkflow */.S6)(text)?.steps;
        if (!steps)
            return (0,setup_findings/* error */.z3)(workflows_area, `${path} cannot be read as a workflow.`, 'Correct it; actionlint tells where.');
        const problems = [];
        if (steps.some(({ uses }) => uses.startsWith(`${options/* ownerPlaceholder */.XR}/tfseal`))) {
            const fix = 'Replace it with the account that hosts tfseal.';
            problems.push((0,setup_findings/* error */.z3)(workflows_area, `${path} still has the placeholder ${options/* ownerPlaceholder */.XR}.`, fix));
        }
        for (const step of steps) {
            if (!(0,workflow/* isApply */.fA)(step) || (0,workflow/* approvalOf */.xf)(step) !== 'environment')
                continue;
            const { id, job, with: inputs } = step;
            const name = schemas/* string */.YjP().catch('').parse(inputs?.environment);
            const isLiteral = !`${name}${job.environment ?? ''}`.includes('${{');
            if (!name || !job.environment || (isLiteral && name.toLowerCase() !== job.environment.toLowerCase())) {
                const fix = "Give the job's `environment:` line and the apply step's `environment` input the same name.";
                problems.push((0,setup_findings/* error */.z3)(workflows_area, `In ${path}, the job ${id} and its apply step do not name one environment.`, fix));
            }
            for (const one of name.includes('${{') ? ofUnits : [name].filter(Boolean))
                reviewed.add(one);
        }
        return problems.length > 0 ? problems : (0,setup_findings.ok)(workflows_area, path);
    });
    return { findings, reviewed: [...reviewed] };
}

;// CONCATENATED MODULE: ./src/setup/doctor/doctor.ts















/** Changes nothing, and contacts nothing but GitHub. */
async function diagnose(job, request, host) {
    const { select } = request;
    const checkout = await (0,code_checkout/* openCheckout */.H)(job.root, job);
    const configFile = job.configPath ?? file/* configFiles */.a.find((name) => checkout.has(name));
    let units = [];
    const ofUnits = await (0,setup_findings/* examine */.sb)('units', async () => {
        const { all, notes } = await (0,choose/* chooseUnits */.Jl)(select, choose/* everyUnit */.St, job);
        units = all;
        return [
            (0,setup_findings.ok)('units', `${(0,wording/* plural */.LS)(all.length, 'unit')}: ${(0,wording/* few */.H$)(all.map(({ name }) => (0,wording/* labelOf */.Wy)(name)))}.`),
            ...notes.map(({ message }) => (0,setup_findings/* warning */.$e)('units', message, 'Correct that, and look again with `tfseal units`.')),
            ...examinePlacement(all),
            ...examineVarFiles(all, job),
            ...(0,backends/* examineBackends */.$)((0,discover/* discover */.k4)((0,trace/* codeOf */.$)(checkout), select).found, select),
        ];
    });
    const { findings: ofWorkflows, reviewed } = examineWorkflows(checkout, (0,layout/* environmentsOf */.M2)(units));
    return [
        ...(await examineTools(job, checkout, units, request.checks)),
        (0,setup_findings.ok)('config', configFile ? `${configFile} is valid.` : 'There is no tfseal.yml, so the defaults apply.'),
        ...(await (0,setup_findings/* examine */.sb)('gate', () => examineGate(job))),
        ...ofUnits,
        ...(await (0,setup_findings/* examine */.sb)('keys', async () => examineKeys(job, request.recipients, units, await host.key()))),
        ...ofWorkflows,
        ...(await (0,setup_findings/* examine */.sb)('environments', async () => reviewed.length > 0 ? examineEnvironments(reviewed, await host.github()) : [])),
    ];
}


/***/ }),

/***/ 99668:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gr: () => (/* binding */ assertPlaced),
/* harmony export */   M2: () => (/* binding */ environmentsOf),
/* harmony export */   aH: () => (/* binding */ layoutOf),
/* harmony export */   bW: () => (/* binding */ suggestEnvironments)
/* harmony export */ });
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36069);
/* harmony import */ var _base_wording_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40697);
/* harmony import */ var _config_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73750);
/* harmony import */ var _kinds_accounts_tree_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(81550);
/* harmony import */ var _kinds_code_module_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37021);





const stateSettings = new Map([
    ['s3', { key: '${unit}/terraform.tfstate' }],
    ['azurerm', { key: '${unit}/terraform.tfstate' }],
    ['gcs', { prefix: '${unit}' }],
    ['consul', { path: '${unit}' }],
]);
/** Modules under accounts/ are laid out only if they share something. Otherwise they are plain root modules. */
function layoutOf(checkout) {
    const directories = checkout.tree(_kinds_accounts_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .accountsDirectory */ .Iv);
    const holds = (test) => (path) => checkout.fileNames(path).some(test);
    const modules = directories.filter((path) => (0,_kinds_accounts_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .depthOf */ .d1)(path) === 4).filter(holds(_kinds_accounts_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .isModuleCode */ ._));
    const levels = ['.', ...directories.filter((path) => (0,_kinds_accounts_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .depthOf */ .d1)(path) < 4)];
    const isShared = (name) => /^((backend|providers|variables)\.tf|(globals|account|environment)\.tfvars)$/.test(name);
    const shares = levels.some(holds(isShared)) || directories.some(holds((name) => name === _kinds_accounts_tree_js__WEBPACK_IMPORTED_MODULE_2__/* .refFileName */ .Nb));
    if (modules.length === 0 || !shares)
        return { units: [] };
    const backendOf = (path) => new _kinds_code_module_js__WEBPACK_IMPORTED_MODULE_3__/* .Module */ .nV(checkout, path).backend();
    const type = levels.map(backendOf).find(Boolean)?.type;
    const settings = type && !modules.some(backendOf) ? stateSettings.get(type) : undefined;
    return { layout: 'accounts', units: settings ? [{ path: 'accounts/**', 'backend-config': settings }] : [] };
}
const stage = /^(dev|development|test|qa|uat|stage|staging|stg|preprod|prod|production|prd|sandbox)$/;
/** Gives each unit that has no environment the one that its path suggests, if the paths suggest any. */
function suggestEnvironments(units) {
    const open = units.filter(({ environment }) => !environment);
    const guesses = open.map(({ path }) => {
        const segments = path.split('/');
        const at = segments.findIndex((segment) => stage.test(segment));
        return { path, environment: segments[at], top: segments.slice(0, at + 1).join('/') };
    });
    if (open.length === units.length && guesses.every(({ environment }) => !environment))
        return [];
    // A unit that belongs to no stage, such as DNS, gets the strictest review.
    const strictest = guesses.find(({ environment }) => /^(prod|prd)/.test(environment ?? ''))?.environment;
    const entries = guesses.map(({ path, environment, top }) => ({
        path: environment && top !== path ? `${top}/**` : path,
        environment: environment ?? strictest ?? 'production',
    }));
    return [...new Map(entries.map((entry) => [entry.path, entry])).values()];
}
const environmentsOf = (units) => (0,_config_values_js__WEBPACK_IMPORTED_MODULE_1__/* .environmentsIn */ .Ib)(units).sort();
/** Every environment's job would take a unit that has none. */
function assertPlaced(units) {
    const open = units.filter(({ environment }) => !environment).map(({ name }) => name);
    if (open.length === 0 || environmentsOf(units).length < 2)
        return;
    throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .invalidInput */ .aY)(`There are several environments, and none is set for ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_4__/* .few */ .H$)(open)}.`, 'Give each unit its `environment` under `units` in tfseal.yml.');
}


/***/ }),

/***/ 35828:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   It: () => (/* binding */ versionIn),
/* harmony export */   dy: () => (/* binding */ probe),
/* harmony export */   os: () => (/* binding */ oldest)
/* harmony export */ });
/* harmony import */ var _base_process_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(1524);
/* harmony import */ var _engine_capabilities_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70390);
/* harmony import */ var _kinds_terragrunt_program_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38472);



const oldest = { ..._engine_capabilities_js__WEBPACK_IMPORTED_MODULE_1__/* .floor */ .RI, terragrunt: _kinds_terragrunt_program_js__WEBPACK_IMPORTED_MODULE_2__/* .terragruntFloor */ .r, opa: '1.0' };
const versionIn = (text) => /(?<![\d.])\d+\.\d+\.\d+(-(alpha|beta|rc)(\.?\d+)?)?/.exec(text)?.[0];
/** Whether the program runs, and the version that it names. Some builds print none. */
async function probe(job, program, flag) {
    const env = { ...job.env, TF_CLI_ARGS: undefined };
    const { ok, stdout } = await (0,_base_process_js__WEBPACK_IMPORTED_MODULE_0__/* .runProcess */ .R3)({ program, args: [flag], cwd: job.root, env }, job);
    // A version manager may have printed a line before it.
    const line = /^(Terraform v|OpenTofu v|Version:|\w+ version ).*/m.exec(stdout)?.[0];
    return { ok, version: ok ? versionIn(line ?? '') : undefined };
}


/***/ }),

/***/ 1956:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S6: () => (/* binding */ readWorkflow),
/* harmony export */   fA: () => (/* binding */ isApply),
/* harmony export */   xf: () => (/* binding */ approvalOf)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57697);


const stepSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    uses: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().default(''),
    with: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5J()).nullish(),
});
const jobSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    environment: zod__WEBPACK_IMPORTED_MODULE_1__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ name: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }).transform(({ name }) => name)]).optional(),
    steps: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(stepSchema).default([]),
});
const workflowSchema = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    on: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ push: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ branches: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()) }) })
        .optional()
        .catch(undefined),
    jobs: zod__WEBPACK_IMPORTED_MODULE_1__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), jobSchema),
});
/** The steps of all jobs, and the branches whose pushes start them. Nothing if the text is no workflow. */
function readWorkflow(text) {
    const document = (0,yaml__WEBPACK_IMPORTED_MODULE_0__/* .parseDocument */ .Tp)(text);
    if (document.errors.length > 0)
        return undefined;
    try {
        const { on, jobs } = workflowSchema.parse(document.toJS());
        const steps = Object.entries(jobs).flatMap(([id, job]) => job.steps.map((step) => ({ id, job, ...step })));
        return { steps, branches: on?.push.branches ?? [] };
    }
    catch {
        return undefined;
    }
}
const isApply = ({ uses, with: inputs }) => /\/tfseal\/apply@/.test(uses) || (/\/tfseal@/.test(uses) && inputs?.command === 'apply');
const approvalOf = (step) => step.with?.approval ?? 'environment';


/***/ })

};
