import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { root } from './setup/layout.js';
import { setUp } from './tools.js';

const args = process.argv.slice(2);
const lane = ['cloud', 'long'].find((name) => args.includes(`--${name}`)) ?? 'default';
const { node, env } = setUp(lane);

// An engine lives for a moment. It would spend a good part of that collecting garbage, and half of a small plan
// on making certificates for the sockets to its providers.
const quickEngines = { GOGC: '400', TF_DISABLE_PLUGIN_TLS: '1' };

const vitest = join(root, 'node_modules', 'vitest', 'vitest.mjs');
const { status, error } = spawnSync(node, [vitest, 'run', ...args.filter((arg) => arg !== `--${lane}`)], {
  cwd: root,
  stdio: 'inherit',
  env: { ...process.env, ...env, ...quickEngines, TFSEAL_TEST_LANE: lane },
});
if (error) throw error;
process.exit(status ?? 1);
