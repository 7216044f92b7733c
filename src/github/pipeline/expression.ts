import { data, Evaluator, type Expr, Lexer, Parser } from '@actions/expressions';
import * as ast from '@actions/expressions/ast';
import { TokenType } from '@actions/expressions/lexer';
import { truthy } from '@actions/expressions/result';

/** What only a run can tell. Names are paths such as `secrets.TFSEAL_KEY`. */
export interface Unknown {
  kind: 'unknown';
  /** All that it depends on. */
  reads: string[];
  /** Those whose value it may pass on. */
  carries: string[];
  /** Whether it counts as true, where every value that it can have agrees. */
  truth?: boolean;
  member?: (name: string) => Value;
  /** What `fromJSON` makes of it. */
  parsed?: Value;
}

export type Value = { kind: 'known'; data: data.ExpressionData } | Unknown;
export type Scope = Record<string, Value>;

function dataOf(value: unknown): data.ExpressionData {
  if (typeof value !== 'object' || value === null) return data.reviver('', value ?? null);
  return data.reviver('', Array.isArray(value) ? value.map(dataOf) : mapped({ ...value }, dataOf));
}

export const known = (value: unknown): Value => ({ kind: 'known', data: dataOf(value) });

export const unknown = (...names: string[]): Unknown => ({ kind: 'unknown', reads: names, carries: names });

/** A context of which some members are known. As on GitHub, their case does not matter. */
export function context(members: Scope, other: (name: string) => Value = () => known(null)): Value {
  const byName = new Map(Object.entries(members).map(([name, value]) => [name.toLowerCase(), value]));
  return { ...unknown(), truth: true, member: (name) => byName.get(name.toLowerCase()) ?? other(name) };
}

/** A context that has no other members. */
export function record(members: Scope): Value {
  const plain = Object.entries(members).map(([name, value]) => [name, plainOf(value)] as const);
  return plain.some(([, value]) => value === undefined) ? context(members) : known(Object.fromEntries(plain));
}

export const mapped = <From, To>(all: Record<string, From>, to: (value: From) => To) =>
  Object.fromEntries(Object.entries(all).map(([name, value]) => [name, to(value)]));

export const truthOf = (value: Value) => (value.kind === 'known' ? truthy(value.data) : value.truth);
export const textOf = (value: Value) => (value.kind === 'known' ? value.data.coerceString() : undefined);
export const readsOf = (value: Value) => (value.kind === 'known' ? [] : value.reads);
export const carriedBy = (value: Value) => (value.kind === 'known' ? [] : value.carries);
export const plainOf = (value: Value): unknown =>
  value.kind === 'known' ? JSON.parse(JSON.stringify(value.data, data.replacer)) : undefined;

const from = (read: Value[], carried: Value[] = []): Unknown => ({
  kind: 'unknown',
  reads: [...new Set(read.flatMap(readsOf))],
  carries: [...new Set(carried.flatMap(carriedBy))],
});

const contexts = 'github inputs needs matrix strategy steps env vars secrets job jobs runner'.split(' ');
const statusChecks = ['success', 'always', 'cancelled', 'failure'];
const functions = [...statusChecks, 'hashFiles'].map((name) => ({ name, minArgs: 0, maxArgs: 255 }));
const placeholder = /\$\{\{((?:'[^']*'|[^'])*?)\}\}/;

/** A YAML value, which may hold `${{ }}`. */
export function interpolate(source: unknown, scope: Scope): Value {
  if (typeof source !== 'string') return known(source);
  const parts = source
    .trim()
    .split(placeholder)
    .flatMap((part, index) => (index % 2 === 1 ? evaluate(part, scope) : part ? known(part) : []));
  const [only] = parts;
  if (only && parts.length === 1) return only;
  const texts = parts.map(textOf);
  return texts.includes(undefined) ? from(parts, parts) : known(texts.join(''));
}

/** An `if`. `scope.success` stands for `success()`, which GitHub adds unless a status is asked for. */
export function condition(source: string | number | boolean | undefined, scope: Scope): Value {
  const text = String(source ?? true).trim();
  const own = text.includes('${{') ? interpolate(text, scope) : evaluate(text, scope);
  const asksStatus = new RegExp(`\\b(${statusChecks.join('|')})\\s*\\(`, 'i').test(text);
  return asksStatus ? own : logical([scope.success ?? known(true), own], false);
}

function evaluate(text: string, scope: Scope): Value {
  try {
    return valueOf(new Parser(new Lexer(text).lex().tokens, contexts, functions).parse(), scope);
  } catch {
    // GitHub may know syntax that this version of its library does not.
    return unknown();
  }
}

function valueOf(node: Expr, scope: Scope): Value {
  const of = (inner: Expr) => valueOf(inner, scope);
  return node.accept<Value>({
    visitLiteral: ({ literal }) => ({ kind: 'known', data: literal }),
    visitGrouping: ({ group }) => of(group),
    visitContextAccess: ({ name }) => scope[name.lexeme.toLowerCase()] ?? unknown(name.lexeme),
    visitLogical: ({ operator, args }) => logical(args.map(of), operator.type === TokenType.OR),
    visitUnary({ expr }) {
      const value = of(expr);
      const truth = truthOf(value);
      return truth === undefined ? from([value]) : known(!truth);
    },
    visitBinary({ left, operator, right }) {
      const values = [of(left), of(right)];
      return computed(values, (at) => new ast.Binary(at(0), operator, at(1))) ?? from(values);
    },
    visitIndexAccess({ expr, index }) {
      const whole = of(expr);
      if (index instanceof ast.Star) {
        return computed([whole], (at) => new ast.IndexAccess(at(0), index)) ?? from([whole]);
      }
      const key = of(index);
      const name = textOf(key);
      if (whole.kind === 'unknown' && whole.member && name !== undefined) return whole.member(name);
      return computed([whole, key], (at) => new ast.IndexAccess(at(0), at(1))) ?? from([whole, key], [whole]);
    },
    visitFunctionCall({ functionName, args }) {
      const name = functionName.lexeme.toLowerCase();
      if (name === 'success') return scope.success ?? known(true);
      // What is read is a run in which nothing fails.
      if (statusChecks.includes(name)) return known(name === 'always');
      const values = args.map(of);
      const [first] = values;
      if (name === 'hashfiles') return from(values);
      if (first?.kind === 'unknown') {
        if (name === 'tojson') return { ...from(values, values), truth: true, parsed: first };
        if (name === 'fromjson' && first.parsed) return first.parsed;
      }
      const call = (at: Operand) =>
        new ast.FunctionCall(
          functionName,
          values.map((_, index) => at(index)),
        );
      return computed(values, call) ?? from(values, /^(contains|\w+swith)$/.test(name) ? [] : values);
    },
  });
}

type Operand = (index: number) => Expr;

/** The library's own result, if every operand is known. */
function computed(operands: Value[], build: (at: Operand) => Expr): Value | undefined {
  const all = operands.flatMap((value) => (value.kind === 'known' ? value.data : []));
  if (all.length < operands.length) return undefined;
  const range = { start: { line: 0, column: 0 }, end: { line: 0, column: 0 } };
  const at: Operand = (index) =>
    new ast.Literal(all[index] ?? new data.Null(), { type: TokenType.UNKNOWN, lexeme: '', range });
  return { kind: 'known', data: new Evaluator(build(at), new data.Dictionary()).evaluate() };
}

/** `||` gives the first true operand, and `&&` the first false one. Both fall back on the last. */
function logical(operands: Value[], stopsAt: boolean): Value {
  const end = operands.findIndex((value) => truthOf(value) === stopsAt);
  const reached = end === -1 ? operands : operands.slice(0, end + 1);
  const last = reached.at(-1) ?? unknown();
  const open = reached.slice(0, -1).filter((value) => truthOf(value) === undefined);
  if (open.length === 0) return last;
  return {
    ...from([...open, last], stopsAt ? [...open, last] : [last]),
    truth: end === -1 ? undefined : stopsAt,
  };
}
