import { wantsLessMotion } from '../../table/animation/pace';
import { t } from '../../text/words';
import { DealPreview } from './deal-preview';
import { ChoiceSetting, FlagSetting } from './setting';

export function MotionSection() {
  return (
    <>
      <ChoiceSetting
        name="animationSpeed"
        label={t('settings-speed')}
        help={wantsLessMotion() ? t('settings-speed-less-motion') : undefined}
        labels={{
          relaxed: t('settings-speed-relaxed'),
          normal: t('settings-speed-normal'),
          fast: t('settings-speed-fast'),
          instant: t('settings-speed-instant'),
        }}
      />
      <FlagSetting name="sound" label={t('settings-sound')} help={t('settings-sound-help')} />
      <DealPreview />
    </>
  );
}
