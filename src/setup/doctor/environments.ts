import { few } from '../../base/wording.js';
import { error, notice, ok, warning, type Finding } from '../findings.js';

export interface Protection {
  reviewers: string[];
  preventsSelfReview: boolean;
  anyBranch: boolean;
}

/** GitHub, or why it cannot be asked. */
export type EnvironmentSource =
  { read: (name: string) => Promise<Protection | undefined> } | { missing: string; fix: string };

const area = 'environments';

export async function examineEnvironments(names: string[], source: EnvironmentSource): Promise<Finding[]> {
  if ('missing' in source)
    return [notice(area, `The reviewers of ${few(names)} were not checked: ${source.missing}.`, source.fix)];
  const findings: Finding[] = [];
  for (const name of names) findings.push(...judge(name, await source.read(name)));
  return findings;
}

function judge(name: string, rules: Protection | undefined): Finding[] {
  const where = `Settings → Environments → ${name}`;
  if (!rules) {
    const fix = 'Create it with required reviewers; `tfseal init` prints the command.';
    return [error(area, `The repository has no environment ${name}.`, fix)];
  }
  if (rules.reviewers.length === 0) {
    const fix = `Add them under ${where}. If your GitHub plan has none, use \`approval: dispatch\` or \`merge\`.`;
    return [error(area, `${name} has no required reviewers, so every apply there is refused.`, fix)];
  }
  const findings = [ok(area, `${name} is reviewed by ${few(rules.reviewers, 6)}.`)];
  if (!rules.preventsSelfReview)
    findings.push(
      warning(
        area,
        `In ${name}, a reviewer may approve their own run.`,
        `Turn on "Prevent self-review" under ${where}.`,
      ),
    );
  if (rules.anyBranch)
    findings.push(
      warning(area, `Any branch may deploy to ${name}.`, `Limit the deployment branches under ${where}.`),
    );
  return findings;
}
