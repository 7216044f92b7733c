import type { Json } from '../../base/json.js';
import { memo } from '../../base/memo.js';
import type { Plan } from '../../changes/model.js';
import { isStateRead } from '../../changes/state-reads.js';
import { hasMark } from '../../changes/values.js';
import { type Body, type Expression, sourceTextOf } from '../../hcl/tree.js';
import type { Naming } from '../../kinds/unit.js';
import { attributesOf } from './code.js';
import type { Namer, Place } from './namer.js';
import { namingsIn } from './planned-values.js';
import { anyKey, entryOf, partOf, plainTextOf, referencesIn } from './references.js';
import { type Instance, type Scope, splitReference } from './scope.js';

export type Cause =
  | { kind: 'code'; name: string; text: string; written?: { source: string; directory: string } }
  | ({ kind: 'value'; name: string; key?: string; variable?: string } & Omit<Instance, 'key'>)
  | { kind: 'files'; namings: Naming[]; from?: string }
  | { kind: 'untraced' };

/** All that a value is made from. Parts are shared, so a walk has to remember where it has been. */
export interface Behind {
  causes: Cause[];
  parts: Behind[];
}

/** A place in one instance of its block. */
export type Spot = Place & { key?: string };

export const joined = (parts: Behind[], ...causes: Cause[]): Behind => ({ causes, parts });
const untraced = joined([], { kind: 'untraced' });

export function causesIn(roots: Behind[]): Cause[] {
  const seen = new Set(roots);
  for (const { parts } of seen) for (const part of parts) seen.add(part);
  return [...seen].flatMap(({ causes }) => causes);
}

/** Follows expressions through locals, variables, modules and data sources, to the code, values and files behind them. */
export class Tracer {
  readonly #known = memo<Scope, (expression: Expression | Body) => Map<string, Behind>>(() =>
    memo(() => new Map()),
  );

  constructor(
    private readonly plan: Plan,
    readonly namer: Namer,
    private readonly holdsSecret: (value: Json) => boolean,
  ) {}

  /** Behind those attributes and nested blocks of a block that `counts`. */
  block(spot: Spot, counts: (top: string, name: string) => boolean): Behind {
    const { scope, block = '' } = spot;
    const body = scope.code.blocks.get(block)?.body;
    if (!body || !scope.code.isWhole) return untraced;
    const chosen = [...attributesOf(body)].filter(
      ({ top, name }) => top !== 'depends_on' && counts(top, name),
    );
    const outline: Cause = {
      kind: 'code',
      name: scope.label(block),
      text: chosen.map(({ name }) => name).join(),
    };
    return joined(
      chosen.map(({ value }) => this.follow(value, spot, block)),
      ...(chosen.length > 0 ? [outline] : []),
    );
  }

  /** Behind the part of an expression's value that `path` leads to. `name` is for a reader. */
  follow(expression: Expression, spot: Spot, name: string, path: string[] = []): Behind {
    const text = sourceTextOf(expression);
    const key = /\b(each|count)\./.test(text) ? spot.key : undefined;
    return this.#once(spot.scope, expression, [key, path], () => {
      const code = this.code(expression, spot.scope, name);
      if (expression.kind === 'reference')
        return joined([this.#reference([...expression.path, ...path], spot)], code);
      const entry = entryOf(expression, path[0]);
      if (entry) return this.follow(entry, spot, name, path.slice(1));
      if (path.length > 0) return this.follow(expression, spot, name);
      const files = this.#once(spot.scope, expression, 'files', () =>
        joined([], { kind: 'files', namings: this.namer.reads(expression, spot) }),
      );
      const references = referencesIn(expression, text, spot.key).map((one) => this.#reference(one, spot));
      return joined([files, ...references], code);
    });
  }

  /** The expression itself, without what it refers to. */
  code(expression: Expression, scope: Scope, name: string): Cause {
    const written = { source: sourceTextOf(expression), directory: scope.code.directory };
    return { kind: 'code', name: scope.label(name), text: this.#textOf(expression), written };
  }

  #once(scope: Scope, of: Expression | Body, key: unknown, compute: () => Behind): Behind {
    const [known, name] = [this.#known(scope)(of), JSON.stringify(key)];
    const found = known.get(name);
    if (found) return found;
    // The engine has no cycle, but a module that is taken whole can seem to.
    known.set(name, untraced);
    const behind = compute();
    known.set(name, behind);
    return behind;
  }

  #reference(path: string[], spot: Spot): Behind {
    const { scope } = spot;
    const [kind, name = '', ...rest] = path;
    if (!scope.code.isWhole) return untraced;
    if (kind === 'var') return this.#variable(scope, name, rest);
    if (kind === 'local')
      return this.#followIfThere(scope.code.locals.get(name), { scope }, `local.${name}`, rest);
    if (kind === 'each' && name !== 'key') {
      const all = scope.code.blocks.get(spot.block ?? '')?.body.attributes.get('for_each');
      if (all?.kind === 'call' && all.name === 'toset') return joined([]);
      return this.#followIfThere(all, { scope }, spot.block ?? '', [spot.key ?? anyKey, ...rest]);
    }
    const [block, within] = splitReference(path);
    const body = scope.code.blocks.get(block)?.body;
    // What is left names no block: `path`, `self`, or the variable of a `for`.
    if (!body) return joined([]);
    return this.#once(scope, body, within, () => {
      const isRepeated = body.attributes.has('count') || body.attributes.has('for_each');
      const [key = anyKey, ...inner] = isRepeated ? within : [anyKey, ...within];
      if (kind === 'module') {
        const known = key === anyKey ? scope.instancesOf(name) : [scope.instanceOrAny(name, key)];
        // The plan does not list an instance that has no object.
        const repeats = this.block({ scope, block }, (top) => top === 'for_each' || top === 'count');
        const rest =
          isRepeated && key === anyKey ? [repeats, this.#outputs(scope.instanceOrAny(name), inner)] : [];
        return joined([...known.map((one) => this.#outputs(one, inner)), ...rest]);
      }
      if (kind === 'ephemeral') return this.block({ scope, block }, () => true);
      const all = scope.instances.get(block) ?? [];
      const instances = key === anyKey ? all : [this.#byKey(all).get(key) ?? []].flat();
      return joined(instances.map((one) => this.#object({ scope, block, key: one.key }, one, inner)));
    });
  }

  readonly #textOf = memo(plainTextOf);
  readonly #byKey = memo((instances: Instance[]) => new Map(instances.map((one) => [one.key, one])));

  #object(spot: Spot & { block: string }, instance: Instance, path: string[]): Behind {
    const part = partOf(instance, path);
    const [attribute = anyKey] = path;
    const name = spot.scope.label(attribute === anyKey ? spot.block : `${spot.block}.${attribute}`);
    const value: Cause = { kind: 'value', name, key: spot.key, ...part };
    if (isStateRead(spot.block)) return joined([], value);
    // No change shows what a data source is asked, nor what stands behind the hidden value of another object.
    const isData = spot.block.startsWith('data.');
    if (!isData && !hasMark(part.sensitive) && !this.holdsSecret(part.value)) return joined([], value);
    const files: Cause = { kind: 'files', namings: isData ? namingsIn(instance.value) : [] };
    const code = this.block(
      spot,
      (top) => !['count', 'for_each', 'provisioner', 'connection', 'lifecycle'].includes(top),
    );
    return joined([code], value, files);
  }

  #variable(scope: Scope, name: string, path: string[]): Behind {
    const declared = scope.code.blocks.get(`var.${name}`)?.body.attributes;
    const follow = (attribute: string) =>
      this.#followIfThere(declared?.get(attribute), { scope }, `var.${name}`, path);
    const { call } = scope;
    if (call) {
      const block = `module.${call.name}`;
      const given = call.parent.code.blocks.get(block)?.body.attributes.get(name);
      const spot = { scope: call.parent, block, key: call.key };
      // A type can hold defaults, and a null can fall back to the variable's.
      return joined([
        ...(given ? [this.follow(given, spot, block, path)] : []),
        follow('type'),
        follow('default'),
      ]);
    }
    const sensitive = this.plan.sensitiveVariables.includes(name);
    const value = this.plan.variables[name] ?? null;
    const part = partOf({ value, unknown: null, sensitive, isChanging: false }, path);
    const isHidden = sensitive || value === null || this.holdsSecret(part.value);
    return joined(isHidden ? [follow('default')] : [], {
      kind: 'value',
      name: `var.${name}`,
      variable: name,
      ...part,
    });
  }

  #outputs(scope: Scope, [wanted = anyKey, ...path]: string[]): Behind {
    if (!scope.code.isWhole) return untraced;
    const outputs = [...scope.code.blocks].filter(([name, { type }]) =>
      wanted === anyKey ? type === 'output' : name === `output.${wanted}`,
    );
    return joined(
      outputs.map(([name, { body }]) =>
        this.#followIfThere(body.attributes.get('value'), { scope }, name, path),
      ),
    );
  }

  #followIfThere(expression: Expression | undefined, spot: Spot, name: string, path: string[]): Behind {
    return expression ? this.follow(expression, spot, name, path) : joined([]);
  }
}
