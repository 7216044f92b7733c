import { commitsIn, resolveCommit } from '../../git.js';
import { HttpError } from '../../server.js';
import { found, invalid, page, repositoryRoutes } from '../rest.js';

export function deploymentRoutes(world) {
  const deploymentOf = ({ params }) =>
    found(world.deployments.find(({ id }) => id === Number(params.deployment_id)));
  const describe = (deployment) => ({ ...deployment, statuses: undefined });
  const stamp = (caller) => ({
    id: world.nextId(),
    creator: world.user(caller.login),
    created_at: world.now(),
    updated_at: world.now(),
  });

  function list(request) {
    const filters = ['sha', 'ref', 'task', 'environment'].filter((key) => request.query[key]);
    const matching = world.deployments.filter((item) =>
      filters.every((key) => item[key] === request.query[key]),
    );
    return page(request, matching.reverse().map(describe));
  }

  function create({ body, caller }) {
    const { ref, task = 'deploy', environment = 'production', payload = {}, description = null } = body;
    const sha = resolveCommit(world.gitDir, ref);
    // GitHub states no limit. This is that of its other texts.
    if (Buffer.byteLength(JSON.stringify(payload)) > 65_536)
      throw invalid('Deployment', 'payload', 'is too long');
    if (!sha) throw new HttpError(422, `No ref found for: ${ref}`);
    if (body.auto_merge !== false && commitsIn(world.gitDir, `${sha}..${world.defaultBranch}`).length > 0) {
      return {
        status: 202,
        body: { message: `Auto-merged ${world.defaultBranch} into ${ref} on deployment.` },
      };
    }
    // The calling job is itself a check that has not passed yet.
    if (body.required_contexts?.length !== 0)
      throw new HttpError(409, `Conflict: Commit status checks failed for ${ref}.`);

    world.useEnvironment(environment);
    const { transient_environment = false, production_environment = environment === 'production' } = body;
    const kind = { task, environment, transient_environment, production_environment };
    world.deployments.push({ ...stamp(caller), ...kind, sha, ref, payload, description, statuses: [] });
    return { status: 201, body: describe(world.deployments.at(-1)) };
  }

  function createStatus(request) {
    const deployment = deploymentOf(request);
    const { state, description = '', log_url, auto_inactive = true } = request.body;
    if (description.length > 140) {
      throw invalid('DeploymentStatus', 'description', 'description is too long (maximum is 140 characters)');
    }
    const { environment } = deployment;
    deployment.statuses.unshift({ ...stamp(request.caller), state, description, environment, log_url });
    if (state === 'success' && auto_inactive) {
      for (const earlier of world.deployments.filter(({ id }) => id < deployment.id)) {
        if (earlier.environment !== environment || earlier.statuses[0]?.state !== 'success') continue;
        earlier.statuses.unshift({ ...stamp(request.caller), state: 'inactive', environment });
      }
    }
    return { status: 201, body: deployment.statuses[0] };
  }

  /** "If the repository has more than one deployment, you can only delete inactive deployments." */
  function remove(request) {
    const deployment = deploymentOf(request);
    const isActive = (deployment.statuses[0]?.state ?? 'success') === 'success';
    if (isActive && world.deployments.length > 1)
      throw invalid(
        'Deployment',
        'state',
        'An active deployment cannot be deleted unless it is the only one.',
      );
    world.deployments.splice(world.deployments.indexOf(deployment), 1);
    return { status: 204 };
  }

  return repositoryRoutes(world, {
    'GET /deployments': ['deployments=read', list],
    'POST /deployments': ['deployments=write', create],
    'GET /deployments/{deployment_id}': [
      'deployments=read',
      (request) => ({ body: describe(deploymentOf(request)) }),
    ],
    'DELETE /deployments/{deployment_id}': ['deployments=write', remove],
    'GET /deployments/{deployment_id}/statuses': [
      'deployments=read',
      (request) => page(request, deploymentOf(request).statuses),
    ],
    'POST /deployments/{deployment_id}/statuses': ['deployments=write', createStatus],
  });
}
