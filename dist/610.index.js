export const id = 610;
export const ids = [610];
export const modules = {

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

/***/ 26610:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  diagnose: () => (/* binding */ diagnose)
});

// EXTERNAL MODULE: ./src/base/wording.ts
var wording = __webpack_require__(40697);
// EXTERNAL MODULE: ./src/config/file.ts
var file = __webpack_require__(11974);
// EXTERNAL MODULE: ./src/github/pipeline/job.ts
var pipeline_job = __webpack_require__(96545);
// EXTERNAL MODULE: ./src/github/pipeline/pipeline.ts + 1 modules
var pipeline_pipeline = __webpack_require__(1154);
// EXTERNAL MODULE: ./src/kinds/code/checkout.ts + 1 modules
var code_checkout = __webpack_require__(54672);
// EXTERNAL MODULE: ./src/kinds/code/trace.ts
var trace = __webpack_require__(57068);
// EXTERNAL MODULE: ./src/reviews/idle-rules.ts
var idle_rules = __webpack_require__(16829);
// EXTERNAL MODULE: ./src/setup/findings.ts
var setup_findings = __webpack_require__(78627);
// EXTERNAL MODULE: ./src/setup/pipeline.ts
var setup_pipeline = __webpack_require__(78823);
// EXTERNAL MODULE: ./src/setup/backends.ts
var backends = __webpack_require__(66504);
// EXTERNAL MODULE: ./src/setup/stacks.ts
var stacks = __webpack_require__(40152);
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

// EXTERNAL MODULE: ./src/github/settings/permissions.ts
var permissions = __webpack_require__(26629);
// EXTERNAL MODULE: ./src/github/settings/read.ts
var read = __webpack_require__(38029);
// EXTERNAL MODULE: ./src/setup/github/compare.ts + 4 modules
var compare = __webpack_require__(20558);
// EXTERNAL MODULE: ./src/setup/github/difference.ts
var difference = __webpack_require__(50090);
// EXTERNAL MODULE: ./src/setup/github/needs.ts
var github_needs = __webpack_require__(70492);
// EXTERNAL MODULE: ./src/setup/github/survey.ts
var survey = __webpack_require__(61119);
// EXTERNAL MODULE: ./src/setup/github/variables.ts
var variables = __webpack_require__(88112);
;// CONCATENATED MODULE: ./src/setup/doctor/github.ts











const github_area = 'environments';
/** The comparison that `setup` makes, without its changes. */
async function examineGitHub(job, pipeline, units, host) {
    const needsIn = (read) => orReviewed((0,github_needs/* needsOf */.hN)(read, { units, config: job.config, configPath: (0,setup_pipeline/* configPathOf */.j$)(job) }), read);
    const expected = needsIn(pipeline);
    const subjects = subjectsOf(expected);
    if (subjects.length === 0)
        return { findings: [] };
    const skipped = subjects.join('; ');
    try {
        const github = await host.github();
        if ('missing' in github)
            return { findings: [(0,setup_findings/* notice */.lm)(github_area, `Not checked, as ${github.missing}: ${skipped}.`, github.fix)] };
        const profile = await (0,read/* readProfile */.er)(github);
        const needs = (0,compare/* withinPlan */.NY)(needsIn(await (0,setup_pipeline/* loadPipeline */.Bp)(job.root, units, profile.defaultBranch)), profile);
        const state = await (0,survey/* survey */.F)(github, profile, needs).catch((error) => {
            throw error instanceof permissions/* NotInPlan */.Io ? (0,compare/* notInPlan */._Z)(needs, profile) : error;
        });
        const key = await (0,survey/* readLocalKey */.p)(host.keyPath, job.redactor);
        const findings = (0,compare/* compare */.UD)({ needs, state, key, wishes: difference/* noWishes */.$h }).flatMap((one) => one.findings);
        const values = needs.keys.flatMap(({ variables }) => variables).map((slot) => (0,variables/* storedValue */.bA)(state, slot));
        return {
            findings: (0,github_needs/* distinct */.dM)(findings),
            recipients: values.filter((value) => typeof value === 'string').flatMap(github_needs/* recipientsIn */.uB),
        };
    }
    catch (error) {
        // Only an approval in an environment makes a token that cannot look a failure.
        if (expected.environments.some(({ use }) => use === 'guarded'))
            return { findings: [(0,setup_findings/* findingOf */.hD)(github_area, error)] };
        const { message, remedy } = (0,refusal/* toFailure */.w2)(error);
        return { findings: [(0,setup_findings/* notice */.lm)(github_area, `Not checked: ${skipped}. ${message}`, remedy)] };
    }
}
/** Where no job of tfseal can be seen, the environments of the units are taken to have the default approval. */
function orReviewed(needs, { steps, environments, branch }) {
    if (steps.length > 0)
        return needs;
    const guarded = { use: 'guarded', branches: [branch], maxAgeMinutes: Infinity };
    return { ...needs, environments: environments.map((name) => ({ name, ...guarded })) };
}
function subjectsOf({ environments, keys, variables, labels, reviews }) {
    return [
        environments.length > 0 && `the reviewers and rules of ${(0,wording/* few */.H$)(environments.map(({ name }) => name))}`,
        keys.length > 0 && 'the key and its recipients',
        variables.some(({ isOptional }) => !isOptional) && 'the variables',
        labels.length > 0 && 'the labels',
        reviews !== undefined && 'the required status and who can meet the review rules',
    ].filter((subject) => subject !== false);
}

// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(14006);
var picomatch_default = /*#__PURE__*/__webpack_require__.n(picomatch);
// EXTERNAL MODULE: ./src/base/memo.ts
var memo = __webpack_require__(59987);
// EXTERNAL MODULE: ./src/config/values.ts
var values = __webpack_require__(73750);
// EXTERNAL MODULE: ./src/engine/constraints.ts
var constraints = __webpack_require__(47954);
// EXTERNAL MODULE: ./src/kinds/wanted-version.ts
var wanted_version = __webpack_require__(82509);
;// CONCATENATED MODULE: ./src/setup/doctor/installs.ts








/** The units for which a job installs an engine that they do not accept, whatever is on this machine. */
function examineInstalls(pipeline, checkout, units, chosen) {
    const unmet = new Map();
    for (const step of pipeline.steps.filter(({ command }) => ['plan', 'apply', 'drift'].includes(command))) {
        const engines = step.job.installs.flatMap(({ tool, version }) => tool === 'terragrunt' ? [] : { tool, version });
        const engine = engines.findLast(({ tool }) => tool === (step.inputs.tool?.value ?? chosen ?? tool));
        if (!engine)
            continue;
        for (const unit of units.filter((one) => isRunBy(step, one))) {
            const wanted = (0,wanted_version/* wantedVersion */.KZ)(checkout, unit, engine.tool);
            if (!wanted || mayMeet(engine.version, wanted.range))
                continue;
            const cause = `The workflows install ${engine.tool} ${engine.version?.value ?? 'latest'}, not ${(0,constraints/* toSemver */.Ud)(wanted.range)}`;
            (0,memo/* addTo */.DN)(unmet, cause, { unit: `${(0,wording/* labelOf */.Wy)(unit.name)} (${wanted.source})`, place: (0,setup_pipeline/* placeOf */.$t)(step) });
        }
    }
    return [...unmet].map(([cause, all]) => {
        const each = (part) => (0,wording/* few */.H$)([...new Set(all.map((one) => one[part]))]);
        return (0,setup_findings/* warning */.$e)('workflows', `${cause}, which is asked for by ${each('unit')}.`, `Change the version in ${each('place')}. For units on different versions, give the set-up action \`matrix.engine-version\`, as the workflows of \`tfseal init\` do.`);
    });
}
function isRunBy({ environment, inputs }, unit) {
    const stage = environment?.value;
    if (stage && unit.environment && !(0,values/* sameEnvironment */.iE)(stage, unit.environment))
        return false;
    const listed = (name) => inputs[name]?.value?.split('\n').map((line) => (0,values/* cleanPath */.ts)(line.trim()));
    const [directories, names] = [listed('working-directory'), listed('units')];
    const matches = (patterns, text) => patterns.includes(text) || picomatch_default().isMatch(text, patterns);
    return ((!directories || matches(directories, unit.path)) &&
        (!names || matches(names, unit.name) || matches(names, unit.path)));
}
/** What only a run can tell, such as `matrix.engine-version`, may be right. */
function mayMeet(installed, wanted) {
    const text = installed ? installed.value : 'latest';
    if (text === undefined)
        return true;
    // Which version is the latest is not known here, but none of those that are pinned below 2.0 stays it.
    if (text === 'latest')
        return (0,constraints/* allows */.NB)(wanted, '1.999.0');
    if (/^v?\d+\.\d+\.\d+/.test(text))
        return (0,constraints/* allows */.NB)(wanted, text.replace(/^v/, ''));
    const series = /^~?(\d+\.\d+)(\.[x*\d]+)?$/.exec(text)?.[1];
    const range = series && (0,constraints/* rangeOf */.be)(`~> ${series}.0`);
    return !range || !(0,constraints/* isEmpty */.Im)((0,constraints/* intersect */.y$)(range, wanted));
}

// EXTERNAL MODULE: ./src/seal/keys.ts
var keys = __webpack_require__(78453);
;// CONCATENATED MODULE: ./src/setup/doctor/keys.ts



const keys_area = 'keys';
function examineKeys({ redactor }, general, units, key, onGitHub = []) {
    const all = [...new Set([...general, ...units.flatMap(({ recipients }) => recipients)])];
    (0,keys/* assertRecipients */.jw)(all, redactor);
    if (!key)
        return [(0,setup_findings/* notice */.lm)(keys_area, 'There is no private key here to check.', 'Give --key-file, or set TFSEAL_KEY.')];
    if ('passphrase' in key) {
        const message = 'The key is a passphrase, so the plan job must hold it too, and can decrypt.';
        return [(0,setup_findings/* notice */.lm)(keys_area, message, 'Make a key pair with `tfseal keygen`.')];
    }
    const own = key.recipients.join(', ');
    const matches = (recipients) => recipients.some((recipient) => key.recipients.includes(recipient));
    if (all.length === 0 && onGitHub.length > 0) {
        if (matches(onGitHub))
            return [(0,setup_findings.ok)(keys_area, 'The key matches the recipients.')];
        const message = `The key here, whose public key is ${own}, matches none of the recipients that GitHub holds.`;
        return [
            (0,setup_findings/* notice */.lm)(keys_area, message, 'It opens no plan or rescued state of the workflows. Give theirs as --key-file.'),
        ];
    }
    if (all.length === 0) {
        const fix = 'Give a token once `tfseal setup` has run, or add --recipient.';
        return [
            (0,setup_findings/* notice */.lm)(keys_area, `There are no recipients here to compare with the key, whose public key is ${own}.`, fix),
        ];
    }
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

// EXTERNAL MODULE: ./src/config/reviews.ts
var reviews = __webpack_require__(21611);
// EXTERNAL MODULE: ./src/github/pipeline/manual.ts
var manual = __webpack_require__(71966);
;// CONCATENATED MODULE: ./src/setup/doctor/reviews.ts







const reviews_area = 'reviews';
const levels = ['read', 'write'];
/** Whether the workflows can carry the rules. */
function examineReviews(pipeline, rules = []) {
    const { steps, isComplete } = pipeline;
    if (rules.length === 0) {
        if ((0,pipeline_pipeline/* stepsFor */.Rb)(pipeline, { command: 'review' }).length === 0)
            return [];
        const message = 'A workflow runs the `review` action, but tfseal.yml has no `reviews`, so no review is asked for.';
        return [(0,setup_findings/* warning */.$e)(reviews_area, message, 'Add a rule, such as `reviews: [{ count: 1 }]`.')];
    }
    if (steps.length === 0)
        return [];
    const namesTeams = rules.some(({ from }) => from?.some(reviews/* isTeam */.IJ));
    // What is not seen may be in a workflow that could not be read.
    const missing = (message, fix) => isComplete
        ? (0,setup_findings/* warning */.$e)(reviews_area, message, fix)
        : (0,setup_findings/* notice */.lm)(reviews_area, `${message} Some workflows could not be read.`, fix);
    const findings = (0,github_needs/* distinct */.dM)([
        ...steps.flatMap((step) => examineStep(step, namesTeams)),
        ...examinePlans(pipeline),
    ]);
    if (!steps.some((step) => step.command !== 'review' && writesStatus(step)))
        findings.push(missing('No job plans pull requests, so no review can count.', 'Add one. examples/reviews.yml shows it.'));
    if ((0,pipeline_pipeline/* stepsFor */.Rb)(pipeline, { command: 'review', event: 'pull_request_review' }).length === 0)
        findings.push(missing('No job runs the `review` action on `pull_request_review`, so tfseal/review stays pending until the next plan.', 'Add the job `review` of examples/reviews.yml, with its event.'));
    const sha256 = '0'.repeat(64);
    const stuck = pipeline.environments.filter((environment) => (0,manual/* manualRuns */.DZ)(pipeline, { command: 'apply', environment, inputs: { sha256 } }).length === 0);
    if (stuck.length > 0)
        findings.push(missing(`No workflow applies ${(0,wording/* few */.H$)(stuck)} by its hash, so a further person cannot approve a plan that no pull request showed.`, 'Add a job with `approval: dispatch` that takes `sha256` from a manual run, as `tfseal init` now writes.'));
    return findings.length > 0 ? findings : [(0,setup_findings.ok)(reviews_area, 'The workflows have all that the review rules need.')];
}
const writesStatus = ({ command, inputs, triggers }) => ['plan', 'collect', 'review'].includes(command) && !inputs.leg && triggers.some(setup_pipeline/* isOnPull */.ll);
/** Whether the status follows the plans of a pull request, and whether later jobs find them. */
function examinePlans({ steps, workflows }) {
    const plans = steps.filter((step) => step.command !== 'review' &&
        writesStatus(step) &&
        step.triggers.some(({ event }) => event === 'pull_request'));
    const findings = workflows
        .filter(({ file }) => plans.some(({ job }) => job.entry.file === file))
        .filter(({ on }) => !on.pull_request?.types?.includes('edited'))
        .map(({ file }) => (0,setup_findings/* warning */.$e)(reviews_area, `${(0,setup_pipeline/* pathOf */.XM)(file)} does not plan again when a pull request gets another base branch, so tfseal/review can stay green.`, 'Run it on `edited` too, as examples/reviews.yml does.'));
    if (plans.length > 1)
        findings.push((0,setup_findings/* notice */.lm)(reviews_area, 'Several steps comment on a pull request, so tfseal/review can be green before the last has planned.', 'Make their jobs required checks too, or join the plans with `collect`.'));
    const readers = steps.filter(({ command }) => command === 'review' || command === 'apply');
    for (const step of plans.length > 0 ? readers : []) {
        const isOwn = hasOwnToken(step);
        if (isOwn !== undefined && plans.every((plan) => hasOwnToken(plan) === !isOwn))
            findings.push((0,setup_findings/* warning */.$e)(reviews_area, `${whereIs(step)} has another \`token\` than the plan of a pull request, and only reads what its own account wrote.`, 'Give both the same `token`.'));
        if (step.command === 'review' &&
            plans.every(({ inputs }) => inputs.config?.value !== step.inputs.config?.value))
            findings.push((0,setup_findings/* warning */.$e)(reviews_area, `${whereIs(step)} has another \`config\` than the plan of a pull request, so it reads other rules.`, 'Give both the same `config`.'));
    }
    return findings;
}
/** Nothing, if it comes from an earlier step, as an app's token does. */
function hasOwnToken({ inputs: { token } }) {
    if (token?.carries.length === 0)
        return undefined;
    return token?.carries.some((path) => !/^secrets\.GITHUB_TOKEN$/i.test(path)) ?? false;
}
const whereIs = ({ job }) => `The job ${job.id} of ${(0,setup_pipeline/* pathOf */.XM)(job.file)}`;
function examineStep(step, namesTeams) {
    const level = writesStatus(step) ? 'write' : step.command === 'apply' ? 'read' : undefined;
    if (!level)
        return [];
    const { job, inputs, command } = step;
    const where = whereIs(step);
    // Neither a token of the user's own nor the repository's default can be judged from the file.
    const { permissions: given } = job;
    const isJudged = given !== undefined && !inputs.token?.carries.length;
    const held = (name) => (typeof given === 'string' ? given.replace('-all', '') : given?.[name]);
    const lacks = [
        ['contents', 'read'],
        ['pull-requests', level],
        ['statuses', level],
    ]
        .filter(([name = '', wanted = '']) => isJudged && levels.indexOf(held(name) ?? '') < levels.indexOf(wanted))
        .map((pair) => `\`${pair.join(': ')}\``);
    return [
        lacks.length > 0 &&
            (0,setup_findings/* error */.z3)(reviews_area, `${where} lacks ${lacks.join(' and ')}, which review rules need.`, 'Add that to its `permissions`, and to those of any job that calls its workflow.'),
        namesTeams &&
            !inputs['teams-token'] &&
            (0,setup_findings/* error */.z3)(reviews_area, `${where} gives \`${command}\` no \`teams-token\`, so it cannot tell who is in a team.`, `Add \`teams-token: \${{ secrets.${setup_pipeline/* teamsSecret */.fP} }}\` to that step.`),
    ].filter((finding) => finding !== false);
}

// EXTERNAL MODULE: ./src/base/process.ts
var process = __webpack_require__(1524);
// EXTERNAL MODULE: ./src/engine/binary.ts
var engine_binary = __webpack_require__(77437);
// EXTERNAL MODULE: ./src/engine/capabilities.ts
var capabilities = __webpack_require__(70390);
// EXTERNAL MODULE: ./src/engine/installed.ts
var installed = __webpack_require__(88312);
// EXTERNAL MODULE: ./src/kinds/registry.ts + 38 modules
var registry = __webpack_require__(92382);
// EXTERNAL MODULE: ./src/kinds/supported.ts
var supported = __webpack_require__(86837);
// EXTERNAL MODULE: ./src/plan/checkov/run.ts
var run = __webpack_require__(48648);
// EXTERNAL MODULE: ./src/setup/versions.ts
var versions = __webpack_require__(35828);
;// CONCATENATED MODULE: ./src/setup/doctor/tools.ts













const tools_area = 'tools';
/** Only the programs that this repository needs. */
async function examineTools(job, checkout, units, checks) {
    const other = (name, flag, least) => async () => judge(job, name, await (0,process/* requireProgram */.qi)(name, `Install ${name}${least ? ` ${least} or later` : ''}.`), flag, least);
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
    const remedy = 'Use a version manager, or run a matrix and give the set-up action `matrix.engine-version`. See docs/concepts/units.md.';
    return [
        ...new Map(findings.map((finding) => [finding.message, finding])).values(),
        ...[...unmet].map(([cause, names]) => (0,setup_findings/* warning */.$e)(tools_area, `${cause}, which is asked for by ${(0,wording/* few */.H$)(names)}.`, remedy)),
    ];
}
async function judge(job, name, path, flag, least = '0') {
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

// EXTERNAL MODULE: ./src/setup/init/options.ts
var options = __webpack_require__(62506);
;// CONCATENATED MODULE: ./src/setup/doctor/workflows.ts







const workflows_area = 'workflows';
function examineWorkflows(pipeline, promotion = []) {
    const { steps, unreadable, workflows } = pipeline;
    const usesOf = ({ jobs }) => Object.values(jobs).flatMap((job) => [job.uses ?? '', ...job.steps.map(({ uses }) => uses)]);
    const own = workflows.filter((workflow) => usesOf(workflow).some((uses) => /\/tfseal[/@]/.test(uses)) ||
        steps.some(({ job }) => job.entry.file === workflow.file));
    if (own.length + unreadable.length === 0)
        return [(0,setup_findings/* notice */.lm)(workflows_area, 'No workflow uses tfseal.', 'Run `tfseal init`.')];
    const ofFiles = own.flatMap((workflow) => {
        const path = (0,setup_pipeline/* pathOf */.XM)(workflow.file);
        const problems = (0,github_needs/* distinct */.dM)(steps
            .filter(({ job }) => job.file === workflow.file)
            .flatMap((step) => [...examineNames(step), ...examineWait(step, steps)]));
        if (usesOf(workflow).some((uses) => uses.startsWith(`${options/* ownerPlaceholder */.X}/tfseal`))) {
            const fix = 'Replace it with the account that hosts tfseal.';
            problems.unshift((0,setup_findings/* error */.z3)(workflows_area, `${path} still has the placeholder ${options/* ownerPlaceholder */.X}.`, fix));
        }
        return problems.length > 0 ? problems : (0,setup_findings.ok)(workflows_area, path);
    });
    return [
        ...unreadable.map(({ file, cause }) => ({
            ...(0,setup_findings/* error */.z3)(workflows_area, `${(0,setup_pipeline/* pathOf */.XM)(file)} cannot be read as a workflow.`, 'Correct it; actionlint tells where.'),
            detail: cause,
        })),
        ...ofFiles,
        ...examineCoverage(pipeline),
        ...examineOrder(pipeline, promotion),
    ];
}
const whereOf = ({ job }) => `In ${(0,setup_pipeline/* pathOf */.XM)(job.file)}, the job ${job.id}`;
function examineNames(step) {
    if (step.approval !== 'environment')
        return [];
    const [ofJob, ofStep] = [step.job.environment, step.inputs.environment];
    if (ofJob && ofStep && (!ofJob.value || !ofStep.value || (0,values/* sameEnvironment */.iE)(ofJob.value, ofStep.value)))
        return [];
    const fix = "Give the job's `environment:` line and the apply step's `environment` input the same name.";
    return [(0,setup_findings/* error */.z3)(workflows_area, `${whereOf(step)} and its apply step do not name one environment.`, fix)];
}
/** Every job in a guarded environment waits, whatever its own approval. */
function examineWait(step, steps) {
    const name = step.job.environment?.value;
    const waits = steps.some((other) => other.approval === 'environment' &&
        (other === step || (name && (0,values/* sameEnvironment */.iE)(other.job.environment?.value, name))));
    // A group whose name only a run can tell, such as one with the run's ID, may never be shared.
    if (!waits || step.job.concurrency.every(({ value }) => value === undefined))
        return [];
    const message = `${whereOf(step)} holds a concurrency group while it waits for a review, so one approval that nobody answers blocks later runs for up to 30 days.`;
    const fix = 'Remove `concurrency` from that job, from a job that calls it and from their workflows. tfseal itself keeps applies in order.';
    return [(0,setup_findings/* warning */.$e)(workflows_area, message, fix)];
}
/** A revert only undoes drift, so it deploys nothing. */
function examineCoverage({ steps, environments, isComplete }) {
    const applies = steps.filter(({ command, approval }) => command === 'apply' && approval !== 'issue');
    const left = environments.filter((name) => !applies.some(({ environment }) => (0,values/* sameEnvironment */.iE)(environment?.value ?? name, name)));
    if (left.length === 0)
        return [];
    if (!isComplete) {
        const message = `Not checked: whether a workflow deploys ${(0,wording/* few */.H$)(left)}. Some of the workflows are elsewhere, or cannot be read.`;
        return [(0,setup_findings/* notice */.lm)(workflows_area, message, 'Make sure that one does.')];
    }
    const fix = 'Add a job for it to the deploy workflow, or correct the `environment` of its units in tfseal.yml.';
    return [(0,setup_findings/* warning */.$e)(workflows_area, `No workflow deploys ${(0,wording/* few */.H$)(left)}, so changes to its units are never applied.`, fix)];
}
/** A stage is held until the earlier ones are applied, so none of those may wait for it. */
function examineOrder(pipeline, promotion) {
    const plans = (0,pipeline_pipeline/* stepsFor */.Rb)(pipeline, { command: 'plan', event: 'push' });
    const inTurn = promotion.flatMap((name) => {
        const step = plans.find(({ environment }) => (0,values/* sameEnvironment */.iE)(environment?.value, name));
        return step ? { name, step } : [];
    });
    return inTurn.flatMap(({ name, step }, index) => {
        const later = inTurn.slice(index + 1).find((other) => (0,pipeline_pipeline/* waitsFor */.is)(pipeline, step, other.step));
        if (!later)
            return [];
        return (0,setup_findings/* error */.z3)(workflows_area, `\`promotion\` puts ${name} before ${later.name}, but in ${(0,setup_pipeline/* pathOf */.XM)(step.job.entry.file)} it waits for ${later.name}, so a change to both is never deployed.`, 'Give both the same order. If `tfseal init` wrote that workflow, delete it and run `init` again with all your flags.');
    });
}

;// CONCATENATED MODULE: ./src/setup/doctor/doctor.ts



















/** Changes nothing, and contacts nothing but GitHub. */
async function diagnose(job, request, host) {
    const { select } = request;
    const checkout = await (0,code_checkout/* openCheckout */.H)(job.root, job);
    const configFile = job.configPath ?? file/* configFiles */.a.find((name) => checkout.has(name));
    let units = [];
    let present = [];
    const ofUnits = await (0,setup_findings/* examine */.sb)('units', async () => {
        const survey = await (0,stacks/* unitsWithStacks */.t)((0,trace/* codeOf */.$)(checkout), select, job);
        ({ units, present } = survey);
        const missing = units.filter((unit) => !present.includes(unit));
        const namesOf = (some) => (0,wording/* few */.H$)(some.map(({ name }) => (0,wording/* labelOf */.Wy)(name)));
        const unread = `Not checked: the code of ${namesOf(missing)}, which a stack has yet to generate here.`;
        return [
            (0,setup_findings.ok)('units', `${(0,wording/* plural */.LS)(units.length, 'unit')}: ${namesOf(units)}.`),
            ...(missing.length > 0 ? [(0,setup_findings/* notice */.lm)('units', unread, 'Run `terragrunt stack generate` first.')] : []),
            ...survey.notes.map(({ message }) => (0,setup_findings/* warning */.$e)('units', message, 'Correct that, and look again with `tfseal units`.')),
            ...examinePlacement(units),
            ...examineVarFiles(present, job),
            ...(present.length > 0 ? (0,backends/* examineBackends */.$)(survey.found, select) : []),
        ];
    });
    const pipeline = await (0,setup_pipeline/* loadPipeline */.Bp)(job.root, units, host.defaultBranch);
    const onGitHub = await examineGitHub(job, pipeline, units, host);
    return [
        ...(await examineTools(job, checkout, present, request.checks)),
        (0,setup_findings.ok)('config', configFile ? `${configFile} is valid.` : 'There is no tfseal.yml, so the defaults apply.'),
        ...(await (0,setup_findings/* examine */.sb)('gate', () => examineGate(job))),
        ...ofUnits,
        ...(await (0,setup_findings/* examine */.sb)('keys', async () => examineKeys(job, request.recipients, units, await host.key(), onGitHub.recipients))),
        ...examineWorkflows(pipeline, job.config.promotion),
        ...examineReviews(pipeline, job.config.reviews),
        ...(units.length > 0
            ? (0,idle_rules/* idleRules */.q)(job.config.reviews ?? [], units, (0,pipeline_job/* environmentsOf */.M)((0,pipeline_pipeline/* stepsFor */.Rb)(pipeline, { command: 'apply' })))
            : []).map((message) => (0,setup_findings/* warning */.$e)('reviews', message, 'Correct the rule. `tfseal units` lists the units and their environments.')),
        ...examineInstalls(pipeline, checkout, present, job.tool),
        ...onGitHub.findings,
    ];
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
