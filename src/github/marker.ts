import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { z } from 'zod';
import type { SealedUnit } from '../seal/manifest.js';
import { fingerprintOf, type Reviewed } from '../seal/review.js';

/** The hidden first line by which tfseal knows its own comments and issues. Only the first line counts. */
export function writeMarker(kind: string, data: object): string {
  const json = JSON.stringify(data);
  const bytes = kind === 'comment' ? liftDigests(json) : json;
  return `<!-- tfseal:${kind}:1 ${deflateRawSync(bytes).toString('base64')} -->\n`;
}

/**
 * Most of a comment's marker is digests, which deflate badly as text. So each run of hexadecimal digits follows the
 * JSON as bytes, after a zero. In its place stands its length as a control character, of which JSON has none.
 */
function liftDigests(json: string): Buffer {
  const digests: string[] = [];
  const rest = json.replace(/(?:[\da-f]{2}){4,31}/g, (digest) => {
    digests.push(digest);
    return String.fromCharCode(digest.length / 2);
  });
  return Buffer.concat([Buffer.from(`${rest}\0`), Buffer.from(digests.join(''), 'hex')]);
}

function withDigests(bytes: Buffer): string {
  const end = bytes.includes(0) ? bytes.indexOf(0) : bytes.length;
  let next = end + 1;
  return bytes
    .toString('utf8', 0, end)
    .replace(/[^ -\uffff]/g, (length) => bytes.toString('hex', next, (next += length.charCodeAt(0))));
}

export const withoutMarker = (body: string) => body.replace(/^<!-- tfseal:\S+ \S+ -->\s*/, '');

export function readMarker<Schema extends z.ZodType>(
  kind: string,
  schema: Schema,
  body: string | null | undefined,
): z.output<Schema> | undefined {
  const [, found, data] = /^<!-- tfseal:([a-z-]+):1 ([A-Za-z\d+/=]+) -->/.exec(body ?? '') ?? [];
  if (found !== kind || data === undefined) return undefined;
  try {
    const bytes = inflateRawSync(Buffer.from(data, 'base64'), { maxOutputLength: 4 * 1024 * 1024 });
    return schema.parse(JSON.parse(withDigests(bytes)));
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
