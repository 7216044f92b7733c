import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { exitCodeOf, failureCodes } from '../../src/base/refusal.js';

test('docs/failures.md gives every code its exit code, a cause and a recovery', () => {
  const text = readFileSync(new URL('../../docs/failures.md', import.meta.url), 'utf8');
  const rows = text.matchAll(/^\| `([a-z-]+)` +\| (\d) +\| [^|\s][^|]+\| [^|\s][^|]+\|$/gm);
  expect(Object.fromEntries([...rows].map(([, code, exit]) => [code, Number(exit)]))).toEqual(
    Object.fromEntries(failureCodes.map((code) => [code, exitCodeOf(code)])),
  );
});
