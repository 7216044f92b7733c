import { execFile } from 'node:child_process';
import { type Finished, inheritedEnvironment, largestOutput, type ProcessHost } from '../base/process.js';
import { Refusal } from '../base/refusal.js';
import { isSystemError } from '../base/system-error.js';

export interface GitHost extends Pick<ProcessHost, 'cancellation'> {
  /** Lets git try a failed fetch again with a job's token, which it sends to that server alone. */
  fetchToken?: { serverUrl: string; token: string };
}

type Setting = [key: string, value: string];

const timeLimitMinutes = 30;

/**
 * Runs git cancellably, with a time limit and without the key. Unlike an engine it has no state to save, so it keeps
 * the terminal, where ssh may ask for a passphrase, and needs no temporary directory.
 */
export async function runGit(
  cwd: string,
  args: string[],
  host: GitHost,
  input?: string,
): Promise<Finished<Buffer>> {
  // A container job's checkout belongs to another user, which git otherwise refuses.
  const trust = process.env.GITHUB_ACTIONS === 'true' ? ['-c', 'safe.directory=*'] : [];
  const attempt = async (settings: Setting[]) => {
    const env = {
      ...inheritedEnvironment(),
      ...asEnvironment(settings),
      // Its messages are read below, and must not be translated.
      LC_ALL: 'C',
      GIT_TERMINAL_PROMPT: '0',
      GIT_LITERAL_PATHSPECS: '1',
      GIT_OPTIONAL_LOCKS: '0',
    };
    host.cancellation.assertRunning();
    const limits = {
      timeout: timeLimitMinutes * 60_000,
      maxBuffer: largestOutput,
      signal: host.cancellation.requested,
    };
    const result = await new Promise<Finished<Buffer>>((resolve, reject) => {
      const child = execFile(
        'git',
        [...trust, ...args],
        { cwd, env, ...limits, encoding: 'buffer' },
        (error, stdout, stderr) => {
          if (isSystemError(error)) reject(error);
          else
            resolve({ ok: !error, exitCode: child.exitCode ?? undefined, stdout, stderr: stderr.toString() });
        },
      );
      // A git that ends without reading its input says why by its exit.
      child.stdin?.on('error', () => undefined).end(input);
    });
    if (!result.ok) host.cancellation.assertRunning();
    return result;
  };
  const result = await attempt([]);
  // In a partial clone, which a sparse checkout is, any command may fetch from the "promisor" remote.
  const fetched = args[0] === 'fetch' || result.stderr.includes('promisor');
  return !result.ok && fetched && host.fetchToken ? attempt(settingsFor(host.fetchToken)) : result;
}

export class GitFailure extends Refusal {
  constructor(cwd: string, [command]: string[], { exitCode, stderr }: Finished<unknown>) {
    const cause = /^(?:fatal|error): (.+?)\.?$/m.exec(stderr)?.[1] ?? `it exited with ${exitCode ?? ''}`;
    const why = exitCode === undefined ? `it was killed, or took over ${timeLimitMinutes} minutes` : cause;
    super('invalid-input', `\`git ${command ?? ''}\` failed in ${cwd}: ${why}.`, {
      remedy: 'Correct what git reports, or check the repository out again.',
      detail: stderr.trim() || undefined,
    });
  }
}

/** A `catch` handler for a caller that has a safe answer without git's. A cancel still passes. */
export function unlessGitFailed(error: unknown): undefined {
  if (error instanceof GitFailure) return undefined;
  throw error;
}

function settingsFor({ serverUrl, token }: NonNullable<GitHost['fetchToken']>): Setting[] {
  const section = `http.${serverUrl.replace(/\/*$/, '/')}`;
  const basic = Buffer.from(`x-access-token:${token}`).toString('base64');
  return [
    // An empty value drops the header that a checkout left behind.
    [`${section}.extraheader`, ''],
    [`${section}.extraheader`, `AUTHORIZATION: basic ${basic}`],
    // Git would send the header on to wherever it is redirected.
    [`${section}.followRedirects`, 'false'],
  ];
}

/** In the environment, a setting is neither on disk nor in the list of processes. */
function asEnvironment(config: Setting[]): Record<string, string> {
  const taken = Number(process.env.GIT_CONFIG_COUNT) || 0;
  const env: Record<string, string> = { GIT_CONFIG_COUNT: String(taken + config.length) };
  config.forEach(([key, value], index) => {
    env[`GIT_CONFIG_KEY_${taken + index}`] = key;
    env[`GIT_CONFIG_VALUE_${taken + index}`] = value;
  });
  return env;
}
