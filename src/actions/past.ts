import { selectRequest } from '../config/to-request.js';
import type { GateSource } from '../gate/gate.js';
import { rulesAt } from '../github/reviews/rules.js';
import { isUnknown } from '../reviews/model.js';
import type { Trail } from '../seal/coverage.js';
import type { Past } from '../seal/part.js';
import type { Choice } from '../select/choose.js';
import { pastOf, type PastScope } from '../select/past.js';
import type { ActionStep } from './step.js';

/** Where the change of this run starts, as its event tells. */
export function pastScopeOf({ github, job }: ActionStep, { base }: GateSource): PastScope {
  const { before } = github.payload;
  return {
    // A new branch has only zeros there.
    before: base ?? (before && /[^0]/.test(before) ? before : undefined),
    async elsewhere(commit) {
      const written = await rulesAt(github, commit, job.configPath);
      return isUnknown(written) ? {} : { config: written.config, hasRules: written.rules.length > 0 };
    },
  };
}

export function pastFor(step: ActionStep, choice: Choice, gate: GateSource, trail?: Trail): Promise<Past> {
  return pastOf(choice, selectRequest(step.settings), { ...pastScopeOf(step, gate), trail });
}
