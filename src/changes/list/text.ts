import { memo } from '../../base/memo.js';
import { type Change, hiddenText } from './change.js';

/** Hides the secrets in a text. */
export type Scrub = (text: string) => string;

/** A pattern of the user's may know a secret only by the name before it, as the engine prints the two. */
export function scrubValue(path: string, value: string, scrub: Scrub): string {
  const name = `${/([\w-]+)(?:"\])?$/.exec(path.slice(-100))?.[1] ?? ''} = `;
  const line = scrub(name + value);
  return line.startsWith(name) ? line.slice(name.length) : hiddenText;
}

/** For changes that were listed by a job that may have known fewer secrets. */
export function scrubChanges(changes: readonly Change[], scrubOnce: Scrub): Change[] {
  const scrub = memo(scrubOnce);
  return changes.map(({ address, type, action, notes, rows }) => ({
    address: scrubOnce(address),
    type,
    action,
    notes: notes.map(({ label, text }) => ({ label, text: scrub(text) })),
    rows: rows.map(({ path, before, after, forces }) => ({
      path: scrub(path),
      before: before && scrubValue(path, before, scrub),
      after: after && scrubValue(path, after, scrub),
      forces,
    })),
  }));
}
