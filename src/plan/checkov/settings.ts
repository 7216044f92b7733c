import { existsSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { z } from 'zod';
import { relativeTo } from '../../base/paths.js';
import type { Environment } from '../../base/process.js';
import { Refusal } from '../../base/refusal.js';
import { readTextIfPresent } from '../../base/text.js';
import { listOf, parseYaml } from '../../config/yaml.js';

/** What counts of the user's own set-up of Checkov: which checks there are, and which findings are accepted. */
export interface CheckovSettings {
  args: string[];
  /** The only checks to run. Empty for all. */
  only: string[];
  /** Whether it takes checks away. */
  narrows: boolean;
  skipsPath: (path: string) => boolean;
  /** The Python checks that Checkov passes over without a word, as their directory is no package. */
  unloaded: string[];
}

const texts = listOf(z.coerce.string()).optional();
const fileSchema = z.object({
  check: texts,
  'skip-check': texts,
  'skip-path': texts,
  'external-checks-dir': texts,
  'external-checks-git': texts,
  'run-all-external-checks': z.unknown().optional(),
  baseline: texts,
});

const configFiles = ['.checkov.yaml', '.checkov.yml'];
export const hasConfig = (directory: string) => configFiles.some((name) => existsSync(join(directory, name)));

const idsIn = (values: (string | undefined)[]) =>
  values.flatMap((value) => value?.split(',') ?? []).flatMap((id) => id.trim() || []);
const isSeverity = (id: string) => /^(INFO|LOW|MEDIUM|MODERATE|HIGH|IMPORTANT|CRITICAL)$/i.test(id);

/** For each key, the last of the `directories` that has it wins. */
export async function checkovSettings(
  root: string,
  directories: string[],
  env: Environment,
): Promise<CheckovSettings> {
  let config: z.output<typeof fileSchema> = {};
  for (const directory of new Set(directories)) {
    for (const path of configFiles.map((name) => join(directory, name))) {
      const label = relativeTo(root, path) ?? path;
      const text = await readTextIfPresent(path, { label });
      if (text === undefined) continue;
      const own = parseYaml(text, label, fileSchema, { remedy: 'Correct that line.' });
      for (const key of ['external-checks-dir', 'baseline'] as const) {
        const bases = [directory, ...directories.toReversed()];
        if (own[key]) own[key] = own[key].map((name) => found(name, bases, `\`${key}\` in ${label}`));
      }
      config = { ...config, ...own };
    }
  }

  const listed = idsIn(env.CKV_CHECK ? [env.CKV_CHECK] : (config.check ?? []));
  // Checkov knows severities only from its platform, so one of them here would select no check at all.
  const only = listed.some(isSeverity) ? [] : listed;
  const skipped = idsIn(env.CKV_SKIP_CHECK ? [env.CKV_SKIP_CHECK] : (config['skip-check'] ?? []));
  const flags = (name: string, values: string[] = []) => values.map((value) => `--${name}=${value}`);
  return {
    args: [
      ...flags('skip-check', skipped),
      ...(['external-checks-dir', 'external-checks-git', 'baseline'] as const).flatMap((key) =>
        flags(key, config[key]),
      ),
      ...(/^(true|yes|on)$/i.test(String(config['run-all-external-checks']))
        ? ['--run-all-external-checks']
        : []),
    ],
    only,
    narrows: only.length + skipped.length > 0,
    skipsPath: (path) => (config['skip-path'] ?? []).some((pattern) => matches(pattern, path)),
    unloaded: (await Promise.all((config['external-checks-dir'] ?? []).map(looseChecksIn))).flat(),
  };
}

async function looseChecksIn(directory: string): Promise<string[]> {
  const paths = await readdir(directory, { recursive: true });
  return paths
    .map((path) => join(directory, path))
    .filter((path) => path.endsWith('.py') && !existsSync(join(path, '..', '__init__.py')));
}

/** Checkov would go on without the checks of a directory that is not there. */
function found(name: string, bases: string[], where: string): string {
  const path = bases.map((base) => resolve(base, name)).find((candidate) => existsSync(candidate));
  if (path !== undefined) return path;
  throw new Refusal('check-failed', `${where} names ${name}, which does not exist.`, {
    remedy: 'Correct the path. It is relative to that file.',
  });
}

/** As Checkov reads it: as text, and as a regular expression unless it looks like a hidden name. */
function matches(pattern: string, path: string): boolean {
  try {
    return path.includes(pattern) || (!/^\.[^.]/.test(pattern) && new RegExp(pattern).test(path));
  } catch {
    return false;
  }
}
