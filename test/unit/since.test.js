import { z } from 'zod';
import { announcePlan } from '../../src/actions/announce.ts';
import { sha256Of } from '../../src/base/digest.ts';
import { noCounts } from '../../src/changes/counts.ts';
import { readMarker } from '../../src/github/marker.ts';
import { emptyOutcome } from '../../src/report/outcome.ts';
import { publish } from '../../src/report/publish.ts';
import { fingerprintOf } from '../../src/seal/review.ts';
import { clientFor } from '../support/client.js';
import { expect, test } from '../support/fixture.js';
import { stepIn } from '../support/job.js';

function sealed(name, values) {
  if (values === 'provisional') return { id: name, name, status: values };
  const changes = Object.fromEntries(
    Object.entries(values).map(([address, value]) => [
      address,
      sha256Of(name + address + value).slice(0, 32),
    ]),
  );
  const review = {
    fingerprint: fingerprintOf(Object.values(changes)),
    inputs: sha256Of(name).slice(0, 8),
    changes,
  };
  return { id: sha256Of(name).slice(0, 16), name, status: 'changes', plan: { review } };
}

/** Opens a pull request. `push` plans a new commit, with these values by unit and address, and gives the section. */
function pullOf(repo) {
  repo.commit();
  repo.switchTo('change');
  repo.commit();
  const pr = repo.openPull();
  const body = () => repo.github.commentsOn(pr.number)[0].body;
  let pushes = 0;
  const push = async (plans, { isRerun, secret } = {}) => {
    if (!isRerun) repo.write({ pushes: `${pushes++}` });
    const step = { ...(await stepIn(repo.dir)), github: await clientFor(repo, repo.trigger({ pr })) };
    if (secret) step.job.redactor.add([secret]);
    const units = Object.entries(plans ?? {}).map(([name, values]) => sealed(name, values));
    const outcome = {
      ...emptyOutcome('plan'),
      gate: { allowed: true, findings: [] },
      changes: units.length > 0,
      units: units.map(({ name, status }) => ({
        ...{ name, path: name, status },
        ...{ dependsOn: [], reasons: [], counts: noCounts, concerns: [] },
      })),
      error: plans ? undefined : { code: 'plan-failed', message: 'It broke.', remedy: 'Mend it.' },
    };
    const { announce } = await announcePlan(step, 'ci', outcome, units);
    expect(await announce(publish(outcome, step.job.redactor))).toBeUndefined();
    return (body().match(/^(\*\*Since |- (New|Different|Gone): ).*/gm) ?? []).map((line) =>
      line.replace(/,? of `\w{7}`/, '').replace(/[`*]/g, ''),
    );
  };
  return { pr, push, body };
}

test('each push is compared with what each reviewer last saw, or else with the last plan', async ({
  repo,
  github,
}) => {
  const { pr, push } = pullOf(repo);
  expect(await push({ app: { a: 1, b: 1, c: 1 }, db: { a: 1 } })).toEqual([]);
  const second = { app: { a: 2, b: 1, d: 1 }, db: { a: 2 } };
  const news = [
    'Since the last plan: 1 new, 2 different, 1 gone.',
    '- New: d in app',
    '- Different: a in app, db',
    '- Gone: c in app',
  ];
  expect(await push(second)).toEqual(news);
  expect(await push(second, { isRerun: true })).toEqual(news);

  const review = github.review(pr, 'bob');
  expect(await push(second)).toEqual(['Since the review by bob: the changes are the same.']);
  github.dismiss(review);
  await push({ app: second.app });
  expect(await push(undefined)).toEqual([]);
  const sinceBob = ['Since the review by bob: 1 new, 1 gone.', '- New: e in app', '- Gone: a in db'];
  expect(await push({ app: { ...second.app, e: 1 } })).toEqual(sinceBob);

  github.review(pr, 'carol', 'CHANGES_REQUESTED');
  const last = { app: { ...second.app, e: 2 } };
  expect(await push(last)).toEqual([
    'Since the review by carol: 1 different.',
    '- Different: e in app',
    ...sinceBob,
  ]);
  for (const login of ['bob', 'carol']) github.review(pr, login);
  expect(await push(last)).toEqual(['Since the review by bob, carol: the changes are the same.']);
});

test('what cannot be compared in detail, or at all, is never called the same', async ({ repo }) => {
  const { push } = pullOf(repo);
  const many = (value) => Object.fromEntries(Array.from({ length: 600 }, (_, index) => [`r${index}`, value]));
  await push({ big: many(1), reader: { a: 1 } });
  expect(await push({ big: many(2), reader: 'provisional' })).toEqual([
    'Since the last plan: 1 different. Not compared: reader.',
    '- Different: the plan of big, which is too large to compare in detail',
  ]);
});

test('an address is kept without its secret, and shown as text', async ({ repo }) => {
  const { push, body } = pullOf(repo);
  const secret = 'correct-horse-battery';
  const late = 'found-out-later';
  await push({ app: { [`a["${secret}"]`]: 1, 'b["@bob <!-- x"]': 1, [`c["${late}"]`]: 1 } }, { secret });
  expect(await push({}, { secret: late })).toContainEqual(
    expect.stringMatching(/^- Gone: a\[".*"\] in app$/),
  );
  const kept = body() + JSON.stringify(readMarker('comment', z.any(), body()));
  expect(kept).toContain('baselines');
  for (const value of [secret, late]) expect(kept).not.toContain(value);
  expect(body()).toContain('`b["@bob <!\u2011- x"]`');
});

test('the marker of forty like units stays small, also after a push', async ({ repo }) => {
  const { push, body } = pullOf(repo);
  const forty = (value) =>
    Object.fromEntries(
      Array.from({ length: 40 }, (_, index) => [`envs/app-${index}`, { 'aws_s3_bucket.logs': value }]),
    );
  await push(forty(1));
  const first = body().indexOf('\n');
  expect(await push(forty(2))).toHaveLength(2);
  expect(first).toBeLessThan(2150);
  expect(body().indexOf('\n')).toBeLessThan(2750);
});
