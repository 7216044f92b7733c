import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { noted } from '../base/events.js';
import type { Job } from '../config/job.js';
import type { Settings } from '../config/settings.js';
import { fold } from '../report/fold/fold.js';
import type { Outcome } from '../report/outcome.js';
import { storeWithheld } from '../seal/withheld.js';
import type { Subcommand } from './command.js';
import { givenKey, personalKey } from './keys.js';
import { makeHome } from './store.js';

/** Keeps the withheld text in `.tfseal/`, encrypted, and adds to the outcome how to read it. */
export async function withWithheld(
  outcome: Outcome,
  command: Subcommand,
  job: Job,
  { recipients }: Settings,
): Promise<Outcome> {
  if (job.log.withheld().length === 0) return outcome;
  // A key that came through a pipe cannot be read twice, and that must not cost the report.
  const given = await givenKey(command, job).catch(() => undefined);
  const key = given ?? (recipients.length > 0 ? undefined : await personalKey(job).catch(() => undefined));
  const notes = await storeWithheld(job.log, { key, recipients }, async (name, encrypted) => {
    const file = join(await makeHome(job), `${Date.now()}-${name}`);
    await writeFile(file, encrypted);
    return { where: file, file };
  });
  return fold(outcome, notes.map(noted));
}
