import { closest } from 'fastest-levenshtein';
import { unitFilterOf } from '../base/paths.js';
import { invalidInput, type Refusal } from '../base/refusal.js';
import { few } from '../base/wording.js';
import type { SelectRequest } from '../config/requests.js';
import { cleanPath, sameEnvironment } from '../config/values.js';
import type { Unit } from '../kinds/unit.js';

type Named = Pick<Unit, 'name' | 'path'>;

// What stands in the brackets of a glob belongs to it.
const betweenCommas = /(?:\{(?:[^{}]|\{[^{}]*\})*\}|\[[^\]]*\]|\([^)]*\)|[^,])+/g;
const betweenSpaces = /(?:\{(?:[^{}]|\{[^{}]*\})*\}|\[[^\]]*\]|\([^)]*\)|\S)+/g;

const fitsAny = (glob: string, known: readonly Named[]) => known.some(unitFilterOf([glob.replace(/^!/, '')]));

/**
 * The globs of `units`. A manual run's text box has one line, so commas and spaces part them too, but never the name
 * of a unit that is there.
 */
export function globsIn(lines: readonly string[], known: readonly Named[]): string[] {
  const parted = (separated: RegExp) => (text: string) => {
    if (!/[\s,]/.test(text) || fitsAny(text, known)) return text;
    const parts = (text.match(separated) ?? []).filter((part) => part.trim() !== '').map(cleanPath);
    return parts.length > 0 ? parts : text;
  };
  return lines.flatMap(parted(betweenCommas)).flatMap(parted(betweenSpaces));
}

/** A slip in one of several names must not leave that unit out in silence. */
export function assertEachFits(lines: readonly string[], globs: string[], known: readonly Named[]): void {
  const idle = globs.find((glob) => !lines.includes(glob) && !fitsAny(glob, known));
  if (idle !== undefined && known.length > 0) throw nothingMatches({ units: [idle] }, known);
}

export type Filters = Pick<SelectRequest, 'units' | 'environment' | 'workspace'>;

export const isOfAnother = (unit: Unit, environment: string | undefined) =>
  Boolean(environment && unit.environment) && !sameEnvironment(environment, unit.environment);

export function filterOf({ units, environment, workspace }: Filters): (unit: Unit) => boolean {
  const isNamed = unitFilterOf(units);
  return (unit) =>
    isNamed(unit) && !isOfAnother(unit, environment) && (!workspace || unit.workspace === workspace);
}

export function nothingMatches(
  { units, environment, workspace }: Filters,
  all: readonly (Named & { environment?: string })[],
): Refusal {
  const filters = Object.entries({ units: units.join(', '), environment, workspace })
    .filter(([, value]) => value)
    .map(([name, value = '']) => `\`${name}\` (${value})`);
  const names = all.map(({ name }) => name);
  const listed = all.map(({ name, environment }) => (environment ? `${name} (${environment})` : name));
  const nearest = units[0] === undefined ? '' : ` The nearest name is ${closest(units[0], names)}.`;
  return invalidInput(
    `No unit matches ${filters.join(' and ')}. The units are ${few(listed, 10)}.`,
    `Correct the filter; \`tfseal units\` lists every unit.${nearest}`,
  );
}
