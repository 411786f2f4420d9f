import { useLayoutEffect, useState } from 'preact/hooks';
import type { Reply } from '#shared/result';
import { reportFailure } from './notices';

/** Asks again whenever `inputs` change, and keeps the last answer on show in the meantime. */
export function useAnswer<Answer>(
  ask: () => Promise<Reply<Answer>>,
  inputs: readonly unknown[],
): Answer | undefined {
  const [answer, setAnswer] = useState<Answer>();
  useLayoutEffect(() => {
    let isWanted = true;
    void ask().then((result) => {
      if (!isWanted) return;
      if (result.ok) setAnswer(result.value);
      else reportFailure('screen', result);
    });
    return () => void (isWanted = false);
  }, inputs);
  return answer;
}
