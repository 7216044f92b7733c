export const id = 99;
export const ids = [99];
export const modules = {

/***/ 44767:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runPost: () => (/* binding */ runPost)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/base/abandoned.ts
var abandoned = __webpack_require__(93237);
// EXTERNAL MODULE: ./src/base/cancellation.ts
var cancellation = __webpack_require__(88586);
// EXTERNAL MODULE: ./src/base/events.ts
var base_events = __webpack_require__(71128);
// EXTERNAL MODULE: ./src/base/refusal.ts
var refusal = __webpack_require__(36069);
// EXTERNAL MODULE: ./src/engine/underway.ts
var engine_underway = __webpack_require__(83917);
// EXTERNAL MODULE: ./src/github/client.ts
var client = __webpack_require__(96584);
// EXTERNAL MODULE: ./src/github/context.ts
var context = __webpack_require__(19556);
// EXTERNAL MODULE: ./src/github/deployments.ts
var deployments = __webpack_require__(16887);
// EXTERNAL MODULE: ./src/report/fold/fold.ts + 4 modules
var fold = __webpack_require__(20707);
// EXTERNAL MODULE: ./src/seal/shelf.ts
var seal_shelf = __webpack_require__(79541);
// EXTERNAL MODULE: ./src/actions/comment.ts + 5 modules
var comment = __webpack_require__(77630);
// EXTERNAL MODULE: external "node:fs/promises"
var external_node_fs_promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./src/base/process.ts
var base_process = __webpack_require__(1524);
// EXTERNAL MODULE: ./src/engine/applied.ts + 6 modules
var applied = __webpack_require__(79934);
// EXTERNAL MODULE: ./src/engine/apply.ts
var apply = __webpack_require__(92226);
// EXTERNAL MODULE: ./src/seal/keys.ts
var keys = __webpack_require__(78453);
// EXTERNAL MODULE: ./src/actions/rescue.ts
var rescue = __webpack_require__(41574);
// EXTERNAL MODULE: ./src/actions/unfinished.ts
var unfinished = __webpack_require__(43574);
;// CONCATENATED MODULE: ./src/actions/finish-apply.ts









/** Finds out how an apply ended that the cancelled step left behind. */
async function finishApply(ran, left, { github, runtime, hasEnded }) {
    const { id, unit, binary, dir, env, recipients, expected } = ran;
    const { name } = unit;
    const engine = {
        ...{ unit, binary, dir, job: runtime },
        run: (args, options) => (0,base_process/* runProcess */.R3)({
            ...options,
            program: binary.path,
            args: args[0] === 'version' ? args : [...args, ...ran.variables],
            cwd: dir,
            env,
        }, runtime),
    };
    const readers = recipients.length > 0 ? { recipients } : ((0,unfinished/* keyOf */.TN)(left) ?? { recipients });
    const keep = async (state) => (0,rescue/* rescue */.i)(github, id, await (0,keys/* encrypterFor */.Kc)(readers).encrypt(state));
    const look = async () => (0,applied/* examine */.sb)(engine, ran, (0,apply/* readApply */.j)(expected.changes, await printedBy(ran, hasEnded)), keep);
    const underway = (0,engine_underway/* underwayIn */.b)(runtime);
    try {
        const { resources, outputs, failure, events } = await (0,applied/* judge */.S4)(engine, await underway.watch(expected, look()));
        const isCut = !failure && (ran.hasHook || left.verify);
        const error = failure ? (0,refusal/* toFailure */.w2)(failure) : isCut ? notFollowedUp(name) : undefined;
        return { name, status: error ? 'failed' : 'applied', resources, outputs, error, events };
    }
    catch (error) {
        underway.lose(name);
        return { name, status: 'failed', error: (0,refusal/* toFailure */.w2)(error), events: [] };
    }
}
async function printedBy({ printed }, hasEnded) {
    const { abandoned } = printed;
    if (!abandoned)
        return printed;
    const exit = (await hasEnded(abandoned)) ? 'unseen' : 'none';
    const [stdout, stderr] = await Promise.all([
        (0,external_node_fs_promises_.readFile)(abandoned.stdout, 'utf8'),
        (0,external_node_fs_promises_.readFile)(abandoned.stderr, 'utf8'),
    ]);
    return { lines: stdout.split('\n'), stderr, exit, interrupted: true };
}
const notFollowedUp = (name) => ({
    code: 'cancelled',
    message: `The plan of ${name} was applied, but the run was cancelled before its hooks or \`verify\` could follow.`,
    remedy: 'Do by hand what the hooks would have done, or start a new run.',
});

// EXTERNAL MODULE: ./src/actions/present.ts
var present = __webpack_require__(90308);
// EXTERNAL MODULE: ./src/actions/runner.ts
var runner = __webpack_require__(3197);
// EXTERNAL MODULE: ./src/actions/withheld.ts
var withheld = __webpack_require__(35348);
;// CONCATENATED MODULE: ./src/actions/post.ts



















// GitHub gives a cancelled job five minutes.
const patienceMs = 4 * 60_000;
/** Finishes what a cancelled step handed over. It starts no unit, and signals no engine. */
async function runPost(path) {
    process.once('exit', () => (0,external_node_fs_.rmSync)((0,external_node_path_.dirname)(path), { recursive: true, force: true, maxRetries: 3 }));
    const runtime = (0,runner/* runnerRuntime */.VS)();
    const failed = (error) => ({ outcome: (0,fold/* failedOutcome */.iS)('apply', (0,refusal/* toFailure */.w2)(error)) });
    const result = (await Promise.race([finish(path, runtime).catch(failed), runtime.late.flow])) ??
        failed(runtime.crashes[0] ?? (0,cancellation/* cancelled */.KW)());
    await (0,present/* present */.E)({ command: result.outcome.command }, result, runtime);
}
async function finish(path, runtime) {
    const left = (0,unfinished/* takeOver */.w9)(path);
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
    const github = (0,client/* connect */.Ng)((0,context/* readContext */.yI)(), left.token);
    if (left.programs.some(abandoned/* isRunning */.W))
        log.progress('Waiting for the engine to stop and save its state.');
    const giveUpAt = Date.now() + patienceMs;
    const hasEnded = async (program) => {
        while ((0,abandoned/* isRunning */.W)(program) && Date.now() < giveUpAt && !runtime.cancellation.requested.aborted)
            await (0,promises_.setTimeout)(100);
        return !(0,abandoned/* isRunning */.W)(program);
    };
    const [endings, ended] = await Promise.all([
        Promise.all(left.applies.map((ran) => finishApply(ran, left, { github, runtime, hasEnded }))),
        Promise.all(left.programs.map(hasEnded)),
    ]);
    const events = endings.flatMap((ending) => ending.events);
    for (const record of left.owed)
        events.push(...(await settle(github, record, endings)));
    for (const { unit } of left.texts)
        await (0,engine_underway/* underwayIn */.b)(runtime).mayShow(unit);
    log.flush();
    events.push(...(await (0,withheld/* keepWithheld */.h)(github, log, { key: (0,unfinished/* keyOf */.TN)(left), recipients: left.recipients })).map(base_events/* noted */.ZT));
    try {
        for (const shelf of left.applies.length > 0 ? (0,seal_shelf/* shelvesIn */.eQ)(left.root) : [])
            (0,seal_shelf/* putBack */.pK)(shelf, left.root);
    }
    catch (error) {
        events.push((0,base_events/* warned */.k9)(`The checkout's own files cannot be put back. ${(0,refusal/* toFailure */.w2)(error).message}`));
    }
    if (ended.includes(false))
        events.push((0,base_events/* warned */.k9)('The engine has still not stopped. If its state stays locked, make sure that no run is alive, and `force-unlock` it.'));
    else if (endings.length === 0 && ended.length > 0)
        events.push((0,base_events/* noticed */.hj)('The engine has stopped.'));
    const { comment: place } = left;
    const ledger = place?.record ? (0,deployments/* deploymentLedger */.Fb)(github) : undefined;
    return {
        outcome: (0,fold/* fold */.AU)(trueOutcome(left, endings), events),
        announce: place && ((report) => (0,comment/* comment */.Im)(github, place.settings, report, { audience: place.audience, ledger })),
    };
}
function trueOutcome({ outcome }, endings) {
    if (endings.length === 0)
        return outcome;
    const units = outcome.units.map((unit) => {
        const ending = endings.find(({ name }) => name === unit.name);
        return ending ? { ...unit, ...ending } : unit;
    });
    const isWhole = outcome.command === 'apply' && units.length > 0 && !units.some(({ status }) => status === 'not-started');
    const failure = (0,refusal/* firstFailure */.fx)(units.length > 0 ? units : endings);
    const crash = outcome.error?.code === 'internal-error' ? outcome.error : undefined;
    return { ...outcome, units, error: crash ?? failure ?? (isWhole ? undefined : (0,refusal/* toFailure */.w2)((0,cancellation/* cancelled */.KW)())) };
}
/** Records the outcome once: a request of the step before may have got through after all. */
async function settle(github, record, endings) {
    const ledger = (0,deployments/* deploymentLedger */.Fb)(github);
    const units = record.units.map((unit) => ({
        ...unit,
        status: endings.find(({ name }) => name === unit.name)?.status ?? unit.status,
    }));
    const own = ({ nonce }) => nonce === record.nonce;
    try {
        const entries = (await ledger.read()).entries.filter(own);
        if (entries.some(({ kind }) => kind === 'outcome'))
            return [];
        const [start] = entries;
        if (!start && units.every(({ status }) => status === 'not-started'))
            return [];
        await ledger.append({ ...record, start: start?.id, units });
        return [];
    }
    catch (error) {
        return [
            (0,base_events/* warned */.k9)(`The result of the apply could not be recorded, so these units will be planned again. ${(0,refusal/* toFailure */.w2)(error).message}`),
        ];
    }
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
/* harmony import */ var _base_system_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30379);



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
        if (!(0,_base_system_error_js__WEBPACK_IMPORTED_MODULE_2__/* .hasErrorCode */ .U)(error, 'EXDEV'))
            throw error;
        node_fs__WEBPACK_IMPORTED_MODULE_0__.cpSync(from, to, { recursive: true, verbatimSymlinks: true, preserveTimestamps: true });
        node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync(from, { recursive: true });
    }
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


/***/ })

};
