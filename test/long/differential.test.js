import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from '../support/fixture.js';
import { settingsMix, unitCode, unitNames, varFileText } from '../support/settings-mix.js';

const rounds = Number(process.env.TFSEAL_ROUNDS ?? 4);
const seed = Number(process.env.TFSEAL_SEED ?? 1);

const defined = (object) =>
  Object.fromEntries(Object.entries(object).filter(([, value]) => value !== undefined));
const flag = (name, value) => (value === undefined ? [] : [`${name}=${value}`]);

function environmentOf(repo, env, owner) {
  const absolute = join(repo.dir, '.elsewhere', owner);
  return defined({ ...env, TF_DATA_DIR: env.TF_DATA_DIR?.replace('@absolute', absolute) });
}

function write(repo, { units, shared }) {
  const files = { 'shared.tfvars': varFileText('', shared) };
  const entries = units.map((unit, index) => {
    const path = unitNames[index];
    files[`${path}/main.tf`] = unitCode;
    files[`${path}/north.hcl`] = 'path = "north.tfstate"\n';
    for (const [file, assigned] of Object.entries(unit.files))
      files[`${path}/${file}`] = varFileText(file, assigned ?? {});
    return { path, env: environmentOf(repo, unit.env, path), 'var-files': unit.varFile };
  });
  repo.write({ ...files, 'tfseal.yml': JSON.stringify({ units: entries }) });
  repo.commit();
}

/** Starts from a clean checkout, and gives each unit with its whole environment, after the steps before. */
async function prepare(repo, tool, mix, jobEnv) {
  repo.git('clean', '-qfdx');
  const units = mix.units.map((unit, index) => ({
    ...unit,
    cwd: unitNames[index],
    env: { ...jobEnv, ...environmentOf(repo, unit.env, unitNames[index]) },
  }));
  for (const { cwd, env, earlier } of units.filter((unit) => unit.earlier)) {
    const options = { tool, cwd, env: defined({ TF_DATA_DIR: env.TF_DATA_DIR }) };
    await repo.engine(['init', '-reconfigure', ...flag('-backend-config', earlier.backendLine)], options);
    if (earlier.workspace)
      await repo.engine(['workspace', 'select', '-or-create', earlier.workspace], options);
  }
  return units;
}

/** The inputs are the command line. With no saved plan, `apply` takes the flags of `plan`. */
async function runBare(repo, tool, { inputs }, { cwd, env: given, varFile }) {
  const env = defined({
    ...given,
    TF_CLI_ARGS_apply: given.TF_CLI_ARGS_plan,
    TF_WORKSPACE: inputs.workspace ?? given.TF_WORKSPACE,
  });
  const init = [...flag('-backend-config', inputs.backendConfig), ...(inputs.initArgs?.words ?? [])];
  const hasBackend = `${init} ${env.TF_CLI_ARGS_init}`.replace(/['"\\]/g, '').includes('backend-config');
  const command = ['init', '-input=false', ...(hasBackend ? ['-reconfigure'] : []), ...init];
  if ((await repo.engine(command, { tool, cwd, env, check: false })).exitCode !== 0) {
    // Where `init` does not create a missing workspace, tfseal does what a person would.
    const { TF_WORKSPACE: missing, ...unselected } = env;
    await repo.engine(command, { tool, cwd, env: unselected });
    await repo.engine(['workspace', 'new', missing], { tool, cwd, env: { ...unselected, TF_CLI_ARGS: '' } });
  }
  const variables = [
    ...flag('-var-file', varFile),
    ...flag('-var-file', inputs.varFile),
    ...flag('-var', inputs.variable),
  ];
  await repo.engine(['apply', '-auto-approve', ...variables, ...(inputs.planArgs?.words ?? [])], {
    tool,
    cwd,
    env,
  });
}

/** The outputs in each state file that has any. */
function statesIn(repo) {
  const files = readdirSync(repo.dir, { recursive: true }).filter((file) => file.endsWith('.tfstate'));
  const states = files.map((file) => [
    file,
    JSON.parse(readFileSync(join(repo.dir, file), 'utf8') || '{}').outputs,
  ]);
  return Object.fromEntries(states.filter(([, outputs]) => Object.keys(outputs ?? {}).length > 0));
}

/** Gives the refusal, or nothing once the plan is applied. */
async function runSealed(repo, tool, { inputs }, jobEnv) {
  const env = { ...jobEnv, TFSEAL_KEY: repo.key };
  const args = Object.entries({
    '--tool': tool,
    '--var-file': inputs.varFile,
    '--var': inputs.variable,
    '--backend-config': inputs.backendConfig,
    '--workspace': inputs.workspace,
    '--plan-args': inputs.planArgs?.line,
    '--init-args': inputs.initArgs?.line,
  }).flatMap(([name, value]) => flag(name, value));
  const plan = await repo.cli(['plan', '--json', ...args], { env });
  if (plan.exitCode !== 0) return plan;
  expect(await repo.cli(['apply', '--json', '--sha256', plan.json.sha256], { env })).toSucceed();
}

/** What a refusal may name. */
function faultsIn({ fault, inputs, env, units }) {
  const named = [env, ...units.map((unit) => unit.env)].map(({ TF_WORKSPACE }) => TF_WORKSPACE ?? 'default');
  const faults = [
    fault && 'TF_CLI_ARGS_plan',
    inputs.workspace && named.some((name) => ![inputs.workspace, 'default'].includes(name)) && 'TF_WORKSPACE',
    units.some(({ earlier }) => earlier?.workspace) && 'workspace picked is selected',
  ];
  return new RegExp(faults.filter(Boolean).join('|') || 'no refusal');
}

test.for(['terraform', 'tofu'])(
  'given the same settings, %s and tfseal write the same values to the same states',
  { timeout: rounds * 120_000 },
  async (tool, { repo }) => {
    let compared = 0;
    const mixes = fc.sample(settingsMix, { seed: seed + tool.length, numRuns: rounds, unbiased: true });
    for (const [round, mix] of mixes.entries()) {
      const about = `round ${round} of seed ${seed}: ${JSON.stringify(mix)}`;
      const jobEnv = environmentOf(repo, mix.env, 'shared');
      if (mix.fault) jobEnv.TF_CLI_ARGS_plan = `${jobEnv.TF_CLI_ARGS_plan ?? ''} ${mix.fault}`;
      write(repo, mix);

      await prepare(repo, tool, mix, jobEnv);
      const refusal = await runSealed(repo, tool, mix, jobEnv);
      const sealed = statesIn(repo);
      if (refusal) {
        expect(refusal, about).toRefuse('invalid-input');
        const causes = [refusal.json.error, ...(refusal.json.units ?? []).map(({ error }) => error)];
        expect(causes.map((error) => error?.message).join(), about).toMatch(faultsIn(mix));
        expect(sealed, about).toEqual({});
        continue;
      }
      for (const unit of await prepare(repo, tool, mix, jobEnv)) await runBare(repo, tool, mix, unit);
      expect(Object.keys(sealed), about).toHaveLength(unitNames.length);
      expect(sealed, about).toEqual(statesIn(repo));
      compared += 1;
    }
    expect(compared).toBeGreaterThan(rounds / 2);
  },
);
