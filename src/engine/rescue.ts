import { rmSync } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Step } from '../base/events.js';
import { Refusal, toFailure } from '../base/refusal.js';
import { unlessMissing } from '../base/text.js';
import { labelOf } from '../base/wording.js';
import type { ApplyRun } from './apply.js';
import type { StateReader } from './new-state.js';

/** Where an encrypted state was stored, and how to fetch it. */
export interface Kept {
  where: string;
  file: string;
  fetch?: string;
}

/** How to keep what an apply cannot leave in clear. */
export interface Rescue {
  /** The unit's ID in the seal. */
  id: string;
  /** The public keys of the unit's seal. Empty if only the job's passphrase opens that. */
  recipients: () => Promise<string[]>;
  /** Stores a state, encrypted. */
  keep: (state: Uint8Array) => Promise<Kept>;
}

const pathIn = ({ dir }: StateReader) => join(dir, 'errored.tfstate');

/** The state that the engine could not store, and left on disk. */
export async function erroredState(engine: StateReader, startedAt: number): Promise<Buffer | undefined> {
  const info = await stat(pathIn(engine)).catch(unlessMissing);
  if (!info || info.mtimeMs < startedAt - 2000) return undefined;
  // On a full disk the engine leaves an empty file.
  return info.size > 0 ? readFile(pathIn(engine)) : undefined;
}

/** Keeps that state, and says how to push it. */
export async function rescueState(
  engine: StateReader,
  state: Uint8Array,
  keep: Rescue['keep'],
  { interrupted, valueFreeErrors: detail }: ApplyRun,
): Promise<{ failure: Refusal; steps: Step[] }> {
  const { cancellation } = engine.job;
  const path = pathIn(engine);
  const cause = `${labelOf(engine.unit.name)} was changed, but the backend did not take its new state.`;
  const code = interrupted ? 'cancelled' : 'apply-failed';
  let kept;
  try {
    kept = await cancellation.whileTimeLasts(keep(state));
  } catch (error) {
    cancellation.assertInTime();
    const failure = new Refusal(
      code,
      `${cause} The only copy is ${path}, in clear: ${toFailure(error).message}`,
      {
        remedy: `Save that file now, and push it with \`${engine.binary.tool} state push\` before anything else is planned.`,
        detail,
      },
    );
    return { failure, steps: [] };
  }
  rmSync(path);

  const { tool } = engine.binary;
  const named = engine.unit.workspace ?? engine.unit.activeWorkspace;
  const workspace = named ? `, in the workspace ${named}` : '';
  const steps = [
    {
      text: `Repair the access to the backend of ${labelOf(engine.unit.name)}. Do not plan it before its state is pushed.`,
    },
    ...(kept.fetch ? [{ text: 'Download the encrypted state.', command: kept.fetch }] : []),
    {
      text: 'Decrypt it with the key of the apply.',
      command: `tfseal decrypt ${kept.file} --out errored.tfstate`,
    },
    {
      text: `Push it from the unit's initialised directory${workspace}, then delete the file. If the state is still locked, run \`${tool} force-unlock LOCK_ID\` there first.`,
      command: `${tool} state push errored.tfstate`,
    },
  ];
  const failure = new Refusal(code, `${cause} That state is kept, encrypted, in ${kept.where}.`, {
    remedy:
      'Push it by the steps in this report before you plan again, or the new objects will be created twice.',
    detail,
  });
  return { failure, steps };
}
