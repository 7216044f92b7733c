import { Command } from 'commander';
import { describe, expect, test } from 'vitest';
import { applySteps } from '../../src/cli/apply-steps.ts';
import { applyCommand } from '../../src/cli/apply.ts';
import { planCommand } from '../../src/cli/plan.ts';
import { usageError } from '../../src/cli/usage.ts';
import { parseInputs } from '../../src/config/inputs.ts';
import { denialOf } from '../../src/gate/verdict.ts';
import { unitsFor } from '../../src/seal/addressee.ts';
import { unit } from './report-samples.js';

test.each([
  ['apply envs/prod', /^Name a unit with `--units`, or a seal with `--from`. See `tfseal help apply`/],
  ['plan -var a=b', /`--var` or `--variables`. See `tfseal help plan`/],
  ["plan -var=a=it's-hunter2", /`--var`/],
  ['plan -destroy', /two dashes: `--destroy`/],
  ['apply -destroy', /give `--destroy` to `tfseal plan`/],
  ['apply -auto-approve', /`--sha256`/],
  ['plan --key=hunter2', /^See `tfseal help plan`/],
  ['nothing', /^See `tfseal help`/],
])('`tfseal %s` is told what to write', async (line, remedy) => {
  const args = line.split(' ');
  const program = new Command('tfseal').exitOverride().configureOutput({ outputError: () => undefined });
  program.addCommand(planCommand({})).addCommand(applyCommand({}));
  const error = await program.parseAsync(args, { from: 'user' }).catch((thrown) => thrown);
  const refusal = usageError(error, program, args[0]);
  expect(refusal.remedy).toMatch(remedy);
  expect(refusal.message).not.toContain('hunter2');
});

test('a denial names the flags that lift it', () => {
  const { remedy } = denialOf([{ severity: 'deny', layer: 'protect', unit: 'db', message: 'It holds data' }]);
  expect(remedy).toContain('`--allow-destroy` and `--reason`');
});

describe('the commands that apply a plan', () => {
  const of = (name, environment, ...dependsOn) => unit(name, { environment, dependsOn });
  const lines = (units, destroying = false) =>
    applySteps({ units }, { sha256: 'f' }, destroying).map(({ command }) =>
      command.replace('tfseal apply --sha256 f', '').trim(),
    );

  test('name an environment only if the seal has several, and leave out one with no changes', () => {
    expect(lines([of('dns'), of('a', 'prod')])).toEqual(['']);
    const idle = { ...of('b', 'staging'), status: 'no-changes' };
    expect(lines([of('dns'), of('a', 'prod'), idle])).toEqual(['--environment prod']);
  });

  test('follow the dependencies, backwards for a destroy', () => {
    const units = [of('a', 'app'), of('n', 'net'), of('b', 'app', 'n')];
    expect(lines(units)).toEqual(['--environment net', '--environment app']);
    expect(lines(units, true)).toEqual(['--environment app', '--environment net']);
  });

  test('keep a continuing unit with its upstream', () => {
    const app = { ...of('app', 'prod', 'shared'), status: 'provisional', continues: true };
    expect(lines([of('shared'), app, of('b', 'staging')])).toEqual([
      '--environment prod',
      "--environment staging --units '!shared'",
    ]);
  });

  test('take each unit once, also where environments wait for each other', () => {
    const units = [of('.'), of('x[1]*(a)'), of('a', 'one'), of('b', 'two', 'a'), of('c', 'one', 'b')];
    const taken = lines(units).map((line) => {
      const globs = [...line.matchAll(/--units '(.*?)'/g)].map(([, glob]) => glob).join('\n');
      const settings = parseInputs(
        { units: globs, environment: /--environment (\w+)/.exec(line)?.[1] },
        String,
      );
      return unitsFor({ units }, { units: [], ...settings }).map(({ name }) => name);
    });
    expect(taken).toEqual([['.', 'x[1]*(a)'], ['a'], ['b'], ['c']]);
  });
});
