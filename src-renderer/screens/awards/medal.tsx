import './medal.css';
import type { Award } from '#shared/collection/collection';
import { EMBLEMS } from './emblems';

const SCALLOPS = 24;

function pointOnRim(index: number): string {
  const angle = (2 * Math.PI * (index + 0.5)) / SCALLOPS;
  return [Math.sin(angle), -Math.cos(angle)].map((part) => (32 + 30 * part).toFixed(2)).join();
}

const RIM = Array.from({ length: SCALLOPS + 1 }, (_, index) =>
  index === 0 ? `M${pointOnRim(0)}` : `A5,5,0,0,1,${pointOnRim(index)}`,
).join('');

/** Enamel in its group's colour once earned, and a blank of the same design until then. */
export function Medal({ award, size }: { award: Award; size: number }) {
  return (
    <svg
      class="award-medal"
      data-group={award.earnedOn ? award.group : undefined}
      width={size}
      height={size}
      viewBox="0 0 64 64"
      aria-hidden="true"
    >
      <path class="rim" d={RIM} />
      <circle class="enamel" cx={32} cy={32} r={26.5} />
      <circle class="bevel" cx={32} cy={32} r={26.5} />
      {EMBLEMS[award.id].map(({ ink, d, width, transform }, index) => (
        <path
          key={index}
          class={width ? `${ink} line` : ink}
          d={d}
          stroke-width={width}
          transform={transform}
        />
      ))}
    </svg>
  );
}
