import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import * as core from '@actions/core';
import { Cancellation } from '../base/cancellation.js';
import { Scratch } from '../base/scratch.js';
import { megabyte } from '../base/text.js';
import type { Runtime } from '../config/job.js';
import { type Key, parseKey } from '../seal/keys.js';
import { Log } from '../secrets/log.js';
import { Redactor } from '../secrets/redactor.js';

/** Milliseconds after a cancel by which each part of a step is over. The runner's second signal comes at 7500. */
const deadlines = { engine: 4500, flow: 5200, uploads: 5700, comment: 6400, exit: 6800 };

const tempDir = () => process.env.RUNNER_TEMP ?? tmpdir();

/** A directory that later steps of the job can read. */
export const keptDirectory = (name: string) => mkdtempSync(join(tempDir(), `tfseal-${name}-`));

export interface RunnerRuntime extends Runtime {
  /** Each resolves at its deadline, and never without a cancel. */
  late: Record<'flow' | 'uploads' | 'comment', Promise<undefined>>;
  /** What was thrown where nothing catches it. */
  crashes: unknown[];
}

export function runnerRuntime(): RunnerRuntime {
  const redactor = new Redactor({ onSecret: core.setSecret });
  const log = new Log(
    {
      line: (text) =>
        core.info(
          text
            .replace(/[\r\n]+/g, ' ')
            .replaceAll('##[', '## [')
            .replace(/^\s*::/, ': :'),
        ),
      section: (title, body) => {
        core.startGroup(title);
        printInert(body);
        core.endGroup();
      },
    },
    redactor,
  );
  const cancellation = new Cancellation(deadlines.engine);
  cancellation.listen(() => log.progress('Cancelled. Waiting for the engine to stop and save its state.'));
  const cancelled = once(cancellation.requested, 'abort');
  const after = (ms: number) => cancelled.then(() => sleep(ms, undefined));
  // Whatever still hangs: an exit removes the clear plans, and the kill that is coming would not.
  void after(deadlines.exit).then(() => process.exit(process.exitCode ?? 1));

  // A crash takes the way of a cancel, so that a running engine is stopped and saves its state.
  const crashes: unknown[] = [];
  const crash = (error: unknown) => {
    crashes.push(error);
    cancellation.request();
  };
  process.on('uncaughtException', crash).once('beforeExit', () => {
    if (process.exitCode === undefined) crash(new Error('The step waited for something that never came.'));
  });
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
  return {
    late: {
      flow: after(deadlines.flow),
      uploads: after(deadlines.uploads),
      comment: after(deadlines.comment),
    },
    crashes,
    redactor,
    log,
    cancellation,
    scratch: new Scratch(tempDir()),
    cacheDir: join(tempDir(), 'tfseal-providers'),
  };
}

/** Prints text in which nothing acts as a workflow command. */
export function printInert(text: string): void {
  const token = randomUUID();
  core.info(`::stop-commands::${token}\n${text}\n::${token}::`);
}

/** The same for a text that may be large. It pauses only between blocks, where a late mask still acts as one. */
export async function printInertPieces(pieces: Iterable<string>): Promise<void> {
  let block = '';
  for (const piece of pieces) {
    block += piece;
    if (block.length < megabyte || !piece.endsWith('\n')) continue;
    printInert(block.slice(0, -1));
    block = '';
    await new Promise((taken) => process.stdout.write('', taken));
  }
  printInert(block);
}

/** Asks for an OIDC token. Missing if the job may not have one. */
export function idTokenSource(): ((audience: string) => Promise<string>) | undefined {
  return process.env.ACTIONS_ID_TOKEN_REQUEST_URL ? core.getIDToken : undefined;
}

/** The `key` input. A plan job usually has none. */
export async function keyFrom(text: string | undefined, { redactor }: Runtime): Promise<Key | undefined> {
  return text === undefined ? undefined : parseKey(text, redactor);
}
