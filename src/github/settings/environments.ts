import { z } from 'zod';
import type { Repository } from '../client.js';
import { unless } from '../failures.js';
import { must } from './permissions.js';
import type { Account, Environment, Rules } from './state.js';
import { readStore } from './stores.js';

const account = z.union([
  z.object({ type: z.literal('User'), reviewer: z.object({ id: z.number(), login: z.string() }) }),
  z.object({ type: z.literal('Team'), reviewer: z.object({ id: z.number(), slug: z.string() }) }),
]);

/** GitHub takes and gives `can_admins_bypass`, but leaves it out of its description, and so of Octokit's types. */
const environmentSchema = z.object({
  name: z.string(),
  can_admins_bypass: z.boolean().optional(),
  deployment_branch_policy: z.object({ protected_branches: z.boolean() }).nullish(),
  protection_rules: z
    .array(
      z.object({
        type: z.string(),
        wait_timer: z.number().optional(),
        prevent_self_review: z.boolean().optional(),
        reviewers: z.array(account.optional().catch(undefined)).default([]),
      }),
    )
    .default([]),
});

export function readEnvironment(github: Repository, name: string): Promise<Environment | undefined> {
  const { api, repo } = github;
  const address = { ...repo, environment_name: name };
  return must(`read the environments of ${repo.owner}/${repo.repo}`, 'Actions: read', async () => {
    const reply = await api.repos.getEnvironment(address).catch(unless(404));
    if (!reply) return undefined;
    const found = environmentSchema.parse(reply.data);
    const { protection_rules: all, deployment_branch_policy: policy } = found;
    const review = all.find(({ type }) => type === 'required_reviewers');
    const rules: Rules = {
      reviewers: (review?.reviewers ?? []).flatMap((one): Account | [] => {
        if (!one) return [];
        const name = one.type === 'User' ? one.reviewer.login : `${repo.owner}/${one.reviewer.slug}`;
        return { type: one.type, name, id: one.reviewer.id };
      }),
      preventsSelfReview: review?.prevent_self_review ?? false,
      waitMinutes: all.find(({ type }) => type === 'wait_timer')?.wait_timer ?? 0,
      adminsBypass: found.can_admins_bypass,
      branches: !policy ? 'all' : policy.protected_branches ? 'protected' : 'selected',
    };
    const listed =
      rules.branches === 'selected'
        ? await api.paginate(api.repos.listDeploymentBranchPolicies, { ...address, per_page: 100 })
        : [];
    const patterns = listed.map(({ name = '', type = 'branch' }) => ({ name, type }));
    return {
      name: found.name,
      rules,
      isReviewed: Boolean(review),
      patterns,
      ...(await readStore(github, name)),
    };
  });
}

/** GitHub does not promise to keep what a request leaves out, so `rules` must hold all that is to stay. */
export async function writeRules({ api, repo }: Repository, name: string, rules: Rules): Promise<void> {
  const { reviewers, preventsSelfReview, waitMinutes, adminsBypass, branches } = rules;
  // A rule that is merely named is refused where the plan lacks it.
  const body = {
    ...(reviewers.length > 0 && {
      reviewers: reviewers.map(({ type, id }) => ({ type, id })),
      prevent_self_review: preventsSelfReview,
    }),
    ...(waitMinutes > 0 && { wait_timer: waitMinutes }),
    ...(adminsBypass === false && { can_admins_bypass: false }),
    ...(branches !== 'all' && {
      deployment_branch_policy: {
        protected_branches: branches === 'protected',
        custom_branch_policies: branches === 'selected',
      },
    }),
  };
  await must(`set up the environment ${name}`, 'Administration: write', () =>
    api.repos.createOrUpdateEnvironment({ ...repo, environment_name: name, ...body }),
  );
}

export async function allowBranch(
  { api, repo }: Repository,
  environment: string,
  name: string,
): Promise<void> {
  await must(`choose the branches of ${environment}`, 'Administration: write', () =>
    api.repos.createDeploymentBranchPolicy({ ...repo, environment_name: environment, name, type: 'branch' }),
  );
}
