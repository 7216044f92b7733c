import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { hasErrorCode } from './system-error.js';

/** A program that was told to stop, and had not yet when this process could wait no longer. */
export interface Abandoned {
  pid: number;
  /** When it started. A process ID can be reused, and this tells the two apart. */
  birth: string;
  /** The files that it still writes to. */
  stdout: string;
  stderr: string;
}

/** Nothing if no such process runs. One that has ended, and that nobody has reaped, does not. */
export function birthOf(pid: number): string | undefined {
  if (process.platform !== 'linux') {
    const env = { PATH: '/bin:/usr/bin', LC_ALL: 'C', TZ: 'UTC' };
    const { status, stdout } = spawnSync('ps', ['-o', 'stat=', '-o', 'lstart=', '-p', String(pid)], { env });
    return status === 0 ? /^\s*[^Z\s]\S*\s+(.+)/.exec(stdout.toString())?.[1] : undefined;
  }
  try {
    // The name comes second, and may hold spaces and brackets. A container may have no `ps`.
    const fields = readFileSync(`/proc/${pid}/stat`, 'latin1')
      .replace(/^.*\) /s, '')
      .split(' ');
    return fields[0] === 'Z' ? undefined : fields[19];
  } catch (error) {
    if (hasErrorCode(error, 'ENOENT', 'ESRCH')) return undefined;
    throw error;
  }
}

export const isRunning = ({ pid, birth }: Abandoned) => birthOf(pid) === birth;
