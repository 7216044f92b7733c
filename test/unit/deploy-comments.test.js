import { announcePlan } from '../../src/actions/announce.ts';
import { comment } from '../../src/actions/comment.ts';
import { noCounts } from '../../src/changes/counts.ts';
import { emptyOutcome } from '../../src/report/outcome.ts';
import { publish } from '../../src/report/publish.ts';
import { Redactor } from '../../src/secrets/redactor.ts';
import { clientFor } from '../support/client.js';
import { expect, test } from '../support/fixture.js';
import { stepIn } from '../support/job.js';

const seal = {
  sha256: 'ab'.repeat(32),
  createdAt: '2030-01-01T00:00:00Z',
  expiresAt: '2030-01-02T00:00:00Z',
};
const refusal = (code) => ({ error: { code, message: `It is ${code}.`, remedy: 'Plan again.' } });

function reportOf(status, more) {
  const unit = {
    name: 'app',
    path: 'app',
    status,
    dependsOn: [],
    reasons: [],
    counts: noCounts,
    concerns: [],
  };
  const outcome = { ...emptyOutcome(status === 'changes' ? 'plan' : 'apply'), environment: 'prod', seal };
  return publish(
    { ...outcome, gate: { allowed: true, findings: [] }, changes: true, units: [unit], ...more },
    new Redactor(),
  );
}

/** Opens the pull requests, and returns a way to report to them all. */
function telling(repo, count = 1, commits = []) {
  const pulls = Array.from({ length: count }, () => repo.github.openIssue({ title: 'x', pull: {} }).number);
  const audience = { id: 'all', pulls: pulls.map((number) => ({ number })), commits };
  return async (run, report, { entries = [], attempt = 1, arrange } = {}) => {
    const client = await clientFor(repo, { ...run, attempt });
    arrange?.(client);
    return comment(client, {}, report, { audience, ledger: { read: async () => ({ entries }) } });
  };
}
const bodiesOf = (github) => github.comments.map(({ body }) => body);

test('an apply is told even after the plan of a newer run, and no refused repeat hides it', async ({
  repo,
  github,
}) => {
  const tell = telling(repo);
  const [older, newer, byHash] = [1, 2, 3].map(() => github.createRun({ payload: {} }));
  await tell(newer, reportOf('changes'));
  await tell(older, reportOf('not-started', refusal('expired')));
  expect(bodiesOf(github)).toEqual([expect.stringContaining('Plan has changes')]);
  await tell(older, reportOf('applied'));
  await tell(older, reportOf('not-started', refusal('expired')), { attempt: 2 });
  await tell(byHash, reportOf('not-started', refusal('already-applied')));
  expect(bodiesOf(github)).toEqual([expect.stringContaining('✅ Applied')]);
});

test('the ledger tells of an apply whose job died before it could', async ({ repo, github }) => {
  const run = github.createRun({ payload: {} });
  const start = (id, environment, name) => ({
    ...{ id, kind: 'start', nonce: name, environment, seal: seal.sha256, run: { id: run.id, attempt: 1 } },
    recordedAt: seal.createdAt,
    units: [{ id: name, name, status: 'started', pulls: [1] }],
  });
  const entries = [start(2, 'prod', 'app'), start(1, 'dev', 'elsewhere')];
  await telling(repo, 2)(run, reportOf('not-started', refusal('already-applied')), { entries, attempt: 2 });
  const [own, other] = [1, 2].map((number) => github.commentsOn(number)[0].body);
  expect(own).toMatch(/Apply started, with no result yet \| `app` .*attempts\/1\)[^]*Plan again/);
  expect(own).toMatch(/`dev` \| .* no result yet \| `elsewhere`/);
  expect(own).not.toMatch(/not started/i);
  expect(other).not.toContain('no result yet');
});

test('a pull request that takes no comment does not cost the others theirs', async ({ repo, github }) => {
  github.inject({ route: 'POST /issues/2/comments', status: 403 });
  const note = await telling(repo, 2)(github.createRun({ payload: {} }), reportOf('applied'));
  expect(note).toMatchObject({
    level: 'warning',
    message: expect.stringContaining('Not every pull request'),
  });
  expect(github.comments.map(({ issue }) => issue)).toEqual([1]);
});

test('commits that cannot be looked up cost no known pull request its comment', async ({ repo, github }) => {
  const unknown = ['1', '2', '3'].map((digit) => digit.repeat(40));
  const note = await telling(repo, 2, unknown)(github.createRun({ payload: {} }), reportOf('applied'));
  expect(note.level).toBe('warning');
  expect(github.comments.map(({ issue }) => issue)).toEqual([2, 1]);
});

test('a plan that ends after the merge leaves the reviewed comment as it was', async ({ repo, github }) => {
  repo.commit();
  repo.switchTo('change');
  repo.commit();
  const pr = repo.openPull();
  const runs = [repo.trigger({ pr }), repo.trigger({ pr })];
  const plan = async (run, report) => {
    const step = { ...(await stepIn(repo.dir)), github: await clientFor(repo, run) };
    await (await announcePlan(step, 'ci', emptyOutcome('plan'), [])).announce?.(report);
  };
  await plan(runs[0], reportOf('changes'));
  const [reviewed] = bodiesOf(github);
  repo.merge(pr);
  await plan(runs[1], reportOf('changes'));
  expect(bodiesOf(github)).toEqual([reviewed]);
});

test("the token's last requests are left for the ledger", async ({ repo, github }) => {
  const arrange = ({ api }) =>
    api.hook.after('request', ({ headers }) => void (headers['x-ratelimit-remaining'] = '150'));
  const note = await telling(repo, 3)(github.createRun({ payload: {} }), reportOf('applied'), { arrange });
  expect(note.message).toContain('no comment on pull requests 2, 1');
  expect(github.comments.map(({ issue }) => issue)).toEqual([3]);
});
