import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { isCodeFile } from '../../base/paths.js';
import type { HclReader } from '../../hcl/parse.js';
import { blocksOf, childrenOf, literalOf } from '../../hcl/query.js';
import type { Body, Expression } from '../../hcl/tree.js';
import { anyShape, isPlural, memberOf, type Shape } from './shape.js';

/** Code whose names belong together: a module, or the config files that feed one. */
export interface Scope {
  directory: string;
  bodies: Body[];
  /** For config files: the module that takes their `inputs`. */
  inputsOf?: string;
}

/** Notes what the place of an expression asks of its value. */
type Demand = (shape: Shape) => void;
const nothing: Demand = () => undefined;

const takesList =
  /^(toset|tolist|element|concat|slice|flatten|sort|distinct|compact|one|contains|index|reverse|setunion)$/;
const takesMap = /^(keys|values|lookup|merge|tomap)$/;
const passesOn = /^(try|coalesce|sensitive|nonsensitive)$/;
const mostHops = 12;

export function scopeOf(directory: string, read: HclReader, files?: string[]): Scope {
  try {
    const paths =
      files ?? readdirSync(directory).flatMap((name) => (isCodeFile(name) ? join(directory, name) : []));
    return { directory, bodies: paths.map((path) => read(readFileSync(path, 'utf8'), path).body) };
  } catch {
    // The engine says better what is wrong with the code.
    return { directory, bodies: [] };
  }
}

/** Follows the value at `source` through locals, module calls and inputs, and notes in `shape` how it is used. */
export function noteUses(scope: Scope, source: string[], shape: Shape, read: HclReader, hops = 0): void {
  if (hops > mostHops) return;
  const blocks = (type: string) => scope.bodies.flatMap((body) => blocksOf(body, type));
  const follow =
    (directory: string, name: string): Demand =>
    (found) => {
      const callee = scopeOf(directory, read);
      const variable = callee.bodies
        .flatMap((body) => blocksOf(body, 'variable'))
        .find(({ labels }) => labels[0] === name);
      noteType(variable?.body.attributes.get('type'), found);
      found.names.push(name);
      noteUses(callee, ['var', name], found, read, hops + 1);
    };
  const at = (expression: Expression | undefined): Shape | undefined => {
    if (expression?.kind !== 'reference' || !source.every((part, i) => expression.path[i] === part))
      return undefined;
    return expression.path.slice(source.length).reduce(memberOf, shape);
  };
  const textOf = (expression: Expression | undefined): string | undefined => {
    const [kind, name = ''] = expression?.kind === 'reference' ? expression.path : [];
    const defined =
      kind === 'var'
        ? blocks('variable')
            .find(({ labels }) => labels[0] === name)
            ?.body.attributes.get('default')
        : blocks('locals')
            .find(({ body }) => kind === 'local' && body.attributes.has(name))
            ?.body.attributes.get(name);
    const value = literalOf(defined ?? expression);
    return typeof value === 'string' ? value : undefined;
  };

  const visitCall = (name: string, args: Expression[], demand: Demand) => {
    const [first, second] = [at(args[0]), at(args[1])];
    const [before, after] = [textOf(args[0]), textOf(args[1])];
    if (first && takesList.test(name)) first.kind ??= 'list';
    if (first && takesMap.test(name)) first.kind ??= 'map';
    if (first && name === 'lookup' && after) demand(memberOf(first, after));
    if (first && name.startsWith('cidr')) first.names.unshift('cidr');
    if (first && name === 'jsondecode') first.choice = '{}';
    if (first && name === 'startswith' && after) first.prefix = after;
    if (second && name === 'join') second.kind ??= 'list';
    if (second && name.startsWith('regex') && before) second.patterns.push(before);
    if (second && name === 'contains' && args[0]?.kind === 'tuple')
      second.choice ??= textOf(args[0].items[0]);
    for (const arg of args) visit(arg, passesOn.test(name) ? demand : nothing);
  };
  // The tree keeps neither operators nor the brackets of a computed index, so these are guesses.
  const visitPair = ([left, right]: Expression[]) => {
    const measured = left?.kind === 'call' && left.name === 'length' ? at(left.args[0]) : undefined;
    const bound = literalOf(right);
    if (measured && typeof bound === 'number' && bound <= 8) measured.length ??= bound;
    const indexed = left?.kind === 'reference' && isPlural(left.path.at(-1) ?? '') ? at(left) : undefined;
    if (!indexed || right?.kind !== 'reference') return;
    const key = right.path.join('.') === 'count.index' ? '2' : textOf(right);
    if (key) memberOf(indexed, key);
  };
  const visit = (expression: Expression, demand: Demand): void => {
    const found = at(expression);
    if (found) demand(found);
    else if (expression.kind === 'call') visitCall(expression.name, expression.args, demand);
    else if (expression.kind === 'conditional') {
      visit(expression.condition, (tested) => (tested.kind ??= 'bool'));
      for (const branch of [expression.whenTrue, expression.whenFalse]) visit(branch, demand);
    } else {
      if (expression.kind === 'other') visitPair(expression.children);
      const isText = expression.kind === 'template';
      for (const part of childrenOf(expression))
        visit(part, isText ? (text) => (text.kind ??= 'string') : nothing);
    }
  };
  const visitBody = (body: Body, type: string): void => {
    const called = type === 'module' ? textOf(body.attributes.get('source')) : undefined;
    for (const [name, value] of body.attributes) {
      if (name === 'for_each') visit(value, (found) => (found.kind ??= 'map'));
      else if (name === 'count') visit(value, (found) => (found.kind ??= 'number'));
      else if (type === 'locals')
        visit(value, (found) => noteUses(scope, ['local', name], found, read, hops + 1));
      else if (called?.startsWith('.')) visit(value, follow(resolve(scope.directory, called), name));
      else if (name === 'inputs' && value.kind === 'object' && scope.inputsOf) {
        for (const entry of value.entries)
          visit(entry.value, follow(scope.inputsOf, textOf(entry.key) ?? ''));
      } else visit(value, (found) => found.names.push(name));
    }
    for (const block of body.blocks) visitBody(block.body, block.type);
  };
  for (const body of scope.bodies) visitBody(body, '');
}

function noteType(type: Expression | undefined, shape: Shape): void {
  const [name] = type?.kind === 'reference' ? type.path : [];
  if (name === 'string' || name === 'number' || name === 'bool') shape.kind = name;
  if (type?.kind !== 'call') return;
  const [inner] = type.args;
  if (type.name === 'optional') {
    noteType(inner, shape);
    return;
  }
  shape.kind = type.name === 'map' || type.name === 'object' ? 'map' : 'list';
  if (inner?.kind === 'object') {
    for (const { key, value } of inner.entries) noteType(value, memberOf(shape, String(literalOf(key))));
  } else if (inner?.kind === 'tuple') {
    inner.items.forEach((item, index) => noteType(item, memberOf(shape, String(index))));
  } else {
    noteType(inner, (shape.item ??= anyShape()));
  }
}
