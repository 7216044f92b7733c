import { clientFor, originOf } from '../support/client.js';
import { coveredUnits } from '../../src/apply/checks/approval.js';
import { dispatchApprover } from '../../src/github/approval/dispatch.js';
import { environmentApprover } from '../../src/github/approval/environment.js';
import { describe, expect, permissions, test } from '../support/fixture.js';

const sha256 = 'ab'.repeat(32);
const sealOf = (repo, run, job = 'plan') => ({ sha256, manifest: originOf(repo.github, run, job) });
const refusal = (message, remedy = /./) => ({
  code: 'not-approved',
  message: expect.stringMatching(message),
  remedy: expect.stringMatching(remedy),
});
const withoutOidc = { ...permissions.apply, 'id-token': 'none' };

describe('environment', () => {
  function reviewedByTeam(github) {
    github.setTeam('platform', { members: ['bob'], role: 'read' });
    github.setEnvironment('production', { reviewers: ['acme/platform'] });
  }

  async function prove(repo, { arrange, approval = {}, plannedIn, planJob, ...job } = {}) {
    const run = repo.trigger();
    if (approval) repo.github.approve(run, approval.environment ?? 'production', approval);
    arrange?.(repo.github);
    const client = await clientFor(repo, run, { environment: 'production', ...job });
    const seal = sealOf(repo, plannedIn?.(repo) ?? run, planJob);
    return environmentApprover(client, 'Production')(seal, []);
  }

  test.for([
    ['with an OIDC token', {}],
    ['with none in attempt 1', { permissions: withoutOidc }],
    ['with one in attempt 2', { attempt: 2 }],
    ['of a team that the token cannot see', { arrange: reviewedByTeam }],
  ])('names the approver %s', async ([, job], { repo }) => {
    expect(await prove(repo, job)).toMatchObject({ approver: 'bob', promise: 'exact' });
  });

  test.for([
    [
      'no reviewers',
      { arrange: (github) => github.setEnvironment('production', { waitTimer: 5 }) },
      /no required reviewers/,
      /Enterprise/,
    ],
    [
      'a missing environment',
      { arrange: (github) => github.environments.clear() },
      /no environment/,
      /spelling/,
    ],
    ['an unreadable environment', { permissions: { contents: 'read' } }, /may not read/, /actions: read/],
    ['a plan of the same job', { planJob: 'apply' }, /in this job/],
    ['a plan of another run', { plannedIn: (repo) => repo.trigger() }, /not made in this run/],
    ['no approval', { approval: false }, /Nobody approved/],
    [
      'no approval by a team that the token cannot see',
      { approval: false, arrange: reviewedByTeam },
      /Nobody approved/,
    ],
    ['a rejection', { approval: { state: 'rejected' } }, /Nobody approved/],
    ['an approval of another environment', { approval: { environment: 'staging' } }, /Nobody approved/],
    ['a job in another environment', { environment: 'staging' }, /environment staging/],
    ['a job in no environment', { environment: undefined }, /in no environment/],
    ['a re-run with no OIDC token', { attempt: 2, permissions: withoutOidc }, /earlier attempt/, /id-token/],
  ])('refuses %s', async ([, job, message, remedy], { repo }) => {
    await expect(prove(repo, job)).rejects.toMatchObject(refusal(message, remedy));
  });
});

describe('dispatch', () => {
  async function prove(repo, { plan = () => repo.trigger(), storedBy, claims, ...job } = {}) {
    const planned = plan(repo);
    const run = repo.trigger({ event: 'workflow_dispatch', inputs: { hash: sha256 }, ...job });
    const seal = sealOf(repo, planned);
    if (claims) Object.assign(seal.manifest, { ref: run.ref, commit: run.sha, event: 'push' });
    return dispatchApprover(await clientFor(repo, run), () => storedBy ?? planned.id)(seal, []);
  }
  const onBranch = (start) => (repo) => {
    repo.switchTo('feature');
    const run = start(repo);
    repo.switchTo('main');
    return run;
  };
  const beforeAPush = (repo) => {
    const run = repo.trigger();
    repo.commit();
    return run;
  };

  const dropped = (repo) => {
    repo.commit('Dropped');
    const run = repo.trigger();
    repo.git('commit', '--amend', '--allow-empty', '--message', 'Kept');
    return run;
  };

  test('takes a hash in upper case, between spaces', async ({ repo }) => {
    const inputs = { hash: ` ${sha256.toUpperCase()} ` };
    expect(await prove(repo, { inputs })).toMatchObject({ approver: 'alice', promise: 'exact' });
  });

  test.for([
    ['a push', { event: 'push' }, /Nobody typed/],
    ['another hash', { inputs: { hash: 'cd'.repeat(32) } }, /Nobody typed/],
    ['a bot', { actor: 'renovate[bot]' }, /bot/],
    ['a seal that another run stored', { storedBy: 1 }, /uploaded by another run/],
    [
      'a pull request, whatever its seal says',
      { claims: true, plan: onBranch((repo) => repo.trigger({ pr: repo.openPull() })) },
      /pull request/,
    ],
    [
      'another branch, whatever its seal says',
      { claims: true, plan: onBranch((repo) => repo.trigger()) },
      /of feature/,
    ],
    ['an older commit, whatever its seal says', { claims: true, plan: beforeAPush }, /does not lead to/],
    ['a commit that a force push dropped', { plan: (repo) => dropped(repo) }, /does not lead to/],
    [
      'a tag with the name of the branch',
      { plan: (repo) => repo.trigger({ ref: 'refs/tags/main' }) },
      /plan is of/,
    ],
  ])('refuses %s', async ([, job, message], { repo }) => {
    await expect(prove(repo, job)).rejects.toMatchObject(refusal(message));
  });
});

const review = { fingerprint: 'f', inputs: 'i' };

describe('an approval of some units', () => {
  test.for([
    ['applied', false, ['network', 'other']],
    ['destroyed', true, ['dns', 'app', 'other']],
  ])('a unit that is %s after an unreviewed one remains too', ([, destroy, expected]) => {
    const graph = { dns: ['app'], app: ['db'], db: ['network'], network: [], other: [] };
    const units = Object.entries(graph).map(([name, dependsOn]) => ({
      id: name,
      name,
      dependsOn,
      plan: { destroy, review },
    }));
    const reviewed = new Map(units.filter(({ id }) => id !== 'db').map(({ id }) => [id, review]));
    for (const proof of [{ reviewed }, { held: new Map([['db', 'It lacks the label.']]) }])
      expect(coveredUnits(units, proof).map(({ name }) => name)).toEqual(expected);
  });
});
