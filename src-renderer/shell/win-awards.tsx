import type { VNode } from 'preact';
import { succeed, type Reply } from '#shared/result';
import { bridge } from '../bridge/client';
import { settings } from '../state/settings';
import { view } from '../state/table';
import { useAnswer } from '../state/use-answer';

async function lineOfAwards(): Promise<Reply<VNode | null>> {
  const answer = await bridge.call('collection');
  if (!answer.ok) return answer;
  const awards = answer.value.awards.filter(({ isNew }) => isNew);
  if (awards.length === 0) return succeed(null);
  // The medals are loaded only now. A win is whole without them.
  const art = await import('../screens/awards/new-awards').catch(() => null);
  return succeed(art && <art.NewAwards awards={awards} />);
}

/** The awards that the win on the table has earned, if any. */
export function WinAwards() {
  const line = useAnswer(lineOfAwards, [view.value.attempt]);
  return settings.value.showCollection ? line : null;
}
