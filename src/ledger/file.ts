import { appendFile } from 'node:fs/promises';
import { z } from 'zod';
import { tryParseJson } from '../base/json.js';
import { megabyte, readTextIfPresent } from '../base/text.js';
import { findGit } from '../git/git.js';
import type { GitHost } from '../git/run.js';
import { type Ledger, recordSchema } from './entry.js';
import { parseEntry } from './parse.js';
import { livenessOfProcess, thisProcess } from './running.js';

const lineSchema = recordSchema.extend({ recordedAt: z.string() });

/** One JSON line an entry. Appends are atomic, so the line number orders two racing processes. */
export function fileLedger(path: () => Promise<string>, root: string, host: GitHost): Ledger {
  return {
    async read() {
      const file = await path();
      const lines = ((await readTextIfPresent(file, { limit: 400 * megabyte })) ?? '').split('\n');
      const entries = lines.flatMap((line, index) => {
        const [id, value] = [index + 1, tryParseJson(line)];
        // Only a write that ended has an empty line after it. One that a crash cut short was never acted on.
        const isCutShort = value === undefined && lines[index + 1] !== '' && /^[{\0]/.test(line);
        if (line.trim() === '' || isCutShort) return [];
        const deletion = `sed -i.bak '${id}d' '${file.replaceAll("'", "'\\''")}'`;
        return [
          { ...parseEntry(lineSchema, value, { label: `Line ${id} of the ledger ${file}`, deletion }), id },
        ];
      });
      return { entries: entries.reverse() };
    },
    async append(record) {
      const { env } = process;
      const writer = { actor: env.USER ?? env.LOGNAME ?? env.USERNAME, process: thisProcess() };
      const line = JSON.stringify({ ...record, ...writer, recordedAt: new Date().toISOString() });
      await appendFile(await path(), `\n${line}\n`, { mode: 0o600, flush: true });
    },
    livenessOf: (entry) => Promise.resolve(livenessOfProcess(entry)),
    async place(commit, base) {
      const git = await findGit(root, host);
      // After a rebase, git may have dropped a commit that was once applied.
      if (!git || (await git.present([commit, base])).length < 2) return 'unrelated';
      const shared = await git.mergeBase(commit, base);
      return shared === base ? 'later' : shared === commit ? 'earlier' : 'unrelated';
    },
  };
}
