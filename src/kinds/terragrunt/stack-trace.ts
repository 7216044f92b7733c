import { childOf, isUnder } from '../../base/paths.js';
import { blocksOf } from '../../hcl/query.js';
import { hole, isKnown, pathOf, top, type Values } from '../../hcl/values.js';
import { isSecretName } from '../../secrets/names.js';
import type { Trace } from '../code/trace.js';
import type { Unit } from '../unit.js';
import type { TerragruntConfig } from './config.js';
import { inCheckout, isGeneratedName, valuesFile } from './files.js';
import { copyOf } from './stack-copies.js';
import { type Component, openStack, readingOf, stacksIn } from './stack.js';

/**
 * For all that a unit reads in generated directories, its own among them, reads what `stack generate` made that from.
 */
export function traceOrigins(trace: Trace): Pick<Unit, 'stale' | 'generated'> {
  const { makersOf } = stacksIn(trace.code);
  const followed = new Set<Component>();
  const stale: string[] = [];
  const generated: string[] = [];
  const foreign = new Set<string>();
  const { checkout } = trace.code;

  const traceOrigin = (path: string, via: string[], asCode: boolean) => {
    const { target = '', makers = [] } = makersOf(path) ?? {};
    for (const maker of makers) {
      const { config, sources } = maker;
      const originalOf = (source: string) => `${source}/${target === '.' ? path : path.slice(target.length)}`;
      const lacksIt = (source: string) =>
        isKnown(source) && !checkout.has(pathOf(originalOf(source), '.') ?? hole);
      const isAdded =
        sources.length > 0 && sources.every(lacksIt) && checkout.has(path) && !isGeneratedName(path);
      for (const source of sources) {
        if (source.startsWith(hole))
          trace.untold.add(`the source of a ${maker.block.type} in ${config.file}`);
        const original = originalOf(source);
        const exact = isKnown(source) ? pathOf(original, '.') : undefined;
        if (exact === undefined) trace.readText(original, '.', [...via, config.file]);
        else if (!isUnder(pathOf(source, '.') ?? hole, path))
          trace.read(exact, [...via, config.file], asCode);
      }
      const copy = copyOf(maker);
      // What a stack holds is judged by its own blocks.
      const made = maker.block.type === 'unit' ? target : path;
      const isInCheckout = sources.every((source) => pathOf(source, '.') !== undefined);
      (isInCheckout && !isAdded && !copy.hasAdditions ? trace.derived : foreign).add(made);
      if (followed.has(maker)) continue;
      followed.add(maker);
      followComponent(trace, maker, via);
      generated.push(...valuesFromJob(maker, target));
      if (copy.stale) stale.push(childOf(target, copy.stale));
    }
  };
  for (const { base, via } of trace.patterns.values()) traceOrigin(base, via, false);
  // This also visits what it adds, and so climbs from a nested stack to the outermost.
  for (const [path, { via, asCode }] of trace.reads) traceOrigin(path, via, asCode);
  for (const path of foreign) trace.derived.delete(path);
  return { ...(stale.length > 0 && { stale }), ...(generated.length > 0 && { generated }) };
}

/** The step that generates a stack may have variables that tfseal's lacks, and only its result shows what they were. */
function valuesFromJob({ config }: Component, target: string): string[] {
  const { checkout } = config.reading.trace.code;
  const { text = '' } = checkout.file(config.file);
  const names = text.match(/(?<=\bget_env\(\s*")[^"]+/g) ?? [];
  const mayHoldSecret = names.some(isSecretName) || /\b(sops_decrypt_file|run_cmd)\b/.test(text);
  const values =
    names.length > 0 && !mayHoldSecret ? checkout.file(childOf(target, valuesFile)).text : undefined;
  return (values?.split('\n') ?? [])
    .filter((line) => !isSecretName(line.split('=', 1)[0]?.trim() ?? ''))
    .map((line) => inCheckout(checkout, line));
}

/** The block and the locals of its stack count, and the other blocks do not. */
function followComponent(
  trace: Trace,
  { block, config: { directory, file } }: Component,
  via: string[],
): void {
  trace.read(file, via);
  const stack = openStack(readingOf(trace, directory));
  // A path in a stack file is a source, or is meant to start from a generated unit.
  for (const { body } of [...blocksOf(stack.body, 'locals'), block])
    stack.followPart(body, { mentions: false });
}

/** A stack can hand a unit an absolute path, which is then written out in no code. */
export function traceGivenPaths(trace: Trace, configs: TerragruntConfig[], home: string): void {
  if (!trace.code.checkout.has(childOf(home, valuesFile))) return;
  const seen = new Set<Values[number]>();
  const visit = (values: Values) => {
    for (const value of values.filter((one) => !seen.has(one) && seen.add(one))) {
      if (typeof value !== 'string') for (const member of value.values()) visit(member());
      else if (value.startsWith(top) && !isUnder(pathOf(value, '.') ?? '.', home))
        trace.readText(value, '.', []);
    }
  };
  for (const config of configs) visit(config.inputs());
}
