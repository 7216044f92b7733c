import { isTarget, syncRefs } from '../sync/sync.js';
import type { GitHub } from '../github/client.js';
import { isPullRequestEvent } from '../github/context.js';
import { deploymentLedger } from '../github/deployments.js';
import type { Job } from '../config/job.js';
import { chooseUnits } from '../select/choose.js';
import { headOf } from '../git/git.js';
import { gateSourceOf } from './gate.js';
import { rescue } from './rescue.js';

export async function runSync(job: Job, github: GitHub) {
  const { settings } = job;
  const { origin, payload } = github;
  const ledger = settings.record === false ? undefined : deploymentLedger(github);
  // A schedule always runs on the default branch, and its event does not name that.
  const ref =
    origin.event === 'schedule' ? origin.ref : `refs/heads/${payload.repository?.default_branch ?? ''}`;
  const aside = await whyAside(job, github, ref);
  const result = await syncRefs(job, {
    origin,
    ledger,
    disposable: true,
    gate: await gateSourceOf(job, github),
    standing: aside === undefined,
    records: aside === undefined,
    rescue: (id, encrypted) => rescue(github, id, encrypted),
    select: async (found) =>
      ledger && found.selected.some(isTarget)
        ? chooseUnits(
            settings,
            { kind: 'ledger', read: (enough) => ledger.read(enough), ref },
            { keepGoing: true },
          )
        : found,
  });
  if (aside)
    result.outcome.notes.push({ level: 'notice', message: `Nothing is applied or recorded, as ${aside}.` });
  return { ...result, isTracked: aside === undefined };
}

/** `mode: sync` approves only what was merged. Anyone who can push a branch could set it there. */
async function whyAside({ settings }: Job, { origin }: GitHub, tracked: string): Promise<string | undefined> {
  if (isPullRequestEvent(origin.event)) return 'this run is of a pull request';
  if (origin.ref !== tracked) return 'this is not the default branch';
  const head = await headOf(settings.root);
  return head?.commit === origin.commit
    ? undefined
    : 'the checkout is not of the commit that started this run';
}
