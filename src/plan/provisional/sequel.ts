import { statSync } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { stringifyJson } from '../../base/json.js';
import type { Plan } from '../../changes/plan.js';
import { lockFileName, type Engine } from '../../engine/engine.js';
import { filesIn, provisionalPlanIn, type Sequel, type UnitRecord } from '../../seal/archive.js';
import { sha256OfFile } from '../../base/digest.js';
import { isUnder } from '../../base/paths.js';
import { overrideFile } from './wiring.js';
import { copyOf } from '../../kinds/terragrunt/copy.js';

/** Writes a provisional plan's JSON where it is packed, and returns its SHA-256. */
export async function keepProvisionalPlan(directory: string, plan: Plan): Promise<string> {
  await writeFile(provisionalPlanIn(directory), stringifyJson(plan.raw), { mode: 0o600 });
  return sha256OfFile(provisionalPlanIn(directory));
}

/** How the unit was planned, for its true plan to do the same. Ephemeral values are left to the apply job. */
export function settingsOf({ job, dir }: Engine, plan: Plan, args: string[], ephemeral: string[]) {
  const { root, 'allow-destroy': addresses = [], reason = '' } = job.settings;
  const names = Object.keys(plan.variables).filter((name) => !ephemeral.includes(name));
  const exported = names.flatMap((name) => {
    const value = job.env[`TF_VAR_${name}`];
    return value === undefined ? [] : [[`TF_VAR_${name}`, value] as const];
  });
  return {
    args: args.filter((arg) => !ephemeral.some((name) => arg.startsWith(`-var=${name}=`))),
    root,
    dir,
    env: Object.fromEntries(exported),
    variables: Object.fromEntries([...job.variables].filter(([name]) => names.includes(name))),
    waiver: addresses.length > 0 ? { addresses, reason } : undefined,
  } satisfies Partial<Sequel>;
}

/** Drops the staged files that may hold a mock. The true plan writes its own. */
export async function dropMocked(
  engine: Engine,
  directory: string,
  files: UnitRecord['files'],
  initialised: number,
): Promise<UnitRecord['files']> {
  const copy = copyOf(engine);
  const isMocked = (path: string) =>
    basename(path) === overrideFile ||
    (copy !== undefined && isUnder(copy, path)) ||
    statSync(join(engine.job.settings.root, path)).ctimeMs > initialised;
  const dropped = Object.keys(files).filter((path) => basename(path) !== lockFileName && isMocked(path));
  await Promise.all(dropped.map((path) => rm(join(filesIn(directory), path))));
  return Object.fromEntries(Object.entries(files).filter(([path]) => !dropped.includes(path)));
}
