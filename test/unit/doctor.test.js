import { join } from 'node:path';
import { connectWorkstation } from '../../src/github/client.js';
import { openCheckout } from '../../src/kinds/code/checkout.js';
import { examineGitHub } from '../../src/setup/doctor/github.js';
import { examineInstalls } from '../../src/setup/doctor/installs.js';
import { examineWorkflows } from '../../src/setup/doctor/workflows.js';
import { loadPipeline } from '../../src/setup/pipeline.js';
import { describe, expect, test } from '../support/fixture.js';
import { jobIn } from '../support/job.js';
import { directory } from './monorepo.js';

const deploy = ({ top = '', on = '{ push: { branches: [main] } }', version = '1.15.5', plan = '' } = {}) => `
on: ${on}
${top}
jobs:
  plan:
    steps:
      - uses: hashicorp/setup-terraform@v4
        with: { terraform_version: "${version}" }
      - uses: acme/tfseal/plan@v1
        with: { environment: production, recipients: '\${{ vars.TFSEAL_RECIPIENT }}', ${plan} }
  apply:
    needs: plan
    environment: production
    steps:
      - uses: acme/tfseal/apply@v1
        with: { environment: production, key: '\${{ secrets.TFSEAL_KEY }}' }
`;
const rootOf = (version) => `terraform {\n  required_version = "${version}"\n  backend "local" {}\n}\n`;
const problemsOf = (findings) =>
  findings.filter(({ level }) => level !== 'ok').map(({ level, message }) => `${level}: ${message}`);
const matching = (patterns) => patterns.map((pattern) => expect.stringMatching(pattern));

async function project(shape, files = {}) {
  const { root, choose } = directory({
    'new/main.tf': rootOf('>= 1.9'),
    'tfseal.yml': 'units: [{ path: "*", environment: production }]\n',
    '.github/workflows/deploy.yml': deploy(shape),
    ...files,
  });
  const { all: units } = await choose();
  return { root, units, job: await jobIn(root), pipeline: await loadPipeline(root, units, 'main') };
}

describe('workflows', () => {
  const old = { 'old/main.tf': rootOf('~> 1.5.0') };
  const inDev = 'units: [{ path: new, environment: production }, { path: old, environment: dev }]\n';

  test.for([
    [
      'a unit that needs an older engine',
      {},
      old,
      [/terraform 1.15.5, not >=1.5.0 <1.6.0, .* by old \(old\/main.tf\)\.$/],
    ],
    ['the same with the latest', { version: 'latest' }, old, [/terraform latest, .* by old/]],
    ['a unit that needs a newer one', { version: '1.5.x' }, old, [/terraform 1.5.x, .* by new /]],
    [
      'nothing if each leg has its version',
      { version: "${{ steps.leg.outputs.version || '1.15.5' }}" },
      old,
      [],
    ],
    ['nothing if the job runs other units', { plan: 'working-directory: ./new/' }, old, []],
    [
      'an environment that nothing deploys',
      {},
      { ...old, 'tfseal.yml': inDev },
      [/No workflow deploys dev,/],
    ],
    [
      'a call of a file that is not there',
      {},
      {
        '.github/workflows/call.yml': 'on: push\njobs: { a: { uses: ./.github/workflows/tfseal-stage.yml } }',
      },
      [/^error: \S+call.yml cannot be read/],
    ],
    [
      "a workflow's concurrency group",
      { top: 'concurrency: deploy' },
      {},
      [/job apply holds a concurrency group/],
    ],
    [
      'nothing in a broken workflow of others',
      {},
      { '.github/workflows/ci.yml': 'on: [.github/workflows/' },
      [],
    ],
    [
      'a broken one of its own',
      {},
      { '.github/workflows/ci.yml': 'uses: [acme/tfseal@v1' },
      [/^error: .*ci.yml cannot be read/],
    ],
    ["nothing in a group of the run's own", { top: 'concurrency: ${{ github.run_id }}' }, {}, []],
  ])('doctor finds %s', async ([, shape, files, expected]) => {
    const { root, units, job, pipeline } = await project(shape, files);
    const installs = examineInstalls(pipeline, await openCheckout(root, job), units);
    expect(problemsOf([...examineWorkflows(pipeline), ...installs])).toEqual(matching(expected));
  });

  test('stages that run in another order than that of `promotion`', async () => {
    const plan = (name) => `steps: [{ uses: acme/tfseal/plan@v1, with: { environment: ${name} } }]`;
    const text = `on: push\njobs: { a: { ${plan('qa')} }, b: { needs: a, ${plan('dev')} } }`;
    const { pipeline } = await project({}, { '.github/workflows/stages.yml': text });
    expect(problemsOf(examineWorkflows(pipeline, ['qa', 'dev']))).toEqual([]);
    expect(problemsOf(examineWorkflows(pipeline, ['dev', 'qa']))).toEqual(
      matching([/^error: `promotion` puts dev before qa, but in \S+stages.yml it waits for qa/]),
    );
  });
});

describe('GitHub', () => {
  const healthy = {
    reviewers: ['alice', 'bob'],
    preventSelfReview: true,
    adminsBypass: false,
    branches: ['main'],
  };

  async function examine({ github: world, recipient }, { rules, shape, arrange, permissions }) {
    world.setEnvironment('production', { ...healthy, ...rules }).secrets.set('TFSEAL_KEY', 'key');
    world.stores.repository.variables.set('TFSEAL_RECIPIENT', recipient);
    arrange?.(world);
    const { root, units, job, pipeline } = await project(shape);
    const token = permissions ? world.token(permissions) : world.personalToken();
    const github = async () =>
      connectWorkstation({ repo: { owner: 'acme', repo: 'infra' }, apiUrl: world.url }, token);
    return (await examineGitHub(job, pipeline, units, { github, keyPath: join(root, 'none.key') })).findings;
  }

  test.for([
    [
      'a wait timer that outlasts a plan',
      { rules: { waitTimer: 60 } },
      [/^error: .* timer of 60 minutes, .* after 60/],
    ],
    ['one that leaves little time', { rules: { waitTimer: 50 } }, [/^warning: .* little time/]],
    [
      'nothing if plans last longer',
      { rules: { waitTimer: 60 }, shape: { plan: 'max-age-minutes: 1440' } },
      [],
    ],
    ['the admin bypass', { rules: { adminsBypass: true } }, [/^warning: An admin may bypass/]],
    [
      'a reviewer without access',
      { rules: { reviewers: ['alice', 'bob', 'mallory'] } },
      [/mallory .* no access/],
    ],
    [
      'a key that every branch can read',
      { arrange: (world) => world.stores.repository.secrets.set('TFSEAL_KEY', 'key') },
      [/^warning: TFSEAL_KEY is a secret of the repository/],
    ],
    ['a plan without reviewers', { arrange: (world) => (world.plan = 'team') }, [/^error: .* GitHub Team/]],
    [
      'a repository that it cannot see',
      { arrange: (world) => (world.repository = 'acme/other') },
      [/^error: .* see acme\/infra/],
    ],
    [
      'no branch policy for tags',
      { rules: { branches: 'all' }, shape: { on: '{ push: { tags: [v*] } }' } },
      [/Any branch/],
    ],
  ])('doctor finds %s', async ([, options, expected], { repo }) => {
    expect(problemsOf(await examine(repo, options))).toEqual(matching(expected));
  });

  test("what a job's token cannot read is not checked, and fails nothing", async ({ repo }) => {
    const findings = await examine(repo, {
      arrange: (world) => world.setTeam('platform', { members: ['carol'], role: 'read' }),
      rules: { reviewers: ['acme/platform'] },
      permissions: { actions: 'read' },
    });
    expect(findings.map(({ level, message }) => `${level}: ${message}`)).toEqual(
      matching([
        /^ok: production has required reviewers/,
        /^notice: Not checked: which teams/,
        /^notice: Not checked: the key/,
      ]),
    );
  });

  test('with no token, doctor says what it skipped', async () => {
    const { units, job, pipeline } = await project();
    const github = async () => ({ missing: 'there is no token', fix: 'Give one.' });
    expect(problemsOf((await examineGitHub(job, pipeline, units, { github })).findings)).toEqual([
      'notice: Not checked, as there is no token: the reviewers and rules of production; the key and its recipients.',
    ]);
  });
});
