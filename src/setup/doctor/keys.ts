import type { Job } from '../../config/job.js';
import { assertRecipients, type Key } from '../../seal/keys.js';
import type { Unit } from '../../kinds/unit.js';
import { few } from '../../base/wording.js';
import { error, notice, ok, type Finding } from '../findings.js';

const area = 'keys';

export function examineKeys(
  { redactor }: Job,
  general: string[],
  units: Unit[],
  key: Key | undefined,
  onGitHub: string[] = [],
): Finding[] {
  const all = [...new Set([...general, ...units.flatMap(({ recipients }) => recipients)])];
  assertRecipients(all, redactor);
  if (!key)
    return [notice(area, 'There is no private key here to check.', 'Give --key-file, or set TFSEAL_KEY.')];
  if ('passphrase' in key) {
    const message = 'The key is a passphrase, so the plan job must hold it too, and can decrypt.';
    return [notice(area, message, 'Make a key pair with `tfseal keygen`.')];
  }
  const own = key.recipients.join(', ');
  const matches = (recipients: readonly string[]) =>
    recipients.some((recipient) => key.recipients.includes(recipient));
  if (all.length === 0 && onGitHub.length > 0) {
    if (matches(onGitHub)) return [ok(area, 'The key matches the recipients.')];
    const message = `The key here, whose public key is ${own}, matches none of the recipients that GitHub holds.`;
    return [
      notice(area, message, 'It opens no plan or rescued state of the workflows. Give theirs as --key-file.'),
    ];
  }
  if (all.length === 0) {
    const fix = 'Give a token once `tfseal setup` has run, or add --recipient.';
    return [
      notice(area, `There are no recipients here to compare with the key, whose public key is ${own}.`, fix),
    ];
  }
  if (!matches(all)) {
    const fix = `Add its public key, ${own}, to the recipients, or use the key that belongs to them.`;
    return [error(area, 'The key matches none of the recipients, so it can open no plan.', fix)];
  }
  const closed = units
    .filter(({ recipients }) => !matches(recipients.length > 0 ? recipients : general))
    .map(({ name }) => name);
  if (closed.length === 0) return [ok(area, 'The key matches the recipients.')];
  const message = `The key opens some plans, but not those of ${few(closed)}.`;
  return [notice(area, message, 'If they have a key of their own, check that one with --key-file.')];
}
