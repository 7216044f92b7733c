import { describeChoice, matrixOf } from '../plan/matrix/discover.js';
import { assertArtifactsExist } from '../github/artifacts.js';
import type { GitHub } from '../github/client.js';
import type { Job } from '../config/job.js';
import { emptyOutcome } from '../report/outcome.js';
import { publish } from '../report/publish.js';
import { chooseUnits } from '../select/choose.js';
import { emptyLeg, unitsOfLeg, type Leg } from '../plan/matrix/legs.js';
import type { Action, ActionResult } from './action.js';
import { Handover } from './handover.js';
import { scopeOf } from './scope.js';

export const discoverAction: Action = { name: 'discover', command: 'units', run };

async function run(job: Job, github: GitHub): Promise<ActionResult> {
  assertArtifactsExist(github);
  const choice = await chooseUnits(job.settings, scopeOf(job, github));
  const { legs, tag, selection } = matrixOf(choice, job, github.origin.job);
  const outcome = emptyOutcome('units');
  describeChoice(choice, outcome);
  await new Handover(job, github).storeSelection(tag, {
    ...selection,
    notes: publish(outcome, job.redactor).notes,
  });

  const rows = legs.map((leg) => [leg.leg ?? '', leg.environment ?? '', String(unitsOfLeg(leg).length)]);
  if (legs.length > 0)
    outcome.notes.push({
      level: 'notice',
      message: 'The matrix:',
      table: [['Leg', 'Environment', 'Units'], ...rows],
    });
  return { outcome, outputs: { matrix: matrixOutput(legs, tag), count: legs.length } };
}

export function matrixOutput(legs: Leg[], tag?: string): string {
  return JSON.stringify({ include: legs.length > 0 ? legs : [emptyLeg(tag)] });
}
