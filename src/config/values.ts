import { posix } from 'node:path';
import { z } from 'zod';

/** `./dir/`, `dir\sub` and `dir` are one path on every system. */
export function cleanPath(path: string): string {
  const normal = posix.normalize(path.trim().replaceAll('\\', '/'));
  return normal.length > 1 ? normal.replace(/\/$/, '') : normal;
}

export const tools = ['terraform', 'tofu'] as const;
export type Tool = (typeof tools)[number];
export const checkNames = ['fmt', 'validate', 'checkov'] as const;

/** An issue that is closed with this label approves its plan. */
export const applyLabel = 'terraform/apply';

export const oneOf = <const Values extends readonly [string, ...string[]]>(values: Values) =>
  z.enum(values, { error: `must be one of ${values.join(', ')}` });

export const word = z
  .string({ error: ({ input }) => (input === undefined ? 'is missing' : 'must be text') })
  .trim()
  .min(1, 'must not be empty');
export const path = word.transform(cleanPath);

export const defaultLockTimeout = '5m';
export const defaultMaxAgeMinutes = 60;
export const minutesInDay = 24 * 60;
const longestRetentionMinutes = 90 * minutesInDay;
export const ageLimit = z
  .number({ error: 'must be a number of minutes, with no unit and no quotes' })
  .positive('must be more than 0')
  .max(longestRetentionMinutes, `must be at most ${longestRetentionMinutes} (90 days)`);

export const assignment = z.string().regex(/^[A-Za-z_][\w-]*\s*=/, 'each line must be name=value');

/** Splits `name=value`, also as it is written in a var file: `name = "value"`. */
export function splitAssignment(line: string): [name: string, value: string] | undefined {
  const [, name, value = ''] = /^([A-Za-z_][\w-]*)\s*=\s*(.*)$/s.exec(line) ?? [];
  if (name === undefined) return undefined;
  return [name, /^"[^"\\]*"$/.test(value) ? value.slice(1, -1) : value];
}

/** GitHub ignores case in the names of environments. */
export function sameEnvironment(a: string | undefined, b: string | undefined): boolean {
  return a?.toLowerCase() === b?.toLowerCase();
}

export type CheckName = (typeof checkNames)[number];

/** The environments of these units, each once, in their order. */
export function environmentsIn(units: readonly { environment?: string }[]): string[] {
  const named = units.flatMap(({ environment }) => environment ?? []);
  return [...new Map(named.map((name) => [name.toLowerCase(), name])).values()];
}

const unitMs: Record<string, number> = {
  ns: 1e-6,
  us: 1e-3,
  µs: 1e-3,
  ms: 1,
  s: 1000,
  m: 60_000,
  h: 3_600_000,
};

/** Of a duration as the engines write it, such as `1m30s`. */
export function millisecondsOf(duration: string): number {
  const parts = [...duration.matchAll(/([\d.]+)([^\d.]+)/g)];
  return parts.reduce((sum, [, count, unit = '']) => sum + Number(count) * (unitMs[unit] ?? 0), 0);
}
