import { posix } from 'node:path';
import { ancestorsOf } from '../../base/paths.js';
import { stringsIn } from '../../hcl/query.js';
import type { Block, Body, Expression } from '../../hcl/tree.js';
import type { Checkout, SourceFile } from './checkout.js';

/** The expression that names the file which a block writes, if it is known to write one. */
export function writtenBy({ type, labels: [name = ''], body }: Block): Expression | undefined {
  const isLocalFile = type === 'resource' && /^local_(sensitive_)?file$/.test(name);
  return body.attributes.get(isLocalFile ? 'filename' : 'output_path');
}

const valuesIn = ({ attributes, blocks }: Body): Expression[] => [
  ...[...attributes].flatMap(([name, value]) => (name === 'description' ? [] : [value])),
  ...blocks.flatMap(({ body }) => valuesIn(body)),
];

const namesNoInput = new Set(['provider', 'terraform', 'generate', 'remote_state']);

/** The texts and words in code that may be paths from where the engine runs, as in `filename = "app.zip"`. */
function barePathsIn({ attributes, blocks }: Body): string[] {
  return blocks
    .filter(({ type }) => !namesNoInput.has(type))
    .flatMap((block) => valuesIn(block.body).filter((value) => value !== writtenBy(block)))
    .concat([...attributes.values()])
    .flatMap(stringsIn)
    .flatMap((text) => [text, ...text.split(/[\s"'`=;,()<>|&@]+/)])
    .map((word) => posix.normalize(word).replace(/\/$/, ''));
}

const known = new WeakMap<Body, Set<string>>();

/** Whether one of some files holds this path, or that of a directory above it, as plain text. */
export function isSpeltIn(checkout: Checkout, files: SourceFile[], path: string): boolean {
  const places = [path, ...ancestorsOf(path).slice(0, -1)];
  return files
    .filter(({ text }) => text?.includes(places.at(-1) ?? path))
    .some((file) => {
      const { body } = checkout.parse(file);
      const paths = known.get(body) ?? new Set(barePathsIn(body));
      known.set(body, paths);
      return places.some((place) => paths.has(place));
    });
}
