import { posix } from 'node:path';
import { stringsIn } from '../../hcl/query.js';
import type { Block, Body, Expression } from '../../hcl/tree.js';

/** The expression that names the file which a block writes, if it is known to write one. */
export function writtenBy({ type, labels: [name = ''], body }: Block): Expression | undefined {
  const isLocalFile = type === 'resource' && /^local_(sensitive_)?file$/.test(name);
  return body.attributes.get(isLocalFile ? 'filename' : 'output_path');
}

const valuesIn = ({ attributes, blocks }: Body): Expression[] => [
  ...[...attributes].flatMap(([name, value]) => (name === 'description' ? [] : [value])),
  ...blocks.flatMap(({ body }) => valuesIn(body)),
];

/** The texts and words in code that may be paths from where the engine runs, as in `filename = "app.zip"`. */
export function barePathsIn({ blocks }: Body): string[] {
  return blocks
    .filter(({ type }) => type !== 'provider' && type !== 'terraform')
    .flatMap((block) => valuesIn(block.body).filter((value) => value !== writtenBy(block)))
    .flatMap(stringsIn)
    .flatMap((text) => [text, ...text.split(/[\s"'`=;,()<>|&@]+/)])
    .map((word) => posix.normalize(word).replace(/\/$/, ''));
}
