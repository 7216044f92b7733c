import { writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { warned } from '../base/events.js';
import { invalidInput, isRefusal } from '../base/refusal.js';
import type { Job, Runtime } from '../config/job.js';
import type { Settings } from '../config/settings.js';
import { applyRequest } from '../config/to-request.js';
import type { Ledger } from '../ledger/entry.js';
import { fileLedger } from '../ledger/file.js';
import { conclude, fold } from '../report/fold/fold.js';
import { rollOut, type RolloutHost } from '../rollout/rollout.js';
import type { Manifest } from '../seal/manifest.js';
import { hashOfSeal } from '../seal/seal.js';
import { hashApprover, terminalApprover, withoutReviews } from './approvers.js';
import { breakGlassHost } from './break-glass.js';
import { engineFlags, Subcommand } from './command.js';
import { withoutToken } from './github.js';
import { keyFileFlag, openingKey } from './keys.js';
import { ledgerFlag } from './record.js';
import { deleteSpent, homeOf, makeHome, manifestIn } from './store.js';
import { present } from './terminal.js';
import { withWithheld } from './withheld.js';

export function applyCommand(runtime: Runtime): Subcommand {
  const command = new Subcommand(
    'apply',
    'Apply exactly the plans that `tfseal plan` saved, if they are still safe to apply.',
    [
      'tfseal apply                     # shows the plan, and asks',
      'tfseal apply --sha256 9f2c…      # the hash is the approval',
      'tfseal apply --from ./seal --sha256 9f2c… --key-file production.key',
      'GH_TOKEN=$(gh auth token) tfseal apply --ledger github --reason "Actions is down"',
    ],
  )
    .option('--from <dir>', 'The directory that `tfseal plan` wrote. Default: .tfseal in the repository.')
    .option(...keyFileFlag)
    .addOption(
      ledgerFlag(
        'Where the apply is recorded. `github` is for emergencies: it skips reviews, and needs a pushed commit and --reason. Default: local, which skips reviews only if you name it and give --reason.',
      ),
    )
    .inputs(['sha256', 'max-age-minutes', 'reality-check', 'verify', 'record', 'reason', ...engineFlags]);

  return command.action(async () => {
    const { job: given, settings } = await command.start(runtime);
    const isBreakGlass = command.text('ledger') === 'github';
    const job = isBreakGlass ? withoutToken(given) : given;
    if (command.gave('sha256') && !settings.sha256) {
      throw invalidInput('--sha256 is empty.', 'Give the hash that `tfseal plan` printed.');
    }
    const directory = resolve(command.text('from') ?? homeOf(job));
    const request = {
      ...applyRequest(settings),
      environment: settings.environment ?? environmentOf(await manifestIn(directory)),
      // With no hash, a person is shown the very seal that has this one.
      sha256: settings.sha256 ?? (await hashOfSeal(directory).catch(unlessNoSeal)),
    };
    const confirm = settings.sha256 ? hashApprover : terminalApprover(job);
    const isOffline =
      command.text('ledger') === 'local' && Boolean(settings.reason) && settings.record !== false;
    const approver = withoutReviews(confirm, job.config.reviews, {
      environment: request.environment,
      isOffline,
    });
    const { closing, ...onRecord } = isBreakGlass
      ? await breakGlassHost(job, settings, directory, confirm)
      : { approver, closing: undefined };
    const host = {
      ...localHost(job, settings),
      ...onRecord,
      fetchSeal: () => Promise.resolve(directory),
      holdsLogs: false,
      key: () => openingKey(command, runtime),
    };
    const { outcome, result } = await conclude('apply', job, (emit) => rollOut(job, request, host, emit));
    const started = result?.units.filter(({ status }) => status === 'applied' || status === 'failed') ?? [];
    const undeleted = await deleteSpent(
      directory,
      started.flatMap(({ sealed }) => sealed.archive ?? []),
    ).then(
      () => [],
      () => [warned(`The used plans in ${directory} could not be deleted.`)],
    );
    const last = [...(closing && started.length > 0 ? [closing] : []), ...undeleted];
    present(await withWithheld(fold(outcome, last), command, job, settings), runtime, command.format);
  });
}

/** The first check says that there is none. */
function unlessNoSeal(error: unknown): string {
  if (isRefusal(error, 'plan-missing')) return '';
  throw error;
}

/** The environment that a seal was planned for, or the only one that its units have. */
function environmentOf(manifest: Manifest | undefined): string | undefined {
  const named = new Set(manifest?.units.flatMap(({ environment }) => environment?.toLowerCase() ?? []));
  const only = named.size === 1 ? manifest?.units.find(({ environment }) => environment) : undefined;
  return manifest?.environment ?? only?.environment;
}

export function localHost(
  job: Job,
  { record, reason }: Settings,
): Pick<RolloutHost, 'origin' | 'ledger' | 'now' | 'keepState'> {
  const ledger = fileLedger(async () => join(await makeHome(job), 'ledger.jsonl'), job.root, job);
  const append: Ledger['append'] = (entry) =>
    ledger.append({ ...entry, reason: reason ? job.redactor.scrub(reason) : entry.reason });
  return {
    origin: {},
    ledger: record === false ? undefined : { ...ledger, append },
    now: Date.now,
    keepState: async (id, encrypted) => {
      const file = join(await makeHome(job), `errored-${id}-${Date.now()}.tfstate.age`);
      await writeFile(file, encrypted);
      return { where: file, file };
    },
  };
}
