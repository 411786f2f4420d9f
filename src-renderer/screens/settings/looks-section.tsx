import { CardsPicture } from '../../components/picture';
import { t } from '../../text/words';
import { ChoiceSetting, FlagSetting } from './setting';

const SAMPLE = [null, 'AS', 'KH', 'QC', 'TD', '7S'] as const;

export function LooksSection() {
  return (
    <>
      <CardsPicture class="looks-preview" cards={SAMPLE} label={t('settings-looks-picture')} />
      <ChoiceSetting
        name="felt"
        label={t('settings-felt')}
        labels={{
          green: t('settings-felt-green'),
          blue: t('settings-felt-blue'),
          wine: t('settings-felt-wine'),
          slate: t('settings-felt-slate'),
          sand: t('settings-felt-sand'),
        }}
        picture={(felt) => <CardsPicture class="felt-swatch" cards={[]} look={{ felt }} />}
      />
      <ChoiceSetting
        name="cardBack"
        label={t('settings-back')}
        labels={{
          navy: t('settings-back-navy'),
          crimson: t('settings-back-crimson'),
          forest: t('settings-back-forest'),
          plum: t('settings-back-plum'),
          ink: t('settings-back-ink'),
        }}
        picture={(cardBack) => (
          <CardsPicture class="back-swatch" cards={[null]} look={{ cardBack }} />
        )}
      />
      <ChoiceSetting
        name="cardFaces"
        label={t('settings-faces')}
        labels={{
          classic: t('settings-faces-classic'),
          'large-print': t('settings-faces-large-print'),
        }}
      />
      <FlagSetting
        name="fourColor"
        label={t('settings-four-colours')}
        help={t('settings-four-colours-help')}
      />
    </>
  );
}
