import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { advise } from '../../src/actions/advice/advise.ts';
import { howToApply } from '../../src/actions/advice/revert.ts';
import { approveByHash } from '../../src/base/way-out.ts';
import { configSchema } from '../../src/config/file.ts';
import { denialOf, denialOfParts } from '../../src/gate/verdict.ts';
import { readPipeline } from '../../src/github/pipeline/pipeline.ts';
import { headlineOf } from '../../src/report/headline.ts';
import { emptyOutcome } from '../../src/report/outcome.ts';
import { workflowsOf } from '../../src/setup/init/files.ts';
import { parseInitOptions } from '../../src/setup/init/options.ts';
import { pipelineOf } from '../../src/setup/init/pipeline.ts';

const three = ['dev', 'staging', 'production'];
const hash = 'a'.repeat(64);
const where = { environments: three, branch: 'main', defaultBranch: 'main' };

function fromInit({ environments = three, ...flags } = {}) {
  const project = {
    ...parseInitOptions({ ...flags, owner: 'acme' }),
    ...{ branch: 'main', environments, tool: 'terraform', engine: { version: '1.15.5' } },
    ...{ clouds: [], stacks: [], config: configSchema.parse({}) },
  };
  const files = [...workflowsOf(pipelineOf(project))].map(([path, text]) => ({
    file: path.split('/').at(-1),
    text,
  }));
  return readPipeline(files, { ...where, environments });
}

const releasedFile = (file) => ({
  file,
  text: readFileSync(new URL(`../workflows/released/${file}`, import.meta.url), 'utf8'),
});
const released = (...names) => readPipeline(names.map(releasedFile), where);

const mixed = fromInit({ approval: ['dev=merge', 'staging=dispatch'] });
const single = fromInit({ environments: ['production'], approval: ['merge'] });
const guarded = fromInit();

const unit = (environment, status = 'changes') => ({
  name: `envs/${environment}`,
  path: `envs/${environment}`,
  environment,
  status,
  counts: { destroy: 0 },
});

function situation(
  pipeline,
  {
    event = 'push',
    workflow = 'Deploy',
    inputs,
    settings = {},
    serverUrl = 'https://github.com',
    reviewers,
    command = 'plan',
    ...outcome
  },
) {
  const origin = { event, repository: 'acme/infra', ref: 'refs/heads/main' };
  const context = { origin, workflow, serverUrl, payload: { inputs } };
  return { pipeline, context, settings, reviewers, outcome: { ...emptyOutcome(command), ...outcome } };
}

const advised = (...given) => advise(situation(...given));
const texts = ({ nextSteps }) => nextSteps.map(({ text }) => text);
const commands = ({ nextSteps }) => nextSteps.flatMap(({ command }) => command ?? []);
const run = (file, fields = '') => `gh workflow run ${file} --repo acme/infra --ref main ${fields}`.trim();
const sealed = (environment) => ({ units: [unit(environment)], seal: { sha256: hash } });
const refused = (code, environment, advice = { remedy: 'General words.' }) => ({
  command: 'apply',
  ...sealed(environment),
  error: { code, message: 'No.', ...advice },
});

test('the command with a hash says who has to start it, where a review rule covers the unit', () => {
  const told = (...reviews) =>
    texts(
      advised(mixed, { ...sealed('staging'), settings: { file: configSchema.parse({ reviews }) } }),
    ).join();
  expect(told({ count: 1, from: ['alice', 'bob'] })).toContain(
    'alice or bob must start it, and whoever wrote the change does not count',
  );
  expect(told({ count: 1 })).toContain('someone with write access must start it');
  expect(told({ count: 1, environment: ['production'] })).toBe('To approve and apply this plan of staging:');
});

describe('a pull request', () => {
  const preview = (pipeline, environments, more) =>
    advised(pipeline, { event: 'pull_request', units: environments.map((name) => unit(name)), ...more });

  test('is told what each environment waits for, in their order', () => {
    const reviewers = new Map([['production', ['@acme/platform']]]);
    expect(texts(preview(mixed, ['production', 'dev', 'staging'], { reviewers }))).toEqual([
      'After the merge, dev is planned again and applied, if that plan does the same as this one. For that, this pull request must have the label `terraform/apply`.',
      "Once dev is applied, staging is planned again and waits for someone to give that plan's hash to a manual run of tfseal-deploy.yml. The plan's report has the command.",
      'Once staging is applied, production is planned again and waits for the approval of @acme/platform in the GitHub environment production.',
    ]);
  });

  test('hears nothing of an environment that it leaves as it is', () => {
    const units = [unit('dev', 'no-changes'), unit('production')];
    expect(texts(preview(mixed, [], { units }))).toEqual([
      'After the merge, production is planned again and waits for approval in the GitHub environment production.',
    ]);
  });

  test('gets the manual run where a merge only plans', () => {
    expect(commands(preview(fromInit({ trigger: 'manual' }), ['staging']))).toEqual([
      run('tfseal-deploy.yml', '-f environment=staging'),
    ]);
    expect(
      commands(
        preview(released('pull-request.yml', 'deploy.yml'), ['production'], {
          units: [{ ...unit('production'), path: 'infra' }],
        }),
      ),
    ).toEqual([run('deploy.yml', '-f apply=true')]);
  });

  test('is told that nothing deploys it only if every workflow could be read', () => {
    const files = [releasedFile('pull-request.yml')];
    expect(texts(preview(readPipeline(files, where), ['production']))[0]).toMatch(
      /does not deploy production/,
    );
    const broken = readPipeline(
      [...files, { file: 'other.yml', text: 'uses: acme/tfseal@v1\njobs: [' }],
      where,
    );
    expect(texts(preview(broken, ['production']))).toEqual([
      'After the merge, the change has to be planned again, and that plan approved.',
    ]);
  });
});

describe('a plan of merged code', () => {
  test('offers the hash only where a hash approves, and nothing else in this run does', () => {
    expect(commands(advised(mixed, sealed('staging')))).toEqual([
      run('tfseal-deploy.yml', `-f environment=staging -f sha256=${hash}`),
    ]);
    expect(advised(mixed, sealed('dev')).nextSteps).toEqual([
      { text: expect.stringContaining('is applied in this run') },
    ]);
    expect(advised(mixed, sealed('production')).nextSteps).toEqual([
      {
        text: expect.stringContaining('waits for approval in the GitHub environment production'),
        awaits: { environment: 'production', what: 'approval in the GitHub environment production' },
      },
    ]);
  });

  test('in a manual run of a merge stage offers the hash', () => {
    const manual = { event: 'workflow_dispatch', inputs: { environment: 'dev' } };
    expect(commands(advised(mixed, { ...manual, ...sealed('dev') }))).toEqual([
      run('tfseal-deploy.yml', `-f environment=dev -f sha256=${hash}`),
    ]);
    expect(
      commands(advised(single, { event: 'workflow_dispatch', workflow: 'tfseal', ...sealed('production') })),
    ).toEqual([run('tfseal.yml', `-f sha256=${hash}`)]);
  });

  test("uses the form's own names, and the host of an enterprise server", () => {
    const text = `
      on: { workflow_dispatch: { inputs: { hash: {}, stage: {} } } }
      jobs:
        apply:
          steps:
            - uses: acme/tfseal@v1
              with: { command: apply, approval: dispatch, sha256: '\${{ github.event.inputs.hash }}', environment: '\${{ inputs.stage }}' }`;
    const pipeline = readPipeline([{ file: 'by hand.yml', text }], where);
    expect(commands(advised(pipeline, { ...sealed('eu west'), serverUrl: 'https://git.acme.test' }))).toEqual(
      [
        `gh workflow run 'by hand.yml' --repo git.acme.test/acme/infra --ref main -f 'stage=eu west' -f hash=${hash}`,
      ],
    );
  });

  test('that selects nothing in a manual run shows how to plan anyway', () => {
    const manual = { event: 'workflow_dispatch', command: 'units', environment: 'dev' };
    expect(commands(advised(guarded, { ...manual, inputs: { environment: 'dev', all: 'false' } }))).toEqual([
      run('tfseal-deploy.yml', '-f environment=dev -f all=true'),
    ]);
    expect(commands(advised(guarded, { ...manual, inputs: { environment: 'dev', all: 'true' } }))).toEqual(
      [],
    );
  });
});

describe('a refusal', () => {
  const differing = (environment) => ({
    ...refused('needs-review', environment, approveByHash()),
    settings: { approval: 'merge' },
  });

  test('of a merge gives the by-hash run that exists', () => {
    const { error, ...outcome } = advised(single, { workflow: 'tfseal', ...differing('production') });
    expect(error.remedy).toMatch(/^Nothing was applied\. .* manual run of tfseal\.yml/);
    expect(commands(outcome)).toEqual([run('tfseal.yml', `-f sha256=${hash}`)]);
  });

  test('of a revert that needs a further person gives the hash, also where a reviewer waits', () => {
    const closed = { event: 'issues', workflow: 'Drift', settings: { approval: 'issue', sha256: hash } };
    const { error, ...outcome } = advised(fromInit({ reviewer: ['bob'] }), {
      ...closed,
      ...refused('not-approved', 'production', approveByHash()),
    });
    expect(error.remedy).toMatch(/manual run of tfseal-deploy\.yml\.$/);
    expect(commands(outcome)).toEqual([
      run('tfseal-deploy.yml', `-f environment=production -f sha256=${hash}`),
    ]);
  });

  test('says what to add where there is no such run, and keeps its words where nobody can tell', () => {
    const file = releasedFile('merge.yml');
    const text = file.text.slice(0, file.text.indexOf('  # If the fresh plan'));
    const without = advised(readPipeline([{ ...file, text }], where), differing('production'));
    expect(without.error.remedy).toMatch(
      /open a new pull request.*No workflow here applies production by its hash/,
    );
    expect(without.nextSteps).toEqual([]);
    expect(advised(readPipeline([], where), differing('production')).error.remedy).toBe(
      approveByHash().remedy,
    );
  });

  test('of a spent plan repeats what the manual run asked for, and a shell reads that back as it was typed', () => {
    const reason = `it's $(over) "now"\n@all`;
    const inputs = {
      environment: 'production',
      units: 'envs/*',
      destroy: 'true',
      all: 'false',
      'allow-destroy': 'a.b["x"]',
      reason,
    };
    const [command] = commands(
      advised(guarded, { event: 'workflow_dispatch', inputs, ...refused('expired', 'production') }),
    );
    const words = execFileSync('sh', ['-c', `gh() { printf '%s\\0' "$@"; }; ${command}`], {
      encoding: 'utf8',
    });
    expect(
      words
        .split('\0')
        .filter((word) => word.includes('='))
        .sort(),
    ).toEqual([
      'allow-destroy=a.b["x"]',
      'destroy=true',
      'environment=production',
      `reason=${reason}`,
      'units=envs/*',
    ]);
  });

  test('never offers a destroy, or a re-run that cannot help, as the way to a new plan', () => {
    const stale = { ...refused('stale', 'production'), workflow: 'Monorepo' };
    const pipeline = released('monorepo.yml', 'destroy.yml');
    expect(advised(pipeline, stale).nextSteps).toEqual([
      { text: 'To plan production again, re-run all jobs of this run.' },
    ]);
    expect(texts(advised(pipeline, { ...stale, ...refused('superseded', 'production') }))[0]).toMatch(
      /newest run of monorepo\.yml/,
    );
  });

  test('to destroy data offers the waiver only where a manual run takes it', () => {
    const findings = [
      {
        severity: 'deny',
        layer: 'protect',
        unit: 'envs/dev',
        address: 'aws_db_instance.main',
        message: 'It holds data',
      },
    ];
    const error = denialOfParts(findings, [undefined, denialOf(findings)]);
    const denied = { units: [unit('dev'), unit('staging')], gate: { allowed: false, findings }, error };
    expect(commands(advised(guarded, denied))).toEqual([
      run('tfseal-deploy.yml', '-f environment=dev -f allow-destroy=aws_db_instance.main -f reason=WHY'),
    ]);
    expect(advised(released('monorepo.yml'), denied).error.remedy).toBe(
      'If the data may be destroyed, add an exception to tfseal.exceptions.yml.',
    );
    expect(denialOfParts(findings, [denialOf(findings, [])]).remedy).toMatch(
      /Merge the exception first[^.]*\.$/,
    );
  });

  test('after an issue was closed leads to the drift check', () => {
    const closed = { event: 'issues', ...refused('stale', 'production') };
    expect(commands(advised(guarded, closed))).toEqual([run('tfseal-drift.yml')]);
    expect(commands(advised(single, closed))).toEqual([run('tfseal.yml', '-f drift=true')]);
  });
});

test('units that remain get the hash only while it is not spent', () => {
  const left = { ...unit('dev', 'remaining'), planSha256: 'p' };
  const apply = (units) =>
    commands(advised(mixed, { command: 'apply', settings: { approval: 'merge', sha256: hash }, units }));
  expect(apply([left])).toEqual([run('tfseal-deploy.yml', `-f environment=dev -f sha256=${hash}`)]);
  expect(apply([left, unit('dev', 'applied')])).toEqual([run('tfseal-deploy.yml', '-f environment=dev')]);
});

test('a removed unit heads the report, and only it is offered for a destroy', () => {
  const removed = (pipeline, name) => {
    const way = {
      kind: 'destroy-removed',
      unit: name,
      environment: 'production',
      base: 'abc1234',
      lead: 'It is gone.',
    };
    return advised(pipeline, {
      event: 'pull_request',
      gate: { allowed: true },
      notes: [{ level: 'warning', message: 'General.', way }],
    });
  };
  const outcome = removed(guarded, 'envs/db');
  expect(headlineOf(outcome)).toEqual({ tone: 'warning', text: '1 unit removed, but not destroyed' });
  expect(commands(outcome)).toEqual([
    run('tfseal-deploy.yml', '-f environment=production -f units=envs/db -f destroy=true'),
  ]);
  expect(commands(removed(released('destroy.yml'), 'envs/db'))).toEqual([
    run('destroy.yml', '-f directory=envs/db'),
  ]);
  expect(commands(removed(guarded, 'envs/*'))).toEqual([]);
  expect(commands(removed(released('deploy.yml'), 'envs/db'))).toEqual([]);
});

test('an issue says that closing it reverts only where a workflow does that', () => {
  const how = (pipeline) =>
    howToApply(situation(pipeline, { event: 'schedule' }), {
      environment: 'production',
      units: [unit('production')],
    });
  expect(how(guarded)).toMatch(
    /add the label `terraform\/apply`, then close this issue\. `tfseal-drift\.yml`/,
  );
  expect(how(released('drift.yml'))).toMatch(/^Closing this issue applies nothing.*add a job/);
  expect(how(readPipeline([], where))).toMatch(/If the repository has the workflow/);
});
