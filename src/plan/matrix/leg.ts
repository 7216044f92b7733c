import { failureOf } from '../../base/cancellation.js';
import type { Emit, Note } from '../../base/events.js';
import { type Failure, invalidInput } from '../../base/refusal.js';
import type { Job } from '../../config/job.js';
import type { SelectRequest } from '../../config/requests.js';
import { failureIn } from '../../gate/verdict.js';
import type { Key } from '../../seal/keys.js';
import { handoverFile, type Selection, writeHandover } from '../../seal/part.js';
import { filesOf } from '../../seal/seal.js';
import { cleanerOf } from '../../secrets/clean.js';
import { cleanReport } from '../../secrets/hook-report.js';
import { type Choice, chooseUnits } from '../../select/choose.js';
import { bridged } from '../../select/order.js';
import type { PlannedDraft } from '../plan.js';
import type { PlanEvent } from '../planned.js';
import { writeDraft } from '../seal-change.js';
import { unitsOfLeg } from './legs.js';

export type StorePart = (directory: string, files: string[]) => Promise<void>;

/** Plans one leg of a matrix. It stores a part even if it fails, so that the one report can say why. */
export async function planLeg(
  job: Job,
  leg: string,
  plan: (emit: Emit<PlanEvent>) => Promise<PlannedDraft>,
  store: StorePart,
  emit: Emit<PlanEvent>,
): Promise<{ failure?: Failure }> {
  const notes: Note[] = [];
  const listen: Emit<PlanEvent> = (event) => {
    if (event.kind === 'note') notes.push(event.note);
    emit(event);
  };
  const { draft, failure } = await plan(listen).then(
    (made) => ({ draft: made, failure: failureIn(made.verdict) }),
    (error: unknown) => ({ draft: undefined, failure: failureOf(error, job) }),
  );
  if (job.cancellation.requested.aborted) return { failure };

  try {
    const clean = cleanerOf(job.redactor);
    const directory = draft?.directory ?? job.scratch.directory('part');
    const manifest = draft && {
      ...draft.manifest,
      gate: { ...draft.manifest.gate, allowed: false },
      units: draft.manifest.units.map((unit) => (failure ? { ...unit, archive: undefined } : unit)),
    };
    const seal = manifest && (await writeDraft({ directory, manifest, diffs: draft.diffs }, job));
    const failed = (draft?.planned ?? [])
      .filter((planned) => planned.kind === 'failed')
      .map(({ unit: { name, path, environment, dependsOn }, reasons, error, hookReport }) => ({
        ...{ name, path, environment, dependsOn: [...dependsOn] },
        reasons: reasons.map(clean.text),
        error: clean.failure(error),
        hookReport: cleanReport(hookReport, job.redactor),
      }));
    await writeHandover(directory, {
      format: 1,
      leg,
      sha256: seal?.sha256,
      preview: draft?.preview,
      error: failure && clean.failure(failure),
      notes: notes.map(clean.note),
      failed,
      leftOut: draft?.leftOut,
      wiring: draft?.wiring ?? {},
    });
    await store(directory, [handoverFile, ...(seal ? filesOf(seal) : [])]);
    emit({
      kind: 'preview',
      why:
        draft?.preview ??
        'This is one job of a matrix. `collect` joins the plans of all into the one to approve.',
    });
    return { failure };
  } catch (error) {
    return { failure: failure ?? failureOf(error, job) };
  }
}

export function assertNoPassphrase(key: Key | undefined): void {
  if (!key || !('passphrase' in key)) return;
  throw invalidInput(
    'The jobs of a matrix cannot share a passphrase.',
    'Make a key pair with `tfseal keygen`, and give each job `recipients`.',
  );
}

/** A leg plans the units that it was given. Selecting again could disagree with `discover`. */
export async function chooseForLeg(
  job: Job,
  given: SelectRequest,
  legName: string,
  selection: Selection | undefined,
): Promise<Choice> {
  // A leg of many units that depend on each other can outgrow an input.
  const stored = unitsOfLeg(selection?.legs?.find(({ leg }) => leg === legName) ?? {});
  const request = given.units.length > 0 ? given : { ...given, units: stored };
  if (request.units.length === 0 && request.directories.length === 0) {
    throw invalidInput('`leg` is set, but `units` is empty.', 'Pass `units: ${{ matrix.units }}`.');
  }
  const choice = await chooseUnits(request, { kind: 'all', reason: 'in this matrix job' }, job);
  // `units` also matches paths and globs, but discover lists exact names.
  const listed = choice.selected.filter(({ name }) => !selection || request.units.includes(name));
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
    discoveredBases: new Map(Object.entries(selection?.bases ?? {})),
    selected: units.filter((unit) => !isOptional(unit)),
    followers: units.filter(isOptional),
  };
}
