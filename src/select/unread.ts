import type { Note } from '../base/events.js';
import { ancestorsOf, isCodeFile, matcherOf, parentOf } from '../base/paths.js';
import { few } from '../base/wording.js';
import type { Config } from '../config/file.js';
import type { Checkout } from '../kinds/code/checkout.js';
import type { Surveyed } from '../kinds/survey.js';
import type { Unit } from '../kinds/unit.js';
import { standingFinder } from './discover.js';

/** Names changed code that no unit reads, so that "nothing to plan" is not taken for "nothing changes". */
export function unreadNotes(
  changed: string[],
  found: Surveyed[],
  checkout: Checkout,
  config: Config,
): Note[] {
  const isIgnored = matcherOf(config.ignore);
  const standingOf = standingFinder(checkout, config);
  const code = changed.filter(
    (path) =>
      isCodeFile(path) && checkout.has(path) && !isIgnored(path) && standingOf(parentOf(path)) !== 'excluded',
  );
  if (code.length === 0) return [];
  const read = new Set(found.flatMap(({ unit }) => unit.reads));
  const unread = code.filter((path) => ![path, ...ancestorsOf(path)].some((part) => read.has(part)));
  if (unread.length === 0) return [];
  const message =
    `No unit is known to read ${few(unread)}. If that is a root module, give it a \`backend\` block or list it ` +
    'under `units` in tfseal.yml. If a unit uses it, set `watch`. Otherwise `exclude` its directory.';
  return [{ level: 'notice', message }];
}

export function unreadableNotes(items: Surveyed[]): Note[] {
  const files = [...new Set(items.flatMap(({ trace }) => [...trace.unreadable]))];
  if (files.length === 0) return [];
  const message = `Could not read ${few(files, 10)}. Until that is corrected, any change selects the units that use it.`;
  return [{ level: 'warning', message }];
}

export function unresolvedNotes(items: Surveyed[]): Note[] {
  // Whoever wrote `depends-on` for a unit has already said what comes first.
  const open = items.filter(({ unit }) =>
    unit.dependsOn.every((name) => unit.links.some(({ upstream }) => upstream === name)),
  );
  const blocks = [...new Set(open.flatMap(({ trace }) => [...trace.unresolved]))];
  if (blocks.length === 0) return [];
  const message = `The code does not tell which unit is meant by ${few(blocks)}. If it is one of this repository, set \`depends-on\`.`;
  return [{ level: 'notice', message }];
}

/** For named units. A search of the checkout reports these by itself. */
export function staleNotes(units: Unit[]): Note[] {
  const files = [...new Set(units.flatMap(({ stale = [] }) => stale))];
  const message = `Generated files are out of date, so their units are planned from old code: ${few(files)}. Generate them again.`;
  return files.length > 0 ? [{ level: 'warning', message }] : [];
}
