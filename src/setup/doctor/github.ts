import { toFailure } from '../../base/refusal.js';
import { few } from '../../base/wording.js';
import type { Job } from '../../config/job.js';
import type { Repository } from '../../github/client.js';
import type { Pipeline } from '../../github/pipeline/pipeline.js';
import { NotInPlan } from '../../github/settings/permissions.js';
import { readProfile } from '../../github/settings/read.js';
import type { Unit } from '../../kinds/unit.js';
import { type Finding, findingOf, notice } from '../findings.js';
import { compare, notInPlan, withinPlan } from '../github/compare.js';
import { noWishes } from '../github/difference.js';
import { distinct, type Needs, needsOf, recipientsIn } from '../github/needs.js';
import { readLocalKey, survey } from '../github/survey.js';
import { storedValue } from '../github/variables.js';
import { configPathOf, loadPipeline } from '../pipeline.js';

const area = 'environments';

/** GitHub, or why it cannot be asked. */
export type GitHubSource = Repository | { missing: string; fix: string };

interface Examined {
  findings: Finding[];
  /** Those in the variables that the plan jobs read. */
  recipients?: string[];
}

/** The comparison that `setup` makes, without its changes. */
export async function examineGitHub(
  job: Job,
  pipeline: Pipeline,
  units: Unit[],
  host: { keyPath: string; github: () => Promise<GitHubSource> },
): Promise<Examined> {
  const needsIn = (read: Pipeline) =>
    orReviewed(needsOf(read, { units, config: job.config, configPath: configPathOf(job) }), read);
  const expected = needsIn(pipeline);
  const subjects = subjectsOf(expected);
  if (subjects.length === 0) return { findings: [] };
  const skipped = subjects.join('; ');

  try {
    const github = await host.github();
    if ('missing' in github)
      return { findings: [notice(area, `Not checked, as ${github.missing}: ${skipped}.`, github.fix)] };
    const profile = await readProfile(github);
    const needs = withinPlan(needsIn(await loadPipeline(job.root, units, profile.defaultBranch)), profile);
    const state = await survey(github, profile, needs).catch((error: unknown) => {
      throw error instanceof NotInPlan ? notInPlan(needs, profile) : error;
    });
    const key = await readLocalKey(host.keyPath, job.redactor);
    const findings = compare({ needs, state, key, wishes: noWishes }).flatMap((one) => one.findings);
    const values = needs.keys.flatMap(({ variables }) => variables).map((slot) => storedValue(state, slot));
    return {
      findings: distinct(findings),
      recipients: values.filter((value) => typeof value === 'string').flatMap(recipientsIn),
    };
  } catch (error) {
    // Only an approval in an environment makes a token that cannot look a failure.
    if (expected.environments.some(({ use }) => use === 'guarded'))
      return { findings: [findingOf(area, error)] };
    const { message, remedy } = toFailure(error);
    return { findings: [notice(area, `Not checked: ${skipped}. ${message}`, remedy)] };
  }
}

/** Where no job of tfseal can be seen, the environments of the units are taken to have the default approval. */
function orReviewed(needs: Needs, { steps, environments, branch }: Pipeline): Needs {
  if (steps.length > 0) return needs;
  const guarded = { use: 'guarded' as const, branches: [branch], maxAgeMinutes: Infinity };
  return { ...needs, environments: environments.map((name) => ({ name, ...guarded })) };
}

function subjectsOf({ environments, keys, variables, labels, reviews }: Needs): string[] {
  return [
    environments.length > 0 && `the reviewers and rules of ${few(environments.map(({ name }) => name))}`,
    keys.length > 0 && 'the key and its recipients',
    variables.some(({ isOptional }) => !isOptional) && 'the variables',
    labels.length > 0 && 'the labels',
    reviews !== undefined && 'the required status and who can meet the review rules',
  ].filter((subject) => subject !== false);
}
