import { existsSync, realpathSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { sha256Of } from '../base/digest.js';
import { relativeTo } from '../base/paths.js';
import { invalidInput, messageOf } from '../base/refusal.js';
import { readText } from '../base/text.js';
import { generateKeyPair, parseKey } from '../seal/keys.js';
import type { Redactor } from '../secrets/redactor.js';
import type { Remote } from './remote.js';

export function configDirectory(): string {
  const { XDG_CONFIG_HOME, APPDATA } = process.env;
  return join(XDG_CONFIG_HOME || APPDATA || join(homedir(), '.config'), 'tfseal');
}

export function keyFileOf({ identity, recipient }: { identity: string; recipient: string }): string {
  return `# public key: ${recipient}\n${identity}\n`;
}

/** Where `init` keeps the key of a repository. */
export function repositoryKeyPath(root: string, remote: Remote | undefined): string {
  const parts = remote
    ? [remote.host, remote.owner, remote.repo]
    : [`${basename(root)}-${sha256Of(root).slice(0, 8)}`];
  return resolve(`${join(configDirectory(), 'keys', ...parts)}.key`);
}

/** Follows links in as much of the path as exists. */
function realPathOf(path: string): string {
  if (existsSync(path)) return realpathSync.native(path);
  return dirname(path) === path ? path : join(realPathOf(dirname(path)), basename(path));
}

export function assertOutside(root: string, path: string): void {
  if (relativeTo(realPathOf(root), realPathOf(path)) === undefined) return;
  throw invalidInput(
    `The private key would be at ${path}, inside the checkout.`,
    'Give --key-out a file outside it, where no commit can pick the key up.',
  );
}

export interface KeyFile {
  path: string;
  recipient: string;
  made: boolean;
}

/** A key that is there already is used, so that a second run prints the same commands. */
export async function ensureKey(path: string, redactor: Redactor): Promise<KeyFile> {
  if (existsSync(path)) {
    const key = await readText(path)
      .then((text) => parseKey(text, redactor))
      .catch(() => undefined);
    const recipient = key && 'recipients' in key ? key.recipients[0] : undefined;
    if (recipient) return { path, recipient, made: false };
    throw invalidInput(`${path} exists already, and holds no age key.`, 'Give --key-out a new file.');
  }
  const pair = await generateKeyPair();
  try {
    await mkdir(dirname(path), { recursive: true, mode: 0o700 });
    await writeFile(path, keyFileOf(pair), { mode: 0o600, flag: 'wx' });
  } catch (error) {
    throw invalidInput(
      `${path} cannot be written: ${messageOf(error)}.`,
      'Give --key-out a file that you may write to.',
    );
  }
  return { path, recipient: pair.recipient, made: true };
}
