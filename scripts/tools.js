import { realpathSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { SetupError } from './setup/commands.js';
import { toolEnv, tools } from './setup/layout.js';
import { buildMirror } from './setup/mirror.js';
import { extractOpenapi } from './setup/openapi.js';
import { installPackages } from './setup/packages.js';
import { lanes } from './setup/pins.js';
import { installPrograms } from './setup/programs.js';
import { buildSnapshot } from './setup/snapshot.js';

/**
 * Installs whatever a lane (`light`, `default`, `long` or `cloud`) still lacks, or exits saying what is missing.
 * Returns the tools' paths, and `env`, the variables to run them with. It needs nothing but Node itself.
 */
export function setUp(lane = 'default') {
  try {
    installPackages();
    installPrograms(lanes[lane]);
    buildSnapshot();
    buildMirror(lanes[lane]);
    extractOpenapi();
  } catch (error) {
    if (!(error instanceof SetupError)) throw error;
    console.error(`Set-up failed. ${error.message}`);
    process.exit(1);
  }
  return { ...tools, env: toolEnv };
}

if (process.argv[1] && realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) {
  console.log(setUp(Object.keys(lanes).find((lane) => process.argv.includes(`--${lane}`))).bin);
}
