import { applySeal } from '../apply/apply.js';
import type { ApplyEvent, ApplyHost, ApplyResult } from '../apply/host.js';
import { failureOf } from '../base/cancellation.js';
import { advised, type Emit } from '../base/events.js';
import type { Job } from '../config/job.js';
import type { ApplyRequest } from '../config/requests.js';
import type { Kept } from '../engine/rescue.js';
import { underwayIn } from '../engine/underway.js';
import type { GateSource } from '../gate/gate.js';
import { CheckoutMachine } from '../kinds/machine.js';
import { encrypterFor } from '../seal/keys.js';
import { continuation, type Continued } from './continuation.js';

/** What a front gives to an apply. */
export interface RolloutHost extends Pick<
  ApplyHost,
  'origin' | 'fetchSeal' | 'approver' | 'ledger' | 'key' | 'now'
> {
  /** For the gate's service, when a provisional unit is graded again. */
  idToken?: GateSource['idToken'];
  /** Stores an encrypted state that the backend would not take, and says how to fetch it. */
  keepState: (id: string, encrypted: Uint8Array) => Promise<Kept>;
  /** Set if other units may be planned after this apply. Their secrets are not known yet, so its logs wait. */
  holdsLogs: boolean;
}

export type RolloutEvent = ApplyEvent | Continued;

/** Applies a seal in this checkout. Under `dependents: continue`, its provisional units get their turns too. */
export async function rollOut(
  job: Job,
  request: ApplyRequest,
  front: RolloutHost,
  emit: Emit<RolloutEvent>,
): Promise<ApplyResult> {
  emit({ kind: 'subject', environment: request.environment });
  const rescueOf: ApplyHost['rescueOf'] = ({ sealed: { id }, record }) => ({
    id,
    recipients: async () => ('passphrase' in (await front.key()) ? [] : record.recipients),
    keep: async (state) => {
      const key = await front.key();
      return front.keepState(id, await encrypterFor('passphrase' in key ? key : record).encrypt(state));
    },
  });
  const showings: Promise<void>[] = [];
  const show = async (name: string) => {
    if ((await underwayIn(job).mayShow(name)) && !front.holdsLogs) job.log.flush(name);
  };
  const tell: Emit<RolloutEvent> = (event) => {
    if (event.kind === 'turn-over') showings.push(show(event.result.sealed.name));
    emit(event);
  };
  const machine = new CheckoutMachine(job, request);
  let result: ApplyResult | undefined;
  try {
    const host = { ...job, ...front, machine, rescueOf, halt: new AbortController(), emit: tell };
    try {
      result = await applySeal(request, { ...host, standIn: continuation(job, request, host) });
    } finally {
      await Promise.all(showings);
      // An engine that is still stopping may yet read the sealed files.
      if (!underwayIn(job).left.some(({ printed }) => printed.abandoned))
        await machine[Symbol.asyncDispose]();
    }
  } catch (error) {
    if (!result) throw error;
    // The checkout could not be put back as it was. What was applied still counts.
    return { ...result, failure: failureOf(error, job) };
  }
  if (!result.failure && result.remaining.some(({ status }) => status === 'provisional')) {
    const text = 'Plan the remaining units again. They then get real outputs, and a review of their own.';
    emit(advised({ text, way: { kind: 'plan-again' } }));
  }
  return result;
}
