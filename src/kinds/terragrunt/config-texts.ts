import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { memo } from '../../base/memo.js';
import { decodeText, megabyte } from '../../base/text.js';
import { isConfigName } from './files.js';
import type { Log, Reader } from './log.js';

/** The files whose `dependency` blocks count as a reader's own. Those that override come last. */
export function filesOf({ file, includes }: Reader): string[] {
  const automatic = join(dirname(file), 'terragrunt.autoinclude.hcl');
  return [...includes, file, ...(existsSync(automatic) ? [automatic] : [])];
}

/** The log gives only the directory of a file that has no `dependency`, and a config can have any name. */
function neighboursOf({ directories, readers }: Log, home: string): string[] {
  if (readers.every(({ file }) => file === join(home, 'terragrunt.hcl'))) return [];
  return directories
    .filter((directory) => existsSync(directory))
    .flatMap((directory) => readdirSync(directory).map((name) => join(directory, name)))
    .filter((path) => {
      const info = existsSync(path) ? statSync(path) : undefined;
      return info?.isFile() && (info.size < megabyte || isConfigName(path));
    });
}

function read(path: string): { text: string; changedAt: number } | undefined {
  try {
    return { text: decodeText(readFileSync(path)), changedAt: statSync(path).ctimeMs };
  } catch {
    // Its reader is told that the text is not known.
    return undefined;
  }
}

/** What config files held while one command ran. A hook, or another unit's, may rewrite them at any time. */
export class ConfigTexts {
  readonly #started = Date.now();
  readonly #seen = new Map<string, Set<string>>();

  /** Made before the command starts, with the log of the one before it, and other files that it may load. */
  constructor(
    private readonly home: string,
    earlier: Log | undefined,
    likely: readonly string[],
  ) {
    const known = earlier ? [...earlier.readers.flatMap(filesOf), ...neighboursOf(earlier, home)] : [];
    for (const path of new Set([...known, ...likely])) {
      const found = read(path);
      if (found) this.#seen.set(path, new Set([found.text]));
    }
  }

  /** Reads again those that were there at the start. */
  look(): void {
    for (const path of this.#seen.keys()) this.#textsOf(path);
  }

  /** Each text that the command may have found in a file. Empty if that cannot be told. */
  readonly of = memo((path: string): string[] => {
    if (this.#seen.has(path)) return this.#textsOf(path);
    const now = read(path);
    return now && now.changedAt < this.#started ? [now.text] : [];
  });

  /** The files that may have loaded another, each with every text that it had. */
  loaders(log: Log): { path: string; text: string }[] {
    const paths = [...this.#seen.keys(), ...neighboursOf(log, this.home), ...log.includes];
    return [...new Set(paths)]
      .flatMap((path) => this.#textsOf(path).map((text) => ({ path, text })))
      .filter(({ text }) => text.includes('read_terragrunt_config'));
  }

  #textsOf(path: string): string[] {
    const [texts = new Set<string>(), now] = [this.#seen.get(path), read(path)];
    return [...(now ? texts.add(now.text) : texts)];
  }
}
