import { describe, expect, test } from 'vitest';
import {
  condition,
  context,
  interpolate,
  known,
  textOf,
  truthOf,
  unknown,
} from '../../src/github/pipeline/expression.ts';
import { workflowFiles } from '../../src/github/pipeline/files.ts';
import { manualRuns } from '../../src/github/pipeline/manual.ts';
import { readPipeline, stepsFor } from '../../src/github/pipeline/pipeline.ts';
import { directoryWith } from './gate-samples.js';

const where = { environments: ['dev', 'prod'], branch: 'main' };
const read = (files) =>
  readPipeline(
    Object.entries(files).map(([file, text]) => ({ file, text })),
    where,
  );
const plans = (inputs = '') => `steps: [{ uses: acme/tfseal/plan@v1, with: { ${inputs} } }]`;
const ids = ({ steps }) => steps.map(({ job }) => job.id);

describe('an expression', () => {
  const scope = { inputs: context({ Name: known('dev') }), needs: unknown('needs') };

  test.each([
    ["inputs.name == 'DEV'", true],
    ["needs.a.outputs.b == 'x'", undefined],
    ["needs.a && inputs.name == 'prod'", false],
    ["needs.a || startsWith(inputs.name, 'd')", true],
    ['!(needs.a && false)', true],
    ['${{ failure() }}', false],
    ['newFunction(1)', undefined],
  ])('%s is %s', (text, truth) => expect(truthOf(condition(text, scope))).toBe(truth));

  test('gives a text only if every part of it is known', () => {
    expect(textOf(interpolate("a-${{ format('{0}}}', inputs.name) }}", scope))).toBe('a-dev}');
    expect(textOf(interpolate("${{ needs.a || 'x' }}", scope))).toBeUndefined();
  });
});

test('a called workflow gets its inputs, defaults and secrets from the caller', () => {
  const { steps } = read({
    'deploy.yml': `
      on: { push: { branches: [main] } }
      jobs:
        each:
          strategy: { matrix: { stage: [dev, qa, prod], exclude: [{ stage: qa }], include: [{ stage: prod, by: environment }] } }
          concurrency: tf-\${{ matrix.stage }}
          uses: ./.github/workflows/stage.yml
          with: { name: '\${{ matrix.stage }}', by: "\${{ matrix.by || 'merge' }}" }
          secrets: { key: '\${{ secrets.OUR_KEY }}' }`,
    'stage.yml': `
      on: { workflow_call: { inputs: { name: {}, by: {}, version: { default: 1.9.1 } } } }
      jobs:
        apply:
          environment: { name: '\${{ inputs.name }}' }
          steps:
            - { uses: opentofu/setup-opentofu@v2, with: { tofu_version: '\${{ inputs.version }}' } }
            - run: login \${{ vars[format('role_{0}', inputs.name)] }}
            - uses: acme/tfseal@v1
              with: { command: apply, approval: '\${{ inputs.by }}', environment: '\${{ inputs.name }}', key: '\${{ secrets.key }}' }`,
  });
  expect(steps.map(({ approval }) => approval)).toEqual(['merge', 'environment']);
  expect(steps[1].job).toMatchObject({
    ...{ entry: { file: 'deploy.yml', job: 'each' }, file: 'stage.yml', id: 'apply' },
    ...{ environment: { value: 'prod' }, concurrency: [{ value: 'tf-prod' }] },
    ...{
      secrets: ['OUR_KEY'],
      vars: ['ROLE_PROD'],
      installs: [{ tool: 'tofu', version: { value: '1.9.1' } }],
    },
  });
});

test('a skipped job skips those after it, also past one that always runs', () => {
  const pipeline = read({
    'a.yml': `
      on: push
      jobs:
        never: { if: "github.event_name == 'issues'", ${plans()} }
        always: { needs: never, if: always(), ${plans()} }
        after: { needs: always, ${plans()} }
        perhaps: { if: vars.ON, ${plans()} }`,
  });
  expect(ids(pipeline)).toEqual(['always', 'perhaps']);
});

test.each([
  ["branches: ['ma*', '!main']", false],
  ["branches: ['**']", true],
  ["branches: ['mai?n+']", true],
  ['branches-ignore: [main]', false],
  ["tags: ['v*']", false],
])('a push to main under `%s` starts it: %s', (filter, starts) => {
  const pipeline = read({ 'a.yml': `{ on: { push: { ${filter} } }, jobs: { a: { ${plans()} } } }` });
  expect(stepsFor(pipeline, { event: 'push', branch: 'main' }).length > 0).toBe(starts);
});

test('a manual run is not offered if it needs an input that nobody can guess, or drops one', () => {
  const runs = (form, given, inputs) =>
    manualRuns(
      read({
        'a.yml': `{ on: { workflow_dispatch: { inputs: { ${form} } } }, jobs: { a: { ${plans(given)} } } }`,
      }),
      { command: 'plan', inputs },
    );
  expect(runs('only: {}', "units: '${{ inputs.only }}'", { units: 'db' })).toMatchObject([
    { fields: { only: 'db' } },
  ]);
  expect(runs('units: {}', '', { units: 'db' })).toEqual([]);
  expect(runs('ticket: { required: true }', '', {})).toEqual([]);
});

test('a file that is broken, huge or endless is named, and the others are still read', async () => {
  const good = `on:\n  push:\njobs:\n  a:\n    ${plans()}\n`;
  const axis = `[${Array.from({ length: 200 }, (_, index) => index).join()}]`;
  const calling = (file) =>
    `{ on: [push, workflow_call], jobs: { a: { strategy: { matrix: { n: ${axis} } }, uses: ./.github/workflows/${file} } } }`;
  const files = {
    'windows.yml': `\uFEFF${good.replaceAll('\n', '\r\n')}`,
    'broken.yml': `${good}  [`,
    'deep.yml': `${good}env: ${'['.repeat(50_000)}`,
    'huge.yml': good + '#\n'.repeat(200_000),
    'ping.yml': calling('pong.yml'),
    'pong.yml': calling('ping.yml'),
    'unrelated.yml': '[',
  };
  const root = directoryWith(
    Object.fromEntries(Object.entries(files).map(([name, text]) => [`.github/workflows/${name}`, text])),
  );
  const pipeline = readPipeline(await workflowFiles(root), where);
  expect(pipeline.steps.map(({ job }) => job.file)).toEqual(['windows.yml']);
  expect(pipeline.unreadable.map(({ file }) => file)).toEqual([
    'broken.yml',
    'deep.yml',
    'huge.yml',
    'ping.yml',
    'pong.yml',
  ]);
  expect(pipeline.isComplete).toBe(false);
});
