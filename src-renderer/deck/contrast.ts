import { signal } from '@preact/signals';
import { FELT_COLORS, type Felt, type Look } from './palette';

const forced = matchMedia('(forced-colors: active)');
const more = matchMedia('(prefers-contrast: more)');
/** One forced palette may give way to another without `forced` changing. */
const dark = matchMedia('(prefers-color-scheme: dark)');

function systemColor(name: string): string {
  const probe = document.documentElement.appendChild(document.createElement('i'));
  probe.style.forcedColorAdjust = 'none';
  probe.style.color = name;
  const channels = getComputedStyle(probe).color.match(/\d+/g) ?? [];
  probe.remove();
  const digits = channels.slice(0, 3).map((part) => Number(part).toString(16).padStart(2, '0'));
  return `#${digits.join('')}`;
}

function askSystem(): Felt | 'more' | undefined {
  if (!forced.matches) return more.matches ? 'more' : undefined;
  const [ground, marking, glow] = ['canvas', 'canvastext', 'highlight'].map(systemColor);
  return { center: ground, edge: ground, marking, glow, isBold: true };
}

/** The system's high contrast, if it is on: a wish for more, or the colours that it forces. */
export const contrast = signal(askSystem());
for (const query of [forced, more, dark]) {
  query.addEventListener('change', () => (contrast.value = askSystem()));
}

/** A table's colours as they are shown. In high contrast it is flat, and dark against the cards. */
export function feltOf(name: Look['felt']): Felt {
  const [asked, felt] = [contrast.value, FELT_COLORS[name]];
  if (asked !== 'more') return asked ?? felt;
  const isLight = felt.glow !== FELT_COLORS.own.glow;
  const { edge } = isLight ? FELT_COLORS.own : felt;
  return { ...FELT_COLORS.own, center: edge, edge };
}
