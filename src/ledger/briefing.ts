import { setTimeout as sleep } from 'node:timers/promises';
import type { Cancellation } from '../base/cancellation.js';
import { type Emit, warned } from '../base/events.js';
import { groupBy } from '../base/group-by.js';
import { labelOf } from '../base/wording.js';
import type { Ledger, LedgerEntry, Liveness } from './entry.js';
import { type Deployed, laterFinder } from './later.js';
import { isOpen, type Mark, marksOf, recentAttempts, youngestOf } from './marks.js';
import { jobOf, livenessFinder } from './running.js';
import { aliasFinder, outputChangeIn, standingOf } from './standing.js';

export interface Planned {
  name: string;
  id: string;
  /** The IDs of the units whose outputs it may read. */
  upstreams: string[];
}

export interface BriefingHost {
  ledger: Ledger;
  code: Deployed;
  patienceMs: number;
  cancellation: Cancellation;
  progress: (text: string) => void;
}

interface View {
  all: Mark[];
  marksOfUnit: (id: string) => Mark[];
  /** The starts with no outcome whose jobs are not known to have ended. */
  open: Map<LedgerEntry, Liveness>;
}

/**
 * Reads the ledger before a deploy plan, and waits for applies of its states that are under way. Gives each unit's
 * `after`, by name: the last entry that a success of this plan will replace.
 */
export async function briefPlan(
  units: Planned[],
  host: BriefingHost,
  emit: Emit,
): Promise<Map<string, number>> {
  const { all, marksOfUnit, open } = await quietView(units, host, emit);
  const [aliasOf, byName] = [aliasFinder(all), groupBy(all, ({ unit }) => unit.name)];
  const isLater = laterFinder(host.ledger, host.code);
  const afterOf = async ({ id, name, upstreams }: Planned) => {
    const marks = marksOfUnit(id);
    const { base, pending } = standingOf(marks, host.code.ref);
    const attempts = recentAttempts(marks);
    // Such a job can still change the state after this plan has looked, and be killed before it says so.
    if (attempts.some(({ entry }) => open.has(entry) && entry.commit !== host.code.commit)) return 0;
    for (const mark of [base, attempts[0], pending[0], youngestOf(pending)])
      if (mark && mark.entry.ref === host.code.ref && (await isLater(mark))) return 0;
    const changes = upstreams.flatMap((upstream) => outputChangeIn(marksOfUnit(upstream)) ?? []);
    // With no base its state is not known yet, and may be that of a namesake.
    const alias = base ? aliasOf(base) : byName.get(name)?.[0];
    return [...marks, ...changes, ...(alias ? [alias] : [])].reduce(
      (last, { entry }) => Math.max(last, entry.id),
      0,
    );
  };
  return new Map(await Promise.all(units.map(async (unit) => [unit.name, await afterOf(unit)] as const)));
}

async function quietView(units: Planned[], host: BriefingHost, emit: Emit): Promise<View> {
  const { cancellation, patienceMs } = host;
  const giveUpAt = Date.now() + patienceMs;
  const ids = new Set(units.flatMap(({ id, upstreams }) => [id, ...upstreams]));
  for (let round = 0; ; round += 1) {
    const view = await viewOf(ids, host.ledger, round === 0);
    const [entry] = [...view.open].find(([, liveness]) => liveness === 'running') ?? [];
    if (!entry) return view;
    const what = `${labelOf(entry.units.find(({ id }) => ids.has(id))?.name ?? '')} is being applied by ${jobOf(entry)}.`;
    if (Date.now() >= giveUpAt) {
      emit(
        warned(
          `${what} It did not end within \`lock-timeout\`, so this plan may be stale. If so, plan again.`,
        ),
      );
      return view;
    }
    if (round === 0) host.progress(`${what} Waiting for it to end.`);
    const pause = Math.min(500 * 2 ** round, 20_000, giveUpAt - Date.now());
    await sleep(pause, undefined, { signal: cancellation.requested }).catch(() =>
      cancellation.assertRunning(),
    );
  }
}

async function viewOf(ids: Set<string>, ledger: Ledger, reuse: boolean): Promise<View> {
  const all = marksOf((await ledger.read({ reuse })).entries);
  const byUnit = groupBy(all, ({ unit }) => unit.id);
  const marksOfUnit = (id: string) => byUnit.get(id) ?? [];
  const livenessOf = livenessFinder(ledger);
  const open = new Map<LedgerEntry, Liveness>();
  for (const { entry } of [...ids].flatMap((id) => recentAttempts(marksOfUnit(id)).filter(isOpen))) {
    const liveness = await livenessOf(entry);
    if (liveness !== 'ended') open.set(entry, liveness);
  }
  return { all, marksOfUnit, open };
}
