import { HttpError } from '../../server.js';
import { found, page, repositoryRoutes } from '../rest.js';

export const environmentOf = (world, { params }) =>
  found(world.environments.get(params.environment_name.toLowerCase()));

const needsPlan = (rule) =>
  new HttpError(
    422,
    `Failed to create the environment protection rule. Please ensure the billing plan supports the ${rule} protection rule.`,
  );

/** Environments, their protection rules and their branch policies. */
export function environmentRoutes(world) {
  function describeReviewer(name) {
    if (!name.includes('/')) return { type: 'User', reviewer: world.user(name) };
    const { id, slug } = world.teamOf(name);
    return { type: 'Team', reviewer: { id, slug, name: slug } };
  }

  function describe(
    { id, name, reviewers, waitTimer, preventSelfReview, adminsBypass, branches, hadReviewers },
    caller,
  ) {
    const seesTeams = caller.scopes ?? caller.permissions.members;
    const protection_rules = [
      waitTimer && { type: 'wait_timer', wait_timer: waitTimer },
      (reviewers.length > 0 || hadReviewers) && {
        type: 'required_reviewers',
        prevent_self_review: preventSelfReview,
        reviewers: reviewers.filter((one) => seesTeams || !one.includes('/')).map(describeReviewer),
      },
      branches !== 'all' && { type: 'branch_policy' },
    ].filter(Boolean);
    const policy = {
      protected_branches: branches === 'protected',
      custom_branch_policies: Array.isArray(branches),
    };
    const deployment_branch_policy = branches === 'all' ? null : policy;
    return { id, name, protection_rules, deployment_branch_policy, can_admins_bypass: adminsBypass };
  }

  function nameOf({ type, id }) {
    if (type === 'User') return world.people.find((login) => world.user(login).id === id);
    const team = [...world.teams.values()].find((one) => one.id === id);
    return team && `${world.owner}/${team.slug}`;
  }

  function branchesAfter(policy, before) {
    if (!policy) return 'all';
    if (policy.protected_branches === policy.custom_branch_policies)
      throw new HttpError(422, 'protected_branches and custom_branch_policies cannot have the same value.');
    if (policy.protected_branches) return 'protected';
    return Array.isArray(before) ? before : [];
  }

  /** What a request leaves out is reset: GitHub does not promise to keep it. A refusal leaves a bare environment. */
  function put({ params, body, caller }) {
    const before = world.useEnvironment(params.environment_name);
    const asked = body?.reviewers ?? [];
    if (!world.hasProtectionRules && asked.length > 0) throw needsPlan('required reviewers');
    if (!world.hasProtectionRules && body?.wait_timer) throw needsPlan('wait timer');
    if (asked.length > 6) throw new HttpError(422, 'An environment can have at most 6 reviewers.');
    if (asked.length === 0 && body?.prevent_self_review !== undefined)
      throw new HttpError(
        422,
        'Required reviewers must have at least one reviewer to set prevent_self_review.',
      );
    const after = world.setEnvironment(before.name, {
      // A reviewer without access is dropped in silence.
      reviewers: asked.map(nameOf).filter((name) => name && world.roleOf(name) !== 'none'),
      hadReviewers: asked.length > 0,
      waitTimer: body?.wait_timer,
      preventSelfReview: body?.prevent_self_review ?? false,
      adminsBypass: !world.hasProtectionRules || (body?.can_admins_bypass ?? true),
      branches: branchesAfter(body?.deployment_branch_policy, before.branches),
    });
    return { body: describe(after, caller) };
  }

  function list(request) {
    const all = [...world.environments.values()].map((one) => describe(one, request.caller));
    return page(request, all, (environments) => ({ total_count: all.length, environments }));
  }

  function patternsOf(request) {
    const { branches } = environmentOf(world, request);
    return found(Array.isArray(branches) && branches);
  }

  function listPatterns(request) {
    const all = patternsOf(request).map((name) => ({ name, type: 'branch' }));
    return page(request, all, (branch_policies) => ({ total_count: all.length, branch_policies }));
  }

  function addPattern(request) {
    const [patterns, { name }] = [patternsOf(request), request.body];
    if (patterns.includes(name)) return { status: 303, headers: { location: String(request.url) } };
    patterns.push(name);
    return { body: { name, type: 'branch' } };
  }

  const one = '/environments/{environment_name}';
  return repositoryRoutes(world, {
    'GET /environments': ['actions=read', list],
    [`GET ${one}`]: [
      'actions=read',
      (request) => ({ body: describe(environmentOf(world, request), request.caller) }),
    ],
    [`PUT ${one}`]: ['administration=write', put],
    [`GET ${one}/deployment-branch-policies`]: ['actions=read', listPatterns],
    [`POST ${one}/deployment-branch-policies`]: ['administration=write', addPattern],
  });
}
