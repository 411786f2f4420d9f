import './assist.css';
import { LoaderCircle, X } from 'lucide-preact';
import { useEffect, useState } from 'preact/hooks';
import { IconButton } from '../components/button';
import { CommandButton } from '../commands/command-button';
import { t, worded } from '../text/words';
import { useTableFocusAfter } from './use-table-focus';
import { view } from '../state/table';
import { announceReport, dismissAdvice } from '../assist/asking';
import { deadEnd, unprovenDeal } from '../assist/standing-reports';
import { advice, type Report } from '../assist/state';

/**
 * The answer to the player's last question, or else what holds of the game unasked. It takes
 * neither the focus nor the table: the player may want to look, or to move cards anyway.
 */
export function AdviceBar() {
  const { status, attempt, paused } = view.value;
  const standing = { stuck: deadEnd(), playing: unprovenDeal(), won: undefined }[status];
  const [isDismissed, setDismissed] = useState(false);
  useEffect(() => setDismissed(false), [status, attempt]);
  useEffect(() => {
    if (standing && !isDismissed) announceReport(standing);
  }, [JSON.stringify([standing?.text, standing?.detail]), attempt, isDismissed]);

  const asked = advice.value;
  useTableFocusAfter(asked !== null);
  useTableFocusAfter(standing !== undefined && !isDismissed);
  if (paused || asked?.kind === 'solution') return null;
  if (asked?.kind === 'waiting')
    return <Bar icon={LoaderCircle} text={asked.text} closing={t('button-cancel')} />;
  if (asked) {
    const close = () => {
      // Otherwise the same words would stay, as if the button had failed.
      if (asked.text.id === standing?.text.id) setDismissed(true);
      dismissAdvice();
    };
    return <Bar {...asked} onClose={close} />;
  }
  if (!standing || isDismissed) return null;
  const label = status === 'stuck' ? t('advice-dead-end-region') : undefined;
  return <Bar {...standing} label={label} onClose={() => setDismissed(true)} />;
}

interface BarProps extends Report {
  label?: string;
  closing?: string;
  onClose?: () => void;
}

function Bar({ icon: Icon, text, detail, offers = [], ...rest }: BarProps) {
  const {
    label = t('advice-region'),
    closing = t('button-dismiss'),
    onClose = dismissAdvice,
  } = rest;
  return (
    <section class="advice" aria-label={label}>
      <Icon size={18} />
      <div class="advice-words">
        <p>{worded(text)}</p>
        {detail && (
          <p class="soft" title={worded(detail)}>
            {worded(detail)}
          </p>
        )}
      </div>
      {offers.map((name) => (
        <CommandButton key={name} name={name} tone={name === offers.at(-1) ? 'primary' : 'plain'} />
      ))}
      <IconButton icon={X} label={closing} onClick={onClose} />
    </section>
  );
}
