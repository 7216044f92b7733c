import { noCounts } from '../../changes/counts.js';
import type { Job } from '../../config/job.js';
import type { Outcome } from '../../report/outcome.js';
import { sha256Of } from '../../base/digest.js';
import type { Selection } from './part.js';
import type { Choice } from '../../select/choose.js';
import { splitIntoLegs, type Leg } from './legs.js';
import { bridged } from '../../select/order.js';
import type { Unit } from '../../kinds/unit.js';

const defaultMaxUnits = 10;

/** The chosen units in their order. */
function listChoice({ all, selected, followers }: Choice): Unit[] {
  const optional = followers.map((unit) => ({
    ...unit,
    reasons: unit.reasons.map((reason) => `${reason}; planned if they change`),
  }));
  const chosen = new Map([...selected, ...optional].map((unit) => [unit.name, unit]));
  return all.flatMap(({ name }) => chosen.get(name) ?? []);
}

export function notesOf({ skipped, notes }: Choice): Outcome['notes'] {
  return skipped ? [{ level: 'notice', message: skipped }, ...notes] : notes;
}

export function describeChoice(choice: Choice, outcome: Outcome): void {
  outcome.notes.push(...notesOf(choice));
  outcome.units = listChoice(choice).map(({ name, path, environment, dependsOn, reasons }) => ({
    ...{ name, path, environment, dependsOn, reasons },
    status: 'selected',
    counts: noCounts,
    concerns: [],
  }));
}

/** `source` tells this step apart from other `discover` steps of the run. */
export function matrixOf(
  choice: Choice,
  { settings }: Job,
  source: string,
): { legs: Leg[]; tag: string; selection: Selection } {
  const listed = listChoice(choice);
  const chosen = new Set(listed.map(({ name }) => name));
  const units = bridged(listed, choice.all, (name) => chosen.has(name)).map((unit) => ({
    ...unit,
    environment: unit.environment ?? settings.environment,
  }));
  const tag = sha256Of(
    JSON.stringify([source, settings.environment, settings.workspace, settings.units]),
  ).slice(0, 6);
  const selection: Selection = {
    format: 1,
    reasons: Object.fromEntries(units.map(({ name, reasons }) => [name, reasons])),
    followers: choice.followers.map(({ name }) => name),
    notes: notesOf(choice),
  };
  return { legs: splitIntoLegs(units, settings['max-units'] ?? defaultMaxUnits, tag), tag, selection };
}
