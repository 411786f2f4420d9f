import { expect, test } from 'vitest';
import { keyOf } from '../../../src-renderer/presses/keys';

/** A press is written as its modifiers, its place and what it types: "Ctrl Comma б". */
function meaningOf(press) {
  const [key, code, ...held] = press.split(' ').reverse();
  return keyOf({
    key,
    code,
    shiftKey: held.includes('Shift'),
    ctrlKey: held.includes('Ctrl'),
    getModifierState: (name) => held.includes(name),
  }).toLowerCase();
}

// Each layout is pressed in this order, straight after the one above it.
const LAYOUTS = {
  Russian: {
    'Ctrl Comma б': ',',
    'KeyD в': 'd',
    'KeyW ц': 'w',
    'KeyM ь': 'm',
    'Shift KeyR К': 'r',
    'Ctrl Slash .': '/',
    'Shift Slash ,': ',',
    'Shift Digit7 ?': '?',
    'ArrowUp ArrowUp': 'arrowup',
  },
  Dvorak: { 'KeyH d': 'd', 'KeyW ,': ',', 'KeyZ ;': ';', 'Comma w': 'w', 'Ctrl Slash z': 'z' },
  Greek: { 'KeyW ς': 'w', 'KeyM μ': 'm', 'Comma ,': ',' },
  AZERTY: {
    'KeyW z': 'z',
    'KeyM ,': ',',
    'Semicolon m': 'm',
    'Ctrl Comma ;': ';',
    'Digit2 é': '2',
    'Shift Digit2 2': '2',
    'Shift Backslash µ': 'µ',
    'Shift KeyM ?': '?',
  },
  Hebrew: { 'KeyD ג': 'd', 'Shift KeyR R': 'r', "KeyW '": 'w', 'Ctrl Comma ת': ',' },
  Arabic: { 'KeyB لا': 'b', 'Shift KeyR ٌ': 'r', 'Shift KeyC }': 'c', 'Shift Slash ؟': '?' },
  Hindi: { 'KeyD ्': 'd', 'Digit1 १': '1' },
  Turkish: { 'KeyD d': 'd', 'Comma ö': 'ö', 'AltGraph KeyW Ω': 'ω', 'KeyI ı': 'ı' },
};

test.each(Object.entries(LAYOUTS))('the keys of the %s layout', (_name, presses) => {
  const meanings = Object.keys(presses).map((press) => [press, meaningOf(press)]);
  expect(Object.fromEntries(meanings)).toEqual(presses);
});
