import { tryParseJson } from '../base/json.js';
import { piecesOf } from '../base/pieces.js';
import { cleanText } from '../secrets/clean.js';
import type { Redactor } from '../secrets/redactor.js';

// A diff line that starts like a heading gains a backslash, so only a real heading starts with `===`.
const likeHeading = /(^|\n)(\\*===)/g;
const escapedHeading = /(^|\n)\\(\\*===)/g;

/** The seal's `plan.txt`, in pieces: the full, redacted diff of each unit that has one, under its name. */
export function* renderPlanText(
  units: readonly { name: string; diff?: string }[],
  redactor: Redactor,
): Generator<string> {
  for (const { name, diff } of units) {
    if (diff === undefined) continue;
    yield `=== ${JSON.stringify(name)} ===\n`;
    for (const piece of piecesOf(cleanText(diff, redactor))) yield piece.replace(likeHeading, '$1\\$2');
    yield '\n';
  }
}

export function parsePlanText(text: string): Map<string, string> {
  const diffs = new Map<string, string>();
  for (const section of `\n${text.replace(/\n$/, '')}`.split('\n=== ').slice(1)) {
    const [heading = ''] = section.split('\n', 1);
    const name = nameIn(heading);
    if (name !== undefined)
      diffs.set(name, section.slice(heading.length + 1).replace(escapedHeading, '$1$2'));
  }
  return diffs;
}

function nameIn(heading: string): string | undefined {
  const name = tryParseJson(heading.replace(/ ===$/, ''));
  return typeof name === 'string' ? name : undefined;
}
