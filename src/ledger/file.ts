import { appendFile } from 'node:fs/promises';
import { z } from 'zod';
import { tryParseJson } from '../base/json.js';
import { megabyte, readTextIfPresent } from '../base/text.js';
import { findGit } from '../git/git.js';
import type { GitHost } from '../git/run.js';
import { type Ledger, recordSchema } from './entry.js';

const lineSchema = recordSchema.extend({ recordedAt: z.string() });

/** One JSON line an entry. Appends are atomic, so the line number orders two racing processes. */
export function fileLedger(path: () => Promise<string>, root: string, host: GitHost): Ledger {
  return {
    async read() {
      const text = (await readTextIfPresent(await path(), { limit: 400 * megabyte })) ?? '';
      // A line that a crash cut short was never acted on.
      const entries = text.split('\n').flatMap((line, index) => {
        const entry = lineSchema.safeParse(tryParseJson(line)).data;
        return entry ? [{ ...entry, id: index + 1 }] : [];
      });
      return { entries: entries.reverse() };
    },
    async append(record) {
      const line = JSON.stringify({ ...record, recordedAt: new Date().toISOString() });
      await appendFile(await path(), `\n${line}\n`, { mode: 0o600, flush: true });
    },
    async place(commit, base) {
      const git = await findGit(root, host);
      // After a rebase, git may have dropped a commit that was once applied.
      if (!git || (await git.present([commit, base])).length < 2) return 'unrelated';
      const shared = await git.mergeBase(commit, base);
      return shared === base ? 'later' : shared === commit ? 'earlier' : 'unrelated';
    },
  };
}
