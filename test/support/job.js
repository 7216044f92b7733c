import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { Cancellation } from '../../src/base/cancellation.ts';
import { Scratch } from '../../src/base/scratch.ts';
import { startJob } from '../../src/config/job.ts';
import { loadSettings } from '../../src/config/settings.ts';
import { selectRequest } from '../../src/config/to-request.ts';
import { Log } from '../../src/secrets/log.ts';
import { Redactor } from '../../src/secrets/redactor.ts';
import { chooseUnits, everyUnit } from '../../src/select/choose.ts';

// Each job's scratch directory listens for the exit.
process.setMaxListeners(0);

/** What a front gives to a flow in this process, for the length of one test. */
export function runtime() {
  const parent = mkdtempSync(join(tmpdir(), 'tfseal-job-'));
  onTestFinished(() => rmSync(parent, { recursive: true, force: true }));
  const redactor = new Redactor();
  const log = new Log({ line() {}, section() {} }, redactor);
  return { redactor, log, cancellation: new Cancellation(), scratch: new Scratch(parent), cacheDir: parent };
}

/** The settings and the job of a step that has these inputs. */
export async function stepIn(root, inputs = {}, more = {}) {
  const settings = await loadSettings(root, inputs);
  return { settings, job: startJob(settings, { ...runtime(), ...more }) };
}

export const jobIn = async (root, inputs) => (await stepIn(root, inputs)).job;

export async function chooseIn(root, scope = everyUnit, inputs = {}, { keepGoing, onlyPlans, ...more } = {}) {
  return chooseUnits(
    selectRequest(await loadSettings(root, inputs)),
    scope,
    { ...runtime(), ...more },
    { keepGoing, onlyPlans },
  );
}
