import { statSync } from 'node:fs';
import { join } from 'node:path';
import { invalidInput, messageOf, Refusal } from '../base/refusal.js';
import { ask, type GitHub } from './client.js';

export const sealArtifactName = (sha256: string) => `tfseal-${sha256.slice(0, 16)}`;

export interface StoredArtifact {
  id: number;
  name: string;
  runId: number;
}

export function assertArtifactsExist({ serverUrl }: GitHub): void {
  if (/^github\.com$|\.ghe\.com$|\.localhost$/i.test(new URL(serverUrl).hostname)) return;
  throw invalidInput(
    'GitHub Enterprise Server does not have the artifact service that tfseal uses.',
    'Plan with `upload: false`, carry the directory in the `seal-path` output yourself, and give it to apply as `seal-path`.',
  );
}

// The client is most of the bundle, so a preview never loads it.
async function loadArtifactClient() {
  // Its dependencies use deprecated parts of Node, about which a workflow's author can do nothing.
  process.noDeprecation = true;
  return (await import('@actions/artifact')).default;
}

async function withClient<Reply>(
  github: GitHub,
  purpose: string,
  use: (client: Awaited<ReturnType<typeof loadArtifactClient>>) => Promise<Reply>,
): Promise<Reply> {
  assertArtifactsExist(github);
  try {
    return await use(await loadArtifactClient());
  } catch (error) {
    throw new Refusal('github-failed', `GitHub failed to ${purpose}: ${messageOf(error)}`, {
      remedy: "Check the repository's artifact storage quota, and re-run the job.",
    });
  }
}

export async function uploadArtifact(
  github: GitHub,
  name: string,
  directory: string,
  files: string[],
  retentionDays: number,
) {
  const paths = files.map((file) => join(directory, file));
  // What is encrypted does not get smaller, and trying takes a second for every 30 MB.
  const encrypted = paths.reduce(
    (sum, path) => sum + statSync(path).size * (path.endsWith('.age') ? 1 : -1),
    0,
  );
  const compressionLevel = encrypted > 0 ? 0 : 1;
  await withClient(github, `store the artifact ${name}`, (client) =>
    client.uploadArtifact(name, paths, directory, { retentionDays, compressionLevel }),
  );
}

/** The artifacts of this run, from all its attempts. */
export async function artifactsOfRun(github: GitHub): Promise<StoredArtifact[]> {
  const { artifacts } = await withClient(github, 'list the artifacts of this run', (client) =>
    client.listArtifacts(),
  );
  return artifacts.map(({ id, name }) => ({ id, name, runId: github.origin.run.id }));
}

/** The first artifact of that name in any run. A later one can only be a copy. */
export async function findInRepository(github: GitHub, name: string): Promise<StoredArtifact | undefined> {
  assertArtifactsExist(github);
  const { api, repo } = github;
  const artifacts = await ask('list artifacts', 'actions: read', () =>
    api.paginate(api.actions.listArtifactsForRepo, { ...repo, name, per_page: 100 }),
  );
  const [first] = artifacts.filter(({ expired }) => !expired).sort((a, b) => a.id - b.id);
  const runId = first?.workflow_run?.id;
  return first && runId !== undefined ? { id: first.id, name, runId } : undefined;
}

export async function downloadArtifact(
  github: GitHub,
  { id, name, runId }: StoredArtifact,
  path: string,
): Promise<void> {
  const { origin, repo, token = '' } = github;
  const findBy = { token, workflowRunId: runId, repositoryOwner: repo.owner, repositoryName: repo.repo };
  await withClient(github, `deliver the artifact ${name}`, (client) => {
    const throughRest = () => client.downloadArtifact(id, { path, findBy });
    if (runId !== origin.run.id) return throughRest();
    // The run's own service may not deliver what an earlier attempt stored.
    return client.downloadArtifact(id, { path }).catch((error: unknown) => {
      if (origin.run.attempt === 1) throw error;
      return throughRest();
    });
  });
}
