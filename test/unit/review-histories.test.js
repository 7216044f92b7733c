import { expect, test } from 'vitest';
import { reviewedOf } from '../../src/github/marker.ts';
import { fingerprintsIn, historyBefore, publicationsIn, shownIn } from '../../src/github/ruled.ts';
import { decideApply } from '../../src/reviews/at-apply.ts';
import { decidePull } from '../../src/reviews/decide.ts';
import { isMet } from '../../src/reviews/tally.ts';
import { digestOf, seenBy } from '../../src/reviews/history.ts';
import { subjectOf } from '../../src/reviews/match.ts';

const seed = Number(process.env.TFSEAL_SEED ?? 1);
const rounds = Number(process.env.TFSEAL_ROUNDS ?? 1000);

function randomFrom(state) {
  const below = (limit) => {
    state = (Math.imul(state, 1_103_515_245) + 12_345) >>> 0;
    return (state >>> 16) % limit;
  };
  return { below, pick: (list) => list[below(list.length)] };
}

const writers = ['author', 'bob', 'carol', 'dave'];
const logins = [...writers, 'bob', 'carol', 'dave', 'reader', 'robot'];
const people = [...new Set(logins)].map((login) => ({
  login,
  isBot: login === 'robot',
  canWrite: login !== 'reader',
  teams: { '@acme/ops': login !== 'bob' },
}));

/** Each rule, with what it means written out for the oracle. A unit's plan is `create` or `delete`, or it has none. */
const catalogue = [
  { rule: { count: 1 }, holdsFor: () => true, entitled: writers },
  { rule: { count: 2, units: ['db'] }, holdsFor: (id) => id === 'db', entitled: writers },
  { rule: { count: 1, from: ['bob', 'author'] }, holdsFor: () => true, entitled: ['bob', 'author'] },
  {
    rule: { count: 1, from: ['@acme/ops'], actions: ['delete'] },
    holdsFor: (_, plan) => plan === 'delete',
    entitled: ['author', 'carol', 'dave'],
  },
];
const ids = ['app', 'db'];

function sealedUnit(id, plan) {
  const review = {
    fingerprint: `${id} ${plan}`,
    inputs: 'state',
    changes: { 'thing.a': `${id} ${plan} change` },
    effects: { 'thing.a': { type: 'thing', actions: [plan] } },
  };
  return { id, name: id, path: id, status: 'changes', plan: { review } };
}

/** One pull request. tfseal gets what GitHub keeps, in whole seconds; the oracle gets what really happened. */
class World {
  now = 0;
  commits = [{ id: 'c0', plans: { app: 'create', db: 'create' } }];
  committers = [];
  statuses = [];
  votes = [];
  marker;
  published = [];
  stands = new Map();
  /** Set once something has happened that may rightly cost a review. */
  isBlurred = false;

  get second() {
    return Math.floor(this.now / 1000) * 1000;
  }

  push(plans, by) {
    this.commits.push({ id: `c${this.commits.length}`, plans });
    this.committers.push(by);
  }

  publish(commit, plans) {
    const units = Object.entries(plans).flatMap(([id, plan]) => (plan ? sealedUnit(id, plan) : []));
    const listed = units.map((unit) => {
      const { identities, changes } = subjectOf(unit, {});
      return [unit.id, { identities, effects: changes.map(({ effects }) => effects) }];
    });
    const next = {
      head: commit.id,
      reviewed: reviewedOf(units),
      ruled: { units: Object.fromEntries(listed) },
    };
    const earlier = this.marker ? publicationsIn(this.marker, this.statuses.at(-1).at) : [];
    this.marker = { ...next, ruled: { ...next.ruled, ...historyBefore(earlier, fingerprintsIn(next)) } };
    this.statuses.push({ commit: commit.id, at: this.second, digest: digestOf(fingerprintsIn(next)) });
    this.published.push({ commit, plans });
  }

  /** On a stale page, the reviewer reads the plan of an earlier commit. */
  review(login, state, commit) {
    const vote = { login, state, at: this.second, commit: commit.id };
    this.votes.push(vote);
    if (state === 'commented') return;
    const last = this.published.at(-1)?.plans ?? {};
    const read = this.published.findLast((one) => one.commit === commit)?.plans ?? last;
    this.stands.set(login, { vote, last, read });
  }

  pull(rules) {
    const attestations = new Map(
      this.commits.map(({ id }) => [id, this.statuses.filter(({ commit }) => commit === id)]),
    );
    const history = { publications: publicationsIn(this.marker, this.statuses.at(-1).at), attestations };
    const showing = {
      units: shownIn(this.marker),
      seenBy: (vote) => seenBy(history, vote).map(({ fingerprints }) => fingerprints),
    };
    const { committers, votes } = this;
    return { number: 1, rules, author: 'author', committers, votes, showings: [showing] };
  }

  /** The promise itself: enough entitled people approved while this plan was the one before them. */
  allows(id, plan, entries, approvers) {
    const holding = entries.filter(({ holdsFor }) => holdsFor(id, plan));
    if (holding.length === 0) return true;
    const standOf = (login) => (approvers.includes(login) ? undefined : this.stands.get(login));
    if (writers.some((login) => standOf(login)?.vote.state === 'changes-requested')) return false;
    const counts = (login) => {
      if (login === 'author' || this.committers.includes(login)) return false;
      const { vote, last, read } = standOf(login) ?? {};
      return (
        approvers.includes(login) || (vote?.state === 'approved' && last[id] === plan && read[id] === plan)
      );
    };
    return holding.every(({ rule, entitled }) => entitled.filter(counts).length >= rule.count);
  }
}

function play({ below, pick }) {
  const world = new World();
  const head = () => world.commits.at(-1);
  const varied = (plans) => ({ ...plans, [pick(ids)]: pick(['create', 'delete', undefined]) });
  const review = (state, commit = head()) => world.review(pick(logins), state, commit);
  const plan = () => world.publish(head(), head().plans);
  const approve = () => review('approved');
  const usual = [
    ...[plan, plan, plan, plan, approve, approve, approve, approve, approve, approve, approve],
    () => world.push(varied(head().plans), 'author'),
    () => world.push(head().plans, pick(['author', 'author', 'dave'])),
    () => world.publish(head(), varied(head().plans)),
    () => world.publish(head(), {}),
    () => review('approved', pick(world.commits)),
    () => review(pick(['commented', 'changes-requested'])),
    () => {
      const stand = world.stands.get(pick(logins));
      if (stand) stand.vote.state = 'dismissed';
    },
  ];
  const blurring = [
    // An edited comment is not verified, so the next plan starts a new history.
    () => (world.marker = undefined),
    // The page that is still open shows a plan which that new history lacks.
    () => {
      const open = head();
      world.marker = undefined;
      world.push(varied(open.plans), 'author');
      plan();
      world.now += 2000;
      review('approved', open);
    },
    // A plan of so many units leaves no room in the marker for what came before it.
    () => {
      const others = Array.from({ length: 160 }, (_, index) => [`other-${index}`, 'create']);
      if (below(8) === 0) world.publish(head(), { ...varied(head().plans), ...Object.fromEntries(others) });
    },
  ];
  world.isBlurred = below(2) === 0;
  const steps = world.isBlurred ? [...usual, ...blurring] : usual;
  const wait = () => (world.now += world.isBlurred ? below(900) : 1000 + below(5000));
  for (let left = 4 + below(16); left > 0; left--) {
    wait();
    pick(steps)();
  }
  wait();
  if (world.marker?.head !== head().id || below(2) === 0) plan();
  return world;
}

test('a unit is applied only if enough entitled people approved the plan that is applied', () => {
  const random = randomFrom(seed);
  const reached = { byReviews: 0, withHash: 0, acrossPlans: 0, blurred: 0, refused: 0 };
  const faults = [];
  for (let round = 0; round < rounds; round++) {
    const world = play(random);
    const entries = catalogue.filter(() => random.below(3) > 0);
    const rules = entries.map(({ rule }) => rule);
    const pull = world.pull(rules);
    const shown = world.published.at(-1).plans;
    const judge = (what, isPassed, isAllowed, mayRefuse) => {
      if (isPassed !== isAllowed && (isPassed || !mayRefuse))
        faults.push(`round ${round}: ${what} was wrongly ${isPassed ? 'passed' : 'refused'}`);
    };

    const isReady = Object.entries(shown).every(([id, plan]) => !plan || world.allows(id, plan, entries, []));
    judge('the status', isMet(decidePull(pull, people)), isReady, world.isBlurred);

    for (const id of ids) {
      for (const plan of ['create', 'delete']) {
        const approvers = random.below(4) === 0 ? [random.pick(logins)] : [];
        const reviewed = world.marker.reviewed[id];
        const publication = { pull: 1, standing: 'granting', reviewed, publishedAt: world.now, builtOn: [] };
        const subject = subjectOf(sealedUnit(id, plan), {});
        const given = {
          subject,
          pulls: [{ pull, publication }],
          commits: [],
          present: [],
          approvers,
          applies: [],
        };
        const decision = decideApply(given, people);
        const isAllowed = world.allows(id, plan, entries, approvers);
        judge(`${plan} of ${id}`, isMet(decision), isAllowed, world.isBlurred || shown[id] !== plan);

        if (!isMet(decision)) reached.refused++;
        if (!isMet(decision) || decision.counted.length === 0) continue;
        reached[approvers.length > 0 ? 'withHash' : 'byReviews']++;
        if (world.isBlurred) reached.blurred++;
        const isOlder = (login) => world.stands.get(login)?.vote.commit !== world.marker.head;
        if (approvers.length === 0 && decision.counted.some(isOlder)) reached.acrossPlans++;
      }
    }
  }
  expect(faults.slice(0, 5)).toEqual([]);
  for (const [kind, count] of Object.entries(reached)) expect(count, kind).toBeGreaterThan(rounds / 25);
});
