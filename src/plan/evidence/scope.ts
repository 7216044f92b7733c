import { child, type Json, tryParseJson } from '../../base/json.js';
import { addTo, memo } from '../../base/memo.js';
import { stepsOf } from '../../changes/addresses.js';
import type { Plan } from '../../changes/model.js';
import type { ModuleCode } from './code.js';

/** One object, as the plan leaves it. */
export interface Instance {
  key?: string;
  value: Json;
  unknown: Json;
  sensitive: Json;
  isChanging: boolean;
}

const unreadable = (): ModuleCode => ({
  directory: '',
  blocks: new Map(),
  locals: new Map(),
  moves: [],
  isWhole: false,
});

/** One instance of a module, with the objects that the plan has in it. */
export class Scope {
  readonly code: ModuleCode;
  /** By the name of their block. */
  readonly instances = new Map<string, Instance[]>();
  readonly #called = memo<string, Map<string | undefined, Scope>>(() => new Map());

  constructor(
    private readonly modules: Map<string, ModuleCode>,
    readonly call?: { parent: Scope; name: string; key?: string },
  ) {
    this.code = modules.get(this.path.join('.')) ?? unreadable();
  }

  /** The names of the calls that lead to it. */
  get path(): string[] {
    return this.call ? [...this.call.parent.path, this.call.name] : [];
  }

  /** A name in it, as the root would write it without instance keys. */
  label(name: string): string {
    return [...this.path.map((call) => `module.${call}`), name].join('.');
  }

  instance(name: string, key?: string): Scope {
    const known = this.#called(name);
    const scope = known.get(key) ?? new Scope(this.modules, { parent: this, name, key });
    known.set(key, scope);
    return scope;
  }

  /** For an instance that the plan does not list, one that stands for any. */
  instanceOrAny(name: string, key?: string): Scope {
    return this.#called(name).get(key) ?? this.#unlisted(name);
  }

  readonly #unlisted = memo((name: string): Scope => new Scope(this.modules, { parent: this, name }));

  /** A module with no object in the plan has one instance, whose key is not known. */
  instancesOf(name: string): Scope[] {
    const known = [...this.#called(name).values()];
    return known.length > 0 ? known : [this.#unlisted(name)];
  }

  /** Itself and all that it calls. */
  tree(): Scope[] {
    const calls = [...this.code.blocks.values()].filter(({ type }) => type === 'module');
    return [
      this,
      ...calls.flatMap(({ labels }) => this.instancesOf(labels[0] ?? '')).flatMap((one) => one.tree()),
    ];
  }

  /** Asked of the root: the scope and the block that an address is in, and its instance key. */
  locate(address: string): { scope: Scope; block: string; key?: string } {
    const [first, name = '', ...rest] = stepsOf(address);
    if (first !== 'module') {
      const names = [first, name, ...rest].filter((step) => !step?.startsWith('['));
      return { scope: this, block: names.join('.'), key: keyIn(rest.at(-1)) };
    }
    const key = keyIn(rest[0]);
    return this.instance(name, key).locate(rest.slice(key === undefined ? 0 : 1).join('.'));
  }
}

function keyIn(step: string | undefined): string | undefined {
  if (!step?.startsWith('[')) return undefined;
  const key = child(tryParseJson(step), 0);
  return typeof key === 'string' ? key : step.slice(1, -1);
}

export function rootScopeOf(plan: Plan, modules: Map<string, ModuleCode>): Scope {
  const objects = new Map<string, Omit<Instance, 'key'>>();
  for (const { address, values, sensitiveValues: sensitive, deposed } of plan.priorObjects)
    if (!deposed) objects.set(address, { value: values, unknown: null, sensitive, isChanging: false });
  for (const {
    address,
    action,
    after,
    afterUnknown: unknown,
    afterSensitive: sensitive,
    deposed,
  } of plan.resources) {
    if (deposed) continue;
    if (after === null && unknown !== true) objects.delete(address);
    else objects.set(address, { value: after, unknown, sensitive, isChanging: action !== 'no-op' });
  }
  const root = new Scope(modules);
  for (const [address, object] of [...objects].sort(([a], [b]) => (a < b ? -1 : 1))) {
    const { scope, block, key } = root.locate(address);
    addTo(scope.instances, block, { ...object, key });
  }
  return root;
}

/** Splits a reference to an object into the name of its block and the rest. */
export function splitReference(path: string[]): [block: string, rest: string[]] {
  const length = path[0] === 'data' || path[0] === 'ephemeral' ? 3 : 2;
  return [path.slice(0, length).join('.'), path.slice(length)];
}
