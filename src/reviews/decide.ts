import type { ReviewRule } from '../config/reviews.js';
import { rulesFor } from './match.js';
import {
  type About,
  type Decision,
  guardedId,
  isUnknown,
  type Matchable,
  type Person,
  type Pull,
  type Vote,
} from './model.js';
import { type Hearing, joinDecisions, tally, undecided } from './tally.js';
import { bindingOf, inForce, type Voice, voicesOf } from './votes.js';

/** The reviewers whose access and teams can change a decision. */
export const whoMatters = (votes: readonly Vote[]) =>
  inForce(votes).flatMap(({ login, state }) => (state === 'dismissed' ? [] : login));

export const aboutUnit = ({ identities }: Matchable, pull?: number): About => ({
  kind: 'unit',
  name: identities[0]?.name ?? '',
  pull,
});

export const voicesOn = ({ votes }: Pull, ofApproval: (vote: Vote) => Voice['says']): Hearing['voices'] =>
  isUnknown(votes) ? votes : voicesOf(votes, ofApproval);

/** Whether a pull request, as it was last published, has the reviews that it needs. */
export function decidePull(
  pull: Pull,
  people: readonly Person[],
  approvers: readonly string[] = [],
): Decision {
  const { number, rules, author, committers } = pull;
  const units = pull.showings.flatMap((showing) =>
    showing.units.map((unit) => {
      const about = aboutUnit(unit, number);
      if (isUnknown(rules)) return undecided(about, rules.cannotTell);
      const voices = voicesOn(pull, (vote) => bindingOf(vote, [showing], unit.id, unit.fingerprint));
      return tally(rulesFor(rules, unit), {
        about,
        voices,
        approvers,
        authors: [author],
        committers,
        people,
      });
    }),
  );
  return joinDecisions([...units, decideGuarded(pull, approvers, people)]);
}

/** The files that say what is checked, and by whom, need a review even if no plan changes. */
export function decideGuarded(pull: Pull, approvers: readonly string[], people: readonly Person[]): Decision {
  const { number, rules, author, committers, guarded, showings } = pull;
  if (!guarded) return joinDecisions([]);
  const about: About = { kind: 'files', files: guarded.files, pull: number };
  if (isUnknown(rules)) return undecided(about, rules.cannotTell);
  const voices = voicesOn(pull, (vote) =>
    vote.commit === guarded.head ? 'approves' : bindingOf(vote, showings, guardedId, guarded.fingerprint),
  );
  const hearing = { about, voices, approvers, authors: [author], committers, people };
  return tally(rulesOnFiles(rules, guarded.rulesAfter), hearing);
}

/** One reviewer for each rule that is removed or altered, or else one whom any rule entitles. */
function rulesOnFiles(before: readonly ReviewRule[], after: readonly ReviewRule[]): ReviewRule[] {
  if (before.length === 0) return [];
  const kept = new Set(after.map(meaningOf));
  const lost = before.filter((rule) => !kept.has(meaningOf(rule)));
  if (lost.length > 0) return lost.map(({ from }) => ({ count: 1, from }));
  const anyOf = before.every(({ from }) => from) ? before.flatMap(({ from = [] }) => from) : undefined;
  return [{ count: 1, from: anyOf && [...new Set(anyOf)] }];
}

function meaningOf({ count, from, environment, units, types, actions }: ReviewRule): string {
  const lists = [from, environment?.map((name) => name.toLowerCase()), units, types, actions];
  return JSON.stringify([count, ...lists.map((list) => list && [...new Set(list)].sort())]);
}
