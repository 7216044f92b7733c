// The last step of each job in .github/workflows/live.yml. It needs only Node, so the jobs install no packages.
import { appendFileSync } from 'node:fs';
import { apiOf } from './api.js';
import { findingsOf, handovers } from './jobs.js';
import { rowsOf, tableOf } from './table.js';

const { env } = process;
const job = env.GITHUB_JOB;
const context = { api: apiOf(env), env };
const setOutput = (name, value) => appendFileSync(env.GITHUB_OUTPUT, `${name}=${value}\n`);

const findings = await findingsOf(job, context);
if (job === 'report') {
  const rows = rowsOf(findings, env);
  const table = tableOf(rows, env);
  appendFileSync(env.GITHUB_STEP_SUMMARY, table);
  console.log(table);
  if (rows.some(({ fails }) => fails)) process.exitCode = 1;
} else {
  setOutput('findings', JSON.stringify(findings));
  for (const [name, value] of Object.entries((await handovers[job]?.(context)) ?? {})) setOutput(name, value);
}
