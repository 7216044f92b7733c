import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { identityToRecipient } from 'age-encryption';
import { Cancellation } from '../../src/base/cancellation.js';
import { toFailure } from '../../src/base/refusal.js';
import { connectWorkstation } from '../../src/github/client.js';
import { readPipeline } from '../../src/github/pipeline/pipeline.js';
import { readProfile } from '../../src/github/settings/read.js';
import { generateKeyPair } from '../../src/seal/keys.js';
import { Redactor } from '../../src/secrets/redactor.js';
import { needsOf } from '../../src/setup/github/needs.js';
import { setUp } from '../../src/setup/github/setup.js';
import { describe, expect, test } from '../support/fixture.js';

const workflow = ({
  on = '{ push: { branches: [main] } }',
  inside = 'environment: production',
  apply = '',
  env = '{}',
} = {}) => `
on: ${on}
jobs:
  plan:
    steps:
      - uses: acme/tfseal/plan@v2
        with: { environment: production, recipients: '\${{ vars.TFSEAL_RECIPIENT }}' }
  apply:
    needs: plan
    ${inside}
    env: ${env}
    steps:
      - uses: acme/tfseal/apply@v2
        with: { environment: production, key: '\${{ secrets.TFSEAL_KEY }}', ${apply} }
`;
const onMerge = workflow({ inside: '', apply: 'approval: merge, label: terraform/apply' });
const withRole = workflow({ env: "{ A: '${{ vars.ROLE }}', B: \"${{ vars.RUNNER || 'small' }}\" }" });

const keyPathOf = (repo) => join(repo.world, 'infra.key');
const keepKey = (repo) =>
  writeFileSync(keyPathOf(repo), `\uFEFF# public key: ${repo.recipient}\r\n${repo.key}\r\n`);
const production = (github) => github.environments.get('production');
const problemsOf = ({ findings }) =>
  findings.filter(({ level }) => level !== 'ok').map(({ message }) => message);
const failure = (code, message, remedy = /./) => ({
  code,
  message: expect.stringMatching(message),
  remedy: expect.stringMatching(remedy),
});

/** Runs `setup` and agrees. `writes` are the requests of this run that were no reads. */
async function run(repo, { texts = [workflow()], token, units = [], config = {}, host, ...request } = {}) {
  const { github: world } = repo;
  const address = { repo: { owner: 'acme', repo: 'infra' }, apiUrl: world.url };
  const github = connectWorkstation(address, token ?? world.personalToken());
  const files = texts.map((text, index) => ({ file: index ? `tfseal-${index}.yml` : 'tfseal.yml', text }));
  const needs = needsOf(readPipeline(files, { environments: ['production'], branch: 'main' }), {
    units,
    config,
  });
  const before = world.requests.length;
  const result = await readProfile(github)
    .then((profile) =>
      setUp(
        { profile, needs, keyPath: keyPathOf(repo), reviewers: [], variables: [], dryRun: false, ...request },
        {
          github,
          redactor: new Redactor(),
          cancellation: new Cancellation(),
          askValue: async () => '',
          confirm: async () => true,
          ...host,
        },
      ),
    )
    .catch((error) => ({ error: toFailure(error) }));
  const writes = world.requests.slice(before).filter(({ method }) => method !== 'GET');
  return {
    ...result,
    writes: writes.map(({ method, path }) => `${method} ${path.replace('/repos/acme/infra', '')}`),
  };
}

describe('reviewers and rules', () => {
  test('a team gets access first, and the key comes last', async ({ repo, github }) => {
    github.environments.clear();
    github.setTeam('platform', { members: ['alice', 'carol'] });
    keepKey(repo);
    const first = await run(repo, { reviewers: ['@acme/Platform'] });
    expect(first.error).toBeUndefined();
    expect(first.writes).toEqual([
      'PUT /orgs/acme/teams/platform',
      'PUT /environments/production',
      'POST /environments/production/deployment-branch-policies',
      'POST /actions/variables',
      'PUT /environments/production/secrets/TFSEAL_KEY',
    ]);
    expect(production(github)).toMatchObject({
      reviewers: ['acme/platform'],
      preventSelfReview: true,
      adminsBypass: false,
      branches: ['main'],
    });
    expect(github.roleOf('acme/platform')).toBe('read');
    expect(github.secretsFor('production')).toEqual({ TFSEAL_KEY: repo.key });
    expect(github.secretsFor()).toEqual({});
    expect(github.varsFor()).toEqual({ TFSEAL_RECIPIENT: repo.recipient });
    expect(await run(repo, { reviewers: ['acme/platform'] })).toMatchObject({
      changes: [],
      writes: [],
      error: undefined,
    });
  });

  test('what someone has set stays', async ({ repo, github }) => {
    github.setTeam('admins', { members: ['bob'], role: 'admin' });
    const rules = { waitTimer: 10, preventSelfReview: true, branches: 'protected' };
    github.setEnvironment('Production', { reviewers: ['alice'], ...rules });
    expect((await run(repo, { reviewers: ['production=acme/admins'] })).error).toBeUndefined();
    expect(production(github)).toMatchObject({
      reviewers: ['alice', 'acme/admins'],
      adminsBypass: false,
      ...rules,
    });
    expect(github.roleOf('acme/admins')).toBe('admin');
  });

  test.for([
    ["the token's user", [], ['bob']],
    ['one person named twice', ['bob', 'acme/solo'], ['bob', 'acme/solo']],
  ])('%s may approve their own run', async ([, reviewers, expected], { repo, github }) => {
    github.environments.clear();
    github.setTeam('solo', { members: ['bob'] });
    const result = await run(repo, { reviewers });
    expect(production(github).reviewers).toEqual(expected);
    expect(github.mayApprove('bob', 'production', { actor: 'bob' })).toBe(true);
    expect(problemsOf(result)).toEqual(['One person reviews production, and so may approve their own run.']);
  });

  test('an invited reviewer counts only after accepting, and the key waits', async ({ repo, github }) => {
    github.environments.clear();
    const reviewers = ['mallory'];
    const invited = await run(repo, { reviewers });
    expect(invited.error.code).toBe('check-failed');
    expect(problemsOf(invited)[0]).toMatch(/invitation .* is pending/);
    expect(github.secretsFor('production')).toEqual({});
    expect((await run(repo, { reviewers })).writes).toEqual([]);

    github.acceptInvitation('mallory');
    expect((await run(repo, { reviewers })).error).toBeUndefined();
    expect(production(github).reviewers).toEqual(reviewers);
    expect(github.secretsFor('production')).toHaveProperty('TFSEAL_KEY');
  });

  test('a team that GitHub drops is noticed, and a later run mends the empty rule', async ({
    repo,
    github,
  }) => {
    github.environments.clear();
    github.setTeam('platform', { members: ['carol'], role: 'read' });
    github.inject({
      route: 'PUT /environments/production',
      hook: () => github.setTeam('platform', { members: ['carol'] }),
    });
    const dropped = await run(repo, { reviewers: ['acme/platform'] });
    expect(dropped.error).toMatchObject({
      code: 'github-failed',
      detail: expect.stringContaining('acme/platform'),
    });
    expect(github.secretsFor('production')).toEqual({});
    expect((await run(repo, { reviewers: ['acme/platform'] })).error).toBeUndefined();
    expect(github.mayApprove('carol', 'production')).toBe(true);
  });

  test('a reviewer who lost access is neither dropped nor let in again', async ({ repo, github }) => {
    github.setEnvironment('production', { reviewers: ['bob', 'mallory'] });
    const result = await run(repo);
    expect(problemsOf(result)[0]).toMatch(/mallory is a reviewer of production, but has no access/);
    expect(result.writes.filter((write) => write.startsWith('PUT'))).toEqual([]);
  });

  test.for([
    ['a chosen policy is not widened', ['release/*'], {}, ['release/*'], /admits only release\/\*/],
    ['an empty one is filled', [], {}, ['main'], /^One person/],
    [
      'none is set that would shut out a pull request',
      'all',
      { on: '[push, pull_request]' },
      'all',
      /Any branch/,
    ],
    [
      'a branch other than the default is let in',
      'all',
      { on: '{ push: { branches: [live] } }' },
      ['live'],
      /^One person/,
    ],
  ])('branches: %s', async ([, branches, shape, expected, problem], { repo, github }) => {
    github.setEnvironment('production', { reviewers: ['bob'], branches });
    expect(problemsOf(await run(repo, { texts: [workflow(shape)] })).at(-1)).toMatch(problem);
    expect(production(github).branches).toEqual(expected);
  });
});

describe('before any write', () => {
  const fineGrained = (permissions) => (github) => ({ token: github.personalToken('bob', { permissions }) });
  const all = {
    administration: 'write',
    actions: 'read',
    environments: 'write',
    secrets: 'write',
    'actions-variables': 'write',
  };
  const seven = (github) => {
    for (const login of 'cdefgh') github.collaborators.set(login, 'read');
    return { reviewers: ['c,d,e,f,g,h'] };
  };
  const inPlan =
    (plan, organizationOwners = ['bob']) =>
    (github) => {
      Object.assign(github, { plan, organizationOwners });
      // The second file is the user's own, which the remedy must not delete.
      return { texts: [workflow(), workflow()] };
    };
  const useMerge = /`rm \S+tfseal.yml && tfseal init --approval merge --owner acme --ref v2 --reviewer NAME`/;

  test.for([
    ['an unknown user', () => ({ reviewers: ['nobody'] }), failure('invalid-input', /no user nobody/)],
    ['an unknown team', () => ({ reviewers: ['acme/none'] }), failure('invalid-input', /no team acme\/none/)],
    ['a foreign team', () => ({ reviewers: ['other/ops'] }), failure('invalid-input', /belongs to acme/)],
    [
      'a misspelt environment',
      () => ({ reviewers: ['prod=bob'] }),
      failure('invalid-input', /prod,/, /production/),
    ],
    ['a seventh reviewer', seven, failure('invalid-input', /7 reviewers/, /team/)],
    [
      'a misspelt variable',
      () => ({ texts: [withRole], variables: ['ROEL=x'] }),
      failure('invalid-input', /ROEL/, /ROLE/),
    ],
    [
      'two values',
      () => ({ texts: [withRole], variables: ['ROLE=x', 'role=y'] }),
      failure('invalid-input', /two values/),
    ],
    [
      'a private key as a variable',
      () => ({ variables: ['TFSEAL_RECIPIENT=AGE-SECRET-KEY-1X'] }),
      failure('invalid-input', /not secret/),
    ],
    [
      'an answer other than yes',
      () => ({ host: { confirm: async () => false } }),
      failure('not-approved', /not "yes"/),
    ],
    [
      'a user who is no admin',
      (github) => ({ token: github.personalToken('alice') }),
      failure('github-failed', /admin role/),
    ],
    [
      'a classic token without the scope',
      (github) => ({
        token: Object.assign(github, { private: false }).personalToken('bob', { scopes: ['read:org'] }),
      }),
      failure('github-failed', /`repo` scope/),
    ],
    [
      'missing permissions',
      fineGrained({ actions: 'read' }),
      failure('github-failed', /`repo` scope.*"Environments: read", "Secrets: read", "Variables: read"/),
    ],
    [
      'a token that may not see teams',
      fineGrained(all),
      failure('github-failed', /could drop them.*"Members: read"/),
    ],
    [
      'GitHub Team',
      inPlan('team'),
      failure('github-failed', /GitHub Team .* no required reviewers/, useMerge),
    ],
    [
      'GitHub Free, for one who is no owner',
      inPlan('free', []),
      failure('github-failed', /GitHub Free/, useMerge),
    ],
  ])('it refuses %s', async ([, arrange, error], { repo, github }) => {
    expect(await run(repo, arrange(github))).toMatchObject({ error, writes: [] });
    expect(existsSync(keyPathOf(repo))).toBe(false);
  });

  test('a plan that only the first write shows leaves no key behind', async ({ repo, github }) => {
    inPlan('team', [])(github);
    github.environments.clear();
    const error = failure('github-failed', /no required reviewers/, useMerge);
    expect(await run(repo)).toMatchObject({ error, writes: ['PUT /environments/production'] });
  });

  test('a write that is refused names its permission', async ({ repo, github }) => {
    const { error } = await run(repo, fineGrained({ ...all, members: 'read', environments: 'read' })(github));
    expect(error.message).toMatch(/may not store the secret TFSEAL_KEY.*"Environments: write"/);
  });

  test('a dry run makes no key', async ({ repo }) => {
    const { changes, writes } = await run(repo, { dryRun: true });
    expect(changes).toContainEqual({ description: expect.stringMatching(/^Make a key pair/), made: false });
    expect([writes, existsSync(keyPathOf(repo))]).toEqual([[], false]);
  });
});

describe('the key', async () => {
  const other = await generateKeyPair();
  const hold = (store, kind, name, value) => (github) =>
    (github.stores[store] ?? production(github))[kind].set(name, value);
  const recipientIn = (store) => hold(store, 'variables', 'TFSEAL_RECIPIENT', other.recipient);
  const secretIn = (store) => hold(store, 'secrets', 'TFSEAL_KEY', other.identity);

  test.for([
    ["the repository's recipient", [recipientIn('repository')], {}],
    ["the organisation's recipient", [recipientIn('organization')], {}],
    ['those of tfseal.yml', [], { config: { recipients: [other.recipient] } }],
    ['those of a unit', [], { units: [{ environment: 'production', recipients: [other.recipient] }] }],
  ])('is not stored against %s', async ([, arrange, options], { repo, github }) => {
    arrange.forEach((step) => step(github));
    keepKey(repo);
    const result = await run(repo, options);
    expect(result.error.code).toBe('check-failed');
    expect(problemsOf(result).at(-1)).toMatch(/is not among the recipients/);
    expect(result.writes.filter((write) => /secrets|variables/.test(write))).toEqual([]);
  });

  test.for(['environment', 'repository', 'organization'])(
    'in a secret of the %s is not guessed',
    async (store, { repo, github }) => {
      secretIn(store)(github);
      keepKey(repo);
      expect((await run(repo)).error.code).toBe('check-failed');
      expect(github.varsFor()).toEqual({});
      expect((await run(repo, { variables: [`TFSEAL_RECIPIENT=${other.recipient}`] })).error).toBeUndefined();
      expect(github.varsFor()).toEqual({ TFSEAL_RECIPIENT: other.recipient });
      expect(github.secretsFor('production')).toEqual({ TFSEAL_KEY: other.identity });
    },
  );

  test('is not made anew on a second machine', async ({ repo, github }) => {
    recipientIn('repository')(github);
    expect(problemsOf(await run(repo)).at(-1)).toMatch(/its key is not on this machine/);
    secretIn('environment')(github);
    expect(await run(repo)).toMatchObject({ error: undefined, writes: [] });
    expect(existsSync(keyPathOf(repo))).toBe(false);
  });

  test.for(['POST /deployment-branch-policies', 'POST /variables', 'PUT /secrets/TFSEAL_KEY'])(
    'matches its recipient after a run that ended at %s',
    async (route, { repo, github }) => {
      github.inject({ route, status: 401 });
      expect((await run(repo)).error.code).toBe('github-failed');
      expect(github.secretsFor('production')).toEqual({});
      expect((await run(repo)).error).toBeUndefined();
      expect(production(github).branches).toEqual(['main']);
      expect(await identityToRecipient(github.secretsFor('production').TFSEAL_KEY)).toBe(
        github.varsFor().TFSEAL_RECIPIENT,
      );
    },
  );

  test('is not stored if another machine set its recipient in the meantime', async ({ repo, github }) => {
    github.inject({ route: 'POST /variables', hook: () => recipientIn('repository')(github) });
    expect((await run(repo)).error.code).toBe('check-failed');
    expect(github.secretsFor('production')).toEqual({});
  });

  test('is a repository secret only where no stage has reviewers', async ({ repo, github }) => {
    keepKey(repo);
    expect(problemsOf(await run(repo, { texts: [workflow(), onMerge] })).at(-1)).toMatch(
      /any branch could read it/,
    );
    expect(github.secretsFor()).toEqual({});
    github.plan = 'free';
    expect((await run(repo, { texts: [onMerge] })).error).toBeUndefined();
    expect(github.secretsFor()).toEqual({ TFSEAL_KEY: repo.key });
    expect(github.labels.map(({ name }) => name)).toEqual(['terraform/apply']);
  });
});

test('a variable is asked for once, and never replaced', async ({ repo, github }) => {
  const asked = [];
  const askValue = async (slot) => asked.push(slot) && ' arn:a=b ';
  await run(repo, { texts: [withRole], host: { askValue } });
  const again = await run(repo, {
    texts: [withRole],
    host: { askValue },
    variables: ['production:ROLE=new'],
  });
  expect(asked).toEqual([{ name: 'ROLE', environment: 'production' }]);
  expect(again).toMatchObject({ error: { code: 'check-failed' }, writes: [] });
  expect(again.findings.at(-2).fix).toContain('gh variable set ROLE --env production --body new');
  expect(github.varsFor('production').ROLE).toBe('arn:a=b');
});

describe('review rules', () => {
  const withToken = workflow({ inside: '', apply: "approval: merge, teams-token: '${{ secrets.TEAMS }}'" });
  const ruled = (repo, rule = { count: 1 }, texts = [onMerge]) => {
    keepKey(repo);
    repo.write({ 'tfseal.yml': `reviews: ${JSON.stringify([rule])}` });
    repo.commit();
    return { texts, config: { reviews: [rule] } };
  };

  test('the status becomes required once the branch has them, and only once', async ({ repo, github }) => {
    repo.write({ 'tfseal.yml': 'tool: tofu' });
    repo.commit();
    const early = await run(repo, { texts: [onMerge], config: { reviews: [{ count: 1 }] } });
    expect(problemsOf(early)).toContainEqual(expect.stringMatching(/cannot be required yet/));
    expect(github.rulesets).toEqual([]);

    const request = { texts: [onMerge], config: { reviews: [{ count: 1 }] } };
    repo.write({ 'tfseal.yml': '\uFEFFreviews:\r\n  - count: 1\r\n' });
    repo.commit();
    expect(await run(repo, request)).toMatchObject({ writes: ['POST /rulesets'], error: undefined });
    expect(github.rulesets).toMatchObject([
      {
        conditions: { ref_name: { include: ['refs/heads/main'] } },
        rules: [{ parameters: { required_status_checks: [{ context: 'tfseal/review' }] } }],
      },
    ]);
    expect(await run(repo, request)).toMatchObject({ writes: [], changes: [] });

    github.rulesets[0].enforcement = 'disabled';
    const later = await run(repo, request);
    expect(later.writes).toEqual([]);
    expect(problemsOf(later)).toContainEqual(expect.stringMatching(/not a required check/));
  });

  test('a ruleset whose reply is lost is not made twice', async ({ repo, github }) => {
    github.inject({ route: 'POST /rulesets', status: 502, after: true });
    expect((await run(repo, ruled(repo))).error).toBeUndefined();
    expect(github.requestsTo('POST /rulesets')).toHaveLength(1);
  });

  const team = { count: 1, from: ['@acme/platform'] };
  test.for([
    [
      'branch protection requires it',
      (github) => github.requiredChecks.set('main', ['tfseal/review']),
      /is a required check/,
    ],
    ['GitHub Free has none', (github) => (github.plan = 'free'), /Free cannot require.*still enforces/],
    ['one person has write access', (github) => github.collaborators.delete('alice'), /by bob can never/],
    [
      'the reviewer only reads',
      (github) => github.collaborators.set('carol', 'read'),
      /cannot be met/,
      { count: 1, from: ['carol'] },
    ],
    ['the team does not exist', () => {}, /cannot be met/, team],
    [
      'the token for teams is missing',
      (github) => github.setTeam('platform', { members: ['alice', 'bob'] }),
      /secret TEAMS, which is not set/,
      team,
      [withToken],
    ],
  ])('no ruleset is made where %s', async ([, arrange, message, rule, texts], { repo, github }) => {
    arrange(github);
    const { error, findings } = await run(repo, ruled(repo, rule, texts));
    expect(error).toBeUndefined();
    expect(findings.map((finding) => finding.message)).toContainEqual(expect.stringMatching(message));
    expect(github.rulesets).toEqual([]);
  });
});
