import type { Refusal } from '../base/refusal.js';
import { withRetries } from '../base/retry.js';
import type { PlannedOutput } from '../changes/planned-outputs.js';
import type { Job } from '../config/job.js';
import type { Binary } from '../engine/binary.js';
import type { Outputs } from '../engine/outputs.js';
import { ownSecretsOf } from '../engine/own-secrets.js';
import { entryFinder } from '../kinds/entries.js';
import { type Need, needOf } from '../kinds/needs.js';
import { workspaceOf } from '../kinds/registry.js';
import type { Link, Unit } from '../kinds/unit.js';
import { orderingLinks } from '../kinds/visits.js';
import type { UnitWorkspace } from '../kinds/workspace.js';
import type { Wiring } from '../seal/part.js';
import { outlasting } from './failed-start.js';
import { Graph } from './graph.js';

/** What is known about the outputs of units, as the plans of a change come in. */
export class Upstreams {
  readonly graph: Graph;
  readonly planned = new Map<string, PlannedOutput[]>();
  /** The units that were planned in a throwaway copy, and so are not initialised in the checkout. */
  readonly copied = new Set<string>();
  readonly #real = new Map<string, Promise<Outputs | undefined>>();

  constructor(
    units: readonly Unit[],
    private readonly binary: Binary,
    private readonly job: Job,
  ) {
    this.graph = new Graph(units);
    job.redactor.addPublic(units.flatMap(({ name, environment }) => [name, environment]));
  }

  open(unit: Unit, job = this.job): UnitWorkspace {
    const workspace = workspaceOf(this.graph.current(unit), job, this.binary, 'plan-failed');
    const own = ownSecretsOf(workspace);
    // Not the unit's own field: a ref sync adds a key to that which ends with the job.
    own.recipients = entryFinder(job.config)(unit).flatMap(({ recipients = [] }) => recipients);
    own.upstreams = () => this.#learnSecrets(unit);
    return workspace;
  }

  changing(unit: Unit): Need[] {
    return this.#changesAlong(orderingLinks(this.graph.current(unit)));
  }

  /** The same for the upstreams on its cycle that it does not come after. */
  changingLater(unit: Unit): Need[] {
    const { links, dependsOn } = this.graph.current(unit);
    return this.#changesAlong(
      links.filter(({ cyclic, upstream }) => cyclic && !dependsOn.includes(upstream)),
    );
  }

  #changesAlong(links: Link[]): Need[] {
    return links.flatMap((link): Need[] => {
      const changed = this.#changedBy(link.upstream) ?? [];
      const outputs = changed.filter((name) => link.outputs?.includes(name) ?? true);
      return outputs.length === 0 ? [] : [{ link, outputs, why: 'changing' }];
    });
  }

  /** Today's outputs of the units whose remote state this one reads, for when no plan tells where those states are. */
  async #learnSecrets(unit: Unit): Promise<(Outputs | undefined)[]> {
    const all: (Outputs | undefined)[] = [];
    for (const { kind, upstream } of this.graph.current(unit).links) {
      if (kind !== 'remote-state') continue;
      const planned = this.planned
        .get(upstream)
        ?.map(({ name, before: value, sensitive }) => [name, { value, sensitive }] as const);
      all.push(planned ? new Map(planned) : await this.realOutputs(upstream));
    }
    return all;
  }

  /** The outputs that are not there, once the unit has been run: for a failed plan its likely cause, for a good one its mocks. */
  async missing(workspace: UnitWorkspace, failure?: Refusal): Promise<Need[]> {
    const needs: Need[] = [];
    for (const link of this.graph.current(workspace.unit).links) {
      const readings =
        link.kind === 'remote-state'
          ? [failure && (await this.realOutputs(link.upstream))]
          : (workspace.fedOutputs().get(this.graph.pathOf(link.upstream)) ?? [undefined]);
      const need = readings
        .map((real) => needOf(link, real, this.planned.has(link.upstream), failure))
        .find(Boolean);
      if (need) needs.push(need);
    }
    return needs;
  }

  realOutputs(name: string): Promise<Outputs | undefined> {
    const unit = this.graph.find(name);
    const isInitialised = this.planned.has(name) && !this.copied.has(name);
    const job = outlasting(this.job);
    const read = async () => unit && this.open(unit, job).outputsForReader({ isInitialised });
    // This job may have no right to that state. The unit's own plan then says so, if it matters.
    const known = this.#real.get(name) ?? withRetries(this.job.cancellation, read).catch(() => undefined);
    this.#real.set(name, known);
    return known;
  }

  /** The units whose plans do not stand, because a link showed only while they were made. Each is named once. */
  misplanned(units: Unit[], isSound: (unit: Unit) => boolean): Unit[] {
    const { graph } = this;
    graph.matchOutputs(this.planned);
    const current = units.map((unit) => graph.current(unit));
    const isVoid = (unit: Unit) => graph.cameEarly(unit, !isSound(unit) || this.changing(unit).length > 0);
    const names = new Set(current.filter(isVoid).map(({ name }) => name));
    graph.gained.clear();
    for (const name of names) {
      for (const unit of current)
        if (orderingLinks(unit).some(({ upstream }) => upstream === name)) names.add(unit.name);
      for (const known of [this.planned, this.copied, this.#real]) known.delete(name);
    }
    return current.filter(({ name }) => names.has(name));
  }

  wiringOf({ name, links }: Unit): Wiring {
    const reads: Wiring['reads'] = {};
    for (const { upstream, outputs } of links) {
      const earlier = reads[upstream];
      reads[upstream] = outputs && earlier !== null ? [...(earlier ?? []), ...outputs] : null;
    }
    return { changing: this.#changedBy(name), reads };
  }

  #changedBy(name: string): string[] | undefined {
    return this.planned.get(name)?.flatMap((output) => (output.action === 'no-op' ? [] : output.name));
  }
}
