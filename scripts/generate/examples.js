// The example workflows and the one in the README are what `tfseal init` writes.
export function exampleFiles({ configSchema, pipelineOf, workflowsOf }, readme) {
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
  const [merge] = written('merge');
  const [pullRequest, deploy, stage, drift] = written('environment', {
    environments: ['dev', 'staging', 'production'],
    approval: { named: [['dev', 'merge']], others: 'environment' },
  });
  const terragrunt = { tool: 'tofu', engine: { version: '1.11.5' }, terragrunt: { version: '1.0.6' } };
  const block = /(?<=<!-- prettier-ignore -->\n```yaml\n)[^]*?(?=```\n)/;
  if (!block.test(readme)) throw new Error('README.md has no place for the workflow.');
  return {
    'examples/deploy.yml': written('environment')[0],
    'examples/dispatch.yml': written('dispatch')[0],
    'examples/merge.yml': merge,
    'examples/reviews.yml': written('merge', { reviewer: ['alice', 'bob'] })[0],
    'examples/terragrunt.yml': written('environment', terragrunt)[0],
    'examples/pull-request.yml': pullRequest,
    'examples/promotion/tfseal-deploy.yml': deploy,
    'examples/promotion/tfseal-stage.yml': stage,
    'examples/drift.yml': drift,
    'README.md': readme.replace(block, () => merge),
  };
}
