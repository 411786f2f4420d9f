import { view } from '../state/table';
import { worded } from '../text/words';

/** What a game that waits for a choice asks of the player. */
export function Prompt() {
  const { prompt, paused, status } = view.value;
  const shown = paused || status === 'won' ? undefined : prompt;
  if (!shown) return null;
  // Hidden from screen readers only because the table speaks it.
  return (
    <p class="prompt" aria-hidden="true">
      {worded(shown)}
    </p>
  );
}
