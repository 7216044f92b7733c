// Plays the scenes in scripts/demo/scenes/, by file name, on one repository. Exits 1 if one does not go as told.
import { AssertionError } from 'node:assert';
import { readdirSync } from 'node:fs';
import refreshDist from './setup/dist.js';
import { setUp } from './tools.js';

setUp('light');
refreshDist();
// These need the packages that the set-up installs.
const { createRepo } = await import('../test/support/repo.js');
const { heading, say } = await import('./demo/narration.js');

const scenes = new URL('demo/scenes/', import.meta.url);
const started = Date.now();
const repo = await createRepo();
for (const signal of ['SIGINT', 'SIGTERM'])
  process.once(signal, () => repo.close().finally(() => process.exit(130)));

say('The built actions and real Terraform, against a GitHub and a state backend on loopback.');
say('A file, firewall.txt, stands for the cloud.');
try {
  for (const [index, file] of readdirSync(scenes).sort().entries()) {
    const { title, play } = await import(new URL(file, scenes));
    heading(`${index + 1}. ${title}`);
    await play(repo);
  }
  heading(`Everything went as told, in ${Math.round((Date.now() - started) / 1000)} s.`);
  say('To use it on your own repository, read docs/getting-started.md.');
} catch (error) {
  console.error('\nThat did not go as told:', error instanceof AssertionError ? error.message : error);
  process.exitCode = 1;
} finally {
  await repo.close();
}
