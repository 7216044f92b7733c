export const id = 745;
export const ids = [745];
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

/***/ 25745:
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
// EXTERNAL MODULE: ./src/setup/key-file.ts
var key_file = __webpack_require__(39729);
// EXTERNAL MODULE: ./src/config/values.ts
var values = __webpack_require__(73750);
// EXTERNAL MODULE: ./src/setup/shell.ts
var shell = __webpack_require__(89339);
;// CONCATENATED MODULE: ./src/setup/init/jobs.ts
const expression = (text) => `\${{ ${text} }}`;
const isSplit = ({ environments }) => environments.length > 1;
/** The environment of a job: the only one, or that of its leg. */
const environmentOf = (project) => isSplit(project) ? expression('matrix.environment') : project.environments.join();
/** Runs a job once for each environment. */
const perEnvironment = (project) => isSplit(project) ? { strategy: { 'fail-fast': false, matrix: { environment: project.environments } } } : {};
/** Whether plans run in an unprotected twin of each environment, which names that environment's own role. */
const hasTwins = (project) => isSplit(project) && project.approval === 'environment' && project.clouds.length > 0;
function tfseal({ owner, ref }, action, inputs) {
    return { uses: `${owner}/tfseal/${action}@${ref}`, with: inputs };
}
/** The history tells which units a change affects. */
const checkout = (history) => ({
    uses: 'actions/checkout@v6',
    with: { 'persist-credentials': false, 'fetch-depth': history ? 0 : undefined },
});
/** A job that checks out the code, installs the tools and logs in, and then runs `steps`. */
function engineJob(project, { access, permissions, outputs, ...job }) {
    const logins = project.clouds.map(({ action, role, settings }) => ({
        uses: action,
        with: settings(role(access)),
    }));
    const env = logins.flatMap((login) => (login.uses ? [] : Object.entries(login.with)));
    return {
        ...(access === 'PLAN' && hasTwins(project) && { environment: `${environmentOf(project)}-plan` }),
        'runs-on': 'ubuntu-latest',
        permissions: {
            contents: 'read',
            ...permissions,
            ...(logins.length > 0 && { 'id-token': 'write' }),
            ...(project.config.gate.service &&
                (job.plans === true || project.config.dependents === 'continue') && { 'id-token': 'write' }),
        },
        outputs,
        env: env.length > 0 ? Object.fromEntries(env) : undefined,
        steps: [
            checkout(job.history ?? false),
            ...installSteps(project, job),
            ...logins.filter(({ uses }) => uses),
            ...job.steps,
        ],
    };
}
function installSteps({ tool, engine, terragrunt, config }, { plans, isLeg }) {
    const version = isLeg ? expression(`matrix.engine-version || '${engine.version}'`) : engine.version;
    const setUp = tool === 'tofu'
        ? { uses: 'opentofu/setup-opentofu@v2', with: { tofu_version: version } }
        : { uses: 'hashicorp/setup-terraform@v4', with: { terraform_version: version } };
    // With no `tg_command` this action only installs. It ignores its versions beside a mise.toml, so it is given no engine.
    const wrapper = terragrunt && {
        uses: 'gruntwork-io/terragrunt-action@v3',
        with: { tg_version: terragrunt.version, tf_path: tool },
    };
    const grades = plans === true || config.dependents === 'continue';
    return [
        setUp,
        ...(wrapper ? [wrapper] : []),
        ...(grades && config.gate.policy ? [{ uses: 'open-policy-agent/setup-opa@v2' }] : []),
        ...(plans && config.checks?.includes('checkov') ? [{ run: 'pipx install checkov' }] : []),
    ];
}

;// CONCATENATED MODULE: ./src/setup/init/commands.ts



/** The `gh` commands that set the repository up. `gh` finds the repository from the clone's remote. */
function stepsOf(project, key) {
    const guarded = project.approval === 'environment' ? project.environments : [];
    const scopes = guarded.length > 0 ? guarded.map((name) => ` --env ${(0,shell/* quote */.h)(name)}`) : [''];
    const steps = [
        {
            title: `Protect each environment. If it exists, this replaces its rules, and its reviewers with ${reviewersOf(project)}.`,
            commands: guarded.flatMap((name) => protect(project, name)),
        },
        {
            title: guarded.length > 0
                ? 'Store the keys.'
                : 'Store the keys. A workflow on any branch can read a repository secret.',
            commands: key
                ? [
                    ...scopes.map((scope) => `gh secret set TFSEAL_KEY${scope} < ${(0,shell/* quote */.h)(key.path)}`),
                    `gh variable set TFSEAL_RECIPIENT --body ${key.recipient}`,
                ]
                : [],
        },
        {
            title: 'Make the label that asks for an apply.',
            commands: project.approval === 'merge' ? [`gh label create ${values/* applyLabel */.dr}`] : [],
        },
        {
            title: 'Name the cloud roles, which must trust GitHub OIDC. The plan role only reads. Each command asks for its value.',
            commands: logins(project, scopes),
        },
    ];
    return steps.filter(({ commands }) => commands.length > 0);
}
const reviewersOf = ({ reviewer }) => reviewer.join(', ') || 'you';
const hostOf = ({ remote }) => remote && remote.host !== 'github.com' && remote.host.includes('.')
    ? ` --hostname ${(0,shell/* quote */.h)(remote.host)}`
    : '';
function environmentPath({ remote }, name) {
    const repository = remote ? `${remote.owner}/${remote.repo}` : '{owner}/{repo}';
    return `repos/${repository}/environments/${encodeURIComponent(name)}`;
}
function protect(project, name) {
    const api = `gh api${hostOf(project)}`;
    const path = environmentPath(project, name);
    const accounts = project.reviewer.map((login) => login.includes('/') ? ['Team', `orgs/${login.replace('/', '/teams/')}`] : ['User', `users/${login}`]);
    const reviewers = (accounts.length > 0 ? accounts : [['User', 'user']]).map(([type = '', account = '']) => `-F 'reviewers[][type]=${type}' -F "reviewers[][id]=$(${api} ${account} --jq .id)"`);
    return [
        [
            // Someone who is the only reviewer could never approve a run of their own.
            `${api} --silent -X PUT ${(0,shell/* quote */.h)(path)} -F prevent_self_review=${String(accounts.length > 0)}`,
            ...reviewers,
            "-F 'deployment_branch_policy[protected_branches]=false'",
            "-F 'deployment_branch_policy[custom_branch_policies]=true'",
        ].join(' \\\n  '),
        `${api} --silent ${(0,shell/* quote */.h)(`${path}/deployment-branch-policies`)} -f ${(0,shell/* quote */.h)(`name=${project.branch}`)}`,
    ];
}
function logins(project, applyScopes) {
    const twins = hasTwins(project) ? project.environments.map((name) => `${name}-plan`) : [];
    const planScopes = twins.length > 0 ? twins.map((name) => ` --env ${(0,shell/* quote */.h)(name)}`) : [''];
    const roles = (access, scopes) => scopes.flatMap((scope) => project.clouds.map(({ role }) => role(access) + scope));
    const variables = [
        ...project.clouds.flatMap(({ shared }) => shared),
        ...roles('PLAN', planScopes),
        ...roles('APPLY', applyScopes),
    ];
    return [
        ...twins.map((name) => `gh api${hostOf(project)} --silent -X PUT ${(0,shell/* quote */.h)(environmentPath(project, name))}`),
        ...variables.map((name) => `gh variable set ${name}`),
    ];
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
;// CONCATENATED MODULE: ./src/setup/init/deploy.ts


const key = expression('secrets.TFSEAL_KEY');
const reporting = { 'pull-requests': 'write', deployments: 'write' };
const outputsOf = (step, ...names) => Object.fromEntries(names.map((name) => [name, expression(`steps.${step}.outputs.${name}`)]));
const push = ({ branch }) => ({ branches: [branch.replace(/[+!]/g, '\\$&')] });
const onBranch = ({ branch }) => `github.ref == 'refs/heads/${branch.replaceAll("'", "''")}'`;
function planStep(project, inputs = {}) {
    // The input would beat the recipients of the config file.
    const recipients = project.config.recipients?.length ? undefined : expression('vars.TFSEAL_RECIPIENT');
    const environment = environmentOf(project);
    return { id: 'plan', ...tfseal(project, 'plan', { ...inputs, environment, recipients }) };
}
// With `actions: read`, a plan sees an apply that is under way, and waits for it.
const planning = {
    access: 'PLAN',
    permissions: { actions: 'read', ...reporting },
    history: true,
    plans: true,
};
function reviewedApply(project, inputs, isLeg = false) {
    const environment = environmentOf(project);
    return {
        environment,
        concurrency: `tfseal-${environment}`,
        ...engineJob(project, {
            access: 'APPLY',
            isLeg,
            permissions: { actions: 'read', ...reporting, 'id-token': 'write' },
            steps: [tfseal(project, 'apply', { ...inputs, key, environment })],
        }),
    };
}
function oneEnvironment(project) {
    return {
        plan: engineJob(project, {
            ...planning,
            outputs: outputsOf('plan', 'sha256', 'changes'),
            steps: [planStep(project)],
        }),
        apply: {
            needs: 'plan',
            if: `inputs.apply && ${onBranch(project)} && needs.plan.outputs.changes != 'false'`,
            ...reviewedApply(project, { sha256: expression('needs.plan.outputs.sha256') }),
        },
    };
}
function manyEnvironments(project) {
    const units = expression('matrix.units');
    const legsOf = (job, name) => ({
        name: `${name} ${expression('matrix.leg')}`,
        strategy: { 'fail-fast': false, matrix: expression(`fromJSON(needs.${job}.outputs.matrix)`) },
    });
    return {
        discover: {
            'runs-on': 'ubuntu-latest',
            permissions: { contents: 'read', actions: 'read', deployments: 'read' },
            outputs: outputsOf('discover', 'matrix', 'count'),
            steps: [checkout(true), { id: 'discover', ...tfseal(project, 'discover') }],
        },
        plan: {
            needs: 'discover',
            if: "needs.discover.outputs.count != '0'",
            ...legsOf('discover', 'plan'),
            ...engineJob(project, {
                access: 'PLAN',
                permissions: {},
                plans: true,
                isLeg: true,
                steps: [planStep(project, { leg: expression('matrix.leg'), units })],
            }),
        },
        collect: {
            needs: ['discover', 'plan'],
            if: 'always()',
            'runs-on': 'ubuntu-latest',
            permissions: { contents: 'read', ...reporting },
            outputs: outputsOf('collect', 'sha256', 'matrix'),
            steps: [
                {
                    id: 'collect',
                    ...tfseal(project, 'collect', { matrix: expression('needs.discover.outputs.matrix') }),
                },
            ],
        },
        apply: {
            needs: 'collect',
            if: `inputs.apply && ${onBranch(project)} && fromJSON(needs.collect.outputs.matrix).include[0].units != ''`,
            ...legsOf('collect', 'apply'),
            ...reviewedApply(project, { sha256: expression('needs.collect.outputs.sha256'), units }, true),
        },
    };
}
function byEnvironment(project) {
    const apply = { type: 'boolean', description: 'Apply after review' };
    return {
        comment: 'A merge only plans. A manual run with `apply` ticked plans afresh and waits for a reviewer.',
        on: { push: push(project), workflow_dispatch: { inputs: { apply } } },
        jobs: isSplit(project) ? manyEnvironments(project) : oneEnvironment(project),
    };
}
function byDispatch(project) {
    const environment = isSplit(project) ? expression('inputs.environment') : environmentOf(project);
    const inputs = {
        sha256: {
            type: 'string',
            description: 'The hash of the plan that you reviewed. Leave it empty to plan again',
        },
        ...(isSplit(project) && {
            environment: {
                type: 'choice',
                options: project.environments,
                description: 'The environment of that plan',
            },
        }),
    };
    return {
        comment: 'A merge plans, and a person applies that plan by giving its hash.',
        on: { push: push(project), workflow_dispatch: { inputs } },
        jobs: {
            plan: {
                if: expression('!inputs.sha256'),
                ...perEnvironment(project),
                ...engineJob(project, { ...planning, steps: [planStep(project)] }),
            },
            apply: {
                if: `inputs.sha256 && ${onBranch(project)}`,
                concurrency: `tfseal-${environment}`,
                ...engineJob(project, {
                    access: 'APPLY',
                    permissions: { actions: 'read', ...reporting },
                    steps: [
                        tfseal(project, 'apply', {
                            approval: 'dispatch',
                            sha256: expression('inputs.sha256'),
                            key,
                            environment,
                        }),
                    ],
                }),
            },
        },
    };
}
function byMerge(project) {
    const environment = environmentOf(project);
    const inputs = {
        approval: 'merge',
        label: values/* applyLabel */.dr,
        ...outputsOf('plan', 'sha256', 'seal-path'),
        key,
        environment,
    };
    const apply = { if: "steps.plan.outputs.changes != 'false'", ...tfseal(project, 'apply', inputs) };
    return {
        comment: 'Merging a labelled pull request applies a fresh plan, if that is equivalent to the one in its comment.',
        on: { push: push(project) },
        jobs: {
            deploy: {
                ...perEnvironment(project),
                concurrency: `tfseal-${environment}`,
                ...engineJob(project, { ...planning, access: 'APPLY', steps: [planStep(project), apply] }),
            },
        },
    };
}
const deployWorkflow = (project) => ({ environment: byEnvironment, dispatch: byDispatch, merge: byMerge })[project.approval](project);

// EXTERNAL MODULE: ./src/setup/init/options.ts
var options = __webpack_require__(62506);
;// CONCATENATED MODULE: ./src/setup/init/files.ts




const deployFileName = 'tfseal-deploy.yml';
const workflowsDirectory = '.github/workflows';
/** The text of each file, by its path. */
function filesOf(project) {
    return new Map([
        [project.configFile ?? 'tfseal.yml', configOf(project)],
        [`${workflowsDirectory}/tfseal-pull-request.yml`, render('Preview', previewWorkflow(project))],
        [`${workflowsDirectory}/${deployFileName}`, render('Deploy', deployWorkflow(project))],
        [`${workflowsDirectory}/tfseal-drift.yml`, render('Drift', driftWorkflow(project))],
    ]);
}
function configOf({ owner, ref, tool, draft }) {
    const units = draft.units.length > 0 ? draft.units : undefined;
    const text = new dist/* Document */.yo({ tool, layout: draft.layout, units }).toString({ singleQuote: true });
    // An editor would fetch the placeholder's address from whoever has that name.
    if (owner === options/* ownerPlaceholder */.XR)
        return text;
    const schema = `https://raw.githubusercontent.com/${owner}/tfseal/${ref}/tfseal.schema.json`;
    return `# yaml-language-server: $schema=${schema}\n${text}`;
}
function previewWorkflow(project) {
    // With recipients in the config file, a pull request's plan would be sealed and stored.
    const seal = project.config.recipients?.length ? false : undefined;
    const plan = engineJob(project, {
        access: 'PLAN',
        permissions: { 'pull-requests': 'write' },
        history: true,
        plans: true,
        steps: [tfseal(project, 'plan', { environment: environmentOf(project), seal })],
    });
    return {
        comment: 'Posts the plan of a pull request as a comment. Nothing that can be applied is stored.',
        on: ['pull_request', 'merge_group'],
        jobs: { plan: { ...perEnvironment(project), ...plan } },
    };
}
function driftWorkflow(project) {
    const environment = environmentOf(project);
    const drift = engineJob(project, {
        access: 'PLAN',
        permissions: { issues: 'write', deployments: 'read' },
        steps: [tfseal(project, 'drift', { environment, notify: expression('vars.DRIFT_TEAM') })],
    });
    const concurrency = isSplit(project) ? `tfseal-drift-${environment}` : 'tfseal-drift';
    return {
        comment: 'Checks every unit each morning, and keeps one issue for each that has drifted or cannot be checked.',
        on: { schedule: [{ cron: '17 5 * * *' }], workflow_dispatch: {} },
        jobs: { drift: { ...perEnvironment(project), concurrency, ...drift } },
    };
}
function render(name, { comment, on, jobs }) {
    const document = new dist/* Document */.yo({ name, on, permissions: {}, jobs }, { aliasDuplicateObjects: false });
    const isPlain = (node) => (0,dist/* isScalar */.jn)(node) && !String(node.value).includes('${{');
    (0,dist/* visit */.YR)(document, {
        Pair(_key, { key, value }) {
            if ((0,dist/* isSeq */.oP)(value))
                value.flow = value.items.length <= 8 && value.items.every(isPlain);
            if ((0,dist/* isMap */.jh)(value) && (0,dist/* isScalar */.jn)(key) && (key.value === 'permissions' || key.value === 'with'))
                value.flow = value.items.every((item) => isPlain(item.value));
        },
    });
    return `# ${comment}\n${document.toString({ lineWidth: 0, singleQuote: true })}`;
}

// EXTERNAL MODULE: ./src/setup/workflow.ts
var workflow = __webpack_require__(1956);
// EXTERNAL MODULE: ./src/setup/init/layout.ts
var layout = __webpack_require__(99668);
;// CONCATENATED MODULE: ./src/setup/init/kept.ts



/**
 * What a deploy workflow that is there already was set up with. Nothing if it does not tell, as a guess could
 * store the key where more jobs can read it.
 */
function choicesIn(text, project) {
    const { steps = [], branches = [] } = (0,workflow/* readWorkflow */.S6)(text) ?? {};
    const applies = steps.filter(workflow/* isApply */.fA);
    const approval = options/* approvals */.bc.find((mode) => applies.every((step) => (0,workflow/* approvalOf */.xf)(step) === mode));
    const [first] = applies;
    if (!first || !approval)
        return undefined;
    // `init` puts the apply job in an environment for this mode, and for no other.
    if (applies.some(({ job }) => Boolean(job.environment) !== (approval === 'environment')))
        return undefined;
    const named = applies.flatMap(({ job, with: inputs }) => {
        const name = job.environment ?? inputs?.environment;
        return typeof name === 'string' ? name : [];
    });
    const environments = named.flatMap((name) => (name.includes('${{') ? (0,layout/* environmentsOf */.M2)(project.units) : name));
    if (environments.length === 0 && approval === 'environment')
        return undefined;
    const literal = branches.filter((name) => !/^!|[*?[]/.test(name)).map((name) => name.replaceAll('\\', ''));
    return {
        approval,
        branch: literal.includes(project.branch) ? project.branch : (literal[0] ?? project.branch),
        environments: environments.length > 0 ? [...new Set(environments)] : project.environments,
        owner: first.uses.slice(0, first.uses.indexOf('/')),
    };
}
/** Without its workflows a repository looks new, and storing a new key would lock it out of its plans. */
const keepKey = 'If TFSEAL_KEY is stored already, give its file as --key-out, or skip the commands that store a key.';
/** `kept` are the workflows that differ from what this run would write. */
function keptNote(deployFile, kept, choices) {
    return [
        `${deployFile} was kept, so the flags of this run were not applied to it.`,
        choices
            ? `It still has the approval \`${choices.approval}\`, and any commands below are for that.`
            : 'It does not tell which one set-up it needs, so no commands are printed.',
        `To change that, delete ${kept.join(' and ')}, and run \`tfseal init\` again with every flag that you want. ${keepKey}`,
    ].join(' ');
}

;// CONCATENATED MODULE: ./src/setup/init/notes.ts


/** What the user has to confirm or finish. */
function notesOf(project, isRepeat) {
    const { approval, draft, clouds } = project;
    const notes = [
        project.owner === options/* ownerPlaceholder */.XR &&
            `${options/* ownerPlaceholder */.XR} in the workflows is a placeholder. Before you push, replace it with the account that hosts tfseal; --owner sets it.`,
        ...project.backends.flatMap((finding) => finding.level === 'error' || finding.level === 'warning' ? `${finding.message} ${finding.fix}` : []),
        draft.units.some((entry) => entry['backend-config']) &&
            'The `backend-config` in tfseal.yml is a guess. Make it name the states that you have, or each plan will create everything anew.',
        draft.units.some(({ environment }) => environment) &&
            'The environments in tfseal.yml were taken from the names of directories. Check them.',
        clouds.length === 0 &&
            'No cloud login was added. If your providers or backend need credentials, add them to each job.',
        approval === 'environment' &&
            'On a private repository, required reviewers need GitHub Enterprise. Without it, delete the workflows that init wrote, and run it again with --approval dispatch or merge.',
        approval === 'environment' &&
            isRepeat &&
            `The command that protects an environment replaces its existing reviewers with ${reviewersOf(project)}${project.reviewer.length > 0 ? '' : ', and allows self-review'}. Skip it if the environment is set up, or give every --reviewer again.`,
        approval === 'environment' &&
            project.reviewer.length === 0 &&
            'The commands make you the reviewer. With --reviewer, someone else has to approve each run.',
        approval === 'environment' &&
            project.environments.some((name) => name.includes('/')) &&
            'Use a recent `gh`. An older one, such as 2.45, answers 404 for an environment with a / in its name.',
        approval === 'merge' &&
            'Make the Preview workflow a required check: a plan that is posted after the merge approves nothing.',
        ...project.notes,
    ];
    return notes.filter((note) => note !== false);
}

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
// EXTERNAL MODULE: ./src/setup/backends.ts
var backends = __webpack_require__(66504);
// EXTERNAL MODULE: ./src/setup/remote.ts
var setup_remote = __webpack_require__(97359);
// EXTERNAL MODULE: ./src/hcl/query.ts
var query = __webpack_require__(24639);
;// CONCATENATED MODULE: ./src/setup/init/clouds.ts

const variable = (name) => `\${{ vars.${name} }}`;
const clouds = [
    {
        name: 'AWS',
        signs: ['aws', 'awscc', 's3'],
        shared: ['AWS_REGION'],
        role: (access) => `AWS_${access}_ROLE`,
        action: 'aws-actions/configure-aws-credentials@v6',
        settings: (role) => ({ 'role-to-assume': variable(role), 'aws-region': variable('AWS_REGION') }),
    },
    {
        name: 'Azure',
        signs: ['azurerm', 'azuread', 'azapi'],
        shared: ['AZURE_TENANT_ID', 'AZURE_SUBSCRIPTION_ID'],
        role: (access) => `AZURE_${access}_CLIENT_ID`,
        settings: (role) => ({
            ARM_USE_OIDC: 'true',
            ARM_CLIENT_ID: variable(role),
            ARM_TENANT_ID: variable('AZURE_TENANT_ID'),
            ARM_SUBSCRIPTION_ID: variable('AZURE_SUBSCRIPTION_ID'),
        }),
    },
    {
        name: 'Google Cloud',
        signs: ['google', 'google-beta', 'gcs'],
        shared: ['GOOGLE_IDENTITY_PROVIDER'],
        role: (access) => `GOOGLE_${access}_SERVICE_ACCOUNT`,
        action: 'google-github-actions/auth@v3',
        settings: (role) => ({
            workload_identity_provider: variable('GOOGLE_IDENTITY_PROVIDER'),
            service_account: variable(role),
        }),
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
    const choose = async (program, pins, path) => {
        const installed = pins.length === 0 && path ? (await (0,versions/* probe */.dy)(job, path, '--version')).version : undefined;
        const fallback = {
            version: installed ?? tested[program],
            source: installed ? 'installed here' : 'a default',
        };
        // The file nearest to the root speaks for most units.
        const depthOf = ({ source }) => source.split('/').length;
        const pin = pins.toSorted((a, b) => depthOf(a) - depthOf(b))[0] ?? fallback;
        const other = pins.find(({ version }) => version !== pin.version);
        const uses = `The workflows install ${program} ${pin.version}`;
        if (other)
            notes.push(`${uses}, but ${other.source} asks for ${other.version}. See docs/matrix.md.`);
        if (pins.length === 0 && !installed)
            notes.push(`${uses}, as no version was found. Change it to yours.`);
        if (!(0,capabilities/* isAtLeast */.du)(pin.version, versions/* oldest */.os[program]))
            notes.push(`${uses}, but tfseal needs ${versions/* oldest */.os[program]} or later. Upgrade it.`);
        return pin;
    };
    const wanted = units.flatMap((unit) => {
        const found = (0,wanted_version/* wantedVersion */.KZ)(checkout, unit, tool);
        const version = found && (0,constraints/* exactOf */.LN)(found.range);
        return version ? { version, source: found.source } : [];
    });
    const engine = await choose(tool, wanted, binary?.path);
    if (!units.some(({ kind }) => kind === 'terragrunt'))
        return { tool, engine, notes };
    const exact = pinsOf('terragrunt').flatMap(({ version: text, source }) => {
        const version = (0,versions/* versionIn */.It)(text);
        return version ? { version, source } : [];
    });
    const terragrunt = await choose('terragrunt', exact, await (0,process/* findProgram */.Kp)('terragrunt'));
    const mise = version_files/* miseFiles */.m5.find((file) => checkout.has(file));
    if (mise && !version_files/* miseFiles */.m5.some((file) => checkout.file(file).text?.includes('terragrunt')))
        notes.push(`Add terragrunt to ${mise}. The action that installs it follows that file, and ignores \`tg_version\`.`);
    return { tool, engine, terragrunt, notes };
}

;// CONCATENATED MODULE: ./src/setup/init/project.ts










async function inspect(job, select, options) {
    const { root, environment } = select;
    const checkout = await (0,code_checkout/* openCheckout */.H)(root, job);
    const configFile = file/* configFiles */.a.find((name) => checkout.has(name));
    const draft = configFile ? { units: [] } : (0,layout/* layoutOf */.aH)(checkout);
    const survey = async () => {
        const config = configFile ? job.config : file/* configSchema */.Q.parse(draft);
        const request = { ...select, environment: undefined, config };
        return { request, ...(await (0,choose/* chooseUnits */.Jl)(request, choose/* everyUnit */.St, job)) };
    };
    let found = await survey();
    // The command that a plan's summary prints for `dispatch` names no environment, so it is best served by one.
    const mayGuess = draft.layout || (!environment && options.approval !== 'dispatch');
    const entries = !configFile && mayGuess ? (0,layout/* suggestEnvironments */.bW)(found.all) : [];
    if (entries.length > 0) {
        draft.units.push(...entries);
        found = await survey();
    }
    const { all: units, request } = found;
    (0,layout/* assertPlaced */.Gr)(units);
    const named = (0,layout/* environmentsOf */.M2)(units);
    const remote = await (0,setup_remote/* remoteOf */.e1)(checkout.git);
    const toolchain = await toolchainOf(job, checkout, units);
    return {
        ...options,
        ...toolchain,
        branch: options.branch ?? (await (0,setup_remote/* defaultBranchOf */.dV)(checkout.git, remote?.name)),
        environments: named.length > 0 ? named : [environment ?? 'production'],
        clouds: cloudsOf(checkout, codeFilesOf(checkout, units)),
        backends: (0,backends/* examineBackends */.$)((0,discover/* discover */.k4)((0,trace/* codeOf */.$)(checkout), request).found, request),
        notes: [...toolchain.notes, ...found.notes.map(({ message }) => message)],
        remote,
        units,
        config: request.config,
        configFile,
        draft,
    };
}

;// CONCATENATED MODULE: ./src/setup/init/init.ts











async function initialise(job, select, options) {
    const { root } = job;
    const asked = await inspect(job, select, options);
    const files = await Promise.all([...filesOf(asked)].map(([path, text]) => compare(root, path, text)));
    const isDeployed = files.some(({ path, status }) => path.endsWith(deployFileName) && status !== 'new');
    const { project, isKnown, notes } = await followKept(root, asked, files);
    notes.push(...notesOf(project, isDeployed && isKnown));
    if (options.dryRun)
        return { project: asked, files, steps: [], notes };
    const keyPath = options.keyOut ? (0,external_node_path_.resolve)(options.keyOut) : (0,key_file/* repositoryKeyPath */.X)(root, project.remote);
    // Storing a new key would lock a repository that is set up out of its waiting plans and rescued states.
    const hasOtherKey = Boolean(project.config.recipients?.length) || (isDeployed && !options.keyOut && !(0,external_node_fs_.existsSync)(keyPath));
    if (hasOtherKey)
        notes.push('No key was made, as this repository seems to have one. TFSEAL_KEY must hold its private key.');
    else
        (0,key_file/* assertOutside */.Op)(root, keyPath);
    const key = hasOtherKey ? undefined : await (0,key_file/* ensureKey */.k4)(keyPath, job.redactor);
    for (const { path, text } of files.filter(({ status }) => status === 'new')) {
        await (0,promises_.mkdir)((0,external_node_path_.dirname)((0,external_node_path_.join)(root, path)), { recursive: true });
        await (0,promises_.writeFile)((0,external_node_path_.join)(root, path), text, { flag: 'wx' });
    }
    return { project, files, key, steps: isKnown ? stepsOf(project, key) : [], notes };
}
/** The commands have to suit the deploy workflow that will run, whatever the flags ask for. */
async function followKept(root, asked, files) {
    const workflows = files.filter(({ path }) => path.startsWith(workflowsDirectory));
    const kept = workflows.filter(({ status }) => status === 'kept').map(({ path }) => path);
    const deploy = kept.find((path) => path.endsWith(deployFileName));
    if (!deploy)
        return { project: asked, isKnown: true, notes: [] };
    const choices = choicesIn(await (0,base_text/* readText */.yR)((0,external_node_path_.join)(root, deploy)).catch(() => ''), asked);
    const hasPlaceholder = asked.owner === options/* ownerPlaceholder */.XR && kept.length < workflows.length;
    return {
        project: { ...asked, ...choices, ...(hasPlaceholder && { owner: options/* ownerPlaceholder */.XR }) },
        isKnown: choices !== undefined,
        notes: [keptNote(deploy, kept, choices)],
    };
}
async function compare(root, path, text) {
    if (!(0,external_node_fs_.lstatSync)((0,external_node_path_.join)(root, path), { throwIfNoEntry: false }))
        return { path, text, status: 'new' };
    const present = await (0,base_text/* readText */.yR)((0,external_node_path_.join)(root, path)).catch(() => undefined);
    return { path, text, status: present?.replaceAll('\r\n', '\n') === text ? 'same' : 'kept' };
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
