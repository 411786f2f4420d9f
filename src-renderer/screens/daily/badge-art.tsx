import { useId } from 'preact/hooks';
import type { Badge } from '#shared/daily/badges';

interface Look {
  /** Highlight, body and shadow. */
  metal: [string, string, string];
  ribbon: string;
  /** Of the rim: it grows more ornate, so that the four differ without their colours too. */
  scallops: number;
  emblem: string;
}

const CLUB =
  'M24 11.5a4.1 4.1 0 0 0-3.5 6.3 4.1 4.1 0 1 0 2.5 6.3c-.1 2-.7 3.3-2.1 4.4h6.2c-1.4-1.1-2-2.4-2.1-4.4a4.1 4.1 0 1 0 2.5-6.3 4.1 4.1 0 0 0-3.5-6.3Z';
const DIAMOND = 'M24 11.5Q27 16.7 31.2 21 27 25.3 24 30.5 21 25.3 16.8 21 21 16.7 24 11.5Z';
const SPADE =
  'M24 11.5c-2.6 4-8 6.6-8 10.9a3.9 3.9 0 0 0 7 2.3c-.1 1.9-.8 3.3-2.1 4.4h6.2c-1.3-1.1-2-2.5-2.1-4.4a3.9 3.9 0 0 0 7-2.3c0-4.3-5.4-6.9-8-10.9Z';
const CROWN = 'M17 24.7 15.2 15.3l5 3.6L24 12.4l3.8 6.5 5-3.6L31 24.7ZM17.2 26h13.6v2H17.2Z';

const GOLD: Look['metal'] = ['#fff0b8', '#e6b843', '#8a5f0c'];
const LOOKS: Record<Badge, Look> = {
  bronze: {
    metal: ['#f2c9a0', '#c27f48', '#6e3d1a'],
    ribbon: '#2f7350',
    scallops: 0,
    emblem: CLUB,
  },
  silver: {
    metal: ['#ffffff', '#c0c7cf', '#59636f'],
    ribbon: '#35608f',
    scallops: 12,
    emblem: DIAMOND,
  },
  gold: { metal: GOLD, ribbon: '#a8322a', scallops: 18, emblem: SPADE },
  perfect: { metal: GOLD, ribbon: '#5b3f94', scallops: 24, emblem: CROWN },
};
const CENTRE = { cx: 24, cy: 21 };

function rim(scallops: number): string {
  const count = scallops || 2;
  const [radius, bulge] = scallops ? [17.6, (17.6 * 3.9) / scallops] : [18.4, 18.4];
  const points = Array.from({ length: count + 1 }, (_, index) => {
    const angle = (2 * Math.PI * (index + 0.5)) / count;
    return [CENTRE.cx + radius * Math.sin(angle), CENTRE.cy - radius * Math.cos(angle)].join(' ');
  });
  return `M${points.join(`A${bulge} ${bulge} 0 0 1 `)}Z`;
}

/** A month's medal. It is decoration: name it beside it. */
export function BadgeArt({ badge, size }: { badge: Badge; size: number }) {
  const { metal, ribbon, scallops, emblem } = LOOKS[badge];
  const [highlight, body, shadow] = metal;
  const sheen = useId();
  const isEnamelled = badge === 'perfect';
  return (
    <svg class="badge-art" width={size} height={size} viewBox="0 0 48 48" aria-hidden="true">
      <linearGradient id={sheen} x1="0.2" y1="0" x2="0.8" y2="1">
        <stop offset="0" stop-color={highlight} />
        <stop offset="0.7" stop-color={body} />
      </linearGradient>
      <path d="M15 30 9.5 44.5l6-1.2 3.6 4.7L24 35l4.9 13 3.6-4.7 6 1.2L33 30Z" fill={ribbon} />
      <path d={rim(scallops)} fill={`url(#${sheen})`} stroke={shadow} stroke-width="0.8" />
      <circle
        {...CENTRE}
        r="13.8"
        fill={isEnamelled ? ribbon : body}
        stroke={shadow}
        stroke-width="0.7"
      />
      <circle
        {...CENTRE}
        r="12.8"
        fill="none"
        stroke={highlight}
        stroke-width="0.6"
        opacity="0.8"
      />
      {!isEnamelled && <path d={emblem} fill={highlight} transform="translate(.5 .6)" />}
      <path d={emblem} fill={isEnamelled ? `url(#${sheen})` : shadow} />
    </svg>
  );
}
