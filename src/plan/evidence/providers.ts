import { child, entriesOf, itemsOf, type Json } from '../../base/json.js';
import { memo } from '../../base/memo.js';
import type { Plan, ResourceChange } from '../../changes/model.js';
import { isCredentialSetting } from '../../engine/credential-files.js';
import { type Behind, joined, type Spot, type Tracer } from './behind.js';
import { attributesOf } from './code.js';
import type { Scope } from './scope.js';

const text = (value: Json | undefined) => (typeof value === 'string' ? value : '');

/** By the address of a block, the key of its provider's configuration, such as `aws.east`. */
export function providerKeysOf(plan: Plan): Map<string, string> {
  const keys = new Map<string, string>();
  const index = (module: Json | undefined, prefix: string) => {
    for (const resource of itemsOf(child(module, 'resources')))
      keys.set(prefix + text(child(resource, 'address')), text(child(resource, 'provider_config_key')));
    for (const [name, call] of entriesOf(child(module, 'module_calls')))
      index(child(call, 'module'), `${prefix}module.${name}.`);
  };
  index(child(plan.configuration, 'root_module'), '');
  return keys;
}

/** Gives what is behind the settings of the provider that makes a change. A credential counts only as it is written. */
export function providerSettings(
  plan: Plan,
  root: Scope,
  tracer: Tracer,
): (change: ResourceChange, spot: Spot) => Behind {
  const configs = new Map(entriesOf(child(plan.configuration, 'provider_config')));
  const keys = providerKeysOf(plan);

  const ofConfig = (config: Json): Behind => {
    const [name, alias, module] = ['name', 'alias', 'module_address'].map((key) => text(child(config, key)));
    const { scope } = root.locate(module ? `${module}.provider.any` : 'provider.any');
    const block = ['provider', name, alias].filter(Boolean).join('.');
    const body = scope.code.blocks.get(block)?.body;
    if (!body) return joined([]);
    const written = [...attributesOf(body)].map(({ value }) => tracer.code(value, scope, block));
    const settings = tracer.block({ scope, block }, (_top, setting) => !isCredentialSetting(setting));
    return joined([settings], ...written);
  };
  // For an object that the code no longer has, the plan does not say which configuration destroys it.
  const settingsOf = memo((key: string) =>
    joined(
      [...configs].flatMap(([name, config]) =>
        name === key || (!configs.has(key) && child(config, 'full_name') === key) ? ofConfig(config) : [],
      ),
    ),
  );
  // With `for_each` on a provider, only the code says which instance is meant.
  const choiceIn = (spot: Spot, attribute: string): Behind[] => {
    const { call, code } = spot.scope;
    const isChosen = code.blocks.get(spot.block ?? '')?.body.attributes.has(attribute);
    const above = call
      ? choiceIn({ scope: call.parent, block: `module.${call.name}`, key: call.key }, 'providers')
      : [];
    return isChosen ? [tracer.block(spot, (top) => top === attribute), ...above] : above;
  };
  return ({ provider = '' }, spot) => {
    const key = keys.get(spot.scope.label(spot.block ?? '')) ?? '';
    return joined([settingsOf(configs.has(key) ? key : provider), ...choiceIn(spot, 'provider')]);
  };
}
