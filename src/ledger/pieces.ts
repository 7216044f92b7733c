import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { z } from 'zod';
import { tryParseJson } from '../base/json.js';
import { megabyte } from '../base/text.js';

/** GitHub documents no limit for a payload. Its other texts end at 65,536. */
const mostBytes = 60_000;

export const pieceSchema = z.object({
  format: z.literal(1),
  kind: z.literal('piece'),
  /** The kind and the nonce of the whole. */
  of: z.string(),
  nonce: z.string(),
  index: z.number(),
  count: z.number(),
  /** A part of the whole, which is compressed with raw DEFLATE and written in base64. */
  data: z.string(),
});
export type Piece = z.output<typeof pieceSchema>;

/** A record that fits one payload is stored as it is. */
export function split<Whole extends { kind: string; nonce: string }>(whole: Whole): (Whole | Piece)[] {
  const text = JSON.stringify(whole);
  if (Buffer.byteLength(text) <= mostBytes) return [whole];
  const data = deflateRawSync(text).toString('base64');
  const count = Math.ceil(data.length / mostBytes);
  return Array.from({ length: count }, (_, index) => ({
    ...{ format: 1, kind: 'piece', of: whole.kind, nonce: whole.nonce, index, count },
    data: data.slice(index * mostBytes, (index + 1) * mostBytes),
  }));
}

/** Nothing while a piece is missing. `json` is missing if the pieces are damaged. */
export function join(pieces: Piece[]): { json?: unknown } | undefined {
  const byIndex = new Map(pieces.map((piece) => [piece.index, piece.data]));
  if (byIndex.size < (pieces[0]?.count ?? 1)) return undefined;
  const data = [...byIndex].sort(([a], [b]) => a - b).map(([, text]) => text);
  try {
    const bytes = inflateRawSync(Buffer.from(data.join(''), 'base64'), { maxOutputLength: 200 * megabyte });
    return { json: tryParseJson(bytes.toString()) };
  } catch {
    return {};
  }
}
