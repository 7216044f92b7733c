export const id = 453;
export const ids = [453];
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


/***/ })

};
