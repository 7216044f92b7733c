import { randomBytes } from 'node:crypto';
import { PagedLedger, pageSize } from '../../src/ledger/paged.ts';
import { expect, test } from '../support/fixture.js';
import { units } from '../unit/monorepo.js';
import { entry, history, ref, status, store } from '../unit/record-samples.js';

test('at 300 units and thousands of entries, each report takes at most 15 requests, and history loses no apply', async ({
  repo,
  github,
}) => {
  const names = Array.from({ length: 300 }, (_, index) => `units/u${index}`);
  repo.write(units(...names));
  const commit = repo.commit();
  const paged = new PagedLedger({
    page: async (number) =>
      github.deployments
        .slice(-number * pageSize, -(number - 1) * pageSize || undefined)
        .map(({ id, created_at: recordedAt, payload }) => ({ id, recordedAt, payload }))
        .reverse(),
    add: async (payload) => store(repo, payload),
    deletion: String,
  });
  const expected = [];
  const begin = async (named, seal) => {
    const start = entry('started', commit, named, { seal });
    const id = (await paged.append(start)).at(-1);
    expected.push(...start.units.map(({ name }) => `${seal} ${name} applied`));
    const done = start.units.map((unit) => ({ ...unit, status: 'applied' }));
    return () => paged.append({ ...start, kind: 'outcome', start: id, units: done });
  };
  const large = names.map((name) => ({ name, given: randomBytes(200).toString('hex') }));
  let slow;
  for (let round = 0; round < 1200; round++) {
    // This one has its outcome some pages after its start.
    if (round % 150 === 10) await slow?.().then(() => (slow = undefined));
    if (round % 150 === 40) slow = await begin(names[1], `slow ${round}`);
    await (
      await begin(round % 600 === 0 ? large : names[0], `seal ${round}`)
    )();
    if (round % 60 === 59) await paged.condense([ref]);
  }
  await slow();
  for (const name of names.slice(100, 120)) {
    const run = repo.trigger();
    github.startJob(run, { name: 'apply' });
    store(
      repo,
      entry('started', commit, name, { seal: 'open', job: 'apply', run: { id: run.id, attempt: 1 } }),
    );
  }
  expect(github.deployments.filter(({ payload }) => payload.count > 1).length).toBeGreaterThan(7);

  const rows = (await status(repo)).units;
  expect(github.requests.length).toBeLessThanOrEqual(15);
  expect([rows.length, rows.filter(({ status }) => status === 'applied').length]).toEqual([300, 280]);

  // Its last apply is further back than one call reads.
  const quiet = await history(repo, {}, { units: [names[299]] });
  expect(quiet.entries).toMatchObject([{ unit: names[299], sha256: 'seal 600' }]);
  expect(github.requests.length).toBeLessThanOrEqual(15);

  const seen = [];
  for (let from, round = 0; round === 0 || from; round++) {
    const { entries, rest } = await history(repo, { from, limit: round === 1 ? 35 : 5000 });
    expect(github.requests.length).toBeLessThanOrEqual(15);
    seen.push(
      ...entries
        .filter(({ sha256 }) => sha256 !== 'open')
        .map(({ sha256, unit, status }) => `${sha256} ${unit} ${status}`),
    );
    from = rest?.cursor;
  }
  expect(seen.sort()).toEqual(expected.sort());

  github.deployments = github.deployments.filter(
    ({ payload }) => ![payload.kind, payload.of].includes('checkpoint'),
  );
  const cut = await status(repo);
  expect(github.requests.length).toBeLessThanOrEqual(15);
  expect(cut.notes[0].message).toContain('was read back to');
});
