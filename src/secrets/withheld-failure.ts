import { type Failure, Refusal } from '../base/refusal.js';
import { labelOf } from '../base/wording.js';
import type { Log } from './log.js';

/** The failure as it may be shown. If the unit is withheld, what it may quote of a program goes to the held text. */
export function withheldFailure<Given extends Failure>(
  log: Log,
  unit: string,
  failure: Given,
): Given | Refusal {
  const { code, message, remedy, detail } = failure;
  if (!log.isWithheld(unit) || failure instanceof Withholding || (code === 'cancelled' && !detail))
    return failure;
  log.hold(unit, 'error', [message, detail].filter(Boolean).join('\n\n'));
  return new Withholding(
    code,
    `${labelOf(unit)} ${code === 'cancelled' ? 'was cancelled' : 'failed'}. Its error is withheld, as it may hold secrets that are not known.`,
    { remedy: `Read the error in the withheld output. ${remedy}` },
  );
}

/** A refusal that quotes nothing but what is safe while its unit is withheld. */
export class Withholding extends Refusal {}
