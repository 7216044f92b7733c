import { invalidInput } from '../base/refusal.js';
import type { Job, Runtime } from '../config/job.js';
import { findGit } from '../git/git.js';
import type { Repository, RepositoryAddress } from '../github/client.js';
import { apiOf, type Remote, remoteOf } from '../setup/remote.js';

export interface Access extends RepositoryAddress {
  token: string;
}

export interface NoAccess {
  /** A clause, such as "there is no token". */
  missing: string;
  fix: string;
}

const variable = (name: string) => process.env[name]?.trim() || undefined;

const givenToken = () => variable('GH_TOKEN') ?? variable('GITHUB_TOKEN');

/** Where a command reaches GitHub, and with which token. `command` is its name, for the remedy. */
function accessOf(remote: Remote | undefined, command: string, { redactor }: Runtime): Access | NoAccess {
  const token = givenToken();
  if (!token)
    return { missing: 'there is no token', fix: `Run \`GH_TOKEN=$(gh auth token) tfseal ${command}\`.` };
  redactor.add([token]);
  // A request would fail on it with an error that quotes the header.
  if (!/^[!-~]+$/.test(token))
    throw invalidInput('GH_TOKEN holds more than a token.', 'Set it to what `gh auth token` prints.');

  const repo = namedRepository() ?? (remote && { owner: remote.owner, repo: remote.repo });
  if (!repo)
    return { missing: 'no remote names a repository', fix: 'Add the remote, or set GITHUB_REPOSITORY.' };

  const apiUrl = apiOf(remote, { GITHUB_API_URL: variable('GITHUB_API_URL'), GH_HOST: variable('GH_HOST') });
  if (!apiUrl) {
    return {
      missing: 'the remote is not known to be GitHub',
      fix: remote
        ? `If ${remote.host} is a GitHub Enterprise Server, set GH_HOST to it. Otherwise set GITHUB_API_URL, which is https://api.github.com for github.com.`
        : 'Set GITHUB_API_URL, which is https://api.github.com for github.com.',
    };
  }
  if (!/^https?:$/.test(URL.parse(apiUrl)?.protocol ?? ''))
    throw invalidInput('GITHUB_API_URL is no URL.', 'Correct or unset it.');
  return { token, repo, apiUrl };
}

function namedRepository(): RepositoryAddress['repo'] | undefined {
  const name = variable('GITHUB_REPOSITORY');
  if (!name) return undefined;
  const [, owner, repo] = /^(\w[\w-]*)\/(?!\.\.?$)([\w.-]+)$/.exec(name) ?? [];
  if (owner && repo) return { owner, repo };
  throw invalidInput('GITHUB_REPOSITORY is not of the form OWNER/NAME.', 'Correct or unset it.');
}

/** The repository's client, or why there is none. It sends no request. */
export async function findRepository(job: Job, command: string): Promise<Repository | NoAccess> {
  const access = accessOf(await remoteOf(await findGit(job.root, job)), command, job);
  if ('missing' in access) return access;
  const { connectWorkstation } = await import('../github/client.js');
  return connectWorkstation(access, access.token);
}

/** For a command that cannot work without GitHub. */
export async function requireRepository(job: Job, command: string): Promise<Repository> {
  const found = await findRepository(job, command);
  if ('missing' in found) throw invalidInput(`GitHub cannot be asked, as ${found.missing}.`, found.fix);
  return found;
}

/** GH_TOKEN was given for tfseal. GITHUB_TOKEN stays, since the GitHub provider reads it. */
export function withoutToken(job: Job): Job {
  return { ...job, env: Object.fromEntries(Object.entries(job.env).filter(([name]) => name !== 'GH_TOKEN')) };
}
