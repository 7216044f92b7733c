import { posix } from 'node:path';
import { childOf, isCodeFile } from '../base/paths.js';
import { memo } from '../base/memo.js';
import { literalOf } from '../hcl/query.js';
import type { Checkout } from '../kinds/code/checkout.js';
import type { Unit } from '../kinds/unit.js';

/** What the code of a checkout declares, as far as that can be told without `init`. */
export interface Declared {
  /** Types, and the addresses of blocks and of modules. */
  names: Set<string>;
  /** The addresses of the modules whose code is elsewhere. An empty one is a root module. */
  unseen: Set<string>;
}

export interface Coverage {
  all: readonly Unit[];
  /** The names of the units whose plans were graded. */
  graded: ReadonlySet<string>;
}

const deepest = 16;

/** Leaves out the directories of which the graded plans have told everything, instance keys included. */
export function declaredElsewhere(checkout: Checkout, { all, graded }: Coverage): Declared {
  const moduleIn = memo((directory: string) => {
    const files = checkout.fileNames(directory).filter(isCodeFile);
    const parsed = files.map((name) => checkout.parse(checkout.file(childOf(directory, name))));
    const blocks = parsed.flatMap(({ body }) => body.blocks);
    const calls = blocks
      .filter(({ type }) => type === 'module')
      .map(({ labels: [name = ''], body }) => {
        const source = literalOf(body.attributes.get('source'));
        const isLocal = typeof source === 'string' && /^\.\.?\//.test(source);
        return {
          name,
          directory: isLocal ? posix.join(directory, source, '.').replace(/\/$/, '') : undefined,
        };
      });
    const isWhole = files.length > 0 && parsed.every(({ errorLine }) => errorLine === undefined);
    return {
      hasCode: files.length > 0,
      isWhole,
      calls,
      resources: blocks.filter(({ type }) => type === 'resource'),
    };
  });

  const declared: Declared = { names: new Set(), unseen: new Set() };
  const visit = (directory: string | undefined, steps: string[]): void => {
    const module = directory === undefined || steps.length > 2 * deepest ? undefined : moduleIn(directory);
    if (!module?.isWhole) declared.unseen.add(steps.join('.'));
    for (const {
      labels: [type = '', name = ''],
    } of module?.resources ?? [])
      for (const parts of [[type], [...steps, type], [...steps, type, name]])
        declared.names.add(parts.join('.'));
    for (const call of module?.calls ?? []) {
      declared.names.add([...steps, 'module', call.name].join('.'));
      visit(call.directory, [...steps, 'module', call.name]);
    }
  };

  const directories = checkout.tree('.').filter((directory) => moduleIn(directory).hasCode);
  const called = new Set(
    directories.flatMap((path) => moduleIn(path).calls.map(({ directory }) => directory)),
  );
  // Another job may plan the same directory with other variables, and so with other instances.
  const isTold = ({ name, workspace, varFiles, variant, kind }: Unit) =>
    graded.has(name) && kind === 'plain' && !workspace && !variant && varFiles.length === 0;
  const roots = new Set(directories.filter((path) => !called.has(path)));
  for (const unit of all.filter(isTold)) roots.delete(unit.path);
  for (const unit of all.filter((each) => !isTold(each))) roots.add(unit.path);
  for (const root of roots) visit(root, []);
  if (directories.length === 0) declared.unseen.add('');
  return declared;
}
