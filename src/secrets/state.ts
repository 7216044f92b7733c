import { child, entriesOf, itemsOf, keysOf, tryParseJson, type Json } from '../base/json.js';
import { markedValues, valueAt } from '../changes/values.js';
import { secretNamedStrings } from './names.js';
import { type Secret, secretsIn } from './parts.js';
import { passwordsIn } from './urls.js';

type Value = Json | undefined;

/** Older engines leave out of raw state what a schema marks, and these names do not give it away. */
const sensitiveBySchema = new Map([
  ['random_password', ['result', 'bcrypt_hash']],
  ['random_bytes', ['base64', 'hex']],
  ['local_sensitive_file', ['content', 'content_base64']],
  ['aws_ssm_parameter', ['value']],
  ['azurerm_key_vault_secret', ['value']],
  ['kubernetes_secret', ['data', 'binary_data']],
  ['kubernetes_secret_v1', ['data', 'binary_data']],
  ['vault_generic_secret', ['data', 'data_json']],
  ['vault_kv_secret_v2', ['data', 'data_json']],
]);

/** From state as `state pull` prints it. Text that is no state holds no secrets. */
export function secretsOfState(stateText: string): Secret[] {
  return secretsOfParsedState(tryParseJson(stateText));
}

export function secretsOfParsedState(state: Value): Secret[] {
  const inObjects = itemsOf(child(state, 'resources')).flatMap((resource) => {
    const type = child(resource, 'type');
    const bySchema = (typeof type === 'string' && sensitiveBySchema.get(type)) || [];
    return itemsOf(child(resource, 'instances')).flatMap((instance) => {
      const attributes = child(instance, 'attributes');
      if (type === 'tfe_outputs') return inTfeOutputs(attributes);
      return [
        itemsOf(child(instance, 'sensitive_attributes')).map((path) => follow(attributes, itemsOf(path))),
        bySchema.map((name) => child(attributes, name)),
        secretNamedStrings(attributes),
      ].flat();
    });
  });
  return secretsIn([...inObjects, ...sensitiveOutputs(state), ...passwordsIn(state)]);
}

/** From state as `show -json` prints it. */
export function secretsOfShownState(json: string): Secret[] {
  const values = child(tryParseJson(json), 'values');
  return secretsIn([...sensitiveInShownValues(values), ...passwordsIn(values)]);
}

/** The sensitive parts of a `values` section, which state and a plan's prior and planned values share. */
export function sensitiveInShownValues(values: Value): Value[] {
  const inModule = (module: Value): Value[] => [
    ...itemsOf(child(module, 'resources')).flatMap((object) =>
      child(object, 'type') === 'tfe_outputs'
        ? inTfeOutputs(child(object, 'values'))
        : markedValues(child(object, 'values'), child(object, 'sensitive_values')),
    ),
    ...itemsOf(child(module, 'child_modules')).flatMap(inModule),
  ];
  return [...inModule(child(values, 'root_module')), ...sensitiveOutputs(values)];
}

/** The provider marks all of `values`, and lists the outputs that are not sensitive beside them. */
function inTfeOutputs(attributes: Value): Value[] {
  const [values, open] = ['values', 'nonsensitive_values'].map((name) => follow(child(attributes, name), []));
  const sensitive = entriesOf(values).filter(([name]) => child(open, name) === undefined);
  return [...sensitive.map(([, value]) => value), ...secretNamedStrings(values)];
}

function sensitiveOutputs(holder: Value): Value[] {
  return entriesOf(child(holder, 'outputs'))
    .filter(([, output]) => child(output, 'sensitive') === true)
    .map(([, output]) => child(output, 'value'));
}

function follow(value: Value, [step, ...rest]: Json[]): Value {
  // An attribute of dynamic type is stored as {value, type}, which paths do not mention.
  const isWrapped = keysOf(value).join() === 'type,value' && namesType(child(value, 'type'));
  const inner = isWrapped ? child(value, 'value') : value;
  if (step === undefined) return inner;
  const key = valueAt(step, ['value', 'value']) ?? child(step, 'value');
  // A step that cannot be followed, such as one into a set, leaves all of this value in doubt.
  return typeof key === 'string' || typeof key === 'number' ? follow(child(inner, key), rest) : inner;
}

function namesType(type: Value): boolean {
  return Array.isArray(type) || type === 'string' || type === 'number' || type === 'bool';
}
