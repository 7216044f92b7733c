import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgsStringToArgv } from 'string-argv';
import { expect, onTestFinished, test } from 'vitest';
import { root } from '../../scripts/setup/layout.js';
import { programOf } from '../../src/cli/program.ts';
import { sha256Of } from '../../src/base/digest.ts';
import { parseServeOptions } from '../../src/service/options.ts';
import { startService } from '../../src/service/server.ts';
import { blocksOf, pages } from './doc-samples.js';
import {
  addressesOf,
  change,
  directoryWith,
  gateWith,
  jobIn,
  noBuckets,
  serverWith,
} from './gate-samples.js';

const scripts = pages.flatMap((page) => blocksOf(page, 'sh').map((text) => [page, text]));
const commandsIn = (text) =>
  text
    .replaceAll('\\\n', '')
    .replace(/(^| )#.*/gm, '')
    .match(/(?<=^|[\s(])tfseal (?:"[^"]*"|[^|)>"\n])+/g) ?? [];

/** What the CLI says against a command line. The command is not run. */
function faultOf(line) {
  const program = programOf({}, '1');
  for (const command of program.commands) command.action(() => undefined);
  try {
    program.parse(parseArgsStringToArgv(line).slice(1), { from: 'user' });
    return [];
  } catch ({ message }) {
    return [`${line.trim()}: ${message}`];
  }
}

test('every shell block is valid, and the CLI accepts each of its tfseal commands', () => {
  for (const [page, input] of scripts)
    expect(() => execFileSync('sh', ['-n'], { input }), page).not.toThrow();
  const lines = scripts.flatMap(([, text]) => commandsIn(text));
  expect(lines.length).toBeGreaterThan(20);
  expect(lines.flatMap(faultOf)).toEqual([]);
  const wrong = 'x=$(tfseal plan --jsn | jq .)\ntfseal show --format html\ntfseal decrypt # no file';
  expect(commandsIn(wrong).flatMap(faultOf)).toHaveLength(3);
});

test('the recipe opens a seal without tfseal', () => {
  const [fixtures, cwd] = [join(root, 'test', 'fixtures', 'format-1'), directoryWith()];
  cpSync(join(fixtures, 'key-pair'), cwd, { recursive: true });
  cpSync(join(fixtures, 'key.txt'), join(cwd, 'key.txt'));
  const [recipe] = blocksOf('docs/formats.md', 'sh');
  const output = execFileSync('sh', ['-ec', recipe.replace(/^gh .*/m, '')], { cwd, encoding: 'utf8' });

  const manifest = readFileSync(join(cwd, 'manifest.json'), 'utf8');
  expect(output).toContain(sha256Of(manifest));
  expect(output).toContain('plan.txt: OK');
  expect(sha256Of(readFileSync(join(cwd, 'unit', 'tfplan')))).toBe(JSON.parse(manifest).units[0].plan.sha256);
});

test('the Rego example denies an ACL that is not known yet, and no other', async () => {
  const [rule] = blocksOf('docs/guides/policy.md', 'rego');
  const gate = await gateWith({ policy: 'policy' }, { 'policy/acl.rego': `package main\n${rule}` });
  const findings = await gate.grade([
    change('aws_s3_bucket_acl.late', 'create', { after: {}, after_unknown: { acl: true } }),
    change('aws_s3_bucket_acl.known', 'create', { after: { acl: 'private' }, after_unknown: { id: true } }),
  ]);
  expect(addressesOf(findings)).toEqual(['aws_s3_bucket_acl.late']);
});

test("the service takes the protocol's request, and the gate takes its answer", async () => {
  const [request, answer] = blocksOf('docs/guides/policy.md', 'json');
  const job = await jobIn(directoryWith({ 'tfseal.yml': 'gate: { policy: p }', 'p/a.rego': noBuckets }));
  const service = await startService(job, parseServeOptions({ port: '0' }, {}), {}, () => undefined);
  onTestFinished(() => service.close());
  const headers = { 'content-type': 'application/json' };
  const reply = await fetch(service.url, { method: 'POST', headers, body: request });
  expect(await reply.json()).toMatchObject({ allow: true });

  const server = await serverWith({ 'POST /': () => ({ body: JSON.parse(answer) }) });
  const gate = await gateWith({ service: server.url });
  expect(await gate.grade([change('aws_instance.a', 'create')])).toMatchObject(JSON.parse(answer).findings);
});
