import { type Failure, Refusal } from '../base/refusal.js';
import { labelOf } from '../base/wording.js';
import { type Log, withheldError } from './log.js';

/** A refusal that quotes nothing but what is safe while its unit is withheld. */
export class Withholding extends Refusal {
  readonly #original: Failure;

  constructor(original: Failure, shown: Failure) {
    super(shown.code, shown.message, shown);
    this.#original = original;
  }

  /** The refusal as it was, for code that looks for a cause in it and shows nothing of it. */
  static behind(refusal: Refusal): Refusal {
    if (!(#original in refusal)) return refusal;
    return new Refusal(refusal.#original.code, refusal.#original.message, refusal.#original);
  }
}

/** The failure as it may be shown. If the unit is withheld, what it may quote of a program goes to the held text. */
export function withheldFailure<Given extends Failure>(
  log: Log,
  unit: string,
  failure: Given,
): Given | Refusal {
  const { code, message, remedy, detail } = failure;
  if (!log.isWithheld(unit) || failure instanceof Withholding || (code === 'cancelled' && !detail))
    return failure;
  log.hold(unit, withheldError, [message, detail].filter(Boolean).join('\n\n'));
  return new Withholding(failure, {
    code,
    message: `${labelOf(unit)} ${code === 'cancelled' ? 'was cancelled' : 'failed'}. Its error is withheld, as it may hold secrets that are not known.`,
    remedy: `Read the error in the withheld output. ${remedy}`,
  });
}
