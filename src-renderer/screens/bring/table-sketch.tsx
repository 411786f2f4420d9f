import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Face } from '#shared/cards/card';
import { layOut, type Layout } from '#shared/layout/layout';
import { planTable } from '#shared/layout/plan';
import type { Spot } from '#shared/layout/spread';
import type { PileView } from '#shared/play/view';
import type { Ruleset } from '#shared/rules/ruleset';
import { feltOf } from '../../deck/contrast';
import { settings } from '../../state/settings';
import { Scene } from '../../table/scene/scene';
import { t } from '../../text/words';
import { cardSign } from './card-sign';
import { nameOfPile } from './name-of-pile';

/** It is laid out at this size, and scaled to whatever room there is. */
const SIZE = { width: 620, height: 400 };
// In card widths.
const CORNER = 0.09;
const INDEX_SIZE = 0.34;

export interface SketchedCard {
  /** Null lies face down. */
  face: Face | null;
  /** It will lie face down, but is shown to the player who is placing it. */
  isVeiled?: boolean;
}

interface TableSketchProps {
  ruleset: Ruleset;
  /** By pile number, from bottom to top. */
  piles: SketchedCard[][];
  /** By pile number, how many places to outline, filled or not. */
  places?: number[];
  label: string;
  chosen?: number;
  onChoose?: (pile: number) => void;
}

function viewsOf({ ruleset, piles, places }: TableSketchProps): PileView[] {
  const { names, roles } = ruleset.piles;
  return names.map((name, pile) => ({
    name,
    role: roles[pile],
    placeholder: { kind: 'any' },
    cards: Array.from(
      { length: Math.max(1, piles[pile].length, places?.[pile] ?? 0) },
      (_, id) => ({
        id,
        face: id < piles[pile].length ? piles[pile][id].face : 0,
      }),
    ),
  }));
}

/** Cards as they lie on a game's table, drawn plainly enough to be read when small. */
export function TableSketch(props: TableSketchProps) {
  const { ruleset, piles, label, chosen, onChoose } = props;
  const { leftHanded, felt } = settings.value;
  const layout = useMemo(
    () => layOut(planTable(ruleset.rules), SIZE, { leftHanded, largePrint: true }),
    [ruleset, leftHanded],
  );
  const scene = new Scene(viewsOf(props), layout);
  const laid = ruleset.piles.names.flatMap((name, pile) => {
    const each = scene.piles.get(name);
    return each ? [{ ...each, pile }] : [];
  });
  const ringed = laid.find(({ pile }) => pile === chosen);
  const { center, marking, glow } = feltOf(felt);
  const choosing = (pile: number) => onChoose && (() => onChoose(pile));
  return (
    <svg
      class="table-sketch"
      viewBox={`0 0 ${SIZE.width} ${SIZE.height}`}
      role="img"
      aria-label={label}
      style={{ background: center, color: marking, '--felt': center }}
    >
      {laid.map(({ pile, name, cards }) => (
        <g key={name} data-sketched={name} onClick={choosing(pile)}>
          <title>{t('set-up-pile-name', { pile: nameOfPile(ruleset, pile) })}</title>
          {cards.slice(piles[pile].length, name === 's' ? 1 : undefined).map(({ id, spot }) => (
            <Shape key={id} class="place" spot={spot} layout={layout} />
          ))}
        </g>
      ))}
      {laid.map(({ pile, name, cards }) => (
        <g key={name} onClick={choosing(pile)}>
          {piles[pile].map((card, index) => (
            <Card key={cards[index].id} {...card} spot={cards[index].spot} layout={layout} />
          ))}
        </g>
      ))}
      {ringed && <rect class="ring" stroke={glow} rx={5} {...scene.pileBox(ringed)} />}
    </svg>
  );
}

interface Placed {
  spot: Spot;
  layout: Layout;
}

/** Its children are measured in card widths, from its top left corner. */
function Shape(props: Placed & { class: string; children?: ComponentChildren }) {
  const { x, y, angle, scale } = props.spot;
  const { cardWidth, cardHeight } = props.layout;
  const height = cardHeight / cardWidth;
  const pose = `translate(${x} ${y}) rotate(${(angle * 180) / Math.PI}) scale(${scale * cardWidth})`;
  return (
    <g class={props.class} transform={`${pose} translate(-0.5 ${-height / 2})`}>
      <rect width={1} height={height} rx={CORNER} />
      {props.children}
    </g>
  );
}

function Card({ face, isVeiled, ...placed }: SketchedCard & Placed) {
  if (face === null) return <Shape class="card back" {...placed} />;
  const { rank, suit, ink } = cardSign(face);
  const { edge, size } = placed.spot.index;
  const [unit, isUpright] = [INDEX_SIZE * size * 100, edge !== 'top'];
  const x = edge === 'right' ? 100 - unit * 0.55 : unit * 0.55;
  return (
    <Shape class={isVeiled ? 'card veiled' : 'card'} {...placed}>
      {/* Browsers round a font as small as a card is wide, so these are in hundredths. */}
      <g transform="scale(0.01)" fill={ink} font-size={unit} text-anchor="middle">
        <text x={isUpright ? x : 28} y={unit * 0.9}>
          {rank}
        </text>
        <text x={isUpright ? x : 76} y={unit * (isUpright ? 1.8 : 0.9)}>
          {suit}
        </text>
        <text x={edge === 'right' ? 40 : isUpright ? 60 : 50} y={112} font-size={68}>
          {suit}
        </text>
      </g>
    </Shape>
  );
}
