import { few } from '../../base/wording.js';
import type { Checkout } from '../code/checkout.js';
import type { Finds, Search } from '../kind.js';
import { Refs } from './refs.js';
import { depthOf, directoryOf, workingTree } from './tree.js';

const followed = new WeakMap<Checkout, Refs>();

export function refsOf(checkout: Checkout): Refs {
  const refs = followed.get(checkout) ?? new Refs(workingTree(checkout));
  followed.set(checkout, refs);
  return refs;
}

/** The modules of the accounts layout, also those that have no directory. */
export function modulesIn({ code, config, standingOf }: Search): Finds {
  const isUnit = () => false;
  if (config.layout !== 'accounts') return { isUnit };
  const refs = refsOf(code.checkout);
  const isExcluded = (path: string) => standingOf(path) === 'excluded';
  const { modules, bare, broken } = refs.list();
  const kept = (names: string[]) => names.map(directoryOf).filter((path) => !isExcluded(path));
  const overridden = modules.filter((name) => {
    const resolved = refs.resolve(name);
    return 'chain' in resolved && resolved.ref && refs.hasCode(name);
  });
  const warn = (names: string[], message: (paths: string) => string) =>
    kept(names).length > 0 ? [message(few(kept(names)))] : [];
  return {
    isUnit,
    laidOut: kept(modules),
    advice: 'Put each root module in accounts/<account>/<environment>/<module>.',
    broken: broken.flatMap(({ name, error }) =>
      kept([name]).map((path) => ({ path, error, ...standIn(name) })),
    ),
    warnings: [
      ...warn(bare, (paths) => `No unit is in ${paths}: there are var files, but no code and no ref to any.`),
      ...warn(
        overridden,
        (paths) =>
          `The code in ${paths} is not used, as a .tf-ref takes it from elsewhere. Remove it, or list the module under \`skip_modules\`.`,
      ),
    ],
  };
}

/** A broken ref of an account or an environment leaves its modules unknown, and stands for them all. */
const standIn = (name: string) =>
  depthOf(name) === 3 ? {} : { name, environment: depthOf(name) === 2 ? name : undefined };
