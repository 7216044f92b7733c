import { writtenBy } from './bare-paths.js';
import type { Checkout, SourceFile } from './checkout.js';
import { blocksOf, expressionsIn } from '../../hcl/query.js';
import type { Block, Body, Expression } from '../../hcl/tree.js';
import { memo, once } from '../../base/memo.js';
import { outputHolders, readsState } from '../../changes/state-reads.js';
import { childOf, isCodeFile, nameOf } from '../../base/paths.js';
import { sitesIn, sitesInBody, type Site } from './sites.js';

// These only spare the parser files that cannot matter. What a file means is always read from its syntax.
const mayRefer =
  /\bmodule\b(?!\.)|terraform_remote_state|tfe_outputs|\bpath\.|file\w*\s*\(|\.\.\/|\$\{\s*(local|var)\.[^{}]*\}\/|\b(join|format)\s*\(\s*\\?"(%[sv])?\//;
const mayHoldBackend = (text: string) => /\b(backend|cloud)\b/.test(text) && /\bterraform\b/.test(text);

export interface References {
  calls: Block[];
  remoteStates: { file: string; block: Block }[];
  sites: Site[];
  /** `path:line` of each file that may refer to more than could be read. */
  unreadable: string[];
}

export interface DeclaredBackend {
  type: string;
  body?: Body;
}

/** The backend that some files declare. One that does not parse and speaks of a backend is taken to have one. */
export function backendIn(checkout: Checkout, files: SourceFile[]): DeclaredBackend | undefined {
  const parsed = files
    .filter(({ text }) => text === undefined || mayHoldBackend(text))
    .map((file) => checkout.parse(file));
  const block = parsed
    .flatMap(({ body }) => blocksOf(body, 'terraform'))
    .flatMap(({ body }) => body.blocks)
    .findLast(({ type }) => type === 'backend' || type === 'cloud');
  if (block) return { type: block.labels[0] ?? 'cloud', body: block.body };
  const doubtful = files.some(
    (file) =>
      /\bbackend\s*"|\bcloud\s*\{|"(backend|cloud)"\s*:/.test(file.text ?? '') &&
      checkout.parse(file).errorLine,
  );
  return doubtful ? { type: 'unknown' } : undefined;
}

const isOverride = ({ path }: SourceFile) => /(^|_)override\./.test(nameOf(path));

/** The code in one directory. Each file is parsed only when a question may concern it. */
export class Module {
  readonly files: SourceFile[];

  constructor(
    private readonly checkout: Checkout,
    readonly directory: string,
    /** Files from elsewhere that count as the module's own. */
    added: string[] = [],
  ) {
    const files = checkout
      .fileNames(directory)
      .filter((name) => isCodeFile(name) && !name.startsWith('.'))
      .map((name) => childOf(directory, name))
      .concat(added)
      .map(checkout.file);
    this.files = [...files.filter((file) => !isOverride(file)), ...files.filter(isOverride)];
  }

  readonly backend = once(() => backendIn(this.checkout, this.files));

  readonly references = once((): References => {
    const found: References = { calls: [], remoteStates: [], sites: [], unreadable: [] };
    for (const file of this.files) {
      const isOfInterest = file.text === undefined || mayRefer.test(file.text) || mayHoldBackend(file.text);
      if (!isOfInterest) continue;
      const { body, errorLine } = this.checkout.parse(file);
      if (errorLine) found.unreadable.push(`${file.path}:${errorLine}`);
      for (const block of body.blocks) {
        if (block.type === 'data' && readsState(block.labels[0] ?? '')) {
          found.remoteStates.push({ file: file.path, block });
        } else if (block.type === 'module') {
          found.calls.push(block);
          const forEach = block.body.attributes.get('for_each');
          for (const [name, value] of block.body.attributes) {
            if (name !== 'source')
              found.sites.push(...sitesIn(value, false, name === 'for_each' ? undefined : forEach));
          }
        } else if (block.type === 'provider') {
          found.sites.push(...sitesInBody(block.body, false).map((site) => ({ ...site, isProviders: true })));
        } else if (block.type !== 'terraform') {
          const sites = sitesInBody(block.body, block.type === 'locals' || block.type === 'variable');
          const written = writtenBy(block);
          found.sites.push(
            ...sites.map((site) => (site.expression === written ? { ...site, isWritten: true } : site)),
          );
        }
      }
    }
    return found;
  });

  readonly local = memo((name: string): Expression | undefined =>
    this.#blocks('locals', name)
      .findLast(({ body }) => body.attributes.has(name))
      ?.body.attributes.get(name),
  );

  /** The variables that have no default. */
  readonly required = once((): string[] =>
    this.#blocks('variable', '').flatMap(({ labels: [name = ''] }) => (this.defaultOf(name) ? [] : name)),
  );

  readonly declarationsOf = memo((name: string): Block[] =>
    this.#blocks('variable', name).filter(({ labels }) => labels[0] === name),
  );

  readonly defaultOf = memo((name: string): Expression | undefined =>
    this.declarationsOf(name)
      .findLast(({ body }) => body.attributes.has('default'))
      ?.body.attributes.get('default'),
  );

  readonly outputsRead = memo(({ labels: [type = '', label = ''] }: Block): string[] | undefined => {
    if (this.references().unreadable.length > 0 || !readsState(type)) return undefined;
    return outputsReadIn(this.#bodies(type, label), ['data', type, label], outputHolders[type]);
  });

  #bodies(...words: string[]): Body[] {
    return this.files
      .filter(({ text }) => words.every((word) => text?.includes(word)))
      .map((file) => this.checkout.parse(file).body);
  }

  #blocks(type: string, name: string): Block[] {
    return this.#bodies(type, name).flatMap((body) => blocksOf(body, type));
  }
}

/** The outputs that code takes from `source`, or nothing if it uses them as a whole. */
export function outputsReadIn(
  bodies: Body[],
  source: string[],
  holders: readonly string[] = ['outputs'],
): string[] | undefined {
  const outputs = new Set<string>();
  for (const expression of bodies.flatMap((body) => [...expressionsIn(body)])) {
    if (expression.kind !== 'reference') continue;
    const { path } = expression;
    if (!source.every((part, index) => (path[index] ?? part) === part)) continue;
    const at = path.findIndex((part, index) => index >= source.length && holders.includes(part));
    const name = at < 0 ? undefined : path[at + 1];
    if (name === undefined) return undefined;
    outputs.add(name);
  }
  return [...outputs].sort();
}
