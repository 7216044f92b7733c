import { rm } from 'node:fs/promises';
import { stringifyJson } from '../../base/json.js';
import { relativeTo } from '../../base/paths.js';
import { isRefusal } from '../../base/refusal.js';
import type { Plan } from '../../changes/model.js';
import type { Job } from '../../config/job.js';
import type { PlanRequest } from '../../config/requests.js';
import { type Outputs, secretsOfOutputs } from '../../engine/outputs.js';
import { addOwnSecrets } from '../../engine/own-secrets.js';
import { hclReader } from '../../hcl/parse.js';
import { takesUsersMocks } from '../../kinds/needs.js';
import type { Link, Unit } from '../../kinds/unit.js';
import { leavesOf } from '../../secrets/leaves.js';
import { Withholding } from '../../secrets/withheld-failure.js';
import { afterPlan } from '../after-plan.js';
import type { Sealing } from '../archive.js';
import { takesNoMock } from '../graph.js';
import { type Provisional, relocated } from '../planned.js';
import { prepareUnit } from '../prepare.js';
import { savePlan } from '../save.js';
import type { Upstreams } from '../upstreams.js';
import { Throwaway } from './copy.js';
import { fill, jobIn } from './fill.js';
import { correctionsIn } from './identifiers.js';
import { type Mock, MockOutputs } from './outputs.js';
import { mockRemoteStates } from './remote-states.js';
import { keepSequel } from './sequel.js';
import { printed } from './wiring.js';
import { mockConcerns, suspicion, unplannable } from './wording.js';

/** A plan with mocks. Its plan file is gone, as it would apply them. */
export interface Mocked extends Pick<Provisional, 'summary' | 'sequel'> {
  plan: Plan;
  /** The strings that mark a value as mocked. */
  marks: string[];
}

interface Try {
  /** Whether all of the checkout is copied, and not only what the unit is known to read. */
  whole: boolean;
  corrections: Map<string, string>;
  seen?: MockOutputs;
}

const mostTries = 6;

/** Plans the units of one change whose upstreams have yet to give their outputs. The only way into this folder. */
export class Mocking {
  /** The units that wait for the next run. */
  readonly #stopped = new Set<string>();
  /** What was last fed to any unit, by the directory of the upstream. */
  readonly #fed = new Map<string, Outputs>();
  /** The tokens of all mocks so far. They pass through a unit's outputs to the next one down. */
  readonly #tokens = new Set<string>();

  constructor(
    private readonly job: Job,
    private readonly request: PlanRequest,
    private readonly upstreams: Upstreams,
    private readonly sealing: Sealing | undefined,
  ) {}

  /** Plans in a throwaway copy. Gives nothing if the plan showed an upstream that has to come first. */
  async plan(unit: Unit, slot = 0): Promise<Mocked | undefined> {
    const attempt: Try = {
      whole: unit.carry.length > 0 || 'before-plan' in unit.hooks || 'after-plan' in unit.hooks,
      corrections: new Map(),
    };
    for (let count = 1; ; count += 1) {
      const directory = this.job.scratch.directory('copy');
      try {
        return await this.#planIn(
          new Throwaway(this.job.root, directory),
          this.upstreams.graph.current(unit),
          slot,
          attempt,
        );
      } catch (error) {
        if (!isRefusal(error, 'plan-failed')) throw error;
        const found = correctionsIn(Withholding.behind(error).detail ?? '', [
          ...(attempt.seen?.inventor.made.keys() ?? []),
        ]);
        const learnt = [...found].filter(([token]) => !attempt.corrections.has(token));
        if (count === mostTries || (learnt.length === 0 && attempt.whole))
          throw unplannable(unit, attempt.seen?.mocks ?? [], error);
        for (const [token, form] of learnt) attempt.corrections.set(token, form);
        attempt.whole ||= learnt.length === 0;
      } finally {
        await rm(directory, { recursive: true, force: true });
      }
    }
  }

  async #planIn(copy: Throwaway, unit: Unit, slot: number, attempt: Try): Promise<Mocked | undefined> {
    const { job, request, upstreams } = this;
    const { graph } = upstreams;
    await fill(copy, unit, graph, attempt.whole, job);
    const workspace = upstreams.open(unit, jobIn(copy, job));
    copy.assertInside(workspace.home);
    const outputs = (attempt.seen = new MockOutputs(workspace, await hclReader(), attempt.corrections));
    const shared = await mockRemoteStates(copy, workspace, outputs, upstreams);
    workspace.feedFrom?.((directory, real) => {
      const fed = this.#feed(unit, outputs, directory, real);
      addOwnSecrets(workspace, secretsOfOutputs(fed));
      return stringifyJson(printed(fed));
    });

    const save = async () => {
      // The copy's own provider directory is thrown away, so it always gets them through a cache.
      const prepared = await prepareUnit(workspace, request, slot);
      copy.assertInside(workspace.dir);
      if (prepared.backend.localPath) copy.fetch(prepared.backend.localPath);
      return savePlan(prepared, { args: [...request.args, '-lock=false'], isProvisional: true });
    };
    await using saved = await save().catch(async (error: unknown) => {
      await graph.noteRevealed(workspace, { failed: true });
      throw error;
    });
    const suspected = upstreams.changing(unit).filter(({ link }) => takesNoMock(link));
    await graph.noteRevealed(workspace);
    graph.noteRemoteStates(unit, saved.plan);
    const { mocks, inventor } = outputs;
    for (const token of inventor.made.keys()) this.#tokens.add(token);
    if (graph.cameEarly(unit)) return undefined;

    // A local state outside the checkout has another identity in the copy, so the true plan could not be matched to it.
    const { localPath } = saved.backend;
    const isMoved = localPath !== undefined && copy.holds(localPath) && !relativeTo(copy.root, localPath);
    const continues =
      job.config.dependents === 'continue' &&
      suspected.length === 0 &&
      !isMoved &&
      // It may change what a unit that was applied before it has read.
      !unit.links.some(({ cyclic }) => cyclic) &&
      this.#becomesReal(unit, mocks);
    upstreams.copied.add(unit.name);
    if (continues) this.#stopped.delete(unit.name);
    else this.#stopped.add(unit.name);
    const read = graph.above(unit).filter(({ name }) => unit.links.some(({ upstream }) => upstream === name));
    const known = { mocks, tokens: [...this.#tokens], upstreams: read };
    const sequel = continues ? await keepSequel(saved, known, request, this.sealing) : undefined;
    // The hook's text is shown only if the unit is not withheld, and this plan has told its secrets.
    job.log.release(unit.name);
    const hookReport = (await afterPlan(saved))?.replaceAll(copy.root, job.root);

    const concerns = [
      ...saved.summary.concerns,
      ...shared,
      ...suspected.map(suspicion),
      ...mockConcerns(mocks),
    ];
    const summary = {
      ...relocated(saved.summary, copy.root, job.root),
      hookReport,
      concerns,
    };
    const given = mocks.flatMap(({ source, value }) => (source === 'given' ? leavesOf(value) : []));
    const untokened = [...inventor.made].flatMap(([token, text]) => (text.includes(token) ? [] : text));
    return { plan: saved.plan, summary, sequel, marks: [...this.#tokens, ...untokened, ...given] };
  }

  #feed(unit: Unit, outputs: MockOutputs, directory: string, real: Outputs): Outputs {
    const { graph, planned } = this.upstreams;
    const links = unit.links.filter(
      ({ kind, upstream }) => kind !== 'remote-state' && graph.pathOf(upstream) === directory,
    );
    const seen = links.reduce((known, link) => outputs.of(link, known, planned.get(link.upstream)), real);
    // To read one upstream, a kind may read that one's own.
    if (links.length > 0) this.#fed.set(directory, seen);
    return this.#fed.get(directory) ?? real;
  }

  /** Whether applying this change gives every mocked output. The user's own mocks would be taken again for the true plan. */
  #becomesReal({ links }: Unit, mocks: Mock[]): boolean {
    const isUnanswered = (link: Link) => {
      const told = this.#fed.get(this.upstreams.graph.pathOf(link.upstream));
      return told !== undefined && takesUsersMocks(link, told);
    };
    const waits = (name: string) => this.upstreams.copied.has(name) && this.#stopped.has(name);
    return mocks.every(({ expected, upstream }) => expected && !waits(upstream)) && !links.some(isUnanswered);
  }
}
