import { z } from 'zod';

const chanceSchema = z.number().min(0).max(1);
/** Of a move, counting from 0. */
const atSchema = z.int().min(0);
const verdictSchema = z.enum(['winnable', 'unwinnable', 'unknown']);

const mistakeSchema = z.object({
  at: atSchema,
  mark: z.enum(['slip', 'mistake', 'blunder']),
  /** Of winning after the move that was made. */
  chance: chanceSchema,
  /** The better move and the plan behind it, with spaces between. */
  better: z.string(),
  /** Every card was known, and the move turned a won game into a lost one. */
  isProven: z.boolean(),
});
export type Mistake = z.infer<typeof mistakeSchema>;
export type Mark = Mistake['mark'];

/** What the review of one game has found so far. */
export const reviewSchema = z.object({
  /**
   * It takes a first look, judges each move, and then searches at length. A first look that is still
   * not done when a verdict is due has gone on from `starting` to `skimming`. Absent once it is whole.
   */
  stage: z.enum(['starting', 'skimming', 'judging', 'proving']).optional(),
  /** With best play, after each number of moves from none to all. Null until it is judged. */
  chances: z.array(chanceSchema.nullable()),
  mistakes: z.array(mistakeSchema),
  /** The moves whose new cards changed the chance by much. */
  luck: z.array(atSchema),
  /** The positions whose chance is in doubt, most often since the solver could not decide them. */
  undecided: z.array(atSchema),
  /** From 0 to 100. Null until the end, or if nothing was ever at stake in a choice. */
  accuracy: z.number().min(0).max(100).nullable(),
  /** What the solver proved with every card in sight. No move is judged by it. */
  hindsight: z.object({
    deal: verdictSchema,
    end: verdictSchema,
    /** The move before which the game could be won, and after which it could not. */
    lostAt: atSchema.nullable(),
  }),
});
export type Review = z.infer<typeof reviewSchema>;
export type Stage = NonNullable<Review['stage']>;
