import { isRefusal, Refusal } from '../base/refusal.js';
import { labelOf } from '../base/wording.js';
import { hasChanges, plannedChanges } from '../changes/counts.js';
import { underwayIn } from '../engine/underway.js';
import type { ReadyUnit } from './checks/context.js';
import type { ApplyHost } from './host.js';

/** Under `verify`: proves that a new plan finds nothing left to do. */
export async function assertConverged({ unit, workspace, plan }: ReadyUnit, host: ApplyHost): Promise<void> {
  const { sealed, facts, record } = unit;
  const name = labelOf(sealed.name);
  const shown = async (text?: string) => ((await underwayIn(host).mayShow(sealed.name)) ? text : undefined);
  host.log.progress(`${name}: verifying`);
  // Planned again, an invocation would be planned again.
  if (record.limits.some((arg) => arg.startsWith('-invoke='))) return;
  const mode = facts.destroy ? ['-destroy'] : record.refreshOnly ? ['-refresh-only'] : [];
  const again = await workspace
    .plan({ like: plan, args: [...mode, ...record.limits] })
    .catch(async (error: unknown) => {
      if (!isRefusal(error, 'apply-failed')) throw error;
      const remedy = 'Correct what the engine reports, then plan again.';
      throw new Refusal('not-converged', `${name} was applied, but cannot be planned again.`, {
        remedy,
        detail: await shown(error.detail),
      });
    });
  if (!hasChanges(again.plan, record)) return;
  const left = plannedChanges(again.plan).map(({ address, action }) => `${action} ${address}`);
  throw new Refusal('not-converged', `${name} was applied, but a new plan still has changes.`, {
    remedy: 'Look for a value that changes on every run, or that the provider writes in another form.',
    detail: left.join('\n') || (await shown(again.text)),
  });
}
