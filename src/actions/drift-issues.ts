import type { DriftResult } from '../drift/drift.js';
import type { IssueKind } from '../github/issues/subject.js';
import { reviewedOf } from '../github/marker.js';
import { idOf } from '../kinds/unit.js';
import { driftErrorText, driftText } from '../report/drift/issue.js';
import type { Outcome } from '../report/outcome.js';
import { publish } from '../report/publish.js';
import type { Situation } from './advice/situation.js';
import { aboutUnit, applying, type Filing, findingFor, gistOf, mendedRefs } from './filing.js';
import type { ActionStep } from './step.js';

const driftKind: IssueKind = { name: 'drift', prefix: '[Drift]', labels: ['drift'] };
const errorKind: IssueKind = { name: 'drift-error', prefix: '[Drift Error]', labels: ['drift-error'] };

export function driftFiling({ units }: DriftResult, outcome: Outcome, step: ActionStep): Filing {
  const published = publish(outcome, step.job.redactor);
  const subjects = (situation: Situation) =>
    units.flatMap((checked, index) => {
      const { unit } = checked;
      const id = idOf(unit, step.settings.environment);
      const facts = checked.kind === 'drifted' ? checked.facts : undefined;
      const report = published.units[index];
      if (!report) return [];
      const { status, drift, error } = report;
      const reviewed = reviewedOf([{ id, status: 'changes', plan: facts }])[id];
      const optedOut = unit.drift ? undefined : 'The unit has `drift: false`, and is no longer checked.';
      // When not all fit into this run, those that could lose data come first.
      const about = { ...aboutUnit(unit, step), rank: drift?.atRisk.length ? 0 : drift ? 1 : 2 };
      return [
        {
          ...about,
          kind: driftKind,
          finding: drift && {
            ...findingFor(published, report, applying(situation, report, driftText), [
              reviewed?.fingerprint,
              drift,
            ]),
            reviewed,
          },
          resolution: status === 'no-changes' ? 'The unit matches its code again.' : optedOut,
        },
        {
          ...about,
          kind: errorKind,
          finding: error && findingFor(published, report, driftErrorText, gistOf(error)),
          resolution:
            status === 'no-changes' || status === 'changes' ? 'The unit can be checked again.' : optedOut,
        },
      ];
    });
  const mended = mendedRefs(
    units.map(({ unit }) => unit),
    errorKind,
  );
  return {
    name: driftKind.name,
    outcome,
    subjects: (situation) => [...subjects(situation).toSorted((a, b) => a.rank - b.rank), ...mended],
    rollUp: { title: '[Drift] Findings that wait for an issue of their own', labels: ['drift'] },
  };
}
