import { addTo, memo } from '../../base/memo.js';
import { ancestorsOf, childOf, isUnder, parentOf } from '../../base/paths.js';
import { generatedStack } from '../../base/walk.js';
import { evaluate } from '../../hcl/evaluate.js';
import type { Block } from '../../hcl/tree.js';
import { absolute, hole, isKnown, pathOf, textsOf, type Values } from '../../hcl/values.js';
import { patternOf } from '../code/patterns.js';
import { type Code, Trace } from '../code/trace.js';
import { type Reading, TerragruntConfig } from './config.js';
import { inCheckout, isLocalSource, manifestFile, stackFile, terragruntFileIn } from './files.js';

/** A `unit` or `stack` block. */
export interface Component {
  block: Block;
  /** The file of its stack. */
  config: TerragruntConfig;
  /** Where it is generated: one directory, unless the code leaves that open. */
  targets: string[];
  /** Whether the code tells each directory that it may be generated in. */
  isPlaced: boolean;
  /** Its local sources, as absolute texts that may have unknown parts. */
  sources: string[];
}

const stackAutoIncludeFile = 'terragrunt.autoinclude.stack.hcl';

export const readingOf = (trace: Trace, origin: string, instead?: Reading['instead']): Reading => ({
  ...{ trace, origin, instead, opened: new Map() },
  env: (name) => trace.environment[name],
});

/** The stack in a directory. Until a nested one is generated, its `file` is in the catalog and it has no file of `values`. */
export function openStack(
  reading: Reading,
  file = childOf(reading.origin, stackFile),
  values?: () => Values,
): TerragruntConfig {
  const config = new TerragruntConfig(reading, file, reading.origin, [file]);
  if (values) config.values = values;
  config.openIncludes();
  return config;
}

export function componentsOf(config: TerragruntConfig): Component[] {
  const { checkout } = config.reading.trace.code;
  const injected = [childOf(config.directory, stackAutoIncludeFile)]
    .filter((path) => checkout.has(path))
    .map((path) => new TerragruntConfig(config.reading, path, config.directory, [path]));
  const blocks = [...config.included(), config, ...injected]
    .flatMap(({ body }) => body.blocks)
    .filter(({ type }) => type === 'unit' || type === 'stack');
  // A later block replaces one of the same name.
  const named = new Map(blocks.map((block) => [`${block.type} ${block.labels.join()}`, block]));
  const all = [...named.values()].map((block) => componentOf(block, config));
  const claimed = new Set(all.flatMap(({ targets, isPlaced }) => (isPlaced ? targets : [])));
  return all.map((one) =>
    one.isPlaced ? one : { ...one, targets: one.targets.filter((path) => !claimed.has(path)) },
  );
}

function componentOf(block: Block, config: TerragruntConfig): Component {
  const { code } = config.reading.trace;
  const { checkout } = code;
  const { attributes } = block.body;
  const texts = (name: string) => textsOf(evaluate(attributes.get(name), config));
  const flat = attributes.has('no_dot_terragrunt_stack') ? texts('no_dot_terragrunt_stack') : ['false'];
  const bases = [
    ...(flat.every((text) => text === 'true') ? [] : [childOf(config.directory, generatedStack)]),
    ...(flat.every((text) => text === 'false') ? [] : [config.directory]),
  ];
  const paths = texts('path');
  const isPlaced = bases.length === 1 && paths.length === 1 && paths.every(isKnown);
  const targets = bases.flatMap((base) =>
    paths.flatMap((path) => (isKnown(path) ? (pathOf(path, base) ?? []) : generatedLike(code, path, base))),
  );

  // With Terragrunt 1.0's experiment, a nested stack notes where its relative sources start.
  const origin = childOf(config.directory, '.terragrunt-stack-origin');
  const noted = checkout.has(origin)
    ? pathOf(inCheckout(checkout, checkout.file(origin).text?.trim() ?? ''), '.')
    : undefined;
  const starts = [...new Set([noted ?? config.directory, parentOf(config.file)])];
  const sources = texts('source')
    .map((source) => source.replace(/^file:\/\//, ''))
    .flatMap((source) => {
      const isThere = (start: string) => isKnown(source) && checkout.has(pathOf(source, start) ?? hole);
      const start = starts.find(isThere);
      if (start === undefined && !isLocalSource(source)) return [];
      return source.startsWith('/') || source.startsWith(hole)
        ? source
        : `${absolute(start ?? config.directory)}/${source}`;
    });
  return {
    block,
    config,
    isPlaced,
    sources,
    targets: isPlaced ? targets : targets.filter((path) => checkout.has(path)),
  };
}

/** The generated directories that a `path` with an unknown part may mean. */
function generatedLike({ checkout, matching }: Code, path: string, base: string): string[] {
  const pattern = patternOf(`./${path}`, base);
  const fitting = pattern?.globs.length ? matching(pattern) : checkout.tree(pattern?.base ?? base);
  return fitting.filter(
    (directory) =>
      !directory.slice(base.length).includes(generatedStack) &&
      (base.endsWith(generatedStack) || checkout.has(childOf(directory, manifestFile))) &&
      (terragruntFileIn(checkout, directory) ?? checkout.has(childOf(directory, stackFile))),
  );
}

/** The directories of the checkout that a component may be copied from. */
export function sourceDirectories({ sources, config }: Component): string[] {
  const { code } = config.reading.trace;
  return sources
    .flatMap((source) => {
      if (isKnown(source)) return pathOf(source, '.') ?? [];
      const pattern = patternOf(source, '.');
      if (!pattern || pattern.isAnywhere) return [];
      return pattern.globs.length > 0 ? code.matching(pattern) : code.checkout.subdirectories(pattern.base);
    })
    .filter((path) => !isUnder(path, config.directory));
}

export interface Stacks {
  /** The components of the stack in a directory. */
  at: (directory: string) => Component[];
  /** The nearest generated directory that holds a path, and the components that may have made it. */
  makersOf: (path: string) => { target: string; makers: Component[] } | undefined;
}

const known = new WeakMap<Code, Stacks>();

/** The stacks of a checkout as they are on the disk, each read on demand and once. */
export function stacksIn(code: Code): Stacks {
  const earlier = known.get(code);
  if (earlier) return earlier;
  const at = memo((directory: string) =>
    code.checkout.has(childOf(directory, stackFile))
      ? componentsOf(openStack(readingOf(new Trace(code), directory)))
      : [],
  );
  const byTarget = memo((directory: string) => {
    const makers = new Map<string, Component[]>();
    for (const one of at(directory)) for (const target of one.targets) addTo(makers, target, one);
    return makers;
  });
  const makersOf: Stacks['makersOf'] = memo((target) => {
    const makers = [target, ...ancestorsOf(target)].flatMap((above) => byTarget(above).get(target) ?? []);
    if (makers.length > 0) return { target, makers };
    return target === '.' ? undefined : makersOf(parentOf(target));
  });
  known.set(code, { at, makersOf });
  return { at, makersOf };
}

/** The units that a stack has generated, at any depth. */
export function unitsOfStack(code: Code, directory: string): string[] {
  return stacksIn(code)
    .at(directory)
    .flatMap(({ block, targets }) =>
      block.type === 'unit'
        ? targets
        : targets.filter((path) => path !== directory).flatMap((path) => unitsOfStack(code, path)),
    );
}
