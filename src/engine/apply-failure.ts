import { Refusal } from '../base/refusal.js';
import { labelOf } from '../base/wording.js';
import type { ApplyRun } from './apply.js';
import { engineFailure } from './failure.js';
import type { NewState, StateReader } from './new-state.js';
import { howToUnlock } from './unlock.js';

const goOn = 'Make a new plan, which shows what is left; this one cannot be applied again.';
const doImport = 'Import any object that exists but is not in the state.';

const unlockAdvice = ({ unit, binary }: StateReader) =>
  `If the state is still locked, make sure that no run is alive, and ${howToUnlock(unit.name, binary.tool)}`;

/** For an apply that is left to the post step. */
export function stillStopping(engine: StateReader, run: ApplyRun): Refusal {
  const standing = run.ended ? 'Its new state is not read yet' : 'The engine is still stopping';
  return new Refusal(
    'cancelled',
    `The run was cancelled while ${labelOf(engine.unit.name)} was applied. ${standing}, and the post step of this job reports how it ended.`,
    {
      remedy: `Let the job end by itself, and read that report. If none comes, the runner was lost. ${unlockAdvice(engine)}`,
      detail: run.valueFreeErrors || undefined,
    },
  );
}

/** Why an apply failed, and how its state stands. `state` is missing if it could not be read. */
export function applyFailure(
  engine: StateReader,
  run: ApplyRun,
  state: NewState | undefined,
  mayShow: boolean,
): Refusal {
  const name = labelOf(engine.unit.name);
  const errors = mayShow ? run.errors : run.valueFreeErrors;
  if (!run.ended) {
    const cause = run.interrupted
      ? `The run was cancelled, and the engine did not come to an orderly stop in ${name}.`
      : `The engine was killed in ${name}.`;
    return new Refusal(
      run.interrupted ? 'cancelled' : 'apply-failed',
      `${cause} The state may lack what was being changed.`,
      { remedy: `${unlockAdvice(engine)} ${doImport} ${goOn}`, detail: errors || undefined },
    );
  }
  const lost = state?.missing ?? [];
  const isLost = run.stateLost || lost.length > 0;
  if (run.interrupted) {
    const isSaved = run.isIdle || state?.isLearnt;
    const how = isLost
      ? ' without saving all that it did'
      : isSaved
        ? ' and saved the state'
        : ', and its new state cannot be read';
    return new Refusal(
      'cancelled',
      `The run was cancelled while ${name} was applied. The engine stopped${how}.`,
      {
        remedy: isSaved && !isLost ? goOn : `${doImport} ${goOn}`,
        detail:
          [...lost.map((address) => `${address} is not in the state`), errors].join('\n').trim() || undefined,
      },
    );
  }
  const failure = engineFailure(engine, 'apply', errors, 'apply-failed');
  if (failure.code !== 'apply-failed') return failure;
  const standing =
    isLost || run.isCut
      ? 'The state may lack what was applied: import any object that exists but is not in it.'
      : run.resources.every(({ status }) => status === 'not-started')
        ? 'No resource of this unit was changed.'
        : 'What was applied stays applied, and is in the state.';
  return new Refusal('apply-failed', failure.message, {
    remedy: `${standing} Correct the cause. ${goOn}`,
    detail: failure.detail,
  });
}
