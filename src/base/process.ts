import { spawn } from 'node:child_process';
import { closeSync, openSync, readSync } from 'node:fs';
import { readFile, rm, stat } from 'node:fs/promises';
import { StringDecoder } from 'node:string_decoder';
import which from 'which';
import { type Abandoned, birthOf } from './abandoned.js';
import type { Cancellation } from './cancellation.js';
import { Refusal } from './refusal.js';
import type { Scratch } from './scratch.js';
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

/** What running a program takes. */
export interface ProcessHost {
  scratch: Scratch;
  cancellation: Cancellation;
}

export interface Finished<Output = string> {
  ok: boolean;
  /** Missing if the program was killed, or is still running because the job had to stop waiting. */
  exitCode?: number;
  stdout: Output;
  stderr: string;
  /** Set if it is still running. The output is what it has printed so far. */
  abandoned?: Abandoned;
}

export const largestOutput = 400 * megabyte;

/**
 * Runs a program in its own process group, with its output in files. A terminal's Ctrl-C would otherwise reach
 * it as a second signal, and a broken pipe would kill it before it has saved the state.
 */
export async function runProcess(
  command: Command,
  { scratch, cancellation }: ProcessHost,
): Promise<Finished> {
  if (command.finishing) cancellation.assertInTime();
  else cancellation.assertRunning();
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
  let abandoned: Abandoned | undefined;
  try {
    const exitCode = await new Promise<number | undefined>((resolve, reject) => {
      const abandon = () => {
        const { pid, exitCode: code, signalCode } = child;
        if (pid === undefined || code !== null || signalCode !== null) return;
        // It may have ended this very moment, and is then as good as gone.
        abandoned = { pid, birth: birthOf(pid) ?? '', stdout: outPath, stderr: errPath };
        if (!command.shell && !command.finishing) cancellation.abandoned.push(abandoned);
        child.unref();
        resolve(undefined);
      };
      child.once('error', reject).once('exit', (code) => resolve(code ?? undefined));
      cancellation.overdue.addEventListener('abort', abandon, listening);
      if (command.finishing) return;
      cancellation.requested.addEventListener('abort', () => interrupt(child.pid, command), listening);
    });
    const size = Math.max((await stat(outPath)).size, (await stat(errPath)).size);
    const label = `The output of \`${command.args[0] ?? command.program}\``;
    assertWithin(largestOutput, size, label, 'Split the unit into smaller ones.');
    const [stdout, stderr] = await Promise.all([readFile(outPath, 'utf8'), readFile(errPath, 'utf8')]);
    return { ok: exitCode === 0, exitCode, stdout, stderr, abandoned };
  } finally {
    done.abort();
    stopFollowing?.();
    if (!abandoned) await Promise.allSettled([rm(outPath), rm(errPath)]);
  }
}

// The key, and the files through which a step speaks for its job, are not for the code under review.
const withheld =
  /^(INPUT_.*|TFSEAL_(KEY|GATE_TOKEN|MODEL_KEY)|ACTIONS_RUNTIME_TOKEN|GITHUB_(OUTPUT|STATE|STEP_SUMMARY|ENV|PATH))$/i;

/** What any program gets of this process's environment. */
export const inheritedEnvironment = (): Environment =>
  Object.fromEntries(Object.entries(process.env).filter(([name]) => !withheld.test(name)));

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
  if (pid !== undefined && process.platform !== 'win32') signal(signalGroup ? -pid : pid, 'SIGINT');
}

function signal(pid: number, name: NodeJS.Signals): void {
  try {
    process.kill(pid, name);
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
