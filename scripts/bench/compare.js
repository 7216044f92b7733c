import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { measureAction, withRepo } from './action.js';
import { median } from './measure.js';

/** The bare commands in each directory, one after another, as on a fresh clone. */
export async function timeEngine(repo, directories, commands, env) {
  for (const directory of directories)
    rmSync(join(repo.dir, directory, '.terraform'), { recursive: true, force: true });
  const start = performance.now();
  for (const directory of directories) {
    for (const args of commands) await repo.engine([`-chdir=${directory}`, ...args], { env });
  }
  return (performance.now() - start) / 1000;
}

/** What a shell runs to get what the plan action gives: a saved plan, its text and its JSON. */
export const planCommands = (file) => [
  ['init'],
  ['plan', `-out=${file}`],
  ['show', file],
  ['show', '-json', file],
];

/** The rows for pairs of times, the shell's first. */
export function rowsOf(label, samples, { added, ratio }) {
  const [baseline, ours] = [0, 1].map((side) => median(samples.map((pair) => pair[side])));
  return [
    { label: `${label}: shell`, value: baseline, unit: 's' },
    { label: `${label}: tfseal`, value: ours, unit: 's' },
    { label: `${label}: added`, value: ours - baseline, unit: 's', limit: added },
    { label: `${label}: ratio`, value: ours / baseline, unit: '×', limit: ratio },
  ];
}

/** Runs the two in turns, so that a busy moment slows both. */
export const compare = (label, { runs, ...limits }, prepare) =>
  withRepo(async (repo) => {
    const samples = [];
    for (let round = 0; round < runs; round++) {
      const { baseline, ours } = await prepare(repo, round);
      samples.push([await baseline(), (await measureAction(repo, ours)).seconds]);
    }
    return rowsOf(label, samples, limits);
  });
