import { type FailureCode, Refusal } from '../base/refusal.js';
import { labelOf } from '../base/wording.js';
import type { Binary } from './binary.js';
import { misencodedIn } from './encoding.js';
import { heldLock } from './held-lock.js';
import type { UnitSettings } from './unit.js';
import { unmetVersion } from './unmet-version.js';

interface Subject {
  unit: UnitSettings;
  binary: Binary;
}

/** A harmless fault in the CLI's own configuration is printed in a frame, and so does not count. */
export function reportsError(stderr: string): boolean {
  return /(?:^|\n)\r?\nError: /.test(stderr);
}

/** Names the cause of a failed command, where the engine's text shows a known one. */
export function engineFailure(
  { unit, binary }: Subject,
  command: string,
  detail: string,
  code: FailureCode,
): Refusal {
  const flat = detail.replace(/\s+/g, ' ');
  const failed = `\`${binary.tool} ${command}\` failed in ${labelOf(unit.name)}`;

  const misencoded = misencodedIn(detail, code);
  if (misencoded) return misencoded;
  const unmet = unmetVersion(unit.name, detail, code);
  if (unmet) return unmet;
  const locked = heldLock(unit.name, binary.tool, detail);
  if (locked) return locked;
  if (/Saved plan is stale|Saved plan does not match the given state/.test(flat))
    return staleState(unit.name);
  if (flat.includes('Saving a generated plan is currently not supported')) return remoteExecution(unit.name);
  if (/(doesn't|does not) match any of the checksums|Provider dependency changes detected/.test(flat)) {
    return new Refusal(code, `${failed}: a provider does not match the lock file.`, {
      remedy: `If the lock file was written on another system, run \`${binary.tool} providers lock -platform=linux_amd64\` with each platform that you use, and commit it.`,
      detail,
    });
  }
  // For bad code, Terraform's `init` puts a general error before the real ones.
  const first = /^Error: (?!Terraform encountered problems during)(.+)$/m.exec(detail)?.[1];
  const headline = first?.trim().replace(/\.$/, '');
  return new Refusal(code, headline ? `${failed}: ${headline}.` : `${failed}.`, {
    remedy: 'Correct what the engine reports, then plan again.',
    detail,
  });
}

export function staleState(unit: string, how = ''): Refusal {
  return new Refusal('stale', `The state of ${labelOf(unit)} was written after the plan was made${how}.`, {
    remedy: 'Plan again, and review the new plan.',
  });
}

export function remoteExecution(unit: string): Refusal {
  return new Refusal(
    'backend-unsafe',
    `${labelOf(unit)} uses remote execution, which leaves no plan file to seal.`,
    {
      remedy: "Set the workspace's execution mode to Local. Its state can stay where it is.",
    },
  );
}

export function notRereadable(things: string, detail: string | undefined): Refusal {
  return new Refusal('reality-moved', `${things} cannot be read again, so a change cannot be ruled out.`, {
    remedy: detail
      ? 'Correct what the engine reports. The apply job needs every credential and ephemeral variable that a plan needs.'
      : 'Plan again, with the same tfseal version and environment variables in both jobs.',
    detail,
  });
}
