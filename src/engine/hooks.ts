import type { HookName } from '../config/file.js';
import { outputOf, runProcess } from '../base/process.js';
import { Refusal } from '../base/refusal.js';
import type { Engine } from './engine.js';

export async function runHook({ unit, job, env, binary, home: cwd }: Engine, hook: HookName): Promise<void> {
  for (const line of unit.hooks[hook] ?? []) {
    job.log.progress(`${unit.name}: ${hook} hook`);
    const about = {
      TFSEAL_UNIT: unit.name,
      TFSEAL_ENVIRONMENT: unit.environment,
      TFSEAL_ENGINE: binary.path,
    };
    // Without -e, only the last line of a script could fail it.
    const program = process.platform === 'win32' ? line : `set -e\n${line}`;
    const result = await runProcess(
      { program, args: [], shell: true, signalGroup: true, cwd, env: { ...env, ...about } },
      job,
    );
    if (result.ok) {
      job.log.hold(unit.name, `${hook} hook`, outputOf(result));
      continue;
    }
    job.cancellation.assertRunning();
    const ending = result.exitCode === undefined ? 'was killed' : `exited with ${result.exitCode}`;
    throw new Refusal(
      hook === 'before-plan' ? 'plan-failed' : 'apply-failed',
      `The ${hook} hook of ${unit.name} ${ending}.`,
      {
        remedy: hook.startsWith('after')
          ? 'The plan itself was applied. Deal with what the hook reports.'
          : 'Nothing in this unit was applied. Correct what the hook reports, then plan again.',
        detail: outputOf(result),
      },
    );
  }
}
