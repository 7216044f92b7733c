import { createWriteStream } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { createGzip, gunzip } from 'node:zlib';
import { megabyte, unlessMissing } from '../base/text.js';
import { largestOutput } from '../base/process.js';
import { head } from '../base/printable.js';

const fileIn = (directory: string) => join(directory, 'tfplan.json.gz');

/** Spares apply a `show -json`, which starts every provider. */
export async function keepPlanJson(directory: string, json: string): Promise<void> {
  await pipeline(
    slicesOf(json),
    createGzip({ level: 1, chunkSize: megabyte }),
    createWriteStream(fileIn(directory)),
  );
}

/** The JSON is one line, and encoding it whole would take a second copy. */
function* slicesOf(json: string): Generator<string> {
  for (let rest = json; rest !== '';) {
    const slice = head(rest, megabyte);
    yield slice;
    rest = rest.slice(slice.length);
  }
}

export async function keptPlanJson(directory: string): Promise<string | undefined> {
  const packed = await readFile(fileIn(directory)).catch(unlessMissing);
  return packed && (await promisify(gunzip)(packed, { maxOutputLength: largestOutput })).toString();
}
