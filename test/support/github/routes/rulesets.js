import { HttpError } from '../../server.js';
import { resolveCommit } from '../../git.js';
import { found, invalid, page, repositoryRoutes } from '../rest.js';

/** What a branch asks of a merge: rulesets, and the older branch protection. */
export function rulesetRoutes(world) {
  const paid = (handle) => (request) => {
    if (!world.private || world.plan !== 'free') return handle(request);
    throw new HttpError(403, 'Upgrade to GitHub Pro or make this repository public to enable this feature.');
  };
  const describe = ({ id, name, enforcement }) => ({ id, name, enforcement, source: world.repository });

  function create({ body }) {
    if (world.rulesets.some(({ name }) => name === body.name))
      throw invalid('Ruleset', 'name', 'Name must be unique');
    world.rulesets.push({ id: world.nextId(), ...body });
    return { status: 201, body: describe(world.rulesets.at(-1)) };
  }

  const rulesOf = ({ branch }) =>
    world.rulesets
      .filter(({ enforcement }) => enforcement === 'active')
      .filter(({ conditions }) => conditions.ref_name.include.includes(`refs/heads/${branch}`))
      .flatMap(({ rules }) => rules);

  function branch({ params: { branch: name } }) {
    const sha = found(resolveCommit(world.gitDir, `refs/heads/${name}`));
    const contexts = world.requiredChecks.get(name) ?? [];
    const protection = { required_status_checks: { contexts, checks: [] } };
    return { body: { name, commit: { sha }, protected: contexts.length > 0, protection } };
  }

  function collaborators(request) {
    const roles = request.query.permission === 'push' ? /write|maintain|admin/ : /^(?!none)/;
    const logins = world.people.filter((login) => roles.test(world.roleOf(login)));
    return page(
      request,
      logins.map((login) => ({ login })),
    );
  }

  return repositoryRoutes(world, {
    'GET /rulesets': ['metadata=read', paid((request) => page(request, world.rulesets.map(describe)))],
    'POST /rulesets': ['administration=write', paid(create)],
    'GET /rules/branches/{branch}': [
      'metadata=read',
      paid((request) => page(request, rulesOf(request.params))),
    ],
    'GET /branches/{branch}': ['contents=read', branch],
    'GET /collaborators': ['metadata=read', collaborators],
  });
}
