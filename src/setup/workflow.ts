import { parseDocument } from 'yaml';
import { z } from 'zod';

const stepSchema = z.object({
  uses: z.string().default(''),
  with: z.record(z.string(), z.unknown()).nullish(),
});
const jobSchema = z.object({
  environment: z.union([z.string(), z.object({ name: z.string() }).transform(({ name }) => name)]).optional(),
  steps: z.array(stepSchema).default([]),
});
const workflowSchema = z.object({
  on: z
    .object({ push: z.object({ branches: z.array(z.string()) }) })
    .optional()
    .catch(undefined),
  jobs: z.record(z.string(), jobSchema),
});

export type WorkflowStep = z.output<typeof stepSchema> & { id: string; job: z.output<typeof jobSchema> };

/** The steps of all jobs, and the branches whose pushes start them. Nothing if the text is no workflow. */
export function readWorkflow(text: string): { steps: WorkflowStep[]; branches: string[] } | undefined {
  const document = parseDocument(text);
  if (document.errors.length > 0) return undefined;
  try {
    const { on, jobs } = workflowSchema.parse(document.toJS());
    const steps = Object.entries(jobs).flatMap(([id, job]) =>
      job.steps.map((step) => ({ id, job, ...step })),
    );
    return { steps, branches: on?.push.branches ?? [] };
  } catch {
    return undefined;
  }
}

export const isApply = ({ uses, with: inputs }: WorkflowStep) =>
  /\/tfseal\/apply@/.test(uses) || (/\/tfseal@/.test(uses) && inputs?.command === 'apply');

export const approvalOf = (step: WorkflowStep): unknown => step.with?.approval ?? 'environment';
