import { notSetUp } from './environments.js';
import { couldNotLook, leftOut } from './finding.js';
import { assumptions } from './jobs.js';

function withoutFinding(job, needs, { BYPASS, GITHUB_RUN_ATTEMPT }) {
  if (job === 'bypass' && BYPASS !== 'true')
    return leftOut('Tick `bypass`, and bypass the reviewers for that job.');
  if (job === 'bypass' && GITHUB_RUN_ATTEMPT !== '1')
    return leftOut('Only the first attempt tries it. See its summary.');
  if (needs.reads.outputs.protected === 'false' && needs[job].result === 'skipped')
    return couldNotLook(notSetUp);
  return couldNotLook(`The job ${job} gave no finding. Its result is "${needs[job].result}".`);
}

/** Every assumption with its finding. `own` has those of the job that makes the table. */
export function rowsOf(own, env) {
  const needs = JSON.parse(env.NEEDS);
  const { attempt } = needs.reads.outputs;
  const isPartial = attempt && attempt !== env.GITHUB_RUN_ATTEMPT;
  function findingOf({ name, job }) {
    if (name in own) return own[name];
    if (isPartial) return couldNotLook('Only some jobs were run again. Choose "Re-run all jobs".');
    return JSON.parse(needs[job].outputs.findings || '{}')[name] ?? withoutFinding(job, needs, env);
  }
  return assumptions.map((assumption) => ({ ...assumption, ...findingOf(assumption) }));
}

// What was seen can quote GitHub or a person, so it must not become markup.
const cell = (text) => text.replace(/\s+/g, ' ').replace(/[\\|<&*_[~]/g, '\\$&');

export function tableOf(rows, { GITHUB_SERVER_URL, GITHUB_SHA, GITHUB_RUN_ATTEMPT }) {
  const count = (result) => rows.filter((row) => row.result === result).length;
  return [
    `## What held on ${new URL(GITHUB_SERVER_URL).host}`,
    '',
    `In attempt ${GITHUB_RUN_ATTEMPT} at ${GITHUB_SHA}: ${count('held')} held, ${count('did not hold')} did not hold, and ${count('not tried')} not tried. A result in bold fails the run.`,
    '',
    '| What tfseal assumes | What was seen | Result |',
    '| --- | --- | --- |',
    ...rows.map(
      ({ text, seen, result, fails }) => `| ${text} | ${cell(seen)} | ${fails ? `**${result}**` : result} |`,
    ),
    '',
  ].join('\n');
}
