import { memo, once } from '../../base/memo.js';
import { ancestorsOf, childOf, isUnder } from '../../base/paths.js';
import type { Environment } from '../../base/process.js';
import type { Names } from '../../hcl/evaluate.js';
import type { Expression } from '../../hcl/tree.js';
import { hole, isKnown, pathOf, resolveIn, top, wildcardsAsHoles } from '../../hcl/values.js';
import type { Link, Naming } from '../unit.js';
import type { Checkout } from './checkout.js';
import { Module } from './module.js';
import { type Matcher, matcherIn, type Pattern, patternOf } from './patterns.js';
import { pathsInText, type Site, sitesIn, takesGlob, textsAt } from './sites.js';
import { addressesOf, type StateAddress, type TracedBackend } from './state.js';

/** What the traces of all units share. */
export interface Code extends Matcher {
  checkout: Checkout;
  module: (directory: string) => Module;
  /** Directories that are units in their own right, and so no part of the directory above. */
  boundaries: Set<string>;
  linksUnder: (directory: string) => string[];
}

export function codeOf(checkout: Checkout): Code {
  const boundaries = new Set<string>();
  const linksUnder: Code['linksUnder'] = memo((directory) => [
    ...[...checkout.entries(directory).values()]
      .filter((entry) => entry.isSymbolicLink())
      .map(({ name }) => childOf(directory, name)),
    ...checkout.subdirectories(directory).flatMap(linksUnder),
  ]);

  return {
    checkout,
    ...matcherIn(checkout),
    boundaries,
    linksUnder,
    module: memo((directory) => new Module(checkout, directory)),
  };
}

export interface Read {
  /** The modules, files and links that lead from the unit to the path. */
  via: string[];
  /** Read as a module's directory, which leaves out the units below it. */
  asCode: boolean;
}

/** A link whose upstream is still to be found, by its state or by its directory. */
export type OpenLink = Omit<Link, 'upstream'> & ({ states: StateAddress[] } | { directory: string });

const longestChain = 200;

/** Everything that one unit's code refers to. */
export class Trace {
  readonly reads = new Map<string, Read>();
  /** Paths that are only known in part. What fits them today is among the `reads`, and these also cover what was deleted. */
  readonly patterns = new Map<string, Pattern & { via: string[] }>();
  /** Directories that a search found, of which it only matters that they are there. */
  readonly sought = new Set<string>();
  /** Calls that read a file of which the code tells nothing, so that any change may concern the unit. */
  readonly untold = new Set<string>();
  /** The names of the job's environment variables that its code asks for. */
  readonly variables = new Set<string>();
  /** Directories of which it takes only some files. Unlike `reads`, they also cover a file that was deleted. */
  readonly layers: Layer[] = [];
  /** Directories that the unit uses as modules, and Terragrunt files that it includes or reads. */
  readonly parts = new Set<string>();
  /** The modules that may be its root. */
  readonly roots: Module[] = [];
  /** All modules that it runs. */
  readonly modules = new Set<Module>();
  /** The files that give values to its variables. */
  readonly valueFiles = new Set<string>();
  readonly unreadable = new Set<string>();
  /** Files or directories that an earlier step generates from sources which are among the `reads`. */
  readonly derived = new Set<string>();
  /** The var files and backend files that its settings name, as `resolveIn` spells them. Some lie outside the checkout. */
  readonly settingFiles = new Set<string>();
  /** For each file that the code names exactly, whether only providers take it, as they do their credentials. */
  readonly onlyForProviders = new Map<string, boolean>();
  /** The texts that it gives to `file()` and its kin, and that lead out of the checkout from where they are read. */
  readonly outside: { text: string; directory: string }[] = [];
  /** The files that its own plan or apply writes. */
  readonly written = new Set<string>();
  /** Files that Terragrunt would take if they were there. */
  readonly absent = new Set<string>();
  /** Whether a `config_path` names another file than the one that its directory's unit runs. */
  namesOtherConfig = false;
  /** Whether Terragrunt reads the unit's outputs by its `remote_state` block, with no need of its code. */
  isReadByState = false;
  /** What the sites that were followed name. */
  readonly namings: Naming[] = [];
  readonly links: OpenLink[] = [];
  /** Dependencies whose upstream the code does not tell. */
  readonly unresolved = new Set<string>();
  /** Directories of units that only have to come first. */
  readonly after: string[] = [];
  /** For a kind that numbers its units: those with a lower number, which come first where they exist. */
  siblings?: string[];
  /** While this is set, the paths that locals only name wait here, as it is not yet known where the unit's code is. */
  heldLocals?: (() => void)[];
  #homes: string[] = [];
  /** What the unit's own backend may be. */
  backends: () => TracedBackend[] = () => [];
  /** The variables that the unit's engine gets, from which a backend takes what its settings leave out. */
  engineEnv: (name: string) => string | undefined = () => undefined;
  /** Whether its code or its settings have taken a value from the environment. */
  takesEnvironment = false;
  /** Where the unit's own state may be. */
  readonly states = once(() => this.backends().flatMap((backend) => addressesOf(backend, this.engineEnv)));

  constructor(
    readonly code: Code,
    readonly environment: Environment = process.env,
  ) {}

  read(path: string, via: string[], asCode = false): void {
    const known = this.reads.get(path);
    if ((known && (asCode || !known.asCode)) || via.length > longestChain) return;
    this.reads.set(path, { via, asCode });
    const { checkout, boundaries, linksUnder } = this.code;
    const linked = [path, ...ancestorsOf(path)].findLast((part) => checkout.entry(part)?.isSymbolicLink());
    const isDirectory = path === '.' || checkout.entry(path)?.isDirectory();
    for (const link of linked ? [linked] : isDirectory ? linksUnder(path) : []) {
      const isNested = (part: string) => part !== path && isUnder(path, part) && boundaries.has(part);
      const target = checkout.targetOf(link);
      if (target === undefined || (asCode && ancestorsOf(link).some(isNested))) continue;
      const rest = linked ? path.slice(link.length + 1) : '';
      this.read(rest ? childOf(target, rest) : target, [...via, link], asCode && linked !== undefined);
    }
  }

  /** Reads all that a text may name. Returns the path if that is exact. */
  readText(text: string, directory: string, via: string[], isGlob = false): string | undefined {
    const isExact = isKnown(isGlob ? wildcardsAsHoles(text) : text);
    const path = isExact ? pathOf(text, directory) : undefined;
    if (path !== undefined) this.read(path, via);
    const pattern = isExact ? undefined : patternOf(text, directory, isGlob);
    if (pattern) this.#readPattern(pattern, via);
    return path;
  }

  /** Reads what a site names, as seen from `directory`, and returns the paths that are exact. */
  follow(site: Site, names: Names, via: string[], directory = names.directory): string[] {
    if (site.naming && this.heldLocals) {
      this.heldLocals.push(() => this.follow(site, names, via, directory));
      return [];
    }
    const texts = textsAt(site, names);
    const isMention = site.kind === 'mention';
    return (isMention ? texts.flatMap(pathsInText) : texts).flatMap((text) => {
      const { checkout } = this.code;
      // A command may hold wildcards, and so may the name of a file.
      const isWild = isMention && !(isKnown(text) && checkout.has(pathOf(text, directory) ?? hole));
      const meant = isWild ? wildcardsAsHoles(text) : text;
      const start = pathOf(meant, directory);
      if (isMention && start === undefined) return [];
      if (start === undefined && text !== '' && isKnown(text) && !site.isProviders)
        this.outside.push({ text, directory });
      // A local such as `root = "${path.module}/../.."` is the start of other paths.
      const isAbove = [via.at(-1) ?? directory, names.directory, ...(isKnown(meant) ? this.#homes : [])].some(
        (own) => isUnder(start ?? hole, own),
      );
      if (site.naming && isAbove && !/\.\w+$/.test(meant.split(hole).slice(1).join())) return [];
      // So is one such as `"../data/${var.name}-"`.
      const isOpen = site.naming && !isKnown(meant) && !/[./]/.test(meant.split(hole).at(-1) ?? '');
      const path = this.readText(isOpen ? meant + hole : meant, directory, via, takesGlob(site));
      if (start !== undefined) this.name(text, directory, isMention ? 'word' : 'read');
      if (site.kind === 'template')
        for (const file of this.code.filesMeant(text, directory)) this.#followTemplate(file, directory, via);
      return path ?? [];
    });
  }

  /** Follows the locals that were held. One that names a directory above the unit's code is the start of its source. */
  settleLocals(homes: string[]): void {
    const held = this.heldLocals ?? [];
    [this.heldLocals, this.#homes] = [undefined, homes];
    for (const follow of held) follow();
  }

  #readPattern(pattern: Pattern, via: string[]): void {
    const { checkout, linksUnder, matching } = this.code;
    const { base, globs, isAnywhere } = pattern;
    if (globs.length === 0 || checkout.realPath(base) !== base) {
      this.read(base, via);
      return;
    }
    if (this.patterns.has(globs.join())) return;
    this.patterns.set(globs.join(), { ...pattern, via });
    if (isAnywhere) return;
    for (const path of matching(pattern)) this.read(path, via);
    for (const link of linksUnder(base)) if (checkout.entries(link).size > 0) this.read(link, via);
  }

  name(text: string, directory: string, how: Naming['how']): void {
    const path = resolveIn(directory, text);
    if (path.startsWith(`${top}/`)) this.namings.push({ text: path.slice(top.length + 1), how });
  }

  #followTemplate(path: string, directory: string, via: string[]): void {
    const { checkout } = this.code;
    const { text = '' } = checkout.file(path);
    if (via.includes(path) || !/file\w*\s*\(/.test(text)) return;
    const wrapped = { path: 'template.hcl', text: `text = <<END_OF_TEMPLATE\n${text}\nEND_OF_TEMPLATE` };
    const template: Expression | undefined = checkout.parse(wrapped).body.attributes.get('text');
    for (const site of template ? sitesIn(template, false) : []) {
      if (site.kind !== 'mention') this.follow(site, { directory, lookUp: () => [hole] }, [...via, path]);
    }
  }
}

/** A directory, and which of the files directly in it a unit takes, whether or not they exist. */
export interface Layer {
  directory: string;
  takes: (name: string) => boolean;
}
