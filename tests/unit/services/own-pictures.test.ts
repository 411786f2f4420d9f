import { expect, test } from 'vitest';
import { startServices } from '../../support/services';

const [SEA, CAT] = ['sea', 'cat'].map((name) => `data:image/webp;base64,${btoa(`RIFF${name}`)}`);

test('a picture outlasts the process, until it is removed', async () => {
  const app = startServices();
  await app.call('keepPicture', { use: 'table', url: SEA });
  const again = app.reopen();
  expect(await again.call('ownPictures')).toEqual({ table: { id: expect.any(String), url: SEA } });
  await again.call('keepPicture', { use: 'table', url: null });
  expect(await again.reopen().call('ownPictures')).toEqual({});
});

test('a backup brings its pictures, and replaces one only along with the settings', async () => {
  const [first, second] = [startServices(), startServices()];
  for (const use of ['table', 'back']) await first.call('keepPicture', { use, url: SEA });
  const { text } = await first.call('exportBackup');
  await second.call('keepPicture', { use: 'back', url: CAT });

  await second.call('importBackup', { text, withSettings: false });
  expect(await second.call('ownPictures')).toMatchObject({
    table: { url: SEA },
    back: { url: CAT },
  });
  await second.call('importBackup', { text, withSettings: true });
  expect(await second.call('ownPictures')).toEqual(await first.call('ownPictures'));
});

test.each(['/picture.webp', 'data:image/svg+xml;base64,PHN2Zy8+', `${SEA} `])(
  'what is not a picture of its own making is refused: %s',
  async (url) => {
    await expect(startServices().call('keepPicture', { use: 'back', url })).rejects.toThrow(/url/);
  },
);
