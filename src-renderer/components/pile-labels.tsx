import './pile-labels.css';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { overlapArea, type Box, type Size } from '#shared/layout/geometry';
import type { PileGroup } from '../table/scene/pile-groups';
import { t, words } from '../text/words';
import { placeNote, sizeOn, type Obstacle } from './table-note';

interface PileLabelsProps {
  /** Of the table, which the labels' parent must just cover. With `cardHeight`, labels keep clear of the plates at the foot of the piles. */
  size: Size & { cardHeight?: number };
  groups: readonly PileGroup[];
  /** Draws a line round each group, too. */
  outlined?: boolean;
}

/** For each unit of area that a label would cover. */
const COST = { label: 50, otherPiles: 1 };

/** Names the kinds of pile. Screen readers have the same from the piles themselves. */
export function PileLabels({ size, groups, outlined }: PileLabelsProps) {
  const layer = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = layer.current!;
    // It has no size until a dialog around it is shown.
    const place = () =>
      element.clientWidth > 0 && placeLabels([...element.querySelectorAll('span')], size, groups);
    const observer = new ResizeObserver(place);
    observer.observe(element);
    place();
    return () => observer.disconnect();
  }, [groups, words.value]);
  const isApart = (box: Box) =>
    groups.every((other) => other.box === box || !overlapArea(box, other.box));
  const share = (length: number, whole: number) => `${(100 * length) / whole}%`;
  return (
    <div ref={layer} class="pile-labels" aria-hidden="true">
      {outlined &&
        groups
          .filter(({ box }) => isApart(box))
          .map(({ box }, index) => (
            <i
              key={index}
              style={{
                left: share(box.x, size.width),
                top: share(box.y, size.height),
                width: share(box.width, size.width),
                height: share(box.height, size.height),
              }}
            />
          ))}
      {groups.map(({ kind, count }, index) => (
        <span key={index}>{t('pile-label', { kind, count })}</span>
      ))}
    </div>
  );
}

/** Each lies where a card says least, unless something is in the way. */
function placeLabels(
  labels: HTMLElement[],
  size: PileLabelsProps['size'],
  groups: readonly PileGroup[],
): void {
  const placed: Obstacle[] = [];
  groups.forEach(({ kind, box, hasPlate }, index) => {
    const { width, height } = sizeOn(size, labels[index]);
    const x = box.x + (box.width - width) / 2;
    const foot = box.y + box.height;
    const { cardHeight } = size;
    // An empty foundation shows in its middle what it takes.
    const rise = kind === 'foundation' && !hasPlate ? 0.28 : 0.5;
    const amid = cardHeight && kind !== 'tableau' ? [foot - cardHeight * rise - height / 2] : [];
    const corners = [
      ...amid,
      foot - height / 4,
      foot - height,
      box.y - 0.75 * height,
      foot - 2.1 * height,
    ];
    const others = groups
      .filter((other) => !overlapArea(box, other.box))
      .map((other) => ({ box: other.box, weight: COST.otherPiles }));
    const at = placeNote(
      size,
      labels[index],
      corners.map((y) => ({ x, y })),
      [...placed, ...others],
    );
    placed.push({ box: at, weight: COST.label });
  });
}
