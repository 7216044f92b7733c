import { resolve } from 'node:path';
import { matcherOf, relativeTo } from '../base/paths.js';
import { credentialFilesIn } from '../engine/credential-files.js';
import { carriedBy, filesOfGroup } from '../engine/file-groups.js';
import type { UnitRecord } from '../seal/archive.js';
import type { UnitWorkspace } from './workspace.js';

/** The files here that belong to a group which the plan read, and that the plan did not have. */
export function unplannedFiles(
  workspace: UnitWorkspace,
  record: UnitRecord,
  placeOf: (sealed: string) => string | undefined,
): string[] {
  const { root, config } = workspace.job;
  const { tracked = {}, links = {}, groups = [], uncounted = [] } = record.evidence ?? {};
  const known = [...Object.keys({ ...record.files, ...tracked, ...links }), ...uncounted];
  const planned = new Set(known.map(workspace.placesOf(record)).map((path) => resolve(root, path)));
  const isIgnored = matcherOf([...config.ignore, ...record.unit.ignore]);
  const own = credentialFilesIn(workspace.env, root);
  const grouped = groups
    .flatMap(({ base, glob }) => {
      const place = placeOf(base);
      return place === undefined ? [] : filesOfGroup(resolve(root, place), glob);
    })
    .filter((file) => !isIgnored(relativeTo(root, file) ?? file) && !own.includes(file));
  const carried = record.unit.carry.flatMap((glob) => carriedBy(workspace, glob));
  return [...grouped, ...carried].filter((file) => !planned.has(file));
}
