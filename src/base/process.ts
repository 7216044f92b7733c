import { spawn } from 'node:child_process';
import { closeSync, openSync, readSync } from 'node:fs';
import { readFile, rm, stat } from 'node:fs/promises';
import { StringDecoder } from 'node:string_decoder';
import which from 'which';
import type { Runtime } from '../config/job.js';
import { Refusal } from './refusal.js';
import { assertWithin, megabyte } from './text.js';

export interface Command {
  program: string;
  args: string[];
  cwd: string;
  env: Environment;
  shell?: boolean;
  /** Signals the whole process group, for a program that would not pass the signal on. */
  signalGroup?: boolean;
  /** Runs to its end even after a cancel: a quick read that the report of the cancel needs. */
  finishing?: boolean;
  onLine?: (line: string) => void;
}

export interface Finished {
  ok: boolean;
  /** Missing if the program was killed, or is still running because the job had to stop waiting. */
  exitCode?: number;
  stdout: string;
  stderr: string;
}

export const largestOutput = 400 * megabyte;

/**
 * Runs a program in its own process group, with its output in files. A terminal's Ctrl-C would otherwise reach
 * it as a second signal, and a broken pipe would kill it before it has saved the state.
 */
export async function runProcess(command: Command, { scratch, cancellation }: Runtime): Promise<Finished> {
  if (!command.finishing) cancellation.assertRunning();
  if (!command.shell) assertNoBatchFile(command.program);
  const [outPath, errPath] = [scratch.path('stdout'), scratch.path('stderr')];
  const files = [openSync(outPath, 'a', 0o600), openSync(errPath, 'a', 0o600)];
  const child = spawn(command.program, command.args, {
    cwd: command.cwd,
    env: command.env,
    shell: command.shell,
    detached: process.platform !== 'win32',
    stdio: ['ignore', ...files],
  });
  files.forEach((file) => closeSync(file));
  const stopFollowing = command.onLine && follow(outPath, command.onLine);

  const done = new AbortController();
  const listening = { once: true, signal: done.signal };
  try {
    const ending = new Promise<number | undefined>((resolve, reject) => {
      const abandon = () => {
        child.unref();
        resolve(undefined);
      };
      child.once('error', reject).once('exit', (code) => resolve(code ?? undefined));
      if (cancellation.overdue.aborted) abandon();
      cancellation.overdue.addEventListener('abort', abandon, listening);
      if (command.finishing) return;
      cancellation.requested.addEventListener('abort', () => interrupt(child.pid, command), listening);
    });
    const exitCode = await ending;
    const size = Math.max((await stat(outPath)).size, (await stat(errPath)).size);
    const label = `The output of \`${command.args[0] ?? command.program}\``;
    assertWithin(largestOutput, size, label, 'Split the unit into smaller ones.');
    const [stdout, stderr] = await Promise.all([readOutput(outPath), readOutput(errPath)]);
    return { ok: exitCode === 0, exitCode, stdout, stderr };
  } finally {
    done.abort();
    stopFollowing?.();
    await Promise.allSettled([rm(outPath), rm(errPath)]);
  }
}

// Asked for text, `readFile` builds it from pieces, which are then copied once more.
const readOutput = async (path: string) => (await readFile(path)).toString();

const isBatchFile = (path: string) => /\.(cmd|bat)$/i.test(path);

// Only cmd.exe runs one, and it would read a variable's value or a file's name as commands.
function assertNoBatchFile(program: string): void {
  if (!isBatchFile(program)) return;
  throw new Refusal('tool-missing', `${program} is a batch file, which cannot be given arguments safely.`, {
    remedy: "Put the program's own .exe on PATH.",
  });
}

// Sent once: a second signal makes the engine abandon the resource in flight.
function interrupt(pid: number | undefined, { signalGroup }: Command): void {
  // Windows has only a kill. There the child shares the console, and gets its Ctrl-C directly.
  if (pid === undefined || process.platform === 'win32') return;
  try {
    process.kill(signalGroup ? -pid : pid, 'SIGINT');
  } catch {
    // It ended by itself a moment ago.
  }
}

function follow(path: string, onLine: (line: string) => void): () => void {
  const file = openSync(path, 'r');
  const buffer = Buffer.alloc(64 * 1024);
  const decoder = new StringDecoder();
  let partial = '';
  const read = () => {
    for (let size = readSync(file, buffer); size > 0; size = readSync(file, buffer)) {
      const lines = (partial + decoder.write(buffer.subarray(0, size))).split('\n');
      partial = lines.pop() ?? '';
      lines.forEach((line) => onLine(line));
    }
  };
  const timer = setInterval(read, 200);
  return () => {
    clearInterval(timer);
    read();
    closeSync(file);
  };
}

export async function findProgram(name: string): Promise<string | undefined> {
  const first = await which(name, { nothrow: true });
  if (!first || !isBatchFile(first)) return first ?? undefined;
  return (await which(name, { all: true })).find((path) => !isBatchFile(path)) ?? first;
}

export async function requireProgram(name: string, remedy: string): Promise<string> {
  const path = await findProgram(name);
  if (path) return path;
  throw new Refusal('tool-missing', `\`${name}\` is not on PATH.`, { remedy });
}

export function outputOf({ stdout, stderr }: Finished): string {
  return [stdout.trim(), stderr.trim()].filter(Boolean).join('\n');
}

export type Environment = Record<string, string | undefined>;
