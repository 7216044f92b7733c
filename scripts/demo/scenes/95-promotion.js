import { createRepo } from '../../../test/support/repo.js';
import { confirm, say, show, succeeded } from '../narration.js';

export const title = 'A change is promoted from staging to production, and status and history tell of it';

const stages = ['staging', 'production'];

export async function play() {
  const repo = await createRepo();
  try {
    await promote(repo);
  } finally {
    await repo.close();
  }
}

async function promote(repo) {
  const { github } = repo;
  github.setEnvironment('staging', { reviewers: ['bob'] });
  const env = {
    GH_TOKEN: github.personalToken(),
    GITHUB_API_URL: github.url,
    GITHUB_REPOSITORY: github.repository,
  };
  const tfseal = async (command, ...flags) => {
    const { stdout, json } = await succeeded(repo.cli([command, ...flags], { env }));
    if (!json) show(`$ tfseal ${command}\n${stdout}`);
    return json;
  };
  const units = stages.map((name) => `  - { path: envs/${name}, environment: ${name} }\n`).join('');
  repo.write({ 'tfseal.yml': `promotion: [${stages.join(', ')}]\nunits:\n${units}` });
  repo.commit();
  repo.switchTo('queue');
  for (const name of stages)
    repo.write({ [`envs/${name}/main.tf`]: `${repo.backend(name)}resource "terraform_data" "queue" {}\n` });
  repo.merge(repo.openPull({ title: 'Add a queue' }));
  say('In a repository with two stages, a pull request for both is merged.');

  const run = repo.trigger();
  const isBehind = async () =>
    (await succeeded(repo.action('discover', { environment: 'production' }))).outputs.behind === 'true';
  const plan = (environment) =>
    succeeded(
      repo.plan({ 'working-directory': undefined, environment }, { run, name: `plan-${environment}` }),
    );
  const apply = (environment, { sha256 }) =>
    succeeded(repo.apply({ sha256, environment }, { environment, name: `apply-${environment}` }));

  const staging = await plan('staging');
  confirm(await isBehind(), 'While staging waits for its approval, production is held back.');
  await apply('staging', staging);
  confirm(!(await isBehind()), 'bob approves staging. Once it is applied, production may plan.');
  const production = await plan('production');
  await tfseal('status');
  const { units: rows } = await tfseal('status', '--json');
  confirm(
    rows.map(({ status }) => status).join() === 'applied,pending',
    'Production waits for its own approval.',
  );

  await apply('production', production);
  await tfseal('history');
  const { entries } = await tfseal('history', '--json');
  confirm(
    entries.map(({ environment, approvers }) => `${environment} ${approvers}`).join() ===
      'production bob,staging bob',
    'The history has both applies, and who approved each.',
  );
}
