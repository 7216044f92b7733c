import { readdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { distance } from 'fastest-levenshtein';
import type { Note } from '../base/events.js';
import { ancestorsOf, childOf } from '../base/paths.js';
import { invalidInput } from '../base/refusal.js';
import { unlessMissing } from '../base/text.js';
import { few, isAnagram } from '../base/wording.js';
import { configFiles } from './file.js';

/** Whether a file is meant as tfseal's config, however it is spelt. */
function looksLikeConfig(name: string): boolean {
  const [, stem] =
    /^[._]?([\w-]+?)(?:rc|[._-]?config)?\.(?:ya?ml|ylm|yam|yalm)(?:\.txt|\.ya?ml)?$/.exec(
      name.toLowerCase(),
    ) ?? [];
  return stem !== undefined && (isTypo(stem.replace(/[-_]/g, '')) || stem === 'terraform-seal');
}

// `tfseal2.yml` is another config, for the `config` input.
const isTypo = (stem: string) =>
  !/^tfseal./.test(stem.replace(/l+$/, 'l')) && (distance(stem, 'tfseal') <= 1 || isAnagram(stem, 'tfseal'));

async function configsIn(directory: string): Promise<string[]> {
  return ((await readdir(directory).catch(unlessMissing)) ?? []).filter(looksLikeConfig).sort();
}

/** The config file at the root. A run that went on without one that was meant would go on without its rules. */
export async function findConfigFile(root: string): Promise<string | undefined> {
  const [first, ...others] = await configsIn(root);
  if (first === undefined || (others.length === 0 && configFiles.includes(first))) return first;
  throw others.length > 0
    ? invalidInput(
        `There are several config files: ${[first, ...others].join(', ')}.`,
        'Put all settings into tfseal.yml, and delete the others.',
      )
    : invalidInput(
        `${first} is not read: the config file is tfseal.yml.`,
        'Rename it, or name it in `config`.',
      );
}

/** Warns of config files in or above the directories of units, and in `.github`, that this run does not use. */
export async function strayConfigNotes(
  { root, configPath }: { root: string; configPath?: string },
  units: readonly { path: string }[],
): Promise<Note[]> {
  const directories = new Set([...units.flatMap(({ path }) => [path, ...ancestorsOf(path)]), '.github']);
  directories.delete('.');
  const found = await Promise.all(
    [...directories].map(async (path) =>
      (await configsIn(join(root, path))).map((name) => childOf(path, name)),
    ),
  );
  const unused = found.flat().filter((path) => join(root, path) !== resolve(root, configPath ?? ''));
  if (unused.length === 0) return [];
  const message = `This run does not use ${few(unused)}, so no setting or rule in there counts. tfseal reads only ${configPath ?? 'tfseal.yml at the root of the repository'}: move the settings there, or name the file in \`config\`.`;
  return [{ level: 'warning', message }];
}
