import type { Note, Step } from '../base/events.js';
import type { Failure } from '../base/refusal.js';
import type { Concern } from '../changes/concerns.js';
import type { Counts } from '../changes/counts.js';
import type { DriftedObject } from '../changes/drift.js';
import type { Finding } from '../changes/finding.js';
import type { Change } from '../changes/list/change.js';
import type { ListChanges } from '../changes/list/list.js';
import type { UnseenCode } from '../changes/unseen.js';
import type { ResourceOutcome } from '../engine/apply.js';
import { gateOf, verdictOf } from '../gate/verdict.js';
import type { Approval } from '../seal/approval.js';

/** What a flow found and did, folded from its events. Its text may hold secrets until `publish` has scrubbed it. */
export interface Outcome {
  readonly command: 'plan' | 'apply' | 'show' | 'units' | 'drift' | 'sync' | 'gate' | 'review';
  /** Whether any unit has something to apply. */
  readonly changes: boolean;
  readonly commit?: string;
  readonly environment?: string;
  /** The order in which environments are applied. */
  readonly promotion?: readonly string[];
  readonly seal?: SealSummary;
  /** Why a successful plan was not sealed. */
  readonly preview?: string;
  readonly units: UnitOutcome[];
  readonly gate: { allowed: boolean; findings: Finding[] };
  /** The checks before apply, in order. Empty for a plan. */
  readonly checks: CheckRow[];
  readonly approval?: Approval;
  /** What concerns the whole change and no single unit. */
  readonly notes: readonly Note[];
  /** How to go on, such as the command that applies this plan. */
  readonly nextSteps: readonly Step[];
  readonly error?: Failure;
}

export interface SealSummary {
  sha256: string;
  createdAt: string;
  expiresAt: string;
  path?: string;
}

export type PlanStatus = 'changes' | 'no-changes' | 'provisional' | 'failed';
export type ApplyStatus = 'applied' | 'failed' | 'not-started' | 'remaining';

export interface UnitOutcome {
  readonly name: string;
  readonly path: string;
  readonly environment?: string;
  readonly status: PlanStatus | ApplyStatus | 'selected';
  readonly dependsOn: readonly string[];
  /** Why the unit was chosen, or why it is held back. */
  readonly reasons: readonly string[];
  /** A replacement counts as one `add` and one `destroy`. */
  readonly counts: Counts;
  /** For a provisional unit: it is applied in the same run, if its true plan is equivalent. */
  readonly continues?: boolean;
  readonly engine?: { tool: string; version: string };
  /** The SHA-256 of the unit's `tfplan`. */
  readonly planSha256?: string;
  /** The plan as the engine prints it. */
  readonly diff?: string;
  /** From a plan that was just made or read. `publish` turns it into `changes`. */
  readonly listChanges?: ListChanges;
  /** After `publish`, what the plan does to each object. A seal of release 1.0 has only the `diff`. */
  readonly changes?: readonly Change[];
  readonly concerns: Concern[];
  readonly unseen?: UnseenCode[];
  /** What its `after-plan` hook reported. */
  readonly hookReport?: string;
  /** From a drift check: what differs, and the addresses that hold data and would be destroyed. */
  readonly drift?: { objects: DriftedObject[]; atRisk: string[] };
  /** Where a drift check reported it. */
  readonly issue?: { number: number; url: string };
  /** After an apply: what became of each planned change. */
  readonly resources?: ResourceOutcome[];
  /** After an apply: the outputs that hold no secret. */
  readonly outputs?: Record<string, unknown>;
  readonly error?: Failure;
}

export interface CheckRow {
  name: string;
  result: 'passed' | 'refused' | 'skipped' | 'not-reached';
  detail: string;
}

export function emptyOutcome(command: Outcome['command']): Outcome {
  // Where a gate is due, one that has not run has allowed nothing.

  const gate = gateOf(isGateDue(command) ? { kind: 'not-run' } : verdictOf([]));
  return { command, changes: false, units: [], gate, checks: [], notes: [], nextSteps: [] };
}

export const isGateDue = (command: Outcome['command']) => ['plan', 'apply', 'gate'].includes(command);
