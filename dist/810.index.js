export const id = 810;
export const ids = [810];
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

/***/ 8738:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  d: () => (/* binding */ Refs)
});

// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(21916);
// EXTERNAL MODULE: ./src/refusal.ts
var refusal = __webpack_require__(23791);
// EXTERNAL MODULE: ./src/units/memo.ts
var memo = __webpack_require__(205);
// EXTERNAL MODULE: ./src/units/paths.ts
var paths = __webpack_require__(13547);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./src/config/values.ts
var values = __webpack_require__(73750);
// EXTERNAL MODULE: ./src/config/yaml.ts + 1 modules
var yaml = __webpack_require__(62985);
// EXTERNAL MODULE: ./src/units/accounts/tree.ts
var accounts_tree = __webpack_require__(56286);
;// CONCATENATED MODULE: ./src/units/accounts/ref-file.ts






const refSchema = (0,yaml/* mapping */.pq)({
    source: values/* path */.Ae,
    skip_modules: (0,yaml/* listOf */.c3)(values/* path */.Ae.refine((name) => !/[/*?,]/.test(name), "must be one module's name, such as 010-vpc")).default([]),
    mode: (0,values/* oneOf */.yL)(['issue', 'sync', 'disabled', 'off'])
        .default('issue')
        .transform((mode) => (mode === 'off' ? 'disabled' : mode)),
});
const ref_file_forms = ['`account`', '`account/environment`', '`account/environment/module`'];
function badSource({ file, line }, problem, remedy) {
    return new refusal/* Refusal */.P_('invalid-input', `${file}:${line}: ${problem}.`, { remedy });
}
/** Reads the `.tf-ref` of an account, an environment or a module. */
function readRef(tree, level) {
    const file = `${(0,accounts_tree/* directoryOf */.jt)(level)}/${accounts_tree/* refFileName */.Nb}`;
    const text = tree.text(file);
    if (text === undefined)
        throw badSource({ file, line: 1 }, 'it cannot be read', 'Make it a readable file.');
    const { source: written, skip_modules: skipped, mode } = parse(text, file);
    const place = { file, line: lineOfSource(text) };
    const remedy = `Write it as ${ref_file_forms[(0,accounts_tree/* depthOf */.d1)(level) - 1] ?? ''}, counted from ${accounts_tree/* accountsDirectory */.Iv}/.`;
    if ((0,paths/* isUnder */.Jo)('..', written) || written === '.' || /^([A-Za-z]:)?\//.test(written))
        throw badSource(place, `the source ${written} leaves ${accounts_tree/* accountsDirectory */.Iv}/`, remedy);
    const prefix = `${accounts_tree/* accountsDirectory */.Iv}/`;
    const isFromRoot = written.startsWith(prefix) && !tree.directories(accounts_tree/* accountsDirectory */.Iv).includes(accounts_tree/* accountsDirectory */.Iv);
    const source = isFromRoot ? written.slice(prefix.length) : written;
    if ((0,accounts_tree/* depthOf */.d1)(source) > (0,accounts_tree/* depthOf */.d1)(level))
        throw badSource(place, `the source ${source} has more segments than ${level}, which it replaces`, remedy);
    return { ...place, source, skipped, mode };
}
function parse(text, file) {
    try {
        return (0,yaml/* parseYaml */.hN)(text, file, refSchema);
    }
    catch (error) {
        if (!(error instanceof refusal/* Refusal */.P_) || !error.remedy.includes('docs/reference.md'))
            throw error;
        throw new refusal/* Refusal */.P_(error.code, error.message, {
            remedy: 'Correct that line, and quote a name that is a number. docs/accounts.md lists every key and its values.',
        });
    }
}
function lineOfSource(text) {
    const lineCounter = new dist/* LineCounter */.HN();
    const { contents } = (0,dist/* parseDocument */.Tp)(text, { lineCounter });
    const keys = (0,dist/* isMap */.jh)(contents) ? contents.items.map(({ key }) => key) : [];
    const offset = keys.find((key) => (0,dist/* isScalar */.jn)(key) && key.value === 'source')?.range[0] ?? 0;
    return lineCounter.linePos(offset).line || 1;
}

;// CONCATENATED MODULE: ./src/units/accounts/refs.ts






const mostHops = 10;
const inOrder = new Intl.Collator('en', { numeric: true }).compare;
const isName = (name) => name !== 'modules' && !name.startsWith('.');
/** Follows the `.tf-ref` files of an `accounts/` tree. */
class Refs {
    tree;
    constructor(tree) {
        this.tree = tree;
    }
    #read = (0,memo/* memo */.ph)((level) => attempt(() => readRef(this.tree, level)));
    #files(name) {
        return this.#exists(name) ? this.tree.files((0,accounts_tree/* directoryOf */.jt)(name)) : [];
    }
    #hasRef(name) {
        return this.#files(name).includes(accounts_tree/* refFileName */.Nb);
    }
    #own(name) {
        return this.tree.directories(name === '.' ? accounts_tree/* accountsDirectory */.Iv : (0,accounts_tree/* directoryOf */.jt)(name)).filter(isName);
    }
    // Level by level, so that neither a link nor another spelling of a name passes for a directory.
    #exists = (0,memo/* memo */.ph)((name) => name === '.' || (this.#exists((0,paths/* parentOf */.gN)(name)) && this.#own((0,paths/* parentOf */.gN)(name)).includes((0,paths/* nameOf */.Vb)(name))));
    hasCode(name) {
        return this.#files(name).some(accounts_tree/* isModuleCode */._);
    }
    #nearest(name) {
        const level = (0,accounts_tree/* levelsOf */.pd)(name).findLast((at) => this.#hasRef(at));
        return level === undefined ? undefined : this.#read(level);
    }
    resolve = (0,memo/* memo */.ph)((name) => {
        const chain = [name];
        const refs = [];
        const consulted = [];
        for (let at = name;;) {
            const ref = this.#nearest(at);
            if (ref instanceof refusal/* Refusal */.P_)
                return ref;
            const places = (0,accounts_tree/* levelsOf */.pd)(at).map((level) => `${(0,accounts_tree/* directoryOf */.jt)(level)}/${accounts_tree/* refFileName */.Nb}`);
            consulted.push(...places.slice(ref ? places.indexOf(ref.file) : 0));
            if (!ref || ((0,accounts_tree/* depthOf */.d1)(at) === 3 && ref.skipped.includes((0,paths/* nameOf */.Vb)(at)))) {
                const [last, isThere] = [refs.at(-1), (0,accounts_tree/* depthOf */.d1)(at) === 3 ? this.hasCode(at) : this.#exists(at)];
                return last && !isThere ? this.#missing(last, chain) : { chain, ref: refs[0], consulted };
            }
            at = sourceOf(at, ref);
            const isLoop = chain.includes(at);
            chain.push(at);
            if (isLoop)
                return badSource(ref, `the refs form a loop: ${show(chain)}`, 'Point one of them at real code.');
            if (refs.push(ref) > mostHops) {
                const problem = `the chain has more than ${mostHops} hops: ${show(chain)}`;
                return badSource(ref, problem, 'Point one of the refs closer to the code.');
            }
        }
    });
    #missing(ref, chain) {
        const [target = '', source = ''] = chain.slice(-2);
        const isEmpty = this.#exists(source);
        const names = this.#namesAt((0,accounts_tree/* depthOf */.d1)(ref.source)).filter((name) => !(0,paths/* isUnder */.Jo)(name, target));
        const remedy = names.includes(ref.source) && (0,accounts_tree/* depthOf */.d1)(ref.source) < (0,accounts_tree/* depthOf */.d1)(source) && (0,accounts_tree/* depthOf */.d1)(source) === 3
            ? `Add the module there. If ${target} has code of its own, list ${(0,paths/* nameOf */.Vb)(target)} under \`skip_modules\`.`
            : `Correct \`source\`, which counts from ${accounts_tree/* accountsDirectory */.Iv}/.` +
                (names.length > 0 && !isEmpty ? ` The nearest name is ${(0,mod/* closest */.kp)(ref.source, names)}.` : '');
        const problem = isEmpty ? 'holds no .tf or .tofu file' : 'does not exist';
        return badSource(ref, `the source ${(0,accounts_tree/* directoryOf */.jt)(source)} ${problem} (${show(chain)})`, remedy);
    }
    #namesAt = (0,memo/* memo */.ph)((depth) => depth === 0 ? ['.'] : this.#namesAt(depth - 1).flatMap((name) => this.#below(name)));
    #below(name) {
        return [...new Set(this.#childrenOf(name, []))].sort(inOrder).map((child) => (0,paths/* childOf */.GG)(name, child));
    }
    /** Its own, and those that its source yields. A broken ref yields none. */
    #childrenOf(name, trail) {
        const isLast = (0,accounts_tree/* depthOf */.d1)(name) === 2;
        const isUsed = (file) => (0,accounts_tree/* isModuleCode */._)(file) || (0,accounts_tree/* isModuleVarFile */.Yf)(file) || file === accounts_tree/* refFileName */.Nb;
        const own = (this.#exists(name) ? this.#own(name) : []).filter((child) => !isLast || this.#files((0,paths/* childOf */.GG)(name, child)).some(isUsed));
        const ref = name === '.' ? undefined : this.#nearest(name);
        if (!ref || ref instanceof refusal/* Refusal */.P_ || trail.includes(name))
            return own;
        const yielded = this.#childrenOf(sourceOf(name, ref), [...trail, name]).filter((child) => !isLast || (!ref.skipped.includes(child) && !this.#isBare(sourceOf((0,paths/* childOf */.GG)(name, child), ref))));
        return [...own, ...yielded];
    }
    /** Whether a module has var files, but neither code nor a ref. */
    #isBare(name) {
        const resolved = this.resolve(name);
        return !(resolved instanceof refusal/* Refusal */.P_) && !resolved.ref && !this.hasCode(name);
    }
    /** Every module, in the order of the numbers in its name. */
    list() {
        const names = this.#namesAt(3);
        const failed = (name) => {
            const error = this.resolve(name);
            return error instanceof refusal/* Refusal */.P_ ? [{ name, error }] : [];
        };
        const followed = names.filter((name) => {
            const resolved = this.resolve(name);
            return resolved instanceof refusal/* Refusal */.P_ || resolved.ref;
        });
        // A ref that no module goes through is checked by itself, or a mistake in it would only leave units out.
        const idle = [...this.#namesAt(1), ...this.#namesAt(2)].filter((name) => this.#hasRef(name) && !followed.some((module) => this.#goesThrough(module, name)));
        const sound = names.filter((name) => failed(name).length === 0);
        return {
            modules: sound.filter((name) => !this.#isBare(name)),
            bare: sound.filter((name) => this.#isBare(name)),
            broken: [...idle, ...names].flatMap(failed),
        };
    }
    /** The modules of the same environment that have a lower number. */
    before(name) {
        const numberOf = (module) => Number(/^\d+/.exec((0,paths/* nameOf */.Vb)(module))?.[0]);
        return this.#modulesOf((0,paths/* parentOf */.gN)(name)).filter((other) => numberOf(other) < numberOf(name));
    }
    #modulesOf = (0,memo/* memo */.ph)((environment) => this.#below(environment));
    #goesThrough(module, level) {
        return (0,paths/* isUnder */.Jo)(level, module) && (0,accounts_tree/* levelsOf */.pd)(module).findLast((at) => this.#hasRef(at)) === level;
    }
}
const sourceOf = (name, { source }) => [source, ...name.split('/').slice((0,accounts_tree/* depthOf */.d1)(source))].join('/');
const show = (chain) => chain.join(' → ');
function attempt(compute) {
    try {
        return compute();
    }
    catch (error) {
        if (error instanceof refusal/* Refusal */.P_)
            return error;
        throw error;
    }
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
    /** Whether a directory that holds the checkout has a file of that name. */
    hasAbove = (0,_memo_js__WEBPACK_IMPORTED_MODULE_6__/* .memo */ .ph)((name) => {
        for (let below = this.root; (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(below) !== below; below = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(below)) {
            if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(below), name)))
                return true;
        }
        return false;
    });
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

/***/ 92078:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ME: () => (/* binding */ evaluateBody),
/* harmony export */   Mj: () => (/* binding */ withEach),
/* harmony export */   _3: () => (/* binding */ evaluate)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(22227);


/** What an expression may be, as far as the code alone tells. */
function evaluate(expression, names) {
    switch (expression?.kind) {
        case 'literal':
            return [String(expression.value ?? '')];
        case 'reference':
            return names.lookUp(expression.path);
        case 'template':
            return (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .combinations */ .vj)(expression.parts.map((part) => (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .textsOf */ .CB)(evaluate(part, names)))).map((row) => row.join(''));
        case 'conditional':
            return [
                ...new Set([...evaluate(expression.whenTrue, names), ...evaluate(expression.whenFalse, names)]),
            ];
        case 'tuple':
            return [
                new Map(expression.items.map((item, index) => [String(index), (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .lazy */ .RZ)(() => evaluate(item, names))])),
            ];
        case 'object':
            return [
                new Map(expression.entries.map(({ key, value }) => [
                    (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .textsOf */ .CB)(evaluate(key, names))[0] ?? _values_js__WEBPACK_IMPORTED_MODULE_1__/* .hole */ .fk,
                    (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .lazy */ .RZ)(() => evaluate(value, names)),
                ])),
            ];
        case 'call': {
            const args = expression.args.map((arg) => evaluate(arg, names));
            return names.call?.(expression.name, args) ?? call(expression.name, args, names.directory);
        }
        case 'other':
            return expression.access ? evaluateAccess(expression.access, names) : _values_js__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5;
        default:
            return _values_js__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5;
    }
}
function evaluateAccess({ of, keys }, names) {
    const pick = (values, key) => {
        if ((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isKnown */ .qE)(key))
            return (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .memberOf */ .C5)(values, [key]);
        return names.widens ? (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .itemsOf */ .S3)(values) : _values_js__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5;
    };
    return keys.reduce((values, key) => [...new Set((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .textsOf */ .CB)(evaluate(key, names)).flatMap((text) => pick(values, text)))], evaluate(of, names));
}
/** A block's attributes and nested blocks as one object. */
function evaluateBody(body, names) {
    const members = new Map();
    for (const [name, value] of body.attributes)
        members.set(name, (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .lazy */ .RZ)(() => evaluate(value, names)));
    for (const block of body.blocks)
        members.set(block.type, (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .lazy */ .RZ)(() => [evaluateBody(block.body, names)]));
    return members;
}
/** Adds `each`, for the inside of a block with `for_each`. */
function withEach(names, forEach) {
    if (!forEach)
        return names;
    const lookUp = (path) => {
        if (path[0] !== 'each')
            return names.lookUp(path);
        const collections = evaluate(forEach, names);
        if (path[1] === 'value')
            return (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .memberOf */ .C5)((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .itemsOf */ .S3)(collections), path.slice(2));
        return collections.flatMap((value) => (typeof value === 'string' ? _values_js__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5 : [...value.keys()]));
    };
    return { ...names, lookUp };
}
const onText = new Map([
    ['basename', ([path = '']) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(path)],
    ['dirname', ([path = '']) => ((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isKnown */ .qE)(path) ? node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path) : path)],
    [
        'format',
        ([format = '', ...rest]) => format.replace(/%[^a-z%]*[a-z]/g, (verb) => fill(verb, rest.shift())),
    ],
    ['lower', ([text = '']) => text.toLowerCase()],
    ['upper', ([text = '']) => text.toUpperCase()],
    ['trimspace', ([text = '']) => text.trim()],
    ['trimprefix', ([text = '', start = '']) => (text.startsWith(start) ? text.slice(start.length) : text)],
    ['trimsuffix', ([text = '', end = '']) => (end && text.endsWith(end) ? text.slice(0, -end.length) : text)],
    [
        'replace',
        ([text = '', from = '', to = '']) => /^\/.+\/$/.test(from) || !(0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isKnown */ .qE)(from) ? _values_js__WEBPACK_IMPORTED_MODULE_1__/* .hole */ .fk : text.split(from).join(to),
    ],
]);
const fill = (verb, text = _values_js__WEBPACK_IMPORTED_MODULE_1__/* .hole */ .fk) => (['%s', '%d', '%v'].includes(verb) ? text : _values_js__WEBPACK_IMPORTED_MODULE_1__/* .hole */ .fk);
function call(name, args, directory) {
    const [first = _values_js__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5, second = _values_js__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5] = args;
    const textual = onText.get(name);
    if (textual)
        return (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .combinations */ .vj)(args.map(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .textsOf */ .CB)).map(textual);
    switch (name) {
        case 'abspath':
            return (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .textsOf */ .CB)(first).map((path) => (path.startsWith(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .hole */ .fk) ? _values_js__WEBPACK_IMPORTED_MODULE_1__/* .hole */ .fk : (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveIn */ .QH)(directory, path)));
        case 'pathexpand':
        case 'tostring':
        case 'tolist':
        case 'tomap':
        case 'sensitive':
        case 'nonsensitive':
            return first;
        case 'toset':
            return [new Map((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .textsOf */ .CB)((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .itemsOf */ .S3)(first)).map((text) => [text, () => [text]]))];
        case 'try':
        case 'coalesce': {
            const sure = args.findIndex((arg) => arg.every((value) => typeof value !== 'string' || (value && (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isKnown */ .qE)(value))));
            return args
                .slice(0, sure < 0 ? undefined : sure + 1)
                .flat()
                .filter(Boolean);
        }
        case 'lookup':
            return (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .textsOf */ .CB)(second).flatMap((key) => {
                if (!(0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isKnown */ .qE)(key))
                    return [...(0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .itemsOf */ .S3)(first), ...(args[2] ?? [])];
                return first.flatMap((map) => typeof map === 'string' ? _values_js__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5 : (map.get(key)?.() ?? args[2] ?? _values_js__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5));
            });
        case 'merge':
            return [new Map(args.flatMap(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .structuresOf */ .SN).flatMap((structure) => [...structure]))];
        case 'join':
            return second.flatMap((list) => {
                if (typeof list === 'string')
                    return _values_js__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5;
                const rows = (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .combinations */ .vj)([(0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .textsOf */ .CB)(first), ...[...list.values()].map((item) => (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .textsOf */ .CB)(item()))]);
                return rows.map(([separator, ...items]) => items.join(separator));
            });
        default:
            return _values_js__WEBPACK_IMPORTED_MODULE_1__/* .unknown */ .L5;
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

/***/ 5613:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yh: () => (/* binding */ backendIn),
/* harmony export */   nV: () => (/* binding */ Module),
/* harmony export */   sS: () => (/* binding */ outputsReadIn)
/* harmony export */ });
/* harmony import */ var _hcl_query_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34067);
/* harmony import */ var _memo_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(205);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13547);
/* harmony import */ var _sites_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16789);




// These only spare the parser files that cannot matter. What a file means is always read from its syntax.
const mayRefer = /\bmodule\b(?!\.)|terraform_remote_state|\bpath\.|file\w*\s*\(|\.\.\/|\$\{\s*(local|var)\.[^{}]*\}\/|\b(join|format)\s*\(\s*\\?"(%[sv])?\//;
const mayHoldBackend = (text) => /\b(backend|cloud)\b/.test(text) && /\bterraform\b/.test(text);
/** The backend that some files declare. One that does not parse and speaks of a backend is taken to have one. */
function backendIn(checkout, files) {
    const parsed = files
        .filter(({ text }) => text === undefined || mayHoldBackend(text))
        .map((file) => checkout.parse(file));
    const block = parsed
        .flatMap(({ body }) => (0,_hcl_query_js__WEBPACK_IMPORTED_MODULE_2__/* .blocksOf */ .SH)(body, 'terraform'))
        .flatMap(({ body }) => body.blocks)
        .findLast(({ type }) => type === 'backend' || type === 'cloud');
    if (block)
        return { type: block.labels[0] ?? 'remote', body: block.body };
    const doubtful = files.some((file) => /\bbackend\s*"|\bcloud\s*\{|"(backend|cloud)"\s*:/.test(file.text ?? '') &&
        checkout.parse(file).errorLine);
    return doubtful ? { type: 'unknown' } : undefined;
}
const isOverride = ({ path }) => /(^|_)override\./.test((0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path));
/** The code in one directory. Each file is parsed only when a question may concern it. */
class Module {
    checkout;
    directory;
    files;
    constructor(checkout, directory, 
    /** Files from elsewhere that count as the module's own. */
    added = []) {
        this.checkout = checkout;
        this.directory = directory;
        const files = checkout
            .fileNames(directory)
            .filter((name) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isCodeFile */ .KJ)(name) && !name.startsWith('.'))
            .map((name) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(directory, name))
            .concat(added)
            .map(checkout.file);
        this.files = [...files.filter((file) => !isOverride(file)), ...files.filter(isOverride)];
    }
    backend = (0,_memo_js__WEBPACK_IMPORTED_MODULE_3__/* .once */ .Oo)(() => backendIn(this.checkout, this.files));
    references = (0,_memo_js__WEBPACK_IMPORTED_MODULE_3__/* .once */ .Oo)(() => {
        const found = { calls: [], remoteStates: [], sites: [], unreadable: [] };
        for (const file of this.files) {
            const isOfInterest = file.text === undefined || mayRefer.test(file.text) || mayHoldBackend(file.text);
            if (!isOfInterest)
                continue;
            const { body, errorLine } = this.checkout.parse(file);
            if (errorLine)
                found.unreadable.push(`${file.path}:${errorLine}`);
            for (const block of body.blocks) {
                if (block.type === 'data' && block.labels[0] === 'terraform_remote_state') {
                    found.remoteStates.push({ file: file.path, block });
                }
                else if (block.type === 'module') {
                    found.calls.push(block);
                    const forEach = block.body.attributes.get('for_each');
                    for (const [name, value] of block.body.attributes) {
                        if (name !== 'source')
                            found.sites.push(...(0,_sites_js__WEBPACK_IMPORTED_MODULE_1__/* .sitesIn */ .m)(value, false, name === 'for_each' ? undefined : forEach));
                    }
                }
                else if (block.type !== 'terraform') {
                    found.sites.push(...(0,_sites_js__WEBPACK_IMPORTED_MODULE_1__/* .sitesInBody */ .K)(block.body, block.type === 'locals' || block.type === 'variable'));
                }
            }
        }
        return found;
    });
    local = (0,_memo_js__WEBPACK_IMPORTED_MODULE_3__/* .memo */ .ph)((name) => this.#blocks('locals', name)
        .findLast(({ body }) => body.attributes.has(name))
        ?.body.attributes.get(name));
    declarationsOf = (0,_memo_js__WEBPACK_IMPORTED_MODULE_3__/* .memo */ .ph)((name) => this.#blocks('variable', name).filter(({ labels }) => labels[0] === name));
    defaultOf = (0,_memo_js__WEBPACK_IMPORTED_MODULE_3__/* .memo */ .ph)((name) => this.declarationsOf(name)
        .findLast(({ body }) => body.attributes.has('default'))
        ?.body.attributes.get('default'));
    outputsRead = (0,_memo_js__WEBPACK_IMPORTED_MODULE_3__/* .memo */ .ph)((label) => {
        if (this.references().unreadable.length > 0)
            return undefined;
        return outputsReadIn(this.#bodies('terraform_remote_state', label), [
            'data',
            'terraform_remote_state',
            label,
        ]);
    });
    #bodies(...words) {
        return this.files
            .filter(({ text }) => words.every((word) => text?.includes(word)))
            .map((file) => this.checkout.parse(file).body);
    }
    #blocks(type, name) {
        return this.#bodies(type, name).flatMap((body) => (0,_hcl_query_js__WEBPACK_IMPORTED_MODULE_2__/* .blocksOf */ .SH)(body, type));
    }
}
/** The outputs that code takes from `source`, or nothing if it uses them as a whole. */
function outputsReadIn(bodies, source) {
    const outputs = new Set();
    for (const expression of bodies.flatMap((body) => [...(0,_hcl_query_js__WEBPACK_IMPORTED_MODULE_2__/* .expressionsIn */ .l$)(body)])) {
        if (expression.kind !== 'reference')
            continue;
        const { path } = expression;
        if (!source.every((part, index) => (path[index] ?? part) === part))
            continue;
        const at = path.indexOf('outputs', source.length);
        const name = at < 0 ? undefined : path[at + 1];
        if (name === undefined)
            return undefined;
        outputs.add(name);
    }
    return [...outputs].sort();
}


/***/ }),

/***/ 16789:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ sitesInBody),
/* harmony export */   m: () => (/* binding */ sitesIn)
/* harmony export */ });
/* harmony import */ var _hcl_query_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34067);

const readers = new Map([
    ...[
        ...['file', 'fileexists', 'filebase64', 'filebase64sha256', 'filebase64sha512', 'filemd5', 'filesha1'],
        ...['filesha256', 'filesha512', 'sops_decrypt_file', 'read_tfvars_file', 'mark_as_read'],
    ].map((name) => [name, 'file']),
    ['templatefile', 'template'],
    ['read_terragrunt_config', 'config'],
]);
const anchors = new Set([
    ...['get_terragrunt_dir', 'get_original_terragrunt_dir', 'get_parent_terragrunt_dir', 'get_repo_root'],
    ...['get_path_to_repo_root', 'path_relative_from_include', 'find_in_parent_folders'],
]);
function sitesInBody(body, naming, forEach = body.attributes.get('for_each')) {
    return [
        ...[...body.attributes].flatMap(([name, value]) => sitesIn(value, naming, name === 'for_each' ? undefined : forEach)),
        ...body.blocks.flatMap((block) => sitesInBody(block.body, naming, forEach)),
    ];
}
function sitesIn(root, naming, forEach) {
    const sites = [];
    // The parts of a path are no paths themselves: `${get_repo_root()}/a` does not read the whole repository.
    const visit = (expression, inPath) => {
        const read = expression.kind === 'call' ? readBy(expression.name, expression.args) : undefined;
        const mention = !read && !inPath && holdsPath(expression);
        if (read)
            sites.push({ ...read, naming: false, forEach });
        if (mention)
            sites.push({ expression, kind: 'mention', naming, forEach });
        (0,_hcl_query_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenOf */ .LU)(expression).forEach((child, index) => {
            const isVariables = read?.kind === 'template' && index > 0;
            visit(child, !isVariables && (inPath || mention || read !== undefined));
        });
    };
    visit(root, false);
    return sites;
}
function readBy(name, [first, second]) {
    const kind = readers.get(name);
    if (first && kind)
        return { expression: first, kind };
    if (name !== 'fileset' || !first || !second)
        return undefined;
    return {
        expression: { kind: 'template', parts: [first, { kind: 'literal', value: '/' }, second] },
        kind: 'file',
    };
}
function holdsPath(expression) {
    switch (expression.kind) {
        case 'literal':
            return typeof expression.value === 'string' && expression.value.includes('../');
        case 'template':
            return expression.parts.some((part, index, parts) => isAnchor(part) || holdsPath(part) || isPrefix(part, parts[index + 1]));
        case 'call':
            if (expression.name === 'find_in_parent_folders')
                return true;
            if (!['format', 'join', 'abspath', 'dirname'].includes(expression.name))
                return false;
            return expression.args
                .flatMap((arg) => (arg.kind === 'tuple' ? arg.items : [arg]))
                .some((arg) => isAnchor(arg) || holdsPath(arg) || (isName(arg) && joinsBySlash(expression.args[0])));
        default:
            return false;
    }
}
/** As in `${local.root}/src`. Whether that is a path shows when it is evaluated. */
function isPrefix(part, next) {
    return isName(part) && next?.kind === 'literal' && String(next.value).startsWith('/');
}
const isName = (part) => part.kind === 'reference' && ['local', 'var'].includes(part.path[0] ?? '');
/** As in `join("/", …)` and `format("%s/src", …)`. */
const joinsBySlash = (first) => /^(\/$|%[sv]\/)/.test(String((0,_hcl_query_js__WEBPACK_IMPORTED_MODULE_0__/* .literalOf */ .Zc)(first)));
function isAnchor(expression) {
    if (expression.kind === 'reference')
        return expression.path[0] === 'path';
    return expression.kind === 'call' && anchors.has(expression.name);
}


/***/ }),

/***/ 13376:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ mayEqual),
/* harmony export */   s: () => (/* binding */ addressesOf)
/* harmony export */ });
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(22227);

const unlessDefault = (workspace, text) => (workspace === 'default' ? '' : text);
const byPrefixAndKey = {
    named: { prefix: '', key: '', path: '' },
    name: (settings, workspace) => [...settings, workspace].join('/'),
    within: ['bucket', 'namespace'],
};
const kinds = new Map(Object.entries({
    local: {
        named: { path: 'terraform.tfstate', workspace_dir: 'terraform.tfstate.d' },
        name: ([path = '', workspaces = ''], workspace, directory) => (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .resolveIn */ .QH)(directory, workspace === 'default' ? path : `${workspaces}/${workspace}/terraform.tfstate`),
        within: [],
    },
    s3: {
        named: { key: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .hole */ .fk, workspace_key_prefix: 'env:' },
        name: ([key = '', prefix = ''], workspace) => unlessDefault(workspace, `${prefix}/${workspace}/`) + key,
        within: ['bucket'],
    },
    gcs: {
        named: { prefix: '' },
        name: ([prefix = ''], workspace) => `${prefix.replace(/^\/|\/$/g, '')}/${workspace}`,
        within: ['bucket'],
    },
    azurerm: {
        named: { key: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .hole */ .fk },
        name: ([key = ''], workspace) => key + unlessDefault(workspace, `env:${workspace}`),
        within: ['storage_account_name', 'container_name'],
    },
    http: {
        named: { address: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .hole */ .fk },
        name: ([address = '']) => address.replace(/\/\/[^/@]*@/, '//'),
        within: [],
    },
    consul: {
        named: { path: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .hole */ .fk },
        name: ([path = ''], workspace) => path + unlessDefault(workspace, `-env:${workspace}`),
        within: ['address', 'datacenter'],
    },
    remote: {
        named: { 'workspaces.name': '', 'workspaces.prefix': '' },
        name: ([name = '', prefix = ''], workspace) => name || prefix + workspace,
        within: ['organization', 'hostname'],
    },
    pg: {
        named: { schema_name: 'terraform_remote_state' },
        name: ([schema = ''], workspace) => `${schema}/${workspace}`,
        within: ['conn_str'],
    },
    kubernetes: {
        named: { secret_suffix: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .hole */ .fk },
        name: ([suffix = ''], workspace) => `${workspace}-${suffix}`,
        within: ['namespace'],
    },
}));
function addressesOf(type, config, workspaces, directory) {
    const family = type === 'cloud' ? 'remote' : type;
    const kind = kinds.get(family) ?? byPrefixAndKey;
    const setting = (key, fallback) => {
        const [name = '', inner] = key.split('.');
        const values = config.get(name)?.() ?? [];
        const found = inner
            ? values.flatMap((value) => typeof value === 'string' || value.has(inner) ? (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .memberOf */ .C5)([value], [inner]) : [])
            : values;
        return found.length > 0 ? (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .textsOf */ .CB)(found).map((text) => text || fallback) : [fallback];
    };
    const named = Object.entries(kind.named).map(([key, fallback]) => setting(key, fallback));
    const within = kind.within.map((key) => setting(key, _values_js__WEBPACK_IMPORTED_MODULE_0__/* .hole */ .fk));
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .combinations */ .vj)([workspaces, ...named, ...within]).map(([workspace = '', ...settings]) => ({
        name: `${family}:${kind.name(settings.slice(0, named.length), workspace || 'default', directory)}`,
        within: settings.slice(named.length),
    }));
}
/** Whether two texts can be the same, whatever their unknown parts turn out to be. */
function mayEqual(a, b) {
    if ((0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .isKnown */ .qE)(a) && (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .isKnown */ .qE)(b))
        return a === b;
    const [partsA, partsB] = [a.split(_values_js__WEBPACK_IMPORTED_MODULE_0__/* .hole */ .fk), b.split(_values_js__WEBPACK_IMPORTED_MODULE_0__/* .hole */ .fk)];
    const [startA = '', startB = '', endA = '', endB = ''] = [
        partsA[0],
        partsB[0],
        partsA.at(-1),
        partsB.at(-1),
    ];
    return ((startA.startsWith(startB) || startB.startsWith(startA)) && (endA.endsWith(endB) || endB.endsWith(endA)));
}


/***/ }),

/***/ 23261:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Q: () => (/* binding */ traceModules),
/* harmony export */   YD: () => (/* binding */ keysOf),
/* harmony export */   kY: () => (/* binding */ statesOf),
/* harmony export */   u0: () => (/* binding */ sourcesOf)
/* harmony export */ });
/* harmony import */ var _memo_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(205);
/* harmony import */ var _evaluate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92078);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13376);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22227);




/** A module that is called more often than this is followed once more, with unknown arguments. */
const mostCalls = 32;
/** Follows a root module and the local modules that it calls. Returns the root's names. */
function traceModules(trace, root, start = trace.code.module(root.directory)) {
    const { code } = trace;
    const calls = new Map();
    const visit = (module, argumentsOf, via) => {
        const names = namesIn(module, root, argumentsOf(false));
        const wide = namesIn(module, root, argumentsOf(true), true);
        const { sites, remoteStates, calls: blocks, unreadable } = module.references();
        for (const file of unreadable)
            trace.unreadable.add(file);
        for (const site of sites)
            trace.follow(site, site.kind === 'mention' ? names : wide, via);
        for (const { file, block } of remoteStates) {
            const label = block.labels[1] ?? '';
            trace.links.push({
                kind: 'remote-state',
                label,
                file,
                outputs: module.outputsRead(label),
                ...stateRead(block, names),
            });
        }
        for (const { body } of blocks) {
            const argsIn = (scope) => (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__/* .evaluateBody */ .ME)(body, (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__/* .withEach */ .Mj)(scope, body.attributes.get('for_each')));
            const [args, wideArgs] = [argsIn(names), argsIn(wide)];
            for (const source of (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .textsOf */ .CB)(args.get('source')?.() ?? [])) {
                if (!/^\.\.?([/\\]|$)/.test(source))
                    continue;
                for (const directory of sourcesOf(trace, source.replaceAll('\\', '/'), module.directory, via)) {
                    const count = (calls.get(directory) ?? 0) + 1;
                    calls.set(directory, count);
                    if (count > mostCalls + 1 || via.includes(directory))
                        continue;
                    const passed = (widens) => (name) => count > mostCalls ? _values_js__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5 : (widens ? wideArgs : args).get(name)?.();
                    visit(code.module(directory), passed, [...via, directory]);
                }
            }
        }
        return names;
    };
    trace.roots.push(start);
    // The job may override a root's default in a way that is not seen here.
    const orAnything = (name) => root.variable(name) ?? [
        ...(0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__/* .evaluate */ ._3)(start.defaultOf(name), { directory: root.directory, lookUp: () => _values_js__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5 }),
        ..._values_js__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5,
    ];
    return visit(start, (widens) => (widens ? orAnything : root.variable), root.via);
}
/** Reads a local source, and returns the module directories that it may mean. */
function sourcesOf(trace, source, from, via) {
    const { checkout } = trace.code;
    const path = (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .pathOf */ .XM)(source, from);
    if (path === undefined)
        return [];
    trace.read(path, [...via, path], (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isKnown */ .qE)(source));
    if (!(0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isKnown */ .qE)(source))
        return checkout.tree(path).filter((directory) => directory !== from);
    // The engine resolves links first, so a module's own relative sources start from where it really is.
    const real = checkout.realPath(path);
    trace.parts.add(real);
    return [real];
}
function namesIn(module, root, given, widens = false) {
    const local = (0,_memo_js__WEBPACK_IMPORTED_MODULE_3__/* .memo */ .ph)((name) => (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .lazy */ .RZ)(() => (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__/* .evaluate */ ._3)(module.local(name), names)));
    const variable = (0,_memo_js__WEBPACK_IMPORTED_MODULE_3__/* .memo */ .ph)((name) => (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .lazy */ .RZ)(() => given(name) ?? (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__/* .evaluate */ ._3)(module.defaultOf(name), names)));
    const names = {
        directory: root.directory,
        widens,
        lookUp([kind, name = '', ...rest]) {
            if (kind === 'local')
                return (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .memberOf */ .C5)(local(name)(), rest);
            if (kind === 'var')
                return (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .memberOf */ .C5)(variable(name)(), rest);
            if (kind === 'path')
                return [(0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .absolute */ .ys)(name === 'module' ? module.directory : root.directory)];
            return (kind === 'terraform' || kind === 'tofu') && name === 'workspace' ? [root.workspace] : _values_js__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5;
        },
    };
    return names;
}
function stateRead({ body }, names) {
    const settings = (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__/* .evaluateBody */ .ME)(body, (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__/* .withEach */ .Mj)(names, body.attributes.get('for_each')));
    const setting = (name, fallback) => settings.get(name)?.() ?? fallback;
    const workspaces = (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .textsOf */ .CB)(setting('workspace', ['default']));
    const configs = (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .structuresOf */ .SN)(setting('config', [new Map()]));
    return {
        states: (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .textsOf */ .CB)(setting('backend', [])).flatMap((type) => configs.flatMap((config) => (0,_state_js__WEBPACK_IMPORTED_MODULE_1__/* .addressesOf */ .s)(type, config, workspaces, names.directory))),
        mocked: keysOf(setting('defaults', [])),
    };
}
function keysOf(values) {
    return [...new Set((0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .structuresOf */ .SN)(values).flatMap((structure) => [...structure.keys()]))].filter(_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isKnown */ .qE);
}
/** The state of a root module: its backend block under the settings given to `init`. */
function statesOf(module, names, given, workspace) {
    const { type = 'local', body } = module.backend() ?? {};
    const address = given.env('TF_HTTP_ADDRESS');
    const config = new Map([...(body ? (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_0__/* .evaluateBody */ .ME)(body, names) : []), ...given.backend()]);
    if (type === 'http' && address && !config.has('address'))
        config.set('address', () => [address]);
    return (0,_state_js__WEBPACK_IMPORTED_MODULE_1__/* .addressesOf */ .s)(type, config, [workspace], names.directory);
}


/***/ }),

/***/ 75708:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  F: () => (/* binding */ TerragruntConfig),
  f: () => (/* binding */ settingsOf)
});

// EXTERNAL MODULE: ./src/units/hcl/query.ts
var query = __webpack_require__(34067);
// EXTERNAL MODULE: ./src/units/memo.ts
var memo = __webpack_require__(205);
// EXTERNAL MODULE: ./src/units/paths.ts
var paths = __webpack_require__(13547);
// EXTERNAL MODULE: ./src/units/code/evaluate.ts
var evaluate = __webpack_require__(92078);
// EXTERNAL MODULE: ./src/units/code/sites.ts
var code_sites = __webpack_require__(16789);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/units/code/values.ts
var code_values = __webpack_require__(22227);
;// CONCATENATED MODULE: ./src/units/code/terragrunt-functions.ts



const between = (from, to) => external_node_path_.posix.relative((0,code_values/* absolute */.ys)(from), (0,code_values/* absolute */.ys)(to)) || '.';
/** Terragrunt's functions for paths and the environment. Nothing for any other name. */
function callTerragrunt(name, [first, second], caller) {
    const { env, origin, directory, parentOf } = caller;
    const [argument] = (0,code_values/* textsOf */.CB)(first ?? []);
    switch (name) {
        case 'get_terragrunt_dir':
            return [(0,code_values/* absolute */.ys)(directory)];
        case 'get_original_terragrunt_dir':
            return [(0,code_values/* absolute */.ys)(origin)];
        case 'get_parent_terragrunt_dir':
            return [(0,code_values/* absolute */.ys)(parentOf(argument))];
        case 'get_repo_root':
            return [code_values/* top */.Mn];
        case 'get_path_to_repo_root':
            return [between(directory, '.')];
        case 'get_path_from_repo_root':
            return [directory];
        case 'path_relative_to_include':
            return [between(parentOf(argument), directory)];
        case 'path_relative_from_include':
            return [between(directory, parentOf(argument))];
        case 'get_env': {
            const value = env(argument ?? '');
            return value === undefined ? [...(second ?? []), code_values/* hole */.fk] : [value];
        }
        case 'find_in_parent_folders':
            return (0,code_values/* textsOf */.CB)(first ?? paths/* terragruntFiles */.k3.slice(0, 1)).flatMap((file) => findAbove(file, second, caller));
        default:
            return undefined;
    }
}
function findAbove(name, fallback, { trace, via, directory }) {
    for (const above of (0,paths/* ancestorsOf */.Gw)(directory)) {
        const path = (0,code_values/* pathOf */.XM)(name, above);
        if (path === undefined)
            continue;
        if ((0,code_values/* isKnown */.qE)(name) && trace.code.checkout.has(path))
            return [(0,code_values/* absolute */.ys)(path)];
        // A nearer file that was deleted, or whose name is not known, decides what is found.
        trace.read(path, via);
        if ((0,code_values/* isKnown */.qE)(name))
            trace.absent.add(path);
    }
    if (!(0,code_values/* isKnown */.qE)(name))
        return code_values/* unknown */.L5;
    // Terragrunt does not stop at the checkout. Of a file above it, only that it is outside counts.
    return trace.code.checkout.hasAbove(name) ? [`/${external_node_path_.posix.basename(name)}`] : (fallback ?? ['']);
}

;// CONCATENATED MODULE: ./src/units/code/terragrunt-config.ts
var _a;







/** One Terragrunt file, as one unit sees it. */
class TerragruntConfig {
    reading;
    file;
    directory;
    via;
    isIncluded;
    body;
    constructor(reading, file, 
    /** The unit's directory for an included file, and otherwise the file's own. */
    directory, via, isIncluded = false) {
        this.reading = reading;
        this.file = file;
        this.directory = directory;
        this.via = via;
        this.isIncluded = isIncluded;
        const { checkout } = reading.trace.code;
        // The name tells the parser which keys are blocks, and Terragrunt takes any JSON file for a config.
        const path = file.endsWith('.json') ? 'terragrunt.hcl.json' : file;
        const { body, errorLine } = checkout.parse({ ...checkout.file(file), path });
        if (errorLine && checkout.has(file))
            reading.trace.unreadable.add(`${file}:${errorLine}`);
        this.body = body;
    }
    #includes = new Map();
    /** Itself, after the files that it includes, once it has been followed. */
    merged = [];
    /** Whether it includes a file that the checkout does not have, such as one that a hook writes. */
    lacksInclude = false;
    /** Whether it gives `read_terragrunt_config` a path that is not written out, or is outside the checkout. */
    lacksLoaded = false;
    /** Follows all that the file reads. Returns the files that it includes, and then itself. */
    follow() {
        const { trace } = this.reading;
        for (const { labels, body } of (0,query/* blocksOf */.SH)(this.body, 'include')) {
            const paths = (0,evaluate/* evaluate */._3)(body.attributes.get('path'), this);
            const files = this.#exact(paths);
            const present = files.filter((file) => trace.code.checkout.has(file));
            if (present.length < Math.max(1, (0,code_values/* textsOf */.CB)(paths).length))
                this.lacksInclude = true;
            const configs = files.map((file) => new _a(this.reading, file, this.directory, [...this.via, file], true));
            for (const file of files)
                trace.parts.add(file);
            this.#includes.set(labels[0] ?? '', configs);
        }
        const included = [...this.#includes.values()].flat().flatMap((config) => config.follow());
        const directories = [...new Set([this.directory, (0,paths/* parentOf */.gN)(this.file)])];
        for (const site of this.#sites()) {
            const paths = trace.follow(site, this, this.via, site.kind === 'mention' ? [this.directory] : directories);
            if (site.kind !== 'config')
                continue;
            for (const path of paths)
                this.#open(path);
            if (!this.#isCertain(site.expression))
                this.lacksLoaded = true;
        }
        return (this.merged = [...included, this]);
    }
    #isCertain(path) {
        // What passes through a map is only a good guess: `merge` leaves out the maps that are not known.
        const isIndirect = (part) => part.kind === 'reference' || part.kind === 'other' || (part.kind === 'call' && part.name === 'merge');
        return ![...(0,query/* expressionsIn */.l$)(path)].some(isIndirect) && !(0,code_values/* textsOf */.CB)((0,evaluate/* evaluate */._3)(path, this)).some(this.#isBeyond);
    }
    /** An empty text stands for a search that found nothing. */
    #isBeyond = (text) => text !== '' && (!(0,code_values/* isKnown */.qE)(text) || (0,code_values/* pathOf */.XM)(text, this.directory) === undefined);
    #sites() {
        const blocks = this.body.blocks.flatMap(({ type, body }) => {
            const attributes = new Map(body.attributes);
            if (type === 'terraform')
                attributes.delete('source');
            const sites = (0,code_sites/* sitesInBody */.K)({ ...body, attributes }, type === 'locals');
            // These name other units and states, which are not inputs.
            const namesOthers = ['include', 'dependency', 'dependencies', 'remote_state'].includes(type);
            return namesOthers ? sites.filter(({ kind }) => kind !== 'mention') : sites;
        });
        return [...(0,code_sites/* sitesInBody */.K)({ ...this.body, blocks: [] }, false), ...blocks];
    }
    /** Reads the files that values name. One that is not known for sure leaves the unit's inputs in doubt. */
    #exact(values) {
        const { trace } = this.reading;
        return (0,code_values/* textsOf */.CB)(values).flatMap((text) => {
            const path = (0,code_values/* pathOf */.XM)(text, this.directory);
            if (path !== undefined)
                trace.read(path, this.via);
            if (!(0,code_values/* isKnown */.qE)(text))
                trace.unreadable.add(`${this.file} (the path of an include)`);
            return path === undefined || !(0,code_values/* isKnown */.qE)(text) || path === this.file || this.via.includes(path)
                ? []
                : [path];
        });
    }
    #open(path) {
        const { opened, trace } = this.reading;
        const file = trace.code.checkout.entry(path)?.isDirectory() ? (0,paths/* childOf */.GG)(path, 'terragrunt.hcl') : path;
        let config = opened.get(file);
        if (!config) {
            opened.set(file, (config = new _a(this.reading, file, (0,paths/* parentOf */.gN)(file), [...this.via, file])));
            trace.read(file, this.via);
            if (!trace.code.checkout.has(file))
                trace.absent.add(file);
            config.follow();
        }
        return config;
    }
    #locals = (0,memo/* once */.Oo)(() => [
        new Map((0,query/* blocksOf */.SH)(this.body, 'locals').flatMap(({ body }) => [...(0,evaluate/* evaluateBody */.ME)(body, this)])),
    ]);
    /** What a stack gave to the unit. */
    #values = (0,memo/* once */.Oo)(() => {
        const { checkout } = this.reading.trace.code;
        const { body } = checkout.parse(checkout.file((0,paths/* childOf */.GG)(this.directory, 'terragrunt.values.hcl')));
        return [(0,evaluate/* evaluateBody */.ME)(body, { directory: this.directory, lookUp: () => code_values/* unknown */.L5 })];
    });
    inputs = (0,code_values/* lazy */.RZ)(() => (0,evaluate/* evaluate */._3)(this.body.attributes.get('inputs'), this));
    #exposed() {
        const terraform = (0,code_values/* lazy */.RZ)(() => (0,query/* blocksOf */.SH)(this.body, 'terraform').map(({ body }) => (0,evaluate/* evaluateBody */.ME)(body, this)));
        return (0,code_values/* structureOf */.pH)({ locals: this.#locals, inputs: this.inputs, terraform });
    }
    lookUp([kind, ...rest]) {
        if (kind === 'local')
            return (0,code_values/* memberOf */.C5)(this.#locals(), rest);
        if (kind === 'values')
            return (0,code_values/* memberOf */.C5)(this.#values(), rest);
        if (kind !== 'include')
            return code_values/* unknown */.L5;
        const labelled = this.#includes.get(rest[0] ?? '');
        const configs = labelled ?? this.#includes.get('');
        return configs
            ? (0,code_values/* memberOf */.C5)(configs.flatMap((config) => config.#exposed()), rest.slice(labelled ? 1 : 0))
            : code_values/* unknown */.L5;
    }
    call(name, args) {
        const { trace, origin, env } = this.reading;
        const { directory, via } = this;
        if (name !== 'read_terragrunt_config')
            return callTerragrunt(name, args, {
                trace,
                origin,
                env,
                directory,
                via,
                parentOf: (label) => this.#parent(label),
            });
        const [paths = code_values/* unknown */.L5, fallback = code_values/* unknown */.L5] = args;
        return (0,code_values/* textsOf */.CB)(paths).flatMap((text) => {
            if (this.#isBeyond(text))
                return this.reading.doubtsFallbacks ? code_values/* unknown */.L5 : fallback;
            const path = (0,code_values/* pathOf */.XM)(text, directory);
            return path !== undefined && trace.code.checkout.has(path) ? this.#open(path).#exposed() : fallback;
        });
    }
    #parent(label) {
        const [included] = label === undefined ? [...this.#includes.values()].flat() : (this.#includes.get(label) ?? []);
        return (0,paths/* parentOf */.gN)(this.isIncluded || !included ? this.file : included.file);
    }
}
_a = TerragruntConfig;
/** The blocks of a type by label, each merged over the included files, with the last file that declares it. */
function settingsOf(configs, type) {
    const merged = new Map();
    for (const config of configs) {
        const blocks = (0,query/* blocksOf */.SH)(config.body, type).map(({ labels, body }) => ({
            label: labels[0] ?? '',
            settings: (0,evaluate/* evaluateBody */.ME)(body, config),
        }));
        const attribute = config.body.attributes.get(type);
        const assigned = attribute ? (0,code_values/* structuresOf */.SN)((0,evaluate/* evaluate */._3)(attribute, config)) : [];
        for (const { label, settings } of [...blocks, ...assigned.map((settings) => ({ label: '', settings }))]) {
            merged.set(label, {
                file: config.file,
                settings: new Map([...(merged.get(label)?.settings ?? []), ...settings]),
            });
        }
    }
    return merged;
}


/***/ }),

/***/ 74807:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AA: () => (/* binding */ takesDependencyOfAnother),
/* harmony export */   ON: () => (/* binding */ blocksLoadedFrom),
/* harmony export */   x$: () => (/* binding */ traceDependencies)
/* harmony export */ });
/* harmony import */ var _hcl_query_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(34067);
/* harmony import */ var _memo_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(205);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13547);
/* harmony import */ var _evaluate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92078);
/* harmony import */ var _mock_outputs_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(89156);
/* harmony import */ var _module_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5613);
/* harmony import */ var _terraform_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23261);
/* harmony import */ var _terragrunt_config_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75708);
/* harmony import */ var _trace_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(39004);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(22227);










/** Follows the dependencies in a unit's own `configs` and in the files that those load. Returns what is left open. */
function traceDependencies(trace, configs, loaded, from) {
    const own = traceBlocks(trace, configs, from).map((block) => ({ ...block, loaded: false }));
    for (const config of configs) {
        for (const { body } of (0,_hcl_query_js__WEBPACK_IMPORTED_MODULE_7__/* .blocksOf */ .SH)(config.body, 'dependencies')) {
            trace.after.push(...directoriesOf((0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .itemsOf */ .S3)((0,_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .evaluate */ ._3)(body.attributes.get('paths'), config)), from));
        }
    }
    const isHandedOn = (0,_memo_js__WEBPACK_IMPORTED_MODULE_8__/* .once */ .Oo)(() => [...configs, ...loaded].some(takesDependencyOfAnother));
    const others = loaded
        .flatMap(({ merged, directory }) => traceBlocks(trace, merged, directory, isHandedOn))
        .map((block) => ({ ...block, loaded: true }));
    const files = [...configs, ...loaded.flatMap(({ merged }) => merged)];
    const unplaced = [...own, ...others];
    const isRead = isWhole(trace, files);
    return {
        ...((!isRead || unplaced.length > 0) && { unplaced }),
        ...((!isRead || files.some(({ lacksLoaded }) => lacksLoaded)) && { partial: true }),
        ...(trace.absent.size > 0 && { absent: [...trace.absent] }),
    };
}
/** The blocks of a file that Terragrunt fetched outputs for. Nothing if the file does not show them all. */
function blocksLoadedFrom(code, file, unit) {
    const trace = new _trace_js__WEBPACK_IMPORTED_MODULE_5__/* .Trace */ .C(code);
    const reading = { ...unit, trace, opened: new Map(), doubtsFallbacks: true };
    const configs = new _terragrunt_config_js__WEBPACK_IMPORTED_MODULE_4__/* .TerragruntConfig */ .F(reading, file, (0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .parentOf */ .gN)(file), [file]).follow();
    const isHandedOn = () => configs.some(takesDependencyOfAnother);
    const blocks = [...traceBlocks(trace, configs, (0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .parentOf */ .gN)(file), isHandedOn), ...trace.links];
    return blocks.length > 0 && isWhole(trace, configs) ? blocks : undefined;
}
const isWhole = (trace, configs) => trace.unreadable.size === 0 && !configs.some(({ lacksInclude }) => lacksInclude);
const isOtherConfig = (name) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isConfigName */ .KS)(name) && !_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .terragruntFiles */ .k3.includes(name);
function directoriesOf(values, from) {
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .textsOf */ .CB)(values)
        .filter(_values_js__WEBPACK_IMPORTED_MODULE_6__/* .isKnown */ .qE)
        .flatMap((text) => (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .pathOf */ .XM)(text, from) ?? [])
        .map((path) => ((0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isConfigName */ .KS)((0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path)) ? (0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .parentOf */ .gN)(path) : path));
}
/** As in `local.common.dependency.vpc`, which reads outputs that the declaring file does not name. */
function takesDependencyOfAnother({ body }) {
    return [...(0,_hcl_query_js__WEBPACK_IMPORTED_MODULE_7__/* .expressionsIn */ .l$)(body)].some((part) => part.kind === 'reference'
        ? part.path.includes('dependency', 1)
        : part.kind === 'other' && part.access?.keys.map(_hcl_query_js__WEBPACK_IMPORTED_MODULE_7__/* .literalOf */ .Zc).includes('dependency'));
}
function traceBlocks(trace, configs, from, isHandedOn = () => false) {
    const bodies = configs.map(({ body }) => body);
    const unplaced = [];
    for (const [label, { file, settings }] of (0,_terragrunt_config_js__WEBPACK_IMPORTED_MODULE_4__/* .settingsOf */ .f)(configs, 'dependency')) {
        const always = (name, text) => settings
            .get(name)?.()
            .every((value) => value === text);
        if (always('enabled', 'false'))
            continue;
        const paths = settings.get('config_path')?.() ?? _values_js__WEBPACK_IMPORTED_MODULE_6__/* .unknown */ .L5;
        const directories = directoriesOf(paths, from);
        if (directories.length === 0)
            trace.unresolved.add(`dependency "${label}" in ${file}`);
        if ((0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .textsOf */ .CB)(paths).map(_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb).some(isOtherConfig))
            trace.namesOtherConfig = true;
        const outputs = !isWhole(trace, configs) || isHandedOn() ? undefined : (0,_module_js__WEBPACK_IMPORTED_MODULE_2__/* .outputsReadIn */ .sS)(bodies, ['dependency', label]);
        const mocked = (0,_terraform_js__WEBPACK_IMPORTED_MODULE_3__/* .keysOf */ .YD)(settings.get('mock_outputs')?.() ?? []);
        const blocks = bodies.flatMap((body) => (0,_hcl_query_js__WEBPACK_IMPORTED_MODULE_7__/* .blocksOf */ .SH)(body, 'dependency'));
        const mocks = (0,_mock_outputs_js__WEBPACK_IMPORTED_MODULE_9__/* .mocksIn */ .f)(blocks.filter(({ labels }) => labels[0] === label).map(({ body }) => body));
        const isPlaced = directories.length === (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .textsOf */ .CB)(paths).length;
        if (!isPlaced && !always('skip_outputs', 'true'))
            unplaced.push({ label, file, mocked, mocks });
        for (const directory of directories) {
            if (always('skip_outputs', 'true'))
                trace.after.push(directory);
            else
                trace.links.push({ kind: 'terragrunt', label, file, directory, outputs, mocked, mocks });
        }
    }
    return unplaced;
}


/***/ }),

/***/ 39004:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ codeOf),
/* harmony export */   C: () => (/* binding */ Trace)
/* harmony export */ });
/* harmony import */ var _accounts_refs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8738);
/* harmony import */ var _accounts_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(56286);
/* harmony import */ var _memo_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(205);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13547);
/* harmony import */ var _evaluate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92078);
/* harmony import */ var _module_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5613);
/* harmony import */ var _sites_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(16789);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(22227);








function codeOf(checkout) {
    const boundaries = new Set();
    const linksUnder = (0,_memo_js__WEBPACK_IMPORTED_MODULE_7__/* .memo */ .ph)((directory) => [
        ...[...checkout.entries(directory).values()]
            .filter((entry) => entry.isSymbolicLink())
            .map(({ name }) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .childOf */ .GG)(directory, name)),
        ...checkout.subdirectories(directory).flatMap(linksUnder),
    ]);
    const refs = new _accounts_refs_js__WEBPACK_IMPORTED_MODULE_0__/* .Refs */ .d((0,_accounts_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .workingTree */ .cn)(checkout));
    return {
        checkout,
        boundaries,
        linksUnder,
        refs,
        module: (0,_memo_js__WEBPACK_IMPORTED_MODULE_7__/* .memo */ .ph)((directory) => new _module_js__WEBPACK_IMPORTED_MODULE_4__/* .Module */ .nV(checkout, directory)),
    };
}
const longestChain = 200;
/** Everything that one unit's code refers to. */
class Trace {
    code;
    reads = new Map();
    /** Directories of which it takes only some files. Unlike `reads`, they also cover a file that was deleted. */
    layers = [];
    /** Directories that the unit uses as modules, and Terragrunt files that it includes or reads. */
    parts = new Set();
    /** The modules that may be its root. */
    roots = [];
    unreadable = new Set();
    /** Files that Terragrunt would take if they were there. */
    absent = new Set();
    /** Whether a `config_path` names another file than the one that its directory's unit runs. */
    namesOtherConfig = false;
    /** Whether Terragrunt reads the unit's outputs by its `remote_state` block, with no need of its code. */
    isReadByState = false;
    links = [];
    /** Dependencies whose upstream the code does not tell. */
    unresolved = new Set();
    /** Directories of units that only have to come first. */
    after = [];
    /** Where the unit's own state may be. */
    states = () => [];
    constructor(code) {
        this.code = code;
    }
    read(path, via, asCode = false) {
        const known = this.reads.get(path);
        if ((known && (asCode || !known.asCode)) || via.length > longestChain)
            return;
        this.reads.set(path, { via, asCode });
        const { checkout, boundaries, linksUnder } = this.code;
        const linked = [path, ...(0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .ancestorsOf */ .Gw)(path)].findLast((part) => checkout.entry(part)?.isSymbolicLink());
        const isDirectory = path === '.' || checkout.entry(path)?.isDirectory();
        for (const link of linked ? [linked] : isDirectory ? linksUnder(path) : []) {
            const isNested = (part) => part !== path && (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isUnder */ .Jo)(path, part) && boundaries.has(part);
            const target = checkout.targetOf(link);
            if (target === undefined || (asCode && (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .ancestorsOf */ .Gw)(link).some(isNested)))
                continue;
            const rest = linked ? path.slice(link.length + 1) : '';
            this.read(rest ? (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .childOf */ .GG)(target, rest) : target, [...via, link], asCode && linked !== undefined);
        }
    }
    /** Reads what a site names, from each of `directories`, and returns the paths that are exact. */
    follow(site, names, via, directories = [names.directory]) {
        const texts = (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .textsOf */ .CB)((0,_evaluate_js__WEBPACK_IMPORTED_MODULE_3__/* .evaluate */ ._3)(site.expression, (0,_evaluate_js__WEBPACK_IMPORTED_MODULE_3__/* .withEach */ .Mj)(names, site.forEach)));
        const exact = [];
        for (const text of site.kind === 'mention' ? texts.flatMap(pathsInText) : texts) {
            for (const directory of directories) {
                const path = (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .pathOf */ .XM)(text.replace(/[*?[{]/, _values_js__WEBPACK_IMPORTED_MODULE_6__/* .hole */ .fk), directory);
                // A local such as `root = "${path.module}/../.."` is the start of other paths.
                if (path === undefined || (site.naming && (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isUnder */ .Jo)(path, via.at(-1) ?? directory)))
                    continue;
                if (site.naming && (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isUnder */ .Jo)(path, names.directory))
                    continue;
                this.read(path, via);
                if ((0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .isKnown */ .qE)(text))
                    exact.push(path);
                if (site.kind === 'template' && (0,_values_js__WEBPACK_IMPORTED_MODULE_6__/* .isKnown */ .qE)(text))
                    this.#followTemplate(path, names.directory, via);
            }
        }
        return exact;
    }
    #followTemplate(path, directory, via) {
        const { checkout } = this.code;
        const { text = '' } = checkout.file(path);
        if (via.includes(path) || !/file\w*\s*\(/.test(text))
            return;
        const wrapped = { path: 'template.hcl', text: `text = <<END_OF_TEMPLATE\n${text}\nEND_OF_TEMPLATE` };
        const template = checkout.parse(wrapped).body.attributes.get('text');
        for (const site of template ? (0,_sites_js__WEBPACK_IMPORTED_MODULE_5__/* .sitesIn */ .m)(template, false) : []) {
            if (site.kind !== 'mention')
                this.follow(site, { directory, lookUp: () => [_values_js__WEBPACK_IMPORTED_MODULE_6__/* .hole */ .fk] }, [...via, path]);
        }
    }
}
function pathsInText(text) {
    const words = text.split(/[\s"'`=;,()<>|&]+/);
    const paths = words.filter((word) => word.startsWith(_values_js__WEBPACK_IMPORTED_MODULE_6__/* .top */ .Mn) || /^(\.\/)?\.\.\//.test(word));
    // A path with a space in it cannot be told from a command, so it counts as both.
    return words.length > 1 && paths[0] === words[0] && !text.includes('\n') ? [...paths, text] : paths;
}


/***/ }),

/***/ 22227:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C5: () => (/* binding */ memberOf),
/* harmony export */   CB: () => (/* binding */ textsOf),
/* harmony export */   L5: () => (/* binding */ unknown),
/* harmony export */   Mn: () => (/* binding */ top),
/* harmony export */   QH: () => (/* binding */ resolveIn),
/* harmony export */   RZ: () => (/* binding */ lazy),
/* harmony export */   S3: () => (/* binding */ itemsOf),
/* harmony export */   SN: () => (/* binding */ structuresOf),
/* harmony export */   XM: () => (/* binding */ pathOf),
/* harmony export */   fk: () => (/* binding */ hole),
/* harmony export */   pH: () => (/* binding */ structureOf),
/* harmony export */   qE: () => (/* binding */ isKnown),
/* harmony export */   vj: () => (/* binding */ combinations),
/* harmony export */   ys: () => (/* binding */ absolute)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

/** Stands for text that only the engine can know. */
const hole = '\uE000';
/** Stands for the checkout in absolute paths, so that no value depends on where the checkout is. */
const top = '/\uE001';
const unknown = [hole];
const isKnown = (text) => !text.includes(hole);
/** Evaluates on first use. A value that refers to itself is unknown. */
function lazy(compute) {
    let values;
    return () => {
        if (values)
            return values;
        values = unknown;
        return (values = compute());
    };
}
function structureOf(members) {
    return [new Map(Object.entries(members))];
}
function textsOf(values) {
    return [...new Set(values.map((value) => (typeof value === 'string' ? value : hole)))];
}
function structuresOf(values) {
    return values.filter((value) => typeof value !== 'string');
}
function itemsOf(values) {
    return values.flatMap((value) => typeof value === 'string' ? unknown : [...value.values()].flatMap((item) => item()));
}
function memberOf(values, path) {
    return path.reduce((found, key) => found.flatMap((value) => (typeof value === 'string' ? unknown : (value.get(key)?.() ?? unknown))), values);
}
const mostCombinations = 256;
/** Each way to pick one text from every list. Past a bound, a list counts as unknown. */
function combinations(lists) {
    return lists.reduce((rows, list) => {
        const choices = rows.length * list.length > mostCombinations ? [commonStart(list) + hole] : list;
        return rows.flatMap((row) => choices.map((text) => [...row, text]));
    }, [[]]);
}
function commonStart(texts) {
    return texts.reduce((start, text) => {
        let length = 0;
        while (length < start.length && start[length] === text[length])
            length++;
        return start.slice(0, length);
    });
}
const absolute = (path) => (path === '.' ? top : `${top}/${path}`);
const resolveIn = (directory, text) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.resolve(absolute(directory), text);
/** The checkout path that a text names. One with an unknown part is widened to the directory before it. */
function pathOf(text, directory) {
    if (text === '' || text.startsWith(hole) || text.startsWith('~'))
        return undefined;
    const start = text.split(hole, 1)[0] ?? '';
    const fixed = isKnown(text) || start === top ? start : start.slice(0, start.lastIndexOf('/') + 1);
    const full = resolveIn(directory, fixed);
    if (full === top)
        return '.';
    return full.startsWith(`${top}/`) ? full.slice(top.length + 1) : undefined;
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
/* harmony export */   KS: () => (/* binding */ isConfigName),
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
/** Whether the last part of a `config_path` is a file, and not a unit's directory. */
const isConfigName = (name) => name.includes('.hcl');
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
    /** Set where Terragrunt may read a config file that the code does not show. */
    partial: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().optional(),
    /** Config files that Terragrunt would read if they were there, relative to the checkout. */
    absent: texts.optional(),
    /** The directories of other units in which an engine runs to read their outputs. Missing if the code does not tell. */
    visits: texts.optional(),
    /** Those of them in which Terragrunt then also generates files and runs `init`. */
    rewrites: texts.optional(),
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

/***/ 77043:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JQ: () => (/* binding */ noteVisits),
/* harmony export */   eK: () => (/* binding */ planningTaskOf),
/* harmony export */   ek: () => (/* binding */ placesOf)
/* harmony export */ });
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13547);

/** Stands for the directories of all Terragrunt units. No path holds a NUL. */
const everywhere = '\0terragrunt';
function mayHideDependencies({ unit: { unplaced, partial, absent = [], hooks, reads }, trace }) {
    // A search upwards leaves absent paths behind also where it finds its file.
    const isNowhere = (path) => !reads.some((read) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(read) === (0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path));
    const mayBeMade = 'before-plan' in hooks && absent.some(isNowhere);
    return unplaced !== undefined || partial === true || mayBeMade || trace.namesOtherConfig;
}
/** Sets the `visits` and `rewrites` of units that are in dependency order. */
function noteVisits(ordered, surveyed) {
    const byName = new Map(surveyed.map((item) => [item.unit.name, item]));
    const hiding = new Set(surveyed.filter(mayHideDependencies).map(({ unit }) => unit));
    const rewritten = rewrittenPaths(surveyed);
    for (const unit of ordered) {
        const visits = new Set();
        let isKnown = !hiding.has(unit);
        for (const name of new Set(unit.links.map(({ upstream }) => upstream))) {
            const upstream = byName.get(name)?.unit;
            // To read one dependency, Terragrunt may read that one's own.
            const further = upstream?.kind === 'terragrunt' ? upstream.visits : [];
            if (upstream && further)
                for (const path of [upstream.path, ...further])
                    visits.add(path);
            else
                isKnown = false;
        }
        if (!isKnown)
            continue;
        unit.visits = [...visits];
        unit.rewrites = unit.visits.filter((path) => rewritten.has(path));
    }
}
/** For a reader of its remote state, tfseal itself initialises a Terragrunt unit, whatever blocks that has. */
function rewrittenPaths(surveyed) {
    const links = surveyed.flatMap(({ unit }) => unit.links);
    const initialised = new Set(links.flatMap(({ kind, upstream }) => (kind === 'remote-state' ? upstream : [])));
    const isRewritten = ({ unit, trace }) => unit.kind === 'terragrunt' && (!trace.isReadByState || initialised.has(unit.name));
    return new Set(surveyed.filter(isRewritten).map(({ unit }) => unit.path));
}
/** Keeps a unit's turn apart from those of the units that it visits. */
function placesOf({ path, kind, visits, rewrites }) {
    if (!visits)
        return { uses: [path, everywhere] };
    const runsTerragrunt = kind === 'terragrunt' || rewrites?.length;
    return { uses: [path], shares: runsTerragrunt ? [...visits, everywhere] : visits };
}
/** Only a unit that reads outputs has to wait for another's plan. */
const planningTaskOf = (unit) => ({
    name: unit.name,
    after: unit.links.map(({ upstream }) => upstream),
    ...placesOf(unit),
});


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
