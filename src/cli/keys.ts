import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { invalidInput, messageOf } from '../base/refusal.js';
import { readText } from '../base/text.js';
import type { Runtime } from '../config/job.js';
import { generateKeyPair, type Key, parseKey } from '../seal/keys.js';
import { configDirectory, keyFileOf } from '../setup/key-file.js';
import type { Subcommand } from './command.js';

export const keyFileFlag = [
  '--key-file <file>',
  'A file with the private key or passphrase. Default: TFSEAL_KEY, else your personal key.',
] as const;

const personalKeyPath = () => join(configDirectory(), 'key.txt');

export async function givenKey(command: Subcommand, { redactor }: Runtime): Promise<Key | undefined> {
  const file = command.text('keyFile');
  // The label keeps a key that was pasted in place of its path out of the message.
  const text =
    file === undefined
      ? process.env.TFSEAL_KEY
      : await readText(file, { label: 'The file given as --key-file' });
  return file === undefined && !text ? undefined : parseKey(text ?? '', redactor);
}

export async function personalKey({ redactor, log }: Runtime): Promise<Key> {
  const path = personalKeyPath();
  if (!existsSync(path)) {
    await mkdir(dirname(path), { recursive: true, mode: 0o700 });
    await writeNew(path, keyFileOf(await generateKeyPair()));
    log.progress(`Made your personal key: ${path}`);
  }
  return parseKey(await readText(path), redactor);
}

export async function openingKey(command: Subcommand, runtime: Runtime): Promise<Key> {
  const key =
    (await givenKey(command, runtime)) ??
    (existsSync(personalKeyPath()) ? await personalKey(runtime) : undefined);
  if (key) return key;
  throw invalidInput('There is no key to decrypt with.', 'Set TFSEAL_KEY, or give --key-file.');
}

export async function writeNew(path: string, content: string | Uint8Array): Promise<void> {
  if (existsSync(path)) throw invalidInput(`${path} exists already.`, 'Name a new file.');
  await writeFile(path, content, { mode: 0o600, flag: 'wx' }).catch((error: unknown) => {
    throw invalidInput(
      `${path} cannot be written: ${messageOf(error)}.`,
      'Name a file in a directory that exists, and that you may write to.',
    );
  });
}
