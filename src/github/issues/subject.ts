import type { Failure } from '../../base/refusal.js';
import type { Reviewed } from '../../seal/review.js';
import type { Addresses } from './growth.js';
import type { IssueMarker, OwnIssue } from './own.js';
import type { Draft } from './write.js';

export interface IssueKind {
  /** Goes into the marker. A unit has at most one issue of each kind. */
  name: string;
  /** The title, before the unit's name. */
  prefix: string;
  labels: string[];
  /** Labels that an earlier finding may have left, and that do not fit this one. */
  drops?: string[];
}

export interface IssueFinding {
  /** The issue is edited only when this changes. */
  key: string;
  /** A few published words, for the roll-up. */
  summary: string;
  text: Draft<IssueMarker>['text'];
  /** The plan that closing the issue may approve. */
  reviewed?: Reviewed;
  /** Published addresses. Readers of an open issue are told of new ones. */
  addresses?: Addresses;
}

/** What a run learnt about one unit, for one kind of issue. With neither verdict, its issue stays as it is. */
export interface Subject {
  kind: IssueKind;
  id: string;
  /** The ID that release 1.0 gave the unit. */
  formerId?: string;
  /** Set if `id` is that ID, as the state is unknown. The unit inherits the issue once that is known. */
  isUnplaced?: boolean;
  unit: string;
  path?: string;
  environment?: string;
  finding?: IssueFinding;
  /** A sentence that says why there is nothing more to report. */
  resolution?: string;
  /** The finding was applied in this run, so its issue is closed at once, as a record. */
  applied?: boolean;
}

export type IssueLink = Pick<OwnIssue<unknown>, 'number' | 'url'>;

export interface Kept {
  /** Where each finding can be read: its own issue, or a roll-up. */
  links: Map<Subject, IssueLink>;
  /** Findings and closings that are left to later runs. */
  postponed: Subject[];
  error?: Failure;
}
