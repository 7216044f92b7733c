import { statSync, writeFileSync } from 'node:fs';
import { copyFile, mkdir } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { sha256OfFile } from '../base/digest.js';
import { child } from '../base/json.js';
import { lockFileName, relativeTo } from '../base/paths.js';
import { Refusal } from '../base/refusal.js';
import { assertWithin } from '../base/text.js';
import { fileAt, isStateFile, isToolDirectory } from '../base/walk.js';
import type { Plan } from '../changes/model.js';
import { filesMatching, invalidCarry } from '../engine/carry-globs.js';
import type { Modules } from '../engine/modules.js';
import type { UnitWorkspace } from '../kinds/workspace.js';
import { largestArchive, type UnitRecord } from '../seal/archive.js';
import { ephemeralVarFiles } from './left-behind.js';
import { filesOfPlan, type Timeline } from './plan-files.js';

export function fileClock({ job }: UnitWorkspace): number {
  const path = job.scratch.path('clock');
  writeFileSync(path, '');
  return statSync(path).ctimeMs;
}

/** Copies into `stage` every file that apply reads and a fresh clone would not have. */
export async function stageFiles(
  engine: UnitWorkspace,
  plan: Plan,
  modules: Modules,
  timeline: Timeline,
  stage: string,
): Promise<Pick<UnitRecord, 'files' | 'outside'>> {
  const { root } = engine.job;
  const { used, written, managed } = filesOfPlan(engine, plan, modules, timeline);
  const inCheckout = (paths: string[]) => paths.flatMap((path) => relativeTo(root, path) ?? []);
  const tracked = await engine.inputs().under(inCheckout(used));
  const built = inCheckout(used).filter(
    (path) => !tracked.has(path) && !path.split('/').some(isToolDirectory),
  );
  // Restoring a file that a resource manages would undo a change made to it by hand.
  const owned = new Set(inCheckout(managed));
  const found = [...inCheckout(written), ...built].filter((path) => !owned.has(path) && !isStateFile(path));
  const lockFile = inCheckout([engine.home, engine.dir].map((dir) => join(dir, lockFileName)).filter(fileAt));

  const listed = carryFiles(engine);
  const ephemeral = await ephemeralVarFiles(engine, [...found, ...listed]);
  const asked = listed.find((path) => ephemeral.includes(path));
  if (asked) {
    const remedy = 'Take it out of `carry`, and give the variable to the apply job too.';
    throw invalidCarry(engine, asked, 'sets an ephemeral variable, and those are never sealed', remedy);
  }
  const wanted = [...new Set([...lockFile, ...found, ...listed])].filter((path) => !ephemeral.includes(path));

  const files = await copyInto(stage, engine, wanted);
  assertArchivesIntact(engine, plan, files);
  const outside: UnitRecord['outside'] = {};
  for (const path of written.filter((file) => !relativeTo(root, file) && used.includes(file))) {
    if (!isStateFile(path) && !managed.includes(path)) outside[path] = await sha256OfFile(path);
  }
  return { files, outside };
}

function carryFiles(engine: UnitWorkspace): string[] {
  return engine.unit.carry.flatMap((glob) => {
    const files = filesMatching(engine, glob);
    if (files.length > 0) return files;
    throw invalidCarry(
      engine,
      glob,
      'matches no file',
      'Build the files before the plan, or correct the glob.',
    );
  });
}

async function copyInto(
  stage: string,
  { unit, job }: UnitWorkspace,
  paths: string[],
): Promise<UnitRecord['files']> {
  const sources = paths.map((path) => ({ path, info: statSync(resolve(job.root, path)) }));
  const size = sources.reduce((sum, { info }) => sum + info.size, 0);
  assertWithin(
    largestArchive,
    size,
    `The archive of ${unit.name}`,
    'Publish large files elsewhere, and refer to them.',
  );
  const files: UnitRecord['files'] = {};
  for (const { path, info } of sources) {
    const copy = join(stage, path);
    await mkdir(dirname(copy), { recursive: true });
    await copyFile(resolve(job.root, path), copy);
    files[path] = { sha256: await sha256OfFile(copy), mode: info.mode & 0o777 };
  }
  return files;
}

function assertArchivesIntact(engine: UnitWorkspace, plan: Plan, files: UnitRecord['files']): void {
  for (const { address, mode, type, values } of plan.priorObjects) {
    const [name, sha256] = [child(values, 'output_path'), child(values, 'output_sha256')];
    if (mode !== 'data' || type !== 'archive_file' || typeof name !== 'string' || !sha256) continue;
    const path = relativeTo(engine.job.root, resolve(engine.dir, name)) ?? '';
    if (files[path] && files[path].sha256 !== sha256) {
      throw new Refusal(
        'plan-failed',
        `${path} was overwritten after ${address} of ${engine.unit.name} wrote it.`,
        {
          remedy: 'Give each archive_file, in every unit, an output_path of its own.',
        },
      );
    }
  }
}
