import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { parse, stringify } from 'yaml';
import { root } from '../../scripts/setup/layout.js';
import { assertLoopbackEnv } from './loopback.js';
import { machineEnv, runEnv } from './runner/environment.js';
import { start } from './runner/process.js';

const product = 'acme/tfseal';
const stub = 'acme/stub@v1';
const flags = (flag, values) => Object.entries(values).flatMap(([name, value]) => [flag, `${name}=${value}`]);

/**
 * Runs a workflow file under act, against the repository's local GitHub. tfseal's actions come from this
 * checkout, and every other action but checkout does nothing. `options` also takes those of `repo.trigger`.
 */
export function runWorkflow(repo, file, options = {}) {
  const { github } = repo;
  const { secrets = {}, vars = {}, env = {}, approve = ['production'], actions = root } = options;
  const workflow = parse(readFileSync(resolve(root, file), 'utf8'));
  const run = repo.trigger({ workflow: workflow.name, ...options });
  run.path = `.github/workflows/${basename(file)}`;
  for (const environment of approve) github.approve(run, environment);

  const machine = repo.newDirectory('act');
  const at = (name) => join(machine, name);
  repo.checkOut(at('checkout'), { ...run, depth: options.depth });
  copyActions(actions, at('tfseal'));
  writeStub(at('stub'));
  for (const job of Object.values(workflow.jobs)) adaptJob(github, run, workflow, job);
  writeFileSync(at(basename(file)), stringify(workflow));
  writeFileSync(at('event.json'), JSON.stringify(run.payload));

  const { token, env: runtime } = github.startJob(run, { permissions: { contents: 'read' } });
  const context = runEnv(github, run, { name: '' });
  const stepEnv = assertLoopbackEnv({ ...context, ...runtime, SHA_REF: run.sha, ...env });
  const args = [
    [
      run.event,
      '--json',
      '--workflows',
      at(basename(file)),
      '--eventpath',
      at('event.json'),
      '--actor',
      run.actor,
    ],
    ['--platform', 'ubuntu-latest=-self-hosted', '--container-daemon-socket', '-', '--action-offline-mode'],
    ['--no-cache-server', '--cache-server-addr', '127.0.0.1', '--artifact-server-addr', '127.0.0.1'],
    flags('--local-repository', { [`${product}@v1`]: at('tfseal'), [stub]: at('stub') }),
    flags('--secret', { GITHUB_TOKEN: token, TFSEAL_KEY: repo.key, ...secrets }),
    flags('--var', { TFSEAL_RECIPIENT: repo.recipient, ...vars }),
    flags('--env', stepEnv),
  ].flat();
  // Without DOCKER_HOST, act looks for the machine's own daemon.
  const docker = { DOCKER_HOST: `unix://${at('no-docker.sock')}` };
  const actEnv = { ...machineEnv(github, machine), ...docker };
  const running = start('act', args, { cwd: at('checkout'), env: actEnv });
  return repo.track(running, { conclude: (result) => summarize(result, run) });
}

/** act knows nothing of permissions, environments or OIDC, so each job is handed its own credentials. */
function adaptJob(github, run, workflow, job) {
  if (job.uses || job.container || job.services)
    throw new Error('Only jobs made of plain steps can run here.');
  // The name can be an expression that only act can evaluate, so it travels in the token's URL.
  const environment = ({ query }) => query.environment || undefined;
  const { token, env } = github.startJob(run, {
    permissions: job.permissions ?? workflow.permissions,
    environment,
  });
  if (env.ACTIONS_ID_TOKEN_REQUEST_URL) {
    env.ACTIONS_ID_TOKEN_REQUEST_URL += `&environment=${job.environment?.name ?? job.environment ?? ''}`;
  }
  job['runs-on'] = 'ubuntu-latest';
  job.env = { ...job.env, ...env };
  for (const step of job.steps.filter(({ uses }) => uses && !uses.startsWith('./'))) {
    const ours = /^[^/]+\/tfseal(\/[^@]+)?@/.exec(step.uses);
    if (ours) {
      Object.assign(step, { uses: `${product}${ours[1] ?? ''}@v1`, with: { token, ...step.with } });
    } else if (!step.uses.startsWith('actions/checkout@')) {
      Object.assign(step, { uses: stub, with: {} });
    } else if (step.with?.ref || step.with?.repository) {
      throw new Error('act would fetch this checkout from the network: it names a ref or a repository.');
    }
  }
}

/** Copies what a runner would use. act does not know `$/`, so those references are spelt out. */
function copyActions(from, to) {
  for (const name of ['dist', 'package.json']) cpSync(join(from, name), join(to, name), { recursive: true });
  for (const name of ['.', ...readdirSync(from)].filter((name) =>
    existsSync(join(from, name, 'action.yml')),
  )) {
    const text = readFileSync(join(from, name, 'action.yml'), 'utf8');
    mkdirSync(join(to, name), { recursive: true });
    writeFileSync(
      join(to, name, 'action.yml'),
      text.replace(/(uses: *['"]?)\$\/([\w/-]+)/g, `$1${product}/$2@v1`),
    );
  }
}

function writeStub(directory) {
  const runs = { using: 'composite', steps: [{ run: 'true', shell: 'sh' }] };
  mkdirSync(directory);
  writeFileSync(
    join(directory, 'action.yml'),
    stringify({ name: 'Stub', description: 'Does nothing', runs }),
  );
}

/** `jobs` maps the ID of each job that ran to `{ result, log, outputs }`; the outputs are its steps'. */
function summarize({ exitCode, signal, output }, run) {
  const entries = output
    .split('\n')
    .filter(Boolean)
    .map((line) => (line.startsWith('{') ? JSON.parse(line) : { msg: line }));
  const textOf = (list) => list.map(({ msg }) => `${msg.trimEnd()}\n`).join('');
  const jobs = {};
  for (const id of new Set(entries.map(({ jobID }) => jobID))) {
    const own = entries.filter(({ jobID }) => jobID === id);
    const results = own.map(({ jobResult }) => jobResult).filter((result) => result && result !== 'skipped');
    if (results.length === 0) continue;
    const outputs = Object.fromEntries(
      own.filter(({ command }) => command === 'set-output').map(({ name, arg }) => [name, arg]),
    );
    jobs[id] = { result: results.includes('failure') ? 'failure' : results[0], log: textOf(own), outputs };
  }
  return { exitCode, signal, run, jobs, log: textOf(entries), output: textOf(entries) };
}
