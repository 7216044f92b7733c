import { statSync, writeFileSync } from 'node:fs';
import { copyFile, mkdir } from 'node:fs/promises';
import { dirname, join, posix, resolve } from 'node:path';
import picomatch from 'picomatch';
import { child } from '../base/json.js';
import type { Plan } from '../changes/plan.js';
import { assertWithin } from '../base/text.js';
import { lockFileName, type Engine } from '../engine/engine.js';
import { Refusal } from '../base/refusal.js';
import { largestArchive, type UnitRecord } from '../seal/archive.js';
import { sha256OfFile } from '../base/digest.js';
import { relativeTo } from '../base/paths.js';
import { trackedFiles } from '../engine/inputs.js';
import { ephemeralVarFiles } from './left-behind.js';
import type { Modules } from '../engine/modules.js';
import { filesOfPlan, type Timeline } from './plan-files.js';
import { fileAt, filesBelow, isStateFile, isToolDirectory } from '../base/walk.js';

export function fileClock({ job }: Engine): number {
  const path = job.scratch.path('clock');
  writeFileSync(path, '');
  return statSync(path).ctimeMs;
}

/** Copies into `stage` every file that apply reads and a fresh clone would not have. */
export async function stageFiles(
  engine: Engine,
  plan: Plan,
  modules: Modules,
  timeline: Timeline,
  stage: string,
): Promise<Pick<UnitRecord, 'files' | 'outside'>> {
  const { root } = engine.job.settings;
  const { used, written, managed } = filesOfPlan(engine, plan, modules, timeline);
  const inCheckout = (paths: string[]) => paths.flatMap((path) => relativeTo(root, path) ?? []);
  const tracked = await trackedFiles(engine, inCheckout(used));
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

function carryFiles(engine: Engine): string[] {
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

/** The files that match the unit's `carry` here, and were not there when it was planned. */
export function uncarriedFiles(engine: Engine, carried: UnitRecord['files']): string[] {
  return engine.unit.carry.flatMap((glob) => filesMatching(engine, glob)).filter((path) => !carried[path]);
}

function filesMatching(engine: Engine, glob: string): string[] {
  const { root } = engine.job.settings;
  const pattern = posix.join(engine.unit.assembly?.directory ?? engine.unit.path, glob);
  const { base, isGlob } = picomatch.scan(pattern);
  if (posix.isAbsolute(glob) || !relativeTo(root, base || '.')) {
    throw invalidCarry(engine, glob, 'leaves the checkout', 'Build the file inside the checkout.');
  }
  const start = resolve(root, base);
  const matches = isGlob ? picomatch(pattern, { dot: true }) : () => true;
  return (fileAt(start) ? [start] : [...filesBelow(start, isToolDirectory)].filter(fileAt))
    .flatMap((path) => relativeTo(root, path) ?? [])
    .filter((path) => matches(path) && !isStateFile(path));
}

function invalidCarry({ unit }: Engine, glob: string, problem: string, remedy: string): Refusal {
  return new Refusal('invalid-input', `The carry entry ${glob} of ${unit.name} ${problem}.`, { remedy });
}

async function copyInto(stage: string, { unit, job }: Engine, paths: string[]): Promise<UnitRecord['files']> {
  const sources = paths.map((path) => ({ path, info: statSync(resolve(job.settings.root, path)) }));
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
    await copyFile(resolve(job.settings.root, path), copy);
    files[path] = { sha256: await sha256OfFile(copy), mode: info.mode & 0o777 };
  }
  return files;
}

function assertArchivesIntact(engine: Engine, plan: Plan, files: UnitRecord['files']): void {
  for (const { address, mode, type, values } of plan.priorObjects) {
    const [name, sha256] = [child(values, 'output_path'), child(values, 'output_sha256')];
    if (mode !== 'data' || type !== 'archive_file' || typeof name !== 'string' || !sha256) continue;
    const path = relativeTo(engine.job.settings.root, resolve(engine.dir, name)) ?? '';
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
