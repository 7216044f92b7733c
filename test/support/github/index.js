import { serve } from '../server.js';
import { filesOf, tamper } from './archives.js';
import { accessRoutes } from './routes/access.js';
import { artifactRoutes } from './routes/artifacts.js';
import { codeRoutes } from './routes/code.js';
import { contentRoutes } from './routes/contents.js';
import { deploymentRoutes } from './routes/deployments.js';
import { environmentRoutes } from './routes/environments.js';
import { identityRoutes } from './routes/identity.js';
import { issueRoutes } from './routes/issues.js';
import { reviewRoutes } from './routes/reviews.js';
import { rulesetRoutes } from './routes/rulesets.js';
import { runRoutes } from './routes/runs.js';
import { secretRoutes } from './routes/secrets.js';
import { World } from './world.js';

const areas = [
  accessRoutes,
  artifactRoutes,
  codeRoutes,
  contentRoutes,
  deploymentRoutes,
  environmentRoutes,
  identityRoutes,
  issueRoutes,
  reviewRoutes,
  rulesetRoutes,
  runRoutes,
  secretRoutes,
];

/** Starts a GitHub for one repository, whose commits are those of the git repository in `gitDir`. */
export async function startGitHub({
  gitDir,
  repository = 'acme/infra',
  serverUrl = 'http://github.localhost',
}) {
  const world = new World({ repository, serverUrl, gitDir });
  const routes = areas.flatMap((area) => area(world));
  // GitHub Enterprise Server has REST under /api/v3 and GraphQL at /api/graphql.
  const server = await serve(routes, { optionalPrefix: /^\/api(\/v3)?(?=\/)/ });
  return Object.assign(world, server, { filesOf, tamper });
}
