import { applyLabel } from '../../config/values.js';
import type { KeyFile } from '../key-file.js';
import { quote } from '../shell.js';
import type { Access } from './clouds.js';
import { hasTwins } from './jobs.js';
import type { Project } from './project.js';

/** Shell commands that belong together. */
export interface Step {
  title: string;
  commands: string[];
}

/** The `gh` commands that set the repository up. `gh` finds the repository from the clone's remote. */
export function stepsOf(project: Project, key: KeyFile | undefined): Step[] {
  const guarded = project.approval === 'environment' ? project.environments : [];
  const scopes = guarded.length > 0 ? guarded.map((name) => ` --env ${quote(name)}`) : [''];
  const steps = [
    {
      title: `Protect each environment. If it exists, this replaces its rules, and its reviewers with ${reviewersOf(project)}.`,
      commands: guarded.flatMap((name) => protect(project, name)),
    },
    {
      title:
        guarded.length > 0
          ? 'Store the keys.'
          : 'Store the keys. A workflow on any branch can read a repository secret.',
      commands: key
        ? [
            ...scopes.map((scope) => `gh secret set TFSEAL_KEY${scope} < ${quote(key.path)}`),
            `gh variable set TFSEAL_RECIPIENT --body ${key.recipient}`,
          ]
        : [],
    },
    {
      title: 'Make the label that asks for an apply.',
      commands: project.approval === 'merge' ? [`gh label create ${applyLabel}`] : [],
    },
    {
      title:
        'Name the cloud roles, which must trust GitHub OIDC. The plan role only reads. Each command asks for its value.',
      commands: logins(project, scopes),
    },
  ];
  return steps.filter(({ commands }) => commands.length > 0);
}

export const reviewersOf = ({ reviewer }: Project) => reviewer.join(', ') || 'you';

const hostOf = ({ remote }: Project) =>
  remote && remote.host !== 'github.com' && remote.host.includes('.')
    ? ` --hostname ${quote(remote.host)}`
    : '';

function environmentPath({ remote }: Project, name: string): string {
  const repository = remote ? `${remote.owner}/${remote.repo}` : '{owner}/{repo}';
  return `repos/${repository}/environments/${encodeURIComponent(name)}`;
}

function protect(project: Project, name: string): string[] {
  const api = `gh api${hostOf(project)}`;
  const path = environmentPath(project, name);
  const accounts = project.reviewer.map((login) =>
    login.includes('/') ? ['Team', `orgs/${login.replace('/', '/teams/')}`] : ['User', `users/${login}`],
  );
  const reviewers = (accounts.length > 0 ? accounts : [['User', 'user']]).map(
    ([type = '', account = '']) =>
      `-F 'reviewers[][type]=${type}' -F "reviewers[][id]=$(${api} ${account} --jq .id)"`,
  );
  return [
    [
      // Someone who is the only reviewer could never approve a run of their own.
      `${api} --silent -X PUT ${quote(path)} -F prevent_self_review=${String(accounts.length > 0)}`,
      ...reviewers,
      "-F 'deployment_branch_policy[protected_branches]=false'",
      "-F 'deployment_branch_policy[custom_branch_policies]=true'",
    ].join(' \\\n  '),
    `${api} --silent ${quote(`${path}/deployment-branch-policies`)} -f ${quote(`name=${project.branch}`)}`,
  ];
}

function logins(project: Project, applyScopes: string[]): string[] {
  const twins = hasTwins(project) ? project.environments.map((name) => `${name}-plan`) : [];
  const planScopes = twins.length > 0 ? twins.map((name) => ` --env ${quote(name)}`) : [''];
  const roles = (access: Access, scopes: string[]) =>
    scopes.flatMap((scope) => project.clouds.map(({ role }) => role(access) + scope));
  const variables = [
    ...project.clouds.flatMap(({ shared }) => shared),
    ...roles('PLAN', planScopes),
    ...roles('APPLY', applyScopes),
  ];
  return [
    ...twins.map(
      (name) => `gh api${hostOf(project)} --silent -X PUT ${quote(environmentPath(project, name))}`,
    ),
    ...variables.map((name) => `gh variable set ${name}`),
  ];
}
