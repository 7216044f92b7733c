import { resolve } from 'node:path';
import { modeOf, planArguments } from '../engine/arguments.js';
import { planChange, waiverOf } from '../plan/plan.js';
import type { Runtime } from '../config/job.js';
import { chooseUnits } from '../select/choose.js';
import { applySteps } from './apply-steps.js';
import { engineFlags, Subcommand } from './command.js';
import { givenKey, keyFileFlag, personalKey } from './keys.js';
import { assertRoomForSeal, makeHome, replaceSeal } from './store.js';
import { present } from './terminal.js';
import { changedSinceFlag, scopeOf } from './units.js';

export function planCommand(runtime: Runtime): Subcommand {
  const command = new Subcommand('plan', 'Plan, grade and seal a change.', [
    'tfseal plan envs/app',
    'tfseal plan --changed-since origin/main',
    'tfseal plan envs/app --var region=eu-west-1 --recipient age1… --out ./seal',
    'tfseal plan envs/app --destroy',
  ])
    .argument('[dir...]', 'The units to plan. Default: all units.')
    .option(...changedSinceFlag)
    .option('--out <dir>', 'Where the seal goes. Default: .tfseal in the repository.')
    .option('--detailed-exitcode', 'Exit with 2 if there are changes.')
    .option(...keyFileFlag)
    .inputs([
      'recipients',
      'seal',
      'max-age-minutes',
      'workspace',
      'var-file',
      'target',
      'replace',
      'destroy',
    ])
    .inputs([
      'refresh',
      'refresh-only',
      'lock',
      'plan-args',
      'checks',
      'allow-destroy',
      'reason',
      ...engineFlags,
    ]);

  return command.action(async (directories: string[]) => {
    const job = await command.startJob(runtime, directories);
    const out = command.text('out');
    if (out) await assertRoomForSeal(out);
    const { outcome } = await planChange(job, {
      origin: {},
      disposable: false,
      gate: { waiver: waiverOf(job.settings) },
      choose: () => chooseUnits(job.settings, scopeOf(command)),
      key: await givenKey(command, runtime),
      withoutKey: () => personalKey(runtime),
      store: async (seal) => {
        const directory = out ? resolve(out) : await makeHome(job);
        await replaceSeal(seal, directory);
        return directory;
      },
    });
    if (outcome.seal && outcome.changes) {
      const keyFile = command.text('keyFile');
      const flags = {
        from: out,
        sha256: outcome.seal.sha256,
        config: command.text('config'),
        // A pipe, as from `<(…)`, cannot be read again.
        'key-file': keyFile && /^\/(dev|proc)\//.test(keyFile) ? undefined : keyFile,
      };
      outcome.nextSteps.push(...applySteps(outcome, flags, modeOf(planArguments(job)).destroy));
    }
    if (outcome.changes && command.isSet('detailedExitcode')) process.exitCode = 2;
    present(outcome, runtime, command.format);
  });
}
