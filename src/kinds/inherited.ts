import { isAbsolute, resolve } from 'node:path';
import { unlessRefused } from '../base/refusal.js';
import { type EngineSettings, readEngineSettings, usualDataDir } from '../config/engine-settings.js';
import { selectedIn } from '../engine/data-dir.js';
import { hole, isKnown } from '../hcl/values.js';
import { expand } from './placeholders.js';
import type { Unit } from './unit.js';

/** Fills in placeholders. The job that plans the unit may have a variable that this one lacks, which leaves a hole. */
export const fillIn = (text: string, unit: Unit) =>
  text.replace(
    /\$\{[\w.-]+\}/g,
    (placeholder) => unlessRefused(() => expand(placeholder, unit, process.env)) ?? hole,
  );

/** What the unit's own `env` says to the engine. A fault in it is refused only if the unit is run. */
export function ownSettingsOf(unit: Unit): EngineSettings {
  const own = Object.entries(unit.env).filter(([name]) => name.startsWith('TF_'));
  return readEngineSettings(Object.fromEntries(own.map(([name, text]) => [name, fillIn(text, unit)])));
}

export const settingsOf = (unit: Unit): EngineSettings => ({ ...unit.inherited, ...ownSettingsOf(unit) });

/** The data directory in which an earlier step may have run the engine for the unit. */
export function earlierDataDir(unit: Unit, root: string): string | undefined {
  const { dataDir = usualDataDir } = settingsOf(unit);
  // Terragrunt runs the engine in a copy, and a relative path counts from there.
  return unit.kind === 'terragrunt' && !isAbsolute(dataDir) ? undefined : resolve(root, unit.path, dataDir);
}

/** Gives a unit the settings of the running job. A sealed one keeps its plan's workspace, unless this job has one. */
export function inheriting<Own extends Unit>(bare: Own, inherited: EngineSettings, root: string): Own {
  const unit = { ...bare, inherited };
  if (unit.workspace !== undefined) return unit;
  const named = settingsOf({ ...unit, activeWorkspace: undefined }).workspace;
  const dataDir = named === undefined ? earlierDataDir(unit, root) : undefined;
  const found = named ?? (dataDir && selectedIn(dataDir));
  return found && isKnown(found) ? { ...unit, activeWorkspace: found } : unit;
}
