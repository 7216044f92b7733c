import { exportJWK, generateKeyPair, SignJWT } from 'jose';
import { HttpError } from '../../server.js';
import { authenticate, bearerOf } from '../rest.js';

const kid = 'local-github';
let pair;
const keys = () => (pair ??= generateKeyPair('RS256'));

/** Who is calling: the GraphQL viewer, and OIDC tokens for jobs. */
export function identityRoutes(world) {
  const issuer = () => `${world.url}/oidc`;

  function viewer(request) {
    const { login } = authenticate(world, request);
    if (!/^(query\w*)?\{viewer\{login\}\}$/.test(request.body.query.replace(/\s/g, ''))) {
      world.violations.push(`Only \`viewer { login }\` is served over GraphQL, not: ${request.body.query}`);
    }
    return { body: { data: { viewer: { login } } } };
  }

  function user(request) {
    const { login, scopes } = authenticate(world, request);
    if (login.endsWith('[bot]')) throw new HttpError(403, 'Resource not accessible by integration');
    const seesPlan = login === world.owner && scopes?.some((scope) => /^(read:)?user$/.test(scope));
    return { body: { ...world.user(login), ...(seesPlan && { plan: { name: world.plan } }) } };
  }

  async function idToken(request) {
    const job = world.jobs.get(bearerOf(request));
    if (!job?.mayRequestIdToken) throw new HttpError(401, 'Bad credentials');
    const { repository } = world;
    const { run } = job;
    const [owner] = repository.split('/');
    const environment = typeof job.environment === 'function' ? job.environment(request) : job.environment;
    const context = run.event === 'pull_request' ? 'pull_request' : `ref:${run.ref}`;
    const value = await new SignJWT({
      environment,
      repository,
      repository_owner: owner,
      run_id: String(run.id),
      run_attempt: String(job.attempt),
      ref: run.ref,
      sha: run.sha,
      actor: run.actor,
      event_name: run.event,
      workflow: run.workflow,
      workflow_ref: `${repository}/${run.path}@${run.ref}`,
    })
      .setProtectedHeader({ alg: 'RS256', typ: 'JWT', kid })
      .setIssuer(issuer())
      .setSubject(`repo:${repository}:${environment ? `environment:${environment}` : context}`)
      .setAudience(request.query.audience ?? `${world.serverUrl}/${owner}`)
      .setIssuedAt()
      .setExpirationTime('5m')
      .sign((await keys()).privateKey);
    return { body: { value } };
  }

  const jwks = async () => ({
    body: { keys: [{ ...(await exportJWK((await keys()).publicKey)), kid, alg: 'RS256', use: 'sig' }] },
  });
  const discovery = () => ({ body: { issuer: issuer(), jwks_uri: `${issuer()}/.well-known/jwks` } });

  return [
    { route: 'POST /graphql', handle: viewer },
    { route: 'GET /user', handle: user },
    { route: 'GET /oidc/token', handle: idToken },
    { route: 'GET /oidc/.well-known/jwks', handle: jwks },
    { route: 'GET /oidc/.well-known/openid-configuration', handle: discovery },
  ];
}
