import { type CommonEvent, noted } from '../base/events.js';
import { selectRequest } from '../config/to-request.js';
import { headOf } from '../git/git.js';
import { assertArtifactsExist } from '../github/artifacts.js';
import { matrixOf, versionFinder } from '../plan/matrix/discover.js';
import { emptyLeg, type Leg, unitsOfLeg } from '../plan/matrix/legs.js';
import { ruleNotesOf } from '../plan/rule-notes.js';
import { eventsOfChoice, fold } from '../report/fold/fold.js';
import { emptyOutcome } from '../report/outcome.js';
import { cleanerOf } from '../secrets/clean.js';
import { chooseUnits } from '../select/choose.js';
import { gateSourceOf } from './gate.js';
import { Handover } from './handover.js';
import { ledgerHostFor, withBases } from './ledger.js';
import { scopeOf } from './scope.js';
import type { Action, ActionResult, ActionStep } from './step.js';

export const discoverAction: Action = { name: 'discover', command: 'units', run };

async function run(step: ActionStep): Promise<ActionResult> {
  const { job, settings, github } = step;
  assertArtifactsExist(github);
  const request = { ...selectRequest(settings), maxUnits: settings['max-units'] };
  const choice = await chooseUnits(request, scopeOf(step), job);
  const { legs, tag, selection } = matrixOf(choice, request, github.origin.job, await versionFinder(job));
  const told: CommonEvent[] = [];
  const { brief } = ledgerHostFor(step);
  const head = brief && legs.length > 0 ? await headOf(job.root, job) : undefined;
  const briefing = await brief?.(choice, head?.committedAt, (event) => told.push(event));
  const ofRules = await ruleNotesOf(await withBases(choice, step), job, await gateSourceOf(step));
  await new Handover(step).storeSelection(tag, {
    ...selection,
    briefing,
    notes: [...ofRules, ...selection.notes].map(cleanerOf(job.redactor).note),
  });

  const rows = legs.map((leg) => [
    leg.leg ?? '',
    leg.environment ?? '',
    leg['engine-version'] ?? '',
    String(unitsOfLeg(leg).length),
  ]);
  const table = noted({
    level: 'notice',
    message: 'The matrix:',
    table: [['Leg', 'Environment', 'Engine version', 'Units'], ...rows],
  });
  const outcome = fold(emptyOutcome('units'), [
    ...ofRules.map(noted),
    ...eventsOfChoice(choice),
    ...told,
    ...(legs.length > 0 ? [table] : []),
  ]);
  return { outcome, outputs: { matrix: matrixOutput(legs, tag), count: legs.length } };
}

export function matrixOutput(legs: Leg[], tag?: string): string {
  return JSON.stringify({ include: legs.length > 0 ? legs : [emptyLeg(tag)] });
}
