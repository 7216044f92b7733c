import { memo } from '../base/memo.js';
import { isRefusal, Refusal } from '../base/refusal.js';
import { ascending, type Coverable, type Covered, mostPulls, type Trail } from '../seal/coverage.js';
import type { GitHub } from './client.js';
import { ownComments } from './comments.js';
import { pullFinder } from './pulls.js';

export const mostUnmatched = 20;
/** These runs are not about the commit at which they happen to start. */
const unpromptedEvents = ['workflow_dispatch', 'schedule', 'issues'];

export const isAboutItsCommit = ({ origin }: GitHub) => !unpromptedEvents.includes(origin.event);

/** Turns the commits of a trail into pull requests. It goes on without what it cannot look up, and keeps the `failure`. */
export class Coverer {
  failure?: Refusal;

  constructor(private readonly github: GitHub) {}

  /** By the unit's name. */
  async cover(commit: string, units: readonly Coverable[], trail?: Trail): Promise<Map<string, Covered>> {
    const line = trail?.line ?? [];
    const ownOf = (name: string) =>
      trail && Object.hasOwn(trail.units, name) ? trail.units[name] : undefined;
    await pullFinder(this.github).expect(units.flatMap(({ name }) => ownOf(name)?.commits ?? []));
    const found = new Map<string, Found>();
    for (const { name } of units) found.set(name, await this.#follow(ownOf(name), line));
    inherit(units, found);

    // What changes for no reason in git, such as a new variable in the workflow, goes to the merge that started the run.
    const isNew = isAboutItsCommit(this.github);
    for (const { name, status } of units) {
      const own = found.get(name);
      const isUnexplained = own?.pulls.size === 0 && own.unmatched.size === 0;
      const hasMoved = ownOf(name)?.base !== commit;
      if (isUnexplained && isNew && hasMoved && status !== 'no-changes')
        found.set(name, await this.#follow({ id: '', commits: [commit], older: [], pulls: [] }, line));
    }
    return new Map([...found].map(([name, own]) => [name, coveredOf(own)]));
  }

  async #follow(own: Trail['units'][string] | undefined, line: string[]): Promise<Found> {
    const found: Found = { pulls: new Set(), unmatched: new Set() };
    const pullsOf = async (commit: string) =>
      (await this.#unlessFailed(() => pullFinder(this.github).of(commit, line)))?.toReversed() ?? [];
    for (const commit of own?.commits ?? []) {
      if (found.pulls.size > mostPulls) break;
      const pulls = await pullsOf(commit);
      if (pulls.length === 0) found.unmatched.add(commit);
      for (const pull of pulls) found.pulls.add(pull);
    }
    for (const commit of own?.older ?? []) {
      const pulls = (await pullsOf(commit)).filter((pull) => !found.pulls.has(pull));
      if (pulls.length === 0) continue;
      const planned = await this.#unlessFailed(() => Promise.all(pulls.map(this.#plannedBy)));
      if (!planned?.some((ids) => ids.has(own?.id ?? '')) || found.pulls.size > mostPulls) break;
      for (const pull of pulls) found.pulls.add(pull);
    }
    for (const pull of own?.pulls.toReversed() ?? []) found.pulls.add(pull);
    return found;
  }

  readonly #plannedBy = memo(async (pull: number) => {
    const comments = await ownComments(this.github, pull);
    return new Set(
      comments.flatMap(({ marker }) => [...Object.keys(marker.reviewed ?? {}), ...(marker.unchanged ?? [])]),
    );
  });

  async #unlessFailed<Value>(look: () => Promise<Value>): Promise<Value | undefined> {
    try {
      return await look();
    } catch (error) {
      if (!(error instanceof Refusal) || isRefusal(error, 'cancelled')) throw error;
      this.failure ??= error;
      return undefined;
    }
  }
}

/** Newest first. */
interface Found {
  pulls: Set<number>;
  unmatched: Set<string>;
}

/** A unit also covers what changes the outputs of its upstreams, at any distance. */
function inherit(units: readonly Coverable[], found: Map<string, Found>): void {
  const byName = new Map(units.map((unit) => [unit.name, unit]));
  const passesOn = ({ status, counts }: Coverable) => status === 'provisional' || counts.output > 0;
  for (const unit of units.filter(({ status }) => status !== 'no-changes')) {
    const sources = new Set([unit]);
    for (const { dependsOn } of sources)
      for (const upstream of dependsOn.flatMap((name) => byName.get(name) ?? []).filter(passesOn))
        sources.add(upstream);
    const all = [...sources].flatMap(({ name }) => found.get(name) ?? []);
    found.set(unit.name, {
      pulls: new Set(all.flatMap(({ pulls }) => [...pulls])),
      unmatched: new Set(all.flatMap(({ unmatched }) => [...unmatched])),
    });
  }
}

const coveredOf = ({ pulls, unmatched }: Found): Covered => ({
  pulls: ascending([...pulls].slice(0, mostPulls)),
  unmatched: unmatched.size > 0 ? [...unmatched].slice(0, mostUnmatched) : undefined,
  hasMorePulls: pulls.size > mostPulls || undefined,
});
