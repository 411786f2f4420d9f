import { languageName, LANGUAGES } from '#shared/messages/languages';
import { t } from '../../text/words';
import { translationNote } from '../translation-note';
import { ListSetting } from './setting';

export function LanguageSetting() {
  const choices = [
    { value: 'system', label: t('settings-language-system') },
    ...LANGUAGES.map((value) => ({ value, label: languageName(value), lang: value })),
  ];
  return (
    <ListSetting
      name="language"
      label={t('settings-language')}
      help={translationNote()}
      choices={choices}
    />
  );
}
