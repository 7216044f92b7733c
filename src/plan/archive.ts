import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { sha256Of } from '../base/digest.js';
import { changedResources } from '../changes/counts.js';
import type { Plan } from '../changes/model.js';
import { modeOf } from '../config/arguments.js';
import { givenVariables } from '../engine/ephemeral.js';
import { hashModules } from '../engine/modules.js';
import type { Unit } from '../kinds/unit.js';
import { filesIn, type UnitRecord } from '../seal/archive.js';
import { packUnit } from '../seal/pack.js';
import { recordedUnitSchema } from '../seal/recorded-unit.js';
import { leavesOf } from '../secrets/leaves.js';
import { stageFiles } from './carry.js';
import type { SavedUnit } from './save.js';

/** Where the encrypted plan goes, and to whom unless the unit has its own keys. */
export interface Sealing {
  directory: string;
  recipients: string[];
}

/** Stages the files that travel into `directory`, and says all that an apply has to compare. */
export async function recordUnit(
  saved: SavedUnit,
  unit: Unit,
  directory: string,
  sealing: Sealing,
): Promise<UnitRecord> {
  const { workspace, plan, args, modules, timeline, inputs } = saved;
  const { root, redactor } = workspace.job;
  const { limits, refreshOnly } = modeOf(args);
  const { files, outside } = await stageFiles(workspace, plan, modules, timeline, filesIn(directory));
  return {
    unit: recordedUnitSchema.parse(unit),
    recipients: unit.recipients.length > 0 ? [...unit.recipients] : sealing.recipients,
    limits,
    refreshOnly,
    checkoutPath: holdsPath(plan, root) ? root : undefined,
    files,
    outside,
    modules: await hashModules(workspace, modules, Object.keys(files)),
    copy: workspace.copy?.path,
    dependencies: {},
    secrets: plan.priorObjects
      .filter(({ type }) => type === 'terraform_remote_state')
      .flatMap(({ values }) => leavesOf(values))
      .filter((text) => redactor.scrub(text) !== text),
    ephemeral: await givenVariables(workspace, workspace.ephemeral, args),
    inputs,
    edits: await workspace.inputs().edits(inputs, Object.keys(files)),
  };
}

/** Encrypts a directory into the seal, and returns the name of the archive. */
export async function writeArchive(directory: string, record: UnitRecord, sealing: Sealing): Promise<string> {
  const archive = archiveNameOf(record.unit.name);
  await packUnit(directory, record, join(sealing.directory, archive));
  return archive;
}

function archiveNameOf(name: string): string {
  const readable =
    name
      .replace(/[^A-Za-z\d]+/g, '-')
      .replace(/^-|-$/g, '')
      .slice(-80) || 'root';
  return `units/${readable}-${sha256Of(name).slice(0, 8)}.tar.age`;
}

function holdsPath(plan: Plan, root: string): boolean {
  const spellings = [root, realpathSync(root), root.replaceAll('\\', '/')];
  const values = [...changedResources(plan), ...plan.outputs].flatMap(({ after }) => leavesOf(after));
  return values.some((text) => spellings.some((path) => text.includes(path)));
}
