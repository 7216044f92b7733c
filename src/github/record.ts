import type { Note } from '../base/events.js';
import { invalidInput } from '../base/refusal.js';
import { branchOf, short } from '../base/wording.js';
import type { Job } from '../config/job.js';
import { findGit } from '../git/git.js';
import { readAttempts } from '../ledger/attempts.js';
import { PagedLedger } from '../ledger/paged.js';
import type { LedgerReader } from '../ledger/reader.js';
import type { StatusSource } from '../select/status.js';
import { ask, NotPermitted, type Repository, statusOf } from './client.js';
import { deploymentStore } from './deployments.js';
import { livenessOfWriter } from './jobs.js';
import { workflowFiles } from './pipeline/files.js';
import { readPipeline } from './pipeline/pipeline.js';

// With one request for the repository and one for its branch, a report takes fifteen at most.
const mostPages = 10;
const mostLookUps = 3;

/** The repository's ledger, and the deploy branch as GitHub has it now. Only one who `compares` code needs its commit. */
export async function statusSource(
  repository: Repository,
  job: Job,
  { branch: named, compares, defaultBranch }: { branch?: string; compares: boolean; defaultBranch?: string },
): Promise<StatusSource & { lead: string; notes: Note[] }> {
  const { owner, repo } = repository.repo;
  const { branch: usual, environments } = await deploysOf(
    job,
    defaultBranch ?? (await describeRepository(repository)).defaultBranch,
  );
  const branch = branchOf(named || usual);
  const [ledger, ref] = [ledgerReader(repository), `refs/heads/${branch}`];
  const lead = `This is the record of applies in ${owner}/${repo}`;
  if (!compares) return { ledger, ref, environments, lead: `${lead}.`, notes: [] };

  const tip = await commitOnGitHub(repository, ref).catch((error: unknown) => {
    if (error instanceof NotPermitted) return error;
    throw error;
  });
  if (typeof tip === 'string')
    return { ledger, ref, tip, environments, lead: `${lead}, for ${branch} at ${short(tip)}.`, notes: [] };
  if (!tip && named) throw invalidInput(`${owner}/${repo} has no branch ${branch}.`, 'Correct `--branch`.');
  const git = await findGit(job.root, job);
  const local =
    (await git?.commitOf(`refs/remotes/${await git.remote()}/${branch}`)) ?? (await git?.commitOf(ref));
  const message = `Units are compared with ${branch} as this clone has it. ${tip ? `${tip.message} ${tip.remedy}` : 'GitHub has no such branch.'}`;
  return {
    ledger,
    ref,
    tip: local,
    environments,
    lead: `${lead}, for ${branch}.`,
    notes: [{ level: 'notice', message }],
  };
}

function ledgerReader(repository: Repository): LedgerReader {
  const store = deploymentStore(repository, { permission: 'deployments: read' });
  const paged = new PagedLedger(store, mostPages);
  let lookUps = 0;
  return {
    read: () => paged.read(),
    attempts: (query) => readAttempts(store, query, mostPages),
    livenessOf: (entry) =>
      entry.run && ++lookUps > mostLookUps
        ? Promise.resolve('unknown')
        : livenessOfWriter(repository, entry, { mostPages: 1 }),
  };
}

export async function describeRepository({ api, repo }: Repository) {
  const { data } = await ask('read the repository', 'metadata: read', () => api.repos.get(repo));
  return { defaultBranch: data.default_branch, mayPush: data.permissions?.push };
}

/** Nothing if GitHub does not have it. */
export function commitOnGitHub({ api, repo }: Repository, ref: string): Promise<string | undefined> {
  return ask('read a commit', 'contents: read', () =>
    api.repos.getCommit({ ...repo, ref, per_page: 1 }).then(
      ({ data }) => data.sha,
      (error: unknown) => {
        if (statusOf(error) === 404 || statusOf(error) === 422) return undefined;
        throw error;
      },
    ),
  );
}

/** What the checkout's workflows say: the branch whose pushes they deploy, and the environments that they plan for. */
export async function deploysOf({ root, config }: Job, defaultBranch: string) {
  const where = { environments: config.promotion ?? [], branch: defaultBranch, defaultBranch };
  const { steps } = readPipeline(await workflowFiles(root), where);
  const plans = steps.filter(({ command }) => command === 'plan');
  const pushed = plans.flatMap(({ triggers }) =>
    triggers.flatMap(({ event, branch }) => (event === 'push' ? branch : [])),
  );
  return {
    branch: pushed.includes(defaultBranch) ? defaultBranch : (pushed[0] ?? defaultBranch),
    environments: [...new Set(plans.flatMap(({ environment }) => environment?.value ?? []))],
  };
}
