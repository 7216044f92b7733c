import { oneLine } from '../../base/printable.js';
import { plural } from '../../base/wording.js';
import { causeWords, driftStatusOf, findingOf } from '../drift/wording.js';
import type { Outcome, UnitOutcome } from '../outcome.js';
import { planLineOf, statusWords } from '../wording.js';
import { type Colors, columns, indent, label } from './layout.js';

export function status(value: UnitOutcome['status'], colors: Colors): string {
  const words = value === 'changes' ? value : statusWords[value];
  if (value === 'failed') return colors.red(words);
  if (value === 'applied') return colors.green(words);
  return value === 'no-changes' ? colors.dim(words) : colors.yellow(words);
}

export function units(outcome: Outcome, colors: Colors): string[] {
  if (outcome.command === 'units') return selection(outcome, colors);
  if (outcome.command === 'drift') return checked(outcome, colors);
  const isLong = outcome.units.length > mostUnfolded;
  const listed = outcome.units.filter((unit) => !isLong || unit.status !== 'no-changes');
  const shared = sharedReasons(listed);
  const rows = columns(
    listed.map((unit) => [label(unit.name), status(unit.status, colors), planLineOf(unit)]),
  );
  const unchanged = outcome.units.length - listed.length;
  return [
    ...listed.flatMap((unit, index) => {
      const reasons = unit.reasons.filter((reason) => !shared.includes(reason));
      const shown = reasons.length > 3 ? [...reasons.slice(0, 3), `and ${reasons.length - 3} more`] : reasons;
      return [rows[index] ?? '', ...shown.map((reason) => indent(colors.dim(oneLine(reason))))];
    }),
    ...sharedLines(shared, colors),
    ...(unchanged > 0 ? [colors.dim(plural(unchanged, 'unchanged unit'))] : []),
  ];
}

const mostUnfolded = 25;

function sharedReasons([first, ...others]: UnitOutcome[]): string[] {
  if (others.length === 0) return [];
  return first?.reasons.filter((reason) => others.every(({ reasons }) => reasons.includes(reason))) ?? [];
}

const sharedLines = (reasons: string[], { dim }: Colors) =>
  reasons.map((reason) => dim(`Each of these: ${oneLine(reason)}`));

function checked(outcome: Outcome, colors: Colors): string[] {
  const paints = { clean: colors.green, drift: colors.yellow, error: colors.red, skipped: colors.dim };
  const rows = columns(
    outcome.units.map((unit) => {
      const found = driftStatusOf(unit);
      return [label(unit.name), paints[found](found), oneLine(findingOf(unit))];
    }),
  );
  return outcome.units.flatMap(({ drift }, index) => [
    rows[index] ?? '',
    ...(drift?.objects ?? []).map((object) => indent(oneLine(`${object.address}: ${causeWords(object)}`))),
  ]);
}

function selection(outcome: Outcome, colors: Colors): string[] {
  const rows = columns(
    outcome.units.map(({ name, environment = '', dependsOn }) => [
      label(name),
      oneLine(environment),
      dependsOn.length > 0 ? `after ${dependsOn.map(label).join(', ')}` : '',
    ]),
  );
  const shared = sharedReasons(outcome.units);
  return [
    ...outcome.units.flatMap(({ reasons }, index) => [
      rows[index] ?? '',
      ...reasons
        .filter((reason) => !shared.includes(reason))
        .map((reason) => indent(colors.dim(oneLine(reason)))),
    ]),
    ...sharedLines(shared, colors),
  ];
}
