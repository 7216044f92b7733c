import type { Note } from '../../base/note.js';
import { matcherOf } from '../../base/paths.js';
import { Refusal } from '../../base/refusal.js';
import { few, labelOf } from '../../base/wording.js';
import type { Job } from '../../config/job.js';
import { sameEnvironment } from '../../kinds/unit.js';
import type { SealedUnit } from '../../seal/manifest.js';
import type { Seal } from '../../seal/seal.js';
import { wrongContext } from './context.js';

/** The units of a seal that are this job's to apply. */
export function unitsFor({ manifest }: Seal, { settings }: Job): SealedUnit[] {
  const wanted = settings.units ? matcherOf(settings.units) : () => true;
  return manifest.units.filter(
    ({ name, environment }) =>
      wanted(name) && (!environment || sameEnvironment(environment, settings.environment)),
  );
}

const mostNamed = 20;

function listOf(units: SealedUnit[]): string {
  const names = units.map(
    ({ name, environment }) => labelOf(name) + (environment ? ` (${environment})` : ''),
  );
  return few(names, mostNamed);
}

export function otherEnvironments({ manifest }: Seal, { settings }: Job): Note[] {
  const others = manifest.units.filter(
    ({ status, environment }) =>
      status === 'changes' && environment && !sameEnvironment(environment, settings.environment),
  );
  const message = `This job leaves the changes of other environments to their own jobs: ${listOf(others)}.`;
  return others.length > 0 ? [{ level: 'notice', message }] : [];
}

function remedyFor(units: SealedUnit[], { units: globs }: Job['settings']): string {
  const wanted = globs ? matcherOf(globs) : () => true;
  const matched = units.filter(({ name }) => wanted(name));
  const names = [...new Set(matched.flatMap(({ environment }) => environment ?? []))];
  return names.length > 0
    ? `Apply it with the \`environment\` that it was planned for (\`--environment\` on the command line), one at a time: ${few(names, mostNamed)}.`
    : 'Correct `units` (`--units` on the command line), so that it matches one of those names.';
}

export function assertAddressed({ manifest }: Seal, own: SealedUnit[], { settings }: Job): void {
  if (!manifest.gate.allowed) {
    throw new Refusal('denied', 'The gate did not allow this change.', {
      remedy: 'Correct its findings, then plan again.',
    });
  }
  if (own.length === 0 && manifest.units.length > 0) {
    throw wrongContext(
      `The seal has no unit for ${settings.environment ? `the environment ${settings.environment}` : 'a job without an environment'}${settings.units ? ' that `units` matches' : ''}. It holds ${listOf(manifest.units)}.`,
      remedyFor(manifest.units, settings),
    );
  }
}
