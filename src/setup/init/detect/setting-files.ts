import { posix } from 'node:path';
import { addTo } from '../../../base/memo.js';
import { ancestorsOf, isModuleVarFile, isUnder, nameOf, parentOf } from '../../../base/paths.js';
import { choosersOf } from '../../../engine/places/place.js';
import type { Code } from '../../../kinds/code/trace.js';
import { namesStage } from './stages.js';

/** A var file or a backend file that the engine reads only if it is told to. */
export interface SettingFile {
  kind: 'variables' | 'backend';
  /** Relative to the root module. */
  path: string;
  /** The part of its path that may name an environment. */
  label: string | undefined;
  sets: string[];
}

const ending = /\.(tfvars(\.json)?|tfbackend|hcl|conf|config|tfconfig)$/;
const filler =
  /^(backends?|terraform|tofu|tf|tfvars|vars|variables|config|configs|conf|envs?|environments?|state|tfstate|remote|s3|azurerm|gcs|http|pg|consul|common|shared|global|defaults?|\.*)$/i;

/** Finds the files of each of these root modules: its own, or else those beside it that fit it. */
export function settingFileFinder(code: Code, roots: string[]): (root: string) => SettingFile[] {
  const { checkout } = code;
  const [isRoot, ignored] = [new Set(roots), new Set(checkout.inventory.ignored)];
  const byOwner = new Map<string | undefined, string[]>();
  for (const path of checkout.filesUnder('.')) {
    if (!ending.test(path) || nameOf(path).startsWith('.') || ignored.has(path)) continue;
    if (isRoot.has(parentOf(path)) && isModuleVarFile(nameOf(path))) continue;
    // A file of a child module, an example or a test.
    if (!isRoot.has(parentOf(path)) && code.module(parentOf(path)).files.length > 0) continue;
    const owner = ancestorsOf(path).find((above) => isRoot.has(above));
    addTo(byOwner, owner, path);
  }
  const rootNames = new Set(roots.map(nameOf));

  return (root) => {
    const module = code.module(root);
    const choosers = choosersOf(module.backend()?.type ?? '').settings;
    const isDeclared = (name: string) => module.declarationsOf(name).length > 0;
    const read = (path: string): SettingFile[] => {
      const { attributes, blocks } = checkout.parse(checkout.file(path)).body;
      const sets = [...attributes.keys()];
      const isBackend =
        path.endsWith('.tfbackend') ||
        (blocks.length === 0 && sets.some((name) => choosers.includes(name) && !isDeclared(name)));
      if (!isBackend && !/\.tfvars(\.json)?$/.test(path)) return [];
      const relative = posix.relative(root, path);
      const label = labelOf(relative, nameOf(root));
      return [{ kind: isBackend ? 'backend' : 'variables', path: relative, label, sets }];
    };
    const own = (byOwner.get(root) ?? []).flatMap(read);
    if (own.length > 0) return own;

    const namedIn = (path: string) => path.split(/[/.]/).filter((piece) => rootNames.has(piece));
    const isFor = (path: string) => namedIn(path).includes(nameOf(root));
    return (byOwner.get(undefined) ?? [])
      .filter((path) => isFor(path) || (namedIn(path).length === 0 && isUnder(parentOf(root), path)))
      .flatMap((path) =>
        read(path).filter(({ kind, sets }) =>
          kind === 'backend' ? roots.length === 1 || isFor(path) : sets.some(isDeclared),
        ),
      );
  };
}

/** `env/prod-eu.tfvars`, `prod-eu/terraform.tfvars` and `backend-prod-eu.hcl` all give `prod-eu`. */
function labelOf(path: string, rootName: string): string | undefined {
  const isFiller = (word: string) => filler.test(word) || word === rootName;
  const pieces = path
    .replace(ending, '')
    .split(/[/.]/)
    .filter((piece) => !isFiller(piece))
    .map((piece) =>
      piece
        .split(/(?=[-_])/)
        .filter((word) => !isFiller(word.replace(/^[-_]/, '')))
        .join('')
        .replace(/^[-_]/, ''),
    )
    .filter(Boolean);
  return pieces.find(namesStage) ?? pieces.at(-1);
}
