import { existsSync } from 'node:fs';
import { mkdir, rename } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { unlessMissing } from '../../base/text.js';
import { lockFileName, type Engine } from '../../engine/engine.js';
import { copyAround } from './cache.js';
import type { UnitRecord } from '../../seal/archive.js';
import { isCodeFile, isUnder, relativeTo } from '../../base/paths.js';
import { isStateFile, isToolDirectory } from '../../base/walk.js';

/** Terragrunt's copy of the unit's source, relative to the checkout. Its name depends on where the checkout is. */
export function copyOf({ terragrunt, job, dir }: Engine): string | undefined {
  const copy = terragrunt && copyAround(dir);
  return copy && relativeTo(job.settings.root, copy.directory);
}

/** Terragrunt writes this list only when it copies from the checkout, whose commit then vouches for the files. */
export const isDownloaded = (copy: string) => !existsSync(join(copy, '.terragrunt-source-manifest'));

/** What differs from job to job and does not matter to apply, as the plan file holds the code. */
export function isTerragruntsOwn(name: string): boolean {
  const isGenerated =
    isCodeFile(name) || name === lockFileName || /^\.terragrunt-|\.tfvars(\.json)?$/.test(name);
  return isGenerated || isToolDirectory(name) || isStateFile(name);
}

/** Moves the sealed files of the plan job's copy to where this job's copy is. */
export async function followCopy(engine: Engine, record: UnitRecord, sealedFiles: string): Promise<void> {
  const [then, now] = [record.copy, copyOf(engine)];
  if (!then || !now || then === now) return;
  const files = Object.entries(record.files);
  record.files = Object.fromEntries(
    files.map(([path, file]) => [isUnder(then, path) ? now + path.slice(then.length) : path, file]),
  );
  await mkdir(dirname(join(sealedFiles, now)), { recursive: true });
  await rename(join(sealedFiles, then), join(sealedFiles, now)).catch(unlessMissing);
}
