// Plans a pull request with a real engine, and renders its comment into docs/comment.png.
import { join } from 'node:path';
import { root } from './setup/layout.js';
import refreshDist from './setup/dist.js';
import { setUp } from './tools.js';

setUp('light');
refreshDist();
// These need the packages that the set-up installs.
const { createRepo } = await import('../test/support/repo.js');
const { commentOfScene } = await import('./picture/scene.js');
const { findChromium, render } = await import('./picture/render.js');

const chromium = findChromium();
const repo = await createRepo();
try {
  render(chromium, await commentOfScene(repo), join(root, 'docs', 'comment.png'));
  console.log('\nWrote docs/comment.png.');
} finally {
  await repo.close();
}
