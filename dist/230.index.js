export const id = 230;
export const ids = [230];
export const modules = {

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

/***/ 86837:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ engineFor),
/* harmony export */   z: () => (/* binding */ siteOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36069);
/* harmony import */ var _base_wording_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(40697);
/* harmony import */ var _engine_binary_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77437);
/* harmony import */ var _engine_installed_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88312);
/* harmony import */ var _engine_managers_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9252);
/* harmony import */ var _assembled_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(45795);
/* harmony import */ var _placeholders_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(20457);
/* harmony import */ var _registry_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(92382);










/** Where a version manager chooses for a unit, before anything of it is put together. */
function siteOf(unit, job, tool) {
    const own = (0,_assembled_js__WEBPACK_IMPORTED_MODULE_6__/* .versionDirectoriesOf */ .PY)(unit).map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(job.root, path));
    const dir = own.find((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path)) ?? job.root;
    // A placeholder that has no value is refused at the unit's own turn.
    const given = Object.entries(unit.env).map(([name, text]) => [
        name,
        (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .unlessRefused */ .J0)(() => (0,_placeholders_js__WEBPACK_IMPORTED_MODULE_7__/* .expand */ .f)(text, unit, job.env)),
    ]);
    const env = { ...job.env, ...Object.fromEntries(given) };
    return { dir, job, env: { ...env, ...(0,_engine_managers_js__WEBPACK_IMPORTED_MODULE_5__/* .steering */ .o4)(tool, own, dir, env) } };
}
/** The engine, once it is known that no unit would start a program that is below its floor. */
async function engineFor(units, job) {
    const binary = await (0,_engine_binary_js__WEBPACK_IMPORTED_MODULE_3__/* .findEngine */ .GO)(job.tool);
    // In turn, as a version manager may install a version at its first call, and cannot do that twice at once.
    for (const unit of units) {
        const site = siteOf(unit, job, binary.tool);
        const refuse = (error) => {
            if (error instanceof _engine_installed_js__WEBPACK_IMPORTED_MODULE_4__/* .NotRunning */ .hg)
                return;
            if (!(0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .isRefusal */ .vu)(error, 'tool-missing') || units.length === 1)
                throw error;
            const { code, message, remedy } = error;
            throw new _base_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P_(code, `${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_9__/* .labelOf */ .Wy)(unit.name)} cannot be run. ${message}`, { remedy });
        };
        await (0,_engine_installed_js__WEBPACK_IMPORTED_MODULE_4__/* .installedAt */ .oX)(binary, site).catch(refuse);
        await (0,_registry_js__WEBPACK_IMPORTED_MODULE_8__/* .kindOf */ .I)(unit).wrapper?.at(site).catch(refuse);
    }
    return binary;
}


/***/ }),

/***/ 39619:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ Graph),
/* harmony export */   Y: () => (/* binding */ takesNoMock)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _changes_state_reads_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(3060);
/* harmony import */ var _changes_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54799);
/* harmony import */ var _kinds_counterparts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49549);
/* harmony import */ var _select_order_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82824);





/** The units of a run, with the links that the code did not tell and that show only when a unit is planned. */
class Graph {
    /** The kinds of link that each unit gained since this was last cleared. */
    gained = new Map();
    #units;
    #read = new Map();
    /** Of two units with one name, the later counts. */
    constructor(units) {
        this.#units = new Map(units.map((unit) => [unit.name, unit]));
    }
    find(name) {
        return this.#units.get(name);
    }
    /** The unit with all that has been learnt about it. */
    current(unit) {
        return this.find(unit.name) ?? unit;
    }
    pathOf = (name) => this.find(name)?.path ?? name;
    /** The units that this one depends on, at any distance. */
    above(unit) {
        const names = new Set(this.current(unit).dependsOn);
        for (const name of names)
            for (const next of this.find(name)?.dependsOn ?? [])
                names.add(next);
        return [...names].flatMap((name) => this.find(name) ?? []);
    }
    /** Puts a unit after an upstream on its cycle, unless that one already comes after it. */
    tryFollow(unit, upstream) {
        const known = this.current(unit);
        if (known.dependsOn.includes(upstream))
            return true;
        if ((0,_select_order_js__WEBPACK_IMPORTED_MODULE_4__/* .leadsTo */ .Rs)(upstream, unit.name, (name) => this.find(name)?.dependsOn ?? []))
            return false;
        this.#units.set(unit.name, { ...known, dependsOn: [...known.dependsOn, upstream] });
        this.#gain(unit, 'remote-state');
        return true;
    }
    /** Whether a link that the unit has just gained makes its plan void, until that upstream has had its turn. */
    cameEarly({ name }, lacksOutputs = false) {
        const kinds = this.gained.get(name);
        return kinds !== undefined && (lacksOutputs || kinds.has('remote-state'));
    }
    /** Adds the links that the unit's kind saw while it ran. */
    async noteRevealed(workspace, { failed = false } = {}) {
        const { unit } = workspace;
        const namesAt = (directory) => {
            const there = [...this.#units.values()].filter(({ path }) => path === directory);
            const own = there.filter((other) => other.workspace === unit.workspace);
            return there.length === 0
                ? [directory]
                : (0,_kinds_counterparts_js__WEBPACK_IMPORTED_MODULE_3__/* .inOwnEnvironment */ .h)(unit, own.length > 0 ? own : there).map(({ name }) => name);
        };
        const { links = [], strayed } = (await workspace.revealedLinks?.(namesAt, failed)) ?? {};
        if (strayed)
            this.#units.set(unit.name, { ...this.current(unit), visits: undefined });
        for (const link of links)
            this.#add(unit, link);
    }
    /** A remote state with no link may be that of any unit that this one depends on. */
    noteRemoteStates(unit, plan) {
        const { links, dependsOn } = this.current(unit);
        const hidden = plan.priorObjects
            .filter(({ type, address }) => (0,_changes_state_reads_js__WEBPACK_IMPORTED_MODULE_1__/* .readsState */ .Zt)(type) && !links.some((link) => (0,_changes_state_reads_js__WEBPACK_IMPORTED_MODULE_1__/* .isBlockOf */ .v2)(address, link)))
            .flatMap(_changes_state_reads_js__WEBPACK_IMPORTED_MODULE_1__/* .outputsTakenBy */ .hK);
        if (hidden.length === 0)
            return;
        this.#read.set(unit.name, hidden);
        for (const upstream of dependsOn)
            this.#suspect(unit, upstream);
    }
    /** It may also be that of a planned unit which holds the very outputs that were read. */
    matchOutputs(planned) {
        for (const [reader, states] of this.#read) {
            for (const [name, outputs] of planned) {
                const [unit, other] = [this.find(reader), this.find(name)];
                const today = outputs
                    .filter(({ action }) => action !== 'create')
                    .map(({ name, before }) => [name, before]);
                const isRead = (state) => (0,_changes_values_js__WEBPACK_IMPORTED_MODULE_2__/* .differences */ .tX)(state, Object.fromEntries(today)).length === 0;
                const follows = () => other && this.above(other).some((upstream) => upstream.name === reader);
                if (unit && today.length > 0 && name !== reader && states.some(isRead) && !follows())
                    this.#suspect(unit, name);
            }
        }
    }
    #suspect(unit, upstream) {
        if (this.current(unit).links.some((link) => link.upstream === upstream))
            return;
        this.#add(unit, { kind: 'remote-state', label: '', file: '', upstream, mocked: [] });
    }
    #add(unit, link) {
        const known = this.current(unit);
        const links = [...known.links.filter((other) => !(0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(other, link)), link];
        if (links.length === known.links.length)
            return;
        this.#units.set(unit.name, {
            ...known,
            links,
            dependsOn: [...new Set([...known.dependsOn, link.upstream])],
        });
        this.#gain(unit, link.kind);
    }
    #gain({ name }, kind) {
        this.gained.set(name, (this.gained.get(name) ?? new Set()).add(kind));
    }
}
/** A suspected link names no block, and `tfe_outputs` cannot be pointed at another state. */
const takesNoMock = ({ kind, label, reader }) => kind === 'remote-state' && (label === '' || reader !== undefined);


/***/ }),

/***/ 16230:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C: () => (/* binding */ draftChange),
  A: () => (/* binding */ planChange)
});

// EXTERNAL MODULE: ./src/base/events.ts
var events = __webpack_require__(71128);
// EXTERNAL MODULE: ./src/base/memo.ts
var memo = __webpack_require__(59987);
// EXTERNAL MODULE: ./src/base/refusal.ts
var refusal = __webpack_require__(36069);
// EXTERNAL MODULE: ./src/gate/gate.ts + 2 modules
var gate_gate = __webpack_require__(31498);
// EXTERNAL MODULE: ./src/gate/verdict.ts
var gate_verdict = __webpack_require__(15950);
// EXTERNAL MODULE: ./src/git/workflow-commit.ts
var workflow_commit = __webpack_require__(7537);
// EXTERNAL MODULE: ./src/kinds/unit.ts
var kinds_unit = __webpack_require__(38873);
// EXTERNAL MODULE: ./src/secrets/clean.ts + 1 modules
var secrets_clean = __webpack_require__(51355);
// EXTERNAL MODULE: ./src/select/choose.ts + 13 modules
var choose = __webpack_require__(14830);
// EXTERNAL MODULE: ./src/select/order.ts
var order = __webpack_require__(82824);
// EXTERNAL MODULE: ./src/plan/briefing.ts + 1 modules
var plan_briefing = __webpack_require__(69284);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/base/paths.ts
var base_paths = __webpack_require__(75997);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
// EXTERNAL MODULE: ./src/base/walk.ts
var walk = __webpack_require__(4664);
// EXTERNAL MODULE: ./src/base/wording.ts
var wording = __webpack_require__(40697);
// EXTERNAL MODULE: ./src/engine/encoding.ts
var encoding = __webpack_require__(17761);
// EXTERNAL MODULE: ./src/git/git.ts + 1 modules
var git_git = __webpack_require__(89403);
// EXTERNAL MODULE: ./src/git/run.ts
var run = __webpack_require__(73073);
// EXTERNAL MODULE: ./src/hcl/parse.ts + 5 modules
var parse = __webpack_require__(48902);
// EXTERNAL MODULE: ./src/hcl/query.ts
var query = __webpack_require__(24639);
// EXTERNAL MODULE: ./src/hcl/tree.ts
var tree = __webpack_require__(95439);
;// CONCATENATED MODULE: ./src/plan/evidence/versions.ts





const isWanted = (name) => (0,base_paths/* isCodeFile */.KJ)(name) || name.endsWith('.hcl');
const add = (versions, source, version) => versions.set(source, (versions.get(source) ?? new Set()).add(version));
const textOf = (value) => value ? String((0,query/* literalOf */.Zc)(value) ?? (0,tree/* sourceTextOf */.Io)(value).replace(/^"(.*)"$/s, '$1')) : '';
/** The two engines name their own registry, which says nothing to a reader. */
const shortName = (source) => source.replace(/^registry\.(terraform\.io|opentofu\.org)\//, '');
/** What the code in `directories`, the local modules that it calls, and Terragrunt's `configs` ask for. */
async function requiredIn(folder, directories, configs) {
    const required = { hasCode: false, providers: new Map(), modules: new Map() };
    const addCall = ({ attributes }) => {
        const source = textOf(attributes.get('source'));
        // Whatever else an address holds may be a credential.
        const [address = '', query = ''] = source.replace(/(?<=:\/\/)[^/]*@/, '').split('?');
        const version = /(?:^|&)(?:ref|version)=([^&]*)/.exec(query)?.[1] ?? textOf(attributes.get('version'));
        if (!/^(\.|\/|\$\{(get_|find_|dirname)|$)/.test(source))
            add(required.modules, shortName(address), version);
        return source;
    };
    const pending = new Set(directories);
    for (const directory of pending) {
        for (const [name, text] of await folder(directory)) {
            if (!(0,base_paths/* isCodeFile */.KJ)(name))
                continue;
            required.hasCode = true;
            const { body } = await (0,parse/* parseHcl */.z)(text, name);
            for (const source of (0,query/* blocksOf */.SH)(body, 'module').map((call) => addCall(call.body)))
                if (/^\.\.?\//.test(source))
                    pending.add(external_node_path_.posix.join(directory, source, '.').replace(/\/$/, ''));
            for (const [source, version] of constraintsIn(body))
                add(required.providers, source, version);
        }
    }
    for (const path of configs) {
        const text = (await folder(external_node_path_.posix.dirname(path))).get(external_node_path_.posix.basename(path));
        for (const { body } of (0,query/* blocksOf */.SH)((await (0,parse/* parseHcl */.z)(text ?? '', path)).body, 'terraform'))
            addCall(body);
    }
    return required;
}
function constraintsIn(body) {
    return (0,query/* blocksOf */.SH)(body, 'terraform')
        .flatMap((settings) => (0,query/* blocksOf */.SH)(settings.body, 'required_providers'))
        .flatMap((providers) => [...providers.body.attributes])
        .map(([name, value]) => {
        const entries = value.kind === 'object' ? value.entries : [];
        const entry = (key) => textOf(entries.find((one) => (0,query/* literalOf */.Zc)(one.key) === key)?.value);
        const version = value.kind === 'object' ? entry('version') : textOf(value);
        return [shortName(entry('source').toLowerCase()) || `hashicorp/${name}`, version];
    });
}
async function lockedIn(text, fileName) {
    const versions = new Map();
    for (const { labels, body } of (0,query/* blocksOf */.SH)((await (0,parse/* parseHcl */.z)(text, fileName)).body, 'provider'))
        add(versions, shortName(labels[0] ?? ''), textOf(body.attributes.get('version')));
    return versions;
}

;// CONCATENATED MODULE: ./src/plan/evidence/upgrades.ts











/** Finds the providers and downloaded modules that a unit did not have at its base, or not in this version. */
function upgradesSince(baseOf, job) {
    const repository = (0,memo/* once */.Oo)(() => (0,git_git/* findGit */.Ct)(job.root, job));
    const folderAt = (0,memo/* memo */.ph)(async (base) => {
        const git = await repository();
        const commit = await git?.obtain(base);
        return git && commit ? committed(git, commit) : undefined;
    });
    const tracked = (0,memo/* once */.Oo)(async () => (await repository())?.tracked());
    // What is generated, or lies in a submodule, is in no commit and would seem new in every plan.
    const onDisk = (0,memo/* memo */.ph)(async (directory) => {
        const [files, known] = [await filesIn((0,external_node_path_.join)(job.root, directory)), await tracked()];
        return new Map([...files].filter(([name]) => known?.has((0,base_paths/* childOf */.GG)(directory, name))));
    });
    return async ({ unit, source, dir }) => {
        const base = baseOf(unit.name);
        if (base === undefined)
            return [];
        const parts = unit.wrapping ? [(0,base_paths/* childOf */.GG)(unit.path, 'terragrunt.hcl'), ...(unit.parts ?? [])] : [];
        const configs = parts.filter((path) => path.endsWith('.hcl'));
        const roots = [source, ...parts.filter((path) => !(0,walk/* fileAt */.Wd)((0,external_node_path_.join)(job.root, path)))];
        const now = await requiredIn(onDisk, roots, configs);
        // A unit with mocks is initialised in a copy, so its own directory has only what is committed.
        const lock = (await (0,base_text/* readTextIfPresent */.Ge)((0,external_node_path_.join)(dir, base_paths/* lockFileName */.x5))) ?? (await onDisk(unit.path)).get(base_paths/* lockFileName */.x5);
        if (lock === undefined && now.modules.size + now.providers.size === 0)
            return [];
        const compare = async (folder) => {
            const before = await requiredIn(folder, roots, configs);
            const home = await folder(unit.path);
            const oldLock = home.get(base_paths/* lockFileName */.x5) ?? (await folder(source)).get(base_paths/* lockFileName */.x5);
            // `init` writes a lock file where none is committed. All in it would then seem new in every plan.
            const isNew = !before.hasCode && home.size === 0 && (await onDisk(unit.path)).size > 0;
            const isLocked = lock !== undefined && (oldLock !== undefined || isNew);
            const providers = isLocked
                ? changed('provider', await lockedIn(oldLock ?? '', base_paths/* lockFileName */.x5), await lockedIn(lock, base_paths/* lockFileName */.x5))
                : changed('provider', before.providers, now.providers);
            return [...providers, ...changed('module', before.modules, now.modules)];
        };
        const found = await folderAt(base)
            .then((folder) => folder && compare(folder))
            .catch(run/* unlessGitFailed */.Ul);
        const detail = 'could not be read, so new and upgraded providers and modules are not listed';
        return found ?? [{ kind: 'uncompared', name: (0,wording/* short */.h0)(base), detail }];
    };
}
function changed(kind, before, now) {
    const words = (versions) => [...versions]
        .sort()
        .map((version) => (version ? `\`${version}\`` : 'any version'))
        .join(' and ');
    return [...now].flatMap(([name, versions]) => {
        const old = before.get(name);
        if (!old)
            return { kind, name, detail: `is new, at ${words(versions)}` };
        if (words(old) === words(versions))
            return [];
        return { kind, name, detail: `changes from ${words(old)} to ${words(versions)}` };
    });
}
const committed = (git, commit) => (0,memo/* memo */.ph)(async (directory) => {
    // No commit has what lies outside the repository.
    const entries = directory.startsWith('..') ? [] : await git.entriesAt(commit, `${directory}/`);
    const wanted = entries.filter(({ mode, file }) => mode !== '040000' && isWanted((0,base_paths/* nameOf */.Vb)(file)));
    const contents = await git.filesAt(commit, wanted.map(({ file }) => file));
    const files = new Map();
    for (const { mode, file } of wanted) {
        const text = (0,base_text/* decodeText */.g7)(contents.get(file) ?? Buffer.alloc(0));
        const target = mode === '120000' && external_node_path_.posix.join(directory, text);
        const linked = target && (await git.filesAt(commit, [target])).get(target);
        files.set((0,base_paths/* nameOf */.Vb)(file), linked ? (0,base_text/* decodeText */.g7)(linked) : text);
    }
    return files;
});
async function filesIn(directory) {
    const files = new Map();
    const names = await (0,promises_.readdir)(directory).catch(base_text/* unlessMissing */.F2);
    for (const name of names?.filter((one) => isWanted(one) && (0,walk/* fileAt */.Wd)((0,external_node_path_.join)(directory, one))) ?? [])
        files.set(name, (await (0,base_text/* readTextIfPresent */.Ge)((0,external_node_path_.join)(directory, name), { limit: encoding/* largestEngineFile */.t9 })) ?? '');
    return files;
}

// EXTERNAL MODULE: ./src/plan/past.ts
var plan_past = __webpack_require__(97035);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/base/pool.ts
var pool = __webpack_require__(58583);
// EXTERNAL MODULE: ./src/config/arguments.ts
var config_arguments = __webpack_require__(34066);
// EXTERNAL MODULE: ./src/config/plan-arguments.ts
var plan_arguments = __webpack_require__(60298);
// EXTERNAL MODULE: ./src/kinds/inherited.ts
var inherited = __webpack_require__(98045);
// EXTERNAL MODULE: ./src/kinds/supported.ts
var supported = __webpack_require__(86837);
// EXTERNAL MODULE: ./src/kinds/visits.ts
var visits = __webpack_require__(43651);
// EXTERNAL MODULE: ./src/base/cancellation.ts
var cancellation = __webpack_require__(88586);
// EXTERNAL MODULE: ./src/base/json.ts
var base_json = __webpack_require__(23659);
// EXTERNAL MODULE: ./src/changes/values.ts
var values = __webpack_require__(54799);
;// CONCATENATED MODULE: ./src/changes/planned-outputs.ts


function plannedOutputsOf(plan) {
    return plan.outputs.map((output) => {
        const expression = (0,values/* valueAt */.fK)(plan.configuration, ['root_module', 'outputs', output.name, 'expression']);
        const [reference] = (0,base_json/* itemsOf */.S3)((0,base_json/* child */.jf)(expression, 'references'));
        const steps = typeof reference === 'string' ? reference.split('.') : [];
        return {
            ...output,
            type: (0,values/* valueAt */.fK)(plan.raw, ['planned_values', 'outputs', output.name, 'type']),
            origin: steps.length === 3 && steps[0]?.includes('_') ? `${steps[0]}.${steps[2] ?? ''}` : undefined,
        };
    });
}

// EXTERNAL MODULE: ./src/kinds/needs.ts + 1 modules
var kinds_needs = __webpack_require__(65878);
// EXTERNAL MODULE: ./src/engine/hooks.ts
var hooks = __webpack_require__(3074);
// EXTERNAL MODULE: ./src/engine/inputs.ts
var inputs = __webpack_require__(55545);
;// CONCATENATED MODULE: ./src/plan/after-plan.ts








/** The failure of a hook, with what it had reported until then. */
class Reported extends refusal/* Refusal */.P_ {
    report;
    constructor(error, report) {
        const failure = (0,refusal/* toFailure */.w2)(error);
        super(failure.code, failure.message, failure);
        this.report = report;
    }
}
/**
 * Runs the `after-plan` hook, and gives its report in clear. Call it once the unit is encrypted, so that nothing the
 * hook does can get into the unit's archive.
 */
async function afterPlan(saved) {
    const { workspace } = saved;
    const { unit, job } = workspace;
    if (!unit.hooks['after-plan']?.length)
        return undefined;
    const before = await (0,inputs/* digestsAt */.Dq)(job.root, codeOf(saved));
    const directory = job.scratch.directory('hook');
    const planJson = (0,external_node_path_.join)(directory, 'plan.json');
    const reportOf = (index) => (0,external_node_path_.join)(directory, `report-${index}.txt`);
    const files = [];
    const prepare = async (index) => {
        files.push(reportOf(index));
        await (0,promises_.writeFile)(reportOf(index), '', { mode: 0o600 });
        await (0,promises_.writeFile)(planJson, saved.json, { mode: 0o600 });
        return {
            TFSEAL_PLAN_JSON: planJson,
            TFSEAL_REPORT: reportOf(index),
            TFSEAL_CODE_DIR: workspace.dir,
            TFSEAL_PROVISIONAL: String(saved.isProvisional === true),
        };
    };
    try {
        await (0,hooks/* runHook */.D)(workspace, 'after-plan', prepare);
        await assertUntouched(saved, before);
        return await readReport(saved, files);
    }
    catch (error) {
        throw new Reported(error, await readReport(saved, files));
    }
    finally {
        await (0,promises_.rm)(directory, { recursive: true, force: true });
    }
}
/** Other units run at the same time, and may write their own directories and lock files. */
function codeOf({ tracked, workspace: { unit } }) {
    const nested = unit.scope?.leftOut ?? [];
    return [...tracked.keys()].filter((path) => (0,base_paths/* nameOf */.Vb)(path) !== base_paths/* lockFileName */.x5 && !nested.some((directory) => (0,base_paths/* isUnder */.Jo)(directory, path)));
}
/** A later unit that shares such a file would be planned from code that nobody has reviewed. */
async function assertUntouched({ workspace }, before) {
    const after = await (0,inputs/* digestsAt */.Dq)(workspace.job.root, Object.keys(before));
    const changed = Object.keys(before).filter((path) => before[path] !== after[path]);
    if (changed.length === 0)
        return;
    throw new refusal/* Refusal */.P_('check-failed', `Committed files of ${(0,wording/* labelOf */.Wy)(workspace.unit.name)} changed while its after-plan hook ran: ${(0,wording/* few */.H$)(changed)}.`, {
        remedy: 'Let the hook only read them, for example by leaving out `--fix`. Make the change yourself, and commit it.',
    });
}
async function readReport({ workspace: { job, unit } }, files) {
    // A cancel or a full disk can cut a secret in two, and it would not be recognised.
    if (job.cancellation.requested.aborted)
        return undefined;
    if (job.scratch.isFull())
        job.log.withhold(unit.name, `the disk that holds ${job.scratch.parent} is full`);
    const texts = await Promise.all(files.map(readWhole));
    const report = texts.filter((text) => /\S/.test(text)).join('\n\n');
    job.log.hold(unit.name, 'report of the after-plan hook', report);
    return report === '' || job.log.isWithheld(unit.name) ? undefined : report;
}
/** It is cut only after it was scrubbed, so a file that is too large to hold is left out whole. */
async function readWhole(file) {
    const info = await (0,promises_.stat)(file).catch(base_text/* unlessMissing */.F2);
    if (!info?.isFile())
        return '';
    if (info.size > base_text/* megabyte */.H7)
        return 'A command wrote over 1 MB to TFSEAL_REPORT, so that report is not shown. Have it write a summary.';
    return (await (0,base_text/* readTextIfPresent */.Ge)(file)) ?? '';
}

;// CONCATENATED MODULE: ./src/plan/cyclic.ts


// Units that read each other's remote states have no order in the code. Each is planned on today's outputs, and the
// plans then give one: a unit comes after another whose outputs it lacks, or whose plan changes what it reads.
/** Puts a unit after those on its cycle whose outputs it cannot be planned without. */
function waitForMissing(graph, unit, missing) {
    const stuck = missing.filter(({ link }) => link.cyclic && !graph.tryFollow(unit, link.upstream));
    if (stuck.length === 0)
        return;
    const others = (0,wording/* few */.H$)([...new Set(stuck.map(({ link }) => (0,wording/* labelOf */.Wy)(link.upstream)))]);
    throw new refusal/* Refusal */.P_('plan-failed', `${(0,wording/* labelOf */.Wy)(unit.name)} reads outputs that ${others} does not have yet, and ${others} in turn waits for it, so neither can go first.`, {
        remedy: 'Let one of them do without the other for a first apply: put `count = 0` on its `terraform_remote_state` and `try()` around what it reads, or apply a part of it with `target`.',
    });
}
/** Puts each unit after those on its cycle that change what it reads, as far as that leaves one to go first. */
function waitForChanges(upstreams, units) {
    for (const unit of units.toReversed())
        for (const { link } of upstreams.changingLater(unit))
            upstreams.graph.tryFollow(unit, link.upstream);
}
/**
 * The units that have to stay behind although their plans stand: `depends-on` puts them after a unit that this run
 * applies, and they change what that one reads. Applied together, the reader would count as up to date.
 */
function overtakers(upstreams, results) {
    const isExact = (name) => results.get(name)?.kind === 'exact';
    return new Map([...results.values()]
        .filter(({ kind }) => kind === 'exact')
        .flatMap(({ unit }) => upstreams
        .changingLater(unit)
        .filter(({ link }) => isExact(link.upstream))
        .map(({ link }) => [link.upstream, `waits for ${unit.name}, which reads outputs that it changes`])));
}

// EXTERNAL MODULE: ./src/plan/seal-plan.ts
var seal_plan = __webpack_require__(59732);
// EXTERNAL MODULE: ./src/plan/true-plan.ts
var true_plan = __webpack_require__(82863);
;// CONCATENATED MODULE: ./src/plan/attempt.ts
var __addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
    if (value !== null && value !== void 0) {
        if (typeof value !== "object" && typeof value !== "function") throw new TypeError("Object expected.");
        var dispose, inner;
        if (async) {
            if (!Symbol.asyncDispose) throw new TypeError("Symbol.asyncDispose is not defined.");
            dispose = value[Symbol.asyncDispose];
        }
        if (dispose === void 0) {
            if (!Symbol.dispose) throw new TypeError("Symbol.dispose is not defined.");
            dispose = value[Symbol.dispose];
            if (async) inner = dispose;
        }
        if (typeof dispose !== "function") throw new TypeError("Object not disposable.");
        if (inner) dispose = function() { try { inner.call(this); } catch (e) { return Promise.reject(e); } };
        env.stack.push({ value: value, dispose: dispose, async: async });
    }
    else if (async) {
        env.stack.push({ async: true });
    }
    return value;
};
var __disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
    return function (env) {
        function fail(e) {
            env.error = env.hasError ? new SuppressedError(e, env.error, "An error was suppressed during disposal.") : e;
            env.hasError = true;
        }
        var r, s = 0;
        function next() {
            while (r = env.stack.pop()) {
                try {
                    if (!r.async && s === 1) return s = 0, env.stack.push(r), Promise.resolve().then(next);
                    if (r.dispose) {
                        var result = r.dispose.call(r.value);
                        if (r.async) return s |= 2, Promise.resolve(result).then(next, function(e) { fail(e); return next(); });
                    }
                    else s |= 1;
                }
                catch (e) {
                    fail(e);
                }
            }
            if (s === 1) return env.hasError ? Promise.reject(env.error) : Promise.resolve();
            if (env.hasError) throw env.error;
        }
        return next();
    };
})(typeof SuppressedError === "function" ? SuppressedError : function (error, suppressed, message) {
    var e = new Error(message);
    return e.name = "SuppressedError", e.error = error, e.suppressed = suppressed, e;
});







/**
 * Plans and grades a unit: truly if it can be, and otherwise with mocks. Gives nothing for a unit that has to be
 * planned again, after an upstream that it turned out to have.
 */
async function attemptUnit(unit, changing, planning, slot) {
    const { job, request, upstreams, sealing } = planning;
    const { graph } = upstreams;
    let needs = changing;
    const about = () => ({ unit: graph.current(unit), reasons: [...unit.reasons, ...(0,kinds_needs/* describeNeeds */.Pf)(needs)] });
    try {
        if (needs.length === 0) {
            const env_1 = { stack: [], error: void 0, hasError: false };
            try {
                const found = await (0,true_plan/* planTruly */.Q)(unit, upstreams, request, slot);
                const saved = __addDisposableResource(env_1, found.saved, true);
                needs = found.missing ?? [];
                waitForMissing(graph, unit, needs);
                if (graph.cameEarly(unit, !saved))
                    return undefined;
                if (saved) {
                    const { facts, hasChanges } = saved;
                    const kept = hasChanges && sealing
                        ? await (0,seal_plan/* sealPlan */.t)(saved, graph.current(unit), sealing, graph.pathOf)
                        : undefined;
                    const made = { ...about(), facts, ...(await grade(saved.workspace, saved, planning)) };
                    const summary = {
                        ...(await withUpgrades(saved.summary, saved.workspace, planning)),
                        hookReport: await afterPlan(saved),
                    };
                    if (!hasChanges)
                        return { kind: 'unchanged', ...made, summary };
                    const concerns = [...summary.concerns, ...(kept?.concerns ?? [])];
                    return { kind: 'exact', ...made, summary: { ...summary, concerns }, archive: kept?.archive };
                }
            }
            catch (e_1) {
                env_1.error = e_1;
                env_1.hasError = true;
            }
            finally {
                const result_1 = __disposeResources(env_1);
                if (result_1)
                    await result_1;
            }
        }
        const workspace = upstreams.open(unit);
        const mocked = await planning.mocking.plan(unit, slot);
        if (!mocked)
            return undefined;
        const { summary, sequel, marks } = mocked;
        return {
            kind: 'provisional',
            ...about(),
            summary: await withUpgrades(summary, workspace, planning),
            sequel,
            ...(await grade(workspace, mocked, planning, marks)),
        };
    }
    catch (error) {
        const hookReport = error instanceof Reported ? error.report : undefined;
        return { kind: 'failed', ...about(), error: (0,cancellation/* failureOf */.g5)(error, job), hookReport };
    }
}
async function withUpgrades(summary, workspace, { upgrades }) {
    const unseen = [...(await upgrades(workspace)), ...(summary.unseen ?? [])];
    return { ...summary, unseen: unseen.length > 0 ? unseen : undefined };
}
/** Grades a plan that stands, and makes its outputs known to the units after it. */
async function grade({ unit, codeDirectory }, { plan, summary }, { job, gate, upstreams, ungraded }, mocks) {
    job.log.release(unit.name);
    upstreams.planned.set(unit.name, plannedOutputsOf(plan));
    const renames = new Map(summary.concerns.flatMap(({ address = '', moved }) => (moved ? [[address, moved]] : [])));
    const subject = { unit: unit.name, plan, locate: { root: job.root, dir: codeDirectory }, mocks, renames };
    if (gate.sendsPlans)
        ungraded.set(unit.name, subject);
    return {
        findings: gate.sendsPlans ? [] : await gate.grade(subject),
        variables: Object.keys(plan.variables),
    };
}

// EXTERNAL MODULE: ./src/plan/checkov/run.ts
var checkov_run = __webpack_require__(48648);
// EXTERNAL MODULE: ./src/plan/planned.ts
var plan_planned = __webpack_require__(79821);
// EXTERNAL MODULE: ./src/engine/outputs.ts
var engine_outputs = __webpack_require__(97692);
// EXTERNAL MODULE: ./src/engine/own-secrets.ts
var own_secrets = __webpack_require__(43502);
// EXTERNAL MODULE: ./src/secrets/leaves.ts
var leaves = __webpack_require__(4873);
// EXTERNAL MODULE: ./src/secrets/withheld-failure.ts
var withheld_failure = __webpack_require__(44985);
// EXTERNAL MODULE: ./src/plan/graph.ts
var plan_graph = __webpack_require__(39619);
// EXTERNAL MODULE: ./src/plan/prepare.ts
var prepare = __webpack_require__(5264);
// EXTERNAL MODULE: ./src/plan/save.ts + 3 modules
var plan_save = __webpack_require__(29321);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/base/link.ts
var base_link = __webpack_require__(66753);
;// CONCATENATED MODULE: ./src/plan/provisional/copy.ts







/**
 * Parts of a checkout in a directory that is thrown away. Each file keeps its whole path below that directory,
 * so `../` finds the same neighbours, and never the originals.
 */
class Throwaway {
    /** What stands for the checkout. */
    root;
    #top;
    #checkout;
    #filled = new Set();
    constructor(checkout, directory) {
        this.#checkout = external_node_fs_.realpathSync(checkout);
        this.#top = external_node_fs_.realpathSync(directory);
        if ((0,base_paths/* relativeTo */.Mf)(this.#checkout, this.#top) ?? (0,base_paths/* relativeTo */.Mf)(this.#top, this.#checkout)) {
            throw (0,refusal/* invalidInput */.aY)('The temporary directory is inside the checkout.', 'A plan with mocks must not touch the checkout. Point TMPDIR or RUNNER_TEMP elsewhere.');
        }
        this.root = this.#placeOf(this.#checkout);
        external_node_fs_.mkdirSync(this.root, { recursive: true });
    }
    /** Copies a file or a directory, and whatever its links lead to in the checkout. */
    add(path) {
        this.#add((0,external_node_path_.resolve)(this.#checkout, path), true);
    }
    /** Copies the files of a directory, and none of its directories. */
    addFilesIn(directory) {
        const original = (0,external_node_path_.resolve)(this.#checkout, directory);
        for (const name of external_node_fs_.existsSync(original) ? external_node_fs_.readdirSync(original) : []) {
            const path = (0,external_node_path_.join)(original, name);
            if (name !== '.git' && external_node_fs_.existsSync(path) && external_node_fs_.statSync(path).isFile())
                this.add(path);
        }
    }
    /** Whether a path is in the copy, which also stands for what lies around the checkout. */
    holds(path) {
        return (0,base_paths/* relativeTo */.Mf)(this.#top, path) !== undefined;
    }
    /** Brings in the original of a path in the copy. */
    fetch(path) {
        const inside = (0,base_paths/* relativeTo */.Mf)(this.#top, path);
        if (inside)
            this.#add((0,external_node_path_.join)((0,external_node_path_.parse)(this.#checkout).root, inside), true);
    }
    /** Returns a directory's real path, having proved that writing there changes only the copy. */
    assertInside(directory) {
        const real = external_node_fs_.realpathSync(directory);
        if ((0,base_paths/* relativeTo */.Mf)(this.#top, real) && !(0,base_paths/* relativeTo */.Mf)(this.#checkout, real))
            return real;
        throw new refusal/* Refusal */.P_('plan-failed', `${real} is outside the temporary copy of the checkout in which tfseal plans with mock outputs.`, {
            remedy: 'Replace the link that leads out of the checkout, or first apply the unit that it depends on, in a run of its own.',
        });
    }
    /** Gives the copy a repository of its own, at the same commit, for `get_repo_root()` and its kin. */
    async addRepository(unitPath, host) {
        const git = await (0,git_git/* findGit */.Ct)((0,external_node_path_.resolve)(this.#checkout, unitPath), host);
        if (!git)
            return;
        const [commit, origin, branch = 'refs/heads/detached'] = await Promise.all([
            git.commitOf('HEAD'),
            git.setting('remote.origin.url'),
            git.targetOf('HEAD'),
        ]);
        // Written by hand, because GIT_DIR would aim `git init` at the original.
        const own = (0,external_node_path_.join)(this.#placeOf(external_node_fs_.realpathSync(git.top)), '.git');
        const write = (name, ...lines) => {
            external_node_fs_.mkdirSync((0,external_node_path_.dirname)((0,external_node_path_.join)(own, name)), { recursive: true });
            external_node_fs_.writeFileSync((0,external_node_path_.join)(own, name), `${lines.join('\n')}\n`);
        };
        const sha256 = ['[core]', 'repositoryformatversion = 1', '[extensions]', 'objectformat = sha256'];
        write('HEAD', `ref: ${branch}`);
        write('objects/info/alternates', await git.placeOf('objects'));
        write('config', ...(commit?.length === 64 ? sha256 : []), ...(origin ? ['[remote "origin"]', `url = ${JSON.stringify(origin)}`] : []));
        external_node_fs_.mkdirSync((0,external_node_path_.join)(own, 'refs'), { recursive: true });
        if (commit)
            write(branch, commit);
        const [index, shallow] = [await git.placeOf('index'), await git.placeOf('shallow')];
        // A split index has most of its entries in a file beside it.
        const shared = external_node_fs_.readdirSync((0,external_node_path_.dirname)(index)).filter((name) => name.startsWith('sharedindex.'));
        const copy = (original, name) => {
            if (external_node_fs_.existsSync(original))
                external_node_fs_.copyFileSync(original, (0,external_node_path_.join)(own, name));
        };
        copy(index, 'index');
        copy(shallow, 'shallow');
        for (const name of shared)
            copy((0,external_node_path_.join)((0,external_node_path_.dirname)(index), name), name);
    }
    #placeOf(original) {
        return (0,external_node_path_.join)(this.#top, (0,external_node_path_.relative)((0,external_node_path_.parse)(original).root, original));
    }
    #add(path, deep) {
        const parent = (0,external_node_path_.dirname)(path);
        if (parent === path || !external_node_fs_.existsSync(parent))
            return;
        this.#add(parent, false);
        this.#copy((0,external_node_path_.join)(external_node_fs_.realpathSync(parent), (0,external_node_path_.basename)(path)), deep);
    }
    #copy(original, deep) {
        const info = external_node_fs_.lstatSync(original, { throwIfNoEntry: false });
        if (!info || this.#filled.has(original) || (0,base_paths/* relativeTo */.Mf)(this.#top, original))
            return;
        if (deep)
            this.#filled.add(original);
        const place = this.#placeOf(original);
        const isPlaced = external_node_fs_.lstatSync(place, { throwIfNoEntry: false }) !== undefined;
        // Behind a link that leads out of the checkout, nothing has made the parent.
        if (!isPlaced)
            external_node_fs_.mkdirSync((0,external_node_path_.dirname)(place), { recursive: true });
        if (info.isSymbolicLink()) {
            const target = external_node_fs_.existsSync(original)
                ? external_node_fs_.realpathSync(original)
                : (0,external_node_path_.resolve)((0,external_node_path_.dirname)(original), external_node_fs_.readlinkSync(original));
            const isOurs = (0,base_paths/* relativeTo */.Mf)(this.#checkout, target) !== undefined;
            const leadsBack = isOurs || !deep || !external_node_fs_.existsSync(target) || (0,base_paths/* relativeTo */.Mf)(target, this.#checkout);
            if (!isPlaced)
                (0,base_link/* linkLike */.I)(original, leadsBack ? this.#placeOf(target) : target, place);
            if (leadsBack)
                this.#add(target, deep && isOurs);
        }
        else if (info.isDirectory()) {
            if (!isPlaced)
                external_node_fs_.mkdirSync(place, { recursive: true });
            for (const name of deep ? external_node_fs_.readdirSync(original) : []) {
                if (!(0,walk/* isToolDirectory */._z)(name))
                    this.#copy((0,external_node_path_.join)(original, name), true);
            }
        }
        else if (info.isFile() && !isPlaced) {
            external_node_fs_.copyFileSync(original, place, external_node_fs_.constants.COPYFILE_FICLONE);
        }
    }
}

// EXTERNAL MODULE: ./src/config/engine-settings.ts
var engine_settings = __webpack_require__(27810);
// EXTERNAL MODULE: ./src/engine/data-dir.ts
var data_dir = __webpack_require__(44294);
// EXTERNAL MODULE: ./src/kinds/assembled.ts
var assembled = __webpack_require__(45795);
;// CONCATENATED MODULE: ./src/plan/provisional/fill.ts






/** Copies what the unit is known to read, or with `whole` all of the checkout. */
async function fill(copy, unit, graph, whole, host) {
    if (whole)
        copy.add('.');
    for (const { path, reads, varFiles } of [unit, ...graph.above(unit)]) {
        for (const part of [path, ...reads, ...varFiles])
            copy.add(part);
        for (const directory of (0,base_paths/* ancestorsOf */.Gw)(path))
            copy.addFilesIn(directory);
    }
    // The backend and the workspace that an earlier step chose.
    const dataDir = (0,inherited/* settingsOf */.f5)(unit).dataDir ?? engine_settings/* usualDataDir */.Ep;
    for (const name of (0,external_node_path_.isAbsolute)(dataDir) ? [] : data_dir/* choiceFiles */.X3)
        copy.add(external_node_path_.posix.join(unit.path, dataDir, name));
    await copy.addRepository((0,assembled/* sourceOf */.vz)(unit), host);
}
function jobIn({ root }, job) {
    const leadsBack = ['GIT_DIR', 'GIT_WORK_TREE', 'GIT_INDEX_FILE', 'TG_WORKING_DIR', 'PWD'];
    const env = { ...job.env, ...Object.fromEntries(leadsBack.map((name) => [name, undefined])) };
    if (env.GITHUB_WORKSPACE)
        env.GITHUB_WORKSPACE = root;
    return { ...job, env, root };
}

// EXTERNAL MODULE: ./src/base/digest.ts
var digest = __webpack_require__(42857);
;// CONCATENATED MODULE: ./src/plan/provisional/identifiers.ts

/** Twelve hex digits, so that it fits an AWS ID and a UUID. It is the same in every run, as a fingerprint must be. */
const tokenOf = (place) => `face${(0,digest/* sha256Of */.B)(JSON.stringify(place)).slice(0, 8)}`;
const zeroes = '00000000-0000-4000-8000-';
const account = '123456789012';
const awsPrefixes = Object.entries({
    ...{ security_group: 'sg', sg: 'sg', route_table: 'rtb', nat_gateway: 'nat', internet_gateway: 'igw' },
    ...{ transit_gateway: 'tgw', network_interface: 'eni', launch_template: 'lt', vpc_endpoint: 'vpce' },
    ...{ allocation: 'eipalloc', file_system: 'fs', volume: 'vol', ami: 'ami', instance: 'i' },
    ...{ subnet: 'subnet', vpc: 'vpc' },
});
const regional = (service, resource) => `${service}:us-east-1:${account}:${resource}`;
const arns = Object.entries({
    oidc: `iam::${account}:oidc-provider/*`,
    policy: `iam::${account}:policy/*`,
    role: `iam::${account}:role/*`,
    bucket: 's3:::*',
    kms: regional('kms', `key/${zeroes}#`),
    certificate: regional('acm', `certificate/${zeroes}#`),
    topic: regional('sns', '*'),
    queue: regional('sqs', '*'),
    function: regional('lambda', 'function:*'),
    secret: regional('secretsmanager', 'secret:*'),
    table: regional('dynamodb', 'table/*'),
    log_group: regional('logs', 'log-group:*'),
    target_group: regional('elasticloadbalancing', 'targetgroup/*/0123456789abcdef'),
    lb: regional('elasticloadbalancing', 'loadbalancer/app/*/0123456789abcdef'),
    cluster: regional('ecs', 'cluster/*'),
});
const azureTypes = Object.entries({
    log_analytics: 'Microsoft.OperationalInsights/workspaces/*',
    network_security_group: 'Microsoft.Network/networkSecurityGroups/*',
    virtual_network: 'Microsoft.Network/virtualNetworks/*',
    vnet: 'Microsoft.Network/virtualNetworks/*',
    key_vault: 'Microsoft.KeyVault/vaults/*',
    storage_account: 'Microsoft.Storage/storageAccounts/mock#',
    service_plan: 'Microsoft.Web/serverFarms/*',
    container_registry: 'Microsoft.ContainerRegistry/registries/mock#',
    kubernetes_cluster: 'Microsoft.ContainerService/managedClusters/*',
    user_assigned_identity: 'Microsoft.ManagedIdentity/userAssignedIdentities/*',
    azurerm_subnet: 'Microsoft.Network/virtualNetworks/mock/subnets/*',
});
const resourceGroup = `/subscriptions/${zeroes}000000000000/resourceGroups`;
/** The form that a name suggests. `#` stands for the token, and `*` for a name that holds it. */
function formOf(name, token) {
    const words = `_${name.toLowerCase().replace(/[^a-z\d]+/g, '_')}_`;
    const has = (word) => words.includes(`_${word}_`) || words.includes(`_${word}s_`);
    const ends = (pattern) => new RegExp(`_(${pattern})s?_$`).test(words);
    const among = (table) => table.find(([word]) => has(word))?.[1];
    const number = parseInt(token.slice(4), 16);
    if (ends('arn'))
        return `arn:aws:${among(arns) ?? `iam::${account}:role/*`}`;
    if (has('cidr'))
        return `10.${128 + (number % 128)}.0.0/16`;
    if (ends('ip|ip_address'))
        return `10.${128 + (number % 128)}.${(number >>> 8) % 256}.${1 + ((number >>> 16) % 254)}`;
    if (ends('url|uri|endpoint'))
        return 'https://*.invalid';
    if (ends('host|hostname|fqdn|domain|dns_name|domain_name'))
        return '*.invalid';
    if (ends('(tenant|client|principal|object|subscription)_id'))
        return `${zeroes}#`;
    if (!ends('id'))
        return undefined;
    const [azure, aws] = [among(azureTypes), among(awsPrefixes)];
    if (azure)
        return `${resourceGroup}/mock/providers/${azure}`;
    if (has('resource_group'))
        return `${resourceGroup}/*`;
    if (ends('account_id'))
        return String(900_000_000_000 + number);
    return aws && !has('azurerm') ? `${aws}-00000#` : undefined;
}
/** A string that looks like what the names suggest, and meets the consumer's rules if it can. */
function identifierFor(names, shape, token) {
    if (shape.choice !== undefined)
        return shape.choice;
    const starts = [shape.prefix, ...shape.patterns.map((pattern) => /^\^([\w:/-]+)/.exec(pattern)?.[1])];
    const candidates = [
        ...names.flatMap((name) => formOf(name, token) ?? []),
        'mock#',
        ...starts.flatMap((start) => (start ? [`${start}00000#`, `${start}#`] : [])),
        `${zeroes}#`,
    ].map((form) => form.replaceAll('*', 'mock-#').replaceAll('#', token));
    const fits = (text) => text.startsWith(shape.prefix ?? '') && shape.patterns.every((pattern) => matches(pattern, text));
    return candidates.find(fits) ?? candidates[0] ?? token;
}
function matches(pattern, text) {
    try {
        return new RegExp(pattern).test(text);
    }
    catch {
        return true;
    }
}
/** azurerm takes only an ID of the exact form, and its error shows one. Gives those forms, by the refused token. */
function correctionsIn(errors, tokens) {
    const corrections = new Map();
    for (const error of errors.split(/^Error: /m)) {
        const example = /ID\s+that\s+matched[^>]*>\s+(\/\S+)/.exec(error)?.[1];
        const token = tokens.find((one) => error.includes(one));
        if (example && token)
            corrections.set(token, example.replace(/[^/]+$/, `mock${token}`));
    }
    return corrections;
}

// EXTERNAL MODULE: ./src/kinds/entries.ts
var entries = __webpack_require__(33911);
;// CONCATENATED MODULE: ./src/plan/provisional/shape.ts
const anyShape = () => ({ members: new Map(), names: [], patterns: [] });
function memberOf(shape, key) {
    shape.kind ??= /^\d+$/.test(key) ? 'list' : 'map';
    const member = shape.members.get(key) ?? anyShape();
    shape.members.set(key, member);
    return member;
}
/** All that is known about one member. */
function shapeAt(shape, key) {
    const [own, shared] = [shape.members.get(key) ?? anyShape(), shape.item ?? anyShape()];
    return {
        ...shared,
        ...own,
        members: new Map([...shared.members, ...own.members]),
        names: [...own.names, ...shared.names],
        patterns: [...own.patterns, ...shared.patterns],
    };
}
const isPlural = (name) => /[^su]s$|_(list|map)$|_by_/.test(name) && !/(dns|alias)$/.test(name);

;// CONCATENATED MODULE: ./src/plan/provisional/uses.ts





const nothing = () => undefined;
const takesList = /^(toset|tolist|element|concat|slice|flatten|sort|distinct|compact|one|contains|index|reverse|setunion)$/;
const takesMap = /^(keys|values|lookup|merge|tomap)$/;
const passesOn = /^(try|coalesce|sensitive|nonsensitive)$/;
const mostHops = 12;
function scopeOf(directory, read, files) {
    try {
        const paths = files ?? (0,external_node_fs_.readdirSync)(directory).flatMap((name) => ((0,base_paths/* isCodeFile */.KJ)(name) ? (0,external_node_path_.join)(directory, name) : []));
        return { directory, bodies: paths.map((path) => read((0,external_node_fs_.readFileSync)(path, 'utf8'), path).body) };
    }
    catch {
        // The engine says better what is wrong with the code.
        return { directory, bodies: [] };
    }
}
/** Follows the value at `source` through locals, module calls and inputs, and notes in `shape` how it is used. */
function noteUses(scope, source, shape, read, hops = 0) {
    if (hops > mostHops)
        return;
    const blocks = (type) => scope.bodies.flatMap((body) => (0,query/* blocksOf */.SH)(body, type));
    const follow = (directory, name) => (found) => {
        const callee = scopeOf(directory, read);
        const variable = callee.bodies
            .flatMap((body) => (0,query/* blocksOf */.SH)(body, 'variable'))
            .find(({ labels }) => labels[0] === name);
        noteType(variable?.body.attributes.get('type'), found);
        found.names.push(name);
        noteUses(callee, ['var', name], found, read, hops + 1);
    };
    const at = (expression) => {
        if (expression?.kind !== 'reference' || !source.every((part, i) => expression.path[i] === part))
            return undefined;
        return expression.path.slice(source.length).reduce(memberOf, shape);
    };
    const textOf = (expression) => {
        const [kind, name = ''] = expression?.kind === 'reference' ? expression.path : [];
        const defined = kind === 'var'
            ? blocks('variable')
                .find(({ labels }) => labels[0] === name)
                ?.body.attributes.get('default')
            : blocks('locals')
                .find(({ body }) => kind === 'local' && body.attributes.has(name))
                ?.body.attributes.get(name);
        const value = (0,query/* literalOf */.Zc)(defined ?? expression);
        return typeof value === 'string' ? value : undefined;
    };
    const visitCall = (name, args, demand) => {
        const [first, second] = [at(args[0]), at(args[1])];
        const [before, after] = [textOf(args[0]), textOf(args[1])];
        if (first && takesList.test(name))
            first.kind ??= 'list';
        if (first && takesMap.test(name))
            first.kind ??= 'map';
        if (first && name === 'lookup' && after)
            demand(memberOf(first, after));
        if (first && name.startsWith('cidr'))
            first.names.unshift('cidr');
        if (first && name === 'jsondecode')
            first.choice = '{}';
        if (first && name === 'startswith' && after)
            first.prefix = after;
        if (second && name === 'join')
            second.kind ??= 'list';
        if (second && name.startsWith('regex') && before)
            second.patterns.push(before);
        if (second && name === 'contains' && args[0]?.kind === 'tuple')
            second.choice ??= textOf(args[0].items[0]);
        for (const arg of args)
            visit(arg, passesOn.test(name) ? demand : nothing);
    };
    // The tree keeps neither operators nor the brackets of a computed index, so these are guesses.
    const visitPair = ([left, right]) => {
        const measured = left?.kind === 'call' && left.name === 'length' ? at(left.args[0]) : undefined;
        const bound = (0,query/* literalOf */.Zc)(right);
        if (measured && typeof bound === 'number' && bound <= 8)
            measured.length ??= bound;
        const indexed = left?.kind === 'reference' && isPlural(left.path.at(-1) ?? '') ? at(left) : undefined;
        if (!indexed || right?.kind !== 'reference')
            return;
        const key = right.path.join('.') === 'count.index' ? '2' : textOf(right);
        if (key)
            memberOf(indexed, key);
    };
    const visit = (expression, demand) => {
        const found = at(expression);
        if (found)
            demand(found);
        else if (expression.kind === 'call')
            visitCall(expression.name, expression.args, demand);
        else if (expression.kind === 'conditional') {
            visit(expression.condition, (tested) => (tested.kind ??= 'bool'));
            for (const branch of [expression.whenTrue, expression.whenFalse])
                visit(branch, demand);
        }
        else {
            if (expression.kind === 'other')
                visitPair(expression.children);
            const isText = expression.kind === 'template';
            for (const part of (0,query/* childrenOf */.LU)(expression))
                visit(part, isText ? (text) => (text.kind ??= 'string') : nothing);
        }
    };
    const visitBody = (body, type) => {
        const called = type === 'module' ? textOf(body.attributes.get('source')) : undefined;
        for (const [name, value] of body.attributes) {
            if (name === 'for_each')
                visit(value, (found) => (found.kind ??= 'map'));
            else if (name === 'count')
                visit(value, (found) => (found.kind ??= 'number'));
            else if (type === 'locals')
                visit(value, (found) => noteUses(scope, ['local', name], found, read, hops + 1));
            else if (called?.startsWith('.'))
                visit(value, follow((0,external_node_path_.resolve)(scope.directory, called), name));
            else if (name === 'inputs' && value.kind === 'object' && scope.inputsOf) {
                for (const entry of value.entries)
                    visit(entry.value, follow(scope.inputsOf, textOf(entry.key) ?? ''));
            }
            else
                visit(value, (found) => found.names.push(name));
        }
        for (const block of body.blocks)
            visitBody(block.body, block.type);
    };
    for (const body of scope.bodies)
        visitBody(body, '');
}
function noteType(type, shape) {
    const [name] = type?.kind === 'reference' ? type.path : [];
    if (name === 'string' || name === 'number' || name === 'bool')
        shape.kind = name;
    if (type?.kind !== 'call')
        return;
    const [inner] = type.args;
    if (type.name === 'optional') {
        noteType(inner, shape);
        return;
    }
    shape.kind = type.name === 'map' || type.name === 'object' ? 'map' : 'list';
    if (inner?.kind === 'object') {
        for (const { key, value } of inner.entries)
            noteType(value, memberOf(shape, String((0,query/* literalOf */.Zc)(key))));
    }
    else if (inner?.kind === 'tuple') {
        inner.items.forEach((item, index) => noteType(item, memberOf(shape, String(index))));
    }
    else {
        noteType(inner, (shape.item ??= anyShape()));
    }
}

;// CONCATENATED MODULE: ./src/plan/provisional/values.ts





/** Makes up values, and remembers the strings that it made. */
class Inventor {
    corrections;
    /** Each made-up string, by its token. */
    made = new Map();
    constructor(corrections) {
        this.corrections = corrections;
    }
    /** A planned value, with its unknown parts filled in. */
    complete(value, unknown, slot) {
        if (unknown === true)
            return slot.given ?? this.#invent(slot);
        const part = (key) => this.complete((0,base_json/* child */.jf)(value, key), (0,values/* markAt */.Hf)(unknown, key), below(slot, key));
        if (Array.isArray(value))
            return value.map((_, index) => part(String(index)));
        if ((0,base_json/* isObject */.Gv)(value))
            return Object.fromEntries((0,base_json/* keysOf */.YD)(value, unknown).map((key) => [key, part(key)]));
        return value ?? null;
    }
    #invent(slot) {
        const { shape, before = null, place } = slot;
        const part = (key) => this.#invent(below(slot, key));
        if (Array.isArray(before))
            return before.map((_, index) => part(String(index)));
        if ((0,base_json/* isObject */.Gv)(before))
            return Object.fromEntries((0,base_json/* keysOf */.YD)(before).map((key) => [key, part(key)]));
        if (before !== null && typeof before !== 'string')
            return before;
        const name = place.length === 2 ? (place[1] ?? '') : '';
        const byName = isPlural(name) ? 'list' : /(^|_)(port|count)$/.test(name) ? 'number' : 'string';
        const keys = [...shape.members.keys()];
        switch (before === null ? (shape.kind ?? byName) : 'string') {
            case 'list': {
                const length = Math.max(1, shape.length ?? 1, ...keys.map((key) => Number(key) + 1 || 0));
                return Array.from({ length: Math.min(length, 256) }, (_, index) => part(String(index)));
            }
            case 'map':
                return Object.fromEntries((keys.length > 0 ? keys : ['mock']).map((key) => [key, part(key)]));
            case 'number':
                return 1;
            case 'bool':
                return true;
            case 'string': {
                const token = tokenOf(place);
                const text = this.corrections.get(token) ?? identifierFor([...slot.names, ...shape.names], shape, token);
                this.made.set(token, text);
                return text;
            }
        }
    }
}
function below({ place, names, shape, given, before }, key) {
    return {
        place: [...place, key],
        names: [key, ...names, ...shape.names],
        shape: shapeAt(shape, key),
        given: (0,base_json/* child */.jf)(given, key),
        before: (0,base_json/* child */.jf)(before, key),
    };
}
/** The value of an expression that is written out in full. */
function constantOf(expression) {
    if (expression.kind === 'tuple') {
        const items = expression.items.map(constantOf);
        return items.every((item) => item !== undefined) ? items : undefined;
    }
    if (expression.kind !== 'object')
        return (0,query/* literalOf */.Zc)(expression);
    const members = constantsIn(expression);
    return members.size === expression.entries.length ? Object.fromEntries(members) : undefined;
}
function constantsIn(expression) {
    const members = new Map();
    for (const entry of expression?.kind === 'object' ? expression.entries : []) {
        const [key, value] = [(0,query/* literalOf */.Zc)(entry.key), constantOf(entry.value)];
        if (key !== undefined && value !== undefined)
            members.set(String(key), value);
    }
    return members;
}
/** The type that goes with a value in a state. */
function typeOf(value) {
    if (Array.isArray(value))
        return ['tuple', value.map(typeOf)];
    if ((0,base_json/* isObject */.Gv)(value))
        return ['object', Object.fromEntries(Object.entries(value).map(([key, item]) => [key, typeOf(item)]))];
    if (value === null || typeof value === 'string')
        return 'string';
    return typeof value === 'boolean' ? 'bool' : 'number';
}

;// CONCATENATED MODULE: ./src/plan/provisional/outputs.ts







/** The outputs that one provisional unit sees. */
class MockOutputs {
    engine;
    read;
    inventor;
    #mocks = new Map();
    constructor(engine, read, corrections) {
        this.engine = engine;
        this.read = read;
        this.inventor = new Inventor(corrections);
    }
    get mocks() {
        return [...this.#mocks.values()];
    }
    /** `real`, as it will be once `planned` is applied. */
    of(link, real, planned) {
        const { upstream } = link;
        const outputs = new Map(real);
        const { shape, given } = this.#study(link);
        const mock = (output, expected) => {
            const { name, before, sensitive, origin = '' } = output;
            const slot = { place: [upstream, name], names: [origin, name], shape: memberOf(shape, name), before };
            const value = this.inventor.complete(output.after, output.unknown, { ...slot, given: given.get(name) });
            const isKnown = (0,values/* markedPaths */.VB)(output.unknown).length === 0;
            // What was invented is no secret, and what is known of the rest was learnt from the upstream's plan.
            outputs.set(name, { value, sensitive: sensitive && isKnown, type: isKnown ? output.type : undefined });
            const source = isKnown ? 'planned' : given.has(name) ? 'given' : 'invented';
            if (link.outputs?.includes(name) ?? true)
                this.#mocks.set(`${upstream} ${name}`, { upstream, output: name, value, source, expected });
        };
        for (const output of planned ?? []) {
            const { name, action, after, sensitive, type } = output;
            if (action === 'delete')
                outputs.delete(name);
            else if (action === 'no-op')
                outputs.set(name, { value: after, sensitive, type });
            else
                mock(output, true);
        }
        // An output that a planned upstream will not have is a mistake, unless the user mocks it. `defaults` are no mistake.
        const mayBeAbsent = (name) => link.kind === 'remote-state' && link.mocked.includes(name)
            ? !planned && real?.size === 0
            : !planned || link.mocked.includes(name);
        for (const name of planned || real ? (link.outputs ?? [...link.mocked, ...given.keys()]) : []) {
            if (outputs.has(name) || !mayBeAbsent(name))
                continue;
            mock({ name, before: null, after: null, unknown: true, sensitive: false }, false);
        }
        return outputs;
    }
    #study(link) {
        const { engine, read } = this;
        const { unit, job } = engine;
        const { upstream } = link;
        const { type, labels, fallback, directory, files } = (0,kinds_needs/* declarationOf */.MI)(link, engine);
        const scope = { ...scopeOf(directory, read, files), inputsOf: files && engine.dir };
        const shape = anyShape();
        noteUses(scope, [type, ...labels, 'outputs'], shape, read);
        const written = scope.bodies
            .flatMap((body) => (0,query/* blocksOf */.SH)(body, type))
            .filter((block) => block.labels.join() === labels.join())
            .flatMap(({ body }) => [...constantsIn(body.attributes.get(fallback))]);
        const configured = (0,entries/* entryFinder */.R)(job.config)(unit).flatMap(({ mocks }) => Object.entries(mocks?.[upstream] ?? {}));
        return { shape, given: new Map([...written, ...configured]) };
    }
}

;// CONCATENATED MODULE: ./src/plan/provisional/wiring.ts




/** Overrides are merged in the order of their names, and this one has to win. */
const overrideFile = 'zzz_tfseal_override.tf.json';
/** Outputs as `output -json` prints them, and as a state holds them. */
function printed(outputs) {
    return Object.fromEntries([...outputs].map(([name, { value, sensitive, type }]) => [
        name,
        { value, sensitive, type: value === null || !type ? typeOf(value) : type },
    ]));
}
/** Points a module's `terraform_remote_state` blocks, by label, at local states that hold the given outputs. */
async function overrideRemoteStates(directory, states, newFile) {
    const blocks = {};
    for (const [label, outputs] of states) {
        const path = newFile();
        const header = { version: 4, terraform_version: '1.0.0', serial: 1, lineage: 'mock' };
        await (0,promises_.writeFile)(path, (0,base_json/* stringifyJson */.sd)({ ...header, outputs: printed(outputs), resources: [] }), {
            mode: 0o600,
        });
        blocks[label] = { backend: 'local', workspace: 'default', config: { path } };
    }
    const override = JSON.stringify({ data: { terraform_remote_state: blocks } });
    // `wx` follows no link.
    await (0,promises_.writeFile)((0,external_node_path_.join)(directory, overrideFile), override, { flag: 'wx' });
}

;// CONCATENATED MODULE: ./src/plan/provisional/remote-states.ts




/** Overrides, in the copy, each `terraform_remote_state` whose outputs are not final. */
async function mockRemoteStates(copy, workspace, outputs, upstreams) {
    const { unit, job } = workspace;
    const concerns = [];
    const links = unit.links.filter((link) => link.kind === 'remote-state' && !(0,plan_graph/* takesNoMock */.Y)(link));
    const sameBlock = (a, b) => (0,base_paths/* parentOf */.gN)(a.file) === (0,base_paths/* parentOf */.gN)(b.file) && a.label === b.label;
    const seen = new Map();
    for (const link of links) {
        const planned = upstreams.planned.get(link.upstream);
        seen.set(link, outputs.of(link, planned ? undefined : await upstreams.realOutputs(link.upstream), planned));
    }
    const isNeeded = (link) => outputs.mocks.some(({ upstream }) => upstream === link.upstream) ||
        upstreams.changing(unit).some((need) => need.link === link);
    const modules = new Map();
    for (const link of links.filter(isNeeded)) {
        const directory = copy.assertInside(workspace.placeOf((0,base_paths/* parentOf */.gN)(link.file)));
        const states = modules.get(directory) ?? new Map();
        if (states.has(link.label))
            continue;
        const others = links.filter((other) => other !== link && sameBlock(other, link));
        states.set(link.label, new Map([...others, link].flatMap((one) => [...(seen.get(one) ?? [])])));
        modules.set(directory, states);
        if (others.length === 0)
            continue;
        const message = `terraform_remote_state "${link.label}" reads several units. In this plan, an output that they share has the value of ${(0,wording/* labelOf */.Wy)(link.upstream)} everywhere.`;
        concerns.push({ kind: 'warning', message });
    }
    for (const [directory, states] of modules)
        await overrideRemoteStates(directory, states, () => job.scratch.path('mock.tfstate'));
    return concerns;
}

// EXTERNAL MODULE: ./src/seal/archive.ts
var archive = __webpack_require__(32807);
// EXTERNAL MODULE: ./src/seal/recorded-unit.ts
var recorded_unit = __webpack_require__(50864);
// EXTERNAL MODULE: ./src/plan/archive.ts + 1 modules
var plan_archive = __webpack_require__(90133);
// EXTERNAL MODULE: ./src/plan/evidence/named.ts
var named = __webpack_require__(6744);
// EXTERNAL MODULE: ./src/plan/evidence/written.ts
var written = __webpack_require__(47210);
;// CONCATENATED MODULE: ./src/plan/provisional/sequel.ts











/** Keeps what the unit's true plan is later made with, and compared to. The saved plan is not among that. */
async function keepSequel(saved, known, request, sealing) {
    const { workspace, plan, timeline } = saved;
    const json = (0,base_json/* stringifyJson */.sd)(plan.raw);
    const facts = { ...saved.facts, sha256: (0,digest/* sha256Of */.B)(json) };
    if (!sealing)
        return { facts };
    const directory = workspace.job.scratch.directory('unit');
    try {
        await (0,promises_.writeFile)((0,archive/* provisionalPlanIn */.xK)(directory), json, { mode: 0o600 });
        const { record, files } = await (0,plan_archive/* recordUnit */.aj)(saved, workspace.unit, sealing);
        const sequel = {
            ...settingsOf(workspace, plan, [...workspace.flags.mode, ...request.args], workspace.ephemeral),
            mocks: known.mocks.map(({ upstream, output, value }) => ({
                upstream,
                output,
                json: (0,base_json/* stringifyJson */.sd)(value),
            })),
            tokens: known.tokens,
            upstreams: known.upstreams.map((unit) => recorded_unit/* recordedUnitSchema */.K.parse(unit)),
            waiver: request.waiver,
        };
        // A unit that is fed its upstreams' outputs is opened after their applies, which may have made those files.
        const evidence = workspace.isFed
            ? {
                ...record.evidence,
                absent: [],
                groups: record.evidence.groups.filter(({ glob }) => glob === named/* codeFiles */.R9),
            }
            : record.evidence;
        const kept = {
            record: { ...record, sequel, evidence, checkoutPath: undefined, outside: {} },
            files: withoutMocked(files, record.copy, timeline.initialised),
        };
        return { facts, archive: await (0,plan_archive/* writeArchive */._d)(directory, kept, sealing) };
    }
    finally {
        await (0,promises_.rm)(directory, { recursive: true, force: true });
    }
}
/** How the unit was planned, for its true plan to do the same. Ephemeral values are left to the apply job. */
function settingsOf({ job, dir }, plan, args, ephemeral) {
    const { root } = job;
    const names = Object.keys(plan.variables).filter((name) => !ephemeral.includes(name));
    const exported = names.flatMap((name) => {
        const value = job.env[`TF_VAR_${name}`];
        return value === undefined ? [] : [[`TF_VAR_${name}`, value]];
    });
    return {
        args,
        root,
        dir,
        env: Object.fromEntries(exported),
        variables: Object.fromEntries([...job.variables].filter(([name]) => names.includes(name))),
    };
}
/** Leaves out the files that may hold a mock. The true plan writes its own. */
function withoutMocked(files, copy, initialised) {
    const isMocked = (sealed, path) => (0,external_node_path_.basename)(sealed) === overrideFile ||
        (copy !== undefined && (0,base_paths/* isUnder */.Jo)(copy, sealed)) ||
        (0,written/* changedAt */.Ek)(path) > initialised;
    return new Map([...files].filter(([sealed, path]) => (0,external_node_path_.basename)(sealed) === base_paths/* lockFileName */.x5 || !isMocked(sealed, path)));
}

;// CONCATENATED MODULE: ./src/plan/provisional/wording.ts


const wording_named = (mocks) => mocks.map(({ upstream, output }) => `${output} of ${(0,wording/* labelOf */.Wy)(upstream)}`).join(', ');
function mockConcerns(mocks) {
    const guessed = mocks.filter(({ source }) => source !== 'planned');
    return guessed.length > 0
        ? [{ kind: 'warning', message: `Planned with mocks for ${wording_named(guessed)}.` }]
        : [];
}
function unplannable({ name, path }, mocks, error) {
    const guessed = mocks.filter(({ source }) => source !== 'planned');
    const blamed = guessed.filter(({ output }) => error.detail?.includes(output));
    const suspects = blamed.length > 0 ? blamed : guessed;
    const [first] = suspects;
    if (!first)
        return error;
    return new refusal/* Refusal */.P_('denied', `${(0,wording/* labelOf */.Wy)(name)} cannot be planned with mocks for ${wording_named(suspects)}, so the change cannot be checked against the policy. ${error.message}`, {
        remedy: `If a mock is the cause, give a value that fits in tfseal.yml: \`units: [{ path: ${path}, mocks: { ${first.upstream}: { ${first.output}: VALUE } } }]\`. Or plan and apply the unit that it depends on first, with \`units\`.`,
        detail: error.detail,
    });
}
const suspicion = ({ link }) => ({
    kind: 'warning',
    message: link.reader
        ? `It reads ${(0,wording/* labelOf */.Wy)(link.upstream)} through ${link.reader}, which cannot be mocked, and was planned with today's outputs.`
        : `It may read ${(0,wording/* labelOf */.Wy)(link.upstream)} through a remote state that the code does not name, and was planned with today's outputs.`,
});

;// CONCATENATED MODULE: ./src/plan/provisional/index.ts
var provisional_addDisposableResource = (undefined && undefined.__addDisposableResource) || function (env, value, async) {
    if (value !== null && value !== void 0) {
        if (typeof value !== "object" && typeof value !== "function") throw new TypeError("Object expected.");
        var dispose, inner;
        if (async) {
            if (!Symbol.asyncDispose) throw new TypeError("Symbol.asyncDispose is not defined.");
            dispose = value[Symbol.asyncDispose];
        }
        if (dispose === void 0) {
            if (!Symbol.dispose) throw new TypeError("Symbol.dispose is not defined.");
            dispose = value[Symbol.dispose];
            if (async) inner = dispose;
        }
        if (typeof dispose !== "function") throw new TypeError("Object not disposable.");
        if (inner) dispose = function() { try { inner.call(this); } catch (e) { return Promise.reject(e); } };
        env.stack.push({ value: value, dispose: dispose, async: async });
    }
    else if (async) {
        env.stack.push({ async: true });
    }
    return value;
};
var provisional_disposeResources = (undefined && undefined.__disposeResources) || (function (SuppressedError) {
    return function (env) {
        function fail(e) {
            env.error = env.hasError ? new SuppressedError(e, env.error, "An error was suppressed during disposal.") : e;
            env.hasError = true;
        }
        var r, s = 0;
        function next() {
            while (r = env.stack.pop()) {
                try {
                    if (!r.async && s === 1) return s = 0, env.stack.push(r), Promise.resolve().then(next);
                    if (r.dispose) {
                        var result = r.dispose.call(r.value);
                        if (r.async) return s |= 2, Promise.resolve(result).then(next, function(e) { fail(e); return next(); });
                    }
                    else s |= 1;
                }
                catch (e) {
                    fail(e);
                }
            }
            if (s === 1) return env.hasError ? Promise.reject(env.error) : Promise.resolve();
            if (env.hasError) throw env.error;
        }
        return next();
    };
})(typeof SuppressedError === "function" ? SuppressedError : function (error, suppressed, message) {
    var e = new Error(message);
    return e.name = "SuppressedError", e.error = error, e.suppressed = suppressed, e;
});























const mostTries = 6;
/** Plans the units of one change whose upstreams have yet to give their outputs. The only way into this folder. */
class Mocking {
    job;
    request;
    upstreams;
    sealing;
    /** The units that wait for the next run. */
    #stopped = new Set();
    /** What was last fed to any unit, by the directory of the upstream. */
    #fed = new Map();
    /** The tokens of all mocks so far. They pass through a unit's outputs to the next one down. */
    #tokens = new Set();
    constructor(job, request, upstreams, sealing) {
        this.job = job;
        this.request = request;
        this.upstreams = upstreams;
        this.sealing = sealing;
    }
    /** Plans in a throwaway copy. Gives nothing if the plan showed an upstream that has to come first. */
    async plan(unit, slot = 0) {
        const attempt = {
            whole: unit.carry.length > 0 || 'before-plan' in unit.hooks || 'after-plan' in unit.hooks,
            corrections: new Map(),
        };
        for (let count = 1;; count += 1) {
            const directory = this.job.scratch.directory('copy');
            try {
                return await this.#planIn(new Throwaway(this.job.root, directory), this.upstreams.graph.current(unit), slot, attempt);
            }
            catch (error) {
                if (!(0,refusal/* isRefusal */.vu)(error, 'plan-failed'))
                    throw error;
                const found = correctionsIn(withheld_failure/* Withholding */.s.behind(error).detail ?? '', [
                    ...(attempt.seen?.inventor.made.keys() ?? []),
                ]);
                const learnt = [...found].filter(([token]) => !attempt.corrections.has(token));
                if (count === mostTries || (learnt.length === 0 && attempt.whole))
                    throw unplannable(unit, attempt.seen?.mocks ?? [], error);
                for (const [token, form] of learnt)
                    attempt.corrections.set(token, form);
                attempt.whole ||= learnt.length === 0;
            }
            finally {
                await (0,promises_.rm)(directory, { recursive: true, force: true });
            }
        }
    }
    async #planIn(copy, unit, slot, attempt) {
        const env_1 = { stack: [], error: void 0, hasError: false };
        try {
            const { job, request, upstreams } = this;
            const { graph } = upstreams;
            await fill(copy, unit, graph, attempt.whole, job);
            const workspace = upstreams.open(unit, jobIn(copy, job));
            copy.assertInside(workspace.home);
            const outputs = (attempt.seen = new MockOutputs(workspace, await (0,parse/* hclReader */.R)(), attempt.corrections));
            const shared = await mockRemoteStates(copy, workspace, outputs, upstreams);
            workspace.feedFrom?.((directory, real) => {
                const fed = this.#feed(unit, outputs, directory, real);
                (0,own_secrets/* addOwnSecrets */.H)(workspace, (0,engine_outputs/* secretsOfOutputs */.no)(fed));
                return (0,base_json/* stringifyJson */.sd)(printed(fed));
            });
            const save = async () => {
                // The copy's own provider directory is thrown away, so it always gets them through a cache.
                const prepared = await (0,prepare/* prepareUnit */.O)(workspace, request, slot);
                copy.assertInside(workspace.dir);
                if (prepared.backend.localPath)
                    copy.fetch(prepared.backend.localPath);
                return (0,plan_save/* savePlan */.h)(prepared, { args: [...request.args, '-lock=false'], isProvisional: true });
            };
            const saved = provisional_addDisposableResource(env_1, await save().catch(async (error) => {
                await graph.noteRevealed(workspace, { failed: true });
                throw error;
            }), true);
            const suspected = upstreams.changing(unit).filter(({ link }) => (0,plan_graph/* takesNoMock */.Y)(link));
            await graph.noteRevealed(workspace);
            graph.noteRemoteStates(unit, saved.plan);
            const { mocks, inventor } = outputs;
            for (const token of inventor.made.keys())
                this.#tokens.add(token);
            if (graph.cameEarly(unit))
                return undefined;
            // A local state outside the checkout has another identity in the copy, so the true plan could not be matched to it.
            const { localPath } = saved.backend;
            const isMoved = localPath !== undefined && copy.holds(localPath) && !(0,base_paths/* relativeTo */.Mf)(copy.root, localPath);
            const continues = job.config.dependents === 'continue' &&
                suspected.length === 0 &&
                !isMoved &&
                // It may change what a unit that was applied before it has read.
                !unit.links.some(({ cyclic }) => cyclic) &&
                this.#becomesReal(unit, mocks);
            upstreams.copied.add(unit.name);
            if (continues)
                this.#stopped.delete(unit.name);
            else
                this.#stopped.add(unit.name);
            const read = graph.above(unit).filter(({ name }) => unit.links.some(({ upstream }) => upstream === name));
            const known = { mocks, tokens: [...this.#tokens], upstreams: read };
            const sequel = continues ? await keepSequel(saved, known, request, this.sealing) : undefined;
            // The hook's text is shown only if the unit is not withheld, and this plan has told its secrets.
            job.log.release(unit.name);
            const hookReport = (await afterPlan(saved))?.replaceAll(copy.root, job.root);
            const concerns = [
                ...saved.summary.concerns,
                ...shared,
                ...suspected.map(suspicion),
                ...mockConcerns(mocks),
            ];
            const summary = {
                ...(0,plan_planned/* relocated */.qP)(saved.summary, copy.root, job.root),
                hookReport,
                concerns,
            };
            const given = mocks.flatMap(({ source, value }) => (source === 'given' ? (0,leaves/* leavesOf */.w)(value) : []));
            const untokened = [...inventor.made].flatMap(([token, text]) => (text.includes(token) ? [] : text));
            return { plan: saved.plan, summary, sequel, marks: [...this.#tokens, ...untokened, ...given] };
        }
        catch (e_1) {
            env_1.error = e_1;
            env_1.hasError = true;
        }
        finally {
            const result_1 = provisional_disposeResources(env_1);
            if (result_1)
                await result_1;
        }
    }
    #feed(unit, outputs, directory, real) {
        const { graph, planned } = this.upstreams;
        const links = unit.links.filter(({ kind, upstream }) => kind !== 'remote-state' && graph.pathOf(upstream) === directory);
        const seen = links.reduce((known, link) => outputs.of(link, known, planned.get(link.upstream)), real);
        // To read one upstream, a kind may read that one's own.
        if (links.length > 0)
            this.#fed.set(directory, seen);
        return this.#fed.get(directory) ?? real;
    }
    /** Whether applying this change gives every mocked output. The user's own mocks would be taken again for the true plan. */
    #becomesReal({ links }, mocks) {
        const isUnanswered = (link) => {
            const told = this.#fed.get(this.upstreams.graph.pathOf(link.upstream));
            return told !== undefined && (0,kinds_needs/* takesUsersMocks */.AP)(link, told);
        };
        const waits = (name) => this.upstreams.copied.has(name) && this.#stopped.has(name);
        return mocks.every(({ expected, upstream }) => expected && !waits(upstream)) && !links.some(isUnanswered);
    }
}

// EXTERNAL MODULE: ./src/plan/upstreams.ts
var plan_upstreams = __webpack_require__(72245);
;// CONCATENATED MODULE: ./src/plan/plan-units.ts
















// A round follows only on links that the one before revealed. In a chain, that can be those of one unit a round.
const spareRounds = 8;
/** Plans the chosen units, upstreams first. One that fails does not stop the others, so a run shows all that is wrong. */
async function planUnits({ all, selected, followers }, given) {
    const { job, request, sealing } = given;
    if (selected.length + followers.length === 0)
        return { units: [], wiring: {} };
    const binary = await (0,supported/* engineFor */.E)([...selected, ...followers], job);
    if (request.checks.includes('checkov'))
        await (0,checkov_run/* findCheckov */.FJ)();
    const chosen = new Map([...selected, ...followers].map((unit) => [unit.name, unit]));
    const units = all.flatMap(({ name }) => chosen.get(name) ?? []);
    const upstreams = new plan_upstreams/* Upstreams */.j([...all, ...units], binary, job);
    const mocking = new Mocking(job, request, upstreams, sealing);
    const planning = { ...given, upstreams, mocking, ungraded: new Map() };
    const optional = new Set(followers.map(({ name }) => name));
    const results = new Map();
    const destroys = (unit) => (0,config_arguments/* modeOf */.VV)((0,plan_arguments/* withMode */.cq)((0,inherited/* settingsOf */.f5)(unit), request.args)).destroy;
    const isDestroy = units.every(destroys);
    const work = async (unit, slot) => {
        const { name } = unit;
        job.cancellation.assertRunning();
        // A destroy runs from the dependents up, so each of them still finds today's outputs.
        const needs = destroys(unit) ? [] : upstreams.changing(unit);
        if (optional.has(name) && needs.length === 0)
            return;
        job.log.progress(`${name}: planning`);
        const alone = units.length > 1 && (0,visits/* whyAlone */.eQ)(unit);
        if (alone)
            job.log.progress(`${name}: ${alone}`);
        const asked = optional.has(name) ? { ...unit, reasons: [] } : unit;
        const result = await attemptUnit(asked, needs, planning, units.length > 1 ? slot : undefined);
        if (!result)
            return;
        results.set(name, result);
        job.log.progress(`${name}: ${plan_planned/* statusOfKind */.iU[result.kind].replace('-', ' ')}`);
    };
    const discard = async ({ name }) => {
        const earlier = results.get(name);
        const archive = earlier && (0,plan_planned/* keptOf */.uq)(earlier).archive;
        if (archive && sealing)
            await (0,promises_.rm)((0,external_node_path_.join)(sealing.directory, archive));
        results.delete(name);
    };
    const isSound = ({ name }) => ['exact', 'unchanged'].includes(results.get(name)?.kind ?? '');
    const rounds = units.length + spareRounds;
    let unsettled = units;
    for (let round = 0; round < rounds && unsettled.length > 0; round++) {
        await (0,pool/* runPool */.k)(unsettled, job.concurrency, visits/* planningTaskOf */.eK, work);
        if (!isDestroy)
            waitForChanges(upstreams, units);
        unsettled = upstreams.misplanned(units, isSound);
        for (const unit of unsettled)
            await discard(unit);
    }
    for (const unit of unsettled)
        results.set(unit.name, {
            kind: 'failed',
            unit,
            reasons: [...unit.reasons],
            error: neverSettled(unit, rounds),
        });
    for (const [name, reason] of isDestroy ? [] : overtakers(upstreams, results)) {
        const held = results.get(name);
        if (held?.kind !== 'exact')
            continue;
        const { unit, reasons, summary, findings, variables } = held;
        await discard(unit);
        results.set(name, {
            kind: 'provisional',
            unit,
            reasons: [...reasons, reason],
            summary,
            findings,
            variables,
        });
    }
    // Reading them tells the redactor their secrets, which a plan shows as the values that go away.
    for (const name of new Set(units.flatMap((unit) => unit.formerUpstreams ?? [])))
        await upstreams.realOutputs(name);
    job.cancellation.assertRunning();
    const planned = await gradeTheRest(units.flatMap(({ name }) => results.get(name) ?? []), planning);
    return {
        units: planned,
        wiring: Object.fromEntries(planned.map(({ unit }) => [unit.name, upstreams.wiringOf(unit)])),
    };
}
function gradeTheRest(units, { job, gate, ungraded }) {
    // A withheld unit fails the change anyway, and its secrets may be in the other plans.
    const staysHere = units.some(({ unit }) => job.log.isWithheld(unit.name));
    return (0,p_limit/* default */.A)(job.concurrency).map(units, async (planned) => {
        const subject = ungraded.get(planned.unit.name);
        if (!subject || planned.kind === 'failed')
            return planned;
        return { ...planned, findings: await gate.grade({ ...subject, staysHere }) };
    });
}
const neverSettled = ({ name }, rounds) => ({
    code: 'plan-failed',
    message: `${(0,wording/* labelOf */.Wy)(name)} was planned ${rounds} times, and each time a further dependency turned up.`,
    remedy: 'Write out the paths of its dependencies and remote states, so that they can be read from the code.',
});

// EXTERNAL MODULE: ./src/plan/rule-notes.ts + 1 modules
var rule_notes = __webpack_require__(40859);
// EXTERNAL MODULE: ./src/plan/seal-change.ts
var seal_change = __webpack_require__(56283);
// EXTERNAL MODULE: ./src/kinds/given.ts
var given = __webpack_require__(49034);
// EXTERNAL MODULE: ./src/secrets/hook-report.ts
var hook_report = __webpack_require__(97825);
;// CONCATENATED MODULE: ./src/plan/sealed-unit.ts





/** The manifest is public, so its text is redacted. */
function sealedUnitOf(planned, { redactor }, request) {
    const { unit, reasons, summary } = planned;
    const clean = (0,secrets_clean/* cleanerOf */.i)(redactor);
    const { facts, archive } = (0,plan_planned/* keptOf */.uq)(planned);
    const [id, formerId] = [(0,kinds_unit/* idOf */.TH)(unit, request.environment), (0,kinds_unit/* formerIdOf */.Gc)(unit, request.environment)];
    return {
        id,
        formerId: formerId === id ? undefined : formerId,
        ...{
            name: unit.name,
            path: unit.path,
            environment: unit.environment,
            status: plan_planned/* statusOfKind */.iU[planned.kind],
        },
        dependsOn: [...unit.dependsOn],
        reasons: reasons.map(clean.text),
        counts: summary.counts,
        concerns: summary.concerns.map(clean.concern),
        unseen: summary.unseen?.map(clean.unseen),
        hookReport: (0,hook_report/* cleanReport */.Y)(summary.hookReport, redactor),
        continues: planned.kind === 'provisional' ? planned.sequel !== undefined : undefined,
        given: (0,given/* publicDigest */.sr)(unit, request.outside, (value) => redactor.scrub(value) !== value),
        plan: facts && { ...facts, review: cleanReview(facts.review, clean.text) },
        archive,
    };
}
/** An address, or the name of a cause, may hold a secret that only a later unit told. */
function cleanReview(review, clean) {
    const cleanKeys = (digests) => {
        const seen = new Map();
        const entries = Object.entries(digests).map(([name, digest]) => {
            const key = clean(name);
            let count = (seen.get(key) ?? 0) + 1;
            while (count > 1 && Object.hasOwn(digests, `${key} (${count})`))
                count++;
            seen.set(key, count);
            return [count === 1 ? key : `${key} (${count})`, digest];
        });
        return Object.fromEntries(entries);
    };
    // Effects are looked up by the names of the changes, so they get the same ones. Those of a hidden type are left out.
    const byChange = Object.keys(review.changes).map((name) => [name, review.effects?.[name]]);
    const effects = Object.entries(cleanKeys(Object.fromEntries(byChange))).flatMap(([name, one]) => one && (one.type === undefined || clean(one.type) === one.type) ? [[name, one]] : []);
    return {
        ...review,
        changes: cleanKeys(review.changes),
        effects: review.effects && Object.fromEntries(effects),
        causes: review.causes && cleanKeys(review.causes),
    };
}

// EXTERNAL MODULE: ./src/seal/keys.ts
var keys = __webpack_require__(78453);
;// CONCATENATED MODULE: ./src/plan/sealing-keys.ts

/** What the plans of these units are encrypted to, or why they are not sealed. */
async function keysFor(units, job, { recipients, seals }, host) {
    for (const list of [recipients, ...units.map((unit) => unit.recipients)])
        (0,keys/* assertRecipients */.jw)(list, job.redactor);
    if (!seals)
        return { preview: '`seal` is false.' };
    const hasOwn = (unit) => Boolean(unit.recipients?.length);
    const covered = recipients.length > 0 || (units.length > 0 ? units.every(hasOwn) : job.config.units.some(hasOwn));
    const key = host.key ?? (covered ? undefined : await host.withoutKey());
    if (!key)
        return { recipients };
    return 'preview' in key ? key : (0,keys/* sealingKeys */.Sm)(recipients, key);
}

// EXTERNAL MODULE: ./src/plan/shared-state.ts
var shared_state = __webpack_require__(1210);
// EXTERNAL MODULE: ./src/plan/superseded.ts
var superseded = __webpack_require__(84191);
;// CONCATENATED MODULE: ./src/plan/plan.ts





















async function planChange(job, request, host, emit) {
    const named = (unit) => ({ id: (0,kinds_unit/* idOf */.TH)(unit, request.environment), name: unit.name });
    const choose = (0,memo/* once */.Oo)(() => host.choose());
    const draft = await draftChange(job, request, { ...host, choose }, emit).catch(async (error) => {
        if ((0,refusal/* isRefusal */.vu)(error, 'superseded'))
            throw error;
        const choice = await choose().catch(() => undefined);
        const change = { units: [], environment: request.environment, reason: reasonOf(request, job) };
        await (0,seal_change/* recordDenied */.bE)(change, choice?.selected.map(named) ?? [], job, host, emit);
        throw error;
    });
    const { verdict, planned } = draft;
    const manifest = await (0,plan_past/* withLastSuccesses */.cl)(draft.manifest, host.ledger);
    if (verdict.kind === 'denied') {
        const failed = planned.flatMap(({ kind, unit }) => (kind === 'failed' ? named(unit) : []));
        await (0,seal_change/* recordDenied */.bE)(manifest, failed, job, host, emit);
        return { planned, units: [], failure: verdict.failure };
    }
    if (host.assertCurrent && host.ledger)
        await (0,superseded/* assertCurrentPlans */.o)(manifest, host.ledger);
    return {
        planned,
        units: manifest.units,
        stored: await (0,seal_change/* sealChange */.oV)({ ...draft, manifest }, job, host, emit),
    };
}
const reasonOf = ({ reason }, { redactor }) => reason && redactor.scrub(reason);
/** Selects, plans and grades. */
async function draftChange(job, request, host, emit) {
    const { environment, maxAgeMinutes } = request;
    emit({ kind: 'subject', environment });
    const choice = await host.choose();
    const past = await host.past?.(choice);
    if (choice.doubt)
        throw choice.doubt;
    for (const note of [...(await (0,rule_notes/* ruleNotesOf */.n)(choice, job, host.gate)), ...(0,choose/* notesOf */.h$)(choice)])
        emit((0,events/* noted */.ZT)(note));
    const head = await (0,workflow_commit/* workflowCommit */.v)(job.root, choice.selected[0]?.path ?? '.', host.origin, job);
    emit({ kind: 'subject', commit: head?.commit ?? host.origin.commit });
    await host.assertCurrent?.(choice, head);
    const found = await keysFor([...choice.selected, ...choice.followers], job, request, host);
    const [keys, preview] = 'preview' in found ? [undefined, found.preview] : [found];
    if (preview)
        emit({ kind: 'preview', why: preview });
    const gate = await (0,gate_gate/* openGate */.G)(job, host.gate);
    for (const note of gate.notes)
        emit((0,events/* noted */.ZT)(note));
    const briefing = (await host.brief?.(choice, head?.committedAt, emit)) ?? {};
    const uncommitted = await host.uncommittedIn?.([...choice.selected, ...choice.followers]);
    const createdAt = new Date().toISOString();
    const directory = job.scratch.directory('seal');
    const sealing = keys && { directory, recipients: keys.recipients };
    const upgrades = upgradesSince((name) => host.gate.base ?? (choice.discoveredBases ?? choice.bases)?.get(name) ?? host.gate.previous, job);
    const { units: planned, wiring } = await planUnits(choice, { job, request, gate, sealing, upgrades });
    const made = planned.filter((unit) => unit.kind !== 'failed');
    const findings = made.flatMap((unit) => unit.findings);
    const states = made.map((one) => ({ name: one.unit.name, plan: (0,plan_planned/* keptOf */.uq)(one).facts }));
    const failure = (0,refusal/* firstFailure */.fx)(planned.filter((unit) => unit.kind === 'failed'));
    const verdict = (0,gate_verdict/* verdictOf */.Vj)(findings, (0,shared_state/* sharedState */.n)(states) ?? failure ?? gate.denialOf(findings));
    emit({ kind: 'planned', units: planned });
    emit({ kind: 'graded', verdict });
    for (const note of await gate.closingNotes(choice.all))
        emit((0,events/* noted */.ZT)(note));
    const isUnused = (name) => planned.every((unit) => unit.kind !== 'failed' && !unit.variables.includes(name));
    const unused = planned.length > 0 ? [...job.variables.keys()].filter(isUnused) : [];
    if (unused.length > 0)
        emit((0,events/* warned */.k9)(`No plan contains these \`variables\`: ${unused.join(', ')}. Unless they are ephemeral, check their spelling.`));
    const graph = [...choice.all, ...planned.map(({ unit }) => unit)];
    const manifest = {
        format: 1,
        ...host.origin,
        ...head,
        uncommitted,
        environment,
        commentId: host.commentId,
        reason: reasonOf(request, job),
        createdAt,
        maxAgeMinutes,
        gate: {
            ...(0,gate_verdict/* gateOf */.Rv)(verdict),
            findings: findings.map((0,secrets_clean/* cleanerOf */.i)(job.redactor).finding),
            policySha256: gate.policySha256,
        },
        units: (0,order/* orderedForApply */.f_)(made.map((unit) => (0,plan_briefing/* briefed */.yR)(sealedUnitOf(unit, job, request), briefing)), graph),
    };
    const diffs = made.map(({ unit, summary }) => ({
        name: unit.name,
        diff: summary.diff,
        listChanges: summary.listChanges,
    }));
    const leftOut = choice.leftOut && [...choice.leftOut.keys()];
    return {
        directory,
        manifest: (0,plan_past/* withPast */.Tv)(manifest, past, job),
        diffs,
        preview,
        wrappedKey: keys?.wrappedKey,
        planned,
        verdict,
        wiring,
        leftOut,
    };
}


/***/ }),

/***/ 40859:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  n: () => (/* binding */ ruleNotesOf)
});

// EXTERNAL MODULE: ./src/config/strays.ts
var strays = __webpack_require__(39834);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(57697);
// EXTERNAL MODULE: ./src/base/refusal.ts
var refusal = __webpack_require__(36069);
// EXTERNAL MODULE: ./src/base/wording.ts
var wording = __webpack_require__(40697);
// EXTERNAL MODULE: ./src/config/file.ts
var file = __webpack_require__(11974);
// EXTERNAL MODULE: ./src/config/yaml.ts + 1 modules
var yaml = __webpack_require__(62985);
// EXTERNAL MODULE: ./src/git/workflow-commit.ts
var workflow_commit = __webpack_require__(7537);
// EXTERNAL MODULE: ./src/gate/files.ts
var files = __webpack_require__(1552);
// EXTERNAL MODULE: ./src/gate/rules.ts
var rules = __webpack_require__(87344);
;// CONCATENATED MODULE: ./src/gate/rule-changes.ts










const [mostLines, longestCell, mostRows] = [5, 400, 30];
/**
 * A deploy run is graded by its own rules, so a push can loosen them for itself. These notes tell its approver.
 * `bases` has, by the name of each unit, the commit that its change is counted from.
 */
async function ruleChangeNotes(job, bases) {
    // The workflow may have checked out into a directory of the workspace.
    const repository = (0,workflow_commit/* repositoryOf */._)(job.root)
        ? job.root
        : (0,workflow_commit/* repositoryOf */._)((0,external_node_path_.resolve)(job.root, job.configPath ?? '.'));
    const hasConfig = job.configPath ?? file/* configFiles */.a.some((name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(job.root, name)));
    if (bases.size === 0 || !(repository ?? hasConfig))
        return [];
    const now = await (0,rules/* readWritten */.I)((0,files/* checkoutReader */.e)(job.root), job, '');
    const groups = new Map();
    // One at a time, as each may have to be fetched.
    for (const commit of new Set(bases.values())) {
        const found = await readerAt(job, repository ?? job.root, commit)
            .then(async (read) => rowsOf(await (0,rules/* readWritten */.I)(read, job, ' as it was then'), now))
            .catch((error) => {
            job.cancellation.assertRunning();
            if (error instanceof refusal/* Refusal */.P_)
                return error;
            throw error;
        });
        const key = found instanceof refusal/* Refusal */.P_ ? found.code : JSON.stringify(found);
        groups.set(key, { found, commits: [...(groups.get(key)?.commits ?? []), commit] });
    }
    return [...groups.values()].flatMap(({ found, commits }) => {
        const units = [...bases].flatMap(([name, commit]) => (commits.includes(commit) ? (0,wording/* labelOf */.Wy)(name) : []));
        const since = `since ${(0,wording/* few */.H$)(commits.map(wording/* short */.h0), 3)}, the commit before the changes to ${(0,wording/* few */.H$)(units)}`;
        if (found instanceof refusal/* Refusal */.P_) {
            const why = found.code === 'denied' ? 'That commit cannot be read or fetched.' : found.message;
            return [
                { level: 'warning', message: `tfseal cannot tell whether the rules have changed ${since}. ${why}` },
            ];
        }
        if (found.length === 0)
            return [];
        const what = (0,wording/* few */.H$)([...new Set(found.map(([rule]) => rule))], 10);
        const message = `The rules have changed ${since}: ${what}. This plan was checked against the new rules, so review that change too.`;
        return [{ level: 'warning', message, table: [['Rule', 'Before', 'Now'], ...found.slice(0, mostRows)] }];
    });
}
async function readerAt(job, repository, commit) {
    const read = await (0,files/* commitReader */.F)(repository, commit, job);
    // Given names, it takes a file that no commit holds from the disk, so one that the workflow places is no change.
    return (path, names = /(?!)/) => read((0,external_node_path_.relative)(repository, (0,external_node_path_.resolve)(job.root, path)), names);
}
function rowsOf(before, now) {
    const [old, current] = [partsOf(before), partsOf(now)];
    return [...new Set([...old.keys(), ...current.keys()])].flatMap((rule) => {
        const [was = [], is = []] = [old.get(rule), current.get(rule)];
        if (was.join('\n') === is.join('\n'))
            return [];
        const [gone, added] = [without(was, is), without(is, was)];
        if (gone.length + added.length === 0)
            return [[rule, '(in another order)', '(in another order)']];
        return [[rule, cellOf(gone), cellOf(added)]];
    });
}
function without(lines, others) {
    const counts = new Map();
    for (const line of others)
        counts.set(line, (counts.get(line) ?? 0) + 1);
    return lines.filter((line) => {
        const count = counts.get(line) ?? 0;
        counts.set(line, count - 1);
        return count <= 0;
    });
}
function cellOf(lines) {
    // Whole lines only, as a secret that is cut would not be found by the redactor.
    const shown = lines.map((line) => (line.length > longestCell ? '(a long line)' : line));
    return lines.length === 0 ? '(nothing)' : (0,wording/* few */.H$)(shown, mostLines);
}
/** Each setting and each file, as lines in which comments and layout do not count. */
function partsOf({ settings, policy, exceptions }) {
    const { gate, ...others } = settings;
    const keys = [
        ...Object.entries(gate).map(([key, value]) => [`gate.${key}`, value]),
        ...Object.entries(others),
    ];
    const itemsOf = (value) => [value ?? []].flat().map((item) => (typeof item === 'string' ? item : JSON.stringify(item)));
    return new Map([
        ...keys.map(([key, value]) => [`\`${key}\``, itemsOf(value)]),
        ...(policy?.files ?? []).map(({ label, text }) => [label, linesOf(text)]),
        ...(exceptions ? [[exceptions.file, itemsOf(entriesIn(exceptions))]] : []),
    ]);
}
const linesOf = (text) => text.split('\n').flatMap((line) => (/^\s*(#|$)/.test(line) ? [] : line.trim()));
function entriesIn({ file, text }) {
    try {
        return (0,yaml/* parseYaml */.hN)(text, file, schemas/* unknown */.L5J(), { empty: [] });
    }
    catch {
        // The gate has its own words for a file that is not valid.
        return linesOf(text);
    }
}

;// CONCATENATED MODULE: ./src/plan/rule-notes.ts


/** What a reviewer has to know about the rules that the chosen units are planned under. */
async function ruleNotesOf(choice, job, { base, previous }) {
    const units = [...choice.selected, ...choice.followers];
    const bases = units.flatMap(({ name }) => {
        const commit = choice.bases?.get(name) ?? previous;
        return commit === undefined ? [] : [[name, commit]];
    });
    // A pull request is graded by the rules of its base, and the gate itself tells of its edits.
    const changes = base === undefined ? await ruleChangeNotes(job, new Map(bases)) : [];
    return [...changes, ...(await (0,strays/* strayConfigNotes */.p)(job, units))];
}


/***/ }),

/***/ 56283:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bE: () => (/* binding */ recordDenied),
/* harmony export */   d$: () => (/* binding */ writeDraft),
/* harmony export */   oV: () => (/* binding */ sealChange)
/* harmony export */ });
/* harmony import */ var _changes_counts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35269);
/* harmony import */ var _ledger_record_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97016);
/* harmony import */ var _seal_change_list_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69534);
/* harmony import */ var _seal_coverage_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58243);
/* harmony import */ var _seal_plan_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75368);
/* harmony import */ var _seal_seal_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(68368);






async function sealChange(draft, job, host, emit) {
    const legs = host.legsOf?.(draft.manifest.units);
    const manifest = { ...(await withPulls(draft.manifest, host)), legs };
    const stored = draft.preview
        ? undefined
        : await store({ ...draft, manifest }, job, host).catch(async (error) => {
            await recordDenied(manifest, [], job, host, emit);
            throw error;
        });
    if (stored)
        emit({ kind: 'sealed', ...stored });
    if (!host.ledger)
        return stored;
    // A job can check out other code than its branch has, and what that leaves unchanged says nothing of the branch.
    const isOfBranch = manifest.commit === host.origin.commit;
    const findings = {
        unchanged: manifest.units.filter(({ status }) => isOfBranch && status === 'no-changes'),
        pending: manifest.units.filter(({ status }) => status !== 'no-changes'),
        seal: stored?.seal.sha256,
    };
    await (0,_ledger_record_js__WEBPACK_IMPORTED_MODULE_1__/* .recordPlan */ .BJ)(host.ledger, { ...manifest, commit: host.origin.commit }, findings, emit);
    return stored;
}
/** A change that failed or was denied is the likeliest to be applied by hand. */
async function recordDenied({ units, ...change }, failed, job, host, emit) {
    if (!host.ledger || job.cancellation.requested.aborted)
        return;
    const all = [
        ...units,
        ...failed.map((unit) => ({ ...unit, status: 'failed', dependsOn: [], counts: _changes_counts_js__WEBPACK_IMPORTED_MODULE_0__/* .noCounts */ .Yi })),
    ].filter(({ status }) => status !== 'no-changes');
    if (all.length === 0)
        return;
    const code = await withPulls({ ...change, ...host.origin, units: all }, host);
    await (0,_ledger_record_js__WEBPACK_IMPORTED_MODULE_1__/* .recordPlan */ .BJ)(host.ledger, code, { unchanged: [], pending: code.units }, emit);
}
async function withPulls(change, host) {
    const { commit, units } = change;
    const found = commit && units.length > 0 ? await host.cover?.(commit, units) : undefined;
    if (!found)
        return change;
    return {
        ...change,
        pulls: (0,_seal_coverage_js__WEBPACK_IMPORTED_MODULE_3__/* .pullsIn */ .yI)(found.units.values()),
        line: found.line,
        units: units.map((unit) => ({ ...unit, ...found.units.get(unit.name) })),
    };
}
function writeDraft({ directory, manifest, diffs, wrappedKey }, { redactor }) {
    const [text, list] = [(0,_seal_plan_text_js__WEBPACK_IMPORTED_MODULE_4__/* .renderPlanText */ .$)(diffs, redactor), (0,_seal_change_list_js__WEBPACK_IMPORTED_MODULE_2__/* .renderChangeList */ .H)(diffs, redactor)];
    return (0,_seal_seal_js__WEBPACK_IMPORTED_MODULE_5__/* .writeSeal */ .Hf)(directory, manifest, text, wrappedKey, list);
}
async function store(draft, job, host) {
    const seal = await writeDraft(draft, job);
    job.cancellation.assertRunning();
    return { seal, path: await host.store(seal) };
}


/***/ }),

/***/ 1210:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ sharedState)
/* harmony export */ });
/* harmony import */ var _base_memo_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59987);
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36069);
/* harmony import */ var _base_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40697);



/** Each of two units with one state would destroy what the other made, so they are never one change. */
function sharedState(units) {
    const byPlace = new Map();
    for (const unit of units)
        if (unit.plan?.place)
            (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .addTo */ .DN)(byPlace, unit.plan.place, unit);
    const shared = [...byPlace.values()].flatMap(byState).filter((names) => names.length > 1);
    if (shared.length === 0)
        return undefined;
    return (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .toFailure */ .w2)((0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .invalidInput */ .aY)(`One state is shared by ${shared.map((names) => (0,_base_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .few */ .H$)(names.map(_base_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .labelOf */ .Wy), 10)).join(', and one by ')}, so each would destroy what another made.`, 'Give each unit a state of its own in its `backend` block, `backend-config` or `workspaces`. If that state is in use, first move the objects of each to its new state.'));
}
/** A server can choose a state by who asks. Then equal settings give states that were written with other lineages. */
function byState(units) {
    const lineageOf = ({ plan }) => (plan?.state.serial ? plan.state.lineage : '');
    const lineages = new Map();
    for (const unit of units)
        (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .addTo */ .DN)(lineages, lineageOf(unit), unit.name);
    const areSeveral = [...lineages.keys()].filter(Boolean).length > 1;
    return areSeveral ? [...lineages.values()] : [units.map(({ name }) => name)];
}


/***/ }),

/***/ 84191:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ assertCurrentChoice),
/* harmony export */   o: () => (/* binding */ assertCurrentPlans)
/* harmony export */ });
/* harmony import */ var _base_group_by_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(39338);
/* harmony import */ var _kinds_unit_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38873);
/* harmony import */ var _ledger_marks_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(17891);
/* harmony import */ var _ledger_newest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76363);
/* harmony import */ var _ledger_record_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97016);
/* harmony import */ var _briefing_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69284);






// Both are the apply's own check, made before anyone is asked. If the ledger cannot be read, the apply still decides.
/** Before an engine runs, a unit is known only by its ID. */
async function assertCurrentChoice({ selected }, environment, code, ledger) {
    if (selected.length === 0)
        return;
    const check = async () => {
        const { entries } = await ledger.read({ reuse: true });
        const byId = (0,_base_group_by_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$)((0,_ledger_marks_js__WEBPACK_IMPORTED_MODULE_5__/* .marksOf */ .Ok)(entries), ({ unit }) => unit.id);
        const past = selected.map((unit) => [unit, byId.get((0,_kinds_unit_js__WEBPACK_IMPORTED_MODULE_0__/* .idOf */ .TH)(unit, environment)) ?? []]);
        // Only the plan shows which of several backends is this commit's.
        const isOfOneState = ([, marks]) => new Set(marks.flatMap(({ unit }) => unit.backend ?? [])).size < 2;
        await (0,_ledger_newest_js__WEBPACK_IMPORTED_MODULE_1__/* .newestCheck */ .p)(ledger, code)(past.filter(isOfOneState));
    };
    await check().catch(_briefing_js__WEBPACK_IMPORTED_MODULE_3__/* .unlessOutOfReach */ .JP);
}
/** After the plans, each state is known, and a newer run may have overtaken this one. */
async function assertCurrentPlans(manifest, ledger) {
    const units = manifest.units.filter(({ status }) => status === 'changes');
    if (units.length === 0)
        return;
    const check = async () => {
        const { entries, cutAt } = await ledger.read();
        (0,_ledger_newest_js__WEBPACK_IMPORTED_MODULE_1__/* .assertWithinReach */ .F)(cutAt, manifest);
        const marksOfState = (0,_ledger_marks_js__WEBPACK_IMPORTED_MODULE_5__/* .stateFinder */ .UW)((0,_ledger_marks_js__WEBPACK_IMPORTED_MODULE_5__/* .marksOf */ .Ok)(entries));
        await (0,_ledger_newest_js__WEBPACK_IMPORTED_MODULE_1__/* .newestCheck */ .p)(ledger, manifest)(units.map((unit) => [unit, marksOfState((0,_ledger_record_js__WEBPACK_IMPORTED_MODULE_2__/* .stateOf */ .L4)(unit))]));
    };
    await check().catch(_briefing_js__WEBPACK_IMPORTED_MODULE_3__/* .unlessOutOfReach */ .JP);
}


/***/ }),

/***/ 82863:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ planTruly)
/* harmony export */ });
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36069);
/* harmony import */ var _secrets_withheld_failure_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44985);
/* harmony import */ var _prepare_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5264);
/* harmony import */ var _save_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(29321);




/** Plans a unit with the outputs that its upstreams have today. The caller disposes of the plan. */
async function planTruly(unit, upstreams, request, slot) {
    const { graph } = upstreams;
    const workspace = upstreams.open(unit);
    let saved;
    try {
        saved = await (0,_save_js__WEBPACK_IMPORTED_MODULE_3__/* .savePlan */ .h)(await (0,_prepare_js__WEBPACK_IMPORTED_MODULE_2__/* .prepareUnit */ .O)(workspace, request, slot), request);
        await graph.noteRevealed(workspace);
        graph.noteRemoteStates(unit, saved.plan);
        const missing = await upstreams.missing(workspace);
        if (missing.length === 0)
            return { saved };
        await saved[Symbol.asyncDispose]();
        return { missing };
    }
    catch (error) {
        await saved?.[Symbol.asyncDispose]();
        await graph.noteRevealed(workspace, { failed: true });
        const missing = (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .isRefusal */ .vu)(error, 'plan-failed')
            ? await upstreams.missing(workspace, _secrets_withheld_failure_js__WEBPACK_IMPORTED_MODULE_1__/* .Withholding */ .s.behind(error))
            : [];
        if (missing.length === 0)
            throw error;
        return { missing };
    }
}


/***/ }),

/***/ 72245:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   j: () => (/* binding */ Upstreams)
/* harmony export */ });
/* harmony import */ var _base_retry_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77435);
/* harmony import */ var _engine_own_secrets_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43502);
/* harmony import */ var _kinds_entries_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33911);
/* harmony import */ var _kinds_needs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(65878);
/* harmony import */ var _kinds_registry_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(92382);
/* harmony import */ var _kinds_visits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(43651);
/* harmony import */ var _failed_start_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(60283);
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(39619);








/** What is known about the outputs of units, as the plans of a change come in. */
class Upstreams {
    binary;
    job;
    graph;
    planned = new Map();
    /** The units that were planned in a throwaway copy, and so are not initialised in the checkout. */
    copied = new Set();
    #real = new Map();
    constructor(units, binary, job) {
        this.binary = binary;
        this.job = job;
        this.graph = new _graph_js__WEBPACK_IMPORTED_MODULE_7__/* .Graph */ .T(units);
        job.redactor.addPublic(units.flatMap(({ name, environment }) => [name, environment]));
    }
    open(unit, job = this.job) {
        const workspace = (0,_kinds_registry_js__WEBPACK_IMPORTED_MODULE_4__/* .workspaceOf */ .B3)(this.graph.current(unit), job, this.binary, 'plan-failed');
        const own = (0,_engine_own_secrets_js__WEBPACK_IMPORTED_MODULE_1__/* .ownSecretsOf */ .r)(workspace);
        // Not the unit's own field: a ref sync adds a key to that which ends with the job.
        own.recipients = (0,_kinds_entries_js__WEBPACK_IMPORTED_MODULE_2__/* .entryFinder */ .R)(job.config)(unit).flatMap(({ recipients = [] }) => recipients);
        own.upstreams = () => this.#learnSecrets(unit);
        return workspace;
    }
    changing(unit) {
        return this.#changesAlong((0,_kinds_visits_js__WEBPACK_IMPORTED_MODULE_5__/* .orderingLinks */ .S3)(this.graph.current(unit)));
    }
    /** The same for the upstreams on its cycle that it does not come after. */
    changingLater(unit) {
        const { links, dependsOn } = this.graph.current(unit);
        return this.#changesAlong(links.filter(({ cyclic, upstream }) => cyclic && !dependsOn.includes(upstream)));
    }
    #changesAlong(links) {
        return links.flatMap((link) => {
            const changed = this.#changedBy(link.upstream) ?? [];
            const outputs = changed.filter((name) => link.outputs?.includes(name) ?? true);
            return outputs.length === 0 ? [] : [{ link, outputs, why: 'changing' }];
        });
    }
    /** Today's outputs of the units whose remote state this one reads, for when no plan tells where those states are. */
    async #learnSecrets(unit) {
        const all = [];
        for (const { kind, upstream } of this.graph.current(unit).links) {
            if (kind !== 'remote-state')
                continue;
            const planned = this.planned
                .get(upstream)
                ?.map(({ name, before: value, sensitive }) => [name, { value, sensitive }]);
            all.push(planned ? new Map(planned) : await this.realOutputs(upstream));
        }
        return all;
    }
    /** The outputs that are not there, once the unit has been run: for a failed plan its likely cause, for a good one its mocks. */
    async missing(workspace, failure) {
        const needs = [];
        for (const link of this.graph.current(workspace.unit).links) {
            const readings = link.kind === 'remote-state'
                ? [failure && (await this.realOutputs(link.upstream))]
                : (workspace.fedOutputs().get(this.graph.pathOf(link.upstream)) ?? [undefined]);
            const need = readings
                .map((real) => (0,_kinds_needs_js__WEBPACK_IMPORTED_MODULE_3__/* .needOf */ .ER)(link, real, this.planned.has(link.upstream), failure))
                .find(Boolean);
            if (need)
                needs.push(need);
        }
        return needs;
    }
    realOutputs(name) {
        const unit = this.graph.find(name);
        const isInitialised = this.planned.has(name) && !this.copied.has(name);
        const job = (0,_failed_start_js__WEBPACK_IMPORTED_MODULE_6__/* .outlasting */ .j)(this.job);
        const read = async () => unit && this.open(unit, job).outputsForReader({ isInitialised });
        // This job may have no right to that state. The unit's own plan then says so, if it matters.
        const known = this.#real.get(name) ?? (0,_base_retry_js__WEBPACK_IMPORTED_MODULE_0__/* .withRetries */ .L)(this.job.cancellation, read).catch(() => undefined);
        this.#real.set(name, known);
        return known;
    }
    /** The units whose plans do not stand, because a link showed only while they were made. Each is named once. */
    misplanned(units, isSound) {
        const { graph } = this;
        graph.matchOutputs(this.planned);
        const current = units.map((unit) => graph.current(unit));
        const isVoid = (unit) => graph.cameEarly(unit, !isSound(unit) || this.changing(unit).length > 0);
        const names = new Set(current.filter(isVoid).map(({ name }) => name));
        graph.gained.clear();
        for (const name of names) {
            for (const unit of current)
                if ((0,_kinds_visits_js__WEBPACK_IMPORTED_MODULE_5__/* .orderingLinks */ .S3)(unit).some(({ upstream }) => upstream === name))
                    names.add(unit.name);
            for (const known of [this.planned, this.copied, this.#real])
                known.delete(name);
        }
        return current.filter(({ name }) => names.has(name));
    }
    wiringOf({ name, links }) {
        const reads = {};
        for (const { upstream, outputs } of links) {
            const earlier = reads[upstream];
            reads[upstream] = outputs && earlier !== null ? [...(earlier ?? []), ...outputs] : null;
        }
        return { changing: this.#changedBy(name), reads };
    }
    #changedBy(name) {
        return this.planned.get(name)?.flatMap((output) => (output.action === 'no-op' ? [] : output.name));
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
