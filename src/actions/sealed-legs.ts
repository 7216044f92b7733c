import { noted } from '../base/events.js';
import { Refusal } from '../base/refusal.js';
import { plural } from '../base/wording.js';
import { selectRequest } from '../config/to-request.js';
import { downloadArtifact, findInRepository, sealArtifactName } from '../github/artifacts.js';
import { versionFinder } from '../plan/matrix/discover.js';
import { type Leg, legsToApply, splitIntoLegs } from '../plan/matrix/legs.js';
import { fold } from '../report/fold/fold.js';
import { emptyOutcome, type Outcome } from '../report/outcome.js';
import { notAddressed, unitsFor } from '../seal/addressee.js';
import { openSeal, type Seal } from '../seal/seal.js';
import { chooseUnits, everyUnit } from '../select/choose.js';
import type { ActionStep } from './step.js';

/** The legs that apply a stored plan. A run that is given a hash has no `collect` to name them. */
export async function sealedLegs(
  step: ActionStep,
  sha256: string,
): Promise<{ legs: Leg[]; outcome: Outcome }> {
  const { job, settings } = step;
  const { manifest } = await fetchSeal(step, sha256);
  // The hash approves the whole plan, so `units` leaves no part of it out.
  const addressee = { environment: settings.environment, units: [] };
  const sealed = settings.environment ? unitsFor(manifest, addressee) : manifest.units;
  if (sealed.length === 0 && manifest.units.length > 0) throw notAddressed(manifest, addressee);

  const { all } = await chooseUnits({ ...selectRequest(settings), units: [] }, everyUnit, job);
  const present = new Map(all.map((unit) => [unit.name, unit]));
  const versionsOf = await versionFinder(job);
  // A unit that this commit lacks still gets a leg, in which the apply says why it refuses.
  const placed = sealed.map(({ name, dependsOn, environment = settings.environment }) => {
    const unit = present.get(name);
    const versions = unit && versionsOf(unit);
    return { name, dependsOn, environment, versions, links: unit?.links, matrix: unit?.matrix ?? {} };
  });
  const legs = legsToApply(splitIntoLegs(placed, Infinity, sha256.slice(0, 6)), sealed);
  const message = `The plan ${sha256} is applied in ${plural(legs.length, 'job')}.`;
  return { legs, outcome: fold(emptyOutcome('units'), [noted({ level: 'notice', message })]) };
}

async function fetchSeal({ job, github }: ActionStep, sha256: string): Promise<Seal> {
  const name = sealArtifactName(sha256);
  const artifact = await findInRepository(github, name);
  if (!artifact) {
    throw new Refusal('plan-missing', `The repository has no artifact ${name}.`, {
      remedy: 'Check the hash. If the artifact has expired or was deleted, plan again.',
    });
  }
  const directory = job.scratch.directory('artifact');
  await downloadArtifact(github, artifact, directory);
  return openSeal(directory, sha256, job.scratch.directory('seal'));
}
