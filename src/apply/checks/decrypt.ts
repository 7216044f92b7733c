import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { sha256OfFile } from '../../base/digest.js';
import { Refusal } from '../../base/refusal.js';
import { unlessMissing } from '../../base/text.js';
import { openingIdentities } from '../../seal/keys.js';
import { payloadOf, type Unpacked } from '../../seal/pack.js';
import { wrappedKeyOf } from '../../seal/seal.js';
import { unpackUnit } from '../../seal/unpack.js';
import { nothingToApply } from '../checklist.js';
import type { ApplyHost } from '../host.js';
import type { Fresh } from './age.js';

const isDecrypted = Symbol();

/** Disposing of it removes the clear plans. */
export type Decrypted = Fresh & AsyncDisposable & { [isDecrypted]: true; unpacked: Unpacked[] };

/** Proves that the key opens each archive, and that the plan in it has the hash that the manifest names. */
export async function decrypt(fresh: Fresh, host: ApplyHost): Promise<Decrypted> {
  const { seal, units } = fresh;
  const identities =
    units.length > 0 ? await openingIdentities(await host.key(), await wrappedKeyOf(seal)) : [];
  const unpacked: Unpacked[] = [];
  for (const sealed of units) {
    const { name, archive, plan: facts } = sealed;
    if (!archive || !facts) throw mismatch(name);
    host.cancellation.assertRunning();
    const directory = host.scratch.directory('unit');
    const record = await unpackUnit(name, join(seal.directory, archive), identities, directory);
    host.redactor.add(record.secrets);
    const unit = { sealed, facts, record, directory };
    const file = payloadOf(unit);
    const sha256 = file && (await sha256OfFile(file).catch(unlessMissing));
    if (sha256 !== facts.sha256 || record.unit.path !== sealed.path) throw mismatch(name);
    unpacked.push(unit);
  }
  const dispose = async () => {
    for (const { directory } of unpacked) await rm(directory, { recursive: true, force: true });
  };
  const finding = units.length > 0 ? 'each plan has its SHA-256' : nothingToApply;
  return { ...fresh, [isDecrypted]: true, [Symbol.asyncDispose]: dispose, unpacked, finding };
}

const mismatch = (name: string) =>
  new Refusal(
    'hash-mismatch',
    `The plan of ${name} does not have the SHA-256 that was recorded when it was sealed.`,
    {
      remedy: 'Do not apply this seal. Find out what made it, then plan again.',
    },
  );
