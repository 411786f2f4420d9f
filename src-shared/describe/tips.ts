import { message, type Message, type MessageId } from '../messages/message';

type Tip = MessageId & `tip-${string}`;

/** Advice on the best-known games, by id. Unlike the rest of a rules page, it is written out. */
interface Advice {
  tips: Tip[];
  /** Depends on the draw or the passes, so house rules may make it wrong. */
  onStock?: Tip[];
}

const ADVICE: Record<string, Advice> = {
  klondike: {
    tips: ['tip-uncover', 'tip-king-ready', 'tip-keep-level'],
    onStock: ['tip-klondike-1'],
  },
  'klondike-draw-3': {
    tips: ['tip-uncover', 'tip-king-ready', 'tip-keep-level'],
    onStock: ['tip-packets'],
  },
  'klondike-turn-three': {
    tips: ['tip-uncover', 'tip-king-ready'],
    onStock: ['tip-klondike-turn-three-1', 'tip-klondike-turn-three-2'],
  },
  'klondike-vegas': {
    tips: ['tip-uncover', 'tip-klondike-vegas-1'],
    onStock: ['tip-klondike-vegas-2'],
  },
  'klondike-thoughtful': {
    tips: ['tip-klondike-thoughtful-1', 'tip-klondike-thoughtful-2', 'tip-klondike-thoughtful-3'],
  },
  'double-klondike': { tips: ['tip-uncover', 'tip-double-klondike-1', 'tip-double-klondike-2'] },
  'double-klondike-deep': {
    tips: [
      'tip-double-klondike-deep-1',
      'tip-double-klondike-deep-2',
      'tip-double-klondike-deep-3',
    ],
  },
  smokey: { tips: ['tip-smokey-1', 'tip-smokey-2', 'tip-king-ready'], onStock: ['tip-smokey-3'] },
  trigon: { tips: ['tip-one-place', 'tip-trigon-1', 'tip-trigon-2'] },
  whitehorse: { tips: ['tip-whitehorse-1', 'tip-whitehorse-2'], onStock: ['tip-packets'] },
  spider: { tips: ['tip-same-suit-first', 'tip-empty-pile', 'tip-tidy-first', 'tip-spider-1'] },
  'spider-2-suits': {
    tips: ['tip-same-suit-first', 'tip-spider-2-suits-1', 'tip-empty-pile', 'tip-tidy-first'],
  },
  'spider-1-suit': { tips: ['tip-spider-1-suit-1', 'tip-spider-1-suit-2', 'tip-tidy-first'] },
  spiderette: { tips: ['tip-spiderette-1', 'tip-same-suit-first', 'tip-spiderette-2'] },
  'simple-simon': { tips: ['tip-simple-simon-1', 'tip-same-suit-first', 'tip-simple-simon-2'] },
  scorpion: { tips: ['tip-dig-hidden', 'tip-scorpion-1', 'tip-scorpion-2', 'tip-scorpion-3'] },
  freecell: { tips: ['tip-freecell-1', 'tip-freecell-2', 'tip-freecell-3', 'tip-keep-level'] },
  'bakers-game': { tips: ['tip-one-place', 'tip-bakers-game-1', 'tip-bakers-game-2'] },
  'eight-off': { tips: ['tip-eight-off-1', 'tip-eight-off-2', 'tip-king-ready'] },
  'seahaven-towers': { tips: ['tip-seahaven-towers-1', 'tip-seahaven-towers-2', 'tip-king-ready'] },
  penguin: { tips: ['tip-penguin-1', 'tip-penguin-2', 'tip-penguin-3'] },
  pyramid: { tips: ['tip-pyramid-1', 'tip-pyramid-2', 'tip-pyramid-3'] },
  'monte-carlo': { tips: ['tip-monte-carlo-1', 'tip-monte-carlo-2', 'tip-monte-carlo-3'] },
  tripeaks: { tips: ['tip-tripeaks-1', 'tip-tripeaks-2', 'tip-tripeaks-3'] },
  golf: { tips: ['tip-golf-1', 'tip-golf-2', 'tip-golf-3'] },
  'black-hole': { tips: ['tip-black-hole-1', 'tip-black-hole-2', 'tip-black-hole-3'] },
  yukon: { tips: ['tip-dig-hidden', 'tip-yukon-1', 'tip-yukon-2'] },
  'russian-solitaire': { tips: ['tip-dig-hidden', 'tip-one-place', 'tip-russian-solitaire-1'] },
  'australian-patience': {
    tips: ['tip-own-suit-block', 'tip-australian-patience-1'],
    onStock: ['tip-australian-patience-2'],
  },
  'forty-thieves': {
    tips: ['tip-forty-thieves-1', 'tip-forty-thieves-2'],
    onStock: ['tip-forty-thieves-3'],
  },
  'forty-and-eight': {
    tips: ['tip-forty-and-eight-1', 'tip-forty-and-eight-2'],
    onStock: ['tip-forty-and-eight-3'],
  },
  canfield: {
    tips: ['tip-canfield-1', 'tip-canfield-2', 'tip-canfield-3'],
    onStock: ['tip-packets'],
  },
  montana: { tips: ['tip-montana-1', 'tip-montana-2', 'tip-montana-3'] },
  'aces-up': { tips: ['tip-aces-up-1', 'tip-aces-up-2', 'tip-aces-up-3'] },
  clock: { tips: ['tip-clock-1', 'tip-clock-2'] },
  accordion: { tips: ['tip-accordion-1', 'tip-accordion-2', 'tip-accordion-3'] },
  calculation: { tips: ['tip-calculation-1', 'tip-calculation-2', 'tip-calculation-3'] },
  'bakers-dozen': { tips: ['tip-own-suit-block', 'tip-bakers-dozen-1', 'tip-bakers-dozen-2'] },
  'beleaguered-castle': {
    tips: ['tip-beleaguered-castle-1', 'tip-beleaguered-castle-2', 'tip-beleaguered-castle-3'],
  },
  'la-belle-lucie': {
    tips: ['tip-la-belle-lucie-1', 'tip-la-belle-lucie-2', 'tip-la-belle-lucie-3'],
  },
  cruel: { tips: ['tip-cruel-1', 'tip-cruel-2', 'tip-cruel-3'] },
  crescent: { tips: ['tip-crescent-1', 'tip-crescent-2', 'tip-crescent-3'] },
  easthaven: { tips: ['tip-uncover', 'tip-tidy-first', 'tip-easthaven-1'] },
  gypsy: { tips: ['tip-gypsy-1', 'tip-tidy-first', 'tip-gypsy-2'] },
};

export function tipsFor(id: string, underHouseRules: boolean): Message[] {
  if (!Object.hasOwn(ADVICE, id)) return [];
  const { tips, onStock = [] } = ADVICE[id];
  return (underHouseRules ? tips : [...tips, ...onStock]).map((tip) => message(tip));
}
