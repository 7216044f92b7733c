import { ancestorsOf, parentOf } from '../base/paths.js';
import { depthOf } from './accounts/tree.js';
import type { Unit } from './unit.js';

/** A directory of the checkout that holds the unit's code. */
export const sourceOf = (unit: Unit) => (unit.kind === 'accounts' && unit.assembly?.source) || unit.path;

/** Where its version file is looked for, nearest first. A file beside the code that a ref takes belongs to that code. */
export const versionDirectoriesOf = (unit: Unit) => [
  ...new Set([unit.path, sourceOf(unit), ...ancestorsOf(unit.path)]),
];

/** Files from elsewhere that count as its code. */
export const sharedFilesOf = (unit: Unit) => (unit.kind === 'accounts' && unit.assembly?.files) || [];

export const refOf = (unit: Unit) => (unit.kind === 'accounts' ? unit.ref : undefined);

/** Its ref is broken, so the place of its state cannot be traced. */
export const lacksCode = (unit: Unit) => unit.kind === 'accounts' && !unit.assembly;

/** A broken ref of an account or environment stands in for modules that are unknown. */
export const standsIn = ({ kind, path }: Unit) => kind === 'accounts' && depthOf(path) < 4;

/** The paths at which a broken ref would stand in for the unit. */
export const standInPathsOf = (unit: Unit) =>
  unit.kind === 'accounts' && !standsIn(unit) ? [parentOf(unit.path), parentOf(parentOf(unit.path))] : [];
