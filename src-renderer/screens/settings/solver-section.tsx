import { GRADES } from '#shared/play/grades';
import { message } from '#shared/messages/message';
import { dealChoiceLabels } from '../../text/deal-choices';
import { t } from '../../text/words';
import { OutlookSetting } from './outlook-setting';
import { ChoiceSetting } from './setting';

export function SolverSection() {
  const labels = dealChoiceLabels();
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
