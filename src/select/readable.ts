import { isUnder } from '../base/paths.js';
import { invalidInput } from '../base/refusal.js';
import { few } from '../base/wording.js';
import type { SelectRequest } from '../config/requests.js';
import type { Checkout } from '../kinds/code/checkout.js';
import { standingFinder } from './discover.js';

/** Committed code that could not be read may hold a unit, or name an input, which would then never be planned. */
export async function assertAllRead(checkout: Checkout, { config }: SelectRequest): Promise<void> {
  const missed = [...checkout.unlisted, ...checkout.unread];
  if (missed.length === 0) return;
  const standingOf = standingFinder(checkout, config);
  const tracked = [...((await checkout.git?.tracked())?.keys() ?? [])];
  const committed = missed.filter(
    (path) => standingOf(path) !== 'excluded' && tracked.some((file) => isUnder(path, file)),
  );
  if (committed.length === 0) return;
  throw invalidInput(
    `Committed code cannot be read, so a unit or a change could be missed: ${few(committed)}.`,
    'Let this user read it, or check it out again. If no unit needs it, list it under `exclude` in tfseal.yml.',
  );
}
