import { expect, test } from '../support/fixture.js';

const resource = (name, input) => `resource "terraform_data" "${name}" { input = ${input} }\n`;

test('a merge queue passes the plans that were reviewed, and stops one that has moved', async ({
  repo,
  github,
}) => {
  repo.hasReviews = true;
  repo.write({
    'tfseal.yml': `reviews: [{ environment: production, from: '@acme/platform' }]
units: [{ path: ., hooks: { before-plan: 'env > ${repo.world}/env; cat ${repo.world}/note' } }]
`,
    'main.tf': `${repo.backend('app')}variable "size" { default = 1 }\n`,
  });
  github.setTeam('platform', { members: ['bob'] });
  const token = github.token({ members: 'read' });
  repo.editByHand('note', `A hook prints ${token}\n`);
  const plan = (job, inputs) => repo.plan({ 'teams-token': token, ...inputs }, job);
  async function propose(name, input) {
    repo.switchTo('main');
    repo.switchTo(name);
    repo.write({ [`${name}.tf`]: resource(name, input) });
    const pr = repo.openPull();
    expect(await plan({ pr })).toSucceed();
    github.advanceClock(2);
    github.review(pr, 'bob');
    return pr;
  }
  const first = await propose('first', '1');
  const pr = await propose('second', 'var.size');

  const run = repo.trigger({ event: 'merge_group', pr, ahead: [first] });
  expect(await plan({ run })).toSucceed();
  expect(github.statusOf(run.sha)).toMatchObject({ state: 'success', description: 'Approved by bob' });

  repo.merge(first);
  const moved = await plan({ event: 'merge_group', pr }, { variables: 'size=2' });
  expect(github.statusOf(moved.run.sha)).toMatchObject({
    state: 'failure',
    description: expect.stringContaining('is not the one that was reviewed'),
  });
  expect(moved.log).toContain('terraform_data.second was not reviewed as it is now planned');
  expect(moved.log).not.toContain('terraform_data.first was not reviewed');
  expect(repo.read('env')).not.toContain(token);
  expect(moved.log).toContain('A hook prints');
  expect(repo.leaks(token)).toEqual([]);
});
