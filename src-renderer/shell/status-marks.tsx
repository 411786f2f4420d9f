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
import { message } from '#shared/messages/message';
import { runCommand } from '../commands/actions';
import { outlook, proof } from '../assist/state';
import { Sentence } from '../text/sentence';
import { t } from '../text/words';

const ICONS = {
  winnable: BadgeCheck,
  yes: CircleCheck,
  unwinnable: CircleX,
  no: CircleX,
  unknown: CircleQuestionMark,
  checking: CircleDashed,
};

const wide = (words: string) => <span class="if-wide">{words}</span>;

export function ProofMark() {
  const known = proof.value;
  if (!known) return null;
  const { verdict } = known;
  const Icon = ICONS[verdict];
  const grade = known.verdict === 'winnable' && known.grade;
  const tip = grade ? t('proof-tip-graded', { grade }) : t('proof-tip');
  const text = grade ? message('proof-mark-graded', { grade }) : message('proof-mark', { verdict });
  const isProven = verdict === 'winnable';
  return (
    <span
      class={isProven ? 'mark yes' : 'mark'}
      data-status="Proof"
      title={isProven ? tip : undefined}
    >
      <Icon size={14} />
      <span>
        <Sentence text={text} elements={{ wide }} />
      </span>
    </span>
  );
}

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
  const answer = t('outlook-answer', { outlook: shown });
  if (shown === 'withheld') {
    return (
      <button type="button" title={t('outlook-turn-on-tip')} onClick={() => runCommand('outlook')}>
        {t('outlook-question')} <b data-status="Outlook">{answer}</b>
      </button>
    );
  }
  const Icon = ICONS[shown];
  const takeMeBack = t('outlook-take-me-back');
  return (
    <span class="outlook" title={t('outlook-tip')}>
      {t('outlook-question')}
      <b class={`mark ${shown}`} data-status="Outlook">
        <Icon size={14} />
        {answer}
      </b>
      {shown === 'no' && (
        <button
          type="button"
          aria-label={takeMeBack}
          title={takeMeBack}
          onClick={() => runCommand('takeMeBack')}
        >
          <Rewind size={14} />
          {wide(takeMeBack)}
        </button>
      )}
    </span>
  );
}
