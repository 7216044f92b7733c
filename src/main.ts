import type { ActionName } from './config/actions.js';

const loaders = {
  plan: async () => (await import('./actions/plan.js')).planAction,
  apply: async () => (await import('./actions/apply.js')).applyAction,
  drift: async () => (await import('./actions/drift.js')).driftAction,
  discover: async () => (await import('./actions/discover.js')).discoverAction,
  collect: async () => (await import('./actions/collect.js')).collectAction,
  review: async () => (await import('./actions/review.js')).reviewAction,
} satisfies Record<ActionName, unknown>;

export async function action(name: ActionName): Promise<void> {
  // A cancel that comes while the code loads is passed on, once there is something to report it.
  const early: NodeJS.Signals[] = [];
  process.once('SIGINT', (signal) => early.push(signal));
  const [{ runAction }, chosen] = await Promise.all([import('./actions/action.js'), loaders[name]()]);
  const running = runAction(chosen);
  for (const signal of early) process.emit(signal, signal);
  await running;
}

export async function post(handOver: string): Promise<void> {
  const { runPost } = await import('./actions/post.js');
  await runPost(handOver);
}

export async function cli(version: string): Promise<void> {
  const { runCli } = await import('./cli/program.js');
  await runCli(process.argv.slice(2), version);
}
