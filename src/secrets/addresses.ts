import { child, entriesOf, itemsOf, type Json } from '../base/json.js';
import { withoutKeys } from '../changes/addresses.js';
import type { Plan } from '../changes/model.js';
import type { Span } from './phrases.js';

/** The `type.name` of each resource of a plan, and the `module.name` of each module. */
export function blockNamesOf(plan: Plan): string[] {
  const inModule = (module: Json | undefined): string[] => [
    ...itemsOf(child(module, 'resources')).flatMap((resource) => {
      const address = child(resource, 'address');
      return typeof address === 'string' ? address : [];
    }),
    ...entriesOf(child(module, 'module_calls')).flatMap(([, call]) => inModule(child(call, 'module'))),
  ];
  const addresses = [...plan.resources, ...plan.drift, ...plan.priorObjects].flatMap((object) => [
    object.address,
    ...('previousAddress' in object && object.previousAddress ? [object.previousAddress] : []),
  ]);
  const blocks = new Set([
    ...addresses.map(withoutKeys),
    ...inModule(child(plan.configuration, 'root_module')),
  ]);
  return [...blocks].flatMap(
    (address) => address.replace(/\bdata\.(?=[^.]+\.[^.]+$)/, '').match(/[^.]+\.[^.]+/g) ?? [],
  );
}

const reach = 200;
const blockHeader = /\b(?:resource|data|ephemeral) "([\w-]+)" "([\w-]+)"/g;

/** Whether a span lies within the type and name of a known block, in an address or in a block's header. */
export function isInBlockName(text: string, [start, end]: Span, isKnown: (name: string) => boolean): boolean {
  if (end - start > reach || !/^[\w.-]+$/.test(text.slice(start, end))) return false;
  const from = Math.max(0, start - reach);
  let first = start;
  while (first > from && /[\w.-]/.test(text.charAt(first - 1))) first--;
  const steps = (/^[\w.-]+/.exec(text.slice(first, end + reach))?.[0] ?? '').split('.');
  for (let index = 0, at = first; index + 1 < steps.length; at += (steps[index++]?.length ?? 0) + 1) {
    const name = steps.slice(index, index + 2).join('.');
    if (at <= start && end <= at + name.length && isKnown(name)) return true;
  }
  if (steps.length > 1 || text.charAt(first - 1) !== '"') return false;
  return [...text.slice(from, end + reach).matchAll(blockHeader)].some(
    ({ 0: header, 1: type = '', 2: name = '', index }) =>
      from + index < start && end < from + index + header.length && isKnown(`${type}.${name}`),
  );
}
