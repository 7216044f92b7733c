import { Refusal } from '../../base/refusal.js';
import type { Job } from '../../config/job.js';
import type { Outcome } from '../../report/outcome.js';
import { renderPlanText } from '../../seal/plan-text.js';
import { publish } from '../../report/publish.js';
import { handoverFile, writeHandover, type Selection } from './part.js';
import { filesOf, writeSeal } from '../../seal/seal.js';
import { chooseUnits, type Choice } from '../../select/choose.js';
import { bridged } from '../../select/order.js';
import { conclude, failureOf } from '../../report/conclude.js';
import { draftChange, type PlanHost } from '../plan.js';

export type StorePart = (directory: string, files: string[]) => Promise<void>;

/** Plans one leg of a matrix. It stores a part even if it fails, so that the one report can say why. */
export async function planLeg(job: Job, leg: string, host: PlanHost, store: StorePart): Promise<Outcome> {
  let draft: Awaited<ReturnType<typeof draftChange>> | undefined;
  const outcome = await conclude('plan', job, async (filled) => {
    if (host.key && 'passphrase' in host.key) {
      throw new Refusal('invalid-input', 'The legs of a matrix cannot share a passphrase.', {
        remedy: 'Make a key pair with `tfseal keygen`, and give each leg `recipients`.',
      });
    }
    draft = await draftChange(job, host, filled);
  });
  if (job.cancellation.requested.aborted) return outcome;

  try {
    const published = publish(outcome, job.redactor);
    const { preview, error, notes, units } = published;
    const directory = draft?.directory ?? job.scratch.directory('part');
    const manifest = draft && {
      ...draft.manifest,
      gate: { ...draft.manifest.gate, allowed: false },
      units: draft.manifest.units.map((unit) => (error ? { ...unit, archive: undefined } : unit)),
    };
    const seal = manifest && (await writeSeal(directory, manifest, renderPlanText(published), undefined));
    const failed = units.filter(({ status }) => status === 'failed');
    await writeHandover(directory, {
      format: 1,
      leg,
      sha256: seal?.sha256,
      preview,
      error,
      notes,
      failed,
      wiring: draft?.wiring ?? {},
    });
    await store(directory, [handoverFile, ...(seal ? filesOf(seal) : [])]);
    outcome.preview ??= 'This is one leg of a matrix. `collect` seals the whole change.';
  } catch (error) {
    outcome.error ??= failureOf(error, job);
  }
  return outcome;
}

/** A leg plans the units that it was given. Selecting again could disagree with `discover`. */
export async function chooseForLeg({ settings }: Job, selection: Selection | undefined): Promise<Choice> {
  if (!settings.units && !settings['working-directory']) {
    throw new Refusal('invalid-input', '`leg` is set, but `units` is empty.', {
      remedy: 'Pass `units: ${{ matrix.units }}`.',
    });
  }
  const choice = await chooseUnits(settings, { kind: 'all', reason: 'in this leg' });
  // `units` also matches paths and globs, but discover lists exact names.
  const listed = choice.selected.filter(({ name }) => !selection || settings.units?.includes(name));
  const isChosen = (name: string) => !selection || Object.hasOwn(selection.reasons, name);
  const units = bridged(listed, choice.all, isChosen).map((unit) => ({
    ...unit,
    reasons: selection?.reasons[unit.name] ?? unit.reasons,
  }));
  const here = new Set(units.map(({ name }) => name));
  // Whether an output changes in another leg is not known here, so a follower of that leg is planned in any case.
  const isElsewhere = (name: string) => !here.has(name) && selection?.reasons[name] !== undefined;
  const isOptional = ({ name, links }: (typeof units)[number]) =>
    selection?.followers.includes(name) === true && !links.some(({ upstream }) => isElsewhere(upstream));
  return {
    ...choice,
    notes: [],
    selected: units.filter((unit) => !isOptional(unit)),
    followers: units.filter(isOptional),
  };
}
