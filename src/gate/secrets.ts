import { invalidInput } from '../base/refusal.js';
import { storedSecrets } from '../changes/concerns.js';
import type { Plan, ResourceChange } from '../changes/model.js';
import { isEmpty, markedValues } from '../changes/values.js';
import type { GateConfig } from '../config/gate.js';
import { denial, type Remark } from './subject.js';

const makesSecret = /^(random_password|random_bytes|local_sensitive_file|tls_.*)$/;

export function isPinned(): boolean {
  const pin = (process.env.TFSEAL_STRICT_PIN ?? '').trim().toLowerCase();
  if (['', '0', 'false', '1', 'true'].includes(pin)) return pin === '1' || pin === 'true';
  throw invalidInput(
    'TFSEAL_STRICT_PIN is neither 1 nor 0.',
    'Set it to 1 to pin `gate.secrets` to `refuse`, or unset it.',
  );
}

export function assertSecretsMode({ secrets }: GateConfig): void {
  if (secrets === 'ssm') {
    throw invalidInput(
      '`gate.secrets: ssm` is not supported.',
      'Use `refuse`, and write secrets to SSM with `value_wo` from an ephemeral resource. Or use `store`.',
    );
  }
  if (isPinned() && secrets === 'store') {
    throw invalidInput(
      'TFSEAL_STRICT_PIN pins `gate.secrets` to `refuse`, but the config says `store`.',
      'Remove `gate.secrets` from the config, or set it to `refuse`.',
    );
  }
}

/** Everything by which this plan would write a secret to state. */
export function secretsRemarks(plan: Plan): Remark[] {
  const stored = (address: string, message: string) => denial('secrets', 'stored-secret', message, address);
  const inResources = plan.resources.filter(writesState).flatMap((change) => {
    if (change.mode === 'managed' && makesSecret.test(change.type)) {
      const message = `${change.type} keeps its secret in state. Use an ephemeral resource and a write-only argument.`;
      return denial('secrets', 'secret-resource', message, change.address);
    }
    const names = storedSecrets(change);
    if (names.length === 0) return [];
    return stored(
      change.address,
      `Would store sensitive values in state: ${names.join(', ')}. Use write-only arguments.`,
    );
  });

  // A data source that was read while planning is in no change, only in the prior state.
  const isTeardown = plan.resources.length > 0 && plan.resources.every(({ action }) => action === 'delete');
  const listed = new Set(plan.resources.map(({ address }) => address));
  const inData = (isTeardown ? [] : plan.priorObjects)
    .filter(({ mode, address }) => mode === 'data' && !listed.has(address))
    .filter(({ values, sensitiveValues }) => !markedValues(values, sensitiveValues).every(isEmpty))
    .map(({ address }) => stored(address, 'Reads a sensitive value into state. Use an ephemeral resource.'));

  const inOutputs = plan.outputs
    .filter(({ sensitive, action }) => sensitive && action !== 'no-op' && action !== 'delete')
    .filter(({ after, unknown }) => !isEmpty(after) || unknown === true)
    .map(({ name }) => stored(`output.${name}`, 'A sensitive output is stored in state.'));
  return [...inResources, ...inData, ...inOutputs];
}

function writesState({ mode, action, importing }: ResourceChange): boolean {
  if (mode === 'ephemeral' || action === 'delete' || action === 'forget') return false;
  return action !== 'no-op' || importing;
}
