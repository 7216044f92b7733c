import picomatch from 'picomatch';
import type { Settings } from '../config/settings.js';
import { surveyModule } from './accounts/trace.js';
import { moduleAt } from './accounts/tree.js';
import type { Checkout } from './code/checkout.js';
import { traceSettings } from './code/settings.js';
import { statesOf, traceModules } from './code/terraform.js';
import { traceTerragrunt } from './terragrunt/trace.js';
import { Trace, type Code } from './code/trace.js';
import { entryFinder, globsFrom, unitBuilder, type Place } from './configure.js';
import { givenTo, outsideValues } from './given.js';
import { memo } from '../base/memo.js';
import { ancestorsOf, isGlob, isUnder, matcherOf } from '../base/paths.js';
import type { Unit } from './unit.js';

/** A unit with what its code refers to. */
export interface Surveyed {
  unit: Unit;
  trace: Trace;
  /** Its `watch` globs, relative to the checkout. */
  watch: string[];
}

export function surveyor(code: Code, settings: Settings): (place: Place) => Surveyed {
  const build = unitBuilder(settings);
  const entriesOf = entryFinder(settings.file);
  const watched = memo((glob: string) => pathsMatching(code.checkout, glob));
  const outside = outsideValues(settings);

  return (place) => {
    const unit = build(place);
    const trace = new Trace(code);
    trace.read(unit.path, [], true);
    const module = moduleAt(settings.file, unit.path);
    if (module) surveyModule(trace, unit, module, settings);
    else if (unit.kind === 'terragrunt') traceTerragrunt(trace, unit, traceSettings(trace, unit, settings));
    else {
      const given = traceSettings(trace, unit, settings);
      const workspace = unit.workspace ?? given.env('TF_WORKSPACE') ?? 'default';
      const directory = code.checkout.realPath(unit.path);
      const names = traceModules(trace, { directory, workspace, via: [], variable: given.variable });
      trace.states = () => statesOf(code.module(directory), names, given, workspace);
    }
    const watch = globsFrom(
      unit.path,
      entriesOf(unit.path, unit.workspace).flatMap((entry) => entry.watch ?? []),
    );
    const paths = new Set([...trace.reads.keys(), ...watch.flatMap(watched)]);
    unit.reads = [...paths]
      .filter((path) => code.checkout.has(path) && !ancestorsOf(path).some((parent) => paths.has(parent)))
      .sort();
    unit.given = givenTo(unit, trace, outside);
    return { unit, trace, watch };
  };
}

function pathsMatching(checkout: Checkout, glob: string): string[] {
  if (glob.startsWith('!') || isUnder('..', glob)) return [];
  if (!isGlob(glob)) return [glob];
  const { base, glob: rest } = picomatch.scan(glob, { unescape: true });
  if (rest === '**' || rest === '') return [base || '.'];
  return checkout.filesUnder(base || '.').filter(matcherOf([glob]));
}
