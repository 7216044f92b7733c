import { evaluate, type Names, withEach, withLoop } from '../../hcl/evaluate.js';
import { childrenOf, literalOf } from '../../hcl/query.js';
import { type Body, type Expression, type Loop, loops } from '../../hcl/tree.js';
import { textsOf, top } from '../../hcl/values.js';

/** An expression that names a file or a directory. */
export interface Site {
  expression: Expression;
  /**
   * `file`: an argument of `file()` or its kin. `template`, `config`: the same, for a file that may name more.
   * `mention`: any other text that holds a path, such as a `source_dir` or a command.
   */
  kind: 'file' | 'template' | 'config' | 'mention';
  /** Whether it only gives the path a name, as a local does. */
  naming: boolean;
  forEach?: Expression;
  /** The `for` expressions around it, outermost first. */
  within?: Loop[];
  /** The function that is given the path. */
  reader?: string;
  /** Whether it stands in a `provider` or `connection` block, where a file is a credential. */
  isProviders?: boolean;
  /** Whether it names a file that its block writes. */
  isWritten?: boolean;
}

const readers = new Map<string, Site['kind']>([
  ...[
    ...['file', 'fileexists', 'filebase64', 'filebase64sha256', 'filebase64sha512', 'filemd5', 'filesha1'],
    ...[
      'filesha256',
      'filesha512',
      'sops_decrypt_file',
      'read_tfvars_file',
      'mark_as_read',
      'mark_glob_as_read',
    ],
  ].map((name) => [name, 'file'] as const),
  ['templatefile', 'template'],
  ['read_terragrunt_config', 'config'],
]);

const anchors = new Set([
  ...['get_terragrunt_dir', 'get_original_terragrunt_dir', 'get_parent_terragrunt_dir', 'get_repo_root'],
  ...['get_path_to_repo_root', 'path_relative_from_include', 'find_in_parent_folders', 'get_env'],
]);

export function sitesInBody(body: Body, naming: boolean, forEach = body.attributes.get('for_each')): Site[] {
  return [
    ...[...body.attributes].flatMap(([name, value]) =>
      sitesIn(value, naming, name === 'for_each' ? undefined : forEach),
    ),
    ...body.blocks.flatMap((block) =>
      sitesInBody(block.body, naming, forEach).map((site) =>
        block.type === 'connection' ? { ...site, isProviders: true } : site,
      ),
    ),
  ];
}

export function sitesIn(root: Expression, naming: boolean, forEach?: Expression): Site[] {
  const sites: Site[] = [];
  // The parts of a path are no paths themselves: `${get_repo_root()}/a` does not read the whole repository.
  const visit = (expression: Expression, inPath: boolean, within: Loop[]) => {
    const read = expression.kind === 'call' ? readBy(expression.name, expression.args) : undefined;
    const mention = !read && !inPath && holdsPath(expression);
    if (read) sites.push({ ...read, naming: false, forEach, within });
    if (mention) sites.push({ expression, kind: 'mention', naming, forEach, within });
    const keepsOnlyName = expression.kind === 'call' && expression.name === 'basename';
    const loop = loops.get(expression);
    childrenOf(expression).forEach((child, index) => {
      const isVariables = read?.kind === 'template' && index > 0;
      visit(
        child,
        !isVariables && (inPath || mention || keepsOnlyName || read !== undefined),
        loop && index > 0 ? [...within, loop] : within,
      );
    });
  };
  visit(root, false, []);
  return sites;
}

function readBy(
  reader: string,
  [first, second]: Expression[],
): Pick<Site, 'expression' | 'kind' | 'reader'> | undefined {
  const kind = readers.get(reader);
  if (first && kind) return { expression: first, kind, reader };
  if (reader !== 'fileset' || !first || !second) return undefined;
  return {
    expression: { kind: 'template', parts: [first, { kind: 'literal', value: '/' }, second] },
    kind: 'file',
    reader,
  };
}

function holdsPath(expression: Expression): boolean {
  switch (expression.kind) {
    case 'literal':
      return (
        typeof expression.value === 'string' &&
        (expression.value.includes('../') || expression.value.includes(top))
      );
    case 'template':
      return expression.parts.some(
        (part, index, parts) => isAnchor(part) || holdsPath(part) || isPrefix(part, parts[index + 1]),
      );
    case 'call':
      if (expression.name === 'find_in_parent_folders') return true;
      if (!['format', 'join', 'abspath', 'dirname'].includes(expression.name)) return false;
      return expression.args
        .flatMap((arg) => (arg.kind === 'tuple' ? arg.items : [arg]))
        .some((arg) => isAnchor(arg) || holdsPath(arg) || (isName(arg) && joinsBySlash(expression.args[0])));
    default:
      return false;
  }
}

/** As in `${local.root}/src`. Whether that is a path shows when it is evaluated. */
function isPrefix(part: Expression, next: Expression | undefined): boolean {
  return isName(part) && next?.kind === 'literal' && String(next.value).startsWith('/');
}

const isName = (part: Expression) =>
  part.kind === 'reference' && ['local', 'var', 'include', 'values', 'feature'].includes(part.path[0] ?? '');

/** As in `join("/", …)` and `format("%s/src", …)`. */
const joinsBySlash = (first: Expression | undefined) => /^(\/$|%[sv]\/)/.test(String(literalOf(first)));

function isAnchor(expression: Expression): boolean {
  if (expression.kind === 'reference') return expression.path[0] === 'path';
  return expression.kind === 'call' && anchors.has(expression.name);
}

export const textsAt = (
  { expression, forEach, within = [] }: Pick<Site, 'expression' | 'forEach' | 'within'>,
  names: Names,
) => textsOf(evaluate(expression, within.reduce(withLoop, withEach(names, forEach))));

export const takesGlob = ({ reader }: Site) => reader === 'fileset' || reader === 'mark_glob_as_read';

export function pathsInText(text: string): string[] {
  const words = text.split(/[\s"'`=;,()<>|&]+/);
  const paths = words.filter((word) => word.startsWith(top) || /^(\.\/)?\.\.\//.test(word));
  // A path with a space in it cannot be told from a command, so it counts as both.
  return words.length > 1 && paths[0] === words[0] && !text.includes('\n') ? [...paths, text] : paths;
}
