import type { Settings } from '#shared/bridge/settings';
import type { TableUpdate, TableView } from '#shared/bridge/table';
import { CATALOGUE } from '#shared/games/catalogue';
import { unwrap } from '#shared/result';
import { withHouseRules } from '#shared/games/house-rules';
import { layOut, type Layout } from '#shared/layout/layout';
import { gesturesOf } from '#shared/play/gestures';
import type { Rules } from '#shared/rules/vocabulary';
import { Deck, loadIndexFont, nameLook } from '../deck/deck';
import { Sounds } from '../sound/sounds';
import { Cascade } from './cascade';
import { Controls } from './controls';
import { Director } from './director';
import { bottomFirst, captionFigures, cardFigures, placeFigures } from './drawing';
import { Mirror } from './mirror';
import { paceOf, wantsLessMotion } from './pace';
import { Scene } from './scene';
import { describeRoute, describeUpdate } from './speech';
import { Stage } from './stage';
import { suggestionOf, type Suggestion } from './suggestion';
import type { MountTable, Table, TableListener } from './table-api';
import { watchViewport } from './viewport';

/** Stands in while the table is not on show. */
const HIDDEN_SIZE = { width: 400, height: 300 };

/** A game on the table, laid out and with its deck painted to size. */
interface Setup {
  view: TableView;
  rules: Rules;
  scene: Scene;
  deck: Deck;
}

export const mountTable: MountTable = async (container, settings, listener) => {
  const mirror = new Mirror(container, listener !== undefined);
  const [stage] = await Promise.all([Stage.create(mirror.surface), loadIndexFont()]);
  return new CardTable(mirror, stage, settings, listener);
};

class CardTable implements Table {
  private readonly sounds = new Sounds();
  private readonly director = new Director((cue) => this.sounds.play(cue));
  private readonly stopWatching: () => void;
  private setup: Setup | undefined;
  private controls: Controls | undefined;
  private suggestion: Suggestion | undefined;
  /** A suggestion is acted out once the cards have landed. */
  private isRehearsalDue = false;
  /** `due` until the winning move's cards have landed. */
  private celebration: Cascade | 'due' | undefined;
  private frame: number | undefined;

  constructor(
    private readonly mirror: Mirror,
    private readonly stage: Stage,
    private settings: Settings,
    private readonly listener: TableListener | undefined,
  ) {
    this.sounds.isOn = settings.sound;
    this.stopWatching = watchViewport(mirror.surface, () => this.layOutAgain());
    stage.onRestored = () => this.layOutAgain(true);
  }

  show(update: TableUpdate): void {
    const { cause, steps, view } = update;
    const game = unwrap(CATALOGUE.atRevision(view.game, view.revision));
    const before = this.setup;
    if (cause === 'status' && before?.view.attempt === view.attempt) {
      before.view = view;
      return this.follow(before, false, false);
    }
    const rules = withHouseRules(game, view.houseRules);
    const isNew = before?.view.attempt !== view.attempt || cause === 'deal' || cause === 'resume';
    const layout = before && !isNew ? before.scene.layout : this.layoutFor(rules);
    const scene = new Scene(view.piles, layout);
    const scenes = [...steps.map(({ piles }) => new Scene(piles, layout)), scene];
    this.setup = { view, rules, scene, deck: this.deckFor(layout) };

    this.makeWay();
    this.director.pace = paceOf(this.settings);
    if (cause === 'deal') this.director.deal(scenes);
    else if (isNew) this.director.cut(scene);
    else this.director.play(scenes);
    this.celebration = view.status === 'won' && !isNew ? 'due' : undefined;
    const told = isNew ? { ...update, cause: 'resume' as const } : update;
    this.mirror.say(describeUpdate(told, game.name, [before?.scene ?? scene, ...scenes]));
    this.mirror.busy = true;
    this.follow(this.setup, isNew, isNew);
  }

  configure(settings: Settings): void {
    const looks = (each: Settings) => `${nameLook(each)} ${each.leftHanded}`;
    const looksChanged = looks(settings) !== looks(this.settings);
    this.settings = settings;
    this.sounds.isOn = settings.sound;
    if (looksChanged) this.layOutAgain();
  }

  suggest(move: string): void {
    const legal = this.setup?.view.moves.find((each) => each.move === move);
    if (!this.setup || !legal) return;
    this.makeWay();
    this.suggestion = suggestionOf(legal, this.setup.scene);
    this.isRehearsalDue = true;
    this.controls?.suggest(legal);
    this.mirror.say(describeRoute(legal, this.setup.scene));
  }

  announce(text: string): void {
    this.mirror.say(text);
  }

  focus(): void {
    this.mirror.surface.focus({ preventScroll: true });
  }

  destroy(): void {
    if (this.frame !== undefined) cancelAnimationFrame(this.frame);
    this.setup = undefined;
    this.stopWatching();
    this.sounds.close();
    this.stage.destroy();
    this.mirror.destroy();
  }

  private layoutFor(rules: Rules): Layout {
    const { clientWidth, clientHeight } = this.mirror.surface;
    const size =
      clientWidth && clientHeight ? { width: clientWidth, height: clientHeight } : HIDDEN_SIZE;
    const { leftHanded, cardFaces, felt } = this.settings;
    const layout = layOut(rules, size, { leftHanded, largePrint: cardFaces === 'large-print' });
    this.stage.layCloth(layout, devicePixelRatio, felt);
    return layout;
  }

  private deckFor({ cardWidth }: Layout, isSpoilt = false): Deck {
    const width = Math.round(cardWidth * devicePixelRatio);
    const deck = isSpoilt ? undefined : this.setup?.deck;
    if (deck?.width === width && nameLook(deck.look) === nameLook(this.settings)) return deck;
    this.stage.forgetPictures();
    return new Deck(width, this.settings);
  }

  /** After a change of size, density or looks, or when the pictures were lost with the GPU. */
  private layOutAgain(isSpoilt = false): void {
    if (!this.setup) return;
    const layout = this.layoutFor(this.setup.rules);
    const scene = new Scene(this.setup.view.piles, layout);
    this.setup = { ...this.setup, scene, deck: this.deckFor(layout, isSpoilt) };
    this.makeWay();
    this.director.cut(scene);
    this.follow(this.setup, true, false);
    // A resized canvas is blank, and must not be seen so.
    this.draw();
  }

  private follow({ view, rules, scene }: Setup, isFresh: boolean, isNewDeal: boolean): void {
    const position = { scene, moves: view.moves, gestures: gesturesOf(rules) };
    this.mirror.show(scene, view, position.gestures);
    this.controls ??=
      this.listener &&
      new Controls(position, this.listener, this.mirror, this.director, {
        touched: () => this.makeWay(),
        redraw: () => this.requestFrame(),
        sound: (cue) => this.sounds.play(cue),
      });
    this.controls?.follow(position, isFresh, isNewDeal);
    this.requestFrame();
  }

  /** Ends a hint or a cascade. */
  private makeWay(): void {
    if (this.suggestion && !this.isRehearsalDue) this.director.recall(this.suggestion.cards);
    this.suggestion = undefined;
    if (this.celebration !== 'due') this.celebration = undefined;
    this.requestFrame();
  }

  private requestFrame(): void {
    this.frame ??= requestAnimationFrame(() => {
      this.frame = undefined;
      this.draw();
    });
  }

  private draw(): void {
    const { setup, director } = this;
    if (!setup) return;
    const now = performance.now();
    const tumbling = this.tumble(setup.scene, now);
    const isMoving = director.advance(now) || this.rehearse();
    if (!isMoving && this.celebration === 'due') this.celebrate(setup.scene, now);

    const { view, deck } = setup;
    const scene = director.scene ?? setup.scene;
    const marks = this.suggestion ?? this.controls?.marks;
    this.stage.draw(
      bottomFirst([
        ...placeFigures(scene, view, deck, marks),
        ...cardFigures(director.actors, scene, deck, marks, tumbling),
        ...captionFigures(scene, view, deck),
      ]),
    );
    this.mirror.busy = isMoving;
    if (isMoving || this.celebration) this.requestFrame();
    else this.sounds.prepare();
  }

  /** Tells whether it set any card moving. */
  private rehearse(): boolean {
    if (!this.suggestion || !this.isRehearsalDue) return false;
    this.isRehearsalDue = false;
    this.director.rehearse(this.suggestion.cards, this.suggestion.offset);
    return true;
  }

  /** When the cascade has run its course, the cards are gathered back to where they lay. */
  private tumble(scene: Scene, now: number) {
    if (!(this.celebration instanceof Cascade)) return undefined;
    const poses = this.celebration.posesAt(now);
    if (poses) return poses;
    this.celebration = undefined;
    this.director.deal([scene]);
    return undefined;
  }

  private celebrate(scene: Scene, now: number): void {
    this.celebration = wantsLessMotion() ? undefined : new Cascade(scene, now);
    this.sounds.play('win');
    this.listener?.celebrating();
  }
}
