import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { isRefusal, Refusal, unlessRefused } from '../base/refusal.js';
import { labelOf } from '../base/wording.js';
import type { Job } from '../config/job.js';
import type { Tool } from '../config/values.js';
import { type Binary, findEngine } from '../engine/binary.js';
import { installedAt, NotRunning, type Site } from '../engine/installed.js';
import { steering } from '../engine/managers.js';
import { versionDirectoriesOf } from './assembled.js';
import { expand } from './placeholders.js';
import { kindOf } from './registry.js';
import type { Unit } from './unit.js';

/** Where a version manager chooses for a unit, before anything of it is put together. */
export function siteOf(unit: Unit, job: Job, tool: Tool): Site {
  const own = versionDirectoriesOf(unit).map((path) => resolve(job.root, path));
  const dir = own.find((path) => existsSync(path)) ?? job.root;
  // A placeholder that has no value is refused at the unit's own turn.
  const given = Object.entries(unit.env).map(([name, text]): [string, string | undefined] => [
    name,
    unlessRefused(() => expand(text, unit, job.env)),
  ]);
  const env = { ...job.env, ...Object.fromEntries(given) };
  return { dir, job, env: { ...env, ...steering(tool, own, dir, env) } };
}

/** The engine, once it is known that no unit would start a program that is below its floor. */
export async function engineFor(units: readonly Unit[], job: Job): Promise<Binary> {
  const binary = await findEngine(job.tool);
  // In turn, as a version manager may install a version at its first call, and cannot do that twice at once.
  for (const unit of units) {
    const site = siteOf(unit, job, binary.tool);
    const refuse = (error: unknown) => {
      if (error instanceof NotRunning) return;
      if (!isRefusal(error, 'tool-missing') || units.length === 1) throw error;
      const { code, message, remedy } = error;
      throw new Refusal(code, `${labelOf(unit.name)} cannot be run. ${message}`, { remedy });
    };
    await installedAt(binary, site).catch(refuse);
    await kindOf(unit).wrapper?.at(site).catch(refuse);
  }
  return binary;
}
