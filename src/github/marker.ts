import {
  brotliCompressSync,
  brotliDecompressSync,
  constants,
  deflateRawSync,
  inflateRawSync,
} from 'node:zlib';
import { z } from 'zod';
import { fromBase85, toBase85 } from '../base/base85.js';
import type { SealedUnit } from '../seal/manifest.js';
import { fingerprintOf, type Reviewed } from '../seal/review.js';

/** The hidden first line by which tfseal knows its own comments and issues. Only the first line counts. */
export function writeMarker(kind: string, data: object): string {
  const json = JSON.stringify(data);
  const text = kind === 'comment' ? `2 ${liftDigests(json)}` : `1 ${deflateRawSync(json).toString('base64')}`;
  return `<!-- tfseal:${kind}:${text} -->\n`;
}

/**
 * Most of a comment's marker is digests, which do not compress. So each run of hexadecimal digits follows the JSON
 * as bytes, once. In its place stands its length as a control character, of which JSON has none. A repeat is named
 * by its distance from the repeat before it, which is mostly the same.
 */
function liftDigests(json: string): string {
  const places = new Map<string, number>();
  let last = 0;
  const rest = json.replace(/(?:[\da-f]{2}){4,31}/g, (digest) => {
    const place = places.get(digest);
    if (place === undefined) {
      places.set(digest, places.size);
      return String.fromCharCode(digest.length / 2);
    }
    const distance = place - last;
    last = place;
    return `\0${distance};`;
  });
  // The best compression is slow, and only a small marker gains much by it.
  const params = { [constants.BROTLI_PARAM_QUALITY]: rest.length < 30_000 ? 11 : 5 };
  const parts = [brotliCompressSync(rest, { params }), Buffer.from([...places.keys()].join(''), 'hex')];
  return parts.map(toBase85).join('-');
}

const bounded = { maxOutputLength: 4 * 1024 * 1024 };

function withDigests(data: string): string {
  const [rest = '', lifted = ''] = data.split('-');
  const bytes = fromBase85(lifted);
  const digests: string[] = [];
  let [next, last] = [0, 0];
  return brotliDecompressSync(fromBase85(rest), bounded)
    .toString()
    .replace(/\0(-?\d+);|[^ -\uffff]/g, (length, distance?: string) => {
      if (distance !== undefined) return digests[(last += Number(distance))] ?? '';
      const digest = bytes.toString('hex', next, (next += length.charCodeAt(0)));
      digests.push(digest);
      return digest;
    });
}

export const withoutMarker = (body: string) => body.replace(/^<!-- tfseal:\S+ \S+ -->\s*/, '');

export function readMarker<Schema extends z.ZodType>(
  kind: string,
  schema: Schema,
  body: string | null | undefined,
): z.output<Schema> | undefined {
  const [, found, format, data] = /^<!-- tfseal:([a-z-]+):([12]) (\S+) -->/.exec(body ?? '') ?? [];
  if (found !== kind || data === undefined) return undefined;
  try {
    const json =
      format === '2' ? withDigests(data) : inflateRawSync(Buffer.from(data, 'base64'), bounded).toString();
    return schema.parse(JSON.parse(json));
  } catch {
    return undefined;
  }
}

export const reviewedSchema = z.record(
  z.string(),
  z
    .object({
      fingerprint: z.string().optional(),
      inputs: z.string(),
      scheme: z.literal(2).optional(),
      digests: z.array(z.string()).optional(),
      causes: z.array(z.string()).optional(),
    })
    .transform(({ fingerprint, ...rest }): Reviewed => ({
      fingerprint: fingerprint ?? fingerprintOf(rest.digests ?? []),
      ...rest,
    })),
);

/** Leaves out each fingerprint that `reviewedSchema` can work out again. */
export const packed = (reviewed: Record<string, Reviewed>) =>
  Object.fromEntries(
    Object.entries(reviewed).map(([id, { fingerprint, ...rest }]) => [
      id,
      rest.digests && fingerprint === fingerprintOf(rest.digests) ? rest : { fingerprint, ...rest },
    ]),
  );

// A change costs about 24 characters of the comment, a cause 5, and a unit 45.
const mostDigests = 500;
const mostCauses = 500;
const mostUnits = 700;

/**
 * The fingerprints of a plan by unit ID. The smaller plans get a digest for each change, and the others can only be
 * compared whole. Units past the limit cannot be approved through this marker.
 */
export function reviewedOf(units: Pick<SealedUnit, 'id' | 'status' | 'plan'>[]): Record<string, Reviewed> {
  const reviews = units
    .flatMap(({ id, status, plan }) => (plan && status === 'changes' ? [{ id, ...plan.review }] : []))
    .slice(0, mostUnits);
  const fitting = (list: 'changes' | 'causes', most: number) => {
    const lists = reviews.map((review) => [review.id, Object.values(review[list] ?? {})] as const);
    let room = most;
    return new Map(
      lists.sort(([, a], [, b]) => a.length - b.length).filter(([, { length }]) => (room -= length) >= 0),
    );
  };
  const [digests, causes] = [fitting('changes', mostDigests), fitting('causes', mostCauses)];
  return Object.fromEntries(
    reviews.map(({ id, fingerprint, inputs }): [string, Reviewed] => [
      id,
      { fingerprint, inputs, scheme: 2, digests: digests.get(id), causes: causes.get(id) },
    ]),
  );
}

/** The IDs of the units that a plan found to have no changes, as many as there is room for. */
export function unchangedOf(units: Pick<SealedUnit, 'id' | 'status'>[]): string[] {
  const ids = units.flatMap(({ id, status }) => (status === 'no-changes' ? id : []));
  return ids.slice(0, Math.max(mostUnits - (units.length - ids.length), 0));
}
