import { child, entriesOf, isObject, itemsOf, type Json } from '../base/json.js';
import { addTo } from '../base/memo.js';
import { withoutKeys } from '../changes/addresses.js';
import type { Plan } from '../changes/model.js';
import { hasMark, markedValues } from '../changes/values.js';
import { isSecretName } from './names.js';

type Value = Json | undefined;

/** The values of a module's variables, as far as the plan shows them. */
type Scope = Map<string, Value>;

/** The secrets among a plan's variables, and among the literals that its code holds in clear. */
export function sensitiveInConfiguration(plan: Plan): Value[] {
  const marks = new Map<string, Json[]>();
  for (const { address, afterSensitive } of plan.resources) {
    if (!hasMark(afterSensitive)) continue;
    addTo(marks, withoutKeys(address), afterSensitive);
  }
  const providers = entriesOf(child(plan.configuration, 'provider_config')).map(([, provider]) => provider);

  const inModule = (module: Value, prefix: string, given: Scope): Value[] => {
    const variables = entriesOf(child(module, 'variables'));
    const scope = new Map([...variables.map(([name, v]) => [name, child(v, 'default')] as const), ...given]);
    const resources = itemsOf(child(module, 'resources'));
    const ownProviders = providers.filter(
      (provider) => (child(provider, 'module_address') ?? '') === prefix.slice(0, -1),
    );
    return [
      ...variables
        .filter(([, variable]) => child(variable, 'sensitive') === true)
        .flatMap(([name, variable]) => [child(variable, 'default'), scope.get(name)]),
      ...entriesOf(child(module, 'outputs'))
        .filter(([, output]) => child(output, 'sensitive') === true)
        .map(([, output]) => child(child(output, 'expression'), 'constant_value')),
      ...[...ownProviders, ...resources].flatMap((block) =>
        secretArguments(child(block, 'expressions'), scope),
      ),
      ...resources.flatMap((resource) => {
        const address = child(resource, 'address');
        const instances = (typeof address === 'string' && marks.get(prefix + address)) || [];
        const literals = literalsOf(child(resource, 'expressions') ?? null);
        return instances.flatMap((sensitive) => markedValues(literals, sensitive));
      }),
      ...entriesOf(child(module, 'module_calls')).flatMap(([name, call]) => {
        const passed = entriesOf(child(call, 'expressions')).map(
          ([key, e]) => [key, valueOf(e, scope)] as const,
        );
        return inModule(child(call, 'module'), `${prefix}module.${name}.`, new Map(passed));
      }),
    ];
  };
  return inModule(child(plan.configuration, 'root_module'), '', new Map(Object.entries(plan.variables)));
}

/** Write-only arguments are null in every change, so their names are all there is to go by. */
function secretArguments(block: Value, scope: Scope): Value[] {
  if (Array.isArray(block)) return block.flatMap((item) => secretArguments(item, scope));
  return entriesOf(block).flatMap(([name, expression]) => {
    if (!isExpression(expression)) return secretArguments(expression, scope);
    const value = valueOf(expression, scope);
    return name.endsWith('_wo') || (typeof value === 'string' && isSecretName(name)) ? [value] : [];
  });
}

/** A literal, or the value of the one variable that an expression reads. */
function valueOf(expression: Json, scope: Scope): Value {
  const [reference, ...others] = itemsOf(child(expression, 'references'));
  if (typeof reference !== 'string') return child(expression, 'constant_value');
  return others.length === 0 && reference.startsWith('var.') ? scope.get(reference.slice(4)) : undefined;
}

/** A block's literals in the shape of its value, so that the value's marks fit them. */
function literalsOf(block: Json): Json {
  if (Array.isArray(block)) return block.map(literalsOf);
  if (!isObject(block) || isExpression(block)) return child(block, 'constant_value') ?? null;
  return Object.fromEntries(entriesOf(block).map(([name, item]) => [name, literalsOf(item)]));
}

function isExpression(value: Json): boolean {
  return child(value, 'constant_value') !== undefined || Array.isArray(child(value, 'references'));
}
