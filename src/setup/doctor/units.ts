import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Job } from '../../job/job.js';
import { Refusal } from '../../refusal.js';
import { labelOf } from '../../report/wording.js';
import { expand } from '../../units/configure.js';
import { git } from '../../units/git.js';
import { addTo, memo } from '../../units/memo.js';
import { relativeTo } from '../../units/paths.js';
import type { Unit } from '../../units/unit.js';
import { few } from '../../units/wording.js';
import { error, notice, warning, type Finding } from '../findings.js';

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

/** A missing file is an error only if nothing in sight could supply it by the time of a plan. */
export async function examineVarFiles(
  units: Unit[],
  { settings: { root }, env }: Pick<Job, 'settings' | 'env'>,
): Promise<Finding[]> {
  const isNeverCommitted = memo(
    async (path: string) =>
      relativeTo(root, path) === undefined ||
      (await git(root, '--no-literal-pathspecs', 'check-ignore', '--', path)) !== undefined,
  );
  const found = new Map<Finding['level'], string[]>();
  for (const unit of units) {
    for (const entry of unit.varFiles) {
      const path = filledIn(entry, unit, env);
      if (path !== undefined && existsSync(resolve(root, path))) continue;
      const mayCome =
        path !== entry ||
        unit.kind === 'terragrunt' ||
        Boolean(unit.hooks['before-plan']?.length) ||
        (await isNeverCommitted(entry));
      const level = path === undefined ? 'notice' : mayCome ? 'warning' : 'error';
      addTo(found, level, `${path ?? entry} (of ${labelOf(unit.name)})`);
    }
  }
  const correct = 'correct `var-files` in tfseal.yml, whose paths are relative to the unit.';
  const report = (level: Finding['level'], finding: (files: string) => Finding) => {
    const files = found.get(level);
    return files ? [finding(few(files))] : [];
  };
  return [
    ...report('error', (files) =>
      error(area, `These var files do not exist: ${files}.`, `Add them, or ${correct}`),
    ),
    ...report('warning', (files) =>
      warning(
        area,
        `These var files do not exist here: ${files}.`,
        `Unless a hook or the job makes them, or a placeholder has another value there, ${correct}`,
      ),
    ),
    ...report('notice', (files) =>
      notice(
        area,
        `These var files were not checked, as a placeholder has no value here: ${files}.`,
        'Make sure that it has one in the job.',
      ),
    ),
  ];
}

function filledIn(entry: string, unit: Unit, env: Job['env']): string | undefined {
  try {
    return expand(entry, unit, env);
  } catch (thrown) {
    if (thrown instanceof Refusal) return undefined;
    throw thrown;
  }
}
