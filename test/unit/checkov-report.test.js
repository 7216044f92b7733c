import { chmodSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { checkWithCheckov } from '../../src/plan/checkov/checkov.ts';
import { jobIn } from '../support/job.js';
import { directory, resource } from './monorepo.js';

const results = { passed_checks: [], failed_checks: [], skipped_checks: [], parsing_errors: [] };

test.for([
  ['only a summary', { passed: 0, failed: 0, resource_count: 0 }],
  ['a report that lacks the planted finding', { results, summary: { resource_count: 2 } }],
])('a Checkov that exits 0 with %s has not passed', async ([, printed]) => {
  const { root } = directory({
    'main.tf': resource(1),
    'bin/checkov': `#!/bin/sh\necho '${JSON.stringify(printed)}'\n`,
  });
  chmodSync(join(root, 'bin/checkov'), 0o755);
  vi.stubEnv('PATH', join(root, 'bin') + delimiter + process.env.PATH);
  onTestFinished(() => vi.unstubAllEnvs());
  const scan = { unit: { name: 'app', path: '.' }, dir: root, home: root, env: { HOME: root }, args: [] };
  await expect(checkWithCheckov({ job: await jobIn(root), ...scan })).rejects.toMatchObject({
    code: 'check-failed',
    message: expect.stringContaining('no report of a scan'),
  });
});
