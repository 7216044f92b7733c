import { Refusal } from '../base/refusal.js';
import { withRetries } from '../base/retry.js';
import { labelOf } from '../base/wording.js';
import { jsonIn, stateIn } from './chatter.js';
import type { Engine, RunOptions } from './engine.js';

/**
 * Runs a command whose output holds secrets, a few times if need be, until `parse` gives something. Its refusal
 * quotes none of that output.
 */
export function readWhole<Value>(
  engine: Engine,
  args: string[],
  parse: (json: string) => Value | undefined,
  options: RunOptions = {},
): Promise<Value> {
  return withRetries(engine.job.cancellation, async () => {
    const printed = await engine.read(args, options).catch(rethrowWithoutJson);
    const json =
      args[0] === 'state' ? await stateIn(printed, (own) => engine.run(own, options)) : jsonIn(printed);
    const value = parse(json);
    if (value !== undefined) return value;
    const command = [engine.binary.tool, ...args.slice(0, 2)].join(' ');
    throw new Refusal(
      'internal-error',
      `\`${command}\` did not print whole JSON in ${labelOf(engine.unit.name)}.`,
      {
        remedy: 'Check that the disk has room, and that no wrapper around the engine changes what it prints.',
      },
    );
  });
}

// A command that fails half-way has printed the start of its JSON.
function rethrowWithoutJson(error: unknown): never {
  if (!(error instanceof Refusal) || !error.detail) throw error;
  const detail = error.detail.split(/^\{/m, 1)[0]?.trim() || undefined;
  throw new Refusal(error.code, error.message, { remedy: error.remedy, detail });
}
