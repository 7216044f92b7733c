import { code, codes, table } from './markdown.js';

const literal = (text) => text.replace(/[*<]/g, '\\$&');

export function cliSection({ programOf, actions, infoOf }) {
  const inputs = new Set(Object.values(actions).flatMap((action) => action.inputs));
  const isInput = ({ long, description }) => {
    const name = long.replace(/^--(no-)?/, '');
    if (!inputs.has(name)) return false;
    const { kind, help } = infoOf(name);
    return kind === 'flag' || description.startsWith(help.replaceAll('`', ''));
  };
  const meaningOf = ({ description, argChoices, defaultValue }) =>
    literal(description) +
    (argChoices ? ` Values: ${codes(argChoices)}.` : '') +
    (typeof defaultValue === 'string' ? ` Default: ${code(defaultValue)}.` : '');

  const commands = programOf({}, '').commands.flatMap((command) => {
    const options = command.options.filter(({ hidden, long }) => !hidden && long !== '--json');
    const shared = options.filter(isInput).flatMap(({ short, long }) => (short ? [long, short] : long));
    const own = [
      ...command.registeredArguments.map((argument) => [code(argument.name()), meaningOf(argument)]),
      ...options
        .filter((option) => !isInput(option))
        .map((option) => [code(option.flags), meaningOf(option)]),
    ];
    return [
      `### ${code(`tfseal ${command.name()} ${command.usage()}`.replace(' [options]', ''))}`,
      literal(command.description()),
      ...(own.length > 0 ? [table(['Argument', 'Meaning'], own)] : []),
      ...(shared.length > 0 ? [`These flags mean the same as the actions' inputs: ${codes(shared)}.`] : []),
    ];
  });
  return [
    '## The command line',
    '`tfseal help COMMAND` adds examples. Repeat a flag to give a list, and turn a switch off as `--no-refresh` or `--refresh=false`. Every command takes [`--json`](#json-output).',
    'The exit code is 0 for success, 1 for an error, 2 for drift or for changes with `--detailed-exitcode`, and 3 for a [refusal](#failure-codes). The report goes to stdout and progress to stderr. `NO_COLOR` turns colour off, and `FORCE_COLOR` turns it on.',
    'Your personal key is `tfseal/key.txt` under `XDG_CONFIG_HOME`, `APPDATA` or `~/.config`. To reach GitHub, the CLI takes its token from `GH_TOKEN` or `GITHUB_TOKEN`, and the repository from `GITHUB_REPOSITORY` or the remote. It sends the token to `GITHUB_API_URL`, or else to the host of the remote if that is github.com, a ghe.com host or `GH_HOST`.',
    ...commands,
  ];
}

export function failureSection({ exitCodeOf }, { itemsOf }) {
  const all = ['declined', 'failureCodes'].flatMap((name) => itemsOf('base/refusal.ts', name));
  return [
    '## Failure codes',
    'Every failure has one of these codes, and a message that gives its cause and a remedy. An action puts the code in its `failure-reason` output and exits 1. The CLI puts it in `error.code` under `--json`. [The incident guide](guides/incident.md) says how to recover.',
    table(
      ['Code', 'Exit code of the CLI', 'Meaning'],
      all.map(([name, meaning]) => [code(name), String(exitCodeOf(name)), meaning]),
    ),
  ];
}
