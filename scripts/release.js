// The steps of release.yml. It imports no package, as two of them run in jobs that can write.
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';

const { GITHUB_REF_NAME: tag, GITHUB_SERVER_URL, GITHUB_REPOSITORY, NPM_TOKEN } = process.env;
const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
const { name, version } = manifest;
const isPreRelease = version.includes('-');

function fail(message) {
  console.error(message);
  process.exit(1);
}

/** A program's output. A failure ends the step, unless it matches `absent`, which gives ''. */
function run(program, args, { env, absent, remedy = '' } = {}) {
  const { status, stdout, stderr, error } = spawnSync(program, args, { env, encoding: 'utf8' });
  if (status === 0) return stdout.trim();
  if (absent?.test(stderr)) return '';
  return fail(`${program} ${args[0]} failed.\n${error?.message ?? stderr}${remedy}`);
}

const git = (...args) => run('git', args);
const numbersOf = (text) => text.split('-')[0];
const isOlderThan = (other) =>
  numbersOf(version).localeCompare(numbersOf(other), 'en', { numeric: true }) < 0;

function check() {
  const heading = /^## (.*)/m.exec(readFileSync('CHANGELOG.md', 'utf8'))?.[1].trim();
  const remedy = 'Make them agree, delete the tag, and tag the new commit.';
  if (tag !== `v${version}`) fail(`The tag is ${tag}, but package.json says ${version}. ${remedy}`);
  // A pre-release may stand under the heading of the release that it leads to.
  if (heading !== version && heading !== numbersOf(version))
    fail(`The tag is ${tag}, but the first section of CHANGELOG.md is ${heading ?? 'missing'}. ${remedy}`);
  return `The tag, package.json and CHANGELOG.md agree on ${version}.`;
}

function moveTag() {
  const major = tag.split('.')[0];
  if (isPreRelease) return `${tag} is a pre-release, so ${major} stays.`;
  const ref = `refs/tags/${major}`;
  const commit = git('rev-parse', 'HEAD');
  const [present] = git('ls-remote', 'origin', ref).split('\t');
  if (present) {
    git('fetch', '--no-tags', 'origin', ref);
    if (git('rev-parse', `${present}^{commit}`) === commit) return `${major} is already at ${tag}.`;
    const held = JSON.parse(git('show', `${present}:package.json`)).version;
    if (isOlderThan(held)) return `${major} stays at the newer version ${held}.`;
    if (held === version) fail(`${major} holds ${version} from another commit. Release a new version.`);
  }
  // The lease fails the push if someone has moved the tag since it was read.
  run('git', ['push', `--force-with-lease=${ref}:${present}`, 'origin', `${commit}:${ref}`], {
    // GitHub can refuse a job's token a tag whose workflows differ from those of every branch.
    remedy: `Re-run this job. If GitHub asks for the workflows permission, run: git push --force origin ${commit}:${ref}`,
  });
  return `${major} is now at ${tag}.`;
}

function publish(flags) {
  const registry = run('npm', ['config', 'get', 'registry']).replace(/^https?:|\/$/g, '');
  const env = { ...process.env, ...(NPM_TOKEN && { [`npm_config_${registry}/:_authToken`]: NPM_TOKEN }) };
  const view = (spec, field) => run('npm', ['view', `${name}@${spec}`, field], { env, absent: /\bE404\b/ });

  // The registry itself refuses a version that it has with no commit.
  const publishedFrom = view(version, 'gitHead');
  if (publishedFrom) {
    if (publishedFrom !== git('rev-parse', 'HEAD'))
      fail(`${name} ${version} was published from another commit. Release a new version.`);
    return `${name} ${version} is already published.`;
  }
  const channel = isPreRelease ? 'next' : 'latest';
  const distTag = isOlderThan(view(channel, 'version')) ? 'backport' : channel;
  // Provenance must name the repository, and whose that is becomes known only here.
  const url = `git+${GITHUB_SERVER_URL}/${GITHUB_REPOSITORY}.git`;
  writeFileSync('package.json', JSON.stringify({ ...manifest, repository: { type: 'git', url } }, null, 2));
  run('npm', ['publish', '--access', 'public', '--tag', distTag, ...flags], { env });
  return `Published ${name} ${version} as ${distTag}.`;
}

const steps = new Map(Object.entries({ check, 'move-tag': moveTag, publish }));
const [step, ...flags] = process.argv.slice(2);
if (!steps.has(step) || !tag)
  fail(`Usage: GITHUB_REF_NAME=TAG node scripts/release.js ${[...steps.keys()].join('|')}`);
console.log(steps.get(step)(flags));
