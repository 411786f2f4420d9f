import { expect, test } from 'vitest';
import { chooseLanguage } from '#shared/messages/languages';
import { environmentLanguages } from '../../../src-main/host/language';
import { LanguageInUse } from '../../../src-main/services/language';
import { startServices } from '../../support/services';

test.each([
  ['de-AT', 'de'],
  ['pt-PT', 'pt-BR'],
  ['es-419', 'es'],
  ['zh-CN', 'zh-Hans'],
  ['zh-TW fr-CA', 'fr'],
  ['en-US de', 'en'],
  ['uk', 'en'],
])('a system that prefers %s gets %s', (preferred, language) => {
  const ours = ['en', 'de', 'es', 'fr', 'pt-BR', 'ru', 'zh-Hans'];
  expect(chooseLanguage(preferred.split(' '), ours)).toBe(language);
});

test.each([
  [{ LANG: 'de_AT.UTF-8@euro' }, ['de-AT']],
  [{ LANGUAGE: 'uk:ru', LANG: 'en_US' }, ['uk', 'ru']],
  [{ LC_ALL: 'C.UTF-8', LANG: 'fr_FR' }, []],
  [{ LANG: 'en_US.UTF-8' }, []],
])('the environment %j names %j', (env, tags) => {
  expect(environmentLanguages(env)).toEqual(tags);
});

test('the language follows the system until one is chosen, which holds after a restart', async () => {
  const system = () => ({ words: new LanguageInUse(['en-XA']) });
  const { call, services, events, folder } = startServices({ host: system() });
  const refusal = async () => (await services.dispatch('nothing', undefined)).error;
  expect((await call('open')).language).toBe('en-XA');
  expect(await refusal()).not.toMatch(/[a-z]/);

  await call('changeSettings', { language: 'en' });
  expect(await refusal()).toBe('There is no such call.');
  expect(events.findLast(({ name }) => name === 'language').payload).toBe('en');
  expect((await startServices({ folder, host: system() }).call('open')).language).toBe('en');

  await call('changeSettings', { language: 'system' });
  expect((await call('open')).language).toBe('en-XA');
});

test("a browser's language counts only where the system names none", async () => {
  const opened = (ofSystem) =>
    startServices({ host: { words: new LanguageInUse(ofSystem) } }).call('open', {
      languages: ['en-XA'],
    });
  expect([(await opened([])).language, (await opened(['en'])).language]).toEqual(['en-XA', 'en']);
});
