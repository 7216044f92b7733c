import { type CommonEvent, noticed, warned } from '../base/events.js';
import { invalidInput } from '../base/refusal.js';
import { few, labelOf, short } from '../base/wording.js';
import type { Job } from '../config/job.js';
import type { Settings } from '../config/settings.js';
import { selectRequest } from '../config/to-request.js';
import { needingReview } from '../plan/unreviewed.js';
import type { RolloutHost } from '../rollout/rollout.js';
import { type Manifest, parseManifest } from '../seal/manifest.js';
import { readManifestBytes } from '../seal/seal.js';
import { requireRepository } from './github.js';

export interface OnRecord extends Pick<RolloutHost, 'ledger' | 'approver'> {
  /** What to say once a unit was started. */
  closing?: CommonEvent;
}

/** What `apply --ledger github` has in place of the local ledger and of a review. */
export async function breakGlassHost(
  job: Job,
  settings: Settings,
  directory: string,
  confirm: RolloutHost['approver'],
): Promise<OnRecord> {
  const { reason, record } = settings;
  if (!reason)
    throw invalidInput(
      '`--ledger github` applies without a review, and the record has to say why.',
      'Add `--reason`, with a sentence or the number of the incident.',
    );
  if (record === false)
    throw invalidInput('`--ledger github` and `--no-record` say the opposite.', 'Leave out `--no-record`.');
  const repository = await requireRepository(job, 'apply --ledger github --reason TEXT');
  const manifest = committed(parseManifest((await readManifestBytes(directory)).toString('utf8')));
  const { breakGlass } = await import('../github/break-glass.js');
  const { ledger, actor, branch, isMerged } = await breakGlass(
    repository,
    manifest,
    { ...selectRequest(settings), reason },
    job,
  );
  const ruled = needingReview(job.config.reviews, manifest, manifest.units).map(({ name }) => labelOf(name));
  const skipped = ruled.length > 0 ? ` It skips the reviews that the rules require for ${few(ruled)}.` : '';
  const recorded = `This is on the record as a break-glass apply by ${actor}, and its units stay pending until a workflow has planned them.${skipped}`;
  return {
    ledger,
    approver: async (seal, units) => {
      const { mode } = await confirm(seal, units);
      return { mode, promise: 'unreviewed', evidence: `break-glass by ${actor}, with no review` };
    },
    closing: isMerged
      ? noticed(recorded)
      : warned(
          `${recorded} ${branch} lacks ${short(manifest.commit)}: merge it, or the next deploy run will plan to undo it.`,
        ),
  };
}

/** The record names a commit, so the plan must be of that and of nothing else. */
function committed(manifest: Manifest): Manifest & { commit: string } {
  const { commit, uncommitted, run } = manifest;
  if (!commit)
    throw invalidInput(
      'The plan was not made from a git commit.',
      'Commit the code, push it, and run `tfseal plan` again.',
    );
  if (!uncommitted && !run)
    throw invalidInput('The seal does not say whether its files were committed.', 'Run `tfseal plan` again.');
  if (uncommitted?.length)
    throw invalidInput(
      `The plan read files that are uncommitted or untracked, so it is not that of ${short(commit)}: ${few(uncommitted, 10)}.`,
      'Commit and push them, or take them away, and run `tfseal plan` again. Give a secret with --var or as TF_VAR_name.',
    );
  return { ...manifest, commit };
}
