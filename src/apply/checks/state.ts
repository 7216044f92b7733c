import { mapPool } from '../../base/pool.js';
import type { ApplyRequest } from '../../config/requests.js';
import { staleState } from '../../engine/failure.js';
import type { Workspace } from '../../engine/workspace.js';
import type { Unpacked } from '../../seal/pack.js';
import { nothingToApply } from '../checklist.js';
import type { Ready } from './context.js';

const isCurrent = Symbol();

export type Current = Ready & { [isCurrent]: true };

/** Proves that no unit's state was written since its plan. The engine would say so only at that unit's turn. */
export async function checkState(ready: Ready, { concurrency }: ApplyRequest): Promise<Current> {
  await mapPool(
    ready.units,
    concurrency,
    ({ wants }) => wants,
    async ({ unit, workspace }) => {
      if (workspace) await assertUnwritten(unit, workspace);
    },
  );
  return {
    ...ready,
    [isCurrent]: true,
    finding: ready.units.length > 0 ? 'not written since the plan' : nothingToApply,
  };
}

export async function assertUnwritten({ sealed, facts }: Unpacked, workspace: Workspace): Promise<void> {
  const [then, now] = [facts.state, await workspace.state()];
  if (now.lineage === then.lineage && now.serial === then.serial) return;
  const replaced = then.lineage !== '' && then.lineage !== now.lineage;
  throw staleState(
    sealed.name,
    replaced ? ': it has another lineage' : `: its serial went from ${then.serial} to ${now.serial}`,
  );
}
