import { open } from 'node:fs/promises';
import { posix, resolve } from 'node:path';
import { z } from 'zod';
import { tryParseJson } from '../base/json.js';
import { isUnder, relativeTo } from '../base/paths.js';
import { outputOf, requireProgram, runProcess } from '../base/process.js';
import { Refusal } from '../base/refusal.js';
import { isStateFile } from '../base/walk.js';
import { labelOf } from '../base/wording.js';
import type { Backend } from '../engine/backend.js';
import type { Engine } from '../engine/engine.js';

type Named = { unit: { name: string; path: string } };

/** An engine in a directory. That is a unit in a plan, and any code before a commit. */
export type Runner = Pick<Engine, 'binary' | 'run'> & Named;

/** With no `files`, those of the whole directory. */
export async function checkFormat(engine: Runner, files: string[] = []): Promise<void> {
  const result = await engine.run(['fmt', '-check', '-list', '-no-color', ...files]);
  if (result.ok) return;
  const { tool } = engine.binary;
  const name = labelOf(engine.unit.name);
  // Neither a diff nor the line of an error is shown: it would quote var files.
  const errors = [...result.stderr.matchAll(/^Error: (.+)\s+on (.+?) line (\d+)/gm)].map(
    ([, summary = '', file = '', line = '']) => `${file}:${line}: ${summary}`,
  );
  if (errors.length > 0) {
    throw new Refusal('check-failed', `The code of ${name} does not parse.`, {
      remedy: `Correct the syntax at those lines. \`${tool} fmt\` explains each error.`,
      detail: errors.join('\n'),
    });
  }
  if (result.stdout.trim() === '') {
    throw new Refusal('check-failed', `\`${tool} fmt\` failed in ${name}.`, {
      remedy: 'Correct what it reports.',
      detail: outputOf(result),
    });
  }
  const where = engine.unit.path === '.' ? 'the top directory' : engine.unit.path;
  throw new Refusal('check-failed', `These files of ${name} are not formatted.`, {
    remedy: `Run \`${tool} fmt\` in ${where}, and commit the result.`,
    detail: outputOf(result),
  });
}

export async function checkValid(engine: Runner): Promise<void> {
  const result = await engine.run(['validate', '-no-color']);
  if (result.ok) return;
  throw new Refusal(
    'check-failed',
    `\`${engine.binary.tool} validate\` failed in ${labelOf(engine.unit.name)}.`,
    {
      remedy: 'Correct what it reports.',
      detail: outputOf(result),
    },
  );
}

const checkovCheck = z.object({
  check_id: z.string(),
  check_name: z.string(),
  resource: z.string(),
  file_path: z.string(),
  file_line_range: z.array(z.number()),
  check_result: z.object({ suppress_comment: z.string().nullish() }),
});
const checkovResults = z.object({
  failed_checks: z.array(checkovCheck),
  skipped_checks: z.array(checkovCheck),
  parsing_errors: z.array(z.string()),
});
// With nothing to scan, Checkov prints only its totals.
const checkovReport = z.union([
  z.object({ results: checkovResults }).transform(({ results }) => results),
  z.object({ failed: z.literal(0), parsing_errors: z.literal(0) }).transform(() => undefined),
]);

export const findCheckov = () =>
  requireProgram('checkov', 'Install Checkov first, or take it out of `checks`.');

export async function checkWithCheckov({
  unit,
  job,
  env,
  home: cwd,
}: Pick<Engine, 'job' | 'env' | 'home'> & Named): Promise<void> {
  const args = ['--directory', '.', '--framework', 'terraform', '--output', 'json', '--skip-download'];
  const result = await runProcess({ program: await findCheckov(), args, cwd, env }, job);
  const report = checkovReport.safeParse(tryParseJson(result.stdout));
  if (!report.success) {
    throw new Refusal('check-failed', `Checkov gave no report for ${labelOf(unit.name)}.`, {
      remedy: 'Run Checkov in that directory, and correct its set-up.',
      detail: result.stderr,
    });
  }
  const {
    failed_checks: failed = [],
    skipped_checks: skipped = [],
    parsing_errors: unread = [],
  } = report.data ?? {};
  const place = (check: z.output<typeof checkovCheck>) =>
    `${check.check_id} ${check.resource} (${check.file_path.replace(/^\//, '')}:${check.file_line_range[0] ?? 1})`;
  const problems = [
    ...failed.map((check) => `${place(check)}: ${check.check_name}`),
    ...skipped
      .filter(({ check_result }) =>
        /^\s*(No comment provided)?\s*$/.test(check_result.suppress_comment ?? ''),
      )
      .map((check) => `${place(check)}: skipped without a reason`),
    ...unread.map((file) => `${file}: Checkov cannot parse it`),
  ];
  if (problems.length === 0) return;
  throw new Refusal('check-failed', `Checkov objects to ${labelOf(unit.name)}.`, {
    remedy: 'Correct each finding, or skip it with a reason: `#checkov:skip=ID:reason` inside the resource.',
    detail: problems.join('\n'),
  });
}

/** State and plans hold secrets in clear, and a commit keeps them for good. */
async function isStateOrPlan(root: string, path: string): Promise<boolean> {
  if (isStateFile(path) || /(^|[/.])tfplan$/.test(path)) return true;
  if (!/plan|\.out$/i.test(posix.basename(path))) return false;
  const file = await open(resolve(root, path)).catch(() => undefined);
  try {
    const head = (await file?.read(Buffer.alloc(64), 0, 64, 0).catch(() => undefined))?.buffer.toString(
      'latin1',
    );
    return head !== undefined && head.startsWith('PK') && head.slice(30).startsWith('tfplan');
  } finally {
    await file?.close();
  }
}

export function checkNothingTracked({ unit, job }: Engine, tracked: Iterable<string>): Promise<void> {
  const own = [...tracked].filter((path) => isUnder(unit.path, path));
  return checkNoneCommitted(job.root, own, `of ${labelOf(unit.name)} is committed`);
}

export async function checkNoneCommitted(root: string, paths: string[], how: string): Promise<void> {
  const found: string[] = [];
  for (const path of paths) if (await isStateOrPlan(root, path)) found.push(path);
  if (found.length === 0) return;
  throw new Refusal('check-failed', `A state or plan file ${how}: ${found.join(', ')}.`, {
    remedy:
      'Remove it with `git rm --cached` and ignore it. If it was pushed, rotate every secret that it holds.',
  });
}

export function checkStateOutlivesJob({ unit, job }: Engine, { localPath }: Backend): void {
  const path = localPath && relativeTo(job.root, localPath);
  if (!path) return;
  throw new Refusal(
    'backend-unsafe',
    `${labelOf(unit.name)} keeps its state in ${path}, which is lost when the job ends.`,
    {
      remedy: 'Give the unit a remote backend. For a throwaway test, set `allow-local-state: true`.',
    },
  );
}
