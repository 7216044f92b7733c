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

const texts = z.array(z.string());

/** Which tracked files belong to a unit. Of `paths` and `leftOut`, the one nearest to a file decides. */
const scopeSchema = z.object({ paths: texts, leftOut: texts, globs: texts, ignore: texts });
export type InputScope = z.output<typeof scopeSchema>;

/** The files below a directory that code reads as a group, as with `fileset`. */
const groupSchema = z.object({ base: z.string(), glob: z.string() });
export type FileGroup = z.output<typeof groupSchema>;

const evidenceSchema = z.object({
  /** What was on the disk for each tracked file that the unit reads. */
  tracked: hashes,
  /** Links that travel, with their targets. */
  links: hashes,
  /** Those of the files that travel only because a command names them. They are put in place once. */
  ofCommands: texts,
  /** The directories and globs in which there may be no other file. */
  groups: z.array(groupSchema),
  /** Paths that the code or the plan names, and at which there was nothing. */
  absent: texts,
  /** Credentials and files of ephemeral variables, which each job has for itself. */
  uncounted: texts,
  /** Those of them that a provider is sure to read. */
  credentials: texts,
  /** What the commit held of the unit and of the rules, for an apply at a later one. */
  committed: z.array(z.object({ scope: scopeSchema, listing: hashes })),
});
export type SealedEvidence = z.output<typeof evidenceSchema>;

export const recordSchema = z.object({
  /** The unit's settings and hooks, and under `planned` what the engine was given. */
  unit: recordedUnitSchema,
  /** The public keys that the archive was encrypted for. */
  recipients: z.array(z.string()),
  /** The `-target` and `-exclude` arguments of the plan. */
  limits: z.array(z.string()),
  refreshOnly: z.boolean(),
  /** Set if the plan holds the absolute path of the checkout. */
  checkoutPath: z.string().optional(),
  /** What is under `files/`, by its path in the checkout. */
  files: z.record(z.string(), z.object({ sha256: sha256Schema, mode: z.number() })),
  /** Named files outside the checkout. They cannot be restored, only compared. */
  outside: hashes,
  /** Downloaded modules, by their key. */
  modules: hashes,
  /** For a kind that has them: its copy of the source. */
  copy: z.string().optional(),
  /** A hash of each output of another unit that Terragrunt fed to the engine, or `absent`. `*` stands for all others. */
  dependencies: hashes,
  /** A seal without it can be opened, but not applied. It has `inputs` and `edits` in its place. */
  evidence: evidenceSchema.optional(),
  inputs: texts.optional(),
  edits: hashes.optional(),
  /** Values of upstream units that are secret, which remote state does not mark. */
  secrets: z.array(z.string()),
  /** The names of the ephemeral variables that the plan job gave a value. */
  ephemeral: z.array(z.string()).optional(),
  /** For a unit that was planned with mocks, what it takes to plan it again with real outputs. */
  sequel: sequelSchema.optional(),
});

/** `unit.json`: what apply needs to know about a unit, and nobody else should. */
export type UnitRecord = z.output<typeof recordSchema>;

export const planFileIn = (directory: string) => join(directory, 'tfplan');
export const provisionalPlanIn = (directory: string) => join(directory, 'provisional.json');
