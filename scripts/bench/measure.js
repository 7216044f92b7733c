import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const cli = fileURLToPath(new URL('../../dist/cli.js', import.meta.url));

/** The variables with which a Node process leaves its peak memory in `directory`, and how to read that. */
export function peakMemoryIn(directory) {
  const file = join(directory, 'peak-memory');
  const hook = JSON.stringify(fileURLToPath(new URL('peak.cjs', import.meta.url)));
  return {
    env: { NODE_OPTIONS: `--require ${hook}`, BENCH_PEAK_FILE: file },
    megabytes: () => Number(readFileSync(file, 'utf8')) / 1024,
  };
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Runs the CLI once to warm the disk cache, then gives the medians of further runs and the last output. */
export function measureCli(args, { cwd, env = process.env, runs = 5 }) {
  const directory = mkdtempSync(join(tmpdir(), 'tfseal-bench-'));
  const peak = peakMemoryIn(directory);
  const samples = Array.from({ length: runs + 1 }, () => {
    const start = performance.now();
    const { status, stdout, stderr } = spawnSync(process.execPath, [cli, ...args], {
      cwd,
      env: { ...env, ...peak.env },
      encoding: 'utf8',
      stdio: ['ignore', 'pipe', 'pipe'],
      maxBuffer: 2 ** 28,
    });
    const seconds = (performance.now() - start) / 1000;
    if (status !== 0) throw new Error(`tfseal ${args.join(' ')} failed:\n${stdout}${stderr}`);
    return { seconds, megabytes: peak.megabytes(), stdout };
  }).slice(1);
  rmSync(directory, { recursive: true });
  return {
    seconds: median(samples.map(({ seconds }) => seconds)),
    megabytes: median(samples.map(({ megabytes }) => megabytes)),
    stdout: samples.at(-1).stdout,
  };
}
