import { memo } from '../base/memo.js';
import type { ReviewRule } from '../config/reviews.js';
import type { PastApply, Publication } from '../seal/consent.js';
import { markOfChange } from '../seal/review.js';
import { aboutUnit, decideGuarded, decidePull, voicesOn } from './decide.js';
import { rulesFor } from './match.js';
import {
  type Decision,
  isUnknown,
  type Known,
  knownOf,
  type Person,
  type Pull,
  type Subject,
  type Unmet,
} from './model.js';
import { type Hearing, isMet, joinDecisions, tally, undecided } from './tally.js';
import { bindingOf } from './votes.js';

export interface CoveredPull {
  pull: Pull;
  /** Missing if nobody can tell what it showed of this unit. */
  publication?: Publication;
}

/** A covered commit that came through no pull request. */
export interface DirectCommit {
  /** Those before it. */
  rules: Known<readonly ReviewRule[]>;
  authors: readonly string[];
}

export interface ApplyCase {
  subject: Subject;
  pulls: readonly CoveredPull[];
  commits: readonly DirectCommit[];
  /** They hold for a change that no pull request showed, as in a destroy or a revert. */
  present: readonly ReviewRule[];
  /** Those who approved this fingerprint itself: by environment, hash or issue. */
  approvers: readonly string[];
  applies: readonly PastApply[];
}

type Change = Subject['changes'][number];
/** With `unknown`, the change may be its work without its reviewers having seen it as it is now. */
type Stance = 'shows' | 'spent' | 'lacks' | 'unknown';

/** Decides, change by change, whether enough people approved the fresh plan of one unit. */
export function decideApply(given: ApplyCase, people: readonly Person[]): Decision {
  const { subject, pulls, commits, approvers } = given;
  const guardOf = memo((pull: Pull) => decideGuarded(pull, approvers, people));
  const isReviewed = memo((pull: Pull) => {
    const showings = pull.showings.map(({ units, seenBy }) => ({
      units: units.filter(({ id }) => id === subject.id),
      seenBy,
    }));
    const isShown = showings.some(({ units }) => units.length > 0);
    return isShown && isMet(decidePull({ ...pull, showings }, people, approvers));
  });
  const stancesOf = stancesIn(given);
  const isWhole = memo((publication: Publication) => isAccounted(publication, given));
  const voicesFor = ({ pull, publication }: CoveredPull) =>
    voicesOn(pull, (vote) => bindingOf(vote, pull.showings, subject.id, publication?.reviewed?.fingerprint));

  function decide(change: Change, stances: Stance[]): Decision {
    const having = (...wanted: Stance[]) =>
      pulls.filter((_, index) => wanted.some((stance) => stance === stances[index]));
    const involved = [
      ...having('shows', 'spent', 'unknown').flatMap(makersOf),
      ...commits.flatMap(({ authors }) => authors),
    ];
    const hold = (rules: Pull['rules'], hearing: Omit<Hearing, 'approvers' | 'people'>) =>
      isUnknown(rules)
        ? undecided(hearing.about, rules.cannotTell)
        : tally(rulesFor(rules, { ...subject, changes: [change] }), {
            ...hearing,
            approvers,
            involved,
            people,
          });
    const toPull = ({ number, rules, author, committers }: Pull, voices: Hearing['voices']) =>
      hold(rules, { about: aboutUnit(subject, number), voices, authors: [author], committers });
    const toCommits = (list: readonly DirectCommit[], voices: Hearing['voices']) =>
      list.map(({ rules, authors }) =>
        hold(rules, { about: aboutUnit(subject), voices, authors, committers: [] }),
      );

    /** Its plan also shows what earlier merges left, so its reviewers must satisfy each that the change may come from. */
    function through(covered: CoveredPull): Decision {
      const { pull, publication } = covered;
      const voices = voicesFor(covered);
      // They may have approved a deletion only with what was to take its place. What took that away needs a review.
      const isPart = publication !== undefined && !isWhole(publication);
      const cutters = isPart ? having('shows', 'unknown', 'lacks').filter(mayCut) : [];
      const earlier = (...wanted: Stance[]) =>
        having(...wanted).flatMap((one) => (publication?.builtOn.includes(one.pull.number) ? one.pull : []));
      // It has none of the change, but may have weakened the rules for those that follow it.
      const unreviewed = earlier('lacks').filter((one) => !isMet(guardOf(one)));
      const origins = [...earlier('shows'), ...earlier('unknown').filter((one) => !isReviewed(one))];
      return joinDecisions([
        toPull(pull, voices),
        guardOf(pull),
        ...origins.flatMap((one) => [toPull(one, withObjections(voices, one)), guardOf(one)]),
        ...unreviewed.map(({ rules }) => toPull({ ...pull, rules }, voices)),
        ...cutters.filter((one) => !isReviewed(one.pull)).map((one) => toPull(one.pull, voicesFor(one))),
        ...toCommits(commits, isPart ? voicesOn(pull, () => 'unseen') : voices),
      ]);
    }

    const ways = having('shows').map(through);
    const met = ways.filter(isMet);
    if (met.length > 0) return joinDecisions(met);
    const [nearest] = ways.sort(
      (a, b) =>
        distanceOf(a) - distanceOf(b) || b.unmet.filter(explains).length - a.unmet.filter(explains).length,
    );
    if (nearest) return nearest;

    const spent = having('spent');
    return joinDecisions([
      ...pulls.flatMap((one) => [
        toPull(
          one.pull,
          voicesOn(one.pull, () => (spent.includes(one) ? 'spent' : 'unseen')),
        ),
        guardOf(one.pull),
      ]),
      ...toCommits([...commits, { rules: given.present, authors: spent.flatMap(makersOf) }], []),
    ]);
  }

  const whole = { address: 'its plan', digest: subject.fingerprint };
  const decided = new Map<string, Decision>();
  for (const change of subject.changes.length > 0 ? subject.changes : [whole]) {
    const stances = stancesOf(change);
    const kind = JSON.stringify([stances, 'effects' in change ? change.effects : null]);
    if (!decided.has(kind)) decided.set(kind, decide(change, stances));
  }
  return joinDecisions([...decided.values()]);
}

const makersOf = ({ pull }: CoveredPull) => [pull.author, ...knownOf(pull.committers)];

/** One that is spent was approved when it was applied, and one that showed no changes leaves none to apply. */
const mayCut = ({ publication }: CoveredPull) =>
  !publication || (publication.standing !== 'spent' && publication.reviewed !== undefined);

const appliedSince = ({ publishedAt }: Publication, applies: readonly PastApply[]) =>
  new Set(applies.flatMap(({ at, succeeded, changes }) => (succeeded && at >= publishedAt ? changes : [])));

/** Whether every change that it showed is still planned, or has been applied. */
function isAccounted(publication: Publication, { subject, applies }: ApplyCase): boolean {
  const { reviewed } = publication;
  if (reviewed?.fingerprint === subject.fingerprint) return true;
  const digests = (reviewed?.scheme && reviewed.digests) ?? [];
  const planned = new Set(subject.changes.map(({ digest }) => digest));
  const applied = appliedSince(publication, applies);
  return (
    digests.length > 0 && digests.every((digest) => planned.has(digest) || applied.has(markOfChange(digest)))
  );
}

/** How each covered pull request stands to a change. */
function stancesIn(given: ApplyCase): (change: Change) => Stance[] {
  const { subject, pulls, applies } = given;
  const judges = pulls.map(({ pull, publication }): ((digest: string) => Stance) => {
    if (!publication) return () => 'unknown';
    const { reviewed, standing } = publication;
    const isProvisional = pull.showings.some(({ units }) => units.some(({ id }) => id === subject.id));
    if (!reviewed) return () => (isProvisional ? 'unknown' : 'lacks');
    const digests = new Set(reviewed.scheme && reviewed.digests);
    const applied = appliedSince(publication, applies);
    // A change that is neither planned nor applied may live on in a later edit of the same resource.
    const isWhole = isAccounted(publication, given);
    return (digest) => {
      if (reviewed.fingerprint !== subject.fingerprint && !digests.has(digest))
        return isWhole || standing === 'spent' ? 'lacks' : 'unknown';
      return standing === 'spent' || applied.has(markOfChange(digest)) ? 'spent' : 'shows';
    };
  });
  return ({ digest }) => judges.map((judge) => judge(digest));
}

/** A request for changes on an earlier pull request stands until that person approves the change here. */
function withObjections(voices: Hearing['voices'], earlier: Pull): Hearing['voices'] {
  const theirs = voicesOn(earlier, () => 'unseen');
  if (isUnknown(voices)) return voices;
  if (isUnknown(theirs)) return theirs;
  return [
    ...voices,
    ...theirs.filter(({ says }) => says === 'objects'),
    ...voices.filter(({ says }) => says === 'approves'),
  ];
}

/** Whoever has approved will want to know why that was not enough. */
const explains = (unmet: Unmet) => unmet.kind === 'short' && unmet.discounted.length > 0;

const distanceOf = ({ unmet }: Decision) =>
  unmet.reduce((sum, one) => sum + (one.kind === 'short' ? one.missing : 1), 0);
