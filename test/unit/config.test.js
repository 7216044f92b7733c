import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { parseInputs } from '../../src/config/inputs.ts';
import { loadSettings } from '../../src/config/settings.ts';

const root = mkdtempSync(join(tmpdir(), 'tfseal-config-'));
afterAll(() => rmSync(root, { recursive: true }));

const inputs = (raw) => parseInputs(raw, (name) => name);
const refusal = (code, cause) =>
  expect.objectContaining({
    code,
    message: expect.stringMatching(cause),
    remedy: expect.stringMatching(/\w/),
  });

function load(content, raw = {}) {
  writeFileSync(join(root, 'tfseal.yml'), content);
  return loadSettings(root, inputs(raw));
}

describe('tfseal.yml', () => {
  const text = 'tool: tofu\nmax-age-minutes: 0.5\nunits:\n  - path: envs\\é\\\n';
  const utf16 = (source) => Buffer.from(source, 'utf16le');

  test.each([
    ['a BOM', `\uFEFF${text}`],
    ['CRLF', text.replaceAll('\n', '\r\n')],
    ['UTF-16LE', utf16(`\uFEFF${text}`)],
    ['UTF-16BE', utf16(`\uFEFF${text}`).swap16()],
    ['an empty section', `---\n${text}redact:\n  # - later\n`],
  ])('is read with %s', async (_name, content) => {
    const file = { units: [{ path: 'envs/é' }] };
    expect(await load(content)).toMatchObject({ tool: 'tofu', 'max-age-minutes': 0.5, file });
  });

  test('an input beats it, unless the input is empty', async () => {
    const settings = await load(text, { tool: 'terraform', 'max-age-minutes': ' ' });
    expect(settings).toMatchObject({ tool: 'terraform', 'max-age-minutes': 0.5 });
  });

  test('may hold only comments', async () => {
    expect((await load('# nothing yet\n')).file.units).toEqual([]);
  });

  test.each([
    ['tool: tofu\nunits:\n  - path: a\n    enviroment: b\n', /:4: .*"enviroment".*"environment"/],
    ['environment: prod\n', /:1: .*"environment". It belongs in an entry of `units`/],
    ['policy: rules\n', /It belongs under `gate`/],
    ['url: x\n', /It belongs under `gate.model`/],
    ['units:\n  - path: a\n    before-plan: make\n', /:3: .*It belongs under `hooks`/],
    ['tool:\u00A0tofu\nlayout: plain\n', /:1: .*no-break space \(U\+00A0\)/],
    ['units:\n  - path: a\n\u00A0\u00A0\u00A0\u00A0environment: b\n', /:3: .*no-break space/],
    ['units:\n  -\u00A0path: a\n    environment: b\n', /:2: .*no-break space/],
    ['tool: tofu\n\u3000layout: plain\n', /:2: .*U\+3000/],
    ['tool: pulumi # a\u00A0b\n', /:1: tool: must be one of/],
    ['tool: pulumi\n', /:1: tool: must be one of/],
    ['tool: tofu\ntool: terraform\n', /:2: .*unique/],
    ['units:\n\t- path: a\n', /:2: /],
    ['max-age-minutes: 1h\n', /number of minutes/],
    ['max-age-minutes: 0\n', /more than 0/],
    ['redact: ["("]\n', /regular expression/],
    ['ignore: [*.md]\n', /alias/],
    ['units:\n  - environment: a\n', /:2: units\[0\]\.path: is missing/],
    ['units:\n  path: a\n', /:2: units: must be a list/],
    ['- tool\n', /:1: must be a mapping/],
    ['tool: tofu\n---\ntool: terraform\n', /:2: .*more than one YAML document/],
    ['redact:\n  - !important\n', /:2: .*!important/],
    [utf16(text), /:1: .*UTF-8/],
    [Buffer.from('redact: [caf\xe9]\n', 'latin1'), /:1: .*UTF-8/],
  ])('%j is refused with its cause', async (content, cause) => {
    await expect(load(content)).rejects.toEqual(refusal('invalid-input', cause));
  });

  const levels = (count, line) => Array.from({ length: count }, (_, index) => line(index)).join('\n');
  test.each([
    ['over 1 MB', '#'.repeat(1024 * 1024 + 1)],
    ['an alias bomb', `a0: &a0 x\n${levels(12, (n) => `a${n + 1}: &a${n + 1} [${`*a${n},`.repeat(9)}]`)}`],
    ['an alias of itself', 'units: &a [*a]'],
    ['deep brackets', `units: ${'['.repeat(100_000)}`],
    ['deep dashes', `${'- '.repeat(100_000)}x`],
    ['deep indentation', levels(1300, (n) => `${' '.repeat(n)}a:`)],
  ])('%s is too large', async (_name, content) => {
    await expect(load(content)).rejects.toEqual(refusal('too-large', /tfseal\.yml/));
  });
});

describe('inputs', () => {
  test.each([
    ['destroy', 'yes'],
    ['concurrency', '0'],
    ['max-age-minutes', '-1'],
    ['max-age-minutes', '1,5'],
    ['lock-timeout', '300'],
    ['sha256', 'abc123'],
    ['variables', 'SEKRET'],
    ['vars', '[object Object]'],
    ['comment-pr', 'true'],
  ])('%s: %s is refused by name', (name, value) => {
    expect(() => inputs({ [name]: value })).toThrow(
      refusal('invalid-input', new RegExp(`^${name}: (?!.*SEKRET)`)),
    );
  });
});

test('a hash may be pasted with its label, and only an input with a default is said to have one', () => {
  const hash = 'ab'.repeat(32);
  for (const text of [`sha256: ${hash}`, `SHA-256  \`${hash}\``, `"sha256:${hash}"`])
    expect(inputs({ sha256: text }).sha256).toBe(hash);
  const remedy = (pattern) => expect.objectContaining({ remedy: expect.stringMatching(pattern) });
  expect(() => inputs({ sha256: 'abc' })).toThrow(remedy(/^Copy the whole SHA-256[^.]*\.$/));
  expect(() => inputs({ variables: 'a' })).toThrow(remedy(/^Correct the value\.$/));
  expect(() => inputs({ concurrency: 'a' })).toThrow(remedy(/the default/));
});
