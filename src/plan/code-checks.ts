import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { posix, resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { isUnder, relativeTo } from '../base/paths.js';
import { outputOf } from '../base/process.js';
import { Refusal } from '../base/refusal.js';
import { unlessMissing } from '../base/text.js';
import { isStateFile } from '../base/walk.js';
import { labelOf } from '../base/wording.js';
import type { UnitRequest } from '../config/requests.js';
import type { Backend } from '../engine/backend.js';
import type { Engine } from '../engine/engine.js';
import { moduleDirectories } from '../engine/modules.js';
import { variableArguments } from '../engine/plan.js';
import type { UnitWorkspace } from '../kinds/workspace.js';
import { checkWithCheckov } from './checkov/checkov.js';
import { codeFilesIn } from './checkov/stage.js';

type Named = { unit: { name: string; path: string } };

/** An engine in a directory. That is a unit in a plan, and any code before a commit. */
export type Runner = Pick<Engine, 'binary' | 'run'> & Named;

/** Runs the `checks` on a unit that is initialised. Returns what they did not look at, as that has not passed. */
export async function checkCode(workspace: UnitWorkspace, { checks, args }: UnitRequest): Promise<string[]> {
  if (checks.length === 0) return [];
  const { job, unit, home, dir, binary } = workspace;
  const files = await codeFilesIn(dir, binary.tool);
  const unseen: string[] = [];
  if (checks.includes('fmt')) {
    await checkFormat(workspace);
    if (files.every((name) => name.endsWith('.json')))
      unseen.push('The `fmt` check was skipped: it does not read JSON, and the unit has no other code.');
  }
  if (checks.includes('validate')) {
    await checkValid(workspace);
    if (files.length === 0) unseen.push('The `validate` check was skipped: the unit has no code.');
  }
  if (!checks.includes('checkov')) return unseen;
  const added = await workspace.addedToPlan();
  const given = { env: added.env, args: [...added.args, ...(await variableArguments(workspace)), ...args] };
  const code = { dir, tool: binary.tool, installed: await moduleDirectories(workspace) };
  return [...unseen, ...(await checkWithCheckov({ job, unit, home, ...code, ...given }))];
}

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

/** State and plans hold secrets in clear, and a commit keeps them for good. */
async function isStateOrPlan(root: string, path: string): Promise<boolean> {
  if (isStateFile(path) || /(^|[/.])tfplan$/.test(path)) return true;
  if (!/plan|\.out$/i.test(posix.basename(path))) return false;
  const file = resolve(root, path);
  if (!(await stat(file).catch(unlessMissing))?.isFile()) return false;
  const head = (await buffer(createReadStream(file, { end: 63 }))).toString('latin1');
  return head.startsWith('PK') && head.slice(30).startsWith('tfplan');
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
