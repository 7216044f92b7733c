import { createReadStream } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { text } from 'node:stream/consumers';
import { unzipSync } from 'fflate';
import { z } from 'zod';
import type { StateVersion } from '../seal/manifest.js';
import { secretsOfState } from '../secrets/state.js';
import type { Engine } from './engine.js';
import { remoteExecution } from './failure.js';

const stateVersionSchema = z.object({ lineage: z.string(), serial: z.number() });

const noState: StateVersion = { lineage: '', serial: 0 };

function versionOf(stateText: string): StateVersion {
  if (stateText.trim() === '') return noState;
  const state = stateVersionSchema
    .extend({ resources: z.array(z.unknown()).nullish() })
    .parse(JSON.parse(stateText));
  // For a state that was never written, some backends make up a new lineage at every read.
  return state.serial === 0 && !state.resources?.length
    ? noState
    : { lineage: state.lineage, serial: state.serial };
}

export async function currentState(engine: Engine): Promise<StateVersion> {
  const text = await engine.read(['state', 'pull']);
  engine.job.redactor.add(secretsOfState(text));
  return versionOf(text);
}

/** The state that a plan was made from. Asking the backend could give a later one. */
export async function plannedState(engine: Engine, planFile: string): Promise<StateVersion> {
  const bytes = await readFile(planFile);
  const head = bytes.subarray(0, 200).toString('latin1');
  if (head.includes('remote_plan_format')) throw remoteExecution(engine.unit.name);
  // Under OpenTofu's own encryption the plan is no zip.
  if (!head.startsWith('PK')) return currentState(engine);

  const { tfstate } = unzipSync(bytes, { filter: ({ name }) => name === 'tfstate' });
  return tfstate ? versionOf(new TextDecoder().decode(tfstate)) : currentState(engine);
}

/** False under OpenTofu's own encryption. */
export async function isZip(planFile: string): Promise<boolean> {
  return (await text(createReadStream(planFile, { end: 1 }))) === 'PK';
}
