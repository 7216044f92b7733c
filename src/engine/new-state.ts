import pRetry from 'p-retry';
import { child, entriesOf, isObject, itemsOf, type Json, parseJson, tryParseJson } from '../base/json.js';
import { addTo } from '../base/memo.js';
import { differences, markAt, markedPaths, markedValues, valueAt } from '../changes/values.js';
import type { Runtime } from '../config/job.js';
import { secretsIn } from '../secrets/parts.js';
import { type RemoteRead, remoteReadsInState } from '../secrets/remote-states.js';
import { secretsOfShownState, secretsOfState } from '../secrets/state.js';
import type { ApplyRun } from './apply.js';
import { can } from './capabilities.js';
import { jsonIn, stateIn } from './chatter.js';
import type { Engine } from './engine.js';
import type { Expected, ExpectedObject } from './expected.js';

/** All of an engine that is needed once its apply has ended. */
export type StateReader = Pick<Engine, 'unit' | 'binary' | 'dir' | 'run'> & { job: Runtime };

export interface NewState {
  /** Whether the redactor now knows every secret that the apply made. */
  isLearnt: boolean;
  /** Whether the engine said that it printed the state, and the text is none. */
  isCut?: boolean;
  /** The objects that the engine says it wrote, and that the state does not hold. */
  missing: string[];
  /** Whether each output has changed as planned. */
  hasOutputs: boolean;
  /** Those that are not sensitive. */
  outputs: Record<string, unknown>;
  /** The remote states, if the apply read any. Their marks are still to be learnt. */
  remoteReads?: RemoteRead[];
}

/** Reads the state after an apply, and tells the redactor its secrets. Nothing if it cannot be read. */
export async function readNewState(
  engine: StateReader,
  expected: Expected,
  run: ApplyRun,
): Promise<NewState | undefined> {
  const { cancellation, redactor } = engine.job;
  const read = async (args: string[]) => {
    const { ok, stdout } = await engine.run(args, { finishing: true });
    if (!ok) throw new Error('The engine failed.');
    return stdout;
  };

  const readings: NewState[] = [];
  const attempt = async () => {
    const text = await stateIn(await read(['state', 'pull']), (args) =>
      engine.run(args, { finishing: true }),
    );
    const state = learnState(engine, text, expected, run);
    readings.push(state ?? unread(text, expected, run));
    if (!state && run.isIdle) return;
    if (!state || state.missing.length > 0) throw new Error('Not whole.');
    if (state.isLearnt || run.isIdle) return;
    // This starts the providers, which takes seconds, and marks all that their schemas call sensitive.
    const shown = jsonIn(await read(['show', '-json']));
    if (!isObject(child(parseJson(shown), 'values'))) throw new Error('Not whole.');
    redactor.add(secretsOfShownState(shown));
    readings.push({ ...state, isLearnt: true });
  };
  // After the last failure, the last reading says what is not known.
  await pRetry(attempt, { retries: 2, minTimeout: 300, signal: cancellation.overdue }).catch(() => undefined);
  cancellation.assertInTime();
  return readings.at(-1);
}

/** For a state that was never written the engine prints nothing, as it does on a full disk. */
function unread(text: string, expected: Expected, run: ApplyRun): NewState {
  const isCut = text.trim() !== '' || run.ok;
  const missing = isCut ? [] : missingFrom(new Map(), expected, run);
  return { isLearnt: false, isCut, missing, hasOutputs: false, outputs: {} };
}

/** Learns from raw state, with the help of the plan's marks. Nothing if the text is no whole state. */
export function learnState(
  { binary, job }: StateReader,
  text: string,
  expected: Expected,
  run: ApplyRun,
): NewState | undefined {
  const state = tryParseJson(text);
  if (typeof child(state, 'serial') !== 'number' || child(state, 'encrypted_data')) return undefined;
  const held = instancesIn(state);
  const values = expected.objects.flatMap((object) =>
    attributesOf(object, held).map((attributes) => ({ object, attributes })),
  );
  job.redactor.add(secretsOfState(text));
  job.redactor.add(
    secretsIn(values.flatMap(({ object, attributes }) => markedValues(attributes, object.afterSensitive))),
  );

  const isMarked =
    can({ tool: binary.tool, version: expected.engineVersion }, 'marksSchemaInState') ||
    values.every(({ object, attributes }) => isCoveredByPlan(object, attributes));
  const missing = missingFrom(held, expected, run);
  const outputs = child(state, 'outputs');
  return {
    isLearnt: isMarked && missing.length === 0,
    missing,
    remoteReads: expected.objects.some(({ type }) => type === 'terraform_remote_state')
      ? remoteReadsInState(state)
      : undefined,
    hasOutputs: expected.outputs.every(({ name, before, after, unknown }) => {
      const now = valueAt(outputs, [name, 'value']);
      if (unknown === false) return differences(after, now).length === 0;
      return now !== undefined && differences(before, now).length > 0;
    }),
    outputs: Object.fromEntries(
      entriesOf(outputs)
        .filter(([, output]) => child(output, 'sensitive') !== true)
        .map(([name, output]) => [name, child(output, 'value') ?? null]),
    ),
  };
}

/** The plan marks each sensitive attribute, but none inside an object that is itself unknown. */
function isCoveredByPlan({ afterUnknown, afterSensitive }: ExpectedObject, attributes: Json): boolean {
  const holdsObject = (value: Json | undefined): boolean =>
    isObject(value) ? Object.keys(value).length > 0 : itemsOf(value).some(holdsObject);
  // Only whole attributes count: the members of a set change places once they are known.
  return markedPaths(afterUnknown).every(
    ([name = '']) => markAt(afterSensitive, name) === true || !holdsObject(child(attributes, name)),
  );
}

/** The attributes of each instance, by `placeOf`. */
type Instances = Map<string, Json[]>;

/** An address, with all keys that JSON and the engine may escape differently taken as one. */
const placeOf = (resource: string, key: string) =>
  resource + (/^[ -~]*$/.test(key) && !/[\\{]/.test(key) ? key : '[?]');

const resourceOf = (module: unknown, mode: unknown, type: unknown, name: unknown) =>
  [module, mode === 'data' && mode, type, name].filter(Boolean).join('.');

function instancesIn(state: Json | undefined): Instances {
  const held: Instances = new Map();
  for (const resource of itemsOf(child(state, 'resources'))) {
    const [module, mode, type, name] = ['module', 'mode', 'type', 'name'].map((key) => child(resource, key));
    for (const instance of itemsOf(child(resource, 'instances'))) {
      const key = child(instance, 'index_key');
      const place = placeOf(
        resourceOf(module, mode, type, name),
        key === undefined ? '' : `[${JSON.stringify(key)}]`,
      );
      addTo(held, place, child(instance, 'attributes') ?? null);
    }
  }
  return held;
}

function attributesOf({ address, moduleAddress, mode, type, name }: ExpectedObject, held: Instances): Json[] {
  const resource = resourceOf(moduleAddress, mode, type, name);
  return held.get(placeOf(resource, address.slice(resource.length))) ?? [];
}

function missingFrom(held: Instances, { objects }: Expected, { resources }: ApplyRun): string[] {
  const applied = new Set(resources.flatMap(({ address, status }) => (status === 'applied' ? address : [])));
  return objects
    .filter((object) => applied.has(object.address) && attributesOf(object, held).length === 0)
    .map(({ address }) => address);
}
