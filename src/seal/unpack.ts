import {
  appendFileSync,
  closeSync,
  createReadStream,
  openSync,
  readFileSync,
  readSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { Parser } from 'tar';
import { z } from 'zod';
import { Refusal } from '../base/refusal.js';
import { isSystemError } from '../base/system-error.js';
import { isMissing, megabyte } from '../base/text.js';
import { recordSchema, type UnitRecord } from './archive.js';
import { decrypterFor } from './keys.js';

/**
 * The files that travel stay in one file until they are restored, so that each is created only once, and no name in
 * an archive decides where anything is written.
 */
const [storeName, indexName] = ['files.bin', 'files.json'];
const indexSchema = z.array(z.tuple([z.string(), z.object({ start: z.number(), size: z.number() })]));
const ownEntry = /^(tfplan|tfplan\.json\.gz|provisional\.json|unit\.json)$/;

export async function unpackUnit(
  name: string,
  source: string,
  identities: string[],
  directory: string,
): Promise<UnitRecord> {
  try {
    await extract(
      await decrypterFor({ identities }).decrypt(Readable.toWeb(createReadStream(source))),
      directory,
    );
    return recordSchema.parse(JSON.parse(readFileSync(join(directory, 'unit.json'), 'utf8')));
  } catch (error) {
    if (isSystemError(error) && !isMissing(error)) throw error;
    const wrongKey = error instanceof Error && error.message.includes('no identity matched');
    const cause = wrongKey
      ? `The key does not open the plan of ${name}.`
      : `The archive of ${name} is damaged.`;
    throw new Refusal('decrypt-failed', cause, {
      remedy: wrongKey
        ? 'Give the private key that belongs to a recipient of this unit, or the passphrase that sealed it. After a rotation, plan again.'
        : 'Plan again.',
    });
  }
}

async function extract(clear: AsyncIterable<Uint8Array>, directory: string): Promise<void> {
  const index: z.output<typeof indexSchema> = [];
  const store = openSync(join(directory, storeName), 'w', 0o600);
  let stored = 0;
  const tar = new Parser({
    strict: true,
    filter: (_path, entry) => 'type' in entry && entry.type === 'File',
    onReadEntry(entry) {
      const path = entry.path.replace(/^\.\//, '');
      if (path.startsWith('files/')) {
        index.push([path.slice('files/'.length), { start: stored, size: entry.size }]);
        stored += entry.size;
        entry.on('data', (chunk) => writeFileSync(store, chunk));
      } else if (ownEntry.test(path)) {
        writeFileSync(join(directory, path), '', { mode: 0o600 });
        entry.on('data', (chunk) => appendFileSync(join(directory, path), chunk));
      } else {
        entry.resume();
      }
    },
  });
  try {
    for await (const chunk of clear) tar.write(Buffer.from(chunk));
    tar.end();
  } finally {
    closeSync(store);
  }
  writeFileSync(join(directory, indexName), JSON.stringify(index));
}

/** Gives a function that writes a new file with the content of a sealed one. */
export function sealedFilesIn(directory: string): (sealed: string, target: string) => void {
  const index = new Map(indexSchema.parse(JSON.parse(readFileSync(join(directory, indexName), 'utf8'))));
  const buffer = Buffer.allocUnsafe(megabyte);
  return (sealed, target) => {
    const entry = index.get(sealed);
    if (!entry)
      throw new Refusal('decrypt-failed', `The archive lacks ${sealed}.`, { remedy: 'Plan again.' });
    const store = openSync(join(directory, storeName), 'r');
    try {
      for (let done = 0; done === 0 || done < entry.size; done += megabyte) {
        const size = readSync(store, buffer, 0, Math.min(megabyte, entry.size - done), entry.start + done);
        writeFileSync(target, buffer.subarray(0, size), { flag: done === 0 ? 'wx' : 'a', mode: 0o600 });
      }
    } finally {
      closeSync(store);
    }
  };
}
