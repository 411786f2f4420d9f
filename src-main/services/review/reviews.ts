import { createHash } from 'node:crypto';
import type { ExtraView } from '#shared/bridge/table';
import { isBrought } from '#shared/games/deal-numbers';
import { message } from '#shared/messages/message';
import type { PlayedGame, RecordKey } from '#shared/records/game-record';
import { replay } from '#shared/records/replay';
import { fail, succeed, type Result } from '#shared/result';
import { judgedGoal, positionAt, type Line } from '#shared/review/line';
import { costOf, isWhole, type Review } from '#shared/review/review';
import { reviewSchema } from '#shared/review/review-schema';
import { isWon } from '#shared/rules/goal';
import { playLine } from '#shared/rules/read-move';
import { dealKey, type Deal } from '#shared/rules/deal';
import type { Core } from '../core';
import type { DailyService } from '../daily/daily';
import { playedGame } from '../records/recorder';
import { explainFailure } from '../solver/failure';
import type { AnswerTo, Job } from '../solver/protocol';
import type { SolverThread } from '../solver/solver-thread';
import type { Attempt } from '../table/attempt';
import { extraViewOf } from '../table/goal';
import { BROUGHT_SLOT, dailySlotName } from '../table/slot';

/** Enough for a review in each of a few pages. */
const MOST_OPEN = 4;

interface Opened {
  game: PlayedGame;
  line: Line;
  extra: ExtraView | null;
  /** Its deal may still be won for the records. */
  isInPlay: boolean;
  review: Review | undefined;
}

const hashOf = ({ moves }: PlayedGame) =>
  createHash('sha256').update(String(moves)).digest('base64url').slice(0, 12);

/** Where a game is saved while it is being played. */
function slotOf(game: PlayedGame): string {
  if (game.daily !== null) return dailySlotName(game.daily);
  return isBrought(game) ? BROUGHT_SLOT : game.variant.split('.')[0];
}

const jobOn = ({ ruleset, ...line }: Line) => ({ rules: ruleset.rules, ...line });

/**
 * Of a deal that is still in play, a review says no more than hints and the check of a chosen deal
 * would. Where hidden cards lost it is for Take Me Back, which marks the game.
 */
function told(review: Review, { isInPlay }: Opened): Review {
  const { deal } = review.hindsight;
  return isInPlay ? { ...review, hindsight: { deal, end: 'unknown', lostAt: null } } : review;
}

/** Reviews of past games and of the one on the table. */
export class Reviews {
  private readonly opened = new Map<string, Opened>();

  constructor(
    private readonly core: Core,
    private readonly daily: DailyService,
    private readonly solver: SolverThread,
  ) {}

  continue(id: string) {
    return this.with(id, (opened) => this.workOn(opened));
  }

  judgeTry(id: string, at: number, moves: string[]) {
    return this.with(id, (opened) => this.weigh(opened, at, moves));
  }

  open(past: RecordKey | undefined) {
    const { host, reviews, table } = this.core;
    const found = past ? this.pastGame(past) : this.gameOnTable();
    if (!found.ok) return found;
    const game = found.value;
    const play = replay(host.games, game);
    if (!play.ok) return play;
    const { deal, position, history } = play.value;
    const extra = past ? null : extraViewOf(table.attempt, false);
    const line = {
      ruleset: position.ruleset,
      deal,
      moves: history.flat(),
      goal: judgedGoal(extra),
    };

    const countsAsHint = this.noteHelp(game, deal);
    const isInPlay = countsAsHint || (game.daily !== null && !this.daily.progress[game.daily]?.win);
    const kept = reviews.find(game);
    const fits = kept?.line === hashOf(game) && kept.chances.length === line.moves.length + 1;
    const opened = {
      game,
      line,
      extra,
      isInPlay,
      review: fits ? reviewSchema.parse(kept) : undefined,
    };
    this.opened.delete(game.id);
    this.opened.set(game.id, opened);
    for (const id of [...this.opened.keys()].slice(0, -MOST_OPEN)) this.opened.delete(id);
    return succeed({
      game,
      extra,
      kept: opened.review ? told(opened.review, opened) : null,
      countsAsHint,
    });
  }

  /** Tells whether these cards are being played for the records, on the table or in a saved game. */
  private noteHelp(game: PlayedGame, deal: Deal): boolean {
    const { table } = this.core;
    const isHelped = (attempt: Attempt | undefined): attempt is Attempt =>
      attempt?.wonAt === null && !attempt.assisted && dealKey(attempt.play.deal) === dealKey(deal);
    const slots = [...new Set([table.slot.name, slotOf(game)])].flatMap(
      (name) => table.slotNamed(name) ?? [],
    );
    for (const slot of slots) {
      // Undo can still bring back the game that a new deal replaced.
      const unnoted = [slot.current, slot.previous]
        .filter(isHelped)
        .filter(({ reviewed }) => !reviewed);
      for (const attempt of unnoted) attempt.reviewed = true;
      if (unnoted.length > 0) table.store(slot);
    }
    return slots.some(({ current }) => isHelped(current));
  }

  private pastGame(key: RecordKey): Result<PlayedGame> {
    const { results } = this.core;
    const record = results.find(key);
    return record ? succeed(results.withMoves([record])[0]) : fail(message('record-not-found'));
  }

  /** A game that has been won is reviewed as it was recorded, whatever has been undone since. */
  private gameOnTable(): Result<PlayedGame> {
    const { table, host } = this.core;
    if (table.paused) return fail(message('table-is-paused'));
    const game = playedGame(table.attempt, host.now());
    if (game.won) {
      const recorded = this.pastGame(game);
      if (recorded.ok) return recorded;
    }
    if (game.moveCount === 0) return fail(message('review-no-moves'));
    return succeed({ ...game, won: isWon(table.attempt.play.position) });
  }

  private async workOn(opened: Opened): Promise<Result<Review>> {
    const { game, line, extra } = opened;
    if (!opened.review || !isWhole(opened.review)) {
      // In a quick or hard challenge there is no help that sees every card.
      const asked = { origins: game.origins, looksBack: extra === null };
      const review = await this.ask({ kind: 'review', ...jobOn(line), ...asked });
      const { id, startedAt } = game;
      if (isWhole(review)) this.core.reviews.keep({ id, startedAt, line: hashOf(game), ...review });
      opened.review = review;
    }
    return succeed(told(opened.review, opened));
  }

  private async weigh({ line, review }: Opened, at: number, spelt: string[]) {
    const mistake = review?.mistakes.find((each) => each.at === at);
    if (!review || !mistake) return fail(message('review-no-mistake-there'));
    const tried = playLine(positionAt(line, at), spelt);
    if (!tried.ok) return tried;
    const better = playLine(positionAt(line, at), mistake.better.split(' ', 1));
    if (!better.ok) return better;
    const moves = [...line.moves.slice(0, at), ...tried.value];
    const against = { at, better: better.value[0], cost: costOf(review, mistake) };
    return succeed(await this.ask({ kind: 'try', ...jobOn({ ...line, moves }), ...against }));
  }

  private ask<Given extends Job>(job: Given): Promise<AnswerTo<Given>> {
    return this.solver.run(job, 'asked', new AbortController().signal);
  }

  private async with<Answer>(id: string, answer: (opened: Opened) => Promise<Result<Answer>>) {
    const opened = this.opened.get(id);
    if (!opened) return fail(message('review-not-open'));
    return answer(opened).catch((error: unknown) => fail(explainFailure(error)));
  }
}
