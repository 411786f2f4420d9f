import { expect } from 'vitest';
import { rankNamed } from '#shared/cards/names';
import { english } from '#shared/messages/english';
import { unwrap } from '#shared/result';
import { isWon } from '#shared/rules/goal';
import { checkMove, legalMoves } from '#shared/rules/legal-moves';
import { parseMove } from '#shared/rules/notation';
import { playLine, readMove } from '#shared/rules/read-move';
import { arrange, spell } from './arrange';
import { pileNamed } from './random-play';

/** A chain of expectations about a position, which `arrange` sets up. `base` is the base rank. */
export function given(id, { base, ...piles }, houseRules = {}) {
  const position = arrange(id, piles, houseRules);
  if (base) position.baseRank = rankNamed(base);
  const listed = () => spell(position, legalMoves(position));
  const objectionTo = (text) =>
    checkMove(position, unwrap(parseMove(position.ruleset.piles, text)));
  const chain = {
    position,
    allows(...moves) {
      expect(listed()).toEqual(expect.arrayContaining(moves));
      for (const move of moves) expect(objectionTo(move), move).toBeUndefined();
      return chain;
    },
    allowsOnly(...moves) {
      expect(new Set(listed())).toEqual(new Set(moves));
      return chain;
    },
    /** Each move with the objection to it. */
    refuses(objections) {
      for (const [move, objection] of Object.entries(objections)) {
        expect(objectionTo(move), move).toBe(objection);
        expect(listed()).not.toContain(move);
      }
      return chain;
    },
    explains(move, error) {
      expect(english.format(readMove(position, move).error)).toBe(error);
      return chain;
    },
    play(line) {
      unwrap(playLine(position, line.split(' ')));
      return chain;
    },
    shows(expected) {
      const names = Object.keys(expected);
      expect(Object.fromEntries(names.map((name) => [name, pileNamed(position, name)]))).toEqual(
        expected,
      );
      return chain;
    },
    isWon(expected = true) {
      expect(isWon(position)).toBe(expected);
      return chain;
    },
  };
  return chain;
}

/** One card to a pile, from `t1` on. A dot leaves a place empty. */
export const places = (text) =>
  Object.fromEntries(
    text.split(/\s+/).map((card, index) => [`t${index + 1}`, card === '.' ? '' : card]),
  );
