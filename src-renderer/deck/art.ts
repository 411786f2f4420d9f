// From the settings to what paints them. All but the first look is fetched only once it is chosen.
import { computed, signal } from '@preact/signals';
import type { OwnPictures } from '#shared/bridge/own-pictures';
import type { Text } from '#shared/messages/message';
import { words } from '../text/words';
import type { Back } from './backs/back';
import { rosette, ROSETTE_COLORS, type RosetteName } from './backs/rosette';
import { contrast, feltOf } from './contrast';
import { CLASSIC } from './faces/classic';
import type { FaceSet } from './faces/face-set';
import { paintFelt, type Surface } from './felt';
import { letteringOf, loadIndexFont } from './lettering';
import { PAPER, suitInks, type Felt, type Look } from './palette';

/** A look, loaded and ready to paint with. */
export interface Art {
  /** Differs wherever the pictures would. */
  name: string;
  look: Look;
  felt: Felt;
  surface: Surface;
  back: Back;
  faces: FaceSet;
  paper: string;
  /** By suit. */
  inks: readonly string[];
  /** The system asks for high contrast. */
  isStark: boolean;
  letter: (text: Text) => string;
}

/** Empty until a look that needs them is chosen. */
export const ownPictures = signal<OwnPictures>({});

/** Changes with all that a look depends on besides the settings. */
export const circumstances = computed(() => {
  const { table, back } = ownPictures.value;
  return JSON.stringify([words.value.language, contrast.value, table?.id, back?.id]);
});

export const nameLook = ({ felt, cardBack, cardFaces, fourColor, cardLetters }: Look): string =>
  [felt, cardBack, cardFaces, fourColor, cardLetters, circumstances.value].join();

const CLOTHS = ['green', 'blue', 'wine', 'slate', 'sand'] as const;
const isCloth = (name: string): name is (typeof CLOTHS)[number] =>
  CLOTHS.some((cloth) => cloth === name);
const isRosette = (name: string): name is RosetteName => name in ROSETTE_COLORS;

async function loadSurface({ felt }: Look): Promise<Surface | undefined> {
  if (isCloth(felt) || contrast.value) return undefined;
  if (felt !== 'own') return (await import('./tables')).TABLES[felt];
  const { table } = ownPictures.value;
  return table && (await import('./own-picture')).asSurface(table);
}

async function loadBack({ cardBack }: Look): Promise<Back | undefined> {
  if (isRosette(cardBack)) return rosette(cardBack);
  if (cardBack !== 'own') return (await import('./backs')).BACKS[cardBack];
  const { back } = ownPictures.value;
  return back && (await import('./own-picture')).asBack(back);
}

async function loadFaces({ cardFaces }: Look): Promise<FaceSet | undefined> {
  if (cardFaces === 'modern') return (await import('./faces/modern')).MODERN;
  if (cardFaces === 'large-print') return (await import('./faces/large-print')).LARGE_PRINT;
  return undefined;
}

/** A part that cannot be had gives way to the plain one, so that there is always a game to play. */
const orNothing = <Part>(loading: Promise<Part>) =>
  loading.catch((error: unknown): undefined => {
    console.warn('Some art could not be loaded.', error);
  });

const plain =
  (felt: Felt, isFlat: boolean): Surface =>
  (pen, width, height) => {
    if (!isFlat) return paintFelt(pen, width, height, felt);
    pen.fillStyle = felt.center;
    pen.fillRect(0, 0, width, height);
  };

export async function loadArt(look: Look): Promise<Art> {
  const [name, felt, isStark] = [nameLook(look), feltOf(look.felt), contrast.value !== undefined];
  const [surface = plain(felt, isStark), back = rosette('navy'), faces = CLASSIC] =
    await Promise.all([
      orNothing(loadSurface(look)),
      orNothing(loadBack(look)),
      orNothing(loadFaces(look)),
      loadIndexFont(),
    ]);
  return {
    name,
    look,
    felt,
    surface,
    back,
    faces,
    paper: isStark ? '#ffffff' : PAPER,
    inks: suitInks(look.fourColor, isStark),
    isStark,
    letter: letteringOf(look.cardLetters),
  };
}
