import { noticed } from '../base/events.js';
import { type Failure, toFailure } from '../base/refusal.js';
import { few, plural } from '../base/wording.js';
import type { Job, Runtime } from '../config/job.js';
import type { SelectRequest } from '../config/requests.js';
import { syncRequest } from '../config/to-request.js';
import { findGit } from '../git/git.js';
import { isPullRequestEvent } from '../github/context.js';
import { refOf } from '../kinds/assembled.js';
import { conclude } from '../report/fold/fold.js';
import { stateFile } from '../sync/state.js';
import { type SyncHost, syncRefs } from '../sync/sync.js';
import { errorOf, isSynced } from '../sync/synced.js';
import { Tracker, uncommittedUnits } from '../sync/tracker.js';
import { localHost } from './apply.js';
import { terminalApprover } from './approvers.js';
import { engineFlags, onWorkstation, Subcommand } from './command.js';
import { withFetchedVars } from './fetch-vars.js';
import { personalKey } from './keys.js';
import { present } from './terminal.js';
import { withWithheld } from './withheld.js';

export function syncCommand(runtime: Runtime): Subcommand {
  const command = new Subcommand(
    'sync',
    'Plan and apply the units that take their code from another through a .tf-ref file.',
    ['tfseal sync', 'tfseal sync --environment acme/pro --fetch-vars', 'tfseal sync --no-state'],
  )
    .option(
      '--no-state',
      `Plan every target, and neither read nor write ${stateFile}. Use it after changing a value from outside the repository.`,
    )
    .option(
      '--fetch-vars',
      "Give each target its GitHub environment's TF_VAR_* variables, through gh. A variable that is set in your shell wins.",
    )
    .inputs(['recipients', 'plan-args', ...engineFlags]);

  return command.action(async () => {
    const { job, settings } = await command.start(runtime);
    const request = syncRequest(settings, onWorkstation);
    const { select } = request.check;
    const tracker = command.isSet('state') ? await Tracker.open(job, select) : undefined;
    const aside = await whyAside(job, select);
    const host: SyncHost = {
      ...localHost(job, settings),
      gate: {},
      standing: aside === undefined,
      records: false,
      reviewing: () => Promise.resolve({ rules: job.config.reviews }),
      confirm: terminalApprover(job),
      jobFor: command.isSet('fetchVars') ? withFetchedVars(job, settings) : undefined,
      keepers: () => personalKey(runtime).then((key) => ('recipients' in key ? key.recipients : [])),
      select: (found) => tracker?.select(found) ?? Promise.resolve(found),
      onStart: async (targets) => tracker?.start(targets),
    };
    const { outcome } = await conclude('sync', job, async (emit) => {
      const { units, failure } = await syncRefs(job, request, host, emit);
      const unsaved = await tracker?.finish(units, emit).catch(toFailure);
      if (aside && units.some(({ unit }) => refOf(unit)?.mode === 'sync'))
        emit(noticed(`\`mode: sync\` approves nothing here, as ${aside}.`));
      const pending = units.filter((unit) => !isSynced(unit) && !errorOf(unit)).length;
      return { failure: failure ?? unsaved ?? (pending > 0 ? stillPending(pending) : undefined) };
    });
    present(await withWithheld(outcome, command, job, settings), runtime, command.format);
    if (outcome.units.some(({ status }) => status === 'changes' || status === 'remaining'))
      process.exitCode = 1;
  });
}

const stillPending = (count: number): Failure => ({
  code: 'not-approved',
  message: `${plural(count, 'target')} ${count === 1 ? 'stays' : 'stay'} pending.`,
  remedy:
    'Run `tfseal sync` on a terminal and answer "yes", after applying any unit that a target waits for.',
});

/** `mode: sync` approves what was merged, so elsewhere a person is asked. */
async function whyAside(job: Job, request: SelectRequest): Promise<string | undefined> {
  if (isPullRequestEvent(process.env.GITHUB_EVENT_NAME ?? '')) return 'this run is of a pull request';
  const git = await findGit(job.root, job);
  const [own, merged] = await Promise.all([git?.commitOf('HEAD'), git?.commitOf('refs/remotes/origin/HEAD')]);
  if (!merged) return 'the default branch is not known; `git remote set-head origin --auto` sets it';
  if (own !== merged) return 'this is not the last commit of the default branch';
  const edited = await uncommittedUnits(job, request, merged);
  return edited.size > 0 ? `there are uncommitted edits to ${few([...edited])}` : undefined;
}
