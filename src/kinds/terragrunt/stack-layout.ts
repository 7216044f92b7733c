import { ancestorsOf, childOf, isUnder } from '../../base/paths.js';
import { generatedStack } from '../../base/walk.js';
import { evaluate } from '../../hcl/evaluate.js';
import { lazy } from '../../hcl/values.js';
import { type Code, Trace } from '../code/trace.js';
import type { Reading, TerragruntConfig } from './config.js';
import { stackFile } from './files.js';
import { type Component, componentsOf, openStack, readingOf, sourceDirectories } from './stack.js';

/** What the stack files of a checkout declare, whether or not it is generated. */
export interface Layout {
  /** The blocks of all stacks that are in use, nested ones too. */
  components: Component[];
  /** Whether a directory is only there to be copied. */
  isTemplate: (path: string) => boolean;
  /** The stack files that could not be read in full. */
  unreadable: string[];
}

const deepest = 16;

/** With `instead`, files are as at another commit, and nested stacks are taken from their sources. */
export function layoutOf(code: Code, directories: string[], instead?: Reading['instead']): Layout {
  const { checkout } = code;
  const has = (file: string) => instead?.has(file) === true || checkout.has(file);
  const expand = (stack: TerragruntConfig, depth: number): Component[] =>
    componentsOf(stack).flatMap((component) => {
      const { block, targets } = component;
      const [target] = targets;
      if (block.type === 'unit' || depth > deepest || target === undefined) return component;
      const nested = targets.flatMap((path) => {
        const generated = [childOf(path, stackFile)].filter((file) => file !== stack.file && has(file));
        const originals = sourceDirectories(component)
          .map((source) => childOf(source, stackFile))
          .filter((file) => has(file) && file !== stack.file);
        const [file] = instead ? [...originals, ...generated] : [...generated, ...originals];
        const values = lazy(() => evaluate(block.body.attributes.get('values'), stack));
        const reading = readingOf(stack.reading.trace, path, instead);
        return file
          ? expand(openStack(reading, file, generated.includes(file) ? undefined : values), depth + 1)
          : [];
      });
      return [component, ...nested];
    });

  const stacks = directories
    .filter((path) => !path.split('/').includes(generatedStack) && has(childOf(path, stackFile)))
    .map((path) => {
      const trace = new Trace(code);
      return { path, trace, components: expand(openStack(readingOf(trace, path, instead)), 0) };
    });
  const all = stacks.flatMap(({ components }) => components);
  const nested = new Set(
    stacks.flatMap(({ path, components }) =>
      components.flatMap(({ targets }) => targets.filter((target) => target !== path)),
    ),
  );
  const isCatalogs = templateFinder(all);
  const used = stacks.filter(({ path }) => !isCatalogs(path) && !nested.has(path));
  const components = used.flatMap(({ components }) => components);
  const generated = new Set(components.flatMap(({ targets }) => targets));
  return {
    components,
    isTemplate: (path) => !generated.has(path) && isCatalogs(path),
    unreadable: used.flatMap(({ trace }) => [...trace.unreadable]),
  };
}

/** In the usual `catalog/units` and `catalog/stacks`, what no stack uses today is a template too. */
function templateFinder(components: Component[]): (path: string) => boolean {
  const templates = new Set(
    components.flatMap((component) =>
      sourceDirectories(component).flatMap((source) => {
        const catalog = /^(.*\/)?catalog(?=\/(units|stacks)\/)/.exec(source)?.[0];
        const isOwn = catalog === undefined || isUnder(catalog, component.config.directory);
        return isOwn ? source : [`${catalog}/units`, `${catalog}/stacks`];
      }),
    ),
  );
  return (path) => [path, ...ancestorsOf(path)].some((place) => templates.has(place));
}
