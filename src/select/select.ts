import type { Note } from '../base/events.js';
import { addTo, memo } from '../base/memo.js';
import { matcherOf } from '../base/paths.js';
import { invalidInput, isRefusal, messageOf, Refusal } from '../base/refusal.js';
import { few, short } from '../base/wording.js';
import type { SelectRequest } from '../config/requests.js';
import { type Diff, GitHistory, type NoBase, noRepository } from '../git/history.js';
import { unlessGitFailed } from '../git/run.js';
import type { Code } from '../kinds/code/trace.js';
import { rotationReasons } from '../kinds/given-secrets.js';
import { kinds } from '../kinds/registry.js';
import type { Surveyed } from '../kinds/survey.js';
import type { Unit } from '../kinds/unit.js';
import { type Base, basesOf, type LedgerScope } from './bases.js';
import { type ConfigChange, configChangeIn, configPathsOf } from './config-change.js';
import { ownFilesFinder } from './inputs.js';
import type { Comparison } from './removed.js';
import { areSkippable, unskippableFor } from './skip.js';
import { type Takes, toucher } from './touched.js';
import { untrackedFinder } from './untracked.js';
import { versionChangeIn } from './version-change.js';

export interface SinceScope {
  kind: 'since';
  /** Files count that differ between the working tree and the merge base of this and HEAD. */
  base: string;
  /** A pull request's own last commit. */
  head?: string;
  /** Whether `skip-commit-types` applies. */
  skippable: boolean;
  /** Whether this is a pull request. */
  proposal: boolean;
  /** Whether a person started the run, as after rotating a secret. */
  isManual?: boolean;
}

interface Compared {
  diff: Diff;
  config?: ConfigChange;
  version?: (unit: Unit) => string | undefined;
}

const outsideGit: NoBase = { problem: noRepository };

/** Gives reasons to the units that have to be planned. */
export class Selection {
  /** By the unit's name. One that has none is not selected. */
  readonly reasons = new Map<string, string[]>();
  /** The comparison that selected each unit, by its name. */
  readonly diffs = new Map<string, Diff>();
  /** The commit of each unit's last success, by its name. */
  readonly bases = new Map<string, string>();
  readonly notes: Note[] = [];
  /** The comparison with the newest base, which shows the units that were removed. */
  newest?: Comparison;
  skipped?: string;
  /** The tracked paths that differ from any base. */
  readonly changed = new Set<string>();
  readonly #history?: GitHistory;
  readonly #ignored: string[][] = [];
  readonly #ownFilesOf: (item: Surveyed) => Takes;
  readonly #isOnlyBeside = new Map<string, () => boolean>();

  constructor(
    private readonly code: Code,
    private readonly request: SelectRequest,
    private readonly candidates: Surveyed[],
    found: Surveyed[],
  ) {
    this.#history =
      code.checkout.git && new GitHistory(code.checkout.git, code.checkout.inventory.submodules);
    this.#ownFilesOf = ownFilesFinder(found);
  }

  all(reason: string): void {
    for (const { unit } of this.candidates) addTo(this.reasons, unit.name, reason);
  }

  async since({ base, head = 'HEAD', skippable, proposal, isManual }: SinceScope): Promise<void> {
    const found = (await this.#history?.find(base)) ?? outsideGit;
    // A base that an event or a workflow gives may be gone. One that a person typed is a mistake.
    if (typeof found !== 'string' && !proposal && base !== this.request.since) {
      throw invalidInput(
        `--changed-since names no commit: ${found.problem}.`,
        'Name a branch, a tag or a commit, or leave the option out to take every unit.',
      );
    }
    await this.#compare((await this.#history?.mergeBase(base)) ?? outsideGit, this.candidates, proposal);
    const types = this.request.config['skip-commit-types'];
    const maySkip = skippable && types.length > 0 && this.newest !== undefined;
    const skips = maySkip && areSkippable((await this.#history?.subjects(base, head)) ?? [], types);
    if (skips) this.#skip();
    await this.#addUnseen(isManual);
    if (skips && this.reasons.size === 0)
      this.skipped = `every commit has a type that \`skip-commit-types\` lists (${types.join(', ')})`;
    this.#noteIgnored();
  }

  /** Lets go of the units that were only selected by other files beside their inputs. */
  #skip(): void {
    const touched = [...this.reasons].filter(([name]) => this.#isOnlyBeside.get(name)?.());
    for (const [name] of touched) this.reasons.delete(name);
    if (touched.length === 0) return;
    this.notes.push({
      level: 'warning',
      message: `Skipped commits touch ${few(touched.map(([name]) => name))}: their types are in \`skip-commit-types\`. To plan them here, add a commit of another type.`,
      table: [['Unit', 'Why'], ...touched.map(([name, reasons]) => [name, reasons.join('; ')])],
    });
  }

  /** Selects the units with an input of which no commit tells whether it changed. */
  async #addUnseen(isManual = false): Promise<void> {
    if (!this.#history) return;
    const untrackedOf = await untrackedFinder(
      this.code,
      this.request.config,
      await this.#history.untracked(),
    );
    for (const item of this.candidates) {
      for (const reason of [
        ...untrackedOf(item),
        ...(isManual ? rotationReasons(item, this.request.outside) : []),
      ])
        addTo(this.reasons, item.unit.name, reason);
    }
  }

  async ledger(scope: LedgerScope, all: Unit[]): Promise<void> {
    const units = this.candidates.map(({ unit }) => unit);
    const { environment, config } = this.request;
    const isStaged = config.promotion !== undefined;
    const bases = await basesOf(units, all, scope, environment, { isStaged }).catch((error: unknown) => {
      if (isRefusal(error, 'cancelled')) throw error;
      const remedy = error instanceof Refusal ? ` ${error.remedy}` : '';
      this.#warn(
        `The record of applies could not be read, so every unit is planned. ${messageOf(error)}${remedy}`,
      );
      return new Map<Unit, Base>();
    });
    for (const [{ name }, { last }] of bases) if (last) this.bases.set(name, last);
    const groups = new Map<string, Surveyed[]>();
    const entryOf = ({ unit }: Surveyed) => {
      const base = bases.get(unit);
      return (base && 'entry' in base ? base.entry : undefined) ?? -1;
    };
    for (const item of this.candidates.toSorted((a, b) => entryOf(b) - entryOf(a))) {
      const base = bases.get(item.unit) ?? { reason: 'the record of applies could not be read' };
      if ('reason' in base) addTo(this.reasons, item.unit.name, base.reason);
      else addTo(groups, base.commit, item);
    }
    if (groups.size === 0 && scope.since) groups.set(scope.since, []);
    await this.#history?.prefetch([...groups.keys()]);
    // No merge base here: after a force push, what was applied and is now gone is a change too.
    for (const [commit, items] of groups)
      await this.#compare((await this.#history?.find(commit)) ?? outsideGit, items);
    await this.#addUnseen(scope.isManual);
    this.#noteIgnored();
  }

  /** Goes only by what was committed since each base, which is the same for every job. */
  async committed(bases: Map<string, Surveyed[]>): Promise<void> {
    const types = this.request.config['skip-commit-types'];
    await this.#history?.prefetch([...bases.keys()]);
    for (const [commit, items] of bases) {
      await this.#compare((await this.#history?.find(commit)) ?? outsideGit, items);
      const beside = items.filter(
        ({ unit: { name } }) => this.reasons.has(name) && this.#isOnlyBeside.get(name)?.(),
      );
      if (beside.length === 0 || types.length === 0) continue;
      if (areSkippable((await this.#history?.subjects(commit, 'HEAD')) ?? [], types))
        for (const { unit } of beside) this.reasons.delete(unit.name);
    }
  }

  async #compare(base: string | NoBase, items: Surveyed[], proposal = false): Promise<void> {
    const compared = typeof base === 'string' ? await this.#comparisonWith(base) : base;
    if ('problem' in compared) {
      for (const { unit } of items)
        addTo(this.reasons, unit.name, `no commit to compare with: ${compared.problem}`);
      const which =
        items.length === this.candidates.length ? 'every unit' : few(items.map(({ unit }) => unit.name));
      if (items.length > 0)
        this.#warn(`Planning ${which}, as there is no commit to compare with: ${compared.problem}.`);
      return;
    }
    const { diff, config, version } = compared;
    this.newest ??= { diff, before: config?.before };
    const configPaths = configPathsOf(this.request);
    const paths = diff.tracked.filter((path) => !configPaths.includes(path));
    for (const path of paths) this.changed.add(path);
    const matches = matcherOf(this.request.config.ignore);
    const isIgnored = (path: string) =>
      matches(path) || (proposal && kinds.some((kind) => kind.isQuiet?.(this.request.config, path)));
    const touchOf = toucher(paths, this.code.boundaries, memo(isIgnored));
    for (const item of items) {
      const { unit } = item;
      const { reasons, ignored } = touchOf(item, this.#ownFilesOf(item));
      if (reasons.length > 0) this.diffs.set(unit.name, diff);
      const reconfigured = config?.reasonFor(unit) ?? version?.(unit);
      this.#isOnlyBeside.set(
        unit.name,
        () => !reconfigured && touchOf(item, unskippableFor(item)).reasons.length === 0,
      );
      for (const reason of [...reasons, ...(reconfigured ? [reconfigured] : [])])
        addTo(this.reasons, unit.name, reason);
      if (!this.reasons.has(unit.name) && ignored.length > 0)
        this.#ignored.push([unit.name, few(ignored, 3)]);
    }
  }

  async #comparisonWith(base: string): Promise<Compared | NoBase> {
    if (!this.#history) return outsideGit;
    const comparing = this.#history.diff(base).then(async (diff) => ({
      diff,
      config: await configChangeIn(diff, this.code, this.request),
      version: await versionChangeIn(diff, this.code.checkout, matcherOf(this.request.config.ignore)),
    }));
    // A partial clone may be unable to fetch the files of the base.
    return (
      (await comparing.catch(unlessGitFailed)) ?? { problem: `git could not compare with ${short(base)}` }
    );
  }

  #noteIgnored(): void {
    const left = this.#ignored.filter(([name = '']) => !this.reasons.has(name));
    if (left.length === 0) return;
    this.notes.push({
      level: 'notice',
      message: `Not planned, as only ignored files changed: ${few(left.map(([name = '']) => name))}.`,
      table: [['Unit', 'Ignored files'], ...left],
    });
  }

  #warn(message: string): void {
    this.notes.push({ level: 'warning', message });
  }
}
