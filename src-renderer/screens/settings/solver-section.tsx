import { GRADES } from '#shared/play/grades';
import { message } from '#shared/messages/message';
import { t } from '../../text/words';
import { OutlookSetting } from './outlook-setting';
import { ChoiceSetting } from './setting';

export function SolverSection() {
  const labels = {
    random: t('settings-deals-random'),
    winnable: t('settings-deals-winnable'),
    easy: t('grade-name', { grade: 'easy' }),
    medium: t('grade-name', { grade: 'medium' }),
    hard: t('grade-name', { grade: 'hard' }),
  };
  return (
    <>
      <ChoiceSetting name="deals" label={t('settings-deals')} labels={labels} />
      <div class="grade-help field-help">
        <p>{t('settings-deals-help', { measure: message('grade-measure') })}</p>
        <dl>
          {GRADES.map((grade) => (
            <div key={grade}>
              <dt>{labels[grade]}</dt>
              <dd>{t('grade-meaning', { grade })}</dd>
            </div>
          ))}
        </dl>
      </div>
      <OutlookSetting />
    </>
  );
}
