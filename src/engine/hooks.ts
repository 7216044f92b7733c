import type { HookName } from '../config/file.js';
import { type Environment, outputOf, runProcess } from '../base/process.js';
import { type FailureCode, Refusal } from '../base/refusal.js';
import { labelOf } from '../base/wording.js';
import type { Engine } from './engine.js';
import { underwayIn } from './underway.js';

const failureCodes: Record<HookName, FailureCode> = {
  'before-plan': 'plan-failed',
  'after-plan': 'check-failed',
  'before-apply': 'apply-failed',
  'after-apply': 'apply-failed',
  'before-destroy': 'apply-failed',
  'after-destroy': 'apply-failed',
};

export const followsApply = (hook: string) => hook === 'after-apply' || hook === 'after-destroy';

/** `prepare` runs before each of the hook's commands, and gives it more variables. */
export async function runHook(
  { unit, job, env, binary, home: cwd }: Engine,
  hook: HookName,
  prepare?: (index: number) => Promise<Environment>,
): Promise<void> {
  for (const [index, line] of (unit.hooks[hook] ?? []).entries()) {
    job.log.progress(`${unit.name}: ${hook} hook`);
    const about = {
      TFSEAL_UNIT: unit.name,
      TFSEAL_ENVIRONMENT: unit.environment,
      TFSEAL_ENGINE: binary.path,
      ...(await prepare?.(index)),
    };
    // Without -e, only the last line of a script could fail it.
    const program = process.platform === 'win32' ? line : `set -e\n${line}`;
    const result = await runProcess(
      { program, args: [], shell: true, signalGroup: true, cwd, env: { ...env, ...about } },
      job,
    );
    job.log.hold(unit.name, `${hook} hook`, outputOf(result));
    // A secret that is cut in two would not be recognised.
    if (outputOf(result) !== '' && job.scratch.isFull())
      job.log.withhold(unit.name, `the disk that holds ${job.scratch.parent} is full`);
    if (result.ok) continue;

    const isCancelled = job.cancellation.requested.aborted;
    const detail = (await underwayIn(job).mayShow(unit.name)) ? outputOf(result) : undefined;
    const isAfter = followsApply(hook);
    const standing = isAfter ? 'The plan itself was applied.' : 'Nothing in this unit was applied.';
    if (isCancelled) {
      throw new Refusal(
        'cancelled',
        `The run was cancelled while the ${hook} hook of ${labelOf(unit.name)} ran.`,
        {
          remedy: `${standing} ${isAfter ? 'Finish by hand what the hook had left to do.' : 'Start a new run when you are ready.'}`,
          // Before a plan, the unit's secrets are not known yet.
          detail: hook === 'before-plan' ? undefined : detail,
        },
      );
    }
    const ending = result.exitCode === undefined ? 'was killed' : `exited with ${result.exitCode}`;
    throw new Refusal(failureCodes[hook], `The ${hook} hook of ${labelOf(unit.name)} ${ending}.`, {
      remedy: `${standing} ${isAfter ? 'Deal with what the hook reports.' : 'Correct what the hook reports, then plan again.'}`,
      detail,
    });
  }
}
