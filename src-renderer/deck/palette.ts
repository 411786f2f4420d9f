import type { Settings } from '#shared/bridge/settings';

/** The settings that change how cards and table are drawn. */
export type Look = Pick<Settings, 'felt' | 'cardBack' | 'cardFaces' | 'fourColor' | 'cardLetters'>;

export const PAPER = '#fdfcf7';

const BLACK = '#17181d';
const RED = '#c51f2d';
/** By suit. The four are two dark and two warm, so that building in alternating colours stays easy. */
const INKS = {
  usual: { two: [BLACK, RED, RED, BLACK], four: ['#17479e', '#cf5f00', RED, BLACK] },
  stark: {
    two: ['#000000', '#b30012', '#b30012', '#000000'],
    four: ['#0030a8', '#a84300', '#b30040', '#000000'],
  },
};

export const suitInks = (fourColor: boolean, isStark = false): readonly string[] =>
  INKS[isStark ? 'stark' : 'usual'][fourColor ? 'four' : 'two'];

export const COURT_INKS = { gold: '#e6b23f', red: RED, blue: '#27407c', black: BLACK };

export interface Felt {
  /** Under the lamp, and at the table's edge. */
  center: string;
  edge: string;
  /** For the outlines and signs of empty places. */
  marking: string;
  /** For the ring around a pile that would take the cards in hand. */
  glow: string;
  /** Under a group of piles, where the usual shade would be muddy. */
  mat?: string;
  /** Its places are marked in full strength, for weak eyes or against a busy picture. */
  isBold?: boolean;
}

const onDarkCloth = { marking: '#ffffff', glow: '#ffd75e' };

export const FELT_COLORS: Record<Look['felt'], Felt> = {
  green: { center: '#237a4c', edge: '#11472d', ...onDarkCloth },
  blue: { center: '#27669b', edge: '#133455', ...onDarkCloth },
  wine: { center: '#832c41', edge: '#441421', ...onDarkCloth },
  slate: { center: '#46515e', edge: '#20262e', ...onDarkCloth },
  sand: { center: '#d3bd92', edge: '#a88f62', marking: '#33260e', glow: '#1558c0' },
  walnut: { center: '#6b4529', edge: '#38220f', ...onDarkCloth },
  leather: { center: '#6a2421', edge: '#30100f', ...onDarkCloth, marking: '#ffe3a3' },
  linen: {
    center: '#bfcdcb',
    edge: '#94a7a6',
    marking: '#16302f',
    glow: '#1558c0',
    mat: '#1c46521f',
  },
  damask: { center: '#17595e', edge: '#0a2c31', ...onDarkCloth },
  midnight: { center: '#232c5c', edge: '#0c1029', ...onDarkCloth },
  own: { center: '#3a4047', edge: '#14181c', ...onDarkCloth, isBold: true },
};
