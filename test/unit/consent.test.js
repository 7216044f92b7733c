import { describe, expect, test } from 'vitest';
import { reviewedOf } from '../../src/github/marker.ts';
import { ruleOn } from '../../src/seal/consent.ts';

const hour = 3_600_000;

/** A change is written `address=value`, which is also its digest. */
const planOf = (changes) => ({
  fingerprint: changes.toSorted().join(),
  inputs: 'state',
  changes: Object.fromEntries(changes.map((change) => [change.split('=')[0], change])),
});
const markerOf = (changes) =>
  reviewedOf([{ id: 'u', status: 'changes', plan: { review: planOf(changes) } }]).u;
const pull = (number, changes, more) => ({
  pull: number,
  standing: 'granting',
  reviewed: changes.length > 0 ? markerOf(changes) : undefined,
  publishedAt: 10 * hour,
  builtOn: [],
  ...more,
});
const unlabelled = { standing: 'withholding' };
const applied = (changes, more) => ({ at: 11 * hour, succeeded: true, changes, ...more });

function verdict(fresh, publications, applies = []) {
  const ruling = ruleOn(planOf(fresh), publications, applies);
  return ruling.kind === 'approved' ? Object.fromEntries(ruling.by) : ruling.obstacles[0].kind;
}

test.for([
  [
    'two that were planned side by side',
    ['a=1', 'b=1'],
    [pull(1, ['a=1']), pull(2, ['b=1'])],
    [],
    { a: [1], b: [2] },
  ],
  [
    'a second that was planned on the first',
    ['a=1', 'b=1'],
    [pull(1, ['a=1']), pull(2, ['a=1', 'b=1'], { builtOn: [1] })],
    [],
    { a: [1, 2], b: [2] },
  ],
  [
    'a second that changes the same resource again',
    ['a=2'],
    [pull(1, ['a=1']), pull(2, ['a=2'], { builtOn: [1] })],
    [],
    { a: [2] },
  ],
  ['two on one resource, whose sum nobody saw', ['a=3'], [pull(1, ['a=1']), pull(2, ['a=2'])], [], 'differs'],
  [
    'a change of the first that was applied since',
    ['b=1'],
    [pull(2, ['a=1', 'b=1'])],
    [applied(['a=1'])],
    { b: [2] },
  ],
  [
    'one that a failed apply got to',
    ['b=1'],
    [pull(2, ['a=1', 'b=1'])],
    [applied(['a=1'], { succeeded: false })],
    { b: [2] },
  ],
  ['a change that is gone for no known reason', ['b=1'], [pull(2, ['a=1', 'b=1'])], [], 'differs'],
  [
    'one that was applied only long before',
    ['b=1'],
    [pull(2, ['a=1', 'b=1'])],
    [applied(['a=1'], { at: hour })],
    'differs',
  ],
  [
    'one that another plan lacks, made without its code',
    ['b=1', 'c=1'],
    [pull(1, ['a=1', 'b=1']), pull(2, ['c=1'])],
    [],
    'differs',
  ],
  [
    'a revert of the change beside it',
    ['b=1'],
    [
      pull(1, ['a=1'], unlabelled),
      pull(2, ['a=1', 'b=1'], { builtOn: [1] }),
      pull(3, [], { builtOn: [1], ...unlabelled }),
    ],
    [],
    { b: [2] },
  ],
  [
    'a revert that was itself reverted',
    ['b=1'],
    [pull(1, ['a=1']), pull(2, [], { builtOn: [1] }), pull(3, ['a=1', 'b=1'], { builtOn: [1, 2] })],
    [],
    'differs',
  ],
  [
    'an unlabelled change that a labelled plan showed too',
    ['a=1', 'b=1'],
    [pull(1, ['a=1'], unlabelled), pull(2, ['a=1', 'b=1'], { builtOn: [1] })],
    [],
    { a: [2], b: [2] },
  ],
  [
    'an unlabelled change that it did not show',
    ['a=1', 'b=1'],
    [pull(1, ['a=1'], unlabelled), pull(2, ['b=1'])],
    [],
    'withheld',
  ],
  [
    'an unlabelled pull request with no changes',
    ['a=1'],
    [pull(1, ['a=1']), pull(2, [], unlabelled)],
    [],
    { a: [1] },
  ],
  ['a direct push', ['a=1'], [], [], 'unpublished'],
  ['a direct push beside a pull request', ['a=1', 'b=1'], [pull(2, ['b=1'])], [], 'differs'],
  ['what a failed apply left', ['a=2'], [pull(1, ['a=1'], { standing: 'spent' })], [], 'spent'],
  ['a spent approval', ['a=1'], [pull(1, ['a=1'], { standing: 'spent' })], [], 'spent'],
  [
    'a spent approval beside a new one',
    ['a=1'],
    [pull(1, ['a=1', 'b=1'], { standing: 'spent' }), pull(2, ['a=1'])],
    [],
    { a: [2] },
  ],
  [
    'a hand change that came after the review and the apply',
    ['a=1', 'b=1'],
    [pull(2, ['a=1', 'b=1'])],
    [applied(['a=1'])],
    'spent',
  ],
  [
    'a hand change that the review showed',
    ['a=1', 'b=1'],
    [pull(2, ['a=1', 'b=1'])],
    [applied(['a=1'], { at: 9.9 * hour })],
    { a: [2], b: [2] },
  ],
])('%s', ([, fresh, publications, applies, expected]) => {
  expect(verdict(fresh, publications, applies)).toEqual(expected);
});

test('a plan too large for a digest of each change is compared whole, and costs the small ones nothing', () => {
  const many = Array.from({ length: 501 }, (_, index) => `r${index}=1`);
  const large = pull(1, many);
  expect(large.reviewed.digests).toBeUndefined();
  expect(Object.keys(verdict(many, [large]))).toHaveLength(501);
  expect(verdict(many.slice(1), [large])).toBe('differs');
  expect(verdict([...many, 'b=1'], [large, pull(2, ['b=1'])])).toBe('differs');
  // It does not tell which changes it lacks, so it shows no revert.
  expect(verdict(['b=1'], [pull(2, ['a=1', 'b=1']), { ...large, builtOn: [2] }])).toBe('differs');
  const units = [many, ['b=1']].map((changes, id) => ({
    id,
    status: 'changes',
    plan: { review: planOf(changes) },
  }));
  expect(reviewedOf(units)[1].digests).toEqual(['b=1']);
});

test('each obstacle names its changes and its pull requests', () => {
  const publications = [
    pull(1, ['a=1'], unlabelled),
    pull(2, ['b=1']),
    pull(3, ['c=1'], { standing: 'spent' }),
  ];
  expect(ruleOn(planOf(['a=1', 'b=2', 'c=1']), publications, []).obstacles).toMatchObject([
    { kind: 'differs', pulls: [2], details: ['b was not reviewed as it is now planned'] },
    { kind: 'spent', details: ['c: the approval of pull request 3 was used before'] },
    { kind: 'withheld', details: ['a: only pull request 1 showed it'] },
  ]);
});

describe('on random histories', () => {
  const seed = Number(process.env.TFSEAL_SEED ?? 1);
  function randomFrom(state) {
    return (below) => {
      state = (Math.imul(state, 1_103_515_245) + 12_345) >>> 0;
      return (state >>> 16) % below;
    };
  }
  const diff = (code, world) =>
    Object.keys(code).flatMap((key) =>
      code[key] === (world[key] ?? 0) ? [] : `${key}=${world[key] ?? 0}>${code[key]}`,
    );

  /** Pull requests edit five resources. Each is planned on some earlier commit, and the commits are applied at times. */
  function history(random, { isTidy }) {
    const [commits, applies] = [[{ code: {}, pulls: [] }], []];
    let [world, publications, clock] = [{}, [], 0];
    for (let number = 1, count = 1 + random(5); number <= count; number++) {
      const tip = commits.at(-1);
      const edit = { [isTidy ? `r${number}` : 'abcde'[random(5)]]: isTidy ? 1 : random(3) };
      const base =
        commits[isTidy ? commits.length - 1 - random(Math.min(2, commits.length)) : random(commits.length)];
      const seen = diff({ ...base.code, ...edit }, world).filter(
        (change) => !isTidy || !change.endsWith('>0'),
      );
      const standing = isTidy || random(3) > 0 ? 'granting' : 'withholding';
      const publication = pull(number, seen, {
        standing,
        builtOn: base.pulls,
        publishedAt: (clock += 2 * hour),
      });
      if (random(3) === 0) {
        applies.push(applied(diff(tip.code, world), { at: (clock += 2 * hour) }));
        [world, publications] = [{ ...world, ...tip.code }, []];
      }
      if (isTidy || random(6) > 0) publications.push(publication);
      commits.push({ code: { ...tip.code, ...edit }, pulls: [...tip.pulls, number] });
      if (!isTidy && random(6) === 0) world = { ...world, ['abcde'[random(5)]]: random(3) };
    }
    return { fresh: diff(commits.at(-1).code, world), publications, applies };
  }

  test('every approved change was shown by a labelled pull request, whatever the order', () => {
    const random = randomFrom(seed);
    const seen = { approved: 0, held: 0 };
    for (let round = 0; round < 1500; round++) {
      const { fresh, publications, applies } = history(random, { isTidy: false });
      if (fresh.length === 0) continue;
      const found = verdict(fresh, publications, applies);
      const isApproved = typeof found !== 'string';
      seen[isApproved ? 'approved' : 'held']++;
      expect(verdict(fresh, publications.toReversed(), applies)).toEqual(found);
      if (!isApproved) continue;
      for (const change of fresh) {
        const approvers = publications.filter(({ pull }) => found[change.split('=')[0]].includes(pull));
        expect(approvers.length).toBeGreaterThan(0);
        for (const one of approvers)
          expect([one.standing, one.reviewed.digests.includes(change)]).toEqual(['granting', true]);
      }
      const spent = publications.map((one) => ({ ...one, standing: 'spent' }));
      expect(verdict(fresh, spent, applies)).toBe('spent');
      const bystanders = [pull(8, fresh, { standing: 'spent' }), pull(9, ['z=1'], unlabelled)];
      expect(verdict(fresh, [...publications, ...bystanders], applies)).toEqual(found);
    }
    expect(Math.min(seen.approved, seen.held)).toBeGreaterThan(200);
  });

  test('labelled pull requests on resources of their own are never refused', () => {
    const random = randomFrom(seed);
    for (let round = 0; round < 1000; round++) {
      const { fresh, publications, applies } = history(random, { isTidy: true });
      expect(verdict(fresh, publications, applies)).toBeTypeOf('object');
    }
  });
});
