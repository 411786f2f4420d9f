import './picture.css';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { FaceName } from '#shared/cards/card';
import type { Game } from '#shared/games/game';
import { nameLook } from '../deck/art';
import { feltOf } from '../deck/contrast';
import type { Look } from '../deck/palette';
import { drawSample } from '../deck/preview';
import { drafts, drawOpening, nameOpening } from '../state/pictures';
import { settings } from '../state/settings';
import { queuePainting } from './paint-queue';

interface PictureProps {
  class?: string;
  /** Without one, the picture is decoration. */
  label?: string;
}

interface CanvasProps extends PictureProps {
  felt: Look['felt'];
  paint: (canvas: HTMLCanvasElement) => Promise<void> | void;
  /** Changes whenever `paint` would paint something else. */
  subject: string;
}

function showDraft(canvas: HTMLCanvasElement, draft: HTMLCanvasElement): void {
  [canvas.width, canvas.height] = [draft.width, draft.height];
  canvas.getContext('2d')?.drawImage(draft, 0, 0);
  canvas.dataset.painted = '';
}

/** Takes its size from CSS, and is painted again when that changes or the GPU is reset. */
function Canvas({ felt, paint, subject, label, class: className = '' }: CanvasProps) {
  const element = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    const canvas = element.current!;
    const draft = drafts.get(subject);
    if (draft) showDraft(canvas, draft);
    let withdraw = () => {};
    function repaint() {
      withdraw();
      withdraw = queuePainting(async () => {
        await paint(canvas);
        canvas.dataset.painted = '';
      });
    }
    const observer = new ResizeObserver(repaint);
    observer.observe(canvas);
    canvas.addEventListener('contextrestored', repaint);
    return () => {
      canvas.removeEventListener('contextrestored', repaint);
      observer.disconnect();
      withdraw();
    };
  }, [subject]);
  return (
    <span
      class={`picture ${className}`}
      style={{ background: feltOf(felt).center }}
      role={label ? 'img' : undefined}
      aria-label={label}
    >
      <canvas ref={element} width={1} height={1} aria-hidden="true" />
    </span>
  );
}

/** A game's real opening layout, on the player's own table. */
export function OpeningPicture({ game, ...rest }: PictureProps & { game: Game }) {
  const look = settings.value;
  return (
    <Canvas
      {...rest}
      felt={look.felt}
      subject={nameOpening(game, look)}
      paint={(canvas) => drawOpening(canvas, game, look)}
    />
  );
}

interface CardsPictureProps extends PictureProps {
  /** A null card lies face down. */
  cards: readonly (FaceName | null)[];
  /** How the picture differs from the player's settings. */
  look?: Partial<Look>;
}

export function CardsPicture({ cards, look: changes, ...rest }: CardsPictureProps) {
  const look = { ...settings.value, ...changes };
  return (
    <Canvas
      {...rest}
      felt={look.felt}
      subject={[cards, nameLook(look)].join()}
      paint={(canvas) => drawSample(canvas, cards, look)}
    />
  );
}
