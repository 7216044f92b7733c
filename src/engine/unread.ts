import { child, itemsOf, parseJson } from '../base/json.js';
import { type Failure, toFailure } from '../base/refusal.js';
import { withoutKeys } from '../changes/addresses.js';
import { objectsInShown, remoteReadsInState } from '../secrets/remote-states.js';
import { withheldError } from '../secrets/log.js';
import { withheldFailure, Withholding } from '../secrets/withheld-failure.js';
import type { Engine } from './engine.js';
import { ownSecretsOf } from './own-secrets.js';
import { learnRemoteMarks } from './remote-marks.js';
import { showState } from './show.js';
import { pullState } from './state.js';

/** What could not be read, so that the secrets in a unit's text are not known. */
export interface Gap {
  /** As the end of a sentence. */
  why: string;
  /** The error of the read itself. */
  cause?: Failure;
}

export const stateUnread = (error: unknown): Gap => ({
  why: 'its state could not be read',
  cause: toFailure(error),
});

/**
 * Learns the secrets of a unit that has no plan to tell them. `needsSchemas`: the text may hold any attribute of the
 * state. `dataRead`: the data sources that a plan read, whose values are known only if the state has them.
 */
export async function learnWithoutPlan(
  engine: Engine,
  { needsSchemas, dataRead = [] }: { needsSchemas: boolean; dataRead?: string[] },
): Promise<Gap | undefined> {
  const options = { finishing: engine.job.cancellation.requested.aborted };
  const learn = async (): Promise<Gap | undefined> => {
    const stored = await pullState(engine, options);
    const remembered = remoteReadsInState(stored);
    const wasRead = dataRead.some((address) => address.includes('data.terraform_remote_state.'));
    const isWhole = await learnRemoteMarks(engine, wasRead ? remembered : [], remembered);
    if (wasRead && !isWhole) return { why: 'a remote state could not be read' };
    const hasObjects = itemsOf(child(stored, 'resources')).length > 0;
    const show = () =>
      showState(engine, options).catch((error: unknown) => {
        if (lacksSchema(error)) return 'null';
        throw error;
      });
    const shown = hasObjects && needsSchemas ? parseJson(await show()) : null;
    const addresses = objectsInShown(child(shown, 'values')).flatMap((object) => {
      const address = child(object, 'address');
      return typeof address === 'string' ? withoutKeys(address) : [];
    });
    if (dataRead.some((address) => !addresses.includes(address))) return { why: 'its plan was not saved' };
    const upstreams = await ownSecretsOf(engine).upstreams();
    return upstreams.includes(undefined)
      ? { why: 'the outputs of an upstream unit could not be read' }
      : undefined;
  };
  return engine.job.cancellation.whileTimeLasts(learn()).catch(stateUnread);
}

/** After a change of a provider's version, `show` cannot read the objects that no plan has upgraded yet. Raw state can. */
export const lacksSchema = (error: unknown) =>
  /Failed to marshal (plan|state) to json/.test(toFailure(error).detail ?? '');

/** A kind that runs hooks of its own around the engine puts what they printed into its error. */
export const quotesHook = ({ detail = '' }: Failure) =>
  /(?<![\w/.-])hooks?(?![\w/.-])/i.test(detail.replace(quotedCode, ''));

const quotedCode = /^(?: *\d+:| +[│├]).*\n?/gm;

/**
 * Withholds all text of the unit, and gives what to throw in place of `error`. An error that `isHarmless` came
 * before any value was read, so it stays, but for the lines that it quotes: a hook may have written those.
 */
export function withhold(
  engine: Engine,
  { why, cause }: Gap,
  error: unknown,
  isHarmless: boolean,
): Withholding {
  const { log } = engine.job;
  const { name } = engine.unit;
  const failure = toFailure(error);
  log.withhold(name, why, ownSecretsOf(engine).recipients);
  if (isHarmless) {
    const detail = failure.detail?.replace(quotedCode, '');
    if (detail !== failure.detail) log.hold(name, withheldError, failure.detail ?? '');
    return new Withholding(failure, { ...failure, detail });
  }
  const quiet = withheldFailure(log, name, failure);
  return new Withholding(failure, {
    code: failure.code === 'cancelled' ? 'cancelled' : 'plan-failed',
    message: [quiet.message, cause?.message].filter(Boolean).join(' '),
    remedy: quiet.remedy,
    detail: cause?.detail?.replace(quotedCode, ''),
  });
}
