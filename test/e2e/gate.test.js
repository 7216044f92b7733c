import { expect, test } from '../support/fixture.js';
import { serverWith } from '../unit/gate-samples.js';
import { sampleText } from '../unit/plan-samples.js';

const noCreates = `package main
deny contains sprintf("%s may not be created", [change.address]) if {
  some change in input.resource_changes
  "create" in change.change.actions
}`;
const database = (repo, version) =>
  `${repo.backend('app')}\nresource "terraform_data" "db" {\n  triggers_replace = ${version}\n}\n`;

async function startServe(repo, args) {
  const running = repo.cli(['serve', '--port', '0', ...args]);
  const { stdout } = await running.child();
  const url = await Promise.race([
    new Promise((resolve) => stdout.once('data', (line) => resolve(JSON.parse(line).url))),
    running.then(({ output }) => Promise.reject(new Error(output))),
  ]);
  return { url, stop: () => running.cancel() };
}

test('replacing protected data is denied, until a manual run allows it with a reason', async ({
  repo,
  github,
}) => {
  repo.write({ 'main.tf': database(repo, 1), 'tfseal.yml': 'gate: { protect: terraform_data.db }' });
  await repo.engine(['init']);
  await repo.engine(['apply', '-auto-approve']);
  const code = database(repo, 2);
  repo.write({ 'main.tf': code });

  const denied = await repo.plan();
  expect(denied).toRefuse('denied');
  expect(github.artifacts).toEqual([]);
  expect(denied.summary).toContain('Denied by the gate');
  const line = String(code.split('\n').findIndex((text) => text.startsWith('resource')) + 1);
  expect(denied.annotations).toContainEqual(
    expect.objectContaining({ level: 'error', file: 'main.tf', line }),
  );

  const waiver = { 'allow-destroy': 'terraform_data.db', reason: 'Restored from the snapshot' };
  expect(await repo.plan(waiver)).toRefuse('invalid-input');
  const allowed = await repo.plan(waiver, { event: 'workflow_dispatch' });
  expect(allowed).toSucceed();
  const { gate } = JSON.parse(Buffer.from(github.filesOf(github.artifacts[0])['manifest.json']));
  expect(gate.findings).toMatchObject([
    { severity: 'warn', message: expect.stringMatching(/alice.*Restored from the snapshot/) },
  ]);
});

test('a pull request is graded by the policy of its base', async ({ repo, github }) => {
  repo.write({
    'main.tf': repo.backend('app'),
    'tfseal.yml': 'gate: { policy: policy }',
    'policy/a.rego': noCreates,
  });
  repo.commit();
  repo.switchTo('loosen');
  repo.write({ 'main.tf': database(repo, 1), 'policy/a.rego': 'package main\ndeny contains "x" if false' });
  const pr = repo.openPull();
  expect(await repo.plan({}, { pr })).toRefuse('denied');
  expect(github.commentsOn(pr.number)[0].body).toMatch(/may not be created/);
  expect(github.commentsOn(pr.number)[0].body).toMatch(/edits the policy/);
});

test('a job signs in to `tfseal serve` with OIDC, and is denied once the service is gone', async ({
  repo,
  github,
}) => {
  repo.write({ 'central/a.rego': noCreates });
  const service = await startServe(repo, [
    '--policy',
    'central',
    '--repository',
    'acme/infra',
    '--issuer',
    `${github.url}/oidc`,
  ]);
  repo.write({ 'main.tf': database(repo, 1), 'tfseal.yml': `gate: { service: "${service.url}" }` });
  const job = {
    permissions: { contents: 'read', deployments: 'write', 'pull-requests': 'write', 'id-token': 'write' },
  };

  const answered = await repo.plan({}, job);
  expect(answered).toRefuse('denied');
  expect(answered.report.gate.findings).toMatchObject([
    { layer: 'service', address: 'terraform_data.db', file: 'main.tf' },
  ]);
  const stopped = await service.stop();
  expect(stopped).toSucceed();
  expect(
    stopped.stdout
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { event: 'listening' },
    { event: 'decision', caller: 'acme/infra', allow: false },
    { event: 'stopped' },
  ]);

  const unanswered = await repo.plan({}, job);
  expect(unanswered).toRefuse('denied');
  expect(unanswered.report.error.message).toContain('gave no decision');
  expect(github.artifacts).toEqual([]);
});

test('`tfseal gate` grades plan files as one change', async ({ repo }) => {
  repo.write({
    'a/plan.json': sampleText('terraform-create.json'),
    'b/plan.json': sampleText('terraform-noop.json'),
    'policy/a.rego': noCreates,
  });
  const gate = (...args) => repo.cli(['gate', ...args, '--json']);
  const denied = await gate('a/plan.json', 'b/plan.json', '--policy', 'policy');
  expect(denied).toRefuse('denied');
  expect(denied.exitCode).toBe(3);
  expect(denied.json.gate).toMatchObject({ allowed: false, findings: [{ unit: 'a', layer: 'rego' }] });

  const allowed = await repo.cli(['gate', 'plan.json', '--policy', '../policy'], { cwd: 'b' });
  expect(allowed).toSucceed();
  expect(allowed.stdout).toContain('This change is allowed.');

  const wrong = await gate('a/plan.json', 'policy/a.rego');
  expect(wrong).toRefuse('invalid-input');
  expect(wrong.json).toMatchObject({
    gate: { allowed: false },
    error: { message: expect.stringContaining('policy/a.rego') },
  });
});

test('`tfseal gate` takes --allow-destroy, and prints no secret that a policy quotes', async ({ repo }) => {
  const before = { password: 'hunter2hunter2' };
  const change = { actions: ['delete'], before, before_sensitive: { password: true } };
  const resource = { address: 'aws_db_instance.a', type: 'aws_db_instance', change };
  repo.write({
    'plan.json': JSON.stringify({ format_version: '1.2', resource_changes: [resource] }),
    'policy/a.rego':
      'package main\nwarn contains sprintf("Was %v", [input.resource_changes[0].change.before])',
  });
  const result = await repo.cli([
    'gate',
    'plan.json',
    '--policy=policy',
    '--allow-destroy',
    resource.address,
    '--reason',
    'Empty',
  ]);
  expect(result).toSucceed();
  expect(result.stdout).toMatch(/Allowed by allow-destroy.*Empty/);
  expect(result.stdout).toContain('(sensitive value)');
  expect(result.output).not.toContain('hunter2');
});

test('the bundle loads the model client and the managed identity when they are asked for', async ({
  repo,
}) => {
  const content = '{"risk":"HIGH","reasons":["Too bold."]}';
  const { url } = await serverWith({
    'POST /openai/deployments/judge/chat/completions': () => ({
      body: { choices: [{ message: { content } }] },
    }),
    'GET /identity': () => ({ body: { access_token: 'identity-token', expires_on: '99999999999' } }),
  });
  repo.write({
    'plan.json': sampleText('terraform-create.json'),
    'tfseal.yml': JSON.stringify({
      gate: { model: { provider: 'azure', url, name: 'judge', auth: 'managed-identity' } },
    }),
  });
  const env = {
    IDENTITY_ENDPOINT: `${url}/identity`,
    IDENTITY_HEADER: 'identity-header',
    AZURE_AUTHORITY_HOST: url.replace('http', 'https'),
  };
  const result = await repo.cli(['gate', 'plan.json', '--json'], { env });
  expect(result).toRefuse('denied');
  expect(result.json.error.message).toContain('Too bold.');
});
