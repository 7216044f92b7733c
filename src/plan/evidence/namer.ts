import { readFileSync } from 'node:fs';
import { relative, resolve, sep } from 'node:path';
import { parseDocument } from 'yaml';
import { tryParseJson } from '../../base/json.js';
import { memo } from '../../base/memo.js';
import type { Environment } from '../../base/process.js';
import { decodeText, megabyte } from '../../base/text.js';
import { fileAt } from '../../base/walk.js';
import type { Plan } from '../../changes/model.js';
import { pointsAtCredentials } from '../../engine/credential-files.js';
import { filesOfGroup } from '../../engine/file-groups.js';
import { evaluate, type Names, withEach } from '../../hcl/evaluate.js';
import type { HclReader } from '../../hcl/parse.js';
import { type Expression, sourceTextOf } from '../../hcl/tree.js';
import {
  hole,
  isKnown,
  lazy,
  memberOf,
  type Structure,
  textsOf,
  unknown,
  type Values,
} from '../../hcl/values.js';
import { wordsOf } from '../../kinds/code/commands.js';
import { sitesIn } from '../../kinds/code/sites.js';
import type { Naming } from '../../kinds/unit.js';
import { valuesOf, valuesOfInstance } from './planned-values.js';
import { type Scope, splitReference } from './scope.js';

/** Where an expression stands. `block` gives `each`, `count` and `self` their meaning. */
export interface Place {
  scope: Scope;
  block?: string;
}

const readsFile = /file\w*\s*\(/;
const mostTemplates = 8;

/** Works out the paths in a unit's code, with all that the plan knows. They are relative to the engine's directory. */
export class Namer {
  constructor(
    private readonly plan: Plan,
    private readonly directory: string,
    private readonly workspace: string,
    private readonly parse: HclReader,
    private readonly env: Environment,
  ) {}

  /** What an expression gives to `file()` and its kin, also from inside a template. */
  reads(expression: Expression, place: Place): Naming[] {
    return readsFile.test(sourceTextOf(expression)) ? this.#readsIn(expression, this.#namesAt(place), 0) : [];
  }

  /** All texts that a value may be or hold. Entries with the name of a credential are left out. */
  texts(expression: Expression, place: Place): string[] {
    const textsIn = (values: Values): string[] =>
      values.flatMap((value) =>
        typeof value === 'string'
          ? value
          : [...value].flatMap(([name, item]) => (pointsAtCredentials(name) ? [] : textsIn(item()))),
      );
    return textsIn(evaluate(expression, this.#namesAt(place)));
  }

  /** The words of those, as of a command. */
  words(expression: Expression, place: Place): string[] {
    return this.texts(expression, place).flatMap((text) => wordsOf(text, this.env));
  }

  #readsIn(expression: Expression, names: Names, depth: number): Naming[] {
    const loops = [...sourceTextOf(expression).matchAll(/(\w+)\s+in\s+fileset\s*\(/g)].map(
      ([, name]) => name,
    );
    const sites = sitesIn(expression, false).filter(({ kind }) => kind !== 'mention');
    const all = sites.flatMap(({ expression: path }) => textsOf(evaluate(path, names)));
    // In `[for name in fileset(path, …) : file("${path}/${name}")]`, the group has named them already.
    const isOfGroup = (path: Expression, text: string) => {
      const last = path.kind === 'template' ? path.parts.at(-1) : undefined;
      const isMember = last?.kind === 'reference' && loops.includes(last.path.join('.'));
      return (
        isMember &&
        all.some((other) => isKnown(other) && other.includes('*') && other.startsWith(text.slice(0, -1)))
      );
    };
    return sites.flatMap(({ expression: path, kind }) =>
      textsOf(evaluate(path, names)).flatMap((text): Naming[] => {
        if (isOfGroup(path, text)) return [];
        const template = kind === 'template' && depth < mostTemplates ? this.#textOf(text) : undefined;
        const wrapped =
          template && readsFile.test(template) && `text = <<END_OF_TEMPLATE\n${template}\nEND_OF_TEMPLATE`;
        const inner = wrapped ? this.parse(wrapped, 'template.hcl').body.attributes.get('text') : undefined;
        const nested = inner ? this.#readsIn(inner, { ...names, lookUp: () => unknown }, depth + 1) : [];
        return [{ text, how: 'read' }, ...nested];
      }),
    );
  }

  #textOf(path: string): string | undefined {
    const file = resolve(this.directory, path);
    return (fileAt(file)?.size ?? Infinity) < megabyte ? decodeText(readFileSync(file)) : undefined;
  }

  #namesAt({ scope, block = '' }: Place, only?: string): Names {
    const names = this.#namesIn(scope);
    const instances = scope.instances.get(block) ?? [];
    const known = only === undefined ? instances.flatMap(({ key }) => key ?? []) : [only];
    const keys = known.length > 0 ? known : unknown;
    const all = scope.code.blocks.get(block)?.body.attributes.get('for_each');
    const each = withEach(names, all);
    const lookUp = (path: string[]): Values => {
      const [kind, name] = path;
      if (kind === 'self') return memberOf(instances.flatMap(valuesOfInstance), path.slice(1));
      if (kind === 'count' || (kind === 'each' && name === 'key')) return keys;
      const own = kind === 'each' && only !== undefined ? memberOf(evaluate(all, names), [only]) : unknown;
      const values = own.includes(hole) ? each.lookUp(path) : memberOf(own, path.slice(2));
      // In a set, which may be made in ways that are not followed here, each value is its key.
      return kind === 'each' && path.length === 2 && !textsOf(values).every(isKnown)
        ? [...keys, ...values]
        : values;
    };
    return { ...names, lookUp };
  }

  readonly #namesIn = memo((scope: Scope): Names => {
    const { blocks, locals, directory } = scope.code;
    const local = memo((name: string) => lazy(() => evaluate(locals.get(name), names)));
    const variable = memo((name: string) =>
      lazy(() => {
        const { call } = scope;
        if (!call) return valuesOf(this.plan.variables[name], !Object.hasOwn(this.plan.variables, name));
        const block = `module.${call.name}`;
        const given = call.parent.code.blocks.get(block)?.body.attributes.get(name);
        if (given) return evaluate(given, this.#namesAt({ scope: call.parent, block }, call.key));
        return evaluate(blocks.get(`var.${name}`)?.body.attributes.get('default'), names);
      }),
    );
    const outputsOf = memo((called: Scope): Values => {
      const outputs = [...called.code.blocks.values()].filter(({ type }) => type === 'output');
      const valueOf = (value?: Expression) => lazy(() => evaluate(value, this.#namesIn(called)));
      return [
        new Map(outputs.map(({ labels, body }) => [labels[0] ?? '', valueOf(body.attributes.get('value'))])),
      ];
    });
    const object = memo((block: string): Values => {
      const all = block.startsWith('module.')
        ? scope
            .instancesOf(block.slice('module.'.length))
            .map((one) => [one.call?.key, () => outputsOf(one)] as const)
        : (scope.instances.get(block) ?? []).map((one) => [one.key, () => valuesOfInstance(one)] as const);
      const keyed: Structure = new Map(
        all.flatMap(([key, values]) => (key === undefined ? [] : [[key, values]])),
      );
      return keyed.size > 0 ? [keyed] : (all[0]?.[1]() ?? unknown);
    });
    const lookUp = (path: string[]): Values => {
      const [kind, name = '', ...rest] = path;
      if (kind === 'local' || kind === 'var')
        return memberOf((kind === 'var' ? variable : local)(name)(), rest);
      if (kind === 'path')
        return [(name === 'module' && relative(this.directory, directory).split(sep).join('/')) || '.'];
      if (kind === 'terraform' || kind === 'tofu') return name === 'workspace' ? [this.workspace] : unknown;
      const [block, attributes] = splitReference(path);
      return memberOf(object(block), attributes);
    };
    const names: Names = { directory: '.', widens: true, lookUp, call: this.#call };
    return names;
  });

  /** The engine has run, so the files that it read are there to be read again. */
  readonly #call = (name: string, [first = unknown, second = unknown]: Values[]): Values | undefined => {
    const each = (compute: (text: string) => Values | undefined) =>
      textsOf(first).flatMap((text) => (isKnown(text) && compute(text)) || unknown);
    if (name === 'abspath') return first;
    if (name === 'jsondecode') return each((text) => valuesOf(tryParseJson(text)));
    if (name === 'yamldecode') return each(this.#decodeYaml);
    if (name === 'file') return each((path) => valuesOf(this.#textOf(path)));
    if (name !== 'fileset') return undefined;
    return each((path) => {
      const base = resolve(this.directory, path);
      const files = textsOf(second).flatMap((glob) =>
        glob && isKnown(glob) ? filesOfGroup(base, glob) : [],
      );
      const found = files.map((file) => relative(base, file).split(sep).join('/'));
      return textsOf(second).every(isKnown)
        ? [new Map(found.map((file) => [file, () => [file]]))]
        : undefined;
    });
  };

  readonly #decodeYaml = memo((text: string): Values => {
    const document = parseDocument(text, { merge: true });
    return document.errors.length > 0
      ? unknown
      : valuesOf(tryParseJson(JSON.stringify(document.toJS({ maxAliasCount: -1 }))));
  });
}
