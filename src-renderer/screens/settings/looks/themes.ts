import { DEFAULT_LOOK } from '#shared/bridge/looks';
import type { Look } from '../../../deck/palette';

type Theme = Pick<Look, 'felt' | 'cardBack' | 'cardFaces'>;

/** Tables, backs and faces that go together. Only the three settings are stored. */
const THEMES = {
  club: DEFAULT_LOOK,
  library: { felt: 'leather', cardBack: 'engraved', cardFaces: 'classic' },
  cabin: { felt: 'walnut', cardBack: 'tartan', cardFaces: 'classic' },
  salon: { felt: 'damask', cardBack: 'deco', cardFaces: 'classic' },
  studio: { felt: 'linen', cardBack: 'blocks', cardFaces: 'modern' },
  observatory: { felt: 'midnight', cardBack: 'stars', cardFaces: 'modern' },
} as const satisfies Record<string, Theme>;

export type ThemeName = keyof typeof THEMES;
export const THEME_NAMES = Object.keys(THEMES) as ThemeName[];

/** Large print is a need rather than a taste, so a theme leaves it on. */
export const themeFor = (name: ThemeName, { cardFaces }: Look): Theme =>
  cardFaces === 'large-print' ? { ...THEMES[name], cardFaces } : THEMES[name];

export const themeOf = (look: Look): ThemeName | undefined =>
  THEME_NAMES.find((name) => {
    const { felt, cardBack, cardFaces } = themeFor(name, look);
    return felt === look.felt && cardBack === look.cardBack && cardFaces === look.cardFaces;
  });
