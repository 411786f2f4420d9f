import { signal } from '@preact/signals';
import type { Settings } from '#shared/bridge/settings';
import type { TableChange, TableView } from '#shared/bridge/table';
import type { Layout } from '#shared/layout/layout';
import { message, type Text } from '#shared/messages/message';
import { circumstances, loadArt, nameLook, type Art } from '../deck/art';
import { Deck } from '../deck/deck';
import { Sounds } from '../sound/sounds';
import { words } from '../text/words';
import { Mirror } from './access/mirror';
import {
  describeFound,
  describeGrip,
  describePicks,
  describePrompt,
  describeRoute,
  describeUpdate,
} from './access/speech';
import { Animator } from './animation/animator';
import { paceOf } from './animation/pace';
import { Celebration } from './celebration/celebration';
import { drawMoveMarks } from './drawing/move-marks';
import { createRenderer, type Renderer } from './drawing/renderer';
import { bottomFirst, captionSprites, cardSprites, placeSprites } from './drawing/sprites';
import { Stage } from './drawing/stage';
import { watchViewport } from './drawing/viewport';
import { Controls } from './input/controls';
import type { TableState } from './input/hand';
import { Scene } from './scene/scene';
import { suggestionOf, type Suggestion } from './scene/suggestion';
import { findCards, stuckCards, tintsOf, type Sought } from './scene/tints';
import type { MountTable, MoveMarks, Table, TableGame, TableListener } from './table-api';

/** Stands in while the table is not on show. */
const HIDDEN_SIZE = { width: 400, height: 300 };

/** A game on the table, laid out and with its deck painted to size. */
interface Shown {
  view: TableView;
  game: TableGame;
  scene: Scene;
  deck: Deck;
}

export const mountTable: MountTable = async (container, settings, listener) => {
  const [renderer, art] = await Promise.all([createRenderer(), loadArt(settings)]);
  return new CardTable(container, renderer, art, settings, listener);
};

class CardTable implements Table {
  readonly scene = signal<Scene | undefined>(undefined);
  private readonly sounds = new Sounds();
  private readonly animator = new Animator((cue) => this.sounds.play(cue));
  private readonly mirror: Mirror;
  private readonly stage: Stage;
  /** Each ends one. */
  private readonly subscriptions: (() => void)[];
  private shown: Shown | undefined;
  private controls: Controls | undefined;
  private suggestion: Suggestion | undefined;
  /** A suggestion is acted out once the cards have landed. */
  private isPreviewDue = false;
  private sought: Sought = {};
  private marked: { marks: MoveMarks; drawing: Element } | undefined;
  private celebration: Celebration | undefined;
  private frame: number | undefined;

  constructor(
    container: HTMLElement,
    renderer: Renderer,
    private art: Art,
    private settings: Settings,
    private readonly listener: TableListener | undefined,
  ) {
    this.sounds.volume = settings.sound ? settings.volume : 0;
    this.mirror = new Mirror(container, listener !== undefined);
    this.stage = new Stage(renderer, this.mirror.surface, () => this.drawAgain());
    this.subscriptions = [
      watchViewport(this.mirror.surface, () => this.layOutAgain()),
      words.subscribe(() => this.mirror.label()),
      circumstances.subscribe(() => void this.dress()),
    ];
  }

  show(update: TableChange, game: TableGame): void {
    const { cause, steps, view } = update;
    const before = this.shown;
    if (cause === 'status' && before?.view.attempt === view.attempt) {
      before.view = view;
      return this.follow(before, false, false);
    }
    const isNew = before?.view.attempt !== view.attempt || cause === 'deal' || cause === 'resume';
    const layout = before && !isNew ? before.scene.layout : this.layoutFor(game);
    const scene = new Scene(view.piles, layout);
    const scenes = [...steps.map(({ piles }) => new Scene(piles, layout)), scene];
    this.shown = { view, game, scene, deck: this.deckFor(layout) };

    this.makeWay();
    this.mark(undefined);
    this.animator.pace = paceOf(this.settings);
    if (cause === 'deal') this.animator.deal(scenes);
    else if (isNew) this.animator.cut(scene);
    else this.animator.play(scenes);
    if (isNew || view.status !== 'won') this.celebration?.cancel();
    else if (before.view.status !== 'won') this.celebrate();
    const told = isNew ? { ...update, cause: 'resume' as const } : update;
    this.mirror.say(
      ...describeUpdate(told, game.name, [before?.scene ?? scene, ...scenes]),
      ...describePrompt(view, isNew ? undefined : before.view),
    );
    this.mirror.busy = true;
    this.follow(this.shown, isNew, isNew);
  }

  configure(settings: Settings): void {
    const before = this.settings;
    this.settings = settings;
    this.sounds.volume = settings.sound ? settings.volume : 0;
    if (settings.leftHanded !== before.leftHanded) this.layOutAgain();
    if (settings.dimCards !== before.dimCards) this.requestFrame();
    void this.dress();
  }

  find(sought: Sought): number {
    if (!this.shown) return 0;
    const found = findCards(this.shown.scene, sought);
    const isAsked = sought !== this.sought && (sought.rank ?? sought.suit) !== undefined;
    if (isAsked) this.mirror.say(...describeFound(found, this.shown.scene));
    this.sought = sought;
    this.requestFrame();
    return found.length;
  }

  suggest(move: string): void {
    const legal = this.shown?.view.moves.find((each) => each.move === move);
    if (!this.shown || !legal) return;
    this.makeWay();
    this.mark(undefined);
    this.suggestion = suggestionOf(legal, this.shown.scene);
    this.isPreviewDue = true;
    this.controls?.suggest(legal);
    this.mirror.say(...describeRoute(legal, this.shown.scene));
  }

  mark(marks: MoveMarks | undefined): void {
    const { shown } = this;
    this.marked?.drawing.remove();
    this.marked = marks &&
      shown && { marks, drawing: drawMoveMarks(marks, shown.view.moves, shown.scene) };
    if (this.marked) this.mirror.surface.append(this.marked.drawing);
  }

  celebrate(): void {
    this.celebration?.cancel();
    this.celebration = new Celebration(this.mirror.surface, this.settings, {
      began: () => {
        this.sounds.play('win');
        this.listener?.celebrating(true);
      },
      ended: (isScattered) => {
        if (isScattered && this.shown) this.animator.deal([this.shown.scene]);
        this.requestFrame();
        this.listener?.celebrating(false);
      },
      redraw: () => this.requestFrame(),
    });
    this.requestFrame();
  }

  skipCelebration(): void {
    this.celebration?.skip();
  }

  announce(...sentences: Text[]): void {
    this.mirror.say(...sentences);
  }

  hush(): void {
    this.mirror.hush();
  }

  focus(): void {
    this.mirror.surface.focus({ preventScroll: true });
  }

  destroy(): void {
    this.celebration?.cancel();
    if (this.frame !== undefined) cancelAnimationFrame(this.frame);
    this.shown = undefined;
    for (const end of this.subscriptions) end();
    this.sounds.close();
    this.stage.destroy();
    this.mirror.destroy();
  }

  /** The old art stays on show until the new has come. */
  private async dress(): Promise<void> {
    if (nameLook(this.settings) === this.art.name) return;
    const art = await loadArt(this.settings);
    if (art.name !== nameLook(this.settings) || art.name === this.art.name) return;
    this.art = art;
    this.layOutAgain();
  }

  private tints({ view, game }: Shown, scene: Scene) {
    const { dimCards } = this.settings;
    const dims = dimCards === 'always' || (dimCards === 'spider' && game.isSpider);
    const stuck = dims ? stuckCards(scene, [...view.moves, ...view.supermoves]) : [];
    return tintsOf(scene, stuck, findCards(scene, this.sought));
  }

  private layoutFor(game: TableGame): Layout {
    const { clientWidth, clientHeight } = this.mirror.surface;
    const size =
      clientWidth && clientHeight ? { width: clientWidth, height: clientHeight } : HIDDEN_SIZE;
    const { leftHanded } = this.settings;
    const { cardFaces } = this.art.look;
    const layout = game.layOut(size, { leftHanded, largePrint: cardFaces === 'large-print' });
    this.stage.layFelt(layout, devicePixelRatio, this.art);
    return layout;
  }

  private deckFor({ cardWidth }: Layout): Deck {
    const width = Math.round(cardWidth * devicePixelRatio);
    const zoom = this.mirror.surface.parentElement?.currentCSSZoom ?? 1;
    const deck = this.shown?.deck;
    if (deck?.width === width && deck.art === this.art && deck.zoom === zoom) return deck;
    this.stage.forgetPictures();
    return new Deck(width, this.art, zoom);
  }

  /** After a reset of the GPU. Nothing has moved, so cards in the hand stay there. */
  private drawAgain(): void {
    if (!this.shown) return;
    this.stage.layFelt(this.shown.scene.layout, devicePixelRatio, this.art);
    this.skipCelebration();
    this.draw();
  }

  /** After a change of size, density, looks or language. */
  private layOutAgain(): void {
    if (!this.shown) return;
    const layout = this.layoutFor(this.shown.game);
    const scene = new Scene(this.shown.view.piles, layout);
    this.shown = { ...this.shown, scene, deck: this.deckFor(layout) };
    this.makeWay();
    this.animator.cut(scene);
    this.follow(this.shown, true, false);
    this.mark(this.marked?.marks);
    // A resized canvas is blank, and must not be seen so.
    this.draw();
  }

  private follow({ view, game, scene }: Shown, isFresh: boolean, isNewDeal: boolean): void {
    const state = { scene, moves: [...view.moves, ...view.supermoves], gestures: game.gestures };
    this.scene.value = scene;
    this.mirror.show(scene, view, game.gestures);
    this.controls ??= this.listener && this.controlsFor(state, this.listener);
    this.controls?.follow(state, isFresh, isNewDeal);
    this.requestFrame();
  }

  private controlsFor(first: TableState, listener: TableListener): Controls {
    const { mirror } = this;
    const scene = () => (this.shown ?? first).scene;
    return new Controls(first, listener, mirror.surface, this.animator, {
      clickMode: () => this.settings.clicks,
      touched: () => this.makeWay(),
      redraw: () => this.requestFrame(),
      sound: (cue) => this.sounds.play(cue),
      cursorMoved: ({ pile, depth }) => mirror.showCursor(pile, depth, scene()),
      pickedUp: ({ cards }, targets) => mirror.say(...describeGrip(cards, targets, scene())),
      picked: (cards, mates, isWhole) => mirror.say(...describePicks(cards, mates, isWhole)),
      putBack: () => mirror.say(message('speech-put-back')),
    });
  }

  /** Ends a hint or a celebration. */
  private makeWay(): void {
    if (this.suggestion && !this.isPreviewDue) this.animator.recall(this.suggestion.cards);
    this.suggestion = undefined;
    this.skipCelebration();
    this.requestFrame();
  }

  private requestFrame(): void {
    this.frame ??= requestAnimationFrame(() => {
      this.frame = undefined;
      this.draw();
    });
  }

  private draw(): void {
    const { shown, animator } = this;
    if (!shown) return;
    const now = performance.now();
    const isMoving = animator.advance(now) || this.preview();
    if (!isMoving) this.celebration?.advance(now, shown.scene, shown.deck);
    const away = this.celebration?.away;
    const cards = away
      ? new Map([...animator.cards].filter(([id]) => !away.has(id)))
      : animator.cards;

    const { view, deck } = shown;
    const scene = animator.scene ?? shown.scene;
    const highlights = this.suggestion ?? this.controls?.highlights;
    this.stage.draw(
      bottomFirst([
        ...placeSprites(scene, view, deck, highlights),
        ...cardSprites(cards, scene, deck, highlights, this.tints(shown, scene)),
        ...(away ? [] : captionSprites(scene, view, deck)),
      ]),
    );
    this.mirror.busy = isMoving;
    if (isMoving || away) this.requestFrame();
    else this.sounds.prepare();
  }

  /** Tells whether it set any card moving. */
  private preview(): boolean {
    if (!this.suggestion || !this.isPreviewDue) return false;
    this.isPreviewDue = false;
    this.animator.preview(this.suggestion.cards, this.suggestion.offset);
    return true;
  }
}
