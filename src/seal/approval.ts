import type { ApprovalMode } from '../config/approval-modes.js';
import type { SealedUnit } from './manifest.js';
import type { Reviewed } from './review.js';
import type { Seal } from './seal.js';

export interface Approval {
  mode: ApprovalMode;
  /** Those whose approval counted for the review rules. If no rule matched, those who approved in the mode's way. */
  approver?: string;
  /** Set if a review rule matched. `evidence` then says who merged, gave the hash or let the job through. */
  byRules?: boolean;
  /** What the checks table says. */
  evidence: string;
  /** `exact`: the reviewed bytes. `equivalent`: a fresh plan with the reviewed fingerprint. */
  promise: 'exact' | 'equivalent' | 'unreviewed';
}

export interface Proof extends Approval {
  /** For an approval of an earlier plan: what was reviewed, by unit ID. Other units are not applied. */
  reviewed?: Map<string, Reviewed>;
  /** The units that it does not reach, by name, each with the reason. */
  held?: Map<string, string>;
  /** By a unit's name, the pull requests whose approval this apply uses up, if they are not only those of the seal. */
  pulls?: Map<string, number[]>;
  /** By a unit's name, who approved it, if that is not `approver`. */
  approversOf?: Map<string, string[]>;
  /** Names an approval that a fresh seal could use again, such as a merge. The ledger lets it count once. */
  grant?: string;
  /** Set if the approval was given at a descendant of the seal's commit. It holds only if the unit is the same there. */
  laterCommit?: string;
}

/** Proves that a person approved these units of a seal, or refuses. */
export type Approver = (seal: Seal, units: SealedUnit[]) => Promise<Proof>;
