import { rm } from 'node:fs/promises';
import { initialiseUnit, type ReadyUnit } from '../apply/checks/context.js';
import { checkState } from '../apply/checks/reality.js';
import { sha256OfFile } from '../base/digest.js';
import { parseJson, stringifyJson } from '../base/json.js';
import { Refusal } from '../base/refusal.js';
import { labelOf } from '../base/wording.js';
import { countChanges, hasChanges } from '../changes/counts.js';
import { departures, pairUp } from '../changes/equivalence.js';
import type { Replacements } from '../changes/matcher.js';
import type { Plan } from '../changes/plan.js';
import type { Engine } from '../engine/engine.js';
import { installedModules } from '../engine/modules.js';
import { makePlan, variableArguments, withSavedVariables } from '../engine/plan.js';
import { verdictOf } from '../gate/gate.js';
import { mockedIn } from '../kinds/terragrunt/missing-outputs.js';
import { fileClock, stageFiles } from '../plan/carry.js';
import { Upstreams } from '../plan/upstreams.js';
import type { Outcome, UnitOutcome } from '../report/outcome.js';
import { filesIn, planFileIn } from '../seal/archive.js';
import type { Restorer } from '../seal/restore.js';
import { openProvisionalPlan, type WaitingUnit } from './waiting.js';

export interface Continuation {
  outcome: Outcome;
  restorer: Restorer;
  /** The engines of the units whose turn is over. */
  engines: Map<string, Engine>;
  /** Shared by all units, because a mock passes through a unit's outputs to the next one down. */
  replacements: Replacements;
}

/** Makes the true plan of a provisional unit, and returns it if it may be applied. Nothing, if it changes nothing. */
export async function continueUnit(
  unit: WaitingUnit,
  report: UnitOutcome,
  { outcome, restorer, engines, replacements }: Continuation,
  slot: number,
): Promise<ReadyUnit | undefined> {
  const { engine, sequel, directory, record, gate } = unit;
  const { job } = engine;
  const name = labelOf(report.name);
  const provisional = await openProvisionalPlan(unit, job);
  job.log.progress(`${report.name}: planning with real outputs`);

  const ephemeral = unit.ephemeral ?? (await initialiseUnit(unit, engine, restorer, slot));
  engines.set(report.name, engine);
  await checkState(unit);
  const others = new Upstreams(
    sequel.upstreams.filter((other) => !engines.has(other.name)),
    engine.binary,
    job,
  );
  await others.learnSecrets(engine.unit, slot);
  for (const upstream of new Set(sequel.mocks.map((mock) => mock.upstream))) {
    const real = await engines.get(upstream)?.outputs();
    for (const { output, json } of sequel.mocks.filter((mock) => mock.upstream === upstream))
      pairUp(parseJson(json), real?.get(output)?.value, replacements);
  }

  await restorer.restore(filesIn(directory), record.files);
  const started = fileClock(engine);
  const planFile = planFileIn(directory);
  const { plan, text } = await planTruly(unit, provisional, ephemeral, planFile);
  Object.assign(report, { diff: text, counts: countChanges(plan), planSha256: await sha256OfFile(planFile) });
  if (!hasChanges(plan, record)) return undefined;

  const findings = await gate.grade({
    unit: report.name,
    plan,
    locate: { root: job.settings.root, dir: engine.unit.assembly?.source ?? engine.dir },
  });
  const denial = verdictOf(findings);
  const kept = outcome.gate.findings.filter((finding) => finding.unit !== report.name);
  outcome.gate = { allowed: outcome.gate.allowed && !denial, findings: [...kept, ...findings] };
  if (denial)
    throw new Refusal('denied', `With real outputs, ${name} breaks policy. ${denial.message}`, denial);

  const places = [
    [sequel.dir, new Set([engine.dir])],
    [sequel.root, new Set([job.settings.root])],
  ] as const;
  const found = departures(provisional, plan, new Map([...replacements, ...places]));
  const whole = stringifyJson(plan.raw);
  if (sequel.tokens.some((token) => whole.includes(token))) found.push('a mock is still in the true plan');
  found.push(...unanswered(unit));
  if (found.length > 0) {
    throw new Refusal('needs-review', `The true plan of ${name} is not equivalent to its provisional plan.`, {
      remedy:
        'Its upstreams stay applied. Start a new run, which plans it with their real outputs, and review that plan.',
      detail: found.join('\n'),
    });
  }

  // From here on, the files that belong to the plan are the true plan's.
  await rm(filesIn(directory), { recursive: true, force: true });
  const timeline = { started, initialised: started };
  const { files } = await stageFiles(
    engine,
    plan,
    await installedModules(engine),
    timeline,
    filesIn(directory),
  );
  if (outcome.approval?.promise === 'exact') outcome.approval.promise = 'equivalent';
  report.reasons.push('planned again with real outputs, and equivalent to the provisional plan');
  return { ...unit, record: { ...record, files }, plan, ephemeral };
}

/** Terragrunt falls back on the user's mocks, which hold no token, for outputs that are still not there. */
function unanswered({ engine: { unit, terragrunt }, sequel }: WaitingUnit): string[] {
  return [...(terragrunt?.dependencies ?? [])].flatMap(([directory, readings]) => {
    const pathOf = (name: string) => sequel.upstreams.find((other) => other.name === name)?.path ?? name;
    const links = unit.links.filter(({ upstream }) => pathOf(upstream) === directory);
    if (links.length > 0 && links.every(({ outputs }) => outputs?.length === 0)) return [];
    return readings.some(
      ({ outputs: real }) => real.size === 0 || links.some((link) => mockedIn(link, real).length > 0),
    )
      ? [`${directory} still lacks outputs, so a mock would be applied`]
      : [];
  });
}

async function planTruly(
  { engine, sequel }: WaitingUnit,
  provisional: Plan,
  ephemeral: string[],
  planFile: string,
) {
  // Terragrunt hands mocks to the engine as variables, so those of the provisional plan must not be used again.
  if (engine.terragrunt)
    return makePlan(engine, planFile, [...(await variableArguments(engine)), ...sequel.args]);
  const args = sequel.args.filter((arg) => !/^-var(-file)?=/.test(arg));
  return withSavedVariables(engine, provisional, ephemeral, Object.keys(provisional.variables), (variables) =>
    makePlan(engine, planFile, [...variables, ...args]),
  );
}
