import { createHash } from 'node:crypto';
import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../../scripts/setup/layout.js';
import { generateKeyPair } from '../../src/seal/keys.ts';
import { expect, test } from '../support/fixture.js';

const app = (repo) => ({ 'main.tf': `${repo.backend('app')}resource "terraform_data" "a" {}` });
const sha256Of = (bytes) => createHash('sha256').update(bytes).digest('hex');

test('a seal that is missing, changed, old or locked applies nothing', async ({ repo, github }) => {
  repo.write(app(repo));
  const other = await generateKeyPair();
  const plan = await repo.plan({ recipients: [repo.recipient, other.recipient] });
  expect(github.artifacts.map(({ name }) => name)).toEqual([`tfseal-${plan.sha256.slice(0, 16)}`]);

  const empty = await repo.apply({ sha256: '' });
  expect(empty).toRefuse('invalid-input');
  expect(JSON.stringify(empty.report.error)).toMatch(/mask/);
  expect(await repo.apply({ sha256: 'a'.repeat(64) })).toRefuse('plan-missing');
  const sha256 = plan.sha256;
  expect(await repo.apply({ sha256, 'max-age-minutes': 0.001 })).toRefuse('expired');
  expect(await repo.apply({ sha256, key: (await generateKeyPair()).identity })).toRefuse('decrypt-failed');

  const future = repo.newDirectory('future');
  cpSync(plan.outputs['seal-path'], future, { recursive: true });
  const manifest = JSON.parse(readFileSync(join(future, 'manifest.json'), 'utf8'));
  const dated = JSON.stringify({ ...manifest, createdAt: new Date(Date.now() + 3_600_000).toISOString() });
  writeFileSync(join(future, 'manifest.json'), dated);
  expect(await repo.apply({ sha256: sha256Of(dated), 'seal-path': future })).toRefuse('expired');

  github.tamper(github.artifacts[0], (files) => {
    files['plan.txt'] = Buffer.from('No changes.');
  });
  expect(await repo.apply({ sha256 })).toRefuse('hash-mismatch');
  expect(repo.states.resources('app')).toEqual([]);

  const carried = { sha256, 'seal-path': plan.outputs['seal-path'] };
  expect(await repo.apply({ ...carried, key: other.identity })).toSucceed();
  expect(repo.states.resources('app')).toEqual(['terraform_data.a']);

  const opened = repo.newDirectory('opened');
  writeFileSync(join(opened, 'key.txt'), repo.key);
  const archive = join(future, manifest.units[0].archive);
  await repo.engine(['-c', `age -d -i key.txt ${archive} | tar -xf -`], { tool: 'sh', cwd: opened });
  expect(sha256Of(readFileSync(join(opened, 'tfplan')))).toBe(plan.report.units[0].planSha256);
});

test('on GHES a seal is carried by hand, here under a passphrase', async ({ repo, github }) => {
  repo.write(app(repo));
  const job = { serverUrl: 'https://git.example.test' };
  const key = 'correct horse battery staple';
  const uploading = await repo.plan({ key }, job);
  expect(uploading).toRefuse('invalid-input');
  expect(uploading.summary).toContain('upload: false');

  const plan = await repo.plan({ key, upload: false }, job);
  const carried = { 'seal-path': plan.outputs['seal-path'] };
  expect(await repo.apply({ ...carried, key: `${key}r` }, job)).toRefuse('decrypt-failed');
  expect(await repo.apply({ ...carried, key }, job)).toSucceed();
  expect(repo.states.resources('app')).toEqual(['terraform_data.a']);
  expect(github.artifacts).toEqual([]);
  expect(repo.leaks(key)).toEqual([]);
});

test('a push with no key is refused before the engine runs', async ({ repo }) => {
  repo.write(app(repo));
  expect(await repo.plan({ recipients: undefined })).toRefuse('invalid-input');
  expect(repo.states.requests).toEqual([]);
});

test('a seal of the first release opens in `show` and `decrypt`', async ({ repo }) => {
  const fixtures = join(root, 'test', 'fixtures', 'format-1');
  const seal = join(fixtures, 'key-pair');
  expect((await repo.cli(['show', seal])).stdout).toContain('"format 1"');
  const [archive] = readdirSync(join(seal, 'units'));
  const flags = ['--key-file', join(fixtures, 'key.txt'), '--out', 'unit.tar'];
  expect(await repo.cli(['decrypt', join(seal, 'units', archive), ...flags])).toSucceed();
  expect((await repo.engine(['-tf', 'unit.tar'], { tool: 'tar' })).stdout).toContain('tfplan');
});
