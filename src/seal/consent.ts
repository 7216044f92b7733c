import { few } from '../base/wording.js';
import { ascending, pullsLabel } from './coverage.js';
import type { Review } from './manifest.js';
import { differencesFrom, markOfChange, type Reviewed } from './review.js';

/** What one pull request showed its reviewers of one unit, for its last commit and before its merge. */
export interface Publication {
  pull: number;
  /** Only one that is `granting` approves. The others explain why a change is not approved, or is gone. */
  standing: 'granting' | 'withholding' | 'spent';
  /** Missing if the unit had no changes. */
  reviewed?: Reviewed;
  publishedAt: number;
  /** The other pull requests whose code its plan was made on. */
  builtOn: number[];
}

/** An apply of the unit that has ended or been started, with the marks of its changes. */
export interface PastApply {
  at: number;
  succeeded: boolean;
  changes: string[];
}

/** What an earlier pull request showed, and when a run that covered it brought the unit in line with the code. */
export interface Settled {
  at: number;
  digests: string[];
}

export interface Obstacle {
  kind: 'withheld' | 'spent' | 'differs' | 'unpublished';
  pulls: number[];
  /** One line for each thing in the way. */
  details: string[];
}

export type Ruling =
  /** For each change, by its address, the pull requests that approve it. */
  | { kind: 'approved'; by: Map<string, number[]> }
  /** The gravest obstacle is first. */
  | { kind: 'held'; obstacles: [Obstacle, ...Obstacle[]] };

/** A plan reads the state some time before its comment is written, and an apply can end in between. */
const longestPreviewMs = 60 * 60_000;

/** Decides, change by change, whether the pull requests approve the fresh plan of one unit. */
export function ruleOn(
  fresh: Review,
  publications: Publication[],
  applies: PastApply[],
  settled: Settled[] = [],
): Ruling {
  const listed = Object.entries(fresh.changes);
  const changes = listed.length > 0 ? listed : [['its plan', fresh.fingerprint] as const];
  const planned = new Set(changes.map(([, digest]) => digest));
  const digestsOf = ({ reviewed }: Publication) =>
    reviewed?.fingerprint === fresh.fingerprint
      ? [...planned]
      : ((reviewed?.scheme && reviewed.digests) ?? []);
  const isItemised = (one: Publication) => !one.reviewed || digestsOf(one).length > 0;
  const shown = new Map(publications.map((one) => [one, new Set(digestsOf(one))]));
  const shows = (one: Publication, digest: string) => shown.get(one)?.has(digest) === true;
  const appliesOf = (digest: string) =>
    applies.filter((apply) => apply.changes.includes(markOfChange(digest)));

  /** If it is planned again after that, somebody has undone it by hand, and these reviewers have not seen that. */
  const isUsedUp = (one: Publication, digest: string) =>
    one.standing === 'spent' ||
    appliesOf(digest).some(({ at, succeeded }) => succeeded && at >= one.publishedAt);
  const wasApplied = (one: Publication, digest: string) =>
    appliesOf(digest).some(({ at }) => at >= one.publishedAt - longestPreviewMs);
  const wasSettled = (one: Publication, digest: string) =>
    settled.some(({ at, digests }) => at >= one.publishedAt && digests.includes(digest));
  /** A plan that was made on top of the code that had the change no longer has it, and no later one brings it back. */
  const wasReverted = (digest: string) => {
    const sources = publications.filter((one) => shows(one, digest));
    return publications.some(
      (later) =>
        isItemised(later) &&
        !sources.includes(later) &&
        sources.some(({ pull }) => later.builtOn.includes(pull)) &&
        !sources.some(({ builtOn }) => builtOn.includes(later.pull)),
    );
  };
  const lostOf = (one: Publication) =>
    digestsOf(one).filter(
      (digest) =>
        !planned.has(digest) && !wasApplied(one, digest) && !wasSettled(one, digest) && !wasReverted(digest),
    );

  const granting = publications.filter(({ standing, reviewed }) => standing === 'granting' && reviewed);
  const used = publications.filter(({ standing, reviewed }) => standing === 'spent' && reviewed);
  const intact = new Set(granting.filter((one) => lostOf(one).length === 0));
  const by = new Map<string, number[]>();
  const open = { withheld: new Open(), spent: new Open(), differs: new Open() };
  for (const [address, digest] of changes) {
    const showing = publications.filter((one) => shows(one, digest));
    const live = showing.filter((one) => !isUsedUp(one, digest));
    const approving = live.filter((one) => intact.has(one));
    const withholding = live.filter(({ standing }) => standing === 'withholding');
    if (approving.length > 0) by.set(address, numbersOf(approving));
    else if (withholding.length > 0) open.withheld.add(address, withholding);
    else if (live.length === 0 && showing.length > 0) open.spent.add(address, showing);
    // A failed apply leaves a plan that nobody has seen, such as the replacement of what it tainted.
    else if (granting.length === 0 && used.length > 0) open.spent.add(address, used);
    else open.differs.add(address, live);
  }

  const obstacles: Obstacle[] = [];
  const { withheld, spent, differs } = open;
  if (differs.addresses.length > 0 && granting.length > 0) {
    const known = [...planned].filter((digest) => publications.some((one) => shows(one, digest)));
    const details = differencesFrom(joined(granting, [...known, ...granting.flatMap(lostOf)]), fresh);
    obstacles.push({ kind: 'differs', pulls: numbersOf(granting), details });
  } else if (differs.addresses.length > 0) {
    obstacles.push(
      differs.as('unpublished', () => 'no pull request that was merged since the last apply showed it'),
    );
  }
  if (spent.addresses.length > 0)
    obstacles.push(spent.as('spent', (pulls) => `the approval of ${pulls} was used before`));
  if (withheld.addresses.length > 0)
    obstacles.push(withheld.as('withheld', (pulls) => `only ${pulls} showed it`));
  const [gravest, ...others] = obstacles;
  return gravest ? { kind: 'held', obstacles: [gravest, ...others] } : { kind: 'approved', by };
}

const numbersOf = (publications: Publication[]) => ascending(publications.map(({ pull }) => pull));

/** The changes that lack an approval for one reason. */
class Open {
  readonly addresses: string[] = [];
  readonly #publications = new Set<Publication>();

  add(address: string, publications: Publication[]): void {
    this.addresses.push(address);
    for (const one of publications) this.#publications.add(one);
  }

  as(kind: Obstacle['kind'], why: (pulls: string) => string): Obstacle {
    const pulls = numbersOf([...this.#publications]);
    return { kind, pulls, details: [`${few(this.addresses, 10)}: ${why(pullsLabel(pulls))}`] };
  }
}

/** Several reviews as one, to name what differs from all of them. */
function joined(publications: Publication[], digests: string[]): Reviewed {
  const all = publications.flatMap(({ reviewed }) => reviewed ?? []);
  const hasAll = (list: 'digests' | 'causes') => all.every((reviewed) => reviewed[list]);
  return {
    fingerprint: '',
    inputs: all.at(-1)?.inputs ?? '',
    scheme: all.find(({ scheme }) => scheme)?.scheme,
    digests: hasAll('digests') ? [...new Set(digests)] : undefined,
    causes: hasAll('causes') ? all.flatMap(({ causes = [] }) => causes) : undefined,
  };
}
