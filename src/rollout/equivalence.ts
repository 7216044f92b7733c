import { stringifyJson } from '../base/json.js';
import { Refusal } from '../base/refusal.js';
import { labelOf } from '../base/wording.js';
import { departures } from '../changes/equivalence.js';
import type { Replacements } from '../changes/matcher.js';
import type { Plan } from '../changes/model.js';
import type { Outputs } from '../engine/outputs.js';
import { takesUsersMocks } from '../kinds/needs.js';
import type { UnitWorkspace } from '../kinds/workspace.js';
import type { Sequel } from '../seal/archive.js';

interface Compared {
  sequel: Sequel;
  provisional: Plan;
  workspace: UnitWorkspace;
}

/** Refuses a true plan that does anything but what the provisional one showed, with real values for its mocks. */
export function assertEquivalent(
  { sequel, provisional, workspace }: Compared,
  plan: Plan,
  replacements: Replacements,
): void {
  const places = [
    [sequel.dir, new Set([workspace.dir])],
    [sequel.root, new Set([workspace.job.root])],
  ] as const;
  const whole = stringifyJson(plan.raw);
  const found = [
    ...departures(provisional, plan, new Map([...replacements, ...places])),
    ...(sequel.tokens.some((token) => whole.includes(token)) ? ['a mock is still in the true plan'] : []),
    ...unanswered(workspace, sequel),
  ];
  if (found.length === 0) return;
  throw new Refusal(
    'needs-review',
    `The true plan of ${labelOf(workspace.unit.name)} is not equivalent to its provisional plan.`,
    {
      remedy:
        'Its upstreams stay applied. Start a new run, which plans it with their real outputs, and review that plan.',
      detail: found.join('\n'),
    },
  );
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
