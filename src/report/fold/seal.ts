import type { ApplyEvent } from '../../apply/host.js';
import { sameEnvironment } from '../../config/values.js';
import { listOfUnits } from '../../seal/addressee.js';
import type { Seal } from '../../seal/seal.js';
import type { Outcome, SealSummary, UnitOutcome } from '../outcome.js';
import { listing, ofSealed } from './units.js';

type Told<Kind> = Extract<ApplyEvent, { kind: Kind }>;

export function summaryOf({ manifest, sha256 }: Seal, maxAgeMinutes = manifest.maxAgeMinutes): SealSummary {
  const expiresAt = new Date(Date.parse(manifest.createdAt) + maxAgeMinutes * 60_000).toISOString();
  return { sha256, createdAt: manifest.createdAt, expiresAt };
}

export function aboutSeal({ seal, units, details }: Pick<Told<'opened'>, 'seal' | 'units' | 'details'>) {
  const { commit, gate } = seal.manifest;
  return { seal: summaryOf(seal), commit, gate, ...listing(units.map((unit) => ofSealed(unit, details))) };
}

const beforeApply = { changes: 'not-started', 'no-changes': 'no-changes', provisional: 'remaining' } as const;

export function opened(event: Told<'opened'>, { notes, environment }: Outcome): Partial<Outcome> {
  const { seal, units, details, maxAgeMinutes } = event;
  const others = seal.manifest.units.filter(
    (unit) =>
      unit.status === 'changes' && unit.environment && !sameEnvironment(unit.environment, environment),
  );
  const message = `This job leaves the changes of other environments to their own jobs: ${listOfUnits(others)}.`;
  return {
    ...aboutSeal(event),
    seal: summaryOf(seal, maxAgeMinutes),
    units: units.map((unit) => ({
      ...ofSealed(unit, details),
      status: unit.archive ? 'not-started' : beforeApply[unit.status],
    })),
    notes: others.length > 0 ? [...notes, { level: 'notice', message }] : notes,
  };
}

export function approved({ proof, remaining }: Told<'approved'>, { units }: Outcome): Partial<Outcome> {
  const { mode, promise, approver, byRules, evidence, reviewed } = proof;
  const left = new Set(remaining.map(({ name }) => name));
  const why = reviewed ? 'not part of the reviewed plan' : 'waits for a unit that this job does not apply';
  const held = (unit: UnitOutcome): UnitOutcome => ({
    ...unit,
    status: 'remaining',
    reasons: unit.status === 'not-started' ? [proof.held?.get(unit.name) ?? why] : unit.reasons,
  });
  return {
    approval: { mode, promise, approver, byRules, evidence },
    units: units.map((unit) => (left.has(unit.name) ? held(unit) : unit)),
  };
}
