import { once } from '../../base/memo.js';
import { childOf, nameOf, parentOf } from '../../base/paths.js';
import { evaluate, evaluateBody, type Names } from '../../hcl/evaluate.js';
import { blocksOf, expressionsIn } from '../../hcl/query.js';
import type { Body, Expression } from '../../hcl/tree.js';
import {
  isKnown,
  lazy,
  memberOf,
  pathOf,
  structureOf,
  textsOf,
  unknown,
  type Values,
} from '../../hcl/values.js';
import type { SourceFile } from '../code/checkout.js';
import { textsAt } from '../code/sites.js';
import type { Caller, Surroundings } from './caller.js';
import { followExpressions } from './expressions.js';
import { defaultOfFeature, givenFeature } from './features.js';
import { parseConfig, valuesFile } from './files.js';
import { callTerragrunt } from './functions.js';

export interface Reading extends Surroundings {
  /** The files that `read_terragrunt_config` has opened. */
  opened: Map<string, TerragruntConfig>;
  /** Those that it may open, by a path that is only known in part. */
  guessed?: Map<string, TerragruntConfig>;
  /** Files to take in place of the checkout's, such as those of an earlier commit. */
  instead?: Map<string, SourceFile>;
}

const mostGuesses = 64;

/** One Terragrunt file, as one unit sees it. */
export class TerragruntConfig implements Caller {
  readonly body: Body;

  constructor(
    readonly reading: Reading,
    readonly file: string,
    /** The unit's directory for an included file, and otherwise the file's own. */
    readonly directory: string,
    readonly via: string[],
    private readonly isIncluded = false,
  ) {
    const { checkout } = reading.trace.code;
    const { body, errorLine } = parseConfig(checkout, reading.instead?.get(file) ?? checkout.file(file));
    if (errorLine && checkout.has(file)) reading.trace.unreadable.add(`${file}:${errorLine}`);
    this.body = body;
  }

  /** The files that it includes, by label. */
  readonly includes = new Map<string, TerragruntConfig[]>();

  /** Itself, after the files that it includes, once it has been followed. */
  merged: TerragruntConfig[] = [];

  /** Whether it includes a file that the checkout does not have, such as one that a hook writes. */
  lacksInclude = false;
  /** Whether it gives `read_terragrunt_config` a path that is not written out, or is outside the checkout. */
  lacksLoaded = false;

  included(): TerragruntConfig[] {
    return [...this.includes.values()].flat();
  }

  /** Follows all that the file reads. Returns the files that it includes, and then itself. */
  follow(): TerragruntConfig[] {
    this.openIncludes();
    const included = this.included().flatMap((config) => config.follow());
    this.followPart(this.body);
    return (this.merged = [...included, this]);
  }

  openIncludes(): void {
    const { trace } = this.reading;
    for (const { labels, body } of blocksOf(this.body, 'include')) {
      const paths = evaluate(body.attributes.get('path'), this);
      const files = this.#exact(paths);
      const present = files.filter((file) => trace.code.checkout.has(file));
      if (present.length < Math.max(1, textsOf(paths).length)) this.lacksInclude = true;
      const configs = files.map(
        (file) => new TerragruntConfig(this.reading, file, this.directory, [...this.via, file], true),
      );
      for (const file of files) trace.parts.add(file);
      this.includes.set(labels[0] ?? '', configs);
    }
  }

  followPart(body: Body, options?: { mentions: boolean }): void {
    const { trace } = this.reading;
    for (const site of followExpressions(trace, this, body, options)) {
      for (const text of textsAt(site, this)) {
        const paths = trace.code.filesMeant(text, this.directory);
        if (isKnown(text)) paths.forEach((path) => this.open(path));
        else if (paths.length > mostGuesses) trace.untold.add(`read_terragrunt_config() in ${this.file}`);
        else paths.forEach((path) => this.#guess(path));
      }
      if (!this.isCertain(site.expression)) this.lacksLoaded = true;
    }
  }

  isCertain(path: Expression): boolean {
    // What passes through a map is only a good guess: `merge` leaves out the maps that are not known.
    const isIndirect = (part: Expression) =>
      part.kind === 'reference' || part.kind === 'other' || (part.kind === 'call' && part.name === 'merge');
    return ![...expressionsIn(path)].some(isIndirect) && !textsOf(evaluate(path, this)).some(this.#isBeyond);
  }

  /** An empty text stands for a search that found nothing. */
  readonly #isBeyond = (text: string) =>
    text !== '' && (!isKnown(text) || pathOf(text, this.directory) === undefined);

  /** Reads the files that values name. One that is not known for sure leaves the unit's inputs in doubt. */
  #exact(values: Values): string[] {
    const { trace } = this.reading;
    return textsOf(values).flatMap((text) => {
      const path = trace.readText(text, this.directory, this.via);
      if (!isKnown(text)) trace.unreadable.add(`${this.file} (the path of an include)`);
      return path === undefined || path === this.file || this.via.includes(path) ? [] : [path];
    });
  }

  open(path: string, reading = this.reading): TerragruntConfig {
    const { opened, trace } = reading;
    const file = trace.code.checkout.entry(path)?.isDirectory() ? childOf(path, 'terragrunt.hcl') : path;
    let config = opened.get(file);
    if (!config) {
      opened.set(file, (config = new TerragruntConfig(reading, file, parentOf(file), [...this.via, file])));
      trace.read(file, this.via);
      if (!trace.code.checkout.has(file)) trace.absent.add(file);
      config.follow();
    }
    return config;
  }

  /** What such a file reads counts, but its dependencies could make a cycle that is not there. */
  #guess(path: string): void {
    const guessed = (this.reading.guessed ??= new Map<string, TerragruntConfig>());
    if (/\.hcl(\.json)?$/.test(path)) this.open(path, { ...this.reading, opened: guessed });
  }

  readonly #localsIn = (names: Names): Values => [
    new Map(blocksOf(this.body, 'locals').flatMap(({ body }) => [...evaluateBody(body, names)])),
  ];

  readonly #locals = once(() => this.#localsIn(this));

  readonly wide = once((): Names => {
    const locals = once(() => this.#localsIn(names));
    const names: Names = {
      directory: this.directory,
      widens: true,
      call: (name, args) => this.call(name, args),
      lookUp: (path) => (path[0] === 'local' ? memberOf(locals(), path.slice(1)) : this.lookUp(path)),
    };
    return names;
  });

  /** The file with what a stack gave to the unit. */
  readonly valuesConfig = once((): TerragruntConfig => {
    const { trace } = this.reading;
    const beside = childOf(parentOf(this.file), valuesFile);
    const file = trace.code.checkout.has(beside) ? beside : childOf(this.directory, valuesFile);
    trace.read(beside, this.via);
    const config = new TerragruntConfig(this.reading, file, this.directory, [...this.via, file]);
    if (file !== this.file) config.followPart(config.body, { mentions: false });
    return config;
  });

  /** A stack that is not generated has no such file, and takes them from the stack above it. */
  values = lazy((): Values => [evaluateBody(this.valuesConfig().body, this.valuesConfig())]);

  readonly inputs = lazy(() => evaluate(this.body.attributes.get('inputs'), this));

  #exposed(): Values {
    if (nameOf(this.file) === valuesFile) return [evaluateBody(this.body, this)];
    const terraform = lazy(() =>
      blocksOf(this.body, 'terraform').map(({ body }) => evaluateBody(body, this)),
    );
    return structureOf({ locals: this.#locals, inputs: this.inputs, terraform });
  }

  readonly #features = new Map<string, () => Values>();

  #feature(flag: string): Values {
    const value =
      this.#features.get(flag) ??
      lazy(() => {
        const [given, declared] = [
          givenFeature(this.reading, flag),
          defaultOfFeature<TerragruntConfig>(this, flag),
        ];
        if (given !== undefined) return [given];
        // As with a variable, the job that plans the unit may set what this one does not.
        return [...(declared ? evaluate(declared.value, declared.config) : []), ...unknown];
      });
    this.#features.set(flag, value);
    return structureOf({ value });
  }

  lookUp([kind, ...rest]: string[]): Values {
    if (kind === 'local') return memberOf(this.#locals(), rest);
    if (kind === 'values') return memberOf(this.values(), rest);
    if (kind === 'feature') return memberOf(this.#feature(rest[0] ?? ''), rest.slice(1));
    if (kind !== 'include') return unknown;
    const labelled = this.includes.get(rest[0] ?? '');
    const exposed = (labelled ?? this.includes.get(''))?.flatMap((config) => config.#exposed());
    return exposed ? memberOf(exposed, rest.slice(labelled ? 1 : 0)) : unknown;
  }

  call(name: string, args: Values[]): Values | undefined {
    if (name !== 'read_terragrunt_config') return callTerragrunt(name, args, this);
    const [paths = unknown, fallback = unknown] = args;
    return textsOf(paths).flatMap((text) => {
      if (this.#isBeyond(text)) return [...new Set([...fallback, ...(isKnown(text) ? [] : unknown)])];
      const path = pathOf(text, this.directory);
      const isThere = path !== undefined && this.reading.trace.code.checkout.has(path);
      return isThere ? this.open(path).#exposed() : fallback;
    });
  }

  parent(label: string | undefined): string {
    const [included] = (label === undefined ? undefined : this.includes.get(label)) ?? this.included();
    return parentOf(this.isIncluded || !included ? this.file : included.file);
  }
}
