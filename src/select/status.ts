import type { Note } from '../base/events.js';
import { groupBy } from '../base/group-by.js';
import { memo } from '../base/memo.js';
import { parentOf } from '../base/paths.js';
import type { ProcessHost } from '../base/process.js';
import { branchOf, few, labelOf, short } from '../base/wording.js';
import type { SelectRequest } from '../config/requests.js';
import { sameEnvironment } from '../config/values.js';
import { type GitHost, unlessGitFailed } from '../git/run.js';
import { isAnyCode } from '../kinds/registry.js';
import { upstreamsOf } from '../kinds/unit.js';
import { type Instance, instancesOf, pullsOf } from '../ledger/instances.js';
import { isOpen, type Mark, marksOf } from '../ledger/marks.js';
import type { LedgerReader } from '../ledger/reader.js';
import { livenessFinder } from '../ledger/running.js';
import { follows, outputChangeIn, standingOf } from '../ledger/standing.js';
import { type Condition, disturbedBy, waitingFor } from './condition.js';
import { assertEachFits, globsIn, nothingMatches } from './filter.js';
import { isSlip, type Known, knownUnits, pathInName, rowFilterOf } from './known.js';
import { mergedFinder } from './merged.js';

export interface StatusSource {
  ledger: LedgerReader;
  /** The deploy branch. The local ledger has none. */
  ref?: string;
  /** The commit that units are compared with. */
  tip?: string;
  /** Those that a workflow may give to a unit which has none of its own. */
  environments: string[];
}

export interface UnitStatus extends Omit<Condition, 'mark'> {
  name: string;
  environment?: string;
  /** The last commit that it was applied at, or found to be up to date with. */
  commit?: string;
  /** The pull requests of the plan or apply that decides its status. */
  pulls: number[];
  /** The time of that plan or apply. */
  at?: string;
}

export interface Status {
  units: UnitStatus[];
  notes: Note[];
}

export async function statusOf(
  request: SelectRequest,
  source: StatusSource,
  host: GitHost & ProcessHost,
): Promise<Status> {
  const { ledger, ref, tip } = source;
  const [{ entries, cutAt }, known] = await Promise.all([
    ledger.read(),
    knownUnits(request, source.environments, host),
  ]);
  const recorded = instancesOf(marksOf(entries), known.units, ref);
  const isGone = await goneFinder(known, tip);
  const [gone, present] = [recorded.filter(isGone), recorded.filter((instance) => !isGone(instance))];
  const isWanted = rowFilterOf(request, known.units);
  assertFiltersFit(request, recorded, known);
  const names = new Set(present.filter(isWanted).map(({ name }) => name));
  const unrecorded = [...known.units.values()].filter(({ name }) => !names.has(name));
  const rows = [
    ...present,
    ...unrecorded.map(({ name, environment }) => ({ id: '', name, environment, marks: [] })),
  ]
    .filter(isWanted)
    .map((instance) => ({ ...instance, ...standingOf(instance.marks, ref) }));

  const settled = rows.filter(({ disturbance, pending }) => !disturbance && pending.length === 0);
  const sinceOf = await mergedFinder(
    known,
    request,
    tip,
    settled.flatMap(({ base }) => base?.entry.commit ?? []),
  );
  const livenessOf = livenessFinder(ledger);
  const changedUpstreamOf = upstreamFinder(present, known);
  const conditionOf = async (row: (typeof rows)[number]): Promise<Condition> => {
    const { base, disturbance, pending } = row;
    if (disturbance)
      return disturbedBy(
        disturbance,
        isOpen(disturbance) ? await livenessOf(disturbance.entry) : undefined,
        ref,
      );
    if (pending[0]) return waitingFor(pending[0]);
    if (!base?.entry.commit)
      return {
        status: 'unknown',
        detail: cutAt ? `nothing is recorded since ${cutAt}` : 'never applied by tfseal',
      };
    const upstream = changedUpstreamOf(row, base);
    if (upstream)
      return { status: 'pending', detail: `the outputs of ${labelOf(upstream)} have changed since` };
    const since = await sinceOf(row.name, base.entry.commit);
    if (since.kind === 'same') return { status: 'applied', mark: base };
    return since.kind === 'changed'
      ? { status: 'pending', detail: `no plan of ${short(tip ?? '')} is recorded: ${since.why}` }
      : { status: 'unknown', detail: `whether it has changed since is not known: ${since.why}`, mark: base };
  };

  const units: UnitStatus[] = [];
  for (const row of rows.sort(inOrderOf(request.config.promotion))) {
    const { mark, ...condition } = await conditionOf(row);
    const commit = row.disturbance?.unit.destroy ? undefined : row.base?.entry.commit;
    const { name, environment } = row;
    units.push({
      name,
      environment,
      ...condition,
      commit,
      pulls: mark ? pullsOf(mark) : [],
      at: mark?.entry.recordedAt,
    });
  }
  const others = [...new Set(entries.flatMap((entry) => entry.ref ?? []))];
  const notices = [
    ref &&
      others.length > 0 &&
      !others.includes(ref) &&
      `Nothing is recorded for ${branchOf(ref)}, only for ${few(others.map(branchOf))}. \`tfseal status --branch\` shows another branch.`,
    cutAt &&
      `The record of applies is long, and was read back to ${cutAt} only. The next deploy run that records a plan adds a summary of it, which is quicker to read.`,
    goneNotice(gone.filter(isWanted), ref),
  ];
  return {
    units,
    notes: [
      ...known.notes,
      ...notices.flatMap((message): Note[] => (message ? [{ level: 'notice', message }] : [])),
    ],
  };
}

/** An empty table would pass for one in which nothing is pending. */
function assertFiltersFit(request: SelectRequest, recorded: Instance[], { units }: Known): void {
  const others = recorded.filter(({ name }) => !units.has(name));
  const all = [...units.values(), ...others.map((other) => ({ ...other, path: pathInName(other.name) }))];
  assertEachFits(request.units, globsIn(request.units, all), all);
  if (all.length > 0 && isSlip(request) && ![...all, ...recorded].some(rowFilterOf(request, units)))
    throw nothingMatches(request, all);
}

/** The checkout may be of another branch, so a unit that it lacks is gone only if the deploy branch lacks it too. */
async function goneFinder(
  { code, units }: Known,
  tip: string | undefined,
): Promise<(instance: Instance) => boolean> {
  const files = tip
    ? await code.checkout.git?.entriesAt(tip, '.', { deep: true }).catch(unlessGitFailed)
    : undefined;
  const directories = new Set(files?.flatMap(({ file }) => (isAnyCode(file) ? parentOf(file) : [])));
  return ({ name, environment }) => {
    const unit = units.get(name);
    if (unit) return unit.environment !== undefined && !sameEnvironment(unit.environment, environment);
    return files !== undefined && !directories.has(pathInName(name));
  };
}

function goneNotice(gone: Instance[], ref: string | undefined): string | undefined {
  const standing = gone.filter(({ marks }) => {
    const { base, disturbance } = standingOf(marks, ref);
    const isDestroyed = disturbance?.unit.destroy && disturbance.unit.status === 'applied';
    return (base ?? disturbance) && !isDestroyed;
  });
  const names = standing.map(
    ({ name, environment }) => labelOf(name) + (environment ? ` (${environment})` : ''),
  );
  return names.length > 0
    ? `The record also has units that are removed or not generated here, and whose resources may remain: ${few(names, 20)}.`
    : undefined;
}

/** Finds a unit whose outputs changed after a success of one that reads them. */
function upstreamFinder(instances: Instance[], { units }: Known) {
  const byName = groupBy(instances, ({ name }) => name);
  const changeOf = memo(({ marks }: Instance) => outputChangeIn(marks));
  return ({ name, environment }: Instance, base: Mark): string | undefined => {
    const unit = units.get(name)?.item?.unit;
    const feeds = (other: Instance) =>
      units.get(other.name)?.environment !== undefined || sameEnvironment(other.environment, environment);
    return (unit ? upstreamsOf(unit) : []).find((upstream) =>
      byName.get(upstream)?.some((other) => {
        const change = changeOf(other);
        return change && feeds(other) && !follows(base, change);
      }),
    );
  };
}

function inOrderOf(promotion: readonly string[] = []) {
  const stageOf = ({ environment }: Instance) =>
    promotion.findIndex((stage) => sameEnvironment(stage, environment));
  return (one: Instance, other: Instance) =>
    stageOf(one) - stageOf(other) ||
    (one.environment ?? '').localeCompare(other.environment ?? '', 'en') ||
    one.name.localeCompare(other.name, 'en');
}
