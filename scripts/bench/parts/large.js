import { join } from 'node:path';
import { measureAction, withRepo } from '../action.js';

/** Each resource holds a secret twice: marked, and in a copy that only redaction by value can find. */
const code = (tags) => `
locals {
  tags = { for n in range(${tags}) : "tag\${n}" => "\${sha512("\${n}")} of a plain tag" }
}
resource "terraform_data" "item" {
  count = 1000
  input = {
    hidden = sensitive("S3-\${md5(count.index)}")
    copy   = "user:S3-\${md5(count.index)}@host"
    tags   = local.tags
  }
}
`;

const plan = (tags) =>
  withRepo(async (repo) => {
    repo.write({ 'main.tf': repo.backend('large') + code(tags) });
    const { result, ...figures } = await measureAction(repo, (job) => repo.plan({}, job));
    if (result.outputs['to-add'] !== '1000' || /S3-[\da-f]{32}/.test(result.unmaskedLog + result.rawSummary))
      throw new Error('The report is wrong.');
    const file = join(repo.world, 'tfplan');
    await repo.engine(['init']);
    await repo.engine(['plan', `-out=${file}`]);
    const { stdout } = await repo.engine(['show', '-json', file]);
    return { ...figures, size: stdout.length / 2 ** 20 };
  });

export async function run() {
  const [small, large] = [await plan(32), await plan(338)];
  const [few, many] = [small, large].map(({ size }) => `${size.toFixed(0)} MB`);
  return [
    { label: `${few} of plan JSON`, value: small.seconds, unit: 's' },
    { label: `${many} of plan JSON`, value: large.seconds, unit: 's' },
    { label: `${many}, peak memory`, value: large.megabytes, unit: 'MB', limit: 1024 },
    { label: 'Cost of ten times the JSON', value: large.seconds / small.seconds, unit: '×', limit: 12 },
  ];
}
