import { resolve } from 'node:path';
import { z } from 'zod';
import { invalidInput } from '../base/refusal.js';
import { onlyVariables } from '../config/engine-settings.js';
import type { Runtime } from '../config/job.js';
import { selectRequest } from '../config/to-request.js';
import { checkFiles, type CommitCheck, commitChecks } from '../setup/check/check.js';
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
    if (!only.success) throw invalidInput(`--only must be one of ${names}.`, 'Repeat it to name several.');
    const { job, settings } = await command.start(runtime);
    const wanted: CommitCheck[] = only.data ?? ['state', 'fmt', 'validate', ...settings.checks];
    const paths = given.length > 0 ? given.map((path) => resolve(path)) : [job.root];
    const select = selectRequest({ ...settings, engine: onlyVariables(settings.engine) });
    presentFindings(await checkFiles(job, { select, paths, wanted }), runtime, {
      json: command.isSet('json'),
    });
  });
}
