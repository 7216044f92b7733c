import { Document, isMap, isScalar, isSeq, visit } from 'yaml';
import { deployWorkflow } from './deploy.js';
import { engineJob, environmentOf, expression, isSplit, perEnvironment, tfseal } from './jobs.js';
import { ownerPlaceholder } from './options.js';
import type { Project } from './project.js';

export const deployFileName = 'tfseal-deploy.yml';
export const workflowsDirectory = '.github/workflows';

/** The text of each file, by its path. */
export function filesOf(project: Project): Map<string, string> {
  return new Map([
    [project.configFile ?? 'tfseal.yml', configOf(project)],
    [`${workflowsDirectory}/tfseal-pull-request.yml`, render('Preview', previewWorkflow(project))],
    [`${workflowsDirectory}/${deployFileName}`, render('Deploy', deployWorkflow(project))],
    [`${workflowsDirectory}/tfseal-drift.yml`, render('Drift', driftWorkflow(project))],
  ]);
}

function configOf({ owner, ref, tool, draft }: Project): string {
  const units = draft.units.length > 0 ? draft.units : undefined;
  const text = new Document({ tool, layout: draft.layout, units }).toString({ singleQuote: true });
  // An editor would fetch the placeholder's address from whoever has that name.
  if (owner === ownerPlaceholder) return text;
  const schema = `https://raw.githubusercontent.com/${owner}/tfseal/${ref}/tfseal.schema.json`;
  return `# yaml-language-server: $schema=${schema}\n${text}`;
}

function previewWorkflow(project: Project) {
  // With recipients in the config file, a pull request's plan would be sealed and stored.
  const seal = project.config.recipients?.length ? false : undefined;
  const plan = engineJob(project, {
    access: 'PLAN',
    permissions: { 'pull-requests': 'write' },
    history: true,
    plans: true,
    steps: [tfseal(project, 'plan', { environment: environmentOf(project), seal })],
  });
  return {
    comment: 'Posts the plan of a pull request as a comment. Nothing that can be applied is stored.',
    on: ['pull_request', 'merge_group'],
    jobs: { plan: { ...perEnvironment(project), ...plan } },
  };
}

function driftWorkflow(project: Project) {
  const environment = environmentOf(project);
  const drift = engineJob(project, {
    access: 'PLAN',
    permissions: { issues: 'write', deployments: 'read' },
    steps: [tfseal(project, 'drift', { environment, notify: expression('vars.DRIFT_TEAM') })],
  });
  const concurrency = isSplit(project) ? `tfseal-drift-${environment}` : 'tfseal-drift';
  return {
    comment:
      'Checks every unit each morning, and keeps one issue for each that has drifted or cannot be checked.',
    on: { schedule: [{ cron: '17 5 * * *' }], workflow_dispatch: {} },
    jobs: { drift: { ...perEnvironment(project), concurrency, ...drift } },
  };
}

function render(
  name: string,
  { comment, on, jobs }: { comment: string; on: unknown; jobs: unknown },
): string {
  const document = new Document({ name, on, permissions: {}, jobs }, { aliasDuplicateObjects: false });
  const isPlain = (node: unknown) => isScalar(node) && !String(node.value).includes('${{');
  visit(document, {
    Pair(_key, { key, value }) {
      if (isSeq(value)) value.flow = value.items.length <= 8 && value.items.every(isPlain);
      if (isMap(value) && isScalar(key) && (key.value === 'permissions' || key.value === 'with'))
        value.flow = value.items.every((item) => isPlain(item.value));
    },
  });
  return `# ${comment}\n${document.toString({ lineWidth: 0, singleQuote: true })}`;
}
