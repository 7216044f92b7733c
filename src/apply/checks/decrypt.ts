import { join } from 'node:path';
import type { Job } from '../../config/job.js';
import { Refusal } from '../../base/refusal.js';
import { planFileIn, provisionalPlanIn, type UnitRecord } from '../../seal/archive.js';
import { sha256OfFile } from '../../base/digest.js';
import { openingIdentities, type Key } from '../../seal/keys.js';
import type { PlanFacts, SealedUnit } from '../../seal/manifest.js';
import { unpackUnit } from '../../seal/pack.js';
import { wrappedKeyOf, type Seal } from '../../seal/seal.js';

export interface DecryptedUnit {
  sealed: SealedUnit;
  facts: PlanFacts;
  record: UnitRecord;
  /** Holds the clear plan and `files/`. */
  directory: string;
}

export async function decryptUnits(
  seal: Seal,
  units: SealedUnit[],
  key: Key,
  job: Job,
): Promise<DecryptedUnit[]> {
  const identities = await openingIdentities(key, await wrappedKeyOf(seal));
  const decrypted: DecryptedUnit[] = [];
  for (const sealed of units) {
    const { name, archive, plan: facts } = sealed;
    const mismatch = () =>
      new Refusal('hash-mismatch', `The plan of ${name} is not the one that the manifest names.`, {
        remedy: 'Do not apply this seal. Find out what made it, then plan again.',
      });
    if (!archive || !facts) throw mismatch();
    job.cancellation.assertRunning();
    const directory = job.scratch.directory('unit');
    const record = await unpackUnit(name, join(seal.directory, archive), identities, directory);
    job.redactor.add(record.secrets);
    const isProvisional = sealed.status === 'provisional';
    if (isProvisional !== (record.sequel !== undefined)) throw mismatch();
    const planFile = isProvisional ? provisionalPlanIn(directory) : planFileIn(directory);
    const sha256 = await sha256OfFile(planFile).catch(() => undefined);
    if (sha256 !== facts.sha256 || record.unit.path !== sealed.path) throw mismatch();
    decrypted.push({ sealed, facts, record, directory });
  }
  return decrypted;
}
