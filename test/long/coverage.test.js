import { selectRequest } from '../../src/config/to-request.ts';
import { audienceOfApply } from '../../src/github/audience.ts';
import { Coverer } from '../../src/github/coverage.ts';
import { writeMarker } from '../../src/github/marker.ts';
import { idOf } from '../../src/kinds/unit.ts';
import { trailOf } from '../../src/select/trail.ts';
import { clientFor } from '../support/client.js';
import { expect, test } from '../support/fixture.js';
import { chooseIn, stepIn } from '../support/job.js';
import { restRequests } from '../support/units.js';
import { backend, call, units } from '../unit/monorepo.js';

const ref = 'refs/heads/main';

function propose(repo, files, { from = 'main', ...options } = {}) {
  repo.switchTo(from);
  repo.switchTo(`change-${repo.github.issues.length}`);
  for (const one of [files].flat()) {
    repo.write(one);
    repo.commit();
  }
  return repo.openPull(options);
}

/** `a` and `b` call one module. */
function start(repo) {
  const root = (name) => backend(name) + call('../modules/m');
  repo.write({ 'a/main.tf': root('a'), 'b/main.tf': root('b'), ...units('c'), 'modules/m/main.tf': '' });
  return repo.commit();
}

/** What a run of the branch's head covers in a shallow checkout. `marks` are the ledger's, oldest first. */
async function cover(repo, marks, { planned = {}, job, prepare } = {}) {
  const run = repo.trigger(job);
  repo.checkOut(repo.workspace, run);
  prepare?.();
  const choice = await chooseIn(repo.workspace);
  const entries = marks.flatMap(([names, status, commit, more]) =>
    choice.all
      .filter(({ name }) => names.includes(name))
      .map((unit) => ({
        ref,
        commit,
        units: [{ id: idOf(unit), name: unit.name, status, whole: true, ...more }],
      })),
  );
  const numbered = entries.map((entry, index) => ({
    ...entry,
    id: index + 1,
    recordedAt: new Date().toISOString(),
  }));
  const request = selectRequest((await stepIn(repo.workspace)).settings);
  const trail = await trailOf(choice, request, {
    ref,
    before: run.payload.before,
    entries: numbered.reverse(),
  });
  const coverer = new Coverer(await clientFor(repo, run));
  const made = choice.all.map(({ name, dependsOn }) => ({
    name,
    dependsOn,
    status: 'no-changes',
    counts: { output: 0 },
    ...planned[name],
  }));
  const covered = Object.fromEntries(await coverer.cover(run.sha, made, trail));
  const pulls = Object.fromEntries(Object.entries(covered).map(([name, one]) => [name, one.pulls]));
  return { covered, pulls, trail, failure: coverer.failure };
}

test.for([{}, { squash: true }, { rebase: true }])(
  'each unit covers its own pull requests of a batch: %o',
  async (how, { repo }) => {
    const base = start(repo);
    const edits = [[{ 'a/one.tf': '' }, { 'notes.md': '' }], { 'modules/m/two.tf': '' }, { 'README.md': '' }];
    repo.mergeAll(
      edits.map((files) => propose(repo, files)),
      how,
    );
    expect((await cover(repo, [['abc', 'applied', base]])).pulls).toEqual({ a: [1, 2], b: [2], c: [] });
  },
);

test('each unit goes back to its own base, past direct pushes, a stack and an edit of its settings', async ({
  repo,
}) => {
  const base = start(repo);
  const first = repo.merge(propose(repo, { 'modules/m/one.tf': '' }));
  repo.write({ 'a/ünusual\nname.tf': '' });
  const pushed = repo.commit();
  const lower = propose(repo, { 'a/lower.tf': '' });
  repo.mergeAll([lower, propose(repo, { 'b/upper.tf': '' }, { from: lower.pull.head.ref, on: lower })]);
  repo.merge(propose(repo, { 'tfseal.yml': 'units: [{ path: c, watch: [x] }]' }));
  const { pulls, covered } = await cover(repo, [
    ['bc', 'applied', base],
    ['a', 'applied', first],
  ]);
  expect(pulls).toEqual({ a: [2, 3], b: [1, 2, 3], c: [4] });
  expect(covered.a.unmatched).toEqual([pushed]);
});

test('after a force push, a unit covers what came after the last commit that is still there', async ({
  repo,
}) => {
  start(repo);
  const kept = repo.merge(propose(repo, { 'a/old.tf': '' }));
  const dropped = repo.merge(propose(repo, { 'a/dropped.tf': '' }));
  repo.git('reset', '--hard', kept);
  for (const file of ['a/new.tf', 'b/new.tf']) repo.merge(propose(repo, { [file]: '' }));
  const marks = [
    ['a', 'applied', dropped],
    ['b', 'applied', '1'.repeat(40)],
  ];
  expect((await cover(repo, marks)).pulls).toMatchObject({ a: [3], b: [4] });
});

test('a unit with no base covers this push, and earlier pull requests as long as they planned it', async ({
  repo,
  github,
}) => {
  start(repo);
  for (const file of ['a/before.tf', 'a/planned.tf', 'a/pushed.tf'])
    repo.merge(propose(repo, { [file]: '' }));
  const id = idOf((await chooseIn(repo.dir)).all.find(({ name }) => name === 'a'));
  const marker = {
    id: 'ci',
    slot: 'review',
    run: { id: 1, attempt: 1 },
    reviewed: { [id]: { fingerprint: 'f', inputs: 'i' } },
  };
  github.addComment(2, writeMarker('comment', marker), 'github-actions[bot]');
  expect((await cover(repo, [])).pulls).toEqual({ a: [2, 3], b: [], c: [] });
});

test('a dependent covers the pull request that changes the outputs which it reads, also in a later run', async ({
  repo,
}) => {
  repo.write({ 'tfseal.yml': 'units: [{ path: c, depends-on: a }]' });
  const base = start(repo);
  const merged = repo.merge(propose(repo, { 'a/one.tf': '' }));
  repo.merge(propose(repo, { 'README.md': '' }));
  const planned = { a: { status: 'changes', counts: { output: 1 } }, c: { status: 'provisional' } };
  expect((await cover(repo, [['abc', 'applied', base]], { planned })).pulls).toEqual({
    a: [1],
    b: [],
    c: [1],
  });
  const marks = [
    ['abc', 'applied', base],
    ['a', 'applied', merged, { outputs: true, pulls: [1] }],
  ];
  expect((await cover(repo, marks, { planned: { c: { status: 'changes' } } })).pulls).toEqual({
    a: [],
    b: [],
    c: [1],
  });
});

test('a change that no commit explains goes to the merge that started the run, but not in a manual run', async ({
  repo,
}) => {
  const marks = [['abc', 'applied', start(repo)]];
  repo.merge(propose(repo, { 'README.md': '' }));
  const planned = { a: { status: 'changes' } };
  expect((await cover(repo, marks, { planned })).pulls).toEqual({ a: [1], b: [], c: [] });
  expect((await cover(repo, marks, { planned, job: { event: 'workflow_dispatch' } })).pulls.a).toEqual([]);
});

test('of 52 pull requests the newest 50 are listed, for one request', async ({ repo, github }) => {
  const commits = Array.from({ length: 52 }, (_, index) => String(index).padStart(40, '0'));
  for (const mergeCommit of commits) {
    const side = { ref: 'main', sha: mergeCommit };
    const { number } = github.openIssue({
      title: 'x',
      pull: { head: side, base: side, mergeCommit, mergedBy: 'bob' },
    });
    github.editIssue(number, { state: 'closed' });
  }
  const line = commits.toReversed();
  const own = (some) => ({ id: 'x', commits: some, older: [], pulls: [] });
  const trail = { line, units: { a: own(line), b: own(line.slice(0, 50)) } };
  const made = ['a', 'b'].map((name) => ({ name, dependsOn: [], status: 'changes', counts: { output: 0 } }));
  const covered = await new Coverer(await clientFor(repo, repo.trigger())).cover(line[0], made, trail);
  const newest = Array.from({ length: 50 }, (_, index) => index + 3);
  expect(Object.fromEntries(covered)).toEqual({
    a: { pulls: newest, hasMorePulls: true },
    b: { pulls: newest },
  });
  expect(restRequests(github)).toHaveLength(1);
});

test('what cannot be fetched or looked up is said, and stops nothing', async ({ repo, github }) => {
  const marks = [['abc', 'applied', start(repo)]];
  const merges = ['a/one.tf', 'a/two.tf'].map((file) => repo.merge(propose(repo, { [file]: '' })));
  const prepare = () => repo.git('-C', repo.workspace, 'remote', 'set-url', 'origin', `${repo.dir}-gone`);
  const cut = await cover(repo, marks, { prepare, planned: { a: { status: 'changes' } } });
  expect([cut.pulls.a, cut.trail.doubt]).toEqual([[2], expect.stringContaining('fetch-depth: 0')]);

  const refusing = github.inject({ route: 'GET /pulls', status: 403, times: Infinity });
  const { covered, failure } = await cover(repo, marks);
  expect(covered.a).toEqual({ pulls: [], unmatched: merges.toReversed() });
  expect([failure.remedy, refusing.hits]).toEqual([expect.stringContaining('pull-requests: read'), 1]);
});

test('an apply tells each pull request of its own units that were to change', () => {
  const unit = (name, pulls, status = 'changes') => ({ name, pulls, status });
  const units = [unit('a', [1, 2]), unit('b', [2]), unit('idle', [3], 'no-changes'), unit('other', [4])];
  const approved = new Map([['b', [2, 5]]]);
  expect(audienceOfApply({ manifest: { units }, own: units.slice(0, 3), approved }).pulls).toEqual([
    { number: 1, units: ['a'] },
    { number: 2, units: ['a', 'b'] },
    { number: 5, units: ['b'] },
  ]);
});
