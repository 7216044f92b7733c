export const id = 85;
export const ids = [85];
export const modules = {

/***/ 81908:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KT: () => (/* binding */ named),
/* harmony export */   VL: () => (/* binding */ emptyStore),
/* harmony export */   q: () => (/* binding */ sameName)
/* harmony export */ });
/** GitHub ignores case in the names of accounts, environments and labels. */
const sameName = (a, b) => a.toLowerCase() === b.toLowerCase();
const named = (items, name) => items.find((item) => name !== undefined && sameName(item.name, name));
const emptyStore = { secrets: new Set(), variables: new Map() };


/***/ }),

/***/ 66504:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ examineBackends)
/* harmony export */ });
/* harmony import */ var _base_memo_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(59987);
/* harmony import */ var _base_wording_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(40697);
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
        const name = (0,_base_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .labelOf */ .Wy)(item.unit.name);
        const [state, other] = item.trace.states();
        if (state?.name.startsWith('local:'))
            local.push(name);
        if (state?.name.startsWith('s3:') && !locks(item, request))
            unlocked.push(name);
        if (state && !other && (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_0__/* .isKnown */ .qE)(state.name) && state.within.slice(0, 1).every(_hcl_values_js__WEBPACK_IMPORTED_MODULE_0__/* .isKnown */ .qE))
            (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_6__/* .addTo */ .DN)(owners, JSON.stringify(state.terms), name);
        else
            open.push(name);
    }
    const findings = [
        ...[...owners.values()]
            .filter((names) => names.length > 1)
            .map((names) => (0,_findings_js__WEBPACK_IMPORTED_MODULE_4__/* .error */ .z3)(area, `One state is shared by ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .few */ .H$)(names)}, so each would destroy what another made.`, 'Give each unit a state of its own in its `backend` block or `backend-config`.')),
        local.length > 0 &&
            (0,_findings_js__WEBPACK_IMPORTED_MODULE_4__/* .warning */ .$e)(area, `The state is a local file, which a workflow refuses as backend-unsafe, for ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .few */ .H$)(local)}.`, 'Add a remote `backend` block, and run `init -migrate-state`.'),
        unlocked.length > 0 &&
            (0,_findings_js__WEBPACK_IMPORTED_MODULE_4__/* .warning */ .$e)(area, `The S3 backend has no locking, so two runs can write at once, for ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .few */ .H$)(unlocked)}.`, 'Set `use_lockfile = true` in the backend, or `dynamodb_table` before version 1.10.'),
        open.length > 0 &&
            (0,_findings_js__WEBPACK_IMPORTED_MODULE_4__/* .notice */ .lm)(area, `The code does not tell where the state is for ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_5__/* .few */ .H$)(open)}.`, 'Make sure that each has its own, or put its `backend-config` in tfseal.yml.'),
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

/***/ 70492:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dM: () => (/* binding */ distinct),
/* harmony export */   hN: () => (/* binding */ needsOf),
/* harmony export */   uB: () => (/* binding */ recipientsIn)
/* harmony export */ });
/* harmony import */ var _config_file_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(11974);
/* harmony import */ var _config_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73750);
/* harmony import */ var _github_pipeline_manual_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71966);
/* harmony import */ var _github_pipeline_step_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55866);
/* harmony import */ var _github_settings_state_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(81908);
/* harmony import */ var _pipeline_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(78823);
/* harmony import */ var _base_shell_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(84907);







const recipientsIn = (text) => text.match(/\bage1\w+/g) ?? [];
const distinct = (items) => [
    ...new Map(items.map((item) => [JSON.stringify(item).toLowerCase(), item])).values(),
];
function needsOf(pipeline, project) {
    const steps = pipeline.steps.flatMap((step) => {
        const { job, command, environment } = step;
        if (!job.environment || job.environment.value)
            return [{ ...step, at: job.environment?.value }];
        // A name that only a run can work out. An apply is refused unless it is that of its units.
        const names = environment?.value ? [environment.value] : pipeline.environments;
        const applies = command === 'apply' ? names : [];
        return applies.map((at) => ({ ...step, at, environment: { value: at, carries: [] } }));
    });
    const applies = steps.filter(({ command }) => command === 'apply');
    const keys = distinct(applies.flatMap((apply) => keyOf(apply, steps, project)));
    const ofRecipients = steps.flatMap(({ inputs }) => (0,_github_pipeline_step_js__WEBPACK_IMPORTED_MODULE_3__/* .namesIn */ .wX)('vars', inputs.recipients?.carries ?? []));
    const { reviews: rules } = project.config;
    const required = requiredVariables(pipeline);
    return {
        // Those with reviewers come first, so that a plan which has none shows at the first write.
        environments: distinct([...applies.filter(({ approval }) => approval === 'environment'), ...applies, ...steps].flatMap(({ at }) => at ?? [])).map((name) => environmentOf(name, steps, project, pipeline.defaultBranch ?? pipeline.branch)),
        keys,
        variables: distinct(steps.flatMap(({ job, at }) => job.vars
            .filter((name) => !ofRecipients.includes(name))
            .map((name) => ({ name, environment: at, isOptional: !required.has(name) })))),
        labels: distinct(applies.flatMap(({ approval, inputs }) => approval === 'issue' ? _config_values_js__WEBPACK_IMPORTED_MODULE_1__/* .applyLabel */ .dr : (inputs.label?.value ?? []))),
        reviews: rules && {
            branch: pipeline.branch,
            configPaths: project.configPath ? [project.configPath] : _config_file_js__WEBPACK_IMPORTED_MODULE_0__/* .configFiles */ .a,
            rules,
            tokens: distinct(steps.flatMap(({ inputs, at }) => (0,_github_pipeline_step_js__WEBPACK_IMPORTED_MODULE_3__/* .namesIn */ .wX)('secrets', inputs['teams-token']?.carries ?? []).map((name) => ({ name, environment: at })))),
        },
        initAgain: initAgain(pipeline, rules !== undefined),
    };
}
const plansFor = ({ environment }, steps) => steps.filter((step) => step.command === 'plan' && (0,_github_pipeline_manual_js__WEBPACK_IMPORTED_MODULE_2__/* .covers */ .hU)(step, environment?.value));
function environmentOf(name, steps, project, defaultBranch) {
    const inside = steps.filter(({ at }) => at !== undefined && (0,_github_settings_state_js__WEBPACK_IMPORTED_MODULE_4__/* .sameName */ .q)(at, name));
    const applies = inside.filter(({ command }) => command === 'apply');
    const isGuarded = applies.some(({ approval }) => approval === 'environment');
    const triggers = inside.flatMap((step) => step.triggers);
    const isOpen = triggers.some((trigger) => (0,_pipeline_js__WEBPACK_IMPORTED_MODULE_5__/* .isOnPull */ .ll)(trigger) || /^(release|create|deployment)/.test(trigger.event) || trigger.isPattern);
    const limitOf = ({ inputs }) => Number(inputs['max-age-minutes']?.value) || undefined;
    const ofFile = project.config['max-age-minutes'] ?? _config_values_js__WEBPACK_IMPORTED_MODULE_1__/* .defaultMaxAgeMinutes */ .kr;
    // A plan that is made in the job itself is made after the wait.
    const waiting = applies.filter(({ inputs }) => !inputs['seal-path']);
    const limits = waiting.flatMap((apply) => [
        limitOf(apply) ?? Infinity,
        ...plansFor(apply, steps)
            .filter((plan) => plan.job.entry.file === apply.job.entry.file)
            .map((plan) => limitOf(plan) ?? ofFile),
    ]);
    return {
        name,
        use: isGuarded ? 'guarded' : applies.length > 0 ? 'deploys' : 'plans',
        branches: isOpen
            ? []
            : [
                ...new Set(triggers.map(({ event, branch }) => /^(push|workflow_dispatch)$/.test(event) ? branch : defaultBranch)),
            ],
        maxAgeMinutes: Math.min(...limits),
    };
}
/** A key that is fetched in the job, or chosen there from several secrets, is the user's own matter. */
function keyOf(apply, steps, project) {
    const [name, ...others] = (0,_github_pipeline_step_js__WEBPACK_IMPORTED_MODULE_3__/* .namesIn */ .wX)('secrets', apply.inputs.key?.carries ?? []);
    if (!name || others.length > 0)
        return [];
    const stage = apply.environment?.value;
    const units = project.units.filter(({ environment }) => !stage || !environment || (0,_config_values_js__WEBPACK_IMPORTED_MODULE_1__/* .sameEnvironment */ .iE)(environment, stage));
    const own = units.map(({ recipients }) => [...recipients]).filter((list) => list.length > 0);
    const takesGeneral = units.length === 0 || own.length < units.length;
    const given = (takesGeneral ? plansFor(apply, steps) : []).flatMap(({ inputs, at }) => inputs.recipients ? { ...inputs.recipients, at } : []);
    const ofFile = project.config.recipients ?? [];
    const general = [takesGeneral ? ofFile : [], ...given.map(({ value }) => recipientsIn(value ?? ''))];
    return [
        {
            name,
            environment: apply.at,
            place: (0,_pipeline_js__WEBPACK_IMPORTED_MODULE_5__/* .placeOf */ .$t)(apply),
            recipients: distinct([...own, ...general.filter((list) => list.length > 0)]),
            variables: distinct(given.flatMap(({ carries, at }) => (0,_github_pipeline_step_js__WEBPACK_IMPORTED_MODULE_3__/* .namesIn */ .wX)('vars', carries).map((one) => ({ name: one, environment: at })))),
            hasFallback: ofFile.length > 0,
        },
    ];
}
/** A variable may be unset if it only switches something, has a default, or names whom to notify. */
function requiredVariables({ workflows }) {
    const text = JSON.stringify(workflows, (key, value) => /^(if|notify)$/.test(key) ? undefined : value);
    const uses = text.replace(/\{\{\s*(vars\.\w+\s*\|\|\s*)+/gi, '').matchAll(/\bvars(?:\.|\[')(\w+)/gi);
    return new Set([...uses].map(([, name = '']) => name.toUpperCase()));
}
/** `init` keeps the files that exist, so its own have to go first. */
function initAgain({ steps, branch, defaultBranch = branch }, hasRules) {
    const files = distinct(steps.flatMap(({ job }) => [job.entry.file, job.file])).sort();
    const own = files.filter(_pipeline_js__WEBPACK_IMPORTED_MODULE_5__/* .isFromInit */ .zG).map(_pipeline_js__WEBPACK_IMPORTED_MODULE_5__/* .pathOf */ .XM);
    const [, owner, ref] = /^([\w-]+)\/tfseal\b.*@([\w./-]+)$/.exec(steps[0]?.uses ?? '') ?? [];
    const flags = `${owner && ref ? ` --owner ${owner} --ref ${ref}` : ''}${branch === defaultBranch ? '' : ` --branch ${(0,_base_shell_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .h)(branch)}`}`;
    return `${own.length > 0 ? `rm ${own.join(' ')} && ` : ''}tfseal init --approval merge${flags}${hasRules ? '' : ' --reviewer NAME'}`;
}


/***/ }),

/***/ 76085:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  initialise: () => (/* binding */ initialise)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
// EXTERNAL MODULE: ./src/git/git.ts + 1 modules
var git_git = __webpack_require__(89403);
// EXTERNAL MODULE: ./src/setup/key-file.ts
var key_file = __webpack_require__(39729);
// EXTERNAL MODULE: ./src/base/shell.ts
var shell = __webpack_require__(84907);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./src/config/values.ts
var values = __webpack_require__(73750);
// EXTERNAL MODULE: ./src/github/pipeline/files.ts
var files = __webpack_require__(35413);
// EXTERNAL MODULE: ./src/setup/init/options.ts
var options = __webpack_require__(62506);
// EXTERNAL MODULE: ./src/setup/pipeline.ts
var setup_pipeline = __webpack_require__(78823);
;// CONCATENATED MODULE: ./src/setup/init/templates/text.ts

/**
 * Fills a template. A hole that is `false` or empty takes its whole line away, a list gives a line for each item,
 * and every further line of a hole gets the indentation of the first.
 */
function yaml(parts, ...holes) {
    const gone = '\0';
    const filled = parts.reduce((text, part, index) => {
        const lines = [holes[index - 1]].flat().filter(Boolean).join('\n');
        const indent = /^ */.exec(text.slice(text.lastIndexOf('\n') + 1))?.[0] ?? '';
        return text + (lines.replace(/\n(?=.)/g, `\n${indent}`) || gone) + part;
    });
    const kept = filled.split('\n').filter((line) => !line.includes(gone));
    return kept.join('\n').trim();
}
function readsBack(source, text) {
    // Readers differ over `on` and `1_000`, so both versions of YAML must take it for text.
    return ['1.1', '1.2'].every((version) => {
        const document = (0,dist/* parseDocument */.Tp)(source, { version });
        return document.errors.length === 0 && document.getIn([0]) === text;
    });
}
const quoted = (text) => (text.includes("'") ? JSON.stringify(text) : `'${text}'`);
/** Text as the value of a key, with quotes only if it needs them. */
const value = (text) => (readsBack(`- ${text}`, text) ? text : quoted(text));
/** Text as a value inside `[…]` or `{…}`. */
const item = (text) => (readsBack(`[${text}]`, text) ? text : quoted(text));
/** Text as a string inside one of GitHub's expressions. */
const literal = (text) => `'${text.replaceAll("'", "''")}'`;
const expression = (source) => `\${{ ${source} }}`;

;// CONCATENATED MODULE: ./src/setup/init/templates/logins.ts

/** The steps that log in. A fork's pull request gets no OIDC token, and must pass if it changes no unit. */
function logins(pipeline, access, hasForks = false) {
    if (pipeline.clouds.length === 0)
        return [`# Log in to your cloud here, with a role that ${access === 'PLAN' ? 'only reads' : 'writes'}.`];
    return pipeline.clouds.flatMap((cloud) => {
        if (!cloud.action)
            return [];
        const pairs = [...ownSettings(pipeline, cloud, access), ...Object.entries(cloud.shared)];
        return yaml `
- uses: ${cloud.action}
  ${hasForks && "if: github.secret_source != 'None' # a fork cannot log in"}
  ${mapping('with', pairs)}`;
    });
}
const withoutStep = ({ clouds }) => clouds.filter(({ action }) => !action);
/** A job's variables, for a provider that logs in by itself. */
const loginEnv = (pipeline, access) => mapping('env', withoutStep(pipeline).flatMap((cloud) => ownSettings(pipeline, cloud, access)));
/** Those that are the same for every job. */
const sharedLoginEnv = (pipeline) => mapping('env', withoutStep(pipeline).flatMap(({ shared }) => Object.entries(shared)));
/** On one line, unless a value has several. */
function mapping(key, pairs) {
    if (pairs.length === 0)
        return false;
    if (pairs.every(([, text]) => !text.includes('\n')))
        return `${key}: { ${pairs.map(([name, text]) => `${name}: ${item(text)}`).join(', ')} }`;
    const folded = (text) => (text.includes('\n') ? `>-\n${text.replace(/^/gm, '  ')}` : value(text));
    return yaml `
${key}:
  ${pairs.map(([name, text]) => `${name}: ${folded(text)}`)}`;
}
/** A GitHub environment has its own value of a variable. Without those, each stage has a variable of its own. */
function ownSettings({ usesEnvironments, only, stages }, { own }, access) {
    const byStage = (variable) => stages.map(({ environment, suffix }) => `matrix.environment == ${literal(environment)} && vars.${variable}_${suffix}`);
    return Object.entries(own(access)).map(([name, variable]) => [
        name,
        expression(usesEnvironments || only ? `vars.${variable}` : `${byStage(variable).join(' ||\n')} || ''`),
    ]);
}

;// CONCATENATED MODULE: ./src/setup/init/templates/steps.ts





const tfseal = ({ owner, ref }, action) => `${owner}/tfseal/${action}@${ref}`;
const onPush = ({ branch }) => `push: { branches: [${item(branch.replace(/[+!]/g, '\\$&'))}] }`;
const deployRef = ({ branch }) => literal(`refs/heads/${branch}`);
const onBranch = (pipeline) => `github.ref == ${deployRef(pipeline)}`;
const hasLabel = `contains(github.event.issue.labels.*.name, '${values/* applyLabel */.dr}')`;
const checkout = '- { uses: actions/checkout@v6, with: { persist-credentials: false } }';
/** The history tells which units a change affects. */
const checkoutHistory = '- { uses: actions/checkout@v6, with: { persist-credentials: false, fetch-depth: 0 } }';
function install({ tool, engine, terragrunt }, isLeg = false) {
    const action = tool === 'tofu' ? 'opentofu/setup-opentofu@v2' : 'hashicorp/setup-terraform@v4';
    const version = isLeg ? expression(`matrix.engine-version || ${literal(engine.version)}`) : engine.version;
    // With no `tg_command` the action only installs. Its tag `v3` is an old release that exports the job's token.
    // Beside a mise.toml it installs an engine too, so the unit's own comes after it.
    return yaml `
${terragrunt && '- uses: gruntwork-io/terragrunt-action@v3.3.0'}
  ${terragrunt && `with: { tg_version: ${item(terragrunt.version)}, tf_path: ${tool} }`}
- uses: ${action}
  with: { ${tool}_version: ${item(version)} }`;
}
function generateStacks({ stacks }) {
    const where = (path) => (path === '.' ? '' : ` --working-dir=${(0,shell/* quote */.h)(path)}`);
    return stacks.map((path) => `- run: ${value(`terragrunt stack generate${where(path)}`)}`);
}
/** Selecting units takes no tool, but only Terragrunt can generate a stack or decide some `exclude` blocks. */
const readUnits = (pipeline) => pipeline.terragrunt && [install(pipeline), ...generateStacks(pipeline)];
const grades = ({ config }, job) => job.grades === true || (job.access === 'APPLY' && config.dependents === 'continue');
/** Installs the tools and logs in. */
function prepare(pipeline, job) {
    const { config } = pipeline;
    return yaml `
${install(pipeline, job.isLeg)}
${grades(pipeline, job) && config.gate.policy && '- uses: open-policy-agent/setup-opa@v2'}
${job.grades && config.checks?.includes('checkov') && '- run: pipx install checkov'}
${logins(pipeline, job.access, job.forks)}
${generateStacks(pipeline)}`;
}
const twin = ({ hasTwins }) => hasTwins && "environment: { name: '${{ matrix.environment }}-plan', deployment: false }";
function needsToken(pipeline, job) {
    return pipeline.clouds.length > 0 || (Boolean(pipeline.config.gate.service) && grades(pipeline, job));
}
/** Every job reads the code. Only one that shows its OIDC token to someone can get one. */
const permissions = (others, hasToken = false) => `permissions: { ${['contents: read', others, hasToken && 'id-token: write'].filter(Boolean).join(', ')} }`;
const deploying = 'actions: read, deployments: write, pull-requests: write';
const previewing = ({ hasRules }) => `actions: read, deployments: read, pull-requests: write${hasRules ? ', statuses: write' : ''}`;
/** An apply checks each review against the statuses that the plans left. */
const applying = ({ hasRules }, others) => hasRules ? `${others}, statuses: read` : others;
const teamsValue = expression(`secrets.${setup_pipeline/* teamsSecret */.fP}`);
const unscoped = '# zizmor: ignore[secrets-outside-env] it only lists the members of teams';
const teamsInput = `teams-token: ${item(teamsValue)}`;
const teamsToken = ({ namesTeams }) => namesTeams && `teams-token: ${teamsValue} ${unscoped}`;
/** An input would beat the config file, so each is given only where that has none. */
const sealing = ({ config, configFile }) => [
    !config.recipients?.length && 'recipients: ${{ vars.TFSEAL_RECIPIENT }}',
    configFile && !config['max-age-minutes'] && `max-age-minutes: ${values/* minutesInDay */.F6}`,
];
/** With recipients in the config file, a pull request's plan would be sealed and stored. */
const notSealing = ({ config }) => Boolean(config.recipients?.length) && 'seal: false';
const manualInputs = ({ takesHashes }) => yaml `
units: { type: string, description: Only the units that match these globs }
all: { type: boolean, description: Plan also the units that have not changed }
target: { type: string, description: Limit the plan to these addresses }
replace: { type: string, description: Replace the objects at these addresses }
destroy: { type: boolean, description: Plan to destroy everything in the units }
allow-destroy: { type: string, description: Addresses that may be destroyed although they hold data }
reason: { type: string, description: Why this run is needed }
${takesHashes && 'sha256: { type: string, description: Apply the plan that has this hash. Leave it empty to plan }'}`;
const key = ({ usesEnvironments }) => usesEnvironments
    ? 'key: ${{ secrets.TFSEAL_KEY }}'
    : 'key: ${{ secrets.TFSEAL_KEY }} # zizmor: ignore[secrets-outside-env] environments need a paid plan';

;// CONCATENATED MODULE: ./src/setup/init/templates/deploy.ts



const deployWorkflow = (pipeline) => yaml `
# ${pipeline.trigger === 'merge' ? 'After a merge, deploys each environment in its turn, with its own approval.' : 'After a merge, plans each environment and applies nothing.'}
# A manual run is for the one environment that it names.
${pipeline.takesHashes && pipeline.trigger === 'merge' && '# Given the hash of a plan, it applies that plan and goes on to the later environments.'}
name: Deploy
on:
  ${onPush(pipeline)}
  workflow_dispatch:
    inputs:
      environment:
        type: choice
        description: The environment to deploy
        required: true
        options: [${pipeline.stages.map(({ environment }) => item(environment)).join(', ')}]
      ${manualInputs(pipeline)}
permissions: {}
jobs:
  ${pipeline.stages.map((stage, index) => call(pipeline, stage, pipeline.stages[index - 1])).join('\n\n')}`;
/** A group keeps one waiting run and cancels the one before, so merges share none with manual runs. */
function call(pipeline, { id, environment, approval }, previous) {
    const isNamed = `inputs.environment == ${literal(environment)}`;
    const goesOn = pipeline.takesHashes
        ? "(github.event_name == 'push' || inputs.sha256)"
        : "github.event_name == 'push'";
    const inTurn = previous &&
        pipeline.trigger === 'merge' &&
        yaml `
needs: ${previous.id}
if: >-
  !cancelled() && (${isNamed} || ${goesOn} &&
  needs.${previous.id}.result == 'success' && needs.${previous.id}.outputs.done == 'true')`;
    const hasToken = pipeline.usesEnvironments || needsToken(pipeline, { access: 'PLAN', grades: true });
    return yaml `
${id}:
  ${id !== environment && `name: ${value(environment)}`}
  ${inTurn || `if: ${value(`github.event_name == 'push' || ${isNamed}`)}`}
  ${approval !== 'environment' && `concurrency: ${value(`tfseal-${environment}-\${{ github.event_name }}`)}`}
  ${permissions(applying(pipeline, deploying), hasToken)}
  uses: ./.github/workflows/tfseal-stage.yml
  with:
    environment: ${value(environment)}
    approval: ${approval}
    manual: ${value(expression(`${isNamed} && toJSON(inputs) || '{}'`))}
  secrets:
    TFSEAL_KEY: \${{ secrets.TFSEAL_KEY }}
    ${pipeline.namesTeams && `${setup_pipeline/* teamsSecret */.fP}: ${expression(`secrets.${setup_pipeline/* teamsSecret */.fP}`)}`}`;
}

;// CONCATENATED MODULE: ./src/setup/init/templates/drift.ts




function driftWorkflow(pipeline) {
    const { only, usesEnvironments, hasRules } = pipeline;
    const reverting = `actions: read, deployments: write, issues: write${hasRules ? ', pull-requests: read' : ''}`;
    const check = { access: 'PLAN', isLeg: true };
    const revert = { access: 'APPLY', isLeg: true, grades: true };
    return yaml `
# Checks every unit each morning, and keeps one issue for each that has drifted or cannot be checked.
# Closing such an issue with the label ${values/* applyLabel */.dr} applies a plan that does the same as the one in it.
name: Drift
on:
  schedule: [{ cron: '17 5 * * *' }]
  workflow_dispatch:
  issues: { types: [closed] }
permissions: {}
${sharedLoginEnv(pipeline)}
jobs:
  discover:
    if: github.event_name != 'issues' || ${hasLabel}
    runs-on: ubuntu-latest
    permissions: { contents: read, actions: read, deployments: read, issues: read, pull-requests: read }
    outputs:
      matrix: \${{ steps.discover.outputs.matrix }}
      count: \${{ steps.discover.outputs.count }}
    steps:
      ${checkout}
      ${readUnits(pipeline)}
      - id: discover
        uses: ${tfseal(pipeline, 'discover')}
        with:
          ${only && `environment: ${value(only.environment)}`}
          all: true
          seal: \${{ github.event_name == 'issues' }}
          max-units: 100

  drift:
    name: drift \${{ matrix.leg }}
    needs: discover
    if: github.event_name != 'issues' && needs.discover.outputs.count != '0'
    strategy:
      fail-fast: false
      max-parallel: 20
      matrix: \${{ fromJSON(needs.discover.outputs.matrix) }}
    concurrency: tfseal-drift-\${{ matrix.leg }}
    ${twin(pipeline)}
    runs-on: ubuntu-latest
    ${permissions('actions: read, deployments: read, issues: write', needsToken(pipeline, check))}
    ${loginEnv(pipeline, 'PLAN')}
    steps:
      ${checkout}
      ${prepare(pipeline, check)}
      - uses: ${tfseal(pipeline, 'drift')}
        with:
          units: \${{ matrix.units }}
          environment: \${{ matrix.environment }}
          notify: \${{ vars.DRIFT_TEAM }}

  revert:
    name: revert \${{ matrix.leg }}
    needs: discover
    if: ${value(`github.event_name == 'issues' && ${onBranch(pipeline)} && needs.discover.outputs.count != '0'`)}
    strategy:
      matrix: \${{ fromJSON(needs.discover.outputs.matrix) }}
    ${usesEnvironments ? 'environment: ${{ matrix.environment }}' : 'concurrency: tfseal-issue-${{ github.event.issue.number }}'}
    runs-on: ubuntu-latest
    ${permissions(applying(pipeline, reverting), needsToken(pipeline, revert))}
    ${loginEnv(pipeline, 'APPLY')}
    steps:
      ${checkout}
      ${prepare(pipeline, revert)}
      - id: plan
        uses: ${tfseal(pipeline, 'plan')}
        with:
          environment: \${{ matrix.environment }}
          ${sealing(pipeline)}
          ${!hasRules && 'upload: false'}
      - if: steps.plan.outputs.changes != 'false'
        uses: ${tfseal(pipeline, 'apply')}
        with:
          environment: \${{ matrix.environment }}
          approval: issue
          sha256: \${{ steps.plan.outputs.sha256 }}
          seal-path: \${{ steps.plan.outputs.seal-path }}
          ${teamsToken(pipeline)}
          ${key(pipeline)}`;
}

;// CONCATENATED MODULE: ./src/setup/init/templates/review.ts


/** It shares no group with the plan, so that a review never takes the place of a plan that waits. */
const reviewJob = (pipeline, condition) => yaml `
review: # Refreshes the comment and the status tfseal/review. Make that status the required check.
  ${condition && `if: ${condition}`}
  concurrency: tfseal-review-\${{ github.event.pull_request.number }}
  runs-on: ubuntu-latest
  ${permissions('pull-requests: write, statuses: write')}
  ${pipeline.namesTeams
    ? `steps: [{ uses: ${tfseal(pipeline, 'review')}, with: { ${teamsInput} } }] ${unscoped}`
    : `steps: [{ uses: ${tfseal(pipeline, 'review')} }]`}`;
const reviewWorkflow = (pipeline) => yaml `
# Counts a pull request's reviews against the rules in tfseal.yml. It makes no plan, and the apply job decides anew.
name: Review
on: pull_request_review
permissions: {}
jobs:
  ${reviewJob(pipeline)}`;
/** Another base branch needs another plan, and GitHub tells of it only as an edit. */
const onPullOrNewBase = 'pull_request: { types: [opened, synchronize, reopened, edited] }';
const unlessOnlyText = "(github.event.action != 'edited' || github.event.changes.base)";

;// CONCATENATED MODULE: ./src/setup/init/templates/pull-request.ts




function pullRequestWorkflow(pipeline) {
    const leg = { access: 'PLAN', isLeg: true, grades: true, forks: true };
    const environment = pipeline.only && `with: { environment: ${item(pipeline.only.environment)} }`;
    const collected = [
        pipeline.only && `environment: ${value(pipeline.only.environment)}`,
        teamsToken(pipeline),
    ];
    return yaml `
# Plans what a pull request changes in every environment, and posts one comment. Nothing can be applied from here.
name: Preview
${pipeline.hasRules ? `on:\n  ${onPullOrNewBase}\n  merge_group:` : 'on: [pull_request, merge_group]'}
permissions: {}
${sharedLoginEnv(pipeline)}
jobs:
  discover:
    ${pipeline.hasRules && `if: ${unlessOnlyText}`}
    runs-on: ubuntu-latest
    permissions: { contents: read, actions: read, deployments: read }
    outputs:
      matrix: \${{ steps.discover.outputs.matrix }}
      count: \${{ steps.discover.outputs.count }}
    steps:
      ${checkoutHistory}
      ${readUnits(pipeline)}
      - id: discover
        uses: ${tfseal(pipeline, 'discover')}
        ${environment}

  plan:
    name: plan \${{ matrix.leg }}
    needs: discover
    if: needs.discover.outputs.count != '0'
    strategy:
      fail-fast: false
      matrix: \${{ fromJSON(needs.discover.outputs.matrix) }}
    ${twin(pipeline)}
    runs-on: ubuntu-latest
    ${permissions('', needsToken(pipeline, leg))}
    ${loginEnv(pipeline, 'PLAN')}
    steps:
      ${checkout}
      ${prepare(pipeline, leg)}
      - uses: ${tfseal(pipeline, 'plan')}
        with:
          leg: \${{ matrix.leg }}
          environment: \${{ matrix.environment }}
          ${notSealing(pipeline)}

  # ${pipeline.hasRules ? 'It runs even after a failure, because it writes the status tfseal/review.' : 'Make this the required check. It always runs, because GitHub counts a skipped job as passed.'}
  collect:
    needs: [discover, plan]
    if: ${pipeline.hasRules ? `always() && ${unlessOnlyText}` : 'always()'}
    runs-on: ubuntu-latest
    ${permissions(previewing(pipeline))}
    steps:
      ${checkout}
      - uses: ${tfseal(pipeline, 'collect')}
        ${collected.some(Boolean) && 'with:'}
          ${collected}
      - if: needs.discover.result != 'success' || needs.discover.outputs.count != '0' && needs.plan.result != 'success'
        run: echo '::error::An earlier job of this run did not succeed.' && exit 1`;
}

;// CONCATENATED MODULE: ./src/setup/init/templates/single.ts





/** The whole pipeline of a repository with one environment and one engine version. */
const singleWorkflow = (pipeline, stage) => yaml `
# Plans each pull request. ${summaryOf(pipeline, stage)}
# Checks for drift each morning. Closing a drift issue with the label ${values/* applyLabel */.dr} reverts the drift.
name: tfseal
on:
  ${pipeline.hasRules ? onPullOrNewBase : 'pull_request:'}
  ${pipeline.hasRules && 'pull_request_review:'}
  merge_group:
  ${onPush(pipeline)}
  schedule: [{ cron: '17 5 * * *' }]
  issues: { types: [closed] }
  workflow_dispatch:
    inputs:
      ${manualInputs(pipeline)}
      drift: { type: boolean, description: Only check for drift }
permissions: {}
${sharedLoginEnv(pipeline)}
jobs:
  ${preview(pipeline, stage)}
  ${pipeline.hasRules && reviewJob(pipeline, "github.event_name == 'pull_request_review'")}
  ${stage.approval === 'merge' ? deploy(pipeline, stage) : [plan(pipeline, stage), apply(pipeline, stage)]}
  ${drift(pipeline, stage)}`;
function summaryOf({ trigger }, { approval }) {
    if (approval === 'merge')
        return `Merging it with the label ${values/* applyLabel */.dr} applies a plan that does the same.`;
    if (approval === 'dispatch')
        return 'A merge plans again, and a manual run with its hash applies that plan.';
    return trigger === 'merge'
        ? 'A merge plans again, and applies that plan once a reviewer approves it.'
        : 'A merge only plans. A manual run plans, and applies once a reviewer approves.';
}
function preview(pipeline, { environment }) {
    const job = { access: 'PLAN', grades: true, forks: true };
    const inputs = [
        `environment: ${item(environment)}`,
        notSealing(pipeline),
        pipeline.namesTeams && teamsInput,
    ].filter(Boolean);
    const given = `with: { ${inputs.join(', ')} }`;
    const isPull = `github.event_name == 'pull_request'${pipeline.hasRules ? ` && ${unlessOnlyText}` : ''}`;
    return yaml `
${pipeline.hasRules ? 'preview:' : 'preview: # Make this the required check.'}
  if: ${isPull} || github.event_name == 'merge_group'
  runs-on: ubuntu-latest
  ${permissions(previewing(pipeline), needsToken(pipeline, job))}
  ${loginEnv(pipeline, 'PLAN')}
  steps:
    ${checkoutHistory}
    ${prepare(pipeline, job)}
    - uses: ${tfseal(pipeline, 'plan')}
      ${pipeline.namesTeams ? `${given} ${unscoped}` : given}`;
}
const planInputs = (pipeline, { environment }) => yaml `
environment: ${value(environment)}
${sealing(pipeline)}
units: \${{ inputs.units }}
all: \${{ inputs.all }}
target: \${{ inputs.target }}
replace: \${{ inputs.replace }}
destroy: \${{ inputs.destroy }}
allow-destroy: \${{ inputs.allow-destroy }}
reason: \${{ inputs.reason }}`;
const startsDeploy = yaml `
github.event_name == 'push' || github.event_name == 'workflow_dispatch' && !inputs.drift ||
github.event_name == 'issues' && ${hasLabel}`;
const reporting = `${deploying}, issues: write`;
function deploy(pipeline, stage) {
    const job = { access: 'APPLY', grades: true };
    return yaml `
deploy: # A manual run only plans, unless it is given the hash of a plan.
  if: >-
    ${onBranch(pipeline)} && (${startsDeploy})
  concurrency: tfseal-\${{ github.event.issue.number || github.event_name }}
  runs-on: ubuntu-latest
  ${permissions(applying(pipeline, reporting), needsToken(pipeline, job))}
  ${loginEnv(pipeline, 'APPLY')}
  steps:
    ${checkoutHistory}
    ${prepare(pipeline, job)}
    - id: plan
      if: \${{ !inputs.sha256 }}
      uses: ${tfseal(pipeline, 'plan')}
      with:
        ${planInputs(pipeline, stage)}
    - if: inputs.sha256 || github.event_name != 'workflow_dispatch' && steps.plan.outputs.changes != 'false'
      uses: ${tfseal(pipeline, 'apply')}
      with:
        environment: ${value(stage.environment)}
        approval: \${{ inputs.sha256 && 'dispatch' || github.event_name == 'issues' && 'issue' || 'merge' }}
        label: \${{ github.event_name == 'push' && '${values/* applyLabel */.dr}' || '' }}
        sha256: \${{ inputs.sha256 || steps.plan.outputs.sha256 }}
        ${teamsToken(pipeline)}
        ${key(pipeline)}`;
}
function plan(pipeline, stage) {
    const job = { access: 'PLAN', grades: true };
    return yaml `
plan:
  if: >-
    ${pipeline.takesHashes ? `!inputs.sha256 && (${startsDeploy})` : startsDeploy}
  runs-on: ubuntu-latest
  ${permissions(reporting, needsToken(pipeline, job))}
  ${loginEnv(pipeline, 'PLAN')}
  outputs:
    sha256: \${{ steps.plan.outputs.sha256 }}
    changes: \${{ steps.plan.outputs.changes }}
  steps:
    ${checkoutHistory}
    ${prepare(pipeline, job)}
    - id: plan
      uses: ${tfseal(pipeline, 'plan')}
      with:
        ${planInputs(pipeline, stage)}`;
}
function apply(pipeline, { environment, approval }) {
    const job = { access: 'APPLY' };
    const { takesHashes } = pipeline;
    const hasChanges = "needs.plan.outputs.changes != 'false'";
    const isDue = takesHashes
        ? `!cancelled() && ${onBranch(pipeline)} &&\n(inputs.sha256 || needs.plan.result == 'success' && ${hasChanges})`
        : `${onBranch(pipeline)} && ${hasChanges}`;
    const byReviewer = yaml `
if: >-
  ${isDue}
  ${pipeline.trigger === 'manual' && "&& github.event_name != 'push'"}
environment: ${value(environment)}`;
    const byHash = yaml `
if: >-
  !cancelled() && ${onBranch(pipeline)} && (inputs.sha256 ||
  github.event_name == 'issues' && needs.plan.result == 'success' && ${hasChanges})
concurrency: ${value(`tfseal-\${{ github.event.issue.number || ${literal(environment)} }}`)}`;
    const isGuarded = approval === 'environment';
    const mode = `github.event_name == 'issues' && 'issue' || '${approval}'`;
    return yaml `
apply:
  needs: plan
  ${isGuarded ? byReviewer : byHash}
  runs-on: ubuntu-latest
  ${permissions(applying(pipeline, reporting), isGuarded || needsToken(pipeline, job))}
  ${loginEnv(pipeline, 'APPLY')}
  steps:
    ${checkout}
    ${prepare(pipeline, job)}
    - uses: ${tfseal(pipeline, 'apply')}
      with:
        environment: ${value(environment)}
        approval: \${{ ${isGuarded && takesHashes ? `inputs.sha256 && 'dispatch' || ${mode}` : mode} }}
        sha256: \${{ ${takesHashes ? 'inputs.sha256 || needs.plan.outputs.sha256' : 'needs.plan.outputs.sha256'} }}
        ${teamsToken(pipeline)}
        ${key(pipeline)}`;
}
function drift(pipeline, { environment }) {
    const job = { access: 'PLAN' };
    return yaml `
drift:
  if: github.event_name == 'schedule' || inputs.drift
  concurrency: tfseal-drift
  runs-on: ubuntu-latest
  ${permissions('actions: read, deployments: read, issues: write', needsToken(pipeline, job))}
  ${loginEnv(pipeline, 'PLAN')}
  steps:
    ${checkout}
    ${prepare(pipeline, job)}
    - uses: ${tfseal(pipeline, 'drift')}
      with: { environment: ${item(environment)}, notify: '\${{ vars.DRIFT_TEAM }}' }`;
}

;// CONCATENATED MODULE: ./src/setup/init/templates/stage.ts





const stageWorkflow = (pipeline) => yaml `
# Plans one environment, and applies that plan once it is approved. tfseal-deploy.yml calls this for each.
name: Stage
on:
  workflow_call:
    inputs:
      environment: { type: string, required: true }
      approval: { type: string, required: true }
      manual: { type: string, default: '{}', description: 'The inputs of a manual run for this environment, as JSON' }
    secrets:
      ${pipeline.usesEnvironments && '# The caller passes it by name, and the apply job gets the value from its own environment.'}
      TFSEAL_KEY: { required: false }
      ${pipeline.namesTeams && `${setup_pipeline/* teamsSecret */.fP}: { required: false }`}
    ${pipeline.trigger === 'merge' && done}
permissions: {}
${sharedLoginEnv(pipeline)}
jobs:
  ${[discover, stage_plan, collect, stage_apply].map((job) => job(pipeline)).join('\n\n')}`;
const done = yaml `
outputs:
  done:
    description: Whether nothing is left to apply, so that the next environment may start
    value: >-
      \${{ jobs.discover.outputs.held != 'true' && jobs.apply.outputs.partial != 'true' &&
      (jobs.discover.outputs.count == '0' || jobs.collect.outputs.changes == 'false' ||
      jobs.apply.outputs.ran == 'true') }}`;
const held = yaml `
# While an earlier environment lacks changes, only a manual run may go out of turn.
held: \${{ steps.discover.outputs.behind == 'true' && inputs.manual == '{}' }}`;
const progress = yaml `
outputs:
  ran: \${{ steps.apply.outcome == 'success' }}
  # An empty output leaves that of another leg as it is.
  partial: \${{ steps.apply.outputs.remaining != '[]' || '' }}`;
const hash = 'fromJSON(inputs.manual).sha256';
const discover = (pipeline) => yaml `
discover:
  ${pipeline.takesHashes && `if: \${{ !${hash} }}`}
  runs-on: ubuntu-latest
  permissions: { contents: read, actions: read, deployments: read }
  outputs:
    matrix: \${{ steps.discover.outputs.matrix }}
    count: \${{ steps.discover.outputs.count }}
    ${pipeline.trigger === 'merge' && held}
  steps:
    ${checkoutHistory}
    ${readUnits(pipeline)}
    - id: discover
      uses: ${tfseal(pipeline, 'discover')}
      with:
        environment: \${{ inputs.environment }}
        units: \${{ fromJSON(inputs.manual).units }}
        all: \${{ fromJSON(inputs.manual).all }}
        target: \${{ fromJSON(inputs.manual).target }}
        replace: \${{ fromJSON(inputs.manual).replace }}
        destroy: \${{ fromJSON(inputs.manual).destroy }}`;
function stage_plan(pipeline) {
    const leg = { access: 'PLAN', isLeg: true, grades: true };
    const hasUnits = "needs.discover.outputs.count != '0'";
    return yaml `
plan:
  name: plan \${{ matrix.leg }}
  needs: discover
  if: ${pipeline.trigger === 'merge' ? `${hasUnits} && needs.discover.outputs.held != 'true'` : hasUnits}
  strategy:
    fail-fast: false
    matrix: \${{ fromJSON(needs.discover.outputs.matrix) }}
  ${twin(pipeline)}
  runs-on: ubuntu-latest
  ${permissions('', needsToken(pipeline, leg))}
  ${loginEnv(pipeline, 'PLAN')}
  steps:
    ${checkout}
    ${prepare(pipeline, leg)}
    - uses: ${tfseal(pipeline, 'plan')}
      with:
        leg: \${{ matrix.leg }}
        environment: \${{ inputs.environment }}
        ${sealing(pipeline)}
        target: \${{ fromJSON(inputs.manual).target }}
        replace: \${{ fromJSON(inputs.manual).replace }}
        destroy: \${{ fromJSON(inputs.manual).destroy }}
        allow-destroy: \${{ fromJSON(inputs.manual).allow-destroy }}
        reason: \${{ fromJSON(inputs.manual).reason }}`;
}
/** Under rules a hash adds a further person. Its apply job is in the environment, and so still waits for a reviewer. */
const hashGuard = (pipeline) => pipeline.hasRules
    ? yaml `
- if: ${value(`${hash} && github.ref != ${deployRef(pipeline)}`)}
  run: echo '::error::A hash applies only on the deploy branch.' && exit 1`
    : yaml `
- if: ${value(`${hash} && (inputs.approval == 'environment' || github.ref != ${deployRef(pipeline)})`)}
  run: echo '::error::A hash applies only on the deploy branch, and never in place of a reviewer.' && exit 1`;
function collect(pipeline) {
    const { takesHashes } = pipeline;
    const wasPlanned = "needs.plan.result != 'skipped'";
    return yaml `
${takesHashes && '# Given a hash, this fetches that plan in place of joining new ones.'}
collect:
  needs: plan
  if: \${{ !cancelled() && ${takesHashes ? `(${wasPlanned} || ${hash})` : wasPlanned} }}
  runs-on: ubuntu-latest
  ${permissions(deploying)}
  outputs:
    sha256: \${{ steps.collect.outputs.sha256 }}
    changes: \${{ steps.collect.outputs.changes }}
    matrix: \${{ steps.collect.outputs.matrix }}
  steps:
    ${takesHashes && hashGuard(pipeline)}
    ${checkout}
    - id: collect
      uses: ${tfseal(pipeline, 'collect')}
      with:
        environment: \${{ inputs.environment }}
        ${takesHashes && `sha256: \${{ ${hash} }}`}`;
}
/** Which runs go on from the plan to its apply. With reviewers for every stage and after each merge, all do. */
function goesOn({ takesHashes, trigger }) {
    if (trigger === 'manual')
        return takesHashes
            ? `&& (${hash} || inputs.approval == 'environment' && inputs.manual != '{}')`
            : "&& inputs.manual != '{}'";
    return (takesHashes &&
        `&& (${hash} || inputs.approval == 'environment'\n|| inputs.approval == 'merge' && inputs.manual == '{}')`);
}
function stage_apply(pipeline) {
    const leg = { access: 'APPLY', isLeg: true };
    const { takesHashes, usesEnvironments, trigger } = pipeline;
    const proof = yaml `
approval: \${{ ${pipeline.hasRules ? hash : `inputs.approval != 'environment' && ${hash}`} && 'dispatch' || inputs.approval }}
${trigger === 'merge' && `label: \${{ inputs.approval == 'merge' && !${hash} && '${values/* applyLabel */.dr}' || '' }}`}`;
    return yaml `
apply:
  name: apply \${{ matrix.leg }}
  needs: collect
  if: >-
    !cancelled() && needs.collect.result == 'success' && ${onBranch(pipeline)}
    && fromJSON(needs.collect.outputs.matrix).include[0].units != ''
    ${goesOn(pipeline)}
  strategy:
    fail-fast: false
    matrix: \${{ fromJSON(needs.collect.outputs.matrix) }}
  ${usesEnvironments && 'environment: ${{ inputs.environment }}'}
  runs-on: ubuntu-latest
  ${permissions(applying(pipeline, deploying), usesEnvironments || needsToken(pipeline, leg))}
  ${loginEnv(pipeline, 'APPLY')}
  ${trigger === 'merge' && progress}
  steps:
    ${checkout}
    ${prepare(pipeline, leg)}
    - id: apply
      uses: ${tfseal(pipeline, 'apply')}
      with:
        environment: \${{ inputs.environment }}
        units: \${{ matrix.units }}
        ${takesHashes ? proof : 'approval: ${{ inputs.approval }}'}
        sha256: \${{ needs.collect.outputs.sha256 }}
        ${teamsToken(pipeline)}
        ${key(pipeline)}`;
}

;// CONCATENATED MODULE: ./src/setup/init/files.ts











/** The text of each workflow, by its path. */
function workflowsOf(pipeline) {
    const texts = pipeline.only && !pipeline.hasSeveralVersions
        ? { 'tfseal.yml': singleWorkflow(pipeline, pipeline.only) }
        : {
            'tfseal-pull-request.yml': pullRequestWorkflow(pipeline),
            'tfseal-deploy.yml': deployWorkflow(pipeline),
            'tfseal-stage.yml': stageWorkflow(pipeline),
            'tfseal-drift.yml': driftWorkflow(pipeline),
            ...(pipeline.hasRules && { 'tfseal-review.yml': reviewWorkflow(pipeline) }),
        };
    return new Map(Object.entries(texts).map(([name, text]) => [`${files/* workflowDirectory */.VR}/${name}`, `${text}\n`]));
}
function configOf({ owner, ref, tool, draft }, rule) {
    const { units, ...settings } = draft;
    const schema = `https://raw.githubusercontent.com/${owner}/tfseal/${ref}/tfseal.schema.json`;
    // An editor would fetch the placeholder's address from whoever has that name.
    const text = yaml `
${owner !== options/* ownerPlaceholder */.X && `# yaml-language-server: $schema=${schema}`}
${settingsText({ tool, ...settings })}
# A reviewer has a day to approve a plan. That is safe: whatever its age, a plan is refused
# if its state or the real objects have changed since, or if newer code was applied.
max-age-minutes: ${String(values/* minutesInDay */.F6)}
${rule && '# Who has to approve a plan. The author of a pull request never counts.'}
${rule && reviewsLine(rule)}
${units.length > 0 && settingsText({ units })}`;
    return `${text}\n`;
}
function reviewsLine({ environment, count, from }) {
    const list = (key, names) => (names ? `${key}: [${names.map(item).join(', ')}]` : []);
    return `reviews: [{ ${[list('environment', environment), `count: ${count}`, list('from', from)].flat().join(', ')} }]`;
}
/** Settings as lines of the config file. */
function settingsText(settings) {
    const document = new dist/* Document */.yo(settings, { aliasDuplicateObjects: false });
    (0,dist/* visit */.YR)(document, {
        Seq(_key, list) {
            list.flow = list.items.every(dist/* isScalar */.jn);
        },
    });
    return document.toString({ singleQuote: true, flowCollectionPadding: false, lineWidth: 110 }).trimEnd();
}

// EXTERNAL MODULE: ./src/git/run.ts
var run = __webpack_require__(73073);
;// CONCATENATED MODULE: ./src/setup/init/ignore.ts


const ignoreFile = '.gitignore';
const directoriesOf = ({ terragrunt }) => [
    '.terraform/',
    ...(terragrunt ? ['.terragrunt-cache/'] : []),
];
function ignoreText(project) {
    return [
        "# The engines' working files can hold secrets. .terraform.lock.hcl belongs in git.",
        ...directoriesOf(project),
        '*.tfstate',
        '*.tfstate.*',
        '',
    ].join('\n');
}
/** For a repository that has its own file. Git is asked, as a rule can be spelt in many ways and places. */
async function ignoreNotes(project, git) {
    if (!git)
        return [];
    const lines = [];
    for (const line of directoriesOf(project)) {
        const paths = [...new Set(project.units.map(({ path }) => external_node_path_.posix.join(path, line, 'terraform.tfstate')))];
        if ((await git.ignoresAll(paths).catch(run/* unlessGitFailed */.Ul)) === false)
            lines.push(`\`${line}\``);
    }
    return lines.length > 0
        ? [
            `Add ${lines.join(' and ')} to ${ignoreFile}. The engine keeps the backend's settings there, and plans fail once those are committed.`,
        ]
        : [];
}

// EXTERNAL MODULE: ./src/github/pipeline/pipeline.ts + 1 modules
var pipeline = __webpack_require__(1154);
// EXTERNAL MODULE: ./src/github/pipeline/simulate.ts + 1 modules
var simulate = __webpack_require__(3568);
// EXTERNAL MODULE: ./src/github/pipeline/step.ts
var pipeline_step = __webpack_require__(55866);
;// CONCATENATED MODULE: ./src/setup/init/kept.ts





const pathOf = ({ file }) => `${files/* workflowDirectory */.VR}/${file}`;
/** Conditions are not followed: an apply for another branch than the one asked for is a pipeline too. */
async function presentWorkflows(root, project, ours) {
    const { workflows } = (0,pipeline/* readPipeline */.l9)(await (0,files/* workflowFiles */.BF)(root), project);
    const stepsOf = ({ jobs }) => Object.values(jobs).flatMap(({ steps }) => steps);
    const hasApply = (workflow) => stepsOf(workflow).some((step) => (0,pipeline_step/* commandOf */.Nl)(step, {}) === 'apply');
    const calledBy = ({ jobs }) => workflows.filter(({ file }) => Object.values(jobs).some(({ uses }) => uses && (0,simulate/* calledFile */.K)(uses) === file));
    const rivals = workflows.filter((workflow) => {
        const called = calledBy(workflow).filter(hasApply);
        const isDeploy = 'push' in workflow.on || workflow.file === 'tfseal-deploy.yml';
        if (!isDeploy || (!hasApply(workflow) && called.length === 0))
            return false;
        // Of several files, only one that calls the stage is ours. An earlier release gave another the same name.
        const fits = ours.length === 1 || called.some((stage) => ours.includes(pathOf(stage)));
        return !(ours.includes(pathOf(workflow)) && fits);
    });
    const obsolete = new Set([...rivals, ...workflows.filter(({ file }) => (0,setup_pipeline/* isFromInit */.zG)(file))]);
    return {
        applies: workflows.some(hasApply),
        rivals: rivals.map(pathOf),
        obsolete: [...obsolete].map(pathOf),
    };
}

// EXTERNAL MODULE: ./src/config/reviews.ts
var reviews = __webpack_require__(21611);
// EXTERNAL MODULE: ./src/setup/github/needs.ts
var needs = __webpack_require__(70492);
;// CONCATENATED MODULE: ./src/setup/init/rule.ts


/** The one user who was named, if nobody else was. */
function loneReviewer(reviewers) {
    const [first, ...others] = (0,needs/* distinct */.dM)(reviewers);
    return first && others.length === 0 && !(0,reviews/* isTeam */.IJ)(first) ? first : undefined;
}
/** What --reviewer asks for. Where some stages wait for a reviewer, the others were meant not to. */
function ruleFor(reviewers, stages) {
    if (reviewers.length === 0)
        return undefined;
    const guarded = stages.filter(({ approval }) => approval === 'environment');
    const isPartial = guarded.length > 0 && guarded.length < stages.length;
    return {
        ...(isPartial && { environment: guarded.map(({ environment }) => environment) }),
        count: 1,
        from: (0,needs/* distinct */.dM)(reviewers).map((name) => ((0,reviews/* isTeam */.IJ)(name) ? `@${name}` : name)),
    };
}

;// CONCATENATED MODULE: ./src/setup/init/notes.ts






/** What the user has to confirm or finish. */
function notesOf(project, pipeline, workflows, present) {
    const hasRival = present.rivals.length > 0;
    const isOurs = !hasRival && workflows.some(({ status }) => status !== 'kept');
    const notes = [
        hasRival ? rivalNote(present) : keptNote(workflows),
        ...(isOurs ? ofWorkflows(project, pipeline, workflows) : []),
        ...(hasRival ? [] : ofRule(project, pipeline)),
        ...project.backends.map((finding) => (finding.level === 'error' || finding.level === 'warning') && `${finding.message} ${finding.fix}`),
        ...(project.configFile
            ? linesToAdd(project, project.configFile, isOurs)
            : hasRival
                ? []
                : ofDraft(project)),
        ...project.notes,
    ];
    return notes.filter((note) => typeof note === 'string');
}
const list = (paths) => new Intl.ListFormat('en').format(paths);
const again = 'Then run `tfseal init` again with every flag that you want; with --dry-run it shows what you would get.';
function rivalNote({ rivals, obsolete }) {
    return [
        `This repository deploys with ${list(rivals)} already, and that goes on working.`,
        'Nothing was written beside it, as both pipelines would apply.',
        `To switch, delete ${list(obsolete)}, and any workflow of your own that plans pull requests or checks for drift.`,
        again,
        'The key and the record of applies carry over.',
    ].join(' ');
}
function keptNote(workflows) {
    const kept = workflows.filter(({ status }) => status === 'kept').map(({ path }) => path);
    return (kept.length > 0 &&
        `The flags of this run were not applied to ${list(kept)}. To change that, delete what was kept. ${again}`);
}
function ofWorkflows(project, { usesEnvironments, hasRules, namesTeams }, workflows) {
    const { others, named } = project.approval;
    return [
        project.owner === options/* ownerPlaceholder */.X &&
            `${options/* ownerPlaceholder */.X} in the workflows is a placeholder. Before you push, replace it with the account that hosts tfseal; --owner sets it.`,
        project.clouds.length === 0 &&
            'No cloud login was added. If your providers or backend need credentials, add them where the workflows say so.',
        usesEnvironments &&
            'On a private repository, required reviewers need GitHub Enterprise. Without it, delete the workflows that init wrote, and run it again with --approval merge and --reviewer: a rule under `reviews` needs no paid plan.',
        namesTeams &&
            `A job's own token cannot see teams. Store one that may read the organisation's members as the secret ${setup_pipeline/* teamsSecret */.fP}, for Actions and, if you use it, for Dependabot.`,
        project.trigger === 'manual' &&
            [others, ...named.map(([, mode]) => mode)].includes('merge') &&
            'With --trigger manual a merge applies nothing, so `dispatch` takes the place of the approval `merge`.',
        hasRules
            ? workflows.some(({ status }) => status === 'new') &&
                `Once these files are on ${project.branch}, run \`tfseal setup\` again. It then makes the status tfseal/review a required check, where your GitHub plan allows that.`
            : `Make the job \`${workflows.length > 1 ? 'collect' : 'preview'}\` a required check of ${project.branch}, so that no pull request is merged without a plan.`,
    ];
}
function ofRule({ reviewer, configFile }, { rule, usesEnvironments }) {
    if (!rule)
        return [reviewer.length > 0 && `--reviewer adds no rule, as ${configFile} has \`reviews\` already.`];
    const lone = loneReviewer(reviewer);
    return [
        configFile && `No review is asked for until you add this line to ${configFile}: \`${reviewsLine(rule)}\``,
        `The rule under \`reviews\` asks that ${new Intl.ListFormat('en', { type: 'disjunction' }).format(rule.from)} approves each change${rule.environment ? ` to ${list(rule.environment)}` : ''}, and its author never counts.${usesEnvironments ? ' Approving the environment counts for it, but the status tfseal/review waits for a review of the pull request.' : ''}`,
        lone &&
            `So nobody can approve a change by ${lone}, not even one to this rule. Before you commit it, add a second name under \`from\`, or take \`from\` out to let anyone with write access approve. If you work alone, leave \`reviews\` out.`,
    ];
}
function ofDraft({ draft }) {
    return [
        draft.layout &&
            draft.units.some((entry) => entry['backend-config']) &&
            'The `backend-config` in tfseal.yml is a guess. Make it name the states that you have, or each plan will create everything anew.',
        (draft.promotion !== undefined || draft.units.some(({ environment }) => environment)) &&
            'The environments in tfseal.yml and their order are a guess from the names of directories and files. If you correct them, delete the workflows and run `tfseal init` again, as those name them too.',
    ];
}
function linesToAdd({ config, environments }, file, isInWorkflows) {
    const line = `\`max-age-minutes: ${values/* minutesInDay */.F6}\``;
    return [
        environments.length > 1 &&
            !config.promotion &&
            `So that no environment gets ahead of an earlier one, add this line to ${file}: \`promotion: [${environments.map(item).join(', ')}]\``,
        !config['max-age-minutes'] &&
            (isInWorkflows
                ? `The workflows give a reviewer a day to approve a plan. To set that in ${file}, move the line ${line} there from the workflows.`
                : `To give a reviewer a day to approve a plan, add this line to ${file}: ${line}`),
    ];
}

// EXTERNAL MODULE: ./src/base/refusal.ts
var refusal = __webpack_require__(36069);
// EXTERNAL MODULE: ./src/base/wording.ts
var wording = __webpack_require__(40697);
;// CONCATENATED MODULE: ./src/setup/init/pipeline.ts






function pipelineOf({ approval, environments, ...choices }) {
    assertText('branch', [choices.branch], 'Give --branch another one.');
    assertText('environment', environments, 'Give it another name.');
    assertText('directory', choices.stacks, 'Rename it.');
    const unknown = approval.named.find(([name]) => !environments.some((one) => (0,values/* sameEnvironment */.iE)(one, name)));
    if (unknown) {
        throw (0,refusal/* invalidInput */.aY)(`--approval names the environment ${unknown[0]}, but this repository has ${(0,wording/* few */.H$)(environments, 8)}.`, 'Use one of those. The `environment` of each unit is set in tfseal.yml.');
    }
    const stages = [];
    for (const environment of environments) {
        const asked = approval.named.find(([name]) => (0,values/* sameEnvironment */.iE)(name, environment))?.[1] ?? approval.others;
        // Where a merge only plans, the hash is all that is left of `merge`.
        const mode = asked === 'merge' && choices.trigger === 'manual' ? 'dispatch' : asked;
        stages.push({ environment, approval: mode, ...namesFor(environment, stages) });
    }
    const usesEnvironments = stages.some((stage) => stage.approval === 'environment');
    const hasTwins = usesEnvironments && stages.length > 1 && choices.clouds.length > 0;
    if (hasTwins)
        assertNoTwin(environments);
    const own = choices.config.reviews ?? [];
    const rule = own.length > 0 ? undefined : ruleFor(choices.reviewer, stages);
    const rules = rule ? [rule] : own;
    return {
        ...choices,
        stages,
        only: stages.length === 1 ? stages[0] : undefined,
        usesEnvironments,
        hasTwins,
        // Whoever a rule still needs after the merge adds their approval by hash.
        takesHashes: rules.length > 0 || stages.some((stage) => stage.approval !== 'environment'),
        rule,
        hasRules: rules.length > 0,
        namesTeams: rules.some(({ from }) => from?.some(reviews/* isTeam */.IJ)),
    };
}
function namesFor(environment, earlier) {
    const slug = environment.replace(/[^\w-]+/g, '-').slice(0, 60);
    const base = /^[a-z]/i.test(slug) && value(slug) === slug ? slug : `stage-${slug}`;
    for (let count = 1;; count++) {
        const id = count === 1 ? base : `${base}-${count}`;
        const suffix = id.replaceAll('-', '_').toUpperCase();
        if (earlier.every((stage) => stage.suffix !== suffix))
            return { id, suffix };
    }
}
/** No quoting keeps GitHub from evaluating these. */
function assertText(what, names, remedy) {
    const name = names.find((one) => /\$\{\{|\}\}|[\p{Cc}\p{Zl}\p{Zp}]/u.test(one));
    if (name === undefined)
        return;
    throw (0,refusal/* invalidInput */.aY)(`The ${what} ${JSON.stringify(name)} cannot be named in a workflow, as it has \${{, }} or a control character.`, remedy);
}
function assertNoTwin(environments) {
    const name = environments.find((one) => environments.some((twin) => (0,values/* sameEnvironment */.iE)(twin, `${one}-plan`)));
    if (name === undefined)
        return;
    throw (0,refusal/* invalidInput */.aY)(`The plans of ${name} would run in the GitHub environment ${name}-plan, which is also a stage and holds the key.`, `Give ${name}-plan another name in tfseal.yml.`);
}

// EXTERNAL MODULE: ./src/config/file.ts
var file = __webpack_require__(11974);
// EXTERNAL MODULE: ./src/kinds/code/checkout.ts + 1 modules
var code_checkout = __webpack_require__(54672);
// EXTERNAL MODULE: ./src/kinds/code/trace.ts
var trace = __webpack_require__(57068);
// EXTERNAL MODULE: ./src/setup/backends.ts
var backends = __webpack_require__(66504);
// EXTERNAL MODULE: ./src/setup/remote.ts
var setup_remote = __webpack_require__(97359);
// EXTERNAL MODULE: ./src/setup/stacks.ts
var setup_stacks = __webpack_require__(40152);
// EXTERNAL MODULE: ./src/hcl/query.ts
var query = __webpack_require__(24639);
;// CONCATENATED MODULE: ./src/setup/init/clouds.ts

const clouds = [
    {
        name: 'AWS',
        signs: ['aws', 'awscc', 's3'],
        action: 'aws-actions/configure-aws-credentials@v6',
        own: (access) => ({ 'role-to-assume': `AWS_${access}_ROLE` }),
        shared: { 'aws-region': '${{ vars.AWS_REGION }}' },
    },
    {
        name: 'Azure',
        signs: ['azurerm', 'azuread', 'azapi'],
        own: (access) => ({
            ARM_CLIENT_ID: `AZURE_${access}_CLIENT_ID`,
            ARM_SUBSCRIPTION_ID: 'AZURE_SUBSCRIPTION_ID',
        }),
        shared: { ARM_USE_OIDC: 'true', ARM_TENANT_ID: '${{ vars.AZURE_TENANT_ID }}' },
    },
    {
        name: 'Google Cloud',
        signs: ['google', 'google-beta', 'gcs'],
        action: 'google-github-actions/auth@v3',
        own: (access) => ({ service_account: `GOOGLE_${access}_SERVICE_ACCOUNT` }),
        shared: { workload_identity_provider: '${{ vars.GOOGLE_IDENTITY_PROVIDER }}' },
    },
];
function cloudsOf(checkout, files) {
    const signs = new Set(files.flatMap((path) => checkout.parse(checkout.file(path)).body.blocks.flatMap(signsIn)));
    return clouds.filter((cloud) => cloud.signs.some((sign) => signs.has(sign)));
}
function signsIn({ type, labels: [label = ''], body }) {
    if (type === 'provider' || type === 'backend')
        return [label];
    if (type === 'resource' || type === 'data')
        return label.split('_', 1);
    if (type === 'required_providers')
        return [...body.attributes.keys()];
    if (type === 'remote_state')
        return [String((0,query/* literalOf */.Zc)(body.attributes.get('backend')))];
    return type === 'terraform' ? body.blocks.flatMap(signsIn) : [];
}

// EXTERNAL MODULE: ./src/base/paths.ts
var paths = __webpack_require__(75997);
// EXTERNAL MODULE: ./src/base/memo.ts
var memo = __webpack_require__(59987);
;// CONCATENATED MODULE: ./src/setup/init/detect/stages.ts

/** The usual names of environments, in the order in which a change passes through them. */
const stages = [
    /^(sandbox|sbx)$/,
    /^(dev|devel|develop|development)$/,
    /^(test|testing|tst|qa|sit|integration)$/,
    /^non(prod|prd|production)$/,
    /^(uat|acceptance)$/,
    /^(stage|staging|stg)$/,
    /^pre(prod|prd|production)$/,
    /^(prod|prd|production)$/,
];
const last = stages.length - 1;
const wordsOf = (name) => name
    .toLowerCase()
    .replace(/(?<![a-z])(non|pre)[-_ ](?=pr)/g, '$1')
    .split(/[^a-z]+/)
    .filter(Boolean);
const rankOfWord = (word) => stages.findIndex((stage) => stage.test(word));
const isStageWord = (word) => rankOfWord(word) >= 0;
const isStage = (name) => wordsOf(name).length === 1 && namesStage(name);
const namesStage = (name) => wordsOf(name).some(isStageWord);
/** A name that says nothing comes just before production. */
function rankOf(name) {
    const words = wordsOf(name);
    if (words.some(isStageWord))
        return Math.max(...words.map(rankOfWord));
    // Too common in other senses to mark a directory as an environment.
    return words.some((word) => ['live', 'pro', 'dr'].includes(word)) ? last : last - 0.5;
}
const isProduction = (name) => rankOf(name) === last;
/** The environments of some units, in the likely order of promotion. */
const environmentsOf = (units) => (0,values/* environmentsIn */.Ib)(units)
    .sort()
    .sort((a, b) => rankOf(a) - rankOf(b));

;// CONCATENATED MODULE: ./src/setup/init/detect/directories.ts


const holder = /^(envs?|environments?)$/i;
const shared = /^[_.]|^(global|shared|common)$/i;
/** The environment that each directory's path suggests. */
function placeByPath(paths) {
    const alike = new Map();
    const segmentsOf = (path) => path.split('/').map((name, at, all) => ({
        name,
        parent: all[at - 1] ?? '',
        top: all.slice(0, at + 1).join('/'),
        slot: [...all.slice(0, at), '*', ...all.slice(at + 1)].join('/'),
        isLast: at === all.length - 1,
    }));
    for (const { slot, name } of paths.flatMap(segmentsOf))
        (0,memo/* addTo */.DN)(alike, slot, name);
    const place = (path) => {
        const segments = segmentsOf(path)
            .filter(({ name }) => !shared.test(name))
            .map((one) => ({ ...one, others: (alike.get(one.slot) ?? []).filter((other) => other !== one.name) }));
        const named = [
            ...segments.filter(({ name }) => isStage(name)),
            ...segments.filter(({ parent }) => holder.test(parent)),
        ].map(({ name, top, others }) => ({ environment: name, top, hasPeer: others.some(isStage) }));
        const inferred = segments.flatMap(({ name, top, others, isLast }) => {
            // `app-dev` is dev only beside an `app-prod`: `dev-tools` may well be production.
            const word = isStage(name) ? undefined : wordsOf(name).find(isStageWord);
            if (word && others.some((other) => withoutStage(other) === withoutStage(name)))
                return { environment: word, top, hasPeer: true };
            return !isLast && others.some(isStage) ? { environment: name, top, hasPeer: false } : [];
        });
        // In `integration/prod`, a service has the name of a stage. A wrong guess must not weaken a review.
        const all = [...named, ...inferred];
        return (all.find(({ environment }) => namesStage(environment) && isProduction(environment)) ??
            all.find(({ hasPeer }) => hasPeer) ??
            all[0]);
    };
    return new Map(paths.flatMap((path) => {
        const found = place(path);
        return found ? [[path, found]] : [];
    }));
}
const withoutStage = (name) => wordsOf(name)
    .map((word) => (isStageWord(word) ? '*' : word))
    .join('-');

// EXTERNAL MODULE: ./src/engine/places/place.ts
var place = __webpack_require__(82112);
;// CONCATENATED MODULE: ./src/setup/init/detect/setting-files.ts





const ending = /\.(tfvars(\.json)?|tfbackend|hcl|conf|config|tfconfig)$/;
const filler = /^(backends?|terraform|tofu|tf|tfvars|vars|variables|config|configs|conf|envs?|environments?|state|tfstate|remote|s3|azurerm|gcs|http|pg|consul|common|shared|global|defaults?|\.*)$/i;
/** Finds the files of each of these root modules: its own, or else those beside it that fit it. */
function settingFileFinder(code, roots) {
    const { checkout } = code;
    const [isRoot, ignored] = [new Set(roots), new Set(checkout.inventory.ignored)];
    const byOwner = new Map();
    for (const path of checkout.filesUnder('.')) {
        if (!ending.test(path) || (0,paths/* nameOf */.Vb)(path).startsWith('.') || ignored.has(path))
            continue;
        if (isRoot.has((0,paths/* parentOf */.gN)(path)) && (0,paths/* isModuleVarFile */.Yf)((0,paths/* nameOf */.Vb)(path)))
            continue;
        // A file of a child module, an example or a test.
        if (!isRoot.has((0,paths/* parentOf */.gN)(path)) && code.module((0,paths/* parentOf */.gN)(path)).files.length > 0)
            continue;
        const owner = (0,paths/* ancestorsOf */.Gw)(path).find((above) => isRoot.has(above));
        (0,memo/* addTo */.DN)(byOwner, owner, path);
    }
    const rootNames = new Set(roots.map(paths/* nameOf */.Vb));
    return (root) => {
        const module = code.module(root);
        const choosers = (0,place/* choosersOf */.m$)(module.backend()?.type ?? '').settings;
        const isDeclared = (name) => module.declarationsOf(name).length > 0;
        const read = (path) => {
            const { attributes, blocks } = checkout.parse(checkout.file(path)).body;
            const sets = [...attributes.keys()];
            const isBackend = path.endsWith('.tfbackend') ||
                (blocks.length === 0 && sets.some((name) => choosers.includes(name) && !isDeclared(name)));
            if (!isBackend && !/\.tfvars(\.json)?$/.test(path))
                return [];
            const relative = external_node_path_.posix.relative(root, path);
            const label = labelOf(relative, (0,paths/* nameOf */.Vb)(root));
            return [{ kind: isBackend ? 'backend' : 'variables', path: relative, label, sets }];
        };
        const own = (byOwner.get(root) ?? []).flatMap(read);
        if (own.length > 0)
            return own;
        const namedIn = (path) => path.split(/[/.]/).filter((piece) => rootNames.has(piece));
        const isFor = (path) => namedIn(path).includes((0,paths/* nameOf */.Vb)(root));
        return (byOwner.get(undefined) ?? [])
            .filter((path) => isFor(path) || (namedIn(path).length === 0 && (0,paths/* isUnder */.Jo)((0,paths/* parentOf */.gN)(root), path)))
            .flatMap((path) => read(path).filter(({ kind, sets }) => kind === 'backend' ? roots.length === 1 || isFor(path) : sets.some(isDeclared)));
    };
}
/** `env/prod-eu.tfvars`, `prod-eu/terraform.tfvars` and `backend-prod-eu.hcl` all give `prod-eu`. */
function labelOf(path, rootName) {
    const isFiller = (word) => filler.test(word) || word === rootName;
    const pieces = path
        .replace(ending, '')
        .split(/[/.]/)
        .filter((piece) => !isFiller(piece))
        .map((piece) => piece
        .split(/(?=[-_])/)
        .filter((word) => !isFiller(word.replace(/^[-_]/, '')))
        .join('')
        .replace(/^[-_]/, ''))
        .filter(Boolean);
    return pieces.find(namesStage) ?? pieces.at(-1);
}

;// CONCATENATED MODULE: ./src/setup/init/detect/draft.ts
/** The setting that names a state, in the backends that keep many states side by side. */
function stateSettingOf(type, name) {
    if (type === 's3' || type === 'azurerm')
        return { key: `${name}/terraform.tfstate` };
    if (type === 'gcs')
        return { prefix: name };
    return type === 'consul' ? { path: name } : undefined;
}

;// CONCATENATED MODULE: ./src/setup/init/detect/variants.ts




function variantsOf(root) {
    const { path, files } = root;
    const named = root.environment ? [] : environmentsNamedBy(files);
    const environments = named.length > 0 ? named : [root.environment];
    const filesOf = (environment) => [
        ...files.filter(({ label }) => label === undefined),
        ...files.filter(({ label }) => label !== undefined && (0,values/* sameEnvironment */.iE)(label, environment)),
    ];
    const unused = (rest, why) => rest.length > 0
        ? [
            `${(0,wording/* labelOf */.Wy)(path)} has ${(0,wording/* few */.H$)(rest.map((file) => file.path))}, ${why}. If its plans need that, add it as \`var-files\` or \`backend-config\` under \`units\` in tfseal.yml.`,
        ]
        : [];
    const none = (why) => ({ entries: [], environments: [], notes: unused(files, why) });
    if (environments.some((name) => areRivals(filesOf(name))))
        return none('and their names do not tell which belong together');
    const used = new Set(environments.flatMap(filesOf));
    const notes = unused(files.filter((file) => !used.has(file)), 'which belongs to no environment');
    if (named.length < 2) {
        const settings = settingsOf([...used]);
        const entries = used.size > 0 ? [{ path, environment: named[0], ...settings }] : [];
        return { entries, environments: named, notes };
    }
    const each = new Map(named.map((name) => [name, settingsOf(filesOf(name))]));
    const lacking = named.filter((name) => !filesOf(name).some(({ kind, label }) => kind === 'backend' && label !== undefined));
    const split = splitOf(root, each, lacking);
    if (!split)
        return none('but nothing gives each environment a state of its own');
    return { entries: split.entries, environments: named, notes: [...split.notes, ...notes] };
}
/** A name such as `secrets` is no environment, unless it has both kinds of file. */
function environmentsNamedBy(files) {
    const has = (kind, name) => files.some((file) => file.kind === kind && (0,values/* sameEnvironment */.iE)(file.label, name));
    const labels = environmentsOf(files.map(({ label }) => ({ environment: label })));
    const hasStages = labels.some(namesStage);
    return labels.filter((name) => namesStage(name) ||
        (has('backend', name) && (hasStages || has('variables', name))) ||
        (hasStages && name === 'live'));
}
/** Two files of one environment that set the same thing are choices, such as regions. */
function areRivals(files) {
    const settings = files.flatMap(({ kind, label = '', sets }) => sets.map((name) => `${kind} ${label} ${name}`));
    return new Set(settings).size < settings.length;
}
function settingsOf(files) {
    const pathsOf = (wanted) => {
        const paths = files.filter(({ kind }) => kind === wanted).map(({ path }) => path);
        return paths.length > 0 ? paths : undefined;
    };
    return { 'var-files': pathsOf('variables'), 'backend-config': pathsOf('backend') };
}
/** `lacking` are the environments that have no backend file. */
function splitOf(root, each, lacking) {
    const { path, backend, files } = root;
    const names = [...each.keys()];
    const guess = (what) => [
        `${(0,wording/* labelOf */.Wy)(path)} has no backend file for ${(0,wording/* few */.H$)(lacking)}, so tfseal.yml has a guess: ${what}. Make it name the states that you have, or each plan will create everything anew.`,
    ];
    if (lacking.length === 0)
        return { entries: byEnvironment(path, each), notes: [] };
    const place = path === '.' ? '${environment}' : `${path}/\${environment}`;
    const setting = Object.entries(stateSettingOf(backend?.type ?? '', place) ?? {})[0];
    const isGiven = (name) => backend?.body?.attributes.has(name) === true ||
        files.some(({ kind, label, sets }) => kind === 'backend' && !label && sets.includes(name));
    if (setting && !isGiven(setting[0]) && !root.usesWorkspaces) {
        const withState = [...each].map(([name, settings]) => [
            name,
            lacking.includes(name)
                ? { ...settings, 'backend-config': [...(settings['backend-config'] ?? []), setting.join('=')] }
                : settings,
        ]);
        return { entries: byEnvironment(path, new Map(withState)), notes: guess(`\`${setting.join('=')}\``) };
    }
    if (backend?.type === 'http' || lacking.length < names.length)
        return undefined;
    const entries = [...each].map(([name, settings]) => ({
        path: `${path}@${name}`,
        environment: name,
        ...settings,
    }));
    return { entries: [{ path, workspaces: names }, ...entries], notes: guess('a workspace for each') };
}
/** One entry with `${environment}` where the files follow a pattern, and otherwise one for each environment. */
function byEnvironment(path, each) {
    const environments = [...each.keys()];
    const patterns = [...each].map(([name, settings]) => {
        const general = (text) => text
            .split(/(\$\{environment\})/)
            .map((part, index) => (index % 2 ? part : part.replaceAll(name, '${environment}')))
            .join('');
        return {
            'var-files': settings['var-files']?.map(general),
            'backend-config': settings['backend-config']?.map(general),
        };
    });
    if (new Set(patterns.map((pattern) => JSON.stringify(pattern))).size === 1)
        return [{ path, environments, ...patterns[0] }];
    return [
        { path, environments },
        ...[...each].map(([name, settings]) => ({ path: `${path}:${name}`, ...settings })),
    ];
}

;// CONCATENATED MODULE: ./src/setup/init/detect/environments.ts






/**
 * Gives each unit its var files and backend files, and the environment that these or its path suggest. With `only`,
 * all units are of that environment.
 */
function suggestEntries(code, units, only) {
    const open = units.filter(({ environment }) => !environment);
    const placements = placeByPath(only ? [] : open.map(({ path }) => path));
    const filesOf = settingFileFinder(code, units.map(({ path }) => path));
    const roots = open.map(({ path, kind }) => {
        const placement = placements.get(path);
        const module = code.module(path);
        const variants = variantsOf({
            path,
            backend: module.backend(),
            usesWorkspaces: module.files.some(({ text }) => text?.includes('terraform.workspace')),
            // Terragrunt gives a unit its files itself.
            files: kind === 'plain' ? filesOf(path) : [],
            environment: only ?? placement?.environment,
        });
        return { path, placement, ...variants };
    });
    const known = environmentsOf([
        ...units,
        ...placements.values(),
        ...roots.flatMap(({ environments }) => environments.map((environment) => ({ environment }))),
    ]);
    // A unit that belongs to no stage, such as DNS, gets the strictest review.
    const strictest = known.findLast(isProduction) ?? 'production';
    const placed = roots.flatMap(({ path, placement, environments }) => {
        if (known.length === 0 || environments.length > 0)
            return [];
        const { top = path, environment = strictest } = placement ?? {};
        return { top, path: top === path || (0,paths/* isGlob */.fg)(top) ? path : `${top}/**`, environment };
    });
    // The last entry that matches decides, so a directory comes before those in it.
    const distinct = new Map(placed
        .toSorted((a, b) => Number(a.top > b.top) - Number(a.top < b.top))
        .map(({ path, environment }) => [path, { path, environment }]));
    const entries = new Map(distinct);
    for (const entry of roots.flatMap((root) => root.entries)) {
        const environment = entry.environment ?? distinct.get(entry.path)?.environment;
        entries.set(entry.path, { ...entry, environment });
    }
    return { entries: [...entries.values()], notes: roots.flatMap(({ notes }) => notes) };
}
/** A config file is followed, also one that was written before the repository had environments. */
function unusedEnvironments(code, units, configFile) {
    if (units.some(({ environment }) => environment))
        return [];
    const { entries } = suggestEntries(code, units, undefined);
    const names = environmentsOf(entries
        .flatMap((entry) => entry.environments ?? entry.environment)
        .map((environment) => ({ environment })));
    if (names.length < 2)
        return [];
    return [
        `${configFile} gives no unit an environment, so all are deployed together, although their files suggest ${(0,wording/* few */.H$)(names)}. To see the entries that keep them apart, move ${configFile} away and run \`tfseal init --dry-run\`.`,
    ];
}

// EXTERNAL MODULE: ./src/kinds/accounts/tree.ts
var tree = __webpack_require__(81550);
// EXTERNAL MODULE: ./src/kinds/code/module.ts
var code_module = __webpack_require__(37021);
;// CONCATENATED MODULE: ./src/setup/init/layout.ts






/** Modules under accounts/ are laid out only if they share something. Otherwise they are plain root modules. */
function layoutOf(checkout) {
    const directories = checkout.tree(tree/* accountsDirectory */.Iv);
    const holds = (test) => (path) => checkout.fileNames(path).some(test);
    const modules = directories.filter((path) => (0,tree/* depthOf */.d1)(path) === 4).filter(holds(tree/* isModuleCode */._));
    const levels = ['.', ...directories.filter((path) => (0,tree/* depthOf */.d1)(path) < 4)];
    const isShared = (name) => /^((backend|providers|variables)\.tf|(globals|account|environment)\.tfvars)$/.test(name);
    const shares = levels.some(holds(isShared)) || directories.some(holds((name) => name === tree/* refFileName */.Nb));
    if (modules.length === 0 || !shares)
        return { units: [] };
    const backendOf = (path) => new code_module/* Module */.nV(checkout, path).backend();
    const type = levels.map(backendOf).find(Boolean)?.type;
    const settings = type && !modules.some(backendOf) ? stateSettingOf(type, '${unit}') : undefined;
    return { layout: 'accounts', units: settings ? [{ path: 'accounts/**', 'backend-config': settings }] : [] };
}
/** Every environment's job would take a unit that has none. */
function assertPlaced(units) {
    const open = units.filter(({ environment }) => !environment).map(({ name }) => name);
    if (open.length === 0 || environmentsOf(units).length < 2)
        return;
    throw (0,refusal/* invalidInput */.aY)(`There are several environments, and none is set for ${(0,wording/* few */.H$)(open)}.`, 'Give each unit its `environment` under `units` in tfseal.yml.');
}

// EXTERNAL MODULE: ./src/base/process.ts
var process = __webpack_require__(1524);
// EXTERNAL MODULE: ./src/engine/binary.ts
var engine_binary = __webpack_require__(77437);
// EXTERNAL MODULE: ./src/engine/capabilities.ts
var capabilities = __webpack_require__(70390);
// EXTERNAL MODULE: ./src/engine/constraints.ts
var constraints = __webpack_require__(47954);
// EXTERNAL MODULE: ./src/engine/version-files.ts
var version_files = __webpack_require__(14776);
// EXTERNAL MODULE: ./src/kinds/wanted-version.ts
var wanted_version = __webpack_require__(82509);
// EXTERNAL MODULE: ./src/setup/versions.ts
var versions = __webpack_require__(35828);
;// CONCATENATED MODULE: ./src/setup/init/toolchain.ts








const tested = { terraform: '1.15.5', tofu: '1.11.5', terragrunt: '1.0.6' };
/** The files of the code that the units are made of. */
function codeFilesOf(checkout, units) {
    const reads = [...new Set(units.flatMap((unit) => unit.reads))];
    const files = reads.flatMap((path) => [
        path,
        ...checkout.fileNames(path).map((name) => (0,paths/* childOf */.GG)(path, name)),
    ]);
    return files.filter((path) => (0,paths/* isCodeFile */.KJ)(path) || path.endsWith('.hcl'));
}
async function toolchainOf(job, checkout, units) {
    const files = codeFilesOf(checkout, units);
    const pinsOf = (program) => units.flatMap((unit) => (0,wanted_version/* pinOf */.nZ)(checkout, unit, program) ?? []);
    const isForTofu = (path) => /\.tofu(\.json)?$/.test(path) ||
        (path.endsWith(paths/* lockFileName */.x5) && checkout.file(path).text?.includes('registry.opentofu.org'));
    const suggested = pinsOf('tofu').length > 0 || files.some(isForTofu) ? 'tofu' : pinsOf('terraform')[0] && 'terraform';
    const binary = await (0,engine_binary/* findEngine */.GO)(job.tool ?? suggested).catch(() => undefined);
    const tool = job.tool ?? suggested ?? binary?.tool ?? 'terraform';
    const notes = [];
    const choose = async (program, wishes, path) => {
        const isOpen = wishes.some((wish) => !wish || !(0,constraints/* exactOf */.LN)(wish.range));
        const installed = isOpen && path ? (await (0,versions/* probe */.dy)(job, path, '--version')).version : undefined;
        const fallback = {
            version: installed ?? tested[program],
            source: installed ? 'installed here' : 'a default',
        };
        const pins = wishes.map((wish) => !wish || (!(0,constraints/* exactOf */.LN)(wish.range) && (0,constraints/* allows */.NB)(wish.range, fallback.version))
            ? fallback
            : { version: (0,constraints/* toSemver */.Ud)(wish.range), source: wish.source });
        // The file nearest to the root speaks for most units, but one old unit must not hold the others back.
        const depthOf = (pin) => (pin === fallback ? 0 : pin.source.split('/').length);
        const pin = pins.toSorted((a, b) => depthOf(a) - depthOf(b))[0] ?? fallback;
        if (pin === fallback && !installed)
            notes.push(`The workflows install ${program} ${pin.version}, as no version was found. Change it to yours.`);
        const old = pins.find(({ version }) => (0,versions/* versionIn */.It)(version) === version && !(0,capabilities/* isAtLeast */.du)(version, versions/* oldest */.os[program]));
        if (old)
            notes.push(`tfseal needs ${program} ${versions/* oldest */.os[program]} or later, and found ${old.version} (${old.source}). Upgrade it.`);
        return { pin, other: pins.find(({ version }) => version !== pin.version) };
    };
    const wishes = units.map((unit) => (0,wanted_version/* wantedVersion */.KZ)(checkout, unit, tool));
    const { pin: engine, other: second } = await choose(tool, wishes, binary?.path);
    const common = { tool, engine, hasSeveralVersions: second !== undefined, notes };
    const wrapped = units.filter(({ kind }) => kind === 'terragrunt');
    if (wrapped.length === 0)
        return common;
    const pinned = wrapped.flatMap((unit) => {
        const pin = (0,wanted_version/* pinOf */.nZ)(checkout, unit, 'terragrunt');
        const range = (0,constraints/* rangeOf */.be)((0,versions/* versionIn */.It)(pin?.version ?? '') ?? '');
        return pin && range ? { range, source: pin.source } : [];
    });
    const path = await (0,process/* findProgram */.Kp)('terragrunt');
    const { pin: terragrunt, other } = await choose('terragrunt', pinned.length > 0 ? pinned : [undefined], path);
    if (other)
        notes.push(`The workflows install terragrunt ${terragrunt.version}, but ${other.source} asks for ${other.version}.`);
    const mise = version_files/* miseFiles */.m5.find((file) => checkout.has(file));
    if (mise && !version_files/* miseFiles */.m5.some((file) => checkout.file(file).text?.includes('terragrunt')))
        notes.push(`Add terragrunt to ${mise}. The action that installs it follows that file, and ignores \`tg_version\`.`);
    return { ...common, terragrunt };
}

;// CONCATENATED MODULE: ./src/setup/init/project.ts











async function inspect(job, select, options) {
    const { root, environment } = select;
    const checkout = await (0,code_checkout/* openCheckout */.H)(root, job);
    const configFile = file/* configFiles */.a.find((name) => checkout.has(name));
    const code = (0,trace/* codeOf */.$)(checkout);
    const draft = configFile ? { units: [] } : layoutOf(checkout);
    const survey = async () => {
        const config = configFile ? job.config : file/* configSchema */.Q.parse(draft);
        const request = { ...select, environment: undefined, config };
        return { request, ...(await (0,setup_stacks/* unitsWithStacks */.t)(code, request, job)) };
    };
    const first = await survey();
    const guess = configFile
        ? { entries: [], notes: environment ? [] : unusedEnvironments(code, first.units, configFile) }
        : suggestEntries(code, first.units, draft.layout ? undefined : environment);
    draft.units.push(...guess.entries);
    const { units, request, stacks, found, notes } = guess.entries.length > 0 ? await survey() : first;
    assertPlaced(units);
    const named = request.config.promotion ?? environmentsOf(units);
    if (!configFile && named.length > 1)
        draft.promotion = named;
    const remote = await (0,setup_remote/* remoteOf */.e1)(checkout.git);
    const toolchain = await toolchainOf(job, checkout, units);
    return {
        ...options,
        ...toolchain,
        branch: options.branch ?? (await (0,setup_remote/* defaultBranchOf */.dV)(checkout.git, remote?.name)),
        environments: named.length > 0 ? named : [environment ?? 'production'],
        clouds: cloudsOf(checkout, codeFilesOf(checkout, units)),
        backends: (0,backends/* examineBackends */.$)(found, request),
        notes: [...toolchain.notes, ...guess.notes, ...notes.map(({ message }) => message)],
        remote,
        stacks,
        units,
        config: request.config,
        configFile,
        draft,
    };
}

;// CONCATENATED MODULE: ./src/setup/init/untracked.ts


/** They stay out of the printed `git add`, as a unit's directory can hold var files with secrets. */
async function untrackedNotes({ units }, git) {
    const files = (await git?.untracked()) ?? [];
    const code = files.filter((file) => /\.(tf|tofu)(\.json)?$|(^|\/)terragrunt\.hcl$/.test(file));
    const directories = new Set(code.map((file) => external_node_path_.posix.dirname(file)));
    const paths = [...new Set(units.map(({ path }) => path))].filter((path) => directories.has(path));
    return paths.length > 0
        ? [`Git does not track the code of ${(0,wording/* few */.H$)(paths.map(wording/* labelOf */.Wy))} yet, or not all of it. Commit that too.`]
        : [];
}

;// CONCATENATED MODULE: ./src/setup/init/init.ts














async function initialise(job, select, options) {
    const { root } = job;
    const project = await inspect(job, select, options);
    const pipeline = pipelineOf(project);
    const texts = workflowsOf(pipeline);
    const present = await presentWorkflows(root, project, [...texts.keys()]);
    const fileOf = async (path, text) => {
        const status = await compare((0,external_node_path_.join)(root, path), text);
        return { path, text, status: status === 'new' && present.rivals.length > 0 ? 'withheld' : status };
    };
    const workflows = await Promise.all([...texts].map(([path, text]) => fileOf(path, text)));
    const git = await (0,git_git/* findGit */.Ct)(root, job);
    const ignore = await fileOf(ignoreFile, ignoreText(project));
    const files = [
        await fileOf(project.configFile ?? 'tfseal.yml', configOf(project, pipeline.rule)),
        ...workflows,
        ...(ignore.status === 'kept' ? [] : [ignore]),
    ];
    const notes = notesOf(project, pipeline, workflows, present);
    if (ignore.status === 'kept' || ignore.status === 'withheld')
        notes.push(...(await ignoreNotes(project, git)));
    notes.push(...(await untrackedNotes(project, git)));
    const found = { project, stages: pipeline.stages, files, notes };
    if (options.dryRun)
        return { ...found, commands: [] };
    const keyPath = options.keyOut ? (0,external_node_path_.resolve)(options.keyOut) : (0,key_file/* repositoryKeyPath */.X)(root, project.remote);
    // Storing a new key would lock a repository that is set up out of its waiting plans and rescued states.
    const hasOtherKey = Boolean(project.config.recipients?.length) ||
        (present.applies && !options.keyOut && !(0,external_node_fs_.existsSync)(keyPath));
    if (hasOtherKey)
        notes.push('No key was made, as this repository seems to have one. TFSEAL_KEY must hold its private key.');
    else
        (0,key_file/* assertOutside */.Op)(root, keyPath);
    const key = hasOtherKey ? undefined : await (0,key_file/* ensureKey */.k4)(keyPath, job.redactor);
    for (const { path, text } of files.filter(({ status }) => status === 'new')) {
        await (0,promises_.mkdir)((0,external_node_path_.dirname)((0,external_node_path_.join)(root, path)), { recursive: true });
        await (0,promises_.writeFile)((0,external_node_path_.join)(root, path), text, { flag: 'wx' });
    }
    const flags = { ...options, reviewer: pipeline.usesEnvironments ? options.reviewer : [] };
    return { ...found, key, commands: commandsOf(root, flags, present.rivals.length > 0 ? [] : files) };
}
async function compare(path, text) {
    if (!(0,external_node_fs_.lstatSync)(path, { throwIfNoEntry: false }))
        return 'new';
    const present = await (0,base_text/* readText */.yR)(path).catch(() => undefined);
    return present?.replaceAll('\r\n', '\n') === text ? 'same' : 'kept';
}
function commandsOf(root, { reviewer, keyOut }, files) {
    const flags = [
        ...reviewer.flatMap((name) => ['--reviewer', name]),
        ...(keyOut ? ['--key-out', (0,external_node_path_.resolve)(keyOut)] : []),
    ];
    const paths = files.map(({ path }) => (0,external_node_path_.relative)('.', (0,external_node_path_.join)(root, path)).replaceAll('\\', '/'));
    const commit = [
        ['git', 'add', ...paths],
        ['git', 'commit', '-m', 'Deploy with tfseal'],
    ];
    return [['tfseal', 'setup', ...flags], ...(paths.length > 0 ? commit : [])].map((words) => words.map(shell/* quote */.h).join(' '));
}


/***/ }),

/***/ 78823:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   Bp: () => (/* binding */ loadPipeline),
/* harmony export */   XM: () => (/* binding */ pathOf),
/* harmony export */   fP: () => (/* binding */ teamsSecret),
/* harmony export */   j$: () => (/* binding */ configPathOf),
/* harmony export */   ll: () => (/* binding */ isOnPull),
/* harmony export */   zG: () => (/* binding */ isFromInit)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _github_pipeline_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35413);
/* harmony import */ var _github_pipeline_pipeline_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(1154);
/* harmony import */ var _github_pipeline_simulate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3568);
/* harmony import */ var _config_values_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73750);





const pathOf = (file) => `.github/workflows/${file}`;
const isFromInit = (file) => /^tfseal(-(pull-request|deploy|stage|drift|review))?\.yml$/.test(file);
/** The secret from which the workflows of `init` take `teams-token`. */
const teamsSecret = 'TFSEAL_TEAMS_TOKEN';
const configPathOf = ({ root, configPath }) => configPath && (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(root, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(root, configPath)).replaceAll('\\', '/');
const placeOf = ({ job }) => `the job ${job.id} of ${pathOf(job.file)}`;
const isOnPull = ({ event }) => /^(pull_request|merge_group)/.test(event);
/** Manual runs are played on the branch whose pushes start tfseal, which is nearly always the default one. */
async function loadPipeline(root, units, defaultBranch) {
    const files = await (0,_github_pipeline_files_js__WEBPACK_IMPORTED_MODULE_1__/* .workflowFiles */ .BF)(root);
    const on = (branch) => (0,_github_pipeline_pipeline_js__WEBPACK_IMPORTED_MODULE_2__/* .readPipeline */ .l9)(files, { environments: (0,_config_values_js__WEBPACK_IMPORTED_MODULE_4__/* .environmentsIn */ .Ib)(units), branch, defaultBranch });
    const usual = on(defaultBranch);
    const pushed = usual.steps
        .flatMap(({ triggers }) => triggers)
        .flatMap(({ event, branch, isPattern }) => (event === 'push' && !isPattern ? branch : []));
    const pipeline = !pushed[0] || pushed.includes(defaultBranch) ? usual : on(pushed[0]);
    // A fault in a workflow that has nothing to do with tfseal is not for tfseal to report.
    const own = files
        .filter(({ text }) => text === undefined || /\/tfseal\b/.test(text))
        .map(({ file }) => file);
    const dangling = pipeline.workflows.flatMap(({ file, jobs }) => {
        const called = Object.values(jobs).flatMap(({ uses = '' }) => (0,_github_pipeline_simulate_js__WEBPACK_IMPORTED_MODULE_3__/* .calledFile */ .K)(uses) ?? []);
        const missing = called.find((name) => !files.some((other) => other.file === name));
        return missing ? { file, cause: `It calls ${pathOf(missing)}, which does not exist.` } : [];
    });
    const unreadable = [...pipeline.unreadable, ...dangling].filter(({ file }) => own.includes(file));
    return { ...pipeline, unreadable };
}


/***/ }),

/***/ 40152:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ unitsWithStacks)
/* harmony export */ });
/* harmony import */ var _base_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75997);
/* harmony import */ var _kinds_configure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86919);
/* harmony import */ var _kinds_terragrunt_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42607);
/* harmony import */ var _kinds_terragrunt_stack_layout_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24355);
/* harmony import */ var _kinds_terragrunt_stack_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13256);
/* harmony import */ var _select_choose_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(14830);
/* harmony import */ var _select_discover_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(6583);







/** Every unit that the workflows will see. They generate the stacks, which a workstation need not have done. */
async function unitsWithStacks(code, request, job) {
    const { directories: stacks, missing } = stacksOf(code, request);
    const { found } = (0,_select_discover_js__WEBPACK_IMPORTED_MODULE_6__/* .discover */ .k4)(code, request);
    const { all, notes } = found.length === 0 && missing.length > 0
        ? { all: [], notes: [] }
        : await (0,_select_choose_js__WEBPACK_IMPORTED_MODULE_5__/* .chooseUnits */ .Jl)(request, _select_choose_js__WEBPACK_IMPORTED_MODULE_5__/* .everyUnit */ .St, job);
    return { stacks, found, notes, present: all, units: [...all, ...missing] };
}
/** The Terragrunt stacks in use, and what can be told of the units that are not generated here. */
function stacksOf(code, request) {
    const { checkout } = code;
    const standingOf = (0,_select_discover_js__WEBPACK_IMPORTED_MODULE_6__/* .standingFinder */ .Vm)(checkout, request.config);
    const counts = (path) => standingOf(path) !== 'excluded';
    const { components } = (0,_kinds_terragrunt_stack_layout_js__WEBPACK_IMPORTED_MODULE_3__/* .layoutOf */ .a)(code, checkout.tree('.').filter(counts));
    const holders = [...new Set(components.map(({ config }) => config.directory))];
    const build = (0,_kinds_configure_js__WEBPACK_IMPORTED_MODULE_1__/* .unitBuilder */ .y)(request);
    const missing = components.flatMap((component) => component.targets
        .filter((path) => counts(path) && !holders.includes(path) && !(0,_kinds_terragrunt_files_js__WEBPACK_IMPORTED_MODULE_2__/* .terragruntFileIn */ .G_)(checkout, path))
        .filter((path) => component.block.type === 'unit' || checkout.entries(path).size === 0)
        .map((path) => ({
        ...build({ path, kind: 'terragrunt' }),
        reads: [...(0,_kinds_terragrunt_stack_js__WEBPACK_IMPORTED_MODULE_4__/* .sourceDirectories */ .Ls)(component), ...(0,_base_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .ancestorsOf */ .Gw)(path)],
    })));
    // Generating a stack also generates those below it.
    const isBelow = (path) => path !== '.' && holders.some((other) => (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isUnder */ .Jo)(other, (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .parentOf */ .gN)(path)));
    return { directories: holders.filter((path) => !isBelow(path)), missing };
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


/***/ })

};
