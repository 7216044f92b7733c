export const id = 91;
export const ids = [91];
export const modules = {

/***/ 29073:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Y: () => (/* binding */ stripControls),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   _0: () => (/* binding */ stripInvisible),
/* harmony export */   d5: () => (/* binding */ head),
/* harmony export */   hR: () => (/* binding */ revealInvisible)
/* harmony export */ });
/* eslint-disable no-control-regex -- control characters are this file's subject */
const escapeSequences = /(?:\x1b\[|\x9b)[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\x1b[()][0-9A-B]/g;
const controls = /[\x00-\x08\x0b-\x1f\x7f-\x9f]/g;
const invisible = /[\p{Default_Ignorable_Code_Point}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;
/** Removes colour codes and every control character but the line feed and the tab. */
function stripControls(text) {
    return text.replace(escapeSequences, '').replace(controls, '');
}
function stripInvisible(text) {
    return text.replace(invisible, '');
}
/** Spells out the characters that could hide or reorder what a reviewer reads. */
function revealInvisible(text) {
    return text.replace(invisible, (character) => {
        return `<U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0')}>`;
    });
}
/** Also safe for names, which `publish` leaves as they are because they are keys. */
function oneLine(text) {
    return revealInvisible(stripControls(text)).replace(/[\n\t]+/g, ' ');
}
/** The first `length` UTF-16 units, or one fewer where that would split a surrogate pair. */
function head(text, length) {
    const splitsPair = (text.codePointAt(length - 1) ?? 0) > 0xffff;
    return text.slice(0, Math.max(0, splitsPair ? length - 1 : length));
}


/***/ }),

/***/ 22153:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ sha256Of),
/* harmony export */   V: () => (/* binding */ sha256OfFile)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46466);
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_stream_promises__WEBPACK_IMPORTED_MODULE_2__);



function sha256Of(data) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.hash)('sha256', data);
}
async function sha256OfFile(path) {
    const digest = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
    await (0,node_stream_promises__WEBPACK_IMPORTED_MODULE_2__.pipeline)((0,node_fs__WEBPACK_IMPORTED_MODULE_1__.createReadStream)(path), digest);
    return digest.digest('hex');
}


/***/ }),

/***/ 56286:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Iv: () => (/* binding */ accountsDirectory),
/* harmony export */   LF: () => (/* binding */ isLaidOut),
/* harmony export */   Nb: () => (/* binding */ refFileName),
/* harmony export */   Yf: () => (/* binding */ isModuleVarFile),
/* harmony export */   _: () => (/* binding */ isModuleCode),
/* harmony export */   cn: () => (/* binding */ workingTree),
/* harmony export */   cv: () => (/* binding */ moduleAt),
/* harmony export */   d1: () => (/* binding */ depthOf),
/* harmony export */   hi: () => (/* binding */ isAutoVarFile),
/* harmony export */   j$: () => (/* binding */ committedTree),
/* harmony export */   jt: () => (/* binding */ directoryOf),
/* harmony export */   pd: () => (/* binding */ levelsOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _config_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97235);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81839);
/* harmony import */ var _memo_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(205);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13547);






const accountsDirectory = 'accounts';
const refFileName = '.tf-ref';
/** A name is `account`, `account/environment` or `account/environment/module`. */
const directoryOf = (name) => `${accountsDirectory}/${name}`;
const depthOf = (name) => name.split('/').length;
/** The account, the environment and the module, as far as the name goes. */
const levelsOf = (name) => [name, ...(0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .ancestorsOf */ .Gw)(name).slice(0, -1)].reverse();
/** `account/environment/module`, if the path is that of a module in the accounts layout. */
function moduleAt({ layout }, path) {
    const [top, ...rest] = path.split('/');
    return layout === 'accounts' && top === accountsDirectory && rest.length === 3 ? rest.join('/') : undefined;
}
/** Whether the layout says what a directory is, so that a `backend` block does not make it a unit. */
const isLaidOut = ({ layout }, path) => layout === 'accounts' && (path === '.' || (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isUnder */ .Jo)(accountsDirectory, path));
const isModuleCode = (name) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isCodeFile */ .KJ)(name) && !name.startsWith('.');
const isAutoVarFile = (name) => /\.auto\.tfvars(\.json)?$/.test(name);
const isModuleVarFile = (name) => /^terraform\.tfvars(\.json)?$/.test(name) || isAutoVarFile(name);
function workingTree(checkout) {
    return {
        directories: (path) => checkout.subdirectories(path).map(_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .nameOf */ .Vb),
        files: (path) => checkout.fileNames(path),
        text: (path) => {
            const size = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(checkout.root, path), { throwIfNoEntry: false })?.size ?? 0;
            (0,_config_text_js__WEBPACK_IMPORTED_MODULE_2__/* .assertWithin */ .kb)(_config_text_js__WEBPACK_IMPORTED_MODULE_2__/* .megabyte */ .H7, size, path, 'It takes only `source`, `skip_modules` and `mode`.');
            return checkout.file(path).text;
        },
    };
}
async function committedTree(root, commit) {
    const listed = await (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .git */ .$Y)(root, 'ls-tree', '-rz', '--name-only', commit, '--', accountsDirectory);
    const paths = (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .splitPaths */ .DZ)(listed ?? '');
    const [directories, files] = [new Map(), new Map()];
    for (const path of paths)
        (0,_memo_js__WEBPACK_IMPORTED_MODULE_5__/* .addTo */ .DN)(files, (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .parentOf */ .gN)(path), (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .nameOf */ .Vb)(path));
    for (const path of new Set(paths.flatMap((file) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .ancestorsOf */ .Gw)(file).slice(0, -1))))
        (0,_memo_js__WEBPACK_IMPORTED_MODULE_5__/* .addTo */ .DN)(directories, (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .parentOf */ .gN)(path), (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .nameOf */ .Vb)(path));
    const refs = await (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .filesAt */ .Tl)(root, commit, paths.filter((path) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .nameOf */ .Vb)(path) === refFileName));
    return {
        directories: (path) => directories.get(path) ?? [],
        files: (path) => files.get(path) ?? [],
        text: (path) => (0,_config_text_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeText */ .g7)(refs.get(path) ?? Buffer.alloc(0)),
    };
}


/***/ }),

/***/ 68747:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hj: () => (/* binding */ openCheckout),
/* harmony export */   dt: () => (/* binding */ workDirectoryPrefix),
/* harmony export */   oe: () => (/* binding */ generatedStack)
/* harmony export */ });
/* unused harmony export Checkout */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _config_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97235);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(81839);
/* harmony import */ var _hcl_parse_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(17502);
/* harmony import */ var _hcl_tree_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(53683);
/* harmony import */ var _memo_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(205);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(13547);








const neverEntered = new Set(['.git', '.terraform', '.terragrunt-cache', '.tfseal', 'node_modules']);
const workDirectoryPrefix = '.tfseal-';
const generatedStack = '.terragrunt-stack';
const largestParsed = 4 * _config_text_js__WEBPACK_IMPORTED_MODULE_2__/* .megabyte */ .H7;
async function openCheckout(root) {
    const [parse, ignored = ''] = await Promise.all([
        (0,_hcl_parse_js__WEBPACK_IMPORTED_MODULE_4__/* .hclReader */ .R)(),
        (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .git */ .$Y)(root, 'ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory'),
    ]);
    const directories = (0,_git_js__WEBPACK_IMPORTED_MODULE_3__/* .splitPaths */ .DZ)(ignored).filter((path) => path.endsWith('/'));
    return new Checkout(root, parse, new Set(directories.map((path) => path.slice(0, -1))));
}
/**
 * The working tree, read on demand and once. Reads are synchronous: for thousands of small files that is
 * several times faster, and it lets expressions be evaluated lazily.
 */
class Checkout {
    root;
    reader;
    ignored;
    /** Directories that are there but could not be listed. */
    unlisted = [];
    #parsed = new Map();
    constructor(root, reader, ignored) {
        this.root = root;
        this.reader = reader;
        this.ignored = ignored;
    }
    entries = (0,_memo_js__WEBPACK_IMPORTED_MODULE_6__/* .memo */ .ph)((directory) => {
        try {
            const entries = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, directory), { withFileTypes: true });
            return new Map(entries.sort((a, b) => (a.name < b.name ? -1 : 1)).map((entry) => [entry.name, entry]));
        }
        catch (error) {
            if (!(0,_config_text_js__WEBPACK_IMPORTED_MODULE_2__/* .isMissing */ .b2)(error))
                this.unlisted.push(directory);
            return new Map();
        }
    });
    entry(path) {
        return this.entries((0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .parentOf */ .gN)(path)).get((0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .nameOf */ .Vb)(path));
    }
    has(path) {
        return path === '.' || this.entry(path) !== undefined;
    }
    fileNames(directory) {
        return [...this.entries(directory).values()]
            .filter((entry) => !entry.isDirectory())
            .map(({ name }) => name);
    }
    /** Leaves out links, the tools' own directories, and those that git ignores. */
    subdirectories(directory) {
        return [...this.entries(directory).values()]
            .filter((entry) => entry.isDirectory() && !neverEntered.has(entry.name))
            .filter(({ name }) => !name.startsWith(workDirectoryPrefix))
            .map(({ name }) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .childOf */ .GG)(directory, name))
            .filter((path) => !this.ignored.has(path) || path.includes(generatedStack));
    }
    /** A directory and all below it, parents first. */
    tree(directory) {
        return [directory, ...this.subdirectories(directory).flatMap((path) => this.tree(path))];
    }
    filesUnder(directory) {
        return this.tree(directory).flatMap((path) => this.fileNames(path).map((name) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .childOf */ .GG)(path, name)));
    }
    /** Where a symbolic link points, one step on, if that is in the checkout. */
    targetOf = (0,_memo_js__WEBPACK_IMPORTED_MODULE_6__/* .memo */ .ph)((link) => {
        if (!this.entry(link)?.isSymbolicLink())
            return undefined;
        return (0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .relativeTo */ .Mf)(this.root, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(this.root, (0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .parentOf */ .gN)(link), (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, link))));
    });
    realPath = (0,_memo_js__WEBPACK_IMPORTED_MODULE_6__/* .memo */ .ph)((path) => {
        if (![path, ...(0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .ancestorsOf */ .Gw)(path)].some((part) => this.entry(part)?.isSymbolicLink()))
            return path;
        try {
            return (0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .relativeTo */ .Mf)(node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(this.root), node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, path))) ?? path;
        }
        catch {
            return path;
        }
    });
    file = (0,_memo_js__WEBPACK_IMPORTED_MODULE_6__/* .memo */ .ph)((path) => {
        try {
            return { path, text: (0,_config_text_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeText */ .g7)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, path))) };
        }
        catch {
            return { path };
        }
    });
    /** Files with the same text are parsed once. */
    parse({ path, text }) {
        if (text === undefined || text.length > largestParsed)
            return { body: (0,_hcl_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .emptyBody */ .C3)(), errorLine: 1 };
        const key = path.endsWith('.json') ? `${(0,_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .nameOf */ .Vb)(path)}\0${text}` : text;
        let parsed = this.#parsed.get(key);
        if (!parsed)
            this.#parsed.set(key, (parsed = this.reader(text, path)));
        return parsed;
    }
}


/***/ }),

/***/ 89156:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ anyKey),
/* harmony export */   f: () => (/* binding */ mocksIn)
/* harmony export */ });
/* harmony import */ var _hcl_query_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34067);

/** Ends a path below which the code does not tell the keys. */
const anyKey = '*';
/** What the blocks of one dependency mock. Only what is written out counts as known. */
function mocksIn(blocks) {
    const given = (name) => blocks.flatMap(({ attributes }) => attributes.get(name) ?? []);
    const mocks = given('mock_outputs');
    if (mocks.length === 0)
        return undefined;
    const strategies = [
        ...given('mock_outputs_merge_strategy_with_state').map(_hcl_query_js__WEBPACK_IMPORTED_MODULE_0__/* .literalOf */ .Zc),
        ...given('mock_outputs_merge_with_state').map((flag) => (0,_hcl_query_js__WEBPACK_IMPORTED_MODULE_0__/* .literalOf */ .Zc)(flag) === false ? 'no_merge' : 'shallow'),
    ].filter((strategy) => strategy !== 'no_merge');
    const deep = strategies.some((strategy) => strategy !== 'shallow');
    const paths = mocks.flatMap(pathsIn).filter((path) => path.length > 0);
    return { merged: strategies.length > 0, deep, paths: deep ? paths : paths.map((path) => path.slice(0, 1)) };
}
function pathsIn(expression) {
    if (expression.kind === 'literal' || expression.kind === 'tuple')
        return [[]];
    if (expression.kind !== 'object')
        return [[anyKey]];
    if (expression.entries.length === 0)
        return [[]];
    return expression.entries.flatMap(({ key, value }) => {
        const name = (0,_hcl_query_js__WEBPACK_IMPORTED_MODULE_0__/* .literalOf */ .Zc)(key);
        return name === undefined ? [[anyKey]] : pathsIn(value).map((path) => [String(name), ...path]);
    });
}


/***/ }),

/***/ 61367:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RV: () => (/* binding */ entryFinder),
/* harmony export */   Yv: () => (/* binding */ globsFrom),
/* harmony export */   fT: () => (/* binding */ expand),
/* harmony export */   y7: () => (/* binding */ unitBuilder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23791);
/* harmony import */ var _accounts_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56286);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13547);





const suffixOf = (workspace) => (workspace === undefined ? '' : `@${workspace}`);
/** Finds the entries of `tfseal.yml` that apply to a directory, or to one workspace of it. */
function entryFinder(config) {
    const entries = config.units.map((entry) => ({ entry, matches: (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .matcherOf */ .Ke)([entry.path]) }));
    return (path, workspace) => {
        const places = [...new Set([path, (0,_accounts_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .moduleAt */ .cv)(config, path) ?? path])];
        const spellings = [
            ...places,
            ...(workspace === undefined ? [] : places.map((at) => `${at}@${workspace}`)),
        ];
        return entries.filter(({ matches }) => spellings.some((text) => matches(text))).map(({ entry }) => entry);
    };
}
/** Builds units from the entries of `tfseal.yml` that match them, and then the inputs. */
function unitBuilder(settings) {
    const entriesOf = entryFinder(settings.file);
    return ({ path, kind, workspace }) => {
        const suffix = suffixOf(workspace);
        const own = entriesOf(path, workspace);
        const last = (key) => own.findLast((entry) => entry[key] !== undefined);
        const all = (pick) => own.flatMap((entry) => pick(entry) ?? []);
        const named = last('name');
        const module = (0,_accounts_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .moduleAt */ .cv)(settings.file, path);
        const hooks = {};
        for (const [name, commands] of own.flatMap((entry) => Object.entries(entry.hooks ?? {}))) {
            hooks[name] = [...(hooks[name] ?? []), ...commands];
        }
        return {
            name: named?.name ? named.name + (named.path.includes('@') ? '' : suffix) : (module ?? path) + suffix,
            path,
            kind,
            workspace,
            environment: last('environment')?.environment ?? (module && (0,_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .parentOf */ .gN)(module)),
            varFiles: [
                ...all((entry) => entry['var-files']).map((file) => inUnit(path, file)),
                ...(settings['var-file'] ?? []).map((file) => locate(settings.root, path, file)),
            ],
            backendConfig: [...all((entry) => entry['backend-config']), ...(settings['backend-config'] ?? [])],
            initArgs: settings['init-args'] ?? [],
            env: Object.fromEntries(own.flatMap((entry) => Object.entries(entry.env ?? {}))),
            dependsOn: all((entry) => entry['depends-on']),
            links: [],
            reads: [],
            ignore: globsFrom(path, all((entry) => entry.ignore)),
            matrix: Object.fromEntries(own.flatMap((entry) => Object.entries(entry.matrix ?? {}))),
            carry: all((entry) => entry.carry),
            recipients: all((entry) => entry.recipients),
            hooks,
            drift: last('drift')?.drift ?? true,
            reasons: [],
        };
    };
}
/** A unit's globs as seen from the checkout. Each counts from the unit and from the root; `/x` only from the root. */
function globsFrom(unitPath, globs) {
    const escaped = unitPath.replace(/[()[\]{}*?!+@|]/g, '\\$&');
    const spelled = globs.flatMap((glob) => {
        const sign = glob.startsWith('!') ? '!' : '';
        const body = glob.slice(sign.length);
        if (body.startsWith('/'))
            return [sign + body.slice(1)];
        return [sign + node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(escaped, body), ...(body.startsWith('..') || body === '.' ? [] : [glob])];
    });
    return [...new Set(spelled)];
}
function inUnit(unitPath, file) {
    return /^([A-Za-z]:)?\//.test(file) ? file : node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(unitPath, file);
}
function locate(root, unitPath, file) {
    const near = inUnit(unitPath, file);
    return !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, near)) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, file)) ? file : near;
}
/** Fills in `${unit}` and its kin. It happens at each use, so that `${env.NAME}` is the running job's. */
function expand(text, unit, env) {
    const known = new Map([
        ['unit', unit.name],
        ['path', unit.path],
        ['workspace', unit.workspace ?? 'default'],
        ['environment', unit.environment],
    ]);
    if (unit.kind === 'accounts') {
        const [, account, environment, module] = unit.path.split('/');
        known.set('account', account).set('environment', environment).set('module', module);
    }
    return text.replace(/\$\{([\w.-]+)\}/g, (placeholder, name) => {
        const value = name.startsWith('env.') ? env[name.slice('env.'.length)] : known.get(name);
        if (value)
            return value;
        throw new _refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P_('invalid-input', `${unit.name} uses \`${placeholder}\`, which has no value here.`, {
            remedy: name.startsWith('env.')
                ? 'Set that environment variable in this job.'
                : `Use one of ${[...known.keys()].join(', ')} or env.NAME, and give the unit that setting.`,
        });
    });
}


/***/ }),

/***/ 17502:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R: () => (/* binding */ hclReader),
  z: () => (/* binding */ parseHcl)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(73136);
;// CONCATENATED MODULE: ./src/units/hcl/grammar.ts



let loading;
function hclParser() {
    return (loading ??= load());
}
async function load() {
    const { runtime, grammar } = locate();
    // The runtime does not survive bundling, so it ships as its own file and finds its .wasm beside itself.
    const module = await import(/* webpackIgnore: true */ (0,external_node_url_.pathToFileURL)(runtime).href);
    if (!isRuntime(module))
        throw new Error(`${runtime} is not the tree-sitter runtime.`);
    await module.Parser.init();
    return new module.Parser().setLanguage(await module.Language.load(grammar));
}
function isRuntime(module) {
    return typeof module === 'object' && module !== null && 'Parser' in module && 'Language' in module;
}
function locate() {
    const here = (0,external_node_path_.dirname)((0,external_node_url_.fileURLToPath)(import.meta.url));
    // The bundler copies and renames any file whose path it can work out, and it cannot follow this.
    const within = (...segments) => segments.reduce((path, segment) => (0,external_node_path_.join)(path, segment), here);
    const runtime = within('vendor', 'web-tree-sitter.js');
    if ((0,external_node_fs_.existsSync)(runtime))
        return { runtime, grammar: within('vendor', 'tree-sitter-hcl.wasm') };
    const packages = '../../../node_modules';
    return {
        runtime: within(packages, 'web-tree-sitter', 'web-tree-sitter.js'),
        grammar: within(packages, '@tree-sitter-grammars', 'tree-sitter-hcl', 'tree-sitter-hcl.wasm'),
    };
}

;// CONCATENATED MODULE: ./src/units/hcl/json-schema.ts
const schema = (blocks) => new Map(Object.entries(blocks));
const block = (labels, nested = {}) => ({
    labels,
    nested: schema(nested),
});
const conditions = { precondition: block(0), postcondition: block(0) };
const dynamic = block(1, { content: block(0) });
const resource = {
    lifecycle: block(0, conditions),
    connection: block(0),
    provisioner: block(1, { connection: block(0) }),
    dynamic,
};
const terraform = schema({
    terraform: block(0, {
        backend: block(1),
        cloud: block(0, { workspaces: block(0) }),
        required_providers: block(0),
        provider_meta: block(1),
        encryption: block(0, { key_provider: block(2), method: block(2), state: block(0), plan: block(0) }),
    }),
    resource: block(2, resource),
    data: block(2, resource),
    ephemeral: block(2, resource),
    action: block(2, { config: block(0) }),
    provider: block(1, { dynamic }),
    module: block(1),
    variable: block(1, { validation: block(0) }),
    output: block(1, conditions),
    check: block(1, { data: block(2, resource), assert: block(0) }),
    locals: block(0),
    moved: block(0),
    import: block(0),
    removed: block(0, resource),
});
const terragrunt = schema({
    terraform: block(0, { extra_arguments: block(1), before_hook: block(1), after_hook: block(1) }),
    remote_state: block(0),
    dependency: block(1),
    dependencies: block(0),
    generate: block(1),
    locals: block(0),
});
/** `undefined` for a variables file, which holds neither blocks nor templates. */
function schemaOf(fileName) {
    if (fileName.endsWith('.tf.json') || fileName.endsWith('.tofu.json'))
        return terraform;
    return fileName.endsWith('.hcl.json') ? terragrunt : undefined;
}

// EXTERNAL MODULE: ./src/units/hcl/tree.ts
var tree = __webpack_require__(53683);
;// CONCATENATED MODULE: ./src/units/hcl/json-syntax.ts

/** Unlike `JSON.parse`, this keeps offsets, repeated keys (each is a block), and what precedes an error. */
function readJson(source) {
    let at = 0;
    let errorAt;
    const peek = () => {
        while (at < source.length && ' \t\n\r'.includes(source.charAt(at)))
            at++;
        return errorAt === undefined ? source.charAt(at) : '';
    };
    const accept = (token) => peek() === token && ++at > 0;
    const fail = () => void (errorAt ??= at);
    const scalar = () => {
        const end = peek() === '"' ? endOfString(source, at) : endOfWord(source, at);
        const value = errorAt === undefined ? parseScalar(source.slice(at, end)) : undefined;
        if (value === undefined)
            fail();
        else
            at = end;
        return value;
    };
    const each = (closing, read) => {
        if (accept(closing))
            return;
        do
            read();
        while (accept(','));
        if (!accept(closing))
            fail();
    };
    const value = (depth) => {
        peek();
        const start = at;
        if (depth > tree/* maxDepth */.Mw)
            fail();
        if (accept('[')) {
            const items = [];
            each(']', () => {
                const item = value(depth + 1);
                if (item)
                    items.push(item);
            });
            return { kind: 'array', at: start, items };
        }
        if (accept('{')) {
            const members = [];
            each('}', () => {
                const key = scalar();
                const member = typeof key === 'string' && accept(':') ? value(depth + 1) : undefined;
                if (member)
                    members.push([String(key), member]);
                else
                    fail();
            });
            return { kind: 'object', at: start, members };
        }
        const read = scalar();
        return read === undefined ? undefined : { kind: 'scalar', at: start, value: read };
    };
    const root = value(0);
    if (peek() !== '')
        fail();
    return { root, errorAt };
}
function endOfString(source, start) {
    let at = start + 1;
    while (at < source.length && source[at] !== '"')
        at += source[at] === '\\' ? 2 : 1;
    return at + 1;
}
function endOfWord(source, start) {
    let at = start;
    while (at < source.length && !' \t\n\r,:[]{}'.includes(source.charAt(at)))
        at++;
    return at;
}
function parseScalar(text) {
    try {
        const value = JSON.parse(text);
        return typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean'
            ? value
            : null;
    }
    catch {
        return undefined;
    }
}

;// CONCATENATED MODULE: ./src/units/hcl/syntax.ts

// The grammar spends about four nodes on each level of nesting.
const maxNodeDepth = tree/* maxDepth */.Mw * 4;
function readSyntax(parser, source) {
    const tree = parser.parse(source);
    if (!tree)
        throw new Error('The HCL grammar is not loaded.');
    const cursor = tree.walk();
    try {
        const copied = copy(cursor);
        return tree.rootNode.hasError ? { root: copied.root, errorAt: firstError(tree.rootNode) } : copied;
    }
    finally {
        cursor.delete();
        tree.delete();
    }
}
function copy(cursor) {
    let errorAt;
    const visit = (type, depth) => {
        const node = { type, start: cursor.startIndex, end: cursor.endIndex, children: [] };
        if (leaves.has(type) || !cursor.gotoFirstChild())
            return node;
        if (depth < maxNodeDepth) {
            do {
                const child = cursor.nodeType;
                if (!noise.has(child) && cursor.nodeIsNamed)
                    node.children.push(visit(child, depth + 1));
            } while (cursor.gotoNextSibling());
        }
        else
            errorAt ??= node.start;
        cursor.gotoParent();
        return node;
    };
    const root = visit(cursor.nodeType, 0);
    return { root, errorAt };
}
const leaves = new Set(['identifier', 'variable_expr', 'string_lit', 'numeric_lit', 'bool_lit', 'null_lit']);
const noise = new Set([
    'comment',
    'block_start',
    'block_end',
    'tuple_start',
    'tuple_end',
    'object_start',
    'object_end',
    'ellipsis',
    'template_literal',
]);
function firstError(root) {
    let node = root;
    for (;;) {
        const child = node.children.find((candidate) => candidate.hasError || candidate.isMissing);
        if (!child)
            return node.startIndex;
        node = child;
    }
}
const textOf = (node, source) => source.slice(node.start, node.end);
/** Maps an offset to its line, counted from 1. */
function lineFinder(source) {
    const breaks = [];
    for (let at = source.indexOf('\n'); at >= 0; at = source.indexOf('\n', at + 1))
        breaks.push(at);
    return (offset) => {
        let [low, high] = [0, breaks.length];
        while (low < high) {
            const middle = (low + high) >>> 1;
            if ((breaks[middle] ?? Infinity) < offset)
                low = middle + 1;
            else
                high = middle;
        }
        return low + 1;
    };
}

;// CONCATENATED MODULE: ./src/units/hcl/template.ts


const escapes = { n: '\n', r: '\r', t: '\t', '"': '"', '\\': '\\' };
function unescapeQuoted(text) {
    return text.replace(/\\(?:u[\da-fA-F]{4}|U[\da-fA-F]{8}|.)|\$\$\{|%%\{/g, (escape) => {
        if (!escape.startsWith('\\'))
            return escape.slice(1);
        if (escape.length === 2)
            return escapes[escape.slice(1)] ?? escape;
        const code = parseInt(escape.slice(2), 16);
        return code <= 0x10ffff ? String.fromCodePoint(code) : escape;
    });
}
const unescapeBare = (text) => text.replace(/\$\$\{|%%\{/g, (escape) => escape.slice(1));
function readQuoted(node, source, read) {
    const decode = (start, end) => unescapeQuoted(source.slice(start, end));
    return readParts(node.children, node.start + 1, node.end - 1, { source, read, decode });
}
function readHeredoc(node, source, read) {
    const start = source.indexOf('\n', node.start) + 1;
    const end = source.lastIndexOf('\n', node.end - 1) + 1;
    const indent = source.startsWith('<<-', node.start) ? commonIndent(node, source, start, end) : 0;
    const decode = (from, to) => {
        const lines = source.slice(from, to).split('\n');
        const dedented = lines.map((line, index) => {
            const startsLine = index > 0 || source[from - 1] === '\n';
            const isBlank = index < lines.length - 1 && line.trim() === '';
            return startsLine && !isBlank ? line.slice(indent) : line;
        });
        return unescapeBare(dedented.join('\n'));
    };
    return readParts(node.children, start, end, { source, read, decode });
}
function commonIndent(node, source, start, end) {
    let text = '';
    let at = start;
    for (const part of node.children.filter(isSequence)) {
        text += source.slice(at, part.start) + (part.type === 'template_directive' ? textOf(part, source) : '$');
        at = part.end;
    }
    return (text + source.slice(at, end))
        .split('\n')
        .filter((line) => line.trim() !== '')
        .reduce((least, line) => Math.min(least, line.length - line.trimStart().length), Infinity);
}
const isSequence = (node) => ['template_interpolation', 'template_directive'].includes(node.type);
// The grammar drops the white space around literal text, so that text is cut from the source instead.
function readParts(nodes, start, end, scope) {
    const parts = [];
    let at = start;
    for (const node of nodes.filter((part) => isSequence(part) && part.start >= start && part.end <= end)) {
        const text = textBetween(at, node.start, scope);
        if (text)
            parts.push((0,tree/* literal */.eu)(text));
        parts.push(node.type === 'template_directive' ? readDirective(node, scope) : inner(node, scope));
        at = node.end;
    }
    const rest = textBetween(at, end, scope);
    if (parts.length === 0)
        return (0,tree/* literal */.eu)(rest);
    return { kind: 'template', parts: rest ? [...parts, (0,tree/* literal */.eu)(rest)] : parts };
}
function textBetween(start, end, { source, decode }) {
    let text = decode(start, end);
    if (source.startsWith('~}', start - 2))
        text = text.replace(/^[ \t]*\n?/, '');
    if (source.startsWith('{~', end + 1) && '$%'.includes(source.charAt(end)))
        text = text.trimEnd();
    return text;
}
function inner(node, scope) {
    const expression = node.children.find((child) => child.type === 'expression');
    return expression ? scope.read(expression) : (0,tree/* other */.F)();
}
function readDirective(node, scope) {
    const directive = node.children[0];
    const [opening, closing] = [directive?.children[0], directive?.children.at(-1)];
    if (!directive || !opening || !closing)
        return (0,tree/* other */.F)();
    const between = (from, to) => readParts(directive.children, from.end, to.start, scope);
    if (directive.type === 'template_for')
        return (0,tree/* other */.F)([inner(opening, scope), between(opening, closing)]);
    const otherwise = directive.children.find((child) => child.type === 'template_else_intro');
    return {
        kind: 'conditional',
        condition: inner(opening, scope),
        whenTrue: between(opening, otherwise ?? closing),
        whenFalse: otherwise ? between(otherwise, closing) : (0,tree/* literal */.eu)(''),
    };
}

;// CONCATENATED MODULE: ./src/units/hcl/expression.ts



function readExpression(node, source) {
    const read = (child) => readExpression(child, source);
    switch (node.type) {
        case 'expression':
        case 'literal_value':
        case 'collection_value':
        case 'template_expr':
        case 'operation': {
            const terms = readTerms(node.children, source);
            return terms.length === 1 && terms[0] ? terms[0] : (0,tree/* other */.F)(terms);
        }
        case 'string_lit':
            return (0,tree/* literal */.eu)(readString(node, source));
        case 'numeric_lit':
            return (0,tree/* literal */.eu)(Number(textOf(node, source)));
        case 'bool_lit':
            return (0,tree/* literal */.eu)(textOf(node, source) === 'true');
        case 'null_lit':
            return (0,tree/* literal */.eu)(null);
        case 'variable_expr':
            return { kind: 'reference', path: [textOf(node, source)] };
        case 'quoted_template':
            return readQuoted(node, source, read);
        case 'heredoc_template':
            return readHeredoc(node, source, read);
        case 'tuple':
            return { kind: 'tuple', items: node.children.map(read) };
        case 'object':
            return { kind: 'object', entries: node.children.flatMap((child) => readEntry(child, source)) };
        case 'function_call': {
            const [name, list] = node.children;
            return { kind: 'call', name: name ? textOf(name, source) : '', args: list?.children.map(read) ?? [] };
        }
        case 'conditional':
            return readConditional(node, source);
        case 'unary_operation':
            return readUnary(node, source);
        default:
            return (0,tree/* other */.F)(readTerms(node.children, source));
    }
}
function readString(node, source) {
    return unescapeQuoted(source.slice(node.start + 1, node.end - 1));
}
/** The grammar lists a term and its accessors as siblings: `a`, `.b`, `[0]`. */
function readTerms(nodes, source) {
    const terms = [];
    for (const node of nodes) {
        if (node.type === 'identifier')
            continue;
        if (['get_attr', 'index', 'splat'].includes(node.type))
            terms.push(access(terms.pop(), node, source));
        else
            terms.push(readExpression(node, source));
    }
    return terms;
}
function access(term, accessor, source) {
    const keys = keysOf(accessor, source);
    const [key] = keys;
    if (accessor.type !== 'splat' && term?.kind === 'reference' && key?.kind === 'literal') {
        term.path.push(String(key.value));
        return term;
    }
    const result = term?.kind === 'other' ? term.children : term ? [term] : [];
    for (const dynamic of keys)
        if (dynamic.kind !== 'literal')
            result.push(dynamic);
    const chain = term?.kind === 'other' ? term.access : term && { of: term, keys: [] };
    if (!chain || !key || accessor.type === 'splat')
        return (0,tree/* other */.F)(result);
    chain.keys.push(key);
    return { kind: 'other', children: result, access: chain };
}
function keysOf(node, source) {
    if (node.type === 'identifier')
        return [(0,tree/* literal */.eu)(textOf(node, source))];
    if (node.type === 'legacy_index')
        return [(0,tree/* literal */.eu)(textOf(node, source).slice(1).trim())];
    if (node.type === 'expression')
        return [readExpression(node, source)];
    return node.children.flatMap((child) => keysOf(child, source));
}
function readEntry(node, source) {
    const [key, value] = node.children.filter((child) => child.type === 'expression');
    if (!key || !value)
        return [];
    const name = textOf(key, source);
    const isName = source[key.start - 1] !== '(' && /^[\p{ID_Start}_][\p{ID_Continue}-]*$/u.test(name);
    return [
        { key: isName ? (0,tree/* literal */.eu)(name) : readExpression(key, source), value: readExpression(value, source) },
    ];
}
function readUnary(node, source) {
    const terms = readTerms(node.children, source);
    const value = terms[0]?.kind === 'literal' ? terms[0].value : undefined;
    return source[node.start] === '-' && typeof value === 'number' ? (0,tree/* literal */.eu)(-value) : (0,tree/* other */.F)(terms);
}
/** The grammar groups `a ? b : c ? d : e` from the left; HCL groups it from the right. */
function readConditional(node, source, last) {
    const [first, second, third] = node.children;
    if (!first || !second || !third)
        return (0,tree/* other */.F)(readTerms(node.children, source));
    const whenTrue = readExpression(second, source);
    const whenFalse = last ?? readExpression(third, source);
    const earlier = first.children[0];
    const condition = earlier?.type === 'conditional' ? earlier.children[2] : undefined;
    const result = {
        kind: 'conditional',
        condition: readExpression(condition ?? first, source),
        whenTrue,
        whenFalse,
    };
    return earlier && condition ? readConditional(earlier, source, result) : result;
}

;// CONCATENATED MODULE: ./src/units/hcl/native.ts



function parseNative(parser, text) {
    // The grammar ends a heredoc only at a line break.
    const source = `${text}\n`;
    const { root, errorAt } = readLeniently(parser, source);
    const lineAt = lineFinder(source);
    const readBody = (nodes, body) => {
        for (const { type, start, children } of nodes) {
            const [name, ...rest] = children;
            if (type === 'body' || type === 'ERROR')
                readBody(children, body);
            else if (type === 'attribute' && name) {
                const value = rest.find((child) => child.type === 'expression');
                if (value)
                    body.attributes.set(textOf(name, source), readExpression(value, source));
            }
            else if (type === 'block' && name) {
                const labels = rest.flatMap((child) => labelOf(child, source));
                const line = lineAt(start);
                body.blocks.push({ type: textOf(name, source), labels, line, body: readBody(rest, (0,tree/* emptyBody */.C3)()) });
            }
        }
        return body;
    };
    const body = readBody(root.children, (0,tree/* emptyBody */.C3)());
    const unread = errorAt ?? root.children.find((child) => child.type === 'object')?.start;
    return unread === undefined ? { body } : { body, errorLine: lineAt(Math.min(unread, text.length)) };
}
/**
 * The grammar rejects two valid forms: `1e3`, and `(key) =` on the line after a name, which it takes for a call.
 * Stand-ins of the same length get past it, and values are still cut from the real source.
 */
function readLeniently(parser, source) {
    const tree = readSyntax(parser, source);
    if (tree.errorAt === undefined)
        return tree;
    const eased = source
        .replace(/(?<![\w.<-])-?\d+[eE][-+]?\d+\b/g, (number) => number.replace(/(?<!^)\D/g, '0'))
        .replace(/^([ \t]*)\((.*?)\)(?=[ \t]*=[^=>])/gm, '$1 $2 ');
    const retried = eased === source ? tree : readSyntax(parser, eased);
    return retried.errorAt === undefined ? retried : tree;
}
function labelOf(node, source) {
    if (node.type === 'string_lit')
        return [readString(node, source)];
    return node.type === 'identifier' ? [textOf(node, source)] : [];
}

;// CONCATENATED MODULE: ./src/units/hcl/json.ts





function parseJson(parser, source, fileName) {
    const parsed = readJson(source);
    const lineAt = lineFinder(source);
    const fileSchema = schemaOf(fileName);
    let errorAt = parsed.errorAt;
    const readString = (text, at, templates) => {
        if (!templates || !(text.includes('${') || text.includes('%{')))
            return (0,tree/* literal */.eu)(text);
        const template = parseTemplate(parser, text);
        if (!template)
            errorAt = Math.min(errorAt ?? at, at);
        return template ?? (0,tree/* other */.F)();
    };
    const readValue = (json, templates) => {
        if (json.kind === 'array')
            return { kind: 'tuple', items: json.items.map((item) => readValue(item, templates)) };
        if (json.kind === 'scalar') {
            return typeof json.value === 'string'
                ? readString(json.value, json.at, templates)
                : (0,tree/* literal */.eu)(json.value);
        }
        const entries = json.members.map(([key, value]) => ({
            key: readString(key, value.at, templates),
            value: readValue(value, templates),
        }));
        return { kind: 'object', entries };
    };
    const readBlocks = (type, schema, labels, json) => {
        if (json.kind === 'array')
            return json.items.flatMap((item) => readBlocks(type, schema, labels, item));
        if (json.kind === 'scalar')
            return [];
        if (labels.length < schema.labels) {
            return json.members.flatMap(([label, value]) => readBlocks(type, schema, [...labels, label], value));
        }
        // The engine takes a variable's default and description literally.
        return [
            { type, labels, line: lineAt(json.at), body: readBody(json, schema.nested, type !== 'variable') },
        ];
    };
    const readBody = (json, schema, templates) => {
        const body = (0,tree/* emptyBody */.C3)();
        for (const object of json.kind === 'array' ? json.items : [json]) {
            if (object.kind !== 'object')
                errorAt ??= object.at;
            for (const [name, value] of object.kind === 'object' ? object.members : []) {
                if (name === '//')
                    continue;
                const nested = schema?.get(name);
                if (nested)
                    for (const block of readBlocks(name, nested, [], value))
                        body.blocks.push(block);
                else
                    body.attributes.set(name, readValue(value, templates));
            }
        }
        return body;
    };
    const body = parsed.root ? readBody(parsed.root, fileSchema, fileSchema !== undefined) : (0,tree/* emptyBody */.C3)();
    return errorAt === undefined ? { body } : { body, errorLine: lineAt(errorAt) };
}
/** A JSON string is a template without backslash escapes, as a heredoc is, less the final line break. */
function parseTemplate(parser, text) {
    let marker = 'END';
    for (let attempt = 0; text.includes(marker); attempt++)
        marker = `END${attempt}`;
    const { body, errorLine } = parseNative(parser, `value = <<${marker}\n${text}\n${marker}`);
    const value = errorLine === undefined ? body.attributes.get('value') : undefined;
    if (value?.kind !== 'template')
        return value && withoutLineBreak(value)[0];
    const last = value.parts.slice(-1).flatMap(withoutLineBreak);
    return { kind: 'template', parts: [...value.parts.slice(0, -1), ...last] };
}
function withoutLineBreak(part) {
    if (part.kind !== 'literal' || typeof part.value !== 'string' || !part.value.endsWith('\n'))
        return [part];
    return part.value === '\n' ? [] : [(0,tree/* literal */.eu)(part.value.slice(0, -1))];
}

;// CONCATENATED MODULE: ./src/units/hcl/parse.ts



/** Reads native or JSON syntax, by the file's name. A syntax error gives what could be read, and its line. */
async function hclReader() {
    const parser = await hclParser();
    return (text, fileName) => {
        const source = text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n');
        return fileName.endsWith('.json') ? parseJson(parser, source, fileName) : parseNative(parser, source);
    };
}
async function parseHcl(text, fileName) {
    return (await hclReader())(text, fileName);
}


/***/ }),

/***/ 34067:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LU: () => (/* binding */ childrenOf),
/* harmony export */   QQ: () => (/* binding */ stringsIn),
/* harmony export */   SH: () => (/* binding */ blocksOf),
/* harmony export */   Zc: () => (/* binding */ literalOf),
/* harmony export */   l$: () => (/* binding */ expressionsIn)
/* harmony export */ });
function blocksOf(body, type) {
    return body.blocks.filter((block) => block.type === type);
}
function literalOf(expression) {
    return expression?.kind === 'literal' ? expression.value : undefined;
}
/** Every expression at any depth, each before its parts. Given an expression, that one comes first. */
function* expressionsIn(node) {
    const pending = [node];
    for (let next = pending.pop(); next; next = pending.pop()) {
        if ('kind' in next)
            yield next;
        for (const part of partsOf(next).toReversed())
            pending.push(part);
    }
}
/** The literal strings and numbers in an expression, as text. The keys of objects are left out. */
function stringsIn(expression) {
    if (expression.kind === 'object')
        return expression.entries.flatMap(({ value }) => stringsIn(value));
    if (expression.kind !== 'literal')
        return childrenOf(expression).flatMap(stringsIn);
    const { value } = expression;
    return typeof value === 'string' || typeof value === 'number' ? [String(value)] : [];
}
function partsOf(node) {
    return 'kind' in node
        ? childrenOf(node)
        : [...node.attributes.values(), ...node.blocks.map(({ body }) => body)];
}
function childrenOf(expression) {
    switch (expression.kind) {
        case 'literal':
        case 'reference':
            return [];
        case 'template':
            return expression.parts;
        case 'call':
            return expression.args;
        case 'conditional':
            return [expression.condition, expression.whenTrue, expression.whenFalse];
        case 'tuple':
            return expression.items;
        case 'object':
            return expression.entries.flatMap(({ key, value }) => [key, value]);
        case 'other':
            return expression.children;
    }
}


/***/ }),

/***/ 53683:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C3: () => (/* binding */ emptyBody),
/* harmony export */   F: () => (/* binding */ other),
/* harmony export */   Mw: () => (/* binding */ maxDepth),
/* harmony export */   eu: () => (/* binding */ literal)
/* harmony export */ });
/** Anything nested deeper counts as a syntax error, so code that walks a tree may recurse. */
const maxDepth = 256;
const emptyBody = () => ({ attributes: new Map(), blocks: [] });
const literal = (value) => ({ kind: 'literal', value });
const other = (children = []) => ({ kind: 'other', children });


/***/ }),

/***/ 205:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DN: () => (/* binding */ addTo),
/* harmony export */   Oo: () => (/* binding */ once),
/* harmony export */   ph: () => (/* binding */ memo)
/* harmony export */ });
/** Computes the answer for each key once. */
function memo(compute) {
    const known = new Map();
    return (key) => {
        let found = known.get(key);
        if (!found)
            known.set(key, (found = { result: compute(key) }));
        return found.result;
    };
}
function once(compute) {
    let found;
    return () => (found ??= { result: compute() }).result;
}
function addTo(groups, key, item) {
    const group = groups.get(key);
    if (group)
        group.push(item);
    else
        groups.set(key, [item]);
}


/***/ }),

/***/ 13547:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GG: () => (/* binding */ childOf),
/* harmony export */   Gw: () => (/* binding */ ancestorsOf),
/* harmony export */   Jo: () => (/* binding */ isUnder),
/* harmony export */   KJ: () => (/* binding */ isCodeFile),
/* harmony export */   Ke: () => (/* binding */ matcherOf),
/* harmony export */   Mf: () => (/* binding */ relativeTo),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   fg: () => (/* binding */ isGlob),
/* harmony export */   gN: () => (/* binding */ parentOf),
/* harmony export */   k3: () => (/* binding */ terragruntFiles),
/* harmony export */   tG: () => (/* binding */ stackFile)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_1__);


/** The path as the seal and git spell it, or nothing if it lies outside the root. */
function relativeTo(root, path) {
    const inside = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.relative)(root, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(root, path));
    if (inside === '..' || inside.startsWith(`..${node_path__WEBPACK_IMPORTED_MODULE_0__.sep}`) || (0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(inside))
        return undefined;
    return inside === '' ? '.' : inside.split(node_path__WEBPACK_IMPORTED_MODULE_0__.sep).join('/');
}
function isUnder(directory, path) {
    return directory === '.' || path === directory || path.startsWith(`${directory}/`);
}
const isCodeFile = (name) => /\.(tf|tofu)(\.json)?$/.test(name);
const terragruntFiles = ['terragrunt.hcl', 'terragrunt.hcl.json'];
const stackFile = 'terragrunt.stack.hcl';
const childOf = (directory, name) => directory === '.' ? name : `${directory}/${name}`;
const parentOf = (path) => (path.includes('/') ? path.slice(0, path.lastIndexOf('/')) : '.');
const nameOf = (path) => path.slice(path.lastIndexOf('/') + 1);
/** The directories above a path, nearest first, up to and including the root. */
function ancestorsOf(path) {
    const ancestors = [];
    for (let at = path; at !== '.';)
        ancestors.push((at = parentOf(at)));
    return ancestors;
}
const isGlob = (text) => /^!|[*?[{(\\]/.test(text);
/** A name matches itself, even if it holds characters that a glob would read. */
function matcherOf(globs) {
    const excluded = globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1));
    const included = globs.filter((glob) => !glob.startsWith('!'));
    if (globs.length === 0)
        return () => false;
    if (!globs.some(isGlob))
        return (name) => globs.includes(name);
    const matches = picomatch__WEBPACK_IMPORTED_MODULE_1___default()(included.length > 0 ? included : '**', { dot: true, ignore: excluded });
    // To a glob, the root unit's `.` is no name at all.
    const coversRoot = (included.length === 0 || included.some((glob) => glob === '*' || glob === '**')) &&
        !excluded.includes('.');
    return (name) => included.includes(name) || matches(name) || (name === '.' && coversRoot);
}


/***/ }),

/***/ 700:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ areSkippable)
/* harmony export */ });
/** Whether every subject is a conventional commit, `type(scope)!: …`, of one of the types. */
function areSkippable(subjects, types) {
    const wanted = new Set(types.flatMap((list) => list.split(/[,\n]/)).map((type) => type.trim().toLowerCase()));
    const typeOf = (subject) => /^([\w-]+)\s*(?:\([^)]*\)\s*)?(?:!\s*)?:/.exec(subject.trim())?.[1];
    return subjects.length > 0 && subjects.map(typeOf).every((type) => type && wanted.has(type.toLowerCase()));
}


/***/ }),

/***/ 70281:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   TH: () => (/* binding */ idOf),
/* harmony export */   iE: () => (/* binding */ sameEnvironment),
/* harmony export */   o3: () => (/* binding */ unitSchema)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57697);
/* harmony import */ var _config_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73750);
/* harmony import */ var _seal_digest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22153);
/* harmony import */ var _secrets_collect_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72179);




const texts = zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP());
/** A place where a unit reads another unit's outputs. */
const linkSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    kind: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['remote-state', 'terragrunt']),
    /** The name of the data block or of the dependency. */
    label: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /** The declaring file, relative to the checkout. */
    file: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /** A unit's name, or the path of a Terragrunt dependency that is not among the known units. */
    upstream: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /** The outputs that are read. Missing if the code does not tell, which means all. */
    outputs: texts.optional(),
    /** The keys of the user's `mock_outputs` or `defaults`. */
    mocked: texts,
    /** The places that `mock_outputs` holds, and whether and how Terragrunt merges it with real outputs. */
    mocks: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ paths: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(texts), merged: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(), deep: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY() }).optional(),
});
/** A Terragrunt `dependency` whose `config_path` the code does not tell. */
const unplacedSchema = linkSchema.pick({ label: true, file: true, mocked: true, mocks: true }).extend({
    /** Whether it is in a file that `read_terragrunt_config` loads, and so no part of the unit's own config. */
    loaded: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY(),
});
/** How a unit of the accounts layout is put together. Paths are relative to the checkout. */
const assemblySchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    /** The work directory, where the engine runs. */
    directory: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /** The module directory whose files are copied. */
    source: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /** Files that are copied in beside them, or over them. */
    files: texts,
});
/** The `.tf-ref` that makes a unit take its code from elsewhere. */
const refSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    mode: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['issue', 'sync', 'disabled']),
    file: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /** `account/environment/module` of the unit and then of each hop. The last one has the code. */
    chain: texts,
});
/** One root module with one state. It is sealed with its plan, so apply runs it as it was planned. */
const unitSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    /** Relative to the checkout, with forward slashes. */
    path: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    kind: zod__WEBPACK_IMPORTED_MODULE_3__/* ["enum"] */ .k5n(['plain', 'terragrunt', 'accounts']),
    environment: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    workspace: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
    /** Relative to the checkout. */
    varFiles: texts,
    backendConfig: texts,
    initArgs: texts,
    env: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
    dependsOn: texts,
    links: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(linkSchema),
    /** Set, even if empty, where the code may not show all about the unit's Terragrunt dependencies. */
    unplaced: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(unplacedSchema).optional(),
    /** The files and directories that the unit reads, relative to the checkout. */
    reads: texts,
    /** The unit's own `ignore` globs, relative to the checkout. */
    ignore: texts,
    matrix: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP()),
    carry: texts,
    recipients: texts,
    hooks: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), texts),
    drift: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().default(true),
    assembly: assemblySchema.optional(),
    ref: refSchema.optional(),
    /** What the job gives it from outside the repository: the variables that count, and a digest of it all. */
    given: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ names: texts, digest: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() }).optional(),
    reasons: texts,
});
/** Tells apart the deployments of one directory, before any engine has run. */
function idOf(unit, environment) {
    const location = unit.backendConfig.filter((line) => !(0,_secrets_collect_js__WEBPACK_IMPORTED_MODULE_2__/* .isSecretName */ .eh)((0,_config_values_js__WEBPACK_IMPORTED_MODULE_0__/* .splitAssignment */ .ko)(line)?.[0] ?? ''));
    const parts = [
        unit.name,
        (unit.environment ?? environment)?.toLowerCase(),
        unit.workspace,
        location,
        // In the accounts layout the name alone tells the state, and var files come and go.
        unit.kind === 'accounts' ? [] : unit.varFiles,
    ];
    return (0,_seal_digest_js__WEBPACK_IMPORTED_MODULE_1__/* .sha256Of */ .B)(JSON.stringify(parts)).slice(0, 16);
}
/** GitHub ignores case in the names of environments. */
function sameEnvironment(a, b) {
    return a?.toLowerCase() === b?.toLowerCase();
}


/***/ }),

/***/ 10991:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ few),
/* harmony export */   h: () => (/* binding */ short)
/* harmony export */ });
/** The first items of a list, and how many more there are. */
function few(items, most = 5) {
    const shown = items.slice(0, most).join(', ');
    return items.length > most ? `${shown} and ${items.length - most} more` : shown;
}
const short = (commit) => (/^[0-9a-f]{40,64}$/.test(commit) ? commit.slice(0, 7) : commit);


/***/ }),

/***/ 3535:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DR: () => (/* binding */ filesBelow),
/* harmony export */   Wd: () => (/* binding */ fileAt),
/* harmony export */   _A: () => (/* binding */ isStateFile),
/* harmony export */   _z: () => (/* binding */ isToolDirectory)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


/** Every file and link below a directory. Links are not followed, and what cannot be read is passed over. */
function* filesBelow(directory, skip) {
    let entries;
    try {
        entries = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(directory, { withFileTypes: true });
    }
    catch {
        return;
    }
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, entry.name);
        if (skip(entry.name, path))
            continue;
        if (entry.isDirectory())
            yield* filesBelow(path, skip);
        else if (entry.isFile() || entry.isSymbolicLink())
            yield path;
    }
}
function fileAt(path) {
    try {
        const info = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false });
        return info?.isFile() ? info : undefined;
    }
    catch {
        return undefined;
    }
}
const isToolDirectory = (name) => ['.git', '.terraform', '.terragrunt-cache', '.tfseal'].includes(name);
const isStateFile = (path) => /\.tfstate(\.backup|\.\d+\.backup|\.lock\.info)?$/.test(path);


/***/ })

};
