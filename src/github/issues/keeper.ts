import { addTo } from '../../base/memo.js';
import { toFailure } from '../../base/refusal.js';
import { labelOf } from '../../base/wording.js';
import { applyLabel } from '../../config/values.js';
import type { GitHub } from '../client.js';
import { Allowance } from './allowance.js';
import { announce, growthOf } from './growth.js';
import { hasLabel, isPending, type IssueMarker, keyOf, type OwnIssue, ownIssueOf, ownIssues } from './own.js';
import { keepRollUps, type RollUpKind } from './roll-up.js';
import type { IssueFinding, Kept, Subject } from './subject.js';
import { createIssue, resolveIssue, rewriteIssue } from './write.js';

interface KeepOptions {
  notify: string[];
  rollUp: RollUpKind;
  /** Equal for the runs that find the same units in the same checkout. */
  check: string;
  /** The same, whatever `units` a run is given. Those of a matrix leg change when one is removed. */
  family?: string;
  /** Given only if this run surely saw every unit. */
  isRemoved?: (name: string, path: string) => boolean;
  signal?: AbortSignal;
}

/** Brings the issues of these subjects up to date, the first first, and closes those of removed units. */
export async function keepIssues(github: GitHub, subjects: Subject[], options: KeepOptions): Promise<Kept> {
  const own = await ownIssues(github);
  const allowance = new Allowance(own, Date.now());
  const known = new Map<string, OwnIssue<IssueMarker>[]>();
  for (const issue of own.issues) addTo(known, keyOf(issue.marker.kind, issue.marker.id), issue);

  const taken = new Set(subjects.map(({ id }) => id));
  // Only the check that wrote an issue under a former ID is known to mean the same state.
  const inherited = ({ kind, formerId = '' }: Subject) =>
    (taken.has(formerId) ? [] : (known.get(keyOf(kind.name, formerId)) ?? [])).filter(
      ({ marker }) => !marker.exact && (marker.seen?.by ?? options.check) === options.check,
    );

  const kept: Kept = { links: new Map(), postponed: [] };
  const fail = (error: unknown) => {
    kept.error ??= toFailure(error);
    allowance.exhaust();
  };
  const findingsFirst = subjects.toSorted((a, b) => Number(!a.finding) - Number(!b.finding));
  for (const subject of [...findingsFirst, ...removedSubjects(own.issues, subjects, options)]) {
    if (options.signal?.aborted) return kept;
    const issues = [...inherited(subject), ...(known.get(keyOf(subject.kind.name, subject.id)) ?? [])];
    const { finding, resolution } = subject;
    try {
      if (finding) {
        const link = await report(github, subject, finding, issues, allowance, options);
        if (link) kept.links.set(subject, link);
        else kept.postponed.push(subject);
        if (link && subject.applied)
          await resolveIssue(github, link, 'The plan was applied.', [...link.labels, applyLabel]);
      } else if (resolution) {
        for (const issue of issues.filter(({ open }) => open)) {
          if (allowance.takeEdit()) await resolveIssue(github, issue, resolution, withoutApproval(issue));
          else kept.postponed.push(subject);
        }
      }
    } catch (error) {
      fail(error);
      kept.postponed.push(subject);
    }
  }
  await keepRollUps(github, own.rollUps, subjects, kept, options).catch(fail);
  return kept;
}

function removedSubjects(
  issues: OwnIssue<IssueMarker>[],
  subjects: Subject[],
  { check, family = check, isRemoved }: KeepOptions,
): Subject[] {
  const checked = new Set(subjects.map(({ id }) => id));
  const resolution =
    'The unit is no longer in the repository. Its state and resources were left as they are.';
  return issues.flatMap(({ open, marker: { kind, id, unit, seen } }) =>
    open &&
    seen &&
    (seen.by === check || seen.among === family) &&
    !checked.has(id) &&
    isRemoved?.(unit, seen.path)
      ? { kind: { name: kind, prefix: '', labels: [] }, id, unit, resolution }
      : [],
  );
}

async function report(
  github: GitHub,
  { kind, id, isUnplaced, unit, path, environment }: Subject,
  { key, text, reviewed, addresses }: IssueFinding,
  issues: OwnIssue<IssueMarker>[],
  allowance: Allowance,
  { notify, check, family }: KeepOptions,
): Promise<OwnIssue<IssueMarker> | undefined> {
  const issue = issues.find(({ open }) => open) ?? issues.at(-1);
  if (issue?.marker.id === id && issue.marker.finding === key && isPending(issue)) return issue;
  const { told, news } = growthOf(addresses, issue);
  const marker = {
    kind: kind.name,
    id,
    exact: !isUnplaced,
    unit,
    environment,
    finding: key,
    reviewed: reviewed && { [id]: reviewed },
    seen: path === undefined ? undefined : { by: check, among: family, path },
    told,
  };
  const draft = { markerKind: 'issue', marker, text, notify } as const;
  if (!issue) {
    if (!allowance.mayCreate) return undefined;
    const created = await createIssue(github, `${kind.prefix} ${labelOf(unit)}`, kind.labels, draft);
    allowance.created(created.number);
    return created;
  }
  if ((news && !allowance.mayCreate) || !allowance.takeEdit()) return undefined;
  // The edit records the news as told, so it comes last.
  if (news) {
    await announce(github, issue, news, notify);
    allowance.commented();
  }
  const fitting = withoutApproval(issue).filter((label) => !hasLabel(kind.drops ?? [], label));
  const labels = [...new Set([...fitting, ...kind.labels])];
  const { data } = await rewriteIssue(github, issue.number, labels, draft);
  return ownIssueOf(data, marker);
}

/** The label was given to the finding as it was. `approval: issue` relies on its going whenever that changes. */
function withoutApproval({ labels }: OwnIssue<IssueMarker>): string[] {
  return labels.filter((label) => !hasLabel([label], applyLabel));
}
