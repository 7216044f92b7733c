import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

const lane = process.env.TFSEAL_TEST_LANE ?? 'default';
const folders = lane === 'default' ? ['unit', 'e2e', 'workflows'] : [lane];

export default defineConfig({
  test: {
    globalSetup: 'scripts/setup/dist.js',
    include: folders.map((folder) => `test/${folder}/**/*.test.{js,ts}`),
    // A job often waits: for a lock, a retry or a signal.
    maxWorkers: availableParallelism() + 2,
    // Loading the source again for each file would take a tenth of the run.
    isolate: false,
    unstubEnvs: true,
    testTimeout: lane === 'default' ? 180_000 : 600_000,
    hookTimeout: 120_000,
  },
});
