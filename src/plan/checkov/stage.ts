import { mkdir, readdir, stat, writeFile } from 'node:fs/promises';
import { join, posix, relative, resolve } from 'node:path';
import { isLoadedCode } from '../../base/paths.js';
import { readTextIfPresent, unlessMissing } from '../../base/text.js';
import { type Tool, tools } from '../../config/values.js';
import { can } from '../../engine/capabilities.js';
import { largestEngineFile } from '../../engine/encoding.js';
import { parseHcl } from '../../hcl/parse.js';
import { literalOf } from '../../hcl/query.js';
import { type Block, sourceTextOf } from '../../hcl/tree.js';
import { nativeOf } from './native.js';

export interface Code {
  /** The root module, where the engine runs. */
  dir: string;
  tool: Tool | undefined;
  /** What `init` installed, by the key of the module. Without it, only local sources are followed. */
  installed?: Map<string, string>;
}

export interface StagedFile {
  /** Its path from the root module. */
  label: string;
  /** The key of its module, which is empty for the root. */
  key: string;
  isDownloaded: boolean;
  /** Its line for a line of the copy. */
  lineOf: (line: number) => number;
  blocks: Block[];
  /** The first lines of the module calls whose `source` was replaced. */
  relinked: number[];
}

/** Ends the name of a module call that is repeated with its own `source`, for the checks that judge that. */
export const asWritten = '__as_written';

const deepest = 32;
const isLocal = (source: unknown): source is string =>
  typeof source === 'string' && /^\.\.?[\\/]/.test(source);

/** The files of a module that the engine reads. With no `tool`, those that either does. */
export async function codeFilesIn(directory: string, tool: Tool | undefined): Promise<string[]> {
  const names = ((await readdir(directory).catch(unlessMissing)) ?? []).sort();
  const isRead = (name: string) =>
    (tool ? [tool] : tools).some((one) => isLoadedCode(name, names, can({ tool: one }, 'tofuFiles')));
  const files: string[] = [];
  for (const name of names.filter(isRead))
    if ((await stat(join(directory, name)).catch(unlessMissing))?.isFile()) files.push(name);
  return files;
}

/**
 * Copies the code that the engine reads, and no other, into the only form that Checkov reads whole: `.tf` files and
 * local modules. Returns the files by their path in the copy. A module that Checkov cannot link to its call still
 * lies in the copy, and is scanned by itself.
 */
export async function stageCode(
  { dir, tool, installed }: Code,
  target: string,
): Promise<Map<string, StagedFile>> {
  const staged = new Map<string, StagedFile>();
  const places = new Map<string, string>();
  /** The modules with a file in which a call may have been missed. */
  const unsound = new Set<string>();

  const stageModule = async (key: string, directory: string, isDownloaded: boolean): Promise<string> => {
    const known = places.get(key);
    if (known !== undefined) return known;
    const place = key === '' ? '' : `module-${places.size}/${trailOf(relative(dir, directory))}`;
    places.set(key, place);
    await mkdir(join(target, place), { recursive: true });
    for (const name of await codeFilesIn(directory, tool)) {
      const label = relative(dir, join(directory, name)).replaceAll('\\', '/');
      await stageFile(join(directory, name), `${place}${name}`, { label, key, isDownloaded });
    }
    return place;
  };

  const stageFile = async (
    file: string,
    path: string,
    about: Pick<StagedFile, 'label' | 'key' | 'isDownloaded'>,
  ) => {
    const source = (await readTextIfPresent(file, { limit: largestEngineFile })) ?? '';
    const native = file.endsWith('.json') && (await isSound(source, file)) ? nativeOf(source) : undefined;
    const lineOf = (line: number) => native?.lines[line - 1] ?? line;
    const lines = (native?.text ?? source).split('\n');
    const parsed = await parseHcl(lines.join('\n'), 'copy.tf');
    if (parsed.errorLine !== undefined) unsound.add(about.key);
    const { blocks } = parsed.body;
    const relinked: number[] = [];
    const keep = (name: string, text: string, copy: Omit<StagedFile, keyof typeof about>) => {
      staged.set(name, { ...about, ...copy });
      return writeFile(join(target, name), text);
    };

    for (const [index, { type, labels, line, body }] of blocks.entries()) {
      const [name, expression] = [labels[0], body.attributes.get('source')];
      if (type !== 'module' || !name || !expression) continue;
      const [key, from] = [about.key ? `${about.key}.${name}` : name, literalOf(expression)];
      const directory = installed?.get(key) ?? (isLocal(from) ? resolve(file, '..', from) : undefined);
      if (directory === undefined || key.split('.').length > deepest) continue;
      const place = await stageModule(key, directory, about.isDownloaded || !isLocal(from));
      const call = lines.slice(line - 1, (blocks[index + 1]?.line ?? Infinity) - 1);
      const link = `"${about.key ? '' : './'}${posix.relative(`/${posix.dirname(path)}`, `/${place}`)}"`;
      const linked = (text: string) =>
        text.replace(/((?:^|\{)\s*source\s*=\s*)(.*)/, (whole, start: string, rest: string) =>
          rest.startsWith(sourceTextOf(expression))
            ? start + link + rest.slice(sourceTextOf(expression).length)
            : whole,
        );
      lines.splice(line - 1, call.length, ...call.map(linked));
      if (isLocal(from)) continue;
      relinked.push(line);
      const renamed = call.join('\n').replace(/(?<=\bmodule\s+"?)[\w-]+/, `$&${asWritten}`);
      await keep(`${path}.call-${index}.tf`, `${renamed}\n`, {
        lineOf: () => lineOf(line),
        blocks: [],
        relinked: [],
      });
    }
    await keep(path.endsWith('.tf') ? path : `${path}.tf`, lines.join('\n'), { lineOf, blocks, relinked });
  };

  await stageModule('', dir, false);
  // The engine also lists the modules of tests, and those that are no longer called.
  for (const [key, directory] of [...(installed ?? [])].sort(([a], [b]) => a.length - b.length))
    if (unsound.has(key.split('.').slice(0, -1).join('.'))) await stageModule(key, directory, false);
  return staged;
}

/** As much of a module's path as Checkov does not pass over, since a `skip-check` can name a path. */
const trailOf = (path: string) =>
  path
    .split(/[\\/]/)
    .flatMap((name) => (/^\w[\w.-]*$/.test(name) && name !== 'node_modules' ? `${name}/` : []))
    .join('');

/** JSON that is broken goes to Checkov as it is, which then says that it cannot parse it. */
async function isSound(json: string, file: string): Promise<boolean> {
  return (await parseHcl(json, file)).errorLine === undefined;
}
