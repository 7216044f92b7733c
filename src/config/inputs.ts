import { z } from 'zod';
import { tryParseJson } from '../base/json.js';
import { invalidInput } from '../base/refusal.js';
import { addressesIn } from './addresses.js';
import { actionModes } from './approval-modes.js';
import type { EngineCommand } from './engine-flags.js';
import { flagsIn } from './engine-settings.js';
import {
  ageLimit,
  assignment,
  checkNames,
  defaultMaxAgeMinutes,
  oneOf,
  path,
  tools,
  word,
} from './values.js';

export interface InputInfo {
  kind: 'text' | 'flag' | 'list';
  help: string;
}

const registry = z.registry<InputInfo>();

function input<Schema extends z.ZodType>(kind: InputInfo['kind'], schema: Schema, help: string) {
  const optional = schema.optional();
  registry.add<z.ZodType>(optional, { kind, help });
  return optional;
}

const itemsOf = (value: string, separator: RegExp) =>
  value
    .split(separator)
    .map((item) => item.trim())
    .filter((item) => item !== '' && !item.startsWith('#'));

const text = <Schema extends z.ZodType>(schema: Schema, help: string) => input('text', schema, help);
const flag = (help: string) =>
  input('flag', z.stringbool({ truthy: ['true'], falsy: ['false'], error: 'must be true or false' }), help);
const list = <Item extends z.ZodType<unknown, string>>(item: Item, help: string, separator = /[\r\n]/) =>
  input(
    'list',
    z.preprocess((value: string) => itemsOf(value, separator), z.array(item)),
    help,
  );
const addresses = (help: string) =>
  input(
    'list',
    z.preprocess((value: string) => itemsOf(value, /[\r\n]/).flatMap(addressesIn), z.array(word)),
    `${help} Commas or spaces also separate them.`,
  );
const args = (command: EngineCommand, help: string) =>
  text(
    z.string().transform((value, context) => {
      const { flags, problem } = flagsIn(value, [command]);
      if (problem) context.addIssue(problem);
      return [...flags];
    }),
    help,
  );
const count = z
  .string()
  .regex(/^[1-9]\d{0,8}$/, 'must be a whole number above 0')
  .transform(Number);
const minutes = z
  .string()
  .regex(/^\d*\.?\d+$/, 'must be a number of minutes, such as 60 or 0.5')
  .transform(Number)
  .pipe(ageLimit);
const duration = z
  .string()
  .regex(/^(\d+(\.\d+)?(ms|s|m|h))+$/, 'must be a duration with a unit, such as 30s or 5m');
const sha256 = z
  .string()
  .transform((value) =>
    value
      .toLowerCase()
      .replace(/[`"']/g, '')
      .replace(/^sha-?256[:\s]\s*/, ''),
  )
  .pipe(z.string().regex(/^[0-9a-f]{64}$/, 'must be the 64 hexadecimal digits that the plan printed'));
const mention = z
  .string()
  .regex(/^@?[a-z\d][\w-]{0,38}(\/[\w.-]{1,100})?$/i, 'must be a team or a login, such as @acme/platform')
  .transform((name) => name.replace(/^@?/, '@'));
const jsonObject = z.preprocess(
  (value: string) => tryParseJson(value) ?? null,
  z.record(z.string(), z.string(), { error: 'must be a JSON object; pass toJSON(vars)' }),
);

const legs = z.preprocess(
  (value: string) => tryParseJson(value) ?? null,
  z
    .object(
      { include: z.array(z.record(z.string(), z.string())).min(1) },
      { error: 'must be the `matrix` output of discover' },
    )
    .refine(({ include }) => include.every(({ leg }) => leg), 'must be the `matrix` output of discover'),
);

/** Every input of the actions and every flag of the CLI. All values arrive as text. */
const inputSchema = z.object({
  token: text(word, 'The token for the GitHub API.'),
  'teams-token': text(
    word,
    "A token that may read the organisation's members, if `reviews` names a team. The job's own token cannot.",
  ),
  config: text(path, 'The config file. Default: `tfseal.yml`, if there is one.'),
  tool: text(oneOf(tools), '`terraform` or `tofu`. Default: whichever is installed, terraform first.'),
  environment: text(word, 'The environment to plan or apply for.'),
  units: list(
    path,
    'Globs on the names or paths of units. Other units are left alone. A manual run plans these whatever changed.',
  ),
  concurrency: text(count, 'How many units run at once. Default: 4.'),
  'lock-timeout': text(
    duration,
    'How long to wait for the state lock, or for an apply that is under way. Default: 5m.',
  ),
  parallelism: text(count, "The engine's `-parallelism`."),
  variables: list(assignment, 'Variables as `name=value`. Apply takes only ephemeral ones from here.'),
  'backend-config': list(word, "`name=value` pairs or files for `init`. Apply defaults to the plan's."),
  'init-args': args(
    'init',
    "More arguments for `init`, quoted as in TF_CLI_ARGS. Apply defaults to the plan's.",
  ),
  vars: text(jsonObject, '`toJSON(vars)`: exports its `TF_VAR_*` entries and lists them in the summary.'),

  'working-directory': list(path, 'The units to plan, whatever changed.'),
  all: flag('Plan every unit, whatever changed. Default: false.'),
  since: text(
    word,
    'The commit to compare a unit with if tfseal has never applied it. Default: such a unit is planned.',
  ),
  leg: text(
    z.string().regex(/^[\w.-]{1,100}$/, 'must be the `leg` value of the matrix'),
    '`matrix.leg`, the name of this matrix job. Its plans are uploaded for `collect` to join. Without `units`, it plans those that `discover` chose for it.',
  ),
  'max-units': text(
    count,
    'The most units in one matrix job, unless they depend on each other. Default: 10 for `discover`, and no limit for `collect`.',
  ),
  matrix: text(
    legs,
    'The `matrix` output of `discover`. Default: the matrix that `discover` stored in this run for the same `environment`.',
  ),
  recipients: list(word, 'Public age keys to encrypt the plan to.', /[\r\n,]/),
  key: text(
    z.string(),
    'Private age keys, one a line or as `age-keygen` writes them, or a passphrase of at least 20 characters. SSH keys and age plugins are not supported.',
  ),
  seal: flag(
    '`false` only reports, and needs no key. Give it to `discover` if no apply follows, as for drift. Default: true.',
  ),
  upload: flag(
    '`false` uploads no artifact: you bring the directory in the `seal-path` output to the apply job. Default: true.',
  ),
  'max-age-minutes': text(
    minutes,
    `How long the plan may be applied. Default: ${defaultMaxAgeMinutes}. Apply can only tighten it.`,
  ),
  workspace: text(
    word,
    'The workspace to plan in. `plan` creates a missing one; `drift` and `discover` do not.',
  ),
  'var-file': list(path, 'Var files, relative to the unit or else to the repository.'),
  target: addresses('Addresses to limit the plan to.'),
  replace: addresses('Addresses to replace.'),
  destroy: flag('Plan to destroy everything in the unit. Default: false.'),
  refresh: flag('`false` plans without reading real objects. Default: true.'),
  'refresh-only': flag('Plan only to update the state. Default: false.'),
  lock: flag('`false` plans without the state lock. Default: true.'),
  'plan-args': args('plan', 'More arguments for `plan`, quoted as in TF_CLI_ARGS.'),
  checks: list(oneOf(checkNames), 'Any of `fmt`, `validate` and `checkov`. Default: none.', /[\s,]/),
  'allow-local-state': flag('Accept state that is kept inside the checkout. Default: false.'),
  'allow-destroy': addresses('On a manual run, addresses that may be destroyed although they hold data.'),
  reason: text(
    word,
    'Why the run was started. `allow-destroy` needs it. It is stored with the plan and in the record of applies.',
  ),
  'comment-pr': text(oneOf(['always', 'on-diff', 'never']), '`always` (default), `on-diff` or `never`.'),
  'comment-id': text(
    word,
    'Gives this job comments of its own. By default a preview has one for its workflow and environment, and all jobs after the merge share one.',
  ),
  'pr-number': text(count, 'The pull request to comment on. Default: that of the event or the commit.'),

  sha256: text(
    sha256,
    'The SHA-256 of the reviewed plan. For `collect`: the hash of a plan from an earlier run, to output the matrix that applies it.',
  ),
  approval: text(
    oneOf(actionModes),
    'The proof of approval: `environment` (default), `dispatch`, `merge`, `issue` or `none`.',
  ),
  label: text(word, 'With `approval: merge`, a label that the pull request must have.'),
  'seal-path': text(path, 'A directory that holds the sealed plan, in place of the artifact.'),
  'reality-check': flag('`false` applies even over changes made by hand since the plan. Default: true.'),
  verify: flag('Plan again after the apply, and fail if anything is left. Default: false.'),
  record: flag(
    '`false` neither reads nor writes the record of applies, which tfseal keeps as GitHub deployments. It is what refuses a second apply and an apply of older code. Default: true.',
  ),

  scope: text(
    oneOf(['all', 'refs']),
    '`all` (default) checks every unit. `refs` syncs the targets of `.tf-ref` files.',
  ),
  issues: flag('Whether to keep an issue for each finding. Default: only on the default branch.'),
  notify: list(mention, 'Teams or people to mention in those issues, such as `@acme/platform`.', /[\s,]/),
  'fail-on-drift': flag('Fail the step if a unit has drifted. Default: false.'),
});

export type Inputs = z.output<typeof inputSchema>;
export type InputName = keyof Inputs;

export function infoOf(name: InputName): InputInfo {
  return registry.get<z.ZodType>(inputSchema.shape[name]) ?? { kind: 'text', help: '' };
}

/** An empty value is unset. Messages never quote a value, as any of them could be a pasted secret. */
export function parseInputs(
  raw: Record<string, string | undefined>,
  spell: (name: string) => string,
): Inputs {
  const given = Object.entries(raw).flatMap(([name, value]) => (value?.trim() ? [[name, value.trim()]] : []));
  const result = inputSchema.safeParse(Object.fromEntries(given));
  if (result.success) return result.data;
  const problems = result.error.issues.map((issue) => `${spell(String(issue.path[0]))}: ${issue.message}.`);
  const wrong = inputSchema
    .keyof()
    .options.filter((name) => result.error.issues.some(({ path }) => path[0] === name));
  throw invalidInput([...new Set(problems)].join(' '), [...new Set(wrong.map(remedyFor))].join(' '));
}

function remedyFor(name: InputName): string {
  if (name === 'sha256') return "Copy the whole SHA-256 from the plan's report.";
  return /Default:|\(default\)/.test(infoOf(name).help)
    ? 'Correct the value, or leave it out to get the default.'
    : 'Correct the value.';
}
