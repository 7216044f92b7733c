import type { ApplyRequest } from '../../config/requests.js';
import { unitsFor } from '../../seal/addressee.js';
import type { SealedUnit } from '../../seal/manifest.js';
import { detailsOf, openSeal, type Seal } from '../../seal/seal.js';
import type { Passed } from '../checklist.js';
import type { ApplyHost } from '../host.js';
import type { Found } from './found.js';

const isIntact = Symbol();

/** `own` are the units that are addressed to this job. */
export type Intact = Passed & { [isIntact]: true; seal: Seal; own: SealedUnit[]; maxAgeMinutes: number };

/**
 * Proves that the manifest has the hash that the job was given, and every file the manifest's. Whether a person
 * approved that hash is the next check. All later steps read a private copy.
 */
export async function checkHash(
  { directory }: Found,
  request: ApplyRequest,
  host: ApplyHost,
): Promise<Intact> {
  const seal = await openSeal(directory, request.sha256, host.scratch.directory('seal'));
  const own = unitsFor(seal.manifest, request);
  const maxAgeMinutes = Math.min(seal.manifest.maxAgeMinutes, request.maxAgeMinutes);
  host.emit({ kind: 'opened', seal, units: own, details: await detailsOf(seal), maxAgeMinutes });
  return { [isIntact]: true, seal, own, maxAgeMinutes, finding: 'the manifest and every file match' };
}
