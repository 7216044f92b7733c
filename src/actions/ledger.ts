import { millisecondsOf } from '../config/values.js';
import { isUnmerged } from '../github/context.js';
import { briefingOf, unlessOutOfReach } from '../plan/briefing.js';
import type { PlanHost } from '../plan/plan.js';
import { basesOf } from '../select/bases.js';
import type { Choice } from '../select/choose.js';
import { coverageOf } from './coverage.js';
import { type ActionStep, ledgerFor } from './step.js';

/** Only a plan of merged code has one. */
export const deployLedgerFor = (step: ActionStep) =>
  isUnmerged(step.github) || step.settings['pr-number'] ? undefined : ledgerFor(step);

/** The ledger's part in a plan. */
export function ledgerHostFor(step: ActionStep): Pick<PlanHost, 'ledger' | 'brief' | 'cover'> {
  const { job, settings, github } = step;
  const ledger = deployLedgerFor(step);
  const { cover } = coverageOf(step);
  if (!ledger) return { cover };
  const waiting = {
    patienceMs: millisecondsOf(settings['lock-timeout']),
    cancellation: job.cancellation,
    progress: (text: string) => job.log.progress(text),
  };
  return {
    ledger,
    brief: (choice, committedAt, emit) =>
      briefingOf(
        choice,
        settings.environment,
        { ledger, code: { ...github.origin, committedAt }, ...waiting },
        emit,
      ),
    cover,
  };
}

/** Units that are named, or chosen by `all`, were not looked up in the ledger. Their rules may have changed all the same. */
export async function withBases(choice: Choice, step: ActionStep): Promise<Choice> {
  const { settings, github } = step;
  const ledger = deployLedgerFor(step);
  if (!ledger || choice.bases?.size || choice.selected.length === 0) return choice;
  const scope = { kind: 'ledger', read: () => ledger.read({ reuse: true }), ref: github.origin.ref } as const;
  const found = await basesOf(choice.all, choice.all, scope, settings.environment).catch(unlessOutOfReach);
  return {
    ...choice,
    bases: new Map([...(found ?? [])].flatMap(([{ name }, { last }]) => (last ? [[name, last]] : []))),
  };
}
