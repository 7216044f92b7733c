import { splitAssignment } from '../../config/values.js';
import { blocksOf } from '../../hcl/query.js';
import type { Body, Expression } from '../../hcl/tree.js';
import type { Surroundings } from './caller.js';

/** What the job sets a feature flag to. */
export function givenFeature({ env, trace }: Surroundings, flag: string): string | undefined {
  const names = ['TG_FEATURE', 'TERRAGRUNT_FEATURE'];
  for (const name of names) trace.variables.add(name);
  const pairs = (names.map(env).find(Boolean) ?? '').split(',').map(splitAssignment);
  return pairs.findLast((pair) => pair?.[0].trim() === flag)?.[1].trim();
}

/** A file sees its own flags, and from Terragrunt 1.1 also those that it includes. An included file never sees the unit's. */
export function defaultOfFeature<Config extends { body: Body; included(): Config[] }>(
  config: Config,
  flag: string,
): { config: Config; value: Expression } | undefined {
  for (const declaring of [config, ...config.included().toReversed()]) {
    const block = blocksOf(declaring.body, 'feature').find(({ labels }) => labels[0] === flag);
    const value = block?.body.attributes.get('default');
    if (value) return { config: declaring, value };
  }
  return undefined;
}
