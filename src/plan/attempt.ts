import { failureOf } from '../base/cancellation.js';
import type { Plan } from '../changes/model.js';
import { plannedOutputsOf } from '../changes/planned-outputs.js';
import type { Job } from '../config/job.js';
import type { PlanRequest } from '../config/requests.js';
import type { Gate } from '../gate/gate.js';
import type { Subject } from '../gate/subject.js';
import { describeNeeds, type Need } from '../kinds/needs.js';
import type { Unit } from '../kinds/unit.js';
import type { UnitWorkspace } from '../kinds/workspace.js';
import { afterPlan, Reported } from './after-plan.js';
import type { Sealing } from './archive.js';
import { waitForMissing } from './cyclic.js';
import type { Upgrades } from './evidence/upgrades.js';
import type { PlannedUnit, Summary } from './planned.js';
import type { Mocking } from './provisional/index.js';
import { sealPlan } from './seal-plan.js';
import { planTruly } from './true-plan.js';
import type { Upstreams } from './upstreams.js';

export interface Planning {
  job: Job;
  request: PlanRequest;
  gate: Gate;
  upstreams: Upstreams;
  mocking: Mocking;
  upgrades: Upgrades;
  /** The plans that wait for the last unit, as grading sends them out and a later unit may mark what they hold. */
  ungraded: Map<string, Subject>;
  /** Missing for a preview. */
  sealing?: Sealing;
}

/**
 * Plans and grades a unit: truly if it can be, and otherwise with mocks. Gives nothing for a unit that has to be
 * planned again, after an upstream that it turned out to have.
 */
export async function attemptUnit(
  unit: Unit,
  changing: Need[],
  planning: Planning,
  slot?: number,
): Promise<PlannedUnit | undefined> {
  const { job, request, upstreams, sealing } = planning;
  const { graph } = upstreams;
  let needs = changing;
  const about = () => ({ unit: graph.current(unit), reasons: [...unit.reasons, ...describeNeeds(needs)] });
  try {
    if (needs.length === 0) {
      const found = await planTruly(unit, upstreams, request, slot);
      await using saved = found.saved;
      needs = found.missing ?? [];
      waitForMissing(graph, unit, needs);
      if (graph.cameEarly(unit, !saved)) return undefined;
      if (saved) {
        const { facts, hasChanges } = saved;
        const kept =
          hasChanges && sealing
            ? await sealPlan(saved, graph.current(unit), sealing, graph.pathOf)
            : undefined;
        const made = { ...about(), facts, ...(await grade(saved.workspace, saved, planning)) };
        const summary = {
          ...(await withUpgrades(saved.summary, saved.workspace, planning)),
          hookReport: await afterPlan(saved),
        };
        if (!hasChanges) return { kind: 'unchanged', ...made, summary };
        const concerns = [...summary.concerns, ...(kept?.concerns ?? [])];
        return { kind: 'exact', ...made, summary: { ...summary, concerns }, archive: kept?.archive };
      }
    }
    const workspace = upstreams.open(unit);
    const mocked = await planning.mocking.plan(unit, slot);
    if (!mocked) return undefined;
    const { summary, sequel, marks } = mocked;
    return {
      kind: 'provisional',
      ...about(),
      summary: await withUpgrades(summary, workspace, planning),
      sequel,
      ...(await grade(workspace, mocked, planning, marks)),
    };
  } catch (error) {
    const hookReport = error instanceof Reported ? error.report : undefined;
    return { kind: 'failed', ...about(), error: failureOf(error, job), hookReport };
  }
}

async function withUpgrades(
  summary: Summary,
  workspace: UnitWorkspace,
  { upgrades }: Planning,
): Promise<Summary> {
  const unseen = [...(await upgrades(workspace)), ...(summary.unseen ?? [])];
  return { ...summary, unseen: unseen.length > 0 ? unseen : undefined };
}

/** Grades a plan that stands, and makes its outputs known to the units after it. */
async function grade(
  { unit, codeDirectory }: UnitWorkspace,
  { plan, summary }: { plan: Plan; summary: Summary },
  { job, gate, upstreams, ungraded }: Planning,
  mocks?: string[],
) {
  job.log.release(unit.name);
  upstreams.planned.set(unit.name, plannedOutputsOf(plan));
  const renames = new Map(
    summary.concerns.flatMap(({ address = '', moved }) => (moved ? [[address, moved] as const] : [])),
  );
  const subject = { unit: unit.name, plan, locate: { root: job.root, dir: codeDirectory }, mocks, renames };
  if (gate.sendsPlans) ungraded.set(unit.name, subject);
  return {
    findings: gate.sendsPlans ? [] : await gate.grade(subject),
    variables: Object.keys(plan.variables),
  };
}
