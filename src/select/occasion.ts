import type { Note } from '../base/events.js';
import { unitFilterOf } from '../base/paths.js';
import { invalidInput } from '../base/refusal.js';
import { few, labelOf } from '../base/wording.js';
import type { SelectRequest } from '../config/requests.js';
import type { Unit } from '../kinds/unit.js';
import type { EarlierStages } from './behind.js';
import { stageOf } from './promotion.js';

/** What a workflow's run adds to a scope. */
export interface Occasion {
  /** Whether a person started the run, as after rotating a secret. */
  isManual?: boolean;
  /** Whether that person chose this job's environment, and the run is not just passing through it. */
  isAimed?: boolean;
  /** `destroy`, `target` or `replace`, if the plan is one of these and neither `units` nor `all` says of what. */
  unaimed?: string;
  /** Given if the plan may be applied, to tell what the stages before it lack. */
  earlier?: EarlierStages;
}

/** Why a stage that has no unit to choose from is no mistake, and must let the next one start. */
export function idleStageNote(request: SelectRequest, occasion: Occasion, all: Unit[]): Note | undefined {
  const { config, environment = '', units, workspace } = request;
  if (stageOf(config, environment) === -1 || occasion.isAimed || workspace || all.length === 0)
    return undefined;
  if (units.length === 0) return { level: 'notice', message: `The stage ${environment} has no units.` };
  return occasion.isManual && all.some(unitFilterOf(units))
    ? {
        level: 'notice',
        message: `Nothing is planned in ${environment}: \`units\` names other stages' units.`,
      }
    : undefined;
}

/** Workflows without `promotion` have always planned every unit here, so they only get a warning. */
export function occasionNotes(
  request: SelectRequest,
  scope: Occasion & { kind: string },
  selected: Unit[],
): Note[] {
  const { isManual, unaimed } = scope;
  if (isManual && scope.kind !== 'all' && selected.length === 0) {
    const message =
      'No unit has changed since it was last applied, so nothing was planned. To plan anyway, as after `state rm` or a change by hand, start the run again with `all`, or name the units in `units`.';
    return [{ level: 'notice', message }];
  }
  if (!unaimed || selected.length < 2) return [];
  const names = few(
    selected.map(({ name }) => labelOf(name)),
    10,
  );
  const cause = `\`${unaimed}\` is set and \`units\` is not, so it holds for all ${selected.length} units: ${names}.`;
  const remedy = 'Name the units that you mean in `units`, or set `all` if you mean every one.';
  if (isManual && request.config.promotion) throw invalidInput(cause, remedy);
  return [{ level: 'warning', message: `${cause} ${remedy}` }];
}
