import { addTo } from '../base/memo.js';
import { few } from '../base/wording.js';
import type { Unit } from '../kinds/unit.js';

/** The unselected units that read outputs of a selected one, at any distance: why each follows, by its name. */
export function followersOf(selected: Map<string, string[]>, candidates: Unit[]): Map<string, string[]> {
  const reads = ({ links }: Unit) => [
    ...new Set(links.flatMap(({ upstream, outputs }) => (outputs?.length === 0 ? [] : upstream))),
  ];
  const readers = new Map<string, string[]>();
  for (const unit of candidates) for (const upstream of reads(unit)) addTo(readers, upstream, unit.name);
  const moving = new Set(selected.keys());
  for (const name of moving) for (const reader of readers.get(name) ?? []) moving.add(reader);
  return new Map(
    candidates
      .filter(({ name }) => moving.has(name) && !selected.has(name))
      .map((unit) => [
        unit.name,
        [`reads outputs of ${few(reads(unit).filter((name) => moving.has(name)))}`],
      ]),
  );
}
