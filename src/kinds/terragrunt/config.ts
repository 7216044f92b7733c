import { blocksOf, expressionsIn } from '../../hcl/query.js';
import type { Body, Expression } from '../../hcl/tree.js';
import { once } from '../../base/memo.js';
import { childOf, parentOf } from '../../base/paths.js';
import { evaluate, evaluateBody, type Names } from '../../hcl/evaluate.js';
import type { Given } from '../code/settings.js';
import { sitesInBody } from '../code/sites.js';
import { callTerragrunt } from './functions.js';
import type { Trace } from '../code/trace.js';
import {
  isKnown,
  lazy,
  memberOf,
  pathOf,
  structureOf,
  structuresOf,
  textsOf,
  unknown,
  type Structure,
  type Values,
} from '../../hcl/values.js';

export interface Reading {
  trace: Trace;
  /** The unit's directory. */
  origin: string;
  env: Given['env'];
  /** The files that `read_terragrunt_config` has opened. */
  opened: Map<string, TerragruntConfig>;
}

/** One Terragrunt file, as one unit sees it. */
export class TerragruntConfig implements Names {
  readonly body: Body;

  constructor(
    private readonly reading: Reading,
    readonly file: string,
    /** The unit's directory for an included file, and otherwise the file's own. */
    readonly directory: string,
    private readonly via: string[],
    private readonly isIncluded = false,
  ) {
    const { checkout } = reading.trace.code;
    // The name tells the parser which keys are blocks, and Terragrunt takes any JSON file for a config.
    const path = file.endsWith('.json') ? 'terragrunt.hcl.json' : file;
    const { body, errorLine } = checkout.parse({ ...checkout.file(file), path });
    if (errorLine && checkout.has(file)) reading.trace.unreadable.add(`${file}:${errorLine}`);
    this.body = body;
  }

  #includes = new Map<string, TerragruntConfig[]>();

  /** Itself, after the files that it includes, once it has been followed. */
  merged: TerragruntConfig[] = [];

  /** Whether it includes a file that the checkout does not have, such as one that a hook writes. */
  lacksInclude = false;
  /** Whether it gives `read_terragrunt_config` a path that is not written out, or is outside the checkout. */
  lacksLoaded = false;

  /** Follows all that the file reads. Returns the files that it includes, and then itself. */
  follow(): TerragruntConfig[] {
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
      this.#includes.set(labels[0] ?? '', configs);
    }
    const included = [...this.#includes.values()].flat().flatMap((config) => config.follow());
    const directories = [...new Set([this.directory, parentOf(this.file)])];
    for (const site of this.#sites()) {
      const paths = trace.follow(
        site,
        this,
        this.via,
        site.kind === 'mention' ? [this.directory] : directories,
      );
      if (site.kind !== 'config') continue;
      for (const path of paths) this.#open(path);
      if (!this.#isCertain(site.expression)) this.lacksLoaded = true;
    }
    return (this.merged = [...included, this]);
  }

  #isCertain(path: Expression): boolean {
    // What passes through a map is only a good guess: `merge` leaves out the maps that are not known.
    const isIndirect = (part: Expression) =>
      part.kind === 'reference' || part.kind === 'other' || (part.kind === 'call' && part.name === 'merge');
    return ![...expressionsIn(path)].some(isIndirect) && !textsOf(evaluate(path, this)).some(this.#isBeyond);
  }

  /** An empty text stands for a search that found nothing. */
  readonly #isBeyond = (text: string) =>
    text !== '' && (!isKnown(text) || pathOf(text, this.directory) === undefined);

  #sites() {
    const blocks = this.body.blocks.flatMap(({ type, body }) => {
      const attributes = new Map(body.attributes);
      if (type === 'terraform') attributes.delete('source');
      const sites = sitesInBody({ ...body, attributes }, type === 'locals');
      // These name other units and states, which are not inputs.
      const namesOthers = ['include', 'dependency', 'dependencies', 'remote_state'].includes(type);
      return namesOthers ? sites.filter(({ kind }) => kind !== 'mention') : sites;
    });
    return [...sitesInBody({ ...this.body, blocks: [] }, false), ...blocks];
  }

  /** Reads the files that values name. One that is not known for sure leaves the unit's inputs in doubt. */
  #exact(values: Values): string[] {
    const { trace } = this.reading;
    return textsOf(values).flatMap((text) => {
      const path = pathOf(text, this.directory);
      if (path !== undefined) trace.read(path, this.via);
      if (!isKnown(text)) trace.unreadable.add(`${this.file} (the path of an include)`);
      return path === undefined || !isKnown(text) || path === this.file || this.via.includes(path)
        ? []
        : [path];
    });
  }

  #open(path: string): TerragruntConfig {
    const { opened, trace } = this.reading;
    const file = trace.code.checkout.entry(path)?.isDirectory() ? childOf(path, 'terragrunt.hcl') : path;
    let config = opened.get(file);
    if (!config) {
      opened.set(
        file,
        (config = new TerragruntConfig(this.reading, file, parentOf(file), [...this.via, file])),
      );
      trace.read(file, this.via);
      if (!trace.code.checkout.has(file)) trace.absent.add(file);
      config.follow();
    }
    return config;
  }

  readonly #locals = once(() => [
    new Map(blocksOf(this.body, 'locals').flatMap(({ body }) => [...evaluateBody(body, this)])),
  ]);

  /** What a stack gave to the unit. */
  readonly #values = once((): Values => {
    const { checkout } = this.reading.trace.code;
    const { body } = checkout.parse(checkout.file(childOf(this.directory, 'terragrunt.values.hcl')));
    return [evaluateBody(body, { directory: this.directory, lookUp: () => unknown })];
  });

  readonly inputs = lazy(() => evaluate(this.body.attributes.get('inputs'), this));

  #exposed(): Values {
    const terraform = lazy(() =>
      blocksOf(this.body, 'terraform').map(({ body }) => evaluateBody(body, this)),
    );
    return structureOf({ locals: this.#locals, inputs: this.inputs, terraform });
  }

  lookUp([kind, ...rest]: string[]): Values {
    if (kind === 'local') return memberOf(this.#locals(), rest);
    if (kind === 'values') return memberOf(this.#values(), rest);
    if (kind !== 'include') return unknown;
    const labelled = this.#includes.get(rest[0] ?? '');
    const configs = labelled ?? this.#includes.get('');
    return configs
      ? memberOf(
          configs.flatMap((config) => config.#exposed()),
          rest.slice(labelled ? 1 : 0),
        )
      : unknown;
  }

  call(name: string, args: Values[]): Values | undefined {
    const { trace, origin, env } = this.reading;
    const { directory, via } = this;
    if (name !== 'read_terragrunt_config')
      return callTerragrunt(name, args, {
        trace,
        origin,
        env,
        directory,
        via,
        parentOf: (label) => this.#parent(label),
      });
    const [paths = unknown, fallback = unknown] = args;
    return textsOf(paths).flatMap((text) => {
      if (this.#isBeyond(text)) return fallback;
      const path = pathOf(text, directory);
      return path !== undefined && trace.code.checkout.has(path) ? this.#open(path).#exposed() : fallback;
    });
  }

  #parent(label: string | undefined): string {
    const [included] =
      label === undefined ? [...this.#includes.values()].flat() : (this.#includes.get(label) ?? []);
    return parentOf(this.isIncluded || !included ? this.file : included.file);
  }
}

/** The blocks of a type by label, each merged over the included files, with the last file that declares it. */
export function settingsOf(configs: TerragruntConfig[], type: string) {
  const merged = new Map<string, { file: string; settings: Structure }>();
  for (const config of configs) {
    const blocks = blocksOf(config.body, type).map(({ labels, body }) => ({
      label: labels[0] ?? '',
      settings: evaluateBody(body, config),
    }));
    const attribute = config.body.attributes.get(type);
    const assigned = attribute ? structuresOf(evaluate(attribute, config)) : [];
    for (const { label, settings } of [...blocks, ...assigned.map((settings) => ({ label: '', settings }))]) {
      merged.set(label, {
        file: config.file,
        settings: new Map([...(merged.get(label)?.settings ?? []), ...settings]),
      });
    }
  }
  return merged;
}
