export const id = 186;
export const ids = [186];
export const modules = {

/***/ 89186:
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
// EXTERNAL MODULE: ./src/report/fold/fold.ts + 5 modules
var fold = __webpack_require__(91343);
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
// EXTERNAL MODULE: ./src/base/abandoned.ts
var abandoned = __webpack_require__(93237);
// EXTERNAL MODULE: ./src/base/json.ts
var json = __webpack_require__(23659);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
// EXTERNAL MODULE: ./src/git/git.ts
var git_git = __webpack_require__(10308);
// EXTERNAL MODULE: ./src/ledger/entry.ts
var entry = __webpack_require__(95641);
// EXTERNAL MODULE: ./src/ledger/parse.ts
var parse = __webpack_require__(92138);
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
            const { pid, env } = process;
            const birth = (0,abandoned/* birthOf */.L)(pid);
            const writer = {
                actor: env.USER ?? env.LOGNAME ?? env.USERNAME,
                process: birth ? { pid, birth } : undefined,
            };
            const line = JSON.stringify({ ...record, ...writer, recordedAt: new Date().toISOString() });
            await (0,promises_.appendFile)(await path(), `\n${line}\n`, { mode: 0o600, flush: true });
        },
        livenessOf({ process: writer }) {
            if (!writer)
                return Promise.resolve('unknown');
            return Promise.resolve(writer.pid !== process.pid && (0,abandoned/* birthOf */.L)(writer.pid) === writer.birth ? 'running' : 'ended');
        },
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

// EXTERNAL MODULE: ./src/rollout/rollout.ts + 25 modules
var rollout = __webpack_require__(97011);
// EXTERNAL MODULE: ./src/seal/seal.ts
var seal_seal = __webpack_require__(68368);
// EXTERNAL MODULE: ./src/report/outcome.ts
var report_outcome = __webpack_require__(85066);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:readline/promises"
var external_node_readline_promises_ = __webpack_require__(26848);
// EXTERNAL MODULE: ./node_modules/picocolors/picocolors.js
var picocolors = __webpack_require__(57336);
var picocolors_default = /*#__PURE__*/__webpack_require__.n(picocolors);
// EXTERNAL MODULE: ./src/secrets/log.ts
var secrets_log = __webpack_require__(75327);
// EXTERNAL MODULE: ./src/base/scratch.ts
var scratch = __webpack_require__(33027);
// EXTERNAL MODULE: ./src/report/json.ts
var report_json = __webpack_require__(32794);
// EXTERNAL MODULE: ./src/report/markdown.ts + 2 modules
var markdown = __webpack_require__(84729);
// EXTERNAL MODULE: ./src/report/publish.ts
var publish = __webpack_require__(4617);
// EXTERNAL MODULE: ./src/report/terminal.ts + 1 modules
var terminal = __webpack_require__(4180);
// EXTERNAL MODULE: ./src/secrets/redactor.ts + 4 modules
var secrets_redactor = __webpack_require__(9522);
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
        if (report.command !== 'apply')
            for (const piece of (0,terminal/* renderDiffs */.Nl)(report, { color }))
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
async function terminal_confirm(outcome, question, { redactor, cancellation }) {
    print((0,terminal/* renderTerminal */.bF)((0,publish/* publish */.m)(outcome, redactor), { color: usesColor(process.stderr), diffs: true }), process.stderr);
    const prompt = (0,external_node_readline_promises_.createInterface)({ input: process.stdin, output: process.stderr });
    try {
        const closed = new Promise((resolve) => prompt.once('close', () => resolve('')));
        const asked = prompt.question(`\n${question} Only "yes" is accepted: `, {
            signal: cancellation.requested,
        });
        return (await Promise.race([asked.catch(() => ''), closed])).trim() === 'yes';
    }
    finally {
        prompt.close();
    }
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
            { kind: 'seal-read', seal, units, diffs: await (0,seal_seal/* diffsOf */.eP)(seal) },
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

// EXTERNAL MODULE: ./src/base/paths.ts
var base_paths = __webpack_require__(75997);
// EXTERNAL MODULE: ./src/config/inputs.ts
var config_inputs = __webpack_require__(64389);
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
        return this.isSet('json') ? 'json' : this.text('format') === 'markdown' ? 'markdown' : 'text';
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

// EXTERNAL MODULE: ./src/seal/manifest.ts + 1 modules
var manifest = __webpack_require__(19731);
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
        return (0,manifest/* parseManifest */.Ng)((await (0,seal_seal/* readManifestBytes */.DK)(directory)).toString('utf8'));
    }
    catch {
        return undefined;
    }
}
/** A seal replaces an earlier seal, and nothing else. */
async function assertRoomForSeal(directory) {
    const names = await (0,promises_.readdir)(directory).catch((error) => error instanceof Error && 'code' in error && error.code === 'ENOENT' ? [] : undefined);
    const clash = names?.find((name) => [manifest/* manifestFile */.YE, manifest/* planTextFile */.lB, manifest/* wrappedKeyFile */.zW].includes(name));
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
    const command = new Subcommand('apply', 'Check a seal, and apply exactly its plans.', [
        'tfseal apply                     # shows the plan, and asks',
        'tfseal apply --sha256 9f2c…      # the hash is the approval',
        'tfseal apply --from ./seal --sha256 9f2c… --key-file production.key',
    ])
        .option('--from <dir>', 'The seal. Default: .tfseal in the repository.')
        .option(...keyFileFlag)
        .inputs(['sha256', 'max-age-minutes', 'reality-check', 'verify', 'record', ...engineFlags]);
    return command.action(async () => {
        const { job, settings } = await command.start(runtime);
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
        const host = {
            ...localHost(job, settings),
            fetchSeal: () => Promise.resolve(directory),
            holdsLogs: false,
            key: () => openingKey(command, runtime),
            approver: settings.sha256 ? hashApprover : terminalApprover(job),
        };
        const { outcome, result } = await (0,fold/* conclude */.Ep)('apply', job, (emit) => (0,rollout/* rollOut */.O)(job, request, host, emit));
        const started = result?.units.filter(({ status }) => status === 'applied' || status === 'failed') ?? [];
        const undeleted = await deleteSpent(directory, started.flatMap(({ sealed }) => sealed.archive ?? [])).then(() => [], () => [(0,events/* warned */.k9)(`The spent plans in ${directory} could not be deleted.`)]);
        present(await withWithheld((0,fold/* fold */.AU)(outcome, undeleted), command, job, settings), runtime, command.format);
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
function localHost(job, { record }) {
    return {
        origin: {},
        ledger: record === false
            ? undefined
            : fileLedger(async () => (0,external_node_path_.join)(await makeHome(job), 'ledger.jsonl'), job.root, job),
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
// EXTERNAL MODULE: ./src/base/pool.ts
var pool = __webpack_require__(58583);
// EXTERNAL MODULE: ./src/base/wording.ts
var wording = __webpack_require__(40697);
// EXTERNAL MODULE: ./src/engine/binary.ts
var engine_binary = __webpack_require__(77437);
// EXTERNAL MODULE: ./src/engine/capabilities.ts
var capabilities = __webpack_require__(70390);
// EXTERNAL MODULE: ./src/kinds/code/checkout.ts + 1 modules
var code_checkout = __webpack_require__(54672);
// EXTERNAL MODULE: ./src/plan/checkov/checkov.ts + 1 modules
var checkov = __webpack_require__(9496);
// EXTERNAL MODULE: ./src/plan/checkov/run.ts
var run = __webpack_require__(48648);
// EXTERNAL MODULE: ./src/plan/code-checks.ts
var code_checks = __webpack_require__(60230);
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
// EXTERNAL MODULE: ./src/kinds/code/trace.ts
var code_trace = __webpack_require__(57068);
// EXTERNAL MODULE: ./src/kinds/terragrunt/files.ts
var terragrunt_files = __webpack_require__(42607);
// EXTERNAL MODULE: ./src/select/discover.ts + 1 modules
var discover = __webpack_require__(6583);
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
    const clean = findings.map((finding) => {
        const message = redactor.scrub(finding.message);
        if (finding.level === 'ok')
            return { ...finding, message };
        const detail = finding.detail && redactor.scrub(finding.detail);
        return { ...finding, message, fix: redactor.scrub(finding.fix), detail };
    });
    const error = { code: 'check-failed', message: tally, remedy: 'Apply the fix of each finding.' };
    if (json)
        print(JSON.stringify({ ok, findings: clean, ...(!ok && { error }) }));
    else
        print([...clean.flatMap(linesOf), '', tally].join('\n').trimStart());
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
    const wrapped = (0,external_node_path_.join)((0,external_node_path_.dirname)(file), '..', manifest/* wrappedKeyFile */.zW);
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

// EXTERNAL MODULE: ./src/setup/remote.ts
var setup_remote = __webpack_require__(97359);
;// CONCATENATED MODULE: ./src/cli/doctor.ts












function doctorCommand(runtime) {
    const command = new Subcommand('doctor', 'Check the tools, config, backends, keys and environments.', [
        'tfseal doctor',
        'GH_TOKEN=$(gh auth token) tfseal doctor --recipient "$(gh variable get TFSEAL_RECIPIENT)"',
    ])
        .option('--key-file <file>', 'The private key. Default: TFSEAL_KEY, else the one that init made.')
        .option('--strict', 'Fail on a warning too.')
        .inputs(['config', 'tool', 'recipients', 'backend-config']);
    return command.action(async () => {
        const findings = await command.start(runtime).then(({ job, settings }) => examineWith(command, job, (0,to_request/* doctorRequest */.dh)(settings)), 
        // Every later step would be judging the defaults.
        (error) => [(0,setup_findings/* findingOf */.hD)('config', error)]);
        presentFindings(findings, runtime, { json: command.isSet('json'), strict: command.isSet('strict') });
    });
}
async function examineWith(command, job, request) {
    const { root } = job;
    const remote = await (0,setup_remote/* remoteOf */.e1)(await (0,git_git/* findGit */.Ct)(root, job));
    const made = (0,key_file/* repositoryKeyPath */.X)(root, remote);
    const key = async () => (await givenKey(command, job)) ??
        ((0,external_node_fs_.existsSync)(made) ? (0,keys/* parseKey */.Do)(await (0,base_text/* readText */.yR)(made), job.redactor) : undefined);
    const github = async () => {
        const { GH_TOKEN, GITHUB_TOKEN, GITHUB_REPOSITORY = '' } = process.env;
        const token = (GH_TOKEN || GITHUB_TOKEN)?.trim();
        if (!token)
            return { missing: 'there is no token', fix: 'Run `GH_TOKEN=$(gh auth token) tfseal doctor`.' };
        const [owner, repo] = remote ? [remote.owner, remote.repo] : GITHUB_REPOSITORY.split('/');
        if (!owner || !repo)
            return { missing: 'no remote names a repository', fix: 'Add the remote, or set GITHUB_REPOSITORY.' };
        const apiUrl = (0,setup_remote/* apiOf */.ir)(remote, process.env);
        if (!apiUrl)
            return { missing: 'the remote is not known to be GitHub', fix: 'Set GH_HOST or GITHUB_API_URL.' };
        if (!URL.canParse(apiUrl))
            throw (0,refusal/* invalidInput */.aY)('GITHUB_API_URL is no URL.', 'Correct or unset it.');
        const { environmentReader } = await Promise.all(/* import() */[__webpack_require__.e(644), __webpack_require__.e(821)]).then(__webpack_require__.bind(__webpack_require__, 24821));
        return { read: environmentReader(apiUrl, token, { owner, repo }) };
    };
    const { diagnose } = await __webpack_require__.e(/* import() */ 68).then(__webpack_require__.bind(__webpack_require__, 73068));
    return diagnose(job, request, { key, github });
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
    const isManifest = (0,external_node_path_.basename)(path) === manifest/* manifestFile */.YE;
    if (info?.isDirectory() || isManifest || (!info && !path.endsWith('.json'))) {
        const source = isManifest ? (0,external_node_path_.dirname)(path) : path;
        const seal = await (0,seal_seal/* openSeal */.Ip)(source, sha256 ?? (await (0,seal_seal/* hashOfSeal */.V0)(source)), job.scratch.directory('seal'));
        emit({ kind: 'seal-read', seal, units: seal.manifest.units, diffs: await (0,seal_seal/* diffsOf */.eP)(seal) });
    }
    else if (sha256) {
        throw (0,refusal/* invalidInput */.aY)(`${path} is no seal, so --sha256 cannot be checked.`, 'Name the directory of the seal, or leave the hash out.');
    }
    else {
        emit({
            kind: 'plan-read',
            name: (0,external_node_path_.basename)(path),
            path,
            plan: await readPlanFile(job, path),
            hasDiff: true,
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
        emit({ kind: 'plan-read', name: unit, path, plan, hasDiff: false });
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
        emit((0,events/* noticed */.hj)(`The gate allows this change. It ran: ${gate.layers.join(', ')}.`));
    return { failure: (0,gate_verdict/* failureIn */.Q6)(verdict) };
}

;// CONCATENATED MODULE: ./src/cli/show.ts







const formatFlag = () => new esm/* Option */.c$('--format <format>', 'How to print the report.').choices(['text', 'markdown']).default('text');
function showCommand(runtime) {
    const command = new Subcommand('show', 'Print the redacted report of a seal, or of a `show -json` file.', [
        'tfseal show',
        'terraform show -json tfplan > plan.json && tfseal show plan.json --format markdown',
    ])
        .argument('[path]', 'A seal or a JSON plan. Default: .tfseal in the repository.')
        .addOption(formatFlag())
        .inputs(['sha256', 'config']);
    return command.action(async (path) => {
        const { job, settings } = await command.start(runtime);
        const { outcome, events } = await (0,fold/* conclude */.Ep)('show', job, (emit) => showPath(job, path ?? homeOf(job), settings.sha256, emit));
        for (const event of events)
            if (event.kind === 'plan-read')
                job.redactor.add((0,remote_states/* secretsOfUnreadStates */.Ew)(event.plan));
        present(outcome, runtime, command.format);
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
    const command = new Subcommand('gate', 'Grade plan files as one change.', [
        'terraform show -json tfplan > plan.json && tfseal gate plan.json',
        'tfseal gate envs/*/plan.json --policy policy --base origin/main',
    ])
        .argument('<plan.json...>', 'Plans as `show -json` prints them.')
        .option('--unit <name>', 'The unit of a single plan, for exceptions. Default: the directory of the file.')
        .option('--base <ref>', 'Read policy, exceptions and settings from this commit.')
        .option('--allow-destroy <address>', 'Let protected data go. Needs --reason. Can be repeated.', repeated)
        .option('--reason <text>', 'Why the data may go.')
        .addOption(formatFlag());
    return withPolicyFlags(command).action(async (given) => {
        const { job } = await command.start(runtime);
        const { root } = job;
        const paths = [...new Set(given)];
        const unit = command.text('unit');
        if (unit !== undefined && paths.length > 1) {
            throw (0,refusal/* invalidInput */.aY)(`--unit names one plan, and ${paths.length} were given.`, 'Keep each plan in the directory of its unit, or grade them one at a time.');
        }
        const directories = paths.map((path) => (0,base_paths/* relativeTo */.Mf)(root, (0,external_node_path_.dirname)((0,external_node_path_.resolve)(path))));
        const files = paths.map((path, index) => {
            const dir = directories[index];
            const isAlone = directories.filter((other) => other === dir).length === 1;
            const name = unit ? (0,values/* cleanPath */.ts)(unit) : dir !== undefined && isAlone ? dir : path;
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

// EXTERNAL MODULE: ./src/setup/init/options.ts
var init_options = __webpack_require__(62506);
// EXTERNAL MODULE: ./src/base/printable.ts
var printable = __webpack_require__(76954);
;// CONCATENATED MODULE: ./src/setup/init/summary.ts



function initJson({ project, files, key, steps, notes }) {
    const { tool, engine, terragrunt, approval, branch, environments, remote, dryRun } = project;
    return {
        ok: true,
        repository: remote && `${remote.owner}/${remote.repo}`,
        ...{ branch, approval, tool, version: engine.version, terragrunt: terragrunt?.version, environments },
        units: project.units.map(({ name, environment }) => ({ name, environment })),
        clouds: project.clouds.map(({ name }) => name),
        files: files.map(({ text, ...file }) => (dryRun ? { ...file, text } : file)),
        key,
        commands: steps.flatMap(({ commands }) => commands),
        notes,
    };
}
function initText({ project, files, key, steps, notes }, color) {
    const { bold, dim, yellow } = picocolors_default().createColors(color);
    const { tool, engine, terragrunt, remote, dryRun } = project;
    const rows = (pairs) => pairs.flatMap(([name = '', value]) => (value ? `  ${name.padEnd(14)}${(0,printable/* stripControls */.$Y)(value)}` : []));
    const words = { new: dryRun ? 'Would write' : 'Wrote', same: 'Up to date', kept: 'Kept yours' };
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
                ['Environments', (0,wording/* few */.H$)(project.environments, 8)],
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
        ...steps.map(({ title, commands }) => [dim(`# ${title}`), ...commands]),
        dryRun
            ? []
            : [
                `Run ${steps.length > 0 ? 'those commands, then ' : ''}\`tfseal doctor\`. Then commit the files and open a pull request.`,
            ],
    ];
    return sections
        .filter((lines) => lines.length > 0)
        .map((lines) => lines.join('\n'))
        .join('\n\n');
}

;// CONCATENATED MODULE: ./src/cli/init.ts





function initCommand(runtime) {
    const command = new Subcommand('init', 'Write tfseal.yml and the workflows for this repository, and make a key.', ['tfseal init --owner acme --reviewer acme/platform', 'tfseal init --owner acme --approval dispatch'])
        .option('--approval <mode>', 'environment, dispatch or merge. Default: environment.')
        .option('--owner <account>', 'The GitHub account that hosts tfseal. Default: the placeholder OWNER.')
        .option('--ref <ref>', 'The tag or commit of tfseal that the workflows use. Default: v1.')
        .option('--reviewer <login>', 'A user or org/team who approves. Can be repeated. Default: you.', repeated)
        .option('--branch <name>', 'The branch to deploy from. Default: the default branch.')
        .option('--key-out <file>', 'The private key, outside the checkout. Default: in your config directory.')
        .option('--dry-run', 'Print the files. Write nothing, and make no key.')
        .inputs(['tool', 'environment']);
    return command.action(async () => {
        const options = (0,init_options/* parseInitOptions */.Qr)(command.opts());
        const { initialise } = await __webpack_require__.e(/* import() */ 745).then(__webpack_require__.bind(__webpack_require__, 25745));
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
// EXTERNAL MODULE: ./src/plan/plan.ts + 17 modules
var plan_plan = __webpack_require__(85632);
// EXTERNAL MODULE: ./src/select/choose.ts + 24 modules
var choose = __webpack_require__(72011);
// EXTERNAL MODULE: ./src/setup/shell.ts
var shell = __webpack_require__(89339);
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
    const command = new Subcommand('plan', 'Plan, grade and seal a change.', [
        'tfseal plan envs/app',
        'tfseal plan --changed-since origin/main',
        'tfseal plan envs/app --var region=eu-west-1 --recipient age1… --out ./seal',
        'tfseal plan envs/app --destroy',
    ])
        .argument('[dir...]', 'The units to plan. Default: all units.')
        .option(...changedSinceFlag)
        .option('--out <dir>', 'Where the seal goes. Default: .tfseal in the repository.')
        .option('--detailed-exitcode', 'Exit with 2 if there are changes.')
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
// EXTERNAL MODULE: ./src/kinds/registry.ts + 44 modules
var registry = __webpack_require__(81188);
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
        throw (0,refusal/* invalidInput */.aY)(`The service does not run ${exposure} without caller checks.`, 'Give --repository and --audience for GitHub OIDC, or set TFSEAL_GATE_TOKEN.');
    }
    if (exposure && data.repository.length > 0 && data.audience === undefined) {
        throw (0,refusal/* invalidInput */.aY)('--repository needs --audience here.', 'Give the URL that callers have in `gate.service`.');
    }
    return { ...data, token };
}

;// CONCATENATED MODULE: ./src/cli/serve.ts





function serveCommand(runtime) {
    const command = new Subcommand('serve', 'Run the gate as a decision service.', [
        'tfseal serve --policy policy',
        "tfseal serve --host 0.0.0.0 --repository 'acme/*' --audience https://gate.example.com",
    ])
        .option('--host <address>', 'The address to bind. Any but loopback needs caller checks. Default: 127.0.0.1.')
        .option('--port <number>', 'Default: FUNCTIONS_CUSTOMHANDLER_PORT, PORT or 8080.')
        .option('--repository <owner/name>', 'Accept GitHub OIDC tokens of it, or of owner/*. Can be repeated.', repeated)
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

// EXTERNAL MODULE: ./src/base/memo.ts
var memo = __webpack_require__(59987);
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
    const command = new Subcommand('sync', 'Bring the targets of .tf-ref files in step with their sources.', [
        'tfseal sync',
        'tfseal sync --environment acme/pro --fetch-vars',
        'tfseal sync --no-state',
    ])
        .option('--no-state', `Plan every target, and neither read nor write ${stateFile}.`)
        .option('--fetch-vars', "Give each target its GitHub environment's TF_VAR_* variables, through gh.")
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
function spellingsOf(flag, command) {
    const option = command?.options.find(({ short, long }) => [short, long].includes(`--${flag}`));
    return option && [option.short, option.long].flatMap((text) => (text ? `\`${text}\`` : [])).join(' or ');
}
/** Answers the habits of the engine's own command line. */
function flagHint(flag, command, plan) {
    const own = spellingsOf(flag, command);
    if (own)
        return `Write it with two dashes: ${own}.`;
    const isApply = command.name() === 'apply';
    if (flag === 'auto-approve' && (isApply || command === plan))
        return 'To apply without being asked, give `tfseal apply` the `--sha256` that `tfseal plan` printed.';
    const ofPlan = isApply ? spellingsOf(flag, plan) : undefined;
    return ofPlan && `Apply takes the plan as it was sealed, so give ${ofPlan} to \`tfseal plan\`.`;
}
function argumentHint(command) {
    if (command.registeredArguments.length > 0 || !spellingsOf('units', command))
        return undefined;
    return `Name a unit with \`--units\`${spellingsOf('from', command) ? ', or a seal with `--from`' : ''}.`;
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
        gateCommand,
        serveCommand,
        unitsCommand,
        driftCommand,
        syncCommand,
        runCommand,
        keygenCommand,
        decryptCommand,
        initCommand,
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
/* harmony export */   Qr: () => (/* binding */ parseInitOptions),
/* harmony export */   XR: () => (/* binding */ ownerPlaceholder),
/* harmony export */   bc: () => (/* binding */ approvals)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57697);
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36069);
/* harmony import */ var _config_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73750);



const ownerPlaceholder = 'OWNER';
const approvals = ['environment', 'dispatch', 'merge'];
const matching = (pattern, what) => zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().trim().regex(pattern, `must be ${what}`);
const refName = matching(/^\w[^\s~^:?*[\\]*$/, 'the name of a branch, a tag or a commit');
const schema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    approval: (0,_config_values_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL)(approvals).default('environment'),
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


/***/ }),

/***/ 89339:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ quote)
/* harmony export */ });
/** One word of a command that the user will paste into a POSIX shell. */
const quote = (word) => /^[\w./:@%=+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;


/***/ })

};
