export const id = 252;
export const ids = [252];
export const modules = {

/***/ 93237:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ birthOf),
/* harmony export */   W: () => (/* binding */ isRunning)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);


/** Nothing if no such process runs. One that has ended, and that nobody has reaped, does not. */
function birthOf(pid) {
    if (process.platform !== 'linux') {
        const env = { PATH: '/bin:/usr/bin', LC_ALL: 'C', TZ: 'UTC' };
        const { status, stdout } = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('ps', ['-o', 'stat=', '-o', 'lstart=', '-p', String(pid)], { env });
        return status === 0 ? /^\s*[^Z\s]\S*\s+(.+)/.exec(stdout.toString())?.[1] : undefined;
    }
    try {
        // The name comes second, and may hold spaces and brackets. A container may have no `ps`.
        const fields = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(`/proc/${pid}/stat`, 'latin1')
            .replace(/^.*\) /s, '')
            .split(' ');
        return fields[0] === 'Z' ? undefined : fields[19];
    }
    catch (error) {
        if (error instanceof Error && 'code' in error && ['ENOENT', 'ESRCH'].includes(String(error.code)))
            return undefined;
        throw error;
    }
}
const isRunning = ({ pid, birth }) => birthOf(pid) === birth;


/***/ }),

/***/ 88586:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KW: () => (/* binding */ cancelled),
/* harmony export */   g5: () => (/* binding */ failureOf),
/* harmony export */   mT: () => (/* binding */ Cancellation)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_events__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36069);


/** Turns any number of signals into one request to stop. */
class Cancellation {
    graceMs;
    #requested = new AbortController();
    #overdue = new AbortController();
    requested = this.#requested.signal;
    /** Fires when this process is about to be killed, and must stop waiting in order to clean up. */
    overdue = this.#overdue.signal;
    /** The programs that were still running then, other than hooks and reads. */
    abandoned = [];
    constructor(graceMs) {
        this.graceMs = graceMs;
        (0,node_events__WEBPACK_IMPORTED_MODULE_0__.setMaxListeners)(0, this.requested, this.overdue);
    }
    listen(onSignal) {
        for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
            process.on(signal, () => {
                onSignal();
                this.request();
            });
        }
    }
    request() {
        if (this.requested.aborted)
            return;
        this.#requested.abort();
        if (this.graceMs !== undefined)
            setTimeout(() => this.#overdue.abort(), this.graceMs).unref();
    }
    /** Waits for something that a cancel cannot interrupt, such as a request, while there is time to report. */
    async whileTimeLasts(work) {
        const done = new AbortController();
        const outOfTime = new Promise((_resolve, reject) => {
            if (this.overdue.aborted)
                reject(cancelled());
            this.overdue.addEventListener('abort', () => reject(cancelled()), { signal: done.signal });
        });
        return Promise.race([work, outOfTime]).finally(() => done.abort());
    }
    assertRunning() {
        if (this.requested.aborted)
            throw cancelled();
    }
    assertInTime() {
        if (this.overdue.aborted)
            throw cancelled();
    }
}
function cancelled() {
    return new _refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_('cancelled', 'The run was cancelled.', {
        remedy: 'Start a new run when you are ready.',
    });
}
/** After a cancel, whatever went wrong is most likely its effect. */
function failureOf(error, { cancellation }) {
    const failure = (0,_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .toFailure */ .w2)(error);
    return cancellation.requested.aborted && failure.code !== 'cancelled' ? (0,_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .toFailure */ .w2)(cancelled()) : failure;
}


/***/ }),

/***/ 66707:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ chunksOf),
/* harmony export */   q: () => (/* binding */ breathe)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_1__);


const largestChunk = 1024 * 1024;
const busyMs = 50;
let restedAt = 0;
/** For a long run of synchronous work: now and then it lets signals and other units have their turn. */
async function breathe() {
    if (performance.now() - restedAt < busyMs)
        return;
    await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_1__.setImmediate)();
    restedAt = performance.now();
}
/** The bytes of a file. The reads are synchronous, which for many small files is ten times faster than a stream. */
async function* chunksOf(path) {
    const file = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.openSync)(path, 'r');
    try {
        const room = Math.min((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(file).size + 1, largestChunk);
        for (;;) {
            await breathe();
            const chunk = Buffer.allocUnsafe(room);
            const size = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readSync)(file, chunk);
            if (size === 0)
                return;
            yield chunk.subarray(0, size);
        }
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.closeSync)(file);
    }
}


/***/ }),

/***/ 42857:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ sha256Of),
/* harmony export */   V: () => (/* binding */ sha256OfFile)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _chunks_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66707);


function sha256Of(data) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.hash)('sha256', data);
}
async function sha256OfFile(path) {
    const digest = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
    for await (const chunk of (0,_chunks_js__WEBPACK_IMPORTED_MODULE_1__/* .chunksOf */ .U)(path))
        digest.update(chunk);
    return digest.digest('hex');
}


/***/ }),

/***/ 71128:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BZ: () => (/* binding */ advised),
/* harmony export */   ZT: () => (/* binding */ noted),
/* harmony export */   hj: () => (/* binding */ noticed),
/* harmony export */   k9: () => (/* binding */ warned)
/* harmony export */ });
const noted = (note) => ({ kind: 'note', note });
const warned = (message) => noted({ level: 'warning', message });
const noticed = (message) => noted({ level: 'notice', message });
const advised = (step) => ({ kind: 'next-step', step });


/***/ }),

/***/ 23659:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bl: () => (/* binding */ tryParseJson),
/* harmony export */   C4: () => (/* binding */ isBigNumber),
/* harmony export */   Fd: () => (/* binding */ documentIn),
/* harmony export */   Gv: () => (/* binding */ isObject),
/* harmony export */   Mc: () => (/* binding */ entriesOf),
/* harmony export */   S3: () => (/* binding */ itemsOf),
/* harmony export */   YD: () => (/* binding */ keysOf),
/* harmony export */   fE: () => (/* binding */ isShallow),
/* harmony export */   jf: () => (/* binding */ child),
/* harmony export */   qF: () => (/* binding */ parseJson),
/* harmony export */   sd: () => (/* binding */ stringifyJson)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var lossless_json__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(875);
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36069);



function isObject(value) {
    return typeof value === 'object' && value !== null && !Array.isArray(value) && !isBigNumber(value);
}
function isBigNumber(value) {
    return value instanceof lossless_json__WEBPACK_IMPORTED_MODULE_1__/* .LosslessNumber */ ._J;
}
/** The member of an object or a list; never an inherited one such as `constructor`. */
function child(value, key) {
    if (Array.isArray(value))
        return value[Number(key)];
    return isObject(value) && Object.hasOwn(value, key) ? value[key] : undefined;
}
function entriesOf(value) {
    return isObject(value) ? Object.entries(value) : [];
}
function itemsOf(value) {
    return Array.isArray(value) ? value : [];
}
/** The sorted keys of all those values that are objects. */
function keysOf(...values) {
    const keys = new Set();
    for (const value of values)
        if (isObject(value))
            for (const key of Object.keys(value))
                keys.add(key);
    return [...keys].sort();
}
// Big numbers pass through the native parser as tagged strings. A parser written in JavaScript
// builds each string a character at a time, which costs gigabytes on a large plan.
const tag = `${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)()}:`;
const taggedNumber = new RegExp(`"${tag}([^"]+)"`, 'g');
function parseJson(text) {
    assertShallow(text);
    const tagged = tagBigNumbers(text);
    if (tagged === undefined)
        return JSON.parse(text);
    return JSON.parse(tagged, (_key, value) => typeof value === 'string' && value.startsWith(tag) ? new lossless_json__WEBPACK_IMPORTED_MODULE_1__/* .LosslessNumber */ ._J(value.slice(tag.length)) : value);
}
function tryParseJson(text) {
    try {
        return parseJson(text);
    }
    catch {
        return undefined;
    }
}
/** The object or list that a string holds as JSON, which the engines print as `jsonencode(...)`. */
function documentIn(value) {
    return typeof value === 'string' && /^\s*[[{]/.test(value) ? tryParseJson(value) : undefined;
}
function stringifyJson(value) {
    const text = JSON.stringify(value ?? null, (_key, item) => isBigNumber(item) ? tag + item.value : item);
    return text.replace(taggedNumber, '$1');
}
const deepestNesting = 256;
const [quoteCode, openList, closeList, openObject, closeObject] = Buffer.from('"[]{}');
/** Lets all that walks a value recurse. It is asked before parsing, where each level costs memory. */
function isShallow(text) {
    let depth = 0;
    for (let at = 0; at < text.length && depth <= deepestNesting; at++) {
        const code = text.charCodeAt(at);
        if (code === quoteCode)
            at = nextQuote(text, at + 1);
        else if (code === openList || code === openObject)
            depth++;
        else if (code === closeList || code === closeObject)
            depth--;
    }
    return depth <= deepestNesting;
}
function assertShallow(text) {
    if (isShallow(text))
        return;
    throw new _refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P_('too-large', `The JSON nests more than ${deepestNesting} levels deep.`, {
        remedy: 'Check that this is the right file. Pass a value that is really so deep through `jsonencode`.',
    });
}
function tagBigNumbers(text) {
    const pieces = [];
    let copied = 0;
    let quote = nextQuote(text, 0);
    let inString = false;
    for (const { 0: digits, index } of text.matchAll(/(?<=[:,[\s])-?\d[\d.]{15,}(?:[eE][+-]?\d+)?/g)) {
        for (; quote < index; quote = nextQuote(text, quote + 1))
            inString = !inString;
        if (inString || fitsDouble(digits))
            continue;
        pieces.push(text.slice(copied, index), `"${tag}${digits}"`);
        copied = index + digits.length;
    }
    return copied === 0 ? undefined : pieces.join('') + text.slice(copied);
}
function nextQuote(text, from) {
    for (let at = text.indexOf('"', from); at !== -1; at = text.indexOf('"', at + 1)) {
        let backslashes = 0;
        while (text[at - backslashes - 1] === '\\')
            backslashes++;
        if (backslashes % 2 === 0)
            return at;
    }
    return Infinity;
}
function fitsDouble(digits) {
    const number = Number(digits);
    return Math.abs(number) <= Number.MAX_SAFE_INTEGER && String(number) === digits;
}


/***/ }),

/***/ 66753:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ linkLike)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);

/**
 * Makes a link at `place` that stands for the link `original`. Windows must be told that it leads to a directory,
 * as `target` may not be there yet, and a junction needs no privilege. Other systems ignore the type.
 */
function linkLike(original, target, place) {
    const isDirectory = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(original) && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(original).isDirectory();
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.symlinkSync)(target, place, isDirectory ? 'junction' : 'file');
}


/***/ }),

/***/ 59987:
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

/***/ 75997:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GG: () => (/* binding */ childOf),
/* harmony export */   Gw: () => (/* binding */ ancestorsOf),
/* harmony export */   Ih: () => (/* binding */ unitFilterOf),
/* harmony export */   Jo: () => (/* binding */ isUnder),
/* harmony export */   KJ: () => (/* binding */ isCodeFile),
/* harmony export */   Ke: () => (/* binding */ matcherOf),
/* harmony export */   Mf: () => (/* binding */ relativeTo),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   Yf: () => (/* binding */ isModuleVarFile),
/* harmony export */   dt: () => (/* binding */ workDirectoryPrefix),
/* harmony export */   fg: () => (/* binding */ isGlob),
/* harmony export */   gN: () => (/* binding */ parentOf),
/* harmony export */   hi: () => (/* binding */ isAutoVarFile),
/* harmony export */   x5: () => (/* binding */ lockFileName),
/* harmony export */   yk: () => (/* binding */ escapeGlob)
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
const workDirectoryPrefix = '.tfseal-';
const isAutoVarFile = (name) => /\.auto\.tfvars(\.json)?$/.test(name);
const isModuleVarFile = (name) => /^terraform\.tfvars(\.json)?$/.test(name) || isAutoVarFile(name);
const lockFileName = '.terraform.lock.hcl';
/** The `units` input, which means the same to a plan and to its apply: globs on a unit's name or its path. */
function unitFilterOf(globs) {
    const matches = matcherOf(globs);
    const isLeftOut = matcherOf(globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1)));
    return ({ name, path }) => globs.length === 0 || ([name, path].some(matches) && ![name, path].some(isLeftOut));
}
const escapeGlob = (path) => path.replace(/[()[\]{}*?!+@|]/g, '\\$&');


/***/ }),

/***/ 76954:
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

/***/ 1524:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kp: () => (/* binding */ findProgram),
/* harmony export */   R3: () => (/* binding */ runProcess),
/* harmony export */   aJ: () => (/* binding */ inheritedEnvironment),
/* harmony export */   jH: () => (/* binding */ outputOf),
/* harmony export */   kq: () => (/* binding */ largestOutput),
/* harmony export */   qi: () => (/* binding */ requireProgram)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_string_decoder__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46193);
/* harmony import */ var node_string_decoder__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_string_decoder__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var which__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(11189);
/* harmony import */ var which__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(which__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var _abandoned_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(93237);
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(36069);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(40766);








const largestOutput = 400 * _text_js__WEBPACK_IMPORTED_MODULE_7__/* .megabyte */ .H7;
/**
 * Runs a program in its own process group, with its output in files. A terminal's Ctrl-C would otherwise reach
 * it as a second signal, and a broken pipe would kill it before it has saved the state.
 */
async function runProcess(command, { scratch, cancellation }) {
    if (command.finishing)
        cancellation.assertInTime();
    else
        cancellation.assertRunning();
    if (!command.shell)
        assertNoBatchFile(command.program);
    const [outPath, errPath] = [scratch.path('stdout'), scratch.path('stderr')];
    const files = [(0,node_fs__WEBPACK_IMPORTED_MODULE_1__.openSync)(outPath, 'a', 0o600), (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.openSync)(errPath, 'a', 0o600)];
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)(command.program, command.args, {
        cwd: command.cwd,
        env: command.env,
        shell: command.shell,
        detached: process.platform !== 'win32',
        stdio: ['ignore', ...files],
    });
    files.forEach((file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.closeSync)(file));
    const stopFollowing = command.onLine && follow(outPath, command.onLine);
    const done = new AbortController();
    const listening = { once: true, signal: done.signal };
    let abandoned;
    try {
        const exitCode = await new Promise((resolve, reject) => {
            const abandon = () => {
                const { pid, exitCode: code, signalCode } = child;
                if (pid === undefined || code !== null || signalCode !== null)
                    return;
                // It may have ended this very moment, and is then as good as gone.
                abandoned = { pid, birth: (0,_abandoned_js__WEBPACK_IMPORTED_MODULE_5__/* .birthOf */ .L)(pid) ?? '', stdout: outPath, stderr: errPath };
                if (!command.shell && !command.finishing)
                    cancellation.abandoned.push(abandoned);
                child.unref();
                resolve(undefined);
            };
            child.once('error', reject).once('exit', (code) => resolve(code ?? undefined));
            cancellation.overdue.addEventListener('abort', abandon, listening);
            if (command.finishing)
                return;
            cancellation.requested.addEventListener('abort', () => interrupt(child.pid, command), listening);
        });
        const size = Math.max((await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.stat)(outPath)).size, (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.stat)(errPath)).size);
        const label = `The output of \`${command.args[0] ?? command.program}\``;
        (0,_text_js__WEBPACK_IMPORTED_MODULE_7__/* .assertWithin */ .kb)(largestOutput, size, label, 'Split the unit into smaller ones.');
        const [stdout, stderr] = await Promise.all([(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.readFile)(outPath, 'utf8'), (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.readFile)(errPath, 'utf8')]);
        return { ok: exitCode === 0, exitCode, stdout, stderr, abandoned };
    }
    finally {
        done.abort();
        stopFollowing?.();
        if (!abandoned)
            await Promise.allSettled([(0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(outPath), (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_2__.rm)(errPath)]);
    }
}
// The key, and the files through which a step speaks for its job, are not for the code under review.
const withheld = /^(INPUT_.*|TFSEAL_(KEY|GATE_TOKEN|MODEL_KEY)|ACTIONS_RUNTIME_TOKEN|GITHUB_(OUTPUT|STATE|STEP_SUMMARY|ENV|PATH))$/i;
/** What any program gets of this process's environment. */
const inheritedEnvironment = () => Object.fromEntries(Object.entries(process.env).filter(([name]) => !withheld.test(name)));
const isBatchFile = (path) => /\.(cmd|bat)$/i.test(path);
// Only cmd.exe runs one, and it would read a variable's value or a file's name as commands.
function assertNoBatchFile(program) {
    if (!isBatchFile(program))
        return;
    throw new _refusal_js__WEBPACK_IMPORTED_MODULE_6__/* .Refusal */ .P_('tool-missing', `${program} is a batch file, which cannot be given arguments safely.`, {
        remedy: "Put the program's own .exe on PATH.",
    });
}
// Sent once: a second signal makes the engine abandon the resource in flight.
function interrupt(pid, { signalGroup }) {
    // Windows has only a kill. There the child shares the console, and gets its Ctrl-C directly.
    if (pid !== undefined && process.platform !== 'win32')
        signal(signalGroup ? -pid : pid, 'SIGINT');
}
function signal(pid, name) {
    try {
        process.kill(pid, name);
    }
    catch {
        // It ended by itself a moment ago.
    }
}
function follow(path, onLine) {
    const file = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.openSync)(path, 'r');
    const buffer = Buffer.alloc(64 * 1024);
    const decoder = new node_string_decoder__WEBPACK_IMPORTED_MODULE_3__.StringDecoder();
    let partial = '';
    const read = () => {
        for (let size = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readSync)(file, buffer); size > 0; size = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readSync)(file, buffer)) {
            const lines = (partial + decoder.write(buffer.subarray(0, size))).split('\n');
            partial = lines.pop() ?? '';
            lines.forEach((line) => onLine(line));
        }
    };
    const timer = setInterval(read, 200);
    return () => {
        clearInterval(timer);
        read();
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.closeSync)(file);
    };
}
async function findProgram(name) {
    const first = await which__WEBPACK_IMPORTED_MODULE_4___default()(name, { nothrow: true });
    if (!first || !isBatchFile(first))
        return first ?? undefined;
    return (await which__WEBPACK_IMPORTED_MODULE_4___default()(name, { all: true })).find((path) => !isBatchFile(path)) ?? first;
}
async function requireProgram(name, remedy) {
    const path = await findProgram(name);
    if (path)
        return path;
    throw new _refusal_js__WEBPACK_IMPORTED_MODULE_6__/* .Refusal */ .P_('tool-missing', `\`${name}\` is not on PATH.`, { remedy });
}
function outputOf({ stdout, stderr }) {
    return [stdout.trim(), stderr.trim()].filter(Boolean).join('\n');
}


/***/ }),

/***/ 36069:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CD: () => (/* binding */ attempt),
/* harmony export */   FO: () => (/* binding */ exitCodeOf),
/* harmony export */   J0: () => (/* binding */ unlessRefused),
/* harmony export */   Nc: () => (/* binding */ failureCodes),
/* harmony export */   P_: () => (/* binding */ Refusal),
/* harmony export */   aY: () => (/* binding */ invalidInput),
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   f3: () => (/* binding */ notApproved),
/* harmony export */   fD: () => (/* binding */ wrongContext),
/* harmony export */   fx: () => (/* binding */ firstFailure),
/* harmony export */   vu: () => (/* binding */ isRefusal),
/* harmony export */   w2: () => (/* binding */ toFailure)
/* harmony export */ });
/** Codes with which tfseal declines to go on although nothing is broken: the gate, or a check before apply. */
const declined = [
    'plan-missing',
    'hash-mismatch',
    'not-approved',
    'already-applied',
    'superseded',
    'expired',
    'decrypt-failed',
    'wrong-context',
    'stale',
    'reality-moved',
    'denied',
    'needs-review',
];
const failureCodes = [
    ...declined,
    'invalid-input',
    'tool-missing',
    'check-failed',
    'backend-unsafe',
    'plan-failed',
    'state-locked',
    'apply-failed',
    'not-converged',
    'cancelled',
    'github-failed',
    'too-large',
    'internal-error',
];
class Refusal extends Error {
    code;
    remedy;
    detail;
    constructor(code, message, advice) {
        super(message);
        this.code = code;
        this.remedy = advice.remedy;
        this.detail = advice.detail;
    }
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}
function toFailure(error) {
    if (error instanceof Refusal) {
        return { code: error.code, message: error.message, remedy: error.remedy, detail: error.detail };
    }
    const fromSystem = error instanceof Error && 'syscall' in error;
    return {
        code: 'internal-error',
        message: messageOf(error),
        remedy: fromSystem
            ? 'Check that the path exists, that this user may use it and that the disk has room.'
            : 'Run it again. If it fails the same way, report this message to the tfseal project.',
    };
}
function exitCodeOf(code) {
    return declined.some((candidate) => candidate === code) ? 3 : 1;
}
const isRefusal = (error, code) => error instanceof Refusal && error.code === code;
/** The failure of a whole change, from those of its units. Each unit keeps its own detail. */
function firstFailure(units) {
    const failures = units.flatMap(({ error }) => error ?? []);
    const [first] = failures;
    if (!first || failures.length === 1)
        return first;
    return {
        ...first,
        message: `${failures.length} units failed. The first: ${first.message}`,
        detail: undefined,
    };
}
const wrongContext = (cause, remedy) => new Refusal('wrong-context', cause, { remedy });
const notApproved = (cause, remedy) => new Refusal('not-approved', cause, { remedy });
const invalidInput = (cause, remedy) => new Refusal('invalid-input', cause, { remedy });
/** The result, or the refusal in its place. */
function attempt(compute) {
    try {
        return compute();
    }
    catch (error) {
        if (error instanceof Refusal)
            return error;
        throw error;
    }
}
function unlessRefused(compute) {
    const result = attempt(compute);
    return result instanceof Refusal ? undefined : result;
}


/***/ }),

/***/ 77435:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ awaitVisible),
/* harmony export */   L: () => (/* binding */ withRetries)
/* harmony export */ });
/* harmony import */ var p_retry__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74995);
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36069);


class NotYet extends Error {
}
/** Looks three times, over three seconds, for something that a server may show late. A failure is not repeated. */
async function awaitVisible(look) {
    const attempt = async () => (await look()) ?? Promise.reject(new NotYet());
    return (0,p_retry__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .Ay)(attempt, { retries: 2, shouldRetry: ({ error }) => error instanceof NotYet }).catch((error) => {
        if (error instanceof NotYet)
            return undefined;
        throw error;
    });
}
/** Tries a read three times, over a second. After a cancel there is time for one try only. */
function withRetries({ requested }, read) {
    const shouldRetry = ({ error }) => !requested.aborted && !(0,_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .isRefusal */ .vu)(error, 'too-large');
    return (0,p_retry__WEBPACK_IMPORTED_MODULE_1__/* ["default"] */ .Ay)(read, { retries: 2, minTimeout: 250, factor: 3, shouldRetry });
}


/***/ }),

/***/ 40766:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F2: () => (/* binding */ unlessMissing),
/* harmony export */   Ge: () => (/* binding */ readTextIfPresent),
/* harmony export */   H7: () => (/* binding */ megabyte),
/* harmony export */   aH: () => (/* binding */ readBytesIfPresent),
/* harmony export */   b2: () => (/* binding */ isMissing),
/* harmony export */   g7: () => (/* binding */ decodeText),
/* harmony export */   kb: () => (/* binding */ assertWithin),
/* harmony export */   yR: () => (/* binding */ readText)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38321);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(24838);
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36069);





const megabyte = 1024 * 1024;
/** Decodes UTF-8, or what a byte order mark names. Every line ends in LF. */
function decodeText(bytes) {
    return (0,_exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_4__/* .legacyHookDecode */ .Jv)(bytes).replace(/\r\n?/g, '\n');
}
function isMissing(error) {
    return error instanceof Error && 'code' in error && (error.code === 'ENOENT' || error.code === 'ENOTDIR');
}
/** A `catch` handler that turns "no such file" into `undefined`. */
function unlessMissing(error) {
    if (isMissing(error))
        return undefined;
    throw error;
}
function assertWithin(limit, size, label, remedy) {
    if (size <= limit)
        return;
    const show = (bytes) => `${Math.ceil((bytes / megabyte) * 10) / 10} MB`;
    throw new _refusal_js__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P_('too-large', `${label} is ${show(size)}; the limit is ${show(limit)}.`, { remedy });
}
async function readBytesIfPresent(path, { label = path, limit = megabyte } = {}) {
    const info = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.stat)(path).catch(unlessMissing);
    if (!info)
        return undefined;
    if (info.isDirectory()) {
        throw (0,_refusal_js__WEBPACK_IMPORTED_MODULE_3__/* .invalidInput */ .aY)(`${label} is a directory.`, 'Name a file.');
    }
    const assertSize = (size) => assertWithin(limit, size, label, 'Check that this is the right file, or make it smaller.');
    assertSize(info.size);
    if (info.isFile())
        return (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(path);
    // A pipe or a device has no size until it has been read.
    const bytes = await (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__.buffer)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(path, { end: limit }));
    assertSize(bytes.length);
    return bytes;
}
async function readTextIfPresent(path, options) {
    const bytes = await readBytesIfPresent(path, options);
    return bytes && decodeText(bytes);
}
async function readText(path, options = {}) {
    const text = await readTextIfPresent(path, options);
    if (text?.includes('\0')) {
        throw (0,_refusal_js__WEBPACK_IMPORTED_MODULE_3__/* .invalidInput */ .aY)(`${options.label ?? path} is not UTF-8.`, 'Save the file as UTF-8.');
    }
    if (text !== undefined)
        return text;
    throw (0,_refusal_js__WEBPACK_IMPORTED_MODULE_3__/* .invalidInput */ .aY)(`${options.label ?? path} does not exist.`, 'Check the spelling of the path, and the directory that it is relative to.');
}


/***/ }),

/***/ 4664:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DR: () => (/* binding */ filesBelow),
/* harmony export */   Wd: () => (/* binding */ fileAt),
/* harmony export */   _A: () => (/* binding */ isStateFile),
/* harmony export */   _f: () => (/* binding */ entryAt),
/* harmony export */   _z: () => (/* binding */ isToolDirectory),
/* harmony export */   oe: () => (/* binding */ generatedStack)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40766);



/** Every file and link below a directory, if that is there. Links are not followed. */
function* filesBelow(directory, skip, 
/** For a search that also passes through directories that are nothing to the unit. */
{ passesForbidden = false } = {}) {
    let entries;
    try {
        entries = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(directory, { withFileTypes: true });
    }
    catch (error) {
        if ((0,_text_js__WEBPACK_IMPORTED_MODULE_2__/* .isMissing */ .b2)(error) || (passesForbidden && isForbidden(error)))
            return;
        throw error;
    }
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(directory, entry.name);
        if (skip(entry.name, path, entry.isDirectory()))
            continue;
        if (entry.isDirectory())
            yield* filesBelow(path, skip, { passesForbidden });
        else if (entry.isFile() || entry.isSymbolicLink())
            yield path;
    }
}
const isForbidden = (error) => error instanceof Error && 'code' in error && (error.code === 'EACCES' || error.code === 'EPERM');
const noPath = ['ENOTDIR', 'ENAMETOOLONG', 'ELOOP', 'EINVAL', 'ERR_INVALID_ARG_VALUE'];
/** What a text leads to, if it is a path at all and this user can get there. */
function entryAt(path) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false });
    }
    catch (error) {
        if (isForbidden(error) ||
            (error instanceof Error && 'code' in error && noPath.includes(String(error.code))))
            return undefined;
        throw error;
    }
}
function fileAt(path) {
    const info = entryAt(path);
    return info?.isFile() ? info : undefined;
}
const isToolDirectory = (name) => ['.git', '.terraform', '.terragrunt-cache', '.tfseal'].includes(name);
const isStateFile = (path) => /\.tfstate(\.backup|\.\d+\.backup|\.lock\.info)?$/.test(path);
/** Git is often told to ignore it, yet it holds units. */
const generatedStack = '.terragrunt-stack';


/***/ }),

/***/ 40697:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H$: () => (/* binding */ few),
/* harmony export */   LS: () => (/* binding */ plural),
/* harmony export */   W0: () => (/* binding */ branchOf),
/* harmony export */   Wy: () => (/* binding */ labelOf),
/* harmony export */   cf: () => (/* binding */ durationOf),
/* harmony export */   h0: () => (/* binding */ short)
/* harmony export */ });
/** The first items of a list, and how many more there are. */
function few(items, most = 5) {
    const shown = items.slice(0, most).join(', ');
    return items.length > most ? `${shown} and ${items.length - most} more` : shown;
}
const short = (commit) => (/^[0-9a-f]{40,64}$/.test(commit) ? commit.slice(0, 7) : commit);
const plural = (count, noun) => `${count} ${noun}${count === 1 ? '' : 's'}`;
/** The unit at the top of the repository is named `.`, which reads as punctuation. */
const labelOf = (name) => name.replace(/^\.(?=$|[@:])/, '(root)');
const minute = 60_000;
function durationOf(ms) {
    const [amount, unit] = ms < 2 * minute
        ? [ms / 1000, 'second']
        : ms < 180 * minute
            ? [ms / minute, 'minute']
            : [ms / (60 * minute), 'hour'];
    return plural(Math.round(amount * 10) / 10, unit);
}
const branchOf = (ref) => ref.replace(/^refs\/(heads|tags)\//, '');


/***/ }),

/***/ 52245:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B_: () => (/* binding */ stepsOf),
/* harmony export */   E3: () => (/* binding */ prefixesOf),
/* harmony export */   Pe: () => (/* binding */ withoutKeys),
/* harmony export */   XQ: () => (/* binding */ wildcard),
/* harmony export */   _Q: () => (/* binding */ addressIn)
/* harmony export */ });
/** Only `*` is special: brackets, quotes and slashes are ordinary parts of an address. */
function wildcard(pattern) {
    const pieces = pattern.split(/\*+/).map((piece) => piece.replace(/[\\^$.|?+()[\]{}]/g, '\\$&'));
    return new RegExp(`^${pieces.join('.*')}$`, 's');
}
const instanceKey = /\[(?:\d+|"(?:[^"\\]|\\.)*")\]/;
const step = new RegExp(`[^.[]+|${instanceKey.source}`, 'g');
const addressLike = new RegExp(`(?<![\\w-])[\\w-]+(?:${instanceKey.source}|\\.[\\w-]+)+`, 'g');
/** The address of the block that an instance comes from. */
function withoutKeys(address) {
    return address.replace(new RegExp(instanceKey, 'g'), '');
}
/** An address and all that contains it, longest first: `module.a.b.c[0]`, `module.a.b.c`, … */
function prefixesOf(address) {
    return [...address.matchAll(step)]
        .map(({ 0: text, index }) => address.slice(0, index + text.length))
        .reverse();
}
/** The first of the addresses that a text mentions. */
function addressIn(text, addresses) {
    return [...text.matchAll(addressLike)]
        .flatMap(([found]) => prefixesOf(found))
        .find((a) => addresses.has(a));
}
/** The names and instance keys in an address: `module.a["x"].b.c[0]` gives `module`, `a`, `["x"]`, `b`, `c`, `[0]`. */
const stepsOf = (address) => address.match(step) ?? [];


/***/ }),

/***/ 64024:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ED: () => (/* binding */ concernSchema),
/* harmony export */   Km: () => (/* binding */ unrefreshedWarning),
/* harmony export */   L9: () => (/* binding */ concernsOf),
/* harmony export */   Lk: () => (/* binding */ realDifferences),
/* harmony export */   f0: () => (/* binding */ storedSecrets),
/* harmony export */   kl: () => (/* binding */ driftedAttributes),
/* harmony export */   rl: () => (/* binding */ causeOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57697);
/* harmony import */ var _base_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40697);
/* harmony import */ var _counts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(35269);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54799);




const unrefreshedWarning = 'The state was not refreshed, so changes made outside Terraform are unseen.';
const concernKinds = [
    ...['destroy', 'replace', 'forget', 'outside-change', 'empty-state'],
    ...['partial-plan', 'failed-check', 'secret-in-state', 'warning'],
];
/** `message` is plain text that neither repeats the address nor holds an attribute's value. */
const concernSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    kind: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(concernKinds),
    address: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    message: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
});
const reasons = new Map([
    ['replace_because_tainted', 'it is tainted'],
    ['replace_by_request', 'a replacement was requested'],
    ['replace_by_triggers', 'replace_triggered_by fired'],
    ['delete_because_no_resource_config', 'it is no longer in the configuration'],
    ['delete_because_no_module', 'its module is no longer in the configuration'],
    ['delete_because_wrong_repetition', 'its use of count or for_each changed'],
    ['delete_because_count_index', 'its index is out of range for count'],
    ['delete_because_each_key', 'its key is no longer in for_each'],
    ['delete_because_no_move_target', 'it was moved to an address that is not in the configuration'],
]);
function concernsOf(plan, how = {}) {
    const changed = (0,_counts_js__WEBPACK_IMPORTED_MODULE_0__/* .changedResources */ .IR)(plan);
    return [
        ...changed.flatMap(lossOf),
        ...outsideChanges(plan),
        ...emptyState(plan),
        ...gapsOf(plan, how),
        // A check's own message can quote values, so it stays in the plan text.
        ...plan.failedChecks.map(({ address }) => ({
            kind: 'failed-check',
            address,
            message: 'Its check failed.',
        })),
        ...changed.flatMap((change) => {
            const names = storedSecrets(change);
            if (names.length === 0)
                return [];
            const message = `Stores sensitive values in state: ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .few */ .H$)(names, 8)}.`;
            return [{ kind: 'secret-in-state', address: change.address, message }];
        }),
    ];
}
/** The attributes whose sensitive values a change writes to state. Write-only ones are null, so never listed. */
function storedSecrets(change) {
    if (change.action === 'no-op' && !change.importing)
        return [];
    const stored = (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .markedPaths */ .VB)(change.afterSensitive).filter((path) => !(0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isEmpty */ .Im)((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(change.after, path)) || path.reduce(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .markAt */ .Hf, change.afterUnknown) === true);
    return attributeNames(change, stored);
}
/** A refresh often turns null into {}, [] or "". */
function realDifferences({ before, after }) {
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .differences */ .tX)(before, after).filter((path) => !(0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isEmpty */ .Im)((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(before, path)) || !(0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .isEmpty */ .Im)((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(after, path)));
}
/** The attributes that really changed in a drift entry. */
function driftedAttributes(drift) {
    return attributeNames(drift, realDifferences(drift));
}
/** Why an object is destroyed or replaced, as the end of a sentence. */
function causeOf(change) {
    if (change.deposed !== undefined)
        return 'it is a deposed object, left over from an earlier replacement';
    const forcing = attributeNames(change, change.replacePaths);
    return reasons.get(change.reason ?? '') ?? (forcing.length > 0 ? `${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .few */ .H$)(forcing, 8)} changed` : undefined);
}
function lossOf(change) {
    const { address, action, steps } = change;
    if (action === 'forget') {
        return [{ kind: 'forget', address, message: 'Will be removed from state, but not destroyed.' }];
    }
    if (action === 'unknown') {
        return [
            { kind: 'warning', address, message: `Has an action that tfseal does not know: ${steps.join(', ')}.` },
        ];
    }
    if (action !== 'delete' && action !== 'replace')
        return [];
    const cause = causeOf(change);
    const because = cause === undefined ? '' : ` because ${cause}`;
    if (action === 'delete')
        return [{ kind: 'destroy', address, message: `Will be destroyed${because}.` }];
    const order = steps[0] === 'create' ? ' The new object is created first.' : '';
    const old = steps.includes('forget') ? ' The old object is forgotten, not destroyed.' : order;
    const imported = change.importing ? 'imported, then ' : '';
    return [{ kind: 'replace', address, message: `Will be ${imported}replaced${because}.${old}` }];
}
function outsideChanges(plan) {
    return plan.drift.flatMap((drift) => {
        const { address } = drift;
        if (drift.mode !== 'managed')
            return [];
        if (drift.action === 'delete') {
            return [{ kind: 'outside-change', address, message: 'Was deleted outside Terraform.' }];
        }
        const names = driftedAttributes(drift);
        if (names.length === 0)
            return [];
        return [{ kind: 'outside-change', address, message: `Was changed outside Terraform: ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .few */ .H$)(names, 8)}.` }];
    });
}
function emptyState(plan) {
    // Objects that were deleted by hand are missing from the prior state, but the state did hold them.
    const hadObjects = plan.drift.length > 0 || plan.priorObjects.some(({ mode }) => mode === 'managed');
    if (hadObjects || !plan.resources.some(({ action }) => action === 'create'))
        return [];
    const message = 'The state is empty. If this unit was deployed before, check its backend and workspace.';
    return [{ kind: 'empty-state', message }];
}
function gapsOf(plan, how) {
    const gaps = plan.deferred.map(({ address, reason = 'unknown' }) => {
        return {
            kind: 'partial-plan',
            address,
            message: `Is deferred to a later plan (${reason.replaceAll('_', ' ')}).`,
        };
    });
    if (plan.errored) {
        gaps.push({
            kind: 'warning',
            message: 'Planning failed, so this plan is incomplete and cannot be applied.',
        });
    }
    else if (how.targeted) {
        gaps.push({ kind: 'partial-plan', message: 'The plan is targeted, so it may leave out other changes.' });
    }
    else if (!plan.complete && gaps.length === 0) {
        gaps.push({
            kind: 'partial-plan',
            message: 'The engine marks this plan as incomplete, as it does a targeted one.',
        });
    }
    if (how.unrefreshed) {
        gaps.push({
            kind: 'partial-plan',
            message: unrefreshedWarning,
        });
    }
    return gaps;
}
function attributeNames(change, paths) {
    if (paths.length === 0)
        return [];
    const sides = [
        { value: change.before, marks: change.beforeSensitive },
        { value: change.after, marks: change.afterSensitive },
    ];
    return (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .namePaths */ .ko)(paths, sides).map((name) => name || 'the whole object');
}


/***/ }),

/***/ 35269:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GB: () => (/* binding */ countsSchema),
/* harmony export */   II: () => (/* binding */ plannedChanges),
/* harmony export */   IR: () => (/* binding */ changedResources),
/* harmony export */   W_: () => (/* binding */ sumCounts),
/* harmony export */   Yi: () => (/* binding */ noCounts),
/* harmony export */   ik: () => (/* binding */ hasChanges),
/* harmony export */   od: () => (/* binding */ planLine),
/* harmony export */   xS: () => (/* binding */ countChanges)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57697);

const count = zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().int().nonnegative();
const countsSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    add: count,
    change: count,
    destroy: count,
    import: count,
    move: count,
    forget: count,
    output: count,
    invoke: count,
});
const kinds = countsSchema.keyof().options;
const noCounts = Object.freeze(countsSchema.parse(Object.fromEntries(kinds.map((kind) => [kind, 0]))));
/** The resources that an apply would touch. Data sources and ephemeral values are not among them. */
function changedResources(plan) {
    return plan.resources.filter(({ mode, action, importing, previousAddress }) => {
        if (action === 'unknown')
            return true;
        if (mode === 'data' || mode === 'ephemeral' || action === 'read' || action === 'open')
            return false;
        return action !== 'no-op' || importing || previousAddress !== undefined;
    });
}
function countChanges(plan) {
    const counts = { ...noCounts, invoke: plan.invocations.length };
    counts.output = plan.outputs.filter(({ action }) => action !== 'no-op').length;
    for (const { action, steps, importing, previousAddress } of changedResources(plan)) {
        if (steps.includes('create'))
            counts.add++;
        if (steps.includes('delete'))
            counts.destroy++;
        if (steps.includes('forget'))
            counts.forget++;
        if (action === 'update' || action === 'unknown')
            counts.change++;
        if (importing)
            counts.import++;
        if (previousAddress !== undefined)
            counts.move++;
    }
    return counts;
}
function sumCounts(list) {
    const sum = { ...noCounts };
    for (const counts of list)
        for (const kind of kinds)
            sum[kind] += counts[kind];
    return sum;
}
function hasChanges(plan, options = {}) {
    if (options.refreshOnly && plan.drift.length > 0)
        return true;
    return plannedChanges(plan).length > 0 || plan.deferred.length > 0;
}
function planLine(counts) {
    if (kinds.every((kind) => counts[kind] === 0))
        return 'No changes';
    return kinds
        .filter((kind) => counts[kind] > 0 || kind === 'add' || kind === 'change' || kind === 'destroy')
        .map((kind) => {
        if (kind !== 'output')
            return `${counts[kind]} to ${kind}`;
        return counts.output === 1 ? '1 output to change' : `${counts.output} outputs to change`;
    })
        .join(', ');
}
/** One entry for each object, invocation and output. An import or move that also updates is an update. */
function plannedChanges(plan) {
    return [
        ...changedResources(plan).map(({ address, action, importing }) => {
            if (action !== 'no-op')
                return { address, action };
            return { address, action: importing ? 'import' : 'move' };
        }),
        ...plan.invocations.map(({ address }) => ({ address, action: 'invoke' })),
        ...plan.outputs
            .filter(({ action }) => action !== 'no-op')
            .map(({ name, action }) => ({ address: `output.${name}`, action })),
    ];
}


/***/ }),

/***/ 70180:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ plainActions),
/* harmony export */   T: () => (/* binding */ keyOf)
/* harmony export */ });
const plainActions = ['no-op', 'create', 'update', 'delete', 'forget', 'read', 'open'];
/** Deposed objects repeat an address. */
const keyOf = ({ address, deposed = '' }) => `${address} ${deposed}`;


/***/ }),

/***/ 66369:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  v: () => (/* binding */ parsePlan)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/errors.js
var errors = __webpack_require__(961);
// EXTERNAL MODULE: ./src/base/json.ts
var base_json = __webpack_require__(23659);
// EXTERNAL MODULE: ./src/base/refusal.ts
var refusal = __webpack_require__(36069);
// EXTERNAL MODULE: ./src/changes/model.ts
var model = __webpack_require__(70180);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(57697);
;// CONCATENATED MODULE: ./src/changes/schema.ts

// Values come straight from the JSON parser. Checking them again would copy the whole plan.
const value = schemas/* custom */.IeY().default(null);
const schema_text = schemas/* string */.YjP().optional();
function list(item) {
    return schemas/* array */.YOg(item)
        .nullish()
        .transform((items) => items ?? []);
}
const change = schemas/* object */.Ikc({
    actions: schemas/* array */.YOg(schemas/* string */.YjP()),
    before: value,
    after: value,
    after_unknown: value,
    before_sensitive: value,
    after_sensitive: value,
    replace_paths: list(schemas/* array */.YOg(schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig()]).catch('*'))),
    importing: value,
});
const resourceChange = schemas/* object */.Ikc({
    address: schemas/* string */.YjP(),
    previous_address: schema_text,
    module_address: schema_text,
    provider_name: schema_text,
    deposed: schema_text,
    mode: schemas/* string */.YjP().default('managed'),
    type: schemas/* string */.YjP().default(''),
    name: schemas/* string */.YjP().default(''),
    action_reason: schema_text,
    change,
});
const stateObject = schemas/* object */.Ikc({
    address: schemas/* string */.YjP(),
    deposed_key: schema_text,
    mode: schemas/* string */.YjP().default('managed'),
    type: schemas/* string */.YjP().default(''),
    values: value,
    sensitive_values: value,
});
const invocation = schemas/* object */.Ikc({
    address: schemas/* string */.YjP(),
    type: schemas/* string */.YjP().default(''),
    name: schemas/* string */.YjP().default(''),
    config_values: value,
    config_sensitive: value,
    config_unknown: value,
    lifecycle_action_trigger: schemas/* object */.Ikc({ triggering_resource_address: schema_text }).nullish(),
});
const checked = schemas/* object */.Ikc({
    address: schemas/* object */.Ikc({ to_display: schemas/* string */.YjP() }),
    status: schemas/* string */.YjP(),
    problems: list(schemas/* object */.Ikc({ message: schemas/* string */.YjP() })),
});
const stateModuleSchema = schemas/* object */.Ikc({ resources: list(stateObject), child_modules: list(value) });
const planSchema = schemas/* object */.Ikc({
    terraform_version: schemas/* string */.YjP().default(''),
    timestamp: schema_text,
    errored: schemas/* boolean */.zMY().default(false),
    complete: schemas/* boolean */.zMY().default(true),
    variables: value,
    resource_changes: list(resourceChange),
    resource_drift: list(resourceChange),
    output_changes: schemas/* record */.g1P(schemas/* string */.YjP(), change).nullish(),
    action_invocations: list(invocation),
    deferred_changes: list(schemas/* object */.Ikc({ reason: schemas/* string */.YjP().default('unknown'), resource_change: resourceChange })),
    checks: list(checked.extend({ instances: list(checked) })),
    prior_state: value,
    configuration: value,
});

// EXTERNAL MODULE: ./src/changes/values.ts
var values = __webpack_require__(54799);
;// CONCATENATED MODULE: ./src/changes/plan.ts






function parsePlan(json) {
    const raw = parseUnlessBroken(json.replace(/^\uFEFF/, ''));
    if (raw === undefined || !looksLikePlan(raw))
        throw notAPlan(whatItIs(json, raw));
    const format = (0,base_json/* child */.jf)(raw, 'format_version');
    if (typeof format !== 'string' || !/^[01]\./.test(format)) {
        throw (0,refusal/* invalidInput */.aY)('The plan has a format version that tfseal does not know.', 'Upgrade tfseal: this version reads plan formats 0.x and 1.x.');
    }
    try {
        return toPlan(raw);
    }
    catch (error) {
        if (!(error instanceof errors/* ZodError */.G))
            throw error;
        throw notAPlan(`is malformed at ${error.issues[0]?.path.join('.') ?? 'its top level'}`);
    }
}
/** The objects of all modules in a state as `show -json` prints it. */
function objectsOfState(state) {
    const objectsOf = (module) => {
        const { resources, child_modules } = stateModuleSchema.parse(module ?? {});
        const own = resources.map(({ deposed_key, sensitive_values, ...object }) => ({
            ...object,
            deposed: deposed_key,
            sensitiveValues: sensitive_values,
        }));
        return [...own, ...child_modules.flatMap(objectsOf)];
    };
    return objectsOf((0,values/* valueAt */.fK)(state, ['values', 'root_module']) ?? null);
}
const isBinaryPlan = (text) => text.startsWith('PK\u0003\u0004');
function parseUnlessBroken(text) {
    // The bytes of a binary plan could pass for deep nesting.
    if (isBinaryPlan(text))
        return undefined;
    try {
        return (0,base_json/* parseJson */.qF)(text);
    }
    catch (error) {
        if (error instanceof SyntaxError)
            return undefined;
        throw error;
    }
}
function toPlan(raw) {
    const plan = planSchema.parse(raw);
    return {
        engineVersion: plan.terraform_version,
        timestamp: plan.timestamp,
        errored: plan.errored,
        complete: plan.complete,
        resources: plan.resource_changes.map(toResourceChange),
        outputs: Object.entries(plan.output_changes ?? {}).map(([name, change]) => ({
            name,
            action: toAction(change.actions),
            before: change.before,
            after: change.after,
            unknown: change.after_unknown ?? false,
            sensitive: (0,values/* hasMark */.mP)([change.before_sensitive, change.after_sensitive]),
        })),
        drift: plan.resource_drift.map(toResourceChange),
        invocations: plan.action_invocations.map((invocation) => ({
            address: invocation.address,
            type: invocation.type,
            name: invocation.name,
            triggeredBy: invocation.lifecycle_action_trigger?.triggering_resource_address,
            values: invocation.config_values,
            sensitive: invocation.config_sensitive,
            unknown: invocation.config_unknown,
        })),
        deferred: plan.deferred_changes.map(({ reason, resource_change }) => ({
            ...toResourceChange(resource_change),
            reason,
        })),
        failedChecks: plan.checks
            .flatMap((check) => (check.instances.length > 0 ? check.instances : [check]))
            .filter(({ status }) => status === 'fail' || status === 'error')
            .map(({ address, problems }) => ({
            address: address.to_display,
            problems: problems.map(({ message }) => message),
        })),
        variables: Object.fromEntries((0,base_json/* entriesOf */.Mc)(plan.variables).map(([name, variable]) => [name, (0,base_json/* child */.jf)(variable, 'value') ?? null])),
        sensitiveVariables: (0,base_json/* entriesOf */.Mc)((0,values/* valueAt */.fK)(plan.configuration, ['root_module', 'variables']))
            .filter(([, variable]) => (0,base_json/* child */.jf)(variable, 'sensitive') === true)
            .map(([name]) => name),
        priorObjects: objectsOfState(plan.prior_state),
        configuration: plan.configuration,
        raw,
    };
}
function toResourceChange({ change, ...resource }) {
    return {
        address: resource.address,
        previousAddress: resource.previous_address === resource.address ? undefined : resource.previous_address,
        deposed: resource.deposed,
        mode: resource.mode,
        type: resource.type,
        name: resource.name,
        moduleAddress: resource.module_address,
        provider: resource.provider_name,
        action: toAction(change.actions),
        steps: change.actions,
        importing: change.importing !== null,
        importSource: change.importing,
        before: change.before,
        after: change.after,
        afterUnknown: change.after_unknown,
        beforeSensitive: change.before_sensitive,
        afterSensitive: change.after_sensitive,
        replacePaths: change.replace_paths,
        reason: resource.action_reason,
    };
}
function toAction(steps) {
    const kind = steps.toSorted().join();
    if (kind === 'create,delete' || kind === 'create,forget')
        return 'replace';
    return model/* plainActions */.I.find((action) => action === kind) ?? 'unknown';
}
function looksLikePlan(raw) {
    const has = (key) => (0,base_json/* child */.jf)(raw, key) !== undefined;
    return (has('format_version') && ['planned_values', 'resource_changes', 'output_changes', 'errored'].some(has));
}
// The input may hold secrets, so nothing of it is quoted, not even through the parser's message.
function whatItIs(text, raw) {
    if (text.trim() === '')
        return 'is empty';
    if (isBinaryPlan(text))
        return 'is a binary plan file';
    if (/^\s*\{\s*"@level"/.test(text))
        return 'holds the event lines of `plan -json`';
    if (text.startsWith('[command]'))
        return "went through the set-up action's wrapper, which adds lines; turn the wrapper off";
    if (/^\s*(Warning|There are some problems|\u2577)/.test(text))
        return 'starts with a message of the engine; redirect only its standard output';
    if (raw === undefined)
        return 'is not valid JSON, or is cut short';
    if ((0,base_json/* child */.jf)(raw, 'encrypted_data') !== undefined)
        return 'is an encrypted OpenTofu plan or state file';
    const keys = (0,base_json/* entriesOf */.Mc)(raw).map(([key]) => key);
    const isState = keys.includes('lineage') || keys.includes('values') || keys.join() === 'format_version';
    return isState ? 'is a state' : 'is some other JSON';
}
function notAPlan(finding) {
    return (0,refusal/* invalidInput */.aY)(`Expected a plan as \`show -json\` prints it, but the input ${finding}.`, 'Run `terraform plan -out=tfplan`, then `terraform show -json tfplan > plan.json` (or the same with tofu).');
}


/***/ }),

/***/ 98089:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $F: () => (/* binding */ probeTargets),
/* harmony export */   F0: () => (/* binding */ onlyWhatIsRead),
/* harmony export */   Mn: () => (/* binding */ movedObjects),
/* harmony export */   n: () => (/* binding */ watchedObjects)
/* harmony export */ });
/* harmony import */ var _addresses_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52245);
/* harmony import */ var _counts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(35269);
/* harmony import */ var _model_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70180);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54799);




/** The `-target` addresses of a plan that reads afresh all that the saved one relies on. */
function probeTargets(plan) {
    const watched = watchedObjects(plan).map(({ address }) => address);
    if (watched.length === 0)
        return [];
    // The engine refuses a targeted plan that leaves out either end of a move.
    const required = plan.resources.flatMap(({ address, previousAddress, importing }) => {
        if (previousAddress !== undefined)
            return [previousAddress, address];
        return importing ? [address] : [];
    });
    return [...new Set([...watched, ...required])];
}
function movedObjects(saved, probe, ignore) {
    const globs = ignore.map(toRegExp);
    const current = objectsByKey(probe);
    return watchedObjects(saved).flatMap((then) => {
        const { address } = then;
        const now = current.get((0,_model_js__WEBPACK_IMPORTED_MODULE_3__/* .keyOf */ .T)(then));
        if (!now)
            return [{ address, gone: true, attributes: [] }];
        const names = withinModules(address);
        const paths = (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .differences */ .tX)(then.values, now.values).filter((path) => !names.some((name) => globs.some((glob) => glob.test([name, ...path].join('.')))));
        if (paths.length === 0)
            return [];
        const sides = [then, now].map((object) => ({ value: object.values, marks: object.sensitiveValues }));
        return [{ address, gone: false, attributes: (0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .namePaths */ .ko)(paths, sides) }];
    });
}
function watchedObjects(plan) {
    const objects = objectsByKey(plan);
    const touched = (0,_counts_js__WEBPACK_IMPORTED_MODULE_1__/* .changedResources */ .IR)(plan)
        .filter(({ action }) => ['update', 'replace', 'delete', 'unknown'].includes(action))
        .flatMap((change) => objects.get((0,_model_js__WEBPACK_IMPORTED_MODULE_3__/* .keyOf */ .T)(change)) ?? []);
    const readAtApply = new Set(plan.resources.filter(({ action }) => action === 'read').map(_model_js__WEBPACK_IMPORTED_MODULE_3__/* .keyOf */ .T));
    const remoteStates = plan.priorObjects.filter((object) => object.type === 'terraform_remote_state' && !readAtApply.has((0,_model_js__WEBPACK_IMPORTED_MODULE_3__/* .keyOf */ .T)(object)));
    return [...touched, ...remoteStates];
}
function objectsByKey(plan) {
    const objects = new Map(plan.priorObjects.map((object) => [(0,_model_js__WEBPACK_IMPORTED_MODULE_3__/* .keyOf */ .T)(object), object]));
    for (const change of plan.resources) {
        if (change.before === null || objects.has((0,_model_js__WEBPACK_IMPORTED_MODULE_3__/* .keyOf */ .T)(change)))
            continue;
        const { address, deposed, mode, type, before, beforeSensitive } = change;
        objects.set((0,_model_js__WEBPACK_IMPORTED_MODULE_3__/* .keyOf */ .T)(change), {
            address,
            deposed,
            mode,
            type,
            values: before,
            sensitiveValues: beforeSensitive,
        });
    }
    return objects;
}
/** The address as seen from the root and from each module on the way down. */
function withinModules(address) {
    const outer = /^module\.[^.[]+(?:\[(?:\d+|"(?:[^"\\]|\\.)*")\])?\./.exec(address);
    return outer ? [address, ...withinModules(address.slice(outer[0].length))] : [address];
}
/** A match covers all below that attribute. */
const toRegExp = (glob) => new RegExp((0,_addresses_js__WEBPACK_IMPORTED_MODULE_0__/* .wildcard */ .XQ)(glob).source.replace(/\$$/, '(?:\\.|$)'), 's');
/** An upstream may change outputs that the unit does not read, also by an apply of this very job. */
function onlyWhatIsRead(object, links) {
    const label = /(?:^|\.)data\.terraform_remote_state\.([\w-]+)(?:\[.*\])?$/.exec(object.address)?.[1];
    const own = links.filter((link) => link.kind === 'remote-state' && link.label === label);
    if (object.gone || own.length === 0)
        return [object];
    const attributes = object.attributes.filter((path) => {
        const output = /^outputs\.([\w-]+)/.exec(path)?.[1];
        return output === undefined || own.some(({ outputs }) => outputs?.includes(output) ?? true);
    });
    return attributes.length > 0 ? [{ ...object, attributes }] : [];
}


/***/ }),

/***/ 54799:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hf: () => (/* binding */ markAt),
/* harmony export */   Im: () => (/* binding */ isEmpty),
/* harmony export */   VB: () => (/* binding */ markedPaths),
/* harmony export */   fK: () => (/* binding */ valueAt),
/* harmony export */   ko: () => (/* binding */ namePaths),
/* harmony export */   lp: () => (/* binding */ markedValues),
/* harmony export */   mP: () => (/* binding */ hasMark),
/* harmony export */   tX: () => (/* binding */ differences)
/* harmony export */ });
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23659);

/** Marks (sensitive, unknown) mirror a value's shape, and `true` covers all that lies below it. */
function markAt(marks, key) {
    return marks === true ? true : (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(marks, key);
}
function hasMark(marks) {
    if (Array.isArray(marks))
        return marks.some(hasMark);
    return (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(marks) ? Object.values(marks).some(hasMark) : marks === true;
}
function markedPaths(marks, path = []) {
    if (marks === true)
        return [path];
    if (path.length === 0 && !hasMark(marks))
        return [];
    if (Array.isArray(marks))
        return marks.flatMap((mark, index) => markedPaths(mark, [...path, index]));
    return (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .keysOf */ .YD)(marks).flatMap((key) => markedPaths((0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(marks, key), [...path, key]));
}
function valueAt(value, path) {
    return path.reduce(_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf, value);
}
function markedValues(value, marks) {
    return markedPaths(marks).map((path) => valueAt(value, path) ?? null);
}
function isEmpty(value) {
    if (Array.isArray(value))
        return value.length === 0;
    return (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(value) ? Object.keys(value).length === 0 : (value ?? '') === '';
}
/** The deepest paths at which two values differ. A list that changed length differs as a whole. */
function differences(left, right, path = []) {
    if ((left ?? null) === (right ?? null))
        return [];
    if ((0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isBigNumber */ .C4)(left) && (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isBigNumber */ .C4)(right) && left.value === right.value)
        return [];
    if (Array.isArray(left) && Array.isArray(right) && left.length === right.length) {
        return left.flatMap((item, index) => differences(item, right[index], [...path, index]));
    }
    if (!(0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(left ?? {}) || !(0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(right ?? {}))
        return [path];
    const below = (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .keysOf */ .YD)(left, right).flatMap((key) => differences((0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(left, key), (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(right, key), [...path, key]));
    return below.length > 0 || ((0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(left) && (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(right)) ? below : [path];
}
/**
 * Names paths for a reader, cut short where they would show a key of a sensitive map. Providers
 * copy such maps without their mark (`tags` to `tags_all`), so those keys are cut wherever they are.
 */
function namePaths(paths, sides) {
    const hidden = new Set(sides.flatMap(({ value, marks }) => markedValues(value, marks).flatMap(deepKeys)));
    const names = paths.map((path) => {
        const cut = path.findIndex((step, depth) => depth > 0 &&
            (hidden.has(String(step)) ||
                sides.some(({ marks }) => path.slice(0, depth).reduce(markAt, marks) === true)));
        return (cut === -1 ? path : path.slice(0, cut)).join('.');
    });
    return [...new Set(names)];
}
function deepKeys(value) {
    if (Array.isArray(value))
        return value.flatMap(deepKeys);
    return (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .keysOf */ .YD)(value).flatMap((key) => [key, ...deepKeys((0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(value, key))]);
}


/***/ }),

/***/ 34066:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VV: () => (/* binding */ modeOf),
/* harmony export */   jw: () => (/* binding */ joinValues),
/* harmony export */   sD: () => (/* binding */ valuesOfFlag),
/* harmony export */   vj: () => (/* binding */ splitArguments),
/* harmony export */   wP: () => (/* binding */ isWhole)
/* harmony export */ });
/* harmony import */ var string_argv__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88579);

function isWhole(mode) {
    return !mode.destroy && !mode.refreshOnly && mode.limits.length === 0;
}
const takesValue = /^-(target|exclude|target-file|exclude-file|replace|var|var-file|invoke)$/;
function joinValues(args) {
    const joined = [];
    for (const arg of args) {
        const last = joined.at(-1);
        if (last !== undefined && takesValue.test(last))
            joined[joined.length - 1] = `${last}=${arg}`;
        else
            joined.push(arg.replace(/^--/, '-'));
    }
    return joined;
}
/** What `-name=value` and `-name value` give, with one dash or two. */
function valuesOfFlag(args, name) {
    const flags = args.map((arg) => arg.replace(/^--/, '-'));
    return flags.flatMap((flag, index) => {
        if (flag === `-${name}`)
            return args.slice(index + 1, index + 2);
        return flag.startsWith(`-${name}=`) ? [flag.slice(name.length + 2)] : [];
    });
}
function modeOf(args) {
    const flag = (name) => {
        const last = args.findLast((arg) => arg === `-${name}` || arg.startsWith(`-${name}=`));
        return last === undefined ? undefined : !/=(0|f|false)$/i.test(last);
    };
    return {
        destroy: flag('destroy') ?? false,
        refreshOnly: flag('refresh-only') ?? false,
        unrefreshed: flag('refresh') === false,
        limits: args.filter((arg) => /^-((target|exclude)(-file)?|invoke)=/.test(arg)),
    };
}
/** Splits as a shell would, also where the quotes start inside a word: `-var='a=b c'`. */
function splitArguments(line) {
    return (0,string_argv__WEBPACK_IMPORTED_MODULE_0__/* .parseArgsStringToArgv */ .R)(line).map((item) => item.replace(/^(-[\w-]+=)(["'])(.*)\2$/s, '$1$3'));
}


/***/ }),

/***/ 11974:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ configSchema),
/* harmony export */   a: () => (/* binding */ configFiles)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57697);
/* harmony import */ var _gate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(29991);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73750);
/* harmony import */ var _yaml_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(62985);




const scalar = zod__WEBPACK_IMPORTED_MODULE_3__/* .union */ .KCZ([zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(), zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY()], { error: 'must be a single value' });
const pattern = _values_js__WEBPACK_IMPORTED_MODULE_1__/* .word */ .Vm.refine(isRegExp, 'is not a valid regular expression');
const commands = (help) => (0,_yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .word */ .Vm).optional().describe(help);
const placeholders = 'May hold `${unit}`, `${path}`, `${workspace}`, `${environment}`, `${env.NAME}` and, in the accounts layout, `${account}` and `${module}`.';
const hooks = (0,_yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .mapping */ .pq)({
    'before-plan': commands('Runs before `init`. Files that it writes travel with the plan.'),
    'before-apply': commands('Runs after all checks, just before the unit is applied.'),
    'after-apply': commands('Runs after the unit was applied.'),
    'before-destroy': commands('Runs in place of `before-apply` for a destroy plan.'),
    'after-destroy': commands('Runs in place of `after-apply` for a destroy plan: the place for a leftovers check.'),
});
const backendConfig = zod__WEBPACK_IMPORTED_MODULE_3__/* .preprocess */ .vkY((value) => typeof value === 'object' && value !== null && !Array.isArray(value)
    ? Object.entries(value).map(([name, setting]) => `${name}=${String(setting)}`)
    : value, (0,_yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .word */ .Vm).meta({ shortForms: ['item', 'object'] }));
const commitTypes = zod__WEBPACK_IMPORTED_MODULE_3__/* .preprocess */ .vkY((value) => (Array.isArray(value) ? value : [value]).flatMap((item) => typeof item === 'string' ? item.split(/[,\n]/).filter((type) => type.trim() !== '') : [item]), (0,_yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .word */ .Vm));
const unitEntry = (0,_yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .mapping */ .pq)({
    path: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .path */ .Ae.describe('A directory or a glob, also on `path@workspace`. Later entries add to earlier ones.'),
    name: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .word */ .Vm.optional().describe('The name in reports and in the ledger. Default: the path.'),
    environment: _values_js__WEBPACK_IMPORTED_MODULE_1__/* .word */ .Vm.optional().describe('The only environment whose apply job may apply the unit.'),
    workspaces: (0,_yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .word */ .Vm)
        .optional()
        .describe('Names or globs of workspaces. Each makes one unit, `path@workspace`.'),
    'var-files': (0,_yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .path */ .Ae).optional().describe(`Var files, relative to the unit. ${placeholders}`),
    'backend-config': backendConfig
        .optional()
        .describe(`\`name=value\` pairs or files for \`init\`. ${placeholders}`),
    env: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), scalar.transform(String))
        .optional()
        .describe('Environment variables for the engine and hooks, with the same placeholders.'),
    'depends-on': (0,_yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .path */ .Ae).optional().describe('Names or globs of units that are applied first.'),
    matrix: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), scalar.transform(String))
        .optional()
        .describe("Values for the unit's leg of a matrix run, such as a role or a runner."),
    watch: (0,_yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .path */ .Ae)
        .optional()
        .describe('Globs of more files that select the unit, relative to it or to the repository.'),
    ignore: (0,_yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .path */ .Ae)
        .optional()
        .describe('Globs of files that never select the unit, relative to it or to the repository.'),
    carry: (0,_yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .path */ .Ae)
        .optional()
        .describe('Globs, relative to the unit, of more files that travel with the plan.'),
    mocks: zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_3__/* .json */ .Pq9()))
        .optional()
        .describe("Values for outputs that are not known yet, by the upstream's name and then the output's."),
    recipients: (0,_yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .word */ .Vm).optional().describe('Public keys for this unit, in place of the general ones.'),
    drift: zod__WEBPACK_IMPORTED_MODULE_3__/* .boolean */ .zMY().optional().describe('Whether `drift` checks the unit. Default: true.'),
    hooks: hooks.optional().describe('Shell commands, run in the unit. One that fails fails the unit.'),
});
const configSchema = (0,_yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .mapping */ .pq)({
    tool: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL)(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .tools */ .Yl).optional().describe('The engine. Default: whichever is installed, terraform first.'),
    layout: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL)(['plain', 'accounts'])
        .default('plain')
        .describe('`accounts` assembles each unit of an `accounts/<account>/<environment>/<module>` tree.'),
    recipients: (0,_yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .word */ .Vm).optional().describe('Public age keys that plans are encrypted to.'),
    'max-age-minutes': _values_js__WEBPACK_IMPORTED_MODULE_1__/* .ageLimit */ .ZF
        .optional()
        .describe(`How long a plan may be applied. Default: ${_values_js__WEBPACK_IMPORTED_MODULE_1__/* .defaultMaxAgeMinutes */ .kr}.`),
    checks: (0,_yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)((0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL)(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .checkNames */ .LN)).optional().describe('Checks to run on each unit before it is planned.'),
    exclude: (0,_yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .path */ .Ae).default([]).describe('Globs of directories that are never discovered as units.'),
    'skip-commit-types': commitTypes
        .default(['docs', 'ci'])
        .describe('A pull request whose commits all have one of these types is not planned. `[]` turns it off.'),
    ignore: (0,_yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .path */ .Ae).default([]).describe('Globs of files that are no input of any unit.'),
    dependents: (0,_values_js__WEBPACK_IMPORTED_MODULE_1__/* .oneOf */ .yL)(['stop', 'continue'])
        .default('stop')
        .describe('Whether a provisional unit waits for the next run, or is applied if its true plan is equivalent.'),
    redact: (0,_yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(pattern).default([]).describe('Regular expressions whose matches are never published.'),
    'reality-ignore': (0,_yaml_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(_values_js__WEBPACK_IMPORTED_MODULE_1__/* .word */ .Vm)
        .default([])
        .describe('Globs on `address.attribute` that may change between plan and apply.'),
    gate: _gate_js__WEBPACK_IMPORTED_MODULE_0__/* .gateSchema */ .Tp,
    units: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(unitEntry).default([]).describe('Settings for units.'),
});
function isRegExp(source) {
    try {
        new RegExp(source);
        return true;
    }
    catch {
        return false;
    }
}
const configFiles = ['tfseal.yml', 'tfseal.yaml'];


/***/ }),

/***/ 29991:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MF: () => (/* binding */ namespace),
/* harmony export */   Tp: () => (/* binding */ gateSchema),
/* harmony export */   U9: () => (/* binding */ isLoopback),
/* harmony export */   ds: () => (/* binding */ privateUrl)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57697);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73750);
/* harmony import */ var _yaml_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(62985);



function isLoopback(host) {
    return /^(localhost|127(\.\d{1,3}){3}|::1|\[::1\])$/i.test(host);
}
/** Plans and tokens go to these addresses, so they must not cross a network in clear. */
const privateUrl = _values_js__WEBPACK_IMPORTED_MODULE_0__/* .word */ .Vm.refine((text) => {
    if (!URL.canParse(text))
        return false;
    const { protocol, hostname, username, password } = new URL(text);
    return !username && !password && (protocol === 'https:' || (protocol === 'http:' && isLoopback(hostname)));
}, 'must be an https URL with no credentials in it (http is for loopback only)');
const seconds = zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig({ error: 'must be a number of seconds' })
    .positive('must be more than 0')
    .max(3600, 'must be at most 3600');
const namespace = _values_js__WEBPACK_IMPORTED_MODULE_0__/* .word */ .Vm.regex(/^(\*|[A-Za-z_]\w*(\.[A-Za-z_]\w*)*)$/, 'must be the name of a Rego package, or *');
const model = (0,_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .mapping */ .pq)({
    provider: (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOf */ .yL)(['openai', 'azure']).default('openai').describe('The protocol. Default: openai.'),
    url: privateUrl.describe('The base URL of an OpenAI-compatible API, or the Azure OpenAI endpoint.'),
    name: _values_js__WEBPACK_IMPORTED_MODULE_0__/* .word */ .Vm.describe('The model, or the Azure deployment.'),
    auth: (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOf */ .yL)(['key', 'managed-identity'])
        .default('key')
        .describe('`key` (default) reads `TFSEAL_MODEL_KEY`. A managed identity is for Azure only.'),
    'api-version': _values_js__WEBPACK_IMPORTED_MODULE_0__/* .word */ .Vm.default('2024-10-21').describe('The Azure API version. Default: 2024-10-21.'),
    'max-characters': zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr({ error: 'must be a whole number' })
        .min(1000, 'must be at least 1000')
        .default(60_000)
        .describe('A larger change is split over several requests. Default: 60000.'),
    'timeout-seconds': seconds.default(60).describe('How long the model has for one unit. Default: 60.'),
}).refine(({ provider, auth }) => auth === 'key' || provider === 'azure', {
    path: ['auth'],
    error: 'a managed identity needs `provider: azure`',
});
const gateSchema = (0,_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .mapping */ .pq)({
    protect: (0,_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(_values_js__WEBPACK_IMPORTED_MODULE_0__/* .word */ .Vm)
        .optional()
        .describe('More types or addresses that must not be destroyed. `*` is a wildcard; `!` takes some out.'),
    secrets: (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOf */ .yL)(['store', 'refuse', 'ssm'])
        .optional()
        .describe('`store` (default) lists secrets that go into state, `refuse` denies them. `ssm` is an error.'),
    policy: (0,_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(_values_js__WEBPACK_IMPORTED_MODULE_0__/* .path */ .Ae).optional().describe('Directories or files of Rego policies, run with `opa`.'),
    data: (0,_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(_values_js__WEBPACK_IMPORTED_MODULE_0__/* .path */ .Ae)
        .optional()
        .describe('JSON and YAML for policies, merged into `data`. Default: the files beside the policies.'),
    namespace: (0,_yaml_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(namespace)
        .default(['main'])
        .describe('The Rego packages to evaluate, or `*` for all. Default: main.'),
    'rego-version': (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .oneOf */ .yL)(['v1', 'v0']).default('v1').describe('The syntax of the policies. Default: v1.'),
    service: privateUrl.optional().describe('The URL of a decision service, such as `tfseal serve`.'),
    'timeout-seconds': seconds
        .default(120)
        .describe('How long `opa` or the service has for one unit. Default: 120.'),
    model: model.optional().describe('A language model that rates the risk of each unit.'),
})
    .prefault({})
    .describe('What every plan must pass. On a pull request these come from the base branch.');


/***/ }),

/***/ 19513:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C7: () => (/* binding */ outsideValues),
/* harmony export */   Ir: () => (/* binding */ exportedValues),
/* harmony export */   _8: () => (/* binding */ exportedVars)
/* harmony export */ });
/* harmony import */ var _arguments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34066);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73750);


/** GitHub stores the names of variables in upper case, so each is exported in lower case as well. */
function exportedVars(vars = {}, { bothCases = true } = {}) {
    return Object.entries(vars).flatMap(([name, value]) => {
        if (!name.startsWith('TF_VAR_'))
            return [];
        const lower = `TF_VAR_${name.slice('TF_VAR_'.length).toLowerCase()}`;
        return bothCases && name === name.toUpperCase()
            ? [
                [name, value],
                [lower, value],
            ]
            : [[name, value]];
    });
}
const prefix = 'TF_VAR_';
function exportedValues(source, pairs) {
    return pairs
        .filter(([name]) => name.startsWith(prefix))
        .sort(([a], [b]) => (a < b ? -1 : 1))
        .map(([name, value = '']) => ({ source, name: name.slice(prefix.length), value }));
}
function assigned(source, line) {
    const pair = (0,_values_js__WEBPACK_IMPORTED_MODULE_0__/* .splitAssignment */ .ko)(line);
    return pair ? [{ source, name: pair[0], value: pair[1] }] : [];
}
function outsideValues(settings) {
    const { TF_CLI_ARGS: common = '', TF_CLI_ARGS_plan: own = '' } = process.env;
    const args = (0,_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .joinValues */ .jw)([...(0,_arguments_js__WEBPACK_IMPORTED_MODULE_1__/* .splitArguments */ .vj)(`${common} ${own}`), ...(settings['plan-args'] ?? [])]);
    return [
        ...exportedValues('vars', exportedVars(settings.vars)),
        ...exportedValues('env', Object.entries(process.env)),
        ...(settings.variables ?? []).flatMap((line) => assigned('variables', line)),
        ...args.flatMap((arg) => arg.startsWith('-var=') ? assigned('args', arg.slice('-var='.length)) : { source: 'args', value: arg }),
    ];
}


/***/ }),

/***/ 73750:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ae: () => (/* binding */ path),
/* harmony export */   F6: () => (/* binding */ minutesInDay),
/* harmony export */   Ib: () => (/* binding */ environmentsIn),
/* harmony export */   LN: () => (/* binding */ checkNames),
/* harmony export */   Vm: () => (/* binding */ word),
/* harmony export */   Yl: () => (/* binding */ tools),
/* harmony export */   ZF: () => (/* binding */ ageLimit),
/* harmony export */   dr: () => (/* binding */ applyLabel),
/* harmony export */   iE: () => (/* binding */ sameEnvironment),
/* harmony export */   ko: () => (/* binding */ splitAssignment),
/* harmony export */   kr: () => (/* binding */ defaultMaxAgeMinutes),
/* harmony export */   mU: () => (/* binding */ assignment),
/* harmony export */   ts: () => (/* binding */ cleanPath),
/* harmony export */   yL: () => (/* binding */ oneOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57697);


/** `./dir/`, `dir\sub` and `dir` are one path on every system. */
function cleanPath(path) {
    const normal = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize(path.trim().replaceAll('\\', '/'));
    return normal.length > 1 ? normal.replace(/\/$/, '') : normal;
}
const tools = ['terraform', 'tofu'];
const checkNames = ['fmt', 'validate', 'checkov'];
/** An issue that is closed with this label approves its plan. */
const applyLabel = 'terraform/apply';
const oneOf = (values) => zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(values, { error: `must be one of ${values.join(', ')}` });
const word = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP({ error: ({ input }) => (input === undefined ? 'is missing' : 'must be text') })
    .trim()
    .min(1, 'must not be empty');
const path = word.transform(cleanPath);
const defaultMaxAgeMinutes = 60;
const minutesInDay = 24 * 60;
const longestRetentionMinutes = 90 * minutesInDay;
const ageLimit = zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig({ error: 'must be a number of minutes, with no unit and no quotes' })
    .positive('must be more than 0')
    .max(longestRetentionMinutes, `must be at most ${longestRetentionMinutes} (90 days)`);
const assignment = zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().regex(/^[A-Za-z_][\w-]*\s*=/, 'each line must be name=value');
/** Splits `name=value`, also as it is written in a var file: `name = "value"`. */
function splitAssignment(line) {
    const [, name, value = ''] = /^([A-Za-z_][\w-]*)\s*=\s*(.*)$/s.exec(line) ?? [];
    if (name === undefined)
        return undefined;
    return [name, /^"[^"\\]*"$/.test(value) ? value.slice(1, -1) : value];
}
/** GitHub ignores case in the names of environments. */
function sameEnvironment(a, b) {
    return a?.toLowerCase() === b?.toLowerCase();
}
/** The environments of these units, each once, in their order. */
function environmentsIn(units) {
    const named = units.flatMap(({ environment }) => environment ?? []);
    return [...new Map(named.map((name) => [name.toLowerCase(), name])).values()];
}


/***/ }),

/***/ 62985:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  c3: () => (/* binding */ listOf),
  pq: () => (/* binding */ mapping),
  hN: () => (/* binding */ parseYaml)
});

// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(21916);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(57697);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/errors.js
var errors = __webpack_require__(37428);
// EXTERNAL MODULE: ./src/base/refusal.ts
var refusal = __webpack_require__(36069);
;// CONCATENATED MODULE: ./src/config/hints.ts

/** Where a key is valid further down, nearest first: "under `gate`", "in an entry of `units`". */
function placeBelow(shape, key) {
    const sectionsIn = (fields, prefix = '') => Object.entries(fields).flatMap(([name, schema]) => {
        const section = sectionOf(schema);
        return section ? { ...section, path: prefix + name } : [];
    });
    const sections = sectionsIn(shape);
    for (const { fields, isList, path } of sections) {
        if (Object.hasOwn(fields, key))
            return `${isList ? 'in an entry of' : 'under'} \`${path}\``;
        sections.push(...sectionsIn(fields, `${path}${isList ? '[]' : ''}.`));
    }
    return undefined;
}
function sectionOf(schema, isList = false) {
    if (schema instanceof schemas/* ZodObject */.bvH)
        return { fields: schema.shape, isList };
    if (schema instanceof schemas/* ZodArray */.naA)
        return sectionOf(schema.element, true);
    const wraps = schema instanceof schemas/* ZodOptional */.IiU || schema instanceof schemas/* ZodDefault */.XiL || schema instanceof schemas/* ZodPrefault */.xgV;
    return wraps ? sectionOf(schema.unwrap(), isList) : undefined;
}
const spaceNames = new Map([
    ['\u00A0', 'a no-break space'],
    ['\u202F', 'a narrow no-break space'],
    ['\u200B', 'a zero-width space'],
]);
/** Text that was copied from a web page can have a look-alike where YAML needs a space: in the indent or around a key. */
function falseSpaceIn(line) {
    const [, found] = /^[ -]*(?:\w[\w.-]*(?:: *)?)?((?! )[\p{Zs}\u200B\u2060\uFEFF])/u.exec(line) ?? [];
    if (!found)
        return undefined;
    const code = found.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
    return `${spaceNames.get(found) ?? 'an unusual space'} (U+${code})`;
}

;// CONCATENATED MODULE: ./src/config/yaml.ts





/** A mapping that answers an unknown key with the place where it is valid, or else the nearest valid one. */
function mapping(shape) {
    const names = Object.keys(shape);
    return schemas/* strictObject */.rej(shape, {
        error: (issue) => {
            if (issue.code !== 'unrecognized_keys')
                return undefined;
            const key = issue.keys[0] ?? '';
            const place = placeBelow(shape, key);
            if (place)
                return `unknown key "${key}". It belongs ${place}`;
            return `unknown key "${key}". The nearest valid name is "${(0,mod/* closest */.kp)(key, names)}"`;
        },
    });
}
/** A list, or its only item. */
function listOf(item) {
    const toList = (value) => (Array.isArray(value) ? value : [value]);
    return schemas/* preprocess */.vkY(toList, schemas/* array */.YOg(item)).meta({ shortForms: ['item'] });
}
const seeReference = 'Correct that line. docs/reference.md lists every key and its values.';
const deepestNesting = 64;
function parseYaml(text, file, schema, { empty = {}, remedy: forKeys = seeReference } = {}) {
    const lines = new dist/* LineCounter */.HN();
    const invalid = (offset, problem, remedy) => (0,refusal/* invalidInput */.aY)(`${file}:${lines.linePos(offset).line || 1}: ${problem}.`, remedy);
    // The parser's own words for this fault point at something else, and often at the line before or after.
    const assertPlainSpaces = (from, to, margin) => {
        const first = Math.max(1, lines.linePos(from).line - margin);
        const near = text.split('\n').slice(first - 1, lines.linePos(to).line + margin);
        for (const [index, line] of near.entries()) {
            const space = falseSpaceIn(line);
            if (!space)
                continue;
            throw (0,refusal/* invalidInput */.aY)(`${file}:${first + index}: the line has ${space}, which YAML reads as text.`, 'Type a plain space in its place. It often comes with text that is copied from a web page.');
        }
    };
    assertShallow(text, file);
    assertUnicode(text, file);
    const document = (0,dist/* parseDocument */.Tp)(text, { lineCounter: lines, prettyErrors: false, merge: true });
    // An unquoted `!pattern` is only a warning to the parser, which then drops it.
    const syntax = document.errors[0] ?? document.warnings.find(({ code }) => code === 'TAG_RESOLVE_FAILED');
    if (syntax?.code === 'MULTIPLE_DOCS') {
        throw invalid(syntax.pos[0], 'there is more than one YAML document', 'Remove the `---` between them.');
    }
    if (syntax) {
        assertPlainSpaces(...syntax.pos, 1);
        const remedy = 'Correct the YAML. Indent with spaces, and quote a value that starts with * or !, or holds ": ".';
        throw invalid(syntax.pos[0], syntax.message, remedy);
    }
    const result = schema.safeParse(yaml_valueOf(document, file) ?? empty, { error: plainly });
    if (result.success)
        return result.data;
    const [issue] = result.error.issues;
    const path = issue?.path ?? [];
    const key = issue?.code === 'unrecognized_keys' ? issue.keys[0] : undefined;
    const where = path.length > 0 ? `${errors/* toDotPath */.sR(path)}: ` : '';
    const offset = offsetOf(document, path, key);
    assertPlainSpaces(offset, offset, 0);
    throw invalid(offset, `${where}${issue?.message ?? 'not valid'}`, forKeys);
}
const kinds = {
    array: 'a list, with `- ` before each item',
    object: 'a mapping of `key: value` lines',
    record: 'a mapping of `key: value` lines',
    boolean: 'true or false',
};
function plainly(issue) {
    if (issue.code !== 'invalid_type')
        return undefined;
    return issue.input === undefined
        ? 'is missing'
        : `must be ${kinds[issue.expected] ?? `a ${issue.expected}`}`;
}
/** A pattern or a path that was misread would silently match nothing. In a comment it does no harm. */
function assertUnicode(text, file) {
    const index = text.split('\n').findIndex((line) => /[\0\uFFFD]/.test(line.replace(/(^|\s)#.*/, '')));
    if (index === -1)
        return;
    throw (0,refusal/* invalidInput */.aY)(`${file}:${index + 1}: the line is not UTF-8.`, 'Save the file as UTF-8.');
}
function assertShallow(text, file) {
    // The parser recurses, and is slow to give up on a deep document.
    let depth = 0;
    for (const [token] of text.matchAll(/[[\]{}]|(?:[-?] +){64}|^ {512}/gm)) {
        depth = Math.max(0, depth + (token === ']' || token === '}' ? -1 : token.length));
        if (depth > deepestNesting) {
            throw new refusal/* Refusal */.P_('too-large', `${file} nests more than ${deepestNesting} levels deep.`, {
                remedy: 'No setting needs that depth. Check that this is the right file.',
            });
        }
    }
}
function yaml_valueOf(document, file) {
    try {
        // A key with nothing after it is a section whose lines are all commented out.
        return document.toJS({ maxAliasCount: 1000, reviver: (_key, value) => value ?? undefined });
    }
    catch (error) {
        const tooMany = error instanceof RangeError || (0,refusal/* messageOf */.bD)(error).includes('alias count');
        throw new refusal/* Refusal */.P_(tooMany ? 'too-large' : 'invalid-input', `${file}: ${(0,refusal/* messageOf */.bD)(error)}.`, {
            remedy: tooMany
                ? 'Use fewer YAML aliases inside aliases, and less nesting.'
                : 'Quote a glob that starts with *; YAML reads it as an alias.',
        });
    }
}
function offsetOf(document, path, key) {
    const node = path.length > 0 ? document.getIn(path, true) : document.contents;
    if (key !== undefined && (0,dist/* isMap */.jh)(node)) {
        const found = node.items.find((pair) => (0,dist/* isScalar */.jn)(pair.key) && String(pair.key.value) === key)?.key;
        if ((0,dist/* isNode */.Ll)(found) && found.range)
            return found.range[0];
    }
    if ((0,dist/* isNode */.Ll)(node) && node.range)
        return node.range[0];
    return path.length > 0 ? offsetOf(document, path.slice(0, -1)) : 0;
}


/***/ }),

/***/ 28097:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A0: () => (/* binding */ applySaved),
  sb: () => (/* binding */ examine),
  S4: () => (/* binding */ judge)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/base/events.ts
var base_events = __webpack_require__(71128);
// EXTERNAL MODULE: ./src/base/wording.ts
var wording = __webpack_require__(40697);
// EXTERNAL MODULE: ./src/secrets/parts.ts
var parts = __webpack_require__(91199);
// EXTERNAL MODULE: ./src/base/refusal.ts
var refusal = __webpack_require__(36069);
// EXTERNAL MODULE: ./src/engine/failure.ts
var engine_failure = __webpack_require__(35528);
;// CONCATENATED MODULE: ./src/engine/apply-failure.ts



const goOn = 'Make a new plan, which shows what is left; this one cannot be applied again.';
const doImport = 'Import any object that exists but is not in the state.';
const unlockAdvice = (tool) => `If the state is still locked, make sure that no run is alive, and run \`${tool} force-unlock\` in the unit's directory.`;
/** For an apply that is left to the post step. */
function stillStopping({ unit, binary }, run) {
    const standing = run.ended ? 'Its new state is not read yet' : 'The engine is still stopping';
    return new refusal/* Refusal */.P_('cancelled', `The run was cancelled while ${(0,wording/* labelOf */.Wy)(unit.name)} was applied. ${standing}, and the post step of this job reports how it ended.`, {
        remedy: `Let the job end by itself, and read that report. If none comes, the runner was lost. ${unlockAdvice(binary.tool)}`,
        detail: run.valueFreeErrors || undefined,
    });
}
/** Why an apply failed, and how its state stands. `state` is missing if it could not be read. */
function applyFailure(engine, run, state, mayShow) {
    const name = (0,wording/* labelOf */.Wy)(engine.unit.name);
    const errors = mayShow ? run.errors : run.valueFreeErrors;
    if (!run.ended) {
        const cause = run.interrupted
            ? `The run was cancelled, and the engine did not come to an orderly stop in ${name}.`
            : `The engine was killed in ${name}.`;
        return new refusal/* Refusal */.P_(run.interrupted ? 'cancelled' : 'apply-failed', `${cause} The state may lack what was being changed.`, { remedy: `${unlockAdvice(engine.binary.tool)} ${doImport} ${goOn}`, detail: errors || undefined });
    }
    const lost = state?.missing ?? [];
    const isLost = run.stateLost || lost.length > 0;
    if (run.interrupted) {
        const isSaved = run.isIdle || state?.isLearnt;
        const how = isLost
            ? ' without saving all that it did'
            : isSaved
                ? ' and saved the state'
                : ', and its new state cannot be read';
        return new refusal/* Refusal */.P_('cancelled', `The run was cancelled while ${name} was applied. The engine stopped${how}.`, {
            remedy: isSaved && !isLost ? goOn : `${doImport} ${goOn}`,
            detail: [...lost.map((address) => `${address} is not in the state`), errors].join('\n').trim() || undefined,
        });
    }
    const failure = (0,engine_failure/* engineFailure */.FR)(engine, 'apply', errors, 'apply-failed');
    if (failure.code !== 'apply-failed')
        return failure;
    const standing = isLost || run.isCut
        ? 'The state may lack what was applied: import any object that exists but is not in it.'
        : run.resources.every(({ status }) => status === 'not-started')
            ? 'No resource of this unit was changed.'
            : 'What was applied stays applied, and is in the state.';
    return new refusal/* Refusal */.P_('apply-failed', failure.message, {
        remedy: `${standing} Correct the cause. ${goOn}`,
        detail: failure.detail,
    });
}

// EXTERNAL MODULE: ./src/engine/apply.ts
var engine_apply = __webpack_require__(92226);
// EXTERNAL MODULE: ./src/changes/counts.ts
var counts = __webpack_require__(35269);
// EXTERNAL MODULE: ./src/changes/values.ts
var changes_values = __webpack_require__(54799);
// EXTERNAL MODULE: ./src/secrets/names.ts
var names = __webpack_require__(76533);
;// CONCATENATED MODULE: ./src/engine/expected.ts



function expectedOf(plan) {
    const objects = plan.resources
        .filter(({ action }) => !['no-op', 'delete', 'forget', 'open'].includes(action))
        .map(({ address, moduleAddress, mode, type, name, action, afterUnknown, afterSensitive }) => {
        return { address, moduleAddress, mode, type, name, action, afterUnknown, afterSensitive };
    });
    const outputs = plan.outputs.filter(({ action }) => action !== 'no-op');
    const makesSecrets = objects.some(({ type }) => type === 'terraform_remote_state') ||
        outputs.some(({ sensitive, unknown }) => sensitive && (0,changes_values/* hasMark */.mP)(unknown)) ||
        objects.some(({ afterUnknown, afterSensitive }) => (0,changes_values/* markedPaths */.VB)(afterUnknown).some((path) => (0,changes_values/* hasMark */.mP)(path.reduce(changes_values/* markAt */.Hf, afterSensitive)) || (0,names/* isSecretName */.e)(String(path.at(-1)))));
    return { engineVersion: plan.engineVersion, changes: (0,counts/* plannedChanges */.II)(plan), objects, outputs, makesSecrets };
}

// EXTERNAL MODULE: ./node_modules/p-retry/index.js + 1 modules
var p_retry = __webpack_require__(74995);
// EXTERNAL MODULE: ./src/base/json.ts
var json = __webpack_require__(23659);
// EXTERNAL MODULE: ./src/base/memo.ts
var memo = __webpack_require__(59987);
// EXTERNAL MODULE: ./src/secrets/remote-states.ts
var remote_states = __webpack_require__(55198);
// EXTERNAL MODULE: ./src/secrets/state.ts
var secrets_state = __webpack_require__(54496);
;// CONCATENATED MODULE: ./src/engine/new-state.ts







/** The first versions that were seen to mark in raw state what a provider's schema calls sensitive. */
const marksSchemaSince = { terraform: '1.14', tofu: '1.11' };
/** Reads the state after an apply, and tells the redactor its secrets. Nothing if it cannot be read. */
async function readNewState(engine, expected, run) {
    const { cancellation, redactor } = engine.job;
    const read = async (args) => {
        const { ok, stdout } = await engine.run(args, { finishing: true });
        if (!ok)
            throw new Error('The engine failed.');
        return stdout;
    };
    const readings = [];
    const attempt = async () => {
        const text = await read(['state', 'pull']);
        const state = learnState(engine, text, expected, run);
        readings.push(state ?? unread(text, expected, run));
        if (!state && run.isIdle)
            return;
        if (!state || state.missing.length > 0)
            throw new Error('Not whole.');
        if (state.isLearnt || run.isIdle)
            return;
        // This starts the providers, which takes seconds, and marks all that their schemas call sensitive.
        const shown = await read(['show', '-json']);
        if (!(0,json/* isObject */.Gv)((0,json/* child */.jf)((0,json/* parseJson */.qF)(shown), 'values')))
            throw new Error('Not whole.');
        redactor.add((0,secrets_state/* secretsOfShownState */.Jy)(shown));
        readings.push({ ...state, isLearnt: true });
    };
    // After the last failure, the last reading says what is not known.
    await (0,p_retry/* default */.Ay)(attempt, { retries: 2, minTimeout: 300, signal: cancellation.overdue }).catch(() => undefined);
    cancellation.assertInTime();
    return readings.at(-1);
}
/** For a state that was never written the engine prints nothing, as it does on a full disk. */
function unread(text, expected, run) {
    const isCut = text.trim() !== '' || run.ok;
    const missing = isCut ? [] : missingFrom(new Map(), expected, run);
    return { isLearnt: false, isCut, missing, hasOutputs: false, outputs: {} };
}
/** Learns from raw state, with the help of the plan's marks. Nothing if the text is no whole state. */
function learnState({ binary, job }, text, expected, run) {
    const state = (0,json/* tryParseJson */.Bl)(text);
    if (typeof (0,json/* child */.jf)(state, 'serial') !== 'number' || (0,json/* child */.jf)(state, 'encrypted_data'))
        return undefined;
    const held = instancesIn(state);
    const values = expected.objects.flatMap((object) => attributesOf(object, held).map((attributes) => ({ object, attributes })));
    job.redactor.add((0,secrets_state/* secretsOfState */.CQ)(text));
    job.redactor.add((0,parts/* secretsIn */.VY)(values.flatMap(({ object, attributes }) => (0,changes_values/* markedValues */.lp)(attributes, object.afterSensitive))));
    const since = marksSchemaSince[binary.tool];
    const isMarked = expected.engineVersion.localeCompare(since, 'en', { numeric: true }) >= 0 ||
        values.every(({ object, attributes }) => isCoveredByPlan(object, attributes));
    const missing = missingFrom(held, expected, run);
    const outputs = (0,json/* child */.jf)(state, 'outputs');
    return {
        isLearnt: isMarked && missing.length === 0,
        missing,
        remoteReads: expected.objects.some(({ type }) => type === 'terraform_remote_state')
            ? (0,remote_states/* remoteReadsInState */.Ad)(state)
            : undefined,
        hasOutputs: expected.outputs.every(({ name, before, after, unknown }) => {
            const now = (0,changes_values/* valueAt */.fK)(outputs, [name, 'value']);
            if (unknown === false)
                return (0,changes_values/* differences */.tX)(after, now).length === 0;
            return now !== undefined && (0,changes_values/* differences */.tX)(before, now).length > 0;
        }),
        outputs: Object.fromEntries((0,json/* entriesOf */.Mc)(outputs)
            .filter(([, output]) => (0,json/* child */.jf)(output, 'sensitive') !== true)
            .map(([name, output]) => [name, (0,json/* child */.jf)(output, 'value') ?? null])),
    };
}
/** The plan marks each sensitive attribute, but none inside an object that is itself unknown. */
function isCoveredByPlan({ afterUnknown, afterSensitive }, attributes) {
    const holdsObject = (value) => (0,json/* isObject */.Gv)(value) ? Object.keys(value).length > 0 : (0,json/* itemsOf */.S3)(value).some(holdsObject);
    // Only whole attributes count: the members of a set change places once they are known.
    return (0,changes_values/* markedPaths */.VB)(afterUnknown).every(([name = '']) => (0,changes_values/* markAt */.Hf)(afterSensitive, name) === true || !holdsObject((0,json/* child */.jf)(attributes, name)));
}
/** An address, with all keys that JSON and the engine may escape differently taken as one. */
const placeOf = (resource, key) => resource + (/^[ -~]*$/.test(key) && !/[\\{]/.test(key) ? key : '[?]');
const resourceOf = (module, mode, type, name) => [module, mode === 'data' && mode, type, name].filter(Boolean).join('.');
function instancesIn(state) {
    const held = new Map();
    for (const resource of (0,json/* itemsOf */.S3)((0,json/* child */.jf)(state, 'resources'))) {
        const [module, mode, type, name] = ['module', 'mode', 'type', 'name'].map((key) => (0,json/* child */.jf)(resource, key));
        for (const instance of (0,json/* itemsOf */.S3)((0,json/* child */.jf)(resource, 'instances'))) {
            const key = (0,json/* child */.jf)(instance, 'index_key');
            const place = placeOf(resourceOf(module, mode, type, name), key === undefined ? '' : `[${JSON.stringify(key)}]`);
            (0,memo/* addTo */.DN)(held, place, (0,json/* child */.jf)(instance, 'attributes') ?? null);
        }
    }
    return held;
}
function attributesOf({ address, moduleAddress, mode, type, name }, held) {
    const resource = resourceOf(moduleAddress, mode, type, name);
    return held.get(placeOf(resource, address.slice(resource.length))) ?? [];
}
function missingFrom(held, { objects }, { resources }) {
    const applied = new Set(resources.flatMap(({ address, status }) => (status === 'applied' ? address : [])));
    return objects
        .filter((object) => applied.has(object.address) && attributesOf(object, held).length === 0)
        .map(({ address }) => address);
}

// EXTERNAL MODULE: ./src/engine/remote-marks.ts + 1 modules
var remote_marks = __webpack_require__(37495);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
;// CONCATENATED MODULE: ./src/engine/rescue.ts






const pathIn = ({ dir }) => (0,external_node_path_.join)(dir, 'errored.tfstate');
/** The state that the engine could not store, and left on disk. */
async function erroredState(engine, startedAt) {
    const info = await (0,promises_.stat)(pathIn(engine)).catch(base_text/* unlessMissing */.F2);
    if (!info || info.mtimeMs < startedAt - 2000)
        return undefined;
    // On a full disk the engine leaves an empty file.
    return info.size > 0 ? (0,promises_.readFile)(pathIn(engine)) : undefined;
}
/** Keeps that state, and says how to push it. */
async function rescueState(engine, state, keep, { interrupted, valueFreeErrors: detail }) {
    const { cancellation } = engine.job;
    const path = pathIn(engine);
    const cause = `${(0,wording/* labelOf */.Wy)(engine.unit.name)} was changed, but the backend did not take its new state.`;
    const code = interrupted ? 'cancelled' : 'apply-failed';
    let kept;
    try {
        kept = await cancellation.whileTimeLasts(keep(state));
    }
    catch (error) {
        cancellation.assertInTime();
        const failure = new refusal/* Refusal */.P_(code, `${cause} The only copy is ${path}, in clear: ${(0,refusal/* toFailure */.w2)(error).message}`, {
            remedy: `Save that file now, and push it with \`${engine.binary.tool} state push\` before anything else is planned.`,
            detail,
        });
        return { failure, steps: [] };
    }
    (0,external_node_fs_.rmSync)(path);
    const { tool } = engine.binary;
    const workspace = engine.unit.workspace ? `, in the workspace ${engine.unit.workspace}` : '';
    const steps = [
        {
            text: `Repair the access to the backend of ${(0,wording/* labelOf */.Wy)(engine.unit.name)}. Do not plan it before its state is pushed.`,
        },
        ...(kept.fetch ? [{ text: 'Download the encrypted state.', command: kept.fetch }] : []),
        {
            text: 'Decrypt it with the key of the apply.',
            command: `tfseal decrypt ${kept.file} --out errored.tfstate`,
        },
        {
            text: `Push it from the unit's initialised directory${workspace}, then delete the file. If the state is still locked, run \`${tool} force-unlock\` first.`,
            command: `${tool} state push errored.tfstate`,
        },
    ];
    const failure = new refusal/* Refusal */.P_(code, `${cause} That state is kept, encrypted, in ${kept.where}.`, {
        remedy: 'Push it by the steps in this report before you plan again, or the new objects will be created twice.',
        detail,
    });
    return { failure, steps };
}

// EXTERNAL MODULE: ./src/engine/underway.ts
var engine_underway = __webpack_require__(83917);
;// CONCATENATED MODULE: ./src/engine/applied.ts











/** Applies a plan file, and finds out how the state stands afterwards. */
async function applySaved(engine, { file, plan }, ephemeral, { onFailure, rescue }) {
    const { unit, binary, job } = engine;
    const [expected, underway, startedAt] = [expectedOf(plan), (0,engine_underway/* underwayIn */.b)(job), Date.now()];
    const apply = async () => {
        const recipients = await rescue.recipients();
        const printed = await (0,engine_apply/* applyPlan */.g)(engine, file, plan, ephemeral);
        const run = (0,engine_apply/* readApply */.j)(expected.changes, printed);
        if (!run.ok)
            onFailure();
        const ran = {
            ...{ id: rescue.id, unit, binary, dir: engine.dir, env: engine.env },
            ...{ recipients, expected, startedAt, printed },
            varFiles: engine.varFiles.filter((path) => (0,external_node_fs_.existsSync)(path)),
            hasHook: engine.hasOwnHooks ||
                Object.entries(unit.hooks).some(([name, lines]) => /^after/.test(name) && lines.length > 0),
        };
        try {
            return await examine(engine, ran, run, rescue.keep, (reads) => (0,remote_marks/* learnRemoteMarks */.x)(engine, reads));
        }
        catch (error) {
            if (!job.cancellation.overdue.aborted)
                throw error;
            underway.left.push(ran);
            return run;
        }
    };
    const ending = await underway.watch(expected, apply());
    if ('run' in ending) {
        const applied = await judge(engine, ending);
        const isCut = !applied.failure && ending.run.interrupted && engine.hasOwnHooks;
        const message = `${(0,wording/* labelOf */.Wy)(unit.name)} was applied, but the run was cancelled, so its own hooks may not have followed.`;
        return isCut ? { ...applied, events: [...applied.events, (0,base_events/* warned */.k9)(message)] } : applied;
    }
    return { resources: ending.resources, failure: stillStopping(engine, ending), events: [] };
}
/**
 * Rescues or reads the new state, and holds the log. It throws if there is no time left for that. Without
 * `learnRemote`, all that a remote state gave during the apply is secret.
 */
async function examine(engine, { expected, startedAt, recipients }, run, keep, learnRemote = (reads) => engine.job.redactor.add((0,parts/* secretsIn */.VY)(reads.flatMap(({ outputs }) => outputs.map(([, value]) => value))))) {
    const { job, unit } = engine;
    job.cancellation.assertInTime();
    const errored = run.ok ? undefined : await erroredState(engine, startedAt);
    const state = errored
        ? learnState(engine, errored.toString(), expected, run)
        : run.ended && !run.stateLost
            ? await readNewState(engine, expected, run)
            : undefined;
    const rescued = errored && (await rescueState(engine, errored, keep, run));
    if (state?.remoteReads)
        await learnRemote(state.remoteReads);
    // Until the new state is read, a secret that the apply generated looks like any other text.
    const isLearnt = run.isIdle || state?.isLearnt === true;
    const disk = isLearnt && !run.isCut ? undefined : diskTrouble(engine, run, state);
    if (!isLearnt || run.isCut) {
        const why = isLearnt ? 'a part of it is missing' : 'its new state could not be read';
        job.log.withhold(unit.name, why, recipients);
    }
    if (!isLearnt && expected.makesSecrets)
        (0,engine_underway/* underwayIn */.b)(job).lose(unit.name);
    job.log.hold(unit.name, 'apply', run.log);
    return { run, state, rescued, disk };
}
function diskTrouble({ job: { scratch }, unit }, run, state) {
    const [disk, name] = [`the disk that holds ${scratch.parent}`, (0,wording/* labelOf */.Wy)(unit.name)];
    if (scratch.isFull())
        return `What the engine printed for ${name} is not whole, as ${disk} is full. Make room on it.`;
    return run.isCut || state?.isCut
        ? `What the engine printed for ${name} was cut short. Check that ${disk} has room.`
        : undefined;
}
async function judge(engine, { run, state, rescued, disk }) {
    const events = disk ? [(0,base_events/* warned */.k9)(disk)] : [];
    const { name } = engine.unit;
    if (rescued) {
        const { failure, steps } = rescued;
        return { resources: run.resources, failure, events: [...events, ...steps.map(base_events/* advised */.BZ)] };
    }
    if (!run.ok && !isComplete(run, state)) {
        const mayShow = await (0,engine_underway/* underwayIn */.b)(engine.job).mayShow(name);
        return { resources: run.resources, failure: applyFailure(engine, run, state, mayShow), events };
    }
    const resources = run.resources.map((resource) => ({ ...resource, status: 'applied' }));
    if (state?.isLearnt)
        return { resources, outputs: state.outputs, events };
    const message = `The new state of ${(0,wording/* labelOf */.Wy)(name)} cannot be read, so its outputs are left out.`;
    return { resources, events: [...events, (0,base_events/* warned */.k9)(message)] };
}
/** Whether a cancel came too late to stop anything. The engine's word is not enough. */
function isComplete({ interrupted, claimsAll, resources }, state) {
    const isDone = resources.every(({ address, status }) => status === 'applied' || /^output\.[^.]+$/.test(address));
    return interrupted && claimsAll && isDone && state?.missing.length === 0 && state.hasOutputs;
}


/***/ }),

/***/ 92226:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ applyPlan),
/* harmony export */   j: () => (/* binding */ readApply)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57697);
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23659);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78790);
/* harmony import */ var _variables_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(74930);




const eventSchema = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    type: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    '@message': zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
    changes: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ operation: zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J() }).optional(),
    hook: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ resource: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ addr: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() }).optional(), action: zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J().optional() })
        .optional(),
    diagnostic: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
        severity: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(),
        detail: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
        address: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().optional(),
        range: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ filename: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP(), start: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ line: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig() }) }).optional(),
    })
        .optional(),
});
async function applyPlan(engine, planFile, plan, ephemeral) {
    // The plan holds its variables. OpenTofu fails if the environment has another value for one of them.
    const differing = Object.entries(plan.variables)
        .filter(([name, value]) => !ephemeral.includes(name) && engine.env[`TF_VAR_${name}`] !== value)
        .map(([name]) => [`TF_VAR_${name}`, undefined]);
    // An engine that reads var files at apply refuses one that the plan overrode, unless it is overridden again.
    const readsFiles = ephemeral.length > 0 || (engine.binary.tool === 'tofu' && !plan.engineVersion.startsWith('1.8.'));
    const overridden = readsFiles ? await (0,_variables_js__WEBPACK_IMPORTED_MODULE_2__/* .assignedInVarFiles */ .oy)(engine) : [];
    const { log, cancellation } = engine.job;
    const { name } = engine.unit;
    const lines = [];
    const run = (variables) => engine.run(['apply', '-json', ...engine.job.runArguments, ...variables, planFile], {
        env: Object.fromEntries(differing),
        onLine: (line) => {
            lines.push(line);
            const event = parseEvent(line);
            const verb = progressVerbs.get(event?.type ?? '');
            const { resource, action } = event?.hook ?? {};
            if (!verb || !resource)
                return;
            // An instance key can be a secret. Those of the plan are known by now, unless a state could not be read.
            const address = log.isWithheld(name) ? resource.addr.replace(/\[.*/s, '') : resource.addr;
            log.progress(`${name}: ${address}: ${String(action)} ${verb}`);
        },
    });
    const ending = await (0,_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .withSavedVariables */ .JW)(engine, plan, ephemeral, overridden, run).then(({ ok, exitCode, stdout, stderr, abandoned }) => {
        if (lines.length === 0)
            lines.push(stdout);
        return { stderr, abandoned, exit: ok ? 'ok' : exitCode === undefined ? 'none' : 'failed' };
    }, (error) => {
        // The engine has run, and only its files cannot be read back. Its events say how it went.
        if (lines.length > 0)
            return { stderr: '', exit: 'unseen' };
        throw error;
    });
    return { ...ending, lines, interrupted: cancellation.requested.aborted };
}
function readApply(changes, printed) {
    const { lines, exit, interrupted } = printed;
    // When it can save the state nowhere, the engine prints it. No line that is not an event is kept.
    const events = lines.flatMap((line) => parseEvent(line) ?? []);
    // If the engine has not run, the text is of a program that was to start it.
    const hasRun = lines.some((line) => line.startsWith('{"@'));
    const stderr = hasRun ? printed.stderr : [...lines, printed.stderr].join('\n').trim();
    const errors = events.filter(({ diagnostic }) => diagnostic?.severity === 'error');
    const claimsAll = errors.length === 0 &&
        events.some(({ type, changes }) => type === 'change_summary' && changes?.operation !== 'plan');
    // An engine always ends with a summary or an error.
    const concluded = claimsAll || errors.length > 0 || (exit !== 'ok' && stderr.trim() !== '');
    const ended = exit === 'unseen' ? concluded : exit !== 'none';
    const isCut = ended && !concluded;
    // An engine that is interrupted at the wrong moment can exit 0 and leave an incomplete state.
    const ok = !interrupted && (exit === 'ok' || (exit === 'unseen' && claimsAll));
    return {
        ...{ ok, ended, interrupted, isCut, claimsAll: claimsAll && exit !== 'failed' },
        isIdle: ended && !ok && !isCut && !events.some(({ type }) => type === 'apply_start'),
        resources: outcomesOf(changes, events, ok),
        log: [...events.filter(({ type }) => !unlogged.has(type)).map(textOf), stderr].join('\n'),
        errors: [...errors.map(textOf), stderr].join('\n').trim(),
        valueFreeErrors: errors.map(valueFreeTextOf).join('\n').trim(),
        stateLost: errors.some((event) => stateErrors.test(event['@message'])),
    };
}
const progressVerbs = new Map([
    ['apply_progress', 'still running'],
    ['apply_complete', 'done'],
    ['apply_errored', 'failed'],
]);
const unlogged = new Set(['version', 'planned_change', 'outputs', 'apply_progress']);
const parseEvent = (line) => eventSchema.safeParse((0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .tryParseJson */ .Bl)(line)).data;
function textOf({ '@message': message, diagnostic }) {
    if (!diagnostic)
        return message;
    const { address, range, detail } = diagnostic;
    const place = [
        address && `with ${address}`,
        range && `on ${range.filename} line ${range.start.line}`,
    ].filter(Boolean);
    return [message, place.length > 0 && `  ${place.join(', ')}`, detail, '']
        .filter((part) => typeof part === 'string')
        .join('\n');
}
const stateErrors = /^Error: Failed to (save|persist|serialize) state/;
/** A provider puts the values of a failed request even in the headline. */
function valueFreeTextOf(event) {
    const { address, range } = event.diagnostic ?? {};
    const place = address ?? (range && `${range.filename} line ${range.start.line}`);
    return place ? `Error: ${place} failed.` : textOf(event);
}
/** The engine has no event for a resource that it skipped, so those come from the plan. */
function outcomesOf(changes, events, ok) {
    const steps = new Map();
    for (const { type, hook, diagnostic } of events) {
        const address = hook?.resource?.addr ?? diagnostic?.address;
        if (!address)
            continue;
        const step = steps.get(address) ?? { started: 0, done: 0, failed: false };
        if (type === 'apply_start')
            step.started += 1;
        if (type === 'apply_complete')
            step.done += 1;
        if (type === 'apply_errored' || diagnostic?.severity === 'error')
            step.failed = true;
        steps.set(address, step);
    }
    return changes.map(({ address, action }) => {
        const step = steps.get(address);
        if (ok)
            return { address, action, status: 'applied' };
        if (!step || (step.started === 0 && !step.failed))
            return { address, action, status: 'not-started' };
        // A replacement is two steps, and one that stopped half-way has failed.
        const complete = !step.failed && step.done >= Math.max(step.started, action === 'replace' ? 2 : 1);
        return { address, action, status: complete ? 'applied' : 'failed' };
    });
}


/***/ }),

/***/ 8234:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ declaredVariables),
/* harmony export */   B: () => (/* binding */ variableBlocks)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75997);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40766);
/* harmony import */ var _hcl_parse_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(43927);
/* harmony import */ var _hcl_query_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(24639);
/* harmony import */ var _encoding_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(17761);







/** The unit's `variable` blocks, and whether their files parse. `hint` spares the parser files that cannot matter. */
async function variableBlocks({ dir }, hint) {
    const blocks = [];
    let whole = true;
    for (const file of (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readdir)(dir)).filter(_base_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isCodeFile */ .KJ)) {
        const text = (await (0,_base_text_js__WEBPACK_IMPORTED_MODULE_3__/* .readTextIfPresent */ .Ge)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(dir, file), { limit: _encoding_js__WEBPACK_IMPORTED_MODULE_5__/* .largestEngineFile */ .t9 })) ?? '';
        if (!text.includes('variable') || hint?.test(text) === false)
            continue;
        const { body, errorLine } = await (0,_hcl_parse_js__WEBPACK_IMPORTED_MODULE_4__/* .parseHcl */ .z)(text, file);
        blocks.push(...(0,_hcl_query_js__WEBPACK_IMPORTED_MODULE_6__/* .blocksOf */ .SH)(body, 'variable'));
        whole &&= errorLine === undefined;
    }
    return { blocks, whole };
}
/** The names of the unit's variables. Nothing if its code does not parse. */
async function declaredVariables(engine) {
    const { blocks, whole } = await variableBlocks(engine);
    return whole ? new Set(blocks.map(({ labels }) => labels[0] ?? '')) : undefined;
}


/***/ }),

/***/ 17761:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jk: () => (/* binding */ readEngineFile),
/* harmony export */   V4: () => (/* binding */ misencodedIn),
/* harmony export */   t9: () => (/* binding */ largestEngineFile)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75997);
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36069);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40766);





// The engines read only UTF-8. They quote the lines of any other file, in a form that no redactor would know.
const largestEngineFile = 100 * _base_text_js__WEBPACK_IMPORTED_MODULE_4__/* .megabyte */ .H7;
const remedy = "Save it as UTF-8 without a byte order mark. Windows PowerShell's `>` writes UTF-16; use `[IO.File]::WriteAllText`.";
/** A var file or a backend file, if it is there. One that the engine would misread is refused first. */
async function readEngineFile({ dir, job }, file) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(dir, file);
    const label = (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .relativeTo */ .Mf)(job.root, path) ?? path;
    const bytes = await (0,_base_text_js__WEBPACK_IMPORTED_MODULE_4__/* .readBytesIfPresent */ .aH)(path, { label, limit: largestEngineFile });
    if (!bytes)
        return undefined;
    const fault = faultOf(bytes, path.endsWith('.json'));
    if (!fault)
        return (0,_base_text_js__WEBPACK_IMPORTED_MODULE_4__/* .decodeText */ .g7)(bytes);
    throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_3__/* .invalidInput */ .aY)(`${label} ${fault}, which the engine cannot read.`, remedy);
}
function faultOf(bytes, isJson) {
    if (bytes.subarray(0, 4).includes(0))
        return 'is UTF-16';
    // HCL may have a byte order mark, and any bytes in a comment.
    if (!isJson)
        return undefined;
    if (bytes.toString('utf8', 0, 3) === '\uFEFF')
        return 'is JSON with a byte order mark';
    // The engine would go on, with other characters in the value.
    return (0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes) ? undefined : 'is JSON that is not UTF-8';
}
/** The cause, without the quoted lines, if the engine failed on the encoding of any other file. */
function misencodedIn(detail, code) {
    const quotes = [...detail.matchAll(/(?:Error: (.+)\n\n)? {2}on (.+) line \d+.*:\n +\d+: (.*)/g)];
    const [, , file] = quotes.find(([, error, , line = '']) => error === 'Invalid character encoding' ||
        line.includes('\0') ||
        (error === 'Invalid start of value' && line.startsWith('\uFEFF'))) ?? [];
    if (file === undefined)
        return undefined;
    return new _base_refusal_js__WEBPACK_IMPORTED_MODULE_3__/* .Refusal */ .P_(code, `The engine cannot read ${file}, as it is not plain UTF-8.`, { remedy });
}


/***/ }),

/***/ 78573:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ givenVariables),
/* harmony export */   f: () => (/* binding */ unsetVariables)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23659);
/* harmony import */ var _config_arguments_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(34066);
/* harmony import */ var _config_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73750);
/* harmony import */ var _variables_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(74930);





/** Those of `names` that this job gives a value, also through the `args` of a plan. */
async function givenVariables(engine, names, args = []) {
    if (names.length === 0)
        return [];
    const named = (0,_config_arguments_js__WEBPACK_IMPORTED_MODULE_4__/* .valuesOfFlag */ .sD)(args, 'var-file').map((file) => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(engine.dir, file));
    const given = new Set([
        ...engine.job.variables.keys(),
        ...(0,_config_arguments_js__WEBPACK_IMPORTED_MODULE_4__/* .valuesOfFlag */ .sD)(args, 'var').map((line) => (0,_config_values_js__WEBPACK_IMPORTED_MODULE_2__/* .splitAssignment */ .ko)(line)?.[0]),
        ...(await (0,_variables_js__WEBPACK_IMPORTED_MODULE_3__/* .assignedInVarFiles */ .oy)(engine, [...(await (0,_variables_js__WEBPACK_IMPORTED_MODULE_3__/* .varFilesOf */ .gz)(engine)), ...named])),
    ]);
    return names.filter((name) => given.has(name) || engine.env[`TF_VAR_${name}`] !== undefined);
}
/**
 * The ephemeral variables that have no value here, and either no default or a value in the plan job. The engine
 * would say so only at the unit's turn.
 */
async function unsetVariables(engine, plan, ephemeral, givenAtPlan = []) {
    const declared = (0,_base_json_js__WEBPACK_IMPORTED_MODULE_1__/* .child */ .jf)((0,_base_json_js__WEBPACK_IMPORTED_MODULE_1__/* .child */ .jf)(plan.configuration, 'root_module'), 'variables');
    const needed = ephemeral.filter((name) => givenAtPlan.includes(name) || (0,_base_json_js__WEBPACK_IMPORTED_MODULE_1__/* .child */ .jf)((0,_base_json_js__WEBPACK_IMPORTED_MODULE_1__/* .child */ .jf)(declared, name), 'default') === undefined);
    const given = await givenVariables(engine, needed);
    return needed.filter((name) => !given.includes(name));
}


/***/ }),

/***/ 35528:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BD: () => (/* binding */ remoteExecution),
/* harmony export */   FR: () => (/* binding */ engineFailure),
/* harmony export */   Li: () => (/* binding */ notRereadable),
/* harmony export */   WF: () => (/* binding */ reportsError),
/* harmony export */   b8: () => (/* binding */ staleState)
/* harmony export */ });
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36069);
/* harmony import */ var _base_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40697);
/* harmony import */ var _encoding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17761);



/** A harmless fault in the CLI's own configuration is printed in a frame, and so does not count. */
function reportsError(stderr) {
    return /(?:^|\n)\r?\nError: /.test(stderr);
}
/** Names the cause of a failed command, where the engine's text shows a known one. */
function engineFailure({ unit, binary }, command, detail, code) {
    const flat = detail.replace(/\s+/g, ' ');
    const failed = `\`${binary.tool} ${command}\` failed in ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .labelOf */ .Wy)(unit.name)}`;
    const misencoded = (0,_encoding_js__WEBPACK_IMPORTED_MODULE_1__/* .misencodedIn */ .V4)(detail, code);
    if (misencoded)
        return misencoded;
    if (flat.includes('Error acquiring the state lock')) {
        const field = (name) => new RegExp(`^  ${name}: +(.+)$`, 'm').exec(detail)?.[1]?.trim();
        const id = field('ID');
        if (id) {
            const holder = `${field('Who') ?? 'an unknown holder'} since ${field('Created') ?? 'an unknown time'}`;
            return new _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_('state-locked', `The state of ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .labelOf */ .Wy)(unit.name)} is locked by ${holder}, with the ID ${id}.`, {
                remedy: `Wait for that run to end, then plan again. Only if it is dead, run \`${binary.tool} force-unlock ${id}\` in the unit's directory.`,
            });
        }
    }
    if (/Saved plan is stale|Saved plan does not match the given state/.test(flat))
        return staleState(unit.name);
    if (flat.includes('Saving a generated plan is currently not supported'))
        return remoteExecution(unit.name);
    if (/(doesn't|does not) match any of the checksums|Provider dependency changes detected/.test(flat)) {
        return new _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_(code, `${failed}: a provider does not match the lock file.`, {
            remedy: `If the lock file was written on another system, run \`${binary.tool} providers lock -platform=linux_amd64\` with each platform that you use, and commit it.`,
            detail,
        });
    }
    // For bad code, Terraform's `init` puts a general error before the real ones.
    const first = /^Error: (?!Terraform encountered problems during)(.+)$/m.exec(detail)?.[1];
    const headline = first?.trim().replace(/\.$/, '');
    return new _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_(code, headline ? `${failed}: ${headline}.` : `${failed}.`, {
        remedy: 'Correct what the engine reports, then plan again.',
        detail,
    });
}
function staleState(unit, how = '') {
    return new _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_('stale', `The state of ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .labelOf */ .Wy)(unit)} was written after the plan was made${how}.`, {
        remedy: 'Plan again, and review the new plan.',
    });
}
function remoteExecution(unit) {
    return new _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_('backend-unsafe', `${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .labelOf */ .Wy)(unit)} uses remote execution, which leaves no plan file to seal.`, {
        remedy: "Set the workspace's execution mode to Local. Its state can stay where it is.",
    });
}
function notRereadable(things, detail) {
    return new _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_('reality-moved', `${things} cannot be read again, so a change cannot be ruled out.`, {
        remedy: detail
            ? 'Correct what the engine reports. The apply job needs every credential and ephemeral variable that a plan needs.'
            : 'Plan again, with the same tfseal version and environment variables in both jobs.',
        detail,
    });
}


/***/ }),

/***/ 51699:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ac: () => (/* binding */ moduleDirectories),
/* harmony export */   c8: () => (/* binding */ installedModules),
/* harmony export */   gU: () => (/* binding */ hashModules)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(57697);
/* harmony import */ var _base_digest_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42857);
/* harmony import */ var _base_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75997);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(40766);
/* harmony import */ var _base_walk_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4664);








const installed = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ Modules: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({ Key: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(), Dir: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP() })) });
const storeOf = (engine) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(engine.dataDir, 'modules');
/** The directory of each module that is called, by its key, such as `network.subnets`. */
async function moduleDirectories(engine) {
    const text = await (0,_base_text_js__WEBPACK_IMPORTED_MODULE_5__/* .readTextIfPresent */ .Ge)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(storeOf(engine), 'modules.json'), { limit: 100 * _base_text_js__WEBPACK_IMPORTED_MODULE_5__/* .megabyte */ .H7 });
    const called = text ? installed.parse(JSON.parse(text)).Modules.filter(({ Key }) => Key !== '') : [];
    return new Map(called.map(({ Key, Dir }) => [Key, (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(engine.dir, Dir)]));
}
async function installedModules(engine) {
    const store = storeOf(engine);
    const modules = { local: [], downloaded: new Map() };
    for (const [key, directory] of await moduleDirectories(engine)) {
        // A module may use any file of the package that it came in.
        const packageName = (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .relativeTo */ .Mf)(store, directory)?.split('/')[0];
        const local = (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .relativeTo */ .Mf)(engine.job.root, directory);
        if (packageName)
            modules.downloaded.set(packageName, { directory: (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(store, packageName) });
        else if (!local)
            modules.downloaded.set(key, { directory });
        else
            modules.local.push(local);
    }
    return modules;
}
/** `carried` files are left out: they travel with the plan, and a fresh download does not have them. */
async function hashModules(engine, modules, carried) {
    const skipped = new Set(carried.map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.resolve)(engine.job.root, path)));
    const hashes = {};
    for (const [key, { directory, isAdded }] of modules.downloaded) {
        const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
        for (const path of (0,_base_walk_js__WEBPACK_IMPORTED_MODULE_6__/* .filesBelow */ .DR)(directory, (name, file) => name === '.git' || skipped.has(file) || isAdded?.(name, file) === true)) {
            const content = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)(path).isSymbolicLink() ? (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readlinkSync)(path) : await (0,_base_digest_js__WEBPACK_IMPORTED_MODULE_3__/* .sha256OfFile */ .V)(path);
            hash.update(JSON.stringify([path.slice(directory.length).replaceAll('\\', '/'), content]));
        }
        hashes[key] = hash.digest('hex');
    }
    return hashes;
}


/***/ }),

/***/ 97692:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q8: () => (/* binding */ parseOutputs),
/* harmony export */   _j: () => (/* binding */ outputsIn),
/* harmony export */   no: () => (/* binding */ secretsOfOutputs)
/* harmony export */ });
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23659);
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36069);
/* harmony import */ var _secrets_parts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91199);
/* harmony import */ var _secrets_urls_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(84243);




/** The engines indent their JSON, which tells it from a warning or a log line beside it. */
const document = /^\{\r?$[^]*?^\}|^\{\}\r?$/m;
/** Reads what `output -json` printed, and tells the redactor the sensitive values. */
function parseOutputs(text, redactor) {
    const json = (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .tryParseJson */ .Bl)(text) ?? (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .tryParseJson */ .Bl)(document.exec(text)?.[0] ?? '');
    if (!(0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isObject */ .Gv)(json)) {
        throw new _base_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_('plan-failed', '`output -json` did not print whole JSON.', {
            remedy: 'Check that the disk has room, and that no wrapper around the engine changes what it prints.',
        });
    }
    const outputs = outputsIn((0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .entriesOf */ .Mc)(json));
    redactor.add(secretsOfOutputs(outputs));
    return outputs;
}
function outputsIn(entries) {
    return new Map(entries.map(([name, output]) => [
        name,
        {
            value: (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(output, 'value') ?? null,
            sensitive: (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(output, 'sensitive') === true,
            type: (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(output, 'type'),
        },
    ]));
}
function secretsOfOutputs(outputs) {
    return (0,_secrets_parts_js__WEBPACK_IMPORTED_MODULE_2__/* .secretsIn */ .VY)([...outputs.values()].flatMap(({ value, sensitive }) => (sensitive ? [value] : (0,_secrets_urls_js__WEBPACK_IMPORTED_MODULE_3__/* .passwordsIn */ .gW)(value))));
}


/***/ }),

/***/ 43502:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ addOwnSecrets),
/* harmony export */   r: () => (/* binding */ ownSecretsOf)
/* harmony export */ });
const known = new WeakMap();
function ownSecretsOf(engine) {
    const own = known.get(engine) ?? { unmarked: [], recipients: [], upstreams: () => Promise.resolve([]) };
    known.set(engine, own);
    return own;
}
function addOwnSecrets(engine, secrets) {
    const own = ownSecretsOf(engine);
    own.unmarked = own.unmarked.concat(secrets);
    engine.job.redactor.add(secrets);
}


/***/ }),

/***/ 78790:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  IM: () => (/* binding */ learnVariables),
  Cs: () => (/* binding */ makePlan),
  tN: () => (/* reexport */ show/* showPlan */.tN),
  rs: () => (/* binding */ variableArguments),
  JW: () => (/* binding */ withSavedVariables)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./src/base/cancellation.ts
var cancellation = __webpack_require__(88586);
// EXTERNAL MODULE: ./src/base/json.ts
var json = __webpack_require__(23659);
// EXTERNAL MODULE: ./src/base/memo.ts
var memo = __webpack_require__(59987);
// EXTERNAL MODULE: ./src/secrets/addresses.ts
var addresses = __webpack_require__(52145);
// EXTERNAL MODULE: ./src/secrets/collect.ts + 1 modules
var collect = __webpack_require__(34724);
// EXTERNAL MODULE: ./src/secrets/redactor.ts + 4 modules
var redactor = __webpack_require__(9522);
// EXTERNAL MODULE: ./src/engine/declared.ts
var engine_declared = __webpack_require__(8234);
// EXTERNAL MODULE: ./src/base/refusal.ts
var refusal = __webpack_require__(36069);
// EXTERNAL MODULE: ./src/base/wording.ts
var wording = __webpack_require__(40697);
// EXTERNAL MODULE: ./src/changes/addresses.ts
var changes_addresses = __webpack_require__(52245);
// EXTERNAL MODULE: ./src/secrets/log.ts
var log = __webpack_require__(75327);
// EXTERNAL MODULE: ./src/secrets/remote-states.ts
var remote_states = __webpack_require__(55198);
// EXTERNAL MODULE: ./src/secrets/state.ts
var secrets_state = __webpack_require__(54496);
// EXTERNAL MODULE: ./src/secrets/withheld-failure.ts
var withheld_failure = __webpack_require__(44985);
// EXTERNAL MODULE: ./src/engine/remote-marks.ts + 1 modules
var remote_marks = __webpack_require__(37495);
// EXTERNAL MODULE: ./src/engine/show.ts + 1 modules
var show = __webpack_require__(45052);
// EXTERNAL MODULE: ./src/engine/state.ts
var state = __webpack_require__(61599);
// EXTERNAL MODULE: ./src/engine/unread.ts
var unread = __webpack_require__(50203);
;// CONCATENATED MODULE: ./src/engine/failed-plan.ts












/** How far a plan came, by the lines that it printed. */
class Walk {
    /** Whether it has had any value in its hands. */
    hasBegun = false;
    dataRead = new Set();
    note(line) {
        const [, address, step] = /^(\S.*?): (Refreshing state|Reading|Opening|Preparing import)\.\.\./.exec(line) ?? [];
        this.hasBegun ||= address !== undefined || /^Plan: |^Changes to Outputs:/.test(line);
        if (address && step === 'Reading')
            this.dataRead.add((0,changes_addresses/* withoutKeys */.Pe)(address));
    }
}
/** Learns the secrets that the error of a plan, or a hook before it, may have printed. Gives what to throw. */
async function afterFailedPlan(engine, planFile, error, walk) {
    const { job, unit } = engine;
    const failure = (0,refusal/* toFailure */.w2)(error);
    const finishing = job.cancellation.requested.aborted;
    const hookSpoke = job.log.holds(unit.name) || ('isFed' in engine && engine.isFed === true && mayQuoteProgram(failure));
    if (finishing && !hookSpoke && !failure.detail)
        return error;
    const isEarly = !walk.hasBegun && !(0,external_node_fs_.existsSync)(planFile);
    // After a cancel the plan file may be cut short, and the error quotes nothing.
    const gap = (0,external_node_fs_.existsSync)(planFile) && failure.detail
        ? await (0,show/* showPlan */.tN)(engine, planFile, { finishing })
            .then((shown) => (0,show/* learnUnmarked */.uJ)(engine, shown, planFile, true))
            .catch((cause) => learnFromStates(engine, planFile, cause))
            .then(() => undefined, planUnread)
        : await (0,unread/* learnWithoutPlan */.sZ)(engine, {
            needsSchemas: hookSpoke || !isEarly,
            dataRead: failure.detail ? [...walk.dataRead] : [],
        });
    const isHarmless = !failure.detail || (isEarly && !mayQuoteProgram(failure) && isAboutCodeOrBackend(failure));
    return gap && (hookSpoke || !isHarmless) ? (0,unread/* withhold */.s$)(engine, gap, error, isHarmless) : error;
}
/** The states inside the plan file hold the same objects, also those that its refresh and its data sources read. */
async function learnFromStates(engine, planFile, cause) {
    const states = (0,unread/* lacksSchema */.Ew)(cause) ? await (0,state/* statesIn */.AJ)(planFile) : [];
    if (states.length === 0)
        throw cause;
    for (const state of states)
        engine.job.redactor.add((0,secrets_state/* secretsOfParsedState */.Le)(state));
    await (0,remote_marks/* learnRemoteMarks */.x)(engine, states.flatMap(remote_states/* remoteReadsInState */.Ad));
}
/** A plan that was made, and whose secrets could not be learnt. */
function unreadPlan(engine, text, error) {
    const { code, message, remedy } = (0,refusal/* toFailure */.w2)(error);
    engine.job.log.hold(engine.unit.name, log/* withheldError */.w, text);
    const failure = (0,unread/* withhold */.s$)(engine, planUnread(error), error, false);
    return new withheld_failure/* Withholding */.s(failure, {
        code: code === 'cancelled' || code === 'too-large' ? code : 'plan-failed',
        message: `The plan of ${(0,wording/* labelOf */.Wy)(engine.unit.name)} is withheld, as the secrets in it could not be learnt. ${message}`,
        remedy,
    });
}
// What `show` says of a plan may quote it, so only its first line is kept.
const planUnread = (error) => ({
    why: 'its plan could not be read',
    cause: { ...(0,refusal/* toFailure */.w2)(error), detail: undefined },
});
/** Once the unit is initialised, a command in its config can read the state like a hook. */
const mayQuoteProgram = (failure) => (0,unread/* quotesHook */.Hq)(failure) || failure.detail?.includes('run_cmd') === true;
const ofBackend = /^(?:(?:error|failed|unable)(?: [a-z]+){1,4} (?:state|backend|workspaces?)(?: manager| lock)?(?::|$)|backend initialization)/i;
function isAboutCodeOrBackend({ detail = '' }) {
    const [before = '', ...errors] = detail.split(/^Error: /m);
    const isKnown = (error) => /^ {2}on .+ line \d+/m.test(error) || ofBackend.test(error.split('\n', 1)[0] ?? '');
    return errors.length > 0 ? errors.every(isKnown) : isKnown(before);
}

// EXTERNAL MODULE: ./src/engine/failure.ts
var failure = __webpack_require__(35528);
// EXTERNAL MODULE: ./src/engine/own-secrets.ts
var own_secrets = __webpack_require__(43502);
// EXTERNAL MODULE: ./src/engine/public-code.ts
var public_code = __webpack_require__(76479);
// EXTERNAL MODULE: ./src/engine/variables.ts + 1 modules
var engine_variables = __webpack_require__(74930);
;// CONCATENATED MODULE: ./src/engine/plan.ts
















/** Where several units share the `variables` input, each gets those that it declares. */
async function variableArguments(engine) {
    const { variables, sharesVariables } = engine.job;
    const isShared = variables.size > 0 && sharesVariables;
    const declared = isShared ? await (0,engine_declared/* declaredVariables */.A)(engine) : undefined;
    const given = [...variables].filter(([name]) => declared?.has(name) ?? true);
    return [
        ...engine.varFiles.map((file) => `-var-file=${file}`),
        ...given.map(([name, value]) => `-var=${name}=${value}`),
    ];
}
const remotePlan = /^Running plan in (HCP Terraform|Terraform (Cloud|Enterprise)|the remote backend)/;
/** Plans into `planFile`. Whether it succeeds or not, the redactor knows the unit's secrets afterwards, or its text is withheld. */
async function makePlan(engine, planFile, args) {
    const { job, unit } = engine;
    const code = await (0,public_code/* learnPublic */.m)(engine);
    const [walk, progress] = [new Walk(), progressOf(engine)];
    const run = async () => {
        const onLine = (line) => {
            walk.note(line);
            progress(line);
        };
        const printed = await engine.read(['plan', ...job.runArguments, `-out=${planFile}`, ...args], { onLine });
        if (remotePlan.test(printed))
            throw (0,failure/* remoteExecution */.BD)(unit.name);
        return printed;
    };
    const stdout = await run().catch(async (error) => {
        throw await afterFailedPlan(engine, planFile, error, walk);
    });
    const read = async () => {
        const shown = await (0,show/* showPlan */.tN)(engine, planFile);
        await (0,show/* learnUnmarked */.uJ)(engine, shown, planFile, job.log.holds(unit.name));
        return shown;
    };
    const { plan, json } = await read().catch(async (error) => {
        if (job.cancellation.requested.aborted)
            throw await afterFailedPlan(engine, planFile, (0,cancellation/* cancelled */.KW)(), walk);
        throw unreadPlan(engine, stdout, error);
    });
    if (plan.errored)
        throw (0,failure/* engineFailure */.FR)(engine, 'plan', stdout, 'plan-failed');
    const { unmarked } = (0,own_secrets/* ownSecretsOf */.r)(engine);
    const ownRedactor = (0,memo/* once */.Oo)(() => {
        const own = new redactor/* Redactor */.p();
        own.addPublic([unit.name, unit.path, unit.environment], code);
        own.addBlockNames((0,addresses/* blockNamesOf */.d)(plan));
        own.add([...(0,collect/* secretsOfPlan */.q)(plan), ...unmarked]);
        return own;
    });
    return { plan, json, text: withoutProgress(stdout), ownRedactor };
}
/** Tells the redactor the values of sensitive variables, and returns the names of the ephemeral ones. */
async function learnVariables(engine, args = []) {
    await (0,public_code/* learnPublic */.m)(engine);
    const variables = await (0,engine_variables/* secretVariables */.c8)(engine);
    engine.job.redactor.add(await (0,engine_variables/* valuesOf */.sm)(engine, variables, args));
    return variables.filter(({ ephemeral }) => ephemeral).map(({ name }) => name);
}
/** Runs a command with this job's ephemeral variables, and with the plan's own values for `names`. */
async function withSavedVariables(engine, saved, ephemeral, names, run) {
    const varFile = engine.job.scratch.path('saved.tfvars.json');
    const values = Object.entries(saved.variables).filter(([name]) => names.includes(name) && !ephemeral.includes(name));
    await (0,promises_.writeFile)(varFile, (0,json/* stringifyJson */.sd)(Object.fromEntries(values)), { mode: 0o600 });
    const files = ephemeral.length > 0 ? engine.varFiles.filter((file) => (0,external_node_fs_.existsSync)(file)) : [];
    const given = [...engine.job.variables].filter(([name]) => ephemeral.includes(name));
    try {
        return await run([
            ...[...files, ...(values.length > 0 ? [varFile] : [])].map((file) => `-var-file=${file}`),
            ...given.map(([name, value]) => `-var=${name}=${value}`),
        ]);
    }
    finally {
        await (0,promises_.rm)(varFile, { force: true });
    }
}
const progressEveryMs = 5000;
function progressOf({ job, unit }) {
    let shownAt = Date.now();
    return (line) => {
        if (Date.now() - shownAt < progressEveryMs)
            return;
        const address = /^(\S.*?): (?:Refreshing state|Reading|Still reading)\.\.\./.exec(line)?.[1];
        if (!address)
            return;
        shownAt = Date.now();
        // An instance key can be a secret that is not known yet.
        job.log.progress(`${unit.name}: reading ${address.replace(/\[.*/, '')}`);
    };
}
function withoutProgress(stdout) {
    const text = stdout.replaceAll('\r\n', '\n').trimEnd();
    // Slices, because the text can be very large.
    const start = /(?:^|\n)\n+/.exec(text);
    const lastLine = text.lastIndexOf('\n') + 1;
    const end = text.startsWith('Releasing state lock.', lastLine) ? lastLine : text.length;
    return text.slice(start ? start.index + start[0].length : 0, end).trimEnd();
}


/***/ }),

/***/ 76479:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ learnPublic)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _base_memo_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(59987);
/* harmony import */ var _base_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75997);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(10308);
/* harmony import */ var _git_run_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(73073);
/* harmony import */ var _hcl_parse_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(43927);
/* harmony import */ var _hcl_query_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(24639);









const opened = new WeakMap();
/** Tells the job's redactor what is plainly public. Gives what is so by this unit's own code alone. */
async function learnPublic(engine) {
    const { job, unit } = engine;
    const opening = opened.get(job.redactor) ?? openCode(engine);
    opened.set(job.redactor, opening);
    const codeUnder = await opening;
    job.redactor.addPublic([unit.name, unit.environment]);
    return codeUnder([unit.path, ...unit.reads]);
}
async function openCode(engine) {
    // Without git's word nothing counts as committed, which hides more and never less.
    const [files = [], parse] = await Promise.all([committedCode(engine).catch(_git_run_js__WEBPACK_IMPORTED_MODULE_5__/* .unlessGitFailed */ .Ul), (0,_hcl_parse_js__WEBPACK_IMPORTED_MODULE_6__/* .hclReader */ .R)()]);
    const codeUnder = indexOf(files, parse);
    const directories = files.map(({ path }) => path.replace(/\/[^/]*$/, ''));
    engine.job.redactor.addPublic(directories, codeUnder());
    return codeUnder;
}
async function committedCode({ job, home }) {
    const atRoot = await (0,_git_git_js__WEBPACK_IMPORTED_MODULE_4__/* .findGit */ .Ct)(job.root, job);
    const below = atRoot ? undefined : await (0,_git_git_js__WEBPACK_IMPORTED_MODULE_4__/* .findGit */ .Ct)(home, job);
    const git = below ? await (0,_git_git_js__WEBPACK_IMPORTED_MODULE_4__/* .findGit */ .Ct)(below.top, job) : atRoot;
    const entries = (await git?.entriesAt('HEAD', '.', { deep: true })) ?? [];
    return entries
        .filter(({ file }) => (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isCodeFile */ .KJ)(file))
        .map((entry) => {
        const file = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(git?.directory ?? '', entry.file);
        return { ...entry, file, path: (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .relativeTo */ .Mf)(job.root, file) ?? file };
    });
}
// These only say which files are worth parsing, and which names a file has.
const likeLiteral = /"(?=([^"\n]{1,256})")|\b(\d{6,})\b/g;
const header = /^\s*(?:resource|data|ephemeral)\s+"([\w-]+)"\s+"([\w-]+)"/gm;
/** Nothing is read until a secret asks. */
function indexOf(files, parse) {
    const index = (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_7__/* .once */ .Oo)(() => {
        const candidates = new Map();
        const blocks = new Set();
        for (const file of files) {
            const text = committedText(file);
            const literals = [...text.matchAll(likeLiteral)].map(([, quoted, number]) => quoted ?? number ?? '');
            for (const literal of new Set(literals))
                (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_7__/* .addTo */ .DN)(candidates, literal, file);
            for (const [, type = '', name = ''] of text.matchAll(header))
                blocks.add(`${type}.${name}`);
        }
        return { candidates, blocks, names: [...blocks].join(' ') };
    });
    const literalsOf = (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_7__/* .memo */ .ph)((file) => {
        const { body, errorLine } = parse(committedText(file), file.path);
        return new Set(errorLine === undefined ? body.blocks.flatMap(publicLiterals) : []);
    });
    return (paths) => ({
        hasLiteral: (text) => (index().candidates.get(text) ?? []).some((file) => (paths?.some((path) => (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isUnder */ .Jo)(path, file.path)) ?? true) && literalsOf(file).has(text)),
        hasBlock: (name) => !paths && index().blocks.has(name),
        isInName: (text) => !paths && index().names.includes(text),
    });
}
function publicLiterals({ type, body }) {
    const isSet = (flag) => body.attributes.has(flag) && (0,_hcl_query_js__WEBPACK_IMPORTED_MODULE_8__/* .literalOf */ .Zc)(body.attributes.get(flag)) !== false;
    if (type === 'variable' && (isSet('sensitive') || isSet('ephemeral')))
        return [];
    return [...(0,_hcl_query_js__WEBPACK_IMPORTED_MODULE_8__/* .expressionsIn */ .l$)(body)].flatMap((one) => (one.kind === 'literal' ? String(one.value) : []));
}
/** Empty unless the disk has what was committed: an earlier step may have written a secret into the file. */
function committedText({ file, id }) {
    let text;
    try {
        text = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(file, 'utf8');
    }
    catch {
        return '';
    }
    const idOf = (content) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)(id.length === 40 ? 'sha1' : 'sha256')
        .update(`blob ${Buffer.byteLength(content)}\0${content}`)
        .digest('hex');
    return idOf(text) === id || idOf(text.replaceAll('\r\n', '\n')) === id ? text : '';
}


/***/ }),

/***/ 27210:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ jsonIn),
/* harmony export */   o: () => (/* binding */ readWhole)
/* harmony export */ });
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36069);
/* harmony import */ var _base_retry_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(77435);
/* harmony import */ var _base_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40697);



/** The JSON that a command printed, without what a version manager or a log printed before it. */
const jsonIn = (printed) => printed.slice(Math.max(0, printed.search(/^\{/m)));
/**
 * Runs a command whose output holds secrets, a few times if need be, until `parse` gives something. Its refusal
 * quotes none of that output.
 */
function readWhole(engine, args, parse, options = {}) {
    return (0,_base_retry_js__WEBPACK_IMPORTED_MODULE_1__/* .withRetries */ .L)(engine.job.cancellation, async () => {
        const value = parse(jsonIn(await engine.read(args, options).catch(rethrowWithoutJson)));
        if (value !== undefined)
            return value;
        const command = [engine.binary.tool, ...args.slice(0, 2)].join(' ');
        throw new _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_('internal-error', `\`${command}\` did not print whole JSON in ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .labelOf */ .Wy)(engine.unit.name)}.`, {
            remedy: 'Check that the disk has room, and that no wrapper around the engine changes what it prints.',
        });
    });
}
// A command that fails half-way has printed the start of its JSON.
function rethrowWithoutJson(error) {
    if (!(error instanceof _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_) || !error.detail)
        throw error;
    const detail = error.detail.split(/^\{/m, 1)[0]?.trim() || undefined;
    throw new _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_(error.code, error.message, { remedy: error.remedy, detail });
}


/***/ }),

/***/ 37495:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: () => (/* binding */ learnRemoteMarks)
});

// EXTERNAL MODULE: ./src/base/json.ts
var json = __webpack_require__(23659);
// EXTERNAL MODULE: ./src/changes/values.ts
var values = __webpack_require__(54799);
// EXTERNAL MODULE: ./src/secrets/leaves.ts
var leaves = __webpack_require__(4873);
// EXTERNAL MODULE: ./src/secrets/parts.ts
var parts = __webpack_require__(91199);
// EXTERNAL MODULE: ./src/secrets/state.ts
var secrets_state = __webpack_require__(54496);
// EXTERNAL MODULE: ./src/engine/outputs.ts
var engine_outputs = __webpack_require__(97692);
// EXTERNAL MODULE: ./src/engine/own-secrets.ts
var own_secrets = __webpack_require__(43502);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/base/process.ts
var process = __webpack_require__(1524);
// EXTERNAL MODULE: ./src/base/retry.ts
var retry = __webpack_require__(77435);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
// EXTERNAL MODULE: ./src/base/walk.ts
var walk = __webpack_require__(4664);
// EXTERNAL MODULE: ./src/engine/read-whole.ts
var read_whole = __webpack_require__(27210);
;// CONCATENATED MODULE: ./src/engine/remote-state.ts








/** The state that a `terraform_remote_state` read, with its marks. Nothing if it cannot be read. */
function pullRemoteState(engine, read) {
    const pull = async () => {
        const text = read.backend === 'local' ? await readLocal(engine, read) : await readBackend(engine, read);
        const state = (0,json/* tryParseJson */.Bl)((0,read_whole/* jsonIn */.Y)(text));
        if (!(0,json/* isObject */.Gv)((0,json/* child */.jf)(state, 'outputs')))
            throw new Error('It is no state.');
        return state;
    };
    // The cause is dropped, as it may quote the state. The caller then takes every output for a secret.
    return (0,retry/* withRetries */.L)(engine.job.cancellation, pull).catch(() => undefined);
}
function readLocal({ dir }, { config, workspace }) {
    const setting = (name, fallback) => {
        const value = (0,json/* child */.jf)(config, name);
        return typeof value === 'string' ? value : fallback;
    };
    const file = workspace === 'default'
        ? setting('path', 'terraform.tfstate')
        : (0,external_node_path_.join)(setting('workspace_dir', 'terraform.tfstate.d'), workspace, 'terraform.tfstate');
    return (0,base_text/* readText */.yR)((0,external_node_path_.resolve)(dir, file), { limit: process/* largestOutput */.kq });
}
/** Reads through a root module that has nothing but the backend. */
async function readBackend(engine, { backend, config, workspace }) {
    const { job, binary } = engine;
    const root = job.scratch.directory('remote-state');
    const inherited = Object.entries(engine.env).filter(([name]) => !/^TF_(CLI_ARGS|DATA_DIR$|WORKSPACE$|PLUGIN_CACHE_DIR$)/.test(name));
    const env = {
        ...Object.fromEntries(inherited),
        ...(workspace !== 'default' && { TF_WORKSPACE: workspace }),
    };
    // It starts in the unit's directory, by which a version manager chooses the engine.
    const run = (...args) => (0,process/* runProcess */.R3)({
        ...{ program: binary.path, args: [`-chdir=${root}`, ...args], cwd: engine.dir, env },
        finishing: job.cancellation.requested.aborted,
    }, job);
    try {
        const code = (0,json/* stringifyJson */.sd)({
            terraform: { backend: { [backend]: withoutNulls(fromAnywhere(config, engine.dir)) } },
        });
        // OpenTofu reads templates in a backend block.
        await (0,promises_.writeFile)((0,external_node_path_.join)(root, 'main.tf.json'), binary.tool === 'tofu' ? code.replace(/([$%])\{/g, '$1$1{') : code);
        await (0,promises_.mkdir)((0,external_node_path_.join)(root, 'no-providers'));
        // `init` would download the providers of the state. Kept from that, it fails, but only after it set up the backend.
        const init = await run('init', '-input=false', '-no-color', '-lock=false', '-plugin-dir=no-providers');
        // With some backends, reading a workspace creates it.
        if (/workspace "[^"]*" does not exist/.test(init.stderr))
            return '';
        const { ok, stdout } = await run('state', 'pull');
        return ok ? stdout : '';
    }
    finally {
        await (0,promises_.rm)(root, { recursive: true, force: true });
    }
}
/** The files that a setting names are relative to the unit, and the read runs elsewhere. */
function fromAnywhere(value, dir, name = '') {
    if (Array.isArray(value))
        return value.map((item) => fromAnywhere(item, dir, name));
    if ((0,json/* isObject */.Gv)(value))
        return Object.fromEntries((0,json/* entriesOf */.Mc)(value).map(([key, item]) => [key, fromAnywhere(item, dir, key)]));
    const isFile = typeof value === 'string' &&
        /_(files?|paths?|bundle)$|^credentials$/.test(name) &&
        (0,walk/* fileAt */.Wd)((0,external_node_path_.resolve)(dir, value));
    return isFile ? (0,external_node_path_.resolve)(dir, value) : value;
}
function withoutNulls(value) {
    if (!(0,json/* isObject */.Gv)(value))
        return value;
    const set = (0,json/* entriesOf */.Mc)(value).filter(([, item]) => item !== null);
    return Object.fromEntries(set.map(([name, item]) => [name, withoutNulls(item)]));
}

;// CONCATENATED MODULE: ./src/engine/remote-marks.ts








const pulled = new WeakMap();
const placeOf = ({ backend, config, workspace }) => (0,json/* stringifyJson */.sd)([backend, config, workspace]);
/** The others make an empty state where they find none. */
const neverWrites = ['http', 'local', 's3'];
/**
 * Learns the secrets among what `terraform_remote_state` gave, which drops their marks. `remembered` are the reads
 * in the unit's stored state: they hold a secret as it was before a rotation, and their states may be gone. Says
 * whether every state was read.
 */
async function learnRemoteMarks(engine, reads, remembered = []) {
    const states = new Map();
    for (const read of [...reads, ...remembered.filter(({ backend }) => neverWrites.includes(backend))])
        if (!states.has(placeOf(read)))
            states.set(placeOf(read), await marksOf(engine, read));
    const all = [...reads, ...remembered];
    const known = [...states.values()].flatMap((marks) => marks ?? []);
    // A state under OpenTofu's own encryption opens only in the unit that made it.
    const isUnread = all.some((read) => !states.get(placeOf(read)));
    const upstreams = isUnread ? await (0,own_secrets/* ownSecretsOf */.r)(engine).upstreams() : [];
    const open = [...known.map(({ outputs }) => outputs), ...upstreams]
        .flatMap((outputs) => [...(outputs?.values() ?? [])])
        .filter(({ sensitive }) => !sensitive);
    const hidden = [];
    let guessed = false;
    for (const read of all) {
        for (const [name, value] of read.outputs) {
            const mark = states.get(placeOf(read))?.outputs.get(name)?.sensitive;
            const isSecret = mark ?? !open.some((output) => isSame(output.value, value));
            if (isSecret)
                hidden.push(value);
            guessed ||= isSecret && mark === undefined && reads.includes(read);
        }
    }
    if (guessed)
        engine.job.log.progress(`${engine.unit.name}: a remote state could not be read for its sensitive outputs, so all its outputs are hidden`);
    (0,own_secrets/* addOwnSecrets */.H)(engine, [...known.flatMap(({ secrets }) => secrets), ...(0,parts/* secretsIn */.VY)(hidden)]);
    return !isUnread;
}
const isSame = (left, right) => (0,values/* differences */.tX)(left, right).length === 0;
/** A state is read once in a job, unless a unit then gets other outputs from it. */
async function marksOf(engine, read) {
    const states = pulled.get(engine.job.redactor) ?? new Map();
    pulled.set(engine.job.redactor, states);
    const place = placeOf(read);
    const earlier = states.has(place) ? await states.get(place) : undefined;
    if (earlier && read.outputs.every(([name, value]) => isSame(earlier.outputs.get(name)?.value, value)))
        return earlier;
    const reading = pullRemoteState(engine, read).then((state) => state === undefined ? undefined : marksIn(state));
    states.set(place, reading);
    return reading;
}
/** The provider marks the value of every SSM parameter, and most hold an ID that is also a plain output. */
const isPlainParameter = (resource, instance) => (0,json/* child */.jf)(resource, 'type') === 'aws_ssm_parameter' &&
    (0,values/* valueAt */.fK)(instance, ['attributes', 'type']) !== 'SecureString';
/** What a state gives as a plain output is public, unless it also has that as a secret by itself. */
function marksIn(state) {
    const outputs = (0,engine_outputs/* outputsIn */._j)((0,json/* entriesOf */.Mc)((0,json/* child */.jf)(state, 'outputs')));
    const resources = (0,json/* itemsOf */.S3)((0,json/* child */.jf)(state, 'resources')).map((resource) => ({
        ...Object.fromEntries((0,json/* entriesOf */.Mc)(resource)),
        instances: (0,json/* itemsOf */.S3)((0,json/* child */.jf)(resource, 'instances')).filter((instance) => !isPlainParameter(resource, instance)),
    }));
    const sure = new Set((0,secrets_state/* secretsOfParsedState */.Le)({ outputs: (0,json/* child */.jf)(state, 'outputs') ?? null, resources }));
    const plain = new Set([...outputs.values()].flatMap(({ value, sensitive }) => (sensitive ? [] : (0,leaves/* leavesOf */.w)(value))));
    const isPublic = (secret) => plain.has((0,parts/* textOf */.b6)(secret)) && !sure.has((0,parts/* textOf */.b6)(secret));
    return { outputs, secrets: (0,secrets_state/* secretsOfParsedState */.Le)(state).filter((secret) => !isPublic(secret)) };
}


/***/ }),

/***/ 45052:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  uJ: () => (/* binding */ learnUnmarked),
  tN: () => (/* binding */ showPlan),
  bd: () => (/* binding */ showState)
});

// EXTERNAL MODULE: ./src/base/json.ts
var base_json = __webpack_require__(23659);
// EXTERNAL MODULE: ./src/base/refusal.ts
var refusal = __webpack_require__(36069);
// EXTERNAL MODULE: ./src/changes/values.ts
var values = __webpack_require__(54799);
// EXTERNAL MODULE: ./src/secrets/read-plan.ts
var read_plan = __webpack_require__(23945);
// EXTERNAL MODULE: ./src/secrets/remote-states.ts
var remote_states = __webpack_require__(55198);
// EXTERNAL MODULE: ./src/secrets/parts.ts
var parts = __webpack_require__(91199);
// EXTERNAL MODULE: ./src/changes/addresses.ts
var changes_addresses = __webpack_require__(52245);
// EXTERNAL MODULE: ./src/secrets/leaves.ts
var leaves = __webpack_require__(4873);
;// CONCATENATED MODULE: ./src/secrets/replaced.ts




/** What a plan replaces with an upstream's secret. That is the secret before it was rotated, and nothing marks it. */
function replacedBy(plan, secrets) {
    if (secrets.length === 0)
        return [];
    const inValue = (before, after) => (0,values/* differences */.tX)(before, after).flatMap((path) => {
        const [old, next] = [(0,values/* valueAt */.fK)(before, path), (0,values/* valueAt */.fK)(after, path)];
        const fresh = secrets.filter((secret) => holds(next, secret) && !holds(old, secret));
        if (fresh.length === 0)
            return [];
        if (typeof old !== 'string' || typeof next !== 'string')
            return gone((0,leaves/* leavesOf */.w)(old), (0,leaves/* leavesOf */.w)(next));
        if ((0,base_json/* documentIn */.Fd)(old) && (0,base_json/* documentIn */.Fd)(next))
            return inValue((0,base_json/* documentIn */.Fd)(old), (0,base_json/* documentIn */.Fd)(next));
        return fresh.flatMap((secret) => {
            const at = next.indexOf(secret);
            const [start, end] = [next.slice(0, at), next.slice(at + secret.length)];
            const isInPlace = old.startsWith(start) && old.endsWith(end);
            return isInPlace ? old.slice(at, old.length - end.length) : gone(wordsIn(old), wordsIn(next));
        });
    });
    const changes = [...plan.resources, ...plan.outputs].filter(({ action }) => action !== 'no-op');
    const addresses = (wanted) => plan.resources.flatMap(({ address, action }) => (action === wanted ? address : []));
    const keyed = new Set(addresses('create')
        .filter((address) => secrets.some((secret) => address.includes(secret)))
        .map(changes_addresses/* withoutKeys */.Pe));
    const keys = addresses('delete').flatMap((address) => keyed.has((0,changes_addresses/* withoutKeys */.Pe)(address)) ? (0,changes_addresses/* stepsOf */.B_)(address) : []);
    return [
        ...changes.flatMap(({ before, after }) => inValue(before, after)),
        ...keys.flatMap((step) => (step.startsWith('["') ? (0,leaves/* leavesOf */.w)((0,base_json/* documentIn */.Fd)(step)) : [])),
    ];
}
const holds = (value, secret) => (0,leaves/* leavesOf */.w)(value).some((text) => text.includes(secret));
const wordsIn = (text) => text.split(/[\s"'=:@,;]+/);
/** Where more than the secret has changed, any text that went away may be the old one. */
const gone = (old, next) => old.filter((text) => text.length >= 6 && !next.includes(text));

// EXTERNAL MODULE: ./src/secrets/state.ts
var state = __webpack_require__(54496);
// EXTERNAL MODULE: ./src/engine/outputs.ts
var outputs = __webpack_require__(97692);
// EXTERNAL MODULE: ./src/engine/own-secrets.ts
var own_secrets = __webpack_require__(43502);
// EXTERNAL MODULE: ./src/engine/read-whole.ts
var read_whole = __webpack_require__(27210);
// EXTERNAL MODULE: ./src/engine/remote-marks.ts + 1 modules
var remote_marks = __webpack_require__(37495);
// EXTERNAL MODULE: ./src/engine/state.ts
var engine_state = __webpack_require__(61599);
;// CONCATENATED MODULE: ./src/engine/show.ts













function showPlan(engine, planFile, options = {}) {
    const parse = (json) => (0,refusal/* unlessRefused */.J0)(() => ({ json, plan: (0,read_plan/* readPlan */.m)(json, engine.job.redactor) }));
    return (0,read_whole/* readWhole */.o)(engine, ['show', '-json', planFile], parse, options);
}
/**
 * Learns what a plan's JSON does not mark: the secrets of its remote states and of what it was fed, now and before.
 * `withStored` adds all those of the stored state, which a hook or an error may have printed.
 */
async function learnUnmarked(engine, { plan }, planFile, withStored) {
    const reads = (0,remote_states/* remoteReadsInShown */.MB)((0,values/* valueAt */.fK)(plan.raw, ['prior_state', 'values']));
    const finishing = engine.job.cancellation.requested.aborted;
    const text = await (0,engine_state/* stateBefore */.L9)(planFile);
    const isNeeded = withStored || reads.length > 0 || text?.includes('"terraform_remote_state"');
    const stored = isNeeded ? ((0,base_json/* tryParseJson */.Bl)(text ?? '') ?? (await (0,engine_state/* pullState */.p3)(engine, { finishing }))) : null;
    if (withStored)
        engine.job.redactor.add((0,state/* secretsOfParsedState */.Le)(stored));
    await (0,remote_marks/* learnRemoteMarks */.x)(engine, reads, (0,remote_states/* remoteReadsInState */.Ad)(stored));
    (0,own_secrets/* addOwnSecrets */.H)(engine, [...(engine.fedOutputs?.().values() ?? [])].flat().flatMap(outputs/* secretsOfOutputs */.no));
    // A short secret turns up in other values by chance.
    const telling = (0,own_secrets/* ownSecretsOf */.r)(engine)
        .unmarked.map(parts/* textOf */.b6)
        .filter((text) => text.length >= 6 && engine.job.redactor.holdsSecret(text));
    (0,own_secrets/* addOwnSecrets */.H)(engine, replacedBy(plan, telling));
}
/** Unlike the raw state, this marks what a provider's schema calls sensitive. */
async function showState(engine, options = {}) {
    const parse = (json) => ((0,base_json/* child */.jf)((0,base_json/* tryParseJson */.Bl)(json), 'format_version') ? json : undefined);
    const json = await (0,read_whole/* readWhole */.o)(engine, ['show', '-json'], parse, options);
    engine.job.redactor.add((0,state/* secretsOfShownState */.Jy)(json));
    return json;
}


/***/ }),

/***/ 49763:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ recordedBackend),
/* harmony export */   h: () => (/* binding */ locationOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57697);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40766);



const recorded = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    backend: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ type: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), config: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J()).nullish() }).nullish(),
});
const locationKeys = [
    ...['address', 'bucket', 'container_name', 'hostname', 'key', 'namespace', 'organization', 'path'],
    ...['prefix', 'schema_name', 'secret_suffix', 'storage_account_name', 'workspace_key_prefix', 'workspaces'],
];
/** The backend as `init` resolved it from the code, `backend-config` and the environment. */
async function recordedBackend(dataDir) {
    const text = await (0,_base_text_js__WEBPACK_IMPORTED_MODULE_1__/* .readTextIfPresent */ .Ge)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(dataDir, 'terraform.tfstate'));
    const backend = text ? recorded.parse(JSON.parse(text)).backend : undefined;
    return { type: backend?.type ?? 'local', config: backend?.config ?? {} };
}
/** The settings that say where the state is kept. Credentials do not count. */
function locationOf({ type, config }, env) {
    const settings = { ...config };
    if (type === 'http')
        settings.address ??= env.TF_HTTP_ADDRESS;
    return locationKeys.map((key) => withoutCredentials(settings[key]));
}
function withoutCredentials(value) {
    return typeof value === 'string' ? value.replace(/\/\/[^/@]*@/, '//') : (value ?? null);
}


/***/ }),

/***/ 61599:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AJ: () => (/* binding */ statesIn),
/* harmony export */   JV: () => (/* binding */ currentState),
/* harmony export */   K0: () => (/* binding */ isZip),
/* harmony export */   L9: () => (/* binding */ stateBefore),
/* harmony export */   WZ: () => (/* binding */ plannedState),
/* harmony export */   p3: () => (/* binding */ pullState)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38321);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var fflate__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(51306);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(57697);
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(23659);
/* harmony import */ var _secrets_state_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(54496);
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(35528);
/* harmony import */ var _read_whole_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(27210);









const stateVersionSchema = zod__WEBPACK_IMPORTED_MODULE_7__/* .object */ .Ikc({
    lineage: zod__WEBPACK_IMPORTED_MODULE_7__/* .string */ .YjP(),
    serial: zod__WEBPACK_IMPORTED_MODULE_7__/* .number */ .aig(),
    resources: zod__WEBPACK_IMPORTED_MODULE_7__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_7__/* .unknown */ .L5J()).nullish(),
});
const noState = { lineage: '', serial: 0 };
function versionOf(json) {
    if (json === null)
        return noState;
    const state = stateVersionSchema.parse(json);
    // For a state that was never written, some backends make up a new lineage at every read.
    return state.serial === 0 && !state.resources?.length
        ? noState
        : { lineage: state.lineage, serial: state.serial };
}
/** The stored state, or null if there is none. The redactor knows its secrets afterwards. */
async function pullState(engine, options = {}) {
    const parse = (json) => {
        const state = json.trim() === '' ? null : (0,_base_json_js__WEBPACK_IMPORTED_MODULE_3__/* .tryParseJson */ .Bl)(json);
        return state === null || stateVersionSchema.safeParse(state).success ? state : undefined;
    };
    const state = await (0,_read_whole_js__WEBPACK_IMPORTED_MODULE_6__/* .readWhole */ .o)(engine, ['state', 'pull'], parse, options);
    engine.job.redactor.add((0,_secrets_state_js__WEBPACK_IMPORTED_MODULE_4__/* .secretsOfParsedState */ .Le)(state));
    return state;
}
async function currentState(engine) {
    return versionOf(await pullState(engine));
}
/** The stored state as a plan found it, before its refresh. Nothing if the plan file does not show it. */
async function stateBefore(planFile) {
    if (!(await isZip(planFile)))
        return undefined;
    const [entry] = Object.values((0,fflate__WEBPACK_IMPORTED_MODULE_8__/* .unzipSync */ .AO)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(planFile), { filter: ({ name }) => name === 'tfstate-prev' }));
    return entry && new TextDecoder().decode(entry);
}
/** The states in a plan file, before and after its refresh. None under OpenTofu's own encryption. */
async function statesIn(planFile) {
    if (!(await isZip(planFile)))
        return [];
    const entries = (0,fflate__WEBPACK_IMPORTED_MODULE_8__/* .unzipSync */ .AO)(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(planFile), { filter: ({ name }) => name.startsWith('tfstate') });
    return Object.values(entries).map((entry) => (0,_base_json_js__WEBPACK_IMPORTED_MODULE_3__/* .parseJson */ .qF)(new TextDecoder().decode(entry) || 'null'));
}
/** The state that a plan was made from. Asking the backend could give a later one. */
async function plannedState(engine, planFile) {
    const bytes = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(planFile);
    const head = bytes.subarray(0, 200).toString('latin1');
    if (head.includes('remote_plan_format'))
        throw (0,_failure_js__WEBPACK_IMPORTED_MODULE_5__/* .remoteExecution */ .BD)(engine.unit.name);
    // Under OpenTofu's own encryption the plan is no zip.
    if (!head.startsWith('PK'))
        return currentState(engine);
    const { tfstate } = (0,fflate__WEBPACK_IMPORTED_MODULE_8__/* .unzipSync */ .AO)(bytes, { filter: ({ name }) => name === 'tfstate' });
    return tfstate ? versionOf(JSON.parse(new TextDecoder().decode(tfstate) || 'null')) : currentState(engine);
}
/** False under OpenTofu's own encryption. */
async function isZip(planFile) {
    return (await (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__.text)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(planFile, { end: 1 }))) === 'PK';
}


/***/ }),

/***/ 83917:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ underwayIn)
/* harmony export */ });
/* unused harmony export Underway */
/* harmony import */ var _base_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40697);

/**
 * The applies of a job whose secrets are not known yet. A hook or a provisioner of any unit can read a password that
 * another has just made, so no text is shown while there is one.
 */
class Underway {
    log;
    /** The applies that the job had no time to see to their end. */
    left = [];
    /** The units whose text has to wait for those. */
    waiting = new Set();
    #makers = new Set();
    #lost;
    constructor(log) {
        this.log = log;
    }
    /** `work` ends when the secrets of the new state are learnt, lost, or left to another process. */
    async watch({ makesSecrets }, work) {
        if (makesSecrets)
            this.#makers.add(work);
        return work.finally(() => this.#makers.delete(work));
    }
    /** The unit has made secrets that will not be known. */
    lose(unit) {
        this.#lost ??= unit;
    }
    /** Whether all that the unit has printed until now can be scrubbed. It waits until that is known. */
    async mayShow(unit) {
        await Promise.allSettled([...this.#makers]);
        if (this.#lost !== undefined)
            this.log.withhold(unit, `the new state of ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .labelOf */ .Wy)(this.#lost)} could not be read`);
        if (this.left.some((ran) => ran.expected.makesSecrets || ran.unit.name === unit))
            this.waiting.add(unit);
        return !this.log.isWithheld(unit) && !this.waiting.has(unit);
    }
}
const byLog = new WeakMap();
/** One for each log, which all the copies of a job share. */
function underwayIn({ log }) {
    const underway = byLog.get(log) ?? new Underway(log);
    byLog.set(log, underway);
    return underway;
}


/***/ }),

/***/ 50203:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ew: () => (/* binding */ lacksSchema),
/* harmony export */   Hq: () => (/* binding */ quotesHook),
/* harmony export */   PH: () => (/* binding */ stateUnread),
/* harmony export */   s$: () => (/* binding */ withhold),
/* harmony export */   sZ: () => (/* binding */ learnWithoutPlan)
/* harmony export */ });
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23659);
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36069);
/* harmony import */ var _changes_addresses_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52245);
/* harmony import */ var _secrets_remote_states_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55198);
/* harmony import */ var _secrets_log_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75327);
/* harmony import */ var _secrets_withheld_failure_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(44985);
/* harmony import */ var _own_secrets_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(43502);
/* harmony import */ var _remote_marks_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(37495);
/* harmony import */ var _show_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(45052);
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(61599);










const stateUnread = (error) => ({
    why: 'its state could not be read',
    cause: (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .toFailure */ .w2)(error),
});
/**
 * Learns the secrets of a unit that has no plan to tell them. `needsSchemas`: the text may hold any attribute of the
 * state. `dataRead`: the data sources that a plan read, whose values are known only if the state has them.
 */
async function learnWithoutPlan(engine, { needsSchemas, dataRead = [] }) {
    const options = { finishing: engine.job.cancellation.requested.aborted };
    const learn = async () => {
        const stored = await (0,_state_js__WEBPACK_IMPORTED_MODULE_9__/* .pullState */ .p3)(engine, options);
        const remembered = (0,_secrets_remote_states_js__WEBPACK_IMPORTED_MODULE_3__/* .remoteReadsInState */ .Ad)(stored);
        const wasRead = dataRead.some((address) => address.includes('data.terraform_remote_state.'));
        const isWhole = await (0,_remote_marks_js__WEBPACK_IMPORTED_MODULE_7__/* .learnRemoteMarks */ .x)(engine, wasRead ? remembered : [], remembered);
        if (wasRead && !isWhole)
            return { why: 'a remote state could not be read' };
        const hasObjects = (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .itemsOf */ .S3)((0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(stored, 'resources')).length > 0;
        const show = () => (0,_show_js__WEBPACK_IMPORTED_MODULE_8__/* .showState */ .bd)(engine, options).catch((error) => {
            if (lacksSchema(error))
                return 'null';
            throw error;
        });
        const shown = hasObjects && needsSchemas ? (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .parseJson */ .qF)(await show()) : null;
        const addresses = (0,_secrets_remote_states_js__WEBPACK_IMPORTED_MODULE_3__/* .objectsInShown */ .nh)((0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(shown, 'values')).flatMap((object) => {
            const address = (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(object, 'address');
            return typeof address === 'string' ? (0,_changes_addresses_js__WEBPACK_IMPORTED_MODULE_2__/* .withoutKeys */ .Pe)(address) : [];
        });
        if (dataRead.some((address) => !addresses.includes(address)))
            return { why: 'its plan was not saved' };
        const upstreams = await (0,_own_secrets_js__WEBPACK_IMPORTED_MODULE_6__/* .ownSecretsOf */ .r)(engine).upstreams();
        return upstreams.includes(undefined)
            ? { why: 'the outputs of an upstream unit could not be read' }
            : undefined;
    };
    return engine.job.cancellation.whileTimeLasts(learn()).catch(stateUnread);
}
/** After a change of a provider's version, `show` cannot read the objects that no plan has upgraded yet. Raw state can. */
const lacksSchema = (error) => /Failed to marshal (plan|state) to json/.test((0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .toFailure */ .w2)(error).detail ?? '');
/** A kind that runs hooks of its own around the engine puts what they printed into its error. */
const quotesHook = ({ detail = '' }) => /(?<![\w/.-])hooks?(?![\w/.-])/i.test(detail.replace(quotedCode, ''));
const quotedCode = /^(?: *\d+:| +[│├]).*\n?/gm;
/**
 * Withholds all text of the unit, and gives what to throw in place of `error`. An error that `isHarmless` came
 * before any value was read, so it stays, but for the lines that it quotes: a hook may have written those.
 */
function withhold(engine, { why, cause }, error, isHarmless) {
    const { log } = engine.job;
    const { name } = engine.unit;
    const failure = (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .toFailure */ .w2)(error);
    log.withhold(name, why, (0,_own_secrets_js__WEBPACK_IMPORTED_MODULE_6__/* .ownSecretsOf */ .r)(engine).recipients);
    if (isHarmless) {
        const detail = failure.detail?.replace(quotedCode, '');
        if (detail !== failure.detail)
            log.hold(name, _secrets_log_js__WEBPACK_IMPORTED_MODULE_4__/* .withheldError */ .w, failure.detail ?? '');
        return new _secrets_withheld_failure_js__WEBPACK_IMPORTED_MODULE_5__/* .Withholding */ .s(failure, { ...failure, detail });
    }
    const quiet = (0,_secrets_withheld_failure_js__WEBPACK_IMPORTED_MODULE_5__/* .withheldFailure */ .w)(log, name, failure);
    return new _secrets_withheld_failure_js__WEBPACK_IMPORTED_MODULE_5__/* .Withholding */ .s(failure, {
        code: failure.code === 'cancelled' ? 'cancelled' : 'plan-failed',
        message: [quiet.message, cause?.message].filter(Boolean).join(' '),
        remedy: quiet.remedy,
        detail: cause?.detail?.replace(quotedCode, ''),
    });
}


/***/ }),

/***/ 74930:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  oy: () => (/* binding */ assignedInVarFiles),
  c8: () => (/* binding */ secretVariables),
  sm: () => (/* binding */ valuesOf),
  gz: () => (/* binding */ varFilesOf)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/base/paths.ts
var paths = __webpack_require__(75997);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
// EXTERNAL MODULE: ./src/config/arguments.ts
var config_arguments = __webpack_require__(34066);
// EXTERNAL MODULE: ./src/config/values.ts
var config_values = __webpack_require__(73750);
// EXTERNAL MODULE: ./src/hcl/parse.ts + 7 modules
var parse = __webpack_require__(43927);
// EXTERNAL MODULE: ./src/hcl/query.ts
var query = __webpack_require__(24639);
// EXTERNAL MODULE: ./src/secrets/parts.ts
var secrets_parts = __webpack_require__(91199);
;// CONCATENATED MODULE: ./src/secrets/var-file.ts
const assignment = /^(\s*)(?:export\s+)?"?([\w-]+)"?\s*[=:]?\s*(.*)$/;
const quotedValue = /"((?:[^"\\]|\\.)*)(?:"(\s*[=:])?|$)/g;
/**
 * The engine quotes each line of a var file that it cannot read, and no parser can say where a value ends
 * there. So this takes all from the name of a sensitive variable to the next name that is indented no deeper.
 */
function secretsOfBrokenVarFile(text, isSensitive) {
    const secrets = [];
    let depth;
    for (const line of text.split('\n')) {
        const [, indent = '', name = '', value = ''] = assignment.exec(line) ?? [];
        const assigns = name !== '' && /^[^=:]*[=:]/.test(line);
        if (name !== '' && isSensitive(name))
            depth = Math.min(depth ?? Infinity, indent.length);
        else if (assigns && depth !== undefined && indent.length <= depth)
            depth = undefined;
        const rest = (assigns || isSensitive(name) ? value : line).trim();
        const namesOne = [...line.matchAll(/([\w-]+)"?\s*[=:]/g)].some(([, word = '']) => isSensitive(word));
        if (depth === undefined && !namesOne)
            continue;
        const quoted = [...rest.matchAll(quotedValue)].flatMap(([, content = '', isKey]) => isKey ? [] : content);
        secrets.push(...quoted, ...(rest.startsWith('"') ? [] : [rest, rest.replace(/\s+(#|\/\/).*/, '')]));
    }
    return secrets.filter((secret) => /[\p{L}\p{N}]/u.test(secret));
}

// EXTERNAL MODULE: ./src/engine/declared.ts
var declared = __webpack_require__(8234);
// EXTERNAL MODULE: ./src/engine/encoding.ts
var encoding = __webpack_require__(17761);
;// CONCATENATED MODULE: ./src/engine/variables.ts












/** The variables that the unit's code declares sensitive or ephemeral. A failed plan has no JSON to ask. */
async function secretVariables(engine) {
    const { blocks } = await (0,declared/* variableBlocks */.B)(engine, /sensitive|ephemeral/);
    return blocks.flatMap(({ labels: [name], body }) => {
        const isSet = (flag) => String((0,query/* literalOf */.Zc)(body.attributes.get(flag))) === 'true';
        const fallback = body.attributes.get('default');
        if (!name || !(isSet('sensitive') || isSet('ephemeral')))
            return [];
        return { name, ephemeral: isSet('ephemeral'), defaults: fallback ? (0,secrets_parts/* secretsIn */.VY)(dataOf(fallback)) : [] };
    });
}
/** Every value that any source gives to those variables, whichever of them wins. */
async function valuesOf(engine, variables, args) {
    const names = new Set(variables.map(({ name }) => name));
    const values = variables.flatMap(({ defaults }) => defaults);
    const given = [
        ...[...names].map((name) => engine.env[`TF_VAR_${name}`]),
        ...(0,config_arguments/* valuesOfFlag */.sD)(args, 'var')
            .map(config_values/* splitAssignment */.ko)
            .map((pair) => (pair && names.has(pair[0]) ? pair[1] : undefined)),
    ];
    for (const value of given.filter((item) => item !== undefined)) {
        const parts = /^\s*[[{]/.test(value)
            ? await assigned(`value = ${value}\n`, 'value.tfvars', () => true)
            : [];
        // Each line of a secret is hidden by itself, and in a collection such a line may be as plain as `port = 5432`.
        const isSpread = value.includes('\n') && parts.some((part) => typeof part !== 'string');
        values.push(...(isSpread ? [] : [value]), ...parts);
    }
    for (const file of [...(await varFilesOf(engine)), ...(0,config_arguments/* valuesOfFlag */.sD)(args, 'var-file')]) {
        const text = (await (0,encoding/* readEngineFile */.Jk)(engine, file)) ?? '';
        if (names.size > 0)
            values.push(...(await assigned(text, file, (name) => names.has(name))));
    }
    return values;
}
/** Absolute paths, the engine's own choices first. */
async function varFilesOf(engine) {
    const automatic = (await (0,promises_.readdir)(engine.dir)).filter(paths/* isModuleVarFile */.Yf);
    return [...automatic.map((name) => (0,external_node_path_.join)(engine.dir, name)), ...engine.varFiles];
}
async function assignedInVarFiles(engine, files) {
    const names = [];
    for (const file of files ?? (await varFilesOf(engine))) {
        const text = await (0,base_text/* readTextIfPresent */.Ge)(file, { limit: encoding/* largestEngineFile */.t9 });
        if (text !== undefined)
            names.push(...(await (0,parse/* parseHcl */.z)(text, file)).body.attributes.keys());
    }
    return names;
}
async function assigned(text, file, wanted) {
    const { body, errorLine } = await (0,parse/* parseHcl */.z)(text, file);
    const expressions = [...body.attributes].flatMap(([name, value]) => (wanted(name) ? [value] : []));
    const parts = expressions.flatMap((expression) => [...(0,query/* expressionsIn */.l$)(expression)]);
    const isData = parts.every(({ kind }) => kind === 'literal' || kind === 'object' || kind === 'tuple');
    const isValid = errorLine === undefined && isData && body.blocks.length === 0;
    return [
        ...(0,secrets_parts/* secretsIn */.VY)(expressions.flatMap(dataOf)),
        ...(isValid ? [] : secretsOfBrokenVarFile(text, wanted)),
    ];
}
/** The value of an expression, with its keys. For one that is more than data, each of its literals. */
function dataOf(expression) {
    if (expression.kind === 'tuple')
        return [expression.items.flatMap(dataOf)];
    if (expression.kind !== 'object')
        return (0,query/* stringsIn */.QQ)(expression);
    return [
        expression.entries.map(({ key, value }) => ({ [String((0,query/* literalOf */.Zc)(key) ?? 'secret')]: dataOf(value) })),
    ];
}


/***/ }),

/***/ 15950:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q6: () => (/* binding */ failureIn),
/* harmony export */   Rv: () => (/* binding */ gateOf),
/* harmony export */   Vj: () => (/* binding */ verdictOf),
/* harmony export */   Z9: () => (/* binding */ denialOf)
/* harmony export */ });
/* harmony import */ var _base_wording_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40697);

/** One denial denies the whole change, and so does `failure`: a unit that could not be graded. */
function verdictOf(findings, failure = denialOf(findings)) {
    return failure ? { kind: 'denied', findings, failure } : { kind: 'allowed', findings };
}
const failureIn = (verdict) => (verdict.kind === 'denied' ? verdict.failure : undefined);
/** A verdict as the manifest and the report hold it. */
function gateOf(verdict) {
    return {
        allowed: verdict.kind === 'allowed',
        findings: verdict.kind === 'not-run' ? [] : verdict.findings,
    };
}
const remedies = new Map([
    [
        'protect',
        'If the data may go, add an exception to tfseal.exceptions.yml, or start a manual run with `allow-destroy` and a `reason` (on the command line, `--allow-destroy` and `--reason`).',
    ],
    ['secrets', 'Keep secrets out of state with ephemeral values and write-only arguments.'],
    ['rego', 'Change the code to meet the policy, or correct the policy.'],
    [
        'service',
        'Change the code to meet the policy of the service. If it gave no decision, check it and run again.',
    ],
    ['model', 'If the model is wrong, add a `model` exception to tfseal.exceptions.yml.'],
]);
const named = 3;
function denialOf(findings) {
    const denials = findings.filter(({ severity }) => severity === 'deny');
    if (denials.length === 0)
        return undefined;
    const first = denials
        .slice(0, named)
        .map(({ unit, address, layer, message }) => `${[(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_0__/* .labelOf */ .Wy)(unit), address].filter(Boolean).join(', ')} (${layer}): ${message.replace(/\.?\s*$/, '.')}`);
    const more = denials.length > named ? [`And ${denials.length - named} more.`] : [];
    const layers = [...new Set(denials.map(({ layer }) => layer))];
    return {
        code: 'denied',
        message: ['The gate denied the change.', ...first, ...more].join(' '),
        remedy: layers.map((layer) => remedies.get(layer) ?? 'Correct the cause, and plan again.').join(' '),
    };
}


/***/ }),

/***/ 10308:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ct: () => (/* binding */ findGit),
/* harmony export */   TU: () => (/* binding */ Git),
/* harmony export */   Uo: () => (/* binding */ headOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75997);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40766);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(73073);





// A command line has a limit, so a long list of paths takes several.
const longestPathList = process.platform === 'win32' ? 24_000 : 500_000;
/** The repository that holds a directory, which need not exist. Nothing if there is none, or no git to ask. */
async function findGit(directory, host) {
    let cwd = directory;
    while (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(cwd) && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(cwd) !== cwd)
        cwd = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(cwd);
    const args = ['rev-parse', '--show-toplevel'];
    const result = await (0,_run_js__WEBPACK_IMPORTED_MODULE_4__/* .runGit */ .EO)(cwd, args, host).catch(_base_text_js__WEBPACK_IMPORTED_MODULE_3__/* .unlessMissing */ .F2);
    if (!result || result.stderr.includes('not a git repository'))
        return undefined;
    if (!result.ok)
        throw new _run_js__WEBPACK_IMPORTED_MODULE_4__/* .GitFailure */ .Xi(cwd, args, result);
    return new Git(cwd, result.stdout.toString().replace(/\n$/, ''), host);
}
async function headOf(directory, host) {
    return (await findGit(directory, host))?.head();
}
/**
 * A repository, seen from one of its directories. A method throws if git fails; where it gives nothing, that is
 * git's answer.
 */
class Git {
    directory;
    top;
    host;
    constructor(directory, top, host) {
        this.directory = directory;
        this.top = top;
        this.host = host;
    }
    /** Nothing before the first commit. */
    async head() {
        const commit = await this.commitOf('HEAD');
        if (!commit)
            return undefined;
        const time = await this.#text('log', '-1', '--no-show-signature', '--format=%cI', commit, '--');
        return { commit, committedAt: new Date(time.trim()).toISOString() };
    }
    commitOf(name) {
        const answer = this.#answer('rev-parse', '--verify', '--quiet', '--end-of-options', `${name}^{commit}`);
        // Git has no quiet "no" for an upstream or an entry of the reflog.
        return name.includes('@{') ? answer.catch(_run_js__WEBPACK_IMPORTED_MODULE_4__/* .unlessGitFailed */ .Ul) : answer;
    }
    /** Those of these hashes that the repository has. */
    async present(commits) {
        return this.#lines('rev-list', '--no-walk', '--ignore-missing', ...commits);
    }
    /** Read from the commit itself, because a shallow clone hides them from every other command. */
    async parentsOf(commit) {
        const [header = ''] = (await this.#text('cat-file', '-p', commit)).split('\n\n', 1);
        return header.match(/(?<=^parent )[0-9a-f]+$/gm) ?? [];
    }
    mergeBase(one, other) {
        return this.#answer('merge-base', '--end-of-options', one, other);
    }
    /** The commits that `tip` adds to `base`. */
    async commitsBetween(base, tip) {
        const log = await this.#fields('log', '-z', '--no-show-signature', '--format=%P%n%s', `${base}..${tip}`, '--');
        return log.map((commit) => {
            const [parents = '', subject = ''] = commit.split('\n');
            return { parents: parents.split(' ').filter(Boolean).length, subject };
        });
    }
    async isShallow() {
        return (await this.#text('rev-parse', '--is-shallow-repository')).trim() === 'true';
    }
    async isSparse() {
        return (await this.#answer('config', '--bool', 'core.sparseCheckout')) === 'true';
    }
    /** `origin`, or else the first remote. */
    async remote() {
        const names = await this.#lines('remote');
        return names.includes('origin') ? 'origin' : names[0];
    }
    async addressOf(remote) {
        return (await this.#text('remote', 'get-url', '--', remote)).trim();
    }
    setting(name) {
        return this.#answer('config', name);
    }
    /** The ref that a symbolic one, such as HEAD, stands for. */
    targetOf(ref) {
        return this.#answer('symbolic-ref', '--quiet', ref);
    }
    refsUnder(...prefixes) {
        return this.#lines('for-each-ref', '--format=%(refname)', ...prefixes);
    }
    /** Where git keeps one of its own files. */
    async placeOf(name) {
        return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(this.directory), (await this.#text('rev-parse', '--git-path', name)).trim());
    }
    /** False if the remote does not deliver, as for a commit that it never had. */
    async tryFetch(remote, names, depth) {
        const options = ['--quiet', '--no-tags', '--no-recurse-submodules', ...depth, '--end-of-options'];
        return (await (0,_run_js__WEBPACK_IMPORTED_MODULE_4__/* .runGit */ .EO)(this.directory, ['fetch', ...options, remote, ...names], this.host)).ok;
    }
    /** The files in the index under `paths`, each with its mode and hash. */
    async tracked(paths = ['.']) {
        const lines = await this.#under(paths, 'ls-files', '--stage');
        return new Map(lines.map((line) => [line.slice(line.indexOf('\t') + 1), line.slice(0, line.indexOf('\t'))]));
    }
    untracked(paths = ['.']) {
        return this.#under(paths, 'ls-files', '--others', '--exclude-standard');
    }
    async ignoredDirectories() {
        const paths = await this.#under(['.'], 'ls-files', '--others', '--ignored', '--exclude-standard', '--directory');
        return paths.flatMap((path) => (path.endsWith('/') ? path.slice(0, -1) : []));
    }
    /** The tracked files under `paths` that differ from HEAD. */
    async edited(paths) {
        if (!(await this.commitOf('HEAD')))
            return [];
        const names = await this.#under(paths, 'diff', 'HEAD', '--name-only', '--no-renames', '--no-relative');
        const here = (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .relativeTo */ .Mf)(this.top, node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(this.directory)) ?? '.';
        return names.map((name) => node_path__WEBPACK_IMPORTED_MODULE_1__.posix.relative(`/${here}`, `/${name}`));
    }
    /** How the tracked files differ from a commit. `to` is set for a rename. */
    async changesSince(base) {
        const options = ['-z', '--name-status', '--find-renames', '--relative', '--ignore-submodules=untracked'];
        const fields = (await this.#fields('diff', ...options, base, '--')).reverse();
        const changes = [];
        for (let status = fields.pop(); status; status = fields.pop()) {
            const path = fields.pop() ?? '';
            changes.push({ path, isNew: status === 'A', to: status.startsWith('R') ? fields.pop() : undefined });
        }
        return changes;
    }
    async entriesAt(commit, path, { deep = false } = {}) {
        const entries = await this.#fields('ls-tree', deep ? '-rz' : '-z', commit, '--', path);
        return entries.map((entry) => {
            const [, mode = '', id = '', file = ''] = /^(\d+) \w+ (\w+)\t(.*)$/s.exec(entry) ?? [];
            return { mode, id, file };
        });
    }
    blob(id) {
        return this.#text('cat-file', 'blob', id);
    }
    /** The contents of files at a commit, from one process. A file that the commit lacks is left out. */
    async filesAt(commit, paths) {
        const files = new Map();
        const asked = paths.filter((path) => !path.includes('\n'));
        if (asked.length === 0)
            return files;
        const output = await this.#bytes(['cat-file', '--batch'], asked.map((path) => `${commit}:./${path}\n`).join(''));
        let at = 0;
        for (const path of asked) {
            const end = output.indexOf('\n', at);
            const size = /^[0-9a-f]+ \w+ (\d+)$/.exec(output.toString('utf8', at, end))?.[1];
            at = end + 1;
            if (size === undefined)
                continue;
            files.set(path, output.subarray(at, at + Number(size)));
            at += Number(size) + 1;
        }
        return files;
    }
    async #bytes(args, input) {
        const result = await (0,_run_js__WEBPACK_IMPORTED_MODULE_4__/* .runGit */ .EO)(this.directory, args, this.host, input);
        if (!result.ok)
            throw new _run_js__WEBPACK_IMPORTED_MODULE_4__/* .GitFailure */ .Xi(this.directory, args, result);
        return result.stdout;
    }
    async #text(...args) {
        return (await this.#bytes(args)).toString();
    }
    async #lines(...args) {
        return (await this.#text(...args)).split('\n').filter(Boolean);
    }
    async #fields(...args) {
        return (await this.#text(...args)).split('\0').filter(Boolean);
    }
    /** For a question that git answers with "no" by exiting with 1. */
    async #answer(...args) {
        const result = await (0,_run_js__WEBPACK_IMPORTED_MODULE_4__/* .runGit */ .EO)(this.directory, args, this.host);
        if (!result.ok && result.exitCode !== 1)
            throw new _run_js__WEBPACK_IMPORTED_MODULE_4__/* .GitFailure */ .Xi(this.directory, args, result);
        return result.ok ? result.stdout.toString().trim() : undefined;
    }
    /** A path outside the repository holds none of its files, and git would refuse the whole list for it. */
    async #under(paths, ...args) {
        const here = node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(this.directory);
        const lists = [];
        let room = 0;
        for (const path of paths.filter((near) => (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .relativeTo */ .Mf)(this.top, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(here, near)))) {
            // The system also counts a pointer and a terminator for each.
            room -= path.length + 9;
            if (room < 0) {
                lists.push([]);
                room = longestPathList;
            }
            lists.at(-1)?.push(path);
        }
        const found = [];
        for (const list of lists)
            found.push(await this.#fields(...args, '-z', '--', ...list));
        return [...new Set(found.flat())];
    }
}


/***/ }),

/***/ 73073:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EO: () => (/* binding */ runGit),
/* harmony export */   Ul: () => (/* binding */ unlessGitFailed),
/* harmony export */   Xi: () => (/* binding */ GitFailure)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_process_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(1524);
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36069);



const timeLimitMinutes = 30;
/**
 * Runs git cancellably, with a time limit and without the key. Unlike an engine it has no state to save, so it keeps
 * the terminal, where ssh may ask for a passphrase, and needs no temporary directory.
 */
async function runGit(cwd, args, host, input) {
    // A container job's checkout belongs to another user, which git otherwise refuses.
    const trust = process.env.GITHUB_ACTIONS === 'true' ? ['-c', 'safe.directory=*'] : [];
    const attempt = async (settings) => {
        const env = {
            ...(0,_base_process_js__WEBPACK_IMPORTED_MODULE_1__/* .inheritedEnvironment */ .aJ)(),
            ...asEnvironment(settings),
            // Its messages are read below, and must not be translated.
            LC_ALL: 'C',
            GIT_TERMINAL_PROMPT: '0',
            GIT_LITERAL_PATHSPECS: '1',
            GIT_OPTIONAL_LOCKS: '0',
        };
        host.cancellation.assertRunning();
        const limits = {
            timeout: timeLimitMinutes * 60_000,
            maxBuffer: _base_process_js__WEBPACK_IMPORTED_MODULE_1__/* .largestOutput */ .kq,
            signal: host.cancellation.requested,
        };
        const result = await new Promise((resolve, reject) => {
            const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.execFile)('git', [...trust, ...args], { cwd, env, ...limits, encoding: 'buffer' }, (error, stdout, stderr) => {
                if (error instanceof Error && 'syscall' in error)
                    reject(error);
                else
                    resolve({ ok: !error, exitCode: child.exitCode ?? undefined, stdout, stderr: stderr.toString() });
            });
            // A git that ends without reading its input says why by its exit.
            child.stdin?.on('error', () => undefined).end(input);
        });
        if (!result.ok)
            host.cancellation.assertRunning();
        return result;
    };
    const result = await attempt([]);
    // In a partial clone, which a sparse checkout is, any command may fetch from the "promisor" remote.
    const fetched = args[0] === 'fetch' || result.stderr.includes('promisor');
    return !result.ok && fetched && host.fetchToken ? attempt(settingsFor(host.fetchToken)) : result;
}
class GitFailure extends _base_refusal_js__WEBPACK_IMPORTED_MODULE_2__/* .Refusal */ .P_ {
    constructor(cwd, [command], { exitCode, stderr }) {
        const cause = /^(?:fatal|error): (.+?)\.?$/m.exec(stderr)?.[1] ?? `it exited with ${exitCode ?? ''}`;
        const why = exitCode === undefined ? `it was killed, or took over ${timeLimitMinutes} minutes` : cause;
        super('invalid-input', `\`git ${command ?? ''}\` failed in ${cwd}: ${why}.`, {
            remedy: 'Correct what git reports, or check the repository out again.',
            detail: stderr.trim() || undefined,
        });
    }
}
/** A `catch` handler for a caller that has a safe answer without git's. A cancel still passes. */
function unlessGitFailed(error) {
    if (error instanceof GitFailure)
        return undefined;
    throw error;
}
function settingsFor({ serverUrl, token }) {
    const section = `http.${serverUrl.replace(/\/*$/, '/')}`;
    const basic = Buffer.from(`x-access-token:${token}`).toString('base64');
    return [
        // An empty value drops the header that a checkout left behind.
        [`${section}.extraheader`, ''],
        [`${section}.extraheader`, `AUTHORIZATION: basic ${basic}`],
        // Git would send the header on to wherever it is redirected.
        [`${section}.followRedirects`, 'false'],
    ];
}
/** In the environment, a setting is neither on disk nor in the list of processes. */
function asEnvironment(config) {
    const taken = Number(process.env.GIT_CONFIG_COUNT) || 0;
    const env = { GIT_CONFIG_COUNT: String(taken + config.length) };
    config.forEach(([key, value], index) => {
        env[`GIT_CONFIG_KEY_${taken + index}`] = key;
        env[`GIT_CONFIG_VALUE_${taken + index}`] = value;
    });
    return env;
}


/***/ }),

/***/ 19556:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B0: () => (/* binding */ isFork),
/* harmony export */   T5: () => (/* binding */ isPullRequestEvent),
/* harmony export */   sg: () => (/* binding */ isUnmerged),
/* harmony export */   yI: () => (/* binding */ readContext)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57697);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49567);
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36069);



const side = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    sha: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    ref: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    repo: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ full_name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }).nullish(),
});
const optional = (schema) => schema.optional().catch(undefined);
const payloadSchema = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    action: optional(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()),
    pull_request: optional(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ number: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), merged: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().nullish(), head: side, base: side })),
    merge_group: optional(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ base_sha: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() })),
    issue: optional(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ number: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(), body: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().nullish() })),
    repository: optional(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ default_branch: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() })),
    inputs: optional(zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .unknown */ .L5J())),
    sender: optional(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), type: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() })),
});
const variables = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    GITHUB_REPOSITORY: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().includes('/'),
    GITHUB_SHA: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    GITHUB_REF: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().default(''),
    GITHUB_EVENT_NAME: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    GITHUB_EVENT_PATH: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    GITHUB_WORKSPACE: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    GITHUB_WORKFLOW: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().default(''),
    GITHUB_JOB: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    GITHUB_RUN_ID: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .ai(),
    GITHUB_RUN_ATTEMPT: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .ai().default(1),
    GITHUB_SERVER_URL: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().default('https://github.com'),
    GITHUB_API_URL: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().default('https://api.github.com'),
});
function readContext() {
    const parsed = variables.safeParse(process.env);
    if (!parsed.success) {
        throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .invalidInput */ .aY)(`${String(parsed.error.issues[0]?.path[0])} is not set as a runner sets it.`, 'Run this as a step of a GitHub workflow. Anywhere else, use the tfseal command.');
    }
    const env = parsed.data;
    const [owner = '', repo = ''] = env.GITHUB_REPOSITORY.split('/');
    const origin = {
        repository: env.GITHUB_REPOSITORY,
        commit: env.GITHUB_SHA,
        ref: env.GITHUB_REF,
        event: env.GITHUB_EVENT_NAME,
        run: { id: env.GITHUB_RUN_ID, attempt: env.GITHUB_RUN_ATTEMPT },
        job: env.GITHUB_JOB,
    };
    return {
        origin,
        repo: { owner, repo },
        payload: payloadSchema.parse(JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(env.GITHUB_EVENT_PATH, 'utf8'))),
        workspace: env.GITHUB_WORKSPACE,
        workflow: env.GITHUB_WORKFLOW,
        serverUrl: env.GITHUB_SERVER_URL,
        apiUrl: env.GITHUB_API_URL,
        runUrl: `${env.GITHUB_SERVER_URL}/${env.GITHUB_REPOSITORY}/actions/runs/${env.GITHUB_RUN_ID}`,
    };
}
function isPullRequestEvent(event) {
    return event.startsWith('pull_request') || event === 'merge_group';
}
/** Whether the run is of code that has not been merged. */
function isUnmerged({ origin, payload }) {
    return isPullRequestEvent(origin.event) && !payload.pull_request?.merged;
}
function isFork({ origin, payload }) {
    const pull = payload.pull_request;
    // A pull request that cannot be read is not known to be the repository's own.
    if (!pull)
        return origin.event.startsWith('pull_request');
    return pull.head.repo?.full_name.toLowerCase() !== origin.repository.toLowerCase();
}


/***/ }),

/***/ 33184:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ME: () => (/* binding */ evaluateBody),
/* harmony export */   Mj: () => (/* binding */ withEach),
/* harmony export */   _3: () => (/* binding */ evaluate)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64049);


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

/***/ 43927:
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
;// CONCATENATED MODULE: ./src/hcl/grammar.ts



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
    const packages = '../../node_modules';
    return {
        runtime: within(packages, 'web-tree-sitter', 'web-tree-sitter.js'),
        grammar: within(packages, '@tree-sitter-grammars', 'tree-sitter-hcl', 'tree-sitter-hcl.wasm'),
    };
}

// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/umd/main.js
var main = __webpack_require__(99547);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(57697);
// EXTERNAL MODULE: ./src/base/json.ts
var json = __webpack_require__(23659);
;// CONCATENATED MODULE: ./src/hcl/json-schema.ts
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

// EXTERNAL MODULE: ./src/hcl/tree.ts
var tree = __webpack_require__(95439);
;// CONCATENATED MODULE: ./src/hcl/syntax.ts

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

;// CONCATENATED MODULE: ./src/hcl/template.ts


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

;// CONCATENATED MODULE: ./src/hcl/expression.ts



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
        {
            key: isName ? (0,tree/* literal */.eu)(name) : readExpression(key, source),
            value: (0,tree/* written */.Mp)(readExpression(value, source), textOf(value, source)),
        },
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

;// CONCATENATED MODULE: ./src/hcl/native.ts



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
                    body.attributes.set(textOf(name, source), (0,tree/* written */.Mp)(readExpression(value, source), textOf(value, source)));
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

;// CONCATENATED MODULE: ./src/hcl/json.ts







/** Each member of an object, also of a key that is repeated: that is how JSON writes several blocks. */
function membersOf({ children = [] }) {
    return children.flatMap(({ children: [key, value] = [] }) => key && value ? [[String(key.value), value]] : []);
}
const scalar = schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig(), schemas/* boolean */.zMY()]).nullable().catch(null);
function parseJson(parser, source, fileName) {
    if (!(0,json/* isShallow */.fE)(source))
        return { body: (0,tree/* emptyBody */.C3)(), errorLine: 1 };
    const errors = [];
    const root = (0,main.parseTree)(source, errors, { disallowComments: true });
    const lineAt = lineFinder(source);
    const fileSchema = schemaOf(fileName);
    let errorAt = errors[0]?.offset;
    const readString = (text, at, templates) => {
        if (!templates || !(text.includes('${') || text.includes('%{')))
            return (0,tree/* literal */.eu)(text);
        const template = parseTemplate(parser, text);
        if (!template)
            errorAt = Math.min(errorAt ?? at, at);
        return template ?? (0,tree/* other */.F)();
    };
    const readMember = (json, templates) => (0,tree/* written */.Mp)(readValue(json, templates), source.slice(json.offset, json.offset + json.length));
    const readValue = (json, templates) => {
        const { type, offset, children = [] } = json;
        if (type === 'array')
            return { kind: 'tuple', items: children.map((item) => readValue(item, templates)) };
        if (type === 'string')
            return readString(String(json.value), offset, templates);
        if (type !== 'object')
            return (0,tree/* literal */.eu)(scalar.parse(json.value));
        const entries = membersOf(json).map(([key, value]) => ({
            key: readString(key, value.offset, templates),
            value: readMember(value, templates),
        }));
        return { kind: 'object', entries };
    };
    const readBlocks = (type, schema, labels, json) => {
        if (json.type === 'array')
            return (json.children ?? []).flatMap((item) => readBlocks(type, schema, labels, item));
        if (json.type !== 'object')
            return [];
        if (labels.length < schema.labels) {
            return membersOf(json).flatMap(([label, value]) => readBlocks(type, schema, [...labels, label], value));
        }
        // The engine takes a variable's default and description literally.
        return [
            { type, labels, line: lineAt(json.offset), body: readBody(json, schema.nested, type !== 'variable') },
        ];
    };
    const readBody = (json, schema, templates) => {
        const body = (0,tree/* emptyBody */.C3)();
        for (const object of json.type === 'array' ? (json.children ?? []) : [json]) {
            if (object.type !== 'object')
                errorAt ??= object.offset;
            for (const [name, value] of object.type === 'object' ? membersOf(object) : []) {
                if (name === '//')
                    continue;
                const nested = schema?.get(name);
                if (nested)
                    for (const block of readBlocks(name, nested, [], value))
                        body.blocks.push(block);
                else
                    body.attributes.set(name, readMember(value, templates));
            }
        }
        return body;
    };
    const body = root ? readBody(root, fileSchema, fileSchema !== undefined) : (0,tree/* emptyBody */.C3)();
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

;// CONCATENATED MODULE: ./src/hcl/parse.ts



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

/***/ 24639:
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

/***/ 95439:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C3: () => (/* binding */ emptyBody),
/* harmony export */   F: () => (/* binding */ other),
/* harmony export */   Io: () => (/* binding */ sourceTextOf),
/* harmony export */   Mp: () => (/* binding */ written),
/* harmony export */   Mw: () => (/* binding */ maxDepth),
/* harmony export */   eu: () => (/* binding */ literal)
/* harmony export */ });
/** Anything nested deeper counts as a syntax error, so code that walks a tree may recurse. */
const maxDepth = 256;
const emptyBody = () => ({ attributes: new Map(), blocks: [] });
const literal = (value) => ({ kind: 'literal', value });
const other = (children = []) => ({ kind: 'other', children });
const sources = new WeakMap();
/** Notes how the value of an attribute, or of an object's entry, is written. The tree itself drops operators. */
function written(expression, source) {
    sources.set(expression, source);
    return expression;
}
const sourceTextOf = (expression) => sources.get(expression) ?? JSON.stringify(expression);


/***/ }),

/***/ 64049:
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

/***/ 81550:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Iv: () => (/* binding */ accountsDirectory),
/* harmony export */   LF: () => (/* binding */ isLaidOut),
/* harmony export */   Nb: () => (/* binding */ refFileName),
/* harmony export */   _: () => (/* binding */ isModuleCode),
/* harmony export */   cn: () => (/* binding */ workingTree),
/* harmony export */   cv: () => (/* binding */ moduleAt),
/* harmony export */   d1: () => (/* binding */ depthOf),
/* harmony export */   iJ: () => (/* binding */ placeholdersOf),
/* harmony export */   j$: () => (/* binding */ committedTree),
/* harmony export */   jt: () => (/* binding */ directoryOf),
/* harmony export */   pd: () => (/* binding */ levelsOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_memo_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(59987);
/* harmony import */ var _base_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75997);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40766);





const accountsDirectory = 'accounts';
const refFileName = '.tf-ref';
/** A name is `account`, `account/environment` or `account/environment/module`. */
const directoryOf = (name) => `${accountsDirectory}/${name}`;
const depthOf = (name) => name.split('/').length;
/** The account, the environment and the module, as far as the name goes. */
const levelsOf = (name) => [name, ...(0,_base_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .ancestorsOf */ .Gw)(name).slice(0, -1)].reverse();
/** `account/environment/module`, if the path is that of a module in the accounts layout. */
function moduleAt({ layout }, path) {
    const [top, ...rest] = path.split('/');
    return layout === 'accounts' && top === accountsDirectory && rest.length === 3 ? rest.join('/') : undefined;
}
/** Whether the layout says what a directory is, so that a `backend` block does not make it a unit. */
const isLaidOut = ({ layout }, path) => layout === 'accounts' && (path === '.' || (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isUnder */ .Jo)(accountsDirectory, path));
const isModuleCode = (name) => (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isCodeFile */ .KJ)(name) && !name.startsWith('.');
function workingTree(checkout) {
    return {
        directories: (path) => checkout.subdirectories(path).map(_base_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb),
        files: (path) => checkout.fileNames(path),
        text: (path) => {
            const size = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(checkout.root, path), { throwIfNoEntry: false })?.size ?? 0;
            (0,_base_text_js__WEBPACK_IMPORTED_MODULE_3__/* .assertWithin */ .kb)(_base_text_js__WEBPACK_IMPORTED_MODULE_3__/* .megabyte */ .H7, size, path, 'It takes only `source`, `skip_modules` and `mode`.');
            return checkout.file(path).text;
        },
    };
}
async function committedTree(git, commit) {
    const paths = (await git.entriesAt(commit, accountsDirectory, { deep: true })).map(({ file }) => file);
    const [directories, files] = [new Map(), new Map()];
    for (const path of paths)
        (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_4__/* .addTo */ .DN)(files, (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .parentOf */ .gN)(path), (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(path));
    for (const path of new Set(paths.flatMap((file) => (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .ancestorsOf */ .Gw)(file).slice(0, -1))))
        (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_4__/* .addTo */ .DN)(directories, (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .parentOf */ .gN)(path), (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(path));
    const refs = await git.filesAt(commit, paths.filter((path) => (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(path) === refFileName));
    return {
        directories: (path) => directories.get(path) ?? [],
        files: (path) => files.get(path) ?? [],
        text: (path) => (0,_base_text_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeText */ .g7)(refs.get(path) ?? Buffer.alloc(0)),
    };
}
function placeholdersOf(path) {
    const [, account, environment, module] = path.split('/');
    return { account, environment, module };
}


/***/ }),

/***/ 45795:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bl: () => (/* binding */ standsIn),
/* harmony export */   H8: () => (/* binding */ refOf),
/* harmony export */   d2: () => (/* binding */ standInPathsOf),
/* harmony export */   sO: () => (/* binding */ sharedFilesOf),
/* harmony export */   vz: () => (/* binding */ sourceOf)
/* harmony export */ });
/* harmony import */ var _base_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75997);
/* harmony import */ var _accounts_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81550);


/** A directory of the checkout that holds the unit's code. */
const sourceOf = (unit) => (unit.kind === 'accounts' && unit.assembly?.source) || unit.path;
/** Files from elsewhere that count as its code. */
const sharedFilesOf = (unit) => (unit.kind === 'accounts' && unit.assembly?.files) || [];
const refOf = (unit) => (unit.kind === 'accounts' ? unit.ref : undefined);
/** A broken ref of an account or environment stands in for modules that are unknown. */
const standsIn = ({ kind, path }) => kind === 'accounts' && (0,_accounts_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .depthOf */ .d1)(path) < 4;
/** The paths at which a broken ref would stand in for the unit. */
const standInPathsOf = (unit) => unit.kind === 'accounts' && !standsIn(unit) ? [(0,_base_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .parentOf */ .gN)(unit.path), (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .parentOf */ .gN)((0,_base_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .parentOf */ .gN)(unit.path))] : [];


/***/ }),

/***/ 9841:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ openCheckout)
/* harmony export */ });
/* unused harmony export Checkout */
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_memo_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(59987);
/* harmony import */ var _base_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75997);
/* harmony import */ var _base_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40766);
/* harmony import */ var _base_walk_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4664);
/* harmony import */ var _git_git_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(10308);
/* harmony import */ var _hcl_parse_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(43927);
/* harmony import */ var _hcl_tree_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(95439);









const isNeverEntered = (name) => (0,_base_walk_js__WEBPACK_IMPORTED_MODULE_4__/* .isToolDirectory */ ._z)(name) || name === 'node_modules';
const largestParsed = 4 * _base_text_js__WEBPACK_IMPORTED_MODULE_3__/* .megabyte */ .H7;
async function openCheckout(root, host) {
    const [parse, git] = await Promise.all([(0,_hcl_parse_js__WEBPACK_IMPORTED_MODULE_6__/* .hclReader */ .R)(), (0,_git_git_js__WEBPACK_IMPORTED_MODULE_5__/* .findGit */ .Ct)(root, host)]);
    return new Checkout(root, git, parse, new Set(await git?.ignoredDirectories()));
}
/**
 * The working tree, read on demand and once. Reads are synchronous: for thousands of small files that is
 * several times faster, and it lets expressions be evaluated lazily.
 */
class Checkout {
    root;
    git;
    reader;
    ignored;
    /** Directories that are there but could not be listed. */
    unlisted = [];
    /** Files that were asked for, are there, and could not be read. */
    unread = [];
    #parsed = new Map();
    constructor(root, git, reader, ignored) {
        this.root = root;
        this.git = git;
        this.reader = reader;
        this.ignored = ignored;
    }
    entries = (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_8__/* .memo */ .ph)((directory) => {
        try {
            const entries = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, directory), { withFileTypes: true });
            return new Map(entries.sort((a, b) => (a.name < b.name ? -1 : 1)).map((entry) => [entry.name, entry]));
        }
        catch (error) {
            if (!(0,_base_text_js__WEBPACK_IMPORTED_MODULE_3__/* .isMissing */ .b2)(error))
                this.unlisted.push(directory);
            return new Map();
        }
    });
    entry(path) {
        return this.entries((0,_base_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .parentOf */ .gN)(path)).get((0,_base_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(path));
    }
    has(path) {
        return path === '.' || this.entry(path) !== undefined;
    }
    /** Whether a directory that holds the checkout has a file of that name. */
    hasAbove = (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_8__/* .memo */ .ph)((name) => {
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
            .filter((entry) => entry.isDirectory() && !isNeverEntered(entry.name))
            .filter(({ name }) => !name.startsWith(_base_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .workDirectoryPrefix */ .dt))
            .map(({ name }) => (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .childOf */ .GG)(directory, name))
            .filter((path) => !this.ignored.has(path) || path.includes(_base_walk_js__WEBPACK_IMPORTED_MODULE_4__/* .generatedStack */ .oe));
    }
    /** A directory and all below it, parents first. */
    tree(directory) {
        return [directory, ...this.subdirectories(directory).flatMap((path) => this.tree(path))];
    }
    filesUnder(directory) {
        return this.tree(directory).flatMap((path) => this.fileNames(path).map((name) => (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .childOf */ .GG)(path, name)));
    }
    /** Where a symbolic link points, one step on, if that is in the checkout. */
    targetOf = (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_8__/* .memo */ .ph)((link) => {
        if (!this.entry(link)?.isSymbolicLink())
            return undefined;
        return (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .relativeTo */ .Mf)(this.root, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(this.root, (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .parentOf */ .gN)(link), (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readlinkSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, link))));
    });
    realPath = (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_8__/* .memo */ .ph)((path) => {
        if (![path, ...(0,_base_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .ancestorsOf */ .Gw)(path)].some((part) => this.entry(part)?.isSymbolicLink()))
            return path;
        try {
            return (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .relativeTo */ .Mf)(node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(this.root), node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, path))) ?? path;
        }
        catch {
            return path;
        }
    });
    file = (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_8__/* .memo */ .ph)((path) => {
        try {
            return { path, text: (0,_base_text_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeText */ .g7)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(this.root, path))) };
        }
        catch (error) {
            if (!(0,_base_text_js__WEBPACK_IMPORTED_MODULE_3__/* .isMissing */ .b2)(error) && this.entry(this.realPath(path))?.isFile())
                this.unread.push(path);
            return { path };
        }
    });
    /** Files with the same text are parsed once. */
    parse({ path, text }) {
        if (text === undefined || text.length > largestParsed)
            return { body: (0,_hcl_tree_js__WEBPACK_IMPORTED_MODULE_7__/* .emptyBody */ .C3)(), errorLine: 1 };
        const key = path.endsWith('.json') ? `${(0,_base_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(path)}\0${text}` : text;
        let parsed = this.#parsed.get(key);
        if (!parsed)
            this.#parsed.set(key, (parsed = this.reader(text, path)));
        return parsed;
    }
}


/***/ }),

/***/ 44723:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ wordsOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);

const argument = String.raw `(?:"[^"]*"|'[^']*'|[^\s;|&]+)`;
const writtenOrPrivate = new RegExp(String.raw `(?:>+\s*|--(?:kubeconfig|[\w-]*(?:key|token|credentials?)-file)[= ]\s*)${argument}`, 'g');
const changesDirectory = new RegExp(String.raw `(?:\b(?:cd|pushd)|\s-C|-chdir=)\s*(?<=[\s=])(${argument})`, 'g');
const unquoted = (word) => word.replace(/^(["'])(.*)\1$/s, '$2');
/**
 * The parts of a command that can be paths, each also as seen from any directory that it changes to. What it only
 * writes to is left out, and so is what a flag calls a credential.
 */
function wordsOf(command, env) {
    const isPath = (value) => value?.startsWith('/') && !value.includes(':');
    const text = command
        .replace(/\$\(pwd\)|\$\{PWD\}|\$PWD\b/g, '.')
        .replace(/\$\{?(\w+)\}?/g, (whole, name) => (isPath(env[name]) ? (env[name] ?? whole) : whole))
        .replace(writtenOrPrivate, ' ');
    // A path with a space in it cannot be told from a command, so it counts as both.
    const quoted = [...text.matchAll(/(["'])([^\n]+?)\1/g)].map((match) => match[2] ?? '');
    const words = [...text.split(/[\s"'`=;,()<>|&]+/), ...quoted, text]
        .map((word) => word.replace(/^(@|fileb?:\/\/)/, ''))
        .filter((word) => word !== '' && !/^[-$]/.test(word));
    const directories = new Set();
    let current = '.';
    for (const [, target = ''] of text.matchAll(changesDirectory)) {
        current = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.isAbsolute(unquoted(target)) ? unquoted(target) : node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(current, unquoted(target));
        directories.add(current).add(unquoted(target));
    }
    const near = words.filter((word) => !node_path__WEBPACK_IMPORTED_MODULE_0__.posix.isAbsolute(word) && /[/.]/.test(word));
    return [
        ...new Set([
            ...words,
            ...[...directories].flatMap((directory) => near.map((word) => `${directory}/${word}`)),
        ]),
    ];
}


/***/ }),

/***/ 37021:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yh: () => (/* binding */ backendIn),
/* harmony export */   nV: () => (/* binding */ Module),
/* harmony export */   sS: () => (/* binding */ outputsReadIn)
/* harmony export */ });
/* harmony import */ var _hcl_query_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(24639);
/* harmony import */ var _base_memo_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59987);
/* harmony import */ var _base_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75997);
/* harmony import */ var _sites_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24709);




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
const isOverride = ({ path }) => /(^|_)override\./.test((0,_base_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path));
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
            .filter((name) => (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isCodeFile */ .KJ)(name) && !name.startsWith('.'))
            .map((name) => (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(directory, name))
            .concat(added)
            .map(checkout.file);
        this.files = [...files.filter((file) => !isOverride(file)), ...files.filter(isOverride)];
    }
    backend = (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_3__/* .once */ .Oo)(() => backendIn(this.checkout, this.files));
    references = (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_3__/* .once */ .Oo)(() => {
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
    local = (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_3__/* .memo */ .ph)((name) => this.#blocks('locals', name)
        .findLast(({ body }) => body.attributes.has(name))
        ?.body.attributes.get(name));
    declarationsOf = (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_3__/* .memo */ .ph)((name) => this.#blocks('variable', name).filter(({ labels }) => labels[0] === name));
    defaultOf = (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_3__/* .memo */ .ph)((name) => this.declarationsOf(name)
        .findLast(({ body }) => body.attributes.has('default'))
        ?.body.attributes.get('default'));
    outputsRead = (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_3__/* .memo */ .ph)((label) => {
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

/***/ 91104:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ traceSettings)
/* harmony export */ });
/* harmony import */ var _base_memo_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(59987);
/* harmony import */ var _base_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75997);
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36069);
/* harmony import */ var _config_arguments_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(34066);
/* harmony import */ var _config_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73750);
/* harmony import */ var _hcl_evaluate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33184);
/* harmony import */ var _hcl_tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95439);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(64049);
/* harmony import */ var _placeholders_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(20457);
/* harmony import */ var _sites_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(24709);










/** Follows the var files and backend files of a unit. They are parsed only if they may matter. */
function traceSettings(trace, unit, request) {
    const { checkout } = trace.code;
    const fill = (text) => text.replace(/\$\{[\w.-]+\}/g, (placeholder) => valueOf(placeholder, unit));
    const follow = (text, directory) => {
        const path = (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_5__/* .pathOf */ .XM)(text, directory);
        if (path !== undefined)
            trace.read(path, []);
        return path !== undefined && (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_5__/* .isKnown */ .qE)(text) ? [path] : [];
    };
    const nothingNamed = { directory: unit.path, lookUp: () => _hcl_values_js__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L5 };
    const valuesIn = (path) => [
        ...(0,_hcl_evaluate_js__WEBPACK_IMPORTED_MODULE_3__/* .evaluateBody */ .ME)(checkout.parse(checkout.file(path)).body, nothingNamed),
    ];
    const pairOf = (line) => {
        const pair = (0,_config_values_js__WEBPACK_IMPORTED_MODULE_2__/* .splitAssignment */ .ko)(line);
        return pair ? [[pair[0], () => [pair[1]]]] : [];
    };
    const env = (name) => {
        const own = unit.env[name];
        return own === undefined ? process.env[name] : fill(own);
    };
    const varFiles = [
        ...unit.varFiles.flatMap((file) => follow(fill(file), '.')),
        ...(0,_config_arguments_js__WEBPACK_IMPORTED_MODULE_8__/* .valuesOfFlag */ .sD)(request.planArgs, 'var-file').flatMap((file) => follow(file, unit.path)),
    ];
    const backend = [...unit.backendConfig.map(fill), ...(0,_config_arguments_js__WEBPACK_IMPORTED_MODULE_8__/* .valuesOfFlag */ .sD)(unit.initArgs, 'backend-config')].map((line) => {
        if ((0,_config_values_js__WEBPACK_IMPORTED_MODULE_2__/* .splitAssignment */ .ko)(line))
            return () => pairOf(line);
        const [near, far] = [(0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_5__/* .pathOf */ .XM)(line, unit.path), (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_5__/* .pathOf */ .XM)(line, '.')];
        const isFromRoot = near !== undefined && far !== undefined && !checkout.has(near) && checkout.has(far);
        const files = follow(line, isFromRoot ? '.' : unit.path);
        return () => files.flatMap(valuesIn);
    });
    const names = checkout.fileNames(unit.path).filter(_base_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isModuleVarFile */ .Yf);
    const automatic = [...names.filter((name) => !(0,_base_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isAutoVarFile */ .hi)(name)), ...names.filter(_base_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isAutoVarFile */ .hi)].map((name) => (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(unit.path, name));
    const files = [...automatic, ...varFiles];
    const lines = [...request.variables, ...(0,_config_arguments_js__WEBPACK_IMPORTED_MODULE_8__/* .valuesOfFlag */ .sD)(request.planArgs, 'var')];
    const variables = (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_9__/* .once */ .Oo)(() => new Map([...files.flatMap(valuesIn), ...lines.flatMap(pairOf)]));
    // A value such as "../../app" is a path, whichever resource it ends up in.
    const mentions = [
        ...files
            .map(checkout.file)
            .filter(({ text }) => text?.includes('../'))
            .flatMap((file) => (0,_sites_js__WEBPACK_IMPORTED_MODULE_7__/* .sitesInBody */ .K)(checkout.parse(file).body, true)),
        ...lines.flatMap((line) => (0,_sites_js__WEBPACK_IMPORTED_MODULE_7__/* .sitesIn */ .m)((0,_hcl_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .literal */ .eu)(line), true)),
    ];
    for (const site of mentions)
        trace.follow(site, nothingNamed, []);
    return {
        env,
        backend: () => new Map(backend.flatMap((read) => read())),
        variable: (name) => {
            const exported = env(`TF_VAR_${name}`) ?? request.vars[`TF_VAR_${name}`];
            return variables().get(name)?.() ?? (exported === undefined ? undefined : [exported]);
        },
    };
}
// The job that plans the unit may have a variable that this one lacks.
const valueOf = (placeholder, unit) => (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .unlessRefused */ .J0)(() => (0,_placeholders_js__WEBPACK_IMPORTED_MODULE_6__/* .expand */ .f)(placeholder, unit, process.env)) ?? _hcl_values_js__WEBPACK_IMPORTED_MODULE_5__/* .hole */ .fk;


/***/ }),

/***/ 24709:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ sitesInBody),
/* harmony export */   m: () => (/* binding */ sitesIn)
/* harmony export */ });
/* harmony import */ var _hcl_query_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24639);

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

/***/ 48528:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ mayEqual),
/* harmony export */   s: () => (/* binding */ addressesOf)
/* harmony export */ });
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64049);

const unlessDefault = (workspace, text) => (workspace === 'default' ? '' : text);
const byPrefixAndKey = {
    named: { prefix: '', key: '', path: '' },
    name: (settings, workspace) => [...settings, workspace].join('/'),
    within: ['bucket', 'namespace'],
};
const kinds = new Map(Object.entries({
    local: {
        named: { path: 'terraform.tfstate', workspace_dir: 'terraform.tfstate.d' },
        name: ([path = '', workspaces = ''], workspace, directory) => (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_0__/* .resolveIn */ .QH)(directory, workspace === 'default' ? path : `${workspaces}/${workspace}/terraform.tfstate`),
        within: [],
    },
    s3: {
        named: { key: _hcl_values_js__WEBPACK_IMPORTED_MODULE_0__/* .hole */ .fk, workspace_key_prefix: 'env:' },
        name: ([key = '', prefix = ''], workspace) => unlessDefault(workspace, `${prefix}/${workspace}/`) + key,
        within: ['bucket'],
    },
    gcs: {
        named: { prefix: '' },
        name: ([prefix = ''], workspace) => `${prefix.replace(/^\/|\/$/g, '')}/${workspace}`,
        within: ['bucket'],
    },
    azurerm: {
        named: { key: _hcl_values_js__WEBPACK_IMPORTED_MODULE_0__/* .hole */ .fk },
        name: ([key = ''], workspace) => key + unlessDefault(workspace, `env:${workspace}`),
        within: ['storage_account_name', 'container_name'],
    },
    http: {
        named: { address: _hcl_values_js__WEBPACK_IMPORTED_MODULE_0__/* .hole */ .fk },
        name: ([address = '']) => address.replace(/\/\/[^/@]*@/, '//'),
        within: [],
    },
    consul: {
        named: { path: _hcl_values_js__WEBPACK_IMPORTED_MODULE_0__/* .hole */ .fk },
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
        named: { secret_suffix: _hcl_values_js__WEBPACK_IMPORTED_MODULE_0__/* .hole */ .fk },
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
            ? values.flatMap((value) => typeof value === 'string' || value.has(inner) ? (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_0__/* .memberOf */ .C5)([value], [inner]) : [])
            : values;
        return found.length > 0 ? (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_0__/* .textsOf */ .CB)(found).map((text) => text || fallback) : [fallback];
    };
    const named = Object.entries(kind.named).map(([key, fallback]) => setting(key, fallback));
    const within = kind.within.map((key) => setting(key, _hcl_values_js__WEBPACK_IMPORTED_MODULE_0__/* .hole */ .fk));
    return (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_0__/* .combinations */ .vj)([workspaces, ...named, ...within]).map(([workspace = '', ...settings]) => ({
        name: `${family}:${kind.name(settings.slice(0, named.length), workspace || 'default', directory)}`,
        within: settings.slice(named.length),
    }));
}
/** Whether two texts can be the same, whatever their unknown parts turn out to be. */
function mayEqual(a, b) {
    if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_0__/* .isKnown */ .qE)(a) && (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_0__/* .isKnown */ .qE)(b))
        return a === b;
    const [partsA, partsB] = [a.split(_hcl_values_js__WEBPACK_IMPORTED_MODULE_0__/* .hole */ .fk), b.split(_hcl_values_js__WEBPACK_IMPORTED_MODULE_0__/* .hole */ .fk)];
    const [startA = '', startB = '', endA = '', endB = ''] = [
        partsA[0],
        partsB[0],
        partsA.at(-1),
        partsB.at(-1),
    ];
    return ((startA.startsWith(startB) || startB.startsWith(startA)) && (endA.endsWith(endB) || endB.endsWith(endA)));
}


/***/ }),

/***/ 57068:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ codeOf),
/* harmony export */   C: () => (/* binding */ Trace)
/* harmony export */ });
/* harmony import */ var _base_memo_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(59987);
/* harmony import */ var _base_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75997);
/* harmony import */ var _hcl_evaluate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33184);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64049);
/* harmony import */ var _module_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(37021);
/* harmony import */ var _sites_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(24709);






function codeOf(checkout) {
    const boundaries = new Set();
    const linksUnder = (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_5__/* .memo */ .ph)((directory) => [
        ...[...checkout.entries(directory).values()]
            .filter((entry) => entry.isSymbolicLink())
            .map(({ name }) => (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(directory, name)),
        ...checkout.subdirectories(directory).flatMap(linksUnder),
    ]);
    return {
        checkout,
        boundaries,
        linksUnder,
        module: (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_5__/* .memo */ .ph)((directory) => new _module_js__WEBPACK_IMPORTED_MODULE_3__/* .Module */ .nV(checkout, directory)),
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
    /** What the sites that were followed name. */
    namings = [];
    links = [];
    /** Dependencies whose upstream the code does not tell. */
    unresolved = new Set();
    /** Directories of units that only have to come first. */
    after = [];
    /** For a kind that numbers its units: those with a lower number, which come first where they exist. */
    siblings;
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
        const linked = [path, ...(0,_base_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .ancestorsOf */ .Gw)(path)].findLast((part) => checkout.entry(part)?.isSymbolicLink());
        const isDirectory = path === '.' || checkout.entry(path)?.isDirectory();
        for (const link of linked ? [linked] : isDirectory ? linksUnder(path) : []) {
            const isNested = (part) => part !== path && (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isUnder */ .Jo)(path, part) && boundaries.has(part);
            const target = checkout.targetOf(link);
            if (target === undefined || (asCode && (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .ancestorsOf */ .Gw)(link).some(isNested)))
                continue;
            const rest = linked ? path.slice(link.length + 1) : '';
            this.read(rest ? (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(target, rest) : target, [...via, link], asCode && linked !== undefined);
        }
    }
    /** Reads what a site names, from each of `directories`, and returns the paths that are exact. */
    follow(site, names, via, directories = [names.directory]) {
        const texts = (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .textsOf */ .CB)((0,_hcl_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .evaluate */ ._3)(site.expression, (0,_hcl_evaluate_js__WEBPACK_IMPORTED_MODULE_1__/* .withEach */ .Mj)(names, site.forEach)));
        const exact = [];
        for (const text of site.kind === 'mention' ? texts.flatMap(pathsInText) : texts) {
            for (const directory of directories) {
                const path = (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .pathOf */ .XM)(text.replace(/[*?[{]/, _hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .hole */ .fk), directory);
                // A local such as `root = "${path.module}/../.."` is the start of other paths.
                if (path === undefined || (site.naming && (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isUnder */ .Jo)(path, via.at(-1) ?? directory)))
                    continue;
                if (site.naming && (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isUnder */ .Jo)(path, names.directory))
                    continue;
                this.read(path, via);
                this.name(text, directory, site.kind === 'mention' ? 'word' : 'read');
                if ((0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isKnown */ .qE)(text))
                    exact.push(path);
                if (site.kind === 'template' && (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isKnown */ .qE)(text))
                    this.#followTemplate(path, names.directory, via);
            }
        }
        return exact;
    }
    name(text, directory, how) {
        const path = (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveIn */ .QH)(directory, text);
        if (path.startsWith(`${_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .top */ .Mn}/`))
            this.namings.push({ text: path.slice(_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .top */ .Mn.length + 1), how });
    }
    #followTemplate(path, directory, via) {
        const { checkout } = this.code;
        const { text = '' } = checkout.file(path);
        if (via.includes(path) || !/file\w*\s*\(/.test(text))
            return;
        const wrapped = { path: 'template.hcl', text: `text = <<END_OF_TEMPLATE\n${text}\nEND_OF_TEMPLATE` };
        const template = checkout.parse(wrapped).body.attributes.get('text');
        for (const site of template ? (0,_sites_js__WEBPACK_IMPORTED_MODULE_4__/* .sitesIn */ .m)(template, false) : []) {
            if (site.kind !== 'mention')
                this.follow(site, { directory, lookUp: () => [_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .hole */ .fk] }, [...via, path]);
        }
    }
}
function pathsInText(text) {
    const words = text.split(/[\s"'`=;,()<>|&]+/);
    const paths = words.filter((word) => word.startsWith(_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .top */ .Mn) || /^(\.\/)?\.\.\//.test(word));
    // A path with a space in it cannot be told from a command, so it counts as both.
    return words.length > 1 && paths[0] === words[0] && !text.includes('\n') ? [...paths, text] : paths;
}


/***/ }),

/***/ 86919:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   RV: () => (/* binding */ entryFinder),
/* harmony export */   Yv: () => (/* binding */ globsFrom),
/* harmony export */   y7: () => (/* binding */ unitBuilder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _base_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75997);
/* harmony import */ var _registry_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33064);




const suffixOf = (workspace) => (workspace === undefined ? '' : `@${workspace}`);
/** Finds the entries of `tfseal.yml` that apply to a directory, or to one workspace of it. */
function entryFinder(config) {
    const entries = config.units.map((entry) => ({ entry, matches: (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .matcherOf */ .Ke)([entry.path]) }));
    return (path, workspace) => {
        const places = [...new Set([path, (0,_registry_js__WEBPACK_IMPORTED_MODULE_3__/* .aliasOf */ .O5)(config, path)?.name ?? path])];
        const spellings = [
            ...places,
            ...(workspace === undefined ? [] : places.map((at) => `${at}@${workspace}`)),
        ];
        return entries.filter(({ matches }) => spellings.some((text) => matches(text))).map(({ entry }) => entry);
    };
}
/** Builds units from the entries of `tfseal.yml` that match them, and then the inputs. */
function unitBuilder(request) {
    const entriesOf = entryFinder(request.config);
    return ({ path, kind, workspace }) => {
        const suffix = suffixOf(workspace);
        const own = entriesOf(path, workspace);
        const last = (key) => own.findLast((entry) => entry[key] !== undefined);
        const all = (pick) => own.flatMap((entry) => pick(entry) ?? []);
        const named = last('name');
        const alias = (0,_registry_js__WEBPACK_IMPORTED_MODULE_3__/* .aliasOf */ .O5)(request.config, path);
        const hooks = {};
        for (const [name, commands] of own.flatMap((entry) => Object.entries(entry.hooks ?? {}))) {
            hooks[name] = [...(hooks[name] ?? []), ...commands];
        }
        return {
            name: named?.name
                ? named.name + (named.path.includes('@') ? '' : suffix)
                : (alias?.name ?? path) + suffix,
            path,
            kind,
            workspace,
            environment: last('environment')?.environment ?? alias?.environment,
            varFiles: [
                ...all((entry) => entry['var-files']).map((file) => inUnit(path, file)),
                ...request.varFiles.map((file) => locate(request.root, path, file)),
            ],
            backendConfig: [...all((entry) => entry['backend-config']), ...request.backendConfig],
            initArgs: request.initArgs,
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
    const escaped = (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .escapeGlob */ .yk)(unitPath);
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


/***/ }),

/***/ 49034:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ givenTo),
/* harmony export */   s: () => (/* binding */ publicDigest)
/* harmony export */ });
/* harmony import */ var _base_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42857);
/* harmony import */ var _config_outside_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(19513);
/* harmony import */ var _hcl_query_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24639);
/* harmony import */ var _secrets_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76533);




/** What a unit's own `env` takes from the job's. */
function passedOn({ env }) {
    const pairs = Object.entries(env).flatMap(([name, text]) => (text.match(/(?<=\$\{env\.)[\w.-]+(?=\})/g) ?? [])
        .filter((from) => !(0,_secrets_names_js__WEBPACK_IMPORTED_MODULE_2__/* .isSecretName */ .e)(from))
        .map((from) => [name, process.env[from]]));
    return (0,_config_outside_js__WEBPACK_IMPORTED_MODULE_1__/* .exportedValues */ .Ir)('unit', pairs);
}
const isSecret = ({ body }) => ['sensitive', 'ephemeral'].some((flag) => body.attributes.has(flag) && String((0,_hcl_query_js__WEBPACK_IMPORTED_MODULE_3__/* .literalOf */ .Zc)(body.attributes.get(flag))) !== 'false');
/** Secrets are left out: the digest is public, and a short-lived token would differ in every run. */
function givenTo(unit, trace, outside) {
    const isAllCodeSeen = unit.kind !== 'terragrunt' && trace.unreadable.size === 0 && !unit.hooks['before-plan']?.length;
    const counted = [...outside, ...passedOn(unit)].filter(({ name }) => {
        if (name === undefined)
            return true;
        if ((0,_secrets_names_js__WEBPACK_IMPORTED_MODULE_2__/* .isSecretName */ .e)(name))
            return false;
        const declared = trace.roots.flatMap((module) => module.declarationsOf(name));
        return declared.length > 0 ? !declared.some(isSecret) : !isAllCodeSeen;
    });
    if (counted.length === 0)
        return undefined;
    const digest = (0,_base_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256Of */ .B)(JSON.stringify([unit.name, counted])).slice(0, 12);
    return { names: [...new Set(counted.flatMap(({ name }) => name ?? []))], digest };
}
/** The plan can show a value to be secret, as in a remote module. With no digest, the unit is planned every time. */
function publicDigest(unit, outside, isHidden) {
    const { given } = unit;
    const holdsSecret = [...outside, ...passedOn(unit)].some(({ name, value }) => (name === undefined || given?.names.includes(name)) && isHidden(value));
    return holdsSecret ? undefined : given?.digest;
}


/***/ }),

/***/ 20457:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ expand)
/* harmony export */ });
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36069);
/* harmony import */ var _accounts_tree_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81550);


/** Fills in `${unit}` and its kin. It happens at each use, so that `${env.NAME}` is the running job's. */
function expand(text, unit, env) {
    const known = new Map([
        ['unit', unit.name],
        ['path', unit.path],
        ['workspace', unit.workspace ?? 'default'],
        ['environment', unit.environment],
        ...Object.entries(unit.kind === 'accounts' ? (0,_accounts_tree_js__WEBPACK_IMPORTED_MODULE_1__/* .placeholdersOf */ .iJ)(unit.path) : {}),
    ]);
    return text.replace(/\$\{([\w.-]+)\}/g, (placeholder, name) => {
        const value = name.startsWith('env.') ? env[name.slice('env.'.length)] : known.get(name);
        if (value)
            return value;
        throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .invalidInput */ .aY)(`${unit.name} uses \`${placeholder}\`, which has no value here.`, name.startsWith('env.')
            ? 'Set that environment variable in this job.'
            : `Use one of ${[...known.keys()].join(', ')} or env.NAME, and give the unit that setting.`);
    });
}


/***/ }),

/***/ 33064:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  O5: () => (/* binding */ aliasOf),
  g_: () => (/* binding */ codeFileNames),
  Gu: () => (/* binding */ holdsCode),
  IJ: () => (/* binding */ isAnyCode),
  vL: () => (/* binding */ isUnitUnlisted),
  Ii: () => (/* binding */ kindAt),
  I: () => (/* binding */ kindOf),
  EZ: () => (/* binding */ kinds),
  p$: () => (/* binding */ unitMarks),
  PH: () => (/* binding */ unitNames),
  B3: () => (/* binding */ workspaceOf)
});

// EXTERNAL MODULE: ./src/base/paths.ts
var base_paths = __webpack_require__(75997);
// EXTERNAL MODULE: ./src/base/refusal.ts
var refusal = __webpack_require__(36069);
// EXTERNAL MODULE: ./src/base/wording.ts
var wording = __webpack_require__(40697);
// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(21916);
// EXTERNAL MODULE: ./src/base/memo.ts
var memo = __webpack_require__(59987);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./src/config/values.ts
var values = __webpack_require__(73750);
// EXTERNAL MODULE: ./src/config/yaml.ts + 1 modules
var yaml = __webpack_require__(62985);
// EXTERNAL MODULE: ./src/kinds/accounts/tree.ts
var accounts_tree = __webpack_require__(81550);
;// CONCATENATED MODULE: ./src/kinds/accounts/ref-file.ts






const refSchema = (0,yaml/* mapping */.pq)({
    source: values/* path */.Ae,
    skip_modules: (0,yaml/* listOf */.c3)(values/* path */.Ae.refine((name) => !/[/*?,]/.test(name), "must be one module's name, such as 010-vpc")).default([]),
    mode: (0,values/* oneOf */.yL)(['issue', 'sync', 'disabled', 'off'])
        .default('issue')
        .transform((mode) => (mode === 'off' ? 'disabled' : mode)),
});
const forKeys = 'Correct that line, and quote a name that is a number. docs/accounts.md lists every key and its values.';
const ref_file_forms = ['`account`', '`account/environment`', '`account/environment/module`'];
function badSource({ file, line }, problem, remedy) {
    return (0,refusal/* invalidInput */.aY)(`${file}:${line}: ${problem}.`, remedy);
}
/** Reads the `.tf-ref` of an account, an environment or a module. */
function readRef(tree, level) {
    const file = `${(0,accounts_tree/* directoryOf */.jt)(level)}/${accounts_tree/* refFileName */.Nb}`;
    const text = tree.text(file);
    if (text === undefined)
        throw badSource({ file, line: 1 }, 'it cannot be read', 'Make it a readable file.');
    const { source: written, skip_modules: skipped, mode, } = (0,yaml/* parseYaml */.hN)(text, file, refSchema, { remedy: forKeys });
    const place = { file, line: lineOfSource(text) };
    const remedy = `Write it as ${ref_file_forms[(0,accounts_tree/* depthOf */.d1)(level) - 1] ?? ''}, counted from ${accounts_tree/* accountsDirectory */.Iv}/.`;
    if ((0,base_paths/* isUnder */.Jo)('..', written) || written === '.' || /^([A-Za-z]:)?\//.test(written))
        throw badSource(place, `the source ${written} leaves ${accounts_tree/* accountsDirectory */.Iv}/`, remedy);
    const prefix = `${accounts_tree/* accountsDirectory */.Iv}/`;
    const isFromRoot = written.startsWith(prefix) && !tree.directories(accounts_tree/* accountsDirectory */.Iv).includes(accounts_tree/* accountsDirectory */.Iv);
    const source = isFromRoot ? written.slice(prefix.length) : written;
    if ((0,accounts_tree/* depthOf */.d1)(source) > (0,accounts_tree/* depthOf */.d1)(level))
        throw badSource(place, `the source ${source} has more segments than ${level}, which it replaces`, remedy);
    return { ...place, source, skipped, mode };
}
function lineOfSource(text) {
    const lineCounter = new dist/* LineCounter */.HN();
    const { contents } = (0,dist/* parseDocument */.Tp)(text, { lineCounter });
    const keys = (0,dist/* isMap */.jh)(contents) ? contents.items.map(({ key }) => key) : [];
    const offset = keys.find((key) => (0,dist/* isScalar */.jn)(key) && key.value === 'source')?.range[0] ?? 0;
    return lineCounter.linePos(offset).line || 1;
}

;// CONCATENATED MODULE: ./src/kinds/accounts/refs.ts






const mostHops = 10;
const inOrder = new Intl.Collator('en', { numeric: true }).compare;
const isName = (name) => name !== 'modules' && !name.startsWith('.');
/** Follows the `.tf-ref` files of an `accounts/` tree. */
class Refs {
    tree;
    constructor(tree) {
        this.tree = tree;
    }
    #read = (0,memo/* memo */.ph)((level) => (0,refusal/* attempt */.CD)(() => readRef(this.tree, level)));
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
    #exists = (0,memo/* memo */.ph)((name) => name === '.' || (this.#exists((0,base_paths/* parentOf */.gN)(name)) && this.#own((0,base_paths/* parentOf */.gN)(name)).includes((0,base_paths/* nameOf */.Vb)(name))));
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
            if (!ref || ((0,accounts_tree/* depthOf */.d1)(at) === 3 && ref.skipped.includes((0,base_paths/* nameOf */.Vb)(at)))) {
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
        const names = this.#namesAt((0,accounts_tree/* depthOf */.d1)(ref.source)).filter((name) => !(0,base_paths/* isUnder */.Jo)(name, target));
        const remedy = names.includes(ref.source) && (0,accounts_tree/* depthOf */.d1)(ref.source) < (0,accounts_tree/* depthOf */.d1)(source) && (0,accounts_tree/* depthOf */.d1)(source) === 3
            ? `Add the module there. If ${target} has code of its own, list ${(0,base_paths/* nameOf */.Vb)(target)} under \`skip_modules\`.`
            : `Correct \`source\`, which counts from ${accounts_tree/* accountsDirectory */.Iv}/.` +
                (names.length > 0 && !isEmpty ? ` The nearest name is ${(0,mod/* closest */.kp)(ref.source, names)}.` : '');
        const problem = isEmpty ? 'holds no .tf or .tofu file' : 'does not exist';
        return badSource(ref, `the source ${(0,accounts_tree/* directoryOf */.jt)(source)} ${problem} (${show(chain)})`, remedy);
    }
    #namesAt = (0,memo/* memo */.ph)((depth) => depth === 0 ? ['.'] : this.#namesAt(depth - 1).flatMap((name) => this.#below(name)));
    #below(name) {
        return [...new Set(this.#childrenOf(name, []))].sort(inOrder).map((child) => (0,base_paths/* childOf */.GG)(name, child));
    }
    /** Its own, and those that its source yields. A broken ref yields none. */
    #childrenOf(name, trail) {
        const isLast = (0,accounts_tree/* depthOf */.d1)(name) === 2;
        const isUsed = (file) => (0,accounts_tree/* isModuleCode */._)(file) || (0,base_paths/* isModuleVarFile */.Yf)(file) || file === accounts_tree/* refFileName */.Nb;
        const own = (this.#exists(name) ? this.#own(name) : []).filter((child) => !isLast || this.#files((0,base_paths/* childOf */.GG)(name, child)).some(isUsed));
        const ref = name === '.' ? undefined : this.#nearest(name);
        if (!ref || ref instanceof refusal/* Refusal */.P_ || trail.includes(name))
            return own;
        const yielded = this.#childrenOf(sourceOf(name, ref), [...trail, name]).filter((child) => !isLast || (!ref.skipped.includes(child) && !this.#isBare(sourceOf((0,base_paths/* childOf */.GG)(name, child), ref))));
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
        const numberOf = (module) => Number(/^\d+/.exec((0,base_paths/* nameOf */.Vb)(module))?.[0]);
        return this.#modulesOf((0,base_paths/* parentOf */.gN)(name)).filter((other) => numberOf(other) < numberOf(name));
    }
    #modulesOf = (0,memo/* memo */.ph)((environment) => this.#below(environment));
    #goesThrough(module, level) {
        return (0,base_paths/* isUnder */.Jo)(level, module) && (0,accounts_tree/* levelsOf */.pd)(module).findLast((at) => this.#hasRef(at)) === level;
    }
}
const sourceOf = (name, { source }) => [source, ...name.split('/').slice((0,accounts_tree/* depthOf */.d1)(source))].join('/');
const show = (chain) => chain.join(' → ');

;// CONCATENATED MODULE: ./src/kinds/accounts/discover.ts



const followed = new WeakMap();
function refsOf(checkout) {
    const refs = followed.get(checkout) ?? new Refs((0,accounts_tree/* workingTree */.cn)(checkout));
    followed.set(checkout, refs);
    return refs;
}
/** The modules of the accounts layout, also those that have no directory. */
function modulesIn({ code, config, standingOf }) {
    const isUnit = () => false;
    if (config.layout !== 'accounts')
        return { isUnit };
    const refs = refsOf(code.checkout);
    const isExcluded = (path) => standingOf(path) === 'excluded';
    const { modules, bare, broken } = refs.list();
    const kept = (names) => names.map(accounts_tree/* directoryOf */.jt).filter((path) => !isExcluded(path));
    const overridden = modules.filter((name) => {
        const resolved = refs.resolve(name);
        return 'chain' in resolved && resolved.ref && refs.hasCode(name);
    });
    const warn = (names, message) => kept(names).length > 0 ? [message((0,wording/* few */.H$)(kept(names)))] : [];
    return {
        isUnit,
        laidOut: kept(modules),
        advice: 'Put each root module in accounts/<account>/<environment>/<module>.',
        broken: broken.flatMap(({ name, error }) => kept([name]).map((path) => ({ path, error, ...standIn(name) }))),
        warnings: [
            ...warn(bare, (paths) => `No unit is in ${paths}: there are var files, but no code and no ref to any.`),
            ...warn(overridden, (paths) => `The code in ${paths} is not used, as a .tf-ref takes it from elsewhere. Remove it, or list the module under \`skip_modules\`.`),
        ],
    };
}
/** A broken ref of an account or an environment leaves its modules unknown, and stands for them all. */
const standIn = (name) => (0,accounts_tree/* depthOf */.d1)(name) === 3 ? {} : { name, environment: (0,accounts_tree/* depthOf */.d1)(name) === 2 ? name : undefined };

;// CONCATENATED MODULE: ./src/kinds/accounts/layers.ts


const roots = ['.', accounts_tree/* accountsDirectory */.Iv];
const namedFiles = ['account.tfvars', 'environment.tfvars', 'terraform.tfvars'];
/** Of equal names, only the one in the last directory counts. */
function laterWins(checkout, directories, takes) {
    return directories.map((directory, index) => ({
        directory,
        takes: (name) => takes(name) && !directories.slice(index + 1).some((at) => checkout.has((0,base_paths/* childOf */.GG)(at, name))),
    }));
}
/** The code that a unit shares with others: that of its own root, account and environment. */
function codeLayers(checkout, name, source) {
    const shared = [...roots, ...(0,accounts_tree/* levelsOf */.pd)(name).slice(0, 2).map(accounts_tree/* directoryOf */.jt)];
    return laterWins(checkout, [...shared, source], accounts_tree/* isModuleCode */._).slice(0, -1);
}
/** In the order in which they are given to the engine, where the later wins. */
function variableLayers(checkout, chain) {
    const own = (0,accounts_tree/* levelsOf */.pd)(chain[0] ?? '');
    const visited = chain.toReversed().flatMap(accounts_tree/* levelsOf */.pd);
    const levels = visited.filter((level, index) => visited.lastIndexOf(level) === index);
    const named = new Map(roots.map((directory) => [directory, 'globals.tfvars']));
    for (const level of levels) {
        const depth = (0,accounts_tree/* levelsOf */.pd)(level).length;
        if (depth === 3 || own.includes(level))
            named.set((0,accounts_tree/* directoryOf */.jt)(level), namedFiles[depth - 1] ?? '');
    }
    const directories = [...roots, ...levels.map(accounts_tree/* directoryOf */.jt)];
    const automatic = chain.length === 1
        ? laterWins(checkout, directories, base_paths/* isAutoVarFile */.hi)
        : directories.map((directory) => ({ directory, takes: base_paths/* isAutoVarFile */.hi }));
    return automatic.flatMap((layer) => [
        {
            directory: layer.directory,
            takes: (name) => name.replace(/\.json$/, '') === named.get(layer.directory),
        },
        layer,
    ]);
}
function filesOf(checkout, layers) {
    return layers.flatMap(({ directory, takes }) => checkout
        .fileNames(directory)
        .filter(takes)
        .map((name) => (0,base_paths/* childOf */.GG)(directory, name)));
}
/** A `providers.tf` that units share. By the layout's custom, a pull request does not plan them all for it. */
const isSharedProviders = (path) => (0,base_paths/* nameOf */.Vb)(path) === 'providers.tf' && /^(accounts\/([^/]+\/){0,2})?[^/]+$/.test(path);

// EXTERNAL MODULE: ./src/kinds/code/module.ts
var code_module = __webpack_require__(37021);
// EXTERNAL MODULE: ./src/kinds/code/settings.ts
var settings = __webpack_require__(91104);
// EXTERNAL MODULE: ./src/hcl/evaluate.ts
var evaluate = __webpack_require__(33184);
// EXTERNAL MODULE: ./src/kinds/code/state.ts
var state = __webpack_require__(48528);
// EXTERNAL MODULE: ./src/hcl/values.ts
var hcl_values = __webpack_require__(64049);
;// CONCATENATED MODULE: ./src/kinds/code/terraform.ts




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
            const argsIn = (scope) => (0,evaluate/* evaluateBody */.ME)(body, (0,evaluate/* withEach */.Mj)(scope, body.attributes.get('for_each')));
            const [args, wideArgs] = [argsIn(names), argsIn(wide)];
            for (const source of (0,hcl_values/* textsOf */.CB)(args.get('source')?.() ?? [])) {
                if (!/^\.\.?([/\\]|$)/.test(source))
                    continue;
                for (const directory of sourcesOf(trace, source.replaceAll('\\', '/'), module.directory, via)) {
                    const count = (calls.get(directory) ?? 0) + 1;
                    calls.set(directory, count);
                    if (count > mostCalls + 1 || via.includes(directory))
                        continue;
                    const passed = (widens) => (name) => count > mostCalls ? hcl_values/* unknown */.L5 : (widens ? wideArgs : args).get(name)?.();
                    visit(code.module(directory), passed, [...via, directory]);
                }
            }
        }
        return names;
    };
    trace.roots.push(start);
    // The job may override a root's default in a way that is not seen here.
    const orAnything = (name) => root.variable(name) ?? [
        ...(0,evaluate/* evaluate */._3)(start.defaultOf(name), { directory: root.directory, lookUp: () => hcl_values/* unknown */.L5 }),
        ...hcl_values/* unknown */.L5,
    ];
    return visit(start, (widens) => (widens ? orAnything : root.variable), root.via);
}
/** Reads a local source, and returns the module directories that it may mean. */
function sourcesOf(trace, source, from, via) {
    const { checkout } = trace.code;
    const path = (0,hcl_values/* pathOf */.XM)(source, from);
    if (path === undefined)
        return [];
    trace.read(path, [...via, path], (0,hcl_values/* isKnown */.qE)(source));
    if (!(0,hcl_values/* isKnown */.qE)(source))
        return checkout.tree(path).filter((directory) => directory !== from);
    // The engine resolves links first, so a module's own relative sources start from where it really is.
    const real = checkout.realPath(path);
    trace.parts.add(real);
    return [real];
}
function namesIn(module, root, given, widens = false) {
    const local = (0,memo/* memo */.ph)((name) => (0,hcl_values/* lazy */.RZ)(() => (0,evaluate/* evaluate */._3)(module.local(name), names)));
    const variable = (0,memo/* memo */.ph)((name) => (0,hcl_values/* lazy */.RZ)(() => given(name) ?? (0,evaluate/* evaluate */._3)(module.defaultOf(name), names)));
    const names = {
        directory: root.directory,
        widens,
        lookUp([kind, name = '', ...rest]) {
            if (kind === 'local')
                return (0,hcl_values/* memberOf */.C5)(local(name)(), rest);
            if (kind === 'var')
                return (0,hcl_values/* memberOf */.C5)(variable(name)(), rest);
            if (kind === 'path')
                return [(0,hcl_values/* absolute */.ys)(name === 'module' ? module.directory : root.directory)];
            return (kind === 'terraform' || kind === 'tofu') && name === 'workspace' ? [root.workspace] : hcl_values/* unknown */.L5;
        },
    };
    return names;
}
function stateRead({ body }, names) {
    const settings = (0,evaluate/* evaluateBody */.ME)(body, (0,evaluate/* withEach */.Mj)(names, body.attributes.get('for_each')));
    const setting = (name, fallback) => settings.get(name)?.() ?? fallback;
    const workspaces = (0,hcl_values/* textsOf */.CB)(setting('workspace', ['default']));
    const configs = (0,hcl_values/* structuresOf */.SN)(setting('config', [new Map()]));
    return {
        states: (0,hcl_values/* textsOf */.CB)(setting('backend', [])).flatMap((type) => configs.flatMap((config) => (0,state/* addressesOf */.s)(type, config, workspaces, names.directory))),
        mocked: keysOf(setting('defaults', [])),
    };
}
function keysOf(values) {
    return [...new Set((0,hcl_values/* structuresOf */.SN)(values).flatMap((structure) => [...structure.keys()]))].filter(hcl_values/* isKnown */.qE);
}
/** The state of a root module: its backend block under the settings given to `init`. */
function statesOf(module, names, given, workspace) {
    const { type = 'local', body } = module.backend() ?? {};
    const address = given.env('TF_HTTP_ADDRESS');
    const config = new Map([...(body ? (0,evaluate/* evaluateBody */.ME)(body, names) : []), ...given.backend()]);
    if (type === 'http' && address && !config.has('address'))
        config.set('address', () => [address]);
    return (0,state/* addressesOf */.s)(type, config, [workspace], names.directory);
}

;// CONCATENATED MODULE: ./src/kinds/accounts/trace.ts








/** Works out what a module is made of, and follows what it refers to. */
function traceModule(trace, bare, request) {
    const { checkout } = trace.code;
    const refs = refsOf(checkout);
    const name = bare.path.slice(accounts_tree/* accountsDirectory */.Iv.length + 1);
    const resolved = refs.resolve(name);
    if (resolved instanceof refusal/* Refusal */.P_)
        throw resolved;
    const { chain, ref, consulted } = resolved;
    const hops = chain.slice(1);
    const source = (0,accounts_tree/* directoryOf */.jt)(chain.at(-1) ?? name);
    const [code, variables] = [codeLayers(checkout, name, source), variableLayers(checkout, chain)];
    const shared = filesOf(checkout, code);
    const varFiles = filesOf(checkout, variables);
    const ownLock = [(0,base_paths/* childOf */.GG)(bare.path, base_paths/* lockFileName */.x5)].filter((path) => ref && checkout.has(path));
    // Beside the source, so that every relative path in its code means what it means there.
    const label = [...name.split('/'), ...(bare.workspace ? [encodeURIComponent(bare.workspace)] : [])];
    const directory = (0,base_paths/* childOf */.GG)((0,base_paths/* parentOf */.gN)(source), base_paths/* workDirectoryPrefix */.dt + label.join('+'));
    const unit = {
        ...bare,
        assembly: { directory, source, files: [...shared, ...ownLock] },
        ref: ref && { mode: ref.mode, file: ref.file, chain },
        varFiles: [...varFiles, ...bare.varFiles],
    };
    trace.read(source, hops, true);
    for (const path of [...shared, ...varFiles, ...consulted])
        trace.read(path, []);
    trace.layers.push(...code, ...variables);
    trace.siblings = refs.before(name).map(accounts_tree/* directoryOf */.jt);
    const given = (0,settings/* traceSettings */.$)(trace, unit, request);
    const workspace = unit.workspace ?? given.env('TF_WORKSPACE') ?? 'default';
    const root = new code_module/* Module */.nV(checkout, source, shared);
    const names = traceModules(trace, { directory: source, workspace, via: hops, variable: given.variable }, root);
    trace.states = () => statesOf(root, { ...names, directory }, given, workspace);
    return unit;
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./src/base/digest.ts
var digest = __webpack_require__(42857);
// EXTERNAL MODULE: ./src/engine/applied.ts + 4 modules
var applied = __webpack_require__(28097);
// EXTERNAL MODULE: ./src/config/arguments.ts
var config_arguments = __webpack_require__(34066);
// EXTERNAL MODULE: ./src/hcl/parse.ts + 7 modules
var parse = __webpack_require__(43927);
// EXTERNAL MODULE: ./src/hcl/query.ts
var query = __webpack_require__(24639);
// EXTERNAL MODULE: ./src/secrets/leaves.ts
var leaves = __webpack_require__(4873);
// EXTERNAL MODULE: ./src/secrets/names.ts
var names = __webpack_require__(76533);
// EXTERNAL MODULE: ./src/engine/encoding.ts
var encoding = __webpack_require__(17761);
;// CONCATENATED MODULE: ./src/engine/backend-credentials.ts







/** The credentials among `name=value` pairs and in files given to `init`, by name. */
async function backendCredentials(engine) {
    const found = [];
    const args = [...engine.unit.initArgs, ...(0,config_arguments/* splitArguments */.vj)(engine.env.TF_CLI_ARGS_init ?? '')];
    for (const line of [...engine.backendConfig, ...(0,config_arguments/* valuesOfFlag */.sD)(args, 'backend-config')]) {
        const pair = (0,values/* splitAssignment */.ko)(line);
        if (pair)
            found.push(...(await inPair(...pair)));
        const text = pair ? undefined : await (0,encoding/* readEngineFile */.Jk)(engine, line);
        if (text !== undefined)
            found.push(...(await inFile(text, line)));
    }
    const valuesOf = (wanted) => found.flatMap(([name, values]) => (name === wanted ? values : []));
    return new Map(found.map(([name]) => [name, valuesOf(name)]));
}
/** The values of the credentials that a command line gives as `name=value`. */
async function credentialsAmong(args) {
    const found = [];
    for (const line of (0,config_arguments/* valuesOfFlag */.sD)(args, 'backend-config')) {
        const pair = (0,values/* splitAssignment */.ko)(line);
        if (pair)
            found.push(...(await inPair(...pair)));
    }
    return found.flatMap(([, values]) => values);
}
async function inPair(name, value) {
    if (isBackendCredential(name))
        return [[name, (0,leaves/* leavesOf */.w)(value)]];
    return value.startsWith('{') ? inFile(`${name} = ${value}`, 'pair.hcl') : [];
}
async function inFile(text, fileName) {
    const { attributes } = (await (0,parse/* parseHcl */.z)(text, fileName)).body;
    return [...attributes].flatMap(([name, value]) => inSetting(name, value));
}
function inSetting(name, value) {
    if (isBackendCredential(name))
        return [[name, (0,query/* stringsIn */.QQ)(value)]];
    if (value.kind !== 'object')
        return [];
    return value.entries.flatMap((entry) => inSetting(String((0,query/* literalOf */.Zc)(entry.key)), entry.value));
}
function isBackendCredential(name) {
    return (name === 'conn_str' ||
        ((0,names/* isSecretName */.e)(name) && !['key', 'secret_suffix', 'workspace_key_prefix'].includes(name)));
}

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 6 modules
var schemas = __webpack_require__(57697);
// EXTERNAL MODULE: ./src/base/process.ts
var base_process = __webpack_require__(1524);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
// EXTERNAL MODULE: ./src/secrets/environment.ts
var environment = __webpack_require__(16540);
// EXTERNAL MODULE: ./src/engine/failure.ts
var failure = __webpack_require__(35528);
// EXTERNAL MODULE: ./src/engine/outputs.ts
var outputs = __webpack_require__(97692);
;// CONCATENATED MODULE: ./src/engine/engine.ts












/** One engine, set up for one unit. A kind of unit can change where it runs, and how it is started. */
class Engine {
    setup;
    binary;
    unit;
    job;
    home;
    /** The job's environment with the unit's own. */
    unitEnv;
    constructor(setup) {
        this.setup = setup;
        const { binary, unit, job, expand, home = unit.path } = setup;
        this.binary = binary;
        this.unit = unit;
        this.job = job;
        this.home = (0,external_node_path_.resolve)(job.root, home);
        const own = Object.fromEntries(Object.entries(unit.env).map(([name, value]) => [name, expand(value)]));
        job.redactor.add((0,environment/* secretsOfEnvironment */.O)(own));
        this.unitEnv = {
            ...job.env,
            ...own,
            // These are folded into the plan's arguments, and must not reach a probe or the apply.
            TF_CLI_ARGS: undefined,
            TF_CLI_ARGS_plan: undefined,
            TF_CLI_ARGS_apply: undefined,
            TF_CLI_ARGS_show: undefined,
            // Relative, because `path.module` of a downloaded module starts with it and ends up in the plan.
            TF_DATA_DIR: unit.workspace
                ? `.terraform/workspaces/${encodeURIComponent(unit.workspace)}`
                : '.terraform',
            ...(unit.workspace && { TF_WORKSPACE: unit.workspace }),
        };
    }
    /** Where the engine runs. It is fixed only after `init`, and so is `env`. */
    get dir() {
        return this.home;
    }
    get env() {
        return this.unitEnv;
    }
    /** Whether its kind runs hooks of the user's around an apply. */
    get hasOwnHooks() {
        return false;
    }
    get dataDir() {
        return (0,external_node_path_.join)(this.dir, this.env.TF_DATA_DIR ?? '');
    }
    get backendConfig() {
        return this.unit.backendConfig.map(this.setup.expand).map((line) => {
            const near = [this.unit.path, '.'].map((base) => (0,external_node_path_.resolve)(this.job.root, base, (0,values/* cleanPath */.ts)(line)));
            return ((0,values/* splitAssignment */.ko)(line)?.join('=') ?? near.find((path) => (0,external_node_fs_.existsSync)(path)) ?? this.missingFile(line));
        });
    }
    /** What `init` is given for a backend file that is not there. */
    missingFile(name) {
        return name;
    }
    get varFiles() {
        return this.unit.varFiles.map((file) => (0,external_node_path_.resolve)(this.job.root, this.setup.expand(file)));
    }
    run(command, options = {}) {
        return this.start(this.#withEarlyVariables(command), options);
    }
    start(args, options) {
        const env = { ...this.env, ...options.env };
        return (0,base_process/* runProcess */.R3)({ ...options, program: this.binary.path, args, cwd: this.dir, env }, this.job);
    }
    /** Runs a command that has to succeed, and returns what it printed. */
    async read(args, options = {}) {
        return this.#succeeded(args[0] ?? '', await this.run(args, options));
    }
    /** `slot` gives each concurrent `init` a provider cache of its own: the engines cannot share one safely. */
    async init({ slot, lockfile }) {
        const { backendConfig } = this;
        const args = [
            ...['init', '-input=false', '-no-color'],
            ...(backendConfig.length > 0 ? ['-reconfigure'] : []),
            ...backendConfig.map((line) => `-backend-config=${line}`),
            ...this.unit.initArgs.filter((arg) => !lockfile || !/^--?(upgrade|lockfile=)/.test(arg)),
            ...(lockfile ? [`-lockfile=${lockfile}`] : []),
        ];
        const env = slot === undefined ? {} : await this.#cacheFor(slot);
        const { workspace } = this.unit;
        const unselected = { env: { ...env, TF_WORKSPACE: undefined } };
        // With some backends, `init` itself creates the workspace that it is given.
        if (workspace && this.job.readOnly && (await this.run(args, unselected)).ok) {
            const listed = await this.read(['workspace', 'list', '-no-color'], unselected);
            if (!listed.split(/\s+/).includes(workspace))
                throw this.#noWorkspace(workspace);
        }
        const result = await this.run(args, { env });
        if (!result.ok && workspace && /workspace "[^"]*" does not exist/.test(result.stderr)) {
            if (this.job.readOnly)
                throw this.#noWorkspace(workspace);
            await this.read(args, unselected);
            await this.read(['workspace', 'new', '-no-color', workspace], unselected);
        }
        else {
            this.#succeeded('init', result);
        }
    }
    async workspaceName() {
        const selected = this.env.TF_WORKSPACE || (await (0,base_text/* readTextIfPresent */.Ge)((0,external_node_path_.join)(this.dataDir, 'environment')));
        return selected?.trim() || 'default';
    }
    async version() {
        const printed = JSON.parse(await this.read(['version', '-json']));
        return schemas/* object */.Ikc({ terraform_version: schemas/* string */.YjP() }).parse(printed).terraform_version;
    }
    async outputs() {
        return (0,outputs/* parseOutputs */.Q8)(await this.read(['output', '-json']), this.job.redactor);
    }
    /** OpenTofu needs variables before it plans too: for its backend, module sources and its own encryption. */
    #withEarlyVariables(args) {
        const words = /^(init|show|output|state pull|workspace new|workspace list)( |$)/.exec(args.join(' '))?.[1];
        if (this.binary.tool !== 'tofu' || !words)
            return args;
        const files = this.varFiles.filter((file) => (0,external_node_fs_.existsSync)(file)).map((file) => `-var-file=${file}`);
        return args.toSpliced(words.split(' ').length, 0, ...files);
    }
    async #cacheFor(slot) {
        const cache = (0,external_node_path_.join)(this.env.TF_PLUGIN_CACHE_DIR || this.job.cacheDir, `tfseal-${slot}`);
        await (0,promises_.mkdir)(cache, { recursive: true });
        // With no lock file the engine would download the provider again for every unit.
        const unlocked = !(0,external_node_fs_.existsSync)((0,external_node_path_.join)(this.home, base_paths/* lockFileName */.x5));
        return {
            TF_PLUGIN_CACHE_DIR: cache,
            ...(unlocked && { TF_PLUGIN_CACHE_MAY_BREAK_DEPENDENCY_LOCK_FILE: '1' }),
        };
    }
    #noWorkspace(workspace) {
        return new refusal/* Refusal */.P_('plan-failed', `The workspace ${workspace} of ${this.unit.path} does not exist.`, {
            remedy: 'Plan and apply the unit, or set `drift: false` for it.',
        });
    }
    #succeeded(command, result) {
        // Terraform 1.15 reports a var file that it cannot read, plans without it, and exits 0.
        if (result.ok && !(command === 'plan' && (0,failure/* reportsError */.WF)(result.stderr)))
            return result.stdout;
        this.job.cancellation.assertRunning();
        throw (0,failure/* engineFailure */.FR)(this, command, result.stderr.trim() || result.stdout.trim(), this.setup.failureCode);
    }
}

// EXTERNAL MODULE: ./src/engine/ephemeral.ts
var ephemeral = __webpack_require__(78573);
// EXTERNAL MODULE: ./src/engine/underway.ts
var underway = __webpack_require__(83917);
;// CONCATENATED MODULE: ./src/engine/hooks.ts



async function runHook({ unit, job, env, binary, home: cwd }, hook) {
    for (const line of unit.hooks[hook] ?? []) {
        job.log.progress(`${unit.name}: ${hook} hook`);
        const about = {
            TFSEAL_UNIT: unit.name,
            TFSEAL_ENVIRONMENT: unit.environment,
            TFSEAL_ENGINE: binary.path,
        };
        // Without -e, only the last line of a script could fail it.
        const program = process.platform === 'win32' ? line : `set -e\n${line}`;
        const result = await (0,base_process/* runProcess */.R3)({ program, args: [], shell: true, signalGroup: true, cwd, env: { ...env, ...about } }, job);
        job.log.hold(unit.name, `${hook} hook`, (0,base_process/* outputOf */.jH)(result));
        // A secret that is cut in two would not be recognised.
        if ((0,base_process/* outputOf */.jH)(result) !== '' && job.scratch.isFull())
            job.log.withhold(unit.name, `the disk that holds ${job.scratch.parent} is full`);
        if (result.ok)
            continue;
        const isCancelled = job.cancellation.requested.aborted;
        const detail = (await (0,underway/* underwayIn */.b)(job).mayShow(unit.name)) ? (0,base_process/* outputOf */.jH)(result) : undefined;
        const isAfter = hook.startsWith('after');
        const standing = isAfter ? 'The plan itself was applied.' : 'Nothing in this unit was applied.';
        if (isCancelled) {
            throw new refusal/* Refusal */.P_('cancelled', `The run was cancelled while the ${hook} hook of ${unit.name} ran.`, {
                remedy: `${standing} ${isAfter ? 'Finish by hand what the hook had left to do.' : 'Start a new run when you are ready.'}`,
                // Before a plan, the unit's secrets are not known yet.
                detail: hook === 'before-plan' ? undefined : detail,
            });
        }
        const ending = result.exitCode === undefined ? 'was killed' : `exited with ${result.exitCode}`;
        throw new refusal/* Refusal */.P_(hook === 'before-plan' ? 'plan-failed' : 'apply-failed', `The ${hook} hook of ${unit.name} ${ending}.`, {
            remedy: `${standing} ${isAfter ? 'Deal with what the hook reports.' : 'Correct what the hook reports, then plan again.'}`,
            detail,
        });
    }
}

// EXTERNAL MODULE: ./src/engine/modules.ts
var modules = __webpack_require__(51699);
// EXTERNAL MODULE: ./src/engine/plan.ts + 1 modules
var plan = __webpack_require__(78790);
// EXTERNAL MODULE: ./node_modules/fflate/esm/index.mjs
var esm = __webpack_require__(51306);
// EXTERNAL MODULE: ./src/base/json.ts
var json = __webpack_require__(23659);
// EXTERNAL MODULE: ./src/changes/model.ts
var model = __webpack_require__(70180);
// EXTERNAL MODULE: ./src/changes/reality.ts
var reality = __webpack_require__(98089);
// EXTERNAL MODULE: ./src/secrets/state.ts
var secrets_state = __webpack_require__(54496);
;// CONCATENATED MODULE: ./src/engine/probe.ts








/**
 * Plans again, to read afresh the objects that a saved plan relies on. `show -json` would start every provider once
 * more, so it runs only if the states inside the two plan files do not prove those objects to be the same.
 */
async function probeObjects(engine, saved, args) {
    const file = engine.job.scratch.path('tfplan');
    try {
        const command = ['plan', ...engine.job.runArguments, `-out=${file}`, ...args];
        const failure = await engine.read(command).then(() => undefined, (error) => error);
        // A second try, which also learns the secrets that its errors may hold.
        if ((0,refusal/* isRefusal */.vu)(failure, 'apply-failed'))
            return (await (0,plan/* makePlan */.Cs)(engine, file, args)).plan;
        if (failure instanceof Error)
            throw failure;
        const [then, now] = [await stateIn(saved.file), await stateIn(file)];
        const [before, after] = [objectsOf(then), objectsOf(now)];
        const isSame = (key) => before.has(key) && before.get(key) === after.get(key);
        if (now === undefined || !(0,reality/* watchedObjects */.n)(saved.plan).map(model/* keyOf */.T).every(isSame))
            return (await (0,plan/* showPlan */.tN)(engine, file)).plan;
        engine.job.redactor.add((0,secrets_state/* secretsOfState */.CQ)(now));
        return undefined;
    }
    finally {
        await (0,promises_.rm)(file, { force: true });
    }
}
/** The refreshed state that a plan file holds. OpenTofu's own encryption hides it. */
async function stateIn(planFile) {
    const bytes = await (0,promises_.readFile)(planFile);
    if (bytes.toString('latin1', 0, 2) !== 'PK')
        return undefined;
    const { tfstate } = (0,esm/* unzipSync */.AO)(bytes, { filter: ({ name }) => name === 'tfstate' });
    return tfstate && new TextDecoder().decode(tfstate);
}
/** The attributes of each object, as text, by its address and deposed key. */
function objectsOf(state = 'null') {
    const text = (value) => (typeof value === 'string' ? value : '');
    const objects = (0,json/* itemsOf */.S3)((0,json/* child */.jf)((0,json/* parseJson */.qF)(state), 'resources')).flatMap((resource) => {
        const [module, mode, type, name] = ['module', 'mode', 'type', 'name'].map((key) => text((0,json/* child */.jf)(resource, key)));
        const block = [module, mode === 'data' && mode, type, name].filter(Boolean).join('.');
        return (0,json/* itemsOf */.S3)((0,json/* child */.jf)(resource, 'instances')).flatMap((instance) => {
            const [index, attributes] = [(0,json/* child */.jf)(instance, 'index_key'), (0,json/* child */.jf)(instance, 'attributes')];
            const address = index === undefined ? block : `${block}[${(0,json/* stringifyJson */.sd)(index)}]`;
            return attributes
                ? [[`${address} ${text((0,json/* child */.jf)(instance, 'deposed'))}`, (0,json/* stringifyJson */.sd)(attributes)]]
                : [];
        });
    });
    return new Map(objects);
}

// EXTERNAL MODULE: ./src/engine/state.ts
var engine_state = __webpack_require__(61599);
;// CONCATENATED MODULE: ./src/kinds/workspace.ts














/** A root module that the engine runs as it stands. Other kinds override what they do otherwise. */
class UnitWorkspace extends Engine {
    /** The names of its ephemeral variables, known after `initialise`. */
    ephemeral = [];
    /** Whether the kind feeds the engine other units' outputs as variables. It then cannot start before those exist. */
    isFed = false;
    /** A directory of the checkout that holds its code. */
    get source() {
        return this.unit.path;
    }
    /** Where the blocks of its plan are written. */
    get codeDirectory() {
        return this.dir;
    }
    /** The kind's own copy of the code, if that lies at another path in each checkout, and the files that it adds there. */
    get copy() {
        return undefined;
    }
    /** Where the engine finds the code that a directory of the checkout gives the unit. */
    placeOf(directory) {
        return (0,external_node_path_.join)(this.job.root, directory);
    }
    /** Runs `init`, with all secrets known that it may print. Returns the names of the backend's credentials. */
    async initialise({ slot, args = [], isLocked = false, }) {
        this.ephemeral = await (0,plan/* learnVariables */.IM)(this, args);
        const credentials = await backendCredentials(this);
        this.job.redactor.add([...credentials.values()].flat());
        await this.init({
            slot,
            lockfile: isLocked && (0,external_node_fs_.existsSync)((0,external_node_path_.join)(this.dir, base_paths/* lockFileName */.x5)) ? 'readonly' : undefined,
        });
        // Only now are the code and its inputs there.
        if (this.isFed)
            this.ephemeral = await (0,plan/* learnVariables */.IM)(this, args);
        return [...credentials.keys()];
    }
    modules() {
        return (0,modules/* installedModules */.c8)(this);
    }
    get hasOwnHooks() {
        return this.unit.wrapping?.runsHooks === true;
    }
    /** Stands in a seal for a copy that lies outside the checkout. */
    get sealedCopy() {
        const path = this.copy?.path;
        return path && (0,external_node_path_.isAbsolute)(path) ? `.tfseal/copy-${(0,digest/* sha256Of */.B)(this.unit.name).slice(0, 8)}` : path;
    }
    /** The path here of each sealed file. */
    placesOf({ copy: then }) {
        const now = this.copy?.path;
        return (path) => (then && now && (0,base_paths/* isUnder */.Jo)(then, path) ? now + path.slice(then.length) : path);
    }
    state() {
        return (0,engine_state/* currentState */.JV)(this);
    }
    async show(file) {
        return (await (0,plan/* showPlan */.tN)(this, file)).plan;
    }
    /** Whether something runs just before the apply that may still set a variable or write a credential. */
    mayPrepare(destroys) {
        return this.isFed || (destroys ? 'before-destroy' : 'before-apply') in this.unit.hooks;
    }
    unsetVariables(plan, { record, facts }) {
        // Terraform insists on each that the plan was given. OpenTofu falls back to the default.
        const insisted = this.binary.tool === 'terraform' && !this.mayPrepare(facts.destroy) ? record.ephemeral : [];
        return (0,ephemeral/* unsetVariables */.f)(this, plan, this.ephemeral, insisted);
    }
    async plan({ args, like, file }) {
        const planFile = file ?? this.job.scratch.path('tfplan');
        const run = (variables) => (0,plan/* makePlan */.Cs)(this, planFile, [...variables, ...args]);
        try {
            if (!like)
                return await run(await (0,plan/* variableArguments */.rs)(this));
            return await (0,plan/* withSavedVariables */.JW)(this, like, this.ephemeral, Object.keys(like.variables), run);
        }
        finally {
            if (!file)
                await (0,promises_.rm)(planFile, { force: true });
        }
    }
    probe(saved, args) {
        const names = Object.keys(saved.plan.variables);
        return (0,plan/* withSavedVariables */.JW)(this, saved.plan, this.ephemeral, names, (variables) => probeObjects(this, saved, [...variables, ...args]));
    }
    hook(name) {
        return runHook(this, name);
    }
    apply(saved, options) {
        return (0,applied/* applySaved */.A0)(this, saved, this.ephemeral, options);
    }
    /** Reads its outputs for another unit, beside which it may be running itself. */
    outputsForReader({ isInitialised, slot }) {
        return this.job.locks.hold({ uses: [this.home] }, async () => {
            if (!isInitialised)
                await this.init({ slot });
            return this.outputs();
        });
    }
    /** The real outputs that it was last fed, by the directory of the upstream. Each config there may have its own. */
    fedOutputs() {
        return new Map();
    }
    movedOutputs = () => Promise.resolve([]);
}

// EXTERNAL MODULE: ./src/base/link.ts
var base_link = __webpack_require__(66753);
// EXTERNAL MODULE: ./src/base/walk.ts
var walk = __webpack_require__(4664);
;// CONCATENATED MODULE: ./src/kinds/accounts/assemble.ts







const listName = '.tfseal-files';
/**
 * Copies a unit's code into its work directory, in place of the last copy. What the engine and hooks wrote there
 * stays, as it would in a module's own directory: providers, the lock file, local state.
 */
function assemble(root, assembly, failureCode) {
    try {
        copyCode(root, assembly);
    }
    catch (error) {
        const cause = `${assembly.source} cannot be copied to ${assembly.directory}: ${(0,refusal/* messageOf */.bD)(error)}.`;
        throw new refusal/* Refusal */.P_(failureCode, cause, {
            remedy: 'Check that the checkout is whole, that its links lead somewhere, and that this user may write to it.',
        });
    }
}
function copyCode(root, { directory, source, files }) {
    const [from, to] = [(0,external_node_path_.resolve)(root, source), (0,external_node_path_.resolve)(root, directory)];
    if ((0,external_node_fs_.lstatSync)(to, { throwIfNoEntry: false })?.isDirectory() === false)
        throw new Error('it is no directory');
    (0,external_node_fs_.mkdirSync)(to, { recursive: true });
    (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(to, '.gitignore'), '*\n');
    const list = (0,external_node_path_.join)(to, listName);
    const earlier = (0,external_node_fs_.lstatSync)(list, { throwIfNoEntry: false }) ? (0,external_node_fs_.readFileSync)(list, 'utf8').split('\0') : [];
    for (const name of earlier.filter((path) => path && (0,base_paths/* relativeTo */.Mf)(to, path) === path))
        (0,external_node_fs_.rmSync)((0,external_node_path_.join)(to, name), { recursive: true, force: true });
    // The engine would load the var files by itself, and so out of their order.
    const isLeftOut = (name, path) => (0,walk/* isToolDirectory */._z)(name) ||
        name.startsWith(base_paths/* workDirectoryPrefix */.dt) ||
        name === 'terraform.tfstate.d' ||
        (0,walk/* isStateFile */._A)(name) ||
        ((0,external_node_path_.dirname)(path) === from && (name === '.gitignore' || name === accounts_tree/* refFileName */.Nb || (0,base_paths/* isModuleVarFile */.Yf)(name)));
    const copies = new Map([
        ...[...(0,walk/* filesBelow */.DR)(from, isLeftOut)].map((path) => [(0,base_paths/* relativeTo */.Mf)(from, path) ?? '', path]),
        ...files.map((path) => [(0,external_node_path_.basename)(path), (0,external_node_path_.resolve)(root, path)]),
    ]);
    (0,external_node_fs_.statSync)(from);
    // Listed first, so that a copy that is cut short is cleared too.
    (0,external_node_fs_.writeFileSync)(list, [...copies.keys()].join('\0'));
    for (const [name, path] of copies) {
        const target = (0,external_node_path_.join)(to, name);
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(target), { recursive: true });
        (0,external_node_fs_.rmSync)(target, { recursive: true, force: true });
        // A link to a file is copied as that file, so that `init` cannot write through it to a committed lock file.
        const isLink = (0,external_node_fs_.lstatSync)(path).isSymbolicLink() && !(0,external_node_fs_.statSync)(path, { throwIfNoEntry: false })?.isFile();
        if (isLink)
            (0,base_link/* linkLike */.I)(path, (0,external_node_fs_.readlinkSync)(path), target);
        else
            (0,external_node_fs_.copyFileSync)(path, target);
    }
}

;// CONCATENATED MODULE: ./src/kinds/accounts/workspace.ts





/** The work directories that each job has built. A second copy would undo what `init` did to the lock file. */
const assembled = new WeakMap();
/** The engine runs in a work directory, into which the module and the shared files are copied. */
class AccountsWorkspace extends UnitWorkspace {
    assembly;
    constructor(setup, assembly) {
        super({ ...setup, home: assembly.directory });
        this.assembly = assembly;
        const { root, scratch } = this.job;
        const built = assembled.get(scratch) ?? new Set();
        if (!built.has(this.home))
            assemble(root, assembly, setup.failureCode);
        assembled.set(scratch, built.add(this.home));
    }
    /** A module that a ref yields has no directory of its own. */
    get source() {
        return this.assembly.source;
    }
    get codeDirectory() {
        return this.source;
    }
    placeOf(directory) {
        return [this.source, ...(0,base_paths/* ancestorsOf */.Gw)(this.unit.path)].includes(directory)
            ? this.home
            : super.placeOf(directory);
    }
    /** The bare name would find the source's file, and with it the source's state. */
    missingFile(name) {
        return (0,external_node_path_.resolve)(this.job.root, this.unit.path, (0,values/* cleanPath */.ts)(name));
    }
}

;// CONCATENATED MODULE: ./src/kinds/accounts/kind.ts








/** A module of an `accounts/<account>/<environment>/<module>` tree. */
const accountsKind = {
    name: 'accounts',
    claims: (_checkout, path, config) => (0,accounts_tree/* isLaidOut */.LF)(config, path),
    isCode: base_paths/* isCodeFile */.KJ,
    find: modulesIn,
    isPart: () => false,
    trace: traceModule,
    isQuiet: ({ layout }, path) => layout === 'accounts' && isSharedProviders(path),
    open(setup) {
        const { name, assembly } = setup.unit;
        if (!assembly)
            throw new Error(`${name} has a broken ref, and cannot be run.`);
        return new AccountsWorkspace(setup, assembly);
    },
    alias(config, path) {
        const name = (0,accounts_tree/* moduleAt */.cv)(config, path);
        return name === undefined ? undefined : { name, environment: (0,base_paths/* parentOf */.gN)(name) };
    },
    /** A module is given by its path or by its name, and may have no directory. */
    resolve({ checkout }, config, given) {
        const path = (0,accounts_tree/* isLaidOut */.LF)(config, given) || checkout.has(given) ? given : (0,accounts_tree/* directoryOf */.jt)(given);
        if (!(0,accounts_tree/* isLaidOut */.LF)(config, path))
            return undefined;
        const [refs, name] = [refsOf(checkout), (0,accounts_tree/* moduleAt */.cv)(config, path)];
        const resolved = name === undefined ? undefined : refs.resolve(name);
        if (resolved instanceof refusal/* Refusal */.P_)
            throw resolved;
        if (name && (resolved?.ref || refs.hasCode(name)))
            return path;
        throw (0,refusal/* invalidInput */.aY)(`${given} is no unit of the accounts layout.`, 'Name an accounts/<account>/<environment>/<module> that `tfseal units` lists, or filter with `units`.');
    },
    async laidOutBefore({ checkout }, { layout }, git, { base, paths }) {
        if (layout !== 'accounts' || !paths.some((path) => (0,base_paths/* isUnder */.Jo)(accounts_tree/* accountsDirectory */.Iv, path)))
            return undefined;
        const { modules } = new Refs(await (0,accounts_tree/* committedTree */.j$)(git, base)).list();
        // A unit whose ref is broken is still there.
        const broken = refsOf(checkout)
            .list()
            .broken.map(({ name }) => name);
        return modules.filter((name) => !broken.some((level) => (0,base_paths/* isUnder */.Jo)(level, name))).map(accounts_tree/* directoryOf */.jt);
    },
};

// EXTERNAL MODULE: ./src/kinds/placeholders.ts
var placeholders = __webpack_require__(20457);
;// CONCATENATED MODULE: ./src/kinds/plain/kind.ts





const stateBlocks = new Set(['resource', 'module', 'output', 'removed']);
/** A directory of Terraform code, with a backend or an entry in `tfseal.yml`. */
const plainKind = {
    name: 'plain',
    claims: () => true,
    isCode: base_paths/* isCodeFile */.KJ,
    open: (setup) => new UnitWorkspace(setup),
    find: ({ code, standingOf }) => ({
        isUnit: (path) => standingOf(path) !== 'unlisted' || code.module(path).backend() !== undefined,
    }),
    isPart(code, path, standing, { parts, lenders }) {
        // One that keeps something in a state is a unit, even if others link to its files.
        const keepsNothing = (file) => {
            const { body, errorLine } = code.checkout.parse(file);
            return !errorLine && !body.blocks.some(({ type }) => stateBlocks.has(type));
        };
        if (lenders.has(path) && code.module(path).files.every(keepsNothing))
            return true;
        if (!parts.has(path))
            return false;
        const backend = code.module(path).backend();
        // Modules written for Terragrunt hold an empty backend block for it to fill.
        const isEmpty = backend?.body?.attributes.size === 0 && backend.body.blocks.length === 0;
        return !backend || (isEmpty && standing === 'unlisted');
    },
    trace(trace, unit, request) {
        const { checkout, module } = trace.code;
        const given = (0,settings/* traceSettings */.$)(trace, unit, request);
        const workspace = unit.workspace ?? given.env('TF_WORKSPACE') ?? 'default';
        const directory = checkout.realPath(unit.path);
        const names = traceModules(trace, { directory, workspace, via: [], variable: given.variable });
        trace.states = () => statesOf(module(directory), names, given, workspace);
        return unit;
    },
    wasUnit(code, path, files, standing) {
        const module = code.module(path);
        if (standing !== 'unlisted' && module.files.length === 0)
            return true;
        return !module.backend() && (0,code_module/* backendIn */.Yh)(code.checkout, files) !== undefined;
    },
};

// EXTERNAL MODULE: ./src/kinds/terragrunt/files.ts
var terragrunt_files = __webpack_require__(42607);
// EXTERNAL MODULE: ./src/kinds/code/trace.ts
var trace = __webpack_require__(57068);
// EXTERNAL MODULE: ./src/hcl/tree.ts
var tree = __webpack_require__(95439);
// EXTERNAL MODULE: ./src/kinds/code/commands.ts
var commands = __webpack_require__(44723);
// EXTERNAL MODULE: ./src/kinds/code/sites.ts
var code_sites = __webpack_require__(24709);
;// CONCATENATED MODULE: ./src/kinds/terragrunt/functions.ts




const between = (from, to) => external_node_path_.posix.relative((0,hcl_values/* absolute */.ys)(from), (0,hcl_values/* absolute */.ys)(to)) || '.';
/** Terragrunt's functions for paths and the environment. Nothing for any other name. */
function callTerragrunt(name, [first, second], caller) {
    const { env, origin, directory, parentOf } = caller;
    const [argument] = (0,hcl_values/* textsOf */.CB)(first ?? []);
    switch (name) {
        case 'get_terragrunt_dir':
            return [(0,hcl_values/* absolute */.ys)(directory)];
        case 'get_original_terragrunt_dir':
            return [(0,hcl_values/* absolute */.ys)(origin)];
        case 'get_parent_terragrunt_dir':
            return [(0,hcl_values/* absolute */.ys)(parentOf(argument))];
        case 'get_repo_root':
            return [hcl_values/* top */.Mn];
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
            return value === undefined ? [...(second ?? []), hcl_values/* hole */.fk] : [value];
        }
        case 'find_in_parent_folders':
            return (0,hcl_values/* textsOf */.CB)(first ?? terragrunt_files/* terragruntFiles */.k3.slice(0, 1)).flatMap((file) => findAbove(file, second, caller));
        default:
            return undefined;
    }
}
function findAbove(name, fallback, { trace, via, directory }) {
    for (const above of (0,base_paths/* ancestorsOf */.Gw)(directory)) {
        const path = (0,hcl_values/* pathOf */.XM)(name, above);
        if (path === undefined)
            continue;
        if ((0,hcl_values/* isKnown */.qE)(name) && trace.code.checkout.has(path))
            return [(0,hcl_values/* absolute */.ys)(path)];
        // A nearer file that was deleted, or whose name is not known, decides what is found.
        trace.read(path, via);
        if ((0,hcl_values/* isKnown */.qE)(name))
            trace.absent.add(path);
    }
    if (!(0,hcl_values/* isKnown */.qE)(name))
        return hcl_values/* unknown */.L5;
    // Terragrunt does not stop at the checkout. Of a file above it, only that it is outside counts.
    return trace.code.checkout.hasAbove(name) ? [`/${external_node_path_.posix.basename(name)}`] : (fallback ?? ['']);
}

;// CONCATENATED MODULE: ./src/kinds/terragrunt/config.ts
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
            if (present.length < Math.max(1, (0,hcl_values/* textsOf */.CB)(paths).length))
                this.lacksInclude = true;
            const configs = files.map((file) => new _a(this.reading, file, this.directory, [...this.via, file], true));
            for (const file of files)
                trace.parts.add(file);
            this.#includes.set(labels[0] ?? '', configs);
        }
        const included = [...this.#includes.values()].flat().flatMap((config) => config.follow());
        const directories = [...new Set([this.directory, (0,base_paths/* parentOf */.gN)(this.file)])];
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
        return ![...(0,query/* expressionsIn */.l$)(path)].some(isIndirect) && !(0,hcl_values/* textsOf */.CB)((0,evaluate/* evaluate */._3)(path, this)).some(this.#isBeyond);
    }
    /** An empty text stands for a search that found nothing. */
    #isBeyond = (text) => text !== '' && (!(0,hcl_values/* isKnown */.qE)(text) || (0,hcl_values/* pathOf */.XM)(text, this.directory) === undefined);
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
        return (0,hcl_values/* textsOf */.CB)(values).flatMap((text) => {
            const path = (0,hcl_values/* pathOf */.XM)(text, this.directory);
            if (path !== undefined)
                trace.read(path, this.via);
            if (!(0,hcl_values/* isKnown */.qE)(text))
                trace.unreadable.add(`${this.file} (the path of an include)`);
            return path === undefined || !(0,hcl_values/* isKnown */.qE)(text) || path === this.file || this.via.includes(path)
                ? []
                : [path];
        });
    }
    #open(path) {
        const { opened, trace } = this.reading;
        const file = trace.code.checkout.entry(path)?.isDirectory() ? (0,base_paths/* childOf */.GG)(path, 'terragrunt.hcl') : path;
        let config = opened.get(file);
        if (!config) {
            opened.set(file, (config = new _a(this.reading, file, (0,base_paths/* parentOf */.gN)(file), [...this.via, file])));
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
        const { body } = checkout.parse(checkout.file((0,base_paths/* childOf */.GG)(this.directory, 'terragrunt.values.hcl')));
        return [(0,evaluate/* evaluateBody */.ME)(body, { directory: this.directory, lookUp: () => hcl_values/* unknown */.L5 })];
    });
    inputs = (0,hcl_values/* lazy */.RZ)(() => (0,evaluate/* evaluate */._3)(this.body.attributes.get('inputs'), this));
    #exposed() {
        const terraform = (0,hcl_values/* lazy */.RZ)(() => (0,query/* blocksOf */.SH)(this.body, 'terraform').map(({ body }) => (0,evaluate/* evaluateBody */.ME)(body, this)));
        return (0,hcl_values/* structureOf */.pH)({ locals: this.#locals, inputs: this.inputs, terraform });
    }
    lookUp([kind, ...rest]) {
        if (kind === 'local')
            return (0,hcl_values/* memberOf */.C5)(this.#locals(), rest);
        if (kind === 'values')
            return (0,hcl_values/* memberOf */.C5)(this.#values(), rest);
        if (kind !== 'include')
            return hcl_values/* unknown */.L5;
        const labelled = this.#includes.get(rest[0] ?? '');
        const configs = labelled ?? this.#includes.get('');
        return configs
            ? (0,hcl_values/* memberOf */.C5)(configs.flatMap((config) => config.#exposed()), rest.slice(labelled ? 1 : 0))
            : hcl_values/* unknown */.L5;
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
        const [paths = hcl_values/* unknown */.L5, fallback = hcl_values/* unknown */.L5] = args;
        return (0,hcl_values/* textsOf */.CB)(paths).flatMap((text) => {
            if (this.#isBeyond(text))
                return fallback;
            const path = (0,hcl_values/* pathOf */.XM)(text, directory);
            return path !== undefined && trace.code.checkout.has(path) ? this.#open(path).#exposed() : fallback;
        });
    }
    #parent(label) {
        const [included] = label === undefined ? [...this.#includes.values()].flat() : (this.#includes.get(label) ?? []);
        return (0,base_paths/* parentOf */.gN)(this.isIncluded || !included ? this.file : included.file);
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
        const assigned = attribute ? (0,hcl_values/* structuresOf */.SN)((0,evaluate/* evaluate */._3)(attribute, config)) : [];
        for (const { label, settings } of [...blocks, ...assigned.map((settings) => ({ label: '', settings }))]) {
            merged.set(label, {
                file: config.file,
                settings: new Map([...(merged.get(label)?.settings ?? []), ...settings]),
            });
        }
    }
    return merged;
}

// EXTERNAL MODULE: ./src/kinds/terragrunt/mock-outputs.ts
var mock_outputs = __webpack_require__(20495);
;// CONCATENATED MODULE: ./src/kinds/terragrunt/dependencies.ts










/** Follows the dependencies in a unit's own `configs` and in the files that those load. Returns what is left open. */
function traceDependencies(trace, configs, loaded, from) {
    const own = traceBlocks(trace, configs, from);
    for (const config of configs) {
        for (const { body } of (0,query/* blocksOf */.SH)(config.body, 'dependencies')) {
            trace.after.push(...directoriesOf((0,hcl_values/* itemsOf */.S3)((0,evaluate/* evaluate */._3)(body.attributes.get('paths'), config)), from));
        }
    }
    const isHandedOn = (0,memo/* once */.Oo)(() => [...configs, ...loaded].some(takesDependencyOfAnother));
    const others = loaded.map(({ merged, directory }) => traceBlocks(trace, merged, directory, isHandedOn));
    const files = [...configs, ...loaded.flatMap(({ merged }) => merged)];
    const isShown = [own, ...others].every(Boolean) && isWhole(trace, files) && !files.some(({ lacksLoaded }) => lacksLoaded);
    return {
        ...(!isShown && { partial: true }),
        ...(trace.absent.size > 0 && { absent: [...trace.absent] }),
    };
}
const isWhole = (trace, configs) => trace.unreadable.size === 0 && !configs.some(({ lacksInclude }) => lacksInclude);
const isOtherConfig = (name) => (0,terragrunt_files/* isConfigName */.KS)(name) && !terragrunt_files/* terragruntFiles */.k3.includes(name);
function directoriesOf(values, from) {
    return (0,hcl_values/* textsOf */.CB)(values)
        .filter(hcl_values/* isKnown */.qE)
        .flatMap((text) => (0,hcl_values/* pathOf */.XM)(text, from) ?? [])
        .map((path) => ((0,terragrunt_files/* isConfigName */.KS)((0,base_paths/* nameOf */.Vb)(path)) ? (0,base_paths/* parentOf */.gN)(path) : path));
}
/** As in `local.common.dependency.vpc`, which reads outputs that the declaring file does not name. */
function takesDependencyOfAnother({ body }) {
    const namesIt = (keys) => keys.map(query/* literalOf */.Zc).includes('dependency');
    return [...(0,query/* expressionsIn */.l$)(body)].some((part) => {
        if (part.kind === 'reference')
            return part.path.includes('dependency', 1);
        if (part.kind === 'call')
            return part.name === 'lookup' && namesIt(part.args);
        return part.kind === 'other' && namesIt(part.access?.keys ?? []);
    });
}
/** Returns whether the code tells the directory of each block. */
function traceBlocks(trace, configs, from, isHandedOn = () => false) {
    const bodies = configs.map(({ body }) => body);
    let isPlaced = true;
    for (const [label, { file, settings }] of settingsOf(configs, 'dependency')) {
        const always = (name, text) => settings
            .get(name)?.()
            .every((value) => value === text);
        if (always('enabled', 'false'))
            continue;
        const paths = settings.get('config_path')?.() ?? hcl_values/* unknown */.L5;
        const directories = directoriesOf(paths, from);
        if (directories.length === 0)
            trace.unresolved.add(`dependency "${label}" in ${file}`);
        if ((0,hcl_values/* textsOf */.CB)(paths).map(base_paths/* nameOf */.Vb).some(isOtherConfig))
            trace.namesOtherConfig = true;
        const outputs = !isWhole(trace, configs) || isHandedOn() ? undefined : (0,code_module/* outputsReadIn */.sS)(bodies, ['dependency', label]);
        const mocked = keysOf(settings.get('mock_outputs')?.() ?? []);
        const blocks = bodies.flatMap((body) => (0,query/* blocksOf */.SH)(body, 'dependency'));
        const mocks = (0,mock_outputs/* mocksIn */.f)(blocks.filter(({ labels }) => labels[0] === label).map(({ body }) => body));
        isPlaced &&= directories.length === (0,hcl_values/* textsOf */.CB)(paths).length || always('skip_outputs', 'true') === true;
        for (const directory of directories) {
            if (always('skip_outputs', 'true'))
                trace.after.push(directory);
            else
                trace.links.push({ kind: 'terragrunt', label, file, directory, outputs, mocked, mocks });
        }
    }
    return isPlaced;
}

;// CONCATENATED MODULE: ./src/kinds/terragrunt/trace.ts














function traceTerragrunt(trace, unit, given) {
    const { checkout, module } = trace.code;
    const file = (0,terragrunt_files/* terragruntFileIn */.G_)(checkout, unit.path) ?? (0,base_paths/* childOf */.GG)(unit.path, 'terragrunt.hcl');
    const reading = { trace, origin: unit.path, env: given.env, opened: new Map() };
    const configs = new TerragruntConfig(reading, file, unit.path, []).follow();
    const blocks = (type) => settingsOf(configs, type);
    const inputs = (name) => configs
        .flatMap((config) => (0,hcl_values/* structuresOf */.SN)(config.inputs()))
        .findLast((given) => given.has(name))
        ?.get(name)?.();
    const root = {
        workspace: unit.workspace ?? 'default',
        variable: (name) => given.variable(name) ?? inputs(name),
    };
    const wrapping = wrappingOf(trace, configs, [...reading.opened.values()], unit.path);
    const own = traceModules(trace, { ...root, directory: unit.path, via: [] });
    const sources = (0,hcl_values/* textsOf */.CB)(blocks('terraform').get('')?.settings.get('source')?.() ?? []).filter(isLocalSource);
    const roots = sources
        .flatMap((source) => sourcesOf(trace, source.replace(/\?.*$/, ''), unit.path, []))
        .map((directory) => traceModules(trace, { ...root, directory, via: [directory] }));
    const leftOpen = traceDependencies(trace, configs, [...reading.opened.values()], unit.path);
    if (sources.some((source) => source.startsWith(hcl_values/* hole */.fk)))
        trace.unreadable.add(`${file} (the path of its source)`);
    if (unit.path.includes(walk/* generatedStack */.oe)) {
        const stack = (0,base_paths/* childOf */.GG)(unit.path.split(walk/* generatedStack */.oe, 1)[0]?.slice(0, -1) || '.', terragrunt_files/* stackFile */.tG);
        trace.read(stack, []);
        for (const source of stackSources(trace, stack))
            trace.read(source, [stack]);
    }
    const declared = blocks('remote_state').get('')?.settings;
    trace.isReadByState = declared?.has('disable_dependency_optimization') === false;
    trace.states = () => {
        if (declared) {
            return (0,hcl_values/* textsOf */.CB)(declared.get('backend')?.() ?? []).flatMap((type) => (0,hcl_values/* structuresOf */.SN)(declared.get('config')?.() ?? []).flatMap((config) => (0,state/* addressesOf */.s)(type, config, [root.workspace], unit.path)));
        }
        const generated = [...blocks('generate').values()]
            .flatMap(({ settings }) => (0,hcl_values/* textsOf */.CB)(settings.get('contents')?.() ?? []))
            .map((text) => ({ path: 'generated.tf', text }));
        const { type, body } = (0,code_module/* backendIn */.Yh)(checkout, generated) ?? {};
        if (type && body)
            return (0,state/* addressesOf */.s)(type, (0,evaluate/* evaluateBody */.ME)(body, own), [root.workspace], unit.path);
        return [own, ...roots]
            .filter(({ directory }) => module(directory).backend())
            .flatMap((names) => statesOf(module(names.directory), names, given, root.workspace));
    };
    return { ...unit, ...leftOpen, wrapping };
}
/** Terragrunt reads its files again at apply, and runs their hooks. */
function wrappingOf(trace, configs, loaded, path) {
    const files = [...configs, ...loaded.flatMap(({ merged }) => merged)].map(({ file }) => file);
    for (const file of [...files, (0,base_paths/* childOf */.GG)(path, 'terragrunt.values.hcl')])
        trace.name(file, '.', 'read');
    let runsHooks = false;
    const settings = [];
    for (const config of configs) {
        const hooks = (0,query/* blocksOf */.SH)(config.body, 'terraform').flatMap(({ body }) => body.blocks);
        const given = hooks.flatMap(({ body }) => body.attributes.get('env_vars') ?? []);
        for (const variables of given.flatMap((value) => (0,hcl_values/* structuresOf */.SN)((0,evaluate/* evaluate */._3)(value, config))))
            for (const [name, value] of variables)
                settings.push((0,names/* isSecretName */.e)(name) ? name : `${name}=${(0,hcl_values/* textsOf */.CB)(value()).join()}`);
        const role = config.body.attributes.get('iam_role');
        settings.push(...[...given, ...(role ? [role] : [])].map(tree/* sourceTextOf */.Io), ...(role ? (0,hcl_values/* textsOf */.CB)((0,evaluate/* evaluate */._3)(role, config)) : []));
        for (const { body } of hooks.filter(({ type }) => type.endsWith('_hook'))) {
            const list = (name) => (0,hcl_values/* textsOf */.CB)((0,hcl_values/* itemsOf */.S3)((0,evaluate/* evaluate */._3)(body.attributes.get(name), config)));
            runsHooks ||= list('commands').some((command) => command !== 'plan');
            for (const word of list('execute').flatMap((line) => (0,commands/* wordsOf */.Z)(line, {})))
                trace.name(word, path, 'word');
        }
    }
    return { namings: [...trace.namings], runsHooks, settings };
}
const isLocalSource = (source) => !/::|:\/\/|^git@|^[\w-]+(\.[\w-]+)+\//.test(source);
/** The local directories that a stack file, and the stacks that it holds, generate units from. */
function stackSources(trace, file, seen = new Set()) {
    if (seen.has(file) || !trace.code.checkout.has(file))
        return [];
    seen.add(file);
    const reading = {
        trace,
        origin: (0,base_paths/* parentOf */.gN)(file),
        env: () => undefined,
        opened: new Map(),
    };
    const config = new TerragruntConfig(reading, file, (0,base_paths/* parentOf */.gN)(file), [file]);
    config.follow();
    return config.body.blocks
        .filter(({ type }) => type === 'unit' || type === 'stack')
        .flatMap(({ body }) => (0,hcl_values/* textsOf */.CB)((0,evaluate/* evaluate */._3)(body.attributes.get('source'), config)))
        .filter((source) => isLocalSource(source) && (0,hcl_values/* isKnown */.qE)(source))
        .flatMap((source) => (0,hcl_values/* pathOf */.XM)(source, (0,base_paths/* parentOf */.gN)(file)) ?? [])
        .flatMap((path) => [path, ...stackSources(trace, (0,base_paths/* childOf */.GG)(path, terragrunt_files/* stackFile */.tG), seen)]);
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/kinds/terragrunt/cache.ts






const cacheName = '.terragrunt-cache';
/** Wherever `download_dir` puts the cache, a copy lies under the base64 SHA-1 of its unit's path, then of its source. */
const copyPattern = /[\\/]([\w-]{26}[AEIMQUYcgkosw048])[\\/][\w-]{26}[AEIMQUYcgkosw048](?=[\\/]|$)/g;
const hashOf = (directory) => (0,external_node_crypto_.createHash)('sha1').update(directory).digest('base64url');
const isHash = (name) => /^(?=.*[A-Z])[\w-]{27}$/.test(name);
/** The copy of a unit's source in which a path lies. */
function copyAround(path) {
    const [before = ''] = path.includes(cacheName) ? path.split(cacheName) : [];
    const found = [...path.slice(before.length).matchAll(copyPattern)];
    const match = before ? found.at(0) : found.at(-1);
    if (!match?.[1])
        return undefined;
    return { directory: path.slice(0, before.length + match.index + match[0].length), unitHash: match[1] };
}
/** Tells whose engine Terragrunt runs in a directory. */
class CacheOwners {
    root;
    likely;
    #found = new Map();
    constructor(root, 
    /** Tried before the checkout is searched. */
    likely) {
        this.root = root;
        this.likely = likely;
    }
    /** The unit's directory, relative if it is in the checkout. For one that cannot be told, the hash of it. */
    of(cwd) {
        const root = (0,external_node_fs_.realpathSync)(this.root);
        const path = (0,external_node_path_.resolve)(root, cwd);
        const beside = path.includes(cacheName) ? (0,external_node_path_.resolve)(path.slice(0, path.indexOf(cacheName))) : undefined;
        const hash = copyAround(path)?.unitHash;
        const owner = hash && !(beside && hashOf(beside) === hash) ? this.#search(root, hash) : undefined;
        const directory = owner ?? beside ?? (hash ? undefined : path);
        return directory ? ((0,base_paths/* relativeTo */.Mf)(root, directory) ?? directory) : (hash ?? cwd);
    }
    #search(root, hash) {
        if (!this.#found.has(hash)) {
            const isOwner = (directory) => hashOf(directory) === hash;
            const likely = this.likely.map((path) => (0,external_node_path_.resolve)(root, path));
            this.#found.set(hash, likely.find(isOwner) ?? configDirectories(root).find(isOwner));
        }
        return this.#found.get(hash);
    }
}
function configDirectories(root) {
    const skip = (name) => (0,walk/* isToolDirectory */._z)(name) || name === 'node_modules' || isHash(name);
    return [...(0,walk/* filesBelow */.DR)(root, skip, { passesForbidden: true })]
        .filter(terragrunt_files/* isConfigName */.KS)
        .map((file) => (0,external_node_path_.dirname)(file));
}
/** Terragrunt writes this list only when it copies from the checkout, whose commit then vouches for the files. */
const isDownloaded = (copy) => !(0,external_node_fs_.existsSync)((0,external_node_path_.join)(copy, '.terragrunt-source-manifest'));
/** What differs from job to job and does not matter to apply, as the plan file holds the code. */
function isTerragruntsOwn(name) {
    const isGenerated = (0,base_paths/* isCodeFile */.KJ)(name) || name === base_paths/* lockFileName */.x5 || /^\.terragrunt-|\.tfvars(\.json)?$/.test(name);
    return isGenerated || (0,walk/* isToolDirectory */._z)(name) || (0,walk/* isStateFile */._A)(name);
}

;// CONCATENATED MODULE: ./src/kinds/terragrunt/config-paths.ts






const answerSchema = schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP().nullable()).nullable());
/** It hands its one value to the relay, whose refusal then stops Terragrunt. */
const question = (mark) => `inputs = { answer = run_cmd(
  "--terragrunt-quiet", get_env("TFSEAL_NODE"), get_env("TFSEAL_SCRIPT"), "${mark}",
  jsonencode({ for file in jsondecode(get_env("TFSEAL_FILES")) : file => try({
    for label, block in read_terragrunt_config(file).dependency :
    label => block.enabled == false || block.skip == true ? null : block.config_path
  }, null) })
) }
`;
/**
 * Has Terragrunt evaluate the `config_path` of each block in some files, under the command that it last ran. `render`
 * would evaluate them under its own name. What it cannot tell is left out.
 */
async function configPathsIn(files, home, terragrunt) {
    const mark = (0,external_node_crypto_.randomUUID)();
    // `get_original_terragrunt_dir()` has to be the unit's directory.
    const config = (0,external_node_path_.join)(home, `${base_paths/* workDirectoryPrefix */.dt}${mark}.hcl`);
    await (0,promises_.writeFile)(config, question(mark));
    try {
        const answer = await terragrunt.evaluate(config, mark, { TFSEAL_FILES: JSON.stringify(files) });
        return answerSchema.safeParse((0,json/* tryParseJson */.Bl)(answer ?? '')).data ?? {};
    }
    finally {
        await (0,promises_.rm)(config, { force: true });
    }
}

;// CONCATENATED MODULE: ./src/kinds/terragrunt/dependency-outputs.ts


const separator = ': output ';
const keyOf = (directory, name) => directory + separator + name;
const directoryIn = (key) => key.slice(0, key.lastIndexOf(separator));
/** A default or a `try` may have stood in for an output that was not there, so it must stay away. */
const absent = 'absent';
const everyOther = '*';
const dependency_outputs_namesIn = (readings) => readings.flatMap(({ outputs }) => [...outputs.keys()]);
function dependency_outputs_hashOf(readings, name) {
    const found = readings.flatMap(({ state, outputs }) => {
        const output = outputs.get(name);
        // Several configs in one directory could trade values, so each value is tied to its state.
        return output ? (readings.length > 1 ? state : '') + (0,json/* stringifyJson */.sd)(output.value) : [];
    });
    return found.length === 0 ? absent : (0,digest/* sha256Of */.B)(found.sort().join('\n'));
}
/**
 * A hash of each output of the unit's Terragrunt dependencies. Given the directory of each upstream's name, it leaves
 * out those that the unit does not read.
 */
function dependencyHashes(fed, read, pathOf) {
    const hashes = {};
    for (const [directory, readings] of fed) {
        const links = read.filter(({ upstream }) => pathOf?.(upstream) === directory);
        const readsAll = links.length === 0 || links.some(({ outputs }) => !outputs);
        const names = readsAll
            ? [...dependency_outputs_namesIn(readings), everyOther]
            : links.flatMap(({ outputs }) => outputs ?? []);
        for (const name of names)
            hashes[keyOf(directory, name)] = dependency_outputs_hashOf(readings, name);
    }
    return hashes;
}
/** The outputs that Terragrunt last found otherwise than the plan did, or did not read. */
function movedOutputs(fed, planned) {
    return [...byDirectory(planned)].flatMap(([directory, hashes]) => {
        const readings = fed.get(directory);
        const names = new Set([...hashes.keys(), ...(hashes.has(everyOther) ? dependency_outputs_namesIn(readings ?? []) : [])]);
        return [...names]
            .filter((name) => !readings || dependency_outputs_hashOf(readings, name) !== (hashes.get(name) ?? absent))
            .map((name) => keyOf(directory, name));
    });
}
/** Whether Terragrunt has read each dependency that a planned output came from. */
function hasReadAll(fed, planned) {
    const directories = [...byDirectory(planned).keys()];
    return directories.every((directory) => fed.has(directory));
}
function byDirectory(planned) {
    const directories = new Map();
    for (const [key, hash] of Object.entries(planned)) {
        const directory = directoryIn(key);
        const hashes = directories.get(directory) ?? new Map();
        directories.set(directory, hashes.set(key.slice(directory.length + separator.length), hash));
    }
    return directories;
}

;// CONCATENATED MODULE: ./src/kinds/terragrunt/config-texts.ts





/** The files whose `dependency` blocks count as a reader's own. Those that override come last. */
function config_texts_filesOf({ file, includes }) {
    const automatic = (0,external_node_path_.join)((0,external_node_path_.dirname)(file), 'terragrunt.autoinclude.hcl');
    return [...includes, file, ...((0,external_node_fs_.existsSync)(automatic) ? [automatic] : [])];
}
/** The log gives only the directory of a file that has no `dependency`, and a config can have any name. */
function neighboursOf({ directories, readers }, home) {
    if (readers.every(({ file }) => file === (0,external_node_path_.join)(home, 'terragrunt.hcl')))
        return [];
    return directories
        .filter((directory) => (0,external_node_fs_.existsSync)(directory))
        .flatMap((directory) => (0,external_node_fs_.readdirSync)(directory).map((name) => (0,external_node_path_.join)(directory, name)))
        .filter((path) => {
        const info = (0,external_node_fs_.existsSync)(path) ? (0,external_node_fs_.statSync)(path) : undefined;
        return info?.isFile() && (info.size < base_text/* megabyte */.H7 || (0,terragrunt_files/* isConfigName */.KS)(path));
    });
}
function read(path) {
    try {
        return { text: (0,base_text/* decodeText */.g7)((0,external_node_fs_.readFileSync)(path)), changedAt: (0,external_node_fs_.statSync)(path).ctimeMs };
    }
    catch {
        // Its reader is told that the text is not known.
        return undefined;
    }
}
/** What config files held while one command ran. A hook, or another unit's, may rewrite them at any time. */
class ConfigTexts {
    home;
    #started = Date.now();
    #seen = new Map();
    /** Made before the command starts, with the log of the one before it, and other files that it may load. */
    constructor(home, earlier, likely) {
        this.home = home;
        const known = earlier ? [...earlier.readers.flatMap(config_texts_filesOf), ...neighboursOf(earlier, home)] : [];
        for (const path of new Set([...known, ...likely])) {
            const found = read(path);
            if (found)
                this.#seen.set(path, new Set([found.text]));
        }
    }
    /** Reads again those that were there at the start. */
    look() {
        for (const path of this.#seen.keys())
            this.#textsOf(path);
    }
    /** Each text that the command may have found in a file. Empty if that cannot be told. */
    of = (0,memo/* memo */.ph)((path) => {
        if (this.#seen.has(path))
            return this.#textsOf(path);
        const now = read(path);
        return now && now.changedAt < this.#started ? [now.text] : [];
    });
    /** The files that may have loaded another, each with every text that it had. */
    loaders(log) {
        const paths = [...this.#seen.keys(), ...neighboursOf(log, this.home), ...log.includes];
        return [...new Set(paths)]
            .flatMap((path) => this.#textsOf(path).map((text) => ({ path, text })))
            .filter(({ text }) => text.includes('read_terragrunt_config'));
    }
    #textsOf(path) {
        const [texts = new Set(), now] = [this.#seen.get(path), read(path)];
        return [...(now ? texts.add(now.text) : texts)];
    }
}

;// CONCATENATED MODULE: ./src/kinds/terragrunt/fetched-blocks.ts







const hasInclude = (body) => body.attributes.has('include') || (0,query/* blocksOf */.SH)(body, 'include').length > 0;
/** The blocks that Terragrunt fetched outputs for in one command, as their files were at that time. */
function fetchedBlocks({ log, texts, own, isGivenWhole }, reader) {
    // The name tells the parser which keys are blocks, and Terragrunt takes any JSON file for a config.
    const parse = ({ path, text }) => ({
        path,
        text,
        ...reader(text, path.endsWith('.json') ? 'terragrunt.hcl.json' : 'terragrunt.hcl'),
    });
    const versionsOf = (path) => texts.of(path).map((text) => parse({ path, text }));
    const isHandedOn = (0,memo/* once */.Oo)(() => texts
        .loaders(log)
        .filter(({ text }) => text.includes('dependency'))
        .map(parse)
        .some((file) => takesDependencyOfAnother(file) || (file.errorLine && (0,terragrunt_files/* isConfigName */.KS)(file.path))));
    return log.readers.map((named) => {
        const includes = versionsOf(named.file).some(({ body, errorLine }) => errorLine ?? hasInclude(body));
        const paths = config_texts_filesOf(includes ? named : { ...named, includes: [] });
        const files = paths.flatMap(versionsOf);
        const lacksInclude = named.includes.length === 0 && files.some(({ body }) => hasInclude(body));
        const unknown = lacksInclude ? named.file : paths.find((path) => texts.of(path).length === 0);
        const unsure = files.find(({ path, errorLine }) => errorLine ?? texts.of(path).length > 1)?.path;
        const mayMerge = files.some(({ text }) => text.includes('mock_outputs_merge'));
        const isLoaded = !own.includes(named.file);
        const mayReadAll = unknown !== undefined ||
            files.some((file) => file.errorLine ?? (paths.length > 1 && takesDependencyOfAnother(file))) ||
            (isLoaded && (isGivenWhole || isHandedOn()));
        const declared = files.flatMap(({ path, body }) => (0,query/* blocksOf */.SH)(body, 'dependency').map(({ labels: [label = ''], body }) => ({ path, label, body })));
        const bodies = files.map(({ body }) => body);
        const blocks = [...new Map(declared.map(({ label, path }) => [label, path]))].map(([label, file]) => {
            const settings = declared.filter((block) => block.label === label).map(({ body }) => body);
            const written = settings
                .flatMap(({ attributes }) => attributes.get('config_path') ?? [])
                .map(query/* literalOf */.Zc);
            const mocks = (0,mock_outputs/* mocksIn */.f)(settings);
            const keys = mocks?.paths.flatMap(([key = mock_outputs/* anyKey */.S]) => (key === mock_outputs/* anyKey */.S ? [] : key));
            return {
                label,
                file,
                paths: written.every((path) => typeof path === 'string') ? written : undefined,
                outputs: mayReadAll ? undefined : (0,code_module/* outputsReadIn */.sS)(bodies, ['dependency', label]),
                mocked: [...new Set(keys)],
                mocks,
            };
        });
        return { ...named, isLoaded, blocks, doubt: unknown ?? (mayMerge ? unsure : undefined) };
    });
}

// EXTERNAL MODULE: ./src/kinds/terragrunt/hidden-dependencies.ts
var hidden_dependencies = __webpack_require__(61066);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/engine/state-location.ts
var state_location = __webpack_require__(49763);
;// CONCATENATED MODULE: ./src/kinds/terragrunt/log.ts




/** A hook's text may stand before an entry, on the same line. */
const mark = 'tfseal-log:';
const drowning = /^Retrieved output from (.+?) as json: [^{]*\{\s*\}[^]*"sensitive"/;
const entrySchema = schemas/* tuple */.PVZ([schemas/* string */.YjP(), schemas/* string */.YjP(), schemas/* string */.YjP()]);
/** Terragrunt's debug log alone names the files that a command took `dependency` blocks from. It holds secrets. */
const debugFlags = [
    '--log-level=debug',
    '--log-show-abs-paths',
    `--log-custom-format=${mark}["%level","%prefix(escape=json)","%msg(escape=json)"]`,
];
/** Reads what a command with `debugFlags` wrote to stderr. `home` is the directory that it ran in. */
function readLog(stderr, home) {
    const entries = stderr.split('\n').flatMap((line) => {
        const at = line.indexOf(mark);
        const found = at < 0 ? undefined : entrySchema.safeParse((0,json/* tryParseJson */.Bl)(line.slice(at + mark.length))).data;
        return found ? [{ level: found[0], directory: (0,external_node_path_.resolve)(home, found[1]), message: found[2] }] : [];
    });
    const fetches = fetchesIn(entries);
    const targets = new Map();
    for (const { file, target, isNested } of fetches)
        if (!isNested)
            (0,memo/* addTo */.DN)(targets, file, target);
    return {
        problems: problemsIn(stderr, entries),
        drowned: entries.map(({ message }) => drowning.exec(message)?.[1]).find(Boolean),
        readers: [...targets].map(([file, all]) => ({
            file,
            includes: includesIn(entries.filter(({ directory }) => directory === (0,external_node_path_.dirname)(file))),
            targets: [...new Set(all)],
        })),
        targets: [...new Set(fetches.map(({ target }) => target))],
        includes: includesIn(entries),
        directories: [...new Set(entries.map(({ directory }) => directory))],
    };
}
/**
 * At this level the text between the entries has diagnostics that quote values, and that Terragrunt otherwise drops.
 * The error of a hook repeats what that printed.
 */
function problemsIn(stderr, entries) {
    const isFromLauncher = !stderr.includes(mark) && !/debu/i.test(stderr);
    if (isFromLauncher)
        return stderr;
    return entries
        .filter(({ level }) => ['stderr', 'error', 'warn'].includes(level))
        .map(({ level, message }) => `${level.toUpperCase()} ${message}\n`)
        .join('');
}
function includesIn(entries) {
    const paths = entries.flatMap(({ directory, message }) => {
        const path = /^Included config (.+) has strategy /.exec(message)?.[1];
        return path ? (0,external_node_path_.resolve)(directory, path) : [];
    });
    return [...new Set(paths)];
}
function fetchesIn(entries) {
    const fetches = [];
    const open = new Map();
    for (const { message } of entries) {
        const [, target, file] = /^Getting output of dependency (.+) for config (.+)$/.exec(message) ?? [];
        if (target && file) {
            const fetch = { target, file, isNested: false };
            fetches.push(fetch);
            open.set(target, fetch);
        }
        const ended = open.get(/^Retrieved output from (.+?) as json:/.exec(message)?.[1] ?? '');
        if (!ended)
            continue;
        open.delete(ended.target);
        // The blocks of one file are fetched side by side, and its caller waits for them all.
        for (const later of fetches.slice(fetches.indexOf(ended)))
            later.isNested ||= later.file !== ended.file;
    }
    return fetches;
}

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:net"
var external_node_net_ = __webpack_require__(77030);
// EXTERNAL MODULE: external "node:stream/consumers"
var consumers_ = __webpack_require__(38321);
;// CONCATENATED MODULE: ./src/kinds/terragrunt/relay.ts








const callSchema = schemas/* object */.Ikc({
    token: schemas/* string */.YjP(),
    args: schemas/* array */.YOg(schemas/* string */.YjP()),
    cwd: schemas/* string */.YjP(),
    env: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()),
});
const relay_standIn = `
const { TFSEAL_RELAY, ...env } = process.env;
const [port, token] = TFSEAL_RELAY.split(' ');
const socket = require('node:net').connect({ port: Number(port), host: '127.0.0.1', allowHalfOpen: true });
socket.end(JSON.stringify({ token, args: process.argv.slice(2), cwd: process.cwd(), env }));
require('node:stream/consumers').json(socket).then(({ exitCode = 1, stdout, stderr }) => {
  process.stdout.write(stdout);
  process.stderr.write(stderr);
  process.exitCode = exitCode;
});
`;
async function openRelay(directory, answer) {
    const [script, windows] = [(0,external_node_path_.join)(directory, 'relay.cjs'), process.platform === 'win32'];
    const program = (0,external_node_path_.join)(directory, windows ? 'engine.cmd' : 'engine');
    const launcher = windows
        ? '@"%TFSEAL_NODE%" "%TFSEAL_SCRIPT%" %*\r\n'
        : '#!/bin/sh\nexec "$TFSEAL_NODE" "$TFSEAL_SCRIPT" "$@"\n';
    await Promise.all([(0,promises_.writeFile)(script, relay_standIn), (0,promises_.writeFile)(program, launcher, { mode: 0o700 })]);
    const token = (0,external_node_crypto_.randomUUID)();
    const pending = [];
    const thrown = [];
    const reply = async (request) => {
        const call = callSchema.parse(JSON.parse(request));
        if (call.token !== token)
            throw new Error('This is not for you.');
        // A `try` in the config would let Terragrunt go on to the engine without what it asked for.
        if (thrown.length > 0)
            throw thrown[0];
        return answer(call).catch((error) => {
            thrown.push(error);
            throw error;
        });
    };
    const server = (0,external_node_net_.createServer)({ allowHalfOpen: true }, (socket) => {
        socket.on('error', () => undefined);
        void (0,consumers_.text)(socket.iterator({ destroyOnReturn: false }))
            .then((request) => {
            const replied = reply(request);
            pending.push(replied);
            return replied;
        })
            .catch((error) => ({ exitCode: 1, stdout: '', stderr: (0,refusal/* messageOf */.bD)(error) }))
            .then((finished) => socket.end(JSON.stringify(finished)));
    });
    await (0,external_node_events_.once)(server.listen(0, '127.0.0.1').unref(), 'listening');
    const { port } = schemas/* object */.Ikc({ port: schemas/* number */.aig() }).parse(server.address());
    return {
        program,
        env: { TFSEAL_RELAY: `${port} ${token}`, TFSEAL_NODE: process.execPath, TFSEAL_SCRIPT: script },
        close: async () => {
            server.close();
            await Promise.allSettled(pending);
            if (thrown.length > 0)
                throw thrown[0];
        },
    };
}

;// CONCATENATED MODULE: ./src/kinds/terragrunt/runner.ts












/** Marks the call that tfseal asked for, among those that Terragrunt makes for its own ends. */
const ownMark = '-tfseal-own';
const plain = ['--non-interactive', '--no-color', '--no-tips', '--log-format=bare'];
const quiet = ['--log-level=warn'];
const fixed = {
    TG_DOWNLOAD_DIR: undefined,
    TERRAGRUNT_DOWNLOAD: undefined,
    TERRAGRUNT_DOWNLOAD_DIR: undefined,
    TG_DEPENDENCY_FETCH_OUTPUT_FROM_STATE: undefined,
    // Outputs that Terragrunt takes from a state file by itself pass no relay, so nothing would check them.
    TG_NO_DEPENDENCY_FETCH_OUTPUT_FROM_STATE: 'true',
};
const succeeded = { ok: true, exitCode: 0, stdout: '', stderr: '' };
const refused = { ...succeeded, ok: false, exitCode: 1 };
const logSetting = /^(TG|TERRAGRUNT)_(LOG_|(TF_)?JSON_LOG|DISABLE_LOG_)/;
const isVersionCall = ({ args: [verb = ''] }) => /^-*version$/.test(verb);
/** A hook can reach the relay too, and ask for one output or for plain text. */
const asksForAllOutputs = ({ args: [verb, ...rest] }) => verb === 'output' &&
    rest.includes('-json') &&
    rest.every((arg, index) => arg.startsWith('-') || /^-(state|var|var-file)$/.test(rest[index - 1] ?? ''));
const runner_keyOf = ({ cwd, args }) => JSON.stringify([cwd, args]);
const versions = new Map();
/**
 * Runs commands through Terragrunt, with a relay in place of the engine. Terragrunt keeps its inputs, hooks and
 * generated files, while tfseal starts the engine itself: the output is free of hooks' text, a cancel reaches
 * the engine at once and only once, and what is read from dependencies is seen.
 */
class Terragrunt {
    binary;
    job;
    /** Where, and with what, Terragrunt last ran the engine. */
    own;
    observation;
    /** The real outputs that it last read, by the directory of the dependency. Each config there may have its own. */
    dependencies = new Map();
    owners;
    /** Gives the outputs that Terragrunt is told, in place of a dependency's real ones. */
    substitute;
    /** What `output` gave, by the call and by the directory of the dependency. */
    #answers = new Map();
    /** The directories that the running command has read. */
    #fresh = new Set();
    /** Each is held until its outputs are read, so that no other reader writes there meanwhile. */
    #rewrites;
    #name;
    #absent;
    #last;
    constructor(binary, job, { name, visits = [], rewrites = [], absent = [] }) {
        this.binary = binary;
        this.job = job;
        this.#name = name;
        this.#absent = absent;
        this.owners = new CacheOwners(job.root, visits);
        this.#rewrites = rewrites.map((path) => (0,external_node_path_.resolve)(job.root, path));
    }
    async run(command, overrides) {
        const { job, binary } = this;
        const [verb = '', ...rest] = command.args;
        let engine;
        const answer = async (call) => {
            if (!call.args.includes(ownMark))
                return this.#passOn(call);
            this.own = call;
            const args = call.args.filter((arg) => arg !== ownMark);
            const start = () => (0,base_process/* runProcess */.R3)({ ...command, program: binary.path, args, cwd: call.cwd, env: { ...call.env, ...overrides } }, job);
            // A `retry` block must not apply a plan again.
            engine = verb === 'apply' && engine ? engine : start();
            return { ...(await engine), stdout: '' };
        };
        const args = ['run', '--tf-forward-stdout', '--', verb, ownMark, ...rest];
        this.#last = { args, cwd: command.cwd, env: command.env };
        const wrapped = { ...this.#last, env: { ...command.env, ...overrides } };
        const running = verb === 'apply' ? this.#start(wrapped, answer) : this.#observe(wrapped, answer);
        const wrapper = await running.catch((error) => {
            // What the engine did has to be told, whatever went wrong after it.
            if (!engine)
                throw error;
            return { ...refused, stderr: (0,refusal/* messageOf */.bD)(error) };
        });
        const result = await engine;
        if (!result) {
            return {
                ...wrapper,
                ok: false,
                stderr: wrapper.stderr ||
                    'Terragrunt did not run the engine. If the unit has an `exclude` block, list it under `exclude` in tfseal.yml too.',
            };
        }
        job.log.hold(this.#name, `Terragrunt's hooks for ${verb}`, wrapper.stdout);
        return result.ok && !wrapper.ok ? { ...result, ok: false, stderr: wrapper.stderr } : result;
    }
    /**
     * Reads the dependencies of the unit that was last run, in a command that is not handed to the engine. Under any
     * other than those that made the plan, a config may read other things, or fail.
     */
    async readDependencies(verb) {
        if (!this.#last)
            return undefined;
        const answer = async (call) => (call.args.includes(ownMark) ? succeeded : this.#passOn(call));
        return this.#start({ ...this.#last, args: ['run', '--', verb, ownMark] }, answer);
    }
    /**
     * Repeats the last command on another config, up to its call of the relay with `mark`, and returns the argument
     * after that. It gets the outputs that the command got, so no engine runs.
     */
    async evaluate(config, mark, env) {
        if (!this.#last)
            return undefined;
        const said = [];
        const answer = async (call) => {
            const [first = '', ...rest] = call.args;
            if (first === mark)
                said.push(...rest);
            if (first === mark || rest.includes(ownMark))
                return refused;
            if (isVersionCall(call))
                return this.#ask(call);
            if (first !== 'output')
                return succeeded;
            return this.#answers.get(runner_keyOf(call)) ?? this.#answers.get(this.owners.of(call.cwd)) ?? refused;
        };
        const args = this.#last.args.toSpliced(1, 0, '--config', config);
        await this.#start({ ...this.#last, args, env: { ...this.#last.env, ...env } }, answer);
        return said[0];
    }
    /** Runs a command with its debug log on. Only the warnings and errors in that are returned. */
    async #observe(command, answer) {
        const [home, root] = [(0,external_node_fs_.realpathSync)(command.cwd), (0,external_node_fs_.realpathSync)(this.job.root)];
        const likely = this.#absent.map((path) => (0,external_node_path_.resolve)(root, path));
        const texts = new ConfigTexts(home, this.observation?.log, likely);
        const settings = Object.keys(command.env).filter((name) => logSetting.test(name));
        const env = { ...command.env, ...Object.fromEntries(settings.map((name) => [name, undefined])) };
        const watching = (call) => {
            if (call.args[0] === 'output')
                texts.look();
            return answer(call);
        };
        const result = await this.#start({ ...command, env }, watching, debugFlags);
        const log = readLog(result.stderr, home);
        this.observation = { log, texts, read: [...this.#fresh] };
        if (!log.drowned)
            return { ...result, stderr: log.problems };
        const stderr = `A hook of ${log.drowned} printed \`{}\`, which Terragrunt took for its outputs. Make that hook print nothing on \`output\`, as with \`suppress_stdout\`.`;
        return { ...result, ok: false, stderr };
    }
    async #start({ args, cwd, env }, answer, logging = quiet) {
        const program = await (0,base_process/* requireProgram */.qi)('terragrunt', 'Install Terragrunt 1.0 or later first.');
        this.#fresh.clear();
        return this.job.locks.hold({ uses: this.#rewrites }, async (release) => {
            const relay = await openRelay(this.job.scratch.directory('relay'), async (call) => {
                // When a call fails, Terragrunt prints its arguments.
                this.job.redactor.add(await credentialsAmong(call.args));
                if (call.args.includes(ownMark))
                    release(this.#rewrites);
                const result = await answer(call);
                if (call.args[0] === 'output')
                    release([(0,external_node_path_.resolve)(this.job.root, this.owners.of(call.cwd))]);
                return result;
            });
            const flagged = args.toSpliced(1, 0, '--tf-path', relay.program, ...plain, ...logging);
            // Its log and its cache would otherwise go by the way through a link.
            const PWD = (0,external_node_fs_.realpathSync)(cwd);
            return (0,base_process/* runProcess */.R3)({ program, args: flagged, cwd: PWD, env: { ...env, ...relay.env, ...fixed, PWD } }, this.job).finally(relay.close);
        });
    }
    #ask(call) {
        const { args, cwd, env } = call;
        const run = () => (0,base_process/* runProcess */.R3)({ program: this.binary.path, args, cwd, env }, this.job);
        if (isVersionCall(call)) {
            const key = [this.binary.path, ...args].join(' ');
            const known = versions.get(key) ?? run();
            versions.set(key, known);
            return known;
        }
        // A dependency that the code does not show is not held, and two of its readers could initialise it at once.
        // This runs inside a hold on directories, so the call takes a lock of its own.
        return this.job.locks.hold({ uses: [`a call in ${cwd}`] }, run);
    }
    #note(directory, real) {
        const readings = this.dependencies.get(directory) ?? [];
        this.#fresh.add(directory);
        this.dependencies.set(directory, [...readings.filter((other) => !(0,external_node_util_.isDeepStrictEqual)(other, real)), real]);
    }
    async #passOn(call) {
        const result = await this.#ask(call);
        if (!asksForAllOutputs(call))
            return result;
        const directory = this.owners.of(call.cwd);
        // After some errors Terragrunt goes on with the mocks, so what an earlier command read no longer holds.
        if (!this.#fresh.has(directory))
            this.dependencies.delete(directory);
        if (!result.ok)
            return result;
        const real = (0,outputs/* parseOutputs */.Q8)(result.stdout, this.job.redactor);
        const state = await stateReadBy(call, (0,external_node_fs_.realpathSync)(this.job.root));
        this.#note(directory, { state, outputs: real });
        const told = { ...result, stdout: this.substitute?.(directory, real) ?? result.stdout };
        this.#answers.set(runner_keyOf(call), told).set(directory, told);
        return told;
    }
}
/** Tells apart the states that calls of the engine read, in the same way in every job. */
async function stateReadBy({ cwd, env }, root) {
    const backend = await (0,state_location/* recordedBackend */.$)((0,external_node_path_.resolve)(cwd, env.TF_DATA_DIR ?? '.terraform'));
    const location = (0,state_location/* locationOf */.h)(backend, env).map((value) => backend.type === 'local' && typeof value === 'string' ? value.replace(root, '') : value);
    return JSON.stringify([backend.type, env.TF_WORKSPACE, location]);
}

;// CONCATENATED MODULE: ./src/kinds/terragrunt/workspace.ts














/** Terragrunt copies the code, generates files and gives inputs. The engine then runs in that copy. */
class TerragruntWorkspace extends UnitWorkspace {
    isFed = true;
    terragrunt = new Terragrunt(this.binary, this.job, this.unit);
    get dir() {
        const { root } = this.job;
        const cwd = this.terragrunt.own?.cwd;
        return cwd ? (0,external_node_path_.resolve)(root, (0,base_paths/* relativeTo */.Mf)((0,external_node_fs_.realpathSync)(root), cwd) ?? cwd) : this.home;
    }
    /** After `init`, this includes Terragrunt's inputs, and the role that it assumed. */
    get env() {
        return this.terragrunt.own?.env ?? this.unitEnv;
    }
    get copy() {
        const around = copyAround(this.dir);
        if (!around)
            return undefined;
        const path = (0,base_paths/* relativeTo */.Mf)(this.job.root, around.directory) ?? around.directory;
        return { path, isOwn: isTerragruntsOwn };
    }
    start(args, options) {
        if (!['init', 'plan', 'apply'].includes(args[0] ?? ''))
            return super.start(args, options);
        return this.terragrunt.run({ ...options, args, cwd: this.home, env: this.unitEnv }, options.env ?? {});
    }
    /** The modules inside the copy are no inputs. Their originals are among the unit's `reads`. */
    async modules() {
        const { downloaded } = await super.modules();
        const directory = this.copy && (0,external_node_path_.resolve)(this.job.root, this.copy.path);
        // Terragrunt also copies in the unit's own directory.
        const isAdded = (name, file) => isTerragruntsOwn(name) ||
            ((0,external_node_path_.dirname)(file) === this.dir &&
                (0,external_node_fs_.lstatSync)((0,external_node_path_.join)(this.home, name), { throwIfNoEntry: false })?.isFile() === true);
        if (directory && isDownloaded(directory))
            downloaded.set('the Terragrunt source', { directory, isAdded });
        return { local: [], downloaded };
    }
    /** Its directory and all that it rewrites are taken in one step, so the commands need not take them again. */
    outputsForReader({ slot }) {
        const { unit, job } = this;
        const holder = new TerragruntWorkspace({ ...this.setup, unit: { ...unit, rewrites: [] } });
        const uses = [unit.path, ...(unit.rewrites ?? [])].map((path) => (0,external_node_path_.resolve)(job.root, path));
        return job.locks.hold({ uses }, async () => {
            await holder.init({ slot });
            return holder.outputs();
        });
    }
    fedOutputs() {
        const readings = [...this.terragrunt.dependencies];
        return new Map(readings.map(([directory, all]) => [directory, all.map(({ outputs }) => outputs)]));
    }
    feedFrom(answer) {
        this.terragrunt.substitute = answer;
    }
    hashFedOutputs(links, pathOf) {
        return dependencyHashes(this.terragrunt.dependencies, links, pathOf);
    }
    movedOutputs = async (planned, reread) => {
        const { dependencies } = this.terragrunt;
        const moved = movedOutputs(dependencies, planned);
        if (reread === 'never' || (reread === 'if-moved' && moved.length === 0))
            return moved;
        dependencies.clear();
        let detail;
        for (const verb of ['plan', 'init']) {
            const result = await this.terragrunt.readDependencies(verb);
            this.job.cancellation.assertRunning();
            // Its exit says little, as a hook may fail for want of a plan file.
            if (hasReadAll(dependencies, planned))
                return movedOutputs(dependencies, planned);
            detail ||= result?.stderr;
        }
        throw (0,failure/* notRereadable */.Li)(`The dependencies of ${(0,wording/* labelOf */.Wy)(this.unit.name)}`, detail);
    };
    /** Links the unit to every dependency that Terragrunt asked for. */
    async revealedLinks(namesAt, failed) {
        const { unit, terragrunt } = this;
        const fed = this.fedOutputs();
        fed.delete(unit.path);
        const strayed = [...fed.keys()].some((directory) => !unit.visits?.includes(directory));
        if (!terragrunt.observation)
            return { links: [], strayed };
        const { log, texts, read } = terragrunt.observation;
        const [root, home] = [(0,external_node_fs_.realpathSync)(this.job.root), (0,external_node_fs_.realpathSync)(this.home)];
        const directoryOf = (path) => this.#upstreamAt(path, root);
        const logged = [unit.path, ...log.targets.map(directoryOf)];
        const own = terragrunt_files/* terragruntFiles */.k3.map((name) => (0,external_node_path_.join)(home, name));
        const isGivenWhole = Object.values(this.env).some((value) => value?.includes('"mock_outputs"'));
        const links = await (0,hidden_dependencies/* hiddenDependencies */.g)({
            fetched: fetchedBlocks({ log, texts, own, isGivenWhole }, await (0,parse/* hclReader */.R)()),
            fed,
            isUnlogged: read.some((directory) => !logged.includes(directory)),
            failed,
            links: unit.links,
            namesAt,
            directoryOf,
            nameOf: (file) => (0,base_paths/* relativeTo */.Mf)(root, file) ?? file,
            configPaths: (files) => configPathsIn(files, home, terragrunt),
        });
        return { links, strayed };
    }
    /** The key in `Terragrunt.dependencies` for a `config_path`. */
    #upstreamAt(path, root) {
        const isFile = (0,external_node_fs_.statSync)(path, { throwIfNoEntry: false })?.isFile() ?? (0,terragrunt_files/* isConfigName */.KS)((0,external_node_path_.basename)(path));
        const directory = isFile ? (0,external_node_path_.dirname)(path) : path;
        const real = (0,external_node_fs_.existsSync)(directory) ? (0,external_node_fs_.realpathSync)(directory) : directory;
        // Outside the checkout, one whose cache is elsewhere is known only by its hash.
        const hash = [directory, real].map(hashOf).find((name) => this.terragrunt.dependencies.has(name));
        return hash ?? (0,base_paths/* relativeTo */.Mf)(root, real) ?? real;
    }
}

;// CONCATENATED MODULE: ./src/kinds/terragrunt/kind.ts










const generateStack = 'Run `terragrunt stack generate` before tfseal, which then finds them.';
const hasSource = (body) => (0,query/* blocksOf */.SH)(body, 'terraform').some((block) => block.body.attributes.has('source'));
/** A directory with a `terragrunt.hcl`, also one that a stack generated. */
const terragruntKind = {
    name: 'terragrunt',
    claims: (checkout, path) => (0,terragrunt_files/* terragruntFileIn */.G_)(checkout, path) !== undefined,
    isCode: (name) => terragrunt_files/* terragruntFiles */.k3.includes(name),
    isPart: ({ checkout }, path, _standing, { parts }) => parts.has((0,terragrunt_files/* terragruntFileIn */.G_)(checkout, path) ?? ''),
    trace: (trace, unit, request) => traceTerragrunt(trace, unit, (0,settings/* traceSettings */.$)(trace, unit, request)),
    open: (setup) => new TerragruntWorkspace(setup),
    find({ code, directories, standingOf }) {
        const { checkout } = code;
        const stacks = directories
            .filter((path) => checkout.entries(path).has(terragrunt_files/* stackFile */.tG) && standingOf(path) !== 'excluded')
            .map((path) => (0,base_paths/* childOf */.GG)(path, terragrunt_files/* stackFile */.tG));
        const templates = new Set(stacks.flatMap((file) => stackSources(new trace/* Trace */.C(code), file)));
        const paths = stacks.filter((file) => !templates.has((0,base_paths/* parentOf */.gN)(file)) && !checkout.has((0,base_paths/* childOf */.GG)((0,base_paths/* parentOf */.gN)(file), walk/* generatedStack */.oe)));
        return {
            isUnit: (path) => standingOf(path) === 'named' ||
                path.includes(walk/* generatedStack */.oe) ||
                (!templates.has(path) && canRun(code, path)),
            warnings: paths.map((file) => `The units of the Terragrunt stack ${file} are not planned. ${generateStack}`),
            unfinished: { title: 'Terragrunt stacks that are not generated', paths, remedy: generateStack },
        };
    },
    resolve({ checkout }, _config, path) {
        const files = checkout.fileNames(path);
        if (!files.includes(terragrunt_files/* stackFile */.tG) || files.some(base_paths/* isCodeFile */.KJ) || (0,terragrunt_files/* terragruntFileIn */.G_)(checkout, path))
            return undefined;
        throw (0,refusal/* invalidInput */.aY)(`The directory ${path} is a Terragrunt stack, not a unit.`, 'Run `terragrunt stack generate`, then name the generated units, or name none to have them found.');
    },
    fedBefore({ path, wrapping }, files, paths) {
        const isRead = (file) => (0,base_paths/* isUnder */.Jo)(path, file) || wrapping?.namings.some(({ text }) => text === file);
        const texts = files.flatMap((file) => (isRead(file.path) && file.text) || []);
        // Only the end of a path is sure. One unit too many costs no more than a read of its outputs.
        return texts
            .flatMap((text) => [...text.matchAll(/config_path"?\s*[=:]\s*"((?:\$\{[^}\n]*\}|[^"\n$])*)"/g)])
            .flatMap(([, written = '']) => {
            const exact = paths.filter((other) => other === external_node_path_.posix.join(path, written).replace(/\/$/, ''));
            const end = written.replace(/^.*(\}|\.\.)\/?|\/$/g, '');
            return exact.length > 0
                ? exact
                : paths.filter((other) => end !== '' && `/${other}`.endsWith(`/${end}`));
        });
    },
    wasUnit({ checkout }, _path, files) {
        const gone = files.find(({ path }) => terragrunt_files/* terragruntFiles */.k3.includes((0,base_paths/* nameOf */.Vb)(path)));
        if (!gone)
            return undefined;
        const { body } = checkout.parse(gone);
        return files.length > 1 || hasSource(body) || (0,query/* blocksOf */.SH)(body, 'include').length > 0;
    },
};
/** A file that only others include, or a template that waits for the values of a stack, cannot. */
function canRun({ checkout, module }, path) {
    const { body, errorLine } = checkout.parse(checkout.file((0,terragrunt_files/* terragruntFileIn */.G_)(checkout, path) ?? ''));
    const takesStackValues = [...(0,query/* expressionsIn */.l$)(body)].some((part) => part.kind === 'reference' && part.path[0] === 'values');
    if (takesStackValues && !checkout.has((0,base_paths/* childOf */.GG)(path, 'terragrunt.values.hcl')))
        return false;
    return (errorLine !== undefined ||
        module(path).files.length > 0 ||
        body.attributes.has('include') ||
        body.blocks.some(({ type }) => type === 'include' || type === 'generate') ||
        hasSource(body));
}

;// CONCATENATED MODULE: ./src/kinds/registry.ts






/** The first that claims a directory has it. */
const kinds = [accountsKind, terragruntKind, plainKind];
const kindOf = ({ kind }) => kinds.find(({ name }) => name === kind) ?? plainKind;
const kindAt = (checkout, path, config) => kinds.find((kind) => kind.claims(checkout, path, config)) ?? plainKind;
// For messages that say what was looked for.
const unitNames = 'a root module or of a Terragrunt unit';
const codeFileNames = '.tf, .tofu or terragrunt.hcl';
const isAnyCode = (path) => kinds.some((kind) => kind.isCode((0,base_paths/* nameOf */.Vb)(path)));
const holdsCode = (checkout, path) => checkout.fileNames(path).some(isAnyCode);
function aliasOf(config, path) {
    return kinds.map((kind) => kind.alias?.(config, path)).find(Boolean);
}
function workspaceOf(unit, job, binary, failureCode) {
    return kindOf(unit).open({ binary, unit, job, failureCode, expand: (text) => (0,placeholders/* expand */.f)(text, unit, job.env) });
}
/** Files or directories by which a unit is known at a glance, also while it runs. */
const unitMarks = ['.terraform', ...terragrunt_files/* terragruntFiles */.k3];
/** Whether a directory is a unit without an entry in `tfseal.yml`. */
const isUnitUnlisted = (code, { path, kind }) => kind !== 'plain' || code.module(path).backend() !== undefined;


/***/ }),

/***/ 34553:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ surveyor)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_6___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_6__);
/* harmony import */ var _base_memo_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(59987);
/* harmony import */ var _base_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75997);
/* harmony import */ var _code_trace_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57068);
/* harmony import */ var _configure_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86919);
/* harmony import */ var _given_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49034);
/* harmony import */ var _registry_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(33064);







function surveyor(code, request) {
    const build = (0,_configure_js__WEBPACK_IMPORTED_MODULE_2__/* .unitBuilder */ .y7)(request);
    const entriesOf = (0,_configure_js__WEBPACK_IMPORTED_MODULE_2__/* .entryFinder */ .RV)(request.config);
    const watched = (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_5__/* .memo */ .ph)((glob) => pathsMatching(code.checkout, glob));
    return (place) => {
        const trace = new _code_trace_js__WEBPACK_IMPORTED_MODULE_1__/* .Trace */ .C(code);
        trace.read(place.path, [], true);
        const unit = (0,_registry_js__WEBPACK_IMPORTED_MODULE_4__/* .kindOf */ .I)(place).trace(trace, build(place), request);
        const watch = (0,_configure_js__WEBPACK_IMPORTED_MODULE_2__/* .globsFrom */ .Yv)(unit.path, entriesOf(unit.path, unit.workspace).flatMap((entry) => entry.watch ?? []));
        const paths = new Set([...trace.reads.keys(), ...watch.flatMap(watched)]);
        const reads = [...paths]
            .filter((path) => code.checkout.has(path) && !(0,_base_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .ancestorsOf */ .Gw)(path).some((parent) => paths.has(parent)))
            .sort();
        const scope = scopeOf(trace, watch);
        return { unit: { ...unit, reads, scope, given: (0,_given_js__WEBPACK_IMPORTED_MODULE_3__/* .givenTo */ .T)(unit, trace, request.outside) }, trace, watch };
    };
}
/** What `reads` does not say about a unit's inputs: they are those that would select it. */
function scopeOf({ code, reads, layers }, watch) {
    const { checkout, boundaries } = code;
    const isRead = (nested) => [...reads].some(([path, { asCode }]) => (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isUnder */ .Jo)(nested, path) || (!asCode && (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isUnder */ .Jo)(path, nested)));
    const unitsBelow = (directory) => checkout.subdirectories(directory).flatMap((path) => (boundaries.has(path) ? path : unitsBelow(path)));
    const nested = [...reads].flatMap(([path, { asCode }]) => (asCode ? unitsBelow(path) : []));
    const missing = [...reads.keys()].filter((path) => !checkout.has(path)).map(_base_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeGlob */ .yk);
    return {
        leftOut: nested.filter((path) => !isRead(path)),
        globs: [
            ...[...missing, ...watch].flatMap((glob) => [glob, `${glob}/**`]),
            ...layers.map(({ directory }) => (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)((0,_base_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeGlob */ .yk)(directory), '*.{tf,tofu,tfvars}{,.json}')),
        ],
    };
}
function pathsMatching(checkout, glob) {
    if (glob.startsWith('!') || (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isUnder */ .Jo)('..', glob))
        return [];
    if (!(0,_base_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isGlob */ .fg)(glob))
        return [glob];
    const { base, glob: rest } = picomatch__WEBPACK_IMPORTED_MODULE_6___default().scan(glob, { unescape: true });
    if (rest === '**' || rest === '')
        return [base || '.'];
    return checkout.filesUnder(base || '.').filter((0,_base_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .matcherOf */ .Ke)([glob]));
}


/***/ }),

/***/ 42607:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G_: () => (/* binding */ terragruntFileIn),
/* harmony export */   KS: () => (/* binding */ isConfigName),
/* harmony export */   k3: () => (/* binding */ terragruntFiles),
/* harmony export */   tG: () => (/* binding */ stackFile)
/* harmony export */ });
/* harmony import */ var _base_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75997);

const terragruntFiles = ['terragrunt.hcl', 'terragrunt.hcl.json'];
/** Whether the last part of a `config_path` is a file, and not a unit's directory. */
const isConfigName = (name) => name.includes('.hcl');
const stackFile = 'terragrunt.stack.hcl';
function terragruntFileIn(checkout, directory) {
    return terragruntFiles.map((name) => (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .childOf */ .GG)(directory, name)).find((path) => checkout.has(path));
}


/***/ }),

/***/ 61066:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ isUnseen),
/* harmony export */   g: () => (/* binding */ hiddenDependencies)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _mock_outputs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(20495);



const readsAll = { label: '', file: '', mocked: [] };
const mocksAll = { ...readsAll, mocks: { paths: [[_mock_outputs_js__WEBPACK_IMPORTED_MODULE_2__/* .anyKey */ .S]], merged: true, deep: true } };
/** Whether a link stands for blocks that could not be seen. Its `file` is the cause, unless that is the log. */
const isUnseen = ({ label, mocks }) => label === '' && mocks !== undefined;
/** The links that a unit lacks, for what Terragrunt really read. */
async function hiddenDependencies(sight) {
    const { fetched, fed, failed, links, namesAt } = sight;
    const open = fetched.filter((reader) => reader.blocks.some((block) => !placeOf(block, reader, sight)));
    const evaluated = open.length > 0 ? await sight.configPaths(open.map(({ file }) => file)) : {};
    const claimsOf = (readers) => readers.flatMap((reader) => claimsIn(reader, evaluated, sight));
    const found = [];
    const linksTo = (directory) => [...links, ...found].filter(({ kind, upstream }) => kind === 'terragrunt' && namesAt(directory).includes(upstream));
    const add = ([directory, block]) => {
        if (linksTo(directory).some((link) => covers(link, block)))
            return;
        for (const upstream of namesAt(directory))
            found.push({ kind: 'terragrunt', upstream, ...block });
    };
    claimsOf(fetched.filter(({ isLoaded }) => !isLoaded)).forEach(add);
    for (const directory of fed.keys()) {
        // A plan that failed seals nothing.
        if (sight.isUnlogged && !failed)
            add([directory, mocksAll]);
        if (linksTo(directory).length === 0)
            add([directory, readsAll]);
    }
    claimsOf(fetched.filter(({ isLoaded }) => isLoaded)).forEach(add);
    return found;
}
function covers(link, { label, outputs, mocks }) {
    return ((label === '' || link.label === label) &&
        (!link.outputs || (outputs?.every((name) => link.outputs?.includes(name)) ?? false)) &&
        (!mocks?.merged || (0,node_util__WEBPACK_IMPORTED_MODULE_1__.isDeepStrictEqual)(link.mocks, mocks)));
}
const targetsOf = ({ targets }, { directoryOf }) => [...new Set(targets.map(directoryOf))];
const isEmpty = (directory, { fed }) => fed.get(directory)?.some(({ size }) => size === 0) ?? true;
/** The upstreams of a block, if they can be told without asking Terragrunt. */
function placeOf({ label, paths, mocks }, reader, sight) {
    const targets = targetsOf(reader, sight);
    if (reader.blocks.length === 1)
        return targets;
    if (paths)
        return paths.map((path) => sight.directoryOf((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(reader.file), path)));
    // What tfseal makes of a computed path is a good guess, which is enough while no mock can be taken.
    if (mocks?.merged || (mocks && targets.some((directory) => isEmpty(directory, sight))))
        return undefined;
    const traced = sight.links.filter((link) => link.label === label).map(({ upstream }) => upstream);
    const guessed = targets.filter((directory) => sight.namesAt(directory).some((name) => traced.includes(name)));
    return guessed.length > 0 ? guessed : undefined;
}
function claimsIn(reader, evaluated, sight) {
    const { failed, directoryOf, nameOf } = sight;
    const targets = targetsOf(reader, sight);
    const places = reader.blocks.map((block) => {
        const path = evaluated[reader.file]?.[block.label];
        if (path === undefined)
            return placeOf(block, reader, sight);
        return path === null ? [] : [directoryOf((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(reader.file), path))];
    });
    const unexplained = targets.filter((directory) => !places.some((place) => place?.includes(directory)));
    const isLast = unexplained.length === 1 && places.filter((place) => !place).length === 1;
    const claims = reader.blocks.flatMap(({ label, file, outputs, mocked, mocks }, index) => {
        const claim = (directory) => {
            const takesMocks = mocks?.merged === true || isEmpty(directory, sight);
            return [
                directory,
                { label, file: nameOf(file), outputs, ...(takesMocks ? { mocked, mocks } : { mocked: [] }) },
            ];
        };
        const place = places[index];
        if (failed) {
            const likely = place ?? unexplained.filter((directory) => isLast || (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(directory) === label);
            return targets.filter((directory) => likely.includes(directory)).map(claim);
        }
        // A block that cannot be placed may be that of any upstream, and an upstream without a block that of any block.
        if (!mocks?.merged && !place)
            return targets.map((directory) => [directory, readsAll]);
        const mayBeIts = (directory) => !place || place.includes(directory) || (mocks?.merged === true && unexplained.includes(directory));
        return targets.filter(mayBeIts).map(claim);
    });
    const doubt = reader.doubt !== undefined && !failed && { ...mocksAll, file: nameOf(reader.doubt) };
    const unclaimed = unexplained.filter((directory) => !failed || !claims.some(([other]) => other === directory));
    return [
        ...claims,
        ...(doubt ? targets : unclaimed).map((directory) => [directory, doubt || readsAll]),
    ];
}


/***/ }),

/***/ 20495:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ anyKey),
/* harmony export */   f: () => (/* binding */ mocksIn)
/* harmony export */ });
/* harmony import */ var _hcl_query_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(24639);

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

/***/ 38873:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ idOf)
/* harmony export */ });
/* harmony import */ var _base_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42857);
/* harmony import */ var _config_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73750);
/* harmony import */ var _secrets_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76533);



/** Tells apart the deployments of one directory, before any engine has run. */
function idOf(unit, environment) {
    const location = unit.backendConfig.filter((line) => !(0,_secrets_names_js__WEBPACK_IMPORTED_MODULE_2__/* .isSecretName */ .e)((0,_config_values_js__WEBPACK_IMPORTED_MODULE_1__/* .splitAssignment */ .ko)(line)?.[0] ?? ''));
    const parts = [
        unit.name,
        (unit.environment ?? environment)?.toLowerCase(),
        unit.workspace,
        location,
        // In the accounts layout the name alone tells the state, and var files come and go.
        unit.kind === 'accounts' ? [] : unit.varFiles,
    ];
    return (0,_base_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256Of */ .B)(JSON.stringify(parts)).slice(0, 16);
}


/***/ }),

/***/ 43651:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dY: () => (/* binding */ wantsOf),
/* harmony export */   eK: () => (/* binding */ planningTaskOf),
/* harmony export */   eQ: () => (/* binding */ whyAlone),
/* harmony export */   pE: () => (/* binding */ withVisits),
/* harmony export */   vG: () => (/* binding */ wantsAtApply)
/* harmony export */ });
/* harmony import */ var _base_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75997);

/** Stands for the directories of all Terragrunt units. No path holds a NUL. */
const everywhere = '\0terragrunt';
function mayHideDependencies({ unit, trace }) {
    if (unit.kind !== 'terragrunt')
        return false;
    const { partial, absent = [], hooks, reads } = unit;
    // A search upwards leaves absent paths behind also where it finds its file.
    const isNowhere = (path) => !reads.some((read) => (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(read) === (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path));
    const mayBeMade = 'before-plan' in hooks && absent.some(isNowhere);
    return partial === true || mayBeMade || trace.namesOtherConfig;
}
/** Gives units that are in dependency order their `visits` and `rewrites`. */
function withVisits(ordered) {
    const rewritten = rewrittenPaths(ordered);
    const done = new Map();
    const visitsThrough = (name) => {
        const upstream = done.get(name);
        // To read one dependency, Terragrunt may read that one's own.
        const further = upstream?.kind === 'terragrunt' ? upstream.visits : [];
        return upstream && further && [upstream.path, ...further];
    };
    return ordered.map((item) => {
        const ways = item.unit.links.map(({ upstream }) => visitsThrough(upstream));
        const isKnown = !mayHideDependencies(item) && ways.every((way) => way !== undefined);
        const visits = [...new Set(ways.flatMap((way) => way ?? []))];
        const unit = isKnown
            ? { ...item.unit, visits, rewrites: visits.filter((path) => rewritten.has(path)) }
            : item.unit;
        done.set(unit.name, unit);
        return { ...item, unit };
    });
}
/** For a reader of its remote state, tfseal itself initialises a Terragrunt unit, whatever blocks that has. */
function rewrittenPaths(surveyed) {
    const links = surveyed.flatMap(({ unit }) => unit.links);
    const initialised = new Set(links.flatMap(({ kind, upstream }) => (kind === 'remote-state' ? upstream : [])));
    const isRewritten = ({ unit, trace }) => unit.kind === 'terragrunt' && (!trace.isReadByState || initialised.has(unit.name));
    return new Set(surveyed.filter(isRewritten).map(({ unit }) => unit.path));
}
/** Keeps a unit's turn apart from those of the units that it visits. */
function wantsOf({ path, kind, visits, rewrites }) {
    if (!visits)
        return { uses: [path, everywhere] };
    const runsTerragrunt = kind === 'terragrunt' || rewrites?.length;
    return { uses: [path], shares: runsTerragrunt ? [...visits, everywhere] : visits };
}
/** Only a unit that reads outputs has to wait for another's plan. */
const planningTaskOf = (unit) => ({
    name: unit.name,
    after: unit.links.map(({ upstream }) => upstream),
    ...wantsOf(unit),
});
const whyAlone = ({ visits }) => visits ? undefined : 'runs beside no Terragrunt unit, as the code may not show all that it reads';
/** With a saved plan, only Terragrunt goes to the upstreams again. */
const wantsAtApply = (unit) => unit.kind === 'terragrunt' ? wantsOf(unit) : { uses: [unit.path] };


/***/ }),

/***/ 95641:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ recordSchema),
/* harmony export */   y: () => (/* binding */ sameState)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57697);

const unitSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    /** The unit as it is deployed: its name, environment, workspace and the settings that choose its state. */
    id: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    backend: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    lineage: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    status: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['started', 'applied', 'failed', 'not-started', 'remaining', 'unchanged']),
    /** Whether the plan brings the whole unit in line with its code. */
    whole: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
    /** A digest of the values that the job gave the unit from outside the repository. */
    given: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    /** Whether the plan changes outputs, which other units may read. */
    outputs: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY().optional(),
});
const recordSchema = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    format: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz(1),
    kind: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['start', 'outcome', 'unchanged']),
    /** Shared by a job's start and outcome. It lets a job find its own entry after a reply was lost. */
    nonce: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    seal: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    /** Names an approval that is not of one seal, such as a merge, so that it is used once. */
    grant: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    ref: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    commit: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()
        .regex(/^[0-9a-f]{40,64}$/)
        .optional(),
    committedAt: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    units: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(unitSchema),
});
/** Whether two entries are about one state, also if the unit was renamed in between. */
function sameState(a, b) {
    return a.backend === b.backend && (a.id === b.id || (Boolean(a.lineage) && a.lineage === b.lineage));
}


/***/ }),

/***/ 92138:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ parseEntry)
/* harmony export */ });
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36069);

/** An entry that cannot be read may be the start of this very plan, or of newer code, so it is never passed over. */
function parseEntry(schema, value, { label, deletion }) {
    if (typeof value === 'object' && value !== null && 'format' in value && Number(value.format) > 1)
        throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .invalidInput */ .aY)(`${label} was written by a later release of tfseal.`, 'Use that release here too.');
    const { data, error } = schema.safeParse(value);
    if (!error)
        return data;
    const field = error.issues[0]?.path.join('.');
    throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .invalidInput */ .aY)(`${label} cannot be read: ${field ? `its \`${field}\` is missing or not valid` : 'it is no JSON object'}.`, `If a later release of tfseal wrote it, use that release. Otherwise check what was applied at that time, and delete the entry: \`${deletion}\``);
}


/***/ }),

/***/ 68550:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ listChoice),
/* harmony export */   l: () => (/* binding */ matrixOf)
/* harmony export */ });
/* harmony import */ var _base_digest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42857);
/* harmony import */ var _select_choose_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91994);
/* harmony import */ var _select_order_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82824);
/* harmony import */ var _legs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15252);




const defaultMaxUnits = 10;
/** The chosen units in their order. */
function listChoice({ all, selected, followers }) {
    const optional = followers.map((unit) => ({
        ...unit,
        reasons: unit.reasons.map((reason) => `${reason}; planned if they change`),
    }));
    const chosen = new Map([...selected, ...optional].map((unit) => [unit.name, unit]));
    return all.flatMap(({ name }) => chosen.get(name) ?? []);
}
/** `source` tells this step apart from other `discover` steps of the run. */
function matrixOf(choice, request, source) {
    const listed = listChoice(choice);
    const chosen = new Set(listed.map(({ name }) => name));
    const units = (0,_select_order_js__WEBPACK_IMPORTED_MODULE_2__/* .bridged */ .Id)(listed, choice.all, (name) => chosen.has(name)).map((unit) => ({
        ...unit,
        environment: unit.environment ?? request.environment,
    }));
    const tag = (0,_base_digest_js__WEBPACK_IMPORTED_MODULE_0__/* .sha256Of */ .B)(JSON.stringify([
        source,
        request.environment,
        request.workspace,
        request.units.length > 0 ? request.units : undefined,
    ])).slice(0, 6);
    const selection = {
        format: 1,
        reasons: Object.fromEntries(units.map(({ name, reasons }) => [name, [...reasons]])),
        followers: choice.followers.map(({ name }) => name),
        notes: (0,_select_choose_js__WEBPACK_IMPORTED_MODULE_1__/* .notesOf */ .h$)(choice),
    };
    return { legs: (0,_legs_js__WEBPACK_IMPORTED_MODULE_3__/* .splitIntoLegs */ ._2)(units, request.maxUnits ?? defaultMaxUnits, tag), tag, selection };
}


/***/ }),

/***/ 15252:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nj: () => (/* binding */ unitsOfLeg),
/* harmony export */   PC: () => (/* binding */ legsToApply),
/* harmony export */   _2: () => (/* binding */ splitIntoLegs),
/* harmony export */   ep: () => (/* binding */ isEmptyLeg),
/* harmony export */   y5: () => (/* binding */ emptyLeg)
/* harmony export */ });
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36069);
/* harmony import */ var _base_memo_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59987);


const mostLegs = 256;
/** GitHub fails on an empty matrix, so "nothing" is a leg without units. */
const emptyLeg = (tag) => ({
    leg: tag ? `none-${tag}` : 'none',
    environment: '',
    units: '',
});
const isEmptyLeg = (leg) => /^none(-[\da-f]+)?$/.test(leg);
const unitsOfLeg = ({ units = '' }) => units.split('\n').filter(Boolean);
/** `tag` ends each leg's name, and keeps apart the legs of two matrices in one run. */
function splitIntoLegs(units, maxUnits, tag) {
    const kinds = new Map();
    for (const unit of units) {
        const key = JSON.stringify([unit.environment?.toLowerCase(), Object.entries(unit.matrix).sort()]);
        (0,_base_memo_js__WEBPACK_IMPORTED_MODULE_1__/* .addTo */ .DN)(kinds, key, unit);
    }
    if (kinds.size > mostLegs) {
        const cause = `The units have ${kinds.size} combinations of environment and matrix values; a matrix takes ${mostLegs} jobs.`;
        throw new _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_('too-large', cause, {
            remedy: 'Run one matrix per environment, or narrow it with `units`.',
        });
    }
    const clusters = [...kinds.values()].map(connected);
    let size = maxUnits;
    let legs = clusters.flatMap((groups) => pack(groups, size));
    while (legs.length > mostLegs) {
        size = Math.ceil(size * 1.25);
        legs = clusters.flatMap((groups) => pack(groups, size));
    }
    return legs.map((members, index) => {
        const { environment = '', matrix } = members[0] ?? {};
        const label = environment.replace(/[^\w.-]+/g, '-').slice(0, 60) || 'leg';
        return {
            ...matrix,
            leg: `${label}-${index + 1}-${tag}`,
            environment,
            units: members.map(({ name }) => name).join('\n'),
        };
    });
}
/**
 * The legs that have something to apply, with only the units that are part of the change. Legs that differ in
 * nothing but their units are joined: each apply job costs a place in a concurrency group, and API requests.
 */
function legsToApply(legs, units, maxUnits = Infinity) {
    const statuses = new Map(units.map(({ name, status }) => [name, status]));
    const joined = [];
    for (const leg of legs) {
        const names = unitsOfLeg(leg).filter((name) => statuses.has(name));
        const changes = names.filter((name) => statuses.get(name) === 'changes').length;
        if (changes === 0)
            continue;
        const kind = JSON.stringify(Object.entries({ ...leg, leg: '', units: '' }).sort());
        const roomy = joined.find((other) => other.kind === kind && other.changes + changes <= maxUnits);
        if (roomy)
            Object.assign(roomy, { names: [...roomy.names, ...names], changes: roomy.changes + changes });
        else
            joined.push({ kind, leg, names, changes });
    }
    return joined.map(({ leg, names }) => ({ ...leg, units: names.join('\n') }));
}
/** The groups of units that depend on each other, directly or not. */
function connected(units) {
    const groups = new Map(units.map((unit) => [unit.name, [unit]]));
    for (const { name, dependsOn } of units) {
        for (const upstream of dependsOn) {
            const [into, from] = [groups.get(upstream), groups.get(name)];
            if (!into || !from || into === from)
                continue;
            into.push(...from);
            for (const member of from)
                groups.set(member.name, into);
        }
    }
    return [...new Set(groups.values())];
}
function pack(groups, size) {
    const legs = [];
    for (const group of groups) {
        const roomy = legs.find((leg) => leg.length + group.length <= size);
        if (roomy)
            roomy.push(...group);
        else
            legs.push([...group]);
    }
    return legs;
}


/***/ }),

/***/ 79821:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ statusOfKind),
/* harmony export */   u: () => (/* binding */ keptOf)
/* harmony export */ });
const statusOfKind = {
    exact: 'changes',
    unchanged: 'no-changes',
    provisional: 'provisional',
    failed: 'failed',
};
/** What a seal keeps of it. */
function keptOf(planned) {
    if (planned.kind === 'failed')
        return {};
    return planned.kind === 'provisional' ? (planned.sequel ?? {}) : planned;
}


/***/ }),

/***/ 91343:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Ep: () => (/* binding */ conclude),
  Y4: () => (/* binding */ eventsOfChoice),
  iS: () => (/* binding */ failedOutcome),
  AU: () => (/* binding */ fold)
});

// EXTERNAL MODULE: ./src/base/cancellation.ts
var cancellation = __webpack_require__(88586);
// EXTERNAL MODULE: ./src/base/events.ts
var events = __webpack_require__(71128);
// EXTERNAL MODULE: ./src/gate/verdict.ts
var verdict = __webpack_require__(15950);
// EXTERNAL MODULE: ./src/plan/matrix/discover.ts
var discover = __webpack_require__(68550);
// EXTERNAL MODULE: ./src/select/choose.ts + 13 modules
var choose = __webpack_require__(91994);
// EXTERNAL MODULE: ./src/report/outcome.ts
var report_outcome = __webpack_require__(85066);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/base/json.ts
var json = __webpack_require__(23659);
// EXTERNAL MODULE: ./src/changes/concerns.ts
var concerns = __webpack_require__(64024);
// EXTERNAL MODULE: ./src/changes/counts.ts
var counts = __webpack_require__(35269);
// EXTERNAL MODULE: ./src/changes/values.ts
var values = __webpack_require__(54799);
;// CONCATENATED MODULE: ./src/changes/diff-values.ts


const unknownText = '(known after apply)';
const isMarked = (pair) => (0,values/* hasMark */.mP)(pair.beforeSensitive) || (0,values/* hasMark */.mP)(pair.afterSensitive);
/** The lines of an object's members: those that change, its identity, and a count of the rest. */
function memberLines(pair, options = {}) {
    const members = (0,json/* keysOf */.YD)(pair.before, pair.after, pair.unknown)
        .map((key) => ({ key, pair: memberOf(pair, key, key, options.resource) }))
        .filter(({ pair }) => pair.before !== undefined || pair.after !== undefined || pair.unknown === true);
    const shown = members.filter(({ key, pair }) => options.showAll || signOf(pair) !== ' ' || key === 'id' || key === 'name');
    const width = shown.reduce((widest, { key }) => Math.max(widest, labelOf(key).length), 0);
    const lines = shown.flatMap(({ key, pair }) => entryLines(`${labelOf(key).padEnd(width)} = `, pair));
    return [...lines, ...hiddenLine(members.length - shown.length, 'attribute')];
}
function entryLines(label, pair, end = '') {
    const sign = signOf(pair);
    const [first = '', ...rest] = valueLines(pair, sign);
    const forces = pair.forcing?.some((path) => path.length === 0 || rest.length === 0);
    const note = forces ? ' # forces replacement' : '';
    const tail = (sign === '-' && label !== '' ? ' -> null' : '') + end;
    const last = rest.pop();
    if (last === undefined)
        return [`${sign} ${label}${first}${tail}${note}`];
    return [`${sign} ${label}${first}${note}`, ...rest.map((line) => `    ${line}`), `  ${last}${tail}`];
}
function memberOf(pair, from, to, dropNull = false) {
    const [before, after] = [(0,json/* child */.jf)(pair.before, from), (0,json/* child */.jf)(pair.after, to)];
    return {
        before: dropNull ? (before ?? undefined) : before,
        after: dropNull ? (after ?? undefined) : after,
        unknown: (0,values/* markAt */.Hf)(pair.unknown, to),
        beforeSensitive: (0,values/* markAt */.Hf)(pair.beforeSensitive, from),
        afterSensitive: (0,values/* markAt */.Hf)(pair.afterSensitive, to),
        forcing: pair.forcing?.filter(([step]) => step === to).map((path) => path.slice(1)),
    };
}
function signOf(pair) {
    if (pair.before === undefined)
        return '+';
    if ((0,values/* hasMark */.mP)(pair.unknown))
        return '~';
    if (pair.after === undefined)
        return '-';
    const remarked = (0,values/* differences */.tX)((0,values/* markedPaths */.VB)(pair.beforeSensitive), (0,values/* markedPaths */.VB)(pair.afterSensitive)).length > 0;
    return remarked || (0,values/* differences */.tX)(pair.before, pair.after).length > 0 ? '~' : ' ';
}
function valueLines(pair, sign) {
    const { before, after } = pair;
    if (pair.beforeSensitive === true || pair.afterSensitive === true)
        return ['(sensitive value)'];
    if (pair.unknown === true && before === undefined)
        return [unknownText];
    const sides = [before, after].filter((side) => side !== undefined);
    if (pair.unknown !== true) {
        if (sides.every(json/* isObject */.Gv))
            return bracketed('{', memberLines(pair, { showAll: sign === ' ' }), '}');
        if (sides.every(Array.isArray))
            return bracketed('[', elementLines(pair, sign), ']');
        if (sides.every((side) => (0,json/* documentIn */.Fd)(side) !== undefined)) {
            return [
                'jsonencode(',
                ...entryLines('', { before: (0,json/* documentIn */.Fd)(before), after: (0,json/* documentIn */.Fd)(after) }),
                ')',
            ];
        }
        if (sides.every((side) => typeof side === 'string') && sides.some((side) => side.includes('\n'))) {
            return ['<<-EOT', ...heredocLines(before, after), 'EOT'];
        }
        if (sign !== '~')
            return [quoted(sides[0])];
    }
    // The type changes, so the marks of one side do not fit the other: any mark hides both.
    const hidden = isMarked(pair);
    const side = (value, unknown) => (hidden ? '(sensitive value)' : inline(value, unknown));
    return [`${side(before)} -> ${pair.unknown === true ? unknownText : side(after, pair.unknown)}`];
}
function elementLines(pair, sign) {
    const [before, after] = [(0,json/* itemsOf */.S3)(pair.before), (0,json/* itemsOf */.S3)(pair.after)];
    // Elements that are marked on one side could show on the other if they were paired by value.
    const marked = isMarked(pair);
    const byPosition = marked || (before.length === after.length && after.every(json/* isObject */.Gv));
    const slots = byPosition
        ? Array.from({ length: Math.max(before.length, after.length) }, (_, index) => [index, index])
        : align(before.map(json/* stringifyJson */.sd), after.map(json/* stringifyJson */.sd));
    const elements = slots.map(([from, to]) => memberOf(pair, from, to));
    const shown = elements.filter((element) => sign === ' ' || signOf(element) !== ' ');
    const lines = shown.flatMap((element) => entryLines('', element, ','));
    return [...lines, ...hiddenLine(elements.length - shown.length, 'element')];
}
function heredocLines(before, after) {
    const split = (text) => (typeof text === 'string' ? text.replace(/\n$/, '').split('\n') : []);
    const [old, next] = [split(before), split(after)];
    const plain = before === undefined || after === undefined;
    return align(old, next).map(([from, to]) => {
        const sign = plain || (from >= 0 && to >= 0) ? ' ' : from < 0 ? '+' : '-';
        return `${sign} ${old[from] ?? next[to] ?? ''}`;
    });
}
/** Pairs equal items in order. Linear, at the price of a diff that is not always the shortest. */
function align(before, after) {
    const lastAfter = new Map(after.map((item, index) => [item, index]));
    const slots = [];
    let to = 0;
    before.forEach((item, from) => {
        if ((lastAfter.get(item) ?? -1) < to)
            return void slots.push([from, -1]);
        while (after[to] !== item)
            slots.push([-1, to++]);
        slots.push([from, to++]);
    });
    while (to < after.length)
        slots.push([-1, to++]);
    return slots;
}
function inline(value, unknown) {
    if (unknown === true)
        return unknownText;
    const below = (key) => inline((0,json/* child */.jf)(value, key), (0,values/* markAt */.Hf)(unknown, key));
    if (Array.isArray(value))
        return `[${value.map((_, index) => below(index)).join(', ')}]`;
    if (!(0,json/* isObject */.Gv)(value))
        return quoted(value);
    return `{${(0,json/* keysOf */.YD)(value, unknown)
        .map((key) => ` ${labelOf(key)} = ${below(key)}`)
        .join(',')} }`;
}
function quoted(value) {
    return typeof value === 'string' ? JSON.stringify(value) : (0,json/* stringifyJson */.sd)(value);
}
function labelOf(key) {
    return /^[A-Za-z_][\w-]*$/.test(key) ? key : JSON.stringify(key);
}
function bracketed(open, lines, close) {
    return lines.length === 0 ? [open + close] : [open, ...lines, close];
}
function hiddenLine(count, noun) {
    return count === 0 ? [] : [`  # (${count} unchanged ${noun}${count === 1 ? '' : 's'} hidden)`];
}

;// CONCATENATED MODULE: ./src/changes/diff.ts




const wording = {
    'no-op': { sign: '', fate: 'is unchanged' },
    create: { sign: '+', fate: 'will be created' },
    update: { sign: '~', fate: 'will be updated in-place' },
    replace: { sign: '-/+', fate: 'must be replaced' },
    delete: { sign: '-', fate: 'will be destroyed' },
    forget: { sign: '.', fate: 'will no longer be managed, but will not be destroyed' },
    read: { sign: '<=', fate: 'will be read during apply' },
    open: { sign: '', fate: 'will be opened during apply' },
    unknown: { sign: '?', fate: 'has an action that tfseal does not know' },
};
/** Plan text in the engines' style. It honours sensitive marks, but unmarked copies still need scrubbing. */
function renderDiff(plan) {
    const changed = new Set((0,counts/* changedResources */.IR)(plan));
    const drift = plan.drift.filter((change) => change.action === 'delete' || (0,concerns/* driftedAttributes */.kl)(change).length > 0);
    const actions = [
        ...plan.resources
            .filter((change) => changed.has(change) || change.action === 'read')
            .map((change) => resourceBlock(change, fateOf(change))),
        ...plan.invocations.map(invocationBlock),
    ];
    const outputs = plan.outputs.filter(({ action }) => action !== 'no-op');
    return `${[
        ...section('Objects have changed outside of Terraform:', drift.map((change) => resourceBlock(change, change.action === 'delete' ? 'has been deleted' : 'has changed'))),
        ...section('The following actions are planned:', actions),
        ...section('These changes are deferred to a later plan:', plan.deferred.map((change) => resourceBlock(change, 'was deferred'))),
        ...(outputs.length > 0 ? [['Changes to Outputs:', ...outputs.flatMap(outputLines)].join('\n')] : []),
        ...plan.failedChecks.map(({ address, problems }) => [`Check failed: ${address}`, ...problems].join('\n  ')),
        lastLine(plan),
    ].join('\n\n')}\n`;
}
function lastLine(plan) {
    if (plan.errored)
        return 'Planning failed, so this plan is incomplete.';
    return (0,counts/* hasChanges */.ik)(plan) ? `Plan: ${(0,counts/* planLine */.od)((0,counts/* countChanges */.xS)(plan))}.` : 'No changes.';
}
function section(title, blocks) {
    return blocks.length === 0 ? [] : [title, ...blocks];
}
function fateOf({ action, importing }) {
    if (action !== 'no-op')
        return wording[action].fate;
    return importing ? 'will be imported' : 'has moved';
}
function resourceBlock(change, fate) {
    const { action, before } = change;
    const cause = action === 'delete' || action === 'replace' ? (0,concerns/* causeOf */.rl)(change) : undefined;
    const source = (0,json/* child */.jf)(change.importSource, 'id') ?? change.importSource;
    const notes = [
        `${change.address}${change.deposed === undefined ? '' : ` (deposed object ${change.deposed})`} ${fate}`,
        ...(cause === undefined ? [] : [`(because ${cause})`]),
        ...(change.previousAddress === undefined ? [] : [`(moved from ${change.previousAddress})`]),
        ...(change.importing ? [`(imported from ${(0,json/* stringifyJson */.sd)(source)})`] : []),
    ];
    const kept = action === 'forget';
    const pair = {
        before,
        after: kept ? before : change.after,
        unknown: change.afterUnknown,
        beforeSensitive: change.beforeSensitive,
        afterSensitive: kept ? change.beforeSensitive : change.afterSensitive,
        forcing: change.replacePaths,
    };
    const sign = action === 'replace' && change.steps[0] === 'create' ? '+/-' : wording[action].sign;
    const keyword = change.mode === 'managed' ? 'resource' : change.mode;
    const header = `${sign.padStart(3)} ${keyword} "${change.type}" "${change.name}"`;
    return block(notes, header, memberLines(pair, { resource: true, showAll: change.importing }));
}
function invocationBlock({ address, type, name, triggeredBy, values, sensitive, unknown, }) {
    const note = `${address} will be invoked${triggeredBy === undefined ? '' : ` by ${triggeredBy}`}`;
    const pair = { before: undefined, after: values, afterSensitive: sensitive, unknown };
    return block([note], `    action "${type}" "${name}"`, memberLines(pair, { resource: true }));
}
function block(notes, header, body) {
    return [
        ...notes.map((note) => `  # ${note}`),
        `${header} {`,
        ...body.map((line) => `      ${line}`),
        '    }',
    ].join('\n');
}
function outputLines({ name, action, before, after, unknown, sensitive }) {
    return entryLines(`${name} = `, {
        before: action === 'create' ? undefined : before,
        after: action === 'delete' ? undefined : after,
        unknown,
        afterSensitive: sensitive,
    }).map((line) => `  ${line}`);
}

;// CONCATENATED MODULE: ./src/report/fold/plan-file.ts





function describePlan(path, plan, hasDiff = true) {
    const refreshOnly = isRefreshOnly(plan);
    return {
        name: (0,external_node_path_.basename)(path),
        path,
        status: plan.errored ? 'failed' : (0,counts/* hasChanges */.ik)(plan, { refreshOnly }) ? 'changes' : 'no-changes',
        dependsOn: [],
        reasons: [],
        counts: (0,counts/* countChanges */.xS)(plan),
        diff: hasDiff ? renderDiff(plan) : undefined,
        concerns: (0,concerns/* concernsOf */.L9)(plan),
    };
}
/** The JSON does not name its mode, but only a refresh-only plan lists no change for its objects, not even a no-op. */
function isRefreshOnly({ raw, resources, priorObjects }) {
    const applyable = (0,json/* child */.jf)(raw, 'applyable');
    if (resources.length > 0 || applyable === false)
        return false;
    return applyable === true || priorObjects.some(({ mode }) => mode === 'managed');
}

// EXTERNAL MODULE: ./src/config/values.ts
var config_values = __webpack_require__(73750);
// EXTERNAL MODULE: ./src/seal/addressee.ts
var addressee = __webpack_require__(11879);
// EXTERNAL MODULE: ./src/plan/planned.ts
var plan_planned = __webpack_require__(79821);
;// CONCATENATED MODULE: ./src/report/fold/units.ts


const nothing = { counts: counts/* noCounts */.Yi, concerns: [] };
const identityOf = ({ name, path, environment, dependsOn }) => ({ name, path, environment, dependsOn });
const ofSelected = (unit) => ({
    ...identityOf(unit),
    ...nothing,
    status: 'selected',
    reasons: unit.reasons,
});
const ofLostPart = (unit) => ({
    ...unit,
    ...nothing,
    status: 'failed',
});
function ofPlanned(planned) {
    const about = { ...identityOf(planned.unit), reasons: planned.reasons, status: plan_planned/* statusOfKind */.i[planned.kind] };
    if (planned.kind === 'failed')
        return { ...about, ...nothing, error: planned.error };
    if (planned.kind === 'provisional')
        return { ...about, ...planned.summary, continues: planned.sequel !== undefined };
    return { ...about, ...planned.summary, planSha256: planned.facts.sha256 };
}
function ofSealed(unit, diffs) {
    const { name, path, environment, status, dependsOn, reasons, counts, concerns, continues, plan } = unit;
    const planned = { engine: plan?.engine, planSha256: plan?.sha256, diff: diffs.get(name), continues };
    return { name, path, environment, status, dependsOn, reasons, counts, concerns, ...planned };
}
function ofChecked(checked) {
    const about = { ...identityOf(checked.unit), ...nothing, reasons: [] };
    switch (checked.kind) {
        case 'skipped':
            return { ...about, status: 'not-started', reasons: checked.reasons };
        case 'failed':
            return { ...about, status: 'failed', error: checked.error };
        case 'clean':
            return { ...about, status: 'no-changes', engine: checked.facts.engine };
        case 'drifted':
            return {
                ...about,
                ...checked.summary,
                status: 'changes',
                drift: { objects: checked.objects, atRisk: checked.atRisk },
            };
    }
}
function ofSynced(synced) {
    const own = synced.kind === 'attempt' ? ofAttempt(synced) : ofChecked(synced);
    const held = synced.kind !== 'attempt' && synced.heldFor ? [synced.heldFor] : [];
    const reasons = [...new Set([...own.reasons, ...held, ...synced.unit.reasons])];
    return { ...own, reasons, status: own.status === 'not-started' ? 'remaining' : own.status };
}
function ofAttempt({ unit, planned, status, reasons, applied, error }) {
    const own = planned ? ofPlanned(planned) : ofSelected(unit);
    const { resources, outputs } = applied ?? {};
    return { ...own, status, reasons: [...reasons, ...own.reasons], resources, outputs, error };
}
const listing = (units) => ({
    units,
    changes: units.some(({ status }) => status === 'changes' || status === 'provisional'),
});

;// CONCATENATED MODULE: ./src/report/fold/seal.ts



function summaryOf({ manifest, sha256 }, maxAgeMinutes = manifest.maxAgeMinutes) {
    const expiresAt = new Date(Date.parse(manifest.createdAt) + maxAgeMinutes * 60_000).toISOString();
    return { sha256, createdAt: manifest.createdAt, expiresAt };
}
function aboutSeal({ seal, units, diffs }) {
    const { commit, gate } = seal.manifest;
    return { seal: summaryOf(seal), commit, gate, ...listing(units.map((unit) => ofSealed(unit, diffs))) };
}
const beforeApply = { changes: 'not-started', 'no-changes': 'no-changes', provisional: 'remaining' };
function opened(event, { notes, environment }) {
    const { seal, units, diffs, maxAgeMinutes } = event;
    const others = seal.manifest.units.filter((unit) => unit.status === 'changes' && unit.environment && !(0,config_values/* sameEnvironment */.iE)(unit.environment, environment));
    const message = `This job leaves the changes of other environments to their own jobs: ${(0,addressee/* listOfUnits */.hp)(others)}.`;
    return {
        ...aboutSeal(event),
        seal: summaryOf(seal, maxAgeMinutes),
        units: units.map((unit) => ({
            ...ofSealed(unit, diffs),
            status: unit.archive ? 'not-started' : beforeApply[unit.status],
        })),
        notes: others.length > 0 ? [...notes, { level: 'notice', message }] : notes,
    };
}
function approved({ proof, remaining }, { units }) {
    const { mode, promise, approver, evidence, reviewed } = proof;
    const left = new Set(remaining.map(({ name }) => name));
    const why = reviewed ? 'not part of the reviewed plan' : 'waits for a unit that this job does not apply';
    const held = (unit) => ({
        ...unit,
        status: 'remaining',
        reasons: unit.status === 'not-started' ? [why] : unit.reasons,
    });
    return {
        approval: { mode, promise, approver, evidence },
        units: units.map((unit) => (left.has(unit.name) ? held(unit) : unit)),
    };
}

;// CONCATENATED MODULE: ./src/report/fold/fold.ts









/** The only place where an outcome is made. It changes none. */
function fold(outcome, events) {
    return events.reduce((before, event) => ({ ...before, ...changeBy(event, before) }), outcome);
}
/** Runs a flow, and folds what it tells. If it throws, the outcome keeps what was told until then. */
async function conclude(command, runtime, flow) {
    const events = [];
    const { result, failure } = await flow((event) => void events.push(event)).then((value) => ({ result: value, failure: value?.failure }), (error) => ({ result: undefined, failure: (0,cancellation/* failureOf */.g5)(error, runtime) }));
    if (failure)
        events.push({ kind: 'failed', failure });
    return { outcome: fold((0,report_outcome/* emptyOutcome */.w)(command), events), events, result };
}
const failedOutcome = (command, failure) => fold((0,report_outcome/* emptyOutcome */.w)(command), [{ kind: 'failed', failure }]);
function changeBy(event, outcome) {
    const { units, gate } = outcome;
    const edit = (name, change) => ({
        units: units.map((unit) => (unit.name === name ? { ...unit, ...change(unit) } : unit)),
    });
    switch (event.kind) {
        case 'subject':
            return {
                environment: event.environment ?? outcome.environment,
                commit: event.commit ?? outcome.commit,
            };
        case 'note':
            return { notes: [...outcome.notes, event.note] };
        case 'next-step':
            return { nextSteps: [...outcome.nextSteps, event.step] };
        case 'failed':
            return { error: event.failure };
        case 'preview':
            return { preview: event.why };
        case 'selected':
            return { units: event.units.map(ofSelected) };
        case 'planned':
            return listing(event.units.map(ofPlanned));
        case 'gathered':
            return listing([
                ...event.failed.map(ofLostPart),
                ...event.units.map((unit) => ofSealed(unit, event.diffs)),
            ]);
        case 'plan-read': {
            const unit = describePlan(event.path, event.plan, event.hasDiff);
            return listing([...units, { ...unit, name: event.name }]);
        }
        case 'graded':
            return { gate: (0,verdict/* gateOf */.Rv)(event.verdict) };
        case 'sealed':
            return { seal: { ...summaryOf(event.seal), path: event.path } };
        case 'seal-read':
            return { ...aboutSeal(event), environment: event.seal.manifest.environment };
        case 'opened':
            return opened(event, outcome);
        case 'checked': {
            const { name, result, detail } = event;
            return {
                checks: [
                    ...new Map(outcome.checks.map((row) => [row.name, row]))
                        .set(name, { name, result, detail })
                        .values(),
                ],
            };
        }
        case 'approved':
            return approved(event, outcome);
        case 'turn-over': {
            const { sealed, ...result } = event.result;
            return edit(sealed.name, () => result);
        }
        case 'replanned':
            return edit(event.name, () => ({
                diff: event.summary.diff,
                counts: event.summary.counts,
                planSha256: event.planSha256,
            }));
        case 'regraded': {
            const { allowed, findings } = (0,verdict/* gateOf */.Rv)(event.verdict);
            const kept = gate.findings.filter(({ unit }) => unit !== event.name);
            return { gate: { allowed: gate.allowed && allowed, findings: [...kept, ...findings] } };
        }
        case 'equivalent': {
            const { approval } = outcome;
            const reason = 'planned again with real outputs, and equivalent to the provisional plan';
            return {
                ...edit(event.name, ({ reasons }) => ({ reasons: [...reasons, reason] })),
                approval: approval?.promise === 'exact' ? { ...approval, promise: 'equivalent' } : approval,
            };
        }
        case 'drift-checked':
            return listing(event.units.map(ofChecked));
        case 'synced':
            return synced(event.units, outcome);
        case 'filed':
            return edit(event.name, ({ issue }) => ({ issue: issue ?? event.issue }));
    }
}
/** Each target that was attempted has an outcome of its own, and the run shows what those have to say. */
function synced(targets, outcome) {
    const own = targets.flatMap((one) => one.kind === 'attempt' ? fold((0,report_outcome/* emptyOutcome */.w)('apply'), one.events) : []);
    const applies = own.filter(({ approval }) => approval);
    const units = targets.map(ofSynced);
    const notes = [...outcome.notes, ...own.flatMap((one) => one.notes)];
    return {
        ...listing(units),
        gate: {
            allowed: !units.some(({ error }) => error?.code === 'denied'),
            findings: own.flatMap(({ gate }) => gate.findings),
        },
        notes: notes.filter((note, index) => notes.findIndex(({ message }) => message === note.message) === index),
        nextSteps: [...outcome.nextSteps, ...own.flatMap(({ nextSteps }) => nextSteps)],
        checks: applies.length === 1 ? applies.flatMap(({ checks }) => checks) : [],
        approval: (applies.find(({ approval }) => approval?.promise === 'unreviewed') ?? applies[0])?.approval,
    };
}
const eventsOfChoice = (choice) => [
    ...(0,choose/* notesOf */.h$)(choice).map(events/* noted */.ZT),
    { kind: 'selected', units: (0,discover/* listChoice */.Q)(choice) },
];


/***/ }),

/***/ 85066:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ emptyOutcome)
/* harmony export */ });
/* harmony import */ var _gate_verdict_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15950);

function emptyOutcome(command) {
    // Where a gate is due, one that has not run has allowed nothing.
    const isDue = command === 'plan' || command === 'apply' || command === 'gate';
    const gate = (0,_gate_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .gateOf */ .Rv)(isDue ? { kind: 'not-run' } : (0,_gate_verdict_js__WEBPACK_IMPORTED_MODULE_0__/* .verdictOf */ .Vj)([]));
    return { command, changes: false, units: [], gate, checks: [], notes: [], nextSteps: [] };
}


/***/ }),

/***/ 11879:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P4: () => (/* binding */ unitsFor),
/* harmony export */   hp: () => (/* binding */ listOfUnits),
/* harmony export */   lf: () => (/* binding */ notAddressed),
/* harmony export */   tR: () => (/* binding */ reachableUnits)
/* harmony export */ });
/* harmony import */ var _base_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75997);
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36069);
/* harmony import */ var _base_wording_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40697);
/* harmony import */ var _config_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73750);




const matching = ({ units }, globs) => {
    return units.filter((0,_base_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .unitFilterOf */ .Ih)(globs));
};
/** The units of a seal that are a job's to apply: those of its environment, and those of none. */
function unitsFor(manifest, { environment, units }) {
    return matching(manifest, units).filter((unit) => !unit.environment || (0,_config_values_js__WEBPACK_IMPORTED_MODULE_2__/* .sameEnvironment */ .iE)(unit.environment, environment));
}
const mostNamed = 20;
function listOfUnits(units) {
    return (0,_base_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .few */ .H$)(units.map(({ name, environment }) => (0,_base_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .labelOf */ .Wy)(name) + (environment ? ` (${environment})` : '')), mostNamed);
}
function notAddressed(manifest, { environment, units }) {
    const names = [...new Set(matching(manifest, units).flatMap((unit) => unit.environment ?? []))];
    return (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .wrongContext */ .fD)(`The seal has no unit for ${environment ? `the environment ${environment}` : 'a job without an environment'}${units.length > 0 ? ' that `units` matches' : ''}. It holds ${listOfUnits(manifest.units)}.`, names.length > 0
        ? `Apply it with the \`environment\` that it was planned for (\`--environment\` on the command line), one at a time: ${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_3__/* .few */ .H$)(names, mostNamed)}.`
        : 'Correct `units` (`--units` on the command line), so that it matches one of those names.');
}
/**
 * Of the covered units, those that can have their turn in this job. A provisional one needs all that it waits
 * for to be applied here, and no unit goes ahead of a provisional one that it depends on.
 */
function reachableUnits(covered, all) {
    const left = new Set(all.filter((unit) => unit.status !== 'no-changes' && !covered.includes(unit)));
    const held = new Set();
    for (const absent of left) {
        for (const unit of covered.filter(({ dependsOn }) => dependsOn.includes(absent.name))) {
            const isOwnTurn = absent.environment === unit.environment && (absent.status === 'provisional' || held.has(absent));
            if (unit.plan?.destroy || !(unit.status === 'provisional' || isOwnTurn))
                continue;
            left.add(unit);
            held.add(unit);
        }
    }
    return covered.filter((unit) => !held.has(unit));
}


/***/ }),

/***/ 52145:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ blockNamesOf),
/* harmony export */   e: () => (/* binding */ isInBlockName)
/* harmony export */ });
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23659);
/* harmony import */ var _changes_addresses_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52245);


/** The `type.name` of each resource of a plan, and the `module.name` of each module. */
function blockNamesOf(plan) {
    const inModule = (module) => [
        ...(0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .itemsOf */ .S3)((0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(module, 'resources')).flatMap((resource) => {
            const address = (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(resource, 'address');
            return typeof address === 'string' ? address : [];
        }),
        ...(0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .entriesOf */ .Mc)((0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(module, 'module_calls')).flatMap(([, call]) => inModule((0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(call, 'module'))),
    ];
    const addresses = [...plan.resources, ...plan.drift, ...plan.priorObjects].flatMap((object) => [
        object.address,
        ...('previousAddress' in object && object.previousAddress ? [object.previousAddress] : []),
    ]);
    const blocks = new Set([
        ...addresses.map(_changes_addresses_js__WEBPACK_IMPORTED_MODULE_1__/* .withoutKeys */ .Pe),
        ...inModule((0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(plan.configuration, 'root_module')),
    ]);
    return [...blocks].flatMap((address) => address.replace(/\bdata\.(?=[^.]+\.[^.]+$)/, '').match(/[^.]+\.[^.]+/g) ?? []);
}
const reach = 200;
const blockHeader = /\b(?:resource|data|ephemeral) "([\w-]+)" "([\w-]+)"/g;
/** Whether a span lies within the type and name of a known block, in an address or in a block's header. */
function isInBlockName(text, [start, end], isKnown) {
    if (end - start > reach || !/^[\w.-]+$/.test(text.slice(start, end)))
        return false;
    const from = Math.max(0, start - reach);
    let first = start;
    while (first > from && /[\w.-]/.test(text.charAt(first - 1)))
        first--;
    const steps = (/^[\w.-]+/.exec(text.slice(first, end + reach))?.[0] ?? '').split('.');
    for (let index = 0, at = first; index + 1 < steps.length; at += (steps[index++]?.length ?? 0) + 1) {
        const name = steps.slice(index, index + 2).join('.');
        if (at <= start && end <= at + name.length && isKnown(name))
            return true;
    }
    if (steps.length > 1 || text.charAt(first - 1) !== '"')
        return false;
    return [...text.slice(from, end + reach).matchAll(blockHeader)].some(({ 0: header, 1: type = '', 2: name = '', index }) => from + index < start && end < from + index + header.length && isKnown(`${type}.${name}`));
}


/***/ }),

/***/ 36196:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ cleanText),
/* harmony export */   i: () => (/* binding */ cleanerOf)
/* harmony export */ });
/* harmony import */ var _base_printable_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76954);

function scrubAll(text, redactor) {
    // A colour code may split a secret, and a secret may itself hold a control character: look both ways.
    const plain = (0,_base_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .stripControls */ .$Y)(text) === text ? text : (0,_base_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .stripControls */ .$Y)(redactor.scrub(text));
    const scrubbed = redactor.scrub(plain);
    if ((0,_base_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .stripInvisible */ ._0)(scrubbed) === scrubbed)
        return scrubbed;
    const lines = scrubbed.split('\n').map((line) => {
        const joined = (0,_base_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .stripInvisible */ ._0)(line);
        const rescrubbed = joined === line ? line : redactor.scrub(joined);
        return rescrubbed === joined ? (0,_base_printable_js__WEBPACK_IMPORTED_MODULE_0__/* .revealInvisible */ .hR)(line) : rescrubbed;
    });
    return lines.join('\n');
}
const longText = 64 * 1024;
const cleaned = new WeakMap();
/** Text as it may leave the job. A plan goes into the seal and the report, and is read again only if a secret was learnt. */
function cleanText(text, redactor) {
    if (text.length < longText)
        return scrubAll(text, redactor);
    const { revision } = redactor;
    const last = cleaned.get(redactor);
    const texts = last?.revision === revision ? last.texts : new Map();
    const clean = texts.get(text) ?? scrubAll(text, redactor);
    cleaned.set(redactor, { revision, texts: texts.set(text, clean) });
    return clean;
}
/** Cleans each kind of text that both a report and a seal hold. */
function cleanerOf(redactor) {
    const text = (raw) => cleanText(raw, redactor);
    return {
        text,
        note: ({ level, message, table }) => ({
            level,
            message: text(message),
            table: table?.map((row) => row.map(text)),
        }),
        concern: ({ kind, address, message }) => ({
            kind,
            address: address && text(address),
            message: text(message),
        }),
        finding: (finding) => ({
            ...finding,
            rule: text(finding.rule),
            address: finding.address && text(finding.address),
            message: text(finding.message),
        }),
        failure: ({ code, message, remedy, detail }) => ({
            code,
            message: text(message),
            remedy: text(remedy),
            detail: detail && text(detail),
        }),
    };
}


/***/ }),

/***/ 34724:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  q: () => (/* binding */ secretsOfPlan)
});

// EXTERNAL MODULE: ./src/base/json.ts
var json = __webpack_require__(23659);
// EXTERNAL MODULE: ./src/changes/values.ts
var changes_values = __webpack_require__(54799);
// EXTERNAL MODULE: ./src/base/memo.ts
var memo = __webpack_require__(59987);
// EXTERNAL MODULE: ./src/changes/addresses.ts
var addresses = __webpack_require__(52245);
// EXTERNAL MODULE: ./src/secrets/names.ts
var names = __webpack_require__(76533);
;// CONCATENATED MODULE: ./src/secrets/configuration.ts





/** The secrets among a plan's variables, and among the literals that its code holds in clear. */
function sensitiveInConfiguration(plan) {
    const marks = new Map();
    for (const { address, afterSensitive } of plan.resources) {
        if (!(0,changes_values/* hasMark */.mP)(afterSensitive))
            continue;
        (0,memo/* addTo */.DN)(marks, (0,addresses/* withoutKeys */.Pe)(address), afterSensitive);
    }
    const providers = (0,json/* entriesOf */.Mc)((0,json/* child */.jf)(plan.configuration, 'provider_config')).map(([, provider]) => provider);
    const inModule = (module, prefix, given) => {
        const variables = (0,json/* entriesOf */.Mc)((0,json/* child */.jf)(module, 'variables'));
        const scope = new Map([...variables.map(([name, v]) => [name, (0,json/* child */.jf)(v, 'default')]), ...given]);
        const resources = (0,json/* itemsOf */.S3)((0,json/* child */.jf)(module, 'resources'));
        const ownProviders = providers.filter((provider) => ((0,json/* child */.jf)(provider, 'module_address') ?? '') === prefix.slice(0, -1));
        return [
            ...variables
                .filter(([, variable]) => (0,json/* child */.jf)(variable, 'sensitive') === true)
                .flatMap(([name, variable]) => [(0,json/* child */.jf)(variable, 'default'), scope.get(name)]),
            ...(0,json/* entriesOf */.Mc)((0,json/* child */.jf)(module, 'outputs'))
                .filter(([, output]) => (0,json/* child */.jf)(output, 'sensitive') === true)
                .map(([, output]) => (0,json/* child */.jf)((0,json/* child */.jf)(output, 'expression'), 'constant_value')),
            ...[...ownProviders, ...resources].flatMap((block) => secretArguments((0,json/* child */.jf)(block, 'expressions'), scope)),
            ...resources.flatMap((resource) => {
                const address = (0,json/* child */.jf)(resource, 'address');
                const instances = (typeof address === 'string' && marks.get(prefix + address)) || [];
                const literals = literalsOf((0,json/* child */.jf)(resource, 'expressions') ?? null);
                return instances.flatMap((sensitive) => (0,changes_values/* markedValues */.lp)(literals, sensitive));
            }),
            ...(0,json/* entriesOf */.Mc)((0,json/* child */.jf)(module, 'module_calls')).flatMap(([name, call]) => {
                const passed = (0,json/* entriesOf */.Mc)((0,json/* child */.jf)(call, 'expressions')).map(([key, e]) => [key, configuration_valueOf(e, scope)]);
                return inModule((0,json/* child */.jf)(call, 'module'), `${prefix}module.${name}.`, new Map(passed));
            }),
        ];
    };
    return inModule((0,json/* child */.jf)(plan.configuration, 'root_module'), '', new Map(Object.entries(plan.variables)));
}
/** Write-only arguments are null in every change, so their names are all there is to go by. */
function secretArguments(block, scope) {
    if (Array.isArray(block))
        return block.flatMap((item) => secretArguments(item, scope));
    return (0,json/* entriesOf */.Mc)(block).flatMap(([name, expression]) => {
        if (!isExpression(expression))
            return secretArguments(expression, scope);
        const value = configuration_valueOf(expression, scope);
        return name.endsWith('_wo') || (typeof value === 'string' && (0,names/* isSecretName */.e)(name)) ? [value] : [];
    });
}
/** A literal, or the value of the one variable that an expression reads. */
function configuration_valueOf(expression, scope) {
    const [reference, ...others] = (0,json/* itemsOf */.S3)((0,json/* child */.jf)(expression, 'references'));
    if (typeof reference !== 'string')
        return (0,json/* child */.jf)(expression, 'constant_value');
    return others.length === 0 && reference.startsWith('var.') ? scope.get(reference.slice(4)) : undefined;
}
/** A block's literals in the shape of its value, so that the value's marks fit them. */
function literalsOf(block) {
    if (Array.isArray(block))
        return block.map(literalsOf);
    if (!(0,json/* isObject */.Gv)(block) || isExpression(block))
        return (0,json/* child */.jf)(block, 'constant_value') ?? null;
    return Object.fromEntries((0,json/* entriesOf */.Mc)(block).map(([name, item]) => [name, literalsOf(item)]));
}
function isExpression(value) {
    return (0,json/* child */.jf)(value, 'constant_value') !== undefined || Array.isArray((0,json/* child */.jf)(value, 'references'));
}

// EXTERNAL MODULE: ./src/secrets/parts.ts
var parts = __webpack_require__(91199);
// EXTERNAL MODULE: ./src/secrets/state.ts
var state = __webpack_require__(54496);
// EXTERNAL MODULE: ./src/secrets/urls.ts
var urls = __webpack_require__(84243);
;// CONCATENATED MODULE: ./src/secrets/collect.ts







const collected = new WeakMap();
function secretsOfPlan(plan) {
    const secrets = collected.get(plan) ?? collect(plan);
    collected.set(plan, secrets);
    return secrets;
}
function collect(plan) {
    const remoteStates = plan.priorObjects.filter(({ type }) => type === 'terraform_remote_state');
    const sensitive = [
        [...plan.resources, ...plan.drift, ...plan.deferred].flatMap((change) => [
            ...(0,changes_values/* markedValues */.lp)(change.before, change.beforeSensitive),
            ...(0,changes_values/* markedValues */.lp)(change.after, change.afterSensitive),
        ]),
        plan.outputs.filter((output) => output.sensitive).flatMap(({ before, after }) => [before, after]),
        plan.invocations.flatMap(({ values, sensitive }) => (0,changes_values/* markedValues */.lp)(values, sensitive)),
        (0,state/* sensitiveInShownValues */.$K)((0,changes_values/* valueAt */.fK)(plan.raw, ['prior_state', 'values'])),
        (0,state/* sensitiveInShownValues */.$K)((0,json/* child */.jf)(plan.raw, 'planned_values')),
        sensitiveInConfiguration(plan),
        // Remote state drops the marks of its outputs, and a file of JSON leaves only their names to go by.
        (0,names/* secretNamedStrings */.w)([
            plan.variables,
            ...remoteStates.map(({ values }) => (0,json/* child */.jf)(values, 'outputs') ?? null),
        ]),
        // Not the code: a description may show an example of a URL.
        (0,urls/* passwordsIn */.gW)([
            [...plan.resources, ...plan.drift, ...plan.deferred, ...plan.outputs].map(({ before, after }) => [
                before,
                after,
            ]),
            remoteStates.map(({ values }) => values),
            plan.variables,
        ]),
    ];
    return (0,parts/* secretsIn */.VY)(sensitive.flat());
}


/***/ }),

/***/ 16540:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ secretsOfEnvironment)
/* harmony export */ });
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23659);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76533);
/* harmony import */ var _urls_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(84243);



const switchValue = /^(?:true|false|yes|no|on|off|0|1|)$/i;
function secretsOfEnvironment(env) {
    const secrets = Object.entries(env).flatMap(([name, value = '']) => {
        const named = !name.startsWith('INPUT_') && (0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .isSecretName */ .e)(name) && !switchValue.test(value.trim());
        return [...(named ? secretParts(name, value) : []), ...(0,_urls_js__WEBPACK_IMPORTED_MODULE_2__/* .passwordsInUrls */ ._w)(value)];
    });
    return [...new Set(secrets)];
}
/** A cloud credentials document also names the project or subscription, which is all over a plan. */
function secretParts(name, value) {
    const parts = /credentials/i.test(name) ? (0,_names_js__WEBPACK_IMPORTED_MODULE_1__/* .secretNamedStrings */ .w)((0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .documentIn */ .Fd)(value)) : [];
    return parts.length > 0 ? parts : [value];
}


/***/ }),

/***/ 4873:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ leavesOf)
/* harmony export */ });
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23659);

/** Every string and number in a value, as text. Booleans, null and empty strings are never secrets. */
function leavesOf(value) {
    const leaves = [];
    const visit = (item) => {
        if (typeof item === 'string') {
            if (item !== '')
                leaves.push(item);
        }
        else if (typeof item === 'number' || typeof item === 'bigint' || (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isBigNumber */ .C4)(item)) {
            leaves.push(item.toString());
        }
        else if (typeof item === 'object' && item !== null) {
            (Array.isArray(item) ? item : Object.values(item)).forEach(visit);
        }
    };
    visit(value);
    return leaves;
}


/***/ }),

/***/ 75327:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ Log),
/* harmony export */   w: () => (/* binding */ withheldError)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _base_wording_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40697);


/** The title of an error, or a plan, that is held only because its unit is withheld. */
const withheldError = 'withheld from the report';
/** The only way from a flow to the log. */
class Log {
    sink;
    redactor;
    #held = [];
    #withheld = new Map();
    constructor(sink, redactor) {
        this.sink = sink;
        this.redactor = redactor;
    }
    /** Shown at once, so it takes names and addresses and never a program's output. */
    progress(text) {
        this.sink.line(this.#clean((0,_base_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .labelOf */ .Wy)(text)));
    }
    /** Kept until `flush`, because a program can print a secret before tfseal has learnt it. */
    hold(unit, title, body) {
        if (body.trim() !== '')
            this.#held.push({ unit, title, body: body.trimEnd() });
    }
    /** No text of this unit is shown any more, whether it is held already or comes later. */
    withhold(unit, why, recipients = []) {
        if (!this.#withheld.has(unit))
            this.#withheld.set(unit, { unit, why, recipients });
    }
    /** A later plan of the unit has told its secrets. What an earlier one said no longer matters, and is dropped. */
    release(unit) {
        if (!this.#withheld.delete(unit))
            return;
        this.#held = this.#held.filter((held) => held.unit !== unit || held.title !== withheldError);
    }
    /** Whether any text of this unit waits to be shown. */
    holds(unit) {
        return this.#held.some((held) => held.unit === unit);
    }
    isWithheld(unit) {
        return this.#withheld.has(unit);
    }
    /** The text that `flush` leaves out, for a front to encrypt. */
    withheld() {
        return [...this.#withheld.values()].map((entry) => ({
            ...entry,
            text: this.#held
                .filter(({ unit }) => unit === entry.unit)
                .map(({ title, body }) => `=== ${title} ===\n${body}\n`)
                .join('\n'),
        }));
    }
    /** Shows what is held of one unit, or of all. */
    flush(only) {
        const isDue = ({ unit }) => unit === (only ?? unit) && !this.isWithheld(unit);
        const due = this.#held.filter(isDue);
        this.#held = this.#held.filter((held) => !isDue(held));
        for (const { unit, title, body } of due)
            this.sink.section(this.#clean(`${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_1__/* .labelOf */ .Wy)(unit)}: ${title}`), this.#clean(body));
    }
    #clean(text) {
        return this.redactor.scrub((0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text));
    }
}


/***/ }),

/***/ 76533:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ isSecretName),
/* harmony export */   w: () => (/* binding */ secretNamedStrings)
/* harmony export */ });
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23659);

const oneOf = (words) => `(?:${words.trim().split(/\s+/).join('|')})`;
const secretWord = new RegExp(`${oneOf('password passwd passphrase secret token credential apikey accesskey privatekey authkey')}s?\\d*(?:_|$)|` +
    `(?:^|_)${oneOf('private_key api_key access_key connection_string authorization kubeconfig_raw kube_config_raw')}(?:_|$)|` +
    `(?:^|_)${oneOf('pass pat auth creds psk dsn webhook')}$|_${oneOf('pwd pw key key_data')}$`);
/** A last word that makes the name point at a secret, or describe one. */
const aboutSecret = new RegExp(`_${oneOf(`
    file filename path dir directory url uri endpoint host port sock socket id arn name ref source
    type version length size count ttl days hours minutes seconds duration expiry expiration timeout
    enabled required policy method mode format algorithm prefix helper provider username user region
  `)}s?$`);
const harmlessKey = new RegExp(`(?:^|_)${oneOf(`
    public pub host kms partition hash range sort primary_partition row routing state backend bucket
    object s3 tag label cache idempotency topology project attribute config
  `)}_key$`);
const harmless = new Set(['google_application_credentials', 'http_tokens', 'creation_token']);
function isSecretName(name) {
    const words = name
        .replace(/([a-z\d])([A-Z])/g, '$1_$2')
        .toLowerCase()
        .replace(/[^a-z\d]+/g, '_');
    // These only look like pointers: TF_TOKEN_<host>, a webhook's URL and Vault's secret ID are credentials.
    if (/^tf_token_|^tf_encryption$|webhook_url$|(?:vault|approle)_secret_id$/.test(words))
        return true;
    return (secretWord.test(words) && !aboutSecret.test(words) && !harmlessKey.test(words) && !harmless.has(words));
}
/** The strings that stand directly under a secret-like key, at any depth. */
function secretNamedStrings(value) {
    if (Array.isArray(value))
        return value.flatMap(secretNamedStrings);
    return (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .entriesOf */ .Mc)(value).flatMap(([key, item]) => {
        if (typeof item !== 'string')
            return secretNamedStrings(item);
        // `auth = "cognito"` is a setting, and raw state has `"password": "string"` among its types.
        const isSetting = /^(string|number|bool|dynamic|arn:.*|)$/.test(item) ||
            (/^[a-z]{1,12}$/i.test(item) && !/pass|secret|token|private|api/i.test(key));
        return !isSetting && isSecretName(key) ? [item] : [];
    });
}


/***/ }),

/***/ 91199:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jx: () => (/* binding */ isCommonplace),
/* harmony export */   VY: () => (/* binding */ secretsIn),
/* harmony export */   b6: () => (/* binding */ textOf)
/* harmony export */ });
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23659);
/* harmony import */ var _leaves_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4873);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76533);



/** Words that say too little as the name of a variable, and enough as a key inside a sensitive value. */
const secretInside = /(?:^|[_.-])(?:pin|pincode|passcode|otp|cvv|key|pw|pwd|salt|seed)s?$/i;
/** The secrets in values of which each is sensitive as a whole. */
function secretsIn(values) {
    const [wholes, parts] = [new Set(), new Set()];
    const visit = (value, into, below) => {
        if (typeof value !== 'object' || value === null || (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .isBigNumber */ .C4)(value)) {
            for (const leaf of (0,_leaves_js__WEBPACK_IMPORTED_MODULE_1__/* .leavesOf */ .w)(value))
                into.add(leaf);
            return;
        }
        for (const [key, item] of Object.entries(value)) {
            const isNamed = !Array.isArray(value) && (secretInside.test(key) || (0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .isSecretName */ .e)(key));
            visit(item, isNamed ? wholes : below, isNamed ? wholes : below);
        }
    };
    for (const value of values)
        visit(value, wholes, parts);
    return [...wholes, ...[...parts].filter((part) => !wholes.has(part)).map((part) => ({ part }))];
}
const textOf = (secret) => (typeof secret === 'string' ? secret : secret.part);
const side = '(?:north|south|east|west|central)';
const azureArea = '(?:us|uk|uae|europe|asia|australia|austria|belgium|brazil|canada|chile|china|france|germany|india|indonesia|israel|italy|japan|korea|malaysia|mexico|newzealand|norway|poland|qatar|southafrica|spain|sweden|switzerland)';
const regions = [
    `(?:[a-z]{2}|eusc-[a-z]{2})(?:-gov|-iso[a-z]?)?-${side}{1,2}-\\d`,
    `(?:us|europe|asia|australia|northamerica|southamerica|africa|me)-${side}{1,2}\\d{1,2}`,
    `(?:${side} ?){1,2}${azureArea}(?: ?\\d)?`,
    `${azureArea}(?: ?${side}){1,2}(?: ?\\d)?`,
];
const region = new RegExp(`^(?:${regions.join('|')})$`, 'i');
const smallNumber = /^-?(?:\d{1,5}|(?=.{3,6}$)\d+\.\d+)$/;
/** What is public in any repository. */
const isCommonplace = (part) => smallNumber.test(part) || region.test(part);


/***/ }),

/***/ 23945:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ readPlan)
/* harmony export */ });
/* harmony import */ var _changes_plan_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66369);
/* harmony import */ var _addresses_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52145);
/* harmony import */ var _collect_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34724);



/** Parses a plan's JSON, and tells the redactor its secrets. */
function readPlan(json, redactor) {
    const plan = (0,_changes_plan_js__WEBPACK_IMPORTED_MODULE_0__/* .parsePlan */ .v)(json);
    redactor.addBlockNames((0,_addresses_js__WEBPACK_IMPORTED_MODULE_1__/* .blockNamesOf */ .d)(plan));
    redactor.add((0,_collect_js__WEBPACK_IMPORTED_MODULE_2__/* .secretsOfPlan */ .q)(plan));
    return plan;
}


/***/ }),

/***/ 9522:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  p: () => (/* binding */ Redactor)
});

// EXTERNAL MODULE: ./src/base/json.ts
var json = __webpack_require__(23659);
// EXTERNAL MODULE: ./src/secrets/addresses.ts
var addresses = __webpack_require__(52145);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
;// CONCATENATED MODULE: ./src/secrets/forms.ts

/** Beyond this length a value is a file, which is printed whole or by line, not inside other encodings. */
const longestNested = 8192;
const named = new Map([
    ['\n', '\\n'],
    ['\r', '\\r'],
    ['\t', '\\t'],
    ['"', '\\"'],
    ['\\', '\\\\'],
]);
const namedInGo = new Map([...named, ['\x07', '\\a'], ['\b', '\\b'], ['\f', '\\f'], ['\v', '\\v']]);
const needsEscape = /["\\]|[^\p{L}\p{M}\p{N}\p{P}\p{S} ]/gu;
function hex(character, width) {
    return (character.codePointAt(0) ?? 0).toString(16).padStart(width, '0');
}
function unicode(character) {
    return character.length > 1 ? `\\U${hex(character, 8)}` : `\\u${hex(character, 4)}`;
}
const forms_json = (text) => JSON.stringify(text).slice(1, -1);
const goJson = (text) => forms_json(text).replace(/[<>&\u2028\u2029]/g, unicode);
const goQuoted = (text) => text.replace(needsEscape, (c) => namedInGo.get(c) ?? (c < '\x80' ? `\\x${hex(c, 2)}` : unicode(c)));
const hcl = (text) => text.replace(needsEscape, (c) => named.get(c) ?? unicode(c)).replace(/([$%])\{/g, '$1$1{');
function escapes(text) {
    return [...new Set([text, forms_json(text), goJson(text), goQuoted(text), hcl(text)])];
}
/** The value as it is, and as it stands between quotes after one or two rounds of escaping. */
function quotedForms(value) {
    const once = escapes(value);
    return once.length === 1 || value.length > longestNested ? once : [...new Set(once.flatMap(escapes))];
}
function base64Of(value) {
    return Buffer.from(value).toString('base64');
}
function encodedForms(value) {
    if (value.length > longestNested)
        return [base64Of(value)];
    const base64 = [base64Of(value), base64Of(value).replace(/=+$/, ''), ...embeddedBase64(value)];
    const urlSafe = base64.map((form) => form.replaceAll('+', '-').replaceAll('/', '_'));
    return [...new Set([...urlForms(value), ...base64, ...urlSafe])];
}
/** A provider hashes the bytes that a value in base64 stands for, and not its text. */
function digestsOf(value) {
    const isBase64 = value.length % 4 === 0 && /^[A-Za-z\d+/]+={0,2}$/.test(value);
    const contents = [Buffer.from(value), ...(isBase64 ? [Buffer.from(value, 'base64')] : [])];
    return contents.flatMap((content) => ['md5', 'sha1', 'sha256', 'sha512'].flatMap((algorithm) => {
        const digest = (0,external_node_crypto_.hash)(algorithm, content, 'buffer');
        return [digest.toString('hex'), digest.toString('base64')];
    }));
}
/** Query, component, path and user-info encodings each leave other characters alone. */
function urlForms(value) {
    const encode = (unsafe) => value.replace(unsafe, (c) => Buffer.from(c).toString('hex').toUpperCase().replace(/../g, '%$&'));
    const strict = encode(/[^\w.~-]/gu);
    const others = [/[^\w.~!*'()-]/gu, /[^\w.~$&+=:@-]/gu, /[^\w.~$&+,;=-]/gu].map(encode);
    return [strict, strict.replaceAll('%20', '+'), ...others];
}
/** Inside a longer encoded text, such as `user:password`, a value has one of three alignments. */
function embeddedBase64(value) {
    const bytes = Buffer.from(value);
    return [0, 1, 2].map((offset) => Buffer.concat([Buffer.alloc(offset), bytes])
        .toString('base64')
        .slice(Math.ceil((offset * 4) / 3), Math.floor(((offset + bytes.length) * 4) / 3)));
}

;// CONCATENATED MODULE: ./src/secrets/phrases.ts
const space = 0x20;
// Long phrases are kept as overlapping pieces. That bounds the work at each position of a text,
// however repetitive it is, and finds most of a value that an error message cut short.
const pieceLength = 256;
const pieceStride = 224;
function isBlank(code) {
    return code === space || (code >= 0x09 && code <= 0x0d) || code === 0x2502;
}
/**
 * The end of the gap at `from`. A gap is what an engine may put in place of a space or a line break:
 * white space, the "│" gutter of a diagnostic, and the lone `+`, `-` or `~` of a diff.
 */
function endOfGap(text, from) {
    let at = from;
    while (isBlank(text.charCodeAt(at)) ||
        ('+-~'.includes(text.charAt(at)) && isBlank(text.charCodeAt(at + 1))))
        at++;
    return at;
}
function withPlainGaps(phrase) {
    return ` ${phrase} `.replace(/[ \t-\r│](?:[ \t-\r│]|[-+~](?=[ \t-\r│]))*/g, ' ').slice(1, -1);
}
/** Finds many phrases in one pass, however their gaps were wrapped or indented. A radix tree. */
class Phrases {
    roots = new Map();
    firstCodes = new Uint8Array(0x10000);
    /** Phrases that are nearly all gap: matched loosely, they would be found everywhere. */
    exact = new Set();
    add(phrase) {
        const plain = withPlainGaps(phrase);
        if (plain.length < 5)
            return void this.exact.add(phrase);
        for (let at = 0; at + pieceLength < plain.length; at += pieceStride) {
            this.insert(plain.slice(at, at + pieceLength));
        }
        this.insert(plain.slice(-pieceLength));
    }
    find(text) {
        const spans = this.findLoose(text);
        for (const phrase of this.exact) {
            for (let at = text.indexOf(phrase); at !== -1; at = text.indexOf(phrase, at + 1)) {
                spans.push([at, at + phrase.length]);
            }
        }
        return spans;
    }
    insert(piece) {
        let rest = piece.replace(/^ | $/g, '');
        this.firstCodes[rest.charCodeAt(0)] = 1;
        for (let siblings = this.roots;;) {
            const node = siblings.get(rest.charCodeAt(0));
            if (!node)
                return void siblings.set(rest.charCodeAt(0), { label: rest, ends: true });
            let shared = 1;
            while (shared < node.label.length && node.label[shared] === rest[shared])
                shared++;
            if (shared < node.label.length)
                split(node, shared);
            rest = rest.slice(shared);
            if (rest === '')
                return void (node.ends = true);
            siblings = node.next ??= new Map();
        }
    }
    findLoose(text) {
        const spans = [];
        for (let start = 0; start < text.length; start++) {
            if (this.firstCodes[text.charCodeAt(start)] === 0)
                continue;
            const end = this.longestAt(text, start);
            if (end === start)
                continue;
            const last = spans.at(-1);
            if (last && start < last[1])
                last[1] = Math.max(last[1], end);
            else
                spans.push([start, end]);
        }
        return spans;
    }
    longestAt(text, start) {
        let longest = start;
        let at = start;
        let node = this.roots.get(text.charCodeAt(at));
        while (node) {
            for (let index = 0; index < node.label.length; index++) {
                const wanted = node.label.charCodeAt(index);
                const found = text.charCodeAt(at);
                if (wanted === space && isBlank(found))
                    at = endOfGap(text, at);
                else if (wanted === found)
                    at++;
                else
                    return longest;
            }
            if (node.ends)
                longest = at;
            const code = text.charCodeAt(at);
            node = node.next?.get(isBlank(code) ? space : code);
        }
        return longest;
    }
}
function split(node, length) {
    const tail = { ...node, label: node.label.slice(length) };
    node.label = node.label.slice(0, length);
    node.ends = false;
    node.next = new Map([[tail.label.charCodeAt(0), tail]]);
}

;// CONCATENATED MODULE: ./src/secrets/whole-values.ts
/** The places where text is a whole value: what comes before it, and what must follow. */
const places = [
    { before: /(?<!\w)"/g, after: /\\{0,3}"(?!\w)/y },
    { before: /(?<!\w)'/g, after: /'(?!\w)/y },
    { before: /(?:=|->|":) ?/g, after: /[ \t]{0,80}$| ->| #|[,\]}]| }/my },
    // An argument of a command, such as `-var=name=value`.
    { before: / -[\w-]+=[\w.-]+=/g, after: /\s|$/y },
    { before: /^| /gm, after: / -> /y },
    // A line of its own: a list element, a line of a heredoc, or the whole text.
    { before: /^[ \t│]*(?:[-+~] +)?/gm, after: /,?[ \t]{0,80}$|,? #/my },
    { before: /^/g, after: /$/y },
    // An element of a list on one line, but not the index in an address.
    { before: /(?<![\w\]])\[ ?|, ?/g, after: /,| ?\]/y },
];
/** Values too short to be told from ordinary text, except where they stand alone. */
class WholeValues {
    values = new Set();
    lengths = new Set();
    add(value) {
        this.values.add(value);
        this.lengths.add(value.length);
    }
    /** Adds to `spans`. */
    find(text, spans) {
        if (this.values.size === 0)
            return;
        for (const { before, after } of places) {
            for (const match of text.matchAll(before)) {
                const start = match.index + match[0].length;
                for (const length of this.lengths) {
                    after.lastIndex = start + length;
                    if (after.test(text) && this.values.has(text.slice(start, start + length))) {
                        spans.push([start, start + length]);
                    }
                }
            }
        }
    }
}

;// CONCATENATED MODULE: ./src/secrets/finder.ts



const shortestPhrase = 6;
const neverSecret = /^\s*(?:(?:true|false|null|\{\}|\[\])\s*)?$/;
const wordy = /[\p{L}\p{N}]/u;
/** Lines that any document of the kind has: PEM armour, or a key that opens a block or holds a keyword. */
const structural = /^(?:-----[A-Z\d ]+-----|"?[\w.-]{1,32}"?(?::| ?[:=] ?(?:[[\]{}|>-]+|true|false|null)| \{),?|(?:true|false|null),?)$/;
/** Finds values in a text, in each form that a program may give them. */
class Finder {
    #phrases = new Phrases();
    #wholeValues = new WholeValues();
    add(value) {
        if (value.length < shortestPhrase) {
            for (const form of [...quotedForms(value), base64Of(value)])
                this.#wholeValues.add(form);
        }
        else {
            for (const form of [...quotedForms(value), ...encodedForms(value)])
                this.#phrases.add(form);
        }
        for (const digest of digestsOf(value))
            this.#phrases.add(digest);
        // A diff interleaves the lines of two values, so each line must be known by itself.
        for (const line of linesOf(value)) {
            if (line === value || neverSecret.test(line) || !wordy.test(line))
                continue;
            if (isDistinctive(line))
                for (const form of quotedForms(line))
                    this.#phrases.add(form);
            else
                this.#wholeValues.add(line);
        }
    }
    find(text) {
        const spans = this.#phrases.find(text);
        this.#wholeValues.find(text, spans);
        return spans;
    }
}
/** The lines of a value that a runner can mask without hiding ordinary text. */
function maskableLines(value) {
    const lines = linesOf(value);
    return lines.filter((line) => (lines.length === 1 ? line.length >= shortestPhrase : isDistinctive(line)));
}
function linesOf(value) {
    return value
        .split(/[\r\n]+/)
        .map((line) => line.trim())
        .filter((line) => line !== '');
}
function isDistinctive(line) {
    return line.length >= shortestPhrase && wordy.test(line) && !structural.test(line);
}

// EXTERNAL MODULE: ./src/secrets/leaves.ts
var leaves = __webpack_require__(4873);
// EXTERNAL MODULE: ./src/secrets/names.ts
var names = __webpack_require__(76533);
// EXTERNAL MODULE: ./src/secrets/parts.ts
var parts = __webpack_require__(91199);
// EXTERNAL MODULE: ./src/secrets/urls.ts
var urls = __webpack_require__(84243);
;// CONCATENATED MODULE: ./src/secrets/redactor.ts







const placeholder = '(sensitive value)';
class Redactor {
    known = new Set();
    /** Those of `known` that are only parts of a sensitive value, and may yet prove to be public. */
    parts = new Set();
    masked = new Set();
    publicNames = new Set();
    blockNames = new Set();
    patterns = [];
    onSecret;
    code;
    finder = new Finder();
    allBlockNames = '';
    changes = 0;
    /** `onSecret` hears once of each single line that is safe for a runner to mask. */
    constructor(options = {}) {
        this.onSecret = options.onSecret;
        this.addPatterns(options.patterns ?? []);
    }
    add(secrets) {
        for (const secret of secrets) {
            if (typeof secret === 'string') {
                this.parts.delete(secret);
                this.learn(secret);
                this.mask(secret);
            }
            else if (!this.known.has(secret.part) && !this.isPublic(secret.part)) {
                this.parts.add(secret.part);
                this.learn(secret.part);
                // A mask cannot be taken back, so it waits until the code has been asked.
                if (this.code)
                    this.mask(secret.part);
            }
        }
    }
    addPatterns(patterns) {
        for (const { source, flags } of patterns) {
            this.patterns.push(new RegExp(source, `${flags.replace(/[gy]/g, '')}g`));
            this.changes++;
        }
    }
    /** Tells it what a part of a sensitive value may be without being a secret: names of units and environments, and the code. */
    addPublic(names, code = this.code) {
        const before = this.publicNames.size;
        for (const name of names)
            if (name)
                this.publicNames.add(name);
        if (before === this.publicNames.size && code === this.code)
            return;
        this.code = code;
        this.changes++;
        const freed = [...this.parts].filter((part) => this.isPublic(part));
        for (const part of freed)
            for (const set of [this.parts, this.known])
                set.delete(part);
        if (code)
            for (const part of this.parts)
                this.mask(part);
        if (freed.length === 0)
            return;
        this.finder = new Finder();
        for (const value of this.known)
            this.finder.add(value);
    }
    /** Takes the `type.name` of resources. Those are never hidden, even if a secret is a word of one. */
    addBlockNames(names) {
        const added = [...new Set(names)].filter((name) => !this.blockNames.has(name));
        for (const name of added)
            this.blockNames.add(name);
        if (this.onSecret)
            this.allBlockNames += ` ${added.join(' ')}`;
        this.changes += added.length;
    }
    /** What another process has to `add` to hide the same. */
    values() {
        return [...this.known];
    }
    /** Changes whenever `scrub` may give another answer. */
    get revision() {
        return this.changes;
    }
    scrub(text) {
        const isBlock = (name) => this.blockNames.has(name) || this.code?.hasBlock(name) === true;
        const spans = this.known.size > 0 ? this.finder.find(text) : [];
        for (const pattern of this.patterns) {
            for (const { 0: found, index } of text.matchAll(pattern)) {
                if (found !== '')
                    spans.push([index, index + found.length]);
            }
        }
        const hidden = spans.filter((span) => !(0,addresses/* isInBlockName */.e)(text, span, isBlock)).concat((0,urls/* passwordSpans */.X7)(text));
        return (hidden.length === 0 ? text : blankOut(text, hidden));
    }
    holdsSecret(value) {
        if (typeof value === 'object' && value !== null && !(0,json/* isBigNumber */.C4)(value)) {
            return (Array.isArray(value) ? value : Object.entries(value)).some((item) => this.holdsSecret(item));
        }
        return (0,leaves/* leavesOf */.w)(value).some((text) => this.scrub(text) !== text);
    }
    isPublic(part) {
        return (0,parts/* isCommonplace */.Jx)(part) || this.publicNames.has(part) || this.code?.hasLiteral(part) === true;
    }
    learn(value) {
        if (this.known.has(value) || neverSecret.test(value))
            return;
        this.known.add(value);
        this.changes++;
        this.finder.add(value);
        const document = (0,json/* documentIn */.Fd)(value);
        this.add(document ? (0,parts/* secretsIn */.VY)([document]) : [...(0,urls/* passwordsInUrls */._w)(value), ...secretSettings(value)]);
    }
    mask(value) {
        if (!this.onSecret)
            return;
        for (const line of maskableLines(value)) {
            // A runner would hide it in the name of a resource too.
            if (this.masked.has(line) || this.allBlockNames.includes(line) || this.code?.isInName(line))
                continue;
            this.masked.add(line);
            this.onSecret(line);
        }
    }
}
/** The values with secret-like keys in a file of settings, such as YAML or `.env`. */
function secretSettings(text) {
    const lines = linesOf(text);
    return (lines.length > 1 ? lines : []).flatMap((line) => {
        const [, key, , value] = /^(?:export |- )?"?([\w.-]{1,64})"? *[:=] *(["']?)([^\s"'|>[{=].*?)\2,?$/.exec(line) ?? [];
        return key && value ? (0,names/* secretNamedStrings */.w)({ [key]: value }) : [];
    });
}
function blankOut(text, spans) {
    // Placeholders count as matches, so that a secret such as "sensitive" cannot nest them.
    for (let at = text.indexOf(placeholder); at !== -1; at = text.indexOf(placeholder, at + 1)) {
        spans.push([at, at + placeholder.length]);
    }
    const pieces = [];
    let done = 0;
    for (const [start, end] of spans.sort((a, b) => a[0] - b[0])) {
        if (start >= done)
            pieces.push(text.slice(done, start), placeholder);
        done = Math.max(done, end);
    }
    pieces.push(text.slice(done));
    return pieces.join('');
}


/***/ }),

/***/ 55198:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ad: () => (/* binding */ remoteReadsInState),
/* harmony export */   Ew: () => (/* binding */ secretsOfUnreadStates),
/* harmony export */   MB: () => (/* binding */ remoteReadsInShown),
/* harmony export */   nh: () => (/* binding */ objectsInShown)
/* harmony export */ });
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23659);
/* harmony import */ var _changes_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54799);
/* harmony import */ var _parts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91199);



const isRemoteState = (resource) => (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(resource, 'type') === 'terraform_remote_state';
function readOf(attribute) {
    const [backend, workspace] = [attribute('backend'), attribute('workspace')];
    const isDefault = ([name, value]) => (0,_changes_values_js__WEBPACK_IMPORTED_MODULE_1__/* .differences */ .tX)(value, (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(attribute('defaults'), name)).length === 0;
    const outputs = (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .entriesOf */ .Mc)(attribute('outputs')).filter((output) => !isDefault(output));
    if (typeof backend !== 'string' || outputs.length === 0)
        return [];
    const config = attribute('config') ?? {};
    return [{ backend, config, workspace: typeof workspace === 'string' ? workspace : 'default', outputs }];
}
/** Those in the `values` of a state as `show -json` prints it. */
function remoteReadsInShown(values) {
    return objectsInShown(values)
        .filter(isRemoteState)
        .flatMap((resource) => readOf((name) => (0,_changes_values_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(resource, ['values', name])));
}
/** For a plan that comes as a file: no state can be asked for its marks, so all that it gave is secret. */
function secretsOfUnreadStates(plan) {
    const reads = remoteReadsInShown((0,_changes_values_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(plan.raw, ['prior_state', 'values']));
    return (0,_parts_js__WEBPACK_IMPORTED_MODULE_2__/* .secretsIn */ .VY)(reads.flatMap(({ outputs }) => outputs.map(([, value]) => value)));
}
function objectsInShown(values) {
    const inModule = (module) => [
        ...(0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .itemsOf */ .S3)((0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(module, 'resources')),
        ...(0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .itemsOf */ .S3)((0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(module, 'child_modules')).flatMap(inModule),
    ];
    return inModule((0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(values, 'root_module'));
}
/** Those in a state as `state pull` prints it, where a value of dynamic type is stored as {value, type}. */
function remoteReadsInState(state) {
    return (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .itemsOf */ .S3)((0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(state, 'resources'))
        .filter(isRemoteState)
        .flatMap((resource) => (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .itemsOf */ .S3)((0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(resource, 'instances')))
        .flatMap((instance) => readOf((name) => (0,_changes_values_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(instance, ['attributes', name, 'value']) ?? (0,_changes_values_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(instance, ['attributes', name])));
}


/***/ }),

/***/ 54496:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $K: () => (/* binding */ sensitiveInShownValues),
/* harmony export */   CQ: () => (/* binding */ secretsOfState),
/* harmony export */   Jy: () => (/* binding */ secretsOfShownState),
/* harmony export */   Le: () => (/* binding */ secretsOfParsedState)
/* harmony export */ });
/* harmony import */ var _base_json_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23659);
/* harmony import */ var _changes_values_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(54799);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76533);
/* harmony import */ var _parts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(91199);
/* harmony import */ var _urls_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(84243);





/** Older engines leave out of raw state what a schema marks, and these names do not give it away. */
const sensitiveBySchema = new Map([
    ['random_password', ['result', 'bcrypt_hash']],
    ['random_bytes', ['base64', 'hex']],
    ['local_sensitive_file', ['content', 'content_base64']],
    ['aws_ssm_parameter', ['value']],
    ['azurerm_key_vault_secret', ['value']],
    ['kubernetes_secret', ['data', 'binary_data']],
    ['kubernetes_secret_v1', ['data', 'binary_data']],
    ['vault_generic_secret', ['data', 'data_json']],
    ['vault_kv_secret_v2', ['data', 'data_json']],
]);
/** From state as `state pull` prints it. Text that is no state holds no secrets. */
function secretsOfState(stateText) {
    return secretsOfParsedState((0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .tryParseJson */ .Bl)(stateText));
}
function secretsOfParsedState(state) {
    const inObjects = (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .itemsOf */ .S3)((0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(state, 'resources')).flatMap((resource) => {
        const type = (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(resource, 'type');
        const bySchema = (typeof type === 'string' && sensitiveBySchema.get(type)) || [];
        return (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .itemsOf */ .S3)((0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(resource, 'instances')).flatMap((instance) => {
            const attributes = (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(instance, 'attributes');
            return [
                (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .itemsOf */ .S3)((0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(instance, 'sensitive_attributes')).map((path) => follow(attributes, (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .itemsOf */ .S3)(path))),
                bySchema.map((name) => (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(attributes, name)),
                (0,_names_js__WEBPACK_IMPORTED_MODULE_2__/* .secretNamedStrings */ .w)(attributes),
            ].flat();
        });
    });
    return (0,_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .secretsIn */ .VY)([...inObjects, ...sensitiveOutputs(state), ...(0,_urls_js__WEBPACK_IMPORTED_MODULE_4__/* .passwordsIn */ .gW)(state)]);
}
/** From state as `show -json` prints it. */
function secretsOfShownState(json) {
    const values = (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)((0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .tryParseJson */ .Bl)(json), 'values');
    return (0,_parts_js__WEBPACK_IMPORTED_MODULE_3__/* .secretsIn */ .VY)([...sensitiveInShownValues(values), ...(0,_urls_js__WEBPACK_IMPORTED_MODULE_4__/* .passwordsIn */ .gW)(values)]);
}
/** The sensitive parts of a `values` section, which state and a plan's prior and planned values share. */
function sensitiveInShownValues(values) {
    const inModule = (module) => [
        ...(0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .itemsOf */ .S3)((0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(module, 'resources')).flatMap((object) => (0,_changes_values_js__WEBPACK_IMPORTED_MODULE_1__/* .markedValues */ .lp)((0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(object, 'values'), (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(object, 'sensitive_values'))),
        ...(0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .itemsOf */ .S3)((0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(module, 'child_modules')).flatMap(inModule),
    ];
    return [...inModule((0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(values, 'root_module')), ...sensitiveOutputs(values)];
}
function sensitiveOutputs(holder) {
    return (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .entriesOf */ .Mc)((0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(holder, 'outputs'))
        .filter(([, output]) => (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(output, 'sensitive') === true)
        .map(([, output]) => (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(output, 'value'));
}
function follow(value, [step, ...rest]) {
    // An attribute of dynamic type is stored as {value, type}, which paths do not mention.
    const isWrapped = (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .keysOf */ .YD)(value).join() === 'type,value' && namesType((0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(value, 'type'));
    const inner = isWrapped ? (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(value, 'value') : value;
    if (step === undefined)
        return inner;
    const key = (0,_changes_values_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(step, ['value', 'value']) ?? (0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(step, 'value');
    // A step that cannot be followed, such as one into a set, leaves all of this value in doubt.
    return typeof key === 'string' || typeof key === 'number' ? follow((0,_base_json_js__WEBPACK_IMPORTED_MODULE_0__/* .child */ .jf)(inner, key), rest) : inner;
}
function namesType(type) {
    return Array.isArray(type) || type === 'string' || type === 'number' || type === 'bool';
}


/***/ }),

/***/ 84243:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X7: () => (/* binding */ passwordSpans),
/* harmony export */   _w: () => (/* binding */ passwordsInUrls),
/* harmony export */   gW: () => (/* binding */ passwordsIn)
/* harmony export */ });
const places = [
    // What follows the colon may also be a port, or the tag of an image.
    /:\/\/[^\s/:"'[]{0,256}:(?!\d+\?\w+=)([^\s/"]{1,4096}|(?![\d$]*[/{])[^\s"@]{1,256})@(?!sha256:)/dg,
    // A long user name with no password is a token, as in https://TOKEN@github.com.
    /https?:\/\/([\w-]{20,4096})@/dg,
    /[?&](?:password|token|access_token|api_?key|secret|sig)=([^\s&#"']*[^\s&#"'\\])/dgi,
    /;(?:password|pwd|AccountKey|SharedAccessKey)=([^\s;"']*[^\s;"'\\])/dgi,
];
/** What stands in for a password in a template, in an example, or in text that was scrubbed. */
const standIn = /^(?:\$\{.*\}|\$\([\w-]+\)|\$[A-Z_]+|\{+[\w.-]+\}+|<[\w-]+>|%[sv]|\*+|x{3,}|\(sensitive)$/;
/** Where a text has the password of a URL or of a connection string. */
function passwordSpans(text) {
    const spans = [];
    if (!text.includes('@') && !text.includes('='))
        return spans;
    for (const place of places) {
        for (const { 1: password = '', indices } of text.matchAll(place)) {
            if (indices?.[1] && !standIn.test(password))
                spans.push(indices[1]);
        }
    }
    return spans;
}
function passwordsInUrls(text) {
    return passwordSpans(text).flatMap((span) => [text.slice(...span), decoded(text.slice(...span))]);
}
/** Those in all the strings of a value. */
function passwordsIn(value, found = []) {
    if (typeof value === 'string')
        for (const password of passwordsInUrls(value))
            found.push(password);
    else if (typeof value === 'object' && value !== null)
        for (const item of Object.values(value))
            passwordsIn(item, found);
    return found;
}
function decoded(text) {
    try {
        return decodeURIComponent(text);
    }
    catch {
        return text;
    }
}


/***/ }),

/***/ 44985:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s: () => (/* binding */ Withholding),
/* harmony export */   w: () => (/* binding */ withheldFailure)
/* harmony export */ });
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36069);
/* harmony import */ var _base_wording_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40697);
/* harmony import */ var _log_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75327);



/** A refusal that quotes nothing but what is safe while its unit is withheld. */
class Withholding extends _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_ {
    #original;
    constructor(original, shown) {
        super(shown.code, shown.message, shown);
        this.#original = original;
    }
    /** The refusal as it was, for code that looks for a cause in it and shows nothing of it. */
    static behind(refusal) {
        if (!(#original in refusal))
            return refusal;
        return new _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_(refusal.#original.code, refusal.#original.message, refusal.#original);
    }
}
/** The failure as it may be shown. If the unit is withheld, what it may quote of a program goes to the held text. */
function withheldFailure(log, unit, failure) {
    const { code, message, remedy, detail } = failure;
    if (!log.isWithheld(unit) || failure instanceof Withholding || (code === 'cancelled' && !detail))
        return failure;
    log.hold(unit, _log_js__WEBPACK_IMPORTED_MODULE_1__/* .withheldError */ .w, [message, detail].filter(Boolean).join('\n\n'));
    return new Withholding(failure, {
        code,
        message: `${(0,_base_wording_js__WEBPACK_IMPORTED_MODULE_2__/* .labelOf */ .Wy)(unit)} ${code === 'cancelled' ? 'was cancelled' : 'failed'}. Its error is withheld, as it may hold secrets that are not known.`,
        remedy: `Read the error in the withheld output. ${remedy}`,
    });
}


/***/ }),

/***/ 91994:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Jl: () => (/* binding */ chooseUnits),
  St: () => (/* binding */ everyUnit),
  h$: () => (/* binding */ notesOf)
});

// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(21916);
// EXTERNAL MODULE: ./src/base/paths.ts
var base_paths = __webpack_require__(75997);
// EXTERNAL MODULE: ./src/base/refusal.ts
var refusal = __webpack_require__(36069);
// EXTERNAL MODULE: ./src/base/wording.ts
var wording = __webpack_require__(40697);
// EXTERNAL MODULE: ./src/config/values.ts
var values = __webpack_require__(73750);
// EXTERNAL MODULE: ./src/git/run.ts
var run = __webpack_require__(73073);
// EXTERNAL MODULE: ./src/kinds/code/checkout.ts
var checkout = __webpack_require__(9841);
// EXTERNAL MODULE: ./src/kinds/code/trace.ts
var trace = __webpack_require__(57068);
// EXTERNAL MODULE: ./src/hcl/values.ts
var hcl_values = __webpack_require__(64049);
// EXTERNAL MODULE: ./src/kinds/assembled.ts
var assembled = __webpack_require__(45795);
// EXTERNAL MODULE: ./src/kinds/survey.ts
var survey = __webpack_require__(34553);
;// CONCATENATED MODULE: ./src/kinds/own-states.ts




/** Units that share a `backend.tf` share a state unless told otherwise, and each would destroy what the other made. */
function assertOwnStates(items, request, isWanted) {
    if (request.config.layout !== 'accounts')
        return;
    const isGivenToJob = request.backendConfig.length > 0 || request.initArgs.some((arg) => arg.includes('backend-config'));
    const owners = new Map();
    const sources = excludedSources(items, request);
    for (const item of [...sources, ...items]) {
        const { unit, trace } = item;
        const [state, other] = trace.states();
        if (!state || other || !(0,hcl_values/* isKnown */.qE)(state.name))
            continue;
        const takesEnvironment = unit.backendConfig.some((line) => line.includes('${env.'));
        if (takesEnvironment && !state.within.every(hcl_values/* isKnown */.qE))
            continue;
        // What this job was given says nothing about the units of other jobs.
        const isFromJob = isGivenToJob || takesEnvironment || process.env.TF_HTTP_ADDRESS;
        if (isFromJob && (sources.has(item) || !isWanted(unit)))
            continue;
        const key = JSON.stringify(state);
        const owner = owners.get(key);
        if (owner && !sources.has(item) && [owner, unit].some(({ kind }) => kind === 'accounts')) {
            throw (0,refusal/* invalidInput */.aY)(`${owner.name} and ${unit.name} would share one state.`, 'Give each its own through `backend-config`, such as `key=${unit}.tfstate`. If that state is in use, move it to its new key first.');
        }
        owners.set(key, unit);
    }
}
/** A source that is no unit here may well be applied by other means, so its state is taken too. */
function excludedSources(items, request) {
    const seen = new Set(items.map(({ unit }) => unit.path));
    const sources = new Set();
    for (const { unit, trace } of items) {
        const path = (0,assembled/* sourceOf */.vz)(unit);
        if (seen.has(path))
            continue;
        seen.add(path);
        sources.add((0,survey/* surveyor */.U)(trace.code, request)({ path, kind: 'accounts', workspace: unit.workspace }));
    }
    return sources;
}

// EXTERNAL MODULE: ./src/kinds/configure.ts
var configure = __webpack_require__(86919);
;// CONCATENATED MODULE: ./src/select/broken.ts


function brokenRefs(failures, request) {
    const build = (0,configure/* unitBuilder */.y7)(request);
    return failures.map(({ path, kind, error, name, environment }) => {
        const unit = build({ path, kind, workspace: request.workspace });
        return { unit: name === undefined ? unit : { ...unit, name, environment }, error };
    });
}
const mostShown = 20;
/** One run shows all that is wrong. */
function withTheOthers({ code, message, remedy }, all) {
    const others = [...new Set(all.map(({ error }) => error.message))].filter((other) => other !== message);
    const more = others.length > mostShown ? [`and ${others.length - mostShown} more`] : [];
    return new refusal/* Refusal */.P_(code, message, {
        remedy,
        detail: [...others.slice(0, mostShown), ...more].join('\n') || undefined,
    });
}

// EXTERNAL MODULE: ./src/select/discover.ts + 1 modules
var discover = __webpack_require__(6583);
// EXTERNAL MODULE: ./src/base/memo.ts
var memo = __webpack_require__(59987);
// EXTERNAL MODULE: ./src/base/text.ts
var base_text = __webpack_require__(40766);
// EXTERNAL MODULE: ./src/kinds/registry.ts + 29 modules
var registry = __webpack_require__(33064);
;// CONCATENATED MODULE: ./src/select/former.ts



/** For each unit that was selected by a comparison, the units that fed it at the base and no longer do. */
async function formerUpstreams(units, diffs, git) {
    const former = new Map();
    const paths = units.map(({ path }) => path);
    const filesOf = (0,memo/* memo */.ph)(async ({ base, before }) => {
        const files = await git?.filesAt(base, before.filter((path) => /\.hcl(\.json)?$/.test(path)));
        return [...(files ?? [])].map(([path, bytes]) => ({ path, text: (0,base_text/* decodeText */.g7)(bytes) }));
    });
    for (const unit of units) {
        const diff = diffs.get(unit.name);
        const fed = (diff && (0,registry/* kindOf */.I)(unit).fedBefore?.(unit, await filesOf(diff), paths)) ?? [];
        const isFormer = ({ name, path }) => fed.includes(path) && !unit.links.some(({ upstream }) => upstream === name);
        if (fed.length > 0)
            former.set(unit.name, units.filter(isFormer).map(({ name }) => name));
    }
    return former;
}

// EXTERNAL MODULE: ./src/kinds/code/state.ts
var code_state = __webpack_require__(48528);
// EXTERNAL MODULE: ./src/kinds/visits.ts
var visits = __webpack_require__(43651);
// EXTERNAL MODULE: ./src/select/order.ts
var order = __webpack_require__(82824);
;// CONCATENATED MODULE: ./src/select/graph.ts








function assertDistinctNames(units) {
    const byName = new Map();
    for (const unit of units) {
        const other = byName.get(unit.name);
        if (other) {
            const place = ({ path, workspace }) => (workspace === undefined ? path : `${path}@${workspace}`);
            throw (0,refusal/* invalidInput */.aY)(`${place(other)} and ${place(unit)} are both named ${unit.name}.`, 'In tfseal.yml, set `name` only on an entry that matches one unit, and use each name once.');
        }
        byName.set(unit.name, unit);
    }
}
/** Gives a unit its `links`, and turns its `dependsOn` into names among `known`. It may also name `absent` ones. */
function linker(known, absent = []) {
    const units = known.map(({ unit }) => unit);
    const byName = new Map(units.map((unit) => [unit.name, unit]));
    const byPath = new Map();
    for (const unit of units)
        (0,memo/* addTo */.DN)(byPath, unit.path, unit);
    const ownersOf = stateOwners(known);
    const matching = (0,memo/* memo */.ph)((pattern) => {
        const named = byName.get(pattern);
        const literal = named ? [named] : byPath.get(pattern);
        if (literal || !(0,base_paths/* isGlob */.fg)(pattern))
            return literal ?? [];
        const matches = (0,base_paths/* matcherOf */.Ke)([pattern]);
        return units.filter(({ name, path }) => matches(name) || matches(path));
    });
    return ({ unit, trace, watch }) => {
        // Of a directory with several workspaces, a unit means the one of its own name, if there is one.
        const nearest = (candidates) => candidates.filter(({ path, workspace }) => workspace === unit.workspace ||
            !candidates.some((other) => other.path === path && other.workspace === unit.workspace));
        const at = (directory) => {
            const there = byPath.get(directory);
            return there ? nearest(there).map(({ name }) => name) : [directory];
        };
        const isLeftOut = (0,base_paths/* matcherOf */.Ke)(unit.dependsOn.filter((pattern) => pattern.startsWith('!')).map((pattern) => pattern.slice(1)));
        const declared = unit.dependsOn
            .filter((pattern) => !pattern.startsWith('!'))
            .flatMap((pattern) => {
            const found = matching(pattern);
            const isAbsent = () => absent.some(({ name, path }) => [name, path].some((at) => (0,base_paths/* isUnder */.Jo)(at, pattern) || (0,base_paths/* matcherOf */.Ke)([pattern])(at)));
            if (found.length === 0 && !isAbsent())
                throw unknownDependency(unit, pattern, [...byName.keys()]);
            return pattern.includes('@') || unit.workspace === undefined ? found : nearest(found);
        })
            .map(({ name }) => name)
            .filter((name) => !isLeftOut(name));
        const links = trace.links.flatMap(({ kind, label, file, outputs, mocked, mocks, ...target }) => {
            const owners = 'states' in target ? target.states.map((state) => ownersOf(state, unit)) : [];
            if (owners.includes(undefined))
                trace.unresolved.add(`terraform_remote_state "${label}" in ${file}`);
            const names = 'directory' in target ? at(target.directory) : owners.flatMap((names) => names ?? []);
            return names.map((upstream) => ({ kind, label, file, upstream, outputs, mocked, mocks }));
        });
        const distinct = [...new Map(links.map((link) => [JSON.stringify(link), link])).values()];
        // A module's number only orders it among the units that there are, and `!name` lifts that.
        const isKept = (path) => byPath.has(path) && !at(path).some(isLeftOut);
        const after = [...trace.after, ...(trace.siblings ?? []).filter(isKept)];
        const names = [...declared, ...after.flatMap(at), ...links.map(({ upstream }) => upstream)];
        const dependsOn = [...new Set(names)].filter((name) => name !== unit.name);
        return { unit: { ...unit, links: distinct, dependsOn }, trace, watch };
    };
}
/** Finds the units that keep a state. The answer is missing where the code leaves it open. */
function stateOwners(known) {
    const index = (0,memo/* once */.Oo)(() => {
        const all = known.flatMap(({ unit, trace }) => trace.states().map((state) => ({ unit, state })));
        const byName = new Map();
        for (const owner of all)
            (0,memo/* addTo */.DN)(byName, owner.state.name, owner);
        // A name that is wholly unknown would match every reader.
        const partial = all.filter(({ state }) => !(0,hcl_values/* isKnown */.qE)(state.name) && !state.name.endsWith(`:${hcl_values/* hole */.fk}`));
        return { all, byName, partial };
    });
    return (wanted, reader) => {
        const { all, byName, partial } = index();
        const isCertain = (0,hcl_values/* isKnown */.qE)(wanted.name);
        const fitting = (isCertain ? (byName.get(wanted.name) ?? partial) : all).filter(({ unit, state }) => unit.name !== reader.name &&
            (0,code_state/* mayEqual */.k)(state.name, wanted.name) &&
            state.within.every((part, at) => (0,code_state/* mayEqual */.k)(part, wanted.within[at] ?? hcl_values/* hole */.fk)));
        const exact = fitting.filter(({ state }) => isCertain && state.within.join() === wanted.within.join());
        const names = [...new Set((exact.length > 0 ? exact : fitting).map(({ unit }) => unit.name))];
        // A guess could make a cycle that is not there, or feed a unit the outputs of the wrong one.
        const isSure = names.length === 0 || (names.length === 1 && (isCertain || fitting[0]?.state.name === wanted.name));
        return isSure && !wanted.name.endsWith(`:${hcl_values/* hole */.fk}`) ? names : undefined;
    };
}
function unknownDependency(unit, pattern, names) {
    return (0,refusal/* invalidInput */.aY)(`${unit.name} depends on \`${pattern}\`, which matches no unit.`, `Correct \`depends-on\` in tfseal.yml: it takes names, or paths from the repository's root. The nearest is ${(0,mod/* closest */.kp)(pattern, names)}.`);
}
/** Linked units in dependency order, each with the places that it visits. */
function inOrder(linked) {
    const nodes = linked.map((item) => ({ name: item.unit.name, dependsOn: item.unit.dependsOn, item }));
    return (0,visits/* withVisits */.pE)((0,order/* inDependencyOrder */.Vm)(nodes).map(({ item }) => item));
}

// EXTERNAL MODULE: ./src/select/workspaces.ts
var select_workspaces = __webpack_require__(71836);
;// CONCATENATED MODULE: ./src/select/named.ts









/** The units that `working-directory` names, and those that they depend on. */
function surveyNamed(code, request, directories) {
    const workspacesOf = (0,select_workspaces/* workspaceFinder */.C)(code.checkout, request.config);
    const paths = new Set(directories.map((directory) => {
        assertNoFile(code.checkout, directory);
        return unitPath(code, request.config, directory);
    }));
    const places = [...paths].flatMap((path) => {
        const kind = (0,registry/* kindAt */.Ii)(code.checkout, path, request.config).name;
        const listed = request.workspace ? [] : workspacesOf(path);
        return (listed.length > 0 ? listed : [request.workspace]).map((workspace) => ({
            path,
            kind,
            workspace,
        }));
    });
    (0,discover/* assertFewEnough */.Vl)(places.length);
    const named = places.map((0,survey/* surveyor */.U)(code, request));
    const names = new Set(named.map(({ unit }) => unit.name));
    const looksOutside = ({ unit, trace }) => trace.siblings !== undefined ||
        unit.dependsOn.some((name) => !names.has(name) && !paths.has(name)) ||
        trace.links.some(({ kind }) => kind === 'remote-state');
    // The `workspace` input is for the named units. Their upstreams may be in it, or in the default one.
    const workspaces = named.some(looksOutside) ? [...new Set([undefined, request.workspace])] : [];
    const isNamed = ({ path, workspace }) => places.some((place) => place.path === path && place.workspace === workspace);
    // A `backend-config` that has a part of each unit's name in it is meant for all of them.
    const isForAll = request.backendConfig.some((line) => /\$\{(unit|module)\}/.test(line));
    const forOthers = {
        ...request,
        ...notForOthers,
        ...(isForAll && { backendConfig: request.backendConfig }),
    };
    const others = new Map(workspaces
        .flatMap((workspace) => (0,discover/* discover */.k4)(code, { ...forOthers, workspace }).found)
        .filter(({ unit }) => !isNamed(unit) && !names.has(unit.name))
        .map((item) => [item.unit.name, item]));
    assertDistinctNames(named.map(({ unit }) => unit));
    assertOwnStates([...named, ...others.values()], request, ({ name }) => names.has(name));
    const link = linker([...named, ...others.values()]);
    const reached = new Set(named);
    const linked = [];
    for (const item of reached) {
        linked.push(link(item));
        for (const name of linked.at(-1)?.unit.dependsOn ?? []) {
            const upstream = others.get(name);
            if (upstream)
                reached.add(upstream);
        }
    }
    const chosen = linked.slice(0, named.length).map(({ unit, ...rest }) => ({
        ...rest,
        unit: { ...unit, environment: environmentOf(unit, request.environment), reasons: ['named'] },
    }));
    return { named: chosen, upstreams: linked.slice(named.length) };
}
/** Inputs that describe the named units. Given to all, a `backend-config` would make every state the same. */
const notForOthers = { backendConfig: [], initArgs: [], varFiles: [] };
function environmentOf(unit, wanted) {
    if (!wanted || !unit.environment || (0,values/* sameEnvironment */.iE)(wanted, unit.environment))
        return unit.environment ?? wanted;
    throw (0,refusal/* invalidInput */.aY)(`${unit.name} belongs to the environment ${unit.environment}, not ${wanted}.`, 'Correct the `environment` input, or the entry for this unit in tfseal.yml.');
}
function assertNoFile(checkout, directory) {
    const path = (0,base_paths/* relativeTo */.Mf)(checkout.root, directory);
    if (path === undefined || !checkout.entry(checkout.realPath(path))?.isFile())
        return;
    throw (0,refusal/* invalidInput */.aY)(`${path} is a file, not a directory.`, `A unit is planned as a whole, so name its directory, such as \`${(0,base_paths/* parentOf */.gN)(path)}\`.`);
}
function unitPath(code, config, directory) {
    const { checkout } = code;
    const path = (0,base_paths/* relativeTo */.Mf)(checkout.root, directory);
    const invalid = (problem, remedy) => (0,refusal/* invalidInput */.aY)(`The directory ${path ?? directory} ${problem}.`, remedy);
    if (path === undefined)
        throw invalid('is outside the checkout', 'Name a directory inside it.');
    for (const kind of registry/* kinds */.EZ) {
        const meant = kind.resolve?.(code, config, path);
        if (meant !== undefined)
            return meant;
    }
    if ((0,registry/* holdsCode */.Gu)(checkout, path))
        return path;
    if (checkout.unlisted.includes(path))
        throw invalid('cannot be read', 'Check that this user may list it.');
    if (!checkout.has(path))
        throw invalid('does not exist', 'Check the spelling, and that the repository is checked out.');
    throw invalid('holds no .tf or .tofu file', `Name the directory of ${registry/* unitNames */.PH}.`);
}

;// CONCATENATED MODULE: ./src/select/readable.ts




/** Committed code that could not be read may hold a unit, or name an input, which would then never be planned. */
async function assertAllRead(checkout, { config }) {
    const missed = [...checkout.unlisted, ...checkout.unread];
    if (missed.length === 0)
        return;
    const standingOf = (0,discover/* standingFinder */.Vm)(checkout, config);
    const tracked = [...((await checkout.git?.tracked())?.keys() ?? [])];
    const committed = missed.filter((path) => standingOf(path) !== 'excluded' && tracked.some((file) => (0,base_paths/* isUnder */.Jo)(path, file)));
    if (committed.length === 0)
        return;
    throw (0,refusal/* invalidInput */.aY)(`Committed code cannot be read, so a unit or a change could be missed: ${(0,wording/* few */.H$)(committed)}.`, 'Let this user read it, or check it out again. If no unit needs it, list it under `exclude` in tfseal.yml.');
}

;// CONCATENATED MODULE: ./src/select/removed.ts









/** Reports the units that the base had and the working tree lacks. Nothing else would ever mention them. */
async function removedUnits({ diff, before }, code, request, units, isWanted) {
    const config = before ?? request.config;
    const build = (0,configure/* unitBuilder */.y7)({ ...request, config });
    const workspacesOf = (0,select_workspaces/* workspaceFinder */.C)(code.checkout, config);
    const unitsAt = (path) => {
        const workspaces = (0,refusal/* unlessRefused */.J0)(() => workspacesOf(path)) ?? [];
        return (workspaces.length > 0 ? workspaces : [request.workspace])
            .map((workspace) => build({ path, kind: (0,registry/* kindAt */.Ii)(code.checkout, path, config).name, workspace }))
            .filter(isWanted);
    };
    const names = new Set(units.map(({ name }) => name));
    const gone = await goneDirectories(diff, code, config);
    const modules = await formerLaidOut(diff, code, config);
    for (const path of modules ?? []) {
        if (code.boundaries.has(path))
            continue;
        gone.set(path, diff.before.filter((file) => (0,base_paths/* parentOf */.gN)(file) === path).map((file) => ({ path: file })));
    }
    const wasOwnDirectory = formerUnitFinder(diff, code, config);
    const wasUnit = (path) => (0,registry/* aliasOf */.O5)(config, path) ? (modules?.has(path) ?? true) : wasOwnDirectory(path);
    const former = [...gone.keys(), ...(before ? [...code.boundaries].filter(wasUnit) : [])].flatMap(unitsAt);
    const messages = former.flatMap((old) => {
        const movedTo = (gone.get(old.path) ?? [])
            .flatMap(({ path }) => diff.renamed.get(path) ?? [])
            .map(base_paths/* parentOf */.gN);
        const heir = units.find(({ path, workspace }) => workspace === old.workspace && (path === old.path || (movedTo.includes(path) && !wasUnit(path))));
        if (!heir)
            return gone.has(old.path) || !names.has(old.name) ? [removed(old, diff.base)] : [];
        return heir.path === old.path && heir.name === old.name ? [] : [renamed(old, heir)];
    });
    return messages.map((message) => ({ level: 'warning', message }));
}
/** The paths of the units that a layout gave at the base, unless the diff cannot have changed them. */
async function formerLaidOut(diff, code, config) {
    const { git } = code.checkout;
    const standingOf = (0,discover/* standingFinder */.Vm)(code.checkout, config);
    for (const kind of registry/* kinds */.EZ) {
        const paths = git && (await kind.laidOutBefore?.(code, config, git, diff));
        if (paths)
            return new Set(paths.filter((path) => standingOf(path) !== 'excluded'));
    }
    return undefined;
}
/** Whether a directory that is a unit now was one at the base too. */
function formerUnitFinder(diff, code, config) {
    const standingOf = (0,discover/* standingFinder */.Vm)(code.checkout, config);
    const changed = new Set(diff.paths);
    const edited = new Set(diff.before.filter(registry/* isAnyCode */.IJ).map(base_paths/* parentOf */.gN));
    return (path) => {
        const standing = standingOf(path);
        const kind = (0,registry/* kindAt */.Ii)(code.checkout, path, config).name;
        if (standing === 'excluded' || (standing === 'unlisted' && !(0,registry/* isUnitUnlisted */.vL)(code, { path, kind })))
            return false;
        const files = code.checkout.fileNames(path).filter(registry/* isAnyCode */.IJ);
        return edited.has(path) || files.some((name) => !changed.has((0,base_paths/* childOf */.GG)(path, name)));
    };
}
const removed = ({ name }, base) => `The unit ${name} was removed. Nothing is destroyed: its state and resources remain. To destroy them, restore ` +
    `the unit from ${(0,wording/* short */.h0)(base)}, apply a plan with \`destroy\`, then remove it. To keep them, \`import\` them into another unit.`;
function renamed(old, heir) {
    const [from, to] = old.name === heir.name ? [old.path, heir.path] : [old.name, heir.name];
    return (`The unit ${from} is now ${to}. If the place of its state changed with it, the plan creates everything again: ` +
        'keep the old backend key, or move the state with `init -migrate-state` before you apply.');
}
/** The directories that were units at the base, each with its changed code as it was there. */
async function goneDirectories(diff, code, config) {
    const { checkout, boundaries } = code;
    const standingOf = (0,discover/* standingFinder */.Vm)(checkout, config);
    const isSuspect = (directory) => !boundaries.has(directory) &&
        standingOf(directory) !== 'excluded' &&
        !(0,registry/* kindAt */.Ii)(checkout, directory, config).laidOutBefore;
    const suspects = diff.before.filter((path) => ((0,base_paths/* isCodeFile */.KJ)(path) || ((0,registry/* isAnyCode */.IJ)(path) && !checkout.has(path))) && isSuspect((0,base_paths/* parentOf */.gN)(path)));
    const directories = new Map();
    for (const [path, bytes] of (await checkout.git?.filesAt(diff.base, suspects)) ?? [])
        (0,memo/* addTo */.DN)(directories, (0,base_paths/* parentOf */.gN)(path), { path, text: (0,base_text/* decodeText */.g7)(bytes) });
    const wasUnit = ([path, files]) => registry/* kinds */.EZ
        .map((kind) => kind.wasUnit?.(code, path, files, standingOf(path)))
        .find((answer) => answer !== undefined);
    return new Map([...directories].filter(wasUnit));
}

// EXTERNAL MODULE: ./src/base/walk.ts
var walk = __webpack_require__(4664);
;// CONCATENATED MODULE: ./src/git/history.ts




const noRepository = 'this is no git repository with a commit';
const deepenings = ['--deepen=1', '--deepen=64', '--deepen=1024', '--unshallow'];
const isHash = (name) => /^([0-9a-f]{40}|[0-9a-f]{64})$/.test(name);
/** What a plan or an apply writes is no change to the code, unless someone adds it to git. */
function isLeftByRun(path) {
    const directories = path.split('/').slice(0, -1);
    return (directories.some((name) => (0,walk/* isToolDirectory */._z)(name) || name.startsWith(base_paths/* workDirectoryPrefix */.dt)) ||
        (0,base_paths/* nameOf */.Vb)(path) === '.terraform.lock.hcl' ||
        (0,walk/* isStateFile */._A)(path));
}
/** The repository's past, fetched as far as a question needs it. */
class GitHistory {
    git;
    constructor(git) {
        this.git = git;
    }
    #head = (0,memo/* once */.Oo)(() => this.git.commitOf('HEAD'));
    #untracked = (0,memo/* once */.Oo)(() => this.git.untracked());
    #remote = (0,memo/* once */.Oo)(() => this.git.remote());
    async #fetch(depth, names) {
        const remote = await this.#remote();
        return remote !== undefined && this.git.tryFetch(remote, names, depth);
    }
    async #fetchTips(names) {
        // A depth would make a complete clone shallow.
        return this.#fetch((await this.git.isShallow()) ? ['--depth=1'] : [], names);
    }
    /** Asks again after each deepening of a shallow clone, until there is an answer. */
    async #deepening(tips, ask) {
        let answer = await ask();
        for (const depth of deepenings) {
            if (answer !== undefined || !(await this.git.isShallow()))
                break;
            // The remote does not know a commit that was made here.
            if (!(await this.#fetch([depth], tips)) && !(await this.#fetch([depth], [])))
                break;
            answer = await ask();
        }
        return answer;
    }
    /** Fetches those of many commits that are missing in one go. `find` tries them singly if that fails. */
    async prefetch(commits) {
        const hashes = commits.filter(isHash);
        if (hashes.length < 2)
            return;
        const present = await this.git.present(hashes);
        const missing = hashes.filter((hash) => !present.includes(hash));
        if (missing.length > 1)
            await this.#fetchTips(missing);
    }
    find = (0,memo/* memo */.ph)(async (name) => {
        if (/^0+$/.test(name))
            return { problem: 'the branch is new, so there is no earlier commit' };
        const [head, present] = await Promise.all([this.#head(), this.git.commitOf(name)]);
        if (!head)
            return { problem: noRepository };
        const found = present ?? (await this.git.commitOf(`origin/${name}`)) ?? (await this.#retrieve(name, head));
        return found ?? { problem: `${(0,wording/* short */.h0)(name)} is not in the repository and could not be fetched` };
    });
    async #retrieve(name, head) {
        // Anything else could be read as a refspec, which writes to a local branch.
        const isPlain = /^\w[\w./-]*$/.test(name);
        if (isPlain && (await this.#fetchTips([name.replace(/^(refs\/remotes\/)?origin\//, '')]))) {
            return this.git.commitOf('FETCH_HEAD');
        }
        return /[~^]|^[0-9a-f]{7,}$/.test(name)
            ? this.#deepening([head], () => this.git.commitOf(name))
            : undefined;
    }
    async mergeBase(name) {
        const [base, head = ''] = await Promise.all([this.find(name), this.#head()]);
        if (typeof base !== 'string')
            return base;
        const found = await this.#deepening([base, head], () => this.git.mergeBase(base, head));
        return found ?? { problem: `no commit in common with ${(0,wording/* short */.h0)(name)} was found` };
    }
    /** The subjects of the commits that `tip` adds to `name`, without merges. Nothing if they cannot all be seen. */
    async subjects(name, tip) {
        const [base, head] = [await this.find(name), await this.find(tip)];
        if (typeof base !== 'string' || typeof head !== 'string')
            return undefined;
        return this.#deepening([base, head], async () => {
            const commits = await this.git.commitsBetween(base, head);
            // A commit without parents is where a shallow clone was cut off.
            if (commits.some(({ parents }) => parents === 0))
                return undefined;
            return commits.filter(({ parents }) => parents === 1).map(({ subject }) => subject);
        });
    }
    /** How the working tree, with its untracked files, differs from a commit. */
    async diff(base) {
        const changes = await this.git.changesSince(base);
        const untracked = (await this.#untracked()).filter((path) => !isLeftByRun(path));
        return {
            base,
            paths: [
                ...untracked.map((path) => path.replace(/\/$/, '')),
                ...changes.flatMap(({ path, to }) => (to ? [path, to] : path)),
            ],
            before: changes.flatMap(({ path, isNew }) => (isNew ? [] : path)),
            renamed: new Map(changes.flatMap(({ path, to }) => (to ? [[path, to]] : []))),
        };
    }
}

// EXTERNAL MODULE: ./src/kinds/unit.ts
var kinds_unit = __webpack_require__(38873);
;// CONCATENATED MODULE: ./src/select/bases.ts


/** Reads the ledger until each of `units` has a base. */
async function basesOf(units, all, scope, environment) {
    const ids = new Map(all.map((unit) => [unit.name, (0,kinds_unit/* idOf */.T)(unit, environment)]));
    const standingsIn = (entries) => {
        const standings = standingsOf(entries, scope.ref);
        return (name) => standings.get(ids.get(name) ?? '') ?? {};
    };
    const history = await scope.read((entries) => {
        const standingOf = standingsIn(entries);
        return units.every(({ name }) => standingOf(name).base);
    });
    const standingOf = standingsIn(history.entries);
    const baseOf = (unit) => {
        const { base, doubt } = standingOf(unit.name);
        if (doubt)
            return { reason: doubt };
        const upstream = unit.dependsOn.find((name) => (standingOf(name).outputsAt ?? -1) > (base?.entry ?? -1));
        if (upstream && (base || scope.since))
            return { reason: `the outputs of ${upstream} changed after its last success` };
        if (base && base.given !== unit.given?.digest)
            return { reason: 'its variables or `plan-args` are not known to be those of its last success' };
        // A commit says nothing of the values that a unit was given.
        return base ?? fallback(history, unit.given ? { ...scope, since: undefined } : scope);
    };
    return new Map(units.map((unit) => [unit, baseOf(unit)]));
}
function fallback({ cutAt }, { since, ref }) {
    // Past the cut there may be a base, or a failure, that is older than `since`.
    if (cutAt)
        return { reason: `the ledger shows no success on ${(0,wording/* branchOf */.W0)(ref)} since ${cutAt}` };
    return since ? { commit: since } : { reason: `the ledger shows no success on ${(0,wording/* branchOf */.W0)(ref)}` };
}
function standingsOf(entries, ref) {
    const standings = new Map();
    for (const entry of entries) {
        for (const unit of entry.units) {
            const standing = standings.get(unit.id) ?? {};
            standings.set(unit.id, standing);
            if (unit.status === 'started' && unit.outputs)
                standing.outputsAt ??= entry.id;
            if (standing.base)
                continue;
            const isSuccess = unit.whole && (unit.status === 'applied' || unit.status === 'unchanged');
            if (isSuccess && entry.ref === ref && entry.commit)
                standing.base = { commit: entry.commit, entry: entry.id, given: unit.given };
            else if (!isSuccess || unit.status === 'applied')
                standing.doubt ??= doubtOf(entry, unit, ref);
        }
    }
    return standings;
}
function doubtOf({ commit, ref }, { status, whole }, ownRef) {
    const where = (commit ? ` at ${(0,wording/* short */.h0)(commit)}` : '') + (ref && ref !== ownRef ? ` on ${(0,wording/* branchOf */.W0)(ref)}` : '');
    switch (status) {
        case 'started':
            return `an apply${where} was started and has no outcome`;
        case 'failed':
            return `its apply${where} failed`;
        case 'remaining':
        case 'not-started':
            return `the apply${where} did not get to it`;
        default:
            return whole
                ? `it was last applied${where}`
                : `its last run${where} was targeted, a destroy or a refresh`;
    }
}

// EXTERNAL MODULE: ./src/config/file.ts
var file = __webpack_require__(11974);
// EXTERNAL MODULE: ./src/config/yaml.ts + 1 modules
var yaml = __webpack_require__(62985);
;// CONCATENATED MODULE: ./src/select/config-change.ts









function configPathsOf({ root, configPath }) {
    return configPath ? [(0,base_paths/* relativeTo */.Mf)(root, configPath) ?? configPath] : file/* configFiles */.a;
}
/** What an edit of `tfseal.yml` means for each unit, if there was one. */
async function configChangeIn(diff, code, request) {
    const names = configPathsOf(request);
    const edited = names.find((name) => diff.paths.includes(name));
    if (!edited)
        return undefined;
    const [bytes] = (await code.checkout.git?.filesAt(diff.base, names.filter((name) => (0,base_paths/* relativeTo */.Mf)(request.root, name))))?.values() ?? [];
    const before = (0,refusal/* unlessRefused */.J0)(() => (0,yaml/* parseYaml */.hN)(bytes ? (0,base_text/* decodeText */.g7)(bytes) : '', edited, file/* configSchema */.Q));
    if (!before)
        return { reasonFor: () => `${edited} changed, and was not valid before` };
    const [then, now] = [describer(code, { ...request, config: before }), describer(code, request)];
    return {
        before,
        reasonFor: (place) => (0,refusal/* unlessRefused */.J0)(() => then(place)) === now(place) ? undefined : `its settings in ${edited} changed`,
    };
}
/** All that a config says about a unit, as text to compare. */
function describer(code, request) {
    const build = (0,configure/* unitBuilder */.y7)(request);
    const entriesOf = (0,configure/* entryFinder */.RV)(request.config);
    const standingOf = (0,discover/* standingFinder */.Vm)(code.checkout, request.config);
    const workspacesOf = (0,select_workspaces/* workspaceFinder */.C)(code.checkout, request.config);
    return (place) => {
        const { path, kind, workspace } = place;
        const standing = standingOf(path);
        const workspaces = workspacesOf(path);
        const isUnit = standing !== 'excluded' &&
            (standing !== 'unlisted' || (0,registry/* isUnitUnlisted */.vL)(code, { path, kind })) &&
            (workspaces.length > 0 ? workspaces.includes(workspace ?? '') : workspace === request.workspace);
        const watch = entriesOf(path, workspace).flatMap((entry) => entry.watch ?? []);
        return JSON.stringify([isUnit, request.config.tool, watch, build(place)], withSortedKeys);
    };
}
function withSortedKeys(_key, value) {
    if (typeof value !== 'object' || value === null || Array.isArray(value))
        return value;
    return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

// EXTERNAL MODULE: ./src/select/skip.ts
var skip = __webpack_require__(34837);
;// CONCATENATED MODULE: ./src/select/touched.ts



const mostReasons = 5;
/** Tells how a set of changed paths touches a unit. The cost per unit depends on what it reads. */
function toucher(paths, boundaries, isIgnored) {
    const changed = new Set(paths);
    const under = new Map();
    const owned = new Map();
    const directlyIn = new Map();
    for (const path of changed) {
        (0,memo/* addTo */.DN)(directlyIn, (0,base_paths/* parentOf */.gN)(path), path);
        let isOwned = true;
        for (const place of [path, ...(0,base_paths/* ancestorsOf */.Gw)(path)]) {
            (0,memo/* addTo */.DN)(under, place, path);
            if (isOwned)
                (0,memo/* addTo */.DN)(owned, place, path);
            if (boundaries.has(place))
                isOwned = false;
        }
    }
    const matcher = (0,memo/* memo */.ph)((globs) => (0,base_paths/* matcherOf */.Ke)(globs.split('\0').filter(Boolean)));
    return ({ unit, trace, watch }) => {
        const isIgnoredHere = matcher(unit.ignore.join('\0'));
        const counts = (path) => !isIgnored(path) && !isIgnoredHere(path);
        const seen = new Set();
        const touch = { reasons: [], ignored: [] };
        const add = (files, how) => {
            const fresh = files.filter((file) => !seen.has(file) && seen.add(file));
            const counted = fresh.filter(counts);
            if (counted.length < fresh.length)
                touch.ignored = touch.ignored.concat(fresh.filter((file) => !counts(file)));
            if (counted.length > 0)
                touch.reasons.push(`${(0,wording/* few */.H$)(counted, 3)} changed${how}`);
        };
        for (const [path, { via, asCode }] of trace.reads) {
            // Git shows a changed submodule or link as one path, above what is read through it.
            const files = [
                ...((asCode ? owned : under).get(path) ?? []),
                ...(0,base_paths/* ancestorsOf */.Gw)(path).filter((above) => changed.has(above)),
            ];
            if (files.length > 0)
                add(files, via.length > 0 ? ` (${[unit.name, ...via].join(' → ')})` : '');
        }
        for (const { directory, takes } of trace.layers) {
            add((directlyIn.get(directory) ?? []).filter((path) => takes((0,base_paths/* nameOf */.Vb)(path))), '');
        }
        if (watch.some((glob) => !glob.startsWith('!'))) {
            const directories = watch.map((glob) => `${glob}/**`);
            add(paths.filter(matcher([...watch, ...directories].join('\0'))), ' (watched)');
        }
        const [unreadable] = trace.unreadable;
        if (unreadable && touch.reasons.length === 0 && paths.some(counts)) {
            touch.reasons.push(`${unreadable} could not be read, so any change may concern it`);
        }
        const more = touch.reasons.splice(mostReasons).length;
        if (more > 0)
            touch.reasons.push(`${more} more of its inputs changed`);
        return touch;
    };
}

;// CONCATENATED MODULE: ./src/select/select.ts











const outsideGit = { problem: noRepository };
/** Gives reasons to the units that have to be planned. */
class Selection {
    code;
    request;
    candidates;
    /** By the unit's name. One that has none is not selected. */
    reasons = new Map();
    /** The comparison that selected each unit, by its name. */
    diffs = new Map();
    notes = [];
    /** The comparison with the newest base, which shows the units that were removed. */
    newest;
    skipped;
    #history;
    #ignored = [];
    constructor(code, request, candidates) {
        this.code = code;
        this.request = request;
        this.candidates = candidates;
        this.#history = code.checkout.git && new GitHistory(code.checkout.git);
    }
    all(reason) {
        for (const { unit } of this.candidates)
            (0,memo/* addTo */.DN)(this.reasons, unit.name, reason);
    }
    async since({ base, head = 'HEAD', skippable, proposal }) {
        const found = (await this.#history?.find(base)) ?? outsideGit;
        // A base that an event or a workflow gives may be gone. One that a person typed is a mistake.
        if (typeof found !== 'string' && !proposal && base !== this.request.since) {
            throw (0,refusal/* invalidInput */.aY)(`--changed-since names no commit: ${found.problem}.`, 'Name a branch, a tag or a commit, or leave the option out to take every unit.');
        }
        await this.#compare((await this.#history?.mergeBase(base)) ?? outsideGit, this.candidates, proposal);
        this.#noteIgnored();
        const types = this.request.config['skip-commit-types'];
        if (!skippable || types.length === 0 || !this.newest)
            return;
        if (!(0,skip/* areSkippable */.e)((await this.#history?.subjects(base, head)) ?? [], types))
            return;
        this.skipped = `every commit has a type that \`skip-commit-types\` lists (${types.join(', ')})`;
        const touched = [...this.reasons];
        this.reasons.clear();
        if (touched.length === 0)
            return;
        this.notes.push({
            level: 'warning',
            message: `Skipped commits touch ${(0,wording/* few */.H$)(touched.map(([name]) => name))}. To plan them here, add a commit of another type.`,
            table: [['Unit', 'Why'], ...touched.map(([name, reasons]) => [name, reasons.join('; ')])],
        });
    }
    async ledger(scope, all) {
        const units = this.candidates.map(({ unit }) => unit);
        const bases = await basesOf(units, all, scope, this.request.environment).catch((error) => {
            if (error instanceof refusal/* Refusal */.P_ && error.code === 'cancelled')
                throw error;
            const remedy = error instanceof refusal/* Refusal */.P_ ? ` ${error.remedy}` : '';
            this.#warn(`The ledger could not be read, so every unit is planned. ${(0,refusal/* messageOf */.bD)(error)}${remedy}`);
            return new Map();
        });
        const groups = new Map();
        const entryOf = ({ unit }) => {
            const base = bases.get(unit);
            return (base && 'entry' in base ? base.entry : undefined) ?? -1;
        };
        for (const item of this.candidates.toSorted((a, b) => entryOf(b) - entryOf(a))) {
            const base = bases.get(item.unit) ?? { reason: 'the ledger could not be read' };
            if ('reason' in base)
                (0,memo/* addTo */.DN)(this.reasons, item.unit.name, base.reason);
            else
                (0,memo/* addTo */.DN)(groups, base.commit, item);
        }
        if (groups.size === 0 && scope.since)
            groups.set(scope.since, []);
        await this.#history?.prefetch([...groups.keys()]);
        // No merge base here: after a force push, what was applied and is now gone is a change too.
        for (const [commit, items] of groups)
            await this.#compare((await this.#history?.find(commit)) ?? outsideGit, items);
        this.#noteIgnored();
    }
    async #compare(base, items, proposal = false) {
        const compared = typeof base === 'string' ? await this.#comparisonWith(base) : base;
        if ('problem' in compared) {
            for (const { unit } of items)
                (0,memo/* addTo */.DN)(this.reasons, unit.name, `no base to compare with: ${compared.problem}`);
            const which = items.length === this.candidates.length ? 'every unit' : (0,wording/* few */.H$)(items.map(({ unit }) => unit.name));
            if (items.length > 0)
                this.#warn(`Planning ${which}, as there is no base to compare with: ${compared.problem}.`);
            return;
        }
        const { diff, config } = compared;
        this.newest ??= { diff, before: config?.before };
        const configPaths = configPathsOf(this.request);
        const paths = diff.paths.filter((path) => !configPaths.includes(path));
        const matches = (0,base_paths/* matcherOf */.Ke)(this.request.config.ignore);
        const isIgnored = (path) => matches(path) || (proposal && registry/* kinds */.EZ.some((kind) => kind.isQuiet?.(this.request.config, path)));
        const touchOf = toucher(paths, this.code.boundaries, (0,memo/* memo */.ph)(isIgnored));
        for (const item of items) {
            const { unit } = item;
            const { reasons, ignored } = touchOf(item);
            if (reasons.length > 0)
                this.diffs.set(unit.name, diff);
            const reconfigured = config?.reasonFor(unit);
            for (const reason of [...reasons, ...(reconfigured ? [reconfigured] : [])])
                (0,memo/* addTo */.DN)(this.reasons, unit.name, reason);
            if (!this.reasons.has(unit.name) && ignored.length > 0)
                this.#ignored.push([unit.name, (0,wording/* few */.H$)(ignored, 3)]);
        }
    }
    async #comparisonWith(base) {
        if (!this.#history)
            return outsideGit;
        const comparing = this.#history
            .diff(base)
            .then(async (diff) => ({ diff, config: await configChangeIn(diff, this.code, this.request) }));
        // A partial clone may be unable to fetch the files of the base.
        return ((await comparing.catch(run/* unlessGitFailed */.Ul)) ?? { problem: `git could not compare with ${(0,wording/* short */.h0)(base)}` });
    }
    #noteIgnored() {
        if (this.#ignored.length === 0)
            return;
        this.notes.push({
            level: 'notice',
            message: `Not planned, as only ignored files changed: ${(0,wording/* few */.H$)(this.#ignored.map(([name = '']) => name))}.`,
            table: [['Unit', 'Ignored files'], ...this.#ignored],
        });
    }
    #warn(message) {
        this.notes.push({ level: 'warning', message });
    }
}

;// CONCATENATED MODULE: ./src/select/unread.ts



/** Names changed code that no unit reads, so that "nothing to plan" is not taken for "nothing changes". */
function unreadNotes(changed, found, checkout, config) {
    const isIgnored = (0,base_paths/* matcherOf */.Ke)(config.ignore);
    const standingOf = (0,discover/* standingFinder */.Vm)(checkout, config);
    const code = changed.filter((path) => (0,base_paths/* isCodeFile */.KJ)(path) && checkout.has(path) && !isIgnored(path) && standingOf((0,base_paths/* parentOf */.gN)(path)) !== 'excluded');
    if (code.length === 0)
        return [];
    const read = new Set(found.flatMap(({ unit }) => unit.reads));
    const unread = code.filter((path) => ![path, ...(0,base_paths/* ancestorsOf */.Gw)(path)].some((part) => read.has(part)));
    if (unread.length === 0)
        return [];
    const message = `No unit is known to read ${(0,wording/* few */.H$)(unread)}. If that is a root module, give it a \`backend\` block or list it ` +
        'under `units` in tfseal.yml. If a unit uses it, set `watch`. Otherwise `exclude` its directory.';
    return [{ level: 'notice', message }];
}

;// CONCATENATED MODULE: ./src/select/choose.ts


















const everyUnit = { kind: 'all', reason: 'all units' };
async function chooseUnits(request, scope, host, { keepGoing = false } = {}) {
    const code = (0,trace/* codeOf */.$)(await (0,checkout/* openCheckout */.H)(request.root, host));
    if (request.directories.length > 0) {
        const { named, upstreams } = surveyNamed(code, request, request.directories);
        const all = inOrder([...named, ...upstreams]).map(({ unit }) => unit);
        const selected = all.filter(({ reasons }) => reasons.length > 0);
        return { all, selected, followers: [], notes: unresolvedNotes(named) };
    }
    const { found, notes, nothingFound, broken: failures } = (0,discover/* discover */.k4)(code, request);
    const isWanted = filterOf(request);
    const unresolved = brokenRefs(failures, request);
    if (unresolved[0] && !keepGoing)
        throw withTheOthers(unresolved[0].error, unresolved);
    const broken = unresolved.filter(({ unit }) => isWanted(unit));
    assertDistinctNames(found.map(({ unit }) => unit));
    assertOwnStates(found, request, isWanted);
    const linked = found.map(linker(found, unresolved.map(({ unit }) => unit)));
    if (!keepGoing)
        await assertAllRead(code.checkout, request);
    const graph = inOrder(linked).map(({ unit }) => unit);
    const candidates = linked.filter(({ unit }) => isWanted(unit));
    const selection = new Selection(code, request, candidates);
    if (scope.kind === 'all')
        selection.all(scope.reason);
    else if (scope.kind === 'since')
        await selection.since(scope);
    else
        await selection.ledger(scope, graph);
    const removed = selection.newest
        ? ((await removedUnits(selection.newest, code, request, graph, isWanted).catch(run/* unlessGitFailed */.Ul)) ?? [
            removalsUnknown,
        ])
        : [];
    // A change that removes the last unit is no mistake in the settings.
    if (candidates.length === 0 && removed.length === 0 && broken.length === 0)
        throw graph.length > 0 ? nothingMatches(request, graph) : nothingFound();
    const { reasons } = selection;
    const following = followersOf(reasons, graph.filter(isWanted));
    const former = await formerUpstreams(graph, selection.diffs, code.checkout.git);
    const all = graph.map((unit) => ({
        ...unit,
        formerUpstreams: former.get(unit.name),
        reasons: reasons.get(unit.name) ?? following.get(unit.name) ?? [],
    }));
    return {
        all,
        selected: all.filter(({ name }) => reasons.has(name)),
        followers: all.filter(({ name }) => following.has(name)),
        notes: [
            ...removed,
            ...unreadableNotes(candidates),
            ...notes,
            ...selection.notes,
            ...unreadNotes(selection.newest?.diff.paths ?? [], found, code.checkout, request.config),
            ...unresolvedNotes(candidates.filter(({ unit }) => reasons.has(unit.name))),
        ],
        skipped: selection.skipped,
        ...(keepGoing && { broken, mayHideUnits: unresolved.length > 0 }),
    };
}
const removalsUnknown = {
    level: 'warning',
    message: 'Git could not read the files of the base, so a unit that was removed is not reported.',
};
function filterOf({ units, environment, workspace }) {
    const isNamed = (0,base_paths/* unitFilterOf */.Ih)(units);
    return (unit) => isNamed(unit) &&
        (!environment || !unit.environment || (0,values/* sameEnvironment */.iE)(environment, unit.environment)) &&
        (!workspace || unit.workspace === workspace);
}
function nothingMatches({ units, environment, workspace }, all) {
    const filters = Object.entries({ units: units.join(', '), environment, workspace })
        .filter(([, value]) => value)
        .map(([name, value = '']) => `\`${name}\` (${value})`);
    const names = all.map(({ name }) => name);
    const listed = all.map(({ name, environment }) => (environment ? `${name} (${environment})` : name));
    const nearest = units[0] === undefined ? '' : ` The nearest name is ${(0,mod/* closest */.kp)(units[0], names)}.`;
    return (0,refusal/* invalidInput */.aY)(`No unit matches ${filters.join(' and ')}. The units are ${(0,wording/* few */.H$)(listed, 10)}.`, `Correct the filter; \`tfseal units\` lists every unit.${nearest}`);
}
/** Why each follows, by its name. `candidates` are in dependency order, so one pass finds the followers of followers too. */
function followersOf(selected, candidates) {
    const followers = new Map();
    const isMoving = (name) => selected.has(name) || followers.has(name);
    for (const { name, links } of candidates.filter((unit) => !selected.has(unit.name))) {
        const read = links.filter(({ upstream, outputs }) => isMoving(upstream) && outputs?.length !== 0);
        if (read.length > 0)
            followers.set(name, [`reads outputs of ${(0,wording/* few */.H$)([...new Set(read.map(({ upstream }) => upstream))])}`]);
    }
    return followers;
}
function unreadableNotes(items) {
    const files = [...new Set(items.flatMap(({ trace }) => [...trace.unreadable]))];
    if (files.length === 0)
        return [];
    const message = `Could not read ${(0,wording/* few */.H$)(files, 10)}. Until that is corrected, any change selects the units that use it.`;
    return [{ level: 'warning', message }];
}
function unresolvedNotes(items) {
    // Whoever wrote `depends-on` for a unit has already said what comes first.
    const open = items.filter(({ unit }) => unit.dependsOn.every((name) => unit.links.some(({ upstream }) => upstream === name)));
    const blocks = [...new Set(open.flatMap(({ trace }) => [...trace.unresolved]))];
    if (blocks.length === 0)
        return [];
    const message = `The code does not tell which unit is meant by ${(0,wording/* few */.H$)(blocks)}. If it is one of this repository, set \`depends-on\`.`;
    return [{ level: 'notice', message }];
}
function notesOf({ skipped, notes }) {
    return skipped ? [{ level: 'notice', message: skipped }, ...notes] : notes;
}


/***/ }),

/***/ 6583:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Vl: () => (/* binding */ assertFewEnough),
  k4: () => (/* binding */ discover),
  Vm: () => (/* binding */ standingFinder)
});

// EXTERNAL MODULE: ./src/base/paths.ts
var base_paths = __webpack_require__(75997);
// EXTERNAL MODULE: ./src/base/refusal.ts
var refusal = __webpack_require__(36069);
// EXTERNAL MODULE: ./src/base/wording.ts
var wording = __webpack_require__(40697);
// EXTERNAL MODULE: ./src/kinds/registry.ts + 29 modules
var registry = __webpack_require__(33064);
// EXTERNAL MODULE: ./src/kinds/survey.ts
var survey = __webpack_require__(34553);
// EXTERNAL MODULE: ./src/select/workspaces.ts
var workspaces = __webpack_require__(71836);
;// CONCATENATED MODULE: ./src/select/idle-entries.ts



/**
 * The globs under `units` that match none of `paths`. `declared` has the workspaces that the config gives a
 * directory. Any other directory can get any workspace from the inputs of a run.
 */
function idleEntries(checkout, config, paths, declared) {
    return [...new Set(config.units.map(({ path }) => path))].filter((entry) => {
        if (!(0,base_paths/* isGlob */.fg)(entry) || entry.startsWith('!'))
            return false;
        const { directory, workspace } = (0,workspaces/* splitEntryPath */.u)(checkout, entry);
        // A directory that is named outright and has no code gets a warning of its own.
        if (!(0,base_paths/* isGlob */.fg)(directory) || checkout.has(directory)) {
            if (workspace === undefined || !declared.has(directory))
                return false;
        }
        const [isWhole, isDirectory] = [(0,base_paths/* matcherOf */.Ke)([entry]), (0,base_paths/* matcherOf */.Ke)([directory])];
        return !paths.some((path) => [path, (0,registry/* aliasOf */.O5)(config, path)?.name ?? path].some((name) => isWhole(name) ||
            (declared.get(path)?.some((own) => isWhole(`${name}@${own}`)) ?? isDirectory(name))));
    });
}

;// CONCATENATED MODULE: ./src/select/discover.ts







const mostUnits = 5000;
function standingFinder(checkout, config) {
    const excluded = (0,base_paths/* matcherOf */.Ke)(config.exclude);
    const listed = config.units.map(({ path }) => (0,workspaces/* splitEntryPath */.u)(checkout, path).directory);
    const named = new Set(listed);
    const matched = (0,base_paths/* matcherOf */.Ke)(listed.filter((path) => (0,base_paths/* isGlob */.fg)(path) && !path.startsWith('!')));
    return (path) => {
        if ([path, ...(0,base_paths/* ancestorsOf */.Gw)(path).slice(0, -1)].some(excluded))
            return 'excluded';
        if (named.has(path))
            return 'named';
        if (/\{\{|(^|\/)\.boilerplate(\/|$)/.test(path))
            return 'excluded';
        return matched(path) && !path.split('/').includes('modules') ? 'matched' : 'unlisted';
    };
}
function discover(code, request) {
    const { checkout } = code;
    const standingOf = standingFinder(checkout, request.config);
    const workspacesOf = (0,workspaces/* workspaceFinder */.C)(checkout, request.config);
    const named = request.config.units
        .map(({ path }) => (0,workspaces/* splitEntryPath */.u)(checkout, path).directory)
        .filter((path) => (!(0,base_paths/* isGlob */.fg)(path) || checkout.has(path)) && !(0,base_paths/* isUnder */.Jo)('..', path) && !path.startsWith('/'));
    const directories = [...new Set([...checkout.tree('.'), ...named])];
    const withCode = directories.filter((path) => (0,registry/* holdsCode */.Gu)(checkout, path));
    const finds = new Map(registry/* kinds */.EZ.map((kind) => [kind, kind.find({ code, config: request.config, directories, standingOf })]));
    const seen = [...finds.values()];
    const laidOut = [...finds].flatMap(([{ name: kind }, { laidOut = [] }]) => laidOut.map((path) => ({ path, kind })));
    const broken = [...finds].flatMap(([{ name: kind }, { broken = [] }]) => broken.map((one) => ({ ...one, kind })));
    const recognised = withCode
        .filter((path) => standingOf(path) !== 'excluded')
        .flatMap((path) => {
        const kind = (0,registry/* kindAt */.Ii)(checkout, path, request.config);
        return finds.get(kind)?.isUnit(path) ? { path, kind: kind.name } : [];
    });
    const declared = new Map();
    const places = [...recognised, ...laidOut].flatMap(({ path, kind }) => {
        const workspaces = workspacesOf(path);
        if (workspaces.length > 0)
            declared.set(path, workspaces);
        return (workspaces.length > 0 ? workspaces : [request.workspace]).map((workspace) => ({
            path,
            kind,
            workspace,
        }));
    });
    assertFewEnough(places.length);
    for (const { path } of places)
        code.boundaries.add(path);
    const surveyed = places.map((0,survey/* surveyor */.U)(code, request));
    const parts = new Set(surveyed.flatMap(({ trace, unit }) => [...trace.parts].filter((part) => part !== unit.path)));
    const lenders = new Set(surveyed.flatMap(({ unit }) => linkedDirectories(code, unit.path)));
    const found = surveyed.filter(({ unit }) => {
        const standing = standingOf(unit.path);
        return standing === 'named' || !(0,registry/* kindOf */.I)(unit).isPart(code, unit.path, standing, { parts, lenders });
    });
    code.boundaries.clear();
    for (const { unit } of found)
        code.boundaries.add(unit.path);
    const known = new Set([...laidOut, ...broken].flatMap(({ path }) => [path, (0,registry/* aliasOf */.O5)(request.config, path)?.name ?? path]));
    const warnings = [
        ...seen.flatMap(({ warnings = [] }) => warnings),
        ...[...new Set(named)]
            .filter((path) => !(0,registry/* holdsCode */.Gu)(checkout, path) && !known.has(path))
            .map((path) => `tfseal.yml lists the unit ${(0,wording/* labelOf */.Wy)(path)}, but there is no code there. Correct or remove the entry.`),
        ...checkout.unlisted.map((path) => `The directory ${path} cannot be read, so no unit in it was found.`),
    ];
    const excluded = withCode.filter((path) => standingOf(path) === 'excluded');
    const claimed = [...found.map(({ unit }) => unit.path), ...known, ...excluded];
    const idle = idleEntries(checkout, request.config, claimed, declared);
    return {
        found,
        broken,
        notes: [
            ...warnings.map((message) => ({ level: 'warning', message })),
            // A warning would say that units may have been missed, and a glob is also left over when its last unit goes.
            ...idle.map((glob) => ({
                level: 'notice',
                message: `The entry \`${glob}\` of \`units\` in tfseal.yml matches no unit, so its settings are not used. Correct or remove it.`,
            })),
        ],
        nothingFound: () => nothingFound(withCode, (path) => standingOf(path) === 'excluded', seen, idle),
    };
}
function assertFewEnough(count) {
    if (count <= mostUnits)
        return;
    throw new refusal/* Refusal */.P_('too-large', `There are ${count} units; the limit is ${mostUnits}.`, {
        remedy: 'Leave some out with `exclude`, and give each part of the repository a `config` file of its own.',
    });
}
function nothingFound(withCode, isExcluded, finds, idle) {
    const unclaimed = withCode.filter((path) => !isExcluded(path));
    const unfinished = finds.flatMap((found) => (found.unfinished?.paths.length ? found.unfinished : []));
    const groups = [
        ...unfinished.map(({ title, paths }) => [title, paths]),
        ['Code with no backend, or only used by other code', unclaimed],
        ['Excluded', withCode.filter(isExcluded)],
    ];
    const seen = groups
        .filter(([, paths]) => paths.length > 0)
        .map(([title, paths]) => `${title}: ${(0,wording/* few */.H$)(paths.map(wording/* labelOf */.Wy), 10)}.`);
    const nothing = `There is no ${registry/* codeFileNames */.g_} file here.`;
    const entries = idle.length > 0 ? ` These entries of \`units\` match nothing: ${(0,wording/* few */.H$)(idle)}.` : '';
    return (0,refusal/* invalidInput */.aY)(`No unit was found. ${seen.join(' ') || nothing}${entries}`, unfinished[0]?.remedy ??
        howToFind(finds.find(({ advice }) => advice)?.advice, unclaimed, withCode.length > 0));
}
function howToFind(advice, unclaimed, hasCode) {
    if (!hasCode)
        return 'Check out the repository first, and run tfseal inside it.';
    if (advice)
        return advice;
    const example = unclaimed.find((path) => !path.split('/').includes('modules')) ?? unclaimed[0];
    if (example === undefined)
        return 'Take the root modules out of `exclude` in tfseal.yml.';
    return `Name the root module, as in \`tfseal plan ${/\s/.test(example) ? `"${example}"` : example}\` from the top directory, or with \`working-directory\`. To have it found, add a \`backend\` block, or list it under \`units\` in tfseal.yml.`;
}
/** The other directories that hold the targets of a directory's linked code files. */
function linkedDirectories({ checkout }, path) {
    return checkout
        .fileNames(path)
        .filter(base_paths/* isCodeFile */.KJ)
        .flatMap((name) => checkout.targetOf((0,base_paths/* childOf */.GG)(path, name)) ?? [])
        .map(base_paths/* parentOf */.gN)
        .filter((directory) => directory !== path);
}


/***/ }),

/***/ 82824:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Id: () => (/* binding */ bridged),
/* harmony export */   Vm: () => (/* binding */ inDependencyOrder),
/* harmony export */   f_: () => (/* binding */ orderedForApply)
/* harmony export */ });
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36069);

/** Dependencies first, and otherwise as given. Dependencies outside the list are passed over. */
function inDependencyOrder(items) {
    const byName = new Map(items.map((item) => [item.name, item]));
    const ordered = new Set();
    const trail = new Set();
    const visit = (item) => {
        if (ordered.has(item))
            return;
        if (trail.has(item.name)) {
            const names = [...trail];
            const cycle = [...names.slice(names.indexOf(item.name)), item.name].join(' → ');
            throw (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_0__/* .invalidInput */ .aY)(`These units depend on each other: ${cycle}.`, 'Remove one of these dependencies, or move what they share into a unit of its own.');
        }
        trail.add(item.name);
        for (const name of item.dependsOn) {
            const upstream = byName.get(name);
            if (upstream)
                visit(upstream);
        }
        trail.delete(item.name);
        ordered.add(item);
    };
    items.forEach(visit);
    return [...ordered];
}
/** Adds to each unit's dependencies the nearest ones that count, where only others of `graph` lead to them. */
function bridged(units, graph, counts) {
    const above = new Map(graph.map(({ name, dependsOn }) => [name, dependsOn]));
    return units.map((unit) => {
        const reached = new Set(unit.dependsOn);
        for (const name of reached) {
            if (!counts(name))
                for (const next of above.get(name) ?? [])
                    reached.add(next);
        }
        return { ...unit, dependsOn: [...new Set([...unit.dependsOn, ...[...reached].filter(counts)])] };
    });
}
/** An apply job sees only its environment's units with changes, so those must name each other. */
function orderedForApply(units, graph) {
    const environmentOf = (unit) => unit.environment?.toLowerCase();
    const changing = units.filter(({ status }) => status !== 'no-changes');
    const result = new Map();
    for (const environment of new Set(changing.map(environmentOf))) {
        const own = changing.filter((unit) => environmentOf(unit) === environment);
        const names = new Set([...own, ...changing.filter((unit) => !unit.environment)].map(({ name }) => name));
        // A unit of no environment can be in any job.
        const counted = environment ? names : new Set(changing.map(({ name }) => name));
        for (const unit of bridged(own, graph, (name) => counted.has(name)))
            result.set(unit.name, unit);
    }
    return units.map((unit) => result.get(unit.name) ?? unit);
}


/***/ }),

/***/ 34837:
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

/***/ 71836:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ workspaceFinder),
/* harmony export */   u: () => (/* binding */ splitEntryPath)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var _base_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75997);
/* harmony import */ var _base_refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36069);
/* harmony import */ var _hcl_values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64049);
/* harmony import */ var _kinds_configure_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86919);





/** Splits the `path` of an entry. A directory may have an `@` in its own name. */
function splitEntryPath(checkout, path) {
    const [, directory, workspace] = /^(.*[^/])@([^/@]+)$/.exec(path) ?? [];
    return directory === undefined || checkout.has(path) ? { directory: path } : { directory, workspace };
}
/** Finds the workspaces that `tfseal.yml` gives a directory. None means that it is one unit. */
function workspaceFinder(checkout, config) {
    const entriesOf = (0,_kinds_configure_js__WEBPACK_IMPORTED_MODULE_3__/* .entryFinder */ .RV)(config);
    const suffixed = config.units.flatMap(({ path }) => {
        const { directory, workspace } = splitEntryPath(checkout, path);
        return workspace === undefined || (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isGlob */ .fg)(workspace) ? [] : [{ directory, workspace }];
    });
    const mentioned = [
        ...suffixed.map(({ workspace }) => workspace),
        ...config.units.flatMap((entry) => entry.workspaces ?? []).filter((name) => !(0,_base_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isGlob */ .fg)(name)),
    ];
    return (path) => {
        const entries = entriesOf(path);
        const listed = entries.flatMap((entry) => entry.workspaces ?? []);
        const names = [
            ...listed.filter((name) => !(0,_base_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isGlob */ .fg)(name)),
            ...suffixed.filter(({ directory }) => directory === path).map(({ workspace }) => workspace),
        ];
        const negated = listed.filter((name) => name.startsWith('!'));
        const varFiles = entries.flatMap((entry) => entry['var-files'] ?? []);
        for (const glob of listed.filter((name) => (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isGlob */ .fg)(name) && !negated.includes(name))) {
            const known = [...new Set([...namesOfVarFiles(checkout, path, varFiles), ...mentioned])];
            const matched = known.filter((0,_base_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .matcherOf */ .Ke)([glob]));
            if (matched.length === 0)
                throw noWorkspace(path, glob, known);
            names.push(...matched);
        }
        const isLeftOut = (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .matcherOf */ .Ke)(negated.map((name) => name.slice(1)));
        return [...new Set(names)].filter((name) => !isLeftOut(name));
    };
}
/** The names that `${workspace}` can take in the unit's var files, or else the names of those it holds. */
function namesOfVarFiles(checkout, path, varFiles) {
    const placeholder = '${workspace}';
    const patterns = varFiles.filter((file) => file.includes(placeholder));
    if (patterns.length === 0) {
        return checkout
            .filesUnder(path)
            .filter((file) => !varFiles.some((shared) => (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .pathOf */ .XM)(shared, path) === file))
            .flatMap((file) => /^(?!terraform\.)(.+)(?<!\.auto)\.tfvars(\.json)?$/.exec((0,_base_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(file))?.[1] ?? []);
    }
    return patterns.flatMap((pattern) => {
        const glob = (0,_hcl_values_js__WEBPACK_IMPORTED_MODULE_2__/* .pathOf */ .XM)(pattern.replaceAll(placeholder, '*'), path);
        if (glob === undefined)
            return [];
        const matcher = picomatch__WEBPACK_IMPORTED_MODULE_4___default().makeRe(glob, { capture: true, dot: true });
        const base = (0,_base_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .parentOf */ .gN)(glob.slice(0, glob.indexOf('*') + 1));
        return checkout.filesUnder(base).flatMap((file) => matcher.exec(file)?.[1] ?? []);
    });
}
function noWorkspace(path, glob, known) {
    const seen = known.length > 0 ? `only ${known.join(', ')}` : 'no name';
    return (0,_base_refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .invalidInput */ .aY)(`The workspaces \`${glob}\` of ${path} match nothing: its var files and tfseal.yml give ${seen}.`, 'List the workspaces by name, or add a NAME.tfvars for each. The backend is not asked for them.');
}


/***/ })

};
