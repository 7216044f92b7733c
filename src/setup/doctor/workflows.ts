import { z } from 'zod';
import type { Checkout } from '../../kinds/code/checkout.js';
import { error, notice, ok, type Finding } from '../findings.js';
import { ownerPlaceholder } from '../init/options.js';
import { approvalOf, isApply, readWorkflow } from '../workflow.js';

const area = 'workflows';
const directory = '.github/workflows';

export interface Workflows {
  findings: Finding[];
  /** The environments that have to have reviewers. */
  reviewed: string[];
}

/** `ofUnits` stands in for a name that only a run can work out. */
export function examineWorkflows(checkout: Checkout, ofUnits: string[]): Workflows {
  const files = checkout
    .fileNames(directory)
    .filter((name) => /\.ya?ml$/.test(name))
    .map((name) => checkout.file(`${directory}/${name}`))
    .filter(({ text }) => /\/tfseal[/@]/.test(text ?? ''));
  if (files.length === 0)
    return { findings: [notice(area, 'No workflow uses tfseal.', 'Run `tfseal init`.')], reviewed: ofUnits };

  const reviewed = new Set<string>();
  const findings = files.flatMap(({ path, text = '' }) => {
    const steps = readWorkflow(text)?.steps;
    if (!steps)
      return error(area, `${path} cannot be read as a workflow.`, 'Correct it; actionlint tells where.');
    const problems: Finding[] = [];
    if (steps.some(({ uses }) => uses.startsWith(`${ownerPlaceholder}/tfseal`))) {
      const fix = 'Replace it with the account that hosts tfseal.';
      problems.push(error(area, `${path} still has the placeholder ${ownerPlaceholder}.`, fix));
    }
    for (const step of steps) {
      if (!isApply(step) || approvalOf(step) !== 'environment') continue;
      const { id, job, with: inputs } = step;
      const name = z.string().catch('').parse(inputs?.environment);
      const isLiteral = !`${name}${job.environment ?? ''}`.includes('${{');
      if (!name || !job.environment || (isLiteral && name.toLowerCase() !== job.environment.toLowerCase())) {
        const fix =
          "Give the job's `environment:` line and the apply step's `environment` input the same name.";
        problems.push(
          error(area, `In ${path}, the job ${id} and its apply step do not name one environment.`, fix),
        );
      }
      for (const one of name.includes('${{') ? ofUnits : [name].filter(Boolean)) reviewed.add(one);
    }
    return problems.length > 0 ? problems : ok(area, path);
  });
  return { findings, reviewed: [...reviewed] };
}
