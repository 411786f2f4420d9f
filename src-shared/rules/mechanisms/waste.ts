import { FACE_DOWN } from '../../cards/card';
import { message, type Message } from '../../messages/message';
import { paragraph, type Facts } from '../facts';
import { needs, type Fault } from '../faults';
import { bothChecks } from '../hooks';
import type { Mechanism, Zod } from '../mechanism';
import type { Check } from '../objection';
import { undealt } from '../piles';
import type { Position } from '../position';
import { saysOnly } from '../solving/assumptions';
import type { Solving } from '../solving/solving';
import { faceUpCards } from '../table-plan';
import { turnUpTop } from '../transfer';
import type { Rules, Stock } from '../vocabulary';
import { dealCard, drawName, drawSize, hasPassLeft, stockHasCards } from './stock';

const settings = (z: Zod) => ({
  stock: {
    /** `hand` is a waste of one card that must be placed before the next. */
    to: z.enum(['waste', 'hand']),
    /** Its top card lies face up and may be paired. */
    topPlayable: z.boolean().optional(),
    /** All of it lies face up. */
    open: z.boolean().optional(),
  },
});

export const waste: Mechanism<typeof settings> = {
  settings,
  isUsed: (rules) => hasWaste(rules) || Boolean(rules.stock?.topPlayable || rules.stock?.open),
  faults({ stock, discard }) {
    const { to, draw: size, topPlayable, open } = stock!;
    return [
      open && to !== 'waste' && needs('stock.open', 'stock.to = waste'),
      topPlayable && to !== 'waste' && needs('stock.topPlayable', 'stock.to = waste'),
      topPlayable && size !== 1 && needs('stock.topPlayable', 'stock.draw = 1'),
      topPlayable && !discard && needs('stock.topPlayable', 'discard'),
    ];
  },
  piles: () => [{ role: 'waste', dealt: undealt(1), isSource: true }],
  install({ rules, piles, hooks, sources, followUps, dealing, stockUse }) {
    const { to, topPlayable, open } = rules.stock!;
    const use = stockUse!;
    use.deal = draw;
    if (to === 'hand') {
      use.check = bothChecks(checkHand, use.check);
    } else {
      use.spent = [piles.waste];
      use.turnOver = turnWasteOver;
    }
    hooks[piles.waste].wants = () => true;
    hooks[piles.waste].spread = drawSize;
    if (open) dealing.hidden = dealing.hidden.filter((pile) => pile !== piles.stock);
    if (!topPlayable) return;
    sources.push(piles.stock);
    hooks[piles.stock].checkSource = undefined;
    followUps.push(showStockTop);
  },
  layout({ looks, tall }, { rules, piles, draws }) {
    if (rules.stock?.open) {
      tall.push('talon');
      looks[piles.stock] = looks[piles.waste] = { spread: 'down', length: faceUpCards(20, true) };
    } else if (rules.stock?.to === 'waste') {
      looks[piles.waste] = {
        spread: 'packet',
        room: { columns: 1 + (Math.max(...draws) - 1) * 0.3 },
      };
    }
  },
  facts,
  solving,
};

const hasWaste = ({ stock }: Rules) => stock?.to === 'waste' || stock?.to === 'hand';

export const needsWaste = (field: string, rules: Rules): Fault | undefined =>
  hasWaste(rules) ? undefined : needs(field, 'stock.to = waste', 'stock.to = hand');

const checkHand = (position: Position): Check =>
  position.height(position.ruleset.piles.waste) > 0 ? 'hand-is-full' : undefined;

export function draw(position: Position): void {
  const to = position.ruleset.piles.waste;
  for (let left = drawSize(position); left > 0; left--) dealCard(position, to);
}

function turnWasteOver(position: Position): void {
  const { rules, piles } = position.ruleset;
  const facing = rules.stock?.open ? 0 : FACE_DOWN;
  while (position.height(piles.waste) > 0) {
    position.push(piles.stock, position.pop(piles.waste) | facing);
  }
}

function showStockTop(position: Position): void {
  const { stock } = position.ruleset.piles;
  if (position.height(stock) > 0) turnUpTop(position, stock);
}

function facts({ stock }: Rules): Facts {
  const { to, draw, passes, topPlayable, open } = stock!;
  const turnOver = passes !== 1 && message('stock-turn-over');
  const passesDetail = message('stock-passes', { passes });
  if (to === 'hand') {
    return {
      play: { stock: message('stock-to-hand'), turnOver },
      details: { stock: passes !== 1 && passesDetail },
    };
  }
  const drawDetail =
    typeof draw === 'number'
      ? message('stock-draw-detail', { draw: drawName(draw) })
      : message('stock-draws-detail', { draws: draw.join('-') });
  return {
    play: { stock: wasteRule(stock!), turnOver, passes: passes === 1 && message('stock-one-pass') },
    special: { stock: open && message('stock-open') },
    details: {
      openStock: open && message('stock-open-detail'),
      stock: [!topPlayable && drawDetail, passesDetail],
    },
  };
}

function wasteRule({ draw, topPlayable }: Stock): Message {
  const wasteTop = draw === 1 ? 'stock-waste-top' : 'stock-waste-top-only';
  return paragraph(
    typeof draw === 'number'
      ? message('stock-to-waste', { cards: draw })
      : message('stock-to-waste-by-pass', { draws: draw.map(drawOnPass) }),
    message(topPlayable ? 'stock-both-tops' : wasteTop),
  );
}

function drawOnPass(cards: number, pass: number, draws: readonly number[]): Message {
  if (pass === 0) return message('stock-draw-first', { cards });
  return message(pass === draws.length - 1 ? 'stock-draw-last' : 'stock-draw-next', { cards });
}

function solving({ stock }: Rules): Solving {
  const isHand = stock?.to === 'hand';
  const isPlain = !isHand && saysOnly(stock!, ['to', 'draw', 'passes', 'open']);
  return {
    promises: [
      'likePlaces',
      'suitBlind',
      !isHand && 'drawsCommute',
      'homeIsSafe',
      'plainHomes',
      'plainMoves',
      'onlyBuilds',
      'noReturns',
      'irreversible',
      isPlain && 'plainBuilds',
      isPlain && 'asInKlondike',
    ],
    // One card fewer regroups every later packet of the next pass.
    disturbs: (position, from) =>
      from === position.ruleset.piles.waste &&
      hasPassLeft(position) &&
      drawSize(position, position.pass + 1) > 1,
    reasonForStock: (belief) =>
      isHand && stockHasCards(belief) ? message('hint-shows-next') : undefined,
  };
}
