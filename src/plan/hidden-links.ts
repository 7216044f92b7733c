import { child, type Json } from '../base/json.js';
import type { Plan } from '../changes/plan.js';
import { differences } from '../changes/values.js';
import type { Engine } from '../engine/engine.js';
import { renderDependencies } from '../kinds/terragrunt/rendered.js';
import type { Link, Unit } from '../kinds/unit.js';
import type { PlannedOutput } from './provisional/outputs.js';
import { hiddenDependencies } from '../kinds/terragrunt/hidden-dependencies.js';
import { loadedBlocks, mayHaveLoadedMore } from '../kinds/terragrunt/loaded-blocks.js';

/** Links that the code did not tell, and that show only when a unit is planned. They are added to the unit. */
export class HiddenLinks {
  /** The units that gained a link, and its kinds. */
  readonly gained = new Map<Unit, Set<Link['kind']>>();
  readonly #read = new Map<Unit, Json[]>();

  constructor(private readonly all: Unit[]) {}

  /** Whether a link that the unit has just gained makes its plan void, until that upstream has had its turn. */
  cameEarly(unit: Unit, lacksOutputs = false): boolean {
    const kinds = this.gained.get(unit);
    return kinds !== undefined && (lacksOutputs || kinds.has('remote-state'));
  }

  /** Links the unit to every dependency that Terragrunt asked for. */
  async noteDependencies(engine: Engine, { failed = false } = {}): Promise<void> {
    const { unit, terragrunt } = engine;
    const namesAt = (directory: string) => {
      const there = this.all.filter(({ path }) => path === directory);
      const own = there.filter(({ workspace }) => workspace === unit.workspace);
      return there.length === 0 ? [directory] : (own.length > 0 ? own : there).map(({ name }) => name);
    };
    const isLinked = (name: string) =>
      unit.links.some((link) => link.kind === 'terragrunt' && link.label !== '' && link.upstream === name);
    const asked = [...(terragrunt?.dependencies.keys() ?? [])].filter((directory) => directory !== unit.path);
    if (asked.length === 0) return;
    if (asked.some((directory) => !unit.visits?.includes(directory))) unit.visits = undefined;
    const loadsMore = mayHaveLoadedMore(engine);
    if (!loadsMore && !unit.unplaced && asked.every((directory) => namesAt(directory).some(isLinked))) return;

    const rendered = await renderDependencies(engine);
    // If the code shows the unit's own blocks, the others that Terragrunt asked for are not among them.
    const own = rendered?.blocks ?? (unit.unplaced ? undefined : []);
    const loaded = loadsMore ? await loadedBlocks(engine, asked, rendered?.readers ?? []) : [];
    // What stopped a plan stops `render` too, and such a plan seals nothing.
    const shown = { own: own ?? [], loaded: loaded ?? [], isDoubted: !(own && loaded) && !failed };
    for (const link of hiddenDependencies(unit, asked, shown, namesAt)) this.#add(unit, link);
  }

  /** A remote state with no link may be that of any unit that this one depends on. */
  noteRemoteStates(unit: Unit, plan: Plan): void {
    const labels = unit.links.flatMap(({ kind, label }) => (kind === 'remote-state' ? label : []));
    const hidden = plan.priorObjects.filter(
      ({ type, address }) =>
        type === 'terraform_remote_state' &&
        !labels.includes(/terraform_remote_state\.([^.[]+)/.exec(address)?.[1] ?? address),
    );
    if (hidden.length === 0) return;
    this.#read.set(
      unit,
      hidden.map(({ values }) => child(values, 'outputs') ?? null),
    );
    for (const upstream of unit.dependsOn) this.#suspect(unit, upstream);
  }

  /** It may also be that of a planned unit which holds the very outputs that were read. */
  matchOutputs(planned: Map<string, PlannedOutput[]>, follows: (name: string, unit: Unit) => boolean): void {
    for (const [unit, states] of this.#read) {
      for (const [name, outputs] of planned) {
        const today = outputs
          .filter(({ action }) => action !== 'create')
          .map(({ name, before }): [string, Json] => [name, before]);
        const isRead = (state: Json) => differences(state, Object.fromEntries(today)).length === 0;
        if (today.length > 0 && name !== unit.name && states.some(isRead) && !follows(name, unit))
          this.#suspect(unit, name);
      }
    }
  }

  #suspect(unit: Unit, upstream: string): void {
    if (unit.links.some((link) => link.upstream === upstream)) return;
    this.#add(unit, { kind: 'remote-state', label: '', file: '', upstream, mocked: [] });
  }

  #add(unit: Unit, link: Link): void {
    unit.links.push(link);
    if (!unit.dependsOn.includes(link.upstream)) unit.dependsOn.push(link.upstream);
    this.gained.set(unit, (this.gained.get(unit) ?? new Set<Link['kind']>()).add(link.kind));
  }
}

/** A suspected link names no block, so no mock can take its place. */
export const isSuspected = ({ kind, label }: Link) => kind === 'remote-state' && label === '';
