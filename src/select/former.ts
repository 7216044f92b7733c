import { memo } from '../base/memo.js';
import { decodeText } from '../base/text.js';
import type { Diff } from '../git/history.js';
import { kindOf } from '../kinds/registry.js';
import type { Unit } from '../kinds/unit.js';

/** The changed `.hcl` files as they were at the base. */
export const configsBefore = memo(async ({ before, filesBefore }: Diff) => {
  const files = await filesBefore(before.filter((path) => /\.hcl(\.json)?$/.test(path)));
  return [...files].map(([path, bytes]) => ({ path, text: decodeText(bytes) }));
});

/** For each unit that was selected by a comparison, the units that fed it at the base and no longer do. */
export async function formerUpstreams(
  units: Unit[],
  diffs: Map<string, Diff>,
): Promise<Map<string, string[]>> {
  const former = new Map<string, string[]>();
  const paths = units.map(({ path }) => path);
  for (const unit of units) {
    const diff = diffs.get(unit.name);
    const fed = (diff && kindOf(unit).fedBefore?.(unit, await configsBefore(diff), paths)) ?? [];
    const isFormer = ({ name, path }: Unit) =>
      fed.includes(path) && !unit.links.some(({ upstream }) => upstream === name);
    if (fed.length > 0)
      former.set(
        unit.name,
        units.filter(isFormer).map(({ name }) => name),
      );
  }
  return former;
}
