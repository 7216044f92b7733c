import { type Json, stringifyJson } from '../base/json.js';
import { Refusal } from '../base/refusal.js';
import { labelOf } from '../base/wording.js';
import { departures, type SourcesOf } from '../changes/equivalence.js';
import type { Replacements } from '../changes/matcher.js';
import type { Plan } from '../changes/model.js';
import type { Outputs } from '../engine/outputs.js';
import { takesUsersMocks } from '../kinds/needs.js';
import type { UnitWorkspace } from '../kinds/workspace.js';
import { causesIn } from '../plan/evidence/behind.js';
import { type TracedPlan, tracePlan, type Unseen } from '../plan/evidence/trace-plan.js';
import type { Sequel } from '../seal/archive.js';
import { Redactor } from '../secrets/redactor.js';

interface Compared {
  sequel: Sequel;
  provisional: Plan;
  workspace: UnitWorkspace;
}

/** Refuses a true plan that does anything but what the provisional one showed, with real values for its mocks. */
export async function assertEquivalent(
  { sequel, provisional, workspace }: Compared,
  plan: Plan,
  replacements: Replacements,
): Promise<void> {
  const places = [
    [sequel.dir, new Set([workspace.dir])],
    [sequel.root, new Set([workspace.job.root])],
  ] as const;
  const whole = stringifyJson(plan.raw);
  const found = [
    ...departures(
      provisional,
      plan,
      new Map([...replacements, ...places]),
      await sourcesIn(workspace, sequel, [provisional, plan]),
    ),
    ...(sequel.tokens.some((token) => whole.includes(token))
      ? ['a mock value is still in the new plan']
      : []),
    ...unanswered(workspace, sequel),
  ];
  if (found.length === 0) return;
  throw new Refusal(
    'needs-review',
    `With the real outputs of the units that it depends on, the plan of ${labelOf(workspace.unit.name)} does not do the same as the reviewed one.`,
    {
      remedy:
        'The units that it depends on stay applied. Start a new run, which plans it with their real outputs, and review that plan.',
      way: { kind: 'plan-again', lead: 'The units that it depends on stay applied.' },
      detail: found.join('\n'),
    },
  );
}

async function sourcesIn(workspace: UnitWorkspace, { mocks }: Sequel, plans: Plan[]): Promise<SourcesOf> {
  const traces = new Map<Plan, TracedPlan & { byAddress: Map<string, Unseen> }>();
  for (const plan of plans) {
    // Here secret values are compared like any other.
    const traced = await tracePlan(workspace, plan, new Redactor());
    traces.set(plan, { ...traced, byAddress: new Map(traced.unseen.map((one) => [one.address, one])) });
  }
  const isMock = (value: Json) =>
    typeof value !== 'string' && mocks.some(({ json }) => json === stringifyJson(value));
  return (plan, address, attribute) => {
    const traced = traces.get(plan);
    const unseen = traced?.byAddress.get(address);
    const one = attribute && traced?.tracer.block(traced.root.locate(address), (top) => top === attribute);
    return causesIn(one ? [one] : unseen ? [unseen.open, unseen.hidden, unseen.settings] : []).flatMap(
      (cause) => {
        if (cause.kind !== 'value') return [];
        const { name, value, isChanging } = cause;
        return {
          name,
          value,
          isDerived: isChanging || /(^|\.)data\.archive_file\./.test(name) || (!attribute && isMock(value)),
        };
      },
    );
  };
}

/** The user's own mocks, which hold no token, stand in for outputs that are still not there. */
function unanswered(workspace: UnitWorkspace, { upstreams }: Sequel): string[] {
  const pathOf = (name: string) => upstreams.find((other) => other.name === name)?.path ?? name;
  return [...workspace.fedOutputs()].flatMap(([directory, readings]) => {
    const links = workspace.unit.links.filter(({ upstream }) => pathOf(upstream) === directory);
    if (links.length > 0 && links.every(({ outputs }) => outputs?.length === 0)) return [];
    const isLacking = (real: Outputs) => real.size === 0 || links.some((link) => takesUsersMocks(link, real));
    return readings.some(isLacking) ? [`${directory} still lacks outputs, so a mock would be applied`] : [];
  });
}
