import { child, type Json } from '../base/json.js';

/** The data sources that give the outputs of another state, each with the attributes that hold them, the fullest first. */
export const outputHolders = {
  terraform_remote_state: ['outputs'],
  tfe_outputs: ['values', 'nonsensitive_values'],
} as const;

export type StateReader = keyof typeof outputHolders;

export const readsState = (type: string): type is StateReader => Object.hasOwn(outputHolders, type);

/** For a reference, or the name of a block. */
export const isStateRead = (name: string) => name.startsWith('data.') && readsState(name.split('.')[1] ?? '');

/** The outputs that an object took from another state, if it is such a read. */
export function outputsTakenBy({ type, values }: { type: string; values: Json }): Json[] {
  return readsState(type) ? [child(values, outputHolders[type][0]) ?? null] : [];
}

/** Whether an address is an instance of the block that a link is written as. */
export function isBlockOf(
  address: string,
  link: { kind: string; label: string; reader?: StateReader },
): boolean {
  const [, type, label] = /(?:^|\.)data\.(\w+)\.([\w-]+)(?:\[.*\])?$/.exec(address) ?? [];
  return (
    link.kind === 'remote-state' && label === link.label && type === (link.reader ?? 'terraform_remote_state')
  );
}
