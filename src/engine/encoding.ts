import { isUtf8 } from 'node:buffer';
import { resolve } from 'node:path';
import { relativeTo } from '../base/paths.js';
import { type FailureCode, invalidInput, Refusal } from '../base/refusal.js';
import { decodeText, megabyte, readBytesIfPresent } from '../base/text.js';
import type { Job } from '../config/job.js';

// The engines read only UTF-8. They quote the lines of any other file, in a form that no redactor would know.

export const largestEngineFile = 100 * megabyte;

const remedy =
  "Save it as UTF-8 without a byte order mark. Windows PowerShell's `>` writes UTF-16; use `[IO.File]::WriteAllText`.";

/** A var file or a backend file, if it is there. One that the engine would misread is refused first. */
export async function readEngineFile(
  { dir, job }: { dir: string; job: Job },
  file: string,
): Promise<string | undefined> {
  const path = resolve(dir, file);
  const label = relativeTo(job.root, path) ?? path;
  const bytes = await readBytesIfPresent(path, { label, limit: largestEngineFile });
  if (!bytes) return undefined;
  const fault = faultOf(bytes, path.endsWith('.json'));
  if (!fault) return decodeText(bytes);
  throw invalidInput(`${label} ${fault}, which the engine cannot read.`, remedy);
}

function faultOf(bytes: Buffer, isJson: boolean): string | undefined {
  if (bytes.subarray(0, 4).includes(0)) return 'is UTF-16';
  // HCL may have a byte order mark, and any bytes in a comment.
  if (!isJson) return undefined;
  if (bytes.toString('utf8', 0, 3) === '\uFEFF') return 'is JSON with a byte order mark';
  // The engine would go on, with other characters in the value.
  return isUtf8(bytes) ? undefined : 'is JSON that is not UTF-8';
}

/** The cause, without the quoted lines, if the engine failed on the encoding of any other file. */
export function misencodedIn(detail: string, code: FailureCode): Refusal | undefined {
  const quotes = [...detail.matchAll(/(?:Error: (.+)\n\n)? {2}on (.+) line \d+.*:\n +\d+: (.*)/g)];
  const [, , file] =
    quotes.find(
      ([, error, , line = '']) =>
        error === 'Invalid character encoding' ||
        line.includes('\0') ||
        (error === 'Invalid start of value' && line.startsWith('\uFEFF')),
    ) ?? [];
  if (file === undefined) return undefined;
  return new Refusal(code, `The engine cannot read ${file}, as it is not plain UTF-8.`, { remedy });
}
