import { resolve } from 'node:path';
import { stringifyJson } from '../base/json.js';
import { once } from '../base/memo.js';
import { invalidInput, notApproved, Refusal } from '../base/refusal.js';
import { applyRequest } from '../config/to-request.js';
import { sameEnvironment } from '../config/values.js';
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
import { conclude } from '../report/fold/fold.js';
import type { Published } from '../report/publish.js';
import { rollOut, type RolloutHost } from '../rollout/rollout.js';
import type { Approver } from '../seal/approval.js';
import type { Manifest } from '../seal/manifest.js';
import { comment, defaultCommentId } from './comment.js';
import { withNextSteps } from './next-steps.js';
import { rescue } from './rescue.js';
import { idTokenSource, keyFrom } from './runner.js';
import { type Action, type ActionResult, type ActionStep, ledgerFor } from './step.js';

export const applyAction: Action = { name: 'apply', command: 'apply', run, outputsOf };

async function run(step: ActionStep): Promise<ActionResult> {
  const { job, settings, github } = step;
  const { sha256, 'seal-path': sealPath } = settings;
  if (!sha256) {
    throw invalidInput(
      '`sha256` is empty.',
      "Pass the plan step's `sha256` output through the plan job's `outputs`. A preview has none, and GitHub drops a job output that contains a masked value: look for a short secret.",
    );
  }
  if (github.origin.event === 'merge_group') {
    throw notApproved(
      'A merge queue tests code that may never be merged, so nothing is applied there.',
      'Apply in the run that the push to the branch starts.',
    );
  }
  const key = await keyFrom(settings.key, job);
  const request = { ...applyRequest(settings), sha256 };
  const artifact = once(() => findArtifact(step, sealArtifactName(sha256)));
  const approver = approverFor(step, async () => (sealPath ? undefined : (await artifact()).runId));
  const host: RolloutHost = {
    origin: github.origin,
    fetchSeal: async () => {
      if (sealPath) return resolve(job.root, sealPath);
      const directory = job.scratch.directory('artifact');
      await downloadArtifact(github, await artifact(), directory);
      return directory;
    },
    key: () => (key ? Promise.resolve(key) : Promise.reject(missingKey())),
    approver,
    ledger: ledgerFor(step),
    now: Date.now,
    idToken: idTokenSource(),
    holdsLogs: false,
    keepState: (id, encrypted) => rescue(github, id, encrypted),
  };

  const { outcome, events } = await conclude('apply', job, (emit) => rollOut(job, request, host, emit));
  const id =
    settings['comment-id'] ??
    commentIdFor(step, events.find((event) => event.kind === 'opened')?.seal.manifest);
  return {
    outcome: await withNextSteps(step, outcome),
    commentId: id,
    announce: (report) => comment(github, settings, report, { id, slot: 'deploy' }),
  };
}

function approverFor(
  { settings, github }: ActionStep,
  storedBy: () => Promise<number | undefined>,
): Approver {
  const mode = settings.approval ?? 'environment';
  if (settings.label && mode !== 'merge') {
    throw invalidInput(
      `\`label\` is set, but \`approval: ${mode}\` does not look at labels.`,
      'Set `approval: merge`, or remove `label`.',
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

async function findArtifact({ settings, github }: ActionStep, name: string): Promise<StoredArtifact> {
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
  return invalidInput(
    '`key` is empty.',
    "Pass the secret that holds the private key. An environment's secrets reach only a job that names it under `environment:`.",
  );
}

/** Takes over the plan's comment, unless other jobs apply other parts of the seal. */
function commentIdFor({ settings, github }: ActionStep, manifest: Manifest | undefined): string {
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
