import { readFile } from 'node:fs/promises';
import type { Abandoned } from '../base/abandoned.js';
import type { CommonEvent } from '../base/events.js';
import { runProcess } from '../base/process.js';
import { toFailure } from '../base/refusal.js';
import type { Runtime } from '../config/job.js';
import { examine, judge } from '../engine/applied.js';
import { type Printed, readApply } from '../engine/apply.js';
import type { StateReader } from '../engine/new-state.js';
import { type Ran, underwayIn } from '../engine/underway.js';
import type { GitHub } from '../github/client.js';
import type { UnitOutcome } from '../report/outcome.js';
import { encrypterFor } from '../seal/keys.js';
import { rescue } from './rescue.js';
import { keyOf, type Unfinished } from './unfinished.js';

export type Ending = Pick<UnitOutcome, 'name' | 'resources' | 'outputs' | 'error'> & {
  status: 'applied' | 'failed';
  events: CommonEvent[];
};

interface Means {
  github: GitHub;
  runtime: Runtime;
  hasEnded: (program: Abandoned) => Promise<boolean>;
}

/** Finds out how an apply ended that the cancelled step left behind. */
export async function finishApply(
  ran: Ran,
  left: Unfinished,
  { github, runtime, hasEnded }: Means,
): Promise<Ending> {
  const { id, unit, binary, dir, env, recipients, expected } = ran;
  const { name } = unit;
  const engine: StateReader = {
    ...{ unit, binary, dir, job: runtime },
    run: (args, options) =>
      runProcess(
        {
          ...options,
          program: binary.path,
          args: args[0] === 'version' ? args : [...args, ...ran.variables],
          cwd: dir,
          env,
        },
        runtime,
      ),
  };
  const readers = recipients.length > 0 ? { recipients } : (keyOf(left) ?? { recipients });
  const keep = async (state: Uint8Array) => rescue(github, id, await encrypterFor(readers).encrypt(state));
  const look = async () =>
    examine(engine, ran, readApply(expected.changes, await printedBy(ran, hasEnded)), keep);
  const underway = underwayIn(runtime);
  try {
    const { resources, outputs, failure, events } = await judge(
      engine,
      await underway.watch(expected, look()),
    );
    const isCut = !failure && (ran.hasHook || left.verify);
    const error = failure ? toFailure(failure) : isCut ? notFollowedUp(name) : undefined;
    return { name, status: error ? 'failed' : 'applied', resources, outputs, error, events };
  } catch (error) {
    underway.lose(name);
    return { name, status: 'failed', error: toFailure(error), events: [] };
  }
}

async function printedBy({ printed }: Ran, hasEnded: Means['hasEnded']): Promise<Printed> {
  const { abandoned } = printed;
  if (!abandoned) return printed;
  const exit = (await hasEnded(abandoned)) ? 'unseen' : 'none';
  const [stdout, stderr] = await Promise.all([
    readFile(abandoned.stdout, 'utf8'),
    readFile(abandoned.stderr, 'utf8'),
  ]);
  return { lines: stdout.split('\n'), stderr, exit, interrupted: true };
}

const notFollowedUp = (name: string) => ({
  code: 'cancelled' as const,
  message: `The plan of ${name} was applied, but the run was cancelled before its hooks or \`verify\` could follow.`,
  remedy: 'Do by hand what the hooks would have done, or start a new run.',
});
