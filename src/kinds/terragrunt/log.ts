import { z } from 'zod';
import { tryParseJson } from '../../base/json.js';

const entry = z.object({ msg: z.string() });

/** Terragrunt got the outputs of the config `target` for a block of the config `file`. */
export interface Fetch {
  target: string;
  /** For a block in an included file, it is the file that includes it. */
  file: string;
  /** Whether that was only a step in getting the outputs of another upstream. */
  isNested: boolean;
}

/** Reads Terragrunt's debug log, which alone names the files that it took `dependency` blocks from. */
export function fetchesIn(log: string): Fetch[] {
  const fetches: Fetch[] = [];
  const open = new Map<string, Fetch>();
  for (const line of log.split('\n')) {
    const message = entry.safeParse(tryParseJson(line)).data?.msg ?? '';
    const [, target, file] = /^Getting output of dependency (.+) for config (.+)$/.exec(message) ?? [];
    if (target && file) {
      const fetch = { target, file, isNested: false };
      fetches.push(fetch);
      open.set(target, fetch);
    }
    const ended = open.get(/^Retrieved output from (.+?) as json:/.exec(message)?.[1] ?? '');
    if (!ended) continue;
    open.delete(ended.target);
    // The blocks of one file are fetched side by side, and its caller waits for them all.
    for (const later of fetches.slice(fetches.indexOf(ended))) later.isNested ||= later.file !== ended.file;
  }
  return fetches;
}
