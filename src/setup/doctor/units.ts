import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { unlessRefused } from '../../base/refusal.js';
import { few, labelOf } from '../../base/wording.js';
import type { Job } from '../../config/job.js';
import { expand } from '../../kinds/placeholders.js';
import type { Unit } from '../../kinds/unit.js';
import { type Finding, notice, warning } from '../findings.js';

const area = 'units';

export function examinePlacement(units: Unit[]): Finding[] {
  const open = units.filter(({ environment }) => !environment).map(({ name }) => labelOf(name));
  if (open.length === 0 || open.length === units.length) return [];
  return [
    warning(
      area,
      `No environment is set for ${few(open)}, though other units have one. The job of any environment applies such a unit.`,
      'Give each unit its `environment` under `units` in tfseal.yml.',
    ),
  ];
}

/** A missing file is no error, as a hook or a step of the job may write it. */
export function examineVarFiles(units: Unit[], { root, env }: Pick<Job, 'root' | 'env'>): Finding[] {
  const missing: string[] = [];
  const unchecked: string[] = [];
  for (const unit of units) {
    for (const entry of unit.varFiles) {
      const path = unlessRefused(() => expand(entry, unit, env));
      if (path === undefined) unchecked.push(`${entry} (of ${labelOf(unit.name)})`);
      else if (!existsSync(resolve(root, path))) missing.push(`${path} (of ${labelOf(unit.name)})`);
    }
  }
  const findings: Finding[] = [];
  if (missing.length > 0) {
    const fix =
      'Unless a hook or the job writes them, correct `var-files` in tfseal.yml, whose paths are relative to the unit.';
    findings.push(warning(area, `These var files do not exist here: ${few(missing)}.`, fix));
  }
  if (unchecked.length > 0) {
    const message = `These var files were not checked, as a placeholder has no value here: ${few(unchecked)}.`;
    findings.push(notice(area, message, 'Make sure that it has one in the job.'));
  }
  return findings;
}
