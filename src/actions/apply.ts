import { resolve } from 'node:path';
import { applySeal } from '../apply/apply.js';
import type { Approver } from '../apply/checks/approval.js';
import { stringifyJson } from '../base/json.js';
import { Refusal } from '../base/refusal.js';
import type { Job } from '../config/job.js';
import { dispatchApprover } from '../github/approval/dispatch.js';
import { environmentApprover } from '../github/approval/environment.js';
import { issueApprover } from '../github/approval/issue.js';
import { mergeApprover } from '../github/approval/merge.js';
import {
  artifactsOfRun,
  downloadArtifact,
  findInRepository,
  sealArtifactName,
  type StoredArtifact,
} from '../github/artifacts.js';
import type { GitHub } from '../github/client.js';
import { deploymentLedger } from '../github/deployments.js';
import { dispatchSteps } from '../github/workflows.js';
import { sameEnvironment } from '../kinds/unit.js';
import type { Published } from '../report/publish.js';
import type { Manifest } from '../seal/manifest.js';
import { readManifestBytes } from '../seal/seal.js';
import type { Action, ActionResult } from './action.js';
import { comment, defaultCommentId } from './comment.js';
import { rescue } from './rescue.js';
import { idTokenSource, keyFrom } from './runner.js';

export const applyAction: Action = { name: 'apply', command: 'apply', run, outputsOf };

async function run(job: Job, github: GitHub): Promise<ActionResult> {
  const { settings } = job;
  const { sha256, 'seal-path': sealPath } = settings;
  if (!sha256) {
    throw new Refusal('invalid-input', '`sha256` is empty.', {
      remedy:
        "Pass the plan step's `sha256` output through the plan job's `outputs`. A preview has none, and GitHub drops a job output that contains a masked value: look for a short secret.",
    });
  }
  if (github.origin.event === 'merge_group') {
    throw new Refusal(
      'not-approved',
      'A merge queue tests code that may never be merged, so nothing is applied there.',
      {
        remedy: 'Apply in the run that the push to the branch starts.',
      },
    );
  }
  const key = await keyFrom(job.settings.key, job);
  let artifact: StoredArtifact | undefined;
  let manifest: Manifest | undefined;
  const approver = approverFor(job, github, () => artifact?.runId);

  const outcome = await applySeal(job, {
    origin: github.origin,
    locate: async () => {
      if (sealPath) {
        const carried = resolve(settings.root, sealPath);
        await readManifestBytes(carried);
        return carried;
      }
      const directory = job.scratch.directory('artifact');
      artifact = await findSeal(job, github, sealArtifactName(sha256));
      await downloadArtifact(github, artifact, directory);
      return directory;
    },
    key: () => (key ? Promise.resolve(key) : Promise.reject(missingKey())),
    approver: (seal, units) => {
      manifest = seal.manifest;
      return approver(seal, units);
    },
    ledger: settings.record === false ? undefined : deploymentLedger(github),
    idToken: idTokenSource(),
    rescue: (id, encrypted) => rescue(github, id, encrypted),
  });
  if (
    settings.approval === 'merge' &&
    (outcome.error?.code === 'needs-review' || outcome.error?.code === 'not-approved')
  )
    outcome.nextSteps.push(...(await dispatchSteps(github, sha256, outcome)));
  const id = settings['comment-id'] ?? commentIdFor(job, github, manifest);
  return { outcome, announce: (report) => comment(github, settings, report, { id, slot: 'deploy' }) };
}

function approverFor({ settings }: Job, github: GitHub, storedBy: () => number | undefined): Approver {
  const mode = settings.approval ?? 'environment';
  if (settings.label && mode !== 'merge') {
    throw new Refusal(
      'invalid-input',
      `\`label\` is set, but \`approval: ${mode}\` does not look at labels.`,
      {
        remedy: 'Set `approval: merge`, or remove `label`.',
      },
    );
  }
  switch (mode) {
    case 'environment':
      return environmentApprover(github, settings.environment);
    case 'dispatch':
      return dispatchApprover(github, storedBy);
    case 'merge':
      return mergeApprover(github, settings.label, settings.file['skip-commit-types']);
    case 'issue':
      return issueApprover(github);
    case 'none':
      return () => Promise.resolve({ mode, promise: 'unreviewed', evidence: '`approval` is none' });
  }
}

async function findSeal({ settings }: Job, github: GitHub, name: string): Promise<StoredArtifact> {
  const own =
    settings.approval === 'dispatch'
      ? undefined
      : (await artifactsOfRun(github)).find((one) => one.name === name);
  const anyRun = settings.approval === 'dispatch' || settings.approval === 'none';
  const found = own ?? (anyRun ? await findInRepository(github, name) : undefined);
  if (found) return found;
  throw new Refusal('plan-missing', `${anyRun ? 'The repository' : 'This run'} has no artifact ${name}.`, {
    remedy:
      'Check the hash. If the artifact has expired or was deleted, plan again. A plan made with `upload: false` needs `seal-path` here.',
  });
}

function missingKey(): Refusal {
  return new Refusal('invalid-input', '`key` is empty.', {
    remedy:
      "Pass the secret that holds the private key. An environment's secrets reach only a job that names it under `environment:`.",
  });
}

/** Takes over the plan's comment, unless other jobs apply other parts of the seal. */
function commentIdFor({ settings }: Job, github: GitHub, manifest: Manifest | undefined): string {
  const planned = manifest?.commentId;
  if (planned === undefined) return defaultCommentId(github, settings);
  const shared =
    settings.units !== undefined ||
    manifest?.units.some(
      ({ environment }) => environment && !sameEnvironment(environment, settings.environment),
    );
  return shared ? [planned, settings.environment ?? '', ...(settings.units ?? [])].join('/') : planned;
}

function outputsOf({ units, approval }: Published) {
  const named = (wanted: string) =>
    JSON.stringify(units.filter(({ status }) => status === wanted).map(({ name }) => name));
  return {
    applied: named('applied'),
    remaining: named('remaining'),
    approver: approval?.approver,
    outputs: stringifyJson(
      Object.fromEntries(units.flatMap(({ name, outputs }) => (outputs ? [[name, outputs]] : []))),
    ),
  };
}
