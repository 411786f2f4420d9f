import { z } from 'zod';
import { takes } from './call';
import { CARD_BACKS, CARD_FACES, DEFAULT_LOOK, FELTS } from './looks';

export const AUTO_MOVE_MODES = ['safe', 'always', 'off'] as const;
/** What one click on a card does: plays it, selects it, or waits for a second. */
export const CLICK_MODES = ['play', 'select', 'double'] as const;
export type ClickMode = (typeof CLICK_MODES)[number];
export const DEAL_CHOICES = ['random', 'winnable', 'easy', 'medium', 'hard'] as const;
export const THEMES = ['system', 'light', 'dark'] as const;
/** In percent. */
export const SIZES = ['auto', 100, 125, 150, 175, 200] as const;
export const ANIMATION_SPEEDS = ['relaxed', 'normal', 'fast', 'instant'] as const;
export const CELEBRATIONS = ['trail', 'fireworks', 'rosette', 'ribbon', 'house'] as const;
export type CelebrationName = (typeof CELEBRATIONS)[number];

export const settingsSchema = z.object({
  autoMove: z.enum(AUTO_MOVE_MODES),
  clicks: z.enum(CLICK_MODES),
  /** Any choice but `random` deals only what the solver has won. */
  deals: z.enum(DEAL_CHOICES),
  /** The live "Can I still win?" mark. */
  showOutlook: z.boolean(),
  showClock: z.boolean(),
  showScore: z.boolean(),
  /** Whether a standard score is shown with the clock's penalty and bonus. */
  timedScore: z.boolean(),
  showStatistics: z.boolean(),
  /** Awards, and the gallery's marks, tours and suggestions. */
  showCollection: z.boolean(),
  /** A language's tag. With `system`, or one that this version lacks, the system's is used. */
  language: z.string().max(40),
  theme: z.enum(THEMES),
  /** Of the whole interface. With `auto` it grows with the window. */
  size: z.literal(SIZES),
  felt: z.enum(FELTS),
  cardBack: z.enum(CARD_BACKS),
  cardFaces: z.enum(CARD_FACES),
  fourColor: z.boolean(),
  /** Whose letters the aces and courts carry. */
  cardLetters: z.enum(['language', 'english']),
  /** In which games the cards that can't move are shaded. */
  dimCards: z.enum(['never', 'spider', 'always']),
  leftHanded: z.boolean(),
  animationSpeed: z.enum(ANIMATION_SPEEDS),
  /** With `varied`, each win gets another. */
  celebration: z.enum(['varied', ...CELEBRATIONS, 'none']),
  sound: z.boolean(),
  volume: z.int().min(0).max(100),
});
export type Settings = z.infer<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Settings = {
  autoMove: 'safe',
  clicks: 'play',
  deals: 'random',
  showOutlook: false,
  showClock: true,
  showScore: true,
  timedScore: false,
  showStatistics: true,
  showCollection: true,
  language: 'system',
  theme: 'system',
  size: 'auto',
  ...DEFAULT_LOOK,
  fourColor: false,
  cardLetters: 'language',
  dimCards: 'spider',
  leftHanded: false,
  animationSpeed: 'normal',
  celebration: 'varied',
  sound: true,
  volume: 50,
};

export const settingsCalls = {
  /**
   * If that changes the table, as turning auto-move on may, a `table` event tells of it. Turning
   * `showOutlook` on does what `allowOutlook` does.
   */
  changeSettings: takes(settingsSchema.partial()).gives<Settings>(),
};
