import { type Expression, type Literal, operators } from './tree.js';

/** A value with its type. The members of an object are worked out on demand. `undefined` stands for not known. */
export type Exact = Literal | Exact[] | Members;
export type Members = (name: string) => Exact | undefined;

export interface ExactNames {
  variable: Members;
  call?: (name: string, args: Expression[]) => Exact | undefined;
}

export const isLiteral = (value: Exact | undefined): value is Literal =>
  value === null || ['string', 'number', 'boolean'].includes(typeof value);

/** HCL takes these two strings for booleans. */
function truthOf(value: Exact | undefined): boolean | undefined {
  if (value === true || value === 'true') return true;
  return value === false || value === 'false' ? false : undefined;
}

/** The value of an expression where that is certain. Unlike `evaluate` it never guesses, so a decision can rest on it. */
export function exactly(expression: Expression | undefined, names: ExactNames): Exact | undefined {
  const valueOf = (part: Expression | undefined) => exactly(part, names);
  switch (expression?.kind) {
    case 'literal':
      return expression.value;
    case 'reference':
      return expression.path.reduce<Exact | undefined>(memberOf, names.variable);
    case 'template': {
      const parts = expression.parts.map(valueOf);
      if (parts.length === 1) return parts[0];
      return parts.every((part) => typeof part === 'string') ? parts.join('') : undefined;
    }
    case 'conditional': {
      const [holds, one, other] = [
        truthOf(valueOf(expression.condition)),
        valueOf(expression.whenTrue),
        valueOf(expression.whenFalse),
      ];
      // Of two types, one would be converted.
      if (holds === undefined || typeof one !== typeof other) return undefined;
      return holds ? one : other;
    }
    case 'tuple': {
      const items = expression.items.map(valueOf);
      return items.every((item) => item !== undefined) ? items : undefined;
    }
    case 'object':
      return (name) => {
        const keys = expression.entries.map(({ key }) => valueOf(key));
        return keys.every(isLiteral)
          ? valueOf(expression.entries[keys.map(String).lastIndexOf(name)]?.value)
          : undefined;
      };
    case 'call':
      return (
        names.call?.(expression.name, expression.args) ?? call(expression.name, expression.args.map(valueOf))
      );
    case 'other': {
      const { access } = expression;
      if (access) return access.keys.map(valueOf).reduce(memberOf, valueOf(access.of));
      const { operator = '', operands = [] } = operators.get(expression) ?? {};
      return operate(operator, operands.map(valueOf));
    }
    default:
      return undefined;
  }
}

function memberOf(value: Exact | undefined, key: Exact | undefined): Exact | undefined {
  if (!isLiteral(key)) return undefined;
  if (Array.isArray(value)) return value[Number(key)];
  return typeof value === 'function' ? value(String(key)) : undefined;
}

function operate(operator: string, [left, right]: (Exact | undefined)[]): boolean | undefined {
  if (operator === '==' || operator === '!=')
    return isLiteral(left) && isLiteral(right) ? (left === right) === (operator === '==') : undefined;
  const [one, other] = [truthOf(left), truthOf(right)];
  if (operator === '!') return one === undefined ? undefined : !one;
  if (one === undefined || other === undefined) return undefined;
  if (operator === '&&') return one && other;
  return operator === '||' ? one || other : undefined;
}

function call(name: string, [first, second]: (Exact | undefined)[]): Exact | undefined {
  if (name === 'try') return first;
  if (name === 'tobool') return truthOf(first);
  if (name === 'lower' && typeof first === 'string') return first.toLowerCase();
  if (name === 'contains' && Array.isArray(first) && first.every(isLiteral) && isLiteral(second))
    return first.includes(second);
  return undefined;
}
