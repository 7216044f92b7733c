import { expect, test } from 'vitest';
import { issueMarkerSchema } from '../../src/github/issues/own.ts';
import { checkpointSchema } from '../../src/ledger/listing.ts';
import { pieceSchema } from '../../src/ledger/pieces.ts';
import { recordSchema } from '../../src/seal/archive.ts';
import { partSchema, selectionSchema } from '../../src/seal/part.ts';
import { read } from './doc-samples.js';

/** The names of the fields, down to a depth. */
function fieldsOf(schema, depth) {
  const inner = schema.def.innerType ?? schema.def.element ?? schema.def.valueType;
  if (inner) return fieldsOf(inner, depth);
  const fields = depth > 0 ? Object.entries(schema.def.shape ?? {}) : [];
  return fields.flatMap(([name, field]) => [name, ...fieldsOf(field, depth - 1)]);
}

test.for([
  ["A unit's archive", [...fieldsOf(recordSchema, 1), ...fieldsOf(recordSchema.shape.evidence, 1)]],
  ['The parts of a matrix', [...fieldsOf(partSchema, 1), ...fieldsOf(selectionSchema, 1)]],
  [
    'The ledger',
    [
      ...fieldsOf(checkpointSchema, 2),
      ...fieldsOf(checkpointSchema.shape.entries.element.shape.units, 1),
      ...fieldsOf(pieceSchema, 1),
    ],
  ],
  ['The issue marker', fieldsOf(issueMarkerSchema.omit({ reviewed: true }), 2)],
])('the section "%s" names every field that is stored', ([heading, fields]) => {
  const section = read('docs/seal-format.md')
    .split(/^## /m)
    .find((text) => text.startsWith(heading));
  const named = section.match(/`[^`\n]+`/g).flatMap((code) => code.match(/\w+/g) ?? []);
  expect(fields.length).toBeGreaterThan(9);
  expect(fields.filter((field) => !named.includes(field))).toEqual([]);
});
