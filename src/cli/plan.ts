import { resolve } from 'node:path';
import { advised } from '../base/events.js';
import { modeOf } from '../config/arguments.js';
import { withMode } from '../config/plan-arguments.js';
import type { Runtime } from '../config/job.js';
import { planRequest, selectRequest } from '../config/to-request.js';
import { rulePathsOf } from '../plan/archive.js';
import { planChange, type PlanHost } from '../plan/plan.js';
import { conclude, fold } from '../report/fold/fold.js';
import { chooseUnits } from '../select/choose.js';
import { uncommittedInputs } from '../select/uncommitted.js';
import { applySteps } from './apply-steps.js';
import { engineFlags, onWorkstation, Subcommand } from './command.js';
import { givenKey, keyFileFlag, personalKey } from './keys.js';
import { assertRoomForSeal, makeHome, replaceSeal } from './store.js';
import { fullFlag, present } from './terminal.js';
import { changedSinceFlag, scopeOf } from './units.js';
import { withWithheld } from './withheld.js';

export function planCommand(runtime: Runtime): Subcommand {
  const command = new Subcommand(
    'plan',
    'Plan units, check the plans against the policy, and save them encrypted for `tfseal apply`.',
    [
      'tfseal plan envs/app',
      'tfseal plan --changed-since origin/main',
      'tfseal plan envs/app --var region=eu-west-1 --recipient age1… --out ./seal',
      'tfseal plan envs/app --destroy',
    ],
  )
    .argument('[dir...]', 'The units to plan. Default: all units.')
    .option(...changedSinceFlag)
    .option(
      '--out <dir>',
      'The directory for the encrypted plans (the seal). Default: .tfseal in the repository.',
    )
    .option('--detailed-exitcode', 'Exit with 2 if there are changes.')
    .option(...fullFlag)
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
    const { job, settings } = await command.start(runtime, directories);
    const out = command.text('out');
    if (out) await assertRoomForSeal(out);
    const request = planRequest(settings, onWorkstation);
    const host: PlanHost = {
      origin: {},
      gate: { waiver: request.waiver },
      choose: () => chooseUnits(selectRequest(settings), scopeOf(command), job),
      uncommittedIn: (units) => uncommittedInputs(units, rulePathsOf(job), selectRequest(settings), job),
      key: await givenKey(command, runtime),
      withoutKey: () => personalKey(runtime),
      store: async (seal) => {
        const directory = out ? resolve(out) : await makeHome(job);
        await replaceSeal(seal, directory);
        return directory;
      },
    };
    const { outcome } = await conclude('plan', job, (emit) => planChange(job, request, host, emit));
    const keyFile = command.text('keyFile');
    const flags = {
      from: out,
      sha256: outcome.seal?.sha256,
      config: command.text('config'),
      // A pipe, as from `<(…)`, cannot be read again.
      'key-file': keyFile && /^\/(dev|proc)\//.test(keyFile) ? undefined : keyFile,
    };
    const steps =
      outcome.seal && outcome.changes
        ? applySteps(outcome, flags, modeOf(withMode(settings.engine, request.args)).destroy)
        : [];
    if (outcome.changes && command.isSet('detailedExitcode')) process.exitCode = 2;
    present(
      await withWithheld(fold(outcome, steps.map(advised)), command, job, settings),
      runtime,
      command.format,
    );
  });
}
