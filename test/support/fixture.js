import { expect, test as base } from 'vitest';
import { matchers } from './matchers.js';
import { createRepo } from './repo.js';

expect.extend(matchers);

export const test = base.extend({
  repo: async ({ onTestFailed }, use) => {
    const repo = await createRepo();
    onTestFailed(() => {
      const last = repo.results.at(-1);
      if (last) console.error(`The end of the last job's log:\n${(last.log ?? last.output).slice(-4000)}`);
    });
    await use(repo);
    await repo.close();
  },
  github: ({ repo }, use) => use(repo.github),
});

export { describe, expect } from 'vitest';
export { tools } from '../../scripts/setup/layout.js';
export { permissions } from './repo.js';
