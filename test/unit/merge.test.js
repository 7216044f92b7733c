import { mergeApprover } from '../../src/github/approval/merge.js';
import { reviewedOf, writeMarker } from '../../src/github/marker.js';
import { clientFor, originOf } from '../support/client.js';
import { expect, test } from '../support/fixture.js';

const rules = { label: 'terraform/apply', skipTypes: ['docs', 'ci'] };

function unitOf(name, changes, more) {
  const digests = Object.fromEntries(changes.map((change) => [change.split('=')[0], change]));
  const review = { fingerprint: changes.join(), inputs: name, changes: digests };
  return {
    id: name,
    name,
    status: 'changes',
    plan: { review, backend: name, state: { lineage: name } },
    ...more,
  };
}

/** Opens a pull request whose comment shows these changes, by unit. */
function propose(
  repo,
  shown,
  { labels = ['Terraform/Apply'], subjects = ['Change'], on, fork, ...comment } = {},
) {
  repo.switchTo(on?.pull.head.ref ?? 'main');
  repo.switchTo(`change-${repo.github.issues.length}`);
  for (const subject of subjects) repo.commit(`${subject} ${repo.branch}`);
  const pr = repo.openPull({ labels, on, fork });
  publish(repo, pr, shown, comment);
  return pr;
}

function publish(repo, { number, pull }, shown, { author = 'github-actions[bot]', marker } = {}) {
  const entries = Object.entries(shown);
  const reviewed = reviewedOf(
    entries.flatMap(([name, changes]) => (changes.length > 0 ? unitOf(name, changes) : [])),
  );
  const unchanged = entries.flatMap(([name, changes]) => (changes.length > 0 ? [] : name));
  const own = {
    id: 'ci',
    slot: 'review',
    run: { id: 1, attempt: 1 },
    head: pull.head.sha,
    base: pull.base.sha,
  };
  return repo.github.addComment(
    number,
    writeMarker('comment', { ...own, reviewed, unchanged, ...marker }),
    author,
  );
}

async function prove(repo, units, { entries = [], job, ...manifest } = {}) {
  const run = repo.trigger(job);
  const line = repo.git('rev-list', '--first-parent', run.sha).split('\n');
  const seal = { sha256: 'fresh', manifest: { ...originOf(repo.github, run, 'plan'), line, ...manifest } };
  const host = { github: await clientFor(repo, run), ledger: { read: async () => ({ entries }) } };
  return mergeApprover(host, rules)(seal, units);
}

const refusal = (code, message, more) => ({ code, message: expect.stringMatching(message), ...more });
const attempt = (name, unit, entry) => ({
  ...{ id: 1, kind: 'outcome', seal: 'earlier', recordedAt: '2020-01-01T00:00:00Z', ...entry },
  units: [{ id: name, name, backend: name, status: 'failed', whole: true, ...unit }],
});

test('each pull request of a stack approves its own changes, and all who merged are named', async ({
  repo,
}) => {
  const lower = propose(repo, { app: ['a=1'] });
  repo.mergeAll([lower, propose(repo, { db: ['b=1'] }, { on: lower })], { by: 'alice' });
  repo.merge(propose(repo, { app: ['c=1'] }));
  repo.merge(propose(repo, {}, { labels: [] }));
  const units = [unitOf('app', ['a=1', 'c=1'], { pulls: [1, 3] }), unitOf('db', ['b=1'], { pulls: [2] })];
  expect(await prove(repo, units)).toMatchObject({
    approver: 'alice, bob',
    evidence: 'pull requests 1, 2, 3 were merged with an equivalent plan',
    held: new Map(),
  });
});

test('the one merge commit of a stack stands for each of its layers', async ({ repo, github }) => {
  const lower = propose(repo, { app: ['a=1'] });
  const merge = repo.mergeAll([
    lower,
    propose(repo, { app: ['a=1'], db: ['b=1'] }, { on: lower, labels: [] }),
  ]);
  const covered = { pulls: [], unmatched: [merge] };
  const units = [unitOf('app', ['a=1'], covered), unitOf('db', ['b=1'], covered)];
  const { grant, pulls, held } = await prove(repo, units);
  expect([grant, pulls.get('app'), [...held.keys()]]).toEqual(['pull/1', [1, 2], ['db']]);
  github.inject({ route: 'GET /infra/pulls', status: 403 });
  await expect(prove(repo, units)).rejects.toMatchObject({ code: 'github-failed' });
});

test('a change of another pull request may be missing once a run has dealt with that one', async ({
  repo,
  github,
}) => {
  repo.merge(propose(repo, { app: ['a=1'] }, { labels: [] }));
  const open = propose(repo, { app: ['a=1', 'b=1'] });
  repo.merge(propose(repo, { app: [] }));
  const entry = { kind: 'unchanged', commit: 'f'.repeat(40), recordedAt: github.now() };
  const line = [repo.merge(open)];
  const after = (changes, unit, more) =>
    prove(repo, [unitOf('app', changes, { pulls: [2] })], {
      line,
      entries: [attempt('app', { status: 'unchanged', pulls: [1, 3], ...unit }, { ...entry, ...more })],
    });
  expect(await after(['b=1'])).toMatchObject({ grant: 'pull/2' });
  for (const unsettled of [
    [['a=1']],
    [['b=1', 'c=1']],
    [['b=1'], { status: 'pending' }],
    [['b=1'], { pulls: [3] }],
    [['b=1'], {}, { recordedAt: '2020-01-01T00:00:00Z' }],
  ])
    await expect(after(...unsettled)).rejects.toMatchObject({ code: 'needs-review' });
});

test('a unit waits for its label or its review without holding up those of other pull requests', async ({
  repo,
}) => {
  const proposals = [[{ a: ['x=1'] }, { labels: [] }], [{ b: ['x=1'], c: ['x=1'] }], [{ d: ['x=1'] }]];
  repo.mergeAll(proposals.map((proposal) => propose(repo, ...proposal)));
  const fresh = { a: ['x=1', 1], b: ['x=2', 2], c: ['x=1', 2], d: ['x=1', 3] };
  const units = Object.entries(fresh).map(([name, [change, pull]]) =>
    unitOf(name, [change], { pulls: [pull] }),
  );
  const { held, grant } = await prove(repo, units);
  expect(grant).toBe('pull/3');
  expect(Object.fromEntries(held)).toEqual({
    a: expect.stringMatching(/Pull request 1 does not have the label terraform\/apply.*Add the label/),
    b: expect.stringMatching(/reviewed in pull request 2.*x was not reviewed/),
    c: expect.stringMatching(/Pull request 2 also changes b/),
  });
  // A leg with nothing of the last merge does not fail for the others.
  expect((await prove(repo, units.slice(0, 1))).held.has('a')).toBe(true);
});

test('a change may be missing once a plan on top of it has shown its revert', async ({ repo }) => {
  const early = propose(repo, { app: [] }, { labels: [] });
  repo.merge(propose(repo, { app: ['a=1', 'b=1'] }));
  repo.merge(early);
  const unit = unitOf('app', ['b=1'], { pulls: [1, 2] });
  await expect(prove(repo, [unit])).rejects.toMatchObject(
    refusal('needs-review', /pull request 2/, {
      detail: 'app: 1 of the reviewed changes are no longer planned',
    }),
  );
  repo.merge(propose(repo, { app: ['b=1'] }, { labels: [] }));
  expect(await prove(repo, [{ ...unit, pulls: [1, 2, 3] }])).toMatchObject({ grant: 'pull/2' });
});

test('an approval is spent for each unit by itself, also by an apply of the last release', async ({
  repo,
}) => {
  repo.merge(propose(repo, { dev: ['a=1'], staging: ['a=1'] }));
  const [dev, staging] = ['dev', 'staging'].map((name) => unitOf(name, ['a=1'], { pulls: [1] }));
  for (const entries of [[attempt('dev', { pulls: [1] })], [attempt('dev', {}, { grant: 'pull/1' })]]) {
    expect([...(await prove(repo, [dev, staging], { entries })).held.keys()]).toEqual(['dev']);
    await expect(prove(repo, [dev], { entries })).rejects.toMatchObject(
      refusal('already-applied', /pull request 1/),
    );
  }
  for (const harmless of [{ status: 'not-started' }, { whole: false }]) {
    const entries = [attempt('dev', { pulls: [1], ...harmless })];
    expect((await prove(repo, [dev], { entries })).held.size).toBe(0);
  }
});

test('a seal that lacks its pull requests has them looked up, and a failure to do so approves nothing', async ({
  repo,
  github,
}) => {
  const merges = ['a=1', 'b=1'].map((change) => repo.merge(propose(repo, { app: [change] })));
  const unit = unitOf('app', ['a=1', 'b=1'], { pulls: [], unmatched: merges });
  expect((await prove(repo, [unit])).pulls).toEqual(new Map([['app', [1, 2]]]));
  expect(await prove(repo, [unitOf('app', ['b=1'])], { line: undefined })).toMatchObject({ grant: 'pull/2' });
  github.inject({ route: 'GET /issues/1/comments', status: 403 });
  await expect(prove(repo, [unit])).rejects.toMatchObject({ code: 'github-failed' });
});

test('a skipped pull request approves nothing, and needs neither label nor comment', async ({ repo }) => {
  repo.merge(
    propose(repo, { app: ['a=1'] }, { subjects: ['docs: a', 'CI(lint): b'], labels: [], author: 'alice' }),
  );
  expect((await prove(repo, [unitOf('app', ['a=1'], { pulls: [1] })])).held.get('app')).toContain(
    'skips pull request 1',
  );
});

const editLater = ({ github }) => {
  github.advanceClock(5);
  github.comments[0].updated_at = github.now();
};

test.for([
  [
    'a fix among skippable commits, with no plan',
    { subjects: ['docs: a', 'fix: b'], author: 'alice' },
    /no comment/,
  ],
  [
    'a label that was removed after the merge',
    { after: ({ github }) => github.editIssue(1, { labels: [] }) },
    /does not have the label/,
  ],
  ['a fork, which gets no comment', { fork: true, author: 'alice' }, /is from a fork/],
  ['a plan of other units only', { unit: { id: 'other' }, labels: [] }, /same `environment`/],
  ["a person's copy of the comment", { author: 'alice' }, /no comment/],
  ["another bot's copy of the comment", { author: 'renovate[bot]' }, /no comment/],
  ['a plan of an earlier commit', { marker: { head: '1'.repeat(40) } }, /no comment/],
  ['a plan that failed', { marker: { reviewed: undefined } }, /no comment/],
  ['the report of a deploy', { marker: { slot: 'deploy' } }, /no comment/],
  ['a comment that was written or edited after the merge', { after: editLater }, /after the merge/],
  ['a merge into another branch', { after: (repo) => repo.switchTo('release') }, /merged into main/],
  ['a merge that the commit does not have', { manifest: { line: [] } }, /not among this run's commits/],
  ['more than 50 pull requests', { unit: { hasMorePulls: true } }, /More than 50/],
])('refuses %s', async ([, { after, manifest, unit, ...proposal }, message], { repo }) => {
  repo.merge(propose(repo, { app: ['a=1'] }, proposal));
  after?.(repo);
  const units = [unitOf('app', ['a=1'], { pulls: [1], ...unit })];
  await expect(prove(repo, units, manifest)).rejects.toMatchObject(refusal('not-approved', message));
});

test('refuses a direct push, and an open pull request whatever its seal says', async ({ repo }) => {
  const pr = propose(repo, { app: ['a=1'] });
  const open = prove(repo, [unitOf('app', ['a=1'], { pulls: [1] })], { job: { pr } });
  await expect(open).rejects.toMatchObject({ code: 'not-approved' });
  repo.switchTo('main');
  const unit = unitOf('app', ['a=1'], { pulls: [], unmatched: [repo.commit()] });
  await expect(prove(repo, [unit])).rejects.toMatchObject(
    refusal('not-approved', /is not the merge/, {
      detail: expect.stringMatching(/^app: a: no pull request/),
    }),
  );
});
