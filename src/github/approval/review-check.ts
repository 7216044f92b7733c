import type { ReviewRule } from '../../config/reviews.js';
import { asAppliedIn, withSuccessesIn } from '../../plan/past.js';
import { assertNoReviewNeeded } from '../../plan/unreviewed.js';
import { notApproved } from '../../base/refusal.js';
import { decideApply } from '../../reviews/at-apply.js';
import { whoMatters } from '../../reviews/decide.js';
import { rulesFor, subjectOf } from '../../reviews/match.js';
import { type Decision, isUnknown, knownOf } from '../../reviews/model.js';
import { undecided } from '../../reviews/tally.js';
import type { Manifest, SealedUnit } from '../../seal/manifest.js';
import type { DirectHost } from './direct.js';
import type { PeopleReader } from '../reviews/people.js';
import type { Covering, Merges } from './merges.js';
import type { RulesSource } from './pull-reviews.js';
import { type Origins, originsReader, rulesOf } from './review-case.js';

export interface ReviewHost extends DirectHost {
  /** Those of the checkout. */
  rules: ReviewRule[] | undefined;
  /** The job's `config` input. */
  configPath: string | undefined;
  people: PeopleReader;
}

/** Nothing, in a repository that neither has rules nor had any before this change. */
export function rulesSourceOf(host: ReviewHost, manifest: Manifest): RulesSource | undefined {
  return host.rules || manifest.ruled ? { configPath: manifest.config ?? host.configPath } : undefined;
}

/** The decision on one unit. */
export interface Reviewing extends Decision, Pick<Origins, 'doubts'> {
  name: string;
  /** The pull requests that had a say. */
  pulls: number[];
}

const versionsIn = ({ pulls, commits }: Origins) => [
  ...pulls.map(({ pull }) => pull.rules),
  ...commits.map(({ rules }) => rules),
];

/** Holds the units of one seal to the review rules. */
export function reviewCheck(host: ReviewHost, manifest: Manifest, merges: Merges, source: RulesSource) {
  const originsOf = originsReader(host.github, merges, source);
  const sealed = new Map(withSuccessesIn(manifest, merges.entries).units.map((unit) => [unit.id, unit]));
  const identified = (unit: SealedUnit) =>
    asAppliedIn(host.environment, sealed.get(unit.id) ?? unit, manifest);
  const presentRules = async () => {
    const committed = await rulesOf(host.github, merges.commit, source);
    // A step of the workflow may have written the config.
    return isUnknown(committed) || committed.length > 0 ? committed : (host.rules ?? []);
  };

  /** `approvers` are those who approved the unit's fresh plan itself. */
  async function decide(covering: Covering, approvers: string[] = []): Promise<Reviewing> {
    const { unit, applies } = covering;
    const [present, origins] = [await presentRules(), await originsOf(covering)];
    const { pulls, commits, doubts } = origins;
    const about = { name: unit.name, pulls: pulls.map(({ pull }) => pull.number), doubts };
    if (isUnknown(present))
      return { ...about, ...undecided({ kind: 'unit', name: unit.name }, present.cannotTell) };
    const subject = subjectOf(identified(unit), manifest);
    const rules = [present, ...versionsIn(origins)].flatMap(knownOf);
    const asking = pulls.some(({ pull }) => pull.guarded) ? rules : rulesFor(rules, subject);
    const logins = [...approvers, ...pulls.flatMap(({ pull }) => whoMatters(knownOf(pull.votes)))];
    const people = asking.length > 0 ? await host.people(logins, asking) : [];
    return { ...about, ...decideApply({ subject, pulls, commits, present, approvers, applies }, people) };
  }

  async function assertUnruled(covering: Covering): Promise<void> {
    for (const rules of [await presentRules(), ...versionsIn(await originsOf(covering))]) {
      if (isUnknown(rules))
        throw notApproved(
          `The review rules cannot be read. ${rules.cannotTell}`,
          'Nothing was applied. Re-run this job once they can be.',
        );
      assertNoReviewNeeded(rules, manifest, [identified(covering.unit)]);
    }
  }

  return { decide, assertUnruled };
}
