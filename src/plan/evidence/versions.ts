import { posix } from 'node:path';
import { isCodeFile } from '../../base/paths.js';
import { parseHcl } from '../../hcl/parse.js';
import { blocksOf, literalOf } from '../../hcl/query.js';
import { type Body, type Expression, sourceTextOf } from '../../hcl/tree.js';

/** The files that `isWanted` among those directly in a directory of the checkout, by name. */
export type Folder = (directory: string) => Promise<Map<string, string>>;
export const isWanted = (name: string) => isCodeFile(name) || name.endsWith('.hcl');

/** The versions of each source. One that names none has an empty one. */
export type Versions = Map<string, Set<string>>;

export interface Required {
  hasCode: boolean;
  providers: Versions;
  modules: Versions;
}

const add = (versions: Versions, source: string, version: string) =>
  versions.set(source, (versions.get(source) ?? new Set<string>()).add(version));

const textOf = (value: Expression | undefined) =>
  value ? String(literalOf(value) ?? sourceTextOf(value).replace(/^"(.*)"$/s, '$1')) : '';

/** The two engines name their own registry, which says nothing to a reader. */
const shortName = (source: string) => source.replace(/^registry\.(terraform\.io|opentofu\.org)\//, '');

/** What the code in `directories`, the local modules that it calls, and Terragrunt's `configs` ask for. */
export async function requiredIn(
  folder: Folder,
  directories: string[],
  configs: string[],
): Promise<Required> {
  const required: Required = { hasCode: false, providers: new Map(), modules: new Map() };
  const addCall = ({ attributes }: Body) => {
    const source = textOf(attributes.get('source'));
    // Whatever else an address holds may be a credential.
    const [address = '', query = ''] = source.replace(/(?<=:\/\/)[^/]*@/, '').split('?');
    const version = /(?:^|&)(?:ref|version)=([^&]*)/.exec(query)?.[1] ?? textOf(attributes.get('version'));
    if (!/^(\.|\/|\$\{(get_|find_|dirname)|$)/.test(source))
      add(required.modules, shortName(address), version);
    return source;
  };
  const pending = new Set(directories);
  for (const directory of pending) {
    for (const [name, text] of await folder(directory)) {
      if (!isCodeFile(name)) continue;
      required.hasCode = true;
      const { body } = await parseHcl(text, name);
      for (const source of blocksOf(body, 'module').map((call) => addCall(call.body)))
        if (/^\.\.?\//.test(source)) pending.add(posix.join(directory, source, '.').replace(/\/$/, ''));
      for (const [source, version] of constraintsIn(body)) add(required.providers, source, version);
    }
  }
  for (const path of configs) {
    const text = (await folder(posix.dirname(path))).get(posix.basename(path));
    for (const { body } of blocksOf((await parseHcl(text ?? '', path)).body, 'terraform')) addCall(body);
  }
  return required;
}

function constraintsIn(body: Body): [source: string, version: string][] {
  return blocksOf(body, 'terraform')
    .flatMap((settings) => blocksOf(settings.body, 'required_providers'))
    .flatMap((providers) => [...providers.body.attributes])
    .map(([name, value]) => {
      const entries = value.kind === 'object' ? value.entries : [];
      const entry = (key: string) => textOf(entries.find((one) => literalOf(one.key) === key)?.value);
      const version = value.kind === 'object' ? entry('version') : textOf(value);
      return [shortName(entry('source').toLowerCase()) || `hashicorp/${name}`, version];
    });
}

export async function lockedIn(text: string, fileName: string): Promise<Versions> {
  const versions: Versions = new Map();
  for (const { labels, body } of blocksOf((await parseHcl(text, fileName)).body, 'provider'))
    add(versions, shortName(labels[0] ?? ''), textOf(body.attributes.get('version')));
  return versions;
}
