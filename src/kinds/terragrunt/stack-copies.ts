import { childOf, isCodeFile, isModuleVarFile, lockFileName, nameOf } from '../../base/paths.js';
import { generatedStack } from '../../base/walk.js';
import { type Exact, isLiteral } from '../../hcl/exact.js';
import { blocksOf, literalOf } from '../../hcl/query.js';
import type { Expression } from '../../hcl/tree.js';
import { isKnown, top } from '../../hcl/values.js';
import { certainty } from './certain.js';
import { TerragruntConfig } from './config.js';
import { autoIncludeFile, manifestFile, valuesFile } from './files.js';
import { type Component, sourceDirectories } from './stack.js';

/** How a generated directory departs from what `stack generate` would write today, as far as the checkout shows. */
export interface Copy {
  /** A file that is out of date. */
  stale?: string;
  /** Whether it holds code or variables that some other step put there. */
  hasAdditions: boolean;
}

const known = new WeakMap<Component, Copy>();

export function copyOf(component: Component): Copy {
  const copy = known.get(component) ?? compare(component);
  known.set(component, copy);
  return copy;
}

function compare(component: Component): Copy {
  const { block, config, targets, isPlaced, sources } = component;
  const { checkout } = config.reading.trace.code;
  const [target] = targets;
  if (!isPlaced || target === undefined) return { hasAdditions: false };
  const [source] = sources.length === 1 && sources.every(isKnown) ? sourceDirectories(component) : [];
  const originals =
    source === undefined ? [] : checkout.filesUnder(source).map((path) => path.slice(source.length + 1));
  const differs = (name: string) => {
    const original = checkout.file(childOf(source ?? '', name)).text;
    // Terragrunt writes these anew, and `init` may add to the lock file.
    const isRewritten =
      [valuesFile, manifestFile, lockFileName].includes(nameOf(name)) ||
      name.includes(generatedStack) ||
      original?.includes('update_source_with_cas');
    return original !== undefined && !isRewritten && original !== checkout.file(childOf(target, name)).text;
  };
  const added =
    source === undefined
      ? []
      : checkout
          .fileNames(target)
          .filter((name) => (isCodeFile(name) || isModuleVarFile(name)) && !originals.includes(name));
  // The manifest lists what was copied, so it tells a file that the catalog has lost from one that a step added.
  const wasCopied = (name: string) =>
    checkout.file(childOf(target, manifestFile)).text?.includes(`${nameOf(target)}/${name}`);
  const lacksAutoInclude =
    block.type === 'unit' &&
    blocksOf(block.body, 'autoinclude').length > 0 &&
    !checkout.has(childOf(target, autoIncludeFile));
  const stale =
    originals.find(differs) ??
    added.find(wasCopied) ??
    (lacksAutoInclude ? autoIncludeFile : undefined) ??
    (hasOtherValues(component, target) ? valuesFile : undefined);
  return { stale, hasAdditions: added.length > 0 };
}

function hasOtherValues({ block, config }: Component, target: string): boolean {
  const declared = block.body.attributes.get('values');
  if (declared?.kind !== 'object') return false;
  const written = new TerragruntConfig(config.reading, childOf(target, valuesFile), target, []);
  const valueIn = certainty();
  const departs = (expression: Expression, found: Exact | undefined): boolean => {
    if (expression.kind !== 'object') return differ(valueIn(config, expression), found);
    return (
      typeof found === 'function' &&
      expression.entries.some(({ key, value }) => departs(value, found(String(literalOf(key)))))
    );
  };
  const keys = declared.entries.map(({ key }) => literalOf(key));
  const { attributes } = written.body;
  return (
    keys.some((key) => typeof key === 'string' && !attributes.has(key)) ||
    (!keys.includes(undefined) && attributes.size > new Set(keys).size) ||
    departs(declared, (name) => valueIn(written, attributes.get(name)))
  );
}

function differ(one: Exact | undefined, other: Exact | undefined): boolean {
  if (Array.isArray(one) && Array.isArray(other))
    return one.length !== other.length || one.some((item, index) => differ(item, other[index]));
  return isLiteral(one) && isLiteral(other) && one !== other && !`${one}${other}`.includes(top);
}
