import { execFileSync, spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { assertLoopbackEnv } from '../loopback.js';

/** Starts a program with exactly this environment. `finished` gives its exit code and output. */
export function start(command, args, { cwd, env, input = '', onLine }) {
  const defined = Object.fromEntries(Object.entries(env).filter(([, value]) => value !== undefined));
  const child = spawn(command, args, { cwd, env: assertLoopbackEnv(defined) });
  const text = { stdout: '', stderr: '', output: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (chunk) => {
      text[stream] += chunk;
      text.output += chunk;
    });
    if (onLine) createInterface({ input: child[stream], crlfDelay: Infinity }).on('line', onLine);
  }
  // A program may exit without reading its input.
  child.stdin.on('error', () => {}).end(input);

  const finished = new Promise((resolve, reject) => {
    const done = () => resolve({ exitCode: child.exitCode, signal: child.signalCode, ...text });
    // An orphan can hold the pipes open for ever.
    child
      .on('error', reject)
      .on('close', done)
      .on('exit', () => setTimeout(done, 5000).unref());
  });
  const running = () => child.exitCode === null && child.signalCode === null;
  const within = (milliseconds) => Promise.race([finished, sleep(milliseconds, undefined, { ref: false })]);

  /** The machine is lost: the program and all that it started end at once. */
  function kill() {
    if (running()) familyOf(child.pid).forEach(killIfAlive);
  }

  /** GitHub's cancellation. Its signals, the kill too, reach only the step's own process. */
  async function cancel() {
    child.kill('SIGINT');
    if (await within(7500)) return;
    child.kill('SIGTERM');
    if (!(await within(2500))) child.kill('SIGKILL');
  }

  async function waitFor(pattern) {
    const seen = () =>
      typeof pattern === 'string' ? text.output.includes(pattern) : pattern.test(text.output);
    while (!seen()) {
      if ((await within(20)) && !seen())
        throw new Error(`It ended without printing ${pattern}:\n${text.output}`);
    }
  }

  return { child, finished, kill, cancel, waitFor };
}

/** A promise of the result that can be steered meanwhile. `starting` resolves to what `start` returns. */
export function steerable(starting, conclude = (result) => result) {
  const started = Promise.resolve(starting);
  const result = started.then(({ finished }) => finished).then(conclude);
  const after = (act) => () => started.then(act).then(() => result);
  return Object.assign(result, {
    child: () => started.then(({ child }) => child),
    waitFor: (pattern) => started.then((running) => running.waitFor(pattern)),
    cancel: after((running) => running.cancel()),
    kill: after((running) => running.kill()),
  });
}

function familyOf(pid) {
  const table = execFileSync('ps', ['-A', '-o', 'pid=', '-o', 'ppid='], { encoding: 'utf8' })
    .trim()
    .split('\n')
    .map((row) => row.trim().split(/\s+/).map(Number));
  const from = (parent) => [
    parent,
    ...table.filter(([, ppid]) => ppid === parent).flatMap(([id]) => from(id)),
  ];
  return from(pid);
}

function killIfAlive(pid) {
  try {
    process.kill(pid, 'SIGKILL');
  } catch (error) {
    if (error.code !== 'ESRCH') throw error;
  }
}
