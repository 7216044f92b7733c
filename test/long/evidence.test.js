import {
  appendFileSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { put, running } from '../support/files.js';
import { expect, test, tools } from '../support/fixture.js';
import { appliesIn } from '../support/traces.js';
import { git } from '../support/git.js';
import { Origin } from '../support/origin.js';

const pointer = `version https://git-lfs.github.com/spec/v1\noid sha256:${'a'.repeat(64)}\nsize 12345\n`;
const script = (repo, text) => `#!/bin/sh\necho ${text} >> ${repo.world}/ran\n`;

/** A PATH with the engine and a shell's tools, and no git. */
function withoutGit(repo) {
  const bin = repo.newDirectory('bin');
  symlinkSync(join(tools.bin, 'terraform'), join(bin, 'terraform'));
  symlinkSync('/bin/sh', join(bin, 'sh'));
  return { PATH: bin };
}

test('other bytes in a tracked file are refused before any change, whatever git says', async ({
  repo,
  github,
}) => {
  repo.write({
    'app/main.tf': `${repo.backend('app')}${running('script', './run.sh')}
      resource "local_file" "bundle" {
        source   = "bundle.bin"
        filename = "${repo.world}/bundle"
      }`,
    'app/run.sh': script(repo, 'reviewed'),
    'app/bundle.bin': pointer,
    'app/nested/main.tf': repo.backend('nested'),
  });
  const unfetched = await repo.plan({ 'working-directory': 'app' });
  expect(unfetched).toRefuse('plan-failed');
  expect(unfetched.report.error.message).toMatch(/LFS pointer: app\/bundle\.bin/);

  const fetchLfs = (dir) => put(dir, { 'app/bundle.bin': 'the content' });
  expect(
    await repo.plan(
      { 'working-directory': undefined, units: 'app' },
      { prepare: fetchLfs, env: { SECRET_BUNDLE: 'bundle.bin' } },
    ),
  ).toSucceed();

  const edit = (dir) => appendFileSync(join(dir, 'app/run.sh'), 'echo unreviewed');
  const jobs = {
    'no LFS content': [(dir) => git(dir, 'checkout', '.'), 'app/bundle.bin'],
    'core.autocrlf': [
      (dir) => (
        rmSync(join(dir, 'app/run.sh')),
        git(dir, '-c', 'core.autocrlf=true', 'checkout', 'app/run.sh')
      ),
    ],
    'a damaged index': [(dir) => (edit(dir), writeFileSync(join(dir, '.git/index'), 'damaged'))],
    'no git': [edit, undefined, withoutGit(repo)],
    'a sparse checkout': [(dir) => git(dir, 'sparse-checkout', 'set', '--no-cone', '*.tf', '*.bin')],
  };
  for (const [name, [change, file = 'app/run.sh', env]] of Object.entries(jobs)) {
    const refused = await repo.apply({}, { env, prepare: (dir) => (fetchLfs(dir), change(dir)) });
    expect.soft(refused, name).toRefuse('wrong-context');
    expect.soft(refused.report.error?.message, name).toContain(`: ${file}.`);
  }
  expect([readdirSync(repo.world), appliesIn(github)]).toEqual([[], []]);

  const harmless = (dir) => {
    fetchLfs(dir);
    put(dir, { 'app/gha-creds-1.json': '{}', 'app/nested/main.tf': '', '.git/index': 'damaged' });
  };
  expect(await repo.apply({}, { prepare: harmless })).toSucceed();
  expect([repo.read('bundle'), repo.read('ran')]).toEqual(['the content', 'reviewed\n']);
});

test('units in a submodule and in a second checkout are sealed under the commit of the run', async ({
  repo,
  github,
}) => {
  const [inner, second] = ['inner', 'second'].map((name) => {
    const origin = new Origin(repo.newDirectory(name));
    origin.write({
      'main.tf': repo.backend(name) + running('script', './run.sh'),
      'run.sh': '#!/bin/sh\n. ./steps',
      steps: script(repo, name),
    });
    origin.commit();
    return origin;
  });
  repo.git('-c', 'protocol.file.allow=always', 'submodule', 'add', inner.dir, 'inner');
  const commit = repo.commit();
  const prepare = (dir) => {
    git(dir, '-c', 'protocol.file.allow=always', 'submodule', 'update', '--init');
    git(dir, 'clone', second.dir, 'second');
  };
  const plan = await repo.plan({ 'working-directory': ['inner', 'second'] }, { prepare });
  expect(plan.report.commit).toBe(commit);

  second.write({ steps: script(repo, 'newer') });
  second.commit();
  const refused = await repo.apply({}, { prepare });
  expect(refused).toRefuse('wrong-context');
  expect(refused.report.error.message).toContain('second/steps');

  second.git('reset', '--hard', 'HEAD~1');
  expect(await repo.apply({}, { prepare })).toSucceed();
  expect(repo.read('ran').trim().split('\n').sort()).toEqual(['inner', 'second']);
  expect(appliesIn(github).map(({ payload }) => payload.commit)).toEqual([commit, commit]);
});

test('links stay links, credentials stay behind, and what only the apply job built is refused', async ({
  repo,
}) => {
  const install = `mkdir -p tools/lib tools/.bin
    printf '#!/bin/sh\\ncat "$(dirname "$(readlink -f "$0")")/data"' > tools/lib/cli.sh
    chmod +x tools/lib/cli.sh && echo installed > tools/lib/data
    ln -s ../lib/cli.sh tools/.bin/cli && ln -s "$PWD/tools/lib" tools/absolute && ln -s gone tools/dangling`;
  repo.write({
    'tfseal.yml': JSON.stringify({ units: [{ path: 'app', hooks: { 'before-plan': install } }] }),
    'app/main.tf': `${repo.backend('app')}
      locals { realm = file("../proxy-realm") }
      provider "tls" {
        proxy {
          url      = "http://127.0.0.1:9"
          username = "ci"
          password = join(":", [local.realm, trimspace(file("../proxy-password"))])
        }
      }
      resource "tls_private_key" "a" { algorithm = "ED25519" }
      ${running('deploy', `(tools/.bin/cli; cat tools/absolute/data ../current/version; cat ../late/x || true) > ${repo.world}/ran`)}`,
  });
  const build = (dir) => {
    put(dir, { 'proxy-realm': 'ci', 'proxy-password': 'of the plan job', 'releases/2/version': 'two\n' });
    symlinkSync('releases/2', join(dir, 'current'));
  };
  expect(await repo.plan({ 'working-directory': 'app' }, { prepare: build })).toSucceed();

  const own = { 'proxy-realm': 'ci', 'proxy-password': 'of the apply job' };
  for (const [name, files] of Object.entries({
    'late/x': { ...own, 'late/x': 'never reviewed' },
    // Terraform itself would stop half-way over this one.
    'proxy-realm': { ...own, 'proxy-realm': 'another' },
    'proxy-password': { 'proxy-realm': 'ci' },
  })) {
    const refused = await repo.apply({}, { prepare: (dir) => put(dir, files) });
    expect(refused).toRefuse('wrong-context');
    expect(refused.report.error.message).toContain(name);
  }

  const prepare = (dir) => (put(dir, own), mkdirSync(join(dir, 'current')));
  const apply = await repo.apply({}, { workspace: 'elsewhere', prepare });
  expect(apply).toSucceed();
  expect(repo.read('ran')).toBe('installed\ninstalled\ntwo\n');
  expect(lstatSync(join(apply.workspace, 'app/tools/dangling')).isSymbolicLink()).toBe(true);
  expect(lstatSync(join(apply.workspace, 'current')).isDirectory()).toBe(true);
  const [archive] = readdirSync(join(repo.results[0].outputs['seal-path'], 'units'));
  put(repo.scratch, { key: repo.key });
  const listing = `age -d -i ${repo.scratch}/key ${repo.results[0].outputs['seal-path']}/units/${archive} | tar t`;
  const { stdout } = await repo.engine(['-c', listing], { tool: 'sh' });
  expect(stdout).toContain('files/releases/2/version');
  expect(stdout).not.toContain('proxy-');
});

test('dispatch applies the seal of an earlier commit, unless a later one touches the unit or the rules', async ({
  repo,
  github,
}) => {
  repo.write({
    'tfseal.yml': 'max-age-minutes: 1\nunits: [{ path: envs/b, name: bee }]',
    'envs/b/main.tf': repo.backend('b') + running('script', './run.sh'),
    'envs/b/run.sh': script(repo, 'reviewed'),
  });
  const given = { units: 'envs/b', 'max-age-minutes': 240 };
  const { sha256, report } = await repo.plan({ 'working-directory': undefined, ...given });
  const dispatch = () =>
    repo.apply(
      { approval: 'dispatch', sha256, units: 'envs/b' },
      { event: 'workflow_dispatch', inputs: { sha256 }, approved: false },
    );

  for (const file of ['envs/b/new.tf', 'tfseal.exceptions.yml']) {
    repo.write({ [file]: '' });
    const refused = await dispatch();
    expect(refused).toRefuse('wrong-context');
    expect(refused.report.error.message).toContain(`a commit has changed ${file}.`);
    repo.write({ [file]: null });
  }

  repo.write({ 'README.md': 'unrelated', 'envs/c/main.tf': repo.backend('c') });
  const apply = await dispatch();
  expect(apply).toSucceed();
  expect([apply.outputs.applied, repo.read('ran')]).toEqual(['["bee"]', 'reviewed\n']);
  expect(apply.report.checks.find(({ name }) => name === 'Age').detail).toContain('the limit is 4 hours');
  expect(appliesIn(github)[0].payload.commit).toBe(report.commit);
});

test("a command reads what an earlier unit wrote and its own job's token, and nothing new is lost", async ({
  repo,
}) => {
  repo.write({
    'tfseal.yml': 'units: [{ path: b, depends-on: [a] }]',
    'a/main.tf': repo.backend('a') + running('write', 'echo new > ../gen/inventory; echo new > ../gen/read'),
    'b/main.tf':
      repo.backend('b') +
      running(
        'read',
        `: aws; (cat ../gen/inventory ../vault-token; echo \${trimspace(file("../gen/read"))}) > ${repo.world}/ran`,
      ),
  });
  const files = (job) => ({ 'gen/inventory': 'old\n', 'gen/read': 'old\n', 'vault-token': `${job}\n` });
  await repo.plan({ 'working-directory': ['a', 'b'] }, { prepare: (dir) => put(dir, files('plan')) });
  const apply = await repo.apply({}, { prepare: (dir) => put(dir, { ...files('apply'), 'b/aws/cli': '' }) });
  expect(apply).toSucceed();
  expect(repo.read('ran')).toBe('new\napply\nold\n');
  for (const name of ['inventory', 'read'])
    expect(readFileSync(join(apply.workspace, 'gen', name), 'utf8')).toBe('new\n');
});
