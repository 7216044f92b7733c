import { type Syntax, textOf } from './syntax.js';
import { readHeredoc, readQuoted, unescapeQuoted } from './template.js';
import { type Expression, literal, loops, operators, other, written } from './tree.js';

export function readExpression(node: Syntax, source: string): Expression {
  const read = (child: Syntax) => readExpression(child, source);
  switch (node.type) {
    case 'expression':
    case 'literal_value':
    case 'collection_value':
    case 'template_expr':
    case 'operation': {
      const terms = readTerms(node.children, source);
      return terms.length === 1 && terms[0] ? terms[0] : other(terms);
    }
    case 'string_lit':
      return literal(readString(node, source));
    case 'numeric_lit':
      return literal(Number(textOf(node, source)));
    case 'bool_lit':
      return literal(textOf(node, source) === 'true');
    case 'null_lit':
      return literal(null);
    case 'variable_expr':
      return { kind: 'reference', path: [textOf(node, source)] };
    case 'quoted_template':
      return readQuoted(node, source, read);
    case 'heredoc_template':
      return readHeredoc(node, source, read);
    case 'tuple':
      return { kind: 'tuple', items: node.children.map(read) };
    case 'object':
      return { kind: 'object', entries: node.children.flatMap((child) => readEntry(child, source)) };
    case 'function_call': {
      const [name, list] = node.children;
      return { kind: 'call', name: name ? textOf(name, source) : '', args: list?.children.map(read) ?? [] };
    }
    case 'conditional':
      return readConditional(node, source);
    case 'unary_operation':
      return readUnary(node, source);
    case 'binary_operation':
      return readBinary(node, source);
    case 'for_tuple_expr':
    case 'for_object_expr':
      return readLoop(node, source);
    default:
      return other(readTerms(node.children, source));
  }
}

export function readString(node: Syntax, source: string): string {
  return unescapeQuoted(source.slice(node.start + 1, node.end - 1));
}

const accessors = ['get_attr', 'index', 'splat'];

/** The grammar lists a term and its accessors as siblings: `a`, `.b`, `[0]`. */
function readTerms(nodes: Syntax[], source: string): Expression[] {
  const terms: Expression[] = [];
  for (const node of nodes) {
    if (node.type === 'identifier') continue;
    if (accessors.includes(node.type)) terms.push(access(terms.pop(), node, source));
    else terms.push(readExpression(node, source));
  }
  return terms;
}

function access(term: Expression | undefined, accessor: Syntax, source: string): Expression {
  const keys = keysOf(accessor, source);
  const [key] = keys;
  if (accessor.type !== 'splat' && term?.kind === 'reference' && key?.kind === 'literal') {
    term.path.push(String(key.value));
    return term;
  }
  const result = term?.kind === 'other' ? term.children : term ? [term] : [];
  for (const dynamic of keys) if (dynamic.kind !== 'literal') result.push(dynamic);
  const chain = term?.kind === 'other' ? term.access : term && { of: term, keys: [] };
  if (!chain || !key || accessor.type === 'splat') return other(result);
  chain.keys.push(key);
  return { kind: 'other', children: result, access: chain };
}

function keysOf(node: Syntax, source: string): Expression[] {
  if (node.type === 'identifier') return [literal(textOf(node, source))];
  if (node.type === 'legacy_index') return [literal(textOf(node, source).slice(1).trim())];
  if (node.type === 'expression') return [readExpression(node, source)];
  return node.children.flatMap((child) => keysOf(child, source));
}

function readEntry(node: Syntax, source: string): { key: Expression; value: Expression }[] {
  const [key, value] = node.children.filter((child) => child.type === 'expression');
  if (!key || !value) return [];
  const name = textOf(key, source);
  const isName = source[key.start - 1] !== '(' && /^[\p{ID_Start}_][\p{ID_Continue}-]*$/u.test(name);
  return [
    {
      key: isName ? literal(name) : readExpression(key, source),
      value: written(readExpression(value, source), textOf(value, source)),
    },
  ];
}

function readUnary(node: Syntax, source: string): Expression {
  const terms = readTerms(node.children, source);
  const value = terms[0]?.kind === 'literal' ? terms[0].value : undefined;
  const operator = source.charAt(node.start);
  return operator === '-' && typeof value === 'number' ? literal(-value) : operation(operator, terms);
}

function readBinary(node: Syntax, source: string): Expression {
  // The operator has no node. It stands between the last part of the first term and the second term.
  const at = node.children.findLastIndex(({ type }) => !accessors.includes(type));
  const between = source.slice(node.children[at - 1]?.end, node.children[at]?.start);
  return operation(between.replace(/[\s()]/g, ''), readTerms(node.children, source));
}

function operation(operator: string, operands: Expression[]): Expression {
  const result = other([...operands]);
  operators.set(result, { operator, operands });
  return result;
}

function readLoop(node: Syntax, source: string): Expression {
  const terms = readTerms(node.children, source);
  const result = other(terms);
  const [over] = terms[0]?.kind === 'other' ? terms[0].children : [];
  const names = (node.children[0]?.children ?? []).filter(({ type }) => type === 'identifier');
  if (over) loops.set(result, { names: names.map((name) => textOf(name, source)), over });
  return result;
}

/** The grammar groups `a ? b : c ? d : e` from the left; HCL groups it from the right. */
function readConditional(node: Syntax, source: string, last?: Expression): Expression {
  const [first, second, third] = node.children;
  if (!first || !second || !third) return other(readTerms(node.children, source));
  const whenTrue = readExpression(second, source);
  const whenFalse = last ?? readExpression(third, source);
  const earlier = first.children[0];
  const condition = earlier?.type === 'conditional' ? earlier.children[2] : undefined;
  const result: Expression = {
    kind: 'conditional',
    condition: readExpression(condition ?? first, source),
    whenTrue,
    whenFalse,
  };
  return earlier && condition ? readConditional(earlier, source, result) : result;
}
