import { describe, expect, test } from 'vitest';
import { decideApply } from '../../src/reviews/at-apply.ts';
import { decidePull, whoMatters } from '../../src/reviews/decide.ts';
import { guardedId } from '../../src/reviews/model.ts';
import { statusLine, unmetLines } from '../../src/reviews/wording.ts';

const unreadable = { cannotTell: 'GitHub gave no answer.' };
const person = (login, more) => ({ login, isBot: false, canWrite: true, teams: {}, ...more });
const people = [
  person('alice'),
  person('Bob', { teams: { '@acme/ops': true } }),
  person('carol', { teams: { '@acme/ops': false } }),
  person('dave', { teams: { '@acme/ops': unreadable } }),
  person('rita', { canWrite: false }),
  person('robot[bot]', { isBot: true }),
  person('ulf', { canWrite: unreadable }),
];
const anyone = { count: 1 };

/** A change is written `type.name=value`, which is also its digest. */
const unitOf = (changes) => ({
  id: 'u',
  identities: [{ name: 'app' }],
  fingerprint: changes.join(),
  changes: changes.map((digest) => ({
    address: digest.split('=')[0],
    digest,
    effects: { type: digest.split('.')[0], actions: ['update'] },
  })),
});

/** A vote is `login`, or `login state`. One on the commit `old` was given for another plan. */
function pullOf({ changes = ['s3.a=1'], votes = [], ...more }) {
  const unit = unitOf(changes);
  const voteOf = (text, at) => {
    const [login, state = 'approved', commit = 'head'] = text.split(' ');
    return { login, state, at, commit };
  };
  const seenBy = ({ commit }) => [
    commit === 'old' ? { u: 'other', [guardedId]: 'other' } : { u: unit.fingerprint, [guardedId]: 'files' },
  ];
  return {
    number: 1,
    rules: [anyone],
    author: 'Alice',
    committers: [],
    votes: Array.isArray(votes) ? votes.map(voteOf) : votes,
    showings: [{ units: changes.length > 0 ? [unit] : [], seenBy }],
    ...more,
  };
}

const guarded = (rulesAfter) => ({ files: ['tfseal.yml'], fingerprint: 'files', head: 'head', rulesAfter });
const outcomeOf = (decision) =>
  decision.unmet.length > 0 ? unmetLines(decision).join('\n') : decision.counted;
const like = (expected) => (typeof expected === 'string' ? expect.stringContaining(expected) : expected);

describe('an open pull request', () => {
  const team = [{ count: 1, from: ['@acme/ops'] }];
  const named = [
    { count: 2, from: ['bob', 'dave'], types: ['s3'] },
    { count: 1, from: ['carol'], types: ['iam'] },
  ];

  test.for([
    [{}, 'app: needs 1 approval from anyone with write access but alice.'],
    [{ votes: ['bob'] }, ['bob']],
    [{ votes: ['bob', 'bob commented', 'bob pending'] }, ['bob']],
    [{ votes: ['alice'] }, 'alice is the author'],
    [{ votes: ['bob'], committers: ['BOB'] }, 'bob committed'],
    [{ votes: ['rita'] }, 'rita has no write access'],
    [{ votes: ['robot[bot]'] }, 'is a bot'],
    [{ votes: ['bob', 'bob dismissed'] }, 'The review of bob was dismissed'],
    [{ votes: ['bob approved old'] }, 'The approval of bob lapsed'],
    [{ votes: ['bob', 'Bob'], rules: [{ count: 2 }] }, 'needs 1 more approval'],
    [{ votes: ['bob', 'carol changes-requested old'] }, 'carol requested changes'],
    [{ votes: ['bob', 'carol changes-requested', 'carol dismissed'] }, ['bob']],
    [{ votes: ['bob', 'rita changes-requested'] }, ['bob']],
    [{ votes: ['bob', 'ulf changes-requested'] }, 'GitHub gave no answer'],
    [{ votes: ['ulf'] }, 'GitHub gave no answer'],
    [{ votes: ['ulf', 'bob'] }, ['bob']],
    [{ votes: ['nobody'] }, 'The access of nobody'],
    [{ votes: ['carol'], rules: team }, 'needs 1 approval from @acme/ops. carol approved, but'],
    [{ votes: ['dave'], rules: team }, 'GitHub gave no answer'],
    [{ votes: ['dave', 'bob'], rules: team }, ['bob']],
    [{ votes: ['dave'], rules: [{ count: 1, from: ['@acme/ops', 'dave'] }] }, ['dave']],
    [{ votes: ['bob'], rules: named }, 'app: needs 1 more approval from dave, to change s3.'],
    [{ rules: [{ count: 1, from: ['alice'] }] }, 'too few of them can approve'],
    [{ votes: unreadable }, 'GitHub gave no answer'],
    [{ votes: ['bob'], committers: unreadable }, 'GitHub gave no answer'],
    [{ votes: ['bob'], rules: unreadable }, 'GitHub gave no answer'],
    [{ votes: unreadable, rules: [named[1]] }, []],
    [{ changes: [], votes: ['carol changes-requested'] }, []],
    [
      { changes: [], rules: named, guarded: guarded(named) },
      'tfseal.yml: needs 1 approval from bob, dave or carol',
    ],
    [{ changes: [], rules: named, guarded: guarded(named.toReversed()), votes: ['dave'] }, ['dave']],
    [{ changes: [], rules: named, guarded: guarded([named[0]]), votes: ['dave'] }, 'from carol'],
    [{ changes: [], guarded: guarded([]), votes: ['bob approved old'] }, 'lapsed'],
    [{ changes: [], guarded: guarded([]), votes: ['bob approved rebased'] }, ['bob']],
    [{ showings: [], guarded: guarded([]), votes: ['bob'] }, ['bob']],
    [{ showings: [], guarded: guarded([]), votes: ['bob approved rebased'] }, 'before this change was shown'],
    [{ rules: [], guarded: guarded([anyone]) }, []],
  ])('%j: %j', ([pull, expected]) => {
    expect(outcomeOf(decidePull(pullOf(pull), people))).toEqual(like(expected));
  });

  test('only those with a review in force are looked up', () => {
    const { votes } = pullOf({ votes: ['a commented', 'b', 'b dismissed', 'c', 'd changes-requested'] });
    expect(whoMatters(votes)).toEqual(['c', 'd']);
  });

  test('the status says what is missing, and fits', () => {
    const statusOf = (pull) => statusLine(decidePull(pullOf(pull), people));
    expect(statusOf({ votes: ['bob', 'carol'] })).toBe('Approved by bob, carol');
    expect(statusOf({ rules: named })).toBe('Needs 2 approvals from bob or dave for app');
    expect(statusOf({ votes: ['bob changes-requested'] })).toBe('bob requested changes');
    expect(statusOf({ votes: { cannotTell: '😀'.repeat(200) } })).toMatch(
      /^Cannot check the reviews\. \?{113}…$/,
    );
  });
});

describe('an apply', () => {
  function covered(
    number,
    { builtOn = [], standing = 'granting', isLost = false, isProvisional = false, ...more },
  ) {
    const pull = pullOf({ number, ...more });
    if (isLost) return { pull: { ...pull, showings: [] } };
    const [unit] = pull.showings[0].units;
    const reviewed = unit &&
      !isProvisional && {
        fingerprint: unit.fingerprint,
        scheme: 2,
        digests: unit.changes.map(({ digest }) => digest),
      };
    return { pull, publication: { pull: number, standing, reviewed, publishedAt: 10, builtOn } };
  }
  const [a, b] = ['s3.a=1', 'iam.b=1'];
  const second = { changes: [a, b], builtOn: [1], author: 'dave' };
  const onlyCarol = [{ count: 1, from: ['carol'] }];

  test.for([
    ['a reviewed change', [a], [{ votes: ['bob'] }], {}, ['bob']],
    [
      'a review and a hash add up',
      [a],
      [{ votes: ['bob'], rules: [{ count: 2 }] }],
      { approvers: ['carol'] },
      ['bob', 'carol'],
    ],
    [
      'one person twice',
      [a],
      [{ votes: ['bob'], rules: [{ count: 2 }] }],
      { approvers: ['BOB'] },
      '1 more approval',
    ],
    ['the author by hash', [a], [{}], { approvers: ['alice'] }, 'is the author'],
    [
      'a hash ends a request for changes',
      [a],
      [{ votes: ['bob changes-requested'] }],
      { approvers: ['bob'] },
      ['bob'],
    ],
    [
      'but not that of another',
      [a],
      [{ votes: ['bob changes-requested'] }],
      { approvers: ['carol'] },
      'bob requested',
    ],
    [
      'two side by side',
      [a, b],
      [{ votes: ['bob'] }, { changes: [b], author: 'bob', votes: ['alice'] }],
      {},
      ['alice', 'bob'],
    ],
    ['one of two unreviewed', [a, b], [{ votes: ['bob'] }, { changes: [b] }], {}, 'needs 1 approval'],
    ['a later review covers an earlier change', [a, b], [{}, { ...second, votes: ['bob'] }], {}, ['bob']],
    ['but not by its author', [a, b], [{}, { ...second, votes: ['alice'] }], {}, 'alice is the author'],
    [
      'who may approve once it is reviewed',
      [a, b],
      [{ votes: ['bob'] }, { ...second, votes: ['alice'] }],
      {},
      ['alice', 'bob'],
    ],
    [
      'nor under weaker rules',
      [a, b],
      [{ rules: onlyCarol }, { ...second, votes: ['bob'] }],
      {},
      'from carol',
    ],
    [
      'nor past a request for changes',
      [a, b],
      [{ votes: ['carol changes-requested'] }, { ...second, votes: ['bob'] }],
      {},
      'carol requested',
    ],
    [
      'unless that person approves it',
      [a, b],
      [{ votes: ['carol changes-requested'] }, { ...second, votes: ['carol'] }],
      {},
      ['carol'],
    ],
    [
      'an earlier one with no plan',
      [a, b],
      [{ isLost: true }, { ...second, votes: ['alice'] }],
      {},
      'alice is the author',
    ],
    [
      'an unreviewed edit inside a later one',
      ['s3.a=2'],
      [{}, { ...second, changes: ['s3.a=2'], votes: ['alice'] }],
      {},
      'alice is the author',
    ],
    [
      'a reviewed edit inside a later one',
      ['s3.a=2'],
      [{ votes: ['bob'] }, { ...second, changes: ['s3.a=2'], votes: ['alice'] }],
      {},
      ['alice'],
    ],
    [
      'a part that an unreviewed one left of it',
      [a],
      [
        { changes: [a, b], votes: ['bob'] },
        { ...second, changes: [a] },
      ],
      {},
      'needs 1 approval',
    ],
    [
      'a part that a reviewed one left',
      [a],
      [
        { changes: [a, b], votes: ['bob'] },
        { ...second, changes: [a], votes: ['alice'] },
      ],
      {},
      ['bob'],
    ],
    [
      'a part that a direct commit left',
      [a],
      [{ changes: [a, b], votes: ['bob'] }],
      { commits: [{ rules: [anyone], authors: ['dave'] }] },
      'needs 1 approval',
    ],
    [
      'a part whose rest is applied',
      [a],
      [
        { changes: [a, b], votes: ['bob'] },
        { ...second, changes: [a] },
      ],
      { applies: [{ at: 11, succeeded: true, changes: [b] }] },
      ['bob'],
    ],
    [
      'rules that were dropped unreviewed',
      [a, b],
      [
        { changes: [], rules: onlyCarol, guarded: guarded([]) },
        { ...second, rules: [] },
      ],
      {},
      'from carol',
    ],
    [
      'rules that were dropped with a review',
      [a, b],
      [
        { changes: [], rules: onlyCarol, guarded: guarded([]), votes: ['carol'] },
        { ...second, rules: [] },
      ],
      {},
      [],
    ],
    [
      'unreviewed files hold back the changes',
      [a],
      [{ rules: [{ count: 1, types: ['iam'] }], guarded: guarded([]) }],
      {},
      'the change to tfseal.yml',
    ],
    ['a change that nobody saw', [a, b], [{ votes: ['bob'] }], {}, 'before this change was shown'],
    ['which needs only a hash', [a, b], [{ votes: ['bob'] }], { approvers: ['carol'] }, ['bob', 'carol']],
    ['from the author of none', [b], [{}, { author: 'bob' }], { approvers: ['bob'] }, 'bob is the author'],
    ['a spent review', [a], [{ votes: ['bob'], standing: 'spent' }], {}, 'used by an earlier apply'],
    [
      'a second try by the author',
      [a],
      [{ standing: 'spent' }],
      { present: [anyone], approvers: ['alice'] },
      'alice is the author',
    ],
    [
      'and then by another, who alone is named',
      [a],
      [{ standing: 'spent' }],
      { present: [anyone], approvers: ['alice', 'bob'] },
      ['bob'],
    ],
    [
      'the author does not count for a rule that came later',
      [a],
      [{ standing: 'spent' }],
      { present: [{ count: 2 }], approvers: ['alice', 'bob'] },
      'alice is the author',
    ],
    [
      'nor are makers named for a change that nobody saw',
      [b],
      [{ committers: ['carol'] }],
      { present: [anyone], approvers: ['alice', 'bob', 'carol'] },
      ['bob'],
    ],
    [
      'or for a direct commit',
      [a],
      [],
      { commits: [{ rules: [anyone], authors: ['Alice'] }], present: [anyone], approvers: ['alice', 'bob'] },
      ['bob'],
    ],
    [
      "two who are needed for each other's work are both named",
      [b],
      [{}, { author: 'bob' }],
      { present: [anyone], approvers: ['alice', 'bob'] },
      ['alice', 'bob'],
    ],
    [
      'a change that was undone by hand',
      [a],
      [{ votes: ['bob'] }],
      { applies: [{ at: 11, succeeded: true, changes: [a] }] },
      'used by an earlier apply',
    ],
    [
      'a direct commit that drops the rules',
      [a],
      [],
      { commits: [{ rules: onlyCarol, authors: [] }], approvers: ['bob'] },
      'from carol',
    ],
    [
      'and a pull request on top of it',
      [a],
      [{ rules: [] }],
      { commits: [{ rules: onlyCarol, authors: [] }] },
      'from carol',
    ],
    [
      'a destroy with one person',
      [a],
      [],
      { present: [{ count: 2 }], approvers: ['bob'] },
      '1 more approval from anyone with write access but bob',
    ],
    [
      'a destroy with two',
      [a],
      [],
      { present: [{ count: 2 }], approvers: ['bob', 'alice'] },
      ['alice', 'bob'],
    ],
    [
      'a destroy beside a merge from before the rules',
      [b],
      [{ rules: [] }],
      { present: [anyone] },
      'needs 1 approval',
    ],
    [
      'an earlier one with a provisional plan',
      [a, b],
      [{ isProvisional: true }, { ...second, votes: ['alice'] }],
      {},
      'alice is the author',
    ],
    [
      'a plan with no list of changes',
      [],
      [],
      { present: [{ count: 1, types: ['iam'] }] },
      'needs 1 approval',
    ],
  ])('%s', ([, fresh, pulls, more, expected]) => {
    const given = {
      subject: unitOf(fresh),
      pulls: pulls.map((pull, index) => covered(index + 1, pull)),
      commits: [],
      present: [],
      approvers: [],
      applies: [],
      ...more,
    };
    expect(outcomeOf(decideApply(given, people))).toEqual(like(expected));
  });
});
