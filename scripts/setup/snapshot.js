import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { tools, v8Flags } from './layout.js';

/**
 * conda-forge's Node lacks the start-up snapshot of the official builds, so each job would compile Node's own
 * modules again. This one holds no code of tfseal, and fits only the program and the flags that made it.
 */
export function buildSnapshot() {
  const { node, snapshot } = tools;
  const script = `${snapshot}.cjs`;
  const stamp = `// ${statSync(node).mtimeMs} ${v8Flags.join(' ')}\n`;
  if (existsSync(snapshot) && readFileSync(script, 'utf8') === stamp) return;
  writeFileSync(script, stamp);
  const draft = `${snapshot}.${process.pid}`;
  execFileSync(node, [...v8Flags, '--snapshot-blob', draft, '--build-snapshot', script]);
  renameSync(draft, snapshot);
}
