import { child, entriesOf, type Json, tryParseJson } from '../base/json.js';
import { leavesOf } from '../secrets/leaves.js';
import type { Redactor } from '../secrets/redactor.js';

export interface Output {
  value: Json;
  sensitive: boolean;
  type?: Json;
}
export type Outputs = Map<string, Output>;

/** The engines indent their JSON, which tells it from a warning or a log line beside it. */
const document = /^\{\r?$[^]*?^\}/m;

/** Reads what `output -json` printed, and tells the redactor the sensitive values. */
export function parseOutputs(text: string, redactor: Redactor): Outputs {
  const outputs: Outputs = new Map();
  for (const [name, output] of entriesOf(
    tryParseJson(text) ?? tryParseJson(document.exec(text)?.[0] ?? ''),
  )) {
    const [value, sensitive] = [child(output, 'value') ?? null, child(output, 'sensitive') === true];
    if (sensitive) redactor.add(leavesOf(value));
    outputs.set(name, { value, sensitive, type: child(output, 'type') });
  }
  return outputs;
}
