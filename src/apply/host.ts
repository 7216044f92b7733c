import type { Emit } from '../base/events.js';
import type { Wants } from '../base/locks.js';
import type { Failure } from '../base/refusal.js';
import type { Runtime } from '../config/job.js';
import type { Rescue } from '../engine/rescue.js';
import type { Applied, Machine, Workspace } from '../engine/workspace.js';
import type { Ledger } from '../ledger/entry.js';
import type { Approver, Proof } from '../seal/approval.js';
import type { Key } from '../seal/keys.js';
import type { Origin, SealedUnit } from '../seal/manifest.js';
import type { Unpacked } from '../seal/pack.js';
import type { Details, Seal } from '../seal/seal.js';

/** All that an apply can reach. */
export interface ApplyHost extends Pick<Runtime, 'scratch' | 'cancellation' | 'redactor' | 'log'> {
  origin: Origin;
  /** Gives the directory of the seal. Nothing in it is trusted. */
  fetchSeal: () => Promise<string>;
  approver: Approver;
  /** Missing under `record: false`. */
  ledger: Ledger | undefined;
  now: () => number;
  key: () => Promise<Key>;
  machine: Machine;
  rescueOf: (unit: Unpacked) => Rescue;
  /**
   * Takes the turn of a unit that was sealed with no plan file, as it waits for an upstream's outputs. At that turn
   * it must plan the unit, prove the plan equivalent to the reviewed one, and apply it through `applySeal` again.
   */
  standIn?: (unit: Unpacked, seal: Seal, slot?: number) => Promise<Turn>;
  /** Aborted by the first unit that fails. No other starts after that. */
  halt: AbortController;
  emit: Emit<ApplyEvent>;
}

export interface Turn {
  unit: Unpacked;
  wants: Wants;
  /** If it is there, its state is checked before anything is applied. */
  workspace?: Workspace;
  run: (slot: number) => Promise<UnitResult>;
}

export interface UnitResult extends Partial<Pick<Applied, 'resources' | 'outputs'>> {
  sealed: SealedUnit;
  status: 'applied' | 'failed' | 'not-started' | 'no-changes';
  error?: Failure;
}

export interface ApplyResult {
  units: UnitResult[];
  /** This job's units that need another plan or approval. */
  remaining: SealedUnit[];
  failure?: Failure;
}

export const applyChecks = [
  'Seal found',
  'Hash',
  'Approval',
  'Ledger',
  'Age',
  'Decryption',
  'Context',
  'State',
  'Reality',
] as const;
export type ApplyCheck = (typeof applyChecks)[number];

export type ApplyEvent =
  | {
      kind: 'checked';
      name: ApplyCheck;
      result: 'not-reached' | 'passed' | 'skipped' | 'refused';
      detail: string;
    }
  | { kind: 'opened'; seal: Seal; units: SealedUnit[]; details: Details; maxAgeMinutes: number }
  | { kind: 'approved'; proof: Proof; remaining: SealedUnit[] }
  | { kind: 'turn-over'; result: UnitResult };
