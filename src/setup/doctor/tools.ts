import { addTo } from '../../base/memo.js';
import { requireProgram } from '../../base/process.js';
import { few, labelOf } from '../../base/wording.js';
import type { Job } from '../../config/job.js';
import type { CheckName } from '../../config/values.js';
import { findEngine } from '../../engine/binary.js';
import { isAtLeast } from '../../engine/capabilities.js';
import { allows, toSemver } from '../../engine/constraints.js';
import { installedAt } from '../../engine/installed.js';
import type { Checkout } from '../../kinds/code/checkout.js';
import { kindOf } from '../../kinds/registry.js';
import { siteOf } from '../../kinds/supported.js';
import type { Unit } from '../../kinds/unit.js';
import { wantedVersion } from '../../kinds/wanted-version.js';
import { findCheckov } from '../../plan/checkov/run.js';
import { error, examine, type Finding, notice, ok, warning } from '../findings.js';
import { oldest, probe } from '../versions.js';

const area = 'tools';

/** Only the programs that this repository needs. */
export async function examineTools(
  job: Job,
  checkout: Checkout,
  units: Unit[],
  checks: CheckName[],
): Promise<Finding[]> {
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
    () => examineEngines(job, checkout, units),
    job.config.gate.policy !== undefined && other('opa', 'version', oldest.opa),
    checks.includes('checkov') && (async () => [ok(area, `checkov is at ${await findCheckov()}.`)]),
  ];
  return (
    await Promise.all(steps.filter((step) => step !== false).map((step) => examine(area, step)))
  ).flat();
}

/** Behind a version manager, each unit may start another version. */
async function examineEngines(job: Job, checkout: Checkout, units: Unit[]): Promise<Finding[]> {
  const binary = await findEngine(job.tool);
  const unmet = new Map<string, string[]>();
  const ofEngine = async (unit?: Unit) => {
    const site = unit ? siteOf(unit, job, binary.tool) : { dir: job.root, env: job.env, job };
    const { tool, printed } = await installedAt(binary, site);
    const wanted = unit && wantedVersion(checkout, unit, binary.tool);
    if (wanted && !allows(wanted.range, printed)) {
      const cause = `${binary.tool} is ${printed} here, not ${toSemver(wanted.range)}`;
      addTo(unmet, cause, `${labelOf(unit.name)} (${wanted.source})`);
    }
    return [ok(area, `${tool} ${printed}`)];
  };
  const ofWrapper = async (unit: Unit) => {
    const { wrapper } = kindOf(unit);
    if (!wrapper) return [];
    const { version = 'with no version number' } = await wrapper.at(siteOf(unit, job, binary.tool));
    return [ok(area, `${wrapper.program} ${version}`)];
  };

  const findings = units.length === 0 ? await ofEngine() : [];
  for (const unit of units)
    for (const step of [ofEngine, ofWrapper]) findings.push(...(await examine(area, () => step(unit))));
  const remedy =
    'Use a version manager, or run a matrix and give the set-up action `matrix.engine-version`. See docs/concepts/units.md.';
  return [
    ...new Map(findings.map((finding) => [finding.message, finding])).values(),
    ...[...unmet].map(([cause, names]) =>
      warning(area, `${cause}, which is asked for by ${few(names)}.`, remedy),
    ),
  ];
}

async function judge(job: Job, name: string, path: string, flag: string, least = '0'): Promise<Finding[]> {
  const { ok: runs, version } = await probe(job, path, flag);
  if (!runs) return [error(area, `\`${path} ${flag}\` fails.`, `Install ${name} again.`)];
  if (!version)
    return [notice(area, `${name} does not tell its version.`, `Make sure that it is ${least} or later.`)];
  if (isAtLeast(version, least)) return [ok(area, `${name} ${version}`)];
  return [error(area, `${name} ${version} is too old.`, `Install ${least} or later.`)];
}
