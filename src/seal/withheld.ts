import type { Note } from '../base/events.js';
import { addTo } from '../base/memo.js';
import { isSystemError } from '../base/system-error.js';
import { labelOf } from '../base/wording.js';
import type { Log, Withheld } from '../secrets/log.js';
import { encrypterFor, type Key } from './keys.js';

/** The job's keys. They count for a unit that has no recipients of its own. */
export interface JobKeys {
  key?: Key;
  recipients?: readonly string[];
}

/** Stores an encrypted file, and says where it is, by what path it is then opened, and how to fetch it. */
export type StoreWithheld = (
  file: string,
  encrypted: Uint8Array,
) => Promise<{ where: string; file: string; fetch?: string }>;

/** Encrypts and stores the text that the log withholds, and says for each unit why, and how to read it. */
export async function storeWithheld(log: Log, keys: JobKeys, store: StoreWithheld): Promise<Note[]> {
  // One file for all units with the same readers, as a passphrase takes over a second for each.
  const byReaders = new Map<string, Withheld[]>();
  for (const entry of log.withheld())
    if (entry.text !== '') addTo(byReaders, entry.recipients.toSorted().join(), entry);

  const notes: Note[] = [];
  for (const [index, entries] of [...byReaders.values()].entries()) {
    const fate = await keep(entries, `withheld${index === 0 ? '' : `-${index + 1}`}.log.age`, keys, store);
    for (const { unit, why } of entries) {
      const message = `The output of ${labelOf(unit)} is withheld, as ${why} and the secrets in it are not known. ${fate}`;
      notes.push({ level: 'warning', message });
    }
  }
  return notes;
}

async function keep(entries: Withheld[], name: string, keys: JobKeys, store: StoreWithheld): Promise<string> {
  const readers = readersOf(entries[0]?.recipients ?? [], keys);
  if (!readers)
    return 'There is no key to encrypt it with, so it was dropped. To keep it next time, give a public key as `recipients`.';
  const text = entries.map(({ unit, text: printed }) => `##### ${unit}\n\n${printed}`).join('\n');
  try {
    const { where, file, fetch } = await store(name, await encrypterFor(readers).encrypt(text));
    const commands = [...(fetch ? [fetch] : []), `tfseal decrypt ${file}`].map((line) => `\`${line}\``);
    return `It is kept, encrypted, in ${where}. To read it, set TFSEAL_KEY to the key and run ${commands.join(', then ')}.`;
  } catch (error) {
    // The text of the error is left out, as it would quote a private key that was given as a recipient.
    const cause = isSystemError(error) ? 'written to the disk' : 'encrypted to its recipients';
    return `It could not be ${cause}, so it was dropped.`;
  }
}

function readersOf(own: readonly string[], { key, recipients = [] }: JobKeys) {
  const ofJob = [...recipients, ...(key && 'recipients' in key ? key.recipients : [])];
  const chosen = own.length > 0 ? [...own] : ofJob;
  return chosen.length > 0 ? { recipients: chosen } : key;
}
