import { expect, test, tools } from '../support/fixture.js';

const names = ['plain', 'auto', 'file', 'given', 'overridden'];

const code = (repo, content) => `${repo.backend('app')}
${names.map((name) => `variable "${name}" {}`).join('\n')}
resource "local_file" "rules" {
  filename = "${repo.world}/rules"
  content  = "${content} ${names.map((name) => `\${var.${name}}`).join(' ')}"
}`;

test.for([
  ['terraform', '1.5.7', tools.floorTerraformBin],
  ['tofu', '1.9.1', tools.floorTofuBin],
])(
  '%s %s applies with var files, sees a hand change, and names a lock',
  async ([tool, version, path], { repo }) => {
    const given = { tool, 'var-file': 'more.tfvars', variables: ['given=4', 'overridden=5'] };
    const apply = () => repo.apply({ 'lock-timeout': '0s' }, { path });
    repo.write({
      '.gitignore': '.terraform*\n',
      'main.tf': code(repo, 'first'),
      'terraform.tfvars': 'plain = 1\nauto = 0\noverridden = 0\n',
      'a.auto.tfvars': 'auto = 2\nfile = 0\n',
      'more.tfvars': 'file = 3\n',
    });
    repo.commit();
    const flags = [
      '-auto-approve',
      '-var-file=more.tfvars',
      ...given.variables.map((pair) => `-var=${pair}`),
    ];
    for (const args of [['init'], ['apply', ...flags]]) await repo.engine(args, { tool, path });
    expect(repo.read('rules')).toBe('first 1 2 3 4 5');

    repo.write({ 'main.tf': code(repo, 'second') });
    const planned = await repo.plan(given, { path });
    expect(planned).toSucceed();
    expect(planned.outputs['engine-version']).toBe(version);

    repo.editByHand('rules', 'partner rule');
    expect(await apply()).toRefuse('reality-moved');
    expect(repo.read('rules')).toBe('partner rule');
    repo.editByHand('rules', 'first 1 2 3 4 5');

    repo.states.locks.set('app', {
      ID: 'held-by-carol',
      Who: 'carol@laptop',
      Created: '2026-01-02T03:04:05Z',
    });
    const locked = await apply();
    expect(locked).toRefuse('state-locked');
    expect(`${locked.report.error.message} ${locked.report.error.remedy}`).toContain('held-by-carol');
    expect(repo.states.locks.delete('app')).toBe(true);

    expect(await apply()).toSucceed();
    expect(repo.read('rules')).toBe('second 1 2 3 4 5');
  },
);

test('OpenTofu 1.9 opens its own encryption at apply with a passphrase from a var file', async ({ repo }) => {
  repo.write({
    'keys.tfvars': 'passphrase = "correct horse battery staple"\n',
    'main.tf': `${repo.backend('app')}
      variable "passphrase" { sensitive = true }
      terraform {
        encryption {
          key_provider "pbkdf2" "key" {
            passphrase = var.passphrase
            iterations = 200000
          }
          method "aes_gcm" "aes" { keys = key_provider.pbkdf2.key }
          state { method = method.aes_gcm.aes }
          plan { method = method.aes_gcm.aes }
        }
      }
      resource "terraform_data" "a" {}`,
  });
  const job = { path: tools.floorTofuBin };
  expect(await repo.plan({ tool: 'tofu', 'var-file': 'keys.tfvars' }, job)).toSucceed();
  expect(await repo.apply({}, job)).toSucceed();
  expect(repo.states.state('app')).toHaveProperty('encrypted_data');
});
