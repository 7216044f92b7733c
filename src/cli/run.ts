import { spawnSync } from 'node:child_process';
import { closest } from 'fastest-levenshtein';
import { invalidInput } from '../base/refusal.js';
import type { Job, Runtime } from '../config/job.js';
import type { SelectRequest } from '../config/requests.js';
import { selectRequest } from '../config/to-request.js';
import { cleanPath } from '../config/values.js';
import { findEngine } from '../engine/binary.js';
import { withFlags } from '../engine/early-variables.js';
import { learnVariables, variableArguments } from '../engine/plan.js';
import { workspaceOf } from '../kinds/registry.js';
import { engineFor } from '../kinds/supported.js';
import type { Unit } from '../kinds/unit.js';
import { chooseUnits } from '../select/choose.js';
import { fromRoot, Subcommand } from './command.js';

const takesVariables = ['plan', 'import', 'console', 'refresh', 'test'];

export function runCommand(runtime: Runtime): Subcommand {
  const command = new Subcommand(
    'run',
    "Run the engine in a unit, with the unit's backend, workspace and variables. Its output is not redacted.",
    ['tfseal run envs/app -- state list', 'tfseal run envs/app@production -- force-unlock 6f1c…'],
  )
    .argument('<unit>', "The unit's name or directory.")
    .argument('<args...>', 'After --, the arguments for the engine.')
    .inputs(['config', 'tool', 'workspace', 'variables', 'var-file', 'backend-config', 'init-args']);

  return command.action(async (name: string, args: string[]) => {
    const verb = args.find((arg) => !arg.startsWith('-')) ?? '';
    if (verb === 'apply' || verb === 'destroy') {
      throw invalidInput(
        `\`${verb}\` would change a unit without a sealed plan.`,
        `Run \`tfseal plan${verb === 'destroy' ? ' --destroy' : ''}\`, then \`tfseal apply\`.`,
      );
    }
    const { job, settings } = await command.start(runtime);
    const binary = await findEngine(job.tool);
    const engine = workspaceOf(
      await findUnit(job, selectRequest(settings), name),
      job,
      binary,
      'plan-failed',
    );
    await learnVariables(engine);
    await engineFor([engine.unit], job);
    await engine.hook('before-plan');
    await engine.initialise({});
    job.log.flush();

    const after = args.indexOf(verb) + 1;
    const full = withFlags(args, await engine.earlyVariables(args)).toSpliced(
      after,
      0,
      ...(verb === 'plan' ? [...engine.flags.tuning.plan, ...engine.flags.mode] : []),
      ...(takesVariables.includes(verb) ? await variableArguments(engine) : []),
    );
    // A person is at the terminal, so the engine may ask, and gets Ctrl-C from there.
    const env = { ...engine.site.env, TF_INPUT: undefined, TF_IN_AUTOMATION: undefined };
    const { status, error } = spawnSync(engine.binary.path, full, { cwd: engine.dir, env, stdio: 'inherit' });
    if (error) throw error;
    process.exitCode = status ?? 1;
  });
}

async function findUnit(job: Job, request: SelectRequest, given: string): Promise<Unit> {
  const { all } = await chooseUnits(request, { kind: 'none' }, job);
  const path = fromRoot(job.root, given);
  const named = all.filter(({ name }) => name === cleanPath(given) || name === path);
  const [unit, other] = named.length > 0 ? named : all.filter((candidate) => candidate.path === path);
  if (unit && !other) return unit;
  throw invalidInput(
    other ? `${given} holds several units.` : `There is no unit ${given}.`,
    `Name one of those that \`tfseal units\` lists, such as ${
      unit?.name ??
      closest(
        given,
        all.map(({ name }) => name),
      )
    }.`,
  );
}
