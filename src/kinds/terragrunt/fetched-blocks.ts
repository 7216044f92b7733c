import { once } from '../../base/memo.js';
import type { HclReader } from '../../hcl/parse.js';
import { blocksOf, literalOf } from '../../hcl/query.js';
import type { Body } from '../../hcl/tree.js';
import { outputsReadIn } from '../code/module.js';
import type { Link } from '../unit.js';
import { type ConfigTexts, filesOf } from './config-texts.js';
import { takesDependencyOfAnother } from './dependencies.js';
import { isConfigName } from './files.js';
import type { Log, Reader } from './log.js';
import { anyKey, mocksIn } from './mock-outputs.js';

/** The `dependency` blocks with one label, in a file and in those that it includes. `file` is absolute. */
export interface FetchedBlock extends Omit<Link, 'kind' | 'upstream'> {
  /** Its `config_path`, where that is written out. */
  paths?: string[];
}

export interface Fetched extends Reader {
  /** Whether `read_terragrunt_config` loaded it. */
  isLoaded: boolean;
  blocks: FetchedBlock[];
  /** A file that may have merged mocks which `blocks` lacks. */
  doubt?: string;
}

export interface Observed {
  log: Log;
  texts: ConfigTexts;
  /** The unit's own config files. */
  own: string[];
  /** Whether the engine was given a whole loaded config, and with it every output of its blocks. */
  isGivenWhole: boolean;
}

const hasInclude = (body: Body) => body.attributes.has('include') || blocksOf(body, 'include').length > 0;

/** The blocks that Terragrunt fetched outputs for in one command, as their files were at that time. */
export function fetchedBlocks({ log, texts, own, isGivenWhole }: Observed, reader: HclReader): Fetched[] {
  // The name tells the parser which keys are blocks, and Terragrunt takes any JSON file for a config.
  const parse = ({ path, text }: { path: string; text: string }) => ({
    path,
    text,
    ...reader(text, path.endsWith('.json') ? 'terragrunt.hcl.json' : 'terragrunt.hcl'),
  });
  const versionsOf = (path: string) => texts.of(path).map((text) => parse({ path, text }));
  const isHandedOn = once(() =>
    texts
      .loaders(log)
      .filter(({ text }) => text.includes('dependency'))
      .map(parse)
      .some((file) => takesDependencyOfAnother(file) || (file.errorLine && isConfigName(file.path))),
  );

  return log.readers.map((named) => {
    const includes = versionsOf(named.file).some(({ body, errorLine }) => errorLine ?? hasInclude(body));
    const paths = filesOf(includes ? named : { ...named, includes: [] });
    const files = paths.flatMap(versionsOf);
    const lacksInclude = named.includes.length === 0 && files.some(({ body }) => hasInclude(body));
    const unknown = lacksInclude ? named.file : paths.find((path) => texts.of(path).length === 0);
    const unsure = files.find(({ path, errorLine }) => errorLine ?? texts.of(path).length > 1)?.path;
    const mayMerge = files.some(({ text }) => text.includes('mock_outputs_merge'));
    const isLoaded = !own.includes(named.file);
    const mayReadAll =
      unknown !== undefined ||
      files.some((file) => file.errorLine ?? (paths.length > 1 && takesDependencyOfAnother(file))) ||
      (isLoaded && (isGivenWhole || isHandedOn()));

    const declared = files.flatMap(({ path, body }) =>
      blocksOf(body, 'dependency').map(({ labels: [label = ''], body }) => ({ path, label, body })),
    );
    const bodies = files.map(({ body }) => body);
    const blocks = [...new Map(declared.map(({ label, path }) => [label, path]))].map(([label, file]) => {
      const settings = declared.filter((block) => block.label === label).map(({ body }) => body);
      const written = settings
        .flatMap(({ attributes }) => attributes.get('config_path') ?? [])
        .map(literalOf);
      const mocks = mocksIn(settings);
      const keys = mocks?.paths.flatMap(([key = anyKey]) => (key === anyKey ? [] : key));
      return {
        label,
        file,
        paths: written.every((path) => typeof path === 'string') ? written : undefined,
        outputs: mayReadAll ? undefined : outputsReadIn(bodies, ['dependency', label]),
        mocked: [...new Set(keys)],
        mocks,
      };
    });
    return { ...named, isLoaded, blocks, doubt: unknown ?? (mayMerge ? unsure : undefined) };
  });
}
