import { few } from '../../base/wording.js';
import { hookReportsOf } from '../hook-reports.js';
import type { Outcome } from '../outcome.js';
import { type Colors, indent, label, quoted } from './layout.js';

export function hookReports(outcome: Outcome, colors: Colors): string[][] {
  return hookReportsOf(outcome).map(({ text, units, hasFailed }) => [
    colors.bold(
      `Report of the after-plan hook${hasFailed ? ', which failed,' : ''} in ${few(units.map(label))}`,
    ),
    ...quoted(text, colors).map(indent),
  ]);
}
