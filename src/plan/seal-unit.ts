import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { sha256Of } from '../base/digest.js';
import { changedResources } from '../changes/counts.js';
import type { Plan } from '../changes/plan.js';
import { modeOf } from '../engine/arguments.js';
import type { Engine } from '../engine/engine.js';
import { givenVariables } from '../engine/ephemeral.js';
import { hashModules, type Modules } from '../engine/modules.js';
import { copyOf } from '../kinds/terragrunt/copy.js';
import { dependencyHashes } from '../kinds/terragrunt/dependency-outputs.js';
import { filesIn, type Sequel, type UnitRecord } from '../seal/archive.js';
import { packUnit } from '../seal/pack.js';
import { leavesOf } from '../secrets/collect.js';
import { stageFiles } from './carry.js';
import type { Timeline } from './plan-files.js';
import { dropMocked, settingsOf } from './provisional/sequel.js';

/** Where the encrypted plan goes, and to whom unless the unit has its own keys. */
export interface Sealing {
  directory: string;
  recipients: string[];
}

/** What planning a unit found out that its archive needs. */
interface Planned extends Pick<UnitRecord, 'inputs' | 'edits'> {
  /** Holds the plan. */
  directory: string;
  plan: Plan;
  args: string[];
  ephemeral: string[];
  modules: Modules;
  timeline: Timeline;
  pathOf?: (name: string) => string;
  sequel?: Pick<Sequel, 'mocks' | 'upstreams' | 'tokens'>;
}

/** Encrypts a plan with all that its apply needs. `outside` are the files that it wrote and that cannot travel. */
export async function sealUnit(
  engine: Engine,
  { directory, plan, args, ephemeral, modules, timeline, inputs, edits, sequel, pathOf }: Planned,
  sealing: Sealing,
): Promise<{ archive: string; outside: string[] }> {
  const { unit, job } = engine;
  const { root } = job.settings;
  const { limits, refreshOnly } = modeOf(args);
  const { files, outside } = await stageFiles(engine, plan, modules, timeline, filesIn(directory));
  const record: UnitRecord = {
    unit,
    recipients: unit.recipients.length > 0 ? unit.recipients : sealing.recipients,
    limits,
    refreshOnly,
    checkoutPath: holdsPath(plan, root) ? root : undefined,
    files,
    outside,
    modules: await hashModules(engine, modules, Object.keys(files)),
    copy: copyOf(engine),
    dependencies: dependencyHashes(engine, pathOf),
    secrets: plan.priorObjects
      .filter(({ type }) => type === 'terraform_remote_state')
      .flatMap(({ values }) => leavesOf(values))
      .filter((text) => job.redactor.scrub(text) !== text),
    ephemeral: await givenVariables(engine, ephemeral, args),
    inputs,
    edits: Object.fromEntries(Object.entries(edits).filter(([path]) => !Object.hasOwn(files, path))),
    ...(sequel && {
      sequel: { ...sequel, ...settingsOf(engine, plan, args, ephemeral) },
      files: await dropMocked(engine, directory, files, timeline.initialised),
      checkoutPath: undefined,
      outside: {},
      dependencies: {},
    }),
  };
  const archive = archiveNameOf(unit.name);
  await packUnit(directory, record, join(sealing.directory, archive));
  return { archive, outside: Object.keys(record.outside) };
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
