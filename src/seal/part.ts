import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { tryParseJson } from '../base/json.js';
import { failureCodes, Refusal } from '../base/refusal.js';
import { unlessMissing } from '../base/text.js';
import { wayOutSchema } from '../base/way-out.js';
import { trailSchema } from './coverage.js';
import { identitySchema } from './manifest.js';

const texts = z.array(z.string());
const failureSchema = z.object({
  code: z.enum(failureCodes),
  message: z.string(),
  remedy: z.string(),
  detail: z.string().optional(),
  way: wayOutSchema.optional(),
});
const notesSchema = z.array(
  z.object({
    level: z.enum(['warning', 'notice']),
    message: z.string(),
    table: z.array(texts).optional(),
    way: wayOutSchema.optional(),
  }),
);

const wiringSchema = z.object({
  /** The unit's own outputs that its plan changes. Missing if that is not known. */
  changing: texts.optional(),
  /** The outputs that it reads, by upstream unit. `null` stands for all of them. */
  reads: z.record(z.string(), texts.nullable()),
});
export type Wiring = z.output<typeof wiringSchema>;

/** What a leg tells `collect`, beside a seal whose gate is shut so that nobody can apply it. */
export const partSchema = z.object({
  format: z.literal(1),
  /** The name of the matrix job. */
  leg: z.string(),
  /** The hash of the seal beside it, which nobody can apply before `collect` has joined it. */
  sha256: z.string().optional(),
  /** Why it was not sealed. */
  preview: z.string().optional(),
  error: failureSchema.optional(),
  notes: notesSchema,
  failed: z.array(
    z.object({
      ...{ name: z.string(), path: z.string(), environment: z.string().optional() },
      ...{ dependsOn: texts, reasons: texts, error: failureSchema.optional() },
      hookReport: z.string().optional(),
    }),
  ),
  /** The units of the leg that their code turned out to exclude. */
  leftOut: texts.optional(),
  /** By unit, the outputs that it reads and those that it changes. */
  wiring: z.record(z.string(), wiringSchema),
});
export type Part = z.output<typeof partSchema>;

const briefingSchema = z.record(z.string(), z.object({ id: z.string(), after: z.number().optional() }));
/** By name: a unit's ID, and the last ledger entry about it that its plan takes into account. */
export type Briefing = z.output<typeof briefingSchema>;

const pastSchema = z.object({ ruled: z.boolean(), formerly: z.record(z.string(), z.array(identitySchema)) });
/** Whether review rules hold for a change, and, by a unit's name, what it may have been called before. */
export type Past = z.output<typeof pastSchema>;

/** What `discover` tells the legs and `collect`. */
export const selectionSchema = z.object({
  format: z.literal(1),
  /** By unit, why it was chosen. */
  reasons: z.record(z.string(), texts),
  /** Units that are planned only if an output that they read changes. */
  followers: texts,
  /** By a unit's name, the commit of its last success. */
  bases: z.record(z.string(), z.string()).optional(),
  /** By unit, its ID and the last ledger entry about it. */
  briefing: briefingSchema.optional(),
  /** The commits that changed each unit. */
  trail: trailSchema.optional(),
  /** What becomes `ruled` and `formerly` in the manifest. */
  past: pastSchema.optional(),
  /** The matrix, which can be too large for an input. */
  legs: z.array(z.record(z.string(), z.string())).optional(),
  /** Why `discover` failed. */
  error: failureSchema.optional(),
  notes: notesSchema,
});
export type Selection = z.output<typeof selectionSchema>;

export const handoverFile = 'handover.json';

export async function writeHandover(directory: string, content: Part | Selection): Promise<void> {
  await writeFile(join(directory, handoverFile), JSON.stringify(content));
}

/** `what` names it in the refusal, at the start of a sentence. */
export async function readHandover<Content>(
  directory: string,
  schema: z.ZodType<Content>,
  what: string,
): Promise<Content> {
  const text = await readFile(join(directory, handoverFile), 'utf8').catch(unlessMissing);
  const { data, error } = schema.safeParse(text && tryParseJson(text));
  if (!error) return data;
  throw new Refusal('plan-missing', `${what} is damaged, or another release of tfseal wrote it.`, {
    remedy: 'Use one release of tfseal in all jobs of the workflow, and re-run all jobs.',
  });
}
