import { z } from 'zod';
import type { Json } from '../base/json.js';

// Values come straight from the JSON parser. Checking them again would copy the whole plan.
const value = z.custom<Json>().default(null);
const text = z.string().optional();

function list<Item extends z.ZodType>(item: Item) {
  return z
    .array(item)
    .nullish()
    .transform((items) => items ?? []);
}

const change = z.object({
  actions: z.array(z.string()),
  before: value,
  after: value,
  after_unknown: value,
  before_sensitive: value,
  after_sensitive: value,
  replace_paths: list(z.array(z.union([z.string(), z.number()]).catch('*'))),
  importing: value,
});

const resourceChange = z.object({
  address: z.string(),
  previous_address: text,
  module_address: text,
  provider_name: text,
  deposed: text,
  mode: z.string().default('managed'),
  type: z.string().default(''),
  name: z.string().default(''),
  action_reason: text,
  change,
});

const stateObject = z.object({
  address: z.string(),
  deposed_key: text,
  mode: z.string().default('managed'),
  type: z.string().default(''),
  values: value,
  sensitive_values: value,
});

const invocation = z.object({
  address: z.string(),
  type: z.string().default(''),
  name: z.string().default(''),
  config_values: value,
  config_sensitive: value,
  config_unknown: value,
  lifecycle_action_trigger: z.object({ triggering_resource_address: text }).nullish(),
});

const checked = z.object({
  address: z.object({ to_display: z.string() }),
  status: z.string(),
  problems: list(z.object({ message: z.string() })),
});

export const stateModuleSchema = z.object({ resources: list(stateObject), child_modules: list(value) });

export const planSchema = z.object({
  terraform_version: z.string().default(''),
  timestamp: text,
  errored: z.boolean().default(false),
  complete: z.boolean().default(true),
  variables: value,
  resource_changes: list(resourceChange),
  resource_drift: list(resourceChange),
  output_changes: z.record(z.string(), change).nullish(),
  action_invocations: list(invocation),
  deferred_changes: list(
    z.object({ reason: z.string().default('unknown'), resource_change: resourceChange }),
  ),
  checks: list(checked.extend({ instances: list(checked) })),
  prior_state: value,
  configuration: value,
});

export type RawResourceChange = z.infer<typeof resourceChange>;
