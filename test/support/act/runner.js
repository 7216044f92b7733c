import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { stringify } from 'yaml';
import { tools } from '../../../scripts/setup/layout.js';
import { assertLoopbackEnv } from '../loopback.js';
import { machineEnv, nodeFlags, runEnv } from '../runner/environment.js';
import { start } from '../runner/process.js';
import { localRepositories } from './marketplace.js';

const engines = ['terraform', 'tofu', 'terragrunt'];
const flags = (flag, values) => Object.entries(values).flatMap(([name, value]) => [flag, `${name}=${value}`]);

const lateClock = `const skew = Number(process.env.RIG_SKEW_MS);
const now = Date.now;
Date.now = () => now() + skew;
globalThis.Date = new Proxy(Date, {
  construct: (Real, given, target) => Reflect.construct(Real, given.length ? given : [Date.now()], target),
});`;

/** The repository's one runner. It takes a job at a time, so that every checkout can have the same path. */
export class Runner {
  #queue = Promise.resolve();
  #skewMs = 0;

  constructor(repo) {
    this.repo = repo;
    this.home = repo.newDirectory('runner');
    const at = (name) => join(this.home, name);
    // As on GitHub's runners, there is no engine until a step sets one up.
    mkdirSync(at('bin'));
    for (const name of readdirSync(tools.bin).filter((name) => ![...engines, 'node'].includes(name))) {
      symlinkSync(join(tools.bin, name), at(`bin/${name}`));
    }
    // dash would drop a variable such as INPUT_SEAL-PATH.
    const script = (name, text) => writeFileSync(at(name), `#!/bin/bash\n${text}\n`, { mode: 0o755 });
    // act asks `node` where it is at the start of each job, and runs actions with the answer.
    script(
      'bin/node',
      `[ "$3" = 'console.log(process.execPath)' ] && exec echo '${at('node24')}'\nexec '${tools.node}' "$@"`,
    );
    script(
      'node24',
      `cd -P "$GITHUB_WORKSPACE" && GITHUB_WORKSPACE=$PWD exec '${tools.node}' ${nodeFlags.join(' ')} "$@"`,
    );
    writeFileSync(at('clock.cjs'), lateClock);
  }

  /** The variables that give a Node program the time that jobs have. */
  get clock() {
    const NODE_OPTIONS = `--require ${join(this.home, 'clock.cjs')}`;
    return this.#skewMs ? { NODE_OPTIONS, RIG_SKEW_MS: String(this.#skewMs) } : {};
  }

  letPass({ hours = 0, minutes = 0 }) {
    const seconds = (hours * 60 + minutes) * 60;
    this.#skewMs += seconds * 1000;
    this.repo.github.advanceClock(seconds);
  }

  /** Does `work` when all that was asked for earlier is done. */
  take(work) {
    const done = this.#queue.then(work);
    this.#queue = done.catch(() => {});
    return done;
  }

  /** Resolves when nothing is running, and nothing will unless a person acts. */
  async idle() {
    for (let seen; seen !== this.#queue; await nextTurn()) await (seen = this.#queue);
  }

  /** Runs act on `files`, and returns what the job `id` did. `record` is what a recorder wrote. */
  async act(run, files, { id, steps = [], secrets = {}, vars, env, signal, publishes = false }) {
    const { repo } = this;
    const machine = repo.newDirectory('act');
    const at = (name) => join(machine, name);
    for (const [name, document] of Object.entries(files)) {
      writeFileSync(at(name), stringify(document, { aliasDuplicateObjects: false, lineWidth: 0 }));
    }
    writeFileSync(at('event.json'), JSON.stringify(run.payload));
    const own = { SHA_REF: run.sha, RIG_CHECKOUT: repo.workspace, ...this.clock };
    const args = [
      [run.event, '--json', '--workflows', 'main.yml', '--eventpath', 'event.json', '--actor', run.actor],
      ['--platform', 'ubuntu-latest=-self-hosted', '--container-daemon-socket', '-', '--action-offline-mode'],
      ['--no-cache-server', '--cache-server-addr', '127.0.0.1', '--artifact-server-addr', '127.0.0.1'],
      ['--no-skip-checkout', '--rm'],
      flags('--local-repository', localRepositories(join(this.home, 'actions'), steps)),
      // Without a token, act asks `gh` for the machine's own.
      flags('--secret', { GITHUB_TOKEN: 'no-token-yet', ...secrets }),
      flags('--var', vars),
      flags('--env', assertLoopbackEnv({ ...runEnv(repo.github, run, { name: id }), ...own, ...env })),
    ].flat();
    const base = machineEnv(repo.github, machine);
    const system = base.PATH.split(delimiter).filter((entry) => !existsSync(join(entry, 'act')));
    const PATH = [join(this.home, 'bin'), ...system, '/usr/bin', '/bin'].join(delimiter);
    // Without DOCKER_HOST, act looks for the machine's own daemon.
    const DOCKER_HOST = `unix://${at('no-docker.sock')}`;
    const running = start('act', args, { cwd: machine, env: { ...base, PATH, DOCKER_HOST } });
    signal?.addEventListener('abort', running.cancel);
    const result = await repo.track(running, { publishes, conclude: ({ output }) => readLog(output, id) });
    signal?.removeEventListener('abort', running.cancel);
    const record = join(base.HOME, 'record');
    return { ...result, record: existsSync(record) ? readFileSync(record, 'utf8') : '' };
  }
}

function readLog(output, id) {
  const entries = output
    .split('\n')
    .filter(Boolean)
    .map((line) => (line.startsWith('{') ? JSON.parse(line) : { msg: line }));
  // A stand-in can fail on purpose. Anything else that stops act is a workflow that GitHub would not run.
  const fatal = entries.find(
    ({ msg, level }) => level === 'fatal' || (!level && /^Error: (?!Job )/.test(msg)),
  );
  const own = entries.filter(({ jobID }) => jobID === id);
  const unread = own.find(({ msg }) => /^(Unable to interpolate|.{0,6}Error in if-expression)/u.test(msg));
  if (fatal ?? unread) throw new Error(`act cannot run the job ${id}: ${(fatal ?? unread).msg}\n${output}`);

  const commands = (name) => own.filter(({ command }) => command === name);
  const log = own
    .filter(({ msg }) => !msg.startsWith('LocalRepositoryCache'))
    .map(({ msg }) => `${msg.trimEnd()}\n`)
    .join('');
  const outputs = Object.fromEntries(commands('set-output').map(({ name, arg }) => [name, arg]));
  const summary = commands('summary')
    .map(({ content }) => content)
    .join('');
  return {
    result: own.findLast(({ jobResult }) => jobResult)?.jobResult,
    masks: commands('add-mask').map(({ arg }) => arg),
    warnings: commands('warning').map(({ arg }) => arg),
    ...{ log, output: log, outputs, rawOutputs: outputs, summary, rawSummary: summary },
  };
}
