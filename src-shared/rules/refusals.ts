import { NO_CARD, suitOf } from '../cards/card';
import { rankNamed } from '../cards/names';
import { cardName, pileName, rankName, suitName, wantedCards } from '../cards/words';
import { message, type Message } from '../messages/message';
import { awaitedBaseSource } from './mechanisms/chosen-base';
import { checkHomeCard } from './mechanisms/foundations';
import { belongsAt, rowLength } from './mechanisms/gaps';
import { roomToMove } from './mechanisms/groups';
import { fitsOn } from './mechanisms/tableau';
import { cardCountOf, fromOf, kindOf, PAIR, toOf, type Move } from './move';
import type { Objection } from './objection';
import type { Position } from './position';
import { ALL_FACES } from './relation';

type Explanation = (position: Position, move: Move) => Message;

/** One line that tells a player why a move was refused. It never names a face-down card. */
export const refusal = (position: Position, move: Move, objection: Objection): Message =>
  isExplained(objection)
    ? EXPLANATIONS[objection](position, move)
    : message(`refusal-${objection}`);

const isExplained = (objection: Objection): objection is keyof typeof EXPLANATIONS =>
  objection in EXPLANATIONS;

/** The objections whose message depends on the position. */
const EXPLANATIONS = {
  'no-card': ({ ruleset }, move) =>
    cardCountOf(move) > 1
      ? message('refusal-too-few-cards', {
          pile: ruleset.piles.names[fromOf(move)],
          count: cardCountOf(move),
        })
      : message('refusal-no-card'),
  'stays-home': ({ ruleset }) =>
    message(ruleset.rules.discard ? 'refusal-stays-discarded' : 'refusal-stays-home'),
  'base-card-first': (position) =>
    message('refusal-base-card-first', { source: awaitedBaseSource(position) ?? 'tableau' }),
  'not-a-run': (position) => message('refusal-not-a-run', { link: linkOf(position) }),
  'too-few-spaces': (position, move) =>
    message('refusal-too-few-spaces', { room: roomToMove(position, toOf(move)) }),
  'takes-no-cards': ({ ruleset }, move) =>
    message('refusal-takes-no-cards', { pile: pileName(ruleset.piles.roles[toOf(move)]) }),
  misfit,
  full: ({ ruleset }, move) => {
    const role = ruleset.piles.roles[toOf(move)];
    if (role === 'foundation' || role === 'cell') return message(`refusal-${role}-full`);
    return message('refusal-pile-full', { limit: ruleset.rules.tableau?.limit ?? 1 });
  },
  'wrong-cell-rank': ({ ruleset }) =>
    message('refusal-wrong-cell-rank', {
      rank: rankName(rankNamed(ruleset.rules.cells?.only ?? 'K')),
    }),
  'suit-has-its-piles': (position, move) =>
    message('refusal-suit-has-its-piles', { suit: suitName(suitOf(position.top(fromOf(move)))) }),
  'gap-misfit': gapMisfit,
  'not-a-pair': pairRule,
  'needs-a-partner': pairRule,
} satisfies Partial<Record<Objection, Explanation>>;

function misfit(position: Position, move: Move): Message {
  const to = toOf(move);
  const isHome = position.ruleset.piles.roles[to] === 'foundation';
  const faces = ALL_FACES.filter((face) =>
    isHome ? checkHomeCard(position, to, face) !== 'misfit' : fitsOn(position, to, face),
  );
  const top = position.top(to);
  if (top === NO_CARD) {
    if (faces.length === 0) return message('refusal-spaces-stay-empty');
    return message(isHome ? 'refusal-foundation-misfit' : 'refusal-space-misfit', {
      wanted: wantedCards(faces),
    });
  }
  const card = cardName(top);
  if (faces.length > 0) return message('refusal-misfit', { wanted: wantedCards(faces), card });
  return isHome || position.ruleset.rules.tableau?.build
    ? message('refusal-nothing-fits', { card })
    : message('refusal-no-building');
}

function linkOf({ ruleset: { rules, groups } }: Position) {
  const build = rules.tableau?.build;
  if (build?.ranks === 'same') return 'rank';
  if (groups === 'suit-run') return 'suit';
  if (groups === 'color-run') return 'color';
  return groups === 'alternate-run' ? 'alternate' : (build?.suits ?? 'any');
}

function gapMisfit(position: Position, move: Move): Message {
  const to = toOf(move);
  const faces = ALL_FACES.filter((face) => belongsAt(position, to, face));
  const startsRow = to % rowLength(position.ruleset) === 0;
  if (faces.length > 0) {
    return message(startsRow ? 'refusal-row-misfit' : 'refusal-gap-misfit', {
      wanted: wantedCards(faces),
    });
  }
  if (startsRow) return message('refusal-spaces-stay-empty');
  return message(position.height(to - 1) === 0 ? 'refusal-after-gap' : 'refusal-after-king');
}

function pairRule({ ruleset: { rules } }: Position, move: Move): Message {
  const { discard } = rules;
  return message(kindOf(move) === PAIR ? 'refusal-not-a-pair' : 'refusal-needs-a-partner', {
    by: !discard || discard.by === 'outranked' ? 'rank' : discard.by,
    sum: discard?.by === 'sum' ? discard.sum : 0,
  });
}
