import { invalidInput } from '../base/refusal.js';
import { short } from '../base/wording.js';
import type { Job } from '../config/job.js';
import type { SelectRequest } from '../config/requests.js';
import { idOf } from '../kinds/unit.js';
import { type Identity, underWorkflowIds } from '../ledger/adopt.js';
import type { Ledger } from '../ledger/entry.js';
import { thisMachine, thisProcess } from '../ledger/running.js';
import type { Manifest } from '../seal/manifest.js';
import { cleanText } from '../secrets/clean.js';
import { knownUnits } from '../select/known.js';
import { ask, isForbidden, type Repository } from './client.js';
import { ledgerOnGitHub, placeCommit } from './deployments.js';
import { livenessOfWriter } from './jobs.js';
import { commitOnGitHub, deploysOf, describeRepository } from './record.js';

export interface BreakGlass {
  ledger: Ledger;
  actor: string;
  branch: string;
  /** Whether the deploy branch has the commit. */
  isMerged: boolean;
}

/** The repository's ledger for an apply from a workstation. It refuses whatever would leave the record untrue. */
export async function breakGlass(
  repository: Repository,
  { commit, units }: Manifest & { commit: string },
  { reason, ...request }: SelectRequest & { reason: string },
  job: Job,
): Promise<BreakGlass> {
  const name = `${repository.repo.owner}/${repository.repo.repo}`;
  const actor = await loginOf(repository);
  const { defaultBranch, mayPush } = await describeRepository(repository);
  if (mayPush === false)
    throw invalidInput(
      `${actor} has no write access to ${name}, so the apply could not be recorded.`,
      'Ask someone who has it to apply, with their own GH_TOKEN.',
    );
  if (!(await commitOnGitHub(repository, commit)))
    throw invalidInput(
      `${name} does not have the commit ${short(commit)}, so nobody could see what was applied.`,
      'Push it, to any branch, and run this again.',
    );
  const { branch, environments } = await deploysOf(job, defaultBranch);
  const deployRef = `refs/heads/${branch}`;
  const tip = await commitOnGitHub(repository, deployRef);
  const isMerged = tip !== undefined && (await placeCommit(repository, commit, tip)) === 'earlier';

  const shared = ledgerOnGitHub(repository, {
    signature: { actor, runner: thisMachine(), process: thisProcess() },
    commit,
    lastingRefs: [deployRef],
    livenessOf: (entry) => livenessOfWriter(repository, entry),
  });
  const ledger = await underWorkflowIds(shared, units, await expectedIds(request, environments, job));
  const own = { breakGlass: true, ref: isMerged ? deployRef : undefined };
  const append: Ledger['append'] = (record) =>
    ledger.append({ ...record, ...own, reason: cleanText(reason, job.redactor) });
  return {
    ...{ actor, branch, isMerged },
    ledger: { ...ledger, deployRef, append },
  };
}

/** For the units that were planned with no environment: their IDs in the one that is named, or in the workflows' only one. */
async function expectedIds(
  request: SelectRequest,
  environments: string[],
  job: Job,
): Promise<Map<string, Identity>> {
  const [environment, other] = request.environment ? [request.environment] : environments;
  if (!environment || other) return new Map();
  const { units } = await knownUnits(request, [], job);
  return new Map(
    [...units.values()].flatMap(({ item }) =>
      item
        ? [
            [
              idOf(item.unit, undefined),
              { id: idOf(item.unit, environment), environment: item.unit.environment ?? environment },
            ] as const,
          ]
        : [],
    ),
  );
}

function loginOf({ api }: Repository): Promise<string> {
  return ask('say whose token this is', 'metadata: read', async () => {
    const { data } = await api.users.getAuthenticated().catch((error: unknown) => {
      if (!isForbidden(error)) throw error;
      throw invalidInput(
        "The token is a workflow's or an app's, and the record has to name a person.",
        'Set GH_TOKEN to your own token, such as `gh auth token` prints.',
      );
    });
    return data.login;
  });
}
