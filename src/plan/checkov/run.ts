import { mkdir, writeFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { z } from 'zod';
import { tryParseJson } from '../../base/json.js';
import { type Environment, requireProgram, runProcess } from '../../base/process.js';
import type { Job } from '../../config/job.js';
import { type CheckovSettings, hasConfig } from './settings.js';

const check = z.object({
  check_id: z.string(),
  check_name: z.string(),
  resource: z.string(),
  file_path: z.string(),
  file_line_range: z.array(z.number()).nullish(),
  check_result: z.object({ suppress_comment: z.string().nullish() }),
});
export type Check = z.output<typeof check>;

const reportSchema = z.object({
  results: z.object({
    passed_checks: z.array(z.unknown()),
    failed_checks: z.array(check),
    skipped_checks: z.array(check),
    parsing_errors: z.array(z.string()),
  }),
  summary: z.object({ resource_count: z.number() }),
});
export type Report = z.output<typeof reportSchema>;

/**
 * Checkov says the same of code that it did not read as of code for which it has no check. So the copy gets a
 * resource, and Checkov a check that fails on it: a report without that finding is no scan.
 */
const canary = { file: 'tfseal.canary.tf', type: 'tfseal_canary', id: 'TFSEAL_CANARY' };

async function plantCanary(copy: string): Promise<string> {
  const checks = join(copy, 'checks');
  const rule = {
    metadata: { id: canary.id, name: 'The code was read', category: 'GENERAL_SECURITY' },
    definition: {
      cond_type: 'attribute',
      resource_types: [canary.type],
      attribute: 'absent',
      operator: 'exists',
    },
  };
  await mkdir(checks);
  await writeFile(join(checks, 'canary.yaml'), JSON.stringify(rule));
  await writeFile(join(copy, canary.file), `resource "${canary.type}" "read" {}\n`);
  return checks;
}

function withoutCanary({ results, summary }: Report): Report | undefined {
  if (!results.failed_checks.some(({ check_id }) => check_id === canary.id)) return undefined;
  const failed = results.failed_checks.filter(({ file_path }) => !file_path.endsWith(canary.file));
  return {
    results: { ...results, failed_checks: failed },
    summary: { resource_count: summary.resource_count - 1 },
  };
}

/** The files of custom checks that Checkov went on without. Only its log tells. */
export const unloadedIn = (stderr: string) =>
  [
    ...stderr.matchAll(/Cannot load external check '.*' from (.+)|Custom policy (.+) is missing required/g),
  ].map(([, python, yaml]) => (python ?? yaml ?? '').trim());

export const findCheckov = () =>
  requireProgram('checkov', 'Install Checkov first, or take it out of `checks`.');

const fixed = [
  '--framework=terraform',
  '--output=json',
  '--skip-download',
  '--download-external-modules=false',
];

/** Its own settings are left out. With a platform key it would also upload the copy, which holds the variables. */
const isSetting = (name: string) =>
  /^(CKV_|BC_(?!CA_BUNDLE)|PRISMA_|TF_VAR_|(EXTERNAL_MODULES_DIR|LOG_LEVEL)$)/.test(name);

export const userHome = (env: Environment) => env.HOME ?? env.USERPROFILE ?? homedir();

/**
 * Checkov always reads the config files of its working directory and of the user's home, and no flag undoes their
 * `quiet` or `skip-path`. So it is kept from those that have one. Otherwise they stay, for version managers' sake.
 */
export async function runCheckov(
  job: Job,
  {
    copy,
    settings,
    env,
    near,
  }: { copy: string; settings: CheckovSettings; env: Environment; near: string[] },
): Promise<{ report?: Report; stderr: string }> {
  const home = userHome(env);
  const elsewhere = hasConfig(home) && {
    HOME: copy,
    USERPROFILE: copy,
    PYTHONUSERBASE: env.PYTHONUSERBASE ?? (process.platform === 'linux' ? join(home, '.local') : undefined),
  };
  const only = settings.only.length > 0 ? [`--check=${[...settings.only, canary.id].join(',')}`] : [];
  const args = [...only, ...settings.args, `--external-checks-dir=${await plantCanary(copy)}`];
  const { stdout, stderr } = await runProcess(
    {
      program: await findCheckov(),
      args: ['--directory', copy, ...fixed, ...args],
      cwd: near.find((directory) => !hasConfig(directory)) ?? copy,
      env: {
        ...Object.fromEntries(Object.entries(env).filter(([name]) => !isSetting(name))),
        ...elsewhere,
        CKV_SKIP_PACKAGE_UPDATE_CHECK: 'true',
      },
    },
    job,
  );
  const report = reportSchema.safeParse(tryParseJson(stdout)).data;
  return { report: report && withoutCanary(report), stderr };
}
