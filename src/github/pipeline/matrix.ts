import { z } from 'zod';
import { context, interpolate, known, plainOf, type Scope, unknown, type Value } from './expression.js';

type Leg = Record<string, unknown>;

const mostLegs = 256;
const legList = z.array(z.record(z.string(), z.unknown())).default([]);
const matrixSchema = z.object({ include: legList, exclude: legList }).catchall(z.array(z.unknown()));

/** The `matrix` context of each leg. One that a run makes is taken to have a leg for each environment. */
export function legsOf(source: unknown, scope: Scope, environments: string[]): Value[] {
  if (source === undefined) return [context({})];
  const matrix = matrixSchema.safeParse(resolved(source, scope));
  if (matrix.success) return expand(matrix.data).map(known);
  const other = (name: string) => unknown(`matrix.${name}`);
  if (environments.length === 0) return [context({}, other)];
  return environments.map((name) => context({ environment: known(name) }, other));
}

/** Nothing if a part of it is not known. */
function resolved(source: unknown, scope: Scope): unknown {
  if (typeof source !== 'object' || source === null) return plainOf(interpolate(source, scope));
  const entries = Object.entries(source).map(([name, value]) => [name, resolved(value, scope)] as const);
  if (entries.some(([, value]) => value === undefined)) return undefined;
  return Array.isArray(source) ? entries.map(([, value]) => value) : Object.fromEntries(entries);
}

function expand({ include, exclude, ...axes }: z.output<typeof matrixSchema>): Leg[] {
  const agrees = (leg: Leg, [name, value]: [string, unknown]) =>
    JSON.stringify(leg[name]) === JSON.stringify(value);
  const product = Object.entries(axes).reduce<Leg[]>(
    (legs, [name, values]) =>
      legs.flatMap((leg) => values.map((value) => ({ ...leg, [name]: value }))).slice(0, mostLegs),
    Object.keys(axes).length > 0 ? [{}] : [],
  );
  const kept = product.filter(
    (leg) => !exclude.some((out) => Object.entries(out).every((is) => agrees(leg, is))),
  );
  const added = include.filter((extra) => {
    const fitting = kept.filter((leg) =>
      Object.entries(extra).every((is) => !(is[0] in axes) || agrees(leg, is)),
    );
    for (const leg of fitting) Object.assign(leg, extra);
    return fitting.length === 0;
  });
  return [...kept, ...added].slice(0, mostLegs);
}
