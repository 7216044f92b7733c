import type { Note } from '../base/events.js';
import type { ProcessHost } from '../base/process.js';
import type { SelectRequest } from '../config/requests.js';
import { type GitHost, unlessGitFailed } from '../git/run.js';
import { openCheckout } from '../kinds/code/checkout.js';
import { type Code, codeOf } from '../kinds/code/trace.js';
import { misledReaders } from '../kinds/dependency-states.js';
import { assertOwnStates } from '../kinds/own-states.js';
import type { Surveyed } from '../kinds/survey.js';
import type { Unit } from '../kinds/unit.js';
import { idleRules } from '../reviews/idle-rules.js';
import type { LedgerScope } from './bases.js';
import { type Lag, lagsBefore, outOfTurnNote } from './behind.js';
import { type BrokenRef, brokenRefs, withTheOthers } from './broken.js';
import { cycleNotes, inOrder } from './cycles.js';
import { discover } from './discover.js';
import { assertDistinctStates } from './distinct-states.js';
import { assertEachFits, filterOf, globsIn, isOfAnother, nothingMatches } from './filter.js';
import { followersOf } from './followers.js';
import { formerUpstreams } from './former.js';
import { Gaps, unseenNote } from './gaps.js';
import { assertDistinctNames, linker } from './graph.js';
import { freedUnits, type Omitted, omittedAmong, omittedNotes, type Purpose } from './left-out.js';
import { surveyNamed } from './named.js';
import { idleStageNote, type Occasion, occasionNotes } from './occasion.js';
import { assertStaged } from './promotion.js';
import { assertAllRead } from './readable.js';
import { removedUnits } from './removed.js';
import { Selection, type SinceScope } from './select.js';
import { staleNotes, unreadableNotes, unreadNotes, unresolvedNotes } from './unread.js';

/** `none` only lists the units. */
export type Scope = ({ kind: 'none' } | { kind: 'all'; reason: string } | SinceScope | LedgerScope) &
  Occasion;

export interface Choice extends Omitted {
  /** Every unit found, in dependency order. With `working-directory`: those units, and their upstreams if looked for. */
  all: Unit[];
  selected: Unit[];
  /** Unselected units that read outputs of a selected unit or of another follower. */
  followers: Unit[];
  notes: Note[];
  /** The commit of each unit's last success in the ledger, by its name. */
  bases?: Map<string, string>;
  /** In a leg, those that `discover` found. It has compared their rules already. */
  discoveredBases?: Map<string, string>;
  /** Why `skip-commit-types` skips the whole plan. */
  skipped?: string;
  /** With `keepGoing`, the targets whose `.tf-ref` is broken, and the units with an input that cannot be read here. None is selected. */
  broken?: BrokenRef[];
  /** Whether any ref is broken. One outside the filters can hide units inside them. */
  mayHideUnits?: boolean;
  /** What earlier stages lack. Missing if the scope did not ask. */
  behind?: Lag[];
  /** The traced code of the units, which tells whether a past commit concerns them. */
  survey?: { code: Code; items: Surveyed[] };
}

export const everyUnit: Scope = { kind: 'all', reason: 'all units' };

export async function chooseUnits(
  given: SelectRequest,
  scope: Scope,
  host: GitHost & ProcessHost,
  { keepGoing = false, onlyPlans = false } = {},
): Promise<Choice> {
  const code = codeOf(await openCheckout(given.root, host));
  const gaps = new Gaps(code, given);
  const purpose = { request: given, host, onlyPlans };
  if (given.directories.length > 0) return chooseNamed(code, purpose, gaps, scope);

  const { found, notes, nothingFound, broken: failures } = discover(code, given);
  const unresolved = brokenRefs(failures, given);
  const known = [...[...found, ...unresolved].map(({ unit }) => unit), ...gaps.units];
  const request = { ...given, units: globsIn(given.units, known) };
  const isWanted = filterOf(request);
  const inTheWay = unresolved.filter(({ unit }) => !isOfAnother(unit, request.environment));
  if (inTheWay[0] && !keepGoing) throw withTheOthers(inTheWay[0].error, inTheWay);
  if (!keepGoing)
    assertStaged(
      found.map(({ unit }) => unit),
      request,
    );
  assertEachFits(given.units, request.units, known);
  const broken = unresolved.filter(({ unit }) => isWanted(unit));
  assertDistinctNames(found.map(({ unit }) => unit));
  assertOwnStates(found, request, isWanted);
  assertDistinctStates(found, request, isWanted);
  const linked = found.map(linker(found, [...unresolved.map(({ unit }) => unit), ...gaps.units]));
  if (!keepGoing) await assertAllRead(code.checkout, request);
  const { items, cycles } = inOrder(linked);
  const graph = items.map(({ unit }) => unit);
  const candidates = linked.filter(({ unit }) => isWanted(unit));

  const selection = new Selection(code, request, candidates, found);
  if (scope.kind === 'all') selection.all(scope.reason);
  else if (scope.kind === 'since') await selection.since(scope);
  else if (scope.kind === 'ledger') await selection.ledger(scope, graph);
  const removed = selection.newest
    ? ((await removedUnits(selection.newest, code, request, graph, isWanted).catch(unlessGitFailed)) ?? [
        removalsUnknown,
      ])
    : [];
  // A change that removes the last unit is no mistake in the settings.
  const isEmpty = candidates.length === 0 && removed.length === 0 && broken.length === 0;
  const idle = isEmpty && gaps.hidden.length === 0 ? idleStageNote(request, scope, graph) : undefined;
  if (isEmpty && !idle) {
    const refusal = graph.length > 0 ? nothingMatches(request, graph) : nothingFound();
    throw gaps.explain(refusal, request.units) ?? refusal;
  }

  const { reasons } = selection;
  const freed = selection.skipped ? undefined : await freedUnits(graph, selection.diffs);
  for (const { unit } of candidates) {
    const reason = freed?.get(unit.name);
    if (reason && !reasons.has(unit.name)) reasons.set(unit.name, [reason]);
  }
  const mayFollow = followersOf(reasons, graph.filter(isWanted));
  const omitted = await omittedAmong(graph, ({ name }) => reasons.has(name) || mayFollow.has(name), purpose);
  for (const name of omitted.leftOut?.keys() ?? []) reasons.delete(name);
  const lacking = [...gaps.lacking(candidates), ...misledReaders(graph.filter(isWanted), graph)];
  const incomplete = lacking.filter(({ unit }) => reasons.has(unit.name));
  if (incomplete[0] && !keepGoing) throw withTheOthers(incomplete[0].error, incomplete);
  for (const { unit } of incomplete) reasons.delete(unit.name);
  const following = followersOf(
    reasons,
    graph.filter((unit) => isWanted(unit) && !omitted.leftOut?.has(unit.name)),
  );
  const follower = lacking.find((one) => following.has(one.unit.name) && !incomplete.includes(one));
  if (follower) throw follower.error;
  for (const { unit } of incomplete) following.delete(unit.name);
  const former = await formerUpstreams(graph, selection.diffs);
  const all = graph.map((unit) => ({
    ...unit,
    formerUpstreams: former.get(unit.name),
    reasons: reasons.get(unit.name) ?? following.get(unit.name) ?? [],
  }));
  const selected = all.filter(({ name }) => reasons.has(name));
  return {
    ...omitted,
    all,
    selected,
    followers: all.filter(({ name }) => following.has(name)),
    notes: [
      ...removed,
      ...(idle ? [idle] : occasionNotes(request, scope, selected)),
      ...gaps.notes(selection.changed),
      ...lacking.filter((one) => !incomplete.includes(one)).map(unseenNote),
      ...cycleNotes(cycles, (name) => reasons.has(name) || following.has(name)),
      ...unreadableNotes(candidates),
      ...idleRuleNotes(request, graph, unresolved.length + gaps.units.length > 0),
      ...notes,
      ...selection.notes,
      ...unreadNotes(selection.newest?.diff.paths ?? [], found, code.checkout, request.config),
      ...unresolvedNotes(candidates.filter(({ unit }) => reasons.has(unit.name))),
    ],
    bases: selection.bases,
    skipped: selection.skipped,
    survey: { code, items },
    behind: scope.earlier && (await lagsBefore(selected, { code, found: linked }, purpose, scope.earlier)),
    ...(keepGoing && {
      broken: [...broken, ...incomplete],
      mayHideUnits: unresolved.length + incomplete.length > 0,
    }),
  };
}

async function chooseNamed(code: Code, purpose: Purpose, gaps: Gaps, { earlier }: Occasion): Promise<Choice> {
  const { named, upstreams } = surveyNamed(code, purpose.request, gaps.units);
  const [incomplete] = gaps.lacking(named);
  if (incomplete) throw incomplete.error;
  const { items, cycles } = inOrder([...named, ...upstreams]);
  const all = items.map(({ unit }) => unit);
  const isNamed = ({ reasons }: Unit) => reasons.length > 0;
  const omitted = await omittedAmong(all, isNamed, purpose);
  const selected = all.filter((unit) => isNamed(unit) && !omitted.leftOut?.has(unit.name));
  const [misled] = misledReaders(selected, all);
  if (misled) throw misled.error;
  const warnings = cycleNotes(cycles, (name) => selected.some((unit) => unit.name === name));
  return {
    ...omitted,
    all,
    selected,
    followers: [],
    notes: [...warnings, ...staleNotes(selected), ...unresolvedNotes(named)],
    survey: { code, items },
    behind: earlier && (await lagsBefore(selected, { code }, purpose, earlier)),
  };
}

/** Only a job that sees every unit under its usual name can tell that a rule matches none. */
function idleRuleNotes({ config, workspace }: SelectRequest, known: Unit[], mayLackSome: boolean): Note[] {
  if (workspace || mayLackSome) return [];
  return idleRules(config.reviews ?? [], known).map((message) => ({ level: 'warning', message }));
}

const removalsUnknown: Note = {
  level: 'warning',
  message: 'Git could not read the files of the earlier commit, so a unit that was removed is not reported.',
};

export function notesOf(choice: Choice): Note[] {
  const { skipped, selected, behind = [] } = choice;
  const ofTurn = selected.length > 0 && behind.length > 0 ? [outOfTurnNote(behind)] : [];
  const notes = [...ofTurn, ...choice.notes, ...omittedNotes(choice)];
  return skipped ? [{ level: 'notice', message: skipped }, ...notes] : notes;
}
