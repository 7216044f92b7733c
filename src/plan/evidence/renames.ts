import { child, itemsOf, tryParseJson } from '../../base/json.js';
import { stepsOf, withoutKeys } from '../../changes/addresses.js';
import type { Plan } from '../../changes/model.js';
import type { Move } from '../../changes/renames/move.js';
import { bareOf, type Renames, renamesOf } from '../../changes/renames/renames.js';
import { stateBefore } from '../../engine/state.js';
import { literalOf } from '../../hcl/query.js';
import type { Body } from '../../hcl/tree.js';
import { leavesOf } from '../../secrets/leaves.js';
import { providerKeysOf } from './providers.js';
import type { Scope } from './scope.js';

/** The renames in a plan whose code is known. In a plan with mocks, a new key may be one of those. */
export async function renamesIn(plan: Plan, file: string, root: Scope, hasMocks = false): Promise<Renames> {
  const renames = [...renamesOf(plan, writtenMoves(root))];
  if (renames.length === 0) return new Map();
  const hasNewKey = ({ from, to }: Move) =>
    stepsOf(to).some((step) => step.startsWith('["') && !from.includes(step));
  const changesAlias = aliasComparer(plan, await stateBefore(file));
  const unfit = new Set(
    renames.flatMap(([address, move]) =>
      (hasMocks && hasNewKey(move)) || changesAlias(address, move) ? move : [],
    ),
  );
  return new Map(renames.filter(([, move]) => !unfit.has(move)));
}

/** Under another alias an equal object lies in another account or region. A move would abandon the old one. */
function aliasComparer(plan: Plan, state = '{}'): (address: string, move: Move) => boolean {
  const aliasIn = (provider: string) => /(?:\]|^[\w-]+|:[\w-]+)\.([\w-]+)$/.exec(provider)?.[1];
  const stored = new Map(
    itemsOf(child(tryParseJson(state), 'resources')).map((resource) => {
      const text = (key: string) => leavesOf(child(resource, key)).join();
      const module = text('module') && `${withoutKeys(text('module'))}.`;
      const block = `${module}${text('mode') === 'data' ? 'data.' : ''}${text('type')}.${text('name')}`;
      return [block, text('provider')];
    }),
  );
  const keys = providerKeysOf(plan);
  return (address, { from, to }) => {
    const old = stored.get(withoutKeys(address));
    const fresh = keys.get(withoutKeys(to + address.slice(from.length)));
    return Boolean(old && fresh && aliasIn(old) !== aliasIn(fresh));
  };
}

/** The `moved` blocks of all modules, as the root would write them. The engine refuses a second one for an address. */
function writtenMoves(root: Scope): Move[] {
  return root.tree().flatMap((scope) => {
    const addressOf = ({ attributes }: Body, end: string) => {
      const value = attributes.get(end);
      const steps = value?.kind === 'reference' ? value.path : [bareOf(String(literalOf(value)))];
      return [...stepsTo(scope), ...steps].join('.');
    };
    return scope.code.moves.map((body) => ({ from: addressOf(body, 'from'), to: addressOf(body, 'to') }));
  });
}

const stepsTo = ({ call }: Scope): string[] =>
  call ? [...stepsTo(call.parent), 'module', call.name, ...(call.key === undefined ? [] : [call.key])] : [];
