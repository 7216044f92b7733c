import { reportFinding } from '../../src/github/reviews/queue-status.js';
import { clientFor } from '../support/client.js';
import { expect, test } from '../support/fixture.js';

test('an entry of a queue is green only when every job that plans a part of it agrees', async ({
  repo,
  github,
}) => {
  const run = repo.trigger();
  const client = await clientFor(repo, run, { permissions: { statuses: 'write' } });
  async function report(id, state) {
    const finding = {
      status: { state, description: `From ${id}` },
      expected: ['dev', 'prod'],
      covered: [id],
    };
    await reportFinding(client, id, finding);
    return github.statusOf(run.sha);
  }
  expect((await report('dev', 'success')).state).toBe('pending');
  expect((await report('prod', 'failure')).state).toBe('failure');
  const [, ofProd] = github.statusesOn(run.sha, 'tfseal/plan');
  github.addStatus(run.sha, { ...ofProd, state: 'success' }, 'alice');
  expect(await report('dev', 'success')).toMatchObject({ state: 'failure', description: 'From prod' });
  expect((await report('prod', 'success')).state).toBe('success');
});
