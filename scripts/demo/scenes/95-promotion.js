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
  const tfseal = async (command) => {
    const { stdout } = await succeeded(repo.cli([command], { env }));
    show(`$ tfseal ${command}\n${stdout}`);
    return stdout;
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
  const plan = (environment) =>
    succeeded(
      repo.plan({ 'working-directory': undefined, environment }, { run, name: `plan-${environment}` }),
    );
  const apply = (environment, { sha256 }) =>
    succeeded(repo.apply({ sha256, environment }, { environment, name: `apply-${environment}` }));

  const staging = await plan('staging');
  const { outputs } = await succeeded(repo.action('discover', { environment: 'production' }, { run }));
  confirm(outputs.behind === 'true', 'While staging waits for its approval, production is held back.');
  say('bob approves staging. Once that is applied, production is planned.');
  await apply('staging', staging);
  const production = await plan('production');
  confirm(
    /staging +applied[^]*production +pending/.test(await tfseal('status')),
    'Production waits for its own approval.',
  );

  await apply('production', production);
  confirm(
    /production +applied.* bob[^]*staging +applied.* bob/.test(await tfseal('history')),
    'The history has both applies, and who approved each.',
  );
}
