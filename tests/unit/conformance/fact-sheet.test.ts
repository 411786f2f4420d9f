import { describe, expect, test } from 'vitest';
import { isFaceDown } from '#shared/cards/card';
import { findGame, GAMES } from '#shared/games/catalogue';
import { numberedDeal } from '#shared/rules/deal';
import { spellDeal } from '#shared/rules/deal-cards';
import { openingPosition } from '#shared/rules/opening';
import { rulesetOf } from '../../support/arrange';
import { pilesIn, readFixtureLines } from '../../support/oracles';
import { asSheetLine, restated } from './sheet-line';

describe('against the fact sheet', () => {
  const lines = readFixtureLines('fact-sheet').map(restated);
  // A game with special rules may have only its id and tier there.
  const shipped = lines.filter(({ id, name }) => name && findGame(id));

  test('every game is there, but for lesser ones with special rules', () => {
    const missing = lines.filter(
      ({ id, tier, special }) => !findGame(id) && (tier === 1 || !special),
    );
    expect(missing).toEqual([]);
  });

  test('every field agrees', () => {
    for (const { special: _special, aliases, ...line } of shipped) {
      // Baize also knows games by other collections' names.
      const expected = { ...line, aliases: expect.arrayContaining(aliases) };
      expect.soft(asSheetLine(findGame(line.id))).toEqual(expected);
    }
  });

  test('only games with a special note use the fields that stand for one', () => {
    const special =
      /"(osmosis|deadKings|chosenFrom|spacesFromReserve|play|without)"|once-stock|scattered/;
    const users = GAMES.filter(({ rules }) => special.test(JSON.stringify(rules)));
    expect(users.filter(({ id }) => lines.some((line) => line.id === id && !line.special))).toEqual(
      [],
    );
  });

  test('the cards are dealt in its shape', () => {
    for (const line of shipped) {
      const ruleset = rulesetOf(line.id);
      const { piles } = ruleset;
      const position = openingPosition(ruleset, numberedDeal(ruleset, 3));
      const facesOf = (pile) =>
        position
          .cards(pile)
          .map((card) => (isFaceDown(card) ? 'd' : 'u'))
          .join('');
      const due = (part) =>
        part?.faces ??
        part?.down.map((down, pile) => 'd'.repeat(down) + 'u'.repeat(part.up[pile])) ??
        [];
      const starters = (line.foundations?.sets ?? []).reduce((sum, set) => sum + set.dealt, 0);
      const skimmed = position.countIn(piles.foundations) - starters;
      const lessSkimmed = (count, deal) => count - (line.deal === deal ? skimmed : 0);

      if (!line.deal?.startsWith('skim')) expect(skimmed, line.id).toBe(0);
      const isShort = line.deal === 'skim' || line.deal === 'skim-aces-short';
      if (line.tableau?.shape || isShort) {
        const cards = line.tableau.shape?.cards ?? due(line.tableau).join('').length;
        expect(position.countIn(piles.tableau), line.id).toBe(isShort ? cards - skimmed : cards);
      } else {
        expect(piles.tableau.map(facesOf), line.id).toEqual(due(line.tableau));
      }
      expect(piles.reserve.filter(() => line.reserve).map(facesOf), line.id).toEqual(
        due(line.reserve),
      );
      expect(position.countIn(piles.cells), line.id).toBe(line.cells?.filled ?? 0);
      if (line.stock) {
        expect(position.height(piles.stock), line.id).toBe(
          lessSkimmed(line.stock.cards, 'skim-aces'),
        );
      }
    }
  });

  test('FreeCell’s deals are Microsoft’s', () => {
    const ruleset = rulesetOf('freecell');
    const deals = readFixtureLines('microsoft-deals');
    expect(deals).toHaveLength(5);
    for (const { deal, tableau } of deals) {
      expect(spellDeal(ruleset, numberedDeal(ruleset, deal)).tableau).toEqual(pilesIn(tableau));
    }
  });
});
