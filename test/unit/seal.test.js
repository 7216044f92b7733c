import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { assertRecipients, generateKeyPair, parseKey } from '../../src/seal/keys.ts';
import { keepPlanJson, keptPlanJson } from '../../src/seal/plan-json.ts';
import { filesOf, openSeal, writeSeal } from '../../src/seal/seal.ts';
import { Redactor } from '../../src/secrets/redactor.ts';
import { unit } from './report-samples.js';

const scratch = mkdtempSync(join(tmpdir(), 'tfseal-seal-'));
afterAll(() => rmSync(scratch, { recursive: true }));

test('any changed, added or removed byte of a seal is refused', async () => {
  const [source, copy] = [join(scratch, 'seal'), join(scratch, 'copy')];
  const archive = 'units/app.tar.age';
  mkdirSync(join(source, 'units'), { recursive: true });
  writeFileSync(join(source, archive), 'an encrypted plan');
  const draft = {
    format: 1,
    createdAt: '2030-01-01T10:00:00.000Z',
    maxAgeMinutes: 60,
    gate: { allowed: true, findings: [] },
    units: [{ ...unit('app'), id: 'app', archive }],
  };
  const seal = await writeSeal(source, draft, ['the plan text'], Buffer.from('a wrapped key'));
  const open = () => openSeal(source, seal.sha256, copy);

  const edits = {
    change: (bytes, at, mask) => bytes.with(at, bytes[at] ^ mask),
    add: (bytes, at, byte) => bytes.toSpliced(at + 1, 0, byte),
    remove: (bytes, at) => bytes.toSpliced(at, 1),
  };
  const anyEdit = [
    fc.constantFrom(...filesOf(seal)),
    fc.constantFrom(...Object.keys(edits)),
    fc.nat(),
    fc.integer({ min: 1, max: 255 }),
  ];
  const property = fc.asyncProperty(...anyEdit, async (name, edit, position, byte) => {
    const path = join(source, name);
    const original = readFileSync(path);
    writeFileSync(path, Buffer.from(edits[edit]([...original], position % original.length, byte)));
    const result = await open().catch((error) => error);
    writeFileSync(path, original);
    expect(result.code).toBe('hash-mismatch');
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
  expect((await open()).manifest).toEqual(seal.manifest);
});

const { identity, recipient } = await generateKeyPair();

test.each([
  ['alone', identity],
  ['in its file', `\uFEFF# created: today\r\n# public key: ${recipient}\r\n${identity}\r\n`],
  ['in quotes', ` "${identity}" `],
  ['in lower case', identity.toLowerCase()],
])('a key is read %s', async (_name, text) => {
  expect(await parseKey(text, new Redactor())).toEqual({ identities: [identity], recipients: [recipient] });
});

test.each([
  ['a public key', recipient, /public/],
  ['a public key in an assignment', `TFSEAL_RECIPIENT=${recipient}`, /public/],
  ['a key that is cut short', identity.slice(0, -4), /cut short/],
  ['an empty file', '\n', /empty/],
  ['a short passphrase', 'nineteen characters', /at least 20/],
  ['an SSH key', '-----BEGIN OPENSSH PRIVATE KEY-----', /SSH/],
  ['an expression that was not expanded', '${{ secrets.TFSEAL_KEY }}', /not expanded/],
])('%s is no key', async (_name, text, cause) => {
  await expect(parseKey(text, new Redactor())).rejects.toThrow(cause);
});

test('a private key given as a recipient is refused and hidden', () => {
  const redactor = new Redactor();
  expect(() => assertRecipients([recipient, identity], redactor)).toThrow(/private key/);
  expect(redactor.holdsSecret(identity)).toBe(true);
});

test("a plan's JSON is kept whole, wherever it is cut for writing", async () => {
  const directory = mkdtempSync(join(scratch, 'json-'));
  expect(await keptPlanJson(directory)).toBeUndefined();
  const json = JSON.stringify('🔒'.repeat(1_100_000));
  await keepPlanJson(directory, json);
  expect((await keptPlanJson(directory)) === json).toBe(true);
});
