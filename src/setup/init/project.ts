import { type Config, configFiles, configSchema } from '../../config/file.js';
import type { Job } from '../../config/job.js';
import type { SelectRequest } from '../../config/requests.js';
import { openCheckout } from '../../kinds/code/checkout.js';
import { codeOf } from '../../kinds/code/trace.js';
import type { Unit } from '../../kinds/unit.js';
import { examineBackends } from '../backends.js';
import type { Finding } from '../findings.js';
import { defaultBranchOf, type Remote, remoteOf } from '../remote.js';
import { unitsWithStacks } from '../stacks.js';
import { type Cloud, cloudsOf } from './clouds.js';
import type { Draft } from './detect/draft.js';
import { suggestEntries, unusedEnvironments } from './detect/environments.js';
import { environmentsOf } from './detect/stages.js';
import { assertPlaced, layoutOf } from './layout.js';
import type { InitOptions } from './options.js';
import { codeFilesOf, type Toolchain, toolchainOf } from './toolchain.js';

/** What `init` learnt about a repository, with the user's choices. */
export interface Project extends Toolchain, InitOptions {
  branch: string;
  remote: Remote | undefined;
  units: Unit[];
  /** In the order of promotion. Never empty. */
  environments: string[];
  /** The directories in which `terragrunt stack generate` has to run. */
  stacks: string[];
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
  const code = codeOf(checkout);
  const draft: Draft = configFile ? { units: [] } : layoutOf(checkout);
  const survey = async () => {
    const config = configFile ? job.config : configSchema.parse(draft);
    const request = { ...select, environment: undefined, config };
    return { request, ...(await unitsWithStacks(code, request, job)) };
  };

  const first = await survey();
  const guess = configFile
    ? { entries: [], notes: environment ? [] : unusedEnvironments(code, first.units, configFile) }
    : suggestEntries(code, first.units, draft.layout ? undefined : environment);
  draft.units.push(...guess.entries);
  const { units, request, stacks, found, notes } = guess.entries.length > 0 ? await survey() : first;
  assertPlaced(units);

  const named = request.config.promotion ?? environmentsOf(units);
  if (!configFile && named.length > 1) draft.promotion = named;
  const remote = await remoteOf(checkout.git);
  const toolchain = await toolchainOf(job, checkout, units);
  return {
    ...options,
    ...toolchain,
    branch: options.branch ?? (await defaultBranchOf(checkout.git, remote?.name)),
    environments: named.length > 0 ? named : [environment ?? 'production'],
    clouds: cloudsOf(checkout, codeFilesOf(checkout, units)),
    backends: examineBackends(found, request),
    notes: [...toolchain.notes, ...guess.notes, ...notes.map(({ message }) => message)],
    remote,
    stacks,
    units,
    config: request.config,
    configFile,
    draft,
  };
}
