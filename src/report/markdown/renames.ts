import { few, labelOf } from '../../base/wording.js';
import { splitAtBlocks } from '../../changes/renames/move.js';
import { renamesToShow } from '../beside-diff.js';
import type { Outcome } from '../outcome.js';
import { code, fence, folded, prose } from './escape.js';
import { list, paragraphs, type Section } from './section.js';

const blocksInSight = 2;

export function renames(outcome: Outcome): Section {
  const items = renamesToShow(outcome).flatMap(({ units, blocks }) => {
    const names = few(units.map((unit) => code(labelOf(unit))));
    const where = `Add to the root module of ${units.length > 1 ? 'each of ' : ''}${names}:`;
    return blocks.map((block) => ({ where, block, group: blocks }));
  });
  return list(items, (shown) => {
    const blocks = shown
      .flatMap(({ where, block, group }, index) =>
        block === group[0] ? [where, fence(group.slice(0, shown.length - index).join('\n\n'), 'hcl')] : [],
      )
      .join('\n\n');
    return paragraphs(
      '### Looks renamed',
      'The plan destroys objects and creates the same ones at another address. A `moved` block keeps them.',
      shown.length > blocksInSight ? folded(`${shown.length} blocks to paste`, blocks) : blocks,
    );
  });
}

/** A remedy, in which a `moved` block keeps its lines. */
export function proseWithBlocks(text: string): string {
  return paragraphs(
    ...splitAtBlocks(text).map((piece, index) => (index % 2 ? fence(piece, 'hcl') : prose(piece))),
  );
}
