import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { typedCards } from '#shared/boards/typed-cards';
import {
  cardsLeft,
  dealtTo,
  faceDownIn,
  isFull,
  place,
  placeTheRest,
  takesTheRest,
  type SetUp,
} from '#shared/boards/set-up';
import { suitOf, type Face } from '#shared/cards/card';
import { cardName } from '#shared/cards/words';
import { message, type Message, type Text } from '#shared/messages/message';
import { Button } from '../../components/button';
import { t, worded } from '../../text/words';
import { CardChip } from './card-chip';
import { nameOfPile } from './name-of-pile';
import { PileEntry } from './pile-entry';
import { SetUpChoices } from './set-up-choices';
import { cleared, draftOf, keepDraft, type Draft } from './set-up-state';
import { TableSketch } from './table-sketch';

const random = (bound: number) => Math.floor(Math.random() * bound);

function refusalOf(setUp: SetUp, face: Face): Message | undefined {
  const { ruleset, piles, chosen } = setUp;
  if (isFull(setUp)) return message('set-up-full', { pile: nameOfPile(ruleset, chosen) });
  if (cardsLeft(setUp).includes(face)) return undefined;
  const [card, pile] = [cardName(face), piles.findIndex((cards) => cards.includes(face))];
  return pile < 0
    ? message('set-up-not-in-game', { card })
    : message('set-up-already-placed', { card, pile: nameOfPile(ruleset, pile) });
}

function sketchOf(setUp: SetUp) {
  const { ruleset, piles, isMidGame } = setUp;
  const isVeiled = (pile: number, index: number) =>
    ruleset.dealing.hidden.includes(pile) ||
    (isMidGame ? index < faceDownIn(setUp, pile) : ruleset.patterns[pile][index] === 'd');
  return {
    piles: piles.map((cards, pile) =>
      cards.map((face, index) => ({ face, isVeiled: isVeiled(pile, index) })),
    ),
    places: piles.map((_, pile) => (isMidGame ? 0 : dealtTo(ruleset, pile))),
  };
}

/** `fault` is what keeps the cards from being dealt. */
export function SetUpPane({ draft, fault }: { draft: Draft; fault?: Text }) {
  const { game, houseRules, setUp } = draft;
  const { ruleset } = setUp;
  const field = useRef<HTMLInputElement>(null);
  const [slip, setSlip] = useState<Message>();
  const left = cardsLeft(setUp);
  const before = cleared.value;
  useLayoutEffect(() => {
    if (!document.activeElement?.matches(':focus-visible[role="tab"]')) field.current!.focus();
  }, []);

  function change(next: SetUp, refusal?: Message) {
    setSlip(refusal);
    keepDraft({ ...draft, setUp: next });
  }

  function placeAll(faces: Face[], otherwise?: Message) {
    let next = setUp;
    for (const face of faces) {
      const refusal = refusalOf(next, face);
      if (refusal) return change(next, refusal);
      next = place(next, face);
    }
    change(next, otherwise);
  }

  function onType(text: string): string {
    const { faces, rest, isSlip } = typedCards(text);
    placeAll(faces, isSlip ? message('set-up-not-a-card', { text: rest.slice(0, 20) }) : undefined);
    return isSlip ? '' : rest;
  }

  function choose(chosen: number) {
    change({ ...setUp, chosen });
    field.current!.focus();
  }

  const warning = slip ?? (left.length === 0 ? fault : undefined);
  const faces = [...ruleset.copies.keys()].filter((face) => ruleset.copies[face] > 0);
  const suits = [...new Set(faces.map(suitOf))].sort((one, other) => one - other);
  return (
    <div class="bring-panes set-up-pane">
      <div class="bring-column">
        <SetUpChoices draft={draft} />
        <TableSketch
          {...sketchOf(setUp)}
          ruleset={ruleset}
          label={t('set-up-table')}
          chosen={setUp.chosen}
          onChoose={choose}
        />
        <PileEntry setUp={setUp} field={field} onChange={change} onType={onType} />
        <p class={warning ? 'set-up-note field-error' : 'set-up-note soft'} role="status">
          {warning ? worded(warning) : t('set-up-keys')}
        </p>
      </div>
      <div class="bring-column">
        <h3 aria-live="polite">{t('set-up-left', { count: left.length })}</h3>
        <div class="card-tray" role="group" aria-label={t('set-up-tray')}>
          {suits.map((suit) => (
            <div key={suit}>
              {faces
                .filter((face) => suitOf(face) === suit)
                .map((face) => (
                  <CardChip
                    key={face}
                    face={face}
                    count={left.filter((each) => each === face).length}
                    onPick={() => placeAll([face])}
                  />
                ))}
            </div>
          ))}
        </div>
        <Button
          title={t('set-up-rest-tip')}
          aria-disabled={left.length === 0 || !takesTheRest(setUp)}
          onClick={() => change(placeTheRest(setUp, random))}
        >
          {t('set-up-rest')}
        </Button>
        <Button
          tone="quiet"
          data-press="once"
          aria-disabled={!before && left.length === ruleset.pack.length}
          onClick={() =>
            before ? keepDraft(before) : change(draftOf(game, houseRules, setUp.isMidGame).setUp)
          }
        >
          {t(before ? 'command-undo' : 'set-up-clear')}
        </Button>
      </div>
    </div>
  );
}
