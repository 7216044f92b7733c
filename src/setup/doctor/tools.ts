import { requireProgram } from '../../base/process.js';
import type { Job } from '../../config/job.js';
import type { CheckName } from '../../config/values.js';
import { findEngine } from '../../engine/binary.js';
import type { Unit } from '../../kinds/unit.js';
import { findCheckov } from '../../plan/code-checks.js';
import { error, examine, type Finding, notice, ok } from '../findings.js';
import { isAtLeast, oldest, probe } from '../versions.js';

const area = 'tools';

/** Only the programs that this repository needs. */
export async function examineTools(job: Job, units: Unit[], checks: CheckName[]): Promise<Finding[]> {
  const { tool, config } = job;
  const other = (name: string, flag: string, least?: string) => async () =>
    judge(
      job,
      name,
      await requireProgram(name, `Install ${name}${least ? ` ${least} or later` : ''}.`),
      flag,
      least,
    );
  const steps = [
    other('git', '--version'),
    async () => {
      const binary = await findEngine(tool);
      return judge(job, binary.tool, binary.path, '--version', oldest[binary.tool]);
    },
    units.some(({ kind }) => kind === 'terragrunt') && other('terragrunt', '--version', oldest.terragrunt),
    config.gate.policy !== undefined && other('opa', 'version', oldest.opa),
    checks.includes('checkov') && (async () => [ok(area, `checkov is at ${await findCheckov()}.`)]),
  ];
  return (
    await Promise.all(steps.filter((step) => step !== false).map((step) => examine(area, step)))
  ).flat();
}

async function judge(job: Job, name: string, path: string, flag: string, least = '0'): Promise<Finding[]> {
  const { ok: runs, version } = await probe(job, path, flag);
  if (!runs) return [error(area, `\`${path} ${flag}\` fails.`, `Install ${name} again.`)];
  if (!version)
    return [notice(area, `${name} does not tell its version.`, `Make sure that it is ${least} or later.`)];
  if (isAtLeast(version, least)) return [ok(area, `${name} ${version}`)];
  return [error(area, `${name} ${version} is too old.`, `Install ${least} or later.`)];
}
