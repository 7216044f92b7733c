import { readFile } from 'node:fs/promises';
import { applySeal } from '../apply/apply.js';
import { assertSetting, assertVariablesSet, openUnit } from '../apply/checks/context.js';
import { assertUnwritten } from '../apply/checks/state.js';
import type { ApplyHost, UnitResult } from '../apply/host.js';
import type { Emit } from '../base/events.js';
import { parseJson } from '../base/json.js';
import { Refusal, wrongContext } from '../base/refusal.js';
import { labelOf } from '../base/wording.js';
import { pairUp } from '../changes/equivalence.js';
import type { Replacements } from '../changes/matcher.js';
import type { Plan } from '../changes/model.js';
import type { Job } from '../config/job.js';
import type { ApplyRequest } from '../config/requests.js';
import { type Gate, type GateSource, openGate } from '../gate/gate.js';
import { gateOf, type Graded, verdictOf } from '../gate/verdict.js';
import type { CheckoutMachine } from '../kinds/machine.js';
import type { UnitWorkspace } from '../kinds/workspace.js';
import type { Summary } from '../plan/planned.js';
import { surveyUnit } from '../plan/prepare.js';
import { type SavedUnit, savePlan } from '../plan/save.js';
import { sealPlan } from '../plan/seal-plan.js';
import { provisionalPlanIn, type Sequel } from '../seal/archive.js';
import { generateKeyPair } from '../seal/keys.js';
import type { Manifest } from '../seal/manifest.js';
import type { Unpacked } from '../seal/pack.js';
import { type Seal, writeSeal } from '../seal/seal.js';
import { readPlan } from '../secrets/read-plan.js';
import { assertEquivalent } from './equivalence.js';

/** What became of a provisional unit, when it was planned with real outputs. */
export type Continued =
  | { kind: 'replanned'; name: string; summary: Summary; planSha256: string }
  | { kind: 'regraded'; name: string; verdict: Graded }
  | { kind: 'equivalent'; name: string };

type Host = Omit<ApplyHost, 'machine' | 'emit'> & {
  machine: CheckoutMachine;
  emit: Emit<Continued>;
  idToken?: GateSource['idToken'];
};

interface Waiting {
  unit: Unpacked;
  sequel: Sequel;
  provisional: Plan;
  workspace: UnitWorkspace;
  gate: Gate;
  seal: Seal;
}

/** Takes the turns of provisional units: each is planned truly, compared, sealed, and applied like any other seal. */
export function continuation(job: Job, request: ApplyRequest, host: Host): NonNullable<ApplyHost['standIn']> {
  const { machine } = host;
  // Shared by all units, because a mock passes through a unit's outputs to the next one down.
  const replacements: Replacements = new Map();
  let opening: Promise<Gate> | undefined;

  async function run(waiting: Waiting, slot: number): Promise<UnitResult> {
    const { unit, sequel, provisional, workspace, gate } = waiting;
    const { sealed } = unit;
    const { name } = sealed;
    job.log.progress(`${name}: planning with real outputs`);
    if (workspace.isFed) await openUnit(unit, machine, slot);
    await assertUnwritten(unit, workspace);
    for (const upstream of new Set(sequel.mocks.map((mock) => mock.upstream))) {
      const real = await machine.opened(upstream)?.outputs();
      for (const { output, json } of sequel.mocks.filter((mock) => mock.upstream === upstream))
        pairUp(parseJson(json), real?.get(output)?.value, replacements);
    }

    await machine.restore(unit);
    // Mocks that were fed as variables must not be used again.
    const options = { args: sequel.args, like: workspace.isFed ? undefined : provisional };
    await using saved = await savePlan(await surveyUnit(workspace), options);
    host.emit({ kind: 'replanned', name, summary: saved.summary, planSha256: saved.facts.sha256 });
    if (!saved.hasChanges) return { sealed, status: 'no-changes' };

    const locate = { root: job.root, dir: workspace.codeDirectory };
    const verdict = verdictOf(await gate.grade({ unit: name, plan: saved.plan, locate }));
    host.emit({ kind: 'regraded', name, verdict });
    if (verdict.kind === 'denied')
      throw new Refusal(
        'denied',
        `With real outputs, ${labelOf(name)} breaks policy. ${verdict.failure.message}`,
        verdict.failure,
      );
    await assertEquivalent(waiting, saved.plan, replacements);
    host.emit({ kind: 'equivalent', name });
    return await applyTrue(waiting, saved, verdict);
  }

  /** The claim on the first seal covers this unit, and the plan is only a moment old. Every other check runs. */
  async function applyTrue(
    { unit, workspace, seal: first }: Waiting,
    saved: SavedUnit,
    verdict: Graded,
  ): Promise<UnitResult> {
    const { sealed } = unit;
    const { identity, recipient } = await generateKeyPair();
    job.redactor.add([identity]);
    const sealing = { directory: job.scratch.directory('seal'), recipients: [recipient] };
    const { archive } = await sealPlan(saved, { ...workspace.unit, recipients: [] }, sealing);
    const manifest = {
      ...first.manifest,
      commit: (await machine.commitAt(sealed.path, host.origin)) ?? first.manifest.commit,
      createdAt: new Date(host.now()).toISOString(),
      gate: gateOf(verdict),
      units: [{ ...sealed, status: 'changes' as const, plan: saved.facts, archive }],
    };
    const { directory, sha256 } = await writeSeal(sealing.directory, manifest, [], undefined);
    const { units } = await applySeal(
      { ...request, sha256, reality: { check: false, ignore: [] } },
      {
        ...host,
        fetchSeal: () => Promise.resolve(directory),
        approver: () =>
          Promise.resolve({
            mode: 'hash',
            promise: 'equivalent',
            evidence: 'it does the same as the reviewed plan, which used stand-ins for outputs',
          }),
        ledger: undefined,
        key: () => Promise.resolve({ identities: [identity], recipients: [recipient] }),
        rescueOf: () => host.rescueOf(unit),
        emit: (event) => (event.kind === 'note' || event.kind === 'next-step' ? host.emit(event) : undefined),
      },
    );
    return { status: 'not-started', ...units[0], sealed };
  }

  return async (unit, seal, slot) => {
    const { sequel } = unit.record;
    if (!sequel) throw new Error(`${unit.sealed.name} is not provisional.`);
    const gate = await (opening ??= reopenGate(job, seal.manifest, {
      idToken: host.idToken,
      waiver: sequel.waiver,
    }));
    const provisional = readPlan(await readFile(provisionalPlanIn(unit.directory), 'utf8'), job.redactor);
    const variables = new Map([...job.variables, ...Object.entries(sequel.variables)]);
    machine.runAs(unit, { ...job, env: { ...job.env, ...sequel.env }, variables });
    await assertSetting(unit, request, machine);
    const workspace = await machine.workspaceOf(unit);
    if (!workspace.isFed) await assertVariablesSet(unit, await openUnit(unit, machine, slot), provisional);
    return {
      unit,
      wants: machine.wantsOf(unit),
      workspace: workspace.isFed ? undefined : workspace,
      run: (turnSlot) => run({ unit, sequel, provisional, workspace, gate, seal }, turnSlot),
    };
  };
}

async function reopenGate(job: Job, manifest: Manifest, source: GateSource): Promise<Gate> {
  const gate = await openGate(job, source);
  if (gate.policySha256 === manifest.gate.policySha256) return gate;
  throw wrongContext(
    'A unit that waited for the outputs of another has to be planned and checked again, but this job has another policy than the plan job had.',
    'Give both jobs the same `config`, policy, exceptions and gate settings, or use `dependents: stop`.',
  );
}
