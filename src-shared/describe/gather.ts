import { message, type Message } from '../messages/message';
import { paragraph, type Facts } from '../rules/facts';
import { usedMechanisms } from '../rules/mechanisms';

import { hasHiddenCards } from '../rules/phrases/piles';
import { fullBonusOf, PER_CARD_PLACED, PER_CARD_TURNED } from '../rules/scores/general';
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
  const said = usedMechanisms(rules).flatMap((mechanism) => mechanism.facts(rules));
  const last = <Key extends keyof Facts>(key: Key) => said.findLast((facts) => facts[key])?.[key];
  const goal = last('goal');
  if (!goal) throw new Error(`No mechanism states the goal "${rules.goal}".`);
  const all = [defaults(rules, last('scoresFor') || message(`score-${rules.goal}`)), ...said];
  return {
    goal,
    kind: last('kind'),
    tableauLeads: last('tableauLeads'),
    leavingLeads: last('leavingLeads'),
    gistSaysAll: last('gistSaysAll'),
    setUp: overlaid(all.map(({ setUp }) => setUp)),
    play: overlaid(all.map(({ play }) => play)),
    special: overlaid(all.map(({ special }) => special)),
    gist: overlaid(all.map(({ gist }) => gist)),
    details: overlaid(all.map(({ details }) => details)),
    traits: overlaid(all.map(({ traits }) => traits)),
  };
}

/** What holds unless a mechanism says otherwise. */
function defaults(rules: Rules, deed: Message): Facts {
  const { goal, dealing, tableau } = rules;
  const points = PER_CARD_PLACED;
  const goalTrait = message(`goal-${goal}-trait`);
  return {
    setUp: { tableau: message('tableau-none') },
    play: {
      score: paragraph(
        hasHiddenCards(tableau?.piles)
          ? message('score-rule-with-turns', { points, deed, perTurn: PER_CARD_TURNED })
          : message('score-rule', { points, deed }),
        message('score-win-bonus', { bonus: fullBonusOf(rules) }),
      ),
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

function overlaid<Part extends object>(parts: (Part | undefined)[]): Partial<Part> {
  const whole: Partial<Part> = {};
  for (const part of parts) for (const topic in part) if (part[topic]) whole[topic] = part[topic];
  return whole;
}
