// Measures the built CLI: node scripts/bench.js [part…]. Each part in bench/parts returns rows with limits.
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { availableParallelism, cpus, tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import refreshDist from './setup/dist.js';
import { setUp } from './tools.js';

const parts = readdirSync(new URL('bench/parts', import.meta.url)).map((file) => basename(file, '.js'));
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !parts.includes(name));
if (unknown) {
  console.error(`There is no benchmark named ${unknown}. Choose from: ${parts.join(', ')}.`);
  process.exit(1);
}

setUp(asked.length === 0 || asked.includes('provider') ? 'cloud' : 'light');
refreshDist();
console.log(`Node ${process.versions.node} on ${availableParallelism()} × ${cpus()[0]?.model}`);
for (const name of asked.length > 0 ? asked : parts) {
  const scratch = mkdtempSync(join(tmpdir(), 'tfseal-bench-'));
  try {
    const { run } = await import(`./bench/parts/${name}.js`);
    console.log(`\n${name}`);
    for (const { label, value, unit, limit } of await run(scratch)) {
      const missed = limit !== undefined && value > limit;
      const verdict = limit === undefined ? '' : `${missed ? 'OVER' : 'within'} ${limit} ${unit}`;
      console.log(
        `  ${label.padEnd(44)} ${value.toFixed(2).padStart(8)} ${unit.padEnd(3)} ${verdict}`.trimEnd(),
      );
      if (missed) process.exitCode = 1;
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
