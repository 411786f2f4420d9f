import { english } from '#shared/messages/english';
import { t, words } from '../text/words';

/** Who made the words on show, unless they are the original ones. */
export const translationNote = (): string | undefined =>
  words.value === english ? undefined : t('language-model-made');
