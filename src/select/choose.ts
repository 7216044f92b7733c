import { closest } from 'fastest-levenshtein';
import type { Note } from '../base/note.js';
import { matcherOf } from '../base/paths.js';
import { Refusal } from '../base/refusal.js';
import { few } from '../base/wording.js';
import type { Settings } from '../config/settings.js';
import { openCheckout } from '../kinds/code/checkout.js';
import { codeOf } from '../kinds/code/trace.js';
import type { Surveyed } from '../kinds/survey.js';
import { sameEnvironment, type Unit } from '../kinds/unit.js';
import { noteVisits } from '../kinds/visits.js';
import type { LedgerScope } from './bases.js';
import { type BrokenRef, brokenRefs, withTheOthers } from './broken.js';
import { discover } from './discover.js';
import { assertDistinctNames, linker } from './graph.js';
import { surveyNamed } from './named.js';
import { inDependencyOrder } from './order.js';
import { removedUnits } from './removed.js';
import { Selection, type SinceScope } from './select.js';
import { assertOwnStates } from './states.js';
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
}

export async function chooseUnits(
  settings: Settings,
  scope: Scope,
  { keepGoing = false } = {},
): Promise<Choice> {
  const code = codeOf(await openCheckout(settings.root));
  const directories = settings['working-directory'] ?? [];
  if (directories.length > 0) {
    const { named, upstreams } = surveyNamed(code, settings, directories);
    const all = inDependencyOrder([...named, ...upstreams].map(({ unit }) => unit));
    noteVisits(all, [...named, ...upstreams]);
    const selected = all.filter(({ reasons }) => reasons.length > 0);
    return { all, selected, followers: [], notes: unresolvedNotes(named) };
  }

  const { found, notes, nothingFound, broken: failures } = discover(code, settings);
  const isWanted = filterOf(settings);
  const unresolved = brokenRefs(failures, settings);
  if (unresolved[0] && !keepGoing) throw withTheOthers(unresolved[0].error, unresolved);
  const broken = unresolved.filter(({ unit }) => isWanted(unit));
  assertDistinctNames(found.map(({ unit }) => unit));
  assertOwnStates(found, settings, isWanted);
  found.forEach(
    linker(
      found,
      unresolved.map(({ unit }) => unit),
    ),
  );
  const all = inDependencyOrder(found.map(({ unit }) => unit));
  noteVisits(all, found);
  const candidates = found.filter(({ unit }) => isWanted(unit));

  const selection = new Selection(code, settings, candidates);
  if (scope.kind === 'all') for (const { unit } of candidates) unit.reasons.push(scope.reason);
  else if (scope.kind === 'since') await selection.since(scope);
  else await selection.ledger(scope, all);
  const removed = selection.newest ? await removedUnits(selection.newest, code, settings, all, isWanted) : [];
  // A change that removes the last unit is no mistake in the settings.
  if (candidates.length === 0 && removed.length === 0 && broken.length === 0)
    throw all.length > 0 ? nothingMatches(settings, all) : nothingFound();

  const selected = all.filter(({ reasons }) => reasons.length > 0);
  return {
    all,
    selected,
    followers: followersOf(selected, all.filter(isWanted)),
    notes: [
      ...removed,
      ...unreadableNotes(candidates),
      ...notes,
      ...selection.notes,
      ...unreadNotes(selection.newest?.diff.paths ?? [], found, code.checkout, settings.file),
      ...unresolvedNotes(candidates.filter(({ unit }) => unit.reasons.length > 0)),
    ],
    skipped: selection.skipped,
    ...(keepGoing && { broken }),
  };
}

function filterOf({ units = [], environment, workspace }: Settings): (unit: Unit) => boolean {
  const matches = matcherOf(units);
  const isLeftOut = matcherOf(units.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1)));
  const isNamed = ({ name, path }: Unit) => [name, path].some(matches) && ![name, path].some(isLeftOut);
  return (unit) =>
    (units.length === 0 || isNamed(unit)) &&
    (!environment || !unit.environment || sameEnvironment(environment, unit.environment)) &&
    (!workspace || unit.workspace === workspace);
}

function nothingMatches({ units = [], environment, workspace }: Settings, all: Unit[]): Refusal {
  const filters = Object.entries({ units: units.join(', '), environment, workspace })
    .filter(([, value]) => value)
    .map(([name, value = '']) => `\`${name}\` (${value})`);
  const names = all.map(({ name }) => name);
  const listed = all.map(({ name, environment }) => (environment ? `${name} (${environment})` : name));
  const nearest = units[0] === undefined ? '' : ` The nearest name is ${closest(units[0], names)}.`;
  return new Refusal(
    'invalid-input',
    `No unit matches ${filters.join(' and ')}. The units are ${few(listed, 10)}.`,
    {
      remedy: `Correct the filter; \`tfseal units\` lists every unit.${nearest}`,
    },
  );
}

/** `candidates` are in dependency order, so one pass finds the followers of followers too. */
function followersOf(selected: Unit[], candidates: Unit[]): Unit[] {
  const moving = new Set(selected.map(({ name }) => name));
  const followers: Unit[] = [];
  for (const unit of candidates.filter(({ name }) => !moving.has(name))) {
    const read = unit.links.filter(({ upstream, outputs }) => moving.has(upstream) && outputs?.length !== 0);
    if (read.length === 0) continue;
    unit.reasons.push(`reads outputs of ${few([...new Set(read.map(({ upstream }) => upstream))])}`);
    moving.add(unit.name);
    followers.push(unit);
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
