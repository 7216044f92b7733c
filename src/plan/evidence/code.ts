import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { isLoadedCode } from '../../base/paths.js';
import { readTextIfPresent, unlessMissing } from '../../base/text.js';
import { can } from '../../engine/capabilities.js';
import { largestEngineFile } from '../../engine/encoding.js';
import type { Engine } from '../../engine/engine.js';
import { moduleDirectories } from '../../engine/modules.js';
import { parseHcl } from '../../hcl/parse.js';
import { literalOf } from '../../hcl/query.js';
import type { Block, Body, Expression } from '../../hcl/tree.js';

/** One module as the engine found it when it planned: also one that was downloaded, copied or generated. */
export interface ModuleCode {
  directory: string;
  /** By the name that code refers to it with, such as `var.a`, `data.b.c`, `module.d` or `provider.aws.east`. */
  blocks: Map<string, Block>;
  locals: Map<string, Expression>;
  /** Its `moved` blocks. */
  moves: Body[];
  /** False if a part of it could not be read. */
  isWhole: boolean;
}

/** The modules of an initialised unit, by their key. The root's is empty. */
export async function readCode(engine: Engine): Promise<Map<string, ModuleCode>> {
  const code = new Map<string, ModuleCode>();
  const read = new Map<string, ModuleCode>();
  for (const [key, directory] of [['', engine.dir] as const, ...(await moduleDirectories(engine))]) {
    const module =
      read.get(directory) ?? (await readModule(directory, can(await engine.release(), 'tofuFiles')));
    read.set(directory, module);
    code.set(key, module);
  }
  return code;
}

const isOverride = (name: string) => /(^|_)override\./.test(name);

async function readModule(directory: string, isTofu: boolean): Promise<ModuleCode> {
  const all = await readdir(directory).catch(unlessMissing);
  const module: ModuleCode = {
    directory,
    blocks: new Map(),
    locals: new Map(),
    moves: [],
    isWhole: all !== undefined,
  };
  const names = all?.filter((name) => isLoadedCode(name, all, isTofu)).sort() ?? [];
  for (const name of [...names.filter((one) => !isOverride(one)), ...names.filter(isOverride)]) {
    const text = await readTextIfPresent(join(directory, name), { limit: largestEngineFile });
    const { body, errorLine } = await parseHcl(text ?? '', name);
    module.isWhole &&= text !== undefined && errorLine === undefined;
    for (const block of body.blocks.flatMap((one) => (one.type === 'check' ? one.body.blocks : one)))
      add(module, block);
  }
  return module;
}

function add({ blocks, locals, moves }: ModuleCode, block: Block): void {
  if (block.type === 'moved') moves.push(block.body);
  if (block.type === 'locals') {
    block.body.attributes.forEach((value, name) => locals.set(name, value));
    return;
  }
  const name = nameOf(block);
  const earlier = blocks.get(name)?.body;
  blocks.set(name, earlier ? { ...block, body: merged(earlier, block.body) } : block);
}

function nameOf({ type, labels, body }: Block): string {
  const [alias, from] = [literalOf(body.attributes.get('alias')), body.attributes.get('from')];
  if (type === 'resource') return labels.join('.');
  if (type === 'removed' && from?.kind === 'reference') return ['removed', ...from.path].join('.');
  return [
    type === 'variable' ? 'var' : type,
    ...labels,
    ...(type === 'provider' && alias ? [alias] : []),
  ].join('.');
}

/** An override replaces nested blocks too. Keeping both can only make more count. */
const merged = (earlier: Body, later: Body): Body => ({
  attributes: new Map([...earlier.attributes, ...later.attributes]),
  blocks: [...earlier.blocks, ...later.blocks],
});

/** The attributes of a body at any depth, each with the name of the outermost attribute or block that holds it. */
export function* attributesOf(
  body: Body,
  within?: string,
): Generator<{ top: string; name: string; value: Expression }> {
  for (const [name, value] of body.attributes) yield { top: within ?? name, name, value };
  for (const { type, labels, body: inner } of body.blocks) {
    const top = type === 'dynamic' ? (labels[0] ?? type) : type;
    for (const found of attributesOf(inner, within ?? top)) yield { ...found, name: `${top}.${found.name}` };
  }
}
