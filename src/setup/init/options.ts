import { z } from 'zod';
import { invalidInput } from '../../base/refusal.js';
import { oneOf, sameEnvironment } from '../../config/values.js';

export const ownerPlaceholder = 'OWNER';
const approvals = ['environment', 'dispatch', 'merge'] as const;
export type Approval = (typeof approvals)[number];

const matching = (pattern: RegExp, what: string) => z.string().trim().regex(pattern, `must be ${what}`);
const refName = matching(/^\w[^\s~^:?*[\\]*$/, 'the name of a branch, a tag or a commit');

/** `MODE`, or `ENV=MODE`. */
const choice = z
  .string()
  .transform((text) => {
    const at = text.lastIndexOf('=');
    return { name: at < 0 ? undefined : text.slice(0, at).trim(), mode: text.slice(at + 1).trim() };
  })
  .pipe(
    z.object({
      name: z.string().min(1, 'has no environment before its =').or(z.undefined()),
      mode: oneOf(approvals),
    }),
  );

const approval = z
  .array(choice)
  .default([])
  .transform((choices, context) => {
    for (const { name, mode } of choices) {
      const first = choices.find((other) => sameEnvironment(other.name, name))?.mode;
      if (first !== mode) context.addIssue(`is both ${first} and ${mode}${name ? ` for ${name}` : ''}`);
    }
    return {
      named: choices.flatMap(({ name, mode }) => (name ? [[name, mode] as const] : [])),
      others: choices.find(({ name }) => !name)?.mode ?? 'environment',
    };
  });

const schema = z.object({
  approval,
  trigger: oneOf(['merge', 'manual']).default('merge'),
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
