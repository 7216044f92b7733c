import { environments } from '../../setup/pins.js';
import { code, codes, table } from './markdown.js';

const roles = {
  variable: 'passed on',
  tuning: 'passed on, also to the plans that check an apply',
  passed: 'passed on',
  decided: 'left out, as the saved plan decides',
  idle: 'no effect',
};

export function flagSection({ engineFlags, engineCommands }) {
  const byFate = new Map();
  for (const [name, flag] of Object.entries(engineFlags)) {
    const commands = engineCommands.filter((command) => flag[command]);
    const wordsOf = (command) => roles[flag[command]] ?? `refused, because ${flag[command].refused}`;
    const fate = [...new Set(commands.map(wordsOf))]
      .map((words) => `${codes(commands.filter((command) => wordsOf(command) === words))}: ${words}.`)
      .join(' ');
    byFate.set(fate, [...(byFate.get(fate) ?? []), `-${name}${flag.isOnByDefault ? '=false' : ''}`]);
  }
  return [
    "## The engine's flags",
    'Give these in `init-args`, `plan-args`, `TF_CLI_ARGS`, `TF_CLI_ARGS_init`, `TF_CLI_ARGS_plan` or `TF_CLI_ARGS_apply`. All are split as the engine splits `TF_CLI_ARGS`, so put single quotes around a value with quotes or spaces in it. A flag that is not listed is passed on; from `TF_CLI_ARGS`, it goes only to `plan`. A relative path counts from the directory in which the engine runs, which under Terragrunt is its copy. `TF_CLI_ARGS_validate` and `TF_CLI_ARGS_fmt` reach those checks, and a destroy is a plan, so `TF_CLI_ARGS_destroy` has no effect.',
    table(
      ['Flags', 'What happens'],
      [...byFate].map(([fate, flags]) => [codes(flags), fate]),
    ),
    "Where two settings disagree, the later in this order wins: `TF_VAR_*` and automatic var files; the command's own `TF_CLI_ARGS_*`; `TF_CLI_ARGS`; `tfseal.yml`; the inputs; `init-args` and `plan-args`.",
    "`TF_WORKSPACE`, `TF_DATA_DIR`, and the backend and workspace that an earlier step chose count like the inputs. The seal keeps the plan's workspace and the arguments of its `init`. The apply job needs its own `TF_CLI_ARGS_apply`, ephemeral variables, and any sensitive variable that `init` reads. It installs the providers that were planned, even with `-upgrade`.",
  ];
}

export function backendSection({ backends, choosersOf }) {
  return [
    '## Backends',
    "A state is identified by the backend's type, the workspace, and these settings and variables. Credentials do not count, so the plan job and the apply job can each have their own. Any other type of backend is identified by settings with usual names, such as `url`, `bucket` and `key`.",
    table(
      ['Backend', 'Settings', 'Environment variables'],
      [...backends.keys()].map((type) => {
        const { settings, variables } = choosersOf(type);
        return [code(type), codes(settings), codes(variables)];
      }),
    ),
  ];
}

export function versionSection({ floor, terragruntFloor, capabilities, versionFilesOf }, { itemsOf }) {
  const pinned = Object.values(environments).flatMap(({ packages }) =>
    packages.map((spec) => spec.split('=')),
  );
  const programs = [
    ['Terraform', 'terraform', floor.terraform],
    ['OpenTofu', 'tofu', floor.tofu],
    ['Terragrunt', 'terragrunt', terragruntFloor],
  ];
  return [
    '## Engine versions',
    'An earlier version is refused as `tool-missing`. Most tests run only the first version that is listed. Of the version files in one directory, the first that names the program counts.',
    table(
      ['Program', 'Earliest version', 'Versions in the tests', 'Version files'],
      programs.map(([title, command, earliest]) => [
        title,
        earliest,
        pinned.flatMap(([name, version]) => (name === title.toLowerCase() ? version : [])).join(', '),
        codes(versionFilesOf(command)),
      ]),
    ),
    "tfseal gives each engine only what its version takes. For versions that the tests do not run, this table follows the engines' source and changelogs.",
    table(
      ['Behaviour', 'Terraform from', 'OpenTofu from'],
      itemsOf('engine/capabilities.ts', 'since').map(([name, meaning]) => {
        const { terraform = 'No', tofu = 'No' } = capabilities[name];
        return [meaning, terraform, tofu];
      }),
    ),
  ];
}
