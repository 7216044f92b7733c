import { child, entriesOf, isObject, itemsOf, type Json } from '../base/json.js';
import { few } from '../base/wording.js';
import type { Concern } from '../changes/concerns.js';
import type { Plan } from '../changes/model.js';
import type { Backend } from '../engine/backend.js';
import { isSecretName } from '../secrets/names.js';

export const warning = (message: string): Concern => ({ kind: 'warning', message });

export function backendWarnings({ type, config }: Backend, credentials: string[]): Concern[] {
  const unlocked = type === 's3' && !config.use_lockfile && !config.dynamodb_table;
  return [
    ...(unlocked
      ? [warning('The S3 backend has no locking, so two runs can write at once. Set `use_lockfile = true`.')]
      : []),
    ...credentials.map((name) =>
      warning(
        `The backend's \`${name}\` is saved in the plan file, and apply will use it. Pass it in the environment instead.`,
      ),
    ),
  ];
}

/** Credentials that apply will take from the plan, where they may have expired or be the plan job's own. */
export function frozenCredentials(plan: Plan, ephemeral: string[]): Concern[] {
  const messages = entriesOf(child(plan.configuration, 'provider_config')).flatMap(([provider, config]) =>
    referencesOf(child(config, 'expressions'), '').flatMap(({ argument, reference }) => {
      const [kind, name = '', label = ''] = reference.split(/[.[]/);
      const inRoot = child(config, 'module_address') === undefined;
      const isVariable = kind === 'var' && inRoot && !ephemeral.includes(name);
      const isSecret = isSecretName(argument) || (isVariable && plan.sensitiveVariables.includes(name));
      if (!isSecret || !(isVariable || kind === 'data')) return [];
      const source = isVariable ? `var.${name}` : `data.${name}.${label}`;
      return `The ${provider} provider takes \`${argument}\` from ${source}, which is saved in the plan file, so the apply would use the same value. Use an ephemeral value or the environment.`;
    }),
  );
  return [...new Set(messages)].map(warning);
}

function referencesOf(
  expression: Json | undefined,
  argument: string,
): { argument: string; reference: string }[] {
  if (Array.isArray(expression)) return expression.flatMap((block) => referencesOf(block, argument));
  if (!isObject(expression) || 'constant_value' in expression) return [];
  if (!Array.isArray(expression.references)) {
    return entriesOf(expression).flatMap(([name, value]) => referencesOf(value, name));
  }
  return itemsOf(expression.references).flatMap((reference) =>
    typeof reference === 'string' ? [{ argument, reference }] : [],
  );
}

export function outsideFileWarnings(paths: string[]): Concern[] {
  const message = `The plan needs files that are not stored with it, as they are credentials or lie outside the checkout: ${few(paths)}. Apply refuses unless it finds the same files there.`;
  return paths.length > 0 ? [warning(message)] : [];
}
