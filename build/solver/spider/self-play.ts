import { shuffled, type Random } from '#shared/cards/shuffle';
import type { Position } from '#shared/rules/position';
import { afterNews, readBoard, unseenFaces } from '#shared/solver/spider/board';
import { FEATURE_COUNT, FeatureList } from '#shared/solver/spider/features';
import { bestOf, type Effort, type Judge } from '#shared/solver/spider/judge';
import type { SpiderNetwork } from '#shared/solver/spider/network';

/** An ending, as the network is shown it. */
export interface Step {
  /** Each feature that holds, and then how often. */
  features: Int16Array;
  stage: number;
}

export interface Episode {
  steps: Step[];
  /** 1 for a win. A loss earns a little for its cards turned up, so that a novice learns too. */
  reward: number;
}

const CONSOLATION = 0.04;
const MOST_RUNS = 50_000;

const list = new FeatureList();
const counts = new Uint8Array(FEATURE_COUNT);

function stepOf({ items, length, stage }: FeatureList): Step {
  const features: number[] = [];
  for (let at = 0; at < length; at++) counts[items[at]]++;
  for (let at = 0; at < length; at++) {
    if (counts[items[at]] > 0) features.push(items[at], counts[items[at]]);
    counts[items[at]] = 0;
  }
  return { features: Int16Array.from(features), stage };
}

export interface Player {
  judge: Judge;
  network: SpiderNetwork;
  effort: Effort;
}

/** Plays from a deal's face-up cards, with the others in a new order. */
export function selfPlay(start: Position, player: Player, random: Random): Episode {
  const { judge, network, effort } = player;
  const { runs } = judge;
  runs.clear();
  let board = readBoard(start, runs);
  const faces = shuffled(unseenFaces(board), random);
  const hidden = Math.max(1, faces.length - board.stock);
  const steps: Step[] = [];
  while (board.toGo > 0) {
    const endings = judge.endingsOf(board, network, effort);
    if (judge.search.win !== undefined) break;
    if (endings.length === 0) {
      return { steps, reward: CONSOLATION * (1 - (faces.length - board.stock) / hidden) ** 3 };
    }
    const { node } = bestOf(endings);
    judge.read(node, list);
    steps.push(stepOf(list));
    board = afterNews(judge.boardAt(node, board), runs, () => faces.pop()!);
    if (runs.size > MOST_RUNS) runs.keepOnly(board.columns);
  }
  return { steps, reward: 1 };
}
