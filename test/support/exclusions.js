const exclude = (condition, actions = '["all"]', more = '') =>
  `exclude {\n  if = ${condition}\n  actions = ${actions}\n${more}\n}\n`;
const include = (file, more = '') => `include "root" {\n  path = "../${file}"\n${more}\n}\n`;
const flag = (name, value) => `feature "${name}" { default = ${value} }\n`;
const after = (name) => `dependencies { paths = ["../${name}"] }\n`;

export const excludingEnv = { TG_FEATURE: 'lifted=false,raised=1', SIDE: 'east' };

/** The code alone tells these. A name starts with `out` if Terragrunt leaves the unit out of `plan`. */
export const told = {
  'out-all': exclude('true'),
  'out-but-output': exclude('true', '["all_except_output"]'),
  'out-no-run': exclude('"true"', '["Plan"]', 'no_run = true'),
  'in-destroy': exclude('true', '["destroy"]'),
  'in-false': exclude('false'),
  'out-inherited': include('off.hcl'),
  'in-overridden': include('off.hcl') + exclude('false'),
  'in-unmerged': include('off.hcl', 'merge_strategy = "no_merge"'),
  'out-default': flag('f', true) + exclude('feature.f.value'),
  'in-lifted': flag('lifted', true) + exclude('feature.lifted.value'),
  'out-raised': flag('raised', false) + exclude('feature.raised.value'),
  'in-parents-flag': include('flagged.hcl') + flag('f', true),
  'out-env': exclude('get_env("SIDE", "west") == "east" && !(get_env("NO_SUCH", "a") != "a")'),
  'in-typed': exclude('get_env("NO_SUCH", "true") == true'),
  'out-command': exclude('get_terraform_command() != "output"'),
  'out-read': `locals { env = read_terragrunt_config(find_in_parent_folders("env.hcl")) }
    ${exclude('contains(["dev", "test"], local.env.locals.name)')}`,
  'out-reaching': after('out-reached') + exclude('true', '["all"]', 'exclude_dependencies = true'),
  'out-reached': after('in-beyond'),
  'in-beyond': '',
  'in-dependent': after('out-all'),
};

/** Only Terragrunt can tell these. */
export const asked = {
  'out-asked':
    after('out-asked-upstream') +
    exclude('run_cmd("echo", "true")', '["all"]', 'exclude_dependencies = true'),
  'out-asked-upstream': '',
  'in-asked': exclude('length(run_cmd("echo", "[]")) > 2'),
  'out-hidden': 'include { path = run_cmd("--terragrunt-quiet", "echo", "../off.hcl") }\n',
};

export const filesOf = (cases) => ({
  'off.hcl': exclude('true'),
  'flagged.hcl': flag('f', false) + exclude('feature.f.value'),
  'env.hcl': 'locals { name = "dev" }',
  ...Object.fromEntries(
    Object.entries(cases).flatMap(([name, text]) => [
      [`${name}/terragrunt.hcl`, text],
      [`${name}/main.tf`, ''],
    ]),
  ),
});

export const keptOf = (cases) =>
  Object.keys(cases)
    .filter((name) => name.startsWith('in'))
    .sort();
