import { expect, test } from '../support/fixture.js';
import { startMoto } from '../support/moto.js';
import { unit, valueOf } from '../support/units.js';

test('a moved output is seen even if Terragrunt is told to read S3 states by itself', async ({
  repo,
  onTestFinished,
}) => {
  const aws = await startMoto(repo);
  onTestFinished(() => aws.close());
  const deployNet = (value) => {
    repo.write({ 'net/main.tf': `terraform {\n  backend "s3" {}\n}\noutput "value" { value = "${value}" }` });
    const args = ['run', '--tf-path', 'terraform', '--non-interactive', '--', 'apply', '-auto-approve'];
    return repo.engine(args, { tool: 'terragrunt', cwd: 'net', env: aws.env });
  };
  repo.write({
    '.gitignore': '.terra*\n',
    'net/terragrunt.hcl': `remote_state {
      backend = "s3"
      config  = { bucket = "states", key = "net", region = "us-east-1", use_path_style = true }
    }`,
    ...unit(repo, 'app', 'var.parent', 'variable "parent" {}'),
    'app/terragrunt.hcl': `dependency "net" { config_path = "../net" }
      inputs = { parent = dependency.net.outputs.value }`,
  });
  const env = {
    ...aws.env,
    TG_EXPERIMENT: 'dependency-fetch-output-from-state',
    TG_EXPERIMENT_MODE: 'true',
    TERRAGRUNT_FETCH_DEPENDENCY_OUTPUT_FROM_STATE: 'true',
    TG_DEPENDENCY_FETCH_OUTPUT_FROM_STATE: 'true',
  };
  await deployNet('old');
  expect(await repo.plan({ 'working-directory': 'app' }, { env })).toSucceed();

  await deployNet('moved');
  const refused = await repo.apply({}, { env });
  expect(refused).toRefuse('reality-moved');
  expect(refused.report.error.message).toContain('net: output value');

  await deployNet('old');
  expect(await repo.apply({}, { env })).toSucceed();
  expect(valueOf(repo, 'app')).toBe('old');
});
