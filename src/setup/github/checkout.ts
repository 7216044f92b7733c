import { resolve } from 'node:path';
import { invalidInput } from '../../base/refusal.js';
import type { Job } from '../../config/job.js';
import type { SelectRequest } from '../../config/requests.js';
import { findGit } from '../../git/git.js';
import type { Repository } from '../../github/client.js';
import { readProfile } from '../../github/settings/read.js';
import { openCheckout } from '../../kinds/code/checkout.js';
import { codeOf } from '../../kinds/code/trace.js';
import { assertOutside, repositoryKeyPath } from '../key-file.js';
import { configPathOf, loadPipeline, pathOf } from '../pipeline.js';
import { remoteOf } from '../remote.js';
import { unitsWithStacks } from '../stacks.js';
import { needsOf } from './needs.js';

/** What the checkout says that GitHub should have, and where its key is. */
export async function readCheckout(
  job: Job,
  select: SelectRequest,
  github: Repository,
  keyOut: string | undefined,
) {
  const { root, config } = job;
  const keyPath = keyOut
    ? resolve(keyOut)
    : repositoryKeyPath(root, await remoteOf(await findGit(root, job)));
  assertOutside(root, keyPath);
  const { units } = await unitsWithStacks(codeOf(await openCheckout(root, job)), select, job);
  const profile = await readProfile(github);
  const pipeline = await loadPipeline(root, units, profile.defaultBranch);
  const [broken] = pipeline.unreadable;
  if (broken)
    throw invalidInput(
      `${pathOf(broken.file)} cannot be read as a workflow, so what it needs is not known. ${broken.cause}`,
      'Correct it; actionlint tells where.',
    );
  if (pipeline.steps.length === 0)
    throw invalidInput(
      'No workflow in .github/workflows runs tfseal, so there is nothing to set up.',
      'Run `tfseal init` first.',
    );
  return { profile, keyPath, needs: needsOf(pipeline, { units, config, configPath: configPathOf(job) }) };
}
