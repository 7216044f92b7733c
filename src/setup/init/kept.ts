import { workflowDirectory, workflowFiles } from '../../github/pipeline/files.js';
import { readPipeline } from '../../github/pipeline/pipeline.js';
import { calledFile } from '../../github/pipeline/simulate.js';
import { commandOf } from '../../github/pipeline/step.js';
import type { Workflow } from '../../github/pipeline/workflow.js';
import { isFromInit } from '../pipeline.js';
import type { Project } from './project.js';

/** What the repository's workflows do with tfseal already. */
export interface Present {
  applies: boolean;
  /** Those that deploy, and would do so beside the new ones. */
  rivals: string[];
  /** All that has to go before the new ones can be written. */
  obsolete: string[];
}

const pathOf = ({ file }: Workflow) => `${workflowDirectory}/${file}`;

/** Conditions are not followed: an apply for another branch than the one asked for is a pipeline too. */
export async function presentWorkflows(root: string, project: Project, ours: string[]): Promise<Present> {
  const { workflows } = readPipeline(await workflowFiles(root), project);
  const stepsOf = ({ jobs }: Workflow) => Object.values(jobs).flatMap(({ steps }) => steps);
  const hasApply = (workflow: Workflow) => stepsOf(workflow).some((step) => commandOf(step, {}) === 'apply');
  const calledBy = ({ jobs }: Workflow) =>
    workflows.filter(({ file }) => Object.values(jobs).some(({ uses }) => uses && calledFile(uses) === file));

  const rivals = workflows.filter((workflow) => {
    const called = calledBy(workflow).filter(hasApply);
    const isDeploy = 'push' in workflow.on || workflow.file === 'tfseal-deploy.yml';
    if (!isDeploy || (!hasApply(workflow) && called.length === 0)) return false;
    // Of several files, only one that calls the stage is ours. An earlier release gave another the same name.
    const fits = ours.length === 1 || called.some((stage) => ours.includes(pathOf(stage)));
    return !(ours.includes(pathOf(workflow)) && fits);
  });
  const obsolete = new Set([...rivals, ...workflows.filter(({ file }) => isFromInit(file))]);
  return {
    applies: workflows.some(hasApply),
    rivals: rivals.map(pathOf),
    obsolete: [...obsolete].map(pathOf),
  };
}
