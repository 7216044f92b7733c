import { describe, expect, test } from '../support/fixture.js';

const sensitive = (name) => `variable "${name}" {\n  sensitive = true\n}\n`;

describe.each(['terraform', 'tofu'])('%s', (tool) => {
  test('neither value of a rotated secret is published, and the ID beside it stays readable', async ({
    repo,
    github,
  }) => {
    const [first, second] = ['first-Zq81-hunter', 'second-"Kp\\27"-é-hunter'];
    repo.write({
      'main.tf': `${repo.backend('app')}${sensitive('word')}
        resource "terraform_data" "db" {
          input = { id = "vpc-0a1b2c3d", login = var.word }
        }
        resource "terraform_data" "user" {
          triggers_replace = terraform_data.db.output
          provisioner "local-exec" {
            command = "printf %s '\${terraform_data.db.output.login}'"
          }
        }
        output "id" { value = "vpc-0a1b2c3d" }`,
    });
    expect(await repo.plan({ tool }, { env: { TF_VAR_word: first } })).toSucceed();
    expect(await repo.apply()).toSucceed();

    repo.switchTo('rotate');
    repo.write({ 'note.txt': 'rotate' });
    const pr = repo.openPull();
    repo.merge(pr);
    const plan = await repo.plan({ tool }, { env: { TF_VAR_word: second } });
    expect(plan.summary).toContain('vpc-0a1b2c3d');
    const sealed = JSON.parse(Buffer.from(github.filesOf(github.artifacts.at(-1))['changes.jsonl']));
    expect(sealed.changes.find(({ address }) => address === 'terraform_data.db').rows).toContainEqual({
      path: 'input.login',
      before: '(sensitive value)',
      after: '(sensitive value)',
    });
    const apply = await repo.apply();
    expect(apply).toSucceed();
    expect(JSON.parse(apply.outputs.outputs)).toEqual({ '.': { id: 'vpc-0a1b2c3d' } });
    expect(JSON.stringify(repo.states.state('app'))).toContain('é-hunter');
    expect(github.commentsOn(pr.number)).toHaveLength(1);
    expect(repo.published().match(/.*(Zq81|é-hunter).*/g)).toBeNull();
    expect(repo.leaks(repo.key)).toEqual([]);
  });

  test('plans that fail publish no secret, wherever it came from', async ({ repo, github }) => {
    const opens = 'output "o" { value = file(nonsensitive(var.word)) }';
    const unit = (name, code = opens) => ({
      [`${name}/main.tf`]: `${repo.backend(name)}${sensitive('word')}${code}`,
    });
    repo.write({
      ...unit('env'),
      ...unit('auto'),
      'auto/a.auto.tfvars': 'word = "SEKRET-auto"',
      ...unit('json', 'output "o" { value = tonumber(nonsensitive(var.word.inner[0])) }'),
      'json/terraform.tfvars.json': '{"word": {"inner": ["SEKRET-json"]}}',
      ...unit('unclosed'),
      'unclosed/terraform.tfvars': 'word = "SEKRET-unclosed\n',
      ...unit('unquoted'),
      'unquoted/terraform.tfvars': 'word = SEKRET-unquoted # to be quoted\n',
      ...unit('colon'),
      'colon/terraform.tfvars': 'word: "SEKRET-colon"\n',
      ...unit('bad-json'),
      'bad-json/terraform.tfvars.json': '{\n  "word": "SEKRET-bad-json",\n}\n',
      ...unit('nested'),
      'nested/terraform.tfvars': 'word = {\n  a = "SEKRET-nested" b = "SEKRET-next"\n}\n',
      ...unit('provider', 'data "local_file" "f" { filename = var.word }'),
      'provider/terraform.tfvars': 'word = "SEKRET-provider"',
      'named/main.tf': `${repo.backend('named')}variable "api_token" {}\noutput "o" { value = file(var.api_token) }`,
    });
    const units = 'env auto json unclosed unquoted colon bad-json nested provider named'.split(' ');
    const env = { TF_VAR_word: 'SEKRET-env', TF_VAR_api_token: 'SEKRET-named' };
    const plan = await repo.plan({ tool, 'working-directory': units }, { env });
    expect(plan).toRefuse('plan-failed');
    expect(plan.report.units.filter(({ status }) => status !== 'failed')).toEqual([]);
    expect(repo.published().match(/.*SEKRET.*/g)).toBeNull();
    expect(github.artifacts).toEqual([]);
  });
});

test('`redact` patterns and secret-like `vars` are hidden, and plan text is never a command', async ({
  repo,
}) => {
  repo.write({
    'tfseal.yml': "redact: ['ghp_\\w+']",
    'main.tf': `${repo.backend('app')}
      variable "region" {}
      variable "db_password" {}
      resource "terraform_data" "a" {
        for_each = toset(["##[error]injected"])
        input    = ["ghp_abcdef123456", var.region, var.db_password, "x\\n::error::injected\\n::set-output name=x::y\\n"]
        provisioner "local-exec" {
          command = "printf 'ghp_abcdef123456\\\\n::error::injected\\\\r::error::injected ##[error]injected'"
        }
      }`,
  });
  const vars = JSON.stringify({ TF_VAR_REGION: 'eu-north-1', TF_VAR_DB_PASSWORD: 'SEKRET-db', OTHER: 'zzz' });
  const plan = await repo.plan({ vars });
  expect(plan.summary).toMatch(/TF_VAR_REGION.*eu-north-1/);
  expect(plan.summary).not.toContain('zzz');
  for (const job of [plan, await repo.apply()]) {
    expect(job).toSucceed();
    expect(job.log).toContain('injected');
    expect(job.log).not.toMatch(/DeprecationWarning|^\.: /m);
    expect(job.annotations).toEqual([]);
  }
  for (const value of ['ghp_abcdef', 'SEKRET-db']) expect(repo.leaks(value)).toEqual([]);
});
