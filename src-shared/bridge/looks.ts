// Apart from the settings' schema, so that the page can list them without loading zod.
export const FELTS = [
  'green',
  'blue',
  'wine',
  'slate',
  'sand',
  'walnut',
  'leather',
  'linen',
  'damask',
  'midnight',
  'own',
] as const;
export const CARD_BACKS = [
  'navy',
  'crimson',
  'forest',
  'plum',
  'ink',
  'deco',
  'engraved',
  'stars',
  'tartan',
  'tiles',
  'blocks',
  'waves',
  'orchard',
  'own',
] as const;
export const CARD_FACES = ['classic', 'modern', 'large-print'] as const;

export const DEFAULT_LOOK = { felt: 'green', cardBack: 'navy', cardFaces: 'classic' } as const;
