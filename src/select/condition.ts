import { branchOf, short } from '../base/wording.js';
import type { Liveness } from '../ledger/entry.js';
import type { Mark } from '../ledger/marks.js';

export interface Condition {
  status: 'applied' | 'pending' | 'failed' | 'unknown';
  /** Why, unless it is applied. */
  detail?: string;
  /** The mark that decides it. */
  mark?: Mark;
}

const at = ({ entry: { commit } }: Mark) => (commit ? ` at ${short(commit)}` : '');

/** What an apply that made no base leaves behind. */
export function disturbedBy(
  mark: Mark,
  liveness: Liveness | undefined,
  ownRef: string | undefined,
): Condition {
  const { breakGlass, actor, ref } = mark.entry;
  const elsewhere = ref && ref !== ownRef ? ` from ${branchOf(ref)}` : '';
  const apply = breakGlass ? `a break-glass apply by ${actor}${at(mark)}` : `an apply${at(mark)}${elsewhere}`;
  const is = (status: Condition['status'], detail: string) => ({ status, detail, mark });
  if (mark.unit.status === 'failed') return is('failed', `${apply} failed`);
  if (liveness === 'running') return is('pending', `${apply} is running`);
  if (liveness === 'ended') return is('failed', `${apply} was interrupted`);
  if (liveness === 'unknown')
    return is('unknown', `${apply} has no outcome: it is running, or was interrupted`);
  if (breakGlass) return is('pending', `no workflow has planned it since ${apply}`);
  if (mark.unit.destroy) return is('pending', `${apply} was a destroy, and its code is still there`);
  if (elsewhere) return is('pending', `it has not been planned since ${apply}`);
  if (!mark.entry.commit) return is('unknown', 'it was applied outside a git repository');
  return is('pending', `${apply} was targeted, a destroy, a refresh or had other settings`);
}

export function waitingFor(mark: Mark): Condition {
  const detail =
    mark.unit.status !== 'pending'
      ? `the apply${at(mark)} did not get to it`
      : mark.entry.seal
        ? `its plan${at(mark)} is not applied`
        : `its plan${at(mark)} failed, was denied or was only a preview`;
  return { status: 'pending', detail, mark };
}
