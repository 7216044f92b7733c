import { stat } from 'node:fs/promises';
import { basename, dirname } from 'node:path';
import type { Emit } from '../base/events.js';
import { largestOutput } from '../base/process.js';
import { invalidInput, Refusal } from '../base/refusal.js';
import { readText, unlessMissing } from '../base/text.js';
import type { Plan } from '../changes/model.js';
import type { Job } from '../config/job.js';
import type { Graded } from '../gate/verdict.js';
import { manifestFile, type SealedUnit } from '../seal/manifest.js';
import { type Details, detailsOf, hashOfSeal, openSeal, type Seal } from '../seal/seal.js';
import { readPlan } from '../secrets/read-plan.js';

/** How much of a plan file is put into words. Its text and its changes are each as large as the file. */
export type Detail = 'counts' | 'changes' | 'all';

export type ShowEvent =
  | { kind: 'seal-read'; seal: Seal; units: SealedUnit[]; details: Details }
  | { kind: 'plan-read'; name: string; path: string; plan: Plan; detail: Detail }
  | { kind: 'graded'; verdict: Graded };

/** Reads a seal, or a `show -json` file. */
export async function showPath(
  job: Job,
  path: string,
  sha256: string | undefined,
  emit: Emit<ShowEvent>,
): Promise<undefined> {
  const info = await stat(path).catch(unlessMissing);
  const isManifest = basename(path) === manifestFile;
  if (info?.isDirectory() || isManifest || (!info && !path.endsWith('.json'))) {
    const source = isManifest ? dirname(path) : path;
    const seal = await openSeal(source, sha256 ?? (await hashOfSeal(source)), job.scratch.directory('seal'));
    emit({ kind: 'seal-read', seal, units: seal.manifest.units, details: await detailsOf(seal) });
  } else if (sha256) {
    throw invalidInput(
      `${path} is not a directory that \`tfseal plan\` wrote, so --sha256 cannot be checked.`,
      'Name the directory of the seal, or leave the hash out.',
    );
  } else {
    emit({
      kind: 'plan-read',
      name: basename(path),
      path,
      plan: await readPlanFile(job, path),
      detail: 'all',
    });
  }
}

export async function readPlanFile({ redactor }: Job, path: string): Promise<Plan> {
  const text = await readText(path, { limit: largestOutput });
  try {
    return readPlan(text, redactor);
  } catch (error) {
    throw error instanceof Refusal ? new Refusal(error.code, `${path}: ${error.message}`, error) : error;
  }
}
