import { addTo } from '../../../base/memo.js';
import { isStage, isStageWord, wordsOf } from './stages.js';

export interface Placement {
  environment: string;
  /** The directory that is named after it. */
  top: string;
}

const holder = /^(envs?|environments?)$/i;
const shared = /^[_.]|^(global|shared|common)$/i;

/** The environment that each directory's path suggests. */
export function placeByPath(paths: string[]): Map<string, Placement> {
  const alike = new Map<string, string[]>();
  const segmentsOf = (path: string) =>
    path.split('/').map((name, at, all) => ({
      name,
      parent: all[at - 1] ?? '',
      top: all.slice(0, at + 1).join('/'),
      slot: [...all.slice(0, at), '*', ...all.slice(at + 1)].join('/'),
      isLast: at === all.length - 1,
    }));
  for (const { slot, name } of paths.flatMap(segmentsOf)) addTo(alike, slot, name);

  const place = (path: string): Placement | undefined => {
    const segments = segmentsOf(path).filter(({ name }) => !shared.test(name));
    const named =
      segments.find(({ name }) => isStage(name)) ?? segments.find(({ parent }) => holder.test(parent));
    if (named) return { environment: named.name, top: named.top };
    for (const { name, top, slot, isLast } of segments) {
      const others = (alike.get(slot) ?? []).filter((other) => other !== name);
      // `app-dev` is dev only beside an `app-prod`: `dev-tools` may well be production.
      const word = wordsOf(name).find(isStageWord);
      if (word && others.some((other) => withoutStage(other) === withoutStage(name)))
        return { environment: word, top };
      if (!isLast && others.some(isStage)) return { environment: name, top };
    }
    return undefined;
  };
  return new Map(
    paths.flatMap((path) => {
      const found = place(path);
      return found ? [[path, found]] : [];
    }),
  );
}

const withoutStage = (name: string) =>
  wordsOf(name)
    .map((word) => (isStageWord(word) ? '*' : word))
    .join('-');
