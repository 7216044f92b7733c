import type { Note, Step } from '../base/note.js';
import type { Failure } from '../base/refusal.js';
import type { Concern } from '../changes/concerns.js';
import type { Counts } from '../changes/counts.js';
import type { DriftedObject } from '../changes/drift.js';

/** What a flow found and did. Its text may hold secrets until `publish` has scrubbed it. */
export interface Outcome {
  command: 'plan' | 'apply' | 'show' | 'units' | 'drift' | 'sync' | 'gate';
  /** Whether any unit has something to apply. */
  changes: boolean;
  commit?: string;
  environment?: string;
  seal?: SealSummary;
  /** Why a successful plan was not sealed. */
  preview?: string;
  units: UnitOutcome[];
  gate: { allowed: boolean; findings: Finding[] };
  /** The checks before apply, in order. Empty for a plan. */
  checks: CheckRow[];
  approval?: Approval;
  /** What concerns the whole change and no single unit. */
  notes: Note[];
  /** How to go on, such as the command that applies this plan. */
  nextSteps: Step[];
  error?: Failure;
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
  name: string;
  path: string;
  environment?: string;
  status: PlanStatus | ApplyStatus | 'selected';
  dependsOn: string[];
  /** Why the unit was chosen, or why it is held back. */
  reasons: string[];
  counts: Counts;
  /** For a provisional unit: it is applied in the same run, if its true plan is equivalent. */
  continues?: boolean;
  engine?: { tool: string; version: string };
  /** The SHA-256 of the unit's `tfplan`. */
  planSha256?: string;
  /** The plan as the engine prints it. */
  diff?: string;
  concerns: Concern[];
  /** From a drift check: what differs, and the addresses that hold data and would be destroyed. */
  drift?: { objects: DriftedObject[]; atRisk: string[] };
  /** Where a drift check reported it. */
  issue?: { number: number; url: string };
  /** After an apply: what became of each planned change. */
  resources?: ResourceOutcome[];
  /** After an apply: the outputs that hold no secret. */
  outputs?: Record<string, unknown>;
  error?: Failure;
}

export interface ResourceOutcome {
  address: string;
  action: string;
  status: 'applied' | 'failed' | 'not-started';
}

export interface Finding {
  layer: string;
  rule: string;
  severity: 'deny' | 'warn';
  unit: string;
  address?: string;
  message: string;
  /** Where the block of the address is, relative to the checkout. */
  file?: string;
  line?: number;
}

export interface CheckRow {
  name: string;
  result: 'passed' | 'refused' | 'skipped' | 'not-reached';
  detail: string;
}

export type ApprovalMode = 'environment' | 'dispatch' | 'merge' | 'issue' | 'none' | 'hash' | 'terminal';

export interface Approval {
  mode: ApprovalMode;
  approver?: string;
  /** `exact`: the reviewed bytes. `equivalent`: a fresh plan with the reviewed fingerprint. */
  promise: 'exact' | 'equivalent' | 'unreviewed';
}

export function emptyOutcome(command: Outcome['command']): Outcome {
  const gate = { allowed: true, findings: [] };
  return { command, changes: false, units: [], gate, checks: [], notes: [], nextSteps: [] };
}
