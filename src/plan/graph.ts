import { isDeepStrictEqual } from 'node:util';
import type { Json } from '../base/json.js';
import type { Plan } from '../changes/model.js';
import type { PlannedOutput } from '../changes/planned-outputs.js';
import { isBlockOf, outputsTakenBy, readsState } from '../changes/state-reads.js';
import { differences } from '../changes/values.js';
import { inOwnEnvironment } from '../kinds/counterparts.js';
import type { Link, Unit } from '../kinds/unit.js';
import type { UnitWorkspace } from '../kinds/workspace.js';
import { leadsTo } from '../select/order.js';

/** The units of a run, with the links that the code did not tell and that show only when a unit is planned. */
export class Graph {
  /** The kinds of link that each unit gained since this was last cleared. */
  readonly gained = new Map<string, Set<Link['kind']>>();
  readonly #units: Map<string, Unit>;
  readonly #read = new Map<string, Json[]>();

  /** Of two units with one name, the later counts. */
  constructor(units: readonly Unit[]) {
    this.#units = new Map(units.map((unit) => [unit.name, unit]));
  }

  find(name: string): Unit | undefined {
    return this.#units.get(name);
  }

  /** The unit with all that has been learnt about it. */
  current(unit: Unit): Unit {
    return this.find(unit.name) ?? unit;
  }

  readonly pathOf = (name: string): string => this.find(name)?.path ?? name;

  /** The units that this one depends on, at any distance. */
  above(unit: Unit): Unit[] {
    const names = new Set(this.current(unit).dependsOn);
    for (const name of names) for (const next of this.find(name)?.dependsOn ?? []) names.add(next);
    return [...names].flatMap((name) => this.find(name) ?? []);
  }

  /** Puts a unit after an upstream on its cycle, unless that one already comes after it. */
  tryFollow(unit: Unit, upstream: string): boolean {
    const known = this.current(unit);
    if (known.dependsOn.includes(upstream)) return true;
    if (leadsTo(upstream, unit.name, (name) => this.find(name)?.dependsOn ?? [])) return false;
    this.#units.set(unit.name, { ...known, dependsOn: [...known.dependsOn, upstream] });
    this.#gain(unit, 'remote-state');
    return true;
  }

  /** Whether a link that the unit has just gained makes its plan void, until that upstream has had its turn. */
  cameEarly({ name }: Unit, lacksOutputs = false): boolean {
    const kinds = this.gained.get(name);
    return kinds !== undefined && (lacksOutputs || kinds.has('remote-state'));
  }

  /** Adds the links that the unit's kind saw while it ran. */
  async noteRevealed(workspace: UnitWorkspace, { failed = false } = {}): Promise<void> {
    const { unit } = workspace;
    const namesAt = (directory: string) => {
      const there = [...this.#units.values()].filter(({ path }) => path === directory);
      const own = there.filter((other) => other.workspace === unit.workspace);
      return there.length === 0
        ? [directory]
        : inOwnEnvironment(unit, own.length > 0 ? own : there).map(({ name }) => name);
    };
    const { links = [], strayed } = (await workspace.revealedLinks?.(namesAt, failed)) ?? {};
    if (strayed) this.#units.set(unit.name, { ...this.current(unit), visits: undefined });
    for (const link of links) this.#add(unit, link);
  }

  /** A remote state with no link may be that of any unit that this one depends on. */
  noteRemoteStates(unit: Unit, plan: Plan): void {
    const { links, dependsOn } = this.current(unit);
    const hidden = plan.priorObjects
      .filter(({ type, address }) => readsState(type) && !links.some((link) => isBlockOf(address, link)))
      .flatMap(outputsTakenBy);
    if (hidden.length === 0) return;
    this.#read.set(unit.name, hidden);
    for (const upstream of dependsOn) this.#suspect(unit, upstream);
  }

  /** It may also be that of a planned unit which holds the very outputs that were read. */
  matchOutputs(planned: Map<string, PlannedOutput[]>): void {
    for (const [reader, states] of this.#read) {
      for (const [name, outputs] of planned) {
        const [unit, other] = [this.find(reader), this.find(name)];
        const today = outputs
          .filter(({ action }) => action !== 'create')
          .map(({ name, before }): [string, Json] => [name, before]);
        const isRead = (state: Json) => differences(state, Object.fromEntries(today)).length === 0;
        const follows = () => other && this.above(other).some((upstream) => upstream.name === reader);
        if (unit && today.length > 0 && name !== reader && states.some(isRead) && !follows())
          this.#suspect(unit, name);
      }
    }
  }

  #suspect(unit: Unit, upstream: string): void {
    if (this.current(unit).links.some((link) => link.upstream === upstream)) return;
    this.#add(unit, { kind: 'remote-state', label: '', file: '', upstream, mocked: [] });
  }

  #add(unit: Unit, link: Link): void {
    const known = this.current(unit);
    const links = [...known.links.filter((other) => !isDeepStrictEqual(other, link)), link];
    if (links.length === known.links.length) return;
    this.#units.set(unit.name, {
      ...known,
      links,
      dependsOn: [...new Set([...known.dependsOn, link.upstream])],
    });
    this.#gain(unit, link.kind);
  }

  #gain({ name }: Unit, kind: Link['kind']): void {
    this.gained.set(name, (this.gained.get(name) ?? new Set<Link['kind']>()).add(kind));
  }
}

/** A suspected link names no block, and `tfe_outputs` cannot be pointed at another state. */
export const takesNoMock = ({ kind, label, reader }: Link) =>
  kind === 'remote-state' && (label === '' || reader !== undefined);
