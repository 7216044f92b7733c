export const id = 728;
export const ids = [728,453];
export const modules = {

/***/ 78453:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   assertRecipients: () => (/* binding */ assertRecipients),
/* harmony export */   decrypterFor: () => (/* binding */ decrypterFor),
/* harmony export */   encrypterFor: () => (/* binding */ encrypterFor),
/* harmony export */   generateKeyPair: () => (/* binding */ generateKeyPair),
/* harmony export */   openingIdentities: () => (/* binding */ openingIdentities),
/* harmony export */   parseKey: () => (/* binding */ parseKey),
/* harmony export */   sealingKeys: () => (/* binding */ sealingKeys)
/* harmony export */ });
/* harmony import */ var age_encryption__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98507);
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23791);


const shortestPassphrase = 20;
const invalid = (cause, remedy) => new _refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_('invalid-input', cause, { remedy });
/** Takes a key as people store it: alone, or as the whole file that `age-keygen` writes. */
async function parseKey(text, redactor) {
    const key = text.replace(/^\uFEFF/, '').trim();
    if (key === '')
        throw invalid('The key is empty.', 'Give the private key that `tfseal keygen` made.');
    const identities = key.match(/AGE-SECRET-KEY-[\w-]*/gi)?.map((identity) => identity.toUpperCase());
    redactor.add(identities ?? (/^age1/.test(key) ? [] : [key]));
    if (identities) {
        const recipients = await Promise.all(identities.map((identity) => (0,age_encryption__WEBPACK_IMPORTED_MODULE_0__/* .identityToRecipient */ .RE)(identity))).catch(() => {
            throw invalid('The key starts like an age identity, but is damaged or cut short.', 'Store the whole key again.');
        });
        return { identities, recipients };
    }
    // A public key that passed for a passphrase would let anyone open the plan.
    if (/\bage1[a-z\d]{50,}/i.test(key)) {
        throw invalid('The key is a public age key.', 'Give that as `recipients`. The key starts with AGE-SECRET-KEY-.');
    }
    if (/^(-----BEGIN|AGE-PLUGIN-|ssh-)/.test(key)) {
        throw invalid('The key is an SSH, PEM or age plugin key.', 'Make a plain age key with `tfseal keygen`.');
    }
    if (/^\$\{\{.*\}\}$/.test(key)) {
        throw invalid('The key is a workflow expression that was not expanded.', 'Give the secret itself.');
    }
    if (Array.from(key).length < shortestPassphrase) {
        throw invalid(`The key is no age identity, and a passphrase needs at least ${shortestPassphrase} characters.`, 'Make a key pair with `tfseal keygen`, or choose a longer passphrase.');
    }
    return { passphrase: key };
}
function assertRecipients(recipients, redactor) {
    for (const [index, recipient] of recipients.entries()) {
        if (/AGE-SECRET-KEY-/i.test(recipient)) {
            redactor.add([recipient]);
            throw invalid('A private key was given as a recipient.', 'Give the public key (age1…) instead. If the private key was stored in clear, make a new pair.');
        }
        try {
            new age_encryption__WEBPACK_IMPORTED_MODULE_0__/* .Encrypter */ .T7().addRecipient(recipient);
        }
        catch {
            throw invalid(`Recipient ${index + 1} is not a public age key.`, 'Copy the whole `age1…` line from `tfseal keygen`.');
        }
    }
}
async function generateKeyPair() {
    const identity = await (0,age_encryption__WEBPACK_IMPORTED_MODULE_0__/* .generateX25519Identity */ .ou)();
    return { identity, recipient: await (0,age_encryption__WEBPACK_IMPORTED_MODULE_0__/* .identityToRecipient */ .RE)(identity) };
}
function encrypterFor(key) {
    const encrypter = new age_encryption__WEBPACK_IMPORTED_MODULE_0__/* .Encrypter */ .T7();
    if ('passphrase' in key)
        encrypter.setPassphrase(key.passphrase);
    else
        new Set(key.recipients).forEach((recipient) => encrypter.addRecipient(recipient));
    return encrypter;
}
function decrypterFor(key) {
    const decrypter = new age_encryption__WEBPACK_IMPORTED_MODULE_0__/* .Decrypter */ .Hz();
    if ('passphrase' in key)
        decrypter.addPassphrase(key.passphrase);
    else
        key.identities.forEach((identity) => decrypter.addIdentity(identity));
    return decrypter;
}
/** A passphrase wraps one fresh identity, so that its slow key derivation runs once for any number of units. */
async function sealingKeys(recipients, key) {
    if (!key)
        return { recipients };
    if ('recipients' in key)
        return { recipients: [...recipients, ...key.recipients] };
    const { identity, recipient } = await generateKeyPair();
    return {
        recipients: [...recipients, recipient],
        wrappedKey: await encrypterFor(key).encrypt(`${identity}\n`),
    };
}
async function openingIdentities(key, wrappedKey) {
    if ('identities' in key)
        return key.identities;
    if (!wrappedKey) {
        throw new _refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_('decrypt-failed', 'The key is a passphrase, but the plan was encrypted to public keys.', {
            remedy: 'Give the private key (AGE-SECRET-KEY-…) that belongs to one of the recipients.',
        });
    }
    try {
        return [(await decrypterFor(key).decrypt(wrappedKey, 'text')).trim()];
    }
    catch {
        throw new _refusal_js__WEBPACK_IMPORTED_MODULE_1__/* .Refusal */ .P_('decrypt-failed', 'The passphrase is not the one that the plan was sealed with.', {
            remedy: 'Give plan and apply the same passphrase. If it was changed since the plan, plan again.',
        });
    }
}


/***/ }),

/***/ 30728:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   packUnit: () => (/* binding */ packUnit),
/* harmony export */   unpackUnit: () => (/* binding */ unpackUnit)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs_promises__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(57075);
/* harmony import */ var node_stream__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(node_stream__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46466);
/* harmony import */ var node_stream_promises__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(node_stream_promises__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var tar__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(98697);
/* harmony import */ var _refusal_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(23791);
/* harmony import */ var _archive_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(32807);
/* harmony import */ var _keys_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(78453);









/** Packs a directory that holds a plan and `files/`, with no clear copy of the archive on disk. */
async function packUnit(directory, record, target) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.writeFile)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(directory, 'unit.json'), JSON.stringify(record, null, 2));
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(target), { recursive: true });
    const tar = (0,tar__WEBPACK_IMPORTED_MODULE_5__/* .create */ .vt)({ cwd: directory, portable: true, strict: true }, ['.']);
    const encrypted = await (0,_keys_js__WEBPACK_IMPORTED_MODULE_8__.encrypterFor)(record).encrypt(node_stream__WEBPACK_IMPORTED_MODULE_3__.Readable.toWeb(node_stream__WEBPACK_IMPORTED_MODULE_3__.Readable.from(tar, { objectMode: false })));
    await (0,node_stream_promises__WEBPACK_IMPORTED_MODULE_4__.pipeline)(encrypted, (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createWriteStream)(target));
}
async function unpackUnit(name, source, identities, directory) {
    try {
        const clear = await (0,_keys_js__WEBPACK_IMPORTED_MODULE_8__.decrypterFor)({ identities }).decrypt(node_stream__WEBPACK_IMPORTED_MODULE_3__.Readable.toWeb((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(source)));
        const tar = (0,tar__WEBPACK_IMPORTED_MODULE_5__/* .extract */ .o6)({
            cwd: directory,
            strict: true,
            preserveOwner: false,
            sync: true,
            filter: (_path, entry) => 'type' in entry && ['File', 'Directory'].includes(entry.type),
        });
        for await (const chunk of clear)
            tar.write(Buffer.from(chunk));
        tar.end();
        return _archive_js__WEBPACK_IMPORTED_MODULE_7__/* .recordSchema */ .fi.parse(JSON.parse(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(directory, 'unit.json'), 'utf8')));
    }
    catch (error) {
        if (error instanceof Error && 'syscall' in error && !('code' in error && error.code === 'ENOENT'))
            throw error;
        const wrongKey = error instanceof Error && error.message.includes('no identity matched');
        throw new _refusal_js__WEBPACK_IMPORTED_MODULE_6__/* .Refusal */ .P_('decrypt-failed', wrongKey ? `The key does not open the plan of ${name}.` : `The archive of ${name} is damaged.`, {
            remedy: wrongKey
                ? 'Give the private key that belongs to a recipient of this unit, or the passphrase that sealed it. After a rotation, plan again.'
                : 'Plan again.',
        });
    }
}


/***/ })

};
