import { isTeam } from '../../config/reviews.js';
import { distinct } from '../github/needs.js';

/** A rule of `reviews`, as tfseal.yml has it. */
export interface DraftRule {
  environment?: string[];
  count: number;
  from: string[];
}

/** The one user who was named, if nobody else was. */
export function loneReviewer(reviewers: string[]): string | undefined {
  const [first, ...others] = distinct(reviewers);
  return first && others.length === 0 && !isTeam(first) ? first : undefined;
}

/** What --reviewer asks for. Where some stages wait for a reviewer, the others were meant not to. */
export function ruleFor(
  reviewers: string[],
  stages: { environment: string; approval: string }[],
): DraftRule | undefined {
  if (reviewers.length === 0) return undefined;
  const guarded = stages.filter(({ approval }) => approval === 'environment');
  const isPartial = guarded.length > 0 && guarded.length < stages.length;
  return {
    ...(isPartial && { environment: guarded.map(({ environment }) => environment) }),
    count: 1,
    from: distinct(reviewers).map((name) => (isTeam(name) ? `@${name}` : name)),
  };
}
