import { isBigNumber } from '../base/json.js';

/** Every string and number in a value, as text. Booleans, null and empty strings are never secrets. */
export function leavesOf(value: unknown): string[] {
  const leaves: string[] = [];
  const visit = (item: unknown) => {
    if (typeof item === 'string') {
      if (item !== '') leaves.push(item);
    } else if (typeof item === 'number' || typeof item === 'bigint' || isBigNumber(item)) {
      leaves.push(item.toString());
    } else if (typeof item === 'object' && item !== null) {
      (Array.isArray(item) ? item : Object.values(item)).forEach(visit);
    }
  };
  visit(value);
  return leaves;
}
