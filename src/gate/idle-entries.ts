import { closest, distance } from 'fastest-levenshtein';
import type { Note } from '../base/events.js';
import { child, entriesOf, itemsOf, type Json } from '../base/json.js';
import { isAnagram } from '../base/wording.js';
import { wildcard } from '../changes/addresses.js';
import type { Plan } from '../changes/model.js';
import type { Job } from '../config/job.js';
import { blockOfEntry } from '../config/protect-entry.js';
import { openCheckout } from '../kinds/code/checkout.js';
import { type Coverage, declaredElsewhere } from './declared.js';
import { isDataType } from './holds-data.js';
import { namesOf } from './protect.js';

/** Finds the entries of `protect` that match nothing, in the plans that it is shown or in the rest of the checkout. */
export class IdleEntries {
  #left: string[];
  /** All that an entry could have been, to match one of those plans. */
  readonly #names = new Set<string>();

  constructor(entries: string[]) {
    // A type that is protected anyway is spelt right, and `*` is about whatever may come.
    this.#left = entries.filter((entry) => !/^!?\*+$/.test(entry) && !isKnownType(blockOfEntry(entry)));
  }

  see({ resources, priorObjects, configuration }: Plan): void {
    if (this.#left.length === 0) return;
    const objects = [...resources, ...priorObjects].filter(({ mode }) => mode === 'managed');
    const names = new Set(
      [...objects, ...blocksIn(child(configuration, 'root_module'), '')].flatMap(namesOf),
    );
    this.#left = this.#left.filter((entry) => !matchesAny(entry.replace(/^!/, ''), names));
    for (const name of names) this.#names.add(name);
  }

  async notes(job: Job, coverage: Coverage): Promise<Note[]> {
    if (this.#left.length === 0) return [];
    const { names, unseen } = declaredElsewhere(await openCheckout(job.root, job), coverage);
    const known = [...new Set([...this.#names, ...names])];
    return this.#left.flatMap((entry): Note[] => {
      const block = blockOfEntry(entry);
      if (matchesAny(block, names)) return [];
      const written = entry.replace(/^!/, '');
      const nearest = known.find((name) => name.endsWith(`.${written}`)) ?? closest(written, [...known, '']);
      if ([...unseen].some((module) => mayLieIn(module, block)) && !isSlip(written, nearest)) return [];
      const hint = nearest ? ` The nearest name is \`${nearest}\`.` : '';
      const message = `\`${entry}\` in \`gate.protect\` matches no resource of this run's plans or of the repository's code, so it has no effect.${hint}`;
      return [{ level: 'warning', message }];
    });
  }
}

const isKnownType = (block: string) => /^(aws|azurerm|google)_\w+$/.test(block) && isDataType(block);

function matchesAny(entry: string, names: Set<string>): boolean {
  if (!entry.includes('*')) return names.has(entry);
  const pattern = wildcard(entry);
  return [...names].some((name) => pattern.test(name));
}

/** A block that has no instance today is not misspelt. */
function blocksIn(module: Json | undefined, prefix: string): { type: string; address: string }[] {
  return [
    ...itemsOf(child(module, 'resources')).flatMap((resource) => {
      const [type, address] = [child(resource, 'type'), child(resource, 'address')];
      return typeof type === 'string' && typeof address === 'string'
        ? { type, address: prefix + address }
        : [];
    }),
    ...entriesOf(child(module, 'module_calls')).flatMap(([name, call]) =>
      blocksIn(child(call, 'module'), `${prefix}module.${name}.`),
    ),
  ];
}

function mayLieIn(module: string, block: string): boolean {
  const [start = '', ...rest] = block.split('*');
  const isType = !block.includes('.');
  return (
    module === '' ||
    isType ||
    start.startsWith(`${module}.`) ||
    (rest.length > 0 && `${module}.`.startsWith(start))
  );
}

/** Where code cannot be read, only a slip of the pen is told. `db_1` beside `db_2`, or `db_a` beside `db_b`, is none. */
function isSlip(written: string, nearest: string): boolean {
  const stemOf = (name: string) => name.replace(/\[.*?\]|\d+|(?<=[_-])[a-z]\b/g, '');
  if (stemOf(written) === stemOf(nearest)) return false;
  const edits = distance(written, nearest);
  // One other letter makes another word of a short one, as with `ecs` and `eks`.
  const isLong = /[a-z]{5}$/.test(written) || written.length !== nearest.length;
  return edits === 1 ? isLong : edits === 2 && isAnagram(written, nearest);
}
