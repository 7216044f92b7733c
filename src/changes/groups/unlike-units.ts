import { groupBy } from '../../base/group-by.js';
import { few } from '../../base/wording.js';
import { fates, isClear } from './majority.js';
import type { Group, Outlier } from './model.js';

/** The units that change exactly the same blocks, and one group of each block. */
interface Family {
  units: string[];
  blocks: Map<string, Group>;
}

/** Units that change much the same blocks as a clear majority, but some more or fewer. */
export function unlikeUnits(groups: Group[], units: string[]): Outlier[] {
  const families = familiesOf(groups, units);
  const largestWith = new Map<string, Family>();
  for (const family of families.toReversed())
    for (const address of family.blocks.keys()) largestWith.set(address, family);
  const [largest] = families;
  const modelOf = (family: Family) => {
    if (family.blocks.size > 0) return nearest(family, largestWith);
    // Nothing says what a unit with no changes is like, unless nearly all units are alike.
    return largest && isClear(largest.units.length, units.length) ? largest : family;
  };
  return [...groupBy(families, modelOf)].flatMap(([model, like]) => {
    const others = like.filter((family) => family !== model);
    const all = others.reduce((sum, family) => sum + family.units.length, model.units.length);
    if (!isClear(model.units.length, all)) return [];
    return others.flatMap((family) => departures(family, model));
  });
}

/** The largest first. */
function familiesOf(groups: Group[], units: string[]): Family[] {
  const blocksOf = new Map(units.map((unit) => [unit, new Map<string, Group>()]));
  for (const group of groups.toReversed())
    for (const unit of group.units) blocksOf.get(unit)?.set(group.address, group);
  const alike = groupBy(blocksOf, ([, blocks]) => [...blocks.keys()].sort().join('\n'));
  return [...alike.values()]
    .map((same) => ({
      units: same.map(([unit]) => unit),
      blocks: new Map([...(same[0]?.[1] ?? [])].reverse()),
    }))
    .sort((a, b) => b.units.length - a.units.length);
}

/** The largest family of whose blocks this one changes at least half, or else itself. */
function nearest(family: Family, largestWith: Map<string, Family>): Family {
  const shared = groupBy(family.blocks.keys(), (address) => largestWith.get(address) ?? family);
  return [...shared]
    .filter(([other, { length }]) => length * 2 >= other.blocks.size)
    .reduce((best, [other]) => (other.units.length > best.units.length ? other : best), family);
}

function departures(family: Family, model: Family): Outlier[] {
  const like = `${model.units.length} like units`;
  const only = (kind: Outlier['kind'], one: Family, other: Family, say: (fate: string) => string) => {
    const [first, ...rest] = [...one.blocks.values()].filter(({ address }) => !other.blocks.has(address));
    if (!first) return [];
    const more = rest.map(({ address }) => address);
    const reason = say(fates[first.action]) + (more.length > 0 ? `; also ${few(more, 2)}` : '');
    return family.units.map((unit) => ({ kind, unit, address: first.address, reason }));
  };
  return [
    ...only('extra', family, model, (fate) => `is ${fate} here, but does not change in ${like}`),
    ...only('missing', model, family, (fate) => `does not change here, but is ${fate} in ${like}`),
  ];
}
