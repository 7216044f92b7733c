import { createReadStream } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { text } from 'node:stream/consumers';
import { unzipSync } from 'fflate';
import { z } from 'zod';
import { type Json, parseJson, tryParseJson } from '../base/json.js';
import type { StateVersion } from '../seal/manifest.js';
import { secretsOfParsedState } from '../secrets/state.js';
import type { Engine, RunOptions } from './engine.js';
import { remoteExecution } from './failure.js';
import { readWhole } from './read-whole.js';

const stateVersionSchema = z.object({
  lineage: z.string(),
  serial: z.number(),
  resources: z.array(z.unknown()).nullish(),
});

const noState: StateVersion = { lineage: '', serial: 0 };

function versionOf(json: unknown): StateVersion {
  if (json === null) return noState;
  const state = stateVersionSchema.parse(json);
  // For a state that was never written, some backends make up a new lineage at every read.
  return state.serial === 0 && !state.resources?.length
    ? noState
    : { lineage: state.lineage, serial: state.serial };
}

/** The stored state, or null if there is none. The redactor knows its secrets afterwards. */
export async function pullState(engine: Engine, options: RunOptions = {}): Promise<Json> {
  const parse = (json: string) => {
    const state = json.trim() === '' ? null : tryParseJson(json);
    return state === null || stateVersionSchema.safeParse(state).success ? state : undefined;
  };
  const state = await readWhole(engine, ['state', 'pull'], parse, options);
  engine.job.redactor.add(secretsOfParsedState(state));
  return state;
}

export async function currentState(engine: Engine): Promise<StateVersion> {
  return versionOf(await pullState(engine));
}

/** The stored state as a plan found it, before its refresh. Nothing if the plan file does not show it. */
export async function stateBefore(planFile: string): Promise<string | undefined> {
  if (!(await isZip(planFile))) return undefined;
  const [entry] = Object.values(
    unzipSync(await readFile(planFile), { filter: ({ name }) => name === 'tfstate-prev' }),
  );
  return entry && new TextDecoder().decode(entry);
}

/** The states in a plan file, before and after its refresh. None under OpenTofu's own encryption. */
export async function statesIn(planFile: string): Promise<Json[]> {
  if (!(await isZip(planFile))) return [];
  const entries = unzipSync(await readFile(planFile), { filter: ({ name }) => name.startsWith('tfstate') });
  return Object.values(entries).map((entry) => parseJson(new TextDecoder().decode(entry) || 'null'));
}

/** The state that a plan was made from. Asking the backend could give a later one. */
export async function plannedState(engine: Engine, planFile: string): Promise<StateVersion> {
  const bytes = await readFile(planFile);
  const head = bytes.subarray(0, 200).toString('latin1');
  if (head.includes('remote_plan_format')) throw remoteExecution(engine.unit.name);
  // Under OpenTofu's own encryption the plan is no zip.
  if (!head.startsWith('PK')) return currentState(engine);

  const { tfstate } = unzipSync(bytes, { filter: ({ name }) => name === 'tfstate' });
  return tfstate ? versionOf(JSON.parse(new TextDecoder().decode(tfstate) || 'null')) : currentState(engine);
}

/** False under OpenTofu's own encryption. */
export async function isZip(planFile: string): Promise<boolean> {
  return (await text(createReadStream(planFile, { end: 1 }))) === 'PK';
}
