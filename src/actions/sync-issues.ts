import { automaticLabel, syncErrorKind, syncKind } from '../github/issues/own.js';
import type { IssueKind, Subject } from '../github/issues/subject.js';
import { reviewedOf } from '../github/marker.js';
import { idOf } from '../kinds/unit.js';
import { automaticText, syncErrorText, syncText } from '../report/drift/sync.js';
import type { Outcome } from '../report/outcome.js';
import { publish } from '../report/publish.js';
import type { SyncResult } from '../sync/sync.js';
import { factsOf, isSynced, isTarget } from '../sync/synced.js';
import type { Situation } from './advice/situation.js';
import { aboutUnit, applying, type Filing, findingFor, gistOf, mendedRefs } from './filing.js';
import type { ActionStep } from './step.js';

const forReview: IssueKind = {
  name: syncKind,
  prefix: '[Ref Sync]',
  labels: ['ref-sync'],
  drops: [automaticLabel],
};
const asRecord: IssueKind = { ...forReview, labels: ['ref-sync', automaticLabel], drops: [] };
const failure: IssueKind = { name: syncErrorKind, prefix: '[Ref Sync Error]', labels: ['ref-sync-error'] };

const inStep = 'The target is in step with its source.';

export function syncFiling({ units, idle }: SyncResult, outcome: Outcome, step: ActionStep): Filing {
  const published = publish(outcome, step.job.redactor);
  const run = (situation: Situation) =>
    units.flatMap((synced, index): Subject[] => {
      const { unit } = synced;
      const id = idOf(unit, step.settings.environment);
      const automatic = synced.kind === 'attempt' && synced.automatic;
      const report = published.units[index];
      if (!report) return [];
      const { status, drift, error, diff } = report;
      const about = aboutUnit(unit, step);
      const resolution = isSynced(synced) ? inStep : undefined;
      const reviewed = reviewedOf([{ id, status: 'changes', plan: factsOf(synced) }])[id];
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
              ...findingFor(published, report, applying(situation, report, syncText), [
                reviewed?.fingerprint,
                drift,
              ]),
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
      ...aboutUnit(unit, step),
      kind,
      resolution: isTarget(unit) ? inStep : 'Ref sync no longer follows this unit.',
    })),
  );
  const mended = mendedRefs([...units.map(({ unit }) => unit), ...idle], failure);
  return {
    name: forReview.name,
    outcome,
    subjects: (situation) => [
      ...run(situation).toSorted((a, b) => Number(a.applied ?? 0) - Number(b.applied ?? 0)),
      ...rest,
      ...mended,
    ],
    rollUp: { title: '[Ref Sync] Findings that wait for an issue of their own', labels: ['ref-sync'] },
  };
}
