import { memo } from '../base/memo.js';
import { Refusal } from '../base/refusal.js';
import { branchOf, labelOf, short } from '../base/wording.js';
import type { Manifest, SealedUnit } from '../seal/manifest.js';
import type { Ledger } from './entry.js';
import { isAttempt, type Mark, recentAttempts, youngestOf } from './marks.js';

/** An apply from a workstation of code that was not merged. It is not newer code of any branch, and hides none. */
export const isHotfix = ({ entry }: Mark) => entry.breakGlass === true && entry.ref === undefined;

/** The order between workstations and workflows, which commits alone do not give. `past` has each unit's marks. */
export async function assertBreakGlassOrder(
  ledger: Ledger,
  manifest: Manifest,
  past: [SealedUnit, Mark[]][],
): Promise<void> {
  const { deployRef } = ledger;
  if (!deployRef) {
    for (const [unit, marks] of past) assertPlannedSince(unit, marks, manifest);
    return;
  }
  const { commit = '' } = manifest;
  const place = memo((other: string) => ledger.place(other, commit));
  for (const [{ name }, marks] of past) {
    const merged = marks.filter(({ entry }) => entry.ref === deployRef);
    const unchanged = merged.filter(({ unit }) => unit.status === 'unchanged');
    for (const mark of [...recentAttempts(merged), unchanged[0], youngestOf(unchanged)]) {
      const other = mark?.entry.commit;
      if (!other || other === commit) continue;
      const lineage = await place(other);
      // A branch that was cut before an apply would undo it, however new its own commits are.
      if (lineage === 'earlier' || (lineage === 'unrelated' && !isAttempt(mark))) continue;
      const how = isAttempt(mark) ? 'applied' : 'found up to date';
      throw new Refusal(
        'superseded',
        `${labelOf(name)} was ${how} at ${short(other)}, and this plan's ${short(commit)} lacks that commit.`,
        {
          remedy: `Merge ${short(other)} or the newest ${branchOf(deployRef)} into your branch, push it, and plan again. To roll back, revert in a new commit.`,
        },
      );
    }
  }
}

/** A plan that is older than a break-glass apply would undo it unseen, even if that apply has not written the state yet. */
function assertPlannedSince({ name, after = 0 }: SealedUnit, marks: Mark[], { createdAt }: Manifest): void {
  const unseen = marks.find(
    (mark) =>
      mark.entry.breakGlass &&
      isAttempt(mark) &&
      mark.id > after &&
      Date.parse(mark.entry.recordedAt) > Date.parse(createdAt),
  );
  if (!unseen) return;
  throw new Refusal(
    'superseded',
    `${unseen.entry.actor} started to apply ${labelOf(name)} from a workstation after this plan was made.`,
    {
      remedy:
        'Merge that change if it is to stay, and review a new plan. `tfseal history` shows why it was made.',
    },
  );
}
