import { writeFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { applySeal, type ApplyHost } from '../apply/apply.js';
import { describeSeal } from '../plan/show.js';
import type { Job, Runtime } from '../config/job.js';
import { fileLedger } from '../ledger/file.js';
import { Refusal } from '../base/refusal.js';
import { emptyOutcome } from '../report/outcome.js';
import type { Manifest, SealedUnit } from '../seal/manifest.js';
import { readManifestBytes } from '../seal/seal.js';
import { notApproved, type Approver } from '../apply/checks/approval.js';
import { engineFlags, Subcommand } from './command.js';
import { keyFileFlag, openingKey } from './keys.js';
import { deleteSpent, homeOf, makeHome, manifestIn } from './store.js';
import { confirm, hasTerminal, present } from './terminal.js';

export function applyCommand(runtime: Runtime): Subcommand {
  const command = new Subcommand('apply', 'Check a seal, and apply exactly its plans.', [
    'tfseal apply                     # shows the plan, and asks',
    'tfseal apply --sha256 9f2c…      # the hash is the approval',
    'tfseal apply --from ./seal --sha256 9f2c… --key-file production.key',
  ])
    .option('--from <dir>', 'The seal. Default: .tfseal in the repository.')
    .option(...keyFileFlag)
    .inputs(['sha256', 'max-age-minutes', 'reality-check', 'verify', 'record', ...engineFlags]);

  return command.action(async () => {
    const job = await command.startJob(runtime);
    const { settings } = job;
    if (command.gave('sha256') && !settings.sha256) {
      throw new Refusal('invalid-input', '--sha256 is empty.', {
        remedy: 'Give the hash that `tfseal plan` printed.',
      });
    }
    const directory = resolve(command.text('from') ?? homeOf(job));
    settings.environment ??= environmentOf(await manifestIn(directory));
    let sealed: SealedUnit[] = [];

    const outcome = await applySeal(job, {
      ...localHost(job),
      locate: () => readManifestBytes(directory).then(() => directory),
      key: () => openingKey(command, runtime),
      approver: (seal, units) => {
        sealed = units;
        return personalApprover(job)(seal, units);
      },
    });
    const started = new Set(
      outcome.units
        .filter(({ status }) => status === 'applied' || status === 'failed')
        .map(({ name }) => name),
    );
    await deleteSpent(
      directory,
      sealed.flatMap(({ name, archive }) => (started.has(name) && archive ? archive : [])),
    ).catch(() => {
      outcome.notes.push({
        level: 'warning',
        message: `The spent plans in ${directory} could not be deleted.`,
      });
    });
    present(outcome, runtime, command.format);
  });
}

/** The environment that a seal was planned for, or the only one that its units have. */
function environmentOf(manifest: Manifest | undefined): string | undefined {
  const named = new Set(manifest?.units.flatMap(({ environment }) => environment?.toLowerCase() ?? []));
  const only = named.size === 1 ? manifest?.units.find(({ environment }) => environment) : undefined;
  return manifest?.environment ?? only?.environment;
}

export function localHost(job: Job): Pick<ApplyHost, 'origin' | 'ledger' | 'rescue'> {
  const { record, root } = job.settings;
  return {
    origin: {},
    ledger:
      record === false ? undefined : fileLedger(async () => join(await makeHome(job), 'ledger.jsonl'), root),
    rescue: async (id, encrypted) => {
      const file = join(await makeHome(job), `errored-${id}-${Date.now()}.tfstate.age`);
      await writeFile(file, encrypted);
      return { where: file, file };
    },
  };
}

export function personalApprover(job: Job): Approver {
  return async (seal, units) => {
    if (job.settings.sha256) return { mode: 'hash', promise: 'exact', evidence: 'the hash was given' };
    if (!hasTerminal()) {
      throw notApproved(
        'There is no --sha256, and no terminal on which to ask.',
        'Review the plan with `tfseal show`, then pass its hash as --sha256.',
      );
    }
    const shown = emptyOutcome('show');
    await describeSeal(shown, seal, units);
    if (!shown.changes || (await confirm(shown, 'Apply this plan?', job))) {
      return {
        mode: 'terminal',
        promise: 'exact',
        evidence: shown.changes ? 'confirmed on the terminal' : 'there is nothing to approve',
      };
    }
    throw notApproved('The answer was not "yes".', 'Nothing was applied. Run it again when you are sure.');
  };
}
