import { readFile, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { ReadyUnit } from '../apply/checks/context.js';
import type { ApplyHost } from '../apply/preflight.js';
import { Refusal, toFailure } from '../base/refusal.js';
import { unlessMissing } from '../base/text.js';
import { labelOf } from '../base/wording.js';
import type { Outcome } from '../report/outcome.js';
import { encrypterFor } from '../seal/keys.js';
import { secretsOfState } from '../secrets/collect.js';

/** If the engine could not store its state and left it on disk, encrypts and keeps it, and returns the failure. */
export async function rescueState(
  { engine, record, sealed }: ReadyUnit,
  host: ApplyHost,
  outcome: Outcome,
  { startedAt, valueFreeErrors: detail }: { startedAt: number; valueFreeErrors: string },
): Promise<Refusal | undefined> {
  const path = join(engine.dir, 'errored.tfstate');
  const info = await stat(path).catch(unlessMissing);
  if (!info || info.mtimeMs < startedAt - 2000) return undefined;

  const state = await readFile(path);
  engine.job.redactor.add(secretsOfState(state.toString('utf8')));
  const key = await host.key();
  const encrypted = await encrypterFor('passphrase' in key ? key : record).encrypt(state);
  const cause = `${labelOf(sealed.name)} was changed, but the backend did not take its new state.`;
  const code = engine.job.cancellation.requested.aborted ? 'cancelled' : 'apply-failed';
  let kept;
  try {
    kept = await host.rescue(sealed.id, encrypted);
  } catch (error) {
    return new Refusal(code, `${cause} The only copy is ${path}, in clear: ${toFailure(error).message}`, {
      remedy: `Save that file now, and push it with \`${engine.binary.tool} state push\` before anything else is planned.`,
      detail,
    });
  }
  await rm(path);

  const { tool } = engine.binary;
  const workspace = record.unit.workspace ? `, in the workspace ${record.unit.workspace}` : '';
  outcome.nextSteps.push(
    {
      text: `Repair the access to the backend of ${labelOf(sealed.name)}. Do not plan it before its state is pushed.`,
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
  );
  return new Refusal(code, `${cause} That state is kept, encrypted, in ${kept.where}.`, {
    remedy:
      'Push it by the steps in this report before you plan again, or the new objects will be created twice.',
    detail,
  });
}
