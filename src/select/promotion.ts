import { closest } from 'fastest-levenshtein';
import { invalidInput } from '../base/refusal.js';
import { few, labelOf } from '../base/wording.js';
import type { Config } from '../config/file.js';
import type { SelectRequest } from '../config/requests.js';
import { sameEnvironment } from '../config/values.js';
import type { Unit } from '../kinds/unit.js';

/** An environment's place in `promotion`, or -1. */
export const stageOf = ({ promotion = [] }: Config, environment: string | undefined) =>
  promotion.findIndex((stage) => sameEnvironment(stage, environment));

/**
 * A unit outside the stages would never be deployed. The job's `environment` does not stand in for a unit's own: each
 * stage would then apply it, and no stage could tell what the others have.
 */
export function assertStaged(
  units: readonly Unit[],
  { config, environment }: Pick<SelectRequest, 'config' | 'environment'>,
): void {
  const { promotion } = config;
  if (!promotion) return;
  const stages = promotion.join(', ');
  const strays = units.filter((unit) => stageOf(config, unit.environment) === -1);
  const [first] = strays;
  if (first) {
    const listed = strays.map(
      (unit) => `${labelOf(unit.name)} (${unit.environment ?? 'no environment in tfseal.yml'})`,
    );
    const fix = first.environment
      ? `Add ${first.environment} to \`promotion\`, or correct the unit's \`environment\`. The nearest stage is ${closest(first.environment, promotion)}.`
      : `Add an entry under \`units\` in tfseal.yml, such as \`{ path: ${JSON.stringify(first.path)}, environment: ${promotion[0] ?? ''} }\`, or use \`environments\` if it serves several. A job's \`environment\` input does not count.`;
    throw invalidInput(
      `Every unit must be in a stage of \`promotion\` (${stages}). ${strays.length > 1 ? 'These are' : 'This one is'} not: ${few(listed, 10)}.`,
      `${fix} If the stages are not to deploy it, list its directory under \`exclude\`.`,
    );
  }
  if (environment === undefined || stageOf(config, environment) !== -1) return;
  throw invalidInput(
    `\`environment\` is ${environment}, which is no stage of \`promotion\` (${stages}).`,
    `Correct it, or add it to \`promotion\` in tfseal.yml. The nearest stage is ${closest(environment, promotion)}.`,
  );
}
