import { isUnknown, knownOf, type Pull } from '../../reviews/model.js';
import type { GitHub } from '../client.js';
import { commitBefore } from '../reviews/before.js';
import { asUnknown } from '../reviews/known.js';
import { type PublishedPlan, readPublished } from '../reviews/published.js';
import { readPull } from '../reviews/reviews.js';

/** Where each commit has its review rules. */
export interface RulesSource {
  /** Missing for the usual file. */
  configPath: string | undefined;
}

export interface PullReviews {
  pull: Pull;
  /** Its comments that are as their statuses say. */
  plans: PublishedPlan[];
  /** Why it may have shown more than those. */
  doubts: string[];
}

interface Merged {
  number: number;
  author: string;
  head: string;
  mergeCommit: string;
}

/** A merged pull request with the rules that its branch had before it, and the reviews that it got. */
export async function readPullReviews(
  github: GitHub,
  { number, author, head, mergeCommit }: Merged,
  { configPath }: RulesSource,
): Promise<PullReviews> {
  const before = await commitBefore(github, { number, mergeCommit });
  const pull = await readPull(github, { number, author, head, before, after: mergeCommit }, configPath);
  const bare = { pull: { ...pull, showings: [] }, plans: [], doubts: [] };
  if (isUnknown(pull.rules) || pull.rules.length === 0) return bare;
  const published = await readPublished(github, { number, head }, knownOf(pull.votes)).catch(asUnknown);
  if (isUnknown(published)) return { ...bare, doubts: [published.cannotTell] };
  const { plans, flaws } = published;
  return { pull: { ...pull, showings: plans }, plans, doubts: flaws.map(({ cause }) => cause) };
}
