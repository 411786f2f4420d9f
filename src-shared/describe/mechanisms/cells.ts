import { rankNamed } from '../../cards/names';
import { rankName } from '../../cards/words';
import { message, type Message } from '../../messages/message';
import type { Cells } from '../../rules/vocabulary';
import type { Facts } from '../facts';

export function cellFacts(settings: Cells): Facts {
  const { count, filled: cards } = settings;
  const cells = cellsName(settings);
  return {
    setUp: { cells: cellsSetUp(settings, cells) },
    play: { cells: message(areFree(settings) ? 'cells-free-rule' : 'cells-stack-rule') },
    details: { cells: message('cells-detail', { count }) },
    traits: {
      cells: {
        is: cards ? message('cells-dealt-trait', { cells, cards }) : cells,
        otherwise: message('cells-none-trait'),
      },
    },
  };
}

const areFree = ({ capacity = 1, only }: Cells) => capacity === 1 && !only;

function cellsName(cells: Cells): Message {
  const { count, capacity = 1, only } = cells;
  if (only) return message('cells-for-rank', { count, capacity, rank: rankName(rankNamed(only)) });
  return areFree(cells)
    ? message('cells-free', { count })
    : message('cells-for-cards', { count, capacity });
}

function cellsSetUp({ count, filled: cards = 0 }: Cells, cells: Message): Message {
  if (cards === 0) return message('cells-start-empty', { count, cells });
  if (count === 1 || cards > count)
    return message('cells-start-with-cards', { count, cells, cards });
  return cards === count
    ? message('cells-start-full', { count, cells })
    : message('cells-start-part-full', { count, cells, cards });
}
