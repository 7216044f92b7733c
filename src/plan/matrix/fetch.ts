import { toFailure } from '../../base/refusal.js';
import type { Job } from '../../config/job.js';
import type { Origin } from '../../seal/manifest.js';
import { type Part, partSchema, readHandover, type Selection } from '../../seal/part.js';
import { openSeal, type Seal } from '../../seal/seal.js';
import type { SealHost } from '../seal-change.js';
import { type Leg, unitsOfLeg } from './legs.js';

export interface CollectHost extends SealHost {
  origin: Origin;
  commentId: string;
  /** Whether the code is only proposed, as in a pull request. */
  unmerged: boolean;
  /** The directory of a leg's newest part. */
  fetchPart: (leg: string) => Promise<string | undefined>;
}

export interface Fetched {
  part: Part;
  seal?: Seal;
}

const emptyPart = (leg: string): Part => ({ format: 1, leg, notes: [], failed: [], wiring: {} });

/** A damaged part fails its own units, so that the others are still reported. */
const partIn = (directory: string, leg: string) =>
  readHandover(directory, partSchema, `The plan that the matrix job ${leg} uploaded`).catch(
    (error: unknown): Part => ({
      ...emptyPart(leg),
      error: toFailure(error),
    }),
  );

/** A leg's part. One that is missing, or that lacks a unit, comes back as a failure of those units. */
export async function fetchLeg(
  leg: Leg,
  job: Job,
  host: CollectHost,
  selection: Selection | undefined,
): Promise<Fetched> {
  const name = leg.leg ?? '';
  const directory = await host.fetchPart(name);
  const part = directory === undefined ? undefined : await partIn(directory, name);
  const seal =
    directory && part?.sha256
      ? await openSeal(directory, part.sha256, job.scratch.directory('part'))
      : undefined;
  const planned = new Set(
    [...(seal?.manifest.units ?? []), ...(part?.failed ?? [])].map((unit) => unit.name),
  );
  const lacking = unitsOfLeg(leg).filter(
    (unit) =>
      !planned.has(unit) && !part?.leftOut?.includes(unit) && !(seal && selection?.followers.includes(unit)),
  );
  if (part?.leg === name && lacking.length === 0) return { part, seal };

  const error = part?.error ?? {
    code: 'denied' as const,
    message: part
      ? `The matrix job ${name} did not plan ${lacking.join(', ')}.`
      : `The matrix job ${name} left no plan, so the change cannot be checked as a whole.`,
    remedy:
      'Look at that job: it needs the `leg`, `units` and `environment` of the matrix. Then re-run the failed jobs.',
  };
  const failed = lacking.map((unit) => ({
    name: unit,
    path: unit,
    environment: leg.environment || undefined,
    dependsOn: [],
    reasons: [],
    error,
  }));
  return {
    seal,
    part: {
      ...emptyPart(name),
      ...part,
      error,
      failed: [...(part?.failed ?? []), ...failed],
    },
  };
}
