import { noticed } from '../base/events.js';
import { addTo } from '../base/memo.js';
import { Refusal } from '../base/refusal.js';
import { plural } from '../base/wording.js';
import { sameEnvironment } from '../config/values.js';
import { dispatchApprover } from '../github/approval/dispatch.js';
import {
  artifactsOfRun,
  downloadArtifact,
  findInRepository,
  sealArtifactName,
  type StoredArtifact,
} from '../github/artifacts.js';
import type { GitHub } from '../github/client.js';
import { type Leg, legsToApply } from '../plan/matrix/legs.js';
import { conclude } from '../report/fold/fold.js';
import type { Outcome } from '../report/outcome.js';
import { notAddressed, unitsFor } from '../seal/addressee.js';
import type { Manifest } from '../seal/manifest.js';
import { detailsOf, openSeal } from '../seal/seal.js';
import type { ActionStep } from './step.js';

export async function findSealArtifact(
  github: GitHub,
  sha256: string,
  where: 'this run' | 'any run' | 'this run first',
): Promise<StoredArtifact> {
  const name = sealArtifactName(sha256);
  const own =
    where === 'any run' ? undefined : (await artifactsOfRun(github)).find((one) => one.name === name);
  const found = own ?? (where === 'this run' ? undefined : await findInRepository(github, name));
  if (found) return found;
  throw new Refusal(
    'plan-missing',
    `${where === 'this run' ? 'This run' : 'The repository'} has no artifact ${name}.`,
    {
      remedy:
        'Check the hash. If the artifact has expired or was deleted, plan again. A plan made with `upload: false` needs `seal-path` here.',
    },
  );
}

/** Gives out the legs of an earlier run's seal, for a run that applies it by its hash. */
export async function reopenSeal(
  step: ActionStep,
  sha256: string,
): Promise<{ outcome: Outcome; legs: Leg[] }> {
  const { job, settings, github } = step;
  const { environment } = settings;
  const { outcome, result } = await conclude('plan', job, async (emit) => {
    emit({ kind: 'subject', environment });
    const artifact = await findSealArtifact(github, sha256, 'any run');
    const directory = job.scratch.directory('artifact');
    await downloadArtifact(github, artifact, directory);
    const seal = await openSeal(directory, sha256, job.scratch.directory('seal'));
    const { manifest } = seal;
    // A leg chooses a runner and a role, so it must not come from a seal that a pull request made.
    await dispatchApprover(github, () => Promise.resolve(artifact.runId))(seal, []);
    const addressee = { environment, units: [] };
    const units = environment ? unitsFor(manifest, addressee) : manifest.units;
    if (units.length === 0 && manifest.units.length > 0) throw notAddressed(manifest, addressee);
    emit({ kind: 'seal-read', seal, units, details: await detailsOf(seal) });

    const isOwn = (leg: Leg) =>
      !environment || !leg.environment || sameEnvironment(leg.environment, environment);
    const legs = (manifest.legs ?? legsOfOneJob(manifest)).filter(isOwn);
    emit(noticed(`Run ${artifact.runId} made this plan. It is applied in ${plural(legs.length, 'job')}.`));
    return { legs, failure: undefined };
  });
  return { outcome, legs: result?.legs ?? [] };
}

/** One job planned these units, so one for each environment can apply them. */
function legsOfOneJob({ units, environment: planned = '' }: Manifest): Leg[] {
  const groups = new Map<string, string[]>();
  for (const { name, environment = planned } of units) addTo(groups, environment, name);
  const legs = [...groups].map(([environment, names], index) => ({
    ...{ leg: `stored-${index + 1}`, environment, 'engine-version': '' },
    units: names.join('\n'),
  }));
  return legsToApply(legs, units);
}
