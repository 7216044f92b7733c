import { existsSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { lockFileName } from '../base/paths.js';
import type { Environment } from '../base/process.js';
import { invalidInput, Refusal } from '../base/refusal.js';
import { valuesOfFlag } from '../config/arguments.js';
import { withoutUpgrade } from '../config/engine-flags.js';
import { selectedIn, selectionFile } from './data-dir.js';
import type { Engine } from './engine.js';

export interface InitOptions {
  /** Gives each concurrent `init` a provider cache of its own: the engines cannot share one safely. */
  slot?: number;
  /** Set to install the providers of the lock file, whatever the user's flags ask for. */
  lockfile?: 'readonly';
}

/** Backend settings replace those of an earlier `init`, and never move its state. */
export const reconfiguring = (flags: string[]) =>
  valuesOfFlag(flags, 'backend-config').length > 0 ? ['-reconfigure', ...flags] : flags;

/** Runs `init`, and creates the workspace that the job names if it is missing. */
export async function initialise(engine: Engine, { slot, lockfile }: InitOptions): Promise<void> {
  const { job } = engine;
  const workspace = engine.settled.namedWorkspace;
  const flags = reconfiguring(engine.initFlags);
  const args = [
    ...['init', '-input=false', '-no-color'],
    ...(lockfile ? [...withoutUpgrade(flags), `-lockfile=${lockfile}`] : flags),
  ];
  const env = slot === undefined ? {} : await cacheFor(engine, slot);
  const unselected = { env: { ...env, TF_WORKSPACE: undefined } };
  // With some backends, `init` itself creates the workspace that it is given.
  if (workspace && job.readOnly && (await engine.run(args, unselected)).ok) {
    const listed = await engine.read(['workspace', 'list', '-no-color'], unselected);
    if (!listed.split(/\s+/).includes(workspace)) throw noWorkspace(engine, workspace);
  }
  const { dir } = engine;
  await engine.prepareDataDir(dir);
  const before = engine.workspaceName();
  const result = await engine.run(args, { env });
  if (result.ok || !workspace || !/workspace "[^"]*" does not exist/.test(result.stderr)) {
    engine.succeeded('init', result);
    // A kind may start the engine in a copy, which has a selection of its own.
    if (!workspace && engine.dir === dir) await assertStillSelected(engine, before);
    return;
  }
  if (job.readOnly) throw noWorkspace(engine, workspace);
  await engine.read(args, unselected);
  const [selected, file] = [selectedIn(engine.dataDir), join(engine.dataDir, selectionFile)];
  await engine.read(['workspace', 'new', '-no-color', workspace], unselected);
  // That selects it too, and a later run that names none would land in it.
  await (selected === undefined ? rm(file, { force: true }) : writeFile(file, selected));
}

/** If the backend lacks the selected workspace and has just one, `init` switches to that, which is another state. */
async function assertStillSelected(engine: Engine, before: string): Promise<void> {
  if (before === 'default' || before === engine.workspaceName()) return;
  await writeFile(join(engine.dataDir, selectionFile), before);
  throw invalidInput(
    `The workspace ${before} is selected in ${engine.unit.path}, and the backend does not have it.`,
    'Select a workspace that it has, or name one with `workspace` or TF_WORKSPACE.',
  );
}

async function cacheFor({ env, job, home }: Engine, slot: number): Promise<Environment> {
  const cache = join(env.TF_PLUGIN_CACHE_DIR || job.cacheDir, `tfseal-${slot}`);
  await mkdir(cache, { recursive: true });
  // With no lock file the engine would download the provider again for every unit.
  const unlocked = !existsSync(join(home, lockFileName));
  return {
    TF_PLUGIN_CACHE_DIR: cache,
    ...(unlocked && { TF_PLUGIN_CACHE_MAY_BREAK_DEPENDENCY_LOCK_FILE: '1' }),
  };
}

function noWorkspace({ unit }: Engine, workspace: string): Refusal {
  return new Refusal('plan-failed', `The workspace ${workspace} of ${unit.path} does not exist.`, {
    remedy: 'Plan and apply the unit, or set `drift: false` for it.',
  });
}
