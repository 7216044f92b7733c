import { join } from 'node:path';
import { z } from 'zod';
import { megabyte } from '../base/text.js';
import { sha256Schema } from './manifest.js';
import { recordedUnitSchema } from './recorded-unit.js';

export const largestArchive = 2048 * megabyte;

const hashes = z.record(z.string(), z.string());

/** What a provisional unit needs for its true plan, and to compare the two. */
const sequelSchema = z.object({
  args: z.array(z.string()),
  /** The `TF_VAR_*` of the plan job, and its `variables` input. */
  env: z.record(z.string(), z.string()),
  variables: z.record(z.string(), z.string()),
  /** Where the throwaway copy was, and the engine in it. */
  root: z.string(),
  dir: z.string(),
  mocks: z.array(z.object({ upstream: z.string(), output: z.string(), json: z.string() })),
  tokens: z.array(z.string()),
  /** The units whose outputs it reads. */
  upstreams: z.array(recordedUnitSchema),
  waiver: z.object({ addresses: z.array(z.string()), reason: z.string() }).optional(),
});
export type Sequel = z.output<typeof sequelSchema>;

export const recordSchema = z.object({
  unit: recordedUnitSchema,
  recipients: z.array(z.string()),
  /** The `-target` and `-exclude` arguments of the plan. */
  limits: z.array(z.string()),
  refreshOnly: z.boolean(),
  /** Set if the plan holds the absolute path of the checkout. */
  checkoutPath: z.string().optional(),
  /** What is under `files/`, by its path in the checkout. */
  files: z.record(z.string(), z.object({ sha256: sha256Schema, mode: z.number() })),
  /** Files that the plan wrote outside the checkout. They cannot be restored, only compared. */
  outside: hashes,
  /** Downloaded modules, by their key. */
  modules: hashes,
  /** For a kind that has them: its copy of the source, and the outputs of other units that it fed to the engine. */
  copy: z.string().optional(),
  dependencies: hashes,
  /** The paths whose files the unit reads, and those among them that differed from the commit. */
  inputs: z.array(z.string()),
  edits: hashes,
  /** Values of upstream units that are secret, which remote state does not mark. */
  secrets: z.array(z.string()),
  /** The names of the ephemeral variables that the plan job gave a value. */
  ephemeral: z.array(z.string()).optional(),
  sequel: sequelSchema.optional(),
});

/** `unit.json`: what apply needs to know about a unit, and nobody else should. */
export type UnitRecord = z.output<typeof recordSchema>;

export const planFileIn = (directory: string) => join(directory, 'tfplan');
export const provisionalPlanIn = (directory: string) => join(directory, 'provisional.json');
export const filesIn = (directory: string) => join(directory, 'files');
