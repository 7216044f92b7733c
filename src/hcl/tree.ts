export interface HclFile {
  body: Body;
  /** The first line that could not be read. When it is set, `body` may be incomplete. */
  errorLine?: number;
}

export interface Body {
  attributes: Map<string, Expression>;
  blocks: Block[];
}

export interface Block {
  type: string;
  labels: string[];
  line: number;
  body: Body;
}

export type Literal = string | number | boolean | null;

export type Expression =
  | { kind: 'literal'; value: Literal }
  | { kind: 'template'; parts: Expression[] }
  | { kind: 'reference'; path: string[] }
  | { kind: 'call'; name: string; args: Expression[] }
  | { kind: 'conditional'; condition: Expression; whenTrue: Expression; whenFalse: Expression }
  | { kind: 'tuple'; items: Expression[] }
  | { kind: 'object'; entries: { key: Expression; value: Expression }[] }
  | { kind: 'other'; children: Expression[]; access?: Access };

/** As in `local.states[var.env].key` or `f().a`: what is no plain reference, and the keys that follow it. */
export interface Access {
  of: Expression;
  keys: Expression[];
}

/** Anything nested deeper counts as a syntax error, so code that walks a tree may recurse. */
export const maxDepth = 256;

export const emptyBody = (): Body => ({ attributes: new Map(), blocks: [] });
export const literal = (value: Literal): Expression => ({ kind: 'literal', value });
export const other = (children: Expression[] = []): Expression => ({ kind: 'other', children });

/** The head of a `for`: the names of the key and the value, or of the value alone, and the collection. */
export interface Loop {
  names: string[];
  over: Expression;
}

/** What an expression of the kind `other` does with its children, where that is known. */
export const loops = new WeakMap<Expression, Loop>();
export const operators = new WeakMap<Expression, { operator: string; operands: Expression[] }>();

const sources = new WeakMap<Expression, string>();

/** Notes how the value of an attribute, or of an object's entry, is written. The tree itself drops operators. */
export function written(expression: Expression, source: string): Expression {
  sources.set(expression, source);
  return expression;
}

export const sourceTextOf = (expression: Expression) => sources.get(expression) ?? JSON.stringify(expression);
