import type { Job } from '../config/job.js';
import type { PlanRequest } from '../config/requests.js';
import { publicDigest } from '../kinds/given.js';
import { formerIdOf, idOf } from '../kinds/unit.js';
import type { Review, SealedUnit } from '../seal/manifest.js';
import { cleanerOf } from '../secrets/clean.js';
import { cleanReport } from '../secrets/hook-report.js';
import { type Failed, keptOf, type PlannedUnit, statusOfKind } from './planned.js';

/** The manifest is public, so its text is redacted. */
export function sealedUnitOf(
  planned: Exclude<PlannedUnit, Failed>,
  { redactor }: Job,
  request: PlanRequest,
): SealedUnit {
  const { unit, reasons, summary } = planned;
  const clean = cleanerOf(redactor);
  const { facts, archive } = keptOf(planned);
  const [id, formerId] = [idOf(unit, request.environment), formerIdOf(unit, request.environment)];
  return {
    id,
    formerId: formerId === id ? undefined : formerId,
    ...{
      name: unit.name,
      path: unit.path,
      environment: unit.environment,
      status: statusOfKind[planned.kind],
    },
    dependsOn: [...unit.dependsOn],
    reasons: reasons.map(clean.text),
    counts: summary.counts,
    concerns: summary.concerns.map(clean.concern),
    unseen: summary.unseen?.map(clean.unseen),
    hookReport: cleanReport(summary.hookReport, redactor),
    continues: planned.kind === 'provisional' ? planned.sequel !== undefined : undefined,
    given: publicDigest(unit, request.outside, (value) => redactor.scrub(value) !== value),
    plan: facts && { ...facts, review: cleanReview(facts.review, clean.text) },
    archive,
  };
}

/** An address, or the name of a cause, may hold a secret that only a later unit told. */
function cleanReview(review: Review, clean: (text: string) => string): Review {
  const cleanKeys = <Value>(digests: Record<string, Value>) => {
    const seen = new Map<string, number>();
    const entries = Object.entries(digests).map(([name, digest]): [string, Value] => {
      const key = clean(name);
      let count = (seen.get(key) ?? 0) + 1;
      while (count > 1 && Object.hasOwn(digests, `${key} (${count})`)) count++;
      seen.set(key, count);
      return [count === 1 ? key : `${key} (${count})`, digest];
    });
    return Object.fromEntries(entries);
  };
  // Effects are looked up by the names of the changes, so they get the same ones. Those of a hidden type are left out.
  const byChange = Object.keys(review.changes).map((name) => [name, review.effects?.[name]] as const);
  const effects = Object.entries(cleanKeys(Object.fromEntries(byChange))).flatMap(([name, one]) =>
    one && (one.type === undefined || clean(one.type) === one.type) ? [[name, one] as const] : [],
  );
  return {
    ...review,
    changes: cleanKeys(review.changes),
    effects: review.effects && Object.fromEntries(effects),
    causes: review.causes && cleanKeys(review.causes),
  };
}
