import { isSynced, isTarget, type SyncResult } from '../sync/sync.js';
import { automaticLabel, syncErrorKind, syncKind } from '../github/issues/own.js';
import type { IssueKind, Subject } from '../github/issues/subject.js';
import { reviewedOf } from '../github/marker.js';
import type { Job } from '../config/job.js';
import { automaticText, syncErrorText, syncText } from '../report/drift/sync.js';
import { publish } from '../report/publish.js';
import { idOf } from '../kinds/unit.js';
import { aboutUnit, findingFor, gistOf, mendedRefs, type Filing } from './filing.js';

const forReview: IssueKind = {
  name: syncKind,
  prefix: '[Ref Sync]',
  labels: ['ref-sync'],
  drops: [automaticLabel],
};
const asRecord: IssueKind = { ...forReview, labels: ['ref-sync', automaticLabel], drops: [] };
const failure: IssueKind = { name: syncErrorKind, prefix: '[Ref Sync Error]', labels: ['ref-sync-error'] };

const inStep = 'The target is in step with its source.';

export function syncFiling({ outcome, units, idle }: SyncResult, job: Job): Filing {
  const published = publish(outcome, job.redactor);
  const run = units.flatMap((synced, index): Subject[] => {
    const { id, unit, facts, automatic } = synced;
    const report = published.units[index];
    if (!report) return [];
    const { status, drift, error, diff } = report;
    const about = aboutUnit(unit, id, job);
    const resolution = isSynced(synced) ? inStep : undefined;
    const reviewed = reviewedOf([{ id, status: 'changes', plan: facts }])[id];
    const plan: Subject = automatic
      ? {
          ...about,
          kind: asRecord,
          // It holds no fingerprint, so it approves nothing even if its label is taken off.
          finding: findingFor(published, { ...report, error: undefined }, automaticText, [status, diff]),
          applied: status === 'applied',
        }
      : {
          ...about,
          kind: forReview,
          finding: drift && {
            ...findingFor(published, report, syncText, [reviewed?.fingerprint, drift]),
            reviewed,
          },
          resolution,
        };
    return [
      {
        ...about,
        kind: failure,
        finding: error && findingFor(published, report, syncErrorText, gistOf(error)),
        resolution: status === 'changes' ? 'The target can be planned again.' : resolution,
      },
      plan,
    ];
  });
  // A target also gets in step when its source is reverted, or when another workflow applies it.
  const rest = idle.flatMap((unit) =>
    [forReview, failure].map((kind) => ({
      ...aboutUnit(unit, idOf(unit, job.settings.environment), job),
      kind,
      resolution: isTarget(unit) ? inStep : 'Ref sync no longer follows this unit.',
    })),
  );
  const mended = mendedRefs([...units.map(({ unit }) => unit), ...idle], failure);
  return {
    name: forReview.name,
    subjects: [
      ...run.toSorted((a, b) => Number(a.applied ?? 0) - Number(b.applied ?? 0)),
      ...rest,
      ...mended,
    ],
    rollUp: { title: '[Ref Sync] Findings that wait for an issue of their own', labels: ['ref-sync'] },
  };
}
