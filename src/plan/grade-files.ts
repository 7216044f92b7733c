import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { type Emit, noted, noticed, warned } from '../base/events.js';
import type { Failure } from '../base/refusal.js';
import type { Finding } from '../changes/finding.js';
import type { Job } from '../config/job.js';
import { type GateSource, openGate } from '../gate/gate.js';
import type { Subject } from '../gate/subject.js';
import { failureIn, verdictOf } from '../gate/verdict.js';
import { secretsOfUnreadStates } from '../secrets/remote-states.js';
import { readPlanFile, type ShowEvent } from './show.js';

export interface PlanFile extends Pick<Subject, 'unit' | 'locate'> {
  path: string;
}

/** Grades `show -json` files as one change. */
export async function gatePlanFiles(
  job: Job,
  files: PlanFile[],
  source: GateSource,
  emit: Emit<ShowEvent>,
): Promise<{ failure?: Failure }> {
  const gate = await openGate(job, source);
  gate.notes.map(noted).forEach((note) => emit(note));

  // One plan may hold in clear what only another marks as secret, so all are read before any is sent.
  const subjects: Subject[] = [];
  for (const { path, unit, locate } of files) {
    const plan = await readPlanFile(job, path);
    job.redactor.add(secretsOfUnreadStates(plan));
    subjects.push({ unit, plan, locate });
    emit({ kind: 'plan-read', name: unit, path, plan, detail: 'counts' });
  }
  const findings: Finding[] = [];
  for (const subject of subjects) findings.push(...(await gate.grade(subject)));
  const verdict = verdictOf(findings, gate.denialOf(findings));
  emit({ kind: 'graded', verdict });
  for (const note of await gate.closingNotes([])) emit(noted(note));
  if (!gate.layers.includes('rego') && existsSync(join(job.root, 'policy')))
    emit(warned('The folder policy/ is not used. Give --policy, or set `gate.policy`.'));
  if (verdict.kind === 'allowed')
    emit(noticed(`This change is allowed. The checks that ran: ${gate.layers.join(', ')}.`));
  return { failure: failureIn(verdict) };
}
