// Shortcuts go by what a key types, so that they follow AZERTY's or Dvorak's letters. In another
// alphabet no key types them, so they go by its place, where such keyboards print the Latin letter.

/** What a US keyboard types there, without Shift and with it. */
const SIGNS_BY_PLACE: Partial<Record<string, string>> = { Comma: ',<', Slash: '/?' };
const OTHER_SCRIPT = /[^\p{Script=Latin}\p{Script=Common}]/u;

/** A sign doesn't show its alphabet, as when Hebrew types ' in W's place. The last letter does. */
let isOtherAlphabet = false;

/** Like `event.key`, but naming the same key on every layout. Not for text. */
export function keyOf(event: KeyboardEvent): string {
  const { key, code, shiftKey } = event;
  if (event.getModifierState('AltGraph')) return key;
  // AZERTY and Czech need Shift for their digits, and Persian has its own.
  if (code.startsWith('Digit') && !shiftKey) return code.slice(-1);

  const letter = code.startsWith('Key') ? code.slice(-1) : undefined;
  const isForeign = OTHER_SCRIPT.test(key);
  if (isForeign) isOtherAlphabet = true;
  // With Shift, Hebrew types Latin capitals.
  else if (/^[a-z]$/i.test(key) && !shiftKey) isOtherAlphabet = false;
  if (!isOtherAlphabet) return key;

  if (letter) return /^[a-z]$/i.test(key) ? key : letter;
  const isByPlace = isForeign || event.ctrlKey || event.metaKey || !/^[ -~]$/.test(key);
  return (isByPlace && SIGNS_BY_PLACE[code]?.[Number(shiftKey)]) || key;
}
