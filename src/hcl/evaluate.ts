import { posix } from 'node:path';
import type { Access, Body, Expression, Loop } from './tree.js';
import {
  combinations,
  hole,
  isKnown,
  itemsOf,
  lazy,
  memberOf,
  merged,
  parentOfText,
  resolveIn,
  textsOf,
  unknown,
  type Structure,
  type Values,
  wildcardsAsHoles,
} from './values.js';

export interface Names {
  /** The directory that relative paths start from. */
  directory: string;
  lookUp(path: string[]): Values;
  /** Set where too many answers do less harm than too few, as for the files that code reads. */
  widens?: boolean;
  /** Functions beyond the engine's own. */
  call?(name: string, args: Values[]): Values | undefined;
}

/** What an expression may be, as far as the code alone tells. */
export function evaluate(expression: Expression | undefined, names: Names): Values {
  switch (expression?.kind) {
    case 'literal':
      return [String(expression.value ?? '')];
    case 'reference':
      return names.lookUp(expression.path);
    case 'template':
      return combinations(expression.parts.map((part) => textsOf(evaluate(part, names)))).map((row) =>
        row.join(''),
      );
    case 'conditional':
      return [
        ...new Set([...evaluate(expression.whenTrue, names), ...evaluate(expression.whenFalse, names)]),
      ];
    case 'tuple':
      return [
        new Map(expression.items.map((item, index) => [String(index), lazy(() => evaluate(item, names))])),
      ];
    case 'object':
      return [
        new Map(
          expression.entries.map(({ key, value }) => [
            textsOf(evaluate(key, names))[0] ?? hole,
            lazy(() => evaluate(value, names)),
          ]),
        ),
      ];
    case 'call': {
      const args = expression.args.map((arg) => evaluate(arg, names));
      return names.call?.(expression.name, args) ?? call(expression.name, args, names);
    }
    case 'other':
      return expression.access ? evaluateAccess(expression.access, names) : unknown;
    default:
      return unknown;
  }
}

function evaluateAccess({ of, keys }: Access, names: Names): Values {
  const pick = (values: Values, key: string) => {
    if (isKnown(key)) return memberOf(values, [key]);
    return names.widens ? itemsOf(values) : unknown;
  };
  return keys.reduce(
    (values, key) => [...new Set(textsOf(evaluate(key, names)).flatMap((text) => pick(values, text)))],
    evaluate(of, names),
  );
}

/** A block's attributes and nested blocks as one object. */
export function evaluateBody(body: Body, names: Names): Structure {
  const members: Structure = new Map();
  for (const [name, value] of body.attributes)
    members.set(
      name,
      lazy(() => evaluate(value, names)),
    );
  for (const block of body.blocks)
    members.set(
      block.type,
      lazy(() => [evaluateBody(block.body, names)]),
    );
  return members;
}

/** Adds `each`, for the inside of a block with `for_each`. */
export function withEach(names: Names, forEach: Expression | undefined): Names {
  if (!forEach) return names;
  const lookUp = (path: string[]): Values => {
    if (path[0] !== 'each') return names.lookUp(path);
    const collections = evaluate(forEach, names);
    if (path[1] === 'value') return memberOf(itemsOf(collections), path.slice(2));
    return keysIn(collections);
  };
  return extended(names, lookUp);
}

/** Adds the names of a `for`, for its inside. */
export function withLoop(names: Names, { names: declared, over }: Loop): Names {
  return extended(names, (path) => {
    const [first = '', ...rest] = path;
    if (!declared.includes(first)) return names.lookUp(path);
    const collections = evaluate(over, names);
    return first === declared.at(-1) ? memberOf(itemsOf(collections), rest) : keysIn(collections);
  });
}

const keysIn = (collections: Values) =>
  collections.flatMap((value) => (typeof value === 'string' ? unknown : [...value.keys()]));

const extended = (names: Names, lookUp: Names['lookUp']): Names => ({
  directory: names.directory,
  widens: names.widens,
  call: names.call?.bind(names),
  lookUp,
});

const onText = new Map<string, (texts: string[]) => string>([
  ['basename', ([path = '']) => posix.basename(path)],
  ['dirname', ([path = '']) => parentOfText(path)],
  [
    'format',
    ([format = '', ...rest]) => format.replace(/%[^a-z%]*[a-z]/g, (verb) => fill(verb, rest.shift())),
  ],
  ['lower', ([text = '']) => text.toLowerCase()],
  ['upper', ([text = '']) => text.toUpperCase()],
  ['trimspace', ([text = '']) => text.trim()],
  ['trimprefix', ([text = '', start = '']) => (text.startsWith(start) ? text.slice(start.length) : text)],
  ['trimsuffix', ([text = '', end = '']) => (end && text.endsWith(end) ? text.slice(0, -end.length) : text)],
  [
    'replace',
    ([text = '', from = '', to = '']) =>
      /^\/.+\/$/.test(from) || !isKnown(from) ? hole : text.split(from).join(to),
  ],
]);

const fill = (verb: string, text = hole) => (['%s', '%d', '%v'].includes(verb) ? text : hole);

function call(name: string, args: Values[], { directory, widens }: Names): Values {
  const [first = unknown, second = unknown] = args;
  const textual = onText.get(name);
  if (textual) return combinations(args.map(textsOf)).map(textual);
  switch (name) {
    case 'abspath':
      return textsOf(first).map((path) => (path.startsWith(hole) ? hole : resolveIn(directory, path)));
    case 'pathexpand':
    case 'tostring':
    case 'tolist':
    case 'tomap':
    case 'sensitive':
    case 'nonsensitive':
      return first;
    case 'fileset':
      return [
        new Map(
          textsOf(second)
            .map(wildcardsAsHoles)
            .map((text) => [text, () => [text]]),
        ),
      ];
    case 'toset':
      return [new Map(textsOf(itemsOf(first)).map((text) => [text, () => [text]]))];
    case 'try':
    case 'coalesce': {
      const sure = args.findIndex((arg) =>
        arg.every((value) => typeof value !== 'string' || (value && isKnown(value))),
      );
      // What is picked by an unknown key looks sure, but the key may be missing.
      return args
        .slice(0, sure < 0 || widens ? undefined : sure + 1)
        .flat()
        .filter(Boolean);
    }
    case 'lookup':
      return textsOf(second).flatMap((key) => {
        if (!isKnown(key)) return [...itemsOf(first), ...(args[2] ?? [])];
        return first.flatMap((map) =>
          typeof map === 'string' ? unknown : (map.get(key)?.() ?? args[2] ?? unknown),
        );
      });
    case 'merge':
      return [merged(args, widens)];
    case 'join':
      return second.flatMap((list) => {
        if (typeof list === 'string') return unknown;
        const rows = combinations([textsOf(first), ...[...list.values()].map((item) => textsOf(item()))]);
        return rows.map(([separator, ...items]) => items.join(separator));
      });
    default:
      return unknown;
  }
}
