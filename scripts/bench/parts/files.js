import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { measureAction, withRepo } from '../action.js';
import { compare, planCommands, rowsOf, timeEngine } from '../compare.js';

const resource = 'resource "terraform_data" "a" {}\n';

/** An archive of a module with 30,000 files of about 1 kB, in 300 directories. */
function makeArchive(scratch) {
  const tree = join(scratch, 'tree');
  for (let n = 0; n < 30_000; n++) {
    const directory = join(tree, `package-${n % 300}`);
    mkdirSync(directory, { recursive: true });
    writeFileSync(join(directory, `file-${n}.js`), `export const n = ${n};\n`.repeat(50));
  }
  writeFileSync(join(tree, 'main.tf'), resource);
  execFileSync('tar', ['-czf', join(scratch, 'files.tar.gz'), '-C', tree, '.']);
  return join(scratch, 'files.tar.gz');
}

const afterHook = (archive) =>
  withRepo(async (repo) => {
    const hook = `mkdir installed && tar -xzf ${archive} -C installed`;
    const [plans, applies] = [[], []];
    for (let round = 0; round < 3; round++) {
      repo.write({
        'app/main.tf': repo.backend(`app-${round}`) + resource,
        'tfseal.yml': JSON.stringify({ units: [{ path: 'app', hooks: { 'before-plan': hook } }] }),
      });
      rmSync(join(repo.dir, 'app', 'installed'), { recursive: true, force: true });
      const start = performance.now();
      execFileSync('sh', ['-c', hook], { cwd: join(repo.dir, 'app') });
      const bare =
        (performance.now() - start) / 1000 + (await timeEngine(repo, ['app'], planCommands('tfplan')));
      plans.push([
        bare,
        (await measureAction(repo, (job) => repo.plan({ 'working-directory': 'app' }, job))).seconds,
      ]);
      applies.push([bare, (await measureAction(repo, (job) => repo.apply({}, job))).seconds]);
    }
    return [
      ...rowsOf('Plan after a hook of 30,000 files', plans, { ratio: 8 }),
      ...rowsOf('Apply, against that hook and plan', applies, { ratio: 8 }),
    ];
  });

const downloading = (archive) => (repo) => {
  repo.write({ 'app/main.tf': `${repo.backend('app')}module "large" { source = "${archive}" }` });
  return {
    baseline: () => timeEngine(repo, ['app'], planCommands('tfplan')),
    ours: (job) => repo.plan({ 'working-directory': 'app' }, job),
  };
};

export async function run(scratch) {
  const archive = makeArchive(scratch);
  return [
    ...(await afterHook(archive)),
    ...(await compare('Plan with a module of 30,000 files', { ratio: 3, runs: 3 }, downloading(archive))),
  ];
}
