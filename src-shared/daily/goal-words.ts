import { rankOf } from '../cards/card';
import { faceNamed } from '../cards/names';
import { cardName, rankName } from '../cards/words';
import { message, type Message } from '../messages/message';
import type { Goal, GoalProgress } from './goals';

/** An instruction, with no full stop. */
export function goalText(goal: Goal): Message {
  switch (goal.kind) {
    case 'cards': {
      const faces = goal.cards.map(faceNamed);
      const rank = rankOf(faces[0]);
      if (faces.filter((face) => rankOf(face) === rank).length === 4)
        return message('challenge-goal-rank', { rank: rankName(rank) });
      const cards = faces.map((face) => message('challenge-named-card', { card: cardName(face) }));
      return message('challenge-goal-cards', { cards });
    }
    case 'free':
      return message('challenge-goal-free', { card: cardName(faceNamed(goal.card)) });
    case 'score':
      return message('challenge-goal-score', { score: goal.score });
    case 'run':
      return message('challenge-goal-run', { cards: goal.cards });
    case 'moves': {
      const { cards, moves } = goal;
      return cards === undefined
        ? message('challenge-goal-win-moves', { moves })
        : message('challenge-goal-moves', { cards, moves });
    }
    case 'passes':
      return message('challenge-goal-passes', { cards: goal.cards, passes: goal.passes });
  }
}

export function progressText({ kind }: Goal, { done, needed }: GoalProgress): Message {
  if (kind === 'free') return message('challenge-progress-free', { left: needed - done });
  if (kind === 'score') return message('challenge-progress-score', { done, needed });
  if (kind === 'run') return message('challenge-progress-run', { done, needed });
  return message('challenge-progress-home', { done, needed });
}

export const movesLeft = (goal: Goal, { used = 0 }: GoalProgress): number | undefined =>
  goal.kind === 'moves' ? Math.max(0, goal.moves - used) : undefined;
