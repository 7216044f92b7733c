import { compareVersions } from 'compare-versions';

interface Bound {
  version: string;
  isIncluded: boolean;
}

/** The versions that some constraints allow. */
export interface Range {
  from?: Bound;
  to?: Bound;
  but: string[];
}

export const anyVersion: Range = { but: [] };

const term = /^(=|!=|>=|<=|>|<|~>)?\s*v?(\d+(?:\.\d+){0,2})(-[\w.-]+)?$/;

/** Reads a constraint as the engines do. Nothing if they would refuse it. */
export function rangeOf(constraint: string): Range | undefined {
  const ranges = constraint.split(',').map((text) => rangeOfTerm(text.trim()));
  return ranges.every((range) => range !== undefined) ? ranges.reduce(intersect) : undefined;
}

function rangeOfTerm(text: string): Range | undefined {
  const [, operator = '=', number, suffix = ''] = term.exec(text) ?? [];
  if (!number) return undefined;
  const [major = 0, minor, patch] = number.split('.').map(Number);
  const version = `${major}.${minor ?? 0}.${patch ?? 0}${suffix}`;
  const bound = { version, isIncluded: operator !== '>' && operator !== '<' };
  if (operator === '!=') return { but: [version] };
  if (operator === '=') return { from: bound, to: bound, but: [] };
  if (operator.startsWith('<')) return { to: bound, but: [] };
  if (operator !== '~>' || minor === undefined) return { from: bound, but: [] };
  // Only the last part that is written may grow.
  const next = patch === undefined ? `${major + 1}.0.0` : `${major}.${minor + 1}.0`;
  return { from: bound, to: { version: next, isIncluded: false }, but: [] };
}

export function intersect(a: Range, b: Range): Range {
  const tighter = (one: Bound | undefined, other: Bound | undefined, sign: 1 | -1) => {
    if (!one || !other) return one ?? other;
    const order = sign * compareVersions(one.version, other.version);
    return order > 0 || (order === 0 && !one.isIncluded) ? one : other;
  };
  return { from: tighter(a.from, b.from, 1), to: tighter(a.to, b.to, -1), but: [...a.but, ...b.but] };
}

export function isEmpty({ from, to, but }: Range): boolean {
  if (!from || !to) return false;
  const order = compareVersions(from.version, to.version);
  return order > 0 || (order === 0 && (!from.isIncluded || !to.isIncluded || but.includes(from.version)));
}

/** The engines compare a pre-release by its number alone. Text that is no version is never allowed. */
export function allows(range: Range, version: string): boolean {
  const only = rangeOfTerm(exactOf(range) === version ? version : version.replace(/-.*/, ''));
  return only !== undefined && !isEmpty(intersect(range, only));
}

export const exactOf = ({ from, to }: Range) =>
  from && from.version === to?.version ? from.version : undefined;

/**
 * The range in npm's syntax, which is what the set-up actions read. That has no `!=` and no commas, and its `~>`
 * means another thing. hashicorp/setup-terraform installs the latest version for text that it cannot read.
 */
export function toSemver(range: Range): string {
  const holes = [...new Set(range.but)]
    .filter((version) => allows({ ...range, but: [] }, version))
    .sort(compareVersions)
    .map((version) => ({ version, isIncluded: false }));
  const pieces = [range.from, ...holes].map((from, index) => ({
    from,
    to: holes[index] ?? range.to,
    but: [],
  }));
  const textOf = (sign: string, bound?: Bound) =>
    bound ? sign + (bound.isIncluded ? '=' : '') + bound.version : [];
  return pieces
    .filter((piece) => !isEmpty(piece))
    .map((piece) => exactOf(piece) ?? [textOf('>', piece.from), textOf('<', piece.to)].flat().join(' '))
    .join(' || ');
}
