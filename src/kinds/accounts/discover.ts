import type { Config } from '../../config/file.js';
import type { Refusal } from '../../base/refusal.js';
import type { Code } from '../code/trace.js';
import { few } from '../../base/wording.js';
import { directoryOf } from './tree.js';

export interface Modules {
  paths: string[];
  /** The path is a module's, or that of an account or environment whose modules are not known. */
  broken: { path: string; error: Refusal }[];
  warnings: string[];
}

/** The modules of the accounts layout, also those that have no directory. */
export function modulesIn(
  { refs }: Code,
  { layout }: Config,
  isExcluded: (path: string) => boolean,
): Modules {
  if (layout !== 'accounts') return { paths: [], broken: [], warnings: [] };
  const { modules, bare, broken } = refs.list();
  const kept = (names: string[]) => names.map(directoryOf).filter((path) => !isExcluded(path));
  const overridden = modules.filter((name) => {
    const resolved = refs.resolve(name);
    return 'chain' in resolved && resolved.ref && refs.hasCode(name);
  });
  const warn = (names: string[], message: (paths: string) => string) =>
    kept(names).length > 0 ? [message(few(kept(names)))] : [];
  return {
    paths: kept(modules),
    broken: broken.flatMap(({ name, error }) => kept([name]).map((path) => ({ path, error }))),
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
