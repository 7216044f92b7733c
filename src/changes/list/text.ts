import { hiddenText } from '../values.js';
import type { Change } from './change.js';

/** Hides the secrets in a text. */
export type Scrub = (text: string) => string;

const mostRemembered = 10_000;

/** Many texts of a plan repeat, and finding secrets is the dearest step. Those that do not must not pile up. */
export function remembering(scrub: Scrub): Scrub {
  const known = new Map<string, string>();
  return (text) => {
    if (known.size > mostRemembered) known.clear();
    let clean = known.get(text);
    if (clean === undefined) known.set(text, (clean = scrub(text)));
    return clean;
  };
}

/** A pattern of the user's may know a secret only by the name before it, as the engine prints the two. */
export function scrubValue(path: string, value: string, scrub: Scrub): string {
  const name = `${path.slice(path.lastIndexOf('.') + 1).replace(/^[^[]*\[("[^]*")\]$/, '$1')} = `;
  const raw = name + value;
  const line = scrub(raw);
  if (line !== raw && !line.startsWith(name)) return hiddenText;
  const clean = line === raw ? value : line.slice(name.length);
  return clean === `"${hiddenText}"` ? hiddenText : clean;
}

/** For changes that were listed by a job that may have known fewer secrets. */
export function scrubChanges(changes: readonly Change[], scrubOnce: Scrub): Change[] {
  const scrub = remembering(scrubOnce);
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
