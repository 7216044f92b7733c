import { readFile, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Step } from '../base/events.js';
import { Refusal, toFailure } from '../base/refusal.js';
import { unlessMissing } from '../base/text.js';
import { labelOf } from '../base/wording.js';
import { secretsOfState } from '../secrets/state.js';
import type { Engine } from './engine.js';

/** Stores a state, encrypted, and says how to fetch it. */
export type Rescue = (state: Uint8Array) => Promise<{ where: string; file: string; fetch?: string }>;

/** If the engine could not store its state and left it on disk, keeps it, and says how to push it. */
export async function rescueState(
  engine: Engine,
  rescue: Rescue,
  { startedAt, valueFreeErrors: detail }: { startedAt: number; valueFreeErrors: string },
): Promise<{ failure: Refusal; steps: Step[] } | undefined> {
  const path = join(engine.dir, 'errored.tfstate');
  const info = await stat(path).catch(unlessMissing);
  if (!info || info.mtimeMs < startedAt - 2000) return undefined;

  const state = await readFile(path);
  engine.job.redactor.add(secretsOfState(state.toString('utf8')));
  const cause = `${labelOf(engine.unit.name)} was changed, but the backend did not take its new state.`;
  const code = engine.job.cancellation.requested.aborted ? 'cancelled' : 'apply-failed';
  let kept;
  try {
    kept = await rescue(state);
  } catch (error) {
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
  await rm(path);

  const { tool } = engine.binary;
  const workspace = engine.unit.workspace ? `, in the workspace ${engine.unit.workspace}` : '';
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
      text: `Push it from the unit's initialised directory${workspace}, then delete the file. If the state is still locked, run \`${tool} force-unlock\` first.`,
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
