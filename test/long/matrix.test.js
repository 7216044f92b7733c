import { createHash } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from '../support/fixture.js';
import { reader, restRequests, statuses, unit, valueOf } from '../support/units.js';

const legsOf = ({ outputs }) => JSON.parse(outputs.matrix).include;
const partOf = (github, { leg }) => github.artifacts.find(({ name }) => name.includes(leg));
const sha256Of = (data) => createHash('sha256').update(data).digest('hex');

/** Starts a run with discover, and returns its other jobs. */
async function discover(repo, inputs = {}, trigger = {}) {
  const found = await repo.action('discover', { environment: 'production', ...inputs }, trigger);
  expect(found).toSucceed();
  const { run, outputs } = found;
  const recipients = trigger.pr ? undefined : repo.recipient;
  return {
    found,
    run,
    legs: legsOf(found),
    plan: ({ leg, units, environment }, job) =>
      repo.action(
        'plan',
        { leg, units, environment, recipients },
        { run, workspace: leg, permissions: { contents: 'read' }, ...job },
      ),
    collect: (job) => repo.action('collect', { matrix: outputs.matrix }, { run, ...job }),
  };
}

test('a missing or failed leg stops the change, and only the newest part counts', async ({
  repo,
  github,
}) => {
  const variable = 'variable "value" { default = "first" }';
  repo.write({ ...unit(repo, 'a', 'var.value', variable), ...unit(repo, 'b') });
  const { run, legs, plan, collect } = await discover(repo, { 'max-units': 1 });
  const [a, b] = legs;
  const stops = async (code, job) => {
    const result = await collect(job);
    expect(result).toRefuse(code);
    expect(result.outputs.sha256 ?? '').toBe('');
    expect(legsOf(result)).toMatchObject([{ units: '' }]);
    return result;
  };

  const leg = await plan(a);
  expect(leg).toSucceed();
  expect(leg.outputs.sha256 ?? '').toBe('');
  expect((await stops('denied')).summary).toMatch(/production-2-\w+ left no plan/);

  const files = github.filesOf(partOf(github, a));
  const prepare = (workspace) => {
    for (const [name, bytes] of Object.entries(files)) {
      mkdirSync(dirname(join(workspace, 'part', name)), { recursive: true });
      writeFileSync(join(workspace, 'part', name), bytes);
    }
  };
  const part = { sha256: sha256Of(files['manifest.json']), 'seal-path': 'part' };
  expect(await repo.apply(part, { run, prepare })).toRefuse('denied');

  const outage = repo.states.inject({ route: 'GET', status: 403, times: Infinity });
  expect(await plan(b)).toRefuse('plan-failed');
  outage.remove();
  expect(statuses(await stops('plan-failed'))).toEqual({ a: 'changes', b: 'failed' });
  expect(github.deployments.at(-1).payload).toMatchObject({
    kind: 'pending',
    units: [{ name: 'a' }, { name: 'b' }],
  });

  await Promise.all([plan(a, { attempt: 2, env: { TF_VAR_value: 'second' } }), plan(b, { attempt: 2 })]);
  const whole = await collect({ attempt: 2 });
  expect(whole).toSucceed();
  expect(legsOf(whole)).toMatchObject([{ environment: 'production', units: 'a\nb' }]);
  const listed = Buffer.from(github.filesOf(github.artifacts.at(-1))['changes.jsonl']).toString();
  expect(listed).toMatch(/^\{"unit":"a".*second.*\n\{"unit":"b".*"create".*\n$/);
  expect(await repo.apply({ units: 'a\nb' }, { attempt: 2 })).toSucceed();
  expect([valueOf(repo, 'a'), valueOf(repo, 'b')]).toEqual(['second', 'one']);
  // Only `a` was given a value that a new run lacks.
  expect((await discover(repo)).legs).toMatchObject([{ units: 'a' }]);

  // A re-run of collect alone must not wrap the spent plans in a new seal.
  await stops('already-applied', { attempt: 3 });

  // "Re-run all jobs", in which both legs die.
  await repo.action('discover', { environment: 'production', 'max-units': 1 }, { run, attempt: 4 });
  expect(statuses(await stops('denied', { attempt: 4 }))).toEqual({ a: 'failed', b: 'failed' });
});

test('on a pull request the legs are previews with one comment, and a reader in another leg waits', async ({
  repo,
  github,
}) => {
  const net = (value) => unit(repo, 'net', value, 'output "region" { value = "north" }');
  repo.write({
    ...net('"old"'),
    ...reader(repo, 'app', 'net'),
    ...reader(repo, 'dns', 'net', 'region'),
    'tfseal.yml': 'units: [{ path: net, matrix: { role: network } }]',
  });
  repo.commit();
  const outputs = { value: { value: 'old', type: 'string' }, region: { value: 'north', type: 'string' } };
  repo.states.setState('net', { version: 4, serial: 1, lineage: 'net', outputs, resources: [] });
  repo.switchTo('change');
  repo.write(net('"new"'));
  const pr = repo.openPull();

  const { legs, plan, collect } = await discover(repo, {}, { pr });
  expect(legs).toMatchObject([{ role: 'network', units: 'net' }, { units: 'app\ndns' }]);
  for (const leg of await Promise.all(legs.map((one) => plan(one)))) expect(leg).toSucceed();
  expect(github.comments).toEqual([]);

  const result = await collect();
  expect(result).toSucceed();
  expect(statuses(result)).toEqual({ net: 'changes', app: 'provisional' });
  expect(result.outputs.sha256).toBe('');
  expect(legsOf(result)).toMatchObject([{ units: '' }]);
  expect(github.comments).toMatchObject([{ body: expect.stringContaining('waits for net') }]);
  expect(github.comments[0].body).toContain('```mermaid');
  const stored = github.artifacts.flatMap((artifact) => Object.keys(github.filesOf(artifact)));
  expect(stored.filter((name) => name.endsWith('.age'))).toEqual([]);
  expect(github.deployments).toEqual([]);
});

test('a denial in one leg denies the change, and the report gives it once, with its remedy', async ({
  repo,
}) => {
  repo.write({
    'tfseal.yml': 'gate: { policy: policy, protect: terraform_data.old }',
    'policy/main.rego': `package main
deny contains "That value is not allowed." if input.resource_changes[_].change.after.input == "forbidden"`,
  });
  repo.commit();
  const old = { mode: 'managed', type: 'terraform_data', name: 'old' };
  const provider = 'provider["terraform.io/builtin/terraform"]';
  const resources = [{ ...old, provider, instances: [{ schema_version: 0, attributes: { id: 'old' } }] }];
  repo.states.setState('a', { version: 4, serial: 1, lineage: 'a', outputs: {}, resources });
  repo.switchTo('change');
  repo.write({
    ...unit(repo, 'a', '"forbidden"'),
    ...unit(repo, 'b'),
    'tfseal.exceptions.yml':
      '- { rule: protect, unit: a, address: terraform_data.old, reason: Copied, approved-by: bob, expires: 2999-01-01 }',
  });
  const { legs, plan, collect } = await discover(repo, { 'max-units': 1 }, { pr: repo.openPull() });
  const [a, b] = await Promise.all(legs.map((leg) => plan(leg)));
  expect(a).toRefuse('denied');
  expect(b).toSucceed();
  const result = await collect();
  expect(result).toRefuse('denied');
  const findings = ['protect', 'rego'].map((layer) => ({ layer, unit: 'a' }));
  expect(result.report.gate).toMatchObject({ allowed: false, findings });
  expect(result.report.error.remedy).toContain('Merge that exception first');
  expect(result.outputs.sha256 ?? '').toBe('');
});

test('a docs-only pull request has a valid matrix, and is green with no units', async ({ repo, github }) => {
  repo.write(unit(repo, 'app'));
  repo.commit();
  repo.switchTo('words');
  repo.write({ 'README.md': 'Words\n' });
  const { found, legs, plan, collect } = await discover(repo, {}, { pr: repo.openPull() });
  expect(found.outputs.count).toBe('0');
  expect(legs).toMatchObject([{ units: '' }]);
  expect(await plan(legs[0])).toSucceed();
  const result = await collect();
  expect(result).toSucceed();
  expect(result.outputs).toMatchObject({ changes: 'false', sha256: '' });
  expect(github.artifacts.map(({ name }) => name)).toEqual([expect.stringContaining('selection')]);
});

/** Makes a real part of one unit stand for all of `names`. */
function multiply(files, names) {
  const [manifest, handover] = ['manifest.json', 'handover.json'].map((name) => JSON.parse(files[name]));
  const [real] = manifest.units;
  for (const file of ['plan.txt', 'changes.jsonl']) {
    const text = files[file].toString();
    files[file] = names.map((name) => text.replace(`"${real.name}"`, `"${name}"`)).join('');
  }
  for (const name of names.slice(1)) {
    const archive = `units/${sha256Of(name)}.tar.age`;
    files[archive] = files[real.archive];
    manifest.units.push({
      ...real,
      id: name,
      name,
      path: name,
      archive,
      plan: { ...real.plan, place: name },
    });
  }
  const hashed = Object.entries(files).filter(([name]) => !name.endsWith('.json'));
  manifest.files = Object.fromEntries(hashed.map(([name, data]) => [name, sha256Of(data)]));
  files['manifest.json'] = JSON.stringify(manifest);
  files['handover.json'] = JSON.stringify({ ...handover, sha256: sha256Of(files['manifest.json']) });
}

// The engine plans and applies one unit of each leg. Discover and collect handle all 300.
test('a run over 300 units makes fewer than 30 REST requests', async ({ repo, github }) => {
  repo.write({ 'README.md': 'Infrastructure\n' });
  repo.commit();
  repo.switchTo('many');
  const names = Array.from({ length: 300 }, (_, index) => `apps/app-${100 + index}`);
  repo.write(Object.assign({}, ...names.map((name) => unit(repo, name))));
  repo.merge(repo.openPull());

  const { legs, plan, collect } = await discover(repo, { 'max-units': 150 });
  const before = restRequests(github).length;
  const real = legs.map(({ units }) => units.split('\n')[0]);
  await Promise.all(legs.map((leg, index) => plan({ ...leg, units: real[index] })));
  expect(restRequests(github)).toHaveLength(before);
  for (const leg of legs)
    github.tamper(partOf(github, leg), (files) => multiply(files, leg.units.split('\n')));

  const result = await collect();
  expect(result).toSucceed();
  expect(result.outputs['to-add']).toBe('300');
  expect(legsOf(result)).toMatchObject([{ units: names.join('\n') }]);
  const [{ body }] = github.comments;
  expect(body).toMatch(/Waiting .* `apps\/app-102` and 297 more \|[^]*300 to add/);
  expect(await repo.apply({ units: real })).toSucceed();
  expect(restRequests(github).length).toBeLessThan(30);
});
