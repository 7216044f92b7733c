export const id = 401;
export const ids = [401];
export const modules = {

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

/***/ 1552:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ commitReader),
/* harmony export */   e: () => (/* binding */ checkoutReader)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75997);
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36069);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40766);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(10308);
/* harmony import */ var _git_run_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(73073);







const [link, submodule] = ['120000', '160000'];
const isPointer = ({ mode }) => mode === link || mode === submodule;
const deepest = 32;
const noNames = /(?!)/;
const isHidden = (path) => /(^|\/)\./.test(path);
function checkoutReader(root) {
    return async (start, names) => {
        const files = new Map();
        const visit = async (below, depth) => {
            const [path, label] = [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, start), below), node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(start, below)];
            const info = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(path).catch(_base_text_js__WEBPACK_IMPORTED_MODULE_4__/* .unlessMissing */ .F2);
            if (info?.isDirectory()) {
                if (depth > deepest)
                    throw tooDeep(start);
                for (const name of names ? await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)(path) : []) {
                    if (!isHidden(name))
                        await visit(node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(below, name), depth + 1);
                }
            }
            else if (info?.isFile() && (below === '' || names?.test(below))) {
                (0,_base_text_js__WEBPACK_IMPORTED_MODULE_4__/* .assertWithin */ .kb)((names ? 50 : 1) * _base_text_js__WEBPACK_IMPORTED_MODULE_4__/* .megabyte */ .H7, info.size, label, 'Check that this is the right file.');
                files.set(below, (0,_base_text_js__WEBPACK_IMPORTED_MODULE_4__/* .decodeText */ .g7)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(path)));
            }
        };
        await visit('', 0);
        return files;
    };
}
/** Reads from a commit. Only what no commit can supply, such as a second checkout, comes from the disk. */
async function commitReader(root, revision, host) {
    const git = await (0,_git_git_js__WEBPACK_IMPORTED_MODULE_5__/* .findGit */ .Ct)(root, host);
    const commit = git && (await obtain(git, revision));
    if (!git || !commit)
        throw unreadable(revision);
    const fromDisk = checkoutReader(root);
    const follow = async ({ mode, id, file }, rest, names, depth) => {
        if (mode === submodule)
            return (await commitReader((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, file), id, host))(rest, names);
        const target = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, node_path__WEBPACK_IMPORTED_MODULE_1__.posix.dirname(file), await git.blob(id), rest);
        return read(target, names, depth + 1);
    };
    const read = async (start, names, depth) => {
        const path = (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .relativeTo */ .Mf)(root, start);
        if (path === undefined)
            return fromDisk(start, names);
        if (depth > deepest)
            throw tooDeep(start);
        const entries = await git.entriesAt(commit, path, { deep: true });
        if (entries.length === 0) {
            for (let above = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.dirname(path); above !== '.'; above = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.dirname(above)) {
                const pointer = (await git.entriesAt(commit, above)).find(isPointer);
                if (pointer)
                    return follow(pointer, node_path__WEBPACK_IMPORTED_MODULE_1__.posix.relative(above, path), names, depth);
            }
            if (names !== noNames && (await isPlacedByWorkflow(git, path)))
                return fromDisk(path, names);
        }
        const files = new Map();
        const wanted = new Map();
        for (const entry of entries) {
            const below = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.relative(path, entry.file);
            if (isHidden(below))
                continue;
            if (isPointer(entry)) {
                for (const [name, text] of await follow(entry, '.', names, depth)) {
                    const inner = [below, name].filter(Boolean).join('/');
                    if (inner === '' || names.test(inner))
                        files.set(inner, text);
                }
            }
            else if (below === '' || names.test(below)) {
                wanted.set(entry.file, below);
            }
        }
        const contents = await git.filesAt(commit, [...wanted.keys()]);
        for (const [file, below] of wanted) {
            const bytes = contents.get(file);
            if (!bytes)
                throw unreadable(revision);
            files.set(below, (0,_base_text_js__WEBPACK_IMPORTED_MODULE_4__/* .decodeText */ .g7)(bytes));
        }
        return files;
    };
    // A partial clone fetches the files of a commit only now.
    return async (path, names = noNames) => (await read(path, names, 0).catch(_git_run_js__WEBPACK_IMPORTED_MODULE_6__/* .unlessGitFailed */ .Ul)) ?? Promise.reject(unreadable(revision));
}
/** Whether the change under review has no say over a path: it neither tracks it nor links to it. */
async function isPlacedByWorkflow(git, path) {
    const real = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(git.directory, path)).catch(_base_text_js__WEBPACK_IMPORTED_MODULE_4__/* .unlessMissing */ .F2);
    if (real !== (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.realpath)(git.directory), path))
        return false;
    return ![...(await git.tracked()).keys()].some((file) => (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isUnder */ .Jo)(path, file) || (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isUnder */ .Jo)(file, path));
}
async function obtain(git, revision) {
    const present = await git.commitOf(revision);
    if (present)
        return present;
    await git.tryFetch('origin', [revision], (await git.isShallow()) ? ['--depth=1'] : []);
    return git.commitOf(revision);
}
function unreadable(revision) {
    return new _base_refusal_js__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P_('denied', `The gate's rules come from the base, ${revision}, which cannot be read or fetched.`, {
        remedy: 'Give the job `contents: read`, or check out with `fetch-depth: 0`, and with `submodules: true` if the policy is in one.',
    });
}
function tooDeep(path) {
    return new _base_refusal_js__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P_('too-large', `${path} nests more than ${deepest} directories or links deep.`, {
        remedy: 'Look for a symbolic link that points at its own directory.',
    });
}


/***/ }),

/***/ 82601:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DT: () => (/* binding */ packagesOf),
/* harmony export */   Gw: () => (/* binding */ namespacesOf),
/* harmony export */   Km: () => (/* binding */ ruleNamesOf),
/* harmony export */   T4: () => (/* binding */ readPolicy),
/* harmony export */   y$: () => (/* binding */ unusedPackageNotes)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

const dataFile = /\.(json|ya?ml)$/;
const isModule = ({ path }) => path.endsWith('.rego');
async function readPolicy(read, { policy = [], data }) {
    if (policy.length === 0)
        return undefined;
    const files = [];
    const problems = [];
    const filesIn = async (start, names) => [...(await read(start, names))]
        .map(([below, text]) => ({
        label: node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(start, below),
        path: below || node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(start),
        text,
    }))
        .filter(({ path }) => !path.endsWith('_test.rego'))
        .sort((a, b) => (a.path < b.path ? -1 : 1));
    for (const [index, start] of [...new Set(policy)].entries()) {
        const found = await filesIn(start, data ? /\.rego$/ : /\.(rego|json|ya?ml)$/);
        if (!found.some(isModule))
            problems.push(`No rule was loaded from ${start}: it is missing, or holds no .rego file but tests.`);
        files.push(...found.map((file) => ({ ...file, path: `policy-${index}/${file.path}` })));
    }
    for (const start of data ?? []) {
        const found = await filesIn(start, dataFile);
        if (found.length === 0)
            problems.push(`\`gate.data\` names ${start}, which is missing or holds no JSON or YAML.`);
        // Conftest merges each data file at the top of `data`, whatever its directory.
        for (const file of found)
            files.push({ ...file, path: `data-${files.length}/${node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(file.path)}` });
    }
    return { files, problem: problems[0] };
}
/** Every word that could name one of conftest's rules. Which of them are rules is for opa to say. */
function ruleNamesOf({ files }) {
    const words = files
        .filter(isModule)
        .flatMap(({ text }) => text.match(/\b(?:deny|violation|warn)(?:_\w+)?\b/g) ?? []);
    return [...new Set(words)].sort();
}
/** The packages that seem to hold such rules. */
function packagesOf({ files }) {
    const withRules = files
        .filter(isModule)
        .filter(({ text }) => /^(?:deny|violation|warn)(?:_\w+)?\b(?!\()/m.test(text));
    return [...new Set(withRules.flatMap(({ text }) => /^[ \t]*package\s+([^\s#;]+)/m.exec(text)?.[1] ?? []))];
}
function namespacesOf(policy, { namespace }) {
    const all = namespace.flatMap((name) => (name === '*' ? packagesOf(policy) : name));
    return all.length > 0 ? [...new Set(all)] : ['main'];
}
function unusedPackageNotes(policy, config) {
    const used = namespacesOf(policy, config);
    const unused = packagesOf(policy).filter((name) => !used.includes(name));
    if (unused.length === 0)
        return [];
    const message = `The policy has rules in packages that \`gate.namespace\` does not name, so they are not evaluated: ${unused.join(', ')}.`;
    return [{ level: 'notice', message }];
}


/***/ }),

/***/ 87344:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ loadRules),
/* harmony export */   I: () => (/* binding */ readWritten)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(57697);
/* harmony import */ var _base_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42857);
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36069);
/* harmony import */ var _config_file_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11974);
/* harmony import */ var _config_gate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29991);
/* harmony import */ var _config_yaml_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(62985);
/* harmony import */ var _exceptions_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(12933);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(1552);
/* harmony import */ var _policy_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(82601);
/* harmony import */ var _secrets_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(29918);










/** These are the change's own, and decide which units are graded and what a service or model is shown. */
const framing = ['redact', 'exclude', 'ignore'];
const asList = zod__WEBPACK_IMPORTED_MODULE_9__/* .preprocess */ .vkY((value) => [value ?? []].flat(), zod__WEBPACK_IMPORTED_MODULE_9__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_9__/* .unknown */ .L5J()));
const baseKeys = zod__WEBPACK_IMPORTED_MODULE_9__/* .object */ .Ikc({
    gate: _config_gate_js__WEBPACK_IMPORTED_MODULE_3__/* .formerGateSchema */ .EX,
    checks: asList,
    redact: asList,
    exclude: asList,
    ignore: asList,
});
async function loadRules(job, base, flags = {}) {
    const checkout = (0,_files_js__WEBPACK_IMPORTED_MODULE_6__/* .checkoutReader */ .e)(job.root);
    const own = await readSource(checkout, { ...job.config.gate, ...flags });
    // Checked on a pull request too, so that a mistake is not merged.
    (0,_secrets_js__WEBPACK_IMPORTED_MODULE_8__/* .assertSecretsMode */ .vI)(own.config);
    const ownExceptions = exceptionsOf(own);
    if (base === undefined)
        return toRules(own, ownExceptions, []);
    const commit = await (0,_files_js__WEBPACK_IMPORTED_MODULE_6__/* .commitReader */ .F)(job.root, base, job);
    const [before, now] = [
        await configIn(commit, job, ' on the base branch'),
        await configIn(checkout, job, ''),
    ];
    const trusted = await readSource(commit, { ...before.gate, ...flags });
    const notes = [...editNotes(own, trusted), ...framingNotes(before, now)];
    const isProposed = differs([own.config, own.policy], [trusted.config, trusted.policy]);
    const proposed = own.policy && isProposed ? { config: own.config, policy: own.policy } : undefined;
    try {
        return { ...toRules(trusted, exceptionsOf(trusted), notes), proposed, unmerged: ownExceptions };
    }
    catch (error) {
        // Refusing would also stop the change that repairs the file, and having no exceptions is strict.
        const message = `No exception applies, as the file on the base branch is not valid: ${(0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .bD)(error)}`;
        return {
            ...toRules(trusted, [], [...notes, { level: 'warning', message }]),
            proposed,
            unmerged: ownExceptions,
        };
    }
}
function toRules(source, exceptions, notes) {
    const refuses = (0,_secrets_js__WEBPACK_IMPORTED_MODULE_8__/* .isPinned */ .T4)() || (source.config.secrets ?? 'store') !== 'store';
    const config = { ...source.config, secrets: refuses ? 'refuse' : 'store' };
    const sha256 = (0,_base_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256Of */ .B)(JSON.stringify([config, source.policy, source.exceptions?.text]));
    return { config, policy: source.policy, exceptions, sha256, notes };
}
async function readSource(read, config) {
    return { config, policy: await (0,_policy_js__WEBPACK_IMPORTED_MODULE_7__/* .readPolicy */ .T4)(read, config), exceptions: await firstOf(read, _exceptions_js__WEBPACK_IMPORTED_MODULE_5__/* .exceptionFiles */ .Ng) };
}
/** The rules as a commit or the checkout has them. `when` follows the name of a file in an error. */
async function readWritten(read, job, when) {
    const settings = await configIn(read, job, when);
    return { ...(await readSource(read, settings.gate)), settings };
}
async function configIn(read, { configPath }, when) {
    const found = await firstOf(read, configPath ? [configPath, ..._config_file_js__WEBPACK_IMPORTED_MODULE_2__/* .configFiles */ .a] : _config_file_js__WEBPACK_IMPORTED_MODULE_2__/* .configFiles */ .a);
    return (0,_config_yaml_js__WEBPACK_IMPORTED_MODULE_4__/* .parseYaml */ .hN)(found?.text ?? '', `${found?.file ?? ''}${when}`, baseKeys);
}
async function firstOf(read, files) {
    for (const file of files) {
        const text = (await read(file)).get('');
        if (text !== undefined)
            return { file, text };
    }
    return undefined;
}
function exceptionsOf({ exceptions }) {
    return exceptions ? (0,_exceptions_js__WEBPACK_IMPORTED_MODULE_5__/* .parseExceptions */ .wu)(exceptions.text, exceptions.file) : [];
}
const differs = (a, b) => JSON.stringify(a) !== JSON.stringify(b);
function framingNotes(before, now) {
    const edited = framing.filter((key) => differs(before[key], now[key])).map((key) => `\`${key}\``);
    if (edited.length === 0)
        return [];
    const message = `This change edits ${edited.join(' and ')} in the config, and was planned with its own values. They can keep a unit or a value from the gate.`;
    return [{ level: 'warning', message }];
}
function editNotes(own, trusted) {
    const parts = [
        ['config', 'the `gate` settings'],
        ['policy', 'the policy'],
        ['exceptions', 'the exceptions'],
    ];
    const edited = parts.filter(([part]) => differs(own[part], trusted[part]));
    if (edited.length === 0)
        return [];
    const list = new Intl.ListFormat('en-GB').format(edited.map(([, name]) => name));
    const message = `This change edits ${list}. It was graded by the rules of the base branch; its own apply once it is merged.`;
    return [{ level: 'warning', message }];
}


/***/ }),

/***/ 29918:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T4: () => (/* binding */ isPinned),
/* harmony export */   jc: () => (/* binding */ secretsRemarks),
/* harmony export */   vI: () => (/* binding */ assertSecretsMode)
/* harmony export */ });
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36069);
/* harmony import */ var _changes_concerns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64024);
/* harmony import */ var _changes_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54799);
/* harmony import */ var _subject_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(35859);




const makesSecret = /^(random_password|random_bytes|local_sensitive_file|tls_.*)$/;
function isPinned() {
    const pin = (process.env.TFSEAL_STRICT_PIN ?? '').trim().toLowerCase();
    if (['', '0', 'false', '1', 'true'].includes(pin))
        return pin === '1' || pin === 'true';
    throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .invalidInput */ .aY)('TFSEAL_STRICT_PIN is neither 1 nor 0.', 'Set it to 1 to pin `gate.secrets` to `refuse`, or unset it.');
}
function assertSecretsMode({ secrets }) {
    if (secrets === 'ssm') {
        throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .invalidInput */ .aY)('`gate.secrets: ssm` is not supported.', 'Use `refuse`, and write secrets to SSM with `value_wo` from an ephemeral resource. Or use `store`.');
    }
    if (isPinned() && secrets === 'store') {
        throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .invalidInput */ .aY)('TFSEAL_STRICT_PIN pins `gate.secrets` to `refuse`, but the config says `store`.', 'Remove `gate.secrets` from the config, or set it to `refuse`.');
    }
}
/** Everything by which this plan would write a secret to state. */
function secretsRemarks(plan) {
    const stored = (address, message) => (0,_subject_js__WEBPACK_IMPORTED_MODULE_3__/* .denial */ .K)('secrets', 'stored-secret', message, address);
    const inResources = plan.resources.filter(writesState).flatMap((change) => {
        if (change.mode === 'managed' && makesSecret.test(change.type)) {
            const message = `${change.type} keeps its secret in state. Use an ephemeral resource and a write-only argument.`;
            return (0,_subject_js__WEBPACK_IMPORTED_MODULE_3__/* .denial */ .K)('secrets', 'secret-resource', message, change.address);
        }
        const names = (0,_changes_concerns_js__WEBPACK_IMPORTED_MODULE_1__/* .storedSecrets */ .f0)(change);
        if (names.length === 0)
            return [];
        return stored(change.address, `Would store sensitive values in state: ${names.join(', ')}. Use write-only arguments.`);
    });
    // A data source that was read while planning is in no change, only in the prior state.
    const isTeardown = plan.resources.length > 0 && plan.resources.every(({ action }) => action === 'delete');
    const listed = new Set(plan.resources.map(({ address }) => address));
    const inData = (isTeardown ? [] : plan.priorObjects)
        .filter(({ mode, address }) => mode === 'data' && !listed.has(address))
        .filter(({ values, sensitiveValues }) => !(0,_changes_values_js__WEBPACK_IMPORTED_MODULE_2__/* .markedValues */ .lp)(values, sensitiveValues).every(_changes_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isEmpty */ .Im))
        .map(({ address }) => stored(address, 'Reads a sensitive value into state. Use an ephemeral resource.'));
    const inOutputs = plan.outputs
        .filter(({ sensitive, action }) => sensitive && action !== 'no-op' && action !== 'delete')
        .filter(({ after, unknown }) => !(0,_changes_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isEmpty */ .Im)(after) || unknown === true)
        .map(({ name }) => stored(`output.${name}`, 'A sensitive output is stored in state.'));
    return [...inResources, ...inData, ...inOutputs];
}
function writesState({ mode, action, importing }) {
    if (mode === 'ephemeral' || action === 'delete' || action === 'forget')
        return false;
    return action !== 'no-op' || importing;
}


/***/ }),

/***/ 35859:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ denial),
/* harmony export */   M: () => (/* binding */ emptySubject)
/* harmony export */ });
/* harmony import */ var _changes_plan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66369);

/** Grading it shows whether the rules load. */
const emptySubject = () => ({
    unit: '.',
    plan: (0,_changes_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .parsePlan */ .v)('{"format_version":"1.2","resource_changes":[]}'),
});
function denial(layer, rule, message, address) {
    return { layer, rule, severity: 'deny', address, message };
}


/***/ }),

/***/ 7537:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _: () => (/* binding */ repositoryOf),
/* harmony export */   v: () => (/* binding */ workflowCommit)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75997);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(10308);




/** The top of the repository that holds a path. A submodule and a second checkout are repositories of their own. */
function repositoryOf(path) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(path, '.git')))
        return path;
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path) === path ? undefined : repositoryOf((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path));
}
/**
 * The checked-out commit of the workflow's own repository, which need not be the one that holds the unit at `path`.
 * Nothing if that repository is not checked out.
 */
async function workflowCommit(root, path, started, host) {
    const isTop = (directory) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, directory), '.git'));
    const around = [path, ...(0,_base_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .ancestorsOf */ .Gw)(path)].reverse().find(isTop) ?? '.';
    const others = started.commit ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(root).filter(isTop) : [];
    let nearest;
    for (const directory of new Set([around, ...others])) {
        const git = await (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .findGit */ .Ct)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, directory), host);
        const head = await git?.head();
        if (!git || !head)
            continue;
        if (head.commit === (started.commit ?? head.commit))
            return head;
        const address = (await git.setting('remote.origin.url')) ?? '';
        const [, named] = /^(?:https?:\/\/[^/]+\/|[^/]+@[^/]+:)([^/]+\/[^/]+?)(?:\.git)?\/?$/.exec(address) ?? [];
        if (named?.toLowerCase() === started.repository?.toLowerCase())
            return head;
        if (directory === around && named === undefined)
            nearest = head;
    }
    return nearest;
}


/***/ }),

/***/ 68074:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Wu: () => (/* binding */ livenessFinder),
/* harmony export */   Zw: () => (/* binding */ jobOf),
/* harmony export */   ns: () => (/* binding */ longestApplyMs)
/* harmony export */ });
/* harmony import */ var _base_memo_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59987);

// A hosted runner ends a job after six hours.
const longestApplyMs = 6 * 60 * 60_000;
/** Looks up each start once. An old one that cannot be looked up was killed. */
function livenessFinder(ledger) {
    return (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_0__/* .memo */ .ph)(async (entry) => {
        const liveness = await ledger.livenessOf(entry);
        const isOld = Date.now() - Date.parse(entry.recordedAt) > longestApplyMs;
        return liveness === 'unknown' && isOld ? 'ended' : liveness;
    });
}
function jobOf({ run, job, process, recordedAt }) {
    return `${run ? `the job ${job} of run ${run.id}` : `process ${process?.pid}`}, since ${recordedAt}`;
}


/***/ })

};
