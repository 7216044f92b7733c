import { Actions } from '../support/act.js';
import { expect, test } from '../support/fixture.js';

// The scenarios rely on the rig to be as strict as GitHub. These tests show that it can fail them.

function actionsOf(repo, workflows) {
  const files = Object.entries(workflows).map(([name, text]) => [`.github/workflows/${name}.yml`, text]);
  repo.write(Object.fromEntries(files));
  return new Actions(repo);
}
const step = (script) => `runs-on: ubuntu-latest, steps: [{ id: it, run: '${script}' }]`;
const resultsOf = (run) => Object.fromEntries(run.jobs.map(({ id, result }) => [id, result]));

test.for([
  ['its own group, as in the released workflows', `{ environment: production, ${step('true')}`],
  ['the group of its caller', '{ uses: ./.github/workflows/stage.yml'],
])('a job that waits for a reviewer holds %s', async ([, job], { repo }) => {
  const actions = actionsOf(repo, {
    deploy: `{ on: push, jobs: { apply: ${job}, concurrency: tfseal-production } } }`,
    stage: `{ on: { workflow_call: {} }, jobs: { apply: { environment: production, ${step('true')} } } }`,
  });
  const runs = [await actions.on(), await actions.on(), await actions.on()];
  expect(runs.map(({ status }) => status)).toEqual(['waiting', 'cancelled', 'pending']);
  await runs[0].reject('production');
  expect(runs.map(({ status }) => status)).toEqual(['failure', 'cancelled', 'waiting']);
});

test("an environment's secret takes its branch, another reviewer and a job in it", async ({
  repo,
  github,
}) => {
  github.setTeam('platform', { members: ['alice', 'carol'], role: 'read' });
  const rules = { reviewers: ['acme/platform'], preventSelfReview: true, branches: ['main'] };
  github.setEnvironment('production', rules).secrets.set('KEY', 'sesame');
  const keep = (name) => step(`echo "\${{ secrets.KEY }}" > ${repo.world}/${name}`);
  const actions = actionsOf(repo, {
    deploy: `{ on: push, jobs: {
      unnamed: { uses: ./.github/workflows/stage.yml },
      outside: { ${keep('outside')} },
      inside: { environment: { name: production, deployment: false }, ${keep('inside')} } } }`,
    stage: `{ on: { workflow_call: {} }, jobs: { it: { environment: production, ${keep('unnamed')} } } }`,
  });
  const run = await actions.on({ actor: 'alice' });
  for (const user of ['alice', 'bob']) await expect(run.approve('production', user)).rejects.toThrow(user);
  await run.approve('production', 'carol');
  expect(['inside', 'outside', 'unnamed'].map((name) => repo.read(name))).toEqual(['sesame\n', '\n', '\n']);
  expect(github.deployments).toHaveLength(1);

  repo.switchTo('feature');
  expect(resultsOf(await actions.on())).toMatchObject({ inside: 'failure' });
});

test('"Re-run failed jobs" keeps what passed, also in a called workflow', async ({ repo }) => {
  const actions = actionsOf(repo, {
    deploy: `{ on: push, jobs: {
      first: { uses: ./.github/workflows/stage.yml },
      next: { needs: first, ${step(`echo \${{ needs.first.outputs.plan }} $GITHUB_RUN_ATTEMPT > ${repo.world}/seen`)} },
      report: { needs: first, if: failure(), ${step('true')} } } }`,
    stage: `{ on: { workflow_call: { outputs: { plan: { value: '\${{ jobs.plan.outputs.attempt }}' } } } }, jobs: {
      plan: { outputs: { attempt: '\${{ steps.it.outputs.n }}' }, ${step('echo n=$GITHUB_RUN_ATTEMPT >> $GITHUB_OUTPUT')} },
      apply: { needs: plan, ${step('test $GITHUB_RUN_ATTEMPT = 2')} } } }`,
  });
  const run = await actions.on();
  expect(resultsOf(run)).toEqual({ 'first/plan': 'success', 'first/apply': 'failure', report: 'success' });
  expect(resultsOf(await run.rerunFailed())).toEqual({ 'first/apply': 'success', next: 'success' });
  expect(repo.read('seen')).toBe('1 2\n');
});

test('a run that GitHub would not start is an error', async ({ repo }) => {
  const actions = actionsOf(repo, {
    deploy: `{ on: { workflow_dispatch: { inputs: { stage: { type: choice, required: true, options: [dev] } } } },
      jobs: { first: { permissions: { contents: read }, uses: ./.github/workflows/stage.yml } } }`,
    stage: `{ on: { workflow_call: {} }, jobs: { it: { permissions: { id-token: write }, ${step('true')} } } }`,
  });
  const type = (fields) => actions.type(`gh workflow run deploy.yml ${fields}`);
  await expect(type('')).rejects.toThrow('requires the input stage');
  await expect(type("-f 'stage=dev 2'")).rejects.toThrow('stage cannot be dev 2');
  await expect(type('-f stage=dev -f sha256=1')).rejects.toThrow('has no input sha256');
  await expect(type('-f stage=dev')).rejects.toThrow('asks for id-token: write');
});
