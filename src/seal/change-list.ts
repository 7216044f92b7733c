import { z } from 'zod';
import { tryParseJson } from '../base/json.js';
import { invalidInput } from '../base/refusal.js';
import { type Change, changeSchema } from '../changes/list/change.js';
import { cleanerOf, type UncleanChanges } from '../secrets/clean.js';
import type { Redactor } from '../secrets/redactor.js';
import { changesFile } from './manifest.js';

const lineSchema = z.object({ unit: z.string(), changes: z.array(changeSchema) });

/** The seal's `changes.jsonl`: a line for each unit whose changes are known. */
export function* renderChangeList(
  units: readonly ({ name: string } & UncleanChanges)[],
  redactor: Redactor,
): Generator<string> {
  for (const unit of units) {
    const changes = cleanerOf(redactor).changes(unit);
    if (changes) yield `${JSON.stringify({ unit: unit.name, changes })}\n`;
  }
}

export function parseChangeList(text: string): Map<string, Change[]> {
  const lines = text.split('\n').filter((line) => line !== '');
  return new Map(
    lines.map((line) => {
      const { data } = lineSchema.safeParse(tryParseJson(line));
      if (data) return [data.unit, data.changes];
      throw invalidInput(
        `The seal's ${changesFile} is not a list of changes that this release can read.`,
        'Use the same release of tfseal to plan and to apply.',
      );
    }),
  );
}
