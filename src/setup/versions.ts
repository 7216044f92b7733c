import { compare } from 'compare-versions';
import type { Job } from '../config/job.js';
import { runProcess } from '../base/process.js';

export const oldest = { terraform: '1.5', tofu: '1.8', terragrunt: '1.0', opa: '1.0' };

export const versionIn = (text: string) =>
  /(?<![\d.])\d+\.\d+\.\d+(-(alpha|beta|rc)(\.?\d+)?)?/.exec(text)?.[0];

export const isAtLeast = (version: string, least: string) => compare(version, least, '>=');

/** Whether the program runs, and the version on its first line. Some builds print none. */
export async function probe(job: Job, program: string, flag: string) {
  const env = { ...job.env, TF_CLI_ARGS: undefined };
  const { ok, stdout } = await runProcess({ program, args: [flag], cwd: job.root, env }, job);
  return { ok, version: ok ? versionIn(stdout.trim().split('\n')[0] ?? '') : undefined };
}
