import { existsSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { lockFileName } from '../../base/paths.js';
import { type Environment, outputOf, runProcess } from '../../base/process.js';
import { Refusal } from '../../base/refusal.js';
import { labelOf } from '../../base/wording.js';
import type { Job } from '../../config/job.js';
import type { Binary } from '../../engine/binary.js';
import { withFlags } from '../../engine/early-variables.js';
import { Engine } from '../../engine/engine.js';
import { learnVariables } from '../../engine/plan.js';
import { isKnown } from '../../hcl/values.js';
import { fillIn } from '../../kinds/inherited.js';
import { expandIfPossible } from '../../kinds/placeholders.js';
import type { Unit } from '../../kinds/unit.js';
import { checkValid, type Runner } from '../../plan/code-checks.js';
import type { Root } from './roots.js';
import { shadow } from './shadow.js';

/** Runs the engine with none of the user's extra arguments, which may name a backend. */
export function runnerIn(
  job: Job,
  binary: Binary,
  unit: Runner['unit'],
  cwd: string,
  own: Environment = {},
): Runner {
  const kept = Object.entries(job.env).filter(([name]) => !/^TF_(CLI_ARGS|WORKSPACE|DATA_DIR)/.test(name));
  const env = { ...Object.fromEntries(kept), ...own };
  return { binary, unit, run: (args) => runProcess({ program: binary.path, args, cwd, env }, job) };
}

/** Holds a unit's variables, in the stand-in. A check may well lack an `${env.NAME}` that a plan has. */
function engineOf(unit: Unit, job: Job, binary: Binary, home: string): Engine {
  const env = Object.entries(unit.env)
    .filter(([name]) => /^TF_(VAR_|CLI_ARGS)/.test(name))
    .map(([name, text]): [string, string] => [name, fillIn(text, unit)])
    .filter(([, value]) => isKnown(value));
  return new Engine({
    ...{ binary, job, home, failureCode: 'check-failed' },
    unit: { ...unit, env: Object.fromEntries(env) },
    expand: (text) => expandIfPossible(text, unit),
  });
}

/** Needs no credentials, and leaves the directory's own `.terraform` and lock file alone. */
export async function validate(job: Job, binary: Binary, root: Root, slot: number): Promise<void> {
  const cwd = shadow(job.root, root.directory, root.extra, job.scratch.directory('validate'));
  const cache = join(job.env.TF_PLUGIN_CACHE_DIR || job.cacheDir, `tfseal-${slot}`);
  await mkdir(cache, { recursive: true });
  const name = labelOf(root.name);
  const engine = root.unit && engineOf(root.unit, job, binary, cwd);
  // An error may quote a var file.
  if (engine) await learnVariables(engine);
  const bare = runnerIn(job, binary, { name, path: root.directory }, cwd, {
    ...Object.fromEntries(Object.entries(engine?.env ?? {}).filter(([key]) => key.startsWith('TF_VAR_'))),
    TF_PLUGIN_CACHE_DIR: cache,
    // With no lock file the engine would download each provider again.
    ...(!existsSync(join(cwd, lockFileName)) && { TF_PLUGIN_CACHE_MAY_BREAK_DEPENDENCY_LOCK_FILE: '1' }),
  });
  const runner: Runner = {
    ...bare,
    run: async (args) => bare.run(withFlags(args, (await engine?.earlyVariables(args)) ?? [])),
  };
  const result = await runner.run(['init', '-backend=false', '-input=false', '-no-color']);
  if (!result.ok) {
    throw new Refusal('check-failed', `\`${binary.tool} init -backend=false\` failed in ${name}.`, {
      remedy: 'Correct what it reports.',
      detail: result.stderr.trim() || outputOf(result),
    });
  }
  await checkValid(runner);
}
