import type { Outcome } from './outcome.js';

export interface HookReport {
  text: string;
  units: string[];
  hasFailed: boolean;
}

/** Each report of an `after-plan` hook once, with the units that gave it. Those of failed units come first. */
export function hookReportsOf({ command, units }: Outcome): HookReport[] {
  // In an apply, a unit fails for other reasons, and the review is over.
  if (command === 'apply') return [];
  const reports = new Map<string, HookReport>();
  for (const { name, error, hookReport: text } of units) {
    if (!text) continue;
    const hasFailed = error?.code === 'check-failed';
    const key = `${hasFailed} ${text}`;
    const report = reports.get(key) ?? { text, units: [], hasFailed };
    report.units.push(name);
    reports.set(key, report);
  }
  return [...reports.values()].sort((a, b) => Number(b.hasFailed) - Number(a.hasFailed));
}
