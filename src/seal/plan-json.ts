import { createWriteStream } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { createGzip, gunzip } from 'node:zlib';
import { head } from '../base/printable.js';
import { largestOutput } from '../base/process.js';
import { megabyte, unlessMissing } from '../base/text.js';
import type { Plan } from '../changes/model.js';
import { readPlan } from '../secrets/read-plan.js';
import type { Redactor } from '../secrets/redactor.js';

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

/** The plan that was kept beside a plan file, with its secrets told to the redactor. */
export async function keptPlan(directory: string, redactor: Redactor): Promise<Plan | undefined> {
  const json = await keptPlanJson(directory);
  return json === undefined ? undefined : readPlan(json, redactor);
}
