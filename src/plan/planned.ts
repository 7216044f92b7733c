import type { Failure } from '../base/refusal.js';
import type { Concern } from '../changes/concerns.js';
import type { Counts } from '../changes/counts.js';
import type { Finding } from '../changes/finding.js';
import type { ListChanges } from '../changes/list/list.js';
import type { UnseenCode } from '../changes/unseen.js';
import type { Graded } from '../gate/verdict.js';
import type { Unit } from '../kinds/unit.js';
import type { PlanFacts } from '../seal/manifest.js';
import type { Seal } from '../seal/seal.js';

/** What a reviewer is shown of one plan. */
export interface Summary {
  counts: Counts;
  /** The plan as the engine prints it. */
  diff: string;
  listChanges: ListChanges;
  concerns: Concern[];
  unseen?: UnseenCode[];
  engine: PlanFacts['engine'];
  /** What its `after-plan` hook reported. */
  hookReport?: string;
}

/** For a plan that was made in a copy of the checkout. */
export function relocated(summary: Summary, from: string, to: string): Summary {
  const { diff, listChanges } = summary;
  return {
    ...summary,
    diff: diff.replaceAll(from, to),
    listChanges: (scrub) => listChanges((text) => scrub(text.replaceAll(from, to))),
  };
}

interface Attempted {
  unit: Unit;
  /** Why it was chosen, and what it waits for. */
  reasons: string[];
}

interface Made extends Attempted {
  summary: Summary;
  findings: Finding[];
  /** The names of the variables in its plan. */
  variables: string[];
}

/** The only kind that has a plan file. In a preview it is not kept, and there is no archive. */
export interface Exact extends Made {
  kind: 'exact';
  facts: PlanFacts;
  archive?: string;
}

export interface Unchanged extends Made {
  kind: 'unchanged';
  facts: PlanFacts;
}

/** Planned with mocks. With a `sequel`, it is applied in the same run if its true plan is equivalent. */
export interface Provisional extends Made {
  kind: 'provisional';
  sequel?: { facts: PlanFacts; archive?: string };
}

export interface Failed extends Attempted {
  kind: 'failed';
  error: Failure;
  hookReport?: string;
}

export type PlannedUnit = Exact | Unchanged | Provisional | Failed;

export const statusOfKind = {
  exact: 'changes',
  unchanged: 'no-changes',
  provisional: 'provisional',
  failed: 'failed',
} as const;

/** What a seal keeps of it. */
export function keptOf(planned: PlannedUnit): { facts?: PlanFacts; archive?: string } {
  if (planned.kind === 'failed') return {};
  return planned.kind === 'provisional' ? (planned.sequel ?? {}) : planned;
}

export type PlanEvent =
  | { kind: 'preview'; why: string }
  | { kind: 'planned'; units: PlannedUnit[] }
  | { kind: 'graded'; verdict: Graded }
  | { kind: 'sealed'; seal: Seal; path: string };
