import { NO_CARD } from '../../cards/card';
import { message } from '../../messages/message';
import { paragraph } from '../facts';
import { goesOnlyWith, needs } from '../faults';
import type { Mechanism, Zod } from '../mechanism';
import { toOf, transferMove } from '../move';
import { misfit } from '../phrases/misfit';
import { exampleOf, orderOf, wrapRule } from '../phrases/sequences';
import { ALL_FACES, follows, Relation, sequenceFields } from '../relation';
import { checkTransfer } from '../transfer';

const settings = (z: Zod) => ({
  /** How a card from the reserve may be built on the waste. An empty waste takes any. */
  stock: { build: z.strictObject(sequenceFields(z)).optional() },
});

export const builtWaste: Mechanism<typeof settings> = {
  settings,
  isUsed: ({ stock }) => stock?.build !== undefined,
  faults: ({ stock, reserve }) => [
    !reserve && needs('stock.build', 'reserve'),
    stock?.to !== 'waste' && needs('stock.build', 'stock.to = waste'),
    goesOnlyWith('stock.build', stock, ['to', 'draw', 'passes', 'build'], 'stock.'),
    goesOnlyWith('stock.build', reserve, ['piles'], 'reserve.'),
  ],
  install({ rules, piles, hooks, listers }) {
    const builds = new Relation(
      (under, over) => follows(rules.stock!.build!, under, over),
      () => true,
    );
    hooks[piles.waste].checkTarget = (position, from, to, count) => {
      if (piles.roles[from] !== 'reserve') return 'waste-takes-reserve';
      if (count > 1) return 'one-at-a-time';
      return builds.allows(position.top(to), position.top(from)) ? undefined : 'misfit';
    };
    listers.push((position, moves) => {
      for (const from of piles.reserve) {
        if (position.top(from) === NO_CARD || checkTransfer(position, from, piles.waste, 1))
          continue;
        moves.add(transferMove(from, piles.waste));
      }
    });
  },
  facts({ stock }) {
    const build = stock!.build!;
    const order = orderOf(build);
    return {
      play: {
        waste: paragraph(
          message('built-waste-rule', { order, example: exampleOf(build) }),
          wrapRule(build),
          message('built-waste-empty', { comesRound: stock!.passes !== 1 }),
        ),
      },
      details: { building: message('built-waste-detail') },
      traits: {
        waste: {
          is: message('built-waste-trait', { order }),
          otherwise: message('waste-plain-trait'),
        },
      },
    };
  },
  refusals: {
    misfit(position, move) {
      const { rules, piles } = position.ruleset;
      if (toOf(move) !== piles.waste) return undefined;
      const top = position.top(piles.waste);
      const faces = ALL_FACES.filter((face) => follows(rules.stock!.build!, top, face));
      return misfit(faces, top, 'refusal-space-misfit');
    },
  },
  solving: () => ({
    promises: ['likePlaces', 'homeIsSafe', 'plainHomes', 'onlyBuilds', 'irreversible'],
    // Any card may be the link that lets another out of the reserve.
    disturbs: (position) => position.countIn(position.ruleset.piles.reserve) > 0,
  }),
};
