import { z } from 'zod';
import type { Json } from '../base/json.js';
import { few } from '../base/wording.js';
import { changedResources } from './counts.js';
import type { Plan, ResourceChange } from './model.js';
import { moveSchema } from './renames/move.js';
import { type Renames, renamesOf } from './renames/renames.js';
import { differences, isEmpty, markAt, markedPaths, namePaths, type Path, valueAt } from './values.js';

export const unrefreshedWarning =
  'The state was not refreshed, so changes made outside Terraform are unseen.';

const concernKinds = [
  ...['destroy', 'replace', 'forget', 'outside-change', 'empty-state'],
  ...['partial-plan', 'failed-check', 'secret-in-state', 'warning'],
] as const;

/** `message` is plain text that neither repeats the address nor holds an attribute's value. */
export const concernSchema = z.object({
  kind: z.enum(concernKinds),
  address: z.string().optional(),
  message: z.string(),
  /** For a destroy that looks like a rename, the block that keeps the object. */
  moved: moveSchema.optional(),
});
export type Concern = z.output<typeof concernSchema>;

interface Planning {
  targeted?: boolean;
  unrefreshed?: boolean;
  /** Given where the code is known, which can rule a block out. */
  renames?: Renames;
}

const reasons = new Map([
  ['replace_because_tainted', 'it is tainted'],
  ['replace_by_request', 'a replacement was requested'],
  ['replace_by_triggers', 'replace_triggered_by fired'],
  ['delete_because_no_resource_config', 'it is no longer in the configuration'],
  ['delete_because_no_module', 'its module is no longer in the configuration'],
  ['delete_because_wrong_repetition', 'its use of count or for_each changed'],
  ['delete_because_count_index', 'its index is out of range for count'],
  ['delete_because_each_key', 'its key is no longer in for_each'],
  ['delete_because_no_move_target', 'it was moved to an address that is not in the configuration'],
]);

export function concernsOf(plan: Plan, how: Planning = {}): Concern[] {
  const changed = changedResources(plan);
  const renames = how.renames ?? renamesOf(plan);
  return [
    ...changed.flatMap((change) => lossOf(change, renames)),
    ...outsideChanges(plan),
    ...emptyState(plan),
    ...gapsOf(plan, how),
    // A check's own message can quote values, so it stays in the plan text.
    ...plan.failedChecks.map(({ address }): Concern => ({
      kind: 'failed-check',
      address,
      message: 'Its check failed.',
    })),
    ...changed.flatMap((change): Concern[] => {
      const names = storedSecrets(change);
      if (names.length === 0) return [];
      const message = `Stores sensitive values in state: ${few(names, 8)}.`;
      return [{ kind: 'secret-in-state', address: change.address, message }];
    }),
  ];
}

/** The attributes whose sensitive values a change writes to state. Write-only ones are null, so never listed. */
export function storedSecrets(change: ResourceChange): string[] {
  if (change.action === 'no-op' && !change.importing) return [];
  const stored = markedPaths(change.afterSensitive).filter(
    (path) => !isEmpty(valueAt(change.after, path)) || path.reduce(markAt, change.afterUnknown) === true,
  );
  return attributeNames(change, stored);
}

/** A refresh often turns null into {}, [] or "". */
export function realDifferences({ before, after }: { before: Json; after: Json }): Path[] {
  return differences(before, after).filter(
    (path) => !isEmpty(valueAt(before, path)) || !isEmpty(valueAt(after, path)),
  );
}

/** The attributes that really changed in a drift entry. */
export function driftedAttributes(drift: ResourceChange): string[] {
  return attributeNames(drift, realDifferences(drift));
}

/** Why an object is destroyed or replaced, as the end of a sentence. */
export function causeOf(change: ResourceChange): string | undefined {
  if (change.deposed !== undefined) return 'it is a deposed object, left over from an earlier replacement';
  const forcing = attributeNames(change, change.replacePaths);
  return reasons.get(change.reason ?? '') ?? (forcing.length > 0 ? `${few(forcing, 8)} changed` : undefined);
}

function lossOf(change: ResourceChange, renames: Renames): Concern[] {
  const { address, action, steps } = change;
  if (action === 'forget') {
    return [{ kind: 'forget', address, message: 'Will be removed from state, but not destroyed.' }];
  }
  if (action === 'unknown') {
    return [
      { kind: 'warning', address, message: `Has an action that tfseal does not know: ${steps.join(', ')}.` },
    ];
  }
  if (action !== 'delete' && action !== 'replace') return [];
  const cause = causeOf(change);
  const because = cause === undefined ? '' : ` because ${cause}`;
  if (action === 'delete') {
    const moved = change.deposed === undefined ? renames.get(address) : undefined;
    return [{ kind: 'destroy', address, message: `Will be destroyed${because}.`, ...(moved && { moved }) }];
  }
  const order = steps[0] === 'create' ? ' The new object is created first.' : '';
  const old = steps.includes('forget') ? ' The old object is forgotten, not destroyed.' : order;
  const imported = change.importing ? 'imported, then ' : '';
  return [{ kind: 'replace', address, message: `Will be ${imported}replaced${because}.${old}` }];
}

function outsideChanges(plan: Plan): Concern[] {
  return plan.drift.flatMap((drift): Concern[] => {
    const { address } = drift;
    if (drift.mode !== 'managed') return [];
    if (drift.action === 'delete') {
      return [{ kind: 'outside-change', address, message: 'Was deleted outside Terraform.' }];
    }
    const names = driftedAttributes(drift);
    if (names.length === 0) return [];
    return [{ kind: 'outside-change', address, message: `Was changed outside Terraform: ${few(names, 8)}.` }];
  });
}

function emptyState(plan: Plan): Concern[] {
  // Objects that were deleted by hand are missing from the prior state, but the state did hold them.
  const hadObjects = plan.drift.length > 0 || plan.priorObjects.some(({ mode }) => mode === 'managed');
  if (hadObjects || !plan.resources.some(({ action }) => action === 'create')) return [];
  const message = 'The state is empty. If this unit was deployed before, check its backend and workspace.';
  return [{ kind: 'empty-state', message }];
}

function gapsOf(plan: Plan, how: Planning): Concern[] {
  const gaps = plan.deferred.map(({ address, reason = 'unknown' }): Concern => {
    return {
      kind: 'partial-plan',
      address,
      message: `Is deferred to a later plan (${reason.replaceAll('_', ' ')}).`,
    };
  });
  if (plan.errored) {
    gaps.push({
      kind: 'warning',
      message: 'Planning failed, so this plan is incomplete and cannot be applied.',
    });
  } else if (how.targeted) {
    gaps.push({ kind: 'partial-plan', message: 'The plan is targeted, so it may leave out other changes.' });
  } else if (!plan.complete && gaps.length === 0) {
    gaps.push({
      kind: 'partial-plan',
      message: 'The engine marks this plan as incomplete, as it does a targeted one.',
    });
  }
  if (how.unrefreshed) {
    gaps.push({
      kind: 'partial-plan',
      message: unrefreshedWarning,
    });
  }
  return gaps;
}

function attributeNames(change: ResourceChange, paths: Path[]): string[] {
  if (paths.length === 0) return [];
  const sides = [
    { value: change.before, marks: change.beforeSensitive },
    { value: change.after, marks: change.afterSensitive },
  ];
  return namePaths(paths, sides).map((name) => name || 'the whole object');
}
