import { peakMemoryIn } from './measure.js';

/** Gives `use` a repository with a GitHub and a state backend on loopback. */
export async function withRepo(use) {
  const { createRepo } = await import('../../test/support/repo.js');
  const repo = await createRepo();
  try {
    return await use(repo);
  } finally {
    await repo.close();
  }
}

/** Measures the action that `start` runs, from the start of its process to its end. The checkout does not count. */
export async function measureAction(repo, start, env) {
  const peak = peakMemoryIn(repo.world);
  // As on a runner: nothing is compiled yet, and Node loads no HTTP client before the action's first line.
  const started = start({ env: { NODE_DISABLE_COMPILE_CACHE: '1', ...peak.env, ...env }, nodeFlags: [] });
  const child = await started.child();
  const from = performance.now();
  // Read in the listener: the rig's work on the log would come before a promise's turn.
  const to = await new Promise((resolve) => child.once('exit', () => resolve(performance.now())));
  const result = await started;
  if (result.exitCode !== 0) throw new Error(result.log.slice(-10_000));
  return { result, seconds: (to - from) / 1000, megabytes: peak.megabytes() };
}
