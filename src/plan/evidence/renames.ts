import { stepsOf } from '../../changes/addresses.js';
import type { Plan } from '../../changes/model.js';
import type { Move } from '../../changes/renames/move.js';
import { bareOf, type Renames, renamesOf } from '../../changes/renames/renames.js';
import { literalOf } from '../../hcl/query.js';
import type { Body } from '../../hcl/tree.js';
import type { Scope } from './scope.js';

/** The renames in a plan whose code is known. In a plan with mocks, a new key may be one of those. */
export function renamesIn(plan: Plan, root: Scope, hasMocks = false): Renames {
  const renames = renamesOf(plan, writtenMoves(root));
  const hasNewKey = ({ from, to }: Move) =>
    stepsOf(to).some((step) => step.startsWith('["') && !from.includes(step));
  return hasMocks ? new Map([...renames].filter(([, move]) => !hasNewKey(move))) : renames;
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
