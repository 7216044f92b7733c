import fc from 'fast-check';

export const unitNames = ['one', 'two', 'three'];
const variableNames = ['a', 'b', 'c'];
const varFiles = ['x.tfvars', 'with space.tfvars', 'y.tfvars.json', '../shared.tfvars'];

const { array, constant, constantFrom, dictionary, nat, oneof, option, record, tuple } = fc;
const sometimes = (arbitrary, freq = 2) => option(arbitrary, { nil: undefined, freq });
const seldom = (arbitrary) => oneof({ weight: 3, arbitrary: constant(undefined) }, { weight: 1, arbitrary });

const name = constantFrom(...variableNames);
const piece = constantFrom(...'pqrs', ' ', '"', "'", '\\', '=', '$H', '#', ';', '(', '*', '-x', 'é');
const value = array(piece, { maxLength: 4 }).map((pieces) => `<${pieces.join('')}>`);
const values = dictionary(name, value, { minKeys: 1 });

/** One word, cut in two, with each part written in one of the ways that the engine reads. */
const quotings = [
  (text) => text.replace(/[^\w=./#*$é-]/g, '\\$&'),
  (text) => `'${text.replaceAll("'", `'\\''`)}'`,
  (text) => `"${text.replace(/["\\]/g, '\\$&')}"`,
];
const quoting = tuple(nat(12), constantFrom(...quotings), constantFrom(...quotings)).map(
  ([at, first, second]) =>
    (word) =>
      first(word.slice(0, at)) + second(word.slice(at)),
);

/** Flags, as the words that they are and as a line. */
function flagsOf(...kinds) {
  const flag = tuple(oneof(...kinds), constantFrom('-', '--'), constantFrom(true, false), quoting).map(
    ([[flagName, given], dashes, isJoined, quote]) => {
      // The engine reads these two before its parser does, and only with one dash.
      const start = (/^(no-color|compact-warnings)$/.test(flagName) ? '-' : dashes) + flagName;
      const words = given === undefined ? [start] : isJoined ? [`${start}=${given}`] : [start, given];
      return { words, line: words.map(quote).join(' ') };
    },
  );
  return tuple(array(flag, { minLength: 1, maxLength: 3 }), constantFrom(' ', '  ', '\n', '\t')).map(
    ([flags, gap]) => ({
      words: flags.flatMap(({ words }) => words),
      line: flags.map(({ line }) => line).join(gap),
    }),
  );
}
const lineOf = (...kinds) => flagsOf(...kinds).map(({ line }) => line);

const variable = tuple(name, value).map((pair) => ['var', pair.join('=')]);
const varFile = constantFrom(...varFiles).map((file) => ['var-file', file]);
const harmless = constantFrom(['no-color'], ['lock-timeout', '9s'], ['input=false'], ['lock=false']);
const forPlan = constantFrom(['parallelism', '2'], ['refresh=false'], ['compact-warnings']);
const backendLine = constantFrom(
  'path=east.tfstate',
  'path=far west.tfstate',
  'workspace_dir=spaces',
  'north.hcl',
);
const backend = backendLine.map((line) => ['backend-config', line]);
const forInit = constantFrom(['upgrade'], ['reconfigure'], ['get=true']);
const workspace = constantFrom('default', 'blue', 'green');

const environment = (often) =>
  record({
    TF_CLI_ARGS: often(lineOf(variable, varFile, harmless)),
    TF_CLI_ARGS_plan: often(lineOf(variable, varFile, forPlan)),
    TF_CLI_ARGS_init: often(lineOf(backend, backend, forInit)),
    TF_CLI_ARGS_apply: seldom(lineOf(variable, harmless, forPlan, constant(['auto-approve']))),
    TF_WORKSPACE: seldom(workspace),
    TF_DATA_DIR: seldom(constantFrom('.data', './.terraform', 'build/tf', '@absolute')),
    TF_VAR_a: often(value),
    TF_VAR_b: seldom(value),
  });

const fault = constantFrom('-out=p', '-state=s', `-var 'a=b`, '-var a=b;c', 'stray', '-json', '-upgrade');

const anyMix = record({
  env: environment(sometimes),
  fault: oneof({ weight: 9, arbitrary: constant(undefined) }, { weight: 1, arbitrary: fault }),
  inputs: record({
    varFile: seldom(constantFrom(...varFiles)),
    variable: sometimes(tuple(name, value).map((pair) => pair.join('='))),
    backendConfig: seldom(backendLine),
    workspace: seldom(workspace),
    planArgs: sometimes(flagsOf(variable, varFile, forPlan)),
    initArgs: seldom(flagsOf(backend, forInit)),
  }),
  shared: values,
  units: tuple(
    ...unitNames.map(() =>
      record({
        env: environment(seldom),
        varFile: seldom(constantFrom(...varFiles)),
        files: record({
          ...Object.fromEntries(varFiles.slice(0, -1).map((file) => [file, values])),
          'terraform.tfvars': seldom(values),
          'z.auto.tfvars': seldom(values),
        }),
        /** What a step before has done with the bare engine. */
        earlier: seldom(
          record({ backendLine: sometimes(backendLine), workspace: seldom(constant('picked')) }),
        ),
      }),
    ),
  ),
});

const namesWorkspaceTwice = ({ inputs, env, units }) =>
  inputs.workspace && [env, ...units.map((unit) => unit.env)].some(({ TF_WORKSPACE }) => TF_WORKSPACE);

/** A job and its units, with settings from every source. Few are at odds, so that most can be compared. */
export const settingsMix = anyMix.filter((mix) => mix.fault || !namesWorkspaceTwice(mix));

export const varFileText = (file, assigned) =>
  file.endsWith('.json')
    ? JSON.stringify(assigned)
    : Object.entries(assigned)
        .map(([key, text]) => `${key} = ${JSON.stringify(text)}\n`)
        .join('');

export const unitCode = `terraform {\n  backend "local" {}\n}\n${variableNames
  .map((key) => `variable "${key}" { default = "unset" }\noutput "${key}" { value = var.${key} }\n`)
  .join('')}output "workspace" { value = terraform.workspace }\n`;
