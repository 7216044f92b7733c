import { isMap, isScalar, LineCounter, parseDocument } from 'yaml';
import { isUnder } from '../../base/paths.js';
import { invalidInput } from '../../base/refusal.js';
import { oneOf, path } from '../../config/values.js';
import { listOf, mapping, parseYaml } from '../../config/yaml.js';
import { accountsDirectory, depthOf, directoryOf, refFileName, type Tree } from './tree.js';

const refSchema = mapping({
  source: path,
  skip_modules: listOf(
    path.refine((name) => !/[/*?,]/.test(name), "must be one module's name, such as 010-vpc"),
  ).default([]),
  mode: oneOf(['issue', 'sync', 'disabled', 'off'])
    .default('issue')
    .transform((mode) => (mode === 'off' ? 'disabled' : mode)),
});

export interface RefFile {
  file: string;
  /** The line of `source`. */
  line: number;
  source: string;
  skipped: string[];
  mode: 'issue' | 'sync' | 'disabled';
}

const forKeys =
  'Correct that line, and quote a name that is a number. docs/guides/accounts.md lists every key and its values.';
const forms = ['`account`', '`account/environment`', '`account/environment/module`'];

export function badSource({ file, line }: Pick<RefFile, 'file' | 'line'>, problem: string, remedy: string) {
  return invalidInput(`${file}:${line}: ${problem}.`, remedy);
}

/** Reads the `.tf-ref` of an account, an environment or a module. */
export function readRef(tree: Tree, level: string): RefFile {
  const file = `${directoryOf(level)}/${refFileName}`;
  const text = tree.text(file);
  if (text === undefined) throw badSource({ file, line: 1 }, 'it cannot be read', 'Make it a readable file.');
  const {
    source: written,
    skip_modules: skipped,
    mode,
  } = parseYaml(text, file, refSchema, { remedy: forKeys });
  const place = { file, line: lineOfSource(text) };
  const remedy = `Write it as ${forms[depthOf(level) - 1] ?? ''}, counted from ${accountsDirectory}/.`;
  if (isUnder('..', written) || written === '.' || /^([A-Za-z]:)?\//.test(written))
    throw badSource(place, `the source ${written} leaves ${accountsDirectory}/`, remedy);

  const prefix = `${accountsDirectory}/`;
  const isFromRoot =
    written.startsWith(prefix) && !tree.directories(accountsDirectory).includes(accountsDirectory);
  const source = isFromRoot ? written.slice(prefix.length) : written;
  if (depthOf(source) > depthOf(level))
    throw badSource(place, `the source ${source} has more segments than ${level}, which it replaces`, remedy);
  return { ...place, source, skipped, mode };
}

function lineOfSource(text: string): number {
  const lineCounter = new LineCounter();
  const { contents } = parseDocument(text, { lineCounter });
  const keys = isMap(contents) ? contents.items.map(({ key }) => key) : [];
  const offset = keys.find((key) => isScalar(key) && key.value === 'source')?.range[0] ?? 0;
  return lineCounter.linePos(offset).line || 1;
}
