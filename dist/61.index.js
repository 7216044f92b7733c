export const id = 61;
export const ids = [61];
export const modules = {

/***/ 18549:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runAction: () => (/* binding */ runAction)
});

// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 11 modules
var core = __webpack_require__(91659);
// EXTERNAL MODULE: ./src/base/cancellation.ts
var base_cancellation = __webpack_require__(88586);
// EXTERNAL MODULE: ./src/base/events.ts
var events = __webpack_require__(71128);
// EXTERNAL MODULE: ./src/base/refusal.ts
var refusal = __webpack_require__(36069);
;// CONCATENATED MODULE: ./src/config/actions.ts
const commonInputs = [
    'token',
    'config',
    'tool',
    'environment',
    'units',
    'concurrency',
    'lock-timeout',
    'parallelism',
    'variables',
    'backend-config',
    'init-args',
    'vars',
];
const commonOutputs = {
    'failure-reason': 'The failure code. Empty on success.',
    'report-path': 'The path of the JSON report.',
};
const planOutputs = {
    sha256: 'The SHA-256 of the sealed plan, to pass to `apply`. Empty for a preview.',
    'created-at': 'When planning started.',
    'expires-at': 'When the plan can no longer be applied.',
    changes: '`true` if there is anything to apply.',
    'to-add': 'How many objects the plan creates.',
    'to-change': 'How many objects the plan updates.',
    'to-destroy': 'How many objects the plan destroys.',
    'engine-version': 'The version of the engine, which the apply job must match.',
    environment: 'The environment of the planned units, if they all have the same.',
    'seal-path': 'The directory that holds the sealed plan.',
};
/** The public face of each action. The `action.yml` files and the reference are generated from it. */
const actions = {
    plan: {
        description: 'Plan, report and seal a Terraform or OpenTofu change',
        inputs: [
            ...commonInputs,
            'working-directory',
            'all',
            'since',
            'leg',
            'recipients',
            'key',
            'seal',
            'upload',
            'max-age-minutes',
            'workspace',
            'var-file',
            'target',
            'replace',
            'destroy',
            'refresh',
            'refresh-only',
            'lock',
            'plan-args',
            'checks',
            'allow-local-state',
            'allow-destroy',
            'reason',
            'record',
            'teams-token',
            'comment-pr',
            'comment-id',
            'pr-number',
        ],
        outputs: { ...planOutputs, ...commonOutputs },
    },
    apply: {
        description: 'Apply exactly the sealed plan that a person reviewed',
        inputs: [
            ...commonInputs,
            'sha256',
            'key',
            'approval',
            'label',
            'seal-path',
            'max-age-minutes',
            'reality-check',
            'verify',
            'record',
            'teams-token',
            'comment-pr',
            'comment-id',
        ],
        outputs: {
            applied: 'A JSON list of the units that were applied.',
            remaining: 'A JSON list of the units that need another plan and review.',
            approver: 'Who approved. If a review rule matched, those who counted for it.',
            outputs: "A JSON object of each applied unit's outputs, without the sensitive ones.",
            ...commonOutputs,
        },
    },
    drift: {
        description: 'Find what differs from the code, and keep one issue for each unit',
        inputs: [
            ...commonInputs,
            'working-directory',
            'workspace',
            'var-file',
            'plan-args',
            'allow-local-state',
            'record',
            'scope',
            'recipients',
            'issues',
            'notify',
            'fail-on-drift',
        ],
        outputs: {
            drift: '`true` if any unit has drifted. Empty if the check could not start.',
            drifted: 'A JSON list of the units that have drifted.',
            applied: 'With `scope: refs`, a JSON list of the targets that were applied.',
            errored: 'A JSON list of the units that could not be checked.',
            ...commonOutputs,
        },
    },
    discover: {
        description: 'Select the units that a change affects, and split them into the jobs of a matrix',
        inputs: [
            ...commonInputs,
            'all',
            'since',
            'max-units',
            'workspace',
            'var-file',
            'target',
            'replace',
            'destroy',
            'refresh-only',
            'plan-args',
            'seal',
            'record',
        ],
        outputs: {
            matrix: 'The jobs to run, for `strategy.matrix`. It is valid even if there is nothing to do.',
            count: 'How many matrix jobs have units.',
            behind: '`true` if this commit has changes that are not applied yet in an earlier environment of `promotion`.',
            ...commonOutputs,
        },
    },
    collect: {
        description: 'Join the plans of all matrix jobs into one sealed plan and one report',
        inputs: [
            ...commonInputs,
            'matrix',
            'sha256',
            'max-units',
            'record',
            'teams-token',
            'comment-pr',
            'comment-id',
            'pr-number',
        ],
        outputs: {
            ...planOutputs,
            matrix: 'The matrix jobs that have changes, for `strategy.matrix`. It is valid even if there is nothing to do.',
            ...commonOutputs,
        },
    },
    review: {
        description: 'Say who must still review a pull request, in its comment and the status tfseal/review',
        inputs: ['token', 'teams-token', 'config', 'pr-number'],
        outputs: {
            state: 'The state of `tfseal/review`: `success`, `pending` or `failure`. Empty if none was set.',
            ...commonOutputs,
        },
    },
};

// EXTERNAL MODULE: ./src/config/inputs.ts + 1 modules
var config_inputs = __webpack_require__(58924);
// EXTERNAL MODULE: ./src/config/job.ts
var job = __webpack_require__(3409);
// EXTERNAL MODULE: ./src/config/outside.ts
var outside = __webpack_require__(19513);
// EXTERNAL MODULE: ./src/config/settings.ts
var config_settings = __webpack_require__(54661);
// EXTERNAL MODULE: ./src/engine/underway.ts
var underway = __webpack_require__(83917);
// EXTERNAL MODULE: ./src/github/client.ts
var client = __webpack_require__(96584);
// EXTERNAL MODULE: ./src/github/context.ts
var github_context = __webpack_require__(19556);
// EXTERNAL MODULE: ./src/report/fold/fold.ts + 4 modules
var fold = __webpack_require__(20707);
// EXTERNAL MODULE: ./src/secrets/names.ts
var names = __webpack_require__(76533);
// EXTERNAL MODULE: ./src/actions/present.ts
var present = __webpack_require__(90308);
// EXTERNAL MODULE: ./src/actions/runner.ts
var runner = __webpack_require__(3197);
// EXTERNAL MODULE: ./src/actions/scope.ts
var scope = __webpack_require__(94703);
// EXTERNAL MODULE: ./src/actions/unfinished.ts
var unfinished = __webpack_require__(43574);
// EXTERNAL MODULE: ./src/actions/withheld.ts
var withheld = __webpack_require__(35348);
;// CONCATENATED MODULE: ./src/actions/action.ts



















async function runAction(action) {
    const runtime = (0,runner/* runnerRuntime */.VS)();
    const opening = openStep(action, runtime);
    const failed = (error) => ({
        outcome: (0,fold/* failedOutcome */.iS)(action.command, (0,base_cancellation/* failureOf */.g5)(error, runtime)),
    });
    const { late } = runtime;
    const result = (await Promise.race([opening.then((step) => perform(action, step)).catch(failed), late.flow])) ??
        failed((0,base_cancellation/* cancelled */.KW)());
    const step = await Promise.race([opening.catch(() => undefined), late.flow]);
    const outcome = (0,fold/* fold */.AU)(result.outcome, interruptionOf(result.outcome, runtime));
    const notes = step ? await closeStep(step, { ...result, outcome }, runtime).catch(unclosed) : [];
    await (0,present/* present */.E)(action, { ...result, outcome: (0,fold/* fold */.AU)(outcome, notes.map(events/* noted */.ZT)) }, runtime, step);
}
async function openStep(action, runtime) {
    const raw = Object.fromEntries(actions[action.name].inputs.map((name) => [name, core.getInput(name)]));
    runtime.redactor.add([raw.token ?? '', raw['teams-token'] ?? '']);
    const inputs = (0,config_inputs/* parseInputs */.T)(raw, (name) => `\`${name}\``);
    const given = (0,github_context/* readContext */.yI)();
    const { token } = inputs;
    const withToken = { ...runtime, fetchToken: token ? { serverUrl: given.serverUrl, token } : undefined };
    const context = await (0,scope/* withTrueBase */.cJ)(given, withToken);
    const settings = await (action.needsNoCheckout ? config_settings/* settingsWithoutFile */.o : config_settings/* loadSettings */.M)(context.workspace, inputs);
    return { job: (0,job/* startJob */._)(settings, withToken), settings, github: (0,client/* connect */.Ng)(context, token), owed: new Map() };
}
async function perform(action, step) {
    const result = await action.run(step);
    return { ...result, outcome: (0,fold/* fold */.AU)(result.outcome, varsNote(step.settings).map(events/* noted */.ZT)) };
}
/** A flow can run to its end without noticing a cancel. Only an apply that did so has nothing left to call off. */
function interruptionOf({ command, error }, { cancellation, crashes }) {
    if (crashes.length > 0)
        return [{ kind: 'failed', failure: (0,refusal/* toFailure */.w2)(crashes[0]) }];
    const isUnnoticed = cancellation.requested.aborted && !error && command !== 'apply';
    return isUnnoticed ? [{ kind: 'failed', failure: (0,refusal/* toFailure */.w2)((0,base_cancellation/* cancelled */.KW)()) }] : [];
}
/** Prints the logs, keeps those that are withheld, and removes the clear files, or leaves that to the post step. */
async function closeStep(step, result, runtime) {
    const { job, settings, github, owed } = step;
    const { log, scratch, cancellation } = job;
    // A key that does not parse has failed the step already.
    const key = await (0,runner/* keyFrom */.S)(settings.key, job).catch(() => undefined);
    const keys = { key, recipients: settings.recipients };
    if ((0,underway/* underwayIn */.b)(job).left.length > 0)
        return (0,unfinished/* handOver */.Cl)(step, result, keys, { withText: true });
    log.flush();
    await Promise.race([Promise.allSettled(owed.values()), runtime.late.uploads]);
    const isBusy = () => cancellation.abandoned.length > 0 || owed.size > 0;
    // First, to make room on a full disk.
    if (!isBusy())
        scratch.remove();
    const isAnyWithheld = log.withheld().length > 0;
    const notes = isAnyWithheld
        ? await Promise.race([(0,withheld/* keepWithheld */.h)(github, log, keys), runtime.late.uploads])
        : [];
    if (notes && !isBusy())
        return notes;
    return [...(notes ?? []), ...(0,unfinished/* handOver */.Cl)(step, result, keys, { withText: !notes })];
}
function unclosed(error) {
    const { message, remedy } = (0,refusal/* toFailure */.w2)(error);
    return [{ level: 'warning', message: `The step could not tidy up. ${message} ${remedy}` }];
}
function varsNote({ vars }) {
    const rows = (0,outside/* exportedVars */._8)(vars, { bothCases: false }).map(([name, value]) => [
        name,
        (0,names/* isSecretName */.e)(name) ? '***' : value,
    ]);
    return rows.length > 0
        ? [{ level: 'notice', message: 'Variables from `vars`:', table: [['Name', 'Value'], ...rows] }]
        : [];
}


/***/ }),

/***/ 91684:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _: () => (/* binding */ coverageOf)
});

// EXTERNAL MODULE: ./src/base/memo.ts
var memo = __webpack_require__(59987);
// EXTERNAL MODULE: ./src/base/wording.ts
var wording = __webpack_require__(40697);
// EXTERNAL MODULE: ./src/config/to-request.ts
var to_request = __webpack_require__(98017);
// EXTERNAL MODULE: ./src/git/run.ts
var run = __webpack_require__(73073);
// EXTERNAL MODULE: ./src/github/audience.ts
var audience = __webpack_require__(50249);
// EXTERNAL MODULE: ./src/github/client.ts
var client = __webpack_require__(96584);
// EXTERNAL MODULE: ./src/github/context.ts
var context = __webpack_require__(19556);
// EXTERNAL MODULE: ./src/github/coverage.ts
var coverage = __webpack_require__(57857);
// EXTERNAL MODULE: ./src/plan/briefing.ts + 1 modules
var briefing = __webpack_require__(69284);
// EXTERNAL MODULE: ./src/seal/coverage.ts
var seal_coverage = __webpack_require__(58243);
// EXTERNAL MODULE: ./src/base/group-by.ts
var group_by = __webpack_require__(39338);
// EXTERNAL MODULE: ./src/base/paths.ts
var base_paths = __webpack_require__(75997);
// EXTERNAL MODULE: ./src/git/history.ts
var git_history = __webpack_require__(10528);
// EXTERNAL MODULE: ./src/kinds/unit.ts
var kinds_unit = __webpack_require__(38873);
// EXTERNAL MODULE: ./src/ledger/marks.ts
var marks = __webpack_require__(17891);
// EXTERNAL MODULE: ./src/ledger/standing.ts
var standing = __webpack_require__(97589);
// EXTERNAL MODULE: ./src/select/config-change.ts
var config_change = __webpack_require__(99449);
// EXTERNAL MODULE: ./src/select/inputs.ts
var inputs = __webpack_require__(45283);
// EXTERNAL MODULE: ./src/select/touched.ts
var touched = __webpack_require__(41182);
// EXTERNAL MODULE: ./src/select/version-change.ts
var version_change = __webpack_require__(32581);
;// CONCATENATED MODULE: ./src/select/trail.ts












/** How far back a unit with no base is followed. A shallow clone gets that many with its second fetch. */
const mostWithoutBase = 64;
const longestLine = 2000;
/** Finds the commits that changed the inputs of each chosen unit since its base. */
async function trailOf(choice, request, scope) {
    const { survey, selected, followers } = choice;
    const git = survey?.code.checkout.git;
    const chosen = new Set([...selected, ...followers].map(({ name }) => name));
    if (!survey || !git || chosen.size === 0)
        return undefined;
    const items = survey.items.filter(({ unit }) => chosen.has(unit.name));
    const pastOf = pastFinder(choice.all, request.environment, scope);
    const bases = new Set(items.map(({ unit }) => pastOf(unit).base));
    const lookBack = scope.entries ? mostWithoutBase : 1;
    const before = scope.before && !/^0+$/.test(scope.before) ? scope.before : undefined;
    const history = new git_history/* GitHistory */.ZY(git);
    const reaches = (line, base) => base ? line.includes(base) : line.length > lookBack && (!before || line.includes(before));
    const { commits, isCut } = await history.line((line) => [...bases].every((base) => reaches(line, base)));
    const line = isCut ? commits.slice(0, -1) : commits;
    /** How many commits came after one. Of one that was force-pushed away, after the last that the two lines share. */
    const countSince = (0,memo/* memo */.ph)(async (base) => {
        if (base && commits.includes(base))
            return commits.indexOf(base);
        const found = base && !isCut ? await history.find(base) : undefined;
        const count = typeof found === 'string' ? (await git.firstParents('HEAD', found)).length : line.length;
        return count < line.length ? count : undefined;
    });
    const pushed = (await countSince(before)) ?? 1;
    const ranges = new Map();
    for (const item of items) {
        const count = await countSince(pastOf(item.unit).base);
        ranges.set(item, { sure: count ?? pushed, all: count ?? Math.max(pushed, lookBack) });
    }
    const range = line.slice(0, Math.max(...[...ranges.values()].map(({ all }) => all)));
    const concerns = await concernFinder(git, commits, range.length, survey, request);
    const units = [...ranges].map(([item, { sure, all }]) => {
        const touches = concerns(item);
        const lists = {
            commits: range.slice(0, sure).filter(touches),
            older: range.slice(sure, all).filter(touches),
        };
        return [item.unit.name, { ...pastOf(item.unit), ...lists }];
    });
    const isShort = isCut && ![...bases].every((base) => reaches(commits, base));
    return {
        line: commits.slice(0, Math.min(Math.max(range.length, 1), longestLine)),
        units: Object.fromEntries(units),
        doubt: isShort
            ? 'Git could not fetch the earlier commits of this shallow checkout. Check out with `fetch-depth: 0`.'
            : undefined,
    };
}
/** What the ledger knows of a unit: its base, and the pull requests that an earlier run left it with. */
function pastFinder(all, environment, { entries = [], ref }) {
    const byId = (0,group_by/* groupBy */.$)((0,marks/* marksOf */.Ok)(entries), ({ unit }) => unit.id);
    const ids = new Map(all.map((unit) => [unit.name, (0,kinds_unit/* idOf */.TH)(unit, environment)]));
    const marksOfUnit = (name) => byId.get(ids.get(name) ?? '') ?? [];
    return (0,memo/* memo */.ph)((unit) => {
        const { base, pending } = (0,standing/* standingOf */.YP)(marksOfUnit(unit.name), ref);
        const isUnseen = (change) => base !== undefined && !(0,standing/* follows */.pk)(base, change);
        const changes = (0,kinds_unit/* upstreamsOf */._O)(unit).flatMap((name) => (0,standing/* outputChangeIn */.To)(marksOfUnit(name)) ?? []);
        const marks = [...pending, ...changes.filter(isUnseen)];
        return {
            id: (0,kinds_unit/* idOf */.TH)(unit, environment),
            base: base?.entry.commit,
            pulls: (0,seal_coverage/* ascending */.V_)(marks.flatMap((mark) => mark.unit.pulls ?? [])),
        };
    });
}
/** Tells which of the first `count` commits concern a unit, by the rules that select it. */
async function concernFinder(git, commits, count, { code, items }, request) {
    const changed = count > 0 ? await git.pathsChangedBy('HEAD', count) : new Map();
    const pathsOf = (commit) => changed.get(commit) ?? [];
    const isIgnored = (0,memo/* memo */.ph)((0,base_paths/* matcherOf */.Ke)(request.config.ignore));
    const reconfigures = new Map();
    let { config } = request;
    for (const [index, commit] of commits.slice(0, count).entries()) {
        const base = commits[index + 1];
        if (!base)
            break;
        const diff = diffOf(git, base, pathsOf(commit));
        const settings = await (0,config_change/* configChangeIn */.E)(diff, code, { ...request, config });
        const version = await (0,version_change/* versionChangeIn */.U)(diff, code.checkout, isIgnored);
        reconfigures.set(commit, (unit) => (settings?.reasonFor(unit) ?? version?.(unit)) !== undefined);
        config = settings?.before ?? config;
    }
    const [configPaths, ownFilesOf] = [(0,config_change/* configPathsOf */.Y)(request), (0,inputs/* ownFilesFinder */.s)(items)];
    const paths = [...new Set([...changed.values()].flat())].filter((path) => !configPaths.includes(path));
    const touchOf = (0,touched/* toucher */.r)(paths, code.boundaries, isIgnored);
    return (item) => {
        const { files, reasons } = touchOf(item, ownFilesOf(item));
        const own = new Set(files.map(({ file }) => file));
        // Its code could not be followed, so any change may concern it.
        const isBlind = files.length === 0 && reasons.length > 0;
        return (commit) => pathsOf(commit).some((path) => own.has(path) || (isBlind && !isIgnored(path))) ||
            reconfigures.get(commit)?.(item.unit) === true;
    };
}
const diffOf = (git, base, paths) => ({
    ...{ base, paths, tracked: paths, before: paths },
    renamed: new Map(),
    droppedSubmodules: [],
    filesBefore: (files) => git.filesAt(base, files),
});

// EXTERNAL MODULE: ./src/actions/step.ts
var step = __webpack_require__(67521);
;// CONCATENATED MODULE: ./src/actions/coverage.ts












/** The pull requests that the plan of one step covers. Only a plan of merged code covers any. */
class Coverage {
    step;
    #coverer;
    #trail = () => Promise.resolve(undefined);
    constructor(step) {
        this.step = step;
        this.#coverer = new coverage/* Coverer */.v4(step.github);
    }
    get #isOfBranch() {
        return !(0,context/* isUnmerged */.sg)(this.step.github) && !this.step.settings['pr-number'];
    }
    /** For a step that has the history. Its trail is what `discover` hands on. */
    follow(choice) {
        const { settings, github } = this.step;
        const find = async () => {
            const history = await (0,step/* ledgerFor */.b)(this.step)?.read({ reuse: true }).catch(briefing/* unlessOutOfReach */.JP);
            const scope = { ref: github.origin.ref, before: github.payload.before, entries: history?.entries };
            return trailOf(choice, (0,to_request/* selectRequest */.W9)(settings), scope).catch((error) => {
                if (!(error instanceof run/* GitFailure */.Xi))
                    throw error;
                return { line: [], units: {}, doubt: error.message };
            });
        };
        if (this.#isOfBranch)
            this.#trail = (0,memo/* once */.Oo)(find);
        return this.#trail();
    }
    /** For a step that gets the trail from `discover`. */
    adopt(trail) {
        this.#trail = (0,memo/* once */.Oo)(trail);
    }
    cover = async (commit, units) => {
        if (!this.#isOfBranch)
            return undefined;
        const found = await this.#trail();
        // The units can be in another repository than the workflow's, whose commits are of none of its pull requests.
        const trail = found?.line[0] === commit ? found : undefined;
        return { line: trail?.line, units: await this.#coverer.cover(commit, units, trail) };
    };
    /** Who is to hear of a plan, and what its report says of them. */
    async of(outcome, id) {
        const { github, settings, job } = this.step;
        const commit = outcome.commit ?? github.origin.commit;
        const hasTime = !job.cancellation.requested.aborted;
        if (outcome.units.length === 0 || !hasTime) {
            const isNews = outcome.error !== undefined || outcome.notes.some(({ level }) => level === 'warning');
            const commits = isNews && this.#isOfBranch && (0,coverage/* isAboutItsCommit */.TN)(github) ? [commit] : [];
            return { audience: { id, pulls: [], commits }, notes: [] };
        }
        const covered = (await this.cover(commit, outcome.units))?.units ?? new Map();
        const { failure } = this.#coverer;
        // A revert reports to its issue, so its job needs no access to pull requests.
        const needsPulls = settings['comment-pr'] !== 'never' && github.origin.event !== 'issues';
        const isUnwanted = failure instanceof client/* NotPermitted */.Cn && !needsPulls;
        const doubts = [
            (await this.#trail())?.doubt,
            failure && !isUnwanted && `${failure.message} ${failure.remedy}`,
        ];
        const warnings = doubts.flatMap((doubt) => doubt
            ? [
                {
                    level: 'warning',
                    message: `Some pull requests of this change may not be listed, and get no comment. ${doubt}`,
                },
            ]
            : []);
        return {
            audience: {
                id,
                pulls: (0,audience/* pullsWithUnits */.m)([...covered].map(([name, { pulls = [] }]) => [name, pulls])),
                commits: [],
            },
            notes: [...warnings, ...listOf(covered, !failure)],
        };
    }
}
const coverageOf = (0,memo/* memo */.ph)((step) => new Coverage(step));
function listOf(covered, areDirect) {
    const unitsWith = (has) => (0,wording/* few */.H$)([...covered].flatMap(([name, one]) => (has(one) ? (0,wording/* labelOf */.Wy)(name) : [])));
    const pulls = (0,seal_coverage/* pullsIn */.yI)(covered.values());
    const pushes = areDirect
        ? [...new Set([...covered.values()].flatMap(({ unmatched = [] }) => unmatched))]
        : [];
    const rows = [
        ...pulls.map((number) => [`#${number}`, unitsWith((one) => one.pulls?.includes(number))]),
        ...pushes.map((commit) => [
            `none: ${(0,wording/* short */.h0)(commit)} was pushed`,
            unitsWith((one) => one.unmatched?.includes(commit)),
        ]),
    ];
    const crowded = unitsWith((one) => one.hasMorePulls);
    const notes = [];
    if (pulls.length > 0)
        notes.push({
            level: 'notice',
            message: `This run includes the changes of ${(0,seal_coverage/* pullsLabel */.Rd)(pulls)}.`,
            table: [['Pull request', 'Units'], ...rows],
        });
    if (crowded)
        notes.push({
            level: 'warning',
            message: `More than ${seal_coverage/* mostPulls */.cu} pull requests have changed ${crowded} since the last apply. Only the newest are listed, and their merges cannot approve this plan.`,
        });
    return notes;
}


/***/ }),

/***/ 37610:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   QA: () => (/* binding */ deployLedgerFor),
/* harmony export */   bL: () => (/* binding */ withBases),
/* harmony export */   v$: () => (/* binding */ ledgerHostFor)
/* harmony export */ });
/* harmony import */ var _config_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73750);
/* harmony import */ var _github_context_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19556);
/* harmony import */ var _plan_briefing_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69284);
/* harmony import */ var _select_bases_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75194);
/* harmony import */ var _coverage_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(91684);
/* harmony import */ var _step_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67521);






/** Only a plan of merged code has one. */
const deployLedgerFor = (step) => (0,_github_context_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnmerged */ .sg)(step.github) || step.settings['pr-number'] ? undefined : (0,_step_js__WEBPACK_IMPORTED_MODULE_5__/* .ledgerFor */ .b)(step);
/** The ledger's part in a plan. */
function ledgerHostFor(step) {
    const { job, settings, github } = step;
    const ledger = deployLedgerFor(step);
    const { cover } = (0,_coverage_js__WEBPACK_IMPORTED_MODULE_4__/* .coverageOf */ ._)(step);
    if (!ledger)
        return { cover };
    const waiting = {
        patienceMs: (0,_config_values_js__WEBPACK_IMPORTED_MODULE_0__/* .millisecondsOf */ .W$)(settings['lock-timeout']),
        cancellation: job.cancellation,
        progress: (text) => job.log.progress(text),
    };
    return {
        ledger,
        brief: (choice, committedAt, emit) => (0,_plan_briefing_js__WEBPACK_IMPORTED_MODULE_2__/* .briefingOf */ .yk)(choice, settings.environment, { ledger, code: { ...github.origin, committedAt }, ...waiting }, emit),
        cover,
    };
}
/** Units that are named, or chosen by `all`, were not looked up in the ledger. Their rules may have changed all the same. */
async function withBases(choice, step) {
    const { settings, github } = step;
    const ledger = deployLedgerFor(step);
    if (!ledger || choice.bases?.size || choice.selected.length === 0)
        return choice;
    const scope = { kind: 'ledger', read: () => ledger.read({ reuse: true }), ref: github.origin.ref };
    const found = await (0,_select_bases_js__WEBPACK_IMPORTED_MODULE_3__/* .basesOf */ .c)(choice.all, choice.all, scope, settings.environment).catch(_plan_briefing_js__WEBPACK_IMPORTED_MODULE_2__/* .unlessOutOfReach */ .JP);
    return {
        ...choice,
        bases: new Map([...(found ?? [])].flatMap(([{ name }, { last }]) => (last ? [[name, last]] : []))),
    };
}


/***/ }),

/***/ 90308:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ present)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91659);
/* harmony import */ var _base_events_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(71128);
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36069);
/* harmony import */ var _base_system_error_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(30379);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40766);
/* harmony import */ var _base_wording_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(40697);
/* harmony import */ var _report_fold_fold_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(20707);
/* harmony import */ var _report_json_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(32794);
/* harmony import */ var _report_markdown_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(39264);
/* harmony import */ var _report_publish_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(4617);
/* harmony import */ var _report_terminal_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(35074);
/* harmony import */ var _next_steps_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(35971);
/* harmony import */ var _runner_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(3197);















/** Gives a result to the runner and to GitHub: outputs, reports, the comment, the log and the exit code. */
async function present(action, result, runtime, step) {
    try {
        const advised = await Promise.race([(0,_next_steps_js__WEBPACK_IMPORTED_MODULE_10__/* .withNextSteps */ .h)(step, result.outcome), runtime.late.comment]);
        const outcome = { ...(advised ?? result.outcome), promotion: step?.settings.file.promotion };
        process.exitCode = (await tell(action, { ...result, outcome }, runtime)).error ? 1 : 0;
    }
    catch (error) {
        process.exitCode = 1;
        tellBriefly(result.outcome, error, runtime);
    }
    if (runtime.cancellation.requested.aborted)
        process.stdout.write('', () => process.exit());
}
async function tell(action, { outcome, outputs: given, announce, appendix }, { redactor, late }) {
    const notes = [];
    /** A file that cannot be written must not cost the other places their report. */
    const write = (what, act) => {
        try {
            return act();
        }
        catch (error) {
            if (!(0,_base_system_error_js__WEBPACK_IMPORTED_MODULE_12__/* .isSystemError */ .O)(error))
                throw error;
            const message = `${what} cannot be written. Check that the disk has room: ${error.message}`;
            if (!notes.some((note) => note.message === message))
                notes.push({ level: 'warning', message });
            return undefined;
        }
    };
    const reportPath = write('The JSON report', () => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,_runner_js__WEBPACK_IMPORTED_MODULE_11__/* .keptDirectory */ .Un)('report'), 'report.json'));
    const writeReports = () => {
        const report = (0,_report_publish_js__WEBPACK_IMPORTED_MODULE_8__/* .publish */ .m)((0,_report_fold_fold_js__WEBPACK_IMPORTED_MODULE_5__/* .fold */ .AU)(outcome, notes.map(_base_events_js__WEBPACK_IMPORTED_MODULE_13__/* .noted */ .ZT)), redactor);
        if (reportPath)
            write('The JSON report', () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(reportPath, `${(0,_report_json_js__WEBPACK_IMPORTED_MODULE_6__/* .renderJson */ .h)(report)}\n`));
        write('The job summary', () => writeSummary(report, appendix));
        return report;
    };
    let report = writeReports();
    const outputs = {
        ...given,
        ...action.outputsOf?.(report),
        'failure-reason': report.error?.code,
        'report-path': reportPath,
    };
    // Later steps go by these, so the step fails without them. People are told all the same.
    const [written] = await Promise.allSettled([
        Promise.resolve().then(() => Object.entries(outputs).forEach(([name, value]) => _actions_core__WEBPACK_IMPORTED_MODULE_2__.setOutput(name, value ?? ''))),
    ]);
    const note = await Promise.race([announce?.(report), late.comment]);
    if (note)
        notes.push(note);
    if (notes.length > 0)
        report = writeReports();
    await (0,_runner_js__WEBPACK_IMPORTED_MODULE_11__/* .printInertPieces */ .fE)(logOf(report));
    annotate(report);
    if (written.status === 'rejected')
        throw written.reason;
    return report;
}
/** The last resort, which leaves out all that could have been the trouble. */
function tellBriefly({ command, units, error }, cause, { redactor }) {
    const { message, remedy } = (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_3__/* .toFailure */ .w2)(cause);
    const applied = units.flatMap(({ name, status }) => (status === 'applied' ? (0,_base_wording_js__WEBPACK_IMPORTED_MODULE_14__/* .labelOf */ .Wy)(name) : []));
    const failure = {
        code: error?.code ?? 'internal-error',
        message: [
            error?.message,
            applied.length > 0 && `These units were applied: ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_14__/* .few */ .H$)(applied)}.`,
            `The result cannot be reported in full: ${message}`,
        ]
            .filter(Boolean)
            .join(' '),
        remedy: error?.remedy ?? remedy,
    };
    const report = (0,_report_publish_js__WEBPACK_IMPORTED_MODULE_8__/* .publish */ .m)((0,_report_fold_fold_js__WEBPACK_IMPORTED_MODULE_5__/* .failedOutcome */ .iS)(command, failure), redactor);
    annotate(report);
    for (const act of [() => _actions_core__WEBPACK_IMPORTED_MODULE_2__.setOutput('failure-reason', failure.code), () => writeSummary(report)]) {
        try {
            act();
        }
        catch {
            // The annotation has the code and the cause.
        }
    }
}
function* logOf(report) {
    if (report.command !== 'apply')
        yield* (0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_9__/* .renderDiffs */ .Nl)(report, { color: false });
    yield (0,_report_terminal_js__WEBPACK_IMPORTED_MODULE_9__/* .renderTerminal */ .bF)(report, { color: false, diffs: false });
}
function writeSummary(report, appendix = '') {
    const summary = process.env.GITHUB_STEP_SUMMARY;
    // The runner's masks can make the text longer, and a summary over the limit is dropped whole.
    const bytes = _base_text_js__WEBPACK_IMPORTED_MODULE_4__/* .megabyte */ .H7 - 16 * 1024 - Buffer.byteLength(appendix);
    if (summary)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(summary, (0,_report_markdown_js__WEBPACK_IMPORTED_MODULE_7__/* .renderMarkdown */ .G)(report, { limit: { bytes } }) + appendix);
}
// GitHub shows ten annotations of a type for each step, and the verdict needs one of them.
const mostFindings = 9;
function annotate({ command, gate, notes, error }) {
    for (const severity of ['deny', 'warn']) {
        const findings = command === 'apply' ? [] : gate.findings.filter((finding) => finding.severity === severity);
        for (const { rule, unit, address, message, file, line } of findings.slice(0, mostFindings)) {
            const place = [unit, address].filter(Boolean).join(', ');
            _actions_core__WEBPACK_IMPORTED_MODULE_2__[severity === 'deny' ? 'error' : 'warning'](`${place}: ${message}`, {
                title: `tfseal: ${rule}`,
                file,
                startLine: line,
            });
        }
    }
    for (const { level, message, table } of notes)
        if (!table)
            _actions_core__WEBPACK_IMPORTED_MODULE_2__[level](message);
    if (error)
        _actions_core__WEBPACK_IMPORTED_MODULE_2__.error(`${error.message} ${error.remedy}`, { title: `tfseal: ${error.code}` });
}


/***/ }),

/***/ 94703:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Od: () => (/* binding */ scopeOf),
/* harmony export */   cJ: () => (/* binding */ withTrueBase),
/* harmony export */   zC: () => (/* binding */ occasionOf)
/* harmony export */ });
/* harmony import */ var _config_arguments_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(34066);
/* harmony import */ var _config_plan_arguments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(60298);
/* harmony import */ var _config_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73750);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(89403);
/* harmony import */ var _github_context_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19556);
/* harmony import */ var _ledger_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37610);
/* harmony import */ var _step_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(67521);







/** The event's `base.sha` can be older than the commit that the pull request was merged onto for this run. */
async function withTrueBase(context, host) {
    const pull = context.payload.pull_request;
    // In a stack, the first parent is the layer below, and the base is the trunk.
    if (!pull || pull.isUpperLayer || !(0,_github_context_js__WEBPACK_IMPORTED_MODULE_3__/* .isUnmerged */ .sg)(context))
        return context;
    const git = await (0,_git_git_js__WEBPACK_IMPORTED_MODULE_2__/* .findGit */ .Ct)(context.workspace, host);
    const head = await git?.commitOf('HEAD');
    const [first, second] = (head && (await git?.parentsOf(head))) ?? [];
    if (!first || second !== pull.head.sha)
        return context;
    const corrected = { ...pull, base: { ...pull.base, sha: first } };
    return { ...context, payload: { ...context.payload, pull_request: corrected } };
}
/** What the event says about where to look for changes. */
const scopeOf = (step) => ({ ...extentOf(step), ...occasionOf(step) });
function occasionOf(step) {
    const { settings, github } = step;
    const { environment, all, units, file, seal } = settings;
    const isManual = github.origin.event === 'workflow_dispatch';
    const isChosen = (value) => typeof value === 'string' && (0,_config_values_js__WEBPACK_IMPORTED_MODULE_1__/* .sameEnvironment */ .iE)(value, environment);
    const ledger = file.promotion && seal !== false ? (0,_ledger_js__WEBPACK_IMPORTED_MODULE_4__/* .deployLedgerFor */ .QA)(step) : undefined;
    return {
        isManual,
        isAimed: isManual && Object.values(github.payload.inputs ?? {}).some(isChosen),
        unaimed: all || units?.length ? undefined : surgeryIn(argumentsOf(step)),
        earlier: ledger && { ledger, origin: github.origin },
    };
}
const argumentsOf = ({ settings }) => (0,_config_plan_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .withMode */ .cq)(settings.engine, (0,_config_plan_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .planArguments */ .up)(settings));
function surgeryIn(args) {
    if ((0,_config_arguments_js__WEBPACK_IMPORTED_MODULE_6__/* .modeOf */ .VV)(args).destroy)
        return 'destroy';
    if ((0,_config_plan_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .replaces */ .gx)(args))
        return 'replace';
    return (0,_config_arguments_js__WEBPACK_IMPORTED_MODULE_6__/* .valuesOfFlag */ .sD)(args, 'target').length > 0 ? 'target' : undefined;
}
function extentOf(step) {
    const { settings, github } = step;
    const { all, since, units = [] } = settings;
    const { pull_request: pull, merge_group: queue } = github.payload;
    if (all)
        return { kind: 'all', reason: '`all` is set' };
    const args = argumentsOf(step);
    // Such a plan is asked for by hand, and is not about what was edited.
    if ((0,_config_plan_arguments_js__WEBPACK_IMPORTED_MODULE_0__/* .replaces */ .gx)(args) || !(0,_config_arguments_js__WEBPACK_IMPORTED_MODULE_6__/* .isWhole */ .wP)((0,_config_arguments_js__WEBPACK_IMPORTED_MODULE_6__/* .modeOf */ .VV)(args)))
        return { kind: 'all', reason: 'asked for' };
    if (github.origin.event === 'workflow_dispatch' && units.some((glob) => !glob.startsWith('!')))
        return { kind: 'all', reason: 'named in `units` of a manual run' };
    if (pull && (0,_github_context_js__WEBPACK_IMPORTED_MODULE_3__/* .isUnmerged */ .sg)(github))
        return { kind: 'since', base: pull.base.sha, head: pull.head.sha, skippable: true, proposal: true };
    if (queue)
        return { kind: 'since', base: queue.base_sha, skippable: false, proposal: true };
    const ledger = (0,_step_js__WEBPACK_IMPORTED_MODULE_5__/* .ledgerFor */ .b)(step);
    if (ledger)
        return { kind: 'ledger', read: () => ledger.read(), ref: github.origin.ref, since };
    return since
        ? { kind: 'since', base: since, skippable: false, proposal: false }
        : { kind: 'all', reason: '`record` is false, and `since` is not set' };
}


/***/ }),

/***/ 67521:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ ledgerFor),
/* harmony export */   o: () => (/* binding */ onRunner)
/* harmony export */ });
/* harmony import */ var _base_memo_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59987);
/* harmony import */ var _github_deployments_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16887);
/* harmony import */ var _engine_underway_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83917);



/** A runner's checkout is thrown away when the job ends. */
const onRunner = { disposable: true };
// One for each step, so that what it has read is read once.
const ledgerOf = (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_2__/* .memo */ .ph)(_github_deployments_js__WEBPACK_IMPORTED_MODULE_0__/* .deploymentLedger */ .Fb);
function ledgerFor({ job, settings, github, owed }) {
    if (settings.record === false)
        return undefined;
    const ledger = ledgerOf(github);
    const append = (record) => {
        if (record.kind !== 'outcome')
            return ledger.append(record);
        // While an engine is still stopping, nobody knows the outcome.
        const isKnown = (0,_engine_underway_js__WEBPACK_IMPORTED_MODULE_1__/* .underwayIn */ .b)(job).left.length === 0;
        const sent = isKnown ? ledger.append(record).finally(() => owed.delete(record)) : Promise.resolve();
        owed.set(record, sent);
        return sent;
    };
    return { ...ledger, append };
}


/***/ }),

/***/ 43574:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cl: () => (/* binding */ handOver),
/* harmony export */   TN: () => (/* binding */ keyOf),
/* harmony export */   w9: () => (/* binding */ takeOver)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91659);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(57697);
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23659);
/* harmony import */ var _engine_underway_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83917);





const privateKey = /AGE-SECRET-KEY-[\w-]*/i;
/** Leaves the clear files, and a note on what is left to do, to the post step. */
function handOver({ job, settings, github, owed }, { outcome, audience }, { key, recipients = [] }, { withText }) {
    const { log, redactor, cancellation, scratch } = job;
    const { left, waiting } = (0,_engine_underway_js__WEBPACK_IMPORTED_MODULE_3__/* .underwayIn */ .b)(job);
    const waits = [...waiting, ...left.map(({ unit }) => unit.name)].filter((name) => !log.isWithheld(name));
    for (const name of waits)
        log.withhold(name, 'the job was cancelled');
    log.flush();
    const passphrase = key && 'passphrase' in key ? key.passphrase : undefined;
    const isKey = (value) => privateKey.test(value) || value.trim() === passphrase;
    const unfinished = {
        secrets: redactor.values().filter((value) => !isKey(value)),
        patterns: [...job.config.redact, privateKey.source],
        token: github.token,
        recipients: [...recipients, ...(key && 'recipients' in key ? key.recipients : [])],
        passphrase: withText ? passphrase : undefined,
        root: job.root,
        programs: cancellation.abandoned,
        applies: left,
        verify: settings.verify === true,
        owed: [...owed.keys()],
        texts: withText ? log.withheld().map((text) => ({ ...text, waits: waits.includes(text.unit) })) : [],
        outcome,
        comment: audience && {
            audience,
            settings: { 'pr-number': settings['pr-number'], 'comment-pr': settings['comment-pr'] },
            record: settings.record !== false,
        },
    };
    _actions_core__WEBPACK_IMPORTED_MODULE_1__.saveState('unfinished', scratch.handOver((0,_base_json_js__WEBPACK_IMPORTED_MODULE_2__/* .stringifyJson */ .sd)(unfinished)));
    const message = 'This step had to end before all was done. Its post step waits for the engine, if that still runs, and then finishes the report and records the result.';
    return [{ level: 'notice', message }];
}
/** The same build wrote it a moment ago, in a directory that only this user can open. */
const takeOver = (path) => zod__WEBPACK_IMPORTED_MODULE_4__/* .custom */ .IeY().parse((0,_base_json_js__WEBPACK_IMPORTED_MODULE_2__/* .parseJson */ .qF)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path, 'utf8')));
const keyOf = ({ passphrase }) => (passphrase === undefined ? undefined : { passphrase });


/***/ }),

/***/ 35348:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ keepWithheld)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var age_encryption__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86662);
/* harmony import */ var _github_artifacts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4616);
/* harmony import */ var _seal_withheld_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(22542);
/* harmony import */ var _runner_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3197);







const retentionDays = 7;
/** Keeps the withheld text of this step, encrypted. It does not throw. */
function keepWithheld(github, log, keys) {
    const { run, repository } = github.origin;
    return (0,_seal_withheld_js__WEBPACK_IMPORTED_MODULE_5__/* .storeWithheld */ .P)(log, keys, async (file, encrypted) => {
        // No job, leg or step has a name that is its own in a run, and an artifact cannot be replaced.
        const name = `tfseal-withheld-${run.attempt}-${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(4).toString('hex')}`;
        try {
            const directory = (0,_runner_js__WEBPACK_IMPORTED_MODULE_6__/* .keptDirectory */ .Un)('withheld');
            await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(directory, file), encrypted);
            await (0,_github_artifacts_js__WEBPACK_IMPORTED_MODULE_4__/* .uploadArtifact */ .mz)(github, name, directory, [file], retentionDays);
            const fetch = `gh run download ${run.id} --repo ${repository} --name ${name}`;
            return { where: `the artifact ${name}`, file, fetch };
        }
        catch {
            (0,_runner_js__WEBPACK_IMPORTED_MODULE_6__/* .printInert */ .C6)(`${file}\n${age_encryption__WEBPACK_IMPORTED_MODULE_3__/* .armor.encode */ .yE.encode(encrypted)}`);
            const where = `this job's log, as it could not be uploaded: save the AGE ENCRYPTED FILE block under the line ${file} as that file`;
            return { where, file };
        }
    });
}


/***/ }),

/***/ 4861:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ Locks)
/* harmony export */ });
/* harmony import */ var async_mutex__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8202);
/* harmony import */ var _memo_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59987);


// A sharer takes one place of a lock, and a user takes them all. The library counts through them at each release.
const allPlaces = 1024;
/** The one mechanism for "these may not run together". Waiters are served in the order in which they came. */
class Locks {
    #lockOf = (0,_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .memo */ .ph)(() => new async_mutex__WEBPACK_IMPORTED_MODULE_0__/* .Semaphore */ .jf(allPlaces));
    areFree(wants) {
        return [...placesOf(wants)].every(([name, places]) => this.#lockOf(name).getValue() >= places);
    }
    /**
     * Runs `work` once it holds all that it wants, which it may release early. It joins every queue in one step,
     * so two holders never wait for each other.
     */
    async hold(wants, work) {
        const asked = [...placesOf(wants)].map(async ([name, places]) => {
            const [, release] = await this.#lockOf(name).acquire(places);
            return [name, release];
        });
        const releases = new Map(await Promise.all(asked));
        try {
            return await work((names) => names.forEach((name) => releases.get(name)?.()));
        }
        finally {
            releases.forEach((release) => release());
        }
    }
}
function placesOf({ uses, shares = [] }) {
    return new Map([
        ...shares.map((name) => [name, 1]),
        ...uses.map((name) => [name, allPlaces]),
    ]);
}


/***/ }),

/***/ 58924:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  _: () => (/* binding */ infoOf),
  T: () => (/* binding */ parseInputs)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/core/registries.js
var registries = __webpack_require__(29396);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(57697);
// EXTERNAL MODULE: ./src/base/json.ts
var json = __webpack_require__(23659);
// EXTERNAL MODULE: ./src/base/refusal.ts
var refusal = __webpack_require__(36069);
;// CONCATENATED MODULE: ./src/config/addresses.ts
/** A run of text in which quotes and brackets keep commas and spaces, as in `a.b["x, y"]`. */
const address = /(?:\[(?:"(?:\\.|[^"\\])*"|[^\]"])*\]|\s+(?=[.[])|\.\s*|[^\s,])+/g;
/** The addresses on one line. A manual run's text box has no second line. */
function addressesIn(line) {
    const found = line.match(address) ?? [];
    const comment = found.findIndex((item) => item.startsWith('#'));
    return comment === -1 ? found : found.slice(0, comment);
}

// EXTERNAL MODULE: ./src/config/approval-modes.ts
var approval_modes = __webpack_require__(66226);
// EXTERNAL MODULE: ./src/config/engine-settings.ts
var engine_settings = __webpack_require__(27810);
// EXTERNAL MODULE: ./src/config/values.ts
var values = __webpack_require__(73750);
;// CONCATENATED MODULE: ./src/config/inputs.ts







const registry = registries/* registry */.u5();
function input(kind, schema, help) {
    const optional = schema.optional();
    registry.add(optional, { kind, help });
    return optional;
}
const itemsOf = (value, separator) => value
    .split(separator)
    .map((item) => item.trim())
    .filter((item) => item !== '' && !item.startsWith('#'));
const inputs_text = (schema, help) => input('text', schema, help);
const flag = (help) => input('flag', schemas/* stringbool */.uEf({ truthy: ['true'], falsy: ['false'], error: 'must be true or false' }), help);
const list = (item, help, separator = /[\r\n]/) => input('list', schemas/* preprocess */.vkY((value) => itemsOf(value, separator), schemas/* array */.YOg(item)), help);
const addresses = (help) => input('list', schemas/* preprocess */.vkY((value) => itemsOf(value, /[\r\n]/).flatMap(addressesIn), schemas/* array */.YOg(values/* word */.Vm)), `${help} Commas or spaces also separate them.`);
const args = (command, help) => inputs_text(schemas/* string */.YjP().transform((value, context) => {
    const { flags, problem } = (0,engine_settings/* flagsIn */.Dc)(value, [command]);
    if (problem)
        context.addIssue(problem);
    return [...flags];
}), help);
const count = schemas/* string */.YjP()
    .regex(/^[1-9]\d{0,8}$/, 'must be a whole number above 0')
    .transform(Number);
const minutes = schemas/* string */.YjP()
    .regex(/^\d*\.?\d+$/, 'must be a number of minutes, such as 60 or 0.5')
    .transform(Number)
    .pipe(values/* ageLimit */.ZF);
const duration = schemas/* string */.YjP()
    .regex(/^(\d+(\.\d+)?(ms|s|m|h))+$/, 'must be a duration with a unit, such as 30s or 5m');
const sha256 = schemas/* string */.YjP()
    .transform((value) => value
    .toLowerCase()
    .replace(/[`"']/g, '')
    .replace(/^sha-?256[:\s]\s*/, ''))
    .pipe(schemas/* string */.YjP().regex(/^[0-9a-f]{64}$/, 'must be the 64 hexadecimal digits that the plan printed'));
const mention = schemas/* string */.YjP()
    .regex(/^@?[a-z\d][\w-]{0,38}(\/[\w.-]{1,100})?$/i, 'must be a team or a login, such as @acme/platform')
    .transform((name) => name.replace(/^@?/, '@'));
const jsonObject = schemas/* preprocess */.vkY((value) => (0,json/* tryParseJson */.Bl)(value) ?? null, schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP(), { error: 'must be a JSON object; pass toJSON(vars)' }));
const legs = schemas/* preprocess */.vkY((value) => (0,json/* tryParseJson */.Bl)(value) ?? null, schemas/* object */.Ikc({ include: schemas/* array */.YOg(schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP())).min(1) }, { error: 'must be the `matrix` output of discover' })
    .refine(({ include }) => include.every(({ leg }) => leg), 'must be the `matrix` output of discover'));
/** Every input of the actions and every flag of the CLI. All values arrive as text. */
const inputSchema = schemas/* object */.Ikc({
    token: inputs_text(values/* word */.Vm, 'The token for the GitHub API.'),
    'teams-token': inputs_text(values/* word */.Vm, "A token that may read the organisation's members, if `reviews` names a team. The job's own token cannot."),
    config: inputs_text(values/* path */.Ae, 'The config file. Default: `tfseal.yml`, if there is one.'),
    tool: inputs_text((0,values/* oneOf */.yL)(values/* tools */.Yl), '`terraform` or `tofu`. Default: whichever is installed, terraform first.'),
    environment: inputs_text(values/* word */.Vm, 'The environment to plan or apply for.'),
    units: list(values/* path */.Ae, 'Globs on the names or paths of units. Other units are left alone. A manual run plans these whatever changed.'),
    concurrency: inputs_text(count, 'How many units run at once. Default: 4.'),
    'lock-timeout': inputs_text(duration, 'How long to wait for the state lock, or for an apply that is under way. Default: 5m.'),
    parallelism: inputs_text(count, "The engine's `-parallelism`."),
    variables: list(values/* assignment */.mU, 'Variables as `name=value`. Apply takes only ephemeral ones from here.'),
    'backend-config': list(values/* word */.Vm, "`name=value` pairs or files for `init`. Apply defaults to the plan's."),
    'init-args': args('init', "More arguments for `init`, quoted as in TF_CLI_ARGS. Apply defaults to the plan's."),
    vars: inputs_text(jsonObject, '`toJSON(vars)`: exports its `TF_VAR_*` entries and lists them in the summary.'),
    'working-directory': list(values/* path */.Ae, 'The units to plan, whatever changed.'),
    all: flag('Plan every unit, whatever changed. Default: false.'),
    since: inputs_text(values/* word */.Vm, 'The commit to compare a unit with if tfseal has never applied it. Default: such a unit is planned.'),
    leg: inputs_text(schemas/* string */.YjP().regex(/^[\w.-]{1,100}$/, 'must be the `leg` value of the matrix'), '`matrix.leg`, the name of this matrix job. Its plans are uploaded for `collect` to join. Without `units`, it plans those that `discover` chose for it.'),
    'max-units': inputs_text(count, 'The most units in one matrix job, unless they depend on each other. Default: 10 for `discover`, and no limit for `collect`.'),
    matrix: inputs_text(legs, 'The `matrix` output of `discover`. Default: the matrix that `discover` stored in this run for the same `environment`.'),
    recipients: list(values/* word */.Vm, 'Public age keys to encrypt the plan to.', /[\r\n,]/),
    key: inputs_text(schemas/* string */.YjP(), 'Private age keys, one a line or as `age-keygen` writes them, or a passphrase of at least 20 characters. SSH keys and age plugins are not supported.'),
    seal: flag('`false` only reports, and needs no key. Give it to `discover` if no apply follows, as for drift. Default: true.'),
    upload: flag('`false` uploads no artifact: you bring the directory in the `seal-path` output to the apply job. Default: true.'),
    'max-age-minutes': inputs_text(minutes, `How long the plan may be applied. Default: ${values/* defaultMaxAgeMinutes */.kr}. Apply can only tighten it.`),
    workspace: inputs_text(values/* word */.Vm, 'The workspace to plan in. `plan` creates a missing one; `drift` and `discover` do not.'),
    'var-file': list(values/* path */.Ae, 'Var files, relative to the unit or else to the repository.'),
    target: addresses('Addresses to limit the plan to.'),
    replace: addresses('Addresses to replace.'),
    destroy: flag('Plan to destroy everything in the unit. Default: false.'),
    refresh: flag('`false` plans without reading real objects. Default: true.'),
    'refresh-only': flag('Plan only to update the state. Default: false.'),
    lock: flag('`false` plans without the state lock. Default: true.'),
    'plan-args': args('plan', 'More arguments for `plan`, quoted as in TF_CLI_ARGS.'),
    checks: list((0,values/* oneOf */.yL)(values/* checkNames */.LN), 'Any of `fmt`, `validate` and `checkov`. Default: none.', /[\s,]/),
    'allow-local-state': flag('Accept state that is kept inside the checkout. Default: false.'),
    'allow-destroy': addresses('On a manual run, addresses that may be destroyed although they hold data.'),
    reason: inputs_text(values/* word */.Vm, 'Why the run was started. `allow-destroy` needs it. It is stored with the plan and in the record of applies.'),
    'comment-pr': inputs_text((0,values/* oneOf */.yL)(['always', 'on-diff', 'never']), '`always` (default), `on-diff` or `never`.'),
    'comment-id': inputs_text(values/* word */.Vm, 'Gives this job comments of its own. By default a preview has one for its workflow and environment, and all jobs after the merge share one.'),
    'pr-number': inputs_text(count, 'The pull request to comment on. Default: that of the event or the commit.'),
    sha256: inputs_text(sha256, 'The SHA-256 of the reviewed plan. For `collect`: the hash of a plan from an earlier run, to output the matrix that applies it.'),
    approval: inputs_text((0,values/* oneOf */.yL)(approval_modes/* actionModes */.V), 'The proof of approval: `environment` (default), `dispatch`, `merge`, `issue` or `none`.'),
    label: inputs_text(values/* word */.Vm, 'With `approval: merge`, a label that the pull request must have.'),
    'seal-path': inputs_text(values/* path */.Ae, 'A directory that holds the sealed plan, in place of the artifact.'),
    'reality-check': flag('`false` applies even over changes made by hand since the plan. Default: true.'),
    verify: flag('Plan again after the apply, and fail if anything is left. Default: false.'),
    record: flag('`false` neither reads nor writes the record of applies, which tfseal keeps as GitHub deployments. It is what refuses a second apply and an apply of older code. Default: true.'),
    scope: inputs_text((0,values/* oneOf */.yL)(['all', 'refs']), '`all` (default) checks every unit. `refs` syncs the targets of `.tf-ref` files.'),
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
    throw (0,refusal/* invalidInput */.aY)([...new Set(problems)].join(' '), [...new Set(wrong.map(remedyFor))].join(' '));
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

/***/ 60298:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bp: () => (/* binding */ assertOneKind),
/* harmony export */   Uh: () => (/* binding */ assertFitForDrift),
/* harmony export */   cq: () => (/* binding */ withMode),
/* harmony export */   gx: () => (/* binding */ replaces),
/* harmony export */   up: () => (/* binding */ planArguments)
/* harmony export */ });
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36069);
/* harmony import */ var _arguments_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(34066);
/* harmony import */ var _engine_flags_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38320);
/* harmony import */ var _engine_settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27810);




/** What the inputs put on the command line of the plan that is reviewed. Variables go with the unit. */
function planArguments(inputs) {
    return [
        ...(inputs.destroy ? ['-destroy'] : []),
        ...(inputs['refresh-only'] ? ['-refresh-only'] : []),
        ...(inputs.refresh === false ? ['-refresh=false'] : []),
        ...(inputs.lock === false ? ['-lock=false'] : []),
        ...(inputs.target ?? []).map((address) => `-target=${address}`),
        ...(inputs.replace ?? []).map((address) => `-replace=${address}`),
        ...(0,_engine_flags_js__WEBPACK_IMPORTED_MODULE_1__/* .withRole */ .Tl)((0,_engine_flags_js__WEBPACK_IMPORTED_MODULE_1__/* .joinValues */ .jw)(inputs['plan-args'] ?? []), 'plan', 'passed', 'tuning'),
    ];
}
/** Those arguments, after the flags of the environment that say what kind of plan it is. */
const withMode = (settings, args) => [
    ...(0,_engine_flags_js__WEBPACK_IMPORTED_MODULE_1__/* .withRole */ .Tl)((0,_engine_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .flagsFor */ .tb)(settings, 'plan'), 'plan', 'passed'),
    ...args,
];
const replaces = (args) => args.some((arg) => arg.startsWith('-replace='));
function assertOneKind(args) {
    const mode = (0,_arguments_js__WEBPACK_IMPORTED_MODULE_3__/* .modeOf */ .VV)(args);
    if (!mode.refreshOnly || !(mode.destroy || mode.unrefreshed || replaces(args)))
        return;
    throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .invalidInput */ .aY)('`refresh-only` cannot go with `destroy`, `replace` or `refresh: false`.', 'Choose one kind of plan, in the inputs, `plan-args` and TF_CLI_ARGS together.');
}
function assertFitForDrift(args) {
    const mode = (0,_arguments_js__WEBPACK_IMPORTED_MODULE_3__/* .modeOf */ .VV)(args);
    if ((0,_arguments_js__WEBPACK_IMPORTED_MODULE_3__/* .isWhole */ .wP)(mode) && !mode.unrefreshed && !replaces(args))
        return;
    throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .invalidInput */ .aY)('A drift check needs a normal plan of the whole unit, with a refresh.', 'Take -target, -exclude, -replace, -destroy, -refresh-only and -refresh=false out of `plan-args`, TF_CLI_ARGS and TF_CLI_ARGS_plan.');
}


/***/ }),

/***/ 54661:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ loadSettings),
/* harmony export */   o: () => (/* binding */ settingsWithoutFile)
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
const settingsWithoutFile = (root, inputs) => merge(root, inputs, _file_js__WEBPACK_IMPORTED_MODULE_3__/* .configSchema */ .Q.parse({}));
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

/***/ 39834:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ findConfigFile),
/* harmony export */   p: () => (/* binding */ strayConfigNotes)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21916);
/* harmony import */ var _base_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75997);
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(36069);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(40766);
/* harmony import */ var _base_wording_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(40697);
/* harmony import */ var _file_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(11974);








/** Whether a file is meant as tfseal's config, however it is spelt. */
function looksLikeConfig(name) {
    const [, stem] = /^[._]?([\w-]+?)(?:rc|[._-]?config)?\.(?:ya?ml|ylm|yam|yalm)(?:\.txt|\.ya?ml)?$/.exec(name.toLowerCase()) ?? [];
    return stem !== undefined && (isTypo(stem.replace(/[-_]/g, '')) || stem === 'terraform-seal');
}
// `tfseal2.yml` is another config, for the `config` input.
const isTypo = (stem) => !/^tfseal./.test(stem.replace(/l+$/, 'l')) && ((0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_2__/* .distance */ .Io)(stem, 'tfseal') <= 1 || (0,_base_wording_js__WEBPACK_IMPORTED_MODULE_7__/* .isAnagram */ .cK)(stem, 'tfseal'));
async function configsIn(directory) {
    return ((await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)(directory).catch(_base_text_js__WEBPACK_IMPORTED_MODULE_5__/* .unlessMissing */ .F2)) ?? []).filter(looksLikeConfig).sort();
}
/** The config file at the root. A run that went on without one that was meant would go on without its rules. */
async function findConfigFile(root) {
    const [first, ...others] = await configsIn(root);
    if (first === undefined || (others.length === 0 && _file_js__WEBPACK_IMPORTED_MODULE_6__/* .configFiles */ .a.includes(first)))
        return first;
    throw others.length > 0
        ? (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_4__/* .invalidInput */ .aY)(`There are several config files: ${[first, ...others].join(', ')}.`, 'Put all settings into tfseal.yml, and delete the others.')
        : (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_4__/* .invalidInput */ .aY)(`${first} is not read: the config file is tfseal.yml.`, 'Rename it, or name it in `config`.');
}
/** Warns of config files in or above the directories of units, and in `.github`, that this run does not use. */
async function strayConfigNotes({ root, configPath }, units) {
    const directories = new Set([...units.flatMap(({ path }) => [path, ...(0,_base_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .ancestorsOf */ .Gw)(path)]), '.github']);
    directories.delete('.');
    const found = await Promise.all([...directories].map(async (path) => (await configsIn((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path))).map((name) => (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .childOf */ .GG)(path, name))));
    const unused = found.flat().filter((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path) !== (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, configPath ?? ''));
    if (unused.length === 0)
        return [];
    const message = `This run does not use ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_7__/* .few */ .H$)(unused)}, so no setting or rule in there counts. tfseal reads only ${configPath ?? 'tfseal.yml at the root of the repository'}: move the settings there, or name the file in \`config\`.`;
    return [{ level: 'warning', message }];
}


/***/ }),

/***/ 98017:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CG: () => (/* binding */ applyRequest),
/* harmony export */   Ci: () => (/* binding */ waiverOf),
/* harmony export */   NX: () => (/* binding */ planRequest),
/* harmony export */   Nn: () => (/* binding */ syncRequest),
/* harmony export */   W9: () => (/* binding */ selectRequest),
/* harmony export */   Z2: () => (/* binding */ driftRequest),
/* harmony export */   dh: () => (/* binding */ doctorRequest)
/* harmony export */ });
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36069);
/* harmony import */ var _arguments_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(34066);
/* harmony import */ var _engine_flags_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38320);
/* harmony import */ var _engine_settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(27810);
/* harmony import */ var _outside_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19513);
/* harmony import */ var _plan_arguments_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(60298);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73750);







function inheritedBy({ engine, workspace }) {
    const named = (0,_engine_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .namedIn */ .$P)((0,_engine_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .assertHonoured */ .Hi)(engine));
    if (workspace === undefined || named === undefined || named === workspace)
        return engine;
    throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .invalidInput */ .aY)(`\`workspace\` is ${workspace}, and TF_WORKSPACE is ${named}.`, 'Name the workspace in one of them only.');
}
function selectRequest(settings) {
    const { root, environment, workspace, since, units = [], variables = [], vars = {} } = settings;
    return {
        ...{ root, environment, workspace, since, units, variables, vars },
        config: settings.file,
        configPath: settings.config,
        destroys: (0,_arguments_js__WEBPACK_IMPORTED_MODULE_6__/* .modeOf */ .VV)((0,_plan_arguments_js__WEBPACK_IMPORTED_MODULE_4__/* .withMode */ .cq)(settings.engine, (0,_plan_arguments_js__WEBPACK_IMPORTED_MODULE_4__/* .planArguments */ .up)(settings))).destroy,
        directories: settings['working-directory'] ?? [],
        varFiles: settings['var-file'] ?? [],
        backendConfig: settings['backend-config'] ?? [],
        initArgs: settings['init-args'] ?? [],
        overrides: (0,_engine_flags_js__WEBPACK_IMPORTED_MODULE_1__/* .withRole */ .Tl)((0,_engine_flags_js__WEBPACK_IMPORTED_MODULE_1__/* .joinValues */ .jw)(settings['plan-args'] ?? []), 'plan', 'variable'),
        inherited: inheritedBy(settings),
        outside: (0,_outside_js__WEBPACK_IMPORTED_MODULE_3__/* .outsideValues */ .C7)(settings),
    };
}
const needsLastingState = (settings, { disposable }) => disposable && !settings['allow-local-state'];
function waiverOf({ 'allow-destroy': addresses = [], reason = '' }) {
    return addresses.length > 0 ? { addresses, reason } : undefined;
}
function planRequest(settings, place) {
    const args = (0,_plan_arguments_js__WEBPACK_IMPORTED_MODULE_4__/* .planArguments */ .up)(settings);
    (0,_plan_arguments_js__WEBPACK_IMPORTED_MODULE_4__/* .assertOneKind */ .Bp)((0,_plan_arguments_js__WEBPACK_IMPORTED_MODULE_4__/* .withMode */ .cq)(inheritedBy(settings), args));
    return {
        args,
        checks: settings.checks,
        needsLastingState: needsLastingState(settings, place),
        environment: settings.environment,
        seals: settings.seal !== false,
        recipients: settings.recipients,
        maxAgeMinutes: settings['max-age-minutes'] ?? _values_js__WEBPACK_IMPORTED_MODULE_5__/* .defaultMaxAgeMinutes */ .kr,
        waiver: waiverOf(settings),
        reason: settings.reason,
        outside: (0,_outside_js__WEBPACK_IMPORTED_MODULE_3__/* .outsideValues */ .C7)(settings),
    };
}
/** The front adds the hash. */
function applyRequest(settings) {
    const { root, tool, environment, concurrency, units = [], verify = false } = settings;
    return {
        ...{ root, tool, environment, concurrency, units, verify },
        maxAgeMinutes: settings.applyWithinMinutes,
        reality: { check: settings['reality-check'] !== false, ignore: settings.file['reality-ignore'] },
        backendConfig: settings['backend-config'] ?? [],
        initArgs: settings['init-args'],
        inherited: inheritedBy(settings),
    };
}
function driftRequest(settings, place) {
    const args = (0,_plan_arguments_js__WEBPACK_IMPORTED_MODULE_4__/* .planArguments */ .up)(settings);
    (0,_plan_arguments_js__WEBPACK_IMPORTED_MODULE_4__/* .assertFitForDrift */ .Uh)((0,_plan_arguments_js__WEBPACK_IMPORTED_MODULE_4__/* .withMode */ .cq)(inheritedBy(settings), args));
    return {
        select: selectRequest(settings),
        args: [...args, '-lock=false'],
        // The checks of the code say nothing about the world.
        checks: [],
        needsLastingState: needsLastingState(settings, place),
    };
}
function syncRequest(settings, place) {
    return {
        check: driftRequest(settings, place),
        plan: planRequest(settings, place),
        apply: applyRequest(settings),
    };
}
function doctorRequest(settings) {
    return { select: selectRequest(settings), checks: settings.checks, recipients: settings.recipients };
}


/***/ }),

/***/ 50249:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ audienceOfApply),
/* harmony export */   m: () => (/* binding */ pullsWithUnits)
/* harmony export */ });
/* harmony import */ var _base_memo_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59987);

/** Turns the pull requests of each unit into the units of each pull request. */
function pullsWithUnits(units) {
    const byPull = new Map();
    for (const [name, pulls] of units)
        for (const number of new Set(pulls))
            (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .addTo */ .DN)(byPull, number, name);
    return [...byPull].map(([number, names]) => ({ number, units: names }));
}
function audienceOfApply({ id, manifest, own, approved }) {
    const { commit, line } = manifest;
    const told = own.filter(({ status }) => status !== 'no-changes');
    const isOlderSeal = told.some(({ pulls }) => !pulls) && !manifest.pulls?.length;
    return {
        id,
        pulls: pullsWithUnits(told.map(({ name, pulls = manifest.pulls ?? [] }) => [
            name,
            [...pulls, ...(approved?.get(name) ?? [])],
        ])),
        commits: isOlderSeal && commit ? [commit] : [...new Set(told.flatMap(({ unmatched = [] }) => unmatched))],
        line,
    };
}


/***/ }),

/***/ 57857:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N$: () => (/* binding */ mostUnmatched),
/* harmony export */   TN: () => (/* binding */ isAboutItsCommit),
/* harmony export */   v4: () => (/* binding */ Coverer)
/* harmony export */ });
/* harmony import */ var _base_memo_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59987);
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36069);
/* harmony import */ var _seal_coverage_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58243);
/* harmony import */ var _comments_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66645);
/* harmony import */ var _pulls_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74487);





const mostUnmatched = 20;
/** These runs are not about the commit at which they happen to start. */
const unpromptedEvents = ['workflow_dispatch', 'schedule', 'issues'];
const isAboutItsCommit = ({ origin }) => !unpromptedEvents.includes(origin.event);
/** Turns the commits of a trail into pull requests. It goes on without what it cannot look up, and keeps the `failure`. */
class Coverer {
    github;
    failure;
    constructor(github) {
        this.github = github;
    }
    /** By the unit's name. */
    async cover(commit, units, trail) {
        const line = trail?.line ?? [];
        const ownOf = (name) => trail && Object.hasOwn(trail.units, name) ? trail.units[name] : undefined;
        await (0,_pulls_js__WEBPACK_IMPORTED_MODULE_3__/* .pullFinder */ .YU)(this.github).expect(units.flatMap(({ name }) => ownOf(name)?.commits ?? []));
        const found = new Map();
        for (const { name } of units)
            found.set(name, await this.#follow(ownOf(name), line));
        inherit(units, found);
        // What changes for no reason in git, such as a new variable in the workflow, goes to the merge that started the run.
        const isNew = isAboutItsCommit(this.github);
        for (const { name, status } of units) {
            const own = found.get(name);
            const isUnexplained = own?.pulls.size === 0 && own.unmatched.size === 0;
            const hasMoved = ownOf(name)?.base !== commit;
            if (isUnexplained && isNew && hasMoved && status !== 'no-changes')
                found.set(name, await this.#follow({ id: '', commits: [commit], older: [], pulls: [] }, line));
        }
        return new Map([...found].map(([name, own]) => [name, coveredOf(own)]));
    }
    async #follow(own, line) {
        const found = { pulls: new Set(), unmatched: new Set() };
        const pullsOf = async (commit) => (await this.#unlessFailed(() => (0,_pulls_js__WEBPACK_IMPORTED_MODULE_3__/* .pullFinder */ .YU)(this.github).of(commit, line)))?.toReversed() ?? [];
        for (const commit of own?.commits ?? []) {
            if (found.pulls.size > _seal_coverage_js__WEBPACK_IMPORTED_MODULE_1__/* .mostPulls */ .cu)
                break;
            const pulls = await pullsOf(commit);
            if (pulls.length === 0)
                found.unmatched.add(commit);
            for (const pull of pulls)
                found.pulls.add(pull);
        }
        for (const commit of own?.older ?? []) {
            const pulls = (await pullsOf(commit)).filter((pull) => !found.pulls.has(pull));
            if (pulls.length === 0)
                continue;
            const planned = await this.#unlessFailed(() => Promise.all(pulls.map(this.#plannedBy)));
            if (!planned?.some((ids) => ids.has(own?.id ?? '')) || found.pulls.size > _seal_coverage_js__WEBPACK_IMPORTED_MODULE_1__/* .mostPulls */ .cu)
                break;
            for (const pull of pulls)
                found.pulls.add(pull);
        }
        for (const pull of own?.pulls.toReversed() ?? [])
            found.pulls.add(pull);
        return found;
    }
    #plannedBy = (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_4__/* .memo */ .ph)(async (pull) => {
        const comments = await (0,_comments_js__WEBPACK_IMPORTED_MODULE_2__/* .ownComments */ .D5)(this.github, pull);
        return new Set(comments.flatMap(({ marker }) => [...Object.keys(marker.reviewed ?? {}), ...(marker.unchanged ?? [])]));
    });
    async #unlessFailed(look) {
        try {
            return await look();
        }
        catch (error) {
            if (!(error instanceof _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_) || (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .isRefusal */ .vu)(error, 'cancelled'))
                throw error;
            this.failure ??= error;
            return undefined;
        }
    }
}
/** A unit also covers what changes the outputs of its upstreams, at any distance. */
function inherit(units, found) {
    const byName = new Map(units.map((unit) => [unit.name, unit]));
    const passesOn = ({ status, counts }) => status === 'provisional' || counts.output > 0;
    for (const unit of units.filter(({ status }) => status !== 'no-changes')) {
        const sources = new Set([unit]);
        for (const { dependsOn } of sources)
            for (const upstream of dependsOn.flatMap((name) => byName.get(name) ?? []).filter(passesOn))
                sources.add(upstream);
        const all = [...sources].flatMap(({ name }) => found.get(name) ?? []);
        found.set(unit.name, {
            pulls: new Set(all.flatMap(({ pulls }) => [...pulls])),
            unmatched: new Set(all.flatMap(({ unmatched }) => [...unmatched])),
        });
    }
}
const coveredOf = ({ pulls, unmatched }) => ({
    pulls: (0,_seal_coverage_js__WEBPACK_IMPORTED_MODULE_1__/* .ascending */ .V_)([...pulls].slice(0, _seal_coverage_js__WEBPACK_IMPORTED_MODULE_1__/* .mostPulls */ .cu)),
    unmatched: unmatched.size > 0 ? [...unmatched].slice(0, mostUnmatched) : undefined,
    hasMorePulls: pulls.size > _seal_coverage_js__WEBPACK_IMPORTED_MODULE_1__/* .mostPulls */ .cu || undefined,
});


/***/ }),

/***/ 69284:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  yR: () => (/* binding */ briefed),
  yk: () => (/* binding */ briefingOf),
  JP: () => (/* binding */ unlessOutOfReach)
});

// EXTERNAL MODULE: ./src/base/refusal.ts
var refusal = __webpack_require__(36069);
// EXTERNAL MODULE: ./src/kinds/unit.ts
var kinds_unit = __webpack_require__(38873);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/base/events.ts
var events = __webpack_require__(71128);
// EXTERNAL MODULE: ./src/base/group-by.ts
var group_by = __webpack_require__(39338);
// EXTERNAL MODULE: ./src/base/wording.ts
var wording = __webpack_require__(40697);
// EXTERNAL MODULE: ./src/ledger/later.ts
var later = __webpack_require__(31095);
// EXTERNAL MODULE: ./src/ledger/marks.ts
var ledger_marks = __webpack_require__(17891);
// EXTERNAL MODULE: ./src/ledger/running.ts
var running = __webpack_require__(68074);
// EXTERNAL MODULE: ./src/ledger/standing.ts
var standing = __webpack_require__(97589);
;// CONCATENATED MODULE: ./src/ledger/briefing.ts








/**
 * Reads the ledger before a deploy plan, and waits for applies of its states that are under way. Gives each unit's
 * `after`, by name: the last entry that a success of this plan will replace.
 */
async function briefPlan(units, host, emit) {
    const { all, marksOfUnit, open } = await quietView(units, host, emit);
    const [aliasOf, byName] = [(0,standing/* aliasFinder */.Fd)(all), (0,group_by/* groupBy */.$)(all, ({ unit }) => unit.name)];
    const isLater = (0,later/* laterFinder */.T)(host.ledger, host.code);
    const afterOf = async ({ id, name, upstreams }) => {
        const marks = marksOfUnit(id);
        const { base, pending } = (0,standing/* standingOf */.YP)(marks, host.code.ref);
        const attempts = (0,ledger_marks/* recentAttempts */.S6)(marks);
        // Such a job can still change the state after this plan has looked, and be killed before it says so.
        if (attempts.some(({ entry }) => open.has(entry) && entry.commit !== host.code.commit))
            return 0;
        for (const mark of [base, attempts[0], pending[0], (0,ledger_marks/* youngestOf */.e2)(pending)])
            if (mark && mark.entry.ref === host.code.ref && (await isLater(mark)))
                return 0;
        const changes = upstreams.flatMap((upstream) => (0,standing/* outputChangeIn */.To)(marksOfUnit(upstream)) ?? []);
        // With no base its state is not known yet, and may be that of a namesake.
        const alias = base ? aliasOf(base) : byName.get(name)?.[0];
        return [...marks, ...changes, ...(alias ? [alias] : [])].reduce((last, { entry }) => Math.max(last, entry.id), 0);
    };
    return new Map(await Promise.all(units.map(async (unit) => [unit.name, await afterOf(unit)])));
}
async function quietView(units, host, emit) {
    const { cancellation, patienceMs } = host;
    const giveUpAt = Date.now() + patienceMs;
    const ids = new Set(units.flatMap(({ id, upstreams }) => [id, ...upstreams]));
    for (let round = 0;; round += 1) {
        const view = await viewOf(ids, host.ledger, round === 0);
        const [entry] = [...view.open].find(([, liveness]) => liveness === 'running') ?? [];
        if (!entry)
            return view;
        const what = `${(0,wording/* labelOf */.Wy)(entry.units.find(({ id }) => ids.has(id))?.name ?? '')} is being applied by ${(0,running/* jobOf */.Zw)(entry)}.`;
        if (Date.now() >= giveUpAt) {
            emit((0,events/* warned */.k9)(`${what} It did not end within \`lock-timeout\`, so this plan may be stale. If so, plan again.`));
            return view;
        }
        if (round === 0)
            host.progress(`${what} Waiting for it to end.`);
        const pause = Math.min(500 * 2 ** round, 20_000, giveUpAt - Date.now());
        await (0,promises_.setTimeout)(pause, undefined, { signal: cancellation.requested }).catch(() => cancellation.assertRunning());
    }
}
async function viewOf(ids, ledger, reuse) {
    const all = (0,ledger_marks/* marksOf */.Ok)((await ledger.read({ reuse })).entries);
    const byUnit = (0,group_by/* groupBy */.$)(all, ({ unit }) => unit.id);
    const marksOfUnit = (id) => byUnit.get(id) ?? [];
    const livenessOf = (0,running/* livenessFinder */.Wu)(ledger);
    const open = new Map();
    for (const { entry } of [...ids].flatMap((id) => (0,ledger_marks/* recentAttempts */.S6)(marksOfUnit(id)).filter(ledger_marks/* isOpen */.nT))) {
        const liveness = await livenessOf(entry);
        if (liveness !== 'ended')
            open.set(entry, liveness);
    }
    return { all, marksOfUnit, open };
}

;// CONCATENATED MODULE: ./src/plan/briefing.ts



/** What the ledger says of the chosen units before they are planned. It waits for their applies that are under way. */
async function briefingOf({ all, selected, followers }, environment, host, emit) {
    const ids = new Map(all.map((unit) => [unit.name, (0,kinds_unit/* idOf */.TH)(unit, environment)]));
    const units = [...selected, ...followers].map((unit) => ({
        name: unit.name,
        id: (0,kinds_unit/* idOf */.TH)(unit, environment),
        upstreams: (0,kinds_unit/* upstreamsOf */._O)(unit).flatMap((name) => ids.get(name) ?? []),
    }));
    if (units.length === 0)
        return {};
    const afters = await briefPlan(units, host, emit).catch(unlessOutOfReach);
    return Object.fromEntries(units.map(({ name, id }) => [name, { id, after: afters?.get(name) }]));
}
function briefed(unit, briefing) {
    const known = briefing[unit.name];
    return known?.id === unit.id ? { ...unit, after: known.after } : unit;
}
/** Selection and the record of the plan both say so if the ledger cannot be read. */
function unlessOutOfReach(error) {
    if (!(0,refusal/* isRefusal */.vu)(error, 'github-failed') && !(0,refusal/* isRefusal */.vu)(error, 'invalid-input'))
        throw error;
}


/***/ }),

/***/ 97825:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ cleanReport)
/* harmony export */ });
/* harmony import */ var _base_printable_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76954);
/* harmony import */ var _clean_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51355);


const longestReport = 10_000;
const notice = '\n… (cut at 10,000 characters; the log of the plan has all of it)';
/** The report of an `after-plan` hook as it may leave the job. It is scrubbed first, as a cut could split a secret. */
function cleanReport(report, redactor) {
    if (report === undefined)
        return undefined;
    const text = (0,_clean_js__WEBPACK_IMPORTED_MODULE_0__/* .cleanText */ .X)(report, redactor).replace(/^\n+/, '').trimEnd();
    return text.length > longestReport ? (0,_base_printable_js__WEBPACK_IMPORTED_MODULE_1__/* .head */ .d5)(text, longestReport - notice.length) + notice : text;
}


/***/ }),

/***/ 8202:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   jf: () => (/* binding */ Semaphore)
/* harmony export */ });
/* unused harmony exports E_ALREADY_LOCKED, E_CANCELED, E_TIMEOUT, Mutex, tryAcquire, withTimeout */
const E_TIMEOUT = new Error('timeout while waiting for mutex to become available');
const E_ALREADY_LOCKED = new Error('mutex already locked');
const E_CANCELED = new Error('request for lock canceled');

var __awaiter$2 = ( false) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};
class Semaphore {
    constructor(_value, _cancelError = E_CANCELED) {
        this._value = _value;
        this._cancelError = _cancelError;
        this._queue = [];
        this._weightedWaiters = [];
    }
    acquire(weight = 1, priority = 0) {
        if (weight <= 0)
            throw new Error(`invalid weight ${weight}: must be positive`);
        return new Promise((resolve, reject) => {
            const task = { resolve, reject, weight, priority };
            const i = findIndexFromEnd(this._queue, (other) => priority <= other.priority);
            if (i === -1 && weight <= this._value) {
                // Needs immediate dispatch, skip the queue
                this._dispatchItem(task);
            }
            else {
                this._queue.splice(i + 1, 0, task);
            }
        });
    }
    runExclusive(callback_1) {
        return __awaiter$2(this, arguments, void 0, function* (callback, weight = 1, priority = 0) {
            const [value, release] = yield this.acquire(weight, priority);
            try {
                return yield callback(value);
            }
            finally {
                release();
            }
        });
    }
    waitForUnlock(weight = 1, priority = 0) {
        if (weight <= 0)
            throw new Error(`invalid weight ${weight}: must be positive`);
        if (this._couldLockImmediately(weight, priority)) {
            return Promise.resolve();
        }
        else {
            return new Promise((resolve) => {
                if (!this._weightedWaiters[weight - 1])
                    this._weightedWaiters[weight - 1] = [];
                insertSorted(this._weightedWaiters[weight - 1], { resolve, priority });
            });
        }
    }
    isLocked() {
        return this._value <= 0;
    }
    getValue() {
        return this._value;
    }
    setValue(value) {
        this._value = value;
        this._dispatchQueue();
    }
    release(weight = 1) {
        if (weight <= 0)
            throw new Error(`invalid weight ${weight}: must be positive`);
        this._value += weight;
        this._dispatchQueue();
    }
    cancel() {
        this._queue.forEach((entry) => entry.reject(this._cancelError));
        this._queue = [];
    }
    _dispatchQueue() {
        this._drainUnlockWaiters();
        while (this._queue.length > 0 && this._queue[0].weight <= this._value) {
            this._dispatchItem(this._queue.shift());
            this._drainUnlockWaiters();
        }
    }
    _dispatchItem(item) {
        const previousValue = this._value;
        this._value -= item.weight;
        item.resolve([previousValue, this._newReleaser(item.weight)]);
    }
    _newReleaser(weight) {
        let called = false;
        return () => {
            if (called)
                return;
            called = true;
            this.release(weight);
        };
    }
    _drainUnlockWaiters() {
        if (this._queue.length === 0) {
            for (let weight = this._value; weight > 0; weight--) {
                const waiters = this._weightedWaiters[weight - 1];
                if (!waiters)
                    continue;
                waiters.forEach((waiter) => waiter.resolve());
                this._weightedWaiters[weight - 1] = [];
            }
        }
        else {
            const queuedPriority = this._queue[0].priority;
            for (let weight = this._value; weight > 0; weight--) {
                const waiters = this._weightedWaiters[weight - 1];
                if (!waiters)
                    continue;
                const i = waiters.findIndex((waiter) => waiter.priority <= queuedPriority);
                (i === -1 ? waiters : waiters.splice(0, i))
                    .forEach((waiter => waiter.resolve()));
            }
        }
    }
    _couldLockImmediately(weight, priority) {
        return (this._queue.length === 0 || this._queue[0].priority < priority) &&
            weight <= this._value;
    }
}
function insertSorted(a, v) {
    const i = findIndexFromEnd(a, (other) => v.priority <= other.priority);
    a.splice(i + 1, 0, v);
}
function findIndexFromEnd(a, predicate) {
    for (let i = a.length - 1; i >= 0; i--) {
        if (predicate(a[i])) {
            return i;
        }
    }
    return -1;
}

var __awaiter$1 = ( false) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};
class Mutex {
    constructor(cancelError) {
        this._semaphore = new Semaphore(1, cancelError);
    }
    acquire() {
        return __awaiter$1(this, arguments, void 0, function* (priority = 0) {
            const [, releaser] = yield this._semaphore.acquire(1, priority);
            return releaser;
        });
    }
    runExclusive(callback, priority = 0) {
        return this._semaphore.runExclusive(() => callback(), 1, priority);
    }
    isLocked() {
        return this._semaphore.isLocked();
    }
    waitForUnlock(priority = 0) {
        return this._semaphore.waitForUnlock(1, priority);
    }
    release() {
        if (this._semaphore.isLocked())
            this._semaphore.release();
    }
    cancel() {
        return this._semaphore.cancel();
    }
}

var __awaiter = ( false) || function (thisArg, _arguments, P, generator) {
    function adopt(value) { return value instanceof P ? value : new P(function (resolve) { resolve(value); }); }
    return new (P || (P = Promise))(function (resolve, reject) {
        function fulfilled(value) { try { step(generator.next(value)); } catch (e) { reject(e); } }
        function rejected(value) { try { step(generator["throw"](value)); } catch (e) { reject(e); } }
        function step(result) { result.done ? resolve(result.value) : adopt(result.value).then(fulfilled, rejected); }
        step((generator = generator.apply(thisArg, _arguments || [])).next());
    });
};
function withTimeout(sync, timeout, timeoutError = E_TIMEOUT) {
    return {
        acquire: (weightOrPriority, priority) => {
            let weight;
            if (isSemaphore(sync)) {
                weight = weightOrPriority;
            }
            else {
                weight = undefined;
                priority = weightOrPriority;
            }
            if (weight !== undefined && weight <= 0) {
                throw new Error(`invalid weight ${weight}: must be positive`);
            }
            return new Promise((resolve, reject) => __awaiter(this, void 0, void 0, function* () {
                let isTimeout = false;
                const handle = setTimeout(() => {
                    isTimeout = true;
                    reject(timeoutError);
                }, timeout);
                try {
                    const ticket = yield (isSemaphore(sync)
                        ? sync.acquire(weight, priority)
                        : sync.acquire(priority));
                    if (isTimeout) {
                        const release = Array.isArray(ticket) ? ticket[1] : ticket;
                        release();
                    }
                    else {
                        clearTimeout(handle);
                        resolve(ticket);
                    }
                }
                catch (e) {
                    if (!isTimeout) {
                        clearTimeout(handle);
                        reject(e);
                    }
                }
            }));
        },
        runExclusive(callback, weight, priority) {
            return __awaiter(this, void 0, void 0, function* () {
                let release = () => undefined;
                try {
                    const ticket = yield this.acquire(weight, priority);
                    if (Array.isArray(ticket)) {
                        release = ticket[1];
                        return yield callback(ticket[0]);
                    }
                    else {
                        release = ticket;
                        return yield callback();
                    }
                }
                finally {
                    release();
                }
            });
        },
        release(weight) {
            sync.release(weight);
        },
        cancel() {
            return sync.cancel();
        },
        waitForUnlock: (weightOrPriority, priority) => {
            let weight;
            if (isSemaphore(sync)) {
                weight = weightOrPriority;
            }
            else {
                weight = undefined;
                priority = weightOrPriority;
            }
            if (weight !== undefined && weight <= 0) {
                throw new Error(`invalid weight ${weight}: must be positive`);
            }
            return new Promise((resolve, reject) => {
                const handle = setTimeout(() => reject(timeoutError), timeout);
                (isSemaphore(sync)
                    ? sync.waitForUnlock(weight, priority)
                    : sync.waitForUnlock(priority)).then(() => {
                    clearTimeout(handle);
                    resolve();
                });
            });
        },
        isLocked: () => sync.isLocked(),
        getValue: () => sync.getValue(),
        setValue: (value) => sync.setValue(value),
    };
}
function isSemaphore(sync) {
    return sync.getValue !== undefined;
}

// eslint-disable-next-lisne @typescript-eslint/explicit-module-boundary-types
function tryAcquire(sync, alreadyAcquiredError = E_ALREADY_LOCKED) {
    // eslint-disable-next-line @typescript-eslint/no-explicit-any
    return withTimeout(sync, 0, alreadyAcquiredError);
}




/***/ })

};
