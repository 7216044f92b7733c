import { labelOf } from '../../base/wording.js';
import { decideApply } from '../../reviews/at-apply.js';
import { decidePull, whoMatters } from '../../reviews/decide.js';
import { subjectOf } from '../../reviews/match.js';
import { knownOf, type Pull } from '../../reviews/model.js';
import { isMet, joinDecisions } from '../../reviews/tally.js';
import { statusLine, unmetLines } from '../../reviews/wording.js';
import { type PastApply, type Publication, ruleOn } from '../../seal/consent.js';
import type { Review, SealedUnit } from '../../seal/manifest.js';
import type { GitHub } from '../client.js';
import { ownComments } from '../comments.js';
import { getPull } from '../pulls.js';
import { commitBefore } from './before.js';
import type { Reviewing } from './open-pull.js';
import { type PublishedPlan, readPublished, type Unpublished } from './published.js';
import { entriesFrom, type Entry } from './queue-entries.js';
import type { Finding } from './queue-status.js';
import { readPull } from './reviews.js';

interface QueueSources extends Reviewing {
  github: GitHub;
  /** That of the units which have none of their own. */
  environment: string | undefined;
  appliesOf: (unit: SealedUnit) => PastApply[];
}

export interface Judged extends Finding {
  /** Why the entry fails, in full. */
  reasons: string[];
}

interface Queued {
  pull: Pull;
  plans: PublishedPlan[];
  flaws: Unpublished[];
  isMerged: boolean;
}

interface Fresh {
  unit: SealedUnit;
  review: Review;
  applies: PastApply[];
}

/** Holds the plan of a queue's entry to what was published and approved. */
export async function judgeEntry(
  entry: Required<Entry>,
  { commentId, units }: { commentId: string; units: SealedUnit[] },
  sources: QueueSources,
): Promise<Judged> {
  const own = await readQueued(entry, sources);
  const planned = new Set(units.map(({ id }) => id));
  const markers = own.plans.map(({ marker }) => marker);
  const covered = markers.filter(
    ({ id, reviewed = {}, unchanged = [] }) =>
      id === commentId || [...Object.keys(reviewed), ...unchanged].every((unit) => planned.has(unit)),
  );
  const share = { expected: markers.map(({ id }) => id), covered: covered.map(({ id }) => id) };
  const failure = (description: string, reasons: string[]) => ({
    ...share,
    status: { state: 'failure' as const, description },
    reasons,
  });
  const [flaw] = own.flaws;
  if (flaw)
    return failure(
      flaw.cause,
      own.flaws.map(({ cause, remedy }) => `${cause} ${remedy}`),
    );

  const changing = units.flatMap((unit): Fresh[] =>
    unit.status === 'changes' && unit.plan
      ? [{ unit, review: unit.plan.review, applies: sources.appliesOf(unit) }]
      : [],
  );
  const queued = await withEarlier(own, entry.base, changing, sources);
  const moved = changing.flatMap((fresh) => {
    const ruling = rulingOn(fresh, queued);
    return ruling.kind === 'held'
      ? { name: labelOf(fresh.unit.name), details: ruling.obstacles.flatMap(({ details }) => details) }
      : [];
  });
  if (moved[0]) {
    return failure(`The plan of ${moved[0].name} is not the one that was reviewed`, [
      ...moved.map(
        ({ name, details }) => `The plan of ${name} is not the one that was reviewed: ${details.join('; ')}.`,
      ),
      `Update the branch of pull request ${entry.number}, have its new plan reviewed, and queue it again.`,
    ]);
  }

  const pulls = queued.map(({ pull }) => pull);
  const people = await sources.people(
    pulls.flatMap(({ votes }) => whoMatters(knownOf(votes))),
    pulls.flatMap(({ rules }) => knownOf(rules)),
  );
  const decision = joinDecisions([
    decidePull(own.pull, people),
    ...changing.map(({ unit, applies }) => {
      const showing = queued.flatMap((one) =>
        publicationOf(one, unit).map((publication) => ({ pull: one.pull, publication })),
      );
      return decideApply(
        {
          subject: subjectOf(unit, sources),
          pulls: showing,
          commits: [],
          present: [],
          approvers: [],
          applies,
        },
        people,
      );
    }),
  ]);
  // Nobody can review an entry in the queue, so there is nothing to wait for.
  if (!isMet(decision)) return failure(statusLine(decision), unmetLines(decision, { pulls: true }));
  return { ...share, status: { state: 'success', description: statusLine(decision) }, reasons: [] };
}

/** The plan also has what the entries ahead change, and what earlier merges left unapplied. */
async function withEarlier(
  own: Queued,
  base: string,
  changing: Fresh[],
  sources: QueueSources,
): Promise<Queued[]> {
  const queued = [own];
  const unexplained = () => changing.filter((fresh) => rulingOn(fresh, queued).kind === 'held');
  let open = unexplained();
  if (open.length === 0) return queued;
  for await (const entry of entriesFrom(sources.github, base)) {
    const comments = await ownComments(sources.github, entry.number);
    if (!open.some(({ unit }) => comments.some(({ marker }) => marker.reviewed?.[unit.id]))) continue;
    queued.push(await readQueued(entry, sources));
    open = unexplained();
    if (open.length === 0) break;
  }
  return queued;
}

function rulingOn({ unit, review, applies }: Fresh, queued: Queued[]) {
  const publications = queued.flatMap((one) => publicationOf(one, unit));
  // What a merged pull request showed may have been applied since, and a job in the queue need not see the ledger.
  const settled = queued
    .filter(({ isMerged }) => isMerged)
    .flatMap((one) => publicationOf(one, unit))
    .map(({ reviewed }) => ({ at: Infinity, digests: reviewed?.digests ?? [] }));
  return ruleOn(review, publications, applies, settled);
}

function publicationOf({ pull, plans }: Queued, { id }: SealedUnit): Publication[] {
  const plan = plans.findLast(({ marker }) => marker.reviewed?.[id]);
  if (!plan) return [];
  const { publishedAt, marker } = plan;
  return [
    { pull: pull.number, standing: 'granting', reviewed: marker.reviewed?.[id], publishedAt, builtOn: [] },
  ];
}

async function readQueued(
  { number, commit, base }: Entry,
  { github, configPath }: QueueSources,
): Promise<Queued> {
  const data = await getPull(github, number);
  const head = data.head.sha;
  const before = base ?? (await commitBefore(github, { number, mergeCommit: commit }));
  const facts = await readPull(
    github,
    { number, author: data.user.login, head, before, after: commit },
    configPath,
  );
  const published = await readPublished(github, { number, head }, knownOf(facts.votes));
  const mergedAt = data.merged_at ? Date.parse(data.merged_at) : Infinity;
  const plans = published.plans
    .filter(({ publishedAt }) => publishedAt <= mergedAt)
    .sort((a, b) => a.publishedAt - b.publishedAt);
  return { pull: { ...facts, showings: plans }, plans, flaws: published.flaws, isMerged: data.merged };
}
