import { expect, permissions, test } from '../support/fixture.js';

test('status and history read the ledger of GH_TOKEN or else the local one, and a drift run shows the status', async ({
  repo,
  github,
}) => {
  repo.write({ 'app/main.tf': `${repo.backend('app')}resource "terraform_data" "a" {}` });
  const { sha256, run } = await repo.plan({ 'working-directory': 'app' });
  expect(await repo.apply()).toSucceed();
  const env = {
    GH_TOKEN: github.personalToken(),
    GITHUB_API_URL: github.url,
    GITHUB_REPOSITORY: github.repository,
  };

  expect((await repo.cli(['status', '--json'], { env })).json).toMatchObject({
    ...{ ok: true, ledger: 'github', branch: 'main' },
    units: [{ name: 'app', environment: 'production', status: 'applied', commit: run.sha, pulls: [] }],
  });
  const history = await repo.cli(['history', '.', '--format', 'markdown'], { env, cwd: 'app' });
  expect(history.stdout).toMatch(
    /record of applies in acme\/infra[^]*\| `app` \| production \| applied \| `\w{7}` \| alice \| bob \|/,
  );
  expect((await repo.cli(['history', '--json'], { env })).json.entries).toMatchObject([
    { sha256, reason: null },
  ]);

  // A remote that is not known to be GitHub is sent no token.
  repo.git('remote', 'add', 'origin', 'https://gitlab.invalid/acme/infra.git');
  const local = await repo.cli(['status'], { env: { GH_TOKEN: env.GH_TOKEN } });
  expect(local.stdout).toMatch(/local record[^]*app +unknown[^]*not known to be GitHub/);
  repo.git('remote', 'remove', 'origin');
  expect(repo.leaks(env.GH_TOKEN)).toEqual([]);

  const drift = (deployments) =>
    repo.action('drift', {}, { event: 'schedule', permissions: { ...permissions.drift, deployments } });
  expect((await drift('read')).summary).toMatch(/## Status[^]*\| `app` \| production \| applied \|/);
  const blind = await drift('none');
  expect(blind).toSucceed();
  expect(blind.summary).toMatch(/no status table.*deployments: read/);
});
