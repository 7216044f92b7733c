import { createReadStream, createWriteStream } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { create, extract } from 'tar';
import { Refusal } from '../base/refusal.js';
import { planFileIn, provisionalPlanIn, recordSchema, type UnitRecord } from './archive.js';
import { decrypterFor, encrypterFor } from './keys.js';
import type { PlanFacts, SealedUnit } from './manifest.js';

/** Packs a directory that holds a plan and `files/`, with no clear copy of the archive on disk. */
export async function packUnit(directory: string, record: UnitRecord, target: string): Promise<void> {
  await writeFile(join(directory, 'unit.json'), JSON.stringify(record, null, 2));
  await mkdir(dirname(target), { recursive: true });
  const tar = create({ cwd: directory, portable: true, strict: true }, ['.']);
  const encrypted = await encrypterFor(record).encrypt(
    Readable.toWeb(Readable.from(tar, { objectMode: false })),
  );
  await pipeline(encrypted, createWriteStream(target));
}

/** A unit of a seal, in clear. */
export interface Unpacked {
  sealed: SealedUnit;
  facts: PlanFacts;
  record: UnitRecord;
  /** Holds its plan and `files/`. */
  directory: string;
}

/** The file of an archive whose hash the manifest has. Only a unit with changes has one that an engine can apply. */
export function payloadOf({ sealed, record, directory }: Unpacked): string | undefined {
  if (sealed.status === 'changes') return record.sequel ? undefined : planFileIn(directory);
  return record.sequel && provisionalPlanIn(directory);
}

export async function unpackUnit(name: string, source: string, identities: string[], directory: string) {
  try {
    const clear = await decrypterFor({ identities }).decrypt(Readable.toWeb(createReadStream(source)));
    const tar = extract({
      cwd: directory,
      strict: true,
      preserveOwner: false,
      sync: true,
      filter: (_path, entry) => 'type' in entry && ['File', 'Directory'].includes(entry.type),
    });
    for await (const chunk of clear) tar.write(Buffer.from(chunk));
    tar.end();
    return recordSchema.parse(JSON.parse(await readFile(join(directory, 'unit.json'), 'utf8')));
  } catch (error) {
    if (error instanceof Error && 'syscall' in error && !('code' in error && error.code === 'ENOENT'))
      throw error;
    const wrongKey = error instanceof Error && error.message.includes('no identity matched');
    throw new Refusal(
      'decrypt-failed',
      wrongKey ? `The key does not open the plan of ${name}.` : `The archive of ${name} is damaged.`,
      {
        remedy: wrongKey
          ? 'Give the private key that belongs to a recipient of this unit, or the passphrase that sealed it. After a rotation, plan again.'
          : 'Plan again.',
      },
    );
  }
}
