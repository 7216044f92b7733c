import { unitFilterOf } from '../base/paths.js';
import { type Refusal, wrongContext } from '../base/refusal.js';
import { few, labelOf } from '../base/wording.js';
import type { ApplyRequest } from '../config/requests.js';
import { sameEnvironment } from '../config/values.js';
import type { Manifest, SealedUnit } from './manifest.js';

type Addressee = Pick<ApplyRequest, 'environment' | 'units'>;

const matching = ({ units }: Manifest, globs: string[]) => {
  return units.filter(unitFilterOf(globs));
};

/** The units of a seal that are a job's to apply: those of its environment, and those of none. */
export function unitsFor(manifest: Manifest, { environment, units }: Addressee): SealedUnit[] {
  return matching(manifest, units).filter(
    (unit) => !unit.environment || sameEnvironment(unit.environment, environment),
  );
}

const mostNamed = 20;

export function listOfUnits(units: SealedUnit[]): string {
  return few(
    units.map(({ name, environment }) => labelOf(name) + (environment ? ` (${environment})` : '')),
    mostNamed,
  );
}

export function notAddressed(manifest: Manifest, { environment, units }: Addressee): Refusal {
  const names = [...new Set(matching(manifest, units).flatMap((unit) => unit.environment ?? []))];
  return wrongContext(
    `The plan has no unit for ${environment ? `the environment ${environment}` : 'a job without an environment'}${units.length > 0 ? ' that `units` matches' : ''}. It holds ${listOfUnits(manifest.units)}.`,
    names.length > 0
      ? `Apply it with the \`environment\` that it was planned for (\`--environment\` on the command line), one at a time: ${few(names, mostNamed)}.`
      : 'Correct `units` (`--units` on the command line), so that it matches one of those names.',
  );
}

/**
 * Of the covered units, those that can have their turn in this job. A provisional one needs all that it waits
 * for to be applied here, and no unit goes ahead of a provisional one that it depends on.
 */
export function reachableUnits(covered: SealedUnit[], all: SealedUnit[]): SealedUnit[] {
  const left = new Set(all.filter((unit) => unit.status !== 'no-changes' && !covered.includes(unit)));
  const held = new Set<SealedUnit>();
  for (const absent of left) {
    for (const unit of covered.filter(({ dependsOn }) => dependsOn.includes(absent.name))) {
      const isOwnTurn =
        absent.environment === unit.environment && (absent.status === 'provisional' || held.has(absent));
      if (unit.plan?.destroy || !(unit.status === 'provisional' || isOwnTurn)) continue;
      left.add(unit);
      held.add(unit);
    }
  }
  return covered.filter((unit) => !held.has(unit));
}
