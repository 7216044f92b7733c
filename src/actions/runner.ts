import { randomUUID } from 'node:crypto';
import { mkdtempSync } from 'node:fs';
import { EOL, tmpdir } from 'node:os';
import { join } from 'node:path';
import { megabyte } from '../base/text.js';
import { Cancellation } from '../base/cancellation.js';
import type { Runtime } from '../config/job.js';
import { Log } from '../secrets/log.js';
import { Scratch } from '../base/scratch.js';
import { Redactor } from '../secrets/redactor.js';

// The runner kills a cancelled step after ten seconds. What is left of them goes to cleaning up and reporting.
const engineGraceMs = 7500;

const tempDir = () => process.env.RUNNER_TEMP ?? tmpdir();

/** A directory that later steps of the job can read. */
export const keptDirectory = (name: string) => mkdtempSync(join(tempDir(), `tfseal-${name}-`));

// The toolkit brings an HTTP client that takes longer to load than an engine takes to start, so inputs, masks
// and the log do without it.
export const inputOf = (name: string) => process.env[`INPUT_${name.toUpperCase()}`]?.trim() ?? '';
const print = (text: string) => void process.stdout.write(text + EOL);
const command = (name: string, value = '') =>
  print(`::${name}::${value.replace(/[%\r\n]/g, encodeURIComponent)}`);

export function runnerRuntime(): Runtime {
  const redactor = new Redactor({ onSecret: (secret) => command('add-mask', secret) });
  const log = new Log(
    {
      line: (text) =>
        print(
          text
            .replace(/[\r\n]+/g, ' ')
            .replaceAll('##[', '## [')
            .replace(/^\s*::/, ': :'),
        ),
      section: (title, body) => {
        command('group', title);
        printInert(body);
        command('endgroup');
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
  print(`::stop-commands::${token}\n${text}\n::${token}::`);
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
  if (!process.env.ACTIONS_ID_TOKEN_REQUEST_URL) return undefined;
  return async (audience) => (await import('@actions/core')).getIDToken(audience);
}
