import type { Note } from '../base/events.js';
import { addTo } from '../base/memo.js';
import { Refusal, unlessRefused } from '../base/refusal.js';
import { few, labelOf } from '../base/wording.js';
import { flagsFor } from '../config/engine-settings.js';
import type { SelectRequest } from '../config/requests.js';
import type { Code } from '../kinds/code/trace.js';
import type { Surveyed } from '../kinds/survey.js';
import type { Unit } from '../kinds/unit.js';
import type { Ledger } from '../ledger/entry.js';
import { type Deployed, laterFinder } from '../ledger/later.js';
import { marksOf } from '../ledger/marks.js';
import { type Lack, namesakeFinder, progressOf } from '../ledger/progress.js';
import { pullsIn } from '../seal/coverage.js';
import { discover } from './discover.js';
import { linker } from './graph.js';
import { omittedAmong, type Purpose } from './left-out.js';
import { stageOf } from './promotion.js';
import { Selection } from './select.js';

export interface EarlierStages {
  ledger: Ledger;
  origin: Deployed & { ref: string };
}

/** A unit of an earlier stage that lacks changes of this commit, or is not known to have them. */
export interface Lag extends Lack {
  stage: string;
  name: string;
}

type Lacks = Map<string, Lack>;

/** What the stages before those of `planned` lack, in their order. `found` are all units, if they were looked for. */
export async function lagsBefore(
  planned: Unit[],
  { code, found }: { code: Code; found?: Surveyed[] },
  purpose: Purpose,
  earlier: EarlierStages,
): Promise<Lag[]> {
  const { config, environment } = purpose.request;
  const stageOfUnit = (unit: Unit) => stageOf(config, unit.environment);
  const stage = Math.max(stageOf(config, environment), ...new Set(planned.map(stageOfUnit)));
  if (stage < 1) return [];

  const request = { ...purpose.request, ...forOtherJobs };
  const all = found && !shapesUnits(purpose.request) ? found : survey(code, request);
  const before = all.filter(({ unit }) => stageOfUnit(unit) !== -1 && stageOfUnit(unit) < stage);
  const units = before.map(({ unit }) => unit).sort((a, b) => stageOfUnit(a) - stageOfUnit(b));
  if (units.length === 0) return [];

  const selection = new Selection(code, request, before, all);
  const origin = { ...earlier.origin, committedAt: (await code.checkout.git?.head())?.committedAt };
  const lacks = await lacksOf(before, selection, { ...earlier, origin }, request.since).catch(
    (error: unknown): Lacks => {
      if (!(error instanceof Refusal) || error.code === 'cancelled') throw error;
      const why = `the record of applies could not be read: ${error.message} ${error.remedy}`;
      return new Map(units.map(({ name }) => [name, { why, pulls: [] }]));
    },
  );
  const { leftOut, doubt } = await omittedAmong(
    all.map(({ unit }) => unit),
    ({ name }) => lacks.has(name),
    { ...purpose, request },
  );
  const caveat = doubt ? `. ${doubt.message} ${doubt.remedy}` : '';
  return units.flatMap(({ name, environment: stage = '' }) => {
    const lack = lacks.get(name);
    return lack && !leftOut?.has(name) ? { stage, name, ...lack, why: lack.why + caveat } : [];
  });
}

function survey(code: Code, request: SelectRequest): Surveyed[] {
  const { found } = discover(code, request);
  const link = linker(found);
  // A wrong `depends-on` is for that unit's own stage to report.
  return found.map((item) => unlessRefused(() => link(item)) ?? item);
}

/** This job's own var files and workspace are not those of another stage. */
const forOtherJobs = {
  ...{ varFiles: [], backendConfig: [], initArgs: [], overrides: [] },
  ...{ inherited: {}, workspace: undefined, destroys: false },
};

const shapesUnits = ({ varFiles, backendConfig, initArgs, overrides, inherited, workspace }: SelectRequest) =>
  [
    ...[...varFiles, ...backendConfig, ...initArgs, ...overrides, workspace, inherited.workspace],
    ...[...flagsFor(inherited, 'init'), ...flagsFor(inherited, 'plan')],
  ].some(Boolean);

async function lacksOf(
  items: Surveyed[],
  selection: Selection,
  { ledger, origin }: EarlierStages,
  since: string | undefined,
): Promise<Lacks> {
  const { entries, cutAt } = await ledger.read({ reuse: true });
  const [marksOfUnit, isLater] = [namesakeFinder(marksOf(entries), origin.ref), laterFinder(ledger, origin)];
  const lacks: Lacks = new Map();
  const byBase = new Map<string, Surveyed[]>();
  const unplanned: Lacks = new Map();
  for (const item of items) {
    const { name } = item.unit;
    const progress = await progressOf(marksOfUnit(name), origin, isLater);
    if (progress.kind === 'unfinished') lacks.set(name, { why: progress.why, pulls: progress.pulls });
    if (progress.kind !== 'since') continue;
    // Past the cut there may be a failure that is older than `since`.
    const base = progress.base ?? (cutAt ? undefined : since);
    const never = { why: `tfseal has not applied it${cutAt ? ` since ${cutAt}` : ''}`, pulls: [] };
    if (base) addTo(byBase, base, item);
    else lacks.set(name, progress.unplanned ?? never);
    if (progress.unplanned) unplanned.set(name, progress.unplanned);
  }
  await selection.committed(byBase);
  for (const [name, reasons] of selection.reasons)
    lacks.set(name, unplanned.get(name) ?? { why: `not planned yet: ${few(reasons, 3)}`, pulls: [] });
  return lacks;
}

const mostRows = 30;

export const stagesOf = (lags: Lag[]) => [...new Set(lags.map(({ stage }) => stage))];

export const lagTable = (lags: Lag[]) => [
  ['Stage', 'Unit', 'Why'],
  ...lags.slice(0, mostRows).map(({ stage, name, why }) => [stage, name, why]),
];

export function outOfTurnNote(lags: Lag[]): Note {
  const lacking = stagesOf(lags).map((stage) => {
    const own = lags.filter((lag) => lag.stage === stage);
    const numbers = pullsIn(own);
    const pulls = few(numbers.map((number) => `#${number}`));
    return `${stage} (${few(own.map(({ name }) => labelOf(name)))}${pulls && `; from ${pulls}`})`;
  });
  const message = `This commit has changes that have not reached an earlier stage yet: ${lacking.join(' and ')}. Applying it here skips the order in \`promotion\`.`;
  return { level: 'warning', message, table: lagTable(lags) };
}
