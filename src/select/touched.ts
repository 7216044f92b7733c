import { addTo, memo } from '../base/memo.js';
import { ancestorsOf, childOf, matcherOf, nameOf, parentOf } from '../base/paths.js';
import type { Checkout } from '../kinds/code/checkout.js';
import { withContents } from '../kinds/code/patterns.js';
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
  const fitting = memo((key: string) => {
    const [base = '', ...globs] = key.split('\0');
    return (under.get(base) ?? []).filter(matcherOf(withContents(globs)));
  });
  // Such as a submodule, of which git does not say what changed in it.
  const directoriesUnder = memo((checkout: Checkout) =>
    memo((base: string) =>
      (under.get(base) ?? []).filter(
        (path) =>
          checkout.has(childOf(path, '.git')) || (path === base && checkout.inventory.hollow.includes(path)),
      ),
    ),
  );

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

    const way = (via: string[]) => (via.length > 0 ? ` (${[unit.name, ...via].join(' → ')})` : '');
    const { checkout } = trace.code;

    for (const [path, { via, asCode }] of trace.reads) {
      // Git shows a changed submodule or link as one path, above what is read through it.
      const files = [
        ...((asCode ? owned : under).get(path) ?? []),
        ...ancestorsOf(path).filter((above) => changed.has(above)),
      ].filter((file) => isTaken(file, { path, asCode }));
      if (files.length > 0) add(files, way(via));
    }
    for (const { base, globs, via, isAnywhere } of trace.patterns.values()) {
      const whole = isAnywhere
        ? []
        : [...ancestorsOf(base).filter((above) => changed.has(above)), ...directoriesUnder(checkout)(base)];
      const files = [...fitting([base, ...globs].join('\0')), ...whole];
      add(
        files.filter((file) => isTaken(file, { path: file, asCode: false })),
        way(via),
      );
    }
    for (const path of trace.sought) {
      const files = under.get(path) ?? [];
      const isNew = files.length > 0 && checkout.filesUnder(path).every((file) => changed.has(file));
      if (isNew)
        add(
          files.filter((file) => isTaken(file, { path, asCode: false })),
          '',
        );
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
    const [untold] = trace.untold;
    if (untold && touch.reasons.length === 0 && paths.some(counts))
      touch.reasons.push(`the code does not tell what ${untold} reads, so any change may concern it`);
    const more = touch.reasons.splice(mostReasons).length;
    if (more > 0) touch.reasons.push(`${more} more of its inputs changed`);
    return touch;
  };
}
