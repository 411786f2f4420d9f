import { message, type Message } from '../messages/message';
import { PER_CARD_PLACED, PER_CARD_TURNED } from '../play/score';
import type { Facts } from '../rules/facts';
import { usedMechanisms } from '../rules/mechanisms';

import { hasHiddenCards } from '../rules/phrases/piles';
import type { Rules } from '../rules/vocabulary';

type GameFacts = Facts & { goal: Message };

const gathered = new WeakMap<Rules, GameFacts>();

/** All that a game's mechanisms say, topic by topic. */
export function factsOf(rules: Rules): GameFacts {
  let facts = gathered.get(rules);
  if (!facts) gathered.set(rules, (facts = gather(rules)));
  return facts;
}

function gather(rules: Rules): GameFacts {
  const said = usedMechanisms(rules)
    .flatMap((mechanism) => mechanism.facts(rules))
    .reduce(merged);
  const { goal, scoresFor } = said;
  if (!goal) throw new Error(`No mechanism states the goal "${rules.goal}".`);
  return { ...merged(defaults(rules, scoresFor || message(`score-${rules.goal}`)), said), goal };
}

/** What holds unless a mechanism says otherwise. */
function defaults(rules: Rules, deed: Message): Facts {
  const { goal, dealing, tableau } = rules;
  const points = PER_CARD_PLACED;
  const goalTrait = message(`goal-${goal}-trait`);
  return {
    setUp: { tableau: message('tableau-none') },
    play: {
      score: hasHiddenCards(tableau?.piles)
        ? message('score-rule-with-turns', { points, deed, perTurn: PER_CARD_TURNED })
        : message('score-rule', { points, deed }),
    },
    gist: { goal: goalTrait },
    traits: {
      goal: { is: goalTrait },
      dealing: dealing && {
        is: message(`dealing-${dealing}-trait`),
        otherwise: message('dealing-ordinary-trait'),
      },
    },
  };
}

const merged = (earlier: Facts, later: Facts): Facts => ({
  ...overlaid(earlier, later),
  setUp: overlaid(earlier.setUp, later.setUp),
  play: overlaid(earlier.play, later.play),
  special: overlaid(earlier.special, later.special),
  gist: overlaid(earlier.gist, later.gist),
  details: overlaid(earlier.details, later.details),
  traits: overlaid(earlier.traits, later.traits),
});

function overlaid<Part extends object>(earlier?: Part, later?: Part): Partial<Part> {
  const part: Partial<Part> = { ...earlier };
  for (const topic in later) if (later[topic]) part[topic] = later[topic];
  return part;
}
