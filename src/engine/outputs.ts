import { child, entriesOf, isObject, type Json, tryParseJson } from '../base/json.js';
import { Refusal } from '../base/refusal.js';
import { type Secret, secretsIn } from '../secrets/parts.js';
import type { Redactor } from '../secrets/redactor.js';
import { passwordsIn } from '../secrets/urls.js';
import { jsonIn } from './chatter.js';

export interface Output {
  value: Json;
  sensitive: boolean;
  type?: Json;
}
export type Outputs = Map<string, Output>;

/** Reads what `output -json` printed, and tells the redactor the sensitive values. */
export function parseOutputs(text: string, redactor: Redactor): Outputs {
  const json = tryParseJson(jsonIn(text));
  if (!isObject(json)) {
    throw new Refusal('plan-failed', '`output -json` did not print whole JSON.', {
      remedy: 'Check that the disk has room, and that no wrapper around the engine changes what it prints.',
    });
  }
  const outputs = outputsIn(entriesOf(json));
  redactor.add(secretsOfOutputs(outputs));
  return outputs;
}

export function outputsIn(entries: [string, Json][]): Outputs {
  return new Map(
    entries.map(([name, output]) => [
      name,
      {
        value: child(output, 'value') ?? null,
        sensitive: child(output, 'sensitive') === true,
        type: child(output, 'type'),
      },
    ]),
  );
}

export function secretsOfOutputs(outputs: Outputs): Secret[] {
  return secretsIn(
    [...outputs.values()].flatMap(({ value, sensitive }) => (sensitive ? [value] : passwordsIn(value))),
  );
}
