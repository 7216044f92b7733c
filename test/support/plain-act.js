import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { localRepositories } from './act/marketplace.js';
import { assertLoopbackEnv } from './loopback.js';
import { machineEnv, runEnv } from './runner/environment.js';
import { start } from './runner/process.js';

const flags = (flag, values) => Object.entries(values).flatMap(([name, value]) => [flag, `${name}=${value}`]);

/**
 * Runs a committed workflow as a user of act would: act schedules the jobs itself, by rules that differ from
 * GitHub's. It knows no environments, so `approve` is granted beforehand. `jobs` has the result of each job that ran.
 */
export function runWithPlainAct(repo, file, { secrets, vars, approve = [], ...job }) {
  const { github } = repo;
  const run = Object.assign(repo.trigger(job), { path: `.github/workflows/${file}`, workflow: file });
  for (const environment of approve) github.approve(run, environment);
  const machine = repo.newDirectory('act');
  const at = (name) => join(machine, name);
  repo.checkOut(at('checkout'), { ...run, depth: 0 });
  writeFileSync(at('event.json'), JSON.stringify(run.payload));

  const folder = at('checkout/.github/workflows');
  const jobs = readdirSync(folder).flatMap((name) =>
    Object.values(parse(readFileSync(join(folder, name), 'utf8')).jobs),
  );
  const steps = jobs
    .flatMap(({ steps = [] }) => steps)
    .filter(({ uses }) => !uses?.startsWith('actions/checkout@'));
  const permissions = {
    contents: 'read',
    actions: 'read',
    deployments: 'write',
    'pull-requests': 'write',
    issues: 'write',
  };
  const { token, env } = github.startJob(run, { permissions });
  const context = runEnv(github, run, { name: '' });
  const args = [
    [run.event, '--json', '--workflows', run.path, '--eventpath', at('event.json'), '--actor', run.actor],
    ['--platform', 'ubuntu-latest=-self-hosted', '--container-daemon-socket', '-', '--action-offline-mode'],
    ['--no-cache-server', '--cache-server-addr', '127.0.0.1', '--artifact-server-addr', '127.0.0.1'],
    flags('--local-repository', localRepositories(at('actions'), steps)),
    flags('--secret', { GITHUB_TOKEN: token, ...secrets }),
    flags('--var', vars),
    flags('--env', assertLoopbackEnv({ ...context, ...env, SHA_REF: run.sha })),
  ].flat();
  // Without DOCKER_HOST, act looks for the machine's own daemon.
  const actEnv = { ...machineEnv(github, machine), DOCKER_HOST: `unix://${at('no-docker.sock')}` };
  return repo.track(start('act', args, { cwd: at('checkout'), env: actEnv }), { conclude: summarize });
}

function summarize({ exitCode, output }) {
  const entries = output.split('\n').map((line) => (line.startsWith('{') ? JSON.parse(line) : { msg: line }));
  const log = entries.map(({ job = '', msg }) => `${job.trim()} ${msg.trimEnd()}\n`).join('');
  const ended = entries.filter(({ jobResult }) => jobResult && jobResult !== 'skipped');
  // A called job has the name `caller/workflow/job`.
  const jobs = ended.map(({ job, jobID, jobResult }) => `${job.split('/')[0]} ${jobID}: ${jobResult}`);
  return { exitCode, jobs, log, output: log };
}
