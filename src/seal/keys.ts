import { Decrypter, Encrypter, generateX25519Identity, identityToRecipient } from 'age-encryption';
import { invalidInput, Refusal } from '../base/refusal.js';
import type { Redactor } from '../secrets/redactor.js';

export type Key = { identities: string[]; recipients: string[] } | { passphrase: string };

const shortestPassphrase = 20;

/** Takes a key as people store it: alone, or as the whole file that `age-keygen` writes. */
export async function parseKey(text: string, redactor: Redactor): Promise<Key> {
  const key = text.replace(/^\uFEFF/, '').trim();
  if (key === '') throw invalidInput('The key is empty.', 'Give the private key that `tfseal keygen` made.');
  const identities = key.match(/AGE-SECRET-KEY-[\w-]*/gi)?.map((identity) => identity.toUpperCase());
  redactor.add(identities ?? (/^age1/.test(key) ? [] : [key]));
  if (identities) {
    const recipients = await Promise.all(identities.map((identity) => identityToRecipient(identity))).catch(
      () => {
        throw invalidInput(
          'The key starts like an age identity, but is damaged or cut short.',
          'Store the whole key again.',
        );
      },
    );
    return { identities, recipients };
  }
  // A public key that passed for a passphrase would let anyone open the plan.
  if (/\bage1[a-z\d]{50,}/i.test(key)) {
    throw invalidInput(
      'The key is a public age key.',
      'Give that as `recipients`. The key starts with AGE-SECRET-KEY-.',
    );
  }
  if (/^(-----BEGIN|AGE-PLUGIN-|ssh-)/.test(key)) {
    throw invalidInput(
      'The key is an SSH, PEM or age plugin key.',
      'Make a plain age key with `tfseal keygen`.',
    );
  }
  if (/^\$\{\{.*\}\}$/.test(key)) {
    throw invalidInput('The key is a workflow expression that was not expanded.', 'Give the secret itself.');
  }
  if (Array.from(key).length < shortestPassphrase) {
    throw invalidInput(
      `The key is no age identity, and a passphrase needs at least ${shortestPassphrase} characters.`,
      'Make a key pair with `tfseal keygen`, or choose a longer passphrase.',
    );
  }
  return { passphrase: key };
}

export function assertRecipients(recipients: readonly string[], redactor: Redactor): void {
  for (const [index, recipient] of recipients.entries()) {
    if (/AGE-SECRET-KEY-/i.test(recipient)) {
      redactor.add([recipient]);
      throw invalidInput(
        'A private key was given as a recipient.',
        'Give the public key (age1…) instead. If the private key was stored in clear, make a new pair.',
      );
    }
    try {
      new Encrypter().addRecipient(recipient);
    } catch {
      throw invalidInput(
        `Recipient ${index + 1} is not a public age key.`,
        'Copy the whole `age1…` line from `tfseal keygen`.',
      );
    }
  }
}

export async function generateKeyPair(): Promise<{ identity: string; recipient: string }> {
  const identity = await generateX25519Identity();
  return { identity, recipient: await identityToRecipient(identity) };
}

export function encrypterFor(key: { recipients: string[] } | { passphrase: string }): Encrypter {
  const encrypter = new Encrypter();
  if ('passphrase' in key) encrypter.setPassphrase(key.passphrase);
  else new Set(key.recipients).forEach((recipient) => encrypter.addRecipient(recipient));
  return encrypter;
}

export function decrypterFor(key: { identities: string[] } | { passphrase: string }): Decrypter {
  const decrypter = new Decrypter();
  if ('passphrase' in key) decrypter.addPassphrase(key.passphrase);
  else key.identities.forEach((identity) => decrypter.addIdentity(identity));
  return decrypter;
}

export interface SealingKeys {
  recipients: string[];
  /** The content of `key.age`. */
  wrappedKey?: Uint8Array;
}

/** A passphrase wraps one fresh identity, so that its slow key derivation runs once for any number of units. */
export async function sealingKeys(recipients: string[], key: Key | undefined): Promise<SealingKeys> {
  if (!key) return { recipients };
  if ('recipients' in key) return { recipients: [...recipients, ...key.recipients] };
  const { identity, recipient } = await generateKeyPair();
  return {
    recipients: [...recipients, recipient],
    wrappedKey: await encrypterFor(key).encrypt(`${identity}\n`),
  };
}

export async function openingIdentities(key: Key, wrappedKey: Uint8Array | undefined): Promise<string[]> {
  if ('identities' in key) return key.identities;
  if (!wrappedKey) {
    throw new Refusal(
      'decrypt-failed',
      'The key is a passphrase, but the plan was encrypted to public keys.',
      {
        remedy: 'Give the private key (AGE-SECRET-KEY-…) that belongs to one of the recipients.',
      },
    );
  }
  try {
    return [(await decrypterFor(key).decrypt(wrappedKey, 'text')).trim()];
  } catch {
    throw new Refusal('decrypt-failed', 'The passphrase is not the one that the plan was sealed with.', {
      remedy: 'Give plan and apply the same passphrase. If it was changed since the plan, plan again.',
    });
  }
}
