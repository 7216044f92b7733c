import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { gunzip, gzip } from 'node:zlib';
import { unlessMissing } from '../config/text.js';
import { largestOutput } from '../job/process.js';

const fileIn = (directory: string) => join(directory, 'tfplan.json.gz');

/** Spares apply a `show -json`, which starts every provider. */
export async function keepPlanJson(directory: string, json: string): Promise<void> {
  await writeFile(fileIn(directory), await promisify(gzip)(json, { level: 1, chunkSize: 1024 * 1024 }));
}

export async function keptPlanJson(directory: string): Promise<string | undefined> {
  const packed = await readFile(fileIn(directory)).catch(unlessMissing);
  return packed && (await promisify(gunzip)(packed, { maxOutputLength: largestOutput })).toString();
}
