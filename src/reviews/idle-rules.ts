import { few } from '../base/wording.js';
import type { ReviewRule } from '../config/reviews.js';
import { coversUnit } from './match.js';
import type { Identity } from './model.js';

/**
 * A warning for each rule, or entry of one, that matches none of the repository's units and so protects nothing. A unit
 * with no environment is in that of its job: any of `ofJobs`, or any at all if those are not known.
 */
export function idleRules(
  rules: readonly ReviewRule[],
  found: readonly Identity[],
  ofJobs: readonly string[] = rules.flatMap(({ environment = [] }) => environment),
): string[] {
  const units = found.flatMap((unit) =>
    unit.environment ? unit : [unit, ...ofJobs.map((environment) => ({ ...unit, environment }))],
  );
  return rules.flatMap((rule, index) => {
    const { environment = [], units: globs = [] } = rule;
    if (environment.length + globs.length === 0) return [];
    const isIdle = (part: Partial<ReviewRule>) => !coversUnit({ count: 1, ...part }, units);
    const entries = [
      ...environment
        .filter((name) => isIdle({ environment: [name] }))
        .map((name) => `\`environment: ${name}\``),
      ...globs
        .filter((glob) => !glob.startsWith('!') && isIdle({ units: [glob] }))
        .map((glob) => `\`units: ${glob}\``),
    ];
    const label = `Rule ${index + 1} of \`reviews\` in tfseal.yml`;
    if (entries.length > 0)
      return `${label} has ${few(entries)}, which matches no unit and so asks for no review.`;
    return isIdle(rule) ? `${label} matches no unit, so it asks for no review.` : [];
  });
}
