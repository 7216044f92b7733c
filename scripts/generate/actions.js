import { stringify } from 'yaml';

const header = '# Generated from src/config by `npm run generate`.\n';
const yaml = (value) => header + stringify(value, { lineWidth: 0, aliasDuplicateObjects: false });
const mapped = (names, valueOf) => Object.fromEntries(names.map((name) => [name, valueOf(name)]));
const expression = (text) => `\${{ ${text} }}`;

export function actionFiles({ actions, infoOf }) {
  const commands = Object.keys(actions);
  const inputsOf = (names) =>
    mapped(names, (name) => ({
      description: infoOf(name).help,
      ...(name === 'token' && { default: expression('github.token') }),
    }));

  const files = {};
  for (const [name, { description, inputs, outputs }] of Object.entries(actions)) {
    files[`${name}/action.yml`] = yaml({
      name: `tfseal ${name}`,
      description,
      inputs: inputsOf(inputs),
      outputs: mapped(Object.keys(outputs), (output) => ({ description: outputs[output] })),
      runs: { using: 'node24', main: `../dist/${name}.js`, post: '../dist/post.js' },
    });
  }

  const allOutputs = Object.assign({}, ...Object.values(actions).map(({ outputs }) => outputs));
  const sourcesOf = (output) =>
    commands
      .filter((name) => output in actions[name].outputs)
      .map((name) => `steps.${name}.outputs.${output}`);
  files['action.yml'] = yaml({
    name: 'tfseal',
    description: 'Apply only the Terraform or OpenTofu plan that a person reviewed',
    branding: { icon: 'lock', color: 'purple' },
    inputs: {
      command: { description: `One of ${commands.join(', ')}.`, required: true },
      ...inputsOf([...new Set(Object.values(actions).flatMap(({ inputs }) => inputs))]),
    },
    outputs: mapped(Object.keys(allOutputs), (output) => ({
      description: allOutputs[output],
      value: expression(
        [
          ...sourcesOf(output),
          ...(output === 'failure-reason' ? ['steps.unknown.outputs.failure-reason'] : []),
        ].join(' || '),
      ),
    })),
    runs: {
      using: 'composite',
      steps: [
        {
          id: 'unknown',
          if: commands.map((name) => `inputs.command != '${name}'`).join(' && '),
          // PowerShell is on every Windows runner, and these three lines mean the same in both shells.
          shell: expression("runner.os == 'Windows' && 'pwsh' || 'sh'"),
          run: [
            `echo "::error title=tfseal%3A invalid-input::The command is missing or unknown. Set command to one of ${commands.join(', ')}."`,
            `echo "failure-reason=invalid-input" >> "${expression("runner.os == 'Windows' && '$env:GITHUB_OUTPUT' || '$GITHUB_OUTPUT'")}"`,
            'exit 1\n',
          ].join('\n'),
        },
        ...commands.map((name) => ({
          id: name,
          if: `inputs.command == '${name}'`,
          uses: `$/${name}`,
          with: mapped(actions[name].inputs, (input) => expression(`inputs.${input}`)),
        })),
      ],
    },
  });
  return files;
}
