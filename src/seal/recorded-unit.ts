import { z } from 'zod';

const texts = z.array(z.string());

const linkSchema = z.object({
  kind: z.enum(['remote-state', 'terragrunt']),
  reader: z.literal('tfe_outputs').optional(),
  label: z.string(),
  file: z.string(),
  upstream: z.string(),
  outputs: texts.optional(),
  mocked: texts,
  mocks: z.object({ paths: z.array(texts), merged: z.boolean(), deep: z.boolean() }).optional(),
});

const unplacedSchema = linkSchema.pick({ label: true, file: true, mocked: true, mocks: true }).extend({
  loaded: z.boolean(),
});

const assemblySchema = z.object({
  directory: z.string(),
  source: z.string(),
  files: texts,
});

const refSchema = z.object({
  mode: z.enum(['issue', 'sync', 'disabled']),
  file: z.string(),
  chain: texts,
});

/** A unit as format 1 stores it, so that apply runs it as it was planned. `kinds/unit.ts` explains the fields. */
export const recordedUnitSchema = z.object({
  name: z.string(),
  path: z.string(),
  kind: z.enum(['plain', 'terragrunt', 'accounts']),
  environment: z.string().optional(),
  workspace: z.string().optional(),
  variant: z.object({ name: z.string().optional(), environment: z.string().optional() }).optional(),
  varFiles: texts,
  backendConfig: texts,
  initArgs: texts,
  activeWorkspace: z.string().optional(),
  planned: z
    .object({
      dataDir: z.string().optional(),
      init: texts,
      variables: texts,
      overrides: texts,
      earlyValues: z.string().optional(),
    })
    .optional(),
  env: z.record(z.string(), z.string()),
  dependsOn: texts,
  links: z.array(linkSchema),
  unplaced: z.array(unplacedSchema).optional(),
  partial: z.boolean().optional(),
  absent: texts.optional(),
  visits: texts.optional(),
  rewrites: texts.optional(),
  reads: texts,
  ignore: texts,
  matrix: z.record(z.string(), z.string()),
  carry: texts,
  recipients: texts,
  hooks: z.record(z.string(), texts),
  drift: z.boolean(),
  assembly: assemblySchema.optional(),
  ref: refSchema.optional(),
  given: z.object({ names: texts, digest: z.string() }).optional(),
  reasons: texts,
});
