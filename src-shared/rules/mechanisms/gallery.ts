import { ACE, KING, NO_CARD, rankOf } from '../../cards/card';
import { cardName, wantedCards } from '../../cards/words';
import { message, type Message } from '../../messages/message';
import { pickOut, type Dealer } from '../deal';
import { excludes, goesOnlyWith, needs, type Faults } from '../faults';
import { nextNote } from '../foundation-marks';
import { galleryCost, galleryReason } from '../gallery/advice';
import { galleryFacts } from '../gallery/facts';
import {
  cardsPlaced,
  depthOf,
  firstRankAt,
  fitsPlace,
  isStarted,
  lengthOf,
  misbuiltPlace,
  rowsOf,
} from '../gallery/places';
import { cardsHome } from '../goal';
import { bothChecks } from '../hooks';
import type { Mechanism, Zod } from '../mechanism';
import { toOf, transferMove, type Move, type MoveList } from '../move';
import type { Check } from '../objection';
import { misfit } from '../phrases/misfit';
import type { Position } from '../position';
import { ALL_FACES } from '../relation';
import { faceUpCards, pileRange } from '../table-plan';
import { settle } from '../transfer';
import type { Rules } from '../vocabulary';
import { hasEarlierSpace } from './building';
import { stockHasCards } from './stock';
import { firstSpace, installOwnPlay, ownPlayFaults } from './tableau';

const settings = (z: Zod) => ({
  rules: {
    /** The first place of each row is dealt a card that belongs there. */
    dealing: z.enum(['row-starters']).optional(),
    /** The aces are home and every place of the gallery is complete. */
    goal: z.enum(['gallery']),
  },
  tableau: {
    play: z.enum(['gallery']).optional(),
    /** Each row has a place for every suit of every deck. The first starts from twos, and so on. */
    shape: z.strictObject({ kind: z.literal('gallery'), rows: z.int().min(2).max(4) }).optional(),
    /** Two lone cards may change places if each then starts its row. */
    swaps: z.boolean().optional(),
  },
  /** Once the stock is empty, an empty pile takes any one card. */
  reserve: { takesCards: z.boolean().optional() },
  /** It cannot be used while a place of the gallery is empty. */
  stock: { needsFullRows: z.boolean().optional() },
});

/** Rows of places that are dealt random cards, and built up in suit by as many ranks as there are rows. */
export const gallery: Mechanism<typeof settings> = {
  settings,
  isUsed: (rules) => rules.tableau?.play === 'gallery' || fieldNeedingGallery(rules) !== undefined,
  faults,

  install(draft) {
    const { rules, piles, pack, hooks, capacities, foundations, dealing } = draft;
    installOwnPlay(draft, checkPlace, listPlaceMoves);
    for (const place of piles.tableau) {
      capacities[place] = depthOf(rules);
      Object.assign(hooks[place], { wants: fitsPlace, note: noteOf, receive });
    }
    dealing.checks.midGame.push(misbuiltPlace);
    foundations[piles.foundations[0]].takesAll = true;
    draft.cardsToGo = (position) => pack.length - cardsHome(position) - cardsPlaced(position);
    if (rules.dealing === 'row-starters') dealing.starters.push(dealRowStarters);
    if (rules.stock?.needsFullRows)
      draft.stockUse!.check = bothChecks(draft.stockUse!.check, checkRowsFull);
    if (!rules.reserve?.takesCards) return;
    for (const pile of piles.reserve)
      Object.assign(hooks[pile], { checkTarget: checkParking, wants: () => true });
    draft.listers.push(listParkingMoves);
  },

  layout({ charts, looks }, { rules, piles }) {
    const length = lengthOf(rules);
    const rows = Array.from({ length: rowsOf(rules) }, (_, row) =>
      pileRange('t', row * length + 1, (row + 1) * length),
    );
    for (const pile of piles.reserve)
      looks[pile] = { spread: 'down', length: faceUpCards(6, true) };
    looks[piles.stock] = { spread: 'squared' };
    charts.push([[...rows, pileRange('r', 1, piles.reserve.length)], ['f1']]);
  },

  facts: galleryFacts,
  refusals: { 'place-misfit': explainMisfit },

  solving: (rules) => ({
    promises: ['likePlaces', 'homeIsSafe', 'plainHomes'],
    columnKinds: rules.tableau!.piles.map((_, place) => place - (place % lengthOf(rules))),
    disturbs: rules.stock?.needsFullRows ? emptiesPlaceBeforeDeal : undefined,
    style: 'gallery',
    cost: {
      open: galleryCost,
      fair: galleryCost,
      isWhole: true,
      fairWeights: { reserve: 1, stock: 1, wasteBurial: 0 },
    },
    reasonForMove: galleryReason,
  }),
};

function fieldNeedingGallery({
  goal,
  dealing,
  tableau,
  reserve,
  stock,
}: Rules): string | undefined {
  const uses = {
    goal: goal === 'gallery',
    dealing: dealing === 'row-starters',
    'tableau.shape': tableau?.shape?.kind === 'gallery',
    'tableau.swaps': tableau?.swaps,
    'reserve.takesCards': reserve?.takesCards,
    'stock.needsFullRows': stock?.needsFullRows,
  };
  return Object.entries(uses).find(([, isUsed]) => isUsed)?.[0];
}

function faults(rules: Rules): Faults {
  const { tableau, goal, dealing, reserve, stock, foundations = [] } = rules;
  const field = 'tableau.play';
  if (tableau?.play !== 'gallery')
    return [needs(fieldNeedingGallery(rules)!, 'tableau.play = gallery')];
  if (tableau.shape?.kind !== 'gallery') return [needs(field, 'tableau.shape.kind = gallery')];
  const count = rowsOf(rules) * lengthOf(rules);
  const heap = { count: 1, base: 'A', suits: 'any', ranks: 'same', size: lengthOf(rules) };
  const set = foundations.at(0);
  return [
    goal !== 'gallery' && needs(field, 'goal = gallery'),
    dealing && dealing !== 'row-starters' && excludes(field, 'dealing'),
    tableau.piles.join() !== Array(count).fill('u').join() && {
      field: 'tableau.piles',
      problem: message('fault-places', { field: 'tableau.piles', count }),
    },
    tableau.spaces !== 'none' && needs(field, 'tableau.spaces = none'),
    stock?.to !== 'reserve' && needs(field, 'stock.to = reserve'),
    foundations.length > 1 && excludes(field, 'foundations.1'),
    ...Object.entries(heap).map(
      ([key, value]) =>
        set?.[key as keyof typeof heap] !== value &&
        needs(field, `foundations.0.${key} = ${value}`),
    ),
    goesOnlyWith(field, set, ['count', 'base', 'suits', 'ranks', 'size'], 'foundations.0.'),
    goesOnlyWith(field, reserve, ['piles', 'refill', 'takesCards'], 'reserve.'),
    goesOnlyWith(field, stock, ['to', 'draw', 'passes', 'needsFullRows'], 'stock.'),
    ...ownPlayFaults(rules, ['dealing', 'foundations', 'reserve', 'stock'], ['swaps']),
  ];
}

const areSwappable = (position: Position, from: number, to: number) =>
  position.ruleset.rules.tableau!.swaps === true &&
  position.ruleset.piles.roles[from] === 'tableau' &&
  position.height(from) === 1 &&
  position.height(to) === 1 &&
  rankOf(position.top(from)) === firstRankAt(position, to) &&
  rankOf(position.top(to)) === firstRankAt(position, from);

function checkPlace(position: Position, from: number, to: number, count: number): Check {
  if (from === to) return 'same-pile';
  if (count > 1) return 'one-at-a-time';
  if (fitsPlace(position, to, position.top(from)) || areSwappable(position, from, to))
    return undefined;
  return 'place-misfit';
}

function receive(position: Position, from: number, to: number): void {
  const displaced = areSwappable(position, from, to) ? position.pop(to) : NO_CARD;
  position.transfer(from, to, 1);
  if (displaced === NO_CARD) settle(position, from);
  else position.push(from, displaced);
}

function listPlaceMoves(position: Position, moves: MoveList, distinct: boolean): void {
  const { rules, piles, sources, traits } = position.ruleset;
  const [rows, length] = [rowsOf(rules), lengthOf(rules)];
  for (const from of sources) {
    const rank = rankOf(position.top(from));
    if (position.height(from) === 0 || rank === ACE || rank > KING) continue;
    const first = ((rank - 1) % rows) * length;
    // A card that is in order in its own row could only change places with its twin.
    if (
      distinct &&
      piles.roles[from] === 'tableau' &&
      traits.columnKinds[from] === first &&
      isStarted(position, from)
    )
      continue;
    for (let to = first; to < first + length; to++) {
      if (distinct && position.height(to) === 0 && hasEarlierSpace(position, to)) continue;
      if (!checkPlace(position, from, to, 1)) moves.add(transferMove(from, to));
    }
  }
}

function checkParking(position: Position, _: number, to: number, count: number): Check {
  if (position.height(to) > 0 || stockHasCards(position)) return 'no-parking';
  return count > 1 ? 'one-at-a-time' : undefined;
}

function listParkingMoves(position: Position, moves: MoveList): void {
  const { piles, sources } = position.ruleset;
  for (const to of piles.reserve) {
    if (checkParking(position, to, to, 1)) continue;
    for (const from of sources) if (position.height(from) > 0) moves.add(transferMove(from, to));
  }
}

const checkRowsFull = (position: Position): Check =>
  firstSpace(position) < position.ruleset.piles.tableau.length ? 'empty-place-blocks' : undefined;

const emptiesPlaceBeforeDeal = (position: Position, from: number) =>
  position.ruleset.piles.roles[from] === 'tableau' && stockHasCards(position);

function dealRowStarters(dealer: Dealer): void {
  const { rules } = dealer.ruleset;
  for (let row = 0; row < rowsOf(rules); row++) {
    dealer.deal[row * lengthOf(rules)].push(pickOut(dealer, (face) => rankOf(face) === row + 1)!);
  }
}

function noteOf(position: Position, place: number): Message | undefined {
  if (!isStarted(position, place)) return undefined;
  return nextNote(facesFor(position, place)) ?? message('caption-complete');
}

const facesFor = (position: Position, place: number) =>
  ALL_FACES.filter((face) => fitsPlace(position, place, face));

function explainMisfit(position: Position, move: Move): Message {
  const to = toOf(move);
  const [faces, top] = [facesFor(position, to), position.top(to)];
  if (top === NO_CARD) return message('refusal-row-starts-with', { wanted: wantedCards(faces) });
  if (!isStarted(position, to)) return message('refusal-place-blocked', { card: cardName(top) });
  return faces.length > 0
    ? misfit(faces, top, 'refusal-space-misfit')
    : message('refusal-finished-pile');
}
