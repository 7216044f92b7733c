import { applyLabel } from '../../config/values.js';
import { checkout, engineJob, environmentOf, expression, isSplit, perEnvironment, tfseal } from './jobs.js';
import type { Project } from './project.js';

const key = expression('secrets.TFSEAL_KEY');
const reporting = { 'pull-requests': 'write', deployments: 'write' } as const;
const outputsOf = (step: string, ...names: string[]) =>
  Object.fromEntries(names.map((name) => [name, expression(`steps.${step}.outputs.${name}`)]));

const push = ({ branch }: Project) => ({ branches: [branch.replace(/[+!]/g, '\\$&')] });
const onBranch = ({ branch }: Project) => `github.ref == 'refs/heads/${branch.replaceAll("'", "''")}'`;

function planStep(project: Project, inputs = {}) {
  // The input would beat the recipients of the config file.
  const recipients = project.config.recipients?.length ? undefined : expression('vars.TFSEAL_RECIPIENT');
  const environment = environmentOf(project);
  return { id: 'plan', ...tfseal(project, 'plan', { ...inputs, environment, recipients }) };
}

// With `actions: read`, a plan sees an apply that is under way, and waits for it.
const planning = {
  access: 'PLAN',
  permissions: { actions: 'read', ...reporting },
  history: true,
  plans: true,
} as const;

function reviewedApply(project: Project, inputs: Record<string, string>, isLeg = false) {
  const environment = environmentOf(project);
  return {
    environment,
    concurrency: `tfseal-${environment}`,
    ...engineJob(project, {
      access: 'APPLY',
      isLeg,
      permissions: { actions: 'read', ...reporting, 'id-token': 'write' },
      steps: [tfseal(project, 'apply', { ...inputs, key, environment })],
    }),
  };
}

function oneEnvironment(project: Project) {
  return {
    plan: engineJob(project, {
      ...planning,
      outputs: outputsOf('plan', 'sha256', 'changes'),
      steps: [planStep(project)],
    }),
    apply: {
      needs: 'plan',
      if: `inputs.apply && ${onBranch(project)} && needs.plan.outputs.changes != 'false'`,
      ...reviewedApply(project, { sha256: expression('needs.plan.outputs.sha256') }),
    },
  };
}

function manyEnvironments(project: Project) {
  const units = expression('matrix.units');
  const legsOf = (job: string, name: string) => ({
    name: `${name} ${expression('matrix.leg')}`,
    strategy: { 'fail-fast': false, matrix: expression(`fromJSON(needs.${job}.outputs.matrix)`) },
  });
  return {
    discover: {
      'runs-on': 'ubuntu-latest',
      permissions: { contents: 'read', actions: 'read', deployments: 'read' },
      outputs: outputsOf('discover', 'matrix', 'count'),
      steps: [checkout(true), { id: 'discover', ...tfseal(project, 'discover') }],
    },
    plan: {
      needs: 'discover',
      if: "needs.discover.outputs.count != '0'",
      ...legsOf('discover', 'plan'),
      ...engineJob(project, {
        access: 'PLAN',
        permissions: {},
        plans: true,
        isLeg: true,
        steps: [planStep(project, { leg: expression('matrix.leg'), units })],
      }),
    },
    collect: {
      needs: ['discover', 'plan'],
      if: 'always()',
      'runs-on': 'ubuntu-latest',
      permissions: { contents: 'read', ...reporting },
      outputs: outputsOf('collect', 'sha256', 'matrix'),
      steps: [
        {
          id: 'collect',
          ...tfseal(project, 'collect', { matrix: expression('needs.discover.outputs.matrix') }),
        },
      ],
    },
    apply: {
      needs: 'collect',
      if: `inputs.apply && ${onBranch(project)} && fromJSON(needs.collect.outputs.matrix).include[0].units != ''`,
      ...legsOf('collect', 'apply'),
      ...reviewedApply(project, { sha256: expression('needs.collect.outputs.sha256'), units }, true),
    },
  };
}

function byEnvironment(project: Project) {
  const apply = { type: 'boolean', description: 'Apply after review' };
  return {
    comment: 'A merge only plans. A manual run with `apply` ticked plans afresh and waits for a reviewer.',
    on: { push: push(project), workflow_dispatch: { inputs: { apply } } },
    jobs: isSplit(project) ? manyEnvironments(project) : oneEnvironment(project),
  };
}

function byDispatch(project: Project) {
  const environment = isSplit(project) ? expression('inputs.environment') : environmentOf(project);
  const inputs = {
    sha256: {
      type: 'string',
      description: 'The hash of the plan that you reviewed. Leave it empty to plan again',
    },
    ...(isSplit(project) && {
      environment: {
        type: 'choice',
        options: project.environments,
        description: 'The environment of that plan',
      },
    }),
  };
  return {
    comment: 'A merge plans, and a person applies that plan by giving its hash.',
    on: { push: push(project), workflow_dispatch: { inputs } },
    jobs: {
      plan: {
        if: expression('!inputs.sha256'),
        ...perEnvironment(project),
        ...engineJob(project, { ...planning, steps: [planStep(project)] }),
      },
      apply: {
        if: `inputs.sha256 && ${onBranch(project)}`,
        concurrency: `tfseal-${environment}`,
        ...engineJob(project, {
          access: 'APPLY',
          permissions: { actions: 'read', ...reporting },
          steps: [
            tfseal(project, 'apply', {
              approval: 'dispatch',
              sha256: expression('inputs.sha256'),
              key,
              environment,
            }),
          ],
        }),
      },
    },
  };
}

function byMerge(project: Project) {
  const environment = environmentOf(project);
  const inputs = {
    approval: 'merge',
    label: applyLabel,
    ...outputsOf('plan', 'sha256', 'seal-path'),
    key,
    environment,
  };
  const apply = { if: "steps.plan.outputs.changes != 'false'", ...tfseal(project, 'apply', inputs) };
  return {
    comment:
      'Merging a labelled pull request applies a fresh plan, if that is equivalent to the one in its comment.',
    on: { push: push(project) },
    jobs: {
      deploy: {
        ...perEnvironment(project),
        concurrency: `tfseal-${environment}`,
        ...engineJob(project, { ...planning, access: 'APPLY', steps: [planStep(project), apply] }),
      },
    },
  };
}

export const deployWorkflow = (project: Project) =>
  ({ environment: byEnvironment, dispatch: byDispatch, merge: byMerge })[project.approval](project);
