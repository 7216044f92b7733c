import { groupBy } from '../base/group-by.js';
import { sameEnvironment } from '../config/values.js';
import { isAttempt, type Mark } from './marks.js';

/** A unit of the checkout, as far as it can be told without the job that plans it. */
export interface KnownUnit {
  name: string;
  path: string;
  environment?: string;
  /** The IDs that it has with nothing else from a workflow, each with the environment that gives it. */
  ids: Map<string, string | undefined>;
}

/** One state of a unit. A directory that workflows plan for several environments has several. */
export interface Instance {
  id: string;
  name: string;
  environment?: string;
  /** Newest first. */
  marks: Mark[];
}

export function environmentOf({ unit, entry }: Mark, known: KnownUnit | undefined): string | undefined {
  return unit.environment ?? entry.environment ?? known?.ids.get(unit.id) ?? known?.environment;
}

/** A state that was empty at its plan has no lineage. */
export const isSameState = ({ unit: one }: Mark, { unit: other }: Mark) =>
  one.backend !== undefined &&
  one.backend === other.backend &&
  (!one.lineage || !other.lineage || one.lineage === other.lineage);

interface Group extends Instance {
  /** Its last mark that a workflow made on the deploy branch. */
  last?: Mark;
  /** Its last mark that says where its state is. */
  placed?: Mark;
}

/**
 * Sorts marks by state. An ID depends on what only a workflow may know, so it is never worked out here: a state is
 * found by its unit's name, and goes under the ID that the deploy branch gave it last.
 */
export function instancesOf(
  marks: Mark[],
  known: Map<string, KnownUnit>,
  ref: string | undefined,
): Instance[] {
  const groups = [...groupBy(marks, ({ unit }) => unit.id)].flatMap(([id, own]): Group[] => {
    const [first] = own;
    if (!first) return [];
    const { name } = first.unit;
    const last = own.find(({ entry }) => entry.ref === ref && !entry.breakGlass);
    if (!last && !own.some(isAttempt)) return [];
    const environment = environmentOf(last ?? first, known.get(name));
    return [{ id, name, environment, marks: own, last, placed: own.find(({ unit }) => unit.backend) }];
  });
  const rankOf = ({ last }: Group) => last?.id ?? 0;
  const current: Group[] = [];
  for (const group of groups.sort((a, b) => rankOf(b) - rankOf(a))) {
    const heir = current.find((newer) => replaces(newer, group, known));
    if (!heir) current.push(group);
    else if (heir.placed && group.placed && isSameState(heir.placed, group.placed)) {
      const later = group.marks.filter((mark) => isAttempt(mark) && mark.id > rankOf(heir));
      // Under another ID, no apply makes a base.
      const foreign = later.map((mark) => ({ ...mark, unit: { ...mark.unit, whole: false } }));
      heir.marks = [...heir.marks, ...foreign].sort((a, b) => b.id - a.id);
    }
  }
  return current;
}

function replaces(newer: Group, older: Group, known: Map<string, KnownUnit>): boolean {
  const shareState = newer.placed && older.placed && isSameState(newer.placed, older.placed);
  if (newer.name !== older.name) return shareState === true && !known.has(older.name);
  const lineage = older.placed?.unit.lineage;
  const unit = known.get(older.name);
  if (shareState) return true;
  if (!sameEnvironment(newer.environment, older.environment)) return false;
  if (lineage && lineage === newer.placed?.unit.lineage) return true;
  // What one commit plans twice, such as once for each region, is two states.
  if (newer.last?.entry.commit === older.last?.entry.commit) return false;
  // Either only a plan that failed had the older ID, or the code itself now gives the newer.
  return (
    !older.placed ||
    (unit !== undefined && unit.ids.has(newer.id) && !unit.ids.has(older.id) && older.last !== undefined)
  );
}

export const pullsOf = ({ unit, entry }: Mark) => unit.pulls ?? entry.pulls ?? [];
