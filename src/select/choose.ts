import { closest } from 'fastest-levenshtein';
import type { Note } from '../base/events.js';
import { unitFilterOf } from '../base/paths.js';
import { invalidInput, type Refusal } from '../base/refusal.js';
import { few } from '../base/wording.js';
import type { SelectRequest } from '../config/requests.js';
import { sameEnvironment } from '../config/values.js';
import { type GitHost, unlessGitFailed } from '../git/run.js';
import { openCheckout } from '../kinds/code/checkout.js';
import { codeOf } from '../kinds/code/trace.js';
import { assertOwnStates } from '../kinds/own-states.js';
import type { Surveyed } from '../kinds/survey.js';
import type { Unit } from '../kinds/unit.js';
import type { LedgerScope } from './bases.js';
import { type BrokenRef, brokenRefs, withTheOthers } from './broken.js';
import { discover } from './discover.js';
import { formerUpstreams } from './former.js';
import { assertDistinctNames, inOrder, linker } from './graph.js';
import { surveyNamed } from './named.js';
import { assertAllRead } from './readable.js';
import { removedUnits } from './removed.js';
import { Selection, type SinceScope } from './select.js';
import { unreadNotes } from './unread.js';

export type Scope = { kind: 'all'; reason: string } | SinceScope | LedgerScope;

export interface Choice {
  /** Every unit found, in dependency order. With `working-directory`: those units, and their upstreams if looked for. */
  all: Unit[];
  selected: Unit[];
  /** Unselected units that read outputs of a selected unit or of another follower. */
  followers: Unit[];
  notes: Note[];
  /** Why `skip-commit-types` skips the whole plan. */
  skipped?: string;
  /** With `keepGoing`, the targets whose `.tf-ref` is broken. They are in none of the other lists. */
  broken?: BrokenRef[];
  /** Whether any ref is broken. One outside the filters can hide units inside them. */
  mayHideUnits?: boolean;
}

export const everyUnit: Scope = { kind: 'all', reason: 'all units' };

export async function chooseUnits(
  request: SelectRequest,
  scope: Scope,
  host: GitHost,
  { keepGoing = false } = {},
): Promise<Choice> {
  const code = codeOf(await openCheckout(request.root, host));
  if (request.directories.length > 0) {
    const { named, upstreams } = surveyNamed(code, request, request.directories);
    const all = inOrder([...named, ...upstreams]).map(({ unit }) => unit);
    const selected = all.filter(({ reasons }) => reasons.length > 0);
    return { all, selected, followers: [], notes: unresolvedNotes(named) };
  }

  const { found, notes, nothingFound, broken: failures } = discover(code, request);
  const isWanted = filterOf(request);
  const unresolved = brokenRefs(failures, request);
  if (unresolved[0] && !keepGoing) throw withTheOthers(unresolved[0].error, unresolved);
  const broken = unresolved.filter(({ unit }) => isWanted(unit));
  assertDistinctNames(found.map(({ unit }) => unit));
  assertOwnStates(found, request, isWanted);
  const linked = found.map(
    linker(
      found,
      unresolved.map(({ unit }) => unit),
    ),
  );
  if (!keepGoing) await assertAllRead(code.checkout, request);
  const graph = inOrder(linked).map(({ unit }) => unit);
  const candidates = linked.filter(({ unit }) => isWanted(unit));

  const selection = new Selection(code, request, candidates);
  if (scope.kind === 'all') selection.all(scope.reason);
  else if (scope.kind === 'since') await selection.since(scope);
  else await selection.ledger(scope, graph);
  const removed = selection.newest
    ? ((await removedUnits(selection.newest, code, request, graph, isWanted).catch(unlessGitFailed)) ?? [
        removalsUnknown,
      ])
    : [];
  // A change that removes the last unit is no mistake in the settings.
  if (candidates.length === 0 && removed.length === 0 && broken.length === 0)
    throw graph.length > 0 ? nothingMatches(request, graph) : nothingFound();

  const { reasons } = selection;
  const following = followersOf(reasons, graph.filter(isWanted));
  const former = await formerUpstreams(graph, selection.diffs, code.checkout.git);
  const all = graph.map((unit) => ({
    ...unit,
    formerUpstreams: former.get(unit.name),
    reasons: reasons.get(unit.name) ?? following.get(unit.name) ?? [],
  }));
  return {
    all,
    selected: all.filter(({ name }) => reasons.has(name)),
    followers: all.filter(({ name }) => following.has(name)),
    notes: [
      ...removed,
      ...unreadableNotes(candidates),
      ...notes,
      ...selection.notes,
      ...unreadNotes(selection.newest?.diff.paths ?? [], found, code.checkout, request.config),
      ...unresolvedNotes(candidates.filter(({ unit }) => reasons.has(unit.name))),
    ],
    skipped: selection.skipped,
    ...(keepGoing && { broken, mayHideUnits: unresolved.length > 0 }),
  };
}

const removalsUnknown: Note = {
  level: 'warning',
  message: 'Git could not read the files of the base, so a unit that was removed is not reported.',
};

function filterOf({ units, environment, workspace }: SelectRequest): (unit: Unit) => boolean {
  const isNamed = unitFilterOf(units);
  return (unit) =>
    isNamed(unit) &&
    (!environment || !unit.environment || sameEnvironment(environment, unit.environment)) &&
    (!workspace || unit.workspace === workspace);
}

function nothingMatches({ units, environment, workspace }: SelectRequest, all: Unit[]): Refusal {
  const filters = Object.entries({ units: units.join(', '), environment, workspace })
    .filter(([, value]) => value)
    .map(([name, value = '']) => `\`${name}\` (${value})`);
  const names = all.map(({ name }) => name);
  const listed = all.map(({ name, environment }) => (environment ? `${name} (${environment})` : name));
  const nearest = units[0] === undefined ? '' : ` The nearest name is ${closest(units[0], names)}.`;
  return invalidInput(
    `No unit matches ${filters.join(' and ')}. The units are ${few(listed, 10)}.`,
    `Correct the filter; \`tfseal units\` lists every unit.${nearest}`,
  );
}

/** Why each follows, by its name. `candidates` are in dependency order, so one pass finds the followers of followers too. */
function followersOf(selected: Map<string, string[]>, candidates: Unit[]): Map<string, string[]> {
  const followers = new Map<string, string[]>();
  const isMoving = (name: string) => selected.has(name) || followers.has(name);
  for (const { name, links } of candidates.filter((unit) => !selected.has(unit.name))) {
    const read = links.filter(({ upstream, outputs }) => isMoving(upstream) && outputs?.length !== 0);
    if (read.length > 0)
      followers.set(name, [`reads outputs of ${few([...new Set(read.map(({ upstream }) => upstream))])}`]);
  }
  return followers;
}

function unreadableNotes(items: Surveyed[]): Note[] {
  const files = [...new Set(items.flatMap(({ trace }) => [...trace.unreadable]))];
  if (files.length === 0) return [];
  const message = `Could not read ${few(files, 10)}. Until that is corrected, any change selects the units that use it.`;
  return [{ level: 'warning', message }];
}

function unresolvedNotes(items: Surveyed[]): Note[] {
  // Whoever wrote `depends-on` for a unit has already said what comes first.
  const open = items.filter(({ unit }) =>
    unit.dependsOn.every((name) => unit.links.some(({ upstream }) => upstream === name)),
  );
  const blocks = [...new Set(open.flatMap(({ trace }) => [...trace.unresolved]))];
  if (blocks.length === 0) return [];
  const message = `The code does not tell which unit is meant by ${few(blocks)}. If it is one of this repository, set \`depends-on\`.`;
  return [{ level: 'notice', message }];
}

export function notesOf({ skipped, notes }: Choice): Note[] {
  return skipped ? [{ level: 'notice', message: skipped }, ...notes] : notes;
}
