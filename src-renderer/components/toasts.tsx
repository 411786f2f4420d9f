import './toasts.css';
import { Info, TriangleAlert, X } from 'lucide-preact';
import { t, worded } from '../text/words';
import { IconButton } from './button';
import { dismissNotice, notices } from '../state/notices';

export function Toasts() {
  return (
    <div class="toasts" aria-live="polite">
      {notices.value.map((notice) => (
        <div
          key={notice.topic}
          class={`toast floating ${notice.tone}`}
          role={notice.tone === 'warning' ? 'alert' : undefined}
        >
          {notice.tone === 'warning' ? <TriangleAlert size={18} /> : <Info size={18} />}
          <p>{worded(notice.text)}</p>
          <IconButton icon={X} label={t('button-dismiss')} onClick={() => dismissNotice(notice)} />
        </div>
      ))}
    </div>
  );
}
