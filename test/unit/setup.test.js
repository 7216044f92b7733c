import { expect, test } from 'vitest';
import { isAtLeast } from '../../src/engine/capabilities.ts';
import { examinePlacement, examineVarFiles } from '../../src/setup/doctor/units.js';
import { apiOf, parseRemote } from '../../src/setup/remote.js';
import { versionIn } from '../../src/setup/versions.js';
import { repository, units } from './monorepo.js';

test.each([
  'https://github.com/acme/infra',
  'https://user:token@GitHub.com/acme/infra.git/',
  'git@github.com:acme/infra.git',
  'ssh://git@ssh.github.com:443/acme/infra.git',
])('%s is acme/infra on github.com', (address) => {
  expect(parseRemote('origin', address)).toEqual({
    name: 'origin',
    host: 'github.com',
    owner: 'acme',
    repo: 'infra',
  });
});

test.each(['/srv/infra', '../acme/infra', 'file:///acme/infra', 'https://example.com/a/b/c'])(
  '%s names no repository',
  (address) => expect(parseRemote('origin', address)).toBeUndefined(),
);

test('a token goes only to a host that is known to be GitHub', () => {
  expect(apiOf({ host: 'github.com' }, {})).toBe('https://api.github.com');
  expect(apiOf({ host: 'git.example.com' }, {})).toBeUndefined();
  expect(apiOf({ host: 'git.example.com' }, { GH_HOST: 'git.example.com' })).toBe(
    'https://git.example.com/api/v3',
  );
  expect(apiOf({ host: 'github.com' }, { GITHUB_API_URL: 'http://127.0.0.1:1/' })).toBe('http://127.0.0.1:1');
});

test('versions are compared by number', () => {
  expect(['1.4.7', '1.5.0', '1.15.5'].map((version) => isAtLeast(version, '1.5'))).toEqual([
    false,
    true,
    true,
  ]);
  expect(['OpenTofu v1.11.5', 'terragrunt version latest'].map(versionIn)).toEqual(['1.11.5', undefined]);
});

test('units need no environment unless another has one', () => {
  expect(examinePlacement([{ name: 'a' }, { name: 'b' }])).toEqual([]);
  expect(examinePlacement([{ name: '.' }, { name: 'b', environment: 'prod' }])).toMatchObject([
    { level: 'warning', message: expect.stringContaining('for (root),') },
  ]);
});

test('a var file that is missing, or cannot be looked for, is named', async () => {
  const repo = repository({
    ...units('a', 'b'),
    'a/here.tfvars': '',
    'tfseal.yml': `units:
  - { path: a, var-files: [here.tfvars, typo.tfvars, "\${workspace}.tfvars", "\${env.STAGE}.tfvars"] }
  - { path: b, var-files: made.tfvars, hooks: { before-plan: make } }`,
  });
  const findings = examineVarFiles((await repo.choose()).all, { root: repo.root, env: {} });
  expect(findings.map(({ level, message }) => [level, message.match(/\S+\.tfvars/g)])).toEqual([
    ['warning', ['a/typo.tfvars', 'a/default.tfvars', 'b/made.tfvars']],
    ['notice', ['a/${env.STAGE}.tfvars']],
  ]);
});
