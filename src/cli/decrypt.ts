import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { armor } from 'age-encryption';
import { invalidInput, messageOf, Refusal } from '../base/refusal.js';
import { decodeText, isMissing } from '../base/text.js';
import type { Runtime } from '../config/job.js';
import { decrypterFor, type Key, openingIdentities } from '../seal/keys.js';
import { wrappedKeyFile } from '../seal/manifest.js';
import { Subcommand } from './command.js';
import { keyFileFlag, openingKey, writeNew } from './keys.js';
import { print } from './terminal.js';

export function decryptCommand(runtime: Runtime): Subcommand {
  const command = new Subcommand(
    'decrypt',
    "Decrypt a rescued state, withheld output, or a unit's archive.",
    ['tfseal decrypt errored.tfstate.age --out errored.tfstate'],
  )
    .argument('<file>', 'An age file.')
    .option('--out <file>', 'A new file that only you can read. Default: the name without .age.')
    .option(...keyFileFlag);

  return command.action(async (file: string) => {
    const path =
      command.text('out') ?? (file.endsWith('.age') ? file.slice(0, -'.age'.length) : `${file}.clear`);
    await writeNew(path, await decryptFile(file, await openingKey(command, runtime)));
    print(
      command.isSet('json')
        ? JSON.stringify({ ok: true, path })
        : `Wrote ${path}. It holds secrets in clear: delete it when you are done.`,
    );
  });
}

async function decryptFile(file: string, key: Key): Promise<Uint8Array> {
  const bytes = await readFile(file).catch((error: unknown) => {
    const cause = isMissing(error) ? 'does not exist' : `cannot be read: ${messageOf(error)}`;
    throw invalidInput(`${file} ${cause}.`, 'Name an age file.');
  });
  const wrapped = join(dirname(file), '..', wrappedKeyFile);
  const inSeal = file.endsWith('.tar.age') && existsSync(wrapped);
  const opener = inSeal ? { identities: await openingIdentities(key, await readFile(wrapped)) } : key;
  try {
    const isBinary = bytes.subarray(0, 18).toString() === 'age-encryption.org';
    // A block that is copied from a downloaded log has a time before each line.
    const content = isBinary ? bytes : armor.decode(decodeText(bytes).replace(/^\d{4}-\S+Z /gm, ''));
    return await decrypterFor(opener).decrypt(content);
  } catch {
    throw new Refusal('decrypt-failed', `The key does not open ${file}, or that is not a whole age file.`, {
      remedy: 'Use the key of the apply job, and download the file again if it was cut short.',
    });
  }
}
