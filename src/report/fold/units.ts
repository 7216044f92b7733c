import { noCounts } from '../../changes/counts.js';
import type { Checked } from '../../drift/unit.js';
import type { Unit } from '../../kinds/unit.js';
import { type PlannedUnit, statusOfKind } from '../../plan/planned.js';
import type { SealedUnit } from '../../seal/manifest.js';
import type { Part } from '../../seal/part.js';
import type { Details } from '../../seal/seal.js';
import type { Attempt, Synced } from '../../sync/synced.js';
import type { UnitOutcome } from '../outcome.js';

const nothing = { counts: noCounts, concerns: [] };

const identityOf = ({ name, path, environment, dependsOn }: Unit) => ({ name, path, environment, dependsOn });

export const ofSelected = (unit: Unit): UnitOutcome => ({
  ...identityOf(unit),
  ...nothing,
  status: 'selected',
  reasons: unit.reasons,
});

export const ofLostPart = (unit: Part['failed'][number]): UnitOutcome => ({
  ...unit,
  ...nothing,
  status: 'failed',
});

export function ofPlanned(planned: PlannedUnit): UnitOutcome {
  const about = { ...identityOf(planned.unit), reasons: planned.reasons, status: statusOfKind[planned.kind] };
  if (planned.kind === 'failed')
    return { ...about, ...nothing, error: planned.error, hookReport: planned.hookReport };
  if (planned.kind === 'provisional')
    return { ...about, ...planned.summary, continues: planned.sequel !== undefined };
  return { ...about, ...planned.summary, planSha256: planned.facts.sha256 };
}

export function ofSealed(unit: SealedUnit, details: Details): UnitOutcome {
  const { name, path, environment, status, dependsOn, reasons, counts, concerns, continues, plan } = unit;
  const planned = { engine: plan?.engine, planSha256: plan?.sha256, ...details.get(name), continues };
  return {
    name,
    path,
    environment,
    status,
    dependsOn,
    reasons,
    counts,
    concerns,
    unseen: unit.unseen,
    hookReport: unit.hookReport,
    ...planned,
  };
}

export function ofChecked(checked: Checked): UnitOutcome {
  const about = { ...identityOf(checked.unit), ...nothing, reasons: [] };
  switch (checked.kind) {
    case 'skipped':
      return { ...about, status: 'not-started', reasons: checked.reasons };
    case 'failed':
      return { ...about, status: 'failed', error: checked.error };
    case 'clean':
      return { ...about, status: 'no-changes', engine: checked.facts.engine };
    case 'drifted':
      return {
        ...about,
        ...checked.summary,
        status: 'changes',
        drift: { objects: checked.objects, atRisk: checked.atRisk },
      };
  }
}

export function ofSynced(synced: Synced): UnitOutcome {
  const own = synced.kind === 'attempt' ? ofAttempt(synced) : ofChecked(synced);
  const held = synced.kind !== 'attempt' && synced.heldFor ? [synced.heldFor] : [];
  const reasons = [...new Set([...own.reasons, ...held, ...synced.unit.reasons])];
  return { ...own, reasons, status: own.status === 'not-started' ? 'remaining' : own.status };
}

function ofAttempt({ unit, planned, status, reasons, applied, error }: Attempt): UnitOutcome {
  const own = planned ? ofPlanned(planned) : ofSelected(unit);
  const { resources, outputs } = applied ?? {};
  return { ...own, status, reasons: [...reasons, ...own.reasons], resources, outputs, error };
}

export const listing = (units: UnitOutcome[]) => ({
  units,
  changes: units.some(({ status }) => status === 'changes' || status === 'provisional'),
});
