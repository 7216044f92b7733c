import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { tools } from '../../../scripts/setup/layout.js';
import { machineEnv, nodeFlags, runEnv } from './environment.js';
import { JobLog } from './log.js';
import { start } from './process.js';

const summaryLimit = 1024 * 1024;

const parsed = new Map();
function metadataOf(action) {
  if (!parsed.has(action)) parsed.set(action, parse(readFileSync(join(action, 'action.yml'), 'utf8')));
  return parsed.get(action);
}

/**
 * Starts the JavaScript action in the directory `action` as one step of `run`, and then its post step, the way GitHub's runner does.
 * `machine` is an empty directory for the job's own files. Returns what `start` does, with a richer result.
 */
export function startAction(github, action, inputs, job) {
  const { run, workspace, machine } = job;
  const { inputs: declared = {}, outputs: promised = {}, runs } = metadataOf(action);
  if (runs.using !== 'node24') throw new Error(`${action} is not a node24 action; run it through act.`);

  const credentials = github.startJob(run, job);
  const temp = join(machine, 'runner-temp');
  mkdirSync(temp, { recursive: true });
  const eventPath = join(machine, 'event_path');
  writeFileSync(eventPath, JSON.stringify(run.payload ?? {}));

  const env = {
    ...machineEnv(github, machine),
    ...runEnv(github, run, job),
    ...credentials.env,
    GITHUB_EVENT_PATH: eventPath,
    GITHUB_WORKSPACE: workspace,
    RUNNER_TEMP: temp,
    RUNNER_OS: process.platform === 'darwin' ? 'macOS' : 'Linux',
    RUNNER_ARCH: process.arch.toUpperCase(),
  };
  // A mask lasts for the whole job.
  const log = new JobLog([credentials.token, ...(job.secrets ?? [])]);

  function startStep(script, prefix, given) {
    const files = Object.fromEntries(
      ['OUTPUT', 'STEP_SUMMARY', 'ENV', 'PATH', 'STATE'].map((name) => [
        `GITHUB_${name}`,
        join(machine, prefix + name.toLowerCase()),
      ]),
    );
    for (const path of Object.values(files)) writeFileSync(path, '');
    const own = { ...env, ...files, ...given, ...job.env };
    if (job.path) own.PATH = `${job.path}:${own.PATH}`;
    const lines = [];
    const running = start(tools.node, [...(job.nodeFlags ?? nodeFlags), join(action, script)], {
      cwd: workspace,
      env: own,
      onLine: (line) => lines.push(line),
    });
    return { ...running, finished: running.finished.then((ended) => conclude(ended, files, lines)) };
  }

  function conclude({ exitCode, signal, output }, files, lines) {
    const from = log.shown.length;
    // Read only now, so that the action never waits for this process to take its output.
    for (const line of lines) log.add(line);
    const rawOutputs = parseOutputs(readFileSync(files.GITHUB_OUTPUT, 'utf8'));
    for (const name of Object.keys(rawOutputs).filter((name) => !(name in promised))) {
      github.violations.push(`${action} set the output ${name}, which its action.yml does not declare.`);
    }
    const outputs = Object.fromEntries(
      Object.entries(rawOutputs).filter(([, value]) => log.mask(value) === value),
    );
    const rawSummary = readFileSync(files.GITHUB_STEP_SUMMARY, 'utf8');
    const summary = Buffer.byteLength(rawSummary) > summaryLimit ? '' : log.mask(rawSummary);
    const reportPath = rawOutputs['report-path'];
    const report =
      reportPath && existsSync(reportPath) ? JSON.parse(readFileSync(reportPath, 'utf8')) : undefined;
    const state = parseOutputs(readFileSync(files.GITHUB_STATE, 'utf8'));
    const { shown, unmasked, masks, annotations, commands } = log;
    return {
      ...{ exitCode, signal, outputs, rawOutputs, summary, rawSummary, report, sha256: outputs.sha256 },
      ...{ log: shown.slice(from), rawLog: output, unmaskedLog: unmasked, masks, annotations, commands },
      ...{ state, run, workspace, machine, temp, tmp: env.TMPDIR, home: env.HOME },
    };
  }

  const main = startStep(runs.main, '', inputEnv(declared, inputs, credentials.token));
  let current = main;
  let isLost = false;
  async function runPost(result) {
    if (!runs.post || isLost) return result;
    await job.beforePost?.(result);
    // It gets no inputs here, as under a nested composite action it gets wrong ones.
    const state = Object.entries(result.state).map(([name, value]) => [`STATE_${name}`, value]);
    current = startStep(runs.post, 'post-', Object.fromEntries(state));
    job.duringPost?.(current);
    return { ...result, post: await current.finished };
  }
  const kill = () => {
    isLost = true;
    current.kill();
  };
  return { ...main, kill, finished: main.finished.then(runPost).finally(credentials.end) };
}

function inputEnv(declared, inputs, token) {
  const undeclared = Object.keys(inputs).filter((name) => inputs[name] !== undefined && !(name in declared));
  if (undeclared.length > 0) throw new Error(`action.yml does not declare: ${undeclared.join(', ')}`);
  return Object.fromEntries(
    Object.entries(declared).map(([name, input]) => {
      const fallback = String(input.default ?? '').replace(/\$\{\{\s*github\.token\s*\}\}/, token);
      if (fallback.includes('${{'))
        throw new Error(`The default of ${name} is an expression that is not known here.`);
      return [`INPUT_${name.toUpperCase()}`, [inputs[name] ?? fallback].flat().join('\n')];
    }),
  );
}

function parseOutputs(text) {
  const entries = text.matchAll(/^([^=\n]+?)(?:<<([^\n]+)\n(?:([^]*?)\n)??\2|=([^\n]*))$/gm);
  return Object.fromEntries([...entries].map(([, name, , block, line]) => [name, block ?? line ?? '']));
}
