import { configSchema, type Config } from '../../config/file.js';
import { configFiles } from '../../config/settings.js';
import type { Job } from '../../config/job.js';
import { openCheckout } from '../../kinds/code/checkout.js';
import { chooseUnits } from '../../select/choose.js';
import { codeOf } from '../../kinds/code/trace.js';
import { discover } from '../../select/discover.js';
import type { Unit } from '../../kinds/unit.js';
import { examineBackends } from '../doctor/backends.js';
import type { Finding } from '../findings.js';
import { defaultBranchOf, remoteOf, type Remote } from '../remote.js';
import { cloudsOf, type Cloud } from './clouds.js';
import { assertPlaced, environmentsOf, layoutOf, suggestEnvironments, type Draft } from './layout.js';
import type { InitOptions } from './options.js';
import { codeFilesOf, toolchainOf, type Toolchain } from './toolchain.js';

/** What `init` learnt about a repository, with the user's choices. */
export interface Project extends Toolchain, InitOptions {
  branch: string;
  remote: Remote | undefined;
  units: Unit[];
  /** Never empty. */
  environments: string[];
  clouds: Cloud[];
  backends: Finding[];
  config: Config;
  /** The config file that is there already. It is followed, and `draft` is empty. */
  configFile: string | undefined;
  draft: Draft;
}

export async function inspect(job: Job, options: InitOptions): Promise<Project> {
  const { root, environment } = job.settings;
  const checkout = await openCheckout(root);
  const configFile = configFiles.find((name) => checkout.has(name));
  const draft = configFile ? { units: [] } : layoutOf(checkout);
  const survey = async () => {
    const config = configFile ? job.settings.file : configSchema.parse(draft);
    const settings = { ...job.settings, environment: undefined, file: config };
    return { settings, ...(await chooseUnits(settings, { kind: 'all', reason: 'all units' })) };
  };

  let found = await survey();
  // The command that a plan's summary prints for `dispatch` names no environment, so it is best served by one.
  const mayGuess = draft.layout || (!environment && options.approval !== 'dispatch');
  const entries = !configFile && mayGuess ? suggestEnvironments(found.all) : [];
  if (entries.length > 0) {
    draft.units.push(...entries);
    found = await survey();
  }
  const { all: units, settings } = found;
  assertPlaced(units);

  const named = environmentsOf(units);
  const remote = await remoteOf(root);
  const toolchain = await toolchainOf(job, checkout, units);
  return {
    ...options,
    ...toolchain,
    branch: options.branch ?? (await defaultBranchOf(root, remote?.name)),
    environments: named.length > 0 ? named : [environment ?? 'production'],
    clouds: cloudsOf(checkout, codeFilesOf(checkout, units)),
    backends: examineBackends(discover(codeOf(checkout), settings).found, settings),
    notes: [...toolchain.notes, ...found.notes.map(({ message }) => message)],
    remote,
    units,
    config: settings.file,
    configFile,
    draft,
  };
}
