import { deflateRawSync, inflateRawSync } from 'node:zlib';
import { z } from 'zod';
import type { SealedUnit } from '../seal/manifest.js';
import type { Reviewed } from '../seal/review.js';

/** The hidden first line by which tfseal knows its own comments and issues. Only the first line counts. */
export function writeMarker(kind: string, data: object): string {
  return `<!-- tfseal:${kind}:1 ${deflateRawSync(JSON.stringify(data)).toString('base64')} -->\n`;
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
    const json = inflateRawSync(Buffer.from(data, 'base64'), { maxOutputLength: 4 * 1024 * 1024 });
    return schema.parse(JSON.parse(json.toString('utf8')));
  } catch {
    return undefined;
  }
}

export const reviewedSchema = z.record(
  z.string(),
  z.object({
    fingerprint: z.string(),
    inputs: z.string(),
    scheme: z.literal(2).optional(),
    digests: z.array(z.string()).optional(),
    causes: z.array(z.string()).optional(),
  }),
);

// A change costs about 24 characters of the comment, a cause 5, and a unit 45.
const mostDigests = 500;
const mostCauses = 500;
const mostUnits = 700;

/** The fingerprints of a plan by unit ID. Units past the limit cannot be approved through this marker. */
export function reviewedOf(units: Pick<SealedUnit, 'id' | 'status' | 'plan'>[]): Record<string, Reviewed> {
  const reviews = units.flatMap(({ id, status, plan }) =>
    plan && status === 'changes' ? [{ id, ...plan.review }] : [],
  );
  const fits = (list: 'changes' | 'causes', most: number) =>
    reviews.reduce((sum, review) => sum + Object.keys(review[list] ?? {}).length, 0) <= most;
  const [hasDigests, hasCauses] = [fits('changes', mostDigests), fits('causes', mostCauses)];
  return Object.fromEntries(
    reviews
      .slice(0, mostUnits)
      .map(({ id, fingerprint, inputs, changes, causes = {} }): [string, Reviewed] => [
        id,
        {
          fingerprint,
          inputs,
          scheme: 2,
          digests: hasDigests ? Object.values(changes) : undefined,
          causes: hasCauses ? Object.values(causes) : undefined,
        },
      ]),
  );
}
