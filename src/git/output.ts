export interface Change {
  path: string;
  isNew: boolean;
  isGone: boolean;
  /** Set for a rename. */
  to?: string;
}

export interface TreeEntry {
  mode: string;
  id: string;
  file: string;
}

/** Reads the fields of `diff -z --name-status`. */
export function parseChanges(output: string[]): Change[] {
  const fields = output.toReversed();
  const changes = [];
  for (let status = fields.pop(); status; status = fields.pop()) {
    const path = fields.pop() ?? '';
    changes.push({
      path,
      isNew: status === 'A',
      isGone: status === 'D',
      to: status.startsWith('R') ? fields.pop() : undefined,
    });
  }
  return changes;
}

/** Reads the fields of `log -z --name-only --format=/%H`. */
export function parsePathsByCommit(fields: string[]): Map<string, string[]> {
  const changes = new Map<string, string[]>();
  let paths: string[] = [];
  // No path starts with a slash, and git puts a line break before a commit's first.
  for (const field of fields) {
    if (field.startsWith('/')) changes.set(field.slice(1), (paths = []));
    else paths.push(paths.length === 0 ? field.replace(/^\n/, '') : field);
  }
  return changes;
}

/** Reads one field of `ls-tree -z`. */
export function parseTreeEntry(field: string): TreeEntry {
  const [, mode = '', id = '', file = ''] = /^(\d+) \w+ (\w+)\t(.*)$/s.exec(field) ?? [];
  return { mode, id, file };
}

/** Reads what `cat-file --batch` answered for these paths. A missing one has a heading and no size. */
export function parseBatch(output: Buffer, paths: string[]): Map<string, Buffer> {
  const files = new Map<string, Buffer>();
  let at = 0;
  for (const path of paths) {
    const end = output.indexOf('\n', at);
    const size = /^[0-9a-f]+ \w+ (\d+)$/.exec(output.toString('utf8', at, end))?.[1];
    at = end + 1;
    if (size === undefined) continue;
    files.set(path, output.subarray(at, at + Number(size)));
    at += Number(size) + 1;
  }
  return files;
}
