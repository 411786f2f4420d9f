import type { Settings } from '#shared/bridge/settings';
import type { Deck } from '../../deck/deck';
import { paceOf } from '../animation/pace';
import type { Scene } from '../scene/scene';
import type { Show } from './show';

export interface CelebrationObserver {
  /** The cards have landed. With nothing to show, it then ends at once. */
  began(): void;
  /** `isScattered` says that it ran its course, and left cards off their piles. */
  ended(isScattered: boolean): void;
  redraw(): void;
}

/** What a win would be celebrated with, if anything. */
export const celebrationFor = (settings: Settings) =>
  settings.celebration === 'none' || paceOf(settings) === 0 ? undefined : settings.celebration;

/** A win's celebration, from the winning move to its end. Its code loads while the cards land. */
export class Celebration {
  private stage: 'loading' | 'due' | 'running' | 'over' = 'due';
  private open: ((scene: Scene, deck: Deck) => Show) | undefined;
  private running: { show: Show; start: number } | undefined;
  /** Seconds of the show to a millisecond. It follows the animation speed, but less keenly. */
  private readonly rate: number;

  constructor(
    surface: HTMLElement,
    settings: Settings,
    private readonly observer: CelebrationObserver,
  ) {
    this.rate = 0.001 / Math.sqrt(paceOf(settings));
    const choice = celebrationFor(settings);
    if (!choice) return;
    this.stage = 'loading';
    void import('./show')
      .then(({ Show }) => {
        this.open = (scene, deck) => new Show(choice, surface, scene, deck);
      }, reportError)
      .then(() => {
        if (this.stage !== 'loading') return;
        this.stage = 'due';
        observer.redraw();
      });
  }

  /** While it runs, the cards that the table is to leave out. */
  get away(): ReadonlySet<number> | undefined {
    return this.running?.show.away;
  }

  /** Called for each frame in which the table's own cards are at rest. */
  advance(now: number, scene: Scene, deck: Deck): void {
    if (this.stage === 'due') {
      this.stage = 'running';
      this.running = this.open && { show: this.open(scene, deck), start: now };
      this.observer.began();
    }
    if (this.stage !== 'running') return;
    const { running } = this;
    if (!running?.show.drawAt((now - running.start) * this.rate)) this.end(!!this.away?.size);
  }

  /** Does nothing before it has begun. */
  skip(): void {
    if (this.stage === 'running') this.end(false);
  }

  /** The win is no longer on the table. */
  cancel(): void {
    this.skip();
    this.stage = 'over';
  }

  private end(isScattered: boolean): void {
    this.stage = 'over';
    this.running?.show.close();
    this.running = undefined;
    this.observer.ended(isScattered);
  }
}
