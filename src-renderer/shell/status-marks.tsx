import './assist.css';
import {
  BadgeCheck,
  CircleCheck,
  CircleDashed,
  CircleQuestionMark,
  CircleX,
  Rewind,
} from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import type { Outlook } from '#shared/bridge/assist';
import { runCommand } from '../commands/actions';
import { GRADE_MEASURE, GRADE_WORDS } from '../assist/grade-words';
import { outlook, proof } from '../assist/state';

const UNPROVEN = {
  checking: { Icon: CircleDashed, word: 'Not proven yet' },
  unknown: { Icon: CircleQuestionMark, word: 'Not proven' },
  unwinnable: { Icon: CircleX, word: 'Not winnable' },
};

export function ProofMark() {
  const known = proof.value;
  if (!known) return null;
  if (known.verdict !== 'winnable') {
    const { Icon, word } = UNPROVEN[known.verdict];
    return (
      <span class="mark" data-status="Proof">
        <Icon size={14} />
        {word}
      </span>
    );
  }
  const words = known.grade && GRADE_WORDS[known.grade];
  const title = words ? `${GRADE_MEASURE} ${words.meaning}` : 'The solver has won this deal.';
  return (
    <span class="mark yes" data-status="Proof" title={title}>
      <BadgeCheck size={14} />
      <span>
        {words && <span class="if-wide">Winnable · </span>}
        {words?.label ?? 'Winnable'}
      </span>
    </span>
  );
}

const OUTLOOKS = {
  yes: { Icon: CircleCheck, word: 'Yes' },
  no: { Icon: CircleX, word: 'No' },
  unknown: { Icon: CircleQuestionMark, word: 'Unknown' },
  checking: { Icon: CircleDashed, word: 'Checking' },
};

/** Most answers come within this, and the mark should not blink at every move. */
const BLINK_MS = 150;

function useSteadyOutlook(): Outlook | null {
  const now = outlook.value;
  const [earlier, setEarlier] = useState(now);
  useEffect(() => {
    const timer = setTimeout(() => setEarlier(now), now === 'checking' ? BLINK_MS : 0);
    return () => clearTimeout(timer);
  }, [now]);
  return now === 'checking' ? (earlier ?? now) : now;
}

export function OutlookMark() {
  const shown = useSteadyOutlook();
  if (!shown) return null;
  if (shown === 'withheld') {
    return (
      <button type="button" title="Turn on for this game" onClick={() => runCommand('outlook')}>
        Can I still win? <b data-status="Outlook">Off for this game</b>
      </button>
    );
  }
  const { Icon, word } = OUTLOOKS[shown];
  return (
    <span class="outlook" title="The solver sees every card">
      Can I still win?
      <b class={`mark ${shown}`} data-status="Outlook">
        <Icon size={14} />
        {word}
      </b>
      {shown === 'no' && (
        <button
          type="button"
          aria-label="Take me back"
          title="Take me back"
          onClick={() => runCommand('takeMeBack')}
        >
          <Rewind size={14} />
          <span class="if-wide">Take me back</span>
        </button>
      )}
    </span>
  );
}
