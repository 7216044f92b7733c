import { configFiles } from '../config/settings.js';
import type { Job } from '../job/job.js';
import { labelOf, plural } from '../report/wording.js';
import type { Key } from '../seal/keys.js';
import { examineBackends } from '../setup/doctor/backends.js';
import { examineEnvironments, type EnvironmentSource } from '../setup/doctor/environments.js';
import { examineGate } from '../setup/doctor/gate.js';
import { examineKeys } from '../setup/doctor/keys.js';
import { examineTools } from '../setup/doctor/tools.js';
import { examinePlacement, examineVarFiles } from '../setup/doctor/units.js';
import { examineWorkflows } from '../setup/doctor/workflows.js';
import { examine, ok, warning, type Finding } from '../setup/findings.js';
import { environmentsOf } from '../setup/init/layout.js';
import { openCheckout } from '../units/checkout.js';
import { chooseUnits } from '../units/choose.js';
import { codeOf } from '../units/code/trace.js';
import { discover } from '../units/discover.js';
import type { Unit } from '../units/unit.js';
import { few } from '../units/wording.js';

export interface DoctorHost {
  key: () => Promise<Key | undefined>;
  github: () => Promise<EnvironmentSource>;
}

/** Changes nothing, and contacts nothing but GitHub. */
export async function diagnose(job: Job, host: DoctorHost): Promise<Finding[]> {
  const { settings } = job;
  const checkout = await openCheckout(settings.root);
  const configFile = settings.config ?? configFiles.find((name) => checkout.has(name));

  let units: Unit[] = [];
  const ofUnits = await examine('units', async () => {
    const { all, notes } = await chooseUnits(settings, { kind: 'all', reason: 'all units' });
    units = all;
    return [
      ok('units', `${plural(all.length, 'unit')}: ${few(all.map(({ name }) => labelOf(name)))}.`),
      ...notes.map(({ message }) =>
        warning('units', message, 'Correct that, and look again with `tfseal units`.'),
      ),
      ...examinePlacement(all),
      ...examineVarFiles(all, job),
      ...examineBackends(discover(codeOf(checkout), settings).found, settings),
    ];
  });
  const { findings: ofWorkflows, reviewed } = examineWorkflows(checkout, environmentsOf(units));
  return [
    ...(await examineTools(job, units)),
    ok('config', configFile ? `${configFile} is valid.` : 'There is no tfseal.yml, so the defaults apply.'),
    ...(await examine('gate', () => examineGate(job))),
    ...ofUnits,
    ...(await examine('keys', async () => examineKeys(job, units, await host.key()))),
    ...ofWorkflows,
    ...(await examine('environments', async () =>
      reviewed.length > 0 ? examineEnvironments(reviewed, await host.github()) : [],
    )),
  ];
}
