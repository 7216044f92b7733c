import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** Moves the job's clock six minutes on once the file `late` exists in `repo.world`. */
export function slowClock(repo) {
  const script = join(repo.world, 'clock.cjs');
  writeFileSync(
    script,
    `const now = Date.now;
    Date.now = () => now() + (require('node:fs').existsSync(__dirname + '/late') ? 360000 : 0);`,
  );
  return { NODE_OPTIONS: `--require ${script}` };
}
