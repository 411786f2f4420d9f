import './looks/looks.css';
import type { ComponentChildren } from 'preact';
import { useEffect } from 'preact/hooks';
import { CARD_BACKS, DEFAULT_LOOK, FELTS } from '#shared/bridge/looks';
import type { Settings } from '#shared/bridge/settings';
import { rankIndex } from '#shared/cards/words';
import { CardsPicture } from '../../components/picture';
import { Segmented, type Choice } from '../../components/segmented';
import { ownPictures } from '../../deck/art';
import { contrast } from '../../deck/contrast';
import { letteringOf } from '../../deck/lettering';
import { fetchOwnPictures } from '../../state/own-pictures';
import { changeSettings, settings } from '../../state/settings';
import { t } from '../../text/words';
import { OwnPictureSetting } from './looks/own-picture-setting';
import { THEME_NAMES, themeFor, themeOf } from './looks/themes';
import { ChoiceSetting, FlagSetting } from './setting';

const SAMPLE = [null, 'AS', 'KH', 'QC', 'JD', 'TS', '7H'] as const;
const LETTERED_RANKS = [10, 11, 12, 0];

const lettersOf = (letters: Settings['cardLetters']) =>
  LETTERED_RANKS.map(rankIndex).map(letteringOf(letters)).join(' ');

interface SwatchesProps<Value> {
  class: string;
  label: string;
  choices: Choice<Value>[];
  value: Value;
  onChange: (value: Value) => void;
  children?: ComponentChildren;
}

function Swatches<Value>({ class: className, children, ...choice }: SwatchesProps<Value>) {
  return (
    <div class={`looks-group ${className}`}>
      <div class="field-label">{choice.label}</div>
      <Segmented {...choice} />
      {children}
    </div>
  );
}

export function LooksSection() {
  useEffect(() => void fetchOwnPictures(), []);
  const look = settings.value;
  const { table, back } = ownPictures.value;
  const letters = { language: lettersOf('language'), english: lettersOf('english') };
  return (
    <>
      <CardsPicture class="looks-preview" cards={SAMPLE} label={t('settings-looks-picture')} />
      {contrast.value && <p class="note">{t('settings-high-contrast')}</p>}
      <Swatches
        class="themes"
        label={t('settings-matched')}
        choices={THEME_NAMES.map((name) => ({
          value: name,
          label: t(`settings-matched-${name}`),
          picture: <CardsPicture cards={[null, 'QH']} look={themeFor(name, look)} />,
        }))}
        value={themeOf(look)}
        onChange={(name) => void (name && changeSettings(themeFor(name, look)))}
      />
      <ChoiceSetting
        name="cardFaces"
        label={t('settings-faces')}
        labels={{
          classic: t('settings-faces-classic'),
          modern: t('settings-faces-modern'),
          'large-print': t('settings-faces-large-print'),
        }}
      />
      <FlagSetting
        name="fourColor"
        label={t('settings-four-colours')}
        help={t('settings-four-colours-help')}
      />
      {letters.language !== letters.english && (
        <ChoiceSetting name="cardLetters" label={t('settings-letters')} labels={letters} />
      )}
      <ChoiceSetting
        name="dimCards"
        label={t('settings-dim')}
        help={t('settings-dim-help')}
        labels={{
          never: t('settings-dim-never'),
          spider: t('settings-dim-spider'),
          always: t('settings-dim-always'),
        }}
      />
      <Swatches
        class="tables"
        label={t('settings-felt')}
        choices={FELTS.filter((felt) => felt !== 'own' || table).map((felt) => ({
          value: felt,
          label: t(`settings-felt-${felt}`),
          picture: <CardsPicture cards={[]} look={{ ...DEFAULT_LOOK, felt }} />,
        }))}
        value={look.felt}
        onChange={(felt) => void changeSettings({ felt })}
      >
        <OwnPictureSetting use="table" />
      </Swatches>
      <Swatches
        class="backs"
        label={t('settings-back')}
        choices={CARD_BACKS.filter((cardBack) => cardBack !== 'own' || back).map((cardBack) => ({
          value: cardBack,
          label: t(`settings-back-${cardBack}`),
          picture: <CardsPicture cards={[null]} look={{ ...DEFAULT_LOOK, cardBack }} />,
        }))}
        value={look.cardBack}
        onChange={(cardBack) => void changeSettings({ cardBack })}
      >
        <OwnPictureSetting use="back" />
      </Swatches>
    </>
  );
}
