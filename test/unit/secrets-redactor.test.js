import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseJson } from '../../src/base/json.ts';
import { Redactor } from '../../src/secrets/redactor.ts';

function knowing(...secrets) {
  const redactor = new Redactor();
  redactor.add(secrets);
  return redactor;
}

const scrub = (secrets, text) =>
  knowing(...secrets)
    .scrub(text)
    .replaceAll('(sensitive value)', '█');
const base64 = (text) => Buffer.from(text).toString('base64');

describe('the forms of a value', () => {
  const secret = 'p"w\\<&${x} é';

  test.each([
    ['raw', secret],
    ['JSON', JSON.stringify(secret).slice(1, -1)],
    ['Go JSON', 'p\\"w\\\\\\u003c\\u0026${x} é'],
    ['HCL', 'p\\"w\\\\<&$${x} é'],
    ['doubly escaped', 'p\\\\\\"w\\\\\\\\\\\\u003c\\\\u0026${x} é'],
    ['URL', encodeURIComponent(secret)],
    ['query', encodeURIComponent(secret).replace('%20', '+')],
    ['base64', base64(secret)],
  ])('%s', (_name, form) => {
    expect(scrub([secret], `id=i-0abc,${form},end`)).toBe('id=i-0abc,█,end');
  });

  test.each(['a:', 'ab:', 'abc:'])('base64 after %s', (user) => {
    expect(scrub(['correct-horse-battery'], base64(`${user}correct-horse-battery`))).toMatch(
      /^.{2,6}█.{0,3}$/,
    );
  });

  test.each(['\n', '\n│ ', '\r\n│     '])('wrapped with %j', (gap) => {
    expect(scrub(['one two - three'], `bad: one${gap}two${gap}- three.`)).toBe('bad: █.');
  });

  test('two heredocs, interleaved in a diff', () => {
    const text = '<<-EOT\n  - old first\n  + new first\n    shared line\n  - ab\n  + cd\nEOT';
    expect(scrub(['old first\nshared line\nab', 'new first\nshared line\ncd'], text)).toMatch(
      /^<<-EOT[\s█+-]+EOT$/,
    );
  });

  test('a document that the engine takes apart', () => {
    const text = 'jsonencode(\n  {\n    pin = 42\n    pw  = "hunter<2>"\n  }\n)';
    expect(scrub(['{"pw":"hunter\\u003c2\\u003e","pin":42}'], text)).toBe(
      'jsonencode(\n  {\n    pin = █\n    pw  = "█"\n  }\n)',
    );
  });

  test('overlapping secrets and patterns leave no remnant', () => {
    const redactor = knowing('abcdefgh', 'efghijkl', 'abcdef');
    redactor.addPatterns([/klm\w*/y, /z*/]);
    expect(redactor.scrub('1 abcdefghijklmno 2')).toBe('1 (sensitive value) 2');
  });

  test.each([
    ['repetitive', 'x'.repeat(100_000)],
    ['wordy', Array.from({ length: 2000 }, (_, index) => `w${index}`).join(' ')],
  ])('a long, %s secret goes in one piece', (_name, long) => {
    expect(scrub([long], `<${long.replaceAll('0 ', '0\n│ ')}>`)).toBe('<█>');
  });

  test('scrubbing twice changes nothing more', () => {
    const redactor = knowing('sensitive');
    expect(redactor.scrub(redactor.scrub('a sensitive b'))).toBe('a (sensitive value) b');
  });
});

describe('short values', () => {
  test.each([
    ['1', '█'],
    ['pin = "1"', 'pin = "█"'],
    ['{\\"pin\\":\\"1\\"}', '{\\"pin\\":\\"█\\"}'],
    ['~ pin = 1 -> 1 # forces replacement', '~ pin = █ -> █ # forces replacement'],
    ['[\n  + 1,\n  + 12,\n]', '[\n  + █,\n  + 12,\n]'],
    ['init -backend-config=password=1 -var=a=12', 'init -backend-config=password=█ -var=a=12'],
    ['[1, 21, 1]', '[█, 21, █]'],
  ])('are scrubbed where whole: %j', (text, expected) => {
    expect(scrub(['1'], text)).toBe(expected);
  });

  test.each([
    'Plan: 1 to add, 1 to change, 1 to destroy.',
    '1 to add',
    'thing.a[1]',
    'size = 10',
    'v = "1.2"',
  ])('are left in %j', (text) => expect(scrub(['1'], text)).toBe(text));

  test('booleans, null and blanks are never secrets', () => {
    const text = 'a = true\nb = null\nc = ""\nd =        false';
    expect(scrub(['true', 'false', 'null', '', '       '], text)).toBe(text);
  });
});

test('the runner masks each safe line once, and nothing short or structural', () => {
  const masks = [];
  const redactor = new Redactor({ onSecret: (value) => masks.push(value) });
  const document = '{\n  "nested": {\n    "on": true,\n    "pw": "hunter22"\n  }\n}';
  const pem = '-----BEGIN KEY-----\nMIIEvQIBADAN\nAB==\n-----END KEY-----\n';
  redactor.add(['12345', 'hunter2', 'hunter2', 'hunter2\n', document, pem]);
  expect(masks).toEqual(['hunter2', 'hunter22', '"pw": "hunter22"', 'MIIEvQIBADAN']);
});

test('holdsSecret looks at keys, numbers and every depth', () => {
  const redactor = knowing('hunter2', '9007199254740993');
  expect(redactor.holdsSecret({ a: [{ b: 'x hunter2' }] })).toBe(true);
  expect(redactor.holdsSecret({ hunter2: null })).toBe(true);
  expect(redactor.holdsSecret(parseJson('[9007199254740993]'))).toBe(true);
  expect(redactor.holdsSecret({ id: 'i-0abc', on: true, none: null })).toBe(false);
});

describe('for any secrets', () => {
  const unit = fc.constantFrom(...'XYZ01 \n\t-+~│"\\<${%é😀');
  const secrets = fc.array(
    fc.string({ unit, minLength: 6, maxLength: 24 }).filter((text) => text.trim() !== ''),
    { minLength: 1, maxLength: 6 },
  );
  const check = (...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns: 300 });

  test('none survives, whatever surrounds it', () => {
    check(secrets, fc.string({ unit }), (values, noise) => {
      const forms = values.flatMap((value) => [value, JSON.stringify(value).slice(1, -1), base64(value)]);
      const clean = knowing(...values).scrub(forms.join(noise));
      expect(forms.filter((form) => clean.includes(form))).toEqual([]);
    });
  });

  test('unrelated text is untouched', () => {
    const text = '  + id = "i-abcdef"\n\nPlan: 1 to add, 0 to change, 0 to destroy.';
    check(secrets, (values) => {
      expect(knowing(...values).scrub(text)).toBe(text);
    });
  });
});
