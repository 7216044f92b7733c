import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { measureAction, withRepo } from '../action.js';
import { planCommands, rowsOf, timeEngine } from '../compare.js';

const lockFile = '.terraform.lock.hcl';

/** Gives `use` a way to write units of 20 SSM parameters, and to time their plan and apply on both sides. */
const onMoto = (use) =>
  withRepo(async (repo) => {
    const { startMoto } = await import('../../../test/support/moto.js');
    const aws = await startMoto(repo);
    const code = (name, value) => `${aws.backend(name)}
resource "aws_ssm_parameter" "item" {
  count = 20
  name  = "/${name}/\${count.index}"
  type  = "String"
  value = "${value} of \${count.index}"
}
`;
    try {
      repo.write({ 'first/main.tf': code('first', '') });
      await timeEngine(repo, ['first'], [['init']], aws.env);
      const lock = readFileSync(join(repo.dir, 'first', lockFile), 'utf8');
      const timed = async (start) => (await measureAction(repo, start, aws.env)).seconds;
      return await use(async (names, value) => {
        const [shell, ours] = ['shell', 'ours'].map((side) => names.map((name) => `${side}-${name}`));
        for (const name of [...shell, ...ours])
          repo.write({ [`${name}/main.tf`]: code(name, value), [`${name}/${lockFile}`]: lock });
        const plan = [
          await timeEngine(repo, shell, planCommands('tfplan'), aws.env),
          await timed((job) => repo.plan({ 'working-directory': ours }, job)),
        ];
        const apply = [
          await timeEngine(repo, shell, [['init'], ['apply', 'tfplan']], aws.env),
          await timed((job) => repo.apply({}, job)),
        ];
        return { plan, apply };
      });
    } finally {
      await aws.close();
    }
  });

export const run = () =>
  onMoto(async (deploy) => {
    const [created, updated] = [[], []];
    for (const name of ['a', 'b', 'c']) {
      created.push(await deploy([name], 'first value'));
      updated.push(await deploy([name], 'second value'));
    }
    const { plan, apply } = await deploy(
      Array.from({ length: 8 }, (_, n) => `unit-${n}`),
      'first value',
    );
    return [
      ...rowsOf(
        'Plan 20 resources',
        created.map(({ plan }) => plan),
        { ratio: 0.85 },
      ),
      ...rowsOf(
        'Apply 20 creates',
        created.map(({ apply }) => apply),
        { ratio: 1.35 },
      ),
      ...rowsOf(
        'Apply 20 updates',
        updated.map(({ apply }) => apply),
        { ratio: 1.9 },
      ),
      ...rowsOf('Plan and create 8 such units', [[plan[0] + apply[0], plan[1] + apply[1]]], { ratio: 0.75 }),
    ];
  });
