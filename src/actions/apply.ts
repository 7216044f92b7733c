import { resolve } from 'node:path';
import { warned } from '../base/events.js';
import { stringifyJson } from '../base/json.js';
import { addTo, once } from '../base/memo.js';
import { invalidInput, notApproved, type Refusal } from '../base/refusal.js';
import { few, labelOf } from '../base/wording.js';
import { applyRequest } from '../config/to-request.js';
import { dispatchApprover } from '../github/approval/dispatch.js';
import { environmentApprover } from '../github/approval/environment.js';
import { issueApprover } from '../github/approval/issue.js';
import { mergeApprover } from '../github/approval/merge.js';
import type { ReviewHost } from '../github/approval/review-check.js';
import { withReviews } from '../github/approval/reviews.js';
import { downloadArtifact } from '../github/artifacts.js';
import { type Audience, audienceOfApply } from '../github/audience.js';
import { isAboutItsCommit } from '../github/coverage.js';
import { peopleReader } from '../github/reviews/people.js';
import { conclude, fold, type ReportEvent } from '../report/fold/fold.js';
import type { Outcome } from '../report/outcome.js';
import type { Published } from '../report/publish.js';
import { rollOut, type RolloutHost } from '../rollout/rollout.js';
import type { Approver } from '../seal/approval.js';
import { comment, deployCommentId } from './comment.js';
import { rescue } from './rescue.js';
import { idTokenSource, keyFrom } from './runner.js';
import { type Action, type ActionResult, type ActionStep, ledgerFor } from './step.js';
import { findSealArtifact } from './stored-seal.js';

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
  const { approval } = settings;
  const where = approval === 'dispatch' ? 'any run' : approval === 'none' ? 'this run first' : 'this run';
  const artifact = once(() => findSealArtifact(github, sha256, where));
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
  const audience = audienceFor(step, events);
  return {
    outcome: fold(outcome, unappliedIn(outcome).map(warned)),
    audience,
    announce: (report) => comment(github, settings, report, { audience, ledger: host.ledger }),
  };
}

function approverFor(step: ActionStep, storedBy: () => Promise<number | undefined>): Approver {
  const { settings, github } = step;
  const mode = settings.approval ?? 'environment';
  if (settings.label && mode !== 'merge') {
    throw invalidInput(
      `\`label\` is set, but \`approval: ${mode}\` does not look at labels.`,
      'Set `approval: merge`, or remove `label`.',
    );
  }
  const host: ReviewHost = {
    github,
    ledger: ledgerFor(step),
    environment: settings.environment,
    rules: settings.file.reviews,
    configPath: settings.config,
    people: peopleReader(github, settings['teams-token']),
  };
  switch (mode) {
    case 'environment':
      return withReviews(environmentApprover(github, settings.environment), host);
    case 'dispatch':
      return withReviews(dispatchApprover(github, storedBy), host);
    case 'issue':
      return withReviews(issueApprover(github), host);
    case 'none':
      return withReviews(
        () => Promise.resolve({ mode, promise: 'unreviewed', evidence: '`approval` is none' }),
        host,
      );
    case 'merge':
      return mergeApprover(host, { label: settings.label, skipTypes: settings.file['skip-commit-types'] });
  }
}

function missingKey(): Refusal {
  return invalidInput(
    '`key` is empty.',
    "Pass the secret that holds the private key. An environment's secrets reach only a job that names it under `environment:`.",
  );
}

function audienceFor({ settings, github }: ActionStep, events: ReportEvent[]): Audience {
  const usual = deployCommentId(settings);
  const opened = events.find((event) => event.kind === 'opened');
  if (!opened)
    return { id: usual, pulls: [], commits: isAboutItsCommit(github) ? [github.origin.commit] : [] };
  const { manifest } = opened.seal;
  return audienceOfApply({
    manifest,
    own: opened.units,
    id: settings['comment-id'] ?? manifest.commentId ?? usual,
    approved: events.find((event) => event.kind === 'approved')?.proof.pulls,
  });
}

const mostWarnings = 5;

/** A run that ends well although it leaves merged code unapplied must not pass unnoticed. */
function unappliedIn({ units, error }: Outcome): string[] {
  const left = error ? [] : units.filter(({ status }) => status === 'remaining');
  const byReason = new Map<string, typeof left>();
  for (const unit of left) addTo(byReason, unit.reasons.at(-1) ?? '', unit);
  const groups = [...byReason];
  const warningOf = (some: typeof left, why: string) =>
    `Not applied: ${few(some.map(({ name }) => labelOf(name)))}${/^[a-z]/.test(why) ? ` (${why}).` : `. ${why}`}`.trim();
  const others = groups.slice(mostWarnings).flatMap(([, some]) => some);
  return [
    ...groups.slice(0, mostWarnings).map(([why, some]) => warningOf(some, why)),
    ...(others.length > 0 ? [warningOf(others, '')] : []),
  ];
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
