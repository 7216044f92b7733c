import { spawnSync } from 'node:child_process';
import { closest } from 'fastest-levenshtein';
import { cleanPath } from '../config/values.js';
import { findEngine } from '../engine/binary.js';
import { Engine } from '../engine/engine.js';
import { runHook } from '../engine/hooks.js';
import { learnVariables, variableArguments } from '../engine/plan.js';
import type { Job, Runtime } from '../config/job.js';
import { Refusal } from '../base/refusal.js';
import { chooseUnits } from '../select/choose.js';
import type { Unit } from '../kinds/unit.js';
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
      throw new Refusal('invalid-input', `\`${verb}\` would change a unit without a sealed plan.`, {
        remedy: `Run \`tfseal plan${verb === 'destroy' ? ' --destroy' : ''}\`, then \`tfseal apply\`.`,
      });
    }
    const job = await command.startJob(runtime);
    const engine = new Engine(
      await findEngine(job.settings.tool),
      await findUnit(job, name),
      job,
      'plan-failed',
    );
    await learnVariables(engine);
    await runHook(engine, 'before-plan');
    await engine.init({});
    job.log.flush();

    const after = args.indexOf(verb) + 1;
    const full = args.toSpliced(
      after,
      0,
      ...(takesVariables.includes(verb) ? await variableArguments(engine) : []),
    );
    // A person is at the terminal, so the engine may ask, and gets Ctrl-C from there.
    const env = { ...engine.env, TF_INPUT: undefined, TF_IN_AUTOMATION: undefined };
    const { status, error } = spawnSync(engine.binary.path, full, { cwd: engine.dir, env, stdio: 'inherit' });
    if (error) throw error;
    process.exitCode = status ?? 1;
  });
}

async function findUnit({ settings }: Job, given: string): Promise<Unit> {
  const { all } = await chooseUnits(settings, { kind: 'all', reason: 'named' });
  const path = fromRoot(settings.root, given);
  const named = all.filter(({ name }) => name === cleanPath(given) || name === path);
  const [unit, other] = named.length > 0 ? named : all.filter((candidate) => candidate.path === path);
  if (unit && !other) return unit;
  throw new Refusal('invalid-input', other ? `${given} holds several units.` : `There is no unit ${given}.`, {
    remedy: `Name one of those that \`tfseal units\` lists, such as ${
      unit?.name ??
      closest(
        given,
        all.map(({ name }) => name),
      )
    }.`,
  });
}
