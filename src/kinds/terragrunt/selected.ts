import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { isAbsolute, join } from 'node:path';
import { usualDataDir } from '../../config/engine-settings.js';
import { selectedIn } from '../../engine/data-dir.js';
import type { Checkout } from '../code/checkout.js';
import { settingsOf } from '../inherited.js';
import type { TerragruntUnit } from '../unit.js';
import { cacheName, hashOf } from './cache.js';

/**
 * The workspace that `terragrunt run -- workspace select` left in the unit's copy, as a part of its ID. It is not
 * made the unit's TF_WORKSPACE, as that would reach its dependencies too.
 */
export function selectedInCache(checkout: Checkout, unit: TerragruntUnit, sources: string[]): string[] {
  if ((unit.workspace ?? unit.activeWorkspace) || !checkout.entries(unit.path).has(cacheName)) return [];
  const { dataDir = usualDataDir } = settingsOf(unit);
  const home = realpathSync(join(checkout.root, unit.path));
  const copies = join(home, cacheName, hashOf(home));
  if (isAbsolute(dataDir) || !existsSync(copies)) return [];
  const inside = ['', ...sources.flatMap((source) => /(?<![:/])\/\/([^?]*)/.exec(source)?.[1] ?? [])];
  const names = readdirSync(copies).flatMap((copy) =>
    inside.flatMap((directory) => selectedIn(join(copies, copy, directory, dataDir)) ?? []),
  );
  return [...new Set(names)].filter((name) => name !== 'default').map((name) => `TF_WORKSPACE=${name}`);
}
