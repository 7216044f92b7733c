import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { armor } from 'age-encryption';
import type { Kept } from '../engine/rescue.js';
import { uploadArtifact } from '../github/artifacts.js';
import type { GitHub } from '../github/client.js';
import { keptDirectory, printInert } from './runner.js';

const rescueRetentionDays = 30;

export async function rescue(github: GitHub, id: string, encrypted: Uint8Array): Promise<Kept> {
  const { run: thisRun, repository } = github.origin;
  const [name, file] = [`tfseal-errored-${id}-${thisRun.attempt}`, 'errored.tfstate.age'];
  // The disk may be full, the upload may fail, and "Re-run all jobs" discards the artifacts of earlier attempts.
  printInert(armor.encode(encrypted));
  try {
    const directory = keptDirectory('errored');
    await writeFile(join(directory, file), encrypted);
    await uploadArtifact(github, name, directory, [file], rescueRetentionDays);
    return {
      where: `the artifact ${name}, and in this job's log`,
      file,
      fetch: `gh run download ${thisRun.id} --repo ${repository} --name ${name}`,
    };
  } catch {
    return {
      where: `this job's log, as it could not be uploaded: save the AGE ENCRYPTED FILE block as ${file}`,
      file,
    };
  }
}
