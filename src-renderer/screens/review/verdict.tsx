import { t, worded } from '../../text/words';
import { verdictWords, type Judged } from './verdict-words';

interface VerdictProps extends Judged {
  /** The rest of the review may change it. */
  isProvisional: boolean;
  /** It takes back one that was shown before. */
  hasChanged: boolean;
}

export function Verdict({ isProvisional, hasChanged, ...judged }: VerdictProps) {
  const { kind } = judged.verdict;
  const [headline, detail] = verdictWords(judged);
  return (
    <div class="review-verdict" role="status" data-verdict={kind}>
      {isProvisional && kind !== 'pending' && <p class="eyebrow">{t('review-provisional')}</p>}
      <h3>{worded(headline)}</h3>
      {detail && <p class="soft">{worded(detail)}</p>}
      {hasChanged && <p class="review-changed soft">{t('review-changed')}</p>}
    </div>
  );
}
