import { memo } from '../../base/memo.js';
import { evaluate } from '../../hcl/evaluate.js';
import { type Exact, exactly, type ExactNames, type Members } from '../../hcl/exact.js';
import { blocksOf } from '../../hcl/query.js';
import type { Expression } from '../../hcl/tree.js';
import { isKnown, pathOf, textsOf } from '../../hcl/values.js';
import type { TerragruntConfig } from './config.js';
import { defaultOfFeature, givenFeature } from './features.js';

/** Go's spellings of a boolean, which Terragrunt takes for a flag and in an `exclude` block. */
export function flagOf(value: Exact | undefined): boolean | undefined {
  if (typeof value !== 'string') return typeof value === 'boolean' ? value : undefined;
  if (/^(1|t|T|true|True|TRUE)$/.test(value)) return true;
  return /^(0|f|F|false|False|FALSE)$/.test(value) ? false : undefined;
}

const only =
  (name: string, value: () => Exact | undefined): Members =>
  (asked) =>
    asked === name ? value() : undefined;

/** Tells what is certain of the expressions in Terragrunt files. With no `command`, nothing of the job is. */
export function certainty(
  command?: string,
): (config: TerragruntConfig, expression?: Expression) => Exact | undefined {
  const results = new Map<TerragruntConfig, Map<Expression | undefined, Exact | undefined>>();
  const valueIn = (config: TerragruntConfig, expression?: Expression): Exact | undefined => {
    const known = results.get(config) ?? new Map<Expression | undefined, Exact | undefined>();
    results.set(config, known);
    // One that refers to itself finds this entry.
    if (!known.has(expression))
      known.set(expression, undefined).set(expression, exactly(expression, namesIn(config)));
    return known.get(expression);
  };
  const localsOf =
    (config: TerragruntConfig): Members =>
    (name) =>
      valueIn(
        config,
        blocksOf(config.body, 'locals')
          .findLast(({ body }) => body.attributes.has(name))
          ?.body.attributes.get(name),
      );
  const exposed = ([config, other]: TerragruntConfig[] = []) =>
    config && !other ? only('locals', () => localsOf(config)) : undefined;

  const featureOf = (config: TerragruntConfig, flag: string) => {
    const [declared, given] = [defaultOfFeature(config, flag), givenFeature(config.reading, flag)];
    const fallback = declared && valueIn(declared.config, declared.value);
    if (given === undefined) return fallback;
    // Only a flag with a boolean default is converted.
    if (typeof fallback === 'boolean') return declared?.config === config ? flagOf(given) : undefined;
    return declared && fallback === undefined ? undefined : given;
  };

  const namesIn = memo((config: TerragruntConfig): ExactNames => ({
    variable(kind) {
      if (kind === 'local') return localsOf(config);
      if (kind === 'values')
        return (name) => valueIn(config.valuesConfig(), config.valuesConfig().body.attributes.get(name));
      if (kind === 'feature' && command) return (flag) => only('value', () => featureOf(config, flag));
      if (kind !== 'include') return undefined;
      return exposed(config.includes.get('')) ?? ((label) => exposed(config.includes.get(label)));
    },
    call(name, [first, second]) {
      if (name === 'get_terraform_command') return command;
      if (name === 'get_env' && command) {
        const variable = valueIn(config, first);
        if (typeof variable !== 'string') return undefined;
        const value = config.reading.env(variable) ?? valueIn(config, second);
        if (typeof value === 'string') return isKnown(value) ? value : undefined;
        return typeof value === 'boolean' ? String(value) : undefined;
      }
      if (name !== 'read_terragrunt_config' || !first || !config.isCertain(first)) return undefined;
      const [text = '', other] = textsOf(evaluate(first, config));
      const path = other === undefined ? pathOf(text, config.directory) : undefined;
      return path !== undefined && config.reading.trace.code.checkout.has(path)
        ? exposed([config.open(path)])
        : undefined;
    },
  }));
  return valueIn;
}
