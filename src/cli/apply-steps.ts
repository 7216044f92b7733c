import { environmentsIn, sameEnvironment } from '../config/values.js';
import type { Outcome, UnitOutcome } from '../report/outcome.js';
import { quote } from '../base/shell.js';

/**
 * The commands that apply a seal, to be run in order. One apply serves one environment, and also takes the
 * units that have none, so a line leaves out those that another line applies.
 */
export function applySteps(
  { units, environment }: Pick<Outcome, 'units' | 'environment'>,
  flags: Record<string, string | undefined>,
  destroying: boolean,
): Outcome['nextSteps'] {
  const given = Object.entries(flags).flatMap(([name, value]) => (value ? `--${name} ${quote(value)}` : []));
  const line = (...own: string[]) => ['tfseal apply', ...given, ...own].join(' ');
  const only = 'To apply exactly this plan:';
  // Apply works the environment out if the seal has just one.
  if (environment || environmentsIn(units).length < 2) return [{ text: only, command: line() }];

  const work = units.filter(({ status, continues }) => status === 'changes' || continues);
  const batches = environmentsIn(work).length < 2 ? [work] : batchesOf(withUpstreams(work), destroying);
  return batches.map((batch, index) => {
    const [name] = environmentsIn(batch);
    const taken = work.filter((unit) => !unit.environment || sameEnvironment(unit.environment, name));
    const left = taken.filter((unit) => !batch.some((own) => own.name === unit.name));
    const part = name ?? 'the units with no environment';
    return {
      text:
        batches.length === 1
          ? only
          : `${index === 0 ? 'To apply exactly this plan, first' : 'Then'} for ${part}:`,
      command: line(
        ...(name ? [`--environment ${quote(name)}`] : []),
        ...left.map((unit) => `--units ${quote(`!${asGlob(unit.name)}`)}`),
      ),
    };
  });
}

// A backslash would be read as a path separator, so a bracket does the escaping.
const asGlob = (name: string) => name.replace(/[*?[{(]/g, '[$&]');

/** A unit continues only in the apply of its upstream, so one of the two that has no environment goes with the other. */
function withUpstreams(units: UnitOutcome[]): UnitOutcome[] {
  const placed = units.map((unit) => ({ ...unit }));
  const pairs = placed
    .filter(({ continues }) => continues)
    .flatMap((unit) =>
      placed.filter(({ name }) => unit.dependsOn.includes(name)).map((upstream) => ({ unit, upstream })),
    );
  for (;;) {
    const pair = pairs.find(({ unit, upstream }) => !unit.environment !== !upstream.environment);
    if (!pair) return placed;
    pair.unit.environment = pair.upstream.environment = pair.unit.environment || pair.upstream.environment;
  }
}

/** One batch for each environment, and more only where two environments wait for each other. */
function batchesOf(units: UnitOutcome[], destroying: boolean): UnitOutcome[][] {
  const waitsFor = (unit: UnitOutcome, other: UnitOutcome) =>
    destroying ? other.dependsOn.includes(unit.name) : unit.dependsOn.includes(other.name);
  const batches: UnitOutcome[][] = [];
  for (let pending = units; pending.length > 0;) {
    const choices = [undefined, ...environmentsIn(pending)]
      .map((name) => {
        const own = pending.filter(({ environment }) => sameEnvironment(environment, name));
        const later = new Set(pending.filter(({ environment }) => !sameEnvironment(environment, name)));
        for (const other of later) for (const unit of own) if (waitsFor(unit, other)) later.add(unit);
        const ready = own.filter((unit) => !later.has(unit));
        return { ready, isWhole: ready.length === own.length };
      })
      .filter(({ ready }) => ready.length > 0);
    const batch = (choices.find(({ isWhole }) => isWhole) ?? choices[0])?.ready ?? pending;
    batches.push(batch);
    pending = pending.filter((unit) => !batch.includes(unit));
  }
  return batches;
}
