import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { openGate, verdictOf, type GateSource, type Subject } from './gate.js';
import type { Job } from '../config/job.js';
import { Refusal } from '../base/refusal.js';
import type { Outcome } from '../report/outcome.js';
import { conclude } from '../report/conclude.js';
import { describePlan, readPlanFile } from '../plan/show.js';

export interface PlanFile extends Pick<Subject, 'unit' | 'locate'> {
  path: string;
}

/** Grades `show -json` files as one change. */
export function gatePlanFiles(job: Job, files: PlanFile[], source: GateSource): Promise<Outcome> {
  return conclude('gate', job, async (outcome) => {
    outcome.gate.allowed = false;
    const gate = await openGate(job, source);
    outcome.notes.push(...gate.notes);

    // One plan may hold in clear what only another marks as secret, so all are read before any is sent.
    const subjects: Subject[] = [];
    for (const { path, unit, locate } of files) {
      const plan = await readPlanFile(job, path).catch((error: unknown) => {
        if (!(error instanceof Refusal) || error.message.includes(path)) throw error;
        throw new Refusal(error.code, `${path}: ${error.message}`, error);
      });
      subjects.push({ unit, plan, locate });
      outcome.units.push({ ...describePlan(path, plan), name: unit, diff: undefined });
    }
    for (const subject of subjects) outcome.gate.findings.push(...(await gate.grade(subject)));

    outcome.changes = outcome.units.some(({ status }) => status === 'changes');
    outcome.error = verdictOf(outcome.gate.findings);
    outcome.gate.allowed = !outcome.error;
    if (!gate.layers.includes('rego') && existsSync(join(job.settings.root, 'policy'))) {
      outcome.notes.push({
        level: 'warning',
        message: 'The folder policy/ is not used. Give --policy, or set `gate.policy`.',
      });
    }
    if (outcome.gate.allowed) {
      outcome.notes.push({
        level: 'notice',
        message: `The gate allows this change. It ran: ${gate.layers.join(', ')}.`,
      });
    }
  });
}
