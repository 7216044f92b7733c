import type { Command, CommanderError } from 'commander';
import { invalidInput, type Refusal } from '../base/refusal.js';

/** `name` is the first argument, which may be no command. */
export function usageError({ code, message }: CommanderError, program: Command, name = ''): Refusal {
  const find = (wanted: string) => program.commands.find((command) => command.name() === wanted);
  const command = find(name);
  const isUnknown = code === 'commander.unknownOption';
  // What follows the = of an unknown flag may be a secret.
  const cause = (isUnknown ? message.replace(/=.*'/s, "'") : message)
    .replace(/^error: (.)/, (_all, first: string) => first.toUpperCase())
    .replace(/\s*\n\s*/g, ' ');
  const flag = isUnknown ? /'--?([\w-]+)'/.exec(cause)?.[1] : undefined;
  const hint =
    command && flag
      ? flagHint(flag, command, find('plan'))
      : command && code === 'commander.excessArguments'
        ? argumentHint(command)
        : undefined;
  const help = `See \`tfseal help${command ? ` ${name}` : ''}\`.`;
  return invalidInput(cause, hint ? `${hint} ${help}` : help);
}

function spellingsOf(flag: string, command: Command | undefined): string | undefined {
  const option = command?.options.find(({ short, long }) => [short, long].includes(`--${flag}`));
  return option && [option.short, option.long].flatMap((text) => (text ? `\`${text}\`` : [])).join(' or ');
}

/** Answers the habits of the engine's own command line. */
function flagHint(flag: string, command: Command, plan: Command | undefined): string | undefined {
  const own = spellingsOf(flag, command);
  if (own) return `Write it with two dashes: ${own}.`;
  const isApply = command.name() === 'apply';
  if (flag === 'auto-approve' && (isApply || command === plan))
    return 'To apply without being asked, give `tfseal apply` the `--sha256` that `tfseal plan` printed.';
  const ofPlan = isApply ? spellingsOf(flag, plan) : undefined;
  return ofPlan && `Apply takes the plan as it was sealed, so give ${ofPlan} to \`tfseal plan\`.`;
}

function argumentHint(command: Command): string | undefined {
  if (command.registeredArguments.length > 0 || !spellingsOf('units', command)) return undefined;
  return `Name a unit with \`--units\`${spellingsOf('from', command) ? ', or a seal with `--from`' : ''}.`;
}
