import { once } from '../base/memo.js';
import { prefixesOf, wildcard, withoutKeys } from '../changes/addresses.js';
import { causeOf } from '../changes/concerns.js';
import type { Plan, ResourceChange } from '../changes/model.js';
import { type Renames, renamesOf } from '../changes/renames/renames.js';
import { losesData } from './holds-data.js';
import { denial, type Remark } from './subject.js';

export function protectRemarks(plan: Plan, patterns: string[], known?: Renames): Remark[] {
  const destroyed = plan.resources.filter(
    ({ mode, steps }) => mode === 'managed' && steps.includes('delete'),
  );
  if (destroyed.length === 0) return [];
  const renames = once(() => known ?? renamesOf(plan));
  const added = patterns.filter((pattern) => !pattern.startsWith('!')).map(wildcard);
  const removed = patterns.flatMap((pattern) => (pattern.startsWith('!') ? wildcard(pattern.slice(1)) : []));

  return destroyed.flatMap((change) => {
    const names = namesOf(change);
    const isAmong = (list: RegExp[]) => list.some((pattern) => names.some((name) => pattern.test(name)));
    const holdsData = losesData(change);
    if (isAmong(removed) || !(holdsData || isAmong(added))) return [];
    const cause = causeOf(change);
    const message = [
      holdsData ? 'It holds data' : 'It is listed in `gate.protect`',
      `, and would be ${change.action === 'replace' ? 'replaced' : 'destroyed'}`,
      cause === undefined ? '.' : ` because ${cause}.`,
    ].join('');
    const moved = change.deposed === undefined ? renames().get(change.address) : undefined;
    return { ...denial('protect', 'protect', message, change.address), ...(moved && { moved }) };
  });
}

/** A pattern on a block or a module covers all its instances, and a move does not shake it off. */
export function namesOf({
  type,
  address,
  previousAddress,
}: Pick<ResourceChange, 'type' | 'address' | 'previousAddress'>): string[] {
  const addresses = previousAddress === undefined ? [address] : [address, previousAddress];
  return [type, ...addresses.flatMap((each) => [...prefixesOf(each), ...prefixesOf(withoutKeys(each))])];
}
