export const id = 13;
export const ids = [13];
export const modules = {

/***/ 19013:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runPost: () => (/* binding */ runPost)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _base_abandoned_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(93237);
/* harmony import */ var _base_cancellation_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88586);
/* harmony import */ var _base_events_js__WEBPACK_IMPORTED_MODULE_23__ = __webpack_require__(71128);
/* harmony import */ var _base_process_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1524);
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(36069);
/* harmony import */ var _engine_applied_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(28097);
/* harmony import */ var _engine_apply_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(92226);
/* harmony import */ var _engine_underway_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(83917);
/* harmony import */ var _github_client_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(96584);
/* harmony import */ var _github_context_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(19556);
/* harmony import */ var _github_deployments_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(16887);
/* harmony import */ var _report_fold_fold_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(91343);
/* harmony import */ var _seal_keys_js__WEBPACK_IMPORTED_MODULE_15__ = __webpack_require__(78453);
/* harmony import */ var _seal_shelf_js__WEBPACK_IMPORTED_MODULE_16__ = __webpack_require__(79541);
/* harmony import */ var _comment_js__WEBPACK_IMPORTED_MODULE_17__ = __webpack_require__(14054);
/* harmony import */ var _present_js__WEBPACK_IMPORTED_MODULE_18__ = __webpack_require__(90308);
/* harmony import */ var _rescue_js__WEBPACK_IMPORTED_MODULE_19__ = __webpack_require__(41574);
/* harmony import */ var _runner_js__WEBPACK_IMPORTED_MODULE_20__ = __webpack_require__(3197);
/* harmony import */ var _unfinished_js__WEBPACK_IMPORTED_MODULE_21__ = __webpack_require__(43574);
/* harmony import */ var _withheld_js__WEBPACK_IMPORTED_MODULE_22__ = __webpack_require__(35348);
























// GitHub gives a cancelled job five minutes.
const patienceMs = 4 * 60_000;
/** Finishes what a cancelled step handed over. It starts no unit, and signals no engine. */
async function runPost(path) {
    process.once('exit', () => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(path), { recursive: true, force: true, maxRetries: 3 }));
    const runtime = (0,_runner_js__WEBPACK_IMPORTED_MODULE_20__/* .runnerRuntime */ .VS)();
    const failed = (error) => ({ outcome: (0,_report_fold_fold_js__WEBPACK_IMPORTED_MODULE_14__/* .failedOutcome */ .iS)('apply', (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_7__/* .toFailure */ .w2)(error)) });
    const result = (await Promise.race([finish(path, runtime).catch(failed), runtime.late.flow])) ??
        failed(runtime.crashes[0] ?? (0,_base_cancellation_js__WEBPACK_IMPORTED_MODULE_5__/* .cancelled */ .KW)());
    await (0,_present_js__WEBPACK_IMPORTED_MODULE_18__/* .present */ .E)({ command: result.outcome.command }, result, runtime);
}
async function finish(path, runtime) {
    const left = (0,_unfinished_js__WEBPACK_IMPORTED_MODULE_21__/* .takeOver */ .w)(path);
    const { log, redactor } = runtime;
    for (const { expected } of left.applies)
        redactor.addBlockNames(expected.objects.map(({ type, name }) => `${type}.${name}`));
    redactor.add([...left.secrets, left.passphrase ?? '']);
    redactor.addPatterns(left.patterns.map((source) => new RegExp(source)));
    for (const { unit, why, recipients, text, waits } of left.texts) {
        log.hold(unit, 'before the cancel', text);
        if (!waits)
            log.withhold(unit, why, recipients);
    }
    const github = (0,_github_client_js__WEBPACK_IMPORTED_MODULE_11__/* .connect */ .Ng)((0,_github_context_js__WEBPACK_IMPORTED_MODULE_12__/* .readContext */ .yI)(), left.token);
    if (left.programs.some(_base_abandoned_js__WEBPACK_IMPORTED_MODULE_4__/* .isRunning */ .W))
        log.progress('Waiting for the engine to stop and save its state.');
    const giveUpAt = Date.now() + patienceMs;
    const hasEnded = async (program) => {
        while ((0,_base_abandoned_js__WEBPACK_IMPORTED_MODULE_4__/* .isRunning */ .W)(program) && Date.now() < giveUpAt && !runtime.cancellation.requested.aborted)
            await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_3__.setTimeout)(100);
        return !(0,_base_abandoned_js__WEBPACK_IMPORTED_MODULE_4__/* .isRunning */ .W)(program);
    };
    const [endings, ended] = await Promise.all([
        Promise.all(left.applies.map((ran) => finishApply(ran, left, { github, runtime, hasEnded }))),
        Promise.all(left.programs.map(hasEnded)),
    ]);
    const events = endings.flatMap((ending) => ending.events);
    for (const record of left.owed)
        events.push(...(await settle(github, record, endings)));
    for (const { unit } of left.texts)
        await (0,_engine_underway_js__WEBPACK_IMPORTED_MODULE_10__/* .underwayIn */ .b)(runtime).mayShow(unit);
    log.flush();
    events.push(...(await (0,_withheld_js__WEBPACK_IMPORTED_MODULE_22__/* .keepWithheld */ .h)(github, log, { key: keyOf(left), recipients: left.recipients })).map(_base_events_js__WEBPACK_IMPORTED_MODULE_23__/* .noted */ .ZT));
    try {
        for (const shelf of left.applies.length > 0 ? (0,_seal_shelf_js__WEBPACK_IMPORTED_MODULE_16__/* .shelvesIn */ .eQ)(left.root) : [])
            (0,_seal_shelf_js__WEBPACK_IMPORTED_MODULE_16__/* .putBack */ .pK)(shelf, left.root);
    }
    catch (error) {
        events.push((0,_base_events_js__WEBPACK_IMPORTED_MODULE_23__/* .warned */ .k9)(`The checkout's own files cannot be put back. ${(0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_7__/* .toFailure */ .w2)(error).message}`));
    }
    if (ended.includes(false))
        events.push((0,_base_events_js__WEBPACK_IMPORTED_MODULE_23__/* .warned */ .k9)('The engine has still not stopped. If its state stays locked, make sure that no run is alive, and `force-unlock` it.'));
    else if (endings.length === 0 && ended.length > 0)
        events.push((0,_base_events_js__WEBPACK_IMPORTED_MODULE_23__/* .noticed */ .hj)('The engine has stopped.'));
    const { comment: place } = left;
    return {
        outcome: (0,_report_fold_fold_js__WEBPACK_IMPORTED_MODULE_14__/* .fold */ .AU)(trueOutcome(left, endings), events),
        announce: place && ((report) => (0,_comment_js__WEBPACK_IMPORTED_MODULE_17__/* .comment */ .I)(github, place.settings, report, { id: place.id, slot: 'deploy' })),
    };
}
const keyOf = ({ passphrase }) => (passphrase === undefined ? undefined : { passphrase });
function trueOutcome({ outcome }, endings) {
    if (endings.length === 0)
        return outcome;
    const units = outcome.units.map((unit) => {
        const ending = endings.find(({ name }) => name === unit.name);
        return ending ? { ...unit, ...ending } : unit;
    });
    const isWhole = outcome.command === 'apply' && units.length > 0 && !units.some(({ status }) => status === 'not-started');
    const failure = (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_7__/* .firstFailure */ .fx)(units.length > 0 ? units : endings);
    const crash = outcome.error?.code === 'internal-error' ? outcome.error : undefined;
    return { ...outcome, units, error: crash ?? failure ?? (isWhole ? undefined : (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_7__/* .toFailure */ .w2)((0,_base_cancellation_js__WEBPACK_IMPORTED_MODULE_5__/* .cancelled */ .KW)())) };
}
async function finishApply(ran, left, { github, runtime, hasEnded }) {
    const { id, unit, binary, dir, env, recipients, expected } = ran;
    const { name } = unit;
    const varFiles = binary.tool === 'tofu' ? ran.varFiles.map((file) => `-var-file=${file}`) : [];
    const engine = {
        ...{ unit, binary, dir, job: runtime },
        run: (args, options) => (0,_base_process_js__WEBPACK_IMPORTED_MODULE_6__/* .runProcess */ .R3)({ ...options, program: binary.path, args: [...args, ...varFiles], cwd: dir, env }, runtime),
    };
    const readers = recipients.length > 0 ? { recipients } : (keyOf(left) ?? { recipients });
    const keep = async (state) => (0,_rescue_js__WEBPACK_IMPORTED_MODULE_19__/* .rescue */ .i)(github, id, await (0,_seal_keys_js__WEBPACK_IMPORTED_MODULE_15__/* .encrypterFor */ .Kc)(readers).encrypt(state));
    const look = async () => (0,_engine_applied_js__WEBPACK_IMPORTED_MODULE_8__/* .examine */ .sb)(engine, ran, (0,_engine_apply_js__WEBPACK_IMPORTED_MODULE_9__/* .readApply */ .j)(expected.changes, await printedBy(ran, hasEnded)), keep);
    const underway = (0,_engine_underway_js__WEBPACK_IMPORTED_MODULE_10__/* .underwayIn */ .b)(runtime);
    try {
        const { resources, outputs, failure, events } = await (0,_engine_applied_js__WEBPACK_IMPORTED_MODULE_8__/* .judge */ .S4)(engine, await underway.watch(expected, look()));
        const isCut = !failure && (ran.hasHook || left.verify);
        const error = failure ? (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_7__/* .toFailure */ .w2)(failure) : isCut ? notFollowedUp(name) : undefined;
        return { name, status: error ? 'failed' : 'applied', resources, outputs, error, events };
    }
    catch (error) {
        underway.lose(name);
        return { name, status: 'failed', error: (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_7__/* .toFailure */ .w2)(error), events: [] };
    }
}
async function printedBy({ printed }, hasEnded) {
    const { abandoned } = printed;
    if (!abandoned)
        return printed;
    const exit = (await hasEnded(abandoned)) ? 'unseen' : 'none';
    const [stdout, stderr] = await Promise.all([
        (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(abandoned.stdout, 'utf8'),
        (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(abandoned.stderr, 'utf8'),
    ]);
    return { lines: stdout.split('\n'), stderr, exit, interrupted: true };
}
const notFollowedUp = (name) => ({
    code: 'cancelled',
    message: `The plan of ${name} was applied, but the run was cancelled before its hooks or \`verify\` could follow.`,
    remedy: 'Do by hand what the hooks would have done, or start a new run.',
});
/** Records the outcome once: a request of the step before may have got through after all. */
async function settle(github, record, endings) {
    const ledger = (0,_github_deployments_js__WEBPACK_IMPORTED_MODULE_13__/* .deploymentLedger */ .F)(github);
    const units = record.units.map((unit) => ({
        ...unit,
        status: endings.find(({ name }) => name === unit.name)?.status ?? unit.status,
    }));
    const own = ({ nonce }) => nonce === record.nonce;
    try {
        const entries = (await ledger.read((read) => read.some(own))).entries.filter(own);
        if (entries.some(({ kind }) => kind === 'outcome'))
            return [];
        const [start] = entries;
        if (!start && units.every(({ status }) => status === 'not-started'))
            return [];
        await ledger.append({ ...record, units });
        // Only for people, to whom a start with no status looks like a job that was lost.
        const status = { ...github.repo, state: 'inactive', log_url: github.runUrl };
        if (start)
            await github.courtesy.repos
                .createDeploymentStatus({ ...status, deployment_id: start.id })
                .catch(() => undefined);
        return [];
    }
    catch (error) {
        return [
            (0,_base_events_js__WEBPACK_IMPORTED_MODULE_23__/* .warned */ .k9)(`The ledger lacks the outcome, so these units will be planned again. ${(0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_7__/* .toFailure */ .w2)(error).message}`),
        ];
    }
}


/***/ }),

/***/ 41574:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ rescue)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var age_encryption__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86662);
/* harmony import */ var _github_artifacts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4616);
/* harmony import */ var _runner_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3197);





const rescueRetentionDays = 30;
async function rescue(github, id, encrypted) {
    const { run: thisRun, repository } = github.origin;
    const [name, file] = [`tfseal-errored-${id}-${thisRun.attempt}`, 'errored.tfstate.age'];
    // The disk may be full, the upload may fail, and "Re-run all jobs" discards the artifacts of earlier attempts.
    (0,_runner_js__WEBPACK_IMPORTED_MODULE_4__/* .printInert */ .C6)(age_encryption__WEBPACK_IMPORTED_MODULE_2__/* .armor.encode */ .yE.encode(encrypted));
    try {
        const directory = (0,_runner_js__WEBPACK_IMPORTED_MODULE_4__/* .keptDirectory */ .Un)('errored');
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, file), encrypted);
        await (0,_github_artifacts_js__WEBPACK_IMPORTED_MODULE_3__/* .uploadArtifact */ .mz)(github, name, directory, [file], rescueRetentionDays);
        return {
            where: `the artifact ${name}, and in this job's log`,
            file,
            fetch: `gh run download ${thisRun.id} --repo ${repository} --name ${name}`,
        };
    }
    catch {
        return {
            where: `this job's log, as it could not be uploaded: save the AGE ENCRYPTED FILE block as ${file}`,
            file,
        };
    }
}


/***/ }),

/***/ 79541:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cy: () => (/* binding */ move),
/* harmony export */   DG: () => (/* binding */ newShelf),
/* harmony export */   eQ: () => (/* binding */ shelvesIn),
/* harmony export */   pK: () => (/* binding */ putBack)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


const prefix = 'displaced-';
const homeIn = (root) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, '.tfseal');
/** Where a checkout's own files wait: in the checkout, to survive a kill, but not in a directory that may be deployed whole. */
function newShelf(root) {
    node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync(homeIn(root), { recursive: true, mode: 0o700 });
    return node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(homeIn(root), prefix));
}
/** Those that another process had to leave. */
function shelvesIn(root) {
    const names = node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync(homeIn(root)) ? node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync(homeIn(root)) : [];
    return names.filter((name) => name.startsWith(prefix)).map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(homeIn(root), name));
}
/** Moves all that is on a shelf back, in place of what a seal put there. */
function putBack(shelf, root) {
    moveAll(shelf, root);
    node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync(shelf, { recursive: true });
    if (node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync(homeIn(root)).length === 0)
        node_fs__WEBPACK_IMPORTED_MODULE_0__.rmdirSync(homeIn(root));
}
function moveAll(from, to) {
    for (const entry of node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync(from, { withFileTypes: true })) {
        const [aside, target] = [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(from, entry.name), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(to, entry.name)];
        const isMerged = entry.isDirectory() && node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync(target, { throwIfNoEntry: false })?.isDirectory();
        if (!isMerged)
            node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync(target, { force: true });
        (isMerged ? moveAll : move)(aside, target);
    }
}
function move(from, to) {
    node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(to), { recursive: true });
    try {
        node_fs__WEBPACK_IMPORTED_MODULE_0__.renameSync(from, to);
    }
    catch (error) {
        if (!(error instanceof Error && 'code' in error && error.code === 'EXDEV'))
            throw error;
        node_fs__WEBPACK_IMPORTED_MODULE_0__.cpSync(from, to, { recursive: true, verbatimSymlinks: true, preserveTimestamps: true });
        node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync(from, { recursive: true });
    }
}


/***/ })

};
