import type { Finding } from '../changes/finding.js';
import type { Plan } from '../changes/model.js';
import { parsePlan } from '../changes/plan.js';
import type { Renames } from '../changes/renames/renames.js';

export interface Subject {
  unit: string;
  plan: Plan;
  /** Where the unit's code is, for the file and line of a finding. */
  locate?: { root: string; dir: string };
  /** For a provisional unit: the tokens that mark mocked values. */
  mocks?: string[];
  /** Given where the code is known, which can rule a `moved` block out. */
  renames?: Renames;
  /** Keeps the plan from a service and a model. Only for a change that has failed already. */
  staysHere?: boolean;
}

/** Grading it shows whether the rules load. */
export const emptySubject = (): Subject => ({
  unit: '.',
  plan: parsePlan('{"format_version":"1.2","resource_changes":[]}'),
});

/** A finding before it is tied to its unit and its place in the code. */
export type Remark = Omit<Finding, 'unit' | 'file' | 'line'>;

export function denial(layer: string, rule: string, message: string, address?: string): Remark {
  return { layer, rule, severity: 'deny', address, message };
}
