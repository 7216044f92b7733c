import { randomUUID } from 'node:crypto';
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as core from '@actions/core';
import { Cancellation } from '../base/cancellation.js';
import { Scratch } from '../base/scratch.js';
import { megabyte } from '../base/text.js';
import type { Runtime } from '../config/job.js';
import { type Key, parseKey } from '../seal/keys.js';
import { Log } from '../secrets/log.js';
import { Redactor } from '../secrets/redactor.js';

// The runner kills a cancelled step after ten seconds. What is left of them goes to cleaning up and reporting.
const engineGraceMs = 7500;

const tempDir = () => process.env.RUNNER_TEMP ?? tmpdir();

/** A directory that later steps of the job can read. */
export const keptDirectory = (name: string) => mkdtempSync(join(tempDir(), `tfseal-${name}-`));

export function runnerRuntime(): Runtime {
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
  const cancellation = new Cancellation(engineGraceMs);
  cancellation.listen(() => log.progress('Cancelled. Waiting for the engine to stop and save its state.'));
  return {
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
