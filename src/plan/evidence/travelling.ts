import { lstatSync, readlinkSync } from 'node:fs';
import { dirname, isAbsolute, relative, resolve } from 'node:path';
import { sha256OfFile } from '../../base/digest.js';
import { child } from '../../base/json.js';
import { lockFileName, nameOf, relativeTo } from '../../base/paths.js';
import { Refusal } from '../../base/refusal.js';
import { assertWithin } from '../../base/text.js';
import { fileAt } from '../../base/walk.js';
import type { Plan } from '../../changes/model.js';
import { carriedBy, invalidCarry } from '../../engine/file-groups.js';
import type { UnitWorkspace } from '../../kinds/workspace.js';
import { largestArchive } from '../../seal/archive.js';
import { isLink } from './finder.js';
import type { Gathered } from './gather.js';
import { ephemeralVarFiles } from './jobs-own.js';

/** Sorts what travels into files and links, and refuses what must not be sealed. */
export async function travellingOf(
  workspace: UnitWorkspace,
  plan: Plan,
  { places, travelling, carried }: Gathered,
) {
  const { unit, job } = workspace;
  const idle = unit.carry.find((glob) => carriedBy(workspace, glob).length === 0);
  if (idle)
    throw invalidCarry(
      workspace,
      idle,
      'matches no file',
      'Build the files before the plan, or correct the glob.',
    );
  const [ephemeral] = await ephemeralVarFiles(workspace, carried);
  if (ephemeral) {
    const remedy = 'Take it out of `carry`, and give the variable to the apply job too.';
    const name = places.sealedPathOf(ephemeral) ?? ephemeral;
    throw invalidCarry(workspace, name, 'sets an ephemeral variable, and those are never sealed', remedy);
  }
  await assertArchivesIntact(workspace, plan);

  const files = new Map<string, string>();
  const links: Record<string, string> = {};
  let size = 0;
  for (const [sealed, path] of travelling) {
    // What a lock file that is a link leads to may not travel, and `init` needs the planned one.
    if (isLink(path) && nameOf(sealed) !== lockFileName) {
      const target = readlinkSync(path);
      // The apply job's checkout may lie at another path.
      const inside = isAbsolute(target)
        ? (relativeTo(job.root, target) ?? relativeTo(places.root, target))
        : undefined;
      links[sealed] = inside ? relative(dirname(path), resolve(places.root, inside)) || '.' : target;
    } else {
      files.set(sealed, path);
      size += lstatSync(path).size;
    }
  }
  const remedy =
    'Publish large files elsewhere and refer to them, or list those that the apply does not need under `ignore`.';
  assertWithin(largestArchive, size, `The archive of ${unit.name}`, remedy);
  return { files, links };
}

async function assertArchivesIntact({ dir, job, unit }: UnitWorkspace, plan: Plan): Promise<void> {
  for (const { address, mode, type, values } of plan.priorObjects) {
    const [name, sha256] = [child(values, 'output_path'), child(values, 'output_sha256')];
    if (mode !== 'data' || type !== 'archive_file' || typeof name !== 'string' || !sha256) continue;
    const path = resolve(dir, name);
    if (!fileAt(path) || (await sha256OfFile(path)) === sha256) continue;
    const cause = `${relativeTo(job.root, path) ?? path} was overwritten after ${address} of ${unit.name} wrote it.`;
    throw new Refusal('plan-failed', cause, {
      remedy: 'Give each archive_file, in every unit, an output_path of its own.',
    });
  }
}
