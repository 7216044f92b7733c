import type { Binary } from '../engine/binary.js';
import { Engine } from '../engine/engine.js';
import type { Outputs } from '../engine/outputs.js';
import { holding } from '../base/hold.js';
import type { Job } from '../config/job.js';
import type { Refusal } from '../base/refusal.js';
import type { Wiring } from './matrix/part.js';
import { anyKey } from '../kinds/terragrunt/mock-outputs.js';
import type { Link, Unit } from '../kinds/unit.js';
import type { PlannedOutput } from './provisional/outputs.js';
import { isUnrendered } from '../kinds/terragrunt/hidden-dependencies.js';
import { HiddenLinks } from './hidden-links.js';
import { blames, mockedIn } from '../kinds/terragrunt/missing-outputs.js';

/** Outputs that a unit reads and cannot have yet. */
export interface Need {
  link: Link;
  /** Empty if their names are not known. */
  outputs: string[];
  /** `mocked`: the upstream has outputs, and Terragrunt may add mocks to them. */
  why: 'changing' | 'missing' | 'mocked';
}

/** What is known about the outputs of units, as the plans of a change come in. */
export class Upstreams {
  readonly planned = new Map<string, PlannedOutput[]>();
  /** The units that were planned in a copy, and those of them that wait for the next run. */
  readonly provisional = new Set<string>();
  readonly stopped = new Set<string>();
  /** What Terragrunt was last told, by the directory of the dependency. */
  readonly mocked = new Map<string, Outputs>();
  /** The tokens of all mocks so far. They pass through a unit's outputs to the next one down. */
  readonly tokens = new Set<string>();
  readonly hidden: HiddenLinks;
  readonly #units: Map<string, Unit>;
  readonly #real = new Map<string, Promise<Outputs | undefined>>();

  constructor(
    all: Unit[],
    private readonly binary: Binary,
    private readonly job: Job,
  ) {
    this.hidden = new HiddenLinks(all);
    this.#units = new Map(all.map((unit) => [unit.name, unit]));
  }

  changing(unit: Unit): Need[] {
    return unit.links.flatMap((link): Need[] => {
      const changed = this.#changedBy(link.upstream) ?? [];
      const outputs = changed.filter((name) => link.outputs?.includes(name) ?? true);
      return outputs.length === 0 ? [] : [{ link, outputs, why: 'changing' }];
    });
  }

  /** Remote state drops the marks of sensitive outputs, so they are read from the units that made them. */
  async learnSecrets(unit: Unit, slot: number | undefined): Promise<void> {
    for (const { kind, upstream } of unit.links) {
      if (kind === 'remote-state' && !this.planned.get(upstream)) await this.realOutputs(upstream, slot);
    }
  }

  /** The outputs that are not there, once the unit has been run: for a failed plan its likely cause, for a good one its mocks. */
  async missing(engine: Engine, failure?: Refusal): Promise<Need[]> {
    const needs: Need[] = [];
    for (const link of engine.unit.links) {
      const readings =
        link.kind === 'terragrunt'
          ? (engine.terragrunt?.dependencies
              .get(this.pathOf(link.upstream))
              ?.map(({ outputs }) => outputs) ?? [undefined])
          : [failure && (await this.realOutputs(link.upstream))];
      const need = readings.map((real) => this.#needOf(link, real, failure)).find(Boolean);
      if (need) needs.push(need);
    }
    return needs;
  }

  #needOf(link: Link, real: Outputs | undefined, failure?: Refusal): Need | undefined {
    const hasMocks = link.kind === 'terragrunt' && (link.mocked.length > 0 || link.mocks !== undefined);
    // With `skip_outputs`, Terragrunt does not ask, and always uses the mocks.
    if (link.outputs?.length === 0 || !(real || (hasMocks && !failure))) return undefined;
    const isEmpty = real?.size === 0;
    const absent = (link.outputs ?? link.mocked).filter((name) => !real?.has(name));
    const mocked = mockedIn(link, real);
    // An output that a planned upstream will not have either is a mistake, and no reason to wait.
    const isPending = isEmpty || (absent.length > 0 && !this.planned.has(link.upstream));
    const isCause = failure ? isPending && blames(failure.detail ?? '', link, absent, isEmpty) : isEmpty;
    const isNamed = hasMocks && absent.some((name) => link.mocked.includes(name));
    // A plan that got mocks says nothing about the unit, even if it failed.
    if (mocked.length > 0 && real?.size && (link.mocks?.merged || !failure))
      return { link, outputs: mocked, why: 'mocked' };
    if (isCause || (mocked.length > 0 && !real?.size) || isNamed)
      return { link, outputs: absent, why: 'missing' };
    return undefined;
  }

  realOutputs(name: string, slot?: number): Promise<Outputs | undefined> {
    const unit = this.#units.get(name);
    const read = async () => {
      if (!unit) return undefined;
      // What it rewrites is held here, along with its own directory.
      const engine = new Engine(this.binary, { ...unit, rewrites: [] }, this.job, 'plan-failed');
      const visited = engine.terragrunt ? (unit.rewrites ?? []) : [];
      return holding(this.job, [unit.path, ...visited], async () => {
        if (!this.planned.has(name) || this.provisional.has(name) || engine.terragrunt)
          await engine.init({ slot });
        return engine.outputs();
      });
    };
    // This job may have no right to that state. The unit's own plan then says so, if it matters.
    const known = this.#real.get(name) ?? read().catch(() => undefined);
    this.#real.set(name, known);
    return known;
  }

  /** The units that this one depends on, at any distance. */
  above(unit: Unit): Unit[] {
    const names = new Set(unit.dependsOn);
    for (const name of names) for (const next of this.#units.get(name)?.dependsOn ?? []) names.add(next);
    return [...names].flatMap((name) => this.#units.get(name) ?? []);
  }

  /** The units whose plans do not stand, because a link showed only while they were made. Each is named once. */
  misplanned(units: Unit[], isSound: (unit: Unit) => boolean): Unit[] {
    const { hidden } = this;
    hidden.matchOutputs(this.planned, (name, unit) => {
      const other = this.#units.get(name);
      return other !== undefined && this.above(other).some((upstream) => upstream.name === unit.name);
    });
    const names = new Set<string>();
    for (const [unit, kinds] of hidden.gained) {
      if (kinds.has('remote-state') || !isSound(unit) || this.changing(unit).length > 0) names.add(unit.name);
    }
    hidden.gained.clear();
    for (const name of names) {
      for (const unit of units)
        if (unit.links.some(({ upstream }) => upstream === name)) names.add(unit.name);
      for (const known of [this.planned, this.provisional, this.stopped, this.#real]) known.delete(name);
    }
    return units.filter(({ name }) => names.has(name));
  }

  pathOf(name: string): string {
    return this.#units.get(name)?.path ?? name;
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

export const describeNeeds = (needs: Need[]) => [...new Set(needs.map(describeNeed))];

function describeNeed({ link, outputs, why }: Need): string {
  const what = outputs.length > 0 ? outputs.join(', ') : 'the outputs';
  if (why === 'mocked') {
    if (isUnrendered(link))
      return `may get mocks merged into the outputs of ${link.upstream}: \`terragrunt render\` did not show all its dependencies, so make that command work in this unit, or write out the paths of its includes and of \`read_terragrunt_config\``;
    return outputs.some((path) => path.endsWith(anyKey))
      ? `may get mocks merged into the outputs of ${link.upstream}: write \`mock_outputs\` out with no references or functions, or stop merging it with the state`
      : `waits for ${link.upstream}, which does not have ${what} yet: add that to its outputs, or remove it from \`mock_outputs\``;
  }
  return why === 'changing'
    ? `waits for ${link.upstream}, which changes ${what}`
    : `waits for ${link.upstream}, which does not have ${what} yet`;
}
