import { z } from 'zod';
import { gateSchema } from './gate.js';
import { checkRuleStages, reviewsSchema } from './reviews.js';
import { ageLimit, checkNames, defaultMaxAgeMinutes, oneOf, path, tools, word } from './values.js';
import { listOf, mapping } from './yaml.js';

const scalar = z.union([z.string(), z.number(), z.boolean()], { error: 'must be a single value' });
const pattern = word.refine(isRegExp, 'is not a valid regular expression');
const commands = (help: string) => listOf(word).optional().describe(help);

const placeholders =
  'May hold `${unit}`, `${path}`, `${workspace}`, `${environment}`, `${env.NAME}` and, in the accounts layout, `${account}` and `${module}`.';

const hooks = mapping({
  'before-plan': commands(
    'Runs before `init`. Files that it writes are stored with the plan, and restored for the apply.',
  ),
  'after-plan': commands(
    'Checks the plan in the file `TFSEAL_PLAN_JSON`. What it writes to the file `TFSEAL_REPORT` is shown to reviewers. That is cut at 10,000 characters, and left out if it is over 1 MB. The hook does not run in a drift check.',
  ),
  'before-apply': commands('Runs after all checks, just before the unit is applied.'),
  'after-apply': commands('Runs after the unit was applied.'),
  'before-destroy': commands('Runs in place of `before-apply` for a destroy plan.'),
  'after-destroy': commands(
    'Runs in place of `after-apply` for a destroy plan: the place for a leftovers check.',
  ),
});

const backendConfig = z.preprocess(
  (value: unknown) =>
    typeof value === 'object' && value !== null && !Array.isArray(value)
      ? Object.entries(value).map(([name, setting]) => `${name}=${String(setting)}`)
      : value,
  listOf(word).meta({ shortForms: ['item', 'object'] }),
);

const commitTypes = z.preprocess(
  (value: unknown) =>
    (Array.isArray(value) ? value : [value]).flatMap((item: unknown): unknown[] =>
      typeof item === 'string' ? item.split(/[,\n]/).filter((type) => type.trim() !== '') : [item],
    ),
  listOf(word),
);

const environmentName = word.refine((name) => !/^!|[*?,]/.test(name), 'must be one name, and no glob');

const stages = listOf(environmentName)
  .refine((names) => names.length > 0, 'must list at least one environment')
  .superRefine((names, context) => {
    const folded = names.map((name) => name.toLowerCase());
    for (const [index, name] of folded.entries()) {
      if (folded.indexOf(name) < index)
        context.addIssue({ code: 'custom', path: [index], message: 'is in the list twice' });
    }
  });

const unitEntry = mapping({
  path: path.describe(
    'A directory or a glob, also on `path:environment` or `path@workspace`. Later entries add to earlier ones.',
  ),
  name: word
    .optional()
    .describe(
      'The name in reports and in the record of applies. Default: the path. Entries with one path and different names are different units.',
    ),
  environment: word.optional().describe('The only environment whose apply job may apply the unit.'),
  environments: listOf(environmentName)
    .refine((names) => names.length > 0, 'must list at least one environment')
    .optional()
    .describe('Names of environments. Each makes one unit, `path:environment`.'),
  workspaces: listOf(word)
    .optional()
    .describe(
      'Names or globs of workspaces. Each makes one unit, `path@workspace`. The backend is not asked: a glob matches the names of `NAME.tfvars` files, and workspaces that this file names elsewhere.',
    ),
  'var-files': listOf(path).optional().describe(`Var files, relative to the unit. ${placeholders}`),
  'backend-config': backendConfig
    .optional()
    .describe(`\`name=value\` pairs or files for \`init\`. ${placeholders}`),
  env: z
    .record(z.string(), scalar.transform(String))
    .optional()
    .describe('Environment variables for the engine and hooks, with the same placeholders.'),
  'depends-on': listOf(path)
    .optional()
    .describe(
      'Names or globs of units that are applied first. A path with several workspaces or environments means the same one as this unit if it has that, and otherwise all.',
    ),
  matrix: z
    .record(z.string(), scalar.transform(String))
    .optional()
    .describe(
      "Values for the unit's job in a matrix run, such as a role or a runner. An `engine-version` here wins over version files.",
    ),
  watch: listOf(path)
    .optional()
    .describe(
      'Globs of more files that select the unit, relative to it or to the repository. With a leading `/`, they count only from the root.',
    ),
  ignore: listOf(path)
    .optional()
    .describe('Globs of files that never select the unit, relative to it or to the repository.'),
  carry: listOf(path)
    .optional()
    .describe('Globs, relative to the unit, of more files to store with the plan and restore for the apply.'),
  mocks: z
    .record(z.string(), z.record(z.string(), z.json()))
    .optional()
    .describe(
      "Values for outputs that are not known yet, by the name of the unit that has them and then the output's.",
    ),
  recipients: listOf(word).optional().describe('Public keys for this unit, in place of the general ones.'),
  drift: z.boolean().optional().describe('Whether `drift` checks the unit. Default: true.'),
  hooks: hooks.optional().describe('Shell commands, run in the unit. One that fails fails the unit.'),
}).refine(({ environment, environments }) => !environment || !environments, {
  path: ['environments'],
  error: 'cannot stand beside `environment` in one entry',
});

export const configSchema = mapping({
  tool: oneOf(tools).optional().describe('The engine. Default: whichever is installed, terraform first.'),
  layout: oneOf(['plain', 'accounts'])
    .default('plain')
    .describe('`accounts` assembles each unit of an `accounts/<account>/<environment>/<module>` tree.'),
  promotion: stages
    .optional()
    .describe('The environments in the order that a change goes through them. Every unit must be in one.'),
  recipients: listOf(word).optional().describe('Public age keys that plans are encrypted to.'),
  'max-age-minutes': ageLimit
    .optional()
    .describe(`How long a plan may be applied. Default: ${defaultMaxAgeMinutes}.`),
  checks: listOf(oneOf(checkNames))
    .optional()
    .describe(
      'Checks to run on each unit before it is planned. Checkov takes `check`, `skip-check`, `skip-path`, `baseline` and external checks from `.checkov.yaml` in the home directory, the root and the unit, and also `CKV_CHECK` and `CKV_SKIP_CHECK`. Its other settings have no effect, and nothing is uploaded.',
    ),
  exclude: listOf(path).default([]).describe('Globs of directories that are never discovered as units.'),
  'skip-commit-types': commitTypes
    .default(['docs', 'ci'])
    .describe(
      'In a pull request whose commits all have one of these types, only a change to code, variables or named files selects a unit. Default: `docs` and `ci`. `[]` turns it off.',
    ),
  ignore: listOf(path).default([]).describe('Globs of files that are no input of any unit.'),
  dependents: oneOf(['stop', 'continue'])
    .default('stop')
    .describe(
      'Whether a unit that needs new outputs of another waits for the next run, or is planned again with them and applied if it does the same as was reviewed.',
    ),
  redact: listOf(pattern).default([]).describe('Regular expressions whose matches are never published.'),
  'reality-ignore': listOf(word)
    .default([])
    .describe('Globs on `address.attribute` that may change between plan and apply.'),
  gate: gateSchema,
  units: z.array(unitEntry).default([]).describe('Settings for units.'),
  reviews: reviewsSchema,
}).superRefine(checkRuleStages);

export type Config = z.output<typeof configSchema>;
export type UnitEntry = z.output<typeof unitEntry>;
export type HookName = keyof z.output<typeof hooks>;

function isRegExp(source: string): boolean {
  try {
    new RegExp(source);
    return true;
  } catch {
    return false;
  }
}

export const configFiles = ['tfseal.yml', 'tfseal.yaml'];
