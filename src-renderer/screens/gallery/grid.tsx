import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { openScreen } from '../../state/screens';
import { t } from '../../text/words';
import { measureGrid } from './grid-geometry';
import type { Match } from './search';
import { Tile } from './tile';

interface GridProps {
  matches: readonly Match[];
  /** When this changes, the grid starts again from the top. */
  listing: string;
  /** The player has gone up from the top row. */
  onLeave: () => void;
}

export function Grid({ matches, listing, onLeave }: GridProps) {
  const scroller = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<{ width: number; height: number }>();
  const [topRow, setTopRow] = useState(0);
  const [chosen, setChosen] = useState(0);
  const wantsFocus = useRef(false);
  const last = matches.length - 1;
  const current = Math.min(chosen, last);
  const grid = measureGrid(size?.width ?? 0, size?.height ?? 0, matches.length);

  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setSize(contentRect));
    observer.observe(scroller.current!);
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    scroller.current!.scrollTop = 0;
    setTopRow(0);
    setChosen(0);
  }, [listing]);

  useLayoutEffect(() => {
    if (!wantsFocus.current) return;
    wantsFocus.current = false;
    const button = scroller.current!.querySelector<HTMLElement>('.tile-play[tabindex="0"]');
    button?.focus({ preventScroll: true });
    button?.scrollIntoView({ block: 'nearest' });
  }, [current]);

  function onKeyDown(event: KeyboardEvent) {
    const { columns, rowsInSight } = grid;
    const page = columns * Math.max(1, rowsInSight - 1);
    const isInLastRow = Math.floor(current / columns) === Math.floor(last / columns);
    const step = {
      ArrowLeft: -1,
      ArrowRight: 1,
      ArrowUp: -columns,
      ArrowDown: isInLastRow ? 0 : columns,
      PageUp: -page,
      PageDown: page,
      Home: -last,
      End: last,
    }[event.key];
    if (step === undefined && event.key !== 'F1') return;
    event.preventDefault();
    if (step === undefined) return openScreen('rules', { game: matches[current].game });
    if (event.key === 'ArrowUp' && current < columns) return onLeave();
    const target = Math.max(0, Math.min(last, current + step));
    wantsFocus.current = target !== current;
    setChosen(target);
  }

  // The current tile exists even when scrolled far away, or the focus would be lost with it.
  const indices = size ? [...new Set([...grid.around(topRow), current])] : [];
  return (
    <div
      ref={scroller}
      class="gallery-scroller"
      onScroll={({ currentTarget }) =>
        setTopRow(Math.floor(currentTarget.scrollTop / grid.rowHeight))
      }
    >
      <ul
        aria-label={t('gallery-games')}
        style={{ height: `${size ? grid.height : 0}px` }}
        onKeyDown={onKeyDown}
      >
        {indices
          .sort((one, other) => one - other)
          .map((index) => (
            <li
              key={matches[index].game.id}
              class="tile"
              style={grid.boxOf(index)}
              aria-posinset={index + 1}
              aria-setsize={matches.length}
              onFocusIn={() => setChosen(index)}
            >
              <SteadyTile {...matches[index]} isCurrent={index === current} />
            </li>
          ))}
      </ul>
    </div>
  );
}

/** Spares the tiles that stay in sight from being rendered again at each row scrolled. */
const SteadyTile: typeof Tile = (props) =>
  useMemo(
    () => <Tile {...props} />,
    [props.game, props.alias, props.standsForSiblings, props.isCurrent],
  );
