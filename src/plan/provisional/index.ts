import { rm } from 'node:fs/promises';
import { stringifyJson } from '../../base/json.js';
import { ancestorsOf, relativeTo } from '../../base/paths.js';
import { Refusal } from '../../base/refusal.js';
import { labelOf } from '../../base/wording.js';
import type { Concern } from '../../changes/concerns.js';
import type { Job } from '../../config/job.js';
import type { Backend } from '../../engine/backend.js';
import { Engine } from '../../engine/engine.js';
import { hclReader } from '../../hcl/parse.js';
import { mockedIn } from '../../kinds/terragrunt/missing-outputs.js';
import type { Link, Unit } from '../../kinds/unit.js';
import type { Sequel } from '../../seal/archive.js';
import { leavesOf } from '../../secrets/collect.js';
import { isSuspected } from '../hidden-links.js';
import { type PlannedUnit, planUnit, type UnitRequest } from '../plan-unit.js';
import type { Upstreams } from '../upstreams.js';
import { Throwaway } from './copy.js';
import { correctionsIn } from './identifiers.js';
import { type Mock, MockOutputs } from './outputs.js';
import { mockRemoteStates } from './remote-states.js';
import { printed } from './wiring.js';

export interface ProvisionalUnit extends PlannedUnit {
  /** The strings that mark a value as mocked. */
  marks: string[];
  /** Whether it is applied in this run, if its true plan is equivalent. */
  continues: boolean;
}

type Request = Omit<UnitRequest, 'isTrue' | 'mocking'>;

interface Attempt {
  /** Whether all of the checkout is copied, and not only what the unit is known to read. */
  whole: boolean;
  corrections: Map<string, string>;
  seen?: MockOutputs;
}

const mostAttempts = 6;

/** Plans a unit with mocks, in a throwaway copy. The plan file is gone when this returns. */
export async function planProvisional(
  real: Engine,
  upstreams: Upstreams,
  request: Request,
): Promise<ProvisionalUnit> {
  const { unit, job } = real;
  const attempt: Attempt = {
    whole: unit.carry.length > 0 || 'before-plan' in unit.hooks,
    corrections: new Map(),
  };
  for (let count = 1; ; count += 1) {
    const directory = job.scratch.directory('copy');
    try {
      return await planInCopy(new Throwaway(job.settings.root, directory), real, upstreams, request, attempt);
    } catch (error) {
      if (!(error instanceof Refusal) || error.code !== 'plan-failed') throw error;
      const found = correctionsIn(error.detail ?? '', [...(attempt.seen?.inventor.made.keys() ?? [])]);
      const learnt = [...found].filter(([token]) => !attempt.corrections.has(token));
      if (count === mostAttempts || (learnt.length === 0 && attempt.whole))
        throw unplannable(unit, attempt.seen?.mocks ?? [], error);
      for (const [token, form] of learnt) attempt.corrections.set(token, form);
      attempt.whole ||= learnt.length === 0;
    } finally {
      await rm(directory, { recursive: true, force: true });
    }
  }
}

async function planInCopy(
  copy: Throwaway,
  { unit, job, binary }: Engine,
  upstreams: Upstreams,
  request: Request,
  attempt: Attempt,
): Promise<ProvisionalUnit> {
  await fill(copy, unit, upstreams, attempt.whole);
  const engine = new Engine(binary, unit, jobIn(copy, job), 'plan-failed');
  copy.assertInside(engine.home);
  const outputs = (attempt.seen = new MockOutputs(engine, await hclReader(), attempt.corrections));
  const concerns = await mockRemoteStates(copy, engine, outputs, upstreams);
  if (engine.terragrunt) {
    engine.terragrunt.substitute = (directory, real) => {
      const links = unit.links.filter(
        ({ kind, upstream }) => kind === 'terragrunt' && upstreams.pathOf(upstream) === directory,
      );
      const seen = links.reduce(
        (known, link) => outputs.of(link, known, upstreams.planned.get(link.upstream)),
        real,
      );
      // To read one dependency, Terragrunt may evaluate that one's own dependencies.
      if (links.length > 0) upstreams.mocked.set(directory, seen);
      return stringifyJson(printed(upstreams.mocked.get(directory) ?? real));
    };
  }

  const isUnanswered = (link: Link) => {
    const told = upstreams.mocked.get(upstreams.pathOf(link.upstream));
    return told && link.outputs?.length !== 0 && (told.size === 0 || mockedIn(link, told).length > 0);
  };
  const unmockable = upstreams.changing(unit).filter(({ link }) => isSuspected(link));
  for (const { link } of unmockable) {
    const message = `It may read ${labelOf(link.upstream)} through a remote state that the code does not name, and was planned with today's outputs.`;
    concerns.push({ kind: 'warning', message });
  }
  let continues = job.settings.file.dependents === 'continue' && unmockable.length === 0;
  const onInit = ({ localPath }: Backend) => {
    copy.assertInside(engine.dir);
    // Such a state has another identity in the copy, so the true plan could not be matched to it.
    if (localPath && copy.fetch(localPath) && !relativeTo(copy.root, localPath)) continues = false;
  };
  const sequel = (): Pick<Sequel, 'mocks' | 'upstreams' | 'tokens'> | undefined => {
    const { mocks, inventor } = outputs;
    continues &&= mocks.every(({ expected, upstream }) => expected && !upstreams.stopped.has(upstream));
    // Where Terragrunt is told too little, it takes the user's mocks, and would do so again for the true plan.
    continues &&= unit.links.every((link) => link.kind !== 'terragrunt' || !isUnanswered(link));
    if (!continues) return undefined;
    return {
      mocks: mocks.map(({ upstream, output, value }) => ({ upstream, output, json: stringifyJson(value) })),
      upstreams: upstreams
        .above(unit)
        .filter(({ name }) => unit.links.some(({ upstream }) => upstream === name)),
      tokens: [...inventor.made.keys(), ...upstreams.tokens],
    };
  };
  const planned = await planUnit(engine, {
    ...request,
    // The copy's own provider directory is thrown away, so it always gets them through a cache.
    slot: request.slot ?? 0,
    isTrue: () => Promise.resolve(false),
    mocking: { onInit, sequel },
  }).catch(async (error: unknown) => {
    await upstreams.hidden.noteDependencies(engine, { failed: true });
    throw error;
  });
  await upstreams.hidden.noteDependencies(engine);

  const { mocks, inventor } = outputs;
  for (const token of inventor.made.keys()) upstreams.tokens.add(token);
  const given = mocks.flatMap(({ source, value }) => (source === 'given' ? leavesOf(value) : []));
  const untokened = [...inventor.made].flatMap(([token, text]) => (text.includes(token) ? [] : text));
  planned.report.concerns.push(...concerns, ...mockConcerns(mocks));
  planned.report.diff = planned.report.diff?.replaceAll(copy.root, job.settings.root);
  return { ...planned, continues, marks: [...upstreams.tokens, ...untokened, ...given] };
}

async function fill(copy: Throwaway, unit: Unit, upstreams: Upstreams, whole: boolean): Promise<void> {
  if (whole) copy.add('.');
  for (const { path, reads, varFiles } of [unit, ...upstreams.above(unit)]) {
    for (const part of [path, ...reads, ...varFiles]) copy.add(part);
    for (const directory of ancestorsOf(path)) copy.addFilesIn(directory);
  }
  // The workspace that a person selected.
  copy.add(`${unit.path}/.terraform/environment`);
  await copy.addRepository(unit.assembly?.source ?? unit.path);
}

function jobIn({ root }: Throwaway, job: Job): Job {
  const leadsBack = ['GIT_DIR', 'GIT_WORK_TREE', 'GIT_INDEX_FILE', 'TG_WORKING_DIR', 'PWD'];
  const env = { ...job.env, ...Object.fromEntries(leadsBack.map((name) => [name, undefined])) };
  if (env.GITHUB_WORKSPACE) env.GITHUB_WORKSPACE = root;
  return { ...job, env, settings: { ...job.settings, root } };
}

const named = (mocks: Mock[]) =>
  mocks.map(({ upstream, output }) => `${output} of ${labelOf(upstream)}`).join(', ');

function mockConcerns(mocks: Mock[]): Concern[] {
  const guessed = mocks.filter(({ source }) => source !== 'planned');
  return guessed.length > 0
    ? [{ kind: 'warning', message: `Planned with mocks for ${named(guessed)}.` }]
    : [];
}

function unplannable({ name, path }: Unit, mocks: Mock[], error: Refusal): Refusal {
  const guessed = mocks.filter(({ source }) => source !== 'planned');
  const blamed = guessed.filter(({ output }) => error.detail?.includes(output));
  const suspects = blamed.length > 0 ? blamed : guessed;
  const [first] = suspects;
  if (!first) return error;
  return new Refusal(
    'denied',
    `${labelOf(name)} cannot be planned with mocks for ${named(suspects)}, so the change cannot be graded. ${error.message}`,
    {
      remedy: `If a mock is the cause, give a value that fits in tfseal.yml: \`units: [{ path: ${path}, mocks: { ${first.upstream}: { ${first.output}: VALUE } } }]\`. Or plan and apply the upstream first, with \`units\`.`,
      detail: error.detail,
    },
  );
}
