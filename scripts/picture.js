// Plays the demo's first scene, and renders the comment that it leaves into docs/comment.png.
import { join } from 'node:path';
import { root } from './setup/layout.js';
import refreshDist from './setup/dist.js';
import { setUp } from './tools.js';

setUp('light');
refreshDist();
// These need the packages that the set-up installs.
const { createRepo } = await import('../test/support/repo.js');
const { play } = await import('./demo/scenes/10-pull-request.js');
const { findChromium, render } = await import('./picture/render.js');

const chromium = findChromium();
const repo = await createRepo();
try {
  await play(repo);
  render(
    chromium,
    repo.github.comments[0].body.replaceAll(repo.world, '…'),
    join(root, 'docs', 'comment.png'),
  );
  console.log('\nWrote docs/comment.png.');
} finally {
  await repo.close();
}
