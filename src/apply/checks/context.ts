import { lockFileName } from '../../base/paths.js';
import { mapPool } from '../../base/pool.js';
import { wrongContext } from '../../base/refusal.js';
import { together } from '../../base/together.js';
import { few } from '../../base/wording.js';
import type { Plan } from '../../changes/model.js';
import { probeTargets } from '../../changes/reality.js';
import type { ApplyRequest } from '../../config/requests.js';
import type { Machine, Workspace } from '../../engine/workspace.js';
import { notAddressed } from '../../seal/addressee.js';
import { planFileIn } from '../../seal/archive.js';
import type { Manifest } from '../../seal/manifest.js';
import type { Unpacked } from '../../seal/pack.js';
import { keptPlan } from '../../seal/plan-json.js';
import type { Passed } from '../checklist.js';
import type { ApplyHost, Turn } from '../host.js';
import type { Decrypted } from './decrypt.js';

const isReady = Symbol();

/** A unit that is initialised as it was for its plan, with the plan's files in place. */
export type ReadyUnit = Omit<Turn, 'run'> & { workspace: Workspace; plan: Plan };
export type Ready = Passed & { [isReady]: true; units: (ReadyUnit | Turn)[] };

/** Proves that each plan meets here what it was made with: repository, commit, engine, files, backend and modules. */
export async function checkContext(
  { seal, own, unpacked, laterCommit }: Decrypted,
  request: ApplyRequest,
  host: ApplyHost,
): Promise<Ready> {
  const { machine, standIn } = host;
  if (own.length === 0 && seal.manifest.units.length > 0) throw notAddressed(seal.manifest, request);
  await assertCommit({ ...seal.manifest, commit: laterCommit ?? seal.manifest.commit }, host);
  if (laterCommit) for (const unit of unpacked) await assertUntouched(unit, machine);
  machine.admit(unpacked);
  const isAlone = unpacked.length === 1;
  const started = new Set<string>();
  const prepare = async (unit: Unpacked, slot?: number): Promise<ReadyUnit> => {
    await assertSetting(unit, request, machine);
    // The plan's JSON is in the same archive as the plan file, so the hash covers both.
    const [workspace, kept] = await together([
      openUnit(unit, machine, slot),
      keptPlan(unit.directory, host.redactor),
    ]);
    // `show` also proves that a set of providers starts, which must be known before any unit is applied.
    const isProbed = kept && request.reality.check && probeTargets(kept).length > 0;
    const providers = providersOf(unit);
    const isProven = isAlone || isProbed || started.has(providers);
    started.add(providers);
    const plan = kept && isProven ? kept : await workspace.show(planFileIn(unit.directory));
    await assertVariablesSet(unit, workspace, plan);
    return { unit, workspace, plan, wants: machine.wantsOf(unit) };
  };
  const units = await mapPool<Unpacked, ReadyUnit | Turn>(
    unpacked,
    request.concurrency,
    (unit) => machine.wantsOf(unit),
    (unit, slot) => {
      const cache = isAlone ? undefined : slot;
      return unit.sealed.status !== 'changes' && standIn ? standIn(unit, seal, cache) : prepare(unit, cache);
    },
  );
  return {
    [isReady]: true,
    units,
    finding: `same ${laterCommit ? '' : 'commit, '}files, engine, platform, workspace, backend and modules`,
  };
}

async function assertCommit(
  { repository, commit, units }: Manifest,
  { origin, machine }: ApplyHost,
): Promise<void> {
  if (origin.repository && repository?.toLowerCase() !== origin.repository.toLowerCase()) {
    const where = repository ? `in ${repository}` : 'outside GitHub Actions';
    throw wrongContext(
      `The plan was made ${where}, and this is ${origin.repository}.`,
      'Plan in this repository.',
    );
  }
  const here = await machine.commitAt(units[0]?.path ?? '.', origin);
  if (here && here !== commit) {
    const cause = `The plan is of ${commit ? `commit ${commit}` : 'no commit'}, and the checkout is at ${here}.`;
    throw wrongContext(cause, 'Check out the commit that was planned, or plan again.');
  }
  // A checkout that was downloaded without git is, by the runner's word, the commit of the run.
  if (!here && commit && commit !== origin.commit) {
    const cause = `The plan is of commit ${commit}, and this is no checkout of it.`;
    throw wrongContext(cause, 'Check out that commit before the apply.');
  }
}

/** Compares all that can be seen before `init`. */
export async function assertSetting(
  unit: Unpacked,
  { root, tool }: ApplyRequest,
  machine: Machine,
): Promise<void> {
  const { sealed, facts, record } = unit;
  if (!record.evidence)
    throw wrongContext(
      `An earlier release of tfseal planned ${sealed.name} and stored no hashes of its files, so they cannot be checked.`,
      'Plan again.',
    );
  const same = comparerFor(sealed.name);
  same('the platform', facts.platform, machine.platform, 'Plan and apply on the same kind of runner.');
  same('the engine', facts.engine.tool, tool ?? facts.engine.tool, 'Use one `tool` for both.');
  const held =
    'The plan holds that path, through abspath() or path.cwd. Check out to the same path, or use relative paths.';
  same('the checkout at', record.checkoutPath ?? root, root, held);
  const here = await machine.inspect(unit);
  if (!here)
    throw wrongContext(
      `The directory ${sealed.path} is not here.`,
      'Check out the repository, where the plan job had it.',
    );
  same('the workspace', facts.workspace, here.workspace ?? facts.workspace, sameWorkspace);
  same(facts.engine.tool, facts.engine.version, here.version ?? facts.engine.version, install);
  const files = differing(record.evidence.tracked, here.tracked);
  const carry =
    'Check out in the same way in both jobs (`lfs`, `submodules`, `sparse-checkout`, line endings). If a step changes a file in one job only, list it in tfseal.yml under `carry` (to store it with the plan) or `ignore`, and plan again.';
  if (files)
    throw wrongContext(`These files of ${sealed.name} are not as they were planned: ${files}.`, carry);
}

/** Initialises a unit, and compares what that set up. */
export async function openUnit(unit: Unpacked, machine: Machine, slot?: number): Promise<Workspace> {
  const { sealed, facts, record } = unit;
  const workspace = await machine.open(unit, slot);
  const here = await machine.evidence(unit);
  const { tool, version } = facts.engine;
  comparerFor(sealed.name)(tool, version, here.version ?? version, install);
  comparerFor(sealed.name)('the workspace', facts.workspace, here.workspace, sameWorkspace);
  if (here.backend !== facts.backend) {
    const cause = `${sealed.name} was planned against another backend than the one that this job configures.`;
    throw wrongContext(
      cause,
      'Give apply the same `backend-config` as the plan, or none. Variables such as PG_CONN_STR or AWS_ENDPOINT_URL must name the same place in both jobs.',
    );
  }
  const modules = differing(record.modules, here.modules);
  const pin = 'Pin each module to a version or a commit, then plan again.';
  if (modules)
    throw wrongContext(
      `These modules of ${sealed.name} are not the ones that were planned: ${modules}.`,
      pin,
    );
  if (here.lacking.length > 0)
    throw wrongContext(
      `A provider of ${sealed.name} reads ${few(here.lacking)}, which this job lacks.`,
      'Credentials are never stored with a plan. Write the file in the apply job too.',
    );
  const files = differing(record.outside, here.outside) || few(here.appeared);
  if (!files) return workspace;
  throw wrongContext(
    `${sealed.name} names files that are not as they were for its plan: ${files}.`,
    "Create them inside the checkout before the plan, so that they are stored with it. If the apply does not need one, list it under `ignore` in tfseal.yml. If one is a provider's credential, read it in the `provider` block.",
  );
}

/** For a checkout of a later commit: nothing that the unit reads, and no rule, was committed in between. */
async function assertUntouched({ sealed, record }: Unpacked, machine: Machine): Promise<void> {
  for (const { scope, listing } of record.evidence?.committed ?? []) {
    const files = differing(listing, await machine.listingOf(scope));
    if (files)
      throw wrongContext(`Since ${sealed.name} was planned, a commit has changed ${files}.`, 'Plan again.');
  }
}

/** Units with the same engine and lock file run the same programs. */
const providersOf = ({ facts, record: { files } }: Unpacked) =>
  [
    facts.engine.tool,
    ...Object.keys(files).flatMap((path) => (path.endsWith(lockFileName) ? files[path]?.sha256 : [])),
  ].join();

/** The engine would say so only at the unit's turn. */
export async function assertVariablesSet(unit: Unpacked, workspace: Workspace, plan: Plan): Promise<void> {
  const unset = await workspace.unsetVariables(plan, unit);
  if (unset.length === 0) return;
  throw wrongContext(
    `${unit.sealed.name} needs ephemeral variables that this job does not set: ${unset.join(', ')}.`,
    'No plan holds an ephemeral value. Give each to the apply job too, under `variables` or as TF_VAR_name.',
  );
}

const install = "Install that exact version; the plan's `engine-version` output has it.";
const sameWorkspace = 'Give both jobs the same TF_WORKSPACE.';

const comparerFor = (name: string) => (what: string, planned: string, here: string, remedy: string) => {
  if (planned !== here)
    throw wrongContext(`${name} was planned with ${what} ${planned}, and this job has ${here}.`, remedy);
};

function differing(planned: Record<string, string>, here: Record<string, string>): string {
  return few(
    Object.keys({ ...planned, ...here }).filter((name) => planned[name] !== here[name]),
    10,
  );
}
