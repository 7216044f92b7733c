import { resolve } from 'node:path';
import { Command, Option } from 'commander';
import { relativeTo } from '../base/paths.js';
import { infoOf, type InputName, parseInputs } from '../config/inputs.js';
import { type Job, type Runtime, startJob } from '../config/job.js';
import { loadSettings, type Settings } from '../config/settings.js';
import { cleanPath } from '../config/values.js';
import { findGit } from '../git/git.js';

/** The flags that every command which runs an engine takes. */
export const engineFlags = [
  ...['config', 'tool', 'environment', 'units', 'concurrency', 'lock-timeout'],
  ...['parallelism', 'variables', 'backend-config', 'init-args'],
] as const satisfies InputName[];

export const repeated = (value: string, earlier: string[] = []) => [...earlier, value];

/** Paths on the command line are relative to the current directory; those of a job, to the checkout. */
export const fromRoot = (root: string, path: string) => {
  const absolute = resolve(cleanPath(path));
  return relativeTo(root, absolute) ?? absolute;
};

const aliases: Partial<Record<InputName, string>> = { recipients: 'recipient', variables: 'var' };

/** A subcommand whose flags are inputs of the actions. */
export class Subcommand extends Command {
  readonly #raw = new Map<string, string>();

  constructor(name: string, summary: string, examples: string[]) {
    super(name);
    this.description(summary)
      .exitOverride()
      .configureOutput({ outputError: () => undefined });
    this.option('--json', 'Print one JSON object to stdout, on failure too.');
    this.addHelpText('after', `\nExamples:\n${examples.map((line) => `  ${line}`).join('\n')}`);
  }

  inputs(names: readonly InputName[]): this {
    for (const name of names) {
      const { kind, help } = infoOf(name);
      const text = help.replaceAll('`', '');
      if (kind === 'flag') {
        const onByDefault = help.endsWith('Default: true.');
        const own = text
          .replace(/ Default: \w+\.$/, '')
          .replace(/^false (.)/, (_all, first: string) => first.toUpperCase());
        this.#flag(new Option(`--${name}`, own).hideHelp(onByDefault), name, () => 'true');
        this.#flag(new Option(`--no-${name}`, own).hideHelp(!onByDefault), name, () => 'false');
        continue;
      }
      const spellings = aliases[name] ? `--${aliases[name]}, --${name}` : `--${name}`;
      const option = new Option(`${spellings} <value>`, kind === 'list' ? `${text} Can be repeated.` : text);
      this.#flag(option, name, (value) =>
        kind === 'list' ? `${this.#raw.get(name) ?? ''}\n${value}` : value,
      );
    }
    return this;
  }

  /** Takes `--name=false` and `--name false` for a switch, as a workflow would spell it. */
  override parseOptions(args: string[]) {
    const isSwitch = (name: string | undefined) =>
      this.options.some(({ long }) => long === `--no-${name ?? ''}`);
    const end = args.includes('--') ? args.indexOf('--') : args.length;
    const spelt: string[] = [];
    for (const arg of args.slice(0, end)) {
      const follows = /^(true|false)$/.test(arg) && isSwitch(spelt.at(-1)?.slice(2));
      const [, name, value] =
        /^--([\w-]+)=(true|false)$/.exec(follows ? `${spelt.pop() ?? ''}=${arg}` : arg) ?? [];
      spelt.push(name && isSwitch(name) ? `--${value === 'true' ? '' : 'no-'}${name}` : arg);
    }
    return super.parseOptions([...spelt, ...args.slice(end)]);
  }

  async start(runtime: Runtime, directories: string[] = []): Promise<{ job: Job; settings: Settings }> {
    const inputs = parseInputs(Object.fromEntries(this.#raw), (name) => `--${name}`);
    const root = resolve((await findGit(resolve('.'), runtime))?.top ?? '.');
    const settings = await loadSettings(root, {
      ...inputs,
      config: inputs.config && fromRoot(root, inputs.config),
      'working-directory':
        directories.length > 0 ? directories.map((path) => fromRoot(root, path)) : undefined,
    });
    return { job: startJob(settings, runtime), settings };
  }

  /** The value of a flag that is no input. */
  text(name: string): string | undefined {
    const value: unknown = this.getOptionValue(name);
    return typeof value === 'string' ? value : undefined;
  }

  isSet(name: string): boolean {
    return this.getOptionValue(name) === true;
  }

  /** Whether a flag was given, even with an empty value. */
  gave(name: InputName): boolean {
    return this.#raw.has(name);
  }

  get format() {
    if (this.isSet('json')) return 'json';
    if (this.text('format') === 'markdown') return 'markdown';
    return this.isSet('full') ? 'full' : 'text';
  }

  #flag(option: Option, name: string, valueOf: (given: string) => string): void {
    this.addOption(option).on(`option:${option.name()}`, (given: string) =>
      this.#raw.set(name, valueOf(given)),
    );
  }
}

/** A person's checkout outlives the command. */
export const onWorkstation = { disposable: false };
