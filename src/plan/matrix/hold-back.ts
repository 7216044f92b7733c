import { invalidInput } from '../../base/refusal.js';
import { noCounts } from '../../changes/counts.js';
import type { SealedUnit } from '../../seal/manifest.js';
import type { Wiring } from '../../seal/part.js';
import { inDependencyOrder, leadsTo } from '../../select/order.js';

/** A unit as its leg planned it, knowing nothing of the other legs. */
export interface InLeg {
  unit: SealedUnit;
  leg: string;
  wiring?: Wiring;
}

type Decided = InLeg & { held: boolean };

/** Legs apply side by side, so a unit that has to come after another leg's changes waits for the next run. */
export function holdBack(planned: InLeg[], followers: string[]): SealedUnit[] {
  const optional = new Set(followers);
  const done = new Map<string, Decided>();
  /** For each unit, itself if it has something to apply, and otherwise the nearest above it that have. */
  const standsFor = new Map<string, Decided[]>();
  const ordered = inDependencyOrder(withCyclesOrdered(planned).map((item) => ({ ...item.unit, item })));
  for (const { name, status, dependsOn, item } of ordered) {
    const upstreams = [...new Set(dependsOn.flatMap((other) => standsFor.get(other) ?? []))];
    standsFor.set(name, upstreams);
    const changing = upstreams.filter((upstream) => changesInput(upstream, item));
    // A follower that turned out to read nothing new was never part of the change.
    if (optional.has(name) && status !== 'provisional' && changing.length === 0) continue;
    const waitsFor = upstreams
      .filter((upstream) => changing.includes(upstream) || mustPrecede(upstream, item))
      .map(({ unit }) => unit.name);
    const held = waitsFor.length > 0;
    const decided = { ...item, held, unit: held ? waiting(item.unit, waitsFor) : item.unit };
    done.set(name, decided);
    if (decided.unit.status !== 'no-changes') standsFor.set(name, [decided]);
  }
  return [...done.values()].map(({ unit }) => unit);
}

/** Of units in different legs that read each other, one comes after another that changes what it reads. */
function withCyclesOrdered(planned: InLeg[]): InLeg[] {
  const byName = new Map(planned.map((item) => [item.unit.name, item]));
  const dependenciesOf = (name: string) => byName.get(name)?.unit.dependsOn ?? [];
  for (const item of planned.toReversed()) {
    const { name, plan } = item.unit;
    for (const other of plan?.destroy ? [] : Object.keys(item.wiring?.reads ?? {})) {
      const upstream = byName.get(other);
      if (!upstream || dependenciesOf(name).includes(other)) continue;
      if (!changesInput({ ...upstream, held: false }, item) || leadsTo(other, name, dependenciesOf)) continue;
      byName.set(name, { ...item, unit: { ...item.unit, dependsOn: [...dependenciesOf(name), other] } });
    }
  }
  return [...byName.values()];
}

/** Within a leg, the plan and the order of apply have already taken an upstream into account. */
const isUnseen = (upstream: Decided, { leg }: InLeg) =>
  upstream.unit.status !== 'no-changes' && (upstream.leg !== leg || upstream.held);

function changesInput(upstream: Decided, item: InLeg): boolean {
  const read = item.wiring?.reads[upstream.unit.name];
  if (!isUnseen(upstream, item) || read === undefined || read?.length === 0 || item.unit.plan?.destroy)
    return false;
  const changing = upstream.held ? undefined : upstream.wiring?.changing;
  return changing?.some((output) => read?.includes(output) ?? true) ?? true;
}

/** Where no output ties the two, only the order does. */
function mustPrecede(upstream: Decided, item: InLeg): boolean {
  const read = item.wiring?.reads[upstream.unit.name];
  const byOrder = read === undefined || read?.length === 0 || item.unit.plan?.destroy === true;
  return byOrder && isUnseen(upstream, item) && item.unit.status !== 'no-changes';
}

/** Its plan was made with what the upstream is about to replace, so none of it is kept. */
function waiting(unit: SealedUnit, waitsFor: string[]): SealedUnit {
  const { id, name, path, environment, formerly, dependsOn, plan } = unit;
  if (plan?.destroy) {
    throw invalidInput(
      `${name} must be destroyed before ${waitsFor.join(', ')}, which is in another matrix job.`,
      'Destroy them in one job, or the dependent first in a run of its own.',
    );
  }
  const reasons = [...unit.reasons, `waits for ${waitsFor.join(', ')}, which this matrix job does not apply`];
  const nothing = { counts: noCounts, concerns: [] };
  return { id, name, path, environment, formerly, dependsOn, reasons, status: 'provisional', ...nothing };
}
