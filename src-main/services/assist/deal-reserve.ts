import { z } from 'zod';
import { GRADES, type Grade } from '#shared/play/grades';
import { dealNumberSchema } from '#shared/games/identifiers';
import type { Game } from '#shared/games/game';
import { variantKey, type HouseRules } from '#shared/games/house-rules';
import type { Deal } from '#shared/rules/deal';
import { isWon } from '#shared/rules/goal';
import type { Move } from '#shared/rules/move';
import { openingPosition } from '#shared/rules/opening';
import { playLine } from '#shared/rules/read-move';
import { gameName } from '#shared/games/words';
import { message } from '#shared/messages/message';
import type { Document, Storage } from '../../storage/storage';
import { rulesetOf } from '../table/attempt';

export type Wish = Grade | 'winnable';

const provenDealSchema = z.object({
  deal: dealNumberSchema,
  grade: z.enum(GRADES),
  /** The winning moves, with spaces between. */
  line: z.string(),
});
export type ProvenDeal = z.infer<typeof provenDealSchema>;

const reserveSchema = z.object({
  /** Oldest first. */
  ready: z.array(provenDealSchema),
  /** Those that have been on the table, so that a restart or a replay still has its proof. */
  dealt: z.array(provenDealSchema),
  /** How many of the survey's wins have stood in while none was ready. */
  surveyedUsed: z.int().min(0),
  /** For each wish, how long the search has gone on since it last found such a deal. */
  fruitlessMs: z.partialRecord(z.enum(['winnable', ...GRADES]), z.number().min(0)),
});
type Stored = z.infer<typeof reserveSchema>;

export const READY_OF_EACH_GRADE = 4;
const DEALT_KEPT = 12;

/** For each wish, the grades that may stand in, nearest first. */
const STAND_INS = { easy: ['medium', 'hard'], medium: ['easy', 'hard'], hard: ['medium', 'easy'] };

const suits = ({ grade }: ProvenDeal, wish: string) => wish === 'winnable' || wish === grade;

const joined = (...lists: ProvenDeal[][]) => [
  ...new Map(lists.flat().map((proven) => [proven.deal, proven])).values(),
];

function mergeReserves(held: Stored, arriving: Stored): Stored {
  const dealt = joined(arriving.dealt, held.dealt);
  const isFresh = ({ deal }: ProvenDeal) => !dealt.some((other) => other.deal === deal);
  return {
    ready: joined(arriving.ready, held.ready).filter(isFresh),
    dealt,
    surveyedUsed: Math.max(held.surveyedUsed, arriving.surveyedUsed),
    fruitlessMs: { ...arriving.fruitlessMs, ...held.fruitlessMs },
  };
}

/** A proof holds only under the rules that it was found by, so each revision has its own. */
export const reserveName = ({ id, revision }: Game, houseRules: HouseRules): string =>
  variantKey(id, houseRules) + (revision > 1 ? `.r${revision}` : '');

/** The proven deals of one game under one set of rules, in a file of their own. */
export class DealReserve {
  private stored: Stored;
  private readonly document: Document<Stored>;

  constructor(
    storage: Storage,
    readonly game: Game,
    readonly houseRules: HouseRules,
    /** The deals that the survey won. They come without a grade. */
    readonly surveyed: readonly number[],
  ) {
    const name = `deals/${reserveName(game, houseRules)}`;
    this.document = storage.document(name, {
      version: 1,
      title: message('file-deals', { game: gameName(game) }),
      schema: reserveSchema,
      merge: mergeReserves,
    });
    this.stored = this.document.read() ?? {
      ready: [],
      dealt: [],
      surveyedUsed: 0,
      fruitlessMs: {},
    };
    storage.onArrival((names) => {
      if (names.has(name)) this.stored = this.document.read() ?? this.stored;
    });
  }

  count(wish: Wish): number {
    return this.stored.ready.filter((proven) => suits(proven, wish)).length;
  }

  fruitlessMs(wish: Wish): number {
    return this.stored.fruitlessMs[wish] ?? 0;
  }

  /** The next deal for a wish or, failing that, one of the nearest grade. */
  next(wish: Wish): ProvenDeal | undefined {
    return [wish, ...(wish === 'winnable' ? [] : STAND_INS[wish])]
      .map((each) => this.stored.ready.find((proven) => suits(proven, each)))
      .find(Boolean);
  }

  get hasAnyReady(): boolean {
    return this.stored.ready.length > 0 || this.stored.surveyedUsed < this.surveyed.length;
  }

  takeSurveyed(): number | undefined {
    const deal = this.surveyed.at(this.stored.surveyedUsed);
    if (deal === undefined) return undefined;
    this.stored.surveyedUsed++;
    this.save();
    return deal;
  }

  proofOf(deal: number): ProvenDeal | undefined {
    return this.stored.dealt.find((proven) => proven.deal === deal);
  }

  /** A stored proof counts only once the engine has played it to a win again. */
  replay({ line }: ProvenDeal, cards: Deal): Move[] | undefined {
    const position = openingPosition(rulesetOf(this), cards);
    const moves = playLine(position, line.split(' '));
    return moves.ok && isWon(position) ? moves.value : undefined;
  }

  /** Counts one deal's search. Tells whether it was kept, and so whether there is much to save. */
  record(ms: number, found?: ProvenDeal): boolean {
    const { ready, fruitlessMs } = this.stored;
    for (const wish of ['winnable', ...GRADES] as const) {
      fruitlessMs[wish] = found && suits(found, wish) ? 0 : this.fruitlessMs(wish) + Math.ceil(ms);
    }
    const isKept = found !== undefined && this.count(found.grade) < READY_OF_EACH_GRADE;
    if (isKept) ready.push(found);
    return isKept;
  }

  markDealt(proven: ProvenDeal): void {
    this.discard(proven);
    this.stored.dealt = [...this.stored.dealt, proven].slice(-DEALT_KEPT);
    this.save();
  }

  discard({ deal }: ProvenDeal): void {
    for (const list of ['ready', 'dealt'] as const) {
      this.stored[list] = this.stored[list].filter((other) => other.deal !== deal);
    }
  }

  save(): void {
    this.document.write(this.stored);
  }
}
