import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Environment } from '../base/process.js';
import { invalidInput } from '../base/refusal.js';
import { assertHonoured, namedIn, readEngineSettings, usualDataDir } from '../config/engine-settings.js';
import { joinWords } from '../config/shell-words.js';
import { flagsOfUnit, type UnitFlags } from './arguments.js';
import { dataDirOf, selectedIn } from './data-dir.js';
import type { UnitSettings } from './unit.js';

/** What the engine's settings come to for one unit in one job. */
export interface Settled {
  flags: UnitFlags;
  /** The workspace that a setting names, unless that is the default one. It is created if it is missing. */
  namedWorkspace?: string;
  dataDir: string;
  /** The TF_DATA_DIR of the plan, which names `dataDir`, and that of this job, from which it is filled. */
  givenDataDir?: string;
  source?: string;
  /** The engine's own variables, as its commands and the unit's hooks get them. */
  env: Environment;
}

/** A file or a directory that only the job that planned had, such as one with its credentials, is not asked for. */
function withFilesOfThisJob(unit: UnitSettings, root: string): UnitSettings {
  if (!unit.planned) return unit;
  const init = unit.planned.init.filter((flag) => {
    const value = flag.slice(flag.indexOf('=') + 1);
    return value.includes('=') || existsSync(resolve(root, unit.path, value));
  });
  return { ...unit, planned: { ...unit.planned, init } };
}

/** `own` is the unit's `env`, with its placeholders filled. */
export function settle(unit: UnitSettings, own: Environment, root: string, home: string): Settled {
  const place = ` in the \`env\` of ${unit.name}`;
  const owned = assertHonoured(readEngineSettings(own), place);
  if (unit.workspace && ![undefined, 'default', unit.workspace].includes(owned.workspace))
    throw invalidInput(
      `TF_WORKSPACE${place} names another workspace than its own, ${unit.workspace}.`,
      'Take TF_WORKSPACE out of that entry in tfseal.yml.',
    );
  const settings = { ...unit.inherited, ...owned };
  const flags = flagsOfUnit(withFilesOfThisJob(unit, root), settings);
  // A plan holds paths below its data directory, so the apply keeps to the same one.
  const givenDataDir = unit.planned ? unit.planned.dataDir : settings.dataDir;
  const dataDir = dataDirOf(unit, givenDataDir);
  const named = unit.workspace ?? settings.workspace;
  const source = givenDataDir && (settings.dataDir ?? givenDataDir);
  // A selection stays one wherever the engine will find it. Under TF_WORKSPACE, a hook could not select another.
  const found = source ? resolve(root, unit.path, source) : resolve(home, dataDir);
  const isSelected =
    (source !== undefined || dataDir === usualDataDir) && selectedIn(found) === unit.activeWorkspace;
  return {
    ...{ flags, dataDir, givenDataDir, source },
    namedWorkspace: namedIn({ workspace: named }),
    env: {
      TF_WORKSPACE: named ?? (isSelected ? undefined : unit.activeWorkspace),
      TF_DATA_DIR: dataDir,
      // For each `init` that a hook or a wrapper of the engine runs by itself.
      TF_CLI_ARGS_init: joinWords(flags.init.before) || undefined,
      TF_CLI_ARGS: undefined,
      TF_CLI_ARGS_plan: undefined,
      TF_CLI_ARGS_apply: undefined,
      TF_CLI_ARGS_show: undefined,
    },
  };
}
