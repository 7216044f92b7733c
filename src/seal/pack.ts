import { createHash } from 'node:crypto';
import { createWriteStream, statSync } from 'node:fs';
import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { Header, Pax } from 'tar';
import { chunksOf } from '../base/chunks.js';
import { Refusal } from '../base/refusal.js';
import { megabyte } from '../base/text.js';
import { planFileIn, provisionalPlanIn, type UnitRecord } from './archive.js';
import { encrypterFor } from './keys.js';
import type { PlanFacts, SealedUnit } from './manifest.js';

const blockSize = 512;

/**
 * Packs the plan in `directory` and the files that travel, given by their sealed path. Each file is read once, for
 * its hash and for the archive, and there is no clear copy on disk.
 */
export async function packUnit(
  directory: string,
  draft: Omit<UnitRecord, 'files'>,
  target: string,
  sources: ReadonlyMap<string, string> = new Map(),
): Promise<void> {
  async function* entries(): AsyncGenerator<Buffer> {
    const files: UnitRecord['files'] = {};
    for (const [path, source] of sources) files[path] = yield* entryOf(`files/${path}`, source);
    await writeFile(join(directory, 'unit.json'), JSON.stringify({ ...draft, files }, null, 2));
    for (const name of await readdir(directory)) yield* entryOf(name, join(directory, name));
    yield Buffer.alloc(2 * blockSize);
  }
  await mkdir(dirname(target), { recursive: true });
  const encrypted = await encrypterFor(draft).encrypt(ReadableStream.from(batched(entries())));
  await pipeline(encrypted, createWriteStream(target));
}

async function* entryOf(path: string, source: string): AsyncGenerator<Buffer, UnitRecord['files'][string]> {
  const { size, mode, mtime } = statSync(source);
  const [header, block] = [
    new Header({ path, size, mtime, mode: mode & 0o777, type: 'File' }),
    Buffer.alloc(blockSize),
  ];
  if (header.encode(block)) yield new Pax({ path, size }).encode();
  yield block;
  const digest = createHash('sha256');
  let read = 0;
  for await (const chunk of chunksOf(source)) {
    digest.update(chunk);
    read += chunk.length;
    yield chunk;
  }
  if (read !== size) {
    throw new Refusal('plan-failed', `${source} was written while it was being sealed.`, {
      remedy: 'Let the program that writes it finish before the plan, or list the file under `ignore`.',
    });
  }
  yield Buffer.alloc(-size & (blockSize - 1));
  return { sha256: digest.digest('hex'), mode: mode & 0o777 };
}

/** A web stream costs much for each chunk, however small. */
async function* batched(chunks: AsyncIterable<Buffer>): AsyncGenerator<Uint8Array> {
  let [batch, size]: [Buffer[], number] = [[], 0];
  for await (const chunk of chunks) {
    batch.push(chunk);
    size += chunk.length;
    if (size < megabyte) continue;
    yield Buffer.concat(batch);
    [batch, size] = [[], 0];
  }
  yield Buffer.concat(batch);
}

/** A unit of a seal, in clear. */
export interface Unpacked {
  sealed: SealedUnit;
  facts: PlanFacts;
  record: UnitRecord;
  /** Holds its plan and the files that travel. */
  directory: string;
}

/** The file of an archive whose hash the manifest has. Only a unit with changes has one that an engine can apply. */
export function payloadOf({ sealed, record, directory }: Unpacked): string | undefined {
  if (sealed.status === 'changes') return record.sequel ? undefined : planFileIn(directory);
  return record.sequel && provisionalPlanIn(directory);
}
