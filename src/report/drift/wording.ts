import { few, plural } from '../../base/wording.js';
import { type DriftedObject, isOutside } from '../../changes/drift.js';
import type { Headline } from '../headline.js';
import type { Outcome, UnitOutcome } from '../outcome.js';
import { planLineOf } from '../wording.js';

export type DriftStatus = 'clean' | 'drift' | 'error' | 'skipped';

export function driftStatusOf({ status }: UnitOutcome): DriftStatus {
  if (status === 'changes') return 'drift';
  if (status === 'no-changes') return 'clean';
  return status === 'failed' ? 'error' : 'skipped';
}

export const unitsWith = ({ units }: Outcome, status: DriftStatus) =>
  units.filter((unit) => driftStatusOf(unit) === status);

export function driftHeadlineOf(outcome: Outcome): Headline {
  const count = (status: DriftStatus) => unitsWith(outcome, status).length;
  const [drift, errors, skipped] = [count('drift'), count('error'), count('skipped')];
  const found = drift > 0 ? `Drift in ${plural(drift, 'unit')}` : undefined;
  if (errors > 0)
    return {
      tone: 'bad',
      text: `${found ? `${found}, and ` : ''}${plural(errors, 'unit')} could not be checked`,
    };
  if (found) return { tone: 'warning', text: found };
  if (outcome.error)
    return {
      tone: 'bad',
      text: `Drift check ${outcome.error.code === 'cancelled' ? 'cancelled' : 'failed'}`,
    };
  if (count('clean') === 0) return { tone: 'review', text: 'No unit was checked' };
  return {
    tone: 'good',
    text: skipped > 0 ? `No drift, but ${plural(skipped, 'unit')} skipped` : 'No drift',
  };
}

export function driftTallyOf(outcome: Outcome): string | undefined {
  if (outcome.units.length < 2) return undefined;
  const words = { error: 'with an error', drift: 'drifted', skipped: 'skipped', clean: 'clean' };
  const parts = (['error', 'drift', 'skipped', 'clean'] as const).flatMap((status) => {
    const { length } = unitsWith(outcome, status);
    return length > 0 ? `${length} ${words[status]}` : [];
  });
  return `${outcome.units.length} units: ${parts.join(', ')}.`;
}

/** What was found in a unit, in a few words. */
export function findingOf(unit: UnitOutcome): string {
  if (unit.error) return unit.error.code;
  if (!unit.drift) return unit.reasons.join('; ');
  const { objects, atRisk } = unit.drift;
  const outside = objects.filter(isOutside).length;
  const code = objects.filter(({ cause }) => cause === 'code' || cause === 'both').length;
  const causes = [
    outside > 0 && `${outside} changed outside`,
    code > 0 && `${code} from unapplied code`,
    atRisk.length > 0 && 'data at risk',
  ];
  return `${causes.filter(Boolean).join(', ')} (${planLineOf(unit)})`;
}

export function causeWords({ cause, attributes }: DriftedObject): string {
  if (cause === 'code') return 'Unapplied code';
  if (cause === 'follows') return 'Follows from a change outside';
  // Some providers report an edited object as gone.
  if (attributes.length === 0) return 'Deleted outside Terraform, or changed beyond recognition';
  const names = few(
    attributes.map((name) => `\`${name}\``),
    8,
  );
  return `Changed outside Terraform: ${names}${cause === 'both' ? '. Also unapplied code' : ''}`;
}
