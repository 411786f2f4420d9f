import { useEffect, useState } from 'preact/hooks';
import type { RulesSurvey } from '#shared/bridge/own-games';
import type { Game } from '#shared/games/game';
import type { Reply } from '#shared/result';
import { dealsIn } from '#shared/survey/win-share';
import { bridge } from '../../bridge/client';

/** So that rules which the player only passes through are not searched. */
const SETTLE_MS = 400;

/** Has the solver try a game's first deals, for as long as the game is on show. */
export function useSurvey({ id, rules }: Game): Reply<RulesSurvey> | undefined {
  const [latest, setLatest] = useState<{ id: string; answer: Reply<RulesSurvey> }>();
  useEffect(() => {
    let isWanted = true;
    async function advance() {
      const answer = await bridge.call('surveyRules', { rules });
      if (!isWanted) return;
      setLatest({ id, answer });
      if (answer.ok && dealsIn(answer.value.share) < answer.value.deals) void advance();
    }
    const timer = setTimeout(() => void advance(), SETTLE_MS);
    return () => {
      isWanted = false;
      clearTimeout(timer);
    };
  }, [id]);
  return latest?.id === id ? latest.answer : undefined;
}
