import type { Step } from '../../base/events.js';
import type { ManualRun } from '../../github/pipeline/manual.js';
import { coversUnit } from '../../reviews/match.js';
import { addApply, byHand } from './after-merge.js';
import {
  askedOf,
  byHash,
  mayApply,
  nameOf,
  seesAll,
  reviewerOf,
  serves,
  type Situation,
  type Stage,
  stepFor,
  stepsOfRun,
  toPlan,
} from './situation.js';

/** How a sealed plan of merged code gets applied. */
export function afterPlan(situation: Situation, stage: Stage, sha256: string): Step[] {
  const subject = stage.environment ? `The plan of ${stage.environment}` : 'This plan';
  const apply = stepsOfRun(situation).find((step) => step.command === 'apply' && serves(step, stage));
  if (apply?.approval === 'environment') {
    const reviewer = reviewerOf(situation, apply, stage);
    return [
      {
        text: `${subject} waits for ${reviewer}. To give it, open this run and choose "Review deployments".`,
        awaits: { environment: stage.environment, what: reviewer },
      },
    ];
  }
  if (apply?.approval === 'issue' && apply.job.environment)
    return [
      {
        text: `${subject} is applied in this run, once any reviewers of its GitHub environment have approved.`,
      },
    ];
  if (apply?.approval === 'merge')
    return [
      { text: `${subject} is applied in this run, if it does the same as the plans that were merged.` },
    ];
  if (apply || situation.settings.upload === false || situation.context.origin.event === 'issues') return [];

  const hashed = byHash(situation, stage, sha256);
  const awaits = { environment: stage.environment, what: 'a manual run with this SHA-256' };
  if (hashed) return [{ ...hashStep(situation, stage, hashed), awaits }];
  const lead = `This run does not apply ${nameOf(stage)}.`;
  const run = toPlan(situation, stage, askedOf(situation, stage));
  if (run) return [byHand(situation, stage, run, lead)];
  const isUnappliable =
    situation.pipeline.branch === situation.pipeline.defaultBranch &&
    seesAll(situation) &&
    !mayApply(situation, stage);
  return isUnappliable ? [{ text: `No workflow applies ${nameOf(stage)}. ${addApply}` }] : [];
}

export function hashStep(situation: Situation, { environment, units }: Stage, run: ManualRun): Step {
  const purpose = `To approve and apply this plan${environment ? ` of ${environment}` : ''}`;
  const identities = units.map(({ name, path }) => ({ name, path, environment }));
  const rules = (situation.settings.file?.reviews ?? []).filter((rule) => coversUnit(rule, identities));
  if (rules.length === 0) return stepFor(situation, `${purpose}:`, run);
  const named = rules.every(({ from }) => from) ? [...new Set(rules.flatMap(({ from = [] }) => from))] : [];
  const who = named.length > 0 ? named.join(' or ') : 'someone with write access';
  const text = `${purpose}, start this run. If a review rule still needs an approval, ${who} must start it, and whoever wrote the change does not count:`;
  return stepFor(situation, text, run);
}

/** A unit whose code is as it was applied is not planned, although its state or its objects may differ. */
export function afterNothing(situation: Situation): Step[] {
  const stage = { environment: situation.outcome.environment, units: [] };
  const asked = askedOf(situation, stage);
  const run = asked.all ? undefined : toPlan(situation, stage, { ...asked, all: 'true' });
  return run ? [stepFor(situation, 'To plan the units although their code has not changed:', run)] : [];
}
