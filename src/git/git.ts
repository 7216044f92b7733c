import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { dirname } from 'node:path';
import { promisify } from 'node:util';

const run = promisify(execFile);

let credentials: [key: string, value: string][] = [];

/** Lets git try a failed fetch again with a job's token, which it sends to that server alone. */
export function lendToken(serverUrl: string, token: string | undefined): void {
  const section = `http.${serverUrl.replace(/\/*$/, '/')}`;
  const basic = Buffer.from(`x-access-token:${token ?? ''}`).toString('base64');
  credentials = token
    ? [
        // An empty value drops the header that a checkout left behind.
        [`${section}.extraheader`, ''],
        [`${section}.extraheader`, `AUTHORIZATION: basic ${basic}`],
        // Git would send the header on to wherever it is redirected.
        [`${section}.followRedirects`, 'false'],
      ]
    : [];
}

/** In the environment, a setting is neither on disk nor in the list of processes. */
function asEnvironment(config: typeof credentials): Record<string, string> {
  const taken = Number(process.env.GIT_CONFIG_COUNT) || 0;
  const env: Record<string, string> = { GIT_CONFIG_COUNT: String(taken + config.length) };
  config.forEach(([key, value], index) => {
    env[`GIT_CONFIG_KEY_${taken + index}`] = key;
    env[`GIT_CONFIG_VALUE_${taken + index}`] = value;
  });
  return env;
}

async function start(cwd: string, args: string[], input = ''): Promise<Buffer> {
  // A container job's checkout belongs to another user, which git otherwise takes for "no repository".
  const trust = process.env.GITHUB_ACTIONS === 'true' ? ['-c', 'safe.directory=*'] : [];
  const attempt = async (config: typeof credentials) => {
    const env = {
      ...process.env,
      ...asEnvironment(config),
      GIT_TERMINAL_PROMPT: '0',
      GIT_LITERAL_PATHSPECS: '1',
      GIT_OPTIONAL_LOCKS: '0',
    };
    const running = run('git', [...trust, ...args], {
      cwd,
      env,
      encoding: 'buffer',
      maxBuffer: 512 * 1024 * 1024,
    });
    running.child.stdin?.on('error', () => undefined).end(input);
    return (await running).stdout;
  };
  return attempt([]).catch((error: unknown) => {
    // In a partial clone, which a sparse checkout is, any command may fetch from the "promisor" remote.
    const fetched = args[0] === 'fetch' || String(error).includes('promisor');
    if (fetched && credentials.length > 0) return attempt(credentials);
    throw error;
  });
}

/** Git's output, or nothing if git is missing, this is no repository, or the command failed. */
export async function git(cwd: string, ...args: string[]): Promise<string | undefined> {
  try {
    return (await start(cwd, args)).toString();
  } catch {
    return undefined;
  }
}

/** The contents of files at a commit, from one process. A file that the commit lacks is left out. */
export async function filesAt(cwd: string, commit: string, paths: string[]): Promise<Map<string, Buffer>> {
  const files = new Map<string, Buffer>();
  const asked = paths.filter((path) => !path.includes('\n'));
  if (asked.length === 0) return files;
  const input = asked.map((path) => `${commit}:./${path}\n`).join('');
  const stdout = await start(cwd, ['cat-file', '--batch'], input).catch(() => Buffer.alloc(0));
  let at = 0;
  for (const path of asked) {
    const end = stdout.indexOf('\n', at);
    if (end < 0) break;
    const size = /^[0-9a-f]+ \w+ (\d+)$/.exec(stdout.toString('utf8', at, end))?.[1];
    at = end + 1;
    if (size === undefined) continue;
    files.set(path, stdout.subarray(at, at + Number(size)));
    at += Number(size) + 1;
  }
  return files;
}

export function splitPaths(output: string): string[] {
  return output.split('\0').filter(Boolean);
}

export async function topLevelOf(cwd: string): Promise<string | undefined> {
  return (await git(cwd, 'rev-parse', '--show-toplevel'))?.trim();
}

export interface Commit {
  commit: string;
  committedAt: string;
}

/** `directory` may be missing, as that of a module which a ref yields is. */
export async function headOf(directory: string): Promise<Commit | undefined> {
  let cwd = directory;
  while (!existsSync(cwd) && dirname(cwd) !== cwd) cwd = dirname(cwd);
  const line = await git(cwd, 'log', '-1', '--no-show-signature', '--format=%H %cI');
  const [commit, time] = line?.trim().split(' ') ?? [];
  return commit && time ? { commit, committedAt: new Date(time).toISOString() } : undefined;
}

/** Read from the commit itself, because a shallow clone hides them from every other command. */
export async function parentsOfHead(cwd: string): Promise<string[]> {
  const [header = ''] = (await git(cwd, 'cat-file', '-p', 'HEAD'))?.split('\n\n', 1) ?? [];
  return header.match(/(?<=^parent )[0-9a-f]+$/gm) ?? [];
}

export async function isAncestor(cwd: string, older: string, newer: string): Promise<boolean> {
  return (await git(cwd, 'merge-base', '--is-ancestor', '--end-of-options', older, newer)) !== undefined;
}
