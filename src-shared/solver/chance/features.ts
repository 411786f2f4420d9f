/**
 * What the value networks are told of a position, all of it from cards that have been seen. A
 * _head_ is a card that is not built on the one below it, and a _seam_ one that is built on it but
 * cannot move with it. A card's _depth_ is the number of heads and seams above it.
 */
export const FEATURES = [
  // The game, for a network that serves several
  'decks',
  'columns',
  'spaceTakers',
  'parentsEach',

  // The table
  'cost',
  'toGo',
  'drawsNext',
  'turnedUp',
  'stock',
  'stockRoot',
  'stockUnseen',
  'noStock',
  'waste',
  'wasteRoot',
  'reserve',
  'reserveRoot',
  'freeCells',
  'passesLeft',
  'redealsLeft',
  'home',
  'lowestHome',
  'homeSpread',

  // Columns
  'spaces',
  'oneSpace',
  'twoSpaces',
  'hidden',
  'hiddenRoot',
  'hiddenSquares',
  'hidingColumns',
  'lastHidden',
  'cleanColumns',
  'oneRunColumns',
  'easeOfEmptying',
  'easiestToEmpty',
  'easeOfTurning',
  'depthOnHidden',
  'cardsOnHidden',
  'heightSquares',
  'heads',
  'headRoots',
  'rises',
  'seams',
  'bonds',
  'runSquares',
  'longestRun',
  'runsFromKing',
  'kingsAtBottom',
  'kingsOnHidden',
  'kingsAstray',
  'lowOnHidden',
  'lowBottoms',
  'blocks',
  'blocksSuit',
  'burial',

  // Where the heads could go
  'headsFree',
  'headsEase',
  'headsAwaiting',
  'headsStuck',
  'headsOverParent',
  'lowestHeadsEase',
  'lowestHeadsStuck',
  'topHeadsFree',
  'topHeadsEase',
  'topHeadsOuts',
  'bondsEase',
  'bondsStuck',
  'surplusHeads',
  'surplusSquares',

  // What the next card could do
  'topRanks',
  'deadTops',
  'outsToBuild',
  'outsToBond',
  'outsHome',
  'unseenWait',

  // What the foundations want, and the suits on show
  'wantedOnTop',
  'wantedEase',
  'soonEase',
  'fullestSuit',
  'wholeSuits',

  // The waste, the reserve and the stock that has been seen
  'heapBlocks',
  'heapBurial',
  'heapTopsFit',
  'heapFits',
  'heapEase',
  'stockFits',

  // Where cards are put down for good: whether they can come off in order, and take more
  'order',
  'orderChoices',
  'worstOrder',
  'earlyBuried',
  'topsLate',
  'latestTop',
  'room',
  'roomLog',
  'noRoom',
] as const;

export type Feature = (typeof FEATURES)[number];

/** Each feature's place in the list. */
export const AT = Object.fromEntries(FEATURES.map((name, index) => [name, index])) as Readonly<
  Record<Feature, number>
>;
