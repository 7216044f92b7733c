import { z } from 'zod';
import { invalidInput } from '../../base/refusal.js';
import { oneOf } from '../../config/values.js';

export const ownerPlaceholder = 'OWNER';
export const approvals = ['environment', 'dispatch', 'merge'] as const;

const matching = (pattern: RegExp, what: string) => z.string().trim().regex(pattern, `must be ${what}`);
const refName = matching(/^\w[^\s~^:?*[\\]*$/, 'the name of a branch, a tag or a commit');

const schema = z.object({
  approval: oneOf(approvals).default('environment'),
  owner: matching(/^\w[\w-]*$/, 'the name of a GitHub account').default(ownerPlaceholder),
  ref: matching(/^\w[\w./-]*$/, 'a tag or a commit').default('v1'),
  branch: refName.optional(),
  reviewer: z
    .array(
      matching(/^@?\w[\w-]*(\/\w[\w.-]*)?$/, 'a login or org/team').transform((name) =>
        name.replace('@', ''),
      ),
    )
    .max(6, 'can be given at most 6 times')
    .default([]),
  keyOut: matching(/./, 'a file').optional(),
  dryRun: z.boolean().default(false),
});

export type InitOptions = z.output<typeof schema>;

export function parseInitOptions(given: unknown): InitOptions {
  const { data, error } = schema.safeParse(given);
  if (data) return data;
  const causes = error.issues.map(
    ({ path, message }) => `--${String(path[0]).replace('keyOut', 'key-out')} ${message}.`,
  );
  throw invalidInput(causes.join(' '), 'See `tfseal help init`.');
}
