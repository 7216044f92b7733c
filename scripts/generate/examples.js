// The example workflows are what `tfseal init` writes.
export function exampleFiles({ configSchema, pipelineOf, workflowsOf }) {
  const written = (approval, choices) => {
    const pipeline = pipelineOf({
      ...{ owner: 'OWNER', ref: 'v1', branch: 'main', trigger: 'merge', environments: ['production'] },
      ...{ tool: 'terraform', engine: { version: '1.15.5' }, clouds: [], stacks: [], reviewer: [] },
      config: configSchema.parse({}),
      approval: { named: [], others: approval },
      ...choices,
    });
    return [...workflowsOf(pipeline).values()];
  };
  const [pullRequest, deploy, stage, drift] = written('environment', {
    environments: ['dev', 'staging', 'production'],
    approval: { named: [['dev', 'merge']], others: 'environment' },
  });
  const terragrunt = { tool: 'tofu', engine: { version: '1.11.5' }, terragrunt: { version: '1.0.6' } };
  return {
    'examples/deploy.yml': written('environment')[0],
    'examples/dispatch.yml': written('dispatch')[0],
    'examples/merge.yml': written('merge')[0],
    'examples/reviews.yml': written('merge', { reviewer: ['alice', 'bob'] })[0],
    'examples/terragrunt.yml': written('environment', terragrunt)[0],
    'examples/pull-request.yml': pullRequest,
    'examples/promotion/tfseal-deploy.yml': deploy,
    'examples/promotion/tfseal-stage.yml': stage,
    'examples/drift.yml': drift,
  };
}
