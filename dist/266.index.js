export const id = 266;
export const ids = [266];
export const modules = {

/***/ 57336:
/***/ ((module) => {

let p = process || {}, argv = p.argv || [], env = p.env || {}
let isColorSupported =
	!(!!env.NO_COLOR || argv.includes("--no-color")) &&
	(!!env.FORCE_COLOR || argv.includes("--color") || p.platform === "win32" || ((p.stdout || {}).isTTY && env.TERM !== "dumb") || !!env.CI)

let formatter = (open, close, replace = open) =>
	input => {
		let string = "" + input, index = string.indexOf(close, open.length)
		return ~index ? open + replaceClose(string, close, replace, index) + close : open + string + close
	}

let replaceClose = (string, close, replace, index) => {
	let result = "", cursor = 0
	do {
		result += string.substring(cursor, index) + replace
		cursor = index + close.length
		index = string.indexOf(close, cursor)
	} while (~index)
	return result + string.substring(cursor)
}

let createColors = (enabled = isColorSupported) => {
	let f = enabled ? formatter : () => String
	return {
		isColorSupported: enabled,
		reset: f("\x1b[0m", "\x1b[0m"),
		bold: f("\x1b[1m", "\x1b[22m", "\x1b[22m\x1b[1m"),
		dim: f("\x1b[2m", "\x1b[22m", "\x1b[22m\x1b[2m"),
		italic: f("\x1b[3m", "\x1b[23m"),
		underline: f("\x1b[4m", "\x1b[24m"),
		inverse: f("\x1b[7m", "\x1b[27m"),
		hidden: f("\x1b[8m", "\x1b[28m"),
		strikethrough: f("\x1b[9m", "\x1b[29m"),

		black: f("\x1b[30m", "\x1b[39m"),
		red: f("\x1b[31m", "\x1b[39m"),
		green: f("\x1b[32m", "\x1b[39m"),
		yellow: f("\x1b[33m", "\x1b[39m"),
		blue: f("\x1b[34m", "\x1b[39m"),
		magenta: f("\x1b[35m", "\x1b[39m"),
		cyan: f("\x1b[36m", "\x1b[39m"),
		white: f("\x1b[37m", "\x1b[39m"),
		gray: f("\x1b[90m", "\x1b[39m"),

		bgBlack: f("\x1b[40m", "\x1b[49m"),
		bgRed: f("\x1b[41m", "\x1b[49m"),
		bgGreen: f("\x1b[42m", "\x1b[49m"),
		bgYellow: f("\x1b[43m", "\x1b[49m"),
		bgBlue: f("\x1b[44m", "\x1b[49m"),
		bgMagenta: f("\x1b[45m", "\x1b[49m"),
		bgCyan: f("\x1b[46m", "\x1b[49m"),
		bgWhite: f("\x1b[47m", "\x1b[49m"),

		blackBright: f("\x1b[90m", "\x1b[39m"),
		redBright: f("\x1b[91m", "\x1b[39m"),
		greenBright: f("\x1b[92m", "\x1b[39m"),
		yellowBright: f("\x1b[93m", "\x1b[39m"),
		blueBright: f("\x1b[94m", "\x1b[39m"),
		magentaBright: f("\x1b[95m", "\x1b[39m"),
		cyanBright: f("\x1b[96m", "\x1b[39m"),
		whiteBright: f("\x1b[97m", "\x1b[39m"),

		bgBlackBright: f("\x1b[100m", "\x1b[49m"),
		bgRedBright: f("\x1b[101m", "\x1b[49m"),
		bgGreenBright: f("\x1b[102m", "\x1b[49m"),
		bgYellowBright: f("\x1b[103m", "\x1b[49m"),
		bgBlueBright: f("\x1b[104m", "\x1b[49m"),
		bgMagentaBright: f("\x1b[105m", "\x1b[49m"),
		bgCyanBright: f("\x1b[106m", "\x1b[49m"),
		bgWhiteBright: f("\x1b[107m", "\x1b[49m"),
	}
}

module.exports = createColors()
module.exports.createColors = createColors


/***/ }),

/***/ 34340:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ci: () => (/* binding */ byHash),
/* harmony export */   DC: () => (/* binding */ toPlan),
/* harmony export */   Kj: () => (/* binding */ mayApply),
/* harmony export */   L6: () => (/* binding */ reviewerOf),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   ZL: () => (/* binding */ stagesOf),
/* harmony export */   cD: () => (/* binding */ seesAll),
/* harmony export */   hR: () => (/* binding */ sequelOf),
/* harmony export */   iN: () => (/* binding */ askedOf),
/* harmony export */   oW: () => (/* binding */ stepsOfRun),
/* harmony export */   xu: () => (/* binding */ serves),
/* harmony export */   y5: () => (/* binding */ stepFor)
/* harmony export */ });
/* harmony import */ var _base_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75997);
/* harmony import */ var _base_shell_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(84907);
/* harmony import */ var _config_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73750);
/* harmony import */ var _github_pipeline_manual_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71966);
/* harmony import */ var _github_pipeline_pipeline_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1154);





function stagesOf({ pipeline, outcome }, units) {
    const of = (unit) => unit.environment ?? outcome.environment;
    const place = (name) => pipeline.environments.findIndex((known) => (0,_config_values_js__WEBPACK_IMPORTED_MODULE_1__/* .sameEnvironment */ .iE)(known, name));
    return [...new Set(units.map(of))]
        .toSorted((a, b) => place(a) - place(b))
        .map((environment) => ({ environment, units: units.filter((unit) => of(unit) === environment) }));
}
const nameOf = ({ environment }) => environment ?? 'this change';
/** A step that is given other units has nothing to do with these. */
function serves(step, { environment, units }) {
    const takesSome = (globs) => {
        if (globs === undefined || units.length === 0)
            return true;
        const matches = (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .matcherOf */ .Ke)(globs.split('\n').map((glob) => glob.trim().replace(/^\.\/(?=.)|(?<=.)\/$/g, '')));
        return units.some(({ name, path }) => matches(name) || matches(path));
    };
    const { units: given, 'working-directory': directory } = step.inputs;
    return (0,_github_pipeline_manual_js__WEBPACK_IMPORTED_MODULE_2__/* .covers */ .hU)(step, environment) && takesSome(given?.value) && takesSome(directory?.value);
}
/** Whether a job may be said to be missing. A step that is not found shows that some are hidden, as in an action. */
const seesAll = ({ pipeline, context }) => pipeline.isComplete && (0,_github_pipeline_pipeline_js__WEBPACK_IMPORTED_MODULE_3__/* .stepsFor */ .Rb)(pipeline, { event: context.origin.event }).length > 0;
/** Whether some job may apply a stage, also one that no manual run is seen to reach. */
const mayApply = ({ pipeline }, stage, modes) => pipeline.steps.some((step) => step.approval &&
    step.approval !== 'issue' &&
    (modes?.includes(step.approval) ?? true) &&
    serves(step, stage));
const ownWorkflow = ({ pipeline, context }) => pipeline.workflows.find(({ file, name = `.github/workflows/${file}`, on }) => name === context.workflow && on[context.origin.event]);
const typedIn = ({ origin, payload }) => Object.fromEntries(Object.entries((origin.event === 'workflow_dispatch' && payload.inputs) || {}).flatMap(([name, value]) => typeof value === 'string' || typeof value === 'boolean' || typeof value === 'number'
    ? [[name, String(value)]]
    : []));
/** The steps that this very run may reach. */
function stepsOfRun(situation) {
    const { pipeline, context } = situation;
    const { event } = context.origin;
    const workflow = ownWorkflow(situation);
    if (event === 'workflow_dispatch')
        return workflow ? (0,_github_pipeline_manual_js__WEBPACK_IMPORTED_MODULE_2__/* .simulateManual */ .lK)(pipeline, workflow, typedIn(context), 'default') : [];
    const steps = (0,_github_pipeline_pipeline_js__WEBPACK_IMPORTED_MODULE_3__/* .stepsFor */ .Rb)(pipeline, { event, branch: pipeline.branch });
    return steps.filter(({ job }) => !workflow || job.entry.file === workflow.file);
}
function byHash({ pipeline }, stage, sha256) {
    const runs = (0,_github_pipeline_manual_js__WEBPACK_IMPORTED_MODULE_2__/* .manualRuns */ .DZ)(pipeline, { command: 'apply', environment: stage.environment, inputs: { sha256 } });
    const fitting = runs.filter(({ step }) => serves(step, stage));
    return (fitting.find(({ step }) => (0,_config_values_js__WEBPACK_IMPORTED_MODULE_1__/* .sameEnvironment */ .iE)(step.environment?.value, stage.environment)) ?? fitting[0]);
}
/** A manual run that plans a stage with these inputs, and whose plan can then be applied. */
function toPlan(situation, stage, inputs = {}) {
    const runs = (0,_github_pipeline_manual_js__WEBPACK_IMPORTED_MODULE_2__/* .manualRuns */ .DZ)(situation.pipeline, { command: 'plan', environment: stage.environment, inputs });
    // A merge approves no plan of a manual run.
    const applying = runs
        .filter(({ step }) => serves(step, stage))
        .map((run) => (run.apply?.approval === 'merge' ? { ...run, apply: undefined } : run));
    return applying.find(({ apply }) => apply) ?? (byHash(situation, stage, '0'.repeat(64)) && applying[0]);
}
/** What a manual run was asked to plan. Another that takes its place must not plan more, or something else. */
function askedOf(situation, { environment }) {
    const workflow = ownWorkflow(situation);
    if (!workflow)
        return {};
    const typed = typedIn(situation.context);
    const { environment: chooser, ...names } = (0,_github_pipeline_manual_js__WEBPACK_IMPORTED_MODULE_2__/* .manualInputs */ .eL)(situation.pipeline, workflow, environment);
    if (chooser && environment && !(0,_config_values_js__WEBPACK_IMPORTED_MODULE_1__/* .sameEnvironment */ .iE)(typed[chooser], environment))
        return {};
    const planning = /^(units|all|working-directory|workspace|target|replace|destroy|refresh-only|var-file|allow-destroy|reason)$/;
    return Object.fromEntries(Object.entries(names).flatMap(([own, name]) => planning.test(own) && typed[name] && typed[name] !== 'false' ? [[own, typed[name]]] : []));
}
function stepFor({ context }, text, { file, branch, fields }) {
    const { hostname, host } = new URL(context.serverUrl);
    const isDefaultHost = /^github\.(com|localhost)$/.test(hostname);
    const repository = `${isDefaultHost ? '' : `${host}/`}${context.origin.repository}`;
    const given = Object.entries(fields).flatMap(([name, value]) => ['-f', `${name}=${value}`]);
    const words = [file, '--repo', repository, '--ref', branch, ...given];
    return { text, command: `gh workflow run ${words.map(_base_shell_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .h).join(' ')}` };
}
/** Ends "It waits for …". */
function reviewerOf({ reviewers }, { job }, stage) {
    const name = job.environment?.value ?? stage.environment;
    const names = reviewers?.get(name ?? '') ?? [];
    const place = name ? `the GitHub environment ${name}` : "its job's GitHub environment";
    return `${names.length > 0 ? `the approval of ${names.join(' or ')}` : 'approval'} in ${place}`;
}
/** What follows the plan of a manual run. */
function sequelOf(situation, { apply }, stage) {
    if (!apply)
        return 'That run only plans, and its report has the command that applies the plan.';
    if (apply.approval === 'environment')
        return `That run waits for ${reviewerOf(situation, apply, stage)}.`;
    return apply.approval === 'none' ? 'That run applies its plan without a review.' : '';
}


/***/ }),

/***/ 35971:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _: () => (/* binding */ situationOf),
  h: () => (/* binding */ withNextSteps)
});

// EXTERNAL MODULE: ./src/github/context.ts
var github_context = __webpack_require__(19556);
// EXTERNAL MODULE: ./src/github/pipeline/pipeline.ts + 1 modules
var pipeline_pipeline = __webpack_require__(1154);
// EXTERNAL MODULE: ./src/actions/advice/situation.ts
var advice_situation = __webpack_require__(34340);
;// CONCATENATED MODULE: ./src/actions/advice/after-merge.ts


/** What the merge of a pull request leads to, for each environment in its turn. */
function afterMerge(situation, stages) {
    const { pipeline } = situation;
    const onPush = (0,pipeline_pipeline/* stepsFor */.Rb)(pipeline, { event: 'push', branch: pipeline.branch });
    const planned = stages.map((stage) => {
        const own = onPush.filter((step) => (0,advice_situation/* serves */.xu)(step, stage));
        const applyAfter = ({ job }) => own.find((step) => step.command === 'apply' && step.job.entry.file === job.entry.file);
        const plans = own.filter(({ command }) => command === 'plan');
        const plan = plans.find(applyAfter) ?? plans[0];
        return { stage, plan, apply: plan && applyAfter(plan) };
    });
    const steps = planned.map(({ stage, plan, apply }, index) => {
        if (!plan)
            return unplanned(situation, stage);
        const previous = planned[index - 1];
        const { file } = plan.job.entry;
        const { paths, 'paths-ignore': ignored } = pipeline.workflows.find((one) => one.file === file)?.on.push ?? {};
        const when = previous?.plan && (0,pipeline_pipeline/* waitsFor */.is)(pipeline, plan, previous.plan)
            ? `Once ${(0,advice_situation/* nameOf */.Vb)(previous.stage)} is applied,`
            : `After the merge${(paths ?? ignored) ? `, if its files pass the path filter of ${file}` : ''},`;
        const lead = `${when} ${(0,advice_situation/* nameOf */.Vb)(stage)} is planned again`;
        return apply
            ? { text: `${lead} ${approvalOf(situation, apply, stage)}` }
            : onlyPlanned(situation, stage, lead);
    });
    return [...new Map(steps.map((step) => [step.text, step])).values()];
}
function approvalOf(situation, apply, stage) {
    const { label } = apply.inputs;
    switch (apply.approval) {
        case 'environment':
            return `and waits for ${(0,advice_situation/* reviewerOf */.L6)(situation, apply, stage)}.`;
        case 'merge': {
            const which = label?.value
                ? `the label \`${label.value}\``
                : `the label that ${apply.job.file} asks for`;
            const needs = label ? ` For that, this pull request must have ${which}.` : '';
            return `and applied, if that plan does the same as this one.${needs}`;
        }
        case 'none':
            return 'and applied, with no further review.';
        default:
            return `and goes on to the job \`${apply.job.id}\` of ${apply.job.file}.`;
    }
}
function onlyPlanned(situation, stage, lead) {
    const hashed = (0,advice_situation/* byHash */.Ci)(situation, stage, '0'.repeat(64));
    if (hashed) {
        return {
            text: `${lead} and waits for someone to give that plan's hash to a manual run of ${hashed.file}. The plan's report has the command.`,
        };
    }
    const run = (0,advice_situation/* toPlan */.DC)(situation, stage);
    if (run)
        return byHand(situation, stage, run, `${lead}, but not applied.`);
    return {
        text: (0,advice_situation/* seesAll */.cD)(situation) && !(0,advice_situation/* mayApply */.Kj)(situation, stage)
            ? `${lead}, but no workflow applies it. ${addApply}`
            : `${lead}.`,
    };
}
const addApply = 'Add a job that does; `tfseal init` writes one.';
const byHand = (situation, stage, run, lead) => (0,advice_situation/* stepFor */.y5)(situation, `${lead} To apply it, start this manual run. ${(0,advice_situation/* sequelOf */.hR)(situation, run, stage)}`.trim(), run);
/** A workflow can also deploy when a pull request closes, on a tag, or after another workflow. */
const isOnlyWay = (situation) => (0,advice_situation/* seesAll */.cD)(situation) &&
    situation.pipeline.steps
        .filter(({ command, approval }) => command === 'apply' && approval !== 'issue')
        .every(({ triggers }) => triggers.every(({ event, branch }) => /^(push|workflow_dispatch)$/.test(event) && branch === situation.pipeline.branch));
function unplanned(situation, stage) {
    const { branch } = situation.pipeline;
    const run = (0,advice_situation/* toPlan */.DC)(situation, stage);
    const lead = `A merge into ${branch} does not deploy ${(0,advice_situation/* nameOf */.Vb)(stage)}.`;
    if (!isOnlyWay(situation))
        return { text: 'After the merge, the change has to be planned again, and that plan approved.' };
    if (run)
        return byHand(situation, stage, run, lead);
    return { text: `A merge into ${branch} does not deploy ${(0,advice_situation/* nameOf */.Vb)(stage)}, as no workflow plans it then.` };
}

// EXTERNAL MODULE: ./src/reviews/match.ts
var match = __webpack_require__(63276);
;// CONCATENATED MODULE: ./src/actions/advice/after-plan.ts



/** How a sealed plan of merged code gets applied. */
function afterPlan(situation, stage, sha256) {
    const subject = stage.environment ? `The plan of ${stage.environment}` : 'This plan';
    const apply = (0,advice_situation/* stepsOfRun */.oW)(situation).find((step) => step.command === 'apply' && (0,advice_situation/* serves */.xu)(step, stage));
    if (apply?.approval === 'environment') {
        const reviewer = (0,advice_situation/* reviewerOf */.L6)(situation, apply, stage);
        return [
            {
                text: `${subject} waits for ${reviewer}. To give it, open this run and choose "Review deployments".`,
                awaits: { environment: stage.environment, what: reviewer },
            },
        ];
    }
    if (apply?.approval === 'issue' && apply.job.environment)
        return [
            {
                text: `${subject} is applied in this run, once any reviewers of its GitHub environment have approved.`,
            },
        ];
    if (apply?.approval === 'merge')
        return [
            { text: `${subject} is applied in this run, if it does the same as the plans that were merged.` },
        ];
    if (apply || situation.settings.upload === false || situation.context.origin.event === 'issues')
        return [];
    const hashed = (0,advice_situation/* byHash */.Ci)(situation, stage, sha256);
    const awaits = { environment: stage.environment, what: 'a manual run with this SHA-256' };
    if (hashed)
        return [{ ...hashStep(situation, stage, hashed), awaits }];
    const lead = `This run does not apply ${(0,advice_situation/* nameOf */.Vb)(stage)}.`;
    const run = (0,advice_situation/* toPlan */.DC)(situation, stage, (0,advice_situation/* askedOf */.iN)(situation, stage));
    if (run)
        return [byHand(situation, stage, run, lead)];
    const isUnappliable = situation.pipeline.branch === situation.pipeline.defaultBranch &&
        (0,advice_situation/* seesAll */.cD)(situation) &&
        !(0,advice_situation/* mayApply */.Kj)(situation, stage);
    return isUnappliable ? [{ text: `No workflow applies ${(0,advice_situation/* nameOf */.Vb)(stage)}. ${addApply}` }] : [];
}
function hashStep(situation, { environment, units }, run) {
    const purpose = `To approve and apply this plan${environment ? ` of ${environment}` : ''}`;
    const identities = units.map(({ name, path }) => ({ name, path, environment }));
    const rules = (situation.settings.file?.reviews ?? []).filter((rule) => (0,match/* coversUnit */.HC)(rule, identities));
    if (rules.length === 0)
        return (0,advice_situation/* stepFor */.y5)(situation, `${purpose}:`, run);
    const named = rules.every(({ from }) => from) ? [...new Set(rules.flatMap(({ from = [] }) => from))] : [];
    const who = named.length > 0 ? named.join(' or ') : 'someone with write access';
    const text = `${purpose}, start this run. If a review rule still needs an approval, ${who} must start it, and whoever wrote the change does not count:`;
    return (0,advice_situation/* stepFor */.y5)(situation, text, run);
}
/** A unit whose code is as it was applied is not planned, although its state or its objects may differ. */
function afterNothing(situation) {
    const stage = { environment: situation.outcome.environment, units: [] };
    const asked = (0,advice_situation/* askedOf */.iN)(situation, stage);
    const run = asked.all ? undefined : (0,advice_situation/* toPlan */.DC)(situation, stage, { ...asked, all: 'true' });
    return run ? [(0,advice_situation/* stepFor */.y5)(situation, 'To plan the units although their code has not changed:', run)] : [];
}

// EXTERNAL MODULE: ./src/github/issues/own.ts
var own = __webpack_require__(54868);
// EXTERNAL MODULE: ./src/github/marker.ts + 1 modules
var marker = __webpack_require__(34309);
// EXTERNAL MODULE: ./src/github/pipeline/manual.ts
var manual = __webpack_require__(71966);
;// CONCATENATED MODULE: ./src/actions/advice/ways.ts







const unread = { steps: [] };
function wordWay(situation, way, stage) {
    const isOfIssue = situation.context.origin.event === 'issues';
    switch (way.kind) {
        case 'plan-again':
            return (isOfIssue && !way.environment ? checkAgain : planAgain)(situation, stage);
        case 'check-again':
            return checkAgain(situation, stage);
        case 'by-hash': {
            // Closing the issue again would not bring the further person whom a review rule asks for.
            const isSpent = isOfIssue && situation.outcome.error?.code !== 'not-approved';
            return (isSpent ? checkAgain : approveByHash)(situation, stage);
        }
        case 'allow-destroy':
            return allowDestroy(situation, stage);
        case 'destroy-removed':
            return destroyRemoved(situation, stage, way);
    }
}
function manualPlan(situation, stage, purpose, inputs) {
    const run = (0,advice_situation/* toPlan */.DC)(situation, stage, inputs);
    return (run &&
        (0,advice_situation/* stepFor */.y5)(situation, `${purpose}, start this manual run. ${(0,advice_situation/* sequelOf */.hR)(situation, run, stage)}`.trim(), run));
}
function planAgain(situation, stage) {
    const { pipeline, context, outcome, settings } = situation;
    if ((0,github_context/* isUnmerged */.sg)(context))
        return unread;
    const purpose = `To plan ${(0,advice_situation/* nameOf */.Vb)(stage)} again`;
    const plans = (step) => step.command === 'plan' && (0,advice_situation/* serves */.xu)(step, stage);
    // A re-run plans the same commit, and goes on to the later stages. A run that was given a hash plans nothing.
    const mayRerun = outcome.command === 'apply' && outcome.error?.code !== 'superseded' && (0,advice_situation/* stepsOfRun */.oW)(situation).some(plans);
    const rerun = `${purpose}, re-run all jobs of this run.`;
    // The approval of a merge may be spent by now.
    const lead = mayRerun && settings.approval !== 'merge' ? `${rerun} Or, for the newest commit` : purpose;
    const manual = manualPlan(situation, stage, lead, (0,advice_situation/* askedOf */.iN)(situation, stage));
    if (manual)
        return { steps: [manual] };
    if (mayRerun)
        return { steps: [{ text: rerun }] };
    const file = (0,pipeline_pipeline/* stepsFor */.Rb)(pipeline, { event: 'push', branch: pipeline.branch }).find(plans)?.job.entry.file;
    return {
        steps: file
            ? [{ text: `${purpose}, re-run all jobs of the newest run of ${file} that a push started.` }]
            : [],
    };
}
/** Only the check that wrote an issue puts a new plan into it. */
function checkAgain(situation, { environment }) {
    const { pipeline, context } = situation;
    const isSync = (0,marker/* readMarker */.t7)('issue', own/* issueMarkerSchema */.Pj, context.payload.issue?.body)?.kind === own/* syncKind */.ag;
    const what = isSync ? 'ref sync' : 'drift check';
    const [run] = (0,manual/* manualRuns */.DZ)(pipeline, {
        command: 'drift',
        environment,
        inputs: isSync ? { scope: 'refs' } : {},
    });
    const reopens = 'reopens the issue with the plan as it is then';
    if (run)
        return {
            words: `Run the ${what}, which ${reopens}.`,
            steps: [(0,advice_situation/* stepFor */.y5)(situation, `To run the ${what} now:`, run)],
        };
    const scheduled = (0,pipeline_pipeline/* stepsFor */.Rb)(pipeline, { command: 'drift', environment, event: 'schedule' }).find(({ inputs }) => (inputs.scope?.value === 'refs') === isSync);
    return scheduled
        ? { words: `The next scheduled ${what} of ${scheduled.job.entry.file} ${reopens}.`, steps: [] }
        : unread;
}
function approveByHash(situation, stage) {
    const { outcome, settings } = situation;
    const sha256 = outcome.seal?.sha256 ?? settings.sha256;
    const run = sha256 ? (0,advice_situation/* byHash */.Ci)(situation, stage, sha256) : undefined;
    const anew = 'open a new pull request that touches the unit';
    // A pull request cannot stand in for a revert or a manual run, such as a destroy.
    const isOfMerge = situation.context.origin.event === 'push';
    const instead = isOfMerge ? `To apply the change, ${anew}.` : '';
    if (!run) {
        const words = `${instead} No workflow here applies ${(0,advice_situation/* nameOf */.Vb)(stage)} by its hash; to allow that, add a job with \`approval: dispatch\` that takes \`sha256\` from a manual run.`.trim();
        return (0,advice_situation/* seesAll */.cD)(situation) && !(0,advice_situation/* mayApply */.Kj)(situation, stage, ['dispatch', 'unknown'])
            ? { words, steps: [] }
            : unread;
    }
    const isKept = !(0,advice_situation/* stepsOfRun */.oW)(situation).some((step) => step.command === 'plan' && (0,advice_situation/* serves */.xu)(step, stage) && step.inputs.upload?.value === 'false');
    if (isKept) {
        return {
            words: `Review the fresh plan in this report, and give its hash to a manual run of ${run.file}.${isOfMerge ? ` Or ${anew}.` : ''}`,
            steps: [hashStep(situation, stage, run)],
        };
    }
    const fresh = manualPlan(situation, stage, 'For a plan that is stored', {});
    return {
        words: `This plan was made with \`upload: false\`, so no other run can apply it by its hash. ${instead}`.trim(),
        steps: fresh ? [fresh] : [],
    };
}
const mostAddresses = 20;
function allowDestroy(situation, stage) {
    const denied = situation.outcome.gate.findings.flatMap(({ severity, layer, unit, address }) => severity === 'deny' && layer === 'protect' && address && stage.units.some(({ name }) => name === unit)
        ? address
        : []);
    if (denied.length === 0)
        return unread;
    const asked = (0,advice_situation/* askedOf */.iN)(situation, stage);
    const addresses = [...new Set([asked['allow-destroy'] ?? [], denied].flat())];
    const isListed = addresses.length <= mostAddresses;
    const fill = `${isListed ? '' : 'the addresses in place of ADDRESSES and '}your reason in place of WHY`;
    const inputs = { ...asked, 'allow-destroy': isListed ? addresses.join('\n') : 'ADDRESSES', reason: 'WHY' };
    const step = manualPlan(situation, stage, `To destroy that data anyway, with ${fill}`, inputs);
    if (step)
        return { words: 'Or allow it for one manual run, with a reason.', steps: [step] };
    return (0,advice_situation/* seesAll */.cD)(situation) ? { words: '', steps: [] } : unread;
}
function destroyRemoved(situation, stage, { unit, base }) {
    const isOpen = (0,github_context/* isUnmerged */.sg)(situation.context);
    const first = isOpen ? 'do so before this is merged' : `restore the unit from ${base} in a pull request`;
    const last = isOpen ? '' : ', and then remove it again';
    const purpose = `To destroy ${unit}${isOpen ? ' before the merge' : ' once it is restored'}`;
    // A name that reads as a glob or a list could stand for other units too.
    const step = /[*?[\]{}()!,\s]/.test(unit)
        ? undefined
        : (manualPlan(situation, stage, purpose, { units: unit, destroy: 'true' }) ??
            manualPlan(situation, stage, purpose, { 'working-directory': unit, destroy: 'true' }));
    if (step)
        return {
            words: `To destroy them, ${first}, ${isOpen ? 'with' : 'start'} the manual run that this report names${last}.`,
            steps: [step],
        };
    const words = `To destroy them, ${first}${isOpen ? ':' : ','} take only its resources out of its code, and apply that${last}.`;
    return { words, steps: [] };
}

;// CONCATENATED MODULE: ./src/actions/advice/advise.ts





/** After these the plan is of no more use, whatever else has to be done. */
const spending = [
    'plan-missing',
    'hash-mismatch',
    'already-applied',
    'superseded',
    'expired',
    'stale',
    'reality-moved',
    'state-locked',
    'apply-failed',
    'cancelled',
];
const hasChanges = ({ status }) => status !== 'no-changes' && status !== 'applied';
function wayOf({ code, way }, { outcome, settings }) {
    if (way)
        return way;
    if (outcome.command !== 'apply')
        return code === 'superseded' ? { kind: 'plan-again' } : undefined;
    if (settings.approval === 'merge' && (code === 'not-approved' || code === 'needs-review'))
        return { kind: 'by-hash' };
    return spending.includes(code) ? { kind: 'plan-again' } : undefined;
}
/** Most reports leave nothing to do, and are not worth the reading of the workflows. */
function needsAdvice(occasion) {
    const { error, notes, nextSteps } = occasion.outcome;
    const own = error ? wayOf(error, occasion) : whatFollows(occasion);
    return own !== undefined || [...notes, ...nextSteps].some(({ way }) => way);
}
function whatFollows({ outcome: { command, units, seal }, context, settings }) {
    if (command === 'apply')
        return units.some(({ status }) => status === 'remaining') ? 'remaining' : undefined;
    // A run that was given a hash is itself the next step.
    if ((command !== 'plan' && command !== 'units') || settings.leg || settings.sha256)
        return undefined;
    if (units.length === 0)
        return context.origin.event === 'workflow_dispatch' ? 'nothing' : undefined;
    if (command === 'units' || !units.some(hasChanges))
        return undefined;
    return (0,github_context/* isUnmerged */.sg)(context) ? 'merge' : seal && 'approval';
}
/** The outcome with each way out in the repository's own terms, and with what comes next. */
function advise(situation) {
    const { outcome } = situation;
    const word = (way) => {
        const stages = way.environment || way.kind === 'destroy-removed'
            ? []
            : (0,advice_situation/* stagesOf */.ZL)(situation, outcome.units.filter(hasChanges));
        const whole = { environment: way.environment ?? outcome.environment, units: [] };
        const all = (stages.length > 0 ? stages : [whole]).map((stage) => wordWay(situation, way, stage));
        const words = [...new Set(all.flatMap((one) => one.words ?? []))];
        return { words: words.length > 0 ? words.join(' ') : undefined, steps: all.flatMap((one) => one.steps) };
    };
    const reworded = (general, way) => {
        const { words, steps = [] } = way ? word(way) : {};
        const text = way?.lead === undefined || words === undefined ? general : `${way.lead} ${words}`.trim();
        return { text, steps };
    };
    const { error } = outcome;
    const remedy = error && reworded(error.remedy, wayOf(error, situation));
    const notes = outcome.notes.map((note) => ({ note, ...reworded(note.message, note.way) }));
    const steps = [
        ...outcome.nextSteps.flatMap((step) => [step, ...(step.way ? word(step.way).steps : [])]),
        ...(remedy?.steps ?? []),
        ...notes.flatMap((told) => told.steps),
        ...(error ? [] : onSuccess(situation, word)),
    ];
    return {
        ...outcome,
        error: error && { ...error, remedy: remedy?.text ?? error.remedy },
        notes: notes.map(({ note, text }) => ({ ...note, message: text })),
        nextSteps: [...new Map(steps.map((step) => [step.command ?? step.text, step])).values()],
    };
}
function onSuccess(situation, word) {
    const { units, seal } = situation.outcome;
    const stages = (0,advice_situation/* stagesOf */.ZL)(situation, units.filter(hasChanges));
    switch (whatFollows(situation)) {
        case 'remaining': {
            // Once a unit of a seal is applied, its hash is spent.
            const isUnspent = situation.settings.approval === 'merge' &&
                !units.some(({ status }) => status === 'applied') &&
                units.some(({ status, planSha256 }) => status === 'remaining' && planSha256);
            return word({ kind: isUnspent ? 'by-hash' : 'plan-again' }).steps;
        }
        case 'nothing':
            return afterNothing(situation);
        case 'merge':
            return afterMerge(situation, stages);
        case 'approval':
            return stages.flatMap((stage) => (seal ? afterPlan(situation, stage, seal.sha256) : []));
        case undefined:
            return [];
    }
}

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/base/wording.ts
var wording = __webpack_require__(40697);
// EXTERNAL MODULE: ./src/github/pipeline/files.ts
var pipeline_files = __webpack_require__(35413);
;// CONCATENATED MODULE: ./src/actions/advice/reading.ts






/** The workflows of the run's commit. Without a checkout they come from GitHub, and failing that there are none. */
async function pipelineOf({ context, github, config }, outcome) {
    const { workspace, origin, payload } = context;
    const hasCheckout = ['.git', '.github'].some((name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(workspace, name)));
    const files = await (hasCheckout || !github ? (0,pipeline_files/* workflowFiles */.BF)(workspace) : (0,pipeline_files/* storedWorkflowFiles */.g6)(github)).catch(() => []);
    const named = [
        ...(config?.promotion ?? []),
        ...outcome.units.map(({ environment }) => environment),
        ...outcome.notes.map(({ way }) => way?.environment),
        outcome.environment,
    ];
    const defaultBranch = payload.repository?.default_branch;
    const base = payload.pull_request?.base.ref ?? ((0,github_context/* isUnmerged */.sg)(context) ? defaultBranch : undefined);
    const branch = base ?? (0,wording/* branchOf */.W0)(origin.ref);
    const environments = [...new Set(named.filter((name) => name !== undefined))];
    const pipeline = (0,pipeline_pipeline/* readPipeline */.l9)(files, { environments, branch, defaultBranch });
    // Without `promotion`, the order is that of the jobs.
    const inTurn = (0,pipeline_pipeline/* stepsFor */.Rb)(pipeline, { event: 'push' }).flatMap(({ environment }) => environment?.value ?? []);
    return { ...pipeline, environments: [...new Set([...(config?.promotion ?? inTurn), ...environments])] };
}
const mostAsked = 5;
/** Who approves in each GitHub environment that a plan will wait in. It takes `actions: read`, or stays unsaid. */
async function reviewersOf({ courtesy, repo }, { steps }, outcome) {
    const changed = outcome.units.flatMap(({ status, environment = outcome.environment }) => status === 'no-changes' ? [] : [environment]);
    const names = steps.flatMap(({ approval, environment, job }) => approval === 'environment' && changed.includes(environment?.value) ? (job.environment?.value ?? []) : []);
    const read = async (name) => {
        const found = await courtesy.repos
            .getEnvironment({ ...repo, environment_name: name })
            .catch(() => undefined);
        const reviewers = found?.data.protection_rules?.flatMap((rule) => 'reviewers' in rule ? (rule.reviewers ?? []) : []);
        const logins = reviewers?.flatMap(({ reviewer }) => reviewer ? `@${'login' in reviewer ? reviewer.login : `${repo.owner}/${reviewer.slug}`}` : []);
        return [name, logins ?? []];
    };
    return new Map(await Promise.all([...new Set(names)].slice(0, mostAsked).map(read)));
}

;// CONCATENATED MODULE: ./src/actions/next-steps.ts



/** A step that could not be opened, and a post step, have only the run to go by. */
function occasionOf(step, outcome) {
    return { context: step?.github ?? (0,github_context/* readContext */.yI)(), outcome, settings: step?.settings ?? {} };
}
async function situationOf(step, outcome) {
    const occasion = occasionOf(step, outcome);
    const source = { context: occasion.context, github: step?.github, config: step?.settings.file };
    return { ...occasion, pipeline: await pipelineOf(source, outcome) };
}
/** Says what a person can do next with this repository's workflows. If they cannot be read, the general words stay. */
async function withNextSteps(step, outcome) {
    const { command, error, changes } = outcome;
    try {
        if (!needsAdvice(occasionOf(step, outcome)))
            return outcome;
        const situation = await situationOf(step, outcome);
        const isWaiting = step && command === 'plan' && changes && !error && !step.settings.leg;
        const reviewers = isWaiting ? await reviewersOf(step.github, situation.pipeline, outcome) : undefined;
        return advise({ ...situation, reviewers });
    }
    catch {
        return outcome;
    }
}


/***/ }),

/***/ 4617:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ publish)
/* harmony export */ });
/* harmony import */ var _base_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40697);
/* harmony import */ var _secrets_clean_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51355);
/* harmony import */ var _secrets_hook_report_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97825);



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
        promotion: outcome.promotion,
        seal: outcome.seal,
        preview: outcome.preview && clean(outcome.preview),
        units: outcome.units.map((unit) => cleanUnit(unit, redactor)),
        gate: { allowed: gate.allowed, findings: gate.findings.map(cleaner.finding) },
        checks: outcome.checks.map((check) => ({ ...check, detail: clean(check.detail) })),
        approval: approval && { ...approval, approver: approval.approver && clean(approval.approver) },
        notes: [...outcome.notes, ...withheldOutputs(outcome, redactor)].map(cleaner.note),
        nextSteps: outcome.nextSteps.map(({ text, command, awaits }) => ({
            text: clean(text),
            awaits: awaits && { ...awaits, what: clean(awaits.what) },
            command: command && clean(command),
        })),
        error: error && cleaner.failure(error),
    };
}
const isSecret = (output, redactor) => output.some((part) => redactor.holdsSecret(part));
function withheldOutputs({ units }, redactor) {
    return units.flatMap(({ name, outputs = {} }) => {
        const names = Object.entries(outputs).flatMap((output) => (isSecret(output, redactor) ? output[0] : []));
        const message = `These outputs of ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .labelOf */ .Wy)(name)} hold a secret, and are left out: ${names.join(', ')}.`;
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
        changes: cleaner.changes(unit),
        concerns: unit.concerns.map(cleaner.concern),
        unseen: unit.unseen?.map(cleaner.unseen),
        hookReport: (0,_secrets_hook_report_js__WEBPACK_IMPORTED_MODULE_1__/* .cleanReport */ .Y)(unit.hookReport, redactor),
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

/***/ 67221:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pf: () => (/* binding */ label),
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   YB: () => (/* binding */ columns),
/* harmony export */   gB: () => (/* binding */ safe),
/* harmony export */   ky: () => (/* binding */ wrapped),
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
const width = 100;
/** Breaks a list after its commas and semicolons, and sets later lines under the first item. */
function wrapped(lead, list) {
    const lines = [];
    let line = lead;
    for (const item of list.split(/(?<=[,;]) /)) {
        if (line.length > lead.length && line.length + item.length > width) {
            lines.push(line);
            line = ' '.repeat(lead.length);
        }
        line += ` ${item}`;
    }
    return [...lines, line];
}


/***/ })

};
