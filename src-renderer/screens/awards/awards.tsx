import './awards.css';
import { EyeOff } from 'lucide-preact';
import type { Award } from '#shared/collection/collection';
import { MOST_HINTS_FOR_A_BEST } from '#shared/records/standing';
import { bridge } from '../../bridge/client';
import { Button } from '../../components/button';
import { Dialog } from '../../components/dialog';
import { Meter } from '../../components/meter';
import { changeSettings, settings } from '../../state/settings';
import { useAnswer } from '../../state/use-answer';
import { formatDate } from '../../text/format';
import { t } from '../../text/words';
import { Empty } from '../records/empty';
import { Medal } from './medal';

export function AwardsScreen() {
  const awards = useAnswer(() => bridge.call('collection'), [])?.awards;
  const { showCollection } = settings.value;
  const header = showCollection && awards && (
    <p class="soft">
      {t('awards-earned', {
        done: awards.filter(({ earnedOn }) => earnedOn).length,
        goal: awards.length,
      })}
    </p>
  );
  return (
    <Dialog title={t('awards-title')} size="large" class="awards" header={header}>
      {showCollection ? awards && <Groups awards={awards} /> : <Hidden />}
    </Dialog>
  );
}

const Hidden = () => (
  <Empty icon={EyeOff} title={t('awards-hidden')}>
    <p class="soft">{t('awards-hidden-help')}</p>
    <Button onClick={() => changeSettings({ showCollection: true })}>{t('awards-show')}</Button>
  </Empty>
);

const Groups = ({ awards }: { awards: Award[] }) => (
  <>
    {[...new Set(awards.map(({ group }) => group))].map((group) => (
      <section key={group}>
        <h3 class="eyebrow">{t('awards-group', { group })}</h3>
        <ul>
          {awards
            .filter((award) => award.group === group)
            .map((award) => (
              <Entry key={award.id} award={award} />
            ))}
        </ul>
      </section>
    ))}
    <p class="awards-terms soft">{t('awards-terms', { hints: MOST_HINTS_FOR_A_BEST })}</p>
  </>
);

const Entry = ({ award }: { award: Award }) => (
  <li class="award" data-award={award.id}>
    <Medal award={award} size={64} />
    <div>
      <h4>{t('award-name', { award: award.id })}</h4>
      <p class="soft">{t('award-task', { award: award.id, goal: award.goal })}</p>
      <State {...award} />
    </div>
  </li>
);

function State({ earnedOn, done, goal }: Award) {
  if (earnedOn) {
    const date = formatDate(earnedOn, { dateStyle: 'medium' });
    return <p class="award-state earned">{t('award-earned-on', { date })}</p>;
  }
  if (goal === 1) return <p class="award-state">{t('award-not-yet')}</p>;
  return (
    <p class="award-state">
      <Meter done={done} goal={goal} />
      {t('award-progress', { done, goal })}
    </p>
  );
}
