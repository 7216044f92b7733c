import { onTestFinished, vi } from 'vitest';
import { assertLoopback } from './loopback.js';
import { permissions as usual } from './repo.js';

/** The product's GitHub client in this process, as one job of `run` would have it. */
export async function clientFor(repo, run, { name = 'apply', permissions = usual.apply, ...job } = {}) {
  const { github } = repo;
  const apiUrl = assertLoopback(github.url, 'The local GitHub');
  const { token, env } = github.startJob(run, { name, permissions, ...job });
  for (const variable of ['ACTIONS_ID_TOKEN_REQUEST_URL', 'ACTIONS_ID_TOKEN_REQUEST_TOKEN'])
    vi.stubEnv(variable, env[variable]);
  // The toolkit prints workflow commands, which a runner that runs these tests would obey.
  const printing = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  onTestFinished(() => printing.mockRestore());
  const { connect } = await import('../../src/github/client.js');

  const [owner, repository] = github.repository.split('/');
  const context = {
    origin: originOf(github, run, name),
    repo: { owner, repo: repository },
    payload: run.payload,
    workspace: repo.dir,
    actor: run.actor,
    runner: env.RUNNER_NAME,
    workflow: run.workflow,
    serverUrl: github.serverUrl,
    apiUrl,
    runUrl: github.link(`/actions/runs/${run.id}`),
  };
  return connect(context, token);
}

export function originOf({ repository }, { id, attempt, sha, ref, event }, job) {
  return { repository, commit: sha, ref, event, run: { id, attempt }, job };
}
