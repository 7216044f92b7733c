import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { root } from './setup/layout.js';
import { setUp } from './tools.js';

const args = process.argv.slice(2);
const lane = ['cloud', 'long'].find((name) => args.includes(`--${name}`)) ?? 'default';
const { node, env } = setUp(lane);

const vitest = join(root, 'node_modules', 'vitest', 'vitest.mjs');
const { status, error } = spawnSync(node, [vitest, 'run', ...args.filter((arg) => arg !== `--${lane}`)], {
  cwd: root,
  stdio: 'inherit',
  // The engines live for a moment each, and would spend a good part of it collecting garbage.
  env: { ...process.env, ...env, GOGC: '400', TFSEAL_TEST_LANE: lane },
});
if (error) throw error;
process.exit(status ?? 1);
