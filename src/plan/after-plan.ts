import { rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { isUnder, lockFileName, nameOf } from '../base/paths.js';
import { Refusal, toFailure } from '../base/refusal.js';
import { megabyte, readTextIfPresent, unlessMissing } from '../base/text.js';
import { few, labelOf } from '../base/wording.js';
import { runHook } from '../engine/hooks.js';
import { digestsAt } from '../engine/inputs.js';
import type { SavedUnit } from './save.js';

/** The failure of a hook, with what it had reported until then. */
export class Reported extends Refusal {
  constructor(
    error: unknown,
    readonly report: string | undefined,
  ) {
    const failure = toFailure(error);
    super(failure.code, failure.message, failure);
  }
}

/**
 * Runs the `after-plan` hook, and gives its report in clear. Call it once the unit is encrypted, so that nothing the
 * hook does can get into the unit's archive.
 */
export async function afterPlan(saved: SavedUnit): Promise<string | undefined> {
  const { workspace } = saved;
  const { unit, job } = workspace;
  if (!unit.hooks['after-plan']?.length) return undefined;
  const before = await digestsAt(job.root, codeOf(saved));
  const directory = job.scratch.directory('hook');
  const planJson = join(directory, 'plan.json');
  const reportOf = (index: number) => join(directory, `report-${index}.txt`);
  const files: string[] = [];

  const prepare = async (index: number) => {
    files.push(reportOf(index));
    await writeFile(reportOf(index), '', { mode: 0o600 });
    await writeFile(planJson, saved.json, { mode: 0o600 });
    return {
      TFSEAL_PLAN_JSON: planJson,
      TFSEAL_REPORT: reportOf(index),
      TFSEAL_CODE_DIR: workspace.dir,
      TFSEAL_PROVISIONAL: String(saved.isProvisional === true),
    };
  };
  try {
    await runHook(workspace, 'after-plan', prepare);
    await assertUntouched(saved, before);
    return await readReport(saved, files);
  } catch (error) {
    throw new Reported(error, await readReport(saved, files));
  } finally {
    await rm(directory, { recursive: true, force: true });
  }
}

/** Other units run at the same time, and may write their own directories and lock files. */
function codeOf({ tracked, workspace: { unit } }: SavedUnit): string[] {
  const nested = unit.scope?.leftOut ?? [];
  return [...tracked.keys()].filter(
    (path) => nameOf(path) !== lockFileName && !nested.some((directory) => isUnder(directory, path)),
  );
}

/** A later unit that shares such a file would be planned from code that nobody has reviewed. */
async function assertUntouched({ workspace }: SavedUnit, before: Record<string, string>): Promise<void> {
  const after = await digestsAt(workspace.job.root, Object.keys(before));
  const changed = Object.keys(before).filter((path) => before[path] !== after[path]);
  if (changed.length === 0) return;
  throw new Refusal(
    'check-failed',
    `Committed files of ${labelOf(workspace.unit.name)} changed while its after-plan hook ran: ${few(changed)}.`,
    {
      remedy:
        'Let the hook only read them, for example by leaving out `--fix`. Make the change yourself, and commit it.',
    },
  );
}

async function readReport({ workspace: { job, unit } }: SavedUnit, files: string[]) {
  // A cancel or a full disk can cut a secret in two, and it would not be recognised.
  if (job.cancellation.requested.aborted) return undefined;
  if (job.scratch.isFull()) job.log.withhold(unit.name, `the disk that holds ${job.scratch.parent} is full`);
  const texts = await Promise.all(files.map(readWhole));
  const report = texts.filter((text) => /\S/.test(text)).join('\n\n');
  job.log.hold(unit.name, 'report of the after-plan hook', report);
  return report === '' || job.log.isWithheld(unit.name) ? undefined : report;
}

/** It is cut only after it was scrubbed, so a file that is too large to hold is left out whole. */
async function readWhole(file: string): Promise<string> {
  const info = await stat(file).catch(unlessMissing);
  if (!info?.isFile()) return '';
  if (info.size > megabyte)
    return 'A command wrote over 1 MB to TFSEAL_REPORT, so that report is not shown. Have it write a summary.';
  return (await readTextIfPresent(file)) ?? '';
}
