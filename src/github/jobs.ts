import { z } from 'zod';
import type { LedgerEntry, Liveness } from '../ledger/entry.js';
import { livenessOfProcess, thisMachine } from '../ledger/running.js';
import type { GitHub, Repository } from './client.js';

const jobsSchema = z.array(
  z.object({
    name: z.string(),
    status: z.string(),
    started_at: z.string(),
    runner_name: z.string().nullish(),
  }),
);

const pageSize = 100;

/** As a job sees it, which knows of its own run without asking. */
export function livenessOfJob(github: GitHub, entry: LedgerEntry): Promise<Liveness> {
  const { origin } = github;
  const { run, job, runner } = entry;
  if (run?.id === origin.run.id) {
    const isEarlierStep = job === origin.job && runner === github.runner;
    if (run.attempt < origin.run.attempt || isEarlierStep) return Promise.resolve('ended');
  }
  return livenessOfWriter(github, entry);
}

/**
 * Looks up the job that wrote a ledger entry. That takes `actions: read`, which a workflow need not give. A
 * workstation's process can be seen only from that machine.
 */
export async function livenessOfWriter(
  { api, repo }: Repository,
  entry: LedgerEntry,
  { mostPages = Infinity } = {},
): Promise<Liveness> {
  const { run, job, runner, recordedAt } = entry;
  if (!run) return runner === thisMachine() ? livenessOfProcess(entry) : 'unknown';
  const query = { ...repo, run_id: run.id, attempt_number: run.attempt, per_page: pageSize };
  let pages = 0;
  const listed = await api
    .paginate(api.actions.listJobsForWorkflowRunAttempt, query, ({ data }, done) => {
      if (++pages >= mostPages) done();
      return data;
    })
    .catch(() => undefined);
  const jobs = jobsSchema.safeParse(listed).data;
  if (!jobs) return 'unknown';

  // GitHub shows a job under its title and not its ID, but a runner has one job at a time.
  const onRunner = jobs.filter(({ runner_name }) => runner && runner_name === runner);
  const candidates = onRunner.length > 0 ? onRunner : jobs.filter(({ name }) => name === job);
  const isAtWork = ({ status, started_at }: (typeof jobs)[number]) =>
    status === 'in_progress' && Date.parse(started_at) <= Date.parse(recordedAt);
  if (candidates.some(isAtWork)) return 'running';
  const isCut = jobs.length >= mostPages * pageSize;
  return isCut || (candidates.length === 0 && jobs.some(isAtWork)) ? 'unknown' : 'ended';
}
