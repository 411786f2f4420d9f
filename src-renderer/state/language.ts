import { loadWords } from '#shared/messages/languages';
import { message } from '#shared/messages/message';
import { bridge } from '../bridge/client';
import { words } from '../text/words';
import { showNotice } from './notices';

async function show(language: string): Promise<void> {
  if (language === words.peek().language) return;
  try {
    words.value = await loadWords(language);
  } catch {
    showNotice({ topic: 'language', tone: 'warning', text: message('language-unloaded') });
  }
}

/** Resolves once the first is on show. Later ones take their turn, so that the last stays. */
export function followLanguage(first: string): Promise<void> {
  let shown = show(first);
  bridge.on('language', (language) => (shown = shown.then(() => show(language))));
  return shown;
}
