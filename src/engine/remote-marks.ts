import { child, entriesOf, itemsOf, type Json, stringifyJson } from '../base/json.js';
import { differences, valueAt } from '../changes/values.js';
import { leavesOf } from '../secrets/leaves.js';
import { type Secret, secretsIn, textOf } from '../secrets/parts.js';
import type { Redactor } from '../secrets/redactor.js';
import type { RemoteRead } from '../secrets/remote-states.js';
import { secretsOfParsedState } from '../secrets/state.js';
import type { Engine } from './engine.js';
import { type Outputs, outputsIn } from './outputs.js';
import { addOwnSecrets, ownSecretsOf } from './own-secrets.js';
import { pullRemoteState } from './remote-state.js';

interface Marks {
  outputs: Outputs;
  /** All that the state marks, as an output without a mark can hold a copy. */
  secrets: Secret[];
}

const pulled = new WeakMap<Redactor, Map<string, Promise<Marks | undefined>>>();

const placeOf = ({ backend, config, workspace }: RemoteRead) => stringifyJson([backend, config, workspace]);

/** The others make an empty state where they find none. */
const neverWrites = ['http', 'local', 's3'];

/**
 * Learns the secrets among what `terraform_remote_state` gave, which drops their marks. `remembered` are the reads
 * in the unit's stored state: they hold a secret as it was before a rotation, and their states may be gone. Says
 * whether every state was read.
 */
export async function learnRemoteMarks(
  engine: Engine,
  reads: RemoteRead[],
  remembered: RemoteRead[] = [],
): Promise<boolean> {
  const states = new Map<string, Marks | undefined>();
  for (const read of [...reads, ...remembered.filter(({ backend }) => neverWrites.includes(backend))])
    if (!states.has(placeOf(read))) states.set(placeOf(read), await marksOf(engine, read));

  const all = [...reads, ...remembered];
  const known = [...states.values()].flatMap((marks) => marks ?? []);
  // A state under OpenTofu's own encryption opens only in the unit that made it.
  const isUnread = all.some((read) => !states.get(placeOf(read)));
  const upstreams = isUnread ? await ownSecretsOf(engine).upstreams() : [];
  const open = [...known.map(({ outputs }) => outputs), ...upstreams]
    .flatMap((outputs) => [...(outputs?.values() ?? [])])
    .filter(({ sensitive }) => !sensitive);

  const hidden: Json[] = [];
  let guessed = false;
  for (const read of all) {
    for (const [name, value] of read.outputs) {
      const mark = states.get(placeOf(read))?.outputs.get(name)?.sensitive;
      const isSecret = mark ?? !open.some((output) => isSame(output.value, value));
      if (isSecret) hidden.push(value);
      guessed ||= isSecret && mark === undefined && reads.includes(read);
    }
  }
  if (guessed)
    engine.job.log.progress(
      `${engine.unit.name}: a remote state could not be read for its sensitive outputs, so all its outputs are hidden`,
    );
  addOwnSecrets(engine, [...known.flatMap(({ secrets }) => secrets), ...secretsIn(hidden)]);
  return !isUnread;
}

const isSame = (left: Json | undefined, right: Json) => differences(left, right).length === 0;

/** A state is read once in a job, unless a unit then gets other outputs from it. */
async function marksOf(engine: Engine, read: RemoteRead): Promise<Marks | undefined> {
  const states = pulled.get(engine.job.redactor) ?? new Map<string, Promise<Marks | undefined>>();
  pulled.set(engine.job.redactor, states);
  const place = placeOf(read);
  const earlier = states.has(place) ? await states.get(place) : undefined;
  if (earlier && read.outputs.every(([name, value]) => isSame(earlier.outputs.get(name)?.value, value)))
    return earlier;
  const reading = pullRemoteState(engine, read).then((state) =>
    state === undefined ? undefined : marksIn(state),
  );
  states.set(place, reading);
  return reading;
}

/** The provider marks the value of every SSM parameter, and most hold an ID that is also a plain output. */
const isPlainParameter = (resource: Json, instance: Json) =>
  child(resource, 'type') === 'aws_ssm_parameter' &&
  valueAt(instance, ['attributes', 'type']) !== 'SecureString';

/** What a state gives as a plain output is public, unless it also has that as a secret by itself. */
function marksIn(state: Json): Marks {
  const outputs = outputsIn(entriesOf(child(state, 'outputs')));
  const resources = itemsOf(child(state, 'resources')).map((resource) => ({
    ...Object.fromEntries(entriesOf(resource)),
    instances: itemsOf(child(resource, 'instances')).filter(
      (instance) => !isPlainParameter(resource, instance),
    ),
  }));
  const sure = new Set(secretsOfParsedState({ outputs: child(state, 'outputs') ?? null, resources }));
  const plain = new Set(
    [...outputs.values()].flatMap(({ value, sensitive }) => (sensitive ? [] : leavesOf(value))),
  );
  const isPublic = (secret: Secret) => plain.has(textOf(secret)) && !sure.has(textOf(secret));
  return { outputs, secrets: secretsOfParsedState(state).filter((secret) => !isPublic(secret)) };
}
