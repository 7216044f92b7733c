import { memo } from '../../base/memo.js';
import type { ReviewRule } from '../../config/reviews.js';
import type { ApplyCase, CoveredPull, DirectCommit } from '../../reviews/at-apply.js';
import { isUnknown, type Known } from '../../reviews/model.js';
import type { Publication } from '../../seal/consent.js';
import type { GitHub } from '../client.js';
import { mostUnmatched } from '../coverage.js';
import { readCommit } from '../reviews/reviews.js';
import { rulesAt } from '../reviews/rules.js';
import { shownOf } from './merged-pull.js';
import type { Covering, Merges } from './merges.js';
import type { RulesSource } from './pull-reviews.js';

/** All that the rules ask about where a unit's changes come from. */
export interface Origins extends Pick<ApplyCase, 'pulls' | 'commits'> {
  /** Why a pull request may have shown the unit's plan to no effect. */
  doubts: string[];
}

export async function rulesOf(
  github: GitHub,
  commit: string,
  { configPath }: RulesSource,
): Promise<Known<ReviewRule[]>> {
  const written = await rulesAt(github, commit, configPath);
  return isUnknown(written) ? written : written.rules;
}

export function originsReader(github: GitHub, { commit, line }: Merges, source: RulesSource) {
  const commitOf = memo(async (sha: string): Promise<DirectCommit> => {
    const read = await readCommit(github, sha);
    if (isUnknown(read)) return { rules: read, authors: [] };
    return { rules: await rulesOf(github, read.parent ?? sha, source), authors: read.authors };
  });

  return async (covering: Covering): Promise<Origins> => {
    const { unit, direct } = covering;
    const commits: DirectCommit[] = [];
    for (const sha of direct) commits.push(await commitOf(sha));
    // The seal does not list all that it covers, so the rules at both ends hold for the rest.
    if (unit.hasMorePulls || unit.unmatched?.length === mostUnmatched) {
      const { rules } = await commitOf(line.at(-1) ?? commit);
      commits.push({ rules, authors: [] }, { rules: await rulesOf(github, commit, source), authors: [] });
    }
    const pulls = coveredPulls(covering, line);
    const unshown = new Set(pulls.flatMap(({ pull, publication }) => (publication ? [] : pull.number)));
    const doubts = covering.pulls
      .filter(({ number }) => unshown.has(number))
      .flatMap(({ flaw, reviews }) => [
        ...(reviews?.doubts ?? []),
        ...(flaw && !flaw.isLabel ? [flaw.cause] : []),
      ]);
    return { pulls, commits, doubts };
  };
}

function coveredPulls({ unit, pulls, sources, publications }: Covering, line: string[]): CoveredPull[] {
  // An event's `base` can lag behind the commit that GitHub merges a pull request onto for its plan.
  const below = ({ pull, publishedAt }: Publication) =>
    pulls.flatMap(({ number, mergeCommit, mergedAt }) =>
      number !== pull && (mergedAt < publishedAt || !line.includes(mergeCommit)) ? number : [],
    );
  return pulls.flatMap((merged) => {
    const { number, reviews } = merged;
    if (!reviews) throw new Error(`The reviews of pull request ${number} were not read.`);
    const { pull } = reviews;
    const hasNoRules = !isUnknown(pull.rules) && pull.rules.length === 0;
    const isTrusted = hasNoRules || shownOf(merged, unit)?.isAttested;
    const found = isTrusted ? publications.find((one) => one.pull === number) : undefined;
    // One that only happens to be the branch's last can approve what it showed, and has no say in anything else.
    if (!sources.includes(number) && (hasNoRules || !found?.reviewed || found.standing === 'spent'))
      return [];
    return { pull, publication: found && { ...found, builtOn: [...found.builtOn, ...below(found)] } };
  });
}
