import { addTo, memo } from '../base/memo.js';
import { ancestorsOf, matcherOf, nameOf, parentOf } from '../base/paths.js';
import type { Surveyed } from '../kinds/survey.js';
import { few } from '../base/wording.js';

export interface Touch {
  reasons: string[];
  /** The changed files behind the reasons, each with the way to it. */
  files: { file: string; how: string }[];
  /** Changed files that the unit reads, but that `ignore` covers. */
  ignored: string[];
}

/** Whether a changed file counts for a unit that has it by reading `path`, which may be a directory of code. */
export type Takes = (file: string, read: { path: string; asCode: boolean }) => boolean;

const mostReasons = 5;

/** Tells how a set of changed paths touches a unit. The cost per unit depends on what it reads. */
export function toucher(
  paths: string[],
  boundaries: Set<string>,
  isIgnored: (path: string) => boolean,
): (item: Surveyed, counted?: Takes) => Touch {
  const changed = new Set(paths);
  const under = new Map<string, string[]>();
  const owned = new Map<string, string[]>();
  const directlyIn = new Map<string, string[]>();
  for (const path of changed) {
    addTo(directlyIn, parentOf(path), path);
    let isOwned = true;
    for (const place of [path, ...ancestorsOf(path)]) {
      addTo(under, place, path);
      if (isOwned) addTo(owned, place, path);
      if (boundaries.has(place)) isOwned = false;
    }
  }
  const matcher = memo((globs: string) => matcherOf(globs.split('\0').filter(Boolean)));

  return ({ unit, trace, watch }, isTaken = () => true) => {
    const isIgnoredHere = matcher(unit.ignore.join('\0'));
    const counts = (path: string) => !isIgnored(path) && !isIgnoredHere(path);
    const seen = new Set<string>();
    const touch: Touch = { reasons: [], files: [], ignored: [] };
    const add = (files: string[], how: string) => {
      const fresh = files.filter((file) => !seen.has(file) && seen.add(file));
      const counted = fresh.filter(counts);
      if (counted.length < fresh.length)
        touch.ignored = touch.ignored.concat(fresh.filter((file) => !counts(file)));
      for (const file of counted) touch.files.push({ file, how });
      if (counted.length > 0) touch.reasons.push(`${few(counted, 3)} changed${how}`);
    };

    for (const [path, { via, asCode }] of trace.reads) {
      // Git shows a changed submodule or link as one path, above what is read through it.
      const files = [
        ...((asCode ? owned : under).get(path) ?? []),
        ...ancestorsOf(path).filter((above) => changed.has(above)),
      ].filter((file) => isTaken(file, { path, asCode }));
      if (files.length > 0) add(files, via.length > 0 ? ` (${[unit.name, ...via].join(' → ')})` : '');
    }
    for (const { directory, takes } of trace.layers) {
      add(
        (directlyIn.get(directory) ?? []).filter((path) => takes(nameOf(path))),
        '',
      );
    }
    if (watch.some((glob) => !glob.startsWith('!'))) {
      const directories = watch.map((glob) => `${glob}/**`);
      add(paths.filter(matcher([...watch, ...directories].join('\0'))), ' (watched)');
    }
    const [unreadable] = trace.unreadable;
    if (unreadable && touch.reasons.length === 0 && paths.some(counts)) {
      touch.reasons.push(`${unreadable} could not be read, so any change may concern it`);
    }
    const more = touch.reasons.splice(mostReasons).length;
    if (more > 0) touch.reasons.push(`${more} more of its inputs changed`);
    return touch;
  };
}
