import { closest } from 'fastest-levenshtein';
import { memo } from '../../base/memo.js';
import { childOf, isModuleVarFile, isUnder, nameOf, parentOf } from '../../base/paths.js';
import { attempt, Refusal } from '../../base/refusal.js';
import { badSource, readRef, type RefFile } from './ref-file.js';
import {
  accountsDirectory,
  depthOf,
  directoryOf,
  isModuleCode,
  levelsOf,
  refFileName,
  type Tree,
} from './tree.js';

const mostHops = 10;
const inOrder = new Intl.Collator('en', { numeric: true }).compare;
const isName = (name: string) => name !== 'modules' && !name.startsWith('.');

export interface Resolved {
  /** The name itself and then each hop. The last one has the code. */
  chain: string[];
  /** The ref that makes the first hop. */
  ref?: RefFile;
  /** Every place where a `.tf-ref` was looked for, found or not. */
  consulted: string[];
}

/** A module whose refs cannot be followed, or an account or environment whose modules are not known for that reason. */
export interface Unresolved {
  name: string;
  error: Refusal;
}

/** Follows the `.tf-ref` files of an `accounts/` tree. */
export class Refs {
  constructor(private readonly tree: Tree) {}

  readonly #read = memo((level: string) => attempt(() => readRef(this.tree, level)));

  #files(name: string): string[] {
    return this.#exists(name) ? this.tree.files(directoryOf(name)) : [];
  }

  #hasRef(name: string): boolean {
    return this.#files(name).includes(refFileName);
  }

  #own(name: string): string[] {
    return this.tree.directories(name === '.' ? accountsDirectory : directoryOf(name)).filter(isName);
  }

  // Level by level, so that neither a link nor another spelling of a name passes for a directory.
  readonly #exists = memo(
    (name: string): boolean =>
      name === '.' || (this.#exists(parentOf(name)) && this.#own(parentOf(name)).includes(nameOf(name))),
  );

  hasCode(name: string): boolean {
    return this.#files(name).some(isModuleCode);
  }

  #nearest(name: string): RefFile | Refusal | undefined {
    const level = levelsOf(name).findLast((at) => this.#hasRef(at));
    return level === undefined ? undefined : this.#read(level);
  }

  readonly resolve = memo((name: string): Resolved | Refusal => {
    const chain = [name];
    const refs: RefFile[] = [];
    const consulted: string[] = [];
    for (let at = name; ;) {
      const ref = this.#nearest(at);
      if (ref instanceof Refusal) return ref;
      const places = levelsOf(at).map((level) => `${directoryOf(level)}/${refFileName}`);
      consulted.push(...places.slice(ref ? places.indexOf(ref.file) : 0));
      if (!ref || (depthOf(at) === 3 && ref.skipped.includes(nameOf(at)))) {
        const [last, isThere] = [refs.at(-1), depthOf(at) === 3 ? this.hasCode(at) : this.#exists(at)];
        return last && !isThere ? this.#missing(last, chain) : { chain, ref: refs[0], consulted };
      }
      at = sourceOf(at, ref);
      const isLoop = chain.includes(at);
      chain.push(at);
      if (isLoop)
        return badSource(ref, `the refs form a loop: ${show(chain)}`, 'Point one of them at real code.');
      if (refs.push(ref) > mostHops) {
        const problem = `the chain has more than ${mostHops} hops: ${show(chain)}`;
        return badSource(ref, problem, 'Point one of the refs closer to the code.');
      }
    }
  });

  #missing(ref: RefFile, chain: string[]): Refusal {
    const [target = '', source = ''] = chain.slice(-2);
    const isEmpty = this.#exists(source);
    const names = this.#namesAt(depthOf(ref.source)).filter((name) => !isUnder(name, target));
    const remedy =
      names.includes(ref.source) && depthOf(ref.source) < depthOf(source) && depthOf(source) === 3
        ? `Add the module there. If ${target} has code of its own, list ${nameOf(target)} under \`skip_modules\`.`
        : `Correct \`source\`, which counts from ${accountsDirectory}/.` +
          (names.length > 0 && !isEmpty ? ` The nearest name is ${closest(ref.source, names)}.` : '');
    const problem = isEmpty ? 'holds no .tf or .tofu file' : 'does not exist';
    return badSource(ref, `the source ${directoryOf(source)} ${problem} (${show(chain)})`, remedy);
  }

  readonly #namesAt = memo((depth: number): string[] =>
    depth === 0 ? ['.'] : this.#namesAt(depth - 1).flatMap((name) => this.#below(name)),
  );

  #below(name: string): string[] {
    return [...new Set(this.#childrenOf(name, []))].sort(inOrder).map((child) => childOf(name, child));
  }

  /** Its own, and those that its source yields. A broken ref yields none. */
  #childrenOf(name: string, trail: string[]): string[] {
    const isLast = depthOf(name) === 2;
    const isUsed = (file: string) => isModuleCode(file) || isModuleVarFile(file) || file === refFileName;
    const own = (this.#exists(name) ? this.#own(name) : []).filter(
      (child) => !isLast || this.#files(childOf(name, child)).some(isUsed),
    );
    const ref = name === '.' ? undefined : this.#nearest(name);
    if (!ref || ref instanceof Refusal || trail.includes(name)) return own;
    const yielded = this.#childrenOf(sourceOf(name, ref), [...trail, name]).filter(
      (child) =>
        !isLast || (!ref.skipped.includes(child) && !this.#isBare(sourceOf(childOf(name, child), ref))),
    );
    return [...own, ...yielded];
  }

  /** Whether a module has var files, but neither code nor a ref. */
  #isBare(name: string): boolean {
    const resolved = this.resolve(name);
    return !(resolved instanceof Refusal) && !resolved.ref && !this.hasCode(name);
  }

  /** Every module, in the order of the numbers in its name. */
  list(): { modules: string[]; bare: string[]; broken: Unresolved[] } {
    const names = this.#namesAt(3);
    const failed = (name: string) => {
      const error = this.resolve(name);
      return error instanceof Refusal ? [{ name, error }] : [];
    };
    const followed = names.filter((name) => {
      const resolved = this.resolve(name);
      return resolved instanceof Refusal || resolved.ref;
    });
    // A ref that no module goes through is checked by itself, or a mistake in it would only leave units out.
    const idle = [...this.#namesAt(1), ...this.#namesAt(2)].filter(
      (name) => this.#hasRef(name) && !followed.some((module) => this.#goesThrough(module, name)),
    );
    const sound = names.filter((name) => failed(name).length === 0);
    return {
      modules: sound.filter((name) => !this.#isBare(name)),
      bare: sound.filter((name) => this.#isBare(name)),
      broken: [...idle, ...names].flatMap(failed),
    };
  }

  /** The modules of the same environment that have a lower number. */
  before(name: string): string[] {
    const numberOf = (module: string) => Number(/^\d+/.exec(nameOf(module))?.[0]);
    return this.#modulesOf(parentOf(name)).filter((other) => numberOf(other) < numberOf(name));
  }

  readonly #modulesOf = memo((environment: string) => this.#below(environment));

  #goesThrough(module: string, level: string): boolean {
    return isUnder(level, module) && levelsOf(module).findLast((at) => this.#hasRef(at)) === level;
  }
}

const sourceOf = (name: string, { source }: RefFile) =>
  [source, ...name.split('/').slice(depthOf(source))].join('/');
const show = (chain: string[]) => chain.join(' → ');
