import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { driftOf } from '../../src/changes/drift.ts';
import { parseInputs } from '../../src/config/inputs.ts';
import { recentApplies } from '../../src/ledger/activity.ts';
import { driftText, renderIssue } from '../../src/report/drift/issue.ts';
import { planOf, resource, sample } from './plan-samples.js';
import { published, unit } from './report-samples.js';

const update = (before, after, more) => resource('thing.a', ['update'], { before, after, ...more });
const causes = (drift, planned) =>
  driftOf(planOf({ resource_drift: drift, resource_changes: planned })).map(({ cause }) => cause);

test.for([
  ['a hand edit that is undone', [update({ a: 1 }, { a: 2 })], [update({ a: 2 }, { a: 1 })], ['outside']],
  ['an edit of the code', [], [update({ a: 1 }, { a: 2 })], ['code']],
  ['both', [update({ a: 1, b: 1 }, { a: 2, b: 1 })], [update({ a: 2, b: 1 }, { a: 1, b: 3 })], ['both']],
  [
    'code beside a moving counter',
    [update({ n: 1 }, { n: 2 })],
    [update({ n: 2, a: 1 }, { n: 2, a: 2 })],
    ['code'],
  ],
  [
    'code beside null → {}',
    [update({ t: null }, { t: {} })],
    [update({ t: {} }, { t: { a: 'b' } })],
    ['code'],
  ],
  [
    'a new tag beside an ignored one',
    [update({ t: { x: 1 } }, { t: { x: 2 } })],
    [update({ t: { x: 2 } }, { t: { x: 2, y: 1 } })],
    ['code'],
  ],
  ['a refresh that leads to nothing', [update({ n: 1 }, { n: 2 })], [resource('thing.a', ['no-op'])], []],
])('causes: %s', ([, drift, planned, expected]) => {
  expect(causes(drift, planned)).toEqual(expected);
});

test.for([
  ['terraform-check-scoped-data', []],
  ['tofu-ephemeral-only', []],
  ['terraform-drift-recreate', ['outside']],
  ['terraform-output-only', ['code']],
  ['terraform-import', ['code']],
])('causes in %s', ([name, expected]) => {
  expect([...new Set(driftOf(sample(name)).map(({ cause }) => cause))]).toEqual(expected);
});

test('an output that a refresh turns from null to {} is no drift', () => {
  const tags = { actions: ['update'], before: { tags: null }, after: { tags: {} } };
  expect(driftOf(planOf({ output_changes: { tags } }))).toEqual([]);
});

test('an issue fits its limit, hides secrets, mentions nobody, and says first when data is at risk', () => {
  const address = 'db.main["@acme/all hunter2-secret"]';
  const drift = {
    objects: [{ address, action: 'replace', cause: 'outside', attributes: ['@bob'] }],
    atRisk: [address],
  };
  const diff = '  ~ note = "@carol ``` </details> ü hunter2-secret"\n'.repeat(5000);
  const report = published({ command: 'drift', units: [unit('@team', { drift, diff })] }, ['hunter2-secret']);
  const body = renderIssue(report, report.units[0], driftText('Apply it.'), 60_000);
  expect(body.length).toBeLessThanOrEqual(60_000);
  expect(body).toMatch(/destroys data.*Revert.*Codify.*cut to fit/s);
  expect(body).not.toContain('hunter2');
  expect(new MarkdownIt({ html: true }).render(body).replace(/<code.*?<\/code>/gs, '')).not.toContain('@');
});

test('`notify` takes only teams and logins', () => {
  expect(parseInputs({ notify: 'acme/platform, @bob' }, String).notify).toEqual(['@acme/platform', '@bob']);
  expect(() => parseInputs({ notify: '[x](y)' }, String)).toThrow(/must be a team or a login/);
});

test.for([
  ['still runs', { hours: 1 }, 'an apply is running'],
  ['was killed long ago', { hours: 7 }, undefined],
  ['has ended', { hours: 1, ended: true }, undefined],
  ['was of newer code', { hours: 1, ended: true, place: 'later' }, 'the later commit bbbbbbb was applied'],
])('an apply that %s', async ([, { hours, ended, place = 'earlier' }, expected]) => {
  const app = { id: 'app', name: 'app', status: 'started' };
  const recordedAt = new Date(Date.now() - hours * 3_600_000).toISOString();
  const start = { kind: 'start', nonce: 'n', commit: 'b'.repeat(40), recordedAt, units: [app] };
  const outcome = { ...start, kind: 'outcome', units: [{ ...app, status: 'applied' }] };
  const ledger = {
    read: async () => ({ entries: ended ? [outcome, start] : [start] }),
    place: async () => place,
  };
  const excuseOf = await recentApplies(ledger, 'a'.repeat(40));
  expect(await excuseOf('app', app)).toBe(expected);
  expect(await excuseOf('db', app)).toBeUndefined();
});
