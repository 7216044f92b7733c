import type { Secret } from '../secrets/parts.js';
import type { Engine } from './engine.js';
import type { Outputs } from './outputs.js';

/** What is known of one unit's secrets, apart from those of the job's other units. */
export interface OwnSecrets {
  /** Those that its plan does not mark. */
  unmarked: Secret[];
  /** The public keys of its own seal, for text that is withheld. */
  recipients: readonly string[];
  /** Reads the outputs of each unit whose remote state it reads. Nothing in the place of one that cannot be read. */
  upstreams: () => Promise<(Outputs | undefined)[]>;
}

const known = new WeakMap<Engine, OwnSecrets>();

export function ownSecretsOf(engine: Engine): OwnSecrets {
  const own = known.get(engine) ?? { unmarked: [], recipients: [], upstreams: () => Promise.resolve([]) };
  known.set(engine, own);
  return own;
}

export function addOwnSecrets(engine: Engine, secrets: Secret[]): void {
  const own = ownSecretsOf(engine);
  own.unmarked = own.unmarked.concat(secrets);
  engine.job.redactor.add(secrets);
}
