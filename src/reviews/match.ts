import { isUnder, matcherOf } from '../base/paths.js';
import { wildcard } from '../changes/addresses.js';
import type { Effects } from '../changes/effects.js';
import { isTeam, type ReviewRule } from '../config/reviews.js';
import { sameEnvironment } from '../config/values.js';
import type { Manifest, SealedUnit } from '../seal/manifest.js';
import type { Identity, Matchable, Subject } from './model.js';

/** An entry with `!` takes away from the others, or from everything if there are none. */
function isListed(entries: readonly string[], matches: (entry: string) => boolean): boolean {
  const added = entries.filter((entry) => !entry.startsWith('!'));
  const isRemoved = entries.some((entry) => entry.startsWith('!') && matches(entry.slice(1)));
  return !isRemoved && (added.length === 0 || added.some(matches));
}

/** Whether the rule can hold for a unit, whatever its plan does. */
export function coversUnit(
  { environment, units = [] }: ReviewRule,
  identities: readonly Identity[],
): boolean {
  return identities.some((identity) => {
    if (environment && !environment.some((name) => sameEnvironment(name, identity.environment))) return false;
    const names = [identity.name, identity.path ?? identity.name.replace(/[@:][^/]*$/, '')];
    return isListed(units, (entry) => {
      const matches = matcherOf([entry]);
      return names.some((name) => matches(name) || (entry !== '.' && isUnder(entry, name)));
    });
  });
}

function coversChange({ types, actions }: ReviewRule, effects: Effects | undefined): boolean {
  if (!effects) return true;
  const { type } = effects;
  if (types && (type === undefined || !isListed(types, (entry) => wildcard(entry).test(type)))) return false;
  return !actions || actions.some((action) => effects.actions.includes(action));
}

/** The rules that hold for any change of a unit. */
export function rulesFor(rules: readonly ReviewRule[], { identities, changes }: Matchable): ReviewRule[] {
  return rules.filter(
    (rule) =>
      coversUnit(rule, identities) &&
      (changes.length === 0 || changes.some(({ effects }) => coversChange(rule, effects))),
  );
}

export const teamsIn = (rules: readonly ReviewRule[]) => [
  ...new Set(rules.flatMap(({ from = [] }) => from.filter(isTeam))),
];

/** Of a unit that has changes. One that has no plan yet may do anything, and one with no environment is in the job's. */
export function subjectOf(
  unit: Pick<SealedUnit, 'id' | 'name' | 'path' | 'environment' | 'plan'> & {
    formerly?: readonly Identity[];
  },
  job: Pick<Manifest, 'environment'>,
): Subject {
  const { id, name, path, environment, formerly = [], plan } = unit;
  return {
    id,
    identities: [{ name, path, environment }, ...formerly].map((identity) => ({
      ...identity,
      environment: identity.environment ?? job.environment,
    })),
    fingerprint: plan?.review.fingerprint ?? '',
    changes: Object.entries(plan?.review.changes ?? {}).map(([address, digest]) => ({
      address,
      digest,
      effects: plan?.review.effects?.[address],
    })),
  };
}
