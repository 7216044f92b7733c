import picomatch from 'picomatch';
import { memo } from '../base/memo.js';
import { ancestorsOf, childOf, escapeGlob, isGlob, isUnder, matcherOf } from '../base/paths.js';
import type { SelectRequest } from '../config/requests.js';
import { pathOf } from '../hcl/values.js';
import { chosenBy, withoutFlags } from './chosen-by.js';
import type { Checkout } from './code/checkout.js';
import { wordsOf } from './code/commands.js';
import { withContents } from './code/patterns.js';
import { type Code, Trace } from './code/trace.js';
import { globsFrom, type Place, unitBuilder } from './configure.js';
import { entryFinder } from './entries.js';
import { givenTo } from './given.js';
import { placedByOf } from './placed-by.js';
import { kindOf } from './registry.js';
import type { Unit } from './unit.js';

/** A unit with what its code refers to. */
export interface Surveyed {
  unit: Unit;
  trace: Trace;
  /** Its `watch` globs and the files that its `before-plan` hook names, relative to the checkout. */
  watch: string[];
  /** Once it is linked, the units that it comes after whether or not it reads them. */
  declared?: string[];
}

export function surveyor(code: Code, request: SelectRequest): (place: Place) => Surveyed {
  const build = unitBuilder(request);
  const entriesOf = entryFinder(request.config);
  const watched = memo((glob: string) => pathsMatching(code.checkout, glob));

  return (place) => {
    const trace = new Trace(code);
    trace.read(place.path, [], true);
    const [kind, built] = [kindOf(place), build(place)];
    const traced = kind.trace(trace, built, request);
    const placedBy = placedByOf(built, trace, (again, bare) =>
      kind.trace(again, withoutFlags(bare), { ...request, variables: [], vars: {} }),
    );
    const unit = {
      ...traced,
      ...(placedBy.length > 0 && { placedBy }),
      chosenBy: [...(traced.chosenBy ?? []), ...chosenBy(built, trace)],
    };
    const watch = globsFrom(
      unit.path,
      entriesOf(unit).flatMap((entry) => entry.watch ?? []),
    );
    const paths = new Set([...trace.reads.keys(), ...watch.flatMap(watched)]);
    const reads = [...paths]
      .filter((path) => code.checkout.has(path) && !ancestorsOf(path).some((parent) => paths.has(parent)))
      .sort();
    const scope = scopeOf(trace, watch);
    return {
      unit: { ...unit, reads, scope, parts: [...trace.parts], given: givenTo(unit, trace, request.outside) },
      trace,
      watch: [...namedByHook(code.checkout, unit).map(escapeGlob), ...watch],
    };
  };
}

/** What a `before-plan` hook makes is not there yet, so its script and the files given to that stand for it. */
function namedByHook(checkout: Checkout, { hooks, path }: Unit): string[] {
  return (hooks['before-plan'] ?? [])
    .flatMap((command) => wordsOf(command, {}))
    .flatMap((word) => pathOf(word, path) ?? [])
    .filter((file) => checkout.entry(file)?.isFile());
}

/** What `reads` does not say about a unit's inputs: they are those that would select it. */
function scopeOf({ code, reads, layers, patterns }: Trace, watch: string[]): Unit['scope'] {
  const { checkout, boundaries } = code;
  const isRead = (nested: string) =>
    [...reads].some(([path, { asCode }]) => isUnder(nested, path) || (!asCode && isUnder(path, nested)));
  const unitsBelow = (directory: string): string[] =>
    checkout.subdirectories(directory).flatMap((path) => (boundaries.has(path) ? path : unitsBelow(path)));
  const nested = [...reads].flatMap(([path, { asCode }]) => (asCode ? unitsBelow(path) : []));
  const missing = [...reads.keys()].filter((path) => !checkout.has(path)).map(escapeGlob);
  const partial = [...patterns.values()].flatMap(({ globs, isAnywhere }) => (isAnywhere ? [] : globs));
  return {
    leftOut: nested.filter((path) => !isRead(path)),
    globs: [
      ...withContents([...missing, ...partial, ...watch]),
      ...layers.map(({ directory }) => childOf(escapeGlob(directory), '*.{tf,tofu,tfvars}{,.json}')),
    ],
  };
}

function pathsMatching(checkout: Checkout, glob: string): string[] {
  if (glob.startsWith('!') || isUnder('..', glob)) return [];
  if (!isGlob(glob)) return [glob];
  const { base, glob: rest } = picomatch.scan(glob, { unescape: true });
  if (rest === '**' || rest === '') return [base || '.'];
  return checkout.filesUnder(base || '.').filter(matcherOf([glob]));
}
