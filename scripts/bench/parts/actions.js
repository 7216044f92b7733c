import { join } from 'node:path';
import { compare, planCommands, timeEngine } from '../compare.js';

const unit = (repo, state, resources) => `${repo.backend(state)}
resource "terraform_data" "item" {
  count = ${resources}
  input = { name = "item-\${count.index}", tags = { team = "platform", tier = "web" } }
}
`;

const planning =
  (units, resources, inputs = { all: 'true' }) =>
  (repo) => {
    const directories = Array.from({ length: units }, (_, n) => `unit-${n}`);
    const file = join(repo.world, 'tfplan');
    repo.write(
      Object.fromEntries(directories.map((name) => [`${name}/main.tf`, unit(repo, name, resources)])),
    );
    return {
      baseline: () => timeEngine(repo, directories, planCommands(file)),
      ours: (job) => repo.plan({ 'working-directory': undefined, ...inputs }, job),
    };
  };

const applying = (resources) => async (repo, round) => {
  const file = join(repo.world, 'tfplan');
  repo.write(
    Object.fromEntries(
      ['shell', 'ours'].map((name) => [`${name}/main.tf`, unit(repo, `${name}-${round}`, resources)]),
    ),
  );
  await timeEngine(repo, ['shell'], [['init'], ['plan', `-out=${file}`]]);
  await repo.plan({ 'working-directory': 'ours' });
  return {
    baseline: () => timeEngine(repo, ['shell'], [['init'], ['apply', file]]),
    ours: (job) => repo.apply({}, job),
  };
};

export async function run() {
  return [
    ...(await compare('Plan 1,000 resources', { added: 1.2, runs: 11 }, planning(1, 1000))),
    ...(await compare('The same, chosen by the ledger', { added: 1.2, runs: 11 }, planning(1, 1000, {}))),
    ...(await compare('Plan 5,000 resources', { added: 1.2, runs: 5 }, planning(1, 5000))),
    ...(await compare('Plan 30 units of 20', { ratio: 0.8, runs: 5 }, planning(30, 20))),
    ...(await compare('Apply 1,000 creates', { added: 1.8, runs: 11 }, applying(1000))),
  ];
}
