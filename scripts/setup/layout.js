import { existsSync, realpathSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url)).replace(/\/$/, '');
const folder = join(root, '.tools');
// Several worktrees can share one installation through a link.
export const home = existsSync(folder) ? realpathSync(folder) : folder;
const bin = join(home, 'bin');

/** Where the set-up leaves things, whether they came from conda-forge or from PATH. */
export const tools = {
  bin,
  node: join(bin, 'node'),
  snapshot: join(home, 'node-snapshot'),
  mirror: join(home, 'mirror'),
  cliConfig: join(home, 'terraformrc'),
  olderBin: join(home, 'older', 'bin'),
  oldestBin: join(home, 'oldest', 'bin'),
  floorTerraformBin: join(home, 'floor-terraform', 'bin'),
  floorTofuBin: join(home, 'floor-tofu', 'bin'),
  openapi: join(home, 'github-openapi.json'),
};

/** A job lives for a second, so only its hottest code is worth optimising. */
export const v8Flags = ['--no-maglev', '--liftoff-only', '--single-threaded-gc', '--min-semi-space-size=32'];

/** Puts the pinned tools first on PATH, and keeps them from calling home. */
export const toolEnv = {
  PATH: [bin, process.env.PATH].join(delimiter),
  TF_CLI_CONFIG_FILE: tools.cliConfig,
  NODE_COMPILE_CACHE: join(home, 'compile-cache'),
  CHECKPOINT_DISABLE: '1',
  AWS_EC2_METADATA_DISABLED: 'true',
  ACT_DISABLE_VERSION_CHECK: '1',
  TFLINT_DISABLE_VERSION_CHECK: '1',
  CKV_SKIP_PACKAGE_UPDATE_CHECK: 'true',
  BC_SKIP_MAPPING: 'TRUE',
};
