import { z } from 'zod';
import { splitAssignment } from '../config/values.js';
import { sha256Of } from '../base/digest.js';
import { isSecretName } from '../secrets/collect.js';

const texts = z.array(z.string());

/** A place where a unit reads another unit's outputs. */
const linkSchema = z.object({
  kind: z.enum(['remote-state', 'terragrunt']),
  /** The name of the data block or of the dependency. */
  label: z.string(),
  /** The declaring file, relative to the checkout. */
  file: z.string(),
  /** A unit's name, or the path of a Terragrunt dependency that is not among the known units. */
  upstream: z.string(),
  /** The outputs that are read. Missing if the code does not tell, which means all. */
  outputs: texts.optional(),
  /** The keys of the user's `mock_outputs` or `defaults`. */
  mocked: texts,
  /** The places that `mock_outputs` holds, and whether and how Terragrunt merges it with real outputs. */
  mocks: z.object({ paths: z.array(texts), merged: z.boolean(), deep: z.boolean() }).optional(),
});

export type Link = z.output<typeof linkSchema>;

/** A Terragrunt `dependency` whose `config_path` the code does not tell. */
const unplacedSchema = linkSchema.pick({ label: true, file: true, mocked: true, mocks: true }).extend({
  /** Whether it is in a file that `read_terragrunt_config` loads, and so no part of the unit's own config. */
  loaded: z.boolean(),
});

export type Unplaced = z.output<typeof unplacedSchema>;

/** How a unit of the accounts layout is put together. Paths are relative to the checkout. */
const assemblySchema = z.object({
  /** The work directory, where the engine runs. */
  directory: z.string(),
  /** The module directory whose files are copied. */
  source: z.string(),
  /** Files that are copied in beside them, or over them. */
  files: texts,
});

export type Assembly = z.output<typeof assemblySchema>;

/** The `.tf-ref` that makes a unit take its code from elsewhere. */
const refSchema = z.object({
  mode: z.enum(['issue', 'sync', 'disabled']),
  file: z.string(),
  /** `account/environment/module` of the unit and then of each hop. The last one has the code. */
  chain: texts,
});

/** One root module with one state. It is sealed with its plan, so apply runs it as it was planned. */
export const unitSchema = z.object({
  name: z.string(),
  /** Relative to the checkout, with forward slashes. */
  path: z.string(),
  kind: z.enum(['plain', 'terragrunt', 'accounts']),
  environment: z.string().optional(),
  workspace: z.string().optional(),
  /** Relative to the checkout. */
  varFiles: texts,
  backendConfig: texts,
  initArgs: texts,
  env: z.record(z.string(), z.string()),
  dependsOn: texts,
  links: z.array(linkSchema),
  /** Set, even if empty, where the code may not show all about the unit's Terragrunt dependencies. */
  unplaced: z.array(unplacedSchema).optional(),
  /** Set where Terragrunt may read a config file that the code does not show. */
  partial: z.boolean().optional(),
  /** Config files that Terragrunt would read if they were there, relative to the checkout. */
  absent: texts.optional(),
  /** The directories of other units in which an engine runs to read their outputs. Missing if the code does not tell. */
  visits: texts.optional(),
  /** Those of them in which Terragrunt then also generates files and runs `init`. */
  rewrites: texts.optional(),
  /** The files and directories that the unit reads, relative to the checkout. */
  reads: texts,
  /** The unit's own `ignore` globs, relative to the checkout. */
  ignore: texts,
  matrix: z.record(z.string(), z.string()),
  carry: texts,
  recipients: texts,
  hooks: z.record(z.string(), texts),
  drift: z.boolean().default(true),
  assembly: assemblySchema.optional(),
  ref: refSchema.optional(),
  /** What the job gives it from outside the repository: the variables that count, and a digest of it all. */
  given: z.object({ names: texts, digest: z.string() }).optional(),
  reasons: texts,
});

export type Unit = z.output<typeof unitSchema>;

/** Tells apart the deployments of one directory, before any engine has run. */
export function idOf(unit: Unit, environment: string | undefined): string {
  const location = unit.backendConfig.filter((line) => !isSecretName(splitAssignment(line)?.[0] ?? ''));
  const parts = [
    unit.name,
    (unit.environment ?? environment)?.toLowerCase(),
    unit.workspace,
    location,
    // In the accounts layout the name alone tells the state, and var files come and go.
    unit.kind === 'accounts' ? [] : unit.varFiles,
  ];
  return sha256Of(JSON.stringify(parts)).slice(0, 16);
}

/** GitHub ignores case in the names of environments. */
export function sameEnvironment(a: string | undefined, b: string | undefined): boolean {
  return a?.toLowerCase() === b?.toLowerCase();
}
