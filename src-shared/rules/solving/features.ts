import { NO_CARD } from '../../cards/card';
import { NO_PILE, type PileRole } from '../piles';
import type { Draft } from '../ruleset';
import type { FoundationSet, Rules, Sequence } from '../vocabulary';

/** What a game has. These say what a method is about; only the assumptions say that it is sound. */
export type Features = ReturnType<typeof featuresOf>;

export const featuresOf = (tables: Draft) => ({
  ...tableauFeatures(tables),
  ...homeFeatures(tables),
  ...stockFeatures(tables),
});

export const dealsFaceDown = ({ tableau }: Rules): boolean =>
  tableau?.piles.some((pile) => pile.includes('d')) ?? false;

/** Every foundation goes up or down by one rank at a time. */
export const walksByOne = ({ foundations: sets = [], jokers }: Rules): boolean =>
  sets.length > 0 &&
  !jokers &&
  sets.every(({ ranks, step = 1 }) => ranks === 'either' && step === 1);

function tableauFeatures({ rules, builds, links }: Draft) {
  const { tableau, suits } = rules;
  const dealt = tableau?.piles ?? [];
  return {
    buildsOnCards: tableau?.build !== undefined,
    buildsOnAnyRank: tableau?.build?.ranks === 'any',
    /** The building rule's suits, if it has one. */
    buildsBy: tableau?.build?.suits,
    fillsSpaces: builds.facesOn(NO_CARD).length > 0,
    fillsSpacesFreely: tableau?.spaces === 'any',
    /** A card that has been put on the tableau can only go home. */
    placesForGood: tableau?.onlyFromWaste === true,
    /** Its piles are places in a picture, not columns that a player counts. */
    isShaped: tableau?.shape !== undefined,
    dealsFaceDown: dealsFaceDown(rules),
    tallestDealt: Math.max(0, ...dealt.map((pile) => pile.length)),
    hasOneSuit: suits === 1,
    /** What lets a card move with the one below it. */
    movingLink: links.length === 1 ? links[0] : builds,
  };
}

/** How one foundation is built. */
export interface Home {
  /** It takes only a finished run. */
  takesRuns: boolean;
  inSuit: boolean;
  /** It goes only up, or only down. */
  hasOneOrder: boolean;
  /** It goes up or down, as the player chooses for each card. */
  walks: boolean;
  /** It starts on a card of its own, and so runs differently from the rest of its set. */
  hasOwnBase: boolean;
}

const homeOf = ({ whole, suits, ranks, base }: FoundationSet): Home => ({
  takesRuns: whole === true,
  inSuit: suits === 'suit',
  hasOneOrder: ranks === 'up' || ranks === 'down',
  walks: ranks === 'either',
  hasOwnBase: base === 'each',
});

const isPlainSuit = (sequence: Sequence | undefined, ranks: Sequence['ranks']) =>
  sequence?.suits === 'suit' && sequence.ranks === ranks && !sequence.wrap && !sequence.step;

function homeFeatures({ rules, foundations, runLink }: Draft) {
  const { foundations: sets = [], tableau, takeBack, goal } = rules;
  const [first] = sets;
  const hasHomes = sets.length > 0;
  return {
    /** By pile number. A discard heap has none. */
    homes: foundations.map(({ set }) => homeOf(set)),
    hasHomes,
    /** Cards go home one by one, in an order that the foundations fix. */
    buildsHome: hasHomes && sets.every((set) => !set.whole && set.ranks !== 'either'),
    walksByOne: walksByOne(rules),
    homesWrap: sets.some((set) => set.wrap),
    /** The columns are built as the foundations are, in suit and from the other end. */
    mirrorsHomes:
      sets.length === 1 &&
      first.base === 'A' &&
      isPlainSuit(first, 'up') &&
      isPlainSuit(tableau?.build, 'down'),
    /** A card that goes home early is built on one that goes later. */
    buildsAgainstHomes: hasHomes && first.ranks !== tableau?.build?.ranks,
    /** The first card that the player puts up fixes the base rank. */
    choosesBase: first?.base === 'chosen',
    takesBack: Boolean(takeBack),
    keepsStarters: takeBack === 'above-starter',
    /** Where only finished runs go home, what joins a card to one. */
    homeLink: first?.whole || goal === 'suits' ? runLink : undefined,
    allGoHome: goal === 'all-home',
    clearsTableau: goal === 'all-home' || goal === 'clear-tableau',
  };
}

function stockFeatures({ rules, piles, pack, sources, passes }: Draft) {
  const { stock, tableau, foundations = [] } = rules;
  const to = stock?.to;
  const dealsTo: PileRole | undefined =
    to === 'tableau' || to === 'reserve' || to === 'foundation' ? to : undefined;
  const starters = foundations.reduce((sum, { dealt = 0 }) => sum + dealt, 0);
  return {
    /** The player turns the stock, where others only feed spaces. */
    turnsStock: to !== undefined && to !== 'refills',
    drawsToWaste: to === 'waste',
    /** The waste becomes the stock again as often as the player likes. */
    stockCycles: to === 'waste' && passes === Infinity,
    playsStockTop: piles.stock !== NO_PILE && sources.includes(piles.stock),
    /** Nearly every move shows another card of the stock. */
    drawsByItself: stock?.autoDraw === true,
    /** The stock gets cards back in play, so its size is no measure of how far a game has come. */
    stockRegrows: to === 'circling',
    dealsTo,
    dealsToSpacesFirst: stock?.emptyPile === 'only',
    dealNeedsFullColumns: stock?.emptyPile === 'blocks',
    /** The most cards that the deal leaves over from the tableau and the foundations. */
    cardsLeftOver: pack.length - (tableau?.piles.join('').length ?? 0) - starters,
  };
}
