import { addTo } from '../../../base/memo.js';
import { isProduction, isStage, isStageWord, namesStage, wordsOf } from './stages.js';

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
    const segments = segmentsOf(path)
      .filter(({ name }) => !shared.test(name))
      .map((one) => ({ ...one, others: (alike.get(one.slot) ?? []).filter((other) => other !== one.name) }));
    const named = [
      ...segments.filter(({ name }) => isStage(name)),
      ...segments.filter(({ parent }) => holder.test(parent)),
    ].map(({ name, top, others }) => ({ environment: name, top, hasPeer: others.some(isStage) }));
    const inferred = segments.flatMap(({ name, top, others, isLast }) => {
      // `app-dev` is dev only beside an `app-prod`: `dev-tools` may well be production.
      const word = isStage(name) ? undefined : wordsOf(name).find(isStageWord);
      if (word && others.some((other) => withoutStage(other) === withoutStage(name)))
        return { environment: word, top, hasPeer: true };
      return !isLast && others.some(isStage) ? { environment: name, top, hasPeer: false } : [];
    });
    // In `integration/prod`, a service has the name of a stage. A wrong guess must not weaken a review.
    const all = [...named, ...inferred];
    return (
      all.find(({ environment }) => namesStage(environment) && isProduction(environment)) ??
      all.find(({ hasPeer }) => hasPeer) ??
      all[0]
    );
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
