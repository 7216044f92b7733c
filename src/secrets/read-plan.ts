import type { Plan } from '../changes/model.js';
import { parsePlan } from '../changes/plan.js';
import { blockNamesOf } from './addresses.js';
import { secretsOfPlan } from './collect.js';
import type { Redactor } from './redactor.js';

/** Parses a plan's JSON, and tells the redactor its secrets. */
export function readPlan(json: string, redactor: Redactor): Plan {
  const plan = parsePlan(json);
  redactor.addBlockNames(blockNamesOf(plan));
  redactor.add(secretsOfPlan(plan));
  return plan;
}
