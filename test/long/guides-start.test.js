import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, stringify } from 'yaml';
import { expect, test } from '../support/fixture.js';
import { describeGuide } from '../support/guide.js';
import { expectStatus, label, Team } from './week/team.js';

// There is no terminal on which to answer the question that `setup` asks.
const fill = {
  setup: 'setup --yes',
  PLAN_ARN: 'arn:aws:iam::1:role/plan',
  APPLY_ARN: 'arn:aws:iam::1:role/apply',
};
const login = 'export GH_TOKEN';

const textOf = (repo, path) => readFileSync(join(repo.dir, path), 'utf8');
const stagesOf = (repo) => parse(textOf(repo, '.github/workflows/tfseal-deploy.yml')).jobs;
const approvalsOf = (repo) => Object.entries(stagesOf(repo)).map(([name, job]) => [name, job.with.approval]);

const onS3 = (name) =>
  `terraform {\n  backend "s3" {\n    bucket = "b"\n    key = "${name}"\n    use_lockfile = true\n  }\n}\n`;
const unitsOf = (names, code) =>
  Object.fromEntries(names.map((name) => [`envs/${name}/main.tf`, code(name)]));

/** Adds a page's keys to tfseal.yml. */
function configure(repo, block) {
  writeFileSync(
    join(repo.dir, 'tfseal.yml'),
    stringify({ ...parse(textOf(repo, 'tfseal.yml')), ...parse(block) }),
  );
}

describeGuide('docs/getting-started.md', (page) => {
  test('leads from an empty repository to an apply in dev and production', async ({ repo, github }) => {
    const team = new Team(repo);
    const run = async (...texts) => {
      const result = await page.run(repo, texts, { fill });
      expect(result).toSucceed();
      return result.stdout;
    };
    const [code, names] = [page.block('hcl'), ['dev', 'production']];
    repo.git('switch', '--create', 'tfseal');
    repo.write(unitsOf(names, (name) => code.replace('dev/', `${name}/`)));
    await run('tfseal init');
    expect(await run(login, 'tfseal setup --var')).toContain('TFSEAL_KEY');

    repo.write(unitsOf(names, (name) => code.replace(/^terraform \{[^]*?^\}\n/m, repo.backend(name))));
    await run('git add envs');
    repo.commit('Deploy with tfseal', { author: 'alice', committer: 'alice' });
    const pr = repo.openPull({ user: 'alice', labels: [label] });
    pr.preview = await team.actions.on({ pr, actor: 'alice' });
    team.actions.letPass({ minutes: 1 });
    github.review(pr, 'bob');
    expectStatus(await team.merge(pr), 'success');
    for (const name of names) expect(repo.states.resources(name)).toEqual(['terraform_data.release']);

    expect(await run(login, 'tfseal setup')).toContain('tfseal/review');
    expect(await run(login, 'tfseal doctor')).toContain('0 errors, 0 warnings');
    const status = await run(login, 'tfseal status');
    for (const name of names) expect(status).toMatch(new RegExp(`envs/${name} +${name} +applied .*#1`));
  });
});

describeGuide('docs/guides/promotion.md', (page) => {
  test('adds a stage between two others, with its roles and the same key', async ({ repo, github }) => {
    const team = new Team(repo);
    repo.write(unitsOf(['dev', 'production'], onS3));
    await team.adopt(['--approval', 'merge']);
    const recipient = github.stores.repository.variables.get('TFSEAL_RECIPIENT');
    repo.write(unitsOf(['staging'], onS3));
    configure(repo, page.block('yaml'));
    const result = await page.run(repo, ['rm ', 'tfseal init', login, 'tfseal setup'], { fill });
    expect(result).toSucceed();
    expect(approvalsOf(repo)).toEqual([
      ['dev', 'merge'],
      ['staging', 'merge'],
      ['production', 'dispatch'],
    ]);
    for (const role of ['AWS_PLAN_ROLE_STAGING', 'AWS_APPLY_ROLE_STAGING']) {
      expect(textOf(repo, '.github/workflows/tfseal-stage.yml')).toContain(`vars.${role}`);
      expect(github.stores.repository.variables.get(role)).toMatch(/^arn:/);
    }
    expect(recipient).toMatch(/^age1/);
    expect(result.stdout).not.toContain('new; keep a copy');
    expect(github.stores.repository.variables.get('TFSEAL_RECIPIENT')).toBe(recipient);
    repo.git('add', '.');
    repo.commit();
    const status = await page.run(repo, [login, 'tfseal status']);
    expect(status.stdout).toContain('envs/staging');
  });
});

describeGuide('docs/guides/approval.md', (page) => {
  test('gives each stage its approval, and production its reviewer', async ({ repo, github }) => {
    github.environments.clear();
    repo.write(unitsOf(['dev', 'production'], onS3));
    const result = await page.run(repo, ['tfseal init', 'tfseal setup'], { fill });
    expect(result).toSucceed();
    expect(approvalsOf(repo)).toEqual([
      ['dev', 'merge'],
      ['production', 'environment'],
    ]);
    expect(github.environments.get('production').reviewers).toEqual(['bob']);
  });
});

describeGuide('docs/guides/reviews.md', (page) => {
  test('turns rules on in a repository that is set up', async ({ repo, github }) => {
    const team = new Team(repo);
    github.collaborators.set('carol', 'write');
    repo.write(unitsOf(['dev', 'production'], (name) => repo.backend(name)));
    await team.adopt(['--approval', 'merge']);
    configure(repo, page.block('yaml'));
    expect(await page.run(repo, ['rm ', 'tfseal init'])).toSucceed();
    repo.git('add', '.');
    repo.commit();
    const result = await page.run(repo, [login, 'tfseal setup', 'tfseal doctor'], { fill });
    expect(result).toSucceed();
    expect(JSON.stringify(github.rulesets)).toContain('tfseal/review');
    expect(result.stdout).toContain('0 errors, 0 warnings');
  });
});

describeGuide('docs/guides/atlantis.md', (page) => {
  test('writes a pipeline for the translated projects', async ({ repo }) => {
    repo.write({
      ...unitsOf(['dev', 'production'], onS3),
      'config/a.json': '{}',
      'tfseal.yml': page.block('yaml'),
    });
    const init = await page.run(repo, 'tfseal init');
    expect(init).toSucceed();
    expect(Object.keys(stagesOf(repo))).toEqual(['dev', 'production']);
    expect(init.stdout).toContain('tfseal-review.yml');
    const units = await page.run(repo, 'tfseal units');
    expect(units).toSucceed();
    expect(units.stdout).toMatch(/envs\/dev[^]*envs\/production/);
  });
});
