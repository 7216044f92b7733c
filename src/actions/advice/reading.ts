import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { branchOf } from '../../base/wording.js';
import type { Config } from '../../config/file.js';
import type { GitHub } from '../../github/client.js';
import { isUnmerged, type RunContext } from '../../github/context.js';
import { storedWorkflowFiles, workflowFiles } from '../../github/pipeline/files.js';
import { type Pipeline, readPipeline, stepsFor } from '../../github/pipeline/pipeline.js';
import type { Outcome } from '../../report/outcome.js';

interface Source {
  context: RunContext;
  github?: GitHub;
  config?: Config;
}

/** The workflows of the run's commit. Without a checkout they come from GitHub, and failing that there are none. */
export async function pipelineOf({ context, github, config }: Source, outcome: Outcome): Promise<Pipeline> {
  const { workspace, origin, payload } = context;
  const hasCheckout = ['.git', '.github'].some((name) => existsSync(join(workspace, name)));
  const files = await (hasCheckout || !github ? workflowFiles(workspace) : storedWorkflowFiles(github)).catch(
    () => [],
  );
  const named = [
    ...(config?.promotion ?? []),
    ...outcome.units.map(({ environment }) => environment),
    ...outcome.notes.map(({ way }) => way?.environment),
    outcome.environment,
  ];
  const defaultBranch = payload.repository?.default_branch;
  const base = payload.pull_request?.base.ref ?? (isUnmerged(context) ? defaultBranch : undefined);
  const branch = base ?? branchOf(origin.ref);
  const environments = [...new Set(named.filter((name) => name !== undefined))];
  const pipeline = readPipeline(files, { environments, branch, defaultBranch });
  // Without `promotion`, the order is that of the jobs.
  const inTurn = stepsFor(pipeline, { event: 'push' }).flatMap(({ environment }) => environment?.value ?? []);
  return { ...pipeline, environments: [...new Set([...(config?.promotion ?? inTurn), ...environments])] };
}

const mostAsked = 5;

/** Who approves in each GitHub environment that a plan will wait in. It takes `actions: read`, or stays unsaid. */
export async function reviewersOf({ courtesy, repo }: GitHub, { steps }: Pipeline, outcome: Outcome) {
  const changed = outcome.units.flatMap(({ status, environment = outcome.environment }) =>
    status === 'no-changes' ? [] : [environment],
  );
  const names = steps.flatMap(({ approval, environment, job }) =>
    approval === 'environment' && changed.includes(environment?.value) ? (job.environment?.value ?? []) : [],
  );
  const read = async (name: string): Promise<[string, string[]]> => {
    const found = await courtesy.repos
      .getEnvironment({ ...repo, environment_name: name })
      .catch(() => undefined);
    const reviewers = found?.data.protection_rules?.flatMap((rule) =>
      'reviewers' in rule ? (rule.reviewers ?? []) : [],
    );
    const logins = reviewers?.flatMap(({ reviewer }) =>
      reviewer ? `@${'login' in reviewer ? reviewer.login : `${repo.owner}/${reviewer.slug}`}` : [],
    );
    return [name, logins ?? []];
  };
  return new Map(await Promise.all([...new Set(names)].slice(0, mostAsked).map(read)));
}
