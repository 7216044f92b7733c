import { isDeepStrictEqual } from 'node:util';
import { Refusal } from '../../base/refusal.js';
import { type Needs, withNeeds } from '../../report/markdown/needs.js';
import { decidePull, whoMatters } from '../../reviews/decide.js';
import { knownOf } from '../../reviews/model.js';
import { isMet } from '../../reviews/tally.js';
import { statusLine, unmetLines } from '../../reviews/wording.js';
import { ask, type GitHub } from '../client.js';
import { ownComments } from '../comments.js';
import { pullSchema } from '../context.js';
import { getPull } from '../pulls.js';
import type { PeopleReader } from './people.js';
import { type PublishedPlans, readPublished, type Unpublished } from './published.js';
import { readPull } from './reviews.js';
import { type ReviewStatus, writeReviewStatus } from './status.js';

export interface OpenPull {
  number: number;
  author: string;
  head: string;
  /** The branch whose rules hold, as it is now. */
  before: string;
  after?: string;
  /** The names of the branches that it goes into: two, in the upper layer of a stack. */
  into: string[];
}

export interface Reviewing {
  configPath: string | undefined;
  people: PeopleReader;
}

/** Where the reviews of a pull request stand. */
export interface Standing extends Needs, ReviewStatus {
  /** The comments that were judged, by ID. */
  bodies: Map<number, string>;
}

export const baseOf = ({ base }: { base: { ref: string } }) => `refs/heads/${base.ref}`;

/** The pull request as it is now, which an event may no longer say. Nothing, if it is closed. */
export async function openPull(github: GitHub, number: number): Promise<OpenPull | undefined> {
  const { origin, payload } = github;
  const data = await getPull(github, number);
  if (data.state !== 'open') return undefined;
  const head = data.head.sha;
  const isOnMerge = origin.ref === `refs/pull/${number}/merge` && payload.pull_request?.head.sha === head;
  const pull = pullSchema.parse(data);
  const [before, after] = [baseOf(pull), isOnMerge ? origin.commit : undefined];
  return { number, author: data.user.login, head, before, after, into: [pull.base.ref, data.base.ref] };
}

/** All that `decidePull` takes, and the plans that approve nothing. */
async function readOpenPull(github: GitHub, address: OpenPull, { configPath, people }: Reviewing) {
  const facts = await readPull(github, address, configPath);
  const votes = knownOf(facts.votes);
  const published = await readPublished(github, address, votes);
  return {
    ...published,
    pull: { ...facts, showings: published.plans },
    people: await people(whoMatters(votes), knownOf(facts.rules)),
  };
}

const isAwaited = ({ kind }: Unpublished) => kind === 'missing' || kind === 'outdated';

const bodiesIn = ({ plans, flaws }: PublishedPlans) =>
  new Map([...plans, ...flaws.flatMap(({ comment }) => comment ?? [])].map(({ id, body }) => [id, body]));

async function standingOf(github: GitHub, address: OpenPull, reviewing: Reviewing): Promise<Standing> {
  const read = await readOpenPull(github, address, reviewing);
  const { flaws, plans } = read;
  const decision = decidePull(read.pull, read.people);
  const lines = [...flaws.map(({ cause, remedy }) => `${cause} ${remedy}`), ...unmetLines(decision)];
  const standing = (state: Standing['state'], title: string, description: string) => ({
    ...{ state, title, description, lines },
    bodies: bodiesIn(read),
  });
  const broken = flaws.find((flaw) => !isAwaited(flaw));
  if (broken) return standing('failure', 'No review can approve this yet', broken.cause);
  if (flaws[0]) return standing('pending', 'Waiting for a plan', flaws[0].cause);
  if (decision.unmet.some(({ kind }) => kind === 'unknown'))
    return standing('failure', 'The reviews cannot be checked', statusLine(decision));
  if (!isMet(decision)) return standing('pending', 'Reviews are needed', statusLine(decision));
  const isEmpty = decision.counted.length === 0 && plans.every(({ units }) => units.length === 0);
  const verdict = isEmpty ? 'No changes, so no review is needed' : statusLine(decision);
  return standing('success', verdict, verdict);
}

/** An earlier success must not stay while nobody can tell whether it still holds. */
function untold(error: unknown): Standing {
  if (!(error instanceof Refusal)) throw error;
  const title = 'The reviews cannot be checked';
  const lines = [`${error.message} ${error.remedy}`];
  return { state: 'failure', title, description: `${title}. ${error.message}`, lines, bodies: new Map() };
}

async function show(github: GitHub, number: number, standing: Standing): Promise<void> {
  const { api, repo } = github;
  const { bodies } = standing;
  for (const { id, body, marker } of await ownComments(github, number)) {
    // To write over a plan that came in the meantime would put the old one back.
    if (!marker.ruled || (bodies.size > 0 && bodies.get(id) !== body)) continue;
    const refreshed = withNeeds(body, standing);
    if (refreshed === body) continue;
    await ask('comment on the pull request', 'pull-requests: write', () =>
      api.issues.updateComment({ ...repo, comment_id: id, body: refreshed }),
    );
  }
}

const mostRounds = 3;

/**
 * Says who is still needed, in the comments and then in the status. Jobs do this at once and the last one wins, so
 * each looks again after it has written.
 */
export async function refreshReviews(
  github: GitHub,
  pull: OpenPull,
  reviewing: Reviewing,
): Promise<Standing> {
  const look = () => standingOf(github, pull, reviewing).catch(untold);
  let standing = await look();
  for (let round = 1; ; round++) {
    const told = standing;
    await show(github, pull.number, told).finally(() => writeReviewStatus(github, pull.head, told));
    if (round === mostRounds) return told;
    standing = await look();
    if (isDeepStrictEqual([standing.description, standing.lines], [told.description, told.lines]))
      return told;
  }
}
