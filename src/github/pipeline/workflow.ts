import { parse } from 'yaml';
import { z } from 'zod';
import { parseYaml } from '../../config/yaml.js';

const scalar = z.union([z.string(), z.number(), z.boolean()]);
const text = scalar.transform(String);
const list = z.union([text.transform((one) => [one]), z.array(text)]);
const values = z.record(z.string(), z.unknown());
const concurrency = z.union([text, z.object({ group: text }).transform(({ group }) => group)]).optional();

const permissions = z
  .union([z.string(), z.record(z.string(), z.string())])
  .optional()
  .catch(undefined);

const inputSchema = z.object({
  type: z.string().default('string'),
  required: z.boolean().default(false).catch(false),
  default: scalar.optional().catch(undefined),
  options: z.array(text).optional(),
});

const eventSchema = z.object({
  branches: list.optional(),
  'branches-ignore': list.optional(),
  tags: list.optional(),
  'tags-ignore': list.optional(),
  paths: list.optional(),
  'paths-ignore': list.optional(),
  types: list.optional(),
  inputs: z.record(z.string(), inputSchema.prefault({})).default({}),
  outputs: z.record(z.string(), z.object({ value: z.unknown() })).default({}),
});

const stepSchema = z.looseObject({
  id: text.optional(),
  if: scalar.optional(),
  uses: z.string().default(''),
  with: values.default({}),
  env: values.catch({}),
});

const jobSchema = z.looseObject({
  if: scalar.optional(),
  needs: list.default([]),
  uses: z.string().optional(),
  with: values.default({}),
  secrets: z.union([z.literal('inherit'), values]).default({}),
  strategy: z.object({ matrix: z.unknown().optional() }).optional(),
  environment: z.union([text, z.object({ name: text }).transform(({ name }) => name)]).optional(),
  concurrency,
  permissions,
  env: values.catch({}),
  outputs: values.default({}),
  steps: z.array(stepSchema).default([]),
});

/** `on` is a name, a list of names or a mapping, in which a schedule is a list. */
function eventsIn(on: unknown): unknown {
  const names = list.safeParse(on);
  const given = names.success
    ? names.data.map((name) => [name, {}])
    : Object.entries(values.catch({}).parse(on));
  return Object.fromEntries(given.map(([name, event]) => [name, Array.isArray(event) ? {} : (event ?? {})]));
}

const eventsSchema = z.object({ on: z.preprocess(eventsIn, z.record(z.string(), eventSchema)) });

const jobsSchema = z.object({
  name: text.optional(),
  concurrency,
  permissions,
  env: values.catch({}),
  jobs: z.record(z.string(), jobSchema),
});

export type Workflow = z.output<typeof jobsSchema> & z.output<typeof eventsSchema> & { file: string };
export type Permissions = z.output<typeof permissions>;
export type WorkflowEvent = z.output<typeof eventSchema>;
export type WorkflowInput = z.output<typeof inputSchema>;
export type WorkflowJob = z.output<typeof jobSchema>;
export type WorkflowStep = z.output<typeof stepSchema>;

export function parseWorkflow(file: string, source: string): Workflow {
  const jobs = parseYaml(source, file, jobsSchema);
  // `parseYaml` drops a key with nothing after it, which under `on` is an event or an input.
  const { on } = eventsSchema.parse(parse(source, (_key, value) => value ?? {}, { logLevel: 'error' }));
  return { file, on, ...jobs };
}

/** Whether an event's filters let a branch through. The last pattern that matches decides. */
export function admitsBranch(event: WorkflowEvent, branch: string): boolean {
  const matches = (patterns: string[]) =>
    patterns.findLast((pattern) => filterPattern(pattern.replace(/^!/, '')).test(branch))?.startsWith('!') ===
    false;
  if (event.branches) return matches(event.branches);
  if (event['branches-ignore']) return !matches(event['branches-ignore']);
  return !event.tags && !event['tags-ignore'];
}

/** These are not globs: `?` and `+` repeat the character before them. */
function filterPattern(pattern: string): RegExp {
  const source = pattern.replace(
    /\\(.)|\*\*+|\*|\[[\w-]+\]|(?<=[^*?+])[?+]|\W/g,
    (token, escaped?: string) => {
      if (escaped) return escaped.replace(/\W/, '\\$&');
      if (token.startsWith('*')) return token === '*' ? '[^/]*' : '.*';
      return token.length > 1 || token === '?' || token === '+' ? token : `\\${token}`;
    },
  );
  return new RegExp(`^${source}$`);
}
