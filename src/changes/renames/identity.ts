import { stepsOf } from '../addresses.js';
import { markAt, valueAt } from '../values.js';
import { leavesIn, type Pair } from './pairs.js';

const identifying = new RegExp(
  `(^|_)(${[
    ...['name', 'names', 'prefix', 'identifier', 'id', 'arn', 'alias', 'title', 'description', 'family'],
    ...['bucket', 'key', 'repository', 'domain', 'url', 'email', 'user', 'username', 'address', 'cidr_block'],
    ...['filename', 'path', 'content', 'input', 'keepers', 'triggers', 'triggers_replace'],
  ].join('|')})$`,
  'i',
);

/** What the AWS provider gives as the path or the description of an object that has none. */
const defaults: unknown[] = ['/', 'Managed by Terraform'];

/** Equal settings alone do not make one object: two passwords of one length are two passwords. */
export const isPlainlyOne = (pair: Pair) => isNamed(pair) || areRelated(pair);

function isNamed({ fresh }: Pair): boolean {
  return leavesIn(fresh.after, fresh.afterUnknown).some(
    ({ path }) =>
      !defaults.includes(valueAt(fresh.after, path)) &&
      path.reduce(markAt, fresh.afterSensitive) !== true &&
      path.some((step) => identifying.test(String(step))),
  );
}

/** One block that went into or out of a module, or whose kind of key changed. Another key names another object. */
function areRelated({ old, fresh }: Pair): boolean {
  const [from, to] = [stepsOf(old.address), stepsOf(fresh.address)];
  const namesIn = (steps: string[]) => steps.filter((step) => !step.startsWith('['));
  const keysIn = (steps: string[]) => steps.filter((step) => step.startsWith('["'));
  const isWithin = (some: string[], all: string[]) => some.every((step) => all.includes(step));
  const nests = (one: string[], other: string[]) => isWithin(one, other) || isWithin(other, one);
  return old.name === fresh.name && nests(namesIn(from), namesIn(to)) && nests(keysIn(from), keysIn(to));
}
