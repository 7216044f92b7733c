import { Refusal } from '../../base/refusal.js';
import { labelOf } from '../../base/wording.js';
import { unrefreshedWarning } from '../../changes/concerns.js';
import { type MovedObject, movedObjects, probeTargets } from '../../changes/reality.js';
import { staleState } from '../../engine/failure.js';
import { replan } from '../../engine/plan.js';
import { currentState } from '../../engine/state.js';
import { hasReadAll, movedOutputs } from '../../kinds/terragrunt/dependency-outputs.js';
import type { Unit } from '../../kinds/unit.js';
import type { ReadyUnit } from './context.js';

export async function checkState({ engine, facts }: Pick<ReadyUnit, 'engine' | 'facts'>): Promise<void> {
  const [then, now] = [facts.state, await currentState(engine)];
  if (now.lineage === then.lineage && now.serial === then.serial) return;
  const replaced = then.lineage !== '' && then.lineage !== now.lineage;
  throw staleState(
    engine.unit.name,
    replaced ? ': it has another lineage' : `: its serial went from ${then.serial} to ${now.serial}`,
  );
}

// The engine's time grows with the square of its targets, and a command line has a limit.
const mostTargets = 100;

// Some providers, such as `local`, report an edited object as missing.
const missing = 'gone, or changed beyond recognition';

const ignorable = ' If an attribute moves by itself, list it under `reality-ignore`.';

export const needsProbe = ({ plan, record }: ReadyUnit) =>
  probeTargets(plan).length > 0 || Object.keys(record.dependencies).length > 0;

/**
 * Compares what the plan read with what is there now. That can rewrite carried files, so restore them afterwards.
 * `again` is for a unit that has been checked before.
 */
export async function checkReality(unit: ReadyUnit, { again = false } = {}): Promise<void> {
  const objects = await probe(unit);
  const lines = [...objects, ...(await probeDependencies(unit, again))];
  if (lines.length === 0) return;
  const isUnrefreshed = unit.sealed.concerns.some(({ message }) => message === unrefreshedWarning);
  const more = lines.length > 1 ? `, and ${lines.length - 1} more` : '';
  throw new Refusal(
    'reality-moved',
    `Something in ${labelOf(unit.sealed.name)} was changed after the plan was made (${lines[0] ?? ''}${more}).`,
    {
      remedy: isUnrefreshed
        ? 'The plan was made with `refresh: false`, so the change may be older than the plan. Plan again with a refresh.'
        : `Find out who changed it and why, then plan again.${objects.length > 0 ? ignorable : ''}`,
      detail: lines.length > 1 ? lines.join('\n') : undefined,
    },
  );
}

function unreadable(things: string, detail: string | undefined): Refusal {
  return new Refusal('reality-moved', `${things} cannot be read again, so a change cannot be ruled out.`, {
    remedy: detail
      ? 'Correct what the engine reports. The apply job needs every credential and ephemeral variable that a plan needs.'
      : 'Plan again, with the same tfseal version and environment variables in both jobs.',
    detail,
  });
}

async function probeDependencies({ engine, plan, record }: ReadyUnit, again: boolean): Promise<string[]> {
  const moved = movedOutputs(engine, record.dependencies);
  // With no probe, the outputs are those that `init` read, before its hooks had made any config file.
  if (probeTargets(plan).length > 0 || (!again && moved.length === 0)) return moved;
  engine.terragrunt?.dependencies.clear();
  let detail: string | undefined;
  for (const verb of ['plan', 'init'] as const) {
    const result = await engine.terragrunt?.readDependencies(verb);
    engine.job.cancellation.assertRunning();
    // Its exit says little, as a hook may fail for want of a plan file.
    if (hasReadAll(engine, record.dependencies)) return movedOutputs(engine, record.dependencies);
    detail ||= result?.stderr;
  }
  throw unreadable(`The dependencies of ${labelOf(engine.unit.name)}`, detail);
}

async function probe({ engine, plan, facts, record, ephemeral }: ReadyUnit): Promise<string[]> {
  const targets = probeTargets(plan);
  if (targets.length === 0) return [];
  const { name } = engine.unit;
  engine.job.log.progress(`${name}: looking for changes made since the plan`);
  // A targeted plan holds old readings of all that it left out, so its probe must leave out the same.
  const narrow = record.limits.length === 0 && targets.length <= mostTargets;
  const limits = narrow ? targets.map((address) => `-target=${address}`) : record.limits;

  const again = await replan(engine, plan, ephemeral, [
    ...(facts.destroy ? ['-destroy'] : []),
    ...limits,
  ]).catch((error: unknown) => {
    if (!(error instanceof Refusal) || error.code !== 'apply-failed') throw error;
    throw unreadable(`The objects of ${labelOf(name)}`, error.detail);
  });
  const moved = movedObjects(plan, again.plan, engine.job.settings.file['reality-ignore']);
  return moved
    .flatMap((object) => onlyWhatIsRead(object, engine.unit))
    .map(({ address, gone, attributes }) => `${address}: ${gone ? missing : attributes.join(', ')}`);
}

/** An upstream may change outputs that the unit does not read, also by an apply of this very job. */
function onlyWhatIsRead(object: MovedObject, { links }: Unit): MovedObject[] {
  const label = /(?:^|\.)data\.terraform_remote_state\.([\w-]+)(?:\[.*\])?$/.exec(object.address)?.[1];
  const own = links.filter((link) => link.kind === 'remote-state' && link.label === label);
  if (object.gone || own.length === 0) return [object];
  const attributes = object.attributes.filter((path) => {
    const output = /^outputs\.([\w-]+)/.exec(path)?.[1];
    return output === undefined || own.some(({ outputs }) => outputs?.includes(output) ?? true);
  });
  return attributes.length > 0 ? [{ ...object, attributes }] : [];
}
