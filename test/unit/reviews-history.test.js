import MarkdownIt from 'markdown-it';
import { describe, expect, test } from 'vitest';
import { sha256Of } from '../../src/base/digest.ts';
import { bodyLimit, keepComment, markerLine, ownComments } from '../../src/github/comments.ts';
import { reviewedOf } from '../../src/github/marker.ts';
import { readPublished } from '../../src/github/reviews/published.ts';
import { attest, digestOfBody } from '../../src/github/reviews/status.ts';
import {
  fingerprintsIn,
  historyBefore,
  publicationsIn,
  ruledUnitsOf,
  shownIn,
} from '../../src/github/ruled.ts';
import { withNeeds, withPlaceForNeeds, needsLimit } from '../../src/report/markdown/needs.ts';
import { emptyOutcome } from '../../src/report/outcome.ts';
import { digestOf, seenBy } from '../../src/reviews/history.ts';
import { fingerprintOf } from '../../src/seal/review.ts';

const hex = (text, length) => sha256Of(text).slice(0, length);
const effects = { type: 'aws_s3_bucket', actions: ['update'] };

function unitOf(index, version) {
  const name = `accounts/team-${index}`;
  const digest = hex(`${name} ${version}`, 32);
  const review = {
    fingerprint: fingerprintOf([digest]),
    inputs: hex(`state ${name}`, 8),
    changes: { 'aws_s3_bucket.logs': digest },
    effects: { 'aws_s3_bucket.logs': effects },
    causes: { 'the provider aws': 'a1b2c3', 'the engine': 'd4e5f6' },
  };
  return { id: hex(name, 16), name, path: name, status: 'changes', plan: { review } };
}

/** The marker of a plan in which each unit has this version, or no changes for 0. */
function markerOf(versions, earlier = []) {
  const units = versions.flatMap((version, index) => (version ? unitOf(index, version) : []));
  const reviewed = reviewedOf(units);
  const ruled = { history: [], units: ruledUnitsOf(units, { environment: 'production' }, reviewed) };
  const [head, base] = [hex(`head ${versions}`, 40), hex('base', 40)];
  const marker = { id: 'plan/production/', slot: 'review', run: { id: 1, attempt: 1 }, head, base, reviewed };
  return { ...marker, ruled: { ...ruled, ...historyBefore(earlier, fingerprintsIn({ reviewed, ruled })) } };
}

/** A GitHub that has these comments, and keeps statuses. */
function githubWith(...bodies) {
  const comments = bodies.map((body, id) => ({ id, body, user: { login: 'self' } }));
  const statuses = [];
  const createCommitStatus = async (status) =>
    statuses.push({
      ...status,
      id: statuses.length,
      creator: { login: 'self' },
      created_at: '2030-01-01T00:00:00Z',
    });
  const api = {
    issues: { listComments: () => comments },
    repos: {
      createCommitStatus,
      listCommitStatusesForRef: ({ ref }) => statuses.filter(({ sha }) => sha === ref),
    },
    paginate: async (list, query) => list(query),
  };
  return { api, comments, statuses, isSelf: async (login) => login === 'self' };
}

describe('the marker', () => {
  const forty = (version) => Array(40).fill(version);

  test('stays small for forty like units, and opens whole', async () => {
    const marker = markerOf(forty(1));
    expect(markerLine({ ...marker, ruled: undefined }).length).toBeLessThan(1750);
    expect(markerLine(marker).length).toBeLessThan(1950);
    expect((await ownComments(githubWith(markerLine(marker)), 1))[0].marker).toEqual(marker);
  });

  test('writes the name of a unit once, and gives it back', async () => {
    const marker = markerOf(forty(1));
    const names = forty(1).map((_, index) => [
      index === 7 ? 'other' : unitOf(index, 1).name,
      'aws_s3_bucket.logs',
    ]);
    const named = { ...marker, since: { names, baselines: [] } };
    expect(markerLine(named).length - markerLine(marker).length).toBeLessThan(100);
    expect(markerLine(named)).toMatch(/^<!-- tfseal:comment:2 [^\s<>@#-]+-[^\s<>@#-]+ -->\n$/);
    expect((await ownComments(githubWith(markerLine(named)), 1))[0].marker).toEqual(named);
  });

  test('keeps text that looks like a digest, or like what stands for one', async () => {
    const marker = {
      ...markerOf([1]),
      id: `é😀\0\x04\bdeadbeef0 ${'ab'.repeat(100)} DEADBEEF\u{d800}12345678`,
    };
    expect((await ownComments(githubWith(markerLine(marker)), 1))[0].marker).toEqual(marker);
  });

  test('gives back each publication from when it was first shown', () => {
    let seed = 15;
    const random = (below) => (seed = (seed * 48271) % 2147483647) % below;
    const expected = [];
    let publications = [];
    for (let at = 1; at <= 60; at++) {
      const marker = markerOf([random(3), random(2)], publications);
      publications = publicationsIn(JSON.parse(JSON.stringify(marker)), at);
      const fingerprints = fingerprintsIn(marker);
      if (at === 1 || digestOf(expected.at(-1).fingerprints) !== digestOf(fingerprints))
        expected.push({ at, fingerprints });
      expect(publications.map(({ at, fingerprints }) => ({ at, fingerprints }))).toEqual(expected);
    }
    expect(expected.length).toBeLessThan(60);
  });

  test('keeps the latest publications that fit, with no gap', () => {
    let publications = [];
    for (let at = 1; at <= 20; at++) publications = publicationsIn(markerOf(forty(at), publications), at);
    expect(publications.map(({ at }) => at)).toEqual([13, 14, 15, 16, 17, 18, 19, 20]);
    expect(markerLine(markerOf(forty(21), publications)).length).toBeLessThan(12_000);
  });

  test('lists a provisional unit by its text, and nothing if a unit has no fingerprint', () => {
    const draft = { id: 'b', name: 'b', path: 'b', status: 'provisional' };
    const ruled = { units: ruledUnitsOf([draft], {}, {}, () => 'text') };
    expect(shownIn({ ruled })).toMatchObject([{ id: 'b', fingerprint: 'text' }]);
    expect(ruledUnitsOf([unitOf(0, 1)], {}, {})).toBeUndefined();
  });
});

describe('what a reviewer may have read', () => {
  const publications = ['a', 'b', 'c'].map((commit, index) => ({
    commit,
    at: 10 * (index + 1),
    fingerprints: { unit: commit },
  }));
  const attestations = new Map([
    ...publications.map(({ commit, at, fingerprints }) => [commit, [{ at, digest: digestOf(fingerprints) }]]),
    ['unplanned', []],
    ['erased', [{ at: 22, digest: digestOf({ unit: 'erased' }) }]],
  ]);

  test.each([
    ['before any plan', 5, 'a', ''],
    ['in the second of the first plan', 10, 'a', ''],
    ['between two plans', 25, 'b', 'b'],
    ['while the next plan runs', 25, 'c', 'b'],
    ['of a commit that was never planned', 25, 'unplanned', 'b'],
    ['in the second of a plan', 30, 'c', 'bc'],
    ['on a page that was loaded before a push', 35, 'a', 'ac'],
    ['of a plan that the history lacks', 25, 'erased', ''],
    ['of a commit whose statuses are not known', 25, 'gone', ''],
  ])('a review %s', (_, at, commit, seen) => {
    const commits = seenBy({ publications, attestations }, { at, commit }).map((one) => one.commit);
    expect(commits.sort().join('')).toBe(seen);
  });
});

describe('a published plan', () => {
  const marker = markerOf([1]);
  const body = markerLine(marker) + withPlaceForNeeds('## Plan\n\nOne change\n');
  const needs = { state: 'pending', title: 'Reviews are needed', lines: ['app: needs bob.'] };
  const pull = { number: 7, head: marker.head };
  const other = markerLine({ ...marker, reviewed: markerOf([2]).reviewed });

  test.each([
    ['is left alone', () => {}, []],
    ['is refreshed', ({ comments: [one] }) => (one.body = withNeeds(body, needs)), []],
    ['is saved in a browser', ({ comments: [one] }) => (one.body = body.trim().replaceAll('\n', '\r\n')), []],
    ['has another text', ({ comments: [one] }) => (one.body = body.replace('One', 'No')), ['edited']],
    ['has another marker', ({ comments: [one] }) => (one.body = body.replace(/.*\n/, other)), ['edited']],
    [
      'is hidden by its section',
      ({ comments: [one] }) => (one.body = withNeeds(body, needs).replace('bob', '<!--')),
      ['edited'],
    ],
    ['is deleted', ({ comments }) => comments.pop(), ['deleted']],
    ['is attested by someone else', ({ statuses: [one] }) => (one.creator.login = 'alice'), ['unattested']],
    [
      'is attested for another pull request',
      ({ statuses: [one] }) => (one.description = one.description.replace('#7', '#8')),
      ['unattested'],
    ],
  ])('that %s', async (_, act, kinds) => {
    const github = githubWith(body);
    await attest(github, pull, { id: marker.id, body, fingerprints: fingerprintsIn(marker) });
    act(github);
    const { plans, flaws } = await readPublished(github, pull, []);
    expect(flaws.map(({ kind }) => kind)).toEqual(kinds);
    expect(plans).toHaveLength(kinds.length === 0 ? 1 : 0);
  });

  test('of 300 units fits with its section, and keeps the approvals of those that a push leaves alone', async () => {
    const versions = Array(300).fill(1);
    const big = markerOf(versions.fill(2, 0, 290), publicationsIn(markerOf(Array(300).fill(1)), 1));
    const units = versions.map((_, index) => ({
      ...{ ...unitOf(index, 1), dependsOn: [], reasons: [], concerns: [], diff: '+ line\r\n'.repeat(100) },
      counts: { add: 1, change: 0, destroy: 0 },
    }));
    const github = githubWith();
    github.api.issues.createComment = async ({ body }) =>
      github.comments.push({
        body: withNeeds(body, { ...needs, lines: Array(300).fill('x'.repeat(60)) }),
        user: { login: 'self' },
      });
    const report = { ...emptyOutcome('plan'), changes: true, units };
    const written = await keepComment(github, 7, big, report, { create: true, ruledAfter: () => big.ruled });
    const address = { number: 7, head: big.head };
    await attest(github, address, { id: big.id, body: written.body, fingerprints: fingerprintsIn(big) });

    const vote = { login: 'bob', state: 'approved', at: 2, commit: big.ruled.history[0].commit };
    const [plan] = (await readPublished(github, address, [vote])).plans;
    expect(plan.body.length).toBeLessThanOrEqual(bodyLimit);
    const [seen] = plan.seenBy(vote);
    expect(plan.units.filter(({ id, fingerprint }) => seen[id] === fingerprint)).toHaveLength(10);
  });

  test('has a section that stays text, mentions nobody and keeps to its room', () => {
    const line = "$& <!-- /tfseal:needs -->\n<b>x</b> @acme/platform \u2028 $' ".repeat(3);
    const long = withNeeds(body, { ...needs, lines: Array(200).fill(line) });
    expect(long.length - body.length).toBeLessThan(needsLimit - 100);
    expect(digestOfBody(long)).toBe(digestOfBody(body));
    expect(withNeeds(long, needs)).toBe(withNeeds(body, needs));
    const html = new MarkdownIt({ html: true }).render(long).replace(/<code>.*?<\/code>/g, '');
    expect(html).not.toMatch(/<b>|@acme/);
    expect(html).toMatch(/<h2>Plan[^]*<blockquote>[^]*And \d+ more[^]*<\/blockquote>[^]*<p>One change/);
  });
});
