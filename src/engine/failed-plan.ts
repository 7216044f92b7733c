import { existsSync } from 'node:fs';
import { type Failure, toFailure } from '../base/refusal.js';
import { labelOf } from '../base/wording.js';
import { withoutKeys } from '../changes/addresses.js';
import { withheldError } from '../secrets/log.js';
import { remoteReadsInState } from '../secrets/remote-states.js';
import { secretsOfParsedState } from '../secrets/state.js';
import { Withholding } from '../secrets/withheld-failure.js';
import { learnRemoteMarks } from './remote-marks.js';
import { type Fed, learnUnmarked, showPlan } from './show.js';
import { statesIn } from './state.js';
import { type Gap, lacksSchema, learnWithoutPlan, quotesHook, withhold } from './unread.js';

/** How far a plan came, by the lines that it printed. */
export class Walk {
  /** Whether it has had any value in its hands. */
  hasBegun = false;
  readonly dataRead = new Set<string>();

  note(line: string): void {
    const [, address, step] =
      /^(\S.*?): (Refreshing state|Reading|Opening|Preparing import)\.\.\./.exec(line) ?? [];
    this.hasBegun ||= address !== undefined || /^Plan: |^Changes to Outputs:/.test(line);
    if (address && step === 'Reading') this.dataRead.add(withoutKeys(address));
  }
}

/** Learns the secrets that the error of a plan, or a hook before it, may have printed. Gives what to throw. */
export async function afterFailedPlan(
  engine: Fed,
  planFile: string,
  error: unknown,
  walk: Walk,
): Promise<unknown> {
  const { job, unit } = engine;
  const failure = toFailure(error);
  const finishing = job.cancellation.requested.aborted;
  const hookSpoke =
    job.log.holds(unit.name) || ('isFed' in engine && engine.isFed === true && mayQuoteProgram(failure));
  if (finishing && !hookSpoke && !failure.detail) return error;

  const isEarly = !walk.hasBegun && !existsSync(planFile);
  // After a cancel the plan file may be cut short, and the error quotes nothing.
  const gap =
    existsSync(planFile) && failure.detail
      ? await showPlan(engine, planFile, { finishing })
          .then((shown) => learnUnmarked(engine, shown, planFile, true))
          .catch((cause: unknown) => learnFromStates(engine, planFile, cause))
          .then(() => undefined, planUnread)
      : await learnWithoutPlan(engine, {
          needsSchemas: hookSpoke || !isEarly,
          dataRead: failure.detail ? [...walk.dataRead] : [],
        });
  const isHarmless =
    !failure.detail || (isEarly && !mayQuoteProgram(failure) && isAboutCodeOrBackend(failure));
  return gap && (hookSpoke || !isHarmless) ? withhold(engine, gap, error, isHarmless) : error;
}

/** The states inside the plan file hold the same objects, also those that its refresh and its data sources read. */
async function learnFromStates(engine: Fed, planFile: string, cause: unknown): Promise<void> {
  const states = lacksSchema(cause) ? await statesIn(planFile) : [];
  if (states.length === 0) throw cause;
  for (const state of states) engine.job.redactor.add(secretsOfParsedState(state));
  await learnRemoteMarks(engine, states.flatMap(remoteReadsInState));
}

/** A plan that was made, and whose secrets could not be learnt. */
export function unreadPlan(engine: Fed, text: string, error: unknown): Withholding {
  const { code, message, remedy } = toFailure(error);
  engine.job.log.hold(engine.unit.name, withheldError, text);
  const failure = withhold(engine, planUnread(error), error, false);
  return new Withholding(failure, {
    code: code === 'cancelled' || code === 'too-large' ? code : 'plan-failed',
    message: `The plan of ${labelOf(engine.unit.name)} is withheld, as the secrets in it could not be learnt. ${message}`,
    remedy,
  });
}

// What `show` says of a plan may quote it, so only its first line is kept.
const planUnread = (error: unknown): Gap => ({
  why: 'its plan could not be read',
  cause: { ...toFailure(error), detail: undefined },
});

/** Once the unit is initialised, a command in its config can read the state like a hook. */
const mayQuoteProgram = (failure: Failure) =>
  quotesHook(failure) || failure.detail?.includes('run_cmd') === true;

const ofBackend =
  /^(?:(?:error|failed|unable)(?: [a-z]+){1,4} (?:state|backend|workspaces?)(?: manager| lock)?(?::|$)|backend initialization)/i;

function isAboutCodeOrBackend({ detail = '' }: Failure): boolean {
  const [before = '', ...errors] = detail.split(/^Error: /m);
  const isKnown = (error: string) =>
    /^ {2}on .+ line \d+/m.test(error) || ofBackend.test(error.split('\n', 1)[0] ?? '');
  return errors.length > 0 ? errors.every(isKnown) : isKnown(before);
}
