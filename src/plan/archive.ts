import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { sha256Of } from '../base/digest.js';
import { lockFileName, nameOf, relativeTo } from '../base/paths.js';
import { changedResources } from '../changes/counts.js';
import type { Plan } from '../changes/model.js';
import { readsState } from '../changes/state-reads.js';
import { modeOf } from '../config/arguments.js';
import { configFiles } from '../config/file.js';
import type { Job } from '../config/job.js';
import { flagsToSeal } from '../engine/arguments.js';
import { earlyValuesOf } from '../engine/early-variables.js';
import { givenVariables } from '../engine/ephemeral.js';
import { digestsAt, listingOf } from '../engine/inputs.js';
import type { Planned } from '../engine/unit.js';
import { exceptionFiles } from '../gate/exceptions.js';
import type { Unit } from '../kinds/unit.js';
import type { SealedEvidence, UnitRecord } from '../seal/archive.js';
import { packUnit } from '../seal/pack.js';
import { recordedUnitSchema } from '../seal/recorded-unit.js';
import { leavesOf } from '../secrets/leaves.js';
import { gather } from './evidence/gather.js';
import { travellingOf } from './evidence/travelling.js';
import type { SavedUnit } from './save.js';

/** Where the encrypted plan goes, and to whom unless the unit has its own keys. */
export interface Sealing {
  directory: string;
  recipients: string[];
}

/** A unit's record, and the real path of each file that travels, by its path in the seal. */
export interface Recorded {
  record: Omit<UnitRecord, 'files'> & { evidence: SealedEvidence };
  files: Map<string, string>;
}

/** Says all that an apply has to compare or put in place. */
export async function recordUnit(saved: SavedUnit, unit: Unit, sealing: Sealing): Promise<Recorded> {
  const { workspace, plan, args, own } = saved;
  const { root, redactor } = workspace.job;
  const { limits, refreshOnly, destroy } = modeOf(args);
  // Only a plan with mocks is kept when it has no changes.
  const gathered = saved.gathered ?? (await gather(saved, plan, own, { destroy, isProvisional: true }));
  const { places, travelling, groups, absent, scope, listing } = gathered;
  const { files, links } = await travellingOf(workspace, plan, gathered);
  const stays = ([path]: [string, string]) => !travelling.has(path) && nameOf(path) !== lockFileName;
  const evidence: SealedEvidence = {
    tracked: Object.fromEntries(Object.entries(await gathered.digests()).filter(stays)),
    ...{ links, groups, absent, ofCommands: gathered.ofCommands, credentials: gathered.credentials },
    uncounted: [...gathered.uncounted].flatMap((path) => places.sealedPathOf(path) ?? []),
    committed: [{ scope, listing }, await rulesOf(workspace.job)],
  };
  const record = {
    unit: recordedUnitSchema.parse({ ...unit, planned: await plannedOf(saved) }),
    recipients: unit.recipients.length > 0 ? [...unit.recipients] : sealing.recipients,
    limits,
    refreshOnly,
    checkoutPath: holdsPath(plan, root) ? root : undefined,
    outside: await digestsAt(root, gathered.outside),
    modules: await gathered.modules(),
    copy: workspace.sealedCopy,
    dependencies: {},
    secrets: plan.priorObjects
      .filter(({ type }) => readsState(type))
      .flatMap(({ values }) => leavesOf(values))
      .filter((text) => redactor.scrub(text) !== text),
    ephemeral: await givenVariables(workspace, workspace.ephemeral),
    evidence,
  };
  return { record, files };
}

async function plannedOf({ workspace, plan, isProvisional }: SavedUnit): Promise<Planned> {
  const { flags, settled, ephemeral, dir, binary, isFed } = workspace;
  // Mocks that were fed as variables must not be used again.
  const earlyValues = isProvisional && isFed ? undefined : await earlyValuesOf(plan, dir, binary.tool);
  return { ...flagsToSeal(flags, ephemeral), dataDir: settled.givenDataDir, earlyValues };
}

const listedRules = new WeakMap<Job, Promise<SealedEvidence['committed'][number]>>();

/** The config file, the policy and the exceptions. */
export function rulePathsOf(job: Job): string[] {
  const { policy = [], data = [] } = job.config.gate;
  const named = [...(job.configPath ? [job.configPath] : configFiles), ...exceptionFiles, ...policy, ...data];
  return named.flatMap((path) => relativeTo(job.root, path) ?? []);
}

/** What is committed of them. */
function rulesOf(job: Job) {
  const scope = { paths: rulePathsOf(job), leftOut: [], globs: [], ignore: [] };
  const listed = listedRules.get(job) ?? listingOf(job, scope).then((listing) => ({ scope, listing }));
  listedRules.set(job, listed);
  return listed;
}

/** Encrypts a directory into the seal, and returns the name of the archive. */
export async function writeArchive(
  directory: string,
  { record, files }: Recorded,
  sealing: Sealing,
): Promise<string> {
  const archive = archiveNameOf(record.unit.name);
  await packUnit(directory, record, join(sealing.directory, archive), files);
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
