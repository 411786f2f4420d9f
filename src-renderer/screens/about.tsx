import './help.css';
import { version } from '../../package.json';
import { Dialog } from '../components/dialog';
import { games } from '../state/games';
import mark from '../styles/mark.svg';
import { t } from '../text/words';
import { translationNote } from './translation-note';

const CREDITS = ['courts', 'type', 'icons', 'libraries'] as const;

export function AboutScreen() {
  const note = translationNote();
  return (
    <Dialog title={t('about-title')} size="small" class="about">
      <div class="about-head">
        <img src={mark} alt="" width={64} height={64} />
        <div>
          <h3>{t('about-name')}</h3>
          <p class="soft">{t('about-version', { version })}</p>
        </div>
      </div>
      <p>{t('about-summary', { count: games.value.list().filter(({ own }) => !own).length })}</p>
      {note && <p class="soft">{note}</p>}
      <dl class="credits">
        {CREDITS.map((what) => (
          <div key={what}>
            <dt class="soft">{t(`about-${what}`)}</dt>
            <dd>{t(`about-${what}-credit`)}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
