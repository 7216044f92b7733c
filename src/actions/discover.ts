import { failureOf } from '../base/cancellation.js';
import { type CommonEvent, type Note, noted } from '../base/events.js';
import { selectRequest } from '../config/to-request.js';
import { workflowCommit } from '../git/workflow-commit.js';
import { assertArtifactsExist } from '../github/artifacts.js';
import { isIssueClosing } from '../github/issues/own.js';
import { matrixOf, tagOf, versionFinder } from '../plan/matrix/discover.js';
import { emptyLeg, type Leg, unitsOfLeg } from '../plan/matrix/legs.js';
import { ruleNotesOf } from '../plan/rule-notes.js';
import { eventsOfChoice, fold } from '../report/fold/fold.js';
import { emptyOutcome } from '../report/outcome.js';
import type { Trail } from '../seal/coverage.js';
import type { Briefing, Past } from '../seal/part.js';
import { cleanerOf } from '../secrets/clean.js';
import { lagTable, stagesOf } from '../select/behind.js';
import { type Choice, chooseUnits } from '../select/choose.js';
import { coverageOf } from './coverage.js';
import { gateSourceOf } from './gate.js';
import { Handover } from './handover.js';
import { chooseForEvent } from './issue.js';
import { ledgerHostFor, withBases } from './ledger.js';
import { pastFor } from './past.js';
import { currencyCheckFor } from './plan.js';
import { occasionOf, scopeOf } from './scope.js';
import type { Action, ActionResult, ActionStep } from './step.js';

export const discoverAction: Action = { name: 'discover', command: 'units', run };

interface Found {
  choice: Choice;
  briefing?: Briefing;
  trail?: Trail;
  past?: Past;
  ofRules: Note[];
  told: CommonEvent[];
}

async function run(step: ActionStep): Promise<ActionResult> {
  const { job, settings, github } = step;
  assertArtifactsExist(github);
  const request = { ...selectRequest(settings), maxUnits: settings['max-units'] };
  const [handover, clean] = [new Handover(step), cleanerOf(job.redactor)];
  const isCheckup = settings.all && settings.seal === false && !isIssueClosing(github);
  const { choice, briefing, trail, past, ofRules, told } = await (
    isCheckup ? findForDrift(step) : findForPlan(step)
  ).catch(async (error: unknown) => {
    // `collect` then reports this cause, and cannot take an earlier attempt's selection for this one's.
    const failed = { format: 1 as const, reasons: {}, followers: [], notes: [] };
    if (!job.cancellation.requested.aborted)
      await handover
        .storeSelection(tagOf(request, github.origin.job), {
          ...failed,
          error: clean.failure(failureOf(error, job)),
        })
        .catch(() => undefined);
    throw error;
  });
  const { legs, tag, selection } = matrixOf(choice, request, github.origin.job, await versionFinder(job));
  const notes = [...ofRules, ...selection.notes].map(clean.note);
  await handover.storeSelection(tag, { ...selection, legs, briefing, trail, past, notes });

  const outcome = fold(emptyOutcome('units'), [
    ...[...ofRules, ...heldNotes(step, choice)].map(noted),
    ...eventsOfChoice(choice),
    ...told,
    ...(legs.length > 0 ? [noted(tableOf(legs))] : []),
  ]);
  const behind = Boolean(choice.behind?.length);
  return { outcome, outputs: { matrix: matrixOutput(legs, tag), count: legs.length, behind } };
}

async function findForPlan(step: ActionStep): Promise<Found> {
  const { job, settings, github } = step;
  const choice = await withBases(await chooseForEvent(step), step);
  const { brief } = ledgerHostFor(step);
  const [first] = choice.selected;
  const head = brief && first && (await workflowCommit(job.root, first.path, github.origin, job));
  // A scheduled run of all units may be a drift check. If it is not, `collect` refuses.
  if (!(settings.all && github.origin.event === 'schedule')) await currencyCheckFor(step)?.(choice, head);
  const told: CommonEvent[] = [];
  const briefing = await brief?.(choice, head?.committedAt, (event) => told.push(event));
  const trail = await coverageOf(step).follow(choice);
  const gate = await gateSourceOf(step);
  const past = await pastFor(step, choice, gate, trail);
  return { choice, briefing, trail, past, told, ofRules: await ruleNotesOf(choice, job, gate) };
}

/** A drift check has no use for the ledger here, and reports a broken unit in that unit's own leg. */
async function findForDrift(step: ActionStep): Promise<Found> {
  const options = { keepGoing: true, onlyPlans: true };
  const found = await chooseUnits(selectRequest(step.settings), scopeOf(step), step.job, options);
  const broken = (found.broken ?? []).map(({ unit }) => ({ ...unit, reasons: ['`all` is set'] }));
  const unlisted = broken.filter(({ name }) => !found.all.some((unit) => unit.name === name));
  const choice = { ...found, all: [...found.all, ...unlisted], selected: [...found.selected, ...broken] };
  return { choice, ofRules: [], told: [] };
}

function heldNotes(step: ActionStep, { behind = [], selected }: Choice): Note[] {
  const [first] = behind;
  if (!first || occasionOf(step).isAimed) return [];
  const { environment = 'this stage' } = step.settings;
  const message =
    `The promotion to ${environment} has to wait, as this commit has changes that have not reached ${stagesOf(behind).join(' and ')}. ` +
    `Apply them in ${first.stage} first. To skip that order, start a manual run for ${environment} alone.`;
  // With units to plan, the warning that they are out of turn has the details.
  const table = selected.length > 0 ? undefined : lagTable(behind);
  return [{ level: 'notice', message, table, way: { kind: 'plan-again', environment: first.stage } }];
}

function tableOf(legs: Leg[]): Note {
  const rows = legs.map((leg) => [
    leg.leg ?? '',
    leg.environment ?? '',
    leg['engine-version'] ?? '',
    String(unitsOfLeg(leg).length),
  ]);
  return {
    level: 'notice',
    message: 'The matrix:',
    table: [['Leg', 'Environment', 'Engine version', 'Units'], ...rows],
  };
}

export function matrixOutput(legs: Leg[], tag?: string): string {
  return JSON.stringify({ include: legs.length > 0 ? legs : [emptyLeg(tag)] });
}
