export const engineCommands = ['init', 'plan', 'apply'] as const;
export type EngineCommand = (typeof engineCommands)[number];

/**
 * What becomes of a flag.
 * - `variable`: it gives values, to every command that needs them.
 * - `tuning`: it says how a command runs, so the plans that check an apply get it too.
 * - `passed`: it goes to its own command, and for `plan` only to the plan that is reviewed.
 * - `decided`: a saved plan has settled it, so it is left out.
 * - `idle`: it only changes prompts or a display that tfseal replaces.
 */
export type Role = 'variable' | 'tuning' | 'passed' | 'decided' | 'idle';
type Fate = Role | { refused: string };

interface Flag extends Partial<Record<EngineCommand, Fate>> {
  /** Set if it takes a value, which may then be the next word. */
  value?: RegExp;
  /** Set if it is the switch's `false` that is refused, and not its `true`. */
  isOnByDefault?: true;
}

const any = /^/;
const everywhere = (fate: Fate) => ({ init: fate, plan: fate, apply: fate });
const planned = { plan: 'passed', apply: 'decided' } as const;
const ownOutput = { refused: 'tfseal decides where the plan goes and how it is shown' };
const otherState = { refused: 'tfseal checks the state of the backend, so set `path` in a `local` backend' };
const copiesState = { refused: 'it writes a state without a reviewed plan, so move the state by hand' };
const noCommand = { refused: 'the engine would not run the command' };

/** Every flag of `init`, `plan` and `apply`, of Terraform and of OpenTofu. */
export const engineFlags: Record<string, Flag> = {
  var: { value: /=/, ...everywhere('variable') },
  'var-file': { value: /./, ...everywhere('variable') },

  lock: everywhere('tuning'),
  'lock-timeout': { value: /^(0|(\d*\.?\d+(ns|us|µs|ms|s|m|h))+)$/, ...everywhere('tuning') },
  parallelism: { value: /^[1-9]\d*$/, plan: 'tuning', apply: 'tuning' },

  destroy: planned,
  refresh: planned,
  'refresh-only': planned,
  replace: { value: any, ...planned },
  target: { value: any, ...planned },
  'target-file': { value: any, ...planned },
  exclude: { value: any, ...planned },
  'exclude-file': { value: any, ...planned },
  invoke: { value: any, ...planned },

  'backend-config': { value: any, init: 'passed' },
  reconfigure: { init: 'passed' },
  upgrade: { init: 'passed' },
  lockfile: { value: any, init: 'passed' },
  get: { init: 'passed' },
  'plugin-dir': { value: any, init: 'passed' },
  'test-directory': { value: any, init: 'passed' },
  'ignore-remote-version': { init: 'passed' },
  backup: { value: any, apply: 'passed' },
  'compact-warnings': { init: 'idle', plan: 'passed', apply: 'idle' },
  'consolidate-warnings': { init: 'idle', plan: 'passed', apply: 'idle' },
  'consolidate-errors': { init: 'idle', plan: 'passed', apply: 'idle' },
  deprecation: { value: any, plan: 'passed', apply: 'passed' },

  input: everywhere('idle'),
  'no-color': everywhere('idle'),
  concise: everywhere('idle'),
  'auto-approve': { apply: 'idle' },

  out: { value: any, plan: ownOutput },
  'detailed-exitcode': { plan: ownOutput },
  json: { init: ownOutput, plan: ownOutput, apply: 'idle' },
  'json-into': { value: any, ...everywhere(ownOutput) },
  'show-sensitive': everywhere({ refused: 'it would print secrets' }),
  'generate-config-out': {
    value: any,
    plan: { refused: 'it plans code that is in no commit, so generate and commit that code first' },
  },
  state: { value: any, plan: otherState, apply: otherState },
  'state-out': { value: any, plan: otherState, apply: otherState },
  backend: { isOnByDefault: true, init: { refused: 'a plan needs its backend' } },
  cloud: { isOnByDefault: true, init: { refused: 'a plan needs its backend' } },
  'migrate-state': { init: copiesState },
  'force-copy': { init: copiesState },
  'from-module': { value: any, init: { refused: 'it fills the unit with code that is in no commit' } },
  'enable-pluggable-state-storage-experiment': {
    init: { refused: 'tfseal cannot tell where such a state is kept' },
  },
  'create-default-workspace': { init: 'passed' },
  chdir: { value: any, ...everywhere({ refused: 'the unit is named by `working-directory`' }) },
  help: everywhere(noCommand),
  h: everywhere(noCommand),
  version: everywhere(noCommand),
  v: everywhere(noCommand),
};

const table = new Map(Object.entries(engineFlags));

export const nameOfFlag = (flag: string) => /^--?([^=]*)/.exec(flag)?.[1] ?? '';
const valueOfFlag = (flag: string) => (flag.includes('=') ? flag.slice(flag.indexOf('=') + 1) : undefined);

/** Writes each flag as one word with one dash: `-name` or `-name=value`. */
export function joinValues(words: readonly string[]): string[] {
  const joined: string[] = [];
  for (const word of words) {
    const last = joined.at(-1) ?? '';
    const awaitsValue = !last.includes('=') && table.get(nameOfFlag(last))?.value;
    if (awaitsValue) joined[joined.length - 1] = `${last}=${word}`;
    else joined.push(word.replace(/^--(?=\w)/, '-'));
  }
  return joined;
}

/** Nothing if the command has no such flag. One of a later engine is passed on, for the engine to judge. */
function fateOf(flag: string, command: EngineCommand): Fate | undefined {
  const known = table.get(nameOfFlag(flag));
  if (!known) return 'passed';
  const fate = known[command];
  const isOff = /^(0|f|false)$/i.test(valueOfFlag(flag) ?? '');
  const asksForDefault = !known.value && isOff !== (known.isOnByDefault ?? false);
  return typeof fate === 'object' && asksForDefault ? 'idle' : fate;
}

export const isKnownFlag = (flag: string) => table.has(nameOfFlag(flag));

export function withRole(flags: readonly string[], command: EngineCommand, ...roles: Role[]): string[] {
  return flags.filter((flag) => roles.some((role) => role === fateOf(flag, command)));
}

/** Why joined flags cannot be given to those commands. It names flags, and never quotes a value. */
export function problemOf(flags: readonly string[], commands: readonly EngineCommand[]): string | undefined {
  for (const [index, flag] of flags.entries()) {
    if (!/^-[a-z][\w-]*(=|$)/i.test(flag)) {
      const before = flags[index - 1];
      return `has a word that is no flag${before ? `, after \`-${nameOfFlag(before)}\`` : ''}`;
    }
    const name = nameOfFlag(flag);
    const fates = commands.flatMap((command) => fateOf(flag, command) ?? []);
    if (fates.length === 0) return `has \`-${name}\`, which is no flag of \`${commands.join()}\``;
    const refusal = fates.find((fate) => typeof fate === 'object');
    if (refusal) return `has \`-${name}\`, which cannot be passed on: ${refusal.refused}`;
    const [form, value] = [table.get(name)?.value, valueOfFlag(flag)];
    if (form && (value === undefined || !form.test(value))) return `gives \`-${name}\` no valid value`;
  }
  return undefined;
}

/** The flags of an `init` that must keep to the lock file of a plan. */
export const withoutUpgrade = (flags: readonly string[]) =>
  flags.filter((flag) => !/^--?upgrade(=|$)/.test(flag));
