import { chmodSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { assertTakes, can, takesVariables } from '../../src/engine/capabilities.ts';
import { jsonIn, stateIn } from '../../src/engine/chatter.ts';
import { installedAt } from '../../src/engine/installed.ts';
import { steering, upFrom } from '../../src/engine/managers.ts';
import { runtime } from '../support/job.js';
import { directory } from './monorepo.js';

const answer = (version, outdated = ', "terraform_outdated": false') =>
  `echo '{"terraform_version": "'${version}'"${outdated}}'`;

/** A program that runs `script`, and what it is in a directory. */
function program(script, { tool = 'terraform', files } = {}) {
  const { root } = directory({ ...files, engine: `#!/bin/sh\necho "$*" >> "\${0%/*}/calls"\n${script}\n` });
  const [path, job] = [join(root, 'engine'), runtime()];
  chmodSync(path, 0o755);
  return {
    at: (dir = '.') => installedAt({ tool, path }, { dir: join(root, dir), env: process.env, job }),
    calls: () => readFileSync(join(root, 'calls'), 'utf8').trim().split('\n'),
  };
}

const asTofu = (version) => `[ "$2" ] && ${answer(version, '')} || echo OpenTofu v${version}`;

test('a flag that the version lacks is refused by name', () => {
  const taking = (tool, version) => () => assertTakes({ tool, version }, ['-target=a.b', '-exclude=a.c']);
  expect(taking('tofu', '1.8.8')).toThrow('OpenTofu 1.8.8 has no `-exclude`.');
  expect(taking('terraform', '1.15.5')).toThrow('Terraform 1.15.5 has no `-exclude`.');
  expect(taking('tofu', '1.9.0')).not.toThrow();
});

describe('the floor', () => {
  test.each([
    ['terraform', answer('0.13.7'), 'Terraform 0.13.7 is too old: tfseal needs 1.5 or later.'],
    ['terraform', answer('1.4.0-rc1'), 'Terraform 1.4.0-rc1 is too old: tfseal needs 1.5 or later.'],
    ['terraform', '[ "$2" ] && exit 1; echo Terraform v0.11.15', /^Terraform 0.11.15 is too old/],
    ['tofu', asTofu('1.7.3'), 'OpenTofu 1.7.3 is too old: tfseal needs 1.8 or later.'],
    ['terraform', asTofu('1.6.2'), /^OpenTofu 1.6.2 is too old/],
    ['terraform', answer('1.5.0-alpha1'), /^This build of Terraform \(1.5.0-alpha1\) lacks options/],
    ['terraform', 'echo "No version is set" >&2; exit 126', '`terraform version` fails.'],
  ])('%s that runs `%s` is refused', async (tool, script, message) => {
    const refusal = await program(script, { tool })
      .at()
      .catch((error) => error);
    expect(refusal.code).toBe('tool-missing');
    expect(refusal.message).toMatch(message);
  });

  test('a build that is no release is placed by the options in its help', async () => {
    const help = (printed) =>
      `case $1 in version) ${answer(printed)};; apply) echo "  -var 'foo=bar'";; esac`;
    expect(await program(help('0.0.0-dev')).at()).toMatchObject({ version: '1.10', printed: '0.0.0-dev' });
    expect(await program(help('1.14.0-beta1')).at()).toMatchObject({ version: '1.13' });
  });

  test('a `terraform` that is OpenTofu can do what OpenTofu can', async () => {
    const found = await program(asTofu('1.10.2')).at();
    expect([can(found, 'variablesWithSavedPlan'), takesVariables(found, 'output')]).toEqual([false, true]);
  });
});

test('the engine is asked once for each version that the files name', async () => {
  const files = { 'a/.terraform-version': '1.5.7', 'b/.terraform-version': '1.9.8', 'b/c/main.tf': '' };
  const shim = `until [ -f .terraform-version ]; do cd ..; done\n${answer('$(cat .terraform-version)')}`;
  const { at, calls } = program(shim, { files: { ...files, 'd/.terraform-version': '1.5.7' } });
  const found = await Promise.all(['a', 'b', 'b/c', 'd'].map((dir) => at(dir)));
  expect(found.map(({ version }) => version)).toEqual(['1.5.7', '1.9.8', '1.9.8', '1.5.7']);
  expect(calls()).toEqual(['version -json', 'version -json']);
});

test("a copy of the code is steered to the unit's version, by each manager's own files", () => {
  const { root } = directory({ 'app/.tool-versions': 'opentofu 1.9.1', 'cache/.opentofu-version': '1.8.0' });
  const to = (dir, env = {}) => steering('tofu', upFrom(join(root, 'app')), join(root, dir), env);
  expect(to('app/.terragrunt-cache/x')).toEqual({});
  expect(to('cache', { MISE_OPENTOFU_VERSION: '1.11.5' })).toEqual({
    TOFUENV_TOFU_VERSION: '1.9.1',
    ASDF_OPENTOFU_VERSION: '1.9.1',
  });
});

describe('lines that a version manager adds', () => {
  const value = { serial: 1, outputs: { message: { value: '}\n{' } } };
  const documents = [JSON.stringify(value), JSON.stringify(value, null, 2).replaceAll('\n', '\r\n')];
  const lines = [
    'Installing 1.9.8',
    '{"level":"info","msg":"using"}',
    '{tfenv} "a": b',
    '\u001b[32mok\n\u001b[0m',
  ];
  const around = (line, text) => `${line}${line.endsWith('m') ? '' : '\n'}${text}\n${line}\n`;

  test.each(lines)('%j is taken off whole JSON, and never completes a part of it', (line) => {
    for (const document of documents) {
      expect(JSON.parse(jsonIn(around(line, document)))).toEqual(value);
      for (let end = 1; end < document.length; end++)
        expect(() => JSON.parse(jsonIn(around(line, document.slice(0, end))))).toThrow(SyntaxError);
    }
  });

  test('text alone is an empty state only behind a program that adds as much to every answer', async () => {
    const adding = (text) => () =>
      Promise.resolve({ stdout: `${text}{\n  "terraform_version": "1.9.8"\n}\n` });
    expect(await stateIn('Using 1.9.8\n', adding('Using 1.9.8\n'))).toBe('');
    expect(await stateIn('Killed\n', adding(''))).toBe('Killed\n');
    for (const printed of ['Using 1.9.8\nKilled\n', '12:00 {"serial": 1}\n', 'Using 1.9.8\n{'])
      expect(await stateIn(printed, adding('Using 1.9.8\n'))).not.toBe('');
  });
});
