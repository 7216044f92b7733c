import { isUnder, matcherOf, nameOf, parentOf } from '../base/paths.js';
import type { SelectRequest } from '../config/requests.js';
import { unitBuilder } from '../kinds/configure.js';
import type { Unit } from '../kinds/unit.js';
import type { BrokenRef } from '../select/broken.js';

const numberOf = (path: string) => Number.parseInt(nameOf(path), 10);

/** A target with a broken ref is no unit, so no `dependsOn` names it. This finds those that would come first. */
export function brokenBefore(broken: BrokenRef[], request: SelectRequest): (unit: Unit) => string[] {
  const build = unitBuilder(request);
  return ({ path, kind, workspace, variant }) => {
    if (broken.length === 0) return [];
    const declared = build({ path, kind, workspace, variant }).dependsOn;
    const wanted = declared.filter((pattern) => !pattern.startsWith('!'));
    const isWanted = matcherOf(wanted);
    const isLifted = matcherOf(
      declared.flatMap((pattern) => (pattern.startsWith('!') ? pattern.slice(1) : [])),
    );
    const isDeclared = (at: string) => isWanted(at) || wanted.some((pattern) => isUnder(at, pattern));
    return broken.flatMap(({ unit }) => {
      const spellings = [unit.name, unit.path];
      const isLower = parentOf(unit.path) === parentOf(path) && numberOf(unit.path) < numberOf(path);
      return (isLower || spellings.some(isDeclared)) && !spellings.some(isLifted) ? unit.name : [];
    });
  };
}
