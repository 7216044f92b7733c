import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseHcl } from '../../src/hcl/parse.ts';
import { blocksOf, expressionsIn, literalOf, stringsIn } from '../../src/hcl/query.ts';

const lit = (value) => ({ kind: 'literal', value });
const ref = (path) => ({ kind: 'reference', path: path.split('.') });
const template = (...parts) => ({ kind: 'template', parts });
const call = (name, ...args) => ({ kind: 'call', name, args });
const choice = (condition, whenTrue, whenFalse) => ({ kind: 'conditional', condition, whenTrue, whenFalse });
const referencesIn = (node) =>
  [...expressionsIn(node)].filter(({ kind }) => kind === 'reference').map(({ path }) => path.join('.'));

async function expression(source) {
  const { body, errorLine } = await parseHcl(`value = ${source}`, 'main.tf');
  expect(errorLine).toBeUndefined();
  return body.attributes.get('value');
}

describe('native syntax', () => {
  test.each([
    ['""', lit('')],
    ['" "', lit(' ')],
    ['" # é 😀 // "', lit(' # é 😀 // ')],
    [String.raw`"a\n\"\\n\u00e9\U0001F600"`, lit('a\n"\\né😀')],
    ['"$${a} %%{b} $ % $$"', lit('${a} %{b} $ % $$')],
    ['-1.5', lit(-1.5)],
    ['1e3', lit(1000)],
    ['true', lit(true)],
    ['null', lit(null)],
    ['(("a"))', lit('a')],
    ['var.x[0]["k"].y.1', ref('var.x.0.k.y.1')],
    ['" a ${var.x} ${b}/c"', template(lit(' a '), ref('var.x'), lit(' '), ref('b'), lit('/c'))],
    ['"a ${~ b ~} c"', template(lit('a'), ref('b'), lit('c'))],
    ['"%{ if a }x%{ else }y%{ endif }.txt"', template(choice(ref('a'), lit('x'), lit('y')), lit('.txt'))],
    ['provider::a::b(1, /* two */ c...)', call('provider::a::b', lit(1), ref('c'))],
    [
      'a ? 1 : b ? 2 : c ? 3 : 4',
      choice(ref('a'), lit(1), choice(ref('b'), lit(2), choice(ref('c'), lit(3), lit(4)))),
    ],
    ['(a ? b : c) ? 1 : 2', choice(choice(ref('a'), ref('b'), ref('c')), lit(1), lit(2))],
    ['[1, # one\n "b",]', { kind: 'tuple', items: [lit(1), lit('b')] }],
    ['<<E\n  a\\n\n# b\nE', lit('  a\\n\n# b\n')],
    ['<<E\nE', lit('')],
    ['<<-E\n    a\n\n      b\n  E', lit('a\n\n  b\n')],
    ['<<-E\n    ${a} b\n      ${c}\n  E', template(ref('a'), lit(' b\n  '), ref('c'), lit('\n'))],
  ])('reads %j', async (source, expected) => {
    expect(await expression(source)).toEqual(expected);
  });

  test('a bare key is a name, and a key in parentheses is a reference', async () => {
    const { entries } = await expression('{ a = 1, "b": 2, (c) = 3, null = 4 }');
    expect(entries.map(({ key }) => key)).toEqual([lit('a'), lit('b'), ref('c'), lit('null')]);
  });

  test('a key in parentheses on its own line is not a call of the value above', async () => {
    const { entries } = await expression('{\n  a = var.x\n  (var.k) = 2\n  b = c\n  (d) = 3\n}');
    expect(entries.map(({ key }) => key)).toEqual([lit('a'), ref('var.k'), lit('b'), ref('d')]);
  });

  test.each([
    ['var.a[local.k].b', ['var.a', 'local.k']],
    ['aws_subnet.a[*].tags[var.k]', ['aws_subnet.a', 'var.k']],
    ['!var.a.b && -var.c > f(var.d).e', ['var.a.b', 'var.c', 'var.d']],
    ['{ for k, v in var.a : k => v.b if var.c }', ['var.a', 'k', 'v.b', 'var.c']],
    ['"%{ for x in var.a }${x.b}%{ endfor }"', ['var.a', 'x.b']],
  ])('finds the references in %s', async (source, expected) => {
    expect(referencesIn(await expression(source))).toEqual(expected);
  });

  test('reads blocks, labels and lines behind a byte order mark and CRLF', async () => {
    const text = '\uFEFF# 😀\r\nterraform {\r\n  backend s3 {\r\n    key = <<E\r\na\r\nE\r\n  }\r\n}\r\n';
    const file = await parseHcl(text, 'main.tf');
    const [backend] = blocksOf(blocksOf(file.body, 'terraform')[0].body, 'backend');
    expect(file.errorLine).toBeUndefined();
    expect(backend).toMatchObject({ labels: ['s3'], line: 3 });
    expect(literalOf(backend.body.attributes.get('key'))).toBe('a\n');
  });

  test('a syntax error gives its line and what could be read', async () => {
    const { body, errorLine } = await parseHcl('module "a" {\n  source = "./a"\n}\n@@@\n', 'main.tf');
    expect(errorLine).toBe(4);
    expect(blocksOf(body, 'module')[0].labels).toEqual(['a']);
  });

  test('stringsIn gives string and number leaves, without keys', async () => {
    expect(stringsIn(await expression('{ a = ["x", 2, true, null], "b" = f("y") }'))).toEqual([
      'x',
      '2',
      'y',
    ]);
  });
});

describe('JSON syntax', () => {
  test('reads blocks by their label counts, in objects, arrays and repeated keys', async () => {
    const text = `{
      "//": "a comment",
      "terraform": [{ "backend": { "s3": { "key": "a" } } }],
      "resource": { "t": { "a": { "tags": { "k": 1 } } } },
      "resource": { "t": [{ "b": {} }] },
      "provider": { "aws": [{}, { "alias": "x" }] }
    }`;
    const { body, errorLine } = await parseHcl(text, 'main.tofu.json');
    expect(errorLine).toBeUndefined();
    expect(body.attributes.size).toBe(0);
    expect(body.blocks.map(({ type, labels, line }) => [line, type, ...labels].join(' '))).toEqual([
      '3 terraform',
      '4 resource t a',
      '5 resource t b',
      '6 provider aws',
      '6 provider aws',
    ]);
    expect(body.blocks[0].body.blocks[0].labels).toEqual(['s3']);
    expect(body.blocks[1].body.attributes.get('tags').kind).toBe('object');
  });

  test.each([
    ['${file("a")}', template(call('file', lit('a')))],
    [' ${a}\\n"END\nEND\n', template(lit(' '), ref('a'), lit('\\n"END\nEND\n'))],
    ['$${a}', lit('${a}')],
  ])('reads the string %j as a template', async (value, expected) => {
    const { body } = await parseHcl(JSON.stringify({ locals: { value } }), 'main.tf.json');
    expect(body.blocks[0].body.attributes.get('value')).toEqual(expected);
  });

  test('a variables file has neither blocks nor templates', async () => {
    const { body } = await parseHcl('{"module": "${a}"}', 'prod.tfvars.json');
    expect([...body.attributes]).toEqual([['module', lit('${a}')]]);
  });

  test('a syntax error gives its line and what precedes it', async () => {
    const { body, errorLine } = await parseHcl('{"module": {"a": {"source": "./a",\n}}}', 'main.tf.json');
    expect(errorLine).toBe(2);
    expect(literalOf(body.blocks[0].body.attributes.get('source'))).toBe('./a');
  });
});

describe('bad input', () => {
  const depth = 5000;
  test.each([
    ['tuples', `a = ${'['.repeat(depth)}${']'.repeat(depth)}`, 'a.tf'],
    ['parentheses', `a = ${'('.repeat(depth)}1${')'.repeat(depth)}`, 'a.tf'],
    ['blocks', `${'b {\n'.repeat(depth)}${'}\n'.repeat(depth)}`, 'a.tf'],
    ['templates', `a = ${'"${'.repeat(depth)}1${'}"'.repeat(depth)}`, 'a.tf'],
    ['conditionals', `a = ${'b ? 1 : '.repeat(depth)}2`, 'a.tf'],
    ['JSON', `{"a": ${'['.repeat(depth)}${']'.repeat(depth)}}`, 'a.tf.json'],
  ])('deeply nested %s are an error, and the next file still parses', async (_, text, name) => {
    const { body, errorLine } = await parseHcl(text, name);
    expect(errorLine).toBeGreaterThan(0);
    expect([...expressionsIn(body)].length).toBeLessThan(depth);
    expect(await expression('"a"')).toEqual(lit('a'));
  });

  test('any run of tokens gives a body', async () => {
    const tokens = [
      'a',
      ' = ',
      '"',
      '${',
      '%{if ',
      '}',
      '{',
      '[',
      ']',
      '(',
      ')',
      '<<E\n',
      '\nE\n',
      '\n',
      '?',
      ':',
      '.',
      ',',
      '1',
      '\\',
      '\0',
    ];
    const text = fc
      .array(fc.constantFrom(...tokens), { maxLength: 30, size: 'max' })
      .map((list) => list.join(''));
    const property = fc.asyncProperty(text, fc.constantFrom('a.tf', 'a.tf.json'), async (source, name) => {
      expect((await parseHcl(source, name)).body.attributes).toBeInstanceOf(Map);
    });
    await fc.assert(property, { seed: 1, numRuns: 1000 });
  });
});
