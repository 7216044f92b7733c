import { child, entriesOf, type Json, tryParseJson } from '../../base/json.js';
import { addTo } from '../../base/memo.js';
import { prefixesOf, stepsOf, withoutKeys } from '../addresses.js';
import type { Plan, ResourceChange } from '../model.js';
import { isPlainlyOne } from './identity.js';
import type { Move } from './move.js';
import { fits, type Pair, pairsIn } from './pairs.js';

/** By the address of a destroy, the `moved` block that keeps the object. One block can keep many. */
export type Renames = ReadonlyMap<string, Move>;

/** An address as the parser of HCL gives a reference, in which a key is a name like the others. */
export const bareOf = (address: string): string =>
  stepsOf(address)
    .map((step) => {
      const key = step.startsWith('[') ? child(tryParseJson(step), 0) : step;
      return typeof key === 'string' ? key : step.slice(1, -1);
    })
    .join('.');

/** `written` are the `moved` blocks that the code has, with bare addresses. A plan's JSON does not list them. */
export function renamesOf(plan: Plan, written: Move[] = []): Renames {
  const objects = plan.resources.filter(({ mode }) => mode === 'managed');
  const pairs = pairsIn(
    objects.filter(({ action, deposed }) => action === 'delete' && deposed === undefined),
    objects.filter(({ action }) => action === 'create'),
  );
  const renames = new Map<string, Move>();
  if (pairs.length === 0) return renames;

  const layout = new Layout(plan, objects, pairs, written);
  for (const pair of pairs.filter(isPlainlyOne)) {
    if (renames.has(pair.old.address)) continue;
    const move = movesOf(pair).find((one) => layout.takes(one, pair));
    if (move) for (const { address } of layout.within(move, 'from')) renames.set(address, move);
  }
  return renames;
}

const hasKey = (address: string) => address.endsWith(']');
const isModule = (address: string) => /^module\.[^.]+(\.module\.[^.]+)*$/.test(withoutKeys(address));
/** With a key at neither end, a block moves all instances. */
const isWhole = ({ from, to }: Move) => !hasKey(from) && !hasKey(to);

/** The blocks that would move a pair, from that of a whole module down to that of the one instance. */
function movesOf({ old, fresh }: Pair): Move[] {
  const ends = ({ address }: ResourceChange) =>
    prefixesOf(address).filter((prefix) => isModule(prefix) || withoutKeys(prefix) === withoutKeys(address));
  const targets = new Map(ends(fresh).map((to) => [fresh.address.slice(to.length), to]));
  return ends(old)
    .toReversed()
    .flatMap((from) => {
      const to = targets.get(old.address.slice(from.length));
      return to === undefined ? [] : { from, to };
    });
}

/** Where a plan's objects are, which tells whether the engine would take a block and what it would then move. */
class Layout {
  readonly #under = new Map<string, ResourceChange[]>();
  readonly #created = new Map<string, ResourceChange>();
  readonly #partners: Map<ResourceChange, ResourceChange>;
  readonly #calls: Set<string>;
  readonly #taken: Set<string>;
  /** Addresses that the state holds although the plan creates them. */
  readonly #occupied: Set<string>;
  /** What gained or lost `count`. The engine moves its first instance only while no `moved` block names it. */
  readonly #shifting = new Set<string>();
  readonly #tried = new Set<string>();

  constructor(plan: Plan, objects: ResourceChange[], pairs: Pair[], written: Move[]) {
    for (const object of objects) {
      const { address, previousAddress, action } = object;
      for (const prefix of prefixesOf(address)) addTo(this.#under, prefix, object);
      if (action === 'create') this.#created.set(address, object);
      for (const block of previousAddress ? recounted(previousAddress, address) : [])
        this.#shifting.add(block);
    }
    this.#partners = new Map(
      pairs.flatMap(({ old, fresh }) => [[old, fresh] as const, [fresh, old] as const]),
    );
    this.#calls = new Set(callsIn(child(plan.configuration, 'root_module'), ''));
    this.#taken = new Set(written.flatMap(({ from, to }) => [`from ${from}`, `to ${to}`]));
    this.#occupied = new Set(plan.drift.flatMap(({ address }) => prefixesOf(address)));
  }

  within(move: Move, end: keyof Move): ResourceChange[] {
    const all = this.#under.get(move[end]) ?? [];
    return isWhole(move) ? all : all.filter(({ address }) => address[move[end].length] !== '[');
  }

  /** Asked once for each end, as it reads all that lies there. */
  takes(move: Move, { old }: Pair): boolean {
    const { from, to } = move;
    const ends = [`from ${from} ${String(isWhole(move))}`, `to ${to} ${String(isWhole(move))}`];
    if (ends.some((end) => this.#tried.has(end))) return false;
    for (const end of ends) this.#tried.add(end);

    if (this.#taken.has(`from ${bareOf(from)}`) || this.#taken.has(`to ${bareOf(to)}`)) return false;
    if (this.#occupied.has(to) || this.#mayStillExist(move, old)) return false;
    if ([from, to].flatMap((end) => prefixesOf(withoutKeys(end))).some((block) => this.#shifting.has(block)))
      return false;
    // The engine refuses to move a module into itself.
    if (isModule(from) && (to.startsWith(`${from}.`) || from.startsWith(`${to}.`))) return false;
    return (
      this.within(move, 'to').every(({ action }) => action === 'create') &&
      this.within(move, 'from').every((object) => this.#arrives(object, move))
    );
  }

  /** The engine refuses to move what the code still declares, even with no object left in it. */
  #mayStillExist(move: Move, { reason, moduleAddress }: ResourceChange): boolean {
    const lostItsModule = reason === 'delete_because_no_module';
    if (!isModule(move.from))
      return isWhole(move) && !lostItsModule && reason !== 'delete_because_no_resource_config';
    const isGone = !isWhole(move) && lostItsModule && move.from === moduleAddress;
    return !isGone && this.#calls.has(withoutKeys(move.from));
  }

  #arrives(old: ResourceChange, { from, to }: Move): boolean {
    const fresh = this.#created.get(to + old.address.slice(from.length));
    if (!fresh || old.action !== 'delete' || old.previousAddress !== undefined) return false;
    if (old.deposed !== undefined) return true;
    const [itsOwn, theOthers] = [this.#partners.get(old), this.#partners.get(fresh)];
    return itsOwn || theOthers ? itsOwn === fresh : fits({ old, fresh });
  }
}

/** The resource, or under OpenTofu the module, at which two addresses differ by `[0]` alone. */
function recounted(one: string, other: string): string[] {
  const [short, long] = one.length < other.length ? [one, other] : [other, one];
  return prefixesOf(short)
    .filter((prefix) => `${prefix}[0]${short.slice(prefix.length)}` === long)
    .map(withoutKeys);
}

function callsIn(module: Json | undefined, prefix: string): string[] {
  return entriesOf(child(module, 'module_calls')).flatMap(([name, call]) => [
    `${prefix}module.${name}`,
    ...callsIn(child(call, 'module'), `${prefix}module.${name}.`),
  ]);
}
