import { ImagePlus, Trash2 } from 'lucide-preact';
import { useState } from 'preact/hooks';
import { DEFAULT_LOOK } from '#shared/bridge/looks';
import type { PictureUse } from '#shared/bridge/own-pictures';
import type { Text } from '#shared/messages/message';
import { bridge } from '../../../bridge/client';
import { pickFile } from '../../../bridge/files';
import { Button, IconButton } from '../../../components/button';
import { ownPictures } from '../../../deck/art';
import { changeSettings, settings } from '../../../state/settings';
import { t, worded } from '../../../text/words';
import { PICTURE_LIMITS, readPicture } from './read-picture';

const SETTING_OF = { table: 'felt', back: 'cardBack' } as const;

export function OwnPictureSetting({ use }: { use: PictureUse }) {
  const [refusal, setRefusal] = useState<Text>();
  const [isBusy, setBusy] = useState(false);
  const name = SETTING_OF[use];

  async function choose() {
    const file = await pickFile('image/jpeg,image/png,image/webp');
    if (!file) return;
    setBusy(true);
    const read = await readPicture(file, use);
    const kept = read.ok ? await bridge.call('keepPicture', { use, url: read.value }) : read;
    setRefusal(kept.ok ? undefined : kept.error);
    setBusy(false);
    if (kept.ok) await changeSettings({ [name]: 'own' });
  }

  async function remove() {
    if (settings.peek()[name] === 'own') await changeSettings({ [name]: DEFAULT_LOOK[name] });
    const removed = await bridge.call('keepPicture', { use, url: null });
    setRefusal(removed.ok ? undefined : removed.error);
  }

  return (
    <div class="own-picture">
      <Button icon={ImagePlus} aria-disabled={isBusy} onClick={choose}>
        {t('picture-choose', { use })}
      </Button>
      {ownPictures.value[use] && (
        <IconButton icon={Trash2} label={t('picture-remove', { use })} onClick={remove} />
      )}
      {refusal ? (
        <p class="field-error" role="alert">
          {worded(refusal)}
        </p>
      ) : (
        <p class="field-help">{t('picture-help', { megabytes: PICTURE_LIMITS.megabytes })}</p>
      )}
    </div>
  );
}
