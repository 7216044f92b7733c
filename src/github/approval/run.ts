import { notApproved } from '../../base/refusal.js';
import type { Manifest } from '../../seal/manifest.js';
import type { GitHub } from '../client.js';

export function assertThisRun({ origin }: GitHub, manifest: Manifest): void {
  if (manifest.run?.id === origin.run.id) return;
  throw notApproved(
    'The plan was not made in this run, and the approval is of this run only.',
    'Plan in an earlier job of the same workflow, or use `approval: dispatch`.',
  );
}
