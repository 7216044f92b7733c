import { randomUUID } from 'node:crypto';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { stringify } from 'yaml';
import { z } from 'zod';
import { readTextIfPresent } from '../base/text.js';
import { listOf, mapping, parseYaml } from '../config/yaml.js';
import { Refusal } from '../base/refusal.js';

export const stateFile = '.github/ref-sync-state.yaml';

const commit = z.string().regex(/^([0-9a-f]{40}|[0-9a-f]{64})$/, 'must be the full hash of a commit');

const stateSchema = mapping({
  global_sha: commit.optional(),
  targets: z.record(z.string(), commit).default({}),
  pending_targets: listOf(z.string()).default([]),
});

/** What `tfseal sync` remembers between runs. */
export interface SyncState {
  /** The commit of the last sync that had something to do. */
  commit?: string;
  /** The commit at which each target was last in step. */
  targets: Map<string, string>;
  pending: Set<string>;
}

export async function readState(root: string): Promise<SyncState> {
  const text = await readTextIfPresent(join(root, stateFile), { label: stateFile });
  try {
    const state = parseYaml(text ?? '', stateFile, stateSchema);
    return {
      commit: state.global_sha,
      targets: new Map(Object.entries(state.targets)),
      pending: new Set(state.pending_targets),
    };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    throw new Refusal(error.code, error.message, {
      remedy: 'Correct the file, or delete it: every target is then planned once.',
    });
  }
}

/** Sorted, so that it merges well, and renamed into place, so that a crash cannot leave half of it. */
export async function writeState(root: string, state: SyncState): Promise<void> {
  const path = join(root, stateFile);
  const text = stringify({
    global_sha: state.commit,
    targets: Object.fromEntries([...state.targets].sort(([a], [b]) => (a < b ? -1 : 1))),
    pending_targets: [...state.pending].sort(),
  });
  const draft = `${path}.${randomUUID()}`;
  await mkdir(dirname(path), { recursive: true });
  try {
    await writeFile(draft, `# Written by \`tfseal sync\`.\n${text}`, { flush: true });
    await rename(draft, path);
  } finally {
    await rm(draft, { force: true });
  }
}
