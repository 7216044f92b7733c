import { isCodeFile, isUnder, parentOf } from '../../base/paths.js';
import { invalidInput, Refusal } from '../../base/refusal.js';
import type { Kind } from '../kind.js';
import type { AccountsUnit } from '../unit.js';
import { modulesIn, refsOf } from './discover.js';
import { isSharedProviders } from './layers.js';
import { Refs } from './refs.js';
import { traceModule } from './trace.js';
import { accountsDirectory, committedTree, directoryOf, isLaidOut, moduleAt } from './tree.js';
import { AccountsWorkspace } from './workspace.js';

/** A module of an `accounts/<account>/<environment>/<module>` tree. */
export const accountsKind: Kind<AccountsUnit> = {
  name: 'accounts',
  claims: (_checkout, path, config) => isLaidOut(config, path),
  isCode: isCodeFile,
  find: modulesIn,
  isPart: () => false,
  trace: traceModule,
  isQuiet: ({ layout }, path) => layout === 'accounts' && isSharedProviders(path),

  open(setup) {
    const { name, assembly } = setup.unit;
    if (!assembly) throw new Error(`${name} has a broken ref, and cannot be run.`);
    return new AccountsWorkspace(setup, assembly);
  },

  alias(config, path) {
    const name = moduleAt(config, path);
    return name === undefined ? undefined : { name, environment: parentOf(name) };
  },

  /** A module is given by its path or by its name, and may have no directory. */
  resolve({ checkout }, config, given) {
    const path = isLaidOut(config, given) || checkout.has(given) ? given : directoryOf(given);
    if (!isLaidOut(config, path)) return undefined;
    const [refs, name] = [refsOf(checkout), moduleAt(config, path)];
    const resolved = name === undefined ? undefined : refs.resolve(name);
    if (resolved instanceof Refusal) throw resolved;
    if (name && (resolved?.ref || refs.hasCode(name))) return path;
    throw invalidInput(
      `${given} is no unit of the accounts layout.`,
      'Name an accounts/<account>/<environment>/<module> that `tfseal units` lists, or filter with `units`.',
    );
  },

  async laidOutBefore({ checkout }, { layout }, git, { base, paths }) {
    if (layout !== 'accounts' || !paths.some((path) => isUnder(accountsDirectory, path))) return undefined;
    const { modules } = new Refs(await committedTree(git, base)).list();
    // A unit whose ref is broken is still there.
    const broken = refsOf(checkout)
      .list()
      .broken.map(({ name }) => name);
    return modules.filter((name) => !broken.some((level) => isUnder(level, name))).map(directoryOf);
  },
};
