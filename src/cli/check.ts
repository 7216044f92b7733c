import { resolve } from 'node:path';
import { z } from 'zod';
import { checkFiles, commitChecks, type CommitCheck } from '../setup/check/check.js';
import type { Runtime } from '../config/job.js';
import { Refusal } from '../base/refusal.js';
import { repeated, Subcommand } from './command.js';
import { presentFindings } from './findings.js';

const names = commitChecks.join(', ');

export function checkCommand(runtime: Runtime): Subcommand {
  const command = new Subcommand(
    'check',
    'Check code before a commit. Needs no backend and no credentials.',
    ['tfseal check', 'tfseal check envs/app --only validate --only checkov'],
  )
    .argument('[file...]', 'Files or directories. Default: the whole repository.')
    .option(
      '--only <check>',
      `One of ${names}. Can be repeated. Default: all, but checkov only if tfseal.yml has it in checks.`,
      repeated,
    )
    .inputs(['config', 'tool', 'concurrency']);

  return command.action(async (given: string[]) => {
    const only = z.array(z.enum(commitChecks)).optional().safeParse(command.getOptionValue('only'));
    if (!only.success)
      throw new Refusal('invalid-input', `--only must be one of ${names}.`, {
        remedy: 'Repeat it to name several.',
      });
    const job = await command.startJob(runtime);
    const wanted: CommitCheck[] = only.data ?? ['state', 'fmt', 'validate', ...job.settings.checks];
    const paths = given.length > 0 ? given.map((path) => resolve(path)) : [job.settings.root];
    presentFindings(await checkFiles(job, paths, wanted), runtime, { json: command.isSet('json') });
  });
}
