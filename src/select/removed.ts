import { addTo } from '../base/memo.js';
import type { Note } from '../base/note.js';
import { childOf, isCodeFile, isUnder, nameOf, parentOf, terragruntFiles } from '../base/paths.js';
import { decodeText } from '../base/text.js';
import { short } from '../base/wording.js';
import type { Config } from '../config/file.js';
import type { Settings } from '../config/settings.js';
import { filesAt } from '../git/git.js';
import type { Diff } from '../git/history.js';
import { blocksOf } from '../hcl/query.js';
import { Refs } from '../kinds/accounts/refs.js';
import {
  accountsDirectory,
  committedTree,
  directoryOf,
  isLaidOut,
  moduleAt,
} from '../kinds/accounts/tree.js';
import type { SourceFile } from '../kinds/code/checkout.js';
import { backendIn } from '../kinds/code/module.js';
import type { Code } from '../kinds/code/trace.js';
import { unitBuilder } from '../kinds/configure.js';
import { terragruntFileIn } from '../kinds/terragrunt/trace.js';
import type { Unit } from '../kinds/unit.js';
import { unlessRefused } from './config-change.js';
import { standingFinder } from './discover.js';
import { workspaceFinder } from './workspaces.js';

export interface Comparison {
  diff: Diff;
  /** The config at the base, if it differs. */
  before?: Config;
}

/** Reports the units that the base had and the working tree lacks. Nothing else would ever mention them. */
export async function removedUnits(
  { diff, before }: Comparison,
  code: Code,
  settings: Settings,
  units: Unit[],
  isWanted: (unit: Unit) => boolean,
): Promise<Note[]> {
  const config = before ?? settings.file;
  const build = unitBuilder({ ...settings, file: config });
  const workspacesOf = workspaceFinder(code.checkout, config);
  const unitsAt = (path: string) => {
    const workspaces = unlessRefused(() => workspacesOf(path)) ?? [];
    return (workspaces.length > 0 ? workspaces : [settings.workspace])
      .map((workspace) => build({ path, kind: 'plain', workspace }))
      .filter(isWanted);
  };
  const names = new Set(units.map(({ name }) => name));
  const gone = await goneDirectories(diff, code, config);
  const modules = await formerModules(diff, code, config);
  for (const path of modules ?? []) {
    if (code.boundaries.has(path)) continue;
    gone.set(
      path,
      diff.before.filter((file) => parentOf(file) === path).map((file) => ({ path: file })),
    );
  }
  const wasPlainUnit = formerUnitFinder(diff, code, config);
  const wasUnit = (path: string) =>
    moduleAt(config, path) ? (modules?.has(path) ?? true) : wasPlainUnit(path);
  const former = [...gone.keys(), ...(before ? [...code.boundaries].filter(wasUnit) : [])].flatMap(unitsAt);

  const messages = former.flatMap((old) => {
    const movedTo = (gone.get(old.path) ?? [])
      .flatMap(({ path }) => diff.renamed.get(path) ?? [])
      .map(parentOf);
    const heir = units.find(
      ({ path, workspace }) =>
        workspace === old.workspace && (path === old.path || (movedTo.includes(path) && !wasUnit(path))),
    );
    if (!heir) return gone.has(old.path) || !names.has(old.name) ? [removed(old, diff.base)] : [];
    return heir.path === old.path && heir.name === old.name ? [] : [renamed(old, heir)];
  });
  return messages.map((message) => ({ level: 'warning', message }));
}

/** The paths of the accounts layout's units at the base, unless nothing in that tree changed. */
async function formerModules(diff: Diff, code: Code, config: Config): Promise<Set<string> | undefined> {
  if (config.layout !== 'accounts' || !diff.paths.some((path) => isUnder(accountsDirectory, path)))
    return undefined;
  const standingOf = standingFinder(code.checkout, config);
  const { modules } = new Refs(await committedTree(code.checkout.root, diff.base)).list();
  // A unit whose ref is broken is still there.
  const broken = code.refs.list().broken.map(({ name }) => name);
  const paths = modules.filter((name) => !broken.some((level) => isUnder(level, name))).map(directoryOf);
  return new Set(paths.filter((path) => standingOf(path) !== 'excluded'));
}

/** Whether a directory that is a unit now was one at the base too. */
function formerUnitFinder(diff: Diff, code: Code, config: Config): (path: string) => boolean {
  const standingOf = standingFinder(code.checkout, config);
  const changed = new Set(diff.paths);
  const edited = new Set(diff.before.filter(isCode).map(parentOf));
  return (path) => {
    const standing = standingOf(path);
    const isPlain = !terragruntFileIn(code.checkout, path);
    if (standing === 'excluded' || (standing === 'unlisted' && isPlain && !code.module(path).backend()))
      return false;
    const files = code.checkout.fileNames(path).filter(isCode);
    return edited.has(path) || files.some((name) => !changed.has(childOf(path, name)));
  };
}

const isTerragrunt = (path: string) => terragruntFiles.includes(nameOf(path));
const isCode = (path: string) => isCodeFile(path) || isTerragrunt(path);

const removed = ({ name }: Unit, base: string) =>
  `The unit ${name} was removed. Nothing is destroyed: its state and resources remain. To destroy them, restore ` +
  `the unit from ${short(base)}, apply a plan with \`destroy\`, then remove it. To keep them, \`import\` them into another unit.`;

function renamed(old: Unit, heir: Unit): string {
  const [from, to] = old.name === heir.name ? [old.path, heir.path] : [old.name, heir.name];
  return (
    `The unit ${from} is now ${to}. If the place of its state changed with it, the plan creates everything again: ` +
    'keep the old backend key, or move the state with `init -migrate-state` before you apply.'
  );
}

/** The directories that were units at the base, each with its changed code as it was there. */
async function goneDirectories(diff: Diff, code: Code, config: Config): Promise<Map<string, SourceFile[]>> {
  const { checkout, boundaries } = code;
  const standingOf = standingFinder(checkout, config);
  const suspects = diff.before.filter(
    (path) =>
      (isCodeFile(path) || (isTerragrunt(path) && !checkout.has(path))) &&
      !boundaries.has(parentOf(path)) &&
      !isLaidOut(config, parentOf(path)) &&
      standingOf(parentOf(path)) !== 'excluded',
  );
  const directories = new Map<string, SourceFile[]>();
  for (const [path, bytes] of await filesAt(checkout.root, diff.base, suspects)) {
    addTo(directories, parentOf(path), { path, text: decodeText(bytes) });
  }
  const wasUnit = ([path, files]: [string, SourceFile[]]) => {
    const terragrunt = files.find((file) => isTerragrunt(file.path));
    if (terragrunt) {
      const { body } = checkout.parse(terragrunt);
      const hasSource = blocksOf(body, 'terraform').some((block) => block.body.attributes.has('source'));
      return files.length > 1 || hasSource || blocksOf(body, 'include').length > 0;
    }
    const module = code.module(path);
    if (standingOf(path) !== 'unlisted' && module.files.length === 0) return true;
    return !module.backend() && backendIn(checkout, files) !== undefined;
  };
  return new Map([...directories].filter(wasUnit));
}
