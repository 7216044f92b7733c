import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { root } from './layout.js';

/** The file in dist/ that says what it was built from. */
export const stampName = 'sources.sha256';

/** A hash of all that goes into the bundle. */
export function sourcesHash() {
  const sources = readdirSync(join(root, 'src'), { recursive: true })
    .map((name) => `src/${name.replaceAll('\\', '/')}`)
    .filter((path) => statSync(join(root, path)).isFile());
  const hash = createHash('sha256');
  for (const path of [...sources.sort(), 'package-lock.json', 'tsconfig.json', 'scripts/bundle.js'])
    hash.update(`${path}\0`).update(readFileSync(join(root, path)));
  return `${hash.digest('hex')}\n`;
}

/** Rebuilds dist/ if the source has changed since. Whatever runs the bundle calls this first. */
export default function refreshDist() {
  const stamp = join(root, 'dist', stampName);
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === sourcesHash()) return;
  console.error('Rebuilding dist/, as the source has changed');
  execFileSync(process.execPath, [join(root, 'scripts', 'bundle.js')], { stdio: ['ignore', 2, 2] });
}
