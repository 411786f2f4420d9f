import type { Settings } from '#shared/bridge/settings';
import { settings } from '../../state/settings';
import { paceOf, wantsLessMotion } from '../../table/animation/pace';
import { t } from '../../text/words';
import { DealPreview } from './deal-preview';
import { ChoiceSetting, FlagSetting, ListSetting } from './setting';
import { VolumeSetting } from './volume-setting';

function CelebrationSetting() {
  const labels: Record<Settings['celebration'], string> = {
    varied: t('settings-celebration-varied'),
    trail: t('settings-celebration-trail'),
    fireworks: t('settings-celebration-fireworks'),
    rosette: t('settings-celebration-rosette'),
    ribbon: t('settings-celebration-ribbon'),
    house: t('settings-celebration-house'),
    none: t('settings-celebration-none'),
  };
  const choices = (Object.keys(labels) as Settings['celebration'][]).map((value) => ({
    value,
    label: labels[value],
  }));
  const isStill = paceOf(settings.value) === 0;
  return (
    <ListSetting
      name="celebration"
      label={t('settings-celebration')}
      help={t(isStill ? 'settings-celebration-still' : 'settings-celebration-help')}
      choices={choices}
    />
  );
}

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
      <CelebrationSetting />
      <FlagSetting name="sound" label={t('settings-sound')} help={t('settings-sound-help')} />
      <VolumeSetting />
      <DealPreview />
    </>
  );
}
