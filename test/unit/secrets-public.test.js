import { createHash } from 'node:crypto';
import { Decrypter } from 'age-encryption';
import { describe, expect, test } from 'vitest';
import { generateKeyPair } from '../../src/seal/keys.ts';
import { storeWithheld } from '../../src/seal/withheld.ts';
import { Log } from '../../src/secrets/log.ts';
import { secretsIn } from '../../src/secrets/parts.ts';
import { Redactor } from '../../src/secrets/redactor.ts';
import { replacedBy } from '../../src/secrets/replaced.ts';
import { planOf, resource } from './plan-samples.js';

const shown = (redactor, text) => redactor.scrub(text).replaceAll('(sensitive value)', '█');
const codeWith = (...literals) => ({
  hasLiteral: (text) => literals.includes(text),
  hasBlock: () => false,
  isInName: () => false,
});

function knowing(...values) {
  const redactor = new Redactor();
  redactor.add(secretsIn(values));
  return redactor;
}

describe('a password in a URL', () => {
  test.each([
    ['postgres://app:p%40ss@db/app', 'postgres://app:█@db/app'],
    ['redis://:a@b@cache:6379', 'redis://:█@cache:6379'],
    ['amqp://u:ab/c+d=@mq/', 'amqp://u:█@mq/'],
    ['"jdbc:mysql://db/x?user=u&password=pw1\\"', '"jdbc:mysql://db/x?user=u&password=█\\"'],
    ['Server=db;Password=pw1;User=u', 'Server=db;Password=█;User=u'],
  ])('is hidden in %s though nothing marks it', (text, expected) => {
    expect(shown(knowing(), text)).toBe(expected);
    expect(shown(knowing(), knowing().scrub(text))).toBe(expected);
  });

  test.each([
    'https://example.com:8443/@me',
    'https://example.com:8443?mail=a@b.c',
    'http://[::1]:80/a@b',
    'docker://alpine:3@sha256:abc',
    'ssh://git@host:22/repo',
    'postgres://app:${var.password}@db',
  ])('is not seen in %s', (text) => expect(shown(knowing(), text)).toBe(text));

  test('is a secret by itself, as is a setting of a sensitive file', () => {
    const redactor = knowing('postgres://app:hunter%2F22@db', 'host: db\napi_token: "t0ken-99"\n');
    expect(shown(redactor, 'denied: hunter/22 and t0ken-99')).toBe('denied: █ and █');
  });
});

test.each(['md5', 'sha1', 'sha256', 'sha512'])('the %s of a secret is hidden', (algorithm) => {
  const bytes = Buffer.from([0, 255, 7, 9, 200, 1]);
  const redactor = knowing('abc', 'correct horse é', bytes.toString('base64'));
  for (const content of ['abc', 'correct horse é', bytes]) {
    for (const encoding of ['hex', 'base64'])
      expect(shown(redactor, `id=${createHash(algorithm).update(content).digest(encoding)};`)).toBe('id=█;');
  }
  expect(redactor.holdsSecret(createHash(algorithm).update('abd').digest('hex'))).toBe(false);
});

describe('a part of a sensitive value', () => {
  const open = {
    port: 5432,
    text: '443',
    aws: 'eu-west-1',
    gcp: 'europe-west4',
    azure: 'West Europe',
    env: 'staging',
    db: 'orders',
  };
  const closed = { id: 123456, host: 'db.internal', pin: 1234, password: 'literal', tokens: { ci: 99 } };

  test.each([
    ['a map', (value) => value],
    ['a JSON document', JSON.stringify],
  ])('is hidden, and masked, unless it is plainly public: %s', (_name, encode) => {
    const masks = [];
    const redactor = new Redactor({ onSecret: (value) => masks.push(value) });
    // At apply, the sealed plan is read before the code.
    redactor.add(secretsIn([encode({ ...open, ...closed })]));
    redactor.addPublic(['staging'], codeWith('orders', 'literal'));
    expect(Object.values(open).filter((value) => redactor.holdsSecret(value))).toEqual([]);
    expect(Object.values(closed).filter((value) => !redactor.holdsSecret(value))).toEqual([]);
    expect(masks.filter((mask) => !mask.startsWith('{')).sort()).toEqual([
      '123456',
      'db.internal',
      'literal',
    ]);
  });

  test('is never public if it is marked on its own, or matches `redact`', () => {
    const redactor = knowing({ a: 'orders', b: 'eu-west-1', c: 'us-east-1' });
    redactor.add(['orders', 'eu-west-1']);
    redactor.addPatterns([/us-east-\d/]);
    redactor.addPublic([], codeWith('orders'));
    expect(shown(redactor, 'orders eu-west-1 us-east-1')).toBe('█ █ █');
  });
});

test("a resource's type and name are never hidden, and its key can be", () => {
  const redactor = knowing('production', 'terraform', 'hvs.production');
  redactor.addBlockNames(['terraform_data.production_fw', 'module.production']);
  expect(shown(redactor, '# module.production.terraform_data.production_fw["production"] will be')).toBe(
    '# module.production.terraform_data.production_fw["█"] will be',
  );
  expect(
    shown(redactor, 'resource "terraform_data" "production_fw" { a = "production_fw", b = hvs.production }'),
  ).toBe('resource "terraform_data" "production_fw" { a = "█_fw", b = █ }');
});

test("what an upstream's secret replaces is a secret too", () => {
  const before = { a: 'key=old-one;', b: 'x same-one', c: 'open' };
  const after = { a: 'key=new-one;', b: 'y same-one', c: 'other' };
  const plan = planOf({ resource_changes: [resource('thing.a', ['update'], { before, after })] });
  expect(replacedBy(plan, ['new-one', 'same-one'])).toEqual(['old-one']);
});

describe('withheld text', () => {
  async function kept(keys, own) {
    const log = new Log({ line() {}, section: () => expect.unreachable() }, new Redactor());
    log.hold('app', 'hook', 'printed');
    log.withhold('app', 'its state could not be read', own);
    log.flush();
    const files = [];
    const store = async (file, encrypted) => (files.push(encrypted), { where: 'here', file });
    return { files, note: (await storeWithheld(log, keys, store))[0].message };
  }
  const opened = (file, identity) => {
    const decrypter = new Decrypter();
    decrypter.addIdentity(identity);
    return decrypter.decrypt(file, 'text');
  };

  test("opens with the unit's own key, and not with the job's", async () => {
    const [job, own] = [await generateKeyPair(), await generateKeyPair()];
    const { files, note } = await kept({ recipients: [job.recipient] }, [own.recipient]);
    expect(note).toContain('tfseal decrypt withheld.log.age');
    expect(await opened(files[0], own.identity)).toContain('printed');
    await expect(opened(files[0], job.identity)).rejects.toThrow();
  });

  test.each([
    [{}, 'no key'],
    [{ recipients: ['AGE-SECRET-KEY-1OOPS'] }, 'could not be encrypted'],
  ])('is dropped with %j, and the note says so', async (keys, words) => {
    const { files, note } = await kept(keys);
    expect(files).toEqual([]);
    expect(note).toMatch(new RegExp(`${words}.*dropped`));
    expect(note).not.toContain('OOPS');
  });
});
