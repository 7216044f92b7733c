import { Refusal } from '../../base/refusal.js';
import type { CannotTell } from '../../reviews/model.js';

/** A `catch` handler. A failed request refuses only where its answer could change a decision. */
export function asUnknown(error: unknown): CannotTell {
  if (error instanceof Refusal) return { cannotTell: `${error.message} ${error.remedy}` };
  throw error;
}
