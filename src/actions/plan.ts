import { Refusal } from '../base/refusal.js';
import { sumCounts } from '../changes/counts.js';
import type { Job } from '../config/job.js';
import { minutesInDay } from '../config/values.js';
import { assertArtifactsExist, sealArtifactName, uploadArtifact } from '../github/artifacts.js';
import type { GitHub } from '../github/client.js';
import { isFork, isUnmerged } from '../github/context.js';
import { deploymentLedger } from '../github/deployments.js';
import { isIssueClosing } from '../github/issues/own.js';
import { reviewedOf } from '../github/marker.js';
import { dispatchSteps } from '../github/workflows.js';
import { chooseForLeg, planLeg } from '../plan/matrix/leg.js';
import { isEmptyLeg } from '../plan/matrix/legs.js';
import { planChange, type PlanHost, type PlanResult } from '../plan/plan.js';
import type { SealHost } from '../plan/seal.js';
import { conclude } from '../report/conclude.js';
import { emptyOutcome, type Outcome } from '../report/outcome.js';
import type { Published } from '../report/publish.js';
import { copySeal, filesOf, type Seal } from '../seal/seal.js';
import type { Action, ActionResult } from './action.js';
import { comment, defaultCommentId } from './comment.js';
import { gateSourceOf } from './gate.js';
import { Handover } from './handover.js';
import { chooseForEvent } from './issue.js';
import { keptDirectory, keyFrom } from './runner.js';

export const planAction: Action = { name: 'plan', command: 'plan', run, outputsOf: planOutputs };

async function run(job: Job, github: GitHub): Promise<ActionResult> {
  const { leg } = job.settings;
  if (leg) return { outcome: await runLeg(job, github, leg) };
  const id = job.settings['comment-id'] ?? defaultCommentId(github, job.settings);
  let result: PlanResult | undefined;
  const refused = await conclude('plan', job, async () => {
    result = await planChange(job, { ...(await hostFor(job, github)), commentId: id });
  });
  return announcePlan(job, github, id, result ?? { outcome: refused, units: [] });
}

async function runLeg(job: Job, github: GitHub, leg: string): Promise<Outcome> {
  if (isEmptyLeg(leg)) return emptyOutcome('plan');
  const handover = new Handover(job, github);
  const choose = async () => chooseForLeg(job, await handover.selection(leg));
  const host = { ...(await hostFor(job, github)), choose };
  return planLeg(job, leg, host, (directory, files) => handover.storePart(leg, directory, files));
}

export async function announcePlan(
  job: Job,
  github: GitHub,
  id: string,
  { outcome, units }: PlanResult,
): Promise<ActionResult> {
  const unmerged = isUnmerged(github);
  const isUploaded = job.settings.upload !== false;
  if (outcome.seal && outcome.changes && isUploaded && !unmerged && !isIssueClosing(github))
    outcome.nextSteps.push(...(await dispatchSteps(github, outcome.seal.sha256, outcome)));
  const review = {
    head: github.payload.pull_request?.head.sha,
    reviewed: outcome.error ? undefined : reviewedOf(units),
  };
  const isReview = unmerged && !(await isMergedSince(github));
  const marker = isReview ? { id, slot: 'review' as const, ...review } : { id, slot: 'deploy' as const };
  return { outcome, announce: (report) => comment(github, job.settings, report, marker) };
}

/** A re-run replays the event of an open pull request, and must not overwrite the plan that was merged. */
async function isMergedSince({ api, repo, origin, payload }: GitHub): Promise<boolean> {
  if (origin.run.attempt === 1 || !payload.pull_request) return false;
  return api.pulls.get({ ...repo, pull_number: payload.pull_request.number }).then(
    ({ data }) => data.merged,
    () => false,
  );
}

export function assertTrustedCode(github: GitHub): void {
  if (github.origin.event !== 'pull_request_target' || !isFork(github)) return;
  throw new Refusal(
    'invalid-input',
    "Under pull_request_target, a plan would run a fork's code with this repository's secrets.",
    {
      remedy: 'Use the pull_request event, or push the reviewed commits to a branch of this repository.',
    },
  );
}

async function hostFor(job: Job, github: GitHub): Promise<PlanHost> {
  assertTrustedCode(github);
  const { settings } = job;
  const unmerged = isUnmerged(github);
  if (!unmerged && settings.upload !== false && settings.seal !== false) assertArtifactsExist(github);
  return {
    disposable: true,
    gate: await gateSourceOf(job, github),
    ...sealHostFor(job, github),
    choose: () => chooseForEvent(job, github),
    key: await keyFrom(job.settings.key, job),
    withoutKey: () => {
      if (unmerged) return Promise.resolve({ preview: 'There is no key.' });
      throw new Refusal(
        'invalid-input',
        'There is no key to seal the plan with: `recipients` and `key` are both empty.',
        {
          remedy:
            'Make a key pair with `tfseal keygen`, and give its public half as `recipients`. To only report, set `seal: false`.',
        },
      );
    },
  };
}

export function sealHostFor(job: Job, github: GitHub): SealHost {
  const records = !isUnmerged(github) && job.settings.record !== false && !job.settings['pr-number'];
  return {
    origin: github.origin,
    store: (seal) => storeSeal(job, github, seal),
    ledger: records ? deploymentLedger(github) : undefined,
  };
}

async function storeSeal({ settings }: Job, github: GitHub, seal: Seal): Promise<string> {
  const name = sealArtifactName(seal.sha256);
  const directory = keptDirectory('seal');
  await copySeal(seal, directory);
  const days = Math.ceil(seal.manifest.maxAgeMinutes / minutesInDay);
  if (settings.upload !== false) await uploadArtifact(github, name, directory, filesOf(seal), days);
  return directory;
}

export function planOutputs({ seal, units, changes, error, environment }: Published) {
  if (error) return {};
  const totals = sumCounts(units.map(({ counts }) => counts));
  const environments = new Set(units.map((unit) => unit.environment ?? environment));
  return {
    sha256: seal?.sha256,
    'created-at': seal?.createdAt,
    'expires-at': seal?.expiresAt,
    changes,
    'to-add': totals.add,
    'to-change': totals.change,
    'to-destroy': totals.destroy,
    'engine-version': units.find(({ engine }) => engine)?.engine?.version,
    environment: environments.size === 1 ? [...environments][0] : undefined,
    'seal-path': seal?.path,
  };
}
