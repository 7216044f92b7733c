import { z } from 'zod';
import { tryParseJson } from '../base/json.js';
import { memo } from '../base/memo.js';
import { requireProgram, runProcess } from '../base/process.js';
import { Refusal } from '../base/refusal.js';
import { type Job, startJob } from '../config/job.js';
import type { Settings } from '../config/settings.js';
import type { Unit } from '../kinds/unit.js';

const variablesSchema = z.array(z.object({ name: z.string(), value: z.string() }));

/** Gives each target a job with the variables of its own GitHub environment, and of no other. */
export function withFetchedVars(job: Job, settings: Settings): (unit: Unit) => Promise<Job> {
  const varsOf = memo((environment: string) => fetchVars(environment, job));
  return async ({ environment }) =>
    environment ? startJob({ ...settings, vars: await varsOf(environment) }, job) : job;
}

async function fetchVars(environment: string, job: Job): Promise<Record<string, string>> {
  const program = await requireProgram('gh', 'Install the GitHub CLI, or leave out --fetch-vars.');
  const path = `repos/{owner}/{repo}/environments/${encodeURIComponent(environment)}/variables?per_page=30`;
  const args = ['api', '--paginate', path, '--jq', '.variables[] | {name, value} | tojson'];
  const { ok, stdout, stderr } = await runProcess({ program, args, cwd: job.root, env: job.env }, job);
  const variables = variablesSchema.safeParse(stdout.split(/\r?\n/).filter(Boolean).map(tryParseJson)).data;
  if (ok && variables) return Object.fromEntries(variables.map(({ name, value }) => [name, value]));
  throw new Refusal(
    'github-failed',
    `\`gh\` could not list the variables of the environment ${environment}.`,
    {
      remedy: 'Check `gh auth status`, that the environment exists, and that you may read its variables.',
      detail: stderr.trim() || undefined,
    },
  );
}
