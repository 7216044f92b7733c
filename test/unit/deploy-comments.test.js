import { announcePlan } from '../../src/actions/announce.ts';
import { comment } from '../../src/actions/comment.ts';
import { noCounts } from '../../src/changes/counts.ts';
import { compact } from '../../src/ledger/compact.ts';
import { happeningsIn } from '../../src/ledger/happenings.ts';
import { markerLine } from '../../src/github/comments.ts';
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

const outcomeOf = (id, run, environment, status, pulls = [1]) => ({
  ...{ id, kind: 'outcome', nonce: `n${id}`, environment, seal: `${id}`, approvers: ['bob'] },
  ...{ run: { id: run.id, attempt: 1 }, recordedAt: seal.createdAt },
  units: [{ id: environment, name: 'app', status, pulls }],
});
const rowsOf = ({ comments }) => comments.at(-1).body.match(/^\| `\w+` \| .*/gm);

test('one comment has every stage: applied, waiting, refused and not reached', async ({ repo, github }) => {
  const tell = telling(repo);
  const run = github.createRun({ payload: {} });
  const stages = ['dev', 'prod', 'dr'];
  github.addComment(
    1,
    markerLine({ id: 'ci', slot: 'review', run: { id: 1, attempt: 1 }, stages }),
    'github-actions[bot]',
  );
  const approval = { mode: 'environment', promise: 'exact', approver: 'bob', evidence: '' };
  await tell(run, reportOf('changes', { environment: undefined }));
  await tell(run, reportOf('applied', { environment: 'dev', approval }));
  expect(github.comments[1].body).toContain('## ⏳ Applied to `dev`; not yet in `prod`, `dr`');
  const nextSteps = [
    { text: 'Approve it.', awaits: { environment: 'prod', what: 'the approval of @carol' } },
  ];
  await tell(run, reportOf('changes', { nextSteps }));
  expect(rowsOf(github).slice(0, 3)).toEqual([
    expect.stringContaining('| `dev` | ✅ Applied, approved by `bob` | `app` |'),
    expect.stringContaining(
      `| \`prod\` | ⏳ Waiting for the approval of \`@carol\`<br>Planned 2030-01-01 00:00:00 UTC<br>SHA-256 \`${seal.sha256}\` |`,
    ),
    expect.stringContaining('| `dr` | Not reached |'),
  ]);

  await tell(run, reportOf('not-started', { ...refusal('plan-missing'), units: [], seal: undefined }));
  expect(github.comments).toHaveLength(2);
  expect(github.comments[1].body).toMatch(
    /## ❌ Apply refused in `prod`[^]*It is plan-missing[^]*<details>[^]*✅ Applied/,
  );
  expect(github.comments[1].body).not.toContain('Approve it.');
});

test('two jobs that create the comment at once leave one, with both reports', async ({ repo, github }) => {
  const tell = telling(repo);
  const run = github.createRun({ payload: {} });
  const hook = () => tell(run, reportOf('not-started', { environment: 'dev', ...refusal('expired') }));
  const race = github.inject({ route: 'POST /comments', hook });
  expect(await tell(run, reportOf('applied'))).toBeUndefined();
  expect(race.hits).toBe(1);
  expect(bodiesOf(github)).toEqual([expect.stringMatching(/It is expired[^]*✅ Applied/)]);
});

test('a job that writes over the news of an apply puts it back from the ledger', async ({ repo, github }) => {
  const tell = telling(repo);
  const run = github.createRun({ payload: {} });
  const entries = [];
  await tell(run, reportOf('changes', { environment: 'dev' }), { entries });
  const hook = () => {
    entries.push(outcomeOf(5, run, 'dev', 'failed'));
    return tell(run, reportOf('failed', { environment: 'dev', ...refusal('apply-failed') }), { entries });
  };
  github.inject({ route: 'PATCH /issues/comments/{comment_id}', hook });
  await tell(run, reportOf('changes'), { entries });
  expect(rowsOf(github).slice(0, 2)).toEqual([
    expect.stringContaining('| `dev` | ❌ Apply failed'),
    expect.stringContaining('| `prod` | ⏳ Waiting'),
  ]);
});

test('a failed apply outlasts a checkpoint, and then the ledger itself', async ({ repo, github }) => {
  const tell = telling(repo);
  const [first, second] = [1, 2].map(() => github.createRun({ payload: {} }));
  const all = [
    outcomeOf(3, second, 'dev', 'applied', [2]),
    outcomeOf(2, second, 'dev', 'applied'),
    outcomeOf(1, first, 'dev', 'failed'),
  ];
  const after = (days) => compact(all, Date.parse(seal.createdAt) + days * 86_400_000, []);
  const failed = new RegExp(`Failed: .*/runs/${first.id}/attempts/1`);
  await tell(second, reportOf('changes'), { entries: after(30) });
  expect(bodiesOf(github)).toEqual([expect.stringMatching(failed)]);
  expect(happeningsIn(after(32), 1)).toEqual([]);
  await tell(second, reportOf('applied'));
  expect(bodiesOf(github)).toEqual([expect.stringMatching(failed)]);
  expect(bodiesOf(github)[0]).toContain('3 attempts to apply this change');
});

test('the largest reports fit, and those that need a person get the room', async ({ repo, github }) => {
  const tell = telling(repo);
  const run = github.createRun({ payload: {} });
  const [unit] = reportOf('changes').units;
  const unitsOf = (status) =>
    Array.from({ length: 1000 }, (_, index) => ({
      ...unit,
      name: `app-${index}`,
      status,
      diff: 'x\n'.repeat(200),
    }));
  for (const [environment, status] of [
    ['dev', 'applied'],
    ['prod', 'changes'],
    ['dr', 'changes'],
  ]) {
    const nextSteps = [{ text: `Go on with ${environment}.` }];
    expect(
      await tell(run, reportOf(status, { environment, units: unitsOf(status), nextSteps })),
    ).toBeUndefined();
    expect(bodiesOf(github)[0].length).toBeLessThanOrEqual(65_536);
    expect(bodiesOf(github)).toEqual([expect.stringContaining(`Go on with ${environment}.`)]);
  }
  expect(bodiesOf(github)[0]).toContain('There is no room here for every report');
  expect(rowsOf(github)[0]).toContain('✅ Applied | `app-0`, `app-1`, `app-2` and 997 more');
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
