import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, beforeEach, describe, onTestFinished, test as scene } from 'vitest';
import { expect, tools } from '../support/fixture.js';
import { createRepo } from '../support/repo.js';
import { app, appModule, deployed, object, setByHand, stateRm } from './week/code.js';
import { cost, expectStatus, label, summariesOf, Team, warningsOf } from './week/team.js';

const [dev, staging, production, legacy] = ['dev/app', 'staging/app', 'production/app', 'production/legacy'];
const units = [dev, staging, production, legacy];

// The scenes share one repository. All but the last need only the first, so `-t 'Monday|NAME'` plays one.
// A soft check lets its scene play on, so that the later ones start from the right place.
describe("a team's week, with dev by merge, and staging and production behind reviewers", () => {
  let repo, github, team;
  const releases = () => units.map((name) => deployed(repo, name).release);
  const settingOf = (name) => deployed(repo, name).setting;
  const stagesOn = (pr) => {
    const [table] = /^\| Environment \| State [^]*?\n\n/m.exec(team.commentsOn(pr)[1]) ?? [''];
    const rows = table.replaceAll('`', '').trim().split('\n').slice(2);
    return Object.fromEntries(rows.map((row) => row.slice(2).split(' | ').slice(0, 2)));
  };

  beforeAll(async () => {
    repo = await createRepo();
    ({ github } = team = new Team(repo));
    github.setTeam('platform', { members: ['bob', 'carol'] });
    github.stores.repository.secrets.set('TFSEAL_TEAMS_TOKEN', github.token({ members: 'read' }));
    repo.write({
      ...appModule('1'),
      ...Object.assign({}, ...units.map((name) => app(repo, name, 'usual'))),
      [`envs/${legacy}/versions.tf`]: 'terraform {\n  required_version = "~> 1.14.0"\n}\n',
    });
    repo.commit();
    // Until now the team has applied from a workstation.
    const workstation = repo.newDirectory('workstation');
    cpSync(repo.dir, workstation, { recursive: true });
    for (const name of units) {
      const where = {
        cwd: join(workstation, 'envs', name),
        path: name === legacy ? tools.olderBin : undefined,
      };
      await repo.engine(['init'], where);
      await repo.engine(['apply', '-auto-approve'], where);
    }
  });
  beforeEach(() => void team.takeCost());
  afterAll(() => repo.close());

  scene('Monday: init, setup and one commit take a module change through the stages in order', async () => {
    await team.adopt(
      ['--approval', 'dev=merge', '--reviewer', 'acme/platform'],
      ['--reviewer', 'acme/platform'],
    );
    const pr = await team.propose('Release 2', appModule('2'));
    expectStatus(pr.preview, 'success');
    expect.soft(team.commentsOn(pr)).toHaveLength(1);
    for (const name of units) expect.soft(team.commentsOn(pr)[0]).toContain(`envs/${name}`);

    const run = await team.merge(pr);
    expect(releases(), run.log).toEqual(['2', '1', '1', '1']);
    expect.soft(stagesOn(pr)).toEqual({
      dev: '✅ Applied, approved by alice',
      staging: expect.stringMatching(
        /^⏳ Waiting for approval in .* staging<br>.*UTC<br>SHA-256 [\da-f]{64}$/,
      ),
      production: 'Not reached',
    });
    await team.approve(run, 'staging');
    expect(releases(), run.log).toEqual(['2', '2', '1', '1']);
    team.actions.letPass({ hours: 3 });
    await team.approve(run, 'production', 'carol');
    expectStatus(run, 'success');
    expect(releases()).toEqual(['2', '2', '2', '2']);
    expect(run.job('production/apply').summary).toMatch(/3(\.0)? hours old/);
    expect.soft(team.commentsOn(pr)).toHaveLength(2);
    expect.soft(stagesOn(pr)).toEqual({
      dev: '✅ Applied, approved by alice',
      staging: '✅ Applied, approved by bob',
      production: '✅ Applied, approved by carol',
    });

    const versions = units.map((name) => repo.states.state(name).terraform_version);
    expect(versions).toEqual(['1.15.5', '1.15.5', '1.15.5', '1.14.9']);
    expect(github.secretsFor()).not.toHaveProperty('TFSEAL_KEY');
    expect([pr.preview, run].flatMap(warningsOf)).toEqual([]);
    expect.soft(team.takeCost()).toEqual(cost({ approvals: ['staging', 'production'] }));
  });

  scene('Tuesday: an ignored approval blocks nothing, and each pull request gets its result', async () => {
    const first = await team.propose('Tune production', app(repo, production, 'tuned'), { labels: [] });
    const [preview, ...others] = team.commentsOn(first);
    expect.soft(others).toEqual([]);
    expect.soft(preview).toMatch(/After the merge, production .* waits for/);
    expect.soft(preview).not.toMatch(/There is no key|staging/);
    const ignored = await team.merge(first);
    expect(ignored.waiting, ignored.log).toEqual(['production']);

    const queue = await team.propose('Add a queue', { [`envs/${dev}/queue.tf`]: object('queue') });
    const cache = await team.propose(
      'Add a cache',
      { [`envs/${dev}/cache.tf`]: object('cache') },
      { user: 'bob' },
    );
    expect.soft(team.commentsOn(queue)).toEqual([expect.stringContaining(label)]);
    const run = await team.merge(queue, cache);
    expect(repo.states.resources(dev), run.log).toEqual(
      expect.arrayContaining(['terraform_data.queue', 'terraform_data.cache']),
    );
    await team.approve(run, 'production');
    expectStatus(run, 'success');
    expect(settingOf(production)).toBe('tuned');
    expect(ignored.status).toBe('waiting');

    const resultsOn = (pr) => team.commentsOn(pr).filter((text) => text.includes('Applied'));
    expect.soft(resultsOn(first)).toEqual([expect.stringContaining(`envs/${production}`)]);
    expect.soft(stagesOn(first)).toEqual({ production: '✅ Applied, approved by bob' });
    for (const pr of [queue, cache])
      expect.soft(stagesOn(pr)).toEqual({ dev: expect.stringContaining('✅ Applied') });
    expect.soft(team.takeCost()).toEqual(cost({ approvals: ['production'] }));

    await ignored.cancel();
    await team.rerun(ignored, 'all');
    expectStatus(ignored, 'failure');
    expect.soft(team.takeCost()).toEqual(cost({ manualRuns: 1, refusals: ['superseded'] }));
    expect.soft(stagesOn(first)).toEqual({ production: '✅ Applied, approved by bob' });
  });

  scene('Wednesday: production gets a repair and a hotfix by hand, while dev is broken', async () => {
    stateRm(repo, production, 'app');
    const old = await team.runByHand({ environment: 'production', units: `envs/${production}` });
    expectStatus(await team.approve(old, 'production'), 'success');
    expect(deployed(repo, production).release).toBe('2');
    expect.soft(team.takeCost()).toEqual(cost({ approvals: ['production'], manualRuns: 1 }));

    const typo = `envs/${dev}/typo.tf`;
    repo.write({ [typo]: 'resource "terraform_data" {\n' });
    repo.commit('Try something in dev [skip ci]');
    repo.states.locks.set(dev, { ID: 'dead', Who: 'a lost runner' });
    onTestFinished(() => {
      repo.states.locks.delete(dev);
      repo.write({ [typo]: null });
      repo.commit('Mend dev [skip ci]');
    });
    const pr = await team.propose('Hotfix', app(repo, production, 'hotfix'));
    const blocked = await team.merge(pr);
    expectStatus(blocked, 'failure');
    expect(blocked.jobs.filter(({ id }) => !id.startsWith('dev/'))).toEqual([]);

    const run = await team.runByHand({ environment: 'production', reason: 'Checkout is down' });
    expect.soft(summariesOf(run)).toMatch(/⚠️.*\bdev\b/);
    await team.approve(run, 'production');
    expectStatus(run, 'success');
    expect(run.jobs.filter(({ id }) => !id.startsWith('production/'))).toEqual([]);
    expect(settingOf(production)).toBe('hotfix');
    expect.soft(team.commentsOn(pr).at(-1)).toContain('Applied');
    expect
      .soft(team.takeCost())
      .toEqual(cost({ approvals: ['production'], manualRuns: 1, refusals: ['plan-failed'] }));

    await team.rerun(old, 'all');
    expectStatus(old, 'failure');
    expect(settingOf(production)).toBe('hotfix');
    expect.soft(team.takeCost()).toEqual(cost({ manualRuns: 1, refusals: ['superseded'] }));
  });

  scene('Thursday morning: the remedy for needs-review works as it is printed, and goes on', async () => {
    const pr = await team.propose('Scale up', { ...app(repo, dev, 'large'), ...app(repo, staging, 'large') });
    setByHand(repo, dev, 'debugging');
    const refused = await team.merge(pr);
    expectStatus(refused, 'failure');
    expect([dev, staging].map(settingOf)).toEqual(['debugging', 'usual']);

    const run = await team.paste(team.commentsOn(pr).at(-1));
    expect([dev, staging].map(settingOf), run.log).toEqual(['large', 'usual']);
    await team.approve(run, 'staging');
    expectStatus(run, 'success');
    expect(settingOf(staging)).toBe('large');
    expect
      .soft(team.takeCost())
      .toEqual(cost({ approvals: ['staging'], manualRuns: 1, refusals: ['needs-review'] }));
  });

  scene('Thursday afternoon: a partial apply stays on the record after "Re-run failed jobs"', async () => {
    const migration = `${object('schema')}
resource "terraform_data" "migration" {
  depends_on = [terraform_data.schema]
  provisioner "local-exec" {
    command = "test -e ${repo.world}/database-is-up"
  }
}
`;
    const pr = await team.propose('Migrate', { [`envs/${staging}/migration.tf`]: migration });
    const run = await team.approve(await team.merge(pr), 'staging');
    expectStatus(run, 'failure');
    expect(repo.states.resources(staging)).toContain('terraform_data.schema');

    repo.editByHand('database-is-up', '');
    await team.approve(await team.rerun(run, 'failed'), 'staging');
    expect(run.jobs.map(({ id }) => id)).toEqual(['staging/apply']);
    const comment = team.commentsOn(pr).at(-1);
    expect.soft(comment).toMatch(/terraform_data\.schema.*applied/);
    expect.soft(comment).toMatch(/terraform_data\.migration.*failed/);
    expect.soft(comment).not.toContain('| not started |');

    expectStatus(await team.approve(await team.paste(comment), 'staging'), 'success');
    expect(JSON.stringify(repo.states.state(staging))).not.toContain('tainted');
    expect.soft(team.commentsOn(pr)).toHaveLength(2);
    expect.soft(stagesOn(pr)).toEqual({ staging: '✅ Applied, approved by bob' });
    expect
      .soft(team.commentsOn(pr)[1])
      .toMatch(new RegExp(`2 attempts[^]*Failed: \`envs/${staging}\`.*/attempts/1\\)`));
    expect.soft(team.takeCost()).toEqual({
      approvals: ['staging', 'staging', 'staging'],
      manualRuns: 2,
      refusals: ['apply-failed', 'already-applied'],
    });
  });

  scene('Friday morning: drift is found, and closing its issue reverts it', async () => {
    const before = settingOf(production);
    setByHand(repo, production, 'by hand');
    const check = await team.actions.on({ event: 'schedule' });
    expectStatus(check, 'success');
    const issues = github.issues.filter(({ pull }) => !pull);
    expect(issues.map(({ title }) => title)).toEqual([`[Drift] envs/${production}`]);
    expect.soft(summariesOf(check)).toMatch(/envs\/staging\/app` \| staging \| applied/);

    const [issue] = issues;
    github.editIssue(issue.number, { labels: [...issue.labels, label], state: 'closed' }, 'alice');
    const revert = await team.approve(await team.actions.on({ issue }), 'production');
    expectStatus(revert, 'success');
    expect(settingOf(production)).toBe(before);
    expect.soft(team.commentsOn(issue).at(-1)).toContain('Applied');
    expect.soft(team.takeCost()).toEqual(cost({ approvals: ['production'] }));
  });

  scene('Friday afternoon: pull requests that remove things are told what that takes', async () => {
    const deletion = await team.propose('Retire the legacy app', { [`envs/${legacy}`]: null });
    const [heading] = /^#+ .*/m.exec(team.commentsOn(deletion)[0]);
    expect.soft(heading).toContain('⚠️');
    expect.soft(team.commentsOn(deletion)).toEqual([expect.stringContaining(`envs/${legacy}`)]);

    const config = readFileSync(join(repo.dir, 'tfseal.yml'), 'utf8');
    repo.write({ 'tfseal.yml': `${config}gate: { protect: [module.app] }\n` });
    repo.commit('Protect the app [skip ci]');
    const pr = await team.propose('Drop the app from staging', {
      [`envs/${staging}/main.tf`]: repo.backend(staging),
      'tfseal.exceptions.yml': `- rule: protect
  unit: envs/${staging}
  address: module.app.terraform_data.app
  reason: Nobody uses it
  approved-by: bob
  expires: 2999-01-01
`,
    });
    expectStatus(pr.preview, 'failure');
    expect.soft(team.commentsOn(pr)).toEqual([expect.stringMatching(/merge (that|the) exception first/i)]);
    expect.soft(team.takeCost()).toEqual(cost({ refusals: ['denied'] }));
  });

  scene('Friday evening: status and history say who applied what', async () => {
    const { json: status } = await team.tfseal('status', '--json');
    expect(status.units.map(({ name, environment, status }) => [name, environment, status]).sort()).toEqual(
      units.map((name) => [`envs/${name}`, name.split('/')[0], 'applied']).sort(),
    );

    const { json: history } = await team.tfseal('history', '--json');
    const story = (name) =>
      history.entries
        .filter(({ unit, status }) => unit === `envs/${name}` && ['applied', 'failed'].includes(status))
        .map(({ status, pulls, approvers, reason }) => {
          const titles = pulls.map((number) => github.issue(number).title).sort();
          return [status, titles.join(' + '), approvers.join(' + '), reason ?? ''];
        })
        .reverse();
    expect.soft(story(dev)).toEqual([
      ['applied', 'Release 2', 'alice', ''],
      ['applied', 'Add a cache + Add a queue', 'alice', ''],
      ['applied', 'Scale up', 'alice', ''],
    ]);
    expect.soft(story(staging)).toEqual([
      ['applied', 'Release 2', 'bob', ''],
      ['applied', 'Scale up', 'bob', ''],
      ['failed', 'Migrate', 'bob', ''],
      ['applied', 'Migrate', 'bob', ''],
    ]);
    expect.soft(story(production)).toEqual([
      ['applied', 'Release 2', 'carol', ''],
      ['applied', 'Tune production', 'bob', ''],
      ['applied', '', 'bob', ''],
      ['applied', 'Hotfix', 'bob', 'Checkout is down'],
      ['applied', '', 'bob', ''],
    ]);
    expect.soft(story(legacy)).toEqual([['applied', 'Release 2', 'carol', '']]);
  });
});
