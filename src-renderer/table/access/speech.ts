// What screen readers are told of the table. Where a list is given, each is a whole sentence.
import type { TableChange } from '#shared/bridge/table';
import { makeFace } from '#shared/cards/card';
import { cardName, pileName, rankName } from '#shared/cards/words';
import { captionOf } from '#shared/layout/labels';
import { message, type Message, type Text } from '#shared/messages/message';
import type { CardView, MoveView, Placeholder, PositionView } from '#shared/play/view';
import { inSight, type LaidCard, type LaidPile, type Scene } from '../scene/scene';

/** Beyond this many, automatic moves are counted rather than read out. */
const MOVES_SPOKEN = 4;
/** When more piles than this get cards at once, it was a redeal. */
const PILES_SPOKEN = 13;

const nameOfCard = ({ face }: CardView) => cardName(face);

function nameOfPile({ name, view: { role }, place }: LaidPile, { piles }: Scene): Message {
  const kind = role !== 'tableau' ? role : place.spread === 'down' ? 'column' : 'pile';
  return pileName(kind, piles.has(`${name[0]}2`) ? Number(name.slice(1)) : undefined);
}

function emptiness(takes: Placeholder): Message {
  if (takes.kind === 'recycle') return message('speech-empty-stock');
  if (takes.kind === 'words') return message('speech-empty-sign', { sign: takes.words });
  if (takes.kind !== 'rank') return message('speech-empty');
  const { rank, suit } = takes;
  const card = suit === undefined ? rankName(rank) : cardName(makeFace(rank, suit));
  return message('speech-empty-takes', { card });
}

/** All that a sighted player can tell of a pile, top card first. */
export function describePile(pile: LaidPile, scene: Scene, view: PositionView): Message {
  const { cards } = pile;
  const seen = inSight(pile);
  const shown = cards.slice(-(seen ?? cards.length)).filter(({ face }) => face !== null);
  const count = cards.length - shown.length;
  const rest = shown.length === 0 ? 'speech-cards' : seen ? 'speech-beneath' : 'speech-face-down';
  const facts = [
    ...(cards.length === 0 ? [emptiness(pile.view.placeholder)] : []),
    ...shown.toReversed().map(nameOfCard),
    ...(count > 0 ? [message(rest, { count })] : []),
    ...(scene.isCovered(pile) ? [message('speech-covered')] : []),
    ...captionOf(pile.place, pile.view, view).notes,
    ...(pile.view.tallies ?? []).map(({ spoken }) => spoken),
  ];
  return message('speech-pile', { pile: nameOfPile(pile, scene), facts });
}

const groupOf = (cards: readonly LaidCard[]) => ({
  card: nameOfCard(cards[0]),
  more: cards.length - 1,
});

export function describeGrip(cards: LaidCard[], targets: string[], scene: Scene): Message[] {
  const piles = targets
    .flatMap((name) => scene.piles.get(name) ?? [])
    .map((pile) => nameOfPile(pile, scene));
  return [
    message('speech-picked-up', groupOf(cards)),
    piles.length > 0 ? message('speech-targets', { piles }) : message('speech-no-target'),
  ];
}

export function describePicks(cards: LaidCard[], mates: LaidCard[], isWhole: boolean): Message[] {
  const picked = message('speech-picked', { cards: cards.map(nameOfCard) });
  if (mates.length === 0) return [picked, message('speech-picked-no-mate')];
  const goesWith = message('speech-picked-mates', { cards: mates.map(nameOfCard) });
  return [picked, goesWith, ...(isWhole ? [message('speech-picked-whole')] : [])];
}

/** Where a suggested move is to be found. Nothing for a draw or a redeal. */
export function describeRoute({ kind, from, to, cards }: MoveView, scene: Scene): Message[] {
  if (cards) {
    const holders = [...scene.piles.values()].filter((pile) =>
      pile.cards.some(({ id }) => cards.includes(id)),
    );
    return [message('speech-route-set', { piles: holders.map((pile) => nameOfPile(pile, scene)) })];
  }
  const [source, target] = [scene.piles.get(from ?? ''), scene.piles.get(to ?? '')];
  if (!source || !target) return [];
  const piles = { from: nameOfPile(source, scene), to: nameOfPile(target, scene) };
  return [message(kind === 'pair' ? 'speech-route-pair' : 'speech-route', piles)];
}

function describeArrival(cards: LaidCard[], at: LaidPile, before: Scene, after: Scene): Message {
  if (at.view.role === 'stock') return message('speech-restocked', { count: cards.length });
  const sources = new Set(cards.map(({ id }) => before.cards.get(id)?.pile));
  if (at.view.role === 'waste' && sources.has('s')) {
    return message('speech-drew', { card: nameOfCard(cards[cards.length - 1]) });
  }
  const pile = nameOfPile(at, after);
  if (sources.size === 2 && cards.length === 2) {
    const [card, other] = cards.map(nameOfCard);
    return message('speech-moved-pair', { card, other, pile });
  }
  if (at.place.spent && cards.length > 1) {
    return message('speech-moved-set', { cards: cards.map(nameOfCard), pile });
  }
  return message('speech-moved', { ...groupOf(cards), pile });
}

/** What one move did, from the scenes on either side of it. */
function describeMove(before: Scene, after: Scene): Message[] {
  const arrivals = [...after.piles.values()].flatMap((pile) => {
    const cards = pile.cards.filter(({ id }) => before.cards.get(id)?.pile !== pile.name);
    return cards.length > 0 ? [describeArrival(cards, pile, before, after)] : [];
  });
  const turned = [...after.cards.values()].filter(({ id, face, pile }) => {
    const was = before.cards.get(id);
    return face !== null && was?.face === null && was.pile === pile;
  });
  return [
    ...(arrivals.length > PILES_SPOKEN ? [message('speech-redealt')] : arrivals),
    ...turned.map((card) => message('speech-turned-up', { card: nameOfCard(card) })),
    ...newTallies(before, after).map((tally) => message('speech-tally', { tally })),
  ];
}

/** What the rows and columns hold that they did not. */
function newTallies(before: Scene, after: Scene): Message[] {
  const talliesIn = ({ views }: Scene) =>
    views.flatMap(({ tallies = [] }) => tallies).filter(({ side }) => side !== 'on');
  const known = new Set(talliesIn(before).map(({ spoken }) => JSON.stringify(spoken)));
  return talliesIn(after)
    .map(({ spoken }) => spoken)
    .filter((spoken) => !known.has(JSON.stringify(spoken)));
}

/** `scenes` run from the one before the update to the one after it. */
export function describeUpdate(
  { cause, view }: TableChange,
  game: Text,
  scenes: Scene[],
): Message[] {
  if (cause === 'status') return [];
  if (cause === 'deal' || cause === 'resume') {
    // A brought deal has no number, which the view gives as 0.
    if (!view.deal) return [message('speech-brought', { game })];
    return [message('speech-deal', { game, deal: String(view.deal) })];
  }
  const moves = scenes.slice(1).map((scene, index) => describeMove(scenes[index], scene));
  const count = moves.slice(MOVES_SPOKEN).filter((sentences) => sentences.length > 0).length;
  return [
    ...(cause === 'move' ? [] : [message(cause === 'undo' ? 'speech-undone' : 'speech-redone')]),
    ...moves.slice(0, MOVES_SPOKEN).flat(),
    ...(count > 0 ? [message('speech-more-moves', { count })] : []),
    ...(view.status === 'won' ? [message(view.extra ? 'challenge-met-spoken' : 'speech-won')] : []),
  ];
}

/** A prompt is spoken when it appears or changes, not after every move. */
export function describePrompt({ prompt }: PositionView, before?: PositionView): Message[] {
  return prompt && JSON.stringify(prompt) !== JSON.stringify(before?.prompt) ? [prompt] : [];
}

export const describeFound = (cards: LaidCard[], scene: Scene): Message[] => [
  message('find-count', { count: cards.length }),
  ...cards.map((card) =>
    message('speech-found', {
      card: nameOfCard(card),
      pile: nameOfPile(scene.piles.get(card.pile)!, scene),
      above: card.depth - 1,
    }),
  ),
];
