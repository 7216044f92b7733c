import type { Job } from '../config/job.js';
import { runProcess } from '../base/process.js';
import { floor } from '../engine/capabilities.js';
import { terragruntFloor } from '../kinds/terragrunt/program.js';

export const oldest = { ...floor, terragrunt: terragruntFloor, opa: '1.0' };

export const versionIn = (text: string) =>
  /(?<![\d.])\d+\.\d+\.\d+(-(alpha|beta|rc)(\.?\d+)?)?/.exec(text)?.[0];

/** Whether the program runs, and the version that it names. Some builds print none. */
export async function probe(job: Job, program: string, flag: string) {
  const env = { ...job.env, TF_CLI_ARGS: undefined };
  const { ok, stdout } = await runProcess({ program, args: [flag], cwd: job.root, env }, job);
  // A version manager may have printed a line before it.
  const line = /^(Terraform v|OpenTofu v|Version:|\w+ version ).*/m.exec(stdout)?.[0];
  return { ok, version: ok ? versionIn(line ?? '') : undefined };
}
