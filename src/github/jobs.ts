import { z } from 'zod';
import type { LedgerEntry, Liveness } from '../ledger/entry.js';
import type { GitHub } from './client.js';

const jobsSchema = z.array(
  z.object({
    name: z.string(),
    status: z.string(),
    started_at: z.string(),
    runner_name: z.string().nullish(),
  }),
);

/** Looks up the job that wrote a ledger entry. That takes `actions: read`, which a workflow need not give. */
export async function livenessOfJob(
  github: GitHub,
  { run, job, runner, recordedAt }: LedgerEntry,
): Promise<Liveness> {
  const { api, repo, origin } = github;
  if (!run) return 'unknown';
  if (run.id === origin.run.id) {
    const isEarlierStep = job === origin.job && runner === github.runner;
    if (run.attempt < origin.run.attempt || isEarlierStep) return 'ended';
  }
  const query = { ...repo, run_id: run.id, attempt_number: run.attempt, per_page: 100 };
  const listed = await api.paginate(api.actions.listJobsForWorkflowRunAttempt, query).catch(() => undefined);
  const jobs = jobsSchema.safeParse(listed).data;
  if (!jobs) return 'unknown';

  // GitHub shows a job under its title and not its ID, but a runner has one job at a time.
  const onRunner = jobs.filter(({ runner_name }) => runner && runner_name === runner);
  const candidates = onRunner.length > 0 ? onRunner : jobs.filter(({ name }) => name === job);
  const isAtWork = ({ status, started_at }: (typeof jobs)[number]) =>
    status === 'in_progress' && Date.parse(started_at) <= Date.parse(recordedAt);
  if (candidates.some(isAtWork)) return 'running';
  return candidates.length === 0 && jobs.some(isAtWork) ? 'unknown' : 'ended';
}
