import { execFile } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { root } from '../../scripts/setup/layout.js';
import { git, gitEnv, resolveCommit } from '../support/git.js';
import { HttpError, serve } from '../support/server.js';

const { jobs } = parse(readFileSync(join(root, '.github/workflows/release.yml'), 'utf8'));
const commandOf = (job) => jobs[job].steps.find(({ run }) => run?.includes('release.js')).run;

/** The workflow's own command, with none of this machine's settings. A failure is its message. */
function runJob(command, cwd, env) {
  const options = { cwd, env: { PATH: process.env.PATH, ...gitEnv, ...env } };
  return promisify(execFile)('sh', ['-c', command], options).then(
    ({ stdout }) => stdout.trim(),
    ({ stderr }) => `FAILED ${stderr}`,
  );
}

function project() {
  const home = mkdtempSync(join(tmpdir(), 'tfseal-release-'));
  onTestFinished(() => rmSync(home, { recursive: true }));
  const [origin, dir] = [join(home, 'origin.git'), join(home, 'work')];
  git(home, 'init', '--bare', origin);
  git(home, 'clone', origin, dir);
  cpSync(join(root, 'scripts/release.js'), join(dir, 'scripts/release.js'));
  return {
    origin,
    tag(version, { packaged = version, logged = version } = {}) {
      const manifest = { name: 'sample', version: packaged, type: 'module' };
      writeFileSync(join(dir, 'package.json'), JSON.stringify(manifest));
      writeFileSync(join(dir, 'CHANGELOG.md'), `# Changelog\n\n## ${logged}\n\n## 1.0.0\n`);
      git(dir, 'add', '.');
      git(dir, 'commit', '--allow-empty', '-m', version);
      git(dir, 'tag', '--force', '-m', version, `v${version}`);
      git(dir, 'push', '--force', 'origin', `v${version}`);
      return git(dir, 'rev-parse', 'HEAD');
    },
    run(command, version, env) {
      const checkout = mkdtempSync(join(home, 'job-'));
      git(home, 'clone', '--depth=1', '--no-tags', `--branch=v${version}`, `file://${origin}`, checkout);
      return runJob(command, checkout, { HOME: home, GITHUB_REF_NAME: `v${version}`, ...env });
    },
  };
}

async function startRegistry() {
  const stored = { name: 'sample', versions: {}, 'dist-tags': {} };
  const read = () => (Object.keys(stored.versions).length > 0 ? { body: stored } : { status: 404, body: {} });
  function write({ headers, body }) {
    if (headers.authorization !== 'Bearer sample-token') throw new HttpError(401, 'Who are you?');
    Object.assign(stored.versions, body.versions);
    Object.assign(stored['dist-tags'], body['dist-tags']);
    return { body: {} };
  }
  const server = await serve([
    { route: 'GET /sample', handle: read },
    { route: 'PUT /sample', handle: write },
  ]);
  onTestFinished(() => server.close());
  const env = {
    npm_config_registry: server.url,
    npm_config_update_notifier: 'false',
    npm_config_fetch_retries: '0',
    HTTPS_PROXY: server.url,
    NO_PROXY: '127.0.0.1',
    NPM_TOKEN: 'sample-token',
    GITHUB_SERVER_URL: 'https://github.example',
    GITHUB_REPOSITORY: 'acme/tfseal',
  };
  return { ...server, stored, env };
}

test('this checkout passes under the tag of its own version', async () => {
  const { version } = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  expect(await runJob(commandOf('check'), root, { GITHUB_REF_NAME: `v${version}` })).toMatch(
    /^The tag.*agree/,
  );
});

test.for([
  ['1.2.0', { packaged: '1.1.0' }, /^FAILED.*package\.json says 1\.1\.0/],
  ['1.2.0', { logged: 'Unreleased' }, /^FAILED.*CHANGELOG\.md is Unreleased/],
  ['1.2.0', { logged: '1.2.0-rc.1' }, /^FAILED.*CHANGELOG\.md is 1\.2\.0-rc\.1/],
  ['1.2.0-rc.1', { logged: '1.2.0' }, /^The tag.*agree/],
])('the check of v%s with %o', async ([version, files, expected]) => {
  const { tag, run } = project();
  tag(version, files);
  expect(await run(commandOf('check'), version)).toMatch(expected);
});

test('the major tag moves only forwards, and only to a release', async () => {
  const { origin, tag, run } = project();
  async function v1After(version) {
    expect(await run(commandOf('major-tag'), version)).not.toMatch(/^FAILED/);
    return resolveCommit(origin, 'v1');
  }
  const [, nine, ten, , , two] = ['1.9.0-rc.1', '1.9.0', '1.10.0', '1.9.1', '1.11.0-rc.1', '2.0.0'].map(
    (version) => tag(version),
  );
  expect(await v1After('1.9.0-rc.1')).toBeUndefined();
  expect(await v1After('1.9.0')).toBe(nine);
  // A tag that a person made is an object of its own.
  git(origin, 'tag', '--force', '-m', 'By hand', 'v1', nine);
  for (const version of ['1.10.0', '1.10.0', '1.9.0', '1.9.1', '1.11.0-rc.1', '2.0.0'])
    expect(await v1After(version), version).toBe(ten);
  expect(resolveCommit(origin, 'v2')).toBe(two);

  tag('1.10.0');
  expect(await run(commandOf('major-tag'), '1.10.0')).toMatch(/^FAILED.*from another commit/);
  expect(resolveCommit(origin, 'v1')).toBe(ten);
});

test('a version is published once, names its repository, and never takes latest back', async () => {
  const { tag, run } = project();
  const { stored, env, inject, requestsTo, violations } = await startRegistry();
  const [first] = ['1.10.0', '1.9.1', '1.11.0-rc.1'].map((version) => tag(version));
  // Signing needs GitHub and Sigstore. Without them, npm must refuse the workflow's command.
  expect(await run(commandOf('package'), '1.10.0', env)).toMatch(/^FAILED[^]*provenance generation/);
  const publish = (version) => run(commandOf('package').replace(' --provenance', ''), version, env);

  inject({ route: 'GET /sample', status: 503 });
  expect(await publish('1.10.0')).toMatch(/^FAILED[^]*E503/);
  expect(await publish('1.10.0')).toBe('Published sample 1.10.0 as latest.');
  expect(stored.versions['1.10.0']).toMatchObject({
    gitHead: first,
    repository: { url: 'git+https://github.example/acme/tfseal.git' },
  });
  expect(await publish('1.10.0')).toMatch(/already published/);
  await publish('1.9.1');
  await publish('1.11.0-rc.1');
  expect(stored['dist-tags']).toEqual({ latest: '1.10.0', backport: '1.9.1', next: '1.11.0-rc.1' });

  tag('1.10.0');
  expect(await publish('1.10.0')).toMatch(/^FAILED.*from another commit/);
  expect(requestsTo('PUT /sample')).toHaveLength(3);
  expect(violations).toEqual([]);
});
