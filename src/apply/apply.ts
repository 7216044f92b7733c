import { cancelled } from '../base/cancellation.js';
import { firstFailure, toFailure } from '../base/refusal.js';
import type { ApplyRequest } from '../config/requests.js';
import { checklistOf } from './checklist.js';
import { checkAge } from './checks/age.js';
import { checkApproval } from './checks/approval.js';
import { checkContext } from './checks/context.js';
import { decrypt } from './checks/decrypt.js';
import { findSeal } from './checks/found.js';
import { checkHash } from './checks/hash.js';
import { checkLedger, onRecord } from './checks/ledger.js';
import { checkReality } from './checks/reality.js';
import { checkState } from './checks/state.js';
import { checkVerdict } from './checks/verdict.js';
import type { ApplyHost, ApplyResult } from './host.js';
import { applyInOrder } from './turns.js';

/**
 * Applies exactly the plans of one seal, or refuses before any of them is started. Each check runs for all units
 * before the next, and only it can make the value that the next one takes.
 */
export async function applySeal(request: ApplyRequest, host: ApplyHost): Promise<ApplyResult> {
  const [check, began] = [checklistOf(host), host.now()];
  const found = await check('Seal found', () => findSeal(host));
  const intact = await check('Hash', () => checkHash(found, request, host));
  const approved = await check('Approval', () => checkApproval(checkVerdict(intact), host));
  const unspent = await check('Ledger', () => checkLedger(approved, host));
  const fresh = await check('Age', () => checkAge(unspent, host));
  await using plans = await check('Decryption', () => decrypt(fresh, host));
  const ready = await check('Context', () => checkContext(plans, request, host));
  const current = await check('State', () => checkState(ready, request));
  const cleared = await check('Reality', () => checkReality(current, request, host));
  // The checks of a large change can outlast what was left of the limit.
  await check('Age', () => checkAge(unspent, host));

  const units = await onRecord(unspent, host, () => applyInOrder(cleared, began, request, host));
  const isCut = host.cancellation.requested.aborted && units.some(({ status }) => status === 'not-started');
  return {
    units,
    remaining: approved.remaining,
    failure: firstFailure(units) ?? (isCut ? toFailure(cancelled()) : undefined),
  };
}
