/**
 * The workflows that act is given. Each holds one job of the real file with its expressions as they were
 * written, and a stand-in for each earlier job, which ends as that job did and has its outputs.
 */
const runsOn = { 'runs-on': 'ubuntu-latest' };

export const needsOf = (job) => [job.needs ?? []].flat();

function mapTexts(value, change) {
  if (typeof value === 'string') return change(value);
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, change));
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, mapTexts(item, change)]));
}

export const hasExpression = (value) => JSON.stringify(value ?? '').includes('${{');
const literal = (value) =>
  mapTexts(value, (text) => (hasExpression(text) ? `\${{ '${text.replaceAll("'", "''")}' }}` : text));
const soleExpression = (text) => /^\s*\$\{\{((?:(?!\}\}).)*)\}\}\s*$/s.exec(text)?.[1];

/** A step that has act evaluate each expression in `values`, and `read`, which gives them for each leg. */
export function recorder(values) {
  const texts = [];
  mapTexts(values, (text) => hasExpression(text) && texts.push(text));
  const asJson = (text) => (soleExpression(text) ? `\${{ toJSON(${soleExpression(text)}) }}` : text);
  const env = Object.fromEntries(texts.map((text, index) => [`VALUE_${index}`, asJson(text)]));
  const words = Object.keys(env).map((name) => `"$${name}"`);
  const run = `printf '%s\\0' leg ${words.join(' ')} >> "$HOME/record"`;
  function read(record) {
    const fields = record.split('\0').slice(0, -1);
    const next = (text) => (soleExpression(text) ? JSON.parse(fields.shift()) : fields.shift());
    const legs = [];
    while (fields.shift()) legs.push(mapTexts(values, (text) => (hasExpression(text) ? next(text) : text)));
    return legs;
  }
  return { step: { name: 'Record', if: 'always()', shell: 'sh', 'working-directory': '.', env, run }, read };
}

function standIns({ workflow, ended }, ids, { transitive }) {
  const entries = ids.flatMap((id) => {
    const { result, outputs } = ended.get(id);
    const needs = transitive ? needsOf(workflow.jobs[id]) : [];
    // act has no cancelled job, so one counts as failed.
    const steps = [{ shell: 'sh', run: result === 'success' ? 'true' : 'false' }];
    const job = { ...runsOn, needs, if: result === 'skipped' ? 'false' : 'always()', steps };
    return [
      ...Object.entries(standIns({ workflow, ended }, needs, { transitive })),
      [id, { ...job, outputs: literal(outputs) }],
    ];
  });
  return Object.fromEntries(entries);
}

/** `scope` is the workflow that the job is in. A called one is called here too, to get its `inputs`. */
function files(scope, jobs) {
  const { workflow, run, inputs } = scope;
  const { env, defaults } = workflow;
  const name = run.workflow;
  if (!inputs) {
    const on = { [run.event]: run.event === 'workflow_dispatch' ? workflow.on.workflow_dispatch : null };
    return { 'main.yml': { name, on, env, defaults, jobs } };
  }
  const call = { uses: './called.yml', with: literal(inputs), secrets: 'inherit' };
  const on = { workflow_call: { inputs: workflow.on.workflow_call?.inputs } };
  return {
    'main.yml': { name, on: run.event, jobs: { call } },
    'called.yml': { name, on, env, defaults, jobs },
  };
}

/** What GitHub evaluates before a job gets a runner: its `if`, its matrix, and what `step` records. */
export function question(scope, id, job, step) {
  const needs = needsOf(job);
  const strategy = job.strategy && { matrix: job.strategy.matrix, 'max-parallel': 1 };
  return files(scope, {
    ...standIns(scope, needs, { transitive: true }),
    [id]: { ...runsOn, needs, if: job.if, strategy, steps: [step] },
  });
}

/** One leg of a job, with its steps unchanged, and `step` after them. */
export function leg(scope, id, job, matrix, step) {
  const { env, defaults, steps, outputs } = job;
  const needs = /\bneeds\b/.test(JSON.stringify([env, defaults, steps, outputs])) ? needsOf(job) : [];
  const strategy = matrix && { matrix: { include: [literal(matrix)] } };
  return files(scope, {
    ...standIns(scope, needs, { transitive: false }),
    [id]: { ...runsOn, needs, if: 'always()', strategy, env, defaults, steps: [...steps, step] },
  });
}
