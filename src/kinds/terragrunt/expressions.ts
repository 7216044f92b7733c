import { isUnder, parentOf } from '../../base/paths.js';
import { evaluate } from '../../hcl/evaluate.js';
import { blocksOf, childrenOf } from '../../hcl/query.js';
import { type Body, type Expression, type Loop, loops } from '../../hcl/tree.js';
import { hole, isKnown, itemsOf, pathOf, textsOf, wildcardsAsHoles } from '../../hcl/values.js';
import { wordsOf } from '../code/commands.js';
import { patternOf } from '../code/patterns.js';
import { type Site, sitesInBody, textsAt } from '../code/sites.js';
import type { Trace } from '../code/trace.js';
import type { Caller } from './caller.js';

interface Expressions {
  sites: Site[];
  /** Calls and references that take something from outside the file by themselves, wherever their result goes. */
  calls: Pick<Site, 'expression' | 'within'>[];
}

const looksOutside = (part: Expression) =>
  part.kind === 'call'
    ? ['get_env', 'find_in_parent_folders', 'run_cmd'].includes(part.name)
    : part.kind === 'reference' && ['feature', 'values'].includes(part.path[0] ?? '');

/** These name other units and states, which are not inputs. */
const namesOthers = new Set(['include', 'dependency', 'dependencies', 'remote_state']);
/** These start from the unit's directory also in an included file, where the engine's own start from that file's. */
const terragruntsOwn = /^(sops_decrypt_file|read_tfvars_file|mark_(glob_)?as_read|read_terragrunt_config)$/;

const isExact = ({ kind }: Site) => kind !== 'mention';

function sitesOf(body: Body): Site[] {
  const blocks = body.blocks.flatMap(({ type, body }) => {
    const sites = sitesInBody(body, type === 'locals');
    if (type !== 'terraform') return namesOthers.has(type) ? sites.filter(isExact) : sites;
    // The source itself is read as code.
    const others = new Map([...body.attributes].filter(([name]) => name !== 'source'));
    return [
      ...sites.filter(isExact),
      ...sitesInBody({ ...body, attributes: others }, false).filter((site) => !isExact(site)),
    ];
  });
  return [...sitesInBody({ ...body, blocks: [] }, false), ...blocks];
}

function callsIn(expression: Expression, within: Loop[]): Expressions['calls'] {
  const loop = loops.get(expression);
  const inner = childrenOf(expression).flatMap((child, index) =>
    callsIn(child, loop && index > 0 ? [...within, loop] : within),
  );
  return looksOutside(expression) ? [{ expression, within }, ...inner] : inner;
}

const callsOf = ({ attributes, blocks }: Body): Expressions['calls'] => [
  ...[...attributes.values()].flatMap((value) => callsIn(value, [])),
  ...blocks.flatMap(({ body }) => callsOf(body)),
];

// A root file is followed once for each unit that includes it.
const known = new WeakMap<Body, Expressions>();

function expressionsOf(body: Body): Expressions {
  const found = known.get(body) ?? { sites: sitesOf(body), calls: callsOf(body) };
  known.set(body, found);
  return found;
}

/**
 * Reads what the expressions in a part of a file take, each from where Terragrunt evaluates it. Returns the calls of
 * `read_terragrunt_config`.
 */
export function followExpressions(
  trace: Trace,
  config: Caller,
  body: Body,
  { mentions = true } = {},
): Site[] {
  const { sites, calls } = expressionsOf(body);
  for (const call of calls) textsAt(call, config);
  for (const site of mentions ? sites : sites.filter(isExact)) {
    const isEngines = site.reader !== undefined && !terragruntsOwn.test(site.reader);
    const paths = trace.follow(
      site,
      isEngines ? config.wide() : config,
      config.via,
      isEngines ? parentOf(config.file) : config.directory,
    );
    const texts = isExact(site) && paths.length === 0 ? textsAt(site, config) : [];
    if (texts.length > 0 && texts.every((text) => text.startsWith(hole) && !patternOf(text, '.')))
      trace.untold.add(`${site.reader ?? ''}() in ${config.file}`);
  }
  for (const block of blocksOf(body, 'terraform').flatMap(({ body }) => body.blocks))
    followBlock(trace, config, block.body);
  return sites.filter(({ kind }) => kind === 'config');
}

/** A hook, or `extra_arguments`. */
function followBlock(trace: Trace, config: Caller, { attributes }: Body): void {
  const valueOf = (name: string) => (attributes.has(name) ? evaluate(attributes.get(name), config) : []);
  const list = (name: string) => textsOf(itemsOf(valueOf(name)));
  for (const file of [...list('required_var_files'), ...list('optional_var_files')])
    trace.readText(file, config.directory, config.via);
  for (const directory of textsOf(valueOf('working_dir')).filter(isKnown)) {
    const from = pathOf(directory, config.directory);
    if (from !== undefined) followCommand(trace, list('execute'), from, config.via);
  }
}

/** Reads the files that a command names. What those open in turn cannot be seen. */
export function followCommand(trace: Trace, args: string[], directory: string, via: string[]): void {
  const { checkout } = trace.code;
  for (const word of args.flatMap((arg) => wordsOf(arg, {}))) {
    const path = pathOf(word, directory);
    if (path === undefined || path.split('/').includes('.git')) continue;
    const isThere = isKnown(word) && checkout.has(path);
    // As in `git -C ..`, or a subcommand that a directory happens to be named after.
    if (
      isThere &&
      checkout.entry(path)?.isDirectory() !== false &&
      (isUnder(path, directory) || !word.includes('/'))
    )
      continue;
    if (isThere) trace.read(path, via);
    else if (!/\s|:\/\//.test(word) && /[^.]\.\w+$|\/[\w-]+$/.test(word))
      trace.readText(wildcardsAsHoles(word), directory, via);
  }
}
