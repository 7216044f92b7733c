export const id = 539;
export const ids = [539];
export const modules = {

/***/ 62539:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runCli: () => (/* binding */ runCli)
});

// UNUSED EXPORTS: programOf

// EXTERNAL MODULE: ./node_modules/commander/esm.mjs
var esm = __webpack_require__(48179);
// EXTERNAL MODULE: ./src/base/cancellation.ts
var base_cancellation = __webpack_require__(88586);
// EXTERNAL MODULE: ./src/report/fold/fold.ts + 4 modules
var fold = __webpack_require__(20707);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/base/events.ts
var events = __webpack_require__(71128);
// EXTERNAL MODULE: ./src/base/refusal.ts
var refusal = __webpack_require__(36069);
// EXTERNAL MODULE: ./src/config/to-request.ts
var to_request = __webpack_require__(98017);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(57697);
// EXTERNAL MODULE: ./src/base/json.ts
var json = __webpack_require__(23659);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
// EXTERNAL MODULE: ./src/git/git.ts + 1 modules
var git_git = __webpack_require__(89403);
// EXTERNAL MODULE: ./src/ledger/entry.ts
var entry = __webpack_require__(95641);
// EXTERNAL MODULE: ./src/ledger/parse.ts
var parse = __webpack_require__(92138);
// EXTERNAL MODULE: ./src/ledger/running.ts
var running = __webpack_require__(68074);
;// CONCATENATED MODULE: ./src/ledger/file.ts








const lineSchema = entry/* recordSchema */.f.extend({ recordedAt: schemas/* string */.YjP() });
/** One JSON line an entry. Appends are atomic, so the line number orders two racing processes. */
function fileLedger(path, root, host) {
    return {
        async read() {
            const file = await path();
            const lines = ((await (0,base_text/* readTextIfPresent */.Ge)(file, { limit: 400 * base_text/* megabyte */.H7 })) ?? '').split('\n');
            const entries = lines.flatMap((line, index) => {
                const [id, value] = [index + 1, (0,json/* tryParseJson */.Bl)(line)];
                // Only a write that ended has an empty line after it. One that a crash cut short was never acted on.
                const isCutShort = value === undefined && lines[index + 1] !== '' && /^[{\0]/.test(line);
                if (line.trim() === '' || isCutShort)
                    return [];
                const deletion = `sed -i.bak '${id}d' '${file.replaceAll("'", "'\\''")}'`;
                return [
                    { ...(0,parse/* parseEntry */.E)(lineSchema, value, { label: `Line ${id} of the ledger ${file}`, deletion }), id },
                ];
            });
            return { entries: entries.reverse() };
        },
        async append(record) {
            const { env } = process;
            const writer = { actor: env.USER ?? env.LOGNAME ?? env.USERNAME, process: (0,running/* thisProcess */.WF)() };
            const line = JSON.stringify({ ...record, ...writer, recordedAt: new Date().toISOString() });
            await (0,promises_.appendFile)(await path(), `\n${line}\n`, { mode: 0o600, flush: true });
        },
        livenessOf: (entry) => Promise.resolve((0,running/* livenessOfProcess */.EY)(entry)),
        async place(commit, base) {
            const git = await (0,git_git/* findGit */.Ct)(root, host);
            // After a rebase, git may have dropped a commit that was once applied.
            if (!git || (await git.present([commit, base])).length < 2)
                return 'unrelated';
            const shared = await git.mergeBase(commit, base);
            return shared === base ? 'later' : shared === commit ? 'earlier' : 'unrelated';
        },
    };
}

// EXTERNAL MODULE: ./src/rollout/rollout.ts + 22 modules
var rollout = __webpack_require__(29518);
// EXTERNAL MODULE: ./src/seal/seal.ts
var seal_seal = __webpack_require__(68368);
// EXTERNAL MODULE: ./src/plan/past.ts
var past = __webpack_require__(97035);
// EXTERNAL MODULE: ./src/plan/unreviewed.ts
var unreviewed = __webpack_require__(42997);
// EXTERNAL MODULE: ./src/report/outcome.ts
var report_outcome = __webpack_require__(85066);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./node_modules/picocolors/picocolors.js
var picocolors = __webpack_require__(57336);
var picocolors_default = /*#__PURE__*/__webpack_require__.n(picocolors);
// EXTERNAL MODULE: ./src/secrets/log.ts
var secrets_log = __webpack_require__(75327);
// EXTERNAL MODULE: ./src/base/scratch.ts
var scratch = __webpack_require__(33027);
// EXTERNAL MODULE: ./src/report/json.ts
var report_json = __webpack_require__(32794);
// EXTERNAL MODULE: ./src/report/markdown.ts + 6 modules
var markdown = __webpack_require__(39264);
// EXTERNAL MODULE: ./src/report/publish.ts
var publish = __webpack_require__(4617);
// EXTERNAL MODULE: ./src/report/terminal.ts + 5 modules
var terminal = __webpack_require__(35074);
// EXTERNAL MODULE: ./src/secrets/redactor.ts + 5 modules
var secrets_redactor = __webpack_require__(84042);
// EXTERNAL MODULE: external "node:readline/promises"
var external_node_readline_promises_ = __webpack_require__(26848);
;// CONCATENATED MODULE: ./src/cli/question.ts

/** One line from the terminal. It is empty if the user ends the input or interrupts. */
async function answerTo(question, { cancellation }) {
    const prompt = (0,external_node_readline_promises_.createInterface)({ input: process.stdin, output: process.stderr });
    // While it reads, Ctrl-C is a key and not a signal.
    prompt.on('SIGINT', () => cancellation.request());
    try {
        const closed = new Promise((resolve) => prompt.once('close', () => resolve('')));
        const asked = prompt.question(question, { signal: cancellation.requested });
        return (await Promise.race([asked.catch(() => ''), closed])).trim();
    }
    finally {
        prompt.close();
    }
}

;// CONCATENATED MODULE: ./src/cli/terminal.ts













function usesColor(stream) {
    const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
    if (NO_COLOR)
        return false;
    return FORCE_COLOR ? FORCE_COLOR !== '0' : stream.isTTY && TERM !== 'dumb';
}
function terminalRuntime() {
    const { dim, bold } = picocolors_default().createColors(usesColor(process.stderr));
    const redactor = new secrets_redactor/* Redactor */.p();
    const log = new secrets_log/* Log */.t({
        line: (text) => process.stderr.write(`${dim(text)}\n`),
        section: (title, body) => process.stderr.write(`\n${bold(title)}\n${body}\n\n`),
    }, redactor);
    // A reader that goes away, such as `head`, must not end an apply.
    for (const stream of [process.stdout, process.stderr])
        stream.on('error', () => undefined);
    const cancellation = new base_cancellation/* Cancellation */.mT();
    cancellation.listen(() => log.progress('Stopping. Waiting for the engine to finish its step and save the state.'));
    const cacheDir = (0,external_node_path_.join)(process.env.XDG_CACHE_HOME || (0,external_node_path_.join)((0,external_node_os_.homedir)(), '.cache'), 'tfseal', 'providers');
    return { redactor, log, cancellation, scratch: new scratch/* Scratch */.f((0,external_node_os_.tmpdir)()), cacheDir };
}
const fullFlag = ['--full', "Print each unit's plan whole, in place of the grouped changes."];
function present(outcome, { redactor, log }, format) {
    log.flush();
    const report = (0,publish/* publish */.m)(outcome, redactor);
    if (report.error)
        process.exitCode = (0,refusal/* exitCodeOf */.FO)(report.error.code);
    if (format === 'json') {
        print((0,report_json/* renderJson */.h)(report));
    }
    else if (report.error && report.units.length === 0 && report.checks.length === 0) {
        print((0,terminal/* renderFailure */.zt)(report.error, { color: usesColor(process.stderr) }), process.stderr);
    }
    else if (format === 'markdown') {
        print((0,markdown/* renderMarkdown */.G)(report, { limit: { characters: Number.MAX_SAFE_INTEGER } }));
    }
    else {
        const color = usesColor(process.stdout);
        const renderPlans = format === 'full' ? terminal/* renderDiffs */.Nl : terminal/* renderChanges */.O1;
        if (report.command !== 'apply')
            for (const piece of renderPlans(report, { color }))
                process.stdout.write(piece);
        print((0,terminal/* renderTerminal */.bF)(report, { color, diffs: false }));
    }
}
function print(text, stream = process.stdout) {
    stream.write(text.trimEnd());
    stream.write('\n');
}
const hasTerminal = () => process.stdin.isTTY && process.stderr.isTTY;
/** Shows a report, and asks for the word `yes`. */
async function terminal_confirm(outcome, question, runtime) {
    print((0,terminal/* renderTerminal */.bF)((0,publish/* publish */.m)(outcome, runtime.redactor), { color: usesColor(process.stderr), diffs: true }), process.stderr);
    return (await answerTo(`\n${question} Only "yes" is accepted: `, runtime)) === 'yes';
}

;// CONCATENATED MODULE: ./src/cli/approvers.ts







const hashApprover = () => Promise.resolve({ mode: 'hash', promise: 'exact', evidence: 'the hash was given' });
/** Shows the plans, and asks. */
function terminalApprover(runtime) {
    return async (seal, units) => {
        if (!hasTerminal()) {
            throw (0,refusal/* notApproved */.f3)('There is no --sha256, and no terminal on which to ask.', 'Review the plan with `tfseal show`, then pass its hash as --sha256.');
        }
        const shown = (0,fold/* fold */.AU)((0,report_outcome/* emptyOutcome */.w)('show'), [
            { kind: 'seal-read', seal, units, details: await (0,seal_seal/* detailsOf */.cz)(seal) },
        ]);
        if (shown.changes && !(await terminal_confirm(shown, 'Apply this plan?', runtime)))
            throw (0,refusal/* notApproved */.f3)('The answer was not "yes".', 'Nothing was applied. Run it again when you are sure.');
        return {
            mode: 'terminal',
            promise: 'exact',
            evidence: shown.changes ? 'confirmed on the terminal' : 'there is nothing to approve',
        };
    };
}
/** Refuses a unit that a review rule matches, unless this is break-glass while GitHub is down. */
function withoutReviews(confirm, rules, { environment, isOffline }) {
    return async (seal, units) => {
        const { manifest } = seal;
        const identified = units.map((unit) => (0,past/* asAppliedIn */.Tx)(environment, unit, manifest));
        if (isOffline && (0,unreviewed/* needingReview */.bq)(rules, manifest, identified).length > 0) {
            const evidence = 'break-glass, with no review, recorded only in this checkout';
            return { ...(await confirm(seal, units)), promise: 'unreviewed', evidence };
        }
        (0,unreviewed/* assertNoReviewNeeded */.vj)(rules, manifest, identified, unreviewed/* onOwnWord */.S_);
        return confirm(seal, units);
    };
}

// EXTERNAL MODULE: ./src/base/wording.ts
var wording = __webpack_require__(40697);
// EXTERNAL MODULE: ./src/seal/manifest.ts + 2 modules
var seal_manifest = __webpack_require__(28833);
// EXTERNAL MODULE: ./src/setup/remote.ts
var setup_remote = __webpack_require__(97359);
;// CONCATENATED MODULE: ./src/cli/github.ts



const variable = (name) => process.env[name]?.trim() || undefined;
const givenToken = () => variable('GH_TOKEN') ?? variable('GITHUB_TOKEN');
/** Where a command reaches GitHub, and with which token. `command` is its name, for the remedy. */
function accessOf(remote, command, { redactor }) {
    const token = givenToken();
    if (!token)
        return { missing: 'there is no token', fix: `Run \`GH_TOKEN=$(gh auth token) tfseal ${command}\`.` };
    redactor.add([token]);
    // A request would fail on it with an error that quotes the header.
    if (!/^[!-~]+$/.test(token))
        throw (0,refusal/* invalidInput */.aY)('GH_TOKEN holds more than a token.', 'Set it to what `gh auth token` prints.');
    const repo = namedRepository() ?? (remote && { owner: remote.owner, repo: remote.repo });
    if (!repo)
        return { missing: 'no remote names a repository', fix: 'Add the remote, or set GITHUB_REPOSITORY.' };
    const apiUrl = (0,setup_remote/* apiOf */.ir)(remote, { GITHUB_API_URL: variable('GITHUB_API_URL'), GH_HOST: variable('GH_HOST') });
    if (!apiUrl) {
        return {
            missing: 'the remote is not known to be GitHub',
            fix: remote
                ? `If ${remote.host} is a GitHub Enterprise Server, set GH_HOST to it. Otherwise set GITHUB_API_URL, which is https://api.github.com for github.com.`
                : 'Set GITHUB_API_URL, which is https://api.github.com for github.com.',
        };
    }
    if (!/^https?:$/.test(URL.parse(apiUrl)?.protocol ?? ''))
        throw (0,refusal/* invalidInput */.aY)('GITHUB_API_URL is no URL.', 'Correct or unset it.');
    return { token, repo, apiUrl };
}
function namedRepository() {
    const name = variable('GITHUB_REPOSITORY');
    if (!name)
        return undefined;
    const [, owner, repo] = /^(\w[\w-]*)\/(?!\.\.?$)([\w.-]+)$/.exec(name) ?? [];
    if (owner && repo)
        return { owner, repo };
    throw (0,refusal/* invalidInput */.aY)('GITHUB_REPOSITORY is not of the form OWNER/NAME.', 'Correct or unset it.');
}
/** The repository's client, or why there is none. It sends no request. */
async function findRepository(job, command) {
    const access = accessOf(await (0,setup_remote/* remoteOf */.e1)(await (0,git_git/* findGit */.Ct)(job.root, job)), command, job);
    if ('missing' in access)
        return access;
    const { connectWorkstation } = await Promise.all(/* import() */[__webpack_require__.e(644), __webpack_require__.e(584)]).then(__webpack_require__.bind(__webpack_require__, 96584));
    return connectWorkstation(access, access.token);
}
/** For a command that cannot work without GitHub. */
async function requireRepository(job, command) {
    const found = await findRepository(job, command);
    if ('missing' in found)
        throw (0,refusal/* invalidInput */.aY)(`GitHub cannot be asked, as ${found.missing}.`, found.fix);
    return found;
}
/** GH_TOKEN was given for tfseal. GITHUB_TOKEN stays, since the GitHub provider reads it. */
function withoutToken(job) {
    return { ...job, env: Object.fromEntries(Object.entries(job.env).filter(([name]) => name !== 'GH_TOKEN')) };
}

;// CONCATENATED MODULE: ./src/cli/break-glass.ts








/** What `apply --ledger github` has in place of the local ledger and of a review. */
async function breakGlassHost(job, settings, directory, confirm) {
    const { reason, record } = settings;
    if (!reason)
        throw (0,refusal/* invalidInput */.aY)('`--ledger github` applies without a review, and the record has to say why.', 'Add `--reason`, with a sentence or the number of the incident.');
    if (record === false)
        throw (0,refusal/* invalidInput */.aY)('`--ledger github` and `--no-record` say the opposite.', 'Leave out `--no-record`.');
    const repository = await requireRepository(job, 'apply --ledger github --reason TEXT');
    const manifest = committed((0,seal_manifest/* parseManifest */.Ng)((await (0,seal_seal/* readManifestBytes */.DK)(directory)).toString('utf8')));
    const { breakGlass } = await Promise.all(/* import() */[__webpack_require__.e(644), __webpack_require__.e(281), __webpack_require__.e(318), __webpack_require__.e(218)]).then(__webpack_require__.bind(__webpack_require__, 45218));
    const { ledger, actor, branch, isMerged } = await breakGlass(repository, manifest, { ...(0,to_request/* selectRequest */.W9)(settings), reason }, job);
    const ruled = (0,unreviewed/* needingReview */.bq)(job.config.reviews, manifest, manifest.units).map(({ name }) => (0,wording/* labelOf */.Wy)(name));
    const skipped = ruled.length > 0 ? ` It skips the reviews that the rules require for ${(0,wording/* few */.H$)(ruled)}.` : '';
    const recorded = `This is on the record as a break-glass apply by ${actor}, and its units stay pending until a workflow has planned them.${skipped}`;
    return {
        ledger,
        approver: async (seal, units) => {
            const { mode } = await confirm(seal, units);
            return { mode, promise: 'unreviewed', evidence: `break-glass by ${actor}, with no review` };
        },
        closing: isMerged
            ? (0,events/* noticed */.hj)(recorded)
            : (0,events/* warned */.k9)(`${recorded} ${branch} lacks ${(0,wording/* short */.h0)(manifest.commit)}: merge it, or the next deploy run will plan to undo it.`),
    };
}
/** The record names a commit, so the plan must be of that and of nothing else. */
function committed(manifest) {
    const { commit, uncommitted, run } = manifest;
    if (!commit)
        throw (0,refusal/* invalidInput */.aY)('The plan was not made from a git commit.', 'Commit the code, push it, and run `tfseal plan` again.');
    if (!uncommitted && !run)
        throw (0,refusal/* invalidInput */.aY)('The seal does not say whether its files were committed.', 'Run `tfseal plan` again.');
    if (uncommitted?.length)
        throw (0,refusal/* invalidInput */.aY)(`The plan read files that are uncommitted or untracked, so it is not that of ${(0,wording/* short */.h0)(commit)}: ${(0,wording/* few */.H$)(uncommitted, 10)}.`, 'Commit and push them, or take them away, and run `tfseal plan` again. Give a secret with --var or as TF_VAR_name.');
    return { ...manifest, commit };
}

// EXTERNAL MODULE: ./src/base/paths.ts
var base_paths = __webpack_require__(75997);
// EXTERNAL MODULE: ./src/config/inputs.ts + 1 modules
var config_inputs = __webpack_require__(58924);
// EXTERNAL MODULE: ./src/config/job.ts
var config_job = __webpack_require__(3409);
// EXTERNAL MODULE: ./src/config/settings.ts
var config_settings = __webpack_require__(54661);
// EXTERNAL MODULE: ./src/config/values.ts
var values = __webpack_require__(73750);
;// CONCATENATED MODULE: ./src/cli/command.ts








/** The flags that every command which runs an engine takes. */
const engineFlags = [
    ...['config', 'tool', 'environment', 'units', 'concurrency', 'lock-timeout'],
    ...['parallelism', 'variables', 'backend-config', 'init-args'],
];
const repeated = (value, earlier = []) => [...earlier, value];
/** Paths on the command line are relative to the current directory; those of a job, to the checkout. */
const fromRoot = (root, path) => {
    const absolute = (0,external_node_path_.resolve)((0,values/* cleanPath */.ts)(path));
    return (0,base_paths/* relativeTo */.Mf)(root, absolute) ?? absolute;
};
const aliases = { recipients: 'recipient', variables: 'var' };
/** A subcommand whose flags are inputs of the actions. */
class Subcommand extends esm/* Command */.uB {
    #raw = new Map();
    constructor(name, summary, examples) {
        super(name);
        this.description(summary)
            .exitOverride()
            .configureOutput({ outputError: () => undefined });
        this.option('--json', 'Print one JSON object to stdout, on failure too.');
        this.addHelpText('after', `\nExamples:\n${examples.map((line) => `  ${line}`).join('\n')}`);
    }
    inputs(names) {
        for (const name of names) {
            const { kind, help } = (0,config_inputs/* infoOf */._)(name);
            const text = help.replaceAll('`', '');
            if (kind === 'flag') {
                const onByDefault = help.endsWith('Default: true.');
                const own = text
                    .replace(/ Default: \w+\.$/, '')
                    .replace(/^false (.)/, (_all, first) => first.toUpperCase());
                this.#flag(new esm/* Option */.c$(`--${name}`, own).hideHelp(onByDefault), name, () => 'true');
                this.#flag(new esm/* Option */.c$(`--no-${name}`, own).hideHelp(!onByDefault), name, () => 'false');
                continue;
            }
            const spellings = aliases[name] ? `--${aliases[name]}, --${name}` : `--${name}`;
            const option = new esm/* Option */.c$(`${spellings} <value>`, kind === 'list' ? `${text} Can be repeated.` : text);
            this.#flag(option, name, (value) => kind === 'list' ? `${this.#raw.get(name) ?? ''}\n${value}` : value);
        }
        return this;
    }
    /** Takes `--name=false` and `--name false` for a switch, as a workflow would spell it. */
    parseOptions(args) {
        const isSwitch = (name) => this.options.some(({ long }) => long === `--no-${name ?? ''}`);
        const end = args.includes('--') ? args.indexOf('--') : args.length;
        const spelt = [];
        for (const arg of args.slice(0, end)) {
            const follows = /^(true|false)$/.test(arg) && isSwitch(spelt.at(-1)?.slice(2));
            const [, name, value] = /^--([\w-]+)=(true|false)$/.exec(follows ? `${spelt.pop() ?? ''}=${arg}` : arg) ?? [];
            spelt.push(name && isSwitch(name) ? `--${value === 'true' ? '' : 'no-'}${name}` : arg);
        }
        return super.parseOptions([...spelt, ...args.slice(end)]);
    }
    async start(runtime, directories = []) {
        const inputs = (0,config_inputs/* parseInputs */.T)(Object.fromEntries(this.#raw), (name) => `--${name}`);
        const root = (0,external_node_path_.resolve)((await (0,git_git/* findGit */.Ct)((0,external_node_path_.resolve)('.'), runtime))?.top ?? '.');
        const settings = await (0,config_settings/* loadSettings */.M)(root, {
            ...inputs,
            config: inputs.config && fromRoot(root, inputs.config),
            'working-directory': directories.length > 0 ? directories.map((path) => fromRoot(root, path)) : undefined,
        });
        return { job: (0,config_job/* startJob */._)(settings, runtime), settings };
    }
    /** The value of a flag that is no input. */
    text(name) {
        const value = this.getOptionValue(name);
        return typeof value === 'string' ? value : undefined;
    }
    isSet(name) {
        return this.getOptionValue(name) === true;
    }
    /** Whether a flag was given, even with an empty value. */
    gave(name) {
        return this.#raw.has(name);
    }
    get format() {
        if (this.isSet('json'))
            return 'json';
        if (this.text('format') === 'markdown')
            return 'markdown';
        return this.isSet('full') ? 'full' : 'text';
    }
    #flag(option, name, valueOf) {
        this.addOption(option).on(`option:${option.name()}`, (given) => this.#raw.set(name, valueOf(given)));
    }
}
/** A person's checkout outlives the command. */
const onWorkstation = { disposable: false };

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/seal/keys.ts
var keys = __webpack_require__(78453);
// EXTERNAL MODULE: ./src/setup/key-file.ts
var key_file = __webpack_require__(39729);
;// CONCATENATED MODULE: ./src/cli/keys.ts







const keyFileFlag = [
    '--key-file <file>',
    'A file with the private key or passphrase. Default: TFSEAL_KEY, else your personal key.',
];
const personalKeyPath = () => (0,external_node_path_.join)((0,key_file/* configDirectory */.Od)(), 'key.txt');
async function givenKey(command, { redactor }) {
    const file = command.text('keyFile');
    // The label keeps a key that was pasted in place of its path out of the message.
    const text = file === undefined
        ? process.env.TFSEAL_KEY
        : await (0,base_text/* readText */.yR)(file, { label: 'The file given as --key-file' });
    return file === undefined && !text ? undefined : (0,keys/* parseKey */.Do)(text ?? '', redactor);
}
async function personalKey({ redactor, log }) {
    const path = personalKeyPath();
    if (!(0,external_node_fs_.existsSync)(path)) {
        await (0,promises_.mkdir)((0,external_node_path_.dirname)(path), { recursive: true, mode: 0o700 });
        await writeNew(path, (0,key_file/* keyFileOf */.Bj)(await (0,keys/* generateKeyPair */.TZ)()));
        log.progress(`Made your personal key: ${path}`);
    }
    return (0,keys/* parseKey */.Do)(await (0,base_text/* readText */.yR)(path), redactor);
}
async function openingKey(command, runtime) {
    const key = (await givenKey(command, runtime)) ??
        ((0,external_node_fs_.existsSync)(personalKeyPath()) ? await personalKey(runtime) : undefined);
    if (key)
        return key;
    throw (0,refusal/* invalidInput */.aY)('There is no key to decrypt with.', 'Set TFSEAL_KEY, or give --key-file.');
}
async function writeNew(path, content) {
    if ((0,external_node_fs_.existsSync)(path))
        throw (0,refusal/* invalidInput */.aY)(`${path} exists already.`, 'Name a new file.');
    await (0,promises_.writeFile)(path, content, { mode: 0o600, flag: 'wx' }).catch((error) => {
        throw (0,refusal/* invalidInput */.aY)(`${path} cannot be written: ${(0,refusal/* messageOf */.bD)(error)}.`, 'Name a file in a directory that exists, and that you may write to.');
    });
}

// EXTERNAL MODULE: ./src/ledger/attempts.ts
var attempts = __webpack_require__(20531);
// EXTERNAL MODULE: ./src/ledger/marks.ts
var ledger_marks = __webpack_require__(17891);
;// CONCATENATED MODULE: ./src/ledger/reader.ts


/** For a ledger that has no checkpoints, and is read in one go. */
function wholeReader(ledger) {
    return {
        read: () => ledger.read(),
        livenessOf: (entry) => ledger.livenessOf(entry),
        async attempts(query) {
            const { isFull, before, shown } = (0,attempts/* attemptsAmong */.P)((0,ledger_marks/* marksOf */.Ok)((await ledger.read()).entries), query);
            const rest = { cursor: { page: 1, before }, since: shown.at(-1)?.entry.recordedAt ?? '' };
            return { marks: shown, notes: [], rest: isFull ? rest : undefined };
        },
    };
}

// EXTERNAL MODULE: ./src/report/record/page.ts
var record_page = __webpack_require__(35459);
// EXTERNAL MODULE: ./src/secrets/clean.ts + 1 modules
var secrets_clean = __webpack_require__(51355);
// EXTERNAL MODULE: ./src/base/system-error.ts
var system_error = __webpack_require__(30379);
;// CONCATENATED MODULE: ./src/cli/store.ts






const homeOf = ({ root }) => (0,external_node_path_.join)(root, '.tfseal');
/** `.tfseal/`, which holds the last seal, the ledger and rescued states. */
async function makeHome(job) {
    const home = homeOf(job);
    await (0,promises_.mkdir)(home, { recursive: true, mode: 0o700 });
    await (0,promises_.writeFile)((0,external_node_path_.join)(home, '.gitignore'), '*\n');
    return home;
}
async function manifestIn(directory) {
    try {
        return (0,seal_manifest/* parseManifest */.Ng)((await (0,seal_seal/* readManifestBytes */.DK)(directory)).toString('utf8'));
    }
    catch {
        return undefined;
    }
}
/** A seal replaces an earlier seal, and nothing else. */
async function assertRoomForSeal(directory) {
    const names = await (0,promises_.readdir)(directory).catch((error) => (0,system_error/* hasErrorCode */.U)(error, 'ENOENT') ? [] : undefined);
    const clash = names?.find((name) => [seal_manifest/* manifestFile */.YE, seal_manifest/* planTextFile */.lB, seal_manifest/* changesFile */.e4, seal_manifest/* wrappedKeyFile */.zW].includes(name));
    if (names && (!clash || (await manifestIn(directory))))
        return;
    throw (0,refusal/* invalidInput */.aY)(clash
        ? `${directory} holds a ${clash} that is not part of a seal.`
        : `${directory} is not a directory that you can read.`, 'Give --out a new or empty directory.');
}
async function replaceSeal(seal, directory) {
    const manifest = await manifestIn(directory);
    const earlier = manifest ? (0,seal_seal/* filesOf */.R8)({ manifest }).reverse() : [];
    for (const name of earlier.flatMap((file) => [file, (0,seal_seal/* spentMarkOf */.r2)(file)]))
        await (0,promises_.rm)((0,external_node_path_.join)(directory, name), { force: true });
    await (0,seal_seal/* copySeal */.RY)(seal, directory);
}
/** The mark tells a later apply that the archive was used, not lost. */
async function deleteSpent(directory, archives) {
    for (const archive of archives) {
        await (0,promises_.writeFile)((0,seal_seal/* spentMarkOf */.r2)((0,external_node_path_.join)(directory, archive)), '');
        await (0,promises_.rm)((0,external_node_path_.join)(directory, archive), { force: true });
    }
}

;// CONCATENATED MODULE: ./src/cli/record.ts











const ledgerFlag = (help) => new esm/* Option */.c$('--ledger <where>', help).choices(['github', 'local']);
const readLedgerFlag = () => ledgerFlag("Which record of applies to read. Default: the repository's if GH_TOKEN is set.");
/** Only a command that `compares` code asks for the newest commit. */
async function sourceFor(command, job, compares) {
    const [wanted, branch] = [command.text('ledger'), command.text('branch')?.trim()];
    const find = wanted === 'github' ? requireRepository : findRepository;
    const found = wanted === 'local' ? undefined : await find(job, command.name());
    if (found && !('missing' in found))
        return sourceOnGitHub(found, job, { branch, compares });
    if (branch)
        throw (0,refusal/* invalidInput */.aY)('`--branch` is given, but the local record of applies has no branches.', found?.fix ?? 'Leave it out.');
    const file = (0,external_node_path_.join)(homeOf(job), 'ledger.jsonl');
    const message = found && `The record of applies on GitHub is not read, as ${found.missing}. ${found.fix}`;
    return {
        ledgerName: 'local',
        lead: 'This is the local record, which has only what was applied from this checkout.',
        notes: message ? [{ level: 'notice', message }] : [],
        ledger: wholeReader(fileLedger(() => Promise.resolve(file), job.root, job)),
        tip: await (await (0,git_git/* findGit */.Ct)(job.root, job))?.commitOf('HEAD'),
        environments: [],
    };
}
async function sourceOnGitHub(repository, job, options) {
    const { statusSource } = await Promise.all(/* import() */[__webpack_require__.e(644), __webpack_require__.e(281), __webpack_require__.e(318), __webpack_require__.e(358)]).then(__webpack_require__.bind(__webpack_require__, 65358));
    return { ...(await statusSource(repository, job, options)), ledgerName: 'github' };
}
/** `json` is printed under `--json`, with null for what is not known. */
function presentPage(command, { redactor, log }, source, page, json) {
    log.flush();
    const all = { ...page, notes: [...page.notes, ...source.notes] };
    if (command.format === 'markdown')
        print((0,record_page/* pageAsMarkdown */.Vz)(all, redactor));
    else if (command.format === 'text')
        print((0,record_page/* pageAsText */.NM)(all, redactor, { color: usesColor(process.stdout) }));
    else {
        const whole = { ok: true, command: command.name(), ledger: source.ledgerName, ...json, notes: all.notes };
        const clean = (key, value) => typeof value === 'string' && freeText.has(key) ? (0,secrets_clean/* cleanText */.X)(value, redactor) : (value ?? null);
        print(JSON.stringify(whole, clean));
    }
}
// Names and hashes are keys, and stay as they are.
const freeText = new Set(['reason', 'detail', 'message']);

// EXTERNAL MODULE: ./src/seal/withheld.ts
var withheld = __webpack_require__(22542);
;// CONCATENATED MODULE: ./src/cli/withheld.ts







/** Keeps the withheld text in `.tfseal/`, encrypted, and adds to the outcome how to read it. */
async function withWithheld(outcome, command, job, { recipients }) {
    if (job.log.withheld().length === 0)
        return outcome;
    // A key that came through a pipe cannot be read twice, and that must not cost the report.
    const given = await givenKey(command, job).catch(() => undefined);
    const key = given ?? (recipients.length > 0 ? undefined : await personalKey(job).catch(() => undefined));
    const notes = await (0,withheld/* storeWithheld */.P)(job.log, { key, recipients }, async (name, encrypted) => {
        const file = (0,external_node_path_.join)(await makeHome(job), `${Date.now()}-${name}`);
        await (0,promises_.writeFile)(file, encrypted);
        return { where: file, file };
    });
    return (0,fold/* fold */.AU)(outcome, notes.map(events/* noted */.ZT));
}

;// CONCATENATED MODULE: ./src/cli/apply.ts


















function applyCommand(runtime) {
    const command = new Subcommand('apply', 'Apply exactly the plans that `tfseal plan` saved, if they are still safe to apply.', [
        'tfseal apply                     # shows the plan, and asks',
        'tfseal apply --sha256 9f2c…      # the hash is the approval',
        'tfseal apply --from ./seal --sha256 9f2c… --key-file production.key',
        'GH_TOKEN=$(gh auth token) tfseal apply --ledger github --reason "Actions is down"',
    ])
        .option('--from <dir>', 'The directory that `tfseal plan` wrote. Default: .tfseal in the repository.')
        .option(...keyFileFlag)
        .addOption(ledgerFlag('Where the apply is recorded. `github` is for emergencies: it skips reviews, and needs a pushed commit and --reason. Default: local, which skips reviews only if you name it and give --reason.'))
        .inputs(['sha256', 'max-age-minutes', 'reality-check', 'verify', 'record', 'reason', ...engineFlags]);
    return command.action(async () => {
        const { job: given, settings } = await command.start(runtime);
        const isBreakGlass = command.text('ledger') === 'github';
        const job = isBreakGlass ? withoutToken(given) : given;
        if (command.gave('sha256') && !settings.sha256) {
            throw (0,refusal/* invalidInput */.aY)('--sha256 is empty.', 'Give the hash that `tfseal plan` printed.');
        }
        const directory = (0,external_node_path_.resolve)(command.text('from') ?? homeOf(job));
        const request = {
            ...(0,to_request/* applyRequest */.CG)(settings),
            environment: settings.environment ?? environmentOf(await manifestIn(directory)),
            // With no hash, a person is shown the very seal that has this one.
            sha256: settings.sha256 ?? (await (0,seal_seal/* hashOfSeal */.V0)(directory).catch(unlessNoSeal)),
        };
        const confirm = settings.sha256 ? hashApprover : terminalApprover(job);
        const isOffline = command.text('ledger') === 'local' && Boolean(settings.reason) && settings.record !== false;
        const approver = withoutReviews(confirm, job.config.reviews, {
            environment: request.environment,
            isOffline,
        });
        const { closing, ...onRecord } = isBreakGlass
            ? await breakGlassHost(job, settings, directory, confirm)
            : { approver, closing: undefined };
        const host = {
            ...localHost(job, settings),
            ...onRecord,
            fetchSeal: () => Promise.resolve(directory),
            holdsLogs: false,
            key: () => openingKey(command, runtime),
        };
        const { outcome, result } = await (0,fold/* conclude */.Ep)('apply', job, (emit) => (0,rollout/* rollOut */.O)(job, request, host, emit));
        const started = result?.units.filter(({ status }) => status === 'applied' || status === 'failed') ?? [];
        const undeleted = await deleteSpent(directory, started.flatMap(({ sealed }) => sealed.archive ?? [])).then(() => [], () => [(0,events/* warned */.k9)(`The used plans in ${directory} could not be deleted.`)]);
        const last = [...(closing && started.length > 0 ? [closing] : []), ...undeleted];
        present(await withWithheld((0,fold/* fold */.AU)(outcome, last), command, job, settings), runtime, command.format);
    });
}
/** The first check says that there is none. */
function unlessNoSeal(error) {
    if ((0,refusal/* isRefusal */.vu)(error, 'plan-missing'))
        return '';
    throw error;
}
/** The environment that a seal was planned for, or the only one that its units have. */
function environmentOf(manifest) {
    const named = new Set(manifest?.units.flatMap(({ environment }) => environment?.toLowerCase() ?? []));
    const only = named.size === 1 ? manifest?.units.find(({ environment }) => environment) : undefined;
    return manifest?.environment ?? only?.environment;
}
function localHost(job, { record, reason }) {
    const ledger = fileLedger(async () => (0,external_node_path_.join)(await makeHome(job), 'ledger.jsonl'), job.root, job);
    const append = (entry) => ledger.append({ ...entry, reason: reason ? job.redactor.scrub(reason) : entry.reason });
    return {
        origin: {},
        ledger: record === false ? undefined : { ...ledger, append },
        now: Date.now,
        keepState: async (id, encrypted) => {
            const file = (0,external_node_path_.join)(await makeHome(job), `errored-${id}-${Date.now()}.tfstate.age`);
            await (0,promises_.writeFile)(file, encrypted);
            return { where: file, file };
        },
    };
}

// EXTERNAL MODULE: ./src/config/engine-settings.ts
var engine_settings = __webpack_require__(27810);
// EXTERNAL MODULE: ./src/base/memo.ts
var memo = __webpack_require__(59987);
// EXTERNAL MODULE: ./src/base/pool.ts
var pool = __webpack_require__(58583);
// EXTERNAL MODULE: ./src/engine/binary.ts
var engine_binary = __webpack_require__(77437);
// EXTERNAL MODULE: ./src/engine/capabilities.ts
var capabilities = __webpack_require__(70390);
// EXTERNAL MODULE: ./src/kinds/code/checkout.ts + 1 modules
var code_checkout = __webpack_require__(54672);
// EXTERNAL MODULE: ./src/kinds/code/trace.ts
var code_trace = __webpack_require__(57068);
// EXTERNAL MODULE: ./src/plan/checkov/checkov.ts + 1 modules
var checkov = __webpack_require__(9496);
// EXTERNAL MODULE: ./src/plan/checkov/run.ts
var run = __webpack_require__(48648);
// EXTERNAL MODULE: ./src/plan/code-checks.ts
var code_checks = __webpack_require__(60230);
// EXTERNAL MODULE: ./src/reviews/idle-rules.ts
var idle_rules = __webpack_require__(16829);
// EXTERNAL MODULE: ./src/select/discover.ts + 1 modules
var discover = __webpack_require__(6583);
// EXTERNAL MODULE: ./src/select/promotion.ts
var promotion = __webpack_require__(62437);
// EXTERNAL MODULE: ./src/setup/findings.ts
var setup_findings = __webpack_require__(78627);
;// CONCATENATED MODULE: ./src/setup/check/files.ts




/** A directory stands for the files in it that git does not ignore. */
async function filesNamedBy(checkout, paths) {
    const { root } = checkout;
    const inside = paths.map((path) => {
        const relative = (0,base_paths/* relativeTo */.Mf)(root, path);
        if (relative !== undefined && (0,external_node_fs_.existsSync)(path))
            return relative;
        throw (0,refusal/* invalidInput */.aY)(`${path} ${(0,external_node_fs_.existsSync)(path) ? `is outside ${root}` : 'does not exist'}.`, 'Name files or directories of this repository, or none for all of it.');
    });
    const directories = inside.filter((path) => (0,external_node_fs_.statSync)((0,external_node_path_.join)(root, path)).isDirectory());
    const named = inside.filter((path) => !directories.includes(path));
    const { git } = checkout;
    const committed = [...new Set([...named, ...((await git?.tracked(directories))?.keys() ?? [])])];
    const others = git
        ? await git.untracked(directories)
        : directories.flatMap((path) => checkout.filesUnder(path));
    const isOwn = (path) => !/(^|\/)\.(terraform|terragrunt-cache)\//.test(path) && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, path));
    return { present: [...new Set([...committed, ...others])].filter(isOwn).sort(), committed };
}

// EXTERNAL MODULE: ./src/kinds/accounts/tree.ts
var tree = __webpack_require__(81550);
// EXTERNAL MODULE: ./src/kinds/assembled.ts
var assembled = __webpack_require__(45795);
// EXTERNAL MODULE: ./src/kinds/terragrunt/files.ts
var terragrunt_files = __webpack_require__(42607);
;// CONCATENATED MODULE: ./src/setup/check/roots.ts






/**
 * The units that use these files of code, and the directories that no unit uses. A module is checked through its
 * callers: alone it may lack their providers, and a change to its variables breaks them and not itself.
 */
function rootsOf(checkout, request, files) {
    const directories = new Set(files.map(base_paths/* parentOf */.gN));
    const used = new Set();
    const roots = new Map();
    for (const { unit, trace } of (0,discover/* discover */.k4)((0,code_trace/* codeOf */.$)(checkout), request).found) {
        if (unit.kind === 'terragrunt')
            continue;
        const [directory, extra] = [(0,assembled/* sourceOf */.vz)(unit), (0,assembled/* sharedFilesOf */.sO)(unit)];
        const touched = [directory, ...trace.parts].filter((path) => directories.has(path));
        for (const path of touched)
            used.add(path);
        if (touched.length > 0 || extra.some((path) => files.includes(path)))
            roots.set(JSON.stringify([directory, extra]), {
                name: unit.kind === 'accounts' ? unit.name : directory,
                directory,
                extra,
                unit,
            });
    }
    const standingOf = (0,discover/* standingFinder */.Vm)(checkout, request.config);
    // Code beside a Terragrunt file, or in the accounts layout, is not whole until more is put with it.
    const isWhole = (path) => !(0,terragrunt_files/* terragruntFileIn */.G_)(checkout, path) && !(0,tree/* isLaidOut */.LF)(request.config, path);
    const alone = [...directories].filter((path) => !used.has(path) && isWhole(path) && standingOf(path) !== 'excluded');
    return [...roots.values(), ...alone.map((directory) => ({ name: directory, directory, extra: [] }))];
}

// EXTERNAL MODULE: ./src/base/process.ts
var base_process = __webpack_require__(1524);
// EXTERNAL MODULE: ./src/engine/early-variables.ts
var early_variables = __webpack_require__(9253);
// EXTERNAL MODULE: ./src/engine/engine.ts + 1 modules
var engine = __webpack_require__(68520);
// EXTERNAL MODULE: ./src/engine/plan.ts + 1 modules
var plan = __webpack_require__(78790);
// EXTERNAL MODULE: ./src/hcl/values.ts
var hcl_values = __webpack_require__(64049);
// EXTERNAL MODULE: ./src/kinds/inherited.ts
var inherited = __webpack_require__(98045);
// EXTERNAL MODULE: ./src/kinds/placeholders.ts
var placeholders = __webpack_require__(20457);
// EXTERNAL MODULE: ./src/base/walk.ts
var walk = __webpack_require__(4664);
;// CONCATENATED MODULE: ./src/setup/check/shadow.ts




/**
 * Builds a stand-in for one directory of the checkout under `into`, and returns it. `init` can write there, and
 * relative paths still lead to the real files. `extra` files of the checkout are put beside the code.
 */
function shadow(root, directory, extra, into) {
    const segments = directory === '.' ? [] : directory.split('/');
    let [from, to] = [root, into];
    for (const next of [...segments, undefined]) {
        (0,external_node_fs_.mkdirSync)(to, { recursive: true });
        for (const name of (0,external_node_fs_.readdirSync)(from)) {
            if (name !== next && !(0,walk/* isToolDirectory */._z)(name) && !(0,walk/* isStateFile */._A)(name))
                mirror((0,external_node_path_.join)(from, name), (0,external_node_path_.join)(to, name));
        }
        if (next !== undefined)
            [from, to] = [(0,external_node_path_.join)(from, next), (0,external_node_path_.join)(to, next)];
    }
    for (const path of extra) {
        (0,external_node_fs_.rmSync)((0,external_node_path_.join)(to, (0,external_node_path_.basename)(path)), { force: true });
        (0,external_node_fs_.copyFileSync)((0,external_node_path_.join)(root, path), (0,external_node_path_.join)(to, (0,external_node_path_.basename)(path)));
    }
    return to;
}
function mirror(from, to) {
    const target = (0,external_node_fs_.statSync)(from, { throwIfNoEntry: false });
    if (target?.isDirectory())
        (0,external_node_fs_.symlinkSync)(from, to, 'junction');
    if (!target?.isFile())
        return;
    // `init` would write through a link to the lock file, and on Windows a link to a file takes a privilege.
    const isCopied = (0,external_node_path_.basename)(from) === base_paths/* lockFileName */.x5 || (0,base_paths/* isCodeFile */.KJ)(from) || process.platform === 'win32';
    if (isCopied)
        (0,external_node_fs_.copyFileSync)(from, to);
    else
        (0,external_node_fs_.symlinkSync)(from, to);
}

;// CONCATENATED MODULE: ./src/setup/check/validate.ts















/** Runs the engine with none of the user's extra arguments, which may name a backend. */
function runnerIn(job, binary, unit, cwd, own = {}) {
    const kept = Object.entries(job.env).filter(([name]) => !/^TF_(CLI_ARGS|WORKSPACE|DATA_DIR)/.test(name));
    const env = { ...Object.fromEntries(kept), ...own };
    return { binary, unit, run: (args) => (0,base_process/* runProcess */.R3)({ program: binary.path, args, cwd, env }, job) };
}
/** Holds a unit's variables, in the stand-in. A check may well lack an `${env.NAME}` that a plan has. */
function engineOf(unit, job, binary, home) {
    const env = Object.entries(unit.env)
        .filter(([name]) => /^TF_(VAR_|CLI_ARGS)/.test(name))
        .map(([name, text]) => [name, (0,inherited/* fillIn */.pz)(text, unit)])
        .filter(([, value]) => (0,hcl_values/* isKnown */.qE)(value));
    return new engine/* Engine */.N({
        ...{ binary, job, home, failureCode: 'check-failed' },
        unit: { ...unit, env: Object.fromEntries(env) },
        expand: (text) => (0,placeholders/* expandIfPossible */.J)(text, unit),
    });
}
/** Needs no credentials, and leaves the directory's own `.terraform` and lock file alone. */
async function validate(job, binary, root, slot) {
    const cwd = shadow(job.root, root.directory, root.extra, job.scratch.directory('validate'));
    const cache = (0,external_node_path_.join)(job.env.TF_PLUGIN_CACHE_DIR || job.cacheDir, `tfseal-${slot}`);
    await (0,promises_.mkdir)(cache, { recursive: true });
    const name = (0,wording/* labelOf */.Wy)(root.name);
    const engine = root.unit && engineOf(root.unit, job, binary, cwd);
    // An error may quote a var file.
    if (engine)
        await (0,plan/* learnVariables */.IM)(engine);
    const bare = runnerIn(job, binary, { name, path: root.directory }, cwd, {
        ...Object.fromEntries(Object.entries(engine?.env ?? {}).filter(([key]) => key.startsWith('TF_VAR_'))),
        TF_PLUGIN_CACHE_DIR: cache,
        // With no lock file the engine would download each provider again.
        ...(!(0,external_node_fs_.existsSync)((0,external_node_path_.join)(cwd, base_paths/* lockFileName */.x5)) && { TF_PLUGIN_CACHE_MAY_BREAK_DEPENDENCY_LOCK_FILE: '1' }),
    });
    const runner = {
        ...bare,
        run: async (args) => bare.run((0,early_variables/* withFlags */.WW)(args, (await engine?.earlyVariables(args)) ?? [])),
    };
    const result = await runner.run(['init', '-backend=false', '-input=false', '-no-color']);
    if (!result.ok) {
        throw new refusal/* Refusal */.P_('check-failed', `\`${binary.tool} init -backend=false\` failed in ${name}.`, {
            remedy: 'Correct what it reports.',
            detail: result.stderr.trim() || (0,base_process/* outputOf */.jH)(result),
        });
    }
    await (0,code_checks/* checkValid */.DY)(runner);
}

;// CONCATENATED MODULE: ./src/setup/check/check.ts




















const commitChecks = ['state', ...values/* checkNames */.LN];
/** Runs each check to its end, so that one run shows all that a commit has to mend. */
async function checkFiles(job, { select, paths, wanted }) {
    const checkout = await (0,code_checkout/* openCheckout */.H)(job.root, job);
    const { present, committed } = await filesNamedBy(checkout, paths);
    const visible = present.filter((path) => !(0,base_paths/* nameOf */.Vb)(path).startsWith('.'));
    const code = visible.filter(base_paths/* isCodeFile */.KJ);
    const directoriesOf = (files) => [...new Set(files.map(base_paths/* parentOf */.gN))].map((path) => ({ name: (0,wording/* labelOf */.Wy)(path), path }));
    async function each(area, items, check) {
        const failures = new Map();
        const taskOf = ({ name }) => ({ name, after: [], uses: [] });
        await (0,pool/* runPool */.k)(items, job.concurrency, taskOf, (item, slot) => check(item, slot).catch((error) => void failures.set(item, (0,setup_findings/* findingOf */.hD)(area, error))));
        const passed = items.filter((item) => !failures.has(item)).map(({ name }) => (0,wording/* labelOf */.Wy)(name));
        return [
            ...(passed.length > 0 ? [(0,setup_findings.ok)(area, (0,wording/* few */.H$)(passed))] : []),
            ...items.flatMap((item) => failures.get(item) ?? []),
        ];
    }
    const checks = {
        state: async () => {
            await (0,code_checks/* checkNoneCommitted */.bz)(job.root, committed, 'is staged or committed');
            return [(0,setup_findings.ok)('state', 'No state or plan file.')];
        },
        fmt: async () => {
            const native = visible.filter((path) => /\.(tf|tfvars|tofu)$/.test(path));
            if (native.length === 0)
                return [];
            const binary = await (0,engine_binary/* findEngine */.GO)(job.tool);
            const files = native.filter((path) => (0,capabilities/* can */.$3)(binary, 'tofuFiles') || !path.endsWith('.tofu'));
            return each('fmt', directoriesOf(files), (unit) => (0,code_checks/* checkFormat */.KA)(runnerIn(job, binary, unit, (0,external_node_path_.join)(job.root, unit.path)), files.filter((path) => (0,base_paths/* parentOf */.gN)(path) === unit.path).map((path) => `./${(0,base_paths/* nameOf */.Vb)(path)}`)));
        },
        validate: async () => {
            if (code.length === 0)
                return [];
            const binary = await (0,engine_binary/* findEngine */.GO)(job.tool);
            return each('validate', rootsOf(checkout, select, code), (root, slot) => validate(job, binary, root, slot));
        },
        checkov: async () => {
            if (code.length === 0)
                return [];
            await (0,run/* findCheckov */.FJ)();
            const unseen = [];
            const scanned = await each('checkov', directoriesOf(code), async (unit) => {
                const dir = (0,external_node_path_.join)(job.root, unit.path);
                const scan = { job, unit, dir, home: dir, tool: job.tool, env: job.env, args: [] };
                for (const message of await (0,checkov/* checkWithCheckov */.s)(scan))
                    unseen.push((0,setup_findings/* warning */.$e)('checkov', `${unit.name}: ${message}`, 'If that is not meant, correct .checkov.yaml.'));
            });
            return [...scanned, ...unseen];
        },
    };
    const findings = [];
    const allUnits = (0,memo/* once */.Oo)(() => (0,discover/* discover */.k4)((0,code_trace/* codeOf */.$)(checkout), select).found.map(({ unit }) => unit));
    if (select.config.promotion && wanted.includes('validate')) {
        const staged = () => {
            (0,promotion/* assertStaged */.t)(allUnits(), select);
            return [(0,setup_findings.ok)('promotion', 'Every unit is in a stage.')];
        };
        findings.push(...(await (0,setup_findings/* examine */.sb)('promotion', () => Promise.resolve().then(staged))));
    }
    const { reviews } = select.config;
    if (reviews && wanted.includes('validate')) {
        const matched = () => {
            const idle = (0,idle_rules/* idleRules */.q)(reviews, allUnits());
            if (idle.length === 0)
                return [(0,setup_findings.ok)('reviews', `${(0,wording/* plural */.LS)(reviews.length, 'valid rule')}.`)];
            return idle.map((message) => (0,setup_findings/* warning */.$e)('reviews', message, 'Correct the rule, or remove it.'));
        };
        findings.push(...(await (0,setup_findings/* examine */.sb)('reviews', () => Promise.resolve().then(matched))));
    }
    for (const name of commitChecks.filter((check) => wanted.includes(check)))
        findings.push(...(await (0,setup_findings/* examine */.sb)(name, checks[name])));
    return findings;
}

// EXTERNAL MODULE: ./src/report/terminal/layout.ts
var layout = __webpack_require__(67221);
;// CONCATENATED MODULE: ./src/cli/findings.ts




/** Prints the findings of `doctor` or `check`. An error fails the command, and so does a warning if `strict`. */
function presentFindings(findings, { redactor, cancellation }, { json, strict = false }) {
    cancellation.assertRunning();
    const count = (wanted) => findings.filter(({ level }) => level === wanted).length;
    const tally = `${(0,wording/* plural */.LS)(count('error'), 'error')}, ${(0,wording/* plural */.LS)(count('warning'), 'warning')}.`;
    const ok = count('error') === 0 && !(strict && count('warning') > 0);
    if (!ok)
        process.exitCode = 1;
    const clean = findings.map((finding) => scrubbed(finding, redactor));
    const error = { code: 'check-failed', message: tally, remedy: 'Apply the fix of each finding.' };
    if (json)
        print(JSON.stringify({ ok, findings: clean, ...(!ok && { error }) }));
    else
        print([...clean.flatMap(linesOf), '', tally].join('\n').trimStart());
}
function scrubbed(finding, redactor) {
    const message = redactor.scrub(finding.message);
    if (finding.level === 'ok')
        return { ...finding, message };
    const detail = finding.detail && redactor.scrub(finding.detail);
    return { ...finding, message, fix: redactor.scrub(finding.fix), detail };
}
function linesOf(finding) {
    const palette = picocolors_default().createColors(usesColor(process.stdout));
    const { green, cyan, yellow, red, bold } = palette;
    const paint = { ok: green, notice: cyan, warning: yellow, error: red }[finding.level];
    const head = `${paint(finding.level.padEnd(8))}${finding.area.padEnd(13)}${(0,layout/* safe */.gB)(finding.message)}`;
    if (finding.level === 'ok')
        return [head];
    const rest = [...(0,layout/* quoted */.TL)(finding.detail, palette), `${bold('Fix:')} ${(0,layout/* safe */.gB)(finding.fix)}`];
    return [head, ...rest.map((line) => ' '.repeat(21) + line)];
}

;// CONCATENATED MODULE: ./src/cli/check.ts








const names = commitChecks.join(', ');
function checkCommand(runtime) {
    const command = new Subcommand('check', 'Check code before a commit. Needs no backend and no credentials.', ['tfseal check', 'tfseal check envs/app --only validate --only checkov'])
        .argument('[file...]', 'Files or directories. Default: the whole repository.')
        .option('--only <check>', `One of ${names}. Can be repeated. Default: all, but checkov only if tfseal.yml has it in checks.`, repeated)
        .inputs(['config', 'tool', 'concurrency']);
    return command.action(async (given) => {
        const only = schemas/* array */.YOg(schemas/* enum */.k5n(commitChecks)).optional().safeParse(command.getOptionValue('only'));
        if (!only.success)
            throw (0,refusal/* invalidInput */.aY)(`--only must be one of ${names}.`, 'Repeat it to name several.');
        const { job, settings } = await command.start(runtime);
        const wanted = only.data ?? ['state', 'fmt', 'validate', ...settings.checks];
        const paths = given.length > 0 ? given.map((path) => (0,external_node_path_.resolve)(path)) : [job.root];
        const select = (0,to_request/* selectRequest */.W9)({ ...settings, engine: (0,engine_settings/* onlyVariables */.__)(settings.engine) });
        presentFindings(await checkFiles(job, { select, paths, wanted }), runtime, {
            json: command.isSet('json'),
        });
    });
}

// EXTERNAL MODULE: ./node_modules/age-encryption/dist/index.js + 50 modules
var dist = __webpack_require__(86662);
;// CONCATENATED MODULE: ./src/cli/decrypt.ts











function decryptCommand(runtime) {
    const command = new Subcommand('decrypt', "Decrypt a rescued state, withheld output, or a unit's archive.", ['tfseal decrypt errored.tfstate.age --out errored.tfstate'])
        .argument('<file>', 'An age file.')
        .option('--out <file>', 'A new file that only you can read. Default: the name without .age.')
        .option(...keyFileFlag);
    return command.action(async (file) => {
        const path = command.text('out') ?? (file.endsWith('.age') ? file.slice(0, -'.age'.length) : `${file}.clear`);
        await writeNew(path, await decryptFile(file, await openingKey(command, runtime)));
        print(command.isSet('json')
            ? JSON.stringify({ ok: true, path })
            : `Wrote ${path}. It holds secrets in clear: delete it when you are done.`);
    });
}
async function decryptFile(file, key) {
    const bytes = await (0,promises_.readFile)(file).catch((error) => {
        const cause = (0,base_text/* isMissing */.b2)(error) ? 'does not exist' : `cannot be read: ${(0,refusal/* messageOf */.bD)(error)}`;
        throw (0,refusal/* invalidInput */.aY)(`${file} ${cause}.`, 'Name an age file.');
    });
    const wrapped = (0,external_node_path_.join)((0,external_node_path_.dirname)(file), '..', seal_manifest/* wrappedKeyFile */.zW);
    const inSeal = file.endsWith('.tar.age') && (0,external_node_fs_.existsSync)(wrapped);
    const opener = inSeal ? { identities: await (0,keys/* openingIdentities */.rT)(key, await (0,promises_.readFile)(wrapped)) } : key;
    try {
        const isBinary = bytes.subarray(0, 18).toString() === 'age-encryption.org';
        // A block that is copied from a downloaded log has a time before each line.
        const content = isBinary ? bytes : dist/* armor.decode */.yE.decode((0,base_text/* decodeText */.g7)(bytes).replace(/^\d{4}-\S+Z /gm, ''));
        return await (0,keys/* decrypterFor */.UV)(opener).decrypt(content);
    }
    catch {
        throw new refusal/* Refusal */.P_('decrypt-failed', `The key does not open ${file}, or that is not a whole age file.`, {
            remedy: 'Use the key of the apply job, and download the file again if it was cut short.',
        });
    }
}

;// CONCATENATED MODULE: ./src/cli/doctor.ts












function doctorCommand(runtime) {
    const command = new Subcommand('doctor', 'Check the tools, config, backends, keys, workflows and GitHub settings.', ['tfseal doctor', 'GH_TOKEN=$(gh auth token) tfseal doctor'])
        .option('--key-file <file>', 'The private key. Default: TFSEAL_KEY, else the one that init made.')
        .option('--strict', 'Fail on a warning too.')
        .inputs(['config', 'tool', 'recipients', 'backend-config']);
    return command.action(async () => {
        const findings = await command.start(runtime).then(({ job, settings }) => examineWith(command, withoutToken(job), (0,to_request/* doctorRequest */.dh)(settings)), 
        // Every later step would be judging the defaults.
        (error) => [(0,setup_findings/* findingOf */.hD)('config', error)]);
        presentFindings(findings, runtime, { json: command.isSet('json'), strict: command.isSet('strict') });
    });
}
async function examineWith(command, job, request) {
    const { root } = job;
    const git = await (0,git_git/* findGit */.Ct)(root, job);
    const remote = await (0,setup_remote/* remoteOf */.e1)(git);
    const made = (0,key_file/* repositoryKeyPath */.X)(root, remote);
    const key = async () => (await givenKey(command, job)) ??
        ((0,external_node_fs_.existsSync)(made) ? (0,keys/* parseKey */.Do)(await (0,base_text/* readText */.yR)(made), job.redactor) : undefined);
    const { diagnose } = await Promise.all(/* import() */[__webpack_require__.e(644), __webpack_require__.e(281), __webpack_require__.e(318), __webpack_require__.e(736), __webpack_require__.e(96), __webpack_require__.e(610)]).then(__webpack_require__.bind(__webpack_require__, 26610));
    return diagnose(job, request, {
        key,
        keyPath: made,
        defaultBranch: await (0,setup_remote/* defaultBranchOf */.dV)(git, remote?.name),
        github: () => findRepository(job, 'doctor'),
    });
}

// EXTERNAL MODULE: ./src/drift/drift.ts + 1 modules
var drift = __webpack_require__(45792);
;// CONCATENATED MODULE: ./src/cli/drift.ts






function driftCommand(runtime) {
    const command = new Subcommand('drift', 'Find what differs from the code, and change nothing. Exits 2 on drift.', ['tfseal drift', 'tfseal drift envs/app --json'])
        .argument('[dir...]', 'The units to check. Default: all units.')
        .inputs(['workspace', 'var-file', 'plan-args', ...engineFlags]);
    return command.action(async (directories) => {
        const { job, settings } = await command.start(runtime, directories);
        const request = (0,to_request/* driftRequest */.Z2)(settings, onWorkstation);
        const { outcome } = await (0,fold/* conclude */.Ep)('drift', job, (emit) => (0,drift/* checkDrift */.o)(job, request, undefined, emit));
        if (outcome.changes)
            process.exitCode = 2;
        present(await withWithheld(outcome, command, job, settings), runtime, command.format);
    });
}

// EXTERNAL MODULE: ./src/config/gate.ts
var gate = __webpack_require__(29991);
// EXTERNAL MODULE: ./src/gate/gate.ts + 2 modules
var gate_gate = __webpack_require__(31498);
// EXTERNAL MODULE: ./src/gate/verdict.ts
var gate_verdict = __webpack_require__(15950);
// EXTERNAL MODULE: ./src/secrets/remote-states.ts
var remote_states = __webpack_require__(55198);
// EXTERNAL MODULE: ./src/secrets/read-plan.ts
var read_plan = __webpack_require__(23945);
;// CONCATENATED MODULE: ./src/plan/show.ts








/** Reads a seal, or a `show -json` file. */
async function showPath(job, path, sha256, emit) {
    const info = await (0,promises_.stat)(path).catch(base_text/* unlessMissing */.F2);
    const isManifest = (0,external_node_path_.basename)(path) === seal_manifest/* manifestFile */.YE;
    if (info?.isDirectory() || isManifest || (!info && !path.endsWith('.json'))) {
        const source = isManifest ? (0,external_node_path_.dirname)(path) : path;
        const seal = await (0,seal_seal/* openSeal */.Ip)(source, sha256 ?? (await (0,seal_seal/* hashOfSeal */.V0)(source)), job.scratch.directory('seal'));
        emit({ kind: 'seal-read', seal, units: seal.manifest.units, details: await (0,seal_seal/* detailsOf */.cz)(seal) });
    }
    else if (sha256) {
        throw (0,refusal/* invalidInput */.aY)(`${path} is not a directory that \`tfseal plan\` wrote, so --sha256 cannot be checked.`, 'Name the directory of the seal, or leave the hash out.');
    }
    else {
        emit({
            kind: 'plan-read',
            name: (0,external_node_path_.basename)(path),
            path,
            plan: await readPlanFile(job, path),
            detail: 'all',
        });
    }
}
async function readPlanFile({ redactor }, path) {
    const text = await (0,base_text/* readText */.yR)(path, { limit: base_process/* largestOutput */.kq });
    try {
        return (0,read_plan/* readPlan */.m)(text, redactor);
    }
    catch (error) {
        throw error instanceof refusal/* Refusal */.P_ ? new refusal/* Refusal */.P_(error.code, `${path}: ${error.message}`, error) : error;
    }
}

;// CONCATENATED MODULE: ./src/plan/grade-files.ts







/** Grades `show -json` files as one change. */
async function gatePlanFiles(job, files, source, emit) {
    const gate = await (0,gate_gate/* openGate */.G)(job, source);
    gate.notes.map(events/* noted */.ZT).forEach((note) => emit(note));
    // One plan may hold in clear what only another marks as secret, so all are read before any is sent.
    const subjects = [];
    for (const { path, unit, locate } of files) {
        const plan = await readPlanFile(job, path);
        job.redactor.add((0,remote_states/* secretsOfUnreadStates */.Ew)(plan));
        subjects.push({ unit, plan, locate });
        emit({ kind: 'plan-read', name: unit, path, plan, detail: 'counts' });
    }
    const findings = [];
    for (const subject of subjects)
        findings.push(...(await gate.grade(subject)));
    const verdict = (0,gate_verdict/* verdictOf */.Vj)(findings, gate.denialOf(findings));
    emit({ kind: 'graded', verdict });
    for (const note of await gate.closingNotes([]))
        emit((0,events/* noted */.ZT)(note));
    if (!gate.layers.includes('rego') && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(job.root, 'policy')))
        emit((0,events/* warned */.k9)('The folder policy/ is not used. Give --policy, or set `gate.policy`.'));
    if (verdict.kind === 'allowed')
        emit((0,events/* noticed */.hj)(`This change is allowed. The checks that ran: ${gate.layers.join(', ')}.`));
    return { failure: (0,gate_verdict/* failureIn */.Q6)(verdict) };
}

;// CONCATENATED MODULE: ./src/plan/show-several.ts






/** Reads a seal, or any number of `show -json` files as one change. */
async function showPaths(job, given, sha256, emit) {
    const paths = [...new Map(given.map((path) => [(0,external_node_path_.resolve)(path), path])).values()];
    if (paths[0] !== undefined && paths.length === 1)
        return showPath(job, paths[0], sha256, emit);
    if (sha256)
        throw (0,refusal/* invalidInput */.aY)(`--sha256 checks one sealed plan, and ${paths.length} paths were given.`, 'Name only the directory that `tfseal plan` wrote, or leave the hash out.');
    // Part of a change must not be shown as the whole, so every file is read first.
    const events = [];
    for (const { path, name } of namedFiles(job.root, paths)) {
        if ((await (0,promises_.stat)(path).catch(base_text/* unlessMissing */.F2))?.isDirectory())
            throw (0,refusal/* invalidInput */.aY)(`${path} is a directory, and only JSON plans can be shown together.`, 'Name each plan file, as in envs/*/plan.json, or show a sealed plan by itself.');
        events.push({ kind: 'plan-read', name, path, plan: await readPlanFile(job, path), detail: 'all' });
    }
    for (const event of events)
        emit(event);
}
/** A plan file that is alone in a directory of the checkout is named after it, as its unit would be. */
function namedFiles(root, paths) {
    const directories = paths.map((path) => (0,base_paths/* relativeTo */.Mf)(root, (0,external_node_path_.dirname)((0,external_node_path_.resolve)(path))));
    return paths.map((path, index) => {
        const dir = directories[index];
        const isAlone = directories.indexOf(dir) === directories.lastIndexOf(dir);
        return { path, dir, name: dir !== undefined && isAlone ? dir : path };
    });
}

;// CONCATENATED MODULE: ./src/cli/show.ts







const formatFlag = () => new esm/* Option */.c$('--format <format>', 'How to print the report.').choices(['text', 'markdown']).default('text');
const details = { json: 'counts', text: 'changes', full: 'all', markdown: 'all' };
function showCommand(runtime) {
    const command = new Subcommand('show', 'Print the redacted review of a sealed plan, or of `show -json` files.', [
        'tfseal show',
        'terraform show -json tfplan > plan.json && tfseal show plan.json --format markdown',
        'tfseal show envs/*/plan.json',
    ])
        .argument('[path...]', 'The directory that `tfseal plan` wrote, or JSON plans. Default: .tfseal in the repository.')
        .option(...fullFlag)
        .addOption(formatFlag())
        .inputs(['sha256', 'config']);
    return command.action(async (paths) => {
        const { job, settings } = await command.start(runtime);
        const { outcome, events } = await (0,fold/* conclude */.Ep)('show', job, (emit) => showPaths(job, paths.length > 0 ? paths : [homeOf(job)], settings.sha256, (event) => emit(event.kind === 'plan-read' ? { ...event, detail: details[command.format] } : event)));
        for (const event of events)
            if (event.kind === 'plan-read')
                job.redactor.add((0,remote_states/* secretsOfUnreadStates */.Ew)(event.plan));
        present({ ...outcome, promotion: settings.file.promotion }, runtime, command.format);
    });
}

;// CONCATENATED MODULE: ./src/cli/gate.ts









function withPolicyFlags(command) {
    return command
        .option('--policy <path>', 'Rego policies, in place of gate.policy. Can be repeated.', repeated)
        .option('--namespace <package>', 'In place of gate.namespace. Can be repeated.', repeated)
        .inputs(['config']);
}
function policyFlagsOf(command, { root }) {
    const given = command.opts();
    if (given.namespace?.some((name) => !gate/* namespace */.MF.safeParse(name).success)) {
        throw (0,refusal/* invalidInput */.aY)('--namespace must be the name of a Rego package, or *.', 'Give it as in the `package` line, such as terraform.aws.');
    }
    return {
        ...(given.policy && { policy: given.policy.map((path) => fromRoot(root, path)) }),
        ...(given.namespace && { namespace: given.namespace }),
    };
}
function gateCommand(runtime) {
    const command = new Subcommand('gate', 'Check plan files against the policy, as one change.', [
        'terraform show -json tfplan > plan.json && tfseal gate plan.json',
        'tfseal gate envs/*/plan.json --policy policy --base origin/main',
    ])
        .argument('<plan.json...>', 'Plans as `show -json` prints them.')
        .option('--unit <name>', 'The unit of a single plan, for exceptions. Default: the directory of the file.')
        .option('--base <ref>', 'Read policy, exceptions and settings from this commit.')
        .option('--allow-destroy <address>', 'An address that may be destroyed although it holds data. Needs --reason. Can be repeated.', repeated)
        .option('--reason <text>', 'Why the data may be destroyed.')
        .addOption(formatFlag());
    return withPolicyFlags(command).action(async (given) => {
        const { job } = await command.start(runtime);
        const { root } = job;
        const paths = [...new Set(given)];
        const unit = command.text('unit');
        if (unit !== undefined && paths.length > 1) {
            throw (0,refusal/* invalidInput */.aY)(`--unit names one plan, and ${paths.length} were given.`, 'Keep each plan in the directory of its unit, or check them one at a time.');
        }
        const files = namedFiles(root, paths).map(({ path, dir, name: own }) => {
            const name = unit ? (0,values/* cleanPath */.ts)(unit) : own;
            return { path, unit: name, locate: { root, dir: unit ? name : (dir ?? '.') } };
        });
        const addresses = command.opts().allowDestroy ?? [];
        const source = {
            base: command.text('base'),
            waiver: { addresses, reason: command.text('reason') ?? '' },
            flags: policyFlagsOf(command, job),
        };
        const { outcome } = await (0,fold/* conclude */.Ep)('gate', job, (emit) => gatePlanFiles(job, files, source, emit));
        present(outcome, runtime, command.format);
    });
}

;// CONCATENATED MODULE: ./src/report/record/history.ts


/** `older` is the flag that goes on where this page stops. */
function historyPage({ entries, notes, rest }, source, older) {
    const more = rest
        ? [
            {
                level: 'notice',
                message: `This goes back to ${(0,record_page/* timeOf */.nR)(rest.since)} UTC, and there are older entries. To see them, run the same command with \`${older}\`.`,
            },
        ]
        : [];
    const none = rest ? 'This part has no apply that matches.' : 'It has no apply that matches.';
    return {
        title: 'History',
        lead: `${source} ${entries.length > 0 ? 'The newest apply is first.' : none}`,
        columns: [
            { title: 'When (UTC)', textOf: ({ at }) => (0,record_page/* timeOf */.nR)(at), isCode: true },
            { title: 'Unit', textOf: ({ unit }) => (0,wording/* labelOf */.Wy)(unit), isCode: true },
            { title: 'Environment', textOf: ({ environment }) => environment },
            {
                title: 'Status',
                textOf: ({ status, destroy, partial }) => status + (destroy ? ' (destroy)' : partial ? ' (partial)' : ''),
            },
            { title: 'Commit', textOf: ({ commit }) => commit && (0,wording/* short */.h0)(commit), isCode: true },
            { title: 'By', textOf: ({ actor }) => actor },
            {
                title: 'Approved by',
                textOf: ({ approvers, breakGlass }) => (breakGlass ? 'nobody (break-glass)' : approvers.join(', ')),
            },
            { title: 'Pull requests', textOf: ({ pulls }) => (0,record_page/* pullList */.Mm)(pulls) },
            { title: 'Reason', textOf: ({ reason }) => reason },
        ],
        rows: entries,
        notes: [...notes, ...more],
    };
}

// EXTERNAL MODULE: ./src/base/group-by.ts
var group_by = __webpack_require__(39338);
// EXTERNAL MODULE: ./src/ledger/instances.ts
var instances = __webpack_require__(30277);
// EXTERNAL MODULE: ./src/select/filter.ts
var filter = __webpack_require__(77760);
// EXTERNAL MODULE: ./src/select/known.ts
var known = __webpack_require__(66679);
;// CONCATENATED MODULE: ./src/select/applies.ts






const statusOfOpen = { running: 'running', ended: 'interrupted', unknown: 'started' };
async function pastApplies(request, window, { ledger, environments }, host) {
    const { units } = await (0,known/* knownUnits */.dX)(request, environments, host);
    const isWanted = (0,known/* rowFilterOf */.y4)(request, units);
    const environmentAt = (mark) => (0,instances/* environmentOf */.p7)(mark, units.get(mark.unit.name));
    const pick = (marks) => {
        const own = new Set(marks.filter((mark) => isWanted({ name: mark.unit.name, environment: environmentAt(mark) })));
        const byBackend = (0,group_by/* groupBy */.$)([...own], ({ unit }) => unit.backend);
        const isFormerName = (mark) => !units.has(mark.unit.name) &&
            byBackend.get(mark.unit.backend)?.some((other) => other.id > mark.id && (0,instances/* isSameState */._G)(mark, other));
        return marks.filter((mark) => own.has(mark) || isFormerName(mark));
    };
    const { marks, rest, notes } = await ledger.attempts({ ...window, pick });
    const [isAllRead, all] = [!rest && !window.from, [...units.values()]];
    if (isAllRead && marks.length === 0 && all.length > 0 && (0,known/* isSlip */.BX)(request) && !all.some(isWanted))
        throw (0,filter/* nothingMatches */.n_)({ ...request, units: [...new Set(request.units)] }, all);
    const livenessOf = (0,running/* livenessFinder */.Wu)(ledger);
    const entries = [];
    for (const mark of marks.toSorted((a, b) => b.entry.id - a.entry.id)) {
        const { entry, unit } = mark;
        const ended = unit.status === 'applied' ? 'applied' : 'failed';
        entries.push({
            at: entry.recordedAt,
            unit: unit.name,
            environment: environmentAt(mark),
            status: (0,ledger_marks/* isOpen */.nT)(mark) ? statusOfOpen[await livenessOf(entry)] : ended,
            commit: entry.commit,
            ref: entry.ref,
            sha256: entry.seal,
            actor: entry.actor,
            approvers: unit.approvers ?? entry.approvers ?? [],
            pulls: (0,instances/* pullsOf */.w0)(mark),
            reason: entry.reason,
            breakGlass: entry.breakGlass ?? false,
            destroy: unit.destroy ?? false,
            partial: unit.whole === false && !unit.destroy,
            run: entry.run?.id,
        });
    }
    return { entries, rest, notes };
}

;// CONCATENATED MODULE: ./src/cli/history.ts








function historyCommand(runtime) {
    const command = new Subcommand('history', 'Show who applied what, when, and on whose approval.', [
        'GH_TOKEN=$(gh auth token) tfseal history',
        'tfseal history envs/production/app --json',
    ])
        .argument('[unit]', "The unit's name or directory. Default: all units.")
        .addOption(readLedgerFlag())
        .option('--limit <count>', 'How many applies to show. One can have several units.', '100')
        .option('--before <place>', 'Go on where an earlier `history` stopped. It prints the value.')
        .addOption(formatFlag())
        .inputs(['config', 'environment', 'units']);
    return command.action(async (unit) => {
        const window = { limit: limitOf(command.text('limit')), from: cursorOf(command.text('before')) };
        const { job, settings } = await command.start(runtime);
        const request = (0,to_request/* selectRequest */.W9)(settings);
        const named = unit === undefined ? [] : spellingsOf(unit, job.root);
        const source = await sourceFor(command, job, false);
        const past = await pastApplies({ ...request, units: [...named, ...request.units] }, window, source, job);
        const before = past.rest && `${past.rest.cursor.page}-${past.rest.cursor.before}`;
        presentPage(command, job, source, historyPage(past, source.lead, `--before ${before}`), {
            entries: past.entries,
            older: past.rest && { before, since: past.rest.since },
        });
    });
}
/** A name is the same in every directory, and a path is not. */
function spellingsOf(unit, root) {
    if (unit.trim() === '')
        throw (0,refusal/* invalidInput */.aY)('The name of the unit is empty.', 'Name a unit, or leave it out.');
    return /^\.\.?(\/|$)/.test(unit) ? [fromRoot(root, unit)] : [(0,values/* cleanPath */.ts)(unit), fromRoot(root, unit)];
}
function limitOf(text = '') {
    if (/^[1-9]\d{0,8}$/.test(text))
        return Number(text);
    throw (0,refusal/* invalidInput */.aY)('--limit is not a whole number above zero.', 'Give one, such as 20.');
}
function cursorOf(text) {
    if (text === undefined)
        return undefined;
    const [, page, before] = /^([1-9]\d{0,8})-(\d{1,15})$/.exec(text) ?? [];
    if (page && before)
        return { page: Number(page), before: Number(before) };
    throw (0,refusal/* invalidInput */.aY)('--before is not a position in the history.', 'Give the value that `tfseal history` printed at its end.');
}

// EXTERNAL MODULE: ./src/setup/init/options.ts
var init_options = __webpack_require__(62506);
// EXTERNAL MODULE: ./src/base/printable.ts
var printable = __webpack_require__(76954);
;// CONCATENATED MODULE: ./src/setup/init/summary.ts



function initJson({ project, stages, files, key, commands, notes }) {
    const { tool, engine, terragrunt, trigger, branch, environments, remote, dryRun } = project;
    return {
        ok: true,
        repository: remote && `${remote.owner}/${remote.repo}`,
        approval: project.approval.others,
        stages: stages.map(({ environment, approval }) => ({ environment, approval })),
        ...{ branch, trigger, tool, version: engine.version, terragrunt: terragrunt?.version, environments },
        units: project.units.map(({ name, environment }) => ({ name, environment })),
        clouds: project.clouds.map(({ name }) => name),
        files: files.map(({ text, ...file }) => (dryRun ? { ...file, text } : file)),
        key,
        commands,
        notes,
    };
}
function initText({ project, stages, files, key, commands, notes }, color) {
    const { bold, yellow } = picocolors_default().createColors(color);
    const { tool, engine, terragrunt, remote, dryRun } = project;
    const rows = (pairs) => pairs.flatMap(([name = '', value]) => (value ? `  ${name.padEnd(14)}${(0,printable/* stripControls */.$Y)(value)}` : []));
    const words = {
        new: dryRun ? 'Would write' : 'Wrote',
        same: 'Up to date',
        kept: 'Kept yours',
        withheld: 'Not written',
    };
    const sections = [
        ...(dryRun ? files.map(({ path, text }) => [bold(`==> ${path}`), text.trimEnd()]) : []),
        [
            bold('Found'),
            ...rows([
                ['Repository', remote && `${remote.owner}/${remote.repo}`],
                ['Branch', project.branch],
                [
                    'Units',
                    (0,wording/* few */.H$)(project.units.map(({ name }) => (0,wording/* labelOf */.Wy)(name)), 8),
                ],
                [
                    'Environments',
                    (0,wording/* few */.H$)(stages.map(({ environment, approval }) => `${environment} (approval: ${approval})`), 8),
                ],
                ['Engine', `${tool} ${engine.version} (${engine.source})`],
                ['Terragrunt', terragrunt && `${terragrunt.version} (${terragrunt.source})`],
                ['Cloud', project.clouds.map(({ name }) => name).join(', ')],
            ]),
        ],
        [
            bold('Files'),
            ...rows(files.map(({ path, status }) => [words[status], path])),
            ...rows([
                ['Private key', key && `${key.path} (${key.made ? 'new' : 'kept'}; keep a copy for recovery)`],
            ]),
        ],
        notes.length > 0 ? [bold(yellow('Check')), ...notes.map((note) => `  - ${(0,printable/* stripControls */.$Y)(note)}`)] : [],
        commands.length > 0
            ? [
                bold("Next, with an administrator's token in GH_TOKEN"),
                ...commands.map((line) => `  ${(0,printable/* stripControls */.$Y)(line)}`),
            ]
            : [],
    ];
    return sections
        .filter((lines) => lines.length > 0)
        .map((lines) => lines.join('\n'))
        .join('\n\n');
}

;// CONCATENATED MODULE: ./src/cli/init.ts





function initCommand(runtime) {
    const command = new Subcommand('init', 'Write tfseal.yml and the workflows for this repository, and make a key.', [
        'tfseal init --owner acme --reviewer acme/platform',
        'tfseal init --owner acme --approval merge --reviewer alice --reviewer bob',
        'tfseal init --owner acme --approval dev=merge --approval production=environment',
    ])
        .option('--approval <[env=]mode>', 'environment, dispatch or merge. Can be repeated. Default: environment.', repeated)
        .option('--trigger <event>', 'merge, or manual if a merge should only plan. Default: merge.')
        .option('--owner <account>', 'The GitHub account that hosts tfseal. Default: the placeholder OWNER.')
        .option('--ref <ref>', 'The tag or commit of tfseal that the workflows use. Default: v1.')
        .option('--reviewer <login>', 'A user or org/team who approves. Writes a review rule. Can be repeated.', repeated)
        .option('--branch <name>', 'The branch to deploy from. Default: the default branch.')
        .option('--key-out <file>', 'The private key, outside the checkout. Default: in your config directory.')
        .option('--dry-run', 'Print the files. Write nothing, and make no key.')
        .inputs(['tool', 'environment']);
    return command.action(async () => {
        const options = (0,init_options/* parseInitOptions */.Q)(command.opts());
        const { initialise } = await Promise.all(/* import() */[__webpack_require__.e(281), __webpack_require__.e(318), __webpack_require__.e(85)]).then(__webpack_require__.bind(__webpack_require__, 76085));
        const { job, settings } = await command.start(runtime);
        const result = await initialise(job, (0,to_request/* selectRequest */.W9)(settings), options);
        print(command.isSet('json') ? JSON.stringify(initJson(result)) : initText(result, usesColor(process.stdout)));
    });
}

;// CONCATENATED MODULE: ./src/cli/keygen.ts





function keygenCommand() {
    const command = new Subcommand('keygen', 'Make an age key pair.', [
        'tfseal keygen --out ~/tfseal-production.key',
        'tfseal keygen | gh secret set TFSEAL_KEY --env production',
    ]).option('--out <file>', 'Write the private key to a new file that only you can read. Default: stdout.');
    return command.action(async () => {
        const pair = await (0,keys/* generateKeyPair */.TZ)();
        const path = command.text('out');
        if (path)
            await writeNew(path, (0,key_file/* keyFileOf */.Bj)(pair));
        if (command.isSet('json'))
            print(JSON.stringify({ ok: true, recipient: pair.recipient, ...(path ? { path } : pair) }));
        else if (path)
            print(pair.recipient);
        else
            print((0,key_file/* keyFileOf */.Bj)(pair));
        if (!path && !command.isSet('json') && !process.stdout.isTTY)
            print(`Public key: ${pair.recipient}`, process.stderr);
    });
}

// EXTERNAL MODULE: ./src/config/arguments.ts
var config_arguments = __webpack_require__(34066);
// EXTERNAL MODULE: ./src/config/plan-arguments.ts
var plan_arguments = __webpack_require__(60298);
// EXTERNAL MODULE: ./src/plan/archive.ts + 1 modules
var archive = __webpack_require__(90133);
// EXTERNAL MODULE: ./src/plan/plan.ts + 21 modules
var plan_plan = __webpack_require__(16230);
// EXTERNAL MODULE: ./src/select/choose.ts + 13 modules
var choose = __webpack_require__(14830);
// EXTERNAL MODULE: ./src/git/history.ts
var git_history = __webpack_require__(10528);
// EXTERNAL MODULE: ./src/kinds/survey.ts + 1 modules
var survey = __webpack_require__(97738);
// EXTERNAL MODULE: ./src/select/inputs.ts
var inputs = __webpack_require__(45283);
// EXTERNAL MODULE: ./src/select/touched.ts
var touched = __webpack_require__(41182);
;// CONCATENATED MODULE: ./src/select/uncommitted.ts







/**
 * The inputs of some units, and the files at or below `rulePaths`, that are not as HEAD has them. Nothing outside git.
 * What git ignores, such as the output of a build, counts only if the engine loads it without being told to.
 */
async function uncommittedInputs(units, rulePaths, request, host) {
    const code = (0,code_trace/* codeOf */.$)(await (0,code_checkout/* openCheckout */.H)(request.root, host));
    const { git, inventory } = code.checkout;
    if (!git || !(await git.commitOf('HEAD')))
        return undefined;
    const { paths, tracked } = await new git_history/* GitHistory */.ZY(git, inventory.submodules).diff('HEAD');
    const isLoaded = (path) => (0,base_paths/* isCodeFile */.KJ)((0,base_paths/* nameOf */.Vb)(path)) || (0,base_paths/* isModuleVarFile */.Yf)((0,base_paths/* nameOf */.Vb)(path));
    const isRule = (path) => rulePaths.some((place) => (0,base_paths/* isUnder */.Jo)(place, path));
    const ignored = inventory.ignored.filter((path) => !(0,git_history/* isLeftByRun */.U0)(path) && (isLoaded(path) || rulePaths.includes(path)));
    const changed = [...paths, ...ignored];
    if (changed.length === 0)
        return [];
    const touchOf = (0,touched/* toucher */.r)(changed, code.boundaries, () => false);
    const read = units.map((0,survey/* surveyor */.U)(code, request)).flatMap((item) => {
        const { written, derived, onlyForProviders } = item.trace;
        // What a plan writes, and a provider's credentials, are in no commit.
        const isOwn = (file) => written.has(file) ||
            onlyForProviders.get(file) === true ||
            [...derived].some((path) => (0,base_paths/* isUnder */.Jo)(path, file));
        const isInput = (0,inputs/* inputsOf */.V)(item);
        const takes = (file, way) => (tracked.includes(file) || !isOwn(file)) && isInput(file, way);
        return touchOf({ ...item, unit: { ...item.unit, ignore: [] } }, takes).files.map(({ file }) => file);
    });
    return [...new Set([...read, ...changed.filter(isRule)])].sort();
}

// EXTERNAL MODULE: ./src/base/shell.ts
var shell = __webpack_require__(84907);
;// CONCATENATED MODULE: ./src/cli/apply-steps.ts


/**
 * The commands that apply a seal, to be run in order. One apply serves one environment, and also takes the
 * units that have none, so a line leaves out those that another line applies.
 */
function applySteps({ units, environment }, flags, destroying) {
    const given = Object.entries(flags).flatMap(([name, value]) => (value ? `--${name} ${(0,shell/* quote */.h)(value)}` : []));
    const line = (...own) => ['tfseal apply', ...given, ...own].join(' ');
    const only = 'To apply exactly this plan:';
    // Apply works the environment out if the seal has just one.
    if (environment || (0,values/* environmentsIn */.Ib)(units).length < 2)
        return [{ text: only, command: line() }];
    const work = units.filter(({ status, continues }) => status === 'changes' || continues);
    const batches = (0,values/* environmentsIn */.Ib)(work).length < 2 ? [work] : batchesOf(withUpstreams(work), destroying);
    return batches.map((batch, index) => {
        const [name] = (0,values/* environmentsIn */.Ib)(batch);
        const taken = work.filter((unit) => !unit.environment || (0,values/* sameEnvironment */.iE)(unit.environment, name));
        const left = taken.filter((unit) => !batch.some((own) => own.name === unit.name));
        const part = name ?? 'the units with no environment';
        return {
            text: batches.length === 1
                ? only
                : `${index === 0 ? 'To apply exactly this plan, first' : 'Then'} for ${part}:`,
            command: line(...(name ? [`--environment ${(0,shell/* quote */.h)(name)}`] : []), ...left.map((unit) => `--units ${(0,shell/* quote */.h)(`!${asGlob(unit.name)}`)}`)),
        };
    });
}
// A backslash would be read as a path separator, so a bracket does the escaping.
const asGlob = (name) => name.replace(/[*?[{(]/g, '[$&]');
/** A unit continues only in the apply of its upstream, so one of the two that has no environment goes with the other. */
function withUpstreams(units) {
    const placed = units.map((unit) => ({ ...unit }));
    const pairs = placed
        .filter(({ continues }) => continues)
        .flatMap((unit) => placed.filter(({ name }) => unit.dependsOn.includes(name)).map((upstream) => ({ unit, upstream })));
    for (;;) {
        const pair = pairs.find(({ unit, upstream }) => !unit.environment !== !upstream.environment);
        if (!pair)
            return placed;
        pair.unit.environment = pair.upstream.environment = pair.unit.environment || pair.upstream.environment;
    }
}
/** One batch for each environment, and more only where two environments wait for each other. */
function batchesOf(units, destroying) {
    const waitsFor = (unit, other) => destroying ? other.dependsOn.includes(unit.name) : unit.dependsOn.includes(other.name);
    const batches = [];
    for (let pending = units; pending.length > 0;) {
        const choices = [undefined, ...(0,values/* environmentsIn */.Ib)(pending)]
            .map((name) => {
            const own = pending.filter(({ environment }) => (0,values/* sameEnvironment */.iE)(environment, name));
            const later = new Set(pending.filter(({ environment }) => !(0,values/* sameEnvironment */.iE)(environment, name)));
            for (const other of later)
                for (const unit of own)
                    if (waitsFor(unit, other))
                        later.add(unit);
            const ready = own.filter((unit) => !later.has(unit));
            return { ready, isWhole: ready.length === own.length };
        })
            .filter(({ ready }) => ready.length > 0);
        const batch = (choices.find(({ isWhole }) => isWhole) ?? choices[0])?.ready ?? pending;
        batches.push(batch);
        pending = pending.filter((unit) => !batch.includes(unit));
    }
    return batches;
}

;// CONCATENATED MODULE: ./src/cli/units.ts







const changedSinceFlag = [
    '--changed-since <ref>',
    'Only the units that read a file which differs from the merge base with this ref.',
];
function scopeOf(command) {
    const base = command.text('changedSince')?.trim();
    if (base === '')
        throw (0,refusal/* invalidInput */.aY)('--changed-since is empty.', 'Name a branch, a tag or a commit.');
    return base ? { kind: 'since', base, skippable: false, proposal: false } : choose/* everyUnit */.St;
}
function unitsCommand(runtime) {
    const command = new Subcommand('units', 'List units in their order, and why each is chosen. Runs no engine.', ['tfseal units', 'tfseal units --changed-since origin/main --json'])
        .option(...changedSinceFlag)
        .inputs(['config', 'environment', 'units']);
    return command.action(async () => {
        const { job, settings } = await command.start(runtime);
        const choice = await (0,choose/* chooseUnits */.Jl)((0,to_request/* selectRequest */.W9)(settings), scopeOf(command), job);
        const outcome = (0,fold/* fold */.AU)((0,report_outcome/* emptyOutcome */.w)('units'), (0,fold/* eventsOfChoice */.Y4)(choice));
        present(outcome, runtime, command.format);
    });
}

;// CONCATENATED MODULE: ./src/cli/plan.ts

















function planCommand(runtime) {
    const command = new Subcommand('plan', 'Plan units, check the plans against the policy, and save them encrypted for `tfseal apply`.', [
        'tfseal plan envs/app',
        'tfseal plan --changed-since origin/main',
        'tfseal plan envs/app --var region=eu-west-1 --recipient age1… --out ./seal',
        'tfseal plan envs/app --destroy',
    ])
        .argument('[dir...]', 'The units to plan. Default: all units.')
        .option(...changedSinceFlag)
        .option('--out <dir>', 'The directory for the encrypted plans (the seal). Default: .tfseal in the repository.')
        .option('--detailed-exitcode', 'Exit with 2 if there are changes.')
        .option(...fullFlag)
        .option(...keyFileFlag)
        .inputs([
        'recipients',
        'seal',
        'max-age-minutes',
        'workspace',
        'var-file',
        'target',
        'replace',
        'destroy',
    ])
        .inputs([
        'refresh',
        'refresh-only',
        'lock',
        'plan-args',
        'checks',
        'allow-destroy',
        'reason',
        ...engineFlags,
    ]);
    return command.action(async (directories) => {
        const { job, settings } = await command.start(runtime, directories);
        const out = command.text('out');
        if (out)
            await assertRoomForSeal(out);
        const request = (0,to_request/* planRequest */.NX)(settings, onWorkstation);
        const host = {
            origin: {},
            gate: { waiver: request.waiver },
            choose: () => (0,choose/* chooseUnits */.Jl)((0,to_request/* selectRequest */.W9)(settings), scopeOf(command), job),
            uncommittedIn: (units) => uncommittedInputs(units, (0,archive/* rulePathsOf */.uo)(job), (0,to_request/* selectRequest */.W9)(settings), job),
            key: await givenKey(command, runtime),
            withoutKey: () => personalKey(runtime),
            store: async (seal) => {
                const directory = out ? (0,external_node_path_.resolve)(out) : await makeHome(job);
                await replaceSeal(seal, directory);
                return directory;
            },
        };
        const { outcome } = await (0,fold/* conclude */.Ep)('plan', job, (emit) => (0,plan_plan/* planChange */.A)(job, request, host, emit));
        const keyFile = command.text('keyFile');
        const flags = {
            from: out,
            sha256: outcome.seal?.sha256,
            config: command.text('config'),
            // A pipe, as from `<(…)`, cannot be read again.
            'key-file': keyFile && /^\/(dev|proc)\//.test(keyFile) ? undefined : keyFile,
        };
        const steps = outcome.seal && outcome.changes
            ? applySteps(outcome, flags, (0,config_arguments/* modeOf */.VV)((0,plan_arguments/* withMode */.cq)(settings.engine, request.args)).destroy)
            : [];
        if (outcome.changes && command.isSet('detailedExitcode'))
            process.exitCode = 2;
        present(await withWithheld((0,fold/* fold */.AU)(outcome, steps.map(events/* advised */.BZ)), command, job, settings), runtime, command.format);
    });
}

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(21916);
// EXTERNAL MODULE: ./src/kinds/registry.ts + 38 modules
var registry = __webpack_require__(92382);
// EXTERNAL MODULE: ./src/kinds/supported.ts
var supported = __webpack_require__(86837);
;// CONCATENATED MODULE: ./src/cli/run.ts












const takesVariables = ['plan', 'import', 'console', 'refresh', 'test'];
function runCommand(runtime) {
    const command = new Subcommand('run', "Run the engine in a unit, with the unit's backend, workspace and variables. Its output is not redacted.", ['tfseal run envs/app -- state list', 'tfseal run envs/app@production -- force-unlock 6f1c…'])
        .argument('<unit>', "The unit's name or directory.")
        .argument('<args...>', 'After --, the arguments for the engine.')
        .inputs(['config', 'tool', 'workspace', 'variables', 'var-file', 'backend-config', 'init-args']);
    return command.action(async (name, args) => {
        const verb = args.find((arg) => !arg.startsWith('-')) ?? '';
        if (verb === 'apply' || verb === 'destroy') {
            throw (0,refusal/* invalidInput */.aY)(`\`${verb}\` would change a unit without a sealed plan.`, `Run \`tfseal plan${verb === 'destroy' ? ' --destroy' : ''}\`, then \`tfseal apply\`.`);
        }
        const { job, settings } = await command.start(runtime);
        const binary = await (0,engine_binary/* findEngine */.GO)(job.tool);
        const engine = (0,registry/* workspaceOf */.B3)(await findUnit(job, (0,to_request/* selectRequest */.W9)(settings), name), job, binary, 'plan-failed');
        await (0,plan/* learnVariables */.IM)(engine);
        await (0,supported/* engineFor */.E)([engine.unit], job);
        await engine.hook('before-plan');
        await engine.initialise({});
        job.log.flush();
        const after = args.indexOf(verb) + 1;
        const full = (0,early_variables/* withFlags */.WW)(args, await engine.earlyVariables(args)).toSpliced(after, 0, ...(verb === 'plan' ? [...engine.flags.tuning.plan, ...engine.flags.mode] : []), ...(takesVariables.includes(verb) ? await (0,plan/* variableArguments */.rs)(engine) : []));
        // A person is at the terminal, so the engine may ask, and gets Ctrl-C from there.
        const env = { ...engine.site.env, TF_INPUT: undefined, TF_IN_AUTOMATION: undefined };
        const { status, error } = (0,external_node_child_process_.spawnSync)(engine.binary.path, full, { cwd: engine.dir, env, stdio: 'inherit' });
        if (error)
            throw error;
        process.exitCode = status ?? 1;
    });
}
async function findUnit(job, request, given) {
    const { all } = await (0,choose/* chooseUnits */.Jl)(request, { kind: 'none' }, job);
    const path = fromRoot(job.root, given);
    const named = all.filter(({ name }) => name === (0,values/* cleanPath */.ts)(given) || name === path);
    const [unit, other] = named.length > 0 ? named : all.filter((candidate) => candidate.path === path);
    if (unit && !other)
        return unit;
    throw (0,refusal/* invalidInput */.aY)(other ? `${given} holds several units.` : `There is no unit ${given}.`, `Name one of those that \`tfseal units\` lists, such as ${unit?.name ??
        (0,mod/* closest */.kp)(given, all.map(({ name }) => name))}.`);
}

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/coerce.js
var coerce = __webpack_require__(49567);
;// CONCATENATED MODULE: ./src/service/options.ts




const githubIssuer = 'https://token.actions.githubusercontent.com';
const shortestToken = 20;
const upTo = (most) => {
    const error = `must be a number above 0 and at most ${most}`;
    return coerce/* number */.ai(error).positive(error).max(most, error);
};
const notAPort = 'must be a number from 0 to 65535';
const flagsSchema = schemas/* object */.Ikc({
    host: values/* word */.Vm.default('127.0.0.1'),
    port: schemas/* string */.YjP().regex(/^\d+$/, notAPort).transform(Number).pipe(schemas/* number */.aig().max(65_535, notAPort)),
    repository: schemas/* array */.YOg(values/* word */.Vm.regex(/^[\w.-]+\/[\w.*-]+$/, 'must be owner/name; only the name may hold a *'))
        .default([]),
    audience: gate/* privateUrl */.ds.transform((url) => new URL(url).origin).optional(),
    issuer: gate/* privateUrl */.ds.transform((url) => url.replace(/\/$/, '')).default(githubIssuer),
    maxBodyMb: upTo(400).default(50),
    readTimeoutSeconds: upTo(3600).default(60),
});
function parseServeOptions(flags, env) {
    const port = flags.port ?? (env.FUNCTIONS_CUSTOMHANDLER_PORT || env.PORT || '8080');
    const { data, error } = flagsSchema.safeParse({ ...flags, port });
    if (!data) {
        const [issue] = error.issues;
        const flag = String(issue?.path[0]).replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
        throw (0,refusal/* invalidInput */.aY)(`--${flag} ${issue?.message ?? 'is not valid'}.`, 'See `tfseal help serve`.');
    }
    const token = env.TFSEAL_GATE_TOKEN?.trim();
    // An empty token is a secret that did not arrive, and must not leave the service open.
    if (token !== undefined && token.length < shortestToken) {
        throw (0,refusal/* invalidInput */.aY)(`TFSEAL_GATE_TOKEN has fewer than ${shortestToken} characters.`, 'Make one with `openssl rand -hex 32`.');
    }
    // The Functions host passes requests from anywhere on to a loopback port.
    const exposure = !(0,gate/* isLoopback */.U9)(data.host)
        ? `on ${data.host}`
        : env.FUNCTIONS_CUSTOMHANDLER_PORT && 'behind Azure Functions';
    if (exposure && token === undefined && data.repository.length === 0) {
        throw (0,refusal/* invalidInput */.aY)(`The service does not run ${exposure} unless callers have to authenticate.`, 'Give --repository and --audience for GitHub OIDC, or set TFSEAL_GATE_TOKEN.');
    }
    if (exposure && data.repository.length > 0 && data.audience === undefined) {
        throw (0,refusal/* invalidInput */.aY)('--repository needs --audience here.', 'Give the URL that callers have in `gate.service`.');
    }
    return { ...data, token };
}

;// CONCATENATED MODULE: ./src/cli/serve.ts





function serveCommand(runtime) {
    const command = new Subcommand('serve', 'Run the policy checks as an HTTP service that allows or denies plans.', [
        'tfseal serve --policy policy',
        "tfseal serve --host 0.0.0.0 --repository 'acme/*' --audience https://gate.example.com",
    ])
        .option('--host <address>', 'The address to bind. Any but loopback needs --repository or TFSEAL_GATE_TOKEN. Default: 127.0.0.1.')
        .option('--port <number>', 'Default: FUNCTIONS_CUSTOMHANDLER_PORT, PORT or 8080.')
        .option('--repository <owner/name>', 'Accept GitHub OIDC tokens of this repository, or of owner/*. Can be repeated.', repeated)
        .option('--audience <url>', 'The address by which callers know this service.')
        .option('--issuer <url>', `The OIDC issuer. Default: ${githubIssuer}.`)
        .option('--max-body-mb <number>', 'The largest request. Default: 50.')
        .option('--read-timeout-seconds <number>', 'How long a caller has to send its request. Default: 60.')
        .addHelpText('after', '\nWith TFSEAL_GATE_TOKEN set, callers may give that as a bearer token.');
    return withPolicyFlags(command).action(async () => {
        const options = parseServeOptions(command.opts(), process.env);
        const { job } = await command.start(runtime);
        const { startService } = await __webpack_require__.e(/* import() */ 785).then(__webpack_require__.bind(__webpack_require__, 52785));
        const service = await startService(job, options, policyFlagsOf(command, job), print);
        const { requested } = runtime.cancellation;
        if (!requested.aborted)
            await (0,external_node_events_.once)(requested, 'abort');
        await service.close();
    });
}

;// CONCATENATED MODULE: ./src/cli/setup.ts












const optionsSchema = schemas/* object */.Ikc({
    dryRun: schemas/* boolean */.zMY().default(false),
    yes: schemas/* boolean */.zMY().default(false),
    json: schemas/* boolean */.zMY().default(false),
    reviewer: schemas/* array */.YOg(schemas/* string */.YjP()).default([]),
    var: schemas/* array */.YOg(schemas/* string */.YjP()).default([]),
    keyOut: schemas/* string */.YjP().optional(),
});
function setupCommand(runtime) {
    const command = new Subcommand('setup', 'Give GitHub the environments, key, variables, labels and required status that the workflows need.', [
        'GH_TOKEN=$(gh auth token) tfseal setup --reviewer acme/platform',
        'tfseal setup --var AWS_REGION=eu-west-1 --var production:AWS_APPLY_ROLE=arn:aws:iam::123456789012:role/apply',
    ])
        .option('--dry-run', 'Show the changes, and make none.')
        .option('--yes', 'Make the changes without asking.')
        .option('--reviewer <[ENV=]NAME>', 'A user or org/team who approves. Can be repeated. Default: you, where nobody does.', repeated)
        .option('--var <[ENV:]NAME=VALUE>', 'A variable that the workflows read. Can be repeated.', repeated)
        .option('--key-out <file>', 'The private key, outside the checkout. Default: the one that init made.')
        .inputs(['config']);
    return command.action(async () => {
        const options = optionsSchema.parse(command.opts());
        const { job, settings } = await command.start(runtime);
        const github = await requireRepository(job, 'setup');
        const { readCheckout } = await Promise.all(/* import() */[__webpack_require__.e(644), __webpack_require__.e(281), __webpack_require__.e(318), __webpack_require__.e(736), __webpack_require__.e(69)]).then(__webpack_require__.bind(__webpack_require__, 71069));
        const { setUp } = await Promise.all(/* import() */[__webpack_require__.e(644), __webpack_require__.e(281), __webpack_require__.e(318), __webpack_require__.e(736), __webpack_require__.e(96), __webpack_require__.e(241)]).then(__webpack_require__.bind(__webpack_require__, 26241));
        const checkout = await readCheckout(withoutToken(job), (0,to_request/* selectRequest */.W9)(settings), github, options.keyOut);
        const { name } = checkout.profile;
        const asks = !options.yes && hasTerminal();
        const result = await setUp({ ...checkout, reviewers: options.reviewer, variables: options.var, dryRun: options.dryRun }, {
            ...runtime,
            github,
            async askValue({ name, environment }) {
                const question = `${name}${environment ? ` for ${environment}` : ''} (leave it empty to set it later):`;
                return asks ? answerTo((0,layout/* safe */.gB)(question) + ' ', runtime) : '';
            },
            async confirm(lines) {
                if (options.yes)
                    return true;
                if (!asks)
                    throw (0,refusal/* notApproved */.f3)('There is no --yes, and no terminal on which to ask.', 'Nothing was changed. To make these changes, add --yes.');
                print(runtime.redactor.scrub(listed(`Changes to ${name}:`, lines).join('\n')), process.stderr);
                return (await answerTo('\nMake these changes? Only "yes" is accepted: ', runtime)) === 'yes';
            },
        });
        setup_present(result, name, options, runtime);
    });
}
const listed = (title, lines) => lines.length > 0 ? [title, ...lines.map((line) => `  + ${(0,layout/* safe */.gB)((0,printable/* oneLine */.TN)(line))}`), ''] : [];
function setup_present(result, repository, { json, dryRun }, { redactor }) {
    const clean = (text) => redactor.scrub(text);
    const changes = result.changes.map(({ description, made }) => ({ description: clean(description), made }));
    const findings = result.findings.map((finding) => scrubbed(finding, redactor));
    const error = result.error && {
        ...result.error,
        message: clean(result.error.message),
        remedy: clean(result.error.remedy),
        detail: result.error.detail && clean(result.error.detail),
    };
    if (error)
        process.exitCode = (0,refusal/* exitCodeOf */.FO)(error.code);
    if (json) {
        print(JSON.stringify({ ok: !error, repository, dryRun, changes, findings, error }));
        return;
    }
    const those = (made) => changes.filter((change) => change.made === made).map(({ description }) => description);
    const open = findings.filter(({ level }) => level !== 'ok');
    const toDo = open.filter(({ level }) => level !== 'notice').length;
    const verdict = dryRun && changes.length > 0
        ? 'Nothing was changed. Run it without --dry-run to make these changes.'
        : `${changes.length === 0 ? 'Nothing was changed. ' : ''}${toDo > 0 ? `${(0,wording/* plural */.LS)(toDo, 'thing')} still to do.` : `${repository} has what the workflows need.`}`;
    print([
        ...listed(`Changed in ${repository}:`, those(true)),
        ...listed(those(true).length > 0 ? 'Not made:' : `Changes to ${repository}, not made:`, those(false)),
        ...open.flatMap(linesOf),
        ...(error ? [] : [...(open.length > 0 ? [''] : []), verdict]),
    ].join('\n'));
    if (error)
        print(`\n${(0,terminal/* renderFailure */.zt)(error, { color: usesColor(process.stderr) })}`, process.stderr);
}

// EXTERNAL MODULE: ./src/report/record/status.ts
var record_status = __webpack_require__(84450);
// EXTERNAL MODULE: ./src/select/status.ts + 2 modules
var select_status = __webpack_require__(43918);
;// CONCATENATED MODULE: ./src/cli/status.ts







function statusCommand(runtime) {
    const command = new Subcommand('status', "Show each unit's applied commit, and what is pending or failed.", ['GH_TOKEN=$(gh auth token) tfseal status', 'tfseal status --environment production --format markdown'])
        .addOption(readLedgerFlag())
        .option('--branch <name>', 'The deploy branch. Default: the one whose pushes the workflows plan.')
        .addOption(formatFlag())
        .inputs(['config', 'environment', 'units']);
    return command.action(async () => {
        const { job, settings } = await command.start(runtime);
        const source = await sourceFor(command, job, true);
        const status = await (0,select_status/* statusOf */.c)((0,to_request/* selectRequest */.W9)(settings), source, job);
        const units = status.units.map(({ name, environment, status, commit, pulls, at, detail }) => ({
            ...{ name, environment, status, commit, pulls, at, detail },
        }));
        const branch = source.ref && (0,wording/* branchOf */.W0)(source.ref);
        presentPage(command, job, source, (0,record_status/* statusPage */.w)(status, source.lead), { branch, commit: source.tip, units });
    });
}

// EXTERNAL MODULE: ./src/github/context.ts
var context = __webpack_require__(19556);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var yaml_dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./src/config/yaml.ts + 1 modules
var yaml = __webpack_require__(62985);
;// CONCATENATED MODULE: ./src/sync/state.ts








const stateFile = '.github/ref-sync-state.yaml';
const commit = schemas/* string */.YjP().regex(/^([0-9a-f]{40}|[0-9a-f]{64})$/, 'must be the full hash of a commit');
const stateSchema = (0,yaml/* mapping */.pq)({
    global_sha: commit.optional(),
    targets: schemas/* record */.g1P(schemas/* string */.YjP(), commit).default({}),
    pending_targets: (0,yaml/* listOf */.c3)(schemas/* string */.YjP()).default([]),
});
async function readState(root) {
    const text = await (0,base_text/* readTextIfPresent */.Ge)((0,external_node_path_.join)(root, stateFile), { label: stateFile });
    try {
        const state = (0,yaml/* parseYaml */.hN)(text ?? '', stateFile, stateSchema);
        return {
            commit: state.global_sha,
            targets: new Map(Object.entries(state.targets)),
            pending: new Set(state.pending_targets),
        };
    }
    catch (error) {
        if (!(error instanceof refusal/* Refusal */.P_))
            throw error;
        throw new refusal/* Refusal */.P_(error.code, error.message, {
            remedy: 'Correct the file, or delete it: every target is then planned once.',
        });
    }
}
/** Sorted, so that it merges well, and renamed into place, so that a crash cannot leave half of it. */
async function writeState(root, state) {
    const path = (0,external_node_path_.join)(root, stateFile);
    const text = (0,yaml_dist/* stringify */.As)({
        global_sha: state.commit,
        targets: Object.fromEntries([...state.targets].sort(([a], [b]) => (a < b ? -1 : 1))),
        pending_targets: [...state.pending].sort(),
    });
    const draft = `${path}.${(0,external_node_crypto_.randomUUID)()}`;
    await (0,promises_.mkdir)((0,external_node_path_.dirname)(path), { recursive: true });
    try {
        await (0,promises_.writeFile)(draft, `# Written by \`tfseal sync\`.\n${text}`, { flush: true });
        await (0,promises_.rename)(draft, path);
    }
    finally {
        await (0,promises_.rm)(draft, { force: true });
    }
}

// EXTERNAL MODULE: ./src/sync/sync.ts + 3 modules
var sync = __webpack_require__(85213);
// EXTERNAL MODULE: ./src/sync/synced.ts
var sync_synced = __webpack_require__(65009);
// EXTERNAL MODULE: ./src/kinds/unit.ts
var kinds_unit = __webpack_require__(38873);
;// CONCATENATED MODULE: ./src/sync/tracker.ts






function ignoringState(request) {
    return { ...request, config: { ...request.config, ignore: [...request.config.ignore, stateFile] } };
}
/** The targets that read a file which is not as `head` has it. */
async function uncommittedUnits(job, request, head) {
    const scope = { kind: 'since', base: head, skippable: false, proposal: false };
    const { selected } = await (0,choose/* chooseUnits */.Jl)(ignoringState(request), scope, job, { keepGoing: true });
    return new Set(selected.filter(sync_synced/* isTarget */.Ex).map(({ name }) => name));
}
/** Chooses targets by the state file, and keeps that file. */
class Tracker {
    job;
    request;
    commit;
    state;
    /** Targets with edits that no commit holds. */
    #uncommitted = new Set();
    constructor(job, request, commit, state) {
        this.job = job;
        this.request = request;
        this.commit = commit;
        this.state = state;
    }
    /** Without a commit there is nothing to remember a target by. */
    static async open(job, request) {
        const head = await (0,git_git/* headOf */.Uo)(job.root, job);
        return head && new Tracker(job, ignoringState(request), head.commit, await readState(job.root));
    }
    async select({ all }) {
        const { targets, pending } = this.state;
        const ref = stateFile;
        const entries = all.flatMap((unit) => {
            const { name } = unit;
            const commit = targets.get(name);
            if (!commit || pending.has(name))
                return [];
            // The file knows only commits, so other values count as unchanged.
            const given = unit.given?.digest;
            const units = [
                { id: (0,kinds_unit/* idOf */.TH)(unit, this.request.environment), name, status: 'applied', whole: true, given },
            ];
            return [{ format: 1, kind: 'outcome', id: 0, nonce: '', recordedAt: '', ref, commit, units }];
        });
        const read = () => Promise.resolve({ entries });
        const choice = await (0,choose/* chooseUnits */.Jl)(this.request, { kind: 'ledger', read, ref }, this.job, {
            keepGoing: true,
        });
        const explain = (unit) => {
            if (pending.has(unit.name))
                return { ...unit, reasons: ['pending since an earlier sync'] };
            return targets.has(unit.name) ? unit : { ...unit, reasons: ['a new target'] };
        };
        const selected = new Map(choice.selected.map((unit) => [unit.name, explain(unit)]));
        const tracked = new Set(all.filter(sync_synced/* isTarget */.Ex).map(({ name }) => name));
        for (const name of [...targets.keys(), ...pending].filter((known) => !tracked.has(known))) {
            targets.delete(name);
            pending.delete(name);
        }
        return {
            ...choice,
            all: choice.all.map((unit) => selected.get(unit.name) ?? unit),
            selected: [...selected.values()],
        };
    }
    /** Marks them as pending first, so that a run that is killed forgets none. */
    async start(units) {
        this.#uncommitted = await uncommittedUnits(this.job, this.request, this.commit);
        for (const { name } of units)
            this.state.pending.add(name);
        await writeState(this.request.root, this.state);
    }
    async finish(units, emit) {
        const { targets, pending } = this.state;
        const before = await readState(this.request.root);
        const edited = [];
        for (const synced of units) {
            const { name } = synced.unit;
            // If such an edit were thrown away, no commit would show that the target has it.
            if ((0,sync_synced/* isSynced */.x3)(synced) && this.#uncommitted.has(name))
                edited.push(name);
            if (!(0,sync_synced/* isSynced */.x3)(synced) || this.#uncommitted.has(name))
                pending.add(name);
            else {
                targets.set(name, this.commit);
                pending.delete(name);
            }
        }
        if (edited.length > 0) {
            const message = `These have uncommitted edits, so the next sync plans them again: ${edited.join(', ')}.`;
            emit((0,events/* noticed */.hj)(message));
        }
        // An idle run leaves the file alone, or each commit of it would call for another.
        const forgot = before.targets.size > targets.size || before.pending.size > pending.size;
        if (units.length > 0 || forgot)
            await writeState(this.request.root, { targets, pending, commit: this.commit });
    }
}

;// CONCATENATED MODULE: ./src/cli/fetch-vars.ts






const variablesSchema = schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), value: schemas/* string */.YjP() }));
/** Gives each target a job with the variables of its own GitHub environment, and of no other. */
function withFetchedVars(job, settings) {
    const varsOf = (0,memo/* memo */.ph)((environment) => fetchVars(environment, job));
    return async ({ environment }) => environment ? (0,config_job/* startJob */._)({ ...settings, vars: await varsOf(environment) }, job) : job;
}
async function fetchVars(environment, job) {
    const program = await (0,base_process/* requireProgram */.qi)('gh', 'Install the GitHub CLI, or leave out --fetch-vars.');
    const path = `repos/{owner}/{repo}/environments/${encodeURIComponent(environment)}/variables?per_page=30`;
    const args = ['api', '--paginate', path, '--jq', '.variables[] | {name, value} | tojson'];
    const { ok, stdout, stderr } = await (0,base_process/* runProcess */.R3)({ program, args, cwd: job.root, env: job.env }, job);
    const variables = variablesSchema.safeParse(stdout.split(/\r?\n/).filter(Boolean).map(json/* tryParseJson */.Bl)).data;
    if (ok && variables)
        return Object.fromEntries(variables.map(({ name, value }) => [name, value]));
    throw new refusal/* Refusal */.P_('github-failed', `\`gh\` could not list the variables of the environment ${environment}.`, {
        remedy: 'Check `gh auth status`, that the environment exists, and that you may read its variables.',
        detail: stderr.trim() || undefined,
    });
}

;// CONCATENATED MODULE: ./src/cli/sync.ts



















function syncCommand(runtime) {
    const command = new Subcommand('sync', 'Plan and apply the units that take their code from another through a .tf-ref file.', ['tfseal sync', 'tfseal sync --environment acme/pro --fetch-vars', 'tfseal sync --no-state'])
        .option('--no-state', `Plan every target, and neither read nor write ${stateFile}. Use it after changing a value from outside the repository.`)
        .option('--fetch-vars', "Give each target its GitHub environment's TF_VAR_* variables, through gh. A variable that is set in your shell wins.")
        .inputs(['recipients', 'plan-args', ...engineFlags]);
    return command.action(async () => {
        const { job, settings } = await command.start(runtime);
        const request = (0,to_request/* syncRequest */.Nn)(settings, onWorkstation);
        const { select } = request.check;
        const tracker = command.isSet('state') ? await Tracker.open(job, select) : undefined;
        const aside = await whyAside(job, select);
        const host = {
            ...localHost(job, settings),
            gate: {},
            standing: aside === undefined,
            records: false,
            reviewing: () => Promise.resolve({ rules: job.config.reviews }),
            confirm: terminalApprover(job),
            jobFor: command.isSet('fetchVars') ? withFetchedVars(job, settings) : undefined,
            keepers: () => personalKey(runtime).then((key) => ('recipients' in key ? key.recipients : [])),
            select: (found) => tracker?.select(found) ?? Promise.resolve(found),
            onStart: async (targets) => tracker?.start(targets),
        };
        const { outcome } = await (0,fold/* conclude */.Ep)('sync', job, async (emit) => {
            const { units, failure } = await (0,sync/* syncRefs */.k)(job, request, host, emit);
            const unsaved = await tracker?.finish(units, emit).catch(refusal/* toFailure */.w2);
            if (aside && units.some(({ unit }) => (0,assembled/* refOf */.H8)(unit)?.mode === 'sync'))
                emit((0,events/* noticed */.hj)(`\`mode: sync\` approves nothing here, as ${aside}.`));
            const pending = units.filter((unit) => !(0,sync_synced/* isSynced */.x3)(unit) && !(0,sync_synced/* errorOf */.Mz)(unit)).length;
            return { failure: failure ?? unsaved ?? (pending > 0 ? stillPending(pending) : undefined) };
        });
        present(await withWithheld(outcome, command, job, settings), runtime, command.format);
        if (outcome.units.some(({ status }) => status === 'changes' || status === 'remaining'))
            process.exitCode = 1;
    });
}
const stillPending = (count) => ({
    code: 'not-approved',
    message: `${(0,wording/* plural */.LS)(count, 'target')} ${count === 1 ? 'stays' : 'stay'} pending.`,
    remedy: 'Run `tfseal sync` on a terminal and answer "yes", after applying any unit that a target waits for.',
});
/** `mode: sync` approves what was merged, so elsewhere a person is asked. */
async function whyAside(job, request) {
    if ((0,context/* isPullRequestEvent */.T5)(process.env.GITHUB_EVENT_NAME ?? ''))
        return 'this run is of a pull request';
    const git = await (0,git_git/* findGit */.Ct)(job.root, job);
    const [own, merged] = await Promise.all([git?.commitOf('HEAD'), git?.commitOf('refs/remotes/origin/HEAD')]);
    if (!merged)
        return 'the default branch is not known; `git remote set-head origin --auto` sets it';
    if (own !== merged)
        return 'this is not the last commit of the default branch';
    const edited = await uncommittedUnits(job, request, merged);
    return edited.size > 0 ? `there are uncommitted edits to ${(0,wording/* few */.H$)([...edited])}` : undefined;
}

;// CONCATENATED MODULE: ./src/cli/usage.ts

/** `name` is the first argument, which may be no command. */
function usageError({ code, message }, program, name = '') {
    const find = (wanted) => program.commands.find((command) => command.name() === wanted);
    const command = find(name);
    const isUnknown = code === 'commander.unknownOption';
    // What follows the = of an unknown flag may be a secret.
    const cause = (isUnknown ? message.replace(/=.*'/s, "'") : message)
        .replace(/^error: (.)/, (_all, first) => first.toUpperCase())
        .replace(/\s*\n\s*/g, ' ');
    const flag = isUnknown ? /'--?([\w-]+)'/.exec(cause)?.[1] : undefined;
    const hint = command && flag
        ? flagHint(flag, command, find('plan'))
        : command && code === 'commander.excessArguments'
            ? argumentHint(command)
            : undefined;
    const help = `See \`tfseal help${command ? ` ${name}` : ''}\`.`;
    return (0,refusal/* invalidInput */.aY)(cause, hint ? `${hint} ${help}` : help);
}
function usage_spellingsOf(flag, command) {
    const option = command?.options.find(({ short, long }) => [short, long].includes(`--${flag}`));
    return option && [option.short, option.long].flatMap((text) => (text ? `\`${text}\`` : [])).join(' or ');
}
/** Answers the habits of the engine's own command line. */
function flagHint(flag, command, plan) {
    const own = usage_spellingsOf(flag, command);
    if (own)
        return `Write it with two dashes: ${own}.`;
    const isApply = command.name() === 'apply';
    if (flag === 'auto-approve' && (isApply || command === plan))
        return 'To apply without being asked, give `tfseal apply` the `--sha256` that `tfseal plan` printed.';
    const ofPlan = isApply ? usage_spellingsOf(flag, plan) : undefined;
    return ofPlan && `Apply takes the plan as it was sealed, so give ${ofPlan} to \`tfseal plan\`.`;
}
function argumentHint(command) {
    if (command.registeredArguments.length > 0 || !usage_spellingsOf('units', command))
        return undefined;
    return `Name a unit with \`--units\`${usage_spellingsOf('from', command) ? ', or a seal with `--from`' : ''}.`;
}

;// CONCATENATED MODULE: ./src/cli/program.ts






















const epilogue = `
Examples:
  tfseal init              Set this repository up for GitHub Actions
  tfseal plan envs/app     Plan and seal into .tfseal/
  tfseal apply             Show that plan, ask, check, and apply it

Exit codes:
  0 done   1 error   2 drift, or changes with --detailed-exitcode   3 refused`;
function programOf(runtime, version) {
    const program = new esm/* Command */.uB('tfseal')
        .description('Applies only the Terraform or OpenTofu plan that a person reviewed.')
        .version(version)
        .enablePositionalOptions()
        .exitOverride()
        .configureOutput({ outputError: () => undefined })
        .addHelpText('after', epilogue);
    for (const build of [
        planCommand,
        applyCommand,
        showCommand,
        statusCommand,
        historyCommand,
        gateCommand,
        serveCommand,
        unitsCommand,
        driftCommand,
        syncCommand,
        runCommand,
        keygenCommand,
        decryptCommand,
        initCommand,
        setupCommand,
        doctorCommand,
        checkCommand,
    ]) {
        program.addCommand(build(runtime));
    }
    return program;
}
async function runCli(args, version) {
    const runtime = terminalRuntime();
    const program = programOf(runtime, version);
    try {
        await program.parseAsync(args, { from: 'user' });
    }
    catch (error) {
        if (error instanceof esm/* CommanderError */.b7 && /^commander\.(help|version)/.test(error.code)) {
            process.exitCode = error.exitCode;
            return;
        }
        const command = ['plan', 'apply', 'drift', 'sync', 'gate', 'units'].find((name) => name === args[0]);
        const cause = error instanceof esm/* CommanderError */.b7 ? usageError(error, program, args[0]) : error;
        const outcome = (0,fold/* failedOutcome */.iS)(command ?? 'show', (0,base_cancellation/* failureOf */.g5)(cause, runtime));
        present(outcome, runtime, args.includes('--json') ? 'json' : 'text');
    }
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


/***/ }),

/***/ 78627:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $e: () => (/* binding */ warning),
/* harmony export */   hD: () => (/* binding */ findingOf),
/* harmony export */   lm: () => (/* binding */ notice),
/* harmony export */   ok: () => (/* binding */ ok),
/* harmony export */   sb: () => (/* binding */ examine),
/* harmony export */   z3: () => (/* binding */ error)
/* harmony export */ });
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36069);

const ok = (area, message) => ({ area, level: 'ok', message });
const problem = (level) => (area, message, fix) => ({ area, level, message, fix });
const [notice, warning, error] = [problem('notice'), problem('warning'), problem('error')];
function findingOf(area, thrown) {
    const { code, message, remedy, detail } = (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .toFailure */ .w2)(thrown);
    return { area, level: 'error', message, fix: remedy, code, detail };
}
/** A step that fails is a finding, so that the later ones still run. */
function examine(area, step) {
    return step().catch((thrown) => [findingOf(area, thrown)]);
}


/***/ }),

/***/ 62506:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ parseInitOptions),
/* harmony export */   X: () => (/* binding */ ownerPlaceholder)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57697);
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36069);
/* harmony import */ var _config_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73750);



const ownerPlaceholder = 'OWNER';
const approvals = ['environment', 'dispatch', 'merge'];
const matching = (pattern, what) => zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().trim().regex(pattern, `must be ${what}`);
const refName = matching(/^\w[^\s~^:?*[\\]*$/, 'the name of a branch, a tag or a commit');
/** `MODE`, or `ENV=MODE`. */
const choice = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()
    .transform((text) => {
    const at = text.lastIndexOf('=');
    return { name: at < 0 ? undefined : text.slice(0, at).trim(), mode: text.slice(at + 1).trim() };
})
    .pipe(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().min(1, 'has no environment before its =').or(zod__WEBPACK_IMPORTED_MODULE_2__/* .undefined */ .Vxk()),
    mode: (0,_config_values_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL)(approvals),
}));
const approval = zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(choice)
    .default([])
    .transform((choices, context) => {
    for (const { name, mode } of choices) {
        const first = choices.find((other) => (0,_config_values_js__WEBPACK_IMPORTED_MODULE_1__/* .sameEnvironment */ .iE)(other.name, name))?.mode;
        if (first !== mode)
            context.addIssue(`is both ${first} and ${mode}${name ? ` for ${name}` : ''}`);
    }
    return {
        named: choices.flatMap(({ name, mode }) => (name ? [[name, mode]] : [])),
        others: choices.find(({ name }) => !name)?.mode ?? 'environment',
    };
});
const schema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    approval,
    trigger: (0,_config_values_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL)(['merge', 'manual']).default('merge'),
    owner: matching(/^\w[\w-]*$/, 'the name of a GitHub account').default(ownerPlaceholder),
    ref: matching(/^\w[\w./-]*$/, 'a tag or a commit').default('v1'),
    branch: refName.optional(),
    reviewer: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(matching(/^@?\w[\w-]*(\/\w[\w.-]*)?$/, 'a login or org/team').transform((name) => name.replace('@', '')))
        .max(6, 'can be given at most 6 times')
        .default([]),
    keyOut: matching(/./, 'a file').optional(),
    dryRun: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().default(false),
});
function parseInitOptions(given) {
    const { data, error } = schema.safeParse(given);
    if (data)
        return data;
    const causes = error.issues.map(({ path, message }) => `--${String(path[0]).replace('keyOut', 'key-out')} ${message}.`);
    throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .invalidInput */ .aY)(causes.join(' '), 'See `tfseal help init`.');
}


/***/ }),

/***/ 39729:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bj: () => (/* binding */ keyFileOf),
/* harmony export */   Od: () => (/* binding */ configDirectory),
/* harmony export */   Op: () => (/* binding */ assertOutside),
/* harmony export */   X: () => (/* binding */ repositoryKeyPath),
/* harmony export */   k4: () => (/* binding */ ensureKey)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _base_digest_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(42857);
/* harmony import */ var _base_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(75997);
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(36069);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(40766);
/* harmony import */ var _seal_keys_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(78453);









function configDirectory() {
    const { XDG_CONFIG_HOME, APPDATA } = process.env;
    return (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(XDG_CONFIG_HOME || APPDATA || (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_2__.homedir)(), '.config'), 'tfseal');
}
function keyFileOf({ identity, recipient }) {
    return `# public key: ${recipient}\n${identity}\n`;
}
/** Where `init` keeps the key of a repository. */
function repositoryKeyPath(root, remote) {
    const parts = remote
        ? [remote.host, remote.owner, remote.repo]
        : [`${(0,node_path__WEBPACK_IMPORTED_MODULE_3__.basename)(root)}-${(0,_base_digest_js__WEBPACK_IMPORTED_MODULE_4__/* .sha256Of */ .B)(root).slice(0, 8)}`];
    return (0,node_path__WEBPACK_IMPORTED_MODULE_3__.resolve)(`${(0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(configDirectory(), 'keys', ...parts)}.key`);
}
/** Follows links in as much of the path as exists. */
function realPathOf(path) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path))
        return node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(path);
    return (0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(path) === path ? path : (0,node_path__WEBPACK_IMPORTED_MODULE_3__.join)(realPathOf((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(path)), (0,node_path__WEBPACK_IMPORTED_MODULE_3__.basename)(path));
}
function assertOutside(root, path) {
    if ((0,_base_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .relativeTo */ .Mf)(realPathOf(root), realPathOf(path)) === undefined)
        return;
    throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_6__/* .invalidInput */ .aY)(`The private key would be at ${path}, inside the checkout.`, 'Give --key-out a file outside it, where no commit can pick the key up.');
}
/** A key that is there already is used, so that a second run prints the same commands. */
async function ensureKey(path, redactor) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path)) {
        const key = await (0,_base_text_js__WEBPACK_IMPORTED_MODULE_7__/* .readText */ .yR)(path)
            .then((text) => (0,_seal_keys_js__WEBPACK_IMPORTED_MODULE_8__/* .parseKey */ .Do)(text, redactor))
            .catch(() => undefined);
        const recipient = key && 'recipients' in key ? key.recipients[0] : undefined;
        if (recipient)
            return { path, recipient, made: false };
        throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_6__/* .invalidInput */ .aY)(`${path} exists already, and holds no age key.`, 'Give --key-out a new file.');
    }
    const pair = await (0,_seal_keys_js__WEBPACK_IMPORTED_MODULE_8__/* .generateKeyPair */ .TZ)();
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_3__.dirname)(path), { recursive: true, mode: 0o700 });
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)(path, keyFileOf(pair), { mode: 0o600, flag: 'wx' });
    }
    catch (error) {
        throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_6__/* .invalidInput */ .aY)(`${path} cannot be written: ${(0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_6__/* .messageOf */ .bD)(error)}.`, 'Give --key-out a file that you may write to.');
    }
    return { path, recipient: pair.recipient, made: true };
}


/***/ }),

/***/ 97359:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dV: () => (/* binding */ defaultBranchOf),
/* harmony export */   e1: () => (/* binding */ remoteOf),
/* harmony export */   ir: () => (/* binding */ apiOf)
/* harmony export */ });
/* unused harmony export parseRemote */
/** Reads the https, ssh and `user@host:path` forms. Credentials in the address are dropped. */
function parseRemote(name, address) {
    const url = address.includes('://') ? address : `ssh://${address.replace(/:\/?/, '/')}`;
    if (!address.includes(':') || !URL.canParse(url))
        return undefined;
    const { hostname, pathname } = new URL(url);
    const [, owner, repo] = /^\/(\w[\w-]*)\/([\w.-]+?)(?:\.git)?\/?$/.exec(pathname) ?? [];
    const host = hostname.toLowerCase().replace(/^(ssh|www)\.(?=github\.com$)/, '');
    return host && owner && repo ? { name, host, owner, repo } : undefined;
}
async function remoteOf(git) {
    const name = await git?.remote();
    return git && name ? parseRemote(name, await git.addressOf(name)) : undefined;
}
/** Asks only the clone, never the server. */
async function defaultBranchOf(git, remote = 'origin') {
    const prefix = `refs/remotes/${remote}/`;
    const head = await git?.targetOf(`${prefix}HEAD`);
    if (head?.startsWith(prefix))
        return head.slice(prefix.length);
    const refs = await git?.refsUnder('refs/heads', prefix);
    const usual = ['main', 'master'].find((name) => refs?.some((ref) => ref === prefix + name || ref === `refs/heads/${name}`));
    return usual ?? (await git?.targetOf('HEAD'))?.replace('refs/heads/', '') ?? 'main';
}
/** The API that a GitHub token may be sent to. Another host could be anyone's, unless `GH_HOST` names it. */
function apiOf(remote, env) {
    if (env.GITHUB_API_URL)
        return env.GITHUB_API_URL.replace(/\/+$/, '');
    if (!remote)
        return undefined;
    if (remote.host === 'github.com' || remote.host.endsWith('.ghe.com'))
        return `https://api.${remote.host}`;
    return remote.host === env.GH_HOST?.toLowerCase() ? `https://${remote.host}/api/v3` : undefined;
}


/***/ })

};
