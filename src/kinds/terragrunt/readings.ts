import { realpathSync } from 'node:fs';
import { resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { Finished } from '../../base/process.js';
import type { Job } from '../../config/job.js';
import { jsonIn } from '../../engine/chatter.js';
import { type Outputs, parseOutputs } from '../../engine/outputs.js';
import { identityOf, recordedBackend } from '../../engine/state-location.js';
import type { CacheOwners } from './cache.js';
import type { Call } from './relay.js';

/** A hook can reach the relay too, and ask for one output or for plain text. */
const asksForAllOutputs = ({ args: [verb, ...rest] }: Call) =>
  verb === 'output' &&
  rest.includes('-json') &&
  rest.every((arg, index) => arg.startsWith('-') || /^-(state|var|var-file)$/.test(rest[index - 1] ?? ''));
const keyOf = ({ cwd, args }: Call) => JSON.stringify([cwd, args]);

export interface DependencyReading {
  /** Tells it from those of other configs in the same directory. */
  state: string;
  outputs: Outputs;
}

/** What Terragrunt has read from a unit's dependencies through the relay, and what it was told. */
export class Readings {
  /** The real outputs that it last read, by the directory of the dependency. Each config there may have its own. */
  readonly dependencies = new Map<string, DependencyReading[]>();
  /** The directories that the running command has read. */
  readonly fresh = new Set<string>();
  /** Gives the outputs that Terragrunt is told, in place of a dependency's real ones. */
  substitute?: (directory: string, real: Outputs) => string | undefined;
  /** What `output` gave, by the call and by the directory of the dependency. */
  readonly #answers = new Map<string, Finished>();

  constructor(
    private readonly job: Job,
    private readonly owners: CacheOwners,
  ) {}

  /** Notes the outputs in the engine's answer to a call, and gives the answer for Terragrunt. */
  async take(call: Call, result: Finished): Promise<Finished> {
    if (!asksForAllOutputs(call)) return result;
    const directory = this.owners.of(call.cwd);
    // After some errors Terragrunt goes on with the mocks, so what an earlier command read no longer holds.
    if (!this.fresh.has(directory)) this.dependencies.delete(directory);
    if (!result.ok) return result;
    const real = parseOutputs(result.stdout, this.job.redactor);
    const state = await stateReadBy(call, realpathSync(this.job.root));
    this.#note(directory, { state, outputs: real });
    const told = { ...result, stdout: this.substitute?.(directory, real) ?? jsonIn(result.stdout) };
    this.#answers.set(keyOf(call), told).set(directory, told);
    return told;
  }

  /** What this call was told before, or else the last one for the same dependency. */
  earlierAnswer(call: Call): Finished | undefined {
    return this.#answers.get(keyOf(call)) ?? this.#answers.get(this.owners.of(call.cwd));
  }

  #note(directory: string, real: DependencyReading): void {
    const readings = this.dependencies.get(directory) ?? [];
    this.fresh.add(directory);
    this.dependencies.set(directory, [...readings.filter((other) => !isDeepStrictEqual(other, real)), real]);
  }
}

/** Tells apart the states that calls of the engine read, in the same way in every job. */
async function stateReadBy({ cwd, env }: Call, root: string): Promise<string> {
  const backend = await recordedBackend(resolve(cwd, env.TF_DATA_DIR ?? '.terraform'));
  // The directory of a call depends on where the checkout is.
  const dir = backend.type === 'local' ? root : cwd;
  return (await identityOf(backend, { env, workspace: env.TF_WORKSPACE ?? 'default', dir, root })).id;
}
