import type { Change, ChangeAction } from '../list/change.js';

export interface UnitChanges {
  readonly name: string;
  /** Missing where they are not known. Such a unit is in no group, and is no outlier. */
  readonly changes?: readonly Change[];
}

export interface Member {
  unit: string;
  /** With its instance keys. */
  address: string;
}

/** A value across the members of a group. `text` can always be shown in its place. */
export type Cell =
  | { kind: 'same'; text: string }
  /** It reads the same for all, but hides a value, which may differ. */
  | { kind: 'hidden'; text: string }
  /** It holds some of `placeholders`. */
  | { kind: 'pattern'; text: string }
  /** `column` is its index in `columns`, and in the `values` of each variant. */
  | { kind: 'varies'; text: string; column: number };

/** The unit's name, the last part of that name, and the last instance key of the address. */
export const placeholders = { unit: '‹unit›', directory: '‹dir›', key: '‹key›' } as const;

export interface Column {
  /** A row's path or a note's label, with "(before)" for an old value. */
  heading: string;
  /** Its values may hold `placeholders`. */
  hasPatterns: boolean;
}

/** The members that have the same value in every column. */
export interface Variant {
  values: string[];
  members: Member[];
}

export interface Group {
  action: ChangeAction;
  type: string;
  /** Without instance keys. */
  address: string;
  notes: { label: string; text: Cell }[];
  rows: { path: string; before?: Cell; after?: Cell; forces?: boolean }[];
  /** Empty if nothing varies. There is then one variant. */
  columns: Column[];
  /** The largest first. */
  variants: Variant[];
  members: Member[];
  /** The names of the members' units, each once. */
  units: string[];
}

export interface Outlier {
  kind: 'value' | 'rows' | 'action' | 'extra' | 'missing';
  unit: string;
  /** Without instance keys, if it stands for several instances or for none. */
  address: string;
  /** One line of plain text that follows the address: `sets size to 8, where 39 others set it to 4`. */
  reason: string;
}

export interface Grouping {
  /** In the order of `changeActions` with outputs last, then the largest first, and then by address. */
  groups: Group[];
  outliers: Outlier[];
}
