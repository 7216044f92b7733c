import type { Environment } from '../base/process.js';
import { labelOf } from '../base/wording.js';
import type { Log } from '../secrets/log.js';
import type { Printed } from './apply.js';
import type { Binary } from './binary.js';
import type { Expected } from './expected.js';
import type { UnitSettings } from './unit.js';

/** An apply that has run, as plain data: all that another process needs to find out how its state stands. */
export interface Ran {
  id: string;
  unit: UnitSettings;
  binary: Binary;
  dir: string;
  env: Environment;
  /** The flags that give its variables to `state pull` and `show`. */
  variables: string[];
  recipients: string[];
  expected: Expected;
  startedAt: number;
  printed: Printed;
  /** Whether a hook is due after it. */
  hasHook: boolean;
}

/**
 * The applies of a job whose secrets are not known yet. A hook or a provisioner of any unit can read a password that
 * another has just made, so no text is shown while there is one.
 */
class Underway {
  /** The applies that the job had no time to see to their end. */
  readonly left: Ran[] = [];
  /** The units whose text has to wait for those. */
  readonly waiting = new Set<string>();
  readonly #makers = new Set<Promise<unknown>>();
  #lost: string | undefined;

  constructor(private readonly log: Log) {}

  /** `work` ends when the secrets of the new state are learnt, lost, or left to another process. */
  async watch<Result>({ makesSecrets }: Expected, work: Promise<Result>): Promise<Result> {
    if (makesSecrets) this.#makers.add(work);
    return work.finally(() => this.#makers.delete(work));
  }

  /** The unit has made secrets that will not be known. */
  lose(unit: string): void {
    this.#lost ??= unit;
  }

  /** Whether all that the unit has printed until now can be scrubbed. It waits until that is known. */
  async mayShow(unit: string): Promise<boolean> {
    await Promise.allSettled([...this.#makers]);
    if (this.#lost !== undefined)
      this.log.withhold(unit, `the new state of ${labelOf(this.#lost)} could not be read`);
    if (this.left.some((ran) => ran.expected.makesSecrets || ran.unit.name === unit)) this.waiting.add(unit);
    return !this.log.isWithheld(unit) && !this.waiting.has(unit);
  }
}

const byLog = new WeakMap<Log, Underway>();

/** One for each log, which all the copies of a job share. */
export function underwayIn({ log }: { log: Log }): Underway {
  const underway = byLog.get(log) ?? new Underway(log);
  byLog.set(log, underway);
  return underway;
}
