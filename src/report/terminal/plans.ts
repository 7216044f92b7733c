import { addTo } from '../../base/memo.js';
import { few } from '../../base/wording.js';
import { groupChanges } from '../../changes/groups/group.js';
import { diffLines } from '../diff-lines.js';
import { legendOf } from '../groups.js';
import type { Outcome, UnitOutcome } from '../outcome.js';
import { groupLines } from './groups.js';
import { type Colors, indent, label, quoted } from './layout.js';

/** Each change once. Drift, and a unit whose changes are not listed, have the engine's text instead. */
export function* groupedPlans({ command, units }: Outcome, colors: Colors): Generator<string[]> {
  const isListed = (unit: UnitOutcome) => command !== 'drift' && Boolean(unit.changes?.length);
  const { groups } = groupChanges(command === 'drift' ? [] : units);
  for (const unit of units) if (!isListed(unit)) yield enginesText(unit, colors);
  yield* warningsOf(units.filter(isListed), colors);
  for (const group of groups) yield [groupLines(group, units.length, colors).join('\n')];
  yield legendOf(groups).map(([placeholder, meaning]) => colors.dim(`${placeholder} is ${meaning}.`));
}

/** The engine prints its warnings after the plan, and only they start at the margin with this word. */
function warningsOf(units: UnitOutcome[], colors: Colors): string[][] {
  const warned = new Map<string, string[]>();
  for (const { name, diff = '' } of units) {
    const start = diff.indexOf('\nWarning: ');
    if (start >= 0) addTo(warned, diff.slice(start + 1), label(name));
  }
  return [...warned].map(([text, names]) => [
    colors.bold(`The engine warns in ${few(names)}`),
    quoted(text, colors).map(indent).join('\n'),
  ]);
}

export function enginesText(unit: UnitOutcome, colors: Colors): string[] {
  if (!unit.diff?.trim() || (unit.status === 'no-changes' && unit.concerns.length === 0)) return [];
  const [title, body] = [colors.bold(`── ${label(unit.name)} ──`), unit.diff.replace(/^\n+/, '').trimEnd()];
  // A diff can have millions of lines, so it is taken apart only to colour it.
  if (!colors.isColorSupported) return [title, '', body];
  const lines = diffLines(body).map(({ text, marker }) => {
    if (!marker) return text;
    return (marker.symbol === '+' ? colors.green : marker.symbol === '~' ? colors.yellow : colors.red)(text);
  });
  return [title, '', lines.join('\n')];
}
