import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { sha256OfFile } from '../../base/digest.js';
import { isUnder, relativeTo } from '../../base/paths.js';
import { Refusal } from '../../base/refusal.js';
import { together } from '../../base/together.js';
import type { Plan } from '../../changes/plan.js';
import { probeTargets } from '../../changes/reality.js';
import type { Job } from '../../config/job.js';
import { backendCredentials } from '../../engine/backend-credentials.js';
import { backendOf } from '../../engine/backend.js';
import { findEngine, platform } from '../../engine/binary.js';
import { Engine, lockFileName } from '../../engine/engine.js';
import { assertEphemeralSet } from '../../engine/ephemeral.js';
import { editedInputs } from '../../engine/inputs.js';
import { hashModules, installedModules } from '../../engine/modules.js';
import { learnVariables, readPlan, showPlan } from '../../engine/plan.js';
import { followCopy } from '../../kinds/terragrunt/copy.js';
import { uncarriedFiles } from '../../plan/carry.js';
import { filesIn, planFileIn } from '../../seal/archive.js';
import { keptPlanJson } from '../../seal/plan-json.js';
import type { Restorer } from '../../seal/restore.js';
import type { DecryptedUnit } from './decrypt.js';

/** A unit that is initialised as it was for its plan, with the plan's files in place. */
export interface ReadyUnit extends DecryptedUnit {
  engine: Engine;
  plan: Plan;
  ephemeral: string[];
}

export function wrongContext(cause: string, remedy: string): Refusal {
  return new Refusal('wrong-context', cause, { remedy });
}

/** `slot` is given if the job has other units. */
export async function prepareUnit(
  unit: DecryptedUnit,
  job: Job,
  restorer: Restorer,
  slot?: number,
): Promise<ReadyUnit> {
  const engine = await engineFor(unit, job);
  const [ephemeral, kept] = await together([
    initialiseUnit(unit, engine, restorer, slot),
    keptPlanJson(unit.directory).then((json) => (json === undefined ? undefined : readPlan(engine, json))),
  ]);
  // `show` also proves that the unit's providers start, which must be known before another unit is applied.
  const isProbed = kept && job.settings['reality-check'] !== false && probeTargets(kept).length > 0;
  const plan =
    kept && (slot === undefined || isProbed)
      ? kept
      : (await showPlan(engine, planFileIn(unit.directory))).plan;
  await assertEphemeralSet(engine, plan, ephemeral, unit);
  return { ...unit, engine, ephemeral, plan };
}

const comparerFor = (name: string) => (what: string, planned: string, here: string, remedy: string) => {
  if (planned !== here)
    throw wrongContext(`${name} was planned with ${what} ${planned}, and this job has ${here}.`, remedy);
};

async function assertWorkspace(engine: Engine, planned: string): Promise<void> {
  const same = comparerFor(engine.unit.name);
  same('the workspace', planned, await engine.workspace(), 'Give both jobs the same TF_WORKSPACE.');
}

/** The unit's engine, after the checks that need no `init`. */
export async function engineFor(unit: DecryptedUnit, job: Job): Promise<Engine> {
  const engine = await engineOf(unit, job);
  await together([assertVersion(unit, engine), assertUnedited(unit, engine)]);
  return engine;
}

async function engineOf({ facts, record }: DecryptedUnit, job: Job): Promise<Engine> {
  const { settings } = job;
  const { name, path } = record.unit;
  const same = comparerFor(name);

  if (
    !relativeTo(settings.root, path) ||
    !existsSync(resolve(settings.root, record.unit.assembly?.source ?? path))
  ) {
    throw wrongContext(
      `The directory ${path} is not here.`,
      'Check out the repository, where the plan job had it.',
    );
  }
  same('the platform', facts.platform, platform, 'Plan and apply on the same kind of runner.');
  same('the engine', facts.engine.tool, settings.tool ?? facts.engine.tool, 'Use one `tool` for both.');
  same(
    'the checkout at',
    record.checkoutPath ?? settings.root,
    settings.root,
    'The plan holds that path, through abspath() or path.cwd. Check out to the same path, or use relative paths.',
  );

  const given = {
    backendConfig: withOverrides(record.unit.backendConfig, settings['backend-config']),
    initArgs: settings['init-args'] ?? record.unit.initArgs,
  };
  const engine = new Engine(
    await findEngine(facts.engine.tool),
    { ...record.unit, ...given },
    job,
    'apply-failed',
  );
  // `init` fails on a workspace that does not exist, and may select one when none is named.
  if (engine.env.TF_WORKSPACE) await assertWorkspace(engine, facts.workspace);
  return engine;
}

async function assertVersion({ facts }: DecryptedUnit, engine: Engine): Promise<void> {
  comparerFor(engine.unit.name)(
    facts.engine.tool,
    facts.engine.version,
    await engine.version(),
    "Install that exact version; the plan's `engine-version` output has it.",
  );
}

async function assertUnedited({ record }: DecryptedUnit, engine: Engine): Promise<void> {
  const { name } = engine.unit;
  const carried = Object.keys(record.files);
  assertSame(record.edits, await editedInputs(engine, record.inputs, carried), (files) =>
    wrongContext(
      `These files of ${name} are not as they were planned: ${files}.`,
      'Plan again. If a step changes them in one job only, list them under `carry` or `ignore`.',
    ),
  );
}

/** Initialises a unit as it was for its plan, and returns the names of its ephemeral variables. */
export async function initialiseUnit(
  { facts, record, directory }: DecryptedUnit,
  engine: Engine,
  restorer: Restorer,
  slot?: number,
): Promise<string[]> {
  const { job } = engine;
  const { settings } = job;
  const { name } = record.unit;
  await restorer.setAside(uncarriedFiles(engine, record.files));
  // `init` needs the lock file and any generated code, and would replace a module that has files added.
  const dataDir = relativeTo(settings.root, engine.dataDir) ?? '';
  await restorer.restore(filesIn(directory), record.files, (file) => !isUnder(record.copy ?? dataDir, file));
  let ephemeral = await learnVariables(engine);
  job.redactor.add([...(await backendCredentials(engine)).values()].flat());
  await engine.init({ slot, lockfile: existsSync(join(engine.dir, lockFileName)) ? 'readonly' : undefined });
  if (engine.terragrunt) {
    ephemeral = await learnVariables(engine);
    await followCopy(engine, record, filesIn(directory));
  }

  await assertWorkspace(engine, facts.workspace);
  if ((await backendOf(engine)).id !== facts.backend) {
    throw wrongContext(
      `${name} was planned against another backend than the one that this job configures.`,
      'Give apply the same `backend-config` as the plan, or none.',
    );
  }
  const installed = await installedModules(engine);
  const hashes = await hashModules(engine, installed, Object.keys(record.files));
  assertSame(record.modules, hashes, (modules) =>
    wrongContext(
      `These modules of ${name} are not the ones that were planned: ${modules}.`,
      'Pin each module to a version or a commit, then plan again.',
    ),
  );
  for (const [file, sha256] of Object.entries(record.outside)) {
    if ((await sha256OfFile(file).catch(() => undefined)) === sha256) continue;
    throw wrongContext(
      `The plan of ${name} wrote ${file}, outside the checkout, and that file is not here.`,
      'Write it inside the checkout, where it travels with the plan.',
    );
  }
  await restorer.restore(filesIn(directory), record.files);
  return ephemeral;
}

// Of two values for one name, `init` takes the later.
function withOverrides(planned: string[], given: string[] = []): string[] {
  return [...planned.filter((line) => !given.includes(line)), ...given];
}

function assertSame(
  planned: Record<string, string>,
  here: Record<string, string>,
  refusal: (names: string) => Refusal,
) {
  const differing = Object.keys({ ...planned, ...here }).filter((name) => planned[name] !== here[name]);
  if (differing.length > 0) throw refusal(differing.join(', '));
}
