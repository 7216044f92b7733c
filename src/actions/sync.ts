import { noticed } from '../base/events.js';
import { memo } from '../base/memo.js';
import type { Job } from '../config/job.js';
import { selectRequest, syncRequest } from '../config/to-request.js';
import { headOf } from '../git/git.js';
import type { GitHub } from '../github/client.js';
import { isPullRequestEvent } from '../github/context.js';
import { conclude, fold } from '../report/fold/fold.js';
import { chooseUnits } from '../select/choose.js';
import { recentRules } from '../select/past.js';
import { type SyncHost, syncRefs } from '../sync/sync.js';
import { isTarget } from '../sync/synced.js';
import { gateSourceOf } from './gate.js';
import { pastFor, pastScopeOf } from './past.js';
import { rescue } from './rescue.js';
import { type ActionStep, ledgerFor, onRunner } from './step.js';

export async function runSync(step: ActionStep) {
  const { job, settings, github } = step;
  const { origin, payload } = github;
  const ledger = ledgerFor(step);
  // A schedule always runs on the default branch, and its event does not name that.
  const ref =
    origin.event === 'schedule' ? origin.ref : `refs/heads/${payload.repository?.default_branch ?? ''}`;
  const aside = await whyAside(job, github, ref);
  const gate = await gateSourceOf(step);
  const host: SyncHost = {
    origin,
    ledger,
    now: Date.now,
    gate,
    reviewing: memo(async (choice) => {
      const git = choice.survey?.code.checkout.git;
      const rules = await recentRules(git, selectRequest(settings), pastScopeOf(step, gate));
      return { rules, past: rules.length > 0 ? await pastFor(step, choice, gate) : undefined };
    }),
    standing: aside === undefined,
    records: aside === undefined,
    keepState: (id, encrypted) => rescue(github, id, encrypted),
    select: async (found) =>
      ledger && found.selected.some(isTarget)
        ? chooseUnits(selectRequest(settings), { kind: 'ledger', read: () => ledger.read(), ref }, job, {
            keepGoing: true,
          })
        : found,
  };
  const { outcome, result } = await conclude('sync', job, async (emit) =>
    syncRefs(job, syncRequest(settings, onRunner), host, emit),
  );
  const why = aside ? [noticed(`Nothing is applied or recorded, as ${aside}.`)] : [];
  return { outcome: fold(outcome, why), result, isTracked: aside === undefined };
}

/** `mode: sync` approves only what was merged. Anyone who can push a branch could set it there. */
async function whyAside(job: Job, { origin }: GitHub, tracked: string): Promise<string | undefined> {
  if (isPullRequestEvent(origin.event)) return 'this run is of a pull request';
  if (origin.ref !== tracked) return 'this is not the default branch';
  const head = await headOf(job.root, job);
  return head?.commit === origin.commit
    ? undefined
    : 'the checkout is not of the commit that started this run';
}
