import type { Plan } from '../changes/model.js';
import { nameOfFlag } from '../config/engine-flags.js';
import { parseEvent, type Printed } from './apply.js';
import { maySet, runArguments } from './arguments.js';
import { can } from './capabilities.js';
import { variablesToOpen } from './encrypted-plan.js';
import type { Engine } from './engine.js';
import { withSavedVariables } from './plan.js';
import { assignedInVarFiles } from './variables.js';

const progressVerbs = new Map([
  ['apply_progress', 'still running'],
  ['apply_complete', 'done'],
  ['apply_errored', 'failed'],
]);

/** Runs `apply` on a saved plan, and tells its progress. `readApply` says what came of it. */
export async function applyPlan(
  engine: Engine,
  planFile: string,
  plan: Plan,
  ephemeral: string[],
): Promise<Printed> {
  // The plan holds its variables. OpenTofu fails if the environment has another value for one of them.
  const differing = Object.entries(plan.variables)
    .filter(([name, value]) => !ephemeral.includes(name) && engine.env[`TF_VAR_${name}`] !== value)
    .map(([name]): [string, undefined] => [`TF_VAR_${name}`, undefined]);
  const env = { ...Object.fromEntries(differing), ...(await variablesToOpen(engine, planFile, plan)) };
  // An engine that reads var files at apply refuses one that the plan overrode, unless it is overridden again.
  const readsFiles = ephemeral.length > 0 || can(await engine.release(), 'comparesVarFilesAtApply');
  const overridden = readsFiles ? await assignedInVarFiles(engine) : [];

  const { log, cancellation } = engine.job;
  const { name } = engine.unit;
  const leftOut = engine.flags.leftOutAtApply.filter((flag) => !maySet(flag, ephemeral));
  const names = [...new Set(leftOut.map((flag) => `-${nameOfFlag(flag)}`))].join(', ');
  if (names) log.progress(`${name}: leaving out ${names} of TF_CLI_ARGS_apply, as the saved plan decides`);
  const lines: string[] = [];
  const run = (variables: string[]) =>
    engine.run(['apply', '-json', ...runArguments(engine, 'apply'), ...variables, planFile], {
      env,
      onLine: (line) => {
        lines.push(line);
        const event = parseEvent(line);
        const verb = progressVerbs.get(event?.type ?? '');
        const { resource, action } = event?.hook ?? {};
        if (!verb || !resource) return;
        // An instance key can be a secret. Those of the plan are known by now, unless a state could not be read.
        const address = log.isWithheld(name) ? resource.addr.replace(/\[.*/s, '') : resource.addr;
        log.progress(`${name}: ${address}: ${String(action)} ${verb}`);
      },
    });
  const ending = await withSavedVariables(engine, plan, ephemeral, overridden, run).then(
    ({ ok, exitCode, stdout, stderr, abandoned }): Omit<Printed, 'lines' | 'interrupted'> => {
      if (lines.length === 0) lines.push(stdout);
      return { stderr, abandoned, exit: ok ? 'ok' : exitCode === undefined ? 'none' : 'failed' };
    },
    (error: unknown) => {
      // The engine has run, and only its files cannot be read back. Its events say how it went.
      if (lines.length > 0) return { stderr: '', exit: 'unseen' as const };
      throw error;
    },
  );
  return { ...ending, lines, interrupted: cancellation.requested.aborted };
}
