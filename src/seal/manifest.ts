import { z } from 'zod';
import { tryParseJson } from '../base/json.js';
import { invalidInput } from '../base/refusal.js';
import { concernSchema } from '../changes/concerns.js';
import { countsSchema } from '../changes/counts.js';
import { effectsSchema } from '../changes/effects.js';
import { findingSchema } from '../changes/finding.js';
import { unseenSchema } from '../changes/unseen.js';
import { tools } from '../config/values.js';
import { coveredSchema, lineSchema } from './coverage.js';

export const manifestFile = 'manifest.json';
export const planTextFile = 'plan.txt';
export const changesFile = 'changes.jsonl';
export const wrappedKeyFile = 'key.age';

export const sha256Schema = z.string().regex(/^[0-9a-f]{64}$/);
const sealFile = z.string().regex(/^(plan\.txt|changes\.jsonl|key\.age|units\/[\w-][\w.-]*\.tar\.age)$/);

/** What two plans must share to be equivalent, and enough detail to say where they differ. */
const reviewSchema = z.object({
  /** Equivalent plans share it. */
  fingerprint: z.string(),
  /** A short digest of the state's place. */
  inputs: z.string(),
  /** A 128-bit digest of each change, by its address. */
  changes: z.record(z.string(), z.string()),
  /** By the addresses of `changes`. One that is missing may do anything. */
  effects: z.record(z.string(), effectsSchema).optional(),
  /** Short digests of the files, variables and code behind the changes, to name what differs. */
  causes: z.record(z.string(), z.string()).optional(),
});
export type Review = z.output<typeof reviewSchema>;

const plannedSchema = z.object({
  engine: z.object({ tool: z.enum(tools), version: z.string() }),
  platform: z.string(),
  workspace: z.string(),
  /** A hash of the settings that choose the state. The apply job's must be the same. */
  backend: z.string(),
  /** What release 1.0 had as `backend`, where that differs. Several states could share it. */
  formerBackend: z.string().optional(),
  /** The same for any two units that have one state, however their settings spell it. */
  place: z.string().optional(),
  state: z.object({ lineage: z.string(), serial: z.number() }),
  /** Of the unit's `tfplan`, or of its `provisional.json`. */
  sha256: sha256Schema,
  destroy: z.boolean(),
  /** Whether the plan brings the whole unit in line with its code. */
  whole: z.boolean(),
  review: reviewSchema,
});
export type PlanFacts = z.output<typeof plannedSchema>;

/** `path` is given if the directory has moved. */
export const identitySchema = z.object({
  name: z.string(),
  path: z.string().optional(),
  environment: z.string().optional(),
});

const unitSchema = z.object({
  /** It stands for the unit in the ledger and in markers. */
  id: z.string(),
  /** The ID that release 1.0 gave it, where that differs. */
  formerId: z.string().optional(),
  name: z.string(),
  path: z.string(),
  environment: z.string().optional(),
  /** The other names and environments that it had before this change. Review rules match those too. */
  formerly: z.array(identitySchema).optional(),
  /** Only `changes` has a saved plan. A `provisional` unit was planned with mocks. */
  status: z.enum(['changes', 'no-changes', 'provisional']),
  /** The units that are applied first. */
  dependsOn: z.array(z.string()),
  /** Why the unit was planned. */
  reasons: z.array(z.string()),
  counts: countsSchema,
  /** What needs a careful look. */
  concerns: z.array(concernSchema),
  /** What runs without showing in the diff. */
  unseen: z.array(unseenSchema).optional(),
  /** What its `after-plan` hook reported. */
  hookReport: z.string().optional(),
  /** Whether a provisional unit is applied in the same run. Only then has it a `plan` and an `archive`. */
  continues: z.boolean().optional(),
  /** A digest of the values that the job gave the unit from outside the repository. */
  given: z.string().optional(),
  /**
   * The last ledger entry about it that the plan takes into account. It is 0 if there is none, if the ledger has
   * later code, or if an apply of other code may still be running.
   */
  after: z.number().optional(),
  ...coveredSchema.shape,
  plan: plannedSchema.optional(),
  /** Its file in `units/`. */
  archive: sealFile.optional(),
});
export type SealedUnit = z.output<typeof unitSchema>;

const originSchema = z.object({
  repository: z.string().optional(),
  /** The checked-out commit of the workflow's own repository. */
  commit: z
    .string()
    .regex(/^[0-9a-f]{40,64}$/)
    .optional(),
  ref: z.string().optional(),
  event: z.string().optional(),
  /** The run that planned. The CLI's seals have none. */
  run: z.object({ id: z.number(), attempt: z.number() }).optional(),
  job: z.string().optional(),
});
/** Where a job runs. Empty on a person's own machine. */
export type Origin = z.output<typeof originSchema>;

const manifestSchema = z.object({
  format: z.literal(1),
  ...originSchema.shape,
  committedAt: z.iso.datetime().optional(),
  /** The `environment` that the change was planned for. */
  environment: z.string().optional(),
  /** The comment to report in. */
  commentId: z.string().optional(),
  /** The merged pull requests that any of its units covers. */
  pulls: z.array(z.number()).optional(),
  /** The branch's own commits, newest first, as far back as the changes of its units go. */
  line: lineSchema.optional(),
  /** The config had `reviews` at this commit, or at one that the change starts from. */
  ruled: z.boolean().optional(),
  /** With `ruled`, the `config` input. The apply job need not have it, and must look for the rules in that file. */
  config: z.string().optional(),
  /** The matrix that applies it, for a later run that does so by its hash. */
  legs: z.array(z.record(z.string(), z.string())).optional(),
  /** The `reason` input. */
  reason: z.string().optional(),
  /** In a seal that was made outside a workflow: the files that the plan read, and that are not as the commit has them. */
  uncommitted: z.array(z.string()).optional(),
  /** When planning started. The age limit counts from then. */
  createdAt: z.iso.datetime(),
  maxAgeMinutes: z.number().positive(),
  gate: z.object({
    /** A seal that is not allowed is never applied. */
    allowed: z.boolean(),
    /** One hash of the gate's settings, the policy and the exceptions. */
    policySha256: sha256Schema.optional(),
    findings: z.array(findingSchema),
  }),
  units: z.array(unitSchema),
  /** The SHA-256 of every other file of the seal, by its name. */
  files: z.record(sealFile, sha256Schema),
});
export type Manifest = z.output<typeof manifestSchema>;

export function parseManifest(text: string): Manifest {
  const json = tryParseJson(text);
  const result = manifestSchema.safeParse(json);
  if (result.success) return result.data;
  const format = z.object({ format: z.number().min(2) }).safeParse(json).data?.format;
  if (format) {
    throw invalidInput(
      `The seal has format ${format}, and this release reads only format 1.`,
      'Use the same release of tfseal to plan and to apply.',
    );
  }
  throw invalidInput(
    `${manifestFile} is not the manifest of a seal.`,
    'Point at a directory that tfseal wrote, or plan again.',
  );
}

export type StateVersion = PlanFacts['state'];
