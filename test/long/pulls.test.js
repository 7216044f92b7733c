import { expect, test } from '../support/fixture.js';
import { journalled, journalOf } from '../support/traces.js';
import { statuses, unit, valueOf } from '../support/units.js';

const label = 'terraform/apply';
const found = { 'working-directory': undefined };
const byMerge = { approval: 'merge', label };

/** Opens a pull request with these files, and plans it. */
async function propose(repo, files, labels = [label]) {
  repo.switchTo('main');
  repo.switchTo(`change-${repo.github.issues.length}`);
  repo.write(files);
  const pr = repo.openPull({ labels });
  expect(await repo.plan({ ...found, recipients: undefined }, { pr })).toSucceed();
  return pr;
}

/** The comments after the plan that was reviewed. */
const reportsOn = (github, { number }) =>
  github
    .commentsOn(number)
    .slice(1)
    .map(({ body }) => body);

test('a batch is applied as far as it is labelled, and each pull request hears of its own', async ({
  repo,
  github,
}) => {
  const apply = (job) => repo.apply(byMerge, { approved: false, ...job });
  repo.write({ 'app/main.tf': repo.backend('app'), 'db/main.tf': repo.backend('db') });
  await repo.plan(found);
  const one = await propose(repo, { 'app/one.tf': 'resource "terraform_data" "one" {}' });
  const two = await propose(repo, { 'app/two.tf': 'resource "terraform_data" "two" {}' });
  const waiting = await propose(repo, { 'db/three.tf': 'resource "terraform_data" "three" {}' }, []);
  const docs = await propose(repo, { 'README.md': 'Text' }, []);
  repo.merge(one, { by: 'alice', rebase: true });
  repo.mergeAll([two, waiting, docs], { squash: true });
  // Its plan shows the two changes before it, which are then applied before it is merged.
  const late = await propose(repo, { 'app/four.tf': 'resource "terraform_data" "four" {}' });
  repo.switchTo('main');

  expect((await repo.plan(found)).summary).toContain(
    'This run includes the changes of pull requests 1, 2, 3.',
  );
  const first = await apply();
  expect(first).toSucceed();
  expect(statuses(first)).toEqual({ app: 'applied', db: 'remaining' });
  expect(first.annotations).toMatchObject([
    {
      level: 'warning',
      message: expect.stringMatching(/Not applied: db\. Pull request 3 does not have the label/),
    },
  ]);
  expect(github.deployments.at(-1).payload).toMatchObject({
    approvers: ['alice', 'bob'],
    units: [{ pulls: [1, 2] }],
  });
  for (const pr of [one, two, waiting])
    expect(reportsOn(github, pr)).toEqual([expect.stringContaining('Add the label')]);
  expect(reportsOn(github, docs)).toEqual([]);

  const told = reportsOn(github, one);
  github.editIssue(waiting.number, { labels: [label] });
  repo.merge(late);
  await repo.plan(found);
  expect(statuses(await apply())).toEqual({ app: 'applied', db: 'applied' });
  expect(repo.states.resources('app')).toHaveLength(3);
  expect(reportsOn(github, waiting)).toEqual([expect.stringMatching(/✅ Applied/)]);
  expect(reportsOn(github, one)).toEqual(told);
});

test('an apply that failed half-way stays on the pull request, and its approval is spent', async ({
  repo,
  github,
}) => {
  const failing = journalled(repo, 'second', {
    command: 'false',
    body: 'depends_on = [terraform_data.first]',
  });
  const pr = await propose(repo, { 'main.tf': repo.backend('app') + journalled(repo, 'first') + failing });
  repo.merge(pr);
  const { run } = await repo.plan(found);
  expect(await repo.apply(byMerge, { approved: false })).toRefuse('apply-failed');
  const failed = reportsOn(github, pr);
  expect(failed).toEqual([expect.stringContaining('Apply failed')]);

  expect(await repo.apply(byMerge, { approved: false, attempt: 2 })).toRefuse('already-applied');
  expect(reportsOn(github, pr)).toEqual(failed);

  await repo.plan(found, { run, attempt: 3 });
  expect(await repo.apply(byMerge, { approved: false, attempt: 3 })).toRefuse('already-applied');
  expect(reportsOn(github, pr)).toEqual([
    expect.stringMatching(new RegExp(`1 attempt to apply[^]*Failed: .*${run.id}/attempts/1`)),
  ]);
  expect(journalOf(repo)).toEqual(['first', 'second']);
});

test('the seal of a matrix is applied by its hash, and reported to its pull requests', async ({
  repo,
  github,
}) => {
  repo.commit();
  const pulls = ['a', 'b'].map((name) => {
    repo.switchTo('main');
    repo.switchTo(name);
    repo.write(unit(repo, name));
    return repo.openPull();
  });
  repo.mergeAll(pulls);
  const stage = { environment: 'production', 'max-units': 1 };
  const legsOf = ({ outputs }) => JSON.parse(outputs.matrix).include;
  const discovered = await repo.action('discover', stage);
  const { run } = discovered;
  for (const { leg, units } of legsOf(discovered))
    await repo.plan({ ...found, leg, units }, { run, permissions: { contents: 'read' } });
  const sealed = await repo.action('collect', { ...stage, matrix: discovered.outputs.matrix }, { run });
  const { sha256 } = sealed;

  const permissions = { contents: 'read', actions: 'read' };
  const reopen = (inputs, job) =>
    repo.action('collect', { ...stage, sha256, ...inputs }, { permissions, ...job });
  expect(await reopen()).toRefuse('not-approved');
  const reopened = await reopen({}, { event: 'workflow_dispatch', inputs: { sha256 } });
  expect(reopened).toSucceed();
  expect(reopened.outputs).toMatchObject({ sha256, changes: 'true', matrix: sealed.outputs.matrix });
  expect(legsOf(reopened)[0]['engine-version']).toMatch(/^\d+\.\d+\.\d+$/);

  const bodies = () => pulls.map(({ number }) => github.commentsOn(number).map(({ body }) => body));
  const [planned, applied] = [
    [expect.stringContaining('Plan has changes')],
    [expect.stringContaining('✅ Applied')],
  ];
  const apply = ({ units }) =>
    repo.apply({ approval: 'dispatch', sha256, units }, { run: reopened.run, approved: false });
  expect(await apply(legsOf(reopened)[0])).toSucceed();
  expect(bodies()).toEqual([applied, planned]);
  expect(await apply(legsOf(reopened)[1])).toSucceed();
  expect(bodies()).toEqual([applied, applied]);
  expect([valueOf(repo, 'a'), valueOf(repo, 'b')]).toEqual(['one', 'one']);
});
