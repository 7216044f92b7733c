import { randomBytes } from 'node:crypto';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { armor } from 'age-encryption';
import type { Note } from '../base/events.js';
import { uploadArtifact } from '../github/artifacts.js';
import type { GitHub } from '../github/client.js';
import { type JobKeys, storeWithheld } from '../seal/withheld.js';
import type { Log } from '../secrets/log.js';
import { keptDirectory, printInert } from './runner.js';

const retentionDays = 7;

/** Keeps the withheld text of this step, encrypted. It does not throw. */
export function keepWithheld(github: GitHub, log: Log, keys: JobKeys): Promise<Note[]> {
  const { run, repository } = github.origin;
  return storeWithheld(log, keys, async (file, encrypted) => {
    // No job, leg or step has a name that is its own in a run, and an artifact cannot be replaced.
    const name = `tfseal-withheld-${run.attempt}-${randomBytes(4).toString('hex')}`;
    try {
      const directory = keptDirectory('withheld');
      await writeFile(join(directory, file), encrypted);
      await uploadArtifact(github, name, directory, [file], retentionDays);
      const fetch = `gh run download ${run.id} --repo ${repository} --name ${name}`;
      return { where: `the artifact ${name}`, file, fetch };
    } catch {
      printInert(`${file}\n${armor.encode(encrypted)}`);
      const where = `this job's log, as it could not be uploaded: save the AGE ENCRYPTED FILE block under the line ${file} as that file`;
      return { where, file };
    }
  });
}
