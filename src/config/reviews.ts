import { z } from 'zod';
import { plural } from '../base/wording.js';
import { effectActions } from '../changes/effects.js';
import { oneOf, path, word } from './values.js';
import { filledIn, listOf, mapping } from './yaml.js';

export const isTeam = (entry: string) => entry.includes('/');

function faultOfReviewer(entry: string): string | undefined {
  if (/\[bot\]$|^@?app\//i.test(entry)) return 'is a bot, and the review of a bot never counts';
  if (/^@?\w[\w-]*(\/[\w.-]+)?$/.test(entry)) return undefined;
  return "must be one GitHub login, or a team as `'@org/team-slug'`. Write several as a list: `[a, b]`";
}

const faultOfType = (entry: string) =>
  /^!?[\w*-]+$/.test(entry)
    ? undefined
    : 'must be one resource type, such as `aws_iam_*`, and no address. Write several as a list: `[a, b]`';

const faultOfEnvironment = (entry: string) =>
  /^!|[*?,]/.test(entry) ? 'must be one name, and no glob. Write several as a list: `[a, b]`' : undefined;

const checked = (faultOf: (entry: string) => string | undefined) =>
  word.superRefine((entry, context) => {
    const fault = faultOf(entry);
    if (fault) context.addIssue({ code: 'custom', message: `"${entry}" ${fault}` });
  });

/** GitHub ignores case in logins and teams. */
const reviewer = checked(faultOfReviewer).transform((entry) => {
  const name = entry.replace(/^@/, '').toLowerCase();
  return isTeam(name) ? `@${name}` : name;
});

const some = <Item extends z.ZodType>(item: Item, help: string) =>
  listOf(item)
    .refine((items) => items.length > 0, 'must not be an empty list. List something, or remove the key')
    .optional()
    .describe(help);

const wholeNumber = 'must be a whole number, with no quotes';

const rule = mapping({
  count: z
    .number({ error: wholeNumber })
    .int(wholeNumber)
    .min(1, 'must be at least 1. A rule cannot waive another one')
    .default(1)
    .describe('How many people must approve.'),
  from: some(reviewer, "Logins, and teams as `'@org/team'`. Default: anyone with write access."),
  environment: some(checked(faultOfEnvironment), 'The rule holds only for units of these environments.'),
  units: some(path, 'The rule holds only for these units: names, directories or globs.'),
  types: some(
    checked(faultOfType),
    'The rule holds only for changes to these resource types. `*` is a wildcard, and `!` leaves types out.',
  ),
  actions: some(
    oneOf(effectActions),
    'The rule holds only for changes that do one of these. A replacement also creates and deletes.',
  ),
}).superRefine(({ count, from }, context) => {
  const named = new Set(from).size;
  if (!from || from.some(isTeam) || count <= named) return;
  const message = `is ${count}, but \`from\` names only ${plural(named, 'login')}, so the rule can never be met`;
  context.addIssue({ code: 'custom', path: ['count'], message });
});

/** `from` is in lower case, with `@` before a team and not before a login. */
export type ReviewRule = z.output<typeof rule>;

export const reviewsSchema = some(
  filledIn(rule),
  'Who must approve a plan. Every rule that matches a change must be met.',
);

/** With `promotion`, every unit is in a stage, so a rule for another environment would guard nothing. */
export function checkRuleStages(
  { promotion, reviews = [] }: { promotion?: string[]; reviews?: ReviewRule[] },
  context: z.RefinementCtx,
): void {
  if (!promotion) return;
  const stages = promotion.map((stage) => stage.toLowerCase());
  for (const [index, { environment = [] }] of reviews.entries()) {
    for (const [place, name] of environment.entries()) {
      if (stages.includes(name.toLowerCase())) continue;
      const message = `"${name}" is no stage of \`promotion\` (${promotion.join(', ')})`;
      context.addIssue({ code: 'custom', path: ['reviews', index, 'environment', place], message });
    }
  }
}
