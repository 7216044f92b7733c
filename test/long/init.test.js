import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { runWorkflow } from '../support/act.js';
import { expect, test } from '../support/fixture.js';
import { runWithPlainAct } from '../support/plain-act.js';

const unit = (repo, name) => `${repo.backend(name)}resource "terraform_data" "it" {}\n`;
const manual = (inputs) => ({ event: 'workflow_dispatch', inputs });

/** Runs `init`, and returns the key that it made as a workflow gets it. */
async function adopt(repo, ...flags) {
  const { json } = await repo.cli(['init', '--owner', 'acme', '--json', ...flags]);
  repo.git('add', '.');
  return {
    secrets: { TFSEAL_KEY: /^AGE-.*/m.exec(readFileSync(json.key.path, 'utf8'))[0] },
    vars: { TFSEAL_RECIPIENT: json.key.recipient },
  };
}

test('with --trigger manual, one workflow plans a merge, applies by hand after review, and checks drift', async ({
  repo,
}) => {
  repo.write({ 'infra/main.tf': unit(repo, 'app') });
  const key = await adopt(repo, '--trigger', 'manual');
  const run = async (options) => {
    const { jobs, log, exitCode } = await runWorkflow(repo, join(repo.dir, '.github/workflows/tfseal.yml'), {
      ...key,
      ...options,
    });
    expect(exitCode, log).toBe(0);
    return jobs;
  };
  expect(Object.keys(await run({}))).toEqual(['plan']);
  expect(Object.keys(await run(manual({})))).toEqual(['plan', 'apply']);
  expect(repo.states.resources('app')).toHaveLength(1);
  const { drift, ...others } = await run(manual({ drift: true }));
  expect([drift.outputs.drift, others]).toEqual(['false', {}]);
});

test('under plain act, an idle stage lets the next go on, a dispatch stage ends the run, and its hash goes on', async ({
  repo,
}) => {
  repo.write({
    'dev/main.tf': repo.backend('dev'),
    'staging/main.tf': unit(repo, 'staging'),
    'production/main.tf': unit(repo, 'production'),
  });
  const key = await adopt(repo, '--approval', 'dev=merge', '--approval', 'staging=dispatch');
  const deploy = (options) =>
    runWithPlainAct(repo, 'tfseal-deploy.yml', { ...key, approve: ['production'], ...options });
  const passed = (stage, ...ids) => ids.map((id) => `${stage} ${id}: success`);

  const push = await deploy({});
  expect(push.jobs, push.log).toEqual(
    ['dev', 'staging'].flatMap((stage) => passed(stage, 'discover', 'plan', 'collect')),
  );
  const [, sha256] = /sha256=(\w{64})/.exec(push.log.slice(push.log.indexOf('\nstaging/')));
  const byHash = await deploy(manual({ environment: 'staging', sha256, destroy: 'true' }));
  expect(byHash.jobs, byHash.log).toEqual([
    ...passed('staging', 'collect', 'apply'),
    ...passed('production', 'discover', 'plan', 'collect', 'apply'),
  ]);
  expect(['staging', 'production'].map((name) => repo.states.resources(name).length)).toEqual([1, 1]);
});
