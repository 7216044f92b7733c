import { clientFor } from '../support/client.js';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { inflateRawSync } from 'node:zlib';
import { root } from '../../scripts/setup/layout.js';
import { sha256Of } from '../../src/base/digest.js';
import { parsePlan } from '../../src/changes/plan.js';
import { ownComments } from '../../src/github/comments.js';
import { deploymentLedger } from '../../src/github/deployments.js';
import { ownIssues } from '../../src/github/issues/own.js';
import { movedOutputs } from '../../src/kinds/terragrunt/dependency-outputs.js';
import { idOf } from '../../src/kinds/unit.js';
import { fileLedger } from '../../src/ledger/file.js';
import { planFileIn } from '../../src/seal/archive.js';
import { openingIdentities, parseKey } from '../../src/seal/keys.js';
import { sealedFilesIn, unpackUnit } from '../../src/seal/unpack.js';
import { keptPlanJson } from '../../src/seal/plan-json.js';
import { reviewOf } from '../../src/seal/review.js';
import { differencesFrom, noCauses } from '../../src/seal/review.ts';
import { detailsOf, openSeal, wrappedKeyOf } from '../../src/seal/seal.js';
import { Redactor } from '../../src/secrets/redactor.js';
import { readState } from '../../src/sync/state.js';
import { expect, test } from '../support/fixture.js';
import { actionsBot } from '../support/github/world.js';
import { sampleText } from './plan-samples.js';

// Users have stored files like these. If a test here fails, change the code and never the files.
const fixtures = join(root, 'test', 'fixtures', 'format-1');
const read = (...path) => readFileSync(join(fixtures, ...path), 'utf8');
const dataOf = (body) => JSON.parse(inflateRawSync(Buffer.from(body.split(' ')[2], 'base64')));

test.for([
  ['key-pair', 'key.txt'],
  ['passphrase', 'passphrase.txt'],
  ['evidence', 'key.txt'],
  ['settings', 'key.txt'],
])('the %s seal is verified, read and decrypted', async ([name, keyFile], { repo }) => {
  const written = read(name, 'manifest.json');
  const seal = await openSeal(join(fixtures, name), sha256Of(written), repo.newDirectory('seal'));
  expect(seal.manifest).toMatchObject(JSON.parse(written));
  expect((await detailsOf(seal)).get('app').diff).toContain('"format 1"');

  const key = await parseKey(read(keyFile), new Redactor());
  const identities = await openingIdentities(key, await wrappedKeyOf(seal));
  const [unit] = seal.manifest.units;
  const opened = repo.newDirectory('unit');
  const record = await unpackUnit(unit.name, join(seal.directory, unit.archive), identities, opened);

  expect(record).toMatchObject(JSON.parse(readFileSync(join(opened, 'unit.json'), 'utf8')));
  expect(sha256Of(readFileSync(planFileIn(opened)))).toBe(unit.plan.sha256);
  sealedFilesIn(opened)('app/run.sh', join(opened, 'run.sh'));
  const carried = readFileSync(join(opened, 'run.sh'));
  expect(record.files['app/run.sh']).toEqual({ sha256: sha256Of(carried), mode: 0o755 });
  // Ledgers and markers know a unit by this ID.
  expect(idOf(record.unit, seal.manifest.environment)).toBe(unit.id);
});

test("a Terragrunt seal's JSON is read, and its outputs are compared as they were", async ({ repo }) => {
  const written = read('terragrunt', 'manifest.json');
  const seal = await openSeal(join(fixtures, 'terragrunt'), sha256Of(written), repo.newDirectory('seal'));
  const identities = await openingIdentities(await parseKey(read('key.txt'), new Redactor()));
  const [{ name, archive }] = seal.manifest.units;
  const opened = repo.newDirectory('unit');
  const record = await unpackUnit(name, join(seal.directory, archive), identities, opened);
  expect(record).toMatchObject(JSON.parse(readFileSync(join(opened, 'unit.json'), 'utf8')));
  expect(parsePlan(await keptPlanJson(opened)).resources).toMatchObject([{ address: 'terraform_data.this' }]);

  const movedWith = (added) => {
    const outputsOf = (value) => new Map([['value', { value }], ...added.map((key) => [key, { value }])]);
    const dependencies = new Map(['net', 'dns'].map((path) => [path, [{ outputs: outputsOf(path) }]]));
    return movedOutputs(dependencies, record.dependencies).sort();
  };
  expect(movedWith([])).toEqual([]);
  // The unit reads all of `dns`, and tries `later` of `net`.
  expect(movedWith(['later', 'other'])).toEqual([
    'dns: output later',
    'dns: output other',
    'net: output later',
  ]);
});

// These did not cover unseen causes, so the review has to be made again.
test('a fingerprint of that format approves no fresh plan, and the refusal says why', () => {
  const written = Object.entries(JSON.parse(read('fingerprints.json')));
  expect(written.length).toBeGreaterThan(20);
  for (const [file, fingerprint] of written) {
    const fresh = reviewOf(parsePlan(sampleText(file)), new Redactor(), 'inputs', noCauses);
    // No marker holds a plan that changes nothing.
    if (Object.keys(fresh.changes).length === 0) continue;
    expect(differencesFrom({ fingerprint, inputs: fresh.inputs }, fresh).join()).toContain('earlier release');
  }
});

test('the ledger is read from deployments', async ({ repo, github }) => {
  const written = JSON.parse(read('deployments.json'));
  github.deployments.push(...written.map((entry) => ({ ...entry, id: github.nextId(), statuses: [] })));
  const { entries } = await deploymentLedger(await clientFor(repo, repo.trigger())).read();
  expect(entries.map(({ kind }) => kind)).toEqual(['unchanged', 'outcome', 'start']);
  expect(entries.toReversed()).toMatchObject(written.map(({ payload }) => payload));
});

test('a checkpoint and an entry in pieces are read', async ({ repo, github }) => {
  github.deployments.push(...JSON.parse(read('deployments-checkpoint.json')));
  const { entries } = await deploymentLedger(await clientFor(repo, repo.trigger())).read();
  expect(entries).toMatchObject([
    { id: 44, kind: 'pending', pulls: [7], units: [{ name: 'app', status: 'pending' }] },
    {
      id: 2,
      kind: 'outcome',
      start: 1,
      approvers: ['bob'],
      units: [{ name: 'app', status: 'applied', after: 0 }],
    },
  ]);
});

test("the CLI's ledger is read", async () => {
  const written = read('ledger.jsonl').split('\n').filter(Boolean);
  const { entries } = await fileLedger(async () => join(fixtures, 'ledger.jsonl'), root).read();
  expect(entries.map(({ kind }) => kind)).toEqual(['outcome', 'start']);
  expect(entries.toReversed()).toMatchObject(written.map((line) => JSON.parse(line)));
});

test.for([
  ['comment.md', 'issue.md'],
  ['comment-causes.md', 'issue-seen.md'],
])('%s and %s are known by their markers', async (files, { repo, github }) => {
  const [comment, issue] = files.map((file) => read(file));
  const { number } = github.openIssue({ title: '[Drift] app', body: issue, user: actionsBot });
  github.addComment(number, comment, actionsBot);
  const permissions = { issues: 'read', 'pull-requests': 'read' };
  const client = await clientFor(repo, repo.trigger(), { permissions });
  expect(await ownComments(client, number, 'issue')).toMatchObject([{ marker: dataOf(comment) }]);
  expect((await ownIssues(client)).issues).toMatchObject([{ marker: dataOf(issue) }]);
});

test('the state of ref sync is read', async ({ repo }) => {
  const written = read('ref-sync-state.yaml');
  repo.write({ '.github/ref-sync-state.yaml': written });
  const [commit] = /[0-9a-f]{40}/.exec(written);
  expect(await readState(repo.dir)).toEqual({
    commit,
    targets: new Map([['a/pre/app', commit]]),
    pending: new Set(['a/prod/app']),
  });
});
