import type { Step } from '../../base/events.js';
import type { ManualRun } from '../../github/pipeline/manual.js';
import { stepsFor, waitsFor } from '../../github/pipeline/pipeline.js';
import type { PipelineStep } from '../../github/pipeline/step.js';
import {
  byHash,
  mayApply,
  nameOf,
  reviewerOf,
  seesAll,
  sequelOf,
  serves,
  type Situation,
  type Stage,
  stepFor,
  toPlan,
} from './situation.js';

/** What the merge of a pull request leads to, for each environment in its turn. */
export function afterMerge(situation: Situation, stages: Stage[]): Step[] {
  const { pipeline } = situation;
  const onPush = stepsFor(pipeline, { event: 'push', branch: pipeline.branch });
  const planned = stages.map((stage) => {
    const own = onPush.filter((step) => serves(step, stage));
    const applyAfter = ({ job }: PipelineStep) =>
      own.find((step) => step.command === 'apply' && step.job.entry.file === job.entry.file);
    const plans = own.filter(({ command }) => command === 'plan');
    const plan = plans.find(applyAfter) ?? plans[0];
    return { stage, plan, apply: plan && applyAfter(plan) };
  });
  const steps = planned.map(({ stage, plan, apply }, index): Step => {
    if (!plan) return unplanned(situation, stage);
    const previous = planned[index - 1];
    const { file } = plan.job.entry;
    const { paths, 'paths-ignore': ignored } =
      pipeline.workflows.find((one) => one.file === file)?.on.push ?? {};
    const when =
      previous?.plan && waitsFor(pipeline, plan, previous.plan)
        ? `Once ${nameOf(previous.stage)} is applied,`
        : `After the merge${(paths ?? ignored) ? `, if its files pass the path filter of ${file}` : ''},`;
    const lead = `${when} ${nameOf(stage)} is planned again`;
    return apply
      ? { text: `${lead} ${approvalOf(situation, apply, stage)}` }
      : onlyPlanned(situation, stage, lead);
  });
  return [...new Map(steps.map((step) => [step.text, step])).values()];
}

function approvalOf(situation: Situation, apply: PipelineStep, stage: Stage): string {
  const { label } = apply.inputs;
  switch (apply.approval) {
    case 'environment':
      return `and waits for ${reviewerOf(situation, apply, stage)}.`;
    case 'merge': {
      const which = label?.value
        ? `the label \`${label.value}\``
        : `the label that ${apply.job.file} asks for`;
      const needs = label ? ` For that, this pull request must have ${which}.` : '';
      return `and applied, if that plan does the same as this one.${needs}`;
    }
    case 'none':
      return 'and applied, with no further review.';
    default:
      return `and goes on to the job \`${apply.job.id}\` of ${apply.job.file}.`;
  }
}

function onlyPlanned(situation: Situation, stage: Stage, lead: string): Step {
  const hashed = byHash(situation, stage, '0'.repeat(64));
  if (hashed) {
    return {
      text: `${lead} and waits for someone to give that plan's hash to a manual run of ${hashed.file}. The plan's report has the command.`,
    };
  }
  const run = toPlan(situation, stage);
  if (run) return byHand(situation, stage, run, `${lead}, but not applied.`);
  return {
    text:
      seesAll(situation) && !mayApply(situation, stage)
        ? `${lead}, but no workflow applies it. ${addApply}`
        : `${lead}.`,
  };
}

export const addApply = 'Add a job that does; `tfseal init` writes one.';

export const byHand = (situation: Situation, stage: Stage, run: ManualRun, lead: string) =>
  stepFor(
    situation,
    `${lead} To apply it, start this manual run. ${sequelOf(situation, run, stage)}`.trim(),
    run,
  );

/** A workflow can also deploy when a pull request closes, on a tag, or after another workflow. */
const isOnlyWay = (situation: Situation) =>
  seesAll(situation) &&
  situation.pipeline.steps
    .filter(({ command, approval }) => command === 'apply' && approval !== 'issue')
    .every(({ triggers }) =>
      triggers.every(
        ({ event, branch }) =>
          /^(push|workflow_dispatch)$/.test(event) && branch === situation.pipeline.branch,
      ),
    );

function unplanned(situation: Situation, stage: Stage): Step {
  const { branch } = situation.pipeline;
  const run = toPlan(situation, stage);
  const lead = `A merge into ${branch} does not deploy ${nameOf(stage)}.`;
  if (!isOnlyWay(situation))
    return { text: 'After the merge, the change has to be planned again, and that plan approved.' };
  if (run) return byHand(situation, stage, run, lead);
  return { text: `A merge into ${branch} does not deploy ${nameOf(stage)}, as no workflow plans it then.` };
}
