import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { root, tools } from '../../scripts/setup/layout.js';
import { configSchema } from '../../src/config/file.ts';
import { simulateManual } from '../../src/github/pipeline/manual.ts';
import { readPipeline, stepsFor } from '../../src/github/pipeline/pipeline.ts';
import { examineReviews } from '../../src/setup/doctor/reviews.ts';
import { needsOf } from '../../src/setup/github/needs.ts';
import { clouds } from '../../src/setup/init/clouds.ts';
import { reviewsLine, workflowsOf } from '../../src/setup/init/files.ts';
import { parseInitOptions } from '../../src/setup/init/options.ts';
import { pipelineOf } from '../../src/setup/init/pipeline.ts';
import { directoryWith } from './gate-samples.js';

const [aws, azure, google] = clouds;
const three = ['dev', 'staging', 'production'];
const mixed = ['dev=merge', 'staging=dispatch'];
const hash = 'a'.repeat(64);
const oddNames = ['on', '1.10', 'eu/prod', 'a.b', 'a-b', 'A_B', `it's "x": #1`, 'yes', '日本', '中国', '[x]'];

/** The workflows by path, and as the reader plays them. */
function written({ approval, trigger, reviewer, config = {}, ...found } = {}) {
  const project = {
    ...parseInitOptions({ approval, trigger, reviewer, owner: 'acme' }),
    ...{ branch: 'main', environments: three, tool: 'terraform', engine: { version: '1.15.5' } },
    ...{ clouds: [aws], stacks: [], config: configSchema.parse(config), ...found },
  };
  const pipeline = pipelineOf(project);
  const files = workflowsOf(pipeline);
  const named = [...files].map(([path, text]) => ({ file: path.split('/').at(-1), text }));
  let played;
  const read = () => (played ??= readPipeline(named, project));
  const manual = (fields) => {
    const workflow = read().workflows.find(({ file }) => /^tfseal(-deploy)?\.yml$/.test(file));
    return simulateManual(read(), workflow, fields, 'default');
  };
  const textOf = (name) => files.get(`.github/workflows/${name}.yml`);
  return { rule: pipeline.rule, files, read, manual, textOf, steps: (query) => stepsFor(read(), query) };
}

const single = (options) => written({ environments: ['production'], ...options });
const applies = (steps) =>
  steps
    .filter(({ command }) => command === 'apply')
    .map((step) => `${step.environment.value} by ${step.approval}`);

describe('the stages', () => {
  const pipeline = written({ approval: mixed });

  test('a job that only plans in an environment makes no deployment', () => {
    const { plan, apply } = parse(pipeline.textOf('tfseal-stage')).jobs;
    expect(plan.environment.deployment).toBe(false);
    expect(apply.environment).not.toHaveProperty('deployment');
  });

  test("Terragrunt's action is of a release that does not export the token", () => {
    const text = written({ terragrunt: { version: '1.0.6' } }).textOf('tfseal-stage');
    const [, minor] = /terragrunt-action@v3\.(\d+)/.exec(text);
    expect(Number(minor)).toBeGreaterThanOrEqual(3);
  });

  test('a merge applies each in order by its own approval, and a dispatch stage ends the run', () => {
    const onPush = (approval) => applies(written({ approval }).steps({ event: 'push' }));
    expect(onPush(['dev=merge'])).toEqual([
      'dev by merge',
      'staging by environment',
      'production by environment',
    ]);
    expect(pipeline.steps({ event: 'push', environment: 'staging', command: 'apply' })).toEqual([]);
  });

  test('a manual run is for one environment, and only plans where no reviewer waits', () => {
    for (const environment of three) {
      const steps = pipeline.manual({ environment, destroy: 'true' });
      expect(new Set(steps.map((step) => step.environment.value))).toEqual(new Set([environment]));
      expect(steps.find(({ command }) => command === 'plan').inputs.destroy.value).toBe('true');
      expect(applies(steps)).toEqual(environment === 'production' ? ['production by environment'] : []);
    }
  });

  test('a hash applies its stage, and later stages go on with none of the inputs', () => {
    const steps = pipeline.manual({ environment: 'staging', sha256: hash, destroy: 'true', units: 'a' });
    expect(applies(steps)).toEqual(['staging by dispatch', 'production by environment']);
    const later = steps.filter(({ environment }) => environment.value === 'production');
    const given = later.flatMap(({ inputs }) => Object.values(inputs).map(({ value }) => value));
    expect(given.filter((value) => [hash, 'true', 'a'].includes(value))).toEqual([]);
    expect(applies(pipeline.manual({ environment: 'production', sha256: hash }))).not.toContain(
      'production by dispatch',
    );
  });

  test('a job that waits for a person holds no concurrency group, and the others do', () => {
    for (const { steps } of [pipeline, single(), single({ approval: ['merge'] })]) {
      for (const { job, approval } of steps({ command: 'apply' })) {
        if (approval !== 'issue') expect(job.concurrency.length > 0).toBe(approval !== 'environment');
        else if (job.environment) expect(job.concurrency).toEqual([]);
      }
    }
  });

  test('a manual run never takes the place of a merge that waits in a concurrency group', () => {
    for (const { steps, manual } of [pipeline, single({ environments: ['dev'], approval: ['merge'] })]) {
      const groupsOf = (some) =>
        new Set(some.flatMap(({ job }) => job.concurrency.map(({ value }) => value)));
      const ofMerge = groupsOf(steps({ event: 'push' }));
      const ofManual = groupsOf(['', hash].flatMap((sha256) => manual({ environment: 'dev', sha256 })));
      expect([ofMerge.size > 0, ofManual.size > 0]).toEqual([true, true]);
      expect(ofMerge.intersection(ofManual)).toEqual(new Set());
    }
  });

  test('only the deploy branch may enter an environment, also if it is not the default one', () => {
    for (const make of [written, single]) {
      const { read } = make({ branch: 'release', defaultBranch: 'main' });
      const { environments } = needsOf(read(), { units: [], config: {} });
      expect(environments.find(({ name }) => name === 'production').branches).toEqual(['release']);
    }
  });

  test.each(['environment', 'merge', 'dispatch'])(
    'with --trigger manual and %s, a merge only plans',
    (mode) => {
      for (const make of [written, single]) {
        const { steps, manual } = make({ approval: [mode], trigger: 'manual' });
        expect(steps({ event: 'push', command: 'plan', environment: 'production' })).not.toEqual([]);
        expect(steps({ event: 'push', command: 'apply' })).toEqual([]);
        const run = manual({ environment: 'production', ...(mode !== 'environment' && { sha256: hash }) });
        expect(applies(run)).toEqual([`production by ${mode === 'merge' ? 'dispatch' : mode}`]);
      }
    },
  );
});

describe.each([[['environment']], [['merge']], [['dispatch']]])('with --approval %s', (approval) => {
  const pipelines = [written({ approval, clouds }), single({ approval, clouds })];

  test("a pull request's jobs get neither the key nor an apply role", () => {
    for (const { steps } of pipelines) {
      const reads = steps({ event: 'pull_request' }).flatMap(({ job }) => [...job.secrets, ...job.vars]);
      expect(reads.join()).toContain('AWS_PLAN_ROLE');
      expect(reads.join()).not.toMatch(/APPLY|TFSEAL/);
    }
  });

  test('drift can be checked by hand and reverted, and only reviewers need a GitHub environment', () => {
    for (const { steps } of pipelines) {
      expect(steps({ event: 'workflow_dispatch', command: 'drift' })).not.toEqual([]);
      expect(applies(steps({ event: 'issues', environment: 'production' }))).toEqual(['production by issue']);
      expect(steps({}).some(({ job }) => job.environment)).toBe(approval[0] === 'environment');
    }
  });
});

test('each environment has its own roles, with GitHub environments or without', () => {
  const jobOf = (approval, command) =>
    written({ approval }).steps({ event: 'push', environment: 'staging', command })[0].job;
  expect(jobOf([], 'plan').environment.value).toBe('staging-plan');
  expect(jobOf([], 'apply').environment.value).toBe('staging');
  expect(jobOf(['merge'], 'apply').vars.filter((name) => /ROLE/.test(name))).toEqual([
    'AWS_APPLY_ROLE_STAGING',
  ]);
});

test('with several engine versions, every job that runs the engine installs that of its leg', () => {
  const steps = single({ hasSeveralVersions: true })
    .steps({})
    .filter(({ command }) => /plan|apply|drift/.test(command));
  expect(new Set(steps.map(({ job }) => job.id))).toEqual(new Set(['plan', 'apply', 'drift', 'revert']));
  for (const { job } of steps) expect(job.installs[0].version.carries).toEqual(['matrix.engine-version']);
});

test('stacks are generated in every job that reads units', () => {
  const { files } = written({ terragrunt: { version: '1.0.6' }, stacks: ['live/a b'] });
  const jobs = [...files.values()].flatMap((text) => Object.entries(parse(text).jobs));
  const without = jobs.filter(([, { steps }]) =>
    steps?.every(({ run }) => run !== "terragrunt stack generate --working-dir='live/a b'"),
  );
  expect(without.map(([id]) => id)).toEqual(['collect', 'collect']);
});

const reviewers = [[], ['alice', 'bob'], ['acme/platform']];

test.each(clouds.flatMap((cloud) => reviewers.map((reviewer) => [cloud.name, reviewer, cloud])))(
  'apply on merge takes one workflow of at most 90 lines, with %s and the reviewers %j',
  (_name, reviewer, cloud) => {
    const { files, textOf, steps, manual } = single({ approval: ['merge'], clouds: [cloud], reviewer });
    expect(files.size).toBe(1);
    expect(textOf('tfseal').match(/\n/g).length).toBeLessThanOrEqual(90);
    expect(applies(steps({ event: 'push' }))).toEqual(['production by merge']);
    expect(applies(manual({ sha256: hash }))).toEqual(['production by dispatch']);
    expect(applies(manual({ units: 'a' }))).toEqual([]);
  },
);

describe('with --reviewer', () => {
  test.each([
    [{ reviewer: ['alice', '@bob', 'acme/platform'] }, "{ count: 1, from: [alice, bob, '@acme/platform'] }"],
    [{ reviewer: ['Bob', 'bob'] }, '{ count: 1, from: [bob] }'],
    [{ reviewer: ['on', '1'], approval: ['merge'] }, "{ count: 1, from: ['on', '1'] }"],
    [
      { reviewer: ['bob'], approval: ['dev=merge'] },
      '{ environment: [staging, production], count: 1, from: [bob] }',
    ],
  ])('%j writes the rule %s', (options, rule) => {
    const line = reviewsLine(written(options).rule);
    expect(line).toBe(`reviews: [${rule}]`);
    expect(configSchema.parse(parse(line)).reviews).toHaveLength(1);
  });

  describe.each(['environment', 'merge', 'dispatch'])('and --approval %s', (mode) => {
    const pipelines = [written, single].map((make) =>
      make({ approval: [mode], reviewer: ['acme/platform'] }),
    );

    test('a review starts the review action alone, in a group of its own', () => {
      for (const { steps } of pipelines) {
        const started = steps({ event: 'pull_request_review' });
        expect(started.map(({ command, job }) => [command, job.concurrency.length])).toEqual([['review', 1]]);
        expect(steps({ command: 'review' })).toEqual(started);
      }
    });

    test('a further person can approve by hash, inside the environment if there is one', () => {
      for (const { manual, steps } of pipelines) {
        const run = manual({ environment: 'production', sha256: hash });
        expect(applies(run)).toEqual(['production by dispatch']);
        expect(run.filter(({ command }) => command === 'plan')).toEqual([]);
        expect(run.at(-1).job.environment?.value).toBe(mode === 'environment' ? 'production' : undefined);
        expect(steps({ event: 'issues', command: 'plan' }).some(({ inputs }) => inputs.upload)).toBe(false);
      }
    });

    test('doctor finds nothing missing', () => {
      const { reviews } = configSchema.parse({ reviews: [{ from: '@acme/platform' }] });
      for (const { read } of pipelines)
        expect(examineReviews(read(), reviews).map(({ level }) => level)).toEqual(['ok']);
    });
  });

  test('the rules of a kept config are carried without the flag, and none is added to them', () => {
    const { rule, files } = written({ config: { reviews: [{ count: 2 }] }, reviewer: ['acme/platform'] });
    expect(rule).toBeUndefined();
    expect(files).toEqual(written({ config: { reviews: [{ count: 2 }] } }).files);
    expect([...files.keys()]).toContain('.github/workflows/tfseal-review.yml');
  });

  test('doctor names the steps that would not find a plan, or would race it', () => {
    const text = single({ approval: ['merge'], reviewer: ['bob'] }).textOf('tfseal');
    const said = (...texts) => {
      const files = texts.map((text, index) => ({ file: `${index}.yml`, text }));
      const pipeline = readPipeline(files, { environments: ['production'], branch: 'main' });
      return examineReviews(pipeline, [{ count: 1 }])
        .map(({ message }) => message)
        .join('\n');
    };
    const reviewWith = (input) => text.replace(/tfseal\/review@\w+/, `$&, with: { ${input} }`);
    expect(said(reviewWith("token: '${{ secrets.BOT }}'"))).toMatch(/job review .* another `token`/);
    expect(said(reviewWith('config: other.yml'))).toMatch(/job review .* another `config`/);
    for (const token of ['secrets.GITHUB_TOKEN', 'github.token'])
      expect(said(reviewWith(`token: '\${{ ${token} }}'`))).toBe(
        'The workflows have all that the review rules need.',
      );
    expect(said(text, text)).toMatch(/^Several steps comment/);
  });

  test('doctor names all that workflows without rules lack', () => {
    const { reviews } = configSchema.parse({ reviews: [{ from: '@acme/platform' }] });
    const said = (pipeline, rules) => examineReviews(pipeline.read(), rules).map(({ message }) => message);
    expect(said(single(), reviews)).toEqual([
      expect.stringMatching(/job preview .* lacks `statuses: write`/),
      expect.stringMatching(/job preview .* no `teams-token`/),
      expect.stringMatching(/job apply .* lacks `statuses: read`/),
      expect.stringMatching(/job apply .* no `teams-token`/),
      expect.stringMatching(/does not plan again when a pull request gets another base/),
      expect.stringMatching(/No job runs the `review` action/),
      expect.stringMatching(/No workflow applies production by its hash/),
    ]);
    expect(said(single(), undefined)).toEqual([]);
    expect(said(single({ reviewer: ['bob'] }), undefined)).toEqual([
      expect.stringMatching(/has no `reviews`/),
    ]);
  });
});

test('a kept config decides the age limit and the recipients, if it names them', () => {
  const inputsOf = (config) =>
    written({ configFile: 'tfseal.yml', config }).steps({ event: 'push', command: 'plan' })[0].inputs;
  expect(inputsOf({})).toMatchObject({ 'max-age-minutes': { value: '1440' }, recipients: {} });
  expect(Object.keys(inputsOf({ 'max-age-minutes': 30, recipients: ['age1x'] }))).toEqual([
    'leg',
    'environment',
  ]);
});

describe('names from the repository', () => {
  test('stay text, and give each stage a job of its own', () => {
    const branch = `it's/#1,{a}"+`;
    const { textOf, manual } = written({ environments: oddNames, branch, clouds: [] });
    for (const version of ['1.1', '1.2']) {
      const jobs = Object.entries(parse(textOf('tfseal-deploy'), { version }).jobs);
      expect(jobs.map(([id, { name = id }]) => name)).toEqual(oddNames);
      for (const [id] of jobs) expect(id).toMatch(/^[a-z][\w-]*$/i);
    }
    expect(parse(textOf('tfseal-deploy')).on.workflow_dispatch.inputs.environment.options).toEqual(oddNames);
    for (const environment of oddNames) {
      expect(applies(manual({ environment }))).toEqual([`${environment} by environment`]);
      const alone = single({ environments: [environment], branch, approval: ['merge'] });
      expect(applies(alone.steps({ event: 'push', branch }))).toEqual([`${environment} by merge`]);
    }
  });

  test.each([
    [{ environments: ['${{ github.token }}'] }, /environment "\$\{\{ github.token }}" cannot be named/],
    [{ environments: ['a\nb'] }, /environment "a\\nb"/],
    [{ branch: 'a}}' }, /branch "a}}"/],
    [{ stacks: ['${{ x'] }, /directory/],
    [{ environments: ['dev', 'Dev-plan'] }, /dev-plan, which is also a stage/],
    [{ approval: ['qa=merge'] }, /environment qa, but this repository has dev, staging, production/],
    [{ approval: ['dev=none'] }, /--approval must be one of/],
    [{ approval: ['=merge'] }, /--approval has no environment/],
    [{ approval: ['dev=merge', 'DEV=dispatch'] }, /both merge and dispatch for DEV/],
    [{ approval: ['merge', 'environment'] }, /both merge and environment/],
    [{ trigger: 'tag' }, /--trigger must be one of/],
  ])('%j is refused by name', (options, cause) => expect(() => written(options)).toThrow(cause));
});

test('actionlint and zizmor pass every kind of workflow', () => {
  const extras = [
    { clouds: [] },
    { clouds: [aws], tool: 'tofu', terragrunt: { version: '1.0.6' }, stacks: ['.', "it's live"] },
    { clouds: [azure], engine: { version: '>=1.9.0 <1.10.0' }, configFile: 'tfseal.yml', branch: "it's+" },
    { clouds: [google], config: { recipients: ['age1x'], checks: ['checkov'], gate: { policy: 'policy' } } },
    { clouds, config: { dependents: 'continue', gate: { service: 'https://gate.example.com' } } },
  ];
  const shapes = [
    ...['environment', 'merge', 'dispatch'].flatMap((mode) => [
      { approval: [mode], environments: ['on'] },
      { approval: [mode], environments: ['production'], hasSeveralVersions: true },
      { approval: [mode], environments: oddNames },
    ]),
    { approval: mixed },
  ];
  const sets = shapes.flatMap((shape, at) =>
    ['merge', 'manual'].map((trigger, more) =>
      written({
        ...shape,
        trigger,
        reviewer: reviewers[(at + more + Math.floor(at / 3)) % 3],
        ...extras[(at + 2 * more) % extras.length],
      }),
    ),
  );
  // Each set is a repository, so that actionlint checks a call against its own stage.
  const files = sets.flatMap((set, at) => [...set.files].map(([path, text]) => [`${at}.d/${path}`, text]));
  const cwd = directoryWith(
    Object.fromEntries([...files, ...sets.map((_, at) => [`${at}.d/.git/HEAD`, ''])]),
  );
  const lint = (tool, ...flags) => {
    const { status, stdout } = spawnSync(join(tools.bin, tool), [...flags, ...files.map(([path]) => path)], {
      cwd,
      encoding: 'utf8',
    });
    return { status, stdout };
  };
  const config = join(root, '.github/zizmor.yml');
  expect(lint('actionlint')).toEqual({ status: 0, stdout: '' });
  expect(lint('zizmor', '--offline', '--strict-collection', '--format=github', '--config', config)).toEqual({
    status: 0,
    stdout: '',
  });
});
