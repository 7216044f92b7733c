import { readFileSync } from 'node:fs';
import { copyFile, mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { sha256Of } from '../base/digest.js';
import { fileAt } from '../base/walk.js';
import { usualDataDir } from '../config/engine-settings.js';
import type { UnitSettings } from './unit.js';

export const selectionFile = 'environment';
export const backendFile = 'terraform.tfstate';

/** What an earlier `init` or `workspace select` leaves that the next command goes by. The rest is downloads. */
export const choiceFiles = [backendFile, selectionFile, 'plugin_path'];

/**
 * The engine's data directory. It is relative, because `path.module` of a downloaded module starts with it and ends
 * up in the plan. `given` is TF_DATA_DIR, which units that run at the same time could not share.
 */
export function dataDirOf({ name, variant, workspace }: UnitSettings, given: string | undefined): string {
  const base = given === undefined ? usualDataDir : `${usualDataDir}/data/${sha256Of(given).slice(0, 8)}`;
  if (variant) return `${base}/units/${encodeURIComponent(name)}`;
  return workspace ? `${base}/workspaces/${encodeURIComponent(workspace)}` : base;
}

/** Makes a data directory stand for the one that the bare engine would use: the same backend, workspace and plugin path. */
export async function takeChoices(from: string, to: string): Promise<void> {
  await mkdir(to, { recursive: true });
  for (const name of choiceFiles) {
    if (fileAt(join(from, name))) await copyFile(join(from, name), join(to, name));
    else await rm(join(to, name), { force: true });
  }
}

/** The workspace that `workspace select` last chose. */
export function selectedIn(dataDir: string): string | undefined {
  const file = join(dataDir, selectionFile);
  return fileAt(file) && (readFileSync(file, 'utf8').trim() || undefined);
}
