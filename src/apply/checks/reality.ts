import { mapPool } from '../../base/pool.js';
import { isRefusal, Refusal } from '../../base/refusal.js';
import { labelOf } from '../../base/wording.js';
import { unrefreshedWarning } from '../../changes/concerns.js';
import { movedObjects, onlyWhatIsRead, probeTargets } from '../../changes/reality.js';
import type { ApplyRequest } from '../../config/requests.js';
import { notRereadable } from '../../engine/failure.js';
import { planFileIn } from '../../seal/archive.js';
import type { ApplyHost } from '../host.js';
import type { ReadyUnit } from './context.js';
import type { Current } from './state.js';

const isCleared = Symbol();
// The engine's time grows with the square of its targets, and a command line has a limit.
const mostTargets = 100;

export type Cleared = Current & { [isCleared]: true };

/** Proves that nobody has changed what a plan overwrites or relies on, by reading just those objects again. */
export async function checkReality(
  current: Current,
  request: ApplyRequest,
  host: ApplyHost,
): Promise<Cleared> {
  const cleared = { ...current, [isCleared]: true as const };
  if (!request.reality.check) return { ...cleared, finding: { skipped: '`reality-check` is false' } };
  const probed = current.units.filter((unit) => 'plan' in unit).filter(needsProbe);
  await mapPool(
    probed,
    request.concurrency,
    ({ wants }) => wants,
    (unit) => assertUnmoved(unit, request, host),
  );
  if (probed.length === 0) return { ...cleared, finding: { skipped: 'the plan changes no existing object' } };
  return { ...cleared, finding: 'nothing that the plan touches has changed' };
}

export const needsProbe = ({ plan, unit }: ReadyUnit) =>
  probeTargets(plan).length > 0 || Object.keys(unit.record.dependencies).length > 0;

/** `again` is for a unit that has been checked before. */
export async function assertUnmoved(
  ready: ReadyUnit,
  request: ApplyRequest,
  host: ApplyHost,
  again = false,
): Promise<void> {
  const { unit, workspace, plan } = ready;
  await host.machine.restore(unit);
  const targets = probeTargets(plan);
  if (targets.length > 0) host.log.progress(`${unit.sealed.name}: looking for changes made since the plan`);
  const objects = targets.length > 0 ? await probe(ready, targets, request.reality.ignore) : [];
  // A probe has just read the outputs. Without one they are those that `init` read, before its hooks had made any
  // config file.
  const reread = targets.length > 0 ? 'never' : again ? 'always' : 'if-moved';
  const [first, ...rest] = [...objects, ...(await workspace.movedOutputs(unit.record.dependencies, reread))];
  if (first === undefined) return;
  const more = rest.length > 0 ? `, and ${rest.length} more` : '';
  const hint =
    objects.length > 0
      ? ' If an attribute changes by itself, list it under `reality-ignore` in tfseal.yml.'
      : '';
  const cause = `Something in ${labelOf(unit.sealed.name)} was changed after the plan was made (${first}${more}).`;
  throw new Refusal('reality-moved', cause, {
    remedy: unit.sealed.concerns.some(({ message }) => message === unrefreshedWarning)
      ? 'The plan was made with `refresh: false`, so the change may be older than the plan. Plan again with a refresh.'
      : `Find out who changed it and why, then plan again.${hint}`,
    detail: rest.length > 0 ? [first, ...rest].join('\n') : undefined,
  });
}

async function probe(
  { unit, workspace, plan }: ReadyUnit,
  targets: string[],
  ignore: string[],
): Promise<string[]> {
  const { sealed, facts, record } = unit;
  // A targeted plan holds old readings of all that it left out, so its probe must leave out the same.
  const narrow = record.limits.length === 0 && targets.length <= mostTargets;
  const limits = narrow ? targets.map((address) => `-target=${address}`) : record.limits;
  const args = [...(facts.destroy ? ['-destroy'] : []), ...limits];
  const now = await workspace
    .probe({ file: planFileIn(unit.directory), plan }, args)
    .catch((error: unknown) => {
      throw isRefusal(error, 'apply-failed')
        ? notRereadable(`The objects of ${labelOf(sealed.name)}`, error.detail)
        : error;
    });
  if (!now) return [];
  // Some providers, such as `local`, report an edited object as missing.
  const missing = 'gone, or changed beyond recognition';
  return movedObjects(plan, now, ignore)
    .flatMap((object) => onlyWhatIsRead(object, record.unit.links))
    .map(({ address, gone, attributes }) => `${address}: ${gone ? missing : attributes.join(', ')}`);
}
