import { toFailure } from '../base/refusal.js';
import { few, plural } from '../base/wording.js';
import type { Job, Runtime } from '../config/job.js';
import { git } from '../git/git.js';
import { isPullRequestEvent } from '../github/context.js';
import { isSynced, syncRefs } from '../sync/sync.js';
import { localHost, personalApprover } from './apply.js';
import { engineFlags, Subcommand } from './command.js';
import { withFetchedVars } from './fetch-vars.js';
import { personalKey } from './keys.js';
import { stateFile } from './sync-state.js';
import { Tracker, uncommittedUnits } from './sync-tracker.js';
import { present } from './terminal.js';

export function syncCommand(runtime: Runtime): Subcommand {
  const command = new Subcommand('sync', 'Bring the targets of .tf-ref files in step with their sources.', [
    'tfseal sync',
    'tfseal sync --environment acme/pro --fetch-vars',
    'tfseal sync --no-state',
  ])
    .option('--no-state', `Plan every target, and neither read nor write ${stateFile}.`)
    .option('--fetch-vars', "Give each target its GitHub environment's TF_VAR_* variables, through gh.")
    .inputs(['recipients', 'plan-args', ...engineFlags]);

  return command.action(async () => {
    const job = await command.startJob(runtime);
    const tracker = command.isSet('state') ? await Tracker.open(job.settings) : undefined;
    const aside = await whyAside(job);
    const result = await syncRefs(job, {
      ...localHost(job),
      disposable: false,
      gate: {},
      standing: aside === undefined,
      records: false,
      confirm: personalApprover,
      jobFor: command.isSet('fetchVars') ? withFetchedVars(job) : undefined,
      keepers: () => personalKey(runtime).then((key) => ('recipients' in key ? key.recipients : [])),
      select: (found) => tracker?.select(found) ?? Promise.resolve(found),
      onStart: async (targets) => tracker?.start(targets),
    });
    const { outcome, units } = result;
    await tracker?.finish(result).catch((error: unknown) => (outcome.error ??= toFailure(error)));
    if (aside && units.some(({ unit }) => unit.ref?.mode === 'sync'))
      outcome.notes.push({ level: 'notice', message: `\`mode: sync\` approves nothing here, as ${aside}.` });

    const pending = units.filter((unit) => !isSynced(unit) && !unit.report.error).length;
    if (pending > 0) {
      outcome.error ??= {
        code: 'not-approved',
        message: `${plural(pending, 'target')} ${pending === 1 ? 'stays' : 'stay'} pending.`,
        remedy:
          'Run `tfseal sync` on a terminal and answer "yes", after applying any unit that a target waits for.',
      };
    }
    present(outcome, runtime, command.format);
    if (pending > 0) process.exitCode = 1;
  });
}

/** `mode: sync` approves what was merged, so elsewhere a person is asked. */
async function whyAside({ settings }: Job): Promise<string | undefined> {
  if (isPullRequestEvent(process.env.GITHUB_EVENT_NAME ?? '')) return 'this run is of a pull request';
  const commitOf = async (name: string) =>
    (await git(settings.root, 'rev-parse', '--verify', '--quiet', name))?.trim();
  const [own, merged] = await Promise.all([commitOf('HEAD'), commitOf('refs/remotes/origin/HEAD')]);
  if (!merged) return 'the default branch is not known; `git remote set-head origin --auto` sets it';
  if (own !== merged) return 'this is not the last commit of the default branch';
  const edited = await uncommittedUnits(settings, merged);
  return edited.size > 0 ? `there are uncommitted edits to ${few([...edited])}` : undefined;
}
