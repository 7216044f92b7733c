import { type Config, configFiles, configSchema } from '../../config/file.js';
import type { Job } from '../../config/job.js';
import type { SelectRequest } from '../../config/requests.js';
import { openCheckout } from '../../kinds/code/checkout.js';
import { codeOf } from '../../kinds/code/trace.js';
import type { Unit } from '../../kinds/unit.js';
import { chooseUnits, everyUnit } from '../../select/choose.js';
import { discover } from '../../select/discover.js';
import { examineBackends } from '../backends.js';
import type { Finding } from '../findings.js';
import { defaultBranchOf, type Remote, remoteOf } from '../remote.js';
import { type Cloud, cloudsOf } from './clouds.js';
import { assertPlaced, type Draft, environmentsOf, layoutOf, suggestEnvironments } from './layout.js';
import type { InitOptions } from './options.js';
import { codeFilesOf, type Toolchain, toolchainOf } from './toolchain.js';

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

export async function inspect(job: Job, select: SelectRequest, options: InitOptions): Promise<Project> {
  const { root, environment } = select;
  const checkout = await openCheckout(root, job);
  const configFile = configFiles.find((name) => checkout.has(name));
  const draft = configFile ? { units: [] } : layoutOf(checkout);
  const survey = async () => {
    const config = configFile ? job.config : configSchema.parse(draft);
    const request = { ...select, environment: undefined, config };
    return { request, ...(await chooseUnits(request, everyUnit, job)) };
  };

  let found = await survey();
  // The command that a plan's summary prints for `dispatch` names no environment, so it is best served by one.
  const mayGuess = draft.layout || (!environment && options.approval !== 'dispatch');
  const entries = !configFile && mayGuess ? suggestEnvironments(found.all) : [];
  if (entries.length > 0) {
    draft.units.push(...entries);
    found = await survey();
  }
  const { all: units, request } = found;
  assertPlaced(units);

  const named = environmentsOf(units);
  const remote = await remoteOf(checkout.git);
  const toolchain = await toolchainOf(job, checkout, units);
  return {
    ...options,
    ...toolchain,
    branch: options.branch ?? (await defaultBranchOf(checkout.git, remote?.name)),
    environments: named.length > 0 ? named : [environment ?? 'production'],
    clouds: cloudsOf(checkout, codeFilesOf(checkout, units)),
    backends: examineBackends(discover(codeOf(checkout), request).found, request),
    notes: [...toolchain.notes, ...found.notes.map(({ message }) => message)],
    remote,
    units,
    config: request.config,
    configFile,
    draft,
  };
}
