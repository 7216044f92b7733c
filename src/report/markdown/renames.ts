import { few, labelOf } from '../../base/wording.js';
import { splitAtBlocks } from '../../changes/renames/move.js';
import { renamesToShow } from '../beside-diff.js';
import type { Outcome } from '../outcome.js';
import { code, fence, prose } from './escape.js';
import { list, paragraphs, type Section } from './section.js';

export function renames(outcome: Outcome): Section {
  const items = renamesToShow(outcome).flatMap(({ units, blocks }) => {
    const names = few(units.map((unit) => code(labelOf(unit))));
    const where = `Add to the root module of ${units.length > 1 ? 'each of ' : ''}${names}:`;
    return blocks.map((block) => ({ where, block, group: blocks }));
  });
  return list(items, (shown) =>
    paragraphs(
      '### Looks renamed',
      'The plan destroys objects and creates their like at another address. A `moved` block keeps them.',
      ...shown.flatMap(({ where, block, group }, index) => {
        if (block !== group[0]) return [];
        return [where, fence(group.slice(0, shown.length - index).join('\n\n'), 'hcl')];
      }),
    ),
  );
}

/** A remedy, in which a `moved` block keeps its lines. */
export function proseWithBlocks(text: string): string {
  return paragraphs(...splitAtBlocks(text).map((piece, index) => (index % 2 ? fence(piece, 'hcl') : prose(piece))));
}
