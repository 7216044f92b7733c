import type { Git } from '../git/git.js';

export interface Remote {
  /** The name in git, such as `origin`. */
  name: string;
  host: string;
  owner: string;
  repo: string;
}

/** Reads the https, ssh and `user@host:path` forms. Credentials in the address are dropped. */
export function parseRemote(name: string, address: string): Remote | undefined {
  const url = address.includes('://') ? address : `ssh://${address.replace(/:\/?/, '/')}`;
  if (!address.includes(':') || !URL.canParse(url)) return undefined;
  const { hostname, pathname } = new URL(url);
  const [, owner, repo] = /^\/(\w[\w-]*)\/([\w.-]+?)(?:\.git)?\/?$/.exec(pathname) ?? [];
  const host = hostname.toLowerCase().replace(/^(ssh|www)\.(?=github\.com$)/, '');
  return host && owner && repo ? { name, host, owner, repo } : undefined;
}

export async function remoteOf(git: Git | undefined): Promise<Remote | undefined> {
  const name = await git?.remote();
  return git && name ? parseRemote(name, await git.addressOf(name)) : undefined;
}

/** Asks only the clone, never the server. */
export async function defaultBranchOf(git: Git | undefined, remote = 'origin'): Promise<string> {
  const prefix = `refs/remotes/${remote}/`;
  const head = await git?.targetOf(`${prefix}HEAD`);
  if (head?.startsWith(prefix)) return head.slice(prefix.length);
  const refs = await git?.refsUnder('refs/heads', prefix);
  const usual = ['main', 'master'].find((name) =>
    refs?.some((ref) => ref === prefix + name || ref === `refs/heads/${name}`),
  );
  return usual ?? (await git?.targetOf('HEAD'))?.replace('refs/heads/', '') ?? 'main';
}

/** The API that a GitHub token may be sent to. Another host could be anyone's, unless `GH_HOST` names it. */
export function apiOf(remote: Remote | undefined, env: NodeJS.ProcessEnv): string | undefined {
  if (env.GITHUB_API_URL) return env.GITHUB_API_URL.replace(/\/+$/, '');
  if (!remote) return undefined;
  if (remote.host === 'github.com' || remote.host.endsWith('.ghe.com')) return `https://api.${remote.host}`;
  return remote.host === env.GH_HOST?.toLowerCase() ? `https://${remote.host}/api/v3` : undefined;
}
